# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose
tags: [blocking]
since: 2
cases:
- id: conv_transpose/blocking/no-interior-c3to9-in2x20-k3x3-p1x21to1x0-bias
  why: &w1 One pad is nearly all of the row, so a shortcut's borders overlap and leave no interior.
  clauses: &c1 [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1,21,1,0]}
  inputs:
    x: {shape: [1,3,2,20], formula: {seed: 657, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 658, low: -9, high: 9}}
    bias: {shape: [9], data: -8 -1 -2 7 -4 9 3 5 -6}
  expect: {shape: [1,9,2,1], digest: be037e628f91f4746bea6758dbd6b411d569b15b0f7306063d5f9d0b896b4f5f}
- id: conv_transpose/blocking/no-interior-c3to9-in2x20-k3x3-p1x0to1x21-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,1,21]}
  inputs:
    x: {shape: [1,3,2,20], formula: {seed: 850, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 851, low: -9, high: 9}}
    bias: {shape: [9], data: -9 -4 -2 -1 6 -5 -8 -3 7}
  expect: {shape: [1,9,2,1], digest: e619513c5e6e32cd3dcd567f22d56cb93c9ca7fc9816e19eaaec9e7f3ae446dc}
- id: conv_transpose/blocking/no-interior-g17-c17to17-in1x21-k3x3-s2x2-p1x42to1x0-op1x0-bias
  why: *w1
  clauses: &c2 [conv_transpose.sum, window.stride, window.pads, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,42,1,0], groups: 17, output_padding: [1,0]}
  inputs:
    x: {shape: [1,17,1,21], formula: {seed: 524, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 525, low: -9, high: 9}}
    bias: {shape: [17], data: 15 5 2 -14 -10 -4 8 1 16 17 13 -6 -7 3 -9 12 -11}
  expect: {shape: [1,17,2,1], digest: "463b4369c2debaf8a52e9384a2bf4e3b0c31745da0d20d667332b2d1d6c055d1"}
- id: conv_transpose/blocking/no-interior-g17-c17to17-in1x21-k3x3-s2x2-p1x0to1x42-op1x0-bias
  why: *w1
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,0,1,42], groups: 17, output_padding: [1,0]}
  inputs:
    x: {shape: [1,17,1,21], formula: {seed: 105, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 106, low: -9, high: 9}}
    bias: {shape: [17], data: -14 -12 2 -4 3 5 -15 -13 10 -11 -9 16 6 -7 8 -17 -1}
  expect: {shape: [1,17,2,1], digest: "3ad0f9de6493a5a2297bae3f2d02411466ed4deefd0857a14ebc691f815e937f"}
- id: conv_transpose/blocking/no-interior-g17-c17to17-in2x20-k3x3-p1x21to1x0-bias
  why: *w1
  clauses: &c3 [conv_transpose.sum, window.pads, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1,21,1,0], groups: 17}
  inputs:
    x: {shape: [1,17,2,20], formula: {seed: 61, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 62, low: -9, high: 9}}
    bias: {shape: [17], data: 6 -5 -15 16 8 7 -1 -9 -3 2 10 4 17 12 -14 -11 13}
  expect: {shape: [1,17,2,1], digest: a4d78f5b257285bfce67361d1478c0a3c3920b9ca485dbb80eedc8785b3ebdb1}
- id: conv_transpose/blocking/no-interior-g17-c17to17-in2x20-k3x3-p1x0to1x21-bias
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,0,1,21], groups: 17}
  inputs:
    x: {shape: [1,17,2,20], formula: {seed: 221, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 222, low: -9, high: 9}}
    bias: {shape: [17], data: 11 5 9 4 14 10 -12 7 8 -2 13 -16 3 -1 15 6 17}
  expect: {shape: [1,17,2,1], digest: ffa993ed1ff81daecedea7e29b5d236b00582a477a646db3a736c1417589a7ee}
- id: conv_transpose/blocking/no-interior-g17-c17to17-in2x18-k5x5-p2x21to2x0-bias
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,21,2,0], groups: 17}
  inputs:
    x: {shape: [1,17,2,18], formula: {seed: 79, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 80, low: -9, high: 9}}
    bias: {shape: [17], data: -8 -1 14 -13 -9 -15 7 11 -12 2 -3 -5 -10 -17 -4 6 16}
  expect: {shape: [1,17,2,1], digest: "682cf2dc490bd3e7574481800b463fbadd1ee66ca49678e33c34c6e47234d0e2"}
