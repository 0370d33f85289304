# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_transpose_grad_weight
tags: [layers]
cases:
- id: conv_transpose_grad_weight/layers/n18-c258to5-in3x5-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [258, 5, 1, 1]}
  inputs:
    dy: {shape: [18, 5, 3, 5], formula: {seed: 979, low: -2, high: 2}}
    x: {shape: [18, 258, 3, 5], formula: {seed: 980, low: -2, high: 2}}
  expect: {shape: [258, 5, 1, 1], digest: "3011ee5866104c3900b506a36c54eb14a19ea297533a8b154392d10030f27e57"}
- id: conv_transpose_grad_weight/layers/n19-c3to257-in3x5-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 257, 1, 1]}
  inputs:
    dy: {shape: [19, 257, 3, 5], formula: {seed: 210, low: -2, high: 2}}
    x: {shape: [19, 3, 3, 5], formula: {seed: 211, low: -2, high: 2}}
  expect: {shape: [3, 257, 1, 1], digest: "34e10fb9f42cad5ff703baa326813eaec83f6f2124f6a614a0fac7b78731ab48"}
- id: conv_transpose_grad_weight/layers/c267to262-in3x5-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [267, 262, 1, 1]}
  inputs:
    dy: {shape: [1, 262, 3, 5], formula: {seed: 371, low: -5, high: 5}}
    x: {shape: [1, 267, 3, 5], formula: {seed: 372, low: -5, high: 5}}
  expect: {shape: [267, 262, 1, 1], digest: b66c60efb0078261f2917fc57d87f351ccd378be264f54d49dd03b57d2d935f3}
- id: conv_transpose_grad_weight/layers/n25-c3to5-in23x32-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 5, 1, 1]}
  inputs:
    dy: {shape: [25, 5, 23, 32], formula: {seed: 447, low: -1, high: 1}}
    x: {shape: [25, 3, 23, 32], formula: {seed: 448, low: -1, high: 1}}
  expect: {shape: [3, 5, 1, 1], digest: "252ba1df846468061d41de6303ed9f25deb8e6cf9935836dee69d377756172a8"}
- id: conv_transpose_grad_weight/layers/n20-c3to5-in2x139-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 5, 1, 1]}
  inputs:
    dy: {shape: [20, 5, 2, 139], formula: {seed: 519, low: -1, high: 1}}
    x: {shape: [20, 3, 2, 139], formula: {seed: 520, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 5, 1, 1], digest: "3a4f079c7bb7396d8fbbd96b555759cfa17196a16e2551cc1611c3e5dcf0a892"}
- id: conv_transpose_grad_weight/layers/n22-c3to5-in74x3-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 5, 1, 1]}
  inputs:
    dy: {shape: [22, 5, 74, 3], formula: {seed: 196, low: -1, high: 1}}
    x: {shape: [22, 3, 74, 3], formula: {seed: 197, low: -1, high: 1}}
  expect: {shape: [3, 5, 1, 1], digest: "19cd4364fa98307979655bc88ef6d43434df6056a7aac41306d96005c40ad235"}
- id: conv_transpose_grad_weight/layers/c260to5-in23x24-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [260, 5, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 23, 24], formula: {seed: 346, low: -1, high: 1}}
    x: {shape: [1, 260, 23, 24], formula: {seed: 347, low: -1, high: 1}}
  expect: {shape: [260, 5, 1, 1], digest: b14dae5ee01ed15b7f1fb5a9af2bf4fa338afa51ddfedeededbc3ebddd690385}
- id: conv_transpose_grad_weight/layers/c258to5-in2x137-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [258, 5, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 137], formula: {seed: 32, low: -2, high: 2}}
    x: {shape: [1, 258, 2, 137], formula: {seed: 33, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [258, 5, 1, 1], digest: faf59b3fb1aecedcf85ca2df9d2f0df766495f066c2930e0915c45de8ee75f37}
- id: conv_transpose_grad_weight/layers/c258to5-in71x3-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [258, 5, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 71, 3], formula: {seed: 726, low: -2, high: 2}}
    x: {shape: [1, 258, 71, 3], formula: {seed: 727, low: -2, high: 2}}
  expect: {shape: [258, 5, 1, 1], digest: "2e8299dbeb0f6620bab2a0657c0533c41d7ccbf9f0a74120314e1a78465abb5d"}
- id: conv_transpose_grad_weight/layers/c3to266-in23x24-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 266, 1, 1]}
  inputs:
    dy: {shape: [1, 266, 23, 24], formula: {seed: 997, low: -1, high: 1}}
    x: {shape: [1, 3, 23, 24], formula: {seed: 998, low: -1, high: 1}}
  expect: {shape: [3, 266, 1, 1], digest: "93a17e0037fdb9925013868d3a0e736dc1fe791e0e64fba98edeaddfce88f583"}
- id: conv_transpose_grad_weight/layers/c3to263-in2x130-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 263, 1, 1]}
  inputs:
    dy: {shape: [1, 263, 2, 130], formula: {seed: 462, low: -2, high: 2}}
    x: {shape: [1, 3, 2, 130], formula: {seed: 463, low: -2, high: 2}}
  expect: {shape: [3, 263, 1, 1], digest: "9775bdea3bd0e792c88b8aee8e8f6d3f632d4d6a037b4edbbd4ac24c46eca9b7"}
- id: conv_transpose_grad_weight/layers/c3to268-in67x3-k1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 268, 1, 1]}
  inputs:
    dy: {shape: [1, 268, 67, 3], formula: {seed: 521, low: -2, high: 2}}
    x: {shape: [1, 3, 67, 3], formula: {seed: 522, low: -2, high: 2}}
  expect: {shape: [3, 268, 1, 1], digest: adc78e9bc1bc63b7161fef03c7089d30ecbcc53a60737519c446ac291898998c}
- id: conv_transpose_grad_weight/layers/n24-c71to5-in3x5-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [71, 5, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [24, 5, 3, 5], formula: {seed: 922, low: -1, high: 1}}
    x: {shape: [24, 71, 3, 5], formula: {seed: 923, low: -1, high: 1}}
  expect: {shape: [71, 5, 3, 3], digest: a3b9cd7ddbc0f616f8d077e127bff6e4650c348c7a5f2042ac4accd1f15dbbe5}
- id: conv_transpose_grad_weight/layers/n26-c3to65-in3x5-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 65, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [26, 65, 3, 5], formula: {seed: 580, low: -1, high: 1}}
    x: {shape: [26, 3, 3, 5], formula: {seed: 581, low: -1, high: 1}}
  expect: {shape: [3, 65, 3, 3], digest: "73fef01233a26a2082e9cea3bdd1e1b153c1c9e97a7fd31aeccc62d10eb38d45"}
- id: conv_transpose_grad_weight/layers/c66to72-in3x5-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [66, 72, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 72, 3, 5], formula: {seed: 870, low: -5, high: 5}}
    x: {shape: [1, 66, 3, 5], formula: {seed: 871, low: -5, high: 5}}
  expect: {shape: [66, 72, 3, 3], digest: eaeb6fb7d3ea9e4b1bcf6a762e468f9a0b80ac66e82765f4fb357cfbeefd1e6f}
- id: conv_transpose_grad_weight/layers/n24-c3to5-in23x32-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 5, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [24, 5, 23, 32], formula: {seed: 77, low: -1, high: 1}}
    x: {shape: [24, 3, 23, 32], formula: {seed: 78, low: -1, high: 1}}
  expect: {shape: [3, 5, 3, 3], digest: faaa72beaa8bc46815b4994d8297aeb289ae2e54d49c7f5fdbe3efd098d64218}
- id: conv_transpose_grad_weight/layers/n17-c3to5-in2x130-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 5, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 5, 2, 130], formula: {seed: 64, low: -1, high: 1}}
    x: {shape: [17, 3, 2, 130], formula: {seed: 65, low: -1, high: 1}}
  expect: {shape: [3, 5, 3, 3], digest: "6ab6a0aa73585329e91ac3482d184cfd132c14c73bcd3d2380f1a1237970542c"}
- id: conv_transpose_grad_weight/layers/n18-c3to5-in73x3-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 5, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [18, 5, 73, 3], formula: {seed: 793, low: -1, high: 1}}
    x: {shape: [18, 3, 73, 3], formula: {seed: 794, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 5, 3, 3], digest: "017a6fe046f93d6105c6fdfec0eea75b5250812c4d701a353167ae73e0f3da43"}
- id: conv_transpose_grad_weight/layers/c70to5-in23x23-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [70, 5, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 23, 23], formula: {seed: 275, low: -1, high: 1}}
    x: {shape: [1, 70, 23, 23], formula: {seed: 276, low: -1, high: 1}}
  expect: {shape: [70, 5, 3, 3], digest: "43375178f3ff9379c6d27395062b3655a89c1238f230c73667073630d5bb6cac"}
- id: conv_transpose_grad_weight/layers/c75to5-in2x140-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [75, 5, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 140], formula: {seed: 205, low: -2, high: 2}}
    x: {shape: [1, 75, 2, 140], formula: {seed: 206, low: -2, high: 2}}
  expect: {shape: [75, 5, 3, 3], digest: bdc27342c7b6682768f7f85ac3a59699db9b67678e7114377fb79641783e04e3}
- id: conv_transpose_grad_weight/layers/c71to5-in73x3-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [71, 5, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 73, 3], formula: {seed: 620, low: -2, high: 2}}
    x: {shape: [1, 71, 73, 3], formula: {seed: 621, low: -2, high: 2}}
  expect: {shape: [71, 5, 3, 3], digest: "97d3cdff2e419fe1a2a12fae8b41f89ee7279bf46ac220598e351313ed1d5045"}
- id: conv_transpose_grad_weight/layers/c3to72-in23x29-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 72, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 72, 23, 29], formula: {seed: 312, low: -1, high: 1}}
    x: {shape: [1, 3, 23, 29], formula: {seed: 313, low: -1, high: 1}}
  expect: {shape: [3, 72, 3, 3], digest: "150c053770da4d0ba9578b7328e9cc49762078e6ef2c350674eba673482b2019"}
- id: conv_transpose_grad_weight/layers/c3to76-in2x134-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 76, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 76, 2, 134], formula: {seed: 821, low: -2, high: 2}}
    x: {shape: [1, 3, 2, 134], formula: {seed: 822, low: -2, high: 2}}
  expect: {shape: [3, 76, 3, 3], digest: "0c63908aef77c9f40caf2db6920ba0523e9a7a47644220811bb79ba2b81c762f"}
- id: conv_transpose_grad_weight/layers/c3to66-in77x3-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 66, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 66, 77, 3], formula: {seed: 758, low: -2, high: 2}}
    x: {shape: [1, 3, 77, 3], formula: {seed: 759, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [3, 66, 3, 3], digest: fafcf807a49ff3b6c7b9434cba37b983e6da78bae487abbe92218a6771e015c7}
- id: conv_transpose_grad_weight/layers/n22-g68-c68to68-in3x5-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [68, 1, 3, 3], pads: [1, 1, 1, 1], groups: 68}
  inputs:
    dy: {shape: [22, 68, 3, 5], formula: {seed: 723, low: -2, high: 2}}
    x: {shape: [22, 68, 3, 5], formula: {seed: 724, low: -2, high: 2}}
  expect: {shape: [68, 1, 3, 3], digest: d17009c18416b3c53c4d9b006b802a25cd98057b3c8e0fa825ccb59dc1b81b27}
- id: conv_transpose_grad_weight/layers/n21-g3-c3to3-in23x35-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [21, 3, 23, 35], formula: {seed: 24, low: -1, high: 1}}
    x: {shape: [21, 3, 23, 35], formula: {seed: 25, low: -1, high: 1}}
  expect: {shape: [3, 1, 3, 3], digest: adb6f47d02d3b8f5c8174b635ae74db2e68539bab2a1bdc41faf267008dc49cc}
- id: conv_transpose_grad_weight/layers/n24-g3-c3to3-in2x139-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [24, 3, 2, 139], formula: {seed: 681, low: -1, high: 1}}
    x: {shape: [24, 3, 2, 139], formula: {seed: 682, low: -1, high: 1}}
  expect: {shape: [3, 1, 3, 3], digest: "529af9c79b770a8091fad63afc5f28dddc6b89cf2be0dfc11b0edbc89cb90f5c"}
- id: conv_transpose_grad_weight/layers/n22-g3-c3to3-in68x3-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [22, 3, 68, 3], formula: {seed: 666, low: -1, high: 1}}
    x: {shape: [22, 3, 68, 3], formula: {seed: 667, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 1, 3, 3], digest: "733eb0746f025ba19067d4c4dd6f8b891f0a184699056b00042e3c9885c6cef6"}
- id: conv_transpose_grad_weight/layers/g73-c73to73-in23x32-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [73, 1, 3, 3], pads: [1, 1, 1, 1], groups: 73}
  inputs:
    dy: {shape: [1, 73, 23, 32], formula: {seed: 633, low: -1, high: 1}}
    x: {shape: [1, 73, 23, 32], formula: {seed: 634, low: -1, high: 1}}
  expect: {shape: [73, 1, 3, 3], digest: a8b61c99fe28923d87ebaaf7be07adceaed2da7e47f7d9d464d4ec068964cb0b}
- id: conv_transpose_grad_weight/layers/g72-c72to72-in2x139-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [72, 1, 3, 3], pads: [1, 1, 1, 1], groups: 72}
  inputs:
    dy: {shape: [1, 72, 2, 139], formula: {seed: 751, low: -2, high: 2}}
    x: {shape: [1, 72, 2, 139], formula: {seed: 752, low: -2, high: 2}}
  expect: {shape: [72, 1, 3, 3], digest: aed9ba6a4c0b78459301020fa9f0fef6f6394d871c92de7792f70836f169d62d}
- id: conv_transpose_grad_weight/layers/g66-c66to66-in74x3-k3x3-p1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [66, 1, 3, 3], pads: [1, 1, 1, 1], groups: 66}
  inputs:
    dy: {shape: [1, 66, 74, 3], formula: {seed: 157, low: -2, high: 2}}
    x: {shape: [1, 66, 74, 3], formula: {seed: 158, low: -2, high: 2}}
  expect: {shape: [66, 1, 3, 3], digest: "0a6ff6e008225b354a880621e3d428bf2c04f20ffc0ceec1bdbcd78214260857"}
- id: conv_transpose_grad_weight/layers/c1to1-in6x45-k1x7-s2x2-p1x1to2x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 7], strides: [2, 2], pads: [1, 1, 2, 0]}
  inputs:
    dy: {shape: [1, 1, 8, 94], formula: {seed: 139, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 1, 6, 45], formula: {seed: 140, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 7], data: 77886 -134011 -91721 40803 -11156 105047 187743}
- id: conv_transpose_grad_weight/layers/c48to1-in17x32-k6x1-s4x4-p5x0to0x0-op1x0
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 6, 1], strides: [4, 4], pads: [5, 0, 0, 0], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 1, 66, 125], formula: {seed: 814, low: -1, high: 1}}
    x: {shape: [1, 48, 17, 32], formula: {seed: 815, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [48, 1, 6, 1], digest: "9d14a0c916d06c3a5c7701a66b6ca3ed32809b838f0f2c8621abb582f6c88953"}
- id: conv_transpose_grad_weight/layers/c1to1-in39x39-k1x1-s2x2-w-channels-last-x-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 77, 77], formula: {seed: 134, low: -1, high: 1}}
    x: {shape: [1, 1, 39, 39], formula: {seed: 135, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 1, 1], data: "17"}
- id: conv_transpose_grad_weight/layers/c64to64-in1x44-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 64, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 87], formula: {seed: 933, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 1, 44], formula: {seed: 934, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 64, 1, 1], digest: d40d7b6a427f6ccf2184034a04ebfb65a46ac72b89fdf8f52eee661570340efa}
- id: conv_transpose_grad_weight/layers/c32to32-in141-k1-s2-op1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 32, 1], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 32, 282], formula: {seed: 620, low: -2, high: 2}}
    x: {shape: [1, 32, 141], formula: {seed: 621, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [32, 32, 1], digest: "03a168bb06d73092bb370759872e4c2e3dc406e218d0ec05c862b9d734c98ef7"}
- id: conv_transpose_grad_weight/layers/n16-c64to4-in4x1-k1x10-s2x2-p0x4-op1x1-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 4, 1, 10], strides: [2, 2], pads: [0, 4, 0, 4], output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 4, 8, 3], formula: {seed: 62, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 64, 4, 1], formula: {seed: 63, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 4, 1, 10], digest: "754b4d8eedaa019684b482d8e508144e44a950e2ff8605fa4602adf851d169ee"}
- id: conv_transpose_grad_weight/layers/n8-c32to1-in1x31-k3x3-s2x2-p1x1-w-padded-rows-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 1, 61], formula: {seed: 360, low: -536870912, high: 536870912}}
    x: {shape: [8, 32, 1, 31], formula: {seed: 361, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [32, 1, 3, 3], digest: f8a3a1132206a5209d7ae01ae5cdd2519d804c3823f74fbc8e634b75a2a59788}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in1x516-k3x3-p1x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 517], formula: {seed: 546, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 2, 1, 516], formula: {seed: 547, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: "33e4603ece3945b347f42a19dee99b072064ab82fee80f128cf986da89424bea"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in1x143-k1x1-s3x2-w-channel-slice-y-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1], strides: [3, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 285], formula: {seed: 738, low: -8192, high: 8192}, view: transposed}
    x: {shape: [1, 16, 1, 143], formula: {seed: 739, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 1, 1], digest: "747790bb58d70ca5360e596c47bfee74968cafb81a574f9385af5d225127f6e7"}
- id: conv_transpose_grad_weight/layers/n2-c32to1-in4x39-k3x4-d2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 3, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 1, 8, 45], formula: {seed: 20, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [2, 32, 4, 39], formula: {seed: 21, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [32, 1, 3, 4], digest: "2a71d0da32027acf8f282a11ea7fbe799344e9e8b81a8d797e9597243dd9cdec"}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in23x23-k1x1-s3x3-op2x2-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 1, 1], strides: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 69, 69], formula: {seed: 184, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 23, 23], formula: {seed: 185, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 1], data: "21"}
- id: conv_transpose_grad_weight/layers/c1to1-in22x47-k3x3-s3x3-p2x4to0x0-op1x0-y-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 3, 3], strides: [3, 3], pads: [2, 4, 0, 0], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 1, 65, 137], formula: {seed: 762, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 1, 22, 47], formula: {seed: 763, low: -1, high: 1}}
  expect: {shape: [1, 1, 3, 3], digest: "0434087947195ebedcb8d09451992c805b4323ec9766d5af12d58d5728573a6e"}
- id: conv_transpose_grad_weight/layers/c16to64-in5x47-k1x1-p3x1to1x0-w-transposed-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 64, 1, 1], pads: [3, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 64, 1, 46], formula: {seed: 95, low: -2, high: 2}}
    x: {shape: [1, 16, 5, 47], formula: {seed: 96, low: -2, high: 2}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [16, 64, 1, 1], digest: "893fda8c0ef2e11c9d0f28eccd2348f27ff9920865c8a0db583ee4f14d03b6e3"}
- id: conv_transpose_grad_weight/layers/n8-c23to26-in32-k1-s2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [23, 26, 1], strides: [2]}
  inputs:
    dy: {shape: [8, 26, 63], formula: {seed: 203, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 23, 32], formula: {seed: 204, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [23, 26, 1], digest: "7533c8c9c321660b9793be24431eb9ef0dcf82bfb44e07a22b464a7eeffd1c82"}
- id: conv_transpose_grad_weight/layers/c32to21-in1x32-k3x3-s2x2-p1x1-x-transposed
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 21, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 21, 1, 63], formula: {seed: 74, low: -3, high: 3}}
    x: {shape: [1, 32, 1, 32], formula: {seed: 75, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [32, 21, 3, 3], digest: d7388d9373343f9989a9195fd3e0a08873801623b1a59206b4fa4b162fec7b07}
- id: conv_transpose_grad_weight/layers/c1to4-in28x28-k3x3-s2x2-d3x3-p3x3-op2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 4, 3, 3], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 57, 57], formula: {seed: 324, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 28, 28], formula: {seed: 325, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 3, 3], digest: "87737df5bc13dbeb0173844df7230ed591c15f684361c77ce63b9a4e9b59a382"}
- id: conv_transpose_grad_weight/layers/c45to32-in10x13-k1x1-s1x2-w-transposed
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [45, 32, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 32, 10, 25], formula: {seed: 867, low: -2, high: 2}}
    x: {shape: [1, 45, 10, 13], formula: {seed: 868, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [45, 32, 1, 1], digest: f8b21901884dea157808085bf69199e15592433f78ef35659dceb42f04bb9a52}
- id: conv_transpose_grad_weight/layers/n16-c32to1-in4x4-k3x3-s3x3-op2x2-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 3, 3], strides: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [16, 1, 14, 14], formula: {seed: 416, low: -2, high: 2}, view: padded-rows}
    x: {shape: [16, 32, 4, 4], formula: {seed: 417, low: -2, high: 2}}
  expect: {shape: [32, 1, 3, 3], digest: b060833c1a76aa768c4205ef472f3961ee6cdee4e667e11d4d8e23f4c8c0dcd8}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in7x78-k3x3-p0x1to0x0-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 3, 3], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [8, 1, 9, 79], formula: {seed: 518, low: -1, high: 1}}
    x: {shape: [8, 1, 7, 78], formula: {seed: 519, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3, 3], digest: f52fa12ad380b300cda62de0cc361be33c7177cbd6cf2ae69d578cdeef9321dc}
- id: conv_transpose_grad_weight/layers/n3-c64to32-in29-k3-s3-p4-y-padded-rows-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 32, 3], strides: [3], pads: [4, 4]}
  inputs:
    dy: {shape: [3, 32, 79], formula: {seed: 64, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [3, 64, 29], formula: {seed: 65, low: -3, high: 3}}
  expect: {shape: [64, 32, 3], digest: c5d994430c46b33d01899fbc3ef64a3a334a8f5057f72d61f962d9a5ad73114c}
- id: conv_transpose_grad_weight/layers/c1to1-in36x32-k3x4-s2x2-p1x1to1x2-op0x1-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 3, 4], strides: [2, 2], pads: [1, 1, 1, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 1, 71, 64], formula: {seed: 947, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 36, 32], formula: {seed: 948, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 3, 4], digest: ad08f19665ab34bd9df687a7d30af7e13c93cfefd515d4ff210bc9dbd40aaa5c}
- id: conv_transpose_grad_weight/layers/c44to1-in5x32-k1x1-s2x2-op0x1-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [44, 1, 1, 1], strides: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 1, 9, 64], formula: {seed: 45, low: -2, high: 2}}
    x: {shape: [1, 44, 5, 32], formula: {seed: 46, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [44, 1, 1, 1], digest: "312dac3c60e92035a941956135182e7493942168af6987b3230af4e7bb0ecb65"}
- id: conv_transpose_grad_weight/layers/c31to1-in3x44-k1x9-s4x4-p0x4-x-transposed-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [31, 1, 1, 9], strides: [4, 4], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 1, 9, 173], formula: {seed: 870, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 31, 3, 44], formula: {seed: 871, low: -2, high: 2}, view: transposed}
  expect: {shape: [31, 1, 1, 9], digest: bd1b91d8649689a3576a7da5707f6c791bcf876091e73b73628b383b513fdf0a}
