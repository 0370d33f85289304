# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv
tags: [epilogue]
since: 2
cases:
- id: conv/epilogue/relu-c8to35-in3x23-k1x1-bias
  why: &w1 The routine for 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: &c1 [epilogue.order, epilogue.clamp]
  dtypes: [float32]
  attrs: &a1 {clamp_min: 0}
  inputs:
    x: {shape: [1,8,3,23], formula: &f1 {seed: 0, low: -9, high: 9}}
    w: {shape: [35,8,1,1], formula: &f2 {seed: 1, low: -9, high: 9}}
    bias: {shape: [35], formula: &f3 {seed: 2, low: -64, high: 64}}
  expect: {shape: [1,35,3,23], digest: d68cf15b8c43df3ab9379746a08a9387002f55ddbe6a1be524fca6c4af8b82e8}
- id: conv/epilogue/relu6-c8to35-in3x23-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d1 [float16, float32]
  attrs: &a2 {clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,8,3,23], formula: &f4 {seed: 0, low: -3, high: 3}}
    w: {shape: [35,8,1,1], formula: &f5 {seed: 1, low: -3, high: 3}}
  expect: {shape: [1,35,3,23], digest: "5a89bcbd220282d91b2c70eb7ae14bbf7525cef97704e545742c554a252e749b"}
- id: conv/epilogue/max-c8to35-in3x23-k1x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 18}
  inputs:
    x: {shape: [1,8,3,23], formula: &f6 {seed: 200, low: -9, high: 9}}
    w: {shape: [35,8,1,1], formula: &f7 {seed: 201, low: -9, high: 9}}
    bias: {shape: [35], formula: &f8 {seed: 202, low: -64, high: 64}}
  expect: {shape: [1,35,3,23], digest: bc47a7579dfe2d8c24f35d026427569838d14f67c108e30a1a01c93777af0f07}
- id: conv/epilogue/range-c8to35-in3x23-k1x1
  why: *w1
  clauses: *c1
  dtypes: &d2 [bfloat16, float32, float64]
  attrs: {clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,8,3,23], formula: &f9 {seed: 204, low: -5, high: 5}}
    w: {shape: [35,8,1,1], formula: &f10 {seed: 205, low: -5, high: 5}}
  expect: {shape: [1,35,3,23], digest: af408e807f66ea777cd7ca97b7f69c8e2744298e7193d864ac9e00302988fb8d}
- id: conv/epilogue/residual-c8to35-in3x23-k1x1-bias
  why: *w1
  clauses: &c2 [epilogue.order, epilogue.residual]
  dtypes: &d3 [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1,8,3,23], formula: &f11 {seed: 200, low: -5, high: 5}}
    w: {shape: [35,8,1,1], formula: &f12 {seed: 201, low: -5, high: 5}}
    bias: {shape: [35], formula: &f13 {seed: 202, low: -16, high: 16}}
    residual: {shape: [1,35,3,23], formula: &f14 {seed: 203, low: -16, high: 16}}
  expect: {shape: [1,35,3,23], digest: c76569def1f78834958a4404ec533352dc13d9afd953281bf02e12884a02792c}
- id: conv/epilogue/residual-relu-c8to35-in3x23-k1x1
  why: *w1
  clauses: &c3 [epilogue.order, epilogue.clamp, epilogue.residual]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,8,3,23], formula: &f15 {seed: 216, low: -9, high: 9}}
    w: {shape: [35,8,1,1], formula: &f16 {seed: 217, low: -9, high: 9}}
    residual: {shape: [1,35,3,23], formula: &f17 {seed: 218, low: -64, high: 64}}
  expect: {shape: [1,35,3,23], digest: e424c955beff893be26638ecbf82d4fc37d60a44def0b472ca90ce93783783e8}
- id: conv/epilogue/relu-c24to69-in1x1-k1x1
  why: &w2 The routine for 1x1 on one cell needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: &f18 {seed: 100, low: -9, high: 9}}
    w: {shape: [69,24,1,1], formula: &f19 {seed: 101, low: -9, high: 9}}
  expect: {shape: [1,69,1,1], digest: e365af6be9a0c27c37a7de2f8f27802378d111c5dc2efbf0687391d83dfe1c76}
- id: conv/epilogue/relu6-c24to69-in1x1-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1,24,1,1], formula: &f20 {seed: 108, low: -3, high: 3}}
    w: {shape: [69,24,1,1], formula: &f21 {seed: 109, low: -3, high: 3}}
    bias: {shape: [69], formula: &f22 {seed: 110, low: -16, high: 16}}
  expect: {shape: [1,69,1,1], digest: "9ebc4d4bf911afd290c05f91f4c2118c09c80c6e514e996e46856d6f88570652"}
- id: conv/epilogue/max-c24to69-in1x1-k1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 32}
  inputs:
    x: {shape: [1,24,1,1], formula: *f1}
    w: {shape: [69,24,1,1], formula: *f2}
  expect: {shape: [1,69,1,1], digest: a93b3592e0881dc0db2b087145329a2dea282408b940bb909455477be99ec570}
- id: conv/epilogue/range-c24to69-in1x1-k1x1-bias
  why: *w2
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,24,1,1], formula: &f23 {seed: 200, low: -3, high: 3}}
    w: {shape: [69,24,1,1], formula: &f24 {seed: 201, low: -3, high: 3}}
    bias: {shape: [69], formula: *f13}
  expect: {shape: [1,69,1,1], digest: d3d721924963cb781e5c11f6484ee67ed8b032f12b1ea77441dc0c23b1d6889d}
- id: conv/epilogue/residual-c24to69-in1x1-k1x1
  why: *w2
  clauses: *c2
  dtypes: *d3
  inputs:
    x: {shape: [1,24,1,1], formula: *f23}
    w: {shape: [69,24,1,1], formula: *f24}
    residual: {shape: [1,69,1,1], formula: *f13}
  expect: {shape: [1,69,1,1], digest: d530b527ea3a9c06d446a2c8c9fcf3c1a89bbc8b0e3fe464184d0704911132bc}
- id: conv/epilogue/residual-relu-c24to69-in1x1-k1x1-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,24,1,1], formula: &f25 {seed: 8, low: -9, high: 9}}
    w: {shape: [69,24,1,1], formula: &f26 {seed: 9, low: -9, high: 9}}
    bias: {shape: [69], formula: &f27 {seed: 10, low: -128, high: 128}}
    residual: {shape: [1,69,1,1], formula: &f28 {seed: 11, low: -128, high: 128}}
  expect: {shape: [1,69,1,1], digest: "2f46d8b766a4d86ef12b18a7037d616944d502026e40c2ebd10473fdb77561e8"}
- id: conv/epilogue/relu-n2-g2-c16to38-in3x23-k1x1-bias
  why: &w3 The routine for grouped 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [2,16,3,23], formula: &f29 {seed: 4, low: -9, high: 9}}
    w: {shape: [38,8,1,1], formula: &f30 {seed: 5, low: -9, high: 9}}
    bias: {shape: [38], formula: &f31 {seed: 6, low: -64, high: 64}}
  expect: {shape: [2,38,3,23], digest: c35a8e9a844971a0c97907176227a8ebfad79095214ebf1edb7f733854215778}
- id: conv/epilogue/relu6-n2-g2-c16to38-in3x23-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: {groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,16,3,23], formula: *f4}
    w: {shape: [38,8,1,1], formula: *f5}
  expect: {shape: [2,38,3,23], digest: "98c8ce3ba4187e3a84d45cfdd7a4b4e16ba2d296d0bc71d53bdb878bd4c813f0"}
- id: conv/epilogue/max-n2-g2-c16to38-in3x23-k1x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 2, clamp_max: 18}
  inputs:
    x: {shape: [2,16,3,23], formula: &f32 {seed: 208, low: -9, high: 9}}
    w: {shape: [38,8,1,1], formula: &f33 {seed: 209, low: -9, high: 9}}
    bias: {shape: [38], formula: &f34 {seed: 210, low: -64, high: 64}}
  expect: {shape: [2,38,3,23], digest: "46da9ae9a9e72ccda16d4640286653a8d65f4e9fc1affeb6585805bbaf9386ac"}
- id: conv/epilogue/range-n2-g2-c16to38-in3x23-k1x1
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: {groups: 2, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [2,16,3,23], formula: &f35 {seed: 0, low: -5, high: 5}}
    w: {shape: [38,8,1,1], formula: &f36 {seed: 1, low: -5, high: 5}}
  expect: {shape: [2,38,3,23], digest: "794da44aa859f4946c0f5593b346d5012233dc906a6b1341c4fb50134a992823"}
- id: conv/epilogue/residual-n2-g2-c16to38-in3x23-k1x1-bias
  why: *w3
  clauses: *c2
  dtypes: *d3
  attrs: &a4 {groups: 2}
  inputs:
    x: {shape: [2,16,3,23], formula: *f11}
    w: {shape: [38,8,1,1], formula: *f12}
    bias: {shape: [38], formula: *f13}
    residual: {shape: [2,38,3,23], formula: *f14}
  expect: {shape: [2,38,3,23], digest: ba94f7c141d25b6e198355fd572210fbae374306e33734fad716a2e688d81e24}
- id: conv/epilogue/residual-relu-n2-g2-c16to38-in3x23-k1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [2,16,3,23], formula: *f6}
    w: {shape: [38,8,1,1], formula: *f7}
    residual: {shape: [2,38,3,23], formula: *f8}
  expect: {shape: [2,38,3,23], digest: d8f204e778f0b9ac9d74198d7b5d48ebe7d8c24855ada988ba59d87735a4a070}
- id: conv/epilogue/relu-c4to19-in4x37-k3x3-p1x1
  why: &w4 The routine for 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a5 {pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,4,4,37], formula: &f37 {seed: 212, low: -9, high: 9}}
    w: {shape: [19,4,3,3], formula: &f38 {seed: 213, low: -9, high: 9}}
  expect: {shape: [1,19,4,37], digest: "0b3b4b20ba38648fac116650ed6850657989a58d20c0c1934878bef015693587"}
- id: conv/epilogue/relu6-c4to19-in4x37-k3x3-p1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: &a6 {pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,4,37], formula: {seed: 16, low: -3, high: 3}}
    w: {shape: [19,4,3,3], formula: {seed: 17, low: -3, high: 3}}
    bias: {shape: [19], formula: {seed: 18, low: -16, high: 16}}
  expect: {shape: [1,19,4,37], digest: "4cff2c218c644a22dd846e8038872bdb3c6792325075931aecd31029d837fd81"}
- id: conv/epilogue/max-c4to19-in4x37-k3x3-p1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: &a7 {pads: [1,1,1,1], clamp_max: 38}
  inputs:
    x: {shape: [1,4,4,37], formula: *f1}
    w: {shape: [19,4,3,3], formula: *f2}
  expect: {shape: [1,19,4,37], digest: "173bb8952d005643b90389b63ae28fc0bf258d1757cb0459d3c881e9e2d4f891"}
- id: conv/epilogue/range-c4to19-in4x37-k3x3-p1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d2
  attrs: &a8 {pads: [1,1,1,1], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,4,37], formula: *f23}
    w: {shape: [19,4,3,3], formula: *f24}
    bias: {shape: [19], formula: *f13}
  expect: {shape: [1,19,4,37], digest: e35da00b88476ea09b8d03e79e3f85f5b36ae2c6c84befbdbd1a75ceea73835a}
- id: conv/epilogue/residual-c4to19-in4x37-k3x3-p1x1
  why: *w4
  clauses: *c2
  dtypes: *d3
  attrs: &a9 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,4,4,37], formula: &f39 {seed: 100, low: -3, high: 3}}
    w: {shape: [19,4,3,3], formula: &f40 {seed: 101, low: -3, high: 3}}
    residual: {shape: [1,19,4,37], formula: &f41 {seed: 102, low: -16, high: 16}}
  expect: {shape: [1,19,4,37], digest: e38ccaa2895de9ade208fa2a9ea872f56ac2a2fdfb5e1abbdfecb8cb3855133e}
- id: conv/epilogue/residual-relu-c4to19-in4x37-k3x3-p1x1-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,4,4,37], formula: &f42 {seed: 112, low: -9, high: 9}}
    w: {shape: [19,4,3,3], formula: &f43 {seed: 113, low: -9, high: 9}}
    bias: {shape: [19], formula: &f44 {seed: 114, low: -128, high: 128}}
    residual: {shape: [1,19,4,37], formula: {seed: 115, low: -128, high: 128}}
  expect: {shape: [1,19,4,37], digest: f987dbe6e32ee2b1ef5ad7259289302261105d505ba668d0a8b57012fd30e4e6}
- id: conv/epilogue/relu-c64to67-in5x6-k3x3-p1x1-bias
  why: &w5 The routine for 3x3 of 64 channels needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,64,5,6], formula: *f18}
    w: {shape: [67,64,3,3], formula: *f19}
    bias: {shape: [67], formula: &f45 {seed: 102, low: -512, high: 512}}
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
    x: {shape: [1,64,5,6], formula: *f1}
    w: {shape: [67,64,3,3], formula: *f2}
    bias: {shape: [67], formula: &f46 {seed: 2, low: -512, high: 512}}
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
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: &f47 {seed: 200, low: -1, high: 1}}
    w: {shape: [67,64,3,3], formula: &f48 {seed: 201, low: -1, high: 1}}
    bias: {shape: [67], formula: *f13}
    residual: {shape: [1,67,5,6], formula: *f14}
  expect: {shape: [1,67,5,6], digest: "801709c317d07e6b47f2d46342dff9890c8f6a4341e791bce040aa87fc8ea9fe"}
- id: conv/epilogue/residual-relu-c64to67-in5x6-k3x3-p1x1
  why: *w5
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,64,5,6], formula: *f18}
    w: {shape: [67,64,3,3], formula: *f19}
    residual: {shape: [1,67,5,6], formula: *f45}
  expect: {shape: [1,67,5,6], digest: "74be3f52cb0611687654dfac0c06f07b72d479c8b98f01dc0a2c19b9e9345861"}
- id: conv/epilogue/relu-c4to19-in4x37-k3x3-d2x2-p2x2
  why: &w6 The routine for dilated 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a10 {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,4,4,37], formula: *f29}
    w: {shape: [19,4,3,3], formula: *f30}
  expect: {shape: [1,19,4,37], digest: "0bd33a507bc1a87d1a7df76021a84a0021f998db0906af6b5ced38d68c5138d2"}
- id: conv/epilogue/relu6-c4to19-in4x37-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,4,37], formula: &f49 {seed: 204, low: -3, high: 3}}
    w: {shape: [19,4,3,3], formula: &f50 {seed: 205, low: -3, high: 3}}
    bias: {shape: [19], formula: &f51 {seed: 206, low: -16, high: 16}}
  expect: {shape: [1,19,4,37], digest: "7b154cd46f899485b1a6a6ac92b9fc52899b80800beeecd48e4f10e1485e62b9"}
- id: conv/epilogue/max-c4to19-in4x37-k3x3-d2x2-p2x2
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_max: 38}
  inputs:
    x: {shape: [1,4,4,37], formula: {seed: 136, low: -9, high: 9}}
    w: {shape: [19,4,3,3], formula: {seed: 137, low: -9, high: 9}}
  expect: {shape: [1,19,4,37], digest: "7b80bd6e0825d147096ce9a6338009a35b43fd1c7fed4c0af0767b30094f20ca"}
- id: conv/epilogue/range-c4to19-in4x37-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], dilations: [2,2], clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [1,4,4,37], formula: &f52 {seed: 112, low: -3, high: 3}}
    w: {shape: [19,4,3,3], formula: &f53 {seed: 113, low: -3, high: 3}}
    bias: {shape: [19], formula: {seed: 114, low: -16, high: 16}}
  expect: {shape: [1,19,4,37], digest: "15c259d9928c21237460ecbce7c7ad1db0c99001ae59e5e69d595e2ba9674c24"}
- id: conv/epilogue/residual-c4to19-in4x37-k3x3-d2x2-p2x2
  why: *w6
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,4,37], formula: *f39}
    w: {shape: [19,4,3,3], formula: *f40}
    residual: {shape: [1,19,4,37], formula: *f41}
  expect: {shape: [1,19,4,37], digest: "3af3a67f42e67a2993d5fb10a34c942dc039a63ccc1728d2aea12621924b6e2b"}
- id: conv/epilogue/residual-relu-c4to19-in4x37-k3x3-d2x2-p2x2-bias
  why: *w6
  clauses: *c3
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,4,4,37], formula: *f18}
    w: {shape: [19,4,3,3], formula: *f19}
    bias: {shape: [19], formula: &f54 {seed: 102, low: -128, high: 128}}
    residual: {shape: [1,19,4,37], formula: &f55 {seed: 103, low: -128, high: 128}}
  expect: {shape: [1,19,4,37], digest: "96005ce218b4bab7d33e768fd1fd973bcb4de002001c9c1e7e78ff125cb62394"}
- id: conv/epilogue/relu-n2-g2-c8to18-in4x37-k3x3-p1x1-bias
  why: &w7 The routine for grouped 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a11 {pads: [1,1,1,1], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [2,8,4,37], formula: &f56 {seed: 204, low: -9, high: 9}}
    w: {shape: [18,4,3,3], formula: &f57 {seed: 205, low: -9, high: 9}}
    bias: {shape: [18], formula: &f58 {seed: 206, low: -128, high: 128}}
  expect: {shape: [2,18,4,37], digest: "922292074e1737f2bb12d8194d13f0660d9630e731f564b07886cc34b927bfae"}
- id: conv/epilogue/relu6-n2-g2-c8to18-in4x37-k3x3-p1x1
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,8,4,37], formula: &f59 {seed: 104, low: -3, high: 3}}
    w: {shape: [18,4,3,3], formula: &f60 {seed: 105, low: -3, high: 3}}
  expect: {shape: [2,18,4,37], digest: "1065383ceed97f215281fffa402be3b4679ec7151eea1c43c561d5b72a63bdd5"}
- id: conv/epilogue/max-n2-g2-c8to18-in4x37-k3x3-p1x1-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 2, clamp_max: 38}
  inputs:
    x: {shape: [2,8,4,37], formula: {seed: 140, low: -9, high: 9}}
    w: {shape: [18,4,3,3], formula: {seed: 141, low: -9, high: 9}}
    bias: {shape: [18], formula: {seed: 142, low: -128, high: 128}}
  expect: {shape: [2,18,4,37], digest: b8e8e92ba6a752165e94a4db3a7441109f9604613d4a8fbf4478c79060f63718}
- id: conv/epilogue/range-n2-g2-c8to18-in4x37-k3x3-p1x1
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 2, clamp_min: -12, clamp_max: 17}
  inputs:
    x: {shape: [2,8,4,37], formula: &f61 {seed: 208, low: -3, high: 3}}
    w: {shape: [18,4,3,3], formula: &f62 {seed: 209, low: -3, high: 3}}
  expect: {shape: [2,18,4,37], digest: ab96bd220e1270431d822e449ede30d70a3d1ae6ee04a84f7d57bd038c7eb0dd}
- id: conv/epilogue/residual-n2-g2-c8to18-in4x37-k3x3-p1x1-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [2,8,4,37], formula: *f39}
    w: {shape: [18,4,3,3], formula: *f40}
    bias: {shape: [18], formula: *f41}
    residual: {shape: [2,18,4,37], formula: {seed: 103, low: -16, high: 16}}
  expect: {shape: [2,18,4,37], digest: "93caf135f66dddd8f5922789442a9f9c8d84bc98638c36c7c556e70c6c77adfe"}
- id: conv/epilogue/residual-relu-n2-g2-c8to18-in4x37-k3x3-p1x1
  why: *w7
  clauses: *c3
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [2,8,4,37], formula: *f56}
    w: {shape: [18,4,3,3], formula: *f57}
    residual: {shape: [2,18,4,37], formula: *f58}
  expect: {shape: [2,18,4,37], digest: "3018742fd010eb9b30d77e59291cc40630a8dfc826fd43eac8bce935c57bf842"}
- id: conv/epilogue/relu-c4to1-in4x37-k3x3-p1x1
  why: &w8 The routine for one output channel needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,4,4,37], formula: *f6}
    w: {shape: [1,4,3,3], formula: *f7}
  expect: {shape: [1,1,4,37], digest: "9609416f83f803d04dd24df3101c989f48c45986a740c6b6fb25d69cdc5ec42b"}
- id: conv/epilogue/relu6-c4to1-in4x37-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [1,4,4,37], formula: &f63 {seed: 12, low: -3, high: 3}}
    w: {shape: [1,4,3,3], formula: {seed: 13, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 14, low: -16, high: 16}}
  expect: {shape: [1,1,4,37], digest: d35d2ca6c1beb543efdc5947cb13bd3bc01c339802070190d4e76329cbfd586c}
- id: conv/epilogue/max-c4to1-in4x37-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,4,4,37], formula: &f64 {seed: 104, low: -9, high: 9}}
    w: {shape: [1,4,3,3], formula: &f65 {seed: 105, low: -9, high: 9}}
  expect: {shape: [1,1,4,37], digest: d75f295fad57593a7b3997967c79d46e1d0e7f1b99d95ef18be5964b32c81f07}
- id: conv/epilogue/range-c4to1-in4x37-k3x3-p1x1-bias
  why: *w8
  clauses: *c1
  dtypes: *d2
  attrs: *a8
  inputs:
    x: {shape: [1,4,4,37], formula: &f66 {seed: 212, low: -3, high: 3}}
    w: {shape: [1,4,3,3], formula: &f67 {seed: 213, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 214, low: -16, high: 16}}
  expect: {shape: [1,1,4,37], digest: "06d983e0e91a39a857d1ccd72fe56e9002e1331e989d9001fe8b6e98fc3f661c"}
- id: conv/epilogue/residual-c4to1-in4x37-k3x3-p1x1
  why: *w8
  clauses: *c2
  dtypes: *d3
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f39}
    w: {shape: [1,4,3,3], formula: *f40}
    residual: {shape: [1,1,4,37], formula: *f41}
  expect: {shape: [1,1,4,37], digest: "742a54ffcb11ce2e6f8bffe1a4d3038d5d265a9ad0c7c02bd4dc427c1bff627d"}
- id: conv/epilogue/residual-relu-c4to1-in4x37-k3x3-p1x1-bias
  why: *w8
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,4,4,37], formula: *f29}
    w: {shape: [1,4,3,3], formula: *f30}
    bias: {shape: [1], formula: &f68 {seed: 6, low: -128, high: 128}}
    residual: {shape: [1,1,4,37], formula: {seed: 7, low: -128, high: 128}}
  expect: {shape: [1,1,4,37], digest: "640ff690a54d98a0cb1754d8b2f9010c0519dc5bb85f344af34017ccc1c61456"}
- id: conv/epilogue/relu-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: &w9 The routine for a large batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: *f18}
    w: {shape: [3,2,3,3], formula: *f19}
    bias: {shape: [3], formula: *f54}
  expect: {shape: [17,3,3,5], digest: "2b1c6579bd50e7587949e9cda602db6576a58fdd948af55e330bcf11c7702044"}
- id: conv/epilogue/relu6-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [17,2,3,5], formula: *f23}
    w: {shape: [3,2,3,3], formula: *f24}
  expect: {shape: [17,3,3,5], digest: "5504284e144fbf78c9390db5c2ac0217ade22ac5024c90ee27f306570ff3ae10"}
- id: conv/epilogue/max-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {pads: [1,1,1,1], clamp_max: 27}
  inputs:
    x: {shape: [17,2,3,5], formula: *f42}
    w: {shape: [3,2,3,3], formula: *f43}
    bias: {shape: [3], formula: *f44}
  expect: {shape: [17,3,3,5], digest: "53626ad2cc095d2a3c0d90bcc279684a080c16ad4bc01a2224948e446cd95efd"}
- id: conv/epilogue/range-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [17,2,3,5], formula: *f66}
    w: {shape: [3,2,3,3], formula: *f67}
  expect: {shape: [17,3,3,5], digest: a6f82223e476377eddacd2159244521335b6d503d97edc378869d5e059da1217}
- id: conv/epilogue/residual-n17-c2to3-in3x5-k3x3-p1x1-bias
  why: *w9
  clauses: *c2
  dtypes: *d3
  attrs: *a9
  inputs:
    x: {shape: [17,2,3,5], formula: *f23}
    w: {shape: [3,2,3,3], formula: *f24}
    bias: {shape: [3], formula: *f13}
    residual: {shape: [17,3,3,5], formula: *f14}
  expect: {shape: [17,3,3,5], digest: "7f9ecaf1d74369605c55d74c26c45d2e444d632ce1355e1b66342e02f1e44d05"}
- id: conv/epilogue/residual-relu-n17-c2to3-in3x5-k3x3-p1x1
  why: *w9
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [17,2,3,5], formula: *f25}
    w: {shape: [3,2,3,3], formula: *f26}
    residual: {shape: [17,3,3,5], formula: *f27}
  expect: {shape: [17,3,3,5], digest: "801cfca836ac6f94f0e130526e48fd8c065659c57ed8e7639533222aac514bf3"}
- id: conv/epilogue/relu-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: &w10 The routine for depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a13 {pads: [1,1,1,1], groups: 35, clamp_min: 0}
  inputs:
    x: {shape: [2,35,3,37], formula: *f6}
    w: {shape: [35,1,3,3], formula: *f7}
  expect: {shape: [2,35,3,37], digest: "4a0d6a20c666a2d241a2c611bedda0df10b8e763b14bfaf42c1c280bd6ef1ab4"}
- id: conv/epilogue/relu6-n2-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d1
  attrs: &a14 {pads: [1,1,1,1], groups: 35, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,35,3,37], formula: *f49}
    w: {shape: [35,1,3,3], formula: *f50}
    bias: {shape: [35], formula: {seed: 206, low: -8, high: 8}}
  expect: {shape: [2,35,3,37], digest: "11b3d4bfa835c0b12f1e86f2552d4698fd16e17022647bf1e17a93a9d13f045c"}
- id: conv/epilogue/max-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_max: 19}
  inputs:
    x: {shape: [2,35,3,37], formula: *f56}
    w: {shape: [35,1,3,3], formula: *f57}
  expect: {shape: [2,35,3,37], digest: b8a6861027e42640efecb384c398f82a3c028f976dcec5c6fc5ce5a4658df998}
