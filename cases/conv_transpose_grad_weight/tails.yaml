# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [tails]
cases:
- id: conv_transpose_grad_weight/tails/groups-5-1d
  why: "5 groups: one past a vector of 4."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 1, 2], pads: [1, 1], groups: 5}
  inputs:
    dy: {shape: [1, 5, 4], formula: {seed: 32, low: -9, high: 9}}
    x: {shape: [1, 5, 5], formula: {seed: 33, low: -9, high: 9}}
  expect: {shape: [5, 1, 2], data: -6 38 38 -23 -46 -85 47 59 141 -21}
- id: conv_transpose_grad_weight/tails/groups-17-1d
  why: "17 groups: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [17, 1, 3], pads: [1, 1], groups: 17}
  inputs:
    dy: {shape: [1, 17, 3], formula: {seed: 522, low: -9, high: 9}}
    x: {shape: [1, 17, 3], formula: {seed: 523, low: -9, high: 9}}
  expect: {shape: [17, 1, 3], digest: "876da1742d401d5236428abc15beca38dc163c7bb7043a642fb8576f0b73d140"}
- id: conv_transpose_grad_weight/tails/width-17-1d
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 7, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 7, 16], formula: {seed: 544, low: -9, high: 9}}
    x: {shape: [1, 3, 17], formula: {seed: 545, low: -9, high: 9}}
  expect: {shape: [3, 7, 2], digest: "10ddf0524864c28180ad4f98a23fd733d9a324d11fd905c2993ef051b7d6e41c"}
- id: conv_transpose_grad_weight/tails/groups-7-2d
  why: "7 groups: one short of a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [7, 1, 1, 3], pads: [0, 1, 0, 1], groups: 7}
  inputs:
    dy: {shape: [1, 7, 2, 7], formula: {seed: 689, low: -9, high: 9}}
    x: {shape: [1, 7, 2, 7], formula: {seed: 690, low: -9, high: 9}}
  expect: {shape: [7, 1, 1, 3], digest: "5ea780bef5818f788d5af6619c1a93cbcc927a666192e2a1ac792d90b64d30d3"}
- id: conv_transpose_grad_weight/tails/taps-17-1d
  why: "17 taps: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 17]}
  inputs:
    dy: {shape: [2, 3, 19], formula: {seed: 854, low: -9, high: 9}}
    x: {shape: [2, 2, 3], data: -4 1 8 -2 3 -6 7 -7 -6 8 -4 -9}
  expect: {shape: [2, 3, 17], digest: "6cdffa453d26617dda52e36c2d50ac808d1138634dc5a917a2be53afe3dffed7"}
- id: conv_transpose_grad_weight/tails/taps-8-1d
  why: "8 taps: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 3, 8], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 3, 9], formula: {seed: 318, low: -9, high: 9}}
    x: {shape: [2, 8, 4], formula: {seed: 319, low: -9, high: 9}}
  expect: {shape: [8, 3, 8], digest: fe8f17e05a1fafa30bf298114fd43e3cbc41b333c3d97a3f55a6464ae62e4059}
- id: conv_transpose_grad_weight/tails/batch-4-1d
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [7, 9, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [4, 9, 3], formula: {seed: 264, low: -9, high: 9}}
    x: {shape: [4, 7, 4], formula: {seed: 265, low: -9, high: 9}}
  expect: {shape: [7, 9, 2], digest: "7b1336627730923ed9a6fac9c0f62c824342d48b819989ecc543e0c15c2abf13"}
- id: conv_transpose_grad_weight/tails/groups-15-3d
  why: "15 groups: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [15, 1, 1, 1, 1], groups: 15}
  inputs:
    dy: {shape: [1, 15, 2, 2, 3], formula: {seed: 23, low: -9, high: 9}}
    x: {shape: [1, 15, 2, 2, 3], formula: {seed: 24, low: -9, high: 9}}
  expect: {shape: [15, 1, 1, 1, 1], data: -45 63 -50 -38 31 41 -184 271 25 -90 29 87 -30 158 22}
- id: conv_transpose_grad_weight/tails/groups-9-2d
  why: "9 groups: one past a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 1, 3], groups: 9}
  inputs:
    dy: {shape: [2, 9, 2, 6], formula: {seed: 269, low: -9, high: 9}}
    x: {shape: [2, 9, 2, 4], formula: {seed: 270, low: -9, high: 9}}
  expect: {shape: [9, 1, 1, 3], digest: d24397c26c2cc9ae627e12c3b33391ce0c88c19aac97ebcd28a25fa2801a9eb9}
- id: conv_transpose_grad_weight/tails/batch-15-1d
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1]}
  inputs:
    dy: {shape: [15, 3, 6], formula: {seed: 599, low: -9, high: 9}}
    x: {shape: [15, 2, 6], formula: {seed: 600, low: -9, high: 9}}
  expect: {shape: [2, 3, 1], data: 499 -361 203 -346 -336 367}
- id: conv_transpose_grad_weight/tails/in-channels-17-1d
  why: "17 input channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [17, 3, 3]}
  inputs:
    dy: {shape: [2, 3, 11], formula: {seed: 125, low: -9, high: 9}}
    x: {shape: [2, 17, 9], formula: {seed: 126, low: -9, high: 9}}
  expect: {shape: [17, 3, 3], digest: cded66e603ec92d617fdd4fb9d1b81999e51452562f644a9922f656c94bc63f3}
- id: conv_transpose_grad_weight/tails/width-63-1d
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 65], formula: {seed: 802, low: -9, high: 9}}
    x: {shape: [1, 5, 63], formula: {seed: 803, low: -9, high: 9}}
  expect: {shape: [5, 3, 3], digest: "8ec0a55bc846a27c2c626f618c94c66e48841fb8f5bf5a5cf51ed0788bbab65c"}
