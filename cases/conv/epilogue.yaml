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
  dtypes: [float32]
  attrs: &a1 {clamp_min: 0}
  inputs:
    x: {shape: [1,8,3,7], formula: &f1 {seed: 8, low: -9, high: 9}}
    w: {shape: [19,8,1,1], formula: &f2 {seed: 9, low: -9, high: 9}}
    bias: {shape: [19], formula: {seed: 10, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: e5bba6a0eb9a9be01617da7846b561a6a8190f7385d5b41765a12bf909923423}
- id: conv/epilogue/relu6-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d1 [float16, float32]
  attrs: &a2 {clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,8,3,7], formula: &f3 {seed: 208, low: -3, high: 3}}
    w: {shape: [19,8,1,1], formula: &f4 {seed: 209, low: -3, high: 3}}
  expect: {shape: [1,19,3,7], digest: "6e25f4ff46ad3d594ae0774e3c883537decf8f9d1c96248c4f584830fe325884"}
- id: conv/epilogue/max-c8to19-in3x7-k1x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 18}
  inputs:
    x: {shape: [1,8,3,7], formula: &f5 {seed: 200, low: -9, high: 9}}
    w: {shape: [19,8,1,1], formula: &f6 {seed: 201, low: -9, high: 9}}
    bias: {shape: [19], formula: &f7 {seed: 202, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: a84a1071e6b2457ff98a6b8758d23dc43f6750923c3e4258d8179f4889899cf5}
- id: conv/epilogue/range-c8to19-in3x7-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d2 [bfloat16, float32, float64]
  attrs: {clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,8,3,7], formula: {seed: 108, low: -5, high: 5}}
    w: {shape: [19,8,1,1], formula: {seed: 109, low: -5, high: 5}}
  expect: {shape: [1,19,3,7], digest: d5a8502d1d02be1c41f12b0d53169e57c3b22c8c586e01f8cdf8a5f7d4a50492}
- id: conv/epilogue/residual-c8to19-in3x7-k1x1-bias
  why: *w1
  clauses: &c2 [epilogue.order, epilogue.residual]
  dtypes: &d3 [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1,8,3,7], formula: &f8 {seed: 200, low: -5, high: 5}}
    w: {shape: [19,8,1,1], formula: &f9 {seed: 201, low: -5, high: 5}}
    bias: {shape: [19], formula: &f10 {seed: 202, low: -16, high: 16}}
    residual: {shape: [1,19,3,7], formula: &f11 {seed: 203, low: -16, high: 16}}
  expect: {shape: [1,19,3,7], digest: "65a606a4d0e66db9c25337c9f9366f66244fc0121c05a7fed2e8357a98b111e4"}
- id: conv/epilogue/residual-relu-c8to19-in3x7-k1x1
  why: *w1
  clauses: &c3 [epilogue.order, epilogue.clamp, epilogue.residual]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,8,3,7], formula: &f12 {seed: 100, low: -9, high: 9}}
    w: {shape: [19,8,1,1], formula: &f13 {seed: 101, low: -9, high: 9}}
    residual: {shape: [1,19,3,7], formula: &f14 {seed: 102, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "1ad80937fcf2d31a9c01acbea68ec88e1413f1f95f3891701b7ec9b53b60efe0"}
- id: conv/epilogue/relu-c24to21-in1x1-k1x1
  why: &w2 The routine for 1x1 on one cell needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: *f5}
    w: {shape: [21,24,1,1], formula: *f6}
  expect: {shape: [1,21,1,1], digest: "451c5c5bbb6686a41177b10ce0ca91f953c594324d1e8b8528fc5f7dce39d34c"}
- id: conv/epilogue/relu6-c24to21-in1x1-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1,24,1,1], formula: &f15 {seed: 20, low: -3, high: 3}}
    w: {shape: [21,24,1,1], formula: &f16 {seed: 21, low: -3, high: 3}}
    bias: {shape: [21], formula: &f17 {seed: 22, low: -16, high: 16}}
  expect: {shape: [1,21,1,1], digest: f261a7d221cd8b987aa4559abf1930729a60b95f27ca35db1dfccc37a116e3ea}
- id: conv/epilogue/max-c24to21-in1x1-k1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 32}
  inputs:
    x: {shape: [1,24,1,1], formula: &f18 {seed: 204, low: -9, high: 9}}
    w: {shape: [21,24,1,1], formula: &f19 {seed: 205, low: -9, high: 9}}
  expect: {shape: [1,21,1,1], digest: e19d3cdb06806bbc1ac783c32e80859a1dbf47cdc8eee6a08ff951e2341f7abc}
- id: conv/epilogue/range-c24to21-in1x1-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,24,1,1], formula: &f20 {seed: 200, low: -3, high: 3}}
    w: {shape: [21,24,1,1], formula: &f21 {seed: 201, low: -3, high: 3}}
    bias: {shape: [21], formula: *f10}
  expect: {shape: [1,21,1,1], digest: "02d2e8988a8da41563645da9b4864a3957ef29af38f8d6a6f2500071402f385d"}
- id: conv/epilogue/residual-c24to21-in1x1-k1x1
  why: *w2
  clauses: *c2
  dtypes: *d3
  inputs:
    x: {shape: [1,24,1,1], formula: &f22 {seed: 100, low: -3, high: 3}}
    w: {shape: [21,24,1,1], formula: &f23 {seed: 101, low: -3, high: 3}}
    residual: {shape: [1,21,1,1], formula: &f24 {seed: 102, low: -16, high: 16}}
  expect: {shape: [1,21,1,1], digest: f491bf6fac8cb517cde7f80b8464bd96d888c1f6710eec790357808a2f960d79}
- id: conv/epilogue/residual-relu-c24to21-in1x1-k1x1-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: {seed: 124, low: -9, high: 9}}
    w: {shape: [21,24,1,1], formula: {seed: 125, low: -9, high: 9}}
    bias: {shape: [21], formula: {seed: 126, low: -128, high: 128}}
    residual: {shape: [1,21,1,1], formula: {seed: 127, low: -128, high: 128}}
  expect: {shape: [1,21,1,1], digest: e7f1693c3e402a51017a76b6eb473f8d6907a22f4cdcafc994746135d820d7c0}
- id: conv/epilogue/relu-n2-g2-c16to10-in3x7-k1x1-bias
  why: &w3 The routine for grouped 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [2,16,3,7], formula: &f25 {seed: 104, low: -9, high: 9}}
    w: {shape: [10,8,1,1], formula: &f26 {seed: 105, low: -9, high: 9}}
    bias: {shape: [10], formula: &f27 {seed: 106, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: "5687ca861f30d019ad1ca7276aa97670740c0724551a1fb618d41168ff62f239"}
- id: conv/epilogue/relu6-n2-g2-c16to10-in3x7-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: {groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,16,3,7], formula: &f28 {seed: 204, low: -3, high: 3}}
    w: {shape: [10,8,1,1], formula: &f29 {seed: 205, low: -3, high: 3}}
  expect: {shape: [2,10,3,7], digest: "06aff3f2ee3c5fe43bc148f6d35d4a7ec155b0ec092c215c3f45d6a7f4741109"}
- id: conv/epilogue/max-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 2, clamp_max: 18}
  inputs:
    x: {shape: [2,16,3,7], formula: &f30 {seed: 208, low: -9, high: 9}}
    w: {shape: [10,8,1,1], formula: &f31 {seed: 209, low: -9, high: 9}}
    bias: {shape: [10], formula: {seed: 210, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: "8d34037eaa1fe66538bc15d5cfdd49152bc10ebd96bff213dd437599eaa12df8"}
- id: conv/epilogue/range-n2-g2-c16to10-in3x7-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: {groups: 2, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [2,16,3,7], formula: &f32 {seed: 4, low: -5, high: 5}}
    w: {shape: [10,8,1,1], formula: &f33 {seed: 5, low: -5, high: 5}}
  expect: {shape: [2,10,3,7], digest: "1292d57ae67cbd704e551d204c67277bca29874ae64e4d03b7d775cb07955eaa"}
- id: conv/epilogue/residual-n2-g2-c16to10-in3x7-k1x1-bias
  why: *w3
  clauses: *c2
  dtypes: *d3
  attrs: {groups: 2}
  inputs:
    x: {shape: [2,16,3,7], formula: &f34 {seed: 100, low: -5, high: 5}}
    w: {shape: [10,8,1,1], formula: &f35 {seed: 101, low: -5, high: 5}}
    bias: {shape: [10], formula: *f24}
    residual: {shape: [2,10,3,7], formula: {seed: 103, low: -16, high: 16}}
  expect: {shape: [2,10,3,7], digest: "1a795a7ec58ab8968368379265a9535ef67584ad2e8683a8baf359fba7db5e01"}
- id: conv/epilogue/residual-relu-n2-g2-c16to10-in3x7-k1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [2,16,3,7], formula: &f36 {seed: 4, low: -9, high: 9}}
    w: {shape: [10,8,1,1], formula: &f37 {seed: 5, low: -9, high: 9}}
    residual: {shape: [2,10,3,7], formula: &f38 {seed: 6, low: -64, high: 64}}
  expect: {shape: [2,10,3,7], digest: f18d7459ba8a1f009f0386bb8eaf9150cbceed946b6621522dc9aae90678eb85}
- id: conv/epilogue/relu-c4to9-in5x19-k3x3-p1x1
  why: &w4 The routine for 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,4,5,19], formula: *f30}
    w: {shape: [9,4,3,3], formula: *f31}
  expect: {shape: [1,9,5,19], digest: "33e5072580ddd6f206835f3216cc62c79c7b32f798324fd95de8f1dbdfae89c2"}
- id: conv/epilogue/relu6-c4to9-in5x19-k3x3-p1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: &a5 {pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,5,19], formula: &f39 {seed: 220, low: -3, high: 3}}
    w: {shape: [9,4,3,3], formula: &f40 {seed: 221, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 222, low: -16, high: 16}}
  expect: {shape: [1,9,5,19], digest: "03d011575e28d93eb680169e14ea6ef9d3e5ab140555db40e93d8b6a5f1927cc"}
- id: conv/epilogue/max-c4to9-in5x19-k3x3-p1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: &a6 {pads: [1,1,1,1], clamp_max: 38}
  inputs:
    x: {shape: [1,4,5,19], formula: *f5}
    w: {shape: [9,4,3,3], formula: *f6}
  expect: {shape: [1,9,5,19], digest: "45bfaba901e43f734542708cdd3034b5cd6be382f1b19bde516afc62836b96a1"}
- id: conv/epilogue/range-c4to9-in5x19-k3x3-p1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d2
  attrs: &a7 {pads: [1,1,1,1], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,5,19], formula: &f41 {seed: 4, low: -3, high: 3}}
    w: {shape: [9,4,3,3], formula: &f42 {seed: 5, low: -3, high: 3}}
    bias: {shape: [9], formula: &f43 {seed: 6, low: -16, high: 16}}
  expect: {shape: [1,9,5,19], digest: "1b72a5418c38d10cee2c3512fe9a8d445f3050f94185ec9996aaabee97d46b46"}
- id: conv/epilogue/residual-c4to9-in5x19-k3x3-p1x1
  why: *w4
  clauses: *c2
  dtypes: *d3
  attrs: &a8 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,4,5,19], formula: *f20}
    w: {shape: [9,4,3,3], formula: *f21}
    residual: {shape: [1,9,5,19], formula: *f10}
  expect: {shape: [1,9,5,19], digest: "46a790f0bbc8326ab25b6e8661067902686a817b10ffc001e982b732e1c6cc38"}
- id: conv/epilogue/residual-relu-c4to9-in5x19-k3x3-p1x1-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,4,5,19], formula: &f44 {seed: 108, low: -9, high: 9}}
    w: {shape: [9,4,3,3], formula: &f45 {seed: 109, low: -9, high: 9}}
    bias: {shape: [9], formula: {seed: 110, low: -128, high: 128}}
    residual: {shape: [1,9,5,19], formula: {seed: 111, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: "9da3c3f02aa42c04091730a49031d11957c6f16fce4006abfad51607a1a7ba12"}
- id: conv/epilogue/relu-c64to67-in5x6-k3x3-p1x1-bias
  why: &w5 The routine for 3x3 of 64 channels needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,64,5,6], formula: *f12}
    w: {shape: [67,64,3,3], formula: *f13}
    bias: {shape: [67], formula: &f46 {seed: 102, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: c7562e26cd739cf0ebb32872213fc1348047468b648cc071002f4b03735eea5f}
- id: conv/epilogue/residual-range-c64to67-in5x6-k3x3-p1x1
  why: *w5
  clauses: *c3
  dtypes: *d1
  attrs: {pads: [1,1,1,1], clamp_min: -185, clamp_max: 132}
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 116, low: -5, high: 5}}
    w: {shape: [67,64,3,3], formula: {seed: 117, low: -5, high: 5}}
    residual: {shape: [1,67,5,6], formula: {seed: 118, low: -256, high: 256}}
  expect: {shape: [1,67,5,6], digest: f0d2e17b5fe9d03875abbcddb0a919e19cdfbfd5b135b5c7494cb8b02dbd9b17}
- id: conv/epilogue/max-c64to67-in5x6-k3x3-p1x1-bias
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 152}
  inputs:
    x: {shape: [1,64,5,6], formula: &f47 {seed: 0, low: -9, high: 9}}
    w: {shape: [67,64,3,3], formula: &f48 {seed: 1, low: -9, high: 9}}
    bias: {shape: [67], formula: &f49 {seed: 2, low: -512, high: 512}}
  expect: {shape: [1,67,5,6], digest: "23d73741b2888b9709ae811a1e110f37477bf984c8436d43d81f6e18ecb514c4"}
- id: conv/epilogue/range-c64to67-in5x6-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 68, low: -1, high: 1}}
    w: {shape: [67,64,3,3], formula: {seed: 69, low: -1, high: 1}}
  expect: {shape: [1,67,5,6], digest: f9e23c53bfe92987e6b6348429eaa324183b9a8b20eba99befda062d4e39cd31}
- id: conv/epilogue/residual-c64to67-in5x6-k3x3-p1x1-bias
  why: *w5
  clauses: *c2
  dtypes: *d3
  attrs: *a8
  inputs:
    x: {shape: [1,64,5,6], formula: &f50 {seed: 200, low: -1, high: 1}}
    w: {shape: [67,64,3,3], formula: &f51 {seed: 201, low: -1, high: 1}}
    bias: {shape: [67], formula: *f10}
    residual: {shape: [1,67,5,6], formula: *f11}
  expect: {shape: [1,67,5,6], digest: "801709c317d07e6b47f2d46342dff9890c8f6a4341e791bce040aa87fc8ea9fe"}
- id: conv/epilogue/residual-relu-c64to67-in5x6-k3x3-p1x1
  why: *w5
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,64,5,6], formula: *f12}
    w: {shape: [67,64,3,3], formula: *f13}
    residual: {shape: [1,67,5,6], formula: *f46}
  expect: {shape: [1,67,5,6], digest: "74be3f52cb0611687654dfac0c06f07b72d479c8b98f01dc0a2c19b9e9345861"}
- id: conv/epilogue/relu-c4to9-in5x19-k3x3-d2x2-p2x2
  why: &w6 The routine for dilated 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a9 {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,4,5,19], formula: *f47}
    w: {shape: [9,4,3,3], formula: *f48}
  expect: {shape: [1,9,5,19], digest: "241827730c57fc521ae50153181615d5e87989635d2d641547c3dfac79dd2067"}
- id: conv/epilogue/relu6-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,5,19], formula: *f20}
    w: {shape: [9,4,3,3], formula: *f21}
    bias: {shape: [9], formula: *f10}
  expect: {shape: [1,9,5,19], digest: "2ab5484849f4f6736896dd4a291467b50231d899ac5f56c9b984884119305ead"}
- id: conv/epilogue/max-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_max: 38}
  inputs:
    x: {shape: [1,4,5,19], formula: *f18}
    w: {shape: [9,4,3,3], formula: *f19}
  expect: {shape: [1,9,5,19], digest: fcd5a5193653fc3dc9a61a5974efcb70e9a3ff9157a8575c19e63e38646cac2f}
- id: conv/epilogue/range-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,5,19], formula: *f15}
    w: {shape: [9,4,3,3], formula: *f16}
    bias: {shape: [9], formula: *f17}
  expect: {shape: [1,9,5,19], digest: "4fede26a46e6bbf508999972339441e256b8233e5b0d983cfef0451ef6b8a500"}
- id: conv/epilogue/residual-c4to9-in5x19-k3x3-d2x2-p2x2
  why: *w6
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,5,19], formula: *f20}
    w: {shape: [9,4,3,3], formula: *f21}
    residual: {shape: [1,9,5,19], formula: *f10}
  expect: {shape: [1,9,5,19], digest: eaa51ae0d6a4bd7c22e551ab2335a6f1c77f044d89cd975151e13ccafdce26fb}
- id: conv/epilogue/residual-relu-c4to9-in5x19-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c3
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,4,5,19], formula: *f36}
    w: {shape: [9,4,3,3], formula: *f37}
    bias: {shape: [9], formula: &f52 {seed: 6, low: -128, high: 128}}
    residual: {shape: [1,9,5,19], formula: {seed: 7, low: -128, high: 128}}
  expect: {shape: [1,9,5,19], digest: "4c3026c289cfa04309d8d1aa536e7020442f2888c154d47f2a35c9ddcd9fd811"}
- id: conv/epilogue/relu-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: &w7 The routine for grouped 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a10 {pads: [1,1,1,1], groups: 3, clamp_min: 0}
  inputs:
    x: {shape: [2,12,5,19], formula: &f53 {seed: 20, low: -9, high: 9}}
    w: {shape: [15,4,3,3], formula: &f54 {seed: 21, low: -9, high: 9}}
    bias: {shape: [15], formula: &f55 {seed: 22, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: c0d8a63a72524a8eb3aa2616d08793b557a9a7d703e8f92bd152e63edc100fba}
- id: conv/epilogue/relu6-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,12,5,19], formula: {seed: 28, low: -3, high: 3}}
    w: {shape: [15,4,3,3], formula: {seed: 29, low: -3, high: 3}}
  expect: {shape: [2,15,5,19], digest: ce86d3b4f7941fd72ad2ab197e8b21701d66b6fd71853a264619be6ccc20c28d}
- id: conv/epilogue/max-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_max: 38}
  inputs:
    x: {shape: [2,12,5,19], formula: &f56 {seed: 216, low: -9, high: 9}}
    w: {shape: [15,4,3,3], formula: &f57 {seed: 217, low: -9, high: 9}}
    bias: {shape: [15], formula: {seed: 218, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: ac7bb6d63b16ef0630aa29c10d14f4c4c2c6fe02215e6e4a97aff158258d6cf0}
- id: conv/epilogue/range-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [2,12,5,19], formula: *f28}
    w: {shape: [15,4,3,3], formula: *f29}
  expect: {shape: [2,15,5,19], digest: dbcd04d05fd756410e4acf7f95d5f9d1bf718b3586f823223dbda8e1dca48a9e}
- id: conv/epilogue/residual-n2-g3-c12to15-in5x19-k3x3-p1x1-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [2,12,5,19], formula: &f58 {seed: 0, low: -3, high: 3}}
    w: {shape: [15,4,3,3], formula: &f59 {seed: 1, low: -3, high: 3}}
    bias: {shape: [15], formula: &f60 {seed: 2, low: -16, high: 16}}
    residual: {shape: [2,15,5,19], formula: {seed: 3, low: -16, high: 16}}
  expect: {shape: [2,15,5,19], digest: "580480c74a57784fd7dba26a52721d5da23bd626aabd0a7067627ca2a5389e36"}
