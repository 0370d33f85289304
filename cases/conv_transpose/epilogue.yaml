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
  dtypes: [float32]
  attrs: &a1 {clamp_min: 0}
  inputs:
    x: {shape: [1,8,3,7], formula: &f1 {seed: 0, low: -9, high: 9}}
    w: {shape: [8,19,1,1], formula: &f2 {seed: 1, low: -9, high: 9}}
    bias: {shape: [19], formula: &f3 {seed: 2, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "8b106691627662302d1aefcdf4c0ada2a8f088a2ddd3989eaa38cf843dc2b7d4"}
- id: conv_transpose/epilogue/relu6-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d1 [float16, float32]
  attrs: &a2 {clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,8,3,7], formula: &f4 {seed: 204, low: -3, high: 3}}
    w: {shape: [8,19,1,1], formula: &f5 {seed: 205, low: -3, high: 3}}
  expect: {shape: [1,19,3,7], digest: "4d5d25c120dd16d691d1652eb6d25e7cb90f21e10958d404954665ea35446a48"}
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
- id: conv_transpose/epilogue/range-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d2 [bfloat16, float32, float64]
  attrs: {clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,8,3,7], formula: &f9 {seed: 108, low: -5, high: 5}}
    w: {shape: [8,19,1,1], formula: &f10 {seed: 109, low: -5, high: 5}}
  expect: {shape: [1,19,3,7], digest: "1b5e71c3909467dfd62575d505f73b7084f01efd578f66fc9f419be086044d59"}
- id: conv_transpose/epilogue/residual-c8to19-in3x7-k1x1-bias
  why: *w1
  clauses: &c2 [epilogue.order, epilogue.residual]
  dtypes: &d3 [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1,8,3,7], formula: &f11 {seed: 200, low: -5, high: 5}}
    w: {shape: [8,19,1,1], formula: &f12 {seed: 201, low: -5, high: 5}}
    bias: {shape: [19], formula: &f13 {seed: 202, low: -16, high: 16}}
    residual: {shape: [1,19,3,7], formula: &f14 {seed: 203, low: -16, high: 16}}
  expect: {shape: [1,19,3,7], digest: db0d882f5049b3b32e410df84694a3df6de0938307cfb0e05cd7d1793749fae6}
- id: conv_transpose/epilogue/residual-relu-c8to19-in3x7-k1x1
  why: *w1
  clauses: &c3 [epilogue.order, epilogue.clamp, epilogue.residual]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,8,3,7], formula: &f15 {seed: 100, low: -9, high: 9}}
    w: {shape: [8,19,1,1], formula: &f16 {seed: 101, low: -9, high: 9}}
    residual: {shape: [1,19,3,7], formula: &f17 {seed: 102, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "2809810cf61c92bc6f3fbf30c5af7f5974d4e64c983bcc7b7c799484dd12366d"}
- id: conv_transpose/epilogue/relu-c24to21-in1x1-k1x1
  why: &w2 The routine for 1x1 on one cell needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: *f6}
    w: {shape: [24,21,1,1], formula: *f7}
  expect: {shape: [1,21,1,1], digest: a67611f195c5712f62029b9b98d05d7433c735379fb6b2df646af8697f82659f}
- id: conv_transpose/epilogue/relu6-c24to21-in1x1-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1,24,1,1], formula: &f18 {seed: 12, low: -3, high: 3}}
    w: {shape: [24,21,1,1], formula: {seed: 13, low: -3, high: 3}}
    bias: {shape: [21], formula: &f19 {seed: 14, low: -16, high: 16}}
  expect: {shape: [1,21,1,1], digest: fe5c21074cb010ce0e3fb20fe43f2579c26ff2474dc7463e5ca4d6e7160d9ab1}
- id: conv_transpose/epilogue/max-c24to21-in1x1-k1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 32}
  inputs:
    x: {shape: [1,24,1,1], formula: &f20 {seed: 208, low: -9, high: 9}}
    w: {shape: [24,21,1,1], formula: &f21 {seed: 209, low: -9, high: 9}}
  expect: {shape: [1,21,1,1], digest: bf72225b64e66b89a1d890ff25f8f7db2a04010a4b0896181d62c5f88f2f8559}
- id: conv_transpose/epilogue/range-c24to21-in1x1-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,24,1,1], formula: &f22 {seed: 200, low: -3, high: 3}}
    w: {shape: [24,21,1,1], formula: &f23 {seed: 201, low: -3, high: 3}}
    bias: {shape: [21], formula: *f13}
  expect: {shape: [1,21,1,1], digest: "172f41a54212be591093f255f77290b48ac8e70ce250114f89fa121a391875e4"}
- id: conv_transpose/epilogue/residual-c24to21-in1x1-k1x1
  why: *w2
  clauses: *c2
  dtypes: *d3
  inputs:
    x: {shape: [1,24,1,1], formula: &f24 {seed: 100, low: -3, high: 3}}
    w: {shape: [24,21,1,1], formula: &f25 {seed: 101, low: -3, high: 3}}
    residual: {shape: [1,21,1,1], formula: &f26 {seed: 102, low: -16, high: 16}}
  expect: {shape: [1,21,1,1], digest: a5ee539c32b25e153f9011feb4fdd7d576fe6c968bd88ac8060bd88af934d875}
- id: conv_transpose/epilogue/residual-relu-c24to21-in1x1-k1x1-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: {seed: 136, low: -9, high: 9}}
    w: {shape: [24,21,1,1], formula: {seed: 137, low: -9, high: 9}}
    bias: {shape: [21], formula: {seed: 138, low: -128, high: 128}}
    residual: {shape: [1,21,1,1], formula: {seed: 139, low: -128, high: 128}}
  expect: {shape: [1,21,1,1], digest: dd9e4af8cb3073909066d601fc949a61be6b5c498915e7d97306ac8018516a3a}
- id: conv_transpose/epilogue/relu-n2-g2-c16to10-in3x7-k1x1-bias
  why: &w3 The routine for grouped 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [2,16,3,7], formula: &f27 {seed: 104, low: -9, high: 9}}
    w: {shape: [16,5,1,1], formula: &f28 {seed: 105, low: -9, high: 9}}
    bias: {shape: [10], formula: &f29 {seed: 106, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: "9418900a467110f1d6fa3e4f91c7ea86e0f880ff1912b681679b8e0417f46113"}
- id: conv_transpose/epilogue/relu6-n2-g2-c16to10-in3x7-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: {groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,16,3,7], formula: *f22}
    w: {shape: [16,5,1,1], formula: *f23}
  expect: {shape: [2,10,3,7], digest: "1e0574de4ee25321959ed0ea6b50da22dd66128674aff87132f1ffca10e9fde5"}
- id: conv_transpose/epilogue/max-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 2, clamp_max: 18}
  inputs:
    x: {shape: [2,16,3,7], formula: *f20}
    w: {shape: [16,5,1,1], formula: *f21}
    bias: {shape: [10], formula: {seed: 210, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: f30d2f695a6d32a0563985011401a0d057249caee95d6b0ee4257db15f4a9bc4}
- id: conv_transpose/epilogue/range-n2-g2-c16to10-in3x7-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: {groups: 2, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [2,16,3,7], formula: &f30 {seed: 0, low: -5, high: 5}}
    w: {shape: [16,5,1,1], formula: &f31 {seed: 1, low: -5, high: 5}}
  expect: {shape: [2,10,3,7], digest: a93a04fa281a6df741f86394ff03317e181161bce4045980fc9b036d9d920b78}
- id: conv_transpose/epilogue/residual-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w3
  clauses: *c2
  dtypes: *d3
  attrs: {groups: 2}
  inputs:
    x: {shape: [2,16,3,7], formula: &f32 {seed: 100, low: -5, high: 5}}
    w: {shape: [16,5,1,1], formula: &f33 {seed: 101, low: -5, high: 5}}
    bias: {shape: [10], formula: *f26}
    residual: {shape: [2,10,3,7], formula: &f34 {seed: 103, low: -16, high: 16}}
  expect: {shape: [2,10,3,7], digest: "93e7421ae9d70c9ea7ed20bfadc166693d4733d3982217b5cab9ff3c25fffd2c"}
- id: conv_transpose/epilogue/residual-relu-n2-g2-c16to10-in3x7-k1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [2,16,3,7], formula: &f35 {seed: 4, low: -9, high: 9}}
    w: {shape: [16,5,1,1], formula: &f36 {seed: 5, low: -9, high: 9}}
    residual: {shape: [2,10,3,7], formula: &f37 {seed: 6, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: "99fa87712881740ae178e76de6aa3272ac9a0dc715bfe0296fcbf1d0321cc9a8"}
- id: conv_transpose/epilogue/relu-c4to9-in5x19-k3x3-p1x1
  why: &w4 The routine for 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [4,9,3,3], formula: *f7}
  expect: {shape: [1,9,5,19], digest: "36a27d80880059fb26622ded0a333d946c6d2a7096a6737287f7eb4b5229c40c"}
- id: conv_transpose/epilogue/relu6-c4to9-in5x19-k3x3-p1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: &a5 {pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,5,19], formula: {seed: 228, low: -3, high: 3}}
    w: {shape: [4,9,3,3], formula: {seed: 229, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 230, low: -16, high: 16}}
  expect: {shape: [1,9,5,19], digest: a11655df55dbec192231e4aa95c5f5afbfa5af69eb2e7cdd9dedd89ba62cfa6f}
- id: conv_transpose/epilogue/max-c4to9-in5x19-k3x3-p1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: &a6 {pads: [1,1,1,1], clamp_max: 38}
  inputs:
    x: {shape: [1,4,5,19], formula: {seed: 232, low: -9, high: 9}}
    w: {shape: [4,9,3,3], formula: {seed: 233, low: -9, high: 9}}
  expect: {shape: [1,9,5,19], digest: "2ce981c072d75834328d6d65b24d71c8ba76b99f5ac4903e489d6c5532b1344b"}
- id: conv_transpose/epilogue/range-c4to9-in5x19-k3x3-p1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d2
  attrs: &a7 {pads: [1,1,1,1], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,5,19], formula: &f38 {seed: 0, low: -3, high: 3}}
    w: {shape: [4,9,3,3], formula: &f39 {seed: 1, low: -3, high: 3}}
    bias: {shape: [9], formula: &f40 {seed: 2, low: -16, high: 16}}
  expect: {shape: [1,9,5,19], digest: c4c74a66af10d5831875c323491c3b19789bf2d15ece1f219fd6788a75892a64}
- id: conv_transpose/epilogue/residual-c4to9-in5x19-k3x3-p1x1
  why: *w4
  clauses: *c2
  dtypes: *d3
  attrs: &a8 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,4,5,19], formula: *f22}
    w: {shape: [4,9,3,3], formula: *f23}
    residual: {shape: [1,9,5,19], formula: *f13}
  expect: {shape: [1,9,5,19], digest: d93e7adccc0b4a6f094e6eea7614b9d016249acd8ad59214954e8622a4c78c36}
- id: conv_transpose/epilogue/residual-relu-c4to9-in5x19-k3x3-p1x1-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,4,5,19], formula: *f15}
    w: {shape: [4,9,3,3], formula: *f16}
    bias: {shape: [9], formula: &f41 {seed: 102, low: -128, high: 128}}
    residual: {shape: [1,9,5,19], formula: {seed: 103, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: a95f2d721d175876d42dc457d12b61abc7b18c3a97d27d3a7801dcb7f8a5610b}
- id: conv_transpose/epilogue/relu-c64to67-in5x6-k3x3-p1x1-bias
  why: &w5 The routine for 3x3 of 64 channels needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,64,5,6], formula: *f15}
    w: {shape: [64,67,3,3], formula: *f16}
    bias: {shape: [67], formula: &f42 {seed: 102, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: "91a2bc3339d377b44a753332981cdc06a18242aad31964364b626c1181d9f682"}
- id: conv_transpose/epilogue/residual-range-c64to67-in5x6-k3x3-p1x1
  why: *w5
  clauses: *c3
  dtypes: *d1
  attrs: {pads: [1,1,1,1], clamp_min: -185, clamp_max: 132}
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 104, low: -5, high: 5}}
    w: {shape: [64,67,3,3], formula: {seed: 105, low: -5, high: 5}}
    residual: {shape: [1,67,5,6], formula: {seed: 106, low: -256, high: 256}}
  expect: {shape: [1,67,5,6], digest: "11ab78205fabc3186d28857bdea76284629ab742caf1bb04c2a830e1a1c43526"}
- id: conv_transpose/epilogue/max-c64to67-in5x6-k3x3-p1x1-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 152}
  inputs:
    x: {shape: [1,64,5,6], formula: *f1}
    w: {shape: [64,67,3,3], formula: *f2}
    bias: {shape: [67], formula: &f43 {seed: 2, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: "0fea650618210f4f0e1c555c5238ff54b1455e18f8745d233850c6a235e62747"}
- id: conv_transpose/epilogue/range-c64to67-in5x6-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 8, low: -1, high: 1}}
    w: {shape: [64,67,3,3], formula: {seed: 9, low: -1, high: 1}}
  expect: {shape: [1,67,5,6], digest: a3a2739ff224d47b00b930b1d0233ba83aba9d61505d85b33c54ca4e3fb64a12}
- id: conv_transpose/epilogue/residual-c64to67-in5x6-k3x3-p1x1-bias
  why: *w5
  clauses: *c2
  dtypes: *d3
  attrs: *a8
  inputs:
    x: {shape: [1,64,5,6], formula: &f44 {seed: 200, low: -1, high: 1}}
    w: {shape: [64,67,3,3], formula: &f45 {seed: 201, low: -1, high: 1}}
    bias: {shape: [67], formula: *f13}
    residual: {shape: [1,67,5,6], formula: *f14}
  expect: {shape: [1,67,5,6], digest: c373be6452b16495a916365239742e8b1017a8fe2be058b0a77a8e46cebaf314}
- id: conv_transpose/epilogue/residual-relu-c64to67-in5x6-k3x3-p1x1
  why: *w5
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,64,5,6], formula: *f15}
    w: {shape: [64,67,3,3], formula: *f16}
    residual: {shape: [1,67,5,6], formula: *f42}
  expect: {shape: [1,67,5,6], digest: f30284ee7110a79cb2f385fa7565b1fb678d47e39a503b44b4da5dccca0a68bc}
- id: conv_transpose/epilogue/relu-c4to9-in5x19-k3x3-d2x2-p2x2
  why: &w6 The routine for dilated 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a9 {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,4,5,19], formula: *f1}
    w: {shape: [4,9,3,3], formula: *f2}
  expect: {shape: [1,9,5,19], digest: cc298477254a776a27e2b06828c8474bc4706e99eee7f616c0c46bc162c41243}
- id: conv_transpose/epilogue/relu6-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,5,19], formula: &f46 {seed: 208, low: -3, high: 3}}
    w: {shape: [4,9,3,3], formula: &f47 {seed: 209, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 210, low: -16, high: 16}}
  expect: {shape: [1,9,5,19], digest: a9f1d0e409f315dc1f652e623b1c0f20567ff3d11107d4a9861e08d9fe1f4e9c}
- id: conv_transpose/epilogue/max-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_max: 38}
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [4,9,3,3], formula: *f7}
  expect: {shape: [1,9,5,19], digest: "9ed5a2ab07cdfa2f5f0d171407b409c945a331843303e20c23bb4a9a2f6616bc"}
- id: conv_transpose/epilogue/range-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,5,19], formula: &f48 {seed: 8, low: -3, high: 3}}
    w: {shape: [4,9,3,3], formula: &f49 {seed: 9, low: -3, high: 3}}
    bias: {shape: [9], formula: &f50 {seed: 10, low: -16, high: 16}}
  expect: {shape: [1,9,5,19], digest: "39d3f42f022c8c2d564676f6a04fabaf6ebdddd0f5ec62a45bacdfe7c5266867"}
- id: conv_transpose/epilogue/residual-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w6
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,5,19], formula: *f22}
    w: {shape: [4,9,3,3], formula: *f23}
    residual: {shape: [1,9,5,19], formula: *f13}
  expect: {shape: [1,9,5,19], digest: "528ab57aab7d2eec980cdea64accbd977c072f239a1d8b547733bcfbe808f966"}
- id: conv_transpose/epilogue/residual-relu-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c3
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,4,5,19], formula: &f51 {seed: 16, low: -9, high: 9}}
    w: {shape: [4,9,3,3], formula: &f52 {seed: 17, low: -9, high: 9}}
    bias: {shape: [9], formula: {seed: 18, low: -128, high: 128}}
    residual: {shape: [1,9,5,19], formula: {seed: 19, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: ee39e155e3aa5eb629b1f12d6eff775878fd4c70c233f152f057cec82335ca6d}
- id: conv_transpose/epilogue/relu-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: &w7 The routine for grouped 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a10 {pads: [1,1,1,1], groups: 3, clamp_min: 0}
  inputs:
    x: {shape: [2,12,5,19], formula: *f35}
    w: {shape: [12,5,3,3], formula: *f36}
    bias: {shape: [15], formula: &f53 {seed: 6, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: "03ea116be887071672e938af336e0290bffc8813955396bc29d37ed07fe1f25b"}
- id: conv_transpose/epilogue/relu6-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,12,5,19], formula: *f38}
    w: {shape: [12,5,3,3], formula: *f39}
  expect: {shape: [2,15,5,19], digest: "006e0034f9a2cf69fd93a7e83506e398f253e083be95fd4d04a87ca33028dd31"}
- id: conv_transpose/epilogue/max-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_max: 38}
  inputs:
    x: {shape: [2,12,5,19], formula: &f54 {seed: 216, low: -9, high: 9}}
    w: {shape: [12,5,3,3], formula: &f55 {seed: 217, low: -9, high: 9}}
    bias: {shape: [15], formula: {seed: 218, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: "48c801478717606c4cf4612f373704687309976e4449cecccacf4f27e89ec33c"}
- id: conv_transpose/epilogue/range-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [2,12,5,19], formula: {seed: 216, low: -3, high: 3}}
    w: {shape: [12,5,3,3], formula: {seed: 217, low: -3, high: 3}}
  expect: {shape: [2,15,5,19], digest: e14e7e57aeaccdf2a753482f376aadd314b616969a73379879bc3472aeca5e05}
- id: conv_transpose/epilogue/residual-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [2,12,5,19], formula: *f38}
    w: {shape: [12,5,3,3], formula: *f39}
    bias: {shape: [15], formula: *f40}
    residual: {shape: [2,15,5,19], formula: &f56 {seed: 3, low: -16, high: 16}}
  expect: {shape: [2,15,5,19], digest: "049c913c577e94e9be1f0072de97864f1b3201f509a6e8a3bd42abbe4a7da169"}
- id: conv_transpose/epilogue/residual-relu-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w7
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [2,12,5,19], formula: *f15}
    w: {shape: [12,5,3,3], formula: *f16}
    residual: {shape: [2,15,5,19], formula: *f41}
  expect: {shape: [2,15,5,19], digest: "6562d67bdada61aedd3325405805bcd839a8d148a9c4aa4ff84383c73a315625"}
- id: conv_transpose/epilogue/relu-c4to1-in5x19-k3x3-p1x1
  why: &w8 The routine for one output channel needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [4,1,3,3], formula: *f7}
  expect: {shape: [1,1,5,19], digest: "7812e00d962a424f0879437ca79aa67c99929d3bd26c75c6d3ebe0f552122a59"}
- id: conv_transpose/epilogue/relu6-c4to1-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [1,4,5,19], formula: *f4}
    w: {shape: [4,1,3,3], formula: *f5}
    bias: {shape: [1], formula: {seed: 206, low: -16, high: 16}}
  expect: {shape: [1,1,5,19], digest: "1759a9bd9bca20ae14b0e9071fdf3c3b23a367ee7b0bfcab633d940a6ae03c3e"}
