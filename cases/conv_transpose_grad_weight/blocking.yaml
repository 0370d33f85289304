# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose_grad_weight
tags: [blocking]
since: 2
cases:
- id: conv_transpose_grad_weight/blocking/no-interior-c3to9-in2x20-k3x3-p1x21to1x0
  why: &w1 One pad is nearly all of the row, so a shortcut's borders overlap and leave no interior.
  clauses: &c1 [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3,9,3,3], pads: [1,21,1,0]}
  inputs:
    dy: {shape: [1,9,2,1], formula: {seed: 832, low: -9, high: 9}}
    x: {shape: [1,3,2,20], formula: {seed: 833, low: -9, high: 9}}
  expect: {shape: [3,9,3,3], digest: "2926477d7afe3e3c195583c931d97f635cf2b2420094c7d3edae97d06b34d720"}
- id: conv_transpose_grad_weight/blocking/no-interior-c3to9-in2x20-k3x3-p1x0to1x21
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,9,3,3], pads: [1,0,1,21]}
  inputs:
    dy: {shape: [1,9,2,1], formula: &f1 {seed: 701, low: -9, high: 9}}
    x: {shape: [1,3,2,20], formula: &f2 {seed: 702, low: -9, high: 9}}
  expect: {shape: [3,9,3,3], digest: ab330b26c0a74ae95efc90398e9cc6cb09e972cf2c69a5a37b4e9dad0226cdca}
- id: conv_transpose_grad_weight/blocking/no-interior-g17-c17to17-in1x21-k3x3-s2x2-p1x42to1x0-op1x0
  why: *w1
  clauses: &c2 [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,42,1,0], groups: 17, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 556, low: -9, high: 9}}
    x: {shape: [1,17,1,21], formula: {seed: 557, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "9f620780356c4894856b450b8deb230312fb8cc84dbcf655f4ebb6a7660b08e6"}
- id: conv_transpose_grad_weight/blocking/no-interior-g17-c17to17-in1x21-k3x3-s2x2-p1x0to1x42-op1x0
  why: *w1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,0,1,42], groups: 17, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 95, low: -9, high: 9}}
    x: {shape: [1,17,1,21], formula: {seed: 96, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: d3c4e17fd71ee59c0a45ecc85b7a049779913cf9d5e38a18d5d1172042820903}
- id: conv_transpose_grad_weight/blocking/no-interior-g17-c17to17-in2x20-k3x3-p1x21to1x0
  why: *w1
  clauses: &c3 [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,21,1,0], groups: 17}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 203, low: -9, high: 9}}
    x: {shape: [1,17,2,20], formula: &f3 {seed: 204, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: e2fa04d6e8dd0650a8263b885cf355dfab4b1369528fd4aef08dddacf0d48638}
- id: conv_transpose_grad_weight/blocking/no-interior-g17-c17to17-in2x20-k3x3-p1x0to1x21
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,0,1,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 848, low: -9, high: 9}}
    x: {shape: [1,17,2,20], formula: {seed: 849, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "03ae648792d25564856e9c4413cfe0dd759969bcbc506ac17859fc24b1b3fe07"}
- id: conv_transpose_grad_weight/blocking/no-interior-g17-c17to17-in2x18-k5x5-p2x21to2x0
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,21,2,0], groups: 17}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 726, low: -9, high: 9}}
    x: {shape: [1,17,2,18], formula: {seed: 727, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: cebbdd5bcd25fe2a2d054873b7c58ae1bb783e5a8d031df6d03f2c52bb543be0}
- id: conv_transpose_grad_weight/blocking/no-interior-g17-c17to17-in2x18-k5x5-p2x0to2x21
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,0,2,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 469, low: -9, high: 9}}
    x: {shape: [1,17,2,18], formula: {seed: 470, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: c10cf3c6b91a484bffc5ff1e83fab2ed256dc5edb1cc4c700e90a085327f16be}
- id: conv_transpose_grad_weight/blocking/vectors-in-pad-c3to9-in2x57-k3x3-p1x21to1x1
  why: &w2 Whole vectors lie in one pad, so a shortcut's vector loop must start late or stop early.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,9,3,3], pads: [1,21,1,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 510, low: -9, high: 9}}
    x: {shape: [1,3,2,57], formula: {seed: 511, low: -9, high: 9}}
  expect: {shape: [3,9,3,3], digest: cd97702f9350f6f8116835d95591d823782e4c53fb4e9b31e1df3532c7f0b68c}
- id: conv_transpose_grad_weight/blocking/vectors-in-pad-c3to9-in2x57-k3x3-p1x1to1x21
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,9,3,3], pads: [1,1,1,21]}
  inputs:
    dy: {shape: [1,9,2,37], formula: *f3}
    x: {shape: [1,3,2,57], formula: {seed: 205, low: -9, high: 9}}
  expect: {shape: [3,9,3,3], digest: "64734619bec6800a55bdd5a2b1829ce953439bbe0c5f9c116070d56dc1edfc7c"}
