# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_grad_input
tags: [blocking]
since: 2
cases:
- id: conv_grad_input/blocking/no-interior-g17-c17to17-in2x1-k3x3-s2x2-p1x42to1x0
  why: &w1 One pad is nearly all of the row, so a shortcut's borders overlap and leave no interior.
  clauses: &c1 [conv_grad_input.sum, window.stride, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,1], strides: [2,2], pads: [1,42,1,0], groups: 17}
  inputs:
    dy: {shape: [1,17,1,21], formula: {seed: 733, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 734, low: -9, high: 9}}
  expect: {shape: [1,17,2,1], digest: dd7324140690991545bd5018bbf657a2cda67670ec6a63fee05072d5ff0f9a45}
- id: conv_grad_input/blocking/no-interior-g17-c17to17-in2x1-k3x3-s2x2-p1x0to1x42
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,1], strides: [2,2], pads: [1,0,1,42], groups: 17}
  inputs:
    dy: {shape: [1,17,1,21], formula: {seed: 509, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 510, low: -9, high: 9}}
  expect: {shape: [1,17,2,1], digest: ff8ee12c7cece03f416e02c8e2a0b74fee2e8400f4916e575e332b0ca863c025}
- id: conv_grad_input/blocking/no-interior-c3to9-in2x1-k3x3-p1x21to1x0
  why: *w1
  clauses: &c2 [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,1], pads: [1,21,1,0]}
  inputs:
    dy: {shape: [1,9,2,20], formula: {seed: 24, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 25, low: -9, high: 9}}
  expect: {shape: [1,3,2,1], digest: "4d739145958bc453b52a1f57d94e276cae14114067d338469030bf3780bca235"}
- id: conv_grad_input/blocking/no-interior-c3to9-in2x1-k3x3-p1x0to1x21
  why: *w1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,1], pads: [1,0,1,21]}
  inputs:
    dy: {shape: [1,9,2,20], formula: {seed: 192, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 193, low: -9, high: 9}}
  expect: {shape: [1,3,2,1], digest: "75ee7acc6743be582f482f4f797a4a6631b335b35cb2c221f9935adf74d7f2cc"}
- id: conv_grad_input/blocking/no-interior-g17-c17to17-in2x1-k3x3-p1x21to1x0
  why: *w1
  clauses: &c3 [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,1], pads: [1,21,1,0], groups: 17}
  inputs:
    dy: {shape: [1,17,2,20], formula: {seed: 229, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 230, low: -9, high: 9}}
  expect: {shape: [1,17,2,1], digest: "68029c63722cae5aca984c8f711e5689dc8187b4c92a32760cc3cb51ec80da85"}
- id: conv_grad_input/blocking/no-interior-g17-c17to17-in2x1-k3x3-p1x0to1x21
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,1], pads: [1,0,1,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,20], formula: {seed: 648, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 649, low: -9, high: 9}}
  expect: {shape: [1,17,2,1], digest: "96f6a523f0b067d0202237690b96e0c18421be8882a24904f3af597e1913dce9"}
- id: conv_grad_input/blocking/no-interior-g17-c17to17-in2x1-k5x5-p2x21to2x0
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,1], pads: [2,21,2,0], groups: 17}
  inputs:
    dy: {shape: [1,17,2,18], formula: {seed: 320, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 321, low: -9, high: 9}}
  expect: {shape: [1,17,2,1], digest: "1f354c4efb9bdd62521e59d911d3a194db8c977df7f79b937595b75887bfa497"}
- id: conv_grad_input/blocking/no-interior-g17-c17to17-in2x1-k5x5-p2x0to2x21
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,1], pads: [2,0,2,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,18], formula: {seed: 707, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 708, low: -9, high: 9}}
  expect: {shape: [1,17,2,1], digest: "5f221d33b5d128dc9e179d1c96b93486a264148d348f65cc96dafde621e5e55d"}
- id: conv_grad_input/blocking/one-long-stride-c3to9-in4x37-k3x3-s3x1-p1x1
  why: &w2 Shortcuts are written for strides of 1 and 2, and a test of the wrong axis lets this one in.
  clauses: &c4 [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1,3,4,37], strides: [3,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 68, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 69, low: -9, high: 9}}
  expect: {shape: [1,3,4,37], digest: "461d646dc4fadc796a898abce5a158f5e94f084f12ea904962e5dffdba193890"}
- id: conv_grad_input/blocking/vectors-in-pad-c3to9-in2x37-k3x3-p1x21to1x1
  why: &w3 Whole vectors lie in one pad, so a shortcut's vector loop must start late or stop early.
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,37], pads: [1,21,1,1]}
  inputs:
    dy: {shape: [1,9,2,57], formula: {seed: 892, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 893, low: -9, high: 9}}
  expect: {shape: [1,3,2,37], digest: b53a6d02dc152665b5e525281c9a841bb66e20ed23b91cfa3f0af9f7a96c54fb}
