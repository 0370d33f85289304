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
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: &a1 {clamp_min: 0}
  inputs:
    a: {shape: [11,13], formula: &f1 {seed: 200, low: -5, high: 5}}
    b: {shape: [13,21], formula: &f2 {seed: 201, low: -5, high: 5}}
    bias: {shape: [21], formula: &f3 {seed: 202, low: -32, high: 32}}
  expect: {shape: [11,21], digest: "53afea50ac4230bb48ad32c2f917483ee11c8ae022d6beb9e6ccb0f214cf83e2"}
- id: matmul/epilogue/min-11x13-by-13x21
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {clamp_min: -23}
  inputs:
    a: {shape: [11,13], formula: &f4 {seed: 0, low: -9, high: 9}}
    b: {shape: [13,21], formula: &f5 {seed: 1, low: -9, high: 9}}
  expect: {shape: [11,21], digest: a8e12e44d5230fc1eec65177980b60d4448401bcbfe6bd1e66e49f501edb64e1}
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
- id: matmul/epilogue/relu6-11x13-by-13x21
  why: *w1
  clauses: *c1
  dtypes: &d2 [float16, float32]
  attrs: &a4 {clamp_min: 0, clamp_max: 6}
  inputs:
    a: {shape: [11,13], formula: {seed: 4, low: -3, high: 3}}
    b: {shape: [13,21], formula: &f9 {seed: 5, low: -3, high: 3}}
  expect: {shape: [11,21], digest: "5b3144a9527789c6668e6725499a3199c8dc4dda1da6c1f84769341b707c90e3"}
- id: matmul/epilogue/residual-relu-11x13-by-13x21-bias
  why: *w1
  clauses: &c2 [epilogue.order, epilogue.clamp, epilogue.residual]
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f4}
    b: {shape: [13,21], formula: *f5}
    bias: {shape: [21], formula: &f10 {seed: 2, low: -64, high: 64}}
    residual: {shape: [11,21], formula: &f11 {seed: 3, low: -64, high: 64}}
  expect: {shape: [11,21], digest: "2dfe2b6918fa2323eed170395f991f7b6d62e361e699705ca9beeec3bfa799d3"}
- id: matmul/epilogue/range-11x13-by-13x21
  why: *w1
  clauses: *c1
  dtypes: *d1
  attrs: &a5 {clamp_min: -16, clamp_max: 24}
  inputs:
    a: {shape: [11,13], formula: &f12 {seed: 16, low: -5, high: 5}}
    b: {shape: [13,21], formula: &f13 {seed: 17, low: -5, high: 5}}
  expect: &e2 {shape: [11,21], digest: "4c92323fc5f5b33f60899e3f312a6ca55d42252c91dcf33483609a7486e15458"}
- id: matmul/epilogue/residual-11x13-by-13x21-bias
  why: *w1
  clauses: &c3 [epilogue.order, epilogue.residual]
  dtypes: *d1
  inputs:
    a: {shape: [11,13], formula: *f1}
    b: {shape: [13,21], formula: *f2}
    bias: {shape: [21], formula: *f3}
    residual: {shape: [11,21], formula: &f14 {seed: 203, low: -32, high: 32}}
  expect: {shape: [11,21], digest: "701db398e4c796fdc02c3e8162512cc32ba2a8962c4298d515b3e0b58ba42123"}
- id: matmul/epilogue/residual-range-11x13-by-13x21
  why: *w1
  clauses: *c2
  dtypes: [float32]
  attrs: &a6 {clamp_min: -80, clamp_max: 58}
  inputs:
    a: {shape: [11,13], formula: {seed: 28, low: -9, high: 9}}
    b: {shape: [13,21], formula: &f15 {seed: 29, low: -9, high: 9}}
    residual: {shape: [11,21], formula: &f16 {seed: 30, low: -64, high: 64}}
  expect: {shape: [11,21], digest: f2b8374770312d1582139a703b529ba1c8fdd09574f27de7dfa77b0739ba149a}
- id: matmul/epilogue/residual-11x13-by-13x21
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: &f17 {seed: 200, low: -9, high: 9}}
    b: {shape: [13,21], formula: &f18 {seed: 201, low: -9, high: 9}}
    residual: {shape: [11,21], formula: &f19 {seed: 202, low: -64, high: 64}}
  expect: {shape: [11,21], digest: "575831836f8d9cef230b04cfc0ccfda0658324966ce4516902d65480c451f5c1"}
- id: matmul/epilogue/relu-11x13-by-13x21-a-transposed
  why: &w2 The routine for a transposed a needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: &f20 {seed: 8, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [13,21], formula: &f21 {seed: 9, low: -5, high: 5}}
  expect: {shape: [11,21], digest: "2d2d8d6a3a794de7ae37571618b38105b32f3f804c89058f084a1883adf2f6c9"}
- id: matmul/epilogue/min-11x13-by-13x21-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [11,13], formula: &f22 {seed: 100, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [13,21], formula: &f23 {seed: 101, low: -9, high: 9}}
    bias: {shape: [21], formula: &f24 {seed: 102, low: -64, high: 64}}
  expect: {shape: [11,21], digest: c17d89babcaf71160826773cddd6938249f01c8ab262b0604f5239b3ca8836eb}
- id: matmul/epilogue/max-11x13-by-13x21-a-transposed
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [11,13], formula: *f6, view: transposed-matrices}
    b: {shape: [13,21], formula: *f7}
  expect: {shape: [11,21], digest: f20bf9a8e1cd5affb16ccd6c641abaf9764f34b3ecf819cb0e7b015a5c102b29}
- id: matmul/epilogue/relu6-11x13-by-13x21-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [11,13], formula: {seed: 216, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [13,21], formula: {seed: 217, low: -3, high: 3}}
    bias: {shape: [21], formula: {seed: 218, low: -16, high: 16}}
  expect: {shape: [11,21], digest: "441914fc26fec8cb1f77674462040215af420b3455e26c11622b076fb5919a05"}
- id: matmul/epilogue/residual-relu-11x13-by-13x21-a-transposed
  why: *w2
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: &f25 {seed: 104, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [13,21], formula: &f26 {seed: 105, low: -9, high: 9}}
    residual: {shape: [11,21], formula: &f27 {seed: 106, low: -64, high: 64}}
  expect: {shape: [11,21], digest: "0dfda434bfbdfd4d7e12ec7aedb4df0050e66a9f9e25110790914d7d42887b18"}
- id: matmul/epilogue/range-11x13-by-13x21-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [11,13], formula: *f1, view: transposed-matrices}
    b: {shape: [13,21], formula: *f2}
    bias: {shape: [21], formula: *f3}
  expect: {shape: [11,21], digest: "5b0aab421b71ca221d05dcd31ec6fc2299a8c89e94e760ccd2886b0155ae90c9"}
- id: matmul/epilogue/residual-11x13-by-13x21-a-transposed
  why: *w2
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [11,13], formula: &f28 {seed: 100, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [13,21], formula: &f29 {seed: 101, low: -5, high: 5}}
    residual: {shape: [11,21], formula: &f30 {seed: 102, low: -32, high: 32}}
  expect: {shape: [11,21], digest: bbf08be14db66137f237a910f08aca904ae11fd1b7e63a482ae8960cb77be3e7}
- id: matmul/epilogue/residual-range-11x13-by-13x21-bias-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [11,13], formula: *f4, view: transposed-matrices}
    b: {shape: [13,21], formula: *f5}
    bias: {shape: [21], formula: *f10}
    residual: {shape: [11,21], formula: *f11}
  expect: {shape: [11,21], digest: f90dce169a8a33bdc9c83e17c19079e317b9e6b1657cd811996605e6ce1cfb1b}
- id: matmul/epilogue/residual-11x13-by-13x21-bias-a-transposed
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f4, view: transposed-matrices}
    b: {shape: [13,21], formula: *f5}
    bias: {shape: [21], formula: *f10}
    residual: {shape: [11,21], formula: *f11}
  expect: {shape: [11,21], digest: "654dbd7a2c9cd423c700c5f0d9deba0164ec8555002112463a21402957884481"}
- id: matmul/epilogue/relu-11x13-by-13x21-bias-b-transposed
  why: &w3 The routine for a transposed b needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f12}
    b: {shape: [13,21], formula: *f13, view: transposed-matrices}
    bias: {shape: [21], formula: &f31 {seed: 18, low: -32, high: 32}}
  expect: {shape: [11,21], digest: "6f2c090b1ab37e977e4147215f4909b4aad5bf205a77cac3c2d3ab440ab0d52f"}
- id: matmul/epilogue/min-11x13-by-13x21-b-transposed
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [11,13], formula: *f17}
    b: {shape: [13,21], formula: *f18, view: transposed-matrices}
  expect: {shape: [11,21], digest: "97b0b5c018edd8b47b8e9547415e726a031d45bb959eaa85ff37152b6852d14a"}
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
- id: matmul/epilogue/relu6-11x13-by-13x21-b-transposed
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [11,13], formula: {seed: 120, low: -3, high: 3}}
    b: {shape: [13,21], formula: {seed: 121, low: -3, high: 3}, view: transposed-matrices}
  expect: {shape: [11,21], digest: "1622746b859ecb7f8b3b0fb2af15f34670d1a3b7071a3127662f2861ffd7b23c"}
- id: matmul/epilogue/residual-relu-11x13-by-13x21-bias-b-transposed
  why: *w3
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f17}
    b: {shape: [13,21], formula: *f18, view: transposed-matrices}
    bias: {shape: [21], formula: *f19}
    residual: {shape: [11,21], formula: &f32 {seed: 203, low: -64, high: 64}}
  expect: {shape: [11,21], digest: "526b7a46596d00cbd346f4d52f346d7e4ceea22d8d2af2b0ca137aee8c47ce46"}
- id: matmul/epilogue/range-11x13-by-13x21-b-transposed
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [11,13], formula: *f12}
    b: {shape: [13,21], formula: *f13, view: transposed-matrices}
  expect: *e2
- id: matmul/epilogue/residual-11x13-by-13x21-bias-b-transposed
  why: *w3
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [11,13], formula: &f33 {seed: 0, low: -5, high: 5}}
    b: {shape: [13,21], formula: &f34 {seed: 1, low: -5, high: 5}, view: transposed-matrices}
    bias: {shape: [21], formula: &f35 {seed: 2, low: -32, high: 32}}
    residual: {shape: [11,21], formula: &f36 {seed: 3, low: -32, high: 32}}
  expect: {shape: [11,21], digest: e5c55e561cb5cc5052d4ced20c6f122cecafb9031a6d9af68a21cf6a24500560}
- id: matmul/epilogue/residual-range-11x13-by-13x21-b-transposed
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [11,13], formula: *f17}
    b: {shape: [13,21], formula: *f18, view: transposed-matrices}
    residual: {shape: [11,21], formula: *f19}
  expect: {shape: [11,21], digest: "408e858d72c4e9d93b86424cb1eadbc5ca84cf482e5d9560dd297d47bb17a19c"}
- id: matmul/epilogue/residual-11x13-by-13x21-b-transposed
  why: *w3
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f22}
    b: {shape: [13,21], formula: *f23, view: transposed-matrices}
    residual: {shape: [11,21], formula: *f24}
  expect: {shape: [11,21], digest: e131be56d3e2e861e1d8dfc09f9160d7bfde7527d284e88eb903900d82adf275}
- id: matmul/epilogue/relu-1x13-by-13x21
  why: &w4 The routine for one row needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: &a7 {shape: [1,13], data: -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1 2}
    b: {shape: [13,21], formula: *f29}
  expect: {shape: [1,21], digest: "3ed93e122aafb6c9f831a0ea9030e82abe1613c976d009f866b76fc48dff6fe6"}
- id: matmul/epilogue/min-1x13-by-13x21-bias
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: &a8 {shape: [1,13], data: -8 5 5 6 4 -1 -2 2 8 5 -2 7 -3}
    b: {shape: [13,21], formula: &f37 {seed: 5, low: -9, high: 9}}
    bias: {shape: [21], formula: &f38 {seed: 6, low: -64, high: 64}}
  expect: {shape: [1,21], digest: "8811f1d7d03a09966abbd055fa3ae432995ef4752a0b504f9f30b7ca9c521a8e"}
- id: matmul/epilogue/max-1x13-by-13x21
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: &a9 {shape: [1,13], data: 3 9 4 7 -8 9 2 5 5 -5 3 -3 -2}
    b: {shape: [13,21], formula: *f26}
  expect: {shape: [1,21], digest: "5805e50c63a1e5e0d3c84ce7f2879b2207832cae11e9ed6698703c184a1adb24"}
- id: matmul/epilogue/relu6-1x13-by-13x21-bias
  why: *w4
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [1,13], data: -2 -2 -2 -1 -3 -1 -2 2 2 -2 -2 1 -3}
    b: {shape: [13,21], formula: *f9}
    bias: {shape: [21], formula: {seed: 6, low: -16, high: 16}}
  expect: {shape: [1,21], digest: "8427cfa311a7363e624490faf0ce19804cf7be579d0f3026d4a27b685c6f9906"}
- id: matmul/epilogue/residual-relu-1x13-by-13x21
  why: *w4
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: &a10 {shape: [1,13], data: 5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8}
    b: {shape: [13,21], formula: *f18}
    residual: {shape: [1,21], formula: *f19}
  expect: {shape: [1,21], digest: "40e97c63647098818256ca11c71a3a919b546e5a760d3e82342a615e56abb87e"}
- id: matmul/epilogue/range-1x13-by-13x21-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [1,13], data: -5 5 4 4 -5 -5 2 5 -2 -1 2 1 -5}
    b: {shape: [13,21], formula: &f39 {seed: 109, low: -5, high: 5}}
    bias: {shape: [21], formula: &f40 {seed: 110, low: -32, high: 32}}
  expect: {shape: [1,21], digest: d2466fd3879a2c15966b0405e7c57b36e9b59ef39e16aee536e4840ee9810f7c}
- id: matmul/epilogue/residual-1x13-by-13x21
  why: *w4
  clauses: *c3
  dtypes: *d1
  inputs:
    a: *a7
    b: {shape: [13,21], formula: *f29}
    residual: {shape: [1,21], formula: *f30}
  expect: {shape: [1,21], digest: b39833866abca5ab5e7951bacd1eb4109dd778a33b6dd7d91545d7a32f5ef57f}
- id: matmul/epilogue/residual-range-1x13-by-13x21-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: *a8
    b: {shape: [13,21], formula: *f37}
    bias: {shape: [21], formula: *f38}
    residual: {shape: [1,21], formula: &f41 {seed: 7, low: -64, high: 64}}
  expect: {shape: [1,21], digest: "6d2f55420853865044e85400a1d1e440d4e80204089fac184f5a1f88bdb2d83d"}
- id: matmul/epilogue/residual-1x13-by-13x21-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: *a10
    b: {shape: [13,21], formula: *f18}
    bias: {shape: [21], formula: *f19}
    residual: {shape: [1,21], formula: *f32}
  expect: {shape: [1,21], digest: "773ba48537f8e8b64f7b6d2aabc3554ed3e5f5d94a23a54652f5daf1967bb0a6"}
- id: matmul/epilogue/relu-1x13-by-13x21-bias-b-transposed
  why: &w5 The routine for one row and a transposed b needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [1,13], data: 3 1 1 -3 4 2 4 -1 4 1 -3 3 -4}
    b: {shape: [13,21], formula: *f13, view: transposed-matrices}
    bias: {shape: [21], formula: *f31}
  expect: {shape: [1,21], digest: "184a1c3f0b454f4efc6d89c0bbcfcbca8a48e63072dc189b41b9c6b6603ce27a"}
- id: matmul/epilogue/min-1x13-by-13x21-b-transposed
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: *a9
    b: {shape: [13,21], formula: *f26, view: transposed-matrices}
  expect: {shape: [1,21], digest: "1261e9dd3a2972d0f0d3b568f1c3cd1f088664b2f8c46d66e0fdefa6d659471f"}
- id: matmul/epilogue/max-1x13-by-13x21-bias-b-transposed
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [1,13], data: -3 7 8 2 -6 -2 7 -8 -3 -4 2 1 1}
    b: {shape: [13,21], formula: &f42 {seed: 213, low: -9, high: 9}, view: transposed-matrices}
    bias: {shape: [21], formula: &f43 {seed: 214, low: -64, high: 64}}
  expect: {shape: [1,21], digest: "8d0b4c637ddbe540fe5256ab048d397e9ff60a4a61314a3efe10eb6d94c3654b"}
- id: matmul/epilogue/relu6-1x13-by-13x21-b-transposed
  why: *w5
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [1,13], data: -1 -2 3 1 3 2 -3 -2 -3 -3 -1 -1 -1}
    b: {shape: [13,21], formula: &f44 {seed: 101, low: -3, high: 3}, view: transposed-matrices}
  expect: {shape: [1,21], digest: caf420c4d88479b153873a39de5219aad070a39bd88194f58e2d44eafe5b27a5}
- id: matmul/epilogue/residual-relu-1x13-by-13x21-bias-b-transposed
  why: *w5
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [1,13], data: -9 -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3}
    b: {shape: [13,21], formula: *f5, view: transposed-matrices}
    bias: {shape: [21], formula: *f10}
    residual: {shape: [1,21], formula: *f11}
  expect: {shape: [1,21], digest: "8cf76265d5843af0821cdaf1c249d9a36467964a07b683f68345df452861e196"}
- id: matmul/epilogue/range-1x13-by-13x21-b-transposed
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [1,13], data: -3 1 1 1 -2 -2 -2 2 1 -2 3 -4 1}
    b: {shape: [13,21], formula: {seed: 21, low: -5, high: 5}, view: transposed-matrices}
  expect: {shape: [1,21], digest: "009c9d40e1e76bdbead67cb51fc2496043001d3afbb948b96266bef3dca4338e"}
- id: matmul/epilogue/residual-1x13-by-13x21-bias-b-transposed
  why: *w5
  clauses: *c3
  dtypes: *d1
  inputs:
    a: *a7
    b: {shape: [13,21], formula: *f29, view: transposed-matrices}
    bias: {shape: [21], formula: *f30}
    residual: {shape: [1,21], formula: &f45 {seed: 103, low: -32, high: 32}}
  expect: {shape: [1,21], digest: "53333a6a736b50e9b2ae678538b7150943742c4d60903f9cf9f2c11f3878fb82"}
- id: matmul/epilogue/residual-range-1x13-by-13x21-b-transposed
  why: *w5
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [1,13], data: -9 -4 -2 -5 7 -9 9 -2 -2 4 -9 8 -5}
    b: {shape: [13,21], formula: *f15, view: transposed-matrices}
    residual: {shape: [1,21], formula: *f16}
  expect: {shape: [1,21], digest: "9cba928484ae7b3b0f3412079b7815183df585f32ab7a929dba191968f9da4dc"}
- id: matmul/epilogue/residual-1x13-by-13x21-b-transposed
  why: *w5
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,13], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6}
    b: {shape: [13,21], formula: *f23, view: transposed-matrices}
    residual: {shape: [1,21], formula: *f24}
  expect: {shape: [1,21], digest: "10df86a47bc395e124dfdcb691299a585aee1fead51205dec0713b920091bd6b"}
- id: matmul/epilogue/relu-11x13-by-13x1
  why: &w6 The routine for one column needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f1}
    b: &b1 {shape: [13,1], data: 5 -4 4 -4 -2 5 -5 4 4 4 -4 -5 4}
  expect: {shape: [11,1], data: 0 0 0 0 0 11 25 0 0 49 0}
- id: matmul/epilogue/min-11x13-by-13x1-bias
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [11,13], formula: *f4}
    b: &b2 {shape: [13,1], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9}
    bias: {shape: [1], data: "-45"}
  expect: {shape: [11,1], data: -23 40 132 60 -23 -23 -23 34 -23 -23 70}
- id: matmul/epilogue/max-11x13-by-13x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [11,13], formula: *f17}
    b: &b3 {shape: [13,1], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5 -3}
  expect: {shape: [11,1], data: -269 23 23 23 23 23 23 7 23 -145 23}
- id: matmul/epilogue/relu6-11x13-by-13x1-bias
  why: *w6
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [11,13], formula: &f46 {seed: 200, low: -3, high: 3}}
    b: {shape: [13,1], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2 -3}
    bias: {shape: [1], data: "4"}
  expect: {shape: [11,1], data: 0 6 3 0 6 6 6 6 0 3 6}
- id: matmul/epilogue/residual-relu-11x13-by-13x1
  why: *w6
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: &f47 {seed: 4, low: -9, high: 9}}
    b: &b4 {shape: [13,1], data: 5 9 4 1 4 5 5 -7 -4 -4 5 -4 -7}
    residual: {shape: [11,1], data: 23 -49 5 -28 24 7 18 22 40 -18 35}
  expect: {shape: [11,1], data: 0 0 16 0 135 45 0 45 0 56 0}
- id: matmul/epilogue/range-11x13-by-13x1-bias
  why: *w6
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [11,13], formula: &f48 {seed: 4, low: -5, high: 5}}
    b: {shape: [13,1], data: 5 1 -1 3 -1 5 3 4 3 -2 5 -4 2}
    bias: {shape: [1], data: "-10"}
  expect: {shape: [11,1], data: -16 -16 24 -16 -16 24 24 11 -16 -16 -16}
- id: matmul/epilogue/residual-11x13-by-13x1
  why: *w6
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [11,13], formula: *f28}
    b: {shape: [13,1], data: 5 -3 3 2 2 -3 2 4 1 -4 5 -2 2}
    residual: {shape: [11,1], data: -25 -13 -7 7 20 -14 31 9 -22 24 -4}
  expect: {shape: [11,1], data: -84 79 36 55 49 43 -12 48 -50 70 33}
- id: matmul/epilogue/residual-range-11x13-by-13x1-bias
  why: *w6
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [11,13], formula: {seed: 232, low: -9, high: 9}}
    b: {shape: [13,1], data: -5 1 -5 -7 -2 -6 -4 8 -1 -3 4 7 -6}
    bias: {shape: [1], data: "-48"}
    residual: {shape: [11,1], data: 9 43 28 30 -56 -45 57 -31 -27 54 11}
  expect: {shape: [11,1], data: -80 -32 4 58 -56 -62 58 -42 10 -80 -23}
- id: matmul/epilogue/residual-11x13-by-13x1-bias
  why: *w6
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [11,13], formula: *f17}
    b: *b3
    bias: &b5 {shape: [1], data: "20"}
    residual: {shape: [11,1], data: 44 1 2 -4 22 -45 40 -19 33 43 4}
  expect: {shape: [11,1], data: -205 144 101 99 160 23 199 8 129 -82 96}
- id: matmul/epilogue/relu-13-by-13x21-bias
  why: &w7 The routine for a vector on the left needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: &a11 {shape: [13], data: -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1 2}
    b: {shape: [13,21], formula: *f29}
    bias: {shape: [21], formula: *f30}
  expect: {shape: [21], digest: ec4176e26aa766c815e0be6e635fd2be9f7940014f5e2863694823cca179f518}
- id: matmul/epilogue/min-13-by-13x21
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: &a12 {shape: [13], data: -7 5 -8 -2 9 3 -6 9 6 7 -5 -7 3}
    b: {shape: [13,21], formula: &f49 {seed: 205, low: -9, high: 9}}
  expect: {shape: [21], digest: "44b4ec0addc54584d14a00495d787c8813be116d5689769342d3932352ba9a30"}
- id: matmul/epilogue/max-13-by-13x21-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [13], data: -3 7 8 2 -6 -2 7 -8 -3 -4 2 1 1}
    b: {shape: [13,21], formula: *f42}
    bias: {shape: [21], formula: *f43}
  expect: {shape: [21], digest: "8d0b4c637ddbe540fe5256ab048d397e9ff60a4a61314a3efe10eb6d94c3654b"}
- id: matmul/epilogue/relu6-13-by-13x21
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [13], data: -1 -2 3 1 3 2 -3 -2 -3 -3 -1 -1 -1}
    b: {shape: [13,21], formula: *f44}
  expect: {shape: [21], digest: caf420c4d88479b153873a39de5219aad070a39bd88194f58e2d44eafe5b27a5}
- id: matmul/epilogue/residual-relu-13-by-13x21-bias
  why: *w7
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: &a13 {shape: [13], data: 5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8}
    b: {shape: [13,21], formula: *f18}
    bias: {shape: [21], formula: *f19}
    residual: {shape: [21], formula: *f32}
  expect: {shape: [21], digest: "0ef41545a0cb9e9338d87b5a767792450e3bdfe85199603d1b043d89edce0da6"}
- id: matmul/epilogue/range-13-by-13x21
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: *a11
    b: {shape: [13,21], formula: *f29}
  expect: {shape: [21], digest: "71a14296e432c53342eced1bd67f2c27ddeb9f0c69f76ebc4d8b962f3cabb615"}
- id: matmul/epilogue/residual-13-by-13x21-bias
  why: *w7
  clauses: *c3
  dtypes: *d1
  inputs:
    a: *a11
    b: {shape: [13,21], formula: *f29}
    bias: {shape: [21], formula: *f30}
    residual: {shape: [21], formula: *f45}
  expect: {shape: [21], digest: "53333a6a736b50e9b2ae678538b7150943742c4d60903f9cf9f2c11f3878fb82"}
- id: matmul/epilogue/residual-range-13-by-13x21
  why: *w7
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [13], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6}
    b: {shape: [13,21], formula: *f23}
    residual: {shape: [21], formula: *f24}
  expect: {shape: [21], digest: "284e5758e8fb6e690ac2f5fa968a3232fd0e7cf524aa1d77db486837a556db2c"}
- id: matmul/epilogue/residual-13-by-13x21
  why: *w7
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: *a13
    b: {shape: [13,21], formula: *f18}
    residual: {shape: [21], formula: *f19}
  expect: {shape: [21], digest: "57d5ccf77687fc8d312dfa9816bad57a046889ecee52cae101e41e9c2a2b54fd"}
