# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose
tags: [epilogue]
since: 2
cases:
- id: conv_transpose/epilogue/relu-c8to35-in3x23-k1x1-bias
  why: &w1 The routine for 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: &c1 [epilogue.order, epilogue.clamp]
  dtypes: [float32]
  attrs: &a1 {clamp_min: 0}
  inputs:
    x: {shape: [1,8,3,23], formula: &f1 {seed: 4, low: -9, high: 9}}
    w: {shape: [8,35,1,1], formula: &f2 {seed: 5, low: -9, high: 9}}
    bias: {shape: [35], formula: {seed: 6, low: -64, high: 64}}
  expect: {shape: [1,35,3,23], digest: "9865e2a577d5ea265cd919a73af127d21d03f8eaacf04428551b9eef12f34f2b"}
- id: conv_transpose/epilogue/relu6-c8to35-in3x23-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d1 [float16, float32]
  attrs: &a2 {clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,8,3,23], formula: {seed: 56, low: -3, high: 3}}
    w: {shape: [8,35,1,1], formula: {seed: 57, low: -3, high: 3}}
  expect: {shape: [1,35,3,23], digest: f54fd06b8524c4688d43f175f548fa66f34d6c8e49846764a23da48f451db507}
- id: conv_transpose/epilogue/max-c8to35-in3x23-k1x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 18}
  inputs:
    x: {shape: [1,8,3,23], formula: &f3 {seed: 200, low: -9, high: 9}}
    w: {shape: [8,35,1,1], formula: &f4 {seed: 201, low: -9, high: 9}}
    bias: {shape: [35], formula: &f5 {seed: 202, low: -64, high: 64}}
  expect: {shape: [1,35,3,23], digest: "8864543a190d1bda09a4f1081dd0bf825ff13426c882369f8f83d1eb904ae9e0"}
- id: conv_transpose/epilogue/range-c8to35-in3x23-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d2 [bfloat16, float32, float64]
  attrs: {clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,8,3,23], formula: &f6 {seed: 200, low: -5, high: 5}}
    w: {shape: [8,35,1,1], formula: &f7 {seed: 201, low: -5, high: 5}}
  expect: {shape: [1,35,3,23], digest: "9685639ed41ec4ed70baf9bfe0c8bc184047f57c73a34603f7df987746b31f9b"}
- id: conv_transpose/epilogue/residual-c8to35-in3x23-k1x1-bias
  why: *w1
  clauses: &c2 [epilogue.order, epilogue.residual]
  dtypes: &d3 [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1,8,3,23], formula: *f6}
    w: {shape: [8,35,1,1], formula: *f7}
    bias: {shape: [35], formula: &f8 {seed: 202, low: -16, high: 16}}
    residual: {shape: [1,35,3,23], formula: &f9 {seed: 203, low: -16, high: 16}}
  expect: {shape: [1,35,3,23], digest: e6ecb317719a5a79df12eb2621f31db8c946f431d26aef6d22043f84d6f9ff04}
- id: conv_transpose/epilogue/residual-relu-c8to35-in3x23-k1x1
  why: *w1
  clauses: &c3 [epilogue.order, epilogue.clamp, epilogue.residual]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,8,3,23], formula: &f10 {seed: 204, low: -9, high: 9}}
    w: {shape: [8,35,1,1], formula: &f11 {seed: 205, low: -9, high: 9}}
    residual: {shape: [1,35,3,23], formula: &f12 {seed: 206, low: -64, high: 64}}
  expect: {shape: [1,35,3,23], digest: "671a83d75621171d47fa7025c8c5255638480297b4eda5cecc47882a84adeb1f"}
- id: conv_transpose/epilogue/relu-c24to69-in1x1-k1x1
  why: &w2 The routine for 1x1 on one cell needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: &f13 {seed: 100, low: -9, high: 9}}
    w: {shape: [24,69,1,1], formula: &f14 {seed: 101, low: -9, high: 9}}
  expect: {shape: [1,69,1,1], digest: f3f663c155133a237b51aa34dc2770b6aa61ff91e52c4965ed7c87750636a2bd}
- id: conv_transpose/epilogue/relu6-c24to69-in1x1-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1,24,1,1], formula: &f15 {seed: 104, low: -3, high: 3}}
    w: {shape: [24,69,1,1], formula: &f16 {seed: 105, low: -3, high: 3}}
    bias: {shape: [69], formula: &f17 {seed: 106, low: -16, high: 16}}
  expect: {shape: [1,69,1,1], digest: "8667378c6c42ad9624b0a2e12d8a30250fd9eb400ac894109316bf38175fec83"}
- id: conv_transpose/epilogue/max-c24to69-in1x1-k1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 32}
  inputs:
    x: {shape: [1,24,1,1], formula: &f18 {seed: 0, low: -9, high: 9}}
    w: {shape: [24,69,1,1], formula: &f19 {seed: 1, low: -9, high: 9}}
  expect: {shape: [1,69,1,1], digest: "492b9d473c19f381a5116ad391e5d7c4817a8a24747282a7444312c865181dd8"}
- id: conv_transpose/epilogue/range-c24to69-in1x1-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,24,1,1], formula: {seed: 228, low: -3, high: 3}}
    w: {shape: [24,69,1,1], formula: {seed: 229, low: -3, high: 3}}
    bias: {shape: [69], formula: {seed: 230, low: -16, high: 16}}
  expect: {shape: [1,69,1,1], digest: "6ddb47de3931c47a8420e481a2677d77dc9cfbebe58b674b0a0507ae2232e6c5"}
- id: conv_transpose/epilogue/residual-c24to69-in1x1-k1x1
  why: *w2
  clauses: *c2
  dtypes: *d3
  inputs:
    x: {shape: [1,24,1,1], formula: &f20 {seed: 200, low: -3, high: 3}}
    w: {shape: [24,69,1,1], formula: &f21 {seed: 201, low: -3, high: 3}}
    residual: {shape: [1,69,1,1], formula: *f8}
  expect: {shape: [1,69,1,1], digest: "17704b25d0554de00acd6af149700813bf382cb7d8db191c9ca640cd23f6cdaa"}
- id: conv_transpose/epilogue/residual-relu-c24to69-in1x1-k1x1-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: &f22 {seed: 12, low: -9, high: 9}}
    w: {shape: [24,69,1,1], formula: &f23 {seed: 13, low: -9, high: 9}}
    bias: {shape: [69], formula: {seed: 14, low: -128, high: 128}}
    residual: {shape: [1,69,1,1], formula: {seed: 15, low: -128, high: 128}}
  expect: {shape: [1,69,1,1], digest: aef3894503e920c382a5576b1a368e874e32aa3c6afeb76a9bc193afabac6dd3}
- id: conv_transpose/epilogue/relu-n2-g2-c16to38-in3x23-k1x1-bias
  why: &w3 The routine for grouped 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [2,16,3,23], formula: *f18}
    w: {shape: [16,19,1,1], formula: *f19}
    bias: {shape: [38], formula: &f24 {seed: 2, low: -64, high: 64}}
  expect: {shape: [2,38,3,23], digest: a2f60324c4c11ae2099a90a9b0bf3c997d5fdc35a2cef9dad7720e81be055705}
- id: conv_transpose/epilogue/relu6-n2-g2-c16to38-in3x23-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: {groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,16,3,23], formula: &f25 {seed: 0, low: -3, high: 3}}
    w: {shape: [16,19,1,1], formula: &f26 {seed: 1, low: -3, high: 3}}
  expect: {shape: [2,38,3,23], digest: "58297a7b2317b12ad40d190fb9b46b73370ef45c6679c29b1156b2f6d7c9c2f0"}
- id: conv_transpose/epilogue/max-n2-g2-c16to38-in3x23-k1x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 2, clamp_max: 18}
  inputs:
    x: {shape: [2,16,3,23], formula: &f27 {seed: 216, low: -9, high: 9}}
    w: {shape: [16,19,1,1], formula: &f28 {seed: 217, low: -9, high: 9}}
    bias: {shape: [38], formula: &f29 {seed: 218, low: -64, high: 64}}
  expect: {shape: [2,38,3,23], digest: "03ffa4596a51c31d42385ea95e255dff169b5bf1f1a7c47694f7a3a71cc0b006"}
- id: conv_transpose/epilogue/range-n2-g2-c16to38-in3x23-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: {groups: 2, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [2,16,3,23], formula: &f30 {seed: 0, low: -5, high: 5}}
    w: {shape: [16,19,1,1], formula: &f31 {seed: 1, low: -5, high: 5}}
  expect: {shape: [2,38,3,23], digest: "7defe6c771a515201c41bbed6553330f0402ae3776c3c89ec1f3075c1202358d"}
- id: conv_transpose/epilogue/residual-n2-g2-c16to38-in3x23-k1x1-bias
  why: *w3
  clauses: *c2
  dtypes: *d3
  attrs: &a4 {groups: 2}
  inputs:
    x: {shape: [2,16,3,23], formula: *f6}
    w: {shape: [16,19,1,1], formula: *f7}
    bias: {shape: [38], formula: *f8}
    residual: {shape: [2,38,3,23], formula: *f9}
  expect: {shape: [2,38,3,23], digest: d8aa1d7134e7d6878efef171fc18a8e921f6578ac1ccb5909171743edc1665b7}
- id: conv_transpose/epilogue/residual-relu-n2-g2-c16to38-in3x23-k1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [2,16,3,23], formula: *f10}
    w: {shape: [16,19,1,1], formula: *f11}
    residual: {shape: [2,38,3,23], formula: *f12}
  expect: {shape: [2,38,3,23], digest: "6d15c5d71fe6e5438468c82c9febffa5e3f49c3e2a5a7eb5b52e70d51513ef0d"}
- id: conv_transpose/epilogue/relu-c4to19-in4x37-k3x3-p1x1
  why: &w4 The routine for 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a5 {pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,4,4,37], formula: *f3}
    w: {shape: [4,19,3,3], formula: *f4}
  expect: {shape: [1,19,4,37], digest: e36f077293033514d774b52d9a66a205ff0609fc3961901052b503975192568f}
- id: conv_transpose/epilogue/relu6-c4to19-in4x37-k3x3-p1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: &a6 {pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,4,37], formula: &f32 {seed: 8, low: -3, high: 3}}
    w: {shape: [4,19,3,3], formula: &f33 {seed: 9, low: -3, high: 3}}
    bias: {shape: [19], formula: &f34 {seed: 10, low: -16, high: 16}}
  expect: {shape: [1,19,4,37], digest: "3a12d41c39be14c20e4a2cd5e00451cfd04a21436986e0a57b62ecf292cf7b0a"}
- id: conv_transpose/epilogue/max-c4to19-in4x37-k3x3-p1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: &a7 {pads: [1,1,1,1], clamp_max: 38}
  inputs:
    x: {shape: [1,4,4,37], formula: &f35 {seed: 16, low: -9, high: 9}}
    w: {shape: [4,19,3,3], formula: &f36 {seed: 17, low: -9, high: 9}}
  expect: {shape: [1,19,4,37], digest: "70d5eb33fc3a44646512d1f28d98f52acb020547d6e1a40523271d05de2162b8"}
- id: conv_transpose/epilogue/range-c4to19-in4x37-k3x3-p1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d2
  attrs: &a8 {pads: [1,1,1,1], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,4,37], formula: *f20}
    w: {shape: [4,19,3,3], formula: *f21}
    bias: {shape: [19], formula: *f8}
  expect: {shape: [1,19,4,37], digest: "661dbc6cdd5a541c04e5512157f47927fc0a4010958e91f460423e78af345110"}
- id: conv_transpose/epilogue/residual-c4to19-in4x37-k3x3-p1x1
  why: *w4
  clauses: *c2
  dtypes: *d3
  attrs: &a9 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,4,4,37], formula: &f37 {seed: 100, low: -3, high: 3}}
    w: {shape: [4,19,3,3], formula: &f38 {seed: 101, low: -3, high: 3}}
    residual: {shape: [1,19,4,37], formula: &f39 {seed: 102, low: -16, high: 16}}
  expect: {shape: [1,19,4,37], digest: "8f677e19a3cee08a239da73377330e5b9e727d02e5d79a638e64a381c5e9bcdb"}
- id: conv_transpose/epilogue/residual-relu-c4to19-in4x37-k3x3-p1x1-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,4,4,37], formula: *f13}
    w: {shape: [4,19,3,3], formula: *f14}
    bias: {shape: [19], formula: &f40 {seed: 102, low: -128, high: 128}}
    residual: {shape: [1,19,4,37], formula: &f41 {seed: 103, low: -128, high: 128}}
  expect: {shape: [1,19,4,37], digest: e7836c0c86c847ff3b01aee16fade533d38887cfd419fc8cb6fc663d908f9092}
- id: conv_transpose/epilogue/relu-c64to67-in5x6-k3x3-p1x1-bias
  why: &w5 The routine for 3x3 of 64 channels needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,64,5,6], formula: *f13}
    w: {shape: [64,67,3,3], formula: *f14}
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
    x: {shape: [1,64,5,6], formula: *f18}
    w: {shape: [64,67,3,3], formula: *f19}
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
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: &f44 {seed: 200, low: -1, high: 1}}
    w: {shape: [64,67,3,3], formula: &f45 {seed: 201, low: -1, high: 1}}
    bias: {shape: [67], formula: *f8}
    residual: {shape: [1,67,5,6], formula: *f9}
  expect: {shape: [1,67,5,6], digest: c373be6452b16495a916365239742e8b1017a8fe2be058b0a77a8e46cebaf314}
- id: conv_transpose/epilogue/residual-relu-c64to67-in5x6-k3x3-p1x1
  why: *w5
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,64,5,6], formula: *f13}
    w: {shape: [64,67,3,3], formula: *f14}
    residual: {shape: [1,67,5,6], formula: *f42}
  expect: {shape: [1,67,5,6], digest: f30284ee7110a79cb2f385fa7565b1fb678d47e39a503b44b4da5dccca0a68bc}
- id: conv_transpose/epilogue/relu-c4to19-in4x37-k3x3-d2x2-p2x2
  why: &w6 The routine for dilated 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a10 {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,4,4,37], formula: &f46 {seed: 24, low: -9, high: 9}}
    w: {shape: [4,19,3,3], formula: &f47 {seed: 25, low: -9, high: 9}}
  expect: {shape: [1,19,4,37], digest: "241f50a37482dc75ffda373b669d148a18618fa0e5f0c9b2ee270ba5a5f50589"}
- id: conv_transpose/epilogue/relu6-c4to19-in4x37-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,4,37], formula: &f48 {seed: 208, low: -3, high: 3}}
    w: {shape: [4,19,3,3], formula: &f49 {seed: 209, low: -3, high: 3}}
    bias: {shape: [19], formula: {seed: 210, low: -16, high: 16}}
  expect: {shape: [1,19,4,37], digest: "0c396d4d9194c877e5db69fabc07b43ec74d83e0949e9d2e5b6d769d5978a835"}
- id: conv_transpose/epilogue/max-c4to19-in4x37-k3x3-d2x2-p2x2
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_max: 38}
  inputs:
    x: {shape: [1,4,4,37], formula: &f50 {seed: 104, low: -9, high: 9}}
    w: {shape: [4,19,3,3], formula: &f51 {seed: 105, low: -9, high: 9}}
  expect: {shape: [1,19,4,37], digest: "5ee5e6d300b73ac5e5fc7f6e295a01416d7dd010002e898fdf1e0ae6a7833635"}
- id: conv_transpose/epilogue/range-c4to19-in4x37-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,4,37], formula: &f52 {seed: 112, low: -3, high: 3}}
    w: {shape: [4,19,3,3], formula: &f53 {seed: 113, low: -3, high: 3}}
    bias: {shape: [19], formula: {seed: 114, low: -16, high: 16}}
  expect: {shape: [1,19,4,37], digest: "1dd50c5d684abf6e360c5219b4c406c3d4babcda3dc490753b5db982f1b81239"}
- id: conv_transpose/epilogue/residual-c4to19-in4x37-k3x3-d2x2-p2x2
  why: *w6
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,4,37], formula: *f37}
    w: {shape: [4,19,3,3], formula: *f38}
    residual: {shape: [1,19,4,37], formula: *f39}
  expect: {shape: [1,19,4,37], digest: a257ba15c5a7fb582dae4be9c6305da96fb000c94d86c2dea89a0908a0184f67}
- id: conv_transpose/epilogue/residual-relu-c4to19-in4x37-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,4,4,37], formula: *f13}
    w: {shape: [4,19,3,3], formula: *f14}
    bias: {shape: [19], formula: *f40}
    residual: {shape: [1,19,4,37], formula: *f41}
  expect: {shape: [1,19,4,37], digest: "75d51ad4392e382c851907ec91218a3f10f1e3330da7bbd8bd6b876a7791e984"}
- id: conv_transpose/epilogue/relu-n2-g2-c8to18-in4x37-k3x3-p1x1-bias
  why: &w7 The routine for grouped 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a11 {pads: [1,1,1,1], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [2,8,4,37], formula: *f10}
    w: {shape: [8,9,3,3], formula: *f11}
    bias: {shape: [18], formula: &f54 {seed: 206, low: -128, high: 128}}
  expect: {shape: [2,18,4,37], digest: "288740f0078ccb8fef01ecf483aa13ba59c05b26d393c459b851cb49352ac60c"}
- id: conv_transpose/epilogue/relu6-n2-g2-c8to18-in4x37-k3x3-p1x1
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,8,4,37], formula: *f37}
    w: {shape: [8,9,3,3], formula: *f38}
  expect: {shape: [2,18,4,37], digest: f3fd5b60fe148aaed5543532adfebdf8d3ff3555d3131b840499ddcdf387f5a4}
- id: conv_transpose/epilogue/max-n2-g2-c8to18-in4x37-k3x3-p1x1-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 2, clamp_max: 38}
  inputs:
    x: {shape: [2,8,4,37], formula: &f55 {seed: 108, low: -9, high: 9}}
    w: {shape: [8,9,3,3], formula: &f56 {seed: 109, low: -9, high: 9}}
    bias: {shape: [18], formula: &f57 {seed: 110, low: -128, high: 128}}
  expect: {shape: [2,18,4,37], digest: bd64b9b1b8e1a3bca4a8477f5381da5435fe1ebbb4d4aaa3f6b910862e32e016}
- id: conv_transpose/epilogue/range-n2-g2-c8to18-in4x37-k3x3-p1x1
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 2, clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [2,8,4,37], formula: *f20}
    w: {shape: [8,9,3,3], formula: *f21}
  expect: {shape: [2,18,4,37], digest: "8de483d57d3a948ecf3a96925e586910b5d26a8eaf41d372cdcd77d99ace4397"}
- id: conv_transpose/epilogue/residual-n2-g2-c8to18-in4x37-k3x3-p1x1-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [2,8,4,37], formula: *f37}
    w: {shape: [8,9,3,3], formula: *f38}
    bias: {shape: [18], formula: *f39}
    residual: {shape: [2,18,4,37], formula: &f58 {seed: 103, low: -16, high: 16}}
  expect: {shape: [2,18,4,37], digest: "343aa3a3fed6582059d54a3a469a791934386285d6494613d68ab54fab844616"}
- id: conv_transpose/epilogue/residual-relu-n2-g2-c8to18-in4x37-k3x3-p1x1
  why: *w7
  clauses: *c3
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [2,8,4,37], formula: *f10}
    w: {shape: [8,9,3,3], formula: *f11}
    residual: {shape: [2,18,4,37], formula: *f54}
  expect: {shape: [2,18,4,37], digest: f699576c93f2221b4f5e6ab11a1006bd8f22777c249b03adf5e6d21370b4e070}
- id: conv_transpose/epilogue/relu-c4to1-in4x37-k3x3-p1x1
  why: &w8 The routine for one output channel needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,4,4,37], formula: &f59 {seed: 232, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: &f60 {seed: 233, low: -9, high: 9}}
  expect: {shape: [1,1,4,37], digest: "13cb537d07e91f6ad3db746af855ad054b6e83ba8f494831304c2d44f99175ee"}
- id: conv_transpose/epilogue/relu6-c4to1-in4x37-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [1,4,4,37], formula: *f32}
    w: {shape: [4,1,3,3], formula: *f33}
    bias: {shape: [1], formula: *f34}
  expect: {shape: [1,1,4,37], digest: "9461671db5a207b914718d54ffb84883e28018f8edf3b2709e5356a15e5827e1"}
- id: conv_transpose/epilogue/max-c4to1-in4x37-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,4,4,37], formula: *f13}
    w: {shape: [4,1,3,3], formula: *f14}
  expect: {shape: [1,1,4,37], digest: bdea3f4f47269f5d28982b056f5e6ac7b99030e55d29e49e458c981b044cd348}
- id: conv_transpose/epilogue/range-c4to1-in4x37-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d2
  attrs: *a8
  inputs:
    x: {shape: [1,4,4,37], formula: {seed: 216, low: -3, high: 3}}
    w: {shape: [4,1,3,3], formula: {seed: 217, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 218, low: -16, high: 16}}
  expect: {shape: [1,1,4,37], digest: "5b8d7aed010cda241e27a77795abd5c8df63e6ef6f9c03d5405d94fce4d74412"}
- id: conv_transpose/epilogue/residual-c4to1-in4x37-k3x3-p1x1
  why: *w8
  clauses: *c2
  dtypes: *d3
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f37}
    w: {shape: [4,1,3,3], formula: *f38}
    residual: {shape: [1,1,4,37], formula: *f39}
  expect: {shape: [1,1,4,37], digest: "1b9f4b14837258ef70a76a33f0839df2a9d513b5f2582061b24c9233c16242a3"}
- id: conv_transpose/epilogue/residual-relu-c4to1-in4x37-k3x3-p1x1-bias
  why: *w8
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,4,4,37], formula: *f18}
    w: {shape: [4,1,3,3], formula: *f19}
    bias: {shape: [1], formula: &f61 {seed: 2, low: -128, high: 128}}
    residual: {shape: [1,1,4,37], formula: {seed: 3, low: -128, high: 128}}
  expect: {shape: [1,1,4,37], digest: a717484517255c2d4467e1eaa7aa7777dfc8e7dc6040a9676b56c0a7e90893a2}
- id: conv_transpose/epilogue/relu-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: &w9 The routine for a large batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: *f13}
    w: {shape: [2,3,3,3], formula: *f14}
    bias: {shape: [3], formula: *f40}
  expect: {shape: [17,3,3,5], digest: f4cd4e97c459dbd730577c0ae1952acb55d22f67cc2334760ac2dbafc2aa9595}
- id: conv_transpose/epilogue/relu6-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [17,2,3,5], formula: *f20}
    w: {shape: [2,3,3,3], formula: *f21}
  expect: {shape: [17,3,3,5], digest: "819ff003f6eb632d5d20b2ae2372f94af27ff7f422c3f2107342a8b8643663cc"}
- id: conv_transpose/epilogue/max-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {pads: [1,1,1,1], clamp_max: 27}
  inputs:
    x: {shape: [17,2,3,5], formula: &f62 {seed: 112, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: &f63 {seed: 113, low: -9, high: 9}}
    bias: {shape: [3], formula: &f64 {seed: 114, low: -128, high: 128}}
  expect: {shape: [17,3,3,5], digest: e8b61790d784e2a81b55dcbd0d17bfa9713605b7e98b4a83179ed2a403f0c4e3}
- id: conv_transpose/epilogue/range-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [17,2,3,5], formula: *f48}
    w: {shape: [2,3,3,3], formula: *f49}
  expect: {shape: [17,3,3,5], digest: "2a3af221e9a2a02cd1eb41dd34851457e01865ab6aa74ac386d0deaad45946b0"}