- id: conv_transpose/epilogue/max-c4to1-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,4,5,19], formula: {seed: 120, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 121, low: -9, high: 9}}
  expect: {shape: [1,1,5,19], digest: "5fd357f7ead8fbb452d82c35448ee5ffe282aea37d6ce35e5f8a6299c0b62582"}
- id: conv_transpose/epilogue/range-c4to1-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d2
  attrs: *a7
  inputs:
    x: {shape: [1,4,5,19], formula: *f22}
    w: {shape: [4,1,3,3], formula: *f23}
    bias: {shape: [1], formula: *f13}
  expect: {shape: [1,1,5,19], digest: "48cfd4f16d919be7820c9114490afa22c7020e997f7e8285108e1cf322747142"}
- id: conv_transpose/epilogue/residual-c4to1-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c2
  dtypes: *d3
  attrs: *a8
  inputs:
    x: {shape: [1,4,5,19], formula: *f38}
    w: {shape: [4,1,3,3], formula: *f39}
    residual: {shape: [1,1,5,19], formula: *f40}
  expect: {shape: [1,1,5,19], digest: "42716202ed484c7c2ef1f85f15e491494faf246d3722f1f9b4c6638d2ae0a740"}
- id: conv_transpose/epilogue/residual-relu-c4to1-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [4,1,3,3], formula: *f7}
    bias: {shape: [1], formula: &f57 {seed: 202, low: -128, high: 128}}
    residual: {shape: [1,1,5,19], formula: &f58 {seed: 203, low: -128, high: 128}}
  expect: {shape: [1,1,5,19], digest: b209e904759c5a8d019fb59cdd756d59b1bcbd0d41db2c56c2c8d02ea7063c5d}
- id: conv_transpose/epilogue/relu-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: &w9 The routine for a large batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [17,2,3,5], formula: *f15}
    w: {shape: [2,3,3,3], formula: *f16}
    bias: {shape: [3], formula: *f41}
  expect: {shape: [17,3,3,5], digest: f4cd4e97c459dbd730577c0ae1952acb55d22f67cc2334760ac2dbafc2aa9595}
- id: conv_transpose/epilogue/relu6-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: *f22}
    w: {shape: [2,3,3,3], formula: *f23}
  expect: {shape: [17,3,3,5], digest: "819ff003f6eb632d5d20b2ae2372f94af27ff7f422c3f2107342a8b8643663cc"}
- id: conv_transpose/epilogue/max-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: &a11 {pads: [1,1,1,1], clamp_max: 27}
  inputs:
    x: {shape: [17,2,3,5], formula: &f59 {seed: 112, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: &f60 {seed: 113, low: -9, high: 9}}
    bias: {shape: [3], formula: &f61 {seed: 114, low: -128, high: 128}}
  expect: {shape: [17,3,3,5], digest: e8b61790d784e2a81b55dcbd0d17bfa9713605b7e98b4a83179ed2a403f0c4e3}
- id: conv_transpose/epilogue/range-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [17,2,3,5], formula: *f46}
    w: {shape: [2,3,3,3], formula: *f47}
  expect: {shape: [17,3,3,5], digest: "2a3af221e9a2a02cd1eb41dd34851457e01865ab6aa74ac386d0deaad45946b0"}
- id: conv_transpose/epilogue/residual-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w9
  clauses: *c2
  dtypes: *d3
  attrs: *a8
  inputs:
    x: {shape: [17,2,3,5], formula: *f22}
    w: {shape: [2,3,3,3], formula: *f23}
    bias: {shape: [3], formula: *f13}
    residual: {shape: [17,3,3,5], formula: *f14}
  expect: {shape: [17,3,3,5], digest: b3b34ca70151aa3ab90bd36f785feabeec98ffeb5268aa4ffe4b49d0375811f3}
- id: conv_transpose/epilogue/residual-relu-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [17,2,3,5], formula: *f1}
    w: {shape: [2,3,3,3], formula: *f2}
    residual: {shape: [17,3,3,5], formula: &f62 {seed: 2, low: -128, high: 128}}
  expect: {shape: [17,3,3,5], digest: "0213c59e25b16339de18b5014a536837f6406a7e8e4c38ea8ea6f4109b85f319"}
- id: conv_transpose/epilogue/relu-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: &w10 The routine for depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,4,19], formula: *f15}
    w: {shape: [19,1,3,3], formula: *f16}
  expect: {shape: [2,19,4,19], digest: "13d4d14cb78200b01d1005ef42e698ff45dbc6dd494b4998825881e6c8dc3d99"}
- id: conv_transpose/epilogue/relu6-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,19,4,19], formula: *f38}
    w: {shape: [19,1,3,3], formula: *f39}
    bias: {shape: [19], formula: &f63 {seed: 2, low: -8, high: 8}}
  expect: {shape: [2,19,4,19], digest: "028a416d6dcf032528b082b7483497c8c64dbe8720900c3cb22a41cb54cf27b8"}
- id: conv_transpose/epilogue/max-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_max: 19}
  inputs:
    x: {shape: [2,19,4,19], formula: {seed: 220, low: -9, high: 9}}
    w: {shape: [19,1,3,3], formula: {seed: 221, low: -9, high: 9}}
  expect: {shape: [2,19,4,19], digest: "6454fffe638e638fa67ba8b994798963b57324caf3d5e97ef30042fc6ef4ff8b"}
- id: conv_transpose/epilogue/range-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [2,19,4,19], formula: {seed: 212, low: -5, high: 5}}
    w: {shape: [19,1,3,3], formula: {seed: 213, low: -5, high: 5}}
    bias: {shape: [19], formula: {seed: 214, low: -32, high: 32}}
  expect: {shape: [2,19,4,19], digest: "960637598b4d92a8feec44722290c03e555790dca1caead92f937fb84d53e2a1"}
- id: conv_transpose/epilogue/residual-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w10
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [2,19,4,19], formula: *f11}
    w: {shape: [19,1,3,3], formula: *f12}
    residual: {shape: [2,19,4,19], formula: &f64 {seed: 202, low: -32, high: 32}}
  expect: {shape: [2,19,4,19], digest: a198286321e3de11b12ac5a7e2828d4dfb3669613bb2215194c29b98e4067573}
- id: conv_transpose/epilogue/residual-relu-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w10
  clauses: *c3
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [2,19,4,19], formula: *f27}
    w: {shape: [19,1,3,3], formula: *f28}
    bias: {shape: [19], formula: *f29}
    residual: {shape: [2,19,4,19], formula: {seed: 107, low: -64, high: 64}}
  expect: {shape: [2,19,4,19], digest: f23ec2b36b5ed878a7048688c4d0f8055d4bdb56f72e9eb6e5d7c3682d3b6b99}
- id: conv_transpose/epilogue/relu-g19-c19to19-in4x19-k3x3-s2x2-p1x1-bias
  why: &w11 The routine for strided depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a13 {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,4,19], formula: &f65 {seed: 204, low: -9, high: 9}}
    w: {shape: [19,1,3,3], formula: &f66 {seed: 205, low: -9, high: 9}}
    bias: {shape: [19], formula: &f67 {seed: 206, low: -64, high: 64}}
  expect: {shape: [1,19,7,37], digest: eddd770a4c0524cf015a2f10be5a9c4e373f0d6ced3498a6696b37b92c66c459}
- id: conv_transpose/epilogue/relu6-g19-c19to19-in4x19-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,4,19], formula: &f68 {seed: 108, low: -3, high: 3}}
    w: {shape: [19,1,3,3], formula: &f69 {seed: 109, low: -3, high: 3}}
  expect: {shape: [1,19,7,37], digest: c499588484006bc09e57caf5e84b1b162839d0c901d36489a1c298c76985d6f0}
- id: conv_transpose/epilogue/max-g19-c19to19-in4x19-k3x3-s2x2-p1x1-bias
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_max: 19}
  inputs:
    x: {shape: [1,19,4,19], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
    bias: {shape: [19], formula: *f8}
  expect: {shape: [1,19,7,37], digest: f1f1b5cf7cb6d866a11d92057558b5e4cf90ea1a3bc44899d9cd1efca332f5ae}
- id: conv_transpose/epilogue/range-g19-c19to19-in4x19-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [1,19,4,19], formula: {seed: 116, low: -5, high: 5}}
    w: {shape: [19,1,3,3], formula: {seed: 117, low: -5, high: 5}}
  expect: {shape: [1,19,7,37], digest: "0829e76950230ed6051165f45dbf1de58eb72588fc12721c8161bf895b6d6e06"}
- id: conv_transpose/epilogue/residual-g19-c19to19-in4x19-k3x3-s2x2-p1x1-bias
  why: *w11
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [1,19,4,19], formula: *f11}
    w: {shape: [19,1,3,3], formula: *f12}
    bias: {shape: [19], formula: *f64}
    residual: {shape: [1,19,7,37], formula: &f70 {seed: 203, low: -32, high: 32}}
  expect: {shape: [1,19,7,37], digest: bafe3e735f77390dc5fe2612402cfba5a5494bad311fcec3e26870a6795805c8}
- id: conv_transpose/epilogue/residual-relu-g19-c19to19-in4x19-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c3
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,19,4,19], formula: *f35}
    w: {shape: [19,1,3,3], formula: *f36}
    residual: {shape: [1,19,7,37], formula: *f37}
  expect: {shape: [1,19,7,37], digest: "8b2c4c0d22669faf1e1546ca6841d04b856c8954ddb9092987b04e858dd770ca"}
- id: conv_transpose/epilogue/relu-g5-c5to10-in4x19-k2x4-p1x1
  why: &w12 The routine for depthwise with a multiplier needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a14 {pads: [1,1,1,1], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,4,19], formula: &f71 {seed: 116, low: -9, high: 9}}
    w: {shape: [5,2,2,4], formula: &f72 {seed: 117, low: -9, high: 9}}
  expect: {shape: [1,10,3,20], digest: d154ebad8d3ee1af05bc8778c9fb6316585b0722e2945469054d62c55f638fa5}
- id: conv_transpose/epilogue/relu6-g5-c5to10-in4x19-k2x4-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d1
  attrs: &a15 {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,4,19], formula: *f24}
    w: {shape: [5,2,2,4], formula: *f25}
    bias: {shape: [10], formula: &f73 {seed: 102, low: -8, high: 8}}
  expect: {shape: [1,10,3,20], digest: "9581af69a415da46d743f4b148701e2e4b95133b854a41bacfca8a22987167ea"}
- id: conv_transpose/epilogue/max-g5-c5to10-in4x19-k2x4-p1x1
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 18}
  inputs:
    x: {shape: [1,5,4,19], formula: *f1}
    w: {shape: [5,2,2,4], formula: *f2}
  expect: {shape: [1,10,3,20], digest: "58d76027903a84041dc67c121b3658f71b622056e5fce31025d618d2326dbf1b"}
- id: conv_transpose/epilogue/range-g5-c5to10-in4x19-k2x4-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,5,4,19], formula: *f30}
    w: {shape: [5,2,2,4], formula: *f31}
    bias: {shape: [10], formula: *f40}
  expect: {shape: [1,10,3,20], digest: "15697d1756425940a97ea01e0bd08b9d4ea5648b97027ac2700dd1930783a247"}
- id: conv_transpose/epilogue/residual-g5-c5to10-in4x19-k2x4-p1x1
  why: *w12
  clauses: *c2
  dtypes: *d3
  attrs: &a16 {pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [1,5,4,19], formula: *f11}
    w: {shape: [5,2,2,4], formula: *f12}
    residual: {shape: [1,10,3,20], formula: *f13}
  expect: {shape: [1,10,3,20], digest: "710ca4b487f544992e63fae0792467feb235f0066b386c174ee67aa17d8782d5"}
- id: conv_transpose/epilogue/residual-relu-g5-c5to10-in4x19-k2x4-p1x1-bias
  why: *w12
  clauses: *c3
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,5,4,19], formula: *f71}
    w: {shape: [5,2,2,4], formula: *f72}
    bias: {shape: [10], formula: {seed: 118, low: -64, high: 64}}
    residual: {shape: [1,10,3,20], formula: {seed: 119, low: -64, high: 64}}
  expect: {shape: [1,10,3,20], digest: fbf890055b1d140a00fcef7cc8c27903eb079249e4558489da98e95d77ecc773}
- id: conv_transpose/epilogue/relu-n2-c3to9-in37-k5-s2-p2-bias
  why: &w13 The routine for 1-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a17 {strides: [2], pads: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,3,37], formula: *f15}
    w: {shape: [3,9,5], formula: *f16}
    bias: {shape: [9], formula: *f17}
  expect: {shape: [2,9,73], digest: c77e8a315261d89f49cf25e57e61f3e2d98b4df883cf4bb12723d8a389f45b98}
- id: conv_transpose/epilogue/relu6-n2-c3to9-in37-k5-s2-p2
  why: *w13
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2], pads: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,3,37], formula: *f4}
    w: {shape: [3,9,5], formula: *f5}
  expect: {shape: [2,9,73], digest: "963721cf9298dd108816873aa2dc7971e2e75e7efcb7e41a136f13519730b15c"}
- id: conv_transpose/epilogue/max-n2-c3to9-in37-k5-s2-p2-bias
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], clamp_max: 25}
  inputs:
    x: {shape: [2,3,37], formula: *f54}
    w: {shape: [3,9,5], formula: *f55}
    bias: {shape: [9], formula: &f74 {seed: 218, low: -64, high: 64}}
  expect: {shape: [2,9,73], digest: "6fe3e3d5e43a26b262f2cf90c2b2fc75aa2767e2d7782503dd2a8e5da8a9e06e"}
- id: conv_transpose/epilogue/range-n2-c3to9-in37-k5-s2-p2
  why: *w13
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2], pads: [2,2], clamp_min: -18, clamp_max: 26}
  inputs:
    x: {shape: [2,3,37], formula: {seed: 124, low: -5, high: 5}}
    w: {shape: [3,9,5], formula: {seed: 125, low: -5, high: 5}}
  expect: {shape: [2,9,73], digest: "166d06d242c7e78fcc53d6a91d678bb7d99152c9e5c58976ef93de0eb27d3574"}
- id: conv_transpose/epilogue/residual-n2-c3to9-in37-k5-s2-p2-bias
  why: *w13
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [2,3,37], formula: *f32}
    w: {shape: [3,9,5], formula: *f33}
    bias: {shape: [9], formula: &f75 {seed: 102, low: -32, high: 32}}
    residual: {shape: [2,9,73], formula: {seed: 103, low: -32, high: 32}}
  expect: {shape: [2,9,73], digest: "9956b8b8b5f16aecee163eff0db280b72be75cdee08d693fd07950aa6b025dbc"}
- id: conv_transpose/epilogue/residual-relu-n2-c3to9-in37-k5-s2-p2
  why: *w13
  clauses: *c3
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [2,3,37], formula: *f59}
    w: {shape: [3,9,5], formula: *f60}
    residual: {shape: [2,9,73], formula: {seed: 114, low: -64, high: 64}}
  expect: {shape: [2,9,73], digest: "223f9e3b3762a0cb9b9166331bd6adb02dbc365492a2535ae76b16d59e520c7e"}
- id: conv_transpose/epilogue/relu-g19-c19to19-in37-k4-p3to0
  why: &w14 The routine for 1-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a18 {pads: [3,0], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,37], formula: *f1}
    w: {shape: [19,1,4], formula: *f2}
  expect: {shape: [1,19,37], digest: b854d9fe4895b146c08e0436441d69934c459671b05d99a7f76fe3b3b530d81c}
- id: conv_transpose/epilogue/relu6-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,0], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,37], formula: &f76 {seed: 104, low: -3, high: 3}}
    w: {shape: [19,1,4], formula: &f77 {seed: 105, low: -3, high: 3}}
    bias: {shape: [19], formula: {seed: 106, low: -8, high: 8}}
  expect: {shape: [1,19,37], digest: "3a9dca7de298548f78d8bd030486eafff0dfd285ccfd7650347ba565f21c0d0b"}
- id: conv_transpose/epilogue/max-g19-c19to19-in37-k4-p3to0
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_max: 13}
  inputs:
    x: {shape: [1,19,37], formula: *f51}
    w: {shape: [19,1,4], formula: *f52}
  expect: {shape: [1,19,37], digest: "31a99aa5e53511d77facd450e1087ad8bf9d297d291dde73b9b0614c31510303"}
- id: conv_transpose/epilogue/range-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [3,0], groups: 19, clamp_min: -9, clamp_max: 14}
  inputs:
    x: {shape: [1,19,37], formula: *f9}
    w: {shape: [19,1,4], formula: *f10}
    bias: {shape: [19], formula: &f78 {seed: 110, low: -16, high: 16}}
  expect: {shape: [1,19,37], digest: "4613646735cd2506fafc8f7a0a29efbb82116d44c47c7fc03638edd710d5c545"}
- id: conv_transpose/epilogue/residual-g19-c19to19-in37-k4-p3to0
  why: *w14
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [3,0], groups: 19}
  inputs:
    x: {shape: [1,19,37], formula: *f11}
    w: {shape: [19,1,4], formula: *f12}
    residual: {shape: [1,19,37], formula: *f13}
  expect: {shape: [1,19,37], digest: "4140be6f5bf83c7865d47c88a1761bb3c0cf372a3eb0082f13a4a7a450732328"}
- id: conv_transpose/epilogue/residual-relu-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c3
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,19,37], formula: *f1}
    w: {shape: [19,1,4], formula: *f2}
    bias: {shape: [19], formula: &f79 {seed: 2, low: -32, high: 32}}
    residual: {shape: [1,19,37], formula: &f80 {seed: 3, low: -32, high: 32}}
  expect: {shape: [1,19,37], digest: "9efc98b4f8d4a75f13e9ea7a5470e5ddac8ffe086e2c344eee722ad234b423ed"}
- id: conv_transpose/epilogue/relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: &w15 The routine for 3-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a19 {pads: [1,1,1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [2,2,3,3,9], formula: &f81 {seed: 20, low: -9, high: 9}}
    w: {shape: [2,5,3,3,3], formula: &f82 {seed: 21, low: -9, high: 9}}
    bias: {shape: [5], formula: {seed: 22, low: -128, high: 128}}
  expect: {shape: [2,5,3,3,9], digest: b70f67ce3d68aab92f0d84fb6c739fcea42e9e0ff09f710d3f9fb2da98497a68}
- id: conv_transpose/epilogue/relu6-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f22}
    w: {shape: [2,5,3,3,3], formula: *f23}
  expect: {shape: [2,5,3,3,9], digest: dd018b3d219a13bd1013250c5719f99692de7c9a787c2f69274f416203babd2a}
- id: conv_transpose/epilogue/max-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 47}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f1}
    w: {shape: [2,5,3,3,3], formula: *f2}
    bias: {shape: [5], formula: *f62}
  expect: {shape: [2,5,3,3,9], digest: f3fabd87205c0c225eca518b18682fe644516e2625428cc38301c8a7cda0d6df}
- id: conv_transpose/epilogue/range-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -14, clamp_max: 21}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f76}
    w: {shape: [2,5,3,3,3], formula: *f77}
  expect: {shape: [2,5,3,3,9], digest: "507a6d620ca434de63d5e9dffdd21174fe64de2c71ebee3420f890be8750cee8"}
- id: conv_transpose/epilogue/residual-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w15
  clauses: *c2
  dtypes: *d3
  attrs: &a20 {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f38}
    w: {shape: [2,5,3,3,3], formula: *f39}
    bias: {shape: [5], formula: *f79}
    residual: {shape: [2,5,3,3,9], formula: *f80}
  expect: {shape: [2,5,3,3,9], digest: "524dabd9ff63cc6276ba06b74af4dc827cee113855818dc12c33e6b638b8c46a"}