- id: matmul/epilogue/relu-11x13-by-13
  why: &w8 The routine for a vector on the right needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f48}
    b: {shape: [13], data: 5 1 -1 3 -1 5 3 4 3 -2 5 -4 2}
  expect: {shape: [11], data: 0 0 51 0 0 34 43 21 0 0 0}
- id: matmul/epilogue/min-11x13-by-13
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [11,13], formula: *f4}
    b: &b6 {shape: [13], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9}
  expect: {shape: [11], data: -23 85 177 105 -23 -23 -23 79 -23 14 115}
- id: matmul/epilogue/max-11x13-by-13
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [11,13], formula: *f4}
    b: *b6
  expect: {shape: [11], data: -106 23 23 23 -141 -104 -69 23 -124 14 23}
- id: matmul/epilogue/relu6-11x13-by-13
  why: *w8
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [11,13], formula: *f46}
    b: {shape: [13], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2 -3}
  expect: {shape: [11], data: 0 6 0 0 6 6 6 5 0 0 6}
- id: matmul/epilogue/residual-relu-11x13-by-13
  why: *w8
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f22}
    b: {shape: [13], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8}
    residual: {shape: [11], data: -57 20 -39 39 -13 19 63 -24 11 56 -36}
  expect: {shape: [11], data: 84 0 0 171 0 0 252 5 12 0 0}
- id: matmul/epilogue/range-11x13-by-13
  why: *w8
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [11,13], formula: *f1}
    b: &b7 {shape: [13], data: 5 -4 4 -4 -2 5 -5 4 4 4 -4 -5 4}
  expect: {shape: [11], data: -3 -1 -16 -16 -16 11 24 -16 -16 24 -16}
- id: matmul/epilogue/residual-11x13-by-13
  why: *w8
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [11,13], formula: *f33}
    b: &b8 {shape: [13], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5}
    residual: {shape: [11], data: -13 5 1 11 25 -1 9 -32 22 -11 27}
  expect: {shape: [11], data: -45 -42 5 20 -26 -11 -59 -3 26 -47 43}
- id: matmul/epilogue/residual-range-11x13-by-13
  why: *w8
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [11,13], formula: *f17}
    b: &b9 {shape: [13], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5 -3}
    residual: {shape: [11], data: 20 51 9 58 -9 -11 38 -13 -17 -45 -20}
  expect: {shape: [11], data: -80 58 58 58 58 37 58 -6 58 -80 52}
- id: matmul/epilogue/relu-13-by-13
  why: &w9 The routine for two vectors needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: &a14 {shape: [13], data: 3 2 -4 -4 2 3 5 -2 4 -1 -1 4 4}
    b: *b7
  expect: &e3 {shape: [], data: "0"}
- id: matmul/epilogue/min-13-by-13
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: *a12
    b: &b10 {shape: [13], data: 9 3 -9 6 -8 9 6 4 1 5 4 -8 1}
  expect: {shape: [], data: "47"}
- id: matmul/epilogue/max-13-by-13
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: *a12
    b: *b10
  expect: {shape: [], data: "23"}
- id: matmul/epilogue/relu6-13-by-13
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [13], data: -2 -2 -2 -1 -3 -1 -2 2 2 -2 -2 1 -3}
    b: {shape: [13], data: -2 3 -3 1 -3 -2 -2 -1 3 3 -2 3 -1}
  expect: {shape: [], data: "6"}
- id: matmul/epilogue/residual-relu-13-by-13
  why: *w9
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: *a13
    b: *b9
    residual: {shape: [], data: "20"}
  expect: *e3
- id: matmul/epilogue/range-13-by-13
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [13], data: -5 -1 3 -1 -3 2 -2 4 1 5 -1 2 -3}
    b: *b8
  expect: &e4 {shape: [], data: "-16"}
- id: matmul/epilogue/residual-13-by-13
  why: *w9
  clauses: *c3
  dtypes: *d1
  inputs:
    a: *a14
    b: *b7
    residual: {shape: [], data: "-13"}
  expect: *e4
- id: matmul/epilogue/residual-range-13-by-13
  why: *w9
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: *a12
    b: *b10
    residual: {shape: [], data: "-35"}
  expect: {shape: [], data: "12"}
- id: matmul/epilogue/relu-2x11x13-by-2x13x21
  why: &w10 The routine for a batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [2,11,13], formula: *f28}
    b: {shape: [2,13,21], formula: *f29}
  expect: {shape: [2,11,21], digest: "3923a7cce7d8807efbbc2b7199624b0332ddabeefcd76ad0f589ef074ffadf50"}
- id: matmul/epilogue/min-2x11x13-by-2x13x21-bias
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [2,11,13], formula: &f50 {seed: 220, low: -9, high: 9}}
    b: {shape: [2,13,21], formula: &f51 {seed: 221, low: -9, high: 9}}
    bias: {shape: [21], formula: {seed: 222, low: -64, high: 64}}
  expect: {shape: [2,11,21], digest: "7e669a292d955379c5dad29072d76e0da489090061f1c0157d33eae7fb6ede1e"}
- id: matmul/epilogue/max-2x11x13-by-2x13x21
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [2,11,13], formula: *f47}
    b: {shape: [2,13,21], formula: *f37}
  expect: {shape: [2,11,21], digest: "573c565b1e7d0abcf3123e53c394af42da70d7a8d80e748a55baa4c7614c30c7"}
- id: matmul/epilogue/relu6-2x11x13-by-2x13x21-bias
  why: *w10
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [2,11,13], formula: {seed: 20, low: -3, high: 3}}
    b: {shape: [2,13,21], formula: {seed: 21, low: -3, high: 3}}
    bias: {shape: [21], formula: {seed: 22, low: -16, high: 16}}
  expect: {shape: [2,11,21], digest: "7b867854ef20ba2143bd68e667476ef03f38a60530d477fdc5e3c931ea11f07a"}
- id: matmul/epilogue/residual-relu-2x11x13-by-2x13x21
  why: *w10
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [2,11,13], formula: *f4}
    b: {shape: [2,13,21], formula: *f5}
    residual: {shape: [2,11,21], formula: *f10}
  expect: {shape: [2,11,21], digest: f20620b53f557fb658c9eaf87684be701ccbb268979338fb2618654b111b5d0d}
- id: matmul/epilogue/range-2x11x13-by-2x13x21-bias
  why: *w10
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [2,11,13], formula: *f1}
    b: {shape: [2,13,21], formula: *f2}
    bias: {shape: [21], formula: *f3}
  expect: {shape: [2,11,21], digest: d49cf8a20b5ca33a83c60c29551a41c7b45ae3f08f262ab9184929d7d56a859b}
- id: matmul/epilogue/residual-2x11x13-by-2x13x21
  why: *w10
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [2,11,13], formula: *f33}
    b: {shape: [2,13,21], formula: *f34}
    residual: {shape: [2,11,21], formula: *f35}
  expect: {shape: [2,11,21], digest: "05e767d5da0f57f77054434d14da1027317fb1e8f1f15f369f1d95d17f568709"}
- id: matmul/epilogue/residual-range-2x11x13-by-2x13x21-bias
  why: *w10
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [2,11,13], formula: &f52 {seed: 212, low: -9, high: 9}}
    b: {shape: [2,13,21], formula: *f42}
    bias: {shape: [21], formula: *f43}
    residual: {shape: [2,11,21], formula: {seed: 215, low: -64, high: 64}}
  expect: {shape: [2,11,21], digest: ea7774806df127107ccfe6d1cb19c8ae68d6b426d587faa6cb126e094ba2e2e6}
- id: matmul/epilogue/residual-2x11x13-by-2x13x21-bias
  why: *w10
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [2,11,13], formula: *f17}
    b: {shape: [2,13,21], formula: *f18}
    bias: {shape: [21], formula: *f19}
    residual: {shape: [2,11,21], formula: *f32}
  expect: {shape: [2,11,21], digest: fa5b0b30006c2470f476e53d08227c16c28f36e4ba27f69aa00efc627e1c69b5}
- id: matmul/epilogue/relu-3x2x13-by-13x21-bias
  why: &w11 The routine for a batch with one b needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [3,2,13], formula: &f53 {seed: 108, low: -5, high: 5}}
    b: {shape: [13,21], formula: *f39}
    bias: {shape: [21], formula: *f40}
  expect: {shape: [3,2,21], digest: "02358ecacbb129fea01b800b80797205e9a1c88b731a844ce0bae8a7ea0bfe6a"}
- id: matmul/epilogue/min-3x2x13-by-13x21
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [3,2,13], formula: *f4}
    b: {shape: [13,21], formula: *f5}
  expect: {shape: [3,2,21], digest: "0408cd9234530b18cbde016473b5721bad6473f703cb2a234d3acccbe414c3d1"}
- id: matmul/epilogue/max-3x2x13-by-13x21-bias
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [3,2,13], formula: *f52}
    b: {shape: [13,21], formula: *f42}
    bias: {shape: [21], formula: *f43}
  expect: {shape: [3,2,21], digest: "05f9f318e99975676cf1a5e184a17d8f70894f74d2b752f318fbb7af3ea73ac9"}
- id: matmul/epilogue/relu6-3x2x13-by-13x21
  why: *w11
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [3,2,13], formula: &f54 {seed: 0, low: -3, high: 3}}
    b: {shape: [13,21], formula: &f55 {seed: 1, low: -3, high: 3}}
  expect: {shape: [3,2,21], digest: "357e89fa016174df9fde468ae6d7683b4864b32465a462f607fcfe48fc8ae82a"}
- id: matmul/epilogue/residual-relu-3x2x13-by-13x21-bias
  why: *w11
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [3,2,13], formula: *f17}
    b: {shape: [13,21], formula: *f18}
    bias: {shape: [21], formula: *f19}
    residual: {shape: [3,2,21], formula: *f32}
  expect: {shape: [3,2,21], digest: "15e1bc3e6636ebe21066ddaba496cd6f0dbf09caa19b828e2f4a3d7d09b8199b"}
- id: matmul/epilogue/range-3x2x13-by-13x21
  why: *w11
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [3,2,13], formula: *f53}
    b: {shape: [13,21], formula: *f39}
  expect: {shape: [3,2,21], digest: "6959fe014320f9065fa2cb1b3ff47ed3c8ad695723f45a9836a36c7651aa099b"}
- id: matmul/epilogue/residual-3x2x13-by-13x21-bias
  why: *w11
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [3,2,13], formula: *f1}
    b: {shape: [13,21], formula: *f2}
    bias: {shape: [21], formula: *f3}
    residual: {shape: [3,2,21], formula: *f14}
  expect: {shape: [3,2,21], digest: c848a8f4fb5241e1ce41ac78cafa8591a570dc915d3d359b2a5e8f1c839a624d}
- id: matmul/epilogue/residual-range-3x2x13-by-13x21
  why: *w11
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [3,2,13], formula: *f17}
    b: {shape: [13,21], formula: *f18}
    residual: {shape: [3,2,21], formula: *f19}
  expect: {shape: [3,2,21], digest: ab46c9895f41141f50d1375694770beb42478af36a0a25d6919023d0a21ca2df}
- id: matmul/epilogue/residual-3x2x13-by-13x21
  why: *w11
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,2,13], formula: *f22}
    b: {shape: [13,21], formula: *f23}
    residual: {shape: [3,2,21], formula: *f24}
  expect: {shape: [3,2,21], digest: "86291ae207ae4c39cda57ab1bfb642bab80b7aae2aa2735c9cc9c862e7f87f0a"}
- id: matmul/epilogue/relu-32x32-by-32x64
  why: &w12 The routine for full tiles needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [32,32], formula: {seed: 116, low: -3, high: 3}}
    b: {shape: [32,64], formula: {seed: 117, low: -3, high: 3}}
  expect: {shape: [32,64], digest: ade3720cabfe96a34bd93090d682433a63b19e9cb7faf7b00c498e5f3ba477db}
- id: matmul/epilogue/min-32x32-by-32x64-bias
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -36}
  inputs:
    a: {shape: [32,32], formula: *f52}
    b: {shape: [32,64], formula: *f42}
    bias: {shape: [64], formula: {seed: 214, low: -128, high: 128}}
  expect: {shape: [32,64], digest: "35447db0dbdebdd6837f1218ea6f11aaba141d8ac0cc438e3acef0639d5ec42e"}
- id: matmul/epilogue/max-32x32-by-32x64
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 36}
  inputs:
    a: {shape: [32,32], formula: {seed: 8, low: -9, high: 9}}
    b: {shape: [32,64], formula: {seed: 9, low: -9, high: 9}}
  expect: {shape: [32,64], digest: "22a9234d25102b170210719d2166e694f84edad44e30204240635f7f1b692e2a"}
- id: matmul/epilogue/relu6-32x32-by-32x64-bias
  why: *w12
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [32,32], formula: &f56 {seed: 8, low: -3, high: 3}}
    b: {shape: [32,64], formula: &f57 {seed: 9, low: -3, high: 3}}
    bias: {shape: [64], formula: &f58 {seed: 10, low: -16, high: 16}}
  expect: {shape: [32,64], digest: ae1236ea522f81747c99c6fa3feeb4ecb6b690af621c63345959ef8e836bf4ca}
- id: matmul/epilogue/residual-relu-32x32-by-32x64
  why: *w12
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [32,32], formula: *f22}
    b: {shape: [32,64], formula: *f23}
    residual: {shape: [32,64], formula: &f59 {seed: 102, low: -128, high: 128}}
  expect: {shape: [32,64], digest: bc388cdef1e17ef22cc292d747216d0b611cf78fd6f3a1652c549ff3424c1171}
- id: matmul/epilogue/range-32x32-by-32x64-bias
  why: *w12
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -11, clamp_max: 16}
  inputs:
    a: {shape: [32,32], formula: *f54}
    b: {shape: [32,64], formula: *f55}
    bias: {shape: [64], formula: &f60 {seed: 2, low: -16, high: 16}}
  expect: {shape: [32,64], digest: "6607a54a12c8ae81901457b27314ae8f72052034107522e98644bc0ce50df442"}
- id: matmul/epilogue/residual-32x32-by-32x64
  why: *w12
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [32,32], formula: &f61 {seed: 100, low: -3, high: 3}}
    b: {shape: [32,64], formula: *f44}
    residual: {shape: [32,64], formula: &f62 {seed: 102, low: -16, high: 16}}
  expect: {shape: [32,64], digest: "8c1a7987e2091c12148b76a46c654629920f67ba47db806b2de1a995e778eb99"}
- id: matmul/epilogue/residual-range-32x32-by-32x64-bias
  why: *w12
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -126, clamp_max: 90}
  inputs:
    a: {shape: [32,32], formula: *f6}
    b: {shape: [32,64], formula: *f7}
    bias: {shape: [64], formula: {seed: 210, low: -128, high: 128}}
    residual: {shape: [32,64], formula: {seed: 211, low: -128, high: 128}}
  expect: {shape: [32,64], digest: d2113d87686d51fc0a2c9aa0d5e7c54596980cddf45f7ddc2e9d79f6fe4f2898}
- id: matmul/epilogue/residual-32x32-by-32x64-bias
  why: *w12
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [32,32], formula: *f17}
    b: {shape: [32,64], formula: *f18}
    bias: {shape: [64], formula: &f63 {seed: 202, low: -128, high: 128}}
    residual: {shape: [32,64], formula: {seed: 203, low: -128, high: 128}}
  expect: {shape: [32,64], digest: d4e76294ddff11287271bc2ae34d41dd42b999200633646d3ffb432a38b4aa59}
- id: matmul/epilogue/relu-37x19-by-19x83-bias
  why: &w13 The routine for tails after large tiles needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [37,19], formula: &f64 {seed: 104, low: -3, high: 3}}
    b: {shape: [19,83], formula: &f65 {seed: 105, low: -3, high: 3}}
    bias: {shape: [83], formula: {seed: 106, low: -16, high: 16}}
  expect: {shape: [37,83], digest: "8d9e6798381436606e22917bd57fea3a806d77959eec19a88d149ab28d294097"}
- id: matmul/epilogue/min-37x19-by-19x83
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -28}
  inputs:
    a: {shape: [37,19], formula: *f17}
    b: {shape: [19,83], formula: *f18}
  expect: {shape: [37,83], digest: "049adc00424318efe1fc0756976ab6c4020c1627e6d4c067f2fba4ef6310aeef"}
- id: matmul/epilogue/max-37x19-by-19x83-bias
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 28}
  inputs:
    a: {shape: [37,19], formula: *f17}
    b: {shape: [19,83], formula: *f18}
    bias: {shape: [83], formula: *f63}
  expect: {shape: [37,83], digest: fc7602fb075f8016f3ea65e5e2674ecef7685a57901b7521d88f4010496b9771}
- id: matmul/epilogue/relu6-37x19-by-19x83
  why: *w13
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [37,19], formula: &f66 {seed: 204, low: -3, high: 3}}
    b: {shape: [19,83], formula: &f67 {seed: 205, low: -3, high: 3}}
  expect: {shape: [37,83], digest: "5145aca8dfe8a9eb542a0d9d777432dbf89bc8e8ac33532a7afd8adc2229da40"}
- id: matmul/epilogue/residual-relu-37x19-by-19x83-bias
  why: *w13
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [37,19], formula: &f68 {seed: 216, low: -9, high: 9}}
    b: {shape: [19,83], formula: &f69 {seed: 217, low: -9, high: 9}}
    bias: {shape: [83], formula: {seed: 218, low: -128, high: 128}}
    residual: {shape: [37,83], formula: {seed: 219, low: -128, high: 128}}
  expect: {shape: [37,83], digest: bb5867d870304bdc85e1fd5c11fb8ac11e1b319feed9c25f6b3535fea519aeb5}
- id: matmul/epilogue/range-37x19-by-19x83
  why: *w13
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -9, clamp_max: 13}
  inputs:
    a: {shape: [37,19], formula: *f56}
    b: {shape: [19,83], formula: *f57}
  expect: {shape: [37,83], digest: "9423d313987dcc40220d2cba0d20427800ef3da54e09f64be4427730b49b2a6d"}
- id: matmul/epilogue/residual-37x19-by-19x83-bias
  why: *w13
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [37,19], formula: *f61}
    b: {shape: [19,83], formula: *f44}
    bias: {shape: [83], formula: *f62}
    residual: {shape: [37,83], formula: &f70 {seed: 103, low: -16, high: 16}}
  expect: {shape: [37,83], digest: "4c5554220d2cc2eb5e335adc577cdc9acbf36ff209474eeaa99f30433d9a56a6"}
- id: matmul/epilogue/residual-range-37x19-by-19x83
  why: *w13
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -97, clamp_max: 70}
  inputs:
    a: {shape: [37,19], formula: *f25}
    b: {shape: [19,83], formula: *f26}
    residual: {shape: [37,83], formula: {seed: 106, low: -128, high: 128}}
  expect: {shape: [37,83], digest: "614f34966d0e9888294be014543008baf30254a265cca6c75524124153c7c063"}
- id: matmul/epilogue/residual-37x19-by-19x83
  why: *w13
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37,19], formula: *f22}
    b: {shape: [19,83], formula: *f23}
    residual: {shape: [37,83], formula: *f59}
  expect: {shape: [37,83], digest: "91985fead296de41fd13b4d03e9b526ecbf4b928ac9f77559adb79e02a12132e"}
- id: matmul/epilogue/relu-3x5-by-5x3
  why: &w14 The routine for less than a tile needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: &a15 {shape: [3,5], data: -5 -1 3 -1 -3 2 -2 4 1 5 -1 2 -3 -2 -1}
    b: &b11 {shape: [5,3], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3}
  expect: {shape: [3,3], data: 0 0 0 34 17 0 0 0 0}
- id: matmul/epilogue/min-3x5-by-5x3-bias
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -15}
  inputs:
    a: &a16 {shape: [3,5], data: -9 -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3 5 6}
    b: &b12 {shape: [5,3], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9 7 8}
    bias: &b13 {shape: [3], data: -45 -28 33}
  expect: {shape: [3,3], data: -15 -15 -15 -15 -15 -15 28 99 78}
- id: matmul/epilogue/max-3x5-by-5x3
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: &a17 {clamp_max: 15}
  inputs:
    a: {shape: [3,5], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7}
    b: {shape: [5,3], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2}
  expect: {shape: [3,3], data: 15 15 15 10 -32 15 15 15 15}
- id: matmul/epilogue/relu6-3x5-by-5x3-bias
  why: *w14
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [3,5], data: 1 1 1 3 1 -3 -3 -1 3 -1 -2 1 -2 3 3}
    b: {shape: [5,3], data: 2 -3 -2 -3 2 -3 -1 -2 1 -2 -1 2 -1 3 2}
    bias: {shape: [3], data: 1 7 8}
  expect: {shape: [3,3], data: 0 4 6 0 6 6 0 6 6}
- id: matmul/epilogue/residual-relu-3x5-by-5x3
  why: *w14
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [3,5], data: 6 -8 -6 -8 2 -4 6 -7 1 8 -7 -1 -3 6 -1}
    b: {shape: [5,3], data: 6 -6 6 -3 -4 7 -4 -1 -4 9 -4 -1 -2 9 4}
    residual: {shape: [3,3], data: 55 -52 63 6 -54 17 -34 51 2}
  expect: {shape: [3,3], data: 63 0 83 0 21 94 0 67 0}
- id: matmul/epilogue/range-3x5-by-5x3-bias
  why: *w14
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -10, clamp_max: 15}
  inputs:
    a: *a15
    b: *b11
    bias: {shape: [3], data: 4 -12 -16}
  expect: {shape: [3,3], data: -10 -10 -10 15 5 -10 -1 -10 -10}
- id: matmul/epilogue/residual-3x5-by-5x3
  why: *w14
  clauses: *c3
  dtypes: *d1
  inputs:
    a: *a15
    b: *b11
    residual: {shape: [3,3], data: 4 -12 -16 -6 9 16 -8 -16 6}
  expect: {shape: [3,3], data: -24 -14 -33 28 26 10 -13 -34 -1}
- id: matmul/epilogue/residual-range-3x5-by-5x3-bias
  why: *w14
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -50, clamp_max: 36}
  inputs:
    a: {shape: [3,5], data: -6 -6 -4 4 8 -3 4 -5 8 -6 6 -2 -2 6 5}
    b: {shape: [5,3], data: -8 -8 2 2 -7 -8 6 -4 3 -6 7 -8 -8 -9 4}
    bias: {shape: [3], data: 54 -58 39}
    residual: {shape: [3,3], data: -45 18 -52 58 -20 5 -22 47 -36}
  expect: {shape: [3,3], data: -50 22 11 36 36 -50 -50 -40 -3}
- id: matmul/epilogue/residual-3x5-by-5x3-bias
  why: *w14
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: *a16
    b: *b12
    bias: *b13
    residual: {shape: [3,3], data: 29 -19 -8 -11 30 -40 -36 30 53}
  expect: {shape: [3,3], data: -137 -45 -46 -224 -47 -103 -8 129 131}
- id: matmul/epilogue/relu-11x1-by-1x21-bias
  why: &w15 The routine for an outer product needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: &a18 {shape: [11,1], data: -9 -7 -4 2 -5 -7 -6 4 1 -4 -1}
    b: {shape: [1,21], formula: *f5}
    bias: {shape: [21], formula: *f60}
  expect: {shape: [11,21], digest: "38ff6bea4a228bbfc0be2ca52980f2d513c7e1491c2a7fb73bbcefd84d35f24f"}
- id: matmul/epilogue/min-11x1-by-1x21
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -7}
  inputs:
    a: *a18
    b: {shape: [1,21], formula: *f5}
  expect: {shape: [11,21], digest: d52a90af60dd95c696d43e35171de19b0b0742523bf2d709435f5c869185a65a}
- id: matmul/epilogue/max-11x1-by-1x21-bias
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 7}
  inputs:
    a: &a19 {shape: [11,1], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6}
    b: {shape: [1,21], formula: *f23}
    bias: {shape: [21], formula: *f62}
  expect: {shape: [11,21], digest: ba714bdc2f04c8a365b6abee65a3796ac0d6cbd0d81d0ba7770126feb978ba69}
- id: matmul/epilogue/relu6-11x1-by-1x21
  why: *w15
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [11,1], data: -1 -2 2 -3 3 2 -3 1 3 1 -3}
    b: {shape: [1,21], formula: {seed: 325, low: -3, high: 3}}
  expect: {shape: [11,21], digest: "517496ead9e947d173a0920c2873acb9ed4c968e3f4aa9efc5b3abc137ed924e"}
- id: matmul/epilogue/residual-relu-11x1-by-1x21-bias
  why: *w15
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [11,1], data: -7 5 -8 -2 9 3 -6 9 6 7 -5}
    b: {shape: [1,21], formula: *f49}
    bias: {shape: [21], formula: {seed: 206, low: -16, high: 16}}
    residual: {shape: [11,21], formula: {seed: 207, low: -16, high: 16}}
  expect: {shape: [11,21], digest: f06843e4b64e8dee6e39eb34e8074976119e162f19d587fe0eb3782c211873cb}
- id: matmul/epilogue/range-11x1-by-1x21
  why: *w15
  clauses: *c1
  dtypes: *d1
  attrs: &a20 {clamp_min: -13, clamp_max: 19}
  inputs:
    a: {shape: [11,1], data: -2 1 2 5 8 8 8 9 3 -5 -7}
    b: {shape: [1,21], formula: {seed: 13, low: -9, high: 9}}
  expect: {shape: [11,21], digest: c741be3735d4824fb71044b47cf7eec9a51cb5e05a7a5089b00f115aff863d2d}
- id: matmul/epilogue/residual-11x1-by-1x21-bias
  why: *w15
  clauses: *c3
  dtypes: *d1
  inputs:
    a: *a18
    b: {shape: [1,21], formula: *f5}
    bias: {shape: [21], formula: *f60}
    residual: {shape: [11,21], formula: &f71 {seed: 3, low: -16, high: 16}}
  expect: {shape: [11,21], digest: e33c5e7814e6b14b31eb1a743a532caa560cb121a035e3b161d68a0b3c329fa5}