- id: conv_transpose/epilogue/residual-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w9
  clauses: *c2
  dtypes: *d3
  attrs: *a9
  inputs:
    x: {shape: [17,2,3,5], formula: *f20}
    w: {shape: [2,3,3,3], formula: *f21}
    bias: {shape: [3], formula: *f8}
    residual: {shape: [17,3,3,5], formula: *f9}
  expect: {shape: [17,3,3,5], digest: b3b34ca70151aa3ab90bd36f785feabeec98ffeb5268aa4ffe4b49d0375811f3}
- id: conv_transpose/epilogue/residual-relu-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: *f18}
    w: {shape: [2,3,3,3], formula: *f19}
    residual: {shape: [17,3,3,5], formula: *f61}
  expect: {shape: [17,3,3,5], digest: "0213c59e25b16339de18b5014a536837f6406a7e8e4c38ea8ea6f4109b85f319"}
- id: conv_transpose/epilogue/relu-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: &w10 The routine for depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a13 {pads: [1,1,1,1], groups: 35, clamp_min: 0}
  inputs:
    x: {shape: [2,35,3,37], formula: *f3}
    w: {shape: [35,1,3,3], formula: *f4}
  expect: {shape: [2,35,3,37], digest: "9e57e72f0a555159716ef3dc51b039a9e77058ae31229937e3e8c00ca58583bd"}
- id: conv_transpose/epilogue/relu6-n2-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d1
  attrs: &a14 {pads: [1,1,1,1], groups: 35, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,35,3,37], formula: {seed: 220, low: -3, high: 3}}
    w: {shape: [35,1,3,3], formula: {seed: 221, low: -3, high: 3}}
    bias: {shape: [35], formula: {seed: 222, low: -8, high: 8}}
  expect: {shape: [2,35,3,37], digest: aa3c14f8fc70adc4bf4499c4dff13fccae8982f747bcf3de42e2a96d59bee2d2}
- id: conv_transpose/epilogue/max-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_max: 19}
  inputs:
    x: {shape: [2,35,3,37], formula: *f10}
    w: {shape: [35,1,3,3], formula: *f11}
  expect: {shape: [2,35,3,37], digest: "4f5abca14e694896247911c04a3ef00dd90c867603bf37d1827b4107c8084553"}
- id: conv_transpose/epilogue/range-n2-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [2,35,3,37], formula: {seed: 212, low: -5, high: 5}}
    w: {shape: [35,1,3,3], formula: {seed: 213, low: -5, high: 5}}
    bias: {shape: [35], formula: {seed: 214, low: -32, high: 32}}
  expect: {shape: [2,35,3,37], digest: e05d40aa61265509465ec139b741c74592f290255cd86320055b599f11b85ee7}
- id: conv_transpose/epilogue/residual-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: *w10
  clauses: *c2
  dtypes: *d3
  attrs: &a15 {pads: [1,1,1,1], groups: 35}
  inputs:
    x: {shape: [2,35,3,37], formula: *f6}
    w: {shape: [35,1,3,3], formula: *f7}
    residual: {shape: [2,35,3,37], formula: &f65 {seed: 202, low: -32, high: 32}}
  expect: {shape: [2,35,3,37], digest: ddb7be8b9069ac89a314e82c9f013fafdad75c6db1ea2b3b268db46a9865642f}
- id: conv_transpose/epilogue/residual-relu-n2-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w10
  clauses: *c3
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [2,35,3,37], formula: *f3}
    w: {shape: [35,1,3,3], formula: *f4}
    bias: {shape: [35], formula: *f5}
    residual: {shape: [2,35,3,37], formula: &f66 {seed: 203, low: -64, high: 64}}
  expect: {shape: [2,35,3,37], digest: "6280860c17dbe980bed53ea0fe14377fd351b733b0581a9cf95b14c6396c5c32"}
- id: conv_transpose/epilogue/relu-g35-c35to35-in3x37-k3x3-s2x2-p1x1-bias
  why: &w11 The routine for strided depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a16 {strides: [2,2], pads: [1,1,1,1], groups: 35, clamp_min: 0}
  inputs:
    x: {shape: [1,35,3,37], formula: &f67 {seed: 8, low: -9, high: 9}}
    w: {shape: [35,1,3,3], formula: &f68 {seed: 9, low: -9, high: 9}}
    bias: {shape: [35], formula: {seed: 10, low: -64, high: 64}}
  expect: {shape: [1,35,5,73], digest: "35e93c1cccb919008a8e5da4a7e3817e6fe90fd2f00a0af1cc2fcf489dda102c"}
- id: conv_transpose/epilogue/relu6-g35-c35to35-in3x37-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 35, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,35,3,37], formula: &f69 {seed: 12, low: -3, high: 3}}
    w: {shape: [35,1,3,3], formula: {seed: 13, low: -3, high: 3}}
  expect: {shape: [1,35,5,73], digest: "1085b19d1d3044811f0307b8e1d0a2760d59f9a9cd32ff424fae5b414f01fec8"}
- id: conv_transpose/epilogue/max-g35-c35to35-in3x37-k3x3-s2x2-p1x1-bias
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 35, clamp_max: 19}
  inputs:
    x: {shape: [1,35,3,37], formula: *f3}
    w: {shape: [35,1,3,3], formula: *f4}
    bias: {shape: [35], formula: *f5}
  expect: {shape: [1,35,5,73], digest: "3e5516efc0d48c1a252e47fc0cbfc02cd8aee7bf6515d46ccc78cbff12312005"}
- id: conv_transpose/epilogue/range-g35-c35to35-in3x37-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 35, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [1,35,3,37], formula: *f6}
    w: {shape: [35,1,3,3], formula: *f7}
  expect: {shape: [1,35,5,73], digest: ff8ac463175781fe4e26d65996d37a855c20aac8631344f97b04410d93c0fe5f}
- id: conv_transpose/epilogue/residual-g35-c35to35-in3x37-k3x3-s2x2-p1x1-bias
  why: *w11
  clauses: *c2
  dtypes: *d3
  attrs: &a17 {strides: [2,2], pads: [1,1,1,1], groups: 35}
  inputs:
    x: {shape: [1,35,3,37], formula: &f70 {seed: 100, low: -5, high: 5}}
    w: {shape: [35,1,3,3], formula: &f71 {seed: 101, low: -5, high: 5}}
    bias: {shape: [35], formula: &f72 {seed: 102, low: -32, high: 32}}
    residual: {shape: [1,35,5,73], formula: &f73 {seed: 103, low: -32, high: 32}}
  expect: {shape: [1,35,5,73], digest: "6d430c35f6cbaa8119fb220e4f8b4ce356f227e4136e22c3d4ffadb513a61cdd"}
- id: conv_transpose/epilogue/residual-relu-g35-c35to35-in3x37-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c3
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,35,3,37], formula: *f55}
    w: {shape: [35,1,3,3], formula: *f56}
    residual: {shape: [1,35,5,73], formula: {seed: 110, low: -64, high: 64}}
  expect: {shape: [1,35,5,73], digest: "8425dd4406f825076c1c12d88cc13753d9d835c6c0118e8d9625e6d2351f3982"}
- id: conv_transpose/epilogue/relu-g5-c5to10-in3x37-k2x4-p1x1
  why: &w12 The routine for depthwise with a multiplier needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a18 {pads: [1,1,1,1], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,37], formula: *f18}
    w: {shape: [5,2,2,4], formula: *f19}
  expect: {shape: [1,10,2,38], digest: "575300b71232797e0a780671c64aea3ee4a2e86623c1249baa52a48636c2e670"}
- id: conv_transpose/epilogue/relu6-g5-c5to10-in3x37-k2x4-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,3,37], formula: {seed: 224, low: -3, high: 3}}
    w: {shape: [5,2,2,4], formula: {seed: 225, low: -3, high: 3}}
    bias: {shape: [10], formula: {seed: 226, low: -8, high: 8}}
  expect: {shape: [1,10,2,38], digest: bc8bbceb995fb73cc7ead8d3ba40f2afdb25c26d25d45587a7dc282114050f19}
- id: conv_transpose/epilogue/max-g5-c5to10-in3x37-k2x4-p1x1
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 18}
  inputs:
    x: {shape: [1,5,3,37], formula: *f55}
    w: {shape: [5,2,2,4], formula: *f56}
  expect: {shape: [1,10,2,38], digest: "4f202d1ee20be3d975081fbfdbb4cfcb13f5ee742a555dd202275ae2066e7bfa"}
- id: conv_transpose/epilogue/range-g5-c5to10-in3x37-k2x4-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,5,3,37], formula: {seed: 220, low: -5, high: 5}}
    w: {shape: [5,2,2,4], formula: {seed: 221, low: -5, high: 5}}
    bias: {shape: [10], formula: {seed: 222, low: -16, high: 16}}
  expect: {shape: [1,10,2,38], digest: "6495ee9925e4846d3d64a67671f33e7898ed3bfd0c2dc18715dc335ab935c5ac"}
- id: conv_transpose/epilogue/residual-g5-c5to10-in3x37-k2x4-p1x1
  why: *w12
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [1,5,3,37], formula: *f70}
    w: {shape: [5,2,2,4], formula: *f71}
    residual: {shape: [1,10,2,38], formula: *f39}
  expect: {shape: [1,10,2,38], digest: "5e4dd39bc8fb12c66d4510b41b3d616825abf87fc867f2e9e338c37b9d3d838c"}
- id: conv_transpose/epilogue/residual-relu-g5-c5to10-in3x37-k2x4-p1x1-bias
  why: *w12
  clauses: *c3
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,5,3,37], formula: *f10}
    w: {shape: [5,2,2,4], formula: *f11}
    bias: {shape: [10], formula: *f12}
    residual: {shape: [1,10,2,38], formula: {seed: 207, low: -64, high: 64}}
  expect: {shape: [1,10,2,38], digest: "6a5f457e29290a6f39db72cf83242d7a76c71ca0fc230e2324a41d73b0d9601a"}
- id: conv_transpose/epilogue/relu-n2-c3to9-in37-k5-s2-p2-bias
  why: &w13 The routine for 1-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a19 {strides: [2], pads: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,3,37], formula: *f13}
    w: {shape: [3,9,5], formula: *f14}
    bias: {shape: [9], formula: &f74 {seed: 102, low: -64, high: 64}}
  expect: {shape: [2,9,73], digest: c77e8a315261d89f49cf25e57e61f3e2d98b4df883cf4bb12723d8a389f45b98}
- id: conv_transpose/epilogue/relu6-n2-c3to9-in37-k5-s2-p2
  why: *w13
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2], pads: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,3,37], formula: {seed: 204, low: -3, high: 3}}
    w: {shape: [3,9,5], formula: {seed: 205, low: -3, high: 3}}
  expect: {shape: [2,9,73], digest: "963721cf9298dd108816873aa2dc7971e2e75e7efcb7e41a136f13519730b15c"}
- id: conv_transpose/epilogue/max-n2-c3to9-in37-k5-s2-p2-bias
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], clamp_max: 25}
  inputs:
    x: {shape: [2,3,37], formula: *f27}
    w: {shape: [3,9,5], formula: *f28}
    bias: {shape: [9], formula: *f29}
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
    x: {shape: [2,3,37], formula: *f70}
    w: {shape: [3,9,5], formula: *f71}
    bias: {shape: [9], formula: *f72}
    residual: {shape: [2,9,73], formula: *f73}
  expect: {shape: [2,9,73], digest: "9956b8b8b5f16aecee163eff0db280b72be75cdee08d693fd07950aa6b025dbc"}
- id: conv_transpose/epilogue/residual-relu-n2-c3to9-in37-k5-s2-p2
  why: *w13
  clauses: *c3
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [2,3,37], formula: *f62}
    w: {shape: [3,9,5], formula: *f63}
    residual: {shape: [2,9,73], formula: {seed: 114, low: -64, high: 64}}
  expect: {shape: [2,9,73], digest: "223f9e3b3762a0cb9b9166331bd6adb02dbc365492a2535ae76b16d59e520c7e"}
- id: conv_transpose/epilogue/relu-g19-c19to19-in37-k4-p3to0
  why: &w14 The routine for 1-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a20 {pads: [3,0], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,37], formula: *f18}
    w: {shape: [19,1,4], formula: *f19}
  expect: {shape: [1,19,37], digest: b854d9fe4895b146c08e0436441d69934c459671b05d99a7f76fe3b3b530d81c}
- id: conv_transpose/epilogue/relu6-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,0], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,37], formula: *f15}
    w: {shape: [19,1,4], formula: *f16}
    bias: {shape: [19], formula: {seed: 106, low: -8, high: 8}}
  expect: {shape: [1,19,37], digest: "3a9dca7de298548f78d8bd030486eafff0dfd285ccfd7650347ba565f21c0d0b"}
- id: conv_transpose/epilogue/max-g19-c19to19-in37-k4-p3to0
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_max: 13}
  inputs:
    x: {shape: [1,19,37], formula: *f35}
    w: {shape: [19,1,4], formula: *f36}
  expect: {shape: [1,19,37], digest: "31a99aa5e53511d77facd450e1087ad8bf9d297d291dde73b9b0614c31510303"}
- id: conv_transpose/epilogue/range-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [3,0], groups: 19, clamp_min: -9, clamp_max: 14}
  inputs:
    x: {shape: [1,19,37], formula: {seed: 108, low: -5, high: 5}}
    w: {shape: [19,1,4], formula: {seed: 109, low: -5, high: 5}}
    bias: {shape: [19], formula: &f75 {seed: 110, low: -16, high: 16}}
  expect: {shape: [1,19,37], digest: "4613646735cd2506fafc8f7a0a29efbb82116d44c47c7fc03638edd710d5c545"}
- id: conv_transpose/epilogue/residual-g19-c19to19-in37-k4-p3to0
  why: *w14
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [3,0], groups: 19}
  inputs:
    x: {shape: [1,19,37], formula: *f6}
    w: {shape: [19,1,4], formula: *f7}
    residual: {shape: [1,19,37], formula: *f8}
  expect: {shape: [1,19,37], digest: "4140be6f5bf83c7865d47c88a1761bb3c0cf372a3eb0082f13a4a7a450732328"}
- id: conv_transpose/epilogue/residual-relu-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c3
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [1,19,37], formula: *f18}
    w: {shape: [19,1,4], formula: *f19}
    bias: {shape: [19], formula: &f76 {seed: 2, low: -32, high: 32}}
    residual: {shape: [1,19,37], formula: &f77 {seed: 3, low: -32, high: 32}}
  expect: {shape: [1,19,37], digest: "9efc98b4f8d4a75f13e9ea7a5470e5ddac8ffe086e2c344eee722ad234b423ed"}
- id: conv_transpose/epilogue/relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: &w15 The routine for 3-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a21 {pads: [1,1,1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [2,2,3,3,9], formula: &f78 {seed: 20, low: -9, high: 9}}
    w: {shape: [2,5,3,3,3], formula: &f79 {seed: 21, low: -9, high: 9}}
    bias: {shape: [5], formula: {seed: 22, low: -128, high: 128}}
  expect: {shape: [2,5,3,3,9], digest: b70f67ce3d68aab92f0d84fb6c739fcea42e9e0ff09f710d3f9fb2da98497a68}
- id: conv_transpose/epilogue/relu6-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f20}
    w: {shape: [2,5,3,3,3], formula: *f21}
  expect: {shape: [2,5,3,3,9], digest: dd018b3d219a13bd1013250c5719f99692de7c9a787c2f69274f416203babd2a}
- id: conv_transpose/epilogue/max-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 47}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f18}
    w: {shape: [2,5,3,3,3], formula: *f19}
    bias: {shape: [5], formula: *f61}
  expect: {shape: [2,5,3,3,9], digest: f3fabd87205c0c225eca518b18682fe644516e2625428cc38301c8a7cda0d6df}
- id: conv_transpose/epilogue/range-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -14, clamp_max: 21}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f15}
    w: {shape: [2,5,3,3,3], formula: *f16}
  expect: {shape: [2,5,3,3,9], digest: "507a6d620ca434de63d5e9dffdd21174fe64de2c71ebee3420f890be8750cee8"}
- id: conv_transpose/epilogue/residual-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w15
  clauses: *c2
  dtypes: *d3
  attrs: &a22 {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f25}
    w: {shape: [2,5,3,3,3], formula: *f26}
    bias: {shape: [5], formula: *f76}
    residual: {shape: [2,5,3,3,9], formula: *f77}
  expect: {shape: [2,5,3,3,9], digest: "524dabd9ff63cc6276ba06b74af4dc827cee113855818dc12c33e6b638b8c46a"}
- id: conv_transpose/epilogue/residual-relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c3
  dtypes: [float32]
  attrs: *a21
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f1}
    w: {shape: [2,5,3,3,3], formula: *f2}
    residual: {shape: [2,5,3,3,9], formula: &f80 {seed: 6, low: -128, high: 128}}
  expect: {shape: [2,5,3,3,9], digest: "93821187a34c5deae02623fc87c2e49515906037f51faedd1919ab0b6ff84e6f"}
- id: conv_transpose/epilogue/relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: &w16 The routine for 3-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a23 {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f13}
    w: {shape: [9,1,3,3,3], formula: *f14}
  expect: {shape: [1,9,3,3,9], digest: "4438a18dec49dad41ca506d9c9f1e61839ea2751dcd9eda1cfb8160dd0747e4a"}
- id: conv_transpose/epilogue/relu6-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,9,3,3,9], formula: {seed: 108, low: -3, high: 3}}
    w: {shape: [9,1,3,3,3], formula: {seed: 109, low: -3, high: 3}}
    bias: {shape: [9], formula: *f75}
  expect: {shape: [1,9,3,3,9], digest: "3fb49fff9db87b537b238091a34ce53f94713326f3fc901874e167f4f8df1c85"}
- id: conv_transpose/epilogue/max-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_max: 33}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f55}
    w: {shape: [9,1,3,3,3], formula: *f56}
  expect: {shape: [1,9,3,3,9], digest: "402a186c6cf5a47ac8c0ea449a8ccc796d53597b7b6432a2760e8f0e294179b6"}
- id: conv_transpose/epilogue/range-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,9,3,3,9], formula: &f81 {seed: 212, low: -3, high: 3}}
    w: {shape: [9,1,3,3,3], formula: &f82 {seed: 213, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 214, low: -16, high: 16}}
  expect: {shape: [1,9,3,3,9], digest: "6fa40939d826872269dd1851bcfd20c45bf73b787e9a81cadd4d4bf636092c20"}
- id: conv_transpose/epilogue/residual-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w16
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f37}
    w: {shape: [9,1,3,3,3], formula: *f38}
    residual: {shape: [1,9,3,3,9], formula: *f39}
  expect: {shape: [1,9,3,3,9], digest: "3b44269c2b1ffea931c6e7c876b54c96f4fc60e17758442dced6f6c95235116b"}
- id: conv_transpose/epilogue/residual-relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c3
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f1}
    w: {shape: [9,1,3,3,3], formula: *f2}
    bias: {shape: [9], formula: *f80}
    residual: {shape: [1,9,3,3,9], formula: {seed: 7, low: -128, high: 128}}
  expect: {shape: [1,9,3,3,9], digest: f45f22ffc8646ff92bb05ee25965bb044bff6b919f7bc2a9565074e61034122f}
- id: conv_transpose/epilogue/relu-c5to19-in3x9-k2x2-s2x2-bias
  why: &w17 The routine for windows that tile the output needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a24 {strides: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,9], formula: *f1}
    w: {shape: [5,19,2,2], formula: *f2}
    bias: {shape: [19], formula: *f80}
  expect: {shape: [1,19,6,18], digest: "451df7712e77e2c73934294717c5b0cf266e9d34671a71d5f57956f22994166b"}
- id: conv_transpose/epilogue/relu6-c5to19-in3x9-k2x2-s2x2
  why: *w17
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,3,9], formula: {seed: 28, low: -3, high: 3}}
    w: {shape: [5,19,2,2], formula: {seed: 29, low: -3, high: 3}}
  expect: {shape: [1,19,6,18], digest: "7a8512624cb4ed00bc4b60ab80ce8d8555c17ec5b7ea778740474ea146e22c19"}
- id: conv_transpose/epilogue/max-c5to19-in3x9-k2x2-s2x2-bias
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_max: 29}
  inputs:
    x: {shape: [1,5,3,9], formula: *f10}
    w: {shape: [5,19,2,2], formula: *f11}
    bias: {shape: [19], formula: *f54}
  expect: {shape: [1,19,6,18], digest: "325f5edb235904bfcf85ca6199fd577fd6527e6e1bf788f7f5f6d2be4ba95600"}
- id: conv_transpose/epilogue/range-c5to19-in3x9-k2x2-s2x2
  why: *w17
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], clamp_min: -9, clamp_max: 13}
  inputs:
    x: {shape: [1,5,3,9], formula: &f83 {seed: 124, low: -3, high: 3}}
    w: {shape: [5,19,2,2], formula: &f84 {seed: 125, low: -3, high: 3}}
  expect: {shape: [1,19,6,18], digest: "757e5562dec58c8d5bd858cca0b723b86873a4cf1c99b9011ca508524cbcf02b"}
- id: conv_transpose/epilogue/residual-c5to19-in3x9-k2x2-s2x2-bias
  why: *w17
  clauses: *c2
  dtypes: *d3
  attrs: &a25 {strides: [2,2]}
  inputs:
    x: {shape: [1,5,3,9], formula: *f37}
    w: {shape: [5,19,2,2], formula: *f38}
    bias: {shape: [19], formula: *f39}
    residual: {shape: [1,19,6,18], formula: *f58}
  expect: {shape: [1,19,6,18], digest: fbd5b047c30dc8d3a9a764b8e3b397836fce1cfaa5d5b561a54aecccd0e3e9d6}
- id: conv_transpose/epilogue/residual-relu-c5to19-in3x9-k2x2-s2x2
  why: *w17
  clauses: *c3
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,5,3,9], formula: *f13}
    w: {shape: [5,19,2,2], formula: *f14}
    residual: {shape: [1,19,6,18], formula: *f40}
  expect: {shape: [1,19,6,18], digest: a36d98714ef708fb4872d5ccbd268b6fb346a14bc6ff29556afdf178f8b37265}
- id: conv_transpose/epilogue/relu-c5to19-in3x9-k4x4-s2x2-p1x1
  why: &w18 The routine for 4x4 with stride 2 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a26 {strides: [2,2], pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,9], formula: *f67}
    w: {shape: [5,19,4,4], formula: *f68}
  expect: {shape: [1,19,6,18], digest: "210983efb2b58e12b2f19962b29ec73a5772c9485bc76702852a25e1ee9c06dd"}
- id: conv_transpose/epilogue/residual-range-c5to19-in3x9-k4x4-s2x2-p1x1-bias
  why: *w18
  clauses: *c3
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -199, clamp_max: 142}
  inputs:
    x: {shape: [1,5,3,9], formula: *f1}
    w: {shape: [5,19,4,4], formula: *f2}
    bias: {shape: [19], formula: {seed: 6, low: -256, high: 256}}
    residual: {shape: [1,19,6,18], formula: {seed: 7, low: -256, high: 256}}
  expect: {shape: [1,19,6,18], digest: "2e7cef415c6cedf0643fb88db04d40d18776a2d669f7430f0ad2c16266086ba6"}
- id: conv_transpose/epilogue/max-c5to19-in3x9-k4x4-s2x2-p1x1
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_max: 57}
  inputs:
    x: {shape: [1,5,3,9], formula: *f3}
    w: {shape: [5,19,4,4], formula: *f4}
  expect: {shape: [1,19,6,18], digest: ccbddadb192587abb6294e0acdf13f010eeda436c2381c4814171805dd950b66}
- id: conv_transpose/epilogue/range-c5to19-in3x9-k4x4-s2x2-p1x1-bias
  why: *w18
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -17, clamp_max: 26}
  inputs:
    x: {shape: [1,5,3,9], formula: *f83}
    w: {shape: [5,19,4,4], formula: *f84}
    bias: {shape: [19], formula: {seed: 126, low: -32, high: 32}}
  expect: {shape: [1,19,6,18], digest: "0fd73ed4c0856b342f05e174c634cb84acd175e0f283eb52ba89be6b8eb9a37d"}