- id: conv_transpose_grad_weight/layers/n16-c44to32-in1x2-k4x1-p1x1to2x0-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [44, 32, 4, 1], pads: [1, 1, 2, 0]}
  inputs:
    dy: {shape: [16, 32, 1, 1], formula: {seed: 139, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 44, 1, 2], formula: {seed: 140, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [44, 32, 4, 1], digest: b32b13dced61f7853bdb19b11d77ec6c931d055f45246b315eff9b23a1419a08}
- id: conv_transpose_grad_weight/layers/c64to32-in39-k5-s2-p2-w-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 32, 5], strides: [2], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 77], formula: {seed: 978, low: -536870912, high: 536870912}}
    x: {shape: [1, 64, 39], formula: {seed: 979, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [64, 32, 5], digest: "33990c9bc1e054eadb3d92d0667ab967b1e935757d965a9f0568ac60b442bea3"}
- id: conv_transpose_grad_weight/layers/c64to17-in47x3-k1x1-s2x2-y-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 17, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 17, 93, 5], formula: {seed: 482, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [1, 64, 47, 3], formula: {seed: 483, low: -3, high: 3}}
  expect: {shape: [64, 17, 1, 1], digest: "4d1085eeb14c2e7d609bdd1c0790e87b8e472af9ebb654d2e7f525f9568c785d"}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in33x31-k1x5-s2x2-p0x2-w-transposed-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 5], strides: [2, 2], pads: [0, 2, 0, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 65, 61], formula: {seed: 106, low: -1, high: 1}}
    x: {shape: [1, 2, 33, 31], formula: {seed: 107, low: -1, high: 1}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [2, 1, 1, 5], digest: "5d960ab79bbd203563f5a774701f8c5e170e34fec9915b00cdf4c685845daed0"}
- id: conv_transpose_grad_weight/layers/n3-c32to8-in35x4-k1x1-s2x2-op0x1-x-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 8, 1, 1], strides: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [3, 8, 69, 8], formula: {seed: 225, low: -3, high: 3}}
    x: {shape: [3, 32, 35, 4], formula: {seed: 226, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [32, 8, 1, 1], digest: f2ce813048da0e5497332f6c09faef3eb25a8a67ca8b276456a3335e0403610f}
- id: conv_transpose_grad_weight/layers/c1to32-in6x32-k3x3-p0x0to0x1-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 32, 3, 3], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 32, 8, 33], formula: {seed: 412, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 1, 6, 32], formula: {seed: 413, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 3, 3], digest: "2fd3983e51e98a1c56a56466382b8707833e77619613a544f1c904c3574dd52c"}
- id: conv_transpose_grad_weight/layers/n8-g2-c2to2-in1x5x29-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 1, 1], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 2, 1, 9, 57], formula: {seed: 710, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 2, 1, 5, 29], formula: {seed: 711, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 1, 1, 1], data: -46 -10}
- id: conv_transpose_grad_weight/layers/c48to4-in33x4-k3x4-s3x4-p1x2to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 4, 3, 4], strides: [3, 4], pads: [1, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 97, 13], formula: {seed: 838, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 48, 33, 4], formula: {seed: 839, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 4, 3, 4], digest: "8f49bd5a3335abeb5b2dadc291e65b66032233b89d15fd0f9f9e4d6b1f06119c"}
- id: conv_transpose_grad_weight/layers/c3to64-in1x64-k5x1-s2x2-p2x0-w-transposed-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 64, 5, 1], strides: [2, 2], pads: [2, 0, 2, 0]}
  inputs:
    dy: {shape: [1, 64, 1, 127], formula: {seed: 634, low: -8192, high: 8192}}
    x: {shape: [1, 3, 1, 64], formula: {seed: 635, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [3, 64, 5, 1], digest: d7122d98c7ff5cdaf71250d87bf37d77f63c60652931d908ee475f8ed8e02420}
- id: conv_transpose_grad_weight/layers/c32to64-in2x69-k2x1-s1x3-p1x0-op0x2
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 64, 2, 1], strides: [1, 3], pads: [1, 0, 1, 0], output_padding: [0, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 207], formula: {seed: 350, low: -2, high: 2}}
    x: {shape: [1, 32, 2, 69], formula: {seed: 351, low: -2, high: 2}}
  expect: {shape: [32, 64, 2, 1], digest: "6713c9957d446a5b8c3c42955d173b93dfa96777c219e7d48553a579bc1e32e0"}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in2x9x8-k5x5x5-s2x2x2-d3x6x2-p6x12x4-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 5, 5, 5], strides: [2, 2, 2], pads: [6, 12, 4, 6, 12, 4], dilations: [3, 6, 2]}
  inputs:
    dy: {shape: [3, 1, 3, 17, 15], formula: {seed: 192, low: -536870912, high: 536870912}}
    x: {shape: [3, 1, 2, 9, 8], formula: {seed: 193, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 5, 5, 5], digest: "83b3e0426d8d7b54a1a9267ee351d67aae8e8f308b8e33ff90309602e48fef13"}
- id: conv_transpose_grad_weight/layers/n8-g8-c8to8-in1x32-k1x1-s3x3-op1x1-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 1, 1], strides: [3, 3], groups: 8, output_padding: [1, 1]}
  inputs:
    dy: {shape: [8, 8, 2, 95], formula: {seed: 344, low: -536870912, high: 536870912}}
    x: {shape: [8, 8, 1, 32], formula: {seed: 345, low: -3, high: 3}}
  expect:
    shape: [8, 1, 1, 1]
    data: |
      3175786003 2950277227 -2438894 24253747420 4981396014 16258374457 -13124560093 14437142007
- id: conv_transpose_grad_weight/layers/n3-c28to1-in3x47-k1x4-s4x4-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [28, 1, 1, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [3, 1, 9, 188], formula: {seed: 807, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 28, 3, 47], formula: {seed: 808, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [28, 1, 1, 4], digest: c5a799d2d7b0e9b5caf940db091749160c5334730da2aa906d344b9d3a7f33ba}
- id: conv_transpose_grad_weight/layers/n8-c96to63-in1x1x1-k1x1x1-s2x2x2-op0x1x1-w-channel-slice-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [96, 63, 1, 1, 1], strides: [2, 2, 2], output_padding: [0, 1, 1]}
  inputs:
    dy: {shape: [8, 63, 1, 2, 2], formula: {seed: 308, low: -5, high: 5}}
    x: {shape: [8, 96, 1, 1, 1], formula: {seed: 309, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [96, 63, 1, 1, 1], digest: "0ead7fcd6a8f4f80f6d54d4fcfc775839c5b584f21fbddc032122b2c80228e27"}
- id: conv_transpose_grad_weight/layers/n8-c31to32-in25-k3-s3-op2-x-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [31, 32, 3], strides: [3], output_padding: [2]}
  inputs:
    dy: {shape: [8, 32, 77], formula: {seed: 953, low: -2, high: 2}}
    x: {shape: [8, 31, 25], formula: {seed: 954, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [31, 32, 3], digest: d28660e4821f653fce214a8e0367c3b5d056254e36074bab7706c5012908c90e}
- id: conv_transpose_grad_weight/layers/n3-c32to32-in1x32-k1x5-s2x2-p0x1to0x2-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 32, 1, 5], strides: [2, 2], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [3, 32, 1, 64], formula: {seed: 516, low: -3, high: 3}, view: padded-rows}
    x: {shape: [3, 32, 1, 32], formula: {seed: 517, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [32, 32, 1, 5], digest: "7b0f136865225310c8e7e728d82035b723cb6e9f1da681bf57dc90f57adaf31f"}
- id: conv_transpose_grad_weight/layers/c1to64-in14x4-k4x4-s4x4-d4x2-p0x8-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 64, 4, 4], strides: [4, 4], pads: [0, 8, 0, 8], dilations: [4, 2]}
  inputs:
    dy: {shape: [1, 64, 65, 3], formula: {seed: 221, low: -3, high: 3}}
    x: {shape: [1, 1, 14, 4], formula: {seed: 222, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 64, 4, 4], digest: "91b2e94d4d1d7b72087310ec55b9876c5a85dc2974dbc93bbdd6ef57b4fadca7"}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in33x4-k5x5-p2x2-w-channel-slice-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 1, 33, 4], formula: {seed: 629, low: -1, high: 1}, view: channel-slice}
    x: {shape: [8, 1, 33, 4], formula: {seed: 630, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 5, 5], digest: ab748eb9b928a9a845be564da58fd8ab82749844c49fa878f538e8d4d6289f5c}
- id: conv_transpose_grad_weight/layers/n16-c1to1-in3x46-k3x3-d6x2-p6x2-op5x1-w-transposed-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 3, 3], pads: [6, 2, 6, 2], dilations: [6, 2], output_padding: [5, 1]}
  inputs:
    dy: {shape: [16, 1, 8, 47], formula: {seed: 247, low: -1, high: 1}}
    x: {shape: [16, 1, 3, 46], formula: {seed: 248, low: -1, high: 1}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [1, 1, 3, 3], digest: c40fff1ab00104fe41fadd15b9fbe48c60f198d9124ae30222afb35445bc73a3}
- id: conv_transpose_grad_weight/layers/c32to31-in1x77-k1x4-d2x3-p0x4-op0x1-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 31, 1, 4], pads: [0, 4, 0, 4], dilations: [2, 3], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 31, 1, 79], formula: {seed: 43, low: -3, high: 3}}
    x: {shape: [1, 32, 1, 77], formula: {seed: 44, low: -536870912, high: 536870912}}
  expect: {shape: [32, 31, 1, 4], digest: "4b195b0db83afa2f815955e777bfbb8d8357718cb95398bc10ff3598f8415121"}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in2x68-k1x9-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 1, 9], groups: 33}
  inputs:
    dy: {shape: [1, 33, 2, 76], formula: {seed: 108, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 33, 2, 68], formula: {seed: 109, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [33, 1, 1, 9], digest: "85640e62666a531a8390cb49122424f6b2310cda664de6873a96476bbcc5f72d"}
- id: conv_transpose_grad_weight/layers/c32to1-in22x29-k3x3-s3x3-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 66, 87], formula: {seed: 120, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 32, 22, 29], formula: {seed: 121, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 1, 3, 3], digest: effba2e22dbf2e816aa88ef5361df88168793175e91d0aee45d665e5c017da25}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in3x96-k3x3-s2x2-p3x0to4x2-op1x0-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 3, 3], strides: [2, 2], pads: [3, 0, 4, 2], groups: 16, output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 16, 1, 191], formula: {seed: 169, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 16, 3, 96], formula: {seed: 170, low: -2, high: 2}, view: channels-last}
  expect: {shape: [16, 1, 3, 3], digest: db4f057e95074f49641aa5aa0a99e3340000a62868141e947461a2803587bc3b}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in16x39-k5x5-s2x2-p1x1to2x2-op1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 5, 5], strides: [2, 2], pads: [1, 1, 2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 1, 33, 79], formula: {seed: 748, low: -1, high: 1}}
    x: {shape: [3, 1, 16, 39], formula: {seed: 749, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 5, 5], digest: "13bc0b7320f586a2bdec62820ba6fa27a03958affd743545dd82d55a63158df2"}
- id: conv_transpose_grad_weight/layers/c77to1-in1x64-k4x4-p2x2to1x2-w-channels-last-y-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [77, 1, 4, 4], pads: [2, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 63], formula: {seed: 71, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 77, 1, 64], formula: {seed: 72, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [77, 1, 4, 4], digest: "5ca17b99a7632687df101fb914eb7881ae85b48f3689c4a061c1e0cb1ac623cb"}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in33x32-k1x3-s2x2-d3x3-p0x3
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 1, 3], strides: [2, 2], pads: [0, 3, 0, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [3, 1, 65, 63], formula: {seed: 351, low: -1, high: 1}}
    x: {shape: [3, 1, 33, 32], formula: {seed: 352, low: -1, high: 1}}
  expect: {shape: [1, 1, 1, 3], data: -36 70 14}
- id: conv_transpose_grad_weight/layers/c16to3-in16x16-k5x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 3, 5, 5]}
  inputs:
    dy: {shape: [1, 3, 20, 20], formula: {seed: 962, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 16, 16, 16], formula: {seed: 963, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 3, 5, 5], digest: c3784055032331c7623716c2be26ebdaf5d00450a0f56f8d9a4091a914e86a18}
- id: conv_transpose_grad_weight/layers/n8-c16to48-in8-k5-d3-p6-op1-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 48, 5], pads: [6, 6], dilations: [3], output_padding: [1]}
  inputs:
    dy: {shape: [8, 48, 9], formula: {seed: 599, low: -3, high: 3}}
    x: {shape: [8, 16, 8], formula: {seed: 600, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 48, 5], digest: "8806ecd3687276f3a51bc5d8614106bc9e26b01badcd79217dafb708b92fab90"}
- id: conv_transpose_grad_weight/layers/g2-c128to8-in4x37-k1x1-s3x3-x-stepped
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 4, 1, 1], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 8, 10, 109], formula: {seed: 451, low: -2, high: 2}}
    x: {shape: [1, 128, 4, 37], formula: {seed: 452, low: -2, high: 2}, view: stepped}
  out: {fill: finite}
  expect: {shape: [128, 4, 1, 1], digest: "625bc11cfce4955820e55c2ce47579982771bc654ad76e7c3554f6262edee048"}
- id: conv_transpose_grad_weight/layers/n16-g2-c128to128-in1x1-k1x1-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 64, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 128, 1, 1], formula: {seed: 362, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 128, 1, 1], formula: {seed: 363, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [128, 64, 1, 1], digest: "53046101a52112f89971cab56ca7b650609b13361abc0f5f44516b381fdf655f"}
- id: conv_transpose_grad_weight/layers/g48-c48to48-in4x4-k1x1-s4x4-x-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 1, 1], strides: [4, 4], groups: 48}
  inputs:
    dy: {shape: [1, 48, 13, 13], formula: {seed: 835, low: -5, high: 5}}
    x: {shape: [1, 48, 4, 4], formula: {seed: 836, low: -5, high: 5}, view: transposed}
  expect: {shape: [48, 1, 1, 1], digest: "7a363cbfb897643deaa0f8250871b4e3d23b193aac365728d45baa9010f5eb9d"}
- id: conv_transpose_grad_weight/layers/n16-g48-c48to48-in1x1-k5x5-d3x2-p6x4-w-padded-rows-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 5, 5], pads: [6, 4, 6, 4], dilations: [3, 2], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 189, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 48, 1, 1], formula: {seed: 190, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [48, 1, 5, 5], digest: f0374a94aa2b8c5854820aa80c9f38c92cf41a11ff27c0e22026eb8a8cb0fdc9}
- id: conv_transpose_grad_weight/layers/c4to20-in9x15x4-k1x1x7-p1x2x2to2x1x3-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 20, 1, 1, 7], pads: [1, 2, 2, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 20, 6, 12, 5], formula: {seed: 807, low: -1, high: 1}}
    x: {shape: [1, 4, 9, 15, 4], formula: {seed: 808, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 20, 1, 1, 7], digest: "06ff5ca824cccf525997f5cf38f2b83e791e9cd759c81fab849ddedd8f9a5e15"}
- id: conv_transpose_grad_weight/layers/n8-g3-c12to3-in1x140-k8x1-s2x2-d6x6-p20x0to21x0-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [12, 1, 8, 1], strides: [2, 2], pads: [20, 0, 21, 0], dilations: [6, 6], groups: 3}
  inputs:
    dy: {shape: [8, 3, 2, 279], formula: {seed: 851, low: -1, high: 1}}
    x: {shape: [8, 12, 1, 140], formula: {seed: 852, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [12, 1, 8, 1], digest: ef115a0e0c15cdc41958ca46b5b14b456115f4baec5e3ca68599d2a8f435e3b8}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in28x28-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 28, 28], formula: {seed: 508, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 28, 28], formula: {seed: 509, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 1], data: "106"}
- id: conv_transpose_grad_weight/layers/c45to45-in1x47-k1x1-s1x2-x-channels-last-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 45, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 45, 1, 93], formula: {seed: 375, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 45, 1, 47], formula: {seed: 376, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [45, 45, 1, 1], digest: "53eb0d1a6d2876dc6956f7a8e4bcf9f4b4c9a019323dd0cb2057dc3643173d6f"}
- id: conv_transpose_grad_weight/layers/c1to37-in143-k7-s2-p3-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 37, 7], strides: [2], pads: [3, 3]}
  inputs:
    dy: {shape: [1, 37, 285], formula: {seed: 742, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 1, 143], formula: {seed: 743, low: -3, high: 3}}
  expect: {shape: [1, 37, 7], digest: e9758213326e8732a810b138d8746f3746d36053c9c8cdf88d5c54f1f69a5a0e}
- id: conv_transpose_grad_weight/layers/g8-c8to64-in3x47-k4x1-p0x1to3x2-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 8, 4, 1], pads: [0, 1, 3, 2], groups: 8}
  inputs:
    dy: {shape: [1, 64, 3, 44], formula: {seed: 396, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 8, 3, 47], formula: {seed: 397, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 8, 4, 1], digest: "01c7a5547c1ed7d9f40f979249e1f0959e38dc3f013c23587bd853fa4467bf66"}
- id: conv_transpose_grad_weight/layers/c64to31-in3x48-k1x1-p2x2to0x2-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 31, 1, 1], pads: [2, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 31, 1, 44], formula: {seed: 943, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 3, 48], formula: {seed: 944, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [64, 31, 1, 1], digest: "5827ba6d278113fb772efdb5dd351d006b131c1688ed6a4d35be1528b885a979"}
- id: conv_transpose_grad_weight/layers/c31to4-in9x16-k3x3-s3x1-d6x6-op3x1-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 4, 3, 3], strides: [3, 1], dilations: [6, 6], output_padding: [3, 1]}
  inputs:
    dy: {shape: [1, 4, 40, 29], formula: {seed: 828, low: -8192, high: 8192}}
    x: {shape: [1, 31, 9, 16], formula: {seed: 829, low: -3, high: 3}}
  expect: {shape: [31, 4, 3, 3], digest: "1be7359083e7dd549aa0b4ec76dc18ee62c118bc43aacf1ee457f0896678a2ea"}
- id: conv_transpose_grad_weight/layers/c3to79-in1x27-k3x3-s3x3-p1x1-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 79, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 79, 1, 79], formula: {seed: 110, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 3, 1, 27], formula: {seed: 111, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 79, 3, 3], digest: "3f08c27e5d54928e3e033d2dcf274df9025feeab5ac7512fa63882c6b206199a"}
- id: conv_transpose_grad_weight/layers/n8-g16-c16to16-in39-k4-s2-p1to2-op1-x-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 4], strides: [2], pads: [1, 2], groups: 16, output_padding: [1]}
  inputs:
    dy: {shape: [8, 16, 78], formula: {seed: 176, low: -8192, high: 8192}}
    x: {shape: [8, 16, 39], formula: {seed: 177, low: -3, high: 3}, view: transposed}
  expect: {shape: [16, 1, 4], digest: "652848255b5d4fcb5ef16d2428d01c21a82f5c3d78974010d1f0f441f142aee6"}
- id: conv_transpose_grad_weight/layers/g2-c128to128-in1x32-k1x1-s1x2-op0x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 64, 1, 1], strides: [1, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 128, 1, 64], formula: {seed: 82, low: -3, high: 3}}
    x: {shape: [1, 128, 1, 32], formula: {seed: 83, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [128, 64, 1, 1], digest: f8dd859f5a52db82bead83edb135e546108fe7734977e06d4d27cfca01dbc085}
- id: conv_transpose_grad_weight/layers/n17-c1to32-in1x1x15-k1x2x1-s2x2x2-p0x0x0to0x1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 32, 1, 2, 1], strides: [2, 2, 2], pads: [0, 0, 0, 0, 1, 0]}
  inputs:
    dy: {shape: [17, 32, 1, 1, 29], formula: {seed: 44, low: -2, high: 2}, view: channels-last}
    x: {shape: [17, 1, 1, 1, 15], formula: {seed: 45, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 1, 2, 1], digest: "32befe0e748caf888f3d1b82a74d609a802ee85a3b6923707185b3cffe4df4af"}
- id: conv_transpose_grad_weight/layers/c64to4-in1x5x32-k1x1x1-s2x2x2-op1x0x0-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 4, 1, 1, 1], strides: [2, 2, 2], output_padding: [1, 0, 0]}
  inputs:
    dy: {shape: [1, 4, 2, 9, 63], formula: {seed: 372, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 64, 1, 5, 32], formula: {seed: 373, low: -3, high: 3}}
  expect: {shape: [64, 4, 1, 1, 1], digest: d3c9f46ecf7ab1e25769ef60fb95c4e3bc1b0f52e1ae5f4ee7071dda4b4580cd}
- id: conv_transpose_grad_weight/layers/n16-c64to32-in1-k7-s2-d4-p1to2
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 32, 7], strides: [2], pads: [1, 2], dilations: [4]}
  inputs:
    dy: {shape: [16, 32, 22], formula: {seed: 569, low: -5, high: 5}}
    x: {shape: [16, 64, 1], formula: {seed: 570, low: -5, high: 5}}
  expect: {shape: [64, 32, 7], digest: "8c64a1240cef952567ac54867b5341bacbd39a07529b6070faf679a141b36b92"}
- id: conv_transpose_grad_weight/layers/n17-c128to1-in1x1-k5x5-p2x2-x-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 1, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [17, 1, 1, 1], formula: {seed: 813, low: -3, high: 3}}
    x: {shape: [17, 128, 1, 1], formula: {seed: 814, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [128, 1, 5, 5], digest: "8325f6c1e7690b0c4e53b98a22069e0edb8c768cde61cb36777269e1ea8896bc"}
- id: conv_transpose_grad_weight/layers/n3-c45to32-in1x47-k1x1-s2x2-op1x0-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [45, 32, 1, 1], strides: [2, 2], output_padding: [1, 0]}
  inputs:
    dy: {shape: [3, 32, 2, 93], formula: {seed: 753, low: -3, high: 3}}
    x: {shape: [3, 45, 1, 47], formula: {seed: 754, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [45, 32, 1, 1], digest: "9826beda51279558ed3141df4599a2631c3d40fd852faaa1679bfeb897f084f3"}
- id: conv_transpose_grad_weight/layers/c64to4-in4x37-k3x3-s2x2-op0x1-w-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 3, 3], strides: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 4, 9, 76], formula: {seed: 209, low: -2, high: 2}}
    x: {shape: [1, 64, 4, 37], formula: {seed: 210, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [64, 4, 3, 3], digest: cd01acd692fe876c95585a72de84591e20bb89a47dd9c7e5eea1ef50a08b7f1e}
- id: conv_transpose_grad_weight/layers/n16-g3-c63to192-in1x1-k1x1-w-channels-last-x-channels-last-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [63, 64, 1, 1], groups: 3}
  inputs:
    dy: {shape: [16, 192, 1, 1], formula: {seed: 0, low: -5, high: 5}, view: padded-rows}
    x: {shape: [16, 63, 1, 1], formula: {seed: 1, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [63, 64, 1, 1], digest: "8e43ae6c56f525f1b2494c26635974423e01c0390cba649f13fda70db720856a"}
- id: conv_transpose_grad_weight/layers/c64to32-in8x21-k1x1-x-channel-slice-y-transposed
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 32, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 8, 21], formula: {seed: 683, low: -2, high: 2}, view: transposed}
    x: {shape: [1, 64, 8, 21], formula: {seed: 684, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [64, 32, 1, 1], digest: f3a8258a362718ab686c2cdd559f6f07f8153699485d51b5cd87a5775a1957a9}
- id: conv_transpose_grad_weight/layers/c3to48-in1x32-k3x3-s3x3-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 48, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 48, 3, 96], formula: {seed: 269, low: -3, high: 3}}
    x: {shape: [1, 3, 1, 32], formula: {seed: 270, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [3, 48, 3, 3], digest: ede5d77e80b51d45305f02428e32c2d0a86475693a1de45a830105e85c830de8}
- id: conv_transpose_grad_weight/layers/c36to1-in17x36-k1x5-s4x4-d3x3-p0x6-op3x3-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [36, 1, 1, 5], strides: [4, 4], pads: [0, 6, 0, 6], dilations: [3, 3], output_padding: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 68, 144], formula: {seed: 913, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 36, 17, 36], formula: {seed: 914, low: -1, high: 1}}
  expect: {shape: [36, 1, 1, 5], digest: "1d576b22f0ffaf62f5099e77ee58018d45105eee87c6ae564ec80281a26f2dd9"}
