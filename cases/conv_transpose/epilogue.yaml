# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose
tags: [epilogue]
since: 2
cases:
- id: conv_transpose/epilogue/relu-c8to19-in3x7-k1x1-bias
  why: &w1 The routine for 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: &c1 [epilogue.order, epilogue.clamp]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: &a1 {clamp_min: 0}
  inputs:
    x: {shape: [1,8,3,7], formula: &f1 {seed: 0, low: -5, high: 5}}
    w: {shape: [8,19,1,1], formula: &f2 {seed: 1, low: -5, high: 5}}
    bias: {shape: [19], formula: &f3 {seed: 2, low: -16, high: 16}}
  expect: {shape: [1,19,3,7], digest: c1fb151ab0146a0569abc5598ae751a4b0336496b54dc2987f0d1730a31b7502}
- id: conv_transpose/epilogue/min-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -18}
  inputs:
    x: {shape: [1,8,3,7], formula: &f4 {seed: 12, low: -9, high: 9}}
    w: {shape: [8,19,1,1], formula: &f5 {seed: 13, low: -9, high: 9}}
  expect: {shape: [1,19,3,7], digest: bef3023d5e0ee517055a1eaa19151512c8bf4a813cb59896f798680c47aa26db}
- id: conv_transpose/epilogue/max-c8to19-in3x7-k1x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 18}
  inputs:
    x: {shape: [1,8,3,7], formula: &f6 {seed: 200, low: -9, high: 9}}
    w: {shape: [8,19,1,1], formula: &f7 {seed: 201, low: -9, high: 9}}
    bias: {shape: [19], formula: &f8 {seed: 202, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "02ffb8fb5d3a11b4d0de496b0950ef601c84b2a9420b09c6014a84e7a6076545"}
- id: conv_transpose/epilogue/relu6-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d2 [float16, float32]
  attrs: &a2 {clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,8,3,7], formula: &f9 {seed: 204, low: -3, high: 3}}
    w: {shape: [8,19,1,1], formula: &f10 {seed: 205, low: -3, high: 3}}
  expect: {shape: [1,19,3,7], digest: "4d5d25c120dd16d691d1652eb6d25e7cb90f21e10958d404954665ea35446a48"}
- id: conv_transpose/epilogue/residual-relu-c8to19-in3x7-k1x1-bias
  why: *w1
  clauses: &c2 [epilogue.order, epilogue.clamp, epilogue.residual]
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [1,8,3,7], formula: &f11 {seed: 204, low: -9, high: 9}}
    w: {shape: [8,19,1,1], formula: &f12 {seed: 205, low: -9, high: 9}}
    bias: {shape: [19], formula: &f13 {seed: 206, low: -64, high: 64}}
    residual: {shape: [1,19,3,7], formula: &f14 {seed: 207, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "5eab09ac560f3f99b7fab71217bda6b19b0231dde262452ba7c3783ea5906aca"}
- id: conv_transpose/epilogue/range-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,8,3,7], formula: &f15 {seed: 108, low: -5, high: 5}}
    w: {shape: [8,19,1,1], formula: &f16 {seed: 109, low: -5, high: 5}}
  expect: {shape: [1,19,3,7], digest: "1b5e71c3909467dfd62575d505f73b7084f01efd578f66fc9f419be086044d59"}
- id: conv_transpose/epilogue/residual-c8to19-in3x7-k1x1-bias
  why: *w1
  clauses: &c3 [epilogue.order, epilogue.residual]
  dtypes: *d1
  inputs:
    x: {shape: [1,8,3,7], formula: &f17 {seed: 200, low: -5, high: 5}}
    w: {shape: [8,19,1,1], formula: &f18 {seed: 201, low: -5, high: 5}}
    bias: {shape: [19], formula: &f19 {seed: 202, low: -16, high: 16}}
    residual: {shape: [1,19,3,7], formula: &f20 {seed: 203, low: -16, high: 16}}
  expect: {shape: [1,19,3,7], digest: db0d882f5049b3b32e410df84694a3df6de0938307cfb0e05cd7d1793749fae6}
- id: conv_transpose/epilogue/residual-range-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -63, clamp_max: 45}
  inputs:
    x: {shape: [1,8,3,7], formula: &f21 {seed: 100, low: -9, high: 9}}
    w: {shape: [8,19,1,1], formula: &f22 {seed: 101, low: -9, high: 9}}
    residual: {shape: [1,19,3,7], formula: &f23 {seed: 102, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "0d348d10623102364d9c3628924cabb859738f6b1e8246bc544b0cfccf660da0"}
- id: conv_transpose/epilogue/residual-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,8,3,7], formula: &f24 {seed: 0, low: -9, high: 9}}
    w: {shape: [8,19,1,1], formula: &f25 {seed: 1, low: -9, high: 9}}
    residual: {shape: [1,19,3,7], formula: &f26 {seed: 2, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "94faad226bb4ca5711d06229e5490d584948ade1b2b487a8b8fd1de3144a4b42"}
- id: conv_transpose/epilogue/relu-c16to32-in4x16-k1x1
  why: &w2 The routine for 1x1 in full tiles needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1,16,4,16], formula: *f9}
    w: {shape: [16,32,1,1], formula: *f10}
  expect: {shape: [1,32,4,16], digest: b6e032f322b3e4f412d814ed207f1bedb149abcf3e90de97b4a243d1864ac2bf}
- id: conv_transpose/epilogue/min-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -26}
  inputs:
    x: {shape: [1,16,4,16], formula: *f6}
    w: {shape: [16,32,1,1], formula: *f7}
    bias: {shape: [32], formula: *f8}
  expect: {shape: [1,32,4,16], digest: "5ecea7af88b4eda1afc192bb8332732215b4156d7cc13e7295cb28127f52371f"}
- id: conv_transpose/epilogue/max-c16to32-in4x16-k1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 26}
  inputs:
    x: {shape: [1,16,4,16], formula: &f27 {seed: 8, low: -9, high: 9}}
    w: {shape: [16,32,1,1], formula: &f28 {seed: 9, low: -9, high: 9}}
  expect: {shape: [1,32,4,16], digest: "506698b4dc2a986fe58b202be6735ee118af2fd1697a4dc056029d793a7f1b58"}
- id: conv_transpose/epilogue/relu6-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d2
  attrs: *a2
  inputs:
    x: {shape: [1,16,4,16], formula: &f29 {seed: 200, low: -3, high: 3}}
    w: {shape: [16,32,1,1], formula: &f30 {seed: 201, low: -3, high: 3}}
    bias: {shape: [32], formula: *f19}
  expect: {shape: [1,32,4,16], digest: "99176c7c07279181a7e4ed30ab31337ab7e116085271d3056b3ecaa55212d030"}
- id: conv_transpose/epilogue/residual-relu-c16to32-in4x16-k1x1
  why: *w2
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [1,16,4,16], formula: *f24}
    w: {shape: [16,32,1,1], formula: *f25}
    residual: {shape: [1,32,4,16], formula: *f26}
  expect: {shape: [1,32,4,16], digest: "9c3187dffeff2b9175d35026bd97d50cd84e0b96c6a6773465e6ee71345e1f0a"}
- id: conv_transpose/epilogue/range-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [1,16,4,16], formula: *f9}
    w: {shape: [16,32,1,1], formula: *f10}
    bias: {shape: [32], formula: {seed: 206, low: -16, high: 16}}
  expect: {shape: [1,32,4,16], digest: c4cd91ba9fe93b5257221e6b4ccf0640d74d5942734f91c77313ce37d295529c}
- id: conv_transpose/epilogue/residual-c16to32-in4x16-k1x1
  why: *w2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [1,16,4,16], formula: &f31 {seed: 100, low: -3, high: 3}}
    w: {shape: [16,32,1,1], formula: &f32 {seed: 101, low: -3, high: 3}}
    residual: {shape: [1,32,4,16], formula: &f33 {seed: 102, low: -16, high: 16}}
  expect: {shape: [1,32,4,16], digest: "9852cb46ba9e9500ece0db3d9c29cbd1a8439d2b9cf0198f881928c180e62843"}
- id: conv_transpose/epilogue/residual-range-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -89, clamp_max: 64}
  inputs:
    x: {shape: [1,16,4,16], formula: &f34 {seed: 212, low: -9, high: 9}}
    w: {shape: [16,32,1,1], formula: &f35 {seed: 213, low: -9, high: 9}}
    bias: {shape: [32], formula: {seed: 214, low: -64, high: 64}}
    residual: {shape: [1,32,4,16], formula: {seed: 215, low: -64, high: 64}}
  expect: {shape: [1,32,4,16], digest: "9c343f9fe3dcbc2c69a7810e6da570dc2d1b5be57de25db97dfe4eb326ecfe5d"}
- id: conv_transpose/epilogue/residual-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,16,4,16], formula: *f6}
    w: {shape: [16,32,1,1], formula: *f7}
    bias: {shape: [32], formula: *f8}
    residual: {shape: [1,32,4,16], formula: &f36 {seed: 203, low: -64, high: 64}}
  expect: {shape: [1,32,4,16], digest: ccd23e31191127efc16b03600094f723aabff4ae21e5e3a4a1215e1c76ca9f41}
- id: conv_transpose/epilogue/relu-c24to21-in1x1-k1x1-bias
  why: &w3 The routine for 1x1 on one cell needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: &f37 {seed: 108, low: -3, high: 3}}
    w: {shape: [24,21,1,1], formula: &f38 {seed: 109, low: -3, high: 3}}
    bias: {shape: [21], formula: &f39 {seed: 110, low: -16, high: 16}}
  expect: {shape: [1,21,1,1], digest: "534dc833e013c5ee6b4b7129e1c245a13043c28711a3d1f932368228d796dc1f"}
- id: conv_transpose/epilogue/min-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -32}
  inputs:
    x: {shape: [1,24,1,1], formula: &f40 {seed: 4, low: -9, high: 9}}
    w: {shape: [24,21,1,1], formula: &f41 {seed: 5, low: -9, high: 9}}
  expect: {shape: [1,21,1,1], digest: "94ff7e6619667cd14d40ea8bbe2b9554f02b8342481ed8d01dc5b043d8370879"}
- id: conv_transpose/epilogue/max-c24to21-in1x1-k1x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 32}
  inputs:
    x: {shape: [1,24,1,1], formula: *f21}
    w: {shape: [24,21,1,1], formula: *f22}
    bias: {shape: [21], formula: &f42 {seed: 102, low: -128, high: 128}}
  expect: {shape: [1,21,1,1], digest: d0e6a420130af43b7c69a03eb63f2024c998e9ec836d109f8ea9dec613d16184}
- id: conv_transpose/epilogue/relu6-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: *a2
  inputs:
    x: {shape: [1,24,1,1], formula: &f43 {seed: 216, low: -3, high: 3}}
    w: {shape: [24,21,1,1], formula: &f44 {seed: 217, low: -3, high: 3}}
  expect: {shape: [1,21,1,1], digest: "29901b315f0c7c308eae027b54901abb51fae30c98e7b776ee339791979f9a1e"}
- id: conv_transpose/epilogue/residual-relu-c24to21-in1x1-k1x1-bias
  why: *w3
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: {seed: 136, low: -9, high: 9}}
    w: {shape: [24,21,1,1], formula: &f45 {seed: 137, low: -9, high: 9}}
    bias: {shape: [21], formula: {seed: 138, low: -128, high: 128}}
    residual: {shape: [1,21,1,1], formula: {seed: 139, low: -128, high: 128}}
  expect: {shape: [1,21,1,1], digest: dd9e4af8cb3073909066d601fc949a61be6b5c498915e7d97306ac8018516a3a}
- id: conv_transpose/epilogue/range-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,24,1,1], formula: *f37}
    w: {shape: [24,21,1,1], formula: *f38}
  expect: {shape: [1,21,1,1], digest: "09c1d503d89c393571cd5c3598398affb837086523dc79af55e0fb953d490d7b"}
- id: conv_transpose/epilogue/residual-c24to21-in1x1-k1x1-bias
  why: *w3
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [1,24,1,1], formula: &f46 {seed: 0, low: -3, high: 3}}
    w: {shape: [24,21,1,1], formula: &f47 {seed: 1, low: -3, high: 3}}
    bias: {shape: [21], formula: *f3}
    residual: {shape: [1,21,1,1], formula: &f48 {seed: 3, low: -16, high: 16}}
  expect: {shape: [1,21,1,1], digest: e6639011ce6ec3b0193b4a91078f2ed7a2546a7eb14e063193e22da7ad41d2f2}
- id: conv_transpose/epilogue/residual-range-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -109, clamp_max: 78}
  inputs:
    x: {shape: [1,24,1,1], formula: *f6}
    w: {shape: [24,21,1,1], formula: *f7}
    residual: {shape: [1,21,1,1], formula: &f49 {seed: 202, low: -128, high: 128}}
  expect: {shape: [1,21,1,1], digest: b23c81db0e9b528e77f747dba280b8645126c6345452647adea7c84ee532ee5e}
- id: conv_transpose/epilogue/residual-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,24,1,1], formula: *f21}
    w: {shape: [24,21,1,1], formula: *f22}
    residual: {shape: [1,21,1,1], formula: *f42}
  expect: {shape: [1,21,1,1], digest: "4ba0cb1f05e93b9092227680a1e354207d8fd603fabaf36010dc548c6ccc55e6"}
- id: conv_transpose/epilogue/relu-n2-g2-c16to10-in3x7-k1x1
  why: &w4 The routine for grouped 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a3 {groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [2,16,3,7], formula: *f1}
    w: {shape: [16,5,1,1], formula: *f2}
  expect: {shape: [2,10,3,7], digest: bbddf2fda8a461ddccdff0e3d039e0c998ab069a3645383ff42b45f39131b0f5}
- id: conv_transpose/epilogue/min-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 2, clamp_min: -18}
  inputs:
    x: {shape: [2,16,3,7], formula: *f21}
    w: {shape: [16,5,1,1], formula: *f22}
    bias: &b1 {shape: [10], data: -57 20 -39 39 -13 19 63 -24 11 56}
  expect: {shape: [2,10,3,7], digest: a1d59bed30caf91a709e5d89483d35d97a88e04fb22eb43e2bcbf775609fef60}
- id: conv_transpose/epilogue/max-n2-g2-c16to10-in3x7-k1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 2, clamp_max: 18}
  inputs:
    x: {shape: [2,16,3,7], formula: *f27}
    w: {shape: [16,5,1,1], formula: *f28}
  expect: {shape: [2,10,3,7], digest: "2aec9faeeb2e523d7a968909313432080eb5c1d815270533fb02c4789b8945db"}
- id: conv_transpose/epilogue/relu6-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d2
  attrs: {groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,16,3,7], formula: &f50 {seed: 4, low: -3, high: 3}}
    w: {shape: [16,5,1,1], formula: {seed: 5, low: -3, high: 3}}
    bias: {shape: [10], data: -2 8 -4 -4 -1 -2 -7 -3 -1 7}
  expect: {shape: [2,10,3,7], digest: "80e4bad85bb7eeda16376dea03a07cef6eac8253f31df52323f6c578c5b9463f"}
- id: conv_transpose/epilogue/residual-relu-n2-g2-c16to10-in3x7-k1x1
  why: *w4
  clauses: *c2
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [2,16,3,7], formula: *f40}
    w: {shape: [16,5,1,1], formula: *f41}
    residual: {shape: [2,10,3,7], formula: &f51 {seed: 6, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: "99fa87712881740ae178e76de6aa3272ac9a0dc715bfe0296fcbf1d0321cc9a8"}
- id: conv_transpose/epilogue/range-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: {groups: 2, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [2,16,3,7], formula: *f17}
    w: {shape: [16,5,1,1], formula: *f18}
    bias: {shape: [10], data: 4 3 -8 10 8 6 -11 4 -1 4}
  expect: {shape: [2,10,3,7], digest: "2cc381e6061bdb040559523e6a3d18b714a58611f05bfc2e1dd3d46def92ba5e"}
- id: conv_transpose/epilogue/residual-n2-g2-c16to10-in3x7-k1x1
  why: *w4
  clauses: *c3
  dtypes: *d1
  attrs: &a4 {groups: 2}
  inputs:
    x: {shape: [2,16,3,7], formula: *f17}
    w: {shape: [16,5,1,1], formula: *f18}
    residual: {shape: [2,10,3,7], formula: *f19}
  expect: {shape: [2,10,3,7], digest: "9808f9752246aa0f6dd7452bf892a8bf5b346ba8c923a81d31e25d66a9e8dd82"}
- id: conv_transpose/epilogue/residual-range-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  attrs: {groups: 2, clamp_min: -63, clamp_max: 45}
  inputs:
    x: {shape: [2,16,3,7], formula: &f52 {seed: 208, low: -9, high: 9}}
    w: {shape: [16,5,1,1], formula: &f53 {seed: 209, low: -9, high: 9}}
    bias: {shape: [10], data: -55 60 47 -46 13 52 -13 -33 -51 -41}
    residual: {shape: [2,10,3,7], formula: {seed: 211, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: af50e6df356ff12f00a8d8208ca9f88b542e35555cee05d7ea32257209bb0c9d}
- id: conv_transpose/epilogue/residual-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,7], formula: *f21}
    w: {shape: [16,5,1,1], formula: *f22}
    bias: *b1
    residual: {shape: [2,10,3,7], formula: &f54 {seed: 103, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: "781105bbdd36f0ab1a40ce35a6673091a6f954e1f74428d3af61efeacdf91e8f"}
- id: conv_transpose/epilogue/relu-c4to9-in5x19-k3x3-p1x1-bias
  why: &w5 The routine for 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a5 {pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,4,5,19], formula: *f31}
    w: {shape: [4,9,3,3], formula: *f32}
    bias: &b2 {shape: [9], data: -9 4 10 -10 4 3 15 -8 -6}
  expect: {shape: [1,9,5,19], digest: "639f294e5514b8d3643191829c88d42f242966b78c4c7fbf03547d83f43cea62"}
- id: conv_transpose/epilogue/min-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: &a6 {pads: [1,1,1,1], clamp_min: -38}
  inputs:
    x: {shape: [1,4,5,19], formula: *f21}
    w: {shape: [4,9,3,3], formula: *f22}
  expect: {shape: [1,9,5,19], digest: eb53c2d38a5deee59efa726c8fe8efb5ffbc7380cfc5b3ab3cad90e318fe8067}
- id: conv_transpose/epilogue/max-c4to9-in5x19-k3x3-p1x1-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: &a7 {pads: [1,1,1,1], clamp_max: 38}
  inputs:
    x: {shape: [1,4,5,19], formula: &f55 {seed: 112, low: -9, high: 9}}
    w: {shape: [4,9,3,3], formula: &f56 {seed: 113, low: -9, high: 9}}
    bias: &b3 {shape: [9], data: 17 -62 109 -89 -123 -65 36 32 123}
  expect: {shape: [1,9,5,19], digest: e20910669776715671be1340f3c6baad1aa9c7b534b5bdb03731bfa9e3fd789d}
- id: conv_transpose/epilogue/relu6-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d2
  attrs: &a8 {pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,5,19], formula: *f43}
    w: {shape: [4,9,3,3], formula: *f44}
  expect: {shape: [1,9,5,19], digest: bc0d5017700d7abea4865a19a60ec1d580c02d5772fe48218627e417c1796587}
- id: conv_transpose/epilogue/residual-relu-c4to9-in5x19-k3x3-p1x1-bias
  why: *w5
  clauses: *c2
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [1,4,5,19], formula: *f21}
    w: {shape: [4,9,3,3], formula: *f22}
    bias: {shape: [9], data: -121 84 -103 -26 52 83 -2 -88 -54}
    residual: {shape: [1,9,5,19], formula: {seed: 103, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: a95f2d721d175876d42dc457d12b61abc7b18c3a97d27d3a7801dcb7f8a5610b}
- id: conv_transpose/epilogue/range-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: &a9 {pads: [1,1,1,1], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,5,19], formula: *f9}
    w: {shape: [4,9,3,3], formula: *f10}
  expect: {shape: [1,9,5,19], digest: "60b2f0a1695b359820d3fbf620ff47d3db932098b9f0c79991555eaac9944c26"}
- id: conv_transpose/epilogue/residual-c4to9-in5x19-k3x3-p1x1-bias
  why: *w5
  clauses: *c3
  dtypes: *d1
  attrs: &a10 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,4,5,19], formula: *f29}
    w: {shape: [4,9,3,3], formula: *f30}
    bias: {shape: [9], data: 4 3 -8 10 8 6 -11 4 -1}
    residual: {shape: [1,9,5,19], formula: *f20}
  expect: {shape: [1,9,5,19], digest: fbeb2949b2af907766ebf2c194d1f4cc43beb972a8c5b6e25287359e38cdeaa4}
- id: conv_transpose/epilogue/residual-range-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c2
  dtypes: [float32]
  attrs: &a11 {pads: [1,1,1,1], clamp_min: -133, clamp_max: 95}
  inputs:
    x: {shape: [1,4,5,19], formula: *f24}
    w: {shape: [4,9,3,3], formula: *f25}
    residual: {shape: [1,9,5,19], formula: &f57 {seed: 2, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: f59acfe9e4fbe4cabb3ed67483849b100b618a2caec75a7f46a61d30c4318bf4}
- id: conv_transpose/epilogue/residual-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [4,9,3,3], formula: *f7}
    residual: {shape: [1,9,5,19], formula: *f49}
  expect: {shape: [1,9,5,19], digest: "0cc0954579009bd17a436116a45a65d5f682ff6794804a9e52a0de40766e81ee"}
- id: conv_transpose/epilogue/relu-c64to67-in5x6-k3x3-p1x1
  why: &w6 The routine for 3x3 of 64 channels needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 4, low: -1, high: 1}}
    w: {shape: [64,67,3,3], formula: &f58 {seed: 5, low: -1, high: 1}}
  expect: {shape: [1,67,5,6], digest: "22082a55e44fa4e0fa300b46e3c98b94ec76d1c7c93b007d527d2f8ec239955f"}
- id: conv_transpose/epilogue/min-c64to67-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -152}
  inputs:
    x: {shape: [1,64,5,6], formula: *f24}
    w: {shape: [64,67,3,3], formula: *f25}
    bias: {shape: [67], formula: &f59 {seed: 2, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: e4ffd8334c52edba2d14393ea249184fde6389ae341f373f3cab18b0a2c6a767}
- id: conv_transpose/epilogue/max-c64to67-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 152}
  inputs:
    x: {shape: [1,64,5,6], formula: &f60 {seed: 104, low: -9, high: 9}}
    w: {shape: [64,67,3,3], formula: &f61 {seed: 105, low: -9, high: 9}}
  expect: {shape: [1,67,5,6], digest: "7c1c5926e96c7345e210ecaae2039a44b3737a8124390a95c33dd760d204e74b"}
- id: conv_transpose/epilogue/residual-relu-c64to67-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c2
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [1,64,5,6], formula: &f62 {seed: 100, low: -5, high: 5}}
    w: {shape: [64,67,3,3], formula: &f63 {seed: 101, low: -5, high: 5}}
    residual: {shape: [1,67,5,6], formula: {seed: 102, low: -256, high: 256}}
  expect: {shape: [1,67,5,6], digest: "4264676c0a2091b32b79c25d1b775d930752b1722aaa17da6cd6ed5f71c58604"}
- id: conv_transpose/epilogue/range-c64to67-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 12, low: -1, high: 1}}
    w: {shape: [64,67,3,3], formula: {seed: 13, low: -1, high: 1}}
    bias: {shape: [67], formula: {seed: 14, low: -16, high: 16}}
  expect: {shape: [1,67,5,6], digest: f395957888da23d28de245518dd390d8e16657b8376f95903619afe37a3f9b7b}
- id: conv_transpose/epilogue/residual-c64to67-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c3
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [1,64,5,6], formula: &f64 {seed: 0, low: -1, high: 1}}
    w: {shape: [64,67,3,3], formula: &f65 {seed: 1, low: -1, high: 1}}
    residual: {shape: [1,67,5,6], formula: *f3}
  expect: {shape: [1,67,5,6], digest: e8814ed3d424657bbb3ffb769d4f06b922f270522eaa90bcbfb037e7bc04009a}
- id: conv_transpose/epilogue/residual-range-c64to67-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -532, clamp_max: 380}
  inputs:
    x: {shape: [1,64,5,6], formula: *f24}
    w: {shape: [64,67,3,3], formula: *f25}
    bias: {shape: [67], formula: *f59}
    residual: {shape: [1,67,5,6], formula: &f66 {seed: 3, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: "60406cde9c6b91911d460ac1524bf2c6684d7bae23176992ff292a5c478a369d"}
- id: conv_transpose/epilogue/residual-c64to67-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,64,5,6], formula: *f6}
    w: {shape: [64,67,3,3], formula: *f7}
    bias: {shape: [67], formula: {seed: 202, low: -512, high: 512}}
    residual: {shape: [1,67,5,6], formula: {seed: 203, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: "50915f9125bec106a15a82f7cbfc95964abe9a8def00959373cc03458e3829e5"}
- id: conv_transpose/epilogue/relu-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: &w7 The routine for dilated 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a12 {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,4,5,19], formula: {seed: 116, low: -3, high: 3}}
    w: {shape: [4,9,3,3], formula: &f67 {seed: 117, low: -3, high: 3}}
    bias: {shape: [9], data: 13 14 -5 -12 1 7 -10 -7 -4}
  expect: {shape: [1,9,5,19], digest: e6beb6fee167175eaf840dfcd4ff47303744491b122061fadf949e433924c7ef}
- id: conv_transpose/epilogue/min-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -38}
  inputs:
    x: {shape: [1,4,5,19], formula: *f40}
    w: {shape: [4,9,3,3], formula: *f41}
  expect: {shape: [1,9,5,19], digest: "3ea9e9a3b818a92113d3f783af15723d334d012c89c90586471938336e7b0b9d"}
- id: conv_transpose/epilogue/max-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_max: 38}
  inputs:
    x: {shape: [1,4,5,19], formula: *f55}
    w: {shape: [4,9,3,3], formula: *f56}
    bias: *b3
  expect: {shape: [1,9,5,19], digest: "002f42a2ab3eea9aa65cdffe0fb66c539bfa6209d975559dbc057168b5b16d61"}
- id: conv_transpose/epilogue/relu6-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,5,19], formula: *f31}
    w: {shape: [4,9,3,3], formula: *f32}
  expect: {shape: [1,9,5,19], digest: "4e4b2eb2300d50f3842806515a1dbe8788979b4a4d19dd86ba0e385d3f98bf32"}
- id: conv_transpose/epilogue/residual-relu-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w7
  clauses: *c2
  dtypes: *d2
  attrs: *a12
  inputs:
    x: {shape: [1,4,5,19], formula: &f68 {seed: 16, low: -9, high: 9}}
    w: {shape: [4,9,3,3], formula: &f69 {seed: 17, low: -9, high: 9}}
    bias: {shape: [9], data: -11 7 103 72 64 -26 53 -46 -97}
    residual: {shape: [1,9,5,19], formula: {seed: 19, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: ee39e155e3aa5eb629b1f12d6eff775878fd4c70c233f152f057cec82335ca6d}
- id: conv_transpose/epilogue/range-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,5,19], formula: &f70 {seed: 212, low: -3, high: 3}}
    w: {shape: [4,9,3,3], formula: &f71 {seed: 213, low: -3, high: 3}}
  expect: {shape: [1,9,5,19], digest: "054faae785758c6ecf880a9af34ba2c149483aee1a2d15a0d649ca1decc24d30"}
- id: conv_transpose/epilogue/residual-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w7
  clauses: *c3
  dtypes: *d1
  attrs: &a13 {pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,5,19], formula: *f46}
    w: {shape: [4,9,3,3], formula: *f47}
    bias: &b4 {shape: [9], data: 4 -12 -16 -6 9 16 -8 -16 6}
    residual: {shape: [1,9,5,19], formula: *f48}
  expect: {shape: [1,9,5,19], digest: "31c4451e57baa7aa401f8f0e706054278e48f6f759674b6c797e691ab51d8d0c"}
- id: conv_transpose/epilogue/residual-range-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -133, clamp_max: 95}
  inputs:
    x: {shape: [1,4,5,19], formula: *f40}
    w: {shape: [4,9,3,3], formula: *f41}
    residual: {shape: [1,9,5,19], formula: {seed: 6, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: "8902cfb0b78f158dec861e245bb4b87fe0b2b81efc1144dc164bdb9b7ca9d5d6"}
- id: conv_transpose/epilogue/residual-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c3
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [4,9,3,3], formula: *f7}
    residual: {shape: [1,9,5,19], formula: *f49}
  expect: {shape: [1,9,5,19], digest: a9f3547bdd1d0bd88643d20bf33cc882d94047d63f5de6f1daddcd9d0741bff3}
- id: conv_transpose/epilogue/relu-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: &w8 The routine for grouped 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a14 {pads: [1,1,1,1], groups: 3, clamp_min: 0}
  inputs:
    x: {shape: [2,12,5,19], formula: *f31}
    w: {shape: [12,5,3,3], formula: *f32}
  expect: {shape: [2,15,5,19], digest: "8683db2758c10f034584350545a9ca989319c6d8aa7f19a36ae1f1e848ac12d4"}
- id: conv_transpose/epilogue/min-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: -38}
  inputs:
    x: {shape: [2,12,5,19], formula: *f24}
    w: {shape: [12,5,3,3], formula: *f25}
    bias: &b5 {shape: [15], data: 20 37 -32 43 121 -97 41 65 118 86 59 -114 -38 -65 81}
  expect: {shape: [2,15,5,19], digest: dfc2f1298ac35e1ddd4c3bb2beed7642f145b3b58be63b2d77b660a4a33f548d}
- id: conv_transpose/epilogue/max-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_max: 38}
  inputs:
    x: {shape: [2,12,5,19], formula: *f24}
    w: {shape: [12,5,3,3], formula: *f25}
  expect: {shape: [2,15,5,19], digest: d1897c5a69d7ad1a2aff9adb5c454d6789454ed4e71b4459a55ad6884b91aea9}
- id: conv_transpose/epilogue/relu6-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,12,5,19], formula: *f29}
    w: {shape: [12,5,3,3], formula: *f30}
    bias: {shape: [15], data: 4 3 -8 10 8 6 -11 4 -1 4 -4 11 -3 16 13}
  expect: {shape: [2,15,5,19], digest: "2d8949cfb2438a799605d5144c12d7af4e454555d41b41e8f534b5fd91522954"}