- id: matmul/epilogue/residual-range-11x1-by-1x21
  why: *w15
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -23, clamp_max: 16}
  inputs:
    a: {shape: [11,1], data: -3 7 8 2 -6 -2 7 -8 -3 -4 2}
    b: {shape: [1,21], formula: *f42}
    residual: {shape: [11,21], formula: {seed: 214, low: -16, high: 16}}
  expect: {shape: [11,21], digest: "27f0f7bdea4c27842fdfab8313581dbe4216483e68146be52bd0b09ac94b2286"}
- id: matmul/epilogue/residual-11x1-by-1x21
  why: *w15
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: *a19
    b: {shape: [1,21], formula: *f23}
    residual: {shape: [11,21], formula: *f62}
  expect: {shape: [11,21], digest: "27f149c4868ea8ce9c3e6a62178311b98ab89366879e3b50e5170c6459e6906d"}
- id: matmul/epilogue/relu-4x67-by-67x35-b-transposed
  why: &w16 The routine for a few rows needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [4,67], formula: &f72 {seed: 12, low: -3, high: 3}}
    b: {shape: [67,35], formula: &f73 {seed: 13, low: -3, high: 3}, view: transposed-matrices}
  expect: {shape: [4,35], digest: be132a97175d3a3a95372aa71055677e2314ef92a85fd7762511148dfb4b6099}
- id: matmul/epilogue/min-4x67-by-67x35-bias-b-transposed
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: &a21 {clamp_min: -52}
  inputs:
    a: {shape: [4,67], formula: *f47}
    b: {shape: [67,35], formula: *f37, view: transposed-matrices}
    bias: {shape: [35], formula: &f74 {seed: 6, low: -256, high: 256}}
  expect: {shape: [4,35], digest: "560fe832a88103eb2fe616cfca21faf9cbb077d453430d76d5b38f493a28e480"}
- id: matmul/epilogue/max-4x67-by-67x35-b-transposed
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: &a22 {clamp_max: 52}
  inputs:
    a: {shape: [4,67], formula: *f47}
    b: {shape: [67,35], formula: *f37, view: transposed-matrices}
  expect: {shape: [4,35], digest: aeaa602d6c9c8536b8b7795db4d64061ab65c0687eba89d59245e9c9453c9e88}
- id: matmul/epilogue/relu6-4x67-by-67x35-bias-b-transposed
  why: *w16
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [4,67], formula: *f54}
    b: {shape: [67,35], formula: *f55, view: transposed-matrices}
    bias: {shape: [35], formula: *f35}
  expect: {shape: [4,35], digest: daba6dcd853fc47511b150f79e52e0e2579780e375a29a5178b36161b5166e94}
- id: matmul/epilogue/residual-relu-4x67-by-67x35-b-transposed
  why: *w16
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [4,67], formula: *f25}
    b: {shape: [67,35], formula: *f26, view: transposed-matrices}
    residual: {shape: [4,35], formula: {seed: 106, low: -256, high: 256}}
  expect: {shape: [4,35], digest: "6f0f703e674672bbd6a503562e9d0ee524f7ed2a570f6f14c5fb104b3701ff74"}
- id: matmul/epilogue/range-4x67-by-67x35-bias-b-transposed
  why: *w16
  clauses: *c1
  dtypes: *d1
  attrs: &a23 {clamp_min: -16, clamp_max: 23}
  inputs:
    a: {shape: [4,67], formula: {seed: 220, low: -3, high: 3}}
    b: {shape: [67,35], formula: {seed: 221, low: -3, high: 3}, view: transposed-matrices}
    bias: {shape: [35], formula: {seed: 222, low: -32, high: 32}}
  expect: {shape: [4,35], digest: "04af56b558220a9a0aec95c7cb5fd632859e074b64598add1573b3d8437c7fb2"}
- id: matmul/epilogue/residual-4x67-by-67x35-b-transposed
  why: *w16
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [4,67], formula: *f54}
    b: {shape: [67,35], formula: *f55, view: transposed-matrices}
    residual: {shape: [4,35], formula: *f35}
  expect: {shape: [4,35], digest: f65488a3ec68574fada1be488d52d1e1f20c32157d4b0abb9f2ed3ff24c773e9}
- id: matmul/epilogue/residual-range-4x67-by-67x35-bias-b-transposed
  why: *w16
  clauses: *c2
  dtypes: [float32]
  attrs: &a24 {clamp_min: -182, clamp_max: 130}
  inputs:
    a: {shape: [4,67], formula: *f22}
    b: {shape: [67,35], formula: *f23, view: transposed-matrices}
    bias: {shape: [35], formula: {seed: 102, low: -256, high: 256}}
    residual: {shape: [4,35], formula: {seed: 103, low: -256, high: 256}}
  expect: {shape: [4,35], digest: fbf7f6a44205c8dfeaa5590d49001355be106502810153dc4bc39fbd72574606}
- id: matmul/epilogue/residual-4x67-by-67x35-bias-b-transposed
  why: *w16
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,67], formula: *f4}
    b: {shape: [67,35], formula: *f5, view: transposed-matrices}
    bias: {shape: [35], formula: &f75 {seed: 2, low: -256, high: 256}}
    residual: {shape: [4,35], formula: &f76 {seed: 3, low: -256, high: 256}}
  expect: {shape: [4,35], digest: "4450dee6758fa6caeab6269bdcc331b03361dd826141f1cdab598568f2add5fe"}
- id: matmul/epilogue/relu-1x67-by-67x131-bias
  why: &w17 The routine for one long row needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [1,67], formula: *f64}
    b: {shape: [67,131], formula: *f65}
    bias: {shape: [131], formula: {seed: 106, low: -32, high: 32}}
  expect: {shape: [1,131], digest: "6ce7e3d9a62d3831a71c79aaeac8d8c5f4f43c4e80592ff89765da0a46fad037"}
- id: matmul/epilogue/min-1x67-by-67x131
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: *a21
  inputs:
    a: {shape: [1,67], formula: *f4}
    b: {shape: [67,131], formula: *f5}
  expect: {shape: [1,131], digest: e5ec9f9752d6085b3fd1aff54eab9e9a4c4a821dcf05cf5e844d3e187d342923}
- id: matmul/epilogue/max-1x67-by-67x131-bias
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: *a22
  inputs:
    a: {shape: [1,67], formula: *f4}
    b: {shape: [67,131], formula: *f5}
    bias: {shape: [131], formula: *f75}
  expect: {shape: [1,131], digest: "326e7fb85f86a45849fc63ae94fbb16023d90cf965390f272a4e2f7e623a4155"}
- id: matmul/epilogue/relu6-1x67-by-67x131
  why: *w17
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [1,67], formula: {seed: 208, low: -3, high: 3}}
    b: {shape: [67,131], formula: &f77 {seed: 209, low: -3, high: 3}}
  expect: {shape: [1,131], digest: eb1e2743eec02531dd52e723737d8efe6c15f9274bee888f80e0238528e86e1c}
- id: matmul/epilogue/residual-relu-1x67-by-67x131-bias
  why: *w17
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [1,67], formula: &f78 {seed: 204, low: -9, high: 9}}
    b: {shape: [67,131], formula: *f49}
    bias: {shape: [131], formula: {seed: 206, low: -256, high: 256}}
    residual: {shape: [1,131], formula: {seed: 207, low: -256, high: 256}}
  expect: {shape: [1,131], digest: cfac0e51733ef2465ef41d5edb1c05814777d2e928f9228579f1d87d25ee2db8}
- id: matmul/epilogue/range-1x67-by-67x131
  why: *w17
  clauses: *c1
  dtypes: *d1
  attrs: *a23
  inputs:
    a: {shape: [1,67], formula: *f54}
    b: {shape: [67,131], formula: *f55}
  expect: {shape: [1,131], digest: "91b941800ea346ee0e4c9306a6d7e963fdc8ff6d95b558391b17fbb185cee285"}
- id: matmul/epilogue/residual-1x67-by-67x131-bias
  why: *w17
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [1,67], formula: *f46}
    b: {shape: [67,131], formula: &f79 {seed: 201, low: -3, high: 3}}
    bias: {shape: [131], formula: *f3}
    residual: {shape: [1,131], formula: *f14}
  expect: {shape: [1,131], digest: "91415093cf2005ea303a930fb4449061d6ec9375a72987d5bb0fb503d93a6f46"}
- id: matmul/epilogue/residual-range-1x67-by-67x131
  why: *w17
  clauses: *c2
  dtypes: [float32]
  attrs: *a24
  inputs:
    a: {shape: [1,67], formula: *f47}
    b: {shape: [67,131], formula: *f37}
    residual: {shape: [1,131], formula: *f74}
  expect: {shape: [1,131], digest: "1adcbd07da1364efd746ce2d1810de80513274ceb5d19402242f717210f7a8e0"}
- id: matmul/epilogue/residual-1x67-by-67x131
  why: *w17
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,67], formula: *f4}
    b: {shape: [67,131], formula: *f5}
    residual: {shape: [1,131], formula: *f75}
  expect: {shape: [1,131], digest: f5e17296bb050bbc76979f642f22434ec4e029f092ebadd467ffb950563208b7}
- id: matmul/epilogue/relu-37x13-by-13x1-a-transposed
  why: &w18 The routine for one column and a transposed a needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [37,13], formula: *f33, view: transposed-matrices}
    b: {shape: [13,1], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5}
  expect: {shape: [37,1], digest: a1c70490295fd4f09b021e75becc5de735a5954ad577ba679e947e2868c4b34c}
- id: matmul/epilogue/min-37x13-by-13x1-bias-a-transposed
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [37,13], formula: *f25, view: transposed-matrices}
    b: {shape: [13,1], data: 7 1 -1 -8 -3 -5 9 1 4 7 3 4 -1}
    bias: {shape: [1], data: "-8"}
  expect: {shape: [37,1], digest: ec3cb0da8aed9c6424c66d1c43be11bc27626651287c78d1417d9447405e100b}
- id: matmul/epilogue/max-37x13-by-13x1-a-transposed
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [37,13], formula: *f50, view: transposed-matrices}
    b: {shape: [13,1], data: 9 -5 -9 2 2 9 8 -4 -2 8 -7 -6 5}
  expect: {shape: [37,1], digest: b8c6cab8b8ccbf567f4288bb2d025918e3c1f8d3ee35fea1457f61612a2f3093}
- id: matmul/epilogue/relu6-37x13-by-13x1-bias-a-transposed
  why: *w18
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [37,13], formula: &f80 {seed: 108, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [13,1], data: 1 -1 2 -1 3 3 -1 1 3 -3 -3 -1 -1}
    bias: {shape: [1], data: "5"}
  expect: {shape: [37,1], digest: "6ef171bc1d67ba42ef15ed34358dc2acb511db05107e03a52c9d5b31161b8da9"}
- id: matmul/epilogue/residual-relu-37x13-by-13x1-a-transposed
  why: *w18
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [37,13], formula: *f4, view: transposed-matrices}
    b: *b2
    residual: {shape: [37,1], formula: *f10}
  expect: {shape: [37,1], digest: d1ea8ebacf797898cfa438fa16f033d0babc56ef576aa87b50699aa74a710c1f}
- id: matmul/epilogue/range-37x13-by-13x1-bias-a-transposed
  why: *w18
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    a: {shape: [37,13], formula: {seed: 116, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [13,1], data: 1 1 -5 4 4 2 -3 2 -1 2 4 2 -3}
    bias: {shape: [1], data: "-4"}
  expect: {shape: [37,1], digest: "25dc461d483e789a2d177fcdce48618975bd62069450ab750f1b3637af29bb00"}
- id: matmul/epilogue/residual-37x13-by-13x1-a-transposed
  why: *w18
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [37,13], formula: *f1, view: transposed-matrices}
    b: *b1
    residual: {shape: [37,1], formula: *f3}
  expect: {shape: [37,1], digest: "6ac5d559693026f15d321dd23c7b94abe549ad19bb78f7031aa291e83f5e7a92"}
- id: matmul/epilogue/residual-range-37x13-by-13x1-bias-a-transposed
  why: *w18
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [37,13], formula: *f47, view: transposed-matrices}
    b: *b4
    bias: {shape: [1], data: "23"}
    residual: {shape: [37,1], formula: *f41}
  expect: {shape: [37,1], digest: e43be4c764d12d324b6f56323412563b6125aa37732e9846c4bcb14ebb52d5de}
- id: matmul/epilogue/residual-37x13-by-13x1-bias-a-transposed
  why: *w18
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [37,13], formula: *f17, view: transposed-matrices}
    b: *b3
    bias: *b5
    residual: {shape: [37,1], formula: *f32}
  expect: {shape: [37,1], digest: d692a96b44ef4eb3025d955755797e55853032580e8a74e8f5ab9dabb0976967}
- id: matmul/epilogue/relu-2x1x5x7-by-3x7x9-bias
  why: &w19 The routine for a broadcast batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [2,1,5,7], formula: *f20}
    b: {shape: [3,7,9], formula: *f21}
    bias: {shape: [9], data: 2 15 -1 5 -1 -15 7 -4 -9}
  expect: {shape: [2,3,5,9], digest: d89ccf6d234a7c5414906934751159a326d7852044e0e133988d0bb4efcf9f4d}
- id: matmul/epilogue/min-2x1x5x7-by-3x7x9
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: &a25 {clamp_min: -17}
  inputs:
    a: {shape: [2,1,5,7], formula: *f4}
    b: {shape: [3,7,9], formula: *f5}
  expect: {shape: [2,3,5,9], digest: ebba29da435a2b459390bc1c70fa9ce8d40bda06b6732adb695b97cd5ac45a87}
- id: matmul/epilogue/max-2x1x5x7-by-3x7x9-bias
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: &a26 {clamp_max: 17}
  inputs:
    a: {shape: [2,1,5,7], formula: *f25}
    b: {shape: [3,7,9], formula: *f26}
    bias: &b14 {shape: [9], data: -8 61 4 -58 -31 34 15 1 14}
  expect: {shape: [2,3,5,9], digest: "5d903d5e54699b2ac52f514f2424aabda668185255725b86d89f55e74fb1881e"}
- id: matmul/epilogue/relu6-2x1x5x7-by-3x7x9
  why: *w19
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [2,1,5,7], formula: *f46}
    b: {shape: [3,7,9], formula: *f79}
  expect: {shape: [2,3,5,9], digest: "064482547c502e5e1ef0b7d5ae6af96dcccba9093b7547c296da0a2cb0cbf6ee"}
- id: matmul/epilogue/residual-relu-2x1x5x7-by-3x7x9-bias
  why: *w19
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [2,1,5,7], formula: *f17}
    b: {shape: [3,7,9], formula: *f18}
    bias: &b15 {shape: [9], data: 20 51 9 58 -9 -11 38 -13 -17}
    residual: {shape: [2,3,5,9], formula: *f32}
  expect: {shape: [2,3,5,9], digest: "5af548be5ee79900219fbc71769fc2a7f39adb41e048b81a51ebfad759c16bc1"}
- id: matmul/epilogue/range-2x1x5x7-by-3x7x9
  why: *w19
  clauses: *c1
  dtypes: *d1
  attrs: &a27 {clamp_min: -12, clamp_max: 18}
  inputs:
    a: {shape: [2,1,5,7], formula: *f20}
    b: {shape: [3,7,9], formula: *f21}
  expect: {shape: [2,3,5,9], digest: "96ddd644ecb7f3db720e47043b9b0056546ddbc3a869c5ad78352f954823aea4"}
- id: matmul/epilogue/residual-2x1x5x7-by-3x7x9-bias
  why: *w19
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [2,1,5,7], formula: *f28}
    b: {shape: [3,7,9], formula: *f29}
    bias: &b16 {shape: [9], data: -9 4 10 -10 4 3 15 -8 -6}
    residual: {shape: [2,3,5,9], formula: *f70}
  expect: {shape: [2,3,5,9], digest: "7bacc519d1bd22c0030e56830b20a02aec18fb7ece02635b921c77314de3d28b"}
- id: matmul/epilogue/residual-range-2x1x5x7-by-3x7x9
  why: *w19
  clauses: *c2
  dtypes: [float32]
  attrs: &a28 {clamp_min: -59, clamp_max: 42}
  inputs:
    a: {shape: [2,1,5,7], formula: *f47}
    b: {shape: [3,7,9], formula: *f37}
    residual: {shape: [2,3,5,9], formula: *f38}
  expect: {shape: [2,3,5,9], digest: e064386be31f43e5b7a72106d43893915258651e775267ce92082678ba899c6e}
- id: matmul/epilogue/residual-2x1x5x7-by-3x7x9
  why: *w19
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,5,7], formula: *f4}
    b: {shape: [3,7,9], formula: *f5}
    residual: {shape: [2,3,5,9], formula: *f10}
  expect: {shape: [2,3,5,9], digest: "7b9b9bb31f26add41922042acf3682a19e5132a607dc30e76c849ce3fa644843"}
- id: matmul/epilogue/relu-5x7-by-3x7x9
  why: &w20 The routine for a batch with one a needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [5,7], formula: *f28}
    b: {shape: [3,7,9], formula: *f29}
  expect: {shape: [3,5,9], digest: "32a61dc3c8a57b04453f0cb7ff0f20d4cfb60a39fa317e9d6ddeb93ab684c572"}
- id: matmul/epilogue/min-5x7-by-3x7x9-bias
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: *a25
  inputs:
    a: {shape: [5,7], formula: *f47}
    b: {shape: [3,7,9], formula: *f37}
    bias: {shape: [9], data: 23 -49 5 -28 24 7 18 22 40}
  expect: {shape: [3,5,9], digest: "0064f053e565ec7c635a7a0bfc8d0246e073dbedeabb27d7144d5593b580b1a7"}
- id: matmul/epilogue/max-5x7-by-3x7x9
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    a: {shape: [5,7], formula: *f52}
    b: {shape: [3,7,9], formula: *f42}
  expect: {shape: [3,5,9], digest: "1b2432204cb59e4847d3462e712692effc5fd060e123f17bf302ef3358454b71"}
- id: matmul/epilogue/relu6-5x7-by-3x7x9-bias
  why: *w20
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [5,7], formula: *f56}
    b: {shape: [3,7,9], formula: *f57}
    bias: {shape: [9], data: -7 7 8 -4 8 -7 -2 5 -1}
  expect: {shape: [3,5,9], digest: c7d326baa284a7ffa16d93b7b306a2a772591194122ac65300aadea4718bb972}
- id: matmul/epilogue/residual-relu-5x7-by-3x7x9
  why: *w20
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: {shape: [5,7], formula: *f4}
    b: {shape: [3,7,9], formula: *f5}
    residual: {shape: [3,5,9], formula: *f10}
  expect: {shape: [3,5,9], digest: a121303a1eeb8a138582c626bbd760c7a519bf98a8c27329ffa08236729df4a8}
- id: matmul/epilogue/range-5x7-by-3x7x9-bias
  why: *w20
  clauses: *c1
  dtypes: *d1
  attrs: *a27
  inputs:
    a: {shape: [5,7], formula: {seed: 204, low: -5, high: 5}}
    b: {shape: [3,7,9], formula: &f81 {seed: 205, low: -5, high: 5}}
    bias: &b17 {shape: [9], data: 14 16 -3 8 3 -1 -1 4 -9}
  expect: {shape: [3,5,9], digest: "34f3b96b4cb81c7ade79fde705e047fac4be66fb7183b7c475e6c887877400d0"}
- id: matmul/epilogue/residual-5x7-by-3x7x9
  why: *w20
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [5,7], formula: *f1}
    b: {shape: [3,7,9], formula: *f2}
    residual: {shape: [3,5,9], formula: &f82 {seed: 202, low: -16, high: 16}}
  expect: {shape: [3,5,9], digest: eb8c46dd4adadf7e732bc8ad36771203f9ae5fa7fd7f518f013f813bfe1ec146}
- id: matmul/epilogue/residual-range-5x7-by-3x7x9-bias
  why: *w20
  clauses: *c2
  dtypes: [float32]
  attrs: *a28
  inputs:
    a: {shape: [5,7], formula: *f17}
    b: {shape: [3,7,9], formula: *f18}
    bias: *b15
    residual: {shape: [3,5,9], formula: *f32}
  expect: {shape: [3,5,9], digest: "1a7d6912722fa223dc504a6ca32835677ad86c4e17049edddf52bf1a6a983985"}
- id: matmul/epilogue/residual-5x7-by-3x7x9-bias
  why: *w20
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,7], formula: *f17}
    b: {shape: [3,7,9], formula: *f18}
    bias: *b15
    residual: {shape: [3,5,9], formula: *f32}
  expect: {shape: [3,5,9], digest: e9129fbe01bca496258155dc3d203ee40f8a19c86f69dfc29ad86af4e494fb53}
- id: matmul/epilogue/relu-7-by-3x7x9-bias
  why: &w21 The routine for a vector and a batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [7], data: 4 1 -2 1 5 -4 -4}
    b: {shape: [3,7,9], formula: *f81}
    bias: *b17
  expect: {shape: [3,9], digest: "0444beeeaa9bdd9434d68d8d3b5a0d7df03bb111253ed61e968b4ca5b6ed9398"}
- id: matmul/epilogue/min-7-by-3x7x9
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: *a25
  inputs:
    a: {shape: [7], data: 2 9 -6 -6 7 -7 5}
    b: {shape: [3,7,9], formula: *f7}
  expect: {shape: [3,9], digest: "20b533744a256806270b32a5af5ccc88c812a82ac890590d15770f90aa89327f"}
- id: matmul/epilogue/max-7-by-3x7x9-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    a: {shape: [7], data: -3 7 8 2 -6 -2 7}
    b: {shape: [3,7,9], formula: *f42}
    bias: {shape: [9], data: -20 58 -16 33 -53 -12 26 -47 22}
  expect: {shape: [3,9], digest: "1f6bf09ed29956f4c8bc96eaea8f84bcfffc9c1fe701e224472a394efe871489"}
- id: matmul/epilogue/relu6-7-by-3x7x9
  why: *w21
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [7], data: -1 -2 3 1 3 2 -3}
    b: {shape: [3,7,9], formula: *f44}
  expect: {shape: [3,9], digest: "7e228ab6a2816107546411ef4d1f1e0f18d22d582f945e5e662996956e56de78"}
- id: matmul/epilogue/residual-relu-7-by-3x7x9-bias
  why: *w21
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    a: &a29 {shape: [7], data: 3 9 4 7 -8 9 2}
    b: {shape: [3,7,9], formula: *f26}
    bias: *b14
    residual: {shape: [3,9], formula: &f83 {seed: 107, low: -64, high: 64}}
  expect: {shape: [3,9], digest: "6a2c9c465ccb5e4a75be28119586aac86d5df7e34d19ab5afd3a281c7264eed5"}
- id: matmul/epilogue/range-7-by-3x7x9
  why: *w21
  clauses: *c1
  dtypes: *d1
  attrs: *a27
  inputs:
    a: {shape: [7], data: 1 -4 -5 3 5 -4 -5}
    b: {shape: [3,7,9], formula: {seed: 105, low: -5, high: 5}}
  expect: {shape: [3,9], digest: c2875101d7b0104aaf0c3080ef80e2cb60c787204cecbb66600b1ceaab9e501e}
- id: matmul/epilogue/residual-7-by-3x7x9-bias
  why: *w21
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [7], data: -3 5 1 -2 -2 4 4}
    b: {shape: [3,7,9], formula: *f29}
    bias: *b16
    residual: {shape: [3,9], formula: *f70}
  expect: {shape: [3,9], digest: "581910d3c72e8853ee6a0ee257594b09b2672ef0b6416dadcd057ebb9b95213c"}
- id: matmul/epilogue/residual-range-7-by-3x7x9
  why: *w21
  clauses: *c2
  dtypes: [float32]
  attrs: *a28
  inputs:
    a: *a29
    b: {shape: [3,7,9], formula: *f26}
    residual: {shape: [3,9], formula: *f27}
  expect: {shape: [3,9], digest: ce2a28b0e1b5ef7ce9e71995e26f79f633a7fda1780053516c01e1bce06a447d}
- id: matmul/epilogue/residual-7-by-3x7x9
  why: *w21
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [7], data: 6 -8 3 -6 3 2 4}
    b: {shape: [3,7,9], formula: *f23}
    residual: {shape: [3,9], formula: *f24}
  expect: {shape: [3,9], digest: "12a552232db2688d1dbd437ae5c24c506c22cccb4d6f926232e1c02b51afabba"}
- id: matmul/epilogue/positive-min-5x0-by-0x19
  why: &w22 An output without a product is filled by other code, and still gets the epilogue.
  clauses: &c4 [epilogue.order, epilogue.clamp, matmul.empty]
  dtypes: *d1
  attrs: &a30 {clamp_min: 7}
  inputs:
    a: &a31 {shape: [5,0], data: ""}
    b: &b18 {shape: [0,19], data: ""}
  expect: {shape: [5,19], digest: a05b21733456dda26246b1eb0f45b550b069b1675a8c9ea811fb2c030ff372f3}
- id: matmul/epilogue/negative-max-5x0-by-0x19
  why: *w22
  clauses: *c4
  dtypes: *d1
  attrs: &a32 {clamp_max: -7}
  inputs:
    a: *a31
    b: *b18
  expect: {shape: [5,19], digest: "80b8a9b82f69d35153728bdafc04ff0a8f22ed73cb13d3f4a0457796aca4950f"}
- id: matmul/epilogue/residual-5x0-by-0x19
  why: *w22
  clauses: &c5 [epilogue.order, epilogue.residual, matmul.empty]
  dtypes: *d1
  inputs:
    a: *a31
    b: *b18
    residual: {shape: [5,19], formula: *f82}
  expect: {shape: [5,19], digest: "24ac0d5ea79107f107880a1c1dc7a9523dd88fa74289d33644ba0dac5c41911a"}
