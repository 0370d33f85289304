# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_grad_weight
tags: [blocking]
since: 2
cases:
- id: conv_grad_weight/blocking/no-interior-g17-c17to17-in2x1-k3x3-s2x2-p1x42to1x0
  why: &w1 One pad is nearly all of the row, so a shortcut's borders overlap and leave no interior.
  clauses: &c1 [conv_grad_weight.sum, window.stride, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,42,1,0], groups: 17}
  inputs:
    dy: {shape: [1,17,1,21], formula: {seed: 121, low: -9, high: 9}}
    x: {shape: [1,17,2,1], formula: {seed: 122, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "5195299ed787f64ffcbbc7d69f6ab976e023d191bfd36ca283855c110bf137b5"}
- id: conv_grad_weight/blocking/no-interior-g17-c17to17-in2x1-k3x3-s2x2-p1x0to1x42
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,0,1,42], groups: 17}
  inputs:
    dy: {shape: [1,17,1,21], formula: {seed: 780, low: -9, high: 9}}
    x: {shape: [1,17,2,1], formula: {seed: 781, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "81a3d3715cf5b40c5836e7a84e8fb1db35114581227413337793592435e66a18"}
- id: conv_grad_weight/blocking/no-interior-c3to9-in2x1-k3x3-p1x21to1x0
  why: *w1
  clauses: &c2 [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [1,21,1,0]}
  inputs:
    dy: {shape: [1,9,2,20], formula: {seed: 418, low: -9, high: 9}}
    x: {shape: [1,3,2,1], data: 5 9 1 -1 6 6}
  expect: {shape: [9,3,3,3], digest: "80ce24759a66307c0f13bcb2d335f84ce4cd0fa0be5e8c1817fefa65efe67ca2"}
- id: conv_grad_weight/blocking/no-interior-c3to9-in2x1-k3x3-p1x0to1x21
  why: *w1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [1,0,1,21]}
  inputs:
    dy: {shape: [1,9,2,20], formula: {seed: 42, low: -9, high: 9}}
    x: {shape: [1,3,2,1], data: 5 -9 4 -2 8 8}
  expect: {shape: [9,3,3,3], digest: b8a6e17f7607552077f8300ebffbf9db502d7fda17e27e6cddc653325961cfa6}
- id: conv_grad_weight/blocking/no-interior-g17-c17to17-in2x1-k3x3-p1x21to1x0
  why: *w1
  clauses: &c3 [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,21,1,0], groups: 17}
  inputs:
    dy: {shape: [1,17,2,20], formula: {seed: 866, low: -9, high: 9}}
    x: {shape: [1,17,2,1], formula: {seed: 867, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "053b12d4a291bcfd5fe91b914bd922d298cde3b552aa95e4798cb39f1e69f4a3"}
- id: conv_grad_weight/blocking/no-interior-g17-c17to17-in2x1-k3x3-p1x0to1x21
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,0,1,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,20], formula: {seed: 270, low: -9, high: 9}}
    x: {shape: [1,17,2,1], formula: {seed: 271, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "5f863f9b8bbda7fffd33719bd227be2ff25e0dcb8525990b9b36e12080c1eef9"}
- id: conv_grad_weight/blocking/no-interior-g17-c17to17-in2x1-k5x5-p2x21to2x0
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,21,2,0], groups: 17}
  inputs:
    dy: {shape: [1,17,2,18], formula: {seed: 171, low: -9, high: 9}}
    x: {shape: [1,17,2,1], formula: {seed: 172, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: "774876e9d5a6aee5855b30bb0122fbfb6ca964b2647db0017bed8377f7349b37"}
- id: conv_grad_weight/blocking/no-interior-g17-c17to17-in2x1-k5x5-p2x0to2x21
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,0,2,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,18], formula: {seed: 465, low: -9, high: 9}}
    x: {shape: [1,17,2,1], formula: {seed: 466, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: "5c574979fd4345e798ea46494d50a28b78d42d6981339ac32abcb213815b88d6"}
- id: conv_grad_weight/blocking/one-long-stride-c3to9-in4x37-k3x3-s3x1-p1x1
  why: &w2 Shortcuts are written for strides of 1 and 2, and a test of the wrong axis lets this one in.
  clauses: &c4 [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], strides: [3,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 243, low: -9, high: 9}}
    x: {shape: [1,3,4,37], formula: {seed: 244, low: -9, high: 9}}
  expect: {shape: [9,3,3,3], digest: "0a673c25e876d657cb4c3db02da1caf64f8ebae99225571f3adc007ea4f30a68"}