- id: conv_transpose/epilogue/residual-relu-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c2
  dtypes: *d2
  attrs: *a14
  inputs:
    x: {shape: [2,12,5,19], formula: *f21}
    w: {shape: [12,5,3,3], formula: *f22}
    residual: {shape: [2,15,5,19], formula: *f42}
  expect: {shape: [2,15,5,19], digest: "6562d67bdada61aedd3325405805bcd839a8d148a9c4aa4ff84383c73a315625"}
- id: conv_transpose/epilogue/range-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [2,12,5,19], formula: *f43}
    w: {shape: [12,5,3,3], formula: *f44}
    bias: {shape: [15], data: -14 4 -16 2 1 -6 12 8 -14 11 -1 11 15 -11 6}
  expect: {shape: [2,15,5,19], digest: "4481a3535970b76264a12069d43729f7c88f2c4517a7905303730295f621dcd8"}
- id: conv_transpose/epilogue/residual-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c3
  dtypes: *d1
  attrs: &a15 {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [2,12,5,19], formula: *f29}
    w: {shape: [12,5,3,3], formula: *f30}
    residual: {shape: [2,15,5,19], formula: *f19}
  expect: {shape: [2,15,5,19], digest: "73b03cff9781308d55a21e2441173128d765c1dd98d0a57138b9b5ba0e01e42e"}
- id: conv_transpose/epilogue/residual-range-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: -133, clamp_max: 95}
  inputs:
    x: {shape: [2,12,5,19], formula: *f34}
    w: {shape: [12,5,3,3], formula: *f35}
    bias: {shape: [15], data: 45 -7 49 97 12 -76 -39 -111 -43 -30 115 -72 37 -14 -90}
    residual: {shape: [2,15,5,19], formula: {seed: 215, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: "4ebca7988ab5e644f4479d70b7376087a0c7a98db059a2709157476c71fd767d"}
- id: conv_transpose/epilogue/residual-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c3
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,12,5,19], formula: *f24}
    w: {shape: [12,5,3,3], formula: *f25}
    bias: *b5
    residual: {shape: [2,15,5,19], formula: &f72 {seed: 3, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: "05eb7a8ba8f94e1de8aed768ccdcc91805d0d43f5a9214d56d7a45ff497dc503"}
- id: conv_transpose/epilogue/relu-c4to1-in5x19-k3x3-p1x1-bias
  why: &w9 The routine for one output channel needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [1,4,5,19], formula: *f29}
    w: {shape: [4,1,3,3], formula: *f30}
    bias: &b6 {shape: [1], data: "4"}
  expect: {shape: [1,1,5,19], digest: d3e6ce2f0e3847c618cda7075ba189a27d68e6c75cd508c5e5b00f64dbddd73f}
- id: conv_transpose/epilogue/min-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,4,5,19], formula: *f24}
    w: {shape: [4,1,3,3], formula: *f25}
  expect: {shape: [1,1,5,19], digest: "53957e82d0b9b501581787f172d898725b0266cd225bdc14efc00d6bd98cb3f2"}
- id: conv_transpose/epilogue/max-c4to1-in5x19-k3x3-p1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,4,5,19], formula: *f40}
    w: {shape: [4,1,3,3], formula: *f41}
    bias: {shape: [1], data: "87"}
  expect: {shape: [1,1,5,19], digest: "6b1c243a49aba74744f726b2631bb50da125b39a817bc3c2019de98827068cd8"}
- id: conv_transpose/epilogue/relu6-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: *a8
  inputs:
    x: {shape: [1,4,5,19], formula: *f9}
    w: {shape: [4,1,3,3], formula: *f10}
  expect: {shape: [1,1,5,19], digest: "7e39d9e803cc08a8f5e2cc79b67cfd3462443085badbf47429f38ebae34a16ab"}
- id: conv_transpose/epilogue/residual-relu-c4to1-in5x19-k3x3-p1x1-bias
  why: *w9
  clauses: *c2
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [4,1,3,3], formula: *f7}
    bias: {shape: [1], data: "-45"}
    residual: {shape: [1,1,5,19], formula: &f73 {seed: 203, low: -128, high: 128}}
  expect: {shape: [1,1,5,19], digest: b209e904759c5a8d019fb59cdd756d59b1bcbd0d41db2c56c2c8d02ea7063c5d}
- id: conv_transpose/epilogue/range-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [1,4,5,19], formula: *f29}
    w: {shape: [4,1,3,3], formula: *f30}
  expect: {shape: [1,1,5,19], digest: "4a6ffc4471849fc5f9340bb188d1f3027d50fe1c3ba6ff814ef29559eb88e100"}
- id: conv_transpose/epilogue/residual-c4to1-in5x19-k3x3-p1x1-bias
  why: *w9
  clauses: *c3
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [1,4,5,19], formula: *f29}
    w: {shape: [4,1,3,3], formula: *f30}
    bias: *b6
    residual: {shape: [1,1,5,19], formula: *f20}
  expect: {shape: [1,1,5,19], digest: "403478a003ff8caba16cde2020f8690a91888bd53dcbcaab82dba606b386f9d9"}
- id: conv_transpose/epilogue/residual-range-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c2
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,4,5,19], formula: *f27}
    w: {shape: [4,1,3,3], formula: *f28}
    residual: {shape: [1,1,5,19], formula: &f74 {seed: 10, low: -128, high: 128}}
  expect: {shape: [1,1,5,19], digest: "05f2f4347a7119f1eabcdde86f8c17a02033df37b3406bcd77aaaca9931b7809"}
- id: conv_transpose/epilogue/residual-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,4,5,19], formula: *f24}
    w: {shape: [4,1,3,3], formula: *f25}
    residual: {shape: [1,1,5,19], formula: *f57}
  expect: {shape: [1,1,5,19], digest: f7e1d70eec6127e9b395468b04d6a967d09d261fdd9ca52e68afe225403d0f96}
- id: conv_transpose/epilogue/relu-n17-c2to3-in3x5-k3x3-p1x1
  why: &w10 The routine for a large batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: &f75 {seed: 104, low: -3, high: 3}}
    w: {shape: [2,3,3,3], formula: &f76 {seed: 105, low: -3, high: 3}}
  expect: {shape: [17,3,3,5], digest: a790a1bbb9c8177a8a5afbb53e4d268ded9f39990e16edeb5ec4c20eb5db9ae2}
- id: conv_transpose/epilogue/min-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -27}
  inputs:
    x: {shape: [17,2,3,5], formula: *f60}
    w: {shape: [2,3,3,3], formula: *f61}
    bias: {shape: [3], data: 57 -4 -61}
  expect: {shape: [17,3,3,5], digest: f62c217d35036d519be03d5addcfb8c9ec9bf322998a5416746cf4407acd5126}
- id: conv_transpose/epilogue/max-n17-c2to3-in3x5-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 27}
  inputs:
    x: {shape: [17,2,3,5], formula: *f60}
    w: {shape: [2,3,3,3], formula: *f61}
  expect: {shape: [17,3,3,5], digest: d4989c9b5b7b8eb48401aedd42ddc83d87837047a5bd8ab4df31878a8c715e5a}
- id: conv_transpose/epilogue/relu6-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d2
  attrs: *a8
  inputs:
    x: {shape: [17,2,3,5], formula: *f31}
    w: {shape: [2,3,3,3], formula: *f32}
    bias: {shape: [3], data: -9 4 10}
  expect: {shape: [17,3,3,5], digest: a35094a3adb069aee2acbc058083a19690bfe952464ed526ad09e6c8b2b2fb4f}
- id: conv_transpose/epilogue/residual-relu-n17-c2to3-in3x5-k3x3-p1x1
  why: *w10
  clauses: *c2
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: *f24}
    w: {shape: [2,3,3,3], formula: *f25}
    residual: {shape: [17,3,3,5], formula: *f57}
  expect: {shape: [17,3,3,5], digest: "0213c59e25b16339de18b5014a536837f6406a7e8e4c38ea8ea6f4109b85f319"}
- id: conv_transpose/epilogue/range-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [17,2,3,5], formula: *f9}
    w: {shape: [2,3,3,3], formula: *f10}
    bias: {shape: [3], data: 14 16 -3}
  expect: {shape: [17,3,3,5], digest: "8184f4e741f13ba90c47997bdf80e317794094f77d180c6a9b6b162ceac552b7"}
- id: conv_transpose/epilogue/residual-n17-c2to3-in3x5-k3x3-p1x1
  why: *w10
  clauses: *c3
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [17,2,3,5], formula: *f46}
    w: {shape: [2,3,3,3], formula: *f47}
    residual: {shape: [17,3,3,5], formula: *f3}
  expect: {shape: [17,3,3,5], digest: "809fad072cf691a2f6b79bfdbff9dc4ed8e54fbe3d4e49f898294db1b129683b"}
- id: conv_transpose/epilogue/residual-range-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -95, clamp_max: 68}
  inputs:
    x: {shape: [17,2,3,5], formula: *f40}
    w: {shape: [2,3,3,3], formula: *f41}
    bias: {shape: [3], data: 87 16 69}
    residual: {shape: [17,3,3,5], formula: {seed: 7, low: -128, high: 128}}
  expect: {shape: [17,3,3,5], digest: e0097ec754078f60a9b52b91efef0fb87042d49d41eb6f5fc99ecf3ce2af46ad}
- id: conv_transpose/epilogue/residual-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [17,2,3,5], formula: *f6}
    w: {shape: [2,3,3,3], formula: *f7}
    bias: {shape: [3], data: -45 -14 73}
    residual: {shape: [17,3,3,5], formula: *f73}
  expect: {shape: [17,3,3,5], digest: e6fb9cddca471bf48f0378705ed793cbb3be2d6a390ab1cee6730cd74a9eef49}
- id: conv_transpose/epilogue/relu-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: &w11 The routine for depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a16 {pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,4,19], formula: {seed: 104, low: -5, high: 5}}
    w: {shape: [19,1,3,3], formula: {seed: 105, low: -5, high: 5}}
    bias: {shape: [19], formula: {seed: 106, low: -32, high: 32}}
  expect: {shape: [2,19,4,19], digest: "3f21f1785f703bd534c037b4d9f12bb0867c96eaca3df15edc65b0813177ffae"}
- id: conv_transpose/epilogue/min-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -19}
  inputs:
    x: {shape: [2,19,4,19], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
  expect: {shape: [2,19,4,19], digest: "887f205ddac52346ac924c1a31b498ef121508f0d70e26e3f694d5f4fc02c596"}
- id: conv_transpose/epilogue/max-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_max: 19}
  inputs:
    x: {shape: [2,19,4,19], formula: *f60}
    w: {shape: [19,1,3,3], formula: *f61}
    bias: {shape: [19], formula: &f77 {seed: 106, low: -64, high: 64}}
  expect: {shape: [2,19,4,19], digest: "42d3b6921a38e76500c9f6ed9efaae76d064647daca86bb17060039873c5f44c"}
- id: conv_transpose/epilogue/relu6-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,19,4,19], formula: *f75}
    w: {shape: [19,1,3,3], formula: *f76}
  expect: {shape: [2,19,4,19], digest: "833beb07b29442d2ffc6f7494e6a49e9fcb57e4a550bfcb45b91fe4df05d8903"}
- id: conv_transpose/epilogue/residual-relu-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w11
  clauses: *c2
  dtypes: *d2
  attrs: *a16
  inputs:
    x: {shape: [2,19,4,19], formula: *f60}
    w: {shape: [19,1,3,3], formula: *f61}
    bias: {shape: [19], formula: *f77}
    residual: {shape: [2,19,4,19], formula: &f78 {seed: 107, low: -64, high: 64}}
  expect: {shape: [2,19,4,19], digest: f23ec2b36b5ed878a7048688c4d0f8055d4bdb56f72e9eb6e5d7c3682d3b6b99}
- id: conv_transpose/epilogue/range-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [2,19,4,19], formula: {seed: 116, low: -5, high: 5}}
    w: {shape: [19,1,3,3], formula: {seed: 117, low: -5, high: 5}}
  expect: {shape: [2,19,4,19], digest: "423d445286fdf5dda3aad14dc4137deabf9deae3528e30cbf5deca5798cbbe9d"}
- id: conv_transpose/epilogue/residual-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w11
  clauses: *c3
  dtypes: *d1
  attrs: &a17 {pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [2,19,4,19], formula: *f62}
    w: {shape: [19,1,3,3], formula: *f63}
    bias: {shape: [19], formula: &f79 {seed: 102, low: -32, high: 32}}
    residual: {shape: [2,19,4,19], formula: &f80 {seed: 103, low: -32, high: 32}}
  expect: {shape: [2,19,4,19], digest: "654a8ad656aec88b3c3c0f24fe88822d886eae415c9a269c01bef707d2d5b9c3"}
- id: conv_transpose/epilogue/residual-range-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -67, clamp_max: 48}
  inputs:
    x: {shape: [2,19,4,19], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
    residual: {shape: [2,19,4,19], formula: *f8}
  expect: {shape: [2,19,4,19], digest: b72831a92c1d218fe953d6aec226d53b7e2021da979a775d7241c487ed663616}
- id: conv_transpose/epilogue/residual-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c3
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [2,19,4,19], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
    residual: {shape: [2,19,4,19], formula: *f8}
  expect: {shape: [2,19,4,19], digest: "98b5161c87aa82bbd93577784c206fc14ddfc2fae65930031667fe7a9a0b7d19"}
- id: conv_transpose/epilogue/relu-g19-c19to19-in4x19-k3x3-s2x2-p1x1
  why: &w12 The routine for strided depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a18 {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,4,19], formula: *f17}
    w: {shape: [19,1,3,3], formula: *f18}
  expect: {shape: [1,19,7,37], digest: "9966a75a41f300d61b09f5d4f7675a08f72b1c87a36831ce0ee1394b4bd48878"}
- id: conv_transpose/epilogue/min-g19-c19to19-in4x19-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -19}
  inputs:
    x: {shape: [1,19,4,19], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
    bias: {shape: [19], formula: *f8}
  expect: {shape: [1,19,7,37], digest: b17edeaca5bfe7f86fe38c145d15104b6fe3e37ad5335373ac70ca566743bdfb}
- id: conv_transpose/epilogue/max-g19-c19to19-in4x19-k3x3-s2x2-p1x1
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_max: 19}
  inputs:
    x: {shape: [1,19,4,19], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
  expect: {shape: [1,19,7,37], digest: "9c897720f9c6dd5bcaeae106255301b4289b5a195ab7dec3d93765628e3e543d"}
- id: conv_transpose/epilogue/relu6-g19-c19to19-in4x19-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,4,19], formula: *f46}
    w: {shape: [19,1,3,3], formula: *f47}
    bias: {shape: [19], formula: {seed: 2, low: -8, high: 8}}
  expect: {shape: [1,19,7,37], digest: bbde669b11f44bce4f7f685b6e4aa08c71908a6dd73e968cab383bd682049a2c}
- id: conv_transpose/epilogue/residual-relu-g19-c19to19-in4x19-k3x3-s2x2-p1x1
  why: *w12
  clauses: *c2
  dtypes: *d2
  attrs: *a18
  inputs:
    x: {shape: [1,19,4,19], formula: *f40}
    w: {shape: [19,1,3,3], formula: *f41}
    residual: {shape: [1,19,7,37], formula: *f51}
  expect: {shape: [1,19,7,37], digest: "8b2c4c0d22669faf1e1546ca6841d04b856c8954ddb9092987b04e858dd770ca"}
- id: conv_transpose/epilogue/range-g19-c19to19-in4x19-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [1,19,4,19], formula: *f1}
    w: {shape: [19,1,3,3], formula: *f2}
    bias: {shape: [19], formula: &f81 {seed: 2, low: -32, high: 32}}
  expect: {shape: [1,19,7,37], digest: a9b0ffb542021ba6dbb2031ff725ac0eb3ca37d2d6c58bf535ab90bc11647ac0}
- id: conv_transpose/epilogue/residual-g19-c19to19-in4x19-k3x3-s2x2-p1x1
  why: *w12
  clauses: *c3
  dtypes: *d1
  attrs: &a19 {strides: [2,2], pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [1,19,4,19], formula: *f17}
    w: {shape: [19,1,3,3], formula: *f18}
    residual: {shape: [1,19,7,37], formula: &f82 {seed: 202, low: -32, high: 32}}
  expect: {shape: [1,19,7,37], digest: "26623eb94e02fe35ace369ef2c34b7856345c68c34cfa27cb562922dbb86230c"}
- id: conv_transpose/epilogue/residual-range-g19-c19to19-in4x19-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -67, clamp_max: 48}
  inputs:
    x: {shape: [1,19,4,19], formula: *f11}
    w: {shape: [19,1,3,3], formula: *f12}
    bias: {shape: [19], formula: *f13}
    residual: {shape: [1,19,7,37], formula: *f14}
  expect: {shape: [1,19,7,37], digest: f9c45ab3413c366312311d9cf88ec36d7869fc2f25ed711e4f096f521e0d3ef5}
- id: conv_transpose/epilogue/residual-g19-c19to19-in4x19-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c3
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,19,4,19], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
    bias: {shape: [19], formula: *f8}
    residual: {shape: [1,19,7,37], formula: *f36}
  expect: {shape: [1,19,7,37], digest: "0731ce004b8b1c421afd42a9078fe84e1dcc10d489f9a532caf4450cec324abd"}
- id: conv_transpose/epilogue/relu-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: &w13 The routine for depthwise 5x5 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a20 {pads: [2,2,2,2], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,4,19], formula: &f83 {seed: 8, low: -3, high: 3}}
    w: {shape: [19,1,5,5], formula: &f84 {seed: 9, low: -3, high: 3}}
    bias: {shape: [19], formula: {seed: 10, low: -16, high: 16}}
  expect: {shape: [1,19,4,19], digest: "2d193c844bab79366208fc9d843691da9a18408f055ae4cd227b91c351c1984d"}
- id: conv_transpose/epilogue/min-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -32}
  inputs:
    x: {shape: [1,19,4,19], formula: *f24}
    w: {shape: [19,1,5,5], formula: *f25}
  expect: {shape: [1,19,4,19], digest: "7a9b7c01c93b4310e6b8cbffc4781900c0e5032088f8a2201900712023be2a6e"}
- id: conv_transpose/epilogue/max-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_max: 32}
  inputs:
    x: {shape: [1,19,4,19], formula: *f24}
    w: {shape: [19,1,5,5], formula: *f25}
    bias: {shape: [19], formula: *f57}
  expect: {shape: [1,19,4,19], digest: eaa573102676c200814507082032872692d9dcb886d7336d3dec072b13607237}
- id: conv_transpose/epilogue/relu6-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,4,19], formula: *f31}
    w: {shape: [19,1,5,5], formula: *f32}
  expect: {shape: [1,19,4,19], digest: "83d48626a261fbe5ddea2115744684f7f909f016a3fd025d7118839d06a8d51e"}
- id: conv_transpose/epilogue/residual-relu-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: *w13
  clauses: *c2
  dtypes: *d2
  attrs: *a20
  inputs:
    x: {shape: [1,19,4,19], formula: *f52}
    w: {shape: [19,1,5,5], formula: *f53}
    bias: {shape: [19], formula: {seed: 210, low: -128, high: 128}}
    residual: {shape: [1,19,4,19], formula: {seed: 211, low: -128, high: 128}}
  expect: {shape: [1,19,4,19], digest: "1a9ec0be5a836ce1189ce485c1aa3ac3372701a97df69d84bc1efd591676ab1b"}
- id: conv_transpose/epilogue/range-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,19,4,19], formula: *f83}
    w: {shape: [19,1,5,5], formula: *f84}
  expect: {shape: [1,19,4,19], digest: "2c69d7f77c7bca4ccd53cf10e3047ccebd784f2c013d663fb7728e3873f0f174"}
- id: conv_transpose/epilogue/residual-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: *w13
  clauses: *c3
  dtypes: *d1
  attrs: &a21 {pads: [2,2,2,2], groups: 19}
  inputs:
    x: {shape: [1,19,4,19], formula: *f29}
    w: {shape: [19,1,5,5], formula: *f30}
    bias: {shape: [19], formula: *f19}
    residual: {shape: [1,19,4,19], formula: *f20}
  expect: {shape: [1,19,4,19], digest: f45d1152e38433d5648f55c1fa0911cb444a18d27259abf63f14faa419cb6529}
- id: conv_transpose/epilogue/residual-range-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -111, clamp_max: 80}
  inputs:
    x: {shape: [1,19,4,19], formula: *f6}
    w: {shape: [19,1,5,5], formula: *f7}
    residual: {shape: [1,19,4,19], formula: *f49}
  expect: {shape: [1,19,4,19], digest: "461777235f1783ed19189308757f11b9af820ccc65df89898dcf092577940b6c"}
- id: conv_transpose/epilogue/residual-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c3
  dtypes: [float32]
  attrs: *a21
  inputs:
    x: {shape: [1,19,4,19], formula: *f21}
    w: {shape: [19,1,5,5], formula: *f22}
    residual: {shape: [1,19,4,19], formula: *f42}
  expect: {shape: [1,19,4,19], digest: "592c16c121f65e67cae56352b98bd413f3d5af2e31333d8aa5591cbba0c1ccf8"}
- id: conv_transpose/epilogue/relu-g5-c5to10-in4x19-k2x4-p1x1
  why: &w14 The routine for depthwise with a multiplier needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a22 {pads: [1,1,1,1], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,4,19], formula: *f62}
    w: {shape: [5,2,2,4], formula: *f63}
  expect: {shape: [1,10,3,20], digest: "3049e803ccf535c44bb5344d61580fee52fef53dd0a5a029466bf3334f65e55c"}
- id: conv_transpose/epilogue/min-g5-c5to10-in4x19-k2x4-p1x1-bias
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -18}
  inputs:
    x: {shape: [1,5,4,19], formula: *f24}
    w: {shape: [5,2,2,4], formula: *f25}
    bias: {shape: [10], data: -45 -28 33 -22 57 -33 -24 1 54 22}
  expect: {shape: [1,10,3,20], digest: "49fd1d65266b5e697af2b7717f8cfcf2323169ed16f7e778d351676a7f3c92c8"}
- id: conv_transpose/epilogue/max-g5-c5to10-in4x19-k2x4-p1x1
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 18}
  inputs:
    x: {shape: [1,5,4,19], formula: *f24}
    w: {shape: [5,2,2,4], formula: *f25}
  expect: {shape: [1,10,3,20], digest: "58d76027903a84041dc67c121b3658f71b622056e5fce31025d618d2326dbf1b"}
- id: conv_transpose/epilogue/relu6-g5-c5to10-in4x19-k2x4-p1x1-bias
  why: *w14
  clauses: *c1
  dtypes: *d2
  attrs: &a23 {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,4,19], formula: *f31}
    w: {shape: [5,2,2,4], formula: *f32}
    bias: {shape: [10], data: -1 -5 2 -2 -5 -6 7 1 3 -1}
  expect: {shape: [1,10,3,20], digest: "9581af69a415da46d743f4b148701e2e4b95133b854a41bacfca8a22987167ea"}
- id: conv_transpose/epilogue/residual-relu-g5-c5to10-in4x19-k2x4-p1x1
  why: *w14
  clauses: *c2
  dtypes: *d2
  attrs: *a22
  inputs:
    x: {shape: [1,5,4,19], formula: *f6}
    w: {shape: [5,2,2,4], formula: *f7}
    residual: {shape: [1,10,3,20], formula: *f8}
  expect: {shape: [1,10,3,20], digest: c670aacc3e3ecdade91e3f4b33b1211b136e4a23a1ae46e6f053ab925f9daf95}
- id: conv_transpose/epilogue/range-g5-c5to10-in4x19-k2x4-p1x1-bias
  why: *w14
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,5,4,19], formula: *f1}
    w: {shape: [5,2,2,4], formula: *f2}
    bias: {shape: [10], data: 4 -12 -16 -6 9 16 -8 -16 6 6}
  expect: {shape: [1,10,3,20], digest: "15697d1756425940a97ea01e0bd08b9d4ea5648b97027ac2700dd1930783a247"}
- id: conv_transpose/epilogue/residual-g5-c5to10-in4x19-k2x4-p1x1
  why: *w14
  clauses: *c3
  dtypes: *d1
  attrs: &a24 {pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [1,5,4,19], formula: *f17}
    w: {shape: [5,2,2,4], formula: *f18}
    residual: {shape: [1,10,3,20], formula: *f19}
  expect: {shape: [1,10,3,20], digest: "710ca4b487f544992e63fae0792467feb235f0066b386c174ee67aa17d8782d5"}
- id: conv_transpose/epilogue/residual-range-g5-c5to10-in4x19-k2x4-p1x1-bias
  why: *w14
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -63, clamp_max: 45}
  inputs:
    x: {shape: [1,5,4,19], formula: *f60}
    w: {shape: [5,2,2,4], formula: *f61}
    bias: {shape: [10], data: -8 61 4 -58 -31 34 15 1 14 -44}
    residual: {shape: [1,10,3,20], formula: *f78}
  expect: {shape: [1,10,3,20], digest: "28bbd4a07b0278e491fa3b3db4f4c2d144f871ff0d254fe12e15cf22bc5adab9"}
- id: conv_transpose/epilogue/residual-g5-c5to10-in4x19-k2x4-p1x1-bias
  why: *w14
  clauses: *c3
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,4,19], formula: *f6}
    w: {shape: [5,2,2,4], formula: *f7}
    bias: {shape: [10], data: 20 51 9 58 -9 -11 38 -13 -17 -45}
    residual: {shape: [1,10,3,20], formula: *f36}
  expect: {shape: [1,10,3,20], digest: f4263f0f5a61af1e099da0e4d1c4e56ae6efac445c1e8eaf9987bd0b572e5cf2}
- id: conv_transpose/epilogue/relu-n2-c3to9-in37-k5-s2-p2-bias
  why: &w15 The routine for 1-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a25 {strides: [2], pads: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,3,37], formula: *f62}
    w: {shape: [3,9,5], formula: *f63}
    bias: &b7 {shape: [9], data: -25 -13 -7 7 20 -14 31 9 -22}
  expect: {shape: [2,9,73], digest: a6d5bd09e2ff2ea93847b6efb5ed99ab2a5cd548313c0eb3b8523898e4814ad2}
- id: conv_transpose/epilogue/min-n2-c3to9-in37-k5-s2-p2
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], clamp_min: -25}
  inputs:
    x: {shape: [2,3,37], formula: *f24}
    w: {shape: [3,9,5], formula: *f25}
  expect: {shape: [2,9,73], digest: fa86ce997eb96646923896c97803042d40cabca22a7b6f7c73da825e17e14e88}
- id: conv_transpose/epilogue/max-n2-c3to9-in37-k5-s2-p2-bias
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], clamp_max: 25}
  inputs:
    x: {shape: [2,3,37], formula: &f85 {seed: 216, low: -9, high: 9}}
    w: {shape: [3,9,5], formula: &f86 {seed: 217, low: -9, high: 9}}
    bias: {shape: [9], data: -62 -45 1 -15 -48 43 28 56 3}
  expect: {shape: [2,9,73], digest: "6fe3e3d5e43a26b262f2cf90c2b2fc75aa2767e2d7782503dd2a8e5da8a9e06e"}
- id: conv_transpose/epilogue/relu6-n2-c3to9-in37-k5-s2-p2
  why: *w15
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2], pads: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,3,37], formula: *f9}
    w: {shape: [3,9,5], formula: *f10}
  expect: {shape: [2,9,73], digest: "963721cf9298dd108816873aa2dc7971e2e75e7efcb7e41a136f13519730b15c"}
- id: conv_transpose/epilogue/residual-relu-n2-c3to9-in37-k5-s2-p2-bias
  why: *w15
  clauses: *c2
  dtypes: *d2
  attrs: *a25
  inputs:
    x: {shape: [2,3,37], formula: *f4}
    w: {shape: [3,9,5], formula: *f5}
    bias: &b8 {shape: [9], data: -1 -19 19 21 -54 33 24 26 -52}
    residual: {shape: [2,9,73], formula: &f87 {seed: 15, low: -64, high: 64}}
  expect: {shape: [2,9,73], digest: fedfeb530fe54d4955f9d3c546947c56901da1281989e451a99180aed87dd3af}
- id: conv_transpose/epilogue/range-n2-c3to9-in37-k5-s2-p2
  why: *w15
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2], pads: [2,2], clamp_min: -18, clamp_max: 26}
  inputs:
    x: {shape: [2,3,37], formula: {seed: 124, low: -5, high: 5}}
    w: {shape: [3,9,5], formula: {seed: 125, low: -5, high: 5}}
  expect: {shape: [2,9,73], digest: "166d06d242c7e78fcc53d6a91d678bb7d99152c9e5c58976ef93de0eb27d3574"}
- id: conv_transpose/epilogue/residual-n2-c3to9-in37-k5-s2-p2-bias
  why: *w15
  clauses: *c3
  dtypes: *d1
  attrs: &a26 {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [2,3,37], formula: *f62}
    w: {shape: [3,9,5], formula: *f63}
    bias: *b7
    residual: {shape: [2,9,73], formula: *f80}
  expect: {shape: [2,9,73], digest: "9956b8b8b5f16aecee163eff0db280b72be75cdee08d693fd07950aa6b025dbc"}
- id: conv_transpose/epilogue/residual-range-n2-c3to9-in37-k5-s2-p2
  why: *w15
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], clamp_min: -86, clamp_max: 62}
  inputs:
    x: {shape: [2,3,37], formula: *f21}
    w: {shape: [3,9,5], formula: *f22}
    residual: {shape: [2,9,73], formula: *f23}
  expect: {shape: [2,9,73], digest: "08ca78d128e1cfcc75f92a619c031b3d1ce335662d00b74aceea9d34125f4b0c"}
- id: conv_transpose/epilogue/residual-n2-c3to9-in37-k5-s2-p2
  why: *w15
  clauses: *c3
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,3,37], formula: *f6}
    w: {shape: [3,9,5], formula: *f7}
    residual: {shape: [2,9,73], formula: *f8}
  expect: {shape: [2,9,73], digest: "13358aa0e31bca6e342fa75c2d66736b605192862424f215c3dbd91d0b437cb1"}
- id: conv_transpose/epilogue/relu-g19-c19to19-in37-k4-p3to0
  why: &w16 The routine for 1-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a27 {pads: [3,0], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,37], formula: *f1}
    w: {shape: [19,1,4], formula: *f2}
  expect: {shape: [1,19,37], digest: "9208f48258c75fd1b7a45ce51c1e3df2bc06a32cf49297d8f812434db0c41296"}
