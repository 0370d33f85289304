# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv
tags: [blocking]
since: 2
cases:
- id: conv/blocking/no-interior-g17-c17to17-in2x1-k3x3-s2x2-p1x42to1x0-bias
  why: &w1 One pad is nearly all of the row, so a shortcut's borders overlap and leave no interior.
  clauses: &c1 [conv.window, window.stride, window.pads, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,42,1,0], groups: 17}
  inputs:
    x: {shape: [1,17,2,1], formula: {seed: 283, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 284, low: -9, high: 9}}
    bias: {shape: [17], data: 1 -3 17 -5 -2 4 -10 15 14 -13 -16 11 12 -8 6 -9 7}
  expect: {shape: [1,17,1,21], digest: fcc220155fea4445d9020ac7d8354359f0fa56173e34f12a4e3153a4af6e6edd}
- id: conv/blocking/no-interior-g17-c17to17-in2x1-k3x3-s2x2-p1x0to1x42-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,0,1,42], groups: 17}
  inputs:
    x: {shape: [1,17,2,1], formula: {seed: 11, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 12, low: -9, high: 9}}
    bias: {shape: [17], data: 8 14 -1 3 -11 -15 -4 6 2 -13 -12 17 5 16 9 7 -10}
  expect: {shape: [1,17,1,21], digest: "15bf73bcc2d4fec2c6283de8bae856077fd12d34b4ebd8263fa6711b1295e046"}
- id: conv/blocking/no-interior-c3to9-in2x1-k3x3-p1x21to1x0-bias
  why: *w1
  clauses: &c2 [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1,21,1,0]}
  inputs:
    x: {shape: [1,3,2,1], data: -9 -4 -4 -7 8 -9}
    w: {shape: [9,3,3,3], formula: {seed: 91, low: -9, high: 9}}
    bias: {shape: [9], data: 6 7 -4 3 9 2 -5 -8 -1}
  expect: {shape: [1,9,2,20], digest: d716383d9956e17b74b187f1d0f72a8dd84919a01dcf7abd19135448651e0f55}
- id: conv/blocking/no-interior-c3to9-in2x1-k3x3-p1x0to1x21-bias
  why: *w1
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,0,1,21]}
  inputs:
    x: {shape: [1,3,2,1], data: 9 4 9 -3 6 -5}
    w: {shape: [9,3,3,3], formula: {seed: 102, low: -9, high: 9}}
    bias: {shape: [9], data: 8 9 7 -3 1 -4 -5 -2 -6}
  expect: {shape: [1,9,2,20], digest: "2319568d8178c97d626ac2cfc4ef56bac1ea76f4bf52b7695de8c41bba487bb2"}
- id: conv/blocking/no-interior-g17-c17to17-in2x1-k3x3-p1x21to1x0-bias
  why: *w1
  clauses: &c3 [conv.window, window.pads, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1,21,1,0], groups: 17}
  inputs:
    x: {shape: [1,17,2,1], formula: {seed: 488, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 489, low: -9, high: 9}}
    bias: {shape: [17], data: 7 -6 -12 -9 13 -1 14 15 -3 16 -4 -5 2 10 17 -11 -8}
  expect: {shape: [1,17,2,20], digest: b37c496add59d5bafb15ad4a045a3231bbed45c2ac48c462f9cfd88bbe733a40}
- id: conv/blocking/no-interior-g17-c17to17-in2x1-k3x3-p1x0to1x21-bias
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,0,1,21], groups: 17}
  inputs:
    x: {shape: [1,17,2,1], formula: {seed: 19, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 20, low: -9, high: 9}}
    bias: {shape: [17], data: -14 5 7 16 3 13 11 -17 4 15 10 8 2 -1 -6 -12 -9}
  expect: {shape: [1,17,2,20], digest: "5544ba9c2d2dbc7f996caa4848245f88e32a924a99c432d9e3ffacb13446aace"}