- id: conv_transpose/epilogue/residual-relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c3
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f35}
    w: {shape: [2,5,3,3,3], formula: *f36}
    residual: {shape: [2,5,3,3,9], formula: *f53}
  expect: {shape: [2,5,3,3,9], digest: "93821187a34c5deae02623fc87c2e49515906037f51faedd1919ab0b6ff84e6f"}
- id: conv_transpose/epilogue/relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: &w16 The routine for 3-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a21 {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f15}
    w: {shape: [9,1,3,3,3], formula: *f16}
  expect: {shape: [1,9,3,3,9], digest: "4438a18dec49dad41ca506d9c9f1e61839ea2751dcd9eda1cfb8160dd0747e4a"}
- id: conv_transpose/epilogue/relu6-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f68}
    w: {shape: [9,1,3,3,3], formula: *f69}
    bias: {shape: [9], formula: *f78}
  expect: {shape: [1,9,3,3,9], digest: "3fb49fff9db87b537b238091a34ce53f94713326f3fc901874e167f4f8df1c85"}
- id: conv_transpose/epilogue/max-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_max: 33}
  inputs:
    x: {shape: [1,9,3,3,9], formula: &f83 {seed: 108, low: -9, high: 9}}
    w: {shape: [9,1,3,3,3], formula: &f84 {seed: 109, low: -9, high: 9}}
  expect: {shape: [1,9,3,3,9], digest: "402a186c6cf5a47ac8c0ea449a8ccc796d53597b7b6432a2760e8f0e294179b6"}
- id: conv_transpose/epilogue/range-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,9,3,3,9], formula: {seed: 212, low: -3, high: 3}}
    w: {shape: [9,1,3,3,3], formula: {seed: 213, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 214, low: -16, high: 16}}
  expect: {shape: [1,9,3,3,9], digest: "6fa40939d826872269dd1851bcfd20c45bf73b787e9a81cadd4d4bf636092c20"}
- id: conv_transpose/epilogue/residual-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w16
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f24}
    w: {shape: [9,1,3,3,3], formula: *f25}
    residual: {shape: [1,9,3,3,9], formula: *f26}
  expect: {shape: [1,9,3,3,9], digest: "3b44269c2b1ffea931c6e7c876b54c96f4fc60e17758442dced6f6c95235116b"}
- id: conv_transpose/epilogue/residual-relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c3
  dtypes: [float32]
  attrs: *a21
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f35}
    w: {shape: [9,1,3,3,3], formula: *f36}
    bias: {shape: [9], formula: *f53}
    residual: {shape: [1,9,3,3,9], formula: {seed: 7, low: -128, high: 128}}
  expect: {shape: [1,9,3,3,9], digest: f45f22ffc8646ff92bb05ee25965bb044bff6b919f7bc2a9565074e61034122f}
- id: conv_transpose/epilogue/relu-c5to9-in3x9-k2x2-s2x2-bias
  why: &w17 The routine for windows that tile the output needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a22 {strides: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,9], formula: *f15}
    w: {shape: [5,9,2,2], formula: *f16}
    bias: {shape: [9], formula: *f41}
  expect: {shape: [1,9,6,18], digest: "6016d02a5db34b7f82f1e5a55d7169383cd24bc36b61bd8f0d7f655521b053dd"}
- id: conv_transpose/epilogue/relu6-c5to9-in3x9-k2x2-s2x2
  why: *w17
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,3,9], formula: *f38}
    w: {shape: [5,9,2,2], formula: *f39}
  expect: {shape: [1,9,6,18], digest: e26235ae8a7f47a5d20c59ff69b05dbf3b2210d5d122295ee43ddd7980a7312e}
- id: conv_transpose/epilogue/max-c5to9-in3x9-k2x2-s2x2-bias
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_max: 29}
  inputs:
    x: {shape: [1,5,3,9], formula: *f27}
    w: {shape: [5,9,2,2], formula: *f28}
    bias: {shape: [9], formula: &f85 {seed: 106, low: -128, high: 128}}
  expect: {shape: [1,9,6,18], digest: cdb596a5769627b1ab0dd824d5e248fd0b768d6557ae182edb18b3e4d886e194}
- id: conv_transpose/epilogue/range-c5to9-in3x9-k2x2-s2x2
  why: *w17
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], clamp_min: -9, clamp_max: 13}
  inputs:
    x: {shape: [1,5,3,9], formula: *f48}
    w: {shape: [5,9,2,2], formula: *f49}
  expect: {shape: [1,9,6,18], digest: ed896a42d31abab816fa4103f9e0067a43cf0eb0785b81ebcfdc7001c7ab53d9}
- id: conv_transpose/epilogue/residual-c5to9-in3x9-k2x2-s2x2-bias
  why: *w17
  clauses: *c2
  dtypes: *d3
  attrs: &a23 {strides: [2,2]}
  inputs:
    x: {shape: [1,5,3,9], formula: *f38}
    w: {shape: [5,9,2,2], formula: *f39}
    bias: {shape: [9], formula: *f40}
    residual: {shape: [1,9,6,18], formula: *f56}
  expect: {shape: [1,9,6,18], digest: e076094b631aca148b0c8f4003eefbfe8d4f44882ef6b0d9dbb0817a30d6a3b7}
- id: conv_transpose/epilogue/residual-relu-c5to9-in3x9-k2x2-s2x2
  why: *w17
  clauses: *c3
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,5,3,9], formula: {seed: 8, low: -9, high: 9}}
    w: {shape: [5,9,2,2], formula: {seed: 9, low: -9, high: 9}}
    residual: {shape: [1,9,6,18], formula: {seed: 10, low: -128, high: 128}}
  expect: {shape: [1,9,6,18], digest: d0f51f880fd5b0a8f07da45f4cb62ea04f9d923cb0b0526c3d018c32416896f0}
- id: conv_transpose/epilogue/relu-c5to9-in3x9-k4x4-s2x2-p1x1
  why: &w18 The routine for 4x4 with stride 2 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a24 {strides: [2,2], pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,9], formula: *f35}
    w: {shape: [5,9,4,4], formula: *f36}
  expect: {shape: [1,9,6,18], digest: "854a698964663619cecfdaf8769a73cc4ccc6b117cfc19c337b6f45133c9fb92"}
- id: conv_transpose/epilogue/residual-range-c5to9-in3x9-k4x4-s2x2-p1x1-bias
  why: *w18
  clauses: *c3
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -199, clamp_max: 142}
  inputs:
    x: {shape: [1,5,3,9], formula: *f15}
    w: {shape: [5,9,4,4], formula: *f16}
    bias: {shape: [9], formula: &f86 {seed: 102, low: -256, high: 256}}
    residual: {shape: [1,9,6,18], formula: &f87 {seed: 103, low: -256, high: 256}}
  expect: {shape: [1,9,6,18], digest: e7bba1272cbda08121e233b6e46b6f841856194da3923a49101a7bd1335daf04}
- id: conv_transpose/epilogue/max-c5to9-in3x9-k4x4-s2x2-p1x1
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_max: 57}
  inputs:
    x: {shape: [1,5,3,9], formula: *f81}
    w: {shape: [5,9,4,4], formula: *f82}
  expect: {shape: [1,9,6,18], digest: c6432cf7ae4982e1d5317032c04d9c1a001d4f594b09b6ddca270cee3171f73c}
- id: conv_transpose/epilogue/range-c5to9-in3x9-k4x4-s2x2-p1x1-bias
  why: *w18
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -17, clamp_max: 26}
  inputs:
    x: {shape: [1,5,3,9], formula: *f4}
    w: {shape: [5,9,4,4], formula: *f5}
    bias: {shape: [9], formula: &f88 {seed: 206, low: -32, high: 32}}
  expect: {shape: [1,9,6,18], digest: "66d3b83b7e97e90796dc31d12c7ae2a70e51e72516c4a3c6dd6863561e4abece"}
- id: conv_transpose/epilogue/residual-c5to9-in3x9-k4x4-s2x2-p1x1
  why: *w18
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,5,3,9], formula: *f24}
    w: {shape: [5,9,4,4], formula: *f25}
    residual: {shape: [1,9,6,18], formula: *f75}
  expect: {shape: [1,9,6,18], digest: "8eab1d53af76b9c67e8f60e9657bd715d20f93d8388436f1041e2f8a02f1de1d"}
- id: conv_transpose/epilogue/residual-relu-c5to9-in3x9-k4x4-s2x2-p1x1-bias
  why: *w18
  clauses: *c3
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,3,9], formula: *f15}
    w: {shape: [5,9,4,4], formula: *f16}
    bias: {shape: [9], formula: *f86}
    residual: {shape: [1,9,6,18], formula: *f87}
  expect: {shape: [1,9,6,18], digest: "378025dd9e5b42525d564153d7e830809323e71315cfc8021bcd837c1b53f999"}
- id: conv_transpose/epilogue/relu-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: &w19 The routine for 3x3 with output padding needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a25 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,9], formula: *f20}
    w: {shape: [5,9,3,3], formula: *f21}
    bias: {shape: [9], formula: {seed: 210, low: -128, high: 128}}
  expect: {shape: [1,9,6,18], digest: "2ffd01e907a4451513abaa63054d3f9442db905f5d8faad44afeaa8d60b3bb59"}
- id: conv_transpose/epilogue/relu6-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w19
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,3,9], formula: {seed: 132, low: -3, high: 3}}
    w: {shape: [5,9,3,3], formula: {seed: 133, low: -3, high: 3}}
  expect: {shape: [1,9,6,18], digest: f3298e7d9e57633af578abb76000e303d34360ce51b2fd0a7a3578f58489aeed}
- id: conv_transpose/epilogue/max-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_max: 43}
  inputs:
    x: {shape: [1,5,3,9], formula: *f27}
    w: {shape: [5,9,3,3], formula: *f28}
    bias: {shape: [9], formula: *f85}
  expect: {shape: [1,9,6,18], digest: ca725d36fa8b5800b34f2d8095a5cf6ebc91f8fdc4d8796fce1e5989351501e4}
- id: conv_transpose/epilogue/range-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w19
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,5,3,9], formula: *f24}
    w: {shape: [5,9,3,3], formula: *f25}
  expect: {shape: [1,9,6,18], digest: "102bf925432a8fbd3b124f2ae279fcc28947557cb0c0c4b43388b3f6df297908"}
- id: conv_transpose/epilogue/residual-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: *w19
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,5,3,9], formula: *f24}
    w: {shape: [5,9,3,3], formula: *f25}
    bias: {shape: [9], formula: *f26}
    residual: {shape: [1,9,6,18], formula: *f34}
  expect: {shape: [1,9,6,18], digest: "1ed3cf98f8edd47b3c1ee28eb1d16d30b88d9bd8ad5fa1aa3cbe45153420c90d"}
- id: conv_transpose/epilogue/residual-relu-c5to9-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w19
  clauses: *c3
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,5,3,9], formula: *f65}
    w: {shape: [5,9,3,3], formula: *f66}
    residual: {shape: [1,9,6,18], formula: &f89 {seed: 206, low: -128, high: 128}}
  expect: {shape: [1,9,6,18], digest: ee7a9c9ed510fd1a254ddf991eb24b248e3afa439deaa7e9b0c2fa529191b63d}
- id: conv_transpose/epilogue/positive-min-c2to9-in2x3-k2x2-s3x3
  why: &w20 An output without a product is filled by other code, and still gets the epilogue.
  clauses: &c4 [epilogue.order, epilogue.clamp, conv_transpose.uncovered]
  dtypes: *d3
  attrs: {strides: [3,3], clamp_min: 7}
  inputs:
    x: {shape: [1,2,2,3], formula: *f32}
    w: {shape: [2,9,2,2], formula: *f33}
  expect: {shape: [1,9,5,8], digest: "221cad9009babd54f09c63f6755ed353c92633492c36a42a33316a2375643589"}
- id: conv_transpose/epilogue/negative-max-c2to9-in2x3-k2x2-s3x3
  why: *w20
  clauses: *c4
  dtypes: *d3
  attrs: {strides: [3,3], clamp_max: -7}
  inputs:
    x: {shape: [1,2,2,3], formula: *f11}
    w: {shape: [2,9,2,2], formula: *f12}
  expect: {shape: [1,9,5,8], digest: a9c9013c0cec9e1d7a2a19880ce0edf3e05e399ee4abec49377c3e4c1300e5ec}
- id: conv_transpose/epilogue/residual-c2to9-in2x3-k2x2-s3x3
  why: *w20
  clauses: &c5 [epilogue.order, epilogue.residual, conv_transpose.uncovered]
  dtypes: *d3
  attrs: {strides: [3,3]}
  inputs:
    x: {shape: [1,2,2,3], formula: *f11}
    w: {shape: [2,9,2,2], formula: *f12}
    residual: {shape: [1,9,5,8], formula: *f13}
  expect: {shape: [1,9,5,8], digest: "2ec55929b88b5633f4527c04a6bd3ec4db24785421efb05f7f44b8cc18bc8ce0"}
- id: conv_transpose/epilogue/range-c2to9-in2x3-k2x2-s3x3-bias
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3,3], clamp_min: -36, clamp_max: 54}
  inputs:
    x: {shape: [1,2,2,3], formula: *f6}
    w: {shape: [2,9,2,2], formula: *f7}
    bias: {shape: [9], formula: *f8}
  expect: {shape: [1,9,5,8], digest: "87c3a6efe2bcd1844cf940f44895e42c40de1613972cf0fcbc8e9e122b629d19"}
- id: conv_transpose/epilogue/residual-relu-c2to9-in2x3-k2x2-s3x3-bias
  why: *w20
  clauses: &c6 [epilogue.order, epilogue.clamp, epilogue.residual, conv_transpose.uncovered]
  dtypes: [float32]
  attrs: {strides: [3,3], clamp_min: 0}
  inputs:
    x: {shape: [1,2,2,3], formula: *f15}
    w: {shape: [2,9,2,2], formula: *f16}
    bias: {shape: [9], formula: *f17}
    residual: {shape: [1,9,5,8], formula: &f90 {seed: 103, low: -64, high: 64}}
  expect: {shape: [1,9,5,8], digest: "1e6cda8911a038b36016df2a3f9e60cc6cf5fe47348688f9beadf901334dbb09"}
- id: conv_transpose/epilogue/positive-min-c3to9-in3x4-k1x1-s2x2
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: 11}
  inputs:
    x: {shape: [1,3,3,4], formula: *f15}
    w: {shape: [3,9,1,1], formula: *f16}
  expect: {shape: [1,9,5,7], digest: aed599855f516427303abf48e55c5137d8dcc5ea276b95cc6cd0b3ce4ece91d4}
- id: conv_transpose/epilogue/negative-max-c3to9-in3x4-k1x1-s2x2
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_max: -11}
  inputs:
    x: {shape: [1,3,3,4], formula: *f15}
    w: {shape: [3,9,1,1], formula: *f16}
  expect: {shape: [1,9,5,7], digest: "2187cd6b2a8587922d76ac588531d7de6e59d782c114f0976eb7ed64fc0ce832"}
- id: conv_transpose/epilogue/residual-c3to9-in3x4-k1x1-s2x2
  why: *w20
  clauses: *c5
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,3,3,4], formula: *f1}
    w: {shape: [3,9,1,1], formula: *f2}
    residual: {shape: [1,9,5,7], formula: *f79}
  expect: {shape: [1,9,5,7], digest: "756c266ec6c82742b1e73dcfb8d0ef00c65e6bee12f16c71ad4ee881ed82818a"}
- id: conv_transpose/epilogue/range-c3to9-in3x4-k1x1-s2x2-bias
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: -22, clamp_max: 33}
  inputs:
    x: {shape: [1,3,3,4], formula: *f27}
    w: {shape: [3,9,1,1], formula: *f28}
    bias: {shape: [9], formula: {seed: 106, low: -32, high: 32}}
  expect: {shape: [1,9,5,7], digest: b19839a59a43d6eed5e2bdb3d112e61144d1d45c23e5ada0f17643821ab7d80d}
- id: conv_transpose/epilogue/residual-relu-c3to9-in3x4-k1x1-s2x2-bias
  why: *w20
  clauses: *c6
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,3,3,4], formula: *f35}
    w: {shape: [3,9,1,1], formula: *f36}
    bias: {shape: [9], formula: {seed: 6, low: -32, high: 32}}
    residual: {shape: [1,9,5,7], formula: {seed: 7, low: -32, high: 32}}
  expect: {shape: [1,9,5,7], digest: "6e050f50583ec79a08875d0ff2a334791c6e337e91ecfeab288568b50fa00e09"}
- id: conv_transpose/epilogue/positive-min-g9-c9to9-in2x5-k3x3-s2x2-op1x1
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_min: 19}
  inputs:
    x: {shape: [1,9,2,5], formula: *f1}
    w: {shape: [9,1,3,3], formula: *f2}
  expect: {shape: [1,9,6,12], digest: "82168fec4979747f92d71dd4a23fe097b66119737738391f4a4af7ae605da66a"}
- id: conv_transpose/epilogue/negative-max-g9-c9to9-in2x5-k3x3-s2x2-op1x1
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_max: -19}
  inputs:
    x: {shape: [1,9,2,5], formula: *f1}
    w: {shape: [9,1,3,3], formula: *f2}
  expect: {shape: [1,9,6,12], digest: "6a23bb5142a53c7523a8d32b9abfdcdc087a35fa696f8fd24efaff10f6fdc03a"}
- id: conv_transpose/epilogue/residual-g9-c9to9-in2x5-k3x3-s2x2-op1x1
  why: *w20
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1]}
  inputs:
    x: {shape: [1,9,2,5], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f7}
    residual: {shape: [1,9,6,12], formula: *f8}
  expect: {shape: [1,9,6,12], digest: ff7f00ca287178b8b17e5b02d9c8ed8fc54077aac955a58469c73e481430a520}
- id: conv_transpose/epilogue/range-g9-c9to9-in2x5-k3x3-s2x2-op1x1-bias
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [1,9,2,5], formula: *f65}
    w: {shape: [9,1,3,3], formula: *f66}
    bias: {shape: [9], formula: *f67}
  expect: {shape: [1,9,6,12], digest: "642b081d77af518732ff5d5e294dc56ef4de8fed51d411f063b3274df642fcfb"}
- id: conv_transpose/epilogue/residual-relu-g9-c9to9-in2x5-k3x3-s2x2-op1x1-bias
  why: *w20
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,9,2,5], formula: {seed: 12, low: -9, high: 9}}
    w: {shape: [9,1,3,3], formula: {seed: 13, low: -9, high: 9}}
    bias: {shape: [9], formula: {seed: 14, low: -64, high: 64}}
    residual: {shape: [1,9,6,12], formula: {seed: 15, low: -64, high: 64}}
  expect: {shape: [1,9,6,12], digest: "6512ee29c61afc4fa4654b947501bc92a2fe2626b17541ac03083cdd6e078add"}
- id: conv_transpose/epilogue/positive-min-c2to9-in3-k2-s3
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3], clamp_min: 13}
  inputs:
    x: {shape: [1,2,3], formula: *f6}
    w: {shape: [2,9,2], formula: *f7}
  expect: {shape: [1,9,8], digest: d946f64705cb3ceb33a94b253295b78b3aa68cb95d75d42c9b388ad11d1cbc90}
- id: conv_transpose/epilogue/negative-max-c2to9-in3-k2-s3
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3], clamp_max: -13}
  inputs:
    x: {shape: [1,2,3], formula: *f1}
    w: {shape: [2,9,2], formula: *f2}
  expect: {shape: [1,9,8], digest: "9315780aaa64f27c97a74eb33ce4a1a2c65744c49d96c5745d7c26ce5bc5edaf"}