- id: matmul/epilogue/relu-5x0-by-0x19-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: *a31
    b: *b18
    bias: {shape: [19], formula: {seed: 210, low: -16, high: 16}}
  expect: {shape: [5,19], digest: "867be28f4fe18bd694c7226cfe8d791e3d5f68891f157d8b4f605b303881f178"}
- id: matmul/epilogue/range-5x0-by-0x19-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a20
  inputs:
    a: *a31
    b: *b18
    bias: {shape: [19], formula: &f84 {seed: 62, low: -16, high: 16}}
  expect: {shape: [5,19], digest: "8ce6a89fcdb0bbc9af26ab69d7f582304d891a67e9555a098154eb2260c793a1"}
- id: matmul/epilogue/residual-5x0-by-0x19-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: *a31
    b: *b18
    bias: {shape: [19], formula: *f82}
    residual: {shape: [5,19], formula: {seed: 203, low: -16, high: 16}}
  expect: {shape: [5,19], digest: ad3f4eb51a58db56b9b52a6521d917bbbcc75bd2465b60902631686d56a543c4}
- id: matmul/epilogue/residual-relu-5x0-by-0x19-bias
  why: *w22
  clauses: &c6 [epilogue.order, epilogue.clamp, epilogue.residual, matmul.empty]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: *a31
    b: *b18
    bias: {shape: [19], formula: *f60}
    residual: {shape: [5,19], formula: *f71}
  expect: {shape: [5,19], digest: a4ccacf6bcb7537d01c1970ac4bcc5f2e2824d958540d91cd9510ebe587fd549}
- id: matmul/epilogue/positive-min-1x0-by-0x19
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a30
  inputs:
    a: &a33 {shape: [1,0], data: ""}
    b: *b18
  expect: {shape: [1,19], data: 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7}
- id: matmul/epilogue/negative-max-1x0-by-0x19
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a32
  inputs:
    a: *a33
    b: *b18
  expect: {shape: [1,19], data: -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7}
- id: matmul/epilogue/residual-1x0-by-0x19
  why: *w22
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: *a33
    b: *b18
    residual: {shape: [1,19], formula: *f82}
  expect: {shape: [1,19], data: 4 3 -8 10 8 6 -11 4 -1 4 -4 11 -3 16 13 13 6 11 6}
- id: matmul/epilogue/relu-1x0-by-0x19-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: *a33
    b: *b18
    bias: {shape: [19], formula: *f60}
  expect: {shape: [1,19], data: 4 0 0 0 9 16 0 0 6 6 11 0 11 16 1 4 0 4 0}
- id: matmul/epilogue/range-1x0-by-0x19-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a20
  inputs:
    a: *a33
    b: *b18
    bias: {shape: [19], formula: *f84}
  expect: {shape: [1,19], data: 12 -13 -13 -11 6 -13 7 15 11 -13 12 12 -9 10 7 13 -7 6 -13}
- id: matmul/epilogue/residual-1x0-by-0x19-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: *a33
    b: *b18
    bias: {shape: [19], formula: *f62}
    residual: {shape: [1,19], formula: *f70}
  expect: {shape: [1,19], data: -20 -3 24 -3 10 -6 8 -2 -9 2 18 -6 -30 24 4 11 2 -14 -22}
- id: matmul/epilogue/residual-relu-1x0-by-0x19-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: *a33
    b: *b18
    bias: {shape: [19], formula: *f58}
    residual: {shape: [1,19], formula: {seed: 11, low: -16, high: 16}}
  expect: {shape: [1,19], data: 3 7 0 0 0 0 9 7 0 8 21 0 0 0 0 21 0 5 0}
- id: matmul/epilogue/positive-min-2x3x0-by-2x0x9
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a30
  inputs:
    a: &a34 {shape: [2,3,0], data: ""}
    b: &b19 {shape: [2,0,9], data: ""}
  expect: {shape: [2,3,9], digest: f79a671b9212340f3cb2022288114ac4b874761b24d6547df41e4f41dd844d20}
- id: matmul/epilogue/negative-max-2x3x0-by-2x0x9
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a32
  inputs:
    a: *a34
    b: *b19
  expect: {shape: [2,3,9], digest: "6536f7c7c8651a38b15372321e166dc666504d355767d065a90f4738308311a5"}
- id: matmul/epilogue/residual-2x3x0-by-2x0x9
  why: *w22
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: *a34
    b: *b19
    residual: {shape: [2,3,9], formula: *f60}
  expect: {shape: [2,3,9], digest: "7e0879d8b81e8dbbfd470f0db51141d91f7118823fd19cbd4b137056dc246d71"}
- id: matmul/epilogue/relu-2x3x0-by-2x0x9-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: *a34
    b: *b19
    bias: *b16
  expect: {shape: [2,3,9], digest: "33305eca10d5225d78ad807e3e2a463b6c5fd4b662d1d91d59e9ff34bd6e1cb4"}
- id: matmul/epilogue/range-2x3x0-by-2x0x9-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a20
  inputs:
    a: *a34
    b: *b19
    bias: {shape: [9], data: 7 -4 15 -11 -6 1 15 3 -15}
  expect: {shape: [2,3,9], digest: "6ed1e3b779a93a146f06b4ae048cdab77ce4ebae6f6bc5d9fa414b4b27b26ce7"}
- id: matmul/epilogue/residual-2x3x0-by-2x0x9-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: *a34
    b: *b19
    bias: &b20 {shape: [9], data: 4 -12 -16 -6 9 16 -8 -16 6}
    residual: {shape: [2,3,9], formula: *f71}
  expect: {shape: [2,3,9], digest: "45c493ff2782cd8e977842f7aafd58e5bb0a26b90b99359a39cad34ba3a10607"}
- id: matmul/epilogue/residual-relu-2x3x0-by-2x0x9-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: *a34
    b: *b19
    bias: *b20
    residual: {shape: [2,3,9], formula: *f71}
  expect: {shape: [2,3,9], digest: "5f39f1d04a3b194d01f7caa0b3226b58cd747aa24050db01dd81e6a0ddd959ad"}
- id: matmul/epilogue/relu-5x67-by-67x9-bias
  why: &w23 The clamp waits for the last block of a long sum, and the residual is added in one block only.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,67], formula: *f52}
    b: {shape: [67,9], formula: *f42}
    bias: {shape: [9], data: 173 122 -80 225 -117 -204 -167 18 86}
  expect: {shape: [5,9], digest: "2a7ace5ad467cfdf7bb93020436737b83d6d58adbb2491e6aa246d91e58c34f8"}
- id: matmul/epilogue/max-5x67-by-67x9
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a22
  inputs:
    a: {shape: [5,67], formula: *f22}
    b: {shape: [67,9], formula: *f23}
  expect: {shape: [5,9], digest: "339afa1e99c11bf31a7e634c303b16ab55b71b844e89f33931c1bb824aa7aad0"}
- id: matmul/epilogue/residual-5x67-by-67x9-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,67], formula: *f4}
    b: {shape: [67,9], formula: *f5}
    bias: {shape: [9], data: -109 -92 97 171 -8 32 -88 193 -11}
    residual: {shape: [5,9], formula: *f76}
  expect: {shape: [5,9], digest: "04415eec83a76423c6f82e90bbb92d3986662e5656c64098278a5bfc96831707"}
- id: matmul/epilogue/residual-range-5x67-by-67x9
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: *a24
  inputs:
    a: {shape: [5,67], formula: &f85 {seed: 16, low: -9, high: 9}}
    b: {shape: [67,9], formula: &f86 {seed: 17, low: -9, high: 9}}
    residual: {shape: [5,9], formula: {seed: 18, low: -256, high: 256}}
  expect: {shape: [5,9], digest: "6cbcfc22832c63865946813f90892d1fb77a8af0eaf9e806cac9fa72e0514074"}
- id: matmul/epilogue/relu-5x256-by-256x9
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [5,256], formula: {seed: 104, low: -2, high: 2}}
    b: {shape: [256,9], formula: {seed: 105, low: -2, high: 2}}
  expect: {shape: [5,9], digest: b762708e78349e2dd0a5df7d0b4735b210940eab53381b6df83b8bd14a8befbe}
- id: matmul/epilogue/max-5x256-by-256x9-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 102}
  inputs:
    a: {shape: [5,256], formula: *f78}
    b: {shape: [256,9], formula: *f49}
    bias: {shape: [9], data: -99 192 238 88 -110 208 112 -13 136}
  expect: {shape: [5,9], digest: b22630bb9b6160284827c09e43359626018a1346cd5f133b110c78bf0e5d399d}
- id: matmul/epilogue/residual-5x256-by-256x9
  why: *w23
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [5,256], formula: {seed: 100, low: -2, high: 2}}
    b: {shape: [256,9], formula: {seed: 101, low: -2, high: 2}}
    residual: {shape: [5,9], formula: *f30}
  expect: {shape: [5,9], digest: d5b58ff35535c9bfd83a0b82a00641818a874f3a84aae85dd143b262759fad69}
- id: matmul/epilogue/residual-range-5x256-by-256x9-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -355, clamp_max: 254}
  inputs:
    a: {shape: [5,256], formula: *f68}
    b: {shape: [256,9], formula: *f69}
    bias: {shape: [9], data: 3 20 193 50 -240 -22 -37 -137 -62}
    residual: {shape: [5,9], formula: {seed: 219, low: -256, high: 256}}
  expect: {shape: [5,9], digest: "97f8d1fd33b8554572a8c76a18abf5410c70478e85399dc2e42dc8f43b5fa73e"}
- id: matmul/epilogue/relu-5x515-by-515x9-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,515], formula: *f17}
    b: {shape: [515,9], formula: *f18}
    bias: &b21 {shape: [9], data: -173 -398 457 506 440 310 230 52 432}
  expect: {shape: [5,9], digest: "6172e2547fd3a9a199315335313515e246fdd07ff2e8c5176f8961ee5e68a2fe"}
- id: matmul/epilogue/max-5x515-by-515x9
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 144}
  inputs:
    a: {shape: [5,515], formula: *f47}
    b: {shape: [515,9], formula: *f37}
  expect: {shape: [5,9], digest: "7273cb230cfa243f04f3841769d1c7202e7ccedb1d5094abd542fa328d2ac3fd"}
- id: matmul/epilogue/residual-5x515-by-515x9-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,515], formula: *f17}
    b: {shape: [515,9], formula: *f18}
    bias: *b21
    residual: {shape: [5,9], formula: &f87 {seed: 203, low: -512, high: 512}}
  expect: {shape: [5,9], digest: "41a983a83b0adba91703a2805ed43ea5fa41156caced95c299df5c28033e24d1"}
- id: matmul/epilogue/residual-range-5x515-by-515x9
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -504, clamp_max: 360}
  inputs:
    a: {shape: [5,515], formula: *f52}
    b: {shape: [515,9], formula: *f42}
    residual: {shape: [5,9], formula: {seed: 214, low: -512, high: 512}}
  expect: {shape: [5,9], digest: "1d19a4f71a18551e4615b0ca21a9adb0a3572b6e0a99ec5afc541d9d0cb6d108"}
- id: matmul/epilogue/relu-5x768-by-768x9
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [5,768], formula: &f88 {seed: 200, low: -1, high: 1}}
    b: {shape: [768,9], formula: &f89 {seed: 201, low: -1, high: 1}}
  expect: {shape: [5,9], digest: c871c5ac66ca76eb7d5fae5a488a7dc28891f212af6943b42ac227917556d134}
- id: matmul/epilogue/max-5x768-by-768x9-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 176}
  inputs:
    a: {shape: [5,768], formula: {seed: 112, low: -9, high: 9}}
    b: {shape: [768,9], formula: {seed: 113, low: -9, high: 9}}
    bias: {shape: [9], data: -112 323 493 40 -507 -449 164 -97 251}
  expect: {shape: [5,9], digest: bfc7d2d484c0b83f191adb0ba2b2a5d9098b59b61d975323caa17b921902445e}
- id: matmul/epilogue/residual-5x768-by-768x9
  why: *w23
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [5,768], formula: &f90 {seed: 100, low: -1, high: 1}}
    b: {shape: [768,9], formula: &f91 {seed: 101, low: -1, high: 1}}
    residual: {shape: [5,9], formula: *f62}
  expect: {shape: [5,9], digest: "96f42cee63bd3ba790b6abd8466287d0afffceef3933a85f7d7dea09373e589f"}
- id: matmul/epilogue/residual-range-5x768-by-768x9-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -615, clamp_max: 439}
  inputs:
    a: {shape: [5,768], formula: *f4}
    b: {shape: [768,9], formula: *f5}
    bias: &b22 {shape: [9], data: 148 165 353 427 -264 -225 169 -64 -267}
    residual: {shape: [5,9], formula: &f92 {seed: 3, low: -512, high: 512}}
  expect: {shape: [5,9], digest: d63dfc9c541644d0e197b8a48527118514ea501ed8de0399452bd8087b64c4ea}
- id: matmul/epilogue/relu-5x1025-by-1025x9-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,1025], formula: &f93 {seed: 24, low: -9, high: 9}}
    b: {shape: [1025,9], formula: &f94 {seed: 25, low: -9, high: 9}}
    bias: {shape: [9], data: -406 -304 168 -378 425 -360 17 332 13}
  expect: {shape: [5,9], digest: "680d521a6a1cd46d42e06de732c1b0594ccd0c414dd070da1eeef6e1cc161a33"}
- id: matmul/epilogue/max-5x1025-by-1025x9
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: &a35 {clamp_max: 203}
  inputs:
    a: {shape: [5,1025], formula: *f22}
    b: {shape: [1025,9], formula: *f23}
  expect: {shape: [5,9], digest: "4eee879a0ba27f717a39c3a4c658c8f5169a2eebd622d67119df2f5b72af4eef"}
- id: matmul/epilogue/residual-5x1025-by-1025x9-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,1025], formula: *f4}
    b: {shape: [1025,9], formula: *f5}
    bias: *b22
    residual: {shape: [5,9], formula: *f92}
  expect: {shape: [5,9], digest: b0b56501a996924aa36565eaa77933156500486889d35595cccc57cbd6b7dcbd}
- id: matmul/epilogue/residual-range-5x1025-by-1025x9
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: &a36 {clamp_min: -710, clamp_max: 507}
  inputs:
    a: {shape: [5,1025], formula: *f25}
    b: {shape: [1025,9], formula: *f26}
    residual: {shape: [5,9], formula: &f95 {seed: 106, low: -512, high: 512}}
  expect: {shape: [5,9], digest: "2de2732c95a5213422ae3b4d32a5034e1b93f578826f09ac9299c6b8d8d11347"}
- id: matmul/epilogue/relu-5x3840-by-3840x9
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,3840], formula: *f22}
    b: {shape: [3840,9], formula: *f23}
  expect: {shape: [5,9], digest: "1b8ad8d9ef39a984f2a5e788a44542316c1a1ed534f10fa0e1fad25bc778f023"}
- id: matmul/epilogue/max-5x3840-by-3840x9-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 393}
  inputs:
    a: {shape: [5,3840], formula: *f4}
    b: {shape: [3840,9], formula: *f5}
    bias: {shape: [9], data: 660 -348 865 939 -776 -737 681 449 -779}
  expect: {shape: [5,9], digest: "8f15dc2f592fab14fb05fe635707593f0da5450629c62ea5575074d68e441e68"}
- id: matmul/epilogue/residual-5x3840-by-3840x9
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [5,3840], formula: *f17}
    b: {shape: [3840,9], formula: *f18}
    residual: {shape: [5,9], formula: {seed: 202, low: -1024, high: 1024}}
  expect: {shape: [5,9], digest: "3d74a77fb03e24bf966fa996f842a9d6ab77b2b6ca7d3b8c7f0b414f4c7fbf62"}
- id: matmul/epilogue/residual-range-5x3840-by-3840x9-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -1374, clamp_max: 982}
  inputs:
    a: {shape: [5,3840], formula: *f6}
    b: {shape: [3840,9], formula: *f7}
    bias: {shape: [9], data: -375 -133 -18 787 -820 -909 -77 -353 270}
    residual: {shape: [5,9], formula: {seed: 211, low: -1024, high: 1024}}
  expect: {shape: [5,9], digest: a9563701fed9e7588df2d85fd92f6785f4cf66a8970043c0d5115b45703d0565}
- id: matmul/epilogue/relu-1x1031-by-1031x37-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,1031], formula: *f17}
    b: {shape: [1031,37], formula: *f18}
    bias: {shape: [37], formula: &f96 {seed: 202, low: -512, high: 512}}
  expect: {shape: [1,37], digest: "30146cd2eda62884ce368cddaeec7bb95eb9f4bc7a2077cbccbf49c9c9b9ae44"}
- id: matmul/epilogue/max-1x1031-by-1031x37
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: &a37 {clamp_max: 204}
  inputs:
    a: {shape: [1,1031], formula: *f22}
    b: {shape: [1031,37], formula: *f23}
  expect: {shape: [1,37], digest: "04db71ea526b14bbd85f589e957744bf46a704c76eceef4c4d179863c73b081d"}
- id: matmul/epilogue/residual-1x1031-by-1031x37-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,1031], formula: *f17}
    b: {shape: [1031,37], formula: *f18}
    bias: {shape: [37], formula: *f96}
    residual: {shape: [1,37], formula: *f87}
  expect: {shape: [1,37], digest: a046e8615c691c02a4e58d5be469916bda0cadb2447a284df7fe0dbc6a72531f}
- id: matmul/epilogue/residual-range-1x1031-by-1031x37
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: &a38 {clamp_min: -712, clamp_max: 509}
  inputs:
    a: {shape: [1,1031], formula: *f22}
    b: {shape: [1031,37], formula: *f23}
    residual: {shape: [1,37], formula: {seed: 102, low: -512, high: 512}}
  expect: {shape: [1,37], digest: "19cac8742b63dbb4876f30ba89be6dcec1aa9b719bc8af3adfb81d1217a31395"}
- id: matmul/epilogue/relu-37x1031-by-1031x1
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [37,1031], formula: {seed: 4, low: -1, high: 1}}
    b: {shape: [1031,1], formula: {seed: 5, low: -1, high: 1}}
  expect: {shape: [37,1], digest: d180117bca7441550a5d53cb307a65d5dd3cc90632933644283819e22a4ce473}
- id: matmul/epilogue/max-37x1031-by-1031x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a37
  inputs:
    a: {shape: [37,1031], formula: *f22}
    b: {shape: [1031,1], formula: *f23}
    bias: {shape: [1], data: "8"}
  expect: {shape: [37,1], digest: "1326aa6091321be91b3d269b1acc94748d8d2a37980f77b4c4403c136e8675ef"}
- id: matmul/epilogue/residual-37x1031-by-1031x1
  why: *w23
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [37,1031], formula: *f90}
    b: {shape: [1031,1], formula: *f91}
    residual: {shape: [37,1], formula: *f30}
  expect: {shape: [37,1], digest: ede3aab32f3eea1c5c37f044bcb8cde3dd54abc0225ab4ef87a6f4f6d01cc843}
- id: matmul/epilogue/residual-range-37x1031-by-1031x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: *a38
  inputs:
    a: {shape: [37,1031], formula: *f78}
    b: {shape: [1031,1], formula: *f49}
    bias: {shape: [1], data: "158"}
    residual: {shape: [37,1], formula: {seed: 207, low: -512, high: 512}}
  expect: {shape: [37,1], digest: c09249acb0651c202dce73c427b05889d783ff19273d2a610cce634f00f8cfb0}
- id: matmul/epilogue/relu-2x3x1031-by-2x1031x7-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,3,1031], formula: *f78}
    b: {shape: [2,1031,7], formula: *f49}
    bias: {shape: [7], data: 158 448 -19 -169 147 464 368}
  expect: {shape: [2,3,7], digest: "1b3e831c936c773553bccb78409eb6d1f2c1b30a57108384041a793ac84e3186"}
- id: matmul/epilogue/max-2x3x1031-by-2x1031x7
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a37
  inputs:
    a: {shape: [2,3,1031], formula: *f17}
    b: {shape: [2,1031,7], formula: *f18}
  expect: {shape: [2,3,7], digest: f6a23b0500f49f1395adbf5a5affe4c383568fcda129079f646e0f5478431dd8}
- id: matmul/epilogue/residual-2x3x1031-by-2x1031x7-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1031], formula: *f17}
    b: {shape: [2,1031,7], formula: *f18}
    bias: {shape: [7], data: -173 -398 457 506 440 310 230}
    residual: {shape: [2,3,7], formula: *f87}
  expect: {shape: [2,3,7], digest: ca2a94694359b58ee299ac127598d94c541f47f6842c0bf8194a4e81be50149d}
- id: matmul/epilogue/residual-range-2x3x1031-by-2x1031x7
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: *a38
  inputs:
    a: {shape: [2,3,1031], formula: *f50}
    b: {shape: [2,1031,7], formula: *f51}
    residual: {shape: [2,3,7], formula: {seed: 222, low: -512, high: 512}}
  expect: {shape: [2,3,7], digest: e453c09ee9ebde144961071d229257e039944ee6978a0203755e322f878d58dc}
- id: matmul/epilogue/relu-5x1024-by-1024x9-b-transposed
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [5,1024], formula: {seed: 204, low: -1, high: 1}}
    b: {shape: [1024,9], formula: {seed: 205, low: -1, high: 1}, view: transposed-matrices}
  expect: {shape: [5,9], digest: a0da4a01d5e5e871fcd8a6175f8c175bce97000387b659929d581609a8473ad8}
- id: matmul/epilogue/max-5x1024-by-1024x9-bias-b-transposed
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a35
  inputs:
    a: {shape: [5,1024], formula: *f85}
    b: {shape: [1024,9], formula: *f86, view: transposed-matrices}
    bias: {shape: [9], data: -395 -122 487 456 448 359 -332 339 32}
  expect: {shape: [5,9], digest: "27604b912c6eb225c8f35303482d601c1beb162f9606e4058a5e9c35cba1e57a"}
- id: matmul/epilogue/residual-5x1024-by-1024x9-b-transposed
  why: *w23
  clauses: *c3
  dtypes: *d1
  inputs:
    a: {shape: [5,1024], formula: *f90}
    b: {shape: [1024,9], formula: *f91, view: transposed-matrices}
    residual: {shape: [5,9], formula: *f30}
  expect: {shape: [5,9], digest: "4de5f8c23e64864c5bdaf72c39bab3f9c42e60e71007335b032892f823579d97"}
- id: matmul/epilogue/residual-range-5x1024-by-1024x9-bias-b-transposed
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: *a36
  inputs:
    a: {shape: [5,1024], formula: *f22}
    b: {shape: [1024,9], formula: *f23, view: transposed-matrices}
    bias: {shape: [9], data: 8 -301 26 -410 -77 467 -130 -472 -438}
    residual: {shape: [5,9], formula: {seed: 103, low: -512, high: 512}}
  expect: {shape: [5,9], digest: "5d26900d3be087ad282466a876827c37e5caf2795519d1315d420fbff8bac3fa"}
- id: matmul/epilogue/relu-67x521-by-521x69-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [67,521], formula: *f25}
    b: {shape: [521,69], formula: *f26}
    bias: {shape: [69], formula: *f95}
  expect: {shape: [67,69], digest: "25047346a111c159b8d413c22e6b7ab420194e4242616f081e356632e5fd6cef"}
- id: matmul/epilogue/max-67x521-by-521x69
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 145}
  inputs:
    a: {shape: [67,521], formula: &f97 {seed: 108, low: -9, high: 9}}
    b: {shape: [521,69], formula: &f98 {seed: 109, low: -9, high: 9}}
  expect: {shape: [67,69], digest: "70c1395808b0385ef0f3ba16d4d9188efa2bc630b669bb2ec6d3c784204bc13a"}
- id: matmul/epilogue/residual-67x521-by-521x69-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [67,521], formula: *f4}
    b: {shape: [521,69], formula: *f5}
    bias: {shape: [69], formula: {seed: 2, low: -512, high: 512}}
    residual: {shape: [67,69], formula: *f92}
  expect: {shape: [67,69], digest: "292e616341fa3fe6ca42cd93e74b61ad56749a53ff1955260a612ac29f77356e"}
- id: matmul/epilogue/residual-range-67x521-by-521x69
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -506, clamp_max: 362}
  inputs:
    a: {shape: [67,521], formula: {seed: 20, low: -9, high: 9}}
    b: {shape: [521,69], formula: {seed: 21, low: -9, high: 9}}
    residual: {shape: [67,69], formula: {seed: 22, low: -512, high: 512}}
  expect: {shape: [67,69], digest: df689e06ddd90ce290f4d94c5f3cb5c7032bfe28971928dece69bf98babfb086}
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
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [2,65543], formula: *f17}
    b: {shape: [65543,3], formula: *f18}
    residual: {shape: [2,3], data: -1709 -3982 1993 -2055 -2121 -1227}
  expect: {shape: [2,3], data: -1364 -20806 -618 5008 -2269 -1885}
- id: matmul/epilogue/range-1031x3-by-3x67-bias
  why: &w25 Every block of outputs is clamped, and finds its own part of the residual.
  clauses: &c7 [epilogue.order, epilogue.clamp, tensor.sizes]
  dtypes: [float32]
  attrs: &a39 {clamp_min: -22, clamp_max: 33}
  inputs:
    a: {shape: [1031,3], formula: *f93}
    b: {shape: [3,67], formula: *f94}
    bias: {shape: [67], formula: {seed: 26, low: -32, high: 32}}
  expect: {shape: [1031,67], digest: "57991cd4ed3aa263138d172ff031511398503c78b053beba430a9aedc95f3426"}
- id: matmul/epilogue/residual-1031x3-by-3x67-bias
  why: *w25
  clauses: &c8 [epilogue.order, epilogue.residual, tensor.sizes]
  dtypes: [float32]
  inputs:
    a: {shape: [1031,3], formula: *f4}
    b: {shape: [3,67], formula: *f5}
    bias: {shape: [67], formula: *f35}
    residual: {shape: [1031,67], formula: *f36}
  expect: {shape: [1031,67], digest: "4a34a39ebd5dcc15be493ff7b02b19691d0b76ad519847c1cfda0c20ebf9a534"}
