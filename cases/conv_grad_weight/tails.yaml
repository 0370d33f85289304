# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [tails]
cases:
- id: conv_grad_weight/tails/groups-5-1d
  why: "5 groups: one past a vector of 4."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 1, 3], pads: [1, 1], groups: 5}
  inputs:
    dy: {shape: [2, 5, 6], formula: {seed: 762, low: -9, high: 9}}
    x: {shape: [2, 5, 6], formula: {seed: 763, low: -9, high: 9}}
  expect: {shape: [5, 1, 3], data: -74 -89 -65 58 -23 -89 -2 -52 -136 144 91 60 -20 -33 -125}
- id: conv_grad_weight/tails/width-17-1d
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 9, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 17], formula: {seed: 600, low: -9, high: 9}}
    x: {shape: [1, 9, 16], formula: {seed: 601, low: -9, high: 9}}
  expect: {shape: [3, 9, 2], digest: "74a31d3d6f4821be7ee421752070a573084807824bcc2eaacf423d7a7972df75"}
- id: conv_grad_weight/tails/groups-17-1d
  why: "17 groups: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [17, 1, 3], pads: [1, 1], groups: 17}
  inputs:
    dy: {shape: [1, 17, 6], formula: {seed: 358, low: -9, high: 9}}
    x: {shape: [1, 17, 6], formula: {seed: 359, low: -9, high: 9}}
  expect: {shape: [17, 1, 3], digest: f9dae413340eda32c5cc893b452e35c069f2967371b80b0fe7242ddee4a717ab}
- id: conv_grad_weight/tails/taps-17-1d
  why: "17 taps: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 17], strides: [2]}
  inputs:
    dy: {shape: [2, 3, 7], formula: {seed: 170, low: -9, high: 9}}
    x: {shape: [2, 2, 29], formula: {seed: 171, low: -9, high: 9}}
  expect: {shape: [3, 2, 17], digest: "0c11741465202c09679f914e7d15cd5a8e3b32c72c3b9b04105051517145f070"}
- id: conv_grad_weight/tails/groups-7-2d
  why: "7 groups: one short of a vector of 8."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [7, 1, 2, 2], pads: [0, 1, 0, 1], groups: 7}
  inputs:
    dy: {shape: [2, 7, 2, 5], formula: {seed: 712, low: -9, high: 9}}
    x: {shape: [2, 7, 3, 4], formula: {seed: 713, low: -9, high: 9}}
  expect: {shape: [7, 1, 2, 2], digest: b3bc679b8ec7cb06a9387ffb5e7afa8aef8ccf5fa2bb82fdc6c64ace93320b1f}
- id: conv_grad_weight/tails/groups-8-3d
  why: "8 groups: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [2, 8, 2, 2, 3], formula: {seed: 319, low: -9, high: 9}}
    x: {shape: [2, 8, 2, 2, 3], formula: {seed: 320, low: -9, high: 9}}
  expect: {shape: [8, 1, 1, 1, 1], data: -217 154 -192 12 -204 -89 -16 -126}
- id: conv_grad_weight/tails/batch-4-1d
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 6, 3], strides: [2]}
  inputs:
    dy: {shape: [4, 3, 6], formula: {seed: 838, low: -9, high: 9}}
    x: {shape: [4, 6, 13], formula: {seed: 839, low: -9, high: 9}}
  expect: {shape: [3, 6, 3], digest: "300a2282a38d66364045610ef4b082705cfff5470637ba0cce47250472da851f"}
- id: conv_grad_weight/tails/batch-15-1d
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3]}
  inputs:
    dy: {shape: [15, 3, 5], formula: {seed: 201, low: -9, high: 9}}
    x: {shape: [15, 2, 7], formula: {seed: 202, low: -9, high: 9}}
  expect:
    shape: [3, 2, 3]
    data: |
      -531 -384 -199 -71 19 -492 -348 -218 236 224 -240 -258 -509 -235 -156 232 -25 50
- id: conv_grad_weight/tails/groups-9-2d
  why: "9 groups: one past a vector of 8."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 1, 3], groups: 9}
  inputs:
    dy: {shape: [2, 9, 2, 5], formula: {seed: 757, low: -9, high: 9}}
    x: {shape: [2, 9, 2, 7], formula: {seed: 758, low: -9, high: 9}}
  expect: {shape: [9, 1, 1, 3], digest: "4a430aeb36fc86341b4bbe26fec1154dcd288bc87e33ab551929d27ed212aa7b"}
- id: conv_grad_weight/tails/out-channels-31-1d
  why: "31 output channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [31, 6, 1]}
  inputs:
    dy: {shape: [1, 31, 8], formula: {seed: 379, low: -9, high: 9}}
    x: {shape: [1, 6, 8], formula: {seed: 380, low: -9, high: 9}}
  expect: {shape: [31, 6, 1], digest: ba197f22cd4c890d964e4883a8ba9c8625af4a2533fa6dfd6201e7965aed5ee1}
- id: conv_grad_weight/tails/batch-5-2d
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 1, 3]}
  inputs:
    dy: {shape: [5, 5, 2, 5], formula: {seed: 469, low: -9, high: 9}}
    x: {shape: [5, 3, 2, 7], formula: {seed: 470, low: -9, high: 9}}
  expect: {shape: [5, 3, 1, 3], digest: b473b5d445ca4a545eae82890a56daf2234fe5c90087ca66de9be66131e42b51}
- id: conv_grad_weight/tails/taps-8-1d
  why: "8 taps: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 9, 8], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 6, 4], formula: {seed: 540, low: -9, high: 9}}
    x: {shape: [1, 9, 9], formula: {seed: 541, low: -9, high: 9}}
  expect: {shape: [6, 9, 8], digest: "0ecfbcb3f788c4576d156e4df28d83cb45a4b1d824ef541440015a056d52438b"}