- id: conv_transpose_grad_weight/tails/out-channels-16-1d
  why: "16 output channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [14, 16, 2], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 32, 5], formula: {seed: 292, low: -9, high: 9}}
    x: {shape: [1, 14, 6], formula: {seed: 293, low: -9, high: 9}}
  expect: {shape: [14, 16, 2], digest: "8e379bf29acae346ac4823cced3d70aa831a9c7ae3938942dc36d084ba866727"}
- id: conv_transpose_grad_weight/tails/taps-7-3d
  why: "7 taps: one short of a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 5, 1, 2, 7], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 3, 13], formula: {seed: 264, low: -9, high: 9}}
    x: {shape: [1, 3, 2, 2, 9], formula: {seed: 265, low: -9, high: 9}}
  expect: {shape: [3, 5, 1, 2, 7], digest: "11386eb70c4ca5ebc3c789c615dee41dcabf4049e83a47896e49b8927dcec28e"}
- id: conv_transpose_grad_weight/tails/width-32-1d
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 8, 2]}
  inputs:
    dy: {shape: [2, 8, 33], formula: {seed: 404, low: -9, high: 9}}
    x: {shape: [2, 3, 32], formula: {seed: 405, low: -9, high: 9}}
  expect: {shape: [3, 8, 2], digest: "0f42ea533367658a60ef355c93adcf0d85dfc5ad6e0eee7271cde85dfcd76536"}
- id: conv_transpose_grad_weight/tails/batch-17-1d
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [17, 3, 9], formula: {seed: 182, low: -9, high: 9}}
    x: {shape: [17, 2, 9], formula: {seed: 183, low: -9, high: 9}}
  expect:
    shape: [2, 3, 3]
    data: |
      382 -71 514 -288 -703 442 37 822 -750 -383 793 315 193 -355 146 220 271 -708
- id: conv_transpose_grad_weight/tails/groups-8-3d
  why: "8 groups: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 2, 1, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 3, 2, 10], formula: {seed: 437, low: -9, high: 9}}
    x: {shape: [1, 8, 2, 2, 8], formula: {seed: 438, low: -9, high: 9}}
  expect: {shape: [8, 1, 2, 1, 3], digest: "4c7b53495d1e5bff4fc554aeafe29a4244bc3ed8eb4c434c6c788211c67ff7f5"}
- id: conv_transpose_grad_weight/tails/taps-9-2d
  why: "9 taps: one past a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 5, 2, 9], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 5, 3, 10], formula: {seed: 199, low: -9, high: 9}}
    x: {shape: [2, 5, 2, 4], formula: {seed: 200, low: -9, high: 9}}
  expect: {shape: [5, 5, 2, 9], digest: e053eb031bfe1912d7e52db0dacef6fb59783038f9978c8494290088814f67d9}
- id: conv_transpose_grad_weight/tails/batch-5-2d
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 6, 3, 3], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [5, 6, 4, 3], formula: {seed: 114, low: -9, high: 9}}
    x: {shape: [5, 6, 2, 3], formula: {seed: 115, low: -9, high: 9}}
  expect: {shape: [6, 6, 3, 3], digest: "2770b0722026e5839f93e7afa4e0b2c4d7cb4a382848654e82bd1c24a19d0acd"}
- id: conv_transpose_grad_weight/tails/out-channels-33-3d
  why: "33 output channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 33, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 33, 2, 2, 5], formula: {seed: 359, low: -9, high: 9}}
    x: {shape: [1, 4, 2, 2, 5], formula: {seed: 360, low: -9, high: 9}}
  expect: {shape: [4, 33, 1, 1, 1], digest: "99f560a2af54c5d766579b7b9c193380e2a001db9b92d676da5c48cb1bacc5f7"}
- id: conv_transpose_grad_weight/tails/batch-8-2d
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 5, 1, 3], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [8, 5, 2, 7], formula: {seed: 849, low: -9, high: 9}}
    x: {shape: [8, 4, 2, 4], formula: {seed: 850, low: -9, high: 9}}
  expect: {shape: [4, 5, 1, 3], digest: a9bb56b8cb6bdd4a0583351e866ee68c013411015f5da2dabe6bfa0c8782659c}
- id: conv_transpose_grad_weight/tails/width-33-2d
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 1, 3]}
  inputs:
    dy: {shape: [1, 3, 2, 35], formula: {seed: 777, low: -9, high: 9}}
    x: {shape: [1, 9, 2, 33], formula: {seed: 778, low: -9, high: 9}}
  expect: {shape: [9, 3, 1, 3], digest: b727cc4cf8a66f0a2eb72ce9301acc5b0cd5929a59a45b03dcae6712a969138e}
- id: conv_transpose_grad_weight/tails/out-channels-17-2d
  why: "17 output channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [9, 17, 2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 17, 3, 2], formula: {seed: 716, low: -9, high: 9}}
    x: {shape: [2, 9, 2, 3], formula: {seed: 717, low: -9, high: 9}}
  expect: {shape: [9, 17, 2, 2], digest: cb39824d2bd5b6262d8d1c494bb9e0c1a59a05895008e1b237dca3c29ada7b4a}
- id: conv_transpose_grad_weight/tails/width-15-2d
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 6, 3, 3], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 6, 4, 29], formula: {seed: 390, low: -9, high: 9}}
    x: {shape: [1, 3, 2, 15], formula: {seed: 391, low: -9, high: 9}}
  expect: {shape: [3, 6, 3, 3], digest: ae11d4614f96f42384a8f9bf1539a274d459a565d332dd5aee316315e20ac752}
- id: conv_transpose_grad_weight/tails/width-16-3d
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [7, 4, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 3, 17], formula: {seed: 212, low: -9, high: 9}}
    x: {shape: [1, 7, 2, 2, 16], formula: {seed: 213, low: -9, high: 9}}
  expect: {shape: [7, 4, 1, 2, 2], digest: de15a56133ca586555be134b401a0bfc51d9b2eea443d4643ed91672175eb59a}