- id: conv_transpose_grad_weight/layers/n8-c1to64-in1x1-k4x4-s2x2-d4x4-p6x6-op3x3-y-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 64, 4, 4], strides: [2, 2], pads: [6, 6, 6, 6], dilations: [4, 4], output_padding: [3, 3]}
  inputs:
    dy: {shape: [8, 64, 4, 4], formula: {seed: 553, low: -3, high: 3}, view: stepped}
    x: {shape: [8, 1, 1, 1], formula: {seed: 554, low: -8192, high: 8192}}
  expect: {shape: [1, 64, 4, 4], digest: "8ac19e110d10d1e234c2ecdc89ef2398fa33d7f370465e80c2ef301a734b2422"}
- id: conv_transpose_grad_weight/layers/n16-c29to45-in1x1-k1x8-d6x2-p0x7-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [29, 45, 1, 8], pads: [0, 7, 0, 7], dilations: [6, 2]}
  inputs:
    dy: {shape: [16, 45, 1, 1], formula: {seed: 728, low: -5, high: 5}}
    x: {shape: [16, 29, 1, 1], formula: {seed: 729, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [29, 45, 1, 8], digest: "08a3788c063c57b516cd5ab06b26e5dd83795ec86a76e198d1d26e2059009b3b"}
- id: conv_transpose_grad_weight/layers/n8-c64to4-in1x29-k1x5-s1x5-op0x4-w-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 4, 1, 5], strides: [1, 5], output_padding: [0, 4]}
  inputs:
    dy: {shape: [8, 4, 1, 149], formula: {seed: 735, low: -3, high: 3}}
    x: {shape: [8, 64, 1, 29], formula: {seed: 736, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [64, 4, 1, 5], digest: "373e1386ece70055786a8b9c660d00991c7a51486b75198c199811544e2708df"}
- id: conv_transpose_grad_weight/layers/n16-c3to47-in1x1-k3x3-s2x2-x-transposed-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 47, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 47, 3, 3], formula: {seed: 99, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 3, 1, 1], formula: {seed: 100, low: -5, high: 5}, view: transposed}
  expect: {shape: [3, 47, 3, 3], digest: ea06053ed69152564c60489dce991ed996de14fea70c739e3e0f8e63780d6938}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to2-in14x37-k3x3-w-stepped-y-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 2, 16, 39], formula: {seed: 969, low: -1, high: 1}, view: transposed}
    x: {shape: [3, 2, 14, 37], formula: {seed: 970, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [2, 1, 3, 3], digest: fe909901838147725390583dd09d2f7db889b9343c03b8f6509577dbdf8bcbac}
- id: conv_transpose_grad_weight/layers/g2-c128to138-in4x4-k1x1-s2x2-op1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 69, 1, 1], strides: [2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 138, 8, 8], formula: {seed: 43, low: -3, high: 3}}
    x: {shape: [1, 128, 4, 4], formula: {seed: 44, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [128, 69, 1, 1], digest: "51fefaed1c87a9d81319aab752f4d28a6b0d2c7d1f8bbd978f6877aa37abc82f"}
- id: conv_transpose_grad_weight/layers/n17-c64to1-in1x16-k1x1-s4x4-w-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [17, 1, 1, 61], formula: {seed: 377, low: -3, high: 3}}
    x: {shape: [17, 64, 1, 16], formula: {seed: 378, low: -8192, high: 8192}}
  out: {view: stepped, fill: finite}
  expect: {shape: [64, 1, 1, 1], digest: dbc0ff026ee13c7660b14af0b04820ddadf65a7df92bf657ee8c6a0f5034213f}
- id: conv_transpose_grad_weight/layers/c21to64-in41-k3-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [21, 64, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 64, 45], formula: {seed: 665, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 21, 41], formula: {seed: 666, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [21, 64, 3], digest: af8b0836dd0bc661ac6eb1bd34cdb86433d37287fb40be97d381cfd939631272}
- id: conv_transpose_grad_weight/layers/g2-c2to8-in6x93-k5x2-d2x2-w-channel-slice-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 4, 5, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 8, 14, 95], formula: {seed: 316, low: -1, high: 1}}
    x: {shape: [1, 2, 6, 93], formula: {seed: 317, low: -1, high: 1}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [2, 4, 5, 2], digest: "1e0cd652893a32f6fef62580b4423e2ef695dbb4bd04bdd66e437aebcc395359"}
- id: conv_transpose_grad_weight/layers/n3-c4to44-in1x144-k1x1-s3x2
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 44, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [3, 44, 1, 287], formula: {seed: 519, low: -1, high: 1}}
    x: {shape: [3, 4, 1, 144], formula: {seed: 520, low: -1, high: 1}}
  expect: {shape: [4, 44, 1, 1], digest: "1fbfb7ff570fe3de69d5a8adc8df73c9d15fc2e806b98de89ce7879860ba3b88"}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in12x44-k2x8-s7x1-p1x1to0x2-x-transposed-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 8], strides: [7, 1], pads: [1, 1, 0, 2]}
  inputs:
    dy: {shape: [8, 1, 78, 48], formula: {seed: 110, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 12, 44], formula: {seed: 111, low: -1, high: 1}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 1, 2, 8], digest: dcc58e0aaf282723c219b6260c05225c9a2244eaf4fe5a3c92cadfe95c22ac96}
- id: conv_transpose_grad_weight/layers/n8-g33-c33to33-in1x16-k3x3-s3x3-p1x2to1x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 3, 3], strides: [3, 3], pads: [1, 2, 1, 5], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 41], formula: {seed: 24, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [8, 33, 1, 16], formula: {seed: 25, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [33, 1, 3, 3], digest: "3005985b4587991b52d0cdc704561d676557a2e86071d72298e0152fb3063af9"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in1x32-k3x3-s2x2-p1x1-op1x0-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 16, output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 16, 2, 63], formula: {seed: 81, low: -3, high: 3}}
    x: {shape: [1, 16, 1, 32], formula: {seed: 82, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 3, 3], digest: a1749c60cc8db60a57b172156ffec15e500fcedb6e0d4d83f170cdffffba9d52}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in11x95-k1x1-s3x3-op2x2-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 1], strides: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 33, 285], formula: {seed: 865, low: -1, high: 1}}
    x: {shape: [1, 2, 11, 95], formula: {seed: 866, low: -1, high: 1}, view: channels-last}
  expect: {shape: [2, 1, 1, 1], data: 13 19}
- id: conv_transpose_grad_weight/layers/n3-g16-c16to16-in13x13-k1x1-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [3, 16, 13, 13], formula: {seed: 501, low: -3, high: 3}}
    x: {shape: [3, 16, 13, 13], formula: {seed: 502, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 1], digest: b5f40cb6b7f2897c51891b12b170e1c403af7856c18b97397e01f454332927da}
- id: conv_transpose_grad_weight/layers/n17-g16-c16to16-in1x1-k4x4-s4x4-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 4, 4], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [17, 16, 4, 4], formula: {seed: 502, low: -8192, high: 8192}}
    x: {shape: [17, 16, 1, 1], formula: {seed: 503, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 4, 4], digest: "51289ed7dd47ec82dcedb05beed9971bb7885b3ee6ffa62e3e4bf10425cb2954"}
- id: conv_transpose_grad_weight/layers/c64to3-in135-k3-s3-p4to3-op1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 3, 3], strides: [3], pads: [4, 3], output_padding: [1]}
  inputs:
    dy: {shape: [1, 3, 399], formula: {seed: 145, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 135], formula: {seed: 146, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 3, 3], digest: "0474f7f8911c4f4ca5884d325ad43860b6d77b257ccbfbb1d5a47c51ca9bcb37"}
- id: conv_transpose_grad_weight/layers/g8-c24to512-in1x3-k1x1-s4x2-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [24, 64, 1, 1], strides: [4, 2], groups: 8}
  inputs:
    dy: {shape: [1, 512, 1, 5], formula: {seed: 410, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 24, 1, 3], formula: {seed: 411, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [24, 64, 1, 1], digest: "60b2591a3b52fdefadd5aed38e8413253e917c590d5a57b8dd97e42c9577b308"}
- id: conv_transpose_grad_weight/layers/g8-c8to8-in2x96-k9x1-d2x2-p6x6to0x0-op1x1-w-channels-last-y-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 9, 1], pads: [6, 6, 0, 0], dilations: [2, 2], groups: 8, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 8, 13, 91], formula: {seed: 988, low: -8192, high: 8192}, view: transposed}
    x: {shape: [1, 8, 2, 96], formula: {seed: 989, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 1, 9, 1], digest: "2603d7105c258ac4ab20f729e63d041a8b935e120b9e1e8d4105839819ed2e30"}
- id: conv_transpose_grad_weight/layers/n3-c23to4-in1x129-k3x3-s3x3-p1x4to1x0-w-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [23, 4, 3, 3], strides: [3, 3], pads: [1, 4, 1, 0]}
  inputs:
    dy: {shape: [3, 4, 1, 383], formula: {seed: 106, low: -8192, high: 8192}}
    x: {shape: [3, 23, 1, 129], formula: {seed: 107, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [23, 4, 3, 3], digest: d4a4d8847d331a6f0877b2cc714a9688fe156a170b2a0f9feb595ecf1f7e51e8}
- id: conv_transpose_grad_weight/layers/n8-c32to4-in1x48-k3x3-s3x2-d2x2-p2x2-op1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 4, 3, 3], strides: [3, 2], pads: [2, 2, 2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [8, 4, 2, 96], formula: {seed: 885, low: -1, high: 1}}
    x: {shape: [8, 32, 1, 48], formula: {seed: 886, low: -1, high: 1}}
  expect: {shape: [32, 4, 3, 3], digest: "89eb121ab8963d62593f096eb896f558a75a64998795f7e34b0faaab90b66d19"}
- id: conv_transpose_grad_weight/layers/n16-c32to64-in1-k3-s4-d4-p4-op3-w-padded-rows-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 64, 3], strides: [4], pads: [4, 4], dilations: [4], output_padding: [3]}
  inputs:
    dy: {shape: [16, 64, 4], formula: {seed: 957, low: -3, high: 3}}
    x: {shape: [16, 32, 1], formula: {seed: 958, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [32, 64, 3], digest: "402a86a2060347624ef2a6a6d4d3868798aa76f264c4102f256e788cd241e5b9"}
- id: conv_transpose_grad_weight/layers/n16-g9-c9to9-in6x1-k5x5-p2x1to0x1-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 5, 5], pads: [2, 1, 0, 1], groups: 9}
  inputs:
    dy: {shape: [16, 9, 8, 3], formula: {seed: 32, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [16, 9, 6, 1], formula: {seed: 33, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [9, 1, 5, 5], digest: "641ea6cbaf0ed770e1586f9d3035b78918117750a61ece563198005576edc62f"}
- id: conv_transpose_grad_weight/layers/n3-c1to3-in8x20-k3x3-p1x1-w-channels-last-x-padded-rows-y-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 8, 20], formula: {seed: 471, low: -3, high: 3}, view: transposed}
    x: {shape: [3, 1, 8, 20], formula: {seed: 472, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 3, 3, 3], digest: e31a3137e6aa28479358d19acf8fab2df39de2384326e7c45dbaeedb8a37287a}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in22x32-k3x3-s3x2-p0x0to0x1-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 3, 3], strides: [3, 2], pads: [0, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 66, 64], formula: {seed: 322, low: -1, high: 1}}
    x: {shape: [1, 2, 22, 32], formula: {seed: 323, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: "56d87e2334c2d609ed31135e0ac205889f38919476f10560f96f224a2e419393"}
- id: conv_transpose_grad_weight/layers/n8-g2-c2to64-in1x23-k1x1-s2x2-y-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 32, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 64, 1, 45], formula: {seed: 838, low: -8192, high: 8192}, view: stepped}
    x: {shape: [8, 2, 1, 23], formula: {seed: 839, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [2, 32, 1, 1], digest: "8ba76ea7646d74acea8e9d3b59aa57137075833d2892ebcb80f40403de1da973"}
- id: conv_transpose_grad_weight/layers/g33-c33to99-in1x32-k1x1-s2x2-op0x1-w-padded-rows-x-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 3, 1, 1], strides: [2, 2], groups: 33, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 99, 1, 64], formula: {seed: 436, low: -8192, high: 8192}}
    x: {shape: [1, 33, 1, 32], formula: {seed: 437, low: -3, high: 3}, view: stepped}
  out: {view: padded-rows}
  expect: {shape: [33, 3, 1, 1], digest: "88aee8bda59832afda7c689ec33c3ea5683c76d8cbdf43dba3de887838c7b5c5"}
- id: conv_transpose_grad_weight/layers/n16-c1to1-in1x136-k3x3-s2x2-p1x1-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 271], formula: {seed: 844, low: -1, high: 1}}
    x: {shape: [16, 1, 1, 136], formula: {seed: 845, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [1, 1, 3, 3], digest: e9e31bbd4657e2a4c86c8255f3311413b9efc215e2de90fd8fdb3c928d4d2a1a}
- id: conv_transpose_grad_weight/layers/c1to77-in4x4-k1x9-s2x2-p0x4-op1x1-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 77, 1, 9], strides: [2, 2], pads: [0, 4, 0, 4], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 77, 8, 8], formula: {seed: 428, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 1, 4, 4], data: 3 3 4 2 2 1 -5 2 3 4 -5 -5 5 -1 5 -3, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 77, 1, 9], digest: "58abb0b10e4e60b43d1c98507c5f851d6f4671bd68e9746865c8b1468099950b"}
- id: conv_transpose_grad_weight/layers/n2-c32to16-in12x45-k1x1-p1x1to0x1-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 16, 1, 1], pads: [1, 1, 0, 1]}
  inputs:
    dy: {shape: [2, 16, 11, 43], formula: {seed: 861, low: -1, high: 1}}
    x: {shape: [2, 32, 12, 45], formula: {seed: 862, low: -1, high: 1}, view: channels-last}
  expect: {shape: [32, 16, 1, 1], digest: "27028481bf8ab31027342f37e19e84bb3004c55cc02b2e73373f840b6e501c2e"}
- id: conv_transpose_grad_weight/layers/c1to64-in1x29-k3x8-s3x3-p1x3to1x4-wide
  clauses: [conv_transpose_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 64, 3, 8], strides: [3, 3], pads: [1, 3, 1, 4]}
  inputs:
    dy: {shape: [1, 64, 1, 85], formula: {seed: 793, low: -3, high: 3}}
    x: {shape: [1, 1, 1, 29], formula: {seed: 794, low: -536870912, high: 536870912}}
  expect: {shape: [1, 64, 3, 8], digest: "6c493e5eff65a53a08cb478e19063217e5ce91bf873149fc4edae8ac10f0d640"}
- id: conv_transpose_grad_weight/layers/n17-c32to64-in1x1-k1x4-p0x2to0x1-w-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 64, 1, 4], pads: [0, 2, 0, 1]}
  inputs:
    dy: {shape: [17, 64, 1, 1], formula: {seed: 449, low: -5, high: 5}}
    x: {shape: [17, 32, 1, 1], formula: {seed: 450, low: -5, high: 5}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [32, 64, 1, 4], digest: b042deafc03cfbb229c5c7478a0d3c459dcc4ec436cd391c872d64367feeacaf}
- id: conv_transpose_grad_weight/layers/n3-c8to1-in46x13-k3x3-s2x2
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 93, 27], formula: {seed: 727, low: -1, high: 1}}
    x: {shape: [3, 8, 46, 13], formula: {seed: 728, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [8, 1, 3, 3], digest: c0fa0905bf2e3ba7fa284c397a0bff17787335fd63368c232ff821adc2b9f9ac}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in1x45-k5x5-p0x1to2x1-y-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 5, 5], pads: [0, 1, 2, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 3, 47], formula: {seed: 673, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 33, 1, 45], formula: {seed: 674, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [33, 1, 5, 5], digest: "69f6803ee4426b8080bf552ae4dff482ecf2bc20247fc3c658386108647cd217"}
- id: conv_transpose_grad_weight/layers/c32to23-in1x64-k1x9-s5x3-d2x2-p0x8-op1x1-w-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 23, 1, 9], strides: [5, 3], pads: [0, 8, 0, 8], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 23, 2, 191], formula: {seed: 209, low: -3, high: 3}}
    x: {shape: [1, 32, 1, 64], formula: {seed: 210, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [32, 23, 1, 9], digest: "2b223827de139c9d667eabe732998ceaaab43d0c01fcecbd357350e8d9ca38c3"}
- id: conv_transpose_grad_weight/layers/n17-c143to1-in1x1-k3x3-w-channels-last-y-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [143, 1, 3, 3]}
  inputs:
    dy: {shape: [17, 1, 3, 3], formula: {seed: 87, low: -3, high: 3}, view: stepped}
    x: {shape: [17, 143, 1, 1], formula: {seed: 88, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [143, 1, 3, 3], digest: d366fba813f7b35fd61af8bb762effe21087dbc110c3a8a29bb2c80e8d715b7d}
- id: conv_transpose_grad_weight/layers/c3to32-in7x96-k1x4-s2x2-p6x3-op1x1-w-channels-last-x-stepped-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 32, 1, 4], strides: [2, 2], pads: [6, 3, 6, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 32, 2, 189], formula: {seed: 387, low: -1, high: 1}, view: padded-rows}
    x: {shape: [1, 3, 7, 96], formula: {seed: 388, low: -1, high: 1}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 32, 1, 4], digest: "3c9c18aebd18f24d842f7a929d3061f7dde4e6ff6b2be9d317351ab2cc8dea78"}
- id: conv_transpose_grad_weight/layers/c47to1-in1x160-k3x3-s2x2-d6x2-p6x2-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [47, 1, 3, 3], strides: [2, 2], pads: [6, 2, 6, 2], dilations: [6, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 319], formula: {seed: 709, low: -2, high: 2}}
    x: {shape: [1, 47, 1, 160], formula: {seed: 710, low: -2, high: 2}, view: channels-last}
  expect: {shape: [47, 1, 3, 3], digest: f3ecddd894506f85cac81b9342392e3bc531af604cff6752685fb42a6620a284}
- id: conv_transpose_grad_weight/layers/n16-g2-c64to90-in1x1-k1x4-p0x0to0x1-w-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 45, 1, 4], pads: [0, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [16, 90, 1, 3], formula: {seed: 79, low: -3, high: 3}}
    x: {shape: [16, 64, 1, 1], formula: {seed: 80, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 45, 1, 4], digest: "4788aa2a59ace668d19938489d1f51fb77a64225cb59fd4339562a0546219889"}
- id: conv_transpose_grad_weight/layers/c128to1-in1x142-k4x4-d6x6-p1x0to1x1-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 1, 4, 4], pads: [1, 0, 1, 1], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 1, 17, 159], formula: {seed: 937, low: -2, high: 2}}
    x: {shape: [1, 128, 1, 142], formula: {seed: 938, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [128, 1, 4, 4], digest: "8f78d1e9dc51e9483c7cc347c427a9bde1bc6c2369c7a0059f7332654b80ae26"}
- id: conv_transpose_grad_weight/layers/g8-c8to8-in26x5-k3x3-s3x3-op2x2-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 3, 3], strides: [3, 3], groups: 8, output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 8, 80, 17], formula: {seed: 205, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 8, 26, 5], formula: {seed: 206, low: -2, high: 2}}
  expect: {shape: [8, 1, 3, 3], digest: a7e09f28ae68d9b598f8d41a0501dd5ece426bbfd4fe3ad330e28ebcee92a2e9}
- id: conv_transpose_grad_weight/layers/c1to16-in4x33x4-k1x1x1-s1x2x1-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 16, 1, 1, 1], strides: [1, 2, 1]}
  inputs:
    dy: {shape: [1, 16, 4, 65, 4], formula: {seed: 691, low: -1, high: 1}}
    x: {shape: [1, 1, 4, 33, 4], formula: {seed: 692, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 1, 1, 1], digest: "5682c58dad91f789fdc49b7f01e87d9e640f67dcf384bf9923efbb79d0b71279"}
- id: conv_transpose_grad_weight/layers/n3-g16-c16to16-in1x143-k3x3-s3x3-p1x4-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 3], strides: [3, 3], pads: [1, 4, 1, 4], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 421], formula: {seed: 608, low: -1, high: 1}, view: padded-rows}
    x: {shape: [3, 16, 1, 143], formula: {seed: 609, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 3], digest: "47eeedebd1433d258a3d3dfc47fe279c0b659923aab9ee7b5b34a58b36dc9d03"}
- id: conv_transpose_grad_weight/layers/g16-c16to64-in18x18-k1x1-w-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 4, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 64, 18, 18], formula: {seed: 311, low: -3, high: 3}}
    x: {shape: [1, 16, 18, 18], formula: {seed: 312, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [16, 4, 1, 1], digest: "6401e69fb605423e327d940d244652046376dc76c7975ee7cc3a601f7aa981e2"}
- id: conv_transpose_grad_weight/layers/n17-c31to32-in1x1-k3x3-w-transposed-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [31, 32, 3, 3]}
  inputs:
    dy: {shape: [17, 32, 3, 3], formula: {seed: 617, low: -5, high: 5}}
    x: {shape: [17, 31, 1, 1], formula: {seed: 618, low: -5, high: 5}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [31, 32, 3, 3], digest: "849d81d37bf78a6891a3bdbc5b473daacbcdd5aff4fe6b218322487e79611697"}
- id: conv_transpose_grad_weight/layers/g2-c64to32-in23x1-k1x4-s3x3-p1x0to0x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 16, 1, 4], strides: [3, 3], pads: [1, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 32, 66, 3], formula: {seed: 735, low: -3, high: 3}}
    x: {shape: [1, 64, 23, 1], formula: {seed: 736, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [64, 16, 1, 4], digest: "52397c9de39980f302ee34461520f2bfc96664e707ba1c81176d56d99ffc627a"}
- id: conv_transpose_grad_weight/layers/g2-c6to128-in1x21-k3x3-s2x2-d3x3-p6x6to0x0-op2x2-w-stepped-x-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [6, 64, 3, 3], strides: [2, 2], pads: [6, 6, 0, 0], dilations: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 128, 3, 43], formula: {seed: 417, low: -3, high: 3}}
    x: {shape: [1, 6, 1, 21], formula: {seed: 418, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: stepped, fill: finite}
  expect: {shape: [6, 64, 3, 3], digest: daa548b0459399d56b2ad7d4a21b94e56c50916fc498eb5ec665a03e2564945a}
- id: conv_transpose_grad_weight/layers/c96to3-in1x160-k10x1-s3x3-p4x0to5x0-wide
  clauses: [conv_transpose_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 3, 10, 1], strides: [3, 3], pads: [4, 0, 5, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 478], formula: {seed: 748, low: -536870912, high: 536870912}}
    x: {shape: [1, 96, 1, 160], formula: {seed: 749, low: -3, high: 3}}
  expect: {shape: [96, 3, 10, 1], digest: "0d05e64967335ee2f98359fdb911bf996bea41e5085f255251dc74950f6afeab"}