- id: conv_grad_weight/tails/taps-9-2d
  why: "9 taps: one past a vector of 8."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 9]}
  inputs:
    dy: {shape: [2, 4, 2, 8], formula: {seed: 204, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 16], formula: {seed: 205, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 9], digest: "151402c61e660d40961ab9c59bc8921cc28eb196b444c64fbf1d767aa5020034"}
- id: conv_grad_weight/tails/taps-31-2d
  why: "31 taps: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 31], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 5], formula: {seed: 827, low: -5, high: 5}}
    x: {shape: [1, 2, 3, 39], formula: {seed: 828, low: -5, high: 5}}
  expect: {shape: [3, 2, 2, 31], digest: "7e48698d225394c26a9c98a498577226ba6ef8b38755a79c7ce9059c4a3dc9a0"}
- id: conv_grad_weight/tails/out-channels-16-1d
  why: "16 output channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [16, 9, 2]}
  inputs:
    dy: {shape: [2, 16, 7], formula: {seed: 832, low: -9, high: 9}}
    x: {shape: [2, 9, 8], formula: {seed: 833, low: -9, high: 9}}
  expect: {shape: [16, 9, 2], digest: "3c13b38b34d07017cf6a3108581734d8c4adb98c792bbf241e9097c987c0fcf3"}
- id: conv_grad_weight/tails/batch-17-1d
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [17, 3, 8], formula: {seed: 814, low: -9, high: 9}}
    x: {shape: [17, 2, 8], formula: {seed: 815, low: -9, high: 9}}
  expect: {shape: [3, 2, 3], data: 365 -366 344 70 -135 155 -6 -11 290 74 55 118 -275 286 203 -153 -230 397}
- id: conv_grad_weight/tails/out-channels-15-3d
  why: "15 output channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [15, 6, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 15, 2, 2, 4], formula: {seed: 711, low: -9, high: 9}}
    x: {shape: [2, 6, 2, 2, 4], formula: {seed: 712, low: -9, high: 9}}
  expect: {shape: [15, 6, 1, 1, 1], digest: "15532a87feb30c24e3fc117e8ec58ba51eac4e854752cc5f4a131b29222fc1a1"}
- id: conv_grad_weight/tails/groups-65-1d
  why: "65 groups: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [65, 1, 2], strides: [2], pads: [1, 1], groups: 65}
  inputs:
    dy: {shape: [1, 65, 4], formula: {seed: 628, low: -9, high: 9}}
    x: {shape: [1, 65, 6], formula: {seed: 629, low: -9, high: 9}}
  expect: {shape: [65, 1, 2], digest: a0d185eb6e78fc79277d4e4442b9a639a1577ffdc26b1e4c2a1c5ac8d74e300a}
- id: conv_grad_weight/tails/in-channels-17-1d
  why: "17 input channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [7, 17, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 7, 9], formula: {seed: 194, low: -9, high: 9}}
    x: {shape: [2, 17, 9], formula: {seed: 195, low: -9, high: 9}}
  expect: {shape: [7, 17, 3], digest: "56beab688a830f4eb4ceee496f8179f7c180380b9fd165b72309bd47329fefaf"}
- id: conv_grad_weight/tails/width-32-1d
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 5, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 8, 32], formula: {seed: 304, low: -9, high: 9}}
    x: {shape: [2, 5, 31], formula: {seed: 305, low: -9, high: 9}}
  expect: {shape: [8, 5, 2], digest: c2388c87ebb50153dd6a2bcba0e45f4b763f3feb0a801d93a1fbbdfddc97870b}
- id: conv_grad_weight/tails/width-129-1d
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 129], formula: {seed: 853, low: -9, high: 9}}
    x: {shape: [1, 4, 129], formula: {seed: 854, low: -9, high: 9}}
  expect: {shape: [3, 4, 3], digest: cedf3b202f4e42cf51209c6799c38260920c8be3250993a2ddbcb44c46edb584}
- id: conv_grad_weight/tails/width-33-2d
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [7, 4, 2, 2]}
  inputs:
    dy: {shape: [1, 7, 2, 33], formula: {seed: 560, low: -9, high: 9}}
    x: {shape: [1, 4, 3, 34], formula: {seed: 561, low: -9, high: 9}}
  expect: {shape: [7, 4, 2, 2], digest: fe930e26c926df332977f8416e5642c1fd5afae96ab247a9d26a4eeb5a00afae}
- id: conv_grad_weight/tails/groups-32-1d
  why: "32 groups: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 2], pads: [1, 1], groups: 32}
  inputs:
    dy: {shape: [2, 32, 8], formula: {seed: 536, low: -9, high: 9}}
    x: {shape: [2, 32, 7], formula: {seed: 537, low: -9, high: 9}}
  expect: {shape: [32, 1, 2], digest: d2ca84ae13d714cc5f17380dcc7b23998261292c7698b2593e411a54676ffab4}
- id: conv_grad_weight/tails/taps-33-3d
  why: "33 taps: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 33], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 8], formula: {seed: 233, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 3, 45], formula: {seed: 234, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 2, 33], digest: cfffff8e0f027b2941102920ee50486f24b6ce50bca7478fd45d94a50ea58bfc}
- id: conv_grad_weight/tails/groups-33-2d
  why: "33 groups: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [2, 33, 2, 4], formula: {seed: 763, low: -9, high: 9}}
    x: {shape: [2, 33, 2, 4], formula: {seed: 764, low: -9, high: 9}}
  expect: {shape: [33, 1, 1, 1], digest: a4a00c0b2dd739d38aa2015237e736d97c6ae0903235cb66055b3fbf92402688}