- id: conv/epilogue/residual-relu-n2-g3-c12to15-in5x19-k3x3-p1x1
  why: *w7
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [2,12,5,19], formula: *f25}
    w: {shape: [15,4,3,3], formula: *f26}
    residual: {shape: [2,15,5,19], formula: {seed: 106, low: -128, high: 128}}
  expect: {shape: [2,15,5,19], digest: f5720eef668858968490ee4233989b55bb8bd70ac00b503eec7bc5fa9e50f45b}
- id: conv/epilogue/relu-c4to1-in5x19-k3x3-p1x1
  why: &w8 The routine for one output channel needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,4,5,19], formula: *f5}
    w: {shape: [1,4,3,3], formula: *f6}
  expect: {shape: [1,1,5,19], digest: f37dae7bdbff30c5fc11e12afdbd066fdfa78c22c61839080dd60150ccb636d8}
- id: conv/epilogue/relu6-c4to1-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [1,4,5,19], formula: &f61 {seed: 216, low: -3, high: 3}}
    w: {shape: [1,4,3,3], formula: &f62 {seed: 217, low: -3, high: 3}}
    bias: {shape: [1], formula: &f63 {seed: 218, low: -16, high: 16}}
  expect: {shape: [1,1,5,19], digest: "40ff27d7939937f72299043852e4e18ca56330226c9c826bb0fea96602a379a6"}
- id: conv/epilogue/max-c4to1-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,4,5,19], formula: *f25}
    w: {shape: [1,4,3,3], formula: *f26}
  expect: {shape: [1,1,5,19], digest: "24affd8dd4d5842f91069395f5ffeb31b84c4fa9f587ed71da4d6c1f1a91892e"}
- id: conv/epilogue/range-c4to1-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d2
  attrs: *a7
  inputs:
    x: {shape: [1,4,5,19], formula: {seed: 228, low: -3, high: 3}}
    w: {shape: [1,4,3,3], formula: {seed: 229, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 230, low: -16, high: 16}}
  expect: {shape: [1,1,5,19], digest: d25603ec9aabdafc6889b05e74fd6e3e16cacf12c142e67a5ac7ce7bba005e46}
- id: conv/epilogue/residual-c4to1-in5x19-k3x3-p1x1
  why: *w8
  clauses: *c2
  dtypes: *d3
  attrs: *a8
  inputs:
    x: {shape: [1,4,5,19], formula: *f58}
    w: {shape: [1,4,3,3], formula: *f59}
    residual: {shape: [1,1,5,19], formula: *f60}
  expect: {shape: [1,1,5,19], digest: "16ddc218b421af08d313a93736eebf79824f6a552bcc73e683f16ab8665a0717"}
- id: conv/epilogue/residual-relu-c4to1-in5x19-k3x3-p1x1-bias
  why: *w8
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,4,5,19], formula: *f5}
    w: {shape: [1,4,3,3], formula: *f6}
    bias: {shape: [1], formula: &f64 {seed: 202, low: -128, high: 128}}
    residual: {shape: [1,1,5,19], formula: &f65 {seed: 203, low: -128, high: 128}}
  expect: {shape: [1,1,5,19], digest: "409a419a24bf7776ee7d096ee318c17b19fee68b2edff23c1a43d2a37f85a1a3"}
- id: conv/epilogue/relu-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: &w9 The routine for a large batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [17,2,3,5], formula: *f12}
    w: {shape: [3,2,3,3], formula: *f13}
    bias: {shape: [3], formula: &f66 {seed: 102, low: -128, high: 128}}
  expect: {shape: [17,3,3,5], digest: "2b1c6579bd50e7587949e9cda602db6576a58fdd948af55e330bcf11c7702044"}
- id: conv/epilogue/relu6-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: *f20}
    w: {shape: [3,2,3,3], formula: *f21}
  expect: {shape: [17,3,3,5], digest: "5504284e144fbf78c9390db5c2ac0217ade22ac5024c90ee27f306570ff3ae10"}
- id: conv/epilogue/max-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: &a11 {pads: [1,1,1,1], clamp_max: 27}
  inputs:
    x: {shape: [17,2,3,5], formula: &f67 {seed: 112, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: &f68 {seed: 113, low: -9, high: 9}}
    bias: {shape: [3], formula: &f69 {seed: 114, low: -128, high: 128}}
  expect: {shape: [17,3,3,5], digest: "53626ad2cc095d2a3c0d90bcc279684a080c16ad4bc01a2224948e446cd95efd"}
- id: conv/epilogue/range-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [17,2,3,5], formula: {seed: 212, low: -3, high: 3}}
    w: {shape: [3,2,3,3], formula: {seed: 213, low: -3, high: 3}}
  expect: {shape: [17,3,3,5], digest: a6f82223e476377eddacd2159244521335b6d503d97edc378869d5e059da1217}
- id: conv/epilogue/residual-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w9
  clauses: *c2
  dtypes: *d3
  attrs: *a8
  inputs:
    x: {shape: [17,2,3,5], formula: *f20}
    w: {shape: [3,2,3,3], formula: *f21}
    bias: {shape: [3], formula: *f10}
    residual: {shape: [17,3,3,5], formula: *f11}
  expect: {shape: [17,3,3,5], digest: "7f9ecaf1d74369605c55d74c26c45d2e444d632ce1355e1b66342e02f1e44d05"}
- id: conv/epilogue/residual-relu-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [17,2,3,5], formula: *f1}
    w: {shape: [3,2,3,3], formula: *f2}
    residual: {shape: [17,3,3,5], formula: &f70 {seed: 10, low: -128, high: 128}}
  expect: {shape: [17,3,3,5], digest: "801cfca836ac6f94f0e130526e48fd8c065659c57ed8e7639533222aac514bf3"}
- id: conv/epilogue/relu-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: &w10 The routine for depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,4,19], formula: *f67}
    w: {shape: [19,1,3,3], formula: *f68}
  expect: {shape: [2,19,4,19], digest: b557656a8ff9acf381a07b8602b6eeae76f176db03efa7f4644518ffc6553278}
- id: conv/epilogue/relu6-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,19,4,19], formula: *f58}
    w: {shape: [19,1,3,3], formula: *f59}
    bias: {shape: [19], formula: &f71 {seed: 2, low: -8, high: 8}}
  expect: {shape: [2,19,4,19], digest: "18e2fe5287ae3edfb59ec26d0c848f454b4505adac6b3c58a04ce0232a91c827"}
- id: conv/epilogue/max-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_max: 19}
  inputs:
    x: {shape: [2,19,4,19], formula: *f18}
    w: {shape: [19,1,3,3], formula: *f19}
  expect: {shape: [2,19,4,19], digest: cb9cb1b8b3defb149b05415e1a8a8935872d43adaac4ddde5e8b2c5d05f85643}
- id: conv/epilogue/range-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [2,19,4,19], formula: {seed: 216, low: -5, high: 5}}
    w: {shape: [19,1,3,3], formula: {seed: 217, low: -5, high: 5}}
    bias: {shape: [19], formula: {seed: 218, low: -32, high: 32}}
  expect: {shape: [2,19,4,19], digest: "34e78f11699ee896d334b162c8c60a3bfe25809f728f77622d4e5c2ee8989069"}
- id: conv/epilogue/residual-n2-g19-c19to19-in4x19-k3x3-p1x1
  why: *w10
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [2,19,4,19], formula: *f8}
    w: {shape: [19,1,3,3], formula: *f9}
    residual: {shape: [2,19,4,19], formula: &f72 {seed: 202, low: -32, high: 32}}
  expect: {shape: [2,19,4,19], digest: "262ae4941395c91c761bb9626869f42baa1c1f5c5c94b09722129c444d622b5b"}
- id: conv/epilogue/residual-relu-n2-g19-c19to19-in4x19-k3x3-p1x1-bias
  why: *w10
  clauses: *c3
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [2,19,4,19], formula: *f25}
    w: {shape: [19,1,3,3], formula: *f26}
    bias: {shape: [19], formula: *f27}
    residual: {shape: [2,19,4,19], formula: &f73 {seed: 107, low: -64, high: 64}}
  expect: {shape: [2,19,4,19], digest: "4d6a5222a5833af763079dd9b5b8f9579b29e3cb8bcc6872c4977495d0eb2fc7"}
- id: conv/epilogue/relu-g19-c19to19-in7x37-k3x3-s2x2-p1x1-bias
  why: &w11 The routine for strided depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a13 {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,7,37], formula: *f12}
    w: {shape: [19,1,3,3], formula: *f13}
    bias: {shape: [19], formula: *f14}
  expect: {shape: [1,19,4,19], digest: "6fd7ce36158ef8738769b1afab81a35b102ff138680cc2b14a8237327420d834"}
- id: conv/epilogue/relu6-g19-c19to19-in7x37-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,7,37], formula: *f39}
    w: {shape: [19,1,3,3], formula: *f40}
  expect: {shape: [1,19,4,19], digest: ca4149b87ca4ad8a1bbc8dd616c438d802b06cce9fb5399d57a3aaa9b55b2d5c}
- id: conv/epilogue/max-g19-c19to19-in7x37-k3x3-s2x2-p1x1-bias
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_max: 19}
  inputs:
    x: {shape: [1,19,7,37], formula: &f74 {seed: 12, low: -9, high: 9}}
    w: {shape: [19,1,3,3], formula: &f75 {seed: 13, low: -9, high: 9}}
    bias: {shape: [19], formula: &f76 {seed: 14, low: -64, high: 64}}
  expect: {shape: [1,19,4,19], digest: f57f297f42824622cc8fa039ff406820e640d01e6d584238ec3e16f484821e29}
- id: conv/epilogue/range-g19-c19to19-in7x37-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [1,19,7,37], formula: *f32}
    w: {shape: [19,1,3,3], formula: *f33}
  expect: {shape: [1,19,4,19], digest: "7fa810826136c39969cd509a5130de25f62fc3b22a9bf15f3ee154060de290e2"}
- id: conv/epilogue/residual-g19-c19to19-in7x37-k3x3-s2x2-p1x1-bias
  why: *w11
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [1,19,7,37], formula: *f8}
    w: {shape: [19,1,3,3], formula: *f9}
    bias: {shape: [19], formula: *f72}
    residual: {shape: [1,19,4,19], formula: &f77 {seed: 203, low: -32, high: 32}}
  expect: {shape: [1,19,4,19], digest: "27f2fac39943159c76d8f1bbd3562366a7b4f932dc25dd99fa3277db9c0ede15"}
- id: conv/epilogue/residual-relu-g19-c19to19-in7x37-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c3
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,19,7,37], formula: *f47}
    w: {shape: [19,1,3,3], formula: *f48}
    residual: {shape: [1,19,4,19], formula: &f78 {seed: 2, low: -64, high: 64}}
  expect: {shape: [1,19,4,19], digest: "978858ca004a2fd9dec55c7378199d35267c4936ee7b7ed7c0e0a3b4ba10a444"}
- id: conv/epilogue/relu-g5-c5to10-in3x20-k2x4-p1x1
  why: &w12 The routine for depthwise with a multiplier needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a14 {pads: [1,1,1,1], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,20], formula: *f47}
    w: {shape: [10,1,2,4], formula: *f48}
  expect: {shape: [1,10,4,19], digest: "9047fb23fa2a4aac0b1e318f95c87024147e199644d2e0b7583e5670c55c0f42"}
- id: conv/epilogue/relu6-g5-c5to10-in3x20-k2x4-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d1
  attrs: &a15 {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,3,20], formula: &f79 {seed: 108, low: -3, high: 3}}
    w: {shape: [10,1,2,4], formula: &f80 {seed: 109, low: -3, high: 3}}
    bias: {shape: [10], formula: {seed: 110, low: -8, high: 8}}
  expect: {shape: [1,10,4,19], digest: c510daea8b8bb20b2c0dafdf6dd32a66589bc1bc9104b124bb2f4cef732eb75a}
- id: conv/epilogue/max-g5-c5to10-in3x20-k2x4-p1x1
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 18}
  inputs:
    x: {shape: [1,5,3,20], formula: *f18}
    w: {shape: [10,1,2,4], formula: *f19}
  expect: {shape: [1,10,4,19], digest: "30dc7efb7b69b204f4fa030274271e6c09d77c3cfb632faf9bb401b8f2991b47"}
- id: conv/epilogue/range-g5-c5to10-in3x20-k2x4-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,5,3,20], formula: &f81 {seed: 0, low: -5, high: 5}}
    w: {shape: [10,1,2,4], formula: &f82 {seed: 1, low: -5, high: 5}}
    bias: {shape: [10], formula: *f60}
  expect: {shape: [1,10,4,19], digest: ab5d432f13fd053e3939a9d14a21629953fc445aa737e64c25a92324cda587c5}
- id: conv/epilogue/residual-g5-c5to10-in3x20-k2x4-p1x1
  why: *w12
  clauses: *c2
  dtypes: *d3
  attrs: &a16 {pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [1,5,3,20], formula: *f8}
    w: {shape: [10,1,2,4], formula: *f9}
    residual: {shape: [1,10,4,19], formula: *f10}
  expect: {shape: [1,10,4,19], digest: bb8043ad3140aab3f431e917fd64723aa2d65e19785ad6529786a21413b3fe67}
- id: conv/epilogue/residual-relu-g5-c5to10-in3x20-k2x4-p1x1-bias
  why: *w12
  clauses: *c3
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,5,3,20], formula: *f25}
    w: {shape: [10,1,2,4], formula: *f26}
    bias: {shape: [10], formula: *f27}
    residual: {shape: [1,10,4,19], formula: *f73}
  expect: {shape: [1,10,4,19], digest: d277b64adf8ae2f448bf4b10b330397144475206ce1bdb5b3bc46230a30e2c6c}
- id: conv/epilogue/relu-n2-c3to9-in73-k5-s2-p2-bias
  why: &w13 The routine for 1-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a17 {strides: [2], pads: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,3,73], formula: *f12}
    w: {shape: [9,3,5], formula: *f13}
    bias: {shape: [9], formula: *f14}
  expect: {shape: [2,9,37], digest: c57aa0dcfb9cfa2b0beb74d1a403eb7a2f7760342909c9586db5debf38f3b080}
- id: conv/epilogue/relu6-n2-c3to9-in73-k5-s2-p2
  why: *w13
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2], pads: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,3,73], formula: *f28}
    w: {shape: [9,3,5], formula: *f29}
  expect: {shape: [2,9,37], digest: feb2b08f5492c4bb0b5913920c854295d2d570607eefaa8c4862a27a26ed0886}
- id: conv/epilogue/max-n2-c3to9-in73-k5-s2-p2-bias
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], clamp_max: 25}
  inputs:
    x: {shape: [2,3,73], formula: {seed: 224, low: -9, high: 9}}
    w: {shape: [9,3,5], formula: {seed: 225, low: -9, high: 9}}
    bias: {shape: [9], formula: {seed: 226, low: -64, high: 64}}
  expect: {shape: [2,9,37], digest: "297271defe4f53b224f791f9cd33f4ba1b3261b4d0ffb3400cbab31f03158fd2"}
- id: conv/epilogue/range-n2-c3to9-in73-k5-s2-p2
  why: *w13
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2], pads: [2,2], clamp_min: -18, clamp_max: 26}
  inputs:
    x: {shape: [2,3,73], formula: *f34}
    w: {shape: [9,3,5], formula: *f35}
  expect: {shape: [2,9,37], digest: b8677ae7fdabd9659c629434330f7db368f589ff9fddbcee030af494efcc2721}
- id: conv/epilogue/residual-n2-c3to9-in73-k5-s2-p2-bias
  why: *w13
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [2,3,73], formula: *f81}
    w: {shape: [9,3,5], formula: *f82}
    bias: {shape: [9], formula: &f83 {seed: 2, low: -32, high: 32}}
    residual: {shape: [2,9,37], formula: &f84 {seed: 3, low: -32, high: 32}}
  expect: {shape: [2,9,37], digest: d1a2dc7d2d4f3482c837a8a4a71e3b11e0749f51c761aadbda7787acbeb7e310}
- id: conv/epilogue/residual-relu-n2-c3to9-in73-k5-s2-p2
  why: *w13
  clauses: *c3
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [2,3,73], formula: *f5}
    w: {shape: [9,3,5], formula: *f6}
    residual: {shape: [2,9,37], formula: *f7}
  expect: {shape: [2,9,37], digest: "3c82c3012ab0e2ea7aeb07b74c281ed6cc51f70ed52666745d5d1b0cf4658098"}
- id: conv/epilogue/relu-g19-c19to19-in37-k4-p3to0
  why: &w14 The routine for 1-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a18 {pads: [3,0], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,37], formula: *f47}
    w: {shape: [19,1,4], formula: *f48}
  expect: {shape: [1,19,37], digest: "2d28fcdcfc0d5e8a5baccd32688688252f4c70e8bc64d86b4914effbf7a1ded5"}
- id: conv/epilogue/relu6-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,0], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,37], formula: &f85 {seed: 104, low: -3, high: 3}}
    w: {shape: [19,1,4], formula: &f86 {seed: 105, low: -3, high: 3}}
    bias: {shape: [19], formula: &f87 {seed: 106, low: -8, high: 8}}
  expect: {shape: [1,19,37], digest: "55192e9faeee73853f16e689ab2d20f8b4a108aa8c6ebc2b27c21ecb836d706c"}
- id: conv/epilogue/max-g19-c19to19-in37-k4-p3to0
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_max: 13}
  inputs:
    x: {shape: [1,19,37], formula: *f1}
    w: {shape: [19,1,4], formula: *f2}
  expect: {shape: [1,19,37], digest: e273ec67e31079211c562a55f7e83dd1ce3546e192de5c3a4c513dd2b2cf1c69}
- id: conv/epilogue/range-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [3,0], groups: 19, clamp_min: -9, clamp_max: 14}
  inputs:
    x: {shape: [1,19,37], formula: {seed: 104, low: -5, high: 5}}
    w: {shape: [19,1,4], formula: {seed: 105, low: -5, high: 5}}
    bias: {shape: [19], formula: {seed: 106, low: -16, high: 16}}
  expect: {shape: [1,19,37], digest: "2c7443d47828ae55bf9eba2606f56661f99c8d8346d4f5fc2daf5f9f7ebe5eb9"}
- id: conv/epilogue/residual-g19-c19to19-in37-k4-p3to0
  why: *w14
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [3,0], groups: 19}
  inputs:
    x: {shape: [1,19,37], formula: *f8}
    w: {shape: [19,1,4], formula: *f9}
    residual: {shape: [1,19,37], formula: *f10}
  expect: {shape: [1,19,37], digest: "6e88186cd8ebbdf20b4414fa8ac9a926460d1b034d45cc515efb13694c73d260"}
- id: conv/epilogue/residual-relu-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c3
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,19,37], formula: *f47}
    w: {shape: [19,1,4], formula: *f48}
    bias: {shape: [19], formula: *f83}
    residual: {shape: [1,19,37], formula: *f84}
  expect: {shape: [1,19,37], digest: a334b3afec3cb3f6a4de5de823ea3be705cdd71f7230335cb4b1c259319bbab2}
