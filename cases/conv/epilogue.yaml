# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv
tags: [epilogue]
since: 2
cases:
- id: conv/epilogue/relu-c8to19-in3x7-k1x1-bias
  why: &w1 The routine for 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: &c1 [epilogue.order, epilogue.clamp]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: &a1 {clamp_min: 0}
  inputs:
    x: {shape: [1,8,3,7], formula: &f1 {seed: 0, low: -5, high: 5}}
    w: {shape: [19,8,1,1], formula: &f2 {seed: 1, low: -5, high: 5}}
    bias: {shape: [19], formula: &f3 {seed: 2, low: -16, high: 16}}
  expect: {shape: [1,19,3,7], digest: "6966525090f4a7a2d0f2e8775e9a54ca4947d02835b073802db2b6f23cd91eee"}
- id: conv/epilogue/min-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -18}
  inputs:
    x: {shape: [1,8,3,7], formula: &f4 {seed: 0, low: -9, high: 9}}
    w: {shape: [19,8,1,1], formula: &f5 {seed: 1, low: -9, high: 9}}
  expect: {shape: [1,19,3,7], digest: d6b683fd784507eb2dc2befcedd4c3c8a76c6bea15ab3aaeb213c43c06edb4e8}
- id: conv/epilogue/max-c8to19-in3x7-k1x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 18}
  inputs:
    x: {shape: [1,8,3,7], formula: &f6 {seed: 200, low: -9, high: 9}}
    w: {shape: [19,8,1,1], formula: &f7 {seed: 201, low: -9, high: 9}}
    bias: {shape: [19], formula: &f8 {seed: 202, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: a84a1071e6b2457ff98a6b8758d23dc43f6750923c3e4258d8179f4889899cf5}
- id: conv/epilogue/relu6-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d2 [float16, float32]
  attrs: &a2 {clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,8,3,7], formula: &f9 {seed: 208, low: -3, high: 3}}
    w: {shape: [19,8,1,1], formula: &f10 {seed: 209, low: -3, high: 3}}
  expect: {shape: [1,19,3,7], digest: "6e25f4ff46ad3d594ae0774e3c883537decf8f9d1c96248c4f584830fe325884"}
- id: conv/epilogue/residual-relu-c8to19-in3x7-k1x1-bias
  why: *w1
  clauses: &c2 [epilogue.order, epilogue.clamp, epilogue.residual]
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [1,8,3,7], formula: &f11 {seed: 204, low: -9, high: 9}}
    w: {shape: [19,8,1,1], formula: &f12 {seed: 205, low: -9, high: 9}}
    bias: {shape: [19], formula: &f13 {seed: 206, low: -64, high: 64}}
    residual: {shape: [1,19,3,7], formula: &f14 {seed: 207, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "1265f593daf4279961555c0d1ddddb2f6378b4bc61b7cd0e6ef68bd66113dc68"}
- id: conv/epilogue/range-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,8,3,7], formula: {seed: 108, low: -5, high: 5}}
    w: {shape: [19,8,1,1], formula: {seed: 109, low: -5, high: 5}}
  expect: {shape: [1,19,3,7], digest: d5a8502d1d02be1c41f12b0d53169e57c3b22c8c586e01f8cdf8a5f7d4a50492}
- id: conv/epilogue/residual-c8to19-in3x7-k1x1-bias
  why: *w1
  clauses: &c3 [epilogue.order, epilogue.residual]
  dtypes: *d1
  inputs:
    x: {shape: [1,8,3,7], formula: &f15 {seed: 200, low: -5, high: 5}}
    w: {shape: [19,8,1,1], formula: &f16 {seed: 201, low: -5, high: 5}}
    bias: {shape: [19], formula: &f17 {seed: 202, low: -16, high: 16}}
    residual: {shape: [1,19,3,7], formula: &f18 {seed: 203, low: -16, high: 16}}
  expect: {shape: [1,19,3,7], digest: "65a606a4d0e66db9c25337c9f9366f66244fc0121c05a7fed2e8357a98b111e4"}
- id: conv/epilogue/residual-range-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -63, clamp_max: 45}
  inputs:
    x: {shape: [1,8,3,7], formula: &f19 {seed: 120, low: -9, high: 9}}
    w: {shape: [19,8,1,1], formula: &f20 {seed: 121, low: -9, high: 9}}
    residual: {shape: [1,19,3,7], formula: {seed: 122, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "95c748abbd1dc922d2a9472c2fa2daff40d4d3224d7142f332725524be83b5f3"}
- id: conv/epilogue/residual-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,8,3,7], formula: *f4}
    w: {shape: [19,8,1,1], formula: *f5}
    residual: {shape: [1,19,3,7], formula: &f21 {seed: 2, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "84b834b94c145f2256815f2b41a891eaf3c03e24371e4f176446de2eb139ba11"}
- id: conv/epilogue/relu-c16to32-in4x16-k1x1
  why: &w2 The routine for 1x1 in full tiles needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1,16,4,16], formula: &f22 {seed: 200, low: -3, high: 3}}
    w: {shape: [32,16,1,1], formula: &f23 {seed: 201, low: -3, high: 3}}
  expect: {shape: [1,32,4,16], digest: "15b01f6cf5e43f359c0245325e13657ed8fc3bab5fb0a88a3ee7496de04ec63e"}
- id: conv/epilogue/min-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -26}
  inputs:
    x: {shape: [1,16,4,16], formula: *f6}
    w: {shape: [32,16,1,1], formula: *f7}
    bias: {shape: [32], formula: *f8}
  expect: {shape: [1,32,4,16], digest: "246f875a43ad59c0c61d40347413e0f6d80f4a336cba11bdd8b6b7b88c0719fd"}
- id: conv/epilogue/max-c16to32-in4x16-k1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 26}
  inputs:
    x: {shape: [1,16,4,16], formula: {seed: 76, low: -9, high: 9}}
    w: {shape: [32,16,1,1], formula: {seed: 77, low: -9, high: 9}}
  expect: {shape: [1,32,4,16], digest: b6d5ff226a56c374b8b2d1eeaeb05ab22343863bd71147f195c7605a4ca979e4}
- id: conv/epilogue/relu6-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d2
  attrs: *a2
  inputs:
    x: {shape: [1,16,4,16], formula: &f24 {seed: 204, low: -3, high: 3}}
    w: {shape: [32,16,1,1], formula: &f25 {seed: 205, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 206, low: -16, high: 16}}
  expect: {shape: [1,32,4,16], digest: "444be35a0c6e2557fbf520b63915ae01ce356bc63d01636b96871dfaa9e92e7a"}
- id: conv/epilogue/residual-relu-c16to32-in4x16-k1x1
  why: *w2
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [1,16,4,16], formula: *f4}
    w: {shape: [32,16,1,1], formula: *f5}
    residual: {shape: [1,32,4,16], formula: *f21}
  expect: {shape: [1,32,4,16], digest: d02893d190fbafd2184c7d8b27010ed83a6bb7fa67a18f07fe2425e71d06e5d9}
- id: conv/epilogue/range-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [1,16,4,16], formula: *f22}
    w: {shape: [32,16,1,1], formula: *f23}
    bias: {shape: [32], formula: *f17}
  expect: {shape: [1,32,4,16], digest: "23a798681c84e10c78e6ca1000049fbb45f7b91e64f247259793698ecde3d1ef"}
- id: conv/epilogue/residual-c16to32-in4x16-k1x1
  why: *w2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [1,16,4,16], formula: &f26 {seed: 100, low: -3, high: 3}}
    w: {shape: [32,16,1,1], formula: &f27 {seed: 101, low: -3, high: 3}}
    residual: {shape: [1,32,4,16], formula: &f28 {seed: 102, low: -16, high: 16}}
  expect: {shape: [1,32,4,16], digest: "274e80177729bc7bd3009ff4a469c7ac98167e9b14b10b840da200b6fa28004b"}
- id: conv/epilogue/residual-range-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -89, clamp_max: 64}
  inputs:
    x: {shape: [1,16,4,16], formula: *f11}
    w: {shape: [32,16,1,1], formula: *f12}
    bias: {shape: [32], formula: *f13}
    residual: {shape: [1,32,4,16], formula: *f14}
  expect: {shape: [1,32,4,16], digest: bc0366945cae207ceeb32572d0f4b3ee935929885790d98df3b93869ccad6534}
- id: conv/epilogue/residual-c16to32-in4x16-k1x1-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,16,4,16], formula: *f6}
    w: {shape: [32,16,1,1], formula: *f7}
    bias: {shape: [32], formula: *f8}
    residual: {shape: [1,32,4,16], formula: &f29 {seed: 203, low: -64, high: 64}}
  expect: {shape: [1,32,4,16], digest: "7d84e1caf509e4a739d493438318094a9e9ed2e1df0835dc80545f711e214d28"}
- id: conv/epilogue/relu-c24to21-in1x1-k1x1-bias
  why: &w3 The routine for 1x1 on one cell needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: &f30 {seed: 104, low: -3, high: 3}}
    w: {shape: [21,24,1,1], formula: &f31 {seed: 105, low: -3, high: 3}}
    bias: {shape: [21], formula: &f32 {seed: 106, low: -16, high: 16}}
  expect: {shape: [1,21,1,1], digest: "406212c073b184b1d261da88e49924f42effe2b192a64dc10a2079a5256b6d9f"}
- id: conv/epilogue/min-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -32}
  inputs:
    x: {shape: [1,24,1,1], formula: &f33 {seed: 8, low: -9, high: 9}}
    w: {shape: [21,24,1,1], formula: &f34 {seed: 9, low: -9, high: 9}}
  expect: {shape: [1,21,1,1], digest: "69dd749646ed2652c7dfe5c9e3265df4b282327cc44c176dd5eab1f0e22129d5"}
- id: conv/epilogue/max-c24to21-in1x1-k1x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 32}
  inputs:
    x: {shape: [1,24,1,1], formula: &f35 {seed: 100, low: -9, high: 9}}
    w: {shape: [21,24,1,1], formula: &f36 {seed: 101, low: -9, high: 9}}
    bias: {shape: [21], formula: &f37 {seed: 102, low: -128, high: 128}}
  expect: {shape: [1,21,1,1], digest: d687782b4bd7c7f3d4346108f1d2efff593d200d7cad2b9ba0a4978f0a167a48}
- id: conv/epilogue/relu6-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: *a2
  inputs:
    x: {shape: [1,24,1,1], formula: *f24}
    w: {shape: [21,24,1,1], formula: *f25}
  expect: {shape: [1,21,1,1], digest: a79a37cedf50c79bd9920d35a76c811d40b289ae83b5dde8a480bb726587f969}
- id: conv/epilogue/residual-relu-c24to21-in1x1-k1x1-bias
  why: *w3
  clauses: *c2
  dtypes: *d2
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: {seed: 124, low: -9, high: 9}}
    w: {shape: [21,24,1,1], formula: {seed: 125, low: -9, high: 9}}
    bias: {shape: [21], formula: {seed: 126, low: -128, high: 128}}
    residual: {shape: [1,21,1,1], formula: {seed: 127, low: -128, high: 128}}
  expect: {shape: [1,21,1,1], digest: e7f1693c3e402a51017a76b6eb473f8d6907a22f4cdcafc994746135d820d7c0}
- id: conv/epilogue/range-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,24,1,1], formula: *f30}
    w: {shape: [21,24,1,1], formula: *f31}
  expect: {shape: [1,21,1,1], digest: e37214853d9bb8d9396e17269ec192c41a642a866901026e0f536347a5d0490f}
- id: conv/epilogue/residual-c24to21-in1x1-k1x1-bias
  why: *w3
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [1,24,1,1], formula: &f38 {seed: 0, low: -3, high: 3}}
    w: {shape: [21,24,1,1], formula: &f39 {seed: 1, low: -3, high: 3}}
    bias: {shape: [21], formula: *f3}
    residual: {shape: [1,21,1,1], formula: &f40 {seed: 3, low: -16, high: 16}}
  expect: {shape: [1,21,1,1], digest: "27017e87bed9f49a0f18fb683df32cefe451c33b85239378ecb89a00fdcc1d4c"}
- id: conv/epilogue/residual-range-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -109, clamp_max: 78}
  inputs:
    x: {shape: [1,24,1,1], formula: {seed: 212, low: -9, high: 9}}
    w: {shape: [21,24,1,1], formula: {seed: 213, low: -9, high: 9}}
    residual: {shape: [1,21,1,1], formula: {seed: 214, low: -128, high: 128}}
  expect: {shape: [1,21,1,1], digest: f3d11ee381051a8285efc296c17187563fc52151c347bde37d3a46b0f9890596}
- id: conv/epilogue/residual-c24to21-in1x1-k1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,24,1,1], formula: *f35}
    w: {shape: [21,24,1,1], formula: *f36}
    residual: {shape: [1,21,1,1], formula: *f37}
  expect: {shape: [1,21,1,1], digest: "97bd28fbf14670f93fe0198c0a3c34dba28ec78948249a4ae9873503e8f5cefc"}
- id: conv/epilogue/relu-n2-g2-c16to10-in3x7-k1x1
  why: &w4 The routine for grouped 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a3 {groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [2,16,3,7], formula: *f1}
    w: {shape: [10,8,1,1], formula: *f2}
  expect: {shape: [2,10,3,7], digest: ed59958607a17026c8d5a98f6166c5cb130b681b248f81512452a65be8ff6cef}
- id: conv/epilogue/min-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 2, clamp_min: -18}
  inputs:
    x: {shape: [2,16,3,7], formula: *f35}
    w: {shape: [10,8,1,1], formula: *f36}
    bias: &b1 {shape: [10], data: -57 20 -39 39 -13 19 63 -24 11 56}
  expect: {shape: [2,10,3,7], digest: "6cc839fb9841ab025872a89c79f118b9ffdb742314e885801c0de6c8662fe62a"}
- id: conv/epilogue/max-n2-g2-c16to10-in3x7-k1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 2, clamp_max: 18}
  inputs:
    x: {shape: [2,16,3,7], formula: *f4}
    w: {shape: [10,8,1,1], formula: *f5}
  expect: {shape: [2,10,3,7], digest: cf5983d6da05a60260d3fb5e778748a7e60ba71fe0aee8abc09747bc5e8a656b}
- id: conv/epilogue/relu6-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d2
  attrs: {groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,16,3,7], formula: &f41 {seed: 4, low: -3, high: 3}}
    w: {shape: [10,8,1,1], formula: &f42 {seed: 5, low: -3, high: 3}}
    bias: {shape: [10], data: -2 8 -4 -4 -1 -2 -7 -3 -1 7}
  expect: {shape: [2,10,3,7], digest: "2f0d5cf64731026224b1263073a6f4bcaa5978f3c7ceb7c7adc971443287d5be"}
- id: conv/epilogue/residual-relu-n2-g2-c16to10-in3x7-k1x1
  why: *w4
  clauses: *c2
  dtypes: *d2
  attrs: *a3
  inputs:
    x: {shape: [2,16,3,7], formula: &f43 {seed: 4, low: -9, high: 9}}
    w: {shape: [10,8,1,1], formula: &f44 {seed: 5, low: -9, high: 9}}
    residual: {shape: [2,10,3,7], formula: &f45 {seed: 6, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: f18d7459ba8a1f009f0386bb8eaf9150cbceed946b6621522dc9aae90678eb85}
- id: conv/epilogue/range-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: {groups: 2, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [2,16,3,7], formula: &f46 {seed: 204, low: -5, high: 5}}
    w: {shape: [10,8,1,1], formula: &f47 {seed: 205, low: -5, high: 5}}
    bias: {shape: [10], data: 14 16 -3 8 3 -1 -1 4 -9 4}
  expect: {shape: [2,10,3,7], digest: f093c9d4e9ce05e218dec67677770bcd72d2b29fbf00bda3fa48b31041b6924d}
- id: conv/epilogue/residual-n2-g2-c16to10-in3x7-k1x1
  why: *w4
  clauses: *c3
  dtypes: *d1
  attrs: &a4 {groups: 2}
  inputs:
    x: {shape: [2,16,3,7], formula: *f15}
    w: {shape: [10,8,1,1], formula: *f16}
    residual: {shape: [2,10,3,7], formula: *f17}
  expect: {shape: [2,10,3,7], digest: "76632608e7d2dded7664329ada8a7672fd1b1bbd2f35f44d0416012036428ff5"}
- id: conv/epilogue/residual-range-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  attrs: {groups: 2, clamp_min: -63, clamp_max: 45}
  inputs:
    x: {shape: [2,16,3,7], formula: &f48 {seed: 208, low: -9, high: 9}}
    w: {shape: [10,8,1,1], formula: &f49 {seed: 209, low: -9, high: 9}}
    bias: {shape: [10], data: -55 60 47 -46 13 52 -13 -33 -51 -41}
    residual: {shape: [2,10,3,7], formula: {seed: 211, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: "82ad8b72a33ce09e6cf8da531f739d7966ee750b6b4c3e0a32cc21add3481128"}
- id: conv/epilogue/residual-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,7], formula: *f35}
    w: {shape: [10,8,1,1], formula: *f36}
    bias: *b1
    residual: {shape: [2,10,3,7], formula: &f50 {seed: 103, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: "0611453f76f8e0acca88ec6dd20f612c9b885fcb46f891476caa3c385c759b72"}
- id: conv/epilogue/relu-c4to9-in5x19-k3x3-p1x1-bias
  why: &w5 The routine for 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a5 {pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,4,5,19], formula: *f30}
    w: {shape: [9,4,3,3], formula: *f31}
    bias: {shape: [9], data: 9 13 -13 -10 -15 -15 -2 -16 -3}
  expect: {shape: [1,9,5,19], digest: "166f76e39192f530166333832ae13310118577447261c1f52568f2dae59dfeb3"}
- id: conv/epilogue/min-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: &a6 {pads: [1,1,1,1], clamp_min: -38}
  inputs:
    x: {shape: [1,4,5,19], formula: *f35}
    w: {shape: [9,4,3,3], formula: *f36}
  expect: {shape: [1,9,5,19], digest: "77b789a83b1c8ae339edcc13249195c046a2808bbbe56300f21f7e76fb6ede48"}
- id: conv/epilogue/max-c4to9-in5x19-k3x3-p1x1-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: &a7 {pads: [1,1,1,1], clamp_max: 38}
  inputs:
    x: {shape: [1,4,5,19], formula: *f35}
    w: {shape: [9,4,3,3], formula: *f36}
    bias: &b2 {shape: [9], data: -121 84 -103 -26 52 83 -2 -88 -54}
  expect: {shape: [1,9,5,19], digest: a5f268fa44f53d882606e5b9cb412d9c53bbf0c0eaa5d92e2c6f7ee0e920772c}
- id: conv/epilogue/relu6-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d2
  attrs: &a8 {pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,5,19], formula: {seed: 220, low: -3, high: 3}}
    w: {shape: [9,4,3,3], formula: {seed: 221, low: -3, high: 3}}
  expect: {shape: [1,9,5,19], digest: f016d904b08cdc2e4ba371c251f29044e32f348c7987a99f5e4418549f2bcb81}
- id: conv/epilogue/residual-relu-c4to9-in5x19-k3x3-p1x1-bias
  why: *w5
  clauses: *c2
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [1,4,5,19], formula: &f51 {seed: 108, low: -9, high: 9}}
    w: {shape: [9,4,3,3], formula: &f52 {seed: 109, low: -9, high: 9}}
    bias: {shape: [9], data: -76 -106 -120 114 22 39 125 -7 -107}
    residual: {shape: [1,9,5,19], formula: {seed: 111, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: "9da3c3f02aa42c04091730a49031d11957c6f16fce4006abfad51607a1a7ba12"}
- id: conv/epilogue/range-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: &a9 {pads: [1,1,1,1], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,5,19], formula: {seed: 224, low: -3, high: 3}}
    w: {shape: [9,4,3,3], formula: {seed: 225, low: -3, high: 3}}
  expect: {shape: [1,9,5,19], digest: "5f09bbe3066bc6086804ce14818a6bd992aae53a51ca843d545c4a7966647240"}
- id: conv/epilogue/residual-c4to9-in5x19-k3x3-p1x1-bias
  why: *w5
  clauses: *c3
  dtypes: *d1
  attrs: &a10 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,4,5,19], formula: *f22}
    w: {shape: [9,4,3,3], formula: *f23}
    bias: {shape: [9], data: 4 3 -8 10 8 6 -11 4 -1}
    residual: {shape: [1,9,5,19], formula: *f18}
  expect: {shape: [1,9,5,19], digest: "9da3e14e3e4e06eececaa26e04e9fd89ea4c804c63ea6265d1fdaf4b14d2dc04"}
- id: conv/epilogue/residual-range-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c2
  dtypes: [float32]
  attrs: &a11 {pads: [1,1,1,1], clamp_min: -133, clamp_max: 95}
  inputs:
    x: {shape: [1,4,5,19], formula: *f4}
    w: {shape: [9,4,3,3], formula: *f5}
    residual: {shape: [1,9,5,19], formula: &f53 {seed: 2, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: ef5b8d2b176bb2e3f633b34c0439c7f65051c0697dc83730e45a36ac7cef3862}
- id: conv/epilogue/residual-c4to9-in5x19-k3x3-p1x1
  why: *w5
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [9,4,3,3], formula: *f7}
    residual: {shape: [1,9,5,19], formula: &f54 {seed: 202, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: d273a7bbd8ecf305277e3e56f85a3ef3f8af6347e4cfbb02f769eea5eafc475e}
- id: conv/epilogue/relu-c64to67-in5x6-k3x3-p1x1
  why: &w6 The routine for 3x3 of 64 channels needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [1,64,5,6], formula: &f55 {seed: 24, low: -1, high: 1}}
    w: {shape: [67,64,3,3], formula: &f56 {seed: 25, low: -1, high: 1}}
  expect: {shape: [1,67,5,6], digest: "6a2345c53f186bcc913422d52f45ab0945551ae61c0aa874d627892d8442128c"}
- id: conv/epilogue/min-c64to67-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -152}
  inputs:
    x: {shape: [1,64,5,6], formula: *f4}
    w: {shape: [67,64,3,3], formula: *f5}
    bias: {shape: [67], formula: &f57 {seed: 2, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: cf26e301f78bb163cbdf605c15d5d744a709da629400b5097201e34065c6aada}
- id: conv/epilogue/max-c64to67-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 152}
  inputs:
    x: {shape: [1,64,5,6], formula: *f19}
    w: {shape: [67,64,3,3], formula: *f20}
  expect: {shape: [1,67,5,6], digest: "691fc2f0d09da8ed76c81a70bc772e80f547b578a62a8b901a0d4e6c2331bff1"}
- id: conv/epilogue/residual-relu-c64to67-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c2
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [1,64,5,6], formula: &f58 {seed: 100, low: -5, high: 5}}
    w: {shape: [67,64,3,3], formula: &f59 {seed: 101, low: -5, high: 5}}
    residual: {shape: [1,67,5,6], formula: {seed: 102, low: -256, high: 256}}
  expect: {shape: [1,67,5,6], digest: "5b027abf47ce3721c13b80a9b6a58ced8e1255c052a6e16be6b9a0c046aab335"}
- id: conv/epilogue/range-c64to67-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,64,5,6], formula: *f55}
    w: {shape: [67,64,3,3], formula: *f56}
    bias: {shape: [67], formula: {seed: 26, low: -16, high: 16}}
  expect: {shape: [1,67,5,6], digest: "6b8be2c96d5bb071043e576baa07844ae236f1f4f2d1ddea977ffd855573f309"}
- id: conv/epilogue/residual-c64to67-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c3
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [1,64,5,6], formula: &f60 {seed: 0, low: -1, high: 1}}
    w: {shape: [67,64,3,3], formula: &f61 {seed: 1, low: -1, high: 1}}
    residual: {shape: [1,67,5,6], formula: *f3}
  expect: {shape: [1,67,5,6], digest: b3b56e13b929ca5083fc2b237c118a23bf055053128ab9d5153c1b5e0c806ac5}
- id: conv/epilogue/residual-range-c64to67-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -532, clamp_max: 380}
  inputs:
    x: {shape: [1,64,5,6], formula: *f4}
    w: {shape: [67,64,3,3], formula: *f5}
    bias: {shape: [67], formula: *f57}
    residual: {shape: [1,67,5,6], formula: &f62 {seed: 3, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: "6e6b8e16097438c30741818e769e1b24aa1ff3fa9f5b59511c79cb5413b8d18e"}
- id: conv/epilogue/residual-c64to67-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,64,5,6], formula: *f6}
    w: {shape: [67,64,3,3], formula: *f7}
    bias: {shape: [67], formula: {seed: 202, low: -512, high: 512}}
    residual: {shape: [1,67,5,6], formula: {seed: 203, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: "853189982220d081d67f3027d4e0588157090ee74bb86b7478a95cacc6da4fdf"}
- id: conv/epilogue/relu-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: &w7 The routine for dilated 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a12 {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,4,5,19], formula: &f63 {seed: 116, low: -3, high: 3}}
    w: {shape: [9,4,3,3], formula: &f64 {seed: 117, low: -3, high: 3}}
    bias: {shape: [9], data: 13 14 -5 -12 1 7 -10 -7 -4}
  expect: {shape: [1,9,5,19], digest: "0289560ed5b9aec99c58aaa33792aeafbfb1b283f9b6bfc0537cd5a10476d5dd"}
- id: conv/epilogue/min-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -38}
  inputs:
    x: {shape: [1,4,5,19], formula: *f4}
    w: {shape: [9,4,3,3], formula: *f5}
  expect: {shape: [1,9,5,19], digest: "3d224a2fa898a451b42351b78d9eee989bdd019523e9f6c26570b0a676a82bce"}
- id: conv/epilogue/max-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_max: 38}
  inputs:
    x: {shape: [1,4,5,19], formula: &f65 {seed: 104, low: -9, high: 9}}
    w: {shape: [9,4,3,3], formula: &f66 {seed: 105, low: -9, high: 9}}
    bias: {shape: [9], data: 57 -4 -61 7 34 98 -50 -64 78}
  expect: {shape: [1,9,5,19], digest: aebb5459895b1e1f43fce5bb6147e2f76aba99787219922f25d308d175e7802e}
- id: conv/epilogue/relu6-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,5,19], formula: *f26}
    w: {shape: [9,4,3,3], formula: *f27}
  expect: {shape: [1,9,5,19], digest: bf7924b2c65f41ce28bbaf43ee0267e54f14d3f4ed3d67c4d6719d4c92e0a449}
- id: conv/epilogue/residual-relu-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w7
  clauses: *c2
  dtypes: *d2
  attrs: *a12
  inputs:
    x: {shape: [1,4,5,19], formula: *f43}
    w: {shape: [9,4,3,3], formula: *f44}
    bias: {shape: [9], data: 87 16 69 37 88 -58 82 -43 104}
    residual: {shape: [1,9,5,19], formula: {seed: 7, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: "4c3026c289cfa04309d8d1aa536e7020442f2888c154d47f2a35c9ddcd9fd811"}
- id: conv/epilogue/range-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,5,19], formula: *f9}
    w: {shape: [9,4,3,3], formula: *f10}
  expect: {shape: [1,9,5,19], digest: bc5cafd05dc036975253e7d169b31aba65171706ae54151b371435b7ebd0d341}
- id: conv/epilogue/residual-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w7
  clauses: *c3
  dtypes: *d1
  attrs: &a13 {pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,5,19], formula: *f38}
    w: {shape: [9,4,3,3], formula: *f39}
    bias: {shape: [9], data: 4 -12 -16 -6 9 16 -8 -16 6}
    residual: {shape: [1,9,5,19], formula: *f40}
  expect: {shape: [1,9,5,19], digest: d9baa90dc897b288f19d23fbb53694fc44cdd241e6ca5b45a590931c7d9ffcde}
- id: conv/epilogue/residual-range-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -133, clamp_max: 95}
  inputs:
    x: {shape: [1,4,5,19], formula: *f4}
    w: {shape: [9,4,3,3], formula: *f5}
    residual: {shape: [1,9,5,19], formula: *f53}
  expect: {shape: [1,9,5,19], digest: "9f58cf13e0812fd465137d3a4bb3257268a9da6d31c629ac9a333bd9b3d21047"}
- id: conv/epilogue/residual-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w7
  clauses: *c3
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [9,4,3,3], formula: *f7}
    residual: {shape: [1,9,5,19], formula: *f54}
  expect: {shape: [1,9,5,19], digest: "10ffcb7a18974405e93e1bdfe6eca65e3a4f97ed708bde567e8b951841beeeb4"}
- id: conv/epilogue/relu-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: &w8 The routine for grouped 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a14 {pads: [1,1,1,1], groups: 3, clamp_min: 0}
  inputs:
    x: {shape: [2,12,5,19], formula: *f30}
    w: {shape: [15,4,3,3], formula: *f31}
  expect: {shape: [2,15,5,19], digest: "1857734e85e8523822d51723eba38e172338072c27466db1860afafb026817f1"}
- id: conv/epilogue/min-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: -38}
  inputs:
    x: {shape: [2,12,5,19], formula: *f4}
    w: {shape: [15,4,3,3], formula: *f5}
    bias: &b3 {shape: [15], data: 20 37 -32 43 121 -97 41 65 118 86 59 -114 -38 -65 81}
  expect: {shape: [2,15,5,19], digest: dfc5c0d38a56f06d8d2739779a9ceff357711d2b59f7a8f844b8aafbac6b01a6}
- id: conv/epilogue/max-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_max: 38}
  inputs:
    x: {shape: [2,12,5,19], formula: *f43}
    w: {shape: [15,4,3,3], formula: *f44}
  expect: {shape: [2,15,5,19], digest: "979d591c7f10bde0795cbfc86643f35237de30b0157824abde6114800bfd2fc6"}
- id: conv/epilogue/relu6-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,12,5,19], formula: *f22}
    w: {shape: [15,4,3,3], formula: *f23}
    bias: {shape: [15], data: 4 3 -8 10 8 6 -11 4 -1 4 -4 11 -3 16 13}
  expect: {shape: [2,15,5,19], digest: "65a22eae85f8d12b89b839c074034df9989c7f5a011dc93725de929933dd2b75"}
- id: conv/epilogue/residual-relu-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c2
  dtypes: *d2
  attrs: *a14
  inputs:
    x: {shape: [2,12,5,19], formula: *f65}
    w: {shape: [15,4,3,3], formula: *f66}
    residual: {shape: [2,15,5,19], formula: &f67 {seed: 106, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: f5720eef668858968490ee4233989b55bb8bd70ac00b503eec7bc5fa9e50f45b}
- id: conv/epilogue/range-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [2,12,5,19], formula: *f24}
    w: {shape: [15,4,3,3], formula: *f25}
    bias: {shape: [15], data: 14 16 -3 8 3 -1 -1 4 -9 4 6 -14 -14 -15 4}
  expect: {shape: [2,15,5,19], digest: "9855c1e7ca5dcf008c02ce8ac69ee3f8c8eb670909d0b9868e93a456ab57727d"}