- id: conv_grad_weight/tails/batch-32-1d
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1]}
  inputs:
    dy: {shape: [32, 3, 7], formula: {seed: 407, low: -9, high: 9}}
    x: {shape: [32, 2, 7], formula: {seed: 408, low: -9, high: 9}}
  expect: {shape: [3, 2, 1], data: 56 339 -324 302 116 265}
- id: conv_grad_weight/tails/width-15-2d
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 8, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [2, 4, 2, 15], formula: {seed: 195, low: -9, high: 9}}
    x: {shape: [2, 8, 2, 29], formula: {seed: 196, low: -9, high: 9}}
  expect: {shape: [4, 8, 1, 1], digest: e522ab60e2c7b9ccd704915477b05f59d1b4f87b98aacdc77ff5e1dd4c89f253}
- id: conv_grad_weight/tails/taps-64-2d
  why: "64 taps: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 64], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 7], formula: {seed: 730, low: -9, high: 9}}
    x: {shape: [1, 2, 3, 68], formula: {seed: 731, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 64], digest: "5f04c3f03d5bc9a156109d5013823978904f8e88c7536d40a1e24dcca609380b"}
- id: conv_grad_weight/tails/batch-31-2d
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 1, 1]}
  inputs:
    dy: {shape: [31, 3, 2, 4], formula: {seed: 421, low: -5, high: 5}}
    x: {shape: [31, 2, 2, 4], formula: {seed: 422, low: -5, high: 5}}
  expect: {shape: [3, 2, 1, 1], data: 268 -91 -33 143 -8 91}
- id: conv_grad_weight/tails/batch-8-2d
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 5, 2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [8, 8, 2, 5], formula: {seed: 104, low: -9, high: 9}}
    x: {shape: [8, 5, 3, 4], formula: {seed: 105, low: -9, high: 9}}
  expect: {shape: [8, 5, 2, 2], digest: "96dc2d1844b7984367685b83f44fccc8c17d8b5c5debe959b2809a2cd8c871ac"}
- id: conv_grad_weight/tails/in-channels-63-1d
  why: "63 input channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [9, 63, 2]}
  inputs:
    dy: {shape: [1, 9, 3], formula: {seed: 396, low: -9, high: 9}}
    x: {shape: [1, 63, 4], formula: {seed: 397, low: -9, high: 9}}
  expect: {shape: [9, 63, 2], digest: c0524d25f470ad7eea6d28a462e6973b3ab6a04f436fa871532f253e8d68346a}
- id: conv_grad_weight/tails/out-channels-17-2d
  why: "17 output channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [17, 6, 3, 3]}
  inputs:
    dy: {shape: [1, 17, 2, 8], formula: {seed: 14, low: -9, high: 9}}
    x: {shape: [1, 6, 4, 10], formula: {seed: 15, low: -9, high: 9}}
  expect: {shape: [17, 6, 3, 3], digest: c746ae86ff1af415966dae874062af022bdad085f6293f041fafe33c60456c3a}
- id: conv_grad_weight/tails/width-63-1d
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 6, 2]}
  inputs:
    dy: {shape: [2, 5, 63], formula: {seed: 308, low: -9, high: 9}}
    x: {shape: [2, 6, 64], formula: {seed: 309, low: -9, high: 9}}
  expect: {shape: [5, 6, 2], digest: ac0cc60637c1d7ffa3de3a7e89bd411d0e4a8b75602e28872eac05070eff4154}
- id: conv_grad_weight/tails/tiles-c2to2-in19x21-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [1, 2, 17, 19], formula: {seed: 858, low: -9, high: 9}}
    x: {shape: [1, 2, 19, 21], formula: {seed: 859, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 3], digest: "66a644bd50e2eb927715436b35712df55059f3ef70086a43c5842d6761c3fa8f"}
- id: conv_grad_weight/tails/out-channels-65-1d
  why: "65 output channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [130, 5, 1], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1, 130, 6], formula: {seed: 267, low: -9, high: 9}}
    x: {shape: [1, 10, 11], formula: {seed: 268, low: -9, high: 9}}
  expect: {shape: [130, 5, 1], digest: "198454647df752694f144154a139d89a11bd20212802187dd2ac38987bb41435"}
- id: conv_grad_weight/tails/width-16-3d
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 8, 1, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 16], formula: {seed: 54, low: -9, high: 9}}
    x: {shape: [1, 8, 2, 4, 18], formula: {seed: 55, low: -9, high: 9}}
  expect: {shape: [3, 8, 1, 3, 3], digest: ea87ce815e3d4245e581f522b031b71c080bbafa02afb528a9cd365eb81562cc}
- id: conv_grad_weight/tails/in-channels-32-1d
  why: "32 input channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [18, 32, 1], strides: [2], groups: 2}
  inputs:
    dy: {shape: [2, 18, 4], formula: {seed: 639, low: -9, high: 9}}
    x: {shape: [2, 64, 7], formula: {seed: 640, low: -9, high: 9}}
  expect: {shape: [18, 32, 1], digest: "0cd8eb207d4be3b5ca1448e3566532edabec8de9e02b2d582d1e4bdfeda498e5"}
- id: conv_grad_weight/tails/batch-33-2d
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 3], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [33, 3, 2, 5], formula: {seed: 629, low: -9, high: 9}}
    x: {shape: [33, 2, 2, 5], formula: {seed: 630, low: -9, high: 9}}
  expect:
    shape: [3, 2, 1, 3]
    data: |
      483 -577 -426 -699 99 499
      386 -161 284 -373 -326 -550
      207 772 -838 102 -529 -1018