- id: conv_transpose_grad_weight/tails/in-channels-15-2d
  why: "15 input channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [15, 9, 1, 3]}
  inputs:
    dy: {shape: [2, 9, 2, 8], formula: {seed: 1, low: -9, high: 9}}
    x: {shape: [2, 15, 2, 6], formula: {seed: 2, low: -9, high: 9}}
  expect: {shape: [15, 9, 1, 3], digest: "610bfa6db8c692736502cfc4fbbb4e5e00224ecf98da84e34f5abb5dcda902a0"}
- id: conv_transpose_grad_weight/tails/in-channels-129-1d
  why: "129 input channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [129, 3, 1], strides: [2]}
  inputs:
    dy: {shape: [1, 3, 9], formula: {seed: 747, low: -9, high: 9}}
    x: {shape: [1, 129, 5], formula: {seed: 748, low: -9, high: 9}}
  expect: {shape: [129, 3, 1], digest: "72eb38f1993b29eeea67229f69b6138147251db87d7fca7b65afc2de68a6fe3a"}
- id: conv_transpose_grad_weight/tails/out-channels-15-3d
  why: "15 output channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 15, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 30, 2, 2, 7], formula: {seed: 807, low: -9, high: 9}}
    x: {shape: [1, 6, 2, 2, 7], formula: {seed: 808, low: -9, high: 9}}
  expect: {shape: [6, 15, 1, 1, 1], digest: "0bc4c15b6633c4f8a266659f0ae35434c9d9bc5103791db15add4f0b551c1d16"}
- id: conv_transpose_grad_weight/tails/groups-65-1d
  why: "65 groups: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [65, 1, 2], strides: [2], groups: 65}
  inputs:
    dy: {shape: [1, 65, 10], formula: {seed: 588, low: -9, high: 9}}
    x: {shape: [1, 65, 5], formula: {seed: 589, low: -9, high: 9}}
  expect: {shape: [65, 1, 2], digest: "33637c0c18d3b1c29e6903f232e573eaabec5c192d873363d083c821926e40bb"}
- id: conv_transpose_grad_weight/tails/out-channels-31-1d
  why: "31 output channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [8, 31, 2], groups: 2}
  inputs:
    dy: {shape: [1, 62, 9], formula: {seed: 114, low: -5, high: 5}}
    x: {shape: [1, 8, 8], formula: {seed: 115, low: -5, high: 5}}
  expect: {shape: [8, 31, 2], digest: "06fa83a2ab0090f99e2b358589f5d66e3b3c4316e4372e71eed6ea94af0ef2d2"}
- id: conv_transpose_grad_weight/tails/batch-32-1d
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1], strides: [2]}
  inputs:
    dy: {shape: [32, 3, 9], formula: {seed: 103, low: -9, high: 9}}
    x: {shape: [32, 2, 5], formula: {seed: 104, low: -9, high: 9}}
  expect: {shape: [2, 3, 1], data: 467 513 530 -171 -42 -244}
- id: conv_transpose_grad_weight/tails/width-129-1d
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 4, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 128], formula: {seed: 4, low: -9, high: 9}}
    x: {shape: [1, 5, 129], formula: {seed: 5, low: -9, high: 9}}
  expect: {shape: [5, 4, 2], digest: "319c0e86985fc250fdb79a3a04b47333280312b6ed23de833c9fcbccaf0bdf6d"}
- id: conv_transpose_grad_weight/tails/taps-31-2d
  why: "31 taps: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2, 31], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 3, 45], formula: {seed: 811, low: -5, high: 5}}
    x: {shape: [2, 2, 2, 9], formula: {seed: 812, low: -5, high: 5}}
  expect: {shape: [2, 3, 2, 31], digest: b4ca399837e136d33ddb3cded66df83b98e0b8ab7dd3459caf0df4dc118938fc}
- id: conv_transpose_grad_weight/tails/in-channels-32-1d
  why: "32 input channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [32, 6, 3], strides: [2]}
  inputs:
    dy: {shape: [2, 6, 17], formula: {seed: 117, low: -9, high: 9}}
    x: {shape: [2, 32, 8], formula: {seed: 118, low: -9, high: 9}}
  expect: {shape: [32, 6, 3], digest: ebac16c81281485037af45f315d9cf22fa037a2dde8be16921c2744a45d2b05f}
- id: conv_transpose_grad_weight/tails/groups-32-1d
  why: "32 groups: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 3], groups: 32}
  inputs:
    dy: {shape: [2, 32, 11], formula: {seed: 209, low: -9, high: 9}}
    x: {shape: [2, 32, 9], formula: {seed: 210, low: -9, high: 9}}
  expect: {shape: [32, 1, 3], digest: "88b096b169b0ac9a158def93f53cf4c419a47b7330ab9c4cc0ff39e976f5f7ea"}
- id: conv_transpose_grad_weight/tails/batch-7-3d
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 7, 1, 1, 1]}
  inputs:
    dy: {shape: [7, 7, 2, 2, 4], formula: {seed: 507, low: -9, high: 9}}
    x: {shape: [7, 5, 2, 2, 4], formula: {seed: 508, low: -9, high: 9}}
  expect: {shape: [5, 7, 1, 1, 1], digest: dee1e9170588c43d2a698873303896c12542aedcc69298ef8a900ef07eb7ea1f}
- id: conv_transpose_grad_weight/tails/tiles-c2to2-in17x19-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [1, 2, 19, 21], formula: {seed: 886, low: -9, high: 9}}
    x: {shape: [1, 2, 17, 19], formula: {seed: 887, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 3], digest: "2131e1bc49661de92cefb94e6c0c2e6a07af18ba6dae21c3f1fe1147d95ba5a6"}
