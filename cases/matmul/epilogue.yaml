# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [epilogue]
since: 2
cases:
- id: matmul/epilogue/relu-19x19-by-19x69-bias
  why: &w1 The routine for the general product needs the epilogue too, in its tails and at its borders.
  clauses: &c1 [epilogue.order, epilogue.clamp]
  dtypes: [float32]
  attrs: &a1 {clamp_min: 0}
  inputs:
    a: {shape: [19,19], formula: &f1 {seed: 4, low: -9, high: 9}}
    b: {shape: [19,69], formula: &f2 {seed: 5, low: -9, high: 9}}
    bias: {shape: [69], formula: &f3 {seed: 6, low: -128, high: 128}}
  expect: {shape: [19,69], digest: c90e787a4026f90e713ac16c23e8bc29b9fdf71059508a4d21efe92f52a11b98}
- id: matmul/epilogue/relu6-19x19-by-19x69
  why: *w1
  clauses: *c1
  dtypes: &d1 [float16, float32]
  attrs: &a2 {clamp_min: 0, clamp_max: 6}
  inputs:
    a: {shape: [19,19], formula: &f4 {seed: 108, low: -3, high: 3}}
    b: {shape: [19,69], formula: &f5 {seed: 109, low: -3, high: 3}}
  expect: {shape: [19,69], digest: "73b455af03601c6abc6c8d0c10e2af453d3293323cafe01a74543f60a87d457d"}
- id: matmul/epilogue/max-19x19-by-19x69-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {clamp_max: 28}
  inputs:
    a: {shape: [19,19], formula: &f6 {seed: 100, low: -9, high: 9}}
    b: {shape: [19,69], formula: &f7 {seed: 101, low: -9, high: 9}}
    bias: {shape: [69], formula: &f8 {seed: 102, low: -128, high: 128}}
  expect: &e1 {shape: [19,69], digest: "9fd58c1039d762e4c798df772e20fa904725cf91d28e04bd063a2e28c7210d0e"}
- id: matmul/epilogue/range-19x19-by-19x69
  why: *w1
  clauses: *c1
  dtypes: &d2 [bfloat16, float32, float64]
  attrs: &a4 {clamp_min: -9, clamp_max: 13}
  inputs:
    a: {shape: [19,19], formula: &f9 {seed: 100, low: -3, high: 3}}
    b: {shape: [19,69], formula: &f10 {seed: 101, low: -3, high: 3}}
  expect: {shape: [19,69], digest: c1473716bcf149d1d1681e1283dba9701d01d45a22ac02f017bd9337b6fc85b1}
- id: matmul/epilogue/residual-19x19-by-19x69-bias
  why: *w1
  clauses: &c2 [epilogue.order, epilogue.residual]
  dtypes: &d3 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [19,19], formula: &f11 {seed: 0, low: -3, high: 3}}
    b: {shape: [19,69], formula: &f12 {seed: 1, low: -3, high: 3}}
    bias: {shape: [69], formula: &f13 {seed: 2, low: -16, high: 16}}
    residual: {shape: [19,69], formula: &f14 {seed: 3, low: -16, high: 16}}
  expect: &e2 {shape: [19,69], digest: "9987338d26e09a7114e711c1fd77d07174372ce5e985c7b7a28532bdb34aa671"}
- id: matmul/epilogue/residual-relu-19x19-by-19x69
  why: *w1
  clauses: &c3 [epilogue.order, epilogue.clamp, epilogue.residual]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,19], formula: &f15 {seed: 108, low: -9, high: 9}}
    b: {shape: [19,69], formula: &f16 {seed: 109, low: -9, high: 9}}
    residual: {shape: [19,69], formula: &f17 {seed: 110, low: -128, high: 128}}
  expect: {shape: [19,69], digest: f44b958f3d270c0a471e63b8873d1f4705e45c8fadd88ebe5ee069affbdf64b2}
- id: matmul/epilogue/relu-19x19-by-19x69-a-transposed
  why: &w2 The routine for a transposed a needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,19], formula: *f1, view: transposed-matrices}
    b: {shape: [19,69], formula: *f2}
  expect: {shape: [19,69], digest: b68c0415e705ce7054bb774046eb4a9765876d2725d47e278d731c65dbf2c0d6}
- id: matmul/epilogue/relu6-19x19-by-19x69-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [19,19], formula: &f18 {seed: 200, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [19,69], formula: &f19 {seed: 201, low: -3, high: 3}}
    bias: {shape: [69], formula: &f20 {seed: 202, low: -16, high: 16}}
  expect: {shape: [19,69], digest: f41fdaab29d9d61974c53cdf7276c2b3b254c36fdf43ee5cd4304a9cf8e6ed70}
- id: matmul/epilogue/max-19x19-by-19x69-a-transposed
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [19,19], formula: &f21 {seed: 0, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [19,69], formula: &f22 {seed: 1, low: -9, high: 9}}
  expect: {shape: [19,69], digest: "81b8c82b1a2c3fe6be638a6e16abf667113cc2789cc5229116692f42033a2d3c"}
- id: matmul/epilogue/range-19x19-by-19x69-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [19,19], formula: &f23 {seed: 4, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [19,69], formula: &f24 {seed: 5, low: -3, high: 3}}
    bias: {shape: [69], formula: &f25 {seed: 6, low: -16, high: 16}}
  expect: {shape: [19,69], digest: "536bec14cb7678d9712e6064aeb28d88ae210a42e335658930e18605a2097c9f"}
- id: matmul/epilogue/residual-19x19-by-19x69-a-transposed
  why: *w2
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [19,19], formula: *f18, view: transposed-matrices}
    b: {shape: [19,69], formula: *f19}
    residual: {shape: [19,69], formula: *f20}
  expect: {shape: [19,69], digest: "05097b26959bf23124496e9a2608d39ebe99ed096006de324ceb2d437d5e636b"}
- id: matmul/epilogue/residual-relu-19x19-by-19x69-bias-a-transposed
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,19], formula: *f1, view: transposed-matrices}
    b: {shape: [19,69], formula: *f2}
    bias: {shape: [69], formula: *f3}
    residual: {shape: [19,69], formula: {seed: 7, low: -128, high: 128}}
  expect: {shape: [19,69], digest: "5e17f66a08c854c5692d119797e4126a79b85c8c18e679562eefbeb995216992"}
- id: matmul/epilogue/relu-19x19-by-19x69-bias-b-transposed
  why: &w3 The routine for a transposed b needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,19], formula: &f26 {seed: 200, low: -9, high: 9}}
    b: {shape: [19,69], formula: &f27 {seed: 201, low: -9, high: 9}, view: transposed-matrices}
    bias: {shape: [69], formula: &f28 {seed: 202, low: -128, high: 128}}
  expect: {shape: [19,69], digest: "6a5ad9660bf0a5222cc380a18c4dc7a0f8d0d98b7eed5431db5d49ad7e24af04"}
- id: matmul/epilogue/relu6-19x19-by-19x69-b-transposed
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [19,19], formula: *f18}
    b: {shape: [19,69], formula: *f19, view: transposed-matrices}
  expect: {shape: [19,69], digest: "7a84077a9a87e1c70f232a25250fc10b1859aad7565fc2c3da54995f4d6df560"}
- id: matmul/epilogue/max-19x19-by-19x69-bias-b-transposed
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [19,19], formula: *f6}
    b: {shape: [19,69], formula: *f7, view: transposed-matrices}
    bias: {shape: [69], formula: *f8}
  expect: *e1
- id: matmul/epilogue/range-19x19-by-19x69-b-transposed
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [19,19], formula: *f23}
    b: {shape: [19,69], formula: *f24, view: transposed-matrices}
  expect: {shape: [19,69], digest: "82f7d7063ee8d00a0697adde2f8f5505ec4f190170a2de77ec77c55cd3a3c5c0"}
- id: matmul/epilogue/residual-19x19-by-19x69-bias-b-transposed
  why: *w3
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [19,19], formula: *f11}
    b: {shape: [19,69], formula: *f12, view: transposed-matrices}
    bias: {shape: [69], formula: *f13}
    residual: {shape: [19,69], formula: *f14}
  expect: *e2
- id: matmul/epilogue/residual-relu-19x19-by-19x69-b-transposed
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,19], formula: {seed: 232, low: -9, high: 9}}
    b: {shape: [19,69], formula: {seed: 233, low: -9, high: 9}, view: transposed-matrices}
    residual: {shape: [19,69], formula: {seed: 234, low: -128, high: 128}}
  expect: {shape: [19,69], digest: b6ff9822c865fed96eb5099b7f6ca624c0088c7c7d02d431b76a70bda32f1691}
- id: matmul/epilogue/relu-1x19-by-19x69
  why: &w4 The routine for one row needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,19], formula: *f6}
    b: {shape: [19,69], formula: *f7}
  expect: {shape: [1,69], digest: "7710962fcf64cfb72a83a9cb7516263412c5c394bb1fabd5f0313d9a636ed29d"}
- id: matmul/epilogue/relu6-1x19-by-19x69-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [1,19], formula: *f18}
    b: {shape: [19,69], formula: *f19}
    bias: {shape: [69], formula: *f20}
  expect: {shape: [1,69], digest: "172d8a8b7ca7b857582b384e6f5ae578d5915640a83c227e4c39e7b974b0d37f"}
- id: matmul/epilogue/max-1x19-by-19x69
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [1,19], formula: &f29 {seed: 104, low: -9, high: 9}}
    b: {shape: [19,69], formula: &f30 {seed: 105, low: -9, high: 9}}
  expect: {shape: [1,69], digest: "81f5b5139b6be33a04e95e04dd7bdf8dfa8eb4562ccfa5f51c71aa873cae8f71"}
- id: matmul/epilogue/range-1x19-by-19x69-bias
  why: *w4
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [1,19], formula: &f31 {seed: 228, low: -3, high: 3}}
    b: {shape: [19,69], formula: &f32 {seed: 229, low: -3, high: 3}}
    bias: {shape: [69], formula: {seed: 230, low: -16, high: 16}}
  expect: {shape: [1,69], digest: "094b8052dba134b29c983c17e936b1332344dee64b6b741e153ae1ec831e69b8"}
- id: matmul/epilogue/residual-1x19-by-19x69
  why: *w4
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [1,19], formula: *f9}
    b: {shape: [19,69], formula: *f10}
    residual: {shape: [1,69], formula: &f33 {seed: 102, low: -16, high: 16}}
  expect: {shape: [1,69], digest: "30d93ef8fac681f4ff17513e3605163342d7d2ab36565cca7bf6939912550d29"}
- id: matmul/epilogue/residual-relu-1x19-by-19x69-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,19], formula: *f26}
    b: {shape: [19,69], formula: *f27}
    bias: {shape: [69], formula: *f28}
    residual: {shape: [1,69], formula: &f34 {seed: 203, low: -128, high: 128}}
  expect: {shape: [1,69], digest: "1a246915e7eee88fc69f7ee60007ea0bc0d30bbc57ce9220c6ef2b45b3c7bfb7"}
- id: matmul/epilogue/relu-1x19-by-19x69-bias-b-transposed
  why: &w5 The routine for one row and a transposed b needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,19], formula: &f35 {seed: 8, low: -9, high: 9}}
    b: {shape: [19,69], formula: &f36 {seed: 9, low: -9, high: 9}, view: transposed-matrices}
    bias: {shape: [69], formula: &f37 {seed: 10, low: -128, high: 128}}
  expect: &e3 {shape: [1,69], digest: ed51a2803a5d004ed8f21a2e7204ccc34f5258dde1e59c771cd0816bc2c98f8d}
- id: matmul/epilogue/relu6-1x19-by-19x69-b-transposed
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [1,19], formula: &f38 {seed: 104, low: -3, high: 3}}
    b: {shape: [19,69], formula: &f39 {seed: 105, low: -3, high: 3}, view: transposed-matrices}
  expect: {shape: [1,69], digest: "5a00511df9637f11e9f6322b7d9439bd501a815fa76cb88c2bada6562fa01092"}
- id: matmul/epilogue/max-1x19-by-19x69-bias-b-transposed
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [1,19], formula: *f15}
    b: {shape: [19,69], formula: *f16, view: transposed-matrices}
    bias: {shape: [69], formula: *f17}
  expect: {shape: [1,69], digest: a1e2d49c1efdfa723856100ca6835176849fb8c70fadf96ab99dcd2638d48503}
- id: matmul/epilogue/range-1x19-by-19x69-b-transposed
  why: *w5
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [1,19], formula: *f9}
    b: {shape: [19,69], formula: *f10, view: transposed-matrices}
  expect: {shape: [1,69], digest: "5021acd3dc7cd23b2ffe45f733ccb62ca10cca33d6ab26a4b1821826e635dcdf"}
- id: matmul/epilogue/residual-1x19-by-19x69-bias-b-transposed
  why: *w5
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [1,19], formula: *f18}
    b: {shape: [19,69], formula: *f19, view: transposed-matrices}
    bias: {shape: [69], formula: *f20}
    residual: {shape: [1,69], formula: &f40 {seed: 203, low: -16, high: 16}}
  expect: {shape: [1,69], digest: "9d1d125d649ece3eb77929c9c6f75181cd55db3dcafeb04cecd6aed0a26cbfc4"}
- id: matmul/epilogue/residual-relu-1x19-by-19x69-b-transposed
  why: *w5
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,19], formula: *f35}
    b: {shape: [19,69], formula: *f36, view: transposed-matrices}
    residual: {shape: [1,69], formula: *f37}
  expect: *e3
- id: matmul/epilogue/relu-19x19-by-19x1
  why: &w6 The routine for one column needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,19], formula: *f26}
    b: {shape: [19,1], formula: *f27}
  expect: {shape: [19,1], data: 0 37 134 0 0 0 0 153 0 99 0 0 0 17 0 141 0 0 0}
- id: matmul/epilogue/relu6-19x19-by-19x1-bias
  why: *w6
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [19,19], formula: *f38}
    b: {shape: [19,1], formula: *f39}
    bias: {shape: [1], formula: &f41 {seed: 106, low: -16, high: 16}}
  expect: {shape: [19,1], data: 6 6 6 6 6 0 3 6 6 6 6 6 0 6 6 6 0 6 6}
- id: matmul/epilogue/max-19x19-by-19x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [19,19], formula: *f15}
    b: {shape: [19,1], formula: *f16}
  expect: {shape: [19,1], data: 28 28 28 22 28 -137 28 28 28 -101 28 -104 -247 -94 -78 28 -23 28 28}
- id: matmul/epilogue/range-19x19-by-19x1-bias
  why: *w6
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [19,19], formula: &f42 {seed: 220, low: -3, high: 3}}
    b: {shape: [19,1], formula: &f43 {seed: 221, low: -3, high: 3}}
    bias: {shape: [1], formula: &f44 {seed: 222, low: -16, high: 16}}
  expect: {shape: [19,1], data: 9 -9 -9 10 -9 -9 -9 -9 8 -9 13 -9 -9 7 -9 -9 11 -9 -9}
- id: matmul/epilogue/residual-19x19-by-19x1
  why: *w6
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [19,19], formula: *f11}
    b: {shape: [19,1], formula: *f12}
    residual: {shape: [19,1], formula: *f13}
  expect: {shape: [19,1], data: 4 -20 2 -37 8 14 -24 -3 25 5 20 5 -4 18 -11 26 -17 36 -14}
- id: matmul/epilogue/residual-relu-19x19-by-19x1-bias
  why: *w6
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,19], formula: *f26}
    b: {shape: [19,1], formula: *f27}
    bias: {shape: [1], formula: *f28}
    residual: {shape: [19,1], formula: *f34}
  expect: {shape: [19,1], data: 0 0 155 0 0 0 0 25 0 32 0 0 0 83 0 0 0 0 0}
- id: matmul/epilogue/relu-19-by-19x69-bias
  why: &w7 The routine for a vector on the left needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19], formula: *f35}
    b: {shape: [19,69], formula: *f36}
    bias: {shape: [69], formula: *f37}
  expect: &e4 {shape: [69], digest: ed51a2803a5d004ed8f21a2e7204ccc34f5258dde1e59c771cd0816bc2c98f8d}
- id: matmul/epilogue/relu6-19-by-19x69
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [19], formula: *f18}
    b: {shape: [19,69], formula: *f19}
  expect: {shape: [69], digest: e9c147f8ad6ebcbf0bdc10f7a0611ac019f354e550941c8e9c8e0e6fc7de678c}
- id: matmul/epilogue/max-19-by-19x69-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [19], formula: *f15}
    b: {shape: [19,69], formula: *f16}
    bias: {shape: [69], formula: *f17}
  expect: {shape: [69], digest: a1e2d49c1efdfa723856100ca6835176849fb8c70fadf96ab99dcd2638d48503}
- id: matmul/epilogue/range-19-by-19x69
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [19], formula: *f11}
    b: {shape: [19,69], formula: *f12}
  expect: {shape: [69], digest: "4ed89b5658aa2bade49cb3a059ac46b6bf58ca56e9ba17d8a9454db067095840"}
- id: matmul/epilogue/residual-19-by-19x69-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [19], formula: *f18}
    b: {shape: [19,69], formula: *f19}
    bias: {shape: [69], formula: *f20}
    residual: {shape: [69], formula: *f40}
  expect: {shape: [69], digest: "9d1d125d649ece3eb77929c9c6f75181cd55db3dcafeb04cecd6aed0a26cbfc4"}
- id: matmul/epilogue/residual-relu-19-by-19x69
  why: *w7
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19], formula: *f35}
    b: {shape: [19,69], formula: *f36}
    residual: {shape: [69], formula: *f37}
  expect: *e4
- id: matmul/epilogue/relu-19x19-by-19
  why: &w8 The routine for a vector on the right needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,19], formula: *f6}
    b: {shape: [19], formula: *f7}
  expect: {shape: [19], data: 88 143 300 263 0 139 0 0 16 37 0 0 141 17 144 143 0 51 0}
- id: matmul/epilogue/relu6-19x19-by-19
  why: *w8
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [19,19], formula: *f23}
    b: {shape: [19], formula: *f24}
  expect: {shape: [19], data: 6 0 5 0 0 0 0 0 0 0 6 6 5 6 3 6 0 0 6}
- id: matmul/epilogue/max-19x19-by-19
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [19,19], formula: *f15}
    b: {shape: [19], formula: *f16}
  expect: {shape: [19], data: 28 28 28 22 28 -137 28 28 28 -101 28 -104 -247 -94 -78 28 -23 28 28}
- id: matmul/epilogue/range-19x19-by-19
  why: *w8
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [19,19], formula: &f45 {seed: 208, low: -3, high: 3}}
    b: {shape: [19], formula: &f46 {seed: 209, low: -3, high: 3}}
  expect: {shape: [19], data: 8 0 -9 1 2 -9 13 8 -2 -9 9 13 6 -7 -9 5 7 8 -9}
- id: matmul/epilogue/residual-19x19-by-19
  why: *w8
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [19,19], formula: *f9}
    b: {shape: [19], formula: *f10}
    residual: {shape: [19], formula: *f33}
  expect: {shape: [19], data: -27 31 -8 -23 7 15 13 5 9 30 -26 -13 -10 -25 -23 0 35 -1 -8}