- id: conv_transpose_grad_weight/layers/c1to1-in77x77-k2x2-p1x1-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 76, 76], formula: {seed: 473, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 77, 77], formula: {seed: 474, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 1, 2, 2], data: 98 -112 -64 -98}
- id: conv_transpose_grad_weight/layers/c16to1-in32x32-k2x2-s2x2-op1x1-w-channel-slice-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 2, 2], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 65, 65], formula: {seed: 91, low: -1, high: 1}}
    x: {shape: [1, 16, 32, 32], formula: {seed: 92, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 1, 2, 2], digest: f64be67f24dff55e95d3a64975d0bb95277c9225c9a37196294b6e6d9e2959ef}
- id: conv_transpose_grad_weight/layers/n2-g2-c2to2-in32x19-k3x3-s2x2-p1x1to0x0-op1x0-w-padded-rows-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], strides: [2, 2], pads: [1, 1, 0, 0], groups: 2, output_padding: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 65, 38], formula: {seed: 208, low: -1, high: 1}, view: channels-last}
    x: {shape: [2, 2, 32, 19], formula: {seed: 209, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [2, 1, 3, 3], digest: "9318b98c18dc3a7cefdecad13c9568f8fb6fd3de6f7a31f77b30fc1673eea380"}
- id: conv_transpose_grad_weight/layers/n8-c3to96-in1x1-k1x5-d3x3-p0x6-op2x2-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 96, 1, 5], pads: [0, 6, 0, 6], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [8, 96, 3, 3], formula: {seed: 474, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [8, 3, 1, 1], formula: {seed: 475, low: -3, high: 3}}
  expect: {shape: [3, 96, 1, 5], digest: e83e9fbe13709339679d55245c4433170ee3dc893c70e0e1f15ca653e42639e8}
- id: conv_transpose_grad_weight/layers/n3-c1to269-in1x1-k5x5-p2x2-x-channels-last-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 269, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 269, 1, 1], formula: {seed: 917, low: -5, high: 5}, view: padded-rows}
    x: {shape: [3, 1, 1, 1], data: 1 4 3, view: channels-last}
  expect: {shape: [1, 269, 5, 5], digest: bbaa69bb54bae26d177a41bcadbe16f41bfbf2e91f931bafcb5d42186278d5b3}
- id: conv_transpose_grad_weight/layers/n8-g8-c8to8-in14x1-k3x3-s5x1-w-stepped-x-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 3, 3], strides: [5, 1], groups: 8}
  inputs:
    dy: {shape: [8, 8, 68, 3], formula: {seed: 847, low: -3, high: 3}}
    x: {shape: [8, 8, 14, 1], formula: {seed: 848, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [8, 1, 3, 3], digest: b337254e950489bcc29309635ce0ff37c45501b44e803b91c8c1e16693b71ce2}
- id: conv_transpose_grad_weight/layers/c12to4-in32x28-k3x3-s2x2-p0x0to1x1-op1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [12, 4, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 4, 65, 57], formula: {seed: 643, low: -1, high: 1}}
    x: {shape: [1, 12, 32, 28], formula: {seed: 644, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [12, 4, 3, 3], digest: "9be0fc7ce100fa453003df73fef42f57d4a31b272e2abc23130ab72ab500b38b"}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in17x32-k1x1-s2x2-op0x1-w-channels-last-y-stepped
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 1, 1], strides: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 1, 33, 64], formula: {seed: 544, low: -1, high: 1}, view: stepped}
    x: {shape: [8, 1, 17, 32], formula: {seed: 545, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 1], data: "66"}
- id: conv_transpose_grad_weight/layers/c1to44-in2x5x63-k1x1x1-p0x2x1to1x1x1-w-channels-last-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 44, 1, 1, 1], pads: [0, 2, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 44, 1, 2, 61], formula: {seed: 772, low: -1, high: 1}}
    x: {shape: [1, 1, 2, 5, 63], formula: {seed: 773, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 44, 1, 1, 1], digest: "3610b2889f8b56e56cce07f0ccbcd718ac9f2426ce4cf304b34f026546e063a8"}
- id: conv_transpose_grad_weight/layers/c31to13-in6x30-k2x2-s2x2-p0x0to1x1-op0x1-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 13, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 13, 11, 60], formula: {seed: 492, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 31, 6, 30], formula: {seed: 493, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [31, 13, 2, 2], digest: b5c34bd583673ddd1e8b6797cc3057ef0cafdf7ed2fcbcea69f12a728439d5ec}
- id: conv_transpose_grad_weight/layers/g9-c9to9-in1x144-k5x5-s7x2-p4x4to0x2
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 1, 5, 5], strides: [7, 2], pads: [4, 4, 0, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 1, 285], formula: {seed: 164, low: -2, high: 2}}
    x: {shape: [1, 9, 1, 144], formula: {seed: 165, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 1, 5, 5], digest: "8eed5ba15eeea3ef13e01dd6f7fe2f440c5959cfdd0a3cde7e7d9015017e3d95"}
- id: conv_transpose_grad_weight/layers/c64to1-in1x6x23-k4x1x4-s2x2x2-d2x2x2-p3x0x3-w-stepped-y-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 4, 1, 4], strides: [2, 2, 2], pads: [3, 0, 3, 3, 0, 3], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 11, 45], formula: {seed: 426, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 64, 1, 6, 23], formula: {seed: 427, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [64, 1, 4, 1, 4], digest: "9f1dcbc35c350d6027f98be0f5c8b43b42ca52b7604459c0c42be3aa88913d47"}
- id: conv_transpose_grad_weight/layers/c64to21-in1x4-k3x4-d6x6-p2x1to3x0-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 21, 3, 4], pads: [2, 1, 3, 0], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 21, 8, 21], formula: {seed: 414, low: -5, high: 5}}
    x: {shape: [1, 64, 1, 4], formula: {seed: 415, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 21, 3, 4], digest: "207b14f1a6e8107390897b31a213c79dc70e5f3a36c4e326594b4d0fd7619b1d"}
- id: conv_transpose_grad_weight/layers/n3-g48-c48to48-in1x28-k3x4-p1x1-w-stepped-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 3, 4], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 29], formula: {seed: 817, low: -3, high: 3}}
    x: {shape: [3, 48, 1, 28], formula: {seed: 818, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [48, 1, 3, 4], digest: "555c495441c2048f47d63026dd6fad292dbd778a45eeacfae72b0713f6427fcd"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in2x320-k3x3-p2x4to0x0-w-channel-slice-x-stepped
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], pads: [2, 4, 0, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 2, 318], formula: {seed: 35, low: -1, high: 1}}
    x: {shape: [1, 16, 2, 320], formula: {seed: 36, low: -1, high: 1}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 3, 3], digest: "257be1e28d49eae10bb966d2181d530f24311b2d721f165364ef6907c8951843"}
- id: conv_transpose_grad_weight/layers/n8-g2-c6to2-in4x43-k1x1-s3x3-op0x1-w-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 1, 1, 1], strides: [3, 3], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 2, 10, 128], formula: {seed: 705, low: -1, high: 1}}
    x: {shape: [8, 6, 4, 43], formula: {seed: 706, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [6, 1, 1, 1], data: -62 24 70 6 -8 8}
- id: conv_transpose_grad_weight/layers/n16-c47to1-in1x16-k5x5-s2x2-p2x2to0x2-op1x1-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [47, 1, 5, 5], strides: [2, 2], pads: [2, 2, 0, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 1, 4, 32], formula: {seed: 923, low: -3, high: 3}}
    x: {shape: [16, 47, 1, 16], formula: {seed: 924, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [47, 1, 5, 5], digest: b2083c2468bd345877676e165eb9c9860761882542f7012fe45bd5dd7eda5f02}
- id: conv_transpose_grad_weight/layers/c77to69-in1x64-k1x1-s3x3-op0x1-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [77, 69, 1, 1], strides: [3, 3], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 69, 1, 191], formula: {seed: 164, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 77, 1, 64], formula: {seed: 165, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [77, 69, 1, 1], digest: a6c520435df4eb19712adce52ff97ac28b563bf1035cc769d74e8e97607e1d21}
- id: conv_transpose_grad_weight/layers/c48to1-in33x4-k7x7-p3x3-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 33, 4], formula: {seed: 782, low: -8192, high: 8192}}
    x: {shape: [1, 48, 33, 4], formula: {seed: 783, low: -3, high: 3}, view: channels-last}
  expect: {shape: [48, 1, 7, 7], digest: "919411c856ceb204f55f6e91b8623739b8f4f9ccaa3023c972fb1a705ad32744"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in1x143-k5x5-s2x2-d2x1-p4x2-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 5, 5], strides: [2, 2], pads: [4, 2, 4, 2], dilations: [2, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 285], formula: {seed: 617, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 1, 143], formula: {seed: 618, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [16, 1, 5, 5], digest: d194c7c0960281f7009bfe193fab300bc815aafc25e3a92d55f4e978a9331c99}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in26x39-k9x1-s2x2-d2x1-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 9, 1], strides: [2, 2], dilations: [2, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 67, 77], formula: {seed: 323, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 2, 26, 39], formula: {seed: 324, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 1, 9, 1], digest: "684f7a0f3c7418f73cf13f608699f04df7adaa5d99cec6ad8f7f1bf7e0c17774"}
- id: conv_transpose_grad_weight/layers/n8-c8to32-in4x1-k5x5-wide
  clauses: [conv_transpose_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 32, 5, 5]}
  inputs:
    dy: {shape: [8, 32, 8, 5], formula: {seed: 590, low: -8192, high: 8192}}
    x: {shape: [8, 8, 4, 1], formula: {seed: 591, low: -3, high: 3}}
  expect: {shape: [8, 32, 5, 5], digest: "97a19d0256d50f50ac20777a17bbf48f01042e259acc0e5d6e62e92df7aaa275"}
- id: conv_transpose_grad_weight/layers/c8to4-in9x64-k3x3-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 4, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 11, 66], formula: {seed: 187, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 8, 9, 64], formula: {seed: 188, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [8, 4, 3, 3], digest: a4d3e8953e9388aeac9bc17754ba6d8472460c28c0d32481323cc64b827d0cd1}
- id: conv_transpose_grad_weight/layers/n8-c45to4-in24-k7-p1to0
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 4, 7], pads: [1, 0]}
  inputs:
    dy: {shape: [8, 4, 29], formula: {seed: 266, low: -2, high: 2}}
    x: {shape: [8, 45, 24], formula: {seed: 267, low: -2, high: 2}}
  expect: {shape: [45, 4, 7], digest: a3498906cc566cc63c68537f8c7c8845029a25129d397eacdb277cc6484d3014}
- id: conv_transpose_grad_weight/layers/g3-c93to96-in3x48-k1x1-p0x1to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [93, 32, 1, 1], pads: [0, 1, 0, 0], groups: 3}
  inputs:
    dy: {shape: [1, 96, 3, 47], formula: {seed: 150, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 93, 3, 48], formula: {seed: 151, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [93, 32, 1, 1], digest: "45ff10d2a4bf86b9e0f6465aff879e73b12596873835ad30edbd71347827b780"}
- id: conv_transpose_grad_weight/layers/c48to29-in32x1-k2x2-s2x2-op1x0-w-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 29, 2, 2], strides: [2, 2], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 29, 65, 2], formula: {seed: 199, low: -3, high: 3}}
    x: {shape: [1, 48, 32, 1], formula: {seed: 200, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [48, 29, 2, 2], digest: "316f58f718e14dfa44abc9a1e2aa434565e89e1fff8f2274379a2ef1e141d01c"}
- id: conv_transpose_grad_weight/layers/g8-c8to8-in30x30-k1x1-s2x2-op1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 1, 1], strides: [2, 2], groups: 8, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 8, 60, 60], formula: {seed: 475, low: -1, high: 1}}
    x: {shape: [1, 8, 30, 30], formula: {seed: 476, low: -1, high: 1}}
  expect: {shape: [8, 1, 1, 1], data: 6 -16 0 -20 16 -28 -2 -6}
- id: conv_transpose_grad_weight/layers/n3-c128to1-in1x32-k3x3-s2x2-p1x1-op1x1-x-channel-slice-y-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 1, 2, 64], formula: {seed: 669, low: -3, high: 3}, view: stepped}
    x: {shape: [3, 128, 1, 32], formula: {seed: 670, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [128, 1, 3, 3], digest: "6850b86a547a452d5dc7da25d7ed6c76fea8f882543f93103578ba21ff3e62b2"}
- id: conv_transpose_grad_weight/layers/c1to32-in8x76-k2x2-d1x2-p0x1to1x1-op0x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 32, 2, 2], pads: [0, 1, 1, 1], dilations: [1, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 32, 8, 77], formula: {seed: 97, low: -1, high: 1}}
    x: {shape: [1, 1, 8, 76], formula: {seed: 98, low: -1, high: 1}}
  expect: {shape: [1, 32, 2, 2], digest: "023d0acbc19bc7d5423f1d4fbed8136599cf9038ffc885c50926e1ab36874f34"}
- id: conv_transpose_grad_weight/layers/n3-c128to4-in5x1x2-k1x4x1-s3x3x3-p8x1x1to3x2x0-op0x1x0-w-channels-last-x-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 4, 1, 4, 1], strides: [3, 3, 3], pads: [8, 1, 1, 3, 2, 0], output_padding: [0, 1, 0]}
  inputs:
    dy: {shape: [3, 4, 2, 2, 3], formula: {seed: 144, low: -3, high: 3}}
    x: {shape: [3, 128, 5, 1, 2], formula: {seed: 145, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [128, 4, 1, 4, 1], digest: b4db6855aba4d65e64448547a2e1b2d7f482f68f273f3c25bda4ca5bfa15a461}
- id: conv_transpose_grad_weight/layers/n17-g4-c384to4-in1-k3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [384, 1, 3], groups: 4}
  inputs:
    dy: {shape: [17, 4, 3], formula: {seed: 557, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 384, 1], formula: {seed: 558, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [384, 1, 3], digest: "2ae88132bc47ad8ac65581172e36813d238ede4a7315833134ab1fc3f78edec4"}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in19x29-k5x5-d4x4-op1x2-x-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 5, 5], dilations: [4, 4], output_padding: [1, 2]}
  inputs:
    dy: {shape: [3, 1, 36, 47], formula: {seed: 448, low: -1, high: 1}}
    x: {shape: [3, 1, 19, 29], formula: {seed: 449, low: -1, high: 1}, view: transposed}
  expect: {shape: [1, 1, 5, 5], digest: badc1b2f23f7cc47a62cf35b56390408dc1ef70a86355124111b52e15c46d779}
- id: conv_transpose_grad_weight/layers/c80to76-in39-k1-s4-w-channel-slice-x-padded-rows-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [80, 76, 1], strides: [4]}
  inputs:
    dy: {shape: [1, 76, 153], formula: {seed: 739, low: -3, high: 3}}
    x: {shape: [1, 80, 39], formula: {seed: 740, low: -536870912, high: 536870912}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [80, 76, 1], digest: "48a8eca53ccd30731005982f35cbb8f44a4ab596cb84407bca738adcb23f3aad"}
- id: conv_transpose_grad_weight/layers/c32to4-in57x9-k5x3-d6x6-w-channel-slice-y-stepped
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 4, 5, 3], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 4, 81, 21], formula: {seed: 116, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 32, 57, 9], formula: {seed: 117, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [32, 4, 5, 3], digest: "32e55dbe108e98a3d5cd9bb5ebdc16f39fc619d311e2e1b076665ed4f3a0ab14"}
- id: conv_transpose_grad_weight/layers/n8-g48-c48to48-in1x16-k1x4-s2x2-p0x1to0x2-x-channels-last-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 1, 4], strides: [2, 2], pads: [0, 1, 0, 2], groups: 48}
  inputs:
    dy: {shape: [8, 48, 1, 31], formula: {seed: 8, low: -2, high: 2}, view: padded-rows}
    x: {shape: [8, 48, 1, 16], formula: {seed: 9, low: -2, high: 2}, view: channels-last}
  expect: {shape: [48, 1, 1, 4], digest: "342598e0f06e6330d588cf1eff946a63c5b83673b923b672013fa62646d2c81a"}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in18x37-k4x4-s4x4
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 4, 4], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 2, 72, 148], formula: {seed: 435, low: -1, high: 1}}
    x: {shape: [1, 2, 18, 37], formula: {seed: 436, low: -1, high: 1}}
  expect: {shape: [2, 1, 4, 4], digest: "7893e6ab3d707b13973bd2d49d27511305b6d2a56ecd0f75b074323ae50ef0d7"}
- id: conv_transpose_grad_weight/layers/n9-g33-c33to33-in1x1-k7x7-s2x1-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 7, 7], strides: [2, 1], pads: [3, 3, 3, 3], groups: 33}
  inputs:
    dy: {shape: [9, 33, 1, 1], formula: {seed: 956, low: -5, high: 5}, view: channels-last}
    x: {shape: [9, 33, 1, 1], formula: {seed: 957, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [33, 1, 7, 7], digest: d0860d84d417f81b695848de516f43c4b4e5923a31bdd3af5ad86ffcfed8ba98}
- id: conv_transpose_grad_weight/layers/n3-c32to64-in1x23-k2x2-s2x2-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 64, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 64, 2, 46], formula: {seed: 344, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 32, 1, 23], formula: {seed: 345, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [32, 64, 2, 2], digest: "58e109095b9b7914d507be13a3d87fd2813b9726c3d5b86d9b780c499e780d41"}
- id: conv_transpose_grad_weight/layers/g8-c24to32-in8x32-k1x1-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [24, 4, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 32, 8, 32], formula: {seed: 590, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 24, 8, 32], formula: {seed: 591, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [24, 4, 1, 1], digest: f70df1c4411443bfa2d6cf2605bea08aa0e208fa6fc382b176b8cfbaaede35cb}
- id: conv_transpose_grad_weight/layers/n3-c31to3-in45x3-k3x3-s2x2-p1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [31, 3, 3, 3], strides: [2, 2], pads: [1, 3, 1, 3]}
  inputs:
    dy: {shape: [3, 3, 89, 1], formula: {seed: 665, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 31, 45, 3], formula: {seed: 666, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [31, 3, 3, 3], digest: "110bc489ba40588e94358278a1d9625a5124703c6ff96e2b95eb5221c19df2ab"}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in4x4-k3x3-s2x2-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 3, 3], strides: [2, 2], groups: 33, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 33, 10, 10], formula: {seed: 144, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 33, 4, 4], formula: {seed: 145, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [33, 1, 3, 3], digest: "80591792380a7e709d850d57f5b21196998961d6c84083e25615a7695ce66cdc"}
- id: conv_transpose_grad_weight/layers/n3-g3-c228to9-in14x1-k1x1-s5x2-op2x1-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [228, 3, 1, 1], strides: [5, 2], groups: 3, output_padding: [2, 1]}
  inputs:
    dy: {shape: [3, 9, 68, 2], formula: {seed: 101, low: -3, high: 3}, view: padded-rows}
    x: {shape: [3, 228, 14, 1], formula: {seed: 102, low: -3, high: 3}}
  expect: {shape: [228, 3, 1, 1], digest: "7fb6100074fd350de7348595afe8351532848c963990a520a3e56751f77bf29e"}
- id: conv_transpose_grad_weight/layers/n3-g2-c8to64-in7x1-k4x3-p1x1-y-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 32, 4, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 64, 8, 1], formula: {seed: 876, low: -536870912, high: 536870912}, view: stepped}
    x: {shape: [3, 8, 7, 1], formula: {seed: 877, low: -3, high: 3}}
  expect: {shape: [8, 32, 4, 3], digest: e690092c26ee51e182106adf69b1477c256b175a2111f93af66abaf544a02f0a}
- id: conv_transpose_grad_weight/layers/n8-c16to32-in28-k4-p1
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 32, 4], pads: [1, 1]}
  inputs:
    dy: {shape: [8, 32, 29], formula: {seed: 842, low: -2, high: 2}}
    x: {shape: [8, 16, 28], formula: {seed: 843, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [16, 32, 4], digest: f014225e2e655fd55d7e1f2923f94170157326c339ed1257f084f58b46a2c15d}
- id: conv_transpose_grad_weight/layers/c64to1-in2x69-k7x7-p2x2-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 7, 7], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 4, 71], formula: {seed: 72, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 64, 2, 69], formula: {seed: 73, low: -2, high: 2}}
  expect: {shape: [64, 1, 7, 7], digest: "3ef6c4b2dbd1b61779c1d17af286c87349ab03b35a64243ff1334d84f102a20d"}
- id: conv_transpose_grad_weight/layers/n17-g33-c33to33-in1x1-k5x5-s2x2-p1x1to2x2-op1x1-w-stepped-x-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 5, 5], strides: [2, 2], pads: [1, 1, 2, 2], groups: 33, output_padding: [1, 1]}
  inputs:
    dy: {shape: [17, 33, 3, 3], formula: {seed: 496, low: -8192, high: 8192}}
    x: {shape: [17, 33, 1, 1], formula: {seed: 497, low: -3, high: 3}, view: transposed}
  out: {view: stepped}
  expect: {shape: [33, 1, 5, 5], digest: da23cb418d627c0c5dd4bc1ccf6e1b19b251506a06b8e84467ded13c51a591c3}
- id: conv_transpose_grad_weight/layers/g2-c2to8-in33x8-k4x1-s2x2-p2x0-op1x1-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 4, 4, 1], strides: [2, 2], pads: [2, 0, 2, 0], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 8, 65, 16], formula: {seed: 373, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 2, 33, 8], formula: {seed: 374, low: -2, high: 2}}
  expect: {shape: [2, 4, 4, 1], digest: "724f93d4ef03b133988e9fa091acff637a7d3a6bb711a85975ebcf20029d99a6"}
- id: conv_transpose_grad_weight/layers/c133to32-in1x1x45-k1x1x1-s2x2x2-op1x1x1-w-channel-slice-y-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [133, 32, 1, 1, 1], strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 2, 2, 90], formula: {seed: 438, low: -536870912, high: 536870912}, view: stepped}
    x: {shape: [1, 133, 1, 1, 45], formula: {seed: 439, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [133, 32, 1, 1, 1], digest: "86ee4fad697a12c7f98683f714db61f3cc55a248aa44f5b2797a7dc6cdbfe252"}
- id: conv_transpose_grad_weight/layers/n2-g48-c48to48-in8x8-k3x3-p0x0to1x1-x-stepped
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 3, 3], pads: [0, 0, 1, 1], groups: 48}
  inputs:
    dy: {shape: [2, 48, 9, 9], formula: {seed: 914, low: -2, high: 2}}
    x: {shape: [2, 48, 8, 8], formula: {seed: 915, low: -2, high: 2}, view: stepped}
  expect: {shape: [48, 1, 3, 3], digest: cc247487c29ef31e001bc842719754d546f38b38f18e913dda78ebbd988ef858}