- id: conv_transpose_grad_weight/tails/batch-127-1d
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [127, 3, 2], formula: {seed: 312, low: -9, high: 9}}
    x: {shape: [127, 2, 3], formula: {seed: 313, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: -868 -664 -155 -43 -626 -620 920 386 532 859 -223 -510}
- id: conv_transpose_grad_weight/tails/in-channels-63-1d
  why: "63 input channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [63, 8, 2], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 8, 12], formula: {seed: 320, low: -9, high: 9}}
    x: {shape: [1, 63, 7], formula: {seed: 321, low: -9, high: 9}}
  expect: {shape: [63, 8, 2], digest: "8d4b238dc95fa77b0702091de19389ceea2af4deb2a12a8ffc9f12fe873a1366"}
- id: conv_transpose_grad_weight/tails/out-channels-32-2d
  why: "32 output channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 32, 1, 1], groups: 2}
  inputs:
    dy: {shape: [2, 64, 2, 5], formula: {seed: 523, low: -9, high: 9}}
    x: {shape: [2, 6, 2, 5], formula: {seed: 524, low: -9, high: 9}}
  expect: {shape: [6, 32, 1, 1], digest: "81215acfe8817a4b45c5499782e56f84b26055123f63c18de2d737064e316300"}
- id: conv_transpose_grad_weight/tails/batch-31-2d
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 1, 3]}
  inputs:
    dy: {shape: [31, 3, 2, 6], formula: {seed: 571, low: -5, high: 5}}
    x: {shape: [31, 2, 2, 4], formula: {seed: 572, low: -5, high: 5}}
  expect: {shape: [2, 3, 1, 3], data: 99 234 45 64 8 -126 146 -76 -83 93 79 -117 8 -44 258 -225 -182 -74}
- id: conv_transpose_grad_weight/tails/in-channels-16-3d
  why: "16 input channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [16, 8, 2, 1, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 8, 3, 2, 8], formula: {seed: 45, low: -9, high: 9}}
    x: {shape: [1, 16, 2, 2, 8], formula: {seed: 46, low: -9, high: 9}}
  expect: {shape: [16, 8, 2, 1, 3], digest: cbb34ad002ad29c2b3afd6cd8d51634443d1d20c6ffac3768812bcc9eef22ce8}
- id: conv_transpose_grad_weight/tails/taps-33-3d
  why: "33 taps: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 33], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 34], formula: {seed: 483, low: -9, high: 9}}
    x: {shape: [2, 2, 2, 2, 4], formula: {seed: 484, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 2, 33], digest: "5b67b100a93462039e44979a44d2bc8b617ea530ba206b28b036bfd255aa7431"}
- id: conv_transpose_grad_weight/tails/taps-64-2d
  why: "64 taps: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 64]}
  inputs:
    dy: {shape: [2, 3, 3, 69], formula: {seed: 620, low: -9, high: 9}}
    x: {shape: [2, 2, 2, 6], formula: {seed: 621, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 64], digest: c7d7be5114b73ac09972ea9df954db7a9373319e0916399f76c9cf90efe62d46}
- id: conv_transpose_grad_weight/tails/width-64-2d
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 2, 64], formula: {seed: 459, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 64], formula: {seed: 460, low: -9, high: 9}}
  expect: {shape: [4, 4, 1, 1], data: -346 525 -196 -626 -34 577 1165 254 223 -696 599 258 237 837 -50 -742}
- id: conv_transpose_grad_weight/tails/groups-33-2d
  why: "33 groups: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [2, 33, 2, 8], formula: {seed: 443, low: -9, high: 9}}
    x: {shape: [2, 33, 2, 8], formula: {seed: 444, low: -9, high: 9}}
  expect: {shape: [33, 1, 1, 1], digest: "9d9d41ef8378666ff42619749e217aef14c7baba6053c9f7c5d6efd9c38b91ba"}
- id: conv_transpose_grad_weight/tails/out-channels-65-1d
  why: "65 output channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [7, 65, 2]}
  inputs:
    dy: {shape: [2, 65, 9], formula: {seed: 168, low: -9, high: 9}}
    x: {shape: [2, 7, 8], formula: {seed: 169, low: -9, high: 9}}
  expect: {shape: [7, 65, 2], digest: "5a350efd43f74531cd50bc6e0798747cbd5e2a199cd87ac81f7d6ddd2b4645e7"}
- id: conv_transpose_grad_weight/tails/batch-129-1d
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [129, 3, 3], formula: {seed: 840, low: -9, high: 9}}
    x: {shape: [129, 2, 4], formula: {seed: 841, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: 489 432 -999 -540 1000 -689 342 -1240 -698 -259 522 -374}
- id: conv_transpose_grad_weight/tails/batch-33-2d
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1]}
  inputs:
    dy: {shape: [33, 3, 2, 7], formula: {seed: 351, low: -9, high: 9}}
    x: {shape: [33, 2, 2, 7], formula: {seed: 352, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1], data: 728 213 51 181 172 -231}
- id: conv_transpose_grad_weight/tails/groups-129-2d
  why: "129 groups: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [129, 1, 1, 3], groups: 129}
  inputs:
    dy: {shape: [1, 129, 2, 5], formula: {seed: 173, low: -9, high: 9}}
    x: {shape: [1, 129, 2, 3], formula: {seed: 174, low: -9, high: 9}}
  expect: {shape: [129, 1, 1, 3], digest: "2bbdefe86e6f4e48da78e083edb8ab77894f33806fdaa756e9201d4cf2e7acbb"}