- id: matmul/epilogue/residual-relu-19x19-by-19
  why: *w8
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,19], formula: *f26}
    b: {shape: [19], formula: *f27}
    residual: {shape: [19], formula: *f28}
  expect: {shape: [19], data: 0 23 207 105 0 0 0 76 0 0 0 0 1 145 0 266 0 0 0}
- id: matmul/epilogue/relu-19-by-19
  why: &w9 The routine for two vectors needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19], formula: *f29}
    b: {shape: [19], formula: *f30}
  expect: &e5 {shape: [], data: "0"}
- id: matmul/epilogue/relu6-19-by-19
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [19], formula: *f23}
    b: {shape: [19], formula: *f24}
  expect: {shape: [], data: "6"}
- id: matmul/epilogue/max-19-by-19
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [19], formula: {seed: 216, low: -9, high: 9}}
    b: {shape: [19], formula: {seed: 217, low: -9, high: 9}}
  expect: {shape: [], data: "28"}
- id: matmul/epilogue/range-19-by-19
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [19], formula: {seed: 264, low: -3, high: 3}}
    b: {shape: [19], formula: {seed: 265, low: -3, high: 3}}
  expect: {shape: [], data: "-9"}
- id: matmul/epilogue/residual-19-by-19
  why: *w9
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [19], formula: *f11}
    b: {shape: [19], formula: *f12}
    residual: {shape: [], formula: *f13}
  expect: {shape: [], data: "4"}
- id: matmul/epilogue/residual-relu-19-by-19
  why: *w9
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19], formula: *f26}
    b: {shape: [19], formula: *f27}
    residual: {shape: [], formula: *f28}
  expect: *e5
- id: matmul/epilogue/relu-2x19x19-by-2x19x69
  why: &w10 The routine for a batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,19,19], formula: *f6}
    b: {shape: [2,19,69], formula: *f7}
  expect: {shape: [2,19,69], digest: fed26abc706da73a24efbfadcf0bd49f0bf52758ac0d594c2e7f682fa7fe8d78}
- id: matmul/epilogue/relu6-2x19x19-by-2x19x69-bias
  why: *w10
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [2,19,19], formula: *f42}
    b: {shape: [2,19,69], formula: *f43}
    bias: {shape: [69], formula: *f44}
  expect: {shape: [2,19,69], digest: "00bb579351f472195e2601e893238ab6c15cf40352a7cd45c7ff4b31c04a9f9d"}
- id: matmul/epilogue/max-2x19x19-by-2x19x69
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [2,19,19], formula: *f26}
    b: {shape: [2,19,69], formula: *f27}
  expect: {shape: [2,19,69], digest: b1dd9b79dbd2ce304eddc2513cf6bf9577021d9393a5b9978d5d24557abaeb57}
- id: matmul/epilogue/range-2x19x19-by-2x19x69-bias
  why: *w10
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [2,19,19], formula: *f23}
    b: {shape: [2,19,69], formula: *f24}
    bias: {shape: [69], formula: *f25}
  expect: {shape: [2,19,69], digest: "8e140834e3f17b7310a5467e47761e5505c2c1efaf753cdc35094c2ec92b6fff"}
- id: matmul/epilogue/residual-2x19x19-by-2x19x69
  why: *w10
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [2,19,19], formula: *f9}
    b: {shape: [2,19,69], formula: *f10}
    residual: {shape: [2,19,69], formula: *f33}
  expect: {shape: [2,19,69], digest: d4c298823e284a2c2076adb55d85ccfea457c1eb5d5b63572da08871bb44f6f0}
- id: matmul/epilogue/residual-relu-2x19x19-by-2x19x69-bias
  why: *w10
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,19,19], formula: &f47 {seed: 204, low: -9, high: 9}}
    b: {shape: [2,19,69], formula: &f48 {seed: 205, low: -9, high: 9}}
    bias: {shape: [69], formula: {seed: 206, low: -128, high: 128}}
    residual: {shape: [2,19,69], formula: {seed: 207, low: -128, high: 128}}
  expect: {shape: [2,19,69], digest: "406a2b01b93ac645fad143a4f6d2d503c172f0065401ad2b240ae8f928cf2fa1"}
- id: matmul/epilogue/relu-3x7x19-by-19x69-bias
  why: &w11 The routine for a batch with one b needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,7,19], formula: &f49 {seed: 16, low: -9, high: 9}}
    b: {shape: [19,69], formula: &f50 {seed: 17, low: -9, high: 9}}
    bias: {shape: [69], formula: {seed: 18, low: -128, high: 128}}
  expect: {shape: [3,7,69], digest: "78067443b0d5629bc195989752a632907e98384dade9bd24acd8969fbffd10fc"}
- id: matmul/epilogue/relu6-3x7x19-by-19x69
  why: *w11
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [3,7,19], formula: &f51 {seed: 204, low: -3, high: 3}}
    b: {shape: [19,69], formula: &f52 {seed: 205, low: -3, high: 3}}
  expect: {shape: [3,7,69], digest: "3e3e2940dbef0d17a43387caf74d259843a8105d29e9987636c924f6b23aa671"}
- id: matmul/epilogue/max-3x7x19-by-19x69-bias
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [3,7,19], formula: *f21}
    b: {shape: [19,69], formula: *f22}
    bias: {shape: [69], formula: &f53 {seed: 2, low: -128, high: 128}}
  expect: {shape: [3,7,69], digest: "1764d0df6672bde952155c6d01328f664de79188edf675806ffb4f1e6601b0b6"}
- id: matmul/epilogue/range-3x7x19-by-19x69
  why: *w11
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [3,7,19], formula: *f45}
    b: {shape: [19,69], formula: *f46}
  expect: {shape: [3,7,69], digest: bd4deafae4915f986bb8febf14f4a5274277e93fb18d7ef5002a06fe71368978}
- id: matmul/epilogue/residual-3x7x19-by-19x69-bias
  why: *w11
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [3,7,19], formula: *f18}
    b: {shape: [19,69], formula: *f19}
    bias: {shape: [69], formula: *f20}
    residual: {shape: [3,7,69], formula: *f40}
  expect: {shape: [3,7,69], digest: b20aa9c063e1fe0f0aa99a05d1b66755ea80d60f7aa810eb83cbbe207e0e3d1b}
- id: matmul/epilogue/residual-relu-3x7x19-by-19x69
  why: *w11
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,7,19], formula: *f1}
    b: {shape: [19,69], formula: *f2}
    residual: {shape: [3,7,69], formula: *f3}
  expect: {shape: [3,7,69], digest: b8eeadaf9f78553c50dc2c9787aaa67a68d7fee0156d84b8495a04a6d981b181}
- id: matmul/epilogue/relu-32x32-by-32x64
  why: &w12 The routine for full tiles needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [32,32], formula: *f6}
    b: {shape: [32,64], formula: *f7}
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
    a: {shape: [32,32], formula: *f35}
    b: {shape: [32,64], formula: *f36}
  expect: {shape: [32,64], digest: "22a9234d25102b170210719d2166e694f84edad44e30204240635f7f1b692e2a"}
- id: matmul/epilogue/range-32x32-by-32x64-bias
  why: *w12
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -11, clamp_max: 16}
  inputs:
    a: {shape: [32,32], formula: *f11}
    b: {shape: [32,64], formula: *f12}
    bias: {shape: [64], formula: *f13}
  expect: {shape: [32,64], digest: "6607a54a12c8ae81901457b27314ae8f72052034107522e98644bc0ce50df442"}
- id: matmul/epilogue/residual-32x32-by-32x64
  why: *w12
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [32,32], formula: *f9}
    b: {shape: [32,64], formula: *f10}
    residual: {shape: [32,64], formula: *f33}
  expect: {shape: [32,64], digest: "8c1a7987e2091c12148b76a46c654629920f67ba47db806b2de1a995e778eb99"}
- id: matmul/epilogue/residual-relu-32x32-by-32x64-bias
  why: *w12
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [32,32], formula: *f21}
    b: {shape: [32,64], formula: *f22}
    bias: {shape: [64], formula: *f53}
    residual: {shape: [32,64], formula: &f57 {seed: 3, low: -128, high: 128}}
  expect: {shape: [32,64], digest: "5939bb2d48b6aedb6dbfbdae8488ac96f7458f9e5ff4ebcb58a6193c195baae3"}
- id: matmul/epilogue/relu-3x5-by-5x3-bias
  why: &w13 The routine for less than a tile needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,5], formula: *f6}
    b: {shape: [5,3], formula: *f7}
    bias: {shape: [3], formula: &f58 {seed: 102, low: -64, high: 64}}
  expect: {shape: [3,3], data: 54 38 73 0 0 63 32 58 0}
- id: matmul/epilogue/relu6-3x5-by-5x3
  why: *w13
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [3,5], formula: *f54}
    b: {shape: [5,3], formula: *f55}
  expect: {shape: [3,3], data: 5 6 0 6 4 0 4 0 6}
- id: matmul/epilogue/max-3x5-by-5x3-bias
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 15}
  inputs:
    a: {shape: [3,5], formula: *f21}
    b: {shape: [5,3], formula: *f22}
    bias: {shape: [3], formula: &f59 {seed: 2, low: -64, high: 64}}
  expect: {shape: [3,3], data: -166 -26 -38 -213 -77 -63 15 15 15}
- id: matmul/epilogue/range-3x5-by-5x3
  why: *w13
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -10, clamp_max: 15}
  inputs:
    a: {shape: [3,5], formula: &f60 {seed: 100, low: -5, high: 5}}
    b: {shape: [5,3], formula: &f61 {seed: 101, low: -5, high: 5}}
  expect: {shape: [3,3], data: 1 9 -10 15 -10 14 -10 15 -10}
- id: matmul/epilogue/residual-3x5-by-5x3-bias
  why: *w13
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [3,5], formula: &f62 {seed: 0, low: -5, high: 5}}
    b: {shape: [5,3], formula: &f63 {seed: 1, low: -5, high: 5}}
    bias: {shape: [3], formula: *f13}
    residual: {shape: [3,3], formula: *f14}
  expect: {shape: [3,3], data: -11 -17 -24 44 19 -13 12 -16 -18}
- id: matmul/epilogue/residual-relu-3x5-by-5x3
  why: *w13
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,5], formula: &f64 {seed: 120, low: -9, high: 9}}
    b: {shape: [5,3], formula: &f65 {seed: 121, low: -9, high: 9}}
    residual: {shape: [3,3], formula: {seed: 122, low: -64, high: 64}}
  expect: {shape: [3,3], data: 63 0 83 0 21 94 0 67 0}
- id: matmul/epilogue/relu-4x67-by-67x35-b-transposed
  why: &w14 The routine for a few rows needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [4,67], formula: *f21}
    b: {shape: [67,35], formula: *f22, view: transposed-matrices}
  expect: {shape: [4,35], digest: "3708c899e65cd58d3fd194f4d98710b6b97ed7a7cd2e4e4c13e9b5fe5dbebd27"}
- id: matmul/epilogue/relu6-4x67-by-67x35-bias-b-transposed
  why: *w14
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [4,67], formula: *f11}
    b: {shape: [67,35], formula: *f12, view: transposed-matrices}
    bias: {shape: [35], formula: &f66 {seed: 2, low: -32, high: 32}}
  expect: {shape: [4,35], digest: daba6dcd853fc47511b150f79e52e0e2579780e375a29a5178b36161b5166e94}
- id: matmul/epilogue/max-4x67-by-67x35-b-transposed
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: &a5 {clamp_max: 52}
  inputs:
    a: {shape: [4,67], formula: *f1}
    b: {shape: [67,35], formula: *f2, view: transposed-matrices}
  expect: {shape: [4,35], digest: aeaa602d6c9c8536b8b7795db4d64061ab65c0687eba89d59245e9c9453c9e88}
- id: matmul/epilogue/range-4x67-by-67x35-bias-b-transposed
  why: *w14
  clauses: *c1
  dtypes: *d2
  attrs: &a6 {clamp_min: -16, clamp_max: 23}
  inputs:
    a: {shape: [4,67], formula: *f42}
    b: {shape: [67,35], formula: *f43, view: transposed-matrices}
    bias: {shape: [35], formula: {seed: 222, low: -32, high: 32}}
  expect: {shape: [4,35], digest: "04af56b558220a9a0aec95c7cb5fd632859e074b64598add1573b3d8437c7fb2"}
- id: matmul/epilogue/residual-4x67-by-67x35-b-transposed
  why: *w14
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [4,67], formula: *f11}
    b: {shape: [67,35], formula: *f12, view: transposed-matrices}
    residual: {shape: [4,35], formula: *f66}
  expect: {shape: [4,35], digest: f65488a3ec68574fada1be488d52d1e1f20c32157d4b0abb9f2ed3ff24c773e9}
- id: matmul/epilogue/residual-relu-4x67-by-67x35-bias-b-transposed
  why: *w14
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [4,67], formula: *f47}
    b: {shape: [67,35], formula: *f48, view: transposed-matrices}
    bias: {shape: [35], formula: {seed: 206, low: -256, high: 256}}
    residual: {shape: [4,35], formula: {seed: 207, low: -256, high: 256}}
  expect: {shape: [4,35], digest: "5f3f99f04236635b6b3d71556902985cdd81fe4e7d55a5a0a90ddb2da1d64b3c"}
- id: matmul/epilogue/relu-19x1-by-1x69-bias
  why: &w15 The routine for an outer product needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,1], formula: *f26}
    b: {shape: [1,69], formula: *f27}
    bias: {shape: [69], formula: *f20}
  expect: {shape: [19,69], digest: "2387e27d37bc4f1b5885cd4fdff876efe12fa165230d05c6f39fef60cd23667a"}
- id: matmul/epilogue/relu6-19x1-by-1x69
  why: *w15
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [19,1], formula: {seed: 176, low: -3, high: 3}}
    b: {shape: [1,69], formula: {seed: 177, low: -3, high: 3}}
  expect: {shape: [19,69], digest: "6d7d734dca09e87fe85df3e2d788dc57cb6aaaa5b13747cfd31a57058e809d68"}
- id: matmul/epilogue/max-19x1-by-1x69-bias
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 7}
  inputs:
    a: {shape: [19,1], formula: *f35}
    b: {shape: [1,69], formula: *f36}
    bias: {shape: [69], formula: *f56}
  expect: {shape: [19,69], digest: "6d1c5d814b569745841975d9cfb8f679bdd3f06eec1fbf6a5b3c2cd881e34f77"}
- id: matmul/epilogue/range-19x1-by-1x69
  why: *w15
  clauses: *c1
  dtypes: *d2
  attrs: &a7 {clamp_min: -13, clamp_max: 19}
  inputs:
    a: {shape: [19,1], formula: *f26}
    b: {shape: [1,69], formula: *f27}
  expect: {shape: [19,69], digest: "8cf1c47b820c983ec5b99c89c3082f2ca037eb094195e2cc561f5a3ae7ce26a2"}
- id: matmul/epilogue/residual-19x1-by-1x69-bias
  why: *w15
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [19,1], formula: *f26}
    b: {shape: [1,69], formula: *f27}
    bias: {shape: [69], formula: *f20}
    residual: {shape: [19,69], formula: *f40}
  expect: {shape: [19,69], digest: ffb1b7316a770e06aedd6f13a8fb336f86dc2dcfee1f123a8bdee8ce1b15ab68}
- id: matmul/epilogue/residual-relu-19x1-by-1x69
  why: *w15
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,1], formula: *f29}
    b: {shape: [1,69], formula: *f30}
    residual: {shape: [19,69], formula: *f41}
  expect: {shape: [19,69], digest: c93541e434aabe9c11ab827996d4d1152c1cdf687b3d89de09adfc5bbd5b61d9}
- id: matmul/epilogue/relu-1x67-by-67x259
  why: &w16 The routine for one long row needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,67], formula: *f21}
    b: {shape: [67,259], formula: *f22}
  expect: {shape: [1,259], digest: b88dee6370cfaa02f4c1e05d4a37dd9bb6bb242ff0b1a054e92d04f870f632fa}
- id: matmul/epilogue/relu6-1x67-by-67x259-bias
  why: *w16
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [1,67], formula: *f18}
    b: {shape: [67,259], formula: *f19}
    bias: {shape: [259], formula: &f67 {seed: 202, low: -32, high: 32}}
  expect: {shape: [1,259], digest: "61a24cae2302ada848f20928fb2704278e4a919dd99a233aa41477ba4b184622"}
- id: matmul/epilogue/max-1x67-by-67x259
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    a: {shape: [1,67], formula: *f29}
    b: {shape: [67,259], formula: *f30}
  expect: {shape: [1,259], digest: "28b4efa3f22c66db1bc0835de25273b61ad5c3f4b5ccce3803b2c7c9984b649d"}
- id: matmul/epilogue/range-1x67-by-67x259-bias
  why: *w16
  clauses: *c1
  dtypes: *d2
  attrs: *a6
  inputs:
    a: {shape: [1,67], formula: {seed: 212, low: -3, high: 3}}
    b: {shape: [67,259], formula: {seed: 213, low: -3, high: 3}}
    bias: {shape: [259], formula: {seed: 214, low: -32, high: 32}}
  expect: {shape: [1,259], digest: c57d6d83d5db4345f3d2f9048992af4f01e1930dabe4dbac2d4aba222c97b74d}
- id: matmul/epilogue/residual-1x67-by-67x259
  why: *w16
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [1,67], formula: *f11}
    b: {shape: [67,259], formula: *f12}
    residual: {shape: [1,259], formula: *f66}
  expect: {shape: [1,259], digest: "85d6a0d47a432126b950d9e574f70fd9e7c1949f82b66bbfb870f0105fbed2ce"}
- id: matmul/epilogue/residual-relu-1x67-by-67x259-bias
  why: *w16
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,67], formula: {seed: 220, low: -9, high: 9}}
    b: {shape: [67,259], formula: {seed: 221, low: -9, high: 9}}
    bias: {shape: [259], formula: {seed: 222, low: -256, high: 256}}
    residual: {shape: [1,259], formula: {seed: 223, low: -256, high: 256}}
  expect: {shape: [1,259], digest: "411def4751d1c0a83ccc37e562cd7318f0c186ce0457e2d86f2d0f23a76516be"}
- id: matmul/epilogue/relu-69x13-by-13x1-bias-a-transposed
  why: &w17 The routine for one column and a transposed a needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [69,13], formula: *f15, view: transposed-matrices}
    b: {shape: [13,1], formula: *f16}
    bias: {shape: [1], formula: &f68 {seed: 110, low: -64, high: 64}}
  expect: {shape: [69,1], digest: "20aac796bbb397f93b4b391360e5eac6e3f22c9bad2aa7f5e3e81370eabbcf60"}
- id: matmul/epilogue/relu6-69x13-by-13x1-a-transposed
  why: *w17
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [69,13], formula: {seed: 216, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [13,1], formula: {seed: 217, low: -3, high: 3}}
  expect: {shape: [69,1], digest: a85fd58308259ba6cdc2eb3b4cb617d4eac55148704375cb13d822fcd617feee}