- id: conv/blocking/no-interior-g17-c17to17-in2x1-k5x5-p2x21to2x0-bias
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,21,2,0], groups: 17}
  inputs:
    x: {shape: [1,17,2,1], formula: {seed: 490, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 491, low: -9, high: 9}}
    bias: {shape: [17], data: -1 8 7 -10 -11 -9 5 15 -14 -6 -16 3 -13 17 12 -4 2}
  expect: {shape: [1,17,2,18], digest: "177f7d979048e1ae007a19fdd84d06f3da5ad160f509abf02be63164c645255b"}
- id: conv/blocking/no-interior-g17-c17to17-in2x1-k5x5-p2x0to2x21-bias
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,0,2,21], groups: 17}
  inputs:
    x: {shape: [1,17,2,1], formula: {seed: 94, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 95, low: -9, high: 9}}
    bias: {shape: [17], data: 12 13 5 17 15 16 -11 -2 9 -14 10 -4 -8 -3 -1 7 6}
  expect: {shape: [1,17,2,18], digest: "55b4dd0a0a0da6ed60557acd267ef5f45a033dc61c1ac010372f2fff7a5c7f3c"}
- id: conv/blocking/one-long-stride-c3to9-in4x37-k3x3-s3x1-p1x1-bias
  why: &w2 Shortcuts are written for strides of 1 and 2, and a test of the wrong axis lets this one in.
  clauses: &c4 [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,4,37], formula: {seed: 658, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 659, low: -9, high: 9}}
    bias: {shape: [9], data: -9 -6 7 2 -5 -4 3 8 1}
  expect: {shape: [1,9,2,37], digest: "1c0d5b913b4b1bde1372ababf898c477cfe140053a8c8c49c3e6c04720c92a76"}
- id: conv/blocking/vectors-in-pad-c3to9-in2x37-k3x3-p1x21to1x1-bias
  why: &w3 Whole vectors lie in one pad, so a shortcut's vector loop must start late or stop early.
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,21,1,1]}
  inputs:
    x: {shape: [1,3,2,37], formula: {seed: 787, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 788, low: -9, high: 9}}
    bias: {shape: [9], data: 4 6 -3 -9 -8 -1 -5 7 2}
  expect: {shape: [1,9,2,57], digest: "7451967605c973aea55f8395de795e41b3d99048806625e553d75184984780cb"}
- id: conv/blocking/vectors-in-pad-c3to9-in2x37-k3x3-p1x1to1x21-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,21]}
  inputs:
    x: {shape: [1,3,2,37], formula: {seed: 697, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 698, low: -9, high: 9}}
    bias: {shape: [9], data: -4 1 -2 -8 -9 -5 -3 -6 -7}
  expect: {shape: [1,9,2,57], digest: ead6f46b0c249f428db618890a4f75b2764b876d35cc5317990a17029a70c5ca}
- id: conv/blocking/one-long-stride-c3to9-in2x109-k3x3-s1x3-p1x1-bias
  why: *w2
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,2,109], formula: {seed: 579, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 580, low: -9, high: 9}}
    bias: {shape: [9], data: 3 -6 4 5 2 -1 -7 9 8}
  expect: {shape: [1,9,2,37], digest: f6d288d80071eb72241222cd76da48e6d7e6f34c4febed7a93671ed7d65f0e55}
- id: conv/blocking/rows-in-pad-c3to9-in2x37-k3x3-p5x1to1x1-bias
  why: &w4 Whole rows lie in one pad, so a shortcut's range of taps ends before it starts.
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [5,1,1,1]}
  inputs:
    x: {shape: [1,3,2,37], formula: {seed: 880, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 881, low: -9, high: 9}}
    bias: {shape: [9], data: 7 1 3 -6 8 -5 -9 -4 2}
  expect: {shape: [1,9,6,37], digest: "25980b716ef1c007174f8dc748661590bdd5fc24029566ef50c93212c79ff8d3"}