- id: conv_grad_weight/tails/out-channels-32-2d
  why: "32 output channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [32, 9, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 2, 6], formula: {seed: 892, low: -9, high: 9}}
    x: {shape: [1, 9, 3, 7], formula: {seed: 893, low: -9, high: 9}}
  expect: {shape: [32, 9, 2, 2], digest: e60c40f5efbfaff5cc050db28c4230b18e7ce21fe757fb94f2bc06ad549cdbbd}
- id: conv_grad_weight/tails/in-channels-129-1d
  why: "129 input channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 129, 2], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 5], data: -5 -2 5 -4 -3 3 5 -7 -3 -1 6 4 -5 5 -6}
    x: {shape: [1, 129, 8], formula: {seed: 289, low: -9, high: 9}}
  expect: {shape: [3, 129, 2], digest: "38bca55166051525d6538ebd58001965fe3cb16572eb4b8092330bda42c976c5"}
- id: conv_grad_weight/tails/in-channels-15-2d
  why: "15 input channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [12, 15, 1, 3], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [2, 12, 2, 8], formula: {seed: 481, low: -9, high: 9}}
    x: {shape: [2, 30, 2, 8], formula: {seed: 482, low: -9, high: 9}}
  expect: {shape: [12, 15, 1, 3], digest: "1d703b7be663e1351357394146601bb3fbc5000691ac85bb694e969b59fad53d"}
- id: conv_grad_weight/tails/groups-31-3d
  why: "31 groups: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [31, 1, 1, 1, 1], groups: 31}
  inputs:
    dy: {shape: [1, 31, 2, 2, 8], formula: {seed: 861, low: -5, high: 5}}
    x: {shape: [1, 31, 2, 2, 8], formula: {seed: 862, low: -5, high: 5}}
  expect: {shape: [31, 1, 1, 1, 1], digest: "6087bdd8eaacfd2b3d7ad73ca4497ee9a5f480615f1365f99a729139fa344602"}
- id: conv_grad_weight/tails/taps-257-1d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 257], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 5], data: -7 4 6 -8 6 -7 -5 -3 8 -1 2 -5 6 4 -2}
    x: {shape: [1, 2, 259], formula: {seed: 414, low: -9, high: 9}}
  expect: {shape: [3, 2, 257], digest: a8b6a81051de7c1e064ee02d1bf3c5decfa2e5d13ae99164ae3f40f76ef36646}
- id: conv_grad_weight/tails/batch-7-3d
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 2, 1, 3]}
  inputs:
    dy: {shape: [7, 3, 2, 2, 7], formula: {seed: 89, low: -9, high: 9}}
    x: {shape: [7, 4, 3, 2, 9], formula: {seed: 90, low: -9, high: 9}}
  expect: {shape: [3, 4, 2, 1, 3], digest: "0f0ba05b7807d88b0914c6cb87843cc37db7680c6fd2246728324c27ca83133a"}
- id: conv_grad_weight/tails/groups-15-3d
  why: "15 groups: one short of a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [15, 1, 1, 2, 2], strides: [1, 1, 2], groups: 15}
  inputs:
    dy: {shape: [1, 15, 2, 2, 9], formula: {seed: 308, low: -9, high: 9}}
    x: {shape: [1, 15, 2, 3, 18], formula: {seed: 309, low: -9, high: 9}}
  expect: {shape: [15, 1, 1, 2, 2], digest: caee6bd7534e11512f24916ef56d9870bb81ef6ee64ee675abcf72edb1dac41d}
- id: conv_grad_weight/tails/taps-7-3d
  why: "7 taps: one short of a vector of 8."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 9, 1, 2, 7], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 8, 2, 2, 5], formula: {seed: 880, low: -9, high: 9}}
    x: {shape: [2, 9, 2, 3, 9], formula: {seed: 881, low: -9, high: 9}}
  expect: {shape: [8, 9, 1, 2, 7], digest: "8c5075d6e85644c75bc2e0127c976b60aadec8f0521007190c301c233ff880bb"}
- id: conv_grad_weight/tails/width-127-2d
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 127], formula: {seed: 232, low: -9, high: 9}}
    x: {shape: [1, 4, 3, 128], formula: {seed: 233, low: -9, high: 9}}
  expect: {shape: [3, 4, 2, 2], digest: "7fc3226bc98dc78f3d628ef359ea12120d108e29d40c102477da25ff7c6c96f0"}
- id: conv_grad_weight/tails/in-channels-33-2d
  why: "33 input channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 33, 2, 2]}
  inputs:
    dy: {shape: [2, 8, 2, 5], formula: {seed: 300, low: -9, high: 9}}
    x: {shape: [2, 33, 3, 6], formula: {seed: 301, low: -9, high: 9}}
  expect: {shape: [8, 33, 2, 2], digest: "56af7cee7023850c23a47c1b5f0f3ab2ff0f45fa9a11fdc27d052a35fc18bab6"}
- id: conv_grad_weight/tails/batch-127-1d
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3]}
  inputs:
    dy: {shape: [127, 3, 3], formula: {seed: 682, low: -9, high: 9}}
    x: {shape: [127, 2, 5], formula: {seed: 683, low: -9, high: 9}}
  expect:
    shape: [3, 2, 3]
    data: |
      257 -641 -269 96 183 1170 -148 -147 126 -338 988 373 174 856 -915 -212 808 -91
- id: conv_grad_weight/tails/batch-16-3d
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 2, 2, 8], formula: {seed: 755, low: -9, high: 9}}
    x: {shape: [16, 2, 2, 2, 8], formula: {seed: 756, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 1, 1], data: -272 455 -1245 -1040 -155 -20}
- id: conv_grad_weight/tails/width-256-1d
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 5, 1]}
  inputs:
    dy: {shape: [1, 5, 256], formula: {seed: 35, low: -9, high: 9}}
    x: {shape: [1, 5, 256], formula: {seed: 36, low: -9, high: 9}}
  expect: {shape: [5, 5, 1], digest: "971e16e426f932ffa98b7f72f7325bc5dca81e249b5c27122f8bcb771ef13bcc"}