- id: conv_transpose_grad_weight/layers/n8-c21to44-in1x28-k1x2-p0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [21, 44, 1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [8, 44, 1, 27], formula: {seed: 830, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [8, 21, 1, 28], formula: {seed: 831, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [21, 44, 1, 2], digest: cc9e4da2f968a3b17533ed9a3b8efe92439e6f8b4e613586ac374bef5bce10a0}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in12x12-k5x5-w-offset
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 5, 5], groups: 16}
  inputs:
    dy: {shape: [1, 16, 16, 16], formula: {seed: 625, low: -2, high: 2}}
    x: {shape: [1, 16, 12, 12], formula: {seed: 626, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [16, 1, 5, 5], digest: "779b81ed505b6cebb6bca35323feab117006eb784b2008d1de3e968f7a64ecf2"}
- id: conv_transpose_grad_weight/layers/n3-c13to64-in3x1-k3x3-s4x4-p1x0to0x0-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [13, 64, 3, 3], strides: [4, 4], pads: [1, 0, 0, 0], output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 64, 11, 4], formula: {seed: 791, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 13, 3, 1], formula: {seed: 792, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [13, 64, 3, 3], digest: eac61037d7334ed1557faf806a84f13888758c2936e21610fc98d81e72c4ed77}
- id: conv_transpose_grad_weight/layers/c79to64-in6x31-k1x1-p3x3to2x4
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [79, 64, 1, 1], pads: [3, 3, 2, 4]}
  inputs:
    dy: {shape: [1, 64, 1, 24], formula: {seed: 165, low: -2, high: 2}}
    x: {shape: [1, 79, 6, 31], formula: {seed: 166, low: -2, high: 2}}
  expect: {shape: [79, 64, 1, 1], digest: e2292bcb80d5073860fcde5eb2cae9a3e5b6a005c7a130f8c84b00f5e735dd0b}
- id: conv_transpose_grad_weight/layers/c64to1-in14x14-k4x4-s2x2-p1x1-op1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 4, 4], strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 29, 29], formula: {seed: 202, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 64, 14, 14], formula: {seed: 203, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [64, 1, 4, 4], digest: d3160347b483d3d1dcccf6a59b39bc05054fe316b2dc6ebdc09ed119aa835adc}
- id: conv_transpose_grad_weight/layers/n3-c47to64-in1x32-k1x1-w-stepped-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 64, 1, 1]}
  inputs:
    dy: {shape: [3, 64, 1, 32], formula: {seed: 296, low: -3, high: 3}}
    x: {shape: [3, 47, 1, 32], formula: {seed: 297, low: -3, high: 3}, view: channel-slice}
  out: {view: stepped, fill: finite}
  expect: {shape: [47, 64, 1, 1], digest: "400f66438b4a645c194abc43ed6a46a2e85bc173ae45f78b7d51079f5bf01b35"}
- id: conv_transpose_grad_weight/layers/c3to4-in22x31-k1x9-s3x1-p0x1to0x0-op2x0-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 4, 1, 9], strides: [3, 1], pads: [0, 1, 0, 0], output_padding: [2, 0]}
  inputs:
    dy: {shape: [1, 4, 66, 38], formula: {seed: 445, low: -1, high: 1}}
    x: {shape: [1, 3, 22, 31], formula: {seed: 446, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 4, 1, 9], digest: "1e125e7869d57421239e855aa405e67120291bdce09da5c973a825e4450fd955"}
- id: conv_transpose_grad_weight/layers/n3-c28to16-in1x23x1-k1x1x7-s2x3x2-d2x2x2-p0x0x6-op1x0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [28, 16, 1, 1, 7], strides: [2, 3, 2], pads: [0, 0, 6, 0, 0, 6], dilations: [2, 2, 2], output_padding: [1, 0, 1]}
  inputs:
    dy: {shape: [3, 16, 2, 67, 2], formula: {seed: 175, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 28, 1, 23, 1], formula: {seed: 176, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [28, 16, 1, 1, 7], digest: "382cc2f8a1840ccb17a5c715a0b935b2afd7fac227ebe905f43c210bf19ba676"}
- id: conv_transpose_grad_weight/layers/n16-c48to4-in1x23-k1x1-s1x2-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 4, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [16, 4, 1, 45], formula: {seed: 893, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 48, 1, 23], formula: {seed: 894, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [48, 4, 1, 1], digest: f78ebaee10f0adbb736878f22fef4af03af686d667d6c8311a7380a78818c840}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in9x64-k1x3-s3x3-p0x1-op2x2-w-padded-rows-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 1, 3], strides: [3, 3], pads: [0, 1, 0, 1], output_padding: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 27, 192], formula: {seed: 510, low: -1, high: 1}}
    x: {shape: [3, 1, 9, 64], formula: {seed: 511, low: -1, high: 1}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [1, 1, 1, 3], data: 29 -80 22}
- id: conv_transpose_grad_weight/layers/n3-c1to3-in15x39-k3x3-s2x1-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 3, 3, 3], strides: [2, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 3, 33, 43], formula: {seed: 741, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 15, 39], formula: {seed: 742, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 3, 3], digest: b15b7b1accffa87d7446f13d28778185b9e4330ac289c26e568ff5ef0c4e0647}
- id: conv_transpose_grad_weight/layers/c47to64-in22x1-k1x1-s3x3-op1x2
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [47, 64, 1, 1], strides: [3, 3], output_padding: [1, 2]}
  inputs:
    dy: {shape: [1, 64, 65, 3], formula: {seed: 135, low: -3, high: 3}}
    x: {shape: [1, 47, 22, 1], formula: {seed: 136, low: -3, high: 3}}
  expect: {shape: [47, 64, 1, 1], digest: "534a42ea5b3cc2333ecae12125db01dd82a2e78b0608576e7faa1b05ffff0f41"}
- id: conv_transpose_grad_weight/layers/n16-c128to1-in3-k5-s10-w-stepped-x-channel-slice-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 1, 5], strides: [10]}
  inputs:
    dy: {shape: [16, 1, 25], formula: {seed: 725, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 128, 3], formula: {seed: 726, low: -3, high: 3}, view: channel-slice}
  out: {view: stepped, fill: finite}
  expect: {shape: [128, 1, 5], digest: "574e94cdd3c0e3f1ddbdfc38b8a5f5eae0e8f1a0f472dc232927925fc0f638e5"}
- id: conv_transpose_grad_weight/layers/n16-g16-c16to16-in20-k8-d3-p10-y-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 8], pads: [10, 10], dilations: [3], groups: 16}
  inputs:
    dy: {shape: [16, 16, 21], formula: {seed: 220, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [16, 16, 20], formula: {seed: 221, low: -3, high: 3}}
  expect: {shape: [16, 1, 8], digest: "9398391309ea386d85ec64fd2e18b9285b46a82d3e3ca7f2dfcd638596bb1c5b"}
- id: conv_transpose_grad_weight/layers/g2-c74to2-in1x143-k3x3-s3x3-op0x2
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [74, 1, 3, 3], strides: [3, 3], groups: 2, output_padding: [0, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 431], formula: {seed: 773, low: -2, high: 2}}
    x: {shape: [1, 74, 1, 143], formula: {seed: 774, low: -2, high: 2}}
  expect: {shape: [74, 1, 3, 3], digest: c5547b4b27555dbdfa49d2642d9b2e0da287ef697e468f35a9428dd2dd0d4b45}
- id: conv_transpose_grad_weight/layers/n16-c32to224-in1x2-k1x1-s3x2
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 224, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [16, 224, 1, 3], formula: {seed: 216, low: -3, high: 3}}
    x: {shape: [16, 32, 1, 2], formula: {seed: 217, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [32, 224, 1, 1], digest: a9742b15ed49c917e935b7c016fc3369bb6bf8500ff81212ffa5503605534f08}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in128-k1-s2-op1-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1], strides: [2], groups: 16, output_padding: [1]}
  inputs:
    dy: {shape: [1, 16, 256], formula: {seed: 718, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 16, 128], formula: {seed: 719, low: -3, high: 3}}
  expect: {shape: [16, 1, 1], digest: "57f2f207efab1dc99e2a77cd7bcda83fa3075f1005520e14598858588ca8cb51"}
- id: conv_transpose_grad_weight/layers/n16-c79to1-in1x1-k10x10-d6x4-p4x4to3x3-y-stepped
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [79, 1, 10, 10], pads: [4, 4, 3, 3], dilations: [6, 4]}
  inputs:
    dy: {shape: [16, 1, 48, 30], formula: {seed: 981, low: -5, high: 5}, view: stepped}
    x: {shape: [16, 79, 1, 1], formula: {seed: 982, low: -5, high: 5}}
  expect: {shape: [79, 1, 10, 10], digest: "1c4f9f5d69044e7ba1aa7e3853bc5000a79e0cf762f2cbb5fba23b4c7d62cb52"}
- id: conv_transpose_grad_weight/layers/c32to32-in1x31-k3x3-s2x2-op1x1-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 32, 3, 3], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 32, 4, 64], formula: {seed: 619, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 1, 31], formula: {seed: 620, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [32, 32, 3, 3], digest: "47c3379157978da3a7acf41746f686f5269c16c966f26d0e3c62dd7ea86d5b2f"}
- id: conv_transpose_grad_weight/layers/c31to32-in1x48-k3x3-s2x2-p1x1-w-padded-rows-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [31, 32, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 1, 95], formula: {seed: 740, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 31, 1, 48], formula: {seed: 741, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [31, 32, 3, 3], digest: "9f7e9741bcc6ce3e6d6cdfaef5fe10eb359af218219832f63160bcbca241f909"}
- id: conv_transpose_grad_weight/layers/c28to3-in28x28-k1x1-s2x2-w-offset
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [28, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 55, 55], formula: {seed: 441, low: -1, high: 1}}
    x: {shape: [1, 28, 28, 28], formula: {seed: 442, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [28, 3, 1, 1], digest: "5059fa09694955de956a34abac4ab6ba4b8e8609303ba8d66a441a0be13ce59c"}
- id: conv_transpose_grad_weight/layers/n16-g16-c16to64-in1x1-k3x11-p1x5
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 4, 3, 11], pads: [1, 5, 1, 5], groups: 16}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 695, low: -5, high: 5}}
    x: {shape: [16, 16, 1, 1], formula: {seed: 696, low: -5, high: 5}}
  expect: {shape: [16, 4, 3, 11], digest: "1bdf64bca6fc0a37a0a8593903ab0257362512a7f17fcb15f52a8890c78aa9c6"}
- id: conv_transpose_grad_weight/layers/n3-c32to77-in1x23-k1x2-s2x2-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 77, 1, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 77, 1, 46], formula: {seed: 816, low: -8192, high: 8192}}
    x: {shape: [3, 32, 1, 23], formula: {seed: 817, low: -3, high: 3}, view: channels-last}
  expect: {shape: [32, 77, 1, 2], digest: "9c41b83a778850264ac5d10451dc2218a6bb2010059e9c9b6912cbaf0ab25c37"}
- id: conv_transpose_grad_weight/layers/c25to69-in13x13-k1x1-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [25, 69, 1, 1]}
  inputs:
    dy: {shape: [1, 69, 13, 13], formula: {seed: 380, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 25, 13, 13], formula: {seed: 381, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [25, 69, 1, 1], digest: "6badfaf0a2353aaddcb3a330f7784e1016428cb7ba2725490588cea27bb7702e"}
- id: conv_transpose_grad_weight/layers/n3-c192to1-in1x29-k3x3-p2x0to0x0-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [192, 1, 3, 3], pads: [2, 0, 0, 0]}
  inputs:
    dy: {shape: [3, 1, 1, 31], formula: {seed: 461, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 192, 1, 29], formula: {seed: 462, low: -3, high: 3}}
  expect: {shape: [192, 1, 3, 3], digest: dac573d64d5697b488d86dbc0a2bc376fdea0778e3ea9539ecdda5e349f7a1a1}
- id: conv_transpose_grad_weight/layers/g2-c2to6-in9x76-k1x7-p0x2to1x0-w-channels-last-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 3, 1, 7], pads: [0, 2, 1, 0], groups: 2}
  inputs:
    dy: {shape: [1, 6, 8, 80], formula: {seed: 296, low: -1, high: 1}}
    x: {shape: [1, 2, 9, 76], formula: {seed: 297, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 3, 1, 7], digest: e8e4d8dbd43ea8ec5a2a797e88cc83d3659856031a50ab1aa1f610b3ca60ff1a}
- id: conv_transpose_grad_weight/layers/c3to1-in6x11x8-k3x3x3-s3x3x3-op1x1x1-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 3, 3, 3], strides: [3, 3, 3], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 19, 34, 25], formula: {seed: 13, low: -1, high: 1}}
    x: {shape: [1, 3, 6, 11, 8], formula: {seed: 14, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 1, 3, 3, 3], digest: cf776486f9c20080dc05660cc4df0c97050520d4b0622e5d7f42e540762ee3c0}
- id: conv_transpose_grad_weight/layers/g2-c62to2-in143-k7-s2-p3-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [62, 1, 7], strides: [2], pads: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 2, 285], formula: {seed: 164, low: -2, high: 2}}
    x: {shape: [1, 62, 143], formula: {seed: 165, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [62, 1, 7], digest: "0902c92c738de7269ea2b7d2059b38075025f7616d73b03a737d9fc6a2eca912"}
- id: conv_transpose_grad_weight/layers/n8-c64to64-in8-k1-w-channels-last-y-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 64, 1]}
  inputs:
    dy: {shape: [8, 64, 8], formula: {seed: 223, low: -3, high: 3}, view: channel-slice}
    x: {shape: [8, 64, 8], formula: {seed: 224, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [64, 64, 1], digest: ea3f0537869bdaeb660406fb40106e2bed6646c20e276c35812fde91bd42d5dd}
- id: conv_transpose_grad_weight/layers/n3-c96to23-in4x4-k1x1-s2x2-op1x1-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 23, 1, 1], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 23, 8, 8], formula: {seed: 439, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 96, 4, 4], formula: {seed: 440, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [96, 23, 1, 1], digest: ec47d47449c0ea21d4a9db16cb53deae35014d99a962ddd474c7116a7592310a}
- id: conv_transpose_grad_weight/layers/c32to3-in1x140-k5x5-p1x1to2x0-w-transposed-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 3, 5, 5], pads: [1, 1, 2, 0]}
  inputs:
    dy: {shape: [1, 3, 2, 143], formula: {seed: 662, low: -2, high: 2}}
    x: {shape: [1, 32, 1, 140], formula: {seed: 663, low: -2, high: 2}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [32, 3, 5, 5], digest: dd2cc8e047f4c96ace3958b672476d433762f182b9dc2346e6ab4d7df17e2500}
- id: conv_transpose_grad_weight/layers/n3-c29to47-in29-k4-d3-wide
  clauses: [conv_transpose_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [29, 47, 4], dilations: [3]}
  inputs:
    dy: {shape: [3, 47, 38], formula: {seed: 234, low: -8192, high: 8192}}
    x: {shape: [3, 29, 29], formula: {seed: 235, low: -3, high: 3}}
  expect: {shape: [29, 47, 4], digest: "8b07b0e42da0c973dd0e1755864e6b5bde4a2c51c3ca16421b630899d91fb569"}
- id: conv_transpose_grad_weight/layers/c32to76-in14x16-k1x1-p0x1-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 76, 1, 1], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 76, 14, 14], formula: {seed: 208, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 32, 14, 16], formula: {seed: 209, low: -2, high: 2}}
  expect: {shape: [32, 76, 1, 1], digest: de7693f6517bf08a155be685c06149c209c2ff646881f09d11d420b517fbd47f}
- id: conv_transpose_grad_weight/layers/n17-c3to8-in4x4-k3x3-s2x2-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 8, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [17, 8, 9, 9], formula: {seed: 55, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 3, 4, 4], formula: {seed: 56, low: -8192, high: 8192}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 8, 3, 3], digest: "29276609c346df69676bca8f561b11f952134c89979c63a7d5c1d375486f55e1"}
- id: conv_transpose_grad_weight/layers/n3-g48-c48to48-in1x47-k1x1-s1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1, 1], strides: [1, 2], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 93], formula: {seed: 335, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 48, 1, 47], formula: {seed: 336, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 1, 1, 1], digest: "3cf1aa693a58f16d667ddcfa922071fb967e5eab81ecf4daec6823cd525c0d53"}
- id: conv_transpose_grad_weight/layers/n16-g9-c9to9-in1x29-k1x1-s3x3-x-padded-rows-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 1, 1, 1], strides: [3, 3], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 85], formula: {seed: 640, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 9, 1, 29], formula: {seed: 641, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [9, 1, 1, 1], digest: "4ffb67c1d8671c70c039cd02d146b47f15be1284c4c177a0a76841200502f7f5"}
- id: conv_transpose_grad_weight/layers/c3to1-in5x8x16-k3x3x3-d2x1x2-p2x1x2-op0x0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 3, 3, 3], pads: [2, 1, 2, 2, 1, 2], dilations: [2, 1, 2], output_padding: [0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 5, 8, 17], formula: {seed: 1, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 3, 5, 8, 16], formula: {seed: 2, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 3, 3, 3], digest: "816b6294106a3eae59834036388cd29570fdd75e3cba683086126fc00fd4d2e4"}
- id: conv_transpose_grad_weight/layers/n16-c3to77-in1x1-k5x5-s2x2-p2x2-op1x1-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 77, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 77, 2, 2], formula: {seed: 939, low: -3, high: 3}}
    x: {shape: [16, 3, 1, 1], formula: {seed: 940, low: -536870912, high: 536870912}}
  expect: {shape: [3, 77, 5, 5], digest: "360dc98a69cba291b8afbcfd62a2730969038ce1ad9e5b93dca96ca616fba362"}
- id: conv_transpose_grad_weight/layers/n3-g8-c512to8-in1x13-k3x3-s3x3-d2x6-p2x6-op1x0
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [512, 1, 3, 3], strides: [3, 3], pads: [2, 6, 2, 6], dilations: [2, 6], groups: 8, output_padding: [1, 0]}
  inputs:
    dy: {shape: [3, 8, 2, 37], formula: {seed: 778, low: -3, high: 3}}
    x: {shape: [3, 512, 1, 13], formula: {seed: 779, low: -3, high: 3}}
  expect: {shape: [512, 1, 3, 3], digest: "56c8ff728811de8b47cd5f0f6005098b042768235b47dbaca9a96ed602fd8db8"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in17x8-k4x4-s4x1-p1x1-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 4, 4], strides: [4, 1], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 66, 9], formula: {seed: 507, low: -3, high: 3}}
    x: {shape: [1, 16, 17, 8], formula: {seed: 508, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [16, 1, 4, 4], digest: "4b8c57edb6643255f4591b70776855ec58d2e02187cb301ca7329e446b47f6c0"}
- id: conv_transpose_grad_weight/layers/c32to1-in8x72-k3x3-s4x2-d1x4-p1x4-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 3, 3], strides: [4, 2], pads: [1, 4, 1, 4], dilations: [1, 4]}
  inputs:
    dy: {shape: [1, 1, 29, 143], formula: {seed: 509, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 32, 8, 72], formula: {seed: 510, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [32, 1, 3, 3], digest: d4a1be0b429147b2d7fbcd7a4573062274d0d30a0d1f8a9d8fe47530f179f0c5}
- id: conv_transpose_grad_weight/layers/c64to4-in1x1x64-k1x9x1-s2x2x2-p0x4x0-op1x0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 4, 1, 9, 1], strides: [2, 2, 2], pads: [0, 4, 0, 0, 4, 0], output_padding: [1, 0, 1]}
  inputs:
    dy: {shape: [1, 4, 2, 1, 128], formula: {seed: 51, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 1, 1, 64], formula: {seed: 52, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 4, 1, 9, 1], digest: "5a6f02c64aa82293aa9d46e0b589ca1f74382a2c36e5d5d9700d867d8856f895"}
- id: conv_transpose_grad_weight/layers/n3-c3to23-in12x48-k1x1-p1x1to3x3-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 23, 1, 1], pads: [1, 1, 3, 3]}
  inputs:
    dy: {shape: [3, 23, 8, 44], formula: {seed: 236, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 3, 12, 48], formula: {seed: 237, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 23, 1, 1], digest: af2f3ea98fe6920afc4652f7e78d6ea2885a5401f0f3803788881b55914ca104}
- id: conv_transpose_grad_weight/layers/c3to45-in34x1-k5x5-s2x2-p1x1to2x2
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 45, 5, 5], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 45, 68, 2], formula: {seed: 698, low: -3, high: 3}}
    x: {shape: [1, 3, 34, 1], formula: {seed: 699, low: -3, high: 3}}
  expect: {shape: [3, 45, 5, 5], digest: cbfeae83bf3dbdf34631166185bad33f66e51515f381678325738677ea8e26f4}
- id: conv_transpose_grad_weight/layers/c132to8-in1x79-k1x4-s2x2-w-transposed-x-padded-rows-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [132, 8, 1, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 8, 1, 160], formula: {seed: 184, low: -8192, high: 8192}}
    x: {shape: [1, 132, 1, 79], formula: {seed: 185, low: -3, high: 3}, view: padded-rows}
  out: {view: transposed}
  expect: {shape: [132, 8, 1, 4], digest: "32fe980fffcbf3908890dceb91ab99acc6887c1e9c97cf731a7e4e4f99353ceb"}
- id: conv_transpose_grad_weight/layers/c3to269-in1x15-k1x1-s2x2-op1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 269, 1, 1], strides: [2, 2], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 269, 2, 29], formula: {seed: 449, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 3, 1, 15], formula: {seed: 450, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 269, 1, 1], digest: "5c5832f467030dfaff33dbc5872d58e3df0e51e8b3189d628651c3d7eceac111"}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in4x4-k5x5-s2x2-y-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 5, 5], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 11, 11], formula: {seed: 253, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 33, 4, 4], formula: {seed: 254, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [33, 1, 5, 5], digest: d93479f96a777fd890d5dc5f8e831c3a5014b7024fabbc7957cb48a2bd46fca8}
- id: conv_transpose_grad_weight/layers/n2-c48to1-in5x32-k1x10-d6x6-op5x3-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 1, 10], dilations: [6, 6], output_padding: [5, 3]}
  inputs:
    dy: {shape: [2, 1, 10, 89], formula: {seed: 28, low: -2, high: 2}}
    x: {shape: [2, 48, 5, 32], formula: {seed: 29, low: -2, high: 2}, view: channels-last}
  expect: {shape: [48, 1, 1, 10], digest: "244c3843be96b81674edf5dca0db8ef4cab15f30f663982127e1146e229ff5e0"}
- id: conv_transpose_grad_weight/layers/c48to32-in23x1-k3x3-s3x3-d1x2-p1x1to1x0-w-channels-last-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 32, 3, 3], strides: [3, 3], pads: [1, 1, 1, 0], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 32, 67, 4], formula: {seed: 608, low: -3, high: 3}}
    x: {shape: [1, 48, 23, 1], formula: {seed: 609, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [48, 32, 3, 3], digest: "83f509997652c0e40b72bb952e822226ed8ddbd522d5cce0bca1685807393a1d"}
- id: conv_transpose_grad_weight/layers/c32to1-in3x75-k3x3-s2x1-op1x0-x-offset
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 1, 3, 3], strides: [2, 1], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 1, 8, 77], formula: {seed: 897, low: -2, high: 2}}
    x: {shape: [1, 32, 3, 75], formula: {seed: 898, low: -2, high: 2}, view: offset}
  expect: {shape: [32, 1, 3, 3], digest: "3dc1f1ba24e3950703d050392f5809a82960ee941bef2d066c82ad8c0ffd85a9"}
- id: conv_transpose_grad_weight/layers/n16-g48-c48to48-in3x1-k3x3-s3x1-p1x1-op1x0-w-stepped-x-channels-last-y-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 3, 3], strides: [3, 1], pads: [1, 1, 1, 1], groups: 48, output_padding: [1, 0]}
  inputs:
    dy: {shape: [16, 48, 8, 1], formula: {seed: 818, low: -536870912, high: 536870912}, view: stepped}
    x: {shape: [16, 48, 3, 1], formula: {seed: 819, low: -3, high: 3}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [48, 1, 3, 3], digest: "30b22526df3e69e8f91f04eea045ca6c1fc23ab160e6ca9a57f5b8ae74658c55"}