- id: conv_transpose_grad_weight/tails/in-channels-31-3d
  why: "31 input channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [31, 9, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 9, 2, 3, 5], formula: {seed: 638, low: -5, high: 5}}
    x: {shape: [2, 31, 2, 2, 4], formula: {seed: 639, low: -5, high: 5}}
  expect: {shape: [31, 9, 1, 2, 2], digest: "33a2856f9b44c04817d9f4338644d908faae08971a71ed1ef350768c73885f63"}
- id: conv_transpose_grad_weight/tails/out-channels-63-2d
  why: "63 output channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [7, 63, 1, 3]}
  inputs:
    dy: {shape: [1, 63, 2, 10], formula: {seed: 589, low: -9, high: 9}}
    x: {shape: [1, 7, 2, 8], formula: {seed: 590, low: -9, high: 9}}
  expect: {shape: [7, 63, 1, 3], digest: "4a91b34567507cf37af418d3d64f4d583f0062cca14560f3816bb935f743f84c"}
- id: conv_transpose_grad_weight/tails/out-channels-128-1d
  why: "128 output channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 128, 3], strides: [2]}
  inputs:
    dy: {shape: [1, 128, 7], formula: {seed: 150, low: -9, high: 9}}
    x: {shape: [1, 5, 3], data: 4 -1 2 6 8 4 -2 -3 -8 -6 4 -9 -6 1 -7}
  expect: {shape: [5, 128, 3], digest: "4d5022aff8e22d0fdfc57dc5bab3e2b2e1749466c0dc62b3ff2597e071b9a521"}
- id: conv_transpose_grad_weight/tails/in-channels-257-1d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [257, 3, 1]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 207, low: -9, high: 9}}
    x: {shape: [2, 257, 4], formula: {seed: 208, low: -9, high: 9}}
  expect: {shape: [257, 3, 1], digest: "7ca87f18a871aac5efb0870b950357b8bdfb6f62cb10ba1c82d6b7bdc77482f8"}
- id: conv_transpose_grad_weight/tails/in-channels-33-2d
  why: "33 input channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [66, 6, 2, 2], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 12, 3, 7], formula: {seed: 116, low: -9, high: 9}}
    x: {shape: [1, 66, 2, 8], formula: {seed: 117, low: -9, high: 9}}
  expect: {shape: [66, 6, 2, 2], digest: d2e74acd61ee1109248bd88a372dbca7f8b9957a2a8caab2d927a88c99ec2bb1}
- id: conv_transpose_grad_weight/tails/batch-16-3d
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 1, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [16, 3, 3, 2, 7], formula: {seed: 625, low: -9, high: 9}}
    x: {shape: [16, 2, 2, 2, 7], formula: {seed: 626, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 1, 3], digest: f814241de9598a4184188cba0362f798196f3569d5c2d5433e96a16268c1b730}
- id: conv_transpose_grad_weight/tails/in-channels-64-2d
  why: "64 input channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [64, 6, 2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 6, 3, 4], formula: {seed: 208, low: -9, high: 9}}
    x: {shape: [2, 64, 2, 5], formula: {seed: 209, low: -9, high: 9}}
  expect: {shape: [64, 6, 2, 2], digest: "480d6ae01b5ac2a5b9436c3e06c31a05ab2d3406fa529d79b345f6b589dff239"}
- id: conv_transpose_grad_weight/tails/taps-257-1d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 257]}
  inputs:
    dy: {shape: [2, 3, 259], formula: {seed: 615, low: -9, high: 9}}
    x: {shape: [2, 2, 3], data: 7 -4 9 -4 -4 -9 -3 1 -4 -8 1 2}
  expect: {shape: [2, 3, 257], digest: "9ce594e01aa896fa2fc8412e559e7b4ecfdb1ffb5610c8a4bd05055d783eaa28"}
- id: conv_transpose_grad_weight/tails/width-257-1d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3]}
  inputs:
    dy: {shape: [2, 3, 259], formula: {seed: 386, low: -9, high: 9}}
    x: {shape: [2, 3, 257], formula: {seed: 387, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: a5ad724004d4a6e3e063025af3257430ef2ef50dc065105841170b406f9b25d4}
- id: conv_transpose_grad_weight/tails/width-257-2d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 3, 1, 3]}
  inputs:
    dy: {shape: [1, 3, 2, 259], formula: {seed: 500, low: -3, high: 3}}
    x: {shape: [1, 3, 2, 257], formula: {seed: 501, low: -3, high: 3}}
  expect: {shape: [3, 3, 1, 3], digest: "5f1c3d4cbdc5c8e727be3465635a0330a2659d2cbbf4787414d8644a56099ed3"}
- id: conv_transpose_grad_weight/tails/groups-31-3d
  why: "31 groups: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [31, 1, 1, 2, 2], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], groups: 31}
  inputs:
    dy: {shape: [2, 31, 2, 3, 6], formula: {seed: 794, low: -5, high: 5}}
    x: {shape: [2, 31, 2, 2, 4], formula: {seed: 795, low: -5, high: 5}}
  expect: {shape: [31, 1, 1, 2, 2], digest: "4441015cab8fa49d7e2f2a9f0b6e584338740b9c6bdd04bf881b4a601baf4c0b"}
- id: conv_transpose_grad_weight/tails/tiles-c2to2-in9x10x11-k2x2x2-p1x1x1
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 8, 9, 10], formula: {seed: 665, low: -9, high: 9}}
    x: {shape: [1, 2, 9, 10, 11], formula: {seed: 666, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2, 2], digest: "0616ab0badbcb04835382eafcc26691276971ce55cac89d9d559b550683c9a93"}