- id: conv_transpose_grad_weight/blocking/rows-in-pad-c3to9-in6x37-k3x3-p5x1to1x1
  why: &w3 Whole rows lie in one pad, so a shortcut's range of taps ends before it starts.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,9,3,3], pads: [5,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 160, low: -9, high: 9}}
    x: {shape: [1,3,6,37], formula: {seed: 161, low: -9, high: 9}}
  expect: {shape: [3,9,3,3], digest: "7d22e3afcb3a587c035980c8a3edb55804d945f2d395e8f1b0a64f8a68d87c84"}
- id: conv_transpose_grad_weight/blocking/rows-in-pad-c3to9-in6x37-k3x3-p1x1to5x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,9,3,3], pads: [1,1,5,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: *f1}
    x: {shape: [1,3,6,37], formula: *f2}
  expect: {shape: [3,9,3,3], digest: ad644edc5d3b7d4dd531def8815c46621b0228a9941b157432816032219e65ee}
- id: conv_transpose_grad_weight/blocking/one-long-stride-c3to9-in2x37-k3x3-s3x1-p1x1
  why: &w4 Shortcuts are written for strides of 1 and 2, and a test of the wrong axis lets this one in.
  clauses: &c4 [conv_transpose_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3,9,3,3], strides: [3,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,4,37], formula: {seed: 42, low: -9, high: 9}}
    x: {shape: [1,3,2,37], formula: {seed: 43, low: -9, high: 9}}
  expect: {shape: [3,9,3,3], digest: fcaa90f5918fd939329eb99d1c7ed260ea8aab65126702615219bac7e831d4d6}
- id: conv_transpose_grad_weight/blocking/one-long-stride-c3to9-in2x37-k3x3-s1x3-p1x1
  why: *w4
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,9,3,3], strides: [1,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,109], formula: {seed: 108, low: -9, high: 9}}
    x: {shape: [1,3,2,37], formula: {seed: 109, low: -9, high: 9}}
  expect: {shape: [3,9,3,3], digest: a865998045fff269a5b78189430388db18e89733b011bb7081ca9eb12ad2acf0}