- id: conv_transpose_grad_weight/layers/n3-c69to64-in1x3-k5x1-s2x2-d3x3-p1x1to2x0-w-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 64, 5, 1], strides: [2, 2], pads: [1, 1, 2, 0], dilations: [3, 3]}
  inputs:
    dy: {shape: [3, 64, 10, 4], formula: {seed: 298, low: -8192, high: 8192}}
    x: {shape: [3, 69, 1, 3], formula: {seed: 299, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [69, 64, 5, 1], digest: aa598fc5316f11f72bf06f1a36c6b92625bdaa32a5f37833a500bef60f159239}
- id: conv_transpose_grad_weight/layers/c4to80-in64-k5-d2-p1to2-wide
  clauses: [conv_transpose_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 80, 5], pads: [1, 2], dilations: [2]}
  inputs:
    dy: {shape: [1, 80, 69], formula: {seed: 417, low: -3, high: 3}}
    x: {shape: [1, 4, 64], formula: {seed: 418, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [4, 80, 5], digest: "05a457d7a6b029d75272c83b66d83fc28366de042ac55e1e0069a166ae5cee40"}
- id: conv_transpose_grad_weight/layers/c1to4-in5x32-k7x7-s2x2-y-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 4, 7, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 15, 69], formula: {seed: 173, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 1, 5, 32], formula: {seed: 174, low: -536870912, high: 536870912}}
  expect: {shape: [1, 4, 7, 7], digest: f2c7e4b015db266f8a126e23d0faa44060080622c727121aed80a23c61ed4d14}
- id: conv_transpose_grad_weight/layers/n8-g9-c9to18-in1x32-k4x4-p1x1-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 2, 4, 4], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [8, 18, 2, 33], formula: {seed: 166, low: -2, high: 2}, view: channels-last}
    x: {shape: [8, 9, 1, 32], formula: {seed: 167, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [9, 2, 4, 4], digest: "70b50c3cf7953837e5029c1f6f918ee544be9189d3c0f54fc1f8c4dc09cd4e86"}
- id: conv_transpose_grad_weight/layers/n8-c4to4-in8x8-k3x3-d2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 4, 3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 4, 12, 12], formula: {seed: 301, low: -3, high: 3}, view: padded-rows}
    x: {shape: [8, 4, 8, 8], formula: {seed: 302, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 4, 3, 3], digest: b6be781cf3bd32b1b1c535be222a24d76cc41f40dd7ea24e4119a43c7ce0a644}
- id: conv_transpose_grad_weight/layers/n8-c1to4-in12x44-k2x2-w-transposed
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 4, 2, 2]}
  inputs:
    dy: {shape: [8, 4, 13, 45], formula: {seed: 667, low: -1, high: 1}}
    x: {shape: [8, 1, 12, 44], formula: {seed: 668, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 4, 2, 2], digest: "800e206451013d602ed17e7a3de1e873c102ad5a5e0e36a673a0f08479c8df33"}
- id: conv_transpose_grad_weight/layers/n3-g48-c48to48-in33x1-k2x2-s2x2-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 2, 2], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [3, 48, 66, 2], formula: {seed: 838, low: -3, high: 3}}
    x: {shape: [3, 48, 33, 1], formula: {seed: 839, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [48, 1, 2, 2], digest: "890f080bdc4282f21211f0b0ec647baf3ac8a66ed7fd8e8af870e4e9871988a4"}
- id: conv_transpose_grad_weight/layers/n9-c47to32-in1x1-k3x3-s2x2-p1x1-op1x1-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [47, 32, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    dy: {shape: [9, 32, 2, 2], formula: {seed: 958, low: -5, high: 5}}
    x: {shape: [9, 47, 1, 1], formula: {seed: 959, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [47, 32, 3, 3], digest: "3d8b2fc3a3f43a35c8381355b70e2e7d600e9e63af0fc6894dd45096e6d2ff1d"}
- id: conv_transpose_grad_weight/layers/n8-c4to1-in64x4-k3x3-p1x0to0x1-w-channel-slice-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3, 3], pads: [1, 0, 0, 1]}
  inputs:
    dy: {shape: [8, 1, 65, 5], formula: {seed: 703, low: -1, high: 1}, view: padded-rows}
    x: {shape: [8, 4, 64, 4], formula: {seed: 704, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [4, 1, 3, 3], digest: "8468e2c46251b09ebb2b7e987b3a67004f8ab533941666b180f3614c09071eaa"}
- id: conv_transpose_grad_weight/layers/c16to8-in5x29-k6x6-s4x1-d4x4-p1x4-wide
  clauses: [conv_transpose_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 8, 6, 6], strides: [4, 1], pads: [1, 4, 1, 4], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 8, 35, 41], formula: {seed: 310, low: -8192, high: 8192}}
    x: {shape: [1, 16, 5, 29], formula: {seed: 311, low: -3, high: 3}}
  expect: {shape: [16, 8, 6, 6], digest: "0d913e1d7209a0ca9636f19d2ea3a4dfe41caec3cb8fc5ee907c473332e4f908"}
- id: conv_transpose_grad_weight/layers/n16-c69to3-in1x1-k4x4-s4x4
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [69, 3, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [16, 3, 4, 4], formula: {seed: 904, low: -5, high: 5}}
    x: {shape: [16, 69, 1, 1], formula: {seed: 905, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [69, 3, 4, 4], digest: "7bbca8a09ac4458a957d3ef03bdcabe3580745ac585ca68937728a9fe79b7a37"}
- id: conv_transpose_grad_weight/layers/g2-c64to2-in14x39-k1x9-p4x1to1x1-w-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 1, 9], pads: [4, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 9, 45], formula: {seed: 518, low: -1, high: 1}}
    x: {shape: [1, 64, 14, 39], formula: {seed: 519, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [64, 1, 1, 9], digest: d225f3551b1258ee93edb61690d340f2401f0f418f091d70b5ffd523d0aff879}
- id: conv_transpose_grad_weight/layers/g2-c6to94-in33x4-k9x1-s2x2-p2x4to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 47, 9, 1], strides: [2, 2], pads: [2, 4, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 94, 71, 2], formula: {seed: 483, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 6, 33, 4], formula: {seed: 484, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [6, 47, 9, 1], digest: "54e6c7efafb8f85608e9db643f24f909cf1e754e6793e7ea97ae38449b783527"}
- id: conv_transpose_grad_weight/layers/n3-g2-c8to2-in33x16-k1x5-s2x2-p0x2to0x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 1, 5], strides: [2, 2], pads: [0, 2, 0, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 65, 32], formula: {seed: 347, low: -1, high: 1}}
    x: {shape: [3, 8, 33, 16], formula: {seed: 348, low: -1, high: 1}}
  expect: {shape: [8, 1, 1, 5], digest: "7c2f62c6b234ca96ff7262e483270b8ca8a25a051bba1f23b4bd592c4d0bf686"}
- id: conv_transpose_grad_weight/layers/g2-c94to8-in16x16-k1x1-s2x2-w-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [94, 4, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 8, 31, 31], formula: {seed: 246, low: -536870912, high: 536870912}}
    x: {shape: [1, 94, 16, 16], formula: {seed: 247, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [94, 4, 1, 1], digest: "0cb6a7b9c82d02ad53ca180d5ab86ef8b0904f7438d9172db7a833f6cc6e785c"}
- id: conv_transpose_grad_weight/layers/g3-c9to48-in1x31-k4x4-s3x3-d2x3-p3x4to3x5-op1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 16, 4, 4], strides: [3, 3], pads: [3, 4, 3, 5], dilations: [2, 3], groups: 3, output_padding: [1, 2]}
  inputs:
    dy: {shape: [1, 48, 2, 93], formula: {seed: 77, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 9, 1, 31], formula: {seed: 78, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [9, 16, 4, 4], digest: "1afb4b7fb568b1e6c9837fd821792870831788205793000af6570e7b078782cd"}
- id: conv_transpose_grad_weight/layers/n3-c3to3-in8x72-k9x1-s2x2-p4x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 3, 9, 1], strides: [2, 2], pads: [4, 0, 4, 0]}
  inputs:
    dy: {shape: [3, 3, 15, 143], formula: {seed: 504, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 3, 8, 72], formula: {seed: 505, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 9, 1], digest: "7934bbbe6eefad7cb7d41bf7e2c22960d2a29bc8cfd5a9908a7ebced2b867d79"}
- id: conv_transpose_grad_weight/layers/g2-c152to2-in3x1x29-k1x11x3-d4x4x4-p0x0x2to2x1x0
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [152, 1, 1, 11, 3], pads: [0, 0, 2, 2, 1, 0], dilations: [4, 4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 40, 35], formula: {seed: 916, low: -3, high: 3}}
    x: {shape: [1, 152, 3, 1, 29], formula: {seed: 917, low: -3, high: 3}}
  expect: {shape: [152, 1, 1, 11, 3], digest: "03d5ef693e0cf3ff27d6d7df00643eb2b5030d028440d4a14b55bd73f5bc20fb"}
- id: conv_transpose_grad_weight/layers/g144-c144to576-in5x3-k1x1-s2x2-p5x2to3x2-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [144, 4, 1, 1], strides: [2, 2], pads: [5, 2, 3, 2], groups: 144, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 576, 2, 2], formula: {seed: 290, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 144, 5, 3], formula: {seed: 291, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [144, 4, 1, 1], digest: "57668acf56371057b6250a6ffca59573ee069dbaae3a023265209d6a8b56ecf2"}
- id: conv_transpose_grad_weight/layers/c64to1-in1x11x48-k3x1x5-s4x4x4-p1x0x2
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 3, 1, 5], strides: [4, 4, 4], pads: [1, 0, 2, 1, 0, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 41, 189], formula: {seed: 213, low: -1, high: 1}}
    x: {shape: [1, 64, 1, 11, 48], formula: {seed: 214, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [64, 1, 3, 1, 5], digest: c64041638b99e8fed15aa572c4f56725575e3fd99c942c3819577bf15f70887d}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in2x2x48-k2x2x2-s3x3x3-p1x2x2to3x2x0-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 2, 2, 2], strides: [3, 3, 3], pads: [1, 2, 2, 3, 2, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 1, 141], formula: {seed: 371, low: -3, high: 3}}
    x: {shape: [1, 16, 2, 2, 48], formula: {seed: 372, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 2, 2, 2], digest: "5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef"}
- id: conv_transpose_grad_weight/layers/c69to32-in8x8-k1x1-x-channel-slice-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [69, 32, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 8, 8], formula: {seed: 239, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 69, 8, 8], formula: {seed: 240, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [69, 32, 1, 1], digest: a6f372b974538c0508575afb9f2909631e2c5ea064c7c8e06d7e1fe68c7735b6}
- id: conv_transpose_grad_weight/layers/c37to64-in32-k3-s2-d4-p4-op1-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [37, 64, 3], strides: [2], pads: [4, 4], dilations: [4], output_padding: [1]}
  inputs:
    dy: {shape: [1, 64, 64], formula: {seed: 876, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 37, 32], formula: {seed: 877, low: -3, high: 3}}
  expect: {shape: [37, 64, 3], digest: "8fcf565a85e640fce2a8dcc941bd483c912095f94f1cf79a3ff67b3ed29b56a2"}
- id: conv_transpose_grad_weight/layers/g2-c2to88-in6x1-k3x8-x-stepped-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 44, 3, 8], groups: 2}
  inputs:
    dy: {shape: [1, 88, 8, 8], formula: {seed: 458, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 2, 6, 1], formula: {seed: 459, low: -3, high: 3}, view: stepped}
  expect: {shape: [2, 44, 3, 8], digest: c7bd33e648150041d0b7f99d39140243890cccf125d457e16a279908c66027ed}
- id: conv_transpose_grad_weight/layers/c1to64-in141-k4-p1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 64, 4], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 64, 142], formula: {seed: 448, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 1, 141], formula: {seed: 449, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 4], digest: "510f38107a39855e1487c5137a998b2f6aa87da8d327172f963cf1e0dad039cf"}
- id: conv_transpose_grad_weight/layers/n16-g2-c128to64-in1x1x3-k1x1x1-s4x4x4-op0x1x0
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 32, 1, 1, 1], strides: [4, 4, 4], groups: 2, output_padding: [0, 1, 0]}
  inputs:
    dy: {shape: [16, 64, 1, 2, 9], formula: {seed: 494, low: -3, high: 3}}
    x: {shape: [16, 128, 1, 1, 3], formula: {seed: 495, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [128, 32, 1, 1, 1], digest: a14461362168ba025a76128cb9fdceee5d375a451661f50f010af1563c491c89}
- id: conv_transpose_grad_weight/layers/g16-c16to64-in32-k3-s4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 4, 3], strides: [4], groups: 16}
  inputs:
    dy: {shape: [1, 64, 127], formula: {seed: 57, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 32], formula: {seed: 58, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 4, 3], digest: "667a60ecf659c72e5c54a416ac3a2a46e87a29d2ef43e9e65b4a2f8b5e6477c5"}
- id: conv_transpose_grad_weight/layers/c8to8-in2x288-k3x3-p3x2to0x2-x-transposed-y-transposed
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 8, 3, 3], pads: [3, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 8, 1, 286], formula: {seed: 783, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 8, 2, 288], formula: {seed: 784, low: -1, high: 1}, view: transposed}
  expect: {shape: [8, 8, 3, 3], digest: d32b4ac75fe25d3598359bd6eb4159457a108bac68197ad823ce02c96057ef00}
- id: conv_transpose_grad_weight/layers/n16-g2-c2to2-in5x32-k1x9-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 9], groups: 2}
  inputs:
    dy: {shape: [16, 2, 5, 40], formula: {seed: 796, low: -1, high: 1}}
    x: {shape: [16, 2, 5, 32], formula: {seed: 797, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 1, 9], digest: d04448aa9bd39c2fc589c8732d46a4384086e5299349fc78ac3ab0cf1881d193}
- id: conv_transpose_grad_weight/layers/g4-c116to52-in1x32-k3x3-s2x2-d4x4-p4x4to3x3-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [116, 13, 3, 3], strides: [2, 2], pads: [4, 4, 3, 3], dilations: [4, 4], groups: 4}
  inputs:
    dy: {shape: [1, 52, 2, 64], formula: {seed: 989, low: -3, high: 3}}
    x: {shape: [1, 116, 1, 32], formula: {seed: 990, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [116, 13, 3, 3], digest: eec3a515e199c1711d22d0974c03473f7ac7e85a8121540934a74aafd73ed768}
- id: conv_transpose_grad_weight/layers/n16-c1to23-in1x21-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 23, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 23, 1, 21], formula: {seed: 91, low: -2, high: 2}}
    x: {shape: [16, 1, 1, 21], formula: {seed: 92, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 23, 3, 3], digest: "6aae5207c6e671509f57bab810442b7082f8b4b932d8e668b54fdab262670373"}
- id: conv_transpose_grad_weight/layers/g4-c284to124-in1x4-k1x1-s4x4-op1x0-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [284, 31, 1, 1], strides: [4, 4], groups: 4, output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 124, 2, 13], formula: {seed: 763, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 284, 1, 4], formula: {seed: 764, low: -5, high: 5}, view: channels-last}
  expect: {shape: [284, 31, 1, 1], digest: a35788a218d8723d95e428a3d9de0f1a459e18278a85c65e1268f6228a3a0ddc}
- id: conv_transpose_grad_weight/layers/n16-g144-c144to144-in1x1x1-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [16, 144, 1, 1, 1], formula: {seed: 861, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 144, 1, 1, 1], formula: {seed: 862, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [144, 1, 1, 1, 1], digest: "0b7cb0f7c4fbfe629df2b7a950370775b9224a05c75d5fce17d6df7f3e22f407"}
- id: conv_transpose_grad_weight/layers/c21to1-in25x21-k4x4-d6x6-p2x2to2x1-op5x5-w-stepped
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [21, 1, 4, 4], pads: [2, 2, 2, 1], dilations: [6, 6], output_padding: [5, 5]}
  inputs:
    dy: {shape: [1, 1, 44, 41], formula: {seed: 944, low: -1, high: 1}}
    x: {shape: [1, 21, 25, 21], formula: {seed: 945, low: -1, high: 1}}
  out: {view: stepped, fill: finite}
  expect: {shape: [21, 1, 4, 4], digest: "52533a7a954f86d0054cd1da749596bb1db01cf49aa55784af5629702e68a05d"}
- id: conv_transpose_grad_weight/layers/c4to1-in63x13-k5x5-d3x3-p6x6-op2x2-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 5, 5], pads: [6, 6, 6, 6], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 65, 15], formula: {seed: 91, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 4, 63, 13], formula: {seed: 92, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 1, 5, 5], digest: "62fcdbe53326a92a881f4cc9fbe7538b7da8e75e6f031297b2ea0d1ffcb1fdb4"}
- id: conv_transpose_grad_weight/layers/n16-c45to1-in1x22-k3x4-s3x2-p1x1to1x2-op1x1-w-padded-rows-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 1, 3, 4], strides: [3, 2], pads: [1, 1, 1, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 1, 2, 44], formula: {seed: 558, low: -1, high: 1}}
    x: {shape: [16, 45, 1, 22], formula: {seed: 559, low: -1, high: 1}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [45, 1, 3, 4], digest: "6bf13d6542235d2fa864f8eb937b0f48d57d06a527659c0808235e9ba6db70c2"}
- id: conv_transpose_grad_weight/layers/c4to13-in8x77-k3x3-p1x1-y-stepped
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 13, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 13, 8, 77], formula: {seed: 105, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 4, 8, 77], formula: {seed: 106, low: -1, high: 1}}
  expect: {shape: [4, 13, 3, 3], digest: abaf6594f9df187b805559043b4251f7f5e4b3d48a5be08ee2eb19e81a94fb90}
- id: conv_transpose_grad_weight/layers/n16-g16-c16to16-in4-k7-s3-d4-p12-op3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 7], strides: [3], pads: [12, 12], dilations: [4], groups: 16, output_padding: [3]}
  inputs:
    dy: {shape: [16, 16, 13], formula: {seed: 380, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 16, 4], formula: {seed: 381, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 7], digest: "1c2f3db5d8d409cb97a377224694f826e47cfb62daf74ed171737cf1a1fd7f75"}
- id: conv_transpose_grad_weight/layers/n8-c25to21-in1x28-k1x1-w-channels-last-x-stepped-y-stepped
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [25, 21, 1, 1]}
  inputs:
    dy: {shape: [8, 21, 1, 28], formula: {seed: 820, low: -2, high: 2}, view: stepped}
    x: {shape: [8, 25, 1, 28], formula: {seed: 821, low: -2, high: 2}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [25, 21, 1, 1], digest: "6def99b24c048e3bf3d7303ad6b04bcd67a591300f614a92554789037f565821"}
- id: conv_transpose_grad_weight/layers/n2-c1to32-in33x16-k1x1-w-transposed
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 32, 1, 1]}
  inputs:
    dy: {shape: [2, 32, 33, 16], formula: {seed: 555, low: -1, high: 1}}
    x: {shape: [2, 1, 33, 16], formula: {seed: 556, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [1, 32, 1, 1], digest: "85627a7bf559be63f6bcd07179bfc5b16de8d79d3d41e3f568ae62687876d49d"}
- id: conv_transpose_grad_weight/layers/n3-g33-c33to33-in1x47-k3x3-p0x0to1x1-w-offset-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 3, 3], pads: [0, 0, 1, 1], groups: 33}
  inputs:
    dy: {shape: [3, 33, 2, 48], formula: {seed: 778, low: -2, high: 2}}
    x: {shape: [3, 33, 1, 47], formula: {seed: 779, low: -2, high: 2}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [33, 1, 3, 3], digest: "8a65269eebddb3b255918ac477315c9f6495c06783eb598958b05eefeaa92210"}
- id: conv_transpose_grad_weight/layers/c64to3-in1x37-k5x5-p2x2-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 3, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 37], formula: {seed: 278, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 1, 37], formula: {seed: 279, low: -3, high: 3}}
  expect: {shape: [64, 3, 5, 5], digest: "5ef15e03b7c3bbc2a5eb83522fef1721a5d006a44dc7ebd98add2860e088c101"}
- id: conv_transpose_grad_weight/layers/g2-c64to32-in5x4-k4x4-p0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 16, 4, 4], pads: [0, 2, 0, 2], groups: 2}
  inputs:
    dy: {shape: [1, 32, 8, 3], formula: {seed: 521, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 5, 4], formula: {seed: 522, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 16, 4, 4], digest: "23892c2c39809aa035c186c8c95e8a8d9823931b31e6b10f77461138f6780e7b"}
- id: conv_transpose_grad_weight/layers/n16-c4to8-in1x47-k3x3-p1x1to1x0
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 8, 3, 3], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [16, 8, 1, 48], formula: {seed: 544, low: -1, high: 1}}
    x: {shape: [16, 4, 1, 47], formula: {seed: 545, low: -1, high: 1}}
  expect: {shape: [4, 8, 3, 3], digest: "591946bfce774c4b8da4856d535997386616e979875c9fe39e40adf3f09e1e60"}
- id: conv_transpose_grad_weight/layers/n16-c1to1-in33x4-k1x8-s2x1-p0x3-op1x0-x-channels-last-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 8], strides: [2, 1], pads: [0, 3, 0, 3], output_padding: [1, 0]}
  inputs:
    dy: {shape: [16, 1, 66, 5], formula: {seed: 77, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16, 1, 33, 4], formula: {seed: 78, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 1, 8], data: 26 -32 -42 20 -30 -4 8 -66}
- id: conv_transpose_grad_weight/layers/n3-c1to64-in6x1-k3x3-y-offset
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 64, 3, 3]}
  inputs:
    dy: {shape: [3, 64, 8, 3], formula: {seed: 558, low: -3, high: 3}, view: offset}
    x: {shape: [3, 1, 6, 1], data: 1 2 3 1 2 -3 2 -3 -3 -1 2 3 -1 -3 -1 -1 -2 -3}
  expect: {shape: [1, 64, 3, 3], digest: "78bd8b090ad6861b50b243948bb187a524415f8ef982d7b5948f900d49860e01"}
- id: conv_transpose_grad_weight/layers/g9-c9to9-in11x47-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 11, 47], formula: {seed: 597, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 9, 11, 47], formula: {seed: 598, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 1, 1, 1], digest: "92c2af24c2c4104d073eb6e36f9ebfbcb72133692b6927a7d9b8e9bc468a4615"}
- id: conv_transpose_grad_weight/layers/n8-g2-c2to2-in13x21-k5x5-p1x8to0x1-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 5, 5], pads: [1, 8, 0, 1], groups: 2}
  inputs:
    dy: {shape: [8, 2, 16, 16], formula: {seed: 860, low: -1, high: 1}}
    x: {shape: [8, 2, 13, 21], formula: {seed: 861, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 1, 5, 5], digest: c7bb26c990c986ec40287a52fd0fa230c64c0d7f52867c97516e902d1316affc}
- id: conv_transpose_grad_weight/layers/n16-c64to29-in1x1-k3x3-w-transposed-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 29, 3, 3]}
  inputs:
    dy: {shape: [16, 29, 3, 3], formula: {seed: 43, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 64, 1, 1], formula: {seed: 44, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [64, 29, 3, 3], digest: e4bc67f82513738d82dfb7d65aae62cc33fd171eace01422e91c4e588b87574d}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in4x192-k3x3-d2x6-p2x6-op0x1-x-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [2, 6, 2, 6], dilations: [2, 6], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 2, 4, 193], formula: {seed: 110, low: -1, high: 1}}
    x: {shape: [1, 2, 4, 192], formula: {seed: 111, low: -1, high: 1}, view: transposed}
  out: {fill: finite}
  expect: {shape: [2, 1, 3, 3], digest: "4d9a9442f0ee3019748f12f94435d346b1865732f94b193b6aa721c551f5e954"}