- id: conv_transpose/epilogue/residual-c2to9-in3-k2-s3
  why: *w20
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1,2,3], formula: *f1}
    w: {shape: [2,9,2], formula: *f2}
    residual: {shape: [1,9,8], formula: *f79}
  expect: {shape: [1,9,8], digest: "6f96c2f7f5af85246afb1d8d409ffb681f86b11b270be72594a4245867057e3e"}
- id: conv_transpose/epilogue/positive-min-c2to9-in1x1x3-k1x1x2-s1x1x3
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,1,3], clamp_min: 13}
  inputs:
    x: {shape: [1,2,1,1,3], formula: *f1}
    w: {shape: [2,9,1,1,2], formula: *f2}
  expect: {shape: [1,9,1,1,8], digest: "6686acf1db3be78313898a28b50cf3fd5a5276fda13c432c8f0fb8c4588e4d8b"}
- id: conv_transpose/epilogue/negative-max-c2to9-in1x1x3-k1x1x2-s1x1x3
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,1,3], clamp_max: -13}
  inputs:
    x: {shape: [1,2,1,1,3], formula: *f1}
    w: {shape: [2,9,1,1,2], formula: *f2}
  expect: {shape: [1,9,1,1,8], digest: "9315780aaa64f27c97a74eb33ce4a1a2c65744c49d96c5745d7c26ce5bc5edaf"}
- id: conv_transpose/epilogue/residual-c2to9-in1x1x3-k1x1x2-s1x1x3
  why: *w20
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [1,1,3]}
  inputs:
    x: {shape: [1,2,1,1,3], formula: *f1}
    w: {shape: [2,9,1,1,2], formula: *f2}
    residual: {shape: [1,9,1,1,8], formula: *f79}
  expect: {shape: [1,9,1,1,8], digest: "6f96c2f7f5af85246afb1d8d409ffb681f86b11b270be72594a4245867057e3e"}
- id: conv_transpose/epilogue/relu-c256to5-in2x5-k1x1-bias
  why: &w21 The clamp waits for the last block of a long sum, and the residual is added in one block only.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,256,2,5], formula: *f35}
    w: {shape: [256,5,1,1], formula: *f36}
    bias: {shape: [5], formula: {seed: 6, low: -256, high: 256}}
  expect: {shape: [1,5,2,5], digest: "3c3b32d0b9d6ac6e5e691ec77225c10aa730b77a16df1f1e202fa2767f7ce84d"}
- id: conv_transpose/epilogue/residual-c256to5-in2x5-k1x1
  why: *w21
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,256,2,5], formula: *f6}
    w: {shape: [256,5,1,1], formula: *f7}
    residual: {shape: [1,5,2,5], formula: &f91 {seed: 202, low: -256, high: 256}}
  expect: {shape: [1,5,2,5], digest: "36e66da194c878dbf9a68e2c5e824a579b8a7cd6dcc7aa53e5b5ac39ba292994"}
- id: conv_transpose/epilogue/max-c256to5-in2x5-k1x1-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 102}
  inputs:
    x: {shape: [1,256,2,5], formula: *f6}
    w: {shape: [256,5,1,1], formula: *f7}
    bias: {shape: [5], formula: *f91}
  expect: {shape: [1,5,2,5], digest: "6c8b983ec3c2017cef7c6712540b9b24be6b25055bfdf882fb0c24fe06c18b0b"}
- id: conv_transpose/epilogue/relu-c515to5-in2x5-k1x1
  why: *w21
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: &f92 {seed: 100, low: -1, high: 1}}
    w: {shape: [515,5,1,1], formula: &f93 {seed: 101, low: -1, high: 1}}
  expect: {shape: [1,5,2,5], digest: "99975352876d469082f67a09a597c4599e738992ea16d39730567d66e6db4151"}
- id: conv_transpose/epilogue/residual-c515to5-in2x5-k1x1-bias
  why: *w21
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,515,2,5], formula: *f15}
    w: {shape: [515,5,1,1], formula: *f16}
    bias: {shape: [5], formula: *f42}
    residual: {shape: [1,5,2,5], formula: {seed: 103, low: -512, high: 512}}
  expect: {shape: [1,5,2,5], digest: "35b6d59b88fa54a4c54016ff2708767cb24d74ec1faf56385068d8b7a098b954"}
- id: conv_transpose/epilogue/max-c515to5-in2x5-k1x1
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 144}
  inputs:
    x: {shape: [1,515,2,5], formula: *f6}
    w: {shape: [515,5,1,1], formula: *f7}
  expect: {shape: [1,5,2,5], digest: c3ec2ea56063372b7022e0ad47475f86e79ca5760aae4562d540c9c3d8b931f6}
- id: conv_transpose/epilogue/relu-c3840to5-in2x5-k1x1-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3840,2,5], formula: *f1}
    w: {shape: [3840,5,1,1], formula: *f2}
    bias: {shape: [5], formula: {seed: 2, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: "5dda6fae35ebc6c52b3edc8bf107659df0a9864240e8e8c68457de47ab26f07e"}
- id: conv_transpose/epilogue/residual-c3840to5-in2x5-k1x1
  why: *w21
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,3840,2,5], formula: *f15}
    w: {shape: [3840,5,1,1], formula: *f16}
    residual: {shape: [1,5,2,5], formula: &f94 {seed: 102, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: "2d11647e8b5d9597f7c662b3ce1ffc69054d9a775d7baed4f818797b83d78c2d"}
- id: conv_transpose/epilogue/residual-range-c3840to5-in2x5-k1x1-bias
  why: *w21
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -1374, clamp_max: 982}
  inputs:
    x: {shape: [1,3840,2,5], formula: *f65}
    w: {shape: [3840,5,1,1], formula: *f66}
    bias: {shape: [5], formula: {seed: 206, low: -1024, high: 1024}}
    residual: {shape: [1,5,2,5], formula: {seed: 207, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: d3a6bcf02f26d8e901a58f8e3d9eb28fbbeff0395216ff378747267d1b34a68a}
- id: conv_transpose/epilogue/relu-c67to5-in3x5-k3x3-p1x1
  why: *w21
  clauses: *c1
  dtypes: *d3
  attrs: *a4
  inputs:
    x: {shape: [1,67,3,5], formula: *f92}
    w: {shape: [67,5,3,3], formula: *f93}
  expect: {shape: [1,5,3,5], digest: "286f097cef8b1df9be7da26893e858675377e8a591275718be5ce79f8d7b1bbb"}
- id: conv_transpose/epilogue/residual-c67to5-in3x5-k3x3-p1x1-bias
  why: *w21
  clauses: *c2
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,67,3,5], formula: *f6}
    w: {shape: [67,5,3,3], formula: *f7}
    bias: {shape: [5], formula: &f95 {seed: 202, low: -512, high: 512}}
    residual: {shape: [1,5,3,5], formula: &f96 {seed: 203, low: -512, high: 512}}
  expect: {shape: [1,5,3,5], digest: "49b0fa19ec624d0ff4a9b3f580c93db3c3e3704f24df9c8d31f5596112b0644f"}
- id: conv_transpose/epilogue/residual-range-c67to5-in3x5-k3x3-p1x1
  why: *w21
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -545, clamp_max: 389}
  inputs:
    x: {shape: [1,67,3,5], formula: *f65}
    w: {shape: [67,5,3,3], formula: *f66}
    residual: {shape: [1,5,3,5], formula: {seed: 206, low: -512, high: 512}}
  expect: {shape: [1,5,3,5], digest: "285212f0085e370ad194f5460f7e8fe3441cf27af42a59c854d2c80d7ecff9db"}
- id: conv_transpose/epilogue/relu-c512to5-in3x5-k3x3-p1x1-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,512,3,5], formula: *f27}
    w: {shape: [512,5,3,3], formula: *f28}
    bias: {shape: [5], formula: {seed: 106, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: "9317da1159c76df56e7ddf5daa2996bb4d3f29564ca51cb6475e8300b1cd1b48"}
- id: conv_transpose/epilogue/residual-c512to5-in3x5-k3x3-p1x1
  why: *w21
  clauses: *c2
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,512,3,5], formula: *f15}
    w: {shape: [512,5,3,3], formula: *f16}
    residual: {shape: [1,5,3,5], formula: {seed: 102, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: e5e903a51a940db1b5a8eab2d2706ff94486accfaa1790bca1f33ba4cd455f37}
- id: conv_transpose/epilogue/max-c512to5-in3x5-k3x3-p1x1-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 430}
  inputs:
    x: {shape: [1,512,3,5], formula: *f35}
    w: {shape: [512,5,3,3], formula: *f36}
    bias: {shape: [5], formula: {seed: 6, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: "46443ee87814e3abb972ae5e3cbf86248314cc466e409743330eb15693605ee8"}
- id: conv_transpose/epilogue/relu-g2-c262to10-in3x5-k3x3-s2x2-p1x1
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,262,3,5], formula: *f15}
    w: {shape: [262,5,3,3], formula: *f16}
  expect: {shape: [1,10,5,9], digest: c14b1c5e8c4a4c46a5d4714cc7b3371f4bebd5b425b5f3c965f19d37b2a41572}
- id: conv_transpose/epilogue/residual-g2-c262to10-in3x5-k3x3-s2x2-p1x1-bias
  why: *w21
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,262,3,5], formula: *f6}
    w: {shape: [262,5,3,3], formula: *f7}
    bias: {shape: [10], formula: {seed: 202, low: -1024, high: 1024}}
    residual: {shape: [1,10,5,9], formula: {seed: 203, low: -1024, high: 1024}}
  expect: {shape: [1,10,5,9], digest: a8838e75ac4f3a13bc7b3d3503bddd020eb0cf4574e237b5910ea2c010c2993e}
- id: conv_transpose/epilogue/max-g2-c262to10-in3x5-k3x3-s2x2-p1x1
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_max: 218}
  inputs:
    x: {shape: [1,262,3,5], formula: *f83}
    w: {shape: [262,5,3,3], formula: *f84}
  expect: {shape: [1,10,5,9], digest: abd38a8fdb03b7859d1358dc8c5b8bb9808ea88b99b8b0f23b9bd20c858e3dfc}
- id: conv_transpose/epilogue/relu-c1031to37-in1x1-k1x1-bias
  why: *w21
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    x: {shape: [1,1031,1,1], formula: &f97 {seed: 0, low: -1, high: 1}}
    w: {shape: [1031,37,1,1], formula: &f98 {seed: 1, low: -1, high: 1}}
    bias: {shape: [37], formula: *f79}
  expect: {shape: [1,37,1,1], digest: bef8f8bf3813be3b923356c4911c298c46e7d3a3de60bd293eb209a1f76b2163}
- id: conv_transpose/epilogue/residual-c1031to37-in1x1-k1x1
  why: *w21
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,1031,1,1], formula: *f15}
    w: {shape: [1031,37,1,1], formula: *f16}
    residual: {shape: [1,37,1,1], formula: *f42}
  expect: {shape: [1,37,1,1], digest: f1b2ffc7d5a3410c23e80185cb4277addb64c3f0843c3b86574f35668560da88}
- id: conv_transpose/epilogue/residual-range-c1031to37-in1x1-k1x1-bias
  why: *w21
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -712, clamp_max: 509}
  inputs:
    x: {shape: [1,1031,1,1], formula: *f6}
    w: {shape: [1031,37,1,1], formula: *f7}
    bias: {shape: [37], formula: *f95}
    residual: {shape: [1,37,1,1], formula: *f96}
  expect: {shape: [1,37,1,1], digest: a3251dc4b3967e49dae87b9ed12bdb1f8f710f57a3eb1676b7dc1b1526a014ae}
- id: conv_transpose/epilogue/relu-g5-c5to5-in12x12-k11x11-p5x5
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,12,12], formula: *f6}
    w: {shape: [5,1,11,11], formula: *f7}
  expect: {shape: [1,5,12,12], digest: c41e37fd8397dfa6e9e59cad421cc51372b6553953a547721f7093b1a7d1a0bb}
- id: conv_transpose/epilogue/residual-g5-c5to5-in12x12-k11x11-p5x5-bias
  why: *w21
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5}
  inputs:
    x: {shape: [1,5,12,12], formula: *f15}
    w: {shape: [5,1,11,11], formula: *f16}
    bias: {shape: [5], formula: *f86}
    residual: {shape: [1,5,12,12], formula: *f87}
  expect: {shape: [1,5,12,12], digest: "72506ecbb3b70ae64784da9553dcefc514a744b6744b645be0614ee8b76d5e6b"}
- id: conv_transpose/epilogue/residual-range-g5-c5to5-in12x12-k11x11-p5x5
  why: *w21
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: -244, clamp_max: 175}
  inputs:
    x: {shape: [1,5,12,12], formula: *f1}
    w: {shape: [5,1,11,11], formula: *f2}
    residual: {shape: [1,5,12,12], formula: {seed: 2, low: -256, high: 256}}
  expect: {shape: [1,5,12,12], digest: e3325defba9f6b9a14fe7b42eabc049b266cbe53db51413aa7ca2aff599679e0}
- id: conv_transpose/epilogue/relu-c259to5-in9-k3-p1-bias
  why: *w21
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,259,9], formula: {seed: 24, low: -1, high: 1}}
    w: {shape: [259,5,3], formula: {seed: 25, low: -1, high: 1}}
    bias: {shape: [5], formula: {seed: 26, low: -16, high: 16}}
  expect: {shape: [1,5,9], digest: "30bbb739134cfc61326d859e45d44f1ea8a678fcdf5c1f095756c80906461b11"}
- id: conv_transpose/epilogue/residual-c259to5-in9-k3-p1
  why: *w21
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [1,259,9], formula: *f1}
    w: {shape: [259,5,3], formula: *f2}
    residual: {shape: [1,5,9], formula: *f43}
  expect: {shape: [1,5,9], digest: b676d4912ed2563cf5c598fe373e09d8833ea32e0128f608b0dd4e5bd954400c}
- id: conv_transpose/epilogue/max-c259to5-in9-k3-p1-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_max: 177}
  inputs:
    x: {shape: [1,259,9], formula: {seed: 236, low: -9, high: 9}}
    w: {shape: [259,5,3], formula: {seed: 237, low: -9, high: 9}}
    bias: {shape: [5], formula: {seed: 238, low: -512, high: 512}}
  expect: {shape: [1,5,9], digest: c8ec0aee2e8ef0e7101f8622be78ef017b30d19baa20af86bf6bbc920f3ee432}
- id: conv_transpose/epilogue/relu-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f65}
    w: {shape: [67,5,3,3,3], formula: *f66}
  expect: {shape: [1,5,2,2,3], digest: "057d0f8644451d0d509a1599246a4ae4ff7deb9a3d641f59a21b6f192cf7e45b"}
- id: conv_transpose/epilogue/residual-c67to5-in2x2x3-k3x3x3-p1x1x1-bias
  why: *w21
  clauses: *c2
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f15}
    w: {shape: [67,5,3,3,3], formula: *f16}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [1,5,2,2,3], formula: {seed: 103, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,2,3], digest: "8b45c8dbb40c73d15783b67a32cdbee9037221ceb21be4b9e749d63189b9f10c"}
- id: conv_transpose/epilogue/max-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 270}
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f15}
    w: {shape: [67,5,3,3,3], formula: *f16}
  expect: {shape: [1,5,2,2,3], digest: "46f061bfbc2f1a05b3437e9ebfe80fa320fa2e24682ecd691335eb7b105d4f4b"}
- id: conv_transpose/epilogue/relu-c65543to3-in1x2-k1x1
  why: &w22 Partial sums lie far past the limit, so a clamp before the last block shows, for any size of block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,65543,1,2], formula: {seed: 104, low: 1, high: 2, fall: 1}}
    w: {shape: [65543,3,1,1], formula: {seed: 105, low: -2, high: -1}}
  expect: {shape: [1,3,1,2], data: 580 288 76 0 234 0}
- id: conv_transpose/epilogue/max-c65543to3-in1x2-k1x1
  why: *w22
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 50}
  inputs:
    x: {shape: [1,65543,1,2], formula: &f99 {seed: 0, low: 1, high: 2, fall: 1}}
    w: {shape: [65543,3,1,1], formula: &f100 {seed: 1, low: 1, high: 2}}
  expect: {shape: [1,3,1,2], data: -20 50 50 50 -42 50}
- id: conv_transpose/epilogue/residual-c65543to3-in1x2-k1x1
  why: The residual is added in one block only, for any size of block.
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,65543,1,2], formula: *f1}
    w: {shape: [65543,3,1,1], formula: *f2}
    residual: {shape: [1,3,1,2], formula: {seed: 2, low: -4096, high: 4096}}
  expect: {shape: [1,3,1,2], data: -6636 -6245 -5554 407 8364 -6469}
- id: conv_transpose/epilogue/relu-c3to67-in33x32-k1x1-bias
  why: &w23 Every block of outputs is clamped, and finds its own part of the residual.
  clauses: &c7 [epilogue.order, epilogue.clamp, tensor.sizes]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,33,32], formula: *f6}
    w: {shape: [3,67,1,1], formula: *f7}
    bias: {shape: [67], formula: *f64}
  expect: {shape: [1,67,33,32], digest: "8b84762815abd50bd44aa0852b95625f3cf92d10f970ebf6e14758cf9ca25c30"}
- id: conv_transpose/epilogue/max-c3to67-in33x32-k1x1-bias
  why: *w23
  clauses: *c7
  dtypes: [float32]
  attrs: {clamp_max: 11}
  inputs:
    x: {shape: [1,3,33,32], formula: *f65}
    w: {shape: [3,67,1,1], formula: *f66}
    bias: {shape: [67], formula: *f88}
  expect: {shape: [1,67,33,32], digest: e2b83f10eec256da51b8224af9ffb617d26b3107886551ee512245ba8c9b4824}
- id: conv_transpose/epilogue/residual-c3to67-in33x32-k1x1-bias
  why: *w23
  clauses: &c8 [epilogue.order, epilogue.residual, tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,33,32], formula: *f6}
    w: {shape: [3,67,1,1], formula: *f7}
    bias: {shape: [67], formula: *f64}
    residual: {shape: [1,67,33,32], formula: *f70}
  expect: {shape: [1,67,33,32], digest: "42cf17469ebdf1ee6554950624d33df31f881a68c1e3ce5e5a93dcfcb016d8e3"}
- id: conv_transpose/epilogue/relu-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c7
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,2,3,5], formula: *f65}
    w: {shape: [2,531,3,3], formula: *f66}
    bias: {shape: [531], formula: *f89}
  expect: {shape: [2,531,3,5], digest: d2f12c87c0fdff3f857cfebdeb4a8a55ec5f715df64605623e2ab4f8fc39bc0a}
- id: conv_transpose/epilogue/max-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c7
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [2,2,3,5], formula: *f59}
    w: {shape: [2,531,3,3], formula: *f60}
    bias: {shape: [531], formula: *f61}
  expect: {shape: [2,531,3,5], digest: "767894812a1a3a0241d5d27a9b91ffea38c0d2734db774cbfdb5f682640e1298"}