- id: conv/epilogue/range-n2-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [2,35,3,37], formula: *f9}
    w: {shape: [35,1,3,3], formula: *f10}
    bias: {shape: [35], formula: {seed: 206, low: -32, high: 32}}
  expect: {shape: [2,35,3,37], digest: cb0b81e4aafa0d5b690c6492793bc1a35407314f05098ac5dfae8ca9aa001203}
- id: conv/epilogue/residual-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: *w10
  clauses: *c2
  dtypes: *d3
  attrs: &a15 {pads: [1,1,1,1], groups: 35}
  inputs:
    x: {shape: [2,35,3,37], formula: *f11}
    w: {shape: [35,1,3,3], formula: *f12}
    residual: {shape: [2,35,3,37], formula: &f69 {seed: 202, low: -32, high: 32}}
  expect: {shape: [2,35,3,37], digest: d68930784d3c24fb75783b64745e9415eb4dca9e4d1a787eb6062680287826ff}
- id: conv/epilogue/residual-relu-n2-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w10
  clauses: *c3
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [2,35,3,37], formula: *f37}
    w: {shape: [35,1,3,3], formula: *f38}
    bias: {shape: [35], formula: &f70 {seed: 214, low: -64, high: 64}}
    residual: {shape: [2,35,3,37], formula: {seed: 215, low: -64, high: 64}}
  expect: {shape: [2,35,3,37], digest: "2d4791debe9719ed4144d2825dd58f16c616befaac2d7cd46933b7b96acaaa8a"}
- id: conv/epilogue/relu-g35-c35to35-in5x73-k3x3-s2x2-p1x1-bias
  why: &w11 The routine for strided depthwise 3x3 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a16 {strides: [2,2], pads: [1,1,1,1], groups: 35, clamp_min: 0}
  inputs:
    x: {shape: [1,35,5,73], formula: *f37}
    w: {shape: [35,1,3,3], formula: *f38}
    bias: {shape: [35], formula: *f70}
  expect: {shape: [1,35,3,37], digest: c244b857c5ec3c347400a8d097406da52f6244f00521f81ac53567fc2ade3816}
- id: conv/epilogue/relu6-g35-c35to35-in5x73-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 35, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,35,5,73], formula: *f61}
    w: {shape: [35,1,3,3], formula: *f62}
  expect: {shape: [1,35,3,37], digest: a9641c762f2e7b1601ed12fd208ed72a838450b22e40c1e11cd97d082ef81cfb}
- id: conv/epilogue/max-g35-c35to35-in5x73-k3x3-s2x2-p1x1-bias
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 35, clamp_max: 19}
  inputs:
    x: {shape: [1,35,5,73], formula: *f29}
    w: {shape: [35,1,3,3], formula: *f30}
    bias: {shape: [35], formula: *f31}
  expect: {shape: [1,35,3,37], digest: "366dce635ddf52b44eb308627a03ba4109ec65ad20a5bc0255609fb6e54ee7dc"}
- id: conv/epilogue/range-g35-c35to35-in5x73-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 35, clamp_min: -14, clamp_max: 20}
  inputs:
    x: {shape: [1,35,5,73], formula: &f71 {seed: 100, low: -5, high: 5}}
    w: {shape: [35,1,3,3], formula: &f72 {seed: 101, low: -5, high: 5}}
  expect: {shape: [1,35,3,37], digest: "2bf2ed25985f9d0ccc9847f6f35be44f7723a4af55b00501f86e98cf797e7f43"}
- id: conv/epilogue/residual-g35-c35to35-in5x73-k3x3-s2x2-p1x1-bias
  why: *w11
  clauses: *c2
  dtypes: *d3
  attrs: &a17 {strides: [2,2], pads: [1,1,1,1], groups: 35}
  inputs:
    x: {shape: [1,35,5,73], formula: *f71}
    w: {shape: [35,1,3,3], formula: *f72}
    bias: {shape: [35], formula: &f73 {seed: 102, low: -32, high: 32}}
    residual: {shape: [1,35,3,37], formula: &f74 {seed: 103, low: -32, high: 32}}
  expect: {shape: [1,35,3,37], digest: "8477afd6cf4b6070676b02d184b5145e2370e148ef59080a3947332c27f1eb41"}
- id: conv/epilogue/residual-relu-g35-c35to35-in5x73-k3x3-s2x2-p1x1
  why: *w11
  clauses: *c3
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,35,5,73], formula: *f6}
    w: {shape: [35,1,3,3], formula: *f7}
    residual: {shape: [1,35,3,37], formula: *f8}
  expect: {shape: [1,35,3,37], digest: cbefbfbdcaa66107a097870992b80b34bbba5f320374283e598519811932939d}
- id: conv/epilogue/relu-g5-c5to10-in2x38-k2x4-p1x1
  why: &w12 The routine for depthwise with a multiplier needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a18 {pads: [1,1,1,1], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,2,38], formula: *f6}
    w: {shape: [10,1,2,4], formula: *f7}
  expect: {shape: [1,10,3,37], digest: "001bc9372412bb51461d52867c43599a88a8d4b78659860ab1c4c14a9b837eac"}
- id: conv/epilogue/relu6-g5-c5to10-in2x38-k2x4-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,5,2,38], formula: *f4}
    w: {shape: [10,1,2,4], formula: *f5}
    bias: {shape: [10], formula: &f75 {seed: 2, low: -8, high: 8}}
  expect: {shape: [1,10,3,37], digest: "97639503eee611567ca5e3c25f3894f83ab642ebf4ce7b035acd95416cec764f"}
- id: conv/epilogue/max-g5-c5to10-in2x38-k2x4-p1x1
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5, clamp_max: 18}
  inputs:
    x: {shape: [1,5,2,38], formula: *f29}
    w: {shape: [10,1,2,4], formula: *f30}
  expect: {shape: [1,10,3,37], digest: "8ec6df4d52830b11c8a664043c9824b3db79ce1d8f20f632918539094aa55d41"}
- id: conv/epilogue/range-g5-c5to10-in2x38-k2x4-p1x1-bias
  why: *w12
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1], groups: 5, clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,5,2,38], formula: &f76 {seed: 104, low: -5, high: 5}}
    w: {shape: [10,1,2,4], formula: &f77 {seed: 105, low: -5, high: 5}}
    bias: {shape: [10], formula: &f78 {seed: 106, low: -16, high: 16}}
  expect: {shape: [1,10,3,37], digest: a1f0fb56c30105363c9c783530140fca8eb172ccd8b11e50e0721a3bf5ee6318}
- id: conv/epilogue/residual-g5-c5to10-in2x38-k2x4-p1x1
  why: *w12
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [1,5,2,38], formula: *f71}
    w: {shape: [10,1,2,4], formula: *f72}
    residual: {shape: [1,10,3,37], formula: *f41}
  expect: {shape: [1,10,3,37], digest: ef2cbf0319dae4342d463352322e0616a43bde69ba85d3e31655c30b4092e251}
- id: conv/epilogue/residual-relu-g5-c5to10-in2x38-k2x4-p1x1-bias
  why: *w12
  clauses: *c3
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,5,2,38], formula: *f1}
    w: {shape: [10,1,2,4], formula: *f2}
    bias: {shape: [10], formula: *f3}
    residual: {shape: [1,10,3,37], formula: &f79 {seed: 3, low: -64, high: 64}}
  expect: {shape: [1,10,3,37], digest: "0d9487950e61c89e66e311975d2c258115d3169ab6cc2d264c3274ca8f110cb6"}
- id: conv/epilogue/relu-n2-c3to9-in73-k5-s2-p2-bias
  why: &w13 The routine for 1-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a19 {strides: [2], pads: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,3,73], formula: *f18}
    w: {shape: [9,3,5], formula: *f19}
    bias: {shape: [9], formula: &f80 {seed: 102, low: -64, high: 64}}
  expect: {shape: [2,9,37], digest: c57aa0dcfb9cfa2b0beb74d1a403eb7a2f7760342909c9586db5debf38f3b080}
- id: conv/epilogue/relu6-n2-c3to9-in73-k5-s2-p2
  why: *w13
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2], pads: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,3,73], formula: *f49}
    w: {shape: [9,3,5], formula: *f50}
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
    x: {shape: [2,3,73], formula: *f71}
    w: {shape: [9,3,5], formula: *f72}
  expect: {shape: [2,9,37], digest: b8677ae7fdabd9659c629434330f7db368f589ff9fddbcee030af494efcc2721}
- id: conv/epilogue/residual-n2-c3to9-in73-k5-s2-p2-bias
  why: *w13
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [2,3,73], formula: *f35}
    w: {shape: [9,3,5], formula: *f36}
    bias: {shape: [9], formula: &f81 {seed: 2, low: -32, high: 32}}
    residual: {shape: [2,9,37], formula: &f82 {seed: 3, low: -32, high: 32}}
  expect: {shape: [2,9,37], digest: d1a2dc7d2d4f3482c837a8a4a71e3b11e0749f51c761aadbda7787acbeb7e310}
- id: conv/epilogue/residual-relu-n2-c3to9-in73-k5-s2-p2
  why: *w13
  clauses: *c3
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [2,3,73], formula: *f6}
    w: {shape: [9,3,5], formula: *f7}
    residual: {shape: [2,9,37], formula: *f8}
  expect: {shape: [2,9,37], digest: "3c82c3012ab0e2ea7aeb07b74c281ed6cc51f70ed52666745d5d1b0cf4658098"}
- id: conv/epilogue/relu-g19-c19to19-in37-k4-p3to0
  why: &w14 The routine for 1-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a20 {pads: [3,0], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [1,19,37], formula: *f1}
    w: {shape: [19,1,4], formula: *f2}
  expect: {shape: [1,19,37], digest: "2d28fcdcfc0d5e8a5baccd32688688252f4c70e8bc64d86b4914effbf7a1ded5"}
- id: conv/epilogue/relu6-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,0], groups: 19, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,19,37], formula: *f59}
    w: {shape: [19,1,4], formula: *f60}
    bias: {shape: [19], formula: &f83 {seed: 106, low: -8, high: 8}}
  expect: {shape: [1,19,37], digest: "55192e9faeee73853f16e689ab2d20f8b4a108aa8c6ebc2b27c21ecb836d706c"}
- id: conv/epilogue/max-g19-c19to19-in37-k4-p3to0
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0], groups: 19, clamp_max: 13}
  inputs:
    x: {shape: [1,19,37], formula: *f25}
    w: {shape: [19,1,4], formula: *f26}
  expect: {shape: [1,19,37], digest: e273ec67e31079211c562a55f7e83dd1ce3546e192de5c3a4c513dd2b2cf1c69}
- id: conv/epilogue/range-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [3,0], groups: 19, clamp_min: -9, clamp_max: 14}
  inputs:
    x: {shape: [1,19,37], formula: *f76}
    w: {shape: [19,1,4], formula: *f77}
    bias: {shape: [19], formula: *f78}
  expect: {shape: [1,19,37], digest: "2c7443d47828ae55bf9eba2606f56661f99c8d8346d4f5fc2daf5f9f7ebe5eb9"}
- id: conv/epilogue/residual-g19-c19to19-in37-k4-p3to0
  why: *w14
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [3,0], groups: 19}
  inputs:
    x: {shape: [1,19,37], formula: *f11}
    w: {shape: [19,1,4], formula: *f12}
    residual: {shape: [1,19,37], formula: *f13}
  expect: {shape: [1,19,37], digest: "6e88186cd8ebbdf20b4414fa8ac9a926460d1b034d45cc515efb13694c73d260"}
- id: conv/epilogue/residual-relu-g19-c19to19-in37-k4-p3to0-bias
  why: *w14
  clauses: *c3
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [1,19,37], formula: *f1}
    w: {shape: [19,1,4], formula: *f2}
    bias: {shape: [19], formula: *f81}
    residual: {shape: [1,19,37], formula: *f82}
  expect: {shape: [1,19,37], digest: a334b3afec3cb3f6a4de5de823ea3be705cdd71f7230335cb4b1c259319bbab2}
- id: conv/epilogue/relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: &w15 The routine for 3-D needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a21 {pads: [1,1,1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f25}
    w: {shape: [5,2,3,3,3], formula: *f26}
    bias: {shape: [5], formula: *f27}
  expect: {shape: [2,5,3,3,9], digest: a364c589ecd2939dc4f7851521b24432dbc3c66546c8c31d0af62b441c5f4806}
- id: conv/epilogue/relu6-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f23}
    w: {shape: [5,2,3,3,3], formula: *f24}
  expect: {shape: [2,5,3,3,9], digest: aeb0b0439b970f7cf4b0348b1f39f8979c4c0c9673907ba677d0a2947f064a48}
- id: conv/epilogue/max-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 47}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f1}
    w: {shape: [5,2,3,3,3], formula: *f2}
    bias: {shape: [5], formula: &f84 {seed: 2, low: -128, high: 128}}
  expect: {shape: [2,5,3,3,9], digest: b0d1c039a73bae4beb504ef6c08233f10eecd19c9c71934048352022fd805f47}
- id: conv/epilogue/range-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], clamp_min: -14, clamp_max: 21}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f52}
    w: {shape: [5,2,3,3,3], formula: *f53}
  expect: {shape: [2,5,3,3,9], digest: "57d3066eb6b402cd8c0c6a52f8b3b37f7848c7084dcb640d8d8414570ae663f5"}
- id: conv/epilogue/residual-n2-c2to5-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w15
  clauses: *c2
  dtypes: *d3
  attrs: &a22 {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [2,2,3,3,9], formula: *f4}
    w: {shape: [5,2,3,3,3], formula: *f5}
    bias: {shape: [5], formula: *f81}
    residual: {shape: [2,5,3,3,9], formula: *f82}
  expect: {shape: [2,5,3,3,9], digest: "8643a73309997d0bb3d580babf712f412f844a4949671649050045db954ddc80"}
- id: conv/epilogue/residual-relu-n2-c2to5-in3x3x9-k3x3x3-p1x1x1
  why: *w15
  clauses: *c3
  dtypes: [float32]
  attrs: *a21
  inputs:
    x: {shape: [2,2,3,3,9], formula: &f85 {seed: 20, low: -9, high: 9}}
    w: {shape: [5,2,3,3,3], formula: &f86 {seed: 21, low: -9, high: 9}}
    residual: {shape: [2,5,3,3,9], formula: &f87 {seed: 22, low: -128, high: 128}}
  expect: {shape: [2,5,3,3,9], digest: "82a3b367fd7b1ca9da911c5304bd8988bf6792426520c57a0d951b9391930241"}
- id: conv/epilogue/relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: &w16 The routine for 3-D depthwise needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a23 {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f64}
    w: {shape: [9,1,3,3,3], formula: *f65}
  expect: {shape: [1,9,3,3,9], digest: fefb50457d3079c4f86800d650b3797ecb1a2dfb81ea5cc1bd9b3c5748257799}
- id: conv/epilogue/relu6-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f20}
    w: {shape: [9,1,3,3,3], formula: *f21}
    bias: {shape: [9], formula: *f22}
  expect: {shape: [1,9,3,3,9], digest: bc40f56f2eea4a9089f5f21dcf33eea56aed5d506dd3edcda301fca9f988e139}
- id: conv/epilogue/max-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_max: 33}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f18}
    w: {shape: [9,1,3,3,3], formula: *f19}
  expect: {shape: [1,9,3,3,9], digest: "32b8d866dceb467d848c36eb206c188724395a9fc6fd00386824e9e5f3b97259"}
- id: conv/epilogue/range-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [1,1,1,1,1,1], groups: 9, clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,9,3,3,9], formula: &f88 {seed: 216, low: -3, high: 3}}
    w: {shape: [9,1,3,3,3], formula: &f89 {seed: 217, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 218, low: -16, high: 16}}
  expect: {shape: [1,9,3,3,9], digest: "0c64032d2b0baada3cf8a3f6dfd01346e469ef51e1ce0100b58c6c87afcef439"}
- id: conv/epilogue/residual-g9-c9to9-in3x3x9-k3x3x3-p1x1x1
  why: *w16
  clauses: *c2
  dtypes: *d3
  attrs: {pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f39}
    w: {shape: [9,1,3,3,3], formula: *f40}
    residual: {shape: [1,9,3,3,9], formula: *f41}
  expect: {shape: [1,9,3,3,9], digest: "8f22b0058956b1545518d795a113cb0a8f642f0b56563043c632954dfa71fe9d"}
- id: conv/epilogue/residual-relu-g9-c9to9-in3x3x9-k3x3x3-p1x1x1-bias
  why: *w16
  clauses: *c3
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,9,3,3,9], formula: *f25}
    w: {shape: [9,1,3,3,3], formula: *f26}
    bias: {shape: [9], formula: *f27}
    residual: {shape: [1,9,3,3,9], formula: *f28}
  expect: {shape: [1,9,3,3,9], digest: aeb2242559720af6ef5b7e3ddaa57bf04b41a1fb9dc15eb90f0791954289990f}
- id: conv/epilogue/relu-c16to32-in4x16-k1x1-bias
  why: &w17 The routine for 1x1 in full tiles needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,16,4,16], formula: *f1}
    w: {shape: [32,16,1,1], formula: *f2}
    bias: {shape: [32], formula: *f3}
  expect: {shape: [1,32,4,16], digest: c05df397b1cbb8fa565a4ff3b29355bd5ee88dbe7cc6701d93e4ef97e23bfe2d}
- id: conv/epilogue/relu6-c16to32-in4x16-k1x1
  why: *w17
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [1,16,4,16], formula: *f20}
    w: {shape: [32,16,1,1], formula: *f21}
  expect: {shape: [1,32,4,16], digest: "90e2da229ac983ec1af9565bfc23afc69261e46b46e4645e80390364ef98afb3"}
- id: conv/epilogue/max-c16to32-in4x16-k1x1-bias
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 26}
  inputs:
    x: {shape: [1,16,4,16], formula: *f18}
    w: {shape: [32,16,1,1], formula: *f19}
    bias: {shape: [32], formula: *f80}
  expect: {shape: [1,32,4,16], digest: "7146816be9ad3b74f3143fc018ef57eca0184918c39285bb751ab11c9a1e01b7"}
- id: conv/epilogue/range-c16to32-in4x16-k1x1
  why: *w17
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -8, clamp_max: 12}
  inputs:
    x: {shape: [1,16,4,16], formula: *f4}
    w: {shape: [32,16,1,1], formula: *f5}
  expect: {shape: [1,32,4,16], digest: "6ff35b3013b55a266992d0d6d36707ef20c4897a131344fa6b6e188d1ec9dc5c"}
- id: conv/epilogue/residual-c16to32-in4x16-k1x1-bias
  why: *w17
  clauses: *c2
  dtypes: *d3
  inputs:
    x: {shape: [1,16,4,16], formula: *f23}
    w: {shape: [32,16,1,1], formula: *f24}
    bias: {shape: [32], formula: *f13}
    residual: {shape: [1,32,4,16], formula: *f14}
  expect: {shape: [1,32,4,16], digest: "49704a042974c9e68ddda6a78678212ce84d69495245c05f579e4846f1a2c89a"}
- id: conv/epilogue/residual-relu-c16to32-in4x16-k1x1
  why: *w17
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,16,4,16], formula: *f1}
    w: {shape: [32,16,1,1], formula: *f2}
    residual: {shape: [1,32,4,16], formula: *f3}
  expect: {shape: [1,32,4,16], digest: d02893d190fbafd2184c7d8b27010ed83a6bb7fa67a18f07fe2425e71d06e5d9}
- id: conv/epilogue/relu-g35-c35to35-in3x37-k5x5-p2x2
  why: &w18 The routine for depthwise 5x5 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a24 {pads: [2,2,2,2], groups: 35, clamp_min: 0}
  inputs:
    x: {shape: [1,35,3,37], formula: *f1}
    w: {shape: [35,1,5,5], formula: *f2}
  expect: {shape: [1,35,3,37], digest: "18a9309bfdfb02e12f4983d84248e33fd2cde1d9559f5127d93b1994d4676fe0"}
- id: conv/epilogue/relu6-g35-c35to35-in3x37-k5x5-p2x2-bias
  why: *w18
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], groups: 35, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,35,3,37], formula: *f49}
    w: {shape: [35,1,5,5], formula: *f50}
    bias: {shape: [35], formula: *f51}
  expect: {shape: [1,35,3,37], digest: fd76a075cd941c1d565ca87e30e770521b79904b1c888004f06b49ca20caa3d5}
- id: conv/epilogue/max-g35-c35to35-in3x37-k5x5-p2x2
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 35, clamp_max: 32}
  inputs:
    x: {shape: [1,35,3,37], formula: &f90 {seed: 116, low: -9, high: 9}}
    w: {shape: [35,1,5,5], formula: &f91 {seed: 117, low: -9, high: 9}}
  expect: {shape: [1,35,3,37], digest: "9729e3b2bdb0fcccdf30f41d873ee673dee036b08a71cc127240b88eaf554023"}
- id: conv/epilogue/range-g35-c35to35-in3x37-k5x5-p2x2-bias
  why: *w18
  clauses: *c1
  dtypes: *d2
  attrs: {pads: [2,2,2,2], groups: 35, clamp_min: -10, clamp_max: 14}
  inputs:
    x: {shape: [1,35,3,37], formula: *f39}
    w: {shape: [35,1,5,5], formula: *f40}
    bias: {shape: [35], formula: *f41}
  expect: {shape: [1,35,3,37], digest: bd6a72f94d8a0695feb03d06f467c8f6621951926ca097b20239c5de4500d173}
- id: conv/epilogue/residual-g35-c35to35-in3x37-k5x5-p2x2
  why: *w18
  clauses: *c2
  dtypes: *d3
  attrs: &a25 {pads: [2,2,2,2], groups: 35}
  inputs:
    x: {shape: [1,35,3,37], formula: *f4}
    w: {shape: [35,1,5,5], formula: *f5}
    residual: {shape: [1,35,3,37], formula: &f92 {seed: 2, low: -16, high: 16}}
  expect: {shape: [1,35,3,37], digest: "33d21c9d15e8083052a362839df1bcd60c1fe79df86642f3fedbf2326f5a7d45"}
- id: conv/epilogue/residual-relu-g35-c35to35-in3x37-k5x5-p2x2-bias
  why: *w18
  clauses: *c3
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,35,3,37], formula: *f6}
    w: {shape: [35,1,5,5], formula: *f7}
    bias: {shape: [35], formula: &f93 {seed: 202, low: -128, high: 128}}
    residual: {shape: [1,35,3,37], formula: &f94 {seed: 203, low: -128, high: 128}}
  expect: {shape: [1,35,3,37], digest: "4304c2a8e6effe1c600948f722f435d1552c5a85d94b3221a082b1307479a133"}
- id: conv/epilogue/relu-c8to35-in5x45-k1x1-s2x2-bias
  why: &w19 The routine for strided 1x1 needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a26 {strides: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,8,5,45], formula: *f85}
    w: {shape: [35,8,1,1], formula: *f86}
    bias: {shape: [35], formula: {seed: 22, low: -64, high: 64}}
  expect: {shape: [1,35,3,23], digest: "9e0b29da8bdf58312421e0f5c8c20fc56c2bbd7af279e94109a201df848815df"}
- id: conv/epilogue/relu6-c8to35-in5x45-k1x1-s2x2
  why: *w19
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,8,5,45], formula: *f23}
    w: {shape: [35,8,1,1], formula: *f24}
  expect: {shape: [1,35,3,23], digest: "00c03f944134fefb965d50a7f707c53f98378db19167ea90dc55aa1880b3ab48"}
- id: conv/epilogue/max-c8to35-in5x45-k1x1-s2x2-bias
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_max: 18}
  inputs:
    x: {shape: [1,8,5,45], formula: *f1}
    w: {shape: [35,8,1,1], formula: *f2}
    bias: {shape: [35], formula: *f3}
  expect: {shape: [1,35,3,23], digest: "498794e9656a6a91553bb2a29edbd38590cfae258bdd5d75a4871e3c2f310203"}
- id: conv/epilogue/range-c8to35-in5x45-k1x1-s2x2
  why: *w19
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], clamp_min: -13, clamp_max: 19}
  inputs:
    x: {shape: [1,8,5,45], formula: &f95 {seed: 24, low: -5, high: 5}}
    w: {shape: [35,8,1,1], formula: &f96 {seed: 25, low: -5, high: 5}}
  expect: {shape: [1,35,3,23], digest: "2d022342dd8528c9003b68ac1962041af415a05540ba7d2509aab20bee00dfb5"}
- id: conv/epilogue/residual-c8to35-in5x45-k1x1-s2x2-bias
  why: *w19
  clauses: *c2
  dtypes: *d3
  attrs: &a27 {strides: [2,2]}
  inputs:
    x: {shape: [1,8,5,45], formula: *f35}
    w: {shape: [35,8,1,1], formula: *f36}
    bias: {shape: [35], formula: *f92}
    residual: {shape: [1,35,3,23], formula: {seed: 3, low: -16, high: 16}}
  expect: {shape: [1,35,3,23], digest: d9c9ac6f405458cc6c665d12720e8e8ca867860a43a727ad5e7e61d8bebacf20}
- id: conv/epilogue/residual-relu-c8to35-in5x45-k1x1-s2x2
  why: *w19
  clauses: *c3
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [1,8,5,45], formula: *f25}
    w: {shape: [35,8,1,1], formula: *f26}
    residual: {shape: [1,35,3,23], formula: {seed: 10, low: -64, high: 64}}
  expect: {shape: [1,35,3,23], digest: "535e337597f0462bc3ad926655c152dff3482a65cd519e8146a9a40b56ec6002"}
- id: conv/epilogue/relu-c3to24-in7x73-k3x3-s2x2-p1x1
  why: &w20 The routine for an image's first layer needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a28 {strides: [2,2], pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,3,7,73], formula: *f6}
    w: {shape: [24,3,3,3], formula: *f7}
  expect: {shape: [1,24,4,37], digest: "029d1d4c24f0d5c21eeea226248e29decc539ac101c6d4b681455de802fb3dd4"}