- id: conv_transpose/epilogue/residual-c5to19-in3x9-k4x4-s2x2-p1x1
  why: *w18
  clauses: *c2
  dtypes: *d3
  attrs: &a27 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,5,3,9], formula: *f25}
    w: {shape: [5,19,4,4], formula: *f26}
    residual: {shape: [1,19,6,18], formula: *f76}
  expect: {shape: [1,19,6,18], digest: "49935c566ceaa9b3389b3d24261f3927550ca8200dc51bbd7251220692e85a3d"}
- id: conv_transpose/epilogue/residual-relu-c5to19-in3x9-k4x4-s2x2-p1x1-bias
  why: *w18
  clauses: *c3
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [1,5,3,9], formula: *f13}
    w: {shape: [5,19,4,4], formula: *f14}
    bias: {shape: [19], formula: &f85 {seed: 102, low: -256, high: 256}}
    residual: {shape: [1,19,6,18], formula: &f86 {seed: 103, low: -256, high: 256}}
  expect: {shape: [1,19,6,18], digest: "4385678464bb666376773d35b804be0dd4cd43877ee6c6fb4300911a186594f3"}
- id: conv_transpose/epilogue/relu-c5to19-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: &w19 The routine for 3x3 with output padding needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a28 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,5,3,9], formula: *f1}
    w: {shape: [5,19,3,3], formula: *f2}
    bias: {shape: [19], formula: *f80}
  expect: {shape: [1,19,6,18], digest: "3279a0ad8249f7a6382b54e5ec4637e897ea0742dfc4758b6bb05b0c97524e32"}
- id: conv_transpose/epilogue/relu6-c5to19-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w19
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,3,9], formula: &f87 {seed: 4, low: -3, high: 3}}
    w: {shape: [5,19,3,3], formula: &f88 {seed: 5, low: -3, high: 3}}
  expect: {shape: [1,19,6,18], digest: "6ac12da579697b0461f0f45954473493a4f722d6da8b670df350c2951c76051a"}
- id: conv_transpose/epilogue/max-c5to19-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_max: 43}
  inputs:
    x: {shape: [1,5,3,9], formula: *f10}
    w: {shape: [5,19,3,3], formula: *f11}
    bias: {shape: [19], formula: *f54}
  expect: {shape: [1,19,6,18], digest: cb36b9277eabd99952139e5dc0a2c7e218a0745827111e58afdfa73d2b118f51}
- id: conv_transpose/epilogue/range-c5to19-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w19
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1], clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,5,3,9], formula: {seed: 32, low: -3, high: 3}}
    w: {shape: [5,19,3,3], formula: {seed: 33, low: -3, high: 3}}
  expect: {shape: [1,19,6,18], digest: "8ca68abc8c4def8b7c9ef04048c56a9e07fde7084974bc89461c99717488ce6f"}
- id: conv_transpose/epilogue/residual-c5to19-in3x9-k3x3-s2x2-p1x1-op1x1-bias
  why: *w19
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,5,3,9], formula: *f37}
    w: {shape: [5,19,3,3], formula: *f38}
    bias: {shape: [19], formula: *f39}
    residual: {shape: [1,19,6,18], formula: *f58}
  expect: {shape: [1,19,6,18], digest: "1e920369a481e311f0c7542b8253f6d6f9e393197606415bfcb24f7e75bcf271"}
- id: conv_transpose/epilogue/residual-relu-c5to19-in3x9-k3x3-s2x2-p1x1-op1x1
  why: *w19
  clauses: *c3
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [1,5,3,9], formula: *f67}
    w: {shape: [5,19,3,3], formula: *f68}
    residual: {shape: [1,19,6,18], formula: {seed: 10, low: -128, high: 128}}
  expect: {shape: [1,19,6,18], digest: "2034f65f594fc334bc64bab870246716d21335682b9c17b5d6e60cfe1c397771"}
- id: conv_transpose/epilogue/range-n2-g19-c19to19-in3x19-k3x3-p1x1
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [2,19,3,19], formula: *f46}
    w: {shape: [19,1,3,3], formula: *f47}
  expect: {shape: [2,19,3,19], digest: "595ba3369aa0243dbb07119cc9c3f49b2cfc010e1b028979cd139c69798009e7"}
- id: conv_transpose/epilogue/residual-n2-g19-c19to19-in3x19-k3x3-p1x1-bias
  clauses: *c2
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [2,19,3,19], formula: *f13}
    w: {shape: [19,1,3,3], formula: *f14}
    bias: {shape: [19], formula: *f74}
    residual: {shape: [2,19,3,19], formula: &f89 {seed: 103, low: -64, high: 64}}
  expect: {shape: [2,19,3,19], digest: b53a578617cc9b5e832542bb6e14697a7e3a220150d2d21d656d2bdb1a86c221}
- id: conv_transpose/epilogue/relu-n2-g19-c19to19-in3x19-k3x3-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,3,19], formula: *f50}
    w: {shape: [19,1,3,3], formula: *f51}
    bias: {shape: [19], formula: &f90 {seed: 106, low: -64, high: 64}}
  expect: {shape: [2,19,3,19], digest: d64fd70f202747c1ea041a5b14ef1ac527e26e7dddbd2431e3e63515e2424ab5}
- id: conv_transpose/epilogue/range-n2-g19-c19to19-in3x19-k3x3-s2x2-p1x1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [2,19,3,19], formula: *f10}
    w: {shape: [19,1,3,3], formula: *f11}
    bias: {shape: [19], formula: *f12}
  expect: {shape: [2,19,5,37], digest: fe09f22a0dcc586fe3e62b173afa4bbe2c9310dc5c2817cade328426777aa0c5}
- id: conv_transpose/epilogue/residual-n2-g19-c19to19-in3x19-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: *d1
  attrs: &a29 {strides: [2,2], pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [2,19,3,19], formula: *f18}
    w: {shape: [19,1,3,3], formula: *f19}
    bias: {shape: [19], formula: *f24}
    residual: {shape: [2,19,5,37], formula: &f91 {seed: 3, low: -64, high: 64}}
  expect: {shape: [2,19,5,37], digest: "90dd18bbb551eb924013a93ace6a5bf555c0f3ac26f5d2cedeb257f61dc31b97"}
- id: conv_transpose/epilogue/relu-n2-g19-c19to19-in3x19-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a30 {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,3,19], formula: *f18}
    w: {shape: [19,1,3,3], formula: *f19}
  expect: {shape: [2,19,5,37], digest: "9fab3467bf278aa5875450df5cfbaabe38a4fdda7c1f69ed4e66c29e3aacbcd9"}
- id: conv_transpose/epilogue/range-n2-g19-c19to19-in3x19-k5x5-s2x2-p2x2-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 19, clamp_min: -64, clamp_max: 95}
  inputs:
    x: {shape: [2,19,3,19], formula: *f13}
    w: {shape: [19,1,5,5], formula: *f14}
    bias: {shape: [19], formula: *f40}
  expect: {shape: [2,19,5,37], digest: "29373709abe34c890f79febfaa57d53f60bb999477e3eecaa11cb60abbcb6f00"}
- id: conv_transpose/epilogue/residual-n2-g19-c19to19-in3x19-k5x5-s2x2-p2x2
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 19}
  inputs:
    x: {shape: [2,19,3,19], formula: *f18}
    w: {shape: [19,1,5,5], formula: *f19}
    residual: {shape: [2,19,5,37], formula: *f61}
  expect: {shape: [2,19,5,37], digest: "39693f1c2fc82b9d5cc1088c44c763aaf7716a80e734910e24724421ff324fa6"}
- id: conv_transpose/epilogue/relu-n2-g19-c19to19-in3x19-k5x5-s2x2-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,3,19], formula: *f13}
    w: {shape: [19,1,5,5], formula: *f14}
    bias: {shape: [19], formula: *f40}
  expect: {shape: [2,19,5,37], digest: ecbfdd08061b89d330a129cca074ff75ff599f62a695cbd91ac92d338ebc47b7}
- id: conv_transpose/epilogue/range-n2-c5to19-in3x19-k1x1-s2x2
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], clamp_min: -29, clamp_max: 43}
  inputs:
    x: {shape: [2,5,3,19], formula: &f92 {seed: 116, low: -9, high: 9}}
    w: {shape: [5,19,1,1], formula: &f93 {seed: 117, low: -9, high: 9}}
  expect: {shape: [2,19,5,37], digest: "1485563d6296a15e0ce48397ddfeec2dd2d8eca04667f723679ac08006596693"}
- id: conv_transpose/epilogue/residual-n2-c5to19-in3x19-k1x1-s2x2-bias
  clauses: *c2
  dtypes: *d1
  attrs: *a25
  inputs:
    x: {shape: [2,5,3,19], formula: *f3}
    w: {shape: [5,19,1,1], formula: *f4}
    bias: {shape: [19], formula: *f5}
    residual: {shape: [2,19,5,37], formula: *f66}
  expect: {shape: [2,19,5,37], digest: "993939e684694845cacad497f11c4d78f1ecd246cd64f28f9af0a449a75509d2"}
- id: conv_transpose/epilogue/relu-n2-c5to19-in3x19-k1x1-s2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [2,5,3,19], formula: *f50}
    w: {shape: [5,19,1,1], formula: *f51}
    bias: {shape: [19], formula: *f90}
  expect: {shape: [2,19,5,37], digest: b5f722c04e5f11b1fea4317ee6c40cf56383c09af9feddd9bdeb8abf7506afbd}
- id: conv_transpose/epilogue/range-n2-c5to19-in3x19-k3x3-s2x2-p1x1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -85, clamp_max: 128}
  inputs:
    x: {shape: [2,5,3,19], formula: *f13}
    w: {shape: [5,19,3,3], formula: *f14}
    bias: {shape: [19], formula: *f40}
  expect: {shape: [2,19,5,37], digest: "03a61901e3ca8f33755ccffe2a52ded1183e51997a2a6908eb9bd5cbe29dab60"}
- id: conv_transpose/epilogue/residual-n2-c5to19-in3x19-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: *d1
  attrs: *a27
  inputs:
    x: {shape: [2,5,3,19], formula: *f13}
    w: {shape: [5,19,3,3], formula: *f14}
    bias: {shape: [19], formula: *f40}
    residual: {shape: [2,19,5,37], formula: *f41}
  expect: {shape: [2,19,5,37], digest: "0c00a2b0900816d7abac7bd1e16b91305a06453a48ba400ac2c7ea885108b16d"}
- id: conv_transpose/epilogue/relu-n2-c5to19-in3x19-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,5,3,19], formula: *f13}
    w: {shape: [5,19,3,3], formula: *f14}
  expect: {shape: [2,19,5,37], digest: b091a9d644116f1769bffc171e7416c8e85c9b9c8bac1a345c95a5125f3bd401}
- id: conv_transpose/epilogue/range-n2-c5to19-in3x19-k5x5-s2x2-p2x2-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [2,2,2,2], clamp_min: -50, clamp_max: 74}
  inputs:
    x: {shape: [2,5,3,19], formula: {seed: 208, low: -5, high: 5}}
    w: {shape: [5,19,5,5], formula: {seed: 209, low: -5, high: 5}}
    bias: {shape: [19], formula: {seed: 210, low: -64, high: 64}}
  expect: {shape: [2,19,5,37], digest: bb66e6a6dbc59eb954ffacceb912e7de43ed34e806d262d82319bbdc88fe6621}
- id: conv_transpose/epilogue/residual-n2-c5to19-in3x19-k5x5-s2x2-p2x2
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [2,5,3,19], formula: *f70}
    w: {shape: [5,19,5,5], formula: *f71}
    residual: {shape: [2,19,5,37], formula: *f74}
  expect: {shape: [2,19,5,37], digest: cbaf190d3d12c5b48fd58a202a9076f69b9a9aa160426af3b8a4b5102d12b7dd}
- id: conv_transpose/epilogue/relu-n2-c5to19-in3x19-k5x5-s2x2-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,5,3,19], formula: {seed: 120, low: -9, high: 9}}
    w: {shape: [5,19,5,5], formula: {seed: 121, low: -9, high: 9}}
    bias: {shape: [19], formula: {seed: 122, low: -256, high: 256}}
  expect: {shape: [2,19,5,37], digest: "8456bc034cbb7366948156dad980b30cb2df3934887e02c0c8c332f7db9c6bc0"}
- id: conv_transpose/epilogue/range-n2-c5to19-in3x19-k3x3
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -85, clamp_max: 128}
  inputs:
    x: {shape: [2,5,3,19], formula: *f3}
    w: {shape: [5,19,3,3], formula: *f4}
  expect: {shape: [2,19,5,21], digest: "949de52c016cf253b7d3f91725c11e4698a5827d6a9c9a36abda4f26997ee9ea"}
- id: conv_transpose/epilogue/residual-n2-c5to19-in3x19-k3x3-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    x: {shape: [2,5,3,19], formula: *f13}
    w: {shape: [5,19,3,3], formula: *f14}
    bias: {shape: [19], formula: *f40}
    residual: {shape: [2,19,5,21], formula: *f41}
  expect: {shape: [2,19,5,21], digest: d75f28599297fbd2f5e66ae3a99e34c1e506633d15a89690b74a97089af1961b}
- id: conv_transpose/epilogue/relu-n2-c5to19-in3x19-k3x3-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,5,3,19], formula: *f1}
    w: {shape: [5,19,3,3], formula: *f2}
    bias: {shape: [19], formula: *f80}
  expect: {shape: [2,19,5,21], digest: "4c3635c71bfb93d8c9103b6aed226cca1d743cd381f35eaef4c5e7c2d1b7f41d"}
- id: conv_transpose/epilogue/range-n2-c5to19-in37-k1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -29, clamp_max: 43}
  inputs:
    x: {shape: [2,5,37], formula: *f78}
    w: {shape: [5,19,1], formula: *f79}
    bias: {shape: [19], formula: &f94 {seed: 22, low: -64, high: 64}}
  expect: {shape: [2,19,37], digest: "1d882668948cab30d029c5233424eb9a4980440d3459ceec6eb5e43722e7fddb"}
- id: conv_transpose/epilogue/residual-n2-c5to19-in37-k1-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    x: {shape: [2,5,37], formula: *f18}
    w: {shape: [5,19,1], formula: *f19}
    bias: {shape: [19], formula: *f24}
    residual: {shape: [2,19,37], formula: *f91}
  expect: {shape: [2,19,37], digest: e2c944e6b2ef6e4cf80215e594dcb804b94537c654a8214c25a1bcc498a4d749}
- id: conv_transpose/epilogue/relu-n2-c5to19-in37-k1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,5,37], formula: *f78}
    w: {shape: [5,19,1], formula: *f79}
  expect: {shape: [2,19,37], digest: "0f3703a499c70343caa0e746a3b60d5cfb4496bb7d1be877f9a42a5c053ca543"}
- id: conv_transpose/epilogue/range-n2-c5to19-in2x2x9-k2x2x2-s2x2x2-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2,2], clamp_min: -81, clamp_max: 121}
  inputs:
    x: {shape: [2,5,2,2,9], formula: {seed: 208, low: -9, high: 9}}
    w: {shape: [5,19,2,2,2], formula: {seed: 209, low: -9, high: 9}}
    bias: {shape: [19], formula: {seed: 210, low: -128, high: 128}}
  expect: {shape: [2,19,4,4,18], digest: e368ea449cf90ef96f8e0b09ea7005053499076b646cd633e0ea27951c586e61}
- id: conv_transpose/epilogue/residual-n2-c5to19-in2x2x9-k2x2x2-s2x2x2
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2,2]}
  inputs:
    x: {shape: [2,5,2,2,9], formula: *f3}
    w: {shape: [5,19,2,2,2], formula: *f4}
    residual: {shape: [2,19,4,4,18], formula: &f95 {seed: 202, low: -128, high: 128}}
  expect: {shape: [2,19,4,4,18], digest: "21216a39968fd8f62280a498eee4844b8d1ceaeb9f54f7c48fbeea2def25c877"}
- id: conv_transpose/epilogue/relu-n2-c5to19-in2x2x9-k2x2x2-s2x2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,5,2,2,9], formula: *f1}
    w: {shape: [5,19,2,2,2], formula: *f2}
    bias: {shape: [19], formula: *f80}
  expect: {shape: [2,19,4,4,18], digest: "005e9a996f8851b084fd52a5f612e378728b9a59e7c55e7f7d77788b77cad4bf"}
- id: conv_transpose/epilogue/range-n2-g19-c19to19-in3x19-k2x2-s2x2
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], groups: 19, clamp_min: -26, clamp_max: 38}
  inputs:
    x: {shape: [2,19,3,19], formula: {seed: 48, low: -9, high: 9}}
    w: {shape: [19,1,2,2], formula: {seed: 49, low: -9, high: 9}}
  expect: {shape: [2,19,6,38], digest: "533a0e7f3ba1a87d3e3ab26456c2bc7a597e8878fcdb06add210f0822040b706"}
- id: conv_transpose/epilogue/residual-n2-g19-c19to19-in3x19-k2x2-s2x2-bias
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], groups: 19}
  inputs:
    x: {shape: [2,19,3,19], formula: *f18}
    w: {shape: [19,1,2,2], formula: *f19}
    bias: {shape: [19], formula: *f76}
    residual: {shape: [2,19,6,38], formula: *f77}
  expect: {shape: [2,19,6,38], digest: "9d9565f3ac165a974aee4eb8307afacef62cc1a68971fa926d7b1e0a92ce2455"}
- id: conv_transpose/epilogue/relu-n2-g19-c19to19-in3x19-k2x2-s2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,3,19], formula: *f18}
    w: {shape: [19,1,2,2], formula: *f19}
    bias: {shape: [19], formula: *f76}
  expect: {shape: [2,19,6,38], digest: c1a33fc532e6d532b8569e00e37fda2abcc48ee524ccfe4d371d088006b3a107}
- id: conv_transpose/epilogue/range-n2-g19-c19to19-in3x19-k4x4-s2x2-p1x1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -51, clamp_max: 76}
  inputs:
    x: {shape: [2,19,3,19], formula: *f10}
    w: {shape: [19,1,4,4], formula: *f11}
    bias: {shape: [19], formula: *f12}
  expect: {shape: [2,19,6,38], digest: c50aa8929e305fa193e44d988cc8b64596326a001f33925147e7adef13a7e3e3}
- id: conv_transpose/epilogue/residual-n2-g19-c19to19-in3x19-k4x4-s2x2-p1x1-bias
  clauses: *c2
  dtypes: *d1
  attrs: *a29
  inputs:
    x: {shape: [2,19,3,19], formula: *f3}
    w: {shape: [19,1,4,4], formula: *f4}
    bias: {shape: [19], formula: *f5}
    residual: {shape: [2,19,6,38], formula: *f66}
  expect: {shape: [2,19,6,38], digest: "7d9ef272160c530ce57aa82d9d89f6661347490c8b66aea0a95f00e23c0eab26"}
- id: conv_transpose/epilogue/relu-n2-g19-c19to19-in3x19-k4x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [2,19,3,19], formula: *f13}
    w: {shape: [19,1,4,4], formula: *f14}
  expect: {shape: [2,19,6,38], digest: ed5ad0329bc895aef004ea19161fb1157e77536e49065b3621494343fb5fc497}
- id: conv_transpose/epilogue/range-n2-c5to3-in3x19-k4x4-s2x2-p1x1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -114, clamp_max: 170}
  inputs:
    x: {shape: [2,5,3,19], formula: *f13}
    w: {shape: [5,3,4,4], formula: *f14}
    bias: {shape: [3], formula: *f85}
  expect: {shape: [2,3,6,38], digest: "2049584448fcb1993ee27729203d49c0c800941c73ac7f34210094c2f6177775"}
- id: conv_transpose/epilogue/residual-n2-c5to3-in3x19-k4x4-s2x2-p1x1
  clauses: *c2
  dtypes: *d1
  attrs: *a27
  inputs:
    x: {shape: [2,5,3,19], formula: *f13}
    w: {shape: [5,3,4,4], formula: *f14}
    residual: {shape: [2,3,6,38], formula: *f85}
  expect: {shape: [2,3,6,38], digest: "95eb2e9f7ea1cb0e7ad7bb42183baf7078772a256764815ff52890b48a27c881"}
- id: conv_transpose/epilogue/relu-n2-c5to3-in3x19-k4x4-s2x2-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,5,3,19], formula: *f13}
    w: {shape: [5,3,4,4], formula: *f14}
    bias: {shape: [3], formula: *f85}
  expect: {shape: [2,3,6,38], digest: "831162892cade8c2e3dc5a2264afe7274c34a9fe35224fde7a608b34051aabff"}
- id: conv_transpose/epilogue/range-n2-c5to19-in3x19-k4x4-s4x4
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [4,4], clamp_min: -114, clamp_max: 170}
  inputs:
    x: {shape: [2,5,3,19], formula: {seed: 172, low: -9, high: 9}}
    w: {shape: [5,19,4,4], formula: {seed: 173, low: -9, high: 9}}
  expect: {shape: [2,19,12,76], digest: "375eefcb7c9b885cfc9a433f18c89565d02a28e3628795786861ec6f1cec0092"}
- id: conv_transpose/epilogue/residual-n2-c5to19-in3x19-k4x4-s4x4-bias
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [4,4]}
  inputs:
    x: {shape: [2,5,3,19], formula: *f3}
    w: {shape: [5,19,4,4], formula: *f4}
    bias: {shape: [19], formula: &f96 {seed: 202, low: -256, high: 256}}
    residual: {shape: [2,19,12,76], formula: &f97 {seed: 203, low: -256, high: 256}}
  expect: {shape: [2,19,12,76], digest: "47fa61217a84eae83abc21320b873e020c4c7ed163148ec74d92895328726e0f"}
- id: conv_transpose/epilogue/relu-n2-c5to19-in3x19-k4x4-s4x4-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], clamp_min: 0}
  inputs:
    x: {shape: [2,5,3,19], formula: *f13}
    w: {shape: [5,19,4,4], formula: *f14}
    bias: {shape: [19], formula: *f85}
  expect: {shape: [2,19,12,76], digest: "3adb4538edd3c96d7b9349fc29719c0a0656461126ee0ea4945af76112d89ad3"}
- id: conv_transpose/epilogue/range-n2-c5to19-in9-k16-s8-p4-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [8], pads: [4,4], clamp_min: -114, clamp_max: 170}
  inputs:
    x: {shape: [2,5,9], formula: *f3}
    w: {shape: [5,19,16], formula: *f4}
    bias: {shape: [19], formula: *f96}
  expect: {shape: [2,19,72], digest: "6bf581a86f141807c4f4bd043bd728afd7ab37bd8bc7f96f8b33b7c8d07995ec"}
- id: conv_transpose/epilogue/residual-n2-c5to19-in9-k16-s8-p4-bias
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [8], pads: [4,4]}
  inputs:
    x: {shape: [2,5,9], formula: *f13}
    w: {shape: [5,19,16], formula: *f14}
    bias: {shape: [19], formula: *f85}
    residual: {shape: [2,19,72], formula: *f86}
  expect: {shape: [2,19,72], digest: "77ec7a3220c518c49f4a0fbe10bf10a4308a0656c8e7d66252b491c82b9efec4"}
- id: conv_transpose/epilogue/relu-n2-c5to19-in9-k16-s8-p4
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [8], pads: [4,4], clamp_min: 0}
  inputs:
    x: {shape: [2,5,9], formula: *f1}
    w: {shape: [5,19,16], formula: *f2}
  expect: {shape: [2,19,72], digest: d8673968b1ddeb914e224afb704d01cc9a2e71baa586d6a6c2736133ae0a10d7}