- id: conv/epilogue/relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: &w15 The routine for 3-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a19 {pads: [1,1,1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f1}
    w: {shape: [5,2,3,3,3], formula: *f2}
    bias: {shape: [5], formula: *f70}
  expect: {shape: [2,5,3,3,9], digest: a364c589ecd2939dc4f7851521b24432dbc3c66546c8c31d0af62b441c5f4806}
- id: conv/epilogue/relu6-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f20}
    w: {shape: [5,2,3,3,3], formula: *f21}
  expect: {shape: [2,5,3,3,9], digest: aeb0b0439b970f7cf4b0348b1f39f8979c4c0c9673907ba677d0a2947f064a48}
- id: conv/epilogue/max-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 47}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f47}
    w: {shape: [5,2,3,3,3], formula: *f48}
    bias: {shape: [5], formula: {seed: 2, low: -128, high: 128}}
  expect: {shape: [2,5,3,3,9], digest: b0d1c039a73bae4beb504ef6c08233f10eecd19c9c71934048352022fd805f47}
- id: conv/epilogue/range-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -14, clamp_max: 21}
  inputs:
    x: {shape: [2,2,3,3,9], formula: {seed: 112, low: -3, high: 3}}
    w: {shape: [5,2,3,3,3], formula: {seed: 113, low: -3, high: 3}}
  expect: {shape: [2,5,3,3,9], digest: "57d3066eb6b402cd8c0c6a52f8b3b37f7848c7084dcb640d8d8414570ae663f5"}
- id: conv/epilogue/residual-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w15
  clauses: *c2
  dtypes: *d3
  attrs: &a20 {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f58}
    w: {shape: [5,2,3,3,3], formula: *f59}
    bias: {shape: [5], formula: *f83}
    residual: {shape: [2,5,3,3,9], formula: *f84}
  expect: {shape: [2,5,3,3,9], digest: "8643a73309997d0bb3d580babf712f412f844a4949671649050045db954ddc80"}
- id: conv/epilogue/residual-relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c3
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f53}
    w: {shape: [5,2,3,3,3], formula: *f54}
    residual: {shape: [2,5,3,3,9], formula: *f55}
  expect: {shape: [2,5,3,3,9], digest: "82a3b367fd7b1ca9da911c5304bd8988bf6792426520c57a0d951b9391930241"}
- id: conv/epilogue/relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: &w16 The routine for 3-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a21 {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f25}
    w: {shape: [9,1,3,3,3], formula: *f26}
  expect: {shape: [1,9,3,3,9], digest: fefb50457d3079c4f86800d650b3797ecb1a2dfb81ea5cc1bd9b3c5748257799}
- id: conv/epilogue/relu6-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f79}
    w: {shape: [9,1,3,3,3], formula: *f80}
    bias: {shape: [9], formula: {seed: 110, low: -16, high: 16}}
  expect: {shape: [1,9,3,3,9], digest: bc40f56f2eea4a9089f5f21dcf33eea56aed5d506dd3edcda301fca9f988e139}
- id: conv/epilogue/max-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_max: 33}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f12}
    w: {shape: [9,1,3,3,3], formula: *f13}
  expect: {shape: [1,9,3,3,9], digest: "32b8d866dceb467d848c36eb206c188724395a9fc6fd00386824e9e5f3b97259"}
- id: conv/epilogue/range-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f61}
    w: {shape: [9,1,3,3,3], formula: *f62}
    bias: {shape: [9], formula: *f63}
  expect: {shape: [1,9,3,3,9], digest: "0c64032d2b0baada3cf8a3f6dfd01346e469ef51e1ce0100b58c6c87afcef439"}
- id: conv/epilogue/residual-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w16
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f22}
    w: {shape: [9,1,3,3,3], formula: *f23}
    residual: {shape: [1,9,3,3,9], formula: *f24}
  expect: {shape: [1,9,3,3,9], digest: "8f22b0058956b1545518d795a113cb0a8f642f0b56563043c632954dfa71fe9d"}
- id: conv/epilogue/residual-relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c3
  dtypes: [float32]
  attrs: *a21
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f1}
    w: {shape: [9,1,3,3,3], formula: *f2}
    bias: {shape: [9], formula: *f70}
    residual: {shape: [1,9,3,3,9], formula: {seed: 11, low: -128, high: 128}}
  expect: {shape: [1,9,3,3,9], digest: aeb2242559720af6ef5b7e3ddaa57bf04b41a1fb9dc15eb90f0791954289990f}
- id: conv/epilogue/relu-c16to32-in4x16-k1x1-bias
  why: &w17 The routine for 1x1 in full tiles needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,16,4,16], formula: *f47}
    w: {shape: [32,16,1,1], formula: *f48}
    bias: {shape: [32], formula: *f78}
  expect: {shape: [1,32,4,16], digest: c05df397b1cbb8fa565a4ff3b29355bd5ee88dbe7cc6701d93e4ef97e23bfe2d}
- id: conv/epilogue/relu6-c16to32-in4x16-k1x1
  why: *w17
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1,16,4,16], formula: *f79}
    w: {shape: [32,16,1,1], formula: *f80}
  expect: {shape: [1,32,4,16], digest: "90e2da229ac983ec1af9565bfc23afc69261e46b46e4645e80390364ef98afb3"}
- id: conv/epilogue/max-c16to32-in4x16-k1x1-bias
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 26}
  inputs:
    x: {shape: [1,16,4,16], formula: *f12}
    w: {shape: [32,16,1,1], formula: *f13}
    bias: {shape: [32], formula: *f14}
  expect: {shape: [1,32,4,16], digest: "7146816be9ad3b74f3143fc018ef57eca0184918c39285bb751ab11c9a1e01b7"}
- id: conv/epilogue/range-c16to32-in4x16-k1x1
  why: *w17
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [1,16,4,16], formula: *f58}
    w: {shape: [32,16,1,1], formula: *f59}
  expect: {shape: [1,32,4,16], digest: "6ff35b3013b55a266992d0d6d36707ef20c4897a131344fa6b6e188d1ec9dc5c"}
- id: conv/epilogue/residual-c16to32-in4x16-k1x1-bias
  why: *w17
  clauses: *c2
  dtypes: *d3
  inputs:
    x: {shape: [1,16,4,16], formula: *f20}
    w: {shape: [32,16,1,1], formula: *f21}
    bias: {shape: [32], formula: *f10}
    residual: {shape: [1,32,4,16], formula: *f11}
  expect: {shape: [1,32,4,16], digest: "49704a042974c9e68ddda6a78678212ce84d69495245c05f579e4846f1a2c89a"}
- id: conv/epilogue/residual-relu-c16to32-in4x16-k1x1
  why: *w17
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,16,4,16], formula: *f47}
    w: {shape: [32,16,1,1], formula: *f48}
    residual: {shape: [1,32,4,16], formula: *f78}
  expect: {shape: [1,32,4,16], digest: d02893d190fbafd2184c7d8b27010ed83a6bb7fa67a18f07fe2425e71d06e5d9}
- id: conv/epilogue/relu-g19-c19to19-in4x19-k5x5-p2x2
  why: &w18 The routine for depthwise 5x5 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a22 {pads: [2,2,2,2], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,4,19], formula: *f25}
    w: {shape: [19,1,5,5], formula: *f26}
  expect: {shape: [1,19,4,19], digest: "30212193d4a9b5657d72b5a7dc45edba81c29ceb2dd58aeddcae29d3b7c26e2f"}
- id: conv/epilogue/relu6-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: *w18
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,4,19], formula: *f20}
    w: {shape: [19,1,5,5], formula: *f21}
    bias: {shape: [19], formula: *f10}
  expect: {shape: [1,19,4,19], digest: e0272cd2d51d835c776e881db006db0ca242733673b17b0c498e4f6b219bc153}
- id: conv/epilogue/max-g19-c19to19-in4x19-k5x5-p2x2
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_max: 32}
  inputs:
    x: {shape: [1,19,4,19], formula: *f44}
    w: {shape: [19,1,5,5], formula: *f45}
  expect: {shape: [1,19,4,19], digest: "99c515cfad18d755af30fbc917de59cc3db2d80a0aaf6cd95f521c84412716d0"}
- id: conv/epilogue/range-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: *w18
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,19,4,19], formula: *f58}
    w: {shape: [19,1,5,5], formula: *f59}
    bias: {shape: [19], formula: *f60}
  expect: {shape: [1,19,4,19], digest: c1f0d287923ce877e1412f31f4caa48e24d38410bb81b07a91992285cb33afcc}
- id: conv/epilogue/residual-g19-c19to19-in4x19-k5x5-p2x2
  why: *w18
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [2,2,2,2], groups: 19}
  inputs:
    x: {shape: [1,19,4,19], formula: *f22}
    w: {shape: [19,1,5,5], formula: *f23}
    residual: {shape: [1,19,4,19], formula: *f24}
  expect: {shape: [1,19,4,19], digest: d710326cbd001b7b552330ceaf6b92e8b4983e4979f889e48ccbc6ed4a3a3424}
- id: conv/epilogue/residual-relu-g19-c19to19-in4x19-k5x5-p2x2-bias
  why: *w18
  clauses: *c3
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,19,4,19], formula: *f5}
    w: {shape: [19,1,5,5], formula: *f6}
    bias: {shape: [19], formula: *f64}
    residual: {shape: [1,19,4,19], formula: *f65}
  expect: {shape: [1,19,4,19], digest: "5a221b45870dcfcea6c40b8684cdf07752cb87927447844a866f0b4cc67824e8"}
- id: conv/epilogue/relu-c8to19-in5x13-k1x1-s2x2-bias
  why: &w19 The routine for strided 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a23 {strides: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,8,5,13], formula: {seed: 24, low: -9, high: 9}}
    w: {shape: [19,8,1,1], formula: {seed: 25, low: -9, high: 9}}
    bias: {shape: [19], formula: {seed: 26, low: -64, high: 64}}
  expect: {shape: [1,19,3,7], digest: "2495662c3a5fbcfae6b6060d47ab753a3382e7d5a5c15f84710c006991f63023"}
- id: conv/epilogue/relu6-c8to19-in5x13-k1x1-s2x2
  why: *w19
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,8,5,13], formula: {seed: 116, low: -3, high: 3}}
    w: {shape: [19,8,1,1], formula: {seed: 117, low: -3, high: 3}}
  expect: {shape: [1,19,3,7], digest: cb2139588f1cd2af5ed5cd69f07f5a5dbf3c5a65b6067a308e17c76cbf89c5b3}
- id: conv/epilogue/max-c8to19-in5x13-k1x1-s2x2-bias
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_max: 18}
  inputs:
    x: {shape: [1,8,5,13], formula: *f47}
    w: {shape: [19,8,1,1], formula: *f48}
    bias: {shape: [19], formula: *f78}
  expect: {shape: [1,19,3,7], digest: "1340b0d5b36bef5387108a51bb99c04990b84d3fdebb73e10a749955db74224b"}
- id: conv/epilogue/range-c8to19-in5x13-k1x1-s2x2
  why: *w19
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,8,5,13], formula: *f8}
    w: {shape: [19,8,1,1], formula: *f9}
  expect: {shape: [1,19,3,7], digest: ea4e73266b7b70dd9430b1c3137bf6d5a9498ae2fb3c1be75c808712c85a4be5}
- id: conv/epilogue/residual-c8to19-in5x13-k1x1-s2x2-bias
  why: *w19
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2,2]}
  inputs:
    x: {shape: [1,8,5,13], formula: *f8}
    w: {shape: [19,8,1,1], formula: *f9}
    bias: {shape: [19], formula: *f10}
    residual: {shape: [1,19,3,7], formula: *f11}
  expect: {shape: [1,19,3,7], digest: e84dc8f1d750b0c867d157c64ddfcb6de1773ed017c2a943a592c8fd7ab536f0}
- id: conv/epilogue/residual-relu-c8to19-in5x13-k1x1-s2x2
  why: *w19
  clauses: *c3
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,8,5,13], formula: *f12}
    w: {shape: [19,8,1,1], formula: *f13}
    residual: {shape: [1,19,3,7], formula: *f14}
  expect: {shape: [1,19,3,7], digest: af328917da9160fb59d8f4f1cc047da37f784d7c6c00c3320897bc738e5a5e0e}
- id: conv/epilogue/relu-c3to24-in9x37-k3x3-s2x2-p1x1
  why: &w20 The routine for an image's first layer needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a24 {strides: [2,2], pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,3,9,37], formula: *f47}
    w: {shape: [24,3,3,3], formula: *f48}
  expect: {shape: [1,24,5,19], digest: "3802f64b341bb99cc29be942a9ce227973681e0b605f9554a6aabf9b1523508e"}
- id: conv/epilogue/relu6-c3to24-in9x37-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,3,9,37], formula: *f20}
    w: {shape: [24,3,3,3], formula: *f21}
    bias: {shape: [24], formula: *f10}
  expect: {shape: [1,24,5,19], digest: b895a8c1754598c23227ba8bf60c6c4faf3f9f3ad88b09341a7575c7dea5c9fc}
- id: conv/epilogue/max-c3to24-in9x37-k3x3-s2x2-p1x1
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_max: 33}
  inputs:
    x: {shape: [1,3,9,37], formula: *f25}
    w: {shape: [24,3,3,3], formula: *f26}
  expect: {shape: [1,24,5,19], digest: b47ba13942528ada87254b0e4d889e2ab736759da05a226dc3dc484e0e7124d0}
- id: conv/epilogue/range-c3to24-in9x37-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,3,9,37], formula: &f88 {seed: 12, low: -3, high: 3}}
    w: {shape: [24,3,3,3], formula: {seed: 13, low: -3, high: 3}}
    bias: {shape: [24], formula: {seed: 14, low: -16, high: 16}}
  expect: {shape: [1,24,5,19], digest: "5810d1eea6700f45b5dcb5b0816cfe84e183a34b387d76df82d219e820fe81af"}
- id: conv/epilogue/residual-c3to24-in9x37-k3x3-s2x2-p1x1
  why: *w20
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,9,37], formula: *f22}
    w: {shape: [24,3,3,3], formula: *f23}
    residual: {shape: [1,24,5,19], formula: *f24}
  expect: {shape: [1,24,5,19], digest: "6d131611e9cb3b8857476bdc130002d0ed2e58b3d86ab3911d7fa481b769e2ad"}
- id: conv/epilogue/residual-relu-c3to24-in9x37-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c3
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,3,9,37], formula: *f12}
    w: {shape: [24,3,3,3], formula: *f13}
    bias: {shape: [24], formula: *f66}
    residual: {shape: [1,24,5,19], formula: {seed: 103, low: -128, high: 128}}
  expect: {shape: [1,24,5,19], digest: "22f3557ca8ffa28adf9d1c51a67805f9fe3fef010d2e262a96ed89be21198884"}
- id: conv/epilogue/relu-c3to17-in12x20-k4x4-s4x4-bias
  why: &w21 The routine for patches needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a25 {strides: [4,4], clamp_min: 0}
  inputs:
    x: {shape: [1,3,12,20], formula: *f36}
    w: {shape: [17,3,4,4], formula: *f37}
    bias: {shape: [17], formula: *f52}
  expect: {shape: [1,17,3,5], digest: "50597b6012428f97212fcb0862966a77df5155ffdb43543aa0737f73d8078490"}
- id: conv/epilogue/relu6-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [4,4], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,3,12,20], formula: *f58}
    w: {shape: [17,3,4,4], formula: *f59}
  expect: {shape: [1,17,3,5], digest: d71cea568d6c0bffdc18eeb688973b812f27e3c3ff1fe7f55da3c7d39b91329f}
- id: conv/epilogue/max-c3to17-in12x20-k4x4-s4x4-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], clamp_max: 44}
  inputs:
    x: {shape: [1,3,12,20], formula: *f5}
    w: {shape: [17,3,4,4], formula: *f6}
    bias: {shape: [17], formula: *f64}
  expect: {shape: [1,17,3,5], digest: "9cea644f1f62febfca7db206c91d6d5e531fe35e135159f0ab48234bea8f4e81"}
- id: conv/epilogue/range-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [4,4], clamp_min: -13, clamp_max: 20}
  inputs:
    x: {shape: [1,3,12,20], formula: *f41}
    w: {shape: [17,3,4,4], formula: *f42}
  expect: {shape: [1,17,3,5], digest: "969e4ef5230257ff204bd69a0ed601492c620980a4a867a166d3dfc6338ed791"}
- id: conv/epilogue/residual-c3to17-in12x20-k4x4-s4x4-bias
  why: *w21
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [4,4]}
  inputs:
    x: {shape: [1,3,12,20], formula: *f22}
    w: {shape: [17,3,4,4], formula: *f23}
    bias: {shape: [17], formula: &f89 {seed: 102, low: -32, high: 32}}
    residual: {shape: [1,17,3,5], formula: {seed: 103, low: -32, high: 32}}
  expect: {shape: [1,17,3,5], digest: "5028dfd5175b4ae84d093480c035e487ab69b9ace3ad4f15fadb3d71ee8c9abf"}
- id: conv/epilogue/residual-relu-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c3
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,3,12,20], formula: *f36}
    w: {shape: [17,3,4,4], formula: *f37}
    residual: {shape: [1,17,3,5], formula: *f52}
  expect: {shape: [1,17,3,5], digest: "557d7f979725d5111d457792fecd9097f0cbf6ce8d4724861778f9c623fb3e93"}
- id: conv/epilogue/positive-min-c2to9-in2x4-k2x2-p3x3
  why: &w22 An output without a product is filled by other code, and still gets the epilogue.
  clauses: &c4 [epilogue.order, epilogue.clamp, window.pads]
  dtypes: *d3
  attrs: {pads: [3,3,3,3], clamp_min: 7}
  inputs:
    x: {shape: [1,2,2,4], formula: *f81}
    w: {shape: [9,2,2,2], formula: *f82}
  expect: {shape: [1,9,7,9], digest: "1238c092ddd3fe17f31c7a27e92849d406256855616c7f7c80d83a016b52649b"}
- id: conv/epilogue/negative-max-c2to9-in2x4-k2x2-p3x3
  why: *w22
  clauses: *c4
  dtypes: *d3
  attrs: {pads: [3,3,3,3], clamp_max: -7}
  inputs:
    x: {shape: [1,2,2,4], formula: *f8}
    w: {shape: [9,2,2,2], formula: *f9}
  expect: {shape: [1,9,7,9], digest: "0bffc3828d3a4190918060ec590a3bc7c0f08e069532b51df770f5b3d4b8523f"}
- id: conv/epilogue/residual-c2to9-in2x4-k2x2-p3x3
  why: *w22
  clauses: &c5 [epilogue.order, epilogue.residual, window.pads]
  dtypes: *d3
  attrs: {pads: [3,3,3,3]}
  inputs:
    x: {shape: [1,2,2,4], formula: *f8}
    w: {shape: [9,2,2,2], formula: *f9}
    residual: {shape: [1,9,7,9], formula: *f10}
  expect: {shape: [1,9,7,9], digest: "0de81ee101b22df1269b085d2f403deaeeef3e2fefcf407512f787a07d9a0e59"}
- id: conv/epilogue/range-c2to9-in2x4-k2x2-p3x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], clamp_min: -36, clamp_max: 54}
  inputs:
    x: {shape: [1,2,2,4], formula: *f44}
    w: {shape: [9,2,2,2], formula: *f45}
    bias: {shape: [9], formula: {seed: 110, low: -64, high: 64}}
  expect: {shape: [1,9,7,9], digest: dc3abae886b125b66b28c57454d12453e12eadf83dace9772c1f74b079c5d23a}