- id: conv/epilogue/residual-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c3
  dtypes: *d1
  attrs: &a15 {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [2,12,5,19], formula: *f22}
    w: {shape: [15,4,3,3], formula: *f23}
    residual: {shape: [2,15,5,19], formula: *f17}
  expect: {shape: [2,15,5,19], digest: "34b4a8ffc7e5effc91d6331fb951d85419bca89571b603fade918e302e297cbb"}
- id: conv/epilogue/residual-range-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: -133, clamp_max: 95}
  inputs:
    x: {shape: [2,12,5,19], formula: *f6}
    w: {shape: [15,4,3,3], formula: *f7}
    bias: {shape: [15], data: -45 -14 73 122 56 -75 102 -77 48 -109 -84 59 110 128 -4}
    residual: {shape: [2,15,5,19], formula: &f68 {seed: 203, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: "5136900239c619a96c7bdbf04373e1d2f1e5ef90ab813b6f0f6a0baca69065f9"}
- id: conv/epilogue/residual-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c3
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,12,5,19], formula: *f4}
    w: {shape: [15,4,3,3], formula: *f5}
    bias: *b3
    residual: {shape: [2,15,5,19], formula: &f69 {seed: 3, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: f093532bf364afcecd163daae3ceb7a2f3b92a833c241f750af1c3f9c8fb9196}
- id: conv/epilogue/relu-c4to1-in5x19-k3x3-p1x1-bias
  why: &w9 The routine for one output channel needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [1,4,5,19], formula: *f22}
    w: {shape: [1,4,3,3], formula: *f23}
    bias: &b4 {shape: [1], data: "4"}
  expect: {shape: [1,1,5,19], digest: "37ccfd47fc9c94d014a0ca9dea921b067ef858d2b43016d9d2b654097a757d24"}
- id: conv/epilogue/min-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,4,5,19], formula: *f4}
    w: {shape: [1,4,3,3], formula: *f5}
  expect: {shape: [1,1,5,19], digest: aa72c39428b1126081b6bb7ac34cc8ea60a2ad8e01a53d695da6cefa56d35c45}
- id: conv/epilogue/max-c4to1-in5x19-k3x3-p1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,4,5,19], formula: &f70 {seed: 20, low: -9, high: 9}}
    w: {shape: [1,4,3,3], formula: &f71 {seed: 21, low: -9, high: 9}}
    bias: {shape: [1], data: "6"}
  expect: {shape: [1,1,5,19], digest: "809ebcb4ee2afca1d8fba2d4d625aacd3621cd64a09d30064517877bf4625de8"}
- id: conv/epilogue/relu6-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: *a8
  inputs:
    x: {shape: [1,4,5,19], formula: &f72 {seed: 212, low: -3, high: 3}}
    w: {shape: [1,4,3,3], formula: &f73 {seed: 213, low: -3, high: 3}}
  expect: {shape: [1,1,5,19], digest: "336b60dc586659a0dc4227e1aaac192381ff2f613d1b3f681630db596067a752"}
- id: conv/epilogue/residual-relu-c4to1-in5x19-k3x3-p1x1-bias
  why: *w9
  clauses: *c2
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [1,4,5,19], formula: *f6}
    w: {shape: [1,4,3,3], formula: *f7}
    bias: {shape: [1], data: "-45"}
    residual: {shape: [1,1,5,19], formula: *f68}
  expect: {shape: [1,1,5,19], digest: "409a419a24bf7776ee7d096ee318c17b19fee68b2edff23c1a43d2a37f85a1a3"}
- id: conv/epilogue/range-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [1,4,5,19], formula: *f24}
    w: {shape: [1,4,3,3], formula: *f25}
  expect: {shape: [1,1,5,19], digest: "9a2c9cb3d628fdb87adfa281f5ee8f066953732a5e41dbe86960bb47650386ef"}
- id: conv/epilogue/residual-c4to1-in5x19-k3x3-p1x1-bias
  why: *w9
  clauses: *c3
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [1,4,5,19], formula: *f22}
    w: {shape: [1,4,3,3], formula: *f23}
    bias: *b4
    residual: {shape: [1,1,5,19], formula: *f18}
  expect: {shape: [1,1,5,19], digest: "03dd543d55d643c69391b1a6a3399aa8b5533a7d07e1880f4762f6ffa7dff15f"}
- id: conv/epilogue/residual-range-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c2
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,4,5,19], formula: *f43}
    w: {shape: [1,4,3,3], formula: *f44}
    residual: {shape: [1,1,5,19], formula: {seed: 6, low: -128, high: 128}}
  expect: {shape: [1,1,5,19], digest: "1951db3a8ae462a79c0cc0b76d750578aefdba5b80c7d490eb27b39f619aa42d"}
- id: conv/epilogue/residual-c4to1-in5x19-k3x3-p1x1
  why: *w9
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,4,5,19], formula: *f4}
    w: {shape: [1,4,3,3], formula: *f5}
    residual: {shape: [1,1,5,19], formula: *f53}
  expect: {shape: [1,1,5,19], digest: "81d286dce91f05777129cfb073664d8bcc28fe56da198a0adcb1ad5e2488044e"}
- id: conv/epilogue/relu-n17-c2to3-in3x5-k3x3-p1x1
  why: &w10 The routine for a large batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: *f26}
    w: {shape: [3,2,3,3], formula: *f27}
  expect: {shape: [17,3,3,5], digest: "9ce1f838e1fa02461d700428784d795520fe11473c3e702f51348e523cde1109"}
- id: conv/epilogue/min-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -27}
  inputs:
    x: {shape: [17,2,3,5], formula: &f74 {seed: 112, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: &f75 {seed: 113, low: -9, high: 9}}
    bias: {shape: [3], data: 17 -62 109}
  expect: {shape: [17,3,3,5], digest: "77bcddc6b8c433d3192399eb1bb4f0d4f98a646bf199c52cff4d9655ecb4386b"}
- id: conv/epilogue/max-n17-c2to3-in3x5-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 27}
  inputs:
    x: {shape: [17,2,3,5], formula: *f35}
    w: {shape: [3,2,3,3], formula: *f36}
  expect: {shape: [17,3,3,5], digest: "2ec130ded2a94fc25a5b3dfb0e361ec585db069f413482ad163ba5b245f0e9f4"}
- id: conv/epilogue/relu6-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d2
  attrs: *a8
  inputs:
    x: {shape: [17,2,3,5], formula: {seed: 120, low: -3, high: 3}}
    w: {shape: [3,2,3,3], formula: {seed: 121, low: -3, high: 3}}
    bias: {shape: [3], data: 7 -4 15}
  expect: {shape: [17,3,3,5], digest: "2dd14364c780f64d17edfb8861ee9ab6fe387bed282f4b8566ca958403d2f51c"}
- id: conv/epilogue/residual-relu-n17-c2to3-in3x5-k3x3-p1x1
  why: *w10
  clauses: *c2
  dtypes: *d2
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: *f33}
    w: {shape: [3,2,3,3], formula: *f34}
    residual: {shape: [17,3,3,5], formula: {seed: 10, low: -128, high: 128}}
  expect: {shape: [17,3,3,5], digest: "801cfca836ac6f94f0e130526e48fd8c065659c57ed8e7639533222aac514bf3"}
- id: conv/epilogue/range-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [17,2,3,5], formula: *f72}
    w: {shape: [3,2,3,3], formula: *f73}
    bias: {shape: [3], data: -4 10 1}
  expect: {shape: [17,3,3,5], digest: "2cdc7028301f7b6ab7d2a27616546b9e9512751bab2ba99f1e4542ee70d3be41"}
- id: conv/epilogue/residual-n17-c2to3-in3x5-k3x3-p1x1
  why: *w10
  clauses: *c3
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [17,2,3,5], formula: *f38}
    w: {shape: [3,2,3,3], formula: *f39}
    residual: {shape: [17,3,3,5], formula: *f3}
  expect: {shape: [17,3,3,5], digest: e59a9e810b01f9c09f8986d4d082392e4d0278dbda22be227cfc5bf59c025801}
- id: conv/epilogue/residual-range-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -95, clamp_max: 68}
  inputs:
    x: {shape: [17,2,3,5], formula: *f4}
    w: {shape: [3,2,3,3], formula: *f5}
    bias: {shape: [3], data: 20 37 -32}
    residual: {shape: [17,3,3,5], formula: *f69}
  expect: {shape: [17,3,3,5], digest: fc395d7c88625cb6bb311b36c45ea7eb3f2f9d2db1c4ab84611e1319ec64dd5b}
- id: conv/epilogue/residual-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w10
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [17,2,3,5], formula: *f6}
    w: {shape: [3,2,3,3], formula: *f7}
    bias: {shape: [3], data: -45 -14 73}
    residual: {shape: [17,3,3,5], formula: *f68}
  expect: {shape: [17,3,3,5], digest: ed490c2f8615f9c4a857c82ff551dee644f3badb12d9572740e4a420bafe5a54}
- id: conv/epilogue/relu-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: &w11 The routine for depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a16 {pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,4,19], formula: *f58}
    w: {shape: [19,1,3,3], formula: *f59}
    bias: {shape: [19], formula: &f76 {seed: 102, low: -32, high: 32}}
  expect: {shape: [2,19,4,19], digest: "6bc4ace26838db8d041771f8bd63c92cc94b0529a85de3efd20abadaeb7ac351"}
- id: conv/epilogue/min-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -19}
  inputs:
    x: {shape: [2,19,4,19], formula: *f11}
    w: {shape: [19,1,3,3], formula: *f12}
  expect: {shape: [2,19,4,19], digest: d550b29d41d1f09410262526397d77c9ec19803efa0dd875e9a4ae445fd02e0a}
- id: conv/epilogue/max-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_max: 19}
  inputs:
    x: {shape: [2,19,4,19], formula: *f65}
    w: {shape: [19,1,3,3], formula: *f66}
    bias: {shape: [19], formula: &f77 {seed: 106, low: -64, high: 64}}
  expect: {shape: [2,19,4,19], digest: "551f73ed7b69bafd5815041f1b192c32012266369478859fa35aa48500d9772c"}
- id: conv/epilogue/relu6-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,19,4,19], formula: *f26}
    w: {shape: [19,1,3,3], formula: *f27}
  expect: {shape: [2,19,4,19], digest: "2df3f43c58382f413a6ed225664f9dd3d7212ebc0479d1b779663f3235caf9f8"}
- id: conv/epilogue/residual-relu-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w11
  clauses: *c2
  dtypes: *d2
  attrs: *a16
  inputs:
    x: {shape: [2,19,4,19], formula: *f65}
    w: {shape: [19,1,3,3], formula: *f66}
    bias: {shape: [19], formula: *f77}
    residual: {shape: [2,19,4,19], formula: &f78 {seed: 107, low: -64, high: 64}}
  expect: {shape: [2,19,4,19], digest: "4d6a5222a5833af763079dd9b5b8f9579b29e3cb8bcc6872c4977495d0eb2fc7"}
- id: conv/epilogue/range-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [2,19,4,19], formula: *f58}
    w: {shape: [19,1,3,3], formula: *f59}
  expect: {shape: [2,19,4,19], digest: "859e3df371b5fa422bee949434b4e533019053f6480c828fcf928cc0d3e854a2"}
- id: conv/epilogue/residual-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w11
  clauses: *c3
  dtypes: *d1
  attrs: &a17 {pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [2,19,4,19], formula: *f58}
    w: {shape: [19,1,3,3], formula: *f59}
    bias: {shape: [19], formula: *f76}
    residual: {shape: [2,19,4,19], formula: &f79 {seed: 103, low: -32, high: 32}}
  expect: {shape: [2,19,4,19], digest: "142873dd231dedf312fda8120fd6c71e8be3b41dc8b087417da3eac6ae76e546"}
- id: conv/epilogue/residual-range-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -67, clamp_max: 48}
  inputs:
    x: {shape: [2,19,4,19], formula: *f48}
    w: {shape: [19,1,3,3], formula: *f49}
    residual: {shape: [2,19,4,19], formula: {seed: 210, low: -64, high: 64}}
  expect: {shape: [2,19,4,19], digest: f9cff357b89abbc7711b1fa0ce8d1d808c45c270467f21f077fa37c38773edea}
- id: conv/epilogue/residual-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w11
  clauses: *c3
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [2,19,4,19], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
    residual: {shape: [2,19,4,19], formula: *f8}
  expect: {shape: [2,19,4,19], digest: c23894126d436098956c573eb06e9893251c245c1839b49b0193d5debd0d57da}
- id: conv/epilogue/relu-g19-c19to19-in7x37-k3x3-s2x2-p1x1
  why: &w12 The routine for strided depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a18 {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,7,37], formula: *f1}
    w: {shape: [19,1,3,3], formula: *f2}
  expect: {shape: [1,19,4,19], digest: "1998fc25014420e37b01767dfa635db8c370a1990831e039aa455394cd458082"}
- id: conv/epilogue/min-g19-c19to19-in7x37-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -19}
  inputs:
    x: {shape: [1,19,7,37], formula: *f51}
    w: {shape: [19,1,3,3], formula: *f52}
    bias: {shape: [19], formula: {seed: 110, low: -64, high: 64}}
  expect: {shape: [1,19,4,19], digest: fc6dfada372b333106188c762c5a32d973e72b10b1299901b388a40fec5d0805}
- id: conv/epilogue/max-g19-c19to19-in7x37-k3x3-s2x2-p1x1
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_max: 19}
  inputs:
    x: {shape: [1,19,7,37], formula: *f74}
    w: {shape: [19,1,3,3], formula: *f75}
  expect: {shape: [1,19,4,19], digest: "9611d1c8c5104dd838be0882bb528495a751a5b30d27ccaae2060292e73289b0"}
- id: conv/epilogue/relu6-g19-c19to19-in7x37-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,7,37], formula: *f30}
    w: {shape: [19,1,3,3], formula: *f31}
    bias: {shape: [19], formula: &f80 {seed: 106, low: -8, high: 8}}
  expect: {shape: [1,19,4,19], digest: "6985c2b578f9a021ecc7753029f9f43bea805371ffa24dcb718137469091b221"}
- id: conv/epilogue/residual-relu-g19-c19to19-in7x37-k3x3-s2x2-p1x1
  why: *w12
  clauses: *c2
  dtypes: *d2
  attrs: *a18
  inputs:
    x: {shape: [1,19,7,37], formula: *f4}
    w: {shape: [19,1,3,3], formula: *f5}
    residual: {shape: [1,19,4,19], formula: *f21}
  expect: {shape: [1,19,4,19], digest: "978858ca004a2fd9dec55c7378199d35267c4936ee7b7ed7c0e0a3b4ba10a444"}
- id: conv/epilogue/range-g19-c19to19-in7x37-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [1,19,7,37], formula: *f46}
    w: {shape: [19,1,3,3], formula: *f47}
    bias: {shape: [19], formula: &f81 {seed: 206, low: -32, high: 32}}
  expect: {shape: [1,19,4,19], digest: "1d59d881ec17504be97e4c7f132128515e742528c0c6f50fa2dcfdae1a66732e"}
- id: conv/epilogue/residual-g19-c19to19-in7x37-k3x3-s2x2-p1x1
  why: *w12
  clauses: *c3
  dtypes: *d1
  attrs: &a19 {strides: [2,2], pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [1,19,7,37], formula: *f58}
    w: {shape: [19,1,3,3], formula: *f59}
    residual: {shape: [1,19,4,19], formula: *f76}
  expect: {shape: [1,19,4,19], digest: "32f48f165e40c1f1db80031250765b113fc76d5012bdf6e2bd7fb656160c5854"}
- id: conv/epilogue/residual-range-g19-c19to19-in7x37-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -67, clamp_max: 48}
  inputs:
    x: {shape: [1,19,7,37], formula: *f35}
    w: {shape: [19,1,3,3], formula: *f36}
    bias: {shape: [19], formula: &f82 {seed: 102, low: -64, high: 64}}
    residual: {shape: [1,19,4,19], formula: *f50}
  expect: {shape: [1,19,4,19], digest: e85159871ee3751559f64c93e1360007403fd4b722d9ff6a2d8f1d1e2a8f63d7}
- id: conv/epilogue/residual-g19-c19to19-in7x37-k3x3-s2x2-p1x1-bias
  why: *w12
  clauses: *c3
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,19,7,37], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
    bias: {shape: [19], formula: *f8}
    residual: {shape: [1,19,4,19], formula: *f29}
  expect: {shape: [1,19,4,19], digest: a5d030367e0cdd8461559a333f27bbbff4e792e855e28590c4567a20b4d82639}
- id: conv/epilogue/relu-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: &w13 The routine for depthwise 5x5 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a20 {pads: [2,2,2,2], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,4,19], formula: *f38}
    w: {shape: [19,1,5,5], formula: *f39}
    bias: {shape: [19], formula: *f3}
  expect: {shape: [1,19,4,19], digest: "208abd3b434222b5961a7d456bbf6104e81b0b78e52c309815b5251d50f3e41a"}
- id: conv/epilogue/min-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -32}
  inputs:
    x: {shape: [1,19,4,19], formula: *f4}
    w: {shape: [19,1,5,5], formula: *f5}
  expect: {shape: [1,19,4,19], digest: "6d9dc5c635266bbb33ff0fe5fd528e29e601b3b893f3a81cc4d5e6a138102471"}
- id: conv/epilogue/max-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_max: 32}
  inputs:
    x: {shape: [1,19,4,19], formula: &f83 {seed: 12, low: -9, high: 9}}
    w: {shape: [19,1,5,5], formula: &f84 {seed: 13, low: -9, high: 9}}
    bias: {shape: [19], formula: {seed: 14, low: -128, high: 128}}
  expect: {shape: [1,19,4,19], digest: "0772a50c6fe4bcd33ee686f32df4ee9cbd2930e5ccbefc2098cfb219937f6b0e"}
- id: conv/epilogue/relu6-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,4,19], formula: &f85 {seed: 108, low: -3, high: 3}}
    w: {shape: [19,1,5,5], formula: &f86 {seed: 109, low: -3, high: 3}}
  expect: {shape: [1,19,4,19], digest: "7ddc1d052038b143f413a5eaf6309ae667d06d5d47b5cec8321f742500f6071d"}
- id: conv/epilogue/residual-relu-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: *w13
  clauses: *c2
  dtypes: *d2
  attrs: *a20
  inputs:
    x: {shape: [1,19,4,19], formula: *f6}
    w: {shape: [19,1,5,5], formula: *f7}
    bias: {shape: [19], formula: *f54}
    residual: {shape: [1,19,4,19], formula: *f68}
  expect: {shape: [1,19,4,19], digest: "5a221b45870dcfcea6c40b8684cdf07752cb87927447844a866f0b4cc67824e8"}
- id: conv/epilogue/range-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,19,4,19], formula: *f38}
    w: {shape: [19,1,5,5], formula: *f39}
  expect: {shape: [1,19,4,19], digest: "64f716c784fbaf010bc4b18b56bd3dad208092435e9aebcecaa82040cd13dd74"}
- id: conv/epilogue/residual-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: *w13
  clauses: *c3
  dtypes: *d1
  attrs: &a21 {pads: [2,2,2,2], groups: 19}
  inputs:
    x: {shape: [1,19,4,19], formula: *f22}
    w: {shape: [19,1,5,5], formula: *f23}
    bias: {shape: [19], formula: *f17}
    residual: {shape: [1,19,4,19], formula: *f18}
  expect: {shape: [1,19,4,19], digest: "8d93b2d9dd0f367c7727657d5e359a40036e14571a9b8c225578aa780ed8df39"}
- id: conv/epilogue/residual-range-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -111, clamp_max: 80}
  inputs:
    x: {shape: [1,19,4,19], formula: *f11}
    w: {shape: [19,1,5,5], formula: *f12}
    residual: {shape: [1,19,4,19], formula: &f87 {seed: 206, low: -128, high: 128}}
  expect: {shape: [1,19,4,19], digest: "2be46c04829e7cf73cbb7f8a6fd69b5bfd696509dfd305e7f7fa829da52248fb"}
- id: conv/epilogue/residual-g19-c19to19-in4x19-k5x5-p2x2
  why: *w13
  clauses: *c3
  dtypes: [float32]
  attrs: *a21
  inputs:
    x: {shape: [1,19,4,19], formula: *f35}
    w: {shape: [19,1,5,5], formula: *f36}
    residual: {shape: [1,19,4,19], formula: *f37}
  expect: {shape: [1,19,4,19], digest: a3f75167520406cb3dde2d0082e4467958c028133cbbed8c90ad48811c625d2a}
- id: conv/epilogue/relu-g5-c5to10-in3x20-k2x4-p1x1
  why: &w14 The routine for depthwise with a multiplier needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a22 {pads: [1,1,1,1], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,20], formula: *f1}
    w: {shape: [10,1,2,4], formula: *f2}
  expect: {shape: [1,10,4,19], digest: b1603ebfd80c5942cfdddfb1819908c92340f5cabadbf7836f7779b4d097e779}
- id: conv/epilogue/min-g5-c5to10-in3x20-k2x4-p1x1-bias
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -18}
  inputs:
    x: {shape: [1,5,3,20], formula: *f43}
    w: {shape: [10,1,2,4], formula: *f44}
    bias: {shape: [10], data: 23 -49 5 -28 24 7 18 22 40 -18}
  expect: {shape: [1,10,4,19], digest: "71c20821b61eee970c13329ad4c7df9ea4000bbc8869db7eaf9a9f2a04cf16c2"}
- id: conv/epilogue/max-g5-c5to10-in3x20-k2x4-p1x1
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 18}
  inputs:
    x: {shape: [1,5,3,20], formula: *f11}
    w: {shape: [10,1,2,4], formula: *f12}
  expect: {shape: [1,10,4,19], digest: "30dc7efb7b69b204f4fa030274271e6c09d77c3cfb632faf9bb401b8f2991b47"}
- id: conv/epilogue/relu6-g5-c5to10-in3x20-k2x4-p1x1-bias
  why: *w14
  clauses: *c1
  dtypes: *d2
  attrs: &a23 {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,3,20], formula: *f85}
    w: {shape: [10,1,2,4], formula: *f86}
    bias: {shape: [10], data: -4 -2 1 -7 -3 -2 5 2 -3 -2}
  expect: {shape: [1,10,4,19], digest: c510daea8b8bb20b2c0dafdf6dd32a66589bc1bc9104b124bb2f4cef732eb75a}
- id: conv/epilogue/residual-relu-g5-c5to10-in3x20-k2x4-p1x1
  why: *w14
  clauses: *c2
  dtypes: *d2
  attrs: *a22
  inputs:
    x: {shape: [1,5,3,20], formula: *f6}
    w: {shape: [10,1,2,4], formula: *f7}
    residual: {shape: [1,10,4,19], formula: *f8}
  expect: {shape: [1,10,4,19], digest: "5b4c1ab8242cdeab81724ab5ccbc7dba5c9e93c05f8b77d3938ce8b6e78fd066"}
- id: conv/epilogue/range-g5-c5to10-in3x20-k2x4-p1x1-bias
  why: *w14
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,5,3,20], formula: *f1}
    w: {shape: [10,1,2,4], formula: *f2}
    bias: {shape: [10], data: 4 -12 -16 -6 9 16 -8 -16 6 6}
  expect: {shape: [1,10,4,19], digest: ab5d432f13fd053e3939a9d14a21629953fc445aa737e64c25a92324cda587c5}
- id: conv/epilogue/residual-g5-c5to10-in3x20-k2x4-p1x1
  why: *w14
  clauses: *c3
  dtypes: *d1
  attrs: &a24 {pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [1,5,3,20], formula: *f15}
    w: {shape: [10,1,2,4], formula: *f16}
    residual: {shape: [1,10,4,19], formula: *f17}
  expect: {shape: [1,10,4,19], digest: bb8043ad3140aab3f431e917fd64723aa2d65e19785ad6529786a21413b3fe67}
- id: conv/epilogue/residual-range-g5-c5to10-in3x20-k2x4-p1x1-bias
  why: *w14
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -63, clamp_max: 45}
  inputs:
    x: {shape: [1,5,3,20], formula: *f51}
    w: {shape: [10,1,2,4], formula: *f52}
    bias: {shape: [10], data: -12 -42 -56 50 -43 -26 61 58 -43 -10}
    residual: {shape: [1,10,4,19], formula: {seed: 111, low: -64, high: 64}}
  expect: {shape: [1,10,4,19], digest: "8b4c5b876a26455b2e1e6c28fc733b3645acae7ec2487be7204db0fc3c2588c1"}
- id: conv/epilogue/residual-g5-c5to10-in3x20-k2x4-p1x1-bias
  why: *w14
  clauses: *c3
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,3,20], formula: *f4}
    w: {shape: [10,1,2,4], formula: *f5}
    bias: {shape: [10], data: -45 -28 33 -22 57 -33 -24 1 54 22}
    residual: {shape: [1,10,4,19], formula: {seed: 3, low: -64, high: 64}}
  expect: {shape: [1,10,4,19], digest: "146bdbbeeacf08849d0711a4d6f1981cc76ff6641f6fea15a9bfa917f68b665b"}
- id: conv/epilogue/relu-n2-c3to9-in73-k5-s2-p2-bias
  why: &w15 The routine for 1-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a25 {strides: [2], pads: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,3,73], formula: *f58}
    w: {shape: [9,3,5], formula: *f59}
    bias: &b5 {shape: [9], data: -25 -13 -7 7 20 -14 31 9 -22}
  expect: {shape: [2,9,37], digest: db9d9dc63e0c901225b76691c3fb1640a57c7f46e89491d12995501fa28f7609}
- id: conv/epilogue/min-n2-c3to9-in73-k5-s2-p2
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], clamp_min: -25}
  inputs:
    x: {shape: [2,3,73], formula: *f4}
    w: {shape: [9,3,5], formula: *f5}
  expect: {shape: [2,9,37], digest: a452887dd5359d652ad01c7c4fb5f7849d4c1fe402fdad57d3b6889e3b6ff3cc}
- id: conv/epilogue/max-n2-c3to9-in73-k5-s2-p2-bias
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], clamp_max: 25}
  inputs:
    x: {shape: [2,3,73], formula: {seed: 224, low: -9, high: 9}}
    w: {shape: [9,3,5], formula: {seed: 225, low: -9, high: 9}}
    bias: {shape: [9], data: 25 -33 4 24 -44 -14 17 46 37}
  expect: {shape: [2,9,37], digest: "297271defe4f53b224f791f9cd33f4ba1b3261b4d0ffb3400cbab31f03158fd2"}
- id: conv/epilogue/relu6-n2-c3to9-in73-k5-s2-p2
  why: *w15
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2], pads: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,3,73], formula: *f24}
    w: {shape: [9,3,5], formula: *f25}
  expect: {shape: [2,9,37], digest: feb2b08f5492c4bb0b5913920c854295d2d570607eefaa8c4862a27a26ed0886}
- id: conv/epilogue/residual-relu-n2-c3to9-in73-k5-s2-p2-bias
  why: *w15
  clauses: *c2
  dtypes: *d2
  attrs: *a25
  inputs:
    x: {shape: [2,3,73], formula: *f35}
    w: {shape: [9,3,5], formula: *f36}
    bias: {shape: [9], data: -57 20 -39 39 -13 19 63 -24 11}
    residual: {shape: [2,9,37], formula: *f50}
  expect: {shape: [2,9,37], digest: a79e91890e39148a627fe3a6e9c96338bd68d2c48900d6d810896bf7b3c5db49}
- id: conv/epilogue/range-n2-c3to9-in73-k5-s2-p2
  why: *w15
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2], pads: [2,2], clamp_min: -18, clamp_max: 26}
  inputs:
    x: {shape: [2,3,73], formula: *f58}
    w: {shape: [9,3,5], formula: *f59}
  expect: {shape: [2,9,37], digest: b8677ae7fdabd9659c629434330f7db368f589ff9fddbcee030af494efcc2721}
- id: conv/epilogue/residual-n2-c3to9-in73-k5-s2-p2-bias
  why: *w15
  clauses: *c3
  dtypes: *d1
  attrs: &a26 {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [2,3,73], formula: *f1}
    w: {shape: [9,3,5], formula: *f2}
    bias: &b6 {shape: [9], data: -13 5 1 11 25 -1 9 -32 22}
    residual: {shape: [2,9,37], formula: &f88 {seed: 3, low: -32, high: 32}}
  expect: {shape: [2,9,37], digest: d1a2dc7d2d4f3482c837a8a4a71e3b11e0749f51c761aadbda7787acbeb7e310}
- id: conv/epilogue/residual-range-n2-c3to9-in73-k5-s2-p2
  why: *w15
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], clamp_min: -86, clamp_max: 62}
  inputs:
    x: {shape: [2,3,73], formula: *f43}
    w: {shape: [9,3,5], formula: *f44}
    residual: {shape: [2,9,37], formula: *f45}
  expect: {shape: [2,9,37], digest: "8db602f83cb2fd7e10aa524056bed1d6b965b2d789493d2feb55a3642d2990e0"}
- id: conv/epilogue/residual-n2-c3to9-in73-k5-s2-p2
  why: *w15
  clauses: *c3
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,3,73], formula: *f35}
    w: {shape: [9,3,5], formula: *f36}
    residual: {shape: [2,9,37], formula: *f82}
  expect: {shape: [2,9,37], digest: "3305dd94163cc49401ebf40821776c3032e4ba4ba67d8b280a1f4e86d396b4f9"}
- id: conv/epilogue/relu-g19-c19to19-in37-k4-p3to0
  why: &w16 The routine for 1-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a27 {pads: [3,0], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,37], formula: *f1}
    w: {shape: [19,1,4], formula: *f2}
  expect: {shape: [1,19,37], digest: "2682e8147fd417542c3c5748d777dfa2c9bb819135baff0f64993e067fc70f43"}
- id: conv/epilogue/min-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_min: -13}
  inputs:
    x: {shape: [1,19,37], formula: *f51}
    w: {shape: [19,1,4], formula: *f52}
    bias: {shape: [19], formula: {seed: 110, low: -32, high: 32}}
  expect: {shape: [1,19,37], digest: f43cc449bf002094aca981ad0b68397cc7fc49e3d174378ced633d40182a7660}
- id: conv/epilogue/max-g19-c19to19-in37-k4-p3to0
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_max: 13}
  inputs:
    x: {shape: [1,19,37], formula: *f33}
    w: {shape: [19,1,4], formula: *f34}
  expect: {shape: [1,19,37], digest: e273ec67e31079211c562a55f7e83dd1ce3546e192de5c3a4c513dd2b2cf1c69}
- id: conv/epilogue/relu6-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [3,0], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,37], formula: *f30}
    w: {shape: [19,1,4], formula: *f31}
    bias: {shape: [19], formula: *f80}
  expect: {shape: [1,19,37], digest: "55192e9faeee73853f16e689ab2d20f8b4a108aa8c6ebc2b27c21ecb836d706c"}