- id: conv_transpose/epilogue/min-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_min: -13}
  inputs:
    x: {shape: [1,19,37], formula: *f21}
    w: {shape: [19,1,4], formula: *f22}
    bias: {shape: [19], formula: *f79}
  expect: {shape: [1,19,37], digest: d8249f6dac2804179f8a9761930ed1eabaaf6968d74f1829dabf0c313e21cdf2}
- id: conv_transpose/epilogue/max-g19-c19to19-in37-k4-p3to0
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_max: 13}
  inputs:
    x: {shape: [1,19,37], formula: *f68}
    w: {shape: [19,1,4], formula: *f69}
  expect: {shape: [1,19,37], digest: "31a99aa5e53511d77facd450e1087ad8bf9d297d291dde73b9b0614c31510303"}
- id: conv_transpose/epilogue/relu6-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [3,0], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,37], formula: *f75}
    w: {shape: [19,1,4], formula: *f76}
    bias: {shape: [19], formula: {seed: 106, low: -8, high: 8}}
  expect: {shape: [1,19,37], digest: "3a9dca7de298548f78d8bd030486eafff0dfd285ccfd7650347ba565f21c0d0b"}
- id: conv_transpose/epilogue/residual-relu-g19-c19to19-in37-k4-p3to0
  why: *w16
  clauses: *c2
  dtypes: *d2
  attrs: *a27
  inputs:
    x: {shape: [1,19,37], formula: *f6}
    w: {shape: [19,1,4], formula: *f7}
    residual: {shape: [1,19,37], formula: *f82}
  expect: {shape: [1,19,37], digest: "71afbcc454988cb4a4cac5f5eecdee7d3bf772acee4f6eee25625e9f250e8d07"}
- id: conv_transpose/epilogue/range-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,0], groups: 19, clamp_min: -9, clamp_max: 14}
  inputs:
    x: {shape: [1,19,37], formula: *f15}
    w: {shape: [19,1,4], formula: *f16}
    bias: {shape: [19], formula: *f39}
  expect: {shape: [1,19,37], digest: "4613646735cd2506fafc8f7a0a29efbb82116d44c47c7fc03638edd710d5c545"}
- id: conv_transpose/epilogue/residual-g19-c19to19-in37-k4-p3to0
  why: *w16
  clauses: *c3
  dtypes: *d1
  attrs: &a28 {pads: [3,0], groups: 19}
  inputs:
    x: {shape: [1,19,37], formula: *f17}
    w: {shape: [19,1,4], formula: *f18}
    residual: {shape: [1,19,37], formula: *f19}
  expect: {shape: [1,19,37], digest: "4140be6f5bf83c7865d47c88a1761bb3c0cf372a3eb0082f13a4a7a450732328"}
- id: conv_transpose/epilogue/residual-range-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_min: -45, clamp_max: 32}
  inputs:
    x: {shape: [1,19,37], formula: *f4}
    w: {shape: [19,1,4], formula: *f5}
    bias: {shape: [19], formula: {seed: 14, low: -32, high: 32}}
    residual: {shape: [1,19,37], formula: {seed: 15, low: -32, high: 32}}
  expect: {shape: [1,19,37], digest: a0cba3770f35562c86f8ffe0c836abdbcb1fb23ebcf3d648a19c59dd34f4bad8}
- id: conv_transpose/epilogue/residual-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c3
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [1,19,37], formula: *f21}
    w: {shape: [19,1,4], formula: *f22}
    bias: {shape: [19], formula: *f79}
    residual: {shape: [1,19,37], formula: *f80}
  expect: {shape: [1,19,37], digest: "5dcd8bbf82b9d69d2bbf8c4134d2725c762c29e321bdc7605c7ccfb79ca33ab4"}
- id: conv_transpose/epilogue/relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: &w17 The routine for 3-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a29 {pads: [1,1,1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [2,2,3,3,9], formula: &f88 {seed: 12, low: -3, high: 3}}
    w: {shape: [2,5,3,3,3], formula: {seed: 13, low: -3, high: 3}}
    bias: {shape: [5], data: 32 14 -14 -12 -22}
  expect: {shape: [2,5,3,3,9], digest: "5456c6b9321dcd11e4e059e115934f0f41561d865ca44853d965efd65f297b1b"}
- id: conv_transpose/epilogue/min-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -47}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f21}
    w: {shape: [2,5,3,3,3], formula: *f22}
  expect: {shape: [2,5,3,3,9], digest: fc06e0739a3a087cf196d1871c029d85c00899dff3ba11a76ecb5f0e4dc4a8bd}
- id: conv_transpose/epilogue/max-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 47}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f24}
    w: {shape: [2,5,3,3,3], formula: *f25}
    bias: {shape: [5], data: 20 37 -32 43 121}
  expect: {shape: [2,5,3,3,9], digest: f3fabd87205c0c225eca518b18682fe644516e2625428cc38301c8a7cda0d6df}
- id: conv_transpose/epilogue/relu6-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f29}
    w: {shape: [2,5,3,3,3], formula: *f30}
  expect: {shape: [2,5,3,3,9], digest: dd018b3d219a13bd1013250c5719f99692de7c9a787c2f69274f416203babd2a}
- id: conv_transpose/epilogue/residual-relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w17
  clauses: *c2
  dtypes: *d2
  attrs: *a29
  inputs:
    x: {shape: [2,2,3,3,9], formula: &f89 {seed: 20, low: -9, high: 9}}
    w: {shape: [2,5,3,3,3], formula: &f90 {seed: 21, low: -9, high: 9}}
    bias: {shape: [5], data: 6 85 30 -117 3}
    residual: {shape: [2,5,3,3,9], formula: {seed: 23, low: -128, high: 128}}
  expect: {shape: [2,5,3,3,9], digest: dc1815cbbf7a287cee4441ee4fd80a7d58f98ae870d926ce63b8eec24227e7d1}
- id: conv_transpose/epilogue/range-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -14, clamp_max: 21}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f75}
    w: {shape: [2,5,3,3,3], formula: *f76}
  expect: {shape: [2,5,3,3,9], digest: "507a6d620ca434de63d5e9dffdd21174fe64de2c71ebee3420f890be8750cee8"}
- id: conv_transpose/epilogue/residual-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w17
  clauses: *c3
  dtypes: *d1
  attrs: &a30 {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f46}
    w: {shape: [2,5,3,3,3], formula: *f47}
    bias: {shape: [5], data: -13 5 1 11 25}
    residual: {shape: [2,5,3,3,9], formula: &f91 {seed: 3, low: -32, high: 32}}
  expect: {shape: [2,5,3,3,9], digest: "524dabd9ff63cc6276ba06b74af4dc827cee113855818dc12c33e6b638b8c46a"}
- id: conv_transpose/epilogue/residual-range-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -163, clamp_max: 117}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f21}
    w: {shape: [2,5,3,3,3], formula: *f22}
    residual: {shape: [2,5,3,3,9], formula: *f42}
  expect: {shape: [2,5,3,3,9], digest: "7f28a387281d252e35305b17938d5fe0f362b194662651e38d8af2c29cfce21b"}
- id: conv_transpose/epilogue/residual-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c3
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f21}
    w: {shape: [2,5,3,3,3], formula: *f22}
    residual: {shape: [2,5,3,3,9], formula: *f42}
  expect: {shape: [2,5,3,3,9], digest: bf5efe7d4b0c3ff84ac25f88a8e21a60a61805d453731ffde3fd856d54953f2d}
- id: conv_transpose/epilogue/relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: &w18 The routine for 3-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a31 {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f31}
    w: {shape: [9,1,3,3,3], formula: *f32}
  expect: {shape: [1,9,3,3,9], digest: "6a20a50a3abd80a2efb720cac850ca7f03be759b09347884f9173a98cd05494e"}
- id: conv_transpose/epilogue/min-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -33}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f60}
    w: {shape: [9,1,3,3,3], formula: *f61}
    bias: &b9 {shape: [9], data: 57 -4 -61 7 34 98 -50 -64 78}
  expect: {shape: [1,9,3,3,9], digest: c378102e2512583102a012e53934b5ff07a4a190b1302b191da07151fd8b35b4}
- id: conv_transpose/epilogue/max-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_max: 33}
  inputs:
    x: {shape: [1,9,3,3,9], formula: &f92 {seed: 108, low: -9, high: 9}}
    w: {shape: [9,1,3,3,3], formula: &f93 {seed: 109, low: -9, high: 9}}
  expect: {shape: [1,9,3,3,9], digest: "402a186c6cf5a47ac8c0ea449a8ccc796d53597b7b6432a2760e8f0e294179b6"}
- id: conv_transpose/epilogue/relu6-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f37}
    w: {shape: [9,1,3,3,3], formula: *f38}
    bias: {shape: [9], data: 5 7 -8 2 6 -10 13 10 6}
  expect: {shape: [1,9,3,3,9], digest: "3fb49fff9db87b537b238091a34ce53f94713326f3fc901874e167f4f8df1c85"}
- id: conv_transpose/epilogue/residual-relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w18
  clauses: *c2
  dtypes: *d2
  attrs: *a31
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f24}
    w: {shape: [9,1,3,3,3], formula: *f25}
    residual: {shape: [1,9,3,3,9], formula: *f57}
  expect: {shape: [1,9,3,3,9], digest: "35a9e1f732f782373b2cb9b44e9b19bf13da9b15fa4c9a2fbf06c6aafc07dc42"}
- id: conv_transpose/epilogue/range-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f70}
    w: {shape: [9,1,3,3,3], formula: *f71}
    bias: {shape: [9], data: -4 10 1 -16 -5 5 10 2 6}
  expect: {shape: [1,9,3,3,9], digest: "6fa40939d826872269dd1851bcfd20c45bf73b787e9a81cadd4d4bf636092c20"}
- id: conv_transpose/epilogue/residual-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w18
  clauses: *c3
  dtypes: *d1
  attrs: &a32 {pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f31}
    w: {shape: [9,1,3,3,3], formula: *f32}
    residual: {shape: [1,9,3,3,9], formula: *f33}
  expect: {shape: [1,9,3,3,9], digest: "3b44269c2b1ffea931c6e7c876b54c96f4fc60e17758442dced6f6c95235116b"}
- id: conv_transpose/epilogue/residual-range-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -116, clamp_max: 83}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f6}
    w: {shape: [9,1,3,3,3], formula: *f7}
    bias: {shape: [9], data: -45 -14 73 122 56 -75 102 -77 48}
    residual: {shape: [1,9,3,3,9], formula: *f73}
  expect: {shape: [1,9,3,3,9], digest: d1099979dfbafdcaf98c700f95f06eef9fb33aa28cace79abf465addd9b5d936}
- id: conv_transpose/epilogue/residual-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c3
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f24}
    w: {shape: [9,1,3,3,3], formula: *f25}
    bias: {shape: [9], data: 20 37 -32 43 121 -97 41 65 118}
    residual: {shape: [1,9,3,3,9], formula: *f72}
  expect: {shape: [1,9,3,3,9], digest: "4d26daf25f65b368d32fc55a6d2afc15ee74d825dd22f86fba018a488eaf2438"}
- id: conv_transpose/epilogue/relu-c5to9-in3x9-k2x2-s2x2-bias
  why: &w19 The routine for windows that tile the output needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a33 {strides: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,9], formula: *f31}
    w: {shape: [5,9,2,2], formula: *f32}
    bias: *b2
  expect: {shape: [1,9,6,18], digest: c4c7224a471c6e087bd4406fb6f812e93782097ea3c8cee5191627cb5e5855fd}
- id: conv_transpose/epilogue/min-c5to9-in3x9-k2x2-s2x2
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: -29}
  inputs:
    x: {shape: [1,5,3,9], formula: *f60}
    w: {shape: [5,9,2,2], formula: *f61}
  expect: {shape: [1,9,6,18], digest: "1877fb9889e0211a08494ff902450dedd79ad21a4b0e64a5ccd2eaf15b9c9bf1"}
- id: conv_transpose/epilogue/max-c5to9-in3x9-k2x2-s2x2-bias
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_max: 29}
  inputs:
    x: {shape: [1,5,3,9], formula: *f60}
    w: {shape: [5,9,2,2], formula: *f61}
    bias: *b9
  expect: {shape: [1,9,6,18], digest: cdb596a5769627b1ab0dd824d5e248fd0b768d6557ae182edb18b3e4d886e194}
- id: conv_transpose/epilogue/relu6-c5to9-in3x9-k2x2-s2x2
  why: *w19
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,3,9], formula: *f46}
    w: {shape: [5,9,2,2], formula: *f47}
  expect: {shape: [1,9,6,18], digest: e26235ae8a7f47a5d20c59ff69b05dbf3b2210d5d122295ee43ddd7980a7312e}
- id: conv_transpose/epilogue/residual-relu-c5to9-in3x9-k2x2-s2x2-bias
  why: *w19
  clauses: *c2
  dtypes: *d2
  attrs: *a33
  inputs:
    x: {shape: [1,5,3,9], formula: *f4}
    w: {shape: [5,9,2,2], formula: *f5}
    bias: {shape: [9], data: -65 -83 -46 -44 11 97 -41 -39 -116}
    residual: {shape: [1,9,6,18], formula: {seed: 15, low: -128, high: 128}}
  expect: {shape: [1,9,6,18], digest: "73c9f7283acca200b70c88a288538ea851d32091cec22b5eba01a529be735625"}
- id: conv_transpose/epilogue/range-c5to9-in3x9-k2x2-s2x2
  why: *w19
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], clamp_min: -9, clamp_max: 13}
  inputs:
    x: {shape: [1,5,3,9], formula: *f83}
    w: {shape: [5,9,2,2], formula: *f84}
  expect: {shape: [1,9,6,18], digest: ed896a42d31abab816fa4103f9e0067a43cf0eb0785b81ebcfdc7001c7ab53d9}
- id: conv_transpose/epilogue/residual-c5to9-in3x9-k2x2-s2x2-bias
  why: *w19
  clauses: *c3
  dtypes: *d1
  attrs: &a34 {strides: [2,2]}
  inputs:
    x: {shape: [1,5,3,9], formula: *f46}
    w: {shape: [5,9,2,2], formula: *f47}
    bias: *b4
    residual: {shape: [1,9,6,18], formula: *f48}
  expect: {shape: [1,9,6,18], digest: e076094b631aca148b0c8f4003eefbfe8d4f44882ef6b0d9dbb0817a30d6a3b7}
- id: conv_transpose/epilogue/residual-range-c5to9-in3x9-k2x2-s2x2
  why: *w19
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: -100, clamp_max: 71}
  inputs:
    x: {shape: [1,5,3,9], formula: *f92}
    w: {shape: [5,9,2,2], formula: *f93}
    residual: {shape: [1,9,6,18], formula: {seed: 110, low: -128, high: 128}}
  expect: {shape: [1,9,6,18], digest: e2630fa6cfa174f3aabb83b57cbe07a6c78715075bd1d127dec726b78f5208bf}
- id: conv_transpose/epilogue/residual-c5to9-in3x9-k2x2-s2x2
  why: *w19
  clauses: *c3
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [1,5,3,9], formula: *f24}
    w: {shape: [5,9,2,2], formula: *f25}
    residual: {shape: [1,9,6,18], formula: *f57}
  expect: {shape: [1,9,6,18], digest: f69127ea5edffe0ddd987116c79b6c000af5664372e26781bf65800033719cb2}
- id: conv_transpose/epilogue/relu-c5to9-in3x9-k4x4-s2x2-p1x1
  why: &w20 The routine for 4x4 with stride 2 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a35 {strides: [2,2], pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,9], formula: *f46}
    w: {shape: [5,9,4,4], formula: *f47}
  expect: {shape: [1,9,6,18], digest: "72e0d849271f9a21bbc229e64f1b3f005af88cf28ed9f48a76fa3cfa4357db40"}
- id: conv_transpose/epilogue/min-c5to9-in3x9-k4x4-s2x2-p1x1-bias
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -57}
  inputs:
    x: {shape: [1,5,3,9], formula: *f24}
    w: {shape: [5,9,4,4], formula: *f25}
    bias: {shape: [9], data: -109 -92 97 171 -8 32 -88 193 -11}
  expect: {shape: [1,9,6,18], digest: "448cc3ab15acdc4b4c3ab97dadf3ec53567111be60787cf691545d2f7f3c77de"}
- id: conv_transpose/epilogue/max-c5to9-in3x9-k4x4-s2x2-p1x1
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_max: 57}
  inputs:
    x: {shape: [1,5,3,9], formula: *f89}
    w: {shape: [5,9,4,4], formula: *f90}
  expect: {shape: [1,9,6,18], digest: c6432cf7ae4982e1d5317032c04d9c1a001d4f594b09b6ddca270cee3171f73c}
- id: conv_transpose/epilogue/residual-relu-c5to9-in3x9-k4x4-s2x2-p1x1
  why: *w20
  clauses: *c2
  dtypes: *d2
  attrs: *a35
  inputs:
    x: {shape: [1,5,3,9], formula: *f24}
    w: {shape: [5,9,4,4], formula: *f25}
    residual: {shape: [1,9,6,18], formula: {seed: 2, low: -256, high: 256}}
  expect: {shape: [1,9,6,18], digest: "7fec5624e26ca24398f5d774299a10cf5930ff433f8a7d03fdee44f73b4b084f"}
- id: conv_transpose/epilogue/range-c5to9-in3x9-k4x4-s2x2-p1x1-bias
  why: *w20
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -17, clamp_max: 26}
  inputs:
    x: {shape: [1,5,3,9], formula: *f9}
    w: {shape: [5,9,4,4], formula: *f10}
    bias: {shape: [9], data: -3 32 14 -9 -14 -17 16 20 -25}
  expect: {shape: [1,9,6,18], digest: "66d3b83b7e97e90796dc31d12c7ae2a70e51e72516c4a3c6dd6863561e4abece"}
- id: conv_transpose/epilogue/residual-c5to9-in3x9-k4x4-s2x2-p1x1
  why: *w20
  clauses: *c3
  dtypes: *d1
  attrs: &a36 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,5,3,9], formula: *f31}
    w: {shape: [5,9,4,4], formula: *f32}
    residual: {shape: [1,9,6,18], formula: *f79}
  expect: {shape: [1,9,6,18], digest: "8eab1d53af76b9c67e8f60e9657bd715d20f93d8388436f1041e2f8a02f1de1d"}
- id: conv_transpose/epilogue/residual-range-c5to9-in3x9-k4x4-s2x2-p1x1-bias
  why: *w20
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -199, clamp_max: 142}
  inputs:
    x: {shape: [1,5,3,9], formula: *f21}
    w: {shape: [5,9,4,4], formula: *f22}
    bias: {shape: [9], data: -249 -45 -231 -154 180 211 127 -216 -182}
    residual: {shape: [1,9,6,18], formula: &f94 {seed: 103, low: -256, high: 256}}
  expect: {shape: [1,9,6,18], digest: e7bba1272cbda08121e233b6e46b6f841856194da3923a49101a7bd1335daf04}
- id: conv_transpose/epilogue/residual-c5to9-in3x9-k4x4-s2x2-p1x1-bias
  why: *w20
  clauses: *c3
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [1,5,3,9], formula: *f6}
    w: {shape: [5,9,4,4], formula: *f7}
    bias: {shape: [9], data: 84 -142 201 250 184 54 -27 -205 176}
    residual: {shape: [1,9,6,18], formula: {seed: 203, low: -256, high: 256}}
  expect: {shape: [1,9,6,18], digest: "40ecb0a5419a3074714210a9ad07024c78bf88d9d68a3588837f63071bc90ecb"}
- id: conv_transpose/epilogue/relu-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: &w21 The routine for 3x3 with output padding needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a37 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,9], formula: *f9}
    w: {shape: [5,9,3,3], formula: *f10}
    bias: {shape: [9], data: 14 16 -3 8 3 -1 -1 4 -9}
  expect: {shape: [1,9,6,18], digest: c0273577c806c19a085f26d0f96008b6b1612c0739e38b929fbc26b591dd37aa}
- id: conv_transpose/epilogue/min-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -43}
  inputs:
    x: {shape: [1,5,3,9], formula: *f21}
    w: {shape: [5,9,3,3], formula: *f22}
  expect: {shape: [1,9,6,18], digest: "2167725aed1e691f58dbf4498e41ceb83a65ea5acb69c380647165dea9c59b82"}
- id: conv_transpose/epilogue/max-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_max: 43}
  inputs:
    x: {shape: [1,5,3,9], formula: *f60}
    w: {shape: [5,9,3,3], formula: *f61}
    bias: *b9
  expect: {shape: [1,9,6,18], digest: ca725d36fa8b5800b34f2d8095a5cf6ebc91f8fdc4d8796fce1e5989351501e4}
- id: conv_transpose/epilogue/relu6-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w21
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,3,9], formula: {seed: 132, low: -3, high: 3}}
    w: {shape: [5,9,3,3], formula: {seed: 133, low: -3, high: 3}}
  expect: {shape: [1,9,6,18], digest: f3298e7d9e57633af578abb76000e303d34360ce51b2fd0a7a3578f58489aeed}
- id: conv_transpose/epilogue/residual-relu-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: *w21
  clauses: *c2
  dtypes: *d2
  attrs: *a37
  inputs:
    x: {shape: [1,5,3,9], formula: *f92}
    w: {shape: [5,9,3,3], formula: *f93}
    bias: {shape: [9], data: -76 -106 -120 114 22 39 125 -7 -107}
    residual: {shape: [1,9,6,18], formula: {seed: 111, low: -128, high: 128}}
  expect: {shape: [1,9,6,18], digest: dea91df19d77f337a05307ec03ef6fa35818e750822d6bfda4049a55660bfef1}
- id: conv_transpose/epilogue/range-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w21
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,5,3,9], formula: *f31}
    w: {shape: [5,9,3,3], formula: *f32}
  expect: {shape: [1,9,6,18], digest: "102bf925432a8fbd3b124f2ae279fcc28947557cb0c0c4b43388b3f6df297908"}
- id: conv_transpose/epilogue/residual-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: *w21
  clauses: *c3
  dtypes: *d1
  attrs: &a38 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,5,3,9], formula: *f31}
    w: {shape: [5,9,3,3], formula: *f32}
    bias: *b2
    residual: {shape: [1,9,6,18], formula: {seed: 103, low: -16, high: 16}}
  expect: {shape: [1,9,6,18], digest: "1ed3cf98f8edd47b3c1ee28eb1d16d30b88d9bd8ad5fa1aa3cbe45153420c90d"}
- id: conv_transpose/epilogue/residual-range-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w21
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -149, clamp_max: 107}
  inputs:
    x: {shape: [1,5,3,9], formula: *f27}
    w: {shape: [5,9,3,3], formula: *f28}
    residual: {shape: [1,9,6,18], formula: *f74}
  expect: {shape: [1,9,6,18], digest: "31185830c8251162f242d4700376126aa62444b1952c0929aff73a60971e63cb"}
- id: conv_transpose/epilogue/residual-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w21
  clauses: *c3
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [1,5,3,9], formula: *f6}
    w: {shape: [5,9,3,3], formula: *f7}
    residual: {shape: [1,9,6,18], formula: *f49}
  expect: {shape: [1,9,6,18], digest: "32a7750238fc3e730b16cce29957d307e0cda851b0689ac5321421c0e0a7a30b"}
- id: conv_transpose/epilogue/positive-min-c2to9-in2x3-k2x2-s3x3
  why: &w22 An output without a product is filled by other code, and still gets the epilogue.
  clauses: &c4 [epilogue.order, epilogue.clamp, conv_transpose.uncovered]
  dtypes: *d1
  attrs: {strides: [3,3], clamp_min: 7}
  inputs:
    x: {shape: [1,2,2,3], data: -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1}
    w: {shape: [2,9,2,2], formula: *f63}
  expect: {shape: [1,9,5,8], digest: "221cad9009babd54f09c63f6755ed353c92633492c36a42a33316a2375643589"}
- id: conv_transpose/epilogue/negative-max-c2to9-in2x3-k2x2-s3x3
  why: *w22
  clauses: *c4
  dtypes: *d1
  attrs: {strides: [3,3], clamp_max: -7}
  inputs:
    x: &x1 {shape: [1,2,2,3], data: 3 2 -4 -4 2 3 5 -2 4 -1 -1 4}
    w: {shape: [2,9,2,2], formula: *f18}
  expect: {shape: [1,9,5,8], digest: a9c9013c0cec9e1d7a2a19880ce0edf3e05e399ee4abec49377c3e4c1300e5ec}
- id: conv_transpose/epilogue/residual-c2to9-in2x3-k2x2-s3x3
  why: *w22
  clauses: &c5 [epilogue.order, epilogue.residual, conv_transpose.uncovered]
  dtypes: *d1
  attrs: &a39 {strides: [3,3]}
  inputs:
    x: *x1
    w: {shape: [2,9,2,2], formula: *f18}
    residual: {shape: [1,9,5,8], formula: *f19}
  expect: {shape: [1,9,5,8], digest: "2ec55929b88b5633f4527c04a6bd3ec4db24785421efb05f7f44b8cc18bc8ce0"}
- id: conv_transpose/epilogue/relu-c2to9-in2x3-k2x2-s3x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: &a40 {strides: [3,3], clamp_min: 0}
  inputs:
    x: &x2 {shape: [1,2,2,3], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7}
    w: {shape: [2,9,2,2], formula: *f22}
    bias: &b10 {shape: [9], data: -57 20 -39 39 -13 19 63 -24 11}
  expect: {shape: [1,9,5,8], digest: "0ff9738af6fda69ce679385e597f874d6f2f5bdc16adf5d78ad540c32e467e33"}
- id: conv_transpose/epilogue/range-c2to9-in2x3-k2x2-s3x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3,3], clamp_min: -36, clamp_max: 54}
  inputs:
    x: &x3 {shape: [1,2,2,3], data: 5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8}
    w: {shape: [2,9,2,2], formula: *f7}
    bias: &b11 {shape: [9], data: 20 51 9 58 -9 -11 38 -13 -17}
  expect: {shape: [1,9,5,8], digest: "87c3a6efe2bcd1844cf940f44895e42c40de1613972cf0fcbc8e9e122b629d19"}
- id: conv_transpose/epilogue/residual-c2to9-in2x3-k2x2-s3x3-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: *x3
    w: {shape: [2,9,2,2], formula: *f7}
    bias: *b11
    residual: {shape: [1,9,5,8], formula: *f36}
  expect: {shape: [1,9,5,8], digest: "8172273a9e5cc4d345c71e5710bead3da0abaafffff66bc85cfc491702b76b2c"}
- id: conv_transpose/epilogue/residual-relu-c2to9-in2x3-k2x2-s3x3-bias
  why: *w22
  clauses: &c6 [epilogue.order, epilogue.clamp, epilogue.residual, conv_transpose.uncovered]
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: *x2
    w: {shape: [2,9,2,2], formula: *f22}
    bias: *b10
    residual: {shape: [1,9,5,8], formula: *f54}
  expect: {shape: [1,9,5,8], digest: "1e6cda8911a038b36016df2a3f9e60cc6cf5fe47348688f9beadf901334dbb09"}
- id: conv_transpose/epilogue/positive-min-c3to9-in3x4-k1x1-s2x2
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: 11}
  inputs:
    x: {shape: [1,3,3,4], formula: *f21}
    w: {shape: [3,9,1,1], formula: *f22}
  expect: {shape: [1,9,5,7], digest: aed599855f516427303abf48e55c5137d8dcc5ea276b95cc6cd0b3ce4ece91d4}
- id: conv_transpose/epilogue/negative-max-c3to9-in3x4-k1x1-s2x2
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_max: -11}
  inputs:
    x: {shape: [1,3,3,4], formula: *f21}
    w: {shape: [3,9,1,1], formula: *f22}
  expect: {shape: [1,9,5,7], digest: "2187cd6b2a8587922d76ac588531d7de6e59d782c114f0976eb7ed64fc0ce832"}
- id: conv_transpose/epilogue/residual-c3to9-in3x4-k1x1-s2x2
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [1,3,3,4], formula: *f24}
    w: {shape: [3,9,1,1], formula: *f25}
    residual: {shape: [1,9,5,7], formula: *f81}
  expect: {shape: [1,9,5,7], digest: "756c266ec6c82742b1e73dcfb8d0ef00c65e6bee12f16c71ad4ee881ed82818a"}
- id: conv_transpose/epilogue/relu-c3to9-in3x4-k1x1-s2x2-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [1,3,3,4], formula: *f6}
    w: {shape: [3,9,1,1], formula: *f7}
    bias: &b12 {shape: [9], data: -13 19 -24 26 24 22 6 20 16}
  expect: {shape: [1,9,5,7], digest: "45aa10d6f9b05e8355c3b8368034550b1437eabb152d9d8b91236c7f00096479"}
- id: conv_transpose/epilogue/range-c3to9-in3x4-k1x1-s2x2-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: -22, clamp_max: 33}
  inputs:
    x: {shape: [1,3,3,4], formula: *f60}
    w: {shape: [3,9,1,1], formula: *f61}
    bias: {shape: [9], data: 25 29 -29 -26 2 2 -18 -32 -19}
  expect: {shape: [1,9,5,7], digest: b19839a59a43d6eed5e2bdb3d112e61144d1d45c23e5ada0f17643821ab7d80d}
- id: conv_transpose/epilogue/residual-c3to9-in3x4-k1x1-s2x2-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [1,3,3,4], formula: *f24}
    w: {shape: [3,9,1,1], formula: *f25}
    bias: &b13 {shape: [9], data: -13 5 1 11 25 -1 9 -32 22}
    residual: {shape: [1,9,5,7], formula: *f91}
  expect: {shape: [1,9,5,7], digest: e4c1ce89210c4cc809f5f893eb5427da5545afd0e5872eaa5218b03b69976736}
- id: conv_transpose/epilogue/residual-relu-c3to9-in3x4-k1x1-s2x2-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [1,3,3,4], formula: *f40}
    w: {shape: [3,9,1,1], formula: *f41}
    bias: {shape: [9], data: -10 -17 -28 5 -9 -26 -15 -11 8}
    residual: {shape: [1,9,5,7], formula: {seed: 7, low: -32, high: 32}}
  expect: {shape: [1,9,5,7], digest: "6e050f50583ec79a08875d0ff2a334791c6e337e91ecfeab288568b50fa00e09"}
- id: conv_transpose/epilogue/positive-min-g9-c9to9-in2x5-k3x3-s2x2-op1x1
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_min: 19}
  inputs:
    x: {shape: [1,9,2,5], formula: *f24}
    w: {shape: [9,1,3,3], formula: *f25}
  expect: {shape: [1,9,6,12], digest: "82168fec4979747f92d71dd4a23fe097b66119737738391f4a4af7ae605da66a"}