- id: conv_transpose/epilogue/positive-min-c2to9-in2x3-k2x2-s3x3
  why: &w20 An output without a product is filled by other code, and still gets the epilogue.
  clauses: &c4 [epilogue.order, epilogue.clamp, conv_transpose.uncovered]
  dtypes: *d3
  attrs: {strides: [3,3], clamp_min: 7}
  inputs:
    x: {shape: [1,2,2,3], formula: *f70}
    w: {shape: [2,9,2,2], formula: *f71}
  expect: {shape: [1,9,5,8], digest: "221cad9009babd54f09c63f6755ed353c92633492c36a42a33316a2375643589"}
- id: conv_transpose/epilogue/negative-max-c2to9-in2x3-k2x2-s3x3
  why: *w20
  clauses: *c4
  dtypes: *d3
  attrs: {strides: [3,3], clamp_max: -7}
  inputs:
    x: {shape: [1,2,2,3], formula: *f6}
    w: {shape: [2,9,2,2], formula: *f7}
  expect: {shape: [1,9,5,8], digest: a9c9013c0cec9e1d7a2a19880ce0edf3e05e399ee4abec49377c3e4c1300e5ec}
- id: conv_transpose/epilogue/residual-c2to9-in2x3-k2x2-s3x3
  why: *w20
  clauses: &c5 [epilogue.order, epilogue.residual, conv_transpose.uncovered]
  dtypes: *d3
  attrs: {strides: [3,3]}
  inputs:
    x: {shape: [1,2,2,3], formula: *f6}
    w: {shape: [2,9,2,2], formula: *f7}
    residual: {shape: [1,9,5,8], formula: *f8}
  expect: {shape: [1,9,5,8], digest: "2ec55929b88b5633f4527c04a6bd3ec4db24785421efb05f7f44b8cc18bc8ce0"}
- id: conv_transpose/epilogue/range-c2to9-in2x3-k2x2-s3x3-bias
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3,3], clamp_min: -36, clamp_max: 54}
  inputs:
    x: {shape: [1,2,2,3], formula: *f3}
    w: {shape: [2,9,2,2], formula: *f4}
    bias: {shape: [9], formula: *f5}
  expect: {shape: [1,9,5,8], digest: "87c3a6efe2bcd1844cf940f44895e42c40de1613972cf0fcbc8e9e122b629d19"}
- id: conv_transpose/epilogue/residual-relu-c2to9-in2x3-k2x2-s3x3-bias
  why: *w20
  clauses: &c6 [epilogue.order, epilogue.clamp, epilogue.residual, conv_transpose.uncovered]
  dtypes: [float32]
  attrs: {strides: [3,3], clamp_min: 0}
  inputs:
    x: {shape: [1,2,2,3], formula: *f13}
    w: {shape: [2,9,2,2], formula: *f14}
    bias: {shape: [9], formula: *f74}
    residual: {shape: [1,9,5,8], formula: *f89}
  expect: {shape: [1,9,5,8], digest: "1e6cda8911a038b36016df2a3f9e60cc6cf5fe47348688f9beadf901334dbb09"}
- id: conv_transpose/epilogue/positive-min-c3to9-in3x4-k1x1-s2x2
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: 11}
  inputs:
    x: {shape: [1,3,3,4], formula: *f13}
    w: {shape: [3,9,1,1], formula: *f14}
  expect: {shape: [1,9,5,7], digest: aed599855f516427303abf48e55c5137d8dcc5ea276b95cc6cd0b3ce4ece91d4}
- id: conv_transpose/epilogue/negative-max-c3to9-in3x4-k1x1-s2x2
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_max: -11}
  inputs:
    x: {shape: [1,3,3,4], formula: *f13}
    w: {shape: [3,9,1,1], formula: *f14}
  expect: {shape: [1,9,5,7], digest: "2187cd6b2a8587922d76ac588531d7de6e59d782c114f0976eb7ed64fc0ce832"}
- id: conv_transpose/epilogue/residual-c3to9-in3x4-k1x1-s2x2
  why: *w20
  clauses: *c5
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,3,3,4], formula: *f18}
    w: {shape: [3,9,1,1], formula: *f19}
    residual: {shape: [1,9,5,7], formula: *f76}
  expect: {shape: [1,9,5,7], digest: "756c266ec6c82742b1e73dcfb8d0ef00c65e6bee12f16c71ad4ee881ed82818a"}
- id: conv_transpose/epilogue/range-c3to9-in3x4-k1x1-s2x2-bias
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: -22, clamp_max: 33}
  inputs:
    x: {shape: [1,3,3,4], formula: *f50}
    w: {shape: [3,9,1,1], formula: *f51}
    bias: {shape: [9], formula: {seed: 106, low: -32, high: 32}}
  expect: {shape: [1,9,5,7], digest: b19839a59a43d6eed5e2bdb3d112e61144d1d45c23e5ada0f17643821ab7d80d}
- id: conv_transpose/epilogue/residual-relu-c3to9-in3x4-k1x1-s2x2-bias
  why: *w20
  clauses: *c6
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,3,3,4], formula: *f1}
    w: {shape: [3,9,1,1], formula: *f2}
    bias: {shape: [9], formula: &f98 {seed: 6, low: -32, high: 32}}
    residual: {shape: [1,9,5,7], formula: &f99 {seed: 7, low: -32, high: 32}}
  expect: {shape: [1,9,5,7], digest: "6e050f50583ec79a08875d0ff2a334791c6e337e91ecfeab288568b50fa00e09"}
- id: conv_transpose/epilogue/positive-min-g9-c9to9-in2x5-k3x3-s2x2-op1x1
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_min: 19}
  inputs:
    x: {shape: [1,9,2,5], formula: *f18}
    w: {shape: [9,1,3,3], formula: *f19}
  expect: {shape: [1,9,6,12], digest: "82168fec4979747f92d71dd4a23fe097b66119737738391f4a4af7ae605da66a"}
- id: conv_transpose/epilogue/negative-max-g9-c9to9-in2x5-k3x3-s2x2-op1x1
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_max: -19}
  inputs:
    x: {shape: [1,9,2,5], formula: *f18}
    w: {shape: [9,1,3,3], formula: *f19}
  expect: {shape: [1,9,6,12], digest: "6a23bb5142a53c7523a8d32b9abfdcdc087a35fa696f8fd24efaff10f6fdc03a"}
- id: conv_transpose/epilogue/residual-g9-c9to9-in2x5-k3x3-s2x2-op1x1
  why: *w20
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1]}
  inputs:
    x: {shape: [1,9,2,5], formula: *f3}
    w: {shape: [9,1,3,3], formula: *f4}
    residual: {shape: [1,9,6,12], formula: *f5}
  expect: {shape: [1,9,6,12], digest: ff7f00ca287178b8b17e5b02d9c8ed8fc54077aac955a58469c73e481430a520}
- id: conv_transpose/epilogue/range-g9-c9to9-in2x5-k3x3-s2x2-op1x1-bias
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [1,9,2,5], formula: *f10}
    w: {shape: [9,1,3,3], formula: *f11}
    bias: {shape: [9], formula: *f12}
  expect: {shape: [1,9,6,12], digest: "642b081d77af518732ff5d5e294dc56ef4de8fed51d411f063b3274df642fcfb"}
- id: conv_transpose/epilogue/residual-relu-g9-c9to9-in2x5-k3x3-s2x2-op1x1-bias
  why: *w20
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,9,2,5], formula: *f22}
    w: {shape: [9,1,3,3], formula: *f23}
    bias: {shape: [9], formula: {seed: 14, low: -64, high: 64}}
    residual: {shape: [1,9,6,12], formula: {seed: 15, low: -64, high: 64}}
  expect: {shape: [1,9,6,12], digest: "6512ee29c61afc4fa4654b947501bc92a2fe2626b17541ac03083cdd6e078add"}
- id: conv_transpose/epilogue/positive-min-c2to9-in3-k2-s3
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3], clamp_min: 13}
  inputs:
    x: {shape: [1,2,3], formula: *f3}
    w: {shape: [2,9,2], formula: *f4}
  expect: {shape: [1,9,8], digest: d946f64705cb3ceb33a94b253295b78b3aa68cb95d75d42c9b388ad11d1cbc90}
- id: conv_transpose/epilogue/negative-max-c2to9-in3-k2-s3
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3], clamp_max: -13}
  inputs:
    x: {shape: [1,2,3], formula: *f18}
    w: {shape: [2,9,2], formula: *f19}
  expect: {shape: [1,9,8], digest: "9315780aaa64f27c97a74eb33ce4a1a2c65744c49d96c5745d7c26ce5bc5edaf"}
- id: conv_transpose/epilogue/residual-c2to9-in3-k2-s3
  why: *w20
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1,2,3], formula: *f18}
    w: {shape: [2,9,2], formula: *f19}
    residual: {shape: [1,9,8], formula: *f76}
  expect: {shape: [1,9,8], digest: "6f96c2f7f5af85246afb1d8d409ffb681f86b11b270be72594a4245867057e3e"}
- id: conv_transpose/epilogue/positive-min-c2to9-in1x1x3-k1x1x2-s1x1x3
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,1,3], clamp_min: 13}
  inputs:
    x: {shape: [1,2,1,1,3], formula: *f18}
    w: {shape: [2,9,1,1,2], formula: *f19}
  expect: {shape: [1,9,1,1,8], digest: "6686acf1db3be78313898a28b50cf3fd5a5276fda13c432c8f0fb8c4588e4d8b"}
- id: conv_transpose/epilogue/negative-max-c2to9-in1x1x3-k1x1x2-s1x1x3
  why: *w20
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,1,3], clamp_max: -13}
  inputs:
    x: {shape: [1,2,1,1,3], formula: *f18}
    w: {shape: [2,9,1,1,2], formula: *f19}
  expect: {shape: [1,9,1,1,8], digest: "9315780aaa64f27c97a74eb33ce4a1a2c65744c49d96c5745d7c26ce5bc5edaf"}
- id: conv_transpose/epilogue/residual-c2to9-in1x1x3-k1x1x2-s1x1x3
  why: *w20
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [1,1,3]}
  inputs:
    x: {shape: [1,2,1,1,3], formula: *f18}
    w: {shape: [2,9,1,1,2], formula: *f19}
    residual: {shape: [1,9,1,1,8], formula: *f76}
  expect: {shape: [1,9,1,1,8], digest: "6f96c2f7f5af85246afb1d8d409ffb681f86b11b270be72594a4245867057e3e"}
- id: conv_transpose/epilogue/relu-c256to9-in2x17-k1x1-bias
  why: &w21 In a sum of 256 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,256,2,17], formula: *f13}
    w: {shape: [256,9,1,1], formula: *f14}
    bias: {shape: [9], formula: *f85}
  expect: {shape: [1,9,2,17], digest: f01dfbfdc9114b6cd16f5693b0928012dc9a9a5860dbe35a61c483fd1314119e}
- id: conv_transpose/epilogue/residual-c256to9-in2x17-k1x1
  why: *w21
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,256,2,17], formula: *f18}
    w: {shape: [256,9,1,1], formula: *f19}
    residual: {shape: [1,9,2,17], formula: &f100 {seed: 2, low: -256, high: 256}}
  expect: {shape: [1,9,2,17], digest: d0e2c8a5a128452e93e3f10297dd881f5a922d67dd34111fba2d67d9e45371e2}
- id: conv_transpose/epilogue/max-c256to9-in2x17-k1x1-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 102}
  inputs:
    x: {shape: [1,256,2,17], formula: *f92}
    w: {shape: [256,9,1,1], formula: *f93}
    bias: {shape: [9], formula: {seed: 118, low: -256, high: 256}}
  expect: {shape: [1,9,2,17], digest: "8aef0df89b7e608d6a93936515590107ea3d2104bd4af6365d268b51471c93cf"}
- id: conv_transpose/epilogue/relu-c515to9-in2x17-k1x1
  why: &w22 In a sum of 515 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,17], formula: {seed: 204, low: -1, high: 1}}
    w: {shape: [515,9,1,1], formula: {seed: 205, low: -1, high: 1}}
  expect: {shape: [1,9,2,17], digest: "7822639db403d59c3fa154ea1971a9bd1e76e4f4c036616e056d29b25b3f276c"}
- id: conv_transpose/epilogue/residual-c515to9-in2x17-k1x1-bias
  why: *w22
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,515,2,17], formula: *f3}
    w: {shape: [515,9,1,1], formula: *f4}
    bias: {shape: [9], formula: &f101 {seed: 202, low: -512, high: 512}}
    residual: {shape: [1,9,2,17], formula: &f102 {seed: 203, low: -512, high: 512}}
  expect: {shape: [1,9,2,17], digest: "8767873ce671fcd1cbbc88d8398a4ebed30471c06f0a5a2d7cdf8b2226621905"}
- id: conv_transpose/epilogue/max-c515to9-in2x17-k1x1
  why: *w22
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 144}
  inputs:
    x: {shape: [1,515,2,17], formula: *f50}
    w: {shape: [515,9,1,1], formula: *f51}
  expect: {shape: [1,9,2,17], digest: d29f398ee29c9048ac639c8974e44e93d70c226584f3b45aa468df1dc89d2700}
- id: conv_transpose/epilogue/relu-c3840to9-in2x17-k1x1-bias
  why: &w23 In a sum of 3,840 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3840,2,17], formula: *f3}
    w: {shape: [3840,9,1,1], formula: *f4}
    bias: {shape: [9], formula: &f103 {seed: 202, low: -1024, high: 1024}}
  expect: {shape: [1,9,2,17], digest: "6c00e6c62ceac14fbc5635f8b704bede41273d227e9ff3e325d002b49c1b3355"}
- id: conv_transpose/epilogue/residual-c3840to9-in2x17-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,3840,2,17], formula: *f18}
    w: {shape: [3840,9,1,1], formula: *f19}
    residual: {shape: [1,9,2,17], formula: &f104 {seed: 2, low: -1024, high: 1024}}
  expect: {shape: [1,9,2,17], digest: fc4285ba97b3012b7b9b5486b0eb5a4d97a8712174f3437970010a5bf055aede}
- id: conv_transpose/epilogue/residual-range-c3840to9-in2x17-k1x1-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -1374, clamp_max: 982}
  inputs:
    x: {shape: [1,3840,2,17], formula: *f3}
    w: {shape: [3840,9,1,1], formula: *f4}
    bias: {shape: [9], formula: *f103}
    residual: {shape: [1,9,2,17], formula: {seed: 203, low: -1024, high: 1024}}
  expect: {shape: [1,9,2,17], digest: "08712ea5244ba3ea2dede6f4a24c1d2cc9751093ef2f0e30c91b27f6500e4cc6"}
- id: conv_transpose/epilogue/relu-c67to9-in2x19-k3x3-p1x1
  why: &w24 In a sum of 603 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a5
  inputs:
    x: {shape: [1,67,2,19], formula: &f105 {seed: 100, low: -1, high: 1}}
    w: {shape: [67,9,3,3], formula: &f106 {seed: 101, low: -1, high: 1}}
  expect: {shape: [1,9,2,19], digest: "8dae78af347c7a696badab4ac43c45bd469c11b2f4a1a226f6877b6e472df8ef"}
- id: conv_transpose/epilogue/residual-c67to9-in2x19-k3x3-p1x1-bias
  why: *w24
  clauses: *c2
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,67,2,19], formula: *f18}
    w: {shape: [67,9,3,3], formula: *f19}
    bias: {shape: [9], formula: *f43}
    residual: {shape: [1,9,2,19], formula: &f107 {seed: 3, low: -512, high: 512}}
  expect: {shape: [1,9,2,19], digest: "8065003bf506fde28e6d9bca0ffa0efd051b0a872398c61a97843d8651e155b5"}
- id: conv_transpose/epilogue/residual-range-c67to9-in2x19-k3x3-p1x1
  why: *w24
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -545, clamp_max: 389}
  inputs:
    x: {shape: [1,67,2,19], formula: *f3}
    w: {shape: [67,9,3,3], formula: *f4}
    residual: {shape: [1,9,2,19], formula: *f101}
  expect: {shape: [1,9,2,19], digest: f59d5c795b88e805281349832542f40ae18f9cc6dd430412f78dd9a515e17e2a}
- id: conv_transpose/epilogue/relu-c512to9-in2x19-k3x3-p1x1-bias
  why: &w25 In a sum of 4,608 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,512,2,19], formula: *f18}
    w: {shape: [512,9,3,3], formula: *f19}
    bias: {shape: [9], formula: {seed: 2, low: -2048, high: 2048}}
  expect: {shape: [1,9,2,19], digest: d6b3a18e7de6fa8faec97ee77746cbe1ec5ea5ad434c72ab7646c502c38b33b7}
- id: conv_transpose/epilogue/residual-c512to9-in2x19-k3x3-p1x1
  why: *w25
  clauses: *c2
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,512,2,19], formula: *f3}
    w: {shape: [512,9,3,3], formula: *f4}
    residual: {shape: [1,9,2,19], formula: {seed: 202, low: -2048, high: 2048}}
  expect: {shape: [1,9,2,19], digest: "23288b98cc97dc3159699332ee6b0cffb40e56e4c7112e5256aaee6b5b8d8ed1"}
- id: conv_transpose/epilogue/max-c512to9-in2x19-k3x3-p1x1-bias
  why: *w25
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 430}
  inputs:
    x: {shape: [1,512,2,19], formula: *f50}
    w: {shape: [512,9,3,3], formula: *f51}
    bias: {shape: [9], formula: {seed: 106, low: -2048, high: 2048}}
  expect: {shape: [1,9,2,19], digest: ff2c15b01b688924f403efef50b835983798d5eed8b1a74dc20ed44621aa6b33}
- id: conv_transpose/epilogue/relu-g2-c262to18-in2x19-k3x3-s2x2-p1x1
  why: &w26 In a sum of 1,179 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,262,2,19], formula: *f3}
    w: {shape: [262,9,3,3], formula: *f4}
  expect: {shape: [1,18,3,37], digest: "69f86300dc76d1402d2cd551f2770e6bfbd3013767d445c29129d3b953498464"}
- id: conv_transpose/epilogue/residual-g2-c262to18-in2x19-k3x3-s2x2-p1x1-bias
  why: *w26
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,262,2,19], formula: *f18}
    w: {shape: [262,9,3,3], formula: *f19}
    bias: {shape: [18], formula: *f104}
    residual: {shape: [1,18,3,37], formula: {seed: 3, low: -1024, high: 1024}}
  expect: {shape: [1,18,3,37], digest: "9707e04c13b91cd4129ba4847274819913537417caba4d6fca3a394840a807f6"}
- id: conv_transpose/epilogue/max-g2-c262to18-in2x19-k3x3-s2x2-p1x1
  why: *w26
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_max: 218}
  inputs:
    x: {shape: [1,262,2,19], formula: *f59}
    w: {shape: [262,9,3,3], formula: *f60}
  expect: {shape: [1,18,3,37], digest: "6502c63d7ad1ecc15841ee94a14005700685678450288874e13e7b1e77c534bc"}
- id: conv_transpose/epilogue/relu-c1031to37-in1x1-k1x1-bias
  why: &w27 In a sum of 1,031 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    x: {shape: [1,1031,1,1], formula: &f108 {seed: 0, low: -1, high: 1}}
    w: {shape: [1031,37,1,1], formula: &f109 {seed: 1, low: -1, high: 1}}
    bias: {shape: [37], formula: *f76}
  expect: {shape: [1,37,1,1], digest: bef8f8bf3813be3b923356c4911c298c46e7d3a3de60bd293eb209a1f76b2163}
- id: conv_transpose/epilogue/residual-c1031to37-in1x1-k1x1
  why: *w27
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,1031,1,1], formula: *f13}
    w: {shape: [1031,37,1,1], formula: *f14}
    residual: {shape: [1,37,1,1], formula: *f42}
  expect: {shape: [1,37,1,1], digest: f1b2ffc7d5a3410c23e80185cb4277addb64c3f0843c3b86574f35668560da88}
- id: conv_transpose/epilogue/residual-range-c1031to37-in1x1-k1x1-bias
  why: *w27
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -712, clamp_max: 509}
  inputs:
    x: {shape: [1,1031,1,1], formula: *f3}
    w: {shape: [1031,37,1,1], formula: *f4}
    bias: {shape: [37], formula: *f101}
    residual: {shape: [1,37,1,1], formula: *f102}
  expect: {shape: [1,37,1,1], digest: a3251dc4b3967e49dae87b9ed12bdb1f8f710f57a3eb1676b7dc1b1526a014ae}
- id: conv_transpose/epilogue/relu-g5-c5to5-in12x12-k11x11-p5x5
  why: &w28 In a sum of 121 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,12,12], formula: *f3}
    w: {shape: [5,1,11,11], formula: *f4}
  expect: {shape: [1,5,12,12], digest: c41e37fd8397dfa6e9e59cad421cc51372b6553953a547721f7093b1a7d1a0bb}
- id: conv_transpose/epilogue/residual-g5-c5to5-in12x12-k11x11-p5x5-bias
  why: *w28
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5}
  inputs:
    x: {shape: [1,5,12,12], formula: *f13}
    w: {shape: [5,1,11,11], formula: *f14}
    bias: {shape: [5], formula: *f85}
    residual: {shape: [1,5,12,12], formula: *f86}
  expect: {shape: [1,5,12,12], digest: "72506ecbb3b70ae64784da9553dcefc514a744b6744b645be0614ee8b76d5e6b"}
- id: conv_transpose/epilogue/residual-range-g5-c5to5-in12x12-k11x11-p5x5
  why: *w28
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: -244, clamp_max: 175}
  inputs:
    x: {shape: [1,5,12,12], formula: *f18}
    w: {shape: [5,1,11,11], formula: *f19}
    residual: {shape: [1,5,12,12], formula: *f100}
  expect: {shape: [1,5,12,12], digest: e3325defba9f6b9a14fe7b42eabc049b266cbe53db51413aa7ca2aff599679e0}
- id: conv_transpose/epilogue/relu-c259to5-in9-k3-p1-bias
  why: &w29 In a sum of 777 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,259,9], formula: {seed: 24, low: -1, high: 1}}
    w: {shape: [259,5,3], formula: {seed: 25, low: -1, high: 1}}
    bias: {shape: [5], formula: {seed: 26, low: -16, high: 16}}
  expect: {shape: [1,5,9], digest: "30bbb739134cfc61326d859e45d44f1ea8a678fcdf5c1f095756c80906461b11"}
- id: conv_transpose/epilogue/residual-c259to5-in9-k3-p1
  why: *w29
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [1,259,9], formula: *f18}
    w: {shape: [259,5,3], formula: *f19}
    residual: {shape: [1,5,9], formula: *f43}
  expect: {shape: [1,5,9], digest: b676d4912ed2563cf5c598fe373e09d8833ea32e0128f608b0dd4e5bd954400c}
- id: conv_transpose/epilogue/max-c259to5-in9-k3-p1-bias
  why: *w29
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_max: 177}
  inputs:
    x: {shape: [1,259,9], formula: {seed: 236, low: -9, high: 9}}
    w: {shape: [259,5,3], formula: {seed: 237, low: -9, high: 9}}
    bias: {shape: [5], formula: {seed: 238, low: -512, high: 512}}
  expect: {shape: [1,5,9], digest: c8ec0aee2e8ef0e7101f8622be78ef017b30d19baa20af86bf6bbc920f3ee432}
- id: conv_transpose/epilogue/relu-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: &w30 In a sum of 1,809 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a21
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f10}
    w: {shape: [67,5,3,3,3], formula: *f11}
  expect: {shape: [1,5,2,2,3], digest: "057d0f8644451d0d509a1599246a4ae4ff7deb9a3d641f59a21b6f192cf7e45b"}
- id: conv_transpose/epilogue/residual-c67to5-in2x2x3-k3x3x3-p1x1x1-bias
  why: *w30
  clauses: *c2
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f13}
    w: {shape: [67,5,3,3,3], formula: *f14}
    bias: {shape: [5], formula: {seed: 102, low: -1024, high: 1024}}
    residual: {shape: [1,5,2,2,3], formula: {seed: 103, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,2,3], digest: "8b45c8dbb40c73d15783b67a32cdbee9037221ceb21be4b9e749d63189b9f10c"}