- id: matmul/epilogue/range-17x3-by-3x4103-bias
  why: *w25
  clauses: *c7
  dtypes: [float32]
  attrs: *a39
  inputs:
    a: {shape: [17,3], formula: *f6}
    b: {shape: [3,4103], formula: *f7}
    bias: {shape: [4103], formula: {seed: 210, low: -32, high: 32}}
  expect: {shape: [17,4103], digest: e103f0b9917418c53bad58e8a50164bc7f7006714e69e5faa8ad1429f6a8aa7d}
- id: matmul/epilogue/residual-17x3-by-3x4103-bias
  why: *w25
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [17,3], formula: *f22}
    b: {shape: [3,4103], formula: *f23}
    bias: {shape: [4103], formula: *f30}
    residual: {shape: [17,4103], formula: *f45}
  expect: {shape: [17,4103], digest: "728e4d186b2de0a67fdf82720a28dc4748b17436965697eaab567a8305f15f0b"}
- id: matmul/epilogue/residual-3x4-by-4x5-residual-transposed
  why: &w26 The residual has strides of its own, which are not those of the result.
  clauses: &c9 [epilogue.order, epilogue.residual, memory.views, memory.bounds]
  dtypes: *d1
  inputs:
    a: &a40 {shape: [3,4], data: -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1}
    b: {shape: [4,5], formula: *f29}
    residual: {shape: [3,5], data: -9 4 10 -10 4 3 15 -8 -6 8 13 -2 -15 13 14, view: transposed-matrices}
  expect: {shape: [3,5], data: -32 23 27 -11 -25 3 23 14 0 -6 -22 20 -22 2 -10}
- id: matmul/epilogue/residual-3x4-by-4x5-out-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: &a41 {shape: [3,4], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7}
    b: {shape: [4,5], formula: *f23}
    residual: &r1 {shape: [3,5], data: -25 -13 -7 7 20 -14 31 9 -22 24 -4 -18 2 29 -3}
  out: &o1 {view: transposed-matrices}
  expect: &e5 {shape: [3,5], data: 81 39 -35 21 94 19 17 28 -39 42 -31 -38 -152 97 -19}
- id: matmul/epilogue/relu-3x4-by-4x5-out-transposed
  why: &w27 A clamp in a pass of its own takes the result for dense.
  clauses: &c10 [epilogue.order, epilogue.clamp, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: &a42 {shape: [3,4], data: -3 7 8 2 -6 -2 7 -8 -3 -4 2 1}
    b: {shape: [4,5], formula: *f42}
  out: *o1
  expect: &e6 {shape: [3,5], data: 124 0 0 0 65 83 0 73 0 106 5 0 26 29 0}
- id: matmul/epilogue/residual-3x4-by-4x5-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: &a43 {shape: [3,4], data: 5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8}
    b: {shape: [4,5], formula: *f18}
    residual: {shape: [3,5], data: -13 19 -24 26 24 22 6 20 16 -13 13 27 14 32 29, view: padded-rows}
  expect: &e7 {shape: [3,5], data: -65 124 20 -62 118 -48 115 62 20 -77 -67 159 71 -32 69}
- id: matmul/epilogue/residual-3x4-by-4x5-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a41
    b: {shape: [4,5], formula: *f23}
    residual: *r1
  out: &o2 {view: padded-rows}
  expect: *e5
- id: matmul/epilogue/range-3x4-by-4x5-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: &a44 {clamp_min: -26, clamp_max: 38}
  inputs:
    a: &a45 {shape: [3,4], data: 3 9 4 7 -8 9 2 5 5 -5 3 -3}
    b: {shape: [4,5], formula: *f26}
  out: *o2
  expect: &e8 {shape: [3,5], data: 2 38 23 -7 38 -26 38 30 38 38 38 -26 -22 -26 -26}
- id: matmul/epilogue/residual-3x4-by-4x5-residual-padded-columns
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a43
    b: {shape: [4,5], formula: *f18}
    residual: {shape: [3,5], data: -13 19 -24 26 24 22 6 20 16 -13 13 27 14 32 29, view: padded-columns}
  expect: *e7
- id: matmul/epilogue/residual-3x4-by-4x5-out-padded-columns
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a43
    b: {shape: [4,5], formula: *f18}
    residual: {shape: [3,5], data: -13 19 -24 26 24 22 6 20 16 -13 13 27 14 32 29}
  out: &o3 {view: padded-columns}
  expect: *e7
- id: matmul/epilogue/relu-3x4-by-4x5-out-padded-columns
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: &a46 {shape: [3,4], data: -9 -7 -4 2 -5 -7 -6 4 1 -4 -1 -5}
    b: {shape: [4,5], formula: *f5}
  out: *o3
  expect: {shape: [3,5], data: 0 9 0 0 0 0 25 0 0 0 0 86 55 40 0}
- id: matmul/epilogue/residual-3x4-by-4x5-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a41
    b: {shape: [4,5], formula: *f23}
    residual: {shape: [3,5], data: -25 -13 -7 7 20 -14 31 9 -22 24 -4 -18 2 29 -3, view: stepped}
  expect: *e5
- id: matmul/epilogue/residual-3x4-by-4x5-out-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a46
    b: {shape: [4,5], formula: *f5}
    residual: &r2 {shape: [3,5], data: -13 5 1 11 25 -1 9 -32 22 -11 27 -18 -6 32 -16}
  out: &o4 {view: stepped}
  expect: &e9 {shape: [3,5], data: -104 14 -52 -53 -18 -72 34 -91 -30 -116 27 68 49 72 -18}
- id: matmul/epilogue/range-3x4-by-4x5-out-stepped
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a44
  inputs:
    a: *a45
    b: {shape: [4,5], formula: *f26}
  out: *o4
  expect: *e8
- id: matmul/epilogue/residual-3x4-by-4x5-residual-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a41
    b: {shape: [4,5], formula: *f23}
    residual: {shape: [3,5], data: -25 -13 -7 7 20 -14 31 9 -22 24 -4 -18 2 29 -3, view: offset}
  expect: *e5
- id: matmul/epilogue/residual-3x4-by-4x5-out-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a41
    b: {shape: [4,5], formula: *f23}
    residual: *r1
  out: &o5 {view: offset}
  expect: *e5
- id: matmul/epilogue/relu-3x4-by-4x5-out-offset
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: *a42
    b: {shape: [4,5], formula: *f42}
  out: *o5
  expect: *e6
- id: matmul/epilogue/relu6-3x4-by-4x5-bias-a-transposed-b-transposed-out-transposed
  why: &w28 With every tensor in the other layout, another routine runs.
  clauses: *c10
  dtypes: [float32]
  attrs: *a4
  inputs:
    a: {shape: [3,4], data: 2 3 1 1 1 -1 -2 -1 1 2 -1 3, view: transposed-matrices}
    b: {shape: [4,5], formula: *f77, view: transposed-matrices}
    bias: {shape: [5], data: 2 4 7 -6 5}
  out: *o1
  expect: {shape: [3,5], data: 0 5 6 0 6 6 6 0 0 6 5 0 3 0 6}
- id: matmul/epilogue/residual-relu-3x4-by-4x5-bias-a-transposed-b-transposed-out-transposed-residual-transposed
  why: *w28
  clauses: &c11 [epilogue.order, epilogue.clamp, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,4], data: -7 5 -8 -2 9 3 -6 9 6 7 -5 -7, view: transposed-matrices}
    b: {shape: [4,5], formula: *f49, view: transposed-matrices}
    bias: {shape: [5], data: -3 32 14 -9 -14}
    residual:
      shape: [3,5]
      data: |
        -11 -3 19 -31 10 20 -15 -24 -18 -18 27 1 15 -31 -2
      view: transposed-matrices
  out: *o1
  expect: {shape: [3,5], data: 0 118 106 0 107 110 38 0 0 0 114 189 0 0 0}
- id: matmul/epilogue/residual-1x5-by-5x19-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: &a47 {shape: [1,5], data: -9 -7 -4 2 -5}
    b: {shape: [5,19], formula: *f5}
    residual: {shape: [1,19], formula: *f10, view: transposed-matrices}
  expect: &e10 {shape: [1,19], data: -36 -37 -103 -117 88 -34 -10 93 138 -19 -39 72 -64 -77 -49 -19 128 34 5}
- id: matmul/epilogue/residual-1x5-by-5x19-out-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: &a48 {shape: [1,5], data: 5 2 -8 9 -9}
    b: {shape: [5,19], formula: *f18}
    residual: {shape: [1,19], formula: *f19}
  out: *o1
  expect: &e11 {shape: [1,19], data: -35 126 -54 53 12 158 240 18 0 -94 120 -23 136 31 -96 -73 135 125 126}
- id: matmul/epilogue/range-1x5-by-5x19-out-transposed
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -29, clamp_max: 43}
  inputs:
    a: {shape: [1,5], data: -8 5 5 6 4}
    b: {shape: [5,19], formula: *f37}
  out: *o1
  expect: {shape: [1,19], data: -29 -29 43 -29 -29 -14 -29 -26 -29 23 -29 -25 -9 -6 -19 43 -29 43 -29}
- id: matmul/epilogue/residual-1x5-by-5x19-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a48
    b: {shape: [5,19], formula: *f18}
    residual: {shape: [1,19], formula: *f19, view: padded-rows}
  expect: *e11
- id: matmul/epilogue/residual-1x5-by-5x19-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: &a49 {shape: [1,5], data: 6 -8 3 -6 3}
    b: {shape: [5,19], formula: *f23}
    residual: {shape: [1,19], formula: *f24}
  out: *o2
  expect: &e12 {shape: [1,19], data: -23 85 76 2 12 -28 -1 28 56 20 45 -136 46 89 -155 -82 0 -85 12}
- id: matmul/epilogue/relu-1x5-by-5x19-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,5], data: 2 9 -6 -6 7}
    b: {shape: [5,19], formula: *f7}
  out: *o2
  expect: {shape: [1,19], data: 32 26 12 0 0 0 0 79 33 0 48 98 0 0 9 108 0 33 0}
- id: matmul/epilogue/residual-1x5-by-5x19-residual-padded-columns
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a47
    b: {shape: [5,19], formula: *f5}
    residual: {shape: [1,19], formula: *f10, view: padded-columns}
  expect: *e10
- id: matmul/epilogue/residual-1x5-by-5x19-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: *a47
    b: {shape: [5,19], formula: *f5}
    residual: {shape: [1,19], formula: *f10, view: stepped}
  expect: *e10
- id: matmul/epilogue/relu6-1x5-by-5x19-bias-a-transposed-b-transposed-out-transposed
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a4
  inputs:
    a: {shape: [1,5], data: -2 2 -2 3 -3, view: transposed-matrices}
    b: {shape: [5,19], formula: *f79, view: transposed-matrices}
    bias: {shape: [19], formula: &f99 {seed: 202, low: -8, high: 8}}
  out: *o1
  expect: {shape: [1,19], data: 0 0 0 6 0 0 6 0 0 0 0 6 6 6 6 0 0 2 6}
- id: matmul/epilogue/residual-relu-1x5-by-5x19-bias-a-transposed-b-transposed-out-transposed-residual-transposed
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,5], data: 3 9 4 7 -8, view: transposed-matrices}
    b: {shape: [5,19], formula: *f26, view: transposed-matrices}
    bias: {shape: [19], formula: *f27}
    residual: {shape: [1,19], formula: *f83, view: transposed-matrices}
  out: *o1
  expect: {shape: [1,19], data: 0 237 0 0 0 124 0 67 0 40 21 91 3 85 0 3 24 0 0}
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-transposed-matrices
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f4}
    b: {shape: [2,4,5], formula: *f5}
    residual: {shape: [2,3,5], formula: *f35, view: transposed-matrices}
  expect: &e13 {shape: [2,3,5], digest: fa038c47871ffd13defecf37e4d47b53384324ed31d796e3a21d1349c0cb8a7d}
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-out-transposed-matrices
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f22}
    b: {shape: [2,4,5], formula: *f23}
    residual: {shape: [2,3,5], formula: *f30}
  out: *o1
  expect: &e14 {shape: [2,3,5], digest: "09adbccdbfc6590f566a7afdba18e402a5d7eeaf170e21e7e5bc433eed4d6ea4"}
- id: matmul/epilogue/relu-2x3x4-by-2x4x5-out-transposed-matrices
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,3,4], formula: *f17}
    b: {shape: [2,4,5], formula: *f18}
  out: *o1
  expect: {shape: [2,3,5], digest: d66d027a3905a675e49948a35941b9c753888ff38e096b167efd9382b6433dda}
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f17}
    b: {shape: [2,4,5], formula: *f18}
    residual: {shape: [2,3,5], formula: *f3, view: padded-rows}
  expect: &e15 {shape: [2,3,5], digest: d6cabb3afa5de7566964aa77db38f486564c7c89c564f9473ef8e50d8c3782f7}
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f17}
    b: {shape: [2,4,5], formula: *f18}
    residual: {shape: [2,3,5], formula: *f3}
  out: *o2
  expect: *e15
- id: matmul/epilogue/range-2x3x4-by-2x4x5-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a44
  inputs:
    a: {shape: [2,3,4], formula: *f85}
    b: {shape: [2,4,5], formula: *f86}
  out: *o2
  expect: {shape: [2,3,5], digest: "7f635fa43a24800eb11b3bd83919abb89600b213b650b2015dd9693505d7ca3a"}
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-padded-columns
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f4}
    b: {shape: [2,4,5], formula: *f5}
    residual: {shape: [2,3,5], formula: *f35, view: padded-columns}
  expect: *e13
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f22}
    b: {shape: [2,4,5], formula: *f23}
    residual: {shape: [2,3,5], formula: *f30, view: stepped}
  expect: *e14
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f22}
    b: {shape: [2,4,5], formula: *f23}
    residual: {shape: [2,3,5], formula: *f30, view: transposed}
  expect: *e14
- id: matmul/epilogue/relu6-2x3x4-by-2x4x5-bias-a-transposed-matrices-b-transposed-matrices-out-transposed-matrices
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a4
  inputs:
    a: {shape: [2,3,4], formula: *f80, view: transposed-matrices}
    b: {shape: [2,4,5], formula: &f100 {seed: 109, low: -3, high: 3}, view: transposed-matrices}
    bias: {shape: [5], data: -4 -2 1 -7 -3}
  out: *o1
  expect: {shape: [2,3,5], digest: cb1a944f11d77e6ad0721a75c2d9bc0f20ff84a5557301017e504b602303b5d3}
- id: matmul/epilogue/residual-relu-2x3x4-by-2x4x5-bias-a-transposed-matrices-b-transposed-matrices-out-transposed-matrices-residual-transposed-matrices
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,3,4], formula: *f97, view: transposed-matrices}
    b: {shape: [2,4,5], formula: *f98, view: transposed-matrices}
    bias: {shape: [5], data: 21 -10 -24 18 -11}
    residual: {shape: [2,3,5], formula: {seed: 111, low: -32, high: 32}, view: transposed-matrices}
  out: *o1
  expect: {shape: [2,3,5], digest: "9967ae01378a9feee8fe0d9bdd1d736b7222b9e441a2541e243039b87f720a52"}
- id: matmul/epilogue/finite-out-relu6-3x4-by-4x5
  why: &w29 What out held, here a large number, must not show, though a clamp would make it look plausible.
  clauses: &c12 [epilogue.order, epilogue.clamp, memory.out]
  dtypes: [float32]
  attrs: *a4
  inputs:
    a: {shape: [3,4], data: 2 1 -1 -1 -3 2 -2 -3 3 2 2 1}
    b: {shape: [4,5], formula: {seed: 41, low: -3, high: 3}}
  out: &o6 {fill: finite}
  expect: {shape: [3,5], data: 0 0 0 0 4 1 6 6 6 0 0 0 0 0 6}
- id: matmul/epilogue/finite-out-residual-3x4-by-4x5
  why: *w29
  clauses: &c13 [epilogue.order, epilogue.residual, memory.out]
  dtypes: [float32]
  inputs:
    a: *a46
    b: {shape: [4,5], formula: *f5}
    residual: *r2
  out: *o6
  expect: *e9
- id: matmul/epilogue/finite-out-relu6-1x5-by-5x19
  why: *w29
  clauses: *c12
  dtypes: [float32]
  attrs: *a4
  inputs:
    a: &a50 {shape: [1,5], data: 2 1 -3 -3 -3}
    b: {shape: [5,19], formula: *f100}
  out: *o6
  expect: {shape: [1,19], data: 2 0 6 0 6 6 6 0 6 0 0 0 6 2 0 0 0 0 6}
- id: matmul/epilogue/finite-out-residual-1x5-by-5x19
  why: *w29
  clauses: *c13
  dtypes: [float32]
  inputs:
    a: *a49
    b: {shape: [5,19], formula: *f23}
    residual: {shape: [1,19], formula: *f24}
  out: *o6
  expect: *e12
- id: matmul/epilogue/finite-out-relu6-2x3x4-by-2x4x5
  why: *w29
  clauses: *c12
  dtypes: [float32]
  attrs: *a4
  inputs:
    a: {shape: [2,3,4], formula: *f72}
    b: {shape: [2,4,5], formula: *f73}
  out: *o6
  expect: {shape: [2,3,5], digest: f64437d578f3a699f9bfb6a6d6387be7ec0730da9880888aab481650033b89ac}
- id: matmul/epilogue/finite-out-residual-2x3x4-by-2x4x5
  why: *w29
  clauses: *c13
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f22}
    b: {shape: [2,4,5], formula: *f23}
    residual: {shape: [2,3,5], formula: *f30}
  out: *o6
  expect: *e14
- id: matmul/epilogue/max-0-3x4-by-4x5-bias
  why: &w30 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: *d1
  attrs: &a51 {clamp_max: 0}
  inputs:
    a: &a52 {shape: [3,4], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2}
    b: {shape: [4,5], formula: *f55}
    bias: &b23 {shape: [5], data: -5 -4 -8 3 1}
  expect: {shape: [3,5], data: -5 0 0 -7 0 -2 0 -9 0 0 -5 -21 -13 0 -2}
- id: matmul/epilogue/max-0-1x5-by-5x19
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a51
  inputs:
    a: &a53 {shape: [1,5], data: -1 -2 3 1 3}
    b: {shape: [5,19], formula: *f44}
  expect: {shape: [1,19], data: -10 0 0 -13 0 -1 0 0 0 0 0 0 0 -9 0 0 -11 -7 0}
- id: matmul/epilogue/max-0-2x3x4-by-2x4x5
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a51
  inputs:
    a: {shape: [2,3,4], formula: *f54}
    b: {shape: [2,4,5], formula: *f55}
  expect: {shape: [2,3,5], digest: d045b2e3e3cba621b915805aa919e212d2449c78ca827867c96c0d97fe22a670}
- id: matmul/epilogue/up-to-0-3x4-by-4x5
  why: *w30
  clauses: *c1
  dtypes: *d1
  attrs: &a54 {clamp_min: -3, clamp_max: 0}
  inputs:
    a: &a55 {shape: [3,4], data: -2 2 -2 3 -3 1 -2 1 -3 -3 -3 2}
    b: {shape: [4,5], formula: *f79}
  expect: {shape: [3,5], data: 0 0 0 -3 0 0 0 0 -3 -2 -3 0 0 0 -3}
- id: matmul/epilogue/up-to-0-1x5-by-5x19-bias
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a54
  inputs:
    a: &a56 {shape: [1,5], data: -2 2 -2 3 -3}
    b: {shape: [5,19], formula: *f79}
    bias: {shape: [19], formula: *f99}
  expect: {shape: [1,19], data: -3 -3 -3 0 -3 -3 0 -3 -3 -3 -2 0 0 0 0 -3 0 0 0}
- id: matmul/epilogue/up-to-0-2x3x4-by-2x4x5-bias
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a54
  inputs:
    a: {shape: [2,3,4], formula: *f66}
    b: {shape: [2,4,5], formula: *f67}
    bias: {shape: [5], data: 6 8 6 -1 -6}
  expect: {shape: [2,3,5], digest: "751a2898672b020ce70f9c01a393abd193b23a299dd1ba9ce55b259cfe7bfaf3"}
- id: matmul/epilogue/from-0-3x4-by-4x5-bias
  why: &w31 A clamp from 0 need not be ReLU, nor ReLU6.
  clauses: *c1
  dtypes: *d1
  attrs: &a57 {clamp_min: 0, clamp_max: 3}
  inputs:
    a: *a52
    b: {shape: [4,5], formula: *f55}
    bias: *b23
  expect: {shape: [3,5], data: 0 3 3 0 2 0 3 0 3 3 0 0 0 1 0}
- id: matmul/epilogue/from-0-1x5-by-5x19
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: *a57
  inputs:
    a: *a53
    b: {shape: [5,19], formula: *f44}
  expect: {shape: [1,19], data: 0 3 0 0 3 0 3 3 3 3 3 3 3 0 1 3 0 0 3}
- id: matmul/epilogue/from-0-2x3x4-by-2x4x5
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: *a57
  inputs:
    a: {shape: [2,3,4], formula: *f61}
    b: {shape: [2,4,5], formula: *f44}
  expect: {shape: [2,3,5], digest: "8a7fbbc4799039f77c9ab9c01d15378995b1448a8607f8402ee6f717e2a3ee63"}
- id: matmul/epilogue/up-to-6-3x4-by-4x5
  why: &w32 A clamp up to 6 need not be ReLU6.
  clauses: *c1
  dtypes: *d1
  attrs: &a58 {clamp_min: -2, clamp_max: 6}
  inputs:
    a: &a59 {shape: [3,4], data: -1 -2 3 1 3 2 -3 -2 -3 -3 -1 -1}
    b: {shape: [4,5], formula: *f44}
  expect: {shape: [3,5], data: -2 1 0 4 -2 6 -2 5 -2 6 -2 3 -2 -2 -2}
- id: matmul/epilogue/up-to-6-1x5-by-5x19-bias
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: *a58
  inputs:
    a: *a56
    b: {shape: [5,19], formula: *f79}
    bias: {shape: [19], formula: *f99}
  expect: {shape: [1,19], data: -2 -2 -2 6 -2 -2 6 -2 -2 -2 -2 6 6 6 6 -2 0 2 6}
- id: matmul/epilogue/up-to-6-2x3x4-by-2x4x5-bias
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: *a58
  inputs:
    a: {shape: [2,3,4], formula: *f54}
    b: {shape: [2,4,5], formula: *f55}
    bias: *b23
  expect: {shape: [2,3,5], digest: "540de05142b2d92caada002457899ccee6b81695f290fc455ea547d19def1326"}
- id: matmul/epilogue/hard-tanh-3x4-by-4x5-bias
  why: &w33 The limits are each other's negatives.
  clauses: *c1
  dtypes: *d1
  attrs: &a60 {clamp_min: -1, clamp_max: 1}
  inputs:
    a: *a59
    b: {shape: [4,5], formula: *f44}
    bias: &b24 {shape: [5], data: -1 -5 2 -2 -5}
  expect: {shape: [3,5], data: -1 -1 1 1 -1 1 -1 1 -1 1 -1 -1 -1 -1 -1}
- id: matmul/epilogue/hard-tanh-1x5-by-5x19
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: *a60
  inputs:
    a: *a56
    b: {shape: [5,19], formula: *f79}
  expect: {shape: [1,19], data: -1 1 -1 1 -1 -1 1 -1 -1 -1 -1 1 1 1 1 -1 1 -1 1}
- id: matmul/epilogue/hard-tanh-2x3x4-by-2x4x5
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: *a60
  inputs:
    a: {shape: [2,3,4], formula: *f46}
    b: {shape: [2,4,5], formula: *f79}
  expect: {shape: [2,3,5], digest: "8301327770bd8d04f215d1ca7d763e67cd11495bcffcb11251865bc6f1d4e77e"}
- id: matmul/epilogue/positive-min-3x4-by-4x5
  why: &w34 A positive minimum is not ReLU, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: 5}
  inputs:
    a: &a61 {shape: [3,4], data: 3 2 -4 -4 2 3 5 -2 4 -1 -1 4}
    b: {shape: [4,5], formula: *f2}
  expect: {shape: [3,5], data: 57 5 5 5 5 13 5 38 5 30 5 6 12 5 5}
- id: matmul/epilogue/positive-min-1x5-by-5x19-bias
  why: *w34
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 15}
  inputs:
    a: *a47
    b: {shape: [5,19], formula: *f5}
    bias: {shape: [19], formula: *f10}
  expect: {shape: [1,19], data: 15 15 15 15 88 15 15 93 138 15 15 72 15 15 15 15 128 34 15}
- id: matmul/epilogue/positive-min-2x3x4-by-2x4x5-bias
  why: *w34
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 13}
  inputs:
    a: {shape: [2,3,4], formula: *f17}
    b: {shape: [2,4,5], formula: *f18}
    bias: {shape: [5], data: -13 19 -24 26 24}
  expect: {shape: [2,3,5], digest: "91b9d9445f991e297cfa8221eff54e8697260242e55d494a51dd449b64d6f663"}
- id: matmul/epilogue/negative-max-3x4-by-4x5-bias
  why: &w35 A negative maximum does not order by its bits, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_max: -5}
  inputs:
    a: *a40
    b: {shape: [4,5], formula: *f29}
    bias: {shape: [5], data: -9 4 10 -10 4}
  expect: {shape: [3,5], data: -32 -5 -5 -11 -25 -9 -5 -5 -5 -10 -44 -5 -5 -21 -20}
- id: matmul/epilogue/negative-max-1x5-by-5x19
  why: *w35
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: -15}
  inputs:
    a: *a47
    b: {shape: [5,19], formula: *f5}
  expect: {shape: [1,19], data: -15 -15 -136 -95 -15 -15 -15 -15 -15 -41 -33 -15 -91 -76 -66 -39 -15 -15 -15}