- id: conv_transpose/blocking/no-interior-g17-c17to17-in2x18-k5x5-p2x0to2x21-bias
  why: *w1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,0,2,21], groups: 17}
  inputs:
    x: {shape: [1,17,2,18], formula: {seed: 47, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 48, low: -9, high: 9}}
    bias: {shape: [17], data: 15 8 -7 16 -6 -12 -4 -2 -11 -14 -13 -5 -10 3 1 -17 -9}
  expect: {shape: [1,17,2,1], digest: "1c749379af2bffd5f34418d60bca970e5b5f3ffa1040ef74fd1013540b4adf58"}
- id: conv_transpose/blocking/vectors-in-pad-c3to9-in2x57-k3x3-p1x21to1x1-bias
  why: &w2 Whole vectors lie in one pad, so a shortcut's vector loop must start late or stop early.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,21,1,1]}
  inputs:
    x: {shape: [1,3,2,57], formula: {seed: 291, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 292, low: -9, high: 9}}
    bias: {shape: [9], data: 4 6 8 5 -7 2 9 1 -3}
  expect: {shape: [1,9,2,37], digest: f661789c2d9226b78a9864669eff73acdff92b06af84f965628913496acb8a38}
- id: conv_transpose/blocking/vectors-in-pad-c3to9-in2x57-k3x3-p1x1to1x21-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,21]}
  inputs:
    x: {shape: [1,3,2,57], formula: {seed: 682, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 683, low: -9, high: 9}}
    bias: {shape: [9], data: 5 -1 -6 -7 9 3 -4 8 2}
  expect: {shape: [1,9,2,37], digest: "335d68c037ae824f8a0613bea7f8ffafd8d50dfde51aa461935c70c4475a8a6e"}
- id: conv_transpose/blocking/rows-in-pad-c3to9-in6x37-k3x3-p5x1to1x1-bias
  why: &w3 Whole rows lie in one pad, so a shortcut's range of taps ends before it starts.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [5,1,1,1]}
  inputs:
    x: {shape: [1,3,6,37], formula: {seed: 489, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 490, low: -9, high: 9}}
    bias: {shape: [9], data: -2 -5 -3 -7 1 6 -4 -8 -9}
  expect: {shape: [1,9,2,37], digest: c98fb97a5b3ff645892e32d1a9d594cc1403ad3d42062b2adb7f0ea767564dd4}
- id: conv_transpose/blocking/rows-in-pad-c3to9-in6x37-k3x3-p1x1to5x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,5,1]}
  inputs:
    x: {shape: [1,3,6,37], formula: &f1 {seed: 573, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: &f2 {seed: 574, low: -9, high: 9}}
    bias: {shape: [9], data: 5 -9 -3 2 4 -8 7 1 -6}
  expect: {shape: [1,9,2,37], digest: "8a0f242d5d2026795a318aa6f85ff30d2099d869dae1bc4940ed6d2a9479b031"}
- id: conv_transpose/blocking/one-long-stride-c3to9-in2x37-k3x3-s3x1-p1x1-bias
  why: &w4 Shortcuts are written for strides of 1 and 2, and a test of the wrong axis lets this one in.
  clauses: &c4 [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,2,37], formula: {seed: 128, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 129, low: -9, high: 9}}
    bias: {shape: [9], data: 2 -7 -6 -1 3 -9 -5 -4 8}
  expect: {shape: [1,9,4,37], digest: e557d6592c3a7566209edc21144c93f8b9e72d6b967cc17aca300608d3017993}
- id: conv_transpose/blocking/one-long-stride-c3to9-in2x37-k3x3-s1x3-p1x1-bias
  why: *w4
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,2,37], formula: {seed: 870, low: -9, high: 9}}
    w: {shape: [3,9,3,3], formula: {seed: 871, low: -9, high: 9}}
    bias: {shape: [9], data: -8 -5 -6 -7 -3 9 1 2 4}
  expect: {shape: [1,9,2,109], digest: c456772d72c783e24b3e52d65f664be0c760028ebd2f0dd6a2e629e337785dc1}