- id: conv_transpose/epilogue/max-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 270}
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f13}
    w: {shape: [67,5,3,3,3], formula: *f14}
  expect: {shape: [1,5,2,2,3], digest: "46f061bfbc2f1a05b3437e9ebfe80fa320fa2e24682ecd691335eb7b105d4f4b"}
- id: conv_transpose/epilogue/relu-c65543to3-in1x2-k1x1
  why: &w31 Partial sums lie far past the limit, so a clamp before the last block shows, for any size of block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,65543,1,2], formula: {seed: 104, low: 1, high: 2, fall: 1}}
    w: {shape: [65543,3,1,1], formula: {seed: 105, low: -2, high: -1}}
  expect: {shape: [1,3,1,2], data: 580 288 76 0 234 0}
- id: conv_transpose/epilogue/max-c65543to3-in1x2-k1x1
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 50}
  inputs:
    x: {shape: [1,65543,1,2], formula: &f110 {seed: 0, low: 1, high: 2, fall: 1}}
    w: {shape: [65543,3,1,1], formula: &f111 {seed: 1, low: 1, high: 2}}
  expect: {shape: [1,3,1,2], data: -20 50 50 50 -42 50}
- id: conv_transpose/epilogue/residual-c65543to3-in1x2-k1x1
  why: The residual is added in one block only, for any size of block.
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,65543,1,2], formula: *f18}
    w: {shape: [65543,3,1,1], formula: *f19}
    residual: {shape: [1,3,1,2], formula: {seed: 2, low: -4096, high: 4096}}
  expect: {shape: [1,3,1,2], data: -6636 -6245 -5554 407 8364 -6469}
- id: conv_transpose/epilogue/relu-c3to67-in33x32-k1x1-bias
  why: &w32 Every block of outputs is clamped, and finds its own part of the residual.
  clauses: &c7 [epilogue.order, epilogue.clamp, tensor.sizes]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,33,32], formula: *f3}
    w: {shape: [3,67,1,1], formula: *f4}
    bias: {shape: [67], formula: *f65}
  expect: {shape: [1,67,33,32], digest: "8b84762815abd50bd44aa0852b95625f3cf92d10f970ebf6e14758cf9ca25c30"}
- id: conv_transpose/epilogue/max-c3to67-in33x32-k1x1-bias
  why: *w32
  clauses: *c7
  dtypes: [float32]
  attrs: {clamp_max: 11}
  inputs:
    x: {shape: [1,3,33,32], formula: *f10}
    w: {shape: [3,67,1,1], formula: *f11}
    bias: {shape: [67], formula: {seed: 206, low: -32, high: 32}}
  expect: {shape: [1,67,33,32], digest: e2b83f10eec256da51b8224af9ffb617d26b3107886551ee512245ba8c9b4824}
- id: conv_transpose/epilogue/residual-c3to67-in33x32-k1x1-bias
  why: *w32
  clauses: &c8 [epilogue.order, epilogue.residual, tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,33,32], formula: *f3}
    w: {shape: [3,67,1,1], formula: *f4}
    bias: {shape: [67], formula: *f65}
    residual: {shape: [1,67,33,32], formula: {seed: 203, low: -32, high: 32}}
  expect: {shape: [1,67,33,32], digest: "42cf17469ebdf1ee6554950624d33df31f881a68c1e3ce5e5a93dcfcb016d8e3"}
- id: conv_transpose/epilogue/relu-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w32
  clauses: *c7
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [2,2,3,5], formula: *f10}
    w: {shape: [2,531,3,3], formula: *f11}
    bias: {shape: [531], formula: *f54}
  expect: {shape: [2,531,3,5], digest: d2f12c87c0fdff3f857cfebdeb4a8a55ec5f715df64605623e2ab4f8fc39bc0a}
- id: conv_transpose/epilogue/max-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w32
  clauses: *c7
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [2,2,3,5], formula: *f62}
    w: {shape: [2,531,3,3], formula: *f63}
    bias: {shape: [531], formula: *f64}
  expect: {shape: [2,531,3,5], digest: "767894812a1a3a0241d5d27a9b91ffea38c0d2734db774cbfdb5f682640e1298"}
- id: conv_transpose/epilogue/residual-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w32
  clauses: *c8
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [2,2,3,5], formula: *f3}
    w: {shape: [2,531,3,3], formula: *f4}
    bias: {shape: [531], formula: *f95}
    residual: {shape: [2,531,3,5], formula: &f112 {seed: 203, low: -128, high: 128}}
  expect: {shape: [2,531,3,5], digest: c2d0fe0415aca67c9dc0cda3eb73b277b4cfbbc37b1a545bce9c7e6d4e55a0b2}
- id: conv_transpose/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-transposed
  why: &w33 The residual has strides of its own, which are not those of the result.
  clauses: &c9 [epilogue.order, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f18}
    w: {shape: [2,19,3,3], formula: *f19}
    residual: {shape: [1,19,4,37], formula: *f61, view: transposed}
  expect: &e1 {shape: [1,19,4,37], digest: ded3e8ecd6dcc79e76f1fd9c0489561260de613fd70c50108e4f44c773ea8897}
- id: conv_transpose/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-channels-last
  why: *w33
  clauses: *c9
  dtypes: *d3
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f20}
    w: {shape: [2,19,3,3], formula: *f21}
    residual: {shape: [1,19,4,37], formula: *f8, view: channels-last}
  expect: {shape: [1,19,4,37], digest: c6000023800b440bad59245b03a8ed67905ee48ef9c8bf0db7486fcc0c0f95bb}
- id: conv_transpose/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-stepped
  why: *w33
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f3}
    w: {shape: [2,19,3,3], formula: *f4}
    residual: {shape: [1,19,4,37], formula: *f95, view: stepped}
  expect: &e2 {shape: [1,19,4,37], digest: f114217f105ca949f641fa40eead8fb65e6a22b2aa4f3402fa56ca8ea319e8f0}
- id: conv_transpose/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-padded-rows
  why: *w33
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f18}
    w: {shape: [2,19,3,3], formula: *f19}
    residual: {shape: [1,19,4,37], formula: *f61, view: padded-rows}
  expect: *e1
- id: conv_transpose/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-offset
  why: *w33
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f3}
    w: {shape: [2,19,3,3], formula: *f4}
    residual: {shape: [1,19,4,37], formula: *f95, view: offset}
  expect: *e2
- id: conv_transpose/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-channel-slice
  why: *w33
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f13}
    w: {shape: [2,19,3,3], formula: *f14}
    residual: {shape: [1,19,4,37], formula: *f40, view: channel-slice}
  expect: &e3 {shape: [1,19,4,37], digest: ed127a09f5de059e8d95d698a5612c5e50a409a3ae0edcb4e6d57d5af648d554}
- id: conv_transpose/epilogue/residual-c2to19-in4x37-k3x3-p1x1-out-channels-last
  why: *w33
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f13}
    w: {shape: [2,19,3,3], formula: *f14}
    residual: {shape: [1,19,4,37], formula: *f40}
  out: &o1 {view: channels-last}
  expect: *e3
- id: conv_transpose/epilogue/relu-c2to19-in4x37-k3x3-p1x1-out-padded-rows
  why: &w34 An epilogue in a pass of its own takes the result for dense.
  clauses: &c10 [epilogue.order, epilogue.clamp, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,2,4,37], formula: *f55}
    w: {shape: [2,19,3,3], formula: *f56}
  out: &o2 {view: padded-rows}
  expect: {shape: [1,19,4,37], digest: "9710ad033a56eb31f408e119bacf94fbfb2e1e1bfca301b7867761315fcc41e9"}
- id: conv_transpose/epilogue/residual-c2to19-in4x37-k3x3-p1x1-out-padded-rows
  why: *w34
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f13}
    w: {shape: [2,19,3,3], formula: *f14}
    residual: {shape: [1,19,4,37], formula: *f40}
  out: *o2
  expect: *e3
- id: conv_transpose/epilogue/relu-c2to19-in4x37-k3x3-p1x1-out-stepped
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,2,4,37], formula: *f67}
    w: {shape: [2,19,3,3], formula: *f68}
  out: &o3 {view: stepped}
  expect: {shape: [1,19,4,37], digest: d073e7d0f7b74f85b87eea985bff9c1a553861bdf7b1231c36c955c1c0179767}
- id: conv_transpose/epilogue/residual-c2to19-in4x37-k3x3-p1x1-out-stepped
  why: *w34
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f13}
    w: {shape: [2,19,3,3], formula: *f14}
    residual: {shape: [1,19,4,37], formula: *f40}
  out: *o3
  expect: *e3
- id: conv_transpose/epilogue/relu6-c2to19-in4x37-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: &w35 With every tensor in the other layout, another routine runs.
  clauses: *c10
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,2,4,37], formula: *f15, view: channels-last}
    w: {shape: [2,19,3,3], formula: *f16, view: channels-last}
    bias: {shape: [19], formula: *f17}
  out: *o1
  expect: {shape: [1,19,4,37], digest: d0e841f78e81bad86ac1d75d54ecdc811576e1472608d5bd86317e47c102b274}
- id: conv_transpose/epilogue/residual-relu-c2to19-in4x37-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w35
  clauses: &c11 [epilogue.order, epilogue.clamp, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,2,4,37], formula: *f55, view: channels-last}
    w: {shape: [2,19,3,3], formula: *f56, view: channels-last}
    bias: {shape: [19], formula: *f57}
    residual: {shape: [1,19,4,37], formula: {seed: 111, low: -128, high: 128}, view: channels-last}
  out: *o1
  expect: {shape: [1,19,4,37], digest: b19cc24cbaa0b9cb4a40f66c97c92a6827c84b0fd6fe126c9747188a1af674d5}
- id: conv_transpose/epilogue/residual-n2-c4to35-in3x23-k1x1-residual-channels-last
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,23], formula: *f3}
    w: {shape: [4,35,1,1], formula: *f4}
    residual: {shape: [2,35,3,23], formula: *f65, view: channels-last}
  expect: &e4 {shape: [2,35,3,23], digest: "389023f8373952dd09ffff783498b0052a41f0a0fe39a9d8f547f7cf6bde6479"}
- id: conv_transpose/epilogue/residual-n2-c4to35-in3x23-k1x1-residual-stepped
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,23], formula: *f3}
    w: {shape: [4,35,1,1], formula: *f4}
    residual: {shape: [2,35,3,23], formula: *f65, view: stepped}
  expect: *e4
- id: conv_transpose/epilogue/residual-n2-c4to35-in3x23-k1x1-out-channels-last
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,23], formula: *f18}
    w: {shape: [4,35,1,1], formula: *f19}
    residual: {shape: [2,35,3,23], formula: *f76}
  out: *o1
  expect: {shape: [2,35,3,23], digest: adae26a65f17f304782f94998dec0939e62a28442ebbdc5e45172a5212a8d249}
- id: conv_transpose/epilogue/range-n2-c4to35-in3x23-k1x1-out-padded-rows
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -26, clamp_max: 38}
  inputs:
    x: {shape: [2,4,3,23], formula: *f1}
    w: {shape: [4,35,1,1], formula: *f2}
  out: *o2
  expect: {shape: [2,35,3,23], digest: e87e1a127d6a3d93ab7f3381d840d11078532a181defb7aabd7b811eb3e4a344}
- id: conv_transpose/epilogue/relu6-n2-c4to35-in3x23-k1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w35
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,3,23], formula: *f81, view: channels-last}
    w: {shape: [4,35,1,1], formula: *f82, view: channels-last}
    bias: {shape: [35], formula: {seed: 214, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,35,3,23], digest: ad8653d93ad8bf3e3c1832eb4b4b25240edf030516600c96a809a0866c98840f}
- id: conv_transpose/epilogue/residual-relu-n2-c4to35-in3x23-k1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w35
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,3,23], formula: *f1, view: channels-last}
    w: {shape: [4,35,1,1], formula: *f2, view: channels-last}
    bias: {shape: [35], formula: *f98}
    residual: {shape: [2,35,3,23], formula: *f99, view: channels-last}
  out: *o1
  expect: {shape: [2,35,3,23], digest: b58ebb1eb87d3a2dce97a860279aaf0b7aca186916b517d02b3693dc497f4019}
- id: conv_transpose/epilogue/residual-g35-c35to35-in3x37-k3x3-p1x1-residual-channels-last
  why: *w33
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,35,3,37], formula: *f13}
    w: {shape: [35,1,3,3], formula: *f14}
    residual: {shape: [1,35,3,37], formula: *f74, view: channels-last}
  expect: {shape: [1,35,3,37], digest: d3b6543cac741a9601e01796a628d14a79e2dba84fbc287596bc247090c35f1e}
- id: conv_transpose/epilogue/residual-g35-c35to35-in3x37-k3x3-p1x1-residual-stepped
  why: *w33
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,35,3,37], formula: *f3}
    w: {shape: [35,1,3,3], formula: *f4}
    residual: {shape: [1,35,3,37], formula: *f5, view: stepped}
  expect: {shape: [1,35,3,37], digest: "7dfbfb8ab09b464cbbe7232e534c290468b81f73fc5fe36ba2ebbf0cb036e88a"}
- id: conv_transpose/epilogue/residual-g35-c35to35-in3x37-k3x3-p1x1-out-channels-last
  why: *w33
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,35,3,37], formula: *f18}
    w: {shape: [35,1,3,3], formula: *f19}
    residual: {shape: [1,35,3,37], formula: *f24}
  out: *o1
  expect: {shape: [1,35,3,37], digest: "40ff7796bfdeee709d626dc7883b42d6431f392a6aba204bd23c30be6fd5e0f5"}
- id: conv_transpose/epilogue/relu-g35-c35to35-in3x37-k3x3-p1x1-out-padded-rows
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,35,3,37], formula: *f67}
    w: {shape: [35,1,3,3], formula: *f68}
  out: *o2
  expect: {shape: [1,35,3,37], digest: cc544bdf4bf23a7a67ec6432626d68d418b07ef52a117da19bf6d656966ff286}
- id: conv_transpose/epilogue/relu6-g35-c35to35-in3x37-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w35
  clauses: *c10
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,35,3,37], formula: *f87, view: channels-last}
    w: {shape: [35,1,3,3], formula: *f88, view: channels-last}
    bias: {shape: [35], formula: &f113 {seed: 6, low: -8, high: 8}}
  out: *o1
  expect: {shape: [1,35,3,37], digest: b50450a1fc9003b1abab2e2ce938e8681b4a70209cd796faa90f34c31ad68967}
- id: conv_transpose/epilogue/residual-relu-g35-c35to35-in3x37-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w35
  clauses: *c11
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,35,3,37], formula: *f78, view: channels-last}
    w: {shape: [35,1,3,3], formula: *f79, view: channels-last}
    bias: {shape: [35], formula: *f94}
    residual: {shape: [1,35,3,37], formula: {seed: 23, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [1,35,3,37], digest: "67c9f9638f58d01755fac3b74eae3888ac23be063efc4b6f21c1195daf19244d"}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-residual-channels-last
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f3}
    w: {shape: [3,2,2], formula: *f4}
    residual: {shape: [2,2,4], formula: *f5, view: channels-last}
  expect: &e5 {shape: [2,2,4], data: 29 103 -34 -4 -47 6 17 56 33 39 -103 79 40 61 156 -27}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-residual-stepped
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f18}
    w: {shape: [3,2,2], formula: *f19}
    residual: {shape: [2,2,4], formula: *f24, view: stepped}
  expect: {shape: [2,2,4], data: -95 -177 39 -31 -57 -64 -15 14 55 -88 -11 -150 16 -20 -186 -30}
- id: conv_transpose/epilogue/residual-n2-c3to2-in3-k2-out-channels-last
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f3}
    w: {shape: [3,2,2], formula: *f4}
    residual: {shape: [2,2,4], formula: *f5}
  out: *o1
  expect: *e5
- id: conv_transpose/epilogue/range-n2-c3to2-in3-k2-out-padded-rows
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -32, clamp_max: 47}
  inputs:
    x: {shape: [2,3,3], formula: *f62}
    w: {shape: [3,2,2], formula: *f63}
  out: *o2
  expect: {shape: [2,2,4], data: 47 47 19 -32 13 47 44 -32 10 44 -32 -32 25 30 -1 -32}
- id: conv_transpose/epilogue/relu6-n2-c3to2-in3-k2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w35
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,3], formula: *f87, view: channels-last}
    w: {shape: [3,2,2], formula: *f88, view: channels-last}
    bias: {shape: [2], formula: *f113}
  out: *o1
  expect: {shape: [2,2,4], data: 0 6 6 0 6 6 6 6 2 6 6 6 6 6 6 6}
- id: conv_transpose/epilogue/residual-relu-n2-c3to2-in3-k2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w35
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], formula: *f18, view: channels-last}
    w: {shape: [3,2,2], formula: *f19, view: channels-last}
    bias: {shape: [2], formula: *f24}
    residual: {shape: [2,2,4], formula: *f91, view: channels-last}
  out: *o1
  expect: {shape: [2,2,4], data: 0 0 0 0 0 0 0 15 9 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-residual-channels-last
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f18}
    w: {shape: [3,2,1,1,2], formula: *f19}
    residual: {shape: [2,2,2,2,4], formula: *f24, view: channels-last}
  expect: {shape: [2,2,2,2,4], digest: "67ad201034a96d636cd5127ca22221c91562a4ad292c9929b5b2edab1027ac62"}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-residual-stepped
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f13}
    w: {shape: [3,2,1,1,2], formula: *f14}
    residual: {shape: [2,2,2,2,4], formula: *f74, view: stepped}
  expect: {shape: [2,2,2,2,4], digest: dfac4c6422dd913628f3a27ca6b6ea6e8688483fabcd44b67b6cb00795dbdf97}
- id: conv_transpose/epilogue/residual-n2-c3to2-in2x2x3-k1x1x2-out-channels-last
  why: *w33
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f3}
    w: {shape: [3,2,1,1,2], formula: *f4}
    residual: {shape: [2,2,2,2,4], formula: *f5}
  out: *o1
  expect: {shape: [2,2,2,2,4], digest: "9021ea5b3447f1c0dd2fd5cd104324b06b03892474d0875b7f261fc86e7cda56"}
- id: conv_transpose/epilogue/relu-n2-c3to2-in2x2x3-k1x1x2-out-padded-rows
  why: *w34
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f13}
    w: {shape: [3,2,1,1,2], formula: *f14}
  out: *o2
  expect: {shape: [2,2,2,2,4], digest: cfbe1a705aa8cbfd23dd3c9e815c622935d4727d9fbb917dedad641e1928a910}
- id: conv_transpose/epilogue/relu6-n2-c3to2-in2x2x3-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w35
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f52, view: channels-last}
    w: {shape: [3,2,1,1,2], formula: *f53, view: channels-last}
    bias: {shape: [2], formula: {seed: 114, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,2,2,2,4], digest: "581b5ee5b905bd64b8d99e1a90397008eebb497ffca40b6e57c6f3c8024c937a"}
- id: conv_transpose/epilogue/residual-relu-n2-c3to2-in2x2x3-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w35
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f27, view: channels-last}
    w: {shape: [3,2,1,1,2], formula: *f28, view: channels-last}
    bias: {shape: [2], formula: *f29}
    residual: {shape: [2,2,2,2,4], formula: {seed: 219, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [2,2,2,2,4], digest: "0fecd7f8c34186a393790945a6cfaf81bc4874ea98b24ed1556a23562c6b0d30"}
- id: conv_transpose/epilogue/finite-out-relu6-c2to19-in4x37-k3x3-p1x1
  why: &w36 What out held, here a large number, must not show, though a clamp would make it look plausible.
  clauses: &c12 [epilogue.order, epilogue.clamp, memory.out]
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,2,4,37], formula: *f81}
    w: {shape: [2,19,3,3], formula: *f82}
  out: &o4 {fill: finite}
  expect: {shape: [1,19,4,37], digest: "7e6cc7cf9f11a7c010c69a5dcd758917903f6c851dd2910b4bf2df96885860cb"}
- id: conv_transpose/epilogue/finite-out-residual-c2to19-in4x37-k3x3-p1x1
  why: *w36
  clauses: &c13 [epilogue.order, epilogue.residual, memory.out]
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f3}
    w: {shape: [2,19,3,3], formula: *f4}
    residual: {shape: [1,19,4,37], formula: *f95}
  out: *o4
  expect: *e2
- id: conv_transpose/epilogue/finite-out-relu6-n2-c4to35-in3x23-k1x1
  why: *w36
  clauses: *c12
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,3,23], formula: {seed: 236, low: -3, high: 3}}
    w: {shape: [4,35,1,1], formula: {seed: 237, low: -3, high: 3}}
  out: *o4
  expect: {shape: [2,35,3,23], digest: "3c2994da135dae49195c9152f53fbdf000fd95747f6bb8180679e2068ba56458"}
- id: conv_transpose/epilogue/finite-out-residual-n2-c4to35-in3x23-k1x1
  why: *w36
  clauses: *c13
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,23], formula: *f3}
    w: {shape: [4,35,1,1], formula: *f4}
    residual: {shape: [2,35,3,23], formula: *f65}
  out: *o4
  expect: *e4
- id: conv_transpose/epilogue/residual-c8to35-in3x23-k1x1-bias-residual-padded-rows
  why: &w37 The routine for 1x1 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,8,3,23], formula: *f13}
    w: {shape: [8,35,1,1], formula: *f14}
    bias: {shape: [35], formula: *f74}
    residual: {shape: [1,35,3,23], formula: *f89, view: padded-rows}
  expect: &e6 {shape: [1,35,3,23], digest: "87ba64567147933f42cc599c083a7c2544df8eb36febacfeb13f159fc9bfbee1"}
- id: conv_transpose/epilogue/residual-c8to35-in3x23-k1x1-bias-residual-stepped
  why: *w37
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,8,3,23], formula: *f13}
    w: {shape: [8,35,1,1], formula: *f14}
    bias: {shape: [35], formula: *f74}
    residual: {shape: [1,35,3,23], formula: *f89, view: stepped}
  expect: *e6
- id: conv_transpose/epilogue/residual-n2-g2-c16to38-in3x23-k1x1-bias-residual-padded-rows
  why: &w38 The routine for grouped 1x1 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,23], formula: *f3}
    w: {shape: [16,19,1,1], formula: *f4}
    bias: {shape: [38], formula: *f5}
    residual: {shape: [2,38,3,23], formula: *f66, view: padded-rows}
  expect: &e7 {shape: [2,38,3,23], digest: "590425ccf7daceea02b3a79f87844c30c8e0671a9462dc2308975027134d82f6"}
- id: conv_transpose/epilogue/residual-n2-g2-c16to38-in3x23-k1x1-bias-residual-stepped
  why: *w38
  clauses: *c9
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,23], formula: *f3}
    w: {shape: [16,19,1,1], formula: *f4}
    bias: {shape: [38], formula: *f5}
    residual: {shape: [2,38,3,23], formula: *f66, view: stepped}
  expect: *e7
- id: conv_transpose/epilogue/residual-c4to19-in4x37-k3x3-p1x1-bias-residual-padded-rows
  why: &w39 The routine for 3x3 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f3}
    w: {shape: [4,19,3,3], formula: *f4}
    bias: {shape: [19], formula: *f95}
    residual: {shape: [1,19,4,37], formula: *f112, view: padded-rows}
  expect: {shape: [1,19,4,37], digest: b6d985acc3d2a703a0457b7811839b2295b6c87914c859be368991d7da50205f}
- id: conv_transpose/epilogue/residual-c4to19-in4x37-k3x3-p1x1-bias-residual-stepped
  why: *w39
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f13}
    w: {shape: [4,19,3,3], formula: *f14}
    bias: {shape: [19], formula: *f40}
    residual: {shape: [1,19,4,37], formula: *f41, view: stepped}
  expect: {shape: [1,19,4,37], digest: fb8eac074a0f8710d7ee5d94420cdb33f8eeec928959b16860dc7cd312462d5d}