- id: conv/epilogue/residual-relu-c2to9-in2x4-k2x2-p3x3-bias
  why: *w22
  clauses: &c6 [epilogue.order, epilogue.clamp, epilogue.residual, window.pads]
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], clamp_min: 0}
  inputs:
    x: {shape: [1,2,2,4], formula: *f25}
    w: {shape: [9,2,2,2], formula: *f26}
    bias: {shape: [9], formula: *f27}
    residual: {shape: [1,9,7,9], formula: *f73}
  expect: {shape: [1,9,7,9], digest: "1952f01e49f7ba162304feb5eac66fa43004a148dd5e1cc2e29f51cdbb2f2be6"}
- id: conv/epilogue/positive-min-c3to9-in2x5-k1x1-p1x1
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 11}
  inputs:
    x: {shape: [1,3,2,5], formula: *f5}
    w: {shape: [9,3,1,1], formula: *f6}
  expect: {shape: [1,9,4,7], digest: d0bf3201d66b51c8f3b3915cdc10a7149fedd4006bfdf29ece8b2ff9ddcf769f}
- id: conv/epilogue/negative-max-c3to9-in2x5-k1x1-p1x1
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: -11}
  inputs:
    x: {shape: [1,3,2,5], formula: *f47}
    w: {shape: [9,3,1,1], formula: *f48}
  expect: {shape: [1,9,4,7], digest: "660afa22e0edc6a388e1c828b685067caa683c4b73adc582067fe1f4c2de590b"}
- id: conv/epilogue/residual-c3to9-in2x5-k1x1-p1x1
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,3,2,5], formula: *f47}
    w: {shape: [9,3,1,1], formula: *f48}
    residual: {shape: [1,9,4,7], formula: *f83}
  expect: {shape: [1,9,4,7], digest: efa35e23cafb9fd69b1a565b4e61c6db3847d860ebba7a96e168bf9857eb83e3}
- id: conv/epilogue/range-c3to9-in2x5-k1x1-p1x1-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -22, clamp_max: 33}
  inputs:
    x: {shape: [1,3,2,5], formula: {seed: 120, low: -9, high: 9}}
    w: {shape: [9,3,1,1], formula: {seed: 121, low: -9, high: 9}}
    bias: {shape: [9], formula: {seed: 122, low: -32, high: 32}}
  expect: {shape: [1,9,4,7], digest: "4e966d8175304efcf521e844d7aceb5954bfe452d321857ae439bd840519bdc3"}
- id: conv/epilogue/residual-relu-c3to9-in2x5-k1x1-p1x1-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,2,5], formula: *f47}
    w: {shape: [9,3,1,1], formula: *f48}
    bias: {shape: [9], formula: *f83}
    residual: {shape: [1,9,4,7], formula: *f84}
  expect: {shape: [1,9,4,7], digest: "0082e6733bc8a35891347a8a58e7f04af3e5309a8554502cb32146b9d826a3d5"}
- id: conv/epilogue/positive-min-g9-c9to9-in3x17-k3x3-p4x4
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_min: 19}
  inputs:
    x: {shape: [1,9,3,17], formula: *f47}
    w: {shape: [9,1,3,3], formula: *f48}
  expect: {shape: [1,9,9,23], digest: bcbc94565aa0d0cb1b790c795e3f3228fb04bb0564be1f93e44b95d27f16f366}
- id: conv/epilogue/negative-max-g9-c9to9-in3x17-k3x3-p4x4
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_max: -19}
  inputs:
    x: {shape: [1,9,3,17], formula: *f47}
    w: {shape: [9,1,3,3], formula: *f48}
  expect: {shape: [1,9,9,23], digest: d15a3d6d908b7834bac1585a572b2ab57992e66dae37cfeabf9f5529929f04b3}
- id: conv/epilogue/residual-g9-c9to9-in3x17-k3x3-p4x4
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9}
  inputs:
    x: {shape: [1,9,3,17], formula: *f47}
    w: {shape: [9,1,3,3], formula: *f48}
    residual: {shape: [1,9,9,23], formula: *f78}
  expect: {shape: [1,9,9,23], digest: "827b76d951c8deaeb72579b122169467d628423e3f1dc394360707032dd66d17"}
- id: conv/epilogue/range-g9-c9to9-in3x17-k3x3-p4x4-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [1,9,3,17], formula: *f74}
    w: {shape: [9,1,3,3], formula: *f75}
    bias: {shape: [9], formula: *f76}
  expect: {shape: [1,9,9,23], digest: "980732a82cec5275690d9a2895e5ff0930297a7e037ca99309bd4f73e71fac1e"}
- id: conv/epilogue/residual-relu-g9-c9to9-in3x17-k3x3-p4x4-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [1,9,3,17], formula: *f5}
    w: {shape: [9,1,3,3], formula: *f6}
    bias: {shape: [9], formula: *f7}
    residual: {shape: [1,9,9,23], formula: {seed: 203, low: -64, high: 64}}
  expect: {shape: [1,9,9,23], digest: "3aaf1013bbf63e44c7dcef6a4962df1ac5cda7eef4b91a9085905b07c3e69fe7"}
- id: conv/epilogue/positive-min-c2to9-in4-k2-p3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3], clamp_min: 13}
  inputs:
    x: {shape: [1,2,4], formula: *f5}
    w: {shape: [9,2,2], formula: *f6}
  expect: {shape: [1,9,9], digest: "543e62b9784ad6381b36d840b9ea52c34c3c3a6b54aab74c44ab3b6f265904ef"}
- id: conv/epilogue/negative-max-c2to9-in4-k2-p3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3], clamp_max: -13}
  inputs:
    x: {shape: [1,2,4], formula: *f47}
    w: {shape: [9,2,2], formula: *f48}
  expect: {shape: [1,9,9], digest: f6cea53fa6bb49dadff09299e5c2fe08cb5ae9af080c048cf7b5d5be79a904de}
- id: conv/epilogue/residual-c2to9-in4-k2-p3
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [3,3]}
  inputs:
    x: {shape: [1,2,4], formula: *f5}
    w: {shape: [9,2,2], formula: *f6}
    residual: {shape: [1,9,9], formula: *f72}
  expect: {shape: [1,9,9], digest: b3d4498b0970e568e19ff3fb7adc3dea1712bc4d6f59c9dcb33ee80f5b2744f6}
- id: conv/epilogue/positive-min-c2to9-in1x1x4-k1x1x2-p0x0x3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [0,0,3,0,0,3], clamp_min: 13}
  inputs:
    x: {shape: [1,2,1,1,4], formula: *f47}
    w: {shape: [9,2,1,1,2], formula: *f48}
  expect: {shape: [1,9,1,1,9], digest: "28699bb20b3d0f11ef3daf046a272d4cf6309af83be31350b9a55fdf23733e84"}
- id: conv/epilogue/negative-max-c2to9-in1x1x4-k1x1x2-p0x0x3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [0,0,3,0,0,3], clamp_max: -13}
  inputs:
    x: {shape: [1,2,1,1,4], formula: *f5}
    w: {shape: [9,2,1,1,2], formula: *f6}
  expect: {shape: [1,9,1,1,9], digest: "16aa6c6f582115b65ad883fe9fd3043e546c64a749e3d15eff5633d7041b090d"}
- id: conv/epilogue/residual-c2to9-in1x1x4-k1x1x2-p0x0x3
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,0,3,0,0,3]}
  inputs:
    x: {shape: [1,2,1,1,4], formula: *f12}
    w: {shape: [9,2,1,1,2], formula: *f13}
    residual: {shape: [1,9,1,1,9], formula: *f89}
  expect: {shape: [1,9,1,1,9], digest: "70869eec26decfc39bd25c4f37a3d3c7efdfc1cc6020d2e7c957169430a4218b"}
- id: conv/epilogue/relu-c256to5-in2x5-k1x1-bias
  why: &w23 The clamp waits for the last block of a long sum, and the residual is added in one block only.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,256,2,5], formula: *f74}
    w: {shape: [5,256,1,1], formula: *f75}
    bias: {shape: [5], formula: {seed: 14, low: -256, high: 256}}
  expect: {shape: [1,5,2,5], digest: "0ce1dc3a8efcfba8fa22ba25b542eb8ba98304f80d76a2de29277fd7ec71cfbe"}
- id: conv/epilogue/residual-c256to5-in2x5-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,256,2,5], formula: *f5}
    w: {shape: [5,256,1,1], formula: *f6}
    residual: {shape: [1,5,2,5], formula: &f90 {seed: 202, low: -256, high: 256}}
  expect: {shape: [1,5,2,5], digest: "064a66508f51f871ddf04fe75089a494bcfa12f41111c72e402f3ffeae5ccb10"}
- id: conv/epilogue/max-c256to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 102}
  inputs:
    x: {shape: [1,256,2,5], formula: *f5}
    w: {shape: [5,256,1,1], formula: *f6}
    bias: {shape: [5], formula: *f90}
  expect: {shape: [1,5,2,5], digest: eadf1220ea45fdf3c07ee80885863efde6c5738ee79b1633f7c96d17458aeeb2}
- id: conv/epilogue/relu-c515to5-in2x5-k1x1
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: &f91 {seed: 100, low: -1, high: 1}}
    w: {shape: [5,515,1,1], formula: &f92 {seed: 101, low: -1, high: 1}}
  expect: {shape: [1,5,2,5], digest: ea2770dc9ad7d994d8daca3d7bbb2a966da570a965ea71b39d055bf76e6b2a08}
- id: conv/epilogue/residual-c515to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,515,2,5], formula: *f12}
    w: {shape: [5,515,1,1], formula: *f13}
    bias: {shape: [5], formula: *f46}
    residual: {shape: [1,5,2,5], formula: {seed: 103, low: -512, high: 512}}
  expect: {shape: [1,5,2,5], digest: "6b880e276502552d767ba4f071162d5c559ce526d151658e84a024e43edb35ab"}
- id: conv/epilogue/max-c515to5-in2x5-k1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 144}
  inputs:
    x: {shape: [1,515,2,5], formula: *f5}
    w: {shape: [5,515,1,1], formula: *f6}
  expect: {shape: [1,5,2,5], digest: "736c0fde01d39f088fa725142b032e958a955184ee3c3c448a9623fac3608f2b"}
- id: conv/epilogue/relu-c3840to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3840,2,5], formula: {seed: 16, low: -9, high: 9}}
    w: {shape: [5,3840,1,1], formula: {seed: 17, low: -9, high: 9}}
    bias: {shape: [5], formula: {seed: 18, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: "2dd00db028925b786b1851d25e6e7f1c09609e12a5547302976536744f3617eb"}
- id: conv/epilogue/residual-c3840to5-in2x5-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,3840,2,5], formula: *f12}
    w: {shape: [5,3840,1,1], formula: *f13}
    residual: {shape: [1,5,2,5], formula: &f93 {seed: 102, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: d93a80e7f94b7dad433a5d3a88c52fc3f755bbafe22cfa7cc911729bba9ecb21}
- id: conv/epilogue/residual-range-c3840to5-in2x5-k1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -1374, clamp_max: 982}
  inputs:
    x: {shape: [1,3840,2,5], formula: *f5}
    w: {shape: [5,3840,1,1], formula: *f6}
    bias: {shape: [5], formula: &f94 {seed: 202, low: -1024, high: 1024}}
    residual: {shape: [1,5,2,5], formula: &f95 {seed: 203, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,5], digest: d174fd5b9af289b07ea03f9a4b62e21a408e8d7c6b6866e3723b30dce8273766}
- id: conv/epilogue/relu-c67to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: *a4
  inputs:
    x: {shape: [1,67,3,5], formula: {seed: 112, low: -1, high: 1}}
    w: {shape: [5,67,3,3], formula: {seed: 113, low: -1, high: 1}}
  expect: {shape: [1,5,3,5], digest: "24e10ecb0c4f46878d2dfee2fba3e0a9d1a8102cf63b7339635f23251f41f66a"}
- id: conv/epilogue/residual-c67to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,67,3,5], formula: *f5}
    w: {shape: [5,67,3,3], formula: *f6}
    bias: {shape: [5], formula: &f96 {seed: 202, low: -512, high: 512}}
    residual: {shape: [1,5,3,5], formula: &f97 {seed: 203, low: -512, high: 512}}
  expect: {shape: [1,5,3,5], digest: c5be2409187747d6163858bb994b731f8e487b12b7907f8c86d143545d11e83c}
- id: conv/epilogue/residual-range-c67to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -545, clamp_max: 389}
  inputs:
    x: {shape: [1,67,3,5], formula: *f18}
    w: {shape: [5,67,3,3], formula: *f19}
    residual: {shape: [1,5,3,5], formula: {seed: 206, low: -512, high: 512}}
  expect: {shape: [1,5,3,5], digest: "1759ff75aa7da73ef52617f8be1be29006b4c7d053b5bde69fc330a2e34c5e27"}
- id: conv/epilogue/relu-c512to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,512,3,5], formula: *f25}
    w: {shape: [5,512,3,3], formula: *f26}
    bias: {shape: [5], formula: {seed: 106, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: "5e171081af8ef82d05d05870bcd531fa286066eff75eead05893f2465bf7e927"}
- id: conv/epilogue/residual-c512to5-in3x5-k3x3-p1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,512,3,5], formula: *f12}
    w: {shape: [5,512,3,3], formula: *f13}
    residual: {shape: [1,5,3,5], formula: {seed: 102, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: "746f2897e87cc3ff9f46a49d61641149d83ad08cec91b6bb03f3a3be163cb2c1"}
- id: conv/epilogue/max-c512to5-in3x5-k3x3-p1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 430}
  inputs:
    x: {shape: [1,512,3,5], formula: *f47}
    w: {shape: [5,512,3,3], formula: *f48}
    bias: {shape: [5], formula: {seed: 2, low: -2048, high: 2048}}
  expect: {shape: [1,5,3,5], digest: "35d512097a8902ec806fae1bf828e28375521b3a544915e6f32a135d340fdc13"}
- id: conv/epilogue/relu-g2-c262to10-in5x9-k3x3-s2x2-p1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,262,5,9], formula: *f36}
    w: {shape: [10,131,3,3], formula: *f37}
  expect: {shape: [1,10,3,5], digest: "1cea012c8aac0862fe86917edb1040e6620b326ea302d91b2d945b02cc82bb76"}
- id: conv/epilogue/residual-g2-c262to10-in5x9-k3x3-s2x2-p1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,262,5,9], formula: *f5}
    w: {shape: [10,131,3,3], formula: *f6}
    bias: {shape: [10], formula: *f94}
    residual: {shape: [1,10,3,5], formula: *f95}
  expect: {shape: [1,10,3,5], digest: "8cf4c8bb9c096472e08c2fe120c02068666d2dab585fb3ab34c6a46ca8c661e1"}
- id: conv/epilogue/max-g2-c262to10-in5x9-k3x3-s2x2-p1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_max: 218}
  inputs:
    x: {shape: [1,262,5,9], formula: *f12}
    w: {shape: [10,131,3,3], formula: *f13}
  expect: {shape: [1,10,3,5], digest: e6e38c5662a15aa58d38379af97dfaea07d082843cd6b3b6f56186a3e55698ee}
- id: conv/epilogue/relu-c1031to37-in1x1-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    x: {shape: [1,1031,1,1], formula: &f98 {seed: 0, low: -1, high: 1}}
    w: {shape: [37,1031,1,1], formula: &f99 {seed: 1, low: -1, high: 1}}
    bias: {shape: [37], formula: *f83}
  expect: {shape: [1,37,1,1], digest: "47fed7ddabd043abc390ad5a8b1caa670d627d38857cef84f7202598be293711"}
- id: conv/epilogue/residual-c1031to37-in1x1-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,1031,1,1], formula: *f12}
    w: {shape: [37,1031,1,1], formula: *f13}
    residual: {shape: [1,37,1,1], formula: *f46}
  expect: {shape: [1,37,1,1], digest: "62c35826bc79cb3aa348fd847e69f42982e79f8aa1dc51459912b685ef3c5d91"}
- id: conv/epilogue/residual-range-c1031to37-in1x1-k1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -712, clamp_max: 509}
  inputs:
    x: {shape: [1,1031,1,1], formula: *f5}
    w: {shape: [37,1031,1,1], formula: *f6}
    bias: {shape: [37], formula: *f96}
    residual: {shape: [1,37,1,1], formula: *f97}
  expect: {shape: [1,37,1,1], digest: f9b99fe29af6586e0e1bc30d701487070fbe0b0cb77988791b0492e6db3538e9}
- id: conv/epilogue/relu-g5-c5to5-in12x12-k11x11-p5x5
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,12,12], formula: *f30}
    w: {shape: [5,1,11,11], formula: *f31}
  expect: {shape: [1,5,12,12], digest: cd41fc88cdf03037d4ef2e47d357e95608987b71e02a7f40a02937300cb2af64}
- id: conv/epilogue/residual-g5-c5to5-in12x12-k11x11-p5x5-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5}
  inputs:
    x: {shape: [1,5,12,12], formula: *f12}
    w: {shape: [5,1,11,11], formula: *f13}
    bias: {shape: [5], formula: {seed: 102, low: -256, high: 256}}
    residual: {shape: [1,5,12,12], formula: {seed: 103, low: -256, high: 256}}
  expect: {shape: [1,5,12,12], digest: b4c13bba68d66b2fa3bba8682e6218684ab1dc2e7a5ac3e4ca5c0860a54f35e5}
- id: conv/epilogue/residual-range-g5-c5to5-in12x12-k11x11-p5x5
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: -244, clamp_max: 175}
  inputs:
    x: {shape: [1,5,12,12], formula: *f36}
    w: {shape: [5,1,11,11], formula: *f37}
    residual: {shape: [1,5,12,12], formula: {seed: 6, low: -256, high: 256}}
  expect: {shape: [1,5,12,12], digest: "95722cd17e18606e9c00bde00f62586e282831ab040ff84ed551b516866c4d70"}
- id: conv/epilogue/relu-c259to5-in9-k3-p1-bias
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,259,9], formula: {seed: 4, low: -1, high: 1}}
    w: {shape: [5,259,3], formula: {seed: 5, low: -1, high: 1}}
    bias: {shape: [5], formula: *f43}
  expect: {shape: [1,5,9], digest: "7ea9ada1187d4ee3d7b467e74915870495d900223afae40e992ea475cdc56669"}
- id: conv/epilogue/residual-c259to5-in9-k3-p1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [1,259,9], formula: *f47}
    w: {shape: [5,259,3], formula: *f48}
    residual: {shape: [1,5,9], formula: *f49}
  expect: {shape: [1,5,9], digest: "0eb556d222129f7babd1246ad16d74a625fe5b40e441677996e4d56d28aa206a"}
- id: conv/epilogue/max-c259to5-in9-k3-p1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_max: 177}
  inputs:
    x: {shape: [1,259,9], formula: *f5}
    w: {shape: [5,259,3], formula: *f6}
    bias: {shape: [5], formula: *f96}
  expect: {shape: [1,5,9], digest: "8a76330465884c0818dfd122768a8b71e518035c4d63b6e74d6d61a0aa69d1d4"}
- id: conv/epilogue/relu-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,67,2,2,3], formula: &f100 {seed: 220, low: -9, high: 9}}
    w: {shape: [5,67,3,3,3], formula: &f101 {seed: 221, low: -9, high: 9}}
  expect: {shape: [1,5,2,2,3], digest: "92d4c67eb1d536b54ddcaf285336a807a90aaa551a6f650642b162e810372b8f"}