- id: conv_transpose_grad_weight/tails/width-127-2d
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 127], formula: {seed: 783, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 127], formula: {seed: 784, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 1], data: 880 525 584 517 1399 952 1070 -186 1193 78 -1096 -1769}
- id: conv_transpose_grad_weight/tails/in-channels-256-1d
  why: "256 input channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [256, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 5], data: 2 -2 -1 -4 2 -6 8 -3 -2 -7 2 -4 5 2 2}
    x: {shape: [1, 256, 5], formula: {seed: 818, low: -9, high: 9}}
  expect: {shape: [256, 3, 3], digest: "7c5edc38eac86392e500aac754e5f74c33c0a447095048148f3a0ce9163f86d9"}
- id: conv_transpose_grad_weight/tails/batch-9-3d
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 8, 1, 1, 1], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [9, 8, 2, 2, 9], formula: {seed: 727, low: -9, high: 9}}
    x: {shape: [9, 6, 2, 2, 5], formula: {seed: 728, low: -9, high: 9}}
  expect: {shape: [6, 8, 1, 1, 1], digest: "19e0e07d04432b90d3c956349c3a7fcd94eeb2f212d6f2a718ea6fe311939f36"}
- id: conv_transpose_grad_weight/tails/in-channels-127-2d
  why: "127 input channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [127, 3, 1, 3]}
  inputs:
    dy: {shape: [2, 3, 2, 7], formula: {seed: 345, low: -9, high: 9}}
    x: {shape: [2, 127, 2, 5], formula: {seed: 346, low: -9, high: 9}}
  expect: {shape: [127, 3, 1, 3], digest: "2ebb569a1b1f513bb13a39ff01ad43b94c4859e8d5d94b326e4b8ddf51fa924b"}
- id: conv_transpose_grad_weight/tails/batch-257-1d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [257, 3, 3], formula: {seed: 824, low: -9, high: 9}}
    x: {shape: [257, 2, 4], formula: {seed: 825, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: -406 -250 618 -438 493 -471 1156 243 -1121 -311 2172 225}
- id: conv_transpose_grad_weight/tails/out-channels-257-3d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [5, 257, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 257, 2, 2, 3], formula: {seed: 393, low: -5, high: 5}}
    x: {shape: [1, 5, 2, 2, 3], formula: {seed: 394, low: -5, high: 5}}
  expect: {shape: [5, 257, 1, 1, 1], digest: "8f64f777c9e6ee152c10e4801a836be44bfae32df0a7246594aef8e190c85f3f"}
- id: conv_transpose_grad_weight/tails/tiles-c2to2-in35x33-k3x3-p1x1
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 35, 33], formula: {seed: 220, low: -9, high: 9}}
    x: {shape: [1, 2, 35, 33], formula: {seed: 221, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 3], digest: e4d9b2aa536be1676bcb543ead0db45d708dda44f72292dd14af96e8191b5fe1}
- id: conv_transpose_grad_weight/tails/width-256-1d
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 5, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 5, 256], formula: {seed: 866, low: -9, high: 9}}
    x: {shape: [2, 4, 256], formula: {seed: 867, low: -9, high: 9}}
  expect: {shape: [4, 5, 3], digest: "95d5d4b5124ae81a06403aa8efae7b5ebc0b713422ae919717ed253c6657257e"}
- id: conv_transpose_grad_weight/tails/in-channels-128-3d
  why: "128 input channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [128, 4, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 2, 2, 4], formula: {seed: 3, low: -9, high: 9}}
    x: {shape: [2, 128, 2, 2, 4], formula: {seed: 4, low: -9, high: 9}}
  expect: {shape: [128, 4, 1, 1, 1], digest: "56c53158601d6e1cb027627174031e10096221b7744efe596b3607dd0fc7607c"}
- id: conv_transpose_grad_weight/tails/in-channels-65-3d
  why: "65 input channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [65, 7, 1, 3, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 7, 2, 4, 3], formula: {seed: 70, low: -9, high: 9}}
    x: {shape: [1, 65, 2, 2, 3], formula: {seed: 71, low: -9, high: 9}}
  expect: {shape: [65, 7, 1, 3, 3], digest: "3e8b356892483c179172e0f02f7bfebf3dd0d0732f1653be633d48e6bea68f9f"}
- id: conv_transpose_grad_weight/tails/batch-64-2d
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1]}
  inputs:
    dy: {shape: [64, 3, 2, 8], formula: {seed: 119, low: -9, high: 9}}
    x: {shape: [64, 2, 2, 8], formula: {seed: 120, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1], data: 1798 1059 -817 -477 323 128}
- id: conv_transpose_grad_weight/tails/groups-257-1d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [257, 1, 2], strides: [2], groups: 257}
  inputs:
    dy: {shape: [2, 257, 6], formula: {seed: 664, low: -9, high: 9}}
    x: {shape: [2, 257, 3], formula: {seed: 665, low: -9, high: 9}}
  expect: {shape: [257, 1, 2], digest: d49a64a6f4f34430d31007b43ba61877493e98ca2f734df0521aea3d9ece3e7d}
- id: conv_transpose_grad_weight/tails/in-channels-257-2d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [257, 4, 1, 3], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 4, 2, 7], formula: {seed: 423, low: -5, high: 5}}
    x: {shape: [1, 257, 2, 4], formula: {seed: 424, low: -5, high: 5}}
  expect: {shape: [257, 4, 1, 3], digest: a40ab54981edff9277fe310858c713860f813d2a6900bf899f7f89588307551f}
- id: conv_transpose_grad_weight/tails/width-31-3d
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [8, 8, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 8, 2, 3, 32], formula: {seed: 836, low: -3, high: 3}}
    x: {shape: [2, 8, 2, 2, 31], formula: {seed: 837, low: -3, high: 3}}
  expect: {shape: [8, 8, 1, 2, 2], digest: ae7b10a606f2a56c206f07f9ccb8cc539a88dabf74a2c7e5a4da3968c6feb9d9}