- id: conv/epilogue/relu6-c3to24-in7x73-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,3,7,73], formula: *f39}
    w: {shape: [24,3,3,3], formula: *f40}
    bias: {shape: [24], formula: *f41}
  expect: {shape: [1,24,4,37], digest: "38966b8bde595ce57e9ca2a0c8fb4cd0f4091da706389f38e44b8a5b2eeeeaa7"}
- id: conv/epilogue/max-c3to24-in7x73-k3x3-s2x2-p1x1
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_max: 33}
  inputs:
    x: {shape: [1,3,7,73], formula: *f18}
    w: {shape: [24,3,3,3], formula: *f19}
  expect: {shape: [1,24,4,37], digest: c7a437c1c13c3e60b67a0845e0a38500c85c5b0b1e5cedf2617fa57a8380acf9}
- id: conv/epilogue/range-c3to24-in7x73-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -10, clamp_max: 15}
  inputs:
    x: {shape: [1,3,7,73], formula: *f20}
    w: {shape: [24,3,3,3], formula: *f21}
    bias: {shape: [24], formula: *f22}
  expect: {shape: [1,24,4,37], digest: c661d59fa488784b85e446de6ba71a20a6e36b4208f9535be13363f7d0cf10d0}
- id: conv/epilogue/residual-c3to24-in7x73-k3x3-s2x2-p1x1
  why: *w20
  clauses: *c2
  dtypes: *d3
  attrs: &a29 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,7,73], formula: *f23}
    w: {shape: [24,3,3,3], formula: *f24}
    residual: {shape: [1,24,4,37], formula: *f13}
  expect: {shape: [1,24,4,37], digest: "6fdf7f52ca3045bd53ca821c2261f98ff8dd312e91455af090ec39af264c3953"}
- id: conv/epilogue/residual-relu-c3to24-in7x73-k3x3-s2x2-p1x1-bias
  why: *w20
  clauses: *c3
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [1,3,7,73], formula: *f1}
    w: {shape: [24,3,3,3], formula: *f2}
    bias: {shape: [24], formula: *f84}
    residual: {shape: [1,24,4,37], formula: &f97 {seed: 3, low: -128, high: 128}}
  expect: {shape: [1,24,4,37], digest: "75d2ea15708048dbfc5a3bd7f0bfdffacaf25445574ea5011d87410fe6dbc85f"}
- id: conv/epilogue/relu-c3to17-in12x20-k4x4-s4x4-bias
  why: &w21 The routine for patches needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: &a30 {strides: [4,4], clamp_min: 0}
  inputs:
    x: {shape: [1,3,12,20], formula: *f29}
    w: {shape: [17,3,4,4], formula: *f30}
    bias: {shape: [17], formula: *f68}
  expect: {shape: [1,17,3,5], digest: "50597b6012428f97212fcb0862966a77df5155ffdb43543aa0737f73d8078490"}
- id: conv/epilogue/relu6-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [4,4], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,3,12,20], formula: *f4}
    w: {shape: [17,3,4,4], formula: *f5}
  expect: {shape: [1,17,3,5], digest: d71cea568d6c0bffdc18eeb688973b812f27e3c3ff1fe7f55da3c7d39b91329f}
- id: conv/epilogue/max-c3to17-in12x20-k4x4-s4x4-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], clamp_max: 44}
  inputs:
    x: {shape: [1,3,12,20], formula: *f6}
    w: {shape: [17,3,4,4], formula: *f7}
    bias: {shape: [17], formula: *f93}
  expect: {shape: [1,17,3,5], digest: "9cea644f1f62febfca7db206c91d6d5e531fe35e135159f0ab48234bea8f4e81"}
- id: conv/epilogue/range-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c1
  dtypes: *d2
  attrs: {strides: [4,4], clamp_min: -13, clamp_max: 20}
  inputs:
    x: {shape: [1,3,12,20], formula: &f98 {seed: 4, low: -3, high: 3}}
    w: {shape: [17,3,4,4], formula: &f99 {seed: 5, low: -3, high: 3}}
  expect: {shape: [1,17,3,5], digest: "969e4ef5230257ff204bd69a0ed601492c620980a4a867a166d3dfc6338ed791"}
- id: conv/epilogue/residual-c3to17-in12x20-k4x4-s4x4-bias
  why: *w21
  clauses: *c2
  dtypes: *d3
  attrs: {strides: [4,4]}
  inputs:
    x: {shape: [1,3,12,20], formula: *f39}
    w: {shape: [17,3,4,4], formula: *f40}
    bias: {shape: [17], formula: *f73}
    residual: {shape: [1,17,3,5], formula: *f74}
  expect: {shape: [1,17,3,5], digest: "5028dfd5175b4ae84d093480c035e487ab69b9ace3ad4f15fadb3d71ee8c9abf"}
- id: conv/epilogue/residual-relu-c3to17-in12x20-k4x4-s4x4
  why: *w21
  clauses: *c3
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [1,3,12,20], formula: *f29}
    w: {shape: [17,3,4,4], formula: *f30}
    residual: {shape: [1,17,3,5], formula: *f68}
  expect: {shape: [1,17,3,5], digest: "557d7f979725d5111d457792fecd9097f0cbf6ce8d4724861778f9c623fb3e93"}
- id: conv/epilogue/range-n2-g19-c19to19-in3x19-k3x3-p1x1
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [2,19,3,19], formula: *f29}
    w: {shape: [19,1,3,3], formula: *f30}
  expect: {shape: [2,19,3,19], digest: "3feb0cb9c4e43bb25fc0db201748746d6291fe9c65ed5108b77f55fdd055b932"}
- id: conv/epilogue/residual-n2-g19-c19to19-in3x19-k3x3-p1x1-bias
  clauses: *c2
  dtypes: *d1
  attrs: {pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [2,19,3,19], formula: *f18}
    w: {shape: [19,1,3,3], formula: *f19}
    bias: {shape: [19], formula: *f80}
    residual: {shape: [2,19,3,19], formula: &f100 {seed: 103, low: -64, high: 64}}
  expect: {shape: [2,19,3,19], digest: "4c50aa3675e7c1ad6d031d7b809fc2a2e81525b9737f10cf1fcf3006c932e3ba"}
- id: conv/epilogue/relu-n2-g19-c19to19-in3x19-k3x3-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,3,19], formula: *f18}
    w: {shape: [19,1,3,3], formula: *f19}
    bias: {shape: [19], formula: *f80}
  expect: {shape: [2,19,3,19], digest: bb077c6ec6990314f3cb2129a33992bbf250ab6d637d743ce9637dff3a901f8b}
- id: conv/epilogue/range-n2-g19-c19to19-in5x37-k3x3-s2x2-p1x1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [2,19,5,37], formula: *f18}
    w: {shape: [19,1,3,3], formula: *f19}
    bias: {shape: [19], formula: *f80}
  expect: {shape: [2,19,3,19], digest: f4fe6532208805b1f3a07dec00354eb89c8e88ee593bf5cd5c0c64950d1db827}
- id: conv/epilogue/residual-n2-g19-c19to19-in5x37-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19}
  inputs:
    x: {shape: [2,19,5,37], formula: *f1}
    w: {shape: [19,1,3,3], formula: *f2}
    bias: {shape: [19], formula: *f3}
    residual: {shape: [2,19,3,19], formula: *f79}
  expect: {shape: [2,19,3,19], digest: "67688ea2fa0dbf9d2b107801c9550bb9f464a4e4fdee75707f39cacce234f09e"}
- id: conv/epilogue/relu-n2-g19-c19to19-in5x37-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,5,37], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
  expect: {shape: [2,19,3,19], digest: ee1e3cb9e25f69b4d5beb1f9a9b3c4d368558bd5afb56f5474660af6cfba4f89}
- id: conv/epilogue/range-n2-g19-c19to19-in5x37-k5x5-s2x2-p2x2-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 19, clamp_min: -64, clamp_max: 95}
  inputs:
    x: {shape: [2,19,5,37], formula: *f18}
    w: {shape: [19,1,5,5], formula: *f19}
    bias: {shape: [19], formula: *f54}
  expect: {shape: [2,19,3,19], digest: f041ba2f7139c28667ba76a90d3ed1bd4dec3eb643a62fd629b3c5550831be01}
- id: conv/epilogue/residual-n2-g19-c19to19-in5x37-k5x5-s2x2-p2x2
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 19}
  inputs:
    x: {shape: [2,19,5,37], formula: *f1}
    w: {shape: [19,1,5,5], formula: *f2}
    residual: {shape: [2,19,3,19], formula: *f84}
  expect: {shape: [2,19,3,19], digest: b9c7117f11b691226d8a5b4ce1d60cf5dcb03cfb3ccea3752da0685f0d0d1850}
- id: conv/epilogue/relu-n2-g19-c19to19-in5x37-k5x5-s2x2-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,5,37], formula: *f6}
    w: {shape: [19,1,5,5], formula: *f7}
    bias: {shape: [19], formula: *f93}
  expect: {shape: [2,19,3,19], digest: babae7a9c87e87d36526cc62bb153c7366ab5c35b373e2c0970d832fb039551c}
- id: conv/epilogue/range-n2-c5to19-in5x37-k1x1-s2x2
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], clamp_min: -29, clamp_max: 43}
  inputs:
    x: {shape: [2,5,5,37], formula: &f101 {seed: 108, low: -9, high: 9}}
    w: {shape: [19,5,1,1], formula: &f102 {seed: 109, low: -9, high: 9}}
  expect: {shape: [2,19,3,19], digest: "92be292f5d7d65459a36f1b646c178238fc84b970b7baa034f99eea50144ef26"}
- id: conv/epilogue/residual-n2-c5to19-in5x37-k1x1-s2x2-bias
  clauses: *c2
  dtypes: *d1
  attrs: *a27
  inputs:
    x: {shape: [2,5,5,37], formula: *f6}
    w: {shape: [19,5,1,1], formula: *f7}
    bias: {shape: [19], formula: *f8}
    residual: {shape: [2,19,3,19], formula: &f103 {seed: 203, low: -64, high: 64}}
  expect: {shape: [2,19,3,19], digest: ca020facc99b8d6c88e5d959894462c666754a5d5f66164b8fb39ed6f581d719}
- id: conv/epilogue/relu-n2-c5to19-in5x37-k1x1-s2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,5,5,37], formula: *f1}
    w: {shape: [19,5,1,1], formula: *f2}
    bias: {shape: [19], formula: *f3}
  expect: {shape: [2,19,3,19], digest: ef61eb565c979d333fe96833725958721bfda2ec2a8710fc2fed5017c544ae94}
- id: conv/epilogue/range-n2-c5to19-in5x37-k3x3-s2x2-p1x1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -85, clamp_max: 128}
  inputs:
    x: {shape: [2,5,5,37], formula: *f6}
    w: {shape: [19,5,3,3], formula: *f7}
    bias: {shape: [19], formula: *f93}
  expect: {shape: [2,19,3,19], digest: "431eb00e1044d340b5b6e4e1fc66eb0682439e23c18b76d9ede6cefb6c7a9df7"}
- id: conv/epilogue/residual-n2-c5to19-in5x37-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: *d1
  attrs: *a29
  inputs:
    x: {shape: [2,5,5,37], formula: *f6}
    w: {shape: [19,5,3,3], formula: *f7}
    bias: {shape: [19], formula: *f93}
    residual: {shape: [2,19,3,19], formula: *f94}
  expect: {shape: [2,19,3,19], digest: f89d509ce388533131d67ab84314b83764ffba9d42e978b945d8e9977c8467f2}
- id: conv/epilogue/relu-n2-c5to19-in5x37-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [2,5,5,37], formula: *f29}
    w: {shape: [19,5,3,3], formula: *f30}
  expect: {shape: [2,19,3,19], digest: "33ba19af472a99bd491d0477255231468e13c202edd0c558b45091d9a450d277"}
- id: conv/epilogue/range-n2-c5to19-in5x37-k5x5-s2x2-p2x2-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [2,2,2,2], clamp_min: -50, clamp_max: 74}
  inputs:
    x: {shape: [2,5,5,37], formula: *f71}
    w: {shape: [19,5,5,5], formula: *f72}
    bias: {shape: [19], formula: *f80}
  expect: {shape: [2,19,3,19], digest: "6a9f53a4c0a0626722e206e81cb95cd358f1fcf577d6e7c5fc4f838bc542619b"}
- id: conv/epilogue/residual-n2-c5to19-in5x37-k5x5-s2x2-p2x2
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [2,5,5,37], formula: *f71}
    w: {shape: [19,5,5,5], formula: *f72}
    residual: {shape: [2,19,3,19], formula: *f80}
  expect: {shape: [2,19,3,19], digest: a1dabcdfa4eee6842561e6f277eb0f37f8854aafe9c4c38b60915aa808e6769b}
- id: conv/epilogue/relu-n2-c5to19-in5x37-k5x5-s2x2-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,5,5,37], formula: *f29}
    w: {shape: [19,5,5,5], formula: *f30}
    bias: {shape: [19], formula: &f104 {seed: 6, low: -256, high: 256}}
  expect: {shape: [2,19,3,19], digest: cc4cf832ed3f9128fd492db57ab42b8b35b587654157aba57f3998c3d9b91c65}
- id: conv/epilogue/range-n2-c5to19-in5x21-k3x3
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -85, clamp_max: 128}
  inputs:
    x: {shape: [2,5,5,21], formula: *f18}
    w: {shape: [19,5,3,3], formula: *f19}
  expect: {shape: [2,19,3,19], digest: "7b3204a735e8ef6137f5f09b9473a20efe99104026f60fdc0c775e2792400ba2"}
- id: conv/epilogue/residual-n2-c5to19-in5x21-k3x3-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    x: {shape: [2,5,5,21], formula: *f1}
    w: {shape: [19,5,3,3], formula: *f2}
    bias: {shape: [19], formula: *f84}
    residual: {shape: [2,19,3,19], formula: *f97}
  expect: {shape: [2,19,3,19], digest: b995b1eac5bd1bcaf156cfc5b8273f14d40837861b42a148227c6fcf8a02d0ca}
- id: conv/epilogue/relu-n2-c5to19-in5x21-k3x3-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,5,5,21], formula: *f56}
    w: {shape: [19,5,3,3], formula: *f57}
    bias: {shape: [19], formula: *f58}
  expect: {shape: [2,19,3,19], digest: f36f6b028ef1801f7f1dba4861b886e8d50dd112fab2f8b5bd5d9a484eb9ad5e}
- id: conv/epilogue/range-n2-c5to19-in37-k1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {clamp_min: -29, clamp_max: 43}
  inputs:
    x: {shape: [2,5,37], formula: *f1}
    w: {shape: [19,5,1], formula: *f2}
    bias: {shape: [19], formula: *f3}
  expect: {shape: [2,19,37], digest: "8116b28cfdbec96c64350768c4a6b93903f5948a8015a85041fd8ae4bc49fa20"}
- id: conv/epilogue/residual-n2-c5to19-in37-k1-bias
  clauses: *c2
  dtypes: *d1
  inputs:
    x: {shape: [2,5,37], formula: *f1}
    w: {shape: [19,5,1], formula: *f2}
    bias: {shape: [19], formula: *f3}
    residual: {shape: [2,19,37], formula: *f79}
  expect: {shape: [2,19,37], digest: "05d6da680cfdd86e9bda88b66515c3e9d401ffc190b5386d559f3f2454417e55"}
- id: conv/epilogue/relu-n2-c5to19-in37-k1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,5,37], formula: *f25}
    w: {shape: [19,5,1], formula: *f26}
  expect: {shape: [2,19,37], digest: "78fc91106e5d6bded5b729d12aabea7cf1b9c41df1c05f70a334218a41ef3a88"}
- id: conv/epilogue/range-n2-c5to19-in4x4x18-k2x2x2-s2x2x2-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2,2], clamp_min: -81, clamp_max: 121}
  inputs:
    x: {shape: [2,5,4,4,18], formula: *f6}
    w: {shape: [19,5,2,2,2], formula: *f7}
    bias: {shape: [19], formula: *f93}
  expect: {shape: [2,19,2,2,9], digest: "9a55a74c680820ae35f7980edaba2f0bcdc4b2855ce0ae78465a148808ece646"}
- id: conv/epilogue/residual-n2-c5to19-in4x4x18-k2x2x2-s2x2x2
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2,2]}
  inputs:
    x: {shape: [2,5,4,4,18], formula: *f1}
    w: {shape: [19,5,2,2,2], formula: *f2}
    residual: {shape: [2,19,2,2,9], formula: *f84}
  expect: {shape: [2,19,2,2,9], digest: bd8bb4762b18a0b7968444bfa57f6fcccc660797afcae7485afd473be150ba2a}
- id: conv/epilogue/relu-n2-c5to19-in4x4x18-k2x2x2-s2x2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,5,4,4,18], formula: *f6}
    w: {shape: [19,5,2,2,2], formula: *f7}
    bias: {shape: [19], formula: *f93}
  expect: {shape: [2,19,2,2,9], digest: e4c6b94c9f4f05c895b9777beb0480aa1511cd70cd1ef5073a4c14fb7373e473}
- id: conv/epilogue/range-n2-g19-c19to19-in3x19-k5x5-p2x2
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: -64, clamp_max: 95}
  inputs:
    x: {shape: [2,19,3,19], formula: *f1}
    w: {shape: [19,1,5,5], formula: *f2}
  expect: {shape: [2,19,3,19], digest: "0597aa75202d28e8be20507c2f74ea61ca39c943d637bd20a2e12821caa1a746"}
- id: conv/epilogue/residual-n2-g19-c19to19-in3x19-k5x5-p2x2-bias
  clauses: *c2
  dtypes: *d1
  attrs: {pads: [2,2,2,2], groups: 19}
  inputs:
    x: {shape: [2,19,3,19], formula: *f6}
    w: {shape: [19,1,5,5], formula: *f7}
    bias: {shape: [19], formula: *f93}
    residual: {shape: [2,19,3,19], formula: *f94}
  expect: {shape: [2,19,3,19], digest: c2c4b144058b77f6546885e787e56dd3b1043ff96a02c64f0ae5d96ca25ebce3}
- id: conv/epilogue/relu-n2-g19-c19to19-in3x19-k5x5-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,3,19], formula: *f18}
    w: {shape: [19,1,5,5], formula: *f19}
    bias: {shape: [19], formula: *f54}
  expect: {shape: [2,19,3,19], digest: "72a36551337f2775e35849de38de3e442233f2f01c5a32de50be583b265e89f8"}
- id: conv/epilogue/range-n2-g19-c19to19-in3x19-k7x7-p3x3-bias
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,3,3,3], groups: 19, clamp_min: -89, clamp_max: 133}
  inputs:
    x: {shape: [2,19,3,19], formula: *f15}
    w: {shape: [19,1,7,7], formula: *f16}
    bias: {shape: [19], formula: &f105 {seed: 218, low: -128, high: 128}}
  expect: {shape: [2,19,3,19], digest: "0358f2b5e0e519d9130884b4cf08918788674c4b50441c9cbcb1fd4ebc639f7c"}
- id: conv/epilogue/residual-n2-g19-c19to19-in3x19-k7x7-p3x3-bias
  clauses: *c2
  dtypes: *d1
  attrs: {pads: [3,3,3,3], groups: 19}
  inputs:
    x: {shape: [2,19,3,19], formula: *f1}
    w: {shape: [19,1,7,7], formula: *f2}
    bias: {shape: [19], formula: *f84}
    residual: {shape: [2,19,3,19], formula: *f97}
  expect: {shape: [2,19,3,19], digest: "596fbedad299b451f7158f337ec59719f7ace06d7a72721b54191929a677cadc"}
- id: conv/epilogue/relu-n2-g19-c19to19-in3x19-k7x7-p3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,3,19], formula: *f1}
    w: {shape: [19,1,7,7], formula: *f2}
  expect: {shape: [2,19,3,19], digest: c38891efa62db2cca02f33ab1cc8d31abc0e9834a14397f4c2baa5bb5ca2eb50}
- id: conv/epilogue/range-n2-g19-c19to19-in5x37-k7x7-s2x2-p3x3-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 19, clamp_min: -89, clamp_max: 133}
  inputs:
    x: {shape: [2,19,5,37], formula: *f18}
    w: {shape: [19,1,7,7], formula: *f19}
    bias: {shape: [19], formula: *f54}
  expect: {shape: [2,19,3,19], digest: "69762e66937f35dfdd8138a7815e8df543cfc0c4f0dd74698200094b5c262d95"}
- id: conv/epilogue/residual-n2-g19-c19to19-in5x37-k7x7-s2x2-p3x3
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 19}
  inputs:
    x: {shape: [2,19,5,37], formula: *f6}
    w: {shape: [19,1,7,7], formula: *f7}
    residual: {shape: [2,19,3,19], formula: *f93}
  expect: {shape: [2,19,3,19], digest: dccb6cf333a746a0860557f09257d33520fdb294085ccd60948d13c2c84770d6}
- id: conv/epilogue/relu-n2-g19-c19to19-in5x37-k7x7-s2x2-p3x3-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,5,37], formula: *f18}
    w: {shape: [19,1,7,7], formula: *f19}
    bias: {shape: [19], formula: *f54}
  expect: {shape: [2,19,3,19], digest: ae45eb00404e2ec0b44f6e9aacb1bd4f5e1d6d407bda277a8df6589bdce76b06}
- id: conv/epilogue/range-n2-c5to19-in3x19-k5x5-p2x2
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], clamp_min: -50, clamp_max: 74}
  inputs:
    x: {shape: [2,5,3,19], formula: *f71}
    w: {shape: [19,5,5,5], formula: *f72}
  expect: {shape: [2,19,3,19], digest: "9b5abb1bb2eee32f27b6db34c31c7afff640e16e6f77d8645a1217ea66491a32"}
- id: conv/epilogue/residual-n2-c5to19-in3x19-k5x5-p2x2-bias
  clauses: *c2
  dtypes: *d1
  attrs: &a31 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [2,5,3,19], formula: *f11}
    w: {shape: [19,5,5,5], formula: *f12}
    bias: {shape: [19], formula: *f8}
    residual: {shape: [2,19,3,19], formula: *f103}
  expect: {shape: [2,19,3,19], digest: "1e192af94e1523870b5adfa5c805938c3bb1b9841809aa4f3b2ff1e2ce63d97c"}
- id: conv/epilogue/relu-n2-c5to19-in3x19-k5x5-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: &a32 {pads: [2,2,2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,5,3,19], formula: *f1}
    w: {shape: [19,5,5,5], formula: *f2}
    bias: {shape: [19], formula: &f106 {seed: 2, low: -256, high: 256}}
  expect: {shape: [2,19,3,19], digest: aec3c7536e846229fea1426c9d7b5fe6af9f672d9011bf2a4ee74c684e2d9a5a}
- id: conv/epilogue/range-n2-c3to35-in3x19-k3x3-p1x1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [1,1,1,1], clamp_min: -66, clamp_max: 99}
  inputs:
    x: {shape: [2,3,3,19], formula: *f101}
    w: {shape: [35,3,3,3], formula: *f102}
    bias: {shape: [35], formula: {seed: 110, low: -128, high: 128}}
  expect: {shape: [2,35,3,19], digest: e6f9dc2875ce5510829ae3f0cc3fa9e9e1d6d8d553954b8beada24449270929e}
- id: conv/epilogue/residual-n2-c3to35-in3x19-k3x3-p1x1-bias
  clauses: *c2
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [2,3,3,19], formula: *f18}
    w: {shape: [35,3,3,3], formula: *f19}
    bias: {shape: [35], formula: *f54}
    residual: {shape: [2,35,3,19], formula: *f55}
  expect: {shape: [2,35,3,19], digest: "17603922c581d0e82b4cbc3a337a875a9059918e40a4259d8045da6c38e5fd2b"}
- id: conv/epilogue/relu-n2-c3to35-in3x19-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [2,3,3,19], formula: *f6}
    w: {shape: [35,3,3,3], formula: *f7}
  expect: {shape: [2,35,3,19], digest: e40891a0d0813aad3eeb5dfab9d8320555e487361362e53757620f5857f889f3}
- id: conv/epilogue/range-n2-c3to35-in5x37-k3x3-s2x2-p1x1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,1], clamp_min: -66, clamp_max: 99}
  inputs:
    x: {shape: [2,3,5,37], formula: {seed: 232, low: -9, high: 9}}
    w: {shape: [35,3,3,3], formula: {seed: 233, low: -9, high: 9}}
    bias: {shape: [35], formula: {seed: 234, low: -128, high: 128}}
  expect: {shape: [2,35,3,19], digest: "63b6be0bd9dfc325ad16551a2f497f56c780bb9f873d8f9fd979bedfa9a0a82a"}
- id: conv/epilogue/residual-n2-c3to35-in5x37-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: *d1
  attrs: *a29
  inputs:
    x: {shape: [2,3,5,37], formula: *f6}
    w: {shape: [35,3,3,3], formula: *f7}
    residual: {shape: [2,35,3,19], formula: *f93}
  expect: {shape: [2,35,3,19], digest: d5e63de45a219995067a7279101d6823caa3b13df56128465cb23944297ebabb}
- id: conv/epilogue/relu-n2-c3to35-in5x37-k3x3-s2x2-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [2,3,5,37], formula: *f37}
    w: {shape: [35,3,3,3], formula: *f38}
    bias: {shape: [35], formula: {seed: 214, low: -128, high: 128}}
  expect: {shape: [2,35,3,19], digest: e586a7a7ffa9075caa9a9966db79d9d0d2a9b7184d2b84b8c0751b5543e04b7d}
- id: conv/epilogue/range-n2-c3to35-in5x37-k7x7-s2x2-p3x3
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [3,3,3,3], clamp_min: -54, clamp_max: 81}
  inputs:
    x: {shape: [2,3,5,37], formula: {seed: 124, low: -5, high: 5}}
    w: {shape: [35,3,7,7], formula: {seed: 125, low: -5, high: 5}}
  expect: {shape: [2,35,3,19], digest: "807ba9e6fc9aa177b65ba20d7543321c0ec07a5a8ab8cafe1143f8b1e7ad45d4"}