- id: conv/epilogue/residual-c67to5-in2x2x3-k3x3x3-p1x1x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f12}
    w: {shape: [5,67,3,3,3], formula: *f13}
    bias: {shape: [5], formula: *f93}
    residual: {shape: [1,5,2,2,3], formula: {seed: 103, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,2,3], digest: d11cdd99138861191ad44c4e287ae45b8eacc2c5f214ba530a37f1067df19a9c}
- id: conv/epilogue/max-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 270}
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f44}
    w: {shape: [5,67,3,3,3], formula: *f45}
  expect: {shape: [1,5,2,2,3], digest: "53a3428f6e8fdbc8545782cc0fb66d6ef0db2b3e679b7824339b4e1868dd910f"}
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
    x: {shape: [1,65543,1,2], formula: &f102 {seed: 0, low: 1, high: 2, fall: 1}}
    w: {shape: [3,65543,1,1], formula: &f103 {seed: 1, low: 1, high: 2}}
  expect: {shape: [1,3,1,2], data: -259 50 35 50 47 50}
- id: conv/epilogue/residual-c65543to3-in1x2-k1x1
  why: The residual is added in one block only, for any size of block.
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,65543,1,2], formula: *f47}
    w: {shape: [3,65543,1,1], formula: *f48}
    residual: {shape: [1,3,1,2], formula: {seed: 2, low: -4096, high: 4096}}
  expect: {shape: [1,3,1,2], data: -8714 -7362 2433 1360 -5767 -11159}
- id: conv/epilogue/relu-c3to67-in33x32-k1x1-bias
  why: &w25 Every block of outputs is clamped, and finds its own part of the residual.
  clauses: &c7 [epilogue.order, epilogue.clamp, tensor.sizes]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,33,32], formula: *f5}
    w: {shape: [67,3,1,1], formula: *f6}
    bias: {shape: [67], formula: *f72}
  expect: {shape: [1,67,33,32], digest: "58d9c2067a8d88f4c110790399b4d34fb452b32444354471e92f30b9e53b8d0b"}
- id: conv/epilogue/max-c3to67-in33x32-k1x1-bias
  why: *w25
  clauses: *c7
  dtypes: [float32]
  attrs: {clamp_max: 11}
  inputs:
    x: {shape: [1,3,33,32], formula: *f100}
    w: {shape: [67,3,1,1], formula: *f101}
    bias: {shape: [67], formula: {seed: 222, low: -32, high: 32}}
  expect: {shape: [1,67,33,32], digest: "9f1ff0f995c7add39e26f84d9e87554bc5542c36e19c42f2615bdb9c289fece0"}
- id: conv/epilogue/residual-c3to67-in33x32-k1x1-bias
  why: *w25
  clauses: &c8 [epilogue.order, epilogue.residual, tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,33,32], formula: *f5}
    w: {shape: [67,3,1,1], formula: *f6}
    bias: {shape: [67], formula: *f72}
    residual: {shape: [1,67,33,32], formula: *f77}
  expect: {shape: [1,67,33,32], digest: "63cecdf24b1e4cdf1dcaf0c8c1c557e20b6ecdbebc46ca4b5ad8f2f954a5b5d9"}
- id: conv/epilogue/relu-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w25
  clauses: *c7
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,2,3,5], formula: *f18}
    w: {shape: [531,2,3,3], formula: *f19}
    bias: {shape: [531], formula: {seed: 206, low: -128, high: 128}}
  expect: {shape: [2,531,3,5], digest: "376fc2f8da32fbdbe363f52e7cc5887082d71345a8ddca887cb150b9eb606027"}
- id: conv/epilogue/max-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w25
  clauses: *c7
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [2,2,3,5], formula: *f67}
    w: {shape: [531,2,3,3], formula: *f68}
    bias: {shape: [531], formula: *f69}
  expect: {shape: [2,531,3,5], digest: b31fd0f13db75b7fd8ecc8ff4afea702faf1967db594342fb1001627d164611c}
- id: conv/epilogue/residual-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w25
  clauses: *c8
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [2,2,3,5], formula: *f5}
    w: {shape: [531,2,3,3], formula: *f6}
    bias: {shape: [531], formula: *f64}
    residual: {shape: [2,531,3,5], formula: *f65}
  expect: {shape: [2,531,3,5], digest: "6e2b934fd05ec613fed28ef86c918c9041ffea39f8f3aeff89be2851e017a05c"}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-transposed
  why: &w26 The residual has strides of its own, which are not those of the result.
  clauses: &c9 [epilogue.order, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f5}
    w: {shape: [2,2,2,2], formula: *f6}
    residual: {shape: [1,2,2,3], formula: *f7, view: transposed}
  expect: &e1 {shape: [1,2,2,3], data: 17 73 -1 135 179 -11 40 -118 -91 -100 67 -63}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: *d3
  inputs:
    x: {shape: [1,2,3,4], formula: *f81}
    w: {shape: [2,2,2,2], formula: *f82}
    residual: {shape: [1,2,2,3], formula: *f60, view: channels-last}
  expect: {shape: [1,2,2,3], data: -15 23 -8 -19 13 44 12 -41 -4 -12 41 10}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f47}
    w: {shape: [2,2,2,2], formula: *f48}
    residual: {shape: [1,2,2,3], formula: *f78, view: stepped}
  expect: &e2 {shape: [1,2,2,3], data: -218 -153 -55 -145 -119 -118 7 7 66 -34 -66 112}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f12}
    w: {shape: [2,2,2,2], formula: *f13}
    residual: {shape: [1,2,2,3], formula: *f14, view: padded-rows}
  expect: &e3 {shape: [1,2,2,3], data: -9 0 86 46 -138 57 144 14 104 -4 -158 17}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f47}
    w: {shape: [2,2,2,2], formula: *f48}
    residual: {shape: [1,2,2,3], formula: *f78, view: offset}
  expect: *e2
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-residual-channel-slice
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f5}
    w: {shape: [2,2,2,2], formula: *f6}
    residual: {shape: [1,2,2,3], formula: *f7, view: channel-slice}
  expect: *e1
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f47}
    w: {shape: [2,2,2,2], formula: *f48}
    residual: {shape: [1,2,2,3], formula: *f78}
  out: &o1 {view: channels-last}
  expect: *e2
- id: conv/epilogue/relu-c2to2-in3x4-k2x2-out-padded-rows
  why: &w27 An epilogue in a pass of its own takes the result for dense.
  clauses: &c10 [epilogue.order, epilogue.clamp, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f36}
    w: {shape: [2,2,2,2], formula: *f37}
  out: &o2 {view: padded-rows}
  expect: &e4 {shape: [1,2,2,3], data: 66 38 84 0 38 0 85 0 0 0 71 0}
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-out-padded-rows
  why: *w27
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f47}
    w: {shape: [2,2,2,2], formula: *f48}
    residual: {shape: [1,2,2,3], formula: *f78}
  out: *o2
  expect: *e2
- id: conv/epilogue/relu-c2to2-in3x4-k2x2-out-stepped
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f36}
    w: {shape: [2,2,2,2], formula: *f37}
  out: &o3 {view: stepped}
  expect: *e4
- id: conv/epilogue/residual-c2to2-in3x4-k2x2-out-stepped
  why: *w27
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f12}
    w: {shape: [2,2,2,2], formula: *f13}
    residual: {shape: [1,2,2,3], formula: *f14}
  out: *o3
  expect: *e3
- id: conv/epilogue/relu6-c2to2-in3x4-k2x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: &w28 With every tensor in the other layout, another routine runs.
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,2,3,4], formula: *f41, view: channels-last}
    w: {shape: [2,2,2,2], formula: *f42, view: channels-last}
    bias: {shape: [2], formula: &f104 {seed: 6, low: -8, high: 8}}
  out: *o1
  expect: {shape: [1,2,2,3], data: 6 5 6 0 0 6 0 0 1 0 0 6}
- id: conv/epilogue/residual-relu-c2to2-in3x4-k2x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: &c11 [epilogue.order, epilogue.clamp, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f36, view: channels-last}
    w: {shape: [2,2,2,2], formula: *f37, view: channels-last}
    bias: {shape: [2], formula: *f38}
    residual: {shape: [1,2,2,3], formula: &f105 {seed: 7, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [1,2,2,3], data: 130 85 69 0 21 0 7 0 0 0 42 0}
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f47}
    w: {shape: [3,4,1,1], formula: *f48}
    residual: {shape: [2,3,2,3], formula: *f83, view: channels-last}
  expect: &e5 {shape: [2,3,2,3], digest: a70809fb4a85e47d5a9b85f425898e5f2449a80c3ab412b0e38df9212dcde2f7}
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f5}
    w: {shape: [3,4,1,1], formula: *f6}
    residual: {shape: [2,3,2,3], formula: *f72, view: stepped}
  expect: {shape: [2,3,2,3], digest: "46465883c3838de957101116a7693dc53c0a36179d90a4c7961835a5c6961074"}
- id: conv/epilogue/residual-n2-c4to3-in2x3-k1x1-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f47}
    w: {shape: [3,4,1,1], formula: *f48}
    residual: {shape: [2,3,2,3], formula: *f83}
  out: *o1
  expect: *e5
- id: conv/epilogue/range-n2-c4to3-in2x3-k1x1-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -26, clamp_max: 38}
  inputs:
    x: {shape: [2,4,2,3], formula: *f36}
    w: {shape: [3,4,1,1], formula: *f37}
  out: *o2
  expect: {shape: [2,3,2,3], digest: "85d1c82cf17a9ef345a3c92803a1e3ef6582a6732029b620f92a92dc5309602b"}
- id: conv/epilogue/relu6-n2-c4to3-in2x3-k1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,2,3], formula: *f3, view: channels-last}
    w: {shape: [3,4,1,1], formula: *f4, view: channels-last}
    bias: {shape: [3], formula: {seed: 210, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,3,2,3], digest: "98636d1c5e800fe4e6ddee8803a120b21e6971701267d3646f925adeeafe9cb5"}
- id: conv/epilogue/residual-relu-n2-c4to3-in2x3-k1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,2,3], formula: *f5, view: channels-last}
    w: {shape: [3,4,1,1], formula: *f6, view: channels-last}
    bias: {shape: [3], formula: *f72}
    residual: {shape: [2,3,2,3], formula: *f77, view: channels-last}
  out: *o1
  expect: {shape: [2,3,2,3], digest: c7e6887ebf5c97c09fb7132c1653f95e6ab07129bedfb0f7090a27a66f0177a5}
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,5,2,3], formula: *f47}
    w: {shape: [5,1,3,3], formula: *f48}
    residual: {shape: [1,5,2,3], formula: *f78, view: channels-last}
  expect: {shape: [1,5,2,3], digest: "1249fe9aed99fcdfd591b9702b27d40ddf2dff442edbc0945de7efab7b249c1d"}
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,5,2,3], formula: *f5}
    w: {shape: [5,1,3,3], formula: *f6}
    residual: {shape: [1,5,2,3], formula: *f7, view: stepped}
  expect: &e6 {shape: [1,5,2,3], digest: "01547c9bb78af94d6375f5b09f1ea27f89aced845d2963563b2d04692d403d09"}
- id: conv/epilogue/residual-g5-c5to5-in2x3-k3x3-p1x1-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,5,2,3], formula: *f5}
    w: {shape: [5,1,3,3], formula: *f6}
    residual: {shape: [1,5,2,3], formula: *f7}
  out: *o1
  expect: *e6
- id: conv/epilogue/relu-g5-c5to5-in2x3-k3x3-p1x1-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,5,2,3], formula: *f47}
    w: {shape: [5,1,3,3], formula: *f48}
  out: *o2
  expect: {shape: [1,5,2,3], digest: aee05d22095af41129187151b496cb95aea1a220dcbe56764f65b95481f29c2a}
- id: conv/epilogue/relu6-g5-c5to5-in2x3-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,5,2,3], formula: *f22, view: channels-last}
    w: {shape: [5,1,3,3], formula: *f23, view: channels-last}
    bias: {shape: [5], formula: &f106 {seed: 102, low: -8, high: 8}}
  out: *o1
  expect: {shape: [1,5,2,3], digest: a190f48b5eb8ac7ad6512d67349fb716c5d6e97a2d96165a3454c06bb6882768}
- id: conv/epilogue/residual-relu-g5-c5to5-in2x3-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,5,2,3], formula: *f36, view: channels-last}
    w: {shape: [5,1,3,3], formula: *f37, view: channels-last}
    bias: {shape: [5], formula: *f38}
    residual: {shape: [1,5,2,3], formula: *f105, view: channels-last}
  out: *o1
  expect: {shape: [1,5,2,3], digest: e57fa32ea08722859b3bdb65070b2b90608d1bf42e10a1b5893d4f92a7850ec2}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f12}
    w: {shape: [2,3,2], formula: *f13}
    residual: {shape: [2,2,3], formula: *f14, view: channels-last}
  expect: {shape: [2,2,3], data: -23 -118 95 -3 9 2 68 -10 114 52 -15 -99}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f47}
    w: {shape: [2,3,2], formula: *f48}
    residual: {shape: [2,2,3], formula: *f78, view: stepped}
  expect: &e7 {shape: [2,2,3], data: -248 -169 21 105 118 70 -16 -37 77 -146 -51 54}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f47}
    w: {shape: [2,3,2], formula: *f48}
    residual: {shape: [2,2,3], formula: *f78}
  out: *o1
  expect: *e7
- id: conv/epilogue/range-n2-c3to2-in4-k2-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -32, clamp_max: 47}
  inputs:
    x: {shape: [2,3,4], formula: *f12}
    w: {shape: [2,3,2], formula: *f13}
  out: *o2
  expect: {shape: [2,2,3], data: 34 -32 47 -32 22 -17 5 14 47 -4 21 -32}
- id: conv/epilogue/relu6-n2-c3to2-in4-k2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,4], formula: *f85, view: channels-last}
    w: {shape: [2,3,2], formula: *f86, view: channels-last}
    bias: {shape: [2], formula: *f87}
  out: *o1
  expect: {shape: [2,2,3], data: 6 0 0 6 1 6 6 0 0 0 6 6}
- id: conv/epilogue/residual-relu-n2-c3to2-in4-k2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], formula: *f12, view: channels-last}
    w: {shape: [2,3,2], formula: *f13, view: channels-last}
    bias: {shape: [2], formula: *f14}
    residual: {shape: [2,2,3], formula: {seed: 103, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [2,2,3], data: 0 0 107 0 64 0 0 0 27 0 94 0}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-residual-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f5}
    w: {shape: [2,3,1,1,2], formula: *f6}
    residual: {shape: [2,2,2,2,3], formula: *f7, view: channels-last}
  expect: {shape: [2,2,2,2,3], digest: f8a538242704d58f1bd1880613a1cf05c07c33f2f813cbc0e9bd2a491b1da778}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f12}
    w: {shape: [2,3,1,1,2], formula: *f13}
    residual: {shape: [2,2,2,2,3], formula: *f14, view: stepped}
  expect: {shape: [2,2,2,2,3], digest: "3598a71767b36773ce24c5b6418faee62e393093e1baa3ee911e2c7f4a1e6bca"}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-out-channels-last
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f47}
    w: {shape: [2,3,1,1,2], formula: *f48}
    residual: {shape: [2,2,2,2,3], formula: *f78}
  out: *o1
  expect: {shape: [2,2,2,2,3], digest: e79846bc234ab249513f3ef51a51cea9e12937d4615ef265540f670e25f38d77}
- id: conv/epilogue/relu-n2-c3to2-in2x2x4-k1x1x2-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f12}
    w: {shape: [2,3,1,1,2], formula: *f13}
  out: *o2
  expect: {shape: [2,2,2,2,3], digest: de651d31167f9b7ada368ed5db0066957e6dfa033b2b06ed696ea5ff460f3f7b}
- id: conv/epilogue/relu6-n2-c3to2-in2x2x4-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f85, view: channels-last}
    w: {shape: [2,3,1,1,2], formula: *f86, view: channels-last}
    bias: {shape: [2], formula: *f87}
  out: *o1
  expect: {shape: [2,2,2,2,3], digest: "3df5dd70004123e8fe3aae8fb64e7e7fc9bcf65c24bf78d0916bf861215b07b2"}
- id: conv/epilogue/residual-relu-n2-c3to2-in2x2x4-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f56, view: channels-last}
    w: {shape: [2,3,1,1,2], formula: *f57, view: channels-last}
    bias: {shape: [2], formula: {seed: 218, low: -64, high: 64}}
    residual: {shape: [2,2,2,2,3], formula: {seed: 219, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [2,2,2,2,3], digest: d79be6f9a9c9a8150d7ba62d71e5c5c79b44e0d22ef638f8c88b663a7b7a9043}
- id: conv/epilogue/finite-out-relu6-c2to2-in3x4-k2x2
  why: &w29 What out held, here a large number, must not show, though a clamp would make it look plausible.
  clauses: &c12 [epilogue.order, epilogue.clamp, memory.out]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,2,3,4], formula: &f107 {seed: 8, low: -3, high: 3}}
    w: {shape: [2,2,2,2], formula: &f108 {seed: 9, low: -3, high: 3}}
  out: &o4 {fill: finite}
  expect: {shape: [1,2,2,3], data: 2 0 0 6 6 0 0 0 6 0 0 6}
- id: conv/epilogue/finite-out-residual-c2to2-in3x4-k2x2
  why: *w29
  clauses: &c13 [epilogue.order, epilogue.residual, memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f47}
    w: {shape: [2,2,2,2], formula: *f48}
    residual: {shape: [1,2,2,3], formula: *f78}
  out: *o4
  expect: *e2
- id: conv/epilogue/finite-out-relu6-n2-c4to3-in2x3-k1x1
  why: *w29
  clauses: *c12
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,2,3], formula: *f107}
    w: {shape: [3,4,1,1], formula: *f108}
  out: *o4
  expect: {shape: [2,3,2,3], digest: "708cbecbc4019bc32c873baf6f98ccbc8206c3c31ee61f70c83b91b53f41d958"}
- id: conv/epilogue/finite-out-residual-n2-c4to3-in2x3-k1x1
  why: *w29
  clauses: *c13
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f47}
    w: {shape: [3,4,1,1], formula: *f48}
    residual: {shape: [2,3,2,3], formula: *f83}
  out: *o4
  expect: *e5
- id: conv/epilogue/max-0-c2to2-in3x4-k2x2-bias
  why: &w30 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: [float32]
  attrs: &a26 {clamp_max: 0}
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: {shape: [2,2,2,2], formula: *f23}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [1,2,2,3], data: 0 0 0 0 0 -18 -7 -5 0 0 0 -10}
- id: conv/epilogue/max-0-n2-c4to3-in2x3-k1x1
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,4,2,3], formula: *f22}
    w: {shape: [3,4,1,1], formula: *f23}
  expect: {shape: [2,3,2,3], digest: f8ce7c836d7a5084390d601420f89af8aa0bcb0363cfa739097920fca1b89ed4}
- id: conv/epilogue/max-0-n2-c3to2-in4-k2
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,3,4], formula: *f22}
    w: {shape: [2,3,2], formula: *f23}
  expect: {shape: [2,2,3], data: 0 0 0 0 0 -6 -9 -11 0 0 0 0}
- id: conv/epilogue/max-0-n2-c3to2-in2x2x4-k1x1x2
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f20}
    w: {shape: [2,3,1,1,2], formula: *f21}
  expect: {shape: [2,2,2,2,3], digest: "0771c996c65be6f6719110e947dc290fda282f43cf0264792c26ec8fffb85726"}