- id: conv_transpose/epilogue/residual-c64to67-in5x6-k3x3-p1x1-bias-residual-padded-rows
  why: &w40 The routine for 3x3 of 64 channels takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: *f18}
    w: {shape: [64,67,3,3], formula: *f19}
    bias: {shape: [67], formula: *f43}
    residual: {shape: [1,67,5,6], formula: *f107, view: padded-rows}
  expect: {shape: [1,67,5,6], digest: "3d8095ec4129749da3a7212602b954e43b575b6e9e339bb867bf54cfc150585b"}
- id: conv_transpose/epilogue/residual-c64to67-in5x6-k3x3-p1x1-bias-residual-stepped
  why: *w40
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: *f3}
    w: {shape: [64,67,3,3], formula: *f4}
    bias: {shape: [67], formula: *f101}
    residual: {shape: [1,67,5,6], formula: *f102, view: stepped}
  expect: {shape: [1,67,5,6], digest: "50915f9125bec106a15a82f7cbfc95964abe9a8def00959373cc03458e3829e5"}
- id: conv_transpose/epilogue/residual-n2-g35-c35to35-in3x37-k3x3-p1x1-bias-residual-padded-rows
  why: &w41 The routine for depthwise 3x3 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,35,3,37], formula: *f13}
    w: {shape: [35,1,3,3], formula: *f14}
    bias: {shape: [35], formula: *f74}
    residual: {shape: [2,35,3,37], formula: *f89, view: padded-rows}
  expect: {shape: [2,35,3,37], digest: ac953ce42b7795eb64818bfc4b3a8c9d45160ac1b9362e698c4c227a5c60d740}
- id: conv_transpose/epilogue/residual-n2-g35-c35to35-in3x37-k3x3-p1x1-bias-residual-stepped
  why: *w41
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,35,3,37], formula: *f18}
    w: {shape: [35,1,3,3], formula: *f19}
    bias: {shape: [35], formula: *f24}
    residual: {shape: [2,35,3,37], formula: *f91, view: stepped}
  expect: {shape: [2,35,3,37], digest: "439001a1821ffc7c20f81b93fc3058a63daf93afcf20f55453e8828b2d4c4b5c"}
- id: conv_transpose/epilogue/residual-g35-c35to35-in3x37-k3x3-s2x2-p1x1-bias-residual-padded-rows
  why: &w42 The routine for strided depthwise 3x3 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,35,3,37], formula: *f18}
    w: {shape: [35,1,3,3], formula: *f19}
    bias: {shape: [35], formula: *f24}
    residual: {shape: [1,35,5,73], formula: *f91, view: padded-rows}
  expect: {shape: [1,35,5,73], digest: "426f4c5e13c42623e954e3ddfcefd126cc7e979b69a95ae4fdbb7cc0026d5d8d"}
- id: conv_transpose/epilogue/residual-g35-c35to35-in3x37-k3x3-s2x2-p1x1-bias-residual-stepped
  why: *w42
  clauses: *c9
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,35,3,37], formula: *f13}
    w: {shape: [35,1,3,3], formula: *f14}
    bias: {shape: [35], formula: *f74}
    residual: {shape: [1,35,5,73], formula: *f89, view: stepped}
  expect: {shape: [1,35,5,73], digest: "2e4ee1996fd82d01368c09775d39ae1eb56e4ae8f172b6ea46854378dca3e16a"}
- id: conv_transpose/epilogue/residual-c5to19-in3x9-k2x2-s2x2-bias-residual-padded-rows
  why: &w43 The routine for windows that tile the output takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,5,3,9], formula: *f13}
    w: {shape: [5,19,2,2], formula: *f14}
    bias: {shape: [19], formula: *f40}
    residual: {shape: [1,19,6,18], formula: *f41, view: padded-rows}
  expect: &e8 {shape: [1,19,6,18], digest: "620585760c960f5c5faf6b23003ce44b4c50f166f6d51642283189c606666b87"}
- id: conv_transpose/epilogue/residual-c5to19-in3x9-k2x2-s2x2-bias-residual-stepped
  why: *w43
  clauses: *c9
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,5,3,9], formula: *f13}
    w: {shape: [5,19,2,2], formula: *f14}
    bias: {shape: [19], formula: *f40}
    residual: {shape: [1,19,6,18], formula: *f41, view: stepped}
  expect: *e8
- id: conv_transpose/epilogue/residual-c5to19-in3x9-k4x4-s2x2-p1x1-bias-residual-padded-rows
  why: &w44 The routine for 4x4 with stride 2 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,5,3,9], formula: *f18}
    w: {shape: [5,19,4,4], formula: *f19}
    bias: {shape: [19], formula: *f100}
    residual: {shape: [1,19,6,18], formula: {seed: 3, low: -256, high: 256}, view: padded-rows}
  expect: {shape: [1,19,6,18], digest: cc07b8e0b8cfc9455855de1b24212cca532e7f232088ca96259ec6118177e811}
- id: conv_transpose/epilogue/residual-c5to19-in3x9-k4x4-s2x2-p1x1-bias-residual-stepped
  why: *w44
  clauses: *c9
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,5,3,9], formula: *f3}
    w: {shape: [5,19,4,4], formula: *f4}
    bias: {shape: [19], formula: *f96}
    residual: {shape: [1,19,6,18], formula: *f97, view: stepped}
  expect: {shape: [1,19,6,18], digest: "666fbe33a0f494878c7617181ff53bfea77bda341b6053746a21fe811cf0f9c0"}
- id: conv_transpose/epilogue/max-0-c2to19-in4x37-k3x3-p1x1-bias
  why: &w45 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 0}
  inputs:
    x: {shape: [1,2,4,37], formula: *f37}
    w: {shape: [2,19,3,3], formula: *f38}
    bias: {shape: [19], formula: *f39}
  expect: {shape: [1,19,4,37], digest: "968ad659b0f6c030c18cdeabd52efb472b6a84ca343fc3b408acebfe7c2add7e"}
- id: conv_transpose/epilogue/max-0-n2-c4to35-in3x23-k1x1
  why: *w45
  clauses: *c1
  dtypes: [float32]
  attrs: &a31 {clamp_max: 0}
  inputs:
    x: {shape: [2,4,3,23], formula: *f25}
    w: {shape: [4,35,1,1], formula: *f26}
  expect: {shape: [2,35,3,23], digest: "55d8413e43e4e7d518ea50a68f18667b59ce15c3fc80de7318d9177941236e1b"}
- id: conv_transpose/epilogue/max-0-n2-c3to2-in3-k2
  why: *w45
  clauses: *c1
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [2,3,3], formula: *f37}
    w: {shape: [3,2,2], formula: *f38}
  expect: {shape: [2,2,4], data: -13 -19 0 -14 0 0 0 -8 -2 0 -4 0 -15 0 0 0}
- id: conv_transpose/epilogue/max-0-n2-c3to2-in2x2x3-k1x1x2
  why: *w45
  clauses: *c1
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f25}
    w: {shape: [3,2,1,1,2], formula: *f26}
  expect: {shape: [2,2,2,2,4], digest: "3a774adaa7c6737c819ff6958fe5c1426d6fe01630ab9616f9b7895f76d7c629"}
- id: conv_transpose/epilogue/min-c2to19-in4x37-k3x3-p1x1
  why: &w46 A clamp_min alone need not be ReLU.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -3}
  inputs:
    x: {shape: [1,2,4,37], formula: *f25}
    w: {shape: [2,19,3,3], formula: *f26}
  expect: {shape: [1,19,4,37], digest: b6603f0db9e037043ab2d08bb7c19f48d0cc9b7d0515e7ea0fc95424404e89d9}
- id: conv_transpose/epilogue/min-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -3}
  inputs:
    x: {shape: [1,35,3,37], formula: *f37}
    w: {shape: [35,1,3,3], formula: *f38}
    bias: {shape: [35], formula: &f114 {seed: 102, low: -8, high: 8}}
  expect: {shape: [1,35,3,37], digest: "82c069ae81cf4c6a6552c3b7597c4dc5b1e4af94cdf1d159d8b15cd998493384"}
- id: conv_transpose/epilogue/min-n2-c3to2-in3-k2-bias
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: &a32 {clamp_min: -3}
  inputs:
    x: {shape: [2,3,3], formula: *f37}
    w: {shape: [3,2,2], formula: *f38}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,4], data: -3 -3 3 -3 0 1 24 -3 -3 0 -3 1 -3 11 3 -1}
- id: conv_transpose/epilogue/min-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w46
  clauses: *c1
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f37}
    w: {shape: [3,2,1,1,2], formula: *f38}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,2,2,4], digest: "038b801aac9567c99feafa572f02e6c4dcf3bc88ef45180ae3876be2cd3f7f9b"}
- id: conv_transpose/epilogue/from-0-c2to19-in4x37-k3x3-p1x1-bias
  why: &w47 A clamp from 0 need not be ReLU, nor ReLU6.
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 3}
  inputs:
    x: {shape: [1,2,4,37], formula: *f37}
    w: {shape: [2,19,3,3], formula: *f38}
    bias: {shape: [19], formula: *f39}
  expect: {shape: [1,19,4,37], digest: "9a457a7927db5a075775732ac1607edabca7908f8df75819e786de94ea6ee53e"}
- id: conv_transpose/epilogue/from-0-n2-c4to35-in3x23-k1x1
  why: *w47
  clauses: *c1
  dtypes: [float32]
  attrs: &a33 {clamp_min: 0, clamp_max: 3}
  inputs:
    x: {shape: [2,4,3,23], formula: *f37}
    w: {shape: [4,35,1,1], formula: *f38}
  expect: {shape: [2,35,3,23], digest: "8bbe823b43b6ac1e33ed56d66a17e561a46b829580428872d3a06f3d243cf6b9"}
- id: conv_transpose/epilogue/from-0-n2-c3to2-in3-k2
  why: *w47
  clauses: *c1
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [2,3,3], formula: *f37}
    w: {shape: [3,2,2], formula: *f38}
  expect: {shape: [2,2,4], data: 0 0 3 0 3 3 3 0 0 1 0 2 0 3 3 3}
- id: conv_transpose/epilogue/from-0-n2-c3to2-in2x2x3-k1x1x2
  why: *w47
  clauses: *c1
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f25}
    w: {shape: [3,2,1,1,2], formula: *f26}
  expect: {shape: [2,2,2,2,4], digest: de011fc701fd44908bf62793c6e077d3133e5e518386087b3e80a14a38e86aa8}
- id: conv_transpose/epilogue/up-to-6-c2to19-in4x37-k3x3-p1x1
  why: &w48 A clamp up to 6 need not be ReLU6.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,2,4,37], formula: *f25}
    w: {shape: [2,19,3,3], formula: *f26}
  expect: {shape: [1,19,4,37], digest: fedf4b130d39aa34cf90bb94209693051e0a034d6047ec7244157a6a913d98f1}
- id: conv_transpose/epilogue/up-to-6-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w48
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,35,3,37], formula: *f37}
    w: {shape: [35,1,3,3], formula: *f38}
    bias: {shape: [35], formula: *f114}
  expect: {shape: [1,35,3,37], digest: "330cb29c99a3640df765f32af78f6e57f3a033d8c30a8f7bc093bfbc62f416dd"}
- id: conv_transpose/epilogue/up-to-6-n2-c3to2-in3-k2-bias
  why: *w48
  clauses: *c1
  dtypes: [float32]
  attrs: &a34 {clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [2,3,3], formula: *f37}
    w: {shape: [3,2,2], formula: *f38}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,4], data: -2 -2 3 -2 0 1 6 -2 -2 0 -2 1 -2 6 3 -1}
- id: conv_transpose/epilogue/up-to-6-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w48
  clauses: *c1
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f25}
    w: {shape: [3,2,1,1,2], formula: *f26}
    bias: {shape: [2], formula: &f115 {seed: 2, low: -8, high: 8}}
  expect: {shape: [2,2,2,2,4], digest: "7f2025acd537169edb2878b4dd2c65febce6377cf75394e355dcc155dcd4c7b7"}
- id: conv_transpose/epilogue/positive-min-c2to19-in4x37-k3x3-p1x1-bias
  why: &w49 A positive minimum is not ReLU, and 0 lies outside the limits.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 27}
  inputs:
    x: {shape: [1,2,4,37], formula: *f18}
    w: {shape: [2,19,3,3], formula: *f19}
    bias: {shape: [19], formula: *f61}
  expect: {shape: [1,19,4,37], digest: "8c4a9a0f730f4f69b61d5d7be67022ff9fe8197809d368b11413c9aa01032c5d"}
- id: conv_transpose/epilogue/positive-min-n2-c4to35-in3x23-k1x1
  why: *w49
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 13}
  inputs:
    x: {shape: [2,4,3,23], formula: *f3}
    w: {shape: [4,35,1,1], formula: *f4}
  expect: {shape: [2,35,3,23], digest: "43d0ed848de2ea3557fcb843609ba5fb2008039152746590baa8f9485651961c"}
- id: conv_transpose/epilogue/positive-min-n2-c3to2-in3-k2
  why: *w49
  clauses: *c1
  dtypes: [float32]
  attrs: &a35 {clamp_min: 16}
  inputs:
    x: {shape: [2,3,3], formula: *f13}
    w: {shape: [3,2,2], formula: *f14}
  expect: {shape: [2,2,4], data: 16 16 60 38 76 16 131 61 16 30 48 16 16 118 16 119}
- id: conv_transpose/epilogue/positive-min-n2-c3to2-in2x2x3-k1x1x2
  why: *w49
  clauses: *c1
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f13}
    w: {shape: [3,2,1,1,2], formula: *f14}
  expect: {shape: [2,2,2,2,4], digest: "32294bcf74d727d9cf267e72c84016eb21f6ac4db3d4c8f4d443795bbe4d8398"}
- id: conv_transpose/epilogue/negative-max-c2to19-in4x37-k3x3-p1x1
  why: &w50 A negative maximum does not order by its bits, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1,1,1], clamp_max: -4}
  inputs:
    x: {shape: [1,2,4,37], formula: *f20}
    w: {shape: [2,19,3,3], formula: *f21}
  expect: {shape: [1,19,4,37], digest: "8f04cd12e55aaa5d4f9ed94ffda38efeb9d0ce19bb397a7230deef67d3588c03"}
- id: conv_transpose/epilogue/negative-max-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_max: -19}
  inputs:
    x: {shape: [1,35,3,37], formula: *f18}
    w: {shape: [35,1,3,3], formula: *f19}
    bias: {shape: [35], formula: *f24}
  expect: {shape: [1,35,3,37], digest: a5a9ba4042ecd6d29688357623b71929c05682165294b739198529a1c9b843d0}
- id: conv_transpose/epilogue/negative-max-n2-c3to2-in3-k2-bias
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: &a36 {clamp_max: -16}
  inputs:
    x: {shape: [2,3,3], formula: *f3}
    w: {shape: [3,2,2], formula: *f4}
    bias: {shape: [2], formula: *f5}
  expect: {shape: [2,2,4], data: -16 -16 -23 -42 -16 -16 -16 -16 -16 -16 -63 -16 -16 -16 -16 -37}
- id: conv_transpose/epilogue/negative-max-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f3}
    w: {shape: [3,2,1,1,2], formula: *f4}
    bias: {shape: [2], formula: *f5}
  expect: {shape: [2,2,2,2,4], digest: fd5461e7a1bc6a717ae7a5b9099a241b4168021d2b0fe10f3bb2db0a1a966380}
- id: conv_transpose/epilogue/negative-c2to19-in4x37-k3x3-p1x1-bias
  why: &w51 Both limits are negative.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -7, clamp_max: -2}
  inputs:
    x: {shape: [1,2,4,37], formula: *f25}
    w: {shape: [2,19,3,3], formula: *f26}
    bias: {shape: [19], formula: {seed: 2, low: -16, high: 16}}
  expect: {shape: [1,19,4,37], digest: "5e7180b4b3e3ddfbf6aa3a7cd7cac56889b061f9897ea9e641eb72a13dfac2b1"}
- id: conv_transpose/epilogue/negative-n2-c4to35-in3x23-k1x1
  why: *w51
  clauses: *c1
  dtypes: [float32]
  attrs: &a37 {clamp_min: -7, clamp_max: -2}
  inputs:
    x: {shape: [2,4,3,23], formula: *f25}
    w: {shape: [4,35,1,1], formula: *f26}
  expect: {shape: [2,35,3,23], digest: "83b5e4770b472334f9a3203a95108e65a12d25b35126951686ae9cac1ebde1d9"}
- id: conv_transpose/epilogue/negative-n2-c3to2-in3-k2
  why: *w51
  clauses: *c1
  dtypes: [float32]
  attrs: *a37
  inputs:
    x: {shape: [2,3,3], formula: *f25}
    w: {shape: [3,2,2], formula: *f26}
  expect: {shape: [2,2,4], data: -7 -4 -2 -2 -2 -7 -7 -2 -2 -6 -2 -5 -2 -2 -7 -2}
- id: conv_transpose/epilogue/negative-n2-c3to2-in2x2x3-k1x1x2
  why: *w51
  clauses: *c1
  dtypes: [float32]
  attrs: *a37
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f25}
    w: {shape: [3,2,1,1,2], formula: *f26}
  expect: {shape: [2,2,2,2,4], digest: ca53ba5d1acf785bded0b519ce67f5fee559162aa39192f287923cdbca9f1fbd}
- id: conv_transpose/epilogue/equal-c2to19-in4x37-k3x3-p1x1
  why: &w52 Equal limits are valid, and leave one value.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,2,4,37], formula: *f20}
    w: {shape: [2,19,3,3], formula: *f21}
  expect: {shape: [1,19,4,37], digest: a6730d350617023e775bacfa41e9d04060bcf4c9eec44681fda1f81716411c24}
- id: conv_transpose/epilogue/equal-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,35,3,37], formula: *f20}
    w: {shape: [35,1,3,3], formula: *f21}
    bias: {shape: [35], formula: &f116 {seed: 202, low: -8, high: 8}}
  expect: {shape: [1,35,3,37], digest: ee891a8cb0c04b42e78ffe4103a0a39dc1a3849868ff6681c0a53f79583dd5cb}
- id: conv_transpose/epilogue/equal-n2-c3to2-in3-k2-bias
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: &a38 {clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [2,3,3], formula: *f37}
    w: {shape: [3,2,2], formula: *f38}
    bias: {shape: [2], formula: *f114}
  expect: {shape: [2,2,4], data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv_transpose/epilogue/equal-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f20}
    w: {shape: [3,2,1,1,2], formula: *f21}
    bias: {shape: [2], formula: *f116}
  expect: {shape: [2,2,2,2,4], digest: "884ba3da3c8fff0b2a1dbe13611c182c28588e168b67338dcaa8b659fc48cac6"}
- id: conv_transpose/epilogue/both-0-c2to19-in4x37-k3x3-p1x1-bias
  why: &w53 Limits that are both 0 do not stand for no clamp.
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 0}
  inputs:
    x: {shape: [1,2,4,37], formula: *f20}
    w: {shape: [2,19,3,3], formula: *f21}
    bias: {shape: [19], formula: *f8}
  expect: {shape: [1,19,4,37], digest: c4442d5f6736f974d4e3ca092b68222b813bc5fba961c35511f3222bc1e13e07}
- id: conv_transpose/epilogue/both-0-n2-c4to35-in3x23-k1x1
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: &a39 {clamp_min: 0, clamp_max: 0}
  inputs:
    x: {shape: [2,4,3,23], formula: *f25}
    w: {shape: [4,35,1,1], formula: *f26}
  expect: {shape: [2,35,3,23], digest: "77d523ddb8e58c0a0a4e0e891bc65212035e4c3b1a8c6d29b2093e0e331143a5"}
- id: conv_transpose/epilogue/both-0-n2-c3to2-in3-k2
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [2,3,3], formula: *f25}
    w: {shape: [3,2,2], formula: *f26}
  expect: {shape: [2,2,4], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose/epilogue/both-0-n2-c3to2-in2x2x3-k1x1x2
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f25}
    w: {shape: [3,2,1,1,2], formula: *f26}
  expect: {shape: [2,2,2,2,4], digest: "076a27c79e5ace2a3d47f9dd2e83e4ff6ea8872b3c2218f66c92b89b55f36560"}
- id: conv_transpose/epilogue/fractions-c2to19-in4x37-k3x3-p1x1
  why: &w54 A limit need not be an integer.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,2,4,37], formula: *f20}
    w: {shape: [2,19,3,3], formula: *f21}
  expect: {shape: [1,19,4,37], digest: "08ae3d6da1b0c425cbcdb5409fec144049de16dfaaaec8dea6ac53d46024e1f4"}
- id: conv_transpose/epilogue/fractions-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,35,3,37], formula: *f25}
    w: {shape: [35,1,3,3], formula: *f26}
    bias: {shape: [35], formula: *f115}
  expect: {shape: [1,35,3,37], digest: b6933f752bea1cb04702f4ca5a3daadd0ac777bcc466968bbe4e2e97a98be025}
- id: conv_transpose/epilogue/fractions-n2-c3to2-in3-k2-bias
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: &a40 {clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [2,3,3], formula: *f20}
    w: {shape: [3,2,2], formula: *f21}
    bias: {shape: [2], formula: *f116}
  expect: {shape: [2,2,4], data: 3.75 -2.5 0 -2.5 -2.5 -2.5 -2.5 -2.5 3.75 3.75 -2.5 -2.5 -2.5 -2.5 -2 0}
- id: conv_transpose/epilogue/fractions-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f20}
    w: {shape: [3,2,1,1,2], formula: *f21}
    bias: {shape: [2], formula: *f116}
  expect: {shape: [2,2,2,2,4], digest: a30d8b0f2ac10c070a1beb29a9115e064a55630d05fc879ee4291b7e49353aa6}
- id: conv_transpose/epilogue/widest-c2to19-in4x37-k3x3-p1x1
  why: The limits of float32, as models often hold them, change nothing in any dtype.
  clauses: &c14 [epilogue.order, epilogue.clamp, epilogue.limits]
  dtypes: *d3
  attrs: {pads: [1,1,1,1], clamp_min: -3.4028234663852886e+38, clamp_max: 3.4028234663852886e+38}
  inputs:
    x: {shape: [1,2,4,37], formula: *f25}
    w: {shape: [2,19,3,3], formula: *f26}
  expect: {shape: [1,19,4,37], digest: "60ba9dc7ab0eab0cc82ecb13b25801c64007dc50795c34db42994082e063f978"}
- id: conv_transpose/epilogue/inexact-11-bits-c2to19-in4x37-k3x3-p1x1
  why: "A clamped output holds the limit as float16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float16]
  attrs: &a41 {pads: [1,1,1,1], clamp_min: -2.3, clamp_max: 2.7}
  inputs:
    x: {shape: [1,2,4,37], formula: *f37}
    w: {shape: [2,19,3,3], formula: *f38}
  expect: {shape: [1,19,4,37], digest: b9b21b451cbec20bcaaec9906ccd05855218e316b4292aac8a8c4284c5968333}
- id: conv_transpose/epilogue/inexact-8-bits-c2to19-in4x37-k3x3-p1x1
  why: "A clamped output holds the limit as bfloat16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a41
  inputs:
    x: {shape: [1,2,4,37], formula: *f20}
    w: {shape: [2,19,3,3], formula: *f21}
  expect: {shape: [1,19,4,37], digest: "37cf7eb433121816f3ef13cb1ca9d50c210357d0c370b2927858ca7cda83e22c"}
- id: conv_transpose/epilogue/inexact-24-bits-c2to19-in4x37-k3x3-p1x1
  why: "A clamped output holds the limit as float32 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [1,2,4,37], formula: *f37}
    w: {shape: [2,19,3,3], formula: *f38}
  expect: {shape: [1,19,4,37], digest: f2fa513773eaf678e6e4548887f5a2036a1b0b9bdf41d3f069717b5204dfa8ca}