- id: matmul/epilogue/negative-max-2x3x4-by-2x4x5
  why: *w35
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: -13}
  inputs:
    a: {shape: [2,3,4], formula: *f4}
    b: {shape: [2,4,5], formula: *f5}
  expect: {shape: [2,3,5], digest: dce81c152568e5c9ab5926f17adb235ba4f2edfb66535b17a39044b02df42911}
- id: matmul/epilogue/positive-3x4-by-4x5
  why: &w36 Both limits are positive.
  clauses: *c1
  dtypes: *d1
  attrs: &a62 {clamp_min: 2, clamp_max: 7}
  inputs:
    a: *a55
    b: {shape: [4,5], formula: *f79}
  expect: {shape: [3,5], data: 7 3 7 2 2 6 2 7 2 2 2 7 7 5 2}
- id: matmul/epilogue/positive-1x5-by-5x19-bias
  why: *w36
  clauses: *c1
  dtypes: [float32]
  attrs: *a62
  inputs:
    a: &a63 {shape: [1,5], data: -3 -1 3 2 2}
    b: {shape: [5,19], formula: *f55}
    bias: {shape: [19], formula: {seed: 2, low: -8, high: 8}}
  expect: {shape: [1,19], data: 2 2 3 2 6 7 2 2 2 2 7 2 2 7 2 2 7 2 7}
- id: matmul/epilogue/positive-2x3x4-by-2x4x5-bias
  why: *w36
  clauses: *c1
  dtypes: [float32]
  attrs: *a62
  inputs:
    a: {shape: [2,3,4], formula: *f54}
    b: {shape: [2,4,5], formula: *f55}
    bias: *b23
  expect: {shape: [2,3,5], digest: f62f69e429419a5c425072267ab6c39ea9a4f234790c1561b4e392cf841d623b}
- id: matmul/epilogue/negative-3x4-by-4x5-bias
  why: &w37 Both limits are negative.
  clauses: *c1
  dtypes: *d1
  attrs: &a64 {clamp_min: -7, clamp_max: -2}
  inputs:
    a: *a55
    b: {shape: [4,5], formula: *f79}
    bias: &b25 {shape: [5], data: -5 -6 1 2 -1}
  expect: {shape: [3,5], data: -2 -3 -2 -7 -2 -2 -4 -2 -4 -3 -7 -2 -2 -2 -7}
- id: matmul/epilogue/negative-1x5-by-5x19
  why: *w37
  clauses: *c1
  dtypes: [float32]
  attrs: *a64
  inputs:
    a: *a50
    b: {shape: [5,19], formula: *f100}
  expect: {shape: [1,19], data: -2 -5 -2 -7 -2 -2 -2 -7 -2 -7 -7 -6 -2 -2 -4 -5 -2 -3 -2}
- id: matmul/epilogue/negative-2x3x4-by-2x4x5
  why: *w37
  clauses: *c1
  dtypes: [float32]
  attrs: *a64
  inputs:
    a: {shape: [2,3,4], formula: *f61}
    b: {shape: [2,4,5], formula: *f44}
  expect: {shape: [2,3,5], digest: "4408370422a1910c4581e382f8b320759cdc5258dcba65d66f8482f0808ec702"}
- id: matmul/epilogue/equal-3x4-by-4x5
  why: &w38 Equal limits are valid, and leave one value.
  clauses: *c1
  dtypes: *d1
  attrs: &a65 {clamp_min: 3, clamp_max: 3}
  inputs:
    a: *a52
    b: {shape: [4,5], formula: *f55}
  expect: {shape: [3,5], data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3}
- id: matmul/epilogue/equal-1x5-by-5x19-bias
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a65
  inputs:
    a: *a56
    b: {shape: [5,19], formula: *f79}
    bias: {shape: [19], formula: *f99}
  expect: {shape: [1,19], data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3}
- id: matmul/epilogue/equal-2x3x4-by-2x4x5-bias
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a65
  inputs:
    a: {shape: [2,3,4], formula: *f61}
    b: {shape: [2,4,5], formula: *f44}
    bias: *b24
  expect: {shape: [2,3,5], digest: "11f8bf9dfc27fec904ef369ec4012a6b30c709bf2a18265b8b87989ad921b8c7"}
- id: matmul/epilogue/both-0-3x4-by-4x5-bias
  why: &w39 Limits that are both 0 do not stand for no clamp.
  clauses: *c1
  dtypes: *d1
  attrs: &a66 {clamp_min: 0, clamp_max: 0}
  inputs:
    a: *a55
    b: {shape: [4,5], formula: *f79}
    bias: *b25
  expect: {shape: [3,5], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: matmul/epilogue/both-0-1x5-by-5x19
  why: *w39
  clauses: *c1
  dtypes: [float32]
  attrs: *a66
  inputs:
    a: *a63
    b: {shape: [5,19], formula: *f55}
  expect: {shape: [1,19], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: matmul/epilogue/both-0-2x3x4-by-2x4x5
  why: *w39
  clauses: *c1
  dtypes: [float32]
  attrs: *a66
  inputs:
    a: {shape: [2,3,4], formula: *f54}
    b: {shape: [2,4,5], formula: *f55}
  expect: {shape: [2,3,5], digest: "2dfba633817046c7f559ed4b93076048435f7e1a90f14eb8035c04b9ebae2537"}
- id: matmul/epilogue/fractions-3x4-by-4x5
  why: &w40 A limit need not be an integer.
  clauses: *c1
  dtypes: *d1
  attrs: &a67 {clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    a: *a55
    b: {shape: [4,5], formula: *f79}
  expect: {shape: [3,5], data: 3.75 3 3.75 -2.5 1 3.75 2 3.75 -2.5 -2 -2.5 3.75 3.75 3.75 -2.5}
- id: matmul/epilogue/fractions-1x5-by-5x19-bias
  why: *w40
  clauses: *c1
  dtypes: [float32]
  attrs: *a67
  inputs:
    a: *a53
    b: {shape: [5,19], formula: *f44}
    bias: {shape: [19], formula: {seed: 102, low: -8, high: 8}}
  expect:
    shape: [1,19]
    data: |
      -2.5 3.75 2 -2.5 2 -2.5 3.75 3.75 3.75 3.75 3.75 3.75 3.75 -2.5 3.75 2 -2.5 -2.5 3
- id: matmul/epilogue/fractions-2x3x4-by-2x4x5-bias
  why: *w40
  clauses: *c1
  dtypes: [float32]
  attrs: *a67
  inputs:
    a: {shape: [2,3,4], formula: *f46}
    b: {shape: [2,4,5], formula: *f79}
    bias: *b25
  expect: {shape: [2,3,5], digest: c78186d8d060e96a92cd640c92e77e91119ca0e3a8e9e8d4af1c8cf20a30091c}
- id: matmul/epilogue/widest-3x4-by-4x5
  why: The limits of float32, as models often hold them, change nothing in any dtype.
  clauses: &c14 [epilogue.order, epilogue.clamp, epilogue.limits]
  dtypes: *d1
  attrs: {clamp_min: -3.4028234663852886e+38, clamp_max: 3.4028234663852886e+38}
  inputs:
    a: *a59
    b: {shape: [4,5], formula: *f44}
  expect: {shape: [3,5], data: -16 1 0 4 -13 25 -6 5 -11 13 -10 3 -18 -3 -2}
- id: matmul/epilogue/inexact-11-bits-3x4-by-4x5
  why: "A clamped output holds the limit as float16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float16]
  attrs: &a68 {clamp_min: -1.3, clamp_max: 2.3}
  inputs:
    a: *a55
    b: {shape: [4,5], formula: *f79}
  expect:
    shape: [3,5]
    data: |
      2.30078125 2.30078125 2.30078125 -1.2998046875 1
      2.30078125 2 2.30078125 -1.2998046875 -1.2998046875
      -1.2998046875 2.30078125 2.30078125 2.30078125 -1.2998046875
- id: matmul/epilogue/inexact-8-bits-3x4-by-4x5
  why: "A clamped output holds the limit as bfloat16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a68
  inputs:
    a: *a52
    b: {shape: [4,5], formula: *f55}
  expect:
    shape: [3,5]
    data: |
      0 2.296875 2.296875 -1.296875 1
      2.296875 2.296875 -1 2.296875 2.296875
      0 -1.296875 -1.296875 -1.296875 -1.296875
- id: matmul/epilogue/inexact-24-bits-3x4-by-4x5
  why: "A clamped output holds the limit as float32 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float32]
  attrs: {clamp_min: -1.3, clamp_max: 2.7}
  inputs:
    a: *a52
    b: {shape: [4,5], formula: *f55}
  expect:
    shape: [3,5]
    data: |
      0 2.700000047683716 2.700000047683716 -1.2999999523162842 1
      2.700000047683716 2.700000047683716 -1 2.700000047683716 2.700000047683716
      0 -1.2999999523162842 -1.2999999523162842 -1.2999999523162842 -1.2999999523162842
- id: matmul/epilogue/inexact-53-bits-3x4-by-4x5
  why: "A clamped output holds the limit as float64 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float64]
  attrs: *a68
  inputs:
    a: *a55
    b: {shape: [4,5], formula: *f79}
  expect: {shape: [3,5], data: 2.3 2.3 2.3 -1.3 1 2.3 2 2.3 -1.3 -1.3 -1.3 2.3 2.3 2.3 -1.3}
- id: matmul/epilogue/11-bits-reals-residual-3x4-by-4x5
  why: &w41 The values use every bit of float16, so a coarser step shows.
  clauses: &c15 [epilogue.order, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  inputs:
    a:
      shape: [3,4]
      data: |
        -3.638671875 3.431640625 0.6708984375 0.9873046875
        1.1630859375 -1.9765625 -3.259765625 0.54052734375
        -1.7216796875 -1.814453125 -1.9873046875 -0.98583984375
    b:
      shape: [4,5]
      data: |
        1.04296875 0.90185546875 -0.84228515625 0.68115234375 -0.5615234375
        -3.064453125 2.26953125 1.0224609375 -0.95263671875 1.7587890625
        1.548828125 -3.083984375 -3.40625 -2.40625 -0.91064453125
        -1.2255859375 0.978515625 1.5810546875 -1.337890625 -0.9326171875
    residual:
      shape: [3,5]
      data: |
        -0.8525390625 -3.9375 -0.57666015625 1.0078125 3.919921875
        -0.96875 -1.4453125 1.3369140625 0.8798828125 -2.771484375
        0.64697265625 0.55126953125 -3.5859375 3.5234375 -2.404296875
  expect:
    shape: [3,5]
    data: |
      -15.334582328796387 -0.533787727355957 5.272592544555664 -7.675039291381836 10.466926097869873
      0.590116024017334 5.699733257293701 10.294486045837402 10.67571210861206 -4.436558246612549
      2.5418591499328613 0.04476213455200195 1.219590187072754 10.180123805999756 -1.8996343612670898
    bound: |
      0.0146 0.00193 0.00544 0.008 0.00832
      0.00106 0.00628 0.00941 0.0101 0.00299
      0.00218 0.000274 0.00295 0.00823 0.00118
- id: matmul/epilogue/11-bits-reals-residual-3x4-by-4x5-bias
  why: *w41
  clauses: *c15
  dtypes: [float16]
  inputs:
    a:
      shape: [3,4]
      data: |
        3.421875 -1.0576171875 3.673828125 1.771484375
        -0.7646484375 2.328125 0.8154296875 3.94140625
        -3.3203125 -1.791015625 -0.931640625 -0.81640625
    b:
      shape: [4,5]
      data: |
        1.11328125 3.119140625 -0.8232421875 -0.74365234375 0.6240234375
        3.203125 -1.4052734375 -2.130859375 0.7509765625 1.8720703125
        -2.658203125 2.986328125 3.7734375 -1.41015625 0.7958984375
        2.5078125 0.765625 0.91845703125 -1.20703125 0.68115234375
    bias: {shape: [5], data: 3.53515625 1.76171875 -1.4794921875 -0.50537109375 -0.84912109375}
    residual:
      shape: [3,5]
      data: |
        -1.505859375 1.03515625 -0.64794921875 2.232421875 -0.88720703125
        -1.1279296875 -2.380859375 1.9521484375 1.8525390625 -2.8984375
        3.951171875 1.4228515625 -0.87890625 -1.5908203125 -2.029296875
  expect:
    shape: [3,5]
    data: |
      -2.8721046447753906 27.283974647521973 12.799153327941895 -8.93078899383545
      2.549713134765625 16.729963302612305 -0.82305908203125 2.8382253646850586
      -2.2431159019470215 3.4673938751220703 -1.5178642272949219 -8.06233024597168
      -0.07389640808105469 1.3271427154541016 -9.600866317749023
    bound: |
      0.00694 0.0382 0.0206 0.0151 0.00503
      0.024 0.00177 0.00466 0.00486 0.00834
      0.00881 0.0143 0.00231 0.00375 0.0123
- id: matmul/epilogue/11-bits-reals-range-3x4-by-4x5-bias
  why: *w41
  clauses: &c16 [epilogue.order, epilogue.clamp, accuracy.bound]
  dtypes: [float16]
  attrs: &a69 {clamp_min: -3, clamp_max: 5}
  inputs:
    a:
      shape: [3,4]
      data: |
        -1.357421875 0.654296875 -0.74658203125 -1.7783203125
        -1.5263671875 -0.9453125 -1.353515625 0.83935546875
        2.349609375 -1.6015625 -2.638671875 1.9482421875
    b:
      shape: [4,5]
      data: |
        3.779296875 -3.12890625 0.87255859375 -3.177734375 0.66455078125
        0.666015625 -1.3427734375 3.828125 -2.546875 3.521484375
        -0.7509765625 0.73828125 1.056640625 0.7158203125 -1.0380859375
        -0.9013671875 0.712890625 0.65771484375 1.5947265625 -1.46875
    bias: {shape: [5], data: -3.548828125 0.56884765625 2.505859375 -0.8095703125 -2.572265625}
  expect:
    shape: [3,5]
    data: |
      -3 2.1185855865478516 1.8676629066467285 -1.5328097343444824 2.216679096221924
      -3 5 -3 5 -3
      4.489876747131348 -3 -3 -2.978926658630371 -3
    bound: |
      0.00421 0.0018 0.00123 0.00111 0.00343
      0.00774 0.0058 0.00448 0.00706 0.00534
      0.00613 0.00536 0.00424 0.00252 0.00537
- id: matmul/epilogue/11-bits-reals-residual-range-3x4-by-4x5-bias
  why: *w41
  clauses: &c17 [epilogue.order, epilogue.clamp, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  attrs: &a70 {clamp_min: -5, clamp_max: 4}
  inputs:
    a:
      shape: [3,4]
      data: |
        -0.78369140625 0.81201171875 1.263671875 2.560546875
        1.07421875 -0.5205078125 0.60009765625 -1.1943359375
        1.095703125 -2.091796875 -2.146484375 3.28515625
    b:
      shape: [4,5]
      data: |
        0.90234375 -1.412109375 -0.7001953125 -0.88525390625 -3.90625
        -0.744140625 3.8359375 0.59130859375 1.509765625 -3.818359375
        3.94921875 -1.4716796875 1.587890625 1.8740234375 -1.2822265625
        -0.5771484375 3.947265625 1.5830078125 -3.31640625 -1.248046875
    bias: {shape: [5], data: -2.275390625 1.939453125 -0.73486328125 1.859375 -1.517578125}
    residual:
      shape: [3,5]
      data: |
        0.58642578125 -0.65673828125 1.01953125 -2.787109375 0.623046875
        -2.23046875 -2.607421875 -3.759765625 3.45703125 3.119140625
        1.1591796875 -3.6875 3.138671875 1.4443359375 3
  expect:
    shape: [3,5]
    data: |
      0.5123262405395508 4 4 -5
      -5 -0.08998775482177734 -5 -5
      4 0.11400747299194336 -5 4
      2.1917505264282227 -5 3.8418140411376953
    bound: |
      0.0027 0.0199 0.0111 0.00799 0.0083
      0.00441 0.015 0.00697 0.0092 0.00226
      0.0132 0.00972 0.00261 0.0257 0.00566
- id: matmul/epilogue/11-bits-residual-3x4-by-4x5
  why: &w42 The residual needs every bit of float16.
  clauses: &c18 [epilogue.order, epilogue.residual, accuracy.exact]
  dtypes: [float16]
  inputs:
    a: {shape: [3,4], formula: *f90}
    b: {shape: [4,5], formula: *f91}
    residual: {shape: [3,5], formula: &f101 {seed: 102, low: -2016, high: 2016}}
  expect: {shape: [3,5], data: -1115 -77 1656 1097 472 -1166 -228 1933 -2006 -1771 445 -1616 -959 -292 -1157}
- id: matmul/epilogue/11-bits-residual-1x5-by-5x19
  why: *w42
  clauses: *c18
  dtypes: [float16]
  inputs:
    a: {shape: [1,5], formula: *f90}
    b: {shape: [5,19], formula: *f91}
    residual: {shape: [1,19], formula: *f101}
  expect:
    shape: [1,19]
    data: |
      -1110 -74 1657 1094 469 -1163 -225 1932 -2005 -1772 444 -1621 -956 -293 -1156 1912 -756
      1903 -1016
- id: matmul/epilogue/11-bits-residual-2x3x4-by-2x4x5
  why: *w42
  clauses: *c18
  dtypes: [float16]
  inputs:
    a: {shape: [2,3,4], formula: *f88}
    b: {shape: [2,4,5], formula: *f89}
    residual: {shape: [2,3,5], formula: {seed: 202, low: -2016, high: 2016}}
  expect: {shape: [2,3,5], digest: "1ed210c7a34e4560ad488b17fc81961d251043e8d807a9f905d5e5fb47a48a7a"}
- id: matmul/epilogue/8-bits-reals-residual-3x4-by-4x5
  why: &w43 The values use every bit of bfloat16, so a coarser step shows.
  clauses: *c15
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [3,4]
      data: |
        -0.78125 -0.5859375 3.90625 -0.7578125
        -1.4296875 -0.99609375 2.90625 -0.88671875
        3.96875 1.3515625 -1.78125 -1.125
    b:
      shape: [4,5]
      data: |
        3.0625 0.6484375 -1.7578125 2.671875 -0.91796875
        0.6171875 1.1015625 -3.34375 1.5 0.578125
        1.9375 2.0625 -1.7578125 -2.3125 1.4765625
        0.67578125 3.671875 -0.9765625 3.90625 -3.8125
    residual:
      shape: [3,5]
      data: |
        1.453125 -0.890625 0.83984375 -2.109375 2.59375
        0.9453125 -1.4765625 -1.3046875 1.9453125 -2.3125
        2.1875 -2.578125 -0.88671875 -0.96484375 -2.578125
  expect:
    shape: [3,5]
    data: |
      5.755157470703125 3.23138427734375 -1.95404052734375 -17.069091796875 11.629150390625
      0.9837493896484375 -0.762664794921875 0.296417236328125 -13.55322265625 6.095916748046875
      10.96453857421875 -6.32049560546875 -8.152587890625 11.39111328125 -3.781005859375
    bound: |
      0.0394 0.0288 0.0186 0.126 0.0809
      0.004 0.00579 0.00745 0.114 0.0568
      0.0773 0.0394 0.0604 0.093 0.0195
- id: matmul/epilogue/8-bits-reals-residual-3x4-by-4x5-bias
  why: *w43
  clauses: *c15
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [3,4]
      data: |
        -0.78125 -0.5859375 3.90625 -0.7578125
        -1.4296875 -0.99609375 2.90625 -0.88671875
        3.96875 1.3515625 -1.78125 -1.125
    b:
      shape: [4,5]
      data: |
        3.0625 0.6484375 -1.7578125 2.671875 -0.91796875
        0.6171875 1.1015625 -3.34375 1.5 0.578125
        1.9375 2.0625 -1.7578125 -2.3125 1.4765625
        0.67578125 3.671875 -0.9765625 3.90625 -3.8125
    bias: {shape: [5], data: 1.453125 -0.890625 0.83984375 -2.109375 2.59375}
    residual:
      shape: [3,5]
      data: |
        -0.77734375 0.98828125 0.65234375 2.421875 -3.375
        0.88671875 0.80078125 2.1875 2.359375 -0.9296875
        -3.421875 -3.609375 -0.6484375 -2.078125 -0.890625
  expect:
    shape: [3,5]
    data: |
      4.977813720703125 4.21966552734375 -1.30169677734375 -14.647216796875 8.254150390625
      2.3782806396484375 0.624053955078125 4.628448486328125 -15.24853515625 10.072479248046875
      6.80828857421875 -8.24237060546875 -7.074462890625 8.16845703125 0.500244140625
    bound: |
      0.059 0.0528 0.0245 0.184 0.114
      0.0187 0.0112 0.0393 0.19 0.116
      0.102 0.0758 0.0873 0.121 0.015
- id: matmul/epilogue/8-bits-reals-range-3x4-by-4x5-bias
  why: *w43
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a69
  inputs:
    a:
      shape: [3,4]
      data: |
        0.515625 0.52734375 1.234375 -3.046875
        -1.890625 -2.65625 2.0625 -2.34375
        -3.09375 0.8984375 1.890625 0.9765625
    b:
      shape: [4,5]
      data: |
        1.515625 -0.71484375 1.34375 1.03125 1.140625
        -1.6484375 1.28125 3.71875 -2.46875 1.9921875
        2.21875 3.203125 -1.734375 -2.953125 1.015625
        -0.90234375 1.3203125 -0.59765625 -1.6015625 -0.99609375
    bias: {shape: [5], data: 1.0078125 1.8203125 -1.0078125 -1.6640625 -3.90625}
  expect:
    shape: [3,5]
    data: |
      5 2.05841064453125 1.32623291015625 -1.19970703125 2.021087646484375
      5 3.28045654296875 -3 0.606689453125 -3
      -1.848541259765625 5 -3 -3 -3
    bound: |
      0.0463 0.00898 0.0144 0.00652 0.0312
      0.0682 0.0186 0.119 0.0113 0.0389
      0.0185 0.091 0.0406 0.105 0.0215
- id: matmul/epilogue/8-bits-reals-residual-range-3x4-by-4x5-bias
  why: *w43
  clauses: *c17
  dtypes: [bfloat16]
  attrs: *a70
  inputs:
    a:
      shape: [3,4]
      data: |
        0.72265625 2.203125 1.640625 -2.171875
        -1.625 0.94921875 -1.03125 -0.640625
        1.8046875 -0.59375 0.90234375 0.94140625
    b:
      shape: [4,5]
      data: |
        2.3125 3.203125 -0.69140625 -1.078125 -2.65625
        -0.83984375 0.7734375 -3.25 0.515625 -0.69140625
        -1.6171875 3 -0.64453125 -1.9296875 -3.046875
        0.875 -1.4921875 -0.6953125 -3.140625 -0.5078125
    bias: {shape: [5], data: -1.59375 -2.09375 0.73046875 0.53125 1.9140625}
    residual:
      shape: [3,5]
      data: |
        -0.625 0.93359375 -0.7578125 1.40625 0.5625
        1.8984375 1.7734375 -0.87890625 0.80859375 0.88671875
        -1.0859375 2.71875 0.9453125 2.03125 2.328125
  expect:
    shape: [3,5]
    data: |
      -5 4 -5 4 -4.86212158203125
      -3.1431427001953125 -5 -0.999755859375 4 4
      1.356781005859375 4 1.1215362548828125 -4.387176513671875 -3.368377685546875
    bound: |
      0.0706 0.143 0.0879 0.0603 0.0745
      0.0457 0.0873 0.0141 0.0819 0.103
      0.0328 0.0911 0.0132 0.0697 0.0655
- id: matmul/epilogue/8-bits-residual-3x4-by-4x5
  why: &w44 The residual needs every bit of bfloat16.
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,4], formula: *f90}
    b: {shape: [4,5], formula: *f91}
    residual: {shape: [3,5], formula: &f102 {seed: 102, low: -224, high: 224}}
  expect: {shape: [3,5], data: -219 -77 -137 201 24 179 221 141 -214 22 -4 177 -63 157 188}
- id: matmul/epilogue/8-bits-residual-1x5-by-5x19
  why: *w44
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,5], formula: *f88}
    b: {shape: [5,19], formula: *f89}
    residual: {shape: [1,19], formula: {seed: 202, low: -224, high: 224}}
  expect: {shape: [1,19], data: -204 214 168 153 89 215 67 -176 203 -80 12 26 -182 223 -97 98 -170 56 -40}
- id: matmul/epilogue/8-bits-residual-2x3x4-by-2x4x5
  why: *w44
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,3,4], formula: *f90}
    b: {shape: [2,4,5], formula: *f91}
    residual: {shape: [2,3,5], formula: *f102}
  expect: {shape: [2,3,5], digest: "09b5493dd0f023a5c2d493f582d2aa379d32b8bb3c39dd532c829260cc01fdfc"}
- id: matmul/epilogue/24-bits-reals-residual-3x4-by-4x5
  why: &w45 The values use every bit of float32, so a coarser step shows.
  clauses: *c15
  dtypes: [float32]
  inputs:
    a:
      shape: [3,4]
      data: |
        3.4224941730499268 -1.0585554838180542 3.674802303314209 1.772264003753662
        -0.7647858262062073 2.328247547149658 0.8157069683074951 3.943131446838379
        -3.3214895725250244 -1.7910466194152832 -0.9317340850830078 -0.8166502118110657
    b:
      shape: [4,5]
      data: |
        1.1137346029281616 3.120818853378296 -0.8234444260597229 -0.7438686490058899 0.6242727041244507
        3.204253673553467 -1.4057600498199463 -2.1326520442962646 0.7510600090026855 1.8726762533187866
        -2.659869909286499 2.986851215362549 3.774653673171997 -1.4103689193725586 0.7962532639503479
        2.508528232574463 0.765766978263855 0.9185190796852112 -1.2073014974594116 0.6816181540489197
    residual:
      shape: [3,5]
      data: |
        3.5369372367858887 1.7619915008544922 -1.4803870916366577 -0.5058309435844421 -0.8494292497634888
        3.769317150115967 2.649840831756592 1.0120933055877686 1.1831614971160889 2.105006217956543
        3.694375991821289 -3.304227113723755 -2.966454029083252 -0.6765868663787842 0.52908855676651
  expect:
    shape: [3,5]
    data: |
      -1.3719146522232393 26.26427982806669 13.45787398898203 -11.16923969058611 3.4388893722422296
      18.099626606887092 2.446040621273042 3.3773628120319508 -2.4102809357061226 9.324844509457726
      -5.314148244228932 -14.560527457442184 -0.6787950077016696 2.749013422861431 -6.197017109420198
    bound: |
      7.44e-06 7.83e-06 6.58e-06 3.33e-06 2.72e-06
      7.2e-06 4.11e-06 3.97e-06 2.81e-06 3.07e-06
      5.27e-06 5.85e-06 4.11e-06 2.03e-06 2.17e-06