- id: conv_transpose/epilogue/residual-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c8
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [2,2,3,5], formula: *f6}
    w: {shape: [2,531,3,3], formula: *f7}
    bias: {shape: [531], formula: *f57}
    residual: {shape: [2,531,3,5], formula: *f58}
  expect: {shape: [2,531,3,5], digest: c2d0fe0415aca67c9dc0cda3eb73b277b4cfbbc37b1a545bce9c7e6d4e55a0b2}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-transposed
  why: &w24 The residual has strides of its own, which are not those of the result.
  clauses: &c9 [epilogue.order, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f15}
    w: {shape: [3,2,2,2], formula: *f16}
    residual: {shape: [1,2,2,3], formula: *f17, view: transposed}
  expect: &e1 {shape: [1,2,2,3], data: -18 3 -33 90 -113 75 120 -161 29 -1 44 -94}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-channels-last
  why: *w24
  clauses: *c9
  dtypes: *d3
  inputs:
    x: {shape: [1,3,1,2], formula: *f32}
    w: {shape: [3,2,2,2], formula: *f33}
    residual: {shape: [1,2,2,3], formula: *f75, view: channels-last}
  expect: {shape: [1,2,2,3], data: -37 15 -22 1 15 12 19 44 -45 17 3 -12}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-stepped
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f1}
    w: {shape: [3,2,2,2], formula: *f2}
    residual: {shape: [1,2,2,3], formula: *f3, view: stepped}
  expect: &e2 {shape: [1,2,2,3], data: -53 -96 49 -89 39 -34 -12 23 68 26 54 -20}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-padded-rows
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f1}
    w: {shape: [3,2,2,2], formula: *f2}
    residual: {shape: [1,2,2,3], formula: *f3, view: padded-rows}
  expect: *e2
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-offset
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f6}
    w: {shape: [3,2,2,2], formula: *f7}
    residual: {shape: [1,2,2,3], formula: *f8, view: offset}
  expect: &e3 {shape: [1,2,2,3], data: -103 -72 59 47 47 -62 122 -61 19 -15 -35 -2}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-residual-channel-slice
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f6}
    w: {shape: [3,2,2,2], formula: *f7}
    residual: {shape: [1,2,2,3], formula: *f8, view: channel-slice}
  expect: *e3
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-out-channels-last
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f1}
    w: {shape: [3,2,2,2], formula: *f2}
    residual: {shape: [1,2,2,3], formula: *f3}
  out: &o1 {view: channels-last}
  expect: *e2
- id: conv_transpose/epilogue/relu-c3to2-in1x2-k2x2-out-padded-rows
  why: &w25 An epilogue in a pass of its own takes the result for dense.
  clauses: &c10 [epilogue.order, epilogue.clamp, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], formula: *f15}
    w: {shape: [3,2,2,2], formula: *f16}
  out: &o2 {view: padded-rows}
  expect: {shape: [1,2,2,3], data: 39 0 6 51 0 56 57 0 18 0 80 0}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-out-padded-rows
  why: *w25
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f6}
    w: {shape: [3,2,2,2], formula: *f7}
    residual: {shape: [1,2,2,3], formula: *f8}
  out: *o2
  expect: *e3
- id: conv_transpose/epilogue/relu-c3to2-in1x2-k2x2-out-stepped
  why: *w25
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], formula: *f35}
    w: {shape: [3,2,2,2], formula: *f36}
  out: &o3 {view: stepped}
  expect: {shape: [1,2,2,3], data: 0 0 24 29 0 0 0 0 39 0 2 0}
- id: conv_transpose/epilogue/residual-c3to2-in1x2-k2x2-out-stepped
  why: *w25
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f1}
    w: {shape: [3,2,2,2], formula: *f2}
    residual: {shape: [1,2,2,3], formula: *f3}
  out: *o3
  expect: *e2
- id: conv_transpose/epilogue/relu6-c3to2-in1x2-k2x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: &w26 With every tensor in the other layout, another routine runs.
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,3,1,2], formula: *f48, view: channels-last}
    w: {shape: [3,2,2,2], formula: *f49, view: channels-last}
    bias: {shape: [2], formula: *f50}
  out: *o1
  expect: {shape: [1,2,2,3], data: 0 5 6 0 6 6 5 6 6 6 4 6}
- id: conv_transpose/epilogue/residual-relu-c3to2-in1x2-k2x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w26
  clauses: &c11 [epilogue.order, epilogue.clamp, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], formula: *f15, view: channels-last}
    w: {shape: [3,2,2,2], formula: *f16, view: channels-last}
    bias: {shape: [2], formula: *f17}
    residual: {shape: [1,2,2,3], formula: *f90, view: channels-last}
  out: *o1
  expect: {shape: [1,2,2,3], data: 0 0 0 0 0 0 54 0 19 0 153 0}
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-channels-last
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f1}
    w: {shape: [4,3,1,1], formula: *f2}
    residual: {shape: [2,3,2,3], formula: *f79, view: channels-last}
  expect: &e4 {shape: [2,3,2,3], digest: "8539290cf1120a949aa576bc12719025113b1c2c79636cf9562952f0fad615da"}
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-stepped
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f6}
    w: {shape: [4,3,1,1], formula: *f7}
    residual: {shape: [2,3,2,3], formula: *f64, view: stepped}
  expect: {shape: [2,3,2,3], digest: "843fd849e5e8d75875b8b203e47d255723da897764aba2ec869205930d8666c3"}
- id: conv_transpose/epilogue/residual-n2-c4to3-in2x3-k1x1-out-channels-last
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f1}
    w: {shape: [4,3,1,1], formula: *f2}
    residual: {shape: [2,3,2,3], formula: *f79}
  out: *o1
  expect: *e4
- id: conv_transpose/epilogue/range-n2-c4to3-in2x3-k1x1-out-padded-rows
  why: *w25
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -26, clamp_max: 38}
  inputs:
    x: {shape: [2,4,2,3], formula: *f35}
    w: {shape: [4,3,1,1], formula: *f36}
  out: *o2
  expect: {shape: [2,3,2,3], digest: "1a70f4047d03c98047b90c3d78890423240f4a09c0b981d37cbc1f93a3f8bf30"}
- id: conv_transpose/epilogue/relu6-n2-c4to3-in2x3-k1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w26
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,2,3], formula: *f22, view: channels-last}
    w: {shape: [4,3,1,1], formula: *f23, view: channels-last}
    bias: {shape: [3], formula: &f101 {seed: 202, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,3,2,3], digest: e3450c75b5945b8e6e0ec8585714cd747aa0741ca53d79e6321688eaee4c0f9b}
- id: conv_transpose/epilogue/residual-relu-n2-c4to3-in2x3-k1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w26
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,2,3], formula: *f6, view: channels-last}
    w: {shape: [4,3,1,1], formula: *f7, view: channels-last}
    bias: {shape: [3], formula: *f64}
    residual: {shape: [2,3,2,3], formula: *f70, view: channels-last}
  out: *o1
  expect: {shape: [2,3,2,3], digest: "8b3c9f8ab9082eed69f4952dcf7761c1a9715386bfc57992551d16e4503b20ea"}
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-channels-last
  why: *w24
  clauses: *c9
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,5,2,3], formula: *f1}
    w: {shape: [5,1,3,3], formula: *f2}
    residual: {shape: [1,5,2,3], formula: *f3, view: channels-last}
  expect: {shape: [1,5,2,3], digest: e432afc5969a2fc53de00f59067bf1dd2c2176d95578f0e7543fbd1c877d9571}
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-stepped
  why: *w24
  clauses: *c9
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,5,2,3], formula: *f6}
    w: {shape: [5,1,3,3], formula: *f7}
    residual: {shape: [1,5,2,3], formula: *f8, view: stepped}
  expect: &e5 {shape: [1,5,2,3], digest: cfc2d87719f3fea6973a1a46556a10103067138a92acb03f8eb3aa79ea650c87}
- id: conv_transpose/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-out-channels-last
  why: *w24
  clauses: *c9
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,5,2,3], formula: *f6}
    w: {shape: [5,1,3,3], formula: *f7}
    residual: {shape: [1,5,2,3], formula: *f8}
  out: *o1
  expect: *e5
- id: conv_transpose/epilogue/relu-g5-c5to5-in2x3-k3x3-p1x1-out-padded-rows
  why: *w25
  clauses: *c10
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,5,2,3], formula: *f35}
    w: {shape: [5,1,3,3], formula: *f36}
  out: *o2
  expect: {shape: [1,5,2,3], digest: "050dfaae61c5e458c0ad08a78855e3a6c42e8c6252d60084303c06c443ce5d3b"}
- id: conv_transpose/epilogue/relu6-g5-c5to5-in2x3-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w26
  clauses: *c10
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,5,2,3], formula: {seed: 152, low: -3, high: 3}, view: channels-last}
    w: {shape: [5,1,3,3], formula: {seed: 153, low: -3, high: 3}, view: channels-last}
    bias: {shape: [5], formula: {seed: 154, low: -8, high: 8}}
  out: *o1
  expect: {shape: [1,5,2,3], digest: a3756fb119ddb202490df79e1295c35cce6fc862f8efdfc0ad83e7974e8001bc}
- id: conv_transpose/epilogue/residual-relu-g5-c5to5-in2x3-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w26
  clauses: *c11
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,5,2,3], formula: *f35, view: channels-last}
    w: {shape: [5,1,3,3], formula: *f36, view: channels-last}
    bias: {shape: [5], formula: *f37}
    residual: {shape: [1,5,2,3], formula: {seed: 7, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [1,5,2,3], digest: "89973716cb94153d961b1e7f8c583c53f2c97c15dac269609a3982f70f05ae71"}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-residual-channels-last
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f6}
    w: {shape: [3,2,2], formula: *f7}
    residual: {shape: [2,2,4], formula: *f8, view: channels-last}
  expect: &e6 {shape: [2,2,4], data: 29 103 -34 -4 -47 6 17 56 33 39 -103 79 40 61 156 -27}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-residual-stepped
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f1}
    w: {shape: [3,2,2], formula: *f2}
    residual: {shape: [2,2,4], formula: *f3, view: stepped}
  expect: {shape: [2,2,4], data: -95 -177 39 -31 -57 -64 -15 14 55 -88 -11 -150 16 -20 -186 -30}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-out-channels-last
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f6}
    w: {shape: [3,2,2], formula: *f7}
    residual: {shape: [2,2,4], formula: *f8}
  out: *o1
  expect: *e6
- id: conv_transpose/epilogue/range-n2-c3to2-in3-k2-out-padded-rows
  why: *w25
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -32, clamp_max: 47}
  inputs:
    x: {shape: [2,3,3], formula: *f59}
    w: {shape: [3,2,2], formula: *f60}
  out: *o2
  expect: {shape: [2,2,4], data: 47 47 19 -32 13 47 44 -32 10 44 -32 -32 25 30 -1 -32}
- id: conv_transpose/epilogue/relu6-n2-c3to2-in3-k2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w26
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,3], formula: {seed: 4, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,2,2], formula: {seed: 5, low: -3, high: 3}, view: channels-last}
    bias: {shape: [2], formula: {seed: 6, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,2,4], data: 0 6 6 0 6 6 6 6 2 6 6 6 6 6 6 6}
- id: conv_transpose/epilogue/residual-relu-n2-c3to2-in3-k2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w26
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], formula: *f1, view: channels-last}
    w: {shape: [3,2,2], formula: *f2, view: channels-last}
    bias: {shape: [2], formula: *f3}
    residual: {shape: [2,2,4], formula: {seed: 3, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [2,2,4], data: 0 0 0 0 0 0 0 15 9 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-residual-channels-last
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f1}
    w: {shape: [3,2,1,1,2], formula: *f2}
    residual: {shape: [2,2,2,2,4], formula: *f3, view: channels-last}
  expect: {shape: [2,2,2,2,4], digest: "67ad201034a96d636cd5127ca22221c91562a4ad292c9929b5b2edab1027ac62"}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-residual-stepped
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f15}
    w: {shape: [3,2,1,1,2], formula: *f16}
    residual: {shape: [2,2,2,2,4], formula: *f17, view: stepped}
  expect: {shape: [2,2,2,2,4], digest: dfac4c6422dd913628f3a27ca6b6ea6e8688483fabcd44b67b6cb00795dbdf97}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-out-channels-last
  why: *w24
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f6}
    w: {shape: [3,2,1,1,2], formula: *f7}
    residual: {shape: [2,2,2,2,4], formula: *f8}
  out: *o1
  expect: {shape: [2,2,2,2,4], digest: "9021ea5b3447f1c0dd2fd5cd104324b06b03892474d0875b7f261fc86e7cda56"}
- id: conv_transpose/epilogue/relu-n2-c3to2-in2x2x3-k1x1x2-out-padded-rows
  why: *w25
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f15}
    w: {shape: [3,2,1,1,2], formula: *f16}
  out: *o2
  expect: {shape: [2,2,2,2,4], digest: cfbe1a705aa8cbfd23dd3c9e815c622935d4727d9fbb917dedad641e1928a910}
- id: conv_transpose/epilogue/relu6-n2-c3to2-in2x2x3-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w26
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,2,2,3], formula: {seed: 112, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,2,1,1,2], formula: {seed: 113, low: -3, high: 3}, view: channels-last}
    bias: {shape: [2], formula: {seed: 114, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,2,2,2,4], digest: "581b5ee5b905bd64b8d99e1a90397008eebb497ffca40b6e57c6f3c8024c937a"}
- id: conv_transpose/epilogue/residual-relu-n2-c3to2-in2x2x3-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w26
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f54, view: channels-last}
    w: {shape: [3,2,1,1,2], formula: *f55, view: channels-last}
    bias: {shape: [2], formula: *f74}
    residual: {shape: [2,2,2,2,4], formula: {seed: 219, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [2,2,2,2,4], digest: "0fecd7f8c34186a393790945a6cfaf81bc4874ea98b24ed1556a23562c6b0d30"}
- id: conv_transpose/epilogue/finite-out-relu6-c3to2-in1x2-k2x2
  why: &w27 What out held, here a large number, must not show, though a clamp would make it look plausible.
  clauses: &c12 [epilogue.order, epilogue.clamp, memory.out]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,3,1,2], formula: {seed: 116, low: -3, high: 3}}
    w: {shape: [3,2,2,2], formula: {seed: 117, low: -3, high: 3}}
  out: &o4 {fill: finite}
  expect: {shape: [1,2,2,3], data: 6 0 0 0 0 0 2 0 0 6 0 6}
- id: conv_transpose/epilogue/finite-out-residual-c3to2-in1x2-k2x2
  why: *w27
  clauses: &c13 [epilogue.order, epilogue.residual, memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f15}
    w: {shape: [3,2,2,2], formula: *f16}
    residual: {shape: [1,2,2,3], formula: *f17}
  out: *o4
  expect: *e1
- id: conv_transpose/epilogue/finite-out-relu6-n2-c4to3-in2x3-k1x1
  why: *w27
  clauses: *c12
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,2,3], formula: *f48}
    w: {shape: [4,3,1,1], formula: *f49}
  out: *o4
  expect: {shape: [2,3,2,3], digest: "1a591e4a20d435c151126a14cdee34268b96b1c6d6ee06691bfbef4dc62e9aba"}
- id: conv_transpose/epilogue/finite-out-residual-n2-c4to3-in2x3-k1x1
  why: *w27
  clauses: *c13
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f1}
    w: {shape: [4,3,1,1], formula: *f2}
    residual: {shape: [2,3,2,3], formula: *f79}
  out: *o4
  expect: *e4
- id: conv_transpose/epilogue/max-0-c3to2-in1x2-k2x2-bias
  why: &w28 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: [float32]
  attrs: &a26 {clamp_max: 0}
  inputs:
    x: {shape: [1,3,1,2], formula: *f24}
    w: {shape: [3,2,2,2], formula: *f25}
    bias: {shape: [2], formula: *f26}
  expect: {shape: [1,2,2,3], data: -6 0 0 -15 -15 -6 0 0 0 -7 -12 -1}
- id: conv_transpose/epilogue/max-0-n2-c4to3-in2x3-k1x1
  why: *w28
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: {shape: [4,3,1,1], formula: *f25}
  expect: {shape: [2,3,2,3], digest: fedd6bcecdc61507890776ac0c40a0c0e3a1d9b09918887dc698156a4f7c2132}
- id: conv_transpose/epilogue/max-0-n2-c3to2-in3-k2
  why: *w28
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: {shape: [3,2,2], formula: *f25}
  expect: {shape: [2,2,4], data: -13 -19 0 -14 0 0 0 -8 -2 0 -4 0 -15 0 0 0}
- id: conv_transpose/epilogue/max-0-n2-c3to2-in2x2x3-k1x1x2
  why: *w28
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f38}
    w: {shape: [3,2,1,1,2], formula: *f39}
  expect: {shape: [2,2,2,2,4], digest: "3a774adaa7c6737c819ff6958fe5c1426d6fe01630ab9616f9b7895f76d7c629"}
- id: conv_transpose/epilogue/min-c3to2-in1x2-k2x2
  why: &w29 A clamp_min alone need not be ReLU.
  clauses: *c1
  dtypes: [float32]
  attrs: &a27 {clamp_min: -3}
  inputs:
    x: {shape: [1,3,1,2], formula: *f24}
    w: {shape: [3,2,2,2], formula: *f25}
  expect: {shape: [1,2,2,3], data: 3 10 11 -3 -3 3 4 12 2 -3 -3 -3}
- id: conv_transpose/epilogue/min-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w29
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -3}
  inputs:
    x: {shape: [1,5,2,3], formula: *f38}
    w: {shape: [5,1,3,3], formula: *f39}
    bias: {shape: [5], formula: *f63}
  expect: {shape: [1,5,2,3], digest: ae16f58aae0bad0fafd0007b50db3df00843d7aa1bd81b734db2caca3e1a5635}
- id: conv_transpose/epilogue/min-n2-c3to2-in3-k2-bias
  why: *w29
  clauses: *c1
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: {shape: [3,2,2], formula: *f25}
    bias: {shape: [2], formula: *f73}
  expect: {shape: [2,2,4], data: -3 -3 3 -3 0 1 24 -3 -3 0 -3 1 -3 11 3 -1}
- id: conv_transpose/epilogue/min-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w29
  clauses: *c1
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f24}
    w: {shape: [3,2,1,1,2], formula: *f25}
    bias: {shape: [2], formula: *f73}
  expect: {shape: [2,2,2,2,4], digest: "038b801aac9567c99feafa572f02e6c4dcf3bc88ef45180ae3876be2cd3f7f9b"}
- id: conv_transpose/epilogue/from-0-c3to2-in1x2-k2x2-bias
  why: &w30 A clamp from 0 need not be ReLU, nor ReLU6.
  clauses: *c1
  dtypes: *d3
  attrs: &a28 {clamp_min: 0, clamp_max: 3}
  inputs:
    x: {shape: [1,3,1,2], formula: *f22}
    w: {shape: [3,2,2,2], formula: *f23}
    bias: {shape: [2], formula: *f13}
  expect: {shape: [1,2,2,3], data: 3 0 3 3 3 3 0 1 3 3 0 3}
- id: conv_transpose/epilogue/from-0-n2-c4to3-in2x3-k1x1
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [2,4,2,3], formula: *f76}
    w: {shape: [4,3,1,1], formula: *f77}
  expect: {shape: [2,3,2,3], digest: "16df785b141275812bf87994dd992be577e6220d08026ed5e4cbc4ef2dbd0a28"}
- id: conv_transpose/epilogue/from-0-n2-c3to2-in3-k2
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: {shape: [3,2,2], formula: *f25}
  expect: {shape: [2,2,4], data: 0 0 3 0 3 3 3 0 0 1 0 2 0 3 3 3}
- id: conv_transpose/epilogue/from-0-n2-c3to2-in2x2x3-k1x1x2
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f38}
    w: {shape: [3,2,1,1,2], formula: *f39}
  expect: {shape: [2,2,2,2,4], digest: de011fc701fd44908bf62793c6e077d3133e5e518386087b3e80a14a38e86aa8}
- id: conv_transpose/epilogue/up-to-6-c3to2-in1x2-k2x2
  why: &w31 A clamp up to 6 need not be ReLU6.
  clauses: *c1
  dtypes: [float32]
  attrs: &a29 {clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,3,1,2], formula: *f38}
    w: {shape: [3,2,2,2], formula: *f39}
  expect: {shape: [1,2,2,3], data: -2 6 4 0 3 6 6 6 2 6 6 0}