- id: conv_grad_weight/tails/in-channels-16-3d
  why: "16 input channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 16, 2, 1, 3]}
  inputs:
    dy: {shape: [2, 8, 2, 2, 6], formula: {seed: 525, low: -9, high: 9}}
    x: {shape: [2, 16, 3, 2, 8], formula: {seed: 526, low: -9, high: 9}}
  expect: {shape: [8, 16, 2, 1, 3], digest: f9bfd6bb91180b01f2b64092c2380ba706bb83781bf63011512b7878f6269630}
- id: conv_grad_weight/tails/out-channels-128-1d
  why: "128 output channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [128, 5, 3]}
  inputs:
    dy: {shape: [2, 128, 3], formula: {seed: 486, low: -9, high: 9}}
    x: {shape: [2, 5, 5], formula: {seed: 487, low: -9, high: 9}}
  expect: {shape: [128, 5, 3], digest: "97ff41a8a6e64ef97251e6448dc88ef32c337e8489c21cc65c147c70ce3e220a"}
- id: conv_grad_weight/tails/out-channels-257-1d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [257, 3, 1]}
  inputs:
    dy: {shape: [2, 257, 4], formula: {seed: 731, low: -9, high: 9}}
    x: {shape: [2, 3, 4], formula: {seed: 732, low: -9, high: 9}}
  expect: {shape: [257, 3, 1], digest: d044fd6724e75a2fcd1ee9cc5d2c25e1362073ce22dc83a7356f60eaa2cfc78f}
- id: conv_grad_weight/tails/in-channels-256-1d
  why: "256 input channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 256, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 32, low: -9, high: 9}}
    x: {shape: [1, 256, 4], formula: {seed: 33, low: -9, high: 9}}
  expect: {shape: [4, 256, 2], digest: "0285654508d392b32fc07b0499756f140c0d5112d6170479f508294facdf9ab5"}
- id: conv_grad_weight/tails/width-257-2d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 257], formula: {seed: 540, low: -5, high: 5}}
    x: {shape: [1, 3, 2, 257], formula: {seed: 541, low: -5, high: 5}}
  expect: {shape: [3, 3, 1, 1], data: 296 -42 251 4 -218 -87 165 130 31}
- id: conv_grad_weight/tails/taps-129-3d
  why: "129 taps: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 129]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 4], formula: {seed: 238, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 3, 132], formula: {seed: 239, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 2, 129], digest: "8e5359c713903e49b93c6515880f183d357deabaed8850ac6d542c1526af4258"}
- id: conv_grad_weight/tails/width-31-3d
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [8, 5, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 8, 2, 2, 31], formula: {seed: 655, low: -3, high: 3}}
    x: {shape: [2, 5, 2, 2, 31], formula: {seed: 656, low: -3, high: 3}}
  expect: {shape: [8, 5, 1, 1, 1], digest: f1dd21c8397cac5facfb4617ae77ce6348c4438ad7ebce90f9f254a3e80146c8}
- id: conv_grad_weight/tails/in-channels-64-2d
  why: "64 input channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 64, 3, 3], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 6], formula: {seed: 250, low: -9, high: 9}}
    x: {shape: [1, 64, 4, 6], formula: {seed: 251, low: -9, high: 9}}
  expect: {shape: [3, 64, 3, 3], digest: fc4c99488d82f3f51863b78c33cfcda04118b67864e87ec9ce7c8de3790170ab}
- id: conv_grad_weight/tails/batch-129-1d
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [129, 3, 4], formula: {seed: 669, low: -9, high: 9}}
    x: {shape: [129, 2, 7], formula: {seed: 670, low: -9, high: 9}}
  expect:
    shape: [3, 2, 3]
    data: |
      -684 727 183 259 994 916
      237 -1894 -474 -314 -1115 641
      50 -3 126 361 -461 149
- id: conv_grad_weight/tails/in-channels-31-3d
  why: "31 input channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 31, 1, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 8], formula: {seed: 204, low: -5, high: 5}}
    x: {shape: [1, 31, 2, 4, 10], formula: {seed: 205, low: -5, high: 5}}
  expect: {shape: [3, 31, 1, 3, 3], digest: c06d89ed87114c80b381c783cf1b9e5414cfa9330ac326c153edcdf4ee6fe9ea}
- id: conv_grad_weight/tails/tiles-c2to2-in8x9x10-k2x2x2-p1x1x1
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 9, 10, 11], formula: {seed: 562, low: -9, high: 9}}
    x: {shape: [1, 2, 8, 9, 10], formula: {seed: 563, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2, 2], digest: "8a065628b0fca7b2c4bef75c6f27b98b2dd16de45c8494ff7b8d4b330226feae"}
- id: conv_grad_weight/tails/out-channels-33-3d
  why: "33 output channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [33, 8, 1, 3, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 33, 2, 2, 3], formula: {seed: 542, low: -9, high: 9}}
    x: {shape: [2, 8, 2, 4, 3], formula: {seed: 543, low: -9, high: 9}}
  expect: {shape: [33, 8, 1, 3, 3], digest: "656270ab6bfc868386fd2f1bb69a664eb1951708922ed25f8ef8b91512c5877e"}
- id: conv_grad_weight/tails/width-64-2d
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 7, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 64], formula: {seed: 252, low: -9, high: 9}}
    x: {shape: [2, 7, 3, 65], formula: {seed: 253, low: -9, high: 9}}
  expect: {shape: [3, 7, 2, 2], digest: c439355a87aa808d8d0992aab6a3cd16e0fb106e6528dfbdf983d49557bce0ec}