- id: conv_transpose_grad_weight/layers/n9-g3-c9to9-in10x13-k1x1-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 3, 1, 1], groups: 3}
  inputs:
    dy: {shape: [9, 9, 10, 13], formula: {seed: 977, low: -1, high: 1}}
    x: {shape: [9, 9, 10, 13], formula: {seed: 978, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [9, 3, 1, 1], digest: "5de0425f554111d182ac6770a3ee534e9cf42fba790adc45b4dcc31bcb324b93"}
- id: conv_transpose_grad_weight/layers/c4to1-in32x32-k1x1-s4x4-x-channels-last-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 1, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 1, 125, 125], formula: {seed: 723, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 4, 32, 32], formula: {seed: 724, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [4, 1, 1, 1], data: 40 -10 62 -12}
- id: conv_transpose_grad_weight/layers/g2-c64to62-in1x140-k1x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 31, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 62, 1, 140], formula: {seed: 70, low: -2, high: 2}}
    x: {shape: [1, 64, 1, 140], formula: {seed: 71, low: -2, high: 2}}
  expect: {shape: [64, 31, 1, 1], digest: d939702a3639cd32ff98a1fd40dcc473804071fe7c891bbd2884b4254d37c12b}
- id: conv_transpose_grad_weight/layers/n3-c64to4-in10x13-k1x7-s1x7-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 4, 1, 7], strides: [1, 7]}
  inputs:
    dy: {shape: [3, 4, 10, 91], formula: {seed: 978, low: -536870912, high: 536870912}}
    x: {shape: [3, 64, 10, 13], formula: {seed: 979, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 4, 1, 7], digest: "89dbe9ccdd32445835e867d9e828c25a592b881d01b1973ba13e8c4fac925b49"}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to288-in1x1-k3x3-d4x4-p4x4-op3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 144, 3, 3], pads: [4, 4, 4, 4], dilations: [4, 4], groups: 2, output_padding: [3, 3]}
  inputs:
    dy: {shape: [3, 288, 4, 4], formula: {seed: 320, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 2, 1, 1], data: -2 3 5 -2 -2 3, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 144, 3, 3], digest: "13d91f251d01c7000e2a3b58548de11bbe21a95650c4393aa91a33ac96b30a75"}
- id: conv_transpose_grad_weight/layers/n8-c143to1-in4x1-k3x3-s2x2-op0x1-x-offset
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [143, 1, 3, 3], strides: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 1, 9, 4], formula: {seed: 257, low: -3, high: 3}}
    x: {shape: [8, 143, 4, 1], formula: {seed: 258, low: -3, high: 3}, view: offset}
  expect: {shape: [143, 1, 3, 3], digest: "62ace10bd78205a9573d8de6972467f40fff9477c717fd08e5715d310130779e"}
- id: conv_transpose_grad_weight/layers/n3-c3to32-in1x160-k1x4-s2x2-p0x1to0x2-op0x1-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 32, 1, 4], strides: [2, 2], pads: [0, 1, 0, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [3, 32, 1, 320], formula: {seed: 610, low: -8192, high: 8192}}
    x: {shape: [3, 3, 1, 160], formula: {seed: 611, low: -3, high: 3}}
  expect: {shape: [3, 32, 1, 4], digest: fd209f20d6a1c557442e99fe3a1220d9ebf4513838c6a985b8851de3944c892a}
- id: conv_transpose_grad_weight/layers/n8-c3to1-in23x23-k3x3-s2x2-p1x1-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 45, 45], formula: {seed: 119, low: -1, high: 1}}
    x: {shape: [8, 3, 23, 23], formula: {seed: 120, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 3, 3], digest: "2a206d2399d76627f6ec229e3c4d0395f1a97b0660ce907e8a88c86618de70fc"}
- id: conv_transpose_grad_weight/layers/c45to8-in4x135-k1x1-s2x2-p0x0to2x1-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 8, 1, 1], strides: [2, 2], pads: [0, 0, 2, 1]}
  inputs:
    dy: {shape: [1, 8, 5, 268], formula: {seed: 715, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 45, 4, 135], formula: {seed: 716, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [45, 8, 1, 1], digest: "3add99d5bb7d113dce82ed60f20391503a5d405860047bd765c31e5a6a552312"}
- id: conv_transpose_grad_weight/layers/c32to25-in160-k3-s2-d2-p2-op1-w-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 25, 3], strides: [2], pads: [2, 2], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 25, 320], formula: {seed: 467, low: -3, high: 3}}
    x: {shape: [1, 32, 160], formula: {seed: 468, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [32, 25, 3], digest: "0bed9e9b64005b1b613ce333b45bd570f17cc9c6b486d6db87836098535a3282"}
- id: conv_transpose_grad_weight/layers/c4to64-in65x3-k4x1-d2x3-p4x0to2x2-w-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 64, 4, 1], pads: [4, 0, 2, 2], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 64, 65, 1], formula: {seed: 806, low: -536870912, high: 536870912}}
    x: {shape: [1, 4, 65, 3], formula: {seed: 807, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [4, 64, 4, 1], digest: "40ed65f0f5339c7868a43aa10eabaaa94fbf3d7253191ad74bebd457a6983114"}
- id: conv_transpose_grad_weight/layers/n8-c4to21-in29-k4-d3-p4-op1-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 21, 4], pads: [4, 4], dilations: [3], output_padding: [1]}
  inputs:
    dy: {shape: [8, 21, 31], formula: {seed: 148, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [8, 4, 29], formula: {seed: 149, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [4, 21, 4], digest: "270f2f5e5315ca15d8e24523f2f684c7de16d99f468c996e366d7a7090618a3b"}
- id: conv_transpose_grad_weight/layers/g35-c35to35-in1x143-k3x3-s2x2-p1x1-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [35, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 35}
  inputs:
    dy: {shape: [1, 35, 1, 285], formula: {seed: 674, low: -536870912, high: 536870912}}
    x: {shape: [1, 35, 1, 143], formula: {seed: 675, low: -3, high: 3}}
  expect: {shape: [35, 1, 3, 3], digest: ed748b910f8f31e3a3f563f611bea660d311c7ee69a8879e34f639345f81d657}
- id: conv_transpose_grad_weight/layers/c4to16-in33x37-k1x1-s2x1-p0x4to0x2-op1x0-w-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 16, 1, 1], strides: [2, 1], pads: [0, 4, 0, 2], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 16, 66, 31], formula: {seed: 718, low: -1, high: 1}}
    x: {shape: [1, 4, 33, 37], formula: {seed: 719, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [4, 16, 1, 1], digest: a81e7dae173d7dd7cb0cce25de2ba8b4fa4a6fb376cc7ea7b8fc8495826a6080}
- id: conv_transpose_grad_weight/layers/n16-g48-c48to48-in1x1-k3x3-s2x2-p0x0to1x1-w-channels-last-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1], groups: 48}
  inputs:
    dy: {shape: [16, 48, 2, 2], formula: {seed: 32, low: -5, high: 5}, view: padded-rows}
    x: {shape: [16, 48, 1, 1], formula: {seed: 33, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [48, 1, 3, 3], digest: "16b3bc84536dc583a128128bdebec486e976a7a8787282310126ceb138dad6b5"}
- id: conv_transpose_grad_weight/layers/n16-c1to1-in2x2x144-k1x1x1-s1x1x2-p0x0x2to1x1x1-y-transposed
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 1, 1, 1], strides: [1, 1, 2], pads: [0, 0, 2, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 1, 284], formula: {seed: 359, low: -1, high: 1}, view: transposed}
    x: {shape: [16, 1, 2, 2, 144], formula: {seed: 360, low: -1, high: 1}}
  expect: {shape: [1, 1, 1, 1, 1], data: "64"}
- id: conv_transpose_grad_weight/layers/n8-g33-c33to33-in2x2-k3x3-w-stepped-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 3, 3], groups: 33}
  inputs:
    dy: {shape: [8, 33, 4, 4], formula: {seed: 44, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 33, 2, 2], formula: {seed: 45, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [33, 1, 3, 3], digest: "758f0bf3eaa9829a07b0b23bc0c15516a9eed5cf4423396a3e5d85f0e00756d9"}
- id: conv_transpose_grad_weight/layers/g2-c64to8-in14x14-k3x3-s3x3-p1x1-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 4, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 8, 40, 40], formula: {seed: 453, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 14, 14], formula: {seed: 454, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [64, 4, 3, 3], digest: "182d529412c260641d4b5976dc395ee8342025a2d4b0097f454ccef9c984493f"}
- id: conv_transpose_grad_weight/layers/g2-c2to142-in133x4-k1x2-p1x1to2x3-w-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 71, 1, 2], pads: [1, 1, 2, 3], groups: 2}
  inputs:
    dy: {shape: [1, 142, 130, 1], formula: {seed: 785, low: -1, high: 1}}
    x: {shape: [1, 2, 133, 4], formula: {seed: 786, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [2, 71, 1, 2], digest: "50bf489652e332c2183597b48a7fe9237feb6697cca8a954d179b6b0686407b4"}
- id: conv_transpose_grad_weight/layers/c32to32-in8x77-k1x1-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 32, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 8, 77], formula: {seed: 828, low: -1, high: 1}}
    x: {shape: [1, 32, 8, 77], formula: {seed: 829, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [32, 32, 1, 1], digest: "4354f444ba7ae0bf1fcebf8229180c2da451d7caf3d1cc68698749b101838250"}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to2-in12x12-k3x3-s3x3-p1x1to4x4-op1x1-y-offset-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 3, 3], strides: [3, 3], pads: [1, 1, 4, 4], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 2, 32, 32], formula: {seed: 413, low: -3, high: 3}, view: offset}
    x: {shape: [3, 2, 12, 12], formula: {seed: 414, low: -536870912, high: 536870912}}
  expect: {shape: [2, 1, 3, 3], digest: "28608abc72bc1518842c7766796d38b2412b6df7751ef25c978c83f4a8169fee"}
- id: conv_transpose_grad_weight/layers/n3-c31to1-in1x1x135-k1x9x1-s2x2x2-p0x3x0to0x4x0-op0x1x0-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 1, 1, 9, 1], strides: [2, 2, 2], pads: [0, 3, 0, 0, 4, 0], output_padding: [0, 1, 0]}
  inputs:
    dy: {shape: [3, 1, 1, 3, 269], formula: {seed: 722, low: -8192, high: 8192}}
    x: {shape: [3, 31, 1, 1, 135], formula: {seed: 723, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [31, 1, 1, 9, 1], digest: "9ff87b168bacf13818117c20a94d13ce522f82a9f76ec18228d1b2bf7c3520a2"}
- id: conv_transpose_grad_weight/layers/c3to45-in1x23-k3x3-s4x4-p4x1to0x1-op2x2-w-padded-rows-y-padded-rows-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 45, 3, 3], strides: [4, 4], pads: [4, 1, 0, 1], output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 45, 1, 91], formula: {seed: 571, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 3, 1, 23], formula: {seed: 572, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [3, 45, 3, 3], digest: df1b3bd3fe1decd819e19aaabd1c90b60c4b083dd48a7aa743681e131b9ffac9}
- id: conv_transpose_grad_weight/layers/n16-c192to4-in2x1-k3x3-s2x2-d6x6-p3x1to0x0-x-transposed-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [192, 4, 3, 3], strides: [2, 2], pads: [3, 1, 0, 0], dilations: [6, 6]}
  inputs:
    dy: {shape: [16, 4, 12, 12], formula: {seed: 917, low: -3, high: 3}, view: padded-rows}
    x: {shape: [16, 192, 2, 1], formula: {seed: 918, low: -3, high: 3}, view: transposed}
  expect: {shape: [192, 4, 3, 3], digest: "8f3129bf3dcebeabee9dcbb310f821e9504ac575b8d0a20fe7ec17155e8ed179"}
- id: conv_transpose_grad_weight/layers/c45to160-in4x4-k1x1-s2x2-op1x1-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 160, 1, 1], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 160, 8, 8], formula: {seed: 436, low: -5, high: 5}}
    x: {shape: [1, 45, 4, 4], formula: {seed: 437, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [45, 160, 1, 1], digest: "58ef97a15407a1b8c3ea2765ffee2b334b0f084bc2b301af0112175e6e7d7b30"}
- id: conv_transpose_grad_weight/layers/n16-g9-c9to9-in1x29-k3x3-s2x2-op1x1-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], strides: [2, 2], groups: 9, output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 9, 4, 60], formula: {seed: 961, low: -3, high: 3}}
    x: {shape: [16, 9, 1, 29], formula: {seed: 962, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [9, 1, 3, 3], digest: "02f7aa7c72274760c19a566a2277bd31a4412f39d45356450dbe304cb8128149"}
- id: conv_transpose_grad_weight/layers/n17-c32to1-in4x3-k4x4-s1x2-d1x2-p1x3-x-transposed-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 4, 4], strides: [1, 2], pads: [1, 3, 1, 3], dilations: [1, 2]}
  inputs:
    dy: {shape: [17, 1, 5, 5], formula: {seed: 367, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 32, 4, 3], formula: {seed: 368, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [32, 1, 4, 4], digest: "3ea82213219c026d3b7220f55d4cd0f2734be6f1449d5eaaa3b4a517d0abcd02"}
- id: conv_transpose_grad_weight/layers/n8-g2-c2to4-in1x64-k5x5-s4x4-d2x2-p4x4-x-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 5, 5], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 4, 1, 253], formula: {seed: 523, low: -3, high: 3}}
    x: {shape: [8, 2, 1, 64], formula: {seed: 524, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [2, 2, 5, 5], digest: d9492518f5f56e287ea64d0e1994fed2cfb80e77ea29b985937a6cefa766e0c1}
- id: conv_transpose_grad_weight/layers/c64to64-in1x141-k1x1-w-channels-last-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 64, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 141], formula: {seed: 482, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 64, 1, 141], formula: {seed: 483, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 64, 1, 1], digest: "5d496cd70384f0b4a134d3af6bc0266c0f326dfe189c6dc66016d743e8b016b5"}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to2-in1x33x16-k1x1x1-s2x2x2
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 1, 1], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 65, 31], formula: {seed: 768, low: -1, high: 1}}
    x: {shape: [3, 2, 1, 33, 16], formula: {seed: 769, low: -1, high: 1}}
  expect: {shape: [2, 1, 1, 1, 1], data: -2 20}
- id: conv_transpose_grad_weight/layers/g4-c16to16-in17x32-k1x7-d2x2-p0x6-op1x1-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 4, 1, 7], pads: [0, 6, 0, 6], dilations: [2, 2], groups: 4, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 16, 18, 33], formula: {seed: 991, low: -1, high: 1}}
    x: {shape: [1, 16, 17, 32], formula: {seed: 992, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 4, 1, 7], digest: bbfdc7380769af23d1fc04bb02fc3c39f00251b90495453c3cf97648b44e1f59}
- id: conv_transpose_grad_weight/layers/n8-c20to1-in33x4-k1x9-s3x3-d2x3-p3x3to0x3
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [20, 1, 1, 9], strides: [3, 3], pads: [3, 3, 0, 3], dilations: [2, 3]}
  inputs:
    dy: {shape: [8, 1, 94, 28], formula: {seed: 65, low: -1, high: 1}}
    x: {shape: [8, 20, 33, 4], formula: {seed: 66, low: -1, high: 1}}
  expect: {shape: [20, 1, 1, 9], digest: "0ac97571d052a6f31972bbec9154a9b9ee1d0859226ad12e6396dd02b69b25e9"}
- id: conv_transpose_grad_weight/layers/g16-c16to48-in70x8-k1x1-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 3, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 48, 70, 8], formula: {seed: 88, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 16, 70, 8], formula: {seed: 89, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 3, 1, 1], digest: "35644e157bcfa8c1592d921c003a76dba6cd5c5774dc6e5ea886825297accf57"}
- id: conv_transpose_grad_weight/layers/n3-c64to28-in1x20-k1x7-s4x4-d3x2-p0x6-y-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 28, 1, 7], strides: [4, 4], pads: [0, 6, 0, 6], dilations: [3, 2]}
  inputs:
    dy: {shape: [3, 28, 1, 77], formula: {seed: 618, low: -8192, high: 8192}, view: transposed}
    x: {shape: [3, 64, 1, 20], formula: {seed: 619, low: -3, high: 3}}
  expect: {shape: [64, 28, 1, 7], digest: b2edd856192deba439f4648457aab37aa131bff46001a5d80d789def1fe5de1b}
- id: conv_transpose_grad_weight/layers/g48-c48to48-in1x1x1-k3x7x3-s4x4x4-p0x2x0to1x3x1-op1x1x1-x-stepped
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 3, 7, 3], strides: [4, 4, 4], pads: [0, 2, 0, 1, 3, 1], groups: 48, output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 48, 3, 3, 3], formula: {seed: 524, low: -9, high: 9}}
    x: {shape: [1, 48, 1, 1, 1], formula: {seed: 525, low: -9, high: 9}, view: stepped}
  expect: {shape: [48, 1, 3, 7, 3], digest: "25da66e630c14a71398320fc4dbb4e16c190826fef20ca619e1514fa75b75430"}
- id: conv_transpose_grad_weight/layers/n3-c64to29-in1x1x46-k1x1x1-s3x3x3-w-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 29, 1, 1, 1], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 29, 1, 1, 136], formula: {seed: 312, low: -8192, high: 8192}}
    x: {shape: [3, 64, 1, 1, 46], formula: {seed: 313, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 29, 1, 1, 1], digest: "3a0432813e450b8d67fb1ed10c92ebb8d6e8dd05a48d9f9bfa531dcf0a755f5a"}
- id: conv_transpose_grad_weight/layers/g3-c480to12-in32-k3-s4-d4-p4-w-padded-rows-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [480, 4, 3], strides: [4], pads: [4, 4], dilations: [4], groups: 3}
  inputs:
    dy: {shape: [1, 12, 125], formula: {seed: 282, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 480, 32], formula: {seed: 283, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [480, 4, 3], digest: a7d18a47e115409a3e5b342a5e95e88fc9630a9a04fcd002ff3ba02aabd9eb0a}
- id: conv_transpose_grad_weight/layers/c137to1-in1x48-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [137, 1, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 3, 144], formula: {seed: 969, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 137, 1, 48], formula: {seed: 970, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [137, 1, 3, 3], digest: "64be19a3b703a72d1aa36e49aa1d684fd84272f545ba0e5e0abc4e4a83d52c6e"}
- id: conv_transpose_grad_weight/layers/n9-c32to1-in64-k3-s3-w-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 3], strides: [3]}
  inputs:
    dy: {shape: [9, 1, 192], formula: {seed: 254, low: -1, high: 1}}
    x: {shape: [9, 32, 64], formula: {seed: 255, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [32, 1, 3], digest: "4ce6e7be32731a2cfd64abde8d917589b5990ea6693922eaa3dba4b5c66d5d2c"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in1x136-k2x2-s2x2-op1x0-x-channel-slice-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 2, 2], strides: [2, 2], groups: 16, output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 16, 3, 272], formula: {seed: 664, low: -8192, high: 8192}}
    x: {shape: [1, 16, 1, 136], formula: {seed: 665, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [16, 1, 2, 2], digest: c33499171769806c82428a92c6198eab3d938a2c081ef302581cf83063d5fd1a}
- id: conv_transpose_grad_weight/layers/c3to3-in10x64-k4x1-s1x2-p5x1to0x3-x-transposed-y-offset
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 3, 4, 1], strides: [1, 2], pads: [5, 1, 0, 3]}
  inputs:
    dy: {shape: [1, 3, 8, 123], formula: {seed: 189, low: -1, high: 1}, view: offset}
    x: {shape: [1, 3, 10, 64], formula: {seed: 190, low: -1, high: 1}, view: transposed}
  expect: {shape: [3, 3, 4, 1], digest: ccea81f04f86fc1701d95860a3f69bc49a23c11636a78454c1a485fd55f1fae6}
- id: conv_transpose_grad_weight/layers/g9-c9to9-in5x32-k1x9-s2x2-d1x2-p0x4to0x3-op1x1-x-offset-y-stepped
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 1, 9], strides: [2, 2], pads: [0, 4, 0, 3], dilations: [1, 2], groups: 9, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 9, 10, 73], formula: {seed: 797, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 9, 5, 32], formula: {seed: 798, low: -2, high: 2}, view: offset}
  expect: {shape: [9, 1, 1, 9], digest: a32a5936347a57d1d2f2e40bb57e552dbd87c614baa5afe75bb5c6b92c9fc31b}
- id: conv_transpose_grad_weight/layers/n8-c3to64-in1x1-k5x5-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 64, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 64, 1, 1], formula: {seed: 486, low: -5, high: 5}, view: channels-last}
    x:
      shape: [8, 3, 1, 1]
      data: |
        -3 5 4 4 -4 -3 -3 -2 -3 -3 3 1 -5 4 5 2 4 -1 -1 -5 -5 -4 -4 2
      view: channels-last
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 64, 5, 5], digest: "503ba61884186f1feb9d8a27aad829eb22671f30c267e922b35152a7e1a96009"}
- id: conv_transpose_grad_weight/layers/n3-c3to3-in8x79-k3x3-p1x1-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 8, 79], formula: {seed: 447, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 3, 8, 79], formula: {seed: 448, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 3, 3, 3], digest: "746ceb8e491f24ba17a8a6c07531b328f2bff33c0890e9890e8dad58c60df089"}
- id: conv_transpose_grad_weight/layers/g33-c33to66-in33x4-k1x1-s2x1
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 2, 1, 1], strides: [2, 1], groups: 33}
  inputs:
    dy: {shape: [1, 66, 65, 4], formula: {seed: 486, low: -2, high: 2}}
    x: {shape: [1, 33, 33, 4], formula: {seed: 487, low: -2, high: 2}}
  expect: {shape: [33, 2, 1, 1], digest: f91fe05ebfa82db2c665061add91a4ae03c66c769b457a67a00a8e9fdcea1566}