- id: conv_transpose_grad_weight/tails/taps-257-2d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 257], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 3, 259], formula: {seed: 659, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 5], formula: {seed: 660, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 257], digest: "3bd6a7231d78658f24997793dce83e959fc70dab82be9d4de4210bcb8e4070b4"}
- id: conv_transpose_grad_weight/tails/width-128-3d
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 5, 2, 1, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 5, 3, 2, 128], formula: {seed: 505, low: -9, high: 9}}
    x: {shape: [1, 3, 2, 2, 128], formula: {seed: 506, low: -9, high: 9}}
  expect: {shape: [3, 5, 2, 1, 3], digest: "6d023e5401d81a41ef3bc0c09deb4a6b539a55a92115dcbc2ce5e58044fa615f"}
- id: conv_transpose_grad_weight/tails/in-channels-257-3d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [257, 5, 1, 1, 1], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [1, 5, 2, 2, 7], formula: {seed: 343, low: -9, high: 9}}
    x: {shape: [1, 257, 2, 2, 4], formula: {seed: 344, low: -9, high: 9}}
  expect: {shape: [257, 5, 1, 1, 1], digest: "74e37a467c7fc00963303c844aaf60290fb53c0d6d9c8a6c9db2a17354b63e69"}
- id: conv_transpose_grad_weight/tails/out-channels-255-1d
  why: "255 output channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 255, 3]}
  inputs:
    dy: {shape: [1, 255, 7], formula: {seed: 518, low: -9, high: 9}}
    x: {shape: [1, 5, 5], formula: {seed: 519, low: -9, high: 9}}
  expect: {shape: [5, 255, 3], digest: ac4a77255bc5e3c15d254030964361e5742a925440646f75cfb30d91a1d9adc2}
- id: conv_transpose_grad_weight/tails/groups-257-2d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [257, 1, 2, 2], groups: 257}
  inputs:
    dy: {shape: [1, 257, 3, 4], formula: {seed: 592, low: -9, high: 9}}
    x: {shape: [1, 257, 2, 3], formula: {seed: 593, low: -9, high: 9}}
  expect: {shape: [257, 1, 2, 2], digest: b2425c73dbcd76fc4a420308fec0999685585c5c7b2cdcc076d01b7cb3a423b4}
- id: conv_transpose_grad_weight/tails/taps-129-3d
  why: "129 taps: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 129], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 130], formula: {seed: 694, low: -9, high: 9}}
    x: {shape: [2, 2, 2, 2, 4], formula: {seed: 695, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 2, 129], digest: "9bcf5116de60115f159a85a6bb4bcb28e6c7f4fb4a330954e0b1a4433cc0d9a7"}
- id: conv_transpose_grad_weight/tails/batch-256-1d
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1]}
  inputs:
    dy: {shape: [256, 3, 5], formula: {seed: 839, low: -9, high: 9}}
    x: {shape: [256, 2, 5], formula: {seed: 840, low: -9, high: 9}}
  expect: {shape: [2, 3, 1], data: -1140 539 -1253 -1659 904 -459}
- id: conv_transpose_grad_weight/tails/out-channels-64-3d
  why: "64 output channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 64, 1, 3, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 64, 2, 4, 3], formula: {seed: 322, low: -9, high: 9}}
    x: {shape: [2, 6, 2, 2, 3], formula: {seed: 323, low: -9, high: 9}}
  expect: {shape: [6, 64, 1, 3, 3], digest: de2cd6fcfe3e395d79d0eae02abec3836c1ceabcd4b3902663e67e71754d01d8}
- id: conv_transpose_grad_weight/tails/out-channels-257-1d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 257, 3], strides: [2]}
  inputs:
    dy: {shape: [1, 257, 11], formula: {seed: 38, low: -9, high: 9}}
    x: {shape: [1, 5, 5], formula: {seed: 39, low: -9, high: 9}}
  expect: {shape: [5, 257, 3], digest: b7edea9398dbee29391c13e6712c9fa48e5d6698fca9055f8c55556343709fda}
- id: conv_transpose_grad_weight/tails/width-255-3d
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 2, 255], formula: {seed: 723, low: -9, high: 9}}
    x: {shape: [1, 4, 2, 2, 255], formula: {seed: 724, low: -9, high: 9}}
  expect: {shape: [4, 3, 1, 1, 1], data: 43 -479 -1520 438 715 431 -282 -97 441 414 672 819}
- id: conv_transpose_grad_weight/tails/batch-255-2d
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [255, 3, 3, 2], formula: {seed: 428, low: -9, high: 9}}
    x: {shape: [255, 2, 2, 3], formula: {seed: 429, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: ae85a61760d2c4f5960d45bc99c12ae466199865fd4de53e8608f48e9e6fc4ba}
- id: conv_transpose_grad_weight/tails/width-65-3d
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 2, 1, 3], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 4, 3, 2, 131], formula: {seed: 77, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 2, 65], formula: {seed: 78, low: -9, high: 9}}
  expect: {shape: [3, 4, 2, 1, 3], digest: "61421fd27dab6941b1d774405f6ac321ea5ab83d9dc8e7e43486a185ab64b5f6"}
- id: conv_transpose_grad_weight/tails/out-channels-129-2d
  why: "129 output channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 129, 3, 3]}
  inputs:
    dy: {shape: [1, 129, 4, 7], formula: {seed: 854, low: -9, high: 9}}
    x: {shape: [1, 4, 2, 5], formula: {seed: 855, low: -9, high: 9}}
  expect: {shape: [4, 129, 3, 3], digest: ac3095b740f444e869ec2f74d148b739e0d087d49d70b14f0ebf13d1ae474eb7}