- id: matmul/epilogue/max-69x13-by-13x1-bias-a-transposed
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 23}
  inputs:
    a: {shape: [69,13], formula: &f69 {seed: 24, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [13,1], formula: &f70 {seed: 25, low: -9, high: 9}}
    bias: {shape: [1], formula: {seed: 26, low: -64, high: 64}}
  expect: {shape: [69,1], digest: f6d7b9fa5241b1e223da11068d8d4fd6d0f0ec7c6db620e4ff96a3152f02663a}
- id: matmul/epilogue/range-69x13-by-13x1-a-transposed
  why: *w17
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -16, clamp_max: 24}
  inputs:
    a: {shape: [69,13], formula: *f60, view: transposed-matrices}
    b: {shape: [13,1], formula: *f61}
  expect: {shape: [69,1], digest: "685d649a51954882d807e529654442f74c596ddf76b0f7586f17ebcd927a9140"}
- id: matmul/epilogue/residual-69x13-by-13x1-bias-a-transposed
  why: *w17
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [69,13], formula: &f71 {seed: 200, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [13,1], formula: &f72 {seed: 201, low: -5, high: 5}}
    bias: {shape: [1], formula: *f67}
    residual: {shape: [69,1], formula: {seed: 203, low: -32, high: 32}}
  expect: {shape: [69,1], digest: "89e88fe779694313b3f78330c8c6513bab0ac404cb9aed132a76cf5e63ef7d6b"}
- id: matmul/epilogue/residual-relu-69x13-by-13x1-a-transposed
  why: *w17
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [69,13], formula: *f15, view: transposed-matrices}
    b: {shape: [13,1], formula: *f16}
    residual: {shape: [69,1], formula: *f68}
  expect: {shape: [69,1], digest: "42368db9550b41eea67466c5b4b1c0ffef70fe715de8733fd66cb9d0b107d4a9"}
- id: matmul/epilogue/relu-2x1x5x7-by-3x7x9
  why: &w18 The routine for a broadcast batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,1,5,7], formula: {seed: 212, low: -9, high: 9}}
    b: {shape: [3,7,9], formula: {seed: 213, low: -9, high: 9}}
  expect: {shape: [2,3,5,9], digest: "85e56ae45d6b1322269739d40e4d92d2ead0d6607819618812a180568e66261e"}
- id: matmul/epilogue/relu6-2x1x5x7-by-3x7x9-bias
  why: *w18
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [2,1,5,7], formula: *f18}
    b: {shape: [3,7,9], formula: *f19}
    bias: {shape: [9], formula: &f73 {seed: 202, low: -8, high: 8}}
  expect: {shape: [2,3,5,9], digest: "6b7444faa6d94367792472e77c6bd68f578eb54b8e46856a722d40107fbbb67d"}
- id: matmul/epilogue/max-2x1x5x7-by-3x7x9
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: &a8 {clamp_max: 17}
  inputs:
    a: {shape: [2,1,5,7], formula: *f29}
    b: {shape: [3,7,9], formula: *f30}
  expect: {shape: [2,3,5,9], digest: fd986c73004c9c36aa8a8849441503fa00a7dba9851a0caa62c3b2624ab30e5c}
- id: matmul/epilogue/range-2x1x5x7-by-3x7x9-bias
  why: *w18
  clauses: *c1
  dtypes: *d2
  attrs: &a9 {clamp_min: -12, clamp_max: 18}
  inputs:
    a: {shape: [2,1,5,7], formula: {seed: 8, low: -5, high: 5}}
    b: {shape: [3,7,9], formula: {seed: 9, low: -5, high: 5}}
    bias: {shape: [9], formula: *f56}
  expect: {shape: [2,3,5,9], digest: "292d386090a4c162f61bbfd5d7bb6f0b5c120c68ff664fde760291353212f811"}
- id: matmul/epilogue/residual-2x1x5x7-by-3x7x9
  why: *w18
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [2,1,5,7], formula: *f62}
    b: {shape: [3,7,9], formula: *f63}
    residual: {shape: [2,3,5,9], formula: *f13}
  expect: {shape: [2,3,5,9], digest: "45ccbe3c0c0afc091f1b58f34aec521bd293751b925ee11498421066a7364e6c"}
- id: matmul/epilogue/residual-relu-2x1x5x7-by-3x7x9-bias
  why: *w18
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,1,5,7], formula: *f26}
    b: {shape: [3,7,9], formula: *f27}
    bias: {shape: [9], formula: &f74 {seed: 202, low: -64, high: 64}}
    residual: {shape: [2,3,5,9], formula: &f75 {seed: 203, low: -64, high: 64}}
  expect: {shape: [2,3,5,9], digest: "5af548be5ee79900219fbc71769fc2a7f39adb41e048b81a51ebfad759c16bc1"}
- id: matmul/epilogue/relu-5x7-by-3x7x9-bias
  why: &w19 The routine for a batch with one a needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,7], formula: *f26}
    b: {shape: [3,7,9], formula: *f27}
    bias: {shape: [9], formula: *f74}
  expect: {shape: [3,5,9], digest: "3f6dc583c621ff78d83c6c551c00b447e2c18932efb8b4ec70f7ad85e6f7d561"}
- id: matmul/epilogue/relu6-5x7-by-3x7x9
  why: *w19
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [5,7], formula: *f4}
    b: {shape: [3,7,9], formula: *f5}
  expect: {shape: [3,5,9], digest: b3d09080259bd427d4b0f3cc80ec835b678b6d99849739d5483c91663b497214}
- id: matmul/epilogue/max-5x7-by-3x7x9-bias
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    a: {shape: [5,7], formula: *f1}
    b: {shape: [3,7,9], formula: *f2}
    bias: {shape: [9], formula: &f76 {seed: 6, low: -64, high: 64}}
  expect: {shape: [3,5,9], digest: "73fc880c0fcff01433a8ebf1c9339fee71248d8b4e77fc54b173af79490a5e1a"}
- id: matmul/epilogue/range-5x7-by-3x7x9
  why: *w19
  clauses: *c1
  dtypes: *d2
  attrs: *a9
  inputs:
    a: {shape: [5,7], formula: *f60}
    b: {shape: [3,7,9], formula: *f61}
  expect: {shape: [3,5,9], digest: a679d0d897e7f0f2c77cad5532db07e140ad8c64af0242135416aff4fb79cae8}
- id: matmul/epilogue/residual-5x7-by-3x7x9-bias
  why: *w19
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [5,7], formula: *f71}
    b: {shape: [3,7,9], formula: *f72}
    bias: {shape: [9], formula: *f20}
    residual: {shape: [3,5,9], formula: *f40}
  expect: {shape: [3,5,9], digest: "0039d5851130ba8f0ccf3d3217d438f3b145ff45798fdb3378b1262d6c422e0d"}
- id: matmul/epilogue/residual-relu-5x7-by-3x7x9
  why: *w19
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,7], formula: *f21}
    b: {shape: [3,7,9], formula: *f22}
    residual: {shape: [3,5,9], formula: *f59}
  expect: {shape: [3,5,9], digest: a121303a1eeb8a138582c626bbd760c7a519bf98a8c27329ffa08236729df4a8}
- id: matmul/epilogue/relu-7-by-3x7x9
  why: &w20 The routine for a vector and a batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [7], formula: *f26}
    b: {shape: [3,7,9], formula: *f27}
  expect: {shape: [3,9], digest: "5aa62b1b9d464e6db8f6cc567d263cd369b5380aa128e59e9d6c83ab993bf55e"}
- id: matmul/epilogue/relu6-7-by-3x7x9-bias
  why: *w20
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [7], formula: *f9}
    b: {shape: [3,7,9], formula: *f10}
    bias: {shape: [9], formula: &f77 {seed: 102, low: -8, high: 8}}
  expect: {shape: [3,9], digest: "822df92afabe6e528dc9e3b439a946b646a3da3b88579a7550a3c8c07a0417e0"}
- id: matmul/epilogue/max-7-by-3x7x9
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    a: {shape: [7], formula: *f49}
    b: {shape: [3,7,9], formula: *f50}
  expect: {shape: [3,9], digest: "860fefa32f0cd12c9cec27730a903f63c4f8989b5ea1fbc9a3d7f304a0e0f8da"}
- id: matmul/epilogue/range-7-by-3x7x9-bias
  why: *w20
  clauses: *c1
  dtypes: *d2
  attrs: *a9
  inputs:
    a: {shape: [7], formula: *f62}
    b: {shape: [3,7,9], formula: *f63}
    bias: {shape: [9], formula: *f13}
  expect: {shape: [3,9], digest: "98308b80f264bb4475d7cdee78ed7e7d22df5e4197470fd282613c3a9483f141"}
- id: matmul/epilogue/residual-7-by-3x7x9
  why: *w20
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [7], formula: *f60}
    b: {shape: [3,7,9], formula: *f61}
    residual: {shape: [3,9], formula: *f33}
  expect: {shape: [3,9], digest: "37d05cbe85a9c198dec6216d03710ba75d2008d590ac37bb2c1d7b00df68f1ce"}
- id: matmul/epilogue/residual-relu-7-by-3x7x9-bias
  why: *w20
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [7], formula: *f29}
    b: {shape: [3,7,9], formula: *f30}
    bias: {shape: [9], formula: {seed: 106, low: -64, high: 64}}
    residual: {shape: [3,9], formula: {seed: 107, low: -64, high: 64}}
  expect: {shape: [3,9], digest: "6a2c9c465ccb5e4a75be28119586aac86d5df7e34d19ab5afd3a281c7264eed5"}
- id: matmul/epilogue/positive-min-5x0-by-0x19
  why: &w21 An output without a product is filled by other code, and still gets the epilogue.
  clauses: &c4 [epilogue.order, epilogue.clamp, matmul.empty]
  dtypes: *d3
  attrs: &a10 {clamp_min: 7}
  inputs:
    a: {shape: [5,0], formula: *f6}
    b: {shape: [0,19], formula: *f7}
  expect: {shape: [5,19], digest: a05b21733456dda26246b1eb0f45b550b069b1675a8c9ea811fb2c030ff372f3}
- id: matmul/epilogue/negative-max-5x0-by-0x19
  why: *w21
  clauses: *c4
  dtypes: *d3
  attrs: &a11 {clamp_max: -7}
  inputs:
    a: {shape: [5,0], formula: *f26}
    b: {shape: [0,19], formula: *f27}
  expect: {shape: [5,19], digest: "80b8a9b82f69d35153728bdafc04ff0a8f22ed73cb13d3f4a0457796aca4950f"}
- id: matmul/epilogue/residual-5x0-by-0x19
  why: *w21
  clauses: &c5 [epilogue.order, epilogue.residual, matmul.empty]
  dtypes: *d3
  inputs:
    a: {shape: [5,0], formula: *f26}
    b: {shape: [0,19], formula: *f27}
    residual: {shape: [5,19], formula: *f20}
  expect: {shape: [5,19], digest: "24ac0d5ea79107f107880a1c1dc7a9523dd88fa74289d33644ba0dac5c41911a"}
- id: matmul/epilogue/range-5x0-by-0x19-bias
  why: *w21
  clauses: *c4
  dtypes: [float32]
  attrs: *a7
  inputs:
    a: {shape: [5,0], formula: &f78 {seed: 60, low: -9, high: 9}}
    b: {shape: [0,19], formula: &f79 {seed: 61, low: -9, high: 9}}
    bias: {shape: [19], formula: &f80 {seed: 62, low: -16, high: 16}}
  expect: {shape: [5,19], digest: "8ce6a89fcdb0bbc9af26ab69d7f582304d891a67e9555a098154eb2260c793a1"}
- id: matmul/epilogue/residual-relu-5x0-by-0x19-bias
  why: *w21
  clauses: &c6 [epilogue.order, epilogue.clamp, epilogue.residual, matmul.empty]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,0], formula: *f21}
    b: {shape: [0,19], formula: *f22}
    bias: {shape: [19], formula: *f13}
    residual: {shape: [5,19], formula: *f14}
  expect: {shape: [5,19], digest: a4ccacf6bcb7537d01c1970ac4bcc5f2e2824d958540d91cd9510ebe587fd549}
- id: matmul/epilogue/positive-min-1x0-by-0x19
  why: *w21
  clauses: *c4
  dtypes: [float32]
  attrs: *a10
  inputs:
    a: {shape: [1,0], formula: *f26}
    b: {shape: [0,19], formula: *f27}
  expect: {shape: [1,19], data: 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7}
- id: matmul/epilogue/negative-max-1x0-by-0x19
  why: *w21
  clauses: *c4
  dtypes: [float32]
  attrs: *a11
  inputs:
    a: {shape: [1,0], formula: *f6}
    b: {shape: [0,19], formula: *f7}
  expect: {shape: [1,19], data: -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7}
- id: matmul/epilogue/residual-1x0-by-0x19
  why: *w21
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,0], formula: *f26}
    b: {shape: [0,19], formula: *f27}
    residual: {shape: [1,19], formula: *f20}
  expect: {shape: [1,19], data: 4 3 -8 10 8 6 -11 4 -1 4 -4 11 -3 16 13 13 6 11 6}
- id: matmul/epilogue/range-1x0-by-0x19-bias
  why: *w21
  clauses: *c4
  dtypes: [float32]
  attrs: *a7
  inputs:
    a: {shape: [1,0], formula: *f78}
    b: {shape: [0,19], formula: *f79}
    bias: {shape: [19], formula: *f80}
  expect: {shape: [1,19], data: 12 -13 -13 -11 6 -13 7 15 11 -13 12 12 -9 10 7 13 -7 6 -13}
- id: matmul/epilogue/residual-relu-1x0-by-0x19-bias
  why: *w21
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,0], formula: *f35}
    b: {shape: [0,19], formula: *f36}
    bias: {shape: [19], formula: *f56}
    residual: {shape: [1,19], formula: {seed: 11, low: -16, high: 16}}
  expect: {shape: [1,19], data: 3 7 0 0 0 0 9 7 0 8 21 0 0 0 0 21 0 5 0}
- id: matmul/epilogue/positive-min-2x3x0-by-2x0x9
  why: *w21
  clauses: *c4
  dtypes: [float32]
  attrs: *a10
  inputs:
    a: {shape: [2,3,0], formula: *f26}
    b: {shape: [2,0,9], formula: *f27}
  expect: {shape: [2,3,9], digest: f79a671b9212340f3cb2022288114ac4b874761b24d6547df41e4f41dd844d20}
- id: matmul/epilogue/negative-max-2x3x0-by-2x0x9
  why: *w21
  clauses: *c4
  dtypes: [float32]
  attrs: *a11
  inputs:
    a: {shape: [2,3,0], formula: *f26}
    b: {shape: [2,0,9], formula: *f27}
  expect: {shape: [2,3,9], digest: "6536f7c7c8651a38b15372321e166dc666504d355767d065a90f4738308311a5"}
- id: matmul/epilogue/residual-2x3x0-by-2x0x9
  why: *w21
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,0], formula: *f21}
    b: {shape: [2,0,9], formula: *f22}
    residual: {shape: [2,3,9], formula: *f13}
  expect: {shape: [2,3,9], digest: "7e0879d8b81e8dbbfd470f0db51141d91f7118823fd19cbd4b137056dc246d71"}
- id: matmul/epilogue/range-2x3x0-by-2x0x9-bias
  why: *w21
  clauses: *c4
  dtypes: [float32]
  attrs: *a7
  inputs:
    a: {shape: [2,3,0], formula: *f64}
    b: {shape: [2,0,9], formula: *f65}
    bias: {shape: [9], formula: {seed: 122, low: -16, high: 16}}
  expect: {shape: [2,3,9], digest: "6ed1e3b779a93a146f06b4ae048cdab77ce4ebae6f6bc5d9fa414b4b27b26ce7"}
- id: matmul/epilogue/residual-relu-2x3x0-by-2x0x9-bias
  why: *w21
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,3,0], formula: *f21}
    b: {shape: [2,0,9], formula: *f22}
    bias: {shape: [9], formula: *f13}
    residual: {shape: [2,3,9], formula: *f14}
  expect: {shape: [2,3,9], digest: "5f39f1d04a3b194d01f7caa0b3226b58cd747aa24050db01dd81e6a0ddd959ad"}
- id: matmul/epilogue/relu-9x67-by-67x35-bias
  why: &w22 In a sum of 67 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [9,67], formula: *f21}
    b: {shape: [67,35], formula: *f22}
    bias: {shape: [35], formula: &f81 {seed: 2, low: -256, high: 256}}
  expect: {shape: [9,35], digest: "1d23236e1dbe7c80dbdf78471cf28b6250dbd9f2316756d1b81c4f86d95f2771"}
- id: matmul/epilogue/residual-9x67-by-67x35
  why: *w22
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,67], formula: *f21}
    b: {shape: [67,35], formula: *f22}
    residual: {shape: [9,35], formula: *f81}
  expect: {shape: [9,35], digest: "8a8b616f140a516f1ce0ccbf2dfa214e9517cd554545d3c67084e229e5fd1ded"}
- id: matmul/epilogue/max-9x67-by-67x35-bias
  why: *w22
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    a: {shape: [9,67], formula: {seed: 20, low: -9, high: 9}}
    b: {shape: [67,35], formula: {seed: 21, low: -9, high: 9}}
    bias: {shape: [35], formula: {seed: 22, low: -256, high: 256}}
  expect: {shape: [9,35], digest: eeeae284229e65a403759c7d0313a361ce7bad1329a3dcbe0c2334645660e295}
- id: matmul/epilogue/relu-9x256-by-256x35
  why: &w23 In a sum of 256 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [9,256], formula: *f26}
    b: {shape: [256,35], formula: *f27}
  expect: {shape: [9,35], digest: ccdfafee1b9db68eeb987bb345df79cc4d1de08739d92c07e263d250b9f29861}
- id: matmul/epilogue/residual-9x256-by-256x35-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,256], formula: *f6}
    b: {shape: [256,35], formula: *f7}
    bias: {shape: [35], formula: {seed: 102, low: -256, high: 256}}
    residual: {shape: [9,35], formula: {seed: 103, low: -256, high: 256}}
  expect: {shape: [9,35], digest: "99e027cfbb482aa9f34f2b592800dd59839d9dbc34d084bf8d1b9902b927e8e7"}
- id: matmul/epilogue/max-9x256-by-256x35
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 102}
  inputs:
    a: {shape: [9,256], formula: &f82 {seed: 208, low: -9, high: 9}}
    b: {shape: [256,35], formula: &f83 {seed: 209, low: -9, high: 9}}
  expect: {shape: [9,35], digest: f1ac91a1c1edd78bc74b67ec724392aaeab037a43bdae58ce12cd86389bae537}
- id: matmul/epilogue/relu-9x515-by-515x35-bias
  why: &w24 In a sum of 515 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [9,515], formula: &f84 {seed: 100, low: -1, high: 1}}
    b: {shape: [515,35], formula: &f85 {seed: 101, low: -1, high: 1}}
    bias: {shape: [35], formula: *f33}
  expect: {shape: [9,35], digest: "1603646f729e28a683f55a62b32c0b30e9158a8d0ba0ef121cbfe73f42013205"}