- id: conv_transpose/blocking/vectors-in-pad-g17-c17to17-in2x57-k3x3-p1x21to1x1-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,21,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,57], formula: {seed: 149, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 150, low: -9, high: 9}}
    bias: {shape: [17], data: 8 -17 -5 11 -10 2 9 -4 15 -6 7 -3 13 -14 12 1 16}
  expect: {shape: [1,17,2,37], digest: "506c57b20ed1271ec20c465de1fd4d51efc0ccb35608733359a438b2b6575f74"}
- id: conv_transpose/blocking/vectors-in-pad-g17-c17to17-in2x57-k3x3-p1x1to1x21-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,21], groups: 17}
  inputs:
    x: {shape: [1,17,2,57], formula: {seed: 179, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 180, low: -9, high: 9}}
    bias: {shape: [17], data: -14 4 13 -15 7 3 17 -9 -2 12 16 10 -11 5 6 -8 -1}
  expect: {shape: [1,17,2,37], digest: "39761fa489281959447696f2c7b5a0bca5399775de2f3b16ef26d54c27901e14"}
- id: conv_transpose/blocking/vectors-in-pad-g17-c17to17-in2x56-k5x5-p2x21to2x2-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,21,2,2], groups: 17}
  inputs:
    x: {shape: [1,17,2,56], formula: {seed: 732, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 733, low: -9, high: 9}}
    bias: {shape: [17], data: 17 2 9 8 -10 -11 7 14 -16 -3 4 -6 15 -1 5 13 -12}
  expect: {shape: [1,17,2,37], digest: "415537dc1f6f39420f8b05a003ea8c38d64e65ae82985a9c573a73062f3cfe8f"}
- id: conv_transpose/blocking/vectors-in-pad-g17-c17to17-in2x56-k5x5-p2x2to2x21-bias
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,2,2,21], groups: 17}
  inputs:
    x: {shape: [1,17,2,56], formula: {seed: 557, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 558, low: -9, high: 9}}
    bias: {shape: [17], data: -16 15 3 -8 -1 14 7 -9 13 5 11 -12 -4 -10 2 -6 17}
  expect: {shape: [1,17,2,37], digest: "4d3090d4143cbaebada72b6bb6b47705c62ba59533b0f58c9ff6d230386813a8"}
- id: conv_transpose/blocking/vectors-in-pad-g17-c17to17-in1x58-k3x3-s2x2-p1x42to1x1-op1x0-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,42,1,1], groups: 17, output_padding: [1,0]}
  inputs:
    x: {shape: [1,17,1,58], formula: {seed: 780, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 781, low: -9, high: 9}}
    bias: {shape: [17], data: -1 17 9 15 -3 16 6 14 -11 -10 -2 4 13 7 5 -8 12}
  expect: {shape: [1,17,2,74], digest: d24ddbcd54af34a3f25dbcbd6f74d08dbd78168b90ff57c87262a06e83a9d4c2}
- id: conv_transpose/blocking/vectors-in-pad-g17-c17to17-in1x58-k3x3-s2x2-p1x1to1x42-op1x0-bias
  why: *w2
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,42], groups: 17, output_padding: [1,0]}
  inputs:
    x: {shape: [1,17,1,58], formula: {seed: 700, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 701, low: -9, high: 9}}
    bias: {shape: [17], data: -1 10 -8 3 -2 17 15 7 16 5 14 13 -4 12 11 -6 -9}
  expect: {shape: [1,17,2,74], digest: "09f17ae61e5b72f324442dbabb5f00f0c4cb8c0411e670b552d2f6983a08353a"}
- id: conv_transpose/blocking/one-long-stride-g17-c17to17-in2x37-k3x3-s3x1-p1x1-bias
  why: *w4
  clauses: &c5 [conv_transpose.sum, window.stride, window.pads, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [1,1,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 848, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 849, low: -9, high: 9}}
    bias: {shape: [17], data: -4 -12 3 13 5 -6 10 -11 -8 9 -15 2 -7 16 14 17 1}
  expect: {shape: [1,17,4,37], digest: da5dcc13c881265df7b0d95164d342c15426df7b5917df5a79e87fa0e49600e2}