- id: conv/epilogue/residual-n2-c3to35-in5x37-k7x7-s2x2-p3x3-bias
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [2,3,5,37], formula: *f11}
    w: {shape: [35,3,7,7], formula: *f12}
    bias: {shape: [35], formula: *f93}
    residual: {shape: [2,35,3,19], formula: *f94}
  expect: {shape: [2,35,3,19], digest: "60817afe91dc9dd7a64bc5fac14eaf4d82fb81781783db5b53d431bb51942715"}
- id: conv/epilogue/relu-n2-c3to35-in5x37-k7x7-s2x2-p3x3-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3], clamp_min: 0}
  inputs:
    x: {shape: [2,3,5,37], formula: *f56}
    w: {shape: [35,3,7,7], formula: *f57}
    bias: {shape: [35], formula: {seed: 206, low: -256, high: 256}}
  expect: {shape: [2,35,3,19], digest: e1f1a45b02503e5d578085f7d3e04a304aa9ef704d73ba0e43cba365e67972b4}
- id: conv/epilogue/range-n2-c1to35-in3x19-k5x5-p2x2-bias
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], clamp_min: -64, clamp_max: 95}
  inputs:
    x: {shape: [2,1,3,19], formula: *f64}
    w: {shape: [35,1,5,5], formula: *f65}
    bias: {shape: [35], formula: {seed: 106, low: -128, high: 128}}
  expect: {shape: [2,35,3,19], digest: f4236b2bb55399e6f6741975426c553babbea637771a88992c752c368777ec1f}
- id: conv/epilogue/residual-n2-c1to35-in3x19-k5x5-p2x2-bias
  clauses: *c2
  dtypes: *d1
  attrs: *a31
  inputs:
    x: {shape: [2,1,3,19], formula: *f6}
    w: {shape: [35,1,5,5], formula: *f7}
    bias: {shape: [35], formula: *f93}
    residual: {shape: [2,35,3,19], formula: *f94}
  expect: {shape: [2,35,3,19], digest: e5dfe058cfbe903920a59208170c9df637e7e9b208d3388e2f2b35407db5db68}
- id: conv/epilogue/relu-n2-c1to35-in3x19-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [2,1,3,19], formula: *f64}
    w: {shape: [35,1,5,5], formula: *f65}
  expect: {shape: [2,35,3,19], digest: "13daa07d5ac14bd0074399889f2c61d1f7b2ae6ee407dd8b9d840da43622dafb"}
- id: conv/epilogue/range-n2-c3to35-in6x38-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [0,0,1,1], clamp_min: -66, clamp_max: 99}
  inputs:
    x: {shape: [2,3,6,38], formula: *f15}
    w: {shape: [35,3,3,3], formula: *f16}
    bias: {shape: [35], formula: *f105}
  expect: {shape: [2,35,3,19], digest: dfdc943239d758cc1fb5788c5ff76da73034c7d5a669dca812937fc2992e1765}
- id: conv/epilogue/residual-n2-c3to35-in6x38-k3x3-s2x2-p0x0to1x1
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [2,3,6,38], formula: *f1}
    w: {shape: [35,3,3,3], formula: *f2}
    residual: {shape: [2,35,3,19], formula: *f84}
  expect: {shape: [2,35,3,19], digest: "713bd639e180dafcde582fcbcca97610500483d3e55701414120a44906d16ad4"}
- id: conv/epilogue/relu-n2-c3to35-in6x38-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,1,1], clamp_min: 0}
  inputs:
    x: {shape: [2,3,6,38], formula: *f15}
    w: {shape: [35,3,3,3], formula: *f16}
    bias: {shape: [35], formula: *f105}
  expect: {shape: [2,35,3,19], digest: "03abae11ecf67254df60eaf5ab467095d34e85b20dc052313deb69550a45a3b3"}
- id: conv/epilogue/range-n2-g19-c19to19-in6x38-k3x3-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 19, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [2,19,6,38], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
  expect: {shape: [2,19,3,19], digest: "79f96a27d984cfb82388b6a1761f97fb21241cb3da04c7cc9acdc91ca53a752e"}
- id: conv/epilogue/residual-n2-g19-c19to19-in6x38-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 19}
  inputs:
    x: {shape: [2,19,6,38], formula: *f6}
    w: {shape: [19,1,3,3], formula: *f7}
    bias: {shape: [19], formula: *f8}
    residual: {shape: [2,19,3,19], formula: *f103}
  expect: {shape: [2,19,3,19], digest: "947824257ab14309fd41781dff13b53aad3b737667b8ffb11dffaf6e73115417"}
- id: conv/epilogue/relu-n2-g19-c19to19-in6x38-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,6,38], formula: *f42}
    w: {shape: [19,1,3,3], formula: *f43}
    bias: {shape: [19], formula: {seed: 114, low: -64, high: 64}}
  expect: {shape: [2,19,3,19], digest: "6e53841592af9d7851710c4da9ed19bb9a81712f9fd2d3a1056a4ef6a96658e2"}
- id: conv/epilogue/range-n2-c3to35-in15x79-k11x11-s4x4-p2x2-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [4,4], pads: [2,2,2,2], clamp_min: -84, clamp_max: 126}
  inputs:
    x: {shape: [2,3,15,79], formula: *f95}
    w: {shape: [35,3,11,11], formula: *f96}
    bias: {shape: [35], formula: {seed: 26, low: -128, high: 128}}
  expect: {shape: [2,35,3,19], digest: "229c1f541d5769d03f19c15dd0423690802478527e5950bda55a3acff065c8b8"}
- id: conv/epilogue/residual-n2-c3to35-in15x79-k11x11-s4x4-p2x2-bias
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [4,4], pads: [2,2,2,2]}
  inputs:
    x: {shape: [2,3,15,79], formula: *f71}
    w: {shape: [35,3,11,11], formula: *f72}
    bias: {shape: [35], formula: *f54}
    residual: {shape: [2,35,3,19], formula: *f55}
  expect: {shape: [2,35,3,19], digest: "42ad88ef90d5bb798a03bc2a54b0445a7bd8681239aa6dff0dda3bdb35ebd1dd"}
- id: conv/epilogue/relu-n2-c3to35-in15x79-k11x11-s4x4-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,2,2,2], clamp_min: 0}
  inputs:
    x: {shape: [2,3,15,79], formula: *f6}
    w: {shape: [35,3,11,11], formula: *f7}
  expect: {shape: [2,35,3,19], digest: "529ba9d5d4d8874d504c31b012a5a4813618a2d4290194f4f136b1b87462633d"}
- id: conv/epilogue/range-n2-c3to35-in32x32-k16x16-s16x16-bias
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [16,16], clamp_min: -122, clamp_max: 183}
  inputs:
    x: {shape: [2,3,32,32], formula: {seed: 212, low: -5, high: 5}}
    w: {shape: [35,3,16,16], formula: {seed: 213, low: -5, high: 5}}
    bias: {shape: [35], formula: {seed: 214, low: -256, high: 256}}
  expect: {shape: [2,35,2,2], digest: a2ebc64b0a42a6f2c99fbf243a7d323544e4d7d8faa2d8a5d8313b0e69c9d416}
- id: conv/epilogue/residual-n2-c3to35-in32x32-k16x16-s16x16
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [16,16]}
  inputs:
    x: {shape: [2,3,32,32], formula: *f71}
    w: {shape: [35,3,16,16], formula: *f72}
    residual: {shape: [2,35,2,2], formula: &f107 {seed: 102, low: -256, high: 256}}
  expect: {shape: [2,35,2,2], digest: "92fc963a297f939607a6d57cf39044ed4326674bc72495a0d102b0e4284c6e32"}
- id: conv/epilogue/relu-n2-c3to35-in32x32-k16x16-s16x16-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [16,16], clamp_min: 0}
  inputs:
    x: {shape: [2,3,32,32], formula: *f1}
    w: {shape: [35,3,16,16], formula: *f2}
    bias: {shape: [35], formula: *f46}
  expect: {shape: [2,35,2,2], digest: d43eebb539f6bda548557c9282cd312957cfeac335778e4197267c8540a7ff41}
- id: conv/epilogue/range-n2-c5to19-in6x38-k2x2-s2x2
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [2,2], clamp_min: -57, clamp_max: 85}
  inputs:
    x: {shape: [2,5,6,38], formula: *f90}
    w: {shape: [19,5,2,2], formula: *f91}
  expect: {shape: [2,19,3,19], digest: "18f47faaee24052fc98727718e458976e52a190da52648f857fdd7ca70072790"}
- id: conv/epilogue/residual-n2-c5to19-in6x38-k2x2-s2x2-bias
  clauses: *c2
  dtypes: *d1
  attrs: *a27
  inputs:
    x: {shape: [2,5,6,38], formula: *f6}
    w: {shape: [19,5,2,2], formula: *f7}
    bias: {shape: [19], formula: *f93}
    residual: {shape: [2,19,3,19], formula: *f94}
  expect: {shape: [2,19,3,19], digest: "8ffd1a380d87ee6be75a3270b71c7c23e2bc278ca3393cda163b278496078cef"}
- id: conv/epilogue/relu-n2-c5to19-in6x38-k2x2-s2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [2,5,6,38], formula: *f56}
    w: {shape: [19,5,2,2], formula: *f57}
    bias: {shape: [19], formula: *f58}
  expect: {shape: [2,19,3,19], digest: b3b9b46932a8f5d7be39c71b108667b4699b6724a4deab35b3e4918cf6fd3e88}
- id: conv/epilogue/range-n2-g19-c19to19-in3x19-k3x3-d2x2-p2x2-bias
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [2,2,2,2], dilations: [2,2], groups: 19, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [2,19,3,19], formula: *f32}
    w: {shape: [19,1,3,3], formula: *f33}
    bias: {shape: [19], formula: *f34}
  expect: {shape: [2,19,3,19], digest: "5fa88aaa0d3aa0e2b6f0a4d9a8b93a413c8416c4c518f72c3771da1b64f9fc1e"}
- id: conv/epilogue/residual-n2-g19-c19to19-in3x19-k3x3-d2x2-p2x2-bias
  clauses: *c2
  dtypes: *d1
  attrs: {pads: [2,2,2,2], dilations: [2,2], groups: 19}
  inputs:
    x: {shape: [2,19,3,19], formula: *f1}
    w: {shape: [19,1,3,3], formula: *f2}
    bias: {shape: [19], formula: *f3}
    residual: {shape: [2,19,3,19], formula: *f79}
  expect: {shape: [2,19,3,19], digest: cc85160c02e0710092b233221d03a947e02c8014a909f2d88f54d72ea721bf2d}
- id: conv/epilogue/relu-n2-g19-c19to19-in3x19-k3x3-d2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,2], groups: 19, clamp_min: 0}
  inputs:
    x: {shape: [2,19,3,19], formula: *f64}
    w: {shape: [19,1,3,3], formula: *f65}
  expect: {shape: [2,19,3,19], digest: b10f08c6de1acf745c523c164470ee4be548a5a77f36a82bf91d455c4f5aa2f0}
- id: conv/epilogue/range-n2-c5to19-in3x19-k1x7-p0x3-bias
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [0,3,0,3], clamp_min: -75, clamp_max: 113}
  inputs:
    x: {shape: [2,5,3,19], formula: *f42}
    w: {shape: [19,5,1,7], formula: *f43}
    bias: {shape: [19], formula: *f44}
  expect: {shape: [2,19,3,19], digest: d528aa32f1acacaec2446a73122ab4d9673fc6a481a6806a7075b811c4ffc697}
- id: conv/epilogue/residual-n2-c5to19-in3x19-k1x7-p0x3
  clauses: *c2
  dtypes: *d1
  attrs: {pads: [0,3,0,3]}
  inputs:
    x: {shape: [2,5,3,19], formula: *f18}
    w: {shape: [19,5,1,7], formula: *f19}
    residual: {shape: [2,19,3,19], formula: *f54}
  expect: {shape: [2,19,3,19], digest: "4781b095b306c1b0ec77d1dfd113bc47cb6f5ffbf98424ba0ba0486937f0e0ab"}
- id: conv/epilogue/relu-n2-c5to19-in3x19-k1x7-p0x3-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,3,0,3], clamp_min: 0}
  inputs:
    x: {shape: [2,5,3,19], formula: *f18}
    w: {shape: [19,5,1,7], formula: *f19}
    bias: {shape: [19], formula: *f54}
  expect: {shape: [2,19,3,19], digest: "734d532f7b729ec2acfd8f6ee1285b89757ae05d5c9d322e0eb545d23fde92c5"}
- id: conv/epilogue/range-n2-c5to19-in3x19-k7x1-p3x0
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,0,3,0], clamp_min: -75, clamp_max: 113}
  inputs:
    x: {shape: [2,5,3,19], formula: *f37}
    w: {shape: [19,5,7,1], formula: *f38}
  expect: {shape: [2,19,3,19], digest: "652aa27b3772541bcfe48b4b4e69ca93165c3f3639c7f298f78d54cbacdd4ac9"}
- id: conv/epilogue/residual-n2-c5to19-in3x19-k7x1-p3x0-bias
  clauses: *c2
  dtypes: *d1
  attrs: {pads: [3,0,3,0]}
  inputs:
    x: {shape: [2,5,3,19], formula: *f18}
    w: {shape: [19,5,7,1], formula: *f19}
    bias: {shape: [19], formula: *f54}
    residual: {shape: [2,19,3,19], formula: *f55}
  expect: {shape: [2,19,3,19], digest: "03742ff0f2b01bf7efe68456c6094465c4299b0235e0ac6246c0b8766795e9ad"}
- id: conv/epilogue/relu-n2-c5to19-in3x19-k7x1-p3x0-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0,3,0], clamp_min: 0}
  inputs:
    x: {shape: [2,5,3,19], formula: *f85}
    w: {shape: [19,5,7,1], formula: *f86}
    bias: {shape: [19], formula: *f87}
  expect: {shape: [2,19,3,19], digest: "96911781e11608d0658e6869637809c19898d6360561e0920ea5d917b5e088ac"}
- id: conv/epilogue/positive-min-c2to9-in2x4-k2x2-p3x3
  why: &w22 An output without a product is filled by other code, and still gets the epilogue.
  clauses: &c4 [epilogue.order, epilogue.clamp, window.pads]
  dtypes: *d3
  attrs: {pads: [3,3,3,3], clamp_min: 7}
  inputs:
    x: {shape: [1,2,2,4], formula: *f35}
    w: {shape: [9,2,2,2], formula: *f36}
  expect: {shape: [1,9,7,9], digest: "1238c092ddd3fe17f31c7a27e92849d406256855616c7f7c80d83a016b52649b"}
- id: conv/epilogue/negative-max-c2to9-in2x4-k2x2-p3x3
  why: *w22
  clauses: *c4
  dtypes: *d3
  attrs: {pads: [3,3,3,3], clamp_max: -7}
  inputs:
    x: {shape: [1,2,2,4], formula: *f11}
    w: {shape: [9,2,2,2], formula: *f12}
  expect: {shape: [1,9,7,9], digest: "0bffc3828d3a4190918060ec590a3bc7c0f08e069532b51df770f5b3d4b8523f"}
- id: conv/epilogue/residual-c2to9-in2x4-k2x2-p3x3
  why: *w22
  clauses: &c5 [epilogue.order, epilogue.residual, window.pads]
  dtypes: *d3
  attrs: {pads: [3,3,3,3]}
  inputs:
    x: {shape: [1,2,2,4], formula: *f11}
    w: {shape: [9,2,2,2], formula: *f12}
    residual: {shape: [1,9,7,9], formula: *f13}
  expect: {shape: [1,9,7,9], digest: "0de81ee101b22df1269b085d2f403deaeeef3e2fefcf407512f787a07d9a0e59"}
- id: conv/epilogue/range-c2to9-in2x4-k2x2-p3x3-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], clamp_min: -36, clamp_max: 54}
  inputs:
    x: {shape: [1,2,2,4], formula: *f101}
    w: {shape: [9,2,2,2], formula: *f102}
    bias: {shape: [9], formula: {seed: 110, low: -64, high: 64}}
  expect: {shape: [1,9,7,9], digest: dc3abae886b125b66b28c57454d12453e12eadf83dace9772c1f74b079c5d23a}
- id: conv/epilogue/residual-relu-c2to9-in2x4-k2x2-p3x3-bias
  why: *w22
  clauses: &c6 [epilogue.order, epilogue.clamp, epilogue.residual, window.pads]
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], clamp_min: 0}
  inputs:
    x: {shape: [1,2,2,4], formula: *f64}
    w: {shape: [9,2,2,2], formula: *f65}
    bias: {shape: [9], formula: {seed: 106, low: -64, high: 64}}
    residual: {shape: [1,9,7,9], formula: {seed: 107, low: -64, high: 64}}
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
    x: {shape: [1,3,2,5], formula: *f1}
    w: {shape: [9,3,1,1], formula: *f2}
  expect: {shape: [1,9,4,7], digest: "660afa22e0edc6a388e1c828b685067caa683c4b73adc582067fe1f4c2de590b"}
- id: conv/epilogue/residual-c3to9-in2x5-k1x1-p1x1
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,3,2,5], formula: *f1}
    w: {shape: [9,3,1,1], formula: *f2}
    residual: {shape: [1,9,4,7], formula: *f81}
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
  attrs: *a5
  inputs:
    x: {shape: [1,3,2,5], formula: *f1}
    w: {shape: [9,3,1,1], formula: *f2}
    bias: {shape: [9], formula: *f81}
    residual: {shape: [1,9,4,7], formula: *f82}
  expect: {shape: [1,9,4,7], digest: "0082e6733bc8a35891347a8a58e7f04af3e5309a8554502cb32146b9d826a3d5"}
- id: conv/epilogue/positive-min-g9-c9to9-in3x17-k3x3-p4x4
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_min: 19}
  inputs:
    x: {shape: [1,9,3,17], formula: *f1}
    w: {shape: [9,1,3,3], formula: *f2}
  expect: {shape: [1,9,9,23], digest: bcbc94565aa0d0cb1b790c795e3f3228fb04bb0564be1f93e44b95d27f16f366}
- id: conv/epilogue/negative-max-g9-c9to9-in3x17-k3x3-p4x4
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_max: -19}
  inputs:
    x: {shape: [1,9,3,17], formula: *f1}
    w: {shape: [9,1,3,3], formula: *f2}
  expect: {shape: [1,9,9,23], digest: d15a3d6d908b7834bac1585a572b2ab57992e66dae37cfeabf9f5529929f04b3}
- id: conv/epilogue/residual-g9-c9to9-in3x17-k3x3-p4x4
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9}
  inputs:
    x: {shape: [1,9,3,17], formula: *f1}
    w: {shape: [9,1,3,3], formula: *f2}
    residual: {shape: [1,9,9,23], formula: *f3}
  expect: {shape: [1,9,9,23], digest: "827b76d951c8deaeb72579b122169467d628423e3f1dc394360707032dd66d17"}
- id: conv/epilogue/range-g9-c9to9-in3x17-k3x3-p4x4-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_min: -38, clamp_max: 57}
  inputs:
    x: {shape: [1,9,3,17], formula: {seed: 12, low: -9, high: 9}}
    w: {shape: [9,1,3,3], formula: {seed: 13, low: -9, high: 9}}
    bias: {shape: [9], formula: {seed: 14, low: -64, high: 64}}
  expect: {shape: [1,9,9,23], digest: "980732a82cec5275690d9a2895e5ff0930297a7e037ca99309bd4f73e71fac1e"}
- id: conv/epilogue/residual-relu-g9-c9to9-in3x17-k3x3-p4x4-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], groups: 9, clamp_min: 0}
  inputs:
    x: {shape: [1,9,3,17], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f7}
    bias: {shape: [9], formula: *f8}
    residual: {shape: [1,9,9,23], formula: *f103}
  expect: {shape: [1,9,9,23], digest: "3aaf1013bbf63e44c7dcef6a4962df1ac5cda7eef4b91a9085905b07c3e69fe7"}
- id: conv/epilogue/positive-min-c2to9-in4-k2-p3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3], clamp_min: 13}
  inputs:
    x: {shape: [1,2,4], formula: *f6}
    w: {shape: [9,2,2], formula: *f7}
  expect: {shape: [1,9,9], digest: "543e62b9784ad6381b36d840b9ea52c34c3c3a6b54aab74c44ab3b6f265904ef"}
- id: conv/epilogue/negative-max-c2to9-in4-k2-p3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,3], clamp_max: -13}
  inputs:
    x: {shape: [1,2,4], formula: *f1}
    w: {shape: [9,2,2], formula: *f2}
  expect: {shape: [1,9,9], digest: f6cea53fa6bb49dadff09299e5c2fe08cb5ae9af080c048cf7b5d5be79a904de}
- id: conv/epilogue/residual-c2to9-in4-k2-p3
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [3,3]}
  inputs:
    x: {shape: [1,2,4], formula: *f6}
    w: {shape: [9,2,2], formula: *f7}
    residual: {shape: [1,9,9], formula: *f69}
  expect: {shape: [1,9,9], digest: b3d4498b0970e568e19ff3fb7adc3dea1712bc4d6f59c9dcb33ee80f5b2744f6}
- id: conv/epilogue/positive-min-c2to9-in1x1x4-k1x1x2-p0x0x3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [0,0,3,0,0,3], clamp_min: 13}
  inputs:
    x: {shape: [1,2,1,1,4], formula: *f1}
    w: {shape: [9,2,1,1,2], formula: *f2}
  expect: {shape: [1,9,1,1,9], digest: "28699bb20b3d0f11ef3daf046a272d4cf6309af83be31350b9a55fdf23733e84"}
- id: conv/epilogue/negative-max-c2to9-in1x1x4-k1x1x2-p0x0x3
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [0,0,3,0,0,3], clamp_max: -13}
  inputs:
    x: {shape: [1,2,1,1,4], formula: *f6}
    w: {shape: [9,2,1,1,2], formula: *f7}
  expect: {shape: [1,9,1,1,9], digest: "16aa6c6f582115b65ad883fe9fd3043e546c64a749e3d15eff5633d7041b090d"}
- id: conv/epilogue/residual-c2to9-in1x1x4-k1x1x2-p0x0x3
  why: *w22
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,0,3,0,0,3]}
  inputs:
    x: {shape: [1,2,1,1,4], formula: *f18}
    w: {shape: [9,2,1,1,2], formula: *f19}
    residual: {shape: [1,9,1,1,9], formula: *f73}
  expect: {shape: [1,9,1,1,9], digest: "70869eec26decfc39bd25c4f37a3d3c7efdfc1cc6020d2e7c957169430a4218b"}
- id: conv/epilogue/relu-c256to9-in2x17-k1x1-bias
  why: &w23 In a sum of 256 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,256,2,17], formula: *f101}
    w: {shape: [9,256,1,1], formula: *f102}
    bias: {shape: [9], formula: {seed: 110, low: -256, high: 256}}
  expect: {shape: [1,9,2,17], digest: e9232401ea9705b175a90301b96b3435ab368251191e76eb8740dbcd3fc7c3ad}
- id: conv/epilogue/residual-c256to9-in2x17-k1x1
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,256,2,17], formula: *f1}
    w: {shape: [9,256,1,1], formula: *f2}
    residual: {shape: [1,9,2,17], formula: *f106}
  expect: {shape: [1,9,2,17], digest: "9fcec93346b6e5fbaec9ce94e9de7535d6696c51a392784c06cfaa58e0273e02"}
- id: conv/epilogue/max-c256to9-in2x17-k1x1-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 102}
  inputs:
    x: {shape: [1,256,2,17], formula: *f64}
    w: {shape: [9,256,1,1], formula: *f65}
    bias: {shape: [9], formula: {seed: 106, low: -256, high: 256}}
  expect: {shape: [1,9,2,17], digest: "8454fd67e85fed0c867ec995723615ec9a41632434477ed2269d06e6272ff7ae"}
- id: conv/epilogue/relu-c515to9-in2x17-k1x1
  why: &w24 In a sum of 515 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,17], formula: {seed: 216, low: -1, high: 1}}
    w: {shape: [9,515,1,1], formula: {seed: 217, low: -1, high: 1}}
  expect: {shape: [1,9,2,17], digest: "401b06d9935077606a69028d8a486d937aa25d5943ad127d781d5a9c8deacb9c"}
- id: conv/epilogue/residual-c515to9-in2x17-k1x1-bias
  why: *w24
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,515,2,17], formula: *f6}
    w: {shape: [9,515,1,1], formula: *f7}
    bias: {shape: [9], formula: &f108 {seed: 202, low: -512, high: 512}}
    residual: {shape: [1,9,2,17], formula: &f109 {seed: 203, low: -512, high: 512}}
  expect: {shape: [1,9,2,17], digest: bce99f31c1afd44a8015c78083b3fc31057a1db23dcc96e82fe1e89015f92380}
- id: conv/epilogue/max-c515to9-in2x17-k1x1
  why: *w24
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 144}
  inputs:
    x: {shape: [1,515,2,17], formula: *f18}
    w: {shape: [9,515,1,1], formula: *f19}
  expect: {shape: [1,9,2,17], digest: df21346d2f46150bf11ba6b06ac94661d610dacd8de9ee3d157c9f6436707916}
- id: conv/epilogue/relu-c3840to9-in2x17-k1x1-bias
  why: &w25 In a sum of 3,840 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3840,2,17], formula: *f56}
    w: {shape: [9,3840,1,1], formula: *f57}
    bias: {shape: [9], formula: {seed: 206, low: -1024, high: 1024}}
  expect: {shape: [1,9,2,17], digest: "34fe6de895a452b0a5a50fd20dd52d7f65f0485045e80078a067e1fb7cf0113d"}
- id: conv/epilogue/residual-c3840to9-in2x17-k1x1
  why: *w25
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,3840,2,17], formula: *f1}
    w: {shape: [9,3840,1,1], formula: *f2}
    residual: {shape: [1,9,2,17], formula: &f110 {seed: 2, low: -1024, high: 1024}}
  expect: {shape: [1,9,2,17], digest: "898b7f38e96bd53124c2233aeb0950571142a9a57b56dbf54b93320e3d1c0c92"}