- id: conv/epilogue/residual-relu-g19-c19to19-in37-k4-p3to0
  why: *w16
  clauses: *c2
  dtypes: *d2
  attrs: *a27
  inputs:
    x: {shape: [1,19,37], formula: *f11}
    w: {shape: [19,1,4], formula: *f12}
    residual: {shape: [1,19,37], formula: *f81}
  expect: {shape: [1,19,37], digest: "7773a5156b263aeb4c451e9ac591b7c5e3cd1a9e926c11639d98de6b64f71454"}
- id: conv/epilogue/range-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,0], groups: 19, clamp_min: -9, clamp_max: 14}
  inputs:
    x: {shape: [1,19,37], formula: {seed: 104, low: -5, high: 5}}
    w: {shape: [19,1,4], formula: {seed: 105, low: -5, high: 5}}
    bias: {shape: [19], formula: *f32}
  expect: {shape: [1,19,37], digest: "2c7443d47828ae55bf9eba2606f56661f99c8d8346d4f5fc2daf5f9f7ebe5eb9"}
- id: conv/epilogue/residual-g19-c19to19-in37-k4-p3to0
  why: *w16
  clauses: *c3
  dtypes: *d1
  attrs: &a28 {pads: [3,0], groups: 19}
  inputs:
    x: {shape: [1,19,37], formula: *f15}
    w: {shape: [19,1,4], formula: *f16}
    residual: {shape: [1,19,37], formula: *f17}
  expect: {shape: [1,19,37], digest: "6e88186cd8ebbdf20b4414fa8ac9a926460d1b034d45cc515efb13694c73d260"}
- id: conv/epilogue/residual-range-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_min: -45, clamp_max: 32}
  inputs:
    x: {shape: [1,19,37], formula: *f33}
    w: {shape: [19,1,4], formula: *f34}
    bias: {shape: [19], formula: {seed: 10, low: -32, high: 32}}
    residual: {shape: [1,19,37], formula: {seed: 11, low: -32, high: 32}}
  expect: {shape: [1,19,37], digest: "7f911bd16c2dad525779ac9cff7e6b1579da696308bd38dd5cdd37035512ba9b"}
- id: conv/epilogue/residual-g19-c19to19-in37-k4-p3to0-bias
  why: *w16
  clauses: *c3
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [1,19,37], formula: *f35}
    w: {shape: [19,1,4], formula: *f36}
    bias: {shape: [19], formula: *f76}
    residual: {shape: [1,19,37], formula: *f79}
  expect: {shape: [1,19,37], digest: edcc9cd50ba16a968eb68a0c8248ebee41c5d6744519f53729efaef2f4d10d7f}
- id: conv/epilogue/relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: &w17 The routine for 3-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a29 {pads: [1,1,1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [2,2,3,3,9], formula: &f89 {seed: 8, low: -3, high: 3}}
    w: {shape: [5,2,3,3,3], formula: &f90 {seed: 9, low: -3, high: 3}}
    bias: {shape: [5], data: -15 -2 16 -12 16}
  expect: {shape: [2,5,3,3,9], digest: ea39946a6e835bacc29633779e6bbaea4a38e7b570f16445ec418e7a4a55e1ed}
- id: conv/epilogue/min-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -47}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f35}
    w: {shape: [5,2,3,3,3], formula: *f36}
  expect: {shape: [2,5,3,3,9], digest: ef3f8ba779c0187e596a0dfd2cd81e543614a4f9785d788429c4b7fb97e73143}
- id: conv/epilogue/max-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 47}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f4}
    w: {shape: [5,2,3,3,3], formula: *f5}
    bias: {shape: [5], data: 20 37 -32 43 121}
  expect: {shape: [2,5,3,3,9], digest: b0d1c039a73bae4beb504ef6c08233f10eecd19c9c71934048352022fd805f47}
- id: conv/epilogue/relu6-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f22}
    w: {shape: [5,2,3,3,3], formula: *f23}
  expect: {shape: [2,5,3,3,9], digest: aeb0b0439b970f7cf4b0348b1f39f8979c4c0c9673907ba677d0a2947f064a48}
- id: conv/epilogue/residual-relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w17
  clauses: *c2
  dtypes: *d2
  attrs: *a29
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f70}
    w: {shape: [5,2,3,3,3], formula: *f71}
    bias: {shape: [5], data: 6 85 30 -117 3}
    residual: {shape: [2,5,3,3,9], formula: {seed: 23, low: -128, high: 128}}
  expect: {shape: [2,5,3,3,9], digest: f2004aab3d12d93e5286658574204007e4b126861498fb3cbd7f9a73172d36ad}
- id: conv/epilogue/range-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -14, clamp_max: 21}
  inputs:
    x: {shape: [2,2,3,3,9], formula: {seed: 112, low: -3, high: 3}}
    w: {shape: [5,2,3,3,3], formula: {seed: 113, low: -3, high: 3}}
  expect: {shape: [2,5,3,3,9], digest: "57d3066eb6b402cd8c0c6a52f8b3b37f7848c7084dcb640d8d8414570ae663f5"}
- id: conv/epilogue/residual-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w17
  clauses: *c3
  dtypes: *d1
  attrs: &a30 {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f38}
    w: {shape: [5,2,3,3,3], formula: *f39}
    bias: {shape: [5], data: -13 5 1 11 25}
    residual: {shape: [2,5,3,3,9], formula: *f88}
  expect: {shape: [2,5,3,3,9], digest: "8643a73309997d0bb3d580babf712f412f844a4949671649050045db954ddc80"}
- id: conv/epilogue/residual-range-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -163, clamp_max: 117}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f35}
    w: {shape: [5,2,3,3,3], formula: *f36}
    residual: {shape: [2,5,3,3,9], formula: *f37}
  expect: {shape: [2,5,3,3,9], digest: cc83d8c4277858d59907065504b446656791e5096aec10bbeedfe0ecde1bbd90}
- id: conv/epilogue/residual-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w17
  clauses: *c3
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f35}
    w: {shape: [5,2,3,3,3], formula: *f36}
    residual: {shape: [2,5,3,3,9], formula: *f37}
  expect: {shape: [2,5,3,3,9], digest: "74243df8b91ea5738d3e42aed1130eae64445a03de745d8862ffc826ebae8eed"}
- id: conv/epilogue/relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: &w18 The routine for 3-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a31 {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f30}
    w: {shape: [9,1,3,3,3], formula: *f31}
  expect: {shape: [1,9,3,3,9], digest: ab38aafbed430213bb29931061b5bf8dcbc1554cbe4aa202c1ccb9778a71a5b6}
- id: conv/epilogue/min-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -33}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f35}
    w: {shape: [9,1,3,3,3], formula: *f36}
    bias: *b2
  expect: {shape: [1,9,3,3,9], digest: "6117112ef308628274aa67f0e385c1bea377c62b52c354e64a619343e544d23e"}
- id: conv/epilogue/max-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_max: 33}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f35}
    w: {shape: [9,1,3,3,3], formula: *f36}
  expect: {shape: [1,9,3,3,9], digest: "32b8d866dceb467d848c36eb206c188724395a9fc6fd00386824e9e5f3b97259"}
- id: conv/epilogue/relu6-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f85}
    w: {shape: [9,1,3,3,3], formula: *f86}
    bias: {shape: [9], data: 5 7 -8 2 6 -10 13 10 6}
  expect: {shape: [1,9,3,3,9], digest: bc40f56f2eea4a9089f5f21dcf33eea56aed5d506dd3edcda301fca9f988e139}
- id: conv/epilogue/residual-relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w18
  clauses: *c2
  dtypes: *d2
  attrs: *a31
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f4}
    w: {shape: [9,1,3,3,3], formula: *f5}
    residual: {shape: [1,9,3,3,9], formula: *f53}
  expect: {shape: [1,9,3,3,9], digest: f34c226540e014afa31f46e12aae028bbd31388996b76e56e8ae41910b24343f}
- id: conv/epilogue/range-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,9,3,3,9], formula: {seed: 216, low: -3, high: 3}}
    w: {shape: [9,1,3,3,3], formula: {seed: 217, low: -3, high: 3}}
    bias: {shape: [9], data: -14 4 -16 2 1 -6 12 8 -14}
  expect: {shape: [1,9,3,3,9], digest: "0c64032d2b0baada3cf8a3f6dfd01346e469ef51e1ce0100b58c6c87afcef439"}
- id: conv/epilogue/residual-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w18
  clauses: *c3
  dtypes: *d1
  attrs: &a32 {pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f26}
    w: {shape: [9,1,3,3,3], formula: *f27}
    residual: {shape: [1,9,3,3,9], formula: *f28}
  expect: {shape: [1,9,3,3,9], digest: "8f22b0058956b1545518d795a113cb0a8f642f0b56563043c632954dfa71fe9d"}
- id: conv/epilogue/residual-range-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -116, clamp_max: 83}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f6}
    w: {shape: [9,1,3,3,3], formula: *f7}
    bias: {shape: [9], data: -45 -14 73 122 56 -75 102 -77 48}
    residual: {shape: [1,9,3,3,9], formula: *f68}
  expect: {shape: [1,9,3,3,9], digest: "7b54b82bbe7b6140e8181a541f551494ab2cbe2db452dab2fb5095d543d16da0"}
- id: conv/epilogue/residual-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w18
  clauses: *c3
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f4}
    w: {shape: [9,1,3,3,3], formula: *f5}
    bias: {shape: [9], data: 20 37 -32 43 121 -97 41 65 118}
    residual: {shape: [1,9,3,3,9], formula: *f69}
  expect: {shape: [1,9,3,3,9], digest: "08900a9368902d23b1f9ec9590fe9ee640e83e2b21f2643ab261b1778bc841aa"}
- id: conv/epilogue/relu-c8to19-in5x13-k1x1-s2x2-bias
  why: &w19 The routine for strided 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a33 {strides: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,8,5,13], formula: *f1}
    w: {shape: [19,8,1,1], formula: *f2}
    bias: {shape: [19], formula: *f3}
  expect: {shape: [1,19,3,7], digest: d05c36cfac3444ba917c9260acfaccc107c22bc4c6b1c09abac42a1d13d49900}
- id: conv/epilogue/min-c8to19-in5x13-k1x1-s2x2
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: -18}
  inputs:
    x: {shape: [1,8,5,13], formula: *f6}
    w: {shape: [19,8,1,1], formula: *f7}
  expect: {shape: [1,19,3,7], digest: "3fecffb1d6cd435fcdc751743de47aa394ed92e61b35701b388c7255c05212ed"}
- id: conv/epilogue/max-c8to19-in5x13-k1x1-s2x2-bias
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_max: 18}
  inputs:
    x: {shape: [1,8,5,13], formula: *f4}
    w: {shape: [19,8,1,1], formula: *f5}
    bias: {shape: [19], formula: *f21}
  expect: {shape: [1,19,3,7], digest: "1340b0d5b36bef5387108a51bb99c04990b84d3fdebb73e10a749955db74224b"}
- id: conv/epilogue/relu6-c8to19-in5x13-k1x1-s2x2
  why: *w19
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,8,5,13], formula: *f63}
    w: {shape: [19,8,1,1], formula: *f64}
  expect: {shape: [1,19,3,7], digest: cb2139588f1cd2af5ed5cd69f07f5a5dbf3c5a65b6067a308e17c76cbf89c5b3}
- id: conv/epilogue/residual-relu-c8to19-in5x13-k1x1-s2x2-bias
  why: *w19
  clauses: *c2
  dtypes: *d2
  attrs: *a33
  inputs:
    x: {shape: [1,8,5,13], formula: *f6}
    w: {shape: [19,8,1,1], formula: *f7}
    bias: {shape: [19], formula: *f8}
    residual: {shape: [1,19,3,7], formula: *f29}
  expect: {shape: [1,19,3,7], digest: adf4f77b0438de6a28cbc78282968b353295cbe665c438cf9fbd2b23d66f98da}
- id: conv/epilogue/range-c8to19-in5x13-k1x1-s2x2
  why: *w19
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,8,5,13], formula: *f15}
    w: {shape: [19,8,1,1], formula: *f16}
  expect: {shape: [1,19,3,7], digest: ea4e73266b7b70dd9430b1c3137bf6d5a9498ae2fb3c1be75c808712c85a4be5}
- id: conv/epilogue/residual-c8to19-in5x13-k1x1-s2x2-bias
  why: *w19
  clauses: *c3
  dtypes: *d1
  attrs: &a34 {strides: [2,2]}
  inputs:
    x: {shape: [1,8,5,13], formula: *f15}
    w: {shape: [19,8,1,1], formula: *f16}
    bias: {shape: [19], formula: *f17}
    residual: {shape: [1,19,3,7], formula: *f18}
  expect: {shape: [1,19,3,7], digest: e84dc8f1d750b0c867d157c64ddfcb6de1773ed017c2a943a592c8fd7ab536f0}
- id: conv/epilogue/residual-range-c8to19-in5x13-k1x1-s2x2
  why: *w19
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: -63, clamp_max: 45}
  inputs:
    x: {shape: [1,8,5,13], formula: *f35}
    w: {shape: [19,8,1,1], formula: *f36}
    residual: {shape: [1,19,3,7], formula: *f82}
  expect: {shape: [1,19,3,7], digest: "748eda2d968a22ef6a5b696758df7c58898bb1c5805d4111e3c68283018883fb"}
- id: conv/epilogue/residual-c8to19-in5x13-k1x1-s2x2
  why: *w19
  clauses: *c3
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [1,8,5,13], formula: *f35}
    w: {shape: [19,8,1,1], formula: *f36}
    residual: {shape: [1,19,3,7], formula: *f82}
  expect: {shape: [1,19,3,7], digest: "510245b52913a3fe03b9336545a1b67136ce625a692443a45bc8f2547d3ecf08"}
- id: conv/epilogue/relu-c3to24-in9x37-k3x3-s2x2-p1x1
  why: &w20 The routine for an image's first layer needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a35 {strides: [2,2], pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,3,9,37], formula: &f91 {seed: 12, low: -3, high: 3}}
    w: {shape: [24,3,3,3], formula: &f92 {seed: 13, low: -3, high: 3}}
  expect: {shape: [1,24,5,19], digest: f5bb86a9b40ead8c833d6c7e2f54ecce371c35aa6c052cb5284afc930ed417af}
- id: conv/epilogue/min-c3to24-in9x37-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -33}
  inputs:
    x: {shape: [1,3,9,37], formula: *f35}
    w: {shape: [24,3,3,3], formula: *f36}
    bias: {shape: [24], formula: *f37}
  expect: {shape: [1,24,5,19], digest: "8915b019aef0c64cca2ae3053ba8d2b6b680bcb470517e675fdaf6d325e8cd8a"}
- id: conv/epilogue/max-c3to24-in9x37-k3x3-s2x2-p1x1
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_max: 33}
  inputs:
    x: {shape: [1,3,9,37], formula: *f65}
    w: {shape: [24,3,3,3], formula: *f66}
  expect: {shape: [1,24,5,19], digest: b47ba13942528ada87254b0e4d889e2ab736759da05a226dc3dc484e0e7124d0}
- id: conv/epilogue/relu6-c3to24-in9x37-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,3,9,37], formula: *f22}
    w: {shape: [24,3,3,3], formula: *f23}
    bias: {shape: [24], formula: *f17}
  expect: {shape: [1,24,5,19], digest: b895a8c1754598c23227ba8bf60c6c4faf3f9f3ad88b09341a7575c7dea5c9fc}
- id: conv/epilogue/residual-relu-c3to24-in9x37-k3x3-s2x2-p1x1
  why: *w20
  clauses: *c2
  dtypes: *d2
  attrs: *a35
  inputs:
    x: {shape: [1,3,9,37], formula: *f6}
    w: {shape: [24,3,3,3], formula: *f7}
    residual: {shape: [1,24,5,19], formula: *f54}
  expect: {shape: [1,24,5,19], digest: d4eeec7745a806441a4eff1533d7db54b820802de1e9425ed7b71bb3ad4dd63c}
- id: conv/epilogue/range-c3to24-in9x37-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,3,9,37], formula: *f91}
    w: {shape: [24,3,3,3], formula: *f92}
    bias: {shape: [24], formula: {seed: 14, low: -16, high: 16}}
  expect: {shape: [1,24,5,19], digest: "5810d1eea6700f45b5dcb5b0816cfe84e183a34b387d76df82d219e820fe81af"}
- id: conv/epilogue/residual-c3to24-in9x37-k3x3-s2x2-p1x1
  why: *w20
  clauses: *c3
  dtypes: *d1
  attrs: &a36 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,9,37], formula: *f26}
    w: {shape: [24,3,3,3], formula: *f27}
    residual: {shape: [1,24,5,19], formula: *f28}
  expect: {shape: [1,24,5,19], digest: "6d131611e9cb3b8857476bdc130002d0ed2e58b3d86ab3911d7fa481b769e2ad"}
- id: conv/epilogue/residual-range-c3to24-in9x37-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -116, clamp_max: 83}
  inputs:
    x: {shape: [1,3,9,37], formula: *f4}
    w: {shape: [24,3,3,3], formula: *f5}
    bias: {shape: [24], formula: *f53}
    residual: {shape: [1,24,5,19], formula: *f69}
  expect: {shape: [1,24,5,19], digest: "7fb3b3bdd24a7c01ccfe7c868bc7940699e7a824045e067759f0fb0df48f81b7"}
- id: conv/epilogue/residual-c3to24-in9x37-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c3
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [1,3,9,37], formula: *f35}
    w: {shape: [24,3,3,3], formula: *f36}
    bias: {shape: [24], formula: *f37}
    residual: {shape: [1,24,5,19], formula: &f93 {seed: 103, low: -128, high: 128}}
  expect: {shape: [1,24,5,19], digest: "5a2453879432aa5b7e5c48adb411b0577962ca23f48963c501c726607ba29089"}
- id: conv/epilogue/relu-c3to17-in12x20-k4x4-s4x4-bias
  why: &w21 The routine for patches needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: *d1
  attrs: &a37 {strides: [4,4], clamp_min: 0}
  inputs:
    x: {shape: [1,3,12,20], formula: *f38}
    w: {shape: [17,3,4,4], formula: *f39}
    bias: {shape: [17], formula: &f94 {seed: 2, low: -32, high: 32}}
  expect: {shape: [1,17,3,5], digest: c69a25fb55d354a580b74aebd281ae96fe4bea335e63ab327df51a8cddc327ac}
- id: conv/epilogue/min-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], clamp_min: -44}
  inputs:
    x: {shape: [1,3,12,20], formula: *f4}
    w: {shape: [17,3,4,4], formula: *f5}
  expect: {shape: [1,17,3,5], digest: a2bbfe89c9217006b04c8492ac8a2d99e048b02a6a07a0e46c98222280d59a6e}
- id: conv/epilogue/max-c3to17-in12x20-k4x4-s4x4-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], clamp_max: 44}
  inputs:
    x: {shape: [1,3,12,20], formula: *f6}
    w: {shape: [17,3,4,4], formula: *f7}
    bias: {shape: [17], formula: *f54}
  expect: {shape: [1,17,3,5], digest: "9cea644f1f62febfca7db206c91d6d5e531fe35e135159f0ab48234bea8f4e81"}
- id: conv/epilogue/relu6-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [4,4], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,3,12,20], formula: *f38}
    w: {shape: [17,3,4,4], formula: *f39}
  expect: {shape: [1,17,3,5], digest: d71cea568d6c0bffdc18eeb688973b812f27e3c3ff1fe7f55da3c7d39b91329f}
- id: conv/epilogue/residual-relu-c3to17-in12x20-k4x4-s4x4-bias
  why: *w21
  clauses: *c2
  dtypes: *d2
  attrs: *a37
  inputs:
    x: {shape: [1,3,12,20], formula: *f35}
    w: {shape: [17,3,4,4], formula: *f36}
    bias: {shape: [17], formula: *f37}
    residual: {shape: [1,17,3,5], formula: *f93}
  expect: {shape: [1,17,3,5], digest: "07c38e20362490c72cc33ceb92960f48d3b9768a2f9a6d79192efd21f0aa3a54"}
- id: conv/epilogue/range-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [4,4], clamp_min: -13, clamp_max: 20}
  inputs:
    x: {shape: [1,3,12,20], formula: *f41}
    w: {shape: [17,3,4,4], formula: *f42}
  expect: {shape: [1,17,3,5], digest: "969e4ef5230257ff204bd69a0ed601492c620980a4a867a166d3dfc6338ed791"}
- id: conv/epilogue/residual-c3to17-in12x20-k4x4-s4x4-bias
  why: *w21
  clauses: *c3
  dtypes: *d1
  attrs: &a38 {strides: [4,4]}
  inputs:
    x: {shape: [1,3,12,20], formula: *f26}
    w: {shape: [17,3,4,4], formula: *f27}
    bias: {shape: [17], formula: *f76}
    residual: {shape: [1,17,3,5], formula: *f79}
  expect: {shape: [1,17,3,5], digest: "5028dfd5175b4ae84d093480c035e487ab69b9ace3ad4f15fadb3d71ee8c9abf"}
- id: conv/epilogue/residual-range-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4,4], clamp_min: -154, clamp_max: 110}
  inputs:
    x: {shape: [1,3,12,20], formula: *f11}
    w: {shape: [17,3,4,4], formula: *f12}
    residual: {shape: [1,17,3,5], formula: *f87}
  expect: {shape: [1,17,3,5], digest: "19d78cd029c81dffe128106701ed1bf9613cb0691a7ff0bd896ca8d4b34e2e14"}
- id: conv/epilogue/residual-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c3
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [1,3,12,20], formula: *f35}
    w: {shape: [17,3,4,4], formula: *f36}
    residual: {shape: [1,17,3,5], formula: *f37}
  expect: {shape: [1,17,3,5], digest: "9ac478be8d7db3f41d4ea9ca530ea01711493f2808c4ba297dfb94a0deeca35a"}
- id: conv/epilogue/positive-min-c2to9-in2x4-k2x2-p3x3
  why: &w22 An output without a product is filled by other code, and still gets the epilogue.
  clauses: &c4 [epilogue.order, epilogue.clamp, window.pads]
  dtypes: *d1
  attrs: {pads: [3,3,3,3], clamp_min: 7}
  inputs:
    x: {shape: [1,2,2,4], data: -5 -1 3 -1 -3 2 -2 4 1 5 -1 2 -3 -2 -1 1}
    w: {shape: [9,2,2,2], formula: *f2}
  expect: {shape: [1,9,7,9], digest: "1238c092ddd3fe17f31c7a27e92849d406256855616c7f7c80d83a016b52649b"}
- id: conv/epilogue/negative-max-c2to9-in2x4-k2x2-p3x3
  why: *w22
  clauses: *c4
  dtypes: *d1
  attrs: {pads: [3,3,3,3], clamp_max: -7}
  inputs:
    x: &x1 {shape: [1,2,2,4], data: 3 2 -4 -4 2 3 5 -2 4 -1 -1 4 4 -2 5 1}
    w: {shape: [9,2,2,2], formula: *f16}
  expect: {shape: [1,9,7,9], digest: "0bffc3828d3a4190918060ec590a3bc7c0f08e069532b51df770f5b3d4b8523f"}
- id: conv/epilogue/residual-c2to9-in2x4-k2x2-p3x3
  why: *w22
  clauses: &c5 [epilogue.order, epilogue.residual, window.pads]
  dtypes: *d1
  attrs: &a39 {pads: [3,3,3,3]}
  inputs:
    x: *x1
    w: {shape: [9,2,2,2], formula: *f16}
    residual: {shape: [1,9,7,9], formula: *f17}
  expect: {shape: [1,9,7,9], digest: "0de81ee101b22df1269b085d2f403deaeeef3e2fefcf407512f787a07d9a0e59"}
- id: conv/epilogue/relu-c2to9-in2x4-k2x2-p3x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: &a40 {pads: [3,3,3,3], clamp_min: 0}
  inputs:
    x: {shape: [1,2,2,4], data: -2 1 2 5 8 8 8 9 3 -5 -7 -4 -2 -4 5 1}
    w: {shape: [9,2,2,2], formula: *f84}
    bias: &b7 {shape: [9], data: -1 -19 19 21 -54 33 24 26 -52}
  expect: {shape: [1,9,7,9], digest: "376a2a2991bfc014d8147310c829baf610a4d915eed70b1706927387d6437712"}
- id: conv/epilogue/range-c2to9-in2x4-k2x2-p3x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], clamp_min: -36, clamp_max: 54}
  inputs:
    x: {shape: [1,2,2,4], data: 8 -6 -9 -9 4 -7 -1 -2 7 2 2 -4 -1 6 7 2}
    w: {shape: [9,2,2,2], formula: *f52}
    bias: {shape: [9], data: -12 -42 -56 50 -43 -26 61 58 -43}
  expect: {shape: [1,9,7,9], digest: dc3abae886b125b66b28c57454d12453e12eadf83dace9772c1f74b079c5d23a}
- id: conv/epilogue/residual-c2to9-in2x4-k2x2-p3x3-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [1,2,2,4], data: 5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5}
    w: {shape: [9,2,2,2], formula: *f7}
    bias: &b8 {shape: [9], data: 20 51 9 58 -9 -11 38 -13 -17}
    residual: {shape: [1,9,7,9], formula: *f29}
  expect: {shape: [1,9,7,9], digest: "48a814b1c4befa74e7e85393dc92f4409c16ea8444899fb2ce7ce2fd0df2060f"}
- id: conv/epilogue/residual-relu-c2to9-in2x4-k2x2-p3x3-bias
  why: *w22
  clauses: &c6 [epilogue.order, epilogue.clamp, epilogue.residual, window.pads]
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [1,2,2,4], data: 3 9 4 7 -8 9 2 5 5 -5 3 -3 -2 5 -3 -8}
    w: {shape: [9,2,2,2], formula: *f66}
    bias: {shape: [9], data: -8 61 4 -58 -31 34 15 1 14}
    residual: {shape: [1,9,7,9], formula: *f78}
  expect: {shape: [1,9,7,9], digest: "1952f01e49f7ba162304feb5eac66fa43004a148dd5e1cc2e29f51cdbb2f2be6"}
- id: conv/epilogue/positive-min-c3to9-in2x5-k1x1-p1x1
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 11}
  inputs:
    x: {shape: [1,3,2,5], formula: *f6}
    w: {shape: [9,3,1,1], formula: *f7}
  expect: {shape: [1,9,4,7], digest: d0bf3201d66b51c8f3b3915cdc10a7149fedd4006bfdf29ece8b2ff9ddcf769f}
- id: conv/epilogue/negative-max-c3to9-in2x5-k1x1-p1x1
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: -11}
  inputs:
    x: {shape: [1,3,2,5], formula: *f4}
    w: {shape: [9,3,1,1], formula: *f5}
  expect: {shape: [1,9,4,7], digest: "660afa22e0edc6a388e1c828b685067caa683c4b73adc582067fe1f4c2de590b"}
- id: conv/epilogue/residual-c3to9-in2x5-k1x1-p1x1
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,3,2,5], formula: *f4}
    w: {shape: [9,3,1,1], formula: *f5}
    residual: {shape: [1,9,4,7], formula: *f94}
  expect: {shape: [1,9,4,7], digest: efa35e23cafb9fd69b1a565b4e61c6db3847d860ebba7a96e168bf9857eb83e3}
- id: conv/epilogue/relu-c3to9-in2x5-k1x1-p1x1-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,2,5], formula: *f11}
    w: {shape: [9,3,1,1], formula: *f12}
    bias: &b9 {shape: [9], data: -3 32 14 -9 -14 -17 16 20 -25}
  expect: {shape: [1,9,4,7], digest: f147b33c2bfa259b31329adf2110f80d155ac79c7685b4c6d33af27b95669cb7}
- id: conv/epilogue/range-c3to9-in2x5-k1x1-p1x1-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -22, clamp_max: 33}
  inputs:
    x: {shape: [1,3,2,5], formula: *f19}
    w: {shape: [9,3,1,1], formula: *f20}
    bias: &b10 {shape: [9], data: 23 -20 31 -27 -22 -16 -2 19 -31}
  expect: {shape: [1,9,4,7], digest: "4e966d8175304efcf521e844d7aceb5954bfe452d321857ae439bd840519bdc3"}
- id: conv/epilogue/residual-c3to9-in2x5-k1x1-p1x1-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,3,2,5], formula: *f6}
    w: {shape: [9,3,1,1], formula: *f7}
    bias: &b11 {shape: [9], data: -13 19 -24 26 24 22 6 20 16}
    residual: {shape: [1,9,4,7], formula: &f95 {seed: 203, low: -32, high: 32}}
  expect: {shape: [1,9,4,7], digest: d2df9e858e6eb7edf2dca37b957292a4b5cbfc30a1391831f7c3eed182491f98}
- id: conv/epilogue/residual-relu-c3to9-in2x5-k1x1-p1x1-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,2,5], formula: *f4}
    w: {shape: [9,3,1,1], formula: *f5}
    bias: *b6
    residual: {shape: [1,9,4,7], formula: *f88}
  expect: {shape: [1,9,4,7], digest: "0082e6733bc8a35891347a8a58e7f04af3e5309a8554502cb32146b9d826a3d5"}
- id: conv/epilogue/positive-min-g9-c9to9-in3x17-k3x3-p4x4
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_min: 19}
  inputs:
    x: {shape: [1,9,3,17], formula: *f4}
    w: {shape: [9,1,3,3], formula: *f5}
  expect: {shape: [1,9,9,23], digest: bcbc94565aa0d0cb1b790c795e3f3228fb04bb0564be1f93e44b95d27f16f366}
- id: conv/epilogue/negative-max-g9-c9to9-in3x17-k3x3-p4x4
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_max: -19}
  inputs:
    x: {shape: [1,9,3,17], formula: *f4}
    w: {shape: [9,1,3,3], formula: *f5}
  expect: {shape: [1,9,9,23], digest: d15a3d6d908b7834bac1585a572b2ab57992e66dae37cfeabf9f5529929f04b3}
- id: conv/epilogue/residual-g9-c9to9-in3x17-k3x3-p4x4
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: &a41 {pads: [4,4,4,4], groups: 9}
  inputs:
    x: {shape: [1,9,3,17], formula: *f4}
    w: {shape: [9,1,3,3], formula: *f5}
    residual: {shape: [1,9,9,23], formula: *f21}
  expect: {shape: [1,9,9,23], digest: "827b76d951c8deaeb72579b122169467d628423e3f1dc394360707032dd66d17"}
- id: conv/epilogue/relu-g9-c9to9-in3x17-k3x3-p4x4-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: &a42 {pads: [4,4,4,4], groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [1,9,3,17], formula: *f83}
    w: {shape: [9,1,3,3], formula: *f84}
    bias: *b7
  expect: {shape: [1,9,9,23], digest: "74856eb751d0c638f0014097b55c41d82b097031e1678c8b684b70676e50c985"}
- id: conv/epilogue/range-g9-c9to9-in3x17-k3x3-p4x4-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [1,9,3,17], formula: *f83}
    w: {shape: [9,1,3,3], formula: *f84}
    bias: *b7
  expect: {shape: [1,9,9,23], digest: "980732a82cec5275690d9a2895e5ff0930297a7e037ca99309bd4f73e71fac1e"}