- id: conv_transpose/epilogue/up-to-6-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,5,2,3], formula: *f22}
    w: {shape: [5,1,3,3], formula: *f23}
    bias: {shape: [5], formula: *f101}
  expect: {shape: [1,5,2,3], digest: af84ac12d0ff159ffea9c0fd75b8d66981afc6b69466d4a0ca5e7b2b2ca69376}
- id: conv_transpose/epilogue/up-to-6-n2-c3to2-in3-k2-bias
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: {shape: [3,2,2], formula: *f25}
    bias: {shape: [2], formula: *f73}
  expect: {shape: [2,2,4], data: -2 -2 3 -2 0 1 6 -2 -2 0 -2 1 -2 6 3 -1}
- id: conv_transpose/epilogue/up-to-6-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f38}
    w: {shape: [3,2,1,1,2], formula: *f39}
    bias: {shape: [2], formula: *f63}
  expect: {shape: [2,2,2,2,4], digest: "7f2025acd537169edb2878b4dd2c65febce6377cf75394e355dcc155dcd4c7b7"}
- id: conv_transpose/epilogue/positive-min-c3to2-in1x2-k2x2-bias
  why: &w32 A positive minimum is not ReLU, and 0 lies outside the limits.
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 22}
  inputs:
    x: {shape: [1,3,1,2], formula: *f15}
    w: {shape: [3,2,2,2], formula: *f16}
    bias: {shape: [2], formula: *f17}
  expect: {shape: [1,2,2,3], data: 22 22 22 22 22 22 77 22 38 22 100 22}
- id: conv_transpose/epilogue/positive-min-n2-c4to3-in2x3-k1x1
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 13}
  inputs:
    x: {shape: [2,4,2,3], formula: *f6}
    w: {shape: [4,3,1,1], formula: *f7}
  expect: {shape: [2,3,2,3], digest: "27b8c0900405c0fb0b2ac4586864e02f42c644133fd96d3b72adfc16d96145de"}
- id: conv_transpose/epilogue/positive-min-n2-c3to2-in3-k2
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: &a30 {clamp_min: 16}
  inputs:
    x: {shape: [2,3,3], formula: *f15}
    w: {shape: [3,2,2], formula: *f16}
  expect: {shape: [2,2,4], data: 16 16 60 38 76 16 131 61 16 30 48 16 16 118 16 119}
- id: conv_transpose/epilogue/positive-min-n2-c3to2-in2x2x3-k1x1x2
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f15}
    w: {shape: [3,2,1,1,2], formula: *f16}
  expect: {shape: [2,2,2,2,4], digest: "32294bcf74d727d9cf267e72c84016eb21f6ac4db3d4c8f4d443795bbe4d8398"}
- id: conv_transpose/epilogue/negative-max-c3to2-in1x2-k2x2
  why: &w33 A negative maximum does not order by its bits, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d3
  attrs: {clamp_max: -8}
  inputs:
    x: {shape: [1,3,1,2], formula: *f11}
    w: {shape: [3,2,2,2], formula: *f12}
  expect: {shape: [1,2,2,3], data: -8 -23 -21 -8 -8 -8 -18 -8 -8 -39 -16 -8}
- id: conv_transpose/epilogue/negative-max-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: -19}
  inputs:
    x: {shape: [1,5,2,3], formula: *f1}
    w: {shape: [5,1,3,3], formula: *f2}
    bias: {shape: [5], formula: *f3}
  expect: {shape: [1,5,2,3], digest: ca6227a122e82c609d07618ffff126555adef15b96670326e47c8769485bfd73}
- id: conv_transpose/epilogue/negative-max-n2-c3to2-in3-k2-bias
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: &a31 {clamp_max: -16}
  inputs:
    x: {shape: [2,3,3], formula: *f6}
    w: {shape: [3,2,2], formula: *f7}
    bias: {shape: [2], formula: *f8}
  expect: {shape: [2,2,4], data: -16 -16 -23 -42 -16 -16 -16 -16 -16 -16 -63 -16 -16 -16 -16 -37}
- id: conv_transpose/epilogue/negative-max-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f6}
    w: {shape: [3,2,1,1,2], formula: *f7}
    bias: {shape: [2], formula: *f8}
  expect: {shape: [2,2,2,2,4], digest: fd5461e7a1bc6a717ae7a5b9099a241b4168021d2b0fe10f3bb2db0a1a966380}
- id: conv_transpose/epilogue/negative-c3to2-in1x2-k2x2-bias
  why: &w34 Both limits are negative.
  clauses: *c1
  dtypes: [float32]
  attrs: &a32 {clamp_min: -7, clamp_max: -2}
  inputs:
    x: {shape: [1,3,1,2], formula: *f38}
    w: {shape: [3,2,2,2], formula: *f39}
    bias: {shape: [2], formula: *f40}
  expect: {shape: [1,2,2,3], data: -3 -2 -2 -2 -2 -2 -2 -2 -7 -2 -2 -7}
- id: conv_transpose/epilogue/negative-n2-c4to3-in2x3-k1x1
  why: *w34
  clauses: *c1
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,4,2,3], formula: *f24}
    w: {shape: [4,3,1,1], formula: *f25}
  expect: {shape: [2,3,2,3], digest: "8800c73a4ba0c76c2b96e077ad30617e7ae3b2a24e75bbcbd947b2b4da7002f8"}
- id: conv_transpose/epilogue/negative-n2-c3to2-in3-k2
  why: *w34
  clauses: *c1
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,3,3], formula: *f38}
    w: {shape: [3,2,2], formula: *f39}
  expect: {shape: [2,2,4], data: -7 -4 -2 -2 -2 -7 -7 -2 -2 -6 -2 -5 -2 -2 -7 -2}
- id: conv_transpose/epilogue/negative-n2-c3to2-in2x2x3-k1x1x2
  why: *w34
  clauses: *c1
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f38}
    w: {shape: [3,2,1,1,2], formula: *f39}
  expect: {shape: [2,2,2,2,4], digest: ca53ba5d1acf785bded0b519ce67f5fee559162aa39192f287923cdbca9f1fbd}
- id: conv_transpose/epilogue/equal-c3to2-in1x2-k2x2
  why: &w35 Equal limits are valid, and leave one value.
  clauses: *c1
  dtypes: [float32]
  attrs: &a33 {clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,3,1,2], formula: *f38}
    w: {shape: [3,2,2,2], formula: *f39}
  expect: {shape: [1,2,2,3], data: 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv_transpose/epilogue/equal-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w35
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,5,2,3], formula: *f24}
    w: {shape: [5,1,3,3], formula: *f25}
    bias: {shape: [5], formula: *f73}
  expect: {shape: [1,5,2,3], digest: "11f8bf9dfc27fec904ef369ec4012a6b30c709bf2a18265b8b87989ad921b8c7"}
- id: conv_transpose/epilogue/equal-n2-c3to2-in3-k2-bias
  why: *w35
  clauses: *c1
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [2,3,3], formula: *f24}
    w: {shape: [3,2,2], formula: *f25}
    bias: {shape: [2], formula: *f73}
  expect: {shape: [2,2,4], data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv_transpose/epilogue/equal-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w35
  clauses: *c1
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f22}
    w: {shape: [3,2,1,1,2], formula: *f23}
    bias: {shape: [2], formula: *f101}
  expect: {shape: [2,2,2,2,4], digest: "884ba3da3c8fff0b2a1dbe13611c182c28588e168b67338dcaa8b659fc48cac6"}
- id: conv_transpose/epilogue/both-0-c3to2-in1x2-k2x2-bias
  why: &w36 Limits that are both 0 do not stand for no clamp.
  clauses: *c1
  dtypes: *d3
  attrs: &a34 {clamp_min: 0, clamp_max: 0}
  inputs:
    x: {shape: [1,3,1,2], formula: *f22}
    w: {shape: [3,2,2,2], formula: *f23}
    bias: {shape: [2], formula: *f13}
  expect: {shape: [1,2,2,3], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/both-0-n2-c4to3-in2x3-k1x1
  why: *w36
  clauses: *c1
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,4,2,3], formula: *f22}
    w: {shape: [4,3,1,1], formula: *f23}
  expect: {shape: [2,3,2,3], digest: "2d5565fb483d8ea4525a7a9229677d1038ad34b6e22c8d5152e1d7f7b9817597"}
- id: conv_transpose/epilogue/both-0-n2-c3to2-in3-k2
  why: *w36
  clauses: *c1
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,3,3], formula: *f38}
    w: {shape: [3,2,2], formula: *f39}
  expect: {shape: [2,2,4], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/both-0-n2-c3to2-in2x2x3-k1x1x2
  why: *w36
  clauses: *c1
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f38}
    w: {shape: [3,2,1,1,2], formula: *f39}
  expect: {shape: [2,2,2,2,4], digest: "076a27c79e5ace2a3d47f9dd2e83e4ff6ea8872b3c2218f66c92b89b55f36560"}
- id: conv_transpose/epilogue/fractions-c3to2-in1x2-k2x2
  why: &w37 A limit need not be an integer.
  clauses: *c1
  dtypes: [float32]
  attrs: &a35 {clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,3,1,2], formula: *f38}
    w: {shape: [3,2,2,2], formula: *f39}
  expect: {shape: [1,2,2,3], data: -2.5 3.75 3.75 0 3 3.75 3.75 3.75 2 3.75 3.75 0}
- id: conv_transpose/epilogue/fractions-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w37
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,5,2,3], formula: *f22}
    w: {shape: [5,1,3,3], formula: *f23}
    bias: {shape: [5], formula: *f101}
  expect: {shape: [1,5,2,3], digest: "0bef2aecf75975e474c229cb6d19abb5880071c0e9849f2dd7782085f323a2f0"}
- id: conv_transpose/epilogue/fractions-n2-c3to2-in3-k2-bias
  why: *w37
  clauses: *c1
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [2,3,3], formula: *f22}
    w: {shape: [3,2,2], formula: *f23}
    bias: {shape: [2], formula: *f101}
  expect: {shape: [2,2,4], data: 3.75 -2.5 0 -2.5 -2.5 -2.5 -2.5 -2.5 3.75 3.75 -2.5 -2.5 -2.5 -2.5 -2 0}
- id: conv_transpose/epilogue/fractions-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w37
  clauses: *c1
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f22}
    w: {shape: [3,2,1,1,2], formula: *f23}
    bias: {shape: [2], formula: *f101}
  expect: {shape: [2,2,2,2,4], digest: a30d8b0f2ac10c070a1beb29a9115e064a55630d05fc879ee4291b7e49353aa6}
- id: conv_transpose/epilogue/widest-c3to2-in1x2-k2x2
  why: The limits of float32, as models often hold them, change nothing in any dtype.
  clauses: &c14 [epilogue.order, epilogue.clamp, epilogue.limits]
  dtypes: *d3
  attrs: {clamp_min: -3.4028234663852886e+38, clamp_max: 3.4028234663852886e+38}
  inputs:
    x: {shape: [1,3,1,2], formula: *f24}
    w: {shape: [3,2,2,2], formula: *f25}
  expect: {shape: [1,2,2,3], data: 3 10 11 -6 -6 3 4 12 2 -11 -16 -5}
- id: conv_transpose/epilogue/inexact-11-bits-c3to2-in1x2-k2x2
  why: "A clamped output holds the limit as float16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float16]
  attrs: &a36 {clamp_min: -2.3, clamp_max: 2.7}
  inputs:
    x: {shape: [1,3,1,2], formula: *f22}
    w: {shape: [3,2,2,2], formula: *f23}
  expect:
    shape: [1,2,2,3]
    data: |
      1 -2.30078125 2.69921875 2 2 2.69921875
      -2.30078125 -2 2 2.69921875 -2.30078125 2.69921875
- id: conv_transpose/epilogue/inexact-8-bits-c3to2-in1x2-k2x2
  why: "A clamped output holds the limit as bfloat16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a36
  inputs:
    x: {shape: [1,3,1,2], formula: *f24}
    w: {shape: [3,2,2,2], formula: *f25}
  expect:
    shape: [1,2,2,3]
    data: |
      2.703125 2.703125 2.703125 -2.296875 -2.296875 2.703125
      2.703125 2.703125 2 -2.296875 -2.296875 -2.296875
- id: conv_transpose/epilogue/inexact-24-bits-c3to2-in1x2-k2x2
  why: "A clamped output holds the limit as float32 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [1,3,1,2], formula: *f22}
    w: {shape: [3,2,2,2], formula: *f23}
  expect:
    shape: [1,2,2,3]
    data: |
      1 -2.299999952316284 2.700000047683716
      2 2 2.700000047683716
      -2.299999952316284 -2 2
      2.700000047683716 -2.299999952316284 2.700000047683716
- id: conv_transpose/epilogue/inexact-53-bits-c3to2-in1x2-k2x2
  why: "A clamped output holds the limit as float64 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float64]
  attrs: *a36
  inputs:
    x: {shape: [1,3,1,2], formula: *f24}
    w: {shape: [3,2,2,2], formula: *f25}
  expect: {shape: [1,2,2,3], data: 2.7 2.7 2.7 -2.3 -2.3 2.7 2.7 2.7 2 -2.3 -2.3 -2.3}
- id: conv_transpose/epilogue/11-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w38 The values use every bit of float16, so a coarser step shows.
  clauses: &c15 [epilogue.order, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -0.78369140625 -0.58935546875 3.9140625 -0.75830078125 -1.431640625 -0.99658203125
    w: &w39 {shape: [2,2,1,1], data: 3.06640625 0.650390625 -1.76171875 2.6796875}
    residual:
      shape: [1,2,1,3]
      data: |
        1.4541015625 -0.89404296875 0.84326171875 -2.119140625 2.607421875 0.94873046875
  expect:
    shape: [1,2,1,3]
    data: |
      0.3868980407714844 -0.17909812927246094 14.601064682006836
      -4.660855293273926 -1.612238883972168 0.8238716125488281
    bound: 0.000712 0.000438 0.0139 0.00352 0.00285 0.000465
- id: conv_transpose/epilogue/11-bits-reals-range-c2to2-in1x3-k1x1-bias
  why: *w38
  clauses: &c16 [epilogue.order, epilogue.clamp, accuracy.bound]
  dtypes: [float16]
  attrs: &a37 {clamp_min: -2, clamp_max: 3}
  inputs:
    x: {shape: [1,2,1,3], data: -0.6005859375 -1.19921875 3.603515625 -1.99609375 1.740234375 -1.65625}
    w: {shape: [2,2,1,1], data: -0.5341796875 -2.203125 2.833984375 -0.62646484375}
    bias: {shape: [2], data: -2.03125 -2.69140625}
  expect:
    shape: [1,2,1,3]
    data: -2 3 -2 -0.11775779724121094 -1.139573097229004 -2
    bound: 0.00621 0.00446 0.00746 0.00132 0.00132 0.00806
- id: conv_transpose/epilogue/11-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w38
  clauses: &c17 [epilogue.order, epilogue.clamp, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  attrs: &a38 {clamp_min: -4, clamp_max: 3}
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -0.78369140625 -0.58935546875 3.9140625 -0.75830078125 -1.431640625 -0.99658203125
    w: *w39
    bias: {shape: [2], data: 1.4541015625 -0.89404296875}
    residual:
      shape: [1,2,1,3]
      data: |
        -0.77734375 0.98828125 0.65380859375 2.435546875 -3.3828125 0.88818359375
  expect:
    shape: [1,2,1,3]
    data: |
      -0.3904457092285156 3 3
      -1.0002107620239258 -4 -0.13071823120117188
    bound: 0.00162 0.00309 0.022 0.00342 0.00993 0.000625
- id: conv_transpose/epilogue/11-bits-residual-c3to2-in1x2-k2x2
  why: The residual needs every bit of float16.
  clauses: &c18 [epilogue.order, epilogue.residual, accuracy.exact]
  dtypes: [float16]
  inputs:
    x: {shape: [1,3,1,2], formula: *f97}
    w: {shape: [3,2,2,2], formula: *f98}
    residual: {shape: [1,2,2,3], formula: {seed: 2, low: -2016, high: 2016}}
  expect: {shape: [1,2,2,3], data: 1333 707 -319 1230 -1124 1153 10 481 1301 1397 -356 814}
- id: conv_transpose/epilogue/8-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w40 The values use every bit of bfloat16, so a coarser step shows.
  clauses: *c15
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,2,1,3], data: 3.421875 -1.0546875 3.671875 1.765625 -0.76171875 2.328125}
    w: {shape: [2,2,1,1], data: 1.109375 3.109375 -0.8203125 -0.7421875}
    residual: {shape: [1,2,1,3], data: 3.53125 1.7578125 -1.4765625 -0.50390625 -0.84765625 3.765625}
  expect:
    shape: [1,2,1,3]
    data: |
      5.8790283203125 1.212615966796875 0.6871337890625
      8.8255615234375 -3.561737060546875 13.4549560546875
    bound: 0.0322 0.00688 0.0112 0.0711 0.0246 0.0906
- id: conv_transpose/epilogue/8-bits-reals-range-c2to2-in1x3-k1x1-bias
  why: *w40
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [1,2,1,3], data: 2.796875 1.6953125 -2.09375 0.859375 -0.97265625 -1.7421875}
    w: {shape: [2,2,1,1], data: 0.95703125 1.4375 -2.21875 -1.1328125}
    bias: {shape: [2], data: 1.109375 -2.4375}
  expect:
    shape: [1,2,1,3]
    data: |
      1.87933349609375 3 2.9710693359375
      0.6094970703125 1.101348876953125 -2
    bound: 0.0104 0.034 0.019 0.0144 0.0182 0.0177
- id: conv_transpose/epilogue/8-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w40
  clauses: *c17
  dtypes: [bfloat16]
  attrs: *a38
  inputs:
    x: {shape: [1,2,1,3], data: 3 -3.90625 -1.125 -0.9375 3.8125 -0.62890625}
    w: {shape: [2,2,1,1], data: 3.78125 -1.2265625 -0.52734375 1.3359375}
    bias: {shape: [2], data: -1.421875 0.671875}
    residual: {shape: [1,2,1,3], data: 0.7578125 -0.50390625 -1.2890625 -2.96875 1.9375 -1.5625}
  expect:
    shape: [1,2,1,3]
    data: 3 -4 -4 -4 3 -0.350921630859375
    bound: 0.14 0.211 0.0624 0.0787 0.135 0.00825
- id: conv_transpose/epilogue/8-bits-residual-c3to2-in1x2-k2x2
  why: The residual needs every bit of bfloat16.
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,1,2], formula: *f97}
    w: {shape: [3,2,2,2], formula: *f98}
    residual: {shape: [1,2,2,3], formula: {seed: 2, low: -224, high: 224}}
  expect: {shape: [1,2,2,3], data: -12 -190 130 -115 221 -192 10 33 -44 53 93 -83}
- id: conv_transpose/epilogue/24-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w41 The values use every bit of float32, so a coarser step shows.
  clauses: *c15
  dtypes: [float32]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.639860153198242 3.432826042175293 0.6709975600242615
        0.9873574376106262 1.1632195711135864 -1.976721167564392
    w:
      shape: [2,2,1,1]
      data: |
        1.043681025505066 0.9019178748130798 -0.8425622582435608 0.6815217733383179
    residual:
      shape: [1,2,1,3]
      data: |
        -0.8526871204376221 -3.9378714561462402 -0.5769513249397278
        1.0087794065475464 3.921326160430908 -0.9687778353691101
  expect:
    shape: [1,2,1,3]
    data: |
      -5.483450210149375 -1.3351809607388034 1.7888667474786928
      -1.6011699356426519 7.810212793879813 -1.710771657541141
    bound: |
      9.81e-07 1.53e-06 5.27e-07 8.88e-07 1.4e-06 5.23e-07