- id: conv_transpose_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x57-k3x3-p1x21to1x1
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,21,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 29, low: -9, high: 9}}
    x: {shape: [1,17,2,57], formula: {seed: 30, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "9b951901512c94ceebbccaedd1badee8308c8d8f26e9d9dc6bb0229af82aa88b"}
- id: conv_transpose_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x57-k3x3-p1x1to1x21
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,1,1,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 105, low: -9, high: 9}}
    x: {shape: [1,17,2,57], formula: {seed: 106, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "897c8dd42dc1da7122db67929cf459d158942b0dcb7b9c6de47cc9b3ae09a022"}
- id: conv_transpose_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x56-k5x5-p2x21to2x2
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,21,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: &f4 {seed: 125, low: -9, high: 9}}
    x: {shape: [1,17,2,56], formula: &f5 {seed: 126, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: "52a639e568bdf74458df26a48f1469d7ff634a797d0670e8eb1330a0a141cdfb"}
- id: conv_transpose_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x56-k5x5-p2x2to2x21
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,2,2,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 384, low: -9, high: 9}}
    x: {shape: [1,17,2,56], formula: {seed: 385, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: "200942eee77acc1d2a17736f1e8a1d91a5209329d928cbfe9d00354f47b343ec"}
- id: conv_transpose_grad_weight/blocking/vectors-in-pad-g17-c17to17-in1x58-k3x3-s2x2-p1x42to1x1-op1x0
  why: *w2
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,42,1,1], groups: 17, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,17,2,74], formula: {seed: 35, low: -9, high: 9}}
    x: {shape: [1,17,1,58], formula: {seed: 36, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: d285c805a3625cc47a186a308bc1163c45334db6076188a41bf2366e9ef8d808}
- id: conv_transpose_grad_weight/blocking/vectors-in-pad-g17-c17to17-in1x58-k3x3-s2x2-p1x1to1x42-op1x0
  why: *w2
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,1,1,42], groups: 17, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,17,2,74], formula: &f6 {seed: 425, low: -9, high: 9}}
    x: {shape: [1,17,1,58], formula: &f7 {seed: 426, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: bb342e04d321e919430bf32f7ad6263ddc8c54870a1ae801b3e890e87d065944}
- id: conv_transpose_grad_weight/blocking/one-long-stride-g17-c17to17-in2x37-k3x3-s3x1-p1x1
  why: *w4
  clauses: &c5 [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [3,1], pads: [1,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,4,37], formula: {seed: 238, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 239, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: e83ccde88ce93fbb0ff2df425ecde37a39e8b2aba006ec9d545d854eb8771e88}
- id: conv_transpose_grad_weight/blocking/one-long-stride-g17-c17to17-in2x37-k5x5-s3x1-p2x2
  why: *w4
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], strides: [3,1], pads: [2,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,4,37], formula: {seed: 320, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 321, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: "7dd8689c71f5538e628908e9e99baed35534c62d911704abc02cd3188ff727ba"}
- id: conv_transpose_grad_weight/blocking/rows-in-pad-g17-c17to17-in3x37-k3x3-s2x2-p5x1to1x1-op1x1
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [5,1,1,1], groups: 17, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,17,2,74], formula: {seed: 584, low: -9, high: 9}}
    x: {shape: [1,17,3,37], formula: {seed: 585, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "169400175e681de7858a2d6bc174ace162c6742e364869f561ac4d50deaddb36"}
- id: conv_transpose_grad_weight/blocking/rows-in-pad-g17-c17to17-in3x37-k3x3-s2x2-p1x1to5x1-op1x1
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,1,5,1], groups: 17, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,17,2,74], formula: {seed: 869, low: -9, high: 9}}
    x: {shape: [1,17,3,37], formula: {seed: 870, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "7580f4745604819e459e37956c26e8209c8407eadd63438ca1bbb6b7926011a8"}
- id: conv_transpose_grad_weight/blocking/one-long-stride-g17-c17to17-in2x37-k3x3-s1x3-p1x1
  why: *w4
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [1,3], pads: [1,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,109], formula: {seed: 87, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 88, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: e0c4064e8d2570edc079def029d8a1e4fe6acf2fd20b98b2d22136938bdfbc7a}
- id: conv_transpose_grad_weight/blocking/rows-in-pad-g17-c17to17-in6x37-k3x3-p5x1to1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [5,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 262, low: -9, high: 9}}
    x: {shape: [1,17,6,37], formula: {seed: 263, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: bcb7d398317fc5a12f3303288f6be6ca92fa595b0b7cf4bc6be85447fa74867b}
- id: conv_transpose_grad_weight/blocking/rows-in-pad-g17-c17to17-in6x37-k3x3-p1x1to5x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,1,5,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 714, low: -9, high: 9}}
    x: {shape: [1,17,6,37], formula: {seed: 715, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "86b0d497423281a1132a203b7a1f1ce131e515761838e71e6131d8b7bff43838"}
- id: conv_transpose_grad_weight/blocking/one-long-stride-g17-c17to17-in2x37-k5x5-s1x3-p2x2
  why: *w4
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], strides: [1,3], pads: [2,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,109], formula: *f4}
    x: {shape: [1,17,2,37], formula: *f5}
  expect: {shape: [17,1,5,5], digest: ca33ff63757e8c9a53bf19cdd06fa6eb467e66765000bc11a0968d6dd3960c68}