- id: conv/epilogue/min-c2to2-in3x4-k2x2
  why: &w31 A clamp_min alone need not be ReLU.
  clauses: *c1
  dtypes: [float32]
  attrs: &a27 {clamp_min: -3}
  inputs:
    x: {shape: [1,2,3,4], formula: *f58}
    w: {shape: [2,2,2,2], formula: *f59}
  expect: {shape: [1,2,2,3], data: 4 9 7 12 -3 8 -3 -3 -3 3 -3 -3}
- id: conv/epilogue/min-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -3}
  inputs:
    x: {shape: [1,5,2,3], formula: *f58}
    w: {shape: [5,1,3,3], formula: *f59}
    bias: {shape: [5], formula: *f71}
  expect: {shape: [1,5,2,3], digest: "82e6f9d8180d50a640af9dc2e83b0b9e285ad544d2f2d28f1bd115a359e96ea7"}
- id: conv/epilogue/min-n2-c3to2-in4-k2-bias
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [2,3,4], formula: *f22}
    w: {shape: [2,3,2], formula: *f23}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [2,2,3], data: 2 0 1 7 -1 -3 -3 -3 9 -3 -1 6}
- id: conv/epilogue/min-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f22}
    w: {shape: [2,3,1,1,2], formula: *f23}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [2,2,2,2,3], digest: "2ccc9382dc75b38467aa37144d92f081127ed23e50c3e155806d5d2d4690ce66"}
- id: conv/epilogue/from-0-c2to2-in3x4-k2x2-bias
  why: &w32 A clamp from 0 need not be ReLU, nor ReLU6.
  clauses: *c1
  dtypes: *d3
  attrs: &a28 {clamp_min: 0, clamp_max: 3}
  inputs:
    x: {shape: [1,2,3,4], formula: *f58}
    w: {shape: [2,2,2,2], formula: *f59}
    bias: {shape: [2], formula: *f71}
  expect: {shape: [1,2,2,3], data: 0 3 2 3 0 3 0 0 0 0 0 0}
- id: conv/epilogue/from-0-n2-c4to3-in2x3-k1x1
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [2,4,2,3], formula: *f22}
    w: {shape: [3,4,1,1], formula: *f23}
  expect: {shape: [2,3,2,3], digest: f03c34c38a091bad607e0272c730b427aa7df4a4da716f439ae8061063435d0e}
- id: conv/epilogue/from-0-n2-c3to2-in4-k2
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [2,3,4], formula: *f58}
    w: {shape: [2,3,2], formula: *f59}
  expect: {shape: [2,2,3], data: 0 0 0 3 1 0 0 0 0 3 3 0}
- id: conv/epilogue/from-0-n2-c3to2-in2x2x4-k1x1x2
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f20}
    w: {shape: [2,3,1,1,2], formula: *f21}
  expect: {shape: [2,2,2,2,3], digest: "5925dd8815b0be7dc24434ce191eee7b7193c2513cc1044ff8877fbbb94f79dc"}
- id: conv/epilogue/up-to-6-c2to2-in3x4-k2x2
  why: &w33 A clamp up to 6 need not be ReLU6.
  clauses: *c1
  dtypes: [float32]
  attrs: &a29 {clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,2,3,4], formula: *f20}
    w: {shape: [2,2,2,2], formula: *f21}
  expect: {shape: [1,2,2,3], data: 6 -2 -2 0 6 0 5 0 1 -2 -2 -2}
- id: conv/epilogue/up-to-6-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,5,2,3], formula: *f20}
    w: {shape: [5,1,3,3], formula: *f21}
    bias: {shape: [5], formula: &f109 {seed: 202, low: -8, high: 8}}
  expect: {shape: [1,5,2,3], digest: e3664cc54b96b756231c19cdcd54319b655c9242fb715605ea259e185a5642c5}
- id: conv/epilogue/up-to-6-n2-c3to2-in4-k2-bias
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [2,3,4], formula: *f58}
    w: {shape: [2,3,2], formula: *f59}
    bias: {shape: [2], formula: *f71}
  expect: {shape: [2,2,3], data: -2 -2 -2 6 -2 -2 -2 -2 -2 -1 2 -2}
- id: conv/epilogue/up-to-6-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f22}
    w: {shape: [2,3,1,1,2], formula: *f23}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [2,2,2,2,3], digest: "75ec5c4ee77ceb0ebf357cdd41111a73e41c894174261ded6c1d5383cc38c7ce"}
- id: conv/epilogue/positive-min-c2to2-in3x4-k2x2-bias
  why: &w34 A positive minimum is not ReLU, and 0 lies outside the limits.
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 18}
  inputs:
    x: {shape: [1,2,3,4], formula: *f47}
    w: {shape: [2,2,2,2], formula: *f48}
    bias: {shape: [2], formula: *f78}
  expect: {shape: [1,2,2,3], data: 18 18 18 18 18 18 18 18 18 18 18 134}
- id: conv/epilogue/positive-min-n2-c4to3-in2x3-k1x1
  why: *w34
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 13}
  inputs:
    x: {shape: [2,4,2,3], formula: *f5}
    w: {shape: [3,4,1,1], formula: *f6}
  expect: {shape: [2,3,2,3], digest: "9051979fd788f5c7ddd95098296bff9d61a9f5a2d41a9216656dcbe863c5b31f"}
- id: conv/epilogue/positive-min-n2-c3to2-in4-k2
  why: *w34
  clauses: *c1
  dtypes: [float32]
  attrs: &a30 {clamp_min: 16}
  inputs:
    x: {shape: [2,3,4], formula: *f5}
    w: {shape: [2,3,2], formula: *f6}
  expect: {shape: [2,2,3], data: 16 16 16 16 16 16 16 16 16 76 77 25}
- id: conv/epilogue/positive-min-n2-c3to2-in2x2x4-k1x1x2
  why: *w34
  clauses: *c1
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f5}
    w: {shape: [2,3,1,1,2], formula: *f6}
  expect: {shape: [2,2,2,2,3], digest: c0b7b2c91ac97ef0cfb0efb233ad52c267d5bbb3dc4ebb76d16a829b887b2ab5}
- id: conv/epilogue/negative-max-c2to2-in3x4-k2x2
  why: &w35 A negative maximum does not order by its bits, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d3
  attrs: {clamp_max: -7}
  inputs:
    x: {shape: [1,2,3,4], formula: *f8}
    w: {shape: [2,2,2,2], formula: *f9}
  expect: {shape: [1,2,2,3], data: -7 -7 -7 -7 -7 -7 -7 -100 -17 -7 -7 -7}
- id: conv/epilogue/negative-max-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w35
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: -19}
  inputs:
    x: {shape: [1,5,2,3], formula: *f47}
    w: {shape: [5,1,3,3], formula: *f48}
    bias: {shape: [5], formula: *f78}
  expect: {shape: [1,5,2,3], digest: "88da48afaf92d517f969d668352ec877d2dc3018149b208630a7730714e29107"}
- id: conv/epilogue/negative-max-n2-c3to2-in4-k2-bias
  why: *w35
  clauses: *c1
  dtypes: [float32]
  attrs: &a31 {clamp_max: -16}
  inputs:
    x: {shape: [2,3,4], formula: *f47}
    w: {shape: [2,3,2], formula: *f48}
    bias: {shape: [2], formula: *f78}
  expect: {shape: [2,2,3], data: -248 -186 -57 -16 -16 -16 -37 -83 -22 -196 -73 -16}
- id: conv/epilogue/negative-max-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w35
  clauses: *c1
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f12}
    w: {shape: [2,3,1,1,2], formula: *f13}
    bias: {shape: [2], formula: *f14}
  expect: {shape: [2,2,2,2,3], digest: "00168271a8d97529651b0750c0013f8c3c1e688fcaa7a6e359d4d1683c502977"}
- id: conv/epilogue/negative-c2to2-in3x4-k2x2-bias
  why: &w36 Both limits are negative.
  clauses: *c1
  dtypes: [float32]
  attrs: &a32 {clamp_min: -7, clamp_max: -2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f41}
    w: {shape: [2,2,2,2], formula: *f42}
    bias: {shape: [2], formula: *f104}
  expect: {shape: [1,2,2,3], data: -2 -2 -2 -7 -7 -2 -5 -7 -2 -7 -7 -2}
- id: conv/epilogue/negative-n2-c4to3-in2x3-k1x1
  why: *w36
  clauses: *c1
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,4,2,3], formula: *f22}
    w: {shape: [3,4,1,1], formula: *f23}
  expect: {shape: [2,3,2,3], digest: ce5115ac22cb639c775096609bac542ee690d715f06e600bae213201542bd86e}
- id: conv/epilogue/negative-n2-c3to2-in4-k2
  why: *w36
  clauses: *c1
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,3,4], formula: *f58}
    w: {shape: [2,3,2], formula: *f59}
  expect: {shape: [2,2,3], data: -7 -4 -4 -2 -2 -7 -6 -6 -2 -2 -2 -2}
- id: conv/epilogue/negative-n2-c3to2-in2x2x4-k1x1x2
  why: *w36
  clauses: *c1
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f58}
    w: {shape: [2,3,1,1,2], formula: *f59}
  expect: {shape: [2,2,2,2,3], digest: "36a4194b35c2ecb46b67cac83fd913cdc5fff66b0cd11a7d588296b6d435cb2b"}
- id: conv/epilogue/equal-c2to2-in3x4-k2x2
  why: &w37 Equal limits are valid, and leave one value.
  clauses: *c1
  dtypes: [float32]
  attrs: &a33 {clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,2,3,4], formula: *f20}
    w: {shape: [2,2,2,2], formula: *f21}
  expect: {shape: [1,2,2,3], data: 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv/epilogue/equal-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w37
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,5,2,3], formula: *f22}
    w: {shape: [5,1,3,3], formula: *f23}
    bias: {shape: [5], formula: *f106}
  expect: {shape: [1,5,2,3], digest: "11f8bf9dfc27fec904ef369ec4012a6b30c709bf2a18265b8b87989ad921b8c7"}
- id: conv/epilogue/equal-n2-c3to2-in4-k2-bias
  why: *w37
  clauses: *c1
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [2,3,4], formula: *f58}
    w: {shape: [2,3,2], formula: *f59}
    bias: {shape: [2], formula: *f71}
  expect: {shape: [2,2,3], data: 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv/epilogue/equal-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w37
  clauses: *c1
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f20}
    w: {shape: [2,3,1,1,2], formula: *f21}
    bias: {shape: [2], formula: *f109}
  expect: {shape: [2,2,2,2,3], digest: "380fecb44de8bab386108b0e48720292e120ce2b930b138fcaf11b9f811753a7"}
- id: conv/epilogue/both-0-c2to2-in3x4-k2x2-bias
  why: &w38 Limits that are both 0 do not stand for no clamp.
  clauses: *c1
  dtypes: *d3
  attrs: &a34 {clamp_min: 0, clamp_max: 0}
  inputs:
    x: {shape: [1,2,3,4], formula: *f58}
    w: {shape: [2,2,2,2], formula: *f59}
    bias: {shape: [2], formula: *f71}
  expect: {shape: [1,2,2,3], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv/epilogue/both-0-n2-c4to3-in2x3-k1x1
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,4,2,3], formula: *f20}
    w: {shape: [3,4,1,1], formula: *f21}
  expect: {shape: [2,3,2,3], digest: "2d5565fb483d8ea4525a7a9229677d1038ad34b6e22c8d5152e1d7f7b9817597"}
- id: conv/epilogue/both-0-n2-c3to2-in4-k2
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,3,4], formula: *f20}
    w: {shape: [2,3,2], formula: *f21}
  expect: {shape: [2,2,3], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv/epilogue/both-0-n2-c3to2-in2x2x4-k1x1x2
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f22}
    w: {shape: [2,3,1,1,2], formula: *f23}
  expect: {shape: [2,2,2,2,3], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv/epilogue/fractions-c2to2-in3x4-k2x2
  why: &w39 A limit need not be an integer.
  clauses: *c1
  dtypes: [float32]
  attrs: &a35 {clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: {shape: [2,2,2,2], formula: *f23}
  expect: {shape: [1,2,2,3], data: 3.75 1 3.75 3 3.75 -2.5 -2 0 3.75 3.75 3.75 -2.5}
- id: conv/epilogue/fractions-g5-c5to5-in2x3-k3x3-p1x1-bias
  why: *w39
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,5,2,3], formula: *f20}
    w: {shape: [5,1,3,3], formula: *f21}
    bias: {shape: [5], formula: *f109}
  expect: {shape: [1,5,2,3], digest: "96012df0dda7f23513b47c4723205f3b355eeca3a74c70fa1c91f42fa68aa7bf"}
- id: conv/epilogue/fractions-n2-c3to2-in4-k2-bias
  why: *w39
  clauses: *c1
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [2,3,4], formula: *f58}
    w: {shape: [2,3,2], formula: *f59}
    bias: {shape: [2], formula: *f71}
  expect: {shape: [2,2,3], data: -2.5 -2.5 -2.5 3.75 -2.5 -2.5 -2.5 -2.5 -2.5 -1 2 -2.5}
- id: conv/epilogue/fractions-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w39
  clauses: *c1
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f22}
    w: {shape: [2,3,1,1,2], formula: *f23}
    bias: {shape: [2], formula: *f106}
  expect: {shape: [2,2,2,2,3], digest: "45788debffbf72c736bce459e0dcf23d4ac7738940be26dc9b4c767b7d40a3db"}
- id: conv/epilogue/widest-c2to2-in3x4-k2x2
  why: The limits of float32, as models often hold them, change nothing in any dtype.
  clauses: &c14 [epilogue.order, epilogue.clamp, epilogue.limits]
  dtypes: *d3
  attrs: {clamp_min: -3.4028234663852886e+38, clamp_max: 3.4028234663852886e+38}
  inputs:
    x: {shape: [1,2,3,4], formula: *f20}
    w: {shape: [2,2,2,2], formula: *f21}
  expect: {shape: [1,2,2,3], data: 6 -20 -14 0 15 0 5 0 1 -14 -15 -12}
- id: conv/epilogue/inexact-11-bits-c2to2-in3x4-k2x2
  why: "A clamped output holds the limit as float16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float16]
  attrs: &a36 {clamp_min: -2.3, clamp_max: 2.7}
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: {shape: [2,2,2,2], formula: *f23}
  expect:
    shape: [1,2,2,3]
    data: |
      2.69921875 1 2.69921875 2.69921875 2.69921875 -2.30078125
      -2 0 2.69921875 2.69921875 2.69921875 -2.30078125
- id: conv/epilogue/inexact-8-bits-c2to2-in3x4-k2x2
  why: "A clamped output holds the limit as bfloat16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a36
  inputs:
    x: {shape: [1,2,3,4], formula: *f20}
    w: {shape: [2,2,2,2], formula: *f21}
  expect:
    shape: [1,2,2,3]
    data: |
      2.703125 -2.296875 -2.296875 0 2.703125 0
      2.703125 0 1 -2.296875 -2.296875 -2.296875
- id: conv/epilogue/inexact-24-bits-c2to2-in3x4-k2x2
  why: "A clamped output holds the limit as float32 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: {shape: [2,2,2,2], formula: *f23}
  expect:
    shape: [1,2,2,3]
    data: |
      2.700000047683716 1 2.700000047683716
      2.700000047683716 2.700000047683716 -2.299999952316284
      -2 0 2.700000047683716
      2.700000047683716 2.700000047683716 -2.299999952316284
- id: conv/epilogue/inexact-53-bits-c2to2-in3x4-k2x2
  why: "A clamped output holds the limit as float64 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float64]
  attrs: *a36
  inputs:
    x: {shape: [1,2,3,4], formula: *f22}
    w: {shape: [2,2,2,2], formula: *f23}
  expect: {shape: [1,2,2,3], data: 2.7 1 2.7 2.7 2.7 -2.3 -2 0 2.7 2.7 2.7 -2.3}
- id: conv/epilogue/11-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w40 The values use every bit of float16, so a coarser step shows.
  clauses: &c15 [epilogue.order, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -0.78369140625 -0.58935546875 3.9140625 -0.75830078125 -1.431640625 -0.99658203125
    w: {shape: [2,2,1,1], data: 3.06640625 0.650390625 -1.76171875 2.6796875}
    residual:
      shape: [1,2,1,3]
      data: |
        1.4541015625 -0.89404296875 0.84326171875 -2.119140625 2.607421875 0.94873046875
  expect:
    shape: [1,2,1,3]
    data: |
      -1.4422063827514648 -3.6323719024658203 12.197199821472168
      -2.770505905151367 -0.19064903259277344 -8.61727523803711
    bound: 0.00212 0.00312 0.0116 0.00168 0.00147 0.00889
- id: conv/epilogue/11-bits-reals-range-c2to2-in1x3-k1x1-bias
  why: *w40
  clauses: &c16 [epilogue.order, epilogue.clamp, accuracy.bound]
  dtypes: [float16]
  attrs: &a37 {clamp_min: -2, clamp_max: 3}
  inputs:
    x: {shape: [1,2,1,3], data: -3.638671875 3.431640625 0.6708984375 0.9873046875 1.1630859375 -1.9765625}
    w: {shape: [2,2,1,1], data: 1.04296875 0.90185546875 -0.84228515625 0.68115234375}
    bias: {shape: [2], data: -0.8525390625 -3.9375}
  expect:
    shape: [1,2,1,3]
    data: -2 3 -1.9353866577148438 -0.2001957893371582 -2 -2
    bound: 0.00326 0.00411 0.00148 0.00193 0.00398 0.0038
- id: conv/epilogue/11-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w40
  clauses: &c17 [epilogue.order, epilogue.clamp, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  attrs: &a38 {clamp_min: -4, clamp_max: 3}
  inputs:
    x: {shape: [1,2,1,3], data: -1.5390625 1.228515625 2.53515625 -3.7421875 2.609375 -1.76171875}
    w: {shape: [2,2,1,1], data: -3.126953125 1.111328125 -0.77490234375 -1.005859375}
    bias: {shape: [2], data: 0.97900390625 -0.6630859375}
    residual:
      shape: [1,2,1,3]
      data: |
        0.85205078125 -2.09765625 -2.859375 3.15234375 -0.6904296875 -2.40234375
  expect:
    shape: [1,2,1,3]
    data: |
      2.484832763671875 -2.060291290283203 -4
      3 -4 -3.2578868865966797
    bound: 0.00243 0.00296 0.0169 0.0101 0.00625 0.00319
- id: conv/epilogue/11-bits-residual-c2to2-in3x4-k2x2
  why: The residual needs every bit of float16.
  clauses: &c18 [epilogue.order, epilogue.residual, accuracy.exact]
  dtypes: [float16]
  inputs:
    x: {shape: [1,2,3,4], formula: *f50}
    w: {shape: [2,2,2,2], formula: *f51}
    residual: {shape: [1,2,2,3], formula: {seed: 202, low: -2016, high: 2016}}
  expect: {shape: [1,2,2,3], data: 246 -1132 -1170 -295 986 -1131 1862 -1073 -693 -75 905 -1316}
- id: conv/epilogue/8-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w41 The values use every bit of bfloat16, so a coarser step shows.
  clauses: *c15
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,2,1,3], data: 3.421875 -1.0546875 3.671875 1.765625 -0.76171875 2.328125}
    w: {shape: [2,2,1,1], data: 1.109375 3.109375 -0.8203125 -0.7421875}
    residual: {shape: [1,2,1,3], data: 3.53125 1.7578125 -1.4765625 -0.50390625 -0.84765625 3.765625}
  expect:
    shape: [1,2,1,3]
    data: |
      12.8173828125 -1.78070068359375 9.8359375
      -4.621337890625 0.582855224609375 -0.974365234375
    bound: 0.0865 0.0209 0.0828 0.0342 0.00789 0.0224