- id: matmul/epilogue/residual-9x515-by-515x35
  why: *w24
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,515], formula: *f6}
    b: {shape: [515,35], formula: *f7}
    residual: {shape: [9,35], formula: &f86 {seed: 102, low: -512, high: 512}}
  expect: {shape: [9,35], digest: "97141da08767c125b16191524e46fd30e81f00757c9f2eeafc4ebb7ca05e9d53"}
- id: matmul/epilogue/residual-range-9x515-by-515x35-bias
  why: *w24
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -504, clamp_max: 360}
  inputs:
    a: {shape: [9,515], formula: {seed: 116, low: -9, high: 9}}
    b: {shape: [515,35], formula: {seed: 117, low: -9, high: 9}}
    bias: {shape: [35], formula: {seed: 118, low: -512, high: 512}}
    residual: {shape: [9,35], formula: {seed: 119, low: -512, high: 512}}
  expect: {shape: [9,35], digest: "75861e3cec78acaf0390dc32e36d1422b5b40b80da9994feee7a55035817deea"}
- id: matmul/epilogue/relu-9x768-by-768x35
  why: &w25 In a sum of 768 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [9,768], formula: *f26}
    b: {shape: [768,35], formula: *f27}
  expect: {shape: [9,35], digest: e59f94c9e20f353bca9cd87ac1d816bf9d7c018ce5f1a6d3eb73457728ed4c8f}
- id: matmul/epilogue/residual-9x768-by-768x35-bias
  why: *w25
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,768], formula: *f6}
    b: {shape: [768,35], formula: *f7}
    bias: {shape: [35], formula: *f86}
    residual: {shape: [9,35], formula: &f87 {seed: 103, low: -512, high: 512}}
  expect: {shape: [9,35], digest: "13a9705310444e95516a6cd6ee432468727d9ea666acdeff094f1f4a75f4ebab"}
- id: matmul/epilogue/residual-range-9x768-by-768x35
  why: *w25
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -615, clamp_max: 439}
  inputs:
    a: {shape: [9,768], formula: *f15}
    b: {shape: [768,35], formula: *f16}
    residual: {shape: [9,35], formula: {seed: 110, low: -512, high: 512}}
  expect: {shape: [9,35], digest: c5b8707c84db8e6489b5d101016f7ce4bdf09ebd8936877f5f8ae70784a14ec1}
- id: matmul/epilogue/relu-9x1025-by-1025x35-bias
  why: &w26 In a sum of 1,025 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [9,1025], formula: {seed: 104, low: -1, high: 1}}
    b: {shape: [1025,35], formula: {seed: 105, low: -1, high: 1}}
    bias: {shape: [35], formula: {seed: 106, low: -32, high: 32}}
  expect: {shape: [9,35], digest: cc3e4ed0373f163814d8f7ab94adc23b70133d32c177683e35d7040123a6a86d}
- id: matmul/epilogue/residual-9x1025-by-1025x35
  why: *w26
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,1025], formula: *f26}
    b: {shape: [1025,35], formula: *f27}
    residual: {shape: [9,35], formula: &f88 {seed: 202, low: -512, high: 512}}
  expect: {shape: [9,35], digest: de822b2e3081678b4e98d02f412350b57d5217e749ea82915abbd97a13b8c90f}
- id: matmul/epilogue/max-9x1025-by-1025x35-bias
  why: *w26
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {clamp_max: 203}
  inputs:
    a: {shape: [9,1025], formula: {seed: 28, low: -9, high: 9}}
    b: {shape: [1025,35], formula: {seed: 29, low: -9, high: 9}}
    bias: {shape: [35], formula: {seed: 30, low: -512, high: 512}}
  expect: {shape: [9,35], digest: f31ce6302b558eb42ae3b7db1ceaed4cc4bf8b5e959a78d6f78d7fbfa4701f49}
- id: matmul/epilogue/relu-9x3840-by-3840x35
  why: &w27 In a sum of 3,840 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [9,3840], formula: *f21}
    b: {shape: [3840,35], formula: *f22}
  expect: {shape: [9,35], digest: "9bc7b38c4a975a6903bb86ce757f4832f64638383f46b259733d709d1fef757b"}
- id: matmul/epilogue/residual-9x3840-by-3840x35-bias
  why: *w27
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,3840], formula: *f6}
    b: {shape: [3840,35], formula: *f7}
    bias: {shape: [35], formula: {seed: 102, low: -1024, high: 1024}}
    residual: {shape: [9,35], formula: {seed: 103, low: -1024, high: 1024}}
  expect: {shape: [9,35], digest: f7ea3eca0f4cab062f48abac80355497bcff55160e1b87e1b3222978cc3e1e4d}
- id: matmul/epilogue/max-9x3840-by-3840x35
  why: *w27
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 393}
  inputs:
    a: {shape: [9,3840], formula: *f15}
    b: {shape: [3840,35], formula: *f16}
  expect: {shape: [9,35], digest: f61a39051089f88eb9bc7a64a803b6ec29accf2d6b9a56f7a5faba9093b71bca}
- id: matmul/epilogue/relu-1x1031-by-1031x69-bias
  why: &w28 In a sum of 1,031 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [1,1031], formula: &f89 {seed: 4, low: -1, high: 1}}
    b: {shape: [1031,69], formula: &f90 {seed: 5, low: -1, high: 1}}
    bias: {shape: [69], formula: {seed: 6, low: -32, high: 32}}
  expect: {shape: [1,69], digest: "2a5ed047cb806e732c8cbd39bc5071e8c0c11e7acc9a321f572b4683ba703c89"}
- id: matmul/epilogue/residual-1x1031-by-1031x69
  why: *w28
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1031], formula: *f21}
    b: {shape: [1031,69], formula: *f22}
    residual: {shape: [1,69], formula: &f91 {seed: 2, low: -512, high: 512}}
  expect: {shape: [1,69], digest: e33513e060d0589ee4e6e2d40692247af4769b9281d22aa2f6c17d2daa48278f}
- id: matmul/epilogue/residual-range-1x1031-by-1031x69-bias
  why: *w28
  clauses: *c3
  dtypes: [float32]
  attrs: &a13 {clamp_min: -712, clamp_max: 509}
  inputs:
    a: {shape: [1,1031], formula: *f6}
    b: {shape: [1031,69], formula: *f7}
    bias: {shape: [69], formula: *f86}
    residual: {shape: [1,69], formula: *f87}
  expect: {shape: [1,69], digest: "4ac7d1c7821976f1de2e1d59a72e91ae87d8dda1868e532e4e44587d10334914"}
- id: matmul/epilogue/relu-37x1031-by-1031x1
  why: *w28
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [37,1031], formula: *f89}
    b: {shape: [1031,1], formula: *f90}
  expect: {shape: [37,1], digest: d180117bca7441550a5d53cb307a65d5dd3cc90632933644283819e22a4ce473}
- id: matmul/epilogue/residual-37x1031-by-1031x1-bias
  why: *w28
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [37,1031], formula: *f6}
    b: {shape: [1031,1], formula: *f7}
    bias: {shape: [1], formula: *f86}
    residual: {shape: [37,1], formula: *f87}
  expect: {shape: [37,1], digest: bc95f89bef2ee05c09fe342bd14deb2b67448dea3e2fb1f759d4f574f8e69b04}
- id: matmul/epilogue/residual-range-37x1031-by-1031x1
  why: *w28
  clauses: *c3
  dtypes: [float32]
  attrs: *a13
  inputs:
    a: {shape: [37,1031], formula: *f47}
    b: {shape: [1031,1], formula: *f48}
    residual: {shape: [37,1], formula: {seed: 206, low: -512, high: 512}}
  expect: {shape: [37,1], digest: a5d4a8a945fba9d7f89c80c2c638837514351a9ab7287b0a159521820a926e0d}
- id: matmul/epilogue/relu-2x3x1031-by-2x1031x7-bias
  why: *w28
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [2,3,1031], formula: &f92 {seed: 200, low: -1, high: 1}}
    b: {shape: [2,1031,7], formula: &f93 {seed: 201, low: -1, high: 1}}
    bias: {shape: [7], formula: *f67}
  expect: {shape: [2,3,7], digest: "6cbed6995d4821d4235ce02e523771d6a3fb832b860ac3e4d79dbdba8d16e4a1"}
- id: matmul/epilogue/residual-2x3x1031-by-2x1031x7
  why: *w28
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1031], formula: *f21}
    b: {shape: [2,1031,7], formula: *f22}
    residual: {shape: [2,3,7], formula: *f91}
  expect: {shape: [2,3,7], digest: "6e59437b4c70a0146a3e97ab7b9310b0135c18f6a56bdc7403fa418c921f1e84"}
- id: matmul/epilogue/max-2x3x1031-by-2x1031x7-bias
  why: *w28
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 204}
  inputs:
    a: {shape: [2,3,1031], formula: *f26}
    b: {shape: [2,1031,7], formula: *f27}
    bias: {shape: [7], formula: *f88}
  expect: {shape: [2,3,7], digest: "1b367bba5381f0470a90a798f4d03aaf4bf81941f1851e553282dbb4e8ed00b6"}
- id: matmul/epilogue/relu-9x1024-by-1024x35-b-transposed
  why: &w29 In a sum of 1,024 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [9,1024], formula: *f21}
    b: {shape: [1024,35], formula: *f22, view: transposed-matrices}
  expect: {shape: [9,35], digest: be4601b382c8dea99abd4c07b74dff34e4087da0fb7c292e3d94506407e2b868}
- id: matmul/epilogue/residual-9x1024-by-1024x35-bias-b-transposed
  why: *w29
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,1024], formula: *f6}
    b: {shape: [1024,35], formula: *f7, view: transposed-matrices}
    bias: {shape: [35], formula: *f86}
    residual: {shape: [9,35], formula: *f87}
  expect: {shape: [9,35], digest: d7a8935132b2e6e1acfdb289ac2c2e78d0c474338fa2385b0a6b49b0159356ea}
- id: matmul/epilogue/max-9x1024-by-1024x35-b-transposed
  why: *w29
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    a: {shape: [9,1024], formula: *f82}
    b: {shape: [1024,35], formula: *f83, view: transposed-matrices}
  expect: {shape: [9,35], digest: "0c58f3ba1d6111f7e67410c075094301296beef6498b78231b2a46bf286bffcb"}
- id: matmul/epilogue/relu-67x521-by-521x69-bias
  why: &w30 In a sum of 521 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [67,521], formula: *f84}
    b: {shape: [521,69], formula: *f85}
    bias: {shape: [69], formula: *f33}
  expect: {shape: [67,69], digest: bf9327db3a6b1e96c6b87ae16c396a90c7e141c528b2061e3102e0c6c82a634e}
- id: matmul/epilogue/residual-67x521-by-521x69
  why: *w30
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [67,521], formula: *f6}
    b: {shape: [521,69], formula: *f7}
    residual: {shape: [67,69], formula: *f86}
  expect: {shape: [67,69], digest: "738b2ec82f3a8607e7f757c6ea0345c53d7d7aa1b7ced6968468ac762cd6e5e9"}
- id: matmul/epilogue/residual-range-67x521-by-521x69-bias
  why: *w30
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -506, clamp_max: 362}
  inputs:
    a: {shape: [67,521], formula: *f6}
    b: {shape: [521,69], formula: *f7}
    bias: {shape: [69], formula: *f86}
    residual: {shape: [67,69], formula: *f87}
  expect: {shape: [67,69], digest: f891a4d7307700c1b7775ffc64228aef925cdc0ee9e7a0df091f63090c80529c}
- id: matmul/epilogue/relu-2x65543-by-65543x3
  why: &w31 Partial sums lie far past the limit, so a clamp before the last block shows, for any size of block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,65543], formula: {seed: 4, low: 1, high: 2, fall: 1}}
    b: {shape: [65543,3], formula: {seed: 5, low: -2, high: -1}}
  expect: {shape: [2,3], data: 242 529 11 0 86 0}
- id: matmul/epilogue/max-2x65543-by-65543x3
  why: *w31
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
    a: {shape: [2,65543], formula: *f26}
    b: {shape: [65543,3], formula: *f27}
    residual: {shape: [2,3], formula: {seed: 202, low: -4096, high: 4096}}
  expect: {shape: [2,3], data: -1364 -20806 -618 5008 -2269 -1885}
- id: matmul/epilogue/relu-1031x3-by-3x67-bias
  why: &w32 Every block of outputs is clamped, and finds its own part of the residual.
  clauses: &c7 [epilogue.order, epilogue.clamp, tensor.sizes]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1031,3], formula: *f69}
    b: {shape: [3,67], formula: *f70}
    bias: {shape: [67], formula: {seed: 26, low: -32, high: 32}}
  expect: {shape: [1031,67], digest: "7f3407a796c0d522d462b021592e12b3ef0bb595ce21b4474920b8a79d027922"}
- id: matmul/epilogue/max-1031x3-by-3x67-bias
  why: *w32
  clauses: *c7
  dtypes: [float32]
  attrs: &a14 {clamp_max: 11}
  inputs:
    a: {shape: [1031,3], formula: *f26}
    b: {shape: [3,67], formula: *f27}
    bias: {shape: [67], formula: *f67}
  expect: {shape: [1031,67], digest: "6bbcca6b0240b0dfa0fd175e3783115b3906d34d38e3eeb8ac9b2256c2e5e5ad"}
- id: matmul/epilogue/residual-1031x3-by-3x67-bias
  why: *w32
  clauses: &c8 [epilogue.order, epilogue.residual, tensor.sizes]
  dtypes: [float32]
  inputs:
    a: {shape: [1031,3], formula: *f21}
    b: {shape: [3,67], formula: *f22}
    bias: {shape: [67], formula: *f66}
    residual: {shape: [1031,67], formula: &f94 {seed: 3, low: -32, high: 32}}
  expect: {shape: [1031,67], digest: "4a34a39ebd5dcc15be493ff7b02b19691d0b76ad519847c1cfda0c20ebf9a534"}
- id: matmul/epilogue/relu-17x3-by-3x4103-bias
  why: *w32
  clauses: *c7
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [17,3], formula: *f26}
    b: {shape: [3,4103], formula: *f27}
    bias: {shape: [4103], formula: *f67}
  expect: {shape: [17,4103], digest: d1d9f57895d11495f84ee889f50ed350a9991180201146595706ca4b4d11f309}
- id: matmul/epilogue/max-17x3-by-3x4103-bias
  why: *w32
  clauses: *c7
  dtypes: [float32]
  attrs: *a14
  inputs:
    a: {shape: [17,3], formula: {seed: 12, low: -9, high: 9}}
    b: {shape: [3,4103], formula: {seed: 13, low: -9, high: 9}}
    bias: {shape: [4103], formula: {seed: 14, low: -32, high: 32}}
  expect: {shape: [17,4103], digest: c51381b9c50aa7b4a2fe835b33b48713a82cb429087bf75529f7ccc579be9ef8}
- id: matmul/epilogue/residual-17x3-by-3x4103-bias
  why: *w32
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [17,3], formula: *f6}
    b: {shape: [3,4103], formula: *f7}
    bias: {shape: [4103], formula: &f95 {seed: 102, low: -32, high: 32}}
    residual: {shape: [17,4103], formula: {seed: 103, low: -32, high: 32}}
  expect: {shape: [17,4103], digest: "728e4d186b2de0a67fdf82720a28dc4748b17436965697eaab567a8305f15f0b"}
- id: matmul/epilogue/residual-19x5-by-5x69-residual-transposed
  why: &w33 The residual has strides of its own, which are not those of the result.
  clauses: &c9 [epilogue.order, epilogue.residual, memory.views, memory.bounds]
  dtypes: *d3
  inputs:
    a: {shape: [19,5], formula: *f71}
    b: {shape: [5,69], formula: *f72}
    residual: {shape: [19,69], formula: *f20, view: transposed-matrices}
  expect: {shape: [19,69], digest: e55379a9f841e435afcd184629e6b8d97f41c2a92c8de47472482095ca1c9c23}
- id: matmul/epilogue/residual-19x5-by-5x69-residual-padded-rows
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f21}
    b: {shape: [5,69], formula: *f22}
    residual: {shape: [19,69], formula: *f59, view: padded-rows}
  expect: &e6 {shape: [19,69], digest: ec6547f95c80c276bef3bee1a2a84f903b16b6834d742067ce4d1223a8a26ad5}
- id: matmul/epilogue/residual-19x5-by-5x69-residual-padded-columns
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f26}
    b: {shape: [5,69], formula: *f27}
    residual: {shape: [19,69], formula: *f74, view: padded-columns}
  expect: &e7 {shape: [19,69], digest: "423a0ddfba3614a214a2c2dde824f9b7859d8713d59336b2d493f02bc3d1cb6c"}
- id: matmul/epilogue/residual-19x5-by-5x69-residual-stepped
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f21}
    b: {shape: [5,69], formula: *f22}
    residual: {shape: [19,69], formula: *f59, view: stepped}
  expect: *e6
- id: matmul/epilogue/residual-19x5-by-5x69-residual-offset
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f26}
    b: {shape: [5,69], formula: *f27}
    residual: {shape: [19,69], formula: *f74, view: offset}
  expect: *e7
- id: matmul/epilogue/residual-19x5-by-5x69-out-transposed
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f21}
    b: {shape: [5,69], formula: *f22}
    residual: {shape: [19,69], formula: *f59}
  out: &o1 {view: transposed-matrices}
  expect: *e6
- id: matmul/epilogue/relu-19x5-by-5x69-out-padded-rows
  why: &w34 An epilogue in a pass of its own takes the result for dense.
  clauses: &c10 [epilogue.order, epilogue.clamp, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,5], formula: *f29}
    b: {shape: [5,69], formula: *f30}
  out: &o2 {view: padded-rows}
  expect: &e8 {shape: [19,69], digest: "9ef9acb8534d7562a8c41c9865da26e4966a3e53bcffef3def897a3609c04ad1"}
- id: matmul/epilogue/residual-19x5-by-5x69-out-padded-rows
  why: *w34
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f6}
    b: {shape: [5,69], formula: *f7}
    residual: {shape: [19,69], formula: *f58}
  out: *o2
  expect: {shape: [19,69], digest: "79b6e61659ce2787b5e2914ba5b95993f2d649ba03aa379ebe2094493eb00be9"}
- id: matmul/epilogue/relu-19x5-by-5x69-out-stepped
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,5], formula: *f29}
    b: {shape: [5,69], formula: *f30}
  out: &o3 {view: stepped}
  expect: *e8
- id: matmul/epilogue/residual-19x5-by-5x69-out-stepped
  why: *w34
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f26}
    b: {shape: [5,69], formula: *f27}
    residual: {shape: [19,69], formula: *f74}
  out: *o3
  expect: *e7
