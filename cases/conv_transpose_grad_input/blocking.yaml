# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose_grad_input
tags: [blocking]
since: 2
cases:
- id: conv_transpose_grad_input/blocking/no-interior-c3to9-in2x20-k3x3-p1x21to1x0
  why: &w1 One pad is nearly all of the row, so a shortcut's borders overlap and leave no interior.
  clauses: &c1 [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,20], pads: [1,21,1,0]}
  inputs:
    dy: {shape: [1,9,2,1], formula: &f1 {seed: 414, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: &f2 {seed: 415, low: -9, high: 9}}
  expect: {shape: [1,3,2,20], digest: "13a6ec13c2f5c4406907e77fd74d1cea956ba6bdeb7f7450e6ee358fa620c30a"}
- id: conv_transpose_grad_input/blocking/no-interior-c3to9-in2x20-k3x3-p1x0to1x21
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,20], pads: [1,0,1,21]}
  inputs:
    dy: {shape: [1,9,2,1], formula: {seed: 897, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 898, low: -9, high: 9}}
  expect: {shape: [1,3,2,20], digest: cf130d3772665e71e535ababea9e2cb514541137583ee2cbce7de5126238b67f}
- id: conv_transpose_grad_input/blocking/no-interior-g17-c17to17-in1x21-k3x3-s2x2-p1x42to1x0-op1x0
  why: *w1
  clauses: &c2 [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1,17,1,21], strides: [2,2], pads: [1,42,1,0], groups: 17, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 419, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 420, low: -9, high: 9}}
  expect: {shape: [1,17,1,21], digest: c8828ddf7cbec26f7090460b3468495782a3946949dd17ba26127671a90b8ef2}
- id: conv_transpose_grad_input/blocking/no-interior-g17-c17to17-in1x21-k3x3-s2x2-p1x0to1x42-op1x0
  why: *w1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,17,1,21], strides: [2,2], pads: [1,0,1,42], groups: 17, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,17,2,1], formula: &f3 {seed: 512, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: &f4 {seed: 513, low: -9, high: 9}}
  expect: {shape: [1,17,1,21], digest: b23f951036c9628ea7a547ad3fa94162bdb9c6752561c4a90b55fb996158497d}
- id: conv_transpose_grad_input/blocking/no-interior-g17-c17to17-in2x20-k3x3-p1x21to1x0
  why: *w1
  clauses: &c3 [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,20], pads: [1,21,1,0], groups: 17}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 664, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 665, low: -9, high: 9}}
  expect: {shape: [1,17,2,20], digest: "271a41f7ccd124d1b5559a3491f33ca3de9fe7ff3ae94ac822b18356803781a0"}
- id: conv_transpose_grad_input/blocking/no-interior-g17-c17to17-in2x20-k3x3-p1x0to1x21
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,20], pads: [1,0,1,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 249, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 250, low: -9, high: 9}}
  expect: {shape: [1,17,2,20], digest: "44c30512341440fda44841d4ef08a4423c009d4f09e0c5a60d7935f6abcadfc0"}
- id: conv_transpose_grad_input/blocking/no-interior-g17-c17to17-in2x18-k5x5-p2x21to2x0
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,18], pads: [2,21,2,0], groups: 17}
  inputs:
    dy: {shape: [1,17,2,1], formula: &f5 {seed: 256, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 257, low: -9, high: 9}}
  expect: {shape: [1,17,2,18], digest: "9d04c89123cdde54097d5ec25f24f5cf0c3541f5b60dbed00a39d637a88f2c75"}
- id: conv_transpose_grad_input/blocking/no-interior-g17-c17to17-in2x18-k5x5-p2x0to2x21
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,18], pads: [2,0,2,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,1], formula: {seed: 735, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 736, low: -9, high: 9}}
  expect: {shape: [1,17,2,18], digest: "6ece8008964a508c12f230777a6b51924846e83b7326d1db133ad4f32d157bd6"}