- id: conv_transpose/epilogue/24-bits-reals-range-c2to2-in1x3-k1x1-bias
  why: *w41
  clauses: *c16
  dtypes: [float32]
  attrs: *a37
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -0.6008284687995911 -1.1997343301773071 3.6050987243652344
        -1.9962661266326904 1.740539312362671 -1.656474232673645
    w:
      shape: [2,2,1,1]
      data: |
        -0.5343366265296936 -2.2043278217315674 2.8356754779815674 -0.6267116665840149
    bias: {shape: [2], data: -2.0328474044799805 -2.6930179595947266}
  expect:
    shape: [1,2,1,3]
    data: |
      -2 3 -2
      -0.11751177856422146 -1.1392264901042068 -2
    bound: |
      1.44e-06 1.37e-06 1.55e-06 9.43e-07 1.15e-06 2.09e-06
- id: conv_transpose/epilogue/24-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w41
  clauses: *c17
  dtypes: [float32]
  attrs: *a38
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        3.0013515949249268 -3.907825469970703 -1.1279557943344116
        -0.9386700987815857 3.8136584758758545 -0.6323733329772949
    w:
      shape: [2,2,1,1]
      data: |
        3.7962803840637207 -1.2323485612869263 -0.5279166102409363 1.3416426181793213
    bias: {shape: [2], data: -1.42371666431427 0.6736958026885986}
    residual:
      shape: [1,2,1,3]
      data: |
        0.7582558989524841 -0.5043857097625732 -1.2927303314208984
        -2.9773128032684326 1.9405186176300049 -1.5687447786331177
  expect:
    shape: [1,2,1,3]
    data: 3 -4 -4 -4 3 -0.3534332897236965
    bound: |
      3.36e-06 4.48e-06 1.75e-06 2.06e-06 3e-06 1.07e-06
- id: conv_transpose/epilogue/24-bits-residual-c3to2-in1x2-k2x2
  why: &w42 The residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f44}
    w: {shape: [3,2,2,2], formula: *f45}
    residual: {shape: [1,2,2,3], formula: &f102 {seed: 202, low: -16777184, high: 16777184}}
  expect:
    shape: [1,2,2,3]
    data: |
      4340339 -7279728 -6037337 912153 -4364005 -10693934
      13455815 -3403695 1651469 -3203600 13654031 -3542309
- id: conv_transpose/epilogue/24-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w42
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f97}
    w: {shape: [4,3,1,1], formula: *f98}
    residual: {shape: [2,3,2,3], formula: {seed: 2, low: -16777184, high: 16777184}}
  expect: {shape: [2,3,2,3], digest: a71711baaab5fb67fdf877c058d7cd4f7fae1bc04ebd9972a27933d87bfc3dec}
- id: conv_transpose/epilogue/24-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w42
  clauses: *c18
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,5,2,3], formula: *f44}
    w: {shape: [5,1,3,3], formula: *f45}
    residual: {shape: [1,5,2,3], formula: *f102}
  expect: {shape: [1,5,2,3], digest: "1324b019c91b288d5b97f0143097780cf1d54bdbdb8c55717cb860248666d964"}
- id: conv_transpose/epilogue/53-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w43 The values use every bit of float64, so a coarser step shows.
  clauses: *c15
  dtypes: [float64]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.639860230029413 3.432826093867445 0.6709976004900153
        0.9873574820371842 1.163219668332991 -1.9767212148717552
    w:
      shape: [2,2,1,1]
      data: |
        1.0436811312008079 0.901917886347761 -0.8425623030984488 0.6815218187211878
    residual:
      shape: [1,2,1,3]
      data: |
        -0.8526871210791946 -3.9378714646460162 -0.5769513382518385
        1.0087794874294638 3.9213262011082204 -0.9687778827262038
  expect:
    shape: [1,2,1,3]
    data: |
      -5.48345075741586 -1.3351806865428495 1.7888669758465183
      -1.6011698909539853 7.810213039823144 -1.7107717826119841
    bound: |
      2.44e-15 2.98e-15 1.18e-15 1.84e-15 3.47e-15 1.17e-15
- id: conv_transpose/epilogue/53-bits-reals-range-c2to2-in1x3-k1x1-bias
  why: *w43
  clauses: *c16
  dtypes: [float64]
  attrs: *a37
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        2.8096562434903296 1.6976041895620315 -2.1018866253368187
        0.8612617062237675 -0.9726611564087078 -1.7428459853151201
    w:
      shape: [2,2,1,1]
      data: |
        0.9605420285355328 1.4452119410192692 -2.2312322246828287 -1.1336667241053537
    bias: {shape: [2], data: 1.1144109786076435 -2.4397699765395027}
  expect:
    shape: [1,2,1,3]
    data: |
      1.891529013405584 3 2.9841546608491023
      0.6443950396199789 1.116301456190269 -2
    bound: |
      2.13e-15 2.19e-15 2.68e-15 2.57e-15 2.13e-15 2.88e-15
- id: conv_transpose/epilogue/53-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w43
  clauses: *c17
  dtypes: [float64]
  attrs: *a38
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -0.7841156013839377 -0.5897681535794499 3.914951062393753
        -0.7583873194796473 -1.432518461334046 -0.9968473946928875
    w:
      shape: [2,2,1,1]
      data: |
        3.0673678471615804 0.6507831387753777 -1.7625043306733963 2.6802202186874977
    bias: {shape: [2], data: 1.4541758976806305 -0.8943214242863565}
    residual:
      shape: [1,2,1,3]
      data: |
        -0.777378714812819 0.9885246005591889 0.653929564751387
        2.4372212963669604 -3.3838298613917837 0.8884865833378865
  expect:
    shape: [1,2,1,3]
    data: |
      -0.39171286636437824 3 3
      -1.0000343674163437 -4 -0.12982124261369696
    bound: |
      2.7e-15 3.37e-15 8.82e-15 2.72e-15 4.72e-15 3.13e-15
- id: conv_transpose/epilogue/53-bits-residual-c3to2-in1x2-k2x2
  why: The residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,1,2], formula: *f92}
    w: {shape: [3,2,2,2], formula: *f93}
    residual: {shape: [1,2,2,3], formula: {seed: 102, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1,2,2,3]
    data: |
      -498080249 451944667 -1447456231 400158825 437837241 -256708654
      722100607 251967528 -2038397878 1302755450 -295309409 -2001161972
- id: conv_transpose/epilogue/24-bits-wide-range-c3to2-in1x2-k2x2
  why: &w44 The sums and the limits need more bits than anything narrower than float32 has.
  clauses: *c14
  dtypes: [float32]
  attrs: &a39 {clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,3,1,2], formula: {seed: 4, low: -1048576, high: 1048576}}
    w: {shape: [3,2,2,2], formula: {seed: 5, low: -1, high: 1}}
  expect:
    shape: [1,2,2,3]
    data: |
      -524289 -524289 -524289 -524289 -524289 -524289 476700 524291 -524289 -524289 -524289 524291
- id: conv_transpose/epilogue/24-bits-wide-range-n2-c4to3-in2x3-k1x1
  why: *w44
  clauses: *c14
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [2,4,2,3], formula: &f103 {seed: 100, low: -1048576, high: 1048576}}
    w: {shape: [4,3,1,1], formula: *f93}
  expect: {shape: [2,3,2,3], digest: e511fed7cccbb5c858522c2cb0724faa018ed5ed6df594e797b12582f84acb4c}
- id: conv_transpose/epilogue/24-bits-wide-range-g5-c5to5-in2x3-k3x3-p1x1
  why: *w44
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,5,2,3], formula: *f103}
    w: {shape: [5,1,3,3], formula: *f93}
  expect: {shape: [1,5,2,3], digest: "56b5f82f34b98a2748f43e6949675e4de7cb07368bc532c5bdf9ae99c5910334"}
- id: conv_transpose/epilogue/53-bits-wide-range-c3to2-in1x2-k2x2
  why: &w45 The sums and the limits need more bits than anything narrower than float64 has.
  clauses: *c14
  dtypes: [float64]
  attrs: &a40 {clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,3,1,2], formula: {seed: 200, low: -1073741824, high: 1073741824}}
    w: {shape: [3,2,2,2], formula: *f45}
  expect:
    shape: [1,2,2,3]
    data: |
      536870915 536870915 -121714719 -536870913 536870915 -536870913
      536870915 417017093 -536870913 536870915 -536870913 121714719
- id: conv_transpose/epilogue/53-bits-wide-range-n2-c4to3-in2x3-k1x1
  why: *w45
  clauses: *c14
  dtypes: [float64]
  attrs: *a40
  inputs:
    x: {shape: [2,4,2,3], formula: {seed: 0, low: -1073741824, high: 1073741824}}
    w: {shape: [4,3,1,1], formula: *f98}
  expect: {shape: [2,3,2,3], digest: e3fa858677d9a5dad59a4647568ff23e8bfe00ffb09a48d763e37a08e0e01e8b}
- id: conv_transpose/epilogue/53-bits-wide-range-g5-c5to5-in2x3-k3x3-p1x1
  why: *w45
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,5,2,3], formula: {seed: 100, low: -1073741824, high: 1073741824}}
    w: {shape: [5,1,3,3], formula: *f93}
  expect: {shape: [1,5,2,3], digest: ea34e4d432d0a2dd8b6fc44a4c68051b67fbe0e5ed112580647ad913c02c9b15}
- id: conv_transpose/epilogue/rise-and-fall-11-bits-relu-c515to5-in2x5-k1x1
  why: &w46 With an epilogue too, a sum that rises and falls shows a partial sum in float16.
  clauses: &c19 [epilogue.order, epilogue.clamp, accuracy.accumulator]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: {seed: 100, low: 4, high: 7, fall: 1}}
    w: {shape: [515,5,1,1], formula: {seed: 101, low: 4, high: 7}}
  expect: {shape: [1,5,2,5], digest: b6282a115701e8dbee0709292a9a49000419948d0b0e009f1daf7efebbd783b2}
- id: conv_transpose/epilogue/rise-and-fall-11-bits-residual-c515to5-in2x5-k1x1
  why: *w46
  clauses: &c20 [epilogue.order, epilogue.residual, accuracy.accumulator]
  dtypes: [float16]
  inputs:
    x: {shape: [1,515,2,5], formula: {seed: 0, low: 4, high: 7, fall: 1}}
    w: {shape: [515,5,1,1], formula: {seed: 1, low: 4, high: 7}}
    residual: {shape: [1,5,2,5], formula: &f104 {seed: 2, low: -9, high: 9}}
  expect: {shape: [1,5,2,5], digest: "8f4218b914124a15efa8eeaab375067f6d0d6373968020f37a91c90e2a1db321"}
- id: conv_transpose/epilogue/rise-and-fall-8-bits-relu-c515to5-in2x5-k1x1
  why: &w47 With an epilogue too, a sum that rises and falls shows a partial sum in bfloat16.
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: *f99}
    w: {shape: [515,5,1,1], formula: *f100}
  expect: {shape: [1,5,2,5], digest: ec024b470e9380ea1732964a685e2f6a4ac9ec624213375d5b7079f169d7894e}
- id: conv_transpose/epilogue/rise-and-fall-8-bits-residual-c515to5-in2x5-k1x1
  why: *w47
  clauses: *c20
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,515,2,5], formula: *f99}
    w: {shape: [515,5,1,1], formula: *f100}
    residual: {shape: [1,5,2,5], formula: *f104}
  expect: {shape: [1,5,2,5], digest: "97b269fcbfbfe912e85c87d0636bc95b25f0cd7131e13edf691e9a7633dab729"}
- id: conv_transpose/epilogue/large-11-bits-relu-c2to2-in1x3-k1x1
  why: &w48 "The absent limit is no finite number: results reach far into the range of float16."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: &x1 {shape: [1,2,1,3], data: -768 -256 768 512 512 -256}
    w: &w49 {shape: [2,2,1,1], data: 2 -1 -1 2}
  expect: {shape: [1,2,1,3], data: 0 0 1792 1792 1280 0}
- id: conv_transpose/epilogue/large-11-bits-max-0-c2to2-in1x3-k1x1
  why: *w48
  clauses: *c1
  dtypes: [float16]
  attrs: *a26
  inputs:
    x: *x1
    w: *w49
  expect: {shape: [1,2,1,3], data: -2048 -1024 0 0 0 -1280}
- id: conv_transpose/epilogue/subnormal-11-bits-relu-c2to2-in1x3-k1x1
  why: &w50 Subnormal values pass through the epilogue.
  clauses: &c21 [epilogue.order, epilogue.clamp, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -5.960464477539063e-08 -1.1920928955078125e-07 -1.1920928955078125e-07
        -1.1920928955078125e-07 1.7881393432617188e-07 1.7881393432617188e-07
    w: &w51 {shape: [2,2,1,1], data: 3 3 -3 -1}
  expect: {shape: [1,2,1,3], data: 1.7881393432617188e-07 0 0 0 0 0}
- id: conv_transpose/epilogue/subnormal-11-bits-residual-c2to2-in1x3-k1x1
  why: *w50
  clauses: &c22 [epilogue.order, epilogue.residual, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.1920928955078125e-07 1.1920928955078125e-07 -1.1920928955078125e-07
        1.7881393432617188e-07 -1.7881393432617188e-07 5.960464477539063e-08
    w: &w52 {shape: [2,2,1,1], data: -2 -2 -1 1}
    residual:
      shape: [1,2,1,3]
      data: |
        5.960464477539063e-08 -1.7881393432617188e-07 -1.7881393432617188e-07
        1.7881393432617188e-07 1.7881393432617188e-07 5.960464477539063e-08
  expect:
    shape: [1,2,1,3]
    data: |
      1.1920928955078125e-07 -2.384185791015625e-07 0
      5.960464477539062e-07 -2.384185791015625e-07 3.5762786865234375e-07
- id: conv_transpose/epilogue/large-8-bits-relu-c2to2-in1x3-k1x1
  why: &w53 "The absent limit is no finite number: results reach far into the range of bfloat16."
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36
        2.658455991569832e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w49
  expect: {shape: [1,2,1,3], data: 0 0 9.304595970494411e+36 9.304595970494411e+36 6.646139978924579e+36 0}
- id: conv_transpose/epilogue/large-8-bits-max-0-c2to2-in1x3-k1x1
  why: *w53
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a26
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36
        2.658455991569832e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w49
  expect:
    shape: [1,2,1,3]
    data: |
      -1.0633823966279327e+37 -5.316911983139664e+36 0
      0 0 -6.646139978924579e+36
- id: conv_transpose/epilogue/subnormal-8-bits-relu-c2to2-in1x3-k1x1
  why: *w50
  clauses: *c21
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -9.183549615799121e-41 -1.8367099231598242e-40 2.7550648847397363e-40
        9.183549615799121e-41 2.7550648847397363e-40 1.8367099231598242e-40
    w: &w54 {shape: [2,2,1,1], data: 3 -3 3 -3}
  expect: {shape: [1,2,1,3], data: 0 2.7550648847397363e-40 1.3775324423698682e-39 0 0 0}
- id: conv_transpose/epilogue/subnormal-8-bits-residual-c2to2-in1x3-k1x1
  why: *w50
  clauses: *c22
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -2.7550648847397363e-40 -9.183549615799121e-41 2.7550648847397363e-40
        1.8367099231598242e-40 1.8367099231598242e-40 -9.183549615799121e-41
    w: *w49
    residual:
      shape: [1,2,1,3]
      data: |
        2.7550648847397363e-40 -2.7550648847397363e-40 1.8367099231598242e-40
        -9.183549615799121e-41 -2.7550648847397363e-40 2.7550648847397363e-40
  expect:
    shape: [1,2,1,3]
    data: |
      -4.5917748078995606e-40 -6.428484731059385e-40 8.265194654219209e-40
      5.510129769479473e-40 1.8367099231598242e-40 -1.8367099231598242e-40
- id: conv_transpose/epilogue/large-24-bits-relu-c2to2-in1x3-k1x1
  why: &w55 "The absent limit is no finite number: results reach far into the range of float32."
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 -2.658455991569832e+36
        -2.658455991569832e+36 3.9876839873547476e+36 3.9876839873547476e+36
    w: *w51
  expect: {shape: [1,2,1,3], data: 3.9876839873547476e+36 0 0 0 0 0}
- id: conv_transpose/epilogue/large-24-bits-max-0-c2to2-in1x3-k1x1
  why: *w55
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 3.9876839873547476e+36
        1.329227995784916e+36 3.9876839873547476e+36 2.658455991569832e+36
    w: *w54
  expect: {shape: [1,2,1,3], data: 0 0 0 0 -3.9876839873547476e+36 -1.9938419936773738e+37}
- id: conv_transpose/epilogue/subnormal-24-bits-relu-c2to2-in1x3-k1x1
  why: *w50
  clauses: *c21
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -4.203895392974451e-45 -1.401298464324817e-45 4.203895392974451e-45
        2.802596928649634e-45 2.802596928649634e-45 -1.401298464324817e-45
    w: *w49
  expect: {shape: [1,2,1,3], data: 0 0 9.80908925027372e-45 9.80908925027372e-45 7.006492321624085e-45 0}
- id: conv_transpose/epilogue/subnormal-24-bits-residual-c2to2-in1x3-k1x1
  why: *w50
  clauses: *c22
  dtypes: [float32]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -2.802596928649634e-45 2.802596928649634e-45 -2.802596928649634e-45
        4.203895392974451e-45 -4.203895392974451e-45 1.401298464324817e-45
    w: *w52
    residual:
      shape: [1,2,1,3]
      data: |
        1.401298464324817e-45 -4.203895392974451e-45 -4.203895392974451e-45
        4.203895392974451e-45 4.203895392974451e-45 1.401298464324817e-45
  expect:
    shape: [1,2,1,3]
    data: |
      2.802596928649634e-45 -5.605193857299268e-45 0
      1.401298464324817e-44 -5.605193857299268e-45 8.407790785948902e-45
- id: conv_transpose/epilogue/large-53-bits-relu-c2to2-in1x3-k1x1
  why: &w56 "The absent limit is no finite number: results reach far into the range of float64."
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -7.022238808055922e+305 -1.4044477616111843e+306 2.1066716424167765e+306
        7.022238808055922e+305 2.1066716424167765e+306 1.4044477616111843e+306
    w: *w54
  expect: {shape: [1,2,1,3], data: 0 2.1066716424167765e+306 1.0533358212083882e+307 0 0 0}
- id: conv_transpose/epilogue/large-53-bits-max-0-c2to2-in1x3-k1x1
  why: *w56
  clauses: *c1
  dtypes: [float64]
  attrs: *a26
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -7.022238808055922e+305 -1.4044477616111843e+306 2.1066716424167765e+306
        7.022238808055922e+305 2.1066716424167765e+306 1.4044477616111843e+306
    w: *w54
  expect: {shape: [1,2,1,3], data: 0 0 0 0 -2.1066716424167765e+306 -1.0533358212083882e+307}
- id: conv_transpose/epilogue/subnormal-53-bits-relu-c2to2-in1x3-k1x1
  why: *w50
  clauses: *c21
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,3], data: -5e-324 -1e-323 1.5e-323 5e-324 1.5e-323 1e-323}
    w: *w54
  expect: {shape: [1,2,1,3], data: 0 1.5e-323 7.4e-323 0 0 0}
- id: conv_transpose/epilogue/subnormal-53-bits-residual-c2to2-in1x3-k1x1
  why: *w50
  clauses: *c22
  dtypes: [float64]
  inputs:
    x: {shape: [1,2,1,3], data: -1.5e-323 -5e-324 1.5e-323 1e-323 1e-323 -5e-324}
    w: *w49
    residual: {shape: [1,2,1,3], data: 1.5e-323 -1.5e-323 1e-323 -5e-324 -1.5e-323 1.5e-323}
  expect: {shape: [1,2,1,3], data: -2.5e-323 -3.5e-323 4.4e-323 3e-323 1e-323 -1e-323}