- id: conv_grad_weight/blocking/vectors-in-pad-c3to9-in2x37-k3x3-p1x21to1x1
  why: &w3 Whole vectors lie in one pad, so a shortcut's vector loop must start late or stop early.
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [1,21,1,1]}
  inputs:
    dy: {shape: [1,9,2,57], formula: {seed: 516, low: -9, high: 9}}
    x: {shape: [1,3,2,37], formula: {seed: 517, low: -9, high: 9}}
  expect: {shape: [9,3,3,3], digest: "01126a826fd570d49923e7135cbce2851e31dfe3618b29ee9600299bb7014960"}
- id: conv_grad_weight/blocking/vectors-in-pad-c3to9-in2x37-k3x3-p1x1to1x21
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [1,1,1,21]}
  inputs:
    dy: {shape: [1,9,2,57], formula: &f1 {seed: 772, low: -9, high: 9}}
    x: {shape: [1,3,2,37], formula: {seed: 773, low: -9, high: 9}}
  expect: {shape: [9,3,3,3], digest: "8827f88d501664a367d9dfc991eb881e26975b2510dd2f6d2c253c1ad2fea673"}
- id: conv_grad_weight/blocking/one-long-stride-c3to9-in2x109-k3x3-s1x3-p1x1
  why: *w2
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], strides: [1,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: {seed: 483, low: -9, high: 9}}
    x: {shape: [1,3,2,109], formula: {seed: 484, low: -9, high: 9}}
  expect: {shape: [9,3,3,3], digest: c10757b3f13c6e58bea7ce9ae90280445fd99fc7462fd5766f79a62c3dafedd2}
- id: conv_grad_weight/blocking/rows-in-pad-c3to9-in2x37-k3x3-p5x1to1x1
  why: &w4 Whole rows lie in one pad, so a shortcut's range of taps ends before it starts.
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [5,1,1,1]}
  inputs:
    dy: {shape: [1,9,6,37], formula: {seed: 53, low: -9, high: 9}}
    x: {shape: [1,3,2,37], formula: {seed: 54, low: -9, high: 9}}
  expect: {shape: [9,3,3,3], digest: d9c2453ab48a548ecd4e768025f77ddbd403b4d674c4279747144c0b43d934d2}
- id: conv_grad_weight/blocking/rows-in-pad-c3to9-in2x37-k3x3-p1x1to5x1
  why: *w4
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [1,1,5,1]}
  inputs:
    dy: {shape: [1,9,6,37], formula: {seed: 434, low: -9, high: 9}}
    x: {shape: [1,3,2,37], formula: {seed: 435, low: -9, high: 9}}
  expect: {shape: [9,3,3,3], digest: "7e8515d21265cdfdb71e66779b0b2087b57b838a04a2c69a1926d51f0b4e0a15"}