- id: conv_transpose/epilogue/negative-max-g9-c9to9-in2x5-k3x3-s2x2-op1x1
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_max: -19}
  inputs:
    x: {shape: [1,9,2,5], formula: *f24}
    w: {shape: [9,1,3,3], formula: *f25}
  expect: {shape: [1,9,6,12], digest: "6a23bb5142a53c7523a8d32b9abfdcdc087a35fa696f8fd24efaff10f6fdc03a"}
- id: conv_transpose/epilogue/residual-g9-c9to9-in2x5-k3x3-s2x2-op1x1
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: &a41 {strides: [2,2], groups: 9, output_padding: [1,1]}
  inputs:
    x: {shape: [1,9,2,5], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f7}
    residual: {shape: [1,9,6,12], formula: *f8}
  expect: {shape: [1,9,6,12], digest: ff7f00ca287178b8b17e5b02d9c8ed8fc54077aac955a58469c73e481430a520}
- id: conv_transpose/epilogue/relu-g9-c9to9-in2x5-k3x3-s2x2-op1x1-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: &a42 {strides: [2,2], groups: 9, output_padding: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,9,2,5], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f7}
    bias: *b11
  expect: {shape: [1,9,6,12], digest: "88380b4283d6941be6e078d7741142bc2d5c5acf1e1d29a04a1a82ed14de0fd9"}
- id: conv_transpose/epilogue/range-g9-c9to9-in2x5-k3x3-s2x2-op1x1-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [1,9,2,5], formula: *f11}
    w: {shape: [9,1,3,3], formula: *f12}
    bias: {shape: [9], data: -35 -1 46 24 -46 16 48 52 -57}
  expect: {shape: [1,9,6,12], digest: "642b081d77af518732ff5d5e294dc56ef4de8fed51d411f063b3274df642fcfb"}
- id: conv_transpose/epilogue/residual-g9-c9to9-in2x5-k3x3-s2x2-op1x1-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [1,9,2,5], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f7}
    bias: *b11
    residual: {shape: [1,9,6,12], formula: *f36}
  expect: {shape: [1,9,6,12], digest: e91462dfbb9c3f39bef47742fff67a59717ebdb2c223ccf925958b7301c209ce}
- id: conv_transpose/epilogue/residual-relu-g9-c9to9-in2x5-k3x3-s2x2-op1x1-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [1,9,2,5], formula: *f4}
    w: {shape: [9,1,3,3], formula: *f5}
    bias: *b8
    residual: {shape: [1,9,6,12], formula: *f87}
  expect: {shape: [1,9,6,12], digest: "6512ee29c61afc4fa4654b947501bc92a2fe2626b17541ac03083cdd6e078add"}
- id: conv_transpose/epilogue/positive-min-c2to9-in3-k2-s3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3], clamp_min: 13}
  inputs:
    x: &x4 {shape: [1,2,3], data: 5 2 -8 9 -9 -6}
    w: {shape: [2,9,2], formula: *f7}
  expect: {shape: [1,9,8], digest: d946f64705cb3ceb33a94b253295b78b3aa68cb95d75d42c9b388ad11d1cbc90}
- id: conv_transpose/epilogue/negative-max-c2to9-in3-k2-s3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3], clamp_max: -13}
  inputs:
    x: &x5 {shape: [1,2,3], data: -9 -7 -4 2 -5 -7}
    w: {shape: [2,9,2], formula: *f25}
  expect: {shape: [1,9,8], digest: "9315780aaa64f27c97a74eb33ce4a1a2c65744c49d96c5745d7c26ce5bc5edaf"}
- id: conv_transpose/epilogue/residual-c2to9-in3-k2-s3
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: &a43 {strides: [3]}
  inputs:
    x: *x5
    w: {shape: [2,9,2], formula: *f25}
    residual: {shape: [1,9,8], formula: *f81}
  expect: {shape: [1,9,8], digest: "6f96c2f7f5af85246afb1d8d409ffb681f86b11b270be72594a4245867057e3e"}
- id: conv_transpose/epilogue/relu-c2to9-in3-k2-s3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: &a44 {strides: [3], clamp_min: 0}
  inputs:
    x: *x4
    w: {shape: [2,9,2], formula: *f7}
    bias: *b12
  expect: {shape: [1,9,8], digest: ef07a142ae793f3284d636ece3154c2ccd86a5ea2b30e10435f3ce2f0bd44523}
- id: conv_transpose/epilogue/range-c2to9-in3-k2-s3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3], clamp_min: -26, clamp_max: 38}
  inputs:
    x: {shape: [1,2,3], data: -2 1 2 5 8 8}
    w: {shape: [2,9,2], formula: *f5}
    bias: {shape: [9], data: 32 14 -14 -12 -22 1 -9 -7 -20}
  expect: {shape: [1,9,8], digest: "31c8f752168415b7f89ca1a46655a5f21536f7890e9a79a8eefaab12f90e5c36"}
- id: conv_transpose/epilogue/residual-c2to9-in3-k2-s3-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a43
  inputs:
    x: *x5
    w: {shape: [2,9,2], formula: *f25}
    bias: *b13
    residual: {shape: [1,9,8], formula: *f91}
  expect: {shape: [1,9,8], digest: acb55e10bfe9d4929428f5ba795e51fbf031b012c24426c08a451d4841041ade}
- id: conv_transpose/epilogue/residual-relu-c2to9-in3-k2-s3-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: *x4
    w: {shape: [2,9,2], formula: *f7}
    bias: *b12
    residual: {shape: [1,9,8], formula: &f95 {seed: 203, low: -32, high: 32}}
  expect: {shape: [1,9,8], digest: "63b5cba65e76408baa24892543e8a3ecab2cfef9095ac79e841e16191bfd0162"}
- id: conv_transpose/epilogue/positive-min-c2to9-in1x1x3-k1x1x2-s1x1x3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,1,3], clamp_min: 13}
  inputs:
    x: &x6 {shape: [1,2,1,1,3], data: -9 -7 -4 2 -5 -7}
    w: {shape: [2,9,1,1,2], formula: *f25}
  expect: {shape: [1,9,1,1,8], digest: "6686acf1db3be78313898a28b50cf3fd5a5276fda13c432c8f0fb8c4588e4d8b"}
- id: conv_transpose/epilogue/negative-max-c2to9-in1x1x3-k1x1x2-s1x1x3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,1,3], clamp_max: -13}
  inputs:
    x: *x6
    w: {shape: [2,9,1,1,2], formula: *f25}
  expect: {shape: [1,9,1,1,8], digest: "9315780aaa64f27c97a74eb33ce4a1a2c65744c49d96c5745d7c26ce5bc5edaf"}
- id: conv_transpose/epilogue/residual-c2to9-in1x1x3-k1x1x2-s1x1x3
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: &a45 {strides: [1,1,3]}
  inputs:
    x: *x6
    w: {shape: [2,9,1,1,2], formula: *f25}
    residual: {shape: [1,9,1,1,8], formula: *f81}
  expect: {shape: [1,9,1,1,8], digest: "6f96c2f7f5af85246afb1d8d409ffb681f86b11b270be72594a4245867057e3e"}
- id: conv_transpose/epilogue/relu-c2to9-in1x1x3-k1x1x2-s1x1x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: &a46 {strides: [1,1,3], clamp_min: 0}
  inputs:
    x: {shape: [1,2,1,1,3], data: 8 -6 -9 -9 4 -7}
    w: {shape: [2,9,1,1,2], formula: *f93}
    bias: {shape: [9], data: 21 -10 -24 18 -11 7 29 26 -11}
  expect: {shape: [1,9,1,1,8], digest: b096a66a5af4e4caaa57dfd182315b032f9e13a5b00c62e668dbd776d3f602b0}
- id: conv_transpose/epilogue/range-c2to9-in1x1x3-k1x1x2-s1x1x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,1,3], clamp_min: -26, clamp_max: 38}
  inputs:
    x: {shape: [1,2,1,1,3], data: 5 2 -8 9 -9 -6}
    w: {shape: [2,9,1,1,2], formula: *f7}
    bias: *b12
  expect: {shape: [1,9,1,1,8], digest: "1aa60fd3f5dc4923f7ef8bdafc4eb0b6c0d96e910fc3953c58980802a6cc773c"}
- id: conv_transpose/epilogue/residual-c2to9-in1x1x3-k1x1x2-s1x1x3-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a45
  inputs:
    x: &x7 {shape: [1,2,1,1,3], data: 6 -8 3 -6 3 2}
    w: {shape: [2,9,1,1,2], formula: *f22}
    bias: *b7
    residual: {shape: [1,9,1,1,8], formula: *f80}
  expect: {shape: [1,9,1,1,8], digest: "1dcef3f1ee82f4176e314d193aa9bac4c841c2c6e4b65dc92ebdc0420304961a"}
- id: conv_transpose/epilogue/residual-relu-c2to9-in1x1x3-k1x1x2-s1x1x3-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: *x7
    w: {shape: [2,9,1,1,2], formula: *f22}
    bias: *b7
    residual: {shape: [1,9,1,1,8], formula: *f80}
  expect: {shape: [1,9,1,1,8], digest: "3d424e598ef948bb624770a2e9b7a5f76037ad232ff7191fde11888b20f0d993"}
- id: conv_transpose/epilogue/relu-c256to5-in2x5-k1x1-bias
  why: &w23 The clamp waits for the last block of a long sum, and the residual is added in one block only.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,256,2,5], formula: *f40}
    w: {shape: [256,5,1,1], formula: *f41}
    bias: {shape: [5], data: 215 144 197 165 216}
  expect: {shape: [1,5,2,5], digest: "3c3b32d0b9d6ac6e5e691ec77225c10aa730b77a16df1f1e202fa2767f7ce84d"}
- id: conv_transpose/epilogue/max-c256to5-in2x5-k1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 102}
  inputs:
    x: {shape: [1,256,2,5], formula: *f60}
    w: {shape: [256,5,1,1], formula: *f61}
  expect: {shape: [1,5,2,5], digest: "9d38b09227db4c986e51f07255e11d4f0794784f2ec0b43d45c3d4f0b380256b"}
- id: conv_transpose/epilogue/residual-c256to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,256,2,5], formula: *f21}
    w: {shape: [256,5,1,1], formula: *f22}
    bias: {shape: [5], data: -249 -45 -231 -154 180}
    residual: {shape: [1,5,2,5], formula: *f94}
  expect: {shape: [1,5,2,5], digest: a9d295d20065316258bd9122103ea4384bcb919d583578c6be44b3633f8f67c8}
- id: conv_transpose/epilogue/residual-range-c256to5-in2x5-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -355, clamp_max: 254}
  inputs:
    x: {shape: [1,256,2,5], formula: *f6}
    w: {shape: [256,5,1,1], formula: *f7}
    residual: {shape: [1,5,2,5], formula: {seed: 202, low: -256, high: 256}}
  expect: {shape: [1,5,2,5], digest: "86cb1ee1f0920c3b6a3ec2677deb390dfbc6d07ecae642caaacb04bb01afedf3"}
- id: conv_transpose/epilogue/relu-c515to5-in2x5-k1x1
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: &f96 {seed: 100, low: -1, high: 1}}
    w: {shape: [515,5,1,1], formula: &f97 {seed: 101, low: -1, high: 1}}
  expect: {shape: [1,5,2,5], digest: "99975352876d469082f67a09a597c4599e738992ea16d39730567d66e6db4151"}
- id: conv_transpose/epilogue/max-c515to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 144}
  inputs:
    x: {shape: [1,515,2,5], formula: *f40}
    w: {shape: [515,5,1,1], formula: *f41}
    bias: {shape: [5], data: -42 -113 -60 -92 472}
  expect: {shape: [1,5,2,5], digest: "3519b27c8961c5a0eca47fa381a8b4acf02ff581eadfae3ae4e0c1e1b7b144ff"}
- id: conv_transpose/epilogue/residual-c515to5-in2x5-k1x1
  why: *w23
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [1,515,2,5], formula: &f98 {seed: 200, low: -1, high: 1}}
    w: {shape: [515,5,1,1], formula: &f99 {seed: 201, low: -1, high: 1}}
    residual: {shape: [1,5,2,5], formula: *f19}
  expect: {shape: [1,5,2,5], digest: "83139323d59970e145f8d8c0564555d46a349e1fb3299fe10822b45949c59a81"}
- id: conv_transpose/epilogue/residual-range-c515to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -504, clamp_max: 360}
  inputs:
    x: {shape: [1,515,2,5], formula: *f11}
    w: {shape: [515,5,1,1], formula: *f12}
    bias: {shape: [5], data: 158 448 -19 -169 147}
    residual: {shape: [1,5,2,5], formula: {seed: 207, low: -512, high: 512}}
  expect: {shape: [1,5,2,5], digest: f536cbd4cde5208cca96e57e3f938668c4d3b3abc0bd1010b38325ef394c9224}
- id: conv_transpose/epilogue/relu-c3840to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3840,2,5], formula: *f24}
    w: {shape: [3840,5,1,1], formula: *f25}
    bias: &b14 {shape: [5], data: 660 -348 865 939 -776}
  expect: {shape: [1,5,2,5], digest: "5dda6fae35ebc6c52b3edc8bf107659df0a9864240e8e8c68457de47ab26f07e"}
- id: conv_transpose/epilogue/max-c3840to5-in2x5-k1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 393}
  inputs:
    x: {shape: [1,3840,2,5], formula: *f6}
    w: {shape: [3840,5,1,1], formula: *f7}
  expect: {shape: [1,5,2,5], digest: "7a80e0dec2f8a2ca2398c3f3ed4ec99d741b01ce7a673e7b4b9e7252ee491d62"}
- id: conv_transpose/epilogue/residual-c3840to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,3840,2,5], formula: *f21}
    w: {shape: [3840,5,1,1], formula: *f22}
    bias: &b15 {shape: [5], data: 520 -813 -487 -922 436}
    residual: {shape: [1,5,2,5], formula: {seed: 103, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: "79b4a286be69f37e18c428c338e1b568f0cbe24024f4e1a312a46678af0208fe"}
- id: conv_transpose/epilogue/residual-range-c3840to5-in2x5-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -1374, clamp_max: 982}
  inputs:
    x: {shape: [1,3840,2,5], formula: *f24}
    w: {shape: [3840,5,1,1], formula: *f25}
    residual: {shape: [1,5,2,5], formula: {seed: 2, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: "5a329c957951c4d0a7dfea929440e269e6c148312b46a142e26b312ffc72214f"}
- id: conv_transpose/epilogue/relu-c67to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [1,67,3,5], formula: *f96}
    w: {shape: [67,5,3,3], formula: *f97}
  expect: {shape: [1,5,3,5], digest: "286f097cef8b1df9be7da26893e858675377e8a591275718be5ce79f8d7b1bbb"}
- id: conv_transpose/epilogue/max-c67to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 156}
  inputs:
    x: {shape: [1,67,3,5], formula: *f21}
    w: {shape: [67,5,3,3], formula: *f22}
    bias: {shape: [5], data: 8 -301 26 -410 -77}
  expect: {shape: [1,5,3,5], digest: b20de1bcdab81829b14ea91b13971abdfab4f53d215c1acb989a8d451df771a4}
- id: conv_transpose/epilogue/residual-c67to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c3
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [1,67,3,5], formula: *f98}
    w: {shape: [67,5,3,3], formula: *f99}
    residual: {shape: [1,5,3,5], formula: *f19}
  expect: {shape: [1,5,3,5], digest: "5addeccdf07734bcf2e361aeff7004168f4828cf863993749ecbc753127fe16e"}
- id: conv_transpose/epilogue/residual-range-c67to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -545, clamp_max: 389}
  inputs:
    x: {shape: [1,67,3,5], formula: *f55}
    w: {shape: [67,5,3,3], formula: *f56}
    bias: {shape: [5], data: -112 323 493 40 -507}
    residual: {shape: [1,5,3,5], formula: {seed: 115, low: -512, high: 512}}
  expect: {shape: [1,5,3,5], digest: "1b61468df9736ea25b53b01bd643ded646faa8bc15366498d7c35c01c50ffaec"}
- id: conv_transpose/epilogue/relu-c512to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,512,3,5], formula: *f60}
    w: {shape: [512,5,3,3], formula: *f61}
    bias: {shape: [5], data: 697 -1924 -1725 -1658 -1375}
  expect: {shape: [1,5,3,5], digest: "9317da1159c76df56e7ddf5daa2996bb4d3f29564ca51cb6475e8300b1cd1b48"}
- id: conv_transpose/epilogue/max-c512to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 430}
  inputs:
    x: {shape: [1,512,3,5], formula: *f85}
    w: {shape: [512,5,3,3], formula: *f86}
  expect: {shape: [1,5,3,5], digest: a9644d6c0fbaa3975d878308b5866cff6640ea354af6df01f3304337562d2b51}
- id: conv_transpose/epilogue/residual-c512to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,512,3,5], formula: *f6}
    w: {shape: [512,5,3,3], formula: *f7}
    bias: {shape: [5], data: 340 -1934 -56 -7 -73}
    residual: {shape: [1,5,3,5], formula: {seed: 203, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: e57069afa92e203884777ee2bca3cf5b1337eba72534ab91cc0e007d37ebbf21}
- id: conv_transpose/epilogue/residual-range-c512to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -1505, clamp_max: 1075}
  inputs:
    x: {shape: [1,512,3,5], formula: *f6}
    w: {shape: [512,5,3,3], formula: *f7}
    residual: {shape: [1,5,3,5], formula: {seed: 202, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: d20ea1127ed9261e1ae1363ed28fe066572d748a1469d64e78aa8b0b67eb22bf}
- id: conv_transpose/epilogue/relu-g2-c262to10-in3x5-k3x3-s2x2-p1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,262,3,5], formula: *f21}
    w: {shape: [262,5,3,3], formula: *f22}
  expect: {shape: [1,10,5,9], digest: c14b1c5e8c4a4c46a5d4714cc7b3371f4bebd5b425b5f3c965f19d37b2a41572}
- id: conv_transpose/epilogue/max-g2-c262to10-in3x5-k3x3-s2x2-p1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_max: 218}
  inputs:
    x: {shape: [1,262,3,5], formula: *f55}
    w: {shape: [262,5,3,3], formula: *f56}
    bias: {shape: [10], data: -624 -190 -20 -473 6 64 -349 -609 763 983}
  expect: {shape: [1,10,5,9], digest: a3d4afefbdff62cba310777b5146a75282224c26168a16276a960061e58e9108}
- id: conv_transpose/epilogue/residual-g2-c262to10-in3x5-k3x3-s2x2-p1x1
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,262,3,5], formula: *f21}
    w: {shape: [262,5,3,3], formula: *f22}
    residual: {shape: [1,10,5,9], formula: {seed: 102, low: -1024, high: 1024}}
  expect: {shape: [1,10,5,9], digest: "44250d7f6d81ac52e6cc7ea9bdb728cd1667d8f7b35eac0e40f230ae3907e1d2"}
- id: conv_transpose/epilogue/residual-range-g2-c262to10-in3x5-k3x3-s2x2-p1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_min: -762, clamp_max: 544}
  inputs:
    x: {shape: [1,262,3,5], formula: *f40}
    w: {shape: [262,5,3,3], formula: *f41}
    bias: {shape: [10], data: 471 400 453 421 -41 -186 -559 598 1000 -210}
    residual: {shape: [1,10,5,9], formula: {seed: 7, low: -1024, high: 1024}}
  expect: {shape: [1,10,5,9], digest: "96fda477859279397f2833a3ee30a49ed767ec628af29cb3eb54dfdb935a7018"}
- id: conv_transpose/epilogue/relu-c1031to37-in1x1-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,1031,1,1], formula: *f24}
    w: {shape: [1031,37,1,1], formula: *f25}
    bias: {shape: [37], formula: *f59}
  expect: {shape: [1,37,1,1], digest: "645ca45d9313da005da26526ad2f8a5dc3bdebafd26a3d6f574268ec18bf4cfa"}
- id: conv_transpose/epilogue/max-c1031to37-in1x1-k1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 204}
  inputs:
    x: {shape: [1,1031,1,1], formula: *f40}
    w: {shape: [1031,37,1,1], formula: *f41}
  expect: {shape: [1,37,1,1], digest: c6a0c47be67abdf219d2048f38ed39a76e70adcddefca686cf4aa79e751621a1}
- id: conv_transpose/epilogue/residual-c1031to37-in1x1-k1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,1031,1,1], formula: *f24}
    w: {shape: [1031,37,1,1], formula: *f25}
    bias: {shape: [37], formula: *f59}
    residual: {shape: [1,37,1,1], formula: *f66}
  expect: {shape: [1,37,1,1], digest: "804e312fb4bcb3f5395850c1948f947ae1d673c48eaabb382eaa97a00ecd5a31"}
- id: conv_transpose/epilogue/residual-range-c1031to37-in1x1-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -712, clamp_max: 509}
  inputs:
    x: {shape: [1,1031,1,1], formula: *f21}
    w: {shape: [1031,37,1,1], formula: *f22}
    residual: {shape: [1,37,1,1], formula: {seed: 102, low: -512, high: 512}}
  expect: {shape: [1,37,1,1], digest: "19cac8742b63dbb4876f30ba89be6dcec1aa9b719bc8af3adfb81d1217a31395"}
- id: conv_transpose/epilogue/relu-g5-c5to5-in12x12-k11x11-p5x5
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,12,12], formula: {seed: 204, low: -2, high: 2}}
    w: {shape: [5,1,11,11], formula: {seed: 205, low: -2, high: 2}}
  expect: {shape: [1,5,12,12], digest: "0413fa231bae3687455e917febeec2cb317272bc8f1b6e84b764bd2d57393a4a"}
- id: conv_transpose/epilogue/max-g5-c5to5-in12x12-k11x11-p5x5-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_max: 70}
  inputs:
    x: {shape: [1,5,12,12], formula: *f11}
    w: {shape: [5,1,11,11], formula: *f12}
    bias: {shape: [5], data: -99 192 238 88 -110}
  expect: {shape: [1,5,12,12], digest: "8a24c8c3f3efe502f4a7b4f4afe6c41ec49b13173afc1671ac999bb305a20bf4"}
- id: conv_transpose/epilogue/residual-g5-c5to5-in12x12-k11x11-p5x5
  why: *w23
  clauses: *c3
  dtypes: *d1
  attrs: {pads: [5,5,5,5], groups: 5}
  inputs:
    x: {shape: [1,5,12,12], formula: {seed: 0, low: -2, high: 2}}
    w: {shape: [5,1,11,11], formula: {seed: 1, low: -2, high: 2}}
    residual: {shape: [1,5,12,12], formula: *f3}
  expect: {shape: [1,5,12,12], digest: "04b6c81216239e684b860ff2577ec284925eee7141651ce963ba2194260eaad8"}
- id: conv_transpose/epilogue/residual-range-g5-c5to5-in12x12-k11x11-p5x5-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: -244, clamp_max: 175}
  inputs:
    x: {shape: [1,5,12,12], formula: *f24}
    w: {shape: [5,1,11,11], formula: *f25}
    bias: {shape: [5], data: -109 -92 97 171 -8}
    residual: {shape: [1,5,12,12], formula: {seed: 3, low: -256, high: 256}}
  expect: {shape: [1,5,12,12], digest: "804f144d3505fa7bbc2c737f92824a811e5ef834b6aa57cf566751f2beccaf4c"}
- id: conv_transpose/epilogue/relu-c259to5-in9-k3-p1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,259,9], formula: *f24}
    w: {shape: [259,5,3], formula: *f25}
    bias: &b16 {shape: [5], data: 148 165 353 427 -264}
  expect: {shape: [1,5,9], digest: b984817d6197487dfc99ef9b03de71a9a93ed41c131c051f6d1839b02a6393ce}
- id: conv_transpose/epilogue/max-c259to5-in9-k3-p1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_max: 177}
  inputs:
    x: {shape: [1,259,9], formula: *f34}
    w: {shape: [259,5,3], formula: *f35}
  expect: {shape: [1,5,9], digest: "1c0d29d0ccbc680b1b398f95af1353dc23e21ca6b73548ca4c1ed27233c30406"}
- id: conv_transpose/epilogue/residual-c259to5-in9-k3-p1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [1,259,9], formula: *f24}
    w: {shape: [259,5,3], formula: *f25}
    bias: *b16
    residual: {shape: [1,5,9], formula: *f66}
  expect: {shape: [1,5,9], digest: "95e0f270d4e71111819d6b0f7a5ae7b20e6182ced0f7a1fee76ae810c3e9126e"}
- id: conv_transpose/epilogue/residual-range-c259to5-in9-k3-p1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_min: -618, clamp_max: 442}
  inputs:
    x: {shape: [1,259,9], formula: *f24}
    w: {shape: [259,5,3], formula: *f25}
    residual: {shape: [1,5,9], formula: *f59}
  expect: {shape: [1,5,9], digest: "156682963b0191d2c1025c425d2d4244f2c1a019bd26194669557b464672c7ce"}
- id: conv_transpose/epilogue/relu-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f11}
    w: {shape: [67,5,3,3,3], formula: *f12}
  expect: {shape: [1,5,2,2,3], digest: "057d0f8644451d0d509a1599246a4ae4ff7deb9a3d641f59a21b6f192cf7e45b"}
- id: conv_transpose/epilogue/max-c67to5-in2x2x3-k3x3x3-p1x1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 270}
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f21}
    w: {shape: [67,5,3,3,3], formula: *f22}
    bias: *b15
  expect: {shape: [1,5,2,2,3], digest: "2d8a77c7a7b746101188de0dac3ca0fd7812a518cbb8287f284dfac1b1ab1ef1"}
- id: conv_transpose/epilogue/residual-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f6}
    w: {shape: [67,5,3,3,3], formula: *f7}
    residual: {shape: [1,5,2,2,3], formula: {seed: 202, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,2,3], digest: "7e9a0c831c57f5e5904723c0a221789d79fc0137121cac4562ffa70226b9def3"}
- id: conv_transpose/epilogue/residual-range-c67to5-in2x2x3-k3x3x3-p1x1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -943, clamp_max: 674}
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f24}
    w: {shape: [67,5,3,3,3], formula: *f25}
    bias: *b14
    residual: {shape: [1,5,2,2,3], formula: {seed: 3, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,2,3], digest: "90732278ed6722d0ddc0af16fcb12fc24895da0ab1a2cdc182f8f73f3d05b276"}
- id: conv_transpose/epilogue/relu-c65543to3-in1x2-k1x1
  why: &w24 Partial sums lie far past the limit, so a clamp before the last block shows, for any size of block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,65543,1,2], formula: {seed: 104, low: 1, high: 2, fall: 1}}
    w: {shape: [65543,3,1,1], formula: {seed: 105, low: -2, high: -1}}
  expect: {shape: [1,3,1,2], data: 580 288 76 0 234 0}
- id: conv_transpose/epilogue/max-c65543to3-in1x2-k1x1
  why: *w24
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 50}
  inputs:
    x: {shape: [1,65543,1,2], formula: &f100 {seed: 0, low: 1, high: 2, fall: 1}}
    w: {shape: [65543,3,1,1], formula: &f101 {seed: 1, low: 1, high: 2}}
  expect: {shape: [1,3,1,2], data: -20 50 50 50 -42 50}
- id: conv_transpose/epilogue/residual-c65543to3-in1x2-k1x1
  why: The residual is added in one block only, for any size of block.
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,65543,1,2], formula: *f24}
    w: {shape: [65543,3,1,1], formula: *f25}
    residual: {shape: [1,3,1,2], data: -2413 677 3937 1963 -1800 -3809}
  expect: {shape: [1,3,1,2], data: -6636 -6245 -5554 407 8364 -6469}
- id: conv_transpose/epilogue/range-c3to67-in33x32-k1x1-bias
  why: &w25 Every block of outputs is clamped, and finds its own part of the residual.
  clauses: &c7 [epilogue.order, epilogue.clamp, tensor.sizes]
  dtypes: [float32]
  attrs: {clamp_min: -22, clamp_max: 33}
  inputs:
    x: {shape: [1,3,33,32], formula: *f6}
    w: {shape: [3,67,1,1], formula: *f7}
    bias: {shape: [67], formula: *f82}
  expect: {shape: [1,67,33,32], digest: e18b1c7276e4065a63cc694ae8733e0b8ca5462e71858d477fec70f7853975b6}
- id: conv_transpose/epilogue/residual-c3to67-in33x32-k1x1-bias
  why: *w25
  clauses: &c8 [epilogue.order, epilogue.residual, tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,33,32], formula: *f6}
    w: {shape: [3,67,1,1], formula: *f7}
    bias: {shape: [67], formula: *f82}
    residual: {shape: [1,67,33,32], formula: *f95}
  expect: {shape: [1,67,33,32], digest: "42cf17469ebdf1ee6554950624d33df31f881a68c1e3ce5e5a93dcfcb016d8e3"}
- id: conv_transpose/epilogue/range-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w25
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -54, clamp_max: 81}
  inputs:
    x: {shape: [2,2,3,5], formula: *f21}
    w: {shape: [2,531,3,3], formula: *f22}
    bias: {shape: [531], formula: *f42}
  expect: {shape: [2,531,3,5], digest: "47238ba691b63801f2aff30216644a7a2afcb5712b8ef7aa76aacdcd4d609e44"}
- id: conv_transpose/epilogue/residual-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w25
  clauses: *c8
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [2,2,3,5], formula: *f6}
    w: {shape: [2,531,3,3], formula: *f7}
    bias: {shape: [531], formula: *f49}
    residual: {shape: [2,531,3,5], formula: *f73}
  expect: {shape: [2,531,3,5], digest: c2d0fe0415aca67c9dc0cda3eb73b277b4cfbbc37b1a545bce9c7e6d4e55a0b2}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-transposed
  why: &w26 The residual has strides of its own, which are not those of the result.
  clauses: &c9 [epilogue.order, epilogue.residual, memory.views, memory.bounds]
  dtypes: *d1
  inputs:
    x: &x8 {shape: [1,3,1,2], data: -3 5 1 -2 -2 4}
    w: {shape: [3,2,2,2], formula: *f63}
    residual: {shape: [1,2,2,3], data: -25 -13 -7 7 20 -14 31 9 -22 24 -4 -18, view: transposed}
  expect: {shape: [1,2,2,3], data: -37 15 -22 1 15 12 19 44 -45 17 3 -12}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-out-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: &x9 {shape: [1,3,1,2], data: 5 2 -8 9 -9 -6}
    w: {shape: [3,2,2,2], formula: *f7}
    residual: &r1 {shape: [1,2,2,3], data: 20 51 9 58 -9 -11 38 -13 -17 -45 -20 -6}
  out: &o1 {view: transposed}
  expect: &e1 {shape: [1,2,2,3], data: -103 -72 59 47 47 -62 122 -61 19 -15 -35 -2}