- id: conv/blocking/rows-in-pad-c3to9-in2x37-k3x3-p1x1to5x1-bias
  why: *w4
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,5,1]}
  inputs:
    x: {shape: [1,3,2,37], formula: &f1 {seed: 140, low: -9, high: 9}}
    w: {shape: [9,3,3,3], formula: {seed: 141, low: -9, high: 9}}
    bias: {shape: [9], data: -6 8 4 9 3 1 2 -5 7}
  expect: {shape: [1,9,6,37], digest: "1e1ab4f8553340430a008e423107b31cab0060d258a1e2d28060a1d31820523e"}
- id: conv/blocking/vectors-in-pad-g17-c17to17-in2x37-k3x3-p1x21to1x1-bias
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,21,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 154, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 155, low: -9, high: 9}}
    bias: {shape: [17], data: 5 11 -13 3 6 -12 -9 8 -14 7 -1 2 -10 16 -15 -4 -17}
  expect: {shape: [1,17,2,57], digest: e4617b0fc5640e82827fc3c3bb03a525053e8cd7e3b3b94c4abb37113834dbd6}
- id: conv/blocking/vectors-in-pad-g17-c17to17-in2x37-k3x3-p1x1to1x21-bias
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,21], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 685, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 686, low: -9, high: 9}}
    bias: {shape: [17], data: -17 7 -8 -11 15 3 4 -5 9 13 2 14 -16 -6 -1 -12 10}
  expect: {shape: [1,17,2,57], digest: "8781586085f203db908918c911dec62281b0eccf749cf76dcb410ed22d6d0913"}
- id: conv/blocking/vectors-in-pad-g17-c17to17-in2x37-k5x5-p2x21to2x2-bias
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,21,2,2], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: &f2 {seed: 407, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 408, low: -9, high: 9}}
    bias: {shape: [17], data: -4 -9 1 16 13 -5 -12 7 8 3 -2 -15 -14 6 10 -11 -17}
  expect: {shape: [1,17,2,56], digest: "13b0dc40fdc9d7704c6e979fbcfa7b7a305b26457cd42c3d3b08f5fe8b2da590"}
- id: conv/blocking/vectors-in-pad-g17-c17to17-in2x37-k5x5-p2x2to2x21-bias
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,2,2,21], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 147, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 148, low: -9, high: 9}}
    bias: {shape: [17], data: 2 3 8 -9 -1 14 -4 -16 11 -15 5 7 -17 -13 6 -10 -12}
  expect: {shape: [1,17,2,56], digest: cd0a1992ebce0658a36d871d52ee0f1dd74b53514eff21aaa042b68ef9485aa8}
- id: conv/blocking/vectors-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p1x42to1x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,42,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,74], formula: {seed: 303, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 304, low: -9, high: 9}}
    bias: {shape: [17], data: -6 -16 12 -4 10 -3 2 7 14 -17 -9 -15 -11 -13 -1 -8 5}
  expect: {shape: [1,17,1,58], digest: e6b319063313642088f6935ee8b3a938df93fd76cf05254f5957c39c5511aa1d}
- id: conv/blocking/vectors-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p1x1to1x42-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,42], groups: 17}
  inputs:
    x: {shape: [1,17,2,74], formula: {seed: 756, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 757, low: -9, high: 9}}
    bias: {shape: [17], data: -10 -1 -8 7 -15 -16 -17 -3 14 -9 4 2 -13 -6 -11 12 5}
  expect: {shape: [1,17,1,58], digest: d72afbdfd66a0847910dd9f2b7fcf37d14ea4630eb8c4cd4c8f9ae2acbd8890e}
- id: conv/blocking/one-long-stride-g17-c17to17-in4x37-k3x3-s3x1-p1x1-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [1,1,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,4,37], formula: {seed: 584, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 585, low: -9, high: 9}}
    bias: {shape: [17], data: -7 -10 -8 -12 6 14 -4 11 -3 17 -9 2 15 16 -1 5 -13}
  expect: {shape: [1,17,2,37], digest: "185fe2d4ca98741e6341d7697bb851e48d65f2fa681f4f0eba8160c0aac6e803"}