- id: conv/epilogue/residual-g9-c9to9-in3x17-k3x3-p4x4-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [1,9,3,17], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f7}
    bias: *b8
    residual: {shape: [1,9,9,23], formula: *f29}
  expect: {shape: [1,9,9,23], digest: "6a86f39ce0c545ca3031928a5bee497f52353086c1eac3597138cf919912b17f"}
- id: conv/epilogue/residual-relu-g9-c9to9-in3x17-k3x3-p4x4-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [1,9,3,17], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f7}
    bias: *b8
    residual: {shape: [1,9,9,23], formula: *f29}
  expect: {shape: [1,9,9,23], digest: "3aaf1013bbf63e44c7dcef6a4962df1ac5cda7eef4b91a9085905b07c3e69fe7"}
- id: conv/epilogue/positive-min-c2to9-in4-k2-p3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3], clamp_min: 13}
  inputs:
    x: &x2 {shape: [1,2,4], data: 5 2 -8 9 -9 -6 -2 7}
    w: {shape: [9,2,2], formula: *f7}
  expect: {shape: [1,9,9], digest: "543e62b9784ad6381b36d840b9ea52c34c3c3a6b54aab74c44ab3b6f265904ef"}
- id: conv/epilogue/negative-max-c2to9-in4-k2-p3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3], clamp_max: -13}
  inputs:
    x: &x3 {shape: [1,2,4], data: -9 -7 -4 2 -5 -7 -6 4}
    w: {shape: [9,2,2], formula: *f5}
  expect: {shape: [1,9,9], digest: f6cea53fa6bb49dadff09299e5c2fe08cb5ae9af080c048cf7b5d5be79a904de}
- id: conv/epilogue/residual-c2to9-in4-k2-p3
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: &a43 {pads: [3,3]}
  inputs:
    x: *x2
    w: {shape: [9,2,2], formula: *f7}
    residual: {shape: [1,9,9], formula: &f96 {seed: 202, low: -32, high: 32}}
  expect: {shape: [1,9,9], digest: b3d4498b0970e568e19ff3fb7adc3dea1712bc4d6f59c9dcb33ee80f5b2744f6}
- id: conv/epilogue/relu-c2to9-in4-k2-p3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: &a44 {pads: [3,3], clamp_min: 0}
  inputs:
    x: &x4 {shape: [1,2,4], data: -7 5 -8 -2 9 3 -6 9}
    w: {shape: [9,2,2], formula: *f12}
    bias: *b9
  expect: {shape: [1,9,9], digest: "0b70947b7cb81744b35ba034c23d1360de8c42d493923d4c3788a04250af3bb8"}
- id: conv/epilogue/range-c2to9-in4-k2-p3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3], clamp_min: -26, clamp_max: 38}
  inputs:
    x: {shape: [1,2,4], data: 6 -8 -6 -8 2 -4 6 -7}
    w: {shape: [9,2,2], formula: *f20}
    bias: *b10
  expect: {shape: [1,9,9], digest: "6d3d42b910d45219218c793716ef2ef1f7dd9159ea707d2461523edee790aee8"}
- id: conv/epilogue/residual-c2to9-in4-k2-p3-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a43
  inputs:
    x: *x3
    w: {shape: [9,2,2], formula: *f5}
    bias: *b6
    residual: {shape: [1,9,9], formula: *f88}
  expect: {shape: [1,9,9], digest: "9da26716158bf42b1fb82bea61f8150e7f74a8e20abfdd217ac116f200185c9f"}
- id: conv/epilogue/residual-relu-c2to9-in4-k2-p3-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: *x4
    w: {shape: [9,2,2], formula: *f12}
    bias: *b9
    residual: {shape: [1,9,9], formula: {seed: 207, low: -32, high: 32}}
  expect: {shape: [1,9,9], digest: b55b7a0a68a45971d595b267a91d54094c6925cb025ada02b2762e72d4825fd0}
- id: conv/epilogue/positive-min-c2to9-in1x1x4-k1x1x2-p0x0x3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [0,0,3,0,0,3], clamp_min: 13}
  inputs:
    x: {shape: [1,2,1,1,4], data: -9 -7 -4 2 -5 -7 -6 4}
    w: {shape: [9,2,1,1,2], formula: *f5}
  expect: {shape: [1,9,1,1,9], digest: "28699bb20b3d0f11ef3daf046a272d4cf6309af83be31350b9a55fdf23733e84"}
- id: conv/epilogue/negative-max-c2to9-in1x1x4-k1x1x2-p0x0x3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [0,0,3,0,0,3], clamp_max: -13}
  inputs:
    x: &x5 {shape: [1,2,1,1,4], data: 5 2 -8 9 -9 -6 -2 7}
    w: {shape: [9,2,1,1,2], formula: *f7}
  expect: {shape: [1,9,1,1,9], digest: "16aa6c6f582115b65ad883fe9fd3043e546c64a749e3d15eff5633d7041b090d"}
- id: conv/epilogue/residual-c2to9-in1x1x4-k1x1x2-p0x0x3
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: &a45 {pads: [0,0,3,0,0,3]}
  inputs:
    x: &x6 {shape: [1,2,1,1,4], data: 6 -8 3 -6 3 2 4 -8}
    w: {shape: [9,2,1,1,2], formula: *f36}
    residual: {shape: [1,9,1,1,9], formula: *f76}
  expect: {shape: [1,9,1,1,9], digest: "70869eec26decfc39bd25c4f37a3d3c7efdfc1cc6020d2e7c957169430a4218b"}
- id: conv/epilogue/relu-c2to9-in1x1x4-k1x1x2-p0x0x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: &a46 {pads: [0,0,3,0,0,3], clamp_min: 0}
  inputs:
    x: {shape: [1,2,1,1,4], data: -7 5 -8 -2 9 3 -6 9}
    w: {shape: [9,2,1,1,2], formula: *f12}
    bias: *b9
  expect: {shape: [1,9,1,1,9], digest: "0b70947b7cb81744b35ba034c23d1360de8c42d493923d4c3788a04250af3bb8"}
- id: conv/epilogue/range-c2to9-in1x1x4-k1x1x2-p0x0x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [0,0,3,0,0,3], clamp_min: -26, clamp_max: 38}
  inputs:
    x: {shape: [1,2,1,1,4], data: -9 -2 -4 5 -4 5 -4 8}
    w: {shape: [9,2,1,1,2], formula: *f71}
    bias: {shape: [9], data: -27 -12 -3 -21 -30 -19 -14 -8 -29}
  expect: {shape: [1,9,1,1,9], digest: b0dfbb8aa4738911d09233db04edefb4945eb6b88a37e367d937d729ca933b6a}
- id: conv/epilogue/residual-c2to9-in1x1x4-k1x1x2-p0x0x3-bias
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a45
  inputs:
    x: *x5
    w: {shape: [9,2,1,1,2], formula: *f7}
    bias: *b11
    residual: {shape: [1,9,1,1,9], formula: *f95}
  expect: {shape: [1,9,1,1,9], digest: "8feed742b3653d36dd98f92d3850029bfa366249373e384ed297ffc1ea7f0b1b"}
- id: conv/epilogue/residual-relu-c2to9-in1x1x4-k1x1x2-p0x0x3-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: *x6
    w: {shape: [9,2,1,1,2], formula: *f36}
    bias: *b5
    residual: {shape: [1,9,1,1,9], formula: *f79}
  expect: {shape: [1,9,1,1,9], digest: "17bf38d019e7e732ebb9c4d143d552c41fed1ecb0d32578fee50a40f3434aebe"}
- id: conv/epilogue/relu-c256to5-in2x5-k1x1-bias
  why: &w23 The clamp waits for the last block of a long sum, and the residual is added in one block only.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,256,2,5], formula: *f83}
    w: {shape: [5,256,1,1], formula: *f84}
    bias: {shape: [5], data: -193 46 83 85 139}
  expect: {shape: [1,5,2,5], digest: "0ce1dc3a8efcfba8fa22ba25b542eb8ba98304f80d76a2de29277fd7ec71cfbe"}
- id: conv/epilogue/max-c256to5-in2x5-k1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 102}
  inputs:
    x: {shape: [1,256,2,5], formula: {seed: 116, low: -9, high: 9}}
    w: {shape: [5,256,1,1], formula: {seed: 117, low: -9, high: 9}}
  expect: {shape: [1,5,2,5], digest: "8f440fe8923a22e00b27b1a9dbf7854e2b9d69c185b7355f9b38a8a001567805"}
- id: conv/epilogue/residual-c256to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,256,2,5], formula: *f35}
    w: {shape: [5,256,1,1], formula: *f36}
    bias: {shape: [5], data: -249 -45 -231 -154 180}
    residual: {shape: [1,5,2,5], formula: {seed: 103, low: -256, high: 256}}
  expect: {shape: [1,5,2,5], digest: fb120ef7bb910b2405737bcb2a64b487b737ca7a86e958b5455576c34c82fb25}
- id: conv/epilogue/residual-range-c256to5-in2x5-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -355, clamp_max: 254}
  inputs:
    x: {shape: [1,256,2,5], formula: *f6}
    w: {shape: [5,256,1,1], formula: *f7}
    residual: {shape: [1,5,2,5], formula: {seed: 202, low: -256, high: 256}}
  expect: {shape: [1,5,2,5], digest: e569c2f1e790cbfe6d08a99b4cd428593a9134affc5eeee4ccd3926eaa85a34c}
- id: conv/epilogue/relu-c515to5-in2x5-k1x1
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: &f97 {seed: 100, low: -1, high: 1}}
    w: {shape: [5,515,1,1], formula: &f98 {seed: 101, low: -1, high: 1}}
  expect: {shape: [1,5,2,5], digest: ea2770dc9ad7d994d8daca3d7bbb2a966da570a965ea71b39d055bf76e6b2a08}
- id: conv/epilogue/max-c515to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 144}
  inputs:
    x: {shape: [1,515,2,5], formula: &f99 {seed: 16, low: -9, high: 9}}
    w: {shape: [5,515,1,1], formula: &f100 {seed: 17, low: -9, high: 9}}
    bias: {shape: [5], data: -395 -122 487 456 448}
  expect: {shape: [1,5,2,5], digest: "19c3c81ce0ac21fa1b9f742ff8e0d6ab7f74b4bbc15fef1587e6dcd0b0bd18bd"}
- id: conv/epilogue/residual-c515to5-in2x5-k1x1
  why: *w23
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [1,515,2,5], formula: &f101 {seed: 200, low: -1, high: 1}}
    w: {shape: [5,515,1,1], formula: &f102 {seed: 201, low: -1, high: 1}}
    residual: {shape: [1,5,2,5], formula: *f17}
  expect: {shape: [1,5,2,5], digest: "46d2db940427207e0ea47e661b7a663f6be6bb166172ad3de5a05b93297dfb36"}
- id: conv/epilogue/residual-range-c515to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -504, clamp_max: 360}
  inputs:
    x: {shape: [1,515,2,5], formula: *f11}
    w: {shape: [5,515,1,1], formula: *f12}
    bias: {shape: [5], data: 158 448 -19 -169 147}
    residual: {shape: [1,5,2,5], formula: {seed: 207, low: -512, high: 512}}
  expect: {shape: [1,5,2,5], digest: "37b28c26bff8956109af8bc796c2cd77d715cea96ed65db293eff0682fc36f4a"}
- id: conv/epilogue/relu-c3840to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3840,2,5], formula: *f99}
    w: {shape: [5,3840,1,1], formula: *f100}
    bias: {shape: [5], data: -907 391 -26 968 -65}
  expect: {shape: [1,5,2,5], digest: "2dd00db028925b786b1851d25e6e7f1c09609e12a5547302976536744f3617eb"}
- id: conv/epilogue/max-c3840to5-in2x5-k1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 393}
  inputs:
    x: {shape: [1,3840,2,5], formula: *f11}
    w: {shape: [5,3840,1,1], formula: *f12}
  expect: {shape: [1,5,2,5], digest: "6e3f71396e2373c5fd43677e62f0788c4a2db29f2c108df143a232ca918b3789"}
- id: conv/epilogue/residual-c3840to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,3840,2,5], formula: *f35}
    w: {shape: [5,3840,1,1], formula: *f36}
    bias: {shape: [5], data: 520 -813 -487 -922 436}
    residual: {shape: [1,5,2,5], formula: {seed: 103, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: "68c0d608552f850b6cd2c56362e23a7827831c47181cc4dd17aa27e7d2d54523"}
- id: conv/epilogue/residual-range-c3840to5-in2x5-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -1374, clamp_max: 982}
  inputs:
    x: {shape: [1,3840,2,5], formula: *f4}
    w: {shape: [5,3840,1,1], formula: *f5}
    residual: {shape: [1,5,2,5], formula: &f103 {seed: 2, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: "9293cb524b051fd2d52258a14396a768418f3aad2f37c71a47a0dd314fecbedc"}
- id: conv/epilogue/relu-c67to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [1,67,3,5], formula: {seed: 112, low: -1, high: 1}}
    w: {shape: [5,67,3,3], formula: {seed: 113, low: -1, high: 1}}
  expect: {shape: [1,5,3,5], digest: "24e10ecb0c4f46878d2dfee2fba3e0a9d1a8102cf63b7339635f23251f41f66a"}
- id: conv/epilogue/max-c67to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 156}
  inputs:
    x: {shape: [1,67,3,5], formula: *f35}
    w: {shape: [5,67,3,3], formula: *f36}
    bias: {shape: [5], data: 8 -301 26 -410 -77}
  expect: {shape: [1,5,3,5], digest: "5683e41e44e4b71ce2ea895c58f97b7d017f3323f594b70af3bcd09e496ff58c"}
- id: conv/epilogue/residual-c67to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c3
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [1,67,3,5], formula: *f101}
    w: {shape: [5,67,3,3], formula: *f102}
    residual: {shape: [1,5,3,5], formula: *f17}
  expect: {shape: [1,5,3,5], digest: "91ce17af449ea09954c56c1f7beb487e0d205e3437de39fc319003393d4e2a34"}
- id: conv/epilogue/residual-range-c67to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -545, clamp_max: 389}
  inputs:
    x: {shape: [1,67,3,5], formula: *f65}
    w: {shape: [5,67,3,3], formula: *f66}
    bias: {shape: [5], data: 185 -388 -189 -122 162}
    residual: {shape: [1,5,3,5], formula: {seed: 107, low: -512, high: 512}}
  expect: {shape: [1,5,3,5], digest: "1e6875ac3c189a3ac9dd52849f8b214e926cd1ff1059d4bd8c09e3cd5e160bfb"}
- id: conv/epilogue/relu-c512to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,512,3,5], formula: *f65}
    w: {shape: [5,512,3,3], formula: *f66}
    bias: {shape: [5], data: 697 -1924 -1725 -1658 -1375}
  expect: {shape: [1,5,3,5], digest: "5e171081af8ef82d05d05870bcd531fa286066eff75eead05893f2465bf7e927"}
- id: conv/epilogue/max-c512to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 430}
  inputs:
    x: {shape: [1,512,3,5], formula: *f6}
    w: {shape: [5,512,3,3], formula: *f7}
  expect: {shape: [1,5,3,5], digest: "2e216aab8412374f0778dbb61003b40e1d7fac05844a86a8642903263e80e551"}
- id: conv/epilogue/residual-c512to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,512,3,5], formula: *f6}
    w: {shape: [5,512,3,3], formula: *f7}
    bias: {shape: [5], data: 340 -1934 -56 -7 -73}
    residual: {shape: [1,5,3,5], formula: {seed: 203, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: f0470fdc6ef79cb49b89929dd5efc1abac3e5fa7751150dd2ed3ed80ece568c6}
- id: conv/epilogue/residual-range-c512to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -1505, clamp_max: 1075}
  inputs:
    x: {shape: [1,512,3,5], formula: *f48}
    w: {shape: [5,512,3,3], formula: *f49}
    residual: {shape: [1,5,3,5], formula: {seed: 210, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: bfa2a36b4a922706b62bd2efcb26c143592989dbb323f3bfd6e7cda998eba4c3}
- id: conv/epilogue/relu-g2-c262to10-in5x9-k3x3-s2x2-p1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,262,5,9], formula: *f43}
    w: {shape: [10,131,3,3], formula: *f44}
  expect: {shape: [1,10,3,5], digest: "1cea012c8aac0862fe86917edb1040e6620b326ea302d91b2d945b02cc82bb76"}
- id: conv/epilogue/max-g2-c262to10-in5x9-k3x3-s2x2-p1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_max: 218}
  inputs:
    x: {shape: [1,262,5,9], formula: *f6}
    w: {shape: [10,131,3,3], formula: *f7}
    bias: {shape: [10], data: -685 -910 969 1018 952 -203 742 -461 944 532}
  expect: {shape: [1,10,3,5], digest: "078741c37c9bd233fc13c435eabaff93de0c022789063bf9f7fe344e0ff6669d"}
- id: conv/epilogue/residual-g2-c262to10-in5x9-k3x3-s2x2-p1x1
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,262,5,9], formula: *f4}
    w: {shape: [10,131,3,3], formula: *f5}
    residual: {shape: [1,10,3,5], formula: *f103}
  expect: {shape: [1,10,3,5], digest: "8f09c62127f119dc1c08247c9d72b07b94f9e5fb0b49ebd207f14389b8e7f2b7"}
- id: conv/epilogue/residual-range-g2-c262to10-in5x9-k3x3-s2x2-p1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_min: -762, clamp_max: 544}
  inputs:
    x: {shape: [1,262,5,9], formula: {seed: 28, low: -9, high: 9}}
    w: {shape: [10,131,3,3], formula: {seed: 29, low: -9, high: 9}}
    bias: {shape: [10], data: -1020 -292 65 727 388 504 -903 864 873 -330}
    residual: {shape: [1,10,3,5], formula: {seed: 31, low: -1024, high: 1024}}
  expect: {shape: [1,10,3,5], digest: "8c5449fd6cad23edde4a8588641eae6faca629e90ddc422bd2989cecf8cee364"}
- id: conv/epilogue/relu-c1031to37-in1x1-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,1031,1,1], formula: *f99}
    w: {shape: [37,1031,1,1], formula: *f100}
    bias: {shape: [37], formula: {seed: 18, low: -512, high: 512}}
  expect: {shape: [1,37,1,1], digest: accff0058b815f295f64759b3980442101436053498a3d39c7b901e33670e6df}
- id: conv/epilogue/max-c1031to37-in1x1-k1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 204}
  inputs:
    x: {shape: [1,1031,1,1], formula: *f4}
    w: {shape: [37,1031,1,1], formula: *f5}
  expect: {shape: [1,37,1,1], digest: "08030691fb0bce8aa8ad722a7ca9a8961798e0313a9d0077e29d22ddc81db0e8"}
- id: conv/epilogue/residual-c1031to37-in1x1-k1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,1031,1,1], formula: *f4}
    w: {shape: [37,1031,1,1], formula: *f5}
    bias: {shape: [37], formula: *f57}
    residual: {shape: [1,37,1,1], formula: *f62}
  expect: {shape: [1,37,1,1], digest: "93e383676be32459b6d683e6edfee4cba35120bcff80aff82b6c484f16e4d4d7"}
- id: conv/epilogue/residual-range-c1031to37-in1x1-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -712, clamp_max: 509}
  inputs:
    x: {shape: [1,1031,1,1], formula: *f35}
    w: {shape: [37,1031,1,1], formula: *f36}
    residual: {shape: [1,37,1,1], formula: {seed: 102, low: -512, high: 512}}
  expect: {shape: [1,37,1,1], digest: "24a797371df3fe6b03417062018bb5d262e6861091027166589df9d9136873ca"}
- id: conv/epilogue/relu-g5-c5to5-in12x12-k11x11-p5x5
  why: *w23
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,12,12], formula: {seed: 200, low: -2, high: 2}}
    w: {shape: [5,1,11,11], formula: {seed: 201, low: -2, high: 2}}
  expect: {shape: [1,5,12,12], digest: f8985b298bbd80a7b685517a5ebd7ddefeccf4ff7b05de003ddbaa7b90acb8c9}
- id: conv/epilogue/max-g5-c5to5-in12x12-k11x11-p5x5-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_max: 70}
  inputs:
    x: {shape: [1,5,12,12], formula: *f6}
    w: {shape: [5,1,11,11], formula: *f7}
    bias: {shape: [5], data: 84 -142 201 250 184}
  expect: {shape: [1,5,12,12], digest: e72c65693b2c0061325a934d86896fa557808f0405b2d81739173214eb385393}
- id: conv/epilogue/residual-g5-c5to5-in12x12-k11x11-p5x5
  why: *w23
  clauses: *c3
  dtypes: *d1
  attrs: {pads: [5,5,5,5], groups: 5}
  inputs:
    x: {shape: [1,5,12,12], formula: {seed: 0, low: -2, high: 2}}
    w: {shape: [5,1,11,11], formula: {seed: 1, low: -2, high: 2}}
    residual: {shape: [1,5,12,12], formula: *f3}
  expect: {shape: [1,5,12,12], digest: "4f08d6beccc2295362cded75c6e44db89392664e57fd2bf3c6090aef8e71fd67"}
- id: conv/epilogue/residual-range-g5-c5to5-in12x12-k11x11-p5x5-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: -244, clamp_max: 175}
  inputs:
    x: {shape: [1,5,12,12], formula: *f43}
    w: {shape: [5,1,11,11], formula: *f44}
    bias: {shape: [5], data: 215 144 197 165 216}
    residual: {shape: [1,5,12,12], formula: {seed: 7, low: -256, high: 256}}
  expect: {shape: [1,5,12,12], digest: "2a1885391dead7417c4cf075d6984a1f2aa9b4d2dcc40f6320c3243c23c8db9e"}
- id: conv/epilogue/relu-c259to5-in9-k3-p1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,259,9], formula: *f4}
    w: {shape: [5,259,3], formula: *f5}
    bias: &b12 {shape: [5], data: 148 165 353 427 -264}
  expect: {shape: [1,5,9], digest: "803a8d41eaee7dac752a5abed505da739f3b87f19a3d3a0e005502501055f1fc"}
- id: conv/epilogue/max-c259to5-in9-k3-p1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_max: 177}
  inputs:
    x: {shape: [1,259,9], formula: *f48}
    w: {shape: [5,259,3], formula: *f49}
  expect: {shape: [1,5,9], digest: "317988cab9c0a8445501d555ccb521192a1530284178cc60886e2e8322c7c38a"}
- id: conv/epilogue/residual-c259to5-in9-k3-p1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [1,259,9], formula: *f4}
    w: {shape: [5,259,3], formula: *f5}
    bias: *b12
    residual: {shape: [1,5,9], formula: *f62}
  expect: {shape: [1,5,9], digest: "2774eee846ae394e44f4b515e99790918d8e56df4a9d99e7227a4819e72e00da"}
- id: conv/epilogue/residual-range-c259to5-in9-k3-p1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_min: -618, clamp_max: 442}
  inputs:
    x: {shape: [1,259,9], formula: *f4}
    w: {shape: [5,259,3], formula: *f5}
    residual: {shape: [1,5,9], formula: *f57}
  expect: {shape: [1,5,9], digest: f14037564e241d9ee580fc30179ce3056eada66cd791b47fa74c91ac75d513f6}
- id: conv/epilogue/relu-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [1,67,2,2,3], formula: {seed: 220, low: -9, high: 9}}
    w: {shape: [5,67,3,3,3], formula: {seed: 221, low: -9, high: 9}}
  expect: {shape: [1,5,2,2,3], digest: "92d4c67eb1d536b54ddcaf285336a807a90aaa551a6f650642b162e810372b8f"}
- id: conv/epilogue/max-c67to5-in2x2x3-k3x3x3-p1x1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 270}
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f51}
    w: {shape: [5,67,3,3,3], formula: *f52}
    bias: {shape: [5], data: -972 279 -1016 498 406}
  expect: {shape: [1,5,2,2,3], digest: e33b9bb11f30ae7b9bc00047146f6116f102032c51b2048b44fa85fa916d6a4f}
- id: conv/epilogue/residual-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f6}
    w: {shape: [5,67,3,3,3], formula: *f7}
    residual: {shape: [1,5,2,2,3], formula: {seed: 202, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,2,3], digest: "1aee3e4fc125c9eb39f6148b6e00259f5f34c61a292f9c61725fb8404779b63f"}
- id: conv/epilogue/residual-range-c67to5-in2x2x3-k3x3x3-p1x1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -943, clamp_max: 674}
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f4}
    w: {shape: [5,67,3,3,3], formula: *f5}
    bias: {shape: [5], data: 660 -348 865 939 -776}
    residual: {shape: [1,5,2,2,3], formula: {seed: 3, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,2,3], digest: "0284727827e54a1c4619a89a51ed6298b40c90090133e23e8e2ab762156741fe"}
- id: conv/epilogue/relu-c65543to3-in1x2-k1x1
  why: &w24 Partial sums lie far past the limit, so a clamp before the last block shows, for any size of block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,65543,1,2], formula: {seed: 104, low: 1, high: 2, fall: 1}}
    w: {shape: [3,65543,1,1], formula: {seed: 105, low: -2, high: -1}}
  expect: {shape: [1,3,1,2], data: 77 0 517 284 145 0}
- id: conv/epilogue/max-c65543to3-in1x2-k1x1
  why: *w24
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 50}
  inputs:
    x: {shape: [1,65543,1,2], formula: &f104 {seed: 0, low: 1, high: 2, fall: 1}}
    w: {shape: [3,65543,1,1], formula: &f105 {seed: 1, low: 1, high: 2}}
  expect: {shape: [1,3,1,2], data: -259 50 35 50 47 50}
- id: conv/epilogue/residual-c65543to3-in1x2-k1x1
  why: The residual is added in one block only, for any size of block.
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,65543,1,2], formula: *f4}
    w: {shape: [3,65543,1,1], formula: *f5}
    residual: {shape: [1,3,1,2], data: -2413 677 3937 1963 -1800 -3809}
  expect: {shape: [1,3,1,2], data: -8714 -7362 2433 1360 -5767 -11159}
- id: conv/epilogue/range-c3to67-in33x32-k1x1-bias
  why: &w25 Every block of outputs is clamped, and finds its own part of the residual.
  clauses: &c7 [epilogue.order, epilogue.clamp, tensor.sizes]
  dtypes: [float32]
  attrs: {clamp_min: -22, clamp_max: 33}
  inputs:
    x: {shape: [1,3,33,32], formula: *f11}
    w: {shape: [67,3,1,1], formula: *f12}
    bias: {shape: [67], formula: *f81}
  expect: {shape: [1,67,33,32], digest: f2d7646903b36bf9d5287c55c78083f0df056fc1c528d1fe5b19e92300967e52}
- id: conv/epilogue/residual-c3to67-in33x32-k1x1-bias
  why: *w25
  clauses: &c8 [epilogue.order, epilogue.residual, tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,33,32], formula: *f6}
    w: {shape: [67,3,1,1], formula: *f7}
    bias: {shape: [67], formula: *f96}
    residual: {shape: [1,67,33,32], formula: *f95}
  expect: {shape: [1,67,33,32], digest: "63cecdf24b1e4cdf1dcaf0c8c1c557e20b6ecdbebc46ca4b5ad8f2f954a5b5d9"}
- id: conv/epilogue/range-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w25
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -54, clamp_max: 81}
  inputs:
    x: {shape: [2,2,3,5], formula: *f65}
    w: {shape: [531,2,3,3], formula: *f66}
    bias: {shape: [531], formula: *f67}
  expect: {shape: [2,531,3,5], digest: "012796925e61c38e09983f2e2f2db3d545c413bc19b714cae6e8012b0777c7c0"}
- id: conv/epilogue/residual-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w25
  clauses: *c8
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [2,2,3,5], formula: *f6}
    w: {shape: [531,2,3,3], formula: *f7}
    bias: {shape: [531], formula: *f54}
    residual: {shape: [2,531,3,5], formula: *f68}
  expect: {shape: [2,531,3,5], digest: "6e2b934fd05ec613fed28ef86c918c9041ffea39f8f3aeff89be2851e017a05c"}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-transposed
  why: &w26 The residual has strides of its own, which are not those of the result.
  clauses: &c9 [epilogue.order, epilogue.residual, memory.views, memory.bounds]
  dtypes: *d1
  inputs:
    x: {shape: [1,2,3,4], formula: *f15}
    w: &w27 {shape: [2,2,2,2], data: 5 -4 4 -4 -2 5 -5 4 4 4 -4 -5 4 -3 4 -4}
    residual: {shape: [1,2,2,3], data: 4 3 -8 10 8 6 -11 4 -1 4 -4 11, view: transposed}
  expect: {shape: [1,2,2,3], data: -2 86 -1 27 31 30 4 -96 -18 1 13 13}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-out-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f6}
    w: &w28 {shape: [2,2,2,2], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9 -4}
    residual: &r1 {shape: [1,2,2,3], data: 20 51 9 58 -9 -11 38 -13 -17 -45 -20 -6}
  out: &o1 {view: transposed}
  expect: &e1 {shape: [1,2,2,3], data: 17 73 -1 135 179 -11 40 -118 -91 -100 67 -63}
- id: conv/epilogue/relu-c2to2-in3x4-k2x2-out-transposed
  why: &w29 A clamp in a pass of its own takes the result for dense.
  clauses: &c10 [epilogue.order, epilogue.clamp, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f43}
    w: &w30 {shape: [2,2,2,2], data: 5 9 4 1 4 5 5 -7 -4 -4 5 -4 -7 2 -2 -6}
  out: *o1
  expect: &e2 {shape: [1,2,2,3], data: 66 38 84 0 38 0 85 0 0 0 71 0}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f4}
    w: &w31 {shape: [2,2,2,2], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9 7 8 1}
    residual: {shape: [1,2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50, view: channels-last}
  expect: &e3 {shape: [1,2,2,3], data: -218 -153 -55 -145 -119 -118 7 7 66 -34 -66 112}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f4}
    w: *w31
    residual: &r2 {shape: [1,2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50}
  out: &o2 {view: channels-last}
  expect: *e3
- id: conv/epilogue/range-c2to2-in3x4-k2x2-out-channels-last
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: &a47 {clamp_min: -36, clamp_max: 54}
  inputs:
    x: {shape: [1,2,3,4], formula: *f51}
    w: &w32 {shape: [2,2,2,2], data: 7 6 8 -7 -4 3 -1 -6 9 4 -3 6 -7 -2 6 -7}
  out: *o2
  expect: &e4 {shape: [1,2,2,3], data: 54 -36 -36 14 13 32 9 -36 -36 -36 -9 -36}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f4}
    w: *w31
    residual: {shape: [1,2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50, view: stepped}
  expect: *e3
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-out-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f35}
    w: &w33 {shape: [2,2,2,2], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3}
    residual: {shape: [1,2,2,3], data: -57 20 -39 39 -13 19 63 -24 11 56 -36 -50}
  out: &o3 {view: stepped}
  expect: &e5 {shape: [1,2,2,3], data: -9 0 86 46 -138 57 144 14 104 -4 -158 17}