- id: conv_transpose/epilogue/relu-c3to2-in1x2-k2x2-out-transposed
  why: &w27 A clamp in a pass of its own takes the result for dense.
  clauses: &c10 [epilogue.order, epilogue.clamp, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: &x10 {shape: [1,3,1,2], data: 6 -8 3 -6 3 2}
    w: {shape: [3,2,2,2], formula: *f22}
  out: *o1
  expect: {shape: [1,2,2,3], data: 39 0 6 51 0 56 57 0 18 0 80 0}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: *x10
    w: {shape: [3,2,2,2], formula: *f22}
    residual: {shape: [1,2,2,3], data: -57 20 -39 39 -13 19 63 -24 11 56 -36 -50, view: channels-last}
  expect: &e2 {shape: [1,2,2,3], data: -18 3 -33 90 -113 75 120 -161 29 -1 44 -94}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: &x11 {shape: [1,3,1,2], data: -9 -7 -4 2 -5 -7}
    w: {shape: [3,2,2,2], formula: *f25}
    residual: &r2 {shape: [1,2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50}
  out: &o2 {view: channels-last}
  expect: &e3 {shape: [1,2,2,3], data: -53 -96 49 -89 39 -34 -12 23 68 26 54 -20}
- id: conv_transpose/epilogue/range-c3to2-in1x2-k2x2-out-channels-last
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: &a47 {clamp_min: -44, clamp_max: 66}
  inputs:
    x: {shape: [1,3,1,2], data: 3 -5 -3 5 4 -9}
    w: {shape: [3,2,2,2], formula: *f45}
  out: *o2
  expect: {shape: [1,2,2,3], data: -2 23 -44 -17 48 -32 62 -44 66 45 -44 -44}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: *x11
    w: {shape: [3,2,2,2], formula: *f25}
    residual: {shape: [1,2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50, view: stepped}
  expect: *e3
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-out-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: *x11
    w: {shape: [3,2,2,2], formula: *f25}
    residual: *r2
  out: &o3 {view: stepped}
  expect: *e3
- id: conv_transpose/epilogue/relu-c3to2-in1x2-k2x2-out-stepped
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], data: -8 5 5 6 4 -1}
    w: {shape: [3,2,2,2], formula: *f41}
  out: *o3
  expect: {shape: [1,2,2,3], data: 0 0 24 29 0 0 0 0 39 0 2 0}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: *x11
    w: {shape: [3,2,2,2], formula: *f25}
    residual: {shape: [1,2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50, view: padded-rows}
  expect: *e3
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: *x9
    w: {shape: [3,2,2,2], formula: *f7}
    residual: *r1
  out: &o4 {view: padded-rows}
  expect: *e1
- id: conv_transpose/epilogue/range-c3to2-in1x2-k2x2-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,3,1,2], data: 8 -1 -7 -6 6 4}
    w: {shape: [3,2,2,2], formula: {seed: 25, low: -9, high: 9}}
  out: *o4
  expect: {shape: [1,2,2,3], data: 56 -16 33 66 -30 -18 -39 -44 -44 5 -43 -44}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: *x9
    w: {shape: [3,2,2,2], formula: *f7}
    residual: {shape: [1,2,2,3], data: 20 51 9 58 -9 -11 38 -13 -17 -45 -20 -6, view: offset}
  expect: *e1
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-out-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: *x11
    w: {shape: [3,2,2,2], formula: *f25}
    residual: *r2
  out: &o5 {view: offset}
  expect: *e3
- id: conv_transpose/epilogue/relu-c3to2-in1x2-k2x2-out-offset
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], data: -7 5 -8 -2 9 3}
    w: {shape: [3,2,2,2], formula: *f12}
  out: *o5
  expect: {shape: [1,2,2,3], data: 0 0 8 22 0 49 84 0 34 0 0 0}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: *x9
    w: {shape: [3,2,2,2], formula: *f7}
    residual: {shape: [1,2,2,3], data: 20 51 9 58 -9 -11 38 -13 -17 -45 -20 -6, view: channel-slice}
  expect: *e1
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-out-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: *x9
    w: {shape: [3,2,2,2], formula: *f7}
    residual: *r1
  out: &o6 {view: channel-slice}
  expect: *e1
- id: conv_transpose/epilogue/range-c3to2-in1x2-k2x2-out-channel-slice
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,3,1,2], data: -3 7 8 2 -6 -2}
    w: {shape: [3,2,2,2], formula: *f35}
  out: *o6
  expect: {shape: [1,2,2,3], data: -22 22 66 30 45 -44 51 -44 34 56 -6 -44}
- id: conv_transpose/epilogue/relu6-c3to2-in1x2-k2x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: &w28 With every tensor in the other layout, another routine runs.
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,3,1,2], data: 3 -3 2 3 1 -3, view: channels-last}
    w: {shape: [3,2,2,2], formula: *f84, view: channels-last}
    bias: {shape: [2], data: 2 15}
  out: *o2
  expect: {shape: [1,2,2,3], data: 0 5 6 0 6 6 5 6 6 6 4 6}
- id: conv_transpose/epilogue/residual-relu-c3to2-in1x2-k2x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: &c11 [epilogue.order, epilogue.clamp, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], data: 6 -8 3 -6 3 2, view: channels-last}
    w: {shape: [3,2,2,2], formula: *f22, view: channels-last}
    bias: &b17 {shape: [2], data: -57 20}
    residual: {shape: [1,2,2,3], data: -59 42 30 -42 22 -25 -23 -43 -19 -22 53 -52, view: channels-last}
  out: *o2
  expect: {shape: [1,2,2,3], data: 0 0 0 0 0 0 54 0 19 0 153 0}
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f21}
    w: &w29 {shape: [4,3,1,1], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6}
    residual: {shape: [2,3,2,3], formula: *f79, view: transposed}
  expect: {shape: [2,3,2,3], digest: c5677ed76a0aa6071e8e5f8f18f188167bc56f15e35e8e90f1a0e97addb6cdd5}
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: &w30 {shape: [4,3,1,1], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4}
    residual: {shape: [2,3,2,3], formula: *f81, view: channels-last}
  expect: &e4 {shape: [2,3,2,3], digest: "8539290cf1120a949aa576bc12719025113b1c2c79636cf9562952f0fad615da"}
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: *w30
    residual: {shape: [2,3,2,3], formula: *f81}
  out: *o2
  expect: *e4
- id: conv_transpose/epilogue/relu-n2-c4to3-in2x3-k1x1-out-channels-last
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: *w30
  out: *o2
  expect: {shape: [2,3,2,3], digest: "44f3b3e1e24ab12610c39dd97cfa974bff1368835e5362d54c92d2f02baa1956"}
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f6}
    w: &w31 {shape: [4,3,1,1], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5}
    residual: {shape: [2,3,2,3], formula: *f82, view: stepped}
  expect: &e5 {shape: [2,3,2,3], digest: "843fd849e5e8d75875b8b203e47d255723da897764aba2ec869205930d8666c3"}
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: *w30
    residual: {shape: [2,3,2,3], formula: *f81, view: padded-rows}
  expect: *e4
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f6}
    w: *w31
    residual: {shape: [2,3,2,3], formula: *f82}
  out: *o4
  expect: *e5
- id: conv_transpose/epilogue/relu-n2-c4to3-in2x3-k1x1-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,2,3], formula: *f11}
    w: {shape: [4,3,1,1], data: 9 3 -9 6 -8 9 6 4 1 5 4 -8}
  out: *o4
  expect: {shape: [2,3,2,3], digest: "750c5d625cd7da499ff6166b4b5771c03ec35bbb19eaa4a4ecb276cc0e5d9e43"}
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: *w30
    residual: {shape: [2,3,2,3], formula: *f81, view: channel-slice}
  expect: *e4
- id: conv_transpose/epilogue/relu6-n2-c4to3-in2x3-k1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,2,3], formula: *f29, view: channels-last}
    w: {shape: [4,3,1,1], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2, view: channels-last}
    bias: &b18 {shape: [3], data: -5 -6 1}
  out: *o2
  expect: {shape: [2,3,2,3], digest: e3450c75b5945b8e6e0ec8585714cd747aa0741ca53d79e6321688eaee4c0f9b}
- id: conv_transpose/epilogue/residual-relu-n2-c4to3-in2x3-k1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,2,3], formula: *f6, view: channels-last}
    w: {shape: [4,3,1,1], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5, view: channels-last}
    bias: {shape: [3], data: -13 19 -24}
    residual: {shape: [2,3,2,3], formula: *f95, view: channels-last}
  out: *o2
  expect: {shape: [2,3,2,3], digest: "8b3c9f8ab9082eed69f4952dcf7761c1a9715386bfc57992551d16e4503b20ea"}
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f6}
    w: {shape: [5,1,3,3], formula: *f7}
    residual: {shape: [1,5,2,3], formula: *f8, view: transposed}
  expect: &e6 {shape: [1,5,2,3], digest: cfc2d87719f3fea6973a1a46556a10103067138a92acb03f8eb3aa79ea650c87}
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f24}
    w: {shape: [5,1,3,3], formula: *f25}
    residual: {shape: [1,5,2,3], formula: *f26, view: channels-last}
  expect: &e7 {shape: [1,5,2,3], digest: e432afc5969a2fc53de00f59067bf1dd2c2176d95578f0e7543fbd1c877d9571}
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f6}
    w: {shape: [5,1,3,3], formula: *f7}
    residual: {shape: [1,5,2,3], formula: *f8}
  out: *o2
  expect: *e6
- id: conv_transpose/epilogue/range-g5-c5to5-in2x3-k3x3-p1x1-out-channels-last
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: &a48 {pads: [1,1,1,1], groups: 5, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [1,5,2,3], formula: {seed: 120, low: -9, high: 9}}
    w: {shape: [5,1,3,3], formula: {seed: 121, low: -9, high: 9}}
  out: *o2
  expect: {shape: [1,5,2,3], digest: e08cc96989fcdc1a243f87f034d869594dbad8bb46e4af4d58dfa087f06116e8}
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f6}
    w: {shape: [5,1,3,3], formula: *f7}
    residual: {shape: [1,5,2,3], formula: *f8, view: stepped}
  expect: *e6
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f21}
    w: {shape: [5,1,3,3], formula: *f22}
    residual: {shape: [1,5,2,3], formula: *f23, view: padded-rows}
  expect: &e8 {shape: [1,5,2,3], digest: ad4648ee8ccdfef983935610921424f76c9941add6228e6e60d226dc7ba2586c}
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f21}
    w: {shape: [5,1,3,3], formula: *f22}
    residual: {shape: [1,5,2,3], formula: *f23}
  out: *o4
  expect: *e8
- id: conv_transpose/epilogue/range-g5-c5to5-in2x3-k3x3-p1x1-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a48
  inputs:
    x: {shape: [1,5,2,3], formula: *f40}
    w: {shape: [5,1,3,3], formula: *f41}
  out: *o4
  expect: {shape: [1,5,2,3], digest: "8df1d8ef68b63927505e7f78b6987aa5c97c724363abf0e34bdba417d90408fc"}
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f24}
    w: {shape: [5,1,3,3], formula: *f25}
    residual: {shape: [1,5,2,3], formula: *f26, view: channel-slice}
  expect: *e7
- id: conv_transpose/epilogue/relu6-g5-c5to5-in2x3-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,5,2,3], formula: {seed: 152, low: -3, high: 3}, view: channels-last}
    w: {shape: [5,1,3,3], formula: {seed: 153, low: -3, high: 3}, view: channels-last}
    bias: {shape: [5], data: -2 7 4 4 6}
  out: *o2
  expect: {shape: [1,5,2,3], digest: a3756fb119ddb202490df79e1295c35cce6fc862f8efdfc0ad83e7974e8001bc}
- id: conv_transpose/epilogue/residual-relu-g5-c5to5-in2x3-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,5,2,3], formula: *f40, view: channels-last}
    w: {shape: [5,1,3,3], formula: *f41, view: channels-last}
    bias: {shape: [5], data: 23 -49 5 -28 24}
    residual: {shape: [1,5,2,3], formula: {seed: 7, low: -64, high: 64}, view: channels-last}
  out: *o2
  expect: {shape: [1,5,2,3], digest: "89973716cb94153d961b1e7f8c583c53f2c97c15dac269609a3982f70f05ae71"}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: &w32 {shape: [3,2,2], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4}
    residual: {shape: [2,2,4], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 17 20, view: transposed}
  expect: &e9 {shape: [2,2,4], data: -95 -177 39 -31 -57 -64 -15 14 55 -88 -11 -150 16 -20 -186 -30}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f6}
    w: &w33 {shape: [3,2,2], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5}
    residual:
      shape: [2,2,4]
      data: |
        20 51 9 58 -9 -11 38 -13 -17 -45 -20 -6 46 64 61 61
      view: channels-last
  expect: &e10 {shape: [2,2,4], data: 29 103 -34 -4 -47 6 17 56 33 39 -103 79 40 61 156 -27}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f6}
    w: *w33
    residual: {shape: [2,2,4], data: 20 51 9 58 -9 -11 38 -13 -17 -45 -20 -6 46 64 61 61}
  out: *o2
  expect: *e10
- id: conv_transpose/epilogue/relu-n2-c3to2-in3-k2-out-channels-last
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], formula: *f92}
    w: {shape: [3,2,2], data: 7 6 8 -7 -4 3 -1 -6 9 4 -3 6}
  out: *o2
  expect: {shape: [2,2,4], data: 83 0 0 0 76 0 0 147 36 16 0 0 11 11 0 0}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: *w32
    residual: {shape: [2,2,4], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 17 20, view: stepped}
  expect: *e9
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f6}
    w: *w33
    residual: {shape: [2,2,4], data: 20 51 9 58 -9 -11 38 -13 -17 -45 -20 -6 46 64 61 61, view: padded-rows}
  expect: *e10
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: *w32
    residual: {shape: [2,2,4], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 17 20}
  out: *o4
  expect: *e9
- id: conv_transpose/epilogue/relu-n2-c3to2-in3-k2-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: *w32
  out: *o4
  expect: {shape: [2,2,4], data: 0 0 6 0 0 0 9 13 1 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: *w32
    residual:
      shape: [2,2,4]
      data: |
        -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 17 20
      view: channel-slice
  expect: *e9
- id: conv_transpose/epilogue/relu6-n2-c3to2-in3-k2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,3], formula: *f50, view: channels-last}
    w: {shape: [3,2,2], data: -2 3 -3 1 -3 -2 -2 -1 3 3 -2 3, view: channels-last}
    bias: {shape: [2], data: -2 8}
  out: *o2
  expect: {shape: [2,2,4], data: 0 6 6 0 6 6 6 6 2 6 6 6 6 6 6 6}
- id: conv_transpose/epilogue/residual-relu-n2-c3to2-in3-k2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], formula: *f24, view: channels-last}
    w: {shape: [3,2,2], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4, view: channels-last}
    bias: {shape: [2], data: -45 -28}
    residual:
      shape: [2,2,4]
      data: |
        29 -19 -8 -11 30 -40 -36 30 53 39 27 -12 -12 24 14 -33
      view: channels-last
  out: *o2
  expect: {shape: [2,2,4], data: 0 0 0 0 0 0 0 15 9 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f6}
    w: &w34 {shape: [3,2,1,1,2], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5}
    residual: {shape: [2,2,2,2,4], formula: *f8, view: transposed}
  expect: &e11 {shape: [2,2,2,2,4], digest: "9021ea5b3447f1c0dd2fd5cd104324b06b03892474d0875b7f261fc86e7cda56"}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f24}
    w: &w35 {shape: [3,2,1,1,2], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4}
    residual: {shape: [2,2,2,2,4], formula: *f26, view: channels-last}
  expect: {shape: [2,2,2,2,4], digest: "67ad201034a96d636cd5127ca22221c91562a4ad292c9929b5b2edab1027ac62"}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f6}
    w: *w34
    residual: {shape: [2,2,2,2,4], formula: *f8}
  out: *o2
  expect: *e11
- id: conv_transpose/epilogue/range-n2-c3to2-in2x2x3-k1x1x2-out-channels-last
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: &a49 {clamp_min: -32, clamp_max: 47}
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f24}
    w: *w35
  out: *o2
  expect: {shape: [2,2,2,2,4], digest: cf5e1c8a5b702be76ada78cbb1cafdba4ecb05b5ead06428fdde146af8292eb6}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f21}
    w: &w36 {shape: [3,2,1,1,2], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6}
    residual: {shape: [2,2,2,2,4], formula: *f23, view: stepped}
  expect: &e12 {shape: [2,2,2,2,4], digest: dfac4c6422dd913628f3a27ca6b6ea6e8688483fabcd44b67b6cb00795dbdf97}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f21}
    w: *w36
    residual: {shape: [2,2,2,2,4], formula: *f23, view: padded-rows}
  expect: *e12
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f21}
    w: *w36
    residual: {shape: [2,2,2,2,4], formula: *f23}
  out: *o4
  expect: *e12
- id: conv_transpose/epilogue/range-n2-c3to2-in2x2x3-k1x1x2-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a49
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f92}
    w: {shape: [3,2,1,1,2], data: 7 6 8 -7 -4 3 -1 -6 9 4 -3 6}
  out: *o4
  expect: {shape: [2,2,2,2,4], digest: b25a1f2655b1b1690f40d839f947646fff1f5c15d61f648c11e7c9f37e89c6d7}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f6}
    w: *w34
    residual: {shape: [2,2,2,2,4], formula: *f8, view: channel-slice}
  expect: *e11
- id: conv_transpose/epilogue/relu6-n2-c3to2-in2x2x3-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,2,2,3], formula: {seed: 112, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,2,1,1,2], data: 1 -1 1 2 3 1 2 -2 -3 3 -3 1, view: channels-last}
    bias: {shape: [2], data: -8 -6}
  out: *o2
  expect: {shape: [2,2,2,2,4], digest: "581b5ee5b905bd64b8d99e1a90397008eebb497ffca40b6e57c6f3c8024c937a"}
- id: conv_transpose/epilogue/residual-relu-n2-c3to2-in2x2x3-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f85, view: channels-last}
    w: {shape: [3,2,1,1,2], data: 9 2 3 3 -7 -8 -1 -9 1 -4 -2 7, view: channels-last}
    bias: {shape: [2], data: -62 -45}
    residual: {shape: [2,2,2,2,4], formula: {seed: 219, low: -64, high: 64}, view: channels-last}
  out: *o2
  expect: {shape: [2,2,2,2,4], digest: "0fecd7f8c34186a393790945a6cfaf81bc4874ea98b24ed1556a23562c6b0d30"}
- id: conv_transpose/epilogue/finite-out-relu6-c3to2-in1x2-k2x2
  why: &w37 What out held, here a large number, must not show, though a clamp would make it look plausible.
  clauses: &c12 [epilogue.order, epilogue.clamp, memory.out]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,3,1,2], data: 3 -1 1 3 -3 1}
    w: {shape: [3,2,2,2], formula: *f67}
  out: &o7 {fill: finite}
  expect: {shape: [1,2,2,3], data: 6 0 0 0 0 0 2 0 0 6 0 6}
- id: conv_transpose/epilogue/finite-out-residual-c3to2-in1x2-k2x2
  why: *w37
  clauses: &c13 [epilogue.order, epilogue.residual, memory.out]
  dtypes: [float32]
  inputs:
    x: *x10
    w: {shape: [3,2,2,2], formula: *f22}
    residual: {shape: [1,2,2,3], data: -57 20 -39 39 -13 19 63 -24 11 56 -36 -50}
  out: *o7
  expect: *e2
- id: conv_transpose/epilogue/finite-out-relu6-n2-c4to3-in2x3-k1x1
  why: *w37
  clauses: *c12
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,2,3], formula: *f83}
    w: {shape: [4,3,1,1], data: -2 -3 -2 1 -2 2 3 1 -1 3 3 3}
  out: *o7
  expect: {shape: [2,3,2,3], digest: "1a591e4a20d435c151126a14cdee34268b96b1c6d6ee06691bfbef4dc62e9aba"}
- id: conv_transpose/epilogue/finite-out-residual-n2-c4to3-in2x3-k1x1
  why: *w37
  clauses: *c13
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: *w30
    residual: {shape: [2,3,2,3], formula: *f81}
  out: *o7
  expect: *e4
- id: conv_transpose/epilogue/finite-out-relu6-g5-c5to5-in2x3-k3x3-p1x1
  why: *w37
  clauses: *c12
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,5,2,3], formula: {seed: 24, low: -3, high: 3}}
    w: {shape: [5,1,3,3], formula: {seed: 25, low: -3, high: 3}}
  out: *o7
  expect: {shape: [1,5,2,3], digest: ebede23a103d11725a55e09125485338d2def214e2b7a7ef6c329701f179d4c0}
- id: conv_transpose/epilogue/finite-out-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w37
  clauses: *c13
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f21}
    w: {shape: [5,1,3,3], formula: *f22}
    residual: {shape: [1,5,2,3], formula: *f23}
  out: *o7
  expect: *e8
- id: conv_transpose/epilogue/max-0-c3to2-in1x2-k2x2-bias
  why: &w38 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: *d1
  attrs: &a50 {clamp_max: 0}
  inputs:
    x: &x12 {shape: [1,3,1,2], data: -1 -2 3 1 3 2}
    w: {shape: [3,2,2,2], formula: *f32}
    bias: {shape: [2], data: -9 4}
  expect: {shape: [1,2,2,3], data: -6 0 0 -15 -15 -6 0 0 0 -7 -12 -1}
- id: conv_transpose/epilogue/max-0-n2-c4to3-in2x3-k1x1
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [2,4,2,3], formula: *f31}
    w: &w39 {shape: [4,3,1,1], data: 3 -3 3 -3 -1 2 2 2 3 3 -2 1}
  expect: {shape: [2,3,2,3], digest: fedd6bcecdc61507890776ac0c40a0c0e3a1d9b09918887dc698156a4f7c2132}
- id: conv_transpose/epilogue/max-0-g5-c5to5-in2x3-k3x3-p1x1
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 0}
  inputs:
    x: {shape: [1,5,2,3], formula: *f29}
    w: {shape: [5,1,3,3], formula: *f30}
  expect: {shape: [1,5,2,3], digest: "471ec39f94ef490611247ab19bd75a41cfc0c0884c9fd8ce7ef6a7009126a54e"}
- id: conv_transpose/epilogue/max-0-n2-c3to2-in3-k2
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [2,3,3], formula: *f31}
    w: &w40 {shape: [3,2,2], data: 3 -3 3 -3 -1 2 2 2 3 3 -2 1}
  expect: {shape: [2,2,4], data: -13 -19 0 -14 0 0 0 -8 -2 0 -4 0 -15 0 0 0}
- id: conv_transpose/epilogue/max-0-n2-c3to2-in2x2x3-k1x1x2
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f46}
    w: &w41 {shape: [3,2,1,1,2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  expect: {shape: [2,2,2,2,4], digest: "3a774adaa7c6737c819ff6958fe5c1426d6fe01630ab9616f9b7895f76d7c629"}
- id: conv_transpose/epilogue/up-to-0-c3to2-in1x2-k2x2
  why: *w38
  clauses: *c1
  dtypes: *d1
  attrs: &a51 {clamp_min: -3, clamp_max: 0}
  inputs:
    x: &x13 {shape: [1,3,1,2], data: -2 2 -2 3 -3 1}
    w: {shape: [3,2,2,2], formula: *f30}
  expect: {shape: [1,2,2,3], data: 0 -3 0 0 0 0 -3 -2 0 0 -3 0}
- id: conv_transpose/epilogue/up-to-0-n2-c4to3-in2x3-k1x1-bias
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [2,4,2,3], formula: *f29}
    w: &w42 {shape: [4,3,1,1], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2}
    bias: *b18
  expect: {shape: [2,3,2,3], digest: "768eac315f71e45dd872fa24e3c920a6d0d39b1f996106028c9bce1d9544162e"}
- id: conv_transpose/epilogue/up-to-0-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -3, clamp_max: 0}
  inputs:
    x: {shape: [1,5,2,3], formula: *f46}
    w: {shape: [5,1,3,3], formula: *f47}
    bias: {shape: [5], data: -5 -4 -8 3 1}
  expect: {shape: [1,5,2,3], digest: a18c7e3113ac7fb11b3ddbbaf0e32458a4ca55b886d4a21273e0a89fc3e6f954}
- id: conv_transpose/epilogue/up-to-0-n2-c3to2-in3-k2-bias
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [2,3,3], formula: *f29}
    w: &w43 {shape: [3,2,2], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2}
    bias: &b19 {shape: [2], data: -5 -6}
  expect: {shape: [2,2,4], data: 0 -3 0 -3 -3 -3 -3 -3 0 0 -3 -3 -3 -3 -2 0}
- id: conv_transpose/epilogue/up-to-0-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f46}
    w: *w41
    bias: &b20 {shape: [2], data: -5 -4}
  expect: {shape: [2,2,2,2,4], digest: db541cd31c95d9a9adb09435ddbcec8767571f352948e870f51d7f849b4eea01}
- id: conv_transpose/epilogue/from-0-c3to2-in1x2-k2x2-bias
  why: &w44 A clamp from 0 need not be ReLU, nor ReLU6.
  clauses: *c1
  dtypes: *d1
  attrs: &a52 {clamp_min: 0, clamp_max: 3}
  inputs:
    x: *x13
    w: {shape: [3,2,2,2], formula: *f30}
    bias: &b21 {shape: [2], data: 4 3}
  expect: {shape: [1,2,2,3], data: 3 0 3 3 3 3 0 1 3 3 0 3}
- id: conv_transpose/epilogue/from-0-n2-c4to3-in2x3-k1x1
  why: *w44
  clauses: *c1
  dtypes: [float32]
  attrs: *a52
  inputs:
    x: {shape: [2,4,2,3], formula: *f75}
    w: {shape: [4,3,1,1], data: 1 1 -1 -2 -3 2 3 1 -3 1 3 -3}
  expect: {shape: [2,3,2,3], digest: "16df785b141275812bf87994dd992be577e6220d08026ed5e4cbc4ef2dbd0a28"}
- id: conv_transpose/epilogue/from-0-g5-c5to5-in2x3-k3x3-p1x1
  why: *w44
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 3}
  inputs:
    x: {shape: [1,5,2,3], formula: *f46}
    w: {shape: [5,1,3,3], formula: *f47}
  expect: {shape: [1,5,2,3], digest: a648c3b2924401e938f083da6faf209fdf1dec89b945bad784710ede97b6b70c}
- id: conv_transpose/epilogue/from-0-n2-c3to2-in3-k2
  why: *w44
  clauses: *c1
  dtypes: [float32]
  attrs: *a52
  inputs:
    x: {shape: [2,3,3], formula: *f31}
    w: *w40
  expect: {shape: [2,2,4], data: 0 0 3 0 3 3 3 0 0 1 0 2 0 3 3 3}
- id: conv_transpose/epilogue/from-0-n2-c3to2-in2x2x3-k1x1x2
  why: *w44
  clauses: *c1
  dtypes: [float32]
  attrs: *a52
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f46}
    w: *w41
  expect: {shape: [2,2,2,2,4], digest: de011fc701fd44908bf62793c6e077d3133e5e518386087b3e80a14a38e86aa8}
- id: conv_transpose/epilogue/up-to-6-c3to2-in1x2-k2x2
  why: &w45 A clamp up to 6 need not be ReLU6.
  clauses: *c1
  dtypes: *d1
  attrs: &a53 {clamp_min: -2, clamp_max: 6}
  inputs:
    x: &x14 {shape: [1,3,1,2], data: -3 -1 3 2 2 -1}
    w: {shape: [3,2,2,2], formula: *f47}
  expect: {shape: [1,2,2,3], data: -2 6 4 0 3 6 6 6 2 6 6 0}
- id: conv_transpose/epilogue/up-to-6-n2-c4to3-in2x3-k1x1-bias
  why: *w45
  clauses: *c1
  dtypes: [float32]
  attrs: *a53
  inputs:
    x: {shape: [2,4,2,3], formula: *f46}
    w: &w46 {shape: [4,3,1,1], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [3], data: -5 -4 -8}
  expect: {shape: [2,3,2,3], digest: "238fa05f217278ede5d052013569780a847584c987eaf7d7063851f80dd876d5"}
- id: conv_transpose/epilogue/up-to-6-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w45
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,5,2,3], formula: *f29}
    w: {shape: [5,1,3,3], formula: *f30}
    bias: &b22 {shape: [5], data: -5 -6 1 2 -1}
  expect: {shape: [1,5,2,3], digest: af84ac12d0ff159ffea9c0fd75b8d66981afc6b69466d4a0ca5e7b2b2ca69376}
- id: conv_transpose/epilogue/up-to-6-n2-c3to2-in3-k2-bias
  why: *w45
  clauses: *c1
  dtypes: [float32]
  attrs: *a53
  inputs:
    x: {shape: [2,3,3], formula: *f31}
    w: *w40
    bias: &b23 {shape: [2], data: -1 -5}
  expect: {shape: [2,2,4], data: -2 -2 3 -2 0 1 6 -2 -2 0 -2 1 -2 6 3 -1}
- id: conv_transpose/epilogue/up-to-6-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w45
  clauses: *c1
  dtypes: [float32]
  attrs: *a53
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f46}
    w: *w41
    bias: *b20
  expect: {shape: [2,2,2,2,4], digest: "7f2025acd537169edb2878b4dd2c65febce6377cf75394e355dcc155dcd4c7b7"}
- id: conv_transpose/epilogue/hard-tanh-c3to2-in1x2-k2x2-bias
  why: &w47 The limits are each other's negatives.
  clauses: *c1
  dtypes: *d1
  attrs: &a54 {clamp_min: -1, clamp_max: 1}
  inputs:
    x: *x14
    w: {shape: [3,2,2,2], formula: *f47}
    bias: &b24 {shape: [2], data: 4 -12}
  expect: {shape: [1,2,2,3], data: -1 1 1 1 1 1 1 0 -1 1 1 -1}