- id: conv_grad_weight/tails/batch-9-3d
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [7, 3, 1, 2, 2]}
  inputs:
    dy: {shape: [9, 7, 2, 2, 9], formula: {seed: 172, low: -9, high: 9}}
    x: {shape: [9, 3, 2, 3, 10], formula: {seed: 173, low: -9, high: 9}}
  expect: {shape: [7, 3, 1, 2, 2], digest: "5a646b1829bf955bfae3e39f4456a4abac34f8bfe1eea49de2088bff8d93ae48"}
- id: conv_grad_weight/tails/taps-257-2d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 257], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 3], formula: {seed: 801, low: -9, high: 9}}
    x: {shape: [1, 2, 3, 257], formula: {seed: 802, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 257], digest: e013021bfb4f54bd1edb14fb303a1f795387dd723b87d2192a41e47893e9dec1}
- id: conv_grad_weight/tails/tiles-c2to2-in35x33-k3x3-p1x1
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 35, 33], formula: {seed: 460, low: -9, high: 9}}
    x: {shape: [1, 2, 35, 33], formula: {seed: 461, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 3], digest: "528a2b74742842ec77820f399edf3e817bc14f7d0da970bd82951c4f552cbd1f"}
- id: conv_grad_weight/tails/width-257-1d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 5, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 257], formula: {seed: 554, low: -9, high: 9}}
    x: {shape: [2, 5, 257], formula: {seed: 555, low: -9, high: 9}}
  expect: {shape: [4, 5, 3], digest: "2c22e78396e169af705cb62b2cca7f1c822b195eb7d64f09511107e9ea3680fc"}
- id: conv_grad_weight/tails/out-channels-129-2d
  why: "129 output channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [129, 5, 2, 2]}
  inputs:
    dy: {shape: [2, 129, 2, 4], formula: {seed: 576, low: -9, high: 9}}
    x: {shape: [2, 5, 3, 5], formula: {seed: 577, low: -9, high: 9}}
  expect: {shape: [129, 5, 2, 2], digest: "7218ff6db4e549f55db4f6303a38bb0f18f0cf3e7ed3910410168e39a89e3a53"}
- id: conv_grad_weight/tails/groups-129-2d
  why: "129 groups: one past a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [129, 1, 2, 2], pads: [0, 1, 0, 1], groups: 129}
  inputs:
    dy: {shape: [2, 129, 2, 4], formula: {seed: 208, low: -9, high: 9}}
    x: {shape: [2, 129, 3, 3], formula: {seed: 209, low: -9, high: 9}}
  expect: {shape: [129, 1, 2, 2], digest: a45496f74de11a8106d2ea9f92dc66d3bea5dd50bd822f109f3951d488c5015f}
- id: conv_grad_weight/tails/width-65-3d
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 8, 1, 1, 1], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 65], formula: {seed: 723, low: -9, high: 9}}
    x: {shape: [1, 8, 2, 2, 129], formula: {seed: 724, low: -9, high: 9}}
  expect: {shape: [3, 8, 1, 1, 1], digest: "90e0e5d2ef6c2a03e0a737344f13532d31328b9ed70c41e883a244deb665a685"}
- id: conv_grad_weight/tails/out-channels-255-1d
  why: "255 output channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [255, 5, 3]}
  inputs:
    dy: {shape: [1, 255, 5], formula: {seed: 682, low: -9, high: 9}}
    x: {shape: [1, 5, 7], formula: {seed: 683, low: -9, high: 9}}
  expect: {shape: [255, 5, 3], digest: "71ef17b3d9fa2e91b6469893f9cedfe52ab78fc083e26c2d1636dc0390230676"}
- id: conv_grad_weight/tails/batch-257-1d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [257, 3, 4], formula: {seed: 5, low: -9, high: 9}}
    x: {shape: [257, 2, 4], formula: {seed: 6, low: -9, high: 9}}
  expect:
    shape: [3, 2, 3]
    data: |
      483 -828 -331 -88 -9 -253
      -531 -107 -160 -2302 -198 -192
      1113 -178 224 14 1206 -647
- id: conv_grad_weight/tails/in-channels-127-2d
  why: "127 input channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 127, 2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 4, 2, 5], formula: {seed: 744, low: -9, high: 9}}
    x: {shape: [2, 127, 3, 4], formula: {seed: 745, low: -9, high: 9}}
  expect: {shape: [4, 127, 2, 2], digest: c07e1bab9fa9567fcab5fd4a7665afa685fc5d2b49837a2346e4f22aa9e9d75e}
- id: conv_grad_weight/tails/in-channels-257-1d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 257, 2]}
  inputs:
    dy: {shape: [2, 5, 4], formula: {seed: 108, low: -9, high: 9}}
    x: {shape: [2, 257, 5], formula: {seed: 109, low: -9, high: 9}}
  expect: {shape: [5, 257, 2], digest: "2eb510ee55a11cb47dbedbc7a1b14fe4ed2e1eaaf8e2aa7b89914d58d8062787"}
- id: conv_grad_weight/tails/out-channels-63-2d
  why: "63 output channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [126, 6, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 126, 2, 8], formula: {seed: 400, low: -9, high: 9}}
    x: {shape: [1, 12, 3, 9], formula: {seed: 401, low: -9, high: 9}}
  expect: {shape: [126, 6, 2, 2], digest: "9db5397a6365eec91bfa538a1e3a6cec6f5fc33893a3e0a77cbcbc20a6c246cc"}