- id: conv_transpose/blocking/one-long-stride-g17-c17to17-in2x37-k5x5-s3x1-p2x2-bias
  why: *w4
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [2,2,2,2], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 665, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 666, low: -9, high: 9}}
    bias: {shape: [17], data: -1 4 16 -6 14 -9 17 8 -7 10 -13 -15 12 -3 11 5 2}
  expect: {shape: [1,17,4,37], digest: "39f3e31dafdff5132b277d5739f1db2a9b27ea1df879f9bdf5f92c7172275f77"}
- id: conv_transpose/blocking/rows-in-pad-g17-c17to17-in3x37-k3x3-s2x2-p5x1to1x1-op1x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [5,1,1,1], groups: 17, output_padding: [1,1]}
  inputs:
    x: {shape: [1,17,3,37], formula: {seed: 518, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 519, low: -9, high: 9}}
    bias: {shape: [17], data: -2 -16 8 13 5 7 4 -17 -15 12 6 -9 -11 -10 14 -3 1}
  expect: {shape: [1,17,2,74], digest: "3d5232a68b3e12b76acaee20db6231d1fe5296c14bc5691e689af5cb05a9f710"}
- id: conv_transpose/blocking/rows-in-pad-g17-c17to17-in3x37-k3x3-s2x2-p1x1to5x1-op1x1-bias
  why: *w3
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,5,1], groups: 17, output_padding: [1,1]}
  inputs:
    x: {shape: [1,17,3,37], formula: {seed: 858, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 859, low: -9, high: 9}}
    bias: {shape: [17], data: 10 -3 4 -11 1 5 7 6 12 -15 -9 -2 -17 16 14 -13 -8}
  expect: {shape: [1,17,2,74], digest: "8c8abdaf3810e46b959d57e7bfe34161345b6c10bd12fc91e278656eef29ec86"}
- id: conv_transpose/blocking/one-long-stride-g17-c17to17-in2x37-k3x3-s1x3-p1x1-bias
  why: *w4
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [1,3], pads: [1,1,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 702, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 703, low: -9, high: 9}}
    bias: {shape: [17], data: -6 -10 -17 -11 12 5 -16 -15 14 -1 9 -2 -3 7 13 8 4}
  expect: {shape: [1,17,2,109], digest: "073028d6bfbee645bb1359fa25f9cd082ec753c3f0235b978f5c087c12667374"}
- id: conv_transpose/blocking/rows-in-pad-g17-c17to17-in6x37-k3x3-p5x1to1x1-bias
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [5,1,1,1], groups: 17}
  inputs:
    x: {shape: [1,17,6,37], formula: {seed: 814, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 815, low: -9, high: 9}}
    bias: {shape: [17], data: -5 -4 13 -9 -11 6 10 -8 -2 16 7 17 14 3 -1 12 15}
  expect: {shape: [1,17,2,37], digest: "471e0cba790daec32947a4045dff46cbe96cdaee4388d8c227ce9d9afecaa1c0"}
- id: conv_transpose/blocking/rows-in-pad-g17-c17to17-in6x37-k3x3-p1x1to5x1-bias
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,5,1], groups: 17}
  inputs:
    x: {shape: [1,17,6,37], formula: {seed: 287, low: -9, high: 9}}
    w: {shape: [17,1,3,3], formula: {seed: 288, low: -9, high: 9}}
    bias: {shape: [17], data: -17 14 2 5 -7 12 13 -10 -4 -6 -9 -11 -8 1 16 3 15}
  expect: {shape: [1,17,2,37], digest: "1a3a0c5cff6366a37591f0e3a7ab7df656a51c3f584b15fa9cadd5aae5b38b6f"}
- id: conv_transpose/blocking/one-long-stride-g17-c17to17-in2x37-k5x5-s1x3-p2x2-bias
  why: *w4
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [1,3], pads: [2,2,2,2], groups: 17}
  inputs:
    x: {shape: [1,17,2,37], formula: {seed: 588, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 589, low: -9, high: 9}}
    bias: {shape: [17], data: -5 -14 -9 -12 11 10 8 17 13 4 -15 -16 6 7 -1 3 -2}
  expect: {shape: [1,17,2,109], digest: b3f48e557b8e7a8e1159a60feb539ed0ac722de0101f5f96e808613cb6cc7b30}