- id: conv_transpose/epilogue/hard-tanh-n2-c4to3-in2x3-k1x1
  why: *w47
  clauses: *c1
  dtypes: [float32]
  attrs: *a54
  inputs:
    x: {shape: [2,4,2,3], formula: *f31}
    w: *w39
  expect: {shape: [2,3,2,3], digest: ec41be0fe720df1fd7aad7aff99295b5f1cb4f3ccf79a6e8d599cb79535e64ab}
- id: conv_transpose/epilogue/hard-tanh-g5-c5to5-in2x3-k3x3-p1x1
  why: *w47
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -1, clamp_max: 1}
  inputs:
    x: {shape: [1,5,2,3], formula: *f46}
    w: {shape: [5,1,3,3], formula: *f47}
  expect: {shape: [1,5,2,3], digest: c740653bb7b5e0f5f4850d5256a636073c4563519be29d1cb795093a58660e79}
- id: conv_transpose/epilogue/hard-tanh-n2-c3to2-in3-k2
  why: *w47
  clauses: *c1
  dtypes: [float32]
  attrs: *a54
  inputs:
    x: {shape: [2,3,3], formula: *f46}
    w: &w48 {shape: [3,2,2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  expect: {shape: [2,2,4], data: -1 -1 1 0 -1 -1 -1 1 1 -1 1 -1 1 1 -1 -1}
- id: conv_transpose/epilogue/hard-tanh-n2-c3to2-in2x2x3-k1x1x2
  why: *w47
  clauses: *c1
  dtypes: [float32]
  attrs: *a54
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f31}
    w: &w49 {shape: [3,2,1,1,2], data: 3 -3 3 -3 -1 2 2 2 3 3 -2 1}
  expect: {shape: [2,2,2,2,4], digest: "54431d829aa652aa83d506189455667a634fbddb876c4d6fc5a7eefc8fb4a12a"}
- id: conv_transpose/epilogue/positive-min-c3to2-in1x2-k2x2
  why: &w50 A positive minimum is not ReLU, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: 8}
  inputs:
    x: *x8
    w: {shape: [3,2,2,2], formula: *f63}
  expect: {shape: [1,2,2,3], data: 8 28 8 8 8 26 8 35 8 8 8 8}
- id: conv_transpose/epilogue/positive-min-n2-c4to3-in2x3-k1x1-bias
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 13}
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: *w30
    bias: {shape: [3], data: -13 5 1}
  expect: {shape: [2,3,2,3], digest: ddeeb41f8ab0f96e484b635581b1609a9a27a98e6e461b9a3cdf3c26cc1d3100}
- id: conv_transpose/epilogue/positive-min-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 19}
  inputs:
    x: {shape: [1,5,2,3], formula: *f24}
    w: {shape: [5,1,3,3], formula: *f25}
    bias: {shape: [5], data: -45 -28 33 -22 57}
  expect: {shape: [1,5,2,3], digest: ecb72d0a4ca17558a30d7bbdb02e4cf88a37fad8c660c547bdde751009cadec0}
- id: conv_transpose/epilogue/positive-min-n2-c3to2-in3-k2-bias
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: &a55 {clamp_min: 16}
  inputs:
    x: {shape: [2,3,3], formula: *f21}
    w: &w51 {shape: [3,2,2], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6}
    bias: *b17
  expect: {shape: [2,2,4], data: 16 16 16 16 96 16 151 81 16 16 16 16 16 138 16 139}
- id: conv_transpose/epilogue/positive-min-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: *a55
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f6}
    w: *w34
    bias: {shape: [2], data: 20 51}
  expect: {shape: [2,2,2,2,4], digest: "6df7506adfc67e052e4682579d2cdd64dc4c4e26161baca1974f1eea3f4f0834"}
- id: conv_transpose/epilogue/negative-max-c3to2-in1x2-k2x2-bias
  why: &w52 A negative maximum does not order by its bits, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_max: -8}
  inputs:
    x: &x15 {shape: [1,3,1,2], data: -5 -1 3 -1 -3 2}
    w: {shape: [3,2,2,2], formula: *f2}
    bias: {shape: [2], data: -13 5}
  expect: {shape: [1,2,2,3], data: -48 -47 -8 -21 -37 -10 -8 -8 -8 -8 -18 -8}
- id: conv_transpose/epilogue/negative-max-n2-c4to3-in2x3-k1x1
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: -13}
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: *w30
  expect: {shape: [2,3,2,3], digest: "5404f1c1214d291126ff9e4581c325b5d6e7c49754edcdd3115b31b1f73fde4b"}
- id: conv_transpose/epilogue/negative-max-g5-c5to5-in2x3-k3x3-p1x1
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: -19}
  inputs:
    x: {shape: [1,5,2,3], formula: *f21}
    w: {shape: [5,1,3,3], formula: *f22}
  expect: {shape: [1,5,2,3], digest: "8c2c80b110556c828edb2297649a4155fe9fe1ef0991bfa78bea225d19ad6154"}
- id: conv_transpose/epilogue/negative-max-n2-c3to2-in3-k2
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: &a56 {clamp_max: -16}
  inputs:
    x: {shape: [2,3,3], formula: *f21}
    w: *w51
  expect: {shape: [2,2,4], data: -16 -16 -16 -16 -16 -161 -16 -16 -53 -16 -16 -35 -115 -16 -30 -16}
- id: conv_transpose/epilogue/negative-max-n2-c3to2-in2x2x3-k1x1x2
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: *a56
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f6}
    w: *w34
  expect: {shape: [2,2,2,2,4], digest: "0fd7e7ec3b4c11873afc150d1399087d11bc3a2c8645596ea867a355c9c4c923"}
- id: conv_transpose/epilogue/positive-c3to2-in1x2-k2x2
  why: &w53 Both limits are positive.
  clauses: *c1
  dtypes: *d1
  attrs: &a57 {clamp_min: 2, clamp_max: 7}
  inputs:
    x: *x14
    w: {shape: [3,2,2,2], formula: *f47}
  expect: {shape: [1,2,2,3], data: 2 7 4 2 3 7 7 7 2 7 7 2}
- id: conv_transpose/epilogue/positive-n2-c4to3-in2x3-k1x1-bias
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: *a57
  inputs:
    x: {shape: [2,4,2,3], formula: *f29}
    w: *w42
    bias: *b18
  expect: {shape: [2,3,2,3], digest: "7ec18436998bcc25babf0c141f1ab10823f1a747f404579385836c989e3e1688"}
- id: conv_transpose/epilogue/positive-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 2, clamp_max: 7}
  inputs:
    x: {shape: [1,5,2,3], formula: *f29}
    w: {shape: [5,1,3,3], formula: *f30}
    bias: *b22
  expect: {shape: [1,5,2,3], digest: b1652b3d246fc46218a2ff65e577325a088ff08defc2a636267d4d15c2f310f9}
- id: conv_transpose/epilogue/positive-n2-c3to2-in3-k2-bias
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: *a57
  inputs:
    x: {shape: [2,3,3], formula: *f31}
    w: *w40
    bias: *b23
  expect: {shape: [2,2,4], data: 2 2 3 2 2 2 7 2 2 2 2 2 2 7 3 2}
- id: conv_transpose/epilogue/positive-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: *a57
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f31}
    w: *w49
    bias: *b23
  expect: {shape: [2,2,2,2,4], digest: ddc16c71652f92ab88c47c1b80a04de34be6be1c0d4b52740193c75ad2f0ccb2}
- id: conv_transpose/epilogue/negative-c3to2-in1x2-k2x2-bias
  why: &w54 Both limits are negative.
  clauses: *c1
  dtypes: *d1
  attrs: &a58 {clamp_min: -7, clamp_max: -2}
  inputs:
    x: *x14
    w: {shape: [3,2,2,2], formula: *f47}
    bias: *b24
  expect: {shape: [1,2,2,3], data: -3 -2 -2 -2 -2 -2 -2 -2 -7 -2 -2 -7}
- id: conv_transpose/epilogue/negative-n2-c4to3-in2x3-k1x1
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [2,4,2,3], formula: *f31}
    w: *w39
  expect: {shape: [2,3,2,3], digest: "8800c73a4ba0c76c2b96e077ad30617e7ae3b2a24e75bbcbd947b2b4da7002f8"}
- id: conv_transpose/epilogue/negative-g5-c5to5-in2x3-k3x3-p1x1
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -7, clamp_max: -2}
  inputs:
    x: {shape: [1,5,2,3], formula: *f46}
    w: {shape: [5,1,3,3], formula: *f47}
  expect: {shape: [1,5,2,3], digest: "106d21a1f2424836db336a872744a08dcb1a640ad250e23c38028f7bb68ec0f1"}
- id: conv_transpose/epilogue/negative-n2-c3to2-in3-k2
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [2,3,3], formula: *f46}
    w: *w48
  expect: {shape: [2,2,4], data: -7 -4 -2 -2 -2 -7 -7 -2 -2 -6 -2 -5 -2 -2 -7 -2}
- id: conv_transpose/epilogue/negative-n2-c3to2-in2x2x3-k1x1x2
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f46}
    w: *w41
  expect: {shape: [2,2,2,2,4], digest: ca53ba5d1acf785bded0b519ce67f5fee559162aa39192f287923cdbca9f1fbd}
- id: conv_transpose/epilogue/equal-c3to2-in1x2-k2x2
  why: &w55 Equal limits are valid, and leave one value.
  clauses: *c1
  dtypes: *d1
  attrs: &a59 {clamp_min: 3, clamp_max: 3}
  inputs:
    x: *x14
    w: {shape: [3,2,2,2], formula: *f47}
  expect: {shape: [1,2,2,3], data: 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv_transpose/epilogue/equal-n2-c4to3-in2x3-k1x1-bias
  why: *w55
  clauses: *c1
  dtypes: [float32]
  attrs: *a59
  inputs:
    x: {shape: [2,4,2,3], formula: *f31}
    w: *w39
    bias: &b25 {shape: [3], data: -1 -5 2}
  expect: {shape: [2,3,2,3], digest: "84923dacbd21f488eff20da381031deddaed04d788d1ba3b4d1cb645cf1a7e60"}
- id: conv_transpose/epilogue/equal-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w55
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,5,2,3], formula: *f31}
    w: {shape: [5,1,3,3], formula: *f32}
    bias: {shape: [5], data: -1 -5 2 -2 -5}
  expect: {shape: [1,5,2,3], digest: "11f8bf9dfc27fec904ef369ec4012a6b30c709bf2a18265b8b87989ad921b8c7"}
- id: conv_transpose/epilogue/equal-n2-c3to2-in3-k2-bias
  why: *w55
  clauses: *c1
  dtypes: [float32]
  attrs: *a59
  inputs:
    x: {shape: [2,3,3], formula: *f31}
    w: *w40
    bias: *b23
  expect: {shape: [2,2,4], data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv_transpose/epilogue/equal-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w55
  clauses: *c1
  dtypes: [float32]
  attrs: *a59
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f29}
    w: &w56 {shape: [3,2,1,1,2], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2}
    bias: *b19
  expect: {shape: [2,2,2,2,4], digest: "884ba3da3c8fff0b2a1dbe13611c182c28588e168b67338dcaa8b659fc48cac6"}
- id: conv_transpose/epilogue/both-0-c3to2-in1x2-k2x2-bias
  why: &w57 Limits that are both 0 do not stand for no clamp.
  clauses: *c1
  dtypes: *d1
  attrs: &a60 {clamp_min: 0, clamp_max: 0}
  inputs:
    x: *x13
    w: {shape: [3,2,2,2], formula: *f30}
    bias: *b21
  expect: {shape: [1,2,2,3], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/both-0-n2-c4to3-in2x3-k1x1
  why: *w57
  clauses: *c1
  dtypes: [float32]
  attrs: *a60
  inputs:
    x: {shape: [2,4,2,3], formula: *f29}
    w: *w42
  expect: {shape: [2,3,2,3], digest: "2d5565fb483d8ea4525a7a9229677d1038ad34b6e22c8d5152e1d7f7b9817597"}
- id: conv_transpose/epilogue/both-0-g5-c5to5-in2x3-k3x3-p1x1
  why: *w57
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 0}
  inputs:
    x: {shape: [1,5,2,3], formula: *f46}
    w: {shape: [5,1,3,3], formula: *f47}
  expect: {shape: [1,5,2,3], digest: "2dfba633817046c7f559ed4b93076048435f7e1a90f14eb8035c04b9ebae2537"}
- id: conv_transpose/epilogue/both-0-n2-c3to2-in3-k2
  why: *w57
  clauses: *c1
  dtypes: [float32]
  attrs: *a60
  inputs:
    x: {shape: [2,3,3], formula: *f46}
    w: *w48
  expect: {shape: [2,2,4], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/both-0-n2-c3to2-in2x2x3-k1x1x2
  why: *w57
  clauses: *c1
  dtypes: [float32]
  attrs: *a60
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f46}
    w: *w41
  expect: {shape: [2,2,2,2,4], digest: "076a27c79e5ace2a3d47f9dd2e83e4ff6ea8872b3c2218f66c92b89b55f36560"}
- id: conv_transpose/epilogue/fractions-c3to2-in1x2-k2x2
  why: &w58 A limit need not be an integer.
  clauses: *c1
  dtypes: *d1
  attrs: &a61 {clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: *x14
    w: {shape: [3,2,2,2], formula: *f47}
  expect: {shape: [1,2,2,3], data: -2.5 3.75 3.75 0 3 3.75 3.75 3.75 2 3.75 3.75 0}
- id: conv_transpose/epilogue/fractions-n2-c4to3-in2x3-k1x1-bias
  why: *w58
  clauses: *c1
  dtypes: [float32]
  attrs: *a61
  inputs:
    x: {shape: [2,4,2,3], formula: *f31}
    w: *w39
    bias: *b25
  expect: {shape: [2,3,2,3], digest: "789a3eca62e30ada61e1ef11acf959019fef402d589f5ed8980a90590ff41b74"}
- id: conv_transpose/epilogue/fractions-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w58
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,5,2,3], formula: *f29}
    w: {shape: [5,1,3,3], formula: *f30}
    bias: *b22
  expect: {shape: [1,5,2,3], digest: "0bef2aecf75975e474c229cb6d19abb5880071c0e9849f2dd7782085f323a2f0"}
- id: conv_transpose/epilogue/fractions-n2-c3to2-in3-k2-bias
  why: *w58
  clauses: *c1
  dtypes: [float32]
  attrs: *a61
  inputs:
    x: {shape: [2,3,3], formula: *f29}
    w: *w43
    bias: *b19
  expect: {shape: [2,2,4], data: 3.75 -2.5 0 -2.5 -2.5 -2.5 -2.5 -2.5 3.75 3.75 -2.5 -2.5 -2.5 -2.5 -2 0}
- id: conv_transpose/epilogue/fractions-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w58
  clauses: *c1
  dtypes: [float32]
  attrs: *a61
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f29}
    w: *w56
    bias: *b19
  expect: {shape: [2,2,2,2,4], digest: a30d8b0f2ac10c070a1beb29a9115e064a55630d05fc879ee4291b7e49353aa6}
- id: conv_transpose/epilogue/widest-c3to2-in1x2-k2x2
  why: The limits of float32, as models often hold them, change nothing in any dtype.
  clauses: &c14 [epilogue.order, epilogue.clamp, epilogue.limits]
  dtypes: *d1
  attrs: {clamp_min: -3.4028234663852886e+38, clamp_max: 3.4028234663852886e+38}
  inputs:
    x: *x12
    w: {shape: [3,2,2,2], formula: *f32}
  expect: {shape: [1,2,2,3], data: 3 10 11 -6 -6 3 4 12 2 -11 -16 -5}
- id: conv_transpose/epilogue/inexact-11-bits-c3to2-in1x2-k2x2
  why: "A clamped output holds the limit as float16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float16]
  attrs: &a62 {clamp_min: -1.3, clamp_max: 2.3}
  inputs:
    x: *x13
    w: {shape: [3,2,2,2], formula: *f30}
  expect:
    shape: [1,2,2,3]
    data: |
      1 -1.2998046875 2.30078125 2 2 2.30078125
      -1.2998046875 -1.2998046875 2 2.30078125 -1.2998046875 2.30078125
- id: conv_transpose/epilogue/inexact-8-bits-c3to2-in1x2-k2x2
  why: "A clamped output holds the limit as bfloat16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a62
  inputs:
    x: *x12
    w: {shape: [3,2,2,2], formula: *f32}
  expect:
    shape: [1,2,2,3]
    data: |
      2.296875 2.296875 2.296875 -1.296875 -1.296875 2.296875
      2.296875 2.296875 2 -1.296875 -1.296875 -1.296875
- id: conv_transpose/epilogue/inexact-24-bits-c3to2-in1x2-k2x2
  why: "A clamped output holds the limit as float32 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float32]
  attrs: {clamp_min: -1.3, clamp_max: 2.7}
  inputs:
    x: *x13
    w: {shape: [3,2,2,2], formula: *f30}
  expect:
    shape: [1,2,2,3]
    data: |
      1 -1.2999999523162842 2.700000047683716
      2 2 2.700000047683716
      -1.2999999523162842 -1.2999999523162842 2
      2.700000047683716 -1.2999999523162842 2.700000047683716
- id: conv_transpose/epilogue/inexact-53-bits-c3to2-in1x2-k2x2
  why: "A clamped output holds the limit as float64 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float64]
  attrs: *a62
  inputs:
    x: *x12
    w: {shape: [3,2,2,2], formula: *f32}
  expect: {shape: [1,2,2,3], data: 2.3 2.3 2.3 -1.3 -1.3 2.3 2.3 2.3 2 -1.3 -1.3 -1.3}
- id: conv_transpose/epilogue/11-bits-reals-residual-c3to2-in1x2-k2x2
  why: &w59 The values use every bit of float16, so a coarser step shows.
  clauses: &c15 [epilogue.order, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -0.78369140625 -0.58935546875 3.9140625 -0.75830078125 -1.431640625 -0.99658203125
    w:
      shape: [3,2,2,2]
      data: |
        3.06640625 0.650390625 -1.76171875 2.6796875
        -0.9189453125 0.619140625 1.1015625 -3.34765625
        1.5048828125 0.57958984375 1.9423828125 2.064453125
        -1.7578125 -2.314453125 1.478515625 0.67626953125
        3.681640625 -0.97705078125 3.91015625 -3.818359375
        1.7958984375 0.79541015625 3.197265625 -0.5625
    residual:
      shape: [1,2,2,3]
      data: |
        1.4541015625 -0.89404296875 0.84326171875 -2.119140625 2.607421875 0.94873046875
        -1.4765625 -1.3115234375 1.9521484375 -2.3125 2.1875 -2.5859375
  expect:
    shape: [1,2,2,3]
    data: |
      -0.32959556579589844 -4.35382604598999 0.9941582679748535
      1.2661724090576172 9.722867488861084 1.609273910522461
      -10.207662105560303 -11.909618377685547 2.549614667892456
      -1.9661178588867188 3.30657958984375 -0.5652163028717041
    bound: |
      0.00104 0.00383 0.00056 0.00228 0.00824 0.00112 0.00926 0.011 0.00154 0.00114 0.00217 0.00127
- id: conv_transpose/epilogue/11-bits-reals-residual-c3to2-in1x2-k2x2-bias
  why: *w59
  clauses: *c15
  dtypes: [float16]
  inputs:
    x: {shape: [1,3,1,2], data: -3.638671875 3.431640625 0.6708984375 0.9873046875 1.1630859375 -1.9765625}
    w:
      shape: [3,2,2,2]
      data: |
        1.04296875 0.90185546875 -0.84228515625 0.68115234375
        -0.5615234375 -3.064453125 2.26953125 1.0224609375
        -0.95263671875 1.7587890625 1.548828125 -3.083984375
        -3.40625 -2.40625 -0.91064453125 -1.2255859375
        0.978515625 1.5810546875 -1.337890625 -0.9326171875
        -1.6240234375 -1.689453125 -0.7255859375 -2.0234375
    bias: {shape: [2], data: -0.8525390625 -3.9375}
    residual:
      shape: [1,2,2,3]
      data: |
        0.96044921875 0.8681640625 -0.578125 0.50634765625 -1.408203125 1.431640625
        -1.7392578125 -1.4990234375 -2.62109375 -1.60546875 1.7509765625 -1.1005859375
  expect:
    shape: [1,2,2,3]
    data: |
      -3.1881356239318848 0.4573941230773926 0.2755870819091797
      2.201632499694824 -6.609816551208496 1.7151155471801758
      -7.807684898376465 0.054718017578125 -16.111087799072266
      -15.255917072296143 -0.759300708770752 1.260056495666504
    bound: |
      0.0052 0.00109 0.00168 0.00382 0.00818 0.00265 0.00783 0.00539 0.0192 0.0189 0.00264 0.00624
- id: conv_transpose/epilogue/11-bits-reals-range-c3to2-in1x2-k2x2-bias
  why: *w59
  clauses: &c16 [epilogue.order, epilogue.clamp, accuracy.bound]
  dtypes: [float16]
  attrs: &a63 {clamp_min: -3, clamp_max: 5}
  inputs:
    x: {shape: [1,3,1,2], data: -3.4609375 0.71484375 -0.9140625 1.4052734375 -1.9853515625 -0.927734375}
    w:
      shape: [3,2,2,2]
      data: |
        2.1484375 1.583984375 -0.6533203125 -1.8818359375
        -1.8427734375 -3.91015625 -3.58984375 -3.12109375
        -0.5751953125 -1.740234375 -2.830078125 -3.29296875
        -0.96826171875 -3.02734375 -2.873046875 1.591796875
        -2.533203125 0.81298828125 -3.25390625 1.6689453125
        -0.51123046875 0.9091796875 0.7607421875 2.77734375
    bias: {shape: [2], data: -0.8818359375 -1.0537109375}
  expect:
    shape: [1,2,2,3]
    data: |
      -2.762380599975586 -3 -2.949276924133301
      5 3.9023218154907227 -3
      5 5 -3
      5 -3 -3
    bound: |
      0.00228 0.00281 0.00246 0.0107 0.00426 0.00778 0.00758 0.0116 0.00823 0.0128 0.00393 0.00303
- id: conv_transpose/epilogue/11-bits-reals-residual-range-c3to2-in1x2-k2x2-bias
  why: *w59
  clauses: &c17 [epilogue.order, epilogue.clamp, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  attrs: &a64 {clamp_min: -5, clamp_max: 4}
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -0.78369140625 0.81201171875 1.263671875 2.560546875 1.07421875 -0.5205078125
    w:
      shape: [3,2,2,2]
      data: |
        0.90234375 -1.412109375 -0.7001953125 -0.88525390625
        -3.90625 -0.744140625 3.8359375 0.59130859375
        1.509765625 -3.818359375 3.94921875 -1.4716796875
        1.587890625 1.8740234375 -1.2822265625 -0.5771484375
        3.947265625 1.5830078125 -3.31640625 -1.248046875
        -0.70361328125 1.787109375 0.72412109375 1.4921875
    bias: {shape: [2], data: -2.275390625 1.939453125}
    residual:
      shape: [1,2,2,3]
      data: |
        0.58642578125 -0.65673828125 1.01953125 -2.787109375 0.623046875 -2.23046875
        -2.607421875 -3.759765625 3.45703125 3.119140625 1.1591796875 -3.6875
  expect:
    shape: [1,2,2,3]
    data: |
      3.751951217651367 -2.4061708450317383 -5
      -3.085792064666748 4 -5
      3.644063949584961 4 4
      1.2099533081054688 2.9635531902313232 -3.5224082469940186
    bound: |
      0.00744 0.00288 0.019 0.00496 0.0124 0.00894 0.00695 0.00906 0.00912 0.00495 0.00304 0.00526
- id: conv_transpose/epilogue/11-bits-residual-c3to2-in1x2-k2x2
  why: &w60 The residual needs every bit of float16.
  clauses: &c18 [epilogue.order, epilogue.residual, accuracy.exact]
  dtypes: [float16]
  inputs:
    x: {shape: [1,3,1,2], formula: *f64}
    w: {shape: [3,2,2,2], formula: *f65}
    residual: {shape: [1,2,2,3], formula: &f102 {seed: 2, low: -2016, high: 2016}}
  expect: {shape: [1,2,2,3], data: 1333 707 -319 1230 -1124 1153 10 481 1301 1397 -356 814}
- id: conv_transpose/epilogue/11-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w60
  clauses: *c18
  dtypes: [float16]
  inputs:
    x: {shape: [2,4,2,3], formula: *f98}
    w: {shape: [4,3,1,1], formula: *f99}
    residual: {shape: [2,3,2,3], formula: {seed: 202, low: -2016, high: 2016}}
  expect: {shape: [2,3,2,3], digest: "7ba65eb00c7ad09cccd1c4f3f55698a7a6a06f0dc6e2c75ab4ba3fed4cd1fbe2"}
- id: conv_transpose/epilogue/11-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w60
  clauses: *c18
  dtypes: [float16]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f64}
    w: {shape: [5,1,3,3], formula: *f65}
    residual: {shape: [1,5,2,3], formula: *f102}
  expect: {shape: [1,5,2,3], digest: "7917759e88fbd30f30b83f946697140d70305df1dde3ff4d470b2481898866ad"}
- id: conv_transpose/epilogue/8-bits-reals-residual-c3to2-in1x2-k2x2
  why: &w61 The values use every bit of bfloat16, so a coarser step shows.
  clauses: *c15
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,1,2], data: -3.625 3.421875 0.66796875 0.984375 1.15625 -1.9765625}
    w:
      shape: [3,2,2,2]
      data: |
        1.0390625 0.8984375 -0.83984375 0.6796875 -0.55859375 -3.0625 2.265625 1.015625
        -0.94921875 1.7578125 1.546875 -3.078125 -3.40625 -2.40625 -0.91015625 -1.21875
        0.9765625 1.578125 -1.3359375 -0.9296875 -1.6171875 -1.6875 -0.72265625 -2.015625
    residual:
      shape: [1,2,2,3]
      data: |
        -0.8515625 -3.9375 -0.57421875 1.0078125 3.90625 -0.96875
        -1.4453125 1.3359375 0.87890625 -2.765625 0.64453125 0.55078125
  expect:
    shape: [1,2,2,3]
    data: |
      -4.1230621337890625 -3.504547119140625 1.1112060546875
      3.54083251953125 -0.39923095703125 0.16461181640625
      -3.5655517578125 6.81103515625 -8.6337890625
      -12.422042846679688 2.103363037109375 6.8104248046875
    bound: |
      0.029 0.0154 0.011 0.0238 0.0185 0.00509 0.0223 0.0481 0.0711 0.0864 0.014 0.0512
- id: conv_transpose/epilogue/8-bits-reals-residual-c3to2-in1x2-k2x2-bias
  why: *w61
  clauses: *c15
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,1,2], data: -0.78125 -0.5859375 3.90625 -0.7578125 -1.4296875 -0.99609375}
    w:
      shape: [3,2,2,2]
      data: |
        3.0625 0.6484375 -1.7578125 2.671875 -0.91796875 0.6171875 1.1015625 -3.34375
        1.5 0.578125 1.9375 2.0625 -1.7578125 -2.3125 1.4765625 0.67578125
        3.671875 -0.9765625 3.90625 -3.8125 1.7890625 0.79296875 3.1875 -0.5625
    bias: {shape: [2], data: 1.453125 -0.890625}
    residual:
      shape: [1,2,2,3]
      data: |
        -0.77734375 0.98828125 0.65234375 2.421875 -3.375 0.88671875
        0.80078125 2.1875 2.359375 -0.9296875 -3.421875 -3.609375
  expect:
    shape: [1,2,2,3]
    data: |
      -1.1070556640625 -0.9993896484375 2.260162353515625
      7.23193359375 5.16876220703125 3.0089111328125
      -8.79693603515625 -9.264312744140625 2.0696868896484375
      -1.47021484375 -3.1956787109375 -2.492584228515625
    bound: |
      0.0214 0.0271 0.0177 0.0642 0.0817 0.0236 0.107 0.123 0.0221 0.0143 0.0338 0.0353
- id: conv_transpose/epilogue/8-bits-reals-range-c3to2-in1x2-k2x2-bias
  why: *w61
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a63
  inputs:
    x: {shape: [1,3,1,2], data: 1.4609375 -1.3671875 -2.921875 2.78125 0.5625 -0.55859375}
    w:
      shape: [3,2,2,2]
      data: |
        0.6796875 0.83984375 -3.671875 -0.7109375 -1.5234375 -0.59765625 -0.68359375 1.71875
        1.6875 0.55859375 2.859375 1.4140625 1.8203125 2.75 1.96875 -0.7890625
        0.82421875 -2.140625 -0.60546875 -1.4609375 -1.2109375 1.9140625 -1.875 -0.66015625
    bias: {shape: [2], data: 1.7109375 -0.796875}
  expect:
    shape: [1,2,2,3]
    data: |
      -1.76312255859375 3.4053497314453125 3.312042236328125
      -3 5 5
      -3 -0.8065185546875 5
      -3 5 -3
    bound: |
      0.0206 0.02 0.0193 0.104 0.064 0.0515 0.0676 0.0032 0.0548 0.0643 0.0901 0.0359
- id: conv_transpose/epilogue/8-bits-reals-residual-range-c3to2-in1x2-k2x2-bias
  why: *w61
  clauses: *c17
  dtypes: [bfloat16]
  attrs: *a64
  inputs:
    x: {shape: [1,3,1,2], data: -1.3515625 0.65234375 -0.74609375 -1.7734375 -1.5234375 -0.9453125}
    w:
      shape: [3,2,2,2]
      data: |
        3.765625 -3.125 0.87109375 -3.171875 0.6640625 0.6640625 -1.3359375 3.828125
        -2.546875 3.515625 -0.75 0.73828125 1.0546875 0.71484375 -1.03125 -0.8984375
        0.7109375 0.65625 1.59375 -1.46875 1.6484375 -0.51953125 -3.96875 -2.1875
    bias: {shape: [2], data: -3.546875 0.56640625}
    residual:
      shape: [1,2,2,3]
      data: |
        0.60546875 -0.765625 -0.69140625 1.40625 -1.3828125 -0.69921875
        -0.91015625 -2.6875 3.78125 -1.3828125 -2.25 -3.671875
  expect:
    shape: [1,2,2,3]
    data: |
      -5 2.58953857421875 -5
      -5 1.435760498046875 -5
      -4.539459228515625 -5 4
      4 1.8543701171875 3.052978515625
    bound: |
      0.0757 0.0614 0.136 0.0582 0.0503 0.054 0.0543 0.0616 0.0341 0.101 0.0373 0.0626