- id: matmul/epilogue/relu6-19x5-by-5x69-bias-a-transposed-b-transposed-out-transposed
  why: &w35 With every tensor in the other layout, another routine runs.
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [19,5], formula: &f96 {seed: 12, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [5,69], formula: {seed: 13, low: -3, high: 3}, view: transposed-matrices}
    bias: {shape: [69], formula: &f97 {seed: 14, low: -8, high: 8}}
  out: *o1
  expect: {shape: [19,69], digest: "843aba1f6505557a452d90b28904b3ff14e8bc61d7966db25ae92ca69f9899ac"}
- id: matmul/epilogue/residual-relu-19x5-by-5x69-bias-a-transposed-b-transposed-out-transposed-residual-transposed
  why: *w35
  clauses: &c11 [epilogue.order, epilogue.clamp, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [19,5], formula: *f1, view: transposed-matrices}
    b: {shape: [5,69], formula: *f2, view: transposed-matrices}
    bias: {shape: [69], formula: *f76}
    residual: {shape: [19,69], formula: {seed: 7, low: -64, high: 64}, view: transposed-matrices}
  out: *o1
  expect: {shape: [19,69], digest: "5983e593148badb9ab7b1e0233d8b9d08376ad24c853126c1087604f9ea277dd"}
- id: matmul/epilogue/residual-1x5-by-5x69-residual-transposed
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f6}
    b: {shape: [5,69], formula: *f7}
    residual: {shape: [1,69], formula: *f58, view: transposed-matrices}
  expect: &e9 {shape: [1,69], digest: "5a8489a255c0bada465f8d705e6f84004ce16d9b67eab96ad70fbbb9b10c1651"}
- id: matmul/epilogue/residual-1x5-by-5x69-residual-padded-rows
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f6}
    b: {shape: [5,69], formula: *f7}
    residual: {shape: [1,69], formula: *f58, view: padded-rows}
  expect: *e9
- id: matmul/epilogue/residual-1x5-by-5x69-residual-padded-columns
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f6}
    b: {shape: [5,69], formula: *f7}
    residual: {shape: [1,69], formula: *f58, view: padded-columns}
  expect: *e9
- id: matmul/epilogue/residual-1x5-by-5x69-residual-stepped
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f21}
    b: {shape: [5,69], formula: *f22}
    residual: {shape: [1,69], formula: *f59, view: stepped}
  expect: &e10 {shape: [1,69], digest: "75a3f3a991798f3224ef718aae58ec1e3eefb8d74e7be091f0f5b419dcbfb4e1"}
- id: matmul/epilogue/residual-1x5-by-5x69-residual-offset
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f26}
    b: {shape: [5,69], formula: *f27}
    residual: {shape: [1,69], formula: *f74, view: offset}
  expect: {shape: [1,69], digest: a6969c3fe0267d6c60dd94d6f3885389cfd5a240619f87f24bc1a464672f406c}
- id: matmul/epilogue/residual-1x5-by-5x69-out-transposed
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f21}
    b: {shape: [5,69], formula: *f22}
    residual: {shape: [1,69], formula: *f59}
  out: *o1
  expect: *e10
- id: matmul/epilogue/range-1x5-by-5x69-out-padded-rows
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -29, clamp_max: 43}
  inputs:
    a: {shape: [1,5], formula: *f69}
    b: {shape: [5,69], formula: *f70}
  out: *o2
  expect: {shape: [1,69], digest: d3ad04ceb8d81ee2117dc4b13ffecd3bdd7b0722dbf1c8601c220c12aedb0c51}
- id: matmul/epilogue/relu6-1x5-by-5x69-bias-a-transposed-b-transposed-out-transposed
  why: *w35
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [1,5], formula: *f31, view: transposed-matrices}
    b: {shape: [5,69], formula: *f32, view: transposed-matrices}
    bias: {shape: [69], formula: {seed: 230, low: -8, high: 8}}
  out: *o1
  expect: {shape: [1,69], digest: c1b8b9133406288617adc4cb240717d48dbb860fa81d96196ee37c09b641af65}
- id: matmul/epilogue/residual-relu-1x5-by-5x69-bias-a-transposed-b-transposed-out-transposed-residual-transposed
  why: *w35
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,5], formula: *f6, view: transposed-matrices}
    b: {shape: [5,69], formula: *f7, view: transposed-matrices}
    bias: {shape: [69], formula: *f58}
    residual: {shape: [1,69], formula: &f98 {seed: 103, low: -64, high: 64}, view: transposed-matrices}
  out: *o1
  expect: {shape: [1,69], digest: "1ea8cc5589cf9f0f8f33dcc4c4107b04f51120d1fe1efd92f231e128904f06be"}
- id: matmul/epilogue/residual-2x9x4-by-2x4x35-residual-transposed-matrices
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,9,4], formula: *f6}
    b: {shape: [2,4,35], formula: *f7}
    residual: {shape: [2,9,35], formula: *f95, view: transposed-matrices}
  expect: &e11 {shape: [2,9,35], digest: "8bd337fbf5be84caeb0ed0dc07bace0bd94f4bd4d1396a2694aea1eb861a748b"}
- id: matmul/epilogue/residual-2x9x4-by-2x4x35-residual-padded-rows
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,9,4], formula: *f6}
    b: {shape: [2,4,35], formula: *f7}
    residual: {shape: [2,9,35], formula: *f95, view: padded-rows}
  expect: *e11
- id: matmul/epilogue/residual-2x9x4-by-2x4x35-residual-padded-columns
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,9,4], formula: *f21}
    b: {shape: [2,4,35], formula: *f22}
    residual: {shape: [2,9,35], formula: *f66, view: padded-columns}
  expect: &e12 {shape: [2,9,35], digest: "22b0d8c0fabda99111aec8ccef66f98a32b79bb2d159a3621b00893204e4258f"}
- id: matmul/epilogue/residual-2x9x4-by-2x4x35-residual-stepped
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,9,4], formula: *f21}
    b: {shape: [2,4,35], formula: *f22}
    residual: {shape: [2,9,35], formula: *f66, view: stepped}
  expect: *e12
- id: matmul/epilogue/residual-2x9x4-by-2x4x35-residual-offset
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,9,4], formula: *f6}
    b: {shape: [2,4,35], formula: *f7}
    residual: {shape: [2,9,35], formula: *f95, view: offset}
  expect: *e11
- id: matmul/epilogue/residual-2x9x4-by-2x4x35-residual-padded-matrices
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,9,4], formula: *f6}
    b: {shape: [2,4,35], formula: *f7}
    residual: {shape: [2,9,35], formula: *f95, view: padded-matrices}
  expect: *e11
- id: matmul/epilogue/residual-2x9x4-by-2x4x35-residual-interleaved-matrices
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,9,4], formula: *f21}
    b: {shape: [2,4,35], formula: *f22}
    residual: {shape: [2,9,35], formula: *f66, view: interleaved-matrices}
  expect: *e12
- id: matmul/epilogue/residual-2x9x4-by-2x4x35-residual-transposed
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,9,4], formula: *f21}
    b: {shape: [2,4,35], formula: *f22}
    residual: {shape: [2,9,35], formula: *f66, view: transposed}
  expect: *e12
- id: matmul/epilogue/residual-2x9x4-by-2x4x35-out-transposed-matrices
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,9,4], formula: *f21}
    b: {shape: [2,4,35], formula: *f22}
    residual: {shape: [2,9,35], formula: *f66}
  out: *o1
  expect: *e12
- id: matmul/epilogue/relu-2x9x4-by-2x4x35-out-padded-rows
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,9,4], formula: *f47}
    b: {shape: [2,4,35], formula: *f48}
  out: *o2
  expect: {shape: [2,9,35], digest: "095543c574d14848a344529c3eaa8107b6c135da1a6b413c004f1fff8f49a0b7"}
- id: matmul/epilogue/relu6-2x9x4-by-2x4x35-bias-a-transposed-matrices-b-transposed-matrices-out-transposed-matrices
  why: *w35
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [2,9,4], formula: *f45, view: transposed-matrices}
    b: {shape: [2,4,35], formula: *f46, view: transposed-matrices}
    bias: {shape: [35], formula: {seed: 210, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,9,35], digest: "2d39a8fbb9fc68413b847ac1f01976c0afcd34b2dab4e3cbfa8520bae51e6856"}
- id: matmul/epilogue/residual-relu-2x9x4-by-2x4x35-bias-a-transposed-matrices-b-transposed-matrices-out-transposed-matrices-residual-transposed-matrices
  why: *w35
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,9,4], formula: *f21, view: transposed-matrices}
    b: {shape: [2,4,35], formula: *f22, view: transposed-matrices}
    bias: {shape: [35], formula: *f66}
    residual: {shape: [2,9,35], formula: *f94, view: transposed-matrices}
  out: *o1
  expect: {shape: [2,9,35], digest: "4b2f53de4ac16ecb11fffea1e5ba78c42b3e1bc17b2636fc687e3763777d208e"}
- id: matmul/epilogue/finite-out-relu6-19x5-by-5x69
  why: &w36 What out held, here a large number, must not show, though a clamp would make it look plausible.
  clauses: &c12 [epilogue.order, epilogue.clamp, memory.out]
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [19,5], formula: {seed: 116, low: -3, high: 3}}
    b: {shape: [5,69], formula: {seed: 117, low: -3, high: 3}}
  out: &o4 {fill: finite}
  expect: {shape: [19,69], digest: "1448e9088616397b2a0187889806c60a272a454f84f453e8cefcdd7e2c98851b"}
- id: matmul/epilogue/finite-out-residual-19x5-by-5x69
  why: *w36
  clauses: &c13 [epilogue.order, epilogue.residual, memory.out]
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f21}
    b: {shape: [5,69], formula: *f22}
    residual: {shape: [19,69], formula: *f59}
  out: *o4
  expect: *e6
- id: matmul/epilogue/finite-out-relu6-1x5-by-5x69
  why: *w36
  clauses: *c12
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [1,5], formula: *f51}
    b: {shape: [5,69], formula: *f52}
  out: *o4
  expect: {shape: [1,69], digest: ba7683ba5afcf79bce5496821fbf3dec9a300851e47e53318dacdb55b01d0151}
- id: matmul/epilogue/finite-out-residual-1x5-by-5x69
  why: *w36
  clauses: *c13
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f21}
    b: {shape: [5,69], formula: *f22}
    residual: {shape: [1,69], formula: *f59}
  out: *o4
  expect: *e10
- id: matmul/epilogue/residual-19x19-by-19x69-bias-residual-padded-rows
  why: &w37 The routine for the general product takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f6}
    b: {shape: [19,69], formula: *f7}
    bias: {shape: [69], formula: *f8}
    residual: {shape: [19,69], formula: &f99 {seed: 103, low: -128, high: 128}, view: padded-rows}
  expect: &e13 {shape: [19,69], digest: "53fb6ebc4aab5bc1bd6f6c8ba423de4131d9d0fdfc27f71dcdaba793728f2fb0"}
- id: matmul/epilogue/residual-19x19-by-19x69-bias-residual-stepped
  why: *w37
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f26}
    b: {shape: [19,69], formula: *f27}
    bias: {shape: [69], formula: *f28}
    residual: {shape: [19,69], formula: *f34, view: stepped}
  expect: &e14 {shape: [19,69], digest: "5430b4c19df8e12a7e843804b17eb9228a0a258e36cf48e698ae41ca6d77d8d8"}
- id: matmul/epilogue/residual-19x19-by-19x69-bias-out-padded-rows
  why: *w37
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f26}
    b: {shape: [19,69], formula: *f27}
    bias: {shape: [69], formula: *f28}
    residual: {shape: [19,69], formula: *f34}
  out: *o2
  expect: *e14
- id: matmul/epilogue/residual-19x19-by-19x69-bias-a-transposed-residual-padded-rows
  why: &w38 The routine for a transposed a takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f26, view: transposed-matrices}
    b: {shape: [19,69], formula: *f27}
    bias: {shape: [69], formula: *f28}
    residual: {shape: [19,69], formula: *f34, view: padded-rows}
  expect: *e14
- id: matmul/epilogue/residual-19x19-by-19x69-bias-a-transposed-residual-stepped
  why: *w38
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f21, view: transposed-matrices}
    b: {shape: [19,69], formula: *f22}
    bias: {shape: [69], formula: *f53}
    residual: {shape: [19,69], formula: *f57, view: stepped}
  expect: &e15 {shape: [19,69], digest: f376ffb01d7fd739977582cf96d8dfb21b2c058382184972492a52a38bd897a4}
- id: matmul/epilogue/residual-19x19-by-19x69-bias-a-transposed-out-padded-rows
  why: *w38
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f26, view: transposed-matrices}
    b: {shape: [19,69], formula: *f27}
    bias: {shape: [69], formula: *f28}
    residual: {shape: [19,69], formula: *f34}
  out: *o2
  expect: *e14
- id: matmul/epilogue/residual-19x19-by-19x69-bias-b-transposed-residual-padded-rows
  why: &w39 The routine for a transposed b takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f6}
    b: {shape: [19,69], formula: *f7, view: transposed-matrices}
    bias: {shape: [69], formula: *f8}
    residual: {shape: [19,69], formula: *f99, view: padded-rows}
  expect: *e13
- id: matmul/epilogue/residual-19x19-by-19x69-bias-b-transposed-residual-stepped
  why: *w39
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f26}
    b: {shape: [19,69], formula: *f27, view: transposed-matrices}
    bias: {shape: [69], formula: *f28}
    residual: {shape: [19,69], formula: *f34, view: stepped}
  expect: *e14
- id: matmul/epilogue/residual-19x19-by-19x69-bias-b-transposed-out-padded-rows
  why: *w39
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f21}
    b: {shape: [19,69], formula: *f22, view: transposed-matrices}
    bias: {shape: [69], formula: *f53}
    residual: {shape: [19,69], formula: *f57}
  out: *o2
  expect: *e15
- id: matmul/epilogue/residual-1x19-by-19x69-bias-residual-padded-rows
  why: &w40 The routine for one row takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f21}
    b: {shape: [19,69], formula: *f22}
    bias: {shape: [69], formula: *f53}
    residual: {shape: [1,69], formula: *f57, view: padded-rows}
  expect: &e16 {shape: [1,69], digest: "798cb3d40330ffc4e05cc2442a5e821fbbce383f956fa7fe065d44fc418205c8"}
- id: matmul/epilogue/residual-1x19-by-19x69-bias-residual-stepped
  why: *w40
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f21}
    b: {shape: [19,69], formula: *f22}
    bias: {shape: [69], formula: *f53}
    residual: {shape: [1,69], formula: *f57, view: stepped}
  expect: *e16
- id: matmul/epilogue/residual-1x19-by-19x69-bias-out-padded-rows
  why: *w40
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f6}
    b: {shape: [19,69], formula: *f7}
    bias: {shape: [69], formula: *f8}
    residual: {shape: [1,69], formula: *f99}
  out: *o2
  expect: &e17 {shape: [1,69], digest: cf3beb751e134a6fb25308c274d4d7f6b1fc8b35357c8dd93a30afcb853fe996}
- id: matmul/epilogue/residual-1x19-by-19x69-bias-b-transposed-residual-padded-rows
  why: &w41 The routine for one row and a transposed b takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f26}
    b: {shape: [19,69], formula: *f27, view: transposed-matrices}
    bias: {shape: [69], formula: *f28}
    residual: {shape: [1,69], formula: *f34, view: padded-rows}
  expect: {shape: [1,69], digest: e5c891639274e4283f141d6822d974295420f870ae5397dbbe212bbdd776de10}
- id: matmul/epilogue/residual-1x19-by-19x69-bias-b-transposed-residual-stepped
  why: *w41
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f21}
    b: {shape: [19,69], formula: *f22, view: transposed-matrices}
    bias: {shape: [69], formula: *f53}
    residual: {shape: [1,69], formula: *f57, view: stepped}
  expect: *e16
- id: matmul/epilogue/residual-1x19-by-19x69-bias-b-transposed-out-padded-rows
  why: *w41
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f6}
    b: {shape: [19,69], formula: *f7, view: transposed-matrices}
    bias: {shape: [69], formula: *f8}
    residual: {shape: [1,69], formula: *f99}
  out: *o2
  expect: *e17
- id: matmul/epilogue/residual-19x19-by-19x1-bias-residual-padded-rows
  why: &w42 The routine for one column takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f26}
    b: {shape: [19,1], formula: *f27}
    bias: {shape: [1], formula: *f28}
    residual: {shape: [19,1], formula: *f34, view: padded-rows}
  expect:
    shape: [19,1]
    data: |
      -506 -72 155 -130 -169 -61 -226 25 -396 32 -183 -98 -65 83 -158 -30 -266 -61 -417
- id: matmul/epilogue/residual-19x19-by-19x1-bias-residual-stepped
  why: *w42
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f21}
    b: {shape: [19,1], formula: *f22}
    bias: {shape: [1], formula: *f53}
    residual: {shape: [19,1], formula: *f57, view: stepped}
  expect: &e18 {shape: [19,1], data: 102 -32 133 91 -225 3 62 -61 90 261 68 -31 -191 319 -38 165 404 12 -312}
- id: matmul/epilogue/residual-19x19-by-19x1-bias-out-padded-rows
  why: *w42
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f21}
    b: {shape: [19,1], formula: *f22}
    bias: {shape: [1], formula: *f53}
    residual: {shape: [19,1], formula: *f57}
  out: *o2
  expect: *e18
- id: matmul/epilogue/residual-2x19x19-by-2x19x69-bias-residual-padded-rows
  why: &w43 The routine for a batch takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,19], formula: *f21}
    b: {shape: [2,19,69], formula: *f22}
    bias: {shape: [69], formula: *f53}
    residual: {shape: [2,19,69], formula: *f57, view: padded-rows}
  expect: &e19 {shape: [2,19,69], digest: "0ab8e74c253a468c01149fd1e0b45a02bc8ba0c4a6f006cf1dc324f7ada140c4"}
- id: matmul/epilogue/residual-2x19x19-by-2x19x69-bias-residual-stepped
  why: *w43
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,19], formula: *f21}
    b: {shape: [2,19,69], formula: *f22}
    bias: {shape: [69], formula: *f53}
    residual: {shape: [2,19,69], formula: *f57, view: stepped}
  expect: *e19
- id: matmul/epilogue/residual-2x19x19-by-2x19x69-bias-out-padded-rows
  why: *w43
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,19], formula: *f26}
    b: {shape: [2,19,69], formula: *f27}
    bias: {shape: [69], formula: *f28}
    residual: {shape: [2,19,69], formula: *f34}
  out: *o2
  expect: {shape: [2,19,69], digest: e647464314d33ecff342f3c1bcdffd122674f691a1eb1f530d125b74440818d9}
- id: matmul/epilogue/residual-3x7x19-by-19x69-bias-residual-padded-rows
  why: &w44 The routine for a batch with one b takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,7,19], formula: *f21}
    b: {shape: [19,69], formula: *f22}
    bias: {shape: [69], formula: *f53}
    residual: {shape: [3,7,69], formula: *f57, view: padded-rows}
  expect: {shape: [3,7,69], digest: "073374394e5559c772efee6166d39d58263e125af311c4af012f85345d818fe5"}