- id: conv/blocking/one-long-stride-g17-c17to17-in4x37-k5x5-s3x1-p2x2-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [2,2,2,2], groups: 17}
  inputs:
    x: {shape: [1,17,4,37], formula: {seed: 406, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: *f2}
    bias: {shape: [17], data: 2 11 16 9 -6 -13 17 7 5 4 3 -10 1 -15 -12 -8 14}
  expect: {shape: [1,17,2,37], digest: b023b7ba0c2a0f89e3bfe9bc19ac0edbbb8e86369e857e9ddfdd31f9434a8d3f}
- id: conv/blocking/rows-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p5x1to1x1-bias
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [5,1,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,74], formula: {seed: 734, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 735, low: -9, high: 9}}
    bias: {shape: [17], data: 12 7 10 14 -1 -3 -13 -9 8 16 -2 -6 -5 11 17 15 4}
  expect: {shape: [1,17,3,37], digest: "761fd274f02cd51d71923f4325743a4d00d429d59516443c45d8d77040060e88"}
- id: conv/blocking/rows-in-pad-g17-c17to17-in2x74-k3x3-s2x2-p1x1to5x1-bias
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,5,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,74], formula: {seed: 740, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 741, low: -9, high: 9}}
    bias: {shape: [17], data: -3 -7 11 -1 -4 -6 13 17 -14 -12 15 -16 2 8 -9 10 -5}
  expect: {shape: [1,17,3,37], digest: "645e1fdec35ed0320d5bcf7feffd54e81ccd59d8fc3660df44415c4cdbe810e3"}
- id: conv/blocking/one-long-stride-g17-c17to17-in2x109-k3x3-s1x3-p1x1-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,3], pads: [1,1,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,109], formula: {seed: 139, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: *f1}
    bias: {shape: [17], data: 3 -12 8 -13 -10 5 17 -14 -1 -7 -16 -6 2 -4 -11 -15 9}
  expect: {shape: [1,17,2,37], digest: a9bc5d3429ff3c6f02b49c397af021858c150477ddc4a7a6a6f928c246d8138b}
- id: conv/blocking/rows-in-pad-g17-c17to17-in2x37-k3x3-p5x1to1x1-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [5,1,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 22, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 23, low: -9, high: 9}}
    bias: {shape: [17], data: 11 -5 -6 10 14 9 7 13 -12 8 -1 2 16 17 -3 -15 4}
  expect: {shape: [1,17,6,37], digest: "608f0ae49b6aebffece2eb815a2e5d174f575eb1e5a438a35b1bc08272ae9349"}
- id: conv/blocking/rows-in-pad-g17-c17to17-in2x37-k3x3-p1x1to5x1-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,5,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 798, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 799, low: -9, high: 9}}
    bias: {shape: [17], data: -10 -1 -16 15 -2 -13 11 12 -9 -8 4 -7 5 14 -3 6 -17}
  expect: {shape: [1,17,6,37], digest: e83d511a192b6f7b9b8c7c9f996003cc513d67ad92070b920052aedeb39e01b3}
- id: conv/blocking/one-long-stride-g17-c17to17-in2x109-k5x5-s1x3-p2x2-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,3], pads: [2,2,2,2], groups: 17}
  inputs:
    x: {shape: [1,17,2,109], formula: {seed: 274, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 275, low: -9, high: 9}}
    bias: {shape: [17], data: -13 2 -4 -8 5 -9 -17 1 -14 3 -15 16 -10 6 7 11 -12}
  expect: {shape: [1,17,2,37], digest: "25d8eb7e048a1dd861a1ea4490b347efe0a91176af5e1d73ce4faae15914764a"}