- id: conv_transpose/epilogue/8-bits-residual-c3to2-in1x2-k2x2
  why: &w62 The residual needs every bit of bfloat16.
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,1,2], formula: *f64}
    w: {shape: [3,2,2,2], formula: *f65}
    residual: {shape: [1,2,2,3], formula: {seed: 2, low: -224, high: 224}}
  expect: {shape: [1,2,2,3], data: -12 -190 130 -115 221 -192 10 33 -44 53 93 -83}
- id: conv_transpose/epilogue/8-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w62
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2,4,2,3], formula: *f98}
    w: {shape: [4,3,1,1], formula: *f99}
    residual: {shape: [2,3,2,3], formula: {seed: 202, low: -224, high: 224}}
  expect: {shape: [2,3,2,3], digest: b3ffcb0767eb5caf326666ad6e80f191c331adcb8e32f42ad4f84b22a6b3cce6}
- id: conv_transpose/epilogue/8-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w62
  clauses: *c18
  dtypes: [bfloat16]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f96}
    w: {shape: [5,1,3,3], formula: *f97}
    residual: {shape: [1,5,2,3], formula: {seed: 102, low: -224, high: 224}}
  expect: {shape: [1,5,2,3], digest: "235af4d98aa4ebb182c89ef6a6f3afc9a540f77d025c4f1ef11defe20206a1af"}
- id: conv_transpose/epilogue/24-bits-reals-residual-c3to2-in1x2-k2x2
  why: &w63 The values use every bit of float32, so a coarser step shows.
  clauses: *c15
  dtypes: [float32]
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        3.4224941730499268 -1.0585554838180542
        3.674802303314209 1.772264003753662
        -0.7647858262062073 2.328247547149658
    w:
      shape: [3,2,2,2]
      data: |
        1.1137346029281616 3.120818853378296 -0.8234444260597229 -0.7438686490058899
        0.6242727041244507 3.204253673553467 -1.4057600498199463 -2.1326520442962646
        0.7510600090026855 1.8726762533187866 -2.659869909286499 2.986851215362549
        3.774653673171997 -1.4103689193725586 0.7962532639503479 2.508528232574463
        0.765766978263855 0.9185190796852112 -1.2073014974594116 0.6816181540489197
        -1.0315381288528442 -1.0723847150802612 2.553402900695801 2.661264419555664
    residual:
      shape: [1,2,2,3]
      data: |
        3.5369372367858887 1.7619915008544922 -1.4803870916366577
        -0.5058309435844421 -0.8494292497634888 3.769317150115967
        2.649840831756592 1.0120933055877686 1.1831614971160889
        2.105006217956543 3.694375991821289 -3.304227113723755
  expect:
    shape: [1,2,2,3]
    data: |
      9.523036745488902 20.557242313498403 0.6734695058453894
      -12.17523368955198 0.4062536240679826 11.437208076573476
      19.446422276540467 11.243129928156272 -7.2050419508714185
      -1.732932379918367 12.422634863874237 9.595160048980489
    bound: |
      2.55e-06 1.02e-05 2.45e-06 3.35e-06 9.72e-06 2.73e-06
      4.64e-06 1.16e-05 2.29e-06 2.82e-06 1.3e-05 3.87e-06
- id: conv_transpose/epilogue/24-bits-reals-residual-c3to2-in1x2-k2x2-bias
  why: *w63
  clauses: *c15
  dtypes: [float32]
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -0.7841155529022217 -0.58976811170578
        3.9149508476257324 -0.7583872675895691
        -1.4325183629989624 -0.99684739112854
    w:
      shape: [3,2,2,2]
      data: |
        3.0673677921295166 0.650783121585846 -1.76250422000885 2.680220127105713
        -0.9190899729728699 0.6194674968719482 1.1016002893447876 -3.347888469696045
        1.505584716796875 0.5796417593955994 1.943271517753601 2.064887762069702
        -1.75784170627594 -2.3153457641601562 1.4785168170928955 0.6765727996826172
        3.6831142902374268 -0.9771749973297119 3.910684823989868 -3.8196492195129395
        1.796383023262024 0.7956632971763611 3.1975672245025635 -0.5627772808074951
    bias: {shape: [2], data: 1.4541758298873901 -0.8943213820457458}
    residual:
      shape: [1,2,2,3]
      data: |
        -0.7773786783218384 0.9885245561599731 0.6539295315742493
        2.4372212886810303 -3.3838298320770264 0.8884865641593933
        0.803581178188324 2.200326442718506 2.363455295562744
        -0.9310807585716248 -3.426790475845337 -3.6224465370178223
  expect:
    shape: [1,2,2,3]
    data: |
      -1.110212331307281 -1.0208535179699822 2.2587956453892843
      7.279088742862712 5.191755897332953 3.0035768024702776
      -8.825283007312208 -9.29954118793766 2.066565603223239
      -1.4814371602910228 -3.1995059919922895 -2.4943911908067378
    bound: |
      4.72e-06 6.32e-06 1.17e-06 5.51e-06 1.29e-05 2.78e-06
      3.54e-06 8.33e-06 1.84e-06 3.9e-06 7.33e-06 2.26e-06
- id: conv_transpose/epilogue/24-bits-reals-range-c3to2-in1x2-k2x2-bias
  why: *w63
  clauses: *c16
  dtypes: [float32]
  attrs: *a63
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        3.0013515949249268 -3.907825469970703
        -1.1279557943344116 -0.9386700987815857
        3.8136584758758545 -0.6323733329772949
    w:
      shape: [3,2,2,2]
      data: |
        3.7962803840637207 -1.2323485612869263 -0.5279166102409363 1.3416426181793213
        -0.786208987236023 3.6677398681640625 0.6153741478919983 2.7021615505218506
        2.025205612182617 -0.9730575680732727 -0.7422496676445007 1.3925690650939941
        2.6200995445251465 -0.9775735139846802 1.9824528694152832 0.8984801769256592
        -3.322139024734497 -3.4337029457092285 -1.2698910236358643 0.6688698530197144
        1.39700448513031 -1.6053813695907593 -2.070812702178955 2.1785988807678223
    bias: {shape: [2], data: -1.42371666431427 0.6736958026885986}
  expect:
    shape: [1,2,2,3]
    data: -3 -3 5 -3 5 -3 0.6863477374771492 5 -3 -3 5 -3
    bound: |
      6.63e-06 1.6e-05 2.23e-06 2.08e-06 5.49e-06 2.01e-06
      2.7e-06 1.06e-05 4.04e-06 3.02e-06 9.89e-06 3.21e-06
- id: conv_transpose/epilogue/24-bits-reals-residual-range-c3to2-in1x2-k2x2-bias
  why: *w63
  clauses: *c17
  dtypes: [float32]
  attrs: *a64
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -0.7838802933692932 0.8123196959495544
        1.2637807130813599 2.5611586570739746
        1.0750775337219238 -0.5207396745681763
    w:
      shape: [3,2,2,2]
      data: |
        0.9025760293006897 -1.41243577003479 -0.7006242871284485 -0.8856009244918823
        -3.908146858215332 -0.744286060333252 3.8374364376068115 0.5916734933853149
        1.5107405185699463 -3.819500207901001 3.949479579925537 -1.4722492694854736
        1.588374376296997 1.8747999668121338 -1.2822272777557373 -0.5774288773536682
        3.948700189590454 1.583016037940979 -3.3178915977478027 -1.2486075162887573
        -0.7039130926132202 1.787585735321045 0.7242210507392883 1.4931265115737915
    bias: {shape: [2], data: -2.2764620780944824 1.9402309656143188}
    residual:
      shape: [1,2,2,3]
      data: |
        0.5865982174873352 -0.656791090965271 1.019955039024353
        -2.7885756492614746 0.6233986616134644 -2.2308714389801025
        -2.607461929321289 -3.7599804401397705 3.4576611518859863
        3.119276285171509 1.1592888832092285 -3.688560724258423
  expect:
    shape: [1,2,2,3]
    data: |
      3.757028167827965 -2.4050367299971818 -5
      -3.091546751864893 4 -5
      3.646884092396732 4 4
      1.2095561279723626 2.96730901965622 -3.5241189082008404
    bound: |
      2.9e-06 8.22e-06 4.49e-06 4.23e-06 9.16e-06 2.88e-06
      3.1e-06 8.68e-06 3.5e-06 3.12e-06 6.05e-06 2.5e-06
- id: conv_transpose/epilogue/24-bits-residual-c3to2-in1x2-k2x2
  why: &w64 The residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f98}
    w: {shape: [3,2,2,2], formula: *f99}
    residual: {shape: [1,2,2,3], formula: &f103 {seed: 202, low: -16777184, high: 16777184}}
  expect:
    shape: [1,2,2,3]
    data: |
      4340339 -7279728 -6037337 912153 -4364005 -10693934
      13455815 -3403695 1651469 -3203600 13654031 -3542309
- id: conv_transpose/epilogue/24-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w64
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f64}
    w: {shape: [4,3,1,1], formula: *f65}
    residual: {shape: [2,3,2,3], formula: {seed: 2, low: -16777184, high: 16777184}}
  expect: {shape: [2,3,2,3], digest: a71711baaab5fb67fdf877c058d7cd4f7fae1bc04ebd9972a27933d87bfc3dec}
- id: conv_transpose/epilogue/24-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w64
  clauses: *c18
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f98}
    w: {shape: [5,1,3,3], formula: *f99}
    residual: {shape: [1,5,2,3], formula: *f103}
  expect: {shape: [1,5,2,3], digest: "1324b019c91b288d5b97f0143097780cf1d54bdbdb8c55717cb860248666d964"}
- id: conv_transpose/epilogue/53-bits-reals-residual-c3to2-in1x2-k2x2
  why: &w65 The values use every bit of float64, so a coarser step shows.
  clauses: *c15
  dtypes: [float64]
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -0.7841156013839377 -0.5897681535794499
        3.914951062393753 -0.7583873194796473
        -1.432518461334046 -0.9968473946928875
    w:
      shape: [3,2,2,2]
      data: |
        3.0673678471615804 0.6507831387753777 -1.7625043306733963 2.6802202186874977
        -0.9190900297593207 0.6194675423399646 1.1016003947977928 -3.3478885222860337
        1.5055848259421774 0.5796417937103546 1.9432715681662922 2.064887839673178
        -1.7578417494930043 -2.315346000631433 1.4785169109320786 0.6765728266535723
        3.6831144009301555 -0.9771750566926594 3.9106849052949055 -3.819649256460582
        1.7963831250776194 0.7956633383492813 3.1975673527376207 -0.5627773171641433
    residual:
      shape: [1,2,2,3]
      data: |
        1.4541758976806305 -0.8943214242863565 0.8436346971406826
        -2.1206696503589573 2.6090573763035185 0.9490177791264559
        -1.476572292298274 -1.3124043871226352 1.952876141657746
        -2.3140589103653046 2.188911321712528 -2.587394887518415
  expect:
    shape: [1,2,2,3]
    data: |
      -0.33283354715371827 -4.357875378644245 0.9943249502370708
      1.2670222598456702 9.730468154905438 1.6099319057523163
      -10.21111587588793 -11.917952173607588 2.550308034210173
      -1.9700938793519631 3.3105173540421267 -0.5650180053711896
    bound: |
      6.72e-15 9.58e-15 1.29e-15 7.57e-15 2.03e-14 3.69e-15
      6.31e-15 1.35e-14 2.45e-15 6.24e-15 1.07e-14 2.57e-15
- id: conv_transpose/epilogue/53-bits-reals-residual-c3to2-in1x2-k2x2-bias
  why: *w65
  clauses: *c15
  dtypes: [float64]
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -0.7841156013839377 -0.5897681535794499
        3.914951062393753 -0.7583873194796473
        -1.432518461334046 -0.9968473946928875
    w:
      shape: [3,2,2,2]
      data: |
        3.0673678471615804 0.6507831387753777 -1.7625043306733963 2.6802202186874977
        -0.9190900297593207 0.6194675423399646 1.1016003947977928 -3.3478885222860337
        1.5055848259421774 0.5796417937103546 1.9432715681662922 2.064887839673178
        -1.7578417494930043 -2.315346000631433 1.4785169109320786 0.6765728266535723
        3.6831144009301555 -0.9771750566926594 3.9106849052949055 -3.819649256460582
        1.7963831250776194 0.7956633383492813 3.1975673527376207 -0.5627773171641433
    bias: {shape: [2], data: 1.4541758976806305 -0.8943214242863565}
    residual:
      shape: [1,2,2,3]
      data: |
        -0.777378714812819 0.9885246005591889 0.653929564751387
        2.4372212963669604 -3.3838298613917837 0.8884865833378865
        0.8035812154096438 2.2003264785509566 2.3634553117545227
        -0.9310807744185485 -3.4267906518951263 -3.6224467741164856
  expect:
    shape: [1,2,2,3]
    data: |
      -1.1102122619665373 -1.0208534561180689 2.2587957155284055
      7.279089104252218 5.191756814890766 3.0035766076443773
      -8.825283792466369 -9.299542732220353 2.066565780020593
      -1.4814371676915636 -3.199506043851884 -2.4943913162556166
    bound: |
      8.9e-15 1.19e-14 2.42e-15 1.11e-14 2.45e-14 5.5e-15
      7.58e-15 1.66e-14 3.66e-15 7.42e-15 1.4e-14 4.48e-15
- id: conv_transpose/epilogue/53-bits-reals-range-c3to2-in1x2-k2x2-bias
  why: *w65
  clauses: *c16
  dtypes: [float64]
  attrs: *a63
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        1.462678768059258 -1.3683595423610428
        -2.9299203260543525 2.792265386505019
        0.5657744418482685 -0.5624842915673414
    w:
      shape: [3,2,2,2]
      data: |
        0.6827858538528374 0.8415743025109407 -3.6831475202251798 -0.711378773036348
        -1.5270294093359733 -0.6007292044966961 -0.6858279447943592 1.7232949736800816
        1.691425988341305 0.5623252478295037 2.8640589138234978 1.4204160350482071
        1.8280465465330993 2.7542421004481414 1.9757294248883335 -0.7920294262618383
        0.8246172446848407 -2.149688966058225 -0.6061363030878045 -1.4677224175032904
        -1.2143458947243335 1.9210505590151725 -1.8821413895472177 -0.6602529005179459
    bias: {shape: [2], data: 1.718550395939466 -0.8005190809673263}
  expect:
    shape: [1,2,2,3]
    data: |
      -1.7719492544065163 3.4104754674593503 3.346301769128352
      -3 5 5
      -3 -0.7850546880793395 5
      -3 5 -3
    bound: |
      3.82e-15 9.66e-15 2.89e-15 8.42e-15 1.75e-14 4.16e-15
      5.04e-15 1.47e-14 5.36e-15 4.81e-15 1.18e-14 3.11e-15
- id: conv_transpose/epilogue/53-bits-reals-residual-range-c3to2-in1x2-k2x2-bias
  why: *w65
  clauses: *c17
  dtypes: [float64]
  attrs: *a64
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -1.3577412541903993 0.6546103568097467
        -0.7468185653194783 -1.7789165049283642
        -1.5271218880251256 -0.9457390896988853
    w:
      shape: [3,2,2,2]
      data: |
        3.780957270150611 -3.130274327336851 0.8727035441729961 -3.1792775676057934
        0.6647724742843348 0.6664512006366899 -1.3436385240862114 3.8289932395849124
        -2.548272580535831 3.521971581729719 -0.7511306613884173 0.7382946717083002
        1.0576048948772705 0.7160946733549691 -1.0381688022943523 -0.9017964345546005
        0.7131132369340266 0.6578720234622902 1.5953726435742785 -1.469512933544507
        1.6562134114843061 -0.52111170537635 -3.9771180356760336 -2.1890403380220174
    bias: {shape: [2], data: -3.549019657321451 0.5690149518396026}
    residual:
      shape: [1,2,2,3]
      data: |
        0.6088044409080547 -0.7673220736867795 -0.6927644306020386
        1.410472183253651 -1.38540286305059 -0.7017726683234606
        -0.9102087611214962 -2.6920795988971276 3.794044239626261
        -1.387423146700875 -2.2584250977435603 -3.6742106833721366
  expect:
    shape: [1,2,2,3]
    data: |
      -5 2.6326352065551784 -5
      -5 1.4736402274094584 -5
      -4.56286154445351 -5 4
      4 1.856789418436103 3.075784477364066
    bound: |
      7.63e-15 1.8e-14 8.78e-15 5.66e-15 1.39e-14 5.72e-15
      3.68e-15 8.98e-15 4.1e-15 6.78e-15 1.67e-14 6.13e-15
- id: conv_transpose/epilogue/53-bits-residual-c3to2-in1x2-k2x2
  why: &w66 The residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,1,2], formula: *f96}
    w: {shape: [3,2,2,2], formula: *f97}
    residual: {shape: [1,2,2,3], formula: {seed: 102, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1,2,2,3]
    data: |
      -498080249 451944667 -1447456231 400158825 437837241 -256708654
      722100607 251967528 -2038397878 1302755450 -295309409 -2001161972
- id: conv_transpose/epilogue/53-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w66
  clauses: *c18
  dtypes: [float64]
  inputs:
    x: {shape: [2,4,2,3], formula: *f98}
    w: {shape: [4,3,1,1], formula: *f99}
    residual: {shape: [2,3,2,3], formula: {seed: 202, low: -2147483647, high: 2147483647}}
  expect: {shape: [2,3,2,3], digest: c04edcd23bfbb0b4caa4b650a1f06f3ed5ff562fbc95da2b8bc18074e98ede1a}
- id: conv_transpose/epilogue/53-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w66
  clauses: *c18
  dtypes: [float64]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f64}
    w: {shape: [5,1,3,3], formula: *f65}
    residual: {shape: [1,5,2,3], formula: {seed: 2, low: -2147483647, high: 2147483647}}
  expect: {shape: [1,5,2,3], digest: eeb6a1c8f111a310e6d8edf98a55c76fb3e6e9f91a41459dc258e69a434d2bca}
- id: conv_transpose/epilogue/24-bits-wide-range-c3to2-in1x2-k2x2
  why: &w67 The sums and the limits need more bits than anything narrower than float32 has.
  clauses: *c14
  dtypes: [float32]
  attrs: &a65 {clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,3,1,2], formula: {seed: 4, low: -1048576, high: 1048576}}
    w: {shape: [3,2,2,2], formula: *f58}
  expect:
    shape: [1,2,2,3]
    data: |
      -524289 -524289 -524289 -524289 -524289 -524289 476700 524291 -524289 -524289 -524289 524291
- id: conv_transpose/epilogue/24-bits-wide-range-n2-c4to3-in2x3-k1x1
  why: *w67
  clauses: *c14
  dtypes: [float32]
  attrs: *a65
  inputs:
    x: {shape: [2,4,2,3], formula: &f104 {seed: 100, low: -1048576, high: 1048576}}
    w: {shape: [4,3,1,1], formula: *f97}
  expect: {shape: [2,3,2,3], digest: e511fed7cccbb5c858522c2cb0724faa018ed5ed6df594e797b12582f84acb4c}
- id: conv_transpose/epilogue/24-bits-wide-range-g5-c5to5-in2x3-k3x3-p1x1
  why: *w67
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,5,2,3], formula: *f104}
    w: {shape: [5,1,3,3], formula: *f97}
  expect: {shape: [1,5,2,3], digest: "56b5f82f34b98a2748f43e6949675e4de7cb07368bc532c5bdf9ae99c5910334"}
- id: conv_transpose/epilogue/53-bits-wide-range-c3to2-in1x2-k2x2
  why: &w68 The sums and the limits need more bits than anything narrower than float64 has.
  clauses: *c14
  dtypes: [float64]
  attrs: &a66 {clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,3,1,2], formula: {seed: 200, low: -1073741824, high: 1073741824}}
    w: {shape: [3,2,2,2], formula: *f99}
  expect:
    shape: [1,2,2,3]
    data: |
      536870915 536870915 -121714719 -536870913 536870915 -536870913
      536870915 417017093 -536870913 536870915 -536870913 121714719
- id: conv_transpose/epilogue/53-bits-wide-range-n2-c4to3-in2x3-k1x1
  why: *w68
  clauses: *c14
  dtypes: [float64]
  attrs: *a66
  inputs:
    x: {shape: [2,4,2,3], formula: {seed: 0, low: -1073741824, high: 1073741824}}
    w: {shape: [4,3,1,1], formula: *f65}
  expect: {shape: [2,3,2,3], digest: e3fa858677d9a5dad59a4647568ff23e8bfe00ffb09a48d763e37a08e0e01e8b}
- id: conv_transpose/epilogue/53-bits-wide-range-g5-c5to5-in2x3-k3x3-p1x1
  why: *w68
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,5,2,3], formula: {seed: 100, low: -1073741824, high: 1073741824}}
    w: {shape: [5,1,3,3], formula: *f97}
  expect: {shape: [1,5,2,3], digest: ea34e4d432d0a2dd8b6fc44a4c68051b67fbe0e5ed112580647ad913c02c9b15}
- id: conv_transpose/epilogue/rise-and-fall-11-bits-relu-c515to5-in2x5-k1x1
  why: &w69 With an epilogue too, a sum that rises and falls shows a partial sum in float16.
  clauses: &c19 [epilogue.order, epilogue.clamp, accuracy.accumulator]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: {seed: 100, low: 4, high: 7, fall: 1}}
    w: {shape: [515,5,1,1], formula: {seed: 101, low: 4, high: 7}}
  expect: {shape: [1,5,2,5], digest: b6282a115701e8dbee0709292a9a49000419948d0b0e009f1daf7efebbd783b2}
- id: conv_transpose/epilogue/rise-and-fall-11-bits-residual-c515to5-in2x5-k1x1
  why: *w69
  clauses: &c20 [epilogue.order, epilogue.residual, accuracy.accumulator]
  dtypes: [float16]
  inputs:
    x: {shape: [1,515,2,5], formula: {seed: 0, low: 4, high: 7, fall: 1}}
    w: {shape: [515,5,1,1], formula: {seed: 1, low: 4, high: 7}}
    residual: {shape: [1,5,2,5], formula: &f105 {seed: 2, low: -9, high: 9}}
  expect: {shape: [1,5,2,5], digest: "8f4218b914124a15efa8eeaab375067f6d0d6373968020f37a91c90e2a1db321"}
- id: conv_transpose/epilogue/rise-and-fall-8-bits-relu-c515to5-in2x5-k1x1
  why: &w70 With an epilogue too, a sum that rises and falls shows a partial sum in bfloat16.
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: *f100}
    w: {shape: [515,5,1,1], formula: *f101}
  expect: {shape: [1,5,2,5], digest: ec024b470e9380ea1732964a685e2f6a4ac9ec624213375d5b7079f169d7894e}
- id: conv_transpose/epilogue/rise-and-fall-8-bits-residual-c515to5-in2x5-k1x1
  why: *w70
  clauses: *c20
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,515,2,5], formula: *f100}
    w: {shape: [515,5,1,1], formula: *f101}
    residual: {shape: [1,5,2,5], formula: *f105}
  expect: {shape: [1,5,2,5], digest: "97b269fcbfbfe912e85c87d0636bc95b25f0cd7131e13edf691e9a7633dab729"}
- id: conv_transpose/epilogue/large-11-bits-relu-c3to2-in1x2-k2x2
  why: &w71 "The absent limit is no finite number: results reach far into the range of float16."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], data: -512 256 512 -512 512 512}
    w: &w72 {shape: [3,2,2,2], data: -2 1 -3 -1 -1 -3 2 -2 -2 3 3 3 1 1 3 -1 1 -3 -3 -1 2 3 2 -3}
  expect: {shape: [1,2,2,3], data: 512 512 0 1536 0 0 2048 3840 256 1536 0 0}
- id: conv_transpose/epilogue/large-11-bits-max-0-c3to2-in1x2-k2x2
  why: *w71
  clauses: *c1
  dtypes: [float16]
  attrs: *a50
  inputs:
    x: {shape: [1,3,1,2], data: -512 512 -512 768 -768 256}
    w: &w73 {shape: [3,2,2,2], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2 -3 -1 -3 3 3 3 -2 -1 2 -1 3 -1}
  expect: {shape: [1,2,2,3], data: 0 -4864 0 0 0 0 -1536 -512 0 0 -3328 0}