- id: conv/epilogue/relu-c2to2-in3x4-k2x2-out-stepped
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f43}
    w: *w30
  out: *o3
  expect: *e2
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f35}
    w: *w33
    residual: {shape: [1,2,2,3], data: -57 20 -39 39 -13 19 63 -24 11 56 -36 -50, view: padded-rows}
  expect: *e5
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f4}
    w: *w31
    residual: *r2
  out: &o4 {view: padded-rows}
  expect: *e3
- id: conv/epilogue/range-c2to2-in3x4-k2x2-out-padded-rows
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,2,3,4], formula: *f51}
    w: *w32
  out: *o4
  expect: *e4
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f4}
    w: *w31
    residual: {shape: [1,2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50, view: offset}
  expect: *e3
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-out-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f4}
    w: *w31
    residual: *r2
  out: &o5 {view: offset}
  expect: *e3
- id: conv/epilogue/relu-c2to2-in3x4-k2x2-out-offset
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f65}
    w: {shape: [2,2,2,2], data: 7 1 -1 -8 -3 -5 9 1 4 7 3 4 -1 -3 4 2}
  out: *o5
  expect: {shape: [1,2,2,3], data: 0 91 87 25 0 0 56 131 152 30 12 0}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f6}
    w: *w28
    residual: {shape: [1,2,2,3], data: 20 51 9 58 -9 -11 38 -13 -17 -45 -20 -6, view: channel-slice}
  expect: *e1
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-out-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f6}
    w: *w28
    residual: *r1
  out: &o6 {view: channel-slice}
  expect: *e1
- id: conv/epilogue/range-c2to2-in3x4-k2x2-out-channel-slice
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,2,3,4], formula: *f51}
    w: *w32
  out: *o6
  expect: *e4
- id: conv/epilogue/relu6-c2to2-in3x4-k2x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: &w34 With every tensor in the other layout, another routine runs.
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,2,3,4], formula: *f41, view: channels-last}
    w: {shape: [2,2,2,2], data: -2 3 -3 1 -3 -2 -2 -1 3 3 -2 3 -1 2 -2 1, view: channels-last}
    bias: &b13 {shape: [2], data: -2 8}
  out: *o2
  expect: {shape: [1,2,2,3], data: 6 5 6 0 0 6 0 0 1 0 0 6}
- id: conv/epilogue/residual-relu-c2to2-in3x4-k2x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w34
  clauses: &c11 [epilogue.order, epilogue.clamp, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f43, view: channels-last}
    w: {shape: [2,2,2,2], data: 5 9 4 1 4 5 5 -7 -4 -4 5 -4 -7 2 -2 -6, view: channels-last}
    bias: {shape: [2], data: 23 -49}
    residual: {shape: [1,2,2,3], data: 41 24 -38 -15 -40 56 -29 7 44 61 20 16, view: channels-last}
  out: *o2
  expect: {shape: [1,2,2,3], data: 130 85 69 0 21 0 7 0 0 0 42 0}
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f35}
    w: &w35 {shape: [3,4,1,1], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6}
    residual: {shape: [2,3,2,3], formula: *f76, view: transposed}
  expect: {shape: [2,3,2,3], digest: "12814422a7510e26e3fb5ea06237c1867f39a34a9ff398b1b98be8cdc9b6c7e0"}
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f4}
    w: &w36 {shape: [3,4,1,1], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4}
    residual: {shape: [2,3,2,3], formula: *f94, view: channels-last}
  expect: &e6 {shape: [2,3,2,3], digest: a70809fb4a85e47d5a9b85f425898e5f2449a80c3ab412b0e38df9212dcde2f7}
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f4}
    w: *w36
    residual: {shape: [2,3,2,3], formula: *f94}
  out: *o2
  expect: *e6
- id: conv/epilogue/relu-n2-c4to3-in2x3-k1x1-out-channels-last
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,2,3], formula: *f43}
    w: {shape: [3,4,1,1], data: 5 9 4 1 4 5 5 -7 -4 -4 5 -4}
  out: *o2
  expect: {shape: [2,3,2,3], digest: "2b92356d3465920d29215b3cfa7e9dec94a17ab9892c3aae13aee0d58398a81e"}
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f6}
    w: &w37 {shape: [3,4,1,1], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5}
    residual: {shape: [2,3,2,3], formula: *f96, view: stepped}
  expect: &e7 {shape: [2,3,2,3], digest: "46465883c3838de957101116a7693dc53c0a36179d90a4c7961835a5c6961074"}
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f4}
    w: *w36
    residual: {shape: [2,3,2,3], formula: *f94, view: padded-rows}
  expect: *e6
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f6}
    w: *w37
    residual: {shape: [2,3,2,3], formula: *f96}
  out: *o4
  expect: *e7
- id: conv/epilogue/relu-n2-c4to3-in2x3-k1x1-out-padded-rows
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,2,3], formula: *f6}
    w: *w37
  out: *o4
  expect: {shape: [2,3,2,3], digest: "8b1dc37f096b699f6ad0d7bd0456bd59d33436a25d7cc0a0c00e1a7c0e065148"}
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f4}
    w: *w36
    residual: {shape: [2,3,2,3], formula: *f94, view: channel-slice}
  expect: *e6
- id: conv/epilogue/relu6-n2-c4to3-in2x3-k1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,2,3], formula: *f9, view: channels-last}
    w: {shape: [3,4,1,1], data: -2 2 -1 -2 3 -2 -1 3 -2 -2 -3 1, view: channels-last}
    bias: {shape: [3], data: 2 4 7}
  out: *o2
  expect: {shape: [2,3,2,3], digest: "98636d1c5e800fe4e6ddee8803a120b21e6971701267d3646f925adeeafe9cb5"}
- id: conv/epilogue/residual-relu-n2-c4to3-in2x3-k1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w34
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,2,3], formula: *f6, view: channels-last}
    w: {shape: [3,4,1,1], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5, view: channels-last}
    bias: {shape: [3], data: -13 19 -24}
    residual: {shape: [2,3,2,3], formula: *f95, view: channels-last}
  out: *o2
  expect: {shape: [2,3,2,3], digest: c7e6887ebf5c97c09fb7132c1653f95e6ab07129bedfb0f7090a27a66f0177a5}
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f6}
    w: {shape: [5,1,3,3], formula: *f7}
    residual: {shape: [1,5,2,3], formula: *f8, view: transposed}
  expect: &e8 {shape: [1,5,2,3], digest: "01547c9bb78af94d6375f5b09f1ea27f89aced845d2963563b2d04692d403d09"}
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f4}
    w: {shape: [5,1,3,3], formula: *f5}
    residual: {shape: [1,5,2,3], formula: *f21, view: channels-last}
  expect: &e9 {shape: [1,5,2,3], digest: "1249fe9aed99fcdfd591b9702b27d40ddf2dff442edbc0945de7efab7b249c1d"}
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f6}
    w: {shape: [5,1,3,3], formula: *f7}
    residual: {shape: [1,5,2,3], formula: *f8}
  out: *o2
  expect: *e8
- id: conv/epilogue/range-g5-c5to5-in2x3-k3x3-p1x1-out-channels-last
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: &a48 {pads: [1,1,1,1], groups: 5, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [1,5,2,3], formula: *f65}
    w: {shape: [5,1,3,3], formula: *f66}
  out: *o2
  expect: {shape: [1,5,2,3], digest: "38853e90305dadf952c392cd32082b703913f97c96c52a1690ad7eea92eecd9f"}
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f6}
    w: {shape: [5,1,3,3], formula: *f7}
    residual: {shape: [1,5,2,3], formula: *f8, view: stepped}
  expect: *e8
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f35}
    w: {shape: [5,1,3,3], formula: *f36}
    residual: {shape: [1,5,2,3], formula: *f82, view: padded-rows}
  expect: &e10 {shape: [1,5,2,3], digest: "9dc8009065e868038c05961b5db8a6d2eebebd0548c893aaa57a9700c6accc00"}
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f35}
    w: {shape: [5,1,3,3], formula: *f36}
    residual: {shape: [1,5,2,3], formula: *f82}
  out: *o4
  expect: *e10
- id: conv/epilogue/range-g5-c5to5-in2x3-k3x3-p1x1-out-padded-rows
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a48
  inputs:
    x: {shape: [1,5,2,3], formula: *f43}
    w: {shape: [5,1,3,3], formula: *f44}
  out: *o4
  expect: {shape: [1,5,2,3], digest: a591ff83267fd6625fa2504771643e480b7de5da0a0df9713a07955106d5a056}
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f4}
    w: {shape: [5,1,3,3], formula: *f5}
    residual: {shape: [1,5,2,3], formula: *f21, view: channel-slice}
  expect: *e9
- id: conv/epilogue/relu6-g5-c5to5-in2x3-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,5,2,3], formula: *f26, view: channels-last}
    w: {shape: [5,1,3,3], formula: *f27, view: channels-last}
    bias: &b14 {shape: [5], data: -1 -5 2 -2 -5}
  out: *o2
  expect: {shape: [1,5,2,3], digest: a190f48b5eb8ac7ad6512d67349fb716c5d6e97a2d96165a3454c06bb6882768}
- id: conv/epilogue/residual-relu-g5-c5to5-in2x3-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w34
  clauses: *c11
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,5,2,3], formula: *f43, view: channels-last}
    w: {shape: [5,1,3,3], formula: *f44, view: channels-last}
    bias: {shape: [5], data: 23 -49 5 -28 24}
    residual: {shape: [1,5,2,3], formula: {seed: 7, low: -64, high: 64}, view: channels-last}
  out: *o2
  expect: {shape: [1,5,2,3], digest: e57fa32ea08722859b3bdb65070b2b90608d1bf42e10a1b5893d4f92a7850ec2}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f35}
    w: &w38 {shape: [2,3,2], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6}
    residual: {shape: [2,2,3], data: -57 20 -39 39 -13 19 63 -24 11 56 -36 -50, view: transposed}
  expect: &e11 {shape: [2,2,3], data: -23 -118 95 -3 9 2 68 -10 114 52 -15 -99}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f35}
    w: *w38
    residual: {shape: [2,2,3], data: -57 20 -39 39 -13 19 63 -24 11 56 -36 -50, view: channels-last}
  expect: *e11
- id: conv/epilogue/residual-n2-c3to2-in4-k2-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: &w39 {shape: [2,3,2], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4}
    residual: {shape: [2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50}
  out: *o2
  expect: &e12 {shape: [2,2,3], data: -248 -169 21 105 118 70 -16 -37 77 -146 -51 54}
- id: conv/epilogue/relu-n2-c3to2-in4-k2-out-channels-last
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], formula: *f33}
    w: &w40 {shape: [2,3,2], data: -2 -9 5 -6 -2 -5 9 1 -1 9 3 3}
  out: *o2
  expect: &e13 {shape: [2,2,3], data: 183 46 0 0 0 0 23 0 142 0 136 0}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: *w39
    residual: {shape: [2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50, view: stepped}
  expect: *e12
- id: conv/epilogue/residual-n2-c3to2-in4-k2-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f6}
    w: &w41 {shape: [2,3,2], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5}
    residual: {shape: [2,2,3], data: 20 51 9 58 -9 -11 38 -13 -17 -45 -20 -6, view: padded-rows}
  expect: {shape: [2,2,3], data: 15 -9 12 -37 -11 -15 -45 -68 -18 31 57 19}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f35}
    w: *w38
    residual: {shape: [2,2,3], data: -57 20 -39 39 -13 19 63 -24 11 56 -36 -50}
  out: *o4
  expect: *e11
- id: conv/epilogue/relu-n2-c3to2-in4-k2-out-padded-rows
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], formula: *f33}
    w: *w40
  out: *o4
  expect: *e13
- id: conv/epilogue/residual-n2-c3to2-in4-k2-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: *w39
    residual: {shape: [2,2,3], data: -45 -28 33 -22 57 -33 -24 1 54 22 -6 -50, view: channel-slice}
  expect: *e12
- id: conv/epilogue/relu6-n2-c3to2-in4-k2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,4], formula: *f30, view: channels-last}
    w: {shape: [2,3,2], data: 1 1 -1 -2 -3 2 3 1 -3 1 3 -3, view: channels-last}
    bias: &b15 {shape: [2], data: 1 5}
  out: *o2
  expect: {shape: [2,2,3], data: 6 0 0 6 1 6 6 0 0 0 6 6}
- id: conv/epilogue/residual-relu-n2-c3to2-in4-k2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w34
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], formula: *f35, view: channels-last}
    w: {shape: [2,3,2], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6, view: channels-last}
    bias: &b16 {shape: [2], data: -57 20}
    residual: {shape: [2,2,3], data: -59 42 30 -42 22 -25 -23 -43 -19 -22 53 -52, view: channels-last}
  out: *o2
  expect: {shape: [2,2,3], data: 0 0 107 0 64 0 0 0 27 0 94 0}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f35}
    w: &w42 {shape: [2,3,1,1,2], data: 9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6}
    residual: {shape: [2,2,2,2,3], formula: *f82, view: transposed}
  expect: &e14 {shape: [2,2,2,2,3], digest: "3598a71767b36773ce24c5b6418faee62e393093e1baa3ee911e2c7f4a1e6bca"}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f6}
    w: &w43 {shape: [2,3,1,1,2], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5}
    residual: {shape: [2,2,2,2,3], formula: *f8, view: channels-last}
  expect: {shape: [2,2,2,2,3], digest: f8a538242704d58f1bd1880613a1cf05c07c33f2f813cbc0e9bd2a491b1da778}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f4}
    w: &w44 {shape: [2,3,1,1,2], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4}
    residual: {shape: [2,2,2,2,3], formula: *f21}
  out: *o2
  expect: &e15 {shape: [2,2,2,2,3], digest: e79846bc234ab249513f3ef51a51cea9e12937d4615ef265540f670e25f38d77}
- id: conv/epilogue/range-n2-c3to2-in2x2x4-k1x1x2-out-channels-last
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: &a49 {clamp_min: -32, clamp_max: 47}
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f99}
    w: {shape: [2,3,1,1,2], data: -8 -8 2 2 -7 -8 6 -4 3 -6 7 -8}
  out: *o2
  expect: {shape: [2,2,2,2,3], digest: "5c11a3d55da8e9665a703d6de3ade570ef16604e70d13c3c074da8f154c68219"}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f35}
    w: *w42
    residual: {shape: [2,2,2,2,3], formula: *f82, view: stepped}
  expect: *e14
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f35}
    w: *w42
    residual: {shape: [2,2,2,2,3], formula: *f82, view: padded-rows}
  expect: *e14
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-out-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f35}
    w: *w42
    residual: {shape: [2,2,2,2,3], formula: *f82}
  out: *o4
  expect: *e14
- id: conv/epilogue/range-n2-c3to2-in2x2x4-k1x1x2-out-padded-rows
  why: *w29
  clauses: *c10
  dtypes: [float32]
  attrs: *a49
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f35}
    w: *w42
  out: *o4
  expect: {shape: [2,2,2,2,3], digest: bb7a7ced27306792425e36c46e408425073fc61acf21c58c1a59470525828076}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f4}
    w: *w44
    residual: {shape: [2,2,2,2,3], formula: *f21, view: channel-slice}
  expect: *e15
- id: conv/epilogue/relu6-n2-c3to2-in2x2x4-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f30, view: channels-last}
    w: {shape: [2,3,1,1,2], data: 1 1 -1 -2 -3 2 3 1 -3 1 3 -3, view: channels-last}
    bias: *b15
  out: *o2
  expect: {shape: [2,2,2,2,3], digest: "3df5dd70004123e8fe3aae8fb64e7e7fc9bcf65c24bf78d0916bf861215b07b2"}
- id: conv/epilogue/residual-relu-n2-c3to2-in2x2x4-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w34
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,4], formula: {seed: 216, low: -9, high: 9}, view: channels-last}
    w: {shape: [2,3,1,1,2], data: 9 2 3 3 -7 -8 -1 -9 1 -4 -2 7, view: channels-last}
    bias: {shape: [2], data: -62 -45}
    residual: {shape: [2,2,2,2,3], formula: {seed: 219, low: -64, high: 64}, view: channels-last}
  out: *o2
  expect: {shape: [2,2,2,2,3], digest: d79be6f9a9c9a8150d7ba62d71e5c5c79b44e0d22ef638f8c88b663a7b7a9043}
- id: conv/epilogue/finite-out-relu6-c2to2-in3x4-k2x2
  why: &w45 What out held, here a large number, must not show, though a clamp would make it look plausible.
  clauses: &c12 [epilogue.order, epilogue.clamp, memory.out]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,2,3,4], formula: *f89}
    w: {shape: [2,2,2,2], data: -2 -3 -2 1 -2 2 3 1 -1 3 3 3 -1 2 1 -1}
  out: &o7 {fill: finite}
  expect: {shape: [1,2,2,3], data: 2 0 0 6 6 0 0 0 6 0 0 6}
- id: conv/epilogue/finite-out-residual-c2to2-in3x4-k2x2
  why: *w45
  clauses: &c13 [epilogue.order, epilogue.residual, memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f4}
    w: *w31
    residual: *r2
  out: *o7
  expect: *e3
- id: conv/epilogue/finite-out-relu6-n2-c4to3-in2x3-k1x1
  why: *w45
  clauses: *c12
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,2,3], formula: *f89}
    w: {shape: [3,4,1,1], data: -2 -3 -2 1 -2 2 3 1 -1 3 3 3}
  out: *o7
  expect: {shape: [2,3,2,3], digest: "708cbecbc4019bc32c873baf6f98ccbc8206c3c31ee61f70c83b91b53f41d958"}
- id: conv/epilogue/finite-out-residual-n2-c4to3-in2x3-k1x1
  why: *w45
  clauses: *c13
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f4}
    w: *w36
    residual: {shape: [2,3,2,3], formula: *f94}
  out: *o7
  expect: *e6
- id: conv/epilogue/finite-out-relu6-g5-c5to5-in2x3-k3x3-p1x1
  why: *w45
  clauses: *c12
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,5,2,3], formula: *f89}
    w: {shape: [5,1,3,3], formula: *f90}
  out: *o7
  expect: {shape: [1,5,2,3], digest: "9f170a4117f3410959ce0a4a69ae0602117439037c34eaf6b09bf035b1c7dbf3"}
- id: conv/epilogue/finite-out-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w45
  clauses: *c13
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f35}
    w: {shape: [5,1,3,3], formula: *f36}
    residual: {shape: [1,5,2,3], formula: *f82}
  out: *o7
  expect: *e10
- id: conv/epilogue/max-0-c2to2-in3x4-k2x2-bias
  why: &w46 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: *d1
  attrs: &a50 {clamp_max: 0}
  inputs:
    x: {shape: [1,2,3,4], formula: *f26}
    w: &w47 {shape: [2,2,2,2], data: 3 -3 3 -3 -1 2 2 2 3 3 -2 1 2 2 -2 -3}
    bias: &b17 {shape: [2], data: -1 -5}
  expect: {shape: [1,2,2,3], data: 0 0 0 0 0 -18 -7 -5 0 0 0 -10}
- id: conv/epilogue/max-0-n2-c4to3-in2x3-k1x1
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [2,4,2,3], formula: *f26}
    w: &w48 {shape: [3,4,1,1], data: 3 -3 3 -3 -1 2 2 2 3 3 -2 1}
  expect: {shape: [2,3,2,3], digest: f8ce7c836d7a5084390d601420f89af8aa0bcb0363cfa739097920fca1b89ed4}
- id: conv/epilogue/max-0-g5-c5to5-in2x3-k3x3-p1x1
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 0}
  inputs:
    x: {shape: [1,5,2,3], formula: *f22}
    w: {shape: [5,1,3,3], formula: *f23}
  expect: {shape: [1,5,2,3], digest: "9a848dd1fa109e5d6f308144938a61eb23977d123dd6400ebbe45b41362cb239"}
- id: conv/epilogue/max-0-n2-c3to2-in4-k2
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [2,3,4], formula: *f26}
    w: &w49 {shape: [2,3,2], data: 3 -3 3 -3 -1 2 2 2 3 3 -2 1}
  expect: {shape: [2,2,3], data: 0 0 0 0 0 -6 -9 -11 0 0 0 0}
- id: conv/epilogue/max-0-n2-c3to2-in2x2x4-k1x1x2
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f22}
    w: &w50 {shape: [2,3,1,1,2], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2}
  expect: {shape: [2,2,2,2,3], digest: "0771c996c65be6f6719110e947dc290fda282f43cf0264792c26ec8fffb85726"}
- id: conv/epilogue/up-to-0-c2to2-in3x4-k2x2
  why: *w46
  clauses: *c1
  dtypes: *d1
  attrs: &a51 {clamp_min: -3, clamp_max: 0}
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 16, low: -3, high: 3}}
    w: {shape: [2,2,2,2], data: -2 -2 2 2 -1 -2 -1 3 3 1 1 -2 -2 -3 -3 -3}
  expect: {shape: [1,2,2,3], data: 0 -3 0 -3 0 0 0 0 0 0 -3 -1}
- id: conv/epilogue/up-to-0-n2-c4to3-in2x3-k1x1-bias
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [2,4,2,3], formula: *f22}
    w: &w51 {shape: [3,4,1,1], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2}
    bias: &b18 {shape: [3], data: -5 -6 1}
  expect: {shape: [2,3,2,3], digest: "9a838fc3ccd5646e517d889482b22d39607f09aa967e1fffa8764b3c2f0c77e4"}
- id: conv/epilogue/up-to-0-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -3, clamp_max: 0}
  inputs:
    x: {shape: [1,5,2,3], formula: *f38}
    w: {shape: [5,1,3,3], formula: *f39}
    bias: {shape: [5], data: -5 -4 -8 3 1}
  expect: {shape: [1,5,2,3], digest: bf42203330b6a3e36e997318b22e5d861d0a5c53cb3d576af7603340ba5b857d}
- id: conv/epilogue/up-to-0-n2-c3to2-in4-k2-bias
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [2,3,4], formula: *f38}
    w: &w52 {shape: [2,3,2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: &b19 {shape: [2], data: -5 -4}
  expect: {shape: [2,2,3], data: -3 -3 -3 0 -3 -3 -3 -3 -3 -1 0 -3}
- id: conv/epilogue/up-to-0-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f38}
    w: &w53 {shape: [2,3,1,1,2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: *b19
  expect: {shape: [2,2,2,2,3], digest: "963dbc6b813580c4bd395c1049a659b29967b7636d5ad8f4109ec28bf8a97abb"}
- id: conv/epilogue/from-0-c2to2-in3x4-k2x2-bias
  why: &w54 A clamp from 0 need not be ReLU, nor ReLU6.
  clauses: *c1
  dtypes: *d1
  attrs: &a52 {clamp_min: 0, clamp_max: 3}
  inputs:
    x: {shape: [1,2,3,4], formula: *f38}
    w: &w55 {shape: [2,2,2,2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    bias: *b19
  expect: {shape: [1,2,2,3], data: 0 3 2 3 0 3 0 0 0 0 0 0}
- id: conv/epilogue/from-0-n2-c4to3-in2x3-k1x1
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a52
  inputs:
    x: {shape: [2,4,2,3], formula: *f26}
    w: *w48
  expect: {shape: [2,3,2,3], digest: f03c34c38a091bad607e0272c730b427aa7df4a4da716f439ae8061063435d0e}
- id: conv/epilogue/from-0-g5-c5to5-in2x3-k3x3-p1x1
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 3}
  inputs:
    x: {shape: [1,5,2,3], formula: *f38}
    w: {shape: [5,1,3,3], formula: *f39}
  expect: {shape: [1,5,2,3], digest: f4e0dfa1dcee794d00618e8ed729e103b7fa245c527ea39be0a1a8e691b8cba5}
- id: conv/epilogue/from-0-n2-c3to2-in4-k2
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a52
  inputs:
    x: {shape: [2,3,4], formula: *f38}
    w: *w52
  expect: {shape: [2,2,3], data: 0 0 0 3 1 0 0 0 0 3 3 0}
- id: conv/epilogue/from-0-n2-c3to2-in2x2x4-k1x1x2
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a52
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f22}
    w: *w50
  expect: {shape: [2,2,2,2,3], digest: "5925dd8815b0be7dc24434ce191eee7b7193c2513cc1044ff8877fbbb94f79dc"}
- id: conv/epilogue/up-to-6-c2to2-in3x4-k2x2
  why: &w56 A clamp up to 6 need not be ReLU6.
  clauses: *c1
  dtypes: *d1
  attrs: &a53 {clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: &w57 {shape: [2,2,2,2], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2 -3 -1 -3 3}
  expect: {shape: [1,2,2,3], data: 6 -2 -2 0 6 0 5 0 1 -2 -2 -2}
- id: conv/epilogue/up-to-6-n2-c4to3-in2x3-k1x1-bias
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: *a53
  inputs:
    x: {shape: [2,4,2,3], formula: *f38}
    w: &w58 {shape: [3,4,1,1], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [3], data: -5 -4 -8}
  expect: {shape: [2,3,2,3], digest: e889aa3c6601a06c4b4cf8cff3c887bc514dab002eebb716d7e52b11170a0584}
- id: conv/epilogue/up-to-6-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,5,2,3], formula: *f22}
    w: {shape: [5,1,3,3], formula: *f23}
    bias: &b20 {shape: [5], data: -5 -6 1 2 -1}
  expect: {shape: [1,5,2,3], digest: e3664cc54b96b756231c19cdcd54319b655c9242fb715605ea259e185a5642c5}
- id: conv/epilogue/up-to-6-n2-c3to2-in4-k2-bias
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: *a53
  inputs:
    x: {shape: [2,3,4], formula: *f38}
    w: *w52
    bias: *b19
  expect: {shape: [2,2,3], data: -2 -2 -2 6 -2 -2 -2 -2 -2 -1 2 -2}
- id: conv/epilogue/up-to-6-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: *a53
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f26}
    w: &w59 {shape: [2,3,1,1,2], data: 3 -3 3 -3 -1 2 2 2 3 3 -2 1}
    bias: *b17
  expect: {shape: [2,2,2,2,3], digest: "75ec5c4ee77ceb0ebf357cdd41111a73e41c894174261ded6c1d5383cc38c7ce"}
- id: conv/epilogue/hard-tanh-c2to2-in3x4-k2x2-bias
  why: &w60 The limits are each other's negatives.
  clauses: *c1
  dtypes: *d1
  attrs: &a54 {clamp_min: -1, clamp_max: 1}
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: *w57
    bias: &b21 {shape: [2], data: -5 -6}
  expect: {shape: [1,2,2,3], data: 1 -1 -1 -1 1 -1 -1 -1 -1 -1 -1 -1}
- id: conv/epilogue/hard-tanh-n2-c4to3-in2x3-k1x1
  why: *w60
  clauses: *c1
  dtypes: [float32]
  attrs: *a54
  inputs:
    x: {shape: [2,4,2,3], formula: *f26}
    w: *w48
  expect: {shape: [2,3,2,3], digest: "3680303810096817e21c7e4be7ddb879aa6d258293414acde250cc3abd1d1a05"}
- id: conv/epilogue/hard-tanh-g5-c5to5-in2x3-k3x3-p1x1
  why: *w60
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -1, clamp_max: 1}
  inputs:
    x: {shape: [1,5,2,3], formula: *f38}
    w: {shape: [5,1,3,3], formula: *f39}
  expect: {shape: [1,5,2,3], digest: "6c33de77e19bc7cbde45e4c44e1421549115a4d004b1264201bde02c74db6eea"}
- id: conv/epilogue/hard-tanh-n2-c3to2-in4-k2
  why: *w60
  clauses: *c1
  dtypes: [float32]
  attrs: *a54
  inputs:
    x: {shape: [2,3,4], formula: *f26}
    w: *w49
  expect: {shape: [2,2,3], data: 1 1 1 1 1 -1 -1 -1 1 1 1 1}
- id: conv/epilogue/hard-tanh-n2-c3to2-in2x2x4-k1x1x2
  why: *w60
  clauses: *c1
  dtypes: [float32]
  attrs: *a54
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f22}
    w: *w50
  expect: {shape: [2,2,2,2,3], digest: d823b9af6a8897e54b768cc9a993a3f03de5e6e4d37f744f880bd3bfe26154e7}
- id: conv/epilogue/positive-min-c2to2-in3x4-k2x2
  why: &w61 A positive minimum is not ReLU, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: 7}
  inputs:
    x: {shape: [1,2,3,4], formula: *f1}
    w: {shape: [2,2,2,2], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3 1}
  expect: {shape: [1,2,2,3], data: 7 35 8 7 7 28 20 7 7 7 30 12}
- id: conv/epilogue/positive-min-n2-c4to3-in2x3-k1x1-bias
  why: *w61
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 13}
  inputs:
    x: {shape: [2,4,2,3], formula: *f4}
    w: *w36
    bias: {shape: [3], data: -13 5 1}
  expect: {shape: [2,3,2,3], digest: "92bc8f712dcaa6da944c4dee55db018a7f595db98d6e34933f4b70acbddd7fa8"}
- id: conv/epilogue/positive-min-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w61
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 19}
  inputs:
    x: {shape: [1,5,2,3], formula: *f4}
    w: {shape: [5,1,3,3], formula: *f5}
    bias: {shape: [5], data: -45 -28 33 -22 57}
  expect: {shape: [1,5,2,3], digest: "3087a5d37fb338d72bb26130ae9b3b76d342bc44595f5374b143628da27b1cf4"}
- id: conv/epilogue/positive-min-n2-c3to2-in4-k2-bias
  why: *w61
  clauses: *c1
  dtypes: [float32]
  attrs: &a55 {clamp_min: 16}
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: *w39
    bias: {shape: [2], data: -45 -28}
  expect: {shape: [2,2,3], data: 16 16 16 99 33 75 16 16 16 16 16 76}
- id: conv/epilogue/positive-min-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w61
  clauses: *c1
  dtypes: [float32]
  attrs: *a55
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f35}
    w: *w42
    bias: *b16
  expect: {shape: [2,2,2,2,3], digest: "04822b386e52ea308ee8476756c9982b0036f28c93ce88cac4e03f452f55c1e6"}
- id: conv/epilogue/negative-max-c2to2-in3x4-k2x2-bias
  why: &w62 A negative maximum does not order by its bits, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_max: -7}
  inputs:
    x: {shape: [1,2,3,4], formula: *f15}
    w: *w27
    bias: {shape: [2], data: 4 3}
  expect: {shape: [1,2,2,3], data: -7 -7 -7 -7 -7 -7 -7 -97 -14 -7 -7 -7}
- id: conv/epilogue/negative-max-n2-c4to3-in2x3-k1x1
  why: *w62
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: -13}
  inputs:
    x: {shape: [2,4,2,3], formula: *f4}
    w: *w36
  expect: {shape: [2,3,2,3], digest: aa2bfedb630695d25e58491dab99a3676521543f87794cfd6edfd4b8a11c7e9e}