- id: conv_transpose/blocking/rows-in-pad-g17-c17to17-in7x37-k5x5-p7x2to2x2-bias
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [7,2,2,2], groups: 17}
  inputs:
    x: {shape: [1,17,7,37], formula: {seed: 224, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 225, low: -9, high: 9}}
    bias: {shape: [17], data: -3 8 6 -15 -10 1 -16 5 -7 2 11 -4 14 -17 -9 -12 13}
  expect: {shape: [1,17,2,37], digest: "54869fca8d0e0a4ea37eaeec9de0267c7becfb0e52d091ff726895c7ec1414a9"}
- id: conv_transpose/blocking/rows-in-pad-g17-c17to17-in7x37-k5x5-p2x2to7x2-bias
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,2,7,2], groups: 17}
  inputs:
    x: {shape: [1,17,7,37], formula: {seed: 65, low: -9, high: 9}}
    w: {shape: [17,1,5,5], formula: {seed: 66, low: -9, high: 9}}
    bias: {shape: [17], data: -3 11 6 15 9 -1 -14 -10 -8 -4 -2 5 -16 -7 12 13 17}
  expect: {shape: [1,17,2,37], digest: ffd6e5cf268dfb6ff185ce7b74a8571738d98a23f38b915af507c9d46e487833}
- id: conv_transpose/blocking/nearly-full-c58to5-in31x33-k3x3-p1x1-bias
  why: The last block is all but full, so a tail that is rounded up reaches the end of the scratch.
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,58,31,33], formula: *f1}
    w: {shape: [58,5,3,3], formula: *f2}
    bias: {shape: [5], data: 5 -3 -2 4 1}
  expect: {shape: [1,5,31,33], digest: "113d1483412fc597bab8f54de9cf76efbcca4a2444b01953964763a36f37e2c3"}
- id: conv_transpose/blocking/three-axes-c29to67-in21x25-k3x3-p1x1-bias
  why: Channels, terms and positions all pass a block, so each loop resumes inside the others.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,29,21,25], formula: {seed: 466, low: -9, high: 9}}
    w: {shape: [29,67,3,3], formula: {seed: 467, low: -9, high: 9}}
    bias: {shape: [67], formula: {seed: 468, low: -30, high: 30}}
  expect: {shape: [1,67,21,25], digest: bd8294a7d22329b753be9094af736b43e2834cddc639ea281653b331114f05ea}
- id: conv_transpose/blocking/two-axes-g2-c6to134-in21x25-k1x1-bias
  why: &w5 Two axes pass their blocks at once, so packed scratch fills and an offset needs both indices.
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1,6,21,25], formula: {seed: 637, low: -9, high: 9}}
    w: {shape: [6,67,1,1], formula: {seed: 638, low: -9, high: 9}}
    bias: {shape: [134], formula: {seed: 639, low: -30, high: 30}}
  expect: {shape: [1,134,21,25], digest: f4fa4c63ebd3c90b66c589d73e8e5e8eac41de548af40c4e08c10d69c3e5bf1d}
- id: conv_transpose/blocking/two-axes-c261to5-in21x25-k1x1-bias
  why: *w5
  clauses: &c6 [conv_transpose.sum, conv_transpose.bias]
  dtypes: [float32]
  inputs:
    x: {shape: [1,261,21,25], formula: {seed: 640, low: -9, high: 9}}
    w: {shape: [261,5,1,1], formula: {seed: 641, low: -9, high: 9}}
    bias: {shape: [5], data: 3 -4 -2 5 -1}
  expect: {shape: [1,5,21,25], digest: cccaf025be3445cdd62293b3cc7f0896614d9a45c7760d35d2cb5f8562f26223}
- id: conv_transpose/blocking/two-axes-c261to583-in3x3-k1x1-bias
  why: *w5
  clauses: *c6
  dtypes: [float32]
  inputs:
    x: {shape: [1,261,3,3], formula: {seed: 258, low: -9, high: 9}}
    w: {shape: [261,583,1,1], formula: {seed: 259, low: -9, high: 9}}
    bias: {shape: [583], formula: {seed: 260, low: -30, high: 30}}
  expect: {shape: [1,583,3,3], digest: "3afa040c61d8c3d2df9aad1e50509eed24d1f1a11dae1b32a1fefeafdef13bcf"}