- id: conv_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x37-k3x3-p1x21to1x1
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,21,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,57], formula: {seed: 499, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 500, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "5d48e6db5a0febb1c27aee4a3945cdfb2863091a496fb4868a776cf17d08c661"}
- id: conv_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x37-k3x3-p1x1to1x21
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,1,1,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,57], formula: {seed: 302, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 303, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: e43b82e1107940389896473e9d64544edd603ee9d2d4315b32dfdebbfdbad5d9}
- id: conv_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x37-k5x5-p2x21to2x2
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,21,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,56], formula: {seed: 447, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 448, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: "630cc0133157ef3877fe5b16516c118b4d9cb9aa2421621908215ee63973f4e1"}
- id: conv_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x37-k5x5-p2x2to2x21
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,2,2,21], groups: 17}
  inputs:
    dy: {shape: [1,17,2,56], formula: {seed: 227, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 228, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: be36dcc180914fe3e4dfc9c29da041164580eda748930b33f7526336ee0c276f}
- id: conv_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p1x42to1x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,42,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,1,58], formula: {seed: 415, low: -9, high: 9}}
    x: {shape: [1,17,2,74], formula: {seed: 416, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: ddacb3ef3503b4707221325e817403223b08a9266584fd77ae2c7c280b42b229}
- id: conv_grad_weight/blocking/vectors-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p1x1to1x42
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,1,1,42], groups: 17}
  inputs:
    dy: {shape: [1,17,1,58], formula: {seed: 502, low: -9, high: 9}}
    x: {shape: [1,17,2,74], formula: {seed: 503, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "584a304c087ec1ddeeafaa93f2de7129bc759ad856309d679d9964656556472e"}
- id: conv_grad_weight/blocking/one-long-stride-g17-c17to17-in4x37-k3x3-s3x1-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [3,1], pads: [1,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 141, low: -9, high: 9}}
    x: {shape: [1,17,4,37], formula: {seed: 142, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "617f9fbdcc7d4a81ef1f62543fb50fa8428012a68caad8cf4138455cfb2f2874"}
- id: conv_grad_weight/blocking/one-long-stride-g17-c17to17-in4x37-k5x5-s3x1-p2x2
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], strides: [3,1], pads: [2,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 632, low: -9, high: 9}}
    x: {shape: [1,17,4,37], formula: {seed: 633, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: "4bf8f96a2d039733cecf14176d561ac625c531263e54a35673ed0e34fc5b6517"}
- id: conv_grad_weight/blocking/rows-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p5x1to1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [5,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,3,37], formula: {seed: 486, low: -9, high: 9}}
    x: {shape: [1,17,2,74], formula: {seed: 487, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: e4480a4d63786ea4f003e0b7b0b8daf775dae9739f84c4bec3b900d76e6317bd}
- id: conv_grad_weight/blocking/rows-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p1x1to5x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [2,2], pads: [1,1,5,1], groups: 17}
  inputs:
    dy: {shape: [1,17,3,37], formula: {seed: 429, low: -9, high: 9}}
    x: {shape: [1,17,2,74], formula: {seed: 430, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: f1bba9458efbadd07566d9fff9c2ca5ec6d05ce1459889f5c8b1f65dbb7c68be}
- id: conv_grad_weight/blocking/one-long-stride-g17-c17to17-in2x109-k3x3-s1x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], strides: [1,3], pads: [1,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 34, low: -9, high: 9}}
    x: {shape: [1,17,2,109], formula: {seed: 35, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: e3d97af3a193821575a6cee27058ddd8847b35b4699306d58d9bbc49e24bdc31}
- id: conv_grad_weight/blocking/rows-in-pad-g17-c17to17-in2x37-k3x3-p5x1to1x1
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [5,1,1,1], groups: 17}
  inputs:
    dy: {shape: [1,17,6,37], formula: {seed: 721, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 722, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: "0957a1d280b088891c1eb56d5e6ef623ab152e86d39c883cfd303dc97bf21e94"}
- id: conv_grad_weight/blocking/rows-in-pad-g17-c17to17-in2x37-k3x3-p1x1to5x1
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,3,3], pads: [1,1,5,1], groups: 17}
  inputs:
    dy: {shape: [1,17,6,37], formula: {seed: 174, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 175, low: -9, high: 9}}
  expect: {shape: [17,1,3,3], digest: f72c84b62fc26c14939dddee51fcab27bba733f782055f9e2c8c11e97659df4e}