- id: conv_transpose_grad_weight/layers/g16-c16to64-in78-k3-s2-p1-op1-x-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 4, 3], strides: [2], pads: [1, 1], groups: 16, output_padding: [1]}
  inputs:
    dy: {shape: [1, 64, 156], formula: {seed: 82, low: -3, high: 3}}
    x: {shape: [1, 16, 78], formula: {seed: 83, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [16, 4, 3], digest: "5ae07a6d58625a932f8be3b305fcc5559e730c49c6f4d13bfb24d7995bacb8bf"}
- id: conv_transpose_grad_weight/layers/n3-c140to4-in1x8-k4x4-s4x4-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [140, 4, 4, 4], strides: [4, 4], output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 4, 5, 33], formula: {seed: 261, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 140, 1, 8], formula: {seed: 262, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [140, 4, 4, 4], digest: "7607c45bb70e6101515e2089a654b45b48d9e1d6eeede378c55765e66e9ab317"}
- id: conv_transpose_grad_weight/layers/n16-c3to1-in1x256-k1x1-s2x2-op0x1-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 1, 1, 1], strides: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 512], formula: {seed: 116, low: -1, high: 1}}
    x: {shape: [16, 3, 1, 256], formula: {seed: 117, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [3, 1, 1, 1], data: 92 -4 20}
- id: conv_transpose_grad_weight/layers/g48-c48to96-in47-k1-s2-w-stepped
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 2, 1], strides: [2], groups: 48}
  inputs:
    dy: {shape: [1, 96, 93], formula: {seed: 660, low: -3, high: 3}}
    x: {shape: [1, 48, 47], formula: {seed: 661, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [48, 2, 1], digest: bd4140ffa9eb3bec5c35e006061d596c8f2a41f1a3d8cec94ccab350d3df0f21}
- id: conv_transpose_grad_weight/layers/n3-g8-c512to32-in3x3-k2x2-s3x3-p0x4-op0x1-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [512, 4, 2, 2], strides: [3, 3], pads: [0, 4, 0, 4], groups: 8, output_padding: [0, 1]}
  inputs:
    dy: {shape: [3, 32, 8, 1], formula: {seed: 860, low: -3, high: 3}}
    x: {shape: [3, 512, 3, 3], formula: {seed: 861, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [512, 4, 2, 2], digest: b2cc39eb4b1e0de3a3208018286e96209a22a59fa1ac830e22795f22eed6c321}
- id: conv_transpose_grad_weight/layers/n8-c1to512-in1x1-k3x3-p1x1-x-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 512, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 512, 1, 1], formula: {seed: 444, low: -536870912, high: 536870912}}
    x: {shape: [8, 1, 1, 1], formula: {seed: 445, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 512, 3, 3], digest: bfcb4f3d41b9cc1101a0c483eea2a5b393fe61986e304e88b8b35c553a7e0cbc}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in28x28-k3x3-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 30, 30], formula: {seed: 555, low: -1, high: 1}}
    x: {shape: [1, 16, 28, 28], formula: {seed: 556, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 3, 3], digest: "14adbe12a4b65a3a90c893cd5c87ab7cd488525eb00662ff9fe9c5d61ab13117"}
- id: conv_transpose_grad_weight/layers/g3-c60to192-in28-k2-s2-x-channel-slice-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [60, 64, 2], strides: [2], groups: 3}
  inputs:
    dy: {shape: [1, 192, 56], formula: {seed: 827, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 60, 28], formula: {seed: 828, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [60, 64, 2], digest: ef462a33678e61b2a25eab74694380c02c30185391b0c48b755c3abeb3f2276c}
- id: conv_transpose_grad_weight/layers/g2-c64to2-in12x12-k1x6-s3x3-p0x2-op1x1-w-transposed-x-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 1, 6], strides: [3, 3], pads: [0, 2, 0, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 2, 35, 36], formula: {seed: 238, low: -8192, high: 8192}}
    x: {shape: [1, 64, 12, 12], formula: {seed: 239, low: -3, high: 3}, view: stepped}
  out: {view: transposed}
  expect: {shape: [64, 1, 1, 6], digest: d6e3375f03b3429e4029a5624c04698e466319d35ce8fc4b5e6865590a405e50}
- id: conv_transpose_grad_weight/layers/n16-c76to16-in1x13-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [76, 16, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 16, 1, 37], formula: {seed: 483, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 76, 1, 13], formula: {seed: 484, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [76, 16, 1, 1], digest: "1f0bf3c2e9d12639a5b496483b85ec4574f34470389872a18873ec4bda2172ec"}
- id: conv_transpose_grad_weight/layers/c79to13-in1x39-k3x3-d4x4-p0x0to1x1-w-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [79, 13, 3, 3], pads: [0, 0, 1, 1], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 13, 8, 46], formula: {seed: 344, low: -536870912, high: 536870912}}
    x: {shape: [1, 79, 1, 39], formula: {seed: 345, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [79, 13, 3, 3], digest: c824c14a3f7e131b71d5d78d93d17b446c99b7ef8573543e6becaffd578d8e2c}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in47-k3-s3-op2-w-transposed-x-channels-last-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 3], strides: [3], groups: 33, output_padding: [2]}
  inputs:
    dy: {shape: [1, 33, 143], formula: {seed: 869, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 33, 47], formula: {seed: 870, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [33, 1, 3], digest: dd11a45dd5ba908d7f948473d2e470f37c9b0fe841fe02700a5ef4e7757d55f5}
- id: conv_transpose_grad_weight/layers/n16-c12to1-in8x8-k5x5-p2x2
  clauses: [conv_transpose_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [12, 1, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 1, 8, 8], formula: {seed: 24, low: -1, high: 1}}
    x: {shape: [16, 12, 8, 8], formula: {seed: 25, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [12, 1, 5, 5], digest: b3706bf782e103e93365512558dd38dd17e8f9f72c367c612f7e6fbf7d7ed5ae}
- id: conv_transpose_grad_weight/layers/n16-c21to64-in1x1x2-k4x1x1-s4x1x1-p0x0x0to1x0x1-wide
  clauses: [conv_transpose_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [21, 64, 4, 1, 1], strides: [4, 1, 1], pads: [0, 0, 0, 1, 0, 1]}
  inputs:
    dy: {shape: [16, 64, 3, 1, 1], formula: {seed: 372, low: -536870912, high: 536870912}}
    x: {shape: [16, 21, 1, 1, 2], formula: {seed: 373, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [21, 64, 4, 1, 1], digest: "17e96e00523ca83d1b563e33a1f93d212ed5885b4d4978a4477991dab5744bca"}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in1x4x4-k4x4x4-d3x3x3-w-channels-last-y-stepped
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 4, 4, 4], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [8, 1, 10, 13, 13], formula: {seed: 514, low: -2, high: 2}, view: stepped}
    x: {shape: [8, 1, 1, 4, 4], formula: {seed: 515, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 4, 4, 4], digest: "5429e1191d5872b48e48d15f476a431c18b0d649f7e0a2fdb4ddc3ebcb301224"}
- id: conv_transpose_grad_weight/layers/c4to64-in6x29-k3x3-x-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 64, 3, 3]}
  inputs:
    dy: {shape: [1, 64, 8, 31], formula: {seed: 21, low: -3, high: 3}}
    x: {shape: [1, 4, 6, 29], formula: {seed: 22, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [4, 64, 3, 3], digest: d1e6b411b291f30d4bb725a28d676a6e7810bffd16ade756eda157d1a8edfd87}
- id: conv_transpose_grad_weight/layers/n16-c64to47-in5x1-k1x1-s2x1-x-transposed
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 47, 1, 1], strides: [2, 1]}
  inputs:
    dy: {shape: [16, 47, 9, 1], formula: {seed: 184, low: -3, high: 3}}
    x: {shape: [16, 64, 5, 1], formula: {seed: 185, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [64, 47, 1, 1], digest: "7c73b95fa7752da0e9a8921267b75e44fc82225971c3e854d75dfad61daf9e94"}
- id: conv_transpose_grad_weight/layers/c4to128-in29-k4-s4-op1-w-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 128, 4], strides: [4], output_padding: [1]}
  inputs:
    dy: {shape: [1, 128, 117], formula: {seed: 388, low: -3, high: 3}}
    x: {shape: [1, 4, 29], formula: {seed: 389, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [4, 128, 4], digest: "170ed6d428b0b2154b40be3a68ed61bae20ff94546136ae77e9c26268bfc41b0"}
- id: conv_transpose_grad_weight/layers/n8-c69to4-in47-k3-s2-d3-p6to0-wide
  clauses: [conv_transpose_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [69, 4, 3], strides: [2], pads: [6, 0], dilations: [3]}
  inputs:
    dy: {shape: [8, 4, 93], formula: {seed: 869, low: -3, high: 3}}
    x: {shape: [8, 69, 47], formula: {seed: 870, low: -536870912, high: 536870912}}
  expect: {shape: [69, 4, 3], digest: "3f9faa5f2cbafc47c7a498a56019f7039427cd8f2623dfdd65eeeeee1a3f6e40"}
- id: conv_transpose_grad_weight/layers/c32to1-in40x13-k5x5-s2x1-d4x4-op0x3
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 1, 5, 5], strides: [2, 1], dilations: [4, 4], output_padding: [0, 3]}
  inputs:
    dy: {shape: [1, 1, 95, 32], formula: {seed: 340, low: -1, high: 1}}
    x: {shape: [1, 32, 40, 13], formula: {seed: 341, low: -1, high: 1}}
  expect: {shape: [32, 1, 5, 5], digest: "2093a1fa3bac6a5827359e417ef7b759adddac12f4e820053197209ac1102b75"}
- id: conv_transpose_grad_weight/layers/g144-c144to144-in2x2-k7x7-p1x3to4x2-w-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 7, 7], pads: [1, 3, 4, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 3, 3], formula: {seed: 868, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [1, 144, 2, 2], formula: {seed: 869, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [144, 1, 7, 7], digest: edb774c0e9faa089f1d779634d1e5df424ffb05302512fcc1e6535b5f2b7cded}
- id: conv_transpose_grad_weight/layers/c32to39-in8x9-k2x2-s2x2-p0x1-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 39, 2, 2], strides: [2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 39, 16, 16], formula: {seed: 185, low: -3, high: 3}}
    x: {shape: [1, 32, 8, 9], formula: {seed: 186, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 39, 2, 2], digest: "2845d3c6baa7fb140d0cdeb34ddc18c079c0efb8f24130af5eb2049c11ff36fa"}
- id: conv_transpose_grad_weight/layers/n17-g2-c2to2-in20-k7-s7-op3-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 7], strides: [7], groups: 2, output_padding: [3]}
  inputs:
    dy: {shape: [17, 2, 143], formula: {seed: 488, low: -536870912, high: 536870912}}
    x: {shape: [17, 2, 20], formula: {seed: 489, low: -3, high: 3}}
  expect: {shape: [2, 1, 7], digest: b0c17cd5f1dfb848028a43347d6fde0b941aa58ecdad9c5553d40767c9296c05}
- id: conv_transpose_grad_weight/layers/n8-c128to3-in1x2-k1x4-s2x1-p0x0to0x4-op1x0-w-channel-slice-y-offset-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 3, 1, 4], strides: [2, 1], pads: [0, 0, 0, 4], output_padding: [1, 0]}
  inputs:
    dy: {shape: [8, 3, 2, 1], formula: {seed: 182, low: -8192, high: 8192}, view: offset}
    x: {shape: [8, 128, 1, 2], formula: {seed: 183, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [128, 3, 1, 4], digest: "2250e2f8fcd4ffdd120472ef7b4132d9b12c9180f16c009c201b0a9c32282b39"}
- id: conv_transpose_grad_weight/layers/c1to261-in1x1-k7x7-p1x2to2x2-w-transposed-x-transposed-wide
  clauses: [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 261, 7, 7], pads: [1, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 261, 4, 3], formula: {seed: 134, low: -8192, high: 8192}}
    x: {shape: [1, 1, 1, 1], formula: {seed: 135, low: -3, high: 3}, view: transposed}
  out: {view: transposed}
  expect: {shape: [1, 261, 7, 7], digest: "17f2d154b396aa44dc359f2c78eccc87b1708c10e161f517887e6cca9179fce1"}
- id: conv_transpose_grad_weight/layers/n3-c64to37-in2x3-k7x1-s3x3-p2x0to1x0-op2x2-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 37, 7, 1], strides: [3, 3], pads: [2, 0, 1, 0], output_padding: [2, 2]}
  inputs:
    dy: {shape: [3, 37, 9, 9], formula: {seed: 536, low: -536870912, high: 536870912}}
    x: {shape: [3, 64, 2, 3], formula: {seed: 537, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [64, 37, 7, 1], digest: b47effea08f206c0fa5c7c6921c0107f5da008778996f08f08b3a46082476b85}
- id: conv_transpose_grad_weight/layers/c3to288-in3x3-k3x4-s4x4-p4x1-op1x3-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 288, 3, 4], strides: [4, 4], pads: [4, 1, 4, 1], output_padding: [1, 3]}
  inputs:
    dy: {shape: [1, 288, 4, 13], formula: {seed: 663, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 3, 3, 3], data: 5 -5 -1 -3 2 -2 -2 -4 3 5 -4 -5 -1 4 -1 -3 -2 -4 4 -1 -4 1 1 1 5 -5 1}
  out: {fill: finite}
  expect: {shape: [3, 288, 3, 4], digest: af8a7ada6314cf3e3cca0e6056d3006eee1e2807e69ec6d9d5d9f75d509219a4}
- id: conv_transpose_grad_weight/layers/c20to8-in4x40-k1x9-s2x2-p0x4to0x3-op1x1-w-channels-last-x-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [20, 8, 1, 9], strides: [2, 2], pads: [0, 4, 0, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 8, 8, 81], formula: {seed: 703, low: -2, high: 2}}
    x: {shape: [1, 20, 4, 40], formula: {seed: 704, low: -2, high: 2}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [20, 8, 1, 9], digest: "73e444275bd90921af9ab4e07cffe4862cf5cf2c06d8f466a201924056b1192e"}
- id: conv_transpose_grad_weight/layers/g8-c8to8-in7x19x1-k5x2x3-s2x2x2-d2x2x2-p4x1x2-op1x1x1-w-stepped-x-stepped-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 5, 2, 3], strides: [2, 2, 2], pads: [4, 1, 2, 4, 1, 2], dilations: [2, 2, 2], groups: 8, output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 8, 14, 38, 2], formula: {seed: 28, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 8, 7, 19, 1], formula: {seed: 29, low: -3, high: 3}, view: stepped}
  out: {view: stepped}
  expect: {shape: [8, 1, 5, 2, 3], digest: d5ce87fb42f2ad6a12348efad5dae0c5005e4443fba51015b0ccd36247759218}
- id: conv_transpose_grad_weight/layers/c64to4-in140-k7-s2-op1-x-channels-last-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 7], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 4, 286], formula: {seed: 962, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 64, 140], formula: {seed: 963, low: -2, high: 2}, view: channels-last}
  expect: {shape: [64, 4, 7], digest: "0e2bc4f551b6b94a6403fec6db0b8a76bc22dbc957b74b95ee5c04340916cd07"}
- id: conv_transpose_grad_weight/layers/n16-g16-c16to16-in1x32-k1x1-w-transposed-y-padded-rows
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [16, 16, 1, 32], formula: {seed: 854, low: -1, high: 1}, view: padded-rows}
    x: {shape: [16, 16, 1, 32], formula: {seed: 855, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 1, 1, 1], digest: "11007e9820c809b88876bef95ca862c2b180e094890bdfdeb502366a46f2c138"}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to4-in1x133-k6x6-s3x2-p2x2to3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 6, 6], strides: [3, 2], pads: [2, 2, 3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 4, 1, 265], formula: {seed: 871, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 2, 1, 133], formula: {seed: 872, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 2, 6, 6], digest: "1be03388b448b183d9286e51d86876b25611118de13cc6650cd27d948fa47c4c"}
- id: conv_transpose_grad_weight/layers/n8-g2-c128to2-in1x1x15-k1x9x1-s2x2x2-p0x4x0-y-channels-last-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 1, 1, 9, 1], strides: [2, 2, 2], pads: [0, 4, 0, 0, 4, 0], groups: 2}
  inputs:
    dy: {shape: [8, 2, 1, 1, 29], formula: {seed: 583, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 128, 1, 1, 15], formula: {seed: 584, low: -8192, high: 8192}}
  expect: {shape: [128, 1, 1, 9, 1], digest: "141303f72068aa22014c2e1cc187e047e978e9cc37637f6712319d93a7273782"}
- id: conv_transpose_grad_weight/layers/c36to3-in1x136-k3x3-s2x2-p1x1-x-padded-rows-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [36, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 271], formula: {seed: 181, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 36, 1, 136], formula: {seed: 182, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [36, 3, 3, 3], digest: "642caa33dd9c67218c8881048ddd5011a0ded3a0ff0ee7b958496f2f2f1a71bc"}
- id: conv_transpose_grad_weight/layers/n3-c3to3-in1x143-k3x3-s2x2-w-channels-last-x-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 3, 3, 287], formula: {seed: 495, low: -1, high: 1}}
    x: {shape: [3, 3, 1, 143], formula: {seed: 496, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [3, 3, 3, 3], digest: edb7cc6831d4d8ce7e9887fa476eb106b25b0ee2ed3cdf633ba485a98b4ef7fe}
- id: conv_transpose_grad_weight/layers/c3to3-in1x39-k7x7-w-channels-last-x-offset
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 3, 7, 7]}
  inputs:
    dy: {shape: [1, 3, 7, 45], formula: {seed: 528, low: -3, high: 3}}
    x: {shape: [1, 3, 1, 39], formula: {seed: 529, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [3, 3, 7, 7], digest: "070643ce846d1aad6e1293d8e766fa3c72cf537268375597f102762d2f15ff0f"}
- id: conv_transpose_grad_weight/layers/g3-c93to9-in1x270-k1x1-s2x2-op1x1-y-offset-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [93, 3, 1, 1], strides: [2, 2], groups: 3, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 540], formula: {seed: 773, low: -3, high: 3}, view: offset}
    x: {shape: [1, 93, 1, 270], formula: {seed: 774, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [93, 3, 1, 1], digest: "5f8b0ddd252ab540010da852a6ed70f703024958742ed660cbb86c9b337d912e"}
- id: conv_transpose_grad_weight/layers/n17-c1to4-in64-k7-s2-p3-op1-x-stepped-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 4, 7], strides: [2], pads: [3, 3], output_padding: [1]}
  inputs:
    dy: {shape: [17, 4, 128], formula: {seed: 54, low: -1, high: 1}, view: channels-last}
    x: {shape: [17, 1, 64], formula: {seed: 55, low: -1, high: 1}, view: stepped}
  expect: {shape: [1, 4, 7], digest: dd1a9d3579806a982b9ee8c0e3c694570dcee2328b49a9036a51e6c6ecb240da}
- id: conv_transpose_grad_weight/layers/g48-c48to48-in1x30-k1x5-s4x4-d1x2-p0x4-w-channels-last-x-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 1, 5], strides: [4, 4], pads: [0, 4, 0, 4], dilations: [1, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 117], formula: {seed: 149, low: -3, high: 3}}
    x: {shape: [1, 48, 1, 30], formula: {seed: 150, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [48, 1, 1, 5], digest: "08c72e30416ead8d5af09acf2b975b9fff01b0fe606127c510a9d30e2150d1d7"}
- id: conv_transpose_grad_weight/layers/c192to3-in1x47-k2x2-s2x2-op1x0-y-transposed
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 3, 2, 2], strides: [2, 2], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 3, 3, 94], formula: {seed: 949, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 192, 1, 47], formula: {seed: 950, low: -3, high: 3}}
  expect: {shape: [192, 3, 2, 2], digest: "3999038fa3f0b4d9ddffc0e7bb0c87d789cec2befec301935d342854f2225fa6"}
- id: conv_transpose_grad_weight/layers/c64to32-in3x47x1-k1x1x1-s2x2x2-p4x2x0to0x0x0-op1x1x1-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 1, 1, 1], strides: [2, 2, 2], pads: [4, 2, 0, 0, 0, 0], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 2, 92, 2], formula: {seed: 213, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 64, 3, 47, 1], formula: {seed: 214, low: -2, high: 2}}
  expect: {shape: [64, 32, 1, 1, 1], digest: "5cbeaf3ba9c5440fb859f816b87ecaa7da2876ab578ffc8d6799124352e62ec7"}
- id: conv_transpose_grad_weight/layers/c68to1-in1x8x8-k3x3x3-s4x4x4-d1x6x3-p1x6x3-op2x2x2-w-channel-slice
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [68, 1, 3, 3, 3], strides: [4, 4, 4], pads: [1, 6, 3, 1, 6, 3], dilations: [1, 6, 3], output_padding: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3, 31, 31], formula: {seed: 613, low: -3, high: 3}}
    x: {shape: [1, 68, 1, 8, 8], formula: {seed: 614, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [68, 1, 3, 3, 3], digest: "67b374336617e4a3e7e5b961aa00bfaf50f52c451908beb7e486c748cea901fb"}
- id: conv_transpose_grad_weight/layers/n3-g33-c33to33-in1x14-k7x7-s3x3-p3x3
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 7, 7], strides: [3, 3], pads: [3, 3, 3, 3], groups: 33}
  inputs:
    dy: {shape: [3, 33, 1, 40], formula: {seed: 93, low: -3, high: 3}}
    x: {shape: [3, 33, 1, 14], formula: {seed: 94, low: -3, high: 3}}
  expect: {shape: [33, 1, 7, 7], digest: "102f666cb59edc184d86d377571d02168050f6ea8828f87303000143f7d7d3a3"}
- id: conv_transpose_grad_weight/layers/c45to80-in36-k1-s4-op3-y-stepped-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 80, 1], strides: [4], output_padding: [3]}
  inputs:
    dy: {shape: [1, 80, 144], formula: {seed: 659, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 45, 36], formula: {seed: 660, low: -8192, high: 8192}}
  expect: {shape: [45, 80, 1], digest: "6fd3d986ce55f9a3a87eada1cee11d3c48a651686f4608d26d83ab6bae098ddc"}
- id: conv_transpose_grad_weight/layers/n3-c32to32-in1x1-k3x3-d3x3-p1x0to0x1-op2x2-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 32, 3, 3], pads: [1, 0, 0, 1], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [3, 32, 8, 8], formula: {seed: 426, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 32, 1, 1], formula: {seed: 427, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [32, 32, 3, 3], digest: c479510f130695eb2741ad7ed7d067aad38129f830e3d40a4e14497e921acb68}
- id: conv_transpose_grad_weight/layers/c1to1-in1x23x27-k3x3x3-s3x3x3-p1x1x1-w-transposed-y-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 67, 79], formula: {seed: 681, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 1, 1, 23, 27], formula: {seed: 682, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [1, 1, 3, 3, 3], digest: "3a83af441857ac5affb54d911e712462a3a2ecc7556f9e56c475365ed8f104f4"}
- id: conv_transpose_grad_weight/layers/g48-c48to192-in3x48-k1x1-s2x1-d4x4-p1x2to2x2-x-channels-last
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 4, 1, 1], strides: [2, 1], pads: [1, 2, 2, 2], dilations: [4, 4], groups: 48}
  inputs:
    dy: {shape: [1, 192, 2, 44], formula: {seed: 346, low: -2, high: 2}}
    x: {shape: [1, 48, 3, 48], formula: {seed: 347, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [48, 4, 1, 1], digest: "77049e2b5ff0ab4a1f6f87707b39e40cdb52b9fa35ca3ee27becb2ac9a3578e1"}
- id: conv_transpose_grad_weight/layers/c128to16-in1x32-k2x2-s2x2-p1x1to0x0-w-padded-rows
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 16, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 16, 1, 63], formula: {seed: 483, low: -3, high: 3}}
    x: {shape: [1, 128, 1, 32], formula: {seed: 484, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [128, 16, 2, 2], digest: "9757909304722e9676f0a3c2607064b7d4d1711292bd68ef73a33e0249d460f8"}
- id: conv_transpose_grad_weight/layers/n17-c1to3-in80-k5-w-offset-x-channel-slice
  clauses: [conv_transpose_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 3, 5]}
  inputs:
    dy: {shape: [17, 3, 84], formula: {seed: 2, low: -1, high: 1}}
    x: {shape: [17, 1, 80], formula: {seed: 3, low: -1, high: 1}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [1, 3, 5], digest: "28237fe9278e63326c031c281d701a49620f64c9cbd7db7f15d01c24dca21e0b"}
- id: conv_transpose_grad_weight/layers/g2-c128to128-in1x28-k1x2-d2x3-wide
  clauses: [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 64, 1, 2], dilations: [2, 3], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1, 31], formula: {seed: 561, low: -3, high: 3}}
    x: {shape: [1, 128, 1, 28], formula: {seed: 562, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [128, 64, 1, 2], digest: a457f6cc74781ad8bad40e4248762913631cf775aee696431ede7ff8d3d5bf5e}