- id: conv/epilogue/negative-max-g5-c5to5-in2x3-k3x3-p1x1
  why: *w62
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: -19}
  inputs:
    x: {shape: [1,5,2,3], formula: *f35}
    w: {shape: [5,1,3,3], formula: *f36}
  expect: {shape: [1,5,2,3], digest: b8c55602dae51a2d0f20b9ecb1c55707e64f8ccdd3ea7097fd944ac62d78fc58}
- id: conv/epilogue/negative-max-n2-c3to2-in4-k2
  why: *w62
  clauses: *c1
  dtypes: [float32]
  attrs: &a56 {clamp_max: -16}
  inputs:
    x: {shape: [2,3,4], formula: *f6}
    w: *w41
  expect: {shape: [2,2,3], data: -16 -60 -16 -95 -16 -16 -83 -55 -16 -16 -16 -16}
- id: conv/epilogue/negative-max-n2-c3to2-in2x2x4-k1x1x2
  why: *w62
  clauses: *c1
  dtypes: [float32]
  attrs: *a56
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f35}
    w: *w42
  expect: {shape: [2,2,2,2,3], digest: ced45a223365d4a7924702f7b1bba4d10310390586f78f5696216f78a4c39db6}
- id: conv/epilogue/positive-c2to2-in3x4-k2x2
  why: &w63 Both limits are positive.
  clauses: *c1
  dtypes: *d1
  attrs: &a57 {clamp_min: 2, clamp_max: 7}
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: *w57
  expect: {shape: [1,2,2,3], data: 6 2 2 2 7 2 5 2 2 2 2 2}
- id: conv/epilogue/positive-n2-c4to3-in2x3-k1x1-bias
  why: *w63
  clauses: *c1
  dtypes: [float32]
  attrs: *a57
  inputs:
    x: {shape: [2,4,2,3], formula: *f22}
    w: *w51
    bias: *b18
  expect: {shape: [2,3,2,3], digest: "82d04a01a20369e102d41e0ad77a43336cb8788dbd22e7b47ff9b60bd3200c6d"}
- id: conv/epilogue/positive-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w63
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 2, clamp_max: 7}
  inputs:
    x: {shape: [1,5,2,3], formula: *f22}
    w: {shape: [5,1,3,3], formula: *f23}
    bias: *b20
  expect: {shape: [1,5,2,3], digest: c915ff530d21fd866fdbba916a113a2c1a9986239091c5e608cfd4b6d5868356}
- id: conv/epilogue/positive-n2-c3to2-in4-k2-bias
  why: *w63
  clauses: *c1
  dtypes: [float32]
  attrs: *a57
  inputs:
    x: {shape: [2,3,4], formula: *f41}
    w: {shape: [2,3,2], data: -2 3 -3 1 -3 -2 -2 -1 3 3 -2 3}
    bias: *b13
  expect: {shape: [2,2,3], data: 2 7 7 2 3 7 2 2 2 7 7 7}
- id: conv/epilogue/positive-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w63
  clauses: *c1
  dtypes: [float32]
  attrs: *a57
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f38}
    w: *w53
    bias: *b19
  expect: {shape: [2,2,2,2,3], digest: "82bc6277f306c97545b462d848d3c0a0207b99e7edf46ee0f3138751787acb7b"}
- id: conv/epilogue/negative-c2to2-in3x4-k2x2-bias
  why: &w64 Both limits are negative.
  clauses: *c1
  dtypes: *d1
  attrs: &a58 {clamp_min: -7, clamp_max: -2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f41}
    w: {shape: [2,2,2,2], data: -2 3 -3 1 -3 -2 -2 -1 3 3 -2 3 -1 2 -2 1}
    bias: *b13
  expect: {shape: [1,2,2,3], data: -2 -2 -2 -7 -7 -2 -5 -7 -2 -7 -7 -2}
- id: conv/epilogue/negative-n2-c4to3-in2x3-k1x1
  why: *w64
  clauses: *c1
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [2,4,2,3], formula: *f26}
    w: *w48
  expect: {shape: [2,3,2,3], digest: ce5115ac22cb639c775096609bac542ee690d715f06e600bae213201542bd86e}
- id: conv/epilogue/negative-g5-c5to5-in2x3-k3x3-p1x1
  why: *w64
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -7, clamp_max: -2}
  inputs:
    x: {shape: [1,5,2,3], formula: *f38}
    w: {shape: [5,1,3,3], formula: *f39}
  expect: {shape: [1,5,2,3], digest: e60ef75de0a4c8bf89fccd896b1fc1263e4033dba3f164728ed02c2154215357}
- id: conv/epilogue/negative-n2-c3to2-in4-k2
  why: *w64
  clauses: *c1
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [2,3,4], formula: *f38}
    w: *w52
  expect: {shape: [2,2,3], data: -7 -4 -4 -2 -2 -7 -6 -6 -2 -2 -2 -2}
- id: conv/epilogue/negative-n2-c3to2-in2x2x4-k1x1x2
  why: *w64
  clauses: *c1
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f38}
    w: *w53
  expect: {shape: [2,2,2,2,3], digest: "36a4194b35c2ecb46b67cac83fd913cdc5fff66b0cd11a7d588296b6d435cb2b"}
- id: conv/epilogue/equal-c2to2-in3x4-k2x2
  why: &w65 Equal limits are valid, and leave one value.
  clauses: *c1
  dtypes: *d1
  attrs: &a59 {clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: *w57
  expect: {shape: [1,2,2,3], data: 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv/epilogue/equal-n2-c4to3-in2x3-k1x1-bias
  why: *w65
  clauses: *c1
  dtypes: [float32]
  attrs: *a59
  inputs:
    x: {shape: [2,4,2,3], formula: *f26}
    w: *w48
    bias: &b22 {shape: [3], data: -1 -5 2}
  expect: {shape: [2,3,2,3], digest: "84923dacbd21f488eff20da381031deddaed04d788d1ba3b4d1cb645cf1a7e60"}
- id: conv/epilogue/equal-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w65
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,5,2,3], formula: *f26}
    w: {shape: [5,1,3,3], formula: *f27}
    bias: *b14
  expect: {shape: [1,5,2,3], digest: "11f8bf9dfc27fec904ef369ec4012a6b30c709bf2a18265b8b87989ad921b8c7"}
- id: conv/epilogue/equal-n2-c3to2-in4-k2-bias
  why: *w65
  clauses: *c1
  dtypes: [float32]
  attrs: *a59
  inputs:
    x: {shape: [2,3,4], formula: *f38}
    w: *w52
    bias: *b19
  expect: {shape: [2,2,3], data: 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv/epilogue/equal-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w65
  clauses: *c1
  dtypes: [float32]
  attrs: *a59
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f22}
    w: *w50
    bias: *b21
  expect: {shape: [2,2,2,2,3], digest: "380fecb44de8bab386108b0e48720292e120ce2b930b138fcaf11b9f811753a7"}
- id: conv/epilogue/both-0-c2to2-in3x4-k2x2-bias
  why: &w66 Limits that are both 0 do not stand for no clamp.
  clauses: *c1
  dtypes: *d1
  attrs: &a60 {clamp_min: 0, clamp_max: 0}
  inputs:
    x: {shape: [1,2,3,4], formula: *f38}
    w: *w55
    bias: *b19
  expect: {shape: [1,2,2,3], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv/epilogue/both-0-n2-c4to3-in2x3-k1x1
  why: *w66
  clauses: *c1
  dtypes: [float32]
  attrs: *a60
  inputs:
    x: {shape: [2,4,2,3], formula: *f22}
    w: *w51
  expect: {shape: [2,3,2,3], digest: "2d5565fb483d8ea4525a7a9229677d1038ad34b6e22c8d5152e1d7f7b9817597"}
- id: conv/epilogue/both-0-g5-c5to5-in2x3-k3x3-p1x1
  why: *w66
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 0}
  inputs:
    x: {shape: [1,5,2,3], formula: *f38}
    w: {shape: [5,1,3,3], formula: *f39}
  expect: {shape: [1,5,2,3], digest: "2dfba633817046c7f559ed4b93076048435f7e1a90f14eb8035c04b9ebae2537"}
- id: conv/epilogue/both-0-n2-c3to2-in4-k2
  why: *w66
  clauses: *c1
  dtypes: [float32]
  attrs: *a60
  inputs:
    x: {shape: [2,3,4], formula: *f22}
    w: {shape: [2,3,2], data: -2 -2 -1 1 3 3 -3 -1 -3 2 3 2}
  expect: {shape: [2,2,3], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv/epilogue/both-0-n2-c3to2-in2x2x4-k1x1x2
  why: *w66
  clauses: *c1
  dtypes: [float32]
  attrs: *a60
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f26}
    w: *w59
  expect: {shape: [2,2,2,2,3], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv/epilogue/fractions-c2to2-in3x4-k2x2
  why: &w67 A limit need not be an integer.
  clauses: *c1
  dtypes: *d1
  attrs: &a61 {clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,2,3,4], formula: *f26}
    w: *w47
  expect: {shape: [1,2,2,3], data: 3.75 1 3.75 3 3.75 -2.5 -2 0 3.75 3.75 3.75 -2.5}
- id: conv/epilogue/fractions-n2-c4to3-in2x3-k1x1-bias
  why: *w67
  clauses: *c1
  dtypes: [float32]
  attrs: *a61
  inputs:
    x: {shape: [2,4,2,3], formula: *f26}
    w: *w48
    bias: *b22
  expect: {shape: [2,3,2,3], digest: "210c307a6846707bd589b8f6800342c257b94d364d039735ae3571a7371b0222"}
- id: conv/epilogue/fractions-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w67
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,5,2,3], formula: *f22}
    w: {shape: [5,1,3,3], formula: *f23}
    bias: *b20
  expect: {shape: [1,5,2,3], digest: "96012df0dda7f23513b47c4723205f3b355eeca3a74c70fa1c91f42fa68aa7bf"}
- id: conv/epilogue/fractions-n2-c3to2-in4-k2-bias
  why: *w67
  clauses: *c1
  dtypes: [float32]
  attrs: *a61
  inputs:
    x: {shape: [2,3,4], formula: *f38}
    w: *w52
    bias: *b19
  expect: {shape: [2,2,3], data: -2.5 -2.5 -2.5 3.75 -2.5 -2.5 -2.5 -2.5 -2.5 -1 2 -2.5}
- id: conv/epilogue/fractions-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w67
  clauses: *c1
  dtypes: [float32]
  attrs: *a61
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f26}
    w: *w59
    bias: *b17
  expect: {shape: [2,2,2,2,3], digest: "45788debffbf72c736bce459e0dcf23d4ac7738940be26dc9b4c767b7d40a3db"}
- id: conv/epilogue/widest-c2to2-in3x4-k2x2
  why: The limits of float32, as models often hold them, change nothing in any dtype.
  clauses: &c14 [epilogue.order, epilogue.clamp, epilogue.limits]
  dtypes: *d1
  attrs: {clamp_min: -3.4028234663852886e+38, clamp_max: 3.4028234663852886e+38}
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: *w57
  expect: {shape: [1,2,2,3], data: 6 -20 -14 0 15 0 5 0 1 -14 -15 -12}
- id: conv/epilogue/inexact-11-bits-c2to2-in3x4-k2x2
  why: "A clamped output holds the limit as float16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float16]
  attrs: &a62 {clamp_min: -1.3, clamp_max: 2.3}
  inputs:
    x: {shape: [1,2,3,4], formula: *f26}
    w: *w47
  expect:
    shape: [1,2,2,3]
    data: |
      2.30078125 1 2.30078125 2.30078125 2.30078125 -1.2998046875
      -1.2998046875 0 2.30078125 2.30078125 2.30078125 -1.2998046875
- id: conv/epilogue/inexact-8-bits-c2to2-in3x4-k2x2
  why: "A clamped output holds the limit as bfloat16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a62
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: *w57
  expect:
    shape: [1,2,2,3]
    data: |
      2.296875 -1.296875 -1.296875 0 2.296875 0
      2.296875 0 1 -1.296875 -1.296875 -1.296875
- id: conv/epilogue/inexact-24-bits-c2to2-in3x4-k2x2
  why: "A clamped output holds the limit as float32 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float32]
  attrs: {clamp_min: -1.3, clamp_max: 2.7}
  inputs:
    x: {shape: [1,2,3,4], formula: *f26}
    w: *w47
  expect:
    shape: [1,2,2,3]
    data: |
      2.700000047683716 1 2.700000047683716
      2.700000047683716 2.700000047683716 -1.2999999523162842
      -1.2999999523162842 0 2.700000047683716
      2.700000047683716 2.700000047683716 -1.2999999523162842
- id: conv/epilogue/inexact-53-bits-c2to2-in3x4-k2x2
  why: "A clamped output holds the limit as float64 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float64]
  attrs: *a62
  inputs:
    x: {shape: [1,2,3,4], formula: *f26}
    w: *w47
  expect: {shape: [1,2,2,3], data: 2.3 1 2.3 2.3 2.3 -1.3 -1.3 0 2.3 2.3 2.3 -1.3}
- id: conv/epilogue/11-bits-reals-residual-c2to2-in3x4-k2x2
  why: &w68 The values use every bit of float16, so a coarser step shows.
  clauses: &c15 [epilogue.order, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        3.421875 -1.0576171875 3.673828125 1.771484375
        -0.7646484375 2.328125 0.8154296875 3.94140625
        -3.3203125 -1.791015625 -0.931640625 -0.81640625
        -1.2783203125 1.1142578125 0.7177734375 0.8623046875
        -0.7314453125 0.62890625 -1.2666015625 -2.021484375
        -2.44921875 1.3125 -3.13671875 1.193359375
    w:
      shape: [2,2,2,2]
      data: |
        1.11328125 3.119140625 -0.8232421875 -0.74365234375
        0.6240234375 3.203125 -1.4052734375 -2.130859375
        0.7509765625 1.8720703125 -2.658203125 2.986328125
        3.7734375 -1.41015625 0.7958984375 2.5078125
    residual:
      shape: [1,2,2,3]
      data: |
        3.53515625 1.76171875 -1.4794921875 -0.50537109375 -0.84912109375 3.767578125
        2.6484375 1.01171875 1.1826171875 2.103515625 3.693359375 -3.302734375
  expect:
    shape: [1,2,2,3]
    data: |
      5.403159141540527 14.330078601837158 13.831086158752441
      12.173519134521484 7.628287315368652 12.942879676818848
      6.8234710693359375 3.8582048416137695 12.275572776794434
      7.060456275939941 6.2845258712768555 3.2940359115600586
    bound: |
      0.00357 0.0132 0.0143 0.0122 0.00788 0.0109 0.00539 0.00329 0.0115 0.00589 0.00435 0.00485
- id: conv/epilogue/11-bits-reals-residual-c2to2-in3x4-k2x2-bias
  why: *w68
  clauses: *c15
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -0.78369140625 -0.58935546875 3.9140625 -0.75830078125
        -1.431640625 -0.99658203125 2.908203125 -0.888671875
        3.978515625 1.3525390625 -1.7880859375 -1.12890625
        -3.001953125 1.4150390625 -0.98388671875 1.451171875
        3.974609375 0.5849609375 0.775390625 -0.705078125
        3.9375 -0.54541015625 -3.79296875 -1.5537109375
    w:
      shape: [2,2,2,2]
      data: |
        3.06640625 0.650390625 -1.76171875 2.6796875
        -0.9189453125 0.619140625 1.1015625 -3.34765625
        1.5048828125 0.57958984375 1.9423828125 2.064453125
        -1.7578125 -2.314453125 1.478515625 0.67626953125
    bias: {shape: [2], data: 1.4541015625 -0.89404296875}
    residual:
      shape: [1,2,2,3]
      data: |
        -0.77734375 0.98828125 0.65380859375 2.435546875 -3.3828125 0.88818359375
        0.80322265625 2.19921875 2.36328125 -0.9306640625 -3.42578125 -3.62109375
  expect:
    shape: [1,2,2,3]
    data: |
      3.7967214584350586 8.868743896484375 11.129143238067627
      -1.660181999206543 1.7718076705932617 10.681035995483398
      1.8239829540252686 7.933954238891602 9.774585962295532
      3.0756149291992188 -11.392592906951904 -12.847230434417725
    bound: |
      0.00563 0.0114 0.015 0.00555 0.00522 0.0141 0.00317 0.0115 0.0141 0.00588 0.0142 0.0162
- id: conv/epilogue/11-bits-reals-range-c2to2-in3x4-k2x2-bias
  why: *w68
  clauses: &c16 [epilogue.order, epilogue.clamp, accuracy.bound]
  dtypes: [float16]
  attrs: &a63 {clamp_min: -3, clamp_max: 5}
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        3.982421875 3.962890625 2.982421875 3.689453125
        -3.888671875 0.9267578125 -1.376953125 -3.90234375
        -1.6220703125 0.53466796875 -0.57666015625 -1.8232421875
        0.83984375 3.7890625 0.77490234375 -3.025390625
        2.328125 1.66015625 -0.50732421875 -0.8154296875
        -1.4990234375 -3.794921875 -0.7578125 -1.185546875
    w:
      shape: [2,2,2,2]
      data: |
        -3.505859375 2.015625 -3.369140625 -0.71923828125
        -3.642578125 -1.86328125 3.3828125 -0.5439453125
        2.71875 3.87109375 1.91796875 3.666015625
        1.5966796875 2.630859375 0.8681640625 1.1259765625
    bias: {shape: [2], data: -0.75634765625 -1.21484375}
  expect:
    shape: [1,2,2,3]
    data: |
      2.557755947113037 -3 5
      5 -3 0.9082674980163574
      5 5 -3
      -3 -3 -3
    bound: |
      0.0029 0.0194 0.00549 0.00552 0.0248 0.00127 0.0359 0.0268 0.0032 0.00611 0.00718 0.0315
- id: conv/epilogue/11-bits-reals-residual-range-c2to2-in3x4-k2x2-bias
  why: *w68
  clauses: &c17 [epilogue.order, epilogue.clamp, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  attrs: &a64 {clamp_min: -5, clamp_max: 4}
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.357421875 0.654296875 -0.74658203125 -1.7783203125
        -1.5263671875 -0.9453125 -1.353515625 0.83935546875
        2.349609375 -1.6015625 -2.638671875 1.9482421875
        -2.236328125 -0.623046875 1.666015625 -0.51416015625
        3.361328125 1.12109375 -1.603515625 -1.232421875
        0.53271484375 -2.85546875 3.77734375 -3.37890625
    w:
      shape: [2,2,2,2]
      data: |
        3.779296875 -3.12890625 0.87255859375 -3.177734375
        0.66455078125 0.666015625 -1.3427734375 3.828125
        -2.546875 3.521484375 -0.7509765625 0.73828125
        1.056640625 0.7158203125 -1.0380859375 -0.9013671875
    bias: {shape: [2], data: -3.548828125 0.56884765625}
    residual:
      shape: [1,2,2,3]
      data: |
        0.6083984375 -0.76708984375 -0.6923828125 1.41015625 -1.384765625 -0.70166015625
        -0.91015625 -2.69140625 3.79296875 -1.38671875 -2.2578125 -3.673828125
  expect:
    shape: [1,2,2,3]
    data: |
      -5 -2.9791650772094727 -5
      -5 4 -5
      -1.4405183792114258 -5 4
      3.1688265800476074 -5 3.2658586502075195
    bound: |
      0.0144 0.00424 0.00808 0.00916 0.0345 0.0568 0.00224 0.00789 0.00611 0.00574 0.00709 0.00812
- id: conv/epilogue/11-bits-residual-c2to2-in3x4-k2x2
  why: &w69 The residual needs every bit of float16.
  clauses: &c18 [epilogue.order, epilogue.residual, accuracy.exact]
  dtypes: [float16]
  inputs:
    x: {shape: [1,2,3,4], formula: *f101}
    w: {shape: [2,2,2,2], formula: *f102}
    residual: {shape: [1,2,2,3], formula: &f106 {seed: 202, low: -2016, high: 2016}}
  expect: {shape: [1,2,2,3], data: 246 -1132 -1170 -295 986 -1131 1862 -1073 -693 -75 905 -1316}
- id: conv/epilogue/11-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w69
  clauses: *c18
  dtypes: [float16]
  inputs:
    x: {shape: [2,4,2,3], formula: *f101}
    w: {shape: [3,4,1,1], formula: *f102}
    residual: {shape: [2,3,2,3], formula: *f106}
  expect: {shape: [2,3,2,3], digest: "3bf5f1b43adca3109a315955315ce232dbac5377c9dc671551805cd5f9445658"}
- id: conv/epilogue/11-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w69
  clauses: *c18
  dtypes: [float16]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f60}
    w: {shape: [5,1,3,3], formula: *f61}
    residual: {shape: [1,5,2,3], formula: {seed: 2, low: -2016, high: 2016}}
  expect: {shape: [1,5,2,3], digest: ae04d2b8f87d2a5f0e2aa9f9c347c264f8921e7c98d5976f9cfc4f3d3ab0c6ff}
- id: conv/epilogue/8-bits-reals-residual-c2to2-in3x4-k2x2
  why: &w70 The values use every bit of bfloat16, so a coarser step shows.
  clauses: *c15
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        3.421875 -1.0546875 3.671875 1.765625
        -0.76171875 2.328125 0.8125 3.9375
        -3.3125 -1.7890625 -0.9296875 -0.81640625
        -1.2734375 1.109375 0.71484375 0.859375
        -0.73046875 0.62890625 -1.265625 -2.015625
        -2.4375 1.3125 -3.125 1.1875
    w:
      shape: [2,2,2,2]
      data: |
        1.109375 3.109375 -0.8203125 -0.7421875 0.62109375 3.203125 -1.3984375 -2.125
        0.75 1.8671875 -2.65625 2.984375 3.765625 -1.40625 0.79296875 2.5
    residual:
      shape: [1,2,2,3]
      data: |
        3.53125 1.7578125 -1.4765625 -0.50390625 -0.84765625 3.765625
        2.640625 1.0078125 1.1796875 2.09375 3.6875 -3.296875
  expect:
    shape: [1,2,2,3]
    data: |
      5.392547607421875 14.280914306640625 13.747817993164062
      12.115585327148438 7.5608978271484375 12.883026123046875
      6.8467254638671875 3.8204803466796875 12.2637939453125
      7.04241943359375 6.30462646484375 3.25689697265625
    bound: |
      0.0284 0.105 0.114 0.0969 0.0626 0.0861 0.0433 0.026 0.0914 0.047 0.035 0.0385
- id: conv/epilogue/8-bits-reals-residual-c2to2-in3x4-k2x2-bias
  why: *w70
  clauses: *c15
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -0.78125 -0.5859375 3.90625 -0.7578125
        -1.4296875 -0.99609375 2.90625 -0.88671875
        3.96875 1.3515625 -1.78125 -1.125
        -3 1.4140625 -0.98046875 1.4453125
        3.96875 0.58203125 0.7734375 -0.703125
        3.9375 -0.54296875 -3.78125 -1.546875
    w:
      shape: [2,2,2,2]
      data: |
        3.0625 0.6484375 -1.7578125 2.671875 -0.91796875 0.6171875 1.1015625 -3.34375
        1.5 0.578125 1.9375 2.0625 -1.7578125 -2.3125 1.4765625 0.67578125
    bias: {shape: [2], data: 1.453125 -0.890625}
    residual:
      shape: [1,2,2,3]
      data: |
        -0.77734375 0.98828125 0.65234375 2.421875 -3.375 0.88671875
        0.80078125 2.1875 2.359375 -0.9296875 -3.421875 -3.609375
  expect:
    shape: [1,2,2,3]
    data: |
      3.8072509765625 8.8477783203125 11.094253540039062
      -1.64544677734375 1.7655487060546875 10.65362548828125
      1.8319244384765625 7.90423583984375 9.740081787109375
      3.0611114501953125 -11.350341796875 -12.78692626953125
    bound: |
      0.0452 0.0907 0.12 0.0442 0.0416 0.113 0.0255 0.0914 0.113 0.0469 0.114 0.13
- id: conv/epilogue/8-bits-reals-range-c2to2-in3x4-k2x2-bias
  why: *w70
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a63
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.796875 -3.640625 -0.50390625 1.5234375
        0.9765625 -0.6484375 2.34375 -2.640625
        -1.0546875 0.69921875 -0.953125 -0.78515625
        0.75 -0.6640625 1.8203125 2.21875
        1.6640625 -2.390625 -2.765625 0.890625
        -0.90625 0.734375 0.59375 1.2109375
    w:
      shape: [2,2,2,2]
      data: |
        -1.6640625 1.0625 2.09375 -3.96875 -0.81640625 0.8046875 -3.296875 0.7421875
        -1.7265625 1.109375 0.7578125 -1.2265625 0.765625 -2.703125 -3.390625 -0.6015625
    bias: {shape: [2], data: -1.53125 0.70703125}
  expect:
    shape: [1,2,2,3]
    data: |
      -3 1.168060302734375 5
      -3 5 -3
      -0.52880859375 5 5
      5 5 -3
    bound: |
      0.0426 0.0152 0.213 0.0612 0.0454 0.0348 0.00693 0.0553 0.0953 0.0522 0.0671 0.107
- id: conv/epilogue/8-bits-reals-residual-range-c2to2-in3x4-k2x2-bias
  why: *w70
  clauses: *c17
  dtypes: [bfloat16]
  attrs: *a64
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.6796875 1.0859375 0.5390625 1.1171875
        1.6875 1.78125 1.3515625 2.25
        -0.59765625 3.609375 -0.5390625 -1.78125
        0.58203125 0.55859375 1.3125 1.421875
        -1.8828125 2.78125 -1.2265625 -0.64453125
        -3.65625 -2.828125 1.3828125 -1.03125
    w:
      shape: [2,2,2,2]
      data: |
        0.8671875 -0.75390625 -1.125 1.1796875 0.51171875 1.1015625 -0.90625 1.0859375
        0.890625 2.21875 -1.875 0.74609375 0.7265625 2.28125 -1.5234375 -0.8125
    bias: {shape: [2], data: -2.234375 1.1796875}
    residual:
      shape: [1,2,2,3]
      data: |
        -1.4375 2.078125 -0.77734375 0.53125 -0.50390625 0.86328125
        -2.6875 0.8828125 0.74609375 0.93359375 1.0703125 -2.34375
  expect:
    shape: [1,2,2,3]
    data: |
      -0.1045684814453125 -2.1512603759765625 0.3968505859375
      4 -2.772308349609375 -5
      -0.123687744140625 2.05377197265625 4
      4 2.073028564453125 1.0833740234375
    bound: |
      0.0289 0.0329 0.0268 0.0825 0.0218 0.0816 0.016 0.0162 0.115 0.274 0.0177 0.0266
- id: conv/epilogue/8-bits-residual-c2to2-in3x4-k2x2
  why: &w71 The residual needs every bit of bfloat16.
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,2,3,4], formula: *f97}
    w: {shape: [2,2,2,2], formula: *f98}
    residual: {shape: [1,2,2,3], formula: &f107 {seed: 102, low: -224, high: 224}}
  expect: {shape: [1,2,2,3], data: -217 -77 -137 201 24 179 225 135 -214 24 -6 173}
- id: conv/epilogue/8-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w71
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2,4,2,3], formula: *f101}
    w: {shape: [3,4,1,1], formula: *f102}
    residual: {shape: [2,3,2,3], formula: {seed: 202, low: -224, high: 224}}
  expect: {shape: [2,3,2,3], digest: "2919c02fcd7a42a79b4cc45232cc74af8c4148ff86666db4ca17fac138320e5f"}
- id: conv/epilogue/8-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w71
  clauses: *c18
  dtypes: [bfloat16]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f97}
    w: {shape: [5,1,3,3], formula: *f98}
    residual: {shape: [1,5,2,3], formula: *f107}
  expect: {shape: [1,5,2,3], digest: "0402c6b0c350082403c709f87193722afceaca8f1f42b2862da6300f369581ab"}
- id: conv/epilogue/24-bits-reals-residual-c2to2-in3x4-k2x2
  why: &w72 The values use every bit of float32, so a coarser step shows.
  clauses: *c15
  dtypes: [float32]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -3.639860153198242 3.432826042175293 0.6709975600242615 0.9873574376106262
        1.1632195711135864 -1.976721167564392 -3.261418581008911 0.5407090187072754
        -1.7226498126983643 -1.815250277519226 -1.987480878829956 -0.9860774278640747
        -3.686823844909668 1.3715062141418457 3.9315221309661865 -0.6247035264968872
        0.8264102339744568 -1.1625721454620361 -2.7284274101257324 1.3097957372665405
        0.5026565790176392 -2.710700035095215 -3.1764349937438965 -0.5510309934616089
    w:
      shape: [2,2,2,2]
      data: |
        1.043681025505066 0.9019178748130798 -0.8425622582435608 0.6815217733383179
        -0.5615593791007996 -3.064545154571533 2.27020525932312 1.0228207111358643
        -0.9529533386230469 1.7595241069793701 1.5493574142456055 -3.084143877029419
        -3.4076108932495117 -2.4074642658233643 -0.9111024737358093 -1.2260140180587769
    residual:
      shape: [1,2,2,3]
      data: |
        -0.8526871204376221 -3.9378714561462402 -0.5769513249397278
        1.0087794065475464 3.921326160430908 -0.9687778353691101
        -1.4461456537246704 1.3374621868133545 0.8802090287208557
        -2.771848440170288 0.6472259759902954 0.5513045191764832
  expect:
    shape: [1,2,2,3]
    data: |
      -5.328330576297908 -18.555607220260644 -1.0174304179215135
      2.121526464118819 -1.2968487340740396 -13.1389597744095
      25.89514099345065 -3.4914338645834277 -15.755765787041156
      -1.5807872216329244 17.00387423903169 14.286323258027991
    bound: |
      1.05e-05 1.63e-05 9.09e-06 7.86e-06 1.63e-05 1.11e-05
      1.98e-05 2.01e-05 1.56e-05 1.35e-05 1.83e-05 1.44e-05
- id: conv/epilogue/24-bits-reals-residual-c2to2-in3x4-k2x2-bias
  why: *w72
  clauses: *c15
  dtypes: [float32]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        3.4224941730499268 -1.0585554838180542 3.674802303314209 1.772264003753662
        -0.7647858262062073 2.328247547149658 0.8157069683074951 3.943131446838379
        -3.3214895725250244 -1.7910466194152832 -0.9317340850830078 -0.8166502118110657
        -1.2787761688232422 1.1144272089004517 0.7179967761039734 0.862474262714386
        -0.7315107583999634 0.629331111907959 -1.2673065662384033 -2.0230250358581543
        -2.4503173828125 1.312968373298645 -3.138608932495117 1.1940293312072754
    w:
      shape: [2,2,2,2]
      data: |
        1.1137346029281616 3.120818853378296 -0.8234444260597229 -0.7438686490058899
        0.6242727041244507 3.204253673553467 -1.4057600498199463 -2.1326520442962646
        0.7510600090026855 1.8726762533187866 -2.659869909286499 2.986851215362549
        3.774653673171997 -1.4103689193725586 0.7962532639503479 2.508528232574463
    bias: {shape: [2], data: 3.5369372367858887 1.7619915008544922}
    residual:
      shape: [1,2,2,3]
      data: |
        -1.5059362649917603 1.035247564315796 -0.6484124064445496
        2.233760356903076 -0.88737553358078 -1.1284719705581665
        -2.382575511932373 1.952713966369629 1.8526115417480469
        -2.898876428604126 3.9520294666290283 1.423211693763733
  expect:
    shape: [1,2,2,3]
    data: |
      3.895826256631384 17.15205163327822 18.215082545674242
      18.456661428188347 11.13614516175295 11.589708687286507
      3.5534789697397784 6.560910614269403 14.711219209488235
      3.8276655198562253 8.306272605181881 9.78683240997512
    bound: |
      1.27e-05 1.57e-05 1.6e-05 1.59e-05 1.48e-05 2e-05
      1.57e-05 1.73e-05 2.01e-05 1.95e-05 1.77e-05 1.75e-05