- id: conv/epilogue/8-bits-reals-range-c2to2-in1x3-k1x1-bias
  why: *w41
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [1,2,1,3], data: -0.78125 -0.5859375 3.90625 -0.7578125 -1.4296875 -0.99609375}
    w: {shape: [2,2,1,1], data: 3.0625 0.6484375 -1.7578125 2.671875}
    bias: {shape: [2], data: 1.453125 -0.890625}
  expect:
    shape: [1,2,1,3]
    data: |
      -1.43084716796875 -1.26837158203125 3
      -1.5421142578125 -2 -2
    bound: 0.0169 0.0157 0.0943 0.00858 0.0254 0.0781
- id: conv/epilogue/8-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w41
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
    data: 3 -4 -4 -4 3 -1.137542724609375
    bound: 0.148 0.242 0.0572 0.054 0.102 0.0126
- id: conv/epilogue/8-bits-residual-c2to2-in3x4-k2x2
  why: The residual needs every bit of bfloat16.
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,2,3,4], formula: *f91}
    w: {shape: [2,2,2,2], formula: *f92}
    residual: {shape: [1,2,2,3], formula: {seed: 102, low: -224, high: 224}}
  expect: {shape: [1,2,2,3], data: -217 -77 -137 201 24 179 225 135 -214 24 -6 173}
- id: conv/epilogue/24-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w42 The values use every bit of float32, so a coarser step shows.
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
      -3.7610247760119258 0.6940324714515143 -1.659484057929916
      4.748493788716182 1.8217159630655573 -2.8813135703329458
    bound: |
      9.91e-07 1.54e-06 5.48e-07 8.5e-07 1.37e-06 5.16e-07
- id: conv/epilogue/24-bits-reals-range-c2to2-in1x3-k1x1-bias
  why: *w42
  clauses: *c16
  dtypes: [float32]
  attrs: *a37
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
    bias: {shape: [2], data: -0.8526871204376221 -3.9378714561462402}
  expect:
    shape: [1,2,1,3]
    data: |
      -2 3 -1.9352198534278102
      -0.19815707397760463 -2 -2
    bound: |
      9.91e-07 9.81e-07 5.97e-07 1.38e-06 1.37e-06 1.05e-06
- id: conv/epilogue/24-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w42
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
    data: 3 -4 -4 -4 3 -1.1480013906203155
    bound: |
      3.52e-06 5.12e-06 1.86e-06 1.55e-06 2.34e-06 8.79e-07
- id: conv/epilogue/24-bits-residual-c2to2-in3x4-k2x2
  why: &w43 The residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f91}
    w: {shape: [2,2,2,2], formula: *f92}
    residual: {shape: [1,2,2,3], formula: {seed: 102, low: -16777184, high: 16777184}}
  expect:
    shape: [1,2,2,3]
    data: |
      -11537817 -1035213 12162872 14287689 -15142633 -5046798
      685793 313863 -8354518 10916376 -10093190 -4672980
- id: conv/epilogue/24-bits-residual-n2-c4to3-in2x3-k1x1
  why: *w43
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f98}
    w: {shape: [3,4,1,1], formula: *f99}
    residual: {shape: [2,3,2,3], formula: {seed: 2, low: -16777184, high: 16777184}}
  expect: {shape: [2,3,2,3], digest: "26b1a2d88cc445a9ea73fb9b4f233388f423056a2a3e45d8c49207e23d56a676"}
- id: conv/epilogue/24-bits-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w43
  clauses: *c18
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,5,2,3], formula: *f50}
    w: {shape: [5,1,3,3], formula: *f51}
    residual: {shape: [1,5,2,3], formula: {seed: 202, low: -16777184, high: 16777184}}
  expect: {shape: [1,5,2,3], digest: "1c089a6b2273b45b3b40c5ae84eecf0d92882770e733eae974b38f5f64267a8e"}
- id: conv/epilogue/53-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w44 The values use every bit of float64, so a coarser step shows.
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
      -3.7610251901005003 0.694032980838244 -1.6594840235553034
      4.74849417268545 1.8217159252573711 -2.8813138038327586
    bound: |
      2.27e-15 2.94e-15 1.21e-15 2.11e-15 2.74e-15 1.28e-15
- id: conv/epilogue/53-bits-reals-range-c2to2-in1x3-k1x1-bias
  why: *w44
  clauses: *c16
  dtypes: [float64]
  attrs: *a37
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
  expect:
    shape: [1,2,1,3]
    data: |
      -1.4445407666406362 -1.2871188345094722 3
      -1.5449593083641575 -2 -2
    bound: |
      1.62e-15 1.55e-15 6.13e-15 1.61e-15 2.34e-15 4.65e-15
- id: conv/epilogue/53-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w44
  clauses: *c17
  dtypes: [float64]
  attrs: *a38
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.539558835012491 1.2292541036956028 2.536926189884561
        -3.742556231636513 2.6102550999054968 -1.7617601672121725
    w:
      shape: [2,2,1,1]
      data: |
        -3.127432372621878 1.1118055538169007 -0.7753710560034278 -1.006755432973911
    bias: {shape: [2], data: 0.9793109703349021 -0.6634599363196281}
    residual:
      shape: [1,2,1,3]
      data: |
        0.8520998171136606 -2.0979606157906514 -2.8598681695630543
        3.152477554515957 -0.6908811002442103 -2.4026066174193295
  expect:
    shape: [1,2,1,3]
    data: |
      2.485282123817125 -2.0609626065778484 -4
      3 -4 -3.259464072654622
    bound: |
      5.08e-15 4.6e-15 7.41e-15 4.73e-15 2.74e-15 3.39e-15
- id: conv/epilogue/53-bits-residual-c2to2-in3x4-k2x2
  why: The residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    x: {shape: [1,2,3,4], formula: *f50}
    w: {shape: [2,2,2,2], formula: *f51}
    residual: {shape: [1,2,2,3], formula: {seed: 202, low: -2147483647, high: 2147483647}}
  expect:
    shape: [1,2,2,3]
    data: |
      155330903 -661593995 -962340913 -1727141894 -1967298630 -1134769354
      1473066727 818674225 1528371117 2127494679 -1479519447 1489622974
- id: conv/epilogue/24-bits-wide-range-c2to2-in3x4-k2x2
  why: &w45 The sums and the limits need more bits than anything narrower than float32 has.
  clauses: *c14
  dtypes: [float32]
  attrs: &a39 {clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 0, low: -1048576, high: 1048576}}
    w: {shape: [2,2,2,2], formula: *f99}
  expect:
    shape: [1,2,2,3]
    data: |
      524291 -524289 -524289 524291 -524289 524291 524291 524291 524291 -524289 -230058 -37535
- id: conv/epilogue/24-bits-wide-range-n2-c4to3-in2x3-k1x1
  why: *w45
  clauses: *c14
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [2,4,2,3], formula: &f110 {seed: 100, low: -1048576, high: 1048576}}
    w: {shape: [3,4,1,1], formula: *f92}
  expect: {shape: [2,3,2,3], digest: "7746fbd1179fb2acf613cde027c299fb58f5fdc30de29286f22272354f62205f"}
- id: conv/epilogue/24-bits-wide-range-g5-c5to5-in2x3-k3x3-p1x1
  why: *w45
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,5,2,3], formula: *f110}
    w: {shape: [5,1,3,3], formula: *f92}
  expect: {shape: [1,5,2,3], digest: "43a6e7221780dac060615818890ef5cf2d2981b26fa523df9c20665b0b6ea8f8"}
- id: conv/epilogue/53-bits-wide-range-c2to2-in3x4-k2x2
  why: &w46 The sums and the limits need more bits than anything narrower than float64 has.
  clauses: *c14
  dtypes: [float64]
  attrs: &a40 {clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,2,3,4], formula: &f111 {seed: 100, low: -1073741824, high: 1073741824}}
    w: {shape: [2,2,2,2], formula: *f92}
  expect:
    shape: [1,2,2,3]
    data: |
      -536870913 -259520732 536870915 -536870913 -536870913 -368813443
      536870915 536870915 536870915 536870915 142308887 536870915
- id: conv/epilogue/53-bits-wide-range-n2-c4to3-in2x3-k1x1
  why: *w46
  clauses: *c14
  dtypes: [float64]
  attrs: *a40
  inputs:
    x: {shape: [2,4,2,3], formula: {seed: 0, low: -1073741824, high: 1073741824}}
    w: {shape: [3,4,1,1], formula: *f99}
  expect: {shape: [2,3,2,3], digest: "3b741220cc635426547221b3232d721d848620646406e822a03f85431b66e926"}
- id: conv/epilogue/53-bits-wide-range-g5-c5to5-in2x3-k3x3-p1x1
  why: *w46
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,5,2,3], formula: *f111}
    w: {shape: [5,1,3,3], formula: *f92}
  expect: {shape: [1,5,2,3], digest: "799bf237a7d6981190517fe88aa31adf1736bfbbfec3293511214a98d59ada37"}
- id: conv/epilogue/rise-and-fall-11-bits-relu-c515to5-in2x5-k1x1
  why: &w47 With an epilogue too, a sum that rises and falls shows a partial sum in float16.
  clauses: &c19 [epilogue.order, epilogue.clamp, accuracy.accumulator]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: {seed: 100, low: 4, high: 7, fall: 1}}
    w: {shape: [5,515,1,1], formula: {seed: 101, low: 4, high: 7}}
  expect: {shape: [1,5,2,5], digest: "0e16d74d073d12b68e2ae578de60a0e8e69a8df43cf4af35ab0bdcefa5d65f75"}
- id: conv/epilogue/rise-and-fall-11-bits-residual-c515to5-in2x5-k1x1
  why: *w47
  clauses: &c20 [epilogue.order, epilogue.residual, accuracy.accumulator]
  dtypes: [float16]
  inputs:
    x: {shape: [1,515,2,5], formula: {seed: 0, low: 4, high: 7, fall: 1}}
    w: {shape: [5,515,1,1], formula: {seed: 1, low: 4, high: 7}}
    residual: {shape: [1,5,2,5], formula: &f112 {seed: 2, low: -9, high: 9}}
  expect: {shape: [1,5,2,5], digest: "4aa0338da3bd921415b7f4fbbfcc4e8476272b1222df58da3888ac7f2113b8a7"}
- id: conv/epilogue/rise-and-fall-8-bits-relu-c515to5-in2x5-k1x1
  why: &w48 With an epilogue too, a sum that rises and falls shows a partial sum in bfloat16.
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,5], formula: *f102}
    w: {shape: [5,515,1,1], formula: *f103}
  expect: {shape: [1,5,2,5], digest: d970799d95e0ddff32a633507adf33564b6e58a152260693e1f90d96f22c3aac}
- id: conv/epilogue/rise-and-fall-8-bits-residual-c515to5-in2x5-k1x1
  why: *w48
  clauses: *c20
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,515,2,5], formula: *f102}
    w: {shape: [5,515,1,1], formula: *f103}
    residual: {shape: [1,5,2,5], formula: *f112}
  expect: {shape: [1,5,2,5], digest: "59e63092c05f64a08708c1a7cfe76e206343f50901783ee97daeedeb0a37326f"}
- id: conv/epilogue/large-11-bits-relu-c2to2-in1x3-k1x1
  why: &w49 "The absent limit is no finite number: results reach far into the range of float16."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: &x1 {shape: [1,2,1,3], data: -768 -256 768 512 512 -256}
    w: &w50 {shape: [2,2,1,1], data: 2 -1 -1 2}
  expect: {shape: [1,2,1,3], data: 0 0 1792 1792 1280 0}
- id: conv/epilogue/large-11-bits-max-0-c2to2-in1x3-k1x1
  why: *w49
  clauses: *c1
  dtypes: [float16]
  attrs: *a26
  inputs:
    x: *x1
    w: *w50
  expect: {shape: [1,2,1,3], data: -2048 -1024 0 0 0 -1280}
- id: conv/epilogue/subnormal-11-bits-relu-c2to2-in1x3-k1x1
  why: &w51 Subnormal values pass through the epilogue.
  clauses: &c21 [epilogue.order, epilogue.clamp, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        5.960464477539063e-08 1.1920928955078125e-07 5.960464477539063e-08
        5.960464477539063e-08 1.7881393432617188e-07 -1.7881393432617188e-07
    w: &w52 {shape: [2,2,1,1], data: 3 2 3 3}
  expect:
    shape: [1,2,1,3]
    data: |
      2.980232238769531e-07 7.152557373046875e-07 0
      3.5762786865234375e-07 8.940696716308594e-07 0
- id: conv/epilogue/subnormal-11-bits-residual-c2to2-in1x3-k1x1
  why: *w51
  clauses: &c22 [epilogue.order, epilogue.residual, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.1920928955078125e-07 1.1920928955078125e-07 -1.1920928955078125e-07
        1.7881393432617188e-07 -1.7881393432617188e-07 5.960464477539063e-08
    w: &w53 {shape: [2,2,1,1], data: -2 -2 -1 1}
    residual:
      shape: [1,2,1,3]
      data: |
        5.960464477539063e-08 -1.7881393432617188e-07 -1.7881393432617188e-07
        1.7881393432617188e-07 1.7881393432617188e-07 5.960464477539063e-08
  expect:
    shape: [1,2,1,3]
    data: |
      -5.960464477539063e-08 -5.960464477539063e-08 -5.960464477539063e-08
      4.76837158203125e-07 -1.1920928955078125e-07 2.384185791015625e-07
- id: conv/epilogue/large-8-bits-relu-c2to2-in1x3-k1x1
  why: &w54 "The absent limit is no finite number: results reach far into the range of bfloat16."
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36
        2.658455991569832e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w50
  expect: {shape: [1,2,1,3], data: 0 0 9.304595970494411e+36 9.304595970494411e+36 6.646139978924579e+36 0}
- id: conv/epilogue/large-8-bits-max-0-c2to2-in1x3-k1x1
  why: *w54
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a26
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36
        2.658455991569832e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w50
  expect:
    shape: [1,2,1,3]
    data: |
      -1.0633823966279327e+37 -5.316911983139664e+36 0
      0 0 -6.646139978924579e+36
- id: conv/epilogue/subnormal-8-bits-relu-c2to2-in1x3-k1x1
  why: *w51
  clauses: *c21
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        2.7550648847397363e-40 2.7550648847397363e-40 -2.7550648847397363e-40
        9.183549615799121e-41 -1.8367099231598242e-40 2.7550648847397363e-40
    w: &w55 {shape: [2,2,1,1], data: 1 1 -1 -2}
  expect:
    shape: [1,2,1,3]
    data: |
      3.6734198463196485e-40 9.183549615799121e-41 0
      0 9.183549615799121e-41 0
- id: conv/epilogue/subnormal-8-bits-residual-c2to2-in1x3-k1x1
  why: *w51
  clauses: *c22
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -2.7550648847397363e-40 -9.183549615799121e-41 2.7550648847397363e-40
        1.8367099231598242e-40 1.8367099231598242e-40 -9.183549615799121e-41
    w: *w50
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
- id: conv/epilogue/large-24-bits-relu-c2to2-in1x3-k1x1
  why: &w56 "The absent limit is no finite number: results reach far into the range of float32."
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        1.329227995784916e+36 2.658455991569832e+36 1.329227995784916e+36
        1.329227995784916e+36 3.9876839873547476e+36 -3.9876839873547476e+36
    w: *w52
  expect:
    shape: [1,2,1,3]
    data: |
      6.646139978924579e+36 1.595073594941899e+37 0
      7.975367974709495e+36 1.9938419936773738e+37 0
- id: conv/epilogue/large-24-bits-max-0-c2to2-in1x3-k1x1
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 3.9876839873547476e+36
        1.329227995784916e+36 3.9876839873547476e+36 2.658455991569832e+36
    w: &w57 {shape: [2,2,1,1], data: 3 -3 3 -3}
  expect:
    shape: [1,2,1,3]
    data: |
      -7.975367974709495e+36 -1.9938419936773738e+37 0
      -7.975367974709495e+36 -1.9938419936773738e+37 0
- id: conv/epilogue/subnormal-24-bits-relu-c2to2-in1x3-k1x1
  why: *w51
  clauses: *c21
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -4.203895392974451e-45 -1.401298464324817e-45 4.203895392974451e-45
        2.802596928649634e-45 2.802596928649634e-45 -1.401298464324817e-45
    w: *w50
  expect: {shape: [1,2,1,3], data: 0 0 9.80908925027372e-45 9.80908925027372e-45 7.006492321624085e-45 0}
- id: conv/epilogue/subnormal-24-bits-residual-c2to2-in1x3-k1x1
  why: *w51
  clauses: *c22
  dtypes: [float32]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -2.802596928649634e-45 2.802596928649634e-45 -2.802596928649634e-45
        4.203895392974451e-45 -4.203895392974451e-45 1.401298464324817e-45
    w: *w53
    residual:
      shape: [1,2,1,3]
      data: |
        1.401298464324817e-45 -4.203895392974451e-45 -4.203895392974451e-45
        4.203895392974451e-45 4.203895392974451e-45 1.401298464324817e-45
  expect:
    shape: [1,2,1,3]
    data: |
      -1.401298464324817e-45 -1.401298464324817e-45 -1.401298464324817e-45
      1.1210387714598537e-44 -2.802596928649634e-45 5.605193857299268e-45
- id: conv/epilogue/large-53-bits-relu-c2to2-in1x3-k1x1
  why: &w58 "The absent limit is no finite number: results reach far into the range of float64."
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        2.1066716424167765e+306 2.1066716424167765e+306 -2.1066716424167765e+306
        7.022238808055922e+305 -1.4044477616111843e+306 2.1066716424167765e+306
    w: *w55
  expect:
    shape: [1,2,1,3]
    data: |
      2.8088955232223686e+306 7.022238808055922e+305 0
      0 7.022238808055922e+305 0
- id: conv/epilogue/large-53-bits-max-0-c2to2-in1x3-k1x1
  why: *w58
  clauses: *c1
  dtypes: [float64]
  attrs: *a26
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -7.022238808055922e+305 -1.4044477616111843e+306 2.1066716424167765e+306
        7.022238808055922e+305 2.1066716424167765e+306 1.4044477616111843e+306
    w: *w57
  expect:
    shape: [1,2,1,3]
    data: |
      -4.213343284833553e+306 -1.0533358212083882e+307 0
      -4.213343284833553e+306 -1.0533358212083882e+307 0
- id: conv/epilogue/subnormal-53-bits-relu-c2to2-in1x3-k1x1
  why: *w51
  clauses: *c21
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,3], data: 1.5e-323 1.5e-323 -1.5e-323 5e-324 -1e-323 1.5e-323}
    w: *w55
  expect: {shape: [1,2,1,3], data: 2e-323 5e-324 0 0 5e-324 0}
- id: conv/epilogue/subnormal-53-bits-residual-c2to2-in1x3-k1x1
  why: *w51
  clauses: *c22
  dtypes: [float64]
  inputs:
    x: {shape: [1,2,1,3], data: -1.5e-323 -5e-324 1.5e-323 1e-323 1e-323 -5e-324}
    w: *w50
    residual: {shape: [1,2,1,3], data: 1.5e-323 -1.5e-323 1e-323 -5e-324 -1.5e-323 1.5e-323}
  expect: {shape: [1,2,1,3], data: -2.5e-323 -3.5e-323 4.4e-323 3e-323 1e-323 -1e-323}