- id: conv_grad_input/blocking/vectors-in-pad-c3to9-in2x37-k3x3-p1x1to1x21
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,37], pads: [1,1,1,21]}
  inputs:
    dy: {shape: [1,9,2,57], formula: {seed: 538, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 539, low: -9, high: 9}}
  expect: {shape: [1,3,2,37], digest: "47dcc1a7048b89645a7c6dd0f4d332e12f79af6707d7ecc6cafd56e38c383de3"}
- id: conv_grad_input/blocking/one-long-stride-c3to9-in2x109-k3x3-s1x3-p1x1
  why: *w2
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,109], strides: [1,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 684, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 685, low: -9, high: 9}}
  expect: {shape: [1,3,2,109], digest: fd57701cf19182868bd76ffebea92473e6e0ca7a427a52d3fda574138d4a7b04}
- id: conv_grad_input/blocking/rows-in-pad-c3to9-in2x37-k3x3-p5x1to1x1
  why: &w4 Whole rows lie in one pad, so a shortcut's range of taps ends before it starts.
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,37], pads: [5,1,1,1]}
  inputs:
    dy: {shape: [1,9,6,37], formula: {seed: 225, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 226, low: -9, high: 9}}
  expect: {shape: [1,3,2,37], digest: "2a1413b13586e641e80257b64fcf8bb17b79c9af8d71bb5b0380fe38369d55b8"}
- id: conv_grad_input/blocking/rows-in-pad-c3to9-in2x37-k3x3-p1x1to5x1
  why: *w4
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,37], pads: [1,1,5,1]}
  inputs:
    dy: {shape: [1,9,6,37], formula: {seed: 500, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 501, low: -9, high: 9}}
  expect: {shape: [1,3,2,37], digest: bd82701b0c20e57da8fe21c5e1ae37dc8727b66e85a5300e9146eba91a0494bc}
- id: conv_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x37-k3x3-p1x21to1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], pads: [1,21,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,57], formula: {seed: 310, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 311, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: "565e023ca9df19adef20ab967a2c2e30dc5477d3d446b6574b5d609f17bfb6f1"}
- id: conv_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x37-k3x3-p1x1to1x21
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], pads: [1,1,1,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,57], formula: {seed: 357, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 358, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: "3d727bde7b6c845e6d71eb58b2e85e33178c8cb9bd63354c789f49d573dee986"}
- id: conv_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x37-k5x5-p2x21to2x2
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], pads: [2,21,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,56], formula: {seed: 531, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 532, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: badd35a72578dafa7f3ebdb0e998eb215a5dc9756399304b0fb5558129baa14f}
- id: conv_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x37-k5x5-p2x2to2x21
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], pads: [2,2,2,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,56], formula: {seed: 182, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 183, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: a21a93b88472f0aa71535c6124069aa3d02787a2c4339f6c9523b63803db9421}
- id: conv_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p1x42to1x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,74], strides: [2,2], pads: [1,42,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,1,58], formula: {seed: 406, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 407, low: -9, high: 9}}
  expect: {shape: [1,17,2,74], digest: e6949722fb3f0a842648eb9ddc4dafff0692f0ec701d80d753c1c800b2249fb5}
- id: conv_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p1x1to1x42
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,74], strides: [2,2], pads: [1,1,1,42], groups: 17}
  inputs:
    dy: {shape: [1,17,1,58], formula: {seed: 623, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 624, low: -9, high: 9}}
  expect: {shape: [1,17,2,74], digest: "8e3b0f1ce6cc82a3a633cdfa01ab6cd62a3382f64b085a47b1a0badd3f68f43c"}
- id: conv_grad_input/blocking/one-long-stride-g17-c17to17-in4x37-k3x3-s3x1-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,17,4,37], strides: [3,1], pads: [1,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 201, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 202, low: -9, high: 9}}
  expect: {shape: [1,17,4,37], digest: b9f07b0cdb5f92f4ed1af232b2009c5ffd5e06b0a5bf2b14fc5d76adb5ac2cfe}
- id: conv_grad_input/blocking/one-long-stride-g17-c17to17-in4x37-k5x5-s3x1-p2x2
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,17,4,37], strides: [3,1], pads: [2,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 384, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 385, low: -9, high: 9}}
  expect: {shape: [1,17,4,37], digest: "4103ade65aea972de2541a6d497ca7bc25e73014fe1d5c19e883526a86c8e30c"}
- id: conv_grad_input/blocking/rows-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p5x1to1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,74], strides: [2,2], pads: [5,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,3,37], formula: {seed: 660, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 661, low: -9, high: 9}}
  expect: {shape: [1,17,2,74], digest: "14fcaf78beb4d9ca33812812d13733d244468ecdeb650295adf06795bb17751e"}
- id: conv_grad_input/blocking/rows-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p1x1to5x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,74], strides: [2,2], pads: [1,1,5,1], groups: 17}
  inputs:
    dy: {shape: [1,17,3,37], formula: {seed: 117, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 118, low: -9, high: 9}}
  expect: {shape: [1,17,2,74], digest: "1efa664ea1703723f458593f19642047955088ff712d71db0448fa975b1ebc2d"}