- id: conv/epilogue/24-bits-reals-range-c2to2-in3x4-k2x2-bias
  why: *w72
  clauses: *c16
  dtypes: [float32]
  attrs: *a63
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.7969577312469482 -3.6413650512695312 -0.5045438408851624 1.525394082069397
        0.9783081412315369 -0.6503852605819702 2.350257396697998 -2.640643358230591
        -1.0617080926895142 0.701911449432373 -0.9538137316703796 -0.7868820428848267
        0.7503409385681152 -0.6667324900627136 1.8256189823150635 2.2241551876068115
        1.6692811250686646 -2.3936243057250977 -2.779747486114502 0.8916179537773132
        -0.9100802540779114 0.7351821660995483 0.5956600904464722 1.212867259979248
    w:
      shape: [2,2,2,2]
      data: |
        -1.6706197261810303 1.0678836107254028 2.101116180419922 -3.977522611618042
        -0.8196994066238403 0.8081316351890564 -3.3081657886505127 0.7438230514526367
        -1.7310137748718262 1.1103110313415527 0.7583921551704407 -1.2301983833312988
        0.768738865852356 -2.7053017616271973 -3.3999884128570557 -0.6046859622001648
    bias: {shape: [2], data: -1.5385606288909912 0.707772433757782}
  expect:
    shape: [1,2,2,3]
    data: |
      -3 1.1639710859924435 5
      -3 5 -3
      -0.5302892949608413 5 5
      5 5 -3
    bound: |
      1.16e-05 1.66e-05 1.75e-05 8.45e-06 9.39e-06 1.04e-05
      1.02e-05 1.41e-05 1.38e-05 8.64e-06 9.86e-06 8.97e-06
- id: conv/epilogue/24-bits-reals-residual-range-c2to2-in3x4-k2x2-bias
  why: *w72
  clauses: *c17
  dtypes: [float32]
  attrs: *a64
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.3577412366867065 0.6546103358268738 -0.7468185424804688 -1.7789164781570435
        -1.5271217823028564 -0.9457390308380127 -1.3539726734161377 0.8396572470664978
        2.349635124206543 -1.6018660068511963 -2.6389875411987305 1.9485082626342773
        -2.2368175983428955 -0.6232382655143738 1.6669321060180664 -0.5144394636154175
        3.362997531890869 1.1212161779403687 -1.6040799617767334 -1.2326006889343262
        0.5327489972114563 -2.8569061756134033 3.778087615966797 -3.3789138793945312
    w:
      shape: [2,2,2,2]
      data: |
        3.7809572219848633 -3.1302742958068848 0.872703492641449 -3.1792774200439453
        0.6647724509239197 0.6664511561393738 -1.3436384201049805 3.828993082046509
        -2.5482723712921143 3.5219714641571045 -0.7511306405067444 0.7382946610450745
        1.0576047897338867 0.7160946726799011 -1.0381687879562378 -0.9017964005470276
    bias: {shape: [2], data: -3.5490195751190186 0.5690149068832397}
    residual:
      shape: [1,2,2,3]
      data: |
        0.6088044047355652 -0.7673220634460449 -0.692764401435852
        1.4104721546173096 -1.385402798652649 -0.7017726302146912
        -0.9102087020874023 -2.692079544067383 3.794044017791748
        -1.387423038482666 -2.258424997329712 -3.674210548400879
  expect:
    shape: [1,2,2,3]
    data: |
      -5 -2.9761390925976094 -5
      -5 4 -5
      -1.441380898801878 -5 4
      3.177599733005465 -5 3.268800322446154
    bound: |
      1.58e-05 1.4e-05 1.48e-05 2.12e-05 2.55e-05 2.41e-05
      9.78e-06 8.19e-06 1.14e-05 1.17e-05 1.31e-05 1.41e-05
- id: conv/epilogue/24-bits-residual-c2to2-in3x4-k2x2
  why: &w73 The residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f97}
    w: {shape: [2,2,2,2], formula: *f98}
    residual: {shape: [1,2,2,3], formula: {seed: 102, low: -16777184, high: 16777184}}
  expect:
    shape: [1,2,2,3]
    data: |
      -11537817 -1035213 12162872 14287689 -15142633 -5046798
      685793 313863 -8354518 10916376 -10093190 -4672980
- id: conv/epilogue/24-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w73
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f60}
    w: {shape: [3,4,1,1], formula: *f61}
    residual: {shape: [2,3,2,3], formula: {seed: 2, low: -16777184, high: 16777184}}
  expect: {shape: [2,3,2,3], digest: "26b1a2d88cc445a9ea73fb9b4f233388f423056a2a3e45d8c49207e23d56a676"}
- id: conv/epilogue/24-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w73
  clauses: *c18
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f101}
    w: {shape: [5,1,3,3], formula: *f102}
    residual: {shape: [1,5,2,3], formula: {seed: 202, low: -16777184, high: 16777184}}
  expect: {shape: [1,5,2,3], digest: "1c089a6b2273b45b3b40c5ae84eecf0d92882770e733eae974b38f5f64267a8e"}
- id: conv/epilogue/53-bits-reals-residual-c2to2-in3x4-k2x2
  why: &w74 The values use every bit of float64, so a coarser step shows.
  clauses: *c15
  dtypes: [float64]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        3.4224942420307185 -1.0585555157286157 3.6748023527861564 1.7722640970882821
        -0.7647858685625046 2.3282476690596092 0.815707012641471 3.9431315123795656
        -3.321489744618691 -1.7910466447791762 -0.9317340921867074 -0.8166502356314124
        -1.278776220774602 1.1144272952174712 0.7179968145701009 0.8624742915372134
        -0.7315108097513511 0.6293311579334034 -1.2673065707611255 -2.023025260659582
        -2.450317478264257 1.3129684751301507 -3.138609003809346 1.1940294025613882
    w:
      shape: [2,2,2,2]
      data: |
        1.113734619089667 3.1208190765841497 -0.8234444646317518 -0.7438687004871793
        0.6242727513899248 3.2042537399888404 -1.4057601558682964 -2.13265220015521
        0.7510600339390077 1.872676338222583 -2.6598700182934203 2.9868513697780643
        3.7746538255833553 -1.4103689991789048 0.7962533064137245 2.508528349892575
    residual:
      shape: [1,2,2,3]
      data: |
        3.5369374570069603 1.7619916042330301 -1.480387206344447
        -0.5058309901228092 -0.8494292888685516 3.769317172405755
        2.649840994175718 1.0120933643177945 1.1831615146462353
        2.1050064529110113 3.6943761209867154 -3.3042272678117386
  expect:
    shape: [1,2,2,3]
    data: |
      5.401762603216853 14.341859446469698 13.846172133703716
      12.180134160759073 7.637155125404698 12.95056101962272
      6.8239043978479375 3.858298833430694 12.27977801985586
      7.069557552065235 6.286628125086195 3.297402779211241
    bound: |
      2.04e-14 2.51e-14 2.56e-14 2.28e-14 2.2e-14 3.41e-14
      2.55e-14 2.67e-14 3.26e-14 3.09e-14 2.83e-14 2.97e-14
- id: conv/epilogue/53-bits-reals-residual-c2to2-in3x4-k2x2-bias
  why: *w74
  clauses: *c15
  dtypes: [float64]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -0.7841156013839377 -0.5897681535794499 3.914951062393753 -0.7583873194796473
        -1.432518461334046 -0.9968473946928875 2.908423751586125 -0.8889663315500729
        3.9796723486880548 1.3526290658678042 -1.7885228519854086 -1.129451779848986
        -3.0023126524499126 1.4155299389756506 -0.9840115449538589 1.4520198796299704
        3.9760154643318426 0.5853483054686259 0.7758377854489054 -0.7054877111170179
        3.9381055940711795 -0.5456304669937592 -3.7930613141797904 -1.5539227033329863
    w:
      shape: [2,2,2,2]
      data: |
        3.0673678471615804 0.6507831387753777 -1.7625043306733963 2.6802202186874977
        -0.9190900297593207 0.6194675423399646 1.1016003947977928 -3.3478885222860337
        1.5055848259421774 0.5796417937103546 1.9432715681662922 2.064887839673178
        -1.7578417494930043 -2.315346000631433 1.4785169109320786 0.6765728266535723
    bias: &b23 {shape: [2], data: 1.4541758976806305 -0.8943214242863565}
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
      3.7974342875627314 8.870451601098944 11.13485160890478
      -1.6670245698053052 1.7680500662939949 10.684274088734002
      1.8194883116621463 7.936159667607125 9.777656857475195
      3.075523899267913 -11.398968599838513 -12.850747495238187
    bound: |
      2.29e-14 2.49e-14 3.14e-14 3.33e-14 3.5e-14 3.29e-14
      2.57e-14 2.35e-14 2.76e-14 3.33e-14 2.36e-14 2.91e-14
- id: conv/epilogue/53-bits-reals-range-c2to2-in3x4-k2x2-bias
  why: *w74
  clauses: *c16
  dtypes: [float64]
  attrs: *a63
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -0.7841156013839377 -0.5897681535794499 3.914951062393753 -0.7583873194796473
        -1.432518461334046 -0.9968473946928875 2.908423751586125 -0.8889663315500729
        3.9796723486880548 1.3526290658678042 -1.7885228519854086 -1.129451779848986
        -3.0023126524499126 1.4155299389756506 -0.9840115449538589 1.4520198796299704
        3.9760154643318426 0.5853483054686259 0.7758377854489054 -0.7054877111170179
        3.9381055940711795 -0.5456304669937592 -3.7930613141797904 -1.5539227033329863
    w:
      shape: [2,2,2,2]
      data: |
        3.0673678471615804 0.6507831387753777 -1.7625043306733963 2.6802202186874977
        -0.9190900297593207 0.6194675423399646 1.1016003947977928 -3.3478885222860337
        1.5055848259421774 0.5796417937103546 1.9432715681662922 2.064887839673178
        -1.7578417494930043 -2.315346000631433 1.4785169109320786 0.6765728266535723
    bias: *b23
  expect:
    shape: [1,2,2,3]
    data: |
      4.57481300237555 5 5
      -3 5 5
      1.0159070962525025 5 5
      4.006604673686462 -3 -3
    bound: |
      2e-14 2.14e-14 2.77e-14 2.78e-14 2.85e-14 2.88e-14
      2.22e-14 1.88e-14 2.23e-14 2.92e-14 1.75e-14 2.23e-14
- id: conv/epilogue/53-bits-reals-residual-range-c2to2-in3x4-k2x2-bias
  why: *w74
  clauses: *c17
  dtypes: [float64]
  attrs: *a64
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.682870792057136 1.085974195009612 0.5390639725840757 1.1232343239745108
        1.6937270201525911 1.7862645030338595 1.3583311051988625 2.2571499367453485
        -0.5984192229965334 3.610962983151565 -0.5398923257733509 -1.7818302138660205
        0.5836936748573699 0.5593760938224867 1.3133860467747838 1.4232496061066413
        -1.8853951771785915 2.7874401163172178 -1.2330057800904153 -0.6455612805726854
        -3.661548406825607 -2.832788082134271 1.3895012181505777 -1.0384980936442647
    w:
      shape: [2,2,2,2]
      data: |
        0.8707175908123607 -0.7549810689836114 -1.1316072416363239 1.1816070081541237
        0.5135513894174887 1.1079120767810728 -0.9073101306328214 1.091135561646422
        0.8914433954891675 2.226319523230291 -1.8764446354983457 0.7479030762025239
        0.7279615214707488 2.285079608952219 -1.527982399734514 -0.8156195543773608
    bias: {shape: [2], data: -2.234762832699309 1.1836521481759497}
    residual:
      shape: [1,2,2,3]
      data: |
        -1.4420859336399696 2.081033820530253 -0.7786596567115764
        0.5332169869944019 -0.505062140201154 0.8661150656697946
        -2.6984734289386494 0.8867140361690647 0.7478341986366226
        0.9342454850958508 1.0719341770951087 -2.3555597535897532
  expect:
    shape: [1,2,2,3]
    data: |
      -0.09640562394305137 -2.163536043044466 0.4035466329801217
      4 -2.7823564678181665 -5
      -0.12902662286286457 2.0575530557290276 4
      4 2.0992385772327884 1.0956926828540927
    bound: |
      1.74e-14 1.68e-14 1.41e-14 2.4e-14 1.92e-14 1.47e-14
      2.13e-14 1.95e-14 1.87e-14 3.28e-14 2.73e-14 1.96e-14
- id: conv/epilogue/53-bits-residual-c2to2-in3x4-k2x2
  why: &w75 The residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    x: {shape: [1,2,3,4], formula: *f101}
    w: {shape: [2,2,2,2], formula: *f102}
    residual: {shape: [1,2,2,3], formula: &f108 {seed: 202, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1,2,2,3]
    data: |
      155330903 -661593995 -962340913 -1727141894 -1967298630 -1134769354
      1473066727 818674225 1528371117 2127494679 -1479519447 1489622974
- id: conv/epilogue/53-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w75
  clauses: *c18
  dtypes: [float64]
  inputs:
    x: {shape: [2,4,2,3], formula: *f101}
    w: {shape: [3,4,1,1], formula: *f102}
    residual: {shape: [2,3,2,3], formula: *f108}
  expect: {shape: [2,3,2,3], digest: "4e95bbc337bc8638e7848626d28ec563d86841bfc330997197bca59793329862"}
- id: conv/epilogue/53-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w75
  clauses: *c18
  dtypes: [float64]
  attrs: *a24
  inputs:
    x: {shape: [1,5,2,3], formula: *f60}
    w: {shape: [5,1,3,3], formula: *f61}
    residual: {shape: [1,5,2,3], formula: {seed: 2, low: -2147483647, high: 2147483647}}
  expect: {shape: [1,5,2,3], digest: "29e73044910f86a7586822a52cedab873007935e7d63cf5ba3c1077d4cac5ebe"}
- id: conv/epilogue/24-bits-wide-range-c2to2-in3x4-k2x2
  why: &w76 The sums and the limits need more bits than anything narrower than float32 has.
  clauses: *c14
  dtypes: [float32]
  attrs: &a65 {clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 0, low: -1048576, high: 1048576}}
    w: {shape: [2,2,2,2], formula: *f61}
  expect:
    shape: [1,2,2,3]
    data: |
      524291 -524289 -524289 524291 -524289 524291 524291 524291 524291 -524289 -230058 -37535
- id: conv/epilogue/24-bits-wide-range-n2-c4to3-in2x3-k1x1
  why: *w76
  clauses: *c14
  dtypes: [float32]
  attrs: *a65
  inputs:
    x: {shape: [2,4,2,3], formula: &f109 {seed: 100, low: -1048576, high: 1048576}}
    w: {shape: [3,4,1,1], formula: *f98}
  expect: {shape: [2,3,2,3], digest: "7746fbd1179fb2acf613cde027c299fb58f5fdc30de29286f22272354f62205f"}
- id: conv/epilogue/24-bits-wide-range-g5-c5to5-in2x3-k3x3-p1x1
  why: *w76
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,5,2,3], formula: *f109}
    w: {shape: [5,1,3,3], formula: *f98}
  expect: {shape: [1,5,2,3], digest: "43a6e7221780dac060615818890ef5cf2d2981b26fa523df9c20665b0b6ea8f8"}
- id: conv/epilogue/53-bits-wide-range-c2to2-in3x4-k2x2
  why: &w77 The sums and the limits need more bits than anything narrower than float64 has.
  clauses: *c14
  dtypes: [float64]
  attrs: &a66 {clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,2,3,4], formula: &f110 {seed: 100, low: -1073741824, high: 1073741824}}
    w: {shape: [2,2,2,2], formula: *f98}
  expect:
    shape: [1,2,2,3]
    data: |
      -536870913 -259520732 536870915 -536870913 -536870913 -368813443
      536870915 536870915 536870915 536870915 142308887 536870915
- id: conv/epilogue/53-bits-wide-range-n2-c4to3-in2x3-k1x1
  why: *w77
  clauses: *c14
  dtypes: [float64]
  attrs: *a66
  inputs:
    x: {shape: [2,4,2,3], formula: {seed: 0, low: -1073741824, high: 1073741824}}
    w: {shape: [3,4,1,1], formula: *f61}
  expect: {shape: [2,3,2,3], digest: "3b741220cc635426547221b3232d721d848620646406e822a03f85431b66e926"}
- id: conv/epilogue/53-bits-wide-range-g5-c5to5-in2x3-k3x3-p1x1
  why: *w77
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,5,2,3], formula: *f110}
    w: {shape: [5,1,3,3], formula: *f98}
  expect: {shape: [1,5,2,3], digest: "799bf237a7d6981190517fe88aa31adf1736bfbbfec3293511214a98d59ada37"}
- id: conv/epilogue/rise-and-fall-11-bits-relu-c515to5-in2x5-k1x1
  why: &w78 With an epilogue too, a sum that rises and falls shows a partial sum in float16.
  clauses: &c19 [epilogue.order, epilogue.clamp, accuracy.accumulator]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: {seed: 100, low: 4, high: 7, fall: 1}}
    w: {shape: [5,515,1,1], formula: {seed: 101, low: 4, high: 7}}
  expect: {shape: [1,5,2,5], digest: "0e16d74d073d12b68e2ae578de60a0e8e69a8df43cf4af35ab0bdcefa5d65f75"}
- id: conv/epilogue/rise-and-fall-11-bits-residual-c515to5-in2x5-k1x1
  why: *w78
  clauses: &c20 [epilogue.order, epilogue.residual, accuracy.accumulator]
  dtypes: [float16]
  inputs:
    x: {shape: [1,515,2,5], formula: {seed: 0, low: 4, high: 7, fall: 1}}
    w: {shape: [5,515,1,1], formula: {seed: 1, low: 4, high: 7}}
    residual: {shape: [1,5,2,5], formula: &f111 {seed: 2, low: -9, high: 9}}
  expect: {shape: [1,5,2,5], digest: "4aa0338da3bd921415b7f4fbbfcc4e8476272b1222df58da3888ac7f2113b8a7"}
- id: conv/epilogue/rise-and-fall-8-bits-relu-c515to5-in2x5-k1x1
  why: &w79 With an epilogue too, a sum that rises and falls shows a partial sum in bfloat16.
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: *f104}
    w: {shape: [5,515,1,1], formula: *f105}
  expect: {shape: [1,5,2,5], digest: d970799d95e0ddff32a633507adf33564b6e58a152260693e1f90d96f22c3aac}
- id: conv/epilogue/rise-and-fall-8-bits-residual-c515to5-in2x5-k1x1
  why: *w79
  clauses: *c20
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,515,2,5], formula: *f104}
    w: {shape: [5,515,1,1], formula: *f105}
    residual: {shape: [1,5,2,5], formula: *f111}
  expect: {shape: [1,5,2,5], digest: "59e63092c05f64a08708c1a7cfe76e206343f50901783ee97daeedeb0a37326f"}
- id: conv/epilogue/large-11-bits-relu-c2to2-in3x4-k2x2
  why: &w80 "The absent limit is no finite number: results reach far into the range of float16."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -512 512 -512 768 -768 256 -512 256 -768 -768 -768 512
        512 -512 -512 -512 -256 256 512 -768 512 -512 512 -512
    w: *w57
  expect: {shape: [1,2,2,3], data: 1536 0 0 0 3840 0 1280 0 256 0 0 0}
- id: conv/epilogue/large-11-bits-max-0-c2to2-in3x4-k2x2
  why: *w80
  clauses: *c1
  dtypes: [float16]
  attrs: *a50
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -512 512 -512 768 -768 256 -512 256 -768 -768 -768 512
        512 -512 -512 -512 -256 256 512 -768 512 -512 512 -512
    w: *w57
  expect: {shape: [1,2,2,3], data: 0 -5120 -3584 0 0 0 0 0 0 -3584 -3840 -3072}
- id: conv/epilogue/subnormal-11-bits-relu-c2to2-in3x4-k2x2
  why: &w81 Subnormal values pass through the epilogue.
  clauses: &c21 [epilogue.order, epilogue.clamp, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.7881393432617188e-07 -5.960464477539063e-08 1.7881393432617188e-07 1.1920928955078125e-07
        1.1920928955078125e-07 -5.960464477539063e-08 5.960464477539063e-08 -1.7881393432617188e-07
        5.960464477539063e-08 1.7881393432617188e-07 -5.960464477539063e-08 1.1920928955078125e-07
        -1.7881393432617188e-07 -1.1920928955078125e-07 -5.960464477539063e-08 -1.1920928955078125e-07
        -1.1920928955078125e-07 -1.1920928955078125e-07 -1.1920928955078125e-07 -5.960464477539063e-08
        5.960464477539063e-08 -5.960464477539063e-08 1.1920928955078125e-07 -5.960464477539063e-08
    w: *w55
  expect:
    shape: [1,2,2,3]
    data: |
      2.384185791015625e-07 5.364418029785156e-07 4.172325134277344e-07
      7.152557373046875e-07 0 4.76837158203125e-07
      0 0 0
      1.7881393432617188e-07 0 0
- id: conv/epilogue/subnormal-11-bits-residual-c2to2-in3x4-k2x2
  why: *w81
  clauses: &c22 [epilogue.order, epilogue.residual, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -5.960464477539063e-08 -1.1920928955078125e-07 1.7881393432617188e-07 5.960464477539063e-08
        1.7881393432617188e-07 1.1920928955078125e-07 -1.7881393432617188e-07 -1.1920928955078125e-07
        -1.7881393432617188e-07 -1.7881393432617188e-07 -5.960464477539063e-08 -5.960464477539063e-08
        -5.960464477539063e-08 1.7881393432617188e-07 5.960464477539063e-08 1.1920928955078125e-07
        -1.1920928955078125e-07 -5.960464477539063e-08 1.1920928955078125e-07 -1.1920928955078125e-07
        -1.1920928955078125e-07 1.1920928955078125e-07 -1.7881393432617188e-07 -5.960464477539063e-08
    w: *w47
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
      4.76837158203125e-07 -5.960464477539063e-08 2.384185791015625e-07
      1.1920928955078125e-07 8.940696716308594e-07 -8.940696716308594e-07
      -1.7881393432617188e-07 -5.960464477539063e-08 1.5497207641601562e-06
      4.76837158203125e-07 3.5762786865234375e-07 -3.5762786865234375e-07
- id: conv/epilogue/large-8-bits-relu-c2to2-in3x4-k2x2
  why: &w82 "The absent limit is no finite number: results reach far into the range of bfloat16."
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36 2.658455991569832e+36
        2.658455991569832e+36 -1.329227995784916e+36 1.329227995784916e+36 -3.9876839873547476e+36
        1.329227995784916e+36 3.9876839873547476e+36 -1.329227995784916e+36 2.658455991569832e+36
        -3.9876839873547476e+36 -2.658455991569832e+36 -1.329227995784916e+36 -2.658455991569832e+36
        -2.658455991569832e+36 -2.658455991569832e+36 -2.658455991569832e+36 -1.329227995784916e+36
        1.329227995784916e+36 -1.329227995784916e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w55
  expect:
    shape: [1,2,2,3]
    data: |
      5.316911983139664e+36 1.1963051962064243e+37 9.304595970494411e+36
      1.595073594941899e+37 0 1.0633823966279327e+37
      0 0 0
      3.9876839873547476e+36 0 0
- id: conv/epilogue/large-8-bits-max-0-c2to2-in3x4-k2x2
  why: *w82
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a50
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 3.9876839873547476e+36 1.329227995784916e+36
        3.9876839873547476e+36 2.658455991569832e+36 -3.9876839873547476e+36 -2.658455991569832e+36
        -3.9876839873547476e+36 -3.9876839873547476e+36 -1.329227995784916e+36 -1.329227995784916e+36
        -1.329227995784916e+36 3.9876839873547476e+36 1.329227995784916e+36 2.658455991569832e+36
        -2.658455991569832e+36 -1.329227995784916e+36 2.658455991569832e+36 -2.658455991569832e+36
        -2.658455991569832e+36 2.658455991569832e+36 -3.9876839873547476e+36 -1.329227995784916e+36
    w: *w47
  expect:
    shape: [1,2,2,3]
    data: |
      0 0 0
      0 0 -2.259687592834357e+37
      -2.658455991569832e+36 0 0
      0 0 -6.646139978924579e+36
- id: conv/epilogue/subnormal-8-bits-relu-c2to2-in3x4-k2x2
  why: *w81
  clauses: *c21
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -9.183549615799121e-41 -1.8367099231598242e-40 2.7550648847397363e-40 9.183549615799121e-41
        2.7550648847397363e-40 1.8367099231598242e-40 -2.7550648847397363e-40 -1.8367099231598242e-40
        -2.7550648847397363e-40 -2.7550648847397363e-40 -9.183549615799121e-41 -9.183549615799121e-41
        -9.183549615799121e-41 2.7550648847397363e-40 9.183549615799121e-41 1.8367099231598242e-40
        -1.8367099231598242e-40 -9.183549615799121e-41 1.8367099231598242e-40 -1.8367099231598242e-40
        -1.8367099231598242e-40 1.8367099231598242e-40 -2.7550648847397363e-40 -9.183549615799121e-41
    w: *w47
  expect:
    shape: [1,2,2,3]
    data: |
      6.428484731059385e-40 9.183549615799121e-41 5.510129769479473e-40
      2.7550648847397363e-40 1.1020259538958945e-39 0
      0 0 2.204051907791789e-39
      9.183549615799121e-40 8.265194654219209e-40 0
- id: conv/epilogue/subnormal-8-bits-residual-c2to2-in3x4-k2x2
  why: *w81
  clauses: *c22
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -2.7550648847397363e-40 -9.183549615799121e-41 2.7550648847397363e-40 1.8367099231598242e-40
        1.8367099231598242e-40 -9.183549615799121e-41 9.183549615799121e-41 -2.7550648847397363e-40
        9.183549615799121e-41 2.7550648847397363e-40 -9.183549615799121e-41 1.8367099231598242e-40
        -2.7550648847397363e-40 -1.8367099231598242e-40 -9.183549615799121e-41 -1.8367099231598242e-40
        -1.8367099231598242e-40 -1.8367099231598242e-40 -1.8367099231598242e-40 -9.183549615799121e-41
        9.183549615799121e-41 -9.183549615799121e-41 1.8367099231598242e-40 -9.183549615799121e-41
    w: *w55
    residual:
      shape: [1,2,2,3]
      data: |
        2.7550648847397363e-40 -2.7550648847397363e-40 1.8367099231598242e-40
        -9.183549615799121e-41 -2.7550648847397363e-40 2.7550648847397363e-40
        -9.183549615799121e-41 -2.7550648847397363e-40 2.7550648847397363e-40
        2.7550648847397363e-40 -9.183549615799121e-41 1.8367099231598242e-40
  expect:
    shape: [1,2,2,3]
    data: |
      6.428484731059385e-40 5.510129769479473e-40 8.265194654219209e-40
      1.0101904577379033e-39 -5.510129769479473e-40 1.0101904577379033e-39
      -2.204051907791789e-39 -8.265194654219209e-40 -7.346839692639297e-40
      5.510129769479473e-40 -7.346839692639297e-40 -1.8367099231598242e-40
- id: conv/epilogue/large-24-bits-relu-c2to2-in3x4-k2x2
  why: &w83 "The absent limit is no finite number: results reach far into the range of float32."
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36 2.658455991569832e+36
        2.658455991569832e+36 -1.329227995784916e+36 1.329227995784916e+36 -3.9876839873547476e+36
        1.329227995784916e+36 3.9876839873547476e+36 -1.329227995784916e+36 2.658455991569832e+36
        -3.9876839873547476e+36 -2.658455991569832e+36 -1.329227995784916e+36 -2.658455991569832e+36
        -2.658455991569832e+36 -2.658455991569832e+36 -2.658455991569832e+36 -1.329227995784916e+36
        1.329227995784916e+36 -1.329227995784916e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w55
  expect:
    shape: [1,2,2,3]
    data: |
      5.316911983139664e+36 1.1963051962064243e+37 9.304595970494411e+36
      1.595073594941899e+37 0 1.0633823966279327e+37
      0 0 0
      3.9876839873547476e+36 0 0
- id: conv/epilogue/large-24-bits-max-0-c2to2-in3x4-k2x2
  why: *w83
  clauses: *c1
  dtypes: [float32]
  attrs: *a50
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36 2.658455991569832e+36
        2.658455991569832e+36 -1.329227995784916e+36 1.329227995784916e+36 -3.9876839873547476e+36
        1.329227995784916e+36 3.9876839873547476e+36 -1.329227995784916e+36 2.658455991569832e+36
        -3.9876839873547476e+36 -2.658455991569832e+36 -1.329227995784916e+36 -2.658455991569832e+36
        -2.658455991569832e+36 -2.658455991569832e+36 -2.658455991569832e+36 -1.329227995784916e+36
        1.329227995784916e+36 -1.329227995784916e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w55
  expect:
    shape: [1,2,2,3]
    data: |
      0 0 0
      0 -3.9876839873547476e+36 0
      -3.0572243903053065e+37 -7.975367974709495e+36 -1.4621507953634075e+37
      0 -9.304595970494411e+36 -5.316911983139664e+36
- id: conv/epilogue/subnormal-24-bits-relu-c2to2-in3x4-k2x2
  why: *w81
  clauses: *c21
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -4.203895392974451e-45 -1.401298464324817e-45 4.203895392974451e-45 2.802596928649634e-45
        2.802596928649634e-45 -1.401298464324817e-45 1.401298464324817e-45 -4.203895392974451e-45
        1.401298464324817e-45 4.203895392974451e-45 -1.401298464324817e-45 2.802596928649634e-45
        -4.203895392974451e-45 -2.802596928649634e-45 -1.401298464324817e-45 -2.802596928649634e-45
        -2.802596928649634e-45 -2.802596928649634e-45 -2.802596928649634e-45 -1.401298464324817e-45
        1.401298464324817e-45 -1.401298464324817e-45 2.802596928649634e-45 -1.401298464324817e-45
    w: *w55
  expect:
    shape: [1,2,2,3]
    data: |
      5.605193857299268e-45 1.2611686178923354e-44 9.80908925027372e-45
      1.6815581571897805e-44 0 1.1210387714598537e-44
      0 0 0
      4.203895392974451e-45 0 0
- id: conv/epilogue/subnormal-24-bits-residual-c2to2-in3x4-k2x2
  why: *w81
  clauses: *c22
  dtypes: [float32]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.401298464324817e-45 -2.802596928649634e-45 4.203895392974451e-45 1.401298464324817e-45
        4.203895392974451e-45 2.802596928649634e-45 -4.203895392974451e-45 -2.802596928649634e-45
        -4.203895392974451e-45 -4.203895392974451e-45 -1.401298464324817e-45 -1.401298464324817e-45
        -1.401298464324817e-45 4.203895392974451e-45 1.401298464324817e-45 2.802596928649634e-45
        -2.802596928649634e-45 -1.401298464324817e-45 2.802596928649634e-45 -2.802596928649634e-45
        -2.802596928649634e-45 2.802596928649634e-45 -4.203895392974451e-45 -1.401298464324817e-45
    w: *w47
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
      1.1210387714598537e-44 -1.401298464324817e-45 5.605193857299268e-45
      2.802596928649634e-45 2.1019476964872256e-44 -2.1019476964872256e-44
      -4.203895392974451e-45 -1.401298464324817e-45 3.6433760072445244e-44
      1.1210387714598537e-44 8.407790785948902e-45 -8.407790785948902e-45
- id: conv/epilogue/large-53-bits-relu-c2to2-in3x4-k2x2
  why: &w84 "The absent limit is no finite number: results reach far into the range of float64."
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.4044477616111843e+306 1.4044477616111843e+306 -1.4044477616111843e+306 2.1066716424167765e+306
        -2.1066716424167765e+306 7.022238808055922e+305 -1.4044477616111843e+306 7.022238808055922e+305
        -2.1066716424167765e+306 -2.1066716424167765e+306 -2.1066716424167765e+306 1.4044477616111843e+306
        1.4044477616111843e+306 -1.4044477616111843e+306 -1.4044477616111843e+306 -1.4044477616111843e+306
        -7.022238808055922e+305 7.022238808055922e+305 1.4044477616111843e+306 -2.1066716424167765e+306
        1.4044477616111843e+306 -1.4044477616111843e+306 1.4044477616111843e+306 -1.4044477616111843e+306
    w: *w57
  expect:
    shape: [1,2,2,3]
    data: |
      4.213343284833553e+306 0 0
      0 1.0533358212083882e+307 0
      3.511119404027961e+306 0 7.022238808055922e+305
      0 0 0
- id: conv/epilogue/large-53-bits-max-0-c2to2-in3x4-k2x2
  why: *w84
  clauses: *c1
  dtypes: [float64]
  attrs: *a50
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.4044477616111843e+306 1.4044477616111843e+306 -1.4044477616111843e+306 2.1066716424167765e+306
        -2.1066716424167765e+306 7.022238808055922e+305 -1.4044477616111843e+306 7.022238808055922e+305
        -2.1066716424167765e+306 -2.1066716424167765e+306 -2.1066716424167765e+306 1.4044477616111843e+306
        1.4044477616111843e+306 -1.4044477616111843e+306 -1.4044477616111843e+306 -1.4044477616111843e+306
        -7.022238808055922e+305 7.022238808055922e+305 1.4044477616111843e+306 -2.1066716424167765e+306
        1.4044477616111843e+306 -1.4044477616111843e+306 1.4044477616111843e+306 -1.4044477616111843e+306
    w: *w57
  expect:
    shape: [1,2,2,3]
    data: |
      0 -1.4044477616111843e+307 -9.83113433127829e+306
      0 0 0
      0 0 0
      -9.83113433127829e+306 -1.0533358212083882e+307 -8.426686569667106e+306
- id: conv/epilogue/subnormal-53-bits-relu-c2to2-in3x4-k2x2
  why: *w81
  clauses: *c21
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -1.5e-323 -5e-324 1.5e-323 1e-323
        1e-323 -5e-324 5e-324 -1.5e-323
        5e-324 1.5e-323 -5e-324 1e-323
        -1.5e-323 -1e-323 -5e-324 -1e-323
        -1e-323 -1e-323 -1e-323 -5e-324
        5e-324 -5e-324 1e-323 -5e-324
    w: *w55
  expect: {shape: [1,2,2,3], data: 2e-323 4.4e-323 3.5e-323 6e-323 0 4e-323 0 0 0 1.5e-323 0 0}
- id: conv/epilogue/subnormal-53-bits-residual-c2to2-in3x4-k2x2
  why: *w81
  clauses: *c22
  dtypes: [float64]
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -5e-324 -1e-323 1.5e-323 5e-324
        1.5e-323 1e-323 -1.5e-323 -1e-323
        -1.5e-323 -1.5e-323 -5e-324 -5e-324
        -5e-324 1.5e-323 5e-324 1e-323
        -1e-323 -5e-324 1e-323 -1e-323
        -1e-323 1e-323 -1.5e-323 -5e-324
    w: *w47
    residual:
      shape: [1,2,2,3]
      data: |
        5e-324 -1e-323 -1e-323 -5e-324 1.5e-323 1e-323
        -5e-324 -5e-324 1e-323 -1e-323 -1.5e-323 -5e-324
  expect:
    shape: [1,2,2,3]
    data: |
      4e-323 -5e-324 2e-323 1e-323 7.4e-323 -7.4e-323
      -1.5e-323 -5e-324 1.3e-322 4e-323 3e-323 -3e-323
- id: conv/epilogue/overflow-range-c2to2-in3x4-k2x2
  why: A sum past float16's range is clamped like any other.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -49152, clamp_max: 32768}
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -16384 16384 -16384 24576 -24576 8192 -16384 8192 -24576 -24576 -24576 16384
        16384 -16384 -16384 -16384 -8192 8192 16384 -24576 16384 -16384 16384 -16384
    w: *w57
  expect: {shape: [1,2,2,3], data: 32768 -49152 -49152 0 32768 0 32768 0 8192 -49152 -49152 -49152}
- id: conv/epilogue/overflow-beyond-c2to2-in3x4-k2x2
  why: A limit past float16's range rounds to infinity, and so does not stop an overflow.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -70000, clamp_max: 70000}
  inputs:
    x:
      shape: [1,2,3,4]
      data: |
        -8192 -16384 24576 8192 24576 16384 -24576 -16384 -24576 -24576 -8192 -8192
        -8192 24576 8192 16384 -16384 -8192 16384 -16384 -16384 16384 -24576 -8192
    w: *w47
  expect: {shape: [1,2,2,3], data: 57344 8192 49152 24576 inf -inf -16384 0 inf inf inf -40960}
- id: conv/epilogue/special-residual-c2to2-in3x4-k2x2
  why: &w85 Without a limit, a NaN or an infinity in the residual reaches its own output, and no other.
  clauses: &c23 [epilogue.order, epilogue.residual, epilogue.nan, special.infinity]
  dtypes: *d1
  inputs:
    x: {shape: [1,2,3,4], formula: *f58}
    w: &w86 {shape: [2,2,2,2], data: 5 -3 3 2 2 -3 2 4 1 -4 5 -2 2 2 3 -1}
    residual: {shape: [1,2,2,3], data: inf 4 10 -10 4 3 15 -8 -6 8 nan -inf}
  expect: {shape: [1,2,2,3], data: inf 56 -13 -41 3 8 -3 12 22 -7 nan -inf}
- id: conv/epilogue/infinities-relu-c2to2-in3x4-k2x2
  why: &w87 An infinity is clamped by a limit on its side, and stays where there is none.
  clauses: &c24 [epilogue.order, epilogue.clamp, special.infinity, allow.finite-inputs]
  dtypes: *d1
  attrs: *a1
  inputs:
    x: &x7 {shape: [1,2,3,4], data: -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1 2 3 -4 4 5 2 inf -4 5 -3 -5 -3}
    w: *w86
  expect: {shape: [1,2,2,3], data: 0 inf inf 0 0 inf 0 0 inf 0 inf inf}
- id: conv/epilogue/infinities-max-c2to2-in3x4-k2x2
  why: *w87
  clauses: *c24
  dtypes: *d1
  attrs: {clamp_max: 7}
  inputs:
    x: *x7
    w: *w86
  expect: {shape: [1,2,2,3], data: -15 7 7 -31 -inf 7 -18 -inf 7 -15 7 7}
- id: conv/epilogue/infinities-relu6-c2to2-in3x4-k2x2
  why: *w87
  clauses: *c24
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1,2,3,4], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1 -2 -2 -2 inf -1 1 -1 2 -1}
    w: *w55
  expect: {shape: [1,2,2,3], data: 4 0 0 6 0 0 0 6 6 3 6 6}