- id: conv_transpose/epilogue/subnormal-11-bits-relu-c3to2-in1x2-k2x2
  why: &w74 Subnormal values pass through the epilogue.
  clauses: &c21 [epilogue.order, epilogue.clamp, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -5.960464477539063e-08 -1.1920928955078125e-07
        -1.1920928955078125e-07 -1.1920928955078125e-07
        1.7881393432617188e-07 1.7881393432617188e-07
    w: &w75 {shape: [3,2,2,2], data: 3 3 -3 -1 -2 3 -1 -3 1 -2 -3 -2 1 -3 3 1 -2 1 -1 1 -3 -1 -2 -2}
  expect:
    shape: [1,2,2,3]
    data: |
      0 0 5.960464477539063e-08
      3.5762786865234375e-07 1.0132789611816406e-06 5.364418029785156e-07
      0 0 0
      0 0 0
- id: conv_transpose/epilogue/subnormal-11-bits-residual-c3to2-in1x2-k2x2
  why: *w74
  clauses: &c22 [epilogue.order, epilogue.residual, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -5.960464477539063e-08 -1.1920928955078125e-07
        1.7881393432617188e-07 5.960464477539063e-08
        1.7881393432617188e-07 1.1920928955078125e-07
    w: &w76 {shape: [3,2,2,2], data: 3 -3 3 -3 -1 2 2 2 3 3 -2 1 2 2 -2 -3 -1 1 1 -2 -1 2 -1 1}
    residual:
      shape: [1,2,2,3]
      data: |
        5.960464477539063e-08 -1.1920928955078125e-07 -1.1920928955078125e-07
        -5.960464477539063e-08 1.7881393432617188e-07 1.1920928955078125e-07
        -5.960464477539063e-08 -5.960464477539063e-08 1.1920928955078125e-07
        -1.1920928955078125e-07 -1.7881393432617188e-07 -5.960464477539063e-08
  expect:
    shape: [1,2,2,3]
    data: |
      2.384185791015625e-07 4.76837158203125e-07 5.364418029785156e-07
      -4.172325134277344e-07 -1.7881393432617188e-07 2.980232238769531e-07
      1.7881393432617188e-07 6.556510925292969e-07 2.384185791015625e-07
      -7.748603820800781e-07 -1.1324882507324219e-06 -3.5762786865234375e-07
- id: conv_transpose/epilogue/large-8-bits-relu-c3to2-in1x2-k2x2
  why: &w77 "The absent limit is no finite number: results reach far into the range of bfloat16."
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -2.658455991569832e+36 1.329227995784916e+36
        2.658455991569832e+36 -2.658455991569832e+36
        2.658455991569832e+36 2.658455991569832e+36
    w: *w72
  expect:
    shape: [1,2,2,3]
    data: |
      2.658455991569832e+36 2.658455991569832e+36 0
      7.975367974709495e+36 0 0
      1.0633823966279327e+37 1.9938419936773738e+37 1.329227995784916e+36
      7.975367974709495e+36 0 0
- id: conv_transpose/epilogue/large-8-bits-max-0-c3to2-in1x2-k2x2
  why: *w77
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a50
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -2.658455991569832e+36 2.658455991569832e+36
        -2.658455991569832e+36 3.9876839873547476e+36
        -3.9876839873547476e+36 1.329227995784916e+36
    w: *w73
  expect:
    shape: [1,2,2,3]
    data: |
      0 -2.52553319199134e+37 0
      0 0 0
      -7.975367974709495e+36 -2.658455991569832e+36 0
      0 -1.7279963945203906e+37 0
- id: conv_transpose/epilogue/subnormal-8-bits-relu-c3to2-in1x2-k2x2
  why: *w74
  clauses: *c21
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -1.8367099231598242e-40 9.183549615799121e-41
        1.8367099231598242e-40 -1.8367099231598242e-40
        1.8367099231598242e-40 1.8367099231598242e-40
    w: *w72
  expect:
    shape: [1,2,2,3]
    data: |
      1.8367099231598242e-40 1.8367099231598242e-40 0
      5.510129769479473e-40 0 0
      7.346839692639297e-40 1.3775324423698682e-39 9.183549615799121e-41
      5.510129769479473e-40 0 0
- id: conv_transpose/epilogue/subnormal-8-bits-residual-c3to2-in1x2-k2x2
  why: *w74
  clauses: *c22
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -1.8367099231598242e-40 1.8367099231598242e-40
        -1.8367099231598242e-40 2.7550648847397363e-40
        -2.7550648847397363e-40 9.183549615799121e-41
    w: *w73
    residual:
      shape: [1,2,2,3]
      data: |
        9.183549615799121e-41 -2.7550648847397363e-40 -2.7550648847397363e-40
        2.7550648847397363e-40 2.7550648847397363e-40 9.183549615799121e-41
        -1.8367099231598242e-40 2.7550648847397363e-40 -1.8367099231598242e-40
        -1.8367099231598242e-40 -9.183549615799121e-41 -9.183549615799121e-41
  expect:
    shape: [1,2,2,3]
    data: |
      1.8367099231598242e-40 -2.0203809154758067e-39 1.8367099231598242e-40
      4.5917748078995606e-40 4.5917748078995606e-40 7.346839692639297e-40
      -7.346839692639297e-40 9.183549615799121e-41 0
      9.183549615799121e-41 -1.285696946211877e-39 4.5917748078995606e-40
- id: conv_transpose/epilogue/large-24-bits-relu-c3to2-in1x2-k2x2
  why: &w78 "The absent limit is no finite number: results reach far into the range of float32."
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36
        3.9876839873547476e+36 1.329227995784916e+36
        3.9876839873547476e+36 2.658455991569832e+36
    w: *w76
  expect:
    shape: [1,2,2,3]
    data: |
      3.9876839873547476e+36 1.3292279957849159e+37 1.4621507953634075e+37
      0 0 3.9876839873547476e+36
      5.316911983139664e+36 1.595073594941899e+37 2.658455991569832e+36
      0 0 0
- id: conv_transpose/epilogue/large-24-bits-max-0-c3to2-in1x2-k2x2
  why: *w78
  clauses: *c1
  dtypes: [float32]
  attrs: *a50
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36
        3.9876839873547476e+36 2.658455991569832e+36
        2.658455991569832e+36 -1.329227995784916e+36
    w: &w79 {shape: [3,2,2,2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1 -2 1 -3 -3 3 1 3 3}
  expect: {shape: [1,2,2,3], data: -9.304595970494411e+36 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/subnormal-24-bits-relu-c3to2-in1x2-k2x2
  why: *w74
  clauses: *c21
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -1.401298464324817e-45 -2.802596928649634e-45
        4.203895392974451e-45 1.401298464324817e-45
        4.203895392974451e-45 2.802596928649634e-45
    w: *w76
  expect:
    shape: [1,2,2,3]
    data: |
      4.203895392974451e-45 1.401298464324817e-44 1.5414283107572988e-44
      0 0 4.203895392974451e-45
      5.605193857299268e-45 1.6815581571897805e-44 2.802596928649634e-45
      0 0 0
- id: conv_transpose/epilogue/subnormal-24-bits-residual-c3to2-in1x2-k2x2
  why: *w74
  clauses: *c22
  dtypes: [float32]
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -1.401298464324817e-45 -2.802596928649634e-45
        4.203895392974451e-45 1.401298464324817e-45
        4.203895392974451e-45 2.802596928649634e-45
    w: *w76
    residual:
      shape: [1,2,2,3]
      data: |
        1.401298464324817e-45 -2.802596928649634e-45 -2.802596928649634e-45
        -1.401298464324817e-45 4.203895392974451e-45 2.802596928649634e-45
        -1.401298464324817e-45 -1.401298464324817e-45 2.802596928649634e-45
        -2.802596928649634e-45 -4.203895392974451e-45 -1.401298464324817e-45
  expect:
    shape: [1,2,2,3]
    data: |
      5.605193857299268e-45 1.1210387714598537e-44 1.2611686178923354e-44
      -9.80908925027372e-45 -4.203895392974451e-45 7.006492321624085e-45
      4.203895392974451e-45 1.5414283107572988e-44 5.605193857299268e-45
      -1.8216880036222622e-44 -2.6624670822171524e-44 -8.407790785948902e-45
- id: conv_transpose/epilogue/large-53-bits-relu-c3to2-in1x2-k2x2
  why: &w80 "The absent limit is no finite number: results reach far into the range of float64."
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -1.4044477616111843e+306 7.022238808055922e+305
        1.4044477616111843e+306 -1.4044477616111843e+306
        1.4044477616111843e+306 1.4044477616111843e+306
    w: *w72
  expect:
    shape: [1,2,2,3]
    data: |
      1.4044477616111843e+306 1.4044477616111843e+306 0
      4.213343284833553e+306 0 0
      5.617791046444737e+306 1.0533358212083882e+307 7.022238808055922e+305
      4.213343284833553e+306 0 0
- id: conv_transpose/epilogue/large-53-bits-max-0-c3to2-in1x2-k2x2
  why: *w80
  clauses: *c1
  dtypes: [float64]
  attrs: *a50
  inputs:
    x:
      shape: [1,3,1,2]
      data: |
        -2.1066716424167765e+306 -7.022238808055922e+305
        2.1066716424167765e+306 1.4044477616111843e+306
        1.4044477616111843e+306 -7.022238808055922e+305
    w: *w79
  expect: {shape: [1,2,2,3], data: -4.915567165639145e+306 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/subnormal-53-bits-relu-c3to2-in1x2-k2x2
  why: *w74
  clauses: *c21
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], data: -5e-324 -1e-323 -1e-323 -1e-323 1.5e-323 1.5e-323}
    w: *w75
  expect: {shape: [1,2,2,3], data: 0 0 5e-324 3e-323 8.4e-323 4.4e-323 0 0 0 0 0 0}
- id: conv_transpose/epilogue/subnormal-53-bits-residual-c3to2-in1x2-k2x2
  why: *w74
  clauses: *c22
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,1,2], data: -1.5e-323 -5e-324 1.5e-323 1e-323 1e-323 -5e-324}
    w: *w79
    residual:
      shape: [1,2,2,3]
      data: |
        1.5e-323 -1.5e-323 1e-323 -5e-324 -1.5e-323 1.5e-323
        -5e-324 -1.5e-323 1.5e-323 1.5e-323 -5e-324 1e-323
  expect:
    shape: [1,2,2,3]
    data: |
      -2e-323 5e-323 3e-323 -5e-324 0 5e-323
      8.4e-323 4.4e-323 2.5e-323 1.2e-322 7.4e-323 1e-323
- id: conv_transpose/epilogue/overflow-range-c3to2-in1x2-k2x2
  why: A sum past float16's range is clamped like any other.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -49152, clamp_max: 32768}
  inputs:
    x: {shape: [1,3,1,2], data: -24576 -8192 24576 16384 16384 -8192}
    w: *w79
  expect: {shape: [1,2,2,3], data: -49152 32768 32768 0 24576 32768 32768 32768 16384 32768 32768 0}
- id: conv_transpose/epilogue/overflow-beyond-c3to2-in1x2-k2x2
  why: A limit past float16's range rounds to infinity, and so does not stop an overflow.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -70000, clamp_max: 70000}
  inputs:
    x: {shape: [1,3,1,2], data: -8192 -16384 -16384 -16384 24576 24576}
    w: *w75
  expect: {shape: [1,2,2,3], data: -inf -inf 8192 49152 inf inf -inf -57344 -24576 -inf -inf -16384}
- id: conv_transpose/epilogue/special-residual-c3to2-in1x2-k2x2
  why: &w81 Without a limit, a NaN or an infinity in the residual reaches its own output, and no other.
  clauses: &c23 [epilogue.order, epilogue.residual, epilogue.nan, special.infinity]
  dtypes: *d1
  inputs:
    x: *x15
    w: {shape: [3,2,2,2], formula: *f2}
    residual: {shape: [1,2,2,3], data: inf 5 1 11 25 -1 9 -32 22 -11 nan -inf}
  expect: {shape: [1,2,2,3], data: inf -29 6 3 1 2 26 -28 29 -24 nan -inf}
- id: conv_transpose/epilogue/infinities-relu-c3to2-in1x2-k2x2
  why: &w82 An infinity is clamped by a limit on its side, and stays where there is none.
  clauses: &c24 [epilogue.order, epilogue.clamp, special.infinity, allow.finite-inputs]
  dtypes: *d1
  attrs: *a1
  inputs:
    x: &x16 {shape: [1,3,1,2], data: -5 -1 3 inf -3 2}
    w: {shape: [3,2,2,2], formula: *f2}
  expect: {shape: [1,2,2,3], data: 0 0 0 0 inf inf 17 inf 0 0 0 inf}
- id: conv_transpose/epilogue/infinities-max-c3to2-in1x2-k2x2
  why: *w82
  clauses: *c24
  dtypes: *d1
  attrs: {clamp_max: 8}
  inputs:
    x: *x16
    w: {shape: [3,2,2,2], formula: *f2}
  expect: {shape: [1,2,2,3], data: -35 -inf -inf -8 8 8 8 8 -inf -13 -inf 8}
- id: conv_transpose/epilogue/infinities-relu6-c3to2-in1x2-k2x2
  why: *w82
  clauses: *c24
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1,3,1,2], data: -2 2 -2 inf -3 1}
    w: {shape: [3,2,2,2], formula: *f30}
  expect: {shape: [1,2,2,3], data: 1 0 6 2 6 6 0 0 0 3 0 6}
- id: conv_transpose/epilogue/special-residual-n2-c4to3-in2x3-k1x1
  why: *w81
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: *w30
    residual:
      shape: [2,3,2,3]
      data: |
        inf 5 1 11 25 -1 9 -32 22 -11 27 -18 -6 32 -16 -13 -24 -13
        -17 32 5 5 -20 7 10 -32 12 1 nan 25 -14 14 22 -31 6 -inf
  expect: {shape: [2,3,2,3], digest: "749159ccd60130f22a684133620b69ed16543eaa319d0602e4122e7c4ef272fc"}
- id: conv_transpose/epilogue/infinities-relu-n2-c4to3-in2x3-k1x1
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [2,4,2,3]
      data: |
        6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2 5 5 8 4 -1
        7 -3 -4 4 -5 5 -9 2 -1 -1 -9 2 -1 -6 9 6 inf 4 2 -9 -9 -5 -7 -3
    w: *w29
  expect: {shape: [2,3,2,3], digest: ca88359198a82a4281072b3eeaccaa80d41b0274f9591852fec3944384725889}
- id: conv_transpose/epilogue/infinities-max-n2-c4to3-in2x3-k1x1
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: {clamp_max: 13}
  inputs:
    x:
      shape: [2,4,2,3]
      data: |
        5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5 -7 7 8 4 8 -8 2 5
        -7 9 -2 7 6 -5 1 -8 -6 -2 5 8 6 -3 1 3 inf -8 -6 -8 -3 -3 -3 9
    w: *w31
  expect: {shape: [2,3,2,3], digest: d7660593d3ee309b6cea6b40958a9e9e800e08dccbd818e983279ba17aea73e2}
- id: conv_transpose/epilogue/infinities-relu6-n2-c4to3-in2x3-k1x1
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [2,4,2,3]
      data: |
        -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1 -2 -2 -2 -2 -1 1 -1 2 -1
        2 3 -1 -1 3 1 3 2 -3 -3 -3 2 -3 1 -3 2 inf 2 -1 1 -3 3 2 -2
    w: *w46
  expect: {shape: [2,3,2,3], digest: "4ea1d1df24942060baa425d4de30477a352097e187413949b38c25bed842c8f1"}
- id: conv_transpose/epilogue/special-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w81
  clauses: *c23
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f6}
    w: {shape: [5,1,3,3], formula: *f7}
    residual:
      shape: [1,5,2,3]
      data: |
        inf 51 9 58 -9 -11
        38 -13 -17 -45 -20 -6
        46 64 61 61 nan 27
        54 1 -62 -13 -42 -36
        63 19 -18 -4 -6 -inf
  expect: {shape: [1,5,2,3], digest: "04a44e38fd88200ca329afbf3ecf3e5c365d9c85b8aebab41e3f08db6f5cde4a"}
- id: conv_transpose/epilogue/infinities-relu-g5-c5to5-in2x3-k3x3-p1x1
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: &x17 {shape: [1,5,2,3], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 inf -7 2 5 5 8 4 -1 7 -3 -4 4 -5 5}
    w: {shape: [5,1,3,3], formula: *f22}
  expect: {shape: [1,5,2,3], digest: "952b33a4ba2bfbbcf078321f95fcb7d8b63ceef7876eadf532ec807bfa83a9e4"}
- id: conv_transpose/epilogue/infinities-max-g5-c5to5-in2x3-k3x3-p1x1
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 19}
  inputs:
    x: *x17
    w: {shape: [5,1,3,3], formula: *f22}
  expect: {shape: [1,5,2,3], digest: f6181bc2175b3838d6e5803ad10666bbfd9e597dca9744e0b2757b2a27c08afe}
- id: conv_transpose/epilogue/infinities-relu6-g5-c5to5-in2x3-k3x3-p1x1
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: *a23
  inputs:
    x:
      shape: [1,5,2,3]
      data: |
        -3 -1 3 2 2 -1
        1 -3 1 3 -1 2
        -3 -2 -1 -2 inf -2
        -2 -1 1 -1 2 -1
        2 3 -1 -1 3 1
    w: {shape: [5,1,3,3], formula: *f47}
  expect: {shape: [1,5,2,3], digest: "58f8b9549cf1f425c7e03ccf7b3fea10e1603ece3347f50b8ea213f039d23db4"}
- id: conv_transpose/epilogue/special-residual-n2-c3to2-in3-k2
  why: *w81
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: *w32
    residual: {shape: [2,2,4], data: inf -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 nan -inf}
  expect: {shape: [2,2,4], data: inf -177 39 -31 -57 -64 -15 14 55 -88 -11 -150 16 -20 nan -inf}
- id: conv_transpose/epilogue/infinities-relu-n2-c3to2-in3-k2
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], data: -8 5 5 6 4 -1 -2 2 8 5 -2 7 -3 inf -3 -9 2 -4}
    w: {shape: [3,2,2], data: 5 9 4 1 4 5 5 -7 -4 -4 5 -4}
  expect: {shape: [2,2,4], data: 0 0 46 8 0 8 24 0 49 inf inf 64 0 inf 0 44}
- id: conv_transpose/epilogue/infinities-max-n2-c3to2-in3-k2
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: &a67 {clamp_max: 16}
  inputs:
    x: {shape: [2,3,3], data: 5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 inf 5 5 -7 7}
    w: *w33
  expect: {shape: [2,2,4], data: 9 16 -43 -62 -38 16 -21 16 16 16 16 16 -6 -inf -inf -88}
- id: conv_transpose/epilogue/infinities-relu6-n2-c3to2-in3-k2
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,3], data: -1 -2 3 1 3 2 -3 -2 -3 -3 -1 -1 -1 inf 1 2 -2 -1}
    w: *w40
  expect: {shape: [2,2,4], data: 0 0 4 0 5 6 6 0 0 0 6 2 0 6 6 4}
- id: conv_transpose/epilogue/special-residual-n2-c3to2-in2x2x3-k1x1x2
  why: *w81
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f24}
    w: *w35
    residual:
      shape: [2,2,2,2,4]
      data: |
        inf -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 17 20
        9 20 -49 64 -28 37 13 -26 -23 -64 -21 -32 62 -8 -46 -19
        54 2 -27 45 -14 -27 -42 -62 -12 -13 36 -27 -63 7 -30 35
        44 -45 -16 -6 15 -23 36 -10 -12 6 25 -48 -7 -3 nan -inf
  expect: {shape: [2,2,2,2,4], digest: "637c6ba8173259bc2e039b253f6119b074063826a1b07c0e957779dcfbbe1603"}
- id: conv_transpose/epilogue/infinities-relu-n2-c3to2-in2x2x3-k1x1x2
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [2,3,2,2,3]
      data: |
        -8 5 5 6 4 -1 -2 2 8 5 -2 7
        -3 4 -3 -9 2 -4 1 -9 -4 8 -2 9
        -4 2 -3 -2 2 -8 6 6 -4 -5 9 -2
        7 1 4 -8 -5 -9 -7 -5 -9 6 -6 7
        4 3 -2 -4 6 -6 -2 9 -9 4 inf -3
        -8 3 9 3 -8 -5 5 9 4 8 -1 -9
    w: {shape: [3,2,1,1,2], data: 5 9 4 1 4 5 5 -7 -4 -4 5 -4}
  expect: {shape: [2,2,2,2,4], digest: ad021971c5ad3dbec5136568520768832848462c9df956ba2af0b42bf92a8345}
- id: conv_transpose/epilogue/infinities-max-n2-c3to2-in2x2x3-k1x1x2
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: *a67
  inputs:
    x:
      shape: [2,3,2,2,3]
      data: |
        5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8
        8 -8 5 5 -7 7 8 4 8 -8 2 5
        -7 9 -2 7 6 -5 1 -8 -6 -2 5 8
        6 -3 1 3 5 -8 -6 -8 -3 -3 -3 9
        3 5 -2 -3 -9 -9 6 -4 7 7 inf 4
        3 4 -2 9 5 7 -7 3 1 2 3 -3
    w: *w34
  expect: {shape: [2,2,2,2,4], digest: d259a7fa23039f0f9779c77f636a1acf7144a77814c9bad88cf637141bc6f8ad}
- id: conv_transpose/epilogue/infinities-relu6-n2-c3to2-in2x2x3-k1x1x2
  why: *w82
  clauses: *c24
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [2,3,2,2,3]
      data: |
        3 -3 2 3 1 -3 -2 3 -2 -3 2 3
        -2 3 -2 -3 -1 -3 3 -1 2 -3 3 1
        1 2 1 -2 3 -2 1 -2 -2 -3 -3 1
        -1 -2 3 2 3 -2 -2 3 3 3 -1 3
        -1 -2 3 1 -3 3 3 -1 3 1 inf 1
        1 2 3 3 1 2 1 -1 2 -1 3 -3
    w: {shape: [3,2,1,1,2], data: -2 -3 -2 1 -2 2 3 1 -1 3 3 3}
  expect: {shape: [2,2,2,2,4], digest: "2d8a8255c7870cd3116f29ea60b010ddeba265067989f8a3219ee35e237a10ec"}
- id: conv_transpose/epilogue/infinities-residual-range-c3to2-in1x2-k2x2
  why: An infinite residual is clamped, as the clamp comes after it.
  clauses: [epilogue.order, epilogue.clamp, epilogue.residual, special.infinity]
  dtypes: *d1
  attrs: {clamp_min: -27, clamp_max: 20}
  inputs:
    x: {shape: [1,3,1,2], data: 3 2 -4 -4 2 3}
    w: {shape: [3,2,2,2], formula: *f18}
    residual: {shape: [1,2,2,3], data: inf 19 -24 26 24 22 6 20 16 -13 13 -inf}
  expect: {shape: [1,2,2,3], data: 20 -4 -27 20 20 20 -12 20 20 -27 -3 -27}
- id: conv_transpose/epilogue/state-2d-limits-1-none
  clauses: &c25 [state.none]
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: &x18 {shape: [1,3,1,2], data: 2 2 3 -1 1 1}
    w: {shape: [3,2,2,2], formula: *f88}
    bias: &b26 {shape: [2], data: -1 8}
  expect: &e13 {shape: [1,2,2,3], data: 6 -1 -4 -2 4 -11 4 27 11 5 24 15}
- id: conv_transpose/epilogue/state-2d-limits-2-relu
  why: &w83 A cached plan's key leaves out the activation.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  expect: {shape: [1,2,2,3], data: 6 0 0 0 4 0 4 27 11 5 24 15}
- id: conv_transpose/epilogue/state-2d-limits-3-other-min
  why: &w84 A cached plan's key leaves out the value of clamp_min.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a68 {clamp_min: -3}
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  expect: {shape: [1,2,2,3], data: 6 -1 -3 -2 4 -3 4 27 11 5 24 15}
- id: conv_transpose/epilogue/state-2d-limits-4-max-too
  why: &w85 A cached plan's key leaves out whether there is a clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a69 {clamp_min: -3, clamp_max: 6}
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  expect: {shape: [1,2,2,3], data: 6 -1 -3 -2 4 -3 4 6 6 5 6 6}
- id: conv_transpose/epilogue/state-2d-limits-5-other-max
  why: &w86 A cached plan's key leaves out the value of clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a70 {clamp_min: -3, clamp_max: 2}
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  expect: {shape: [1,2,2,3], data: 2 -1 -3 -2 2 -3 2 2 2 2 2 2}
- id: conv_transpose/epilogue/state-2d-limits-6-max-alone
  why: &w87 An absent clamp_min keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a71 {clamp_max: 2}
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  expect: {shape: [1,2,2,3], data: 2 -1 -4 -2 2 -11 2 2 2 2 2 2}
- id: conv_transpose/epilogue/state-2d-limits-7-none-again
  why: &w88 An absent clamp_max keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  expect: *e13
- id: conv_transpose/epilogue/state-2d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  expect: *e13
- id: conv_transpose/epilogue/state-2d-residual-2-given
  why: &w89 A cached plan's key leaves out whether there is a residual.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: &r3 {shape: [1,2,2,3], data: 16 -3 3 5 -6 -16 8 10 -4 -8 -5 5}
  expect: &e14 {shape: [1,2,2,3], data: 22 -4 -1 3 -2 -27 12 37 7 -3 19 20}
- id: conv_transpose/epilogue/state-2d-residual-3-again
  why: &w90 A repeated call builds on what the first left.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: *r3
  expect: *e14
- id: conv_transpose/epilogue/state-2d-residual-4-new-values
  why: &w91 A copy of the residual, cached by its address, is stale.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [1,2,2,3], data: 16 -3 3 5 -6 -16 8 10 -4 -8 99 5}
  expect: {shape: [1,2,2,3], data: 22 -4 -1 3 -2 -27 12 37 7 -3 123 20}
- id: conv_transpose/epilogue/state-2d-residual-5-view
  why: &w92 A cached plan's key leaves out the residual's strides.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [1,2,2,3], data: 16 -3 3 5 -6 -16 8 10 -4 -8 -5 5, view: transposed}
  expect: *e14
- id: conv_transpose/epilogue/state-2d-residual-6-none-again
  why: &w93 An absent residual is still read from the last call's address.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  expect: *e13
- id: conv_transpose/epilogue/invalid-crossed-limits-c3to2-in1x2-k2x2-bias
  why: &w94 clamp_min is over clamp_max.
  clauses: &c26 [epilogue.invalid]
  tags: [invalid]
  dtypes: [float32]
  attrs: &a72 {clamp_min: 6, clamp_max: 0}
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  out: &o8 {shape: [1,2,2,3]}
  expect: &e15 {refused: true}
- id: conv_transpose/epilogue/invalid-barely-crossed-limits-c3to2-in1x2-k2x2-bias
  why: *w94
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 2.5, clamp_max: 2.25}
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-crossed-negative-limits-c3to2-in1x2-k2x2-bias
  why: *w94
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: -1, clamp_max: -2}
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-too-long-c3to2-in1x2-k2x2-bias
  why: &w95 The residual is one cell too long on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [1,2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-of-one-column-c3to2-in1x2-k2x2-bias
  why: &w96 An axis of extent 1 is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [1,2,2,1], data: 2 -5 3 -7}
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-flat-c3to2-in1x2-k2x2-bias
  why: &w97 The residual has the right number of cells, in another shape.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [12], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-too-short-c3to2-in1x2-k2x2-bias
  why: The residual is one cell too short on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [1,2,2,2], data: 2 -5 3 -7 -6 -6 5 -5}
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-turned-c3to2-in1x2-k2x2-bias
  why: The residual has its last two axes swapped.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [1,2,3,2], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-of-lower-rank-c3to2-in1x2-k2x2-bias
  why: A missing first axis is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-of-higher-rank-c3to2-in1x2-k2x2-bias
  why: The residual has a first axis of extent 1 too many.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [1,1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-of-more-samples-c3to2-in1x2-k2x2-bias
  why: The residual is too long on its first axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [2,2,2,3], formula: &f106 {seed: 11, low: -9, high: 9}}
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-in-float16-c3to2-in1x2-k2x2-bias
  why: &w98 Nothing is promoted.
  clauses: &c27 [tensor.dtype]
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: *x18
    w: {shape: [3,2,2,2], formula: *f88}
    bias: *b26
    residual: {shape: [1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3, dtype: float16}
  out: *o8
  expect: *e15
- id: conv_transpose/epilogue/state-1d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: &f107 {seed: 11, low: -3, high: 3}}
    w: &w99 {shape: [3,2,2], data: -2 1 2 -2 2 2 2 3 3 2 -1 3}
    bias: &b27 {shape: [2], data: 8 -1}
  expect: &e16 {shape: [2,2,4], data: -4 8 3 7 3 -10 15 -13 3 13 19 11 10 -3 -1 14}
- id: conv_transpose/epilogue/state-1d-limits-2-relu
  why: *w83
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
  expect: {shape: [2,2,4], data: 0 8 3 7 3 0 15 0 3 13 19 11 10 0 0 14}
- id: conv_transpose/epilogue/state-1d-limits-3-other-min
  why: *w84
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a68
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
  expect: {shape: [2,2,4], data: -3 8 3 7 3 -3 15 -3 3 13 19 11 10 -3 -1 14}
- id: conv_transpose/epilogue/state-1d-limits-4-max-too
  why: *w85
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a69
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
  expect: {shape: [2,2,4], data: -3 6 3 6 3 -3 6 -3 3 6 6 6 6 -3 -1 6}
- id: conv_transpose/epilogue/state-1d-limits-5-other-max
  why: *w86
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a70
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
  expect: {shape: [2,2,4], data: -3 2 2 2 2 -3 2 -3 2 2 2 2 2 -3 -1 2}
- id: conv_transpose/epilogue/state-1d-limits-6-max-alone
  why: *w87
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a71
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
  expect: {shape: [2,2,4], data: -4 2 2 2 2 -10 2 -13 2 2 2 2 2 -3 -1 2}
- id: conv_transpose/epilogue/state-1d-limits-7-none-again
  why: *w88
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
  expect: *e16
- id: conv_transpose/epilogue/state-1d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
  expect: *e16
- id: conv_transpose/epilogue/state-1d-residual-2-given
  why: *w89
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
    residual: &r4 {shape: [2,2,4], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1 6}
  expect: &e17 {shape: [2,2,4], data: 4 14 -3 3 6 -18 14 -11 8 14 23 7 2 -4 -2 20}
- id: conv_transpose/epilogue/state-1d-residual-3-again
  why: *w90
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
    residual: *r4
  expect: *e17
- id: conv_transpose/epilogue/state-1d-residual-4-new-values
  why: *w91
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
    residual: {shape: [2,2,4], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 99 6}
  expect: {shape: [2,2,4], data: 4 14 -3 3 6 -18 14 -11 8 14 23 7 2 -4 98 20}
- id: conv_transpose/epilogue/state-1d-residual-5-view
  why: *w92
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
    residual: {shape: [2,2,4], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1 6, view: transposed}
  expect: *e17
- id: conv_transpose/epilogue/state-1d-residual-6-none-again
  why: *w93
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
  expect: *e16
- id: conv_transpose/epilogue/invalid-crossed-limits-n2-c3to2-in3-k2-bias
  why: *w94
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a72
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
  out: &o9 {shape: [2,2,4]}
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-too-long-n2-c3to2-in3-k2-bias
  why: *w95
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
    residual: {shape: [2,2,5], formula: *f106}
  out: *o9
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-of-one-column-n2-c3to2-in3-k2-bias
  why: *w96
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
    residual: {shape: [2,2,1], data: 2 -5 3 -7}
  out: *o9
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-flat-n2-c3to2-in3-k2-bias
  why: *w97
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
    residual: {shape: [16], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o9
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-in-float16-n2-c3to2-in3-k2-bias
  why: *w98
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f107}
    w: *w99
    bias: *b27
    residual: {shape: [2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3, dtype: float16}
  out: *o9
  expect: *e15
- id: conv_transpose/epilogue/state-3d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: &w100 {shape: [3,2,1,1,2], data: -2 1 2 -2 2 2 2 3 3 2 -1 3}
    bias: *b27
  expect: &e18 {shape: [2,2,2,2,4], digest: "13ba09cab9f81ce0ad5b475c5e60151f455e76cb41f70d5c1bd1a7ecde91d959"}
- id: conv_transpose/epilogue/state-3d-limits-2-relu
  why: *w83
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
  expect: {shape: [2,2,2,2,4], digest: "78c41ca66c7bbfb0c19246c33d54c1f5cda4d677f1087875bef64ef4ff34066b"}
- id: conv_transpose/epilogue/state-3d-limits-3-other-min
  why: *w84
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a68
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
  expect: {shape: [2,2,2,2,4], digest: "63e7d0ba7a133992b6c70a2f91d87ff0a9a68040cdea3d9fc94ca10fc3840de3"}
- id: conv_transpose/epilogue/state-3d-limits-4-max-too
  why: *w85
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a69
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
  expect: {shape: [2,2,2,2,4], digest: "4ae25354b15635a7ad24e0fdae377ffca37606bf42e6df61a13bdaf0e215e567"}
- id: conv_transpose/epilogue/state-3d-limits-5-other-max
  why: *w86
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a70
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
  expect: {shape: [2,2,2,2,4], digest: ead0e45b53e5854246b47ecb5124ea24d918d7587ce63f48f822b73feab14e9c}
- id: conv_transpose/epilogue/state-3d-limits-6-max-alone
  why: *w87
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a71
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
  expect: {shape: [2,2,2,2,4], digest: "873ae37ec7642920097d40b8c5e6e4b2d296c607439e66c433f5297818d1fb25"}
- id: conv_transpose/epilogue/state-3d-limits-7-none-again
  why: *w88
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
  expect: *e18
- id: conv_transpose/epilogue/state-3d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
  expect: *e18
- id: conv_transpose/epilogue/state-3d-residual-2-given
  why: *w89
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
    residual: {shape: [2,2,2,2,4], formula: &f108 {seed: 14, low: -8, high: 8}}
  expect: &e19 {shape: [2,2,2,2,4], digest: "7f93e281afa7654edd9bf69e971eb9bf64629700e80331ff9dd430cf7d315626"}
- id: conv_transpose/epilogue/state-3d-residual-3-again
  why: *w90
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
    residual: {shape: [2,2,2,2,4], formula: *f108}
  expect: *e19
- id: conv_transpose/epilogue/state-3d-residual-4-new-values
  why: *w91
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
    residual:
      shape: [2,2,2,2,4]
      data: |
        8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1 6 -2 6 2 6 6 -3 1 -4 -8 5 2 -3 4 5 7 2
        4 3 -7 8 -1 3 3 2 3 -3 4 1 8 4 4 -1 1 5 1 -2 8 1 -8 6 8 2 8 -4 5 5 99 5
  expect: {shape: [2,2,2,2,4], digest: "90485609bce9de7239bda2fc7238aa48748018508221acba87a887e760a88709"}
- id: conv_transpose/epilogue/state-3d-residual-5-view
  why: *w92
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
    residual: {shape: [2,2,2,2,4], formula: *f108, view: transposed}
  expect: *e19
- id: conv_transpose/epilogue/state-3d-residual-6-none-again
  why: *w93
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
  expect: *e18
- id: conv_transpose/epilogue/invalid-crossed-limits-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w94
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a72
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
  out: &o10 {shape: [2,2,2,2,4]}
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-too-long-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w95
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
    residual: {shape: [2,2,2,2,5], formula: *f106}
  out: *o10
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-of-one-column-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w96
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
    residual: {shape: [2,2,2,2,1], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o10
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-flat-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w97
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
    residual: {shape: [64], formula: *f106}
  out: *o10
  expect: *e15
- id: conv_transpose/epilogue/invalid-residual-in-float16-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w98
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f107}
    w: *w100
    bias: *b27
    residual: {shape: [2,2,2,2,4], formula: *f106, dtype: float16}
  out: *o10
  expect: *e15
- id: conv_transpose/epilogue/relu6-n0-c2to3-in2x3-k2x2
  why: &w101 An empty result has nothing for the epilogue to touch.
  clauses: [epilogue.order, epilogue.clamp, tensor.empty]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: &x19 {shape: [0,2,2,3], data: ""}
    w: {shape: [2,3,2,2], formula: *f32}
  expect: &e20 {shape: [0,3,3,4], data: ""}
- id: conv_transpose/epilogue/residual-n0-c2to3-in2x3-k2x2
  why: *w101
  clauses: [epilogue.order, epilogue.residual, tensor.empty]
  dtypes: [float32]
  inputs:
    x: *x19
    w: {shape: [2,3,2,2], formula: *f25}
    residual: *e20
  expect: *e20