- id: conv_transpose_grad_input/blocking/vectors-in-pad-c3to9-in2x57-k3x3-p1x21to1x1
  why: &w2 Whole vectors lie in one pad, so a shortcut's vector loop must start late or stop early.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,57], pads: [1,21,1,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 218, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 219, low: -9, high: 9}}
  expect: {shape: [1,3,2,57], digest: "711d6ff3c62c618470c8918c0192ee00ffc9e8ab3d01ecf7033831a6bd9f80f9"}
- id: conv_transpose_grad_input/blocking/vectors-in-pad-c3to9-in2x57-k3x3-p1x1to1x21
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,57], pads: [1,1,1,21]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 451, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 452, low: -9, high: 9}}
  expect: {shape: [1,3,2,57], digest: a9b75ca4828a754fb9374891df69af17252ba6dafccab89d0152a6f1bdc44acb}
- id: conv_transpose_grad_input/blocking/rows-in-pad-c3to9-in6x37-k3x3-p5x1to1x1
  why: &w3 Whole rows lie in one pad, so a shortcut's range of taps ends before it starts.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,37], pads: [5,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 690, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 691, low: -9, high: 9}}
  expect: {shape: [1,3,6,37], digest: "61bc4a618b827323461df66cc51cefa23dc6f9845c1de4490f5b960055893015"}
- id: conv_transpose_grad_input/blocking/rows-in-pad-c3to9-in6x37-k3x3-p1x1to5x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,37], pads: [1,1,5,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 778, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 779, low: -9, high: 9}}
  expect: {shape: [1,3,6,37], digest: "7897485ee05eaa7e8f1649250bb51b33f0a50e669ad6ec7b783ed175c6be6afb"}
- id: conv_transpose_grad_input/blocking/one-long-stride-c3to9-in2x37-k3x3-s3x1-p1x1
  why: &w4 Shortcuts are written for strides of 1 and 2, and a test of the wrong axis lets this one in.
  clauses: &c4 [conv_transpose_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,37], strides: [3,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,4,37], formula: {seed: 404, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 405, low: -9, high: 9}}
  expect: {shape: [1,3,2,37], digest: dcabe54f03ab859063097bae823cc20237562884bc855827915338ac7786e365}
- id: conv_transpose_grad_input/blocking/one-long-stride-c3to9-in2x37-k3x3-s1x3-p1x1
  why: *w4
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,37], strides: [1,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,109], formula: {seed: 114, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 115, low: -9, high: 9}}
  expect: {shape: [1,3,2,37], digest: "40882a74a1d9bb94b2bdf2a6d86a31fba5df9cfae094ef0687b01b15a3629a72"}
- id: conv_transpose_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x57-k3x3-p1x21to1x1
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,57], pads: [1,21,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 804, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 805, low: -9, high: 9}}
  expect: {shape: [1,17,2,57], digest: "7452252a78af74bdee6a8df7784d2b85ec6ef882ae109b649761c494df8133fc"}
- id: conv_transpose_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x57-k3x3-p1x1to1x21
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,57], pads: [1,1,1,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 234, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 235, low: -9, high: 9}}
  expect: {shape: [1,17,2,57], digest: a3dedfae8acdc5bd5807302d910654ce2fdf4ae5766afcf0ae84deae7dc0f1c9}
- id: conv_transpose_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x56-k5x5-p2x21to2x2
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,56], pads: [2,21,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 435, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 436, low: -9, high: 9}}
  expect: {shape: [1,17,2,56], digest: "90c80b4f038187ca9a4052d8198ca11a770670f30bf347027ecf6078d2673129"}
- id: conv_transpose_grad_input/blocking/vectors-in-pad-g17-c17to17-in2x56-k5x5-p2x2to2x21
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,56], pads: [2,2,2,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: *f1}
    w: {shape: [17,1,5,5], formula: *f2}
  expect: {shape: [1,17,2,56], digest: f625fd81aa81887d88b0bc0cca2f732f80a89590e11523d34a04d18e5efe5238}