- id: conv_grad_weight/tails/out-channels-256-2d
  why: "256 output channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [256, 3, 2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 256, 2, 5], formula: {seed: 112, low: -9, high: 9}}
    x: {shape: [1, 3, 3, 4], formula: {seed: 113, low: -9, high: 9}}
  expect: {shape: [256, 3, 2, 2], digest: "8cfe04792269730c0ee03aa43d1fa2ab96f05c275bfb4331ae2eddc0337a14b2"}
- id: conv_grad_weight/tails/taps-257-3d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 257], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 4], formula: {seed: 787, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 3, 258], formula: {seed: 788, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 2, 257], digest: a0fbeafaf17aa12937170275278b385aa9e0e322d9748cd43298564dfbc08319}
- id: conv_grad_weight/tails/in-channels-257-2d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 257, 1, 3], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 4], formula: {seed: 771, low: -5, high: 5}}
    x: {shape: [2, 257, 2, 4], formula: {seed: 772, low: -5, high: 5}}
  expect: {shape: [3, 257, 1, 3], digest: a44e2b3450381939675884844ce29e972bd8038d93982105965d8b178d7dbac2}
- id: conv_grad_weight/tails/out-channels-127-3d
  why: "127 output channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [127, 3, 1, 3, 3]}
  inputs:
    dy: {shape: [2, 127, 2, 2, 3], formula: {seed: 866, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 4, 5], formula: {seed: 867, low: -9, high: 9}}
  expect: {shape: [127, 3, 1, 3, 3], digest: "45aaee1b121ebd023ab285dcbe57c33bb40d5c471a05b5a175aa5a27ea4a016c"}
- id: conv_grad_weight/tails/groups-257-1d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [257, 1, 2], strides: [2], pads: [1, 1], groups: 257}
  inputs:
    dy: {shape: [2, 257, 5], formula: {seed: 532, low: -9, high: 9}}
    x: {shape: [2, 257, 8], formula: {seed: 533, low: -9, high: 9}}
  expect: {shape: [257, 1, 2], digest: be3074ea65571481d99ead48cac6f2a8b2865ea3c5fe9f8101dd8945326a6856}
- id: conv_grad_weight/tails/in-channels-255-3d
  why: "255 input channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 255, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 2, 2, 3], formula: {seed: 731, low: -9, high: 9}}
    x: {shape: [2, 255, 2, 2, 3], formula: {seed: 732, low: -9, high: 9}}
  expect: {shape: [4, 255, 1, 1, 1], digest: "67424d02e0430695d9e9ab7ac290b00a8fc278323d34479850f21ed592a6bf16"}
- id: conv_grad_weight/tails/in-channels-257-3d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 257, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 2, 2, 3], formula: {seed: 403, low: -9, high: 9}}
    x: {shape: [2, 257, 2, 2, 3], formula: {seed: 404, low: -9, high: 9}}
  expect: {shape: [4, 257, 1, 1, 1], digest: "3fe91477e4fbe63c7e1650927fb18cc7345de4fdb7a15fd9bb8e933ecaae4cce"}
- id: conv_grad_weight/tails/batch-256-1d
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3], strides: [2]}
  inputs:
    dy: {shape: [256, 3, 4], formula: {seed: 222, low: -9, high: 9}}
    x: {shape: [256, 2, 9], formula: {seed: 223, low: -9, high: 9}}
  expect:
    shape: [3, 2, 3]
    data: |
      -1067 303 1262 -2617 -726 425
      -1099 -544 -323 -891 729 -502
      -775 387 -276 605 107 88
- id: conv_grad_weight/tails/batch-257-2d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 1, 1]}
  inputs:
    dy: {shape: [257, 3, 2, 3], formula: {seed: 908, low: -5, high: 5}}
    x: {shape: [257, 2, 2, 3], formula: {seed: 909, low: -5, high: 5}}
  expect: {shape: [3, 2, 1, 1], data: -80 45 -176 440 19 64}
- id: conv_grad_weight/tails/out-channels-257-2d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [257, 3, 3, 3], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 257, 2, 3], formula: {seed: 710, low: -9, high: 9}}
    x: {shape: [1, 3, 4, 3], formula: {seed: 711, low: -9, high: 9}}
  expect: {shape: [257, 3, 3, 3], digest: "234b5dd7acfefcf039a4cc2ce1c0660c5a67380e64cc626092dfd75bf11225d5"}
- id: conv_grad_weight/tails/out-channels-64-3d
  why: "64 output channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 9, 1, 3, 3]}
  inputs:
    dy: {shape: [2, 64, 2, 2, 5], formula: {seed: 346, low: -9, high: 9}}
    x: {shape: [2, 9, 2, 4, 7], formula: {seed: 347, low: -9, high: 9}}
  expect: {shape: [64, 9, 1, 3, 3], digest: b17d0e49c95771bcabaaca60374d282797f45236fb4398f043b4fd9ffb42c93f}
- id: conv_grad_weight/tails/batch-63-3d
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 1, 1]}
  inputs:
    dy: {shape: [63, 3, 2, 2, 7], formula: {seed: 123, low: -9, high: 9}}
    x: {shape: [63, 2, 2, 2, 7], formula: {seed: 124, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 1, 1], data: -384 1923 -736 2389 -1909 -935}
- id: conv_grad_weight/tails/out-channels-257-3d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [257, 4, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 257, 2, 2, 4], formula: {seed: 47, low: -5, high: 5}}
    x: {shape: [1, 4, 3, 2, 6], formula: {seed: 48, low: -5, high: 5}}
  expect: {shape: [257, 4, 2, 1, 3], digest: c791b01add820cc653646f4bc675217de3262422d434689bc8c62995fcbefed5}