- id: conv_transpose/epilogue/inexact-53-bits-c2to19-in4x37-k3x3-p1x1
  why: "A clamped output holds the limit as float64 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float64]
  attrs: *a41
  inputs:
    x: {shape: [1,2,4,37], formula: *f20}
    w: {shape: [2,19,3,3], formula: *f21}
  expect: {shape: [1,19,4,37], digest: fadf292279e216a1bfa4a3cb1e63d96cd2956ea9263bf5765a004d59d9ca4471}
- id: conv_transpose/epilogue/11-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w55 The values use every bit of float16, so a coarser step shows.
  clauses: &c15 [epilogue.order, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -0.78369140625 -0.58935546875 3.9140625 -0.75830078125 -1.431640625 -0.99658203125
    w: &w56 {shape: [2,2,1,1], data: 3.06640625 0.650390625 -1.76171875 2.6796875}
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
  why: *w55
  clauses: &c16 [epilogue.order, epilogue.clamp, accuracy.bound]
  dtypes: [float16]
  attrs: &a42 {clamp_min: -2, clamp_max: 3}
  inputs:
    x: {shape: [1,2,1,3], data: -0.6005859375 -1.19921875 3.603515625 -1.99609375 1.740234375 -1.65625}
    w: {shape: [2,2,1,1], data: -0.5341796875 -2.203125 2.833984375 -0.62646484375}
    bias: {shape: [2], data: -2.03125 -2.69140625}
  expect:
    shape: [1,2,1,3]
    data: -2 3 -2 -0.11775779724121094 -1.139573097229004 -2
    bound: 0.00621 0.00446 0.00746 0.00132 0.00132 0.00806
- id: conv_transpose/epilogue/11-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w55
  clauses: &c17 [epilogue.order, epilogue.clamp, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  attrs: &a43 {clamp_min: -4, clamp_max: 3}
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -0.78369140625 -0.58935546875 3.9140625 -0.75830078125 -1.431640625 -0.99658203125
    w: *w56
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
- id: conv_transpose/epilogue/11-bits-residual-c2to19-in4x37-k3x3-p1x1
  why: In the routine for any shape, the residual needs every bit of float16.
  clauses: &c18 [epilogue.order, epilogue.residual, accuracy.exact]
  dtypes: [float16]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f108}
    w: {shape: [2,19,3,3], formula: *f109}
    residual: {shape: [1,19,4,37], formula: {seed: 2, low: -2030, high: 2030}}
  expect: {shape: [1,19,4,37], digest: caae244ace4bf4e05423703cf523604d618030c0dbf9a90f1e397a1825bf2988}
- id: conv_transpose/epilogue/8-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w57 The values use every bit of bfloat16, so a coarser step shows.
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
  why: *w57
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a42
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
  why: *w57
  clauses: *c17
  dtypes: [bfloat16]
  attrs: *a43
  inputs:
    x: {shape: [1,2,1,3], data: 3 -3.90625 -1.125 -0.9375 3.8125 -0.62890625}
    w: {shape: [2,2,1,1], data: 3.78125 -1.2265625 -0.52734375 1.3359375}
    bias: {shape: [2], data: -1.421875 0.671875}
    residual: {shape: [1,2,1,3], data: 0.7578125 -0.50390625 -1.2890625 -2.96875 1.9375 -1.5625}
  expect:
    shape: [1,2,1,3]
    data: 3 -4 -4 -4 3 -0.350921630859375
    bound: 0.14 0.211 0.0624 0.0787 0.135 0.00825
- id: conv_transpose/epilogue/8-bits-residual-c2to19-in4x37-k3x3-p1x1
  why: In the routine for any shape, the residual needs every bit of bfloat16.
  clauses: *c18
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f108}
    w: {shape: [2,19,3,3], formula: *f109}
    residual: {shape: [1,19,4,37], formula: {seed: 2, low: -238, high: 238}}
  expect: {shape: [1,19,4,37], digest: "4f8ba0aef3ae6a87f1bf99d05b73b5364a87c53b2d60bcd251863cf21950934c"}
- id: conv_transpose/epilogue/24-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w58 The values use every bit of float32, so a coarser step shows.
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
  why: *w58
  clauses: *c16
  dtypes: [float32]
  attrs: *a42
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
  why: *w58
  clauses: *c17
  dtypes: [float32]
  attrs: *a43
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
- id: conv_transpose/epilogue/24-bits-residual-c8to35-in3x23-k1x1
  why: In the routine for 1x1, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [1,8,3,23], formula: *f44}
    w: {shape: [8,35,1,1], formula: *f45}
    residual: {shape: [1,35,3,23], formula: {seed: 202, low: -16777208, high: 16777208}}
  expect: {shape: [1,35,3,23], digest: e7eed42c73fd9b7acf7e2c54192fc20e87db4e2adbc4325c5202366963f97b5d}
- id: conv_transpose/epilogue/24-bits-residual-n2-g2-c16to38-in3x23-k1x1
  why: In the routine for grouped 1x1, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,23], formula: *f105}
    w: {shape: [16,19,1,1], formula: *f106}
    residual: {shape: [2,38,3,23], formula: {seed: 102, low: -16777208, high: 16777208}}
  expect: {shape: [2,38,3,23], digest: "487dc8514339b9612a25724e0097494550280c692cf20f1f6877ee133147e072"}
- id: conv_transpose/epilogue/24-bits-residual-c4to19-in4x37-k3x3-p1x1
  why: In the routine for 3x3, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f105}
    w: {shape: [4,19,3,3], formula: *f106}
    residual: {shape: [1,19,4,37], formula: {seed: 102, low: -16777180, high: 16777180}}
  expect: {shape: [1,19,4,37], digest: ad20e1680652cfb1681cd8c00c6ce7e741e9224b0fca60b484da5557290590f9}
- id: conv_transpose/epilogue/24-bits-residual-c64to67-in5x6-k3x3-p1x1
  why: In the routine for 3x3 of 64 channels, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: *f44}
    w: {shape: [64,67,3,3], formula: *f45}
    residual: {shape: [1,67,5,6], formula: {seed: 202, low: -16776640, high: 16776640}}
  expect: {shape: [1,67,5,6], digest: d1c6df20523dc721e02e5dfd4c86152659f3dbd5c1fbea28cffdd401130fa14e}
- id: conv_transpose/epilogue/24-bits-residual-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: In the routine for depthwise 3x3, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,35,3,37], formula: *f108}
    w: {shape: [35,1,3,3], formula: *f109}
    residual: {shape: [2,35,3,37], formula: &f117 {seed: 2, low: -16777207, high: 16777207}}
  expect: {shape: [2,35,3,37], digest: c0f7b1dfa0841e952b740ea33e9cbdaa789bbdc0a66480c9f351568941268e1f}
- id: conv_transpose/epilogue/24-bits-residual-g35-c35to35-in3x37-k3x3-s2x2-p1x1
  why: In the routine for strided depthwise 3x3, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,35,3,37], formula: *f108}
    w: {shape: [35,1,3,3], formula: *f109}
    residual: {shape: [1,35,5,73], formula: *f117}
  expect: {shape: [1,35,5,73], digest: "08e2d75defd013c90c8b3c27be792786a09235b696027497d9dfef0e889b6040"}
- id: conv_transpose/epilogue/24-bits-residual-c5to19-in3x9-k2x2-s2x2
  why: In the routine for windows that tile the output, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,5,3,9], formula: *f44}
    w: {shape: [5,19,2,2], formula: *f45}
    residual: {shape: [1,19,6,18], formula: {seed: 202, low: -16777196, high: 16777196}}
  expect: {shape: [1,19,6,18], digest: e327ed6a3d12aed455e1897035db96e7d9e019c4ed802c3a263b727ecbfb4c18}
- id: conv_transpose/epilogue/24-bits-residual-c5to19-in3x9-k4x4-s2x2-p1x1
  why: In the routine for 4x4 with stride 2, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,5,3,9], formula: *f105}
    w: {shape: [5,19,4,4], formula: *f106}
    residual: {shape: [1,19,6,18], formula: {seed: 102, low: -16777136, high: 16777136}}
  expect: {shape: [1,19,6,18], digest: bf2d8ec7af7b899a8eccbd12ab1badd6e402190d2d63835fbbdfe1b969aaef75}
- id: conv_transpose/epilogue/53-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w59 The values use every bit of float64, so a coarser step shows.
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
  why: *w59
  clauses: *c16
  dtypes: [float64]
  attrs: *a42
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
  why: *w59
  clauses: *c17
  dtypes: [float64]
  attrs: *a43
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
- id: conv_transpose/epilogue/53-bits-residual-c8to35-in3x23-k1x1
  why: In the routine for 1x1, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    x: {shape: [1,8,3,23], formula: *f108}
    w: {shape: [8,35,1,1], formula: *f109}
    residual: {shape: [1,35,3,23], formula: &f118 {seed: 2, low: -2147483647, high: 2147483647}}
  expect: {shape: [1,35,3,23], digest: f971f6c43b0f35693d41caab7e8d045cbef8115458ee302128eaad9246dd2a73}
- id: conv_transpose/epilogue/53-bits-residual-n2-g2-c16to38-in3x23-k1x1
  why: In the routine for grouped 1x1, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,23], formula: *f44}
    w: {shape: [16,19,1,1], formula: *f45}
    residual: {shape: [2,38,3,23], formula: &f119 {seed: 202, low: -2147483647, high: 2147483647}}
  expect: {shape: [2,38,3,23], digest: "23725ad5fdaa26f3c5f6519db162eb6b4c976d83988ebd6016ba8bb50f2bb81b"}
- id: conv_transpose/epilogue/53-bits-residual-c4to19-in4x37-k3x3-p1x1
  why: In the routine for 3x3, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f44}
    w: {shape: [4,19,3,3], formula: *f45}
    residual: {shape: [1,19,4,37], formula: *f119}
  expect: {shape: [1,19,4,37], digest: "47d4a79beaa6c831d7a019bcdaff52e3eccd58413ffebb7c07f9f35316677fe0"}
- id: conv_transpose/epilogue/53-bits-residual-c64to67-in5x6-k3x3-p1x1
  why: In the routine for 3x3 of 64 channels, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: *f108}
    w: {shape: [64,67,3,3], formula: *f109}
    residual: {shape: [1,67,5,6], formula: *f118}
  expect: {shape: [1,67,5,6], digest: "1c4c3edd036f893e73c1cbb258b8fdb1dfaa42847180e91b0562cf2945ab02df"}
- id: conv_transpose/epilogue/53-bits-residual-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: In the routine for depthwise 3x3, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [2,35,3,37], formula: *f108}
    w: {shape: [35,1,3,3], formula: *f109}
    residual: {shape: [2,35,3,37], formula: *f118}
  expect: {shape: [2,35,3,37], digest: eb2254c7a9f504bd76a5188450f9467335ce924c38751b716c41a8d967894d73}
- id: conv_transpose/epilogue/53-bits-residual-g35-c35to35-in3x37-k3x3-s2x2-p1x1
  why: In the routine for strided depthwise 3x3, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a17
  inputs:
    x: {shape: [1,35,3,37], formula: *f105}
    w: {shape: [35,1,3,3], formula: *f106}
    residual: {shape: [1,35,5,73], formula: &f120 {seed: 102, low: -2147483647, high: 2147483647}}
  expect: {shape: [1,35,5,73], digest: "19a2e036a17b4bf1a2a6913279254b66b106ac67a624017773bfad09c9077233"}
- id: conv_transpose/epilogue/53-bits-residual-c5to19-in3x9-k2x2-s2x2
  why: In the routine for windows that tile the output, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a25
  inputs:
    x: {shape: [1,5,3,9], formula: *f108}
    w: {shape: [5,19,2,2], formula: *f109}
    residual: {shape: [1,19,6,18], formula: *f118}
  expect: {shape: [1,19,6,18], digest: d109ba99bc9d8095e877da521ef11a92ad500d2acccce3b7fe8dcf92929101fb}
- id: conv_transpose/epilogue/53-bits-residual-c5to19-in3x9-k4x4-s2x2-p1x1
  why: In the routine for 4x4 with stride 2, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a27
  inputs:
    x: {shape: [1,5,3,9], formula: *f105}
    w: {shape: [5,19,4,4], formula: *f106}
    residual: {shape: [1,19,6,18], formula: *f120}
  expect: {shape: [1,19,6,18], digest: "84995f3f70745bcb4359ead0463343fac1618e94a8319de272c8f87bc96bdcca"}
- id: conv_transpose/epilogue/11-bits-rounding-relu-c3to2-in1x2-k2x2
  why: A clamped sum is rounded once, to the nearest value of float16.
  clauses: *c16
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], formula: {seed: 100, low: -255, high: 255}}
    w: {shape: [3,2,2,2], formula: {seed: 101, low: -31, high: 31}}
  expect:
    shape: [1,2,2,3]
    data: 0 0 0 5000 0 0 0 0 3396 9054 0 311
    bound: |
      1.68 2.67 1.04 2.45 0.718 0.601 3.05 4.99 1.66 4.43 6.8 0.154
- id: conv_transpose/epilogue/8-bits-rounding-relu-c3to2-in1x2-k2x2
  why: A clamped sum is rounded once, to the nearest value of bfloat16.
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], formula: {seed: 104, low: -255, high: 255}}
    w: {shape: [3,2,2,2], formula: {seed: 105, low: -31, high: 31}}
  expect:
    shape: [1,2,2,3]
    data: 6132 0 8754 6940 0 0 2518 0 7818 1446 2374 0
    bound: |
      24 32.5 34.2 27.2 23.8 7.06 9.84 31.6 30.6 5.65 9.28 11.8
- id: conv_transpose/epilogue/24-bits-wide-range-c2to19-in4x37-k3x3-p1x1
  why: &w60 The sums and the limits need more bits than anything narrower than float32 has.
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,2,4,37], formula: {seed: 200, low: -1048576, high: 1048576}}
    w: {shape: [2,19,3,3], formula: *f45}
  expect: {shape: [1,19,4,37], digest: "7a8138ea821cce961be9387d833ca4f5bb8799f9599562415f5d70d3553ae480"}
- id: conv_transpose/epilogue/24-bits-wide-range-n2-c4to35-in3x23-k1x1
  why: *w60
  clauses: *c14
  dtypes: [float32]
  attrs: {clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [2,4,3,23], formula: {seed: 100, low: -1048576, high: 1048576}}
    w: {shape: [4,35,1,1], formula: *f106}
  expect: {shape: [2,35,3,23], digest: "6e8d8820f27880cf45a5bc386a174d93b21641e195b41b7406ce56c9211eac2b"}
- id: conv_transpose/epilogue/24-bits-wide-range-g35-c35to35-in3x37-k3x3-p1x1
  why: *w60
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,35,3,37], formula: {seed: 0, low: -1048576, high: 1048576}}
    w: {shape: [35,1,3,3], formula: *f109}
  expect: {shape: [1,35,3,37], digest: "1eca2e0b3cb1a000039e7b8ddd445ecaa74396db8246f1a901bf3df95ab7931b"}
- id: conv_transpose/epilogue/53-bits-wide-range-c2to19-in4x37-k3x3-p1x1
  why: &w61 The sums and the limits need more bits than anything narrower than float64 has.
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [1,1,1,1], clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,2,4,37], formula: {seed: 200, low: -1073741824, high: 1073741824}}
    w: {shape: [2,19,3,3], formula: *f45}
  expect: {shape: [1,19,4,37], digest: c22c2846ac7eb0e4c52c187a3230bf3f81a7519e58ed96b7b7725e46492540fe}
- id: conv_transpose/epilogue/53-bits-wide-range-n2-c4to35-in3x23-k1x1
  why: *w61
  clauses: *c14
  dtypes: [float64]
  attrs: {clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [2,4,3,23], formula: &f121 {seed: 0, low: -1073741824, high: 1073741824}}
    w: {shape: [4,35,1,1], formula: *f109}
  expect: {shape: [2,35,3,23], digest: f64172d3fbbeafcaaa1b72f52eddd0d909b0cc336385087bab91dd99aed72076}
- id: conv_transpose/epilogue/53-bits-wide-range-g35-c35to35-in3x37-k3x3-p1x1
  why: *w61
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,35,3,37], formula: *f121}
    w: {shape: [35,1,3,3], formula: *f109}
  expect: {shape: [1,35,3,37], digest: "6b751fc243e639035160fddbc6c59d0da738f33934a781e00e4bef691e26d120"}
- id: conv_transpose/epilogue/rise-and-fall-11-bits-relu-c515to9-in2x17-k1x1
  why: &w62 With an epilogue too, a sum that rises and falls shows a partial sum in float16.
  clauses: &c19 [epilogue.order, epilogue.clamp, accuracy.accumulator]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,17], formula: &f122 {seed: 100, low: 4, high: 7, fall: 1}}
    w: {shape: [515,9,1,1], formula: &f123 {seed: 101, low: 4, high: 7}}
  expect: {shape: [1,9,2,17], digest: e16d873fc24c6dc7a629ac57a4f9e5292eb8dc0ce0903347b9ead1b45af0e342}
- id: conv_transpose/epilogue/rise-and-fall-11-bits-residual-c515to9-in2x17-k1x1
  why: *w62
  clauses: &c20 [epilogue.order, epilogue.residual, accuracy.accumulator]
  dtypes: [float16]
  inputs:
    x: {shape: [1,515,2,17], formula: *f122}
    w: {shape: [515,9,1,1], formula: *f123}
    residual: {shape: [1,9,2,17], formula: {seed: 102, low: -9, high: 9}}
  expect: {shape: [1,9,2,17], digest: "7dd0553e0c5fbcc3f6545658c18235ed5cb5019bd04894a76811d4fd7a6c2df1"}
- id: conv_transpose/epilogue/rise-and-fall-8-bits-relu-c515to9-in2x17-k1x1
  why: &w63 With an epilogue too, a sum that rises and falls shows a partial sum in bfloat16.
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,17], formula: {seed: 200, low: 1, high: 2, fall: 1}}
    w: {shape: [515,9,1,1], formula: {seed: 201, low: 1, high: 2}}
  expect: {shape: [1,9,2,17], digest: "3472b38e80a0efdcd3500e9493670603570eb98047bc968c1bf4910f2be2dc3f"}
- id: conv_transpose/epilogue/rise-and-fall-8-bits-residual-c515to9-in2x17-k1x1
  why: *w63
  clauses: *c20
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,515,2,17], formula: *f110}
    w: {shape: [515,9,1,1], formula: *f111}
    residual: {shape: [1,9,2,17], formula: {seed: 2, low: -9, high: 9}}
  expect: {shape: [1,9,2,17], digest: "163a37b7f5941079817dc34ac739961060e23d3572a3a7f49616d1d96fcae7d4"}
- id: conv_transpose/epilogue/large-11-bits-relu-c2to2-in1x3-k1x1
  why: &w64 "The absent limit is no finite number: results reach far into the range of float16."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: &x1 {shape: [1,2,1,3], data: -768 -256 768 512 512 -256}
    w: &w65 {shape: [2,2,1,1], data: 2 -1 -1 2}
  expect: {shape: [1,2,1,3], data: 0 0 1792 1792 1280 0}
- id: conv_transpose/epilogue/large-11-bits-max-0-c2to2-in1x3-k1x1
  why: *w64
  clauses: *c1
  dtypes: [float16]
  attrs: *a31
  inputs:
    x: *x1
    w: *w65
  expect: {shape: [1,2,1,3], data: -2048 -1024 0 0 0 -1280}
- id: conv_transpose/epilogue/subnormal-11-bits-relu-c2to2-in1x3-k1x1
  why: &w66 Subnormal values pass through the epilogue.
  clauses: &c21 [epilogue.order, epilogue.clamp, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -5.960464477539063e-08 -1.1920928955078125e-07 -1.1920928955078125e-07
        -1.1920928955078125e-07 1.7881393432617188e-07 1.7881393432617188e-07
    w: &w67 {shape: [2,2,1,1], data: 3 3 -3 -1}
  expect: {shape: [1,2,1,3], data: 1.7881393432617188e-07 0 0 0 0 0}
- id: conv_transpose/epilogue/subnormal-11-bits-residual-c2to2-in1x3-k1x1
  why: *w66
  clauses: &c22 [epilogue.order, epilogue.residual, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.1920928955078125e-07 1.1920928955078125e-07 -1.1920928955078125e-07
        1.7881393432617188e-07 -1.7881393432617188e-07 5.960464477539063e-08
    w: &w68 {shape: [2,2,1,1], data: -2 -2 -1 1}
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
  why: &w69 "The absent limit is no finite number: results reach far into the range of bfloat16."
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36
        2.658455991569832e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w65
  expect: {shape: [1,2,1,3], data: 0 0 9.304595970494411e+36 9.304595970494411e+36 6.646139978924579e+36 0}
- id: conv_transpose/epilogue/large-8-bits-max-0-c2to2-in1x3-k1x1
  why: *w69
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a31
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36
        2.658455991569832e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w65
  expect:
    shape: [1,2,1,3]
    data: |
      -1.0633823966279327e+37 -5.316911983139664e+36 0
      0 0 -6.646139978924579e+36
- id: conv_transpose/epilogue/subnormal-8-bits-relu-c2to2-in1x3-k1x1
  why: *w66
  clauses: *c21
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -9.183549615799121e-41 -1.8367099231598242e-40 2.7550648847397363e-40
        9.183549615799121e-41 2.7550648847397363e-40 1.8367099231598242e-40
    w: &w70 {shape: [2,2,1,1], data: 3 -3 3 -3}
  expect: {shape: [1,2,1,3], data: 0 2.7550648847397363e-40 1.3775324423698682e-39 0 0 0}
- id: conv_transpose/epilogue/subnormal-8-bits-residual-c2to2-in1x3-k1x1
  why: *w66
  clauses: *c22
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -2.7550648847397363e-40 -9.183549615799121e-41 2.7550648847397363e-40
        1.8367099231598242e-40 1.8367099231598242e-40 -9.183549615799121e-41
    w: *w65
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
  why: &w71 "The absent limit is no finite number: results reach far into the range of float32."
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 -2.658455991569832e+36
        -2.658455991569832e+36 3.9876839873547476e+36 3.9876839873547476e+36
    w: *w67
  expect: {shape: [1,2,1,3], data: 3.9876839873547476e+36 0 0 0 0 0}
- id: conv_transpose/epilogue/large-24-bits-max-0-c2to2-in1x3-k1x1
  why: *w71
  clauses: *c1
  dtypes: [float32]
  attrs: *a31
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 3.9876839873547476e+36
        1.329227995784916e+36 3.9876839873547476e+36 2.658455991569832e+36
    w: *w70
  expect: {shape: [1,2,1,3], data: 0 0 0 0 -3.9876839873547476e+36 -1.9938419936773738e+37}
- id: conv_transpose/epilogue/subnormal-24-bits-relu-c2to2-in1x3-k1x1
  why: *w66
  clauses: *c21
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -4.203895392974451e-45 -1.401298464324817e-45 4.203895392974451e-45
        2.802596928649634e-45 2.802596928649634e-45 -1.401298464324817e-45
    w: *w65
  expect: {shape: [1,2,1,3], data: 0 0 9.80908925027372e-45 9.80908925027372e-45 7.006492321624085e-45 0}
- id: conv_transpose/epilogue/subnormal-24-bits-residual-c2to2-in1x3-k1x1
  why: *w66
  clauses: *c22
  dtypes: [float32]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -2.802596928649634e-45 2.802596928649634e-45 -2.802596928649634e-45
        4.203895392974451e-45 -4.203895392974451e-45 1.401298464324817e-45
    w: *w68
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
  why: &w72 "The absent limit is no finite number: results reach far into the range of float64."
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -7.022238808055922e+305 -1.4044477616111843e+306 2.1066716424167765e+306
        7.022238808055922e+305 2.1066716424167765e+306 1.4044477616111843e+306
    w: *w70
  expect: {shape: [1,2,1,3], data: 0 2.1066716424167765e+306 1.0533358212083882e+307 0 0 0}
- id: conv_transpose/epilogue/large-53-bits-max-0-c2to2-in1x3-k1x1
  why: *w72
  clauses: *c1
  dtypes: [float64]
  attrs: *a31
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -7.022238808055922e+305 -1.4044477616111843e+306 2.1066716424167765e+306
        7.022238808055922e+305 2.1066716424167765e+306 1.4044477616111843e+306
    w: *w70
  expect: {shape: [1,2,1,3], data: 0 0 0 0 -2.1066716424167765e+306 -1.0533358212083882e+307}
- id: conv_transpose/epilogue/subnormal-53-bits-relu-c2to2-in1x3-k1x1
  why: *w66
  clauses: *c21
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,3], data: -5e-324 -1e-323 1.5e-323 5e-324 1.5e-323 1e-323}
    w: *w70
  expect: {shape: [1,2,1,3], data: 0 1.5e-323 7.4e-323 0 0 0}