- id: conv_grad_weight/blocking/one-long-stride-g17-c17to17-in2x109-k5x5-s1x3-p2x2
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], strides: [1,3], pads: [2,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,2,37], formula: {seed: 771, low: -9, high: 9}}
    x: {shape: [1,17,2,109], formula: *f1}
  expect: {shape: [17,1,5,5], digest: "31e231ed887cc88e7a9b756b349173311a525f1ddbff51c1ab7458e8b87c0d15"}
- id: conv_grad_weight/blocking/rows-in-pad-g17-c17to17-in2x37-k5x5-p7x2to2x2
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [7,2,2,2], groups: 17}
  inputs:
    dy: {shape: [1,17,7,37], formula: {seed: 668, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 669, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: "6ffb1bc8dbc41c97eeb2395ec6b2fa006a0b77525d68142aa130bc2afc71dab3"}
- id: conv_grad_weight/blocking/rows-in-pad-g17-c17to17-in2x37-k5x5-p2x2to7x2
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [17,1,5,5], pads: [2,2,7,2], groups: 17}
  inputs:
    dy: {shape: [1,17,7,37], formula: {seed: 883, low: -9, high: 9}}
    x: {shape: [1,17,2,37], formula: {seed: 884, low: -9, high: 9}}
  expect: {shape: [17,1,5,5], digest: bac4d26dab68cfba29d650da516229bb4f6709b58350ec0cf9eacee677442c60}
- id: conv_grad_weight/blocking/nearly-full-c58to5-in31x33-k3x3-p1x1
  why: The last block is all but full, so a tail that is rounded up reaches the end of the scratch.
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [5,58,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,31,33], formula: {seed: 180, low: -9, high: 9}}
    x: {shape: [1,58,31,33], formula: {seed: 181, low: -9, high: 9}}
  expect: {shape: [5,58,3,3], digest: "47984f5e4c0bd8502ad3206dbf46aaf7e7bb5e83d299df3368a3ea6f58436127"}
- id: conv_grad_weight/blocking/three-axes-c29to67-in21x25-k3x3-p1x1
  why: Channels, terms and positions all pass a block, so each loop resumes inside the others.
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [67,29,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,67,21,25], formula: {seed: 331, low: -9, high: 9}}
    x: {shape: [1,29,21,25], formula: {seed: 332, low: -9, high: 9}}
  expect: {shape: [67,29,3,3], digest: "670ab056d31b3f1688d61793e479ce33d55a459f78a02dececc0cb4add828443"}
- id: conv_grad_weight/blocking/two-axes-g2-c6to134-in21x25-k1x1
  why: &w5 Two axes pass their blocks at once, so packed scratch fills and an offset needs both indices.
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [134,3,1,1], groups: 2}
  inputs:
    dy: {shape: [1,134,21,25], formula: {seed: 73, low: -9, high: 9}}
    x: {shape: [1,6,21,25], formula: {seed: 74, low: -9, high: 9}}
  expect: {shape: [134,3,1,1], digest: dbfd1c10d0646036ba18b352ffbcc7adaca75a95d3b495586d19245588e4d17e}
- id: conv_grad_weight/blocking/two-axes-c261to5-in21x25-k1x1
  why: *w5
  clauses: &c5 [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5,261,1,1]}
  inputs:
    dy: {shape: [1,5,21,25], formula: {seed: 9, low: -9, high: 9}}
    x: {shape: [1,261,21,25], formula: {seed: 10, low: -9, high: 9}}
  expect: {shape: [5,261,1,1], digest: d4c75e7d4885d7329af896ae4098ef5a48352b4370d3719b75f55edceb4e8986}
- id: conv_grad_weight/blocking/two-axes-c261to583-in3x3-k1x1
  why: *w5
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [583,261,1,1]}
  inputs:
    dy: {shape: [1,583,3,3], formula: {seed: 864, low: -9, high: 9}}
    x: {shape: [1,261,3,3], formula: {seed: 865, low: -9, high: 9}}
  expect: {shape: [583,261,1,1], digest: e698b20918b8f9e9fb6151fc0dd1fcd55d5cfbaae4f0caf60c958a28aea4bfc2}