- id: conv/blocking/rows-in-pad-g17-c17to17-in2x37-k5x5-p7x2to2x2-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [7,2,2,2], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 211, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 212, low: -9, high: 9}}
    bias: {shape: [17], data: -9 7 -13 -10 4 8 14 15 -6 12 -17 5 2 16 11 -1 3}
  expect: {shape: [1,17,7,37], digest: "7befd64b516c6fcd9905c9b72706cc73a9b5ee79f3e9674b7cab9f2b4797d6fe"}
- id: conv/blocking/rows-in-pad-g17-c17to17-in2x37-k5x5-p2x2to7x2-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,2,7,2], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 75, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 76, low: -9, high: 9}}
    bias: {shape: [17], data: 1 4 17 7 -9 5 11 -15 8 -12 -3 -16 13 6 2 14 10}
  expect: {shape: [1,17,7,37], digest: "393101bd312c83645eb4587e31bdf2e7826d00b7769051e507aef6726d145023"}
- id: conv/blocking/nearly-full-c58to5-in31x33-k3x3-p1x1-bias
  why: The last block is all but full, so a tail that is rounded up reaches the end of the scratch.
  clauses: *c2
  dtypes: [float32]
  attrs: &a1 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,58,31,33], formula: {seed: 341, low: -9, high: 9}}
    w: {shape: [5,58,3,3], formula: {seed: 342, low: -9, high: 9}}
    bias: {shape: [5], data: 1 -3 -4 -5 2}
  expect: {shape: [1,5,31,33], digest: ecc7c2ed5bc39ad484c2602d0e149d9950cbab771c8ffb27d986fb5dccc8278c}
- id: conv/blocking/three-axes-c29to67-in21x25-k3x3-p1x1-bias
  why: Channels, terms and positions all pass a block, so each loop resumes inside the others.
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,29,21,25], formula: {seed: 104, low: -9, high: 9}}
    w: {shape: [67,29,3,3], formula: {seed: 105, low: -9, high: 9}}
    bias: {shape: [67], formula: {seed: 106, low: -30, high: 30}}
  expect: {shape: [1,67,21,25], digest: "3be526e513775d9c0d053ec131a290ef8fc2799e5f7fc0ac87fc1963df7984d3"}
- id: conv/blocking/two-axes-g2-c6to134-in21x25-k1x1-bias
  why: &w5 Two axes pass their blocks at once, so packed scratch fills and an offset needs both indices.
  clauses: [conv.window, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1,6,21,25], formula: {seed: 73, low: -9, high: 9}}
    w: {shape: [134,3,1,1], formula: {seed: 74, low: -9, high: 9}}
    bias: {shape: [134], formula: {seed: 75, low: -30, high: 30}}
  expect: {shape: [1,134,21,25], digest: c69fa4a34587585487a6d776089902bdfe5fb1d06031a7299755214a79b05e2c}
- id: conv/blocking/two-axes-c261to5-in21x25-k1x1-bias
  why: *w5
  clauses: &c5 [conv.window, conv.bias]
  dtypes: [float32]
  inputs:
    x: {shape: [1,261,21,25], formula: {seed: 710, low: -9, high: 9}}
    w: {shape: [5,261,1,1], formula: {seed: 711, low: -9, high: 9}}
    bias: {shape: [5], data: -2 -4 1 5 -3}
  expect: {shape: [1,5,21,25], digest: "60d74f8dfac9b04d4e66ddc8589367123b3d304b164cf550612b7dd8cc69206e"}
- id: conv/blocking/two-axes-c261to583-in3x3-k1x1-bias
  why: *w5
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,261,3,3], formula: {seed: 766, low: -9, high: 9}}
    w: {shape: [583,261,1,1], formula: {seed: 767, low: -9, high: 9}}
    bias: {shape: [583], formula: {seed: 768, low: -30, high: 30}}
  expect: {shape: [1,583,3,3], digest: a982bec247edae6b1e7e5459843cff5685bf9ef1ce8c1be6bad9ac313ad6bd18}