- id: conv/epilogue/residual-range-c3840to9-in2x17-k1x1-bias
  why: *w25
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -1374, clamp_max: 982}
  inputs:
    x: {shape: [1,3840,2,17], formula: *f32}
    w: {shape: [9,3840,1,1], formula: *f33}
    bias: {shape: [9], formula: {seed: 210, low: -1024, high: 1024}}
    residual: {shape: [1,9,2,17], formula: {seed: 211, low: -1024, high: 1024}}
  expect: {shape: [1,9,2,17], digest: "77b4a524735727fa7b9365a55860cd07d681a6dc231e6015af3a68a38c9751e3"}
- id: conv/epilogue/relu-c67to9-in2x19-k3x3-p1x1
  why: &w26 In a sum of 603 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a5
  inputs:
    x: {shape: [1,67,2,19], formula: &f111 {seed: 100, low: -1, high: 1}}
    w: {shape: [9,67,3,3], formula: &f112 {seed: 101, low: -1, high: 1}}
  expect: {shape: [1,9,2,19], digest: "8f8b5b55fb365b0233d28ac2d6c9ae16b331339a60986e0fba6f7e4f26db3060"}
- id: conv/epilogue/residual-c67to9-in2x19-k3x3-p1x1-bias
  why: *w26
  clauses: *c2
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,67,2,19], formula: *f1}
    w: {shape: [9,67,3,3], formula: *f2}
    bias: {shape: [9], formula: *f46}
    residual: {shape: [1,9,2,19], formula: &f113 {seed: 3, low: -512, high: 512}}
  expect: {shape: [1,9,2,19], digest: b5763c7fea1d49150e5663ba3075b839c2d495ade822466993ed8c05f5bed7ae}
- id: conv/epilogue/residual-range-c67to9-in2x19-k3x3-p1x1
  why: *w26
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -545, clamp_max: 389}
  inputs:
    x: {shape: [1,67,2,19], formula: *f56}
    w: {shape: [9,67,3,3], formula: *f57}
    residual: {shape: [1,9,2,19], formula: {seed: 206, low: -512, high: 512}}
  expect: {shape: [1,9,2,19], digest: ca5ffa9c13103e96065582b890e91a7eb84673199718ea71488d5ae10c33dbec}
- id: conv/epilogue/relu-c512to9-in2x19-k3x3-p1x1-bias
  why: &w27 In a sum of 4,608 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,512,2,19], formula: *f1}
    w: {shape: [9,512,3,3], formula: *f2}
    bias: {shape: [9], formula: {seed: 2, low: -2048, high: 2048}}
  expect: {shape: [1,9,2,19], digest: f832e134323e0123ecef6ec53871366e4c3fe9cd370e8cb986f67245b7940a1f}
- id: conv/epilogue/residual-c512to9-in2x19-k3x3-p1x1
  why: *w27
  clauses: *c2
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,512,2,19], formula: *f6}
    w: {shape: [9,512,3,3], formula: *f7}
    residual: {shape: [1,9,2,19], formula: {seed: 202, low: -2048, high: 2048}}
  expect: {shape: [1,9,2,19], digest: ecb278eba8bb3482d13ec6d536a14a29ade139f53b4601c2626c1fe1f1407b14}
- id: conv/epilogue/max-c512to9-in2x19-k3x3-p1x1-bias
  why: *w27
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 430}
  inputs:
    x: {shape: [1,512,2,19], formula: {seed: 132, low: -9, high: 9}}
    w: {shape: [9,512,3,3], formula: {seed: 133, low: -9, high: 9}}
    bias: {shape: [9], formula: {seed: 134, low: -2048, high: 2048}}
  expect: {shape: [1,9,2,19], digest: "66af556b3402ce59a1bf979632655a9f4825643d507eedb3da8f1b6627956987"}
- id: conv/epilogue/relu-g2-c262to18-in3x37-k3x3-s2x2-p1x1
  why: &w28 In a sum of 1,179 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,262,3,37], formula: *f56}
    w: {shape: [18,131,3,3], formula: *f57}
  expect: {shape: [1,18,2,19], digest: "55328c605d4eb49354e2a04926a1193816db185a65332e18d853c803295b8080"}
- id: conv/epilogue/residual-g2-c262to18-in3x37-k3x3-s2x2-p1x1-bias
  why: *w28
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,262,3,37], formula: *f1}
    w: {shape: [18,131,3,3], formula: *f2}
    bias: {shape: [18], formula: *f110}
    residual: {shape: [1,18,2,19], formula: {seed: 3, low: -1024, high: 1024}}
  expect: {shape: [1,18,2,19], digest: "9874563e436e00b4ed8aa866e31cb9d1c842aba7716dd3536bf46bef80718ca8"}
- id: conv/epilogue/max-g2-c262to18-in3x37-k3x3-s2x2-p1x1
  why: *w28
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, clamp_max: 218}
  inputs:
    x: {shape: [1,262,3,37], formula: *f1}
    w: {shape: [18,131,3,3], formula: *f2}
  expect: {shape: [1,18,2,19], digest: "11d99b90c43267e1934d5115080ef4f7ddeaa0bcf698d13aa472d564562e6464"}
- id: conv/epilogue/relu-c1031to37-in1x1-k1x1-bias
  why: &w29 In a sum of 1,031 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    x: {shape: [1,1031,1,1], formula: &f114 {seed: 0, low: -1, high: 1}}
    w: {shape: [37,1031,1,1], formula: &f115 {seed: 1, low: -1, high: 1}}
    bias: {shape: [37], formula: *f81}
  expect: {shape: [1,37,1,1], digest: "47fed7ddabd043abc390ad5a8b1caa670d627d38857cef84f7202598be293711"}
- id: conv/epilogue/residual-c1031to37-in1x1-k1x1
  why: *w29
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,1031,1,1], formula: *f18}
    w: {shape: [37,1031,1,1], formula: *f19}
    residual: {shape: [1,37,1,1], formula: *f45}
  expect: {shape: [1,37,1,1], digest: "62c35826bc79cb3aa348fd847e69f42982e79f8aa1dc51459912b685ef3c5d91"}
- id: conv/epilogue/residual-range-c1031to37-in1x1-k1x1-bias
  why: *w29
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -712, clamp_max: 509}
  inputs:
    x: {shape: [1,1031,1,1], formula: *f6}
    w: {shape: [37,1031,1,1], formula: *f7}
    bias: {shape: [37], formula: *f108}
    residual: {shape: [1,37,1,1], formula: *f109}
  expect: {shape: [1,37,1,1], digest: f9b99fe29af6586e0e1bc30d701487070fbe0b0cb77988791b0492e6db3538e9}
- id: conv/epilogue/relu-g5-c5to5-in12x12-k11x11-p5x5
  why: &w30 In a sum of 121 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: 0}
  inputs:
    x: {shape: [1,5,12,12], formula: *f32}
    w: {shape: [5,1,11,11], formula: *f33}
  expect: {shape: [1,5,12,12], digest: cd41fc88cdf03037d4ef2e47d357e95608987b71e02a7f40a02937300cb2af64}
- id: conv/epilogue/residual-g5-c5to5-in12x12-k11x11-p5x5-bias
  why: *w30
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5}
  inputs:
    x: {shape: [1,5,12,12], formula: *f18}
    w: {shape: [5,1,11,11], formula: *f19}
    bias: {shape: [5], formula: *f107}
    residual: {shape: [1,5,12,12], formula: {seed: 103, low: -256, high: 256}}
  expect: {shape: [1,5,12,12], digest: b4c13bba68d66b2fa3bba8682e6218684ab1dc2e7a5ac3e4ca5c0860a54f35e5}
- id: conv/epilogue/residual-range-g5-c5to5-in12x12-k11x11-p5x5
  why: *w30
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [5,5,5,5], groups: 5, clamp_min: -244, clamp_max: 175}
  inputs:
    x: {shape: [1,5,12,12], formula: *f29}
    w: {shape: [5,1,11,11], formula: *f30}
    residual: {shape: [1,5,12,12], formula: *f104}
  expect: {shape: [1,5,12,12], digest: "95722cd17e18606e9c00bde00f62586e282831ab040ff84ed551b516866c4d70"}
- id: conv/epilogue/relu-c259to5-in9-k3-p1-bias
  why: &w31 In a sum of 777 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,259,9], formula: {seed: 4, low: -1, high: 1}}
    w: {shape: [5,259,3], formula: {seed: 5, low: -1, high: 1}}
    bias: {shape: [5], formula: {seed: 6, low: -16, high: 16}}
  expect: {shape: [1,5,9], digest: "7ea9ada1187d4ee3d7b467e74915870495d900223afae40e992ea475cdc56669"}
- id: conv/epilogue/residual-c259to5-in9-k3-p1
  why: *w31
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [1,259,9], formula: *f1}
    w: {shape: [5,259,3], formula: *f2}
    residual: {shape: [1,5,9], formula: *f46}
  expect: {shape: [1,5,9], digest: "0eb556d222129f7babd1246ad16d74a625fe5b40e441677996e4d56d28aa206a"}
- id: conv/epilogue/max-c259to5-in9-k3-p1-bias
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], clamp_max: 177}
  inputs:
    x: {shape: [1,259,9], formula: *f6}
    w: {shape: [5,259,3], formula: *f7}
    bias: {shape: [5], formula: *f108}
  expect: {shape: [1,5,9], digest: "8a76330465884c0818dfd122768a8b71e518035c4d63b6e74d6d61a0aa69d1d4"}
- id: conv/epilogue/relu-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: &w32 In a sum of 1,809 terms, the clamp and the residual each belong to one block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a21
  inputs:
    x: {shape: [1,67,2,2,3], formula: &f116 {seed: 220, low: -9, high: 9}}
    w: {shape: [5,67,3,3,3], formula: &f117 {seed: 221, low: -9, high: 9}}
  expect: {shape: [1,5,2,2,3], digest: "92d4c67eb1d536b54ddcaf285336a807a90aaa551a6f650642b162e810372b8f"}
- id: conv/epilogue/residual-c67to5-in2x2x3-k3x3x3-p1x1x1-bias
  why: *w32
  clauses: *c2
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f18}
    w: {shape: [5,67,3,3,3], formula: *f19}
    bias: {shape: [5], formula: {seed: 102, low: -1024, high: 1024}}
    residual: {shape: [1,5,2,2,3], formula: {seed: 103, low: -1024, high: 1024}}
  expect: {shape: [1,5,2,2,3], digest: d11cdd99138861191ad44c4e287ae45b8eacc2c5f214ba530a37f1067df19a9c}
- id: conv/epilogue/max-c67to5-in2x2x3-k3x3x3-p1x1x1
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], clamp_max: 270}
  inputs:
    x: {shape: [1,67,2,2,3], formula: *f101}
    w: {shape: [5,67,3,3,3], formula: *f102}
  expect: {shape: [1,5,2,2,3], digest: "53a3428f6e8fdbc8545782cc0fb66d6ef0db2b3e679b7824339b4e1868dd910f"}
- id: conv/epilogue/relu-c65543to3-in1x2-k1x1
  why: &w33 Partial sums lie far past the limit, so a clamp before the last block shows, for any size of block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,65543,1,2], formula: {seed: 104, low: 1, high: 2, fall: 1}}
    w: {shape: [3,65543,1,1], formula: {seed: 105, low: -2, high: -1}}
  expect: {shape: [1,3,1,2], data: 77 0 517 284 145 0}
- id: conv/epilogue/max-c65543to3-in1x2-k1x1
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 50}
  inputs:
    x: {shape: [1,65543,1,2], formula: &f118 {seed: 0, low: 1, high: 2, fall: 1}}
    w: {shape: [3,65543,1,1], formula: &f119 {seed: 1, low: 1, high: 2}}
  expect: {shape: [1,3,1,2], data: -259 50 35 50 47 50}
- id: conv/epilogue/residual-c65543to3-in1x2-k1x1
  why: The residual is added in one block only, for any size of block.
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,65543,1,2], formula: *f1}
    w: {shape: [3,65543,1,1], formula: *f2}
    residual: {shape: [1,3,1,2], formula: {seed: 2, low: -4096, high: 4096}}
  expect: {shape: [1,3,1,2], data: -8714 -7362 2433 1360 -5767 -11159}
- id: conv/epilogue/relu-c3to67-in33x32-k1x1-bias
  why: &w34 Every block of outputs is clamped, and finds its own part of the residual.
  clauses: &c7 [epilogue.order, epilogue.clamp, tensor.sizes]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,33,32], formula: *f6}
    w: {shape: [67,3,1,1], formula: *f7}
    bias: {shape: [67], formula: *f69}
  expect: {shape: [1,67,33,32], digest: "58d9c2067a8d88f4c110790399b4d34fb452b32444354471e92f30b9e53b8d0b"}
- id: conv/epilogue/max-c3to67-in33x32-k1x1-bias
  why: *w34
  clauses: *c7
  dtypes: [float32]
  attrs: {clamp_max: 11}
  inputs:
    x: {shape: [1,3,33,32], formula: *f116}
    w: {shape: [67,3,1,1], formula: *f117}
    bias: {shape: [67], formula: {seed: 222, low: -32, high: 32}}
  expect: {shape: [1,67,33,32], digest: "9f1ff0f995c7add39e26f84d9e87554bc5542c36e19c42f2615bdb9c289fece0"}
- id: conv/epilogue/residual-c3to67-in33x32-k1x1-bias
  why: *w34
  clauses: &c8 [epilogue.order, epilogue.residual, tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,33,32], formula: *f6}
    w: {shape: [67,3,1,1], formula: *f7}
    bias: {shape: [67], formula: *f69}
    residual: {shape: [1,67,33,32], formula: {seed: 203, low: -32, high: 32}}
  expect: {shape: [1,67,33,32], digest: "63cecdf24b1e4cdf1dcaf0c8c1c557e20b6ecdbebc46ca4b5ad8f2f954a5b5d9"}
- id: conv/epilogue/relu-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w34
  clauses: *c7
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [2,2,3,5], formula: *f56}
    w: {shape: [531,2,3,3], formula: *f57}
    bias: {shape: [531], formula: *f58}
  expect: {shape: [2,531,3,5], digest: "376fc2f8da32fbdbe363f52e7cc5887082d71345a8ddca887cb150b9eb606027"}
- id: conv/epilogue/max-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w34
  clauses: *c7
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [2,2,3,5], formula: *f42}
    w: {shape: [531,2,3,3], formula: *f43}
    bias: {shape: [531], formula: *f44}
  expect: {shape: [2,531,3,5], digest: b31fd0f13db75b7fd8ecc8ff4afea702faf1967db594342fb1001627d164611c}
- id: conv/epilogue/residual-n2-c2to531-in3x5-k3x3-p1x1-bias
  why: *w34
  clauses: *c8
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [2,2,3,5], formula: *f6}
    w: {shape: [531,2,3,3], formula: *f7}
    bias: {shape: [531], formula: *f93}
    residual: {shape: [2,531,3,5], formula: *f94}
  expect: {shape: [2,531,3,5], digest: "6e2b934fd05ec613fed28ef86c918c9041ffea39f8f3aeff89be2851e017a05c"}
- id: conv/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-transposed
  why: &w35 The residual has strides of its own, which are not those of the result.
  clauses: &c9 [epilogue.order, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f1}
    w: {shape: [19,2,3,3], formula: *f2}
    residual: {shape: [1,19,4,37], formula: *f84, view: transposed}
  expect: &e1 {shape: [1,19,4,37], digest: "79840d77ac4da6a896716e4ff04a513f6752cbaf2ca8cb1a84df78062af5e6a8"}
- id: conv/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-channels-last
  why: *w35
  clauses: *c9
  dtypes: *d3
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f23}
    w: {shape: [19,2,3,3], formula: *f24}
    residual: {shape: [1,19,4,37], formula: *f13, view: channels-last}
  expect: {shape: [1,19,4,37], digest: "773cdae09199042a1cac31cf6983f1a10b11ed6fc4d8c0df6df0409b0d22a1cd"}
- id: conv/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-stepped
  why: *w35
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f6}
    w: {shape: [19,2,3,3], formula: *f7}
    residual: {shape: [1,19,4,37], formula: *f93, view: stepped}
  expect: &e2 {shape: [1,19,4,37], digest: "6b9722db4a11ff073e1c104b93dcb2abe224ec8cd2a2e9be23c405a03b53d874"}
- id: conv/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-padded-rows
  why: *w35
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f1}
    w: {shape: [19,2,3,3], formula: *f2}
    residual: {shape: [1,19,4,37], formula: *f84, view: padded-rows}
  expect: *e1
- id: conv/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-offset
  why: *w35
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f6}
    w: {shape: [19,2,3,3], formula: *f7}
    residual: {shape: [1,19,4,37], formula: *f93, view: offset}
  expect: *e2
- id: conv/epilogue/residual-c2to19-in4x37-k3x3-p1x1-residual-channel-slice
  why: *w35
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f18}
    w: {shape: [19,2,3,3], formula: *f19}
    residual: {shape: [1,19,4,37], formula: *f54, view: channel-slice}
  expect: &e3 {shape: [1,19,4,37], digest: c0dc6559527857ddf2a814a80229fdb5de7ff313bd773c8259a58b2c84f740e4}
- id: conv/epilogue/residual-c2to19-in4x37-k3x3-p1x1-out-channels-last
  why: *w35
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f18}
    w: {shape: [19,2,3,3], formula: *f19}
    residual: {shape: [1,19,4,37], formula: *f54}
  out: &o1 {view: channels-last}
  expect: *e3
- id: conv/epilogue/relu-c2to19-in4x37-k3x3-p1x1-out-padded-rows
  why: &w36 An epilogue in a pass of its own takes the result for dense.
  clauses: &c10 [epilogue.order, epilogue.clamp, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,2,4,37], formula: *f18}
    w: {shape: [19,2,3,3], formula: *f19}
  out: &o2 {view: padded-rows}
  expect: {shape: [1,19,4,37], digest: "5d3a533114fab32a75131c7a98d9694890348b056e6efe0f990405bb044fd5dc"}
- id: conv/epilogue/residual-c2to19-in4x37-k3x3-p1x1-out-padded-rows
  why: *w36
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f18}
    w: {shape: [19,2,3,3], formula: *f19}
    residual: {shape: [1,19,4,37], formula: *f54}
  out: *o2
  expect: *e3
- id: conv/epilogue/relu-c2to19-in4x37-k3x3-p1x1-out-stepped
  why: *w36
  clauses: *c10
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,2,4,37], formula: *f1}
    w: {shape: [19,2,3,3], formula: *f2}
  out: &o3 {view: stepped}
  expect: {shape: [1,19,4,37], digest: "72780ae84f3e084e1d24a52f5a7ec7789ada46362da6c87fcd0a6c2f6513244e"}
- id: conv/epilogue/residual-c2to19-in4x37-k3x3-p1x1-out-stepped
  why: *w36
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f18}
    w: {shape: [19,2,3,3], formula: *f19}
    residual: {shape: [1,19,4,37], formula: *f54}
  out: *o3
  expect: *e3
- id: conv/epilogue/relu6-c2to19-in4x37-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: &w37 With every tensor in the other layout, another routine runs.
  clauses: *c10
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,2,4,37], formula: {seed: 116, low: -3, high: 3}, view: channels-last}
    w: {shape: [19,2,3,3], formula: {seed: 117, low: -3, high: 3}, view: channels-last}
    bias: {shape: [19], formula: {seed: 118, low: -16, high: 16}}
  out: *o1
  expect: {shape: [1,19,4,37], digest: b1a453c2edd093312ca49ebee35860f73c3e75736db5fba535bbab1ee4c642e4}
- id: conv/epilogue/residual-relu-c2to19-in4x37-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w37
  clauses: &c11 [epilogue.order, epilogue.clamp, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,2,4,37], formula: *f18, view: channels-last}
    w: {shape: [19,2,3,3], formula: *f19, view: channels-last}
    bias: {shape: [19], formula: *f54}
    residual: {shape: [1,19,4,37], formula: *f55, view: channels-last}
  out: *o1
  expect: {shape: [1,19,4,37], digest: "70ad3f59a3e0be8d8e9a39e9c482f9ec1493958b9f90c326050280f5d4a3a545"}
- id: conv/epilogue/residual-n2-c4to35-in3x23-k1x1-residual-channels-last
  why: *w35
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,23], formula: *f6}
    w: {shape: [35,4,1,1], formula: *f7}
    residual: {shape: [2,35,3,23], formula: *f69, view: channels-last}
  expect: &e4 {shape: [2,35,3,23], digest: "5e68335684edd372ae3725549072544353e45a6de4d310440cedb782d7573fb3"}
- id: conv/epilogue/residual-n2-c4to35-in3x23-k1x1-residual-stepped
  why: *w35
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,23], formula: *f6}
    w: {shape: [35,4,1,1], formula: *f7}
    residual: {shape: [2,35,3,23], formula: *f69, view: stepped}
  expect: *e4
- id: conv/epilogue/residual-n2-c4to35-in3x23-k1x1-out-channels-last
  why: *w35
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,23], formula: *f1}
    w: {shape: [35,4,1,1], formula: *f2}
    residual: {shape: [2,35,3,23], formula: *f81}
  out: *o1
  expect: {shape: [2,35,3,23], digest: "58a8dd6bcf07250a8839a8bdf90c98601a9cda47f55b0beec42e48fb085279e2"}
- id: conv/epilogue/range-n2-c4to35-in3x23-k1x1-out-padded-rows
  why: *w36
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -26, clamp_max: 38}
  inputs:
    x: {shape: [2,4,3,23], formula: *f25}
    w: {shape: [35,4,1,1], formula: *f26}
  out: *o2
  expect: {shape: [2,35,3,23], digest: d35ea09de1eb4e1c967aeae6cc9a01590df67c1a365e439aeb677dcdc24bc56f}
- id: conv/epilogue/relu6-n2-c4to35-in3x23-k1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w37
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,3,23], formula: *f61, view: channels-last}
    w: {shape: [35,4,1,1], formula: *f62, view: channels-last}
    bias: {shape: [35], formula: {seed: 210, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,35,3,23], digest: "282894f7e297d107cdc1e101cc56e547bad71da0aa32b0cfb08fe0c37ad44843"}
- id: conv/epilogue/residual-relu-n2-c4to35-in3x23-k1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w37
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,3,23], formula: *f25, view: channels-last}
    w: {shape: [35,4,1,1], formula: *f26, view: channels-last}
    bias: {shape: [35], formula: {seed: 10, low: -32, high: 32}}
    residual: {shape: [2,35,3,23], formula: {seed: 11, low: -32, high: 32}, view: channels-last}
  out: *o1
  expect: {shape: [2,35,3,23], digest: ebfbe7a20db8fa2ef74e3f8bf1bfbf16a668ff1a2d77a7c1bd985302b3ad19c7}
- id: conv/epilogue/residual-g35-c35to35-in3x37-k3x3-p1x1-residual-channels-last
  why: *w35
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,35,3,37], formula: *f18}
    w: {shape: [35,1,3,3], formula: *f19}
    residual: {shape: [1,35,3,37], formula: *f80, view: channels-last}
  expect: {shape: [1,35,3,37], digest: "16f3287461275e2f370289d870c52864c542363468abc1824957aef3be198b86"}
- id: conv/epilogue/residual-g35-c35to35-in3x37-k3x3-p1x1-residual-stepped
  why: *w35
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,35,3,37], formula: *f6}
    w: {shape: [35,1,3,3], formula: *f7}
    residual: {shape: [1,35,3,37], formula: *f8, view: stepped}
  expect: {shape: [1,35,3,37], digest: "512587f2291821f467b98a8ddf4cab8d4ae41e5e14911ea671db36b377f26e87"}
- id: conv/epilogue/residual-g35-c35to35-in3x37-k3x3-p1x1-out-channels-last
  why: *w35
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,35,3,37], formula: *f1}
    w: {shape: [35,1,3,3], formula: *f2}
    residual: {shape: [1,35,3,37], formula: *f3}
  out: *o1
  expect: {shape: [1,35,3,37], digest: "8d72a6772a97bbd715a307df28d590a5c7e1e7cf4d2a7f8a63da092a637a16cb"}
- id: conv/epilogue/relu-g35-c35to35-in3x37-k3x3-p1x1-out-padded-rows
  why: *w36
  clauses: *c10
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,35,3,37], formula: *f29}
    w: {shape: [35,1,3,3], formula: *f30}
  out: *o2
  expect: {shape: [1,35,3,37], digest: cff66eb3e530564228ed6174059551a27c4d47b3b18e8e8d0702250da17905cd}
- id: conv/epilogue/relu6-g35-c35to35-in3x37-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w37
  clauses: *c10
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,35,3,37], formula: *f98, view: channels-last}
    w: {shape: [35,1,3,3], formula: *f99, view: channels-last}
    bias: {shape: [35], formula: {seed: 6, low: -8, high: 8}}
  out: *o1
  expect: {shape: [1,35,3,37], digest: "681cb5406e68c2d9eb4fb4e9a8816f289a6784aa50586d891cada5fa57ef3964"}
- id: conv/epilogue/residual-relu-g35-c35to35-in3x37-k3x3-p1x1-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w37
  clauses: *c11
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,35,3,37], formula: *f29, view: channels-last}
    w: {shape: [35,1,3,3], formula: *f30, view: channels-last}
    bias: {shape: [35], formula: *f31}
    residual: {shape: [1,35,3,37], formula: {seed: 7, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [1,35,3,37], digest: cfdb5059d8f17a0a04947cd02f04323ec59883dca6250a172dd09e7a4bfa7ce1}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-residual-channels-last
  why: *w35
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f18}
    w: {shape: [2,3,2], formula: *f19}
    residual: {shape: [2,2,3], formula: *f80, view: channels-last}
  expect: {shape: [2,2,3], data: -23 -118 95 -3 9 2 68 -10 114 52 -15 -99}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-residual-stepped
  why: *w35
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f1}
    w: {shape: [2,3,2], formula: *f2}
    residual: {shape: [2,2,3], formula: *f3, view: stepped}
  expect: &e5 {shape: [2,2,3], data: -248 -169 21 105 118 70 -16 -37 77 -146 -51 54}
- id: conv/epilogue/residual-n2-c3to2-in4-k2-out-channels-last
  why: *w35
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f1}
    w: {shape: [2,3,2], formula: *f2}
    residual: {shape: [2,2,3], formula: *f3}
  out: *o1
  expect: *e5