- id: matmul/epilogue/residual-3x7x19-by-19x69-bias-residual-stepped
  why: *w44
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,7,19], formula: *f6}
    b: {shape: [19,69], formula: *f7}
    bias: {shape: [69], formula: *f8}
    residual: {shape: [3,7,69], formula: *f99, view: stepped}
  expect: &e20 {shape: [3,7,69], digest: a1517a3a0f7fe73721a871c6120260512d525cd495d31a51ee81d53ce3357d40}
- id: matmul/epilogue/residual-3x7x19-by-19x69-bias-out-padded-rows
  why: *w44
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,7,19], formula: *f6}
    b: {shape: [19,69], formula: *f7}
    bias: {shape: [69], formula: *f8}
    residual: {shape: [3,7,69], formula: *f99}
  out: *o2
  expect: *e20
- id: matmul/epilogue/residual-4x67-by-67x35-bias-b-transposed-residual-padded-rows
  why: &w45 The routine for a few rows takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [4,67], formula: *f26}
    b: {shape: [67,35], formula: *f27, view: transposed-matrices}
    bias: {shape: [35], formula: &f100 {seed: 202, low: -256, high: 256}}
    residual: {shape: [4,35], formula: &f101 {seed: 203, low: -256, high: 256}, view: padded-rows}
  expect: &e21 {shape: [4,35], digest: "35e2f01727f5db1c768baad7c30e2142aeafec74f7cb4f7e1dc0c633e1872dc0"}
- id: matmul/epilogue/residual-4x67-by-67x35-bias-b-transposed-residual-stepped
  why: *w45
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [4,67], formula: *f21}
    b: {shape: [67,35], formula: *f22, view: transposed-matrices}
    bias: {shape: [35], formula: *f81}
    residual: {shape: [4,35], formula: {seed: 3, low: -256, high: 256}, view: stepped}
  expect: {shape: [4,35], digest: "4450dee6758fa6caeab6269bdcc331b03361dd826141f1cdab598568f2add5fe"}
- id: matmul/epilogue/residual-4x67-by-67x35-bias-b-transposed-out-padded-rows
  why: *w45
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [4,67], formula: *f26}
    b: {shape: [67,35], formula: *f27, view: transposed-matrices}
    bias: {shape: [35], formula: *f100}
    residual: {shape: [4,35], formula: *f101}
  out: *o2
  expect: *e21
- id: matmul/epilogue/residual-19x1-by-1x69-bias-residual-padded-rows
  why: &w46 The routine for an outer product takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f6}
    b: {shape: [1,69], formula: *f7}
    bias: {shape: [69], formula: *f33}
    residual: {shape: [19,69], formula: {seed: 103, low: -16, high: 16}, view: padded-rows}
  expect: {shape: [19,69], digest: "6386d37c8f21fa71961cc0f847e891bdcb11ca8ec1f550d8e27e784ab475b083"}
- id: matmul/epilogue/residual-19x1-by-1x69-bias-residual-stepped
  why: *w46
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f21}
    b: {shape: [1,69], formula: *f22}
    bias: {shape: [69], formula: *f13}
    residual: {shape: [19,69], formula: *f14, view: stepped}
  expect: &e22 {shape: [19,69], digest: ca0ec6aedc5d9a885bd08977eb9e8cf068883451f82f6d6b0fec1b21b0601900}
- id: matmul/epilogue/residual-19x1-by-1x69-bias-out-padded-rows
  why: *w46
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f21}
    b: {shape: [1,69], formula: *f22}
    bias: {shape: [69], formula: *f13}
    residual: {shape: [19,69], formula: *f14}
  out: *o2
  expect: *e22
- id: matmul/epilogue/residual-3x17x19-by-3x19x37-bias-residual-padded-matrices
  why: &w47 The routine for a batch of tiles takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,17,19], formula: *f21}
    b: {shape: [3,19,37], formula: *f22}
    bias: {shape: [37], formula: *f53}
    residual: {shape: [3,17,37], formula: *f57, view: padded-matrices}
  expect: &e23 {shape: [3,17,37], digest: "4da793886cdd795b31ac17526d436b3fff7bee8545a4b2c75f99944e9ef083dc"}
- id: matmul/epilogue/residual-3x17x19-by-3x19x37-bias-residual-interleaved-matrices
  why: *w47
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,17,19], formula: *f6}
    b: {shape: [3,19,37], formula: *f7}
    bias: {shape: [37], formula: *f8}
    residual: {shape: [3,17,37], formula: *f99, view: interleaved-matrices}
  expect: &e24 {shape: [3,17,37], digest: aa2575afa5708c91acc280281df8455e173fdf4485ffd91717154f87111346ce}
- id: matmul/epilogue/residual-3x17x19-by-3x19x37-bias-out-padded-matrices
  why: *w47
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,17,19], formula: *f21}
    b: {shape: [3,19,37], formula: *f22}
    bias: {shape: [37], formula: *f53}
    residual: {shape: [3,17,37], formula: *f57}
  out: &o5 {view: padded-matrices}
  expect: *e23
- id: matmul/epilogue/residual-3x17x19-by-3x19x37-bias-out-interleaved-matrices
  why: *w47
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,17,19], formula: *f6}
    b: {shape: [3,19,37], formula: *f7}
    bias: {shape: [37], formula: *f8}
    residual: {shape: [3,17,37], formula: *f99}
  out: &o6 {view: interleaved-matrices}
  expect: *e24
- id: matmul/epilogue/residual-2x3x8x16-by-16x32-bias-residual-padded-matrices
  why: &w48 The routine for a batch of tiles with one b takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,8,16], formula: *f26}
    b: {shape: [16,32], formula: *f27}
    bias: {shape: [32], formula: *f74}
    residual: {shape: [2,3,8,32], formula: *f75, view: padded-matrices}
  expect: &e25 {shape: [2,3,8,32], digest: "46e1a55347cd052eb787cf529ed081e6970317139ec4dd79d80e7c6b778b400f"}
- id: matmul/epilogue/residual-2x3x8x16-by-16x32-bias-residual-interleaved-matrices
  why: *w48
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,8,16], formula: *f6}
    b: {shape: [16,32], formula: *f7}
    bias: {shape: [32], formula: *f58}
    residual: {shape: [2,3,8,32], formula: *f98, view: interleaved-matrices}
  expect: &e26 {shape: [2,3,8,32], digest: "6a18ca313f440989f775b361f8b9854f46fd371163e1d6a5ad075b9b7f8b7aaf"}
- id: matmul/epilogue/residual-2x3x8x16-by-16x32-bias-out-padded-matrices
  why: *w48
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,8,16], formula: *f26}
    b: {shape: [16,32], formula: *f27}
    bias: {shape: [32], formula: *f74}
    residual: {shape: [2,3,8,32], formula: *f75}
  out: *o5
  expect: *e25
- id: matmul/epilogue/residual-2x3x8x16-by-16x32-bias-out-interleaved-matrices
  why: *w48
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,8,16], formula: *f6}
    b: {shape: [16,32], formula: *f7}
    bias: {shape: [32], formula: *f58}
    residual: {shape: [2,3,8,32], formula: *f98}
  out: *o6
  expect: *e26
- id: matmul/epilogue/residual-17x19-by-3x19x37-bias-residual-padded-matrices
  why: &w49 The routine for a batch of tiles with one a takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [17,19], formula: *f26}
    b: {shape: [3,19,37], formula: *f27}
    bias: {shape: [37], formula: *f28}
    residual: {shape: [3,17,37], formula: *f34, view: padded-matrices}
  expect: &e27 {shape: [3,17,37], digest: "8f57e6c0bfb09d1e2510b0a920c4f3846daf7fec028f1d0531ed844305605b4a"}
- id: matmul/epilogue/residual-17x19-by-3x19x37-bias-residual-interleaved-matrices
  why: *w49
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [17,19], formula: *f26}
    b: {shape: [3,19,37], formula: *f27}
    bias: {shape: [37], formula: *f28}
    residual: {shape: [3,17,37], formula: *f34, view: interleaved-matrices}
  expect: *e27
- id: matmul/epilogue/residual-17x19-by-3x19x37-bias-out-padded-matrices
  why: *w49
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [17,19], formula: *f21}
    b: {shape: [3,19,37], formula: *f22}
    bias: {shape: [37], formula: *f53}
    residual: {shape: [3,17,37], formula: *f57}
  out: *o5
  expect: {shape: [3,17,37], digest: "251c1222d1188553fc8731356c244f43335effeee09078cb24adcdff1f2574e9"}
- id: matmul/epilogue/residual-17x19-by-3x19x37-bias-out-interleaved-matrices
  why: *w49
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [17,19], formula: *f26}
    b: {shape: [3,19,37], formula: *f27}
    bias: {shape: [37], formula: *f28}
    residual: {shape: [3,17,37], formula: *f34}
  out: *o6
  expect: *e27
- id: matmul/epilogue/residual-2x3x9x16-by-2x3x16x35-bias-residual-padded-matrices
  why: &w50 The routine for the heads of attention takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f21}
    b: {shape: [2,3,16,35], formula: *f22}
    bias: {shape: [35], formula: *f59}
    residual: {shape: [2,3,9,35], formula: &f102 {seed: 3, low: -64, high: 64}, view: padded-matrices}
  expect: &e28 {shape: [2,3,9,35], digest: eadaf92a81def3c5aaad97f1cac5ee92b6de4c3e1491813178ad80af23d1b3cf}
- id: matmul/epilogue/residual-2x3x9x16-by-2x3x16x35-bias-residual-interleaved-matrices
  why: *w50
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f21}
    b: {shape: [2,3,16,35], formula: *f22}
    bias: {shape: [35], formula: *f59}
    residual: {shape: [2,3,9,35], formula: *f102, view: interleaved-matrices}
  expect: *e28
- id: matmul/epilogue/residual-2x3x9x16-by-2x3x16x35-bias-out-padded-matrices
  why: *w50
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f6}
    b: {shape: [2,3,16,35], formula: *f7}
    bias: {shape: [35], formula: *f58}
    residual: {shape: [2,3,9,35], formula: *f98}
  out: *o5
  expect: {shape: [2,3,9,35], digest: e1137ae4b096851f8d301d68fdbce57c87430cc007cd6a367a0b81d20990a66c}
- id: matmul/epilogue/residual-2x3x9x16-by-2x3x16x35-bias-out-interleaved-matrices
  why: *w50
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,9,16], formula: *f21}
    b: {shape: [2,3,16,35], formula: *f22}
    bias: {shape: [35], formula: *f59}
    residual: {shape: [2,3,9,35], formula: *f102}
  out: *o6
  expect: *e28
- id: matmul/epilogue/residual-2x3x1x37-by-2x3x37x35-bias-residual-padded-matrices
  why: &w51 The routine for a batch of single rows takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f6}
    b: {shape: [2,3,37,35], formula: *f7}
    bias: {shape: [35], formula: *f8}
    residual: {shape: [2,3,1,35], formula: *f99, view: padded-matrices}
  expect: &e29 {shape: [2,3,1,35], digest: "9a6f4ea093b0d5f65fa2fbabdfbccbb2784ae53cd67abc9826b469a8da6b5021"}
- id: matmul/epilogue/residual-2x3x1x37-by-2x3x37x35-bias-residual-interleaved-matrices
  why: *w51
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f6}
    b: {shape: [2,3,37,35], formula: *f7}
    bias: {shape: [35], formula: *f8}
    residual: {shape: [2,3,1,35], formula: *f99, view: interleaved-matrices}
  expect: *e29
- id: matmul/epilogue/residual-2x3x1x37-by-2x3x37x35-bias-out-padded-matrices
  why: *w51
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f21}
    b: {shape: [2,3,37,35], formula: *f22}
    bias: {shape: [35], formula: *f53}
    residual: {shape: [2,3,1,35], formula: *f57}
  out: *o5
  expect: {shape: [2,3,1,35], digest: "66c200bb7ae780f3b83c1ec406d84fc64b21291c52999588eb001af8f79cccfc"}
- id: matmul/epilogue/residual-2x3x1x37-by-2x3x37x35-bias-out-interleaved-matrices
  why: *w51
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1,37], formula: *f26}
    b: {shape: [2,3,37,35], formula: *f27}
    bias: {shape: [35], formula: *f28}
    residual: {shape: [2,3,1,35], formula: *f34}
  out: *o6
  expect: {shape: [2,3,1,35], digest: "3e7136cc43fd563ab83faf1049656bcdc7e919f497ac62e50125a9b7c64ccf41"}
- id: matmul/epilogue/residual-5x1x37-by-37x35-bias-residual-padded-matrices
  why: &w52 The routine for a batch of single rows with one b takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [5,1,37], formula: *f6}
    b: {shape: [37,35], formula: *f7}
    bias: {shape: [35], formula: *f8}
    residual: {shape: [5,1,35], formula: *f99, view: padded-matrices}
  expect: {shape: [5,1,35], digest: "81487c84f6c1da6b19a02f90b77b1f901249cb6d89e2cb16651f6d21d8896e00"}
- id: matmul/epilogue/residual-5x1x37-by-37x35-bias-residual-interleaved-matrices
  why: *w52
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [5,1,37], formula: *f26}
    b: {shape: [37,35], formula: *f27}
    bias: {shape: [35], formula: *f28}
    residual: {shape: [5,1,35], formula: *f34, view: interleaved-matrices}
  expect: &e30 {shape: [5,1,35], digest: f945d3a0fa6d29f020f279f512768c29cc60f48b3021bcaf3e5567d04260b963}
- id: matmul/epilogue/residual-5x1x37-by-37x35-bias-out-padded-matrices
  why: *w52
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [5,1,37], formula: *f26}
    b: {shape: [37,35], formula: *f27}
    bias: {shape: [35], formula: *f28}
    residual: {shape: [5,1,35], formula: *f34}
  out: *o5
  expect: *e30
- id: matmul/epilogue/residual-5x1x37-by-37x35-bias-out-interleaved-matrices
  why: *w52
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [5,1,37], formula: *f26}
    b: {shape: [37,35], formula: *f27}
    bias: {shape: [35], formula: *f28}
    residual: {shape: [5,1,35], formula: *f34}
  out: *o6
  expect: *e30
- id: matmul/epilogue/max-0-19x5-by-5x69-bias
  why: &w53 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: [float32]
  attrs: &a15 {clamp_max: 0}
  inputs:
    a: {shape: [19,5], formula: *f11}
    b: {shape: [5,69], formula: *f12}
    bias: {shape: [69], formula: &f103 {seed: 2, low: -8, high: 8}}
  expect: {shape: [19,69], digest: "6ba2b8f4ca277cf922460c771f14f4b848edc22f37920999b1093295ac4c3493"}
- id: matmul/epilogue/max-0-1x5-by-5x69
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: *a15
  inputs:
    a: {shape: [1,5], formula: *f9}
    b: {shape: [5,69], formula: *f10}
  expect: {shape: [1,69], digest: bbdfee157b9e81dacc24f12e19a7cdfd0af70df74a4a6a59df18bcba942d83bf}
- id: matmul/epilogue/min-19x5-by-5x69
  why: &w54 A clamp_min alone need not be ReLU.
  clauses: *c1
  dtypes: [float32]
  attrs: &a16 {clamp_min: -3}
  inputs:
    a: {shape: [19,5], formula: *f9}
    b: {shape: [5,69], formula: *f10}
  expect: {shape: [19,69], digest: d1ac634ed5a7d7ae8f3b2f54f585971ce17f8cb63b60f494515aa5faa752e48a}
- id: matmul/epilogue/min-2x9x4-by-2x4x35-bias
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a16
  inputs:
    a: {shape: [2,9,4], formula: *f9}
    b: {shape: [2,4,35], formula: *f10}
    bias: {shape: [35], formula: *f77}
  expect: {shape: [2,9,35], digest: cc0d9572078ef796e5de27ec1fd4f30e47b707de71f1ad5c0061798eb4da404f}
- id: matmul/epilogue/from-0-19x5-by-5x69-bias
  why: &w55 A clamp from 0 need not be ReLU, nor ReLU6.
  clauses: *c1
  dtypes: *d3
  attrs: &a17 {clamp_min: 0, clamp_max: 3}
  inputs:
    a: {shape: [19,5], formula: *f9}
    b: {shape: [5,69], formula: *f10}
    bias: {shape: [69], formula: *f77}
  expect: {shape: [19,69], digest: c9ec7099b73676ecaeec2c39720f5b54cb226ef007514dd4c8be9621459bb5d4}
- id: matmul/epilogue/from-0-1x5-by-5x69
  why: *w55
  clauses: *c1
  dtypes: [float32]
  attrs: *a17
  inputs:
    a: {shape: [1,5], formula: *f18}
    b: {shape: [5,69], formula: *f19}
  expect: {shape: [1,69], digest: f65a5877add45df96e51cf1d31e3a5988e74440af2c04c2d1dc41eae4935a9e5}
- id: matmul/epilogue/up-to-6-19x5-by-5x69
  why: &w56 A clamp up to 6 need not be ReLU6.
  clauses: *c1
  dtypes: [float32]
  attrs: &a18 {clamp_min: -2, clamp_max: 6}
  inputs:
    a: {shape: [19,5], formula: *f11}
    b: {shape: [5,69], formula: *f12}
  expect: {shape: [19,69], digest: c2d8e693263f3dd58cefa909fba8f4233431fb7eca01485c4b45dadeb2e188b6}
- id: matmul/epilogue/up-to-6-2x9x4-by-2x4x35-bias
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: *a18
  inputs:
    a: {shape: [2,9,4], formula: *f18}
    b: {shape: [2,4,35], formula: *f19}
    bias: {shape: [35], formula: *f73}
  expect: {shape: [2,9,35], digest: f11a78abdfd725c0db80a3dce2ce353856a695a185e144bea78ed067844c97ee}
- id: matmul/epilogue/positive-min-19x5-by-5x69-bias
  why: &w57 A positive minimum is not ReLU, and 0 lies outside the limits.
  clauses: *c1
  dtypes: [float32]
  attrs: &a19 {clamp_min: 15}
  inputs:
    a: {shape: [19,5], formula: *f6}
    b: {shape: [5,69], formula: *f7}
    bias: {shape: [69], formula: *f58}
  expect: {shape: [19,69], digest: "865c04954c7edbf0b77cb558a027de0708395c975586fc87c6dfae439a3b22e1"}
- id: matmul/epilogue/positive-min-1x5-by-5x69
  why: *w57
  clauses: *c1
  dtypes: [float32]
  attrs: *a19
  inputs:
    a: {shape: [1,5], formula: *f6}
    b: {shape: [5,69], formula: *f7}
  expect: {shape: [1,69], digest: "8c5575bf2a01596587c5df48b963a52d199062715779b8d1d40914e4ca80aa5f"}
- id: matmul/epilogue/negative-max-19x5-by-5x69
  why: &w58 A negative maximum does not order by its bits, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d3
  attrs: {clamp_max: -5}
  inputs:
    a: {shape: [19,5], formula: *f62}
    b: {shape: [5,69], formula: *f63}
  expect: {shape: [19,69], digest: "9f1b1e35c9c0506e21dec95486d83ada79f7ac2776d833d663de3a5d2a13f624"}