- id: matmul/epilogue/24-bits-reals-residual-3x4-by-4x5-bias
  why: *w45
  clauses: *c15
  dtypes: [float32]
  inputs:
    a:
      shape: [3,4]
      data: |
        3.4224941730499268 -1.0585554838180542 3.674802303314209 1.772264003753662
        -0.7647858262062073 2.328247547149658 0.8157069683074951 3.943131446838379
        -3.3214895725250244 -1.7910466194152832 -0.9317340850830078 -0.8166502118110657
    b:
      shape: [4,5]
      data: |
        1.1137346029281616 3.120818853378296 -0.8234444260597229 -0.7438686490058899 0.6242727041244507
        3.204253673553467 -1.4057600498199463 -2.1326520442962646 0.7510600090026855 1.8726762533187866
        -2.659869909286499 2.986851215362549 3.774653673171997 -1.4103689193725586 0.7962532639503479
        2.508528232574463 0.765766978263855 0.9185190796852112 -1.2073014974594116 0.6816181540489197
    bias:
      shape: [5]
      data: |
        3.5369372367858887 1.7619915008544922 -1.4803870916366577 -0.5058309435844421 -0.8494292497634888
    residual:
      shape: [3,5]
      data: |
        -1.5059362649917603 1.035247564315796 -0.6484124064445496 2.233760356903076 -0.88737553358078
        -1.1284719705581665 -2.382575511932373 1.952713966369629 1.8526115417480469 -2.898876428604126
        3.9520294666290283 1.423211693763733 -0.8792769312858582 -1.590938687324524 -2.0298166275024414
  expect:
    shape: [3,5]
    data: |
      -2.8778509172149995 27.299527392382487 12.80946158253748 -8.935479333683034
      2.5515138386614495 16.738774722998848 -0.8243842215614308 2.8375963811771534
      -2.2466618346586067 3.4715326131335686 -1.5195575326353037 -8.071097149100204
      -0.07200500154093348 1.328830658331249 -9.605351543452638
    bound: |
      9.47e-06 9.77e-06 8.12e-06 4.8e-06 3.58e-06
      8.96e-06 5.46e-06 5.63e-06 3.79e-06 4.27e-06
      7.68e-06 6.97e-06 4.72e-06 2.94e-06 3.44e-06
- id: matmul/epilogue/24-bits-reals-range-3x4-by-4x5-bias
  why: *w45
  clauses: *c16
  dtypes: [float32]
  attrs: *a69
  inputs:
    a:
      shape: [3,4]
      data: |
        3.4224941730499268 -1.0585554838180542 3.674802303314209 1.772264003753662
        -0.7647858262062073 2.328247547149658 0.8157069683074951 3.943131446838379
        -3.3214895725250244 -1.7910466194152832 -0.9317340850830078 -0.8166502118110657
    b:
      shape: [4,5]
      data: |
        1.1137346029281616 3.120818853378296 -0.8234444260597229 -0.7438686490058899 0.6242727041244507
        3.204253673553467 -1.4057600498199463 -2.1326520442962646 0.7510600090026855 1.8726762533187866
        -2.659869909286499 2.986851215362549 3.774653673171997 -1.4103689193725586 0.7962532639503479
        2.508528232574463 0.765766978263855 0.9185190796852112 -1.2073014974594116 0.6816181540489197
    bias:
      shape: [5]
      data: |
        3.5369372367858887 1.7619915008544922 -1.4803870916366577 -0.5058309435844421 -0.8494292497634888
  expect:
    shape: [3,5]
    data: |
      -1.3719146522232393 5 5 -3 3.4388893722422296
      5 1.5581912903709423 0.8848824148075245 -3 5
      -3 -3 0.8072719297449247 2.919769345655773 -3
    bound: |
      7.44e-06 7.83e-06 6.58e-06 3.33e-06 2.72e-06
      7.13e-06 3.84e-06 4.11e-06 2.61e-06 2.69e-06
      5.22e-06 5.39e-06 3.67e-06 1.98e-06 2.26e-06
- id: matmul/epilogue/24-bits-reals-residual-range-3x4-by-4x5-bias
  why: *w45
  clauses: *c17
  dtypes: [float32]
  attrs: *a70
  inputs:
    a:
      shape: [3,4]
      data: |
        -0.7841155529022217 -0.58976811170578 3.9149508476257324 -0.7583872675895691
        -1.4325183629989624 -0.99684739112854 2.908423662185669 -0.8889663219451904
        3.9796721935272217 1.3526290655136108 -1.7885228395462036 -1.1294517517089844
    b:
      shape: [4,5]
      data: |
        3.0673677921295166 0.650783121585846 -1.76250422000885 2.680220127105713 -0.9190899729728699
        0.6194674968719482 1.1016002893447876 -3.347888469696045 1.505584716796875 0.5796417593955994
        1.943271517753601 2.064887762069702 -1.75784170627594 -2.3153457641601562 1.4785168170928955
        0.6765727996826172 3.6831142902374268 -0.9771749973297119 3.910684823989868 -3.8196492195129395
    bias:
      shape: [5]
      data: |
        1.4541758298873901 -0.8943213820457458 0.8436346650123596 -2.1206696033477783 2.6090571880340576
    residual:
      shape: [3,5]
      data: |
        -0.7773786783218384 0.9885245561599731 0.6539295315742493 2.4372212886810303 -3.3838298320770264
        0.8884865641593933 0.803581178188324 2.200326442718506 2.363455295562744 -0.9310807585716248
        -3.426790475845337 -3.6224465370178223 -0.6489993333816528 -2.0862748622894287 -0.8907307386398315
  expect:
    shape: [3,5]
    data: |
      4 4 -1.2867377732695928 -5 4
      2.3814935786279534 0.6102775127062685 4 -5 4
      4 -5 -5 4 0.514438337817289
    bound: |
      4.7e-06 4.98e-06 4.47e-06 7.01e-06 5.63e-06
      4.87e-06 4.66e-06 5.33e-06 7.17e-06 4.7e-06
      7.93e-06 5.89e-06 6.19e-06 9.11e-06 5.33e-06
- id: matmul/epilogue/24-bits-residual-3x4-by-4x5
  why: &w46 The residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: &f103 {seed: 0, low: -1, high: 1}}
    b: {shape: [4,5], formula: &f104 {seed: 1, low: -1, high: 1}}
    residual: {shape: [3,5], formula: {seed: 2, low: -16777184, high: 16777184}}
  expect:
    shape: [3,5]
    data: |
      -16295179 -8706938 -2921086 14404493 -10119206
      15334210 16764811 2627171 -2925161 -15175561
      5692183 9293675 -709578 -5855009 9366449
- id: matmul/epilogue/24-bits-residual-1x5-by-5x19
  why: *w46
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f90}
    b: {shape: [5,19], formula: *f91}
    residual: {shape: [1,19], formula: {seed: 102, low: -16777184, high: 16777184}}
  expect:
    shape: [1,19]
    data: |
      -11537814 -1035210 12162873 14287686 -15142636 -5046795 685792 313868 -8354517 10916373
      -10093189 -4672981 3544453 8393692 13466621 -2523337 8597773 -4927250 3668297
- id: matmul/epilogue/24-bits-residual-2x3x4-by-2x4x5
  why: *w46
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f88}
    b: {shape: [2,4,5], formula: *f89}
    residual: {shape: [2,3,5], formula: {seed: 202, low: -16777184, high: 16777184}}
  expect: {shape: [2,3,5], digest: f11567d15de1fc5178c3b6f0620c68ecd8f5fe423ddd7776bb3617010f7b6ad3}
- id: matmul/epilogue/53-bits-reals-residual-3x4-by-4x5
  why: &w47 The values use every bit of float64, so a coarser step shows.
  clauses: *c15
  dtypes: [float64]
  inputs:
    a:
      shape: [3,4]
      data: |
        -0.7841156013839377 -0.5897681535794499 3.914951062393753 -0.7583873194796473
        -1.432518461334046 -0.9968473946928875 2.908423751586125 -0.8889663315500729
        3.9796723486880548 1.3526290658678042 -1.7885228519854086 -1.129451779848986
    b:
      shape: [4,5]
      data: |
        3.0673678471615804 0.6507831387753777 -1.7625043306733963 2.6802202186874977 -0.9190900297593207
        0.6194675423399646 1.1016003947977928 -3.3478885222860337 1.5055848259421774 0.5796417937103546
        1.9432715681662922 2.064887839673178 -1.7578417494930043 -2.315346000631433 1.4785169109320786
        0.6765728266535723 3.6831144009301555 -0.9771750566926594 3.9106849052949055 -3.819649256460582
    residual:
      shape: [3,5]
      data: |
        1.4541758976806305 -0.8943214242863565 0.8436346971406826 -2.1206696503589573 2.6090573763035185
        0.9490177791264559 -1.476572292298274 -1.3124043871226352 1.952876141657746 -2.3140589103653046
        2.188911321712528 -2.587394887518415 -0.8896066178015211 -0.9679656069223501 -2.5870803516768355
  expect:
    shape: [3,5]
    data: |
      5.7783715227631625 3.2364081164541156 -1.940667380283298 -17.140498249466926 11.672970849480434
      0.9878488255867938 -0.7755544968730473 0.3058765855864121 -13.597901628767131 6.120433401178032
      10.994198138906736 -6.360433715726938 -8.18463544540688 11.459049688150289 -3.790968822241147
    bound: |
      7.5e-15 7.54e-15 6.78e-15 1.15e-14 8.16e-15
      6.89e-15 7.19e-15 7.34e-15 1.13e-14 7.29e-15
      1.21e-14 8.77e-15 1.02e-14 1.37e-14 8.19e-15
- id: matmul/epilogue/53-bits-reals-residual-3x4-by-4x5-bias
  why: *w47
  clauses: *c15
  dtypes: [float64]
  inputs:
    a:
      shape: [3,4]
      data: |
        -3.639860230029413 3.432826093867445 0.6709976004900153 0.9873574820371842
        1.163219668332991 -1.9767212148717552 -3.2614186632674387 0.5407090690330363
        -1.7226499263272386 -1.815250328370477 -1.9874809473685513 -0.9860774813619476
    b:
      shape: [4,5]
      data: |
        1.0436811312008079 0.901917886347761 -0.8425623030984488 0.6815218187211878 -0.5615593874259831
        -3.0645452923667227 2.2702052921045786 1.0228208058016717 -0.9529533705972736 1.759524114603108
        1.5493574374398007 -3.084144071392537 -3.4076110814286786 -2.4074644305702786 -0.9111025135987765
        -1.2260141359346686 0.9789225746760234 1.5816432771489712 -1.338622185040899 -0.9328618091391278
    bias:
      shape: [5]
      data: |
        -0.8526871210791946 -3.9378714646460162 -0.5769513382518385 1.0087794874294638 3.9213262011082204
    residual:
      shape: [3,5]
      data: |
        0.9607221945645731 0.8684437655925141 -0.578601385927883 0.5066071801088553 -1.408391694586541
        1.432089899637457 -1.739725574822685 -1.4993283898319305 -2.6219387545000776 -1.6060140266255698
        1.7510012969876783 -1.1014680372344048 0.7163676048449314 1.2915818884688108 0.6660201535710383
  expect:
    shape: [3,5]
    data: |
      -14.381768521654658 0.3380304778212335 4.697570710261834 -7.173682179346315 9.064656793626295
      2.135164666594777 1.4719659707888226 6.890658885373798 8.19126773086111 0.651086506322149
      2.7929603441124122 -5.549635110364387 4.9471196335934335 8.960961663932533 5.091412775339759
    bound: |
      1.39e-14 1.27e-14 8.24e-15 7.6e-15 1.1e-14
      1.05e-14 1.47e-14 1.22e-14 1.09e-14 8.83e-15
      9.81e-15 1.25e-14 9.17e-15 8.53e-15 8.22e-15
- id: matmul/epilogue/53-bits-reals-range-3x4-by-4x5-bias
  why: *w47
  clauses: *c16
  dtypes: [float64]
  attrs: *a69
  inputs:
    a:
      shape: [3,4]
      data: |
        0.5184498618072563 0.5298008196172586 1.235908981598978 -3.0590421956810387
        -1.8959631150689729 -2.6698916923682416 2.065729114460957 -2.348241498289831
        -3.0981123896117455 0.902241924101737 1.8968104860674078 0.9802049102816277
    b:
      shape: [4,5]
      data: |
        1.521376288744448 -0.715704737519047 1.3460086090455858 1.0374363818814578 1.1453427270729644
        -1.6498581304853492 1.2867221605266972 3.719978103411328 -2.4790151403211396 1.9924667948041774
        2.2329216329591173 3.218477168491406 -1.7401068773748463 -2.964872715947962 1.0229598327508593
        -0.9040155553175359 1.3255193666890548 -0.5977208448715724 -1.607990177329528 -0.9971064927315559
    bias:
      shape: [5]
      data: |
        1.0146678917818877 1.8262031670965133 -1.0133644239285458 -1.6643662932308114 -3.9102563468192493
  expect:
    shape: [3,5]
    data: |
      5 2.059777765817249 1.3331605685786283 -1.1852948138424626 2.0536330526662345
      5 3.2836065514708697 -3 0.6387198941328228 -3
      -1.837989330112427 5 -3 -3 -3
    bound: |
      5.27e-15 6.29e-15 4.41e-15 6.85e-15 5.71e-15
      9.38e-15 9.46e-15 1.21e-14 1.13e-14 9.58e-15
      7.06e-15 8.4e-15 7.54e-15 9.54e-15 7.28e-15
- id: matmul/epilogue/53-bits-reals-residual-range-3x4-by-4x5-bias
  why: *w47
  clauses: *c17
  dtypes: [float64]
  attrs: *a70
  inputs:
    a:
      shape: [3,4]
      data: |
        -0.7841156013839377 -0.5897681535794499 3.914951062393753 -0.7583873194796473
        -1.432518461334046 -0.9968473946928875 2.908423751586125 -0.8889663315500729
        3.9796723486880548 1.3526290658678042 -1.7885228519854086 -1.129451779848986
    b:
      shape: [4,5]
      data: |
        3.0673678471615804 0.6507831387753777 -1.7625043306733963 2.6802202186874977 -0.9190900297593207
        0.6194675423399646 1.1016003947977928 -3.3478885222860337 1.5055848259421774 0.5796417937103546
        1.9432715681662922 2.064887839673178 -1.7578417494930043 -2.315346000631433 1.4785169109320786
        0.6765728266535723 3.6831144009301555 -0.9771750566926594 3.9106849052949055 -3.819649256460582
    bias:
      shape: [5]
      data: |
        1.4541758976806305 -0.8943214242863565 0.8436346971406826 -2.1206696503589573 2.6090573763035185
    residual:
      shape: [3,5]
      data: |
        -0.777378714812819 0.9885246005591889 0.653929564751387 2.4372212963669604 -3.3838298613917837
        0.8884865833378865 0.8035812154096438 2.2003264785509566 2.3634553117545227 -0.9310807744185485
        -3.4267906518951263 -3.6224467741164856 -0.6489993461509778 -2.0862749553547952 -0.8907307925296777
  expect:
    shape: [3,5]
    data: |
      4 4 -1.2867378155319111 -5 4
      2.381493527478855 0.6102775865485139 4 -5 4
      4 -5 -5 4 0.5144381132095293
    bound: |
      9.3e-15 9.75e-15 8.46e-15 1.47e-14 1.15e-14
      9.33e-15 8.74e-15 1.05e-14 1.51e-14 9.87e-15
      1.56e-14 1.19e-14 1.24e-14 1.79e-14 9.99e-15
- id: matmul/epilogue/53-bits-residual-3x4-by-4x5
  why: &w48 The residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [3,4], formula: *f103}
    b: {shape: [4,5], formula: *f104}
    residual: {shape: [3,5], formula: &f105 {seed: 2, low: -2147483647, high: 2147483647}}
  expect:
    shape: [3,5]
    data: |
      570902167 242946728 -254582941 534493102 -161117957
      1374282019 -939538773 -2060970557 617826553 1276663513
      -749285193 -611466229 -151708329 1688636481 1200542418
- id: matmul/epilogue/53-bits-residual-1x5-by-5x19
  why: *w48
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [1,5], formula: *f90}
    b: {shape: [5,19], formula: *f91}
    residual: {shape: [1,19], formula: {seed: 102, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1,19]
    data: |
      -498080245 451944664 -1447456231 400158823 437837238 -256708650 722100609 251967533
      -2038397876 1302755446 -295309412 -2001161972 -1758063963 -746583684 -1546815587 -455511400
      -175955347 -21708529 -1187515863
- id: matmul/epilogue/53-bits-residual-2x3x4-by-2x4x5
  why: *w48
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [2,3,4], formula: *f103}
    b: {shape: [2,4,5], formula: *f104}
    residual: {shape: [2,3,5], formula: *f105}
  expect: {shape: [2,3,5], digest: "363a37eb4957c1579f1e51e641fbb50d0722742cb6deffd69f71b853c8769e4d"}
- id: matmul/epilogue/24-bits-wide-range-3x4-by-4x5
  why: &w49 The sums and the limits need more bits than anything narrower than float32 has.
  clauses: *c14
  dtypes: [float32]
  attrs: &a71 {clamp_min: -524289, clamp_max: 524291}
  inputs:
    a: {shape: [3,4], formula: &f106 {seed: 100, low: -1048576, high: 1048576}}
    b: {shape: [4,5], formula: *f91}
  expect:
    shape: [3,5]
    data: |
      -524289 39378 -524289 524291 386724
      -382195 367171 -390213 382195 176687
      524291 524291 -228924 -524289 -524289
- id: matmul/epilogue/24-bits-wide-range-1x5-by-5x19
  why: *w49
  clauses: *c14
  dtypes: [float32]
  attrs: *a71
  inputs:
    a: {shape: [1,5], formula: *f106}
    b: {shape: [5,19], formula: *f91}
  expect:
    shape: [1,19]
    data: |
      -524289 -524289 -524289 414061 524291 239951 -461273 365919 -524289 -239951 -524289 -365919 365919
      414061 -524289 524291 288093 524291 -524289
- id: matmul/epilogue/24-bits-wide-range-2x3x4-by-2x4x5
  why: *w49
  clauses: *c14
  dtypes: [float32]
  attrs: *a71
  inputs:
    a: {shape: [2,3,4], formula: *f106}
    b: {shape: [2,4,5], formula: *f91}
  expect: {shape: [2,3,5], digest: cc82617c8bbbfcfcb0a0f2e3809ca2b7d8d450a1d60b3e4fb9cdb666ec43d9b7}
- id: matmul/epilogue/53-bits-wide-range-3x4-by-4x5
  why: &w50 The sums and the limits need more bits than anything narrower than float64 has.
  clauses: *c14
  dtypes: [float64]
  attrs: &a72 {clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    a: {shape: [3,4], formula: &f107 {seed: 200, low: -1073741824, high: 1073741824}}
    b: {shape: [4,5], formula: *f89}
  expect:
    shape: [3,5]
    data: |
      536870915 536870915 480794934 536870915 536870915
      -536870913 -45658019 -536870913 -45658019 536870915
      -536870913 536870915 536870915 536870915 536870915
- id: matmul/epilogue/53-bits-wide-range-1x5-by-5x19
  why: *w50
  clauses: *c14
  dtypes: [float64]
  attrs: *a72
  inputs:
    a: {shape: [1,5], formula: {seed: 100, low: -1073741824, high: 1073741824}}
    b: {shape: [5,19], formula: *f91}
  expect:
    shape: [1,19]
    data: |
      -249154481 536870915 -536870913 536870915 536870915 401844559 88667687 536870915 -536870913
      -401844559 -536870913 -536870913 536870915 536870915 -536870913 536870915 -536870913 -536870913
      -249154481
- id: matmul/epilogue/53-bits-wide-range-2x3x4-by-2x4x5
  why: *w50
  clauses: *c14
  dtypes: [float64]
  attrs: *a72
  inputs:
    a: {shape: [2,3,4], formula: *f107}
    b: {shape: [2,4,5], formula: *f89}
  expect: {shape: [2,3,5], digest: a44214b08d0d508e2216b203352eebf8a48a6358637671f79b066dd1c501a3fa}
- id: matmul/epilogue/rise-and-fall-11-bits-relu-5x515-by-515x9
  why: &w51 With an epilogue too, a sum that rises and falls shows a partial sum in float16.
  clauses: &c19 [epilogue.order, epilogue.clamp, accuracy.accumulator]
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [5,515], formula: {seed: 200, low: 4, high: 7, fall: 1}}
    b: {shape: [515,9], formula: {seed: 201, low: 4, high: 7}}
  expect: {shape: [5,9], digest: "2c090a01c861a58ad544895ca1d424923ce91b23444dc223cceb4f8d57588a69"}
- id: matmul/epilogue/rise-and-fall-11-bits-residual-5x515-by-515x9
  why: *w51
  clauses: &c20 [epilogue.order, epilogue.residual, accuracy.accumulator]
  dtypes: [float16]
  inputs:
    a: {shape: [5,515], formula: {seed: 100, low: 4, high: 7, fall: 1}}
    b: {shape: [515,9], formula: {seed: 101, low: 4, high: 7}}
    residual: {shape: [5,9], formula: {seed: 102, low: -9, high: 9}}
  expect: {shape: [5,9], digest: fd10d43203eae263a76bf0738c70b2936c754124284c4ddee82999b03104f6ae}
- id: matmul/epilogue/rise-and-fall-8-bits-relu-5x515-by-515x9
  why: &w52 With an epilogue too, a sum that rises and falls shows a partial sum in bfloat16.
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [5,515], formula: {seed: 100, low: 1, high: 2, fall: 1}}
    b: {shape: [515,9], formula: {seed: 101, low: 1, high: 2}}
  expect: {shape: [5,9], digest: "6cd67a0d86976501895ef1c19849538c2382524c5c65164356d1d1b8eef2a7be"}
- id: matmul/epilogue/rise-and-fall-8-bits-residual-5x515-by-515x9
  why: *w52
  clauses: *c20
  dtypes: [bfloat16]
  inputs:
    a: {shape: [5,515], formula: {seed: 0, low: 1, high: 2, fall: 1}}
    b: {shape: [515,9], formula: {seed: 1, low: 1, high: 2}}
    residual: {shape: [5,9], formula: {seed: 2, low: -9, high: 9}}
  expect: {shape: [5,9], digest: c4b200671e766266afa1f7cfe6df7fa715d3a19d4d2a131dacc5b94fcdac1c1e}
- id: matmul/epilogue/large-11-bits-relu-3x4-by-4x5
  why: &w53 "The absent limit is no finite number: results reach far into the range of float16."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: &a73 {shape: [3,4], data: -768 -256 768 512 512 -256 256 -768 256 768 -256 512}
    b: &b26 {shape: [4,5], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1 -2 1 -3 -3}
  expect: {shape: [3,5], data: 0 2816 3840 0 256 768 2560 0 3328 1792 0 0 0 0 0}
- id: matmul/epilogue/large-11-bits-max-0-3x4-by-4x5
  why: *w53
  clauses: *c1
  dtypes: [float16]
  attrs: *a51
  inputs:
    a: *a73
    b: *b26
  expect: {shape: [3,5], data: 0 0 0 -2560 0 0 0 -256 0 0 0 -4352 -1280 -512 -768}