- id: conv/epilogue/range-n2-c3to2-in4-k2-out-padded-rows
  why: *w36
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -32, clamp_max: 47}
  inputs:
    x: {shape: [2,3,4], formula: *f18}
    w: {shape: [2,3,2], formula: *f19}
  out: *o2
  expect: {shape: [2,2,3], data: 34 -32 47 -32 22 -17 5 14 47 -4 21 -32}
- id: conv/epilogue/relu6-n2-c3to2-in4-k2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w37
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,4], formula: *f59, view: channels-last}
    w: {shape: [2,3,2], formula: *f60, view: channels-last}
    bias: {shape: [2], formula: *f83}
  out: *o1
  expect: {shape: [2,2,3], data: 6 0 0 6 1 6 6 0 0 0 6 6}
- id: conv/epilogue/residual-relu-n2-c3to2-in4-k2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w37
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], formula: *f18, view: channels-last}
    w: {shape: [2,3,2], formula: *f19, view: channels-last}
    bias: {shape: [2], formula: *f80}
    residual: {shape: [2,2,3], formula: *f100, view: channels-last}
  out: *o1
  expect: {shape: [2,2,3], data: 0 0 107 0 64 0 0 0 27 0 94 0}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-residual-channels-last
  why: *w35
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f6}
    w: {shape: [2,3,1,1,2], formula: *f7}
    residual: {shape: [2,2,2,2,3], formula: *f8, view: channels-last}
  expect: {shape: [2,2,2,2,3], digest: f8a538242704d58f1bd1880613a1cf05c07c33f2f813cbc0e9bd2a491b1da778}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-residual-stepped
  why: *w35
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f18}
    w: {shape: [2,3,1,1,2], formula: *f19}
    residual: {shape: [2,2,2,2,3], formula: *f80, view: stepped}
  expect: {shape: [2,2,2,2,3], digest: "3598a71767b36773ce24c5b6418faee62e393093e1baa3ee911e2c7f4a1e6bca"}
- id: conv/epilogue/residual-n2-c3to2-in2x2x4-k1x1x2-out-channels-last
  why: *w35
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f1}
    w: {shape: [2,3,1,1,2], formula: *f2}
    residual: {shape: [2,2,2,2,3], formula: *f3}
  out: *o1
  expect: {shape: [2,2,2,2,3], digest: e79846bc234ab249513f3ef51a51cea9e12937d4615ef265540f670e25f38d77}
- id: conv/epilogue/relu-n2-c3to2-in2x2x4-k1x1x2-out-padded-rows
  why: *w36
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f18}
    w: {shape: [2,3,1,1,2], formula: *f19}
  out: *o2
  expect: {shape: [2,2,2,2,3], digest: de651d31167f9b7ada368ed5db0066957e6dfa033b2b06ed696ea5ff460f3f7b}
- id: conv/epilogue/relu6-n2-c3to2-in2x2x4-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last
  why: *w37
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f59, view: channels-last}
    w: {shape: [2,3,1,1,2], formula: *f60, view: channels-last}
    bias: {shape: [2], formula: *f83}
  out: *o1
  expect: {shape: [2,2,2,2,3], digest: "3df5dd70004123e8fe3aae8fb64e7e7fc9bcf65c24bf78d0916bf861215b07b2"}
- id: conv/epilogue/residual-relu-n2-c3to2-in2x2x4-k1x1x2-bias-x-channels-last-w-channels-last-out-channels-last-residual-channels-last
  why: *w37
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f15, view: channels-last}
    w: {shape: [2,3,1,1,2], formula: *f16, view: channels-last}
    bias: {shape: [2], formula: *f17}
    residual: {shape: [2,2,2,2,3], formula: {seed: 219, low: -64, high: 64}, view: channels-last}
  out: *o1
  expect: {shape: [2,2,2,2,3], digest: d79be6f9a9c9a8150d7ba62d71e5c5c79b44e0d22ef638f8c88b663a7b7a9043}
- id: conv/epilogue/finite-out-relu6-c2to19-in4x37-k3x3-p1x1
  why: &w38 What out held, here a large number, must not show, though a clamp would make it look plausible.
  clauses: &c12 [epilogue.order, epilogue.clamp, memory.out]
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,2,4,37], formula: *f88}
    w: {shape: [19,2,3,3], formula: *f89}
  out: &o4 {fill: finite}
  expect: {shape: [1,19,4,37], digest: aba8e218d56c3e72b7988280e84137a0f44a1dd474c5c076fb791bc95b6ddf9c}
- id: conv/epilogue/finite-out-residual-c2to19-in4x37-k3x3-p1x1
  why: *w38
  clauses: &c13 [epilogue.order, epilogue.residual, memory.out]
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f6}
    w: {shape: [19,2,3,3], formula: *f7}
    residual: {shape: [1,19,4,37], formula: *f93}
  out: *o4
  expect: *e2
- id: conv/epilogue/finite-out-relu6-n2-c4to35-in3x23-k1x1
  why: *w38
  clauses: *c12
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,3,23], formula: *f61}
    w: {shape: [35,4,1,1], formula: *f62}
  out: *o4
  expect: {shape: [2,35,3,23], digest: "4249a3f68ba89144cc3ee0d7710a021667b5bb8505c318de512fc40721bc0334"}
- id: conv/epilogue/finite-out-residual-n2-c4to35-in3x23-k1x1
  why: *w38
  clauses: *c13
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,23], formula: *f6}
    w: {shape: [35,4,1,1], formula: *f7}
    residual: {shape: [2,35,3,23], formula: *f69}
  out: *o4
  expect: *e4
- id: conv/epilogue/residual-c8to35-in3x23-k1x1-bias-residual-padded-rows
  why: &w39 The routine for 1x1 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,8,3,23], formula: *f18}
    w: {shape: [35,8,1,1], formula: *f19}
    bias: {shape: [35], formula: *f80}
    residual: {shape: [1,35,3,23], formula: *f100, view: padded-rows}
  expect: &e6 {shape: [1,35,3,23], digest: "4eeeccc75c98be018c3c4e9d1208df79c8b9d7e7147087a08a3951db00c5df62"}
- id: conv/epilogue/residual-c8to35-in3x23-k1x1-bias-residual-stepped
  why: *w39
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,8,3,23], formula: *f18}
    w: {shape: [35,8,1,1], formula: *f19}
    bias: {shape: [35], formula: *f80}
    residual: {shape: [1,35,3,23], formula: *f100, view: stepped}
  expect: *e6
- id: conv/epilogue/residual-n2-g2-c16to38-in3x23-k1x1-bias-residual-padded-rows
  why: &w40 The routine for grouped 1x1 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,23], formula: *f6}
    w: {shape: [38,8,1,1], formula: *f7}
    bias: {shape: [38], formula: *f8}
    residual: {shape: [2,38,3,23], formula: *f103, view: padded-rows}
  expect: &e7 {shape: [2,38,3,23], digest: eceadf24c68a2febbcb3811cad828e0ea9a337ef8c562fd2b4c15737630a94bd}
- id: conv/epilogue/residual-n2-g2-c16to38-in3x23-k1x1-bias-residual-stepped
  why: *w40
  clauses: *c9
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,23], formula: *f6}
    w: {shape: [38,8,1,1], formula: *f7}
    bias: {shape: [38], formula: *f8}
    residual: {shape: [2,38,3,23], formula: *f103, view: stepped}
  expect: *e7
- id: conv/epilogue/residual-c4to19-in4x37-k3x3-p1x1-bias-residual-padded-rows
  why: &w41 The routine for 3x3 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f6}
    w: {shape: [19,4,3,3], formula: *f7}
    bias: {shape: [19], formula: *f93}
    residual: {shape: [1,19,4,37], formula: *f94, view: padded-rows}
  expect: {shape: [1,19,4,37], digest: "1a9203490ee3a758df791a0f69b79ce5f77e061bf5faf379598fb7bdb819a2b4"}
- id: conv/epilogue/residual-c4to19-in4x37-k3x3-p1x1-bias-residual-stepped
  why: *w41
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f18}
    w: {shape: [19,4,3,3], formula: *f19}
    bias: {shape: [19], formula: *f54}
    residual: {shape: [1,19,4,37], formula: *f55, view: stepped}
  expect: {shape: [1,19,4,37], digest: "6d06b0d2a99724ee3db8519e1c63ad7f9e3fe69ed954b5cad99d9d6b9009c7fc"}
- id: conv/epilogue/residual-c64to67-in5x6-k3x3-p1x1-bias-residual-padded-rows
  why: &w42 The routine for 3x3 of 64 channels takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: *f1}
    w: {shape: [67,64,3,3], formula: *f2}
    bias: {shape: [67], formula: *f46}
    residual: {shape: [1,67,5,6], formula: *f113, view: padded-rows}
  expect: {shape: [1,67,5,6], digest: "2d73bd53b1a5a73455ec17b29635d0c10920fbe0d2885c7fc8112e9516c5589a"}
- id: conv/epilogue/residual-c64to67-in5x6-k3x3-p1x1-bias-residual-stepped
  why: *w42
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: *f6}
    w: {shape: [67,64,3,3], formula: *f7}
    bias: {shape: [67], formula: *f108}
    residual: {shape: [1,67,5,6], formula: *f109, view: stepped}
  expect: {shape: [1,67,5,6], digest: "853189982220d081d67f3027d4e0588157090ee74bb86b7478a95cacc6da4fdf"}
- id: conv/epilogue/residual-n2-g35-c35to35-in3x37-k3x3-p1x1-bias-residual-padded-rows
  why: &w43 The routine for depthwise 3x3 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,35,3,37], formula: *f18}
    w: {shape: [35,1,3,3], formula: *f19}
    bias: {shape: [35], formula: *f80}
    residual: {shape: [2,35,3,37], formula: *f100, view: padded-rows}
  expect: {shape: [2,35,3,37], digest: "1a0da98ded29c7ef44303e273d8b87836f07530b6e793293b3204258e9a7c8fa"}
- id: conv/epilogue/residual-n2-g35-c35to35-in3x37-k3x3-p1x1-bias-residual-stepped
  why: *w43
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,35,3,37], formula: *f1}
    w: {shape: [35,1,3,3], formula: *f2}
    bias: {shape: [35], formula: *f3}
    residual: {shape: [2,35,3,37], formula: *f79, view: stepped}
  expect: {shape: [2,35,3,37], digest: "4586551f0e1abf19097eae7bf92d80de90384415e3789a377fde1660380e4d62"}
- id: conv/epilogue/residual-g35-c35to35-in5x73-k3x3-s2x2-p1x1-bias-residual-padded-rows
  why: &w44 The routine for strided depthwise 3x3 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,35,5,73], formula: *f6}
    w: {shape: [35,1,3,3], formula: *f7}
    bias: {shape: [35], formula: *f8}
    residual: {shape: [1,35,3,37], formula: *f103, view: padded-rows}
  expect: &e8 {shape: [1,35,3,37], digest: "9e38fda51bbe772d8561cf8d6e91058eda69738a5dea1e33b735e06dd0e6c24e"}
- id: conv/epilogue/residual-g35-c35to35-in5x73-k3x3-s2x2-p1x1-bias-residual-stepped
  why: *w44
  clauses: *c9
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,35,5,73], formula: *f6}
    w: {shape: [35,1,3,3], formula: *f7}
    bias: {shape: [35], formula: *f8}
    residual: {shape: [1,35,3,37], formula: *f103, view: stepped}
  expect: *e8
- id: conv/epilogue/residual-g35-c35to35-in3x37-k5x5-p2x2-bias-residual-padded-rows
  why: &w45 The routine for depthwise 5x5 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,35,3,37], formula: *f18}
    w: {shape: [35,1,5,5], formula: *f19}
    bias: {shape: [35], formula: *f54}
    residual: {shape: [1,35,3,37], formula: *f55, view: padded-rows}
  expect: {shape: [1,35,3,37], digest: "934105fa5d83599856635634672b3dd9a4b8b80557d772d765da528a7156d70e"}
- id: conv/epilogue/residual-g35-c35to35-in3x37-k5x5-p2x2-bias-residual-stepped
  why: *w45
  clauses: *c9
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,35,3,37], formula: *f6}
    w: {shape: [35,1,5,5], formula: *f7}
    bias: {shape: [35], formula: *f93}
    residual: {shape: [1,35,3,37], formula: *f94, view: stepped}
  expect: {shape: [1,35,3,37], digest: d1f553db8a2895de80a90fc646b93c6df80d4711b649d16c83fd8784a75c153a}
- id: conv/epilogue/residual-c8to35-in5x45-k1x1-s2x2-bias-residual-padded-rows
  why: &w46 The routine for strided 1x1 takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,8,5,45], formula: *f1}
    w: {shape: [35,8,1,1], formula: *f2}
    bias: {shape: [35], formula: *f3}
    residual: {shape: [1,35,3,23], formula: *f79, view: padded-rows}
  expect: &e9 {shape: [1,35,3,23], digest: "4e6ff1723be7e18cd97be0888fe6ba24c1e7e88da01b11791e060e4f373e7a41"}
- id: conv/epilogue/residual-c8to35-in5x45-k1x1-s2x2-bias-residual-stepped
  why: *w46
  clauses: *c9
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,8,5,45], formula: *f1}
    w: {shape: [35,8,1,1], formula: *f2}
    bias: {shape: [35], formula: *f3}
    residual: {shape: [1,35,3,23], formula: *f79, view: stepped}
  expect: *e9
- id: conv/epilogue/residual-c3to24-in7x73-k3x3-s2x2-p1x1-bias-residual-padded-rows
  why: &w47 The routine for an image's first layer takes the residual and the result to have the same strides.
  clauses: *c9
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [1,3,7,73], formula: *f1}
    w: {shape: [24,3,3,3], formula: *f2}
    bias: {shape: [24], formula: *f84}
    residual: {shape: [1,24,4,37], formula: *f97, view: padded-rows}
  expect: &e10 {shape: [1,24,4,37], digest: "6753cd527f16bab1a93eb436580a89dd2d263a78366b543a6cf647876decf732"}
- id: conv/epilogue/residual-c3to24-in7x73-k3x3-s2x2-p1x1-bias-residual-stepped
  why: *w47
  clauses: *c9
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [1,3,7,73], formula: *f1}
    w: {shape: [24,3,3,3], formula: *f2}
    bias: {shape: [24], formula: *f84}
    residual: {shape: [1,24,4,37], formula: *f97, view: stepped}
  expect: *e10
- id: conv/epilogue/max-0-c2to19-in4x37-k3x3-p1x1-bias
  why: &w48 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 0}
  inputs:
    x: {shape: [1,2,4,37], formula: *f39}
    w: {shape: [19,2,3,3], formula: *f40}
    bias: {shape: [19], formula: *f41}
  expect: {shape: [1,19,4,37], digest: "0763b850da0a30f738a3dd710d7a0b3f38f1df3eead6ac2759cf1649cdc9ef28"}
- id: conv/epilogue/max-0-n2-c4to35-in3x23-k1x1
  why: *w48
  clauses: *c1
  dtypes: [float32]
  attrs: &a33 {clamp_max: 0}
  inputs:
    x: {shape: [2,4,3,23], formula: *f4}
    w: {shape: [35,4,1,1], formula: *f5}
  expect: {shape: [2,35,3,23], digest: "9fa6b8b2bbd8aa5e29b33db9933296eec3d9d2ac33275f266f6471a29dc92cf5"}
- id: conv/epilogue/max-0-n2-c3to2-in4-k2
  why: *w48
  clauses: *c1
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [2,3,4], formula: *f39}
    w: {shape: [2,3,2], formula: *f40}
  expect: {shape: [2,2,3], data: 0 0 0 0 0 -6 -9 -11 0 0 0 0}
- id: conv/epilogue/max-0-n2-c3to2-in2x2x4-k1x1x2
  why: *w48
  clauses: *c1
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f23}
    w: {shape: [2,3,1,1,2], formula: *f24}
  expect: {shape: [2,2,2,2,3], digest: "0771c996c65be6f6719110e947dc290fda282f43cf0264792c26ec8fffb85726"}
- id: conv/epilogue/min-c2to19-in4x37-k3x3-p1x1
  why: &w49 A clamp_min alone need not be ReLU.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -3}
  inputs:
    x: {shape: [1,2,4,37], formula: *f4}
    w: {shape: [19,2,3,3], formula: *f5}
  expect: {shape: [1,19,4,37], digest: de4c13e56bbb79bec587ea94c72d9508faaed4c6a63ef9b45747cf31df9e99a9}
- id: conv/epilogue/min-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w49
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -3}
  inputs:
    x: {shape: [1,35,3,37], formula: *f39}
    w: {shape: [35,1,3,3], formula: *f40}
    bias: {shape: [35], formula: &f120 {seed: 102, low: -8, high: 8}}
  expect: {shape: [1,35,3,37], digest: "5c5005a1fccdf5951161565f8915b1e8d01b77e5d890d92bb62664b8682b98b9"}
- id: conv/epilogue/min-n2-c3to2-in4-k2-bias
  why: *w49
  clauses: *c1
  dtypes: [float32]
  attrs: &a34 {clamp_min: -3}
  inputs:
    x: {shape: [2,3,4], formula: *f39}
    w: {shape: [2,3,2], formula: *f40}
    bias: {shape: [2], formula: *f120}
  expect: {shape: [2,2,3], data: 2 0 1 7 -1 -3 -3 -3 9 -3 -1 6}
- id: conv/epilogue/min-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w49
  clauses: *c1
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f39}
    w: {shape: [2,3,1,1,2], formula: *f40}
    bias: {shape: [2], formula: *f120}
  expect: {shape: [2,2,2,2,3], digest: "2ccc9382dc75b38467aa37144d92f081127ed23e50c3e155806d5d2d4690ce66"}
- id: conv/epilogue/from-0-c2to19-in4x37-k3x3-p1x1-bias
  why: &w50 A clamp from 0 need not be ReLU, nor ReLU6.
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 3}
  inputs:
    x: {shape: [1,2,4,37], formula: *f39}
    w: {shape: [19,2,3,3], formula: *f40}
    bias: {shape: [19], formula: *f41}
  expect: {shape: [1,19,4,37], digest: "137e9f1e578284cdacac6007857875c624079e07017a2914b0303746b4e34aa2"}
- id: conv/epilogue/from-0-n2-c4to35-in3x23-k1x1
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: &a35 {clamp_min: 0, clamp_max: 3}
  inputs:
    x: {shape: [2,4,3,23], formula: *f39}
    w: {shape: [35,4,1,1], formula: *f40}
  expect: {shape: [2,35,3,23], digest: f80dff2a27eb0e2754a672fb274b45525ba463433a30123641663b69ec4514f7}
- id: conv/epilogue/from-0-n2-c3to2-in4-k2
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: {shape: [2,3,2], formula: *f5}
  expect: {shape: [2,2,3], data: 0 0 0 3 1 0 0 0 0 3 3 0}
- id: conv/epilogue/from-0-n2-c3to2-in2x2x4-k1x1x2
  why: *w50
  clauses: *c1
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f23}
    w: {shape: [2,3,1,1,2], formula: *f24}
  expect: {shape: [2,2,2,2,3], digest: "5925dd8815b0be7dc24434ce191eee7b7193c2513cc1044ff8877fbbb94f79dc"}
- id: conv/epilogue/up-to-6-c2to19-in4x37-k3x3-p1x1
  why: &w51 A clamp up to 6 need not be ReLU6.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,2,4,37], formula: *f4}
    w: {shape: [19,2,3,3], formula: *f5}
  expect: {shape: [1,19,4,37], digest: "339d9920fbb693e8b9c74225344bcf89b5f871823892a4a0637c8d34b97a655f"}
- id: conv/epilogue/up-to-6-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w51
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [1,35,3,37], formula: *f39}
    w: {shape: [35,1,3,3], formula: *f40}
    bias: {shape: [35], formula: *f120}
  expect: {shape: [1,35,3,37], digest: "68c2c7cae709da58f3c929ed7d48778d3565db0c5bee1c4aa44b9252766fa29b"}
- id: conv/epilogue/up-to-6-n2-c3to2-in4-k2-bias
  why: *w51
  clauses: *c1
  dtypes: [float32]
  attrs: &a36 {clamp_min: -2, clamp_max: 6}
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: {shape: [2,3,2], formula: *f5}
    bias: {shape: [2], formula: *f75}
  expect: {shape: [2,2,3], data: -2 -2 -2 6 -2 -2 -2 -2 -2 -1 2 -2}
- id: conv/epilogue/up-to-6-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w51
  clauses: *c1
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f39}
    w: {shape: [2,3,1,1,2], formula: *f40}
    bias: {shape: [2], formula: *f120}
  expect: {shape: [2,2,2,2,3], digest: "75ec5c4ee77ceb0ebf357cdd41111a73e41c894174261ded6c1d5383cc38c7ce"}
- id: conv/epilogue/positive-min-c2to19-in4x37-k3x3-p1x1-bias
  why: &w52 A positive minimum is not ReLU, and 0 lies outside the limits.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 27}
  inputs:
    x: {shape: [1,2,4,37], formula: *f1}
    w: {shape: [19,2,3,3], formula: *f2}
    bias: {shape: [19], formula: *f84}
  expect: {shape: [1,19,4,37], digest: ba79d4c2eced598e1a349f23dae19bd0f3ada1bdf13ebd381edf77e18b137be3}
- id: conv/epilogue/positive-min-n2-c4to35-in3x23-k1x1
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 13}
  inputs:
    x: {shape: [2,4,3,23], formula: *f6}
    w: {shape: [35,4,1,1], formula: *f7}
  expect: {shape: [2,35,3,23], digest: "3d933ce06e944082d225b3854bdbc3ba6eeaf7a90d6abcfa27fc437a66da5da9"}
- id: conv/epilogue/positive-min-n2-c3to2-in4-k2
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: &a37 {clamp_min: 16}
  inputs:
    x: {shape: [2,3,4], formula: *f6}
    w: {shape: [2,3,2], formula: *f7}
  expect: {shape: [2,2,3], data: 16 16 16 16 16 16 16 16 16 76 77 25}
- id: conv/epilogue/positive-min-n2-c3to2-in2x2x4-k1x1x2
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: *a37
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f6}
    w: {shape: [2,3,1,1,2], formula: *f7}
  expect: {shape: [2,2,2,2,3], digest: c0b7b2c91ac97ef0cfb0efb233ad52c267d5bbb3dc4ebb76d16a829b887b2ab5}
- id: conv/epilogue/negative-max-c2to19-in4x37-k3x3-p1x1
  why: &w53 A negative maximum does not order by its bits, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1,1,1], clamp_max: -4}
  inputs:
    x: {shape: [1,2,4,37], formula: *f23}
    w: {shape: [19,2,3,3], formula: *f24}
  expect: {shape: [1,19,4,37], digest: "8a6c51ca19363fec7530c65912ed82403e800681926db5cdf94fd3053a9bdb5a"}
- id: conv/epilogue/negative-max-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_max: -19}
  inputs:
    x: {shape: [1,35,3,37], formula: *f1}
    w: {shape: [35,1,3,3], formula: *f2}
    bias: {shape: [35], formula: *f3}
  expect: {shape: [1,35,3,37], digest: "8c37762a7f34e6a005ac65a1ba83907b55b0e89d87025c9562b735cd30e685b5"}
- id: conv/epilogue/negative-max-n2-c3to2-in4-k2-bias
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: &a38 {clamp_max: -16}
  inputs:
    x: {shape: [2,3,4], formula: *f1}
    w: {shape: [2,3,2], formula: *f2}
    bias: {shape: [2], formula: *f3}
  expect: {shape: [2,2,3], data: -248 -186 -57 -16 -16 -16 -37 -83 -22 -196 -73 -16}
- id: conv/epilogue/negative-max-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w53
  clauses: *c1
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f18}
    w: {shape: [2,3,1,1,2], formula: *f19}
    bias: {shape: [2], formula: *f80}
  expect: {shape: [2,2,2,2,3], digest: "00168271a8d97529651b0750c0013f8c3c1e688fcaa7a6e359d4d1683c502977"}
- id: conv/epilogue/negative-c2to19-in4x37-k3x3-p1x1-bias
  why: &w54 Both limits are negative.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -7, clamp_max: -2}
  inputs:
    x: {shape: [1,2,4,37], formula: *f4}
    w: {shape: [19,2,3,3], formula: *f5}
    bias: {shape: [19], formula: *f92}
  expect: {shape: [1,19,4,37], digest: "6f29b2099c0cd176e8eba0fcd6c80928331473a16b2a7a27c057672361e30003"}
- id: conv/epilogue/negative-n2-c4to35-in3x23-k1x1
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: &a39 {clamp_min: -7, clamp_max: -2}
  inputs:
    x: {shape: [2,4,3,23], formula: *f4}
    w: {shape: [35,4,1,1], formula: *f5}
  expect: {shape: [2,35,3,23], digest: "1ef0caba28a861b57acf51aa5497e15f3404983ac9cb46ff5759aa3dca773f07"}
- id: conv/epilogue/negative-n2-c3to2-in4-k2
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: {shape: [2,3,2], formula: *f5}
  expect: {shape: [2,2,3], data: -7 -4 -4 -2 -2 -7 -6 -6 -2 -2 -2 -2}
- id: conv/epilogue/negative-n2-c3to2-in2x2x4-k1x1x2
  why: *w54
  clauses: *c1
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f4}
    w: {shape: [2,3,1,1,2], formula: *f5}
  expect: {shape: [2,2,2,2,3], digest: "36a4194b35c2ecb46b67cac83fd913cdc5fff66b0cd11a7d588296b6d435cb2b"}
- id: conv/epilogue/equal-c2to19-in4x37-k3x3-p1x1
  why: &w55 Equal limits are valid, and leave one value.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,2,4,37], formula: *f23}
    w: {shape: [19,2,3,3], formula: *f24}
  expect: {shape: [1,19,4,37], digest: a6730d350617023e775bacfa41e9d04060bcf4c9eec44681fda1f81716411c24}
- id: conv/epilogue/equal-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w55
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [1,35,3,37], formula: *f23}
    w: {shape: [35,1,3,3], formula: *f24}
    bias: {shape: [35], formula: &f121 {seed: 202, low: -8, high: 8}}
  expect: {shape: [1,35,3,37], digest: ee891a8cb0c04b42e78ffe4103a0a39dc1a3849868ff6681c0a53f79583dd5cb}