- id: conv_grad_weight/tails/groups-257-3d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [257, 1, 1, 1, 1], groups: 257}
  inputs:
    dy: {shape: [1, 257, 2, 2, 5], formula: {seed: 97, low: -5, high: 5}}
    x: {shape: [1, 257, 2, 2, 5], formula: {seed: 98, low: -5, high: 5}}
  expect: {shape: [257, 1, 1, 1, 1], digest: ca46a7ee7604599ef2aa77970e0092c13928df5a1d024ae6bf1502925f512f6b}
- id: conv_grad_weight/tails/batch-255-2d
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [255, 3, 2, 3], formula: {seed: 28, low: -9, high: 9}}
    x: {shape: [255, 2, 3, 4], formula: {seed: 29, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 2], digest: "00413cba2ee67ad83c2116d444ea5ca7a939bfe86af8857f78af86086829f044"}
- id: conv_grad_weight/tails/batch-64-2d
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [64, 3, 2, 8], formula: {seed: 502, low: -9, high: 9}}
    x: {shape: [64, 2, 4, 15], formula: {seed: 503, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 3], digest: f49a16170d46982502d3f4c15abca9bde125c7e8831ce521cb703419712f2c4e}
- id: conv_grad_weight/tails/batch-65-3d
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 1, 3]}
  inputs:
    dy: {shape: [65, 3, 2, 2, 6], formula: {seed: 585, low: -9, high: 9}}
    x: {shape: [65, 2, 3, 2, 8], formula: {seed: 586, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 1, 3], digest: "9ab4ca28159901d074c3b90b76af82da3f849985f42770d139a59b0f3596f187"}
- id: conv_grad_weight/tails/in-channels-128-3d
  why: "128 input channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 128, 1, 3, 3], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 2, 3], formula: {seed: 54, low: -9, high: 9}}
    x: {shape: [1, 128, 2, 4, 7], formula: {seed: 55, low: -9, high: 9}}
  expect: {shape: [4, 128, 1, 3, 3], digest: "52edb3c4b03dfd96c44b31bffa0c2560ef2b4b780d6908a20b124cd7f707ece6"}
- id: conv_grad_weight/tails/width-128-3d
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 5, 1, 1, 1], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 2, 128], formula: {seed: 91, low: -9, high: 9}}
    x: {shape: [2, 5, 2, 2, 255], formula: {seed: 92, low: -9, high: 9}}
  expect:
    shape: [3, 5, 1, 1, 1]
    data: |
      570 -465 -119 -910 -703 557 424 1731 1819 527 1311 -1197 1245 -81 -1882
- id: conv_grad_weight/tails/groups-257-2d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [257, 1, 3, 3], pads: [0, 1, 0, 1], groups: 257}
  inputs:
    dy: {shape: [2, 257, 2, 4], formula: {seed: 834, low: -9, high: 9}}
    x: {shape: [2, 257, 4, 4], formula: {seed: 835, low: -9, high: 9}}
  expect: {shape: [257, 1, 3, 3], digest: "6a2c60a990045a0b8a0d502f986f7cdef5fc87f2200cc3e533fae1ab55e2e1cb"}
- id: conv_grad_weight/tails/batch-128-3d
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 3, 3], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [128, 3, 2, 2, 3], formula: {seed: 594, low: -9, high: 9}}
    x: {shape: [128, 2, 2, 4, 5], formula: {seed: 595, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 3, 3], digest: d9c40b2b7b1efc6d64f2bd8ac3bcd424fba13ac32b22c374332fccef2f775d32}
- id: conv_grad_weight/tails/tiles-c2to2-in69x68-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [1, 2, 67, 66], formula: {seed: 689, low: -9, high: 9}}
    x: {shape: [1, 2, 69, 68], formula: {seed: 690, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 3], digest: "2fb22e7475e4f5b89bdd4793295bc9b99ce91b68229c6b0deefcf7855677e634"}
- id: conv_grad_weight/tails/width-257-3d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 3, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 4, 2, 2, 257], formula: {seed: 650, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 4, 257], formula: {seed: 651, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 3, 3], digest: "4852c9b81381738765750f6f02ecc37aa36bbd7bed427f211cfad45a7429a14d"}
- id: conv_grad_weight/tails/tiles-c2to2-in18x19x20-k2x2x2
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 17, 18, 19], formula: {seed: 161, low: -9, high: 9}}
    x: {shape: [1, 2, 18, 19, 20], formula: {seed: 162, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2, 2], digest: c42229586f4359714fedbd7675c308255bbc85c46f02a022667e9c5c563072bf}
- id: conv_grad_weight/tails/width-255-3d
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 5, 1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 5, 2, 2, 255], formula: {seed: 144, low: -9, high: 9}}
    x: {shape: [2, 5, 2, 3, 254], formula: {seed: 145, low: -9, high: 9}}
  expect: {shape: [5, 5, 1, 2, 2], digest: "290f5bdddce2b8626eeb186cb0d34ef8242fe0a5151eda80ca945a564a70de1e"}
- id: conv_grad_weight/tails/batch-257-3d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 3, 3], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [257, 3, 2, 2, 4], formula: {seed: 490, low: -9, high: 9}}
    x: {shape: [257, 2, 2, 4, 7], formula: {seed: 491, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 3, 3], digest: "4dfc744136604132d12e09f3c378cbe3c16c962d09670ef37f6f051ff75f488b"}
- id: conv_grad_weight/tails/in-channels-65-3d
  why: "65 input channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [14, 65, 1, 3, 3], strides: [1, 1, 2], groups: 2}
  inputs:
    dy: {shape: [2, 14, 2, 2, 8], formula: {seed: 18, low: -9, high: 9}}
    x: {shape: [2, 130, 2, 4, 17], formula: {seed: 19, low: -9, high: 9}}
  expect: {shape: [14, 65, 1, 3, 3], digest: "834eacd6c11bb67d51dd368edc0801f28257d605fad286d313f48c2883e583b0"}