- id: conv_transpose_grad_weight/blocking/rows-in-pad-g17-c17to17-in7x37-k5x5-p7x2to2x2
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [7,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 626, low: -9, high: 9}}
    x: {shape: [1,17,7,37], formula: {seed: 627, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: "5a4e49d4251ba9f03622498ca5266aedc0a343d7ca89268abf23545457892d17"}
- id: conv_transpose_grad_weight/blocking/rows-in-pad-g17-c17to17-in7x37-k5x5-p2x2to7x2
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,2,7,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: *f6}
    x: {shape: [1,17,7,37], formula: *f7}
  expect: {shape: [17,1,5,5], digest: "04e59870671bb21a873896775f33a2494a4d1ab917072ba79c9b4f75c252f4a6"}
- id: conv_transpose_grad_weight/blocking/nearly-full-c58to5-in31x33-k3x3-p1x1
  why: The last block is all but full, so a tail that is rounded up reaches the end of the scratch.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [58,5,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,31,33], formula: {seed: 562, low: -9, high: 9}}
    x: {shape: [1,58,31,33], formula: {seed: 563, low: -9, high: 9}}
  expect: {shape: [58,5,3,3], digest: "8175189e64cfa3d53ee50188730e99f6c4c199d46084924384c11e47e0702ef8"}
- id: conv_transpose_grad_weight/blocking/three-axes-c29to67-in21x25-k3x3-p1x1
  why: Channels, terms and positions all pass a block, so each loop resumes inside the others.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [29,67,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,67,21,25], formula: {seed: 782, low: -9, high: 9}}
    x: {shape: [1,29,21,25], formula: {seed: 783, low: -9, high: 9}}
  expect: {shape: [29,67,3,3], digest: eed1b2fce5f529691cdb6d70321811161a7d1fb2b4d1fcfcca9157a226182c4f}
- id: conv_transpose_grad_weight/blocking/two-axes-g2-c6to134-in21x25-k1x1
  why: &w5 Two axes pass their blocks at once, so packed scratch fills and an offset needs both indices.
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [6,67,1,1], groups: 2}
  inputs:
    dy: {shape: [1,134,21,25], formula: {seed: 340, low: -9, high: 9}}
    x: {shape: [1,6,21,25], formula: {seed: 341, low: -9, high: 9}}
  expect: {shape: [6,67,1,1], digest: "917bcd44f2eb720c2f8e850c5f7f76281731f97235b71bed4ca4d6282726243f"}
- id: conv_transpose_grad_weight/blocking/two-axes-c261to5-in21x25-k1x1
  why: *w5
  clauses: &c6 [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [261,5,1,1]}
  inputs:
    dy: {shape: [1,5,21,25], formula: {seed: 365, low: -9, high: 9}}
    x: {shape: [1,261,21,25], formula: {seed: 366, low: -9, high: 9}}
  expect: {shape: [261,5,1,1], digest: "188df3375b798029da7686819bdcb81f04a554f2a0680503d53f7de0eac88874"}
- id: conv_transpose_grad_weight/blocking/two-axes-c261to583-in3x3-k1x1
  why: *w5
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [261,583,1,1]}
  inputs:
    dy: {shape: [1,583,3,3], formula: {seed: 219, low: -9, high: 9}}
    x: {shape: [1,261,3,3], formula: {seed: 220, low: -9, high: 9}}
  expect: {shape: [261,583,1,1], digest: "564e308a2358dfd82bbed48c6018d1ef9545b07c21bd0ea4c4bcdfb2fd0c370e"}