- id: conv/epilogue/equal-n2-c3to2-in4-k2-bias
  why: *w55
  clauses: *c1
  dtypes: [float32]
  attrs: &a40 {clamp_min: 3, clamp_max: 3}
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: {shape: [2,3,2], formula: *f5}
    bias: {shape: [2], formula: *f75}
  expect: {shape: [2,2,3], data: 3 3 3 3 3 3 3 3 3 3 3 3}
- id: conv/epilogue/equal-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w55
  clauses: *c1
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f23}
    w: {shape: [2,3,1,1,2], formula: *f24}
    bias: {shape: [2], formula: *f121}
  expect: {shape: [2,2,2,2,3], digest: "380fecb44de8bab386108b0e48720292e120ce2b930b138fcaf11b9f811753a7"}
- id: conv/epilogue/both-0-c2to19-in4x37-k3x3-p1x1-bias
  why: &w56 Limits that are both 0 do not stand for no clamp.
  clauses: *c1
  dtypes: *d3
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 0}
  inputs:
    x: {shape: [1,2,4,37], formula: *f23}
    w: {shape: [19,2,3,3], formula: *f24}
    bias: {shape: [19], formula: *f13}
  expect: {shape: [1,19,4,37], digest: c4442d5f6736f974d4e3ca092b68222b813bc5fba961c35511f3222bc1e13e07}
- id: conv/epilogue/both-0-n2-c4to35-in3x23-k1x1
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: &a41 {clamp_min: 0, clamp_max: 0}
  inputs:
    x: {shape: [2,4,3,23], formula: *f4}
    w: {shape: [35,4,1,1], formula: *f5}
  expect: {shape: [2,35,3,23], digest: "77d523ddb8e58c0a0a4e0e891bc65212035e4c3b1a8c6d29b2093e0e331143a5"}
- id: conv/epilogue/both-0-n2-c3to2-in4-k2
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [2,3,4], formula: *f23}
    w: {shape: [2,3,2], formula: *f24}
  expect: {shape: [2,2,3], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv/epilogue/both-0-n2-c3to2-in2x2x4-k1x1x2
  why: *w56
  clauses: *c1
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f39}
    w: {shape: [2,3,1,1,2], formula: *f40}
  expect: {shape: [2,2,2,2,3], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv/epilogue/fractions-c2to19-in4x37-k3x3-p1x1
  why: &w57 A limit need not be an integer.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,2,4,37], formula: *f23}
    w: {shape: [19,2,3,3], formula: *f24}
  expect: {shape: [1,19,4,37], digest: "716e50c0e05f28e579cb958bb2eacbe2d20122bf7e63591d7d29573261e6fbc7"}
- id: conv/epilogue/fractions-g35-c35to35-in3x37-k3x3-p1x1-bias
  why: *w57
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [1,35,3,37], formula: *f4}
    w: {shape: [35,1,3,3], formula: *f5}
    bias: {shape: [35], formula: *f75}
  expect: {shape: [1,35,3,37], digest: a7f01ef8a61f6c25a5abffcd810d338040461e1e84a211cbbf7b0a67a1d12b48}
- id: conv/epilogue/fractions-n2-c3to2-in4-k2-bias
  why: *w57
  clauses: *c1
  dtypes: [float32]
  attrs: &a42 {clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    x: {shape: [2,3,4], formula: *f4}
    w: {shape: [2,3,2], formula: *f5}
    bias: {shape: [2], formula: *f75}
  expect: {shape: [2,2,3], data: -2.5 -2.5 -2.5 3.75 -2.5 -2.5 -2.5 -2.5 -2.5 -1 2 -2.5}
- id: conv/epilogue/fractions-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w57
  clauses: *c1
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f39}
    w: {shape: [2,3,1,1,2], formula: *f40}
    bias: {shape: [2], formula: *f120}
  expect: {shape: [2,2,2,2,3], digest: "45788debffbf72c736bce459e0dcf23d4ac7738940be26dc9b4c767b7d40a3db"}
- id: conv/epilogue/widest-c2to19-in4x37-k3x3-p1x1
  why: The limits of float32, as models often hold them, change nothing in any dtype.
  clauses: &c14 [epilogue.order, epilogue.clamp, epilogue.limits]
  dtypes: *d3
  attrs: {pads: [1,1,1,1], clamp_min: -3.4028234663852886e+38, clamp_max: 3.4028234663852886e+38}
  inputs:
    x: {shape: [1,2,4,37], formula: *f4}
    w: {shape: [19,2,3,3], formula: *f5}
  expect: {shape: [1,19,4,37], digest: "453df82cbdba3d5c86164e42247dc768472bcd93930bed65d325f1d22f7edd1f"}
- id: conv/epilogue/inexact-11-bits-c2to19-in4x37-k3x3-p1x1
  why: "A clamped output holds the limit as float16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float16]
  attrs: &a43 {pads: [1,1,1,1], clamp_min: -2.3, clamp_max: 2.7}
  inputs:
    x: {shape: [1,2,4,37], formula: *f39}
    w: {shape: [19,2,3,3], formula: *f40}
  expect: {shape: [1,19,4,37], digest: "1f4447469ff80cc3e5d0e1958c4dbcbf51959661d85e079a4ed726ca6e1b9c6b"}
- id: conv/epilogue/inexact-8-bits-c2to19-in4x37-k3x3-p1x1
  why: "A clamped output holds the limit as bfloat16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a43
  inputs:
    x: {shape: [1,2,4,37], formula: *f23}
    w: {shape: [19,2,3,3], formula: *f24}
  expect: {shape: [1,19,4,37], digest: "8f08141a9bc0eb4321c30b8f3e2d3daa4adf5ba708867f56eb162a43f4c5a2d8"}
- id: conv/epilogue/inexact-24-bits-c2to19-in4x37-k3x3-p1x1
  why: "A clamped output holds the limit as float32 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float32]
  attrs: *a43
  inputs:
    x: {shape: [1,2,4,37], formula: *f39}
    w: {shape: [19,2,3,3], formula: *f40}
  expect: {shape: [1,19,4,37], digest: "09a0dd5d0610147c7db8b6aa65ea5ccccedd12cfe2e2a612025b6655de62a417"}
- id: conv/epilogue/inexact-53-bits-c2to19-in4x37-k3x3-p1x1
  why: "A clamped output holds the limit as float64 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float64]
  attrs: *a43
  inputs:
    x: {shape: [1,2,4,37], formula: *f23}
    w: {shape: [19,2,3,3], formula: *f24}
  expect: {shape: [1,19,4,37], digest: fbe6514b0873fdec2d644848487be3091ca005fd465f877e5945472f2634a2c2}
- id: conv/epilogue/11-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w58 The values use every bit of float16, so a coarser step shows.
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
  why: *w58
  clauses: &c16 [epilogue.order, epilogue.clamp, accuracy.bound]
  dtypes: [float16]
  attrs: &a44 {clamp_min: -2, clamp_max: 3}
  inputs:
    x: {shape: [1,2,1,3], data: -3.638671875 3.431640625 0.6708984375 0.9873046875 1.1630859375 -1.9765625}
    w: {shape: [2,2,1,1], data: 1.04296875 0.90185546875 -0.84228515625 0.68115234375}
    bias: {shape: [2], data: -0.8525390625 -3.9375}
  expect:
    shape: [1,2,1,3]
    data: -2 3 -1.9353866577148438 -0.2001957893371582 -2 -2
    bound: 0.00326 0.00411 0.00148 0.00193 0.00398 0.0038
- id: conv/epilogue/11-bits-reals-residual-range-c2to2-in1x3-k1x1-bias
  why: *w58
  clauses: &c17 [epilogue.order, epilogue.clamp, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  attrs: &a45 {clamp_min: -4, clamp_max: 3}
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
- id: conv/epilogue/11-bits-residual-c2to19-in4x37-k3x3-p1x1
  why: In the routine for any shape, the residual needs every bit of float16.
  clauses: &c18 [epilogue.order, epilogue.residual, accuracy.exact]
  dtypes: [float16]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f114}
    w: {shape: [19,2,3,3], formula: *f115}
    residual: {shape: [1,19,4,37], formula: {seed: 2, low: -2030, high: 2030}}
  expect: {shape: [1,19,4,37], digest: "702b14a1d1b39d16992dd26495fc33d8dd6d0edc4ca7e1b61d696b935970b650"}
- id: conv/epilogue/8-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w59 The values use every bit of bfloat16, so a coarser step shows.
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
  why: *w59
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a44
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
  why: *w59
  clauses: *c17
  dtypes: [bfloat16]
  attrs: *a45
  inputs:
    x: {shape: [1,2,1,3], data: 3 -3.90625 -1.125 -0.9375 3.8125 -0.62890625}
    w: {shape: [2,2,1,1], data: 3.78125 -1.2265625 -0.52734375 1.3359375}
    bias: {shape: [2], data: -1.421875 0.671875}
    residual: {shape: [1,2,1,3], data: 0.7578125 -0.50390625 -1.2890625 -2.96875 1.9375 -1.5625}
  expect:
    shape: [1,2,1,3]
    data: 3 -4 -4 -4 3 -1.137542724609375
    bound: 0.148 0.242 0.0572 0.054 0.102 0.0126
- id: conv/epilogue/8-bits-residual-c2to19-in4x37-k3x3-p1x1
  why: In the routine for any shape, the residual needs every bit of bfloat16.
  clauses: *c18
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x: {shape: [1,2,4,37], formula: *f114}
    w: {shape: [19,2,3,3], formula: *f115}
    residual: {shape: [1,19,4,37], formula: {seed: 2, low: -238, high: 238}}
  expect: {shape: [1,19,4,37], digest: "58ff51fa07c612d9be010de2f65201f286145008ac774a1c5414f261366d93d3"}
- id: conv/epilogue/24-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w60 The values use every bit of float32, so a coarser step shows.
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
  why: *w60
  clauses: *c16
  dtypes: [float32]
  attrs: *a44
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
  why: *w60
  clauses: *c17
  dtypes: [float32]
  attrs: *a45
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
- id: conv/epilogue/24-bits-residual-c8to35-in3x23-k1x1
  why: In the routine for 1x1, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [1,8,3,23], formula: *f47}
    w: {shape: [35,8,1,1], formula: *f48}
    residual: {shape: [1,35,3,23], formula: {seed: 202, low: -16777208, high: 16777208}}
  expect: {shape: [1,35,3,23], digest: "8275c9de2774d43f1a021e243a58e2469c0acd8ec11c80d4eb6758143f61a685"}
- id: conv/epilogue/24-bits-residual-n2-g2-c16to38-in3x23-k1x1
  why: In the routine for grouped 1x1, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,23], formula: *f111}
    w: {shape: [38,8,1,1], formula: *f112}
    residual: {shape: [2,38,3,23], formula: {seed: 102, low: -16777208, high: 16777208}}
  expect: {shape: [2,38,3,23], digest: "5df81942a03eaa25e303b5eb9657a8298db6bd6b1418609b72eaed78cf030185"}
- id: conv/epilogue/24-bits-residual-c4to19-in4x37-k3x3-p1x1
  why: In the routine for 3x3, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f111}
    w: {shape: [19,4,3,3], formula: *f112}
    residual: {shape: [1,19,4,37], formula: {seed: 102, low: -16777180, high: 16777180}}
  expect: {shape: [1,19,4,37], digest: d6897910f092c3b95b322f6525f5ff08dac9bea9e69e01bd991e7aa1dd4659ed}
- id: conv/epilogue/24-bits-residual-c64to67-in5x6-k3x3-p1x1
  why: In the routine for 3x3 of 64 channels, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: *f47}
    w: {shape: [67,64,3,3], formula: *f48}
    residual: {shape: [1,67,5,6], formula: {seed: 202, low: -16776640, high: 16776640}}
  expect: {shape: [1,67,5,6], digest: "431555ff2fc4af9144c5871c4bae85c4171587e0f2edcead689bc0b13ae21d2a"}
- id: conv/epilogue/24-bits-residual-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: In the routine for depthwise 3x3, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,35,3,37], formula: *f114}
    w: {shape: [35,1,3,3], formula: *f115}
    residual: {shape: [2,35,3,37], formula: &f122 {seed: 2, low: -16777207, high: 16777207}}
  expect: {shape: [2,35,3,37], digest: "8c46070826b27e60dc5c59deddcb17f3e1edc17d7e51d1d9b2218230caf416a0"}
- id: conv/epilogue/24-bits-residual-g35-c35to35-in5x73-k3x3-s2x2-p1x1
  why: In the routine for strided depthwise 3x3, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,35,5,73], formula: *f114}
    w: {shape: [35,1,3,3], formula: *f115}
    residual: {shape: [1,35,3,37], formula: *f122}
  expect: {shape: [1,35,3,37], digest: "07c2603a59b9771b6ecd4c81e9634d3c7a5348f57d1e45d8bccd5a2256a50c17"}
- id: conv/epilogue/24-bits-residual-g35-c35to35-in3x37-k5x5-p2x2
  why: In the routine for depthwise 5x5, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,35,3,37], formula: *f47}
    w: {shape: [35,1,5,5], formula: *f48}
    residual: {shape: [1,35,3,37], formula: {seed: 202, low: -16777191, high: 16777191}}
  expect: {shape: [1,35,3,37], digest: "9a7709545b98a896f203d526ef529afc8dc7acb0e0e74ad5f32a94f3ed15ab02"}
- id: conv/epilogue/24-bits-residual-c8to35-in5x45-k1x1-s2x2
  why: In the routine for strided 1x1, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,8,5,45], formula: *f114}
    w: {shape: [35,8,1,1], formula: *f115}
    residual: {shape: [1,35,3,23], formula: {seed: 2, low: -16777208, high: 16777208}}
  expect: {shape: [1,35,3,23], digest: f0c88e476a33cb9508e0e97d0d01cf013ac83f743de1e8cf508aafbffe9ec060}
- id: conv/epilogue/24-bits-residual-c3to24-in7x73-k3x3-s2x2-p1x1
  why: In the routine for an image's first layer, the residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [1,3,7,73], formula: *f47}
    w: {shape: [24,3,3,3], formula: *f48}
    residual: {shape: [1,24,4,37], formula: {seed: 202, low: -16777189, high: 16777189}}
  expect: {shape: [1,24,4,37], digest: "2cf573fbb2d1c2af71dfd6237a7861328e001ed4a7b6bb68dff8c72ba39f47d7"}
- id: conv/epilogue/53-bits-reals-residual-c2to2-in1x3-k1x1
  why: &w61 The values use every bit of float64, so a coarser step shows.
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
  why: *w61
  clauses: *c16
  dtypes: [float64]
  attrs: *a44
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
  why: *w61
  clauses: *c17
  dtypes: [float64]
  attrs: *a45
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
- id: conv/epilogue/53-bits-residual-c8to35-in3x23-k1x1
  why: In the routine for 1x1, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    x: {shape: [1,8,3,23], formula: *f114}
    w: {shape: [35,8,1,1], formula: *f115}
    residual: {shape: [1,35,3,23], formula: &f123 {seed: 2, low: -2147483647, high: 2147483647}}
  expect: {shape: [1,35,3,23], digest: "96a6a50e5550540604ef807c16b204550cbf456534146221f5dcdc99e56ecdd0"}
- id: conv/epilogue/53-bits-residual-n2-g2-c16to38-in3x23-k1x1
  why: In the routine for grouped 1x1, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [2,16,3,23], formula: *f47}
    w: {shape: [38,8,1,1], formula: *f48}
    residual: {shape: [2,38,3,23], formula: &f124 {seed: 202, low: -2147483647, high: 2147483647}}
  expect: {shape: [2,38,3,23], digest: "9c7452269f47c3152f98a40944a4c5f1a76cedc431dda3d13a59ba3159845c8a"}
- id: conv/epilogue/53-bits-residual-c4to19-in4x37-k3x3-p1x1
  why: In the routine for 3x3, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a9
  inputs:
    x: {shape: [1,4,4,37], formula: *f47}
    w: {shape: [19,4,3,3], formula: *f48}
    residual: {shape: [1,19,4,37], formula: *f124}
  expect: {shape: [1,19,4,37], digest: "526081a45ee5d4d7cd3b42fb6d713b504015552de80f291bceaa52adac156b72"}
- id: conv/epilogue/53-bits-residual-c64to67-in5x6-k3x3-p1x1
  why: In the routine for 3x3 of 64 channels, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: *f114}
    w: {shape: [67,64,3,3], formula: *f115}
    residual: {shape: [1,67,5,6], formula: *f123}
  expect: {shape: [1,67,5,6], digest: "067c80249dfbda3a21067de09ecfa8f15c9689f9e963b9c1d5924671db4f5543"}
- id: conv/epilogue/53-bits-residual-n2-g35-c35to35-in3x37-k3x3-p1x1
  why: In the routine for depthwise 3x3, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [2,35,3,37], formula: *f114}
    w: {shape: [35,1,3,3], formula: *f115}
    residual: {shape: [2,35,3,37], formula: *f123}
  expect: {shape: [2,35,3,37], digest: c13bd419e80da3d0e9ea9f75d13b4ea7424483306e5861666f3613efe04860ed}
- id: conv/epilogue/53-bits-residual-g35-c35to35-in5x73-k3x3-s2x2-p1x1
  why: In the routine for strided depthwise 3x3, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a17
  inputs:
    x: {shape: [1,35,5,73], formula: *f47}
    w: {shape: [35,1,3,3], formula: *f48}
    residual: {shape: [1,35,3,37], formula: *f124}
  expect: {shape: [1,35,3,37], digest: "9b95bff313199d3199a7b8afd6440713cf6487d89f8bce406ccd26e17e6ce2e0"}
- id: conv/epilogue/53-bits-residual-g35-c35to35-in3x37-k5x5-p2x2
  why: In the routine for depthwise 5x5, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a25
  inputs:
    x: {shape: [1,35,3,37], formula: *f114}
    w: {shape: [35,1,5,5], formula: *f115}
    residual: {shape: [1,35,3,37], formula: *f123}
  expect: {shape: [1,35,3,37], digest: e351108ba4cf2ee6fb5d48d2f6184b3fd5a85d99c8582728d84f1cbd4da72fec}
- id: conv/epilogue/53-bits-residual-c8to35-in5x45-k1x1-s2x2
  why: In the routine for strided 1x1, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a27
  inputs:
    x: {shape: [1,8,5,45], formula: *f111}
    w: {shape: [35,8,1,1], formula: *f112}
    residual: {shape: [1,35,3,23], formula: {seed: 102, low: -2147483647, high: 2147483647}}
  expect: {shape: [1,35,3,23], digest: "0bb23636017d2d2808bdeec0fb02fe1c78ab73b5c0f0219bb1ce60616fe7593d"}
- id: conv/epilogue/53-bits-residual-c3to24-in7x73-k3x3-s2x2-p1x1
  why: In the routine for an image's first layer, the residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  attrs: *a29
  inputs:
    x: {shape: [1,3,7,73], formula: *f47}
    w: {shape: [24,3,3,3], formula: *f48}
    residual: {shape: [1,24,4,37], formula: *f124}
  expect: {shape: [1,24,4,37], digest: c8827cc2694750eb9d73016d0a6f192a4a63f66a6ee48b67e30353d404685aa5}
- id: conv/epilogue/11-bits-rounding-relu-c2to2-in3x4-k2x2
  why: A clamped sum is rounded once, to the nearest value of float16.
  clauses: *c16
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 44, low: -255, high: 255}}
    w: {shape: [2,2,2,2], formula: {seed: 45, low: -31, high: 31}}
  expect:
    shape: [1,2,2,3]
    data: 2569 3458 0 0 0 281 0 0 0 403 4659 5546
    bound: |
      1.27 1.7 0.918 1.6 4.59 0.142 1.48 1.61 0.0879 0.199 2.28 2.72
- id: conv/epilogue/8-bits-rounding-relu-c2to2-in3x4-k2x2
  why: A clamped sum is rounded once, to the nearest value of bfloat16.
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 208, low: -255, high: 255}}
    w: {shape: [2,2,2,2], formula: {seed: 209, low: -31, high: 31}}
  expect:
    shape: [1,2,2,3]
    data: 8831 12955 8589 0 6679 1058 0 0 0 5653 0 13
    bound: |
      34.6 50.7 33.6 26.8 26.1 4.14 28.1 38.1 2.88 22.1 7.22 0.0557
- id: conv/epilogue/24-bits-wide-range-c2to19-in4x37-k3x3-p1x1
  why: &w62 The sums and the limits need more bits than anything narrower than float32 has.
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,2,4,37], formula: {seed: 200, low: -1048576, high: 1048576}}
    w: {shape: [19,2,3,3], formula: *f48}
  expect: {shape: [1,19,4,37], digest: "8d5bd164141f61c1cf0876e6d711cbc490086d3e03b892aa44f472b9c41b137e"}
- id: conv/epilogue/24-bits-wide-range-n2-c4to35-in3x23-k1x1
  why: *w62
  clauses: *c14
  dtypes: [float32]
  attrs: {clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [2,4,3,23], formula: {seed: 100, low: -1048576, high: 1048576}}
    w: {shape: [35,4,1,1], formula: *f112}
  expect: {shape: [2,35,3,23], digest: "0656d6ff2754302665d2de4b13d2572cdc2774ba0bf85ec2239d98e0775beb3c"}
- id: conv/epilogue/24-bits-wide-range-g35-c35to35-in3x37-k3x3-p1x1
  why: *w62
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -524289, clamp_max: 524291}
  inputs:
    x: {shape: [1,35,3,37], formula: {seed: 0, low: -1048576, high: 1048576}}
    w: {shape: [35,1,3,3], formula: *f115}
  expect: {shape: [1,35,3,37], digest: e86889d37ba5df41aebaecfa001af01124173d1c056359232aed3df424c19681}
- id: conv/epilogue/53-bits-wide-range-c2to19-in4x37-k3x3-p1x1
  why: &w63 The sums and the limits need more bits than anything narrower than float64 has.
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [1,1,1,1], clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,2,4,37], formula: {seed: 200, low: -1073741824, high: 1073741824}}
    w: {shape: [19,2,3,3], formula: *f48}
  expect: {shape: [1,19,4,37], digest: "9a03aff99dc34eef82600d84cd3a81b4957efb643e3900e8a1199fcf39494973"}
- id: conv/epilogue/53-bits-wide-range-n2-c4to35-in3x23-k1x1
  why: *w63
  clauses: *c14
  dtypes: [float64]
  attrs: {clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [2,4,3,23], formula: &f125 {seed: 0, low: -1073741824, high: 1073741824}}
    w: {shape: [35,4,1,1], formula: *f115}
  expect: {shape: [2,35,3,23], digest: "23ed956450aa43e077e7d631df9b7b5cedd1a5b78f5dfd343ba6d760f107e1b6"}
- id: conv/epilogue/53-bits-wide-range-g35-c35to35-in3x37-k3x3-p1x1
  why: *w63
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [1,1,1,1], groups: 35, clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    x: {shape: [1,35,3,37], formula: *f125}
    w: {shape: [35,1,3,3], formula: *f115}
  expect: {shape: [1,35,3,37], digest: "074cab781d7fc7c92526f6a98394a2fc6eaa5924f22747034f63955d9da7b95e"}
- id: conv/epilogue/rise-and-fall-11-bits-relu-c515to9-in2x17-k1x1
  why: &w64 With an epilogue too, a sum that rises and falls shows a partial sum in float16.
  clauses: &c19 [epilogue.order, epilogue.clamp, accuracy.accumulator]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,17], formula: &f126 {seed: 100, low: 4, high: 7, fall: 1}}
    w: {shape: [9,515,1,1], formula: &f127 {seed: 101, low: 4, high: 7}}
  expect: {shape: [1,9,2,17], digest: "55787be3948967414010a7e35d42c9a2e5f678521b9d9a78cf71788b04ac0efe"}
- id: conv/epilogue/rise-and-fall-11-bits-residual-c515to9-in2x17-k1x1
  why: *w64
  clauses: &c20 [epilogue.order, epilogue.residual, accuracy.accumulator]
  dtypes: [float16]
  inputs:
    x: {shape: [1,515,2,17], formula: *f126}
    w: {shape: [9,515,1,1], formula: *f127}
    residual: {shape: [1,9,2,17], formula: {seed: 102, low: -9, high: 9}}
  expect: {shape: [1,9,2,17], digest: fa89bbe30ab8a471f3a0d995e4297ae47f46b67307bd610c526f5f5a9dde4126}
- id: conv/epilogue/rise-and-fall-8-bits-relu-c515to9-in2x17-k1x1
  why: &w65 With an epilogue too, a sum that rises and falls shows a partial sum in bfloat16.
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,515,2,17], formula: {seed: 200, low: 1, high: 2, fall: 1}}
    w: {shape: [9,515,1,1], formula: {seed: 201, low: 1, high: 2}}
  expect: {shape: [1,9,2,17], digest: e2655ec773fd3f9c707bee8a14393cc213ffef37954b87fd6e2c337f5136af5f}
- id: conv/epilogue/rise-and-fall-8-bits-residual-c515to9-in2x17-k1x1
  why: *w65
  clauses: *c20
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,515,2,17], formula: *f118}
    w: {shape: [9,515,1,1], formula: *f119}
    residual: {shape: [1,9,2,17], formula: {seed: 2, low: -9, high: 9}}
  expect: {shape: [1,9,2,17], digest: "6809115e1056c942673dad0dac1882971fd301d279297f9de8a842c45f69d55f"}
- id: conv/epilogue/large-11-bits-relu-c2to2-in1x3-k1x1
  why: &w66 "The absent limit is no finite number: results reach far into the range of float16."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: &x1 {shape: [1,2,1,3], data: -768 -256 768 512 512 -256}
    w: &w67 {shape: [2,2,1,1], data: 2 -1 -1 2}
  expect: {shape: [1,2,1,3], data: 0 0 1792 1792 1280 0}