- id: conv/epilogue/overflow-range-c2to2-in1x3-k1x1
  why: A sum past float16's range is clamped like any other.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -49152, clamp_max: 32768}
  inputs:
    x: {shape: [1,2,1,3], data: -24576 -8192 24576 16384 16384 -8192}
    w: *w50
  expect: {shape: [1,2,1,3], data: -49152 -32768 32768 32768 32768 -40960}
- id: conv/epilogue/overflow-beyond-c2to2-in1x3-k1x1
  why: A limit past float16's range rounds to infinity, and so does not stop an overflow.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -70000, clamp_max: 70000}
  inputs:
    x: {shape: [1,2,1,3], data: 24576 -8192 8192 24576 -24576 8192}
    w: {shape: [2,2,1,1], data: 3 3 -3 2}
  expect: {shape: [1,2,1,3], data: inf -inf 49152 -24576 -24576 -8192}
- id: conv/epilogue/special-residual-c2to2-in3x4-k2x2
  why: &w59 Without a limit, a NaN or an infinity in the residual reaches its own output, and no other.
  clauses: &c23 [epilogue.order, epilogue.residual, epilogue.nan, special.infinity]
  dtypes: *d3
  inputs:
    x: {shape: [1,2,3,4], formula: *f34}
    w: {shape: [2,2,2,2], formula: *f35}
    residual: {shape: [1,2,2,3], data: inf 4 10 -10 4 3 15 -8 -6 8 nan -inf}
  expect: {shape: [1,2,2,3], data: inf 56 -13 -41 3 8 -3 12 22 -7 nan -inf}
- id: conv/epilogue/infinities-relu-c2to2-in3x4-k2x2
  why: &w60 An infinity is clamped by a limit on its side, and stays where there is none.
  clauses: &c24 [epilogue.order, epilogue.clamp, special.infinity, allow.finite-inputs]
  dtypes: *d3
  attrs: *a1
  inputs:
    x: &x2 {shape: [1,2,3,4], data: -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1 2 3 -4 4 5 2 inf -4 5 -3 -5 -3}
    w: {shape: [2,2,2,2], formula: *f35}
  expect: {shape: [1,2,2,3], data: 0 inf inf 0 0 inf 0 0 inf 0 inf inf}
- id: conv/epilogue/infinities-max-c2to2-in3x4-k2x2
  why: *w60
  clauses: *c24
  dtypes: *d3
  attrs: {clamp_max: 7}
  inputs:
    x: *x2
    w: {shape: [2,2,2,2], formula: *f35}
  expect: {shape: [1,2,2,3], data: -15 7 7 -31 -inf 7 -18 -inf 7 -15 7 7}
- id: conv/epilogue/infinities-relu6-c2to2-in3x4-k2x2
  why: *w60
  clauses: *c24
  dtypes: *d3
  attrs: *a2
  inputs:
    x: {shape: [1,2,3,4], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1 -2 -2 -2 inf -1 1 -1 2 -1}
    w: {shape: [2,2,2,2], formula: *f59}
  expect: {shape: [1,2,2,3], data: 4 0 0 6 0 0 0 6 6 3 6 6}
- id: conv/epilogue/special-residual-n2-c4to3-in2x3-k1x1
  why: *w59
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,2,3], formula: *f47}
    w: {shape: [3,4,1,1], formula: *f48}
    residual:
      shape: [2,3,2,3]
      data: |
        inf 5 1 11 25 -1 9 -32 22 -11 27 -18 -6 32 -16 -13 -24 -13
        -17 32 5 5 -20 7 10 -32 12 1 nan 25 -14 14 22 -31 6 -inf
  expect: {shape: [2,3,2,3], digest: b06fbd6cbfb554a936b804221edb39087da9c22af1b88d929ddd04e707a60bb4}
- id: conv/epilogue/infinities-relu-n2-c4to3-in2x3-k1x1
  why: *w60
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [2,4,2,3]
      data: |
        6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2 5 5 8 4 -1
        7 -3 -4 4 -5 5 -9 2 -1 -1 -9 2 -1 -6 9 6 inf 4 2 -9 -9 -5 -7 -3
    w: {shape: [3,4,1,1], formula: *f13}
  expect: {shape: [2,3,2,3], digest: "6cbc7e674b5f122c2f699fb95603e8f07fa5d5a9eff6d796e5869c36dc6585bb"}
- id: conv/epilogue/special-residual-g5-c5to5-in2x3-k3x3-p1x1
  why: *w59
  clauses: *c23
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,5,2,3], formula: *f5}
    w: {shape: [5,1,3,3], formula: *f6}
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
  why: *w60
  clauses: *c24
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,5,2,3], data: 6 -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 inf -7 2 5 5 8 4 -1 7 -3 -4 4 -5 5}
    w: {shape: [5,1,3,3], formula: *f13}
  expect: {shape: [1,5,2,3], digest: ace1a90d3378f57700b39bcc4fc5c081ea7f4ffae3920e52ab2ec8fdc1fcdc0d}
- id: conv/epilogue/special-residual-n2-c3to2-in4-k2
  why: *w59
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f47}
    w: {shape: [2,3,2], formula: *f48}
    residual: {shape: [2,2,3], data: inf -28 33 -22 57 -33 -24 1 54 22 nan -inf}
  expect: {shape: [2,2,3], data: inf -169 21 105 118 70 -16 -37 77 -146 nan -inf}
- id: conv/epilogue/infinities-relu-n2-c3to2-in4-k2
  why: *w60
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], data: 5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5 -7 7 inf 4 8 -8 2 5}
    w: {shape: [2,3,2], formula: *f6}
  expect: {shape: [2,2,3], data: 0 0 3 0 0 0 0 0 0 76 inf inf}
- id: conv/epilogue/special-residual-n2-c3to2-in2x2x4-k1x1x2
  why: *w59
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f12}
    w: {shape: [2,3,1,1,2], formula: *f13}
    residual:
      shape: [2,2,2,2,3]
      data: |
        inf 20 -39 39 -13 19 63 -24 11 56 -36 -50
        -31 61 -35 -42 46 -47 -27 -49 64 -45 -36 -1
        33 46 -43 -57 21 -64 -27 25 40 16 13 1
        -28 -15 -19 58 -25 -22 -63 2 -8 -55 nan -inf
  expect: {shape: [2,2,2,2,3], digest: "19faedac7aeecc07118639d46316c7d067f97d7e35d9e74da59c433a21b58495"}
- id: conv/epilogue/infinities-relu-n2-c3to2-in2x2x4-k1x1x2
  why: *w60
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
    w: {shape: [2,3,1,1,2], formula: *f6}
  expect: {shape: [2,2,2,2,3], digest: "69a356037105415f3b98ad3c64be72a9c9758f6fe8850791d6840b61adf838a5"}
- id: conv/epilogue/infinities-residual-range-c2to2-in3x4-k2x2
  why: An infinite residual is clamped, as the clamp comes after it.
  clauses: [epilogue.order, epilogue.clamp, epilogue.residual, special.infinity]
  dtypes: *d3
  attrs: {clamp_min: -22, clamp_max: 16}
  inputs:
    x: {shape: [1,2,3,4], formula: *f8}
    w: {shape: [2,2,2,2], formula: *f9}
    residual: {shape: [1,2,2,3], data: inf 3 -8 10 8 6 -11 4 -1 4 -4 -inf}
  expect: {shape: [1,2,2,3], data: 16 16 -1 16 16 16 4 -22 -18 1 13 -22}
- id: conv/epilogue/state-2d-limits-1-none
  clauses: &c25 [state.none]
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: &f113 {seed: 11, low: -3, high: 3}}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: &f114 {seed: 13, low: -8, high: 8}}
  expect: &e8 {shape: [1,2,2,3], data: 18 20 -4 0 6 5 17 -2 8 15 -19 3}
- id: conv/epilogue/state-2d-limits-2-relu
  why: &w61 A cached plan's key leaves out the activation.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [1,2,2,3], data: 18 20 0 0 6 5 17 0 8 15 0 3}
- id: conv/epilogue/state-2d-limits-3-other-min
  why: &w62 A cached plan's key leaves out the value of clamp_min.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [1,2,2,3], data: 18 20 -3 0 6 5 17 -2 8 15 -3 3}
- id: conv/epilogue/state-2d-limits-4-max-too
  why: &w63 A cached plan's key leaves out whether there is a clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a41 {clamp_min: -3, clamp_max: 6}
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [1,2,2,3], data: 6 6 -3 0 6 5 6 -2 6 6 -3 3}
- id: conv/epilogue/state-2d-limits-5-other-max
  why: &w64 A cached plan's key leaves out the value of clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a42 {clamp_min: -3, clamp_max: 2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [1,2,2,3], data: 2 2 -3 0 2 2 2 -2 2 2 -3 2}
- id: conv/epilogue/state-2d-limits-6-max-alone
  why: &w65 An absent clamp_min keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a43 {clamp_max: 2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [1,2,2,3], data: 2 2 -4 0 2 2 2 -2 2 2 -19 2}
- id: conv/epilogue/state-2d-limits-7-none-again
  why: &w66 An absent clamp_max keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: *e8
- id: conv/epilogue/state-2d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: *e8
- id: conv/epilogue/state-2d-residual-2-given
  why: &w67 A cached plan's key leaves out whether there is a residual.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,2,2,3], formula: &f115 {seed: 14, low: -8, high: 8}}
  expect: &e9 {shape: [1,2,2,3], data: 26 26 -10 -4 9 -3 16 0 13 16 -15 -1}
- id: conv/epilogue/state-2d-residual-3-again
  why: &w68 A repeated call builds on what the first left.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,2,2,3], formula: *f115}
  expect: *e9
- id: conv/epilogue/state-2d-residual-4-new-values
  why: &w69 A copy of the residual, cached by its address, is stale.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 99 -4}
  expect: {shape: [1,2,2,3], data: 26 26 -10 -4 9 -3 16 0 13 16 80 -1}
- id: conv/epilogue/state-2d-residual-5-view
  why: &w70 A cached plan's key leaves out the residual's strides.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,2,2,3], formula: *f115, view: transposed}
  expect: *e9
- id: conv/epilogue/state-2d-residual-6-none-again
  why: &w71 An absent residual is still read from the last call's address.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: *e8
- id: conv/epilogue/invalid-crossed-limits-c2to2-in3x4-k2x2-bias
  why: &w72 clamp_min is over clamp_max.
  clauses: &c26 [epilogue.invalid]
  tags: [invalid]
  dtypes: [float32]
  attrs: &a44 {clamp_min: 6, clamp_max: 0}
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  out: &o5 {shape: [1,2,2,3]}
  expect: &e10 {refused: true}
- id: conv/epilogue/invalid-barely-crossed-limits-c2to2-in3x4-k2x2-bias
  why: *w72
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 2.5, clamp_max: 2.25}
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-crossed-negative-limits-c2to2-in3x4-k2x2-bias
  why: *w72
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: -1, clamp_max: -2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-residual-too-long-c2to2-in3x4-k2x2-bias
  why: &w73 The residual is one cell too long on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-residual-of-one-column-c2to2-in3x4-k2x2-bias
  why: &w74 An axis of extent 1 is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,2,2,1], data: 2 -5 3 -7}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-residual-flat-c2to2-in3x4-k2x2-bias
  why: &w75 The residual has the right number of cells, in another shape.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: &r1 {shape: [12], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-residual-too-short-c2to2-in3x4-k2x2-bias
  why: The residual is one cell too short on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,2,2,2], data: 2 -5 3 -7 -6 -6 5 -5}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-residual-turned-c2to2-in3x4-k2x2-bias
  why: The residual has its last two axes swapped.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,2,3,2], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-residual-of-lower-rank-c2to2-in3x4-k2x2-bias
  why: A missing first axis is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-residual-of-higher-rank-c2to2-in3x4-k2x2-bias
  why: The residual has a first axis of extent 1 too many.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-residual-of-more-samples-c2to2-in3x4-k2x2-bias
  why: The residual is too long on its first axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,2,3], formula: &f116 {seed: 11, low: -9, high: 9}}
  out: *o5
  expect: *e10
- id: conv/epilogue/invalid-residual-in-float16-c2to2-in3x4-k2x2-bias
  why: &w76 Nothing is promoted.
  clauses: &c27 [tensor.dtype]
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f113}
    w: {shape: [2,2,2,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3, dtype: float16}
  out: *o5
  expect: *e10
- id: conv/epilogue/state-1d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: &e11 {shape: [2,2,3], data: 2 9 -19 20 1 -6 -2 5 -15 4 5 -12}
- id: conv/epilogue/state-1d-limits-2-relu
  why: *w61
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,3], data: 2 9 0 20 1 0 0 5 0 4 5 0}
- id: conv/epilogue/state-1d-limits-3-other-min
  why: *w62
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,3], data: 2 9 -3 20 1 -3 -2 5 -3 4 5 -3}
- id: conv/epilogue/state-1d-limits-4-max-too
  why: *w63
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,3], data: 2 6 -3 6 1 -3 -2 5 -3 4 5 -3}
- id: conv/epilogue/state-1d-limits-5-other-max
  why: *w64
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,3], data: 2 2 -3 2 1 -3 -2 2 -3 2 2 -3}
- id: conv/epilogue/state-1d-limits-6-max-alone
  why: *w65
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a43
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,3], data: 2 2 -19 2 1 -6 -2 2 -15 2 2 -12}
- id: conv/epilogue/state-1d-limits-7-none-again
  why: *w66
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: *e11
- id: conv/epilogue/state-1d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: *e11
- id: conv/epilogue/state-1d-residual-2-given
  why: *w67
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,3], formula: *f115}
  expect: &e12 {shape: [2,2,3], data: 10 15 -25 16 4 -14 -3 7 -10 5 9 -16}
- id: conv/epilogue/state-1d-residual-3-again
  why: *w68
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,3], formula: *f115}
  expect: *e12
- id: conv/epilogue/state-1d-residual-4-new-values
  why: *w69
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 99 -4}
  expect: {shape: [2,2,3], data: 10 15 -25 16 4 -14 -3 7 -10 5 104 -16}
- id: conv/epilogue/state-1d-residual-5-view
  why: *w70
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,3], formula: *f115, view: transposed}
  expect: *e12
- id: conv/epilogue/state-1d-residual-6-none-again
  why: *w71
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: *e11
- id: conv/epilogue/invalid-crossed-limits-n2-c3to2-in4-k2-bias
  why: *w72
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  out: &o6 {shape: [2,2,3]}
  expect: *e10
- id: conv/epilogue/invalid-residual-too-long-n2-c3to2-in4-k2-bias
  why: *w73
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o6
  expect: *e10
- id: conv/epilogue/invalid-residual-of-one-column-n2-c3to2-in4-k2-bias
  why: *w74
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,1], data: 2 -5 3 -7}
  out: *o6
  expect: *e10
- id: conv/epilogue/invalid-residual-flat-n2-c3to2-in4-k2-bias
  why: *w75
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: *r1
  out: *o6
  expect: *e10
- id: conv/epilogue/invalid-residual-in-float16-n2-c3to2-in4-k2-bias
  why: *w76
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f113}
    w: {shape: [2,3,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3, dtype: float16}
  out: *o6
  expect: *e10
- id: conv/epilogue/state-3d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: &e13 {shape: [2,2,2,2,3], digest: "76af72c5ba913d6ff49da1a29db9c837ac57d6a2b2ef19e8a96a76b3d3e95d4c"}
- id: conv/epilogue/state-3d-limits-2-relu
  why: *w61
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,2,2,3], digest: "3802b9c45ef8519feea4d798925866777b42c611422d1ff81d6ebc532a3f4aad"}
- id: conv/epilogue/state-3d-limits-3-other-min
  why: *w62
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,2,2,3], digest: cb899b71a6c904f52fff4dc952cb35b6fe93942b647fd72858fecf612ad51ceb}
- id: conv/epilogue/state-3d-limits-4-max-too
  why: *w63
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,2,2,3], digest: "865beee946a7a6713f53de9ae09de6dfa64b0428e5ca1215708f88bb12a7b257"}
- id: conv/epilogue/state-3d-limits-5-other-max
  why: *w64
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,2,2,3], digest: "521a23188274a7449d86a547c51d484b244db29889fec2217ce5807d79f5e7cf"}
- id: conv/epilogue/state-3d-limits-6-max-alone
  why: *w65
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a43
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,2,2,3], digest: ae89f811f466a32a2268fc667bd6a07bf54c007e9aabe06caf370a0fd8a9de41}
- id: conv/epilogue/state-3d-limits-7-none-again
  why: *w66
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: *e13
- id: conv/epilogue/state-3d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: *e13
- id: conv/epilogue/state-3d-residual-2-given
  why: *w67
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,2,2,3], formula: *f115}
  expect: &e14 {shape: [2,2,2,2,3], digest: "2e3fd9ddc83ea0e780dd23576b463622cb7036571a56c398d4c7be4ec03c9c28"}
- id: conv/epilogue/state-3d-residual-3-again
  why: *w68
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,2,2,3], formula: *f115}
  expect: *e14
- id: conv/epilogue/state-3d-residual-4-new-values
  why: *w69
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual:
      shape: [2,2,2,2,3]
      data: |
        8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1 6 -2 6 2 6 6 -3 1 -4
        -8 5 2 -3 4 5 7 2 4 3 -7 8 -1 3 3 2 3 -3 4 1 8 4 99 -1
  expect: {shape: [2,2,2,2,3], digest: "419069a6f44efd61524a1a4956febff03321fc96a61a76b07eeba8ac89b30753"}
- id: conv/epilogue/state-3d-residual-5-view
  why: *w70
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,2,2,3], formula: *f115, view: transposed}
  expect: *e14
- id: conv/epilogue/state-3d-residual-6-none-again
  why: *w71
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  expect: *e13
- id: conv/epilogue/invalid-crossed-limits-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w72
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
  out: &o7 {shape: [2,2,2,2,3]}
  expect: *e10
- id: conv/epilogue/invalid-residual-too-long-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w73
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,2,2,4], formula: *f116}
  out: *o7
  expect: *e10
- id: conv/epilogue/invalid-residual-of-one-column-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w74
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,2,2,1], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o7
  expect: *e10
- id: conv/epilogue/invalid-residual-flat-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w75
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [48], formula: *f116}
  out: *o7
  expect: *e10
- id: conv/epilogue/invalid-residual-in-float16-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w76
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f113}
    w: {shape: [2,3,1,1,2], formula: *f88}
    bias: {shape: [2], formula: *f114}
    residual: {shape: [2,2,2,2,3], formula: *f116, dtype: float16}
  out: *o7
  expect: *e10
- id: conv/epilogue/relu6-n0-c2to3-in3x4-k2x2
  why: &w77 An empty result has nothing for the epilogue to touch.
  clauses: [epilogue.order, epilogue.clamp, tensor.empty]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [0,2,3,4], formula: *f58}
    w: {shape: [3,2,2,2], formula: *f59}
  expect: &e15 {shape: [0,3,2,3], data: ""}
- id: conv/epilogue/residual-n0-c2to3-in3x4-k2x2
  why: *w77
  clauses: [epilogue.order, epilogue.residual, tensor.empty]
  dtypes: [float32]
  inputs:
    x: {shape: [0,2,3,4], formula: *f47}
    w: {shape: [3,2,2,2], formula: *f48}
    residual: {shape: [0,3,2,3], formula: *f78}
  expect: *e15