- id: conv/epilogue/special-residual-n2-c4to3-in2x3-k1x1
  why: *w85
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f4}
    w: *w36
    residual:
      shape: [2,3,2,3]
      data: |
        inf 5 1 11 25 -1 9 -32 22 -11 27 -18 -6 32 -16 -13 -24 -13
        -17 32 5 5 -20 7 10 -32 12 1 nan 25 -14 14 22 -31 6 -inf
  expect: {shape: [2,3,2,3], digest: b06fbd6cbfb554a936b804221edb39087da9c22af1b88d929ddd04e707a60bb4}
- id: conv/epilogue/infinities-relu-n2-c4to3-in2x3-k1x1
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [2,4,2,3]
      data: |
        6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2 5 5 8 4 -1
        7 -3 -4 4 -5 5 -9 2 -1 -1 -9 2 -1 -6 9 6 inf 4 2 -9 -9 -5 -7 -3
    w: *w35
  expect: {shape: [2,3,2,3], digest: "6cbc7e674b5f122c2f699fb95603e8f07fa5d5a9eff6d796e5869c36dc6585bb"}
- id: conv/epilogue/infinities-max-n2-c4to3-in2x3-k1x1
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: {clamp_max: 13}
  inputs:
    x:
      shape: [2,4,2,3]
      data: |
        5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5 -7 7 8 4 8 -8 2 5
        -7 9 -2 7 6 -5 1 -8 -6 -2 5 8 6 -3 1 3 inf -8 -6 -8 -3 -3 -3 9
    w: *w37
  expect: {shape: [2,3,2,3], digest: "34d73b8a84e7c0fc1ba7cb23f43d91948be546a3f5cd034e0953bbaf54f8325d"}
- id: conv/epilogue/infinities-relu6-n2-c4to3-in2x3-k1x1
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [2,4,2,3]
      data: |
        -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1 -2 -2 -2 -2 -1 1 -1 2 -1
        2 3 -1 -1 3 1 3 2 -3 -3 -3 2 -3 1 -3 2 inf 2 -1 1 -3 3 2 -2
    w: *w58
  expect: {shape: [2,3,2,3], digest: "0a61fed286737e3e88e3fe91c141ec6d9e2f2ab841a5aa5b4be7ca580e0b701e"}
- id: conv/epilogue/special-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w85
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
  expect: {shape: [1,5,2,3], digest: "6c312db99cb7ed3c9ee1687d50fdeeec90c3cd12fd09cc955f217be2dfd9e6ff"}
- id: conv/epilogue/infinities-relu-g5-c5to5-in2x3-k3x3-p1x1
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: &x8 {shape: [1,5,2,3], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 inf -7 2 5 5 8 4 -1 7 -3 -4 4 -5 5}
    w: {shape: [5,1,3,3], formula: *f36}
  expect: {shape: [1,5,2,3], digest: ace1a90d3378f57700b39bcc4fc5c081ea7f4ffae3920e52ab2ec8fdc1fcdc0d}
- id: conv/epilogue/infinities-max-g5-c5to5-in2x3-k3x3-p1x1
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 19}
  inputs:
    x: *x8
    w: {shape: [5,1,3,3], formula: *f36}
  expect: {shape: [1,5,2,3], digest: "5c428ef91a7348dec2cc670607192b8a3d73a97e3ff920d47469ef3057b30936"}
- id: conv/epilogue/infinities-relu6-g5-c5to5-in2x3-k3x3-p1x1
  why: *w87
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
    w: {shape: [5,1,3,3], formula: *f39}
  expect: {shape: [1,5,2,3], digest: "22dbc10d697bf6930a7c85f1ff62cedf4bc03179ae2a85b0b67d6ad20294ff53"}
- id: conv/epilogue/special-residual-n2-c3to2-in4-k2
  why: *w85
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: *w39
    residual: {shape: [2,2,3], data: inf -28 33 -22 57 -33 -24 1 54 22 nan -inf}
  expect: {shape: [2,2,3], data: inf -169 21 105 118 70 -16 -37 77 -146 nan -inf}
- id: conv/epilogue/infinities-relu-n2-c3to2-in4-k2
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], data: 5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5 -7 7 inf 4 8 -8 2 5}
    w: *w41
  expect: {shape: [2,2,3], data: 0 0 3 0 0 0 0 0 0 76 inf inf}
- id: conv/epilogue/infinities-max-n2-c3to2-in4-k2
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: &a67 {clamp_max: 16}
  inputs:
    x: {shape: [2,3,4], data: -9 -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3 5 6 -2 5 -8 inf 6 -6 6 8 -7}
    w: *w39
  expect: {shape: [2,2,3], data: -203 -141 -12 16 16 16 8 16 16 -168 16 -inf}
- id: conv/epilogue/infinities-relu6-n2-c3to2-in4-k2
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,4], data: -1 -2 3 1 3 2 -3 -2 -3 -3 -1 -1 -1 3 1 2 -2 -1 inf -2 -2 2 -3 -1}
    w: *w49
  expect: {shape: [2,2,3], data: 3 1 2 6 4 0 0 0 6 1 6 6}
- id: conv/epilogue/special-residual-n2-c3to2-in2x2x4-k1x1x2
  why: *w85
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f35}
    w: *w42
    residual:
      shape: [2,2,2,2,3]
      data: |
        inf 20 -39 39 -13 19 63 -24 11 56 -36 -50
        -31 61 -35 -42 46 -47 -27 -49 64 -45 -36 -1
        33 46 -43 -57 21 -64 -27 25 40 16 13 1
        -28 -15 -19 58 -25 -22 -63 2 -8 -55 nan -inf
  expect: {shape: [2,2,2,2,3], digest: "19faedac7aeecc07118639d46316c7d067f97d7e35d9e74da59c433a21b58495"}
- id: conv/epilogue/infinities-relu-n2-c3to2-in2x2x4-k1x1x2
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [2,3,2,2,4]
      data: |
        5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5
        -7 7 8 4 8 -8 2 5 -7 9 -2 7 6 -5 1 -8
        -6 -2 5 8 6 -3 1 3 5 -8 -6 -8 -3 -3 -3 9
        3 5 -2 -3 -9 -9 6 -4 7 7 -2 4 3 4 -2 9
        5 7 -7 3 1 2 3 -3 -4 1 5 1 9 -3 inf 7
        -9 -2 2 7 -9 -4 7 1 -6 -5 3 -1 -1 -1 -1 -3
    w: *w43
  expect: {shape: [2,2,2,2,3], digest: "69a356037105415f3b98ad3c64be72a9c9758f6fe8850791d6840b61adf838a5"}
- id: conv/epilogue/infinities-max-n2-c3to2-in2x2x4-k1x1x2
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: *a67
  inputs:
    x:
      shape: [2,3,2,2,4]
      data: |
        5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5
        -7 7 8 4 8 -8 2 5 -7 9 -2 7 6 -5 1 -8
        -6 -2 5 8 6 -3 1 3 5 -8 -6 -8 -3 -3 -3 9
        3 5 -2 -3 -9 -9 6 -4 7 7 -2 4 3 4 -2 9
        5 7 -7 3 1 2 3 -3 -4 1 5 1 9 -3 inf 7
        -9 -2 2 7 -9 -4 7 1 -6 -5 3 -1 -1 -1 -1 -3
    w: *w43
  expect: {shape: [2,2,2,2,3], digest: "164aa62480a4e2a49003b83707bbab0e0ed51ae7cf0a24de7b7918a8c00d1911"}
- id: conv/epilogue/infinities-relu6-n2-c3to2-in2x2x4-k1x1x2
  why: *w87
  clauses: *c24
  dtypes: [float32]
  attrs: *a2
  inputs:
    x:
      shape: [2,3,2,2,4]
      data: |
        -1 -2 3 1 3 2 -3 -2 -3 -3 -1 -1 -1 3 1 2
        -2 -1 2 -2 -2 2 -3 -1 1 -3 3 -3 2 -2 -3 2
        -1 -1 -3 2 -1 1 3 -1 -1 -3 2 -3 -3 2 -1 -3
        3 -1 -3 2 3 -1 2 1 -1 2 -3 -1 -1 -2 -2 -2
        -2 -3 -2 -1 -2 1 1 2 1 1 -1 2 -1 2 inf 3
        3 3 2 -3 3 3 2 -3 2 1 -3 3 -2 2 -1 3
    w: *w59
  expect: {shape: [2,2,2,2,3], digest: "7f91218c21ef78cc33ad652946c14e1f3fe9bc7241b977e4e2215217f84a42b6"}
- id: conv/epilogue/infinities-residual-range-c2to2-in3x4-k2x2
  why: An infinite residual is clamped, as the clamp comes after it.
  clauses: [epilogue.order, epilogue.clamp, epilogue.residual, special.infinity]
  dtypes: *d1
  attrs: {clamp_min: -22, clamp_max: 16}
  inputs:
    x: {shape: [1,2,3,4], formula: *f15}
    w: *w27
    residual: {shape: [1,2,2,3], data: inf 3 -8 10 8 6 -11 4 -1 4 -4 -inf}
  expect: {shape: [1,2,2,3], data: 16 16 -1 16 16 16 4 -22 -18 1 13 -22}
- id: conv/epilogue/state-2d-limits-1-none
  clauses: &c25 [state.none]
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: &f112 {seed: 11, low: -3, high: 3}}
    w: &w88 {shape: [2,2,2,2], data: -2 1 2 -2 2 2 2 3 3 2 -1 3 -2 3 -2 1}
    bias: &b24 {shape: [2], data: 8 -1}
  expect: &e16 {shape: [1,2,2,3], data: 18 20 -4 0 6 5 17 -2 8 15 -19 3}
- id: conv/epilogue/state-2d-limits-2-relu
  why: &w89 A cached plan's key leaves out the activation.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  expect: {shape: [1,2,2,3], data: 18 20 0 0 6 5 17 0 8 15 0 3}
- id: conv/epilogue/state-2d-limits-3-other-min
  why: &w90 A cached plan's key leaves out the value of clamp_min.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a68 {clamp_min: -3}
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  expect: {shape: [1,2,2,3], data: 18 20 -3 0 6 5 17 -2 8 15 -3 3}
- id: conv/epilogue/state-2d-limits-4-max-too
  why: &w91 A cached plan's key leaves out whether there is a clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a69 {clamp_min: -3, clamp_max: 6}
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  expect: {shape: [1,2,2,3], data: 6 6 -3 0 6 5 6 -2 6 6 -3 3}
- id: conv/epilogue/state-2d-limits-5-other-max
  why: &w92 A cached plan's key leaves out the value of clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a70 {clamp_min: -3, clamp_max: 2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  expect: {shape: [1,2,2,3], data: 2 2 -3 0 2 2 2 -2 2 2 -3 2}
- id: conv/epilogue/state-2d-limits-6-max-alone
  why: &w93 An absent clamp_min keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a71 {clamp_max: 2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  expect: {shape: [1,2,2,3], data: 2 2 -4 0 2 2 2 -2 2 2 -19 2}
- id: conv/epilogue/state-2d-limits-7-none-again
  why: &w94 An absent clamp_max keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  expect: *e16
- id: conv/epilogue/state-2d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  expect: *e16
- id: conv/epilogue/state-2d-residual-2-given
  why: &w95 A cached plan's key leaves out whether there is a residual.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: &r3 {shape: [1,2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4}
  expect: &e17 {shape: [1,2,2,3], data: 26 26 -10 -4 9 -3 16 0 13 16 -15 -1}
- id: conv/epilogue/state-2d-residual-3-again
  why: &w96 A repeated call builds on what the first left.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: *r3
  expect: *e17
- id: conv/epilogue/state-2d-residual-4-new-values
  why: &w97 A copy of the residual, cached by its address, is stale.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [1,2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 99 -4}
  expect: {shape: [1,2,2,3], data: 26 26 -10 -4 9 -3 16 0 13 16 80 -1}
- id: conv/epilogue/state-2d-residual-5-view
  why: &w98 A cached plan's key leaves out the residual's strides.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [1,2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4, view: transposed}
  expect: *e17
- id: conv/epilogue/state-2d-residual-6-none-again
  why: &w99 An absent residual is still read from the last call's address.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  expect: *e16
- id: conv/epilogue/invalid-crossed-limits-c2to2-in3x4-k2x2-bias
  why: &w100 clamp_min is over clamp_max.
  clauses: &c26 [epilogue.invalid]
  tags: [invalid]
  dtypes: [float32]
  attrs: &a72 {clamp_min: 6, clamp_max: 0}
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  out: &o8 {shape: [1,2,2,3]}
  expect: &e18 {refused: true}
- id: conv/epilogue/invalid-barely-crossed-limits-c2to2-in3x4-k2x2-bias
  why: *w100
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 2.5, clamp_max: 2.25}
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-crossed-negative-limits-c2to2-in3x4-k2x2-bias
  why: *w100
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: -1, clamp_max: -2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-residual-too-long-c2to2-in3x4-k2x2-bias
  why: &w101 The residual is one cell too long on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [1,2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-residual-of-one-column-c2to2-in3x4-k2x2-bias
  why: &w102 An axis of extent 1 is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [1,2,2,1], data: 2 -5 3 -7}
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-residual-flat-c2to2-in3x4-k2x2-bias
  why: &w103 The residual has the right number of cells, in another shape.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: &r4 {shape: [12], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-residual-too-short-c2to2-in3x4-k2x2-bias
  why: The residual is one cell too short on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [1,2,2,2], data: 2 -5 3 -7 -6 -6 5 -5}
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-residual-turned-c2to2-in3x4-k2x2-bias
  why: The residual has its last two axes swapped.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [1,2,3,2], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-residual-of-lower-rank-c2to2-in3x4-k2x2-bias
  why: A missing first axis is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-residual-of-higher-rank-c2to2-in3x4-k2x2-bias
  why: The residual has a first axis of extent 1 too many.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [1,1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-residual-of-more-samples-c2to2-in3x4-k2x2-bias
  why: The residual is too long on its first axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [2,2,2,3], formula: &f113 {seed: 11, low: -9, high: 9}}
  out: *o8
  expect: *e18
- id: conv/epilogue/invalid-residual-in-float16-c2to2-in3x4-k2x2-bias
  why: &w104 Nothing is promoted.
  clauses: &c27 [tensor.dtype]
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f112}
    w: *w88
    bias: *b24
    residual: {shape: [1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3, dtype: float16}
  out: *o8
  expect: *e18
- id: conv/epilogue/state-1d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: &w105 {shape: [2,3,2], data: -2 1 2 -2 2 2 2 3 3 2 -1 3}
    bias: *b24
  expect: &e19 {shape: [2,2,3], data: 2 9 -19 20 1 -6 -2 5 -15 4 5 -12}
- id: conv/epilogue/state-1d-limits-2-relu
  why: *w89
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
  expect: {shape: [2,2,3], data: 2 9 0 20 1 0 0 5 0 4 5 0}
- id: conv/epilogue/state-1d-limits-3-other-min
  why: *w90
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a68
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
  expect: {shape: [2,2,3], data: 2 9 -3 20 1 -3 -2 5 -3 4 5 -3}
- id: conv/epilogue/state-1d-limits-4-max-too
  why: *w91
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a69
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
  expect: {shape: [2,2,3], data: 2 6 -3 6 1 -3 -2 5 -3 4 5 -3}
- id: conv/epilogue/state-1d-limits-5-other-max
  why: *w92
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a70
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
  expect: {shape: [2,2,3], data: 2 2 -3 2 1 -3 -2 2 -3 2 2 -3}
- id: conv/epilogue/state-1d-limits-6-max-alone
  why: *w93
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a71
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
  expect: {shape: [2,2,3], data: 2 2 -19 2 1 -6 -2 2 -15 2 2 -12}
- id: conv/epilogue/state-1d-limits-7-none-again
  why: *w94
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
  expect: *e19
- id: conv/epilogue/state-1d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
  expect: *e19
- id: conv/epilogue/state-1d-residual-2-given
  why: *w95
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
    residual: &r5 {shape: [2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4}
  expect: &e20 {shape: [2,2,3], data: 10 15 -25 16 4 -14 -3 7 -10 5 9 -16}
- id: conv/epilogue/state-1d-residual-3-again
  why: *w96
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
    residual: *r5
  expect: *e20
- id: conv/epilogue/state-1d-residual-4-new-values
  why: *w97
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
    residual: {shape: [2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 99 -4}
  expect: {shape: [2,2,3], data: 10 15 -25 16 4 -14 -3 7 -10 5 104 -16}
- id: conv/epilogue/state-1d-residual-5-view
  why: *w98
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
    residual: {shape: [2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4, view: transposed}
  expect: *e20
- id: conv/epilogue/state-1d-residual-6-none-again
  why: *w99
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
  expect: *e19
- id: conv/epilogue/invalid-crossed-limits-n2-c3to2-in4-k2-bias
  why: *w100
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a72
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
  out: &o9 {shape: [2,2,3]}
  expect: *e18
- id: conv/epilogue/invalid-residual-too-long-n2-c3to2-in4-k2-bias
  why: *w101
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
    residual: {shape: [2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o9
  expect: *e18
- id: conv/epilogue/invalid-residual-of-one-column-n2-c3to2-in4-k2-bias
  why: *w102
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
    residual: {shape: [2,2,1], data: 2 -5 3 -7}
  out: *o9
  expect: *e18
- id: conv/epilogue/invalid-residual-flat-n2-c3to2-in4-k2-bias
  why: *w103
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
    residual: *r4
  out: *o9
  expect: *e18
- id: conv/epilogue/invalid-residual-in-float16-n2-c3to2-in4-k2-bias
  why: *w104
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f112}
    w: *w105
    bias: *b24
    residual: {shape: [2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3, dtype: float16}
  out: *o9
  expect: *e18
- id: conv/epilogue/state-3d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: &w106 {shape: [2,3,1,1,2], data: -2 1 2 -2 2 2 2 3 3 2 -1 3}
    bias: *b24
  expect: &e21 {shape: [2,2,2,2,3], digest: "76af72c5ba913d6ff49da1a29db9c837ac57d6a2b2ef19e8a96a76b3d3e95d4c"}
- id: conv/epilogue/state-3d-limits-2-relu
  why: *w89
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
  expect: {shape: [2,2,2,2,3], digest: "3802b9c45ef8519feea4d798925866777b42c611422d1ff81d6ebc532a3f4aad"}
- id: conv/epilogue/state-3d-limits-3-other-min
  why: *w90
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a68
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
  expect: {shape: [2,2,2,2,3], digest: cb899b71a6c904f52fff4dc952cb35b6fe93942b647fd72858fecf612ad51ceb}
- id: conv/epilogue/state-3d-limits-4-max-too
  why: *w91
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a69
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
  expect: {shape: [2,2,2,2,3], digest: "865beee946a7a6713f53de9ae09de6dfa64b0428e5ca1215708f88bb12a7b257"}
- id: conv/epilogue/state-3d-limits-5-other-max
  why: *w92
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a70
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
  expect: {shape: [2,2,2,2,3], digest: "521a23188274a7449d86a547c51d484b244db29889fec2217ce5807d79f5e7cf"}
- id: conv/epilogue/state-3d-limits-6-max-alone
  why: *w93
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a71
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
  expect: {shape: [2,2,2,2,3], digest: ae89f811f466a32a2268fc667bd6a07bf54c007e9aabe06caf370a0fd8a9de41}
- id: conv/epilogue/state-3d-limits-7-none-again
  why: *w94
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
  expect: *e21
- id: conv/epilogue/state-3d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
  expect: *e21
- id: conv/epilogue/state-3d-residual-2-given
  why: *w95
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
    residual: {shape: [2,2,2,2,3], formula: &f114 {seed: 14, low: -8, high: 8}}
  expect: &e22 {shape: [2,2,2,2,3], digest: "2e3fd9ddc83ea0e780dd23576b463622cb7036571a56c398d4c7be4ec03c9c28"}
- id: conv/epilogue/state-3d-residual-3-again
  why: *w96
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
    residual: {shape: [2,2,2,2,3], formula: *f114}
  expect: *e22
- id: conv/epilogue/state-3d-residual-4-new-values
  why: *w97
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
    residual:
      shape: [2,2,2,2,3]
      data: |
        8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1 6 -2 6 2 6 6 -3 1 -4
        -8 5 2 -3 4 5 7 2 4 3 -7 8 -1 3 3 2 3 -3 4 1 8 4 99 -1
  expect: {shape: [2,2,2,2,3], digest: "419069a6f44efd61524a1a4956febff03321fc96a61a76b07eeba8ac89b30753"}
- id: conv/epilogue/state-3d-residual-5-view
  why: *w98
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
    residual: {shape: [2,2,2,2,3], formula: *f114, view: transposed}
  expect: *e22
- id: conv/epilogue/state-3d-residual-6-none-again
  why: *w99
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
  expect: *e21
- id: conv/epilogue/invalid-crossed-limits-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w100
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a72
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
  out: &o10 {shape: [2,2,2,2,3]}
  expect: *e18
- id: conv/epilogue/invalid-residual-too-long-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w101
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
    residual: {shape: [2,2,2,2,4], formula: *f113}
  out: *o10
  expect: *e18
- id: conv/epilogue/invalid-residual-of-one-column-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w102
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
    residual: {shape: [2,2,2,2,1], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o10
  expect: *e18
- id: conv/epilogue/invalid-residual-flat-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w103
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
    residual: {shape: [48], formula: *f113}
  out: *o10
  expect: *e18
- id: conv/epilogue/invalid-residual-in-float16-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w104
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f112}
    w: *w106
    bias: *b24
    residual: {shape: [2,2,2,2,3], formula: *f113, dtype: float16}
  out: *o10
  expect: *e18
- id: conv/epilogue/relu6-n0-c2to3-in3x4-k2x2
  why: &w107 An empty result has nothing for the epilogue to touch.
  clauses: [epilogue.order, epilogue.clamp, tensor.empty]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: &x9 {shape: [0,2,3,4], data: ""}
    w: {shape: [3,2,2,2], formula: *f39}
  expect: &e23 {shape: [0,3,2,3], data: ""}
- id: conv/epilogue/residual-n0-c2to3-in3x4-k2x2
  why: *w107
  clauses: [epilogue.order, epilogue.residual, tensor.empty]
  dtypes: [float32]
  inputs:
    x: *x9
    w: {shape: [3,2,2,2], formula: *f5}
    residual: *e23
  expect: *e23