- id: matmul/epilogue/subnormal-11-bits-relu-3x4-by-4x5
  why: &w54 Subnormal values pass through the epilogue.
  clauses: &c21 [epilogue.order, epilogue.clamp, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  attrs: *a1
  inputs:
    a:
      shape: [3,4]
      data: |
        -1.1920928955078125e-07 1.1920928955078125e-07 -1.1920928955078125e-07 1.7881393432617188e-07
        -1.7881393432617188e-07 5.960464477539063e-08 -1.1920928955078125e-07 5.960464477539063e-08
        -1.7881393432617188e-07 -1.7881393432617188e-07 -1.7881393432617188e-07 1.1920928955078125e-07
    b: &b27 {shape: [4,5], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2 -3 -1 -3 3 3 3 -2 -1}
  expect:
    shape: [3,5]
    data: |
      7.748603820800781e-07 1.7881393432617188e-07 8.940696716308594e-07 0
      5.960464477539063e-08 3.5762786865234375e-07 1.1920928955078125e-07 6.556510925292969e-07
      0 0 0 8.940696716308594e-07
      1.2516975402832031e-06 2.980232238769531e-07 0
- id: matmul/epilogue/subnormal-11-bits-residual-3x4-by-4x5
  why: *w54
  clauses: &c22 [epilogue.order, epilogue.residual, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  inputs:
    a:
      shape: [3,4]
      data: |
        -5.960464477539063e-08 -1.1920928955078125e-07 1.7881393432617188e-07 5.960464477539063e-08
        1.7881393432617188e-07 1.1920928955078125e-07 -1.7881393432617188e-07 -1.1920928955078125e-07
        -1.7881393432617188e-07 -1.7881393432617188e-07 -5.960464477539063e-08 -5.960464477539063e-08
    b: &b28 {shape: [4,5], data: 3 -3 3 -3 -1 2 2 2 3 3 -2 1 2 2 -2 -3 -1 1 1 -2}
    residual:
      shape: [3,5]
      data: |
        5.960464477539063e-08 -1.1920928955078125e-07 -1.1920928955078125e-07 -5.960464477539063e-08
        1.7881393432617188e-07 1.1920928955078125e-07 -5.960464477539063e-08 -5.960464477539063e-08
        1.1920928955078125e-07 -1.1920928955078125e-07 -1.7881393432617188e-07 -5.960464477539063e-08
        -1.1920928955078125e-07 -5.960464477539063e-08 5.960464477539063e-08
  expect:
    shape: [3,5]
    data: |
      -8.940696716308594e-07 -5.960464477539063e-08 -1.1920928955078125e-07 1.7881393432617188e-07
      -5.960464477539062e-07 1.6093254089355469e-06 -4.172325134277344e-07 2.384185791015625e-07
      -5.364418029785156e-07 6.556510925292969e-07 -7.748603820800781e-07 1.1920928955078125e-07
      -1.1920928955078125e-06 -2.384185791015625e-07 -5.960464477539063e-08
- id: matmul/epilogue/large-8-bits-relu-3x4-by-4x5
  why: &w55 "The absent limit is no finite number: results reach far into the range of bfloat16."
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a:
      shape: [3,4]
      data: |
        -2.658455991569832e+36 2.658455991569832e+36 -2.658455991569832e+36 3.9876839873547476e+36
        -3.9876839873547476e+36 1.329227995784916e+36 -2.658455991569832e+36 1.329227995784916e+36
        -3.9876839873547476e+36 -3.9876839873547476e+36 -3.9876839873547476e+36 2.658455991569832e+36
    b: *b27
  expect:
    shape: [3,5]
    data: |
      1.7279963945203906e+37 3.9876839873547476e+36 1.9938419936773738e+37 0
      1.329227995784916e+36 7.975367974709495e+36 2.658455991569832e+36 1.4621507953634075e+37
      0 0 0 1.9938419936773738e+37
      2.7913787911483233e+37 6.646139978924579e+36 0
- id: matmul/epilogue/large-8-bits-max-0-3x4-by-4x5
  why: *w55
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a51
  inputs:
    a:
      shape: [3,4]
      data: |
        -2.658455991569832e+36 2.658455991569832e+36 -2.658455991569832e+36 3.9876839873547476e+36
        -3.9876839873547476e+36 1.329227995784916e+36 -2.658455991569832e+36 1.329227995784916e+36
        -3.9876839873547476e+36 -3.9876839873547476e+36 -3.9876839873547476e+36 2.658455991569832e+36
    b: *b27
  expect:
    shape: [3,5]
    data: |
      0 0 0 -1.595073594941899e+37
      0 0 0 0
      -7.975367974709495e+36 -2.658455991569832e+36 -7.975367974709495e+36 0
      0 0 -1.0633823966279327e+37
- id: matmul/epilogue/subnormal-8-bits-relu-3x4-by-4x5
  why: *w54
  clauses: *c21
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a:
      shape: [3,4]
      data: |
        -2.7550648847397363e-40 -9.183549615799121e-41 2.7550648847397363e-40 1.8367099231598242e-40
        1.8367099231598242e-40 -9.183549615799121e-41 9.183549615799121e-41 -2.7550648847397363e-40
        9.183549615799121e-41 2.7550648847397363e-40 -9.183549615799121e-41 1.8367099231598242e-40
    b: *b26
  expect:
    shape: [3,5]
    data: |
      0 1.0101904577379033e-39 1.3775324423698682e-39 0
      9.183549615799121e-41 2.7550648847397363e-40 9.183549615799121e-40 0
      1.1938614500538858e-39 6.428484731059385e-40 0 0
      0 0 0
- id: matmul/epilogue/subnormal-8-bits-residual-3x4-by-4x5
  why: *w54
  clauses: *c22
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [3,4]
      data: |
        -9.183549615799121e-41 -1.8367099231598242e-40 2.7550648847397363e-40 9.183549615799121e-41
        2.7550648847397363e-40 1.8367099231598242e-40 -2.7550648847397363e-40 -1.8367099231598242e-40
        -2.7550648847397363e-40 -2.7550648847397363e-40 -9.183549615799121e-41 -9.183549615799121e-41
    b: *b28
    residual:
      shape: [3,5]
      data: |
        9.183549615799121e-41 -1.8367099231598242e-40 -1.8367099231598242e-40 -9.183549615799121e-41
        2.7550648847397363e-40 1.8367099231598242e-40 -9.183549615799121e-41 -9.183549615799121e-41
        1.8367099231598242e-40 -1.8367099231598242e-40 -2.7550648847397363e-40 -9.183549615799121e-41
        -1.8367099231598242e-40 -9.183549615799121e-41 9.183549615799121e-41
  expect:
    shape: [3,5]
    data: |
      -1.3775324423698682e-39 -9.183549615799121e-41 -1.8367099231598242e-40 2.7550648847397363e-40
      -9.183549615799121e-40 2.4795583962657627e-39 -6.428484731059385e-40 3.6734198463196485e-40
      -8.265194654219209e-40 1.0101904577379033e-39 -1.1938614500538858e-39 1.8367099231598242e-40
      -1.8367099231598242e-39 -3.6734198463196485e-40 -9.183549615799121e-41
- id: matmul/epilogue/large-24-bits-relu-3x4-by-4x5
  why: &w56 "The absent limit is no finite number: results reach far into the range of float32."
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a:
      shape: [3,4]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36 2.658455991569832e+36
        2.658455991569832e+36 -1.329227995784916e+36 1.329227995784916e+36 -3.9876839873547476e+36
        1.329227995784916e+36 3.9876839873547476e+36 -1.329227995784916e+36 2.658455991569832e+36
    b: *b26
  expect:
    shape: [3,5]
    data: |
      0 1.4621507953634075e+37 1.9938419936773738e+37 0
      1.329227995784916e+36 3.9876839873547476e+36 1.3292279957849159e+37 0
      1.7279963945203906e+37 9.304595970494411e+36 0 0
      0 0 0
- id: matmul/epilogue/large-24-bits-max-0-3x4-by-4x5
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: *a51
  inputs:
    a:
      shape: [3,4]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 3.9876839873547476e+36 1.329227995784916e+36
        3.9876839873547476e+36 2.658455991569832e+36 -3.9876839873547476e+36 -2.658455991569832e+36
        -3.9876839873547476e+36 -3.9876839873547476e+36 -1.329227995784916e+36 -1.329227995784916e+36
    b: *b28
  expect:
    shape: [3,5]
    data: |
      -2.1267647932558654e+37 0 0 0
      -1.7279963945203906e+37 0 -7.975367974709495e+36 0
      -1.4621507953634075e+37 0 -1.3292279957849159e+37 0
      -2.3926103924128486e+37 -3.9876839873547476e+36 -2.658455991569832e+36
- id: matmul/epilogue/subnormal-24-bits-relu-3x4-by-4x5
  why: *w54
  clauses: *c21
  dtypes: [float32]
  attrs: *a1
  inputs:
    a:
      shape: [3,4]
      data: |
        -1.401298464324817e-45 -2.802596928649634e-45 4.203895392974451e-45 1.401298464324817e-45
        4.203895392974451e-45 2.802596928649634e-45 -4.203895392974451e-45 -2.802596928649634e-45
        -4.203895392974451e-45 -4.203895392974451e-45 -1.401298464324817e-45 -1.401298464324817e-45
    b: *b28
  expect:
    shape: [3,5]
    data: |
      0 1.401298464324817e-45 0 5.605193857299268e-45
      0 3.5032461608120427e-44 0 7.006492321624085e-45
      0 1.8216880036222622e-44 0 4.203895392974451e-45
      0 0 0
- id: matmul/epilogue/subnormal-24-bits-residual-3x4-by-4x5
  why: *w54
  clauses: *c22
  dtypes: [float32]
  inputs:
    a:
      shape: [3,4]
      data: |
        -4.203895392974451e-45 -1.401298464324817e-45 4.203895392974451e-45 2.802596928649634e-45
        2.802596928649634e-45 -1.401298464324817e-45 1.401298464324817e-45 -4.203895392974451e-45
        1.401298464324817e-45 4.203895392974451e-45 -1.401298464324817e-45 2.802596928649634e-45
    b: *b26
    residual:
      shape: [3,5]
      data: |
        4.203895392974451e-45 -4.203895392974451e-45 2.802596928649634e-45 -1.401298464324817e-45
        -4.203895392974451e-45 4.203895392974451e-45 -1.401298464324817e-45 -4.203895392974451e-45
        4.203895392974451e-45 4.203895392974451e-45 -1.401298464324817e-45 2.802596928649634e-45
        -1.401298464324817e-45 1.401298464324817e-45 -4.203895392974451e-45
  expect:
    shape: [3,5]
    data: |
      4.203895392974451e-45 1.1210387714598537e-44 2.382207389352189e-44 -1.5414283107572988e-44
      -2.802596928649634e-45 8.407790785948902e-45 1.2611686178923354e-44 -5.605193857299268e-45
      2.2420775429197073e-44 1.401298464324817e-44 -1.401298464324817e-45 -2.1019476964872256e-44
      -8.407790785948902e-45 -1.401298464324817e-45 -8.407790785948902e-45
- id: matmul/epilogue/large-53-bits-relu-3x4-by-4x5
  why: &w57 "The absent limit is no finite number: results reach far into the range of float64."
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    a:
      shape: [3,4]
      data: |
        -1.4044477616111843e+306 1.4044477616111843e+306 -1.4044477616111843e+306 2.1066716424167765e+306
        -2.1066716424167765e+306 7.022238808055922e+305 -1.4044477616111843e+306 7.022238808055922e+305
        -2.1066716424167765e+306 -2.1066716424167765e+306 -2.1066716424167765e+306 1.4044477616111843e+306
    b: *b27
  expect:
    shape: [3,5]
    data: |
      9.128910450472698e+306 2.1066716424167765e+306 1.0533358212083882e+307 0
      7.022238808055922e+305 4.213343284833553e+306 1.4044477616111843e+306 7.724462688861514e+306
      0 0 0 1.0533358212083882e+307
      1.4746701496917435e+307 3.511119404027961e+306 0
- id: matmul/epilogue/large-53-bits-max-0-3x4-by-4x5
  why: *w57
  clauses: *c1
  dtypes: [float64]
  attrs: *a51
  inputs:
    a:
      shape: [3,4]
      data: |
        -1.4044477616111843e+306 1.4044477616111843e+306 -1.4044477616111843e+306 2.1066716424167765e+306
        -2.1066716424167765e+306 7.022238808055922e+305 -1.4044477616111843e+306 7.022238808055922e+305
        -2.1066716424167765e+306 -2.1066716424167765e+306 -2.1066716424167765e+306 1.4044477616111843e+306
    b: *b27
  expect:
    shape: [3,5]
    data: |
      0 0 0 -8.426686569667106e+306
      0 0 0 0
      -4.213343284833553e+306 -1.4044477616111843e+306 -4.213343284833553e+306 0
      0 0 -5.617791046444737e+306
- id: matmul/epilogue/subnormal-53-bits-relu-3x4-by-4x5
  why: *w54
  clauses: *c21
  dtypes: [float64]
  attrs: *a1
  inputs:
    a:
      shape: [3,4]
      data: |
        -1.5e-323 -5e-324 1.5e-323 1e-323
        1e-323 -5e-324 5e-324 -1.5e-323
        5e-324 1.5e-323 -5e-324 1e-323
    b: *b26
  expect: {shape: [3,5], data: 0 5.4e-323 7.4e-323 0 5e-324 1.5e-323 5e-323 0 6.4e-323 3.5e-323 0 0 0 0 0}
- id: matmul/epilogue/subnormal-53-bits-residual-3x4-by-4x5
  why: *w54
  clauses: *c22
  dtypes: [float64]
  inputs:
    a:
      shape: [3,4]
      data: |
        -1.5e-323 -5e-324 1.5e-323 1e-323
        1e-323 -5e-324 5e-324 -1.5e-323
        5e-324 1.5e-323 -5e-324 1e-323
    b: *b26
    residual:
      shape: [3,5]
      data: |
        1.5e-323 -1.5e-323 1e-323 -5e-324 -1.5e-323
        1.5e-323 -5e-324 -1.5e-323 1.5e-323 1.5e-323
        -5e-324 1e-323 -5e-324 5e-324 -1.5e-323
  expect:
    shape: [3,5]
    data: |
      1.5e-323 4e-323 8.4e-323 -5.4e-323 -1e-323
      3e-323 4.4e-323 -2e-323 8e-323 5e-323
      -5e-324 -7.4e-323 -3e-323 -5e-324 -3e-323
- id: matmul/epilogue/overflow-range-3x4-by-4x5
  why: A sum past float16's range is clamped like any other.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -49152, clamp_max: 32768}
  inputs:
    a: {shape: [3,4], data: -16384 16384 -16384 24576 -24576 8192 -16384 8192 -24576 -24576 -24576 16384}
    b: *b27
  expect:
    shape: [3,5]
    data: |
      32768 24576 32768 -49152 8192
      32768 16384 32768 -49152 -16384
      -49152 32768 32768 32768 -49152
- id: matmul/epilogue/overflow-beyond-3x4-by-4x5
  why: A limit past float16's range rounds to infinity, and so does not stop an overflow.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -70000, clamp_max: 70000}
  inputs:
    a: {shape: [3,4], data: -8192 -16384 24576 8192 24576 16384 -24576 -16384 -24576 -24576 -8192 -8192}
    b: *b28
  expect:
    shape: [3,5]
    data: |
      -inf 8192 0 32768 -inf
      inf -49152 40960 -inf inf
      -inf 24576 -inf -24576 -16384
- id: matmul/epilogue/special-residual-3x4-by-4x5
  why: &w58 Without a limit, a NaN or an infinity in the residual reaches its own output, and no other.
  clauses: &c23 [epilogue.order, epilogue.residual, epilogue.nan, special.infinity]
  dtypes: *d1
  inputs:
    a: *a40
    b: {shape: [4,5], formula: *f29}
    residual: {shape: [3,5], data: inf 4 10 -10 4 3 15 nan -6 8 13 -2 -15 13 -inf}
  expect: {shape: [3,5], data: inf 23 27 -11 -25 3 23 nan 0 -6 -22 20 -22 2 -inf}
- id: matmul/epilogue/infinities-relu-3x4-by-4x5
  why: &w59 An infinity is clamped by a limit on its side, and stays where there is none.
  clauses: &c24 [epilogue.order, epilogue.clamp, special.infinity, allow.finite-inputs]
  dtypes: *d1
  attrs: *a1
  inputs:
    a: {shape: [3,4], data: 3 2 -4 -4 2 3 inf -2 4 -1 -1 4}
    b: {shape: [4,5], formula: *f2}
  expect: {shape: [3,5], data: 57 0 0 0 0 0 0 inf 0 inf 3 6 12 3 0}
- id: matmul/epilogue/infinities-max-3x4-by-4x5
  why: *w59
  clauses: *c24
  dtypes: *d1
  attrs: {clamp_max: 5}
  inputs:
    a: {shape: [3,4], data: -5 -1 3 -1 -3 2 inf 4 1 5 -1 2}
    b: {shape: [4,5], formula: *f34}
  expect: {shape: [3,5], data: -15 -16 -12 -11 -5 5 5 5 -inf -inf -10 5 5 -12 -5}
- id: matmul/epilogue/infinities-relu6-3x4-by-4x5
  why: *w59
  clauses: *c24
  dtypes: *d1
  attrs: *a4
  inputs:
    a: {shape: [3,4], data: -2 2 -2 3 -3 1 inf 1 -3 -3 -3 2}
    b: {shape: [4,5], formula: *f79}
  expect: {shape: [3,5], data: 6 3 6 0 1 6 6 0 0 0 0 6 6 5 0}
- id: matmul/epilogue/special-residual-1x5-by-5x19
  why: *w58
  clauses: *c23
  dtypes: [float32]
  inputs:
    a: *a49
    b: {shape: [5,19], formula: *f23}
    residual: {shape: [1,19], data: inf 20 -39 39 -13 19 63 -24 11 nan -36 -50 -31 61 -35 -42 46 -47 -inf}
  expect: {shape: [1,19], data: inf 85 76 2 12 -28 -1 28 56 nan 45 -136 46 89 -155 -82 0 -85 -inf}
- id: matmul/epilogue/infinities-relu-1x5-by-5x19
  why: *w59
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,5], data: 5 2 inf 9 -9}
    b: {shape: [5,19], formula: *f18}
  expect: {shape: [1,19], data: inf 0 inf inf 0 0 0 inf 0 inf 0 0 inf inf inf inf 0 0 0}
- id: matmul/epilogue/infinities-max-1x5-by-5x19
  why: *w59
  clauses: *c24
  dtypes: [float32]
  attrs: *a17
  inputs:
    a: {shape: [1,5], data: 6 -8 inf -6 3}
    b: {shape: [5,19], formula: *f23}
  expect:
    shape: [1,19]
    data: |
      -inf -inf 15 -inf 15 -inf 15 15 -inf -inf 15 -inf -inf -inf 15 -inf -inf -inf -inf
- id: matmul/epilogue/infinities-relu6-1x5-by-5x19
  why: *w59
  clauses: *c24
  dtypes: [float32]
  attrs: *a4
  inputs:
    a: {shape: [1,5], data: -2 2 inf 3 -3}
    b: {shape: [5,19], formula: *f79}
  expect: {shape: [1,19], data: 6 6 6 6 0 0 0 6 6 6 0 0 0 6 6 6 0 0 6}
- id: matmul/epilogue/special-residual-2x3x4-by-2x4x5
  why: *w58
  clauses: *c23
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f22}
    b: {shape: [2,4,5], formula: *f23}
    residual:
      shape: [2,3,5]
      data: |
        inf -13 -7 7 20 -14 31 9 -22 24 -4 -18 2 29 -3
        -10 14 -15 6 -17 32 -13 nan 32 1 14 -11 -25 -12 -inf
  expect: {shape: [2,3,5], digest: "30f31cf8521467f453510a37ee4791fb6859ad3f9a407df3877a5512fb907682"}
- id: matmul/epilogue/infinities-relu-2x3x4-by-2x4x5
  why: *w59
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,3,4], data: -9 -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3 5 6 -2 5 -8 inf 6 -6 6 8 -7}
    b: {shape: [2,4,5], formula: *f5}
  expect: {shape: [2,3,5], digest: "318c9541519feeb24ff588562f248ecddf39538660e4cf4d7e01a10374a645f5"}
- id: matmul/epilogue/infinities-max-2x3x4-by-2x4x5
  why: *w59
  clauses: *c24
  dtypes: [float32]
  attrs: {clamp_max: 13}
  inputs:
    a: {shape: [2,3,4], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 inf 5 5 8 4 -1}
    b: {shape: [2,4,5], formula: *f23}
  expect: {shape: [2,3,5], digest: "1b5236fa0da9f934d3c3ddf6d9bed4af2a07942a0b7a7aa7f903ff7dcbd284a0"}
- id: matmul/epilogue/infinities-relu6-2x3x4-by-2x4x5
  why: *w59
  clauses: *c24
  dtypes: [float32]
  attrs: *a4
  inputs:
    a: {shape: [2,3,4], data: -2 2 -2 3 -3 1 -2 1 -3 -3 -3 2 2 -2 -2 -2 -1 1 inf -3 2 -2 2 -2}
    b: {shape: [2,4,5], formula: *f79}
  expect: {shape: [2,3,5], digest: "4ae781f96d3baeaec0cd774bbb13eb24c1ca8528cfa0bf47282b5da9dc45f4bc"}
- id: matmul/epilogue/infinities-residual-range-3x4-by-4x5
  why: An infinite residual is clamped, as the clamp comes after it.
  clauses: [epilogue.order, epilogue.clamp, epilogue.residual, special.infinity]
  dtypes: *d1
  attrs: {clamp_min: -16, clamp_max: 11}
  inputs:
    a: *a61
    b: {shape: [4,5], formula: *f2}
    residual: {shape: [3,5], data: inf 3 -8 10 8 6 -11 4 -1 4 -4 11 -3 16 -inf}
  expect: {shape: [3,5], data: 11 -11 -8 -2 -2 11 -16 11 -16 11 -1 11 9 11 -16}
- id: matmul/epilogue/state-limits-1-none
  clauses: &c25 [state.none]
  tags: [state]
  sequence: limits
  dtypes: [float32]
  inputs:
    a: &a74 {shape: [3,4], data: 2 2 3 -1 1 1 -2 2 -3 1 -3 -3}
    b: {shape: [4,5], formula: *f72}
    bias: &b29 {shape: [5], data: 8 -1 -2 1 -8}
  expect: &e16 {shape: [3,5], data: 4 12 5 14 -3 12 0 1 -8 -6 16 -17 10 7 3}
- id: matmul/epilogue/state-limits-2-relu
  why: A cached plan's key leaves out the activation.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  expect: {shape: [3,5], data: 4 12 5 14 0 12 0 1 0 0 16 0 10 7 3}
- id: matmul/epilogue/state-limits-3-other-min
  why: A cached plan's key leaves out the value of clamp_min.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_min: -3}
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  expect: {shape: [3,5], data: 4 12 5 14 -3 12 0 1 -3 -3 16 -3 10 7 3}
- id: matmul/epilogue/state-limits-4-max-too
  why: A cached plan's key leaves out whether there is a clamp_max.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_min: -3, clamp_max: 6}
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  expect: {shape: [3,5], data: 4 6 5 6 -3 6 0 1 -3 -3 6 -3 6 6 3}
- id: matmul/epilogue/state-limits-5-other-max
  why: A cached plan's key leaves out the value of clamp_max.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_min: -3, clamp_max: 2}
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  expect: {shape: [3,5], data: 2 2 2 2 -3 2 0 1 -3 -3 2 -3 2 2 2}
- id: matmul/epilogue/state-limits-6-max-alone
  why: An absent clamp_min keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_max: 2}
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  expect: {shape: [3,5], data: 2 2 2 2 -3 2 0 1 -8 -6 2 -17 2 2 2}
- id: matmul/epilogue/state-limits-7-none-again
  why: An absent clamp_max keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  expect: *e16
- id: matmul/epilogue/state-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  expect: *e16
- id: matmul/epilogue/state-residual-2-given
  why: A cached plan's key leaves out whether there is a residual.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: &r3 {shape: [3,5], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1}
  expect: &e17 {shape: [3,5], data: 12 18 -1 10 0 4 -1 3 -3 -5 20 -21 2 6 2}
- id: matmul/epilogue/state-residual-3-again
  why: A repeated call builds on what the first left.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: *r3
  expect: *e17
- id: matmul/epilogue/state-residual-4-new-values
  why: A copy of the residual, cached by its address, is stale.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [3,5], data: 8 6 -6 -4 3 -8 -1 99 5 1 4 -4 -8 -1 -1}
  expect: {shape: [3,5], data: 12 18 -1 10 0 4 -1 100 -3 -5 20 -21 2 6 2}
- id: matmul/epilogue/state-residual-5-view
  why: A cached plan's key leaves out the residual's strides.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [3,5], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1, view: transposed}
  expect: *e17
- id: matmul/epilogue/state-residual-6-none-again
  why: An absent residual is still read from the last call's address.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  expect: *e16
- id: matmul/epilogue/invalid-crossed-limits-3x4-by-4x5-bias
  why: &w60 clamp_min is over clamp_max.
  clauses: &c26 [epilogue.invalid]
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 6, clamp_max: 0}
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  out: &o7 {shape: [3,5]}
  expect: &e18 {refused: true}
- id: matmul/epilogue/invalid-barely-crossed-limits-3x4-by-4x5-bias
  why: *w60
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 2.5, clamp_max: 2.25}
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-crossed-negative-limits-3x4-by-4x5-bias
  why: *w60
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: -1, clamp_max: -2}
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-residual-too-long-3x4-by-4x5-bias
  why: The residual is one cell too long on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [3,6], formula: &f108 {seed: 11, low: -9, high: 9}}
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-residual-of-one-column-3x4-by-4x5-bias
  why: An axis of extent 1 is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [3,1], data: 2 -5 3}
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-residual-flat-3x4-by-4x5-bias
  why: The residual has the right number of cells, in another shape.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [15], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6}
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-residual-too-short-3x4-by-4x5-bias
  why: The residual is one cell too short on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [3,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-residual-turned-3x4-by-4x5-bias
  why: The residual has its last two axes swapped.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [5,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6}
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-residual-of-lower-rank-3x4-by-4x5-bias
  why: A missing first axis is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [5], data: 2 -5 3 -7 -6}
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-residual-of-higher-rank-3x4-by-4x5-bias
  why: The residual has a first axis of extent 1 too many.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [1,3,5], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6}
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-residual-of-more-samples-3x4-by-4x5-bias
  why: The residual is too long on its first axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [4,5], formula: *f108}
  out: *o7
  expect: *e18
- id: matmul/epilogue/invalid-residual-in-float16-3x4-by-4x5-bias
  why: Nothing is promoted.
  clauses: [tensor.dtype]
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: *a74
    b: {shape: [4,5], formula: *f72}
    bias: *b29
    residual: {shape: [3,5], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6, dtype: float16}
  out: *o7
  expect: *e18
- id: matmul/epilogue/relu6-0x4-by-4x5
  why: &w61 An empty result has nothing for the epilogue to touch.
  clauses: [epilogue.order, epilogue.clamp, tensor.empty]
  dtypes: [float32]
  attrs: *a4
  inputs:
    a: &a75 {shape: [0,4], data: ""}
    b: {shape: [4,5], formula: *f79}
  expect: &e19 {shape: [0,5], data: ""}
- id: matmul/epilogue/residual-0x4-by-4x5
  why: *w61
  clauses: [epilogue.order, epilogue.residual, tensor.empty]
  dtypes: [float32]
  inputs:
    a: *a75
    b: {shape: [4,5], formula: *f23}
    residual: *e19
  expect: *e19