- id: conv_transpose/epilogue/overflow-range-c2to2-in1x3-k1x1
  why: A sum past float16's range is clamped like any other.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -49152, clamp_max: 32768}
  inputs:
    x: {shape: [1,2,1,3], data: -24576 -8192 24576 16384 16384 -8192}
    w: *w49
  expect: {shape: [1,2,1,3], data: -49152 -32768 32768 32768 32768 -40960}
- id: conv_transpose/epilogue/overflow-beyond-c2to2-in1x3-k1x1
  why: A limit past float16's range rounds to infinity, and so does not stop an overflow.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -70000, clamp_max: 70000}
  inputs:
    x: {shape: [1,2,1,3], data: -8192 -16384 24576 8192 24576 16384}
    w: *w54
  expect: {shape: [1,2,1,3], data: 0 24576 inf 0 -24576 -inf}
- id: conv_transpose/epilogue/special-residual-c3to2-in1x2-k2x2
  why: &w57 Without a limit, a NaN or an infinity in the residual reaches its own output, and no other.
  clauses: &c23 [epilogue.order, epilogue.residual, epilogue.nan, special.infinity]
  dtypes: *d3
  inputs:
    x: {shape: [1,3,1,2], formula: *f30}
    w: {shape: [3,2,2,2], formula: *f31}
    residual: {shape: [1,2,2,3], data: inf 5 1 11 25 -1 9 -32 22 -11 nan -inf}
  expect: {shape: [1,2,2,3], data: inf -29 6 3 1 2 26 -28 29 -24 nan -inf}
- id: conv_transpose/epilogue/infinities-relu-c3to2-in1x2-k2x2
  why: &w58 An infinity is clamped by a limit on its side, and stays where there is none.
  clauses: &c24 [epilogue.order, epilogue.clamp, special.infinity, allow.finite-inputs]
  dtypes: *d3
  attrs: *a1
  inputs:
    x: &x2 {shape: [1,3,1,2], data: -5 -1 3 inf -3 2}
    w: {shape: [3,2,2,2], formula: *f31}
  expect: {shape: [1,2,2,3], data: 0 0 0 0 inf inf 17 inf 0 0 0 inf}
- id: conv_transpose/epilogue/infinities-max-c3to2-in1x2-k2x2
  why: *w58
  clauses: *c24
  dtypes: *d3
  attrs: {clamp_max: 8}
  inputs:
    x: *x2
    w: {shape: [3,2,2,2], formula: *f31}
  expect: {shape: [1,2,2,3], data: -35 -inf -inf -8 8 8 8 8 -inf -13 -inf 8}
- id: conv_transpose/epilogue/infinities-relu6-c3to2-in1x2-k2x2
  why: *w58
  clauses: *c24
  dtypes: *d3
  attrs: *a2
  inputs:
    x: {shape: [1,3,1,2], data: -2 2 -2 inf -3 1}
    w: {shape: [3,2,2,2], formula: *f23}
  expect: {shape: [1,2,2,3], data: 1 0 6 2 6 6 0 0 0 3 0 6}
- id: conv_transpose/epilogue/special-residual-n2-c4to3-in2x3-k1x1
  why: *w57
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f1}
    w: {shape: [4,3,1,1], formula: *f2}
    residual:
      shape: [2,3,2,3]
      data: |
        inf 5 1 11 25 -1 9 -32 22 -11 27 -18 -6 32 -16 -13 -24 -13
        -17 32 5 5 -20 7 10 -32 12 1 nan 25 -14 14 22 -31 6 -inf
  expect: {shape: [2,3,2,3], digest: "749159ccd60130f22a684133620b69ed16543eaa319d0602e4122e7c4ef272fc"}
- id: conv_transpose/epilogue/infinities-relu-n2-c4to3-in2x3-k1x1
  why: *w58
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [2,4,2,3]
      data: |
        6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2 5 5 8 4 -1
        7 -3 -4 4 -5 5 -9 2 -1 -1 -9 2 -1 -6 9 6 inf 4 2 -9 -9 -5 -7 -3
    w: {shape: [4,3,1,1], formula: *f16}
  expect: {shape: [2,3,2,3], digest: ca88359198a82a4281072b3eeaccaa80d41b0274f9591852fec3944384725889}
- id: conv_transpose/epilogue/special-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w57
  clauses: *c23
  dtypes: [float32]
  attrs: *a16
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
  why: *w58
  clauses: *c24
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,5,2,3], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 inf -7 2 5 5 8 4 -1 7 -3 -4 4 -5 5}
    w: {shape: [5,1,3,3], formula: *f16}
  expect: {shape: [1,5,2,3], digest: "952b33a4ba2bfbbcf078321f95fcb7d8b63ceef7876eadf532ec807bfa83a9e4"}
- id: conv_transpose/epilogue/special-residual-n2-c3to2-in3-k2
  why: *w57
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f1}
    w: {shape: [3,2,2], formula: *f2}
    residual: {shape: [2,2,4], data: inf -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 nan -inf}
  expect: {shape: [2,2,4], data: inf -177 39 -31 -57 -64 -15 14 55 -88 -11 -150 16 -20 nan -inf}
- id: conv_transpose/epilogue/infinities-relu-n2-c3to2-in3-k2
  why: *w58
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], data: -8 5 5 6 4 -1 -2 2 8 5 -2 7 -3 inf -3 -9 2 -4}
    w: {shape: [3,2,2], formula: *f36}
  expect: {shape: [2,2,4], data: 0 0 46 8 0 8 24 0 49 inf inf 64 0 inf 0 44}
- id: conv_transpose/epilogue/special-residual-n2-c3to2-in2x2x3-k1x1x2
  why: *w57
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f1}
    w: {shape: [3,2,1,1,2], formula: *f2}
    residual:
      shape: [2,2,2,2,4]
      data: |
        inf -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 17 20
        9 20 -49 64 -28 37 13 -26 -23 -64 -21 -32 62 -8 -46 -19
        54 2 -27 45 -14 -27 -42 -62 -12 -13 36 -27 -63 7 -30 35
        44 -45 -16 -6 15 -23 36 -10 -12 6 25 -48 -7 -3 nan -inf
  expect: {shape: [2,2,2,2,4], digest: "637c6ba8173259bc2e039b253f6119b074063826a1b07c0e957779dcfbbe1603"}
- id: conv_transpose/epilogue/infinities-relu-n2-c3to2-in2x2x3-k1x1x2
  why: *w58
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
    w: {shape: [3,2,1,1,2], formula: *f36}
  expect: {shape: [2,2,2,2,4], digest: ad021971c5ad3dbec5136568520768832848462c9df956ba2af0b42bf92a8345}
- id: conv_transpose/epilogue/infinities-residual-range-c3to2-in1x2-k2x2
  why: An infinite residual is clamped, as the clamp comes after it.
  clauses: [epilogue.order, epilogue.clamp, epilogue.residual, special.infinity]
  dtypes: *d3
  attrs: {clamp_min: -27, clamp_max: 20}
  inputs:
    x: {shape: [1,3,1,2], formula: *f11}
    w: {shape: [3,2,2,2], formula: *f12}
    residual: {shape: [1,2,2,3], data: inf 19 -24 26 24 22 6 20 16 -13 13 -inf}
  expect: {shape: [1,2,2,3], data: 20 -4 -27 20 20 20 -12 20 20 -27 -3 -27}
- id: conv_transpose/epilogue/state-2d-limits-1-none
  clauses: &c25 [state.none]
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: &f105 {seed: 11, low: -3, high: 3}}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: &f106 {seed: 13, low: -16, high: 16}}
  expect: &e7 {shape: [1,2,2,3], data: 6 -1 -4 -2 4 -11 4 27 11 5 24 15}
- id: conv_transpose/epilogue/state-2d-limits-2-relu
  why: &w59 A cached plan's key leaves out the activation.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [1,2,2,3], data: 6 0 0 0 4 0 4 27 11 5 24 15}
- id: conv_transpose/epilogue/state-2d-limits-3-other-min
  why: &w60 A cached plan's key leaves out the value of clamp_min.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [1,2,2,3], data: 6 -1 -3 -2 4 -3 4 27 11 5 24 15}
- id: conv_transpose/epilogue/state-2d-limits-4-max-too
  why: &w61 A cached plan's key leaves out whether there is a clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a41 {clamp_min: -3, clamp_max: 6}
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [1,2,2,3], data: 6 -1 -3 -2 4 -3 4 6 6 5 6 6}
- id: conv_transpose/epilogue/state-2d-limits-5-other-max
  why: &w62 A cached plan's key leaves out the value of clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a42 {clamp_min: -3, clamp_max: 2}
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [1,2,2,3], data: 2 -1 -3 -2 2 -3 2 2 2 2 2 2}
- id: conv_transpose/epilogue/state-2d-limits-6-max-alone
  why: &w63 An absent clamp_min keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a43 {clamp_max: 2}
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [1,2,2,3], data: 2 -1 -4 -2 2 -11 2 2 2 2 2 2}
- id: conv_transpose/epilogue/state-2d-limits-7-none-again
  why: &w64 An absent clamp_max keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  expect: *e7
- id: conv_transpose/epilogue/state-2d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  expect: *e7
- id: conv_transpose/epilogue/state-2d-residual-2-given
  why: &w65 A cached plan's key leaves out whether there is a residual.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,2,2,3], formula: *f19}
  expect: &e8 {shape: [1,2,2,3], data: 22 -4 -1 3 -2 -27 12 37 7 -3 19 20}
- id: conv_transpose/epilogue/state-2d-residual-3-again
  why: &w66 A repeated call builds on what the first left.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,2,2,3], formula: *f19}
  expect: *e8
- id: conv_transpose/epilogue/state-2d-residual-4-new-values
  why: &w67 A copy of the residual, cached by its address, is stale.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,2,2,3], data: 16 -3 3 5 -6 -16 8 10 -4 -8 99 5}
  expect: {shape: [1,2,2,3], data: 22 -4 -1 3 -2 -27 12 37 7 -3 123 20}
- id: conv_transpose/epilogue/state-2d-residual-5-view
  why: &w68 A cached plan's key leaves out the residual's strides.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,2,2,3], formula: *f19, view: transposed}
  expect: *e8
- id: conv_transpose/epilogue/state-2d-residual-6-none-again
  why: &w69 An absent residual is still read from the last call's address.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  expect: *e7
- id: conv_transpose/epilogue/invalid-crossed-limits-c3to2-in1x2-k2x2-bias
  why: &w70 clamp_min is over clamp_max.
  clauses: &c26 [epilogue.invalid]
  tags: [invalid]
  dtypes: [float32]
  attrs: &a44 {clamp_min: 6, clamp_max: 0}
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  out: &o5 {shape: [1,2,2,3]}
  expect: &e9 {refused: true}
- id: conv_transpose/epilogue/invalid-barely-crossed-limits-c3to2-in1x2-k2x2-bias
  why: *w70
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 2.5, clamp_max: 2.25}
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-crossed-negative-limits-c3to2-in1x2-k2x2-bias
  why: *w70
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: -1, clamp_max: -2}
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-too-long-c3to2-in1x2-k2x2-bias
  why: &w71 The residual is one cell too long on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-of-one-column-c3to2-in1x2-k2x2-bias
  why: &w72 An axis of extent 1 is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,2,2,1], data: 2 -5 3 -7}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-flat-c3to2-in1x2-k2x2-bias
  why: &w73 The residual has the right number of cells, in another shape.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [12], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-too-short-c3to2-in1x2-k2x2-bias
  why: The residual is one cell too short on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,2,2,2], data: 2 -5 3 -7 -6 -6 5 -5}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-turned-c3to2-in1x2-k2x2-bias
  why: The residual has its last two axes swapped.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,2,3,2], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-of-lower-rank-c3to2-in1x2-k2x2-bias
  why: A missing first axis is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-of-higher-rank-c3to2-in1x2-k2x2-bias
  why: The residual has a first axis of extent 1 too many.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-of-more-samples-c3to2-in1x2-k2x2-bias
  why: The residual is too long on its first axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [2,2,2,3], formula: &f107 {seed: 11, low: -9, high: 9}}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-in-float16-c3to2-in1x2-k2x2-bias
  why: &w74 Nothing is promoted.
  clauses: &c27 [tensor.dtype]
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f105}
    w: {shape: [3,2,2,2], formula: *f18}
    bias: {shape: [2], formula: *f106}
    residual: {shape: [1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3, dtype: float16}
  out: *o5
  expect: *e9
- id: conv_transpose/epilogue/state-1d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: &f108 {seed: 13, low: -8, high: 8}}
  expect: &e10 {shape: [2,2,4], data: -4 8 3 7 3 -10 15 -13 3 13 19 11 10 -3 -1 14}
- id: conv_transpose/epilogue/state-1d-limits-2-relu
  why: *w59
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,4], data: 0 8 3 7 3 0 15 0 3 13 19 11 10 0 0 14}
- id: conv_transpose/epilogue/state-1d-limits-3-other-min
  why: *w60
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,4], data: -3 8 3 7 3 -3 15 -3 3 13 19 11 10 -3 -1 14}
- id: conv_transpose/epilogue/state-1d-limits-4-max-too
  why: *w61
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,4], data: -3 6 3 6 3 -3 6 -3 3 6 6 6 6 -3 -1 6}
- id: conv_transpose/epilogue/state-1d-limits-5-other-max
  why: *w62
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,4], data: -3 2 2 2 2 -3 2 -3 2 2 2 2 2 -3 -1 2}
- id: conv_transpose/epilogue/state-1d-limits-6-max-alone
  why: *w63
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a43
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,4], data: -4 2 2 2 2 -10 2 -13 2 2 2 2 2 -3 -1 2}
- id: conv_transpose/epilogue/state-1d-limits-7-none-again
  why: *w64
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: *e10
- id: conv_transpose/epilogue/state-1d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: *e10
- id: conv_transpose/epilogue/state-1d-residual-2-given
  why: *w65
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,4], formula: &f109 {seed: 14, low: -8, high: 8}}
  expect: &e11 {shape: [2,2,4], data: 4 14 -3 3 6 -18 14 -11 8 14 23 7 2 -4 -2 20}
- id: conv_transpose/epilogue/state-1d-residual-3-again
  why: *w66
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,4], formula: *f109}
  expect: *e11
- id: conv_transpose/epilogue/state-1d-residual-4-new-values
  why: *w67
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,4], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 99 6}
  expect: {shape: [2,2,4], data: 4 14 -3 3 6 -18 14 -11 8 14 23 7 2 -4 98 20}
- id: conv_transpose/epilogue/state-1d-residual-5-view
  why: *w68
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,4], formula: *f109, view: transposed}
  expect: *e11
- id: conv_transpose/epilogue/state-1d-residual-6-none-again
  why: *w69
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: *e10
- id: conv_transpose/epilogue/invalid-crossed-limits-n2-c3to2-in3-k2-bias
  why: *w70
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  out: &o6 {shape: [2,2,4]}
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-too-long-n2-c3to2-in3-k2-bias
  why: *w71
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,5], formula: *f107}
  out: *o6
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-of-one-column-n2-c3to2-in3-k2-bias
  why: *w72
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,1], data: 2 -5 3 -7}
  out: *o6
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-flat-n2-c3to2-in3-k2-bias
  why: *w73
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [16], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o6
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-in-float16-n2-c3to2-in3-k2-bias
  why: *w74
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f105}
    w: {shape: [3,2,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3, dtype: float16}
  out: *o6
  expect: *e9
- id: conv_transpose/epilogue/state-3d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: &e12 {shape: [2,2,2,2,4], digest: "13ba09cab9f81ce0ad5b475c5e60151f455e76cb41f70d5c1bd1a7ecde91d959"}
- id: conv_transpose/epilogue/state-3d-limits-2-relu
  why: *w59
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,2,2,4], digest: "78c41ca66c7bbfb0c19246c33d54c1f5cda4d677f1087875bef64ef4ff34066b"}
- id: conv_transpose/epilogue/state-3d-limits-3-other-min
  why: *w60
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,2,2,4], digest: "63e7d0ba7a133992b6c70a2f91d87ff0a9a68040cdea3d9fc94ca10fc3840de3"}
- id: conv_transpose/epilogue/state-3d-limits-4-max-too
  why: *w61
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,2,2,4], digest: "4ae25354b15635a7ad24e0fdae377ffca37606bf42e6df61a13bdaf0e215e567"}
- id: conv_transpose/epilogue/state-3d-limits-5-other-max
  why: *w62
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,2,2,4], digest: ead0e45b53e5854246b47ecb5124ea24d918d7587ce63f48f822b73feab14e9c}
- id: conv_transpose/epilogue/state-3d-limits-6-max-alone
  why: *w63
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a43
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: {shape: [2,2,2,2,4], digest: "873ae37ec7642920097d40b8c5e6e4b2d296c607439e66c433f5297818d1fb25"}
- id: conv_transpose/epilogue/state-3d-limits-7-none-again
  why: *w64
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: *e12
- id: conv_transpose/epilogue/state-3d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: *e12
- id: conv_transpose/epilogue/state-3d-residual-2-given
  why: *w65
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,2,2,4], formula: *f109}
  expect: &e13 {shape: [2,2,2,2,4], digest: "7f93e281afa7654edd9bf69e971eb9bf64629700e80331ff9dd430cf7d315626"}
- id: conv_transpose/epilogue/state-3d-residual-3-again
  why: *w66
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,2,2,4], formula: *f109}
  expect: *e13
- id: conv_transpose/epilogue/state-3d-residual-4-new-values
  why: *w67
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual:
      shape: [2,2,2,2,4]
      data: |
        8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1 6 -2 6 2 6 6 -3 1 -4 -8 5 2 -3 4 5 7 2
        4 3 -7 8 -1 3 3 2 3 -3 4 1 8 4 4 -1 1 5 1 -2 8 1 -8 6 8 2 8 -4 5 5 99 5
  expect: {shape: [2,2,2,2,4], digest: "90485609bce9de7239bda2fc7238aa48748018508221acba87a887e760a88709"}
- id: conv_transpose/epilogue/state-3d-residual-5-view
  why: *w68
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,2,2,4], formula: *f109, view: transposed}
  expect: *e13
- id: conv_transpose/epilogue/state-3d-residual-6-none-again
  why: *w69
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  expect: *e12
- id: conv_transpose/epilogue/invalid-crossed-limits-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w70
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
  out: &o7 {shape: [2,2,2,2,4]}
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-too-long-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w71
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,2,2,5], formula: *f107}
  out: *o7
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-of-one-column-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w72
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,2,2,1], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o7
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-flat-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w73
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [64], formula: *f107}
  out: *o7
  expect: *e9
- id: conv_transpose/epilogue/invalid-residual-in-float16-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w74
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f105}
    w: {shape: [3,2,1,1,2], formula: *f18}
    bias: {shape: [2], formula: *f108}
    residual: {shape: [2,2,2,2,4], formula: *f107, dtype: float16}
  out: *o7
  expect: *e9
- id: conv_transpose/epilogue/relu6-n0-c2to3-in2x3-k2x2
  why: &w75 An empty result has nothing for the epilogue to touch.
  clauses: [epilogue.order, epilogue.clamp, tensor.empty]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [0,2,2,3], formula: *f24}
    w: {shape: [2,3,2,2], formula: *f25}
  expect: &e14 {shape: [0,3,3,4], data: ""}
- id: conv_transpose/epilogue/residual-n0-c2to3-in2x3-k2x2
  why: *w75
  clauses: [epilogue.order, epilogue.residual, tensor.empty]
  dtypes: [float32]
  inputs:
    x: {shape: [0,2,2,3], formula: *f1}
    w: {shape: [2,3,2,2], formula: *f2}
    residual: {shape: [0,3,3,4], formula: *f3}
  expect: *e14