- id: conv/epilogue/large-11-bits-max-0-c2to2-in1x3-k1x1
  why: *w66
  clauses: *c1
  dtypes: [float16]
  attrs: *a33
  inputs:
    x: *x1
    w: *w67
  expect: {shape: [1,2,1,3], data: -2048 -1024 0 0 0 -1280}
- id: conv/epilogue/subnormal-11-bits-relu-c2to2-in1x3-k1x1
  why: &w68 Subnormal values pass through the epilogue.
  clauses: &c21 [epilogue.order, epilogue.clamp, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        5.960464477539063e-08 1.1920928955078125e-07 5.960464477539063e-08
        5.960464477539063e-08 1.7881393432617188e-07 -1.7881393432617188e-07
    w: &w69 {shape: [2,2,1,1], data: 3 2 3 3}
  expect:
    shape: [1,2,1,3]
    data: |
      2.980232238769531e-07 7.152557373046875e-07 0
      3.5762786865234375e-07 8.940696716308594e-07 0
- id: conv/epilogue/subnormal-11-bits-residual-c2to2-in1x3-k1x1
  why: *w68
  clauses: &c22 [epilogue.order, epilogue.residual, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.1920928955078125e-07 1.1920928955078125e-07 -1.1920928955078125e-07
        1.7881393432617188e-07 -1.7881393432617188e-07 5.960464477539063e-08
    w: &w70 {shape: [2,2,1,1], data: -2 -2 -1 1}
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
  why: &w71 "The absent limit is no finite number: results reach far into the range of bfloat16."
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36
        2.658455991569832e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w67
  expect: {shape: [1,2,1,3], data: 0 0 9.304595970494411e+36 9.304595970494411e+36 6.646139978924579e+36 0}
- id: conv/epilogue/large-8-bits-max-0-c2to2-in1x3-k1x1
  why: *w71
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a33
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -3.9876839873547476e+36 -1.329227995784916e+36 3.9876839873547476e+36
        2.658455991569832e+36 2.658455991569832e+36 -1.329227995784916e+36
    w: *w67
  expect:
    shape: [1,2,1,3]
    data: |
      -1.0633823966279327e+37 -5.316911983139664e+36 0
      0 0 -6.646139978924579e+36
- id: conv/epilogue/subnormal-8-bits-relu-c2to2-in1x3-k1x1
  why: *w68
  clauses: *c21
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        2.7550648847397363e-40 2.7550648847397363e-40 -2.7550648847397363e-40
        9.183549615799121e-41 -1.8367099231598242e-40 2.7550648847397363e-40
    w: &w72 {shape: [2,2,1,1], data: 1 1 -1 -2}
  expect:
    shape: [1,2,1,3]
    data: |
      3.6734198463196485e-40 9.183549615799121e-41 0
      0 9.183549615799121e-41 0
- id: conv/epilogue/subnormal-8-bits-residual-c2to2-in1x3-k1x1
  why: *w68
  clauses: *c22
  dtypes: [bfloat16]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -2.7550648847397363e-40 -9.183549615799121e-41 2.7550648847397363e-40
        1.8367099231598242e-40 1.8367099231598242e-40 -9.183549615799121e-41
    w: *w67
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
  why: &w73 "The absent limit is no finite number: results reach far into the range of float32."
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        1.329227995784916e+36 2.658455991569832e+36 1.329227995784916e+36
        1.329227995784916e+36 3.9876839873547476e+36 -3.9876839873547476e+36
    w: *w69
  expect:
    shape: [1,2,1,3]
    data: |
      6.646139978924579e+36 1.595073594941899e+37 0
      7.975367974709495e+36 1.9938419936773738e+37 0
- id: conv/epilogue/large-24-bits-max-0-c2to2-in1x3-k1x1
  why: *w73
  clauses: *c1
  dtypes: [float32]
  attrs: *a33
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 3.9876839873547476e+36
        1.329227995784916e+36 3.9876839873547476e+36 2.658455991569832e+36
    w: &w74 {shape: [2,2,1,1], data: 3 -3 3 -3}
  expect:
    shape: [1,2,1,3]
    data: |
      -7.975367974709495e+36 -1.9938419936773738e+37 0
      -7.975367974709495e+36 -1.9938419936773738e+37 0
- id: conv/epilogue/subnormal-24-bits-relu-c2to2-in1x3-k1x1
  why: *w68
  clauses: *c21
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -4.203895392974451e-45 -1.401298464324817e-45 4.203895392974451e-45
        2.802596928649634e-45 2.802596928649634e-45 -1.401298464324817e-45
    w: *w67
  expect: {shape: [1,2,1,3], data: 0 0 9.80908925027372e-45 9.80908925027372e-45 7.006492321624085e-45 0}
- id: conv/epilogue/subnormal-24-bits-residual-c2to2-in1x3-k1x1
  why: *w68
  clauses: *c22
  dtypes: [float32]
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -2.802596928649634e-45 2.802596928649634e-45 -2.802596928649634e-45
        4.203895392974451e-45 -4.203895392974451e-45 1.401298464324817e-45
    w: *w70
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
  why: &w75 "The absent limit is no finite number: results reach far into the range of float64."
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        2.1066716424167765e+306 2.1066716424167765e+306 -2.1066716424167765e+306
        7.022238808055922e+305 -1.4044477616111843e+306 2.1066716424167765e+306
    w: *w72
  expect:
    shape: [1,2,1,3]
    data: |
      2.8088955232223686e+306 7.022238808055922e+305 0
      0 7.022238808055922e+305 0
- id: conv/epilogue/large-53-bits-max-0-c2to2-in1x3-k1x1
  why: *w75
  clauses: *c1
  dtypes: [float64]
  attrs: *a33
  inputs:
    x:
      shape: [1,2,1,3]
      data: |
        -7.022238808055922e+305 -1.4044477616111843e+306 2.1066716424167765e+306
        7.022238808055922e+305 2.1066716424167765e+306 1.4044477616111843e+306
    w: *w74
  expect:
    shape: [1,2,1,3]
    data: |
      -4.213343284833553e+306 -1.0533358212083882e+307 0
      -4.213343284833553e+306 -1.0533358212083882e+307 0
- id: conv/epilogue/subnormal-53-bits-relu-c2to2-in1x3-k1x1
  why: *w68
  clauses: *c21
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,2,1,3], data: 1.5e-323 1.5e-323 -1.5e-323 5e-324 -1e-323 1.5e-323}
    w: *w72
  expect: {shape: [1,2,1,3], data: 2e-323 5e-324 0 0 5e-324 0}
- id: conv/epilogue/subnormal-53-bits-residual-c2to2-in1x3-k1x1
  why: *w68
  clauses: *c22
  dtypes: [float64]
  inputs:
    x: {shape: [1,2,1,3], data: -1.5e-323 -5e-324 1.5e-323 1e-323 1e-323 -5e-324}
    w: *w67
    residual: {shape: [1,2,1,3], data: 1.5e-323 -1.5e-323 1e-323 -5e-324 -1.5e-323 1.5e-323}
  expect: {shape: [1,2,1,3], data: -2.5e-323 -3.5e-323 4.4e-323 3e-323 1e-323 -1e-323}
- id: conv/epilogue/overflow-range-c2to2-in1x3-k1x1
  why: A sum past float16's range is clamped like any other.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -49152, clamp_max: 32768}
  inputs:
    x: {shape: [1,2,1,3], data: -24576 -8192 24576 16384 16384 -8192}
    w: *w67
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
  why: &w76 Without a limit, a NaN or an infinity in the residual reaches its own output, and no other.
  clauses: &c23 [epilogue.order, epilogue.residual, epilogue.nan, special.infinity]
  dtypes: *d3
  inputs:
    x: {shape: [1,2,3,4], formula: *f71}
    w: {shape: [2,2,2,2], formula: *f72}
    residual: {shape: [1,2,2,3], data: inf 4 10 -10 4 3 15 -8 -6 8 nan -inf}
  expect: {shape: [1,2,2,3], data: inf 56 -13 -41 3 8 -3 12 22 -7 nan -inf}
- id: conv/epilogue/infinities-relu-c2to2-in3x4-k2x2
  why: &w77 An infinity is clamped by a limit on its side, and stays where there is none.
  clauses: &c24 [epilogue.order, epilogue.clamp, special.infinity, allow.finite-inputs]
  dtypes: *d3
  attrs: *a1
  inputs:
    x: &x2 {shape: [1,2,3,4], data: -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1 2 3 -4 4 5 2 inf -4 5 -3 -5 -3}
    w: {shape: [2,2,2,2], formula: *f72}
  expect: {shape: [1,2,2,3], data: 0 inf inf 0 0 inf 0 0 inf 0 inf inf}
- id: conv/epilogue/infinities-max-c2to2-in3x4-k2x2
  why: *w77
  clauses: *c24
  dtypes: *d3
  attrs: {clamp_max: 7}
  inputs:
    x: *x2
    w: {shape: [2,2,2,2], formula: *f72}
  expect: {shape: [1,2,2,3], data: -15 7 7 -31 -inf 7 -18 -inf 7 -15 7 7}
- id: conv/epilogue/infinities-relu6-c2to2-in3x4-k2x2
  why: *w77
  clauses: *c24
  dtypes: *d3
  attrs: *a2
  inputs:
    x: {shape: [1,2,3,4], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1 -2 -2 -2 inf -1 1 -1 2 -1}
    w: {shape: [2,2,2,2], formula: *f5}
  expect: {shape: [1,2,2,3], data: 4 0 0 6 0 0 0 6 6 3 6 6}
- id: conv/epilogue/special-residual-c2to8-in1x17-k1x1
  why: *w76
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,1,17], formula: *f18}
    w: {shape: [8,2,1,1], formula: *f19}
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
  expect: {shape: [1,8,1,17], digest: "98450b42f7adcee2bedeb6c2dca48fe5c4ef73e39669ae58b9000079166e6116"}
- id: conv/epilogue/infinities-relu-c2to8-in1x17-k1x1
  why: *w77
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [1,2,1,17]
      data: |
        -9 -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3 5 6 -2 5
        -8 -2 6 -6 6 8 -7 2 inf -1 -7 3 7 3 -5 -9 -9
    w: {shape: [8,2,1,1], formula: *f2}
  expect: {shape: [1,8,1,17], digest: "010e06c940d789d08e1237fea39f569c5c8467084a50b3526aed8513bd9981be"}
- id: conv/epilogue/special-residual-g9-c9to9-in1x9-k3x3-p1x1
  why: *w76
  clauses: *c23
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,1,9], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f7}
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
  expect: {shape: [1,9,1,9], digest: fa89f74a3974ba0cedb551f87c3e1d2fba3da6f52928ed7d2c369f71aff46648}
- id: conv/epilogue/infinities-relu-g9-c9to9-in1x9-k3x3-p1x1
  why: *w77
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
    w: {shape: [9,1,3,3], formula: *f2}
  expect: {shape: [1,9,1,9], digest: "15dc01bd1fa8dfee23199c6abab07e72509b574fcaee0f67501a94a19e2250e1"}
- id: conv/epilogue/special-residual-n2-c3to2-in4-k2
  why: *w76
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f1}
    w: {shape: [2,3,2], formula: *f2}
    residual: {shape: [2,2,3], data: inf -28 33 -22 57 -33 -24 1 54 22 nan -inf}
  expect: {shape: [2,2,3], data: inf -169 21 105 118 70 -16 -37 77 -146 nan -inf}
- id: conv/epilogue/infinities-relu-n2-c3to2-in4-k2
  why: *w77
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], data: 5 2 -8 9 -9 -6 -2 7 -3 -3 -9 8 8 -8 5 5 -7 7 inf 4 8 -8 2 5}
    w: {shape: [2,3,2], formula: *f7}
  expect: {shape: [2,2,3], data: 0 0 3 0 0 0 0 0 0 76 inf inf}
- id: conv/epilogue/special-residual-n2-c3to2-in2x2x4-k1x1x2
  why: *w76
  clauses: *c23
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f18}
    w: {shape: [2,3,1,1,2], formula: *f19}
    residual:
      shape: [2,2,2,2,3]
      data: |
        inf 20 -39 39 -13 19 63 -24 11 56 -36 -50
        -31 61 -35 -42 46 -47 -27 -49 64 -45 -36 -1
        33 46 -43 -57 21 -64 -27 25 40 16 13 1
        -28 -15 -19 58 -25 -22 -63 2 -8 -55 nan -inf
  expect: {shape: [2,2,2,2,3], digest: "19faedac7aeecc07118639d46316c7d067f97d7e35d9e74da59c433a21b58495"}
- id: conv/epilogue/infinities-relu-n2-c3to2-in2x2x4-k1x1x2
  why: *w77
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
    w: {shape: [2,3,1,1,2], formula: *f7}
  expect: {shape: [2,2,2,2,3], digest: "69a356037105415f3b98ad3c64be72a9c9758f6fe8850791d6840b61adf838a5"}
- id: conv/epilogue/infinities-residual-range-c2to2-in3x4-k2x2
  why: An infinite residual is clamped, as the clamp comes after it.
  clauses: [epilogue.order, epilogue.clamp, epilogue.residual, special.infinity]
  dtypes: *d3
  attrs: {clamp_min: -22, clamp_max: 16}
  inputs:
    x: {shape: [1,2,3,4], formula: *f11}
    w: {shape: [2,2,2,2], formula: *f12}
    residual: {shape: [1,2,2,3], data: inf 3 -8 10 8 6 -11 4 -1 4 -4 -inf}
  expect: {shape: [1,2,2,3], data: 16 16 -1 16 16 16 4 -22 -18 1 13 -22}
- id: conv/epilogue/state-2d-limits-1-none
  clauses: &c25 [state.none]
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: &f128 {seed: 11, low: -3, high: 3}}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: &f129 {seed: 13, low: -8, high: 8}}
  expect: &e11 {shape: [1,2,2,3], data: 18 20 -4 0 6 5 17 -2 8 15 -19 3}
- id: conv/epilogue/state-2d-limits-2-relu
  why: &w78 A cached plan's key leaves out the activation.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [1,2,2,3], data: 18 20 0 0 6 5 17 0 8 15 0 3}
- id: conv/epilogue/state-2d-limits-3-other-min
  why: &w79 A cached plan's key leaves out the value of clamp_min.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [1,2,2,3], data: 18 20 -3 0 6 5 17 -2 8 15 -3 3}
- id: conv/epilogue/state-2d-limits-4-max-too
  why: &w80 A cached plan's key leaves out whether there is a clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a46 {clamp_min: -3, clamp_max: 6}
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [1,2,2,3], data: 6 6 -3 0 6 5 6 -2 6 6 -3 3}
- id: conv/epilogue/state-2d-limits-5-other-max
  why: &w81 A cached plan's key leaves out the value of clamp_max.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a47 {clamp_min: -3, clamp_max: 2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [1,2,2,3], data: 2 2 -3 0 2 2 2 -2 2 2 -3 2}
- id: conv/epilogue/state-2d-limits-6-max-alone
  why: &w82 An absent clamp_min keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  attrs: &a48 {clamp_max: 2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [1,2,2,3], data: 2 2 -4 0 2 2 2 -2 2 2 -19 2}
- id: conv/epilogue/state-2d-limits-7-none-again
  why: &w83 An absent clamp_max keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: "2d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: *e11
- id: conv/epilogue/state-2d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: *e11
- id: conv/epilogue/state-2d-residual-2-given
  why: &w84 A cached plan's key leaves out whether there is a residual.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,2,2,3], formula: &f130 {seed: 14, low: -8, high: 8}}
  expect: &e12 {shape: [1,2,2,3], data: 26 26 -10 -4 9 -3 16 0 13 16 -15 -1}
- id: conv/epilogue/state-2d-residual-3-again
  why: &w85 A repeated call builds on what the first left.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,2,2,3], formula: *f130}
  expect: *e12
- id: conv/epilogue/state-2d-residual-4-new-values
  why: &w86 A copy of the residual, cached by its address, is stale.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 99 -4}
  expect: {shape: [1,2,2,3], data: 26 26 -10 -4 9 -3 16 0 13 16 80 -1}
- id: conv/epilogue/state-2d-residual-5-view
  why: &w87 A cached plan's key leaves out the residual's strides.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,2,2,3], formula: *f130, view: transposed}
  expect: *e12
- id: conv/epilogue/state-2d-residual-6-none-again
  why: &w88 An absent residual is still read from the last call's address.
  clauses: *c25
  tags: [state]
  sequence: "2d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: *e11
- id: conv/epilogue/invalid-crossed-limits-c2to2-in3x4-k2x2-bias
  why: &w89 clamp_min is over clamp_max.
  clauses: &c26 [epilogue.invalid]
  tags: [invalid]
  dtypes: [float32]
  attrs: &a49 {clamp_min: 6, clamp_max: 0}
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  out: &o5 {shape: [1,2,2,3]}
  expect: &e13 {refused: true}
- id: conv/epilogue/invalid-barely-crossed-limits-c2to2-in3x4-k2x2-bias
  why: *w89
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 2.5, clamp_max: 2.25}
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-crossed-negative-limits-c2to2-in3x4-k2x2-bias
  why: *w89
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: -1, clamp_max: -2}
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-residual-too-long-c2to2-in3x4-k2x2-bias
  why: &w90 The residual is one cell too long on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-residual-of-one-column-c2to2-in3x4-k2x2-bias
  why: &w91 An axis of extent 1 is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,2,2,1], data: 2 -5 3 -7}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-residual-flat-c2to2-in3x4-k2x2-bias
  why: &w92 The residual has the right number of cells, in another shape.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: &r1 {shape: [12], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-residual-too-short-c2to2-in3x4-k2x2-bias
  why: The residual is one cell too short on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,2,2,2], data: 2 -5 3 -7 -6 -6 5 -5}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-residual-turned-c2to2-in3x4-k2x2-bias
  why: The residual has its last two axes swapped.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,2,3,2], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-residual-of-lower-rank-c2to2-in3x4-k2x2-bias
  why: A missing first axis is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-residual-of-higher-rank-c2to2-in3x4-k2x2-bias
  why: The residual has a first axis of extent 1 too many.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-residual-of-more-samples-c2to2-in3x4-k2x2-bias
  why: The residual is too long on its first axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,2,3], formula: &f131 {seed: 11, low: -9, high: 9}}
  out: *o5
  expect: *e13
- id: conv/epilogue/invalid-residual-in-float16-c2to2-in3x4-k2x2-bias
  why: &w93 Nothing is promoted.
  clauses: &c27 [tensor.dtype]
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,3,4], formula: *f128}
    w: {shape: [2,2,2,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [1,2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3, dtype: float16}
  out: *o5
  expect: *e13
- id: conv/epilogue/state-1d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: &e14 {shape: [2,2,3], data: 2 9 -19 20 1 -6 -2 5 -15 4 5 -12}
- id: conv/epilogue/state-1d-limits-2-relu
  why: *w78
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,3], data: 2 9 0 20 1 0 0 5 0 4 5 0}
- id: conv/epilogue/state-1d-limits-3-other-min
  why: *w79
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,3], data: 2 9 -3 20 1 -3 -2 5 -3 4 5 -3}
- id: conv/epilogue/state-1d-limits-4-max-too
  why: *w80
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,3], data: 2 6 -3 6 1 -3 -2 5 -3 4 5 -3}
- id: conv/epilogue/state-1d-limits-5-other-max
  why: *w81
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,3], data: 2 2 -3 2 1 -3 -2 2 -3 2 2 -3}
- id: conv/epilogue/state-1d-limits-6-max-alone
  why: *w82
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  attrs: *a48
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,3], data: 2 2 -19 2 1 -6 -2 2 -15 2 2 -12}
- id: conv/epilogue/state-1d-limits-7-none-again
  why: *w83
  clauses: *c25
  tags: [state]
  sequence: "1d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: *e14
- id: conv/epilogue/state-1d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: *e14
- id: conv/epilogue/state-1d-residual-2-given
  why: *w84
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,3], formula: *f130}
  expect: &e15 {shape: [2,2,3], data: 10 15 -25 16 4 -14 -3 7 -10 5 9 -16}
- id: conv/epilogue/state-1d-residual-3-again
  why: *w85
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,3], formula: *f130}
  expect: *e15
- id: conv/epilogue/state-1d-residual-4-new-values
  why: *w86
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,3], data: 8 6 -6 -4 3 -8 -1 2 5 1 99 -4}
  expect: {shape: [2,2,3], data: 10 15 -25 16 4 -14 -3 7 -10 5 104 -16}
- id: conv/epilogue/state-1d-residual-5-view
  why: *w87
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,3], formula: *f130, view: transposed}
  expect: *e15
- id: conv/epilogue/state-1d-residual-6-none-again
  why: *w88
  clauses: *c25
  tags: [state]
  sequence: "1d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: *e14
- id: conv/epilogue/invalid-crossed-limits-n2-c3to2-in4-k2-bias
  why: *w89
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a49
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  out: &o6 {shape: [2,2,3]}
  expect: *e13
- id: conv/epilogue/invalid-residual-too-long-n2-c3to2-in4-k2-bias
  why: *w90
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o6
  expect: *e13
- id: conv/epilogue/invalid-residual-of-one-column-n2-c3to2-in4-k2-bias
  why: *w91
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,1], data: 2 -5 3 -7}
  out: *o6
  expect: *e13
- id: conv/epilogue/invalid-residual-flat-n2-c3to2-in4-k2-bias
  why: *w92
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: *r1
  out: *o6
  expect: *e13
- id: conv/epilogue/invalid-residual-in-float16-n2-c3to2-in4-k2-bias
  why: *w93
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,4], formula: *f128}
    w: {shape: [2,3,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3, dtype: float16}
  out: *o6
  expect: *e13
- id: conv/epilogue/state-3d-limits-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: &e16 {shape: [2,2,2,2,3], digest: "76af72c5ba913d6ff49da1a29db9c837ac57d6a2b2ef19e8a96a76b3d3e95d4c"}
- id: conv/epilogue/state-3d-limits-2-relu
  why: *w78
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,2,2,3], digest: "3802b9c45ef8519feea4d798925866777b42c611422d1ff81d6ebc532a3f4aad"}
- id: conv/epilogue/state-3d-limits-3-other-min
  why: *w79
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,2,2,3], digest: cb899b71a6c904f52fff4dc952cb35b6fe93942b647fd72858fecf612ad51ceb}
- id: conv/epilogue/state-3d-limits-4-max-too
  why: *w80
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,2,2,3], digest: "865beee946a7a6713f53de9ae09de6dfa64b0428e5ca1215708f88bb12a7b257"}
- id: conv/epilogue/state-3d-limits-5-other-max
  why: *w81
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,2,2,3], digest: "521a23188274a7449d86a547c51d484b244db29889fec2217ce5807d79f5e7cf"}
- id: conv/epilogue/state-3d-limits-6-max-alone
  why: *w82
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  attrs: *a48
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: {shape: [2,2,2,2,3], digest: ae89f811f466a32a2268fc667bd6a07bf54c007e9aabe06caf370a0fd8a9de41}
- id: conv/epilogue/state-3d-limits-7-none-again
  why: *w83
  clauses: *c25
  tags: [state]
  sequence: "3d-limits"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: *e16
- id: conv/epilogue/state-3d-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: *e16
- id: conv/epilogue/state-3d-residual-2-given
  why: *w84
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,2,2,3], formula: *f130}
  expect: &e17 {shape: [2,2,2,2,3], digest: "2e3fd9ddc83ea0e780dd23576b463622cb7036571a56c398d4c7be4ec03c9c28"}
- id: conv/epilogue/state-3d-residual-3-again
  why: *w85
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,2,2,3], formula: *f130}
  expect: *e17
- id: conv/epilogue/state-3d-residual-4-new-values
  why: *w86
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual:
      shape: [2,2,2,2,3]
      data: |
        8 6 -6 -4 3 -8 -1 2 5 1 4 -4 -8 -1 -1 6 -2 6 2 6 6 -3 1 -4
        -8 5 2 -3 4 5 7 2 4 3 -7 8 -1 3 3 2 3 -3 4 1 8 4 99 -1
  expect: {shape: [2,2,2,2,3], digest: "419069a6f44efd61524a1a4956febff03321fc96a61a76b07eeba8ac89b30753"}
- id: conv/epilogue/state-3d-residual-5-view
  why: *w87
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,2,2,3], formula: *f130, view: transposed}
  expect: *e17
- id: conv/epilogue/state-3d-residual-6-none-again
  why: *w88
  clauses: *c25
  tags: [state]
  sequence: "3d-residual"
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  expect: *e16
- id: conv/epilogue/invalid-crossed-limits-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w89
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: *a49
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
  out: &o7 {shape: [2,2,2,2,3]}
  expect: *e13
- id: conv/epilogue/invalid-residual-too-long-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w90
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,2,2,4], formula: *f131}
  out: *o7
  expect: *e13
- id: conv/epilogue/invalid-residual-of-one-column-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w91
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,2,2,1], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6 -3}
  out: *o7
  expect: *e13
- id: conv/epilogue/invalid-residual-flat-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w92
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [48], formula: *f131}
  out: *o7
  expect: *e13
- id: conv/epilogue/invalid-residual-in-float16-n2-c3to2-in2x2x4-k1x1x2-bias
  why: *w93
  clauses: *c27
  tags: [invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2,3,2,2,4], formula: *f128}
    w: {shape: [2,3,1,1,2], formula: *f63}
    bias: {shape: [2], formula: *f129}
    residual: {shape: [2,2,2,2,3], formula: *f131, dtype: float16}
  out: *o7
  expect: *e13
- id: conv/epilogue/relu6-n0-c2to3-in3x4-k2x2
  why: &w94 An empty result has nothing for the epilogue to touch.
  clauses: [epilogue.order, epilogue.clamp, tensor.empty]
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [0,2,3,4], formula: *f4}
    w: {shape: [3,2,2,2], formula: *f5}
  expect: &e18 {shape: [0,3,2,3], data: ""}
- id: conv/epilogue/residual-n0-c2to3-in3x4-k2x2
  why: *w94
  clauses: [epilogue.order, epilogue.residual, tensor.empty]
  dtypes: [float32]
  inputs:
    x: {shape: [0,2,3,4], formula: *f1}
    w: {shape: [3,2,2,2], formula: *f2}
    residual: {shape: [0,3,2,3], formula: *f3}
  expect: *e18