- id: conv_transpose_grad_input/blocking/vectors-in-pad-g17-c17to17-in1x58-k3x3-s2x2-p1x42to1x1-op1x0
  why: *w2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,17,1,58], strides: [2,2], pads: [1,42,1,1], groups: 17, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,17,2,74], formula: {seed: 733, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 734, low: -9, high: 9}}
  expect: {shape: [1,17,1,58], digest: f50d4b06594aaa74a77d97067086c19b16e0355684d600a2a2f1e36968aa0732}
- id: conv_transpose_grad_input/blocking/vectors-in-pad-g17-c17to17-in1x58-k3x3-s2x2-p1x1to1x42-op1x0
  why: *w2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,17,1,58], strides: [2,2], pads: [1,1,1,42], groups: 17, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,17,2,74], formula: {seed: 594, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 595, low: -9, high: 9}}
  expect: {shape: [1,17,1,58], digest: ad8121eb70533b5bfe2efded9f280ab74a009b652f69b29c7a588f44110cae88}
- id: conv_transpose_grad_input/blocking/one-long-stride-g17-c17to17-in2x37-k3x3-s3x1-p1x1
  why: *w4
  clauses: &c5 [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], strides: [3,1], pads: [1,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,4,37], formula: {seed: 577, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 578, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: cb5d5481821d91996452050c55bbce6ee6b9377fe34bc8652ef969a70a602570}
- id: conv_transpose_grad_input/blocking/one-long-stride-g17-c17to17-in2x37-k5x5-s3x1-p2x2
  why: *w4
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], strides: [3,1], pads: [2,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,4,37], formula: {seed: 699, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 700, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: a182ca641f542f7adfd46b88b98c287e93d2569c48f8845ec7b8a099b8c24bc8}
- id: conv_transpose_grad_input/blocking/rows-in-pad-g17-c17to17-in3x37-k3x3-s2x2-p5x1to1x1-op1x1
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,17,3,37], strides: [2,2], pads: [5,1,1,1], groups: 17, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,17,2,74], formula: {seed: 8, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 9, low: -9, high: 9}}
  expect: {shape: [1,17,3,37], digest: "40db29bb7dd8df47e7d534af9345f7d512ad737f3d81517aa47573ba087f7439"}
- id: conv_transpose_grad_input/blocking/rows-in-pad-g17-c17to17-in3x37-k3x3-s2x2-p1x1to5x1-op1x1
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,17,3,37], strides: [2,2], pads: [1,1,5,1], groups: 17, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,17,2,74], formula: {seed: 754, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 755, low: -9, high: 9}}
  expect: {shape: [1,17,3,37], digest: "5045ad7d9a25df20b7ef9d7b06a168a00a1b01438cb975842d930cf00f0231dc"}
- id: conv_transpose_grad_input/blocking/one-long-stride-g17-c17to17-in2x37-k3x3-s1x3-p1x1
  why: *w4
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], strides: [1,3], pads: [1,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,109], formula: {seed: 444, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 445, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: "916952b01e2a17ee393672af7e1992edee93603739e1c191919631c7ed385f00"}
- id: conv_transpose_grad_input/blocking/rows-in-pad-g17-c17to17-in6x37-k3x3-p5x1to1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,6,37], pads: [5,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 255, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: *f5}
  expect: {shape: [1,17,6,37], digest: "69c50033f4e0c4c7612dc1fd85c8ab6263c0f8a79e3d0e21f50ed7a1a1cfea16"}
- id: conv_transpose_grad_input/blocking/rows-in-pad-g17-c17to17-in6x37-k3x3-p1x1to5x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,6,37], pads: [1,1,5,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 189, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 190, low: -9, high: 9}}
  expect: {shape: [1,17,6,37], digest: bc85f03e335e40709b2feac33ea4e7b2b002cd06bab7753f09ac6c74f6150b33}