- id: matmul/epilogue/negative-max-2x9x4-by-2x4x35-bias
  why: *w58
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: -13}
  inputs:
    a: {shape: [2,9,4], formula: *f26}
    b: {shape: [2,4,35], formula: *f27}
    bias: {shape: [35], formula: *f67}
  expect: {shape: [2,9,35], digest: dbedf5ad0fd98e6faf32dffed8fa27b30dfafc7392c7c4d47be40c244b044a63}
- id: matmul/epilogue/negative-19x5-by-5x69-bias
  why: &w59 Both limits are negative.
  clauses: *c1
  dtypes: [float32]
  attrs: &a20 {clamp_min: -7, clamp_max: -2}
  inputs:
    a: {shape: [19,5], formula: *f11}
    b: {shape: [5,69], formula: *f12}
    bias: {shape: [69], formula: *f103}
  expect: {shape: [19,69], digest: "810a931eb5032d6f382db554bcb044293355e50e26b73264148faf83608d1c74"}
- id: matmul/epilogue/negative-1x5-by-5x69
  why: *w59
  clauses: *c1
  dtypes: [float32]
  attrs: *a20
  inputs:
    a: {shape: [1,5], formula: *f18}
    b: {shape: [5,69], formula: *f19}
  expect: {shape: [1,69], digest: "3a9eac9dc07b553a875ac26e427be8a187fbc3ca6f4faa542ecf2f4c6ada722f"}
- id: matmul/epilogue/equal-19x5-by-5x69
  why: &w60 Equal limits are valid, and leave one value.
  clauses: *c1
  dtypes: [float32]
  attrs: &a21 {clamp_min: 3, clamp_max: 3}
  inputs:
    a: {shape: [19,5], formula: *f18}
    b: {shape: [5,69], formula: *f19}
  expect: {shape: [19,69], digest: "5ce3c842791a06a3cb190f0d18f0c1992abb47edf5737e9ea1140c8919b8e652"}
- id: matmul/epilogue/equal-2x9x4-by-2x4x35-bias
  why: *w60
  clauses: *c1
  dtypes: [float32]
  attrs: *a21
  inputs:
    a: {shape: [2,9,4], formula: *f9}
    b: {shape: [2,4,35], formula: *f10}
    bias: {shape: [35], formula: *f77}
  expect: {shape: [2,9,35], digest: "9db4bae4a7322bec5e4569181173783a7b31d7b038f61ffcc84c9576ecd289e6"}
- id: matmul/epilogue/both-0-19x5-by-5x69-bias
  why: &w61 Limits that are both 0 do not stand for no clamp.
  clauses: *c1
  dtypes: *d3
  attrs: &a22 {clamp_min: 0, clamp_max: 0}
  inputs:
    a: {shape: [19,5], formula: *f11}
    b: {shape: [5,69], formula: *f12}
    bias: {shape: [69], formula: *f103}
  expect: {shape: [19,69], digest: "1a05bc0bde2e3c7adbf9c8d60195d8df198099e1e16eb4ac8c21be467edf832a"}
- id: matmul/epilogue/both-0-1x5-by-5x69
  why: *w61
  clauses: *c1
  dtypes: [float32]
  attrs: *a22
  inputs:
    a: {shape: [1,5], formula: *f11}
    b: {shape: [5,69], formula: *f12}
  expect: {shape: [1,69], digest: "0345bffb28f80f4d0ded1a2af09a337b18ab3a80c68205bc8321a6ad4d409500"}
- id: matmul/epilogue/fractions-19x5-by-5x69
  why: &w62 A limit need not be an integer.
  clauses: *c1
  dtypes: [float32]
  attrs: &a23 {clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    a: {shape: [19,5], formula: *f9}
    b: {shape: [5,69], formula: *f10}
  expect: {shape: [19,69], digest: "3a729fbbcc1814fd430e3ee515b7674cf6ea787491d08b15d536fea632cc234a"}
- id: matmul/epilogue/fractions-2x9x4-by-2x4x35-bias
  why: *w62
  clauses: *c1
  dtypes: [float32]
  attrs: *a23
  inputs:
    a: {shape: [2,9,4], formula: *f18}
    b: {shape: [2,4,35], formula: *f19}
    bias: {shape: [35], formula: *f73}
  expect: {shape: [2,9,35], digest: "3b1bd625d9971ac9bffcb2c9be470d0b0f43c76df260a86f001ae1799aaa81d1"}
- id: matmul/epilogue/widest-19x5-by-5x69
  why: The limits of float32, as models often hold them, change nothing in any dtype.
  clauses: &c14 [epilogue.order, epilogue.clamp, epilogue.limits]
  dtypes: *d3
  attrs: {clamp_min: -3.4028234663852886e+38, clamp_max: 3.4028234663852886e+38}
  inputs:
    a: {shape: [19,5], formula: *f18}
    b: {shape: [5,69], formula: *f19}
  expect: {shape: [19,69], digest: "9073c6146b416f16ed8fd76624c041f1f1a8b596adf84de73900493895732103"}
- id: matmul/epilogue/inexact-11-bits-19x5-by-5x69
  why: "A clamped output holds the limit as float16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float16]
  attrs: &a24 {clamp_min: -2.3, clamp_max: 2.7}
  inputs:
    a: {shape: [19,5], formula: *f9}
    b: {shape: [5,69], formula: *f10}
  expect: {shape: [19,69], digest: a86449f41854671017b97c7164125aebbf2e8c11c34dcc93d74cadc666f58439}
- id: matmul/epilogue/inexact-8-bits-19x5-by-5x69
  why: "A clamped output holds the limit as bfloat16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a24
  inputs:
    a: {shape: [19,5], formula: *f9}
    b: {shape: [5,69], formula: *f10}
  expect: {shape: [19,69], digest: "51fd8d4411889a2e34fb7ae188e19d2c903ffee30c8102ffbe360399bc34b8ac"}
- id: matmul/epilogue/inexact-24-bits-19x5-by-5x69
  why: "A clamped output holds the limit as float32 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float32]
  attrs: *a24
  inputs:
    a: {shape: [19,5], formula: *f18}
    b: {shape: [5,69], formula: *f19}
  expect: {shape: [19,69], digest: "165eeba6987f61d8dfd007e843c8c0059e2f87ad94ef0c76a873b54a4eb0b689"}
- id: matmul/epilogue/inexact-53-bits-19x5-by-5x69
  why: "A clamped output holds the limit as float64 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float64]
  attrs: *a24
  inputs:
    a: {shape: [19,5], formula: *f11}
    b: {shape: [5,69], formula: *f12}
  expect: {shape: [19,69], digest: f470c30a4e1429663df46faf45bff2dd92b6261d7b110eba594e33aea457382d}
- id: matmul/epilogue/11-bits-reals-residual-2x2-by-2x3
  why: &w63 The values use every bit of float16, so a coarser step shows.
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
  why: *w63
  clauses: &c16 [epilogue.order, epilogue.clamp, accuracy.bound]
  dtypes: [float16]
  attrs: &a25 {clamp_min: -2, clamp_max: 3}
  inputs:
    a: {shape: [2,2], data: 1.0380859375 -3.1640625 -1.83984375 -0.6708984375}
    b: {shape: [2,3], data: -1.1474609375 -0.8955078125 0.96044921875 -3.76171875 -0.724609375 -3.427734375}
    bias: {shape: [3], data: -0.759765625 1.2587890625 -2.6484375}
  expect:
    shape: [2,3]
    data: 3 2.621884346008301 3 3 3 -2
    bound: 0.0101 0.00195 0.0103 0.00416 0.0027 0.0013
- id: matmul/epilogue/11-bits-reals-residual-range-2x2-by-2x3-bias
  why: *w63
  clauses: &c17 [epilogue.order, epilogue.clamp, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  attrs: &a26 {clamp_min: -4, clamp_max: 3}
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
- id: matmul/epilogue/11-bits-residual-19x5-by-5x69
  why: In the routine for any shape, the residual needs every bit of float16.
  clauses: &c18 [epilogue.order, epilogue.residual, accuracy.exact]
  dtypes: [float16]
  inputs:
    a: {shape: [19,5], formula: *f84}
    b: {shape: [5,69], formula: *f85}
    residual: {shape: [19,69], formula: {seed: 102, low: -2043, high: 2043}}
  expect: {shape: [19,69], digest: "6d097ce61e70d8b58ebc4da2e73f1194a3137f07f103deb485aa35c4809c1f74"}
- id: matmul/epilogue/8-bits-reals-residual-2x2-by-2x3
  why: &w64 The values use every bit of bfloat16, so a coarser step shows.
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
  why: *w64
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a25
  inputs:
    a: {shape: [2,2], data: 1.03125 -3.15625 -1.8359375 -0.66796875}
    b: {shape: [2,3], data: -1.140625 -0.89453125 0.95703125 -3.75 -0.72265625 -3.421875}
    bias: {shape: [3], data: -0.7578125 1.2578125 -2.640625}
  expect: {shape: [2,3], data: 3 2.6162109375 3 3 3 -2, bound: 0.0805 0.0156 0.082 0.0331 0.0216 0.0104}
- id: matmul/epilogue/8-bits-reals-residual-range-2x2-by-2x3-bias
  why: *w64
  clauses: *c17
  dtypes: [bfloat16]
  attrs: *a26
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
- id: matmul/epilogue/8-bits-residual-19x5-by-5x69
  why: In the routine for any shape, the residual needs every bit of bfloat16.
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    a: {shape: [19,5], formula: *f84}
    b: {shape: [5,69], formula: *f85}
    residual: {shape: [19,69], formula: {seed: 102, low: -251, high: 251}}
  expect: {shape: [19,69], digest: "9401402a67695b2d0648037dc611c7d1bf60f72ca07e3c107c9a908f14011f64"}
- id: matmul/epilogue/24-bits-reals-residual-2x2-by-2x3
  why: &w65 The values use every bit of float32, so a coarser step shows.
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
  why: *w65
  clauses: *c16
  dtypes: [float32]
  attrs: *a25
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
  why: *w65
  clauses: *c17
  dtypes: [float32]
  attrs: *a26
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
- id: matmul/epilogue/24-bits-residual-19x19-by-19x69
  why: In the routine for the general product, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f92}
    b: {shape: [19,69], formula: *f93}
    residual: {shape: [19,69], formula: &f104 {seed: 202, low: -16777197, high: 16777197}}
  expect: &e31 {shape: [19,69], digest: "45722a163ff00b5463375d70e07a3a76b5a55b3445dd150ce7cf47035865de71"}
- id: matmul/epilogue/24-bits-residual-19x19-by-19x69-a-transposed
  why: In the routine for a transposed a, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f92, view: transposed-matrices}
    b: {shape: [19,69], formula: *f93}
    residual: {shape: [19,69], formula: *f104}
  expect: *e31
- id: matmul/epilogue/24-bits-residual-19x19-by-19x69-b-transposed
  why: In the routine for a transposed b, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f92}
    b: {shape: [19,69], formula: *f93, view: transposed-matrices}
    residual: {shape: [19,69], formula: *f104}
  expect: *e31
- id: matmul/epilogue/24-bits-residual-1x19-by-19x69
  why: In the routine for one row, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: *f92}
    b: {shape: [19,69], formula: *f93}
    residual: {shape: [1,69], formula: *f104}
  expect: {shape: [1,69], digest: f82a7b927497f1ffc6911b7ee3574acf9802034a1f946ac90c87b4d17e40258b}
- id: matmul/epilogue/24-bits-residual-1x19-by-19x69-b-transposed
  why: In the routine for one row and a transposed b, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [1,19], formula: &f105 {seed: 0, low: -1, high: 1}}
    b: {shape: [19,69], formula: &f106 {seed: 1, low: -1, high: 1}, view: transposed-matrices}
    residual: {shape: [1,69], formula: &f107 {seed: 2, low: -16777197, high: 16777197}}
  expect: {shape: [1,69], digest: bf67904c542909d99fe1cfbdadb3eb174b53e35fa3e9235291873fec7c1bfadf}
- id: matmul/epilogue/24-bits-residual-19x19-by-19x1
  why: In the routine for one column, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f105}
    b: {shape: [19,1], formula: *f106}
    residual: {shape: [19,1], formula: *f107}
  expect:
    shape: [19,1]
    data: |
      -16297295 -8708800 -2922554 14402429 -10120758 15331490 16763883 2627105 -2927307 -15178227
      5691113 9292495 -711122 -5857985 9363855 -8225945 -14837022 -6799539 7351266
- id: matmul/epilogue/24-bits-residual-2x19x19-by-2x19x69
  why: In the routine for a batch, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [2,19,19], formula: *f84}
    b: {shape: [2,19,69], formula: *f85}
    residual: {shape: [2,19,69], formula: {seed: 102, low: -16777197, high: 16777197}}
  expect: {shape: [2,19,69], digest: "18e4b0fbc90cb57c54cb64461547a6f5002749ca5198967b8344903b8c41229c"}
- id: matmul/epilogue/24-bits-residual-3x7x19-by-19x69
  why: In the routine for a batch with one b, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [3,7,19], formula: *f105}
    b: {shape: [19,69], formula: *f106}
    residual: {shape: [3,7,69], formula: *f107}
  expect: {shape: [3,7,69], digest: cc2c65a56976cdbd79030cfdd7460f81632295c10723234c54451c983caca3df}
- id: matmul/epilogue/24-bits-residual-4x67-by-67x35-b-transposed
  why: In the routine for a few rows, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [4,67], formula: *f84}
    b: {shape: [67,35], formula: *f85, view: transposed-matrices}
    residual: {shape: [4,35], formula: {seed: 102, low: -16777149, high: 16777149}}
  expect: {shape: [4,35], digest: "9e367193e26483946501d08a95fe233dc0de8c2d1ea89daabbb362f505162a61"}
- id: matmul/epilogue/24-bits-residual-19x1-by-1x69
  why: In the routine for an outer product, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f105}
    b: {shape: [1,69], formula: *f106}
    residual: {shape: [19,69], formula: {seed: 2, low: -16777215, high: 16777215}}
  expect: {shape: [19,69], digest: bfa450beb9d4c3cf4b8fd667a54fc4f8fc56950d901c51c5ce949ca4784658b6}
- id: matmul/epilogue/53-bits-reals-residual-2x2-by-2x3
  why: &w66 The values use every bit of float64, so a coarser step shows.
  clauses: *c15
  dtypes: [float64]
  inputs:
    a: &a27 {shape: [2,2], data: 3.4224942420307185 -1.0585555157286157 3.6748023527861564 1.7722640970882821}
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
  why: *w66
  clauses: *c16
  dtypes: [float64]
  attrs: *a25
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
  why: *w66
  clauses: *c17
  dtypes: [float64]
  attrs: *a26
  inputs:
    a: *a27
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
- id: matmul/epilogue/53-bits-residual-19x19-by-19x69
  why: In the routine for the general product, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [19,19], formula: *f105}
    b: {shape: [19,69], formula: *f106}
    residual: {shape: [19,69], formula: &f108 {seed: 2, low: -2147483647, high: 2147483647}}
  expect: &e32 {shape: [19,69], digest: d8820e6ecbc424529bfebaea0996b159b45d65b749fba5f1657f2fdd4dc087c4}
- id: matmul/epilogue/53-bits-residual-19x19-by-19x69-a-transposed
  why: In the routine for a transposed a, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [19,19], formula: *f105, view: transposed-matrices}
    b: {shape: [19,69], formula: *f106}
    residual: {shape: [19,69], formula: *f108}
  expect: *e32
- id: matmul/epilogue/53-bits-residual-19x19-by-19x69-b-transposed
  why: In the routine for a transposed b, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [19,19], formula: *f84}
    b: {shape: [19,69], formula: *f85, view: transposed-matrices}
    residual: {shape: [19,69], formula: &f109 {seed: 102, low: -2147483647, high: 2147483647}}
  expect: {shape: [19,69], digest: dc3198d31a01d864f0f49318efa761156946c0b5dd9f7d95c1d4bd3cba79f453}
- id: matmul/epilogue/53-bits-residual-1x19-by-19x69
  why: In the routine for one row, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [1,19], formula: *f92}
    b: {shape: [19,69], formula: *f93}
    residual: {shape: [1,69], formula: &f110 {seed: 202, low: -2147483647, high: 2147483647}}
  expect: {shape: [1,69], digest: "9be53c6c433494dff7249115aeab1215485a20e952a7a2978d6f0c1fda66af04"}
- id: matmul/epilogue/53-bits-residual-1x19-by-19x69-b-transposed
  why: In the routine for one row and a transposed b, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [1,19], formula: *f105}
    b: {shape: [19,69], formula: *f106, view: transposed-matrices}
    residual: {shape: [1,69], formula: *f108}
  expect: {shape: [1,69], digest: "79e5a8c5fab13360db580f3de6e0c8dc24dfdb2915bf4fc5cd5885f10e49c4a6"}
- id: matmul/epilogue/53-bits-residual-19x19-by-19x1
  why: In the routine for one column, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [19,19], formula: *f92}
    b: {shape: [19,1], formula: *f93}
    residual: {shape: [19,1], formula: *f110}
  expect:
    shape: [19,1]
    data: |
      155330900 -661594010 -962340912 -1727141887 -1967298637 -1134769349 1473066726 818674234
      1528371116 2127494682 -1479519438 1489622981 -1108209173 -953440001 -1197031810 -411475718
      -7229899 -2001358756 -248066955
- id: matmul/epilogue/53-bits-residual-2x19x19-by-2x19x69
  why: In the routine for a batch, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [2,19,19], formula: *f92}
    b: {shape: [2,19,69], formula: *f93}
    residual: {shape: [2,19,69], formula: *f110}
  expect: {shape: [2,19,69], digest: "8b776860e18fd7924e2f5ef70ec197337b44878dfe202bb4ab21d5bb1b7209ab"}
- id: matmul/epilogue/53-bits-residual-3x7x19-by-19x69
  why: In the routine for a batch with one b, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [3,7,19], formula: *f84}
    b: {shape: [19,69], formula: *f85}
    residual: {shape: [3,7,69], formula: *f109}
  expect: {shape: [3,7,69], digest: "2739a1dbe892eca71e2c889f5c5445f10629c2e22533a0f5e37f0bbafa6f4772"}
- id: matmul/epilogue/53-bits-residual-4x67-by-67x35-b-transposed
  why: In the routine for a few rows, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [4,67], formula: *f84}
    b: {shape: [67,35], formula: *f85, view: transposed-matrices}
    residual: {shape: [4,35], formula: *f109}
  expect: {shape: [4,35], digest: "5c54bbc85df50cf73c23ebe786e94b0e1720097e21cec4d8f99418beae176a2e"}
- id: matmul/epilogue/53-bits-residual-19x1-by-1x69
  why: In the routine for an outer product, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [19,1], formula: *f92}
    b: {shape: [1,69], formula: *f93}
    residual: {shape: [19,69], formula: *f110}
  expect: {shape: [19,69], digest: "42c839a76a4fa0842ca9e2f092816060b96eda28c0d1bb2ea3882022fa324bed"}