- id: conv_grad_input/blocking/one-long-stride-g17-c17to17-in2x109-k3x3-s1x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,109], strides: [1,3], pads: [1,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 736, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 737, low: -9, high: 9}}
  expect: {shape: [1,17,2,109], digest: ad8b0b127b694133ecd23a918aac51aa2436fd67f78296a881dbf940d0528b40}
- id: conv_grad_input/blocking/rows-in-pad-g17-c17to17-in2x37-k3x3-p5x1to1x1
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], pads: [5,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,6,37], formula: &f1 {seed: 571, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 572, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: "686539e2b58c48179da8565e633a0b5db7e4a784fe51df1a7c1592187eb2ee06"}
- id: conv_grad_input/blocking/rows-in-pad-g17-c17to17-in2x37-k3x3-p1x1to5x1
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], pads: [1,1,5,1], groups: 17}
  inputs:
    dy: {shape: [1,17,6,37], formula: {seed: 277, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 278, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: "6a2e760b3f8392421e5db95dd5424321967b534d73a268d253e30e312fe449ea"}
- id: conv_grad_input/blocking/one-long-stride-g17-c17to17-in2x109-k5x5-s1x3-p2x2
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,109], strides: [1,3], pads: [2,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 457, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 458, low: -9, high: 9}}
  expect: {shape: [1,17,2,109], digest: eae82e020501f20176a019ac5311eb578bbceabc02f1d49358b16e371e9212cf}
- id: conv_grad_input/blocking/rows-in-pad-g17-c17to17-in2x37-k5x5-p7x2to2x2
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], pads: [7,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,7,37], formula: {seed: 369, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 370, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: b8c5ceb4647d8d35e16215eaae8f6fb3a312016dad2e9a055ed0ca25e44eb03a}
- id: conv_grad_input/blocking/rows-in-pad-g17-c17to17-in2x37-k5x5-p2x2to7x2
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], pads: [2,2,7,2], groups: 17}
  inputs:
    dy: {shape: [1,17,7,37], formula: {seed: 293, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 294, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: "1cc573baba95ab9d95ce5a41052059f63e0f8bbcfe4f72c250cf06671c265ce5"}
- id: conv_grad_input/blocking/nearly-full-c58to5-in31x33-k3x3-p1x1
  why: The last block is all but full, so a tail that is rounded up reaches the end of the scratch.
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,58,31,33], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,31,33], formula: {seed: 80, low: -9, high: 9}}
    w: {shape: [5,58,3,3], formula: {seed: 81, low: -9, high: 9}}
  expect: {shape: [1,58,31,33], digest: "7df0a320e26ac91567381121e64141bd2dc1cb3f124625a05dc9a3535e649d10"}
- id: conv_grad_input/blocking/three-axes-c29to67-in21x25-k3x3-p1x1
  why: Channels, terms and positions all pass a block, so each loop resumes inside the others.
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,29,21,25], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,67,21,25], formula: {seed: 262, low: -9, high: 9}}
    w: {shape: [67,29,3,3], formula: {seed: 263, low: -9, high: 9}}
  expect: {shape: [1,29,21,25], digest: a831b2a7fc758acb6e96a503809d82ac4c3dfc7a71dc23b021995d87a07459ee}
- id: conv_grad_input/blocking/two-axes-g2-c6to134-in21x25-k1x1
  why: &w5 Two axes pass their blocks at once, so packed scratch fills and an offset needs both indices.
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,6,21,25], groups: 2}
  inputs:
    dy: {shape: [1,134,21,25], formula: {seed: 570, low: -9, high: 9}}
    w: {shape: [134,3,1,1], formula: *f1}
  expect: {shape: [1,6,21,25], digest: "1f24678e4b3c3486eeb1f3992f2212eeec24b1bae54661de66a7df4709457c01"}
- id: conv_grad_input/blocking/two-axes-c261to5-in21x25-k1x1
  why: *w5
  clauses: &c5 [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1,261,21,25]}
  inputs:
    dy: {shape: [1,5,21,25], formula: {seed: 352, low: -9, high: 9}}
    w: {shape: [5,261,1,1], formula: {seed: 353, low: -9, high: 9}}
  expect: {shape: [1,261,21,25], digest: eabde4f4a60f829c08b31679bee8389e3f8a60b6c0e8a29073d4dde8fac433d1}
- id: conv_grad_input/blocking/two-axes-c261to583-in3x3-k1x1
  why: *w5
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,261,3,3]}
  inputs:
    dy: {shape: [1,583,3,3], formula: {seed: 702, low: -9, high: 9}}
    w: {shape: [583,261,1,1], formula: {seed: 703, low: -9, high: 9}}
  expect: {shape: [1,261,3,3], digest: "8a125632a02e2abd4136362aedb243b9b15a6e1d5c6b219c644db4e48bc470c0"}