- id: conv_transpose_grad_input/blocking/one-long-stride-g17-c17to17-in2x37-k5x5-s1x3-p2x2
  why: *w4
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,17,2,37], strides: [1,3], pads: [2,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,109], formula: {seed: 440, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 441, low: -9, high: 9}}
  expect: {shape: [1,17,2,37], digest: e24552a89a60934f37e142db37089050df66e770dabd50930ade1218a8c210a2}
- id: conv_transpose_grad_input/blocking/rows-in-pad-g17-c17to17-in7x37-k5x5-p7x2to2x2
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,7,37], pads: [7,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 239, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 240, low: -9, high: 9}}
  expect: {shape: [1,17,7,37], digest: "42431c232a60a75b04d4cbd7031ae4af8fdb8e8019923184fb0e8d2955a9bef8"}
- id: conv_transpose_grad_input/blocking/rows-in-pad-g17-c17to17-in7x37-k5x5-p2x2to7x2
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,17,7,37], pads: [2,2,7,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: *f3}
    w: {shape: [17,1,5,5], formula: *f4}
  expect: {shape: [1,17,7,37], digest: acd0086aba790ecee564b29f4fdd115eccdd27acd78bd64301ca159741404d2d}
- id: conv_transpose_grad_input/blocking/nearly-full-c58to5-in31x33-k3x3-p1x1
  why: The last block is all but full, so a tail that is rounded up reaches the end of the scratch.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,58,31,33], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,31,33], formula: {seed: 177, low: -9, high: 9}}
    w: {shape: [58,5,3,3], formula: {seed: 178, low: -9, high: 9}}
  expect: {shape: [1,58,31,33], digest: e28fd9148b75e617e3220d7491c655aeb6aa328778b73e005ba00c3506078f07}
- id: conv_transpose_grad_input/blocking/three-axes-c29to67-in21x25-k3x3-p1x1
  why: Channels, terms and positions all pass a block, so each loop resumes inside the others.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,29,21,25], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,67,21,25], formula: {seed: 31, low: -9, high: 9}}
    w: {shape: [29,67,3,3], formula: {seed: 32, low: -9, high: 9}}
  expect: {shape: [1,29,21,25], digest: fcc5869614a56fae3a2ff95395787c873d47a1a06bd73b47ee1250c888ba6171}
- id: conv_transpose_grad_input/blocking/two-axes-g2-c6to134-in21x25-k1x1
  why: &w5 Two axes pass their blocks at once, so packed scratch fills and an offset needs both indices.
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,6,21,25], groups: 2}
  inputs:
    dy: {shape: [1,134,21,25], formula: {seed: 327, low: -9, high: 9}}
    w: {shape: [6,67,1,1], formula: {seed: 328, low: -9, high: 9}}
  expect: {shape: [1,6,21,25], digest: c9fe6d2bea6a2dd0cdab734fc5d24cbc19e77a45e3ba1450c5d0cb1e6e6823a2}
- id: conv_transpose_grad_input/blocking/two-axes-c261to5-in21x25-k1x1
  why: *w5
  clauses: &c6 [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1,261,21,25]}
  inputs:
    dy: {shape: [1,5,21,25], formula: {seed: 1, low: -9, high: 9}}
    w: {shape: [261,5,1,1], formula: {seed: 2, low: -9, high: 9}}
  expect: {shape: [1,261,21,25], digest: "87915bda8748347c82c2eee61cac62770475eab827d5a4a7deea7d16bb3f8d83"}
- id: conv_transpose_grad_input/blocking/two-axes-c261to583-in3x3-k1x1
  why: *w5
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,261,3,3]}
  inputs:
    dy: {shape: [1,583,3,3], formula: {seed: 163, low: -9, high: 9}}
    w: {shape: [261,583,1,1], formula: {seed: 164, low: -9, high: 9}}
  expect: {shape: [1,261,3,3], digest: "7a987012d3a5b6f867c6dbff7eed43073859d915d6d6cd64c8dc2c4130e61408"}