- id: conv_transpose/epilogue/subnormal-53-bits-residual-c2to2-in1x3-k1x1
  why: *w66
  clauses: *c22
  dtypes: [float64]
  inputs:
    x: {shape: [1,2,1,3], data: -1.5e-323 -5e-324 1.5e-323 1e-323 1e-323 -5e-324}
    w: *w65
    residual: {shape: [1,2,1,3], data: 1.5e-323 -1.5e-323 1e-323 -5e-324 -1.5e-323 1.5e-323}
  expect: {shape: [1,2,1,3], data: -2.5e-323 -3.5e-323 4.4e-323 3e-323 1e-323 -1e-323}
- id: conv_transpose/epilogue/overflow-range-c2to2-in1x3-k1x1
  why: A sum past float16's range is clamped like any other.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -49152, clamp_max: 32768}
  inputs:
    x: {shape: [1,2,1,3], data: -24576 -8192 24576 16384 16384 -8192}
    w: *w65
  expect: {shape: [1,2,1,3], data: -49152 -32768 32768 32768 32768 -40960}
- id: conv_transpose/epilogue/overflow-beyond-c2to2-in1x3-k1x1
  why: A limit past float16's range rounds to infinity, and so does not stop an overflow.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -70000, clamp_max: 70000}
  inputs:
    x: {shape: [1,2,1,3], data: -8192 -16384 24576 8192 24576 16384}
    w: *w70
  expect: {shape: [1,2,1,3], data: 0 24576 inf 0 -24576 -inf}
- id: conv_transpose/epilogue/special-residual-c3to2-in1x2-k2x2
  why: &w73 Without a limit, a NaN or an infinity in the residual reaches its own output, and no other.
  clauses: &c23 [epilogue.order, epilogue.residual, epilogue.nan, special.infinity]
  dtypes: *d3
  inputs:
    x: {shape: [1,3,1,2], formula: *f30}
    w: {shape: [3,2,2,2], formula: *f31}
    residual: {shape: [1,2,2,3], data: inf 5 1 11 25 -1 9 -32 22 -11 nan -inf}
  expect: {shape: [1,2,2,3], data: inf -29 6 3 1 2 26 -28 29 -24 nan -inf}
- id: conv_transpose/epilogue/infinities-relu-c3to2-in1x2-k2x2
  why: &w74 An infinity is clamped by a limit on its side, and stays where there is none.
  clauses: &c24 [epilogue.order, epilogue.clamp, special.infinity, allow.finite-inputs]
  dtypes: *d3
  attrs: *a1
  inputs:
    x: &x2 {shape: [1,3,1,2], data: -5 -1 3 inf -3 2}
    w: {shape: [3,2,2,2], formula: *f31}
  expect: {shape: [1,2,2,3], data: 0 0 0 0 inf inf 17 inf 0 0 0 inf}
- id: conv_transpose/epilogue/infinities-max-c3to2-in1x2-k2x2
  why: *w74
  clauses: *c24
  dtypes: *d3
  attrs: {clamp_max: 8}
  inputs:
    x: *x2
    w: {shape: [3,2,2,2], formula: *f31}
  expect: {shape: [1,2,2,3], data: -35 -inf -inf -8 8 8 8 8 -inf -13 -inf 8}
- id: conv_transpose/epilogue/infinities-relu6-c3to2-in1x2-k2x2
  why: *w74
  clauses: *c24
  dtypes: *d3
  attrs: *a2
  inputs:
    x: {shape: [1,3,1,2], data: -2 2 -2 inf -3 1}
    w: {shape: [3,2,2,2], formula: *f21}
  expect: {shape: [1,2,2,3], data: 1 0 6 2 6 6 0 0 0 3 0 6}
- id: conv_transpose/epilogue/special-residual-c2to8-in1x17-k1x1
  why: *w73
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,1,17], formula: *f13}
    w: {shape: [2,8,1,1], formula: *f14}
    residual:
      shape: [1,8,1,17]
      data: |
        inf -13 -7 7 20 -14 31 9 -22 24 -4 -18 2 29 -3 -10 14
        -15 6 -17 32 -13 -4 32 1 14 -11 -25 -12 -32 6 -8 8 -17
        -20 -32 5 18 14 26 8 11 -31 -31 25 -23 -22 -26 17 23 16
        29 -12 6 -14 -11 -7 -32 11 -20 17 -22 -28 23 -28 32 3 19
        4 -17 14 7 -20 -3 -4 3 nan 9 18 5 -10 -20 -3 15 22
        5 28 -20 -4 -32 3 -32 23 -20 -30 -18 4 -27 19 23 -23 -21
        12 3 -29 -13 -12 -21 6 26 -16 18 11 8 -9 24 7 21 -15
        24 19 3 20 15 2 5 -8 6 -14 26 26 -4 17 12 22 -inf
  expect: {shape: [1,8,1,17], digest: "38abd0943950b825973b16b3a59782cb5dda09b44a91a19dc945a5cf21f996ce"}
- id: conv_transpose/epilogue/infinities-relu-c2to8-in1x17-k1x1
  why: *w74
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,17]
      data: |
        -9 -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3 5 6 -2 5
        -8 -2 6 -6 6 8 -7 2 inf -1 -7 3 7 3 -5 -9 -9
    w: {shape: [2,8,1,1], formula: *f19}
  expect: {shape: [1,8,1,17], digest: bcb0f0d4d383c9f2ce2b31afad4e465a95fb629e09770dfc9aef1c8188d4dbc1}
- id: conv_transpose/epilogue/special-residual-g9-c9to9-in1x9-k3x3-p1x1
  why: *w73
  clauses: *c23
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,1,9], formula: *f3}
    w: {shape: [9,1,3,3], formula: *f4}
    residual:
      shape: [1,9,1,9]
      data: |
        inf 51 9 58 -9 -11 38 -13 -17
        -45 -20 -6 46 64 61 61 -11 27
        54 1 -62 -13 -42 -36 63 19 -18
        -4 -6 -12 31 47 39 27 21 -56
        40 -54 56 -36 nan -34 41 -23 58
        38 48 53 -21 19 21 -53 -14 -64
        -36 -64 10 24 12 -4 -57 -32 -1
        -29 -12 -54 2 -61 56 59 33 -20
        -53 34 31 45 56 45 -25 55 -inf
  expect: {shape: [1,9,1,9], digest: "118a14e794f5d6d2358e7a81c1ee0f94cbce7621925b26e14b10293bc5ad6832"}
- id: conv_transpose/epilogue/infinities-relu-g9-c9to9-in1x9-k3x3-p1x1
  why: *w74
  clauses: *c24
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 9, clamp_min: 0}
  inputs:
    x:
      shape: [1,9,1,9]
      data: |
        -9 -7 -4 2 -5 -7 -6 4 1
        -4 -1 -5 -3 5 6 -2 5 -8
        -2 6 -6 6 8 -7 2 -4 -1
        -7 3 7 3 -5 -9 -9 -3 8
        4 1 -9 2 inf 8 -7 7 4
        -4 -5 -2 -8 8 9 9 -3 1
        -5 -4 -2 -8 2 9 -9 -3 -8
        3 4 -7 5 4 -2 -6 9 4
        9 5 5 -5 -8 -3 -9 -6 -8
    w: {shape: [9,1,3,3], formula: *f19}
  expect: {shape: [1,9,1,9], digest: "83989f275a452fde0e2e4e6ac323972f30b2af70f80761e2851edd2ebfd1e602"}
- id: conv_transpose/epilogue/special-residual-n2-c3to2-in3-k2
  why: *w73
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f18}
    w: {shape: [3,2,2], formula: *f19}
    residual: {shape: [2,2,4], data: inf -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 nan -inf}
  expect: {shape: [2,2,4], data: inf -177 39 -31 -57 -64 -15 14 55 -88 -11 -150 16 -20 nan -inf}
- id: conv_transpose/epilogue/infinities-relu-n2-c3to2-in3-k2
  why: *w74
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], data: -8 5 5 6 4 -1 -2 2 8 5 -2 7 -3 inf -3 -9 2 -4}
    w: {shape: [3,2,2], formula: *f2}
  expect: {shape: [2,2,4], data: 0 0 46 8 0 8 24 0 49 inf inf 64 0 inf 0 44}
- id: conv_transpose/epilogue/special-residual-n2-c3to2-in2x2x3-k1x1x2
  why: *w73
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f18}
    w: {shape: [3,2,1,1,2], formula: *f19}
    residual:
      shape: [2,2,2,2,4]
      data: |
        inf -28 33 -22 57 -33 -24 1 54 22 -6 -50 27 -1 17 20
        9 20 -49 64 -28 37 13 -26 -23 -64 -21 -32 62 -8 -46 -19
        54 2 -27 45 -14 -27 -42 -62 -12 -13 36 -27 -63 7 -30 35
        44 -45 -16 -6 15 -23 36 -10 -12 6 25 -48 -7 -3 nan -inf
  expect: {shape: [2,2,2,2,4], digest: "637c6ba8173259bc2e039b253f6119b074063826a1b07c0e957779dcfbbe1603"}
- id: conv_transpose/epilogue/infinities-relu-n2-c3to2-in2x2x3-k1x1x2
  why: *w74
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
    w: {shape: [3,2,1,1,2], formula: *f2}
  expect: {shape: [2,2,2,2,4], digest: ad021971c5ad3dbec5136568520768832848462c9df956ba2af0b42bf92a8345}
- id: conv_transpose/epilogue/infinities-residual-range-c3to2-in1x2-k2x2
  why: An infinite residual is clamped, as the clamp comes after it.
  clauses: [epilogue.order, epilogue.clamp, epilogue.residual, special.infinity]
  dtypes: *d3
  attrs: {clamp_min: -27, clamp_max: 20}
  inputs:
    x: {shape: [1,3,1,2], formula: *f6}
    w: {shape: [3,2,2,2], formula: *f7}
    residual: {shape: [1,2,2,3], data: inf 19 -24 26 24 22 6 20 16 -13 13 -inf}
  expect: {shape: [1,2,2,3], data: 20 -4 -27 20 20 20 -12 20 20 -27 -3 -27}
- id: conv_transpose/epilogue/state-2d-limits-1-none
  clauses: &c25 [state.none]
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: &f124 {seed: 11, low: -3, high: 3}}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: &f125 {seed: 13, low: -16, high: 16}}
  expect: &e9 {shape: [1,2,2,3], data: 6 -1 -4 -2 4 -11 4 27 11 5 24 15}
- id: conv_transpose/epilogue/state-2d-limits-2-relu
  why: &w75 A cached plan's key leaves out the activation.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  expect: {shape: [1,2,2,3], data: 6 0 0 0 4 0 4 27 11 5 24 15}
- id: conv_transpose/epilogue/state-2d-limits-3-other-min
  why: &w76 A cached plan's key leaves out the value of clamp_min.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  expect: {shape: [1,2,2,3], data: 6 -1 -3 -2 4 -3 4 27 11 5 24 15}
- id: conv_transpose/epilogue/state-2d-limits-4-max-too
  why: &w77 A cached plan's key leaves out whether there is a clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a44 {clamp_min: -3, clamp_max: 6}
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  expect: {shape: [1,2,2,3], data: 6 -1 -3 -2 4 -3 4 6 6 5 6 6}
- id: conv_transpose/epilogue/state-2d-limits-5-other-max
  why: &w78 A cached plan's key leaves out the value of clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a45 {clamp_min: -3, clamp_max: 2}
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  expect: {shape: [1,2,2,3], data: 2 -1 -3 -2 2 -3 2 2 2 2 2 2}
- id: conv_transpose/epilogue/state-2d-limits-6-max-alone
  why: &w79 An absent clamp_min keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a46 {clamp_max: 2}
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  expect: {shape: [1,2,2,3], data: 2 -1 -4 -2 2 -11 2 2 2 2 2 2}
- id: conv_transpose/epilogue/state-2d-limits-7-none-again
  why: &w80 An absent clamp_max keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  expect: *e9
- id: conv_transpose/epilogue/state-2d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  expect: *e9
- id: conv_transpose/epilogue/state-2d-residual-2-given
  why: &w81 A cached plan's key leaves out whether there is a residual.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,2,2,3], formula: &f126 {seed: 14, low: -16, high: 16}}
  expect: &e10 {shape: [1,2,2,3], data: 22 -4 -1 3 -2 -27 12 37 7 -3 19 20}
- id: conv_transpose/epilogue/state-2d-residual-3-again
  why: &w82 A repeated call builds on what the first left.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,2,2,3], formula: *f126}
  expect: *e10
- id: conv_transpose/epilogue/state-2d-residual-4-new-values
  why: &w83 A copy of the residual, cached by its address, is stale.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,2,2,3], data: 16 -3 3 5 -6 -16 8 10 -4 -8 99 5}
  expect: {shape: [1,2,2,3], data: 22 -4 -1 3 -2 -27 12 37 7 -3 123 20}
- id: conv_transpose/epilogue/state-2d-residual-5-view
  why: &w84 A cached plan's key leaves out the residual's strides.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,2,2,3], formula: *f126, view: transposed}
  expect: *e10
- id: conv_transpose/epilogue/state-2d-residual-6-none-again
  why: &w85 An absent residual is still read from the last call's address.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  expect: *e9
- id: conv_transpose/epilogue/invalid-crossed-limits-c3to2-in1x2-k2x2-bias
  why: &w86 clamp_min is over clamp_max.
  clauses: &c26 [epilogue.invalid]
  tags: [invalid]
  dtypes: [float32]
  attrs: &a47 {clamp_min: 6, clamp_max: 0}
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  out: &o5 {shape: [1,2,2,3]}
  expect: &e11 {refused: true}
- id: conv_transpose/epilogue/invalid-barely-crossed-limits-c3to2-in1x2-k2x2-bias
  why: *w86
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 2.5, clamp_max: 2.25}
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-crossed-negative-limits-c3to2-in1x2-k2x2-bias
  why: *w86
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: -1, clamp_max: -2}
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-too-long-c3to2-in1x2-k2x2-bias
  why: &w87 The residual is one cell too long on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-of-one-column-c3to2-in1x2-k2x2-bias
  why: &w88 An axis of extent 1 is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,2,2,1], data: 2 -5 3 -7}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-flat-c3to2-in1x2-k2x2-bias
  why: &w89 The residual has the right number of cells, in another shape.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [12], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-too-short-c3to2-in1x2-k2x2-bias
  why: The residual is one cell too short on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,2,2,2], data: 2 -5 3 -7 -6 -6 5 -5}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-turned-c3to2-in1x2-k2x2-bias
  why: The residual has its last two axes swapped.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,2,3,2], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-of-lower-rank-c3to2-in1x2-k2x2-bias
  why: A missing first axis is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-of-higher-rank-c3to2-in1x2-k2x2-bias
  why: The residual has a first axis of extent 1 too many.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-of-more-samples-c3to2-in1x2-k2x2-bias
  why: The residual is too long on its first axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [2,2,2,3], formula: &f127 {seed: 11, low: -9, high: 9}}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-in-float16-c3to2-in1x2-k2x2-bias
  why: &w90 Nothing is promoted.
  clauses: &c27 [tensor.dtype]
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,1,2], formula: *f124}
    w: {shape: [3,2,2,2], formula: *f69}
    bias: {shape: [2], formula: *f125}
    residual: {shape: [1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3, dtype: float16}
  out: *o5
  expect: *e11
- id: conv_transpose/epilogue/state-1d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: &f128 {seed: 13, low: -8, high: 8}}
  expect: &e12 {shape: [2,2,4], data: -4 8 3 7 3 -10 15 -13 3 13 19 11 10 -3 -1 14}
- id: conv_transpose/epilogue/state-1d-limits-2-relu
  why: *w75
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,4], data: 0 8 3 7 3 0 15 0 3 13 19 11 10 0 0 14}
- id: conv_transpose/epilogue/state-1d-limits-3-other-min
  why: *w76
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,4], data: -3 8 3 7 3 -3 15 -3 3 13 19 11 10 -3 -1 14}
- id: conv_transpose/epilogue/state-1d-limits-4-max-too
  why: *w77
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,4], data: -3 6 3 6 3 -3 6 -3 3 6 6 6 6 -3 -1 6}
- id: conv_transpose/epilogue/state-1d-limits-5-other-max
  why: *w78
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a45
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,4], data: -3 2 2 2 2 -3 2 -3 2 2 2 2 2 -3 -1 2}
- id: conv_transpose/epilogue/state-1d-limits-6-max-alone
  why: *w79
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,4], data: -4 2 2 2 2 -10 2 -13 2 2 2 2 2 -3 -1 2}
- id: conv_transpose/epilogue/state-1d-limits-7-none-again
  why: *w80
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: *e12
- id: conv_transpose/epilogue/state-1d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: *e12
- id: conv_transpose/epilogue/state-1d-residual-2-given
  why: *w81
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,4], formula: &f129 {seed: 14, low: -8, high: 8}}
  expect: &e13 {shape: [2,2,4], data: 4 14 -3 3 6 -18 14 -11 8 14 23 7 2 -4 -2 20}
- id: conv_transpose/epilogue/state-1d-residual-3-again
  why: *w82
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,4], formula: *f129}
  expect: *e13
- id: conv_transpose/epilogue/state-1d-residual-4-new-values
  why: *w83
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,4], data: 8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 99 6}
  expect: {shape: [2,2,4], data: 4 14 -3 3 6 -18 14 -11 8 14 23 7 2 -4 98 20}
- id: conv_transpose/epilogue/state-1d-residual-5-view
  why: *w84
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,4], formula: *f129, view: transposed}
  expect: *e13
- id: conv_transpose/epilogue/state-1d-residual-6-none-again
  why: *w85
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: *e12
- id: conv_transpose/epilogue/invalid-crossed-limits-n2-c3to2-in3-k2-bias
  why: *w86
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  out: &o6 {shape: [2,2,4]}
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-too-long-n2-c3to2-in3-k2-bias
  why: *w87
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,5], formula: *f127}
  out: *o6
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-of-one-column-n2-c3to2-in3-k2-bias
  why: *w88
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,1], data: 2 -5 3 -7}
  out: *o6
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-flat-n2-c3to2-in3-k2-bias
  why: *w89
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [16], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o6
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-in-float16-n2-c3to2-in3-k2-bias
  why: *w90
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,3], formula: *f124}
    w: {shape: [3,2,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3, dtype: float16}
  out: *o6
  expect: *e11
- id: conv_transpose/epilogue/state-3d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: &e14 {shape: [2,2,2,2,4], digest: "13ba09cab9f81ce0ad5b475c5e60151f455e76cb41f70d5c1bd1a7ecde91d959"}
- id: conv_transpose/epilogue/state-3d-limits-2-relu
  why: *w75
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,2,2,4], digest: "78c41ca66c7bbfb0c19246c33d54c1f5cda4d677f1087875bef64ef4ff34066b"}
- id: conv_transpose/epilogue/state-3d-limits-3-other-min
  why: *w76
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,2,2,4], digest: "63e7d0ba7a133992b6c70a2f91d87ff0a9a68040cdea3d9fc94ca10fc3840de3"}
- id: conv_transpose/epilogue/state-3d-limits-4-max-too
  why: *w77
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,2,2,4], digest: "4ae25354b15635a7ad24e0fdae377ffca37606bf42e6df61a13bdaf0e215e567"}
- id: conv_transpose/epilogue/state-3d-limits-5-other-max
  why: *w78
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a45
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,2,2,4], digest: ead0e45b53e5854246b47ecb5124ea24d918d7587ce63f48f822b73feab14e9c}
- id: conv_transpose/epilogue/state-3d-limits-6-max-alone
  why: *w79
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: {shape: [2,2,2,2,4], digest: "873ae37ec7642920097d40b8c5e6e4b2d296c607439e66c433f5297818d1fb25"}
- id: conv_transpose/epilogue/state-3d-limits-7-none-again
  why: *w80
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: *e14
- id: conv_transpose/epilogue/state-3d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: *e14
- id: conv_transpose/epilogue/state-3d-residual-2-given
  why: *w81
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,2,2,4], formula: *f129}
  expect: &e15 {shape: [2,2,2,2,4], digest: "7f93e281afa7654edd9bf69e971eb9bf64629700e80331ff9dd430cf7d315626"}
- id: conv_transpose/epilogue/state-3d-residual-3-again
  why: *w82
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,2,2,4], formula: *f129}
  expect: *e15
- id: conv_transpose/epilogue/state-3d-residual-4-new-values
  why: *w83
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual:
      shape: [2,2,2,2,4]
      data: |
        8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1 6 -2 6 2 6 6 -3 1 -4 -8 5 2 -3 4 5 7 2
        4 3 -7 8 -1 3 3 2 3 -3 4 1 8 4 4 -1 1 5 1 -2 8 1 -8 6 8 2 8 -4 5 5 99 5
  expect: {shape: [2,2,2,2,4], digest: "90485609bce9de7239bda2fc7238aa48748018508221acba87a887e760a88709"}
- id: conv_transpose/epilogue/state-3d-residual-5-view
  why: *w84
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,2,2,4], formula: *f129, view: transposed}
  expect: *e15
- id: conv_transpose/epilogue/state-3d-residual-6-none-again
  why: *w85
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  expect: *e14
- id: conv_transpose/epilogue/invalid-crossed-limits-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w86
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
  out: &o7 {shape: [2,2,2,2,4]}
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-too-long-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w87
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,2,2,5], formula: *f127}
  out: *o7
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-of-one-column-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w88
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,2,2,1], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o7
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-flat-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w89
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [64], formula: *f127}
  out: *o7
  expect: *e11
- id: conv_transpose/epilogue/invalid-residual-in-float16-n2-c3to2-in2x2x3-k1x1x2-bias
  why: *w90
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,3], formula: *f124}
    w: {shape: [3,2,1,1,2], formula: *f69}
    bias: {shape: [2], formula: *f128}
    residual: {shape: [2,2,2,2,4], formula: *f127, dtype: float16}
  out: *o7
  expect: *e11
- id: conv_transpose/epilogue/relu6-n0-c2to3-in2x3-k2x2
  why: &w91 An empty result has nothing for the epilogue to touch.
  clauses: [epilogue.order, epilogue.clamp, tensor.empty]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [0,2,2,3], formula: *f37}
    w: {shape: [2,3,2,2], formula: *f38}
  expect: &e16 {shape: [0,3,3,4], data: ""}
- id: conv_transpose/epilogue/residual-n0-c2to3-in2x3-k2x2
  why: *w91
  clauses: [epilogue.order, epilogue.residual, tensor.empty]
  dtypes: [float32]
  inputs:
    x: {shape: [0,2,2,3], formula: *f18}
    w: {shape: [2,3,2,2], formula: *f19}
    residual: {shape: [0,3,3,4], formula: *f24}
  expect: *e16