- id: conv_transpose_grad_weight/tails/groups-257-3d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [257, 1, 1, 2, 2], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], groups: 257}
  inputs:
    dy: {shape: [1, 257, 2, 3, 4], formula: {seed: 680, low: -9, high: 9}}
    x: {shape: [1, 257, 2, 2, 3], formula: {seed: 681, low: -9, high: 9}}
  expect: {shape: [257, 1, 1, 2, 2], digest: ff290ed6e7f937faff7ba01c5fc32f5f8e28c4a17adf2e628cb50898e2d6dcb9}
- id: conv_transpose_grad_weight/tails/out-channels-257-2d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 257, 2, 2], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 257, 3, 8], formula: {seed: 596, low: -9, high: 9}}
    x: {shape: [1, 4, 2, 5], formula: {seed: 597, low: -9, high: 9}}
  expect: {shape: [4, 257, 2, 2], digest: "46042771ba10bb080aacb09c6c74fe9b9719c9395bc99dd4be706748f5d01e43"}
- id: conv_transpose_grad_weight/tails/out-channels-256-2d
  why: "256 output channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 256, 1, 3]}
  inputs:
    dy: {shape: [2, 256, 2, 7], formula: {seed: 861, low: -9, high: 9}}
    x: {shape: [2, 5, 2, 5], formula: {seed: 862, low: -9, high: 9}}
  expect: {shape: [5, 256, 1, 3], digest: af4505b988de0fa7e63f6685e9f1d65ca86705f9491a61cd7330a5b14933d8a4}
- id: conv_transpose_grad_weight/tails/in-channels-255-3d
  why: "255 input channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [255, 5, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 5, 2, 3, 4], formula: {seed: 32, low: -9, high: 9}}
    x: {shape: [2, 255, 2, 2, 3], formula: {seed: 33, low: -9, high: 9}}
  expect: {shape: [255, 5, 1, 2, 2], digest: "1de0059679b2f3c1a84f1ce4406240032d3baa33324196fdc8b2673b471b4789"}
- id: conv_transpose_grad_weight/tails/taps-257-3d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 257]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 259], formula: {seed: 642, low: -9, high: 9}}
    x: {shape: [2, 2, 2, 2, 3], formula: {seed: 643, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 2, 257], digest: "86cf98c655e738b020b3c3069877a9a6793c1e840c337efa35b42e47b714c2f1"}
- id: conv_transpose_grad_weight/tails/batch-63-3d
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 3, 3]}
  inputs:
    dy: {shape: [63, 3, 2, 4, 7], formula: {seed: 422, low: -9, high: 9}}
    x: {shape: [63, 2, 2, 2, 5], formula: {seed: 423, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 3, 3], digest: b6012257fe0a366fa6583699e1afb0f9866d1378891702db1a89571b2c155095}
- id: conv_transpose_grad_weight/tails/out-channels-127-3d
  why: "127 output channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 127, 1, 2, 2], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 127, 2, 3, 8], formula: {seed: 788, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 2, 4], formula: {seed: 789, low: -9, high: 9}}
  expect: {shape: [4, 127, 1, 2, 2], digest: "39e65142f290acd57a450349510b57e47ab75d39cbb66b00fc4b21d1319358a3"}
- id: conv_transpose_grad_weight/tails/width-257-3d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 258], formula: {seed: 804, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 2, 257], formula: {seed: 805, low: -9, high: 9}}
  expect: {shape: [3, 3, 1, 2, 2], digest: "77bf275d806e0441f282a739357ad85b688a3cf2dcdf8217c5a872ec05df0df2"}
- id: conv_transpose_grad_weight/tails/batch-65-3d
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy: {shape: [65, 3, 2, 3, 10], formula: {seed: 24, low: -9, high: 9}}
    x: {shape: [65, 2, 2, 2, 9], formula: {seed: 25, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 2, 2], digest: "5e8527e7c660d3dd67b323b1f55d37f821a99aa37d90e05a328df5c3e80409b9"}
- id: conv_transpose_grad_weight/tails/batch-128-3d
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 3, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [128, 3, 2, 4, 4], formula: {seed: 862, low: -9, high: 9}}
    x: {shape: [128, 2, 2, 2, 4], formula: {seed: 863, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 3, 3], digest: da709339f95323cccc868667a6c0b7a28c80acee594f4f1cc7fa490d5aa6fa0c}
- id: conv_transpose_grad_weight/tails/tiles-c2to2-in67x66-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [1, 2, 69, 68], formula: {seed: 196, low: -9, high: 9}}
    x: {shape: [1, 2, 67, 66], formula: {seed: 197, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 3], digest: "36fb8f6f5d5bc201d19b3dd0eb6ea6b76114c4fd4693ddaf7f16a01825d6cc6a"}
- id: conv_transpose_grad_weight/tails/tiles-c2to2-in17x18x19-k2x2x2
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 18, 19, 20], formula: {seed: 450, low: -9, high: 9}}
    x: {shape: [1, 2, 17, 18, 19], formula: {seed: 451, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2, 2], digest: "2819aa04846702a010aed4a5e8cc93779a4b01beb411380db82eded72f0ddd2a"}
- id: conv_transpose_grad_weight/tails/batch-257-2d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 3, 3], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [257, 3, 4, 7], formula: {seed: 424, low: -2, high: 2}}
    x: {shape: [257, 2, 2, 4], formula: {seed: 425, low: -2, high: 2}}
  expect: {shape: [2, 3, 3, 3], digest: e044981d5b37e9aaf551b080496c1a0f5c897405351b8d09dbaa4f0e45e08dfc}
- id: conv_transpose_grad_weight/tails/batch-257-3d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 3, 3], strides: [1, 1, 2]}
  inputs:
    dy: {shape: [257, 3, 2, 4, 11], formula: {seed: 414, low: -9, high: 9}}
    x: {shape: [257, 2, 2, 2, 5], formula: {seed: 415, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 3, 3], digest: c80fe922e86b8e0508ab4228ee4b287890cd507ed228306a4276fb5aa56983ad}