- id: matmul/epilogue/11-bits-rounding-relu-3x4-by-4x5
  why: A clamped sum is rounded once, to the nearest value of float16.
  clauses: *c16
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [3,4], formula: {seed: 100, low: -255, high: 255}}
    b: {shape: [4,5], formula: {seed: 101, low: -31, high: 31}}
  expect:
    shape: [3,5]
    data: |
      10062 5208 157 0 4453 0 0 6237 6995 0 0 0 2568 7519 0
    bound: |
      4.92 2.55 0.0785 3.71 2.18
      2.08 1.57 3.05 3.42 3.5
      3.33 1.78 1.26 3.68 2.57
- id: matmul/epilogue/8-bits-rounding-relu-3x4-by-4x5
  why: A clamped sum is rounded once, to the nearest value of bfloat16.
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [3,4], formula: {seed: 0, low: -255, high: 255}}
    b: {shape: [4,5], formula: {seed: 1, low: -31, high: 31}}
  expect:
    shape: [3,5]
    data: |
      12399 5705 3156 565 2111 9673 0 5642 3424 1271 1313 1501 1022 0 0
    bound: |
      48.5 22.3 12.4 2.21 8.25 37.8 4.82 22.1 13.4 4.97 5.13 5.87 4 2.89 7.95
- id: matmul/epilogue/24-bits-wide-range-19x5-by-5x69
  why: &w67 The sums and the limits need more bits than anything narrower than float32 has.
  clauses: *c14
  dtypes: [float32]
  attrs: &a28 {clamp_min: -524289, clamp_max: 524291}
  inputs:
    a: {shape: [19,5], formula: {seed: 100, low: -1048576, high: 1048576}}
    b: {shape: [5,69], formula: *f85}
  expect: {shape: [19,69], digest: "373ba367b4e1e68302df94b9e8c6c18f848e1acc4bfd938b0b0fbdf8f3a18622"}
- id: matmul/epilogue/24-bits-wide-range-1x5-by-5x69
  why: *w67
  clauses: *c14
  dtypes: [float32]
  attrs: *a28
  inputs:
    a: {shape: [1,5], formula: &f111 {seed: 200, low: -1048576, high: 1048576}}
    b: {shape: [5,69], formula: *f93}
  expect: {shape: [1,69], digest: "31e153c32e3c737df14d0bc76b975ca90aab58ac09ed20bcdf87919889d4d0ce"}
- id: matmul/epilogue/24-bits-wide-range-2x9x4-by-2x4x35
  why: *w67
  clauses: *c14
  dtypes: [float32]
  attrs: *a28
  inputs:
    a: {shape: [2,9,4], formula: *f111}
    b: {shape: [2,4,35], formula: *f93}
  expect: {shape: [2,9,35], digest: b10642b05b02f742e2a698ecf115bbab7f37197f1461e19d5f08c99abc9da3c1}
- id: matmul/epilogue/53-bits-wide-range-19x5-by-5x69
  why: &w68 The sums and the limits need more bits than anything narrower than float64 has.
  clauses: *c14
  dtypes: [float64]
  attrs: &a29 {clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    a: {shape: [19,5], formula: {seed: 200, low: -1073741824, high: 1073741824}}
    b: {shape: [5,69], formula: *f93}
  expect: {shape: [19,69], digest: ea96dc26abf0ee9dfc874d9e37db5d35e6c6d4984562dfcb80b8aa87ff879ace}
- id: matmul/epilogue/53-bits-wide-range-1x5-by-5x69
  why: *w68
  clauses: *c14
  dtypes: [float64]
  attrs: *a29
  inputs:
    a: {shape: [1,5], formula: {seed: 0, low: -1073741824, high: 1073741824}}
    b: {shape: [5,69], formula: *f106}
  expect: {shape: [1,69], digest: "441480a6d40ff6a8b9261ffe6e8cbfebd2c7d6a7f4276a15ca0ffec09d1c1548"}
- id: matmul/epilogue/53-bits-wide-range-2x9x4-by-2x4x35
  why: *w68
  clauses: *c14
  dtypes: [float64]
  attrs: *a29
  inputs:
    a: {shape: [2,9,4], formula: {seed: 100, low: -1073741824, high: 1073741824}}
    b: {shape: [2,4,35], formula: *f85}
  expect: {shape: [2,9,35], digest: f134a1f05aabcb29194195681ebc93b7093186905a645cf4a8b4744c954abaa5}
- id: matmul/epilogue/rise-and-fall-11-bits-relu-9x515-by-515x35
  why: &w69 With an epilogue too, a sum that rises and falls shows a partial sum in float16.
  clauses: &c19 [epilogue.order, epilogue.clamp, accuracy.accumulator]
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [9,515], formula: {seed: 0, low: 4, high: 7, fall: 1}}
    b: {shape: [515,35], formula: {seed: 1, low: 4, high: 7}}
  expect: {shape: [9,35], digest: aef5cbe36d02bbaf17dc0b62977992175f8aae8cb24e53d5a94974bfcb915b9f}
- id: matmul/epilogue/rise-and-fall-11-bits-residual-9x515-by-515x35
  why: *w69
  clauses: &c20 [epilogue.order, epilogue.residual, accuracy.accumulator]
  dtypes: [float16]
  inputs:
    a: {shape: [9,515], formula: {seed: 200, low: 4, high: 7, fall: 1}}
    b: {shape: [515,35], formula: {seed: 201, low: 4, high: 7}}
    residual: {shape: [9,35], formula: {seed: 202, low: -9, high: 9}}
  expect: {shape: [9,35], digest: "115e01a61348460452c58002cab203b4d1f6850c7c7a098dd006426ed2d3376a"}
- id: matmul/epilogue/rise-and-fall-8-bits-relu-9x515-by-515x35
  why: &w70 With an epilogue too, a sum that rises and falls shows a partial sum in bfloat16.
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [9,515], formula: &f112 {seed: 0, low: 1, high: 2, fall: 1}}
    b: {shape: [515,35], formula: &f113 {seed: 1, low: 1, high: 2}}
  expect: {shape: [9,35], digest: "5f2566eb80183ba91bfc3f08b147ae85d78943eafba553f4ac2119903dfec115"}
- id: matmul/epilogue/rise-and-fall-8-bits-residual-9x515-by-515x35
  why: *w70
  clauses: *c20
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,515], formula: *f112}
    b: {shape: [515,35], formula: *f113}
    residual: {shape: [9,35], formula: {seed: 2, low: -9, high: 9}}
  expect: {shape: [9,35], digest: "0e6cd88c698345f12ab43464bff08b4f87ef1d03a53c9f0e2bdd4437b45c747c"}
- id: matmul/epilogue/large-11-bits-relu-2x2-by-2x3
  why: &w71 "The absent limit is no finite number: results reach far into the range of float16."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [2,2], data: 512 256 -768 -768}
    b: &b1 {shape: [2,3], data: 1 -1 2 -1 3 3}
  expect: {shape: [2,3], data: 256 256 1792 0 0 0}
- id: matmul/epilogue/large-11-bits-max-0-2x2-by-2x3
  why: *w71
  clauses: *c1
  dtypes: [float16]
  attrs: *a15
  inputs:
    a: {shape: [2,2], data: -768 -256 768 512}
    b: &b2 {shape: [2,3], data: 2 -1 -1 2 -1 -1}
  expect: {shape: [2,3], data: -2048 0 0 0 -1280 -1280}
- id: matmul/epilogue/subnormal-11-bits-relu-2x2-by-2x3
  why: &w72 Subnormal values pass through the epilogue.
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
  why: *w72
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
  why: &w73 "The absent limit is no finite number: results reach far into the range of bfloat16."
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
  why: *w73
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
  why: *w72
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
  why: *w72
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
  why: &w74 "The absent limit is no finite number: results reach far into the range of float32."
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
  why: *w74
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
  why: *w72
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
  why: *w72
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
  why: &w75 "The absent limit is no finite number: results reach far into the range of float64."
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
  why: *w75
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
  why: *w72
  clauses: *c21
  dtypes: [float64]
  attrs: *a1
  inputs:
    a: {shape: [2,2], data: 1e-323 1.5e-323 5e-324 5e-324}
    b: *b5
  expect: {shape: [2,3], data: 0 6.4e-323 0 0 2.5e-323 0}
- id: matmul/epilogue/subnormal-53-bits-residual-2x2-by-2x3
  why: *w72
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
  why: &w76 Without a limit, a NaN or an infinity in the residual reaches its own output, and no other.
  clauses: &c23 [epilogue.order, epilogue.residual, epilogue.nan, special.infinity]
  dtypes: *d3
  inputs:
    a: {shape: [3,4], formula: *f60}
    b: {shape: [4,5], formula: *f61}
    residual: {shape: [3,5], data: inf 4 10 -10 4 3 15 nan -6 8 13 -2 -15 13 -inf}
  expect: {shape: [3,5], data: inf 23 27 -11 -25 3 23 nan 0 -6 -22 20 -22 2 -inf}
- id: matmul/epilogue/infinities-relu-3x4-by-4x5
  why: &w77 An infinity is clamped by a limit on its side, and stays where there is none.
  clauses: &c24 [epilogue.order, epilogue.clamp, special.infinity, allow.finite-inputs]
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [3,4], data: 3 2 -4 -4 2 3 inf -2 4 -1 -1 4}
    b: {shape: [4,5], formula: *f72}
  expect: {shape: [3,5], data: 57 0 0 0 0 0 0 inf 0 inf 3 6 12 3 0}
- id: matmul/epilogue/infinities-max-3x4-by-4x5
  why: *w77
  clauses: *c24
  dtypes: *d3
  attrs: {clamp_max: 5}
  inputs:
    a: {shape: [3,4], data: -5 -1 3 -1 -3 2 inf 4 1 5 -1 2}
    b: {shape: [4,5], formula: *f63}
  expect: {shape: [3,5], data: -15 -16 -12 -11 -5 5 5 5 -inf -inf -10 5 5 -12 -5}
- id: matmul/epilogue/infinities-relu6-3x4-by-4x5
  why: *w77
  clauses: *c24
  dtypes: *d3
  attrs: *a2
  inputs:
    a: {shape: [3,4], data: -2 2 -2 3 -3 1 inf 1 -3 -3 -3 2}
    b: {shape: [4,5], formula: *f19}
  expect: {shape: [3,5], data: 6 3 6 0 1 6 6 0 0 0 0 6 6 5 0}
- id: matmul/epilogue/special-residual-1x5-by-5x19
  why: *w76
  clauses: *c23
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f6}
    b: {shape: [5,19], formula: *f7}
    residual: {shape: [1,19], data: inf 20 -39 39 -13 19 63 -24 11 nan -36 -50 -31 61 -35 -42 46 -47 -inf}
  expect: {shape: [1,19], data: inf 85 76 2 12 -28 -1 28 56 nan 45 -136 46 89 -155 -82 0 -85 -inf}
- id: matmul/epilogue/infinities-relu-1x5-by-5x19
  why: *w77
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,5], data: 5 2 inf 9 -9}
    b: {shape: [5,19], formula: *f27}
  expect: {shape: [1,19], data: inf 0 inf inf 0 0 0 inf 0 inf 0 0 inf inf inf inf 0 0 0}
- id: matmul/epilogue/special-residual-7x2-by-2x17
  why: *w76
  clauses: *c23
  dtypes: [float32]
  inputs:
    a: {shape: [7,2], formula: *f26}
    b: {shape: [2,17], formula: *f27}
    residual:
      shape: [7,17]
      data: |
        inf 19 -24 26 24 22 6 20 16 -13 13 27 14 32 29 29 22
        -6 22 -32 -30 20 -10 -4 31 -14 15 29 27 21 -2 15 7 -6
        -12 -24 8 -22 24 -4 14 -2 9 10 26 6 16 21 12 -14 -12
        -21 19 -32 -4 -32 -23 -9 -21 nan -25 1 32 4 21 -22 -31 -29
        24 27 1 13 -21 2 -2 13 24 13 8 23 1 9 18 -25 -27
        32 28 -30 5 -4 -23 32 9 11 31 8 29 26 18 14 -29 -16
        -23 3 -8 -27 23 -19 26 -21 -14 23 7 -29 21 -11 7 -16 -inf
  expect: {shape: [7,17], digest: fedc2a3d6bce457a01b8455381a34bb110ee2041d30a483a63850010ef501fd6}
- id: matmul/epilogue/infinities-relu-7x2-by-2x17
  why: *w77
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [7,2], data: -9 -7 -4 2 -5 -7 -6 inf 1 -4 -1 -5 -3 5}
    b: {shape: [2,17], formula: *f22}
  expect: {shape: [7,17], digest: dd8ed0d6b91f15a133d4afe474587d38fec246bff8d567f85fb8180c280882d7}
- id: matmul/epilogue/infinities-residual-range-3x4-by-4x5
  why: An infinite residual is clamped, as the clamp comes after it.
  clauses: [epilogue.order, epilogue.clamp, epilogue.residual, special.infinity]
  dtypes: *d3
  attrs: {clamp_min: -16, clamp_max: 11}
  inputs:
    a: {shape: [3,4], formula: *f71}
    b: {shape: [4,5], formula: *f72}
    residual: {shape: [3,5], data: inf 3 -8 10 8 6 -11 4 -1 4 -4 11 -3 16 -inf}
  expect: {shape: [3,5], data: 11 -11 -8 -2 -2 11 -16 11 -16 11 -1 11 9 11 -16}
- id: matmul/epilogue/state-limits-1-none
  clauses: &c25 [state.none]
  tags: [state]
  sequence: limits
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: &f114 {seed: 11, low: -3, high: 3}}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: &f115 {seed: 13, low: -8, high: 8}}
  expect: &e33 {shape: [3,5], data: 4 12 5 14 -3 12 0 1 -8 -6 16 -17 10 7 3}
- id: matmul/epilogue/state-limits-2-relu
  why: A cached plan's key leaves out the activation.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  expect: {shape: [3,5], data: 4 12 5 14 0 12 0 1 0 0 16 0 10 7 3}
- id: matmul/epilogue/state-limits-3-other-min
  why: A cached plan's key leaves out the value of clamp_min.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: *a16
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  expect: {shape: [3,5], data: 4 12 5 14 -3 12 0 1 -3 -3 16 -3 10 7 3}
- id: matmul/epilogue/state-limits-4-max-too
  why: A cached plan's key leaves out whether there is a clamp_max.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_min: -3, clamp_max: 6}
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  expect: {shape: [3,5], data: 4 6 5 6 -3 6 0 1 -3 -3 6 -3 6 6 3}
- id: matmul/epilogue/state-limits-5-other-max
  why: A cached plan's key leaves out the value of clamp_max.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_min: -3, clamp_max: 2}
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  expect: {shape: [3,5], data: 2 2 2 2 -3 2 0 1 -3 -3 2 -3 2 2 2}
- id: matmul/epilogue/state-limits-6-max-alone
  why: An absent clamp_min keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_max: 2}
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  expect: {shape: [3,5], data: 2 2 2 2 -3 2 0 1 -8 -6 2 -17 2 2 2}
- id: matmul/epilogue/state-limits-7-none-again
  why: An absent clamp_max keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  expect: *e33
- id: matmul/epilogue/state-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  expect: *e33
- id: matmul/epilogue/state-residual-2-given
  why: A cached plan's key leaves out whether there is a residual.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [3,5], formula: *f97}
  expect: &e34 {shape: [3,5], data: 12 18 -1 10 0 4 -1 3 -3 -5 20 -21 2 6 2}
- id: matmul/epilogue/state-residual-3-again
  why: A repeated call builds on what the first left.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [3,5], formula: *f97}
  expect: *e34
- id: matmul/epilogue/state-residual-4-new-values
  why: A copy of the residual, cached by its address, is stale.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [3,5], data: 8 6 -6 -4 3 -8 -1 99 5 1 4 -4 -8 -1 -1}
  expect: {shape: [3,5], data: 12 18 -1 10 0 4 -1 100 -3 -5 20 -21 2 6 2}
- id: matmul/epilogue/state-residual-5-view
  why: A cached plan's key leaves out the residual's strides.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [3,5], formula: *f97, view: transposed}
  expect: *e34
- id: matmul/epilogue/state-residual-6-none-again
  why: An absent residual is still read from the last call's address.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  expect: *e33
- id: matmul/epilogue/invalid-crossed-limits-3x4-by-4x5-bias
  why: &w78 clamp_min is over clamp_max.
  clauses: &c26 [epilogue.invalid]
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 6, clamp_max: 0}
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  out: &o7 {shape: [3,5]}
  expect: &e35 {refused: true}
- id: matmul/epilogue/invalid-barely-crossed-limits-3x4-by-4x5-bias
  why: *w78
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 2.5, clamp_max: 2.25}
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-crossed-negative-limits-3x4-by-4x5-bias
  why: *w78
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: -1, clamp_max: -2}
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-residual-too-long-3x4-by-4x5-bias
  why: The residual is one cell too long on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [3,6], formula: &f116 {seed: 11, low: -9, high: 9}}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-residual-of-one-column-3x4-by-4x5-bias
  why: An axis of extent 1 is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [3,1], data: 2 -5 3}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-residual-flat-3x4-by-4x5-bias
  why: The residual has the right number of cells, in another shape.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [15], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-residual-too-short-3x4-by-4x5-bias
  why: The residual is one cell too short on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [3,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-residual-turned-3x4-by-4x5-bias
  why: The residual has its last two axes swapped.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [5,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-residual-of-lower-rank-3x4-by-4x5-bias
  why: A missing first axis is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [5], data: 2 -5 3 -7 -6}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-residual-of-higher-rank-3x4-by-4x5-bias
  why: The residual has a first axis of extent 1 too many.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [1,3,5], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-residual-of-more-samples-3x4-by-4x5-bias
  why: The residual is too long on its first axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [4,5], formula: *f116}
  out: *o7
  expect: *e35
- id: matmul/epilogue/invalid-residual-in-float16-3x4-by-4x5-bias
  why: Nothing is promoted.
  clauses: [tensor.dtype]
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f114}
    b: {shape: [4,5], formula: *f96}
    bias: {shape: [5], formula: *f115}
    residual: {shape: [3,5], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6, dtype: float16}
  out: *o7
  expect: *e35
- id: matmul/epilogue/relu6-0x4-by-4x5
  why: &w79 An empty result has nothing for the epilogue to touch.
  clauses: [epilogue.order, epilogue.clamp, tensor.empty]
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [0,4], formula: *f18}
    b: {shape: [4,5], formula: *f19}
  expect: &e36 {shape: [0,5], data: ""}
- id: matmul/epilogue/residual-0x4-by-4x5
  why: *w79
  clauses: [epilogue.order, epilogue.residual, tensor.empty]
  dtypes: [float32]
  inputs:
    a: {shape: [0,4], formula: *f6}
    b: {shape: [4,5], formula: *f7}
    residual: {shape: [0,5], formula: *f95}
  expect: *e36
