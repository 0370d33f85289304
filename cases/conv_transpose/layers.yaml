# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_transpose
tags: [layers]
cases:
- id: conv_transpose/layers/n17-c265to5-in3x5-k1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [17, 265, 3, 5], formula: {seed: 459, low: -2, high: 2}}
    w: {shape: [265, 5, 1, 1], formula: {seed: 460, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [17, 5, 3, 5], digest: "6dc462e1cfea5c1ab58c7b82bc9d3205440a2c70f7f423386df289d3d03f644f"}
- id: conv_transpose/layers/n27-c3to259-in3x5-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [27, 3, 3, 5], formula: {seed: 256, low: -5, high: 5}}
    w: {shape: [3, 259, 1, 1], formula: {seed: 257, low: -5, high: 5}}
    bias: {shape: [259], formula: {seed: 258, low: -30, high: 30}}
  expect: {shape: [27, 259, 3, 5], digest: bca5045fd3711d5aec8921c7e1d1d458c7e091f34f6ba2d4f4032f58b021a32b}
- id: conv_transpose/layers/c257to268-in3x5-k1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 257, 3, 5], formula: {seed: 355, low: -2, high: 2}}
    w: {shape: [257, 268, 1, 1], formula: {seed: 356, low: -2, high: 2}}
  expect: {shape: [1, 268, 3, 5], digest: d95b97c45cefb0bea7336851ea2d8df490d3c2931341f26d803c1112e705d4b3}
- id: conv_transpose/layers/n20-c3to5-in23x27-k1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [20, 3, 23, 27], formula: {seed: 104, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: 3 -2 -3 3 4 -3 5 3 -1 5 5 -1 4 -3 -5}
  expect: {shape: [20, 5, 23, 27], digest: e3e19142ab6f108aab2c6c3382f22c7d47ae61eef79450188e984dfc84906023}
- id: conv_transpose/layers/n20-c3to5-in2x139-k1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [20, 3, 2, 139], formula: {seed: 232, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: -3 -2 -1 -5 -4 1 1 -5 -1 -3 2 3 -2 5 1}
  expect: {shape: [20, 5, 2, 139], digest: "3e08a5ef5a3cec9df3c76e62903f6d8ebec5d514c021cd0e07b0ce32884b9943"}
- id: conv_transpose/layers/n18-c3to5-in75x3-k1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [18, 3, 75, 3], formula: {seed: 412, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: 4 2 -5 3 -3 4 4 2 4 -1 -3 -5 2 -5 1}
  expect: {shape: [18, 5, 75, 3], digest: "2e2eb7f29f9cfdd13b63a82a66a198f69fb0b16613ae54d737743a33d8d97b4f"}
- id: conv_transpose/layers/c261to5-in23x33-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 261, 23, 33], formula: {seed: 936, low: -2, high: 2}}
    w: {shape: [261, 5, 1, 1], formula: {seed: 937, low: -2, high: 2}}
    bias: {shape: [5], data: -28 -22 -22 -30 -6}
  expect: {shape: [1, 5, 23, 33], digest: "8e0b8f29c31892e0f7163a1d18c447de91b40e24c13d4d151cca5f8e8932751e"}
- id: conv_transpose/layers/c261to5-in2x137-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 261, 2, 137], formula: {seed: 589, low: -2, high: 2}}
    w: {shape: [261, 5, 1, 1], formula: {seed: 590, low: -2, high: 2}}
    bias: {shape: [5], data: 4 10 30 -18 -16}
  expect: {shape: [1, 5, 2, 137], digest: "7f8f8a4b7d59ceb28c2b9ecdbf30c33f2a8055331f4a50aaabcde0717ee61002"}
- id: conv_transpose/layers/c265to5-in76x3-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 265, 76, 3], formula: {seed: 381, low: -2, high: 2}}
    w: {shape: [265, 5, 1, 1], formula: {seed: 382, low: -2, high: 2}}
    bias: {shape: [5], data: 16 -14 -4 24 12}
  expect: {shape: [1, 5, 76, 3], digest: "3c74bea4123ebc85d0b4b4774ac60aea7420cb58f2a65ad43d08c3530285d78d"}
- id: conv_transpose/layers/c3to261-in23x26-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 23, 26], formula: {seed: 751, low: -5, high: 5}}
    w: {shape: [3, 261, 1, 1], formula: {seed: 752, low: -5, high: 5}}
    bias: {shape: [261], formula: {seed: 753, low: -30, high: 30}}
  expect: {shape: [1, 261, 23, 26], digest: "239ad14206ced75fbdb4b87bb5b6ec82ed58ef7fb9f19a510d87797c31af5d65"}
- id: conv_transpose/layers/c3to260-in2x130-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 2, 130], formula: {seed: 468, low: -5, high: 5}}
    w: {shape: [3, 260, 1, 1], formula: {seed: 469, low: -5, high: 5}}
    bias: {shape: [260], formula: {seed: 470, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 260, 2, 130], digest: "2ef22c5a8bd47ebad6137da6050df230ceceb888d794d884020a110d5916bda8"}
- id: conv_transpose/layers/c3to262-in72x3-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 72, 3], formula: {seed: 342, low: -5, high: 5}}
    w: {shape: [3, 262, 1, 1], formula: {seed: 343, low: -5, high: 5}}
    bias: {shape: [262], formula: {seed: 344, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 262, 72, 3], digest: "08673a76541459eeb365bc26f3123f51299142bd576ce767a45ce5d204b9ce23"}
- id: conv_transpose/layers/n19-c70to5-in3x5-k3x3-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [19, 70, 3, 5], formula: {seed: 256, low: -1, high: 1}}
    w: {shape: [70, 5, 3, 3], formula: {seed: 257, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [19, 5, 3, 5], digest: "0514c43203f1ee2818db248e23e882642b8aea4f0bb31baa0ea29219b6d31ca3"}
- id: conv_transpose/layers/n17-c3to75-in3x5-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [17, 3, 3, 5], formula: {seed: 761, low: -3, high: 3}}
    w: {shape: [3, 75, 3, 3], formula: {seed: 762, low: -3, high: 3}}
    bias: {shape: [75], formula: {seed: 763, low: -30, high: 30}}
  expect: {shape: [17, 75, 3, 5], digest: "9e826c0f73b9d47f9f139c3c4f04cdcb750b5d0dfd9b5f10e31b6cf73773356e"}
- id: conv_transpose/layers/c77to66-in3x5-k3x3-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 77, 3, 5], formula: {seed: 41, low: -1, high: 1}}
    w: {shape: [77, 66, 3, 3], formula: {seed: 42, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 66, 3, 5], digest: "4567fc6ae8d8eb98e7647282e26ae8a04e1b9e16fdcf8e032eff530a6ce57898"}
- id: conv_transpose/layers/n23-c3to5-in23x27-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [23, 3, 23, 27], formula: {seed: 23, low: -3, high: 3}}
    w: {shape: [3, 5, 3, 3], formula: {seed: 24, low: -3, high: 3}}
    bias: {shape: [5], data: -28 24 30 -8 10}
  out: {fill: finite}
  expect: {shape: [23, 5, 23, 27], digest: eeb77d56fba047be5eb4fe0c7a1b050a365f2bbfef3b516456568d40b4e0dd51}
- id: conv_transpose/layers/n20-c3to5-in2x132-k3x3-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [20, 3, 2, 132], formula: {seed: 936, low: -3, high: 3}}
    w: {shape: [3, 5, 3, 3], formula: {seed: 937, low: -3, high: 3}}
  expect: {shape: [20, 5, 2, 132], digest: a8b50d5bed1f0cbaa871b753483ecf22fbfd28b8da75677020ecf55abaaab0a8}
- id: conv_transpose/layers/n21-c3to5-in75x3-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [21, 3, 75, 3], formula: {seed: 239, low: -3, high: 3}}
    w: {shape: [3, 5, 3, 3], formula: {seed: 240, low: -3, high: 3}}
    bias: {shape: [5], data: -6 8 -16 -22 -12}
  out: {fill: finite}
  expect: {shape: [21, 5, 75, 3], digest: "7bb1f926beef0156439699d87b86b113b04c7ef645e8577f0bd7a3666123c0b6"}
- id: conv_transpose/layers/c76to5-in23x35-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 76, 23, 35], formula: {seed: 289, low: -1, high: 1}}
    w: {shape: [76, 5, 3, 3], formula: {seed: 290, low: -1, high: 1}}
    bias: {shape: [5], data: 8 10 -14 10 24}
  expect: {shape: [1, 5, 23, 35], digest: f4898af24456144e4d4d02fd83cae26fae69adea2c3effe4cf92ba61f41cab0e}
- id: conv_transpose/layers/c73to5-in2x139-k3x3-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 73, 2, 139], formula: {seed: 161, low: -1, high: 1}}
    w: {shape: [73, 5, 3, 3], formula: {seed: 162, low: -1, high: 1}}
  expect: {shape: [1, 5, 2, 139], digest: "7c0fb5270ac11ce255d9d61642fe65d4d3391acdb0ad8df45c28386e7dda7e59"}
- id: conv_transpose/layers/c67to5-in67x3-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 67, 67, 3], formula: {seed: 230, low: -1, high: 1}}
    w: {shape: [67, 5, 3, 3], formula: {seed: 231, low: -1, high: 1}}
    bias: {shape: [5], data: -20 16 8 28 -6}
  expect: {shape: [1, 5, 67, 3], digest: "5a18340b8a79facf90f161b2126ddd0292be68ce472a31b03298870be37cc0ea"}
- id: conv_transpose/layers/c3to68-in23x35-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 23, 35], formula: {seed: 894, low: -3, high: 3}}
    w: {shape: [3, 68, 3, 3], formula: {seed: 895, low: -3, high: 3}}
    bias: {shape: [68], formula: {seed: 896, low: -30, high: 30}}
  expect: {shape: [1, 68, 23, 35], digest: cda6292754eb07b57474a49bb341458687d38ce1b089d1a3519269745e76eb93}
- id: conv_transpose/layers/c3to72-in2x140-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 2, 140], formula: {seed: 573, low: -3, high: 3}}
    w: {shape: [3, 72, 3, 3], formula: {seed: 574, low: -3, high: 3}}
    bias: {shape: [72], formula: {seed: 575, low: -30, high: 30}}
  expect: {shape: [1, 72, 2, 140], digest: "0a41ef66cc0ac34d15d0e1f02af15f4052ea75255babb77bef14830d45b36aaf"}
- id: conv_transpose/layers/c3to76-in68x3-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 68, 3], formula: {seed: 512, low: -3, high: 3}}
    w: {shape: [3, 76, 3, 3], formula: {seed: 513, low: -3, high: 3}}
    bias: {shape: [76], formula: {seed: 514, low: -30, high: 30}}
  expect: {shape: [1, 76, 68, 3], digest: d9543a8dad42b3bccc9695f7f811d95a112d63b5f5e1804563238c76ae1f74c1}
- id: conv_transpose/layers/n24-g68-c68to68-in3x5-k3x3-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 68}
  inputs:
    x: {shape: [24, 68, 3, 5], formula: {seed: 392, low: -5, high: 5}}
    w: {shape: [68, 1, 3, 3], formula: {seed: 393, low: -5, high: 5}}
  expect: {shape: [24, 68, 3, 5], digest: c88fed973e4cf11552ff0c00bae10b827c9803550264a28de4e815f37af421cc}
- id: conv_transpose/layers/n21-g3-c3to3-in23x24-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [21, 3, 23, 24], formula: {seed: 868, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: -5 -2 -1 -3 1 4 -1 1 -2 -3 -4 1 -1 3 -3 5 -4 -5 4 -3 4 -1 5 1 -3 -5 5}
    bias: {shape: [3], data: 28 20 14}
  expect: {shape: [21, 3, 23, 24], digest: "7d2eaad3cd2426ab0a0eaefe1c41153228f7ede411b15f26e48a9f14976f3429"}
- id: conv_transpose/layers/n29-g3-c3to3-in2x138-k3x3-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [29, 3, 2, 138], formula: {seed: 205, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 3 1 -2 3 -5 -4 5 1 -2 -2 3 2 -5 -4 1 4 1 3 -5 -3 -3 3 -1 -1 -5 4 -2}
  expect: {shape: [29, 3, 2, 138], digest: f5f30b9319189f8364f20a9f5075d1784bedd2580dec873decfc5defdf597c6e}
- id: conv_transpose/layers/n21-g3-c3to3-in74x3-k3x3-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [21, 3, 74, 3], formula: {seed: 577, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: -4 -1 2 -3 -2 -3 -2 -1 2 5 4 -5 -1 -4 -4 -4 -4 4 2 -5 4 4 1 -3 1 1 -2}
  expect: {shape: [21, 3, 74, 3], digest: "766194b3949533ac415ff3fa78ad5c474088a93d66ae9cf66c6aa365818dd2d5"}
- id: conv_transpose/layers/g73-c73to73-in23x30-k3x3-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 73}
  inputs:
    x: {shape: [1, 73, 23, 30], formula: {seed: 837, low: -5, high: 5}}
    w: {shape: [73, 1, 3, 3], formula: {seed: 838, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 73, 23, 30], digest: e5ea59a91e6c29f6a080eae4f06a7504f1eae97978bfe591f1633b5764d507e9}
- id: conv_transpose/layers/g73-c73to73-in2x140-k3x3-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 73}
  inputs:
    x: {shape: [1, 73, 2, 140], formula: {seed: 597, low: -5, high: 5}}
    w: {shape: [73, 1, 3, 3], formula: {seed: 598, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 73, 2, 140], digest: "56f50c625a09003402068d840dd9fa72827a9f8190ec7e56aad2e56fedc064d3"}
- id: conv_transpose/layers/g74-c74to74-in77x3-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 74}
  inputs:
    x: {shape: [1, 74, 77, 3], formula: {seed: 965, low: -5, high: 5}}
    w: {shape: [74, 1, 3, 3], formula: {seed: 966, low: -5, high: 5}}
    bias: {shape: [74], formula: {seed: 967, low: -30, high: 30}}
  expect: {shape: [1, 74, 77, 3], digest: "7c8a12ddc272fedf6f32152d61cb658fd1f8e36f496bb61851c98ce838aaad7a"}
- id: conv_transpose/layers/n27-c269to5-in3x5-k1x1-s2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [27, 269, 3, 5], formula: {seed: 330, low: -2, high: 2}}
    w: {shape: [269, 5, 1, 1], formula: {seed: 331, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [27, 5, 5, 9], digest: a87e5f3f2db06ba7a3ff309ad0501d540d23543bbb57fb73dda4733ce34ed253}
- id: conv_transpose/layers/n29-c3to260-in3x5-k1x1-s2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [29, 3, 3, 5], formula: {seed: 534, low: -5, high: 5}}
    w: {shape: [3, 260, 1, 1], formula: {seed: 535, low: -5, high: 5}}
    bias: {shape: [260], formula: {seed: 536, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [29, 260, 5, 9], digest: b0f5f8e28449b890207a18c3ad9b003ddfb4c86e481daef207b8f82ea1fb044a}
- id: conv_transpose/layers/c268to263-in3x5-k1x1-s2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 268, 3, 5], formula: {seed: 687, low: -2, high: 2}}
    w: {shape: [268, 263, 1, 1], formula: {seed: 688, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 263, 5, 9], digest: "334912e460a2c99cee78e657b9a28228fbceaf537b34777c6c5282b3a072196b"}
- id: conv_transpose/layers/n25-c3to5-in23x32-k1x1-s2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [25, 3, 23, 32], formula: {seed: 776, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: -5 4 -3 -2 2 3 -1 2 -1 4 3 -1 2 -3 -4}
    bias: {shape: [5], data: -2 -28 20 18 -10}
  expect: {shape: [25, 5, 45, 63], digest: e0a0a6db7486e9d331f3610469cce2717cbeb5791235ce536a56d1eb5faa11e8}
- id: conv_transpose/layers/n17-c3to5-in2x129-k1x1-s2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [17, 3, 2, 129], formula: {seed: 904, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: 5 1 -5 4 -4 4 3 1 -5 5 2 2 -2 5 -2}
  expect: {shape: [17, 5, 3, 257], digest: "1c98d2574161304d3ec3070a6ae4d5f8c25f8e863b26af9cb79601e73ce3ec5d"}
- id: conv_transpose/layers/n20-c3to5-in70x3-k1x1-s2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [20, 3, 70, 3], formula: {seed: 216, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: 1 -5 3 -4 4 5 4 -5 1 -4 5 5 1 1 2}
  expect: {shape: [20, 5, 139, 5], digest: e22a91a0e44246089a73b5d346580e2ce5dbee518ad1066a9997aca7f0363d70}
- id: conv_transpose/layers/c257to5-in23x35-k1x1-s2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 257, 23, 35], formula: {seed: 891, low: -2, high: 2}}
    w: {shape: [257, 5, 1, 1], formula: {seed: 892, low: -2, high: 2}}
  expect: {shape: [1, 5, 45, 69], digest: "91fc5aeedb3dcb38cb031d7bb3e106139467c9588c8f02a57ab4bd4f1fb0302e"}
- id: conv_transpose/layers/c263to5-in2x141-k1x1-s2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 263, 2, 141], formula: {seed: 251, low: -2, high: 2}}
    w: {shape: [263, 5, 1, 1], formula: {seed: 252, low: -2, high: 2}}
    bias: {shape: [5], data: 14 -24 24 22 30}
  expect: {shape: [1, 5, 3, 281], digest: c7da1662955fddc6e8ad0a701e3c982583c7a3213318cf9316e9b64c886aa963}
- id: conv_transpose/layers/c260to5-in66x3-k1x1-s2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 260, 66, 3], formula: {seed: 600, low: -2, high: 2}}
    w: {shape: [260, 5, 1, 1], formula: {seed: 601, low: -2, high: 2}}
    bias: {shape: [5], data: -8 -26 26 30 14}
  expect: {shape: [1, 5, 131, 5], digest: "5c97c823b97d325314c593e35e293006462a97354e0374a90fdd12bada6401ee"}
- id: conv_transpose/layers/c3to259-in23x34-k1x1-s2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 3, 23, 34], formula: {seed: 80, low: -5, high: 5}}
    w: {shape: [3, 259, 1, 1], formula: {seed: 81, low: -5, high: 5}}
    bias: {shape: [259], formula: {seed: 82, low: -30, high: 30}}
  expect: {shape: [1, 259, 45, 67], digest: "05e85306033bf623df60911a09a406be5f13daf2084a62eb45ea087d24f86052"}
- id: conv_transpose/layers/c3to257-in2x131-k1x1-s2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 3, 2, 131], formula: {seed: 496, low: -5, high: 5}}
    w: {shape: [3, 257, 1, 1], formula: {seed: 497, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 257, 3, 261], digest: "5080519d33ea13b4fa56ca72f8c0f560940f45557ce53cd3d955c5034559088b"}
- id: conv_transpose/layers/c3to260-in66x3-k1x1-s2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 3, 66, 3], formula: {seed: 560, low: -5, high: 5}}
    w: {shape: [3, 260, 1, 1], formula: {seed: 561, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 260, 131, 5], digest: "180799e6dc70b8cbbb96950a2275638dffd6c81957f6d9df7d680bce15d75fc3"}
- id: conv_transpose/layers/n23-c70to5-in3x5-k3x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [23, 70, 3, 5], formula: {seed: 509, low: -1, high: 1}}
    w: {shape: [70, 5, 3, 3], formula: {seed: 510, low: -1, high: 1}}
    bias: {shape: [5], data: 26 18 -18 -30 18}
  expect: {shape: [23, 5, 5, 9], digest: "0205408eb6c58f82f939ac745dff94955d6dce1f1287c86d5ed0ef4331dbd507"}
- id: conv_transpose/layers/n17-c3to67-in3x5-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [17, 3, 3, 5], formula: {seed: 653, low: -3, high: 3}}
    w: {shape: [3, 67, 3, 3], formula: {seed: 654, low: -3, high: 3}}
  expect: {shape: [17, 67, 5, 9], digest: "7d6015faaf031a986b3f67eef3913c0fc940ae286e9ae6559f54f1510e30269f"}
- id: conv_transpose/layers/c74to67-in3x5-k3x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 74, 3, 5], formula: {seed: 17, low: -1, high: 1}}
    w: {shape: [74, 67, 3, 3], formula: {seed: 18, low: -1, high: 1}}
    bias: {shape: [67], formula: {seed: 19, low: -30, high: 30}}
  expect: {shape: [1, 67, 5, 9], digest: ed5d0556c9d4e47e22fb5bf244e9276df8c133c93f732fa465fb5801556a730a}
- id: conv_transpose/layers/n22-c3to5-in23x23-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [22, 3, 23, 23], formula: {seed: 984, low: -3, high: 3}}
    w: {shape: [3, 5, 3, 3], formula: {seed: 985, low: -3, high: 3}}
  expect: {shape: [22, 5, 45, 45], digest: "8f7f90cbabb58f158a7059330f7a7bb4cae650999cc3ff628fd336669f12e41c"}
- id: conv_transpose/layers/n19-c3to5-in2x140-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [19, 3, 2, 140], formula: {seed: 89, low: -3, high: 3}}
    w: {shape: [3, 5, 3, 3], formula: {seed: 90, low: -3, high: 3}}
  expect: {shape: [19, 5, 3, 279], digest: "138faaa2c5e11353b37e94b61cc712746218c8f69e4edfa5c5b0bec086f26a3d"}
- id: conv_transpose/layers/n20-c3to5-in66x3-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [20, 3, 66, 3], formula: {seed: 753, low: -3, high: 3}}
    w: {shape: [3, 5, 3, 3], formula: {seed: 754, low: -3, high: 3}}
  expect: {shape: [20, 5, 131, 5], digest: "3b6a48c434b390634d183b72920ddd20f59f550e33bc707dc506901dfb86e192"}
- id: conv_transpose/layers/c69to5-in23x31-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 69, 23, 31], formula: {seed: 599, low: -1, high: 1}}
    w: {shape: [69, 5, 3, 3], formula: {seed: 600, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 5, 45, 61], digest: "42e48e71b4a4a456c5f571b0354bac4b308a284f0348ed2d4c594c7e444e40cd"}
- id: conv_transpose/layers/c72to5-in2x140-k3x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 72, 2, 140], formula: {seed: 854, low: -1, high: 1}}
    w: {shape: [72, 5, 3, 3], formula: {seed: 855, low: -1, high: 1}}
    bias: {shape: [5], data: -6 -22 -30 16 -28}
  expect: {shape: [1, 5, 3, 279], digest: "788a5d8d516c308be8f3f647a7d72c364ebe51f729b01a55e756fb9898f7161d"}
- id: conv_transpose/layers/c76to5-in73x3-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 76, 73, 3], formula: {seed: 934, low: -1, high: 1}}
    w: {shape: [76, 5, 3, 3], formula: {seed: 935, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 5, 145, 5], digest: "4b50a291386140d4d7605108c79e379968e3cc500a6a50077761568d4173aea3"}
- id: conv_transpose/layers/c3to71-in23x32-k3x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 23, 32], formula: {seed: 77, low: -3, high: 3}}
    w: {shape: [3, 71, 3, 3], formula: {seed: 78, low: -3, high: 3}}
    bias: {shape: [71], formula: {seed: 79, low: -30, high: 30}}
  expect: {shape: [1, 71, 45, 63], digest: "1180cd2000c53f444be0f68038e1b94c87e0c483b0b7e110a069fb7ea45ad2d7"}
- id: conv_transpose/layers/c3to75-in2x131-k3x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 2, 131], formula: {seed: 942, low: -3, high: 3}}
    w: {shape: [3, 75, 3, 3], formula: {seed: 943, low: -3, high: 3}}
    bias: {shape: [75], formula: {seed: 944, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 75, 3, 261], digest: "729f0186d872ae7ec8b63544d0253c1d32683a8720fe3ee768ae9b7f1e3a1ffb"}
- id: conv_transpose/layers/c3to71-in71x3-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 71, 3], formula: {seed: 947, low: -3, high: 3}}
    w: {shape: [3, 71, 3, 3], formula: {seed: 948, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 71, 141, 5], digest: "0d4000f820990d5e50b505b449fade2c6c1223caed566927d704c617a234399e"}
- id: conv_transpose/layers/n19-g66-c66to66-in3x5-k3x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 66}
  inputs:
    x: {shape: [19, 66, 3, 5], formula: {seed: 710, low: -5, high: 5}}
    w: {shape: [66, 1, 3, 3], formula: {seed: 711, low: -5, high: 5}}
    bias: {shape: [66], formula: {seed: 712, low: -30, high: 30}}
  expect: {shape: [19, 66, 5, 9], digest: b1ea351e4f7d6161715b4bd40c7343f752944dcc6406b317f6aca7a9e1515ff7}
- id: conv_transpose/layers/n18-g3-c3to3-in23x28-k3x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [18, 3, 23, 28], formula: {seed: 356, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 5 5 -3 5 -2 -3 -5 1 -5 2 5 -1 2 1 -2 3 -4 4 -2 -4 5 -4 5 3 -2 -2 4}
    bias: {shape: [3], data: 10 -16 10}
  out: {fill: finite}
  expect: {shape: [18, 3, 45, 55], digest: "5dabc05de609a498e1b2682c7cf2dfacfd5b3d9aac3dac3e76d0f48a7cd72d21"}
- id: conv_transpose/layers/n21-g3-c3to3-in2x136-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [21, 3, 2, 136], formula: {seed: 141, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 4 4 3 4 -2 4 -2 3 -5 -2 4 4 1 -3 -5 2 -3 1 3 -3 2 5 5 -4 4 3 4}
  expect: {shape: [21, 3, 3, 271], digest: "6c1656a3fa45425ac0c9562063cdf131bde716f68b371a6d7b076c210fb7cf4a"}
- id: conv_transpose/layers/n28-g3-c3to3-in70x3-k3x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [28, 3, 70, 3], formula: {seed: 533, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: -1 3 -5 -4 4 4 4 -4 -5 1 -4 3 2 -1 -4 -5 -4 1 4 3 -3 -4 -2 -4 3 5 1}
    bias: {shape: [3], data: 4 -12 -16}
  expect: {shape: [28, 3, 139, 5], digest: "6dddb09c5f17a88e8d04588a6133f5363d9175b3dc92ad513c433b075d29882b"}
- id: conv_transpose/layers/g70-c70to70-in23x34-k3x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 70}
  inputs:
    x: {shape: [1, 70, 23, 34], formula: {seed: 53, low: -5, high: 5}}
    w: {shape: [70, 1, 3, 3], formula: {seed: 54, low: -5, high: 5}}
    bias: {shape: [70], formula: {seed: 55, low: -30, high: 30}}
  expect: {shape: [1, 70, 45, 67], digest: d5e2af2402675244a2daa8fdae211bdb5a880b7243212dfdb44815f9f08f413c}
- id: conv_transpose/layers/g77-c77to77-in2x140-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 77}
  inputs:
    x: {shape: [1, 77, 2, 140], formula: {seed: 829, low: -5, high: 5}}
    w: {shape: [77, 1, 3, 3], formula: {seed: 830, low: -5, high: 5}}
  expect: {shape: [1, 77, 3, 279], digest: a9be2990a2e41ce02ed9e2c4a8b0a3fa74e00cb7073b68475a87b2656469228a}
- id: conv_transpose/layers/g73-c73to73-in65x3-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 73}
  inputs:
    x: {shape: [1, 73, 65, 3], formula: {seed: 985, low: -5, high: 5}}
    w: {shape: [73, 1, 3, 3], formula: {seed: 986, low: -5, high: 5}}
  expect: {shape: [1, 73, 129, 5], digest: a767cdb30c20af565409b557de96c7346a1344542615f4abb8c9764b9be7bff6}
- id: conv_transpose/layers/n23-g71-c71to71-in3x5-k5x5-p2x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2], groups: 71}
  inputs:
    x: {shape: [23, 71, 3, 5], formula: {seed: 814, low: -3, high: 3}}
    w: {shape: [71, 1, 5, 5], formula: {seed: 815, low: -3, high: 3}}
  expect: {shape: [23, 71, 3, 5], digest: dc2cac38d49f2ae5276b5f7f31523366ede29c47b074e5446cbc88c9420b0077}
- id: conv_transpose/layers/n24-g3-c3to3-in23x34-k5x5-p2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2], groups: 3}
  inputs:
    x: {shape: [24, 3, 23, 34], formula: {seed: 275, low: -3, high: 3}}
    w: {shape: [3, 1, 5, 5], formula: {seed: 276, low: -3, high: 3}}
    bias: {shape: [3], data: 16 -14 -26}
  expect: {shape: [24, 3, 23, 34], digest: "53084569fdcd6d3d2dcef88534c6a3d8f79e5009b7475d51a0b9ae40b051d866"}
- id: conv_transpose/layers/n27-g3-c3to3-in2x134-k5x5-p2x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2], groups: 3}
  inputs:
    x: {shape: [27, 3, 2, 134], formula: {seed: 213, low: -3, high: 3}}
    w: {shape: [3, 1, 5, 5], formula: {seed: 214, low: -3, high: 3}}
  expect: {shape: [27, 3, 2, 134], digest: "86dbbc032ee2019bda45921b8fb8af90f018ca24d5d925813ebe362ddd6c5362"}
- id: conv_transpose/layers/n23-g3-c3to3-in76x3-k5x5-p2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2], groups: 3}
  inputs:
    x: {shape: [23, 3, 76, 3], formula: {seed: 299, low: -3, high: 3}}
    w: {shape: [3, 1, 5, 5], formula: {seed: 300, low: -3, high: 3}}
    bias: {shape: [3], data: 26 -4 14}
  expect: {shape: [23, 3, 76, 3], digest: "4068b8f92ddc9ceb7ec7f8368f8ec68be262ef7669b5800e0d59103b04269760"}
- id: conv_transpose/layers/g76-c76to76-in23x25-k5x5-p2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2], groups: 76}
  inputs:
    x: {shape: [1, 76, 23, 25], formula: {seed: 361, low: -3, high: 3}}
    w: {shape: [76, 1, 5, 5], formula: {seed: 362, low: -3, high: 3}}
    bias: {shape: [76], formula: {seed: 363, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 76, 23, 25], digest: "870ac75568ebede25f176e3da2f48672d1ca5b66d63437a9eaee08c15a601696"}
- id: conv_transpose/layers/g68-c68to68-in2x134-k5x5-p2x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2], groups: 68}
  inputs:
    x: {shape: [1, 68, 2, 134], formula: {seed: 427, low: -3, high: 3}}
    w: {shape: [68, 1, 5, 5], formula: {seed: 428, low: -3, high: 3}}
  expect: {shape: [1, 68, 2, 134], digest: "64adfa16b296225bc805e58f53880c50abb42fe969d4d48d96ca459610755db3"}
- id: conv_transpose/layers/g75-c75to75-in70x3-k5x5-p2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2], groups: 75}
  inputs:
    x: {shape: [1, 75, 70, 3], formula: {seed: 270, low: -3, high: 3}}
    w: {shape: [75, 1, 5, 5], formula: {seed: 271, low: -3, high: 3}}
    bias: {shape: [75], formula: {seed: 272, low: -30, high: 30}}
  expect: {shape: [1, 75, 70, 3], digest: "2abfbb4c52f485398b55323a5100dc5240abbf4f17f458f05c7df5996727d8ba"}
- id: conv_transpose/layers/n27-c269to5-in3x5-k1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [27, 269, 3, 5], formula: {seed: 884, low: -2, high: 2}}
    w: {shape: [269, 5, 1, 1], formula: {seed: 885, low: -2, high: 2}}
  expect: {shape: [27, 5, 3, 5], digest: "187e4f0d4b6215a5958a918adfb26f2aaebf96c238ef1c1f142df812f29dbb30"}
- id: conv_transpose/layers/n19-c3to259-in3x5-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [19, 3, 3, 5], formula: {seed: 961, low: -5, high: 5}}
    w: {shape: [3, 259, 1, 1], formula: {seed: 962, low: -5, high: 5}}
    bias: {shape: [259], formula: {seed: 963, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [19, 259, 3, 5], digest: "5d1bd6951dd3ae6670bc9041b78736733cc11e7da870f60c45fb549cf4964091"}
- id: conv_transpose/layers/c262to258-in3x5-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 262, 3, 5], formula: {seed: 402, low: -2, high: 2}}
    w: {shape: [262, 258, 1, 1], formula: {seed: 403, low: -2, high: 2}}
    bias: {shape: [258], formula: {seed: 404, low: -30, high: 30}}
  expect: {shape: [1, 258, 3, 5], digest: cc3fec6cf26e3bc413a1617c2e75a1263edf0c86a0f08498c097774e3d054509}
- id: conv_transpose/layers/n21-c3to5-in23x32-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [21, 3, 23, 32], formula: {seed: 903, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: 2 3 3 -4 -1 -3 3 -1 5 2 -2 5 2 -5 1}
    bias: {shape: [5], data: 10 2 -10 8 14}
  out: {fill: finite}
  expect: {shape: [21, 5, 23, 32], digest: bdd723c8570c49278151411615b77f9e1a36a59adff4e1c040ab7689965f420e}
- id: conv_transpose/layers/n17-c3to5-in2x141-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [17, 3, 2, 141], formula: {seed: 248, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: -1 -2 2 1 -2 -3 1 5 2 1 1 -2 3 3 -1}
    bias: {shape: [5], data: -12 -26 26 12 10}
  expect: {shape: [17, 5, 2, 141], digest: d0125f750741979f0fc215580f56030c969f60dd2a9989db59cff64c303a25b9}
- id: conv_transpose/layers/n29-c3to5-in67x3-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [29, 3, 67, 3], formula: {seed: 658, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: -3 2 1 -4 2 4 5 3 -4 4 2 5 -2 3 1}
    bias: {shape: [5], data: -8 24 -22 -24 12}
  expect: {shape: [29, 5, 67, 3], digest: "1c3780bef478d6fc1c56268c26732b4aa125db5a7b2317c8866781a41badbbc3"}
- id: conv_transpose/layers/c268to5-in23x25-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 268, 23, 25], formula: {seed: 124, low: -2, high: 2}}
    w: {shape: [268, 5, 1, 1], formula: {seed: 125, low: -2, high: 2}}
    bias: {shape: [5], data: -12 14 8 -16 -4}
  out: {fill: finite}
  expect: {shape: [1, 5, 23, 25], digest: fe0af2401d26ad0c04b5a3069b4f3375b5c40e9e511f400428a00709cd614aec}
- id: conv_transpose/layers/c258to5-in2x134-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 258, 2, 134], formula: {seed: 633, low: -2, high: 2}}
    w: {shape: [258, 5, 1, 1], formula: {seed: 634, low: -2, high: 2}}
    bias: {shape: [5], data: 10 8 -12 16 -12}
  expect: {shape: [1, 5, 2, 134], digest: "0a042839befa658a6259aead86a12be64dc28876e8ce3c4c438df0eaaa4f49f0"}
- id: conv_transpose/layers/c260to5-in66x3-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 260, 66, 3], formula: {seed: 334, low: -2, high: 2}}
    w: {shape: [260, 5, 1, 1], formula: {seed: 335, low: -2, high: 2}}
    bias: {shape: [5], data: 26 -28 -30 -4 -10}
  expect: {shape: [1, 5, 66, 3], digest: dfb125e64a4230c954e964e04606da4a1a4f34f9d41112857d28888953acdeec}
- id: conv_transpose/layers/c3to267-in23x27-k1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 3, 23, 27], formula: {seed: 166, low: -5, high: 5}}
    w: {shape: [3, 267, 1, 1], formula: {seed: 167, low: -5, high: 5}}
  expect: {shape: [1, 267, 23, 27], digest: ce09c0858eaff16435a5870479901dcef79d47e25757384d719bb9efdaeaf315}
- id: conv_transpose/layers/c3to258-in2x137-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 3, 2, 137], formula: {seed: 128, low: -5, high: 5}}
    w: {shape: [3, 258, 1, 1], formula: {seed: 129, low: -5, high: 5}}
    bias: {shape: [258], formula: {seed: 130, low: -30, high: 30}}
  expect: {shape: [1, 258, 2, 137], digest: "511208b9c30a0a30aab3943feb900d6f836214a52ee4bd21582cd3d4da119714"}
- id: conv_transpose/layers/c3to259-in73x3-k1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 3, 73, 3], formula: {seed: 52, low: -5, high: 5}}
    w: {shape: [3, 259, 1, 1], formula: {seed: 53, low: -5, high: 5}}
    bias: {shape: [259], formula: {seed: 54, low: -30, high: 30}}
  expect: {shape: [1, 259, 73, 3], digest: dc1707d99af4b86f13daa456b3ebee220e5403135a93c5360851e4ea46807a58}
- id: conv_transpose/layers/g9-c9to9-in5x42-k3x4-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 42], formula: {seed: 142, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 4], formula: {seed: 143, low: -5, high: 5}}
    bias: {shape: [9], data: 4 -18 -24 20 18 28 -26 26 28}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 43], digest: "9ad55196c1488bd967ff6669c7ef69120442947b734433e8f7a2201a05f2e6fe"}
- id: conv_transpose/layers/g9-c9to9-in5x85-k3x4-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 85], formula: {seed: 259, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 4], formula: {seed: 260, low: -5, high: 5}}
    bias: {shape: [9], data: -28 8 26 -22 20 -22 -18 -8 -16}
  expect: {shape: [1, 9, 9, 170], digest: "025aa661642b04d6653029687c8a3c6aebcd9a8b973d4a502ea0b6a94e47d09d"}
- id: conv_transpose/layers/g9-c9to9-in5x48-k4x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 48], formula: {seed: 625, low: -5, high: 5}}
    w: {shape: [9, 1, 4, 3], formula: {seed: 626, low: -5, high: 5}}
    bias: {shape: [9], data: 22 -20 28 24 16 -18 -24 2 30}
  out: {fill: finite}
  expect: {shape: [1, 9, 6, 48], digest: "2d65984a1a9dc8bc7279ec53312426f82be29b216614ba5c4e1fb14293c873c9"}
- id: conv_transpose/layers/g9-c9to9-in5x74-k4x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 74], formula: {seed: 740, low: -5, high: 5}}
    w: {shape: [9, 1, 4, 3], formula: {seed: 741, low: -5, high: 5}}
    bias: {shape: [9], data: -2 -22 -26 -10 26 8 -30 20 6}
  expect: {shape: [1, 9, 10, 147], digest: cffd8f0fea5d40e8f350ca4c3812399ee6c8e7050d401380293c4b43a343e954}
- id: conv_transpose/layers/g9-c9to9-in5x39-k3x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 39], formula: {seed: 179, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 2], formula: {seed: 180, low: -5, high: 5}}
    bias: {shape: [9], data: -18 22 -6 -12 28 12 -4 -8 -22}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 38], digest: eb49d638ef875d7029514d0450ba0011a6318e242ed669b3ad630a15b5cdc069}
- id: conv_transpose/layers/g9-c9to9-in5x81-k3x2-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 81], formula: {seed: 172, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 2], formula: {seed: 173, low: -5, high: 5}}
    bias: {shape: [9], data: -8 18 12 24 -22 14 -28 18 22}
  expect: {shape: [1, 9, 9, 160], digest: a57878a885a8728bced3e6e603b0f487e6e051abd2fd2fe5289152429886081e}
- id: conv_transpose/layers/g9-c9to9-in5x42-k2x3-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 42], formula: {seed: 842, low: -5, high: 5}}
    w: {shape: [9, 1, 2, 3], formula: {seed: 843, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 4, 42], digest: "4e3bf29d7252db3ea1e19824e61d7dbb799f47c719f6b1280faa7f951c6daf6e"}
- id: conv_transpose/layers/g9-c9to9-in5x77-k2x3-s2x2-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 77], formula: {seed: 2, low: -5, high: 5}}
    w: {shape: [9, 1, 2, 3], formula: {seed: 3, low: -5, high: 5}}
  expect: {shape: [1, 9, 8, 153], digest: db5ee64d337a14a88d17bee6656ff58a497775ddf42bf07e373bf81b2e04e297}
- id: conv_transpose/layers/g9-c9to9-in5x41-k3x5-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 41], formula: {seed: 136, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 5], formula: {seed: 137, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 43], digest: "21361a5ebb03b1319574b1f2d1e76b69540e8094931862189a69465a67c39d08"}
- id: conv_transpose/layers/g9-c9to9-in5x73-k3x5-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 73], formula: {seed: 348, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 5], formula: {seed: 349, low: -5, high: 5}}
    bias: {shape: [9], data: -2 -10 -10 -4 -24 22 6 28 16}
  out: {fill: finite}
  expect: {shape: [1, 9, 9, 147], digest: "47de8d9aa22b3f4cfd29f87efb4d94e94c0c4353947bef618dc09f2967f58689"}
- id: conv_transpose/layers/g9-c9to9-in5x38-k5x3-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 38], formula: {seed: 824, low: -5, high: 5}}
    w: {shape: [9, 1, 5, 3], formula: {seed: 825, low: -5, high: 5}}
  expect: {shape: [1, 9, 7, 38], digest: fe15e1066c7ba0688aa1272c013a03fcc115ffbe3e34b74fdca1cf6f4080e7a2}
- id: conv_transpose/layers/g9-c9to9-in5x77-k5x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 77], formula: {seed: 798, low: -5, high: 5}}
    w: {shape: [9, 1, 5, 3], formula: {seed: 799, low: -5, high: 5}}
    bias: {shape: [9], data: 6 -20 -24 -18 10 20 -12 8 14}
  expect: {shape: [1, 9, 11, 153], digest: e3ddadc15772046f757099169c95a543b3e1d97b5485975cb2bbe50058713f21}
- id: conv_transpose/layers/g9-c9to9-in5x48-k3x1-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 48], formula: {seed: 347, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 1], data: 5 -1 2 -5 -3 5 -2 2 4 -5 -2 1 -3 2 4 1 2 -4 5 3 -2 -4 -2 5 2 4 -5}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 46], digest: "632c9821f4bd960e547dfc22ab5a90424648eaec5e855d2cbbd9009df3dbf432"}
- id: conv_transpose/layers/g9-c9to9-in5x82-k3x1-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 82], formula: {seed: 893, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 1], data: 5 -1 -4 2 1 -1 2 -4 -1 5 2 -2 -1 3 3 5 -5 2 3 4 2 -3 2 -2 2 -2 4}
    bias: {shape: [9], data: -4 12 18 -18 16 -18 2 -18 16}
  expect: {shape: [1, 9, 9, 161], digest: d5ef246863d3f87b4a9a4a35d70c5c9bb9a2cbd09c3d53453a5727a6f26df1e6}
- id: conv_transpose/layers/g9-c9to9-in5x37-k1x3-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 37], formula: {seed: 524, low: -5, high: 5}}
    w: {shape: [9, 1, 1, 3], data: 1 1 3 4 -5 4 1 -2 5 5 -4 4 4 5 -3 5 4 -5 -3 -2 3 -4 1 4 3 5 -4}
  out: {fill: finite}
  expect: {shape: [1, 9, 3, 37], digest: "2a5e321b2b96317ee75daa154c4b04259da0bb07efd9d44978864b201a02d65a"}
- id: conv_transpose/layers/g9-c9to9-in5x76-k1x3-s2x2-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 76], formula: {seed: 109, low: -5, high: 5}}
    w: {shape: [9, 1, 1, 3], data: 4 4 -3 5 5 2 -3 -4 1 4 3 3 2 5 -1 -2 2 -4 1 -5 -5 2 2 -3 2 -4 2}
  expect: {shape: [1, 9, 7, 151], digest: aa7a9110e36c649f02c4eca85a99a11ec1779f26c432f3b9ccce1f86331e4fac}
- id: conv_transpose/layers/g9-c9to9-in5x44-k1x2-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 44], formula: {seed: 391, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 2], data: -3 -8 -2 -6 -3 -7 3 2 -8 2 -4 1 -2 -7 6 2 9 -5}
  expect: {shape: [1, 9, 3, 43], digest: bdc25a6d517591545d9c2c128741beb8c70f6c8c80bebe9ffe80df7cd9079432}
- id: conv_transpose/layers/g9-c9to9-in5x75-k1x2-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 75], formula: {seed: 612, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 2], data: -6 1 -8 8 7 2 -3 2 9 2 -6 5 -5 -2 -3 1 -4 5}
    bias: {shape: [9], data: -16 -30 30 -28 20 -20 -10 26 26}
  out: {fill: finite}
  expect: {shape: [1, 9, 7, 148], digest: "343f9721e0e011d4c2f24a3b92caeb0a5c31bdcc500aef6b24bab2afb53f46da"}
- id: conv_transpose/layers/g9-c9to9-in5x46-k2x1-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 46], formula: {seed: 702, low: -9, high: 9}}
    w: {shape: [9, 1, 2, 1], data: 2 4 8 2 3 -4 -5 -1 1 4 9 4 -3 -4 9 7 5 -1}
    bias: {shape: [9], data: 8 -6 -2 -4 -12 26 -16 6 -12}
  out: {fill: finite}
  expect: {shape: [1, 9, 4, 44], digest: "11db13a17fc18d69f5043f35f92509ad341133f39e59a84cb9d1201069decf7c"}
- id: conv_transpose/layers/g9-c9to9-in5x80-k2x1-s2x2-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 80], formula: {seed: 235, low: -9, high: 9}}
    w: {shape: [9, 1, 2, 1], data: -6 -6 -6 3 7 -9 4 6 -4 -7 -2 -6 -8 3 3 -1 -4 -7}
  expect: {shape: [1, 9, 8, 157], digest: d6f5ef739cf235959624e4a73852a799b34993fe80ae1e3c1cb86ab3233c378e}
- id: conv_transpose/layers/g9-c9to9-in5x38-k5x4-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 38], formula: {seed: 184, low: -3, high: 3}}
    w: {shape: [9, 1, 5, 4], formula: {seed: 185, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 9, 7, 39], digest: b9fe0e98c94ac0c964e530b04f0904853c0aec17762ef2659e5d87355464b79d}
- id: conv_transpose/layers/g9-c9to9-in5x85-k5x4-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 85], formula: {seed: 870, low: -3, high: 3}}
    w: {shape: [9, 1, 5, 4], formula: {seed: 871, low: -3, high: 3}}
    bias: {shape: [9], data: 10 2 26 -4 -20 -14 -14 -12 2}
  out: {fill: finite}
  expect: {shape: [1, 9, 11, 170], digest: "4d07bb8850c8a84033b1249f32c3fe01f6788b45798f2d7d04753b44cd6fae49"}
- id: conv_transpose/layers/g9-c9to9-in5x44-k4x5-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 44], formula: {seed: 218, low: -3, high: 3}}
    w: {shape: [9, 1, 4, 5], formula: {seed: 219, low: -3, high: 3}}
    bias: {shape: [9], data: 16 16 -14 -28 18 16 6 -26 -30}
  expect: {shape: [1, 9, 6, 46], digest: f582b64bf6b6fa1261256fca90d3d5a84a16c6a6971e9897025551ea78bd684b}
- id: conv_transpose/layers/g9-c9to9-in5x76-k4x5-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 76], formula: {seed: 469, low: -3, high: 3}}
    w: {shape: [9, 1, 4, 5], formula: {seed: 470, low: -3, high: 3}}
    bias: {shape: [9], data: -20 18 -28 22 -6 -26 30 -4 -2}
  expect: {shape: [1, 9, 10, 153], digest: e6e56b7df637c47dcde1f09aab2e7781acf8f6a3aabf947b7d2eaa8addc7fa16}
- id: conv_transpose/layers/g9-c9to9-in5x41-k3x3-d1x2-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], dilations: [1, 2], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 41], formula: {seed: 684, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 685, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 43], digest: ea71309cd3ce65799e7d4371531b0254f845d3a86bbdf24665f7e6d45e9d5d1c}
- id: conv_transpose/layers/g9-c9to9-in5x83-k3x3-s1x2-p0x2to1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 2, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 83], formula: {seed: 973, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 974, low: -5, high: 5}}
  expect: {shape: [1, 9, 6, 164], digest: e0b7c7fd9181e1f7f8ca9b5ca434175868744fe4a42c49a4ad1c0dfca31903f7}
- id: conv_transpose/layers/g9-c9to9-in5x73-k3x3-s1x2-p1x2to1x0
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [1, 2, 1, 0], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 73], formula: {seed: 621, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 622, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 145], digest: "067748a2129fe0bcbecd2e42e30243ece4a2beed8b09bda0a74b8b1d6fcedaa0"}
- id: conv_transpose/layers/g9-c9to9-in5x42-k3x3-p1x2to0x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 2, 0, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 42], formula: {seed: 271, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 272, low: -5, high: 5}}
  expect: {shape: [1, 9, 6, 41], digest: "040191f1762c161c61e4ecf9cd41e3c0f58adab3afa9a050003a912d5aeb1f19"}
- id: conv_transpose/layers/g9-c9to9-in5x45-k3x3-d2x1-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], dilations: [2, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 45], formula: {seed: 326, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 327, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 7, 45], digest: "32eb68063ffa060f0d500e44363ffe4d51ca9d0f83882adc98352d6724d7d4a2"}
- id: conv_transpose/layers/g9-c9to9-in5x39-k3x3-s2x1-p0x2to1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [0, 2, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 39], formula: {seed: 110, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 111, low: -5, high: 5}}
    bias: {shape: [9], data: -18 2 -10 -4 16 -18 20 -16 -28}
  out: {fill: finite}
  expect: {shape: [1, 9, 10, 38], digest: "7e41924071aa9c1e958bb9d6c6c322423132434b366e700798f610f2a6d8081e"}
- id: conv_transpose/layers/g9-c9to9-in5x46-k3x3-s2x1-p2x1to1x0
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [2, 1, 1, 0], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 46], formula: {seed: 10, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 11, low: -5, high: 5}}
  expect: {shape: [1, 9, 8, 47], digest: aeaf290c45b044ea727d15523d332a078c6dcfecc248628b88eaf723ce8d1a17}
- id: conv_transpose/layers/g9-c9to9-in5x41-k3x3-p2x1to0x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 1, 0, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 41], formula: {seed: 104, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 105, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 41], digest: "5e9dd5b421c3cdd5aa9e521f51698de9a4634dccf833daeb7cb385aa48fcdf14"}
- id: conv_transpose/layers/c3to9-in5x49-k3x4-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 49], formula: {seed: 582, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 4], formula: {seed: 583, low: -3, high: 3}}
    bias: {shape: [9], data: 6 -30 -24 22 28 -30 8 -14 16}
  expect: {shape: [1, 9, 5, 50], digest: f130805126848170d2f39287903456e6fdcdce06439cae44d907e9d504f37dd9}
- id: conv_transpose/layers/c3to9-in5x81-k3x4-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 81], formula: {seed: 278, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 4], formula: {seed: 279, low: -3, high: 3}}
    bias: {shape: [9], data: -18 -8 -28 8 10 16 -16 -10 4}
  expect: {shape: [1, 9, 9, 162], digest: fd028a593dc1af9121a3706575c8d09f0b663257458025a8a942da922b008b7b}
- id: conv_transpose/layers/c3to9-in5x42-k4x3-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 42], formula: {seed: 398, low: -3, high: 3}}
    w: {shape: [3, 9, 4, 3], formula: {seed: 399, low: -3, high: 3}}
  expect: {shape: [1, 9, 6, 42], digest: "813e11b1f8f7ad6db353e4f8a56ebcb1b6f4349e5fe52c49de66e9eb0bb2ef3e"}
- id: conv_transpose/layers/c3to9-in5x83-k4x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 83], formula: {seed: 922, low: -3, high: 3}}
    w: {shape: [3, 9, 4, 3], formula: {seed: 923, low: -3, high: 3}}
    bias: {shape: [9], data: -2 18 6 -16 10 -22 -16 20 -4}
  expect: {shape: [1, 9, 10, 165], digest: "2afe2a5cfeb4e3b61c4a134c792d6f1ec35534b64ded749823f877c1fefa5560"}
- id: conv_transpose/layers/c3to9-in5x47-k3x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 47], formula: {seed: 206, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 2], formula: {seed: 207, low: -3, high: 3}}
    bias: {shape: [9], data: -10 -20 26 -24 -12 -26 22 24 2}
  expect: {shape: [1, 9, 5, 46], digest: "4d68a498a6f1de34ef1fc8411c81b6114d97a409c7dfc0df8bdbf989390cc678"}
- id: conv_transpose/layers/c3to9-in5x82-k3x2-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 82], formula: {seed: 353, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 2], formula: {seed: 354, low: -3, high: 3}}
    bias: {shape: [9], data: 2 -12 -4 -16 24 28 -30 -26 12}
  out: {fill: finite}
  expect: {shape: [1, 9, 9, 162], digest: d2059e9261edfc58fdc9241c58a217ad896cae42fb83de7f45d2b4be18e76f76}
- id: conv_transpose/layers/c3to9-in5x49-k2x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 49], formula: {seed: 448, low: -3, high: 3}}
    w: {shape: [3, 9, 2, 3], formula: {seed: 449, low: -3, high: 3}}
    bias: {shape: [9], data: -16 6 26 16 8 24 30 22 -10}
  out: {fill: finite}
  expect: {shape: [1, 9, 4, 49], digest: da09a55efd7eae3fded9c2d9fe6bfa4360451a6bf28be38a19a061cd2a36413f}
- id: conv_transpose/layers/c3to9-in5x79-k2x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 79], formula: {seed: 212, low: -3, high: 3}}
    w: {shape: [3, 9, 2, 3], formula: {seed: 213, low: -3, high: 3}}
    bias: {shape: [9], data: -14 -8 24 8 10 20 -16 -4 2}
  expect: {shape: [1, 9, 8, 157], digest: "33d439ea3e8fdef4696d490706a26ec626c52abbaae10d591d73b576802aa34a"}
- id: conv_transpose/layers/c3to9-in5x43-k3x5-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 43], formula: {seed: 314, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 5], formula: {seed: 315, low: -3, high: 3}}
  expect: {shape: [1, 9, 5, 45], digest: "512dea2c282869bd855bf4ddf38f3872366e6c7540976553a54e3340dc74e5fb"}
- id: conv_transpose/layers/c3to9-in5x78-k3x5-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 78], formula: {seed: 567, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 5], formula: {seed: 568, low: -3, high: 3}}
    bias: {shape: [9], data: 24 -26 20 8 8 10 28 -22 -22}
  expect: {shape: [1, 9, 9, 157], digest: "0ee8bc1ff8e28cfef155f7f7752f16e37a396ea4aafd822d33c2c22fcd19fe69"}
- id: conv_transpose/layers/c3to9-in5x46-k5x3-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 46], formula: {seed: 394, low: -3, high: 3}}
    w: {shape: [3, 9, 5, 3], formula: {seed: 395, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 9, 7, 46], digest: b172abcc69d991a733daa2fa0e56c16e40446d18ae7c1b6536f45029095acba6}
- id: conv_transpose/layers/c3to9-in5x79-k5x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 79], formula: {seed: 80, low: -3, high: 3}}
    w: {shape: [3, 9, 5, 3], formula: {seed: 81, low: -3, high: 3}}
    bias: {shape: [9], data: 30 18 -30 14 16 12 8 16 -6}
  out: {fill: finite}
  expect: {shape: [1, 9, 11, 157], digest: "06075b3fae64c8276d1c7af87771c101dc26b286717719f1aa92b85cba48e9bf"}
- id: conv_transpose/layers/c3to9-in5x43-k3x1-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 43], formula: {seed: 616, low: -5, high: 5}}
    w: {shape: [3, 9, 3, 1], formula: {seed: 617, low: -5, high: 5}}
    bias: {shape: [9], data: 12 12 -10 -12 14 4 30 16 -14}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 41], digest: "45ae8c83d609ef9909891fd8777aae9c980376f69ba124c411f7abe2c2be49fe"}
- id: conv_transpose/layers/c3to9-in5x77-k3x1-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 77], formula: {seed: 371, low: -5, high: 5}}
    w: {shape: [3, 9, 3, 1], formula: {seed: 372, low: -5, high: 5}}
  expect: {shape: [1, 9, 9, 151], digest: d795352591d80f1a0e289ab6d6a6be7bbe49263f9f2f0a14ba9483e087dd7678}
- id: conv_transpose/layers/c3to9-in5x45-k1x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 45], formula: {seed: 678, low: -5, high: 5}}
    w: {shape: [3, 9, 1, 3], formula: {seed: 679, low: -5, high: 5}}
    bias: {shape: [9], data: -18 -6 -8 -22 8 18 16 -28 -4}
  expect: {shape: [1, 9, 3, 45], digest: cc0104323035766fe103dd14a12d15f444d38478edbaae3e1d9b9a94152a976f}
- id: conv_transpose/layers/c3to9-in5x80-k1x3-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 80], formula: {seed: 46, low: -5, high: 5}}
    w: {shape: [3, 9, 1, 3], formula: {seed: 47, low: -5, high: 5}}
    bias: {shape: [9], data: -28 -20 12 -16 -10 -26 8 20 -22}
  expect: {shape: [1, 9, 7, 159], digest: "95c49ea750d5069e42817fedf5e01d6e74df691cda62e2397b5ab6ca92d8fee5"}
- id: conv_transpose/layers/c3to9-in5x48-k1x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 48], formula: {seed: 255, low: -5, high: 5}}
    w: {shape: [3, 9, 1, 2], formula: {seed: 256, low: -5, high: 5}}
    bias: {shape: [9], data: -26 -24 -14 -12 -12 18 -14 8 -28}
  expect: {shape: [1, 9, 3, 47], digest: bebf11385eca419bbcce2af83bb718449c9ddbb924cccac9ea2d30d5b0f0e66f}
- id: conv_transpose/layers/c3to9-in5x79-k1x2-s2x2-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 79], formula: {seed: 519, low: -5, high: 5}}
    w: {shape: [3, 9, 1, 2], formula: {seed: 520, low: -5, high: 5}}
    bias: {shape: [9], data: -2 28 -18 -14 -16 18 24 -18 -14}
  expect: {shape: [1, 9, 7, 156], digest: "6b7ccb17266fda283012204c97806f4488162155e6b36c3f8676c302cdb8b0b4"}
- id: conv_transpose/layers/c3to9-in5x42-k2x1-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 42], formula: {seed: 772, low: -5, high: 5}}
    w: {shape: [3, 9, 2, 1], formula: {seed: 773, low: -5, high: 5}}
    bias: {shape: [9], data: -8 26 -22 26 -14 -6 28 -16 30}
  expect: {shape: [1, 9, 4, 40], digest: "836a9d82b6806854daaa3542bdb6ac89e5011178e675cc646a36bc481a864c47"}
- id: conv_transpose/layers/c3to9-in5x79-k2x1-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 79], formula: {seed: 21, low: -5, high: 5}}
    w: {shape: [3, 9, 2, 1], formula: {seed: 22, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 8, 155], digest: d416984ebb0c9d9fe0c4ab0d274bf021faa343d9cd230b5fdfe203b8a448129e}
- id: conv_transpose/layers/c3to9-in5x41-k5x4-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 41], formula: {seed: 785, low: -3, high: 3}}
    w: {shape: [3, 9, 5, 4], formula: {seed: 786, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 9, 7, 42], digest: ec5d6989f6359b635841c03d016e5306919ad3235912e8a9ef2a5247872e2d12}
- id: conv_transpose/layers/c3to9-in5x85-k5x4-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 85], formula: {seed: 338, low: -3, high: 3}}
    w: {shape: [3, 9, 5, 4], formula: {seed: 339, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 9, 11, 170], digest: d8a104c97d9eb208081bd5504ebf2b26269a44826d6f9187828be825d7174753}
- id: conv_transpose/layers/c3to9-in5x49-k4x5-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 49], formula: {seed: 199, low: -3, high: 3}}
    w: {shape: [3, 9, 4, 5], formula: {seed: 200, low: -3, high: 3}}
  expect: {shape: [1, 9, 6, 51], digest: "087d48c3c557c5c79b16330b907614a62704b3121c53611a94fd50a70dbe2a4c"}
- id: conv_transpose/layers/c3to9-in5x81-k4x5-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 81], formula: {seed: 16, low: -3, high: 3}}
    w: {shape: [3, 9, 4, 5], formula: {seed: 17, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 9, 10, 163], digest: "52dde44908998c40839d88c4e5ee5f0de96c5ff89cd21d069868c6511cd80fb5"}
- id: conv_transpose/layers/c3to9-in5x43-k3x3-d1x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], dilations: [1, 2]}
  inputs:
    x: {shape: [1, 3, 5, 43], formula: {seed: 842, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 3], formula: {seed: 843, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 45], digest: "1d011de2be59e351c3e786071f421b876e7d07262cd1d704c99d74c4afb85089"}
- id: conv_transpose/layers/c3to9-in5x81-k3x3-s1x2-p0x2to1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 2, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 81], formula: {seed: 102, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 3], formula: {seed: 103, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 9, 6, 160], digest: "9359a568ad2bebacfe4aebd07990c8c3dd638488535882dec1b01008f1fd5956"}
- id: conv_transpose/layers/c3to9-in5x81-k3x3-s1x2-p1x2to1x0-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [1, 2, 1, 0]}
  inputs:
    x: {shape: [1, 3, 5, 81], formula: {seed: 330, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 3], formula: {seed: 331, low: -3, high: 3}}
    bias: {shape: [9], data: -22 -4 -28 -4 -22 -22 -18 28 -2}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 161], digest: "4cfe909c9c0fe9a3a7fee7c3f875af1657da8136eef172fb4983c14a0bb10568"}
- id: conv_transpose/layers/c3to9-in5x41-k3x3-p1x2to0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 2, 0, 1]}
  inputs:
    x: {shape: [1, 3, 5, 41], formula: {seed: 850, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 3], formula: {seed: 851, low: -3, high: 3}}
    bias: {shape: [9], data: 2 22 2 -8 -8 10 -8 -28 -24}
  expect: {shape: [1, 9, 6, 40], digest: "37d6b3a4f31adc62a570044306779110194a6d4573e64e505e00c6f34fa2f3ff"}
- id: conv_transpose/layers/c3to9-in5x39-k3x3-d2x1-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], dilations: [2, 1]}
  inputs:
    x: {shape: [1, 3, 5, 39], formula: {seed: 392, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 3], formula: {seed: 393, low: -3, high: 3}}
  expect: {shape: [1, 9, 7, 39], digest: "3035c2dbe9741c7d4c5c254140d147de59b918d73d98958e58f9d2534f450d53"}
- id: conv_transpose/layers/c3to9-in5x45-k3x3-s2x1-p0x2to1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [0, 2, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 45], formula: {seed: 274, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 3], formula: {seed: 275, low: -3, high: 3}}
  expect: {shape: [1, 9, 10, 44], digest: ce184a9eec6734caf8f45f7cf7ade67ef4aee96c45763af4c464a14c17fa4212}
- id: conv_transpose/layers/c3to9-in5x43-k3x3-s2x1-p2x1to1x0
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [2, 1, 1, 0]}
  inputs:
    x: {shape: [1, 3, 5, 43], formula: {seed: 73, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 3], formula: {seed: 74, low: -3, high: 3}}
  expect: {shape: [1, 9, 8, 44], digest: c42da0e8abbdd6bae4fbecab79ea7f227c0c55ecd33b0d7a4cfb08fc5fbe5737}
- id: conv_transpose/layers/c3to9-in5x43-k3x3-p2x1to0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 1, 0, 1]}
  inputs:
    x: {shape: [1, 3, 5, 43], formula: {seed: 192, low: -3, high: 3}}
    w: {shape: [3, 9, 3, 3], formula: {seed: 193, low: -3, high: 3}}
    bias: {shape: [9], data: -22 -22 4 20 28 -28 -4 20 2}
  expect: {shape: [1, 9, 5, 43], digest: f6c3a52cc25c4dafd867830c83b7359ecd872ac65552ad11b73cbd7e025e9ac2}
- id: conv_transpose/layers/c32to32-in2x80-k1x1-p1x1to0x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 0, 2]}
  inputs:
    x: {shape: [1, 32, 2, 80], formula: {seed: 61, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 32, 1, 1], formula: {seed: 62, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [32], formula: {seed: 63, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1, 77], digest: d893a4a8e9e74c4717e2293ec0b902580f6a9b51154d951863800976038aa610}
- id: conv_transpose/layers/c64to64-in1x31-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 64, 1, 31], formula: {seed: 202, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 64, 1, 1], formula: {seed: 203, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 1, 61], digest: ef9b9fedd82f1ec25854267d7c08461a20c85056f08f4e27ac67d6329db7fd2c}
- id: conv_transpose/layers/c32to1-in3x1x47-k3x8x1-s2x2x2-p1x4x0to1x3x0-op1x0x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 4, 0, 1, 3, 0], output_padding: [1, 0, 0]}
  inputs:
    x: {shape: [1, 32, 3, 1, 47], formula: {seed: 150, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 1, 3, 8, 1], formula: {seed: 151, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "26"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 6, 1, 93], digest: "6fe15032fbdb39300faf8c5eb3e33d2ee224e74d593b13481e61b8504853f2ca"}
- id: conv_transpose/layers/n16-g16-c16to16-in1x21-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 16}
  inputs:
    x: {shape: [16, 16, 1, 21], formula: {seed: 599, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 1, 1], formula: {seed: 600, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [16], formula: {seed: 601, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 16, 1, 41], digest: "275aa2a7af6e1ce2baf9aa494c3a7f40cf7b307cebcbd9bb2dbdc77a604f26bd"}
- id: conv_transpose/layers/c1to32-in1x143-k5x1-s2x2-p2x0-bias-w-channel-slice-x-transposed-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 0, 2, 0]}
  inputs:
    x: {shape: [1, 1, 1, 143], formula: {seed: 440, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 32, 5, 1], formula: {seed: 441, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [32], formula: {seed: 442, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 1, 285], digest: "18eac7c1c1834621a143afee5c97b6b6c6b0e26ff6a586d468fe219a5c9446fa"}
- id: conv_transpose/layers/c32to1-in2x272-k1x9-s3x3-p0x4-op1x1-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [0, 4, 0, 4], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 32, 2, 272], formula: {seed: 987, low: -2, high: 2}}
    w: {shape: [32, 1, 1, 9], formula: {seed: 988, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 5, 815], digest: fae6639f37ab81ea765bd50ae1dbbcb1f7781721f1a468405228a029a1dce4fd}
- id: conv_transpose/layers/g8-c8to8-in1x14x45-k1x1x1-s1x1x3-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 1, 3], groups: 8}
  inputs:
    x: {shape: [1, 8, 1, 14, 45], formula: {seed: 536, low: -9, high: 9}}
    w: {shape: [8, 1, 1, 1, 1], data: -6 7 -1 -8 7 3 4 -1, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 8, 1, 14, 133], digest: "2d2232b74b9cb635e195a140f7df49cc43be20c9e4f4ecfd6e029308c4080ab5"}
- id: conv_transpose/layers/c1to1-in36x64-k1x1-s2x2-op1x0-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 1, 36, 64], formula: {seed: 725, low: -9, high: 9}, view: channels-last}
    w: {shape: [1, 1, 1, 1], data: "8"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 72, 127], digest: a7ef2636993f341582bfd969b6ee3d2d3ca0c8c16f39a5bb32851f238da2788d}
- id: conv_transpose/layers/c32to1-in38x23-k4x1-s2x2-p1x0to2x0-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 0, 2, 0]}
  inputs:
    x: {shape: [1, 32, 38, 23], formula: {seed: 656, low: -536870912, high: 536870912}}
    w: {shape: [32, 1, 4, 1], formula: {seed: 657, low: -3, high: 3}}
  expect: {shape: [1, 1, 75, 45], digest: "6c0618420de0dc298c14815998dec19c0a585cbc4c857dc98f25ddf6b8c93a04"}
- id: conv_transpose/layers/n8-c32to32-in4x1-k4x3-s2x2-p1x1to1x0-op0x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 0], output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 32, 4, 1], formula: {seed: 797, low: -1, high: 1}}
    w: {shape: [32, 32, 4, 3], formula: {seed: 798, low: -1, high: 1}}
    bias: {shape: [32], formula: {seed: 799, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [8, 32, 8, 3], digest: "12c2f772073ede449c6efc868a2cc89153ee38b8a0a050fbc6ad7619e4537854"}
- id: conv_transpose/layers/n8-c1to1-in8x72-k1x7-s2x2-p4x4to0x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [4, 4, 0, 2]}
  inputs:
    x: {shape: [8, 1, 8, 72], formula: {seed: 824, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 1, 7], data: 2 -4 5 2 -3 3 1, view: channels-last}
    bias: {shape: [1], data: "6"}
  out: {view: channels-last}
  expect: {shape: [8, 1, 11, 143], digest: "272ce49ff5d92a984cdd4dcca659bc8aaafd7aad44b6696de8598db85f30fa02"}
- id: conv_transpose/layers/n8-c1to1-in7x76-k1x1-s2x2-bias-w-transposed-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [8, 1, 7, 76], formula: {seed: 715, low: -3, high: 3}}
    w: {shape: [1, 1, 1, 1], formula: {seed: 716, low: -536870912, high: 536870912}, view: transposed}
    bias: {shape: [1], formula: {seed: 717, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [8, 1, 13, 151], digest: d0ca5e768699a95dfa45c47c75e029b632343e2e8053c325d38dd29e83f96927}
- id: conv_transpose/layers/c45to1-in1x3x64-k3x3x3-s3x3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3]}
  inputs:
    x: {shape: [1, 45, 1, 3, 64], formula: {seed: 37, low: -1, high: 1}, view: channels-last}
    w: {shape: [45, 1, 3, 3, 3], formula: {seed: 38, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "22"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3, 9, 192], digest: "5c1425be1f94dc2994440a1e43eccd4de89624e66fd9debccf05f8308758b5d0"}
- id: conv_transpose/layers/n3-c64to32-in1x21-k1x1-s3x3-op1x1-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 64, 1, 21], formula: {seed: 782, low: -3, high: 3}, view: stepped}
    w: {shape: [64, 32, 1, 1], formula: {seed: 783, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 784, low: -30, high: 30}}
  expect: {shape: [3, 32, 2, 62], digest: e7ca510e2403662f4d21d61dee3a1468cc31ee5652722f40c64d1ca1619385f2}
- id: conv_transpose/layers/g16-c16to16-in16x16-k3x3-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 16, 16, 16], formula: {seed: 203, low: -3, high: 3}, view: channel-slice}
    w: {shape: [16, 1, 3, 3], formula: {seed: 204, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 18, 18], digest: "1e1a7cf57c51893905736f6b779ab738fda35bc148861c59ccc007538880c74e"}
- id: conv_transpose/layers/g2-c2to2-in5x111-k3x3-s3x3-p0x0to1x1-op0x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 0, 1, 1], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 2, 5, 111], formula: {seed: 688, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 1, 3, 3], formula: {seed: 689, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 2, 14, 333], digest: "5949e84372467bbf33fd9cd93fd1a2ff1c0e4b1cbebcc3656eb28c23d195a311"}
- id: conv_transpose/layers/c44to32-in5x32-k1x1-s2x2-op1x1-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 44, 5, 32], formula: {seed: 623, low: -3, high: 3}, view: channels-last}
    w: {shape: [44, 32, 1, 1], formula: {seed: 624, low: -536870912, high: 536870912}}
    bias: {shape: [32], formula: {seed: 625, low: -3, high: 3}}
  expect: {shape: [1, 32, 10, 64], digest: "69fe4ae3982b15ab63d36d23bb6e2617653f9227a4c72d707eb2d54f82d70ac1"}
- id: conv_transpose/layers/c32to1-in12x64-k1x4-s3x3-d3x3-p0x4-op0x1-bias-w-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 4, 0, 4], dilations: [3, 3], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 32, 12, 64], formula: {seed: 512, low: -2, high: 2}}
    w: {shape: [32, 1, 1, 4], formula: {seed: 513, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [1], data: "18"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 34, 192], digest: "9144577d592e0dca58d14ff1d02b969bce84aeb7f4f43f79f4d620897e619ce6"}
- id: conv_transpose/layers/n9-c32to4-in5x5-k4x4-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [9, 32, 5, 5], formula: {seed: 963, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 4, 4, 4], formula: {seed: 964, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [9, 4, 11, 11], digest: baffe7eb5f89b84b32e3e4161fe32b3375145602de9ab236b9d170ecc0fbaede}
- id: conv_transpose/layers/n8-c41to45-in2x1-k1x5-p1x1to0x2-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 0, 2]}
  inputs:
    x: {shape: [8, 41, 2, 1], formula: {seed: 898, low: -8192, high: 8192}}
    w: {shape: [41, 45, 1, 5], formula: {seed: 899, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 45, 1, 2], digest: "983c9092283e2e43777fa82bfa866a6651076cbc2381dc3f1bd7e26a7d58188d"}
- id: conv_transpose/layers/n8-c1to1-in41x20-k1x6-s2x2-p0x2to0x3-op1x0-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 2, 0, 3], output_padding: [1, 0]}
  inputs:
    x: {shape: [8, 1, 41, 20], formula: {seed: 404, low: -5, high: 5}, view: channel-slice}
    w: {shape: [1, 1, 1, 6], data: -2 4 -4 -4 2 2, view: channels-last}
  expect: {shape: [8, 1, 82, 39], digest: "71ab3e1bba81715df52f1bcf585e3dd853a8e7eb253846e233686efc4b6cc2c8"}
- id: conv_transpose/layers/n8-c1to8-in6x23-k1x9-d6x6-p4x1to1x1-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [4, 1, 1, 1], dilations: [6, 6]}
  inputs:
    x: {shape: [8, 1, 6, 23], formula: {seed: 597, low: -3, high: 3}}
    w: {shape: [1, 8, 1, 9], formula: {seed: 598, low: -536870912, high: 536870912}}
    bias: {shape: [8], formula: {seed: 599, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 8, 1, 69], digest: "0dc2c02a61ef9dd58124c4b3dd0276170f0069dfa0fcafec7f2ec5419e976a36"}
- id: conv_transpose/layers/c32to64-in64-k3-s2-d2-p8to1-op1-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [8, 1], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 32, 64], formula: {seed: 531, low: -3, high: 3}, view: channel-slice}
    w: {shape: [32, 64, 3], formula: {seed: 532, low: -8192, high: 8192}}
  expect: {shape: [1, 64, 123], digest: "6a431791ec5c4a91095b9118a8a4087dbc18ef9b7f57b1a23352aa78f0a7817d"}
- id: conv_transpose/layers/n8-c32to32-in23-k3-s2-d3-p3-w-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [3, 3], dilations: [3]}
  inputs:
    x: {shape: [8, 32, 23], formula: {seed: 860, low: -3, high: 3}}
    w: {shape: [32, 32, 3], formula: {seed: 861, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [8, 32, 45], digest: "08d1ed7df35f942e5ae95afb3be9f9bba8ab6d9afd86d35efe35da77012bd6ba"}
- id: conv_transpose/layers/n8-c32to1-in1x1x45-k3x3x3-s3x3x3-p1x1x1-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 32, 1, 1, 45], formula: {seed: 749, low: -1, high: 1}}
    w: {shape: [32, 1, 3, 3, 3], formula: {seed: 750, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 1, 1, 133], digest: efbbfa3f3282344b462fd7ecc3e5f6e92c14191f1ca8833face3715494c36c34}
- id: conv_transpose/layers/g2-c128to64-in1x43-k2x2-s2x2-op1x1-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 128, 1, 43], formula: {seed: 747, low: -3, high: 3}}
    w: {shape: [128, 32, 2, 2], formula: {seed: 748, low: -8192, high: 8192}}
    bias: {shape: [64], formula: {seed: 749, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 64, 3, 87], digest: edb88055e8f0cea29c4d2631ac00e484977c2d7c3574e9be453b526311f53265}
- id: conv_transpose/layers/g16-c16to16-in35x4-k1x9-s2x2-d2x4-p0x16-bias-w-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 16, 0, 16], dilations: [2, 4], groups: 16}
  inputs:
    x: {shape: [1, 16, 35, 4], formula: {seed: 320, low: -8192, high: 8192}}
    w: {shape: [16, 1, 1, 9], formula: {seed: 321, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [16], formula: {seed: 322, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 16, 69, 7], digest: c38d567d59c97065422db816548b3774bcc2d76a23891d9d1bf7d30ed9ca022e}
- id: conv_transpose/layers/g3-c99to9-in143-k1-s2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], groups: 3}
  inputs:
    x: {shape: [1, 99, 143], formula: {seed: 360, low: -3, high: 3}, view: channels-last}
    w: {shape: [99, 3, 1], formula: {seed: 361, low: -3, high: 3}, view: channels-last}
    bias: {shape: [9], data: 30 -28 -12 -24 -4 -2 -8 22 26}
  out: {view: channels-last}
  expect: {shape: [1, 9, 285], digest: "6a403e7657b3617c5d2154ea364060ddd87278cb57b7e80d3dcc66dba4df2a97"}
- id: conv_transpose/layers/c32to64-in1x64-k4x1-p3x2to0x3-bias-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [3, 2, 0, 3]}
  inputs:
    x: {shape: [1, 32, 1, 64], formula: {seed: 787, low: -2, high: 2}}
    w: {shape: [32, 64, 4, 1], formula: {seed: 788, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [64], formula: {seed: 789, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 64, 1, 59], digest: d197dea57760ff26861608b2fbe03e5bc2c461057915e2c9ccd6b40dfe8319b8}
- id: conv_transpose/layers/c37to48-in23x1-k1x5-s3x1-p1x2to2x1-op2x0-bias-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 1], pads: [1, 2, 2, 1], output_padding: [2, 0]}
  inputs:
    x: {shape: [1, 37, 23, 1], formula: {seed: 36, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [37, 48, 1, 5], formula: {seed: 37, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 38, low: -3, high: 3}}
  expect: {shape: [1, 48, 66, 2], digest: "103759f21f9f491df1073557b9fd42192518b696660c8b9f68752353b50e7387"}
- id: conv_transpose/layers/g48-c48to48-in77-k7-p4to0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 0], groups: 48}
  inputs:
    x: {shape: [1, 48, 77], formula: {seed: 501, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 7], formula: {seed: 502, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 48, 79], digest: "81cb0d75d53eaa6dd052d4880dbd9727f08243b0c4e7f2cf919d017005679e83"}
- id: conv_transpose/layers/c32to64-in67x2-k1x1-s2x2-op1x0-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 32, 67, 2], formula: {seed: 12, low: -3, high: 3}}
    w: {shape: [32, 64, 1, 1], formula: {seed: 13, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 64, 134, 3], digest: "2edcffa9f6d3f8ac149de00ebdf7f99d9e21616042b1204c4dc204ab1b56d7b5"}
- id: conv_transpose/layers/g2-c2to2-in25x25-k3x3-s3x3-op2x2-bias-x-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 2, 25, 25], formula: {seed: 266, low: -5, high: 5}, view: transposed}
    w: {shape: [2, 1, 3, 3], data: 5 1 -5 2 -3 -1 -3 4 1 -2 1 3 2 -3 1 3 3 -2}
    bias: {shape: [2], data: -22 18}
  out: {view: channels-last}
  expect: {shape: [1, 2, 77, 77], digest: "184719fc5d2c9d8707358a45924a920a2e15c00f73867f760ade20468606a41a"}
- id: conv_transpose/layers/c32to1-in25x21-k3x3-s3x3-w-padded-rows-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 32, 25, 21], formula: {seed: 559, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 1, 3, 3], formula: {seed: 560, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [1, 1, 75, 63], digest: "64a801b8f42bf5cbba3d7f70c737c0d021370b51ac37c5b9ae0c3a8326a6885f"}
- id: conv_transpose/layers/c47to1-in3x47-k4x4-s4x4-op1x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 47, 3, 47], formula: {seed: 164, low: -1, high: 1}}
    w: {shape: [47, 1, 4, 4], formula: {seed: 165, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 13, 189], digest: a09935c190f3d558203ab8bfaff2f83935188eb655b25b97fd49688f5edc3452}
- id: conv_transpose/layers/n2-c32to31-in140-k3-d2-p2-op1-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [2, 32, 140], formula: {seed: 790, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 31, 3], formula: {seed: 791, low: -3, high: 3}}
    bias: {shape: [31], formula: {seed: 792, low: -3, high: 3}}
  expect: {shape: [2, 31, 141], digest: "180eee6fdb616f74f0069e7f30d4e2bf52d7977dee934c3156581c659152e6dc"}
- id: conv_transpose/layers/n16-c64to32-in1-k7-p2to1-bias-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 1]}
  inputs:
    x: {shape: [16, 64, 1], formula: {seed: 153, low: -3, high: 3}, view: stepped}
    w: {shape: [64, 32, 7], formula: {seed: 154, low: -8192, high: 8192}}
    bias: {shape: [32], formula: {seed: 155, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 32, 4], digest: be3c5198a4287dd1d88d4b64e08ee8b3f843f2a7dcb04a1b16d84b80e3f39dce}
- id: conv_transpose/layers/g33-c33to33-in4x4-k5x5-bias-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1, 33, 4, 4], formula: {seed: 9, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 5, 5], formula: {seed: 10, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [33], formula: {seed: 11, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 33, 8, 8], digest: c274370d1bde700c7fe4744993dab3782156bc4e9122df4c74f4a557008aa466}
- id: conv_transpose/layers/n8-g16-c16to16-in1x32-k1x1-s2x2-op0x1
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 16, output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 16, 1, 32], formula: {seed: 559, low: -9, high: 9}}
    w: {shape: [16, 1, 1, 1], data: -7 -6 -9 -1 3 -4 -7 5 2 -3 -4 -5 1 4 -1 -8}
  expect: {shape: [8, 16, 1, 64], digest: "5df260ffaf6a7f12afa63c846355e651dd0e0c249edc59c8af02741c7fff1b81"}
- id: conv_transpose/layers/n17-c79to64-in4-k1-s4-y-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4]}
  inputs:
    x: {shape: [17, 79, 4], formula: {seed: 23, low: -3, high: 3}}
    w: {shape: [79, 64, 1], formula: {seed: 24, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [17, 64, 13], digest: b7e14dcbdf5cca298dc5d9946d9e088ccf13650f0079126d89cee761734d62d8}
- id: conv_transpose/layers/n8-c3to4-in8x8-k3x3-s2x2-bias-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [8, 3, 8, 8], formula: {seed: 1, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 4, 3, 3], formula: {seed: 2, low: -3, high: 3}}
    bias: {shape: [4], data: 8 -24 -14 -12}
  out: {view: transposed}
  expect: {shape: [8, 4, 17, 17], digest: "5bfb2275ec93ed993a125ff5aa7f9ddb727d356061042ddf62d7cda69c2297d4"}
- id: conv_transpose/layers/n16-c31to32-in1x1-k3x3-p1x1-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 31, 1, 1], formula: {seed: 6, low: -2, high: 2}, view: channel-slice}
    w: {shape: [31, 32, 3, 3], formula: {seed: 7, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 32, 1, 1], digest: ed114685a733e80e5f169fb73c766a87df902887b628595b5a71ec9d8689517d}
- id: conv_transpose/layers/n8-c1to1-in16x16-k5x5-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [8, 1, 16, 16], formula: {seed: 668, low: -3, high: 3}}
    w:
      shape: [1, 1, 5, 5]
      data: |
        -1 3 -1 -2 -2 2 3 -3 -2 -2 -3 2 -3 -1 3 -3 -2 -2 2 2 -1 -2 3 3 -1
      view: channels-last
  out: {fill: finite}
  expect: {shape: [8, 1, 20, 20], digest: "2c1f7e23d24f106fabfa41b0c18ad88f7d43817a4621f29dbe0d3f57eb3569bb"}
- id: conv_transpose/layers/c3to4-in25x31-k3x3-s3x2-p2x5to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 2], pads: [2, 5, 1, 1]}
  inputs:
    x: {shape: [1, 3, 25, 31], formula: {seed: 203, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 4, 3, 3], formula: {seed: 204, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [4], formula: {seed: 205, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 72, 57], digest: "8e78a37688b57f77e2076026bcf6317afc0c3037ec4494d03809dcb81c6e2764"}
- id: conv_transpose/layers/n8-c64to29-in1x16-k1x1-s4x4-bias-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [8, 64, 1, 16], formula: {seed: 463, low: -3, high: 3}}
    w: {shape: [64, 29, 1, 1], formula: {seed: 464, low: -3, high: 3}}
    bias: {shape: [29], formula: {seed: 465, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [8, 29, 1, 61], digest: c31f876b5becf099bce47f2e87141f4a55281284eaf2c2d237cb291a94531311}
- id: conv_transpose/layers/g16-c16to48-in1x141-k1x1-s2x2-bias-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 141], formula: {seed: 850, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [16, 3, 1, 1], formula: {seed: 851, low: -3, high: 3}}
    bias: {shape: [48], formula: {seed: 852, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 48, 1, 281], digest: "558fb0d2caff55f22478a0cb8a708a4bb6b955404fffbfa940705f382c1116f3"}
- id: conv_transpose/layers/c32to4-in17x31-k3x3-s2x2-op0x1-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 32, 17, 31], formula: {seed: 979, low: -2, high: 2}}
    w: {shape: [32, 4, 3, 3], formula: {seed: 980, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 4, 35, 64], digest: d2e9bebe7eaa93f4f5c6a846eb88d240ac693df1325fea9c4fa9c3841879d351}
- id: conv_transpose/layers/c64to48-in31-k5-s3-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1, 64, 31], formula: {seed: 630, low: -536870912, high: 536870912}}
    w: {shape: [64, 48, 5], formula: {seed: 631, low: -3, high: 3}}
    bias: {shape: [48], formula: {seed: 632, low: -3, high: 3}}
  expect: {shape: [1, 48, 95], digest: "9ed96fa06a277d86cd292c08c2ef6ee6325a389fa89d5913f73dfebca20bce85"}
- id: conv_transpose/layers/n3-c69to8-in32-k5-s2-p2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2, 2]}
  inputs:
    x: {shape: [3, 69, 32], formula: {seed: 674, low: -2, high: 2}, view: channels-last}
    w: {shape: [69, 8, 5], formula: {seed: 675, low: -2, high: 2}, view: channels-last}
    bias: {shape: [8], data: -26 -18 -18 2 -2 16 -24 -4}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 8, 63], digest: eb39f8f2a173c3ee25c30516fd7b335628ab36d54f7c0d6eec438d57e4d8fada}
- id: conv_transpose/layers/n8-g2-c2to16-in1x31-k1x1-s3x2-op1x0-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 2], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [8, 2, 1, 31], formula: {seed: 548, low: -9, high: 9}}
    w: {shape: [2, 8, 1, 1], data: -2 -1 8 8 -4 7 -8 -3 1 2 7 8 -8 -9 -8 9, view: stepped}
  out: {fill: finite}
  expect: {shape: [8, 16, 2, 61], digest: "56e3de41dd7224d9e017b22f26430ae7fe2281b6608524b8206c5e570495c2c4"}
- id: conv_transpose/layers/g16-c16to16-in17x8-k4x4-s4x4-op3x0-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], groups: 16, output_padding: [3, 0]}
  inputs:
    x: {shape: [1, 16, 17, 8], formula: {seed: 319, low: -5, high: 5}}
    w: {shape: [16, 1, 4, 4], formula: {seed: 320, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 321, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 16, 71, 32], digest: fb3054058549ea5ff9125a907a4ce5ccf9904589d15cd5cf6c2ddbeca48516ae}
- id: conv_transpose/layers/n8-g2-c2to2-in3x48-k3x3-s3x3-p0x0to0x1-op1x0-bias-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [0, 0, 0, 1], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [8, 2, 3, 48], formula: {seed: 373, low: -3, high: 3}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 374, low: -536870912, high: 536870912}, view: transposed}
    bias: {shape: [2], formula: {seed: 375, low: -3, high: 3}}
  expect: {shape: [8, 2, 10, 143], digest: "57538bdc7ed8b33c8cafd865161b9da69b06b1387882f8f30b41c7c7a1cc096c"}
- id: conv_transpose/layers/n8-g16-c16to16-in1x45-k3x3-p0x0to2x1-bias-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 0, 2, 1], groups: 16}
  inputs:
    x: {shape: [8, 16, 1, 45], formula: {seed: 559, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 560, low: -536870912, high: 536870912}}
    bias: {shape: [16], formula: {seed: 561, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [8, 16, 1, 46], digest: "866e1c3124aef0af5eaf1ae8e3f82683cd0605c773a9c598f7f316739fe84794"}
- id: conv_transpose/layers/g2-c2to2-in10x80-k3x3-d2x2-p0x5to2x2-bias-w-channels-last-x-stepped-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 5, 2, 2], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 10, 80], formula: {seed: 30, low: -5, high: 5}, view: stepped}
    w: {shape: [2, 1, 3, 3], data: 1 -1 5 -2 4 -4 -5 -4 5 3 -3 3 -2 -5 -1 -3 1 -4, view: channels-last}
    bias: {shape: [2], data: 4 26}
  out: {view: padded-rows}
  expect: {shape: [1, 2, 12, 77], digest: "5c7cffae7dce1a34d71ad6642ba5e6d504f4b08ff1598c2707871e49ac4ac025"}
- id: conv_transpose/layers/n3-g2-c2to2-in17x8-k1x6-s4x4-d2x2-p0x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [0, 5, 0, 5], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 2, 17, 8], formula: {seed: 747, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 1, 6], formula: {seed: 748, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 2, 65, 29], digest: a1c7dda95ea6c8725a6073e95195b6b69fbd1b43669e0ffbce62a542cca8e559}
- id: conv_transpose/layers/n3-c44to1-in1x47-k5x5-s2x2-p2x2-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [3, 44, 1, 47], formula: {seed: 209, low: -1, high: 1}, view: channel-slice}
    w: {shape: [44, 1, 5, 5], formula: {seed: 210, low: -1, high: 1}}
    bias: {shape: [1], data: "-18"}
  expect: {shape: [3, 1, 1, 93], digest: "01563960b64762dadb642d010a5fcc48f1032ea654318e9181b509c79b522545"}
- id: conv_transpose/layers/n3-g2-c2to2-in8x76-k1x4-p0x1-bias-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 1, 0, 1], groups: 2}
  inputs:
    x: {shape: [3, 2, 8, 76], formula: {seed: 18, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2, 1, 1, 4], formula: {seed: 19, low: -3, high: 3}, view: channels-last}
    bias: {shape: [2], formula: {seed: 20, low: -3, high: 3}}
  expect: {shape: [3, 2, 8, 77], digest: "96a78b0e1286566b10f8bd1fbac75463e12d0dbe033306fd4e0663b8e1e803f9"}
- id: conv_transpose/layers/g2-c42to40-in4x64-k2x2-p3x1to1x3-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [3, 1, 1, 3], groups: 2}
  inputs:
    x: {shape: [1, 42, 4, 64], formula: {seed: 161, low: -3, high: 3}, view: channels-last}
    w: {shape: [42, 20, 2, 2], formula: {seed: 162, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 40, 1, 61], digest: a122909fb8da248598a28ed79f685cb51fe589c9c5ed8910bf31e3de96742ad8}
- id: conv_transpose/layers/n16-c64to77-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [16, 64, 1, 1], formula: {seed: 925, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 77, 1, 1], formula: {seed: 926, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 77, 1, 1], digest: a5f401d0b5362419d0c75a0f29bf57d7de98008b714b7ca0d87954688c294e2a}
- id: conv_transpose/layers/g16-c16to16-in28x28-k1x1-bias-w-padded-rows-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 16, 28, 28], formula: {seed: 757, low: -9, high: 9}}
    w: {shape: [16, 1, 1, 1], data: -4 6 1 1 -8 -4 -4 -8 -9 -2 -7 -6 -6 8 9 -6, view: padded-rows}
    bias: {shape: [16], formula: {seed: 759, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [1, 16, 28, 28], digest: ebd2a6830c5a8b4b267d538c33c3db2e2e4a9e3d227d5de66c5aef73507f89d8}
- id: conv_transpose/layers/c3to64-in1x44-k4x4-s4x4-p2x2to1x1-op0x3-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [2, 2, 1, 1], output_padding: [0, 3]}
  inputs:
    x: {shape: [1, 3, 1, 44], formula: {seed: 782, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 64, 4, 4], formula: {seed: 783, low: -3, high: 3}}
  expect: {shape: [1, 64, 1, 176], digest: "5126dc99136a88dd151132f391c65258c9e586bb27a270193d69dad61b5c9434"}
- id: conv_transpose/layers/c16to32-in14x47-k1x1-p1x8-x-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 8, 1, 8]}
  inputs:
    x: {shape: [1, 16, 14, 47], formula: {seed: 508, low: -5, high: 5}, view: channel-slice}
    w: {shape: [16, 32, 1, 1], formula: {seed: 509, low: -5, high: 5}}
  expect: {shape: [1, 32, 12, 31], digest: "31e2e65c33737d12ce6209fbdd2b8a61f042366699e7cfa514546c7b11c43eb8"}
- id: conv_transpose/layers/c32to64-in134-k1-s2-op1-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 32, 134], formula: {seed: 744, low: -8192, high: 8192}}
    w: {shape: [32, 64, 1], formula: {seed: 745, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 746, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 268], digest: c28ba52359d3c15674ccf5b4013b2fab5b25158fd9355426817ddf1f36fcec63}
- id: conv_transpose/layers/n3-c1to64-in4x45-k1x5-p1x1to2x2-x-stepped-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [3, 1, 4, 45], formula: {seed: 984, low: -8192, high: 8192}, view: stepped}
    w: {shape: [1, 64, 1, 5], formula: {seed: 985, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [3, 64, 1, 46], digest: "14c87d9f4523b7aa4c5fc1ea893e7ecf7fee2a868c8f5b72dd51b4e23b00ba6b"}
- id: conv_transpose/layers/g2-c26to128-in32-k4-s2-d4-p6-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], pads: [6, 6], dilations: [4], groups: 2}
  inputs:
    x: {shape: [1, 26, 32], formula: {seed: 762, low: -536870912, high: 536870912}}
    w: {shape: [26, 64, 4], formula: {seed: 763, low: -3, high: 3}}
    bias: {shape: [128], formula: {seed: 764, low: -3, high: 3}}
  expect: {shape: [1, 128, 63], digest: "56546a5ef0713fc2f5013e5aa8de7df2d0a0b2d40e13dc2d361f1caf227ab519"}
- id: conv_transpose/layers/c47to29-in12x12-k1x1-s2x2-bias-w-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 47, 12, 12], formula: {seed: 107, low: -3, high: 3}}
    w: {shape: [47, 29, 1, 1], formula: {seed: 108, low: -3, high: 3}, view: stepped}
    bias: {shape: [29], formula: {seed: 109, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 29, 23, 23], digest: de10b774fc2acb3bf9b9929fa892687cb6080634aad711335384dd6066efc321}
- id: conv_transpose/layers/n8-c4to32-in1x1x1-k5x5x5-d2x2x2-p4x4x4-op1x1x1-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [4, 4, 4, 4, 4, 4], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x:
      shape: [8, 4, 1, 1, 1]
      data: |
        -1 -1 1 -1 1 -1 -1 1 -1 -1 -1 -1 -1 1 1 -1 1 -1 1 1 1 1 -1 -1 1 1 1 -1 -1 -1 -1 1
      view: channel-slice
    w: {shape: [4, 32, 5, 5, 5], formula: {seed: 330, low: -1, high: 1}}
  expect: {shape: [8, 32, 2, 2, 2], digest: "83b0ba215a2ab5c3d805dab9a4c67ace78c917766d87e6d25635f8205d684419"}
- id: conv_transpose/layers/n8-c48to64-in1x16-k1x1-s3x2-op0x1-w-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 48, 1, 16], formula: {seed: 942, low: -8192, high: 8192}}
    w: {shape: [48, 64, 1, 1], formula: {seed: 943, low: -3, high: 3}, view: stepped}
  expect: {shape: [8, 64, 1, 32], digest: e347746aa2f80cceac907b21fc5c495d93b32bb6f3fca6e0ad89ead105f254b8}
- id: conv_transpose/layers/n3-g5-c160to105-in1x21-k1x1-s2x2-bias-w-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 5}
  inputs:
    x: {shape: [3, 160, 1, 21], formula: {seed: 606, low: -3, high: 3}}
    w: {shape: [160, 21, 1, 1], formula: {seed: 607, low: -3, high: 3}, view: channels-last}
    bias: {shape: [105], formula: {seed: 608, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [3, 105, 1, 41], digest: d61972c5478f6d684081f4b4dddf7c8498ff25b3d2ef8590e65948e2f620742f}
- id: conv_transpose/layers/g8-c8to24-in1x142-k5x2-d3x3-p6x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [6, 1, 6, 1], dilations: [3, 3], groups: 8}
  inputs:
    x: {shape: [1, 8, 1, 142], formula: {seed: 473, low: -5, high: 5}, view: channels-last}
    w: {shape: [8, 3, 5, 2], formula: {seed: 474, low: -5, high: 5}, view: channels-last}
    bias: {shape: [24], formula: {seed: 475, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 24, 1, 143], digest: "61f6cafffa153da67f5409afb56c10992653b33fdc6a3d4d0872f7ad22232d5f"}
- id: conv_transpose/layers/n16-g9-c9to18-in1x1x16-k1x1x1-s2x2x2-op0x0x1-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], groups: 9, output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [16, 9, 1, 1, 16], formula: {seed: 349, low: -3, high: 3}}
    w: {shape: [9, 2, 1, 1, 1], formula: {seed: 350, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [18], formula: {seed: 351, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 18, 1, 1, 32], digest: "793ec3d0ddb0f2811b93536d31b7602b7db9d2529e5bf07bdb881b1904f3b708"}
- id: conv_transpose/layers/n8-c1to1-in35x31-k1x5-d2x2-p0x5to1x1-w-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 5, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [8, 1, 35, 31], formula: {seed: 447, low: -5, high: 5}}
    w: {shape: [1, 1, 1, 5], data: 5 2 -3 -1 5, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [8, 1, 34, 33], digest: "1378c2523328635d5b48281cfcbc76358019b5ca84dbda0a7972478e55534ee3"}
- id: conv_transpose/layers/c47to4-in1x192-k3x3-s4x4-p1x1-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 47, 1, 192], formula: {seed: 785, low: -1, high: 1}, view: channel-slice}
    w: {shape: [47, 4, 3, 3], formula: {seed: 786, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 4, 1, 765], digest: "65f5f8c40e0089b99d43a78f5f98731d358ef414e99b11b6bd97490af8c47f39"}
- id: conv_transpose/layers/n16-c64to1-in2x2-k5x5-d2x4-p4x8-op1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [4, 8, 4, 8], dilations: [2, 4], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 64, 2, 2], formula: {seed: 769, low: -1, high: 1}}
    w: {shape: [64, 1, 5, 5], formula: {seed: 770, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "16"}
  expect: {shape: [16, 1, 3, 3], digest: "302cd7ed43ec2f60acc936f96ac18f15f90608a192ba0b43b34b4617e4962f0b"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k5x5-p2x2-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 2], groups: 48}
  inputs:
    x: {shape: [16, 48, 1, 1], formula: {seed: 451, low: -3, high: 3}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 452, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [16, 48, 1, 1], digest: "745c9ad73546212d43967dde0e4984071f65e1e8a77a1cae41ad1550732c57b0"}
- id: conv_transpose/layers/g9-c9to9-in5x45-k4x4-w-transposed-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 9}
  inputs:
    x: {shape: [1, 9, 5, 45], formula: {seed: 782, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 1, 4, 4], formula: {seed: 783, low: -5, high: 5}, view: transposed}
  expect: {shape: [1, 9, 8, 48], digest: "37155fc5263ae1a75a7f13564d49e16312bdfda7472fbb82a935498811a090dc"}
- id: conv_transpose/layers/g48-c48to48-in64-k1-s2-w-channels-last-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], groups: 48}
  inputs:
    x: {shape: [1, 48, 64], formula: {seed: 373, low: -3, high: 3}, view: channel-slice}
    w: {shape: [48, 1, 1], formula: {seed: 374, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 48, 127], digest: aed7202efbcda021a332ca7f881e0cc26ebd98d0c8ea058d5bb0103b814c9210}
- id: conv_transpose/layers/n3-c16to31-in44-k3-s3-op1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], output_padding: [1]}
  inputs:
    x: {shape: [3, 16, 44], formula: {seed: 892, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 31, 3], formula: {seed: 893, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 31, 133], digest: f83671c533face1c24cc3d54d564b380bd7f757556a83b4f8c2820d00dc63fb0}
- id: conv_transpose/layers/c64to4-in8x8-k3x3-s2x2-p1x1-x-transposed-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 8, 8], formula: {seed: 474, low: -1, high: 1}, view: transposed}
    w: {shape: [64, 4, 3, 3], formula: {seed: 475, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 4, 15, 15], digest: "3bf47baea6f227c8615cc5b2d87f5fd730d47923774815bcd974b95a9146f320"}
- id: conv_transpose/layers/c20to69-in47-k4-s2-p2to1-op1-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], pads: [2, 1], output_padding: [1]}
  inputs:
    x: {shape: [1, 20, 47], formula: {seed: 686, low: -3, high: 3}}
    w: {shape: [20, 69, 4], formula: {seed: 687, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 69, 94], digest: f0927caddbf55907fd3174f958acc2c6169e5502df5723b51eea471cd9dd4d9b}
- id: conv_transpose/layers/n3-g2-c2to2-in37x37-k3x3-s2x2-p1x1-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [3, 2, 37, 37], formula: {seed: 640, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: -4 2 -3 5 4 4 -2 -2 2 -3 -3 4 5 -5 2 -4 1 2, view: channels-last}
    bias: {shape: [2], data: -12 10}
  out: {view: channels-last}
  expect: {shape: [3, 2, 73, 73], digest: "8c601a2d630b7d5457d13c0e3c57c72cb882f9f912899098f90167bc1f70132e"}
- id: conv_transpose/layers/c32to1-in32x32-k1x1-s4x4-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [1, 32, 32, 32], formula: {seed: 597, low: -3, high: 3}}
    w: {shape: [32, 1, 1, 1], formula: {seed: 598, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [1], formula: {seed: 599, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 1, 125, 125], digest: "305fef4f60be00806c15a353335273a5d1f9dc1869a5c9ea3f6f8443c4fb51c2"}
- id: conv_transpose/layers/g2-c8to128-in33x1-k4x1-s2x2-p1x0to2x0-op0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 0, 2, 0], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 8, 33, 1], formula: {seed: 769, low: -5, high: 5}, view: channels-last}
    w: {shape: [8, 64, 4, 1], formula: {seed: 770, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 128, 65, 2], digest: "2dce945e3099115c791f8db4a15c7afb76b98215e798bb3762047b8410b7ac43"}
- id: conv_transpose/layers/n3-c1to1-in1x33x48-k1x1x1-s2x2x2-op0x1x0-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], output_padding: [0, 1, 0]}
  inputs:
    x: {shape: [3, 1, 1, 33, 48], formula: {seed: 716, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 1], data: "-4"}
  out: {view: channels-last}
  expect: {shape: [3, 1, 1, 66, 95], digest: "3dc251827847c34d7761497e0ae771959c1551edbad6a20185b308d03cf4f58e"}
- id: conv_transpose/layers/c44to3-in1x32-k5x5-d4x4-p2x1to3x0-bias-x-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 1, 3, 0], dilations: [4, 4]}
  inputs:
    x: {shape: [1, 44, 1, 32], formula: {seed: 364, low: -1, high: 1}, view: channels-last}
    w: {shape: [44, 3, 5, 5], formula: {seed: 365, low: -1, high: 1}}
    bias: {shape: [3], data: -28 16 -12}
  out: {view: padded-rows}
  expect: {shape: [1, 3, 12, 47], digest: "5531f7b1b02a9d22ab1f9944c0c575ee175e6f9499e17102b341381f009aadb2"}
- id: conv_transpose/layers/c64to3-in16x15-k1x4-p0x1-bias-w-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 64, 16, 15], formula: {seed: 689, low: -3, high: 3}}
    w: {shape: [64, 3, 1, 4], formula: {seed: 690, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [3], formula: {seed: 691, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 3, 16, 16], digest: "07f9e94f3e6acde2f097ba1f8adc4497945ca410e16893c33df8fb8134a43943"}
- id: conv_transpose/layers/n8-c1to1-in32x32-k3x3-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [8, 1, 32, 32], formula: {seed: 249, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 3], formula: {seed: 250, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 34, 34], digest: fb4a8062e88d02311056799f81def10a207c32b10ea4fd86007868b232e3dea7}
- id: conv_transpose/layers/n3-c32to29-in1x21-k3x3-p1x1-bias-w-channel-slice-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 32, 1, 21], formula: {seed: 689, low: -3, high: 3}, view: channel-slice}
    w: {shape: [32, 29, 3, 3], formula: {seed: 690, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [29], formula: {seed: 691, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 29, 1, 21], digest: d7536d1e3f5bbe8dffda61307fd4869ee252cb7c07a0dc4b158ad475370369ac}
- id: conv_transpose/layers/c32to32-in2x69-k1x7-s2x2-d2x3-p0x9-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 9, 0, 9], dilations: [2, 3]}
  inputs:
    x: {shape: [1, 32, 2, 69], formula: {seed: 992, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 32, 1, 7], formula: {seed: 993, low: -3, high: 3}}
  expect: {shape: [1, 32, 3, 137], digest: "0abe56fb420fdeb9bc5688a4a81a1f4f7070827f2c6c51dcb535969b0619ade5"}
- id: conv_transpose/layers/n8-c47to4-in1x141-k1x1-s3x2-w-transposed-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 2]}
  inputs:
    x: {shape: [8, 47, 1, 141], formula: {seed: 953, low: -3, high: 3}, view: channels-last}
    w: {shape: [47, 4, 1, 1], formula: {seed: 954, low: -3, high: 3}, view: transposed}
  expect: {shape: [8, 4, 1, 281], digest: "7feb58565a917ba543b1f1709d26584be4e7e2bfdc020f9296eff40bf2678274"}
- id: conv_transpose/layers/n8-g48-c48to48-in3x3-k3x3-s4x4-p2x2to1x8-bias-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [2, 2, 1, 8], groups: 48}
  inputs:
    x: {shape: [8, 48, 3, 3], formula: {seed: 475, low: -3, high: 3}, view: transposed}
    w: {shape: [48, 1, 3, 3], formula: {seed: 476, low: -8192, high: 8192}}
    bias: {shape: [48], formula: {seed: 477, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 48, 8, 1], digest: ca6381a54b35cbb85b92acd2569117c88dd98d4fab612582b61c7acf2bdfed92}
- id: conv_transpose/layers/g9-c9to9-in17x31-k3x3-p1x1to1x0-bias-w-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 0], groups: 9}
  inputs:
    x: {shape: [1, 9, 17, 31], formula: {seed: 595, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 596, low: -5, high: 5}, view: stepped}
    bias: {shape: [9], data: 28 -26 -24 26 -24 26 4 18 -12}
  out: {view: channels-last}
  expect: {shape: [1, 9, 17, 32], digest: "458f1be34747eef0d88ad306b70d77fbba0389a75dc84d5b89e2a9d409f9fdbc"}
- id: conv_transpose/layers/n3-c48to3-in1x1x47-k3x3x3-s2x2x2-p1x0x1to0x1x2-bias-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [1, 0, 1, 0, 1, 2]}
  inputs:
    x: {shape: [3, 48, 1, 1, 47], formula: {seed: 517, low: -1, high: 1}, view: channels-last}
    w: {shape: [48, 3, 3, 3, 3], formula: {seed: 518, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [3], data: -30 -14 30}
  out: {view: channels-last}
  expect: {shape: [3, 3, 2, 2, 92], digest: b69500dd090a3e17774be8a7286cd71ea47cb0821ef9f58642dc079394f03b03}
- id: conv_transpose/layers/g2-c62to64-in13x13-k1x1-bias-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 62, 13, 13], formula: {seed: 931, low: -3, high: 3}, view: transposed}
    w: {shape: [62, 32, 1, 1], formula: {seed: 932, low: -536870912, high: 536870912}}
    bias: {shape: [64], formula: {seed: 933, low: -3, high: 3}}
  expect: {shape: [1, 64, 13, 13], digest: "3548401aba9b80dad20934a770967ad710e2a47c6c177e53fa99feab79847387"}
- id: conv_transpose/layers/n8-c8to1-in4x39-k3x3-s2x2-op0x1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 8, 4, 39], formula: {seed: 768, low: -536870912, high: 536870912}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 769, low: -3, high: 3}}
  expect: {shape: [8, 1, 9, 80], digest: fc74b25aa599d2e19136b7b9b3407e74962df9d07c417e03398b09f58fcde27f}
- id: conv_transpose/layers/n16-c3to48-in1x8-k3x3-s1x3-p1x1-op0x1-bias-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 3], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 3, 1, 8], formula: {seed: 8, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [3, 48, 3, 3], formula: {seed: 9, low: -3, high: 3}}
    bias: {shape: [48], formula: {seed: 10, low: -3, high: 3}}
  expect: {shape: [16, 48, 1, 23], digest: "18bae1d567b601d061319062b6415e44caa48075d86506a29ab5028e1f3a2d70"}
- id: conv_transpose/layers/c64to3-in1x160-k5x5-s2x2-p1x1to2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [1, 64, 1, 160], formula: {seed: 521, low: -1, high: 1}}
    w: {shape: [64, 3, 5, 5], formula: {seed: 522, low: -1, high: 1}}
  expect: {shape: [1, 3, 2, 320], digest: ee40399896e980a77828d91f685063274f80294498b975439f9fd1450e80535a}
- id: conv_transpose/layers/c29to31-in1x29-k3x3-s3x3-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 29, 1, 29], formula: {seed: 773, low: -3, high: 3}}
    w: {shape: [29, 31, 3, 3], formula: {seed: 774, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [1, 31, 3, 87], digest: "5fa62aa07d45d126aa26bb44c813874f910e9ed7f9021018774cdda374f6f972"}
- id: conv_transpose/layers/n8-c1to4-in11x64-k4x1-s2x2-d1x2-p11x11to12x12-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [11, 11, 12, 12], dilations: [1, 2]}
  inputs:
    x: {shape: [8, 1, 11, 64], formula: {seed: 523, low: -5, high: 5}}
    w: {shape: [1, 4, 4, 1], data: 4 -1 4 -5 4 -3 -5 -2 5 -3 3 4 4 3 3 -3}
    bias: {shape: [4], data: 22 2 26 8}
  expect: {shape: [8, 4, 1, 104], digest: a4993eb6c4838be9cbb7facfe2dfb1d182bdb4c75078ed4aed4ecd22666cad24}
- id: conv_transpose/layers/g2-c2to2-in21x37-k1x4-s4x2-d3x3-p1x1to2x4-op1x2-bias-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], pads: [1, 1, 2, 4], dilations: [3, 3], groups: 2, output_padding: [1, 2]}
  inputs:
    x: {shape: [1, 2, 21, 37], formula: {seed: 766, low: -8192, high: 8192}, view: stepped}
    w: {shape: [2, 1, 1, 4], formula: {seed: 767, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 768, low: -3, high: 3}}
  expect: {shape: [1, 2, 79, 79], digest: "3f51cdfe1922e24e5437892464f0c080810f4ae81143c6bc422e6d6131d823af"}
- id: conv_transpose/layers/g48-c48to48-in2x79-k1x1-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 48}
  inputs:
    x: {shape: [1, 48, 2, 79], formula: {seed: 717, low: -9, high: 9}, view: channel-slice}
    w: {shape: [48, 1, 1, 1], formula: {seed: 718, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 48, 2, 79], digest: b69179b588ad39b09165fe528f36b0cfdd729bbaab498eb31ce589f76e0d038c}
- id: conv_transpose/layers/c37to1-in23x23-k3x3-s4x3-p1x0to1x8-op3x2-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 3], pads: [1, 0, 1, 8], output_padding: [3, 2]}
  inputs:
    x: {shape: [1, 37, 23, 23], formula: {seed: 335, low: -2, high: 2}}
    w: {shape: [37, 1, 3, 3], formula: {seed: 336, low: -2, high: 2}}
    bias: {shape: [1], data: "14"}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 92, 63], digest: "168a66243e936b7ce3cf676be6e6c4c1716e7969f1c2613ea7f6a9b92521dc3c"}
- id: conv_transpose/layers/n16-c1to1-in1x160-k2x2-d2x2-p0x0to1x1-op0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 1], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 1, 1, 160], formula: {seed: 668, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 1, 2, 2], formula: {seed: 669, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 2, 162], digest: caada90efbbd13de2a3928edfcaa6e1f6534a95156dd7de9d7b03cd2b012fd57}
- id: conv_transpose/layers/n16-c79to1-in1x1-k7x7-d2x2-p2x4to3x0-op1x0-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 4, 3, 0], dilations: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [16, 79, 1, 1], formula: {seed: 544, low: -1, high: 1}}
    w: {shape: [79, 1, 7, 7], formula: {seed: 545, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 1, 9, 9], digest: e6455b82b662fba737bab7ddc384113a74be5de57ec6e70f3815e87aec814b70}
- id: conv_transpose/layers/c3to44-in4x23-k1x9-s2x2-p0x4-op1x0-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 4, 0, 4], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 3, 4, 23], formula: {seed: 811, low: -3, high: 3}}
    w: {shape: [3, 44, 1, 9], formula: {seed: 812, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 44, 8, 45], digest: fb784de44cb76198ec9911dbe4a4c83634f0295431960f5c4a5099114a59a86e}
- id: conv_transpose/layers/g3-c96to24-in1x128-k1x1-s4x2-op1x1
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 2], groups: 3, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 96, 1, 128], formula: {seed: 205, low: -3, high: 3}}
    w: {shape: [96, 8, 1, 1], formula: {seed: 206, low: -3, high: 3}}
  expect: {shape: [1, 24, 2, 256], digest: "5d600b4c0a120336bb4713dbbe2d77a61525f7b606b61d5465c18abc5cd9039c"}
- id: conv_transpose/layers/c20to4-in65x8-k3x3-p1x1-w-channel-slice-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 20, 65, 8], formula: {seed: 339, low: -2, high: 2}}
    w: {shape: [20, 4, 3, 3], formula: {seed: 340, low: -2, high: 2}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [1, 4, 65, 8], digest: ab9be22582812904296866f9ea152b0f13b13b9aed2bdb830ce08d43d6157243}
- id: conv_transpose/layers/n3-g8-c8to8-in13x40-k1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 8}
  inputs:
    x: {shape: [3, 8, 13, 40], formula: {seed: 114, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [8, 1, 1, 1], formula: {seed: 115, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 8, 13, 40], digest: "5e003991f1858b3078eb944a20e7adac4d9e3451cde9085b1a0112580166d753"}
- id: conv_transpose/layers/n8-c4to64-in4x47-k1x1-p2x2to1x0-w-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 1, 0]}
  inputs:
    x: {shape: [8, 4, 4, 47], formula: {seed: 894, low: -8192, high: 8192}}
    w: {shape: [4, 64, 1, 1], formula: {seed: 895, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 64, 1, 45], digest: f75dc1abefb38021be2dac7e2f6db3a6e8722bea0e32ab10ac8f396c3e34a1e8}
- id: conv_transpose/layers/g2-c32to16-in8x80-k1x1-s1x2-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 2], groups: 2}
  inputs:
    x: {shape: [1, 32, 8, 80], formula: {seed: 561, low: -5, high: 5}}
    w: {shape: [32, 8, 1, 1], formula: {seed: 562, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 563, low: -30, high: 30}}
  expect: {shape: [1, 16, 8, 159], digest: "6d6a6a02098c463e04d09c445990a4764b593007ae357915c34b27ea51b87d1c"}
- id: conv_transpose/layers/n3-c1to1-in22x32-k1x5-s3x2-p0x2-op1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 2], pads: [0, 2, 0, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 1, 22, 32], formula: {seed: 235, low: -3, high: 3}}
    w: {shape: [1, 1, 1, 5], formula: {seed: 236, low: -536870912, high: 536870912}}
  expect: {shape: [3, 1, 65, 64], digest: d478a073423995938e3569b4dc74476c8fc31125cc95c8ed84d1ac9db3724fed}
- id: conv_transpose/layers/c1to44-in49x3-k9x1-d2x2-op0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 1, 49, 3], formula: {seed: 163, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 44, 9, 1], formula: {seed: 164, low: -5, high: 5}, view: channels-last}
    bias: {shape: [44], formula: {seed: 165, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 44, 65, 4], digest: "2605cb18a17b7962401443f899d18a278f92a72084f70a1d4a6a7493e583bb7f"}
- id: conv_transpose/layers/n3-c64to32-in64-k2-s2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [3, 64, 64], formula: {seed: 883, low: -3, high: 3}}
    w: {shape: [64, 32, 2], formula: {seed: 884, low: -8192, high: 8192}}
    bias: {shape: [32], formula: {seed: 885, low: -3, high: 3}}
  expect: {shape: [3, 32, 128], digest: d2c8f05a16c3c42199afd0bfc54b35976845fec160b8bfd9dbfe152c6fae4ff8}
- id: conv_transpose/layers/n3-c4to4-in35x15-k1x2-s2x2-d2x2-bias-w-channel-slice-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [3, 4, 35, 15], formula: {seed: 742, low: -5, high: 5}, view: padded-rows}
    w:
      shape: [4, 4, 1, 2]
      data: |
        3 -1 3 -5 -5 -4 4 4 -5 -1 1 4 5 3 -3 1 -2 5 -3 -3 -4 5 -2 -5 3 3 -5 -2 -2 1 -1 1
      view: channel-slice
    bias: {shape: [4], data: 20 -4 22 26}
  expect: {shape: [3, 4, 69, 31], digest: "46c66f7e1a484646b0841640e66a30a9dd87259018aeacee9211896cd711962d"}
- id: conv_transpose/layers/n3-g33-c33to33-in1x21-k5x5-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 33}
  inputs:
    x: {shape: [3, 33, 1, 21], formula: {seed: 719, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 5, 5], formula: {seed: 720, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [3, 33, 5, 25], digest: "2acd4854b2985bc6d582f8dc8a9c2ee466778acb854365a71e3976b7d1a09331"}
- id: conv_transpose/layers/c64to4-in1x143-k3x3-s2x2-d2x6-p2x6-op0x2-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 6, 2, 6], dilations: [2, 6], output_padding: [0, 2]}
  inputs:
    x: {shape: [1, 64, 1, 143], formula: {seed: 623, low: -1, high: 1}}
    w: {shape: [64, 4, 3, 3], formula: {seed: 624, low: -1, high: 1}}
    bias: {shape: [4], data: 28 2 10 -22}
  out: {view: channel-slice}
  expect: {shape: [1, 4, 1, 287], digest: "29d66ced5f3d14c94d4d5dbc6762ed80929cad672010682d0a38350a8a330175"}
- id: conv_transpose/layers/g48-c48to48-in5x2x29-k1x2x1-s2x2x2-p1x3x1to8x0x2-op1x1x1-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [1, 3, 1, 8, 0, 2], groups: 48, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 48, 5, 2, 29], formula: {seed: 91, low: -9, high: 9}}
    w: {shape: [48, 1, 1, 2, 1], formula: {seed: 92, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [1, 48, 1, 2, 55], digest: "375e8265900a3c4acebd38bdcd959efa80ccc73a47003eef7b6fc019bfd118c8"}
- id: conv_transpose/layers/g2-c88to64-in1x32-k4x1-s2x2-p1x0to2x0-op1x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 0, 2, 0], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 88, 1, 32], formula: {seed: 963, low: -3, high: 3}}
    w: {shape: [88, 32, 4, 1], formula: {seed: 964, low: -536870912, high: 536870912}}
    bias: {shape: [64], formula: {seed: 965, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 64, 2, 64], digest: "299e2f64ccb5009ef02fe778818c99fd7e792fbf54d0e2b64186c6511a0889b9"}
- id: conv_transpose/layers/c4to64-in5x28-k3x3-d2x2-op0x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 4, 5, 28], formula: {seed: 52, low: -3, high: 3}}
    w: {shape: [4, 64, 3, 3], formula: {seed: 53, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 54, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 9, 33], digest: ace60faddb308b56f3f77f8ba83d4834410e6948918128f7122e6205f8978e15}
- id: conv_transpose/layers/c32to16-in1x71-k3x3-s3x2-d2x2-p4x4to0x0-op1x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 2], pads: [4, 4, 0, 0], dilations: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 32, 1, 71], formula: {seed: 393, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 16, 3, 3], formula: {seed: 394, low: -2, high: 2}, view: channels-last}
    bias: {shape: [16], formula: {seed: 395, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 2, 141], digest: "28608326e5c89cbc4d9c9b52d0e101a82a8f0ee076c0200a6ddea5e9669ad985"}
- id: conv_transpose/layers/n17-c4to1-in4x40-k7x7-p2x2to0x1-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 0, 1]}
  inputs:
    x: {shape: [17, 4, 4, 40], formula: {seed: 263, low: -2, high: 2}, view: channels-last}
    w: {shape: [4, 1, 7, 7], formula: {seed: 264, low: -2, high: 2}}
  expect: {shape: [17, 1, 8, 43], digest: "0cd5f74a9394a9a0486edb5e871dd5c7b2f3fe560a80bbd50588438609fd7891"}
- id: conv_transpose/layers/c23to32-in17x31-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 23, 17, 31], formula: {seed: 613, low: -3, high: 3}, view: channels-last}
    w: {shape: [23, 32, 1, 1], formula: {seed: 614, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 32, 17, 31], digest: "38e5b07363e9cbf57e8320be616f54abf75657beab4065883990a9733e43af7d"}
- id: conv_transpose/layers/c23to1-in28x28-k1x4-s4x4-p0x1to0x2-op3x3-bias-w-stepped-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [0, 1, 0, 2], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 23, 28, 28], formula: {seed: 334, low: -8192, high: 8192}, view: transposed}
    w: {shape: [23, 1, 1, 4], formula: {seed: 335, low: -3, high: 3}, view: stepped}
    bias: {shape: [1], formula: {seed: 336, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 1, 112, 112], digest: "925d6c947abac49ff8b1723e6316b925b14be1c60acb290d78ab4aef53ec750d"}
- id: conv_transpose/layers/n8-g16-c16to16-in1x33-k3x3-s2x1-d2x2-p1x0to1x1-op1x1-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 1], dilations: [2, 2], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 16, 1, 33], formula: {seed: 853, low: -5, high: 5}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 854, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [8, 16, 4, 37], digest: "03c2525d55c81021ebd8c8611b899b3f7e8e721fb13a367da4e91a77fb385626"}
- id: conv_transpose/layers/n3-c32to32-in4x3-k3x4-s1x9-p2x3to3x4-w-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 9], pads: [2, 3, 3, 4]}
  inputs:
    x: {shape: [3, 32, 4, 3], formula: {seed: 21, low: -3, high: 3}}
    w: {shape: [32, 32, 3, 4], formula: {seed: 22, low: -536870912, high: 536870912}, view: stepped}
  expect: {shape: [3, 32, 1, 15], digest: "279b784f648dc94040aaf999fa4257956b78b3dd01f5c8951a2eb1106b8aaba5"}
- id: conv_transpose/layers/n3-c1to128-in1x1-k3x3-s2x2-p0x0to1x1-op1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 1, 1, 1], formula: {seed: 582, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 128, 3, 3], formula: {seed: 583, low: -3, high: 3}, view: channels-last}
    bias: {shape: [128], formula: {seed: 584, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 128, 3, 3], digest: "78ec276a7ddef4cb6b9b8d8b83c243776fe70db932a812a94e12c0ddcccfb71e"}
- id: conv_transpose/layers/n16-c1to1-in3x3x64-k1x1x1-p0x0x0to1x0x1-bias-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 0, 0, 1, 0, 1]}
  inputs:
    x: {shape: [16, 1, 3, 3, 64], formula: {seed: 852, low: -536870912, high: 536870912}}
    w: {shape: [1, 1, 1, 1, 1], formula: {seed: 853, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [1], formula: {seed: 854, low: -3, high: 3}}
  expect: {shape: [16, 1, 2, 3, 63], digest: bb43da9c7e9d738f08bb73934b020adf104e6ccb84ad813f8a5bb4c93403f8ad}
- id: conv_transpose/layers/n16-g2-c2to2-in1x32-k3x3-s2x2-p0x0to1x1-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    x: {shape: [16, 2, 1, 32], formula: {seed: 150, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 1, 3, 3], formula: {seed: 151, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 152, low: -3, high: 3}}
  expect: {shape: [16, 2, 2, 64], digest: b8a68ff07b9c95a589ec6c5fe04e512ce1c0844fcbc063848113154944b091d6}
- id: conv_transpose/layers/n17-c64to4-in1x1-k5x5-p2x2-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [17, 64, 1, 1], formula: {seed: 252, low: -1, high: 1}}
    w: {shape: [64, 4, 5, 5], formula: {seed: 253, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [17, 4, 1, 1], digest: "91445c0f3b197bd53982555bb9296b3a812ea5555757a72655182ffc89f2afa2"}
- id: conv_transpose/layers/g16-c16to16-in2x1x80-k3x3x3-s2x2x2-d4x1x4-p4x1x4-op2x0x0-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [4, 1, 4, 4, 1, 4], dilations: [4, 1, 4], groups: 16, output_padding: [2, 0, 0]}
  inputs:
    x: {shape: [1, 16, 2, 1, 80], formula: {seed: 649, low: -3, high: 3}}
    w: {shape: [16, 1, 3, 3, 3], formula: {seed: 650, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [16], formula: {seed: 651, low: -30, high: 30}}
  expect: {shape: [1, 16, 5, 1, 159], digest: d9802c49002f59f3754549f70c17dcbedc01c288928296109524806814e50c82}
- id: conv_transpose/layers/c96to4-in14x14-k1x4-s2x2-p0x1to0x2-op1x1-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 96, 14, 14], formula: {seed: 974, low: -8192, high: 8192}, view: transposed}
    w: {shape: [96, 4, 1, 4], formula: {seed: 975, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 28, 28], digest: "924043d03931e377f535716fb792a204865c087d19095e54d8058637a1669390"}
- id: conv_transpose/layers/c96to96-in45-k1-bias-w-channels-last-x-padded-rows-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 96, 45], formula: {seed: 225, low: -3, high: 3}, view: padded-rows}
    w: {shape: [96, 96, 1], formula: {seed: 226, low: -3, high: 3}, view: channels-last}
    bias: {shape: [96], formula: {seed: 227, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [1, 96, 45], digest: bd946acfd4d7dedc19860360f45d84ab7982e6df217a687f760c7aac2e9f16d3}
- id: conv_transpose/layers/n3-c1to269-in1x1-k5x5-s2x2-p1x1to2x2-op1x1-bias-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 1, 1, 1], data: 3 1 2}
    w: {shape: [1, 269, 5, 5], formula: {seed: 775, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [269], formula: {seed: 776, low: -30, high: 30}}
  expect: {shape: [3, 269, 3, 3], digest: fa8d35a9b7d335b9cdd4c092391d1306f1280a99b38203a4758d133bcdfcc7c7}
- id: conv_transpose/layers/c1to32-in1x47-k7x7-p3x3-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 1, 1, 47], formula: {seed: 748, low: -536870912, high: 536870912}}
    w: {shape: [1, 32, 7, 7], formula: {seed: 749, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 32, 1, 47], digest: b03d69b8b72f03d2efe377f0566c875dbd5a859a76ce7c8ebc1467a17e5b41b9}
- id: conv_transpose/layers/g2-c2to2-in23x32-k3x3-s3x3-p3x4to1x1-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [3, 4, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 23, 32], formula: {seed: 256, low: -5, high: 5}, view: channel-slice}
    w: {shape: [2, 1, 3, 3], data: -3 -2 4 5 5 -2 4 4 -4 3 4 1 3 -4 -2 5 2 -3}
  expect: {shape: [1, 2, 65, 91], digest: "02457ebd48007f085367cd06a7c58d8dfab3b37e4e34cb66845664360fb5ad24"}
- id: conv_transpose/layers/c8to45-in8x8-k3x3-s2x2-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 8, 8, 8], formula: {seed: 116, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 45, 3, 3], formula: {seed: 117, low: -3, high: 3}, view: channels-last}
    bias: {shape: [45], formula: {seed: 118, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 45, 17, 17], digest: "652dee4cbb8738b43edb3354394fcc014b0bb996f044cf28d4659d89fa7015c8"}
- id: conv_transpose/layers/n3-c69to1-in1x64-k3x3-s3x3-op1x0-bias-w-stepped-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 69, 1, 64], formula: {seed: 489, low: -1, high: 1}}
    w: {shape: [69, 1, 3, 3], formula: {seed: 490, low: -1, high: 1}, view: stepped}
    bias: {shape: [1], data: "-26"}
  out: {view: channel-slice}
  expect: {shape: [3, 1, 4, 192], digest: "3abae71dee357e26287fd92b26f3777396ed195adcbb30e36a89b184ea56bcd8"}
- id: conv_transpose/layers/c64to20-in4x4-k5x1-s4x4-d4x4-p8x0-w-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [8, 0, 8, 0], dilations: [4, 4]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 386, low: -8192, high: 8192}}
    w: {shape: [64, 20, 5, 1], formula: {seed: 387, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 20, 13, 13], digest: abb083f0b2222635c46deed8386527b079e38a0ed49d0c8fb59ca2995f4e6cea}
- id: conv_transpose/layers/n16-g2-c128to128-in1x1-k1x1-bias-w-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [16, 128, 1, 1], formula: {seed: 307, low: -3, high: 3}}
    w: {shape: [128, 64, 1, 1], formula: {seed: 308, low: -3, high: 3}, view: stepped}
    bias: {shape: [128], formula: {seed: 309, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [16, 128, 1, 1], digest: c3396a868fd067de030aa53f83071960441bfab360359f3bec3eb4a58dac6d3b}
- id: conv_transpose/layers/c29to64-in143-k4-p1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 29, 143], formula: {seed: 260, low: -2, high: 2}}
    w: {shape: [29, 64, 4], formula: {seed: 261, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 262, low: -30, high: 30}}
  expect: {shape: [1, 64, 144], digest: d351b856cefac5d547a5e1804ed0bf5892369b498a3a0558fb61a71f24f19a0e}
- id: conv_transpose/layers/n2-c32to64-in33x1-k1x4-s2x1-d2x2-p0x3
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [0, 3, 0, 3], dilations: [2, 2]}
  inputs:
    x: {shape: [2, 32, 33, 1], formula: {seed: 285, low: -2, high: 2}}
    w: {shape: [32, 64, 1, 4], formula: {seed: 286, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [2, 64, 65, 1], digest: ce89fdff60df750b5f78ae42df37b822cd79add907d2c2e604fd906bb5f85bd2}
- id: conv_transpose/layers/n16-c64to4-in4x4-k3x3-s3x3-bias-w-channels-last-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [16, 64, 4, 4], formula: {seed: 155, low: -1, high: 1}, view: transposed}
    w: {shape: [64, 4, 3, 3], formula: {seed: 156, low: -1, high: 1}, view: channels-last}
    bias: {shape: [4], data: 30 -20 -22 -6}
  out: {fill: finite}
  expect: {shape: [16, 4, 12, 12], digest: b835b5e5a2c255e78c02c5dccfc003a2b4038b501e23f13422b8b74e3107b322}
- id: conv_transpose/layers/c32to32-in22x24-k1x1-s2x1-p3x1to2x2-op1x0-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [3, 1, 2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 32, 22, 24], formula: {seed: 61, low: -3, high: 3}}
    w: {shape: [32, 32, 1, 1], formula: {seed: 62, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 63, low: -30, high: 30}}
  expect: {shape: [1, 32, 39, 21], digest: "29b2c37dbb44b45d1122687e4c4c41cb7a7bd600635bba00e219cf3936d20575"}
- id: conv_transpose/layers/n8-g2-c64to2-in1x32-k4x4-p1x2-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 2, 1, 2], groups: 2}
  inputs:
    x: {shape: [8, 64, 1, 32], formula: {seed: 172, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [64, 1, 4, 4], formula: {seed: 173, low: -3, high: 3}}
  expect: {shape: [8, 2, 2, 31], digest: "25d1357509f307cda248e84e78fd650ec2f8f7b65c70b411e3524175e17b0c63"}
- id: conv_transpose/layers/n3-c1to64-in10x1-k3x3-p1x0to1x1-w-stepped-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 0, 1, 1]}
  inputs:
    x:
      shape: [3, 1, 10, 1]
      data: |
        -3 -5 -5 5 -3 -3 2 -2 -4 -3 -3 5 5 1 2 -5 5 -4 -5 -2 -1 -1 -1 4 -3 5 3 -5 4 -3
      view: channels-last
    w: {shape: [1, 64, 3, 3], formula: {seed: 25, low: -5, high: 5}, view: stepped}
  out: {view: transposed}
  expect: {shape: [3, 64, 10, 2], digest: "932808a11e5cab159ff1e4eb1ca364e94c1db0c2b717cd31126c71d2c18503ec"}
- id: conv_transpose/layers/n16-g2-c90to2-in3x3-k1x5-s3x3-p0x2-op1x1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [0, 2, 0, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 90, 3, 3], formula: {seed: 866, low: -2, high: 2}, view: channels-last}
    w: {shape: [90, 1, 1, 5], formula: {seed: 867, low: -2, high: 2}, view: channels-last}
    bias: {shape: [2], data: -30 26}
  out: {fill: finite}
  expect: {shape: [16, 2, 8, 8], digest: bc48e23b2008d5d9c5cd7ee72840c84073a58985cdc70d3e1742ab123cda573d}
- id: conv_transpose/layers/n3-c16to1-in8x77-k1x4-s1x4-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 4]}
  inputs:
    x: {shape: [3, 16, 8, 77], formula: {seed: 954, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 1, 4], formula: {seed: 955, low: -3, high: 3}}
    bias: {shape: [1], data: "-26"}
  out: {view: channels-last}
  expect: {shape: [3, 1, 8, 308], digest: cd42e5cf3dc6e999710e9e843f89769d6c1e8d5c5c0a4c782ab8a50e13abc277}
- id: conv_transpose/layers/g2-c2to4-in65x32-k1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 65, 32], formula: {seed: 126, low: -8192, high: 8192}}
    w: {shape: [2, 2, 1, 1], formula: {seed: 127, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 4, 65, 32], digest: b1bcf34fe1257b03009a2f44dca3bcdf48e15d4832e8dd529287e1892be21d58}
- id: conv_transpose/layers/n8-c1to1-in1x9x63-k3x3x3-d2x2x2-p2x3x0to1x0x8-op0x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 3, 0, 1, 0, 8], dilations: [2, 2, 2], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [8, 1, 1, 9, 63], formula: {seed: 981, low: -3, high: 3}, view: channels-last}
    w:
      shape: [1, 1, 3, 3, 3]
      data: |
        2 1 3 -3 -3 -1 -2 -1 2 1 -3 -3 -2 -3 -1 2 -2 3 -1 3 -2 -2 -3 1 -1 -3 -3
      view: channels-last
  out: {view: channels-last}
  expect: {shape: [8, 1, 2, 11, 60], digest: e614fb5849bccd768b314e8e459a7e66d0311cb0e0d412868e4c84184e61d467}
- id: conv_transpose/layers/c3to1-in26x47-k8x3-x-transposed-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 3, 26, 47], formula: {seed: 10, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [3, 1, 8, 3], formula: {seed: 11, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 33, 49], digest: "363c5f0d813d26f1e05b189d7fc4260c18a259fb0ef3ea7cf9db88cc8d591e01"}
- id: conv_transpose/layers/c3to3-in35x35-k5x3-s2x2-p2x1-w-channel-slice-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 1, 2, 1]}
  inputs:
    x: {shape: [1, 3, 35, 35], formula: {seed: 612, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 5, 3], formula: {seed: 613, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 69, 69], digest: "1f69d943839baf42b1a47de45ed96adc5354c330fd218915e45ee1b465d219ac"}
- id: conv_transpose/layers/g2-c58to94-in39-k3-d4-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [4], groups: 2}
  inputs:
    x: {shape: [1, 58, 39], formula: {seed: 850, low: -3, high: 3}}
    w: {shape: [58, 47, 3], formula: {seed: 851, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 94, 47], digest: e9ee07c321d818c85281a04a7d93f859dba17c2ab62319e60025eda2c6e0ca0d}
- id: conv_transpose/layers/n8-c29to29-in1x8-k1x4-s4x3-x-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 3]}
  inputs:
    x: {shape: [8, 29, 1, 8], formula: {seed: 899, low: -2, high: 2}, view: stepped}
    w: {shape: [29, 29, 1, 4], formula: {seed: 900, low: -2, high: 2}}
  expect: {shape: [8, 29, 1, 25], digest: "3a9daeda71950898b2cf4bd7fecb8c6d0a95122b1be2e4523946d122586e8ec4"}
- id: conv_transpose/layers/n2-c64to21-in12x12-k1x1-s2x2-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [2, 64, 12, 12], formula: {seed: 344, low: -8192, high: 8192}, view: stepped}
    w: {shape: [64, 21, 1, 1], formula: {seed: 345, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 21, 23, 23], digest: daa03982ea95a334222dcbc502717955034baf8346d7e7da84cd7e9074887106}
- id: conv_transpose/layers/g8-c8to8-in16x16-k1x1-s3x3-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], groups: 8}
  inputs:
    x: {shape: [1, 8, 16, 16], formula: {seed: 618, low: -536870912, high: 536870912}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 619, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 8, 46, 46], digest: "865fc72f98a53055122c454a98f07d57142909c823805b5d5ba3898544698e24"}
- id: conv_transpose/layers/g48-c48to48-in133-k2-s2-op1-bias-w-channel-slice-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], groups: 48, output_padding: [1]}
  inputs:
    x: {shape: [1, 48, 133], formula: {seed: 335, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 2], formula: {seed: 336, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [48], formula: {seed: 337, low: -3, high: 3}}
  expect: {shape: [1, 48, 267], digest: "44a7f5254679b20400708e51e0865d55744e782b7c10c0016f6446c6166556a6"}
- id: conv_transpose/layers/n16-c21to32-in1x4-k3x3-s2x2-d3x3-p8x2to0x1-op2x2-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [8, 2, 0, 1], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [16, 21, 1, 4], formula: {seed: 884, low: -2, high: 2}}
    w: {shape: [21, 32, 3, 3], formula: {seed: 885, low: -2, high: 2}, view: channels-last}
    bias: {shape: [32], formula: {seed: 886, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [16, 32, 1, 12], digest: aba6c8bb653915a394a1a3aef97edc470c456c79964c9bf57e738e1c1846c575}
- id: conv_transpose/layers/n8-g8-c8to8-in143-k1-s2-op1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], groups: 8, output_padding: [1]}
  inputs:
    x: {shape: [8, 8, 143], formula: {seed: 817, low: -3, high: 3}}
    w: {shape: [8, 1, 1], formula: {seed: 818, low: -536870912, high: 536870912}}
    bias: {shape: [8], formula: {seed: 819, low: -3, high: 3}}
  expect: {shape: [8, 8, 286], digest: "3652018c6e74cf1eab5373a70e18e337a8e9bfad3be859749d1d66c0ad2808c4"}
- id: conv_transpose/layers/n16-g2-c2to2-in3x64-k3x3-s2x4-p5x1to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 4], pads: [5, 1, 1, 2], groups: 2}
  inputs:
    x: {shape: [16, 2, 3, 64], formula: {seed: 376, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 3, 3], data: 2 5 3 1 -2 2 -1 -4 -1 -4 4 5 4 -3 4 1 -1 3, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 2, 1, 252], digest: "3a04dd294423ba20c709928d2d3d7632410bfc8bf670208e874c69af9546c22e"}
- id: conv_transpose/layers/c80to69-in1x44-k1x4-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 80, 1, 44], formula: {seed: 80, low: -2, high: 2}, view: channels-last}
    w: {shape: [80, 69, 1, 4], formula: {seed: 81, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 69, 1, 45], digest: "25cc9a9b64846cba940c00dc2086fa151eb8ec67569e01a76ca992a7ba510295"}
- id: conv_transpose/layers/n8-c64to3-in44-k4-s4-p2to1-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], pads: [2, 1]}
  inputs:
    x: {shape: [8, 64, 44], formula: {seed: 32, low: -8192, high: 8192}}
    w: {shape: [64, 3, 4], formula: {seed: 33, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 3, 173], digest: "318533c0cb7974e57be1461f0254260318cf2e705a94997abc036affc37c070b"}
- id: conv_transpose/layers/c16to29-in5x104-k1x1-p2x4-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 4, 2, 4]}
  inputs:
    x: {shape: [1, 16, 5, 104], formula: {seed: 891, low: -5, high: 5}}
    w: {shape: [16, 29, 1, 1], formula: {seed: 892, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [1, 29, 1, 96], digest: "5391ad3a67be304637cb1e40dd67e364873c5d204240effcdabc5ce04473eb5c"}
- id: conv_transpose/layers/n16-c3to4-in1x21-k11x3-s3x3-p5x1-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [5, 1, 5, 1]}
  inputs:
    x: {shape: [16, 3, 1, 21], formula: {seed: 206, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 4, 11, 3], formula: {seed: 207, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 4, 1, 61], digest: b4d49c114ec6952a7fa42f1804275a0585a6d5bcbd7847f9bbafa457c43b3221}
- id: conv_transpose/layers/c3to160-in32-k2-s2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 3, 32], formula: {seed: 31, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 160, 2], formula: {seed: 32, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 160, 64], digest: bffe77ca0dc87cc86e4fe2eaaaac046c8bf679cef6af319c1ba9f5656ba69385}
- id: conv_transpose/layers/n8-c1to96-in1x1x16-k1x5x1-s2x2x2-p0x2x0-bias-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [0, 2, 0, 0, 2, 0]}
  inputs:
    x: {shape: [8, 1, 1, 1, 16], formula: {seed: 499, low: -5, high: 5}}
    w: {shape: [1, 96, 1, 5, 1], formula: {seed: 500, low: -5, high: 5}}
    bias: {shape: [96], formula: {seed: 501, low: -30, high: 30}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [8, 96, 1, 1, 31], digest: "07167c79e0dea0af38e63ef4951b4e1ed3756093bfe46e5fc098dd6754901c50"}
- id: conv_transpose/layers/n8-g144-c144to144-in1x1-k1x9-s2x2-p0x4-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 4, 0, 4], groups: 144}
  inputs:
    x: {shape: [8, 144, 1, 1], formula: {seed: 195, low: -5, high: 5}, view: channels-last}
    w: {shape: [144, 1, 1, 9], formula: {seed: 196, low: -5, high: 5}}
    bias: {shape: [144], formula: {seed: 197, low: -30, high: 30}}
  expect: {shape: [8, 144, 1, 1], digest: "362a28bcf13cb08606b3e6627e30665c352930b5a279c4c2588f7c16654280b4"}
- id: conv_transpose/layers/c44to4-in22x12-k4x3-s3x3-d2x2-p3x2-op2x2
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [3, 2, 3, 2], dilations: [2, 2], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 44, 22, 12], formula: {seed: 874, low: -1, high: 1}}
    w: {shape: [44, 4, 4, 3], formula: {seed: 875, low: -1, high: 1}}
  expect: {shape: [1, 4, 66, 36], digest: dfe12f7ba1b4af05787bafbd7b75787c391c06faafceda9bd51c3a3d01ea34fc}
- id: conv_transpose/layers/n8-g16-c16to48-in28-k1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 16}
  inputs:
    x: {shape: [8, 16, 28], formula: {seed: 981, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 3, 1], formula: {seed: 982, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [48], formula: {seed: 983, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 48, 28], digest: c9913736fd087bb5237d3c90409b431de43c31f53e89eba76bd144d768563532}
- id: conv_transpose/layers/c1to80-in1x32-k3x3-s3x3-p1x1-bias-w-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 32], formula: {seed: 577, low: -3, high: 3}}
    w: {shape: [1, 80, 3, 3], formula: {seed: 578, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [80], formula: {seed: 579, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 80, 1, 94], digest: ea03a467438569c41540d2cde556d4228ef99d0474989d0102ed6e11c4e92359}
- id: conv_transpose/layers/c141to1-in5x32-k5x5-bias-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 141, 5, 32], formula: {seed: 881, low: -1, high: 1}}
    w: {shape: [141, 1, 5, 5], formula: {seed: 882, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [1], data: "28"}
  expect: {shape: [1, 1, 9, 36], digest: "719f526dfeb91852acf9a7be8e9224c9adb1f46ad5efccf79bed3e544a9b0d9c"}
- id: conv_transpose/layers/n16-c48to1-in1x21-k5x5-s2x2-p2x1to1x1-op1x1-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 48, 1, 21], formula: {seed: 484, low: -1, high: 1}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 485, low: -1, high: 1}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [16, 1, 3, 44], digest: "8207635ef702df743128c1c0cf46637193b7554cc0dd2de74c0f6e56f39ebb37"}
- id: conv_transpose/layers/c3to45-in1x32-k5x5-p2x2-bias-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 3, 1, 32], formula: {seed: 881, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 45, 5, 5], formula: {seed: 882, low: -8192, high: 8192}}
    bias: {shape: [45], formula: {seed: 883, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 45, 1, 32], digest: "53b45443122104a089e6aa26c2fc34401306321c8e6c688b3c23f4529f6e754d"}
- id: conv_transpose/layers/n3-c1to48-in141-k3-d4-p1to0-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 0], dilations: [4]}
  inputs:
    x: {shape: [3, 1, 141], formula: {seed: 160, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 48, 3], formula: {seed: 161, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [3, 48, 148], digest: f5a9c15ba34521b9302781a67e96cb100fa92d6658f7acae9b3cd1e921962593}
- id: conv_transpose/layers/c32to16-in67x8-k1x1-bias-x-padded-rows-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 32, 67, 8], formula: {seed: 55, low: -3, high: 3}, view: padded-rows}
    w: {shape: [32, 16, 1, 1], formula: {seed: 56, low: -8192, high: 8192}}
    bias: {shape: [16], formula: {seed: 57, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 16, 67, 8], digest: edd7eff12366bef4b2ae9c92923989f77410eec5e5236a52d910441c237dd77c}
- id: conv_transpose/layers/c25to45-in1x141-k1x1-s4x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 3]}
  inputs:
    x: {shape: [1, 25, 1, 141], formula: {seed: 879, low: -3, high: 3}, view: channels-last}
    w: {shape: [25, 45, 1, 1], formula: {seed: 880, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [45], formula: {seed: 881, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 45, 1, 421], digest: "9d7e0bed3c3f579254b42c1d9461752c5ec2c3255a60cce2d437066281f37a57"}
- id: conv_transpose/layers/g2-c128to6-in141-k3-s3-op2-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [1, 128, 141], formula: {seed: 716, low: -8192, high: 8192}}
    w: {shape: [128, 3, 3], formula: {seed: 717, low: -3, high: 3}}
  expect: {shape: [1, 6, 425], digest: "8cac9b829a72b78fe2eb3edeac38169c8e757863bd6b09d049f8ec82fcdf6427"}
- id: conv_transpose/layers/c4to96-in2x7x1-k4x1x3-s2x2x2-p1x0x0to4x1x0-bias-w-channels-last-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], pads: [1, 0, 0, 4, 1, 0]}
  inputs:
    x: {shape: [1, 4, 2, 7, 1], formula: {seed: 394, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [4, 96, 4, 1, 3], formula: {seed: 395, low: -3, high: 3}, view: channels-last}
    bias: {shape: [96], formula: {seed: 396, low: -3, high: 3}}
  expect: {shape: [1, 96, 1, 12, 3], digest: "3483967cde994c1290eb8378398d23b6808d66a74fc159c23ee5b0e989d25dd9"}
- id: conv_transpose/layers/g48-c48to48-in67x1-k3x3-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 48}
  inputs:
    x: {shape: [1, 48, 67, 1], formula: {seed: 846, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 847, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 69, 3], digest: d9738602101d71fb3174d07d522d0153d26fa803bc86d390a8b9a868ce7ae965}
- id: conv_transpose/layers/n17-g2-c128to64-in1x1x1-k1x1x1-s4x4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4, 4], groups: 2}
  inputs:
    x: {shape: [17, 128, 1, 1, 1], formula: {seed: 885, low: -3, high: 3}, view: channels-last}
    w: {shape: [128, 32, 1, 1, 1], formula: {seed: 886, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 64, 1, 1, 1], digest: de8a6d84dbcaaefc84ed94fa0ea23a3a833af433e13685472d1b0e86d8008150}
- id: conv_transpose/layers/c29to1-in34x16-k3x3-s2x2-d2x2-p2x2-op1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 29, 34, 16], formula: {seed: 523, low: -3, high: 3}, view: channels-last}
    w: {shape: [29, 1, 3, 3], formula: {seed: 524, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 1, 68, 32], digest: b3371eea8bd1d331612ad5cd69b7dd237f8377005c56a2e4c682e4d300f32dfb}
- id: conv_transpose/layers/n8-c1to32-in1x23x1-k3x3x3-s4x4x4-p1x1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4, 4], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 1, 1, 23, 1], formula: {seed: 209, low: -3, high: 3}}
    w: {shape: [1, 32, 3, 3, 3], formula: {seed: 210, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 211, low: -30, high: 30}}
  expect: {shape: [8, 32, 1, 89, 1], digest: ccbf35e94920e7122cd27abc98df13c993ff20492ec61d6ef1d91b6abc0f101b}
- id: conv_transpose/layers/n16-g9-c9to9-in32-k4-s2-p2-op1-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [2, 2], groups: 9, output_padding: [1]}
  inputs:
    x: {shape: [16, 9, 32], formula: {seed: 664, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [9, 1, 4], formula: {seed: 665, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [16, 9, 63], digest: "6aef5f9cb64ca1f5182095313a35e4b9efaa3708a7d6f720f03fc0d4d734d2b5"}
- id: conv_transpose/layers/g16-c512to256-in1x1x20-k1x1x1-s2x2x2-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], groups: 16}
  inputs:
    x: {shape: [1, 512, 1, 1, 20], formula: {seed: 722, low: -3, high: 3}, view: stepped}
    w: {shape: [512, 16, 1, 1, 1], formula: {seed: 723, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 256, 1, 1, 39], digest: "1fca3f7a1afead0dd07230cb9fe4ce59c80f3c33a83bab794fcb539c48e7a983"}
- id: conv_transpose/layers/c16to32-in8x80-k1x1-w-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 16, 8, 80], formula: {seed: 29, low: -3, high: 3}}
    w: {shape: [16, 32, 1, 1], formula: {seed: 30, low: -536870912, high: 536870912}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 32, 8, 80], digest: f58cc1f1055509c3a86d6a2afa661fbf06cc22fd105a3eabfe05430411365dd9}
- id: conv_transpose/layers/n16-g33-c33to33-in1x3-k2x1-p1x2to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 2, 0, 0], groups: 33}
  inputs:
    x: {shape: [16, 33, 1, 3], formula: {seed: 691, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 2, 1], formula: {seed: 692, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 33, 1, 1], digest: bde5b09d9e03b44212bf7a725efb91165afcba32b9533b055962af466bbbcba8}
- id: conv_transpose/layers/n3-c31to80-in1x16-k4x1-s4x4-p1x0to2x0-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [1, 0, 2, 0]}
  inputs:
    x: {shape: [3, 31, 1, 16], formula: {seed: 258, low: -8192, high: 8192}}
    w: {shape: [31, 80, 4, 1], formula: {seed: 259, low: -3, high: 3}}
    bias: {shape: [80], formula: {seed: 260, low: -3, high: 3}}
  expect: {shape: [3, 80, 1, 61], digest: "460945bd3f06211776659821a0418b34ce997579627fc575a1a3530490220eb0"}
- id: conv_transpose/layers/n16-c1to32-in4x4-k3x3-s2x2-d4x4-p4x4to3x3-y-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [4, 4, 3, 3], dilations: [4, 4]}
  inputs:
    x: {shape: [16, 1, 4, 4], formula: {seed: 753, low: -3, high: 3}}
    w: {shape: [1, 32, 3, 3], formula: {seed: 754, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [16, 32, 8, 8], digest: "2f3f4741e98bfc79fbdba6cc8f6dec922e6b399a0a552762a169a9c95cd1a79b"}
- id: conv_transpose/layers/g16-c16to16-in3x2x143-k1x1x1-p1x0x1to1x1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 0, 1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [1, 16, 3, 2, 143], formula: {seed: 973, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 1, 1, 1], formula: {seed: 974, low: -536870912, high: 536870912}}
  expect: {shape: [1, 16, 1, 1, 141], digest: a86b0b6523b2880f5d7c968b4b623c23021b077aec3857bc6a366f932aa2ebdd}
- id: conv_transpose/layers/n8-c1to1-in31x39-k3x3-s2x1-d2x2-op0x1-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 1, 31, 39], formula: {seed: 864, low: -8192, high: 8192}}
    w: {shape: [1, 1, 3, 3], formula: {seed: 865, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], formula: {seed: 866, low: -3, high: 3}}
  expect: {shape: [8, 1, 65, 44], digest: f80604d4f25137f99dca92edbbbc5d12d2da33167ac843f1b25fd007afb633b5}
- id: conv_transpose/layers/g2-c2to16-in14x14-k2x2-s2x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 14, 14], formula: {seed: 387, low: -5, high: 5}}
    w: {shape: [2, 8, 2, 2], formula: {seed: 388, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 16, 28, 28], digest: c13b7d9f9908b2e0644e7f7d69f78747495b888336f60fee0d7ede5337bbf858}
- id: conv_transpose/layers/g2-c64to26-in1x64-k3x3-s3x3-p1x1-op1x2-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1], groups: 2, output_padding: [1, 2]}
  inputs:
    x: {shape: [1, 64, 1, 64], formula: {seed: 291, low: -2, high: 2}, view: stepped}
    w: {shape: [64, 13, 3, 3], formula: {seed: 292, low: -2, high: 2}}
    bias: {shape: [26], formula: {seed: 293, low: -30, high: 30}}
  expect: {shape: [1, 26, 2, 192], digest: "6242e4ad712f19fb94f3aac1217364d7d0ae750e1905cce26bac55d928aa731a"}
- id: conv_transpose/layers/n8-c3to3-in131x4-k1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [8, 3, 131, 4], formula: {seed: 485, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 3, 1, 1], data: 3 5 -2 3 -4 5 5 -1 2, view: channels-last}
    bias: {shape: [3], data: -26 10 -14}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 3, 131, 4], digest: "320225fe6b09ca45e95373febf950aabb793395042532a8d4fa1ef66b71536b3"}
- id: conv_transpose/layers/n16-c32to64-in1x1-k3x3-s3x3-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [16, 32, 1, 1], formula: {seed: 39, low: -2, high: 2}}
    w: {shape: [32, 64, 3, 3], formula: {seed: 40, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 64, 3, 3], digest: "9bd4cc8208d9e5c8f12d455ffa40ceabd71a5423017d50626b12f6798c5a2a29"}
- id: conv_transpose/layers/n16-c48to4-in21-k4-p0to1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 1]}
  inputs:
    x: {shape: [16, 48, 21], formula: {seed: 195, low: -2, high: 2}}
    w: {shape: [48, 4, 4], formula: {seed: 196, low: -2, high: 2}}
    bias: {shape: [4], data: -26 -8 -28 -4}
  expect: {shape: [16, 4, 23], digest: "481cd70b3c68e07b96e3ea57bc04ddf33bfbfb488239b8cdb088eff21f67cad8"}
- id: conv_transpose/layers/c80to29-in5x1-k3x3-s2x2-d2x3-p2x3-op1x2-w-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 3, 2, 3], dilations: [2, 3], output_padding: [1, 2]}
  inputs:
    x: {shape: [1, 80, 5, 1], formula: {seed: 978, low: -1, high: 1}}
    w: {shape: [80, 29, 3, 3], formula: {seed: 979, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 29, 10, 3], digest: f686bc012dc8de2d0c6cfb4007478d2463c75e4d1ac8a0ba91d232a76b123d40}
- id: conv_transpose/layers/c21to137-in48-k3-s2-p1-op1-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], pads: [1, 1], output_padding: [1]}
  inputs:
    x: {shape: [1, 21, 48], formula: {seed: 521, low: -3, high: 3}}
    w: {shape: [21, 137, 3], formula: {seed: 522, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 137, 96], digest: "5f35e306b388a28c5f17841a76d79efebd8bd712aac287e116cd165fdea29b66"}
- id: conv_transpose/layers/g36-c36to108-in36x1-k1x1-s2x2-op0x1-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 36, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 36, 36, 1], formula: {seed: 537, low: -3, high: 3}}
    w: {shape: [36, 3, 1, 1], formula: {seed: 538, low: -536870912, high: 536870912}}
    bias: {shape: [108], formula: {seed: 539, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 108, 71, 2], digest: "401b695fec8a63a56a6fb9d3c4aeb448e2e97e4a68594b227a85cb52ca3d636e"}
- id: conv_transpose/layers/g33-c33to33-in4x4-k7x7-s2x2-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 33}
  inputs:
    x: {shape: [1, 33, 4, 4], formula: {seed: 342, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 7, 7], formula: {seed: 343, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 33, 13, 13], digest: "60dd67412a3adfe309460928f45cc8eceb077f671f949634d67cd5b2778cbdc5"}
- id: conv_transpose/layers/g48-c48to48-in4x1-k5x5-p0x0to0x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 0, 0, 1], groups: 48}
  inputs:
    x: {shape: [1, 48, 4, 1], formula: {seed: 309, low: -3, high: 3}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 310, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 48, 8, 4], digest: "4856c3f02939c7b9814ffa2bb0ccc204d1b5fba5fb443527a6d37ec0efea618d"}
- id: conv_transpose/layers/c64to1-in1x10x52-k1x1x1-s3x9x4-op0x6x0-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 9, 4], output_padding: [0, 6, 0]}
  inputs:
    x: {shape: [1, 64, 1, 10, 52], formula: {seed: 358, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 1, 1, 1, 1], formula: {seed: 359, low: -3, high: 3}}
  expect: {shape: [1, 1, 1, 88, 205], digest: "2f2079b41d0dd3e429f3685d1819f7ef14a903edb8295859989f3768038458b2"}
- id: conv_transpose/layers/c32to96-in1x39-k1x4-s4x4-d2x2-w-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 32, 1, 39], formula: {seed: 206, low: -2, high: 2}}
    w: {shape: [32, 96, 1, 4], formula: {seed: 207, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 96, 1, 159], digest: "5d9017f2d8d4aea38fa3412a628cd467ae9a24835889263cd0fd77755da2043c"}
- id: conv_transpose/layers/g9-c9to9-in17x32-k1x1-s1x3-op0x2-bias-w-stepped-x-stepped-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 3], groups: 9, output_padding: [0, 2]}
  inputs:
    x: {shape: [1, 9, 17, 32], formula: {seed: 427, low: -9, high: 9}, view: stepped}
    w: {shape: [9, 1, 1, 1], data: 3 2 -1 -5 8 4 -8 -6 -4, view: stepped}
    bias: {shape: [9], data: 26 6 28 -18 4 2 -10 24 6}
  out: {view: padded-rows}
  expect: {shape: [1, 9, 17, 96], digest: "84c5570b982eb66bef38214e8ad24a474ce85bf984ea53a84778358d46bd0faa"}
- id: conv_transpose/layers/c77to64-in8x8-k1x1-bias-w-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 77, 8, 8], formula: {seed: 234, low: -3, high: 3}}
    w: {shape: [77, 64, 1, 1], formula: {seed: 235, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 236, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [1, 64, 8, 8], digest: "3ca8cd1005a1886da69cd653c9c6af9db69c12cd1427f9a4c94c0fa20b21d536"}
- id: conv_transpose/layers/g2-c94to64-in1x5-k9x1-s2x2-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 94, 1, 5], formula: {seed: 265, low: -1, high: 1}}
    w: {shape: [94, 32, 9, 1], formula: {seed: 266, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 9, 9], digest: "676d9c3727a03859cb3121d42dbfb93e54179834dd4c7b9e71e0b148c1a7ef9a"}
- id: conv_transpose/layers/g16-c16to16-in1x141-k3x3-bias-w-transposed-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 141], formula: {seed: 230, low: -8192, high: 8192}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 231, low: -3, high: 3}, view: transposed}
    bias: {shape: [16], formula: {seed: 232, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 16, 3, 143], digest: bd1fcdd55eb221293e3d21f7d65aa1810e70ecc51ef7e347bbda373c1ad11eba}
- id: conv_transpose/layers/n3-g48-c48to48-in1x29-k5x5-d2x3-p4x6-op1x2-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [4, 6, 4, 6], dilations: [2, 3], groups: 48, output_padding: [1, 2]}
  inputs:
    x: {shape: [3, 48, 1, 29], formula: {seed: 753, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 5, 5], formula: {seed: 754, low: -3, high: 3}}
    bias: {shape: [48], formula: {seed: 755, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 48, 2, 31], digest: "0069928091435d0f33a408173b61b17c15dee799bc4c400aa9bcca3ec9b7c350"}
- id: conv_transpose/layers/n3-g2-c2to6-in5x117-k2x2-p4x5to1x1-bias-w-offset-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [4, 5, 1, 1], groups: 2}
  inputs:
    x: {shape: [3, 2, 5, 117], formula: {seed: 759, low: -5, high: 5}, view: channels-last}
    w:
      shape: [2, 3, 2, 2]
      data: |
        -3 3 -2 -4 -5 -4 5 -5 -4 3 -2 4 -4 3 -5 -4 -3 5 4 -4 -1 -4 4 2
      view: offset
    bias: {shape: [6], data: 24 20 -14 12 -16 -26}
  expect: {shape: [3, 6, 1, 112], digest: "126861bc57f4d69199fb193c143d566b4d9d7c9c2276e82255d2011dd7f4ad5b"}
- id: conv_transpose/layers/n8-g16-c16to64-in1x3-k4x4-s4x4-p1x4to2x0-op1x1-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [1, 4, 2, 0], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 16, 1, 3], formula: {seed: 189, low: -3, high: 3}}
    w: {shape: [16, 4, 4, 4], formula: {seed: 190, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 64, 2, 9], digest: cd7290f0e0e12c097140c6c61fdb305a86546ee3f442f11b8b8c2499c519843f}
- id: conv_transpose/layers/n16-c32to1-in8x4-k5x5-p2x2-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [16, 32, 8, 4], formula: {seed: 263, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 1, 5, 5], formula: {seed: 264, low: -1, high: 1}}
    bias: {shape: [1], data: "6"}
  expect: {shape: [16, 1, 8, 4], digest: "8d8a9f069405f1e5274bf3ec369793e561748c582d8e89683025ce6d64d25ed3"}
- id: conv_transpose/layers/n16-g2-c2to2-in143-k3-s3
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [16, 2, 143], formula: {seed: 100, low: -5, high: 5}}
    w: {shape: [2, 1, 3], data: 5 -3 3 2 2 -3}
  out: {fill: finite}
  expect: {shape: [16, 2, 429], digest: cde5a5b5446767135ad503266c1604112a168f5ee06606656eb8fd5646b34870}
- id: conv_transpose/layers/n16-g2-c64to94-in1-k7-p2to1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 1], groups: 2}
  inputs:
    x: {shape: [16, 64, 1], formula: {seed: 518, low: -2, high: 2}}
    w: {shape: [64, 47, 7], formula: {seed: 519, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [16, 94, 4], digest: "2a4f7ea85df75ffa2d2c7a0ca210eafe6618184dd6f7d76f4e86f63b0a883d3e"}
- id: conv_transpose/layers/n8-c31to36-in1x3x3-k1x1x1-s2x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [8, 31, 1, 3, 3], formula: {seed: 326, low: -3, high: 3}, view: channels-last}
    w: {shape: [31, 36, 1, 1, 1], formula: {seed: 327, low: -3, high: 3}, view: channels-last}
    bias: {shape: [36], formula: {seed: 328, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [8, 36, 1, 5, 5], digest: "8148f7f1df808776df2731b34e99f320cae7f9d92bea99a3a98ebf9e7d041052"}
- id: conv_transpose/layers/n3-c79to3-in1x31-k3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [3, 79, 1, 31], formula: {seed: 998, low: -1, high: 1}, view: channels-last}
    w: {shape: [79, 3, 3, 3], formula: {seed: 999, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: -16 -22 -10}
  out: {view: channels-last}
  expect: {shape: [3, 3, 3, 33], digest: ab20949163a148600ebed0c773658847fe0dbfb4ac8631c90a02ddd6be52ef57}
- id: conv_transpose/layers/g2-c2to2-in26x26-k1x1-s3x3-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [1, 2, 26, 26], formula: {seed: 50, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 1, 1, 1], formula: {seed: 51, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 52, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 76, 76], digest: "5f77765831159d6118610ed3f5f1cf54f660b772d56a76ea6d600394f8927abe"}
- id: conv_transpose/layers/n17-g33-c33to33-in1x1-k1x1-bias-x-stepped-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 33}
  inputs:
    x: {shape: [17, 33, 1, 1], formula: {seed: 192, low: -9, high: 9}, view: stepped}
    w: {shape: [33, 1, 1, 1], formula: {seed: 193, low: -9, high: 9}}
    bias: {shape: [33], formula: {seed: 194, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [17, 33, 1, 1], digest: "6c25999554069fae16e7000c523e47e8e9c2fa1755d34cac73ba86209c29f9ac"}
- id: conv_transpose/layers/n16-g4-c16to128-in1x1x1-k4x1x4-d6x2x6-p9x0x9-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [9, 0, 9, 9, 0, 9], dilations: [6, 2, 6], groups: 4}
  inputs:
    x: {shape: [16, 16, 1, 1, 1], formula: {seed: 888, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 32, 4, 1, 4], formula: {seed: 889, low: -3, high: 3}, view: channels-last}
    bias: {shape: [128], formula: {seed: 890, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 128, 1, 1, 1], digest: "842a9c28514298bf46e3dd3a4bb756efc78052d20a50222aef5f0e01e0d69861"}
- id: conv_transpose/layers/g2-c64to192-in1x32-k1x1-bias-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 64, 1, 32], formula: {seed: 660, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 96, 1, 1], formula: {seed: 661, low: -3, high: 3}}
    bias: {shape: [192], formula: {seed: 662, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [1, 192, 1, 32], digest: "1ad1cc9d0c79eb6a43b4974685fad10154dae022c2d687b27c14de41d82a9619"}
- id: conv_transpose/layers/n3-c28to1-in1x143-k7x7-s2x2-p0x2to1x1-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 2, 1, 1]}
  inputs:
    x: {shape: [3, 28, 1, 143], formula: {seed: 349, low: -1, high: 1}}
    w: {shape: [28, 1, 7, 7], formula: {seed: 350, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 1, 6, 288], digest: "18e64d76eef1163f3e64f08d4fa1486a237de36c1962745ddcaeac31e102150c"}
- id: conv_transpose/layers/n17-g8-c384to376-in1x1-k1x1-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 8}
  inputs:
    x: {shape: [17, 384, 1, 1], formula: {seed: 646, low: -3, high: 3}, view: stepped}
    w: {shape: [384, 47, 1, 1], formula: {seed: 647, low: -3, high: 3}}
  expect: {shape: [17, 376, 1, 1], digest: fabd068d72cf4f04bc8aedab0c15541d9c5dde01367ee2543c6eeecccef54fa7}
- id: conv_transpose/layers/n16-c256to4-in1x1-k3x3-d4x4-op3x3-bias-w-stepped-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [4, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [16, 256, 1, 1], formula: {seed: 491, low: -1, high: 1}, view: channels-last}
    w: {shape: [256, 4, 3, 3], formula: {seed: 492, low: -1, high: 1}, view: stepped}
    bias: {shape: [4], data: -18 18 -16 22}
  expect: {shape: [16, 4, 12, 12], digest: "6ae0c251f9476d27789ce134c0ee2aeba6b343248ad353518d393d416ce6c0ba"}
- id: conv_transpose/layers/n8-c31to64-in1x21-k1x1-bias-w-stepped-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [8, 31, 1, 21], formula: {seed: 753, low: -3, high: 3}}
    w: {shape: [31, 64, 1, 1], formula: {seed: 754, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [64], formula: {seed: 755, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [8, 64, 1, 21], digest: "60e41b387ee936652df987afd133dceb19b871304979b631e91a6ab29dbdd908"}
- id: conv_transpose/layers/g48-c48to48-in64-k3-s3-p0to1-bias-w-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], pads: [0, 1], groups: 48}
  inputs:
    x: {shape: [1, 48, 64], formula: {seed: 276, low: -8192, high: 8192}}
    w: {shape: [48, 1, 3], formula: {seed: 277, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 278, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 48, 191], digest: c48f29eb34e3c0c0139646764da3e4500040325c992e87529c7b8645f13bfd40}
- id: conv_transpose/layers/n3-g2-c2to256-in1x1-k3x3-s3x3-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [3, 2, 1, 1], formula: {seed: 273, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 128, 3, 3], formula: {seed: 274, low: -536870912, high: 536870912}}
    bias: {shape: [256], formula: {seed: 275, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 256, 3, 3], digest: "68177d99d04cc569f18c6df7d0a4b7cb6c362346a04abe5a41d4d808eae4ce0b"}
- id: conv_transpose/layers/c4to4-in31x30-k5x5-p1x1to1x0-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 0]}
  inputs:
    x: {shape: [1, 4, 31, 30], formula: {seed: 245, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 4, 5, 5], formula: {seed: 246, low: -8192, high: 8192}}
    bias: {shape: [4], formula: {seed: 247, low: -3, high: 3}}
  expect: {shape: [1, 4, 33, 33], digest: "83f9d8780fba0df803f55684cad57370a2a76ee77c8b8ac57f073fbbc26852ce"}
- id: conv_transpose/layers/n8-g2-c64to94-in3x2-k1x1-s3x2-op1x0-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [8, 64, 3, 2], formula: {seed: 830, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 47, 1, 1], formula: {seed: 831, low: -3, high: 3}}
    bias: {shape: [94], formula: {seed: 832, low: -3, high: 3}}
  expect: {shape: [8, 94, 8, 3], digest: f00d96681556805757984fc61a1134f17ae792c85e4b49621e491793f8de7a98}
- id: conv_transpose/layers/n16-c64to4-in6x1-k3x3-x-offset-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [16, 64, 6, 1], formula: {seed: 496, low: -1, high: 1}, view: offset}
    w: {shape: [64, 4, 3, 3], formula: {seed: 497, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 4, 8, 3], digest: "56bd7845e5fc734b7ad43565bdb2a4b0ce2eb76089dd6a1168ae3c8841c485ec"}
- id: conv_transpose/layers/g2-c64to2-in23x27-k4x1-s3x3-d2x2-p5x4to1x1-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [5, 4, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 64, 23, 27], formula: {seed: 66, low: -8192, high: 8192}}
    w: {shape: [64, 1, 4, 1], formula: {seed: 67, low: -3, high: 3}, view: channels-last}
    bias: {shape: [2], formula: {seed: 68, low: -3, high: 3}}
  expect: {shape: [1, 2, 67, 74], digest: "10ea6dbcd42febcad63bbcbff261e4636719d373b3715953976ca553f315996d"}
- id: conv_transpose/layers/n8-c31to1-in133-k4-d2-op1-bias-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [8, 31, 133], formula: {seed: 652, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [31, 1, 4], formula: {seed: 653, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 654, low: -3, high: 3}}
  expect: {shape: [8, 1, 140], digest: d7d917212fb0175a48d9288e2e89b9f50dee2978fc01fceea65f272aa8d2948a}
- id: conv_transpose/layers/n16-c48to48-in1x1-k3x3-s2x2-p1x1-op0x1-bias-w-padded-rows-x-transposed-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 48, 1, 1], formula: {seed: 811, low: -3, high: 3}, view: transposed}
    w: {shape: [48, 48, 3, 3], formula: {seed: 812, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [48], formula: {seed: 813, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 48, 1, 2], digest: a2539412d834b7fbd6a5ceae2c90f0191e59fb3c38100d3181464c8508783871}
- id: conv_transpose/layers/n3-c40to1-in33x4-k7x7-s2x2-op1x0-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 40, 33, 4], formula: {seed: 987, low: -1, high: 1}}
    w: {shape: [40, 1, 7, 7], formula: {seed: 988, low: -1, high: 1}}
    bias: {shape: [1], data: "22"}
  expect: {shape: [3, 1, 72, 13], digest: "699caa297bc6abbd071d566c0ef9fa7a5afe11c74783e94048d2c8f3e8be8b65"}
- id: conv_transpose/layers/n3-c1to8-in65x13-k1x1-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [3, 1, 65, 13], formula: {seed: 263, low: -3, high: 3}}
    w: {shape: [1, 8, 1, 1], formula: {seed: 264, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [3, 8, 65, 13], digest: aaa04d04884dccc4872888929b0d98affcbed60b6c9b6d89d57d26d6a4fbf7e5}
- id: conv_transpose/layers/c4to32-in1x16-k5x5-s5x5-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [5, 5]}
  inputs:
    x: {shape: [1, 4, 1, 16], formula: {seed: 759, low: -2, high: 2}}
    w: {shape: [4, 32, 5, 5], formula: {seed: 760, low: -2, high: 2}, view: channels-last}
    bias: {shape: [32], formula: {seed: 761, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 5, 80], digest: "165514284879b6e3b85b99ea9bb6a6b2098986eee66dff926a955e7315a11820"}
- id: conv_transpose/layers/n3-g8-c8to8-in7x75-k3x3-w-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 8}
  inputs:
    x: {shape: [3, 8, 7, 75], formula: {seed: 681, low: -5, high: 5}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 682, low: -5, high: 5}, view: transposed}
  out: {fill: finite}
  expect: {shape: [3, 8, 9, 77], digest: cb28b0f704bbab2c2b2dd2b7f30401e1003815453b7ff949974943c4a0e7c92a}
- id: conv_transpose/layers/n8-g2-c8to8-in65x3-k4x1-p1x0to2x2-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 0, 2, 2], groups: 2}
  inputs:
    x: {shape: [8, 8, 65, 3], formula: {seed: 422, low: -5, high: 5}, view: stepped}
    w: {shape: [8, 4, 4, 1], formula: {seed: 423, low: -5, high: 5}}
  expect: {shape: [8, 8, 65, 1], digest: f36cdf794e8a4f12424a5432a337eb32481e6713753b6d69daf72898492d5aa7}
- id: conv_transpose/layers/n17-c16to141-in1-k5-p0to1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 1]}
  inputs:
    x: {shape: [17, 16, 1], formula: {seed: 363, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 141, 5], formula: {seed: 364, low: -3, high: 3}, view: channels-last}
    bias: {shape: [141], formula: {seed: 365, low: -30, high: 30}}
  expect: {shape: [17, 141, 4], digest: "52fe59e1bbf249ddb0e6c0324600688adfbf3973f9004331d93bf4442a1ae163"}
- id: conv_transpose/layers/c77to96-in32-k1-s4-bias-w-channel-slice-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4]}
  inputs:
    x: {shape: [1, 77, 32], formula: {seed: 212, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [77, 96, 1], formula: {seed: 213, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [96], formula: {seed: 214, low: -3, high: 3}}
  expect: {shape: [1, 96, 125], digest: a52a66157ce5abeb3cc19ced1a0a4827c919506f03a08aebaf72a02819dd65a8}
- id: conv_transpose/layers/n8-c45to3-in4x4-k3x3-s2x2-p0x0to1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [8, 45, 4, 4], formula: {seed: 611, low: -1, high: 1}}
    w: {shape: [45, 3, 3, 3], formula: {seed: 612, low: -1, high: 1}}
  expect: {shape: [8, 3, 8, 8], digest: "0c0b10825f576025cf51ad710953660d0b40fcfdee92cbaae42ac9714e9e959a"}
- id: conv_transpose/layers/n17-c75to4-in1x2-k3x3-s2x2-p1x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [17, 75, 1, 2], formula: {seed: 775, low: -1, high: 1}, view: channels-last}
    w: {shape: [75, 4, 3, 3], formula: {seed: 776, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [17, 4, 1, 3], digest: "6ffb1f0e460f78c6b7172e7abffd85527877f6e77310e2a37ee8797c9bbde1b9"}
- id: conv_transpose/layers/c3to32-in32x32-k2x2-d2x2-p1x1-op1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 3, 32, 32], formula: {seed: 24, low: -8192, high: 8192}}
    w: {shape: [3, 32, 2, 2], formula: {seed: 25, low: -3, high: 3}}
  expect: {shape: [1, 32, 33, 33], digest: "222a64ef305969db4df524ce7454c13c6c422654884792697456def1372fabc9"}
- id: conv_transpose/layers/n3-c1to1-in8x140-k3x3-s3x3-d4x4-p13x13to14x14-bias-w-padded-rows-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [13, 13, 14, 14], dilations: [4, 4]}
  inputs:
    x: {shape: [3, 1, 8, 140], formula: {seed: 527, low: -5, high: 5}, view: stepped}
    w: {shape: [1, 1, 3, 3], data: 2 4 -2 4 -2 -3 4 -5 4, view: padded-rows}
    bias: {shape: [1], data: "-12"}
  expect: {shape: [3, 1, 3, 399], digest: d3b5d06a94a6e59e7cce26b7adb6b7f77deb9aadfcc53c160f4f2fd12b9e51a4}
- id: conv_transpose/layers/c32to76-in7x5x4-k1x1x1-p1x1x1to0x1x0-bias-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 32, 7, 5, 4], formula: {seed: 618, low: -8192, high: 8192}}
    w: {shape: [32, 76, 1, 1, 1], formula: {seed: 619, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [76], formula: {seed: 620, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 76, 6, 3, 3], digest: af5b198cfc433afb0f13e07158a0f4db8ccf69900fe1c7c5e8b183d29df2032c}
- id: conv_transpose/layers/n8-g2-c90to8-in1x24x1-k1x1x1-s3x3x3-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], groups: 2}
  inputs:
    x: {shape: [8, 90, 1, 24, 1], formula: {seed: 378, low: -8192, high: 8192}}
    w: {shape: [90, 4, 1, 1, 1], formula: {seed: 379, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [8, 8, 1, 70, 1], digest: a7c941eabf8f66bb6e90c236f81d801197fcbeb3ead2c30c8190c26ab04582ff}
- id: conv_transpose/layers/g16-c16to16-in4x45-k2x2-s2x2-op0x1-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 16, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 16, 4, 45], formula: {seed: 550, low: -8192, high: 8192}}
    w: {shape: [16, 1, 2, 2], formula: {seed: 551, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 8, 91], digest: "92bdbd7e1772c8bcf10baaa6d73292864841cfe8161c62f6b69fe8e2ee070757"}
- id: conv_transpose/layers/c64to31-in40-k3-s2-d6-op5-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], dilations: [6], output_padding: [5]}
  inputs:
    x: {shape: [1, 64, 40], formula: {seed: 91, low: -2, high: 2}}
    w: {shape: [64, 31, 3], formula: {seed: 92, low: -2, high: 2}}
    bias: {shape: [31], formula: {seed: 93, low: -30, high: 30}}
  expect: {shape: [1, 31, 96], digest: "686292f7600cbe02a4ca55388c69bc2a6ecf863e41869bf23cfa3c6132513800"}
- id: conv_transpose/layers/c1to68-in2x71-k3x3-bias-w-channels-last-x-transposed-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 2, 71], formula: {seed: 362, low: -8192, high: 8192}, view: transposed}
    w: {shape: [1, 68, 3, 3], formula: {seed: 363, low: -3, high: 3}, view: channels-last}
    bias: {shape: [68], formula: {seed: 364, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 68, 4, 73], digest: "8f43599721a7c0f91b5fd4e4e428141e5c7c3e546c3e4b5f4444c3444bfbd91b"}
- id: conv_transpose/layers/n17-g2-c2to2-in1x1x28-k4x4x4-s4x4x4-p2x2x1to1x1x1-bias-w-channels-last-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [2, 2, 1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [17, 2, 1, 1, 28], formula: {seed: 629, low: -3, high: 3}, view: channel-slice}
    w: {shape: [2, 1, 4, 4, 4], formula: {seed: 630, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [2], formula: {seed: 631, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [17, 2, 1, 1, 110], digest: d76dd99c4a82761f664345708eacf27bd19562a8cd924924f3284907e8dbc0aa}
- id: conv_transpose/layers/c39to1-in36x21-k5x5-p2x2-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 39, 36, 21], formula: {seed: 937, low: -1, high: 1}, view: channels-last}
    w: {shape: [39, 1, 5, 5], formula: {seed: 938, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "-14"}
  expect: {shape: [1, 1, 36, 21], digest: a20914d3f3f4b77ae6f368e6615e7e406e85ffed8a8764556f484ad9f1c12c9e}
- id: conv_transpose/layers/g16-c16to48-in132-k3-s3-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3], groups: 16}
  inputs:
    x: {shape: [1, 16, 132], formula: {seed: 494, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 3, 3], formula: {seed: 495, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 48, 396], digest: b14c145310c54a359f314dee49d61c6c8b65a171c04b00f831659f80f25fa9db}
- id: conv_transpose/layers/g48-c48to48-in1x64-k4x3-s2x2-p1x1to2x1-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 1], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 64], formula: {seed: 595, low: -5, high: 5}}
    w: {shape: [48, 1, 4, 3], formula: {seed: 596, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 597, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 1, 127], digest: eeba70721d930750882867886295a82ac4bcf8c76a0aac24b4925ab2aa947d8f}
- id: conv_transpose/layers/n9-c3to128-in5x4-k1x1-p1x0to1x3-bias-w-channels-last-x-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 0, 1, 3]}
  inputs:
    x: {shape: [9, 3, 5, 4], formula: {seed: 477, low: -5, high: 5}, view: channel-slice}
    w: {shape: [3, 128, 1, 1], formula: {seed: 478, low: -5, high: 5}, view: channels-last}
    bias: {shape: [128], formula: {seed: 479, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [9, 128, 3, 1], digest: d255551ca84bb9f097b60adf56f96e58c96b82e4e5ec416b8f62bdd707953c8f}
- id: conv_transpose/layers/g64-c64to64-in1x32-k3x3-s4x1-d1x2-op0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1], dilations: [1, 2], groups: 64, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 64, 1, 32], formula: {seed: 414, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 1, 3, 3], formula: {seed: 415, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 3, 37], digest: ce5f586a150fed1a7210f1e803159c230bc1bfb8f60250640bce5cc34feea71b}
- id: conv_transpose/layers/c3to3-in25x23-k4x4-s4x4-p2x2to0x8-op3x3-w-transposed-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [2, 2, 0, 8], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 3, 25, 23], formula: {seed: 124, low: -8192, high: 8192}}
    w: {shape: [3, 3, 4, 4], formula: {seed: 125, low: -3, high: 3}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 101, 85], digest: "8895ac194e982e37a5262d81f728341a4e1d5bd5be646fef562683bd59c7ee4c"}
- id: conv_transpose/layers/c3to21-in1x144-k5x5-s3x3-d4x4-p8x8-op0x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [8, 8, 8, 8], dilations: [4, 4], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 3, 1, 144], formula: {seed: 169, low: -3, high: 3}}
    w: {shape: [3, 21, 5, 5], formula: {seed: 170, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 21, 1, 431], digest: "8aaee5b8db16ee11cde88169f3acaa30c9e9b19f740270064e935679a8d02d63"}
- id: conv_transpose/layers/c71to31-in32-k7-s2-p3-op1-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [3, 3], output_padding: [1]}
  inputs:
    x: {shape: [1, 71, 32], formula: {seed: 203, low: -3, high: 3}}
    w: {shape: [71, 31, 7], formula: {seed: 204, low: -8192, high: 8192}}
    bias: {shape: [31], formula: {seed: 205, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 31, 64], digest: d2a6e798e368afe6326225058a381a53efbb6d632a2dc5bd9da7212655a56d87}
- id: conv_transpose/layers/g5-c240to15-in45-k5-s2-p2-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2, 2], groups: 5}
  inputs:
    x: {shape: [1, 240, 45], formula: {seed: 208, low: -2, high: 2}}
    w: {shape: [240, 3, 5], formula: {seed: 209, low: -2, high: 2}, view: stepped}
    bias: {shape: [15], formula: {seed: 210, low: -30, high: 30}}
  expect: {shape: [1, 15, 89], digest: "18855eb215c69aca5663804f9575ec0208ba91bb7cf0d379c61d1cf6e70f65c9"}
- id: conv_transpose/layers/c12to20-in1x1x135-k3x3x3-s2x2x2-d3x3x3-p3x3x3-w-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    x: {shape: [1, 12, 1, 1, 135], formula: {seed: 972, low: -8192, high: 8192}}
    w: {shape: [12, 20, 3, 3, 3], formula: {seed: 973, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 20, 1, 1, 269], digest: f3710dfff3a8139df632d3df083db45186fc2d11a71457c0dbc37214b0bc707a}
- id: conv_transpose/layers/n8-g16-c16to16-in18x3-k3x3-s4x1-p0x1to3x3-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 1], pads: [0, 1, 3, 3], groups: 16}
  inputs:
    x: {shape: [8, 16, 18, 3], formula: {seed: 586, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 587, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 16, 68, 1], digest: d2d33a7deac187d1d45342ed1dce6f4facc687b81de6f3e80275906c5ce395c6}
- id: conv_transpose/layers/n3-g2-c16to16-in3x45-k3x3-d2x2-p4x4to2x1-op1x0
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 4, 2, 1], dilations: [2, 2], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 16, 3, 45], formula: {seed: 568, low: -3, high: 3}}
    w: {shape: [16, 8, 3, 3], formula: {seed: 569, low: -3, high: 3}}
  expect: {shape: [3, 16, 2, 44], digest: "92b457be4dee05e2b8ef28157b7a6c73331c96aa4db7782a2620181e9884318a"}
- id: conv_transpose/layers/c128to3-in1x160-k3x3-s2x2-p1x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 128, 1, 160], formula: {seed: 853, low: -1, high: 1}, view: channels-last}
    w: {shape: [128, 3, 3, 3], formula: {seed: 854, low: -1, high: 1}}
    bias: {shape: [3], data: 18 26 28}
  out: {view: channels-last}
  expect: {shape: [1, 3, 1, 319], digest: "771cc9df78946b247e3b0dfbad97307a9356b880d5f613521a562763cbf32be4"}
- id: conv_transpose/layers/c32to16-in7x1x20-k1x9x1-d2x2x2-p4x1x4to2x0x0-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 1, 4, 2, 0, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 32, 7, 1, 20], formula: {seed: 23, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 16, 1, 9, 1], formula: {seed: 24, low: -8192, high: 8192}}
    bias: {shape: [16], formula: {seed: 25, low: -3, high: 3}}
  expect: {shape: [1, 16, 1, 16, 16], digest: "0cb607db5c3c11f4f0c2b38779382abf3efd4722f5f1400c7bf6c5c256b3bb27"}
- id: conv_transpose/layers/n8-c4to1-in28x28-k2x2-s2x2-op1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 4, 28, 28], formula: {seed: 906, low: -5, high: 5}}
    w: {shape: [4, 1, 2, 2], data: 3 -1 -3 1 5 2 1 -4 4 -2 2 -1 2 -2 2 5}
    bias: {shape: [1], data: "-10"}
  expect: {shape: [8, 1, 57, 57], digest: "230cdbda50edba39e2633f96da0b754f800ea4ff9221f53b6edddacd351ed4bb"}
- id: conv_transpose/layers/c256to1-in1x32-k3x10-s1x2-p1x4to1x5-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [1, 4, 1, 5]}
  inputs:
    x: {shape: [1, 256, 1, 32], formula: {seed: 975, low: -1, high: 1}, view: channel-slice}
    w: {shape: [256, 1, 3, 10], formula: {seed: 976, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 63], digest: e6ea9258619c13445a3f1da48aed0d5730d9547b0378210084e73144131c3b72}
- id: conv_transpose/layers/c47to13-in1x4-k3x3-p2x0to0x3-bias-w-stepped-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 0, 0, 3]}
  inputs:
    x: {shape: [1, 47, 1, 4], formula: {seed: 941, low: -3, high: 3}, view: padded-rows}
    w: {shape: [47, 13, 3, 3], formula: {seed: 942, low: -536870912, high: 536870912}, view: stepped}
    bias: {shape: [13], formula: {seed: 943, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 13, 1, 3], digest: "032cc0e7f3da366b6a2561db502fdbe19bb8ee487b37d4b1dc6e000ab9ddeff7"}
- id: conv_transpose/layers/n8-c76to64-in1x3-k2x2-s2x2-p1x3-op1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 3, 1, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 76, 1, 3], formula: {seed: 615, low: -3, high: 3}, view: channels-last}
    w: {shape: [76, 64, 2, 2], formula: {seed: 616, low: -8192, high: 8192}}
  expect: {shape: [8, 64, 1, 1], digest: e134876122b93fe6eca5e3e3c4aa106e72fba1df026efbebd220fb9941025d55}
- id: conv_transpose/layers/c3to4-in31x32-k9x1-s2x2-op1x1-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 3, 31, 32], formula: {seed: 966, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 4, 9, 1], formula: {seed: 967, low: -3, high: 3}}
    bias: {shape: [4], data: -20 8 -22 -12}
  expect: {shape: [1, 4, 70, 64], digest: "34eb2683e968b4f2e3b2e9905d81f6cd6883d95e7d7159ec941ffe3dd80e3c88"}
- id: conv_transpose/layers/g32-c96to2048-in3x2-k1x1-d1x2-p1x0to1x1-w-stepped-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 0, 1, 1], dilations: [1, 2], groups: 32}
  inputs:
    x: {shape: [1, 96, 3, 2], formula: {seed: 879, low: -5, high: 5}, view: channel-slice}
    w: {shape: [96, 64, 1, 1], formula: {seed: 880, low: -5, high: 5}, view: stepped}
  expect: {shape: [1, 2048, 1, 1], digest: e2d9f73ce4ee8a42ad734bbb462f9301c3982c1b56bebe8989d6351a8863e863}
- id: conv_transpose/layers/n2-c64to1-in6x6x4-k1x1x5-s2x2x2-op1x1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [2, 64, 6, 6, 4], formula: {seed: 531, low: -2, high: 2}}
    w: {shape: [64, 1, 1, 1, 5], formula: {seed: 532, low: -2, high: 2}}
    bias: {shape: [1], data: "18"}
  out: {view: channels-last}
  expect: {shape: [2, 1, 12, 12, 12], digest: "43c18444adf5ea7f95880d0dc9c4eb2641a9cc762007bce09a9c51a6df49cc02"}
- id: conv_transpose/layers/n8-g35-c35to35-in1x64-k1x1-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 35}
  inputs:
    x: {shape: [8, 35, 1, 64], formula: {seed: 319, low: -9, high: 9}}
    w: {shape: [35, 1, 1, 1], formula: {seed: 320, low: -9, high: 9}, view: channels-last}
    bias: {shape: [35], formula: {seed: 321, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [8, 35, 1, 64], digest: "863af653a1b4930a11c6df05a224e14ba95df85f552012ef45d30d95ead2e6d7"}
- id: conv_transpose/layers/c1to192-in1x1-k7x7-s3x3-d3x3-p9x9-op2x2-bias-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [9, 9, 9, 9], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 1], formula: {seed: 81, low: -3, high: 3}, view: transposed}
    w: {shape: [1, 192, 7, 7], formula: {seed: 82, low: -8192, high: 8192}}
    bias: {shape: [192], formula: {seed: 83, low: -3, high: 3}}
  expect: {shape: [1, 192, 3, 3], digest: d5526cfecc518984b844d5aec48f669ab1def45887ff945146016435825bade7}
- id: conv_transpose/layers/n16-c4to13-in1x23-k3x3-s2x2-p1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 4, 1, 23], formula: {seed: 389, low: -3, high: 3}}
    w: {shape: [4, 13, 3, 3], formula: {seed: 390, low: -3, high: 3}, view: channels-last}
    bias: {shape: [13], formula: {seed: 391, low: -30, high: 30}}
  expect: {shape: [16, 13, 1, 45], digest: "87a4b4a902e7bb1fa69e211cb36d84e15405370fcab73838af39bafaebb05b8f"}
- id: conv_transpose/layers/n16-g2-c2to2-in66x9-k1x1-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [16, 2, 66, 9], formula: {seed: 56, low: -9, high: 9}}
    w: {shape: [2, 1, 1, 1], data: 4 3, view: channel-slice}
  expect: {shape: [16, 2, 66, 9], digest: d6923d478e2c59eefdd6ddbd35ae13ae051d78fc11770ea2f54150a5bb2607f1}
- id: conv_transpose/layers/n3-c36to13-in135-k3-d4-bias-w-transposed-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [4]}
  inputs:
    x: {shape: [3, 36, 135], formula: {seed: 708, low: -2, high: 2}}
    w: {shape: [36, 13, 3], formula: {seed: 709, low: -2, high: 2}, view: transposed}
    bias: {shape: [13], formula: {seed: 710, low: -30, high: 30}}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 13, 143], digest: "6be1d19bd6144aae99b8115bfad343328f02209dc1c09b1b746f61c0fb020ee8"}
- id: conv_transpose/layers/c32to96-in47-k3-s3-op2-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3], output_padding: [2]}
  inputs:
    x: {shape: [1, 32, 47], formula: {seed: 947, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 96, 3], formula: {seed: 948, low: -3, high: 3}}
    bias: {shape: [96], formula: {seed: 949, low: -30, high: 30}}
  expect: {shape: [1, 96, 143], digest: "9bbc6ecc5a832da4dec4cda4fceee5827b4ba78cc6508099339a503e1d6665f1"}
- id: conv_transpose/layers/c1to269-in1x4-k4x4-d3x3-p4x4-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4, 4, 4], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 1, 1, 4], formula: {seed: 714, low: -8192, high: 8192}}
    w: {shape: [1, 269, 4, 4], formula: {seed: 715, low: -3, high: 3}, view: channels-last}
    bias: {shape: [269], formula: {seed: 716, low: -3, high: 3}}
  expect: {shape: [1, 269, 2, 5], digest: "29c22758dfeadaa40892f721ffbe9db6eaa62645e4c2beedb01673dfec73a68f"}
- id: conv_transpose/layers/c15to64-in8x8-k3x3-s2x2-w-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 15, 8, 8], formula: {seed: 659, low: -2, high: 2}}
    w: {shape: [15, 64, 3, 3], formula: {seed: 660, low: -2, high: 2}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 64, 17, 17], digest: d1e8678f97a72c93e6dac3ba648525a032c06f47678254d63b7d8127ddd79d5f}
- id: conv_transpose/layers/n16-g16-c16to16-in1x1x1-k3x7x3-s2x2x2-p0x2x0to1x3x1-op1x1x1-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], pads: [0, 2, 0, 1, 3, 1], groups: 16, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [16, 16, 1, 1, 1], formula: {seed: 185, low: -3, high: 3}}
    w: {shape: [16, 1, 3, 7, 3], formula: {seed: 186, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [16], formula: {seed: 187, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 16, 3, 3, 3], digest: "6b77eb14d5bb95870e49431a94fda92c5c464dd3f508c0c3856d418096f958e0"}
- id: conv_transpose/layers/n16-c37to64-in1x1x3-k1x4x1-d2x3x2-p0x0x1to0x1x1-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 1, 1], dilations: [2, 3, 2]}
  inputs:
    x: {shape: [16, 37, 1, 1, 3], formula: {seed: 578, low: -8192, high: 8192}}
    w: {shape: [37, 64, 1, 4, 1], formula: {seed: 579, low: -3, high: 3}}
  expect: {shape: [16, 64, 1, 9, 1], digest: "24706d15ff229842ee3f1c6b7c035a29cf4de4f322d7f85d1d1a81ffb37ff04d"}
- id: conv_transpose/layers/g2-c128to24-in7x20-k1x1-s3x3-op0x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 128, 7, 20], formula: {seed: 590, low: -536870912, high: 536870912}}
    w: {shape: [128, 12, 1, 1], formula: {seed: 591, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 24, 19, 59], digest: b9dc33d0014d37a19bb5cc00ded6732f40679dd299fa98a3970408d77e3828cc}
- id: conv_transpose/layers/n3-c3to4-in23x23-k3x3-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [3, 3, 23, 23], formula: {seed: 465, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 4, 3, 3], formula: {seed: 466, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [4], formula: {seed: 467, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 4, 47, 47], digest: "704139548b2647fa1fef165cdfdae9bee2b85aeca18e0382fd4f0661e02c249f"}
- id: conv_transpose/layers/g8-c8to32-in2x1x79-k1x9x1-s2x2x2-p0x4x0-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [0, 4, 0, 0, 4, 0], groups: 8}
  inputs:
    x: {shape: [1, 8, 2, 1, 79], formula: {seed: 856, low: -5, high: 5}}
    w: {shape: [8, 4, 1, 9, 1], formula: {seed: 857, low: -5, high: 5}}
    bias: {shape: [32], formula: {seed: 858, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 3, 1, 157], digest: "8f4edd2358d266fa66360770f4c05fc3e27047b33053cb3b57250a66866e40ef"}
- id: conv_transpose/layers/n17-g2-c64to2-in4x1x4-k1x11x1-p1x1x1to1x1x0-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 0], groups: 2}
  inputs:
    x: {shape: [17, 64, 4, 1, 4], formula: {seed: 686, low: -8192, high: 8192}}
    w: {shape: [64, 1, 1, 11, 1], formula: {seed: 687, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [17, 2, 2, 9, 3], digest: ea9b1292f36fc1075a518d0d3713a90249eb923b89702d48e95db3e96a332802}
- id: conv_transpose/layers/n16-g2-c160to6-in1x1-k4x4-p1x1-bias-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [16, 160, 1, 1], formula: {seed: 494, low: -1, high: 1}, view: channels-last}
    w: {shape: [160, 3, 4, 4], formula: {seed: 495, low: -1, high: 1}, view: channels-last}
    bias: {shape: [6], data: -22 -12 30 -16 12 8}
  out: {view: stepped}
  expect: {shape: [16, 6, 2, 2], digest: "4b8ee7ed7b3d25aab3556b2203598768c5b5375db4f0b8d8d0e3206a6c9d339f"}
- id: conv_transpose/layers/g34-c34to34-in12x12-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1], groups: 34}
  inputs:
    x: {shape: [1, 34, 12, 12], formula: {seed: 94, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [34, 1, 3, 3], formula: {seed: 95, low: -3, high: 3}, view: channels-last}
    bias: {shape: [34], formula: {seed: 96, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 34, 12, 12], digest: dab361ebee70e1c735d60eecfeec7d5bf4f7470c487d1096e8e38f1f66d30d35}
- id: conv_transpose/layers/c33to23-in2x12x32-k1x1x1-p0x3x3to0x0x0-w-padded-rows-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 3, 3, 0, 0, 0]}
  inputs:
    x: {shape: [1, 33, 2, 12, 32], formula: {seed: 959, low: -3, high: 3}}
    w: {shape: [33, 23, 1, 1, 1], formula: {seed: 960, low: -3, high: 3}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [1, 23, 2, 9, 29], digest: "9cc3efc24747326088af2c06718733da896d54329020672d900f67d939ad4a7d"}
- id: conv_transpose/layers/g16-c16to16-in2x29-k5x5-s2x2-op1x0-bias-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 16, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 16, 2, 29], formula: {seed: 916, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [16, 1, 5, 5], formula: {seed: 917, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 918, low: -3, high: 3}}
  expect: {shape: [1, 16, 8, 61], digest: "28261209378b45cc30c8a2a4f256983b4264dd86ae16a708cb225ef5e884cabb"}
- id: conv_transpose/layers/g2-c8to8-in1x133-k3x8-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 8, 1, 133], formula: {seed: 788, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 4, 3, 8], formula: {seed: 789, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 3, 140], digest: "0f74c49bdf0ae25ea0806fbc790434e2e000dd5aee3379b52993172ebcc451c4"}
- id: conv_transpose/layers/n16-g4-c308to4-in1x1-k4x4-s4x4-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], groups: 4}
  inputs:
    x: {shape: [16, 308, 1, 1], formula: {seed: 855, low: -1, high: 1}}
    w: {shape: [308, 1, 4, 4], formula: {seed: 856, low: -1, high: 1}, view: channels-last}
    bias: {shape: [4], data: -12 -16 -30 12}
  out: {view: channels-last}
  expect: {shape: [16, 4, 4, 4], digest: "149364b6c4212deb51feb535ac2160f1985f9d729a944833bdd62be8fcbf2a7f"}
- id: conv_transpose/layers/n17-g144-c144to144-in1x1-k3x3-p1x1-w-channels-last-x-transposed-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 144}
  inputs:
    x: {shape: [17, 144, 1, 1], formula: {seed: 230, low: -8192, high: 8192}, view: transposed}
    w: {shape: [144, 1, 3, 3], formula: {seed: 231, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [17, 144, 1, 1], digest: f0f572c725ddadb9db8bfb611d9585f30cd816511c7a8c8f753f29017cbd7e1a}
- id: conv_transpose/layers/g16-c16to16-in28x28-k1x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 16, 28, 28], formula: {seed: 223, low: -3, high: 3}}
    w: {shape: [16, 1, 1, 1], formula: {seed: 224, low: -8192, high: 8192}}
    bias: {shape: [16], formula: {seed: 225, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 16, 28, 28], digest: "80d1e4b15feac595d5e54ab66cff2a1ad6f525d9c0c4aea24bada7e36d83d8c2"}
- id: conv_transpose/layers/c3to68-in1x32-k4x4-s3x3-p0x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [1, 3, 1, 32], formula: {seed: 350, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 68, 4, 4], formula: {seed: 351, low: -3, high: 3}, view: channels-last}
    bias: {shape: [68], formula: {seed: 352, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 68, 3, 96], digest: "40738f24bff844f482955c978fd0a74e6c821c73662fe0ecd2fcc5cfac62cf8e"}
- id: conv_transpose/layers/n2-g8-c8to8-in57x9-k3x3-s2x2-p1x1-op1x0-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 8, output_padding: [1, 0]}
  inputs:
    x: {shape: [2, 8, 57, 9], formula: {seed: 459, low: -5, high: 5}, view: stepped}
    w: {shape: [8, 1, 3, 3], formula: {seed: 460, low: -5, high: 5}}
    bias: {shape: [8], data: 22 28 -8 22 -26 -6 14 14}
  out: {fill: finite}
  expect: {shape: [2, 8, 114, 17], digest: "3f3d896540210ed47da46dc19360af3782dfbbeb0ee42cd459693ec9a2e77d62"}
- id: conv_transpose/layers/n16-g2-c74to128-in1-k3-p0to1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 1], groups: 2}
  inputs:
    x: {shape: [16, 74, 1], formula: {seed: 509, low: -3, high: 3}, view: channels-last}
    w: {shape: [74, 64, 3], formula: {seed: 510, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [128], formula: {seed: 511, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 128, 2], digest: "78f76ce38d9f4f46f3c536bbf5f09af56d504f9085db2774c9aa3c4e0fc36abd"}
- id: conv_transpose/layers/c76to77-in1x37-k1x1-s3x3-op1x0-bias-w-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 76, 1, 37], formula: {seed: 45, low: -3, high: 3}}
    w: {shape: [76, 77, 1, 1], formula: {seed: 46, low: -3, high: 3}, view: offset}
    bias: {shape: [77], formula: {seed: 47, low: -30, high: 30}}
  expect: {shape: [1, 77, 2, 109], digest: a00e533058daefc911d1e8c6389f57cdd3e83876a8c7ae84996b6bc2ce61515d}
- id: conv_transpose/layers/n3-c47to45-in20-k3-s4-p1-op2
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [1, 1], output_padding: [2]}
  inputs:
    x: {shape: [3, 47, 20], formula: {seed: 617, low: -2, high: 2}}
    w: {shape: [47, 45, 3], formula: {seed: 618, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [3, 45, 79], digest: "2359b73d24115b03127419e06adda9e8c1e9be083e7644ee88ec7e8ba73ab8c4"}
- id: conv_transpose/layers/g2-c2to2-in32x36-k5x5-s2x2-p1x1to1x2-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 32, 36], formula: {seed: 768, low: -3, high: 3}}
    w: {shape: [2, 1, 5, 5], formula: {seed: 769, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 2, 65, 72], digest: "0a78b176fe162254552b80306f9cb2eb6601b9f28de2b290340e875a98ccc832"}
- id: conv_transpose/layers/g2-c34to2-in16x16-k5x1-s2x2-p2x0-op1x1-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 0, 2, 0], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 34, 16, 16], formula: {seed: 650, low: -3, high: 3}}
    w: {shape: [34, 1, 5, 1], formula: {seed: 651, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 32, 32], digest: b5b0d6b0208fd595b5d9dd47b001e8dd042bc7a2934efd1ee285848238e5b50c}
- id: conv_transpose/layers/g2-c6to2-in8x17-k10x10-s10x10-bias-w-channel-slice-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [10, 10], groups: 2}
  inputs:
    x: {shape: [1, 6, 8, 17], formula: {seed: 324, low: -2, high: 2}}
    w: {shape: [6, 1, 10, 10], formula: {seed: 325, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [2], data: 10 -28}
  out: {view: stepped}
  expect: {shape: [1, 2, 80, 170], digest: d0623c8f93919c79fb8ab31b79625a475abcdb1888f4e1d8ac4d6952f7c4b875}
- id: conv_transpose/layers/n3-c4to4-in33x16-k2x2-s2x2-op1x0-bias-w-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 4, 33, 16], formula: {seed: 6, low: -536870912, high: 536870912}}
    w: {shape: [4, 4, 2, 2], formula: {seed: 7, low: -3, high: 3}, view: channels-last}
    bias: {shape: [4], formula: {seed: 8, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [3, 4, 67, 32], digest: "6fb5225f32cc6b72239281e9c4bf79d6eae480d1b3eaf9ccd0d24b563343b59d"}
- id: conv_transpose/layers/g16-c16to16-in5x128-k9x1-d2x2-p0x1to5x0-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 1, 5, 0], dilations: [2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 5, 128], formula: {seed: 835, low: -5, high: 5}}
    w: {shape: [16, 1, 9, 1], formula: {seed: 836, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 16, 16, 127], digest: "0ae9250d6597fa35bf7ce0f30b239cd7237042bdf8c0e6b4cf48db8e252ea278"}
- id: conv_transpose/layers/c1to271-in1x3-k5x5-p1x1to0x2-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 0, 2]}
  inputs:
    x: {shape: [1, 1, 1, 3], formula: {seed: 871, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 271, 5, 5], formula: {seed: 872, low: -536870912, high: 536870912}}
  expect: {shape: [1, 271, 4, 4], digest: "07c1a420d7cf15971943b23c43d113a3f3925911e9686de29d163c658c3b4397"}
- id: conv_transpose/layers/c44to1-in1x47x12-k2x2x2-s3x3x3-d2x2x2-p0x0x0to1x1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 44, 1, 47, 12], formula: {seed: 204, low: -1, high: 1}, view: channels-last}
    w: {shape: [44, 1, 2, 2, 2], formula: {seed: 205, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "26"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 2, 140, 35], digest: "5a1cb6e3e3276e8070d0f25d08c16970ab42b3436fac3de2722e0b4971eed4ce"}
- id: conv_transpose/layers/g33-c33to33-in4x4-k5x5-s4x4-p2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [2, 2, 2, 2], groups: 33}
  inputs:
    x: {shape: [1, 33, 4, 4], formula: {seed: 468, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [33, 1, 5, 5], formula: {seed: 469, low: -3, high: 3}, view: channels-last}
    bias: {shape: [33], formula: {seed: 470, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 33, 13, 13], digest: e7f782643ca194142b9ec464c19e34a6b0eaf97a9bd61a4ee61055fc74c2d225}
- id: conv_transpose/layers/n3-g16-c16to16-in1x1x31-k3x3x3-s3x3x3-p1x1x1-op1x0x0-bias-w-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 16, output_padding: [1, 0, 0]}
  inputs:
    x: {shape: [3, 16, 1, 1, 31], formula: {seed: 224, low: -8192, high: 8192}}
    w: {shape: [16, 1, 3, 3, 3], formula: {seed: 225, low: -3, high: 3}, view: stepped}
    bias: {shape: [16], formula: {seed: 226, low: -3, high: 3}}
  expect: {shape: [3, 16, 2, 1, 91], digest: "0daadc153c6eddbf8b75b6ef1ad028acb20b7f13deec8d92b2c95a1865476767"}
- id: conv_transpose/layers/n16-g48-c48to384-in1-k1-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 48}
  inputs:
    x: {shape: [16, 48, 1], formula: {seed: 919, low: -3, high: 3}}
    w: {shape: [48, 8, 1], formula: {seed: 920, low: -8192, high: 8192}, view: transposed}
  out: {fill: finite}
  expect: {shape: [16, 384, 1], digest: de54914f49735444a78c9d6af3c6999653465033b5f3be479932fbb4976a4768}
- id: conv_transpose/layers/n8-c1to1-in9x63-k3x3-p1x1-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 1, 9, 63], formula: {seed: 699, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 3, 3], data: 4 -1 5 1 -5 5 -4 1 4}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 1, 9, 63], digest: "8dbd859d003df736619474a1b1bfa94f458b7b2c5836ea054e4b8f3044bbf5da"}
- id: conv_transpose/layers/g2-c280to286-in16-k1-s3-op1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1, 280, 16], formula: {seed: 176, low: -8192, high: 8192}}
    w: {shape: [280, 143, 1], formula: {seed: 177, low: -3, high: 3}}
    bias: {shape: [286], formula: {seed: 178, low: -3, high: 3}}
  expect: {shape: [1, 286, 47], digest: "7c9cb413b24b38b0c8cdf024f2aefd62c70084b885de29cf71127651e792aff9"}
- id: conv_transpose/layers/n3-c32to3-in66x3-k3x3-d1x2-p1x2to0x1-bias-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 2, 0, 1], dilations: [1, 2]}
  inputs:
    x: {shape: [3, 32, 66, 3], formula: {seed: 638, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [32, 3, 3, 3], formula: {seed: 639, low: -3, high: 3}}
    bias: {shape: [3], formula: {seed: 640, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 3, 67, 4], digest: "20e574110709d18d1e9ed400df47a06034cbb5efd2acc1cf4596167878d100cc"}
- id: conv_transpose/layers/n16-g3-c96to87-in1x1-k1x5-s2x2-d3x3-p0x6-op2x2-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 6, 0, 6], dilations: [3, 3], groups: 3, output_padding: [2, 2]}
  inputs:
    x: {shape: [16, 96, 1, 1], formula: {seed: 769, low: -3, high: 3}}
    w: {shape: [96, 29, 1, 5], formula: {seed: 770, low: -8192, high: 8192}}
  expect: {shape: [16, 87, 3, 3], digest: e2ccb8ef3267eebdec7775c2bc1c77e60d937a9dc9ca8ec9975a940b27dd0511}
- id: conv_transpose/layers/n3-c47to16-in32x1-k3x3-s2x2-bias-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [3, 47, 32, 1], formula: {seed: 376, low: -536870912, high: 536870912}}
    w: {shape: [47, 16, 3, 3], formula: {seed: 377, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 378, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [3, 16, 65, 3], digest: "4bd99774b2a7dd5b0bf26acc348e928a7394da59d170bd3f604c529d8198d644"}
- id: conv_transpose/layers/g16-c16to4096-in1x1-k1x1-s2x2-op1x1-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 16, 1, 1], formula: {seed: 811, low: -3, high: 3}}
    w: {shape: [16, 256, 1, 1], formula: {seed: 812, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [1, 4096, 2, 2], digest: "5d68bc9dc091617ef65b6ab0f1e5729b0faf1b2a025e89b6e7d3443a629482f3"}
- id: conv_transpose/layers/n8-g8-c8to8-in1x132-k1x5-s2x2-d3x2-p0x4-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 4, 0, 4], dilations: [3, 2], groups: 8}
  inputs:
    x: {shape: [8, 8, 1, 132], formula: {seed: 582, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [8, 1, 1, 5], formula: {seed: 583, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 8, 1, 263], digest: "08ec7272031f32e69c9702fb02f8afd738705dc8e20edbc224fbe84003642b0f"}
- id: conv_transpose/layers/n3-c1to1-in5x128-k6x6-s2x1-p2x2-bias-w-padded-rows-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [3, 1, 5, 128], formula: {seed: 377, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 6, 6], formula: {seed: 378, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [1], formula: {seed: 379, low: -3, high: 3}}
  expect: {shape: [3, 1, 10, 129], digest: "79ac5d83a7b2920f5ff58f437a63fba04b58b74487df239673804b41d0ef1866"}
- id: conv_transpose/layers/c1to3-in36x36-k1x1-s2x2-op1x1-bias-w-channels-last-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 1, 36, 36], formula: {seed: 437, low: -3, high: 3}, view: offset}
    w: {shape: [1, 3, 1, 1], formula: {seed: 438, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [3], formula: {seed: 439, low: -3, high: 3}}
  expect: {shape: [1, 3, 72, 72], digest: "949cd4f677b241fa8b9997ef2fe9e9450e820de28a4d3c64fcc9f34156642fb9"}
- id: conv_transpose/layers/n3-c64to16-in29-k7-s3-p3-op2-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3], pads: [3, 3], output_padding: [2]}
  inputs:
    x: {shape: [3, 64, 29], formula: {seed: 288, low: -536870912, high: 536870912}}
    w: {shape: [64, 16, 7], formula: {seed: 289, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 16, 87], digest: "6b75ca34be526579a926ae412fc855168b1339b0cef58be77603d84cfd182af7"}
- id: conv_transpose/layers/c4to64-in8x19x4-k1x1x1-p0x1x0to2x0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 2, 0, 1]}
  inputs:
    x: {shape: [1, 4, 8, 19, 4], formula: {seed: 879, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 64, 1, 1, 1], formula: {seed: 880, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 6, 18, 3], digest: "3f7b9fac400cc196b18bcffd2bac32d57cc16b16c2fa6851509979987d3d9220"}
- id: conv_transpose/layers/g2-c58to30-in2x69-k1x5-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 58, 2, 69], formula: {seed: 959, low: -3, high: 3}, view: channels-last}
    w: {shape: [58, 15, 1, 5], formula: {seed: 960, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 30, 2, 73], digest: "4ee8731501d31912efe52f79f53f406c7c0db7fd9945947d8ccb9d253ea9dee5"}
- id: conv_transpose/layers/c8to4-in1x2x463-k3x3x3-p0x2x4to2x1x0-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 2, 4, 2, 1, 0]}
  inputs:
    x: {shape: [1, 8, 1, 2, 463], formula: {seed: 404, low: -2, high: 2}}
    w: {shape: [8, 4, 3, 3, 3], formula: {seed: 405, low: -2, high: 2}, view: channels-last}
    bias: {shape: [4], data: 6 8 14 -30}
  expect: {shape: [1, 4, 1, 1, 461], digest: f4ec76665b10eb6ff2d4ed4315bf13b1f5d2c323992ea878f774adb63927a7e0}
- id: conv_transpose/layers/n2-c1to1-in1x27x5-k3x9x9-s2x2x2-d2x2x2-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [2, 1, 1, 27, 5], formula: {seed: 304, low: -2, high: 2}, view: channels-last}
    w: {shape: [1, 1, 3, 9, 9], formula: {seed: 305, low: -2, high: 2}, view: channels-last}
  expect: {shape: [2, 1, 5, 69, 25], digest: bf47dc568af6b65137c7081efe77ed8a08df3bbcd1d2b533a93907c1a431854f}
- id: conv_transpose/layers/c8to29-in39x4-k2x2-s2x2-p1x5to3x2-bias-w-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 5, 3, 2]}
  inputs:
    x: {shape: [1, 8, 39, 4], formula: {seed: 670, low: -3, high: 3}}
    w: {shape: [8, 29, 2, 2], formula: {seed: 671, low: -3, high: 3}, view: offset}
    bias: {shape: [29], formula: {seed: 672, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 29, 74, 1], digest: e80f2ddd86b44065d040b3c14a76b6e3d17df8c2794ae25415da711db52ad6d0}
- id: conv_transpose/layers/n16-c1to3-in144-k7-d2-op1-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [16, 1, 144], formula: {seed: 330, low: -5, high: 5}}
    w: {shape: [1, 3, 7], data: 1 2 -5 -2 2 1 -5 -2 1 3 5 -1 -4 3 1 -1 -3 2 -1 5 -4, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [16, 3, 157], digest: "46323db370e03220622b2598f10c55d5b8665434493630fff0e4af1f4ea041cb"}
- id: conv_transpose/layers/n2-c1to45-in1x37-k5x5
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2, 1, 1, 37], formula: {seed: 681, low: -3, high: 3}}
    w: {shape: [1, 45, 5, 5], formula: {seed: 682, low: -3, high: 3}}
  expect: {shape: [2, 45, 5, 41], digest: cd526b560d5c2973dcbb7ff16294bc929949d2effe8f61e0c952eee5416a81b3}
- id: conv_transpose/layers/n2-g3-c96to3-in9x16-k4x4-s4x4-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], groups: 3}
  inputs:
    x: {shape: [2, 96, 9, 16], formula: {seed: 895, low: -3, high: 3}}
    w: {shape: [96, 1, 4, 4], formula: {seed: 896, low: -8192, high: 8192}}
    bias: {shape: [3], formula: {seed: 897, low: -3, high: 3}}
  expect: {shape: [2, 3, 36, 64], digest: f25d8f4d5b796f1a4d5d00ce409ddb56f057c68cdb7d3d0ab327f8ef4c12ee7c}
- id: conv_transpose/layers/n3-c1to3-in9x64-k3x3-p1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 1, 9, 64], formula: {seed: 834, low: -536870912, high: 536870912}}
    w: {shape: [1, 3, 3, 3], formula: {seed: 835, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 9, 64], digest: "3070d73718e569a54cca6d06008babca2b51b22b68fcef60164dbf0b9cf6a3d4"}
- id: conv_transpose/layers/n16-g9-c9to9-in3x1-k7x7-p0x0to1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 1, 1], groups: 9}
  inputs:
    x: {shape: [16, 9, 3, 1], formula: {seed: 627, low: -3, high: 3}}
    w: {shape: [9, 1, 7, 7], formula: {seed: 628, low: -3, high: 3}}
    bias: {shape: [9], data: -8 12 -20 -10 -8 -28 24 -24 12}
  expect: {shape: [16, 9, 8, 6], digest: "473729a633166dbdaa6421349b4360a98cb0277eb99e8519e038a1d7b20f356a"}
- id: conv_transpose/layers/n16-c64to4-in1x3-k3x8-p1x3-bias-w-padded-rows-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 3, 1, 3]}
  inputs:
    x: {shape: [16, 64, 1, 3], formula: {seed: 12, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 4, 3, 8], formula: {seed: 13, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [4], data: 10 14 -6 -26}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 4, 1, 4], digest: c48c4ea5c2cb9d3cfcc010dd5ac04c969ab62c1acd0cdcdc219b1f6863ec73dd}
- id: conv_transpose/layers/n3-g16-c16to16-in1x23-k7x7-s4x4-d3x2-p9x6-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [9, 6, 9, 6], dilations: [3, 2], groups: 16}
  inputs:
    x: {shape: [3, 16, 1, 23], formula: {seed: 799, low: -3, high: 3}}
    w: {shape: [16, 1, 7, 7], formula: {seed: 800, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 801, low: -30, high: 30}}
  expect: {shape: [3, 16, 1, 89], digest: "09a27eb2f770fcdfe0abf62f410231e4cbe568ede415b75edb028cd73a4f69ee"}
- id: conv_transpose/layers/n17-c1to1-in4x143-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [17, 1, 4, 143], formula: {seed: 180, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 2, 2], data: 2 1 -3 5, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 1, 8, 286], digest: "3f0abd973b7e0e4a3fbf7d3ecefeecf8cb6cb5e1cb420a6df6fcf4537a4696a7"}
- id: conv_transpose/layers/g48-c48to192-in1x1-k6x6-d2x2-p5x5-op1x1-x-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [5, 5, 5, 5], dilations: [2, 2], groups: 48, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 48, 1, 1], formula: {seed: 506, low: -3, high: 3}, view: transposed}
    w: {shape: [48, 4, 6, 6], formula: {seed: 507, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 192, 2, 2], digest: dece0a8dea2cd9ccbb3ea8733c6d9c85382fe2b6857a9421530404849dc33f25}
- id: conv_transpose/layers/c320to64-in6x3-k1x1-s3x1-p2x1-bias-w-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 1], pads: [2, 1, 2, 1]}
  inputs:
    x: {shape: [1, 320, 6, 3], formula: {seed: 206, low: -536870912, high: 536870912}}
    w: {shape: [320, 64, 1, 1], formula: {seed: 207, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 208, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 64, 12, 1], digest: da691d83f883c42ea9ccfa89f11c87ad8cff6894a27fbc3741461ef7d98a76c8}
- id: conv_transpose/layers/c288to21-in16x4-k1x1-s1x4-op0x3-x-transposed-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 4], output_padding: [0, 3]}
  inputs:
    x: {shape: [1, 288, 16, 4], formula: {seed: 356, low: -2, high: 2}, view: transposed}
    w: {shape: [288, 21, 1, 1], formula: {seed: 357, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 21, 16, 16], digest: "88a232587922eb4d8081ace86ebadf520014eb8942060640fdcfdfe78899b450"}
- id: conv_transpose/layers/c1to69-in8x31-k3x3-d1x4-p1x2to1x1-bias-x-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 2, 1, 1], dilations: [1, 4]}
  inputs:
    x: {shape: [1, 1, 8, 31], formula: {seed: 294, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 69, 3, 3], formula: {seed: 295, low: -5, high: 5}}
    bias: {shape: [69], formula: {seed: 296, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 69, 8, 36], digest: "67b541d9996e7235a31754c54ee6e6e0e4d8e31480205d857439faf822f6ae42"}
- id: conv_transpose/layers/n2-g2-c2to256-in1x47-k1x1-s2x2-op0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [2, 2, 1, 47], formula: {seed: 427, low: -9, high: 9}}
    w: {shape: [2, 128, 1, 1], formula: {seed: 428, low: -9, high: 9}}
    bias: {shape: [256], formula: {seed: 429, low: -30, high: 30}}
  expect: {shape: [2, 256, 1, 94], digest: "024572802118bb78b5c7c490456fe047f7776d7bdab5601aa313cc0fe4f41a46"}
- id: conv_transpose/layers/c41to23-in47-k7-s3-p3to2-x-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [3, 2]}
  inputs:
    x: {shape: [1, 41, 47], formula: {seed: 837, low: -2, high: 2}, view: stepped}
    w: {shape: [41, 23, 7], formula: {seed: 838, low: -2, high: 2}}
  expect: {shape: [1, 23, 140], digest: e8a1c32320bd58b7fab0839d93c38b56d19e098dd8eff28385fdbfe7a1584471}
- id: conv_transpose/layers/n3-c133to32-in1x22-k1x1-s3x3-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [3, 133, 1, 22], formula: {seed: 428, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [133, 32, 1, 1], formula: {seed: 429, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 430, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 32, 1, 64], digest: "7de58e5baa9da1070c266b24ed6465ddc308cb9e1011be53336b548da3e08ae7"}
- id: conv_transpose/layers/n8-g9-c9to9-in12x11-k1x1-s1x2-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 2], groups: 9}
  inputs:
    x: {shape: [8, 9, 12, 11], formula: {seed: 79, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 1], data: -7 -5 5 -9 -1 -9 5 5 -3}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 9, 12, 21], digest: "1115b18de5bd35e1629feddf72fd2bf6f5c31dc3854c4017dc412cc56f6e19ba"}
- id: conv_transpose/layers/g2-c2to6-in12x46-k6x6-p2x2-bias-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 12, 46], formula: {seed: 0, low: -3, high: 3}}
    w: {shape: [2, 3, 6, 6], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [6], data: -8 -6 -22 24 8 18}
  out: {view: offset}
  expect: {shape: [1, 6, 13, 47], digest: af54f304af069fb9d0e0507649a54cae34d324ecc148afdccda3f71c16f2ab34}
- id: conv_transpose/layers/c64to64-in1x1x3-k3x2x1-s1x4x1-d6x1x6-p6x0x0-op2x2x1-bias-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 4, 1], pads: [6, 0, 0, 6, 0, 0], dilations: [6, 1, 6], output_padding: [2, 2, 1]}
  inputs:
    x: {shape: [1, 64, 1, 1, 3], formula: {seed: 217, low: -3, high: 3}}
    w: {shape: [64, 64, 3, 2, 1], formula: {seed: 218, low: -536870912, high: 536870912}, view: channel-slice}
    bias: {shape: [64], formula: {seed: 219, low: -3, high: 3}}
  expect: {shape: [1, 64, 3, 4, 4], digest: "741c3d48af8b8314b0705fd599794f13cd064e5ff49e4b92406b051dd425e976"}
- id: conv_transpose/layers/n17-g16-c16to16-in7x2-k1x9-p4x1to1x1-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [17, 16, 7, 2], formula: {seed: 839, low: -5, high: 5}, view: padded-rows}
    w: {shape: [16, 1, 1, 9], formula: {seed: 840, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [17, 16, 2, 8], digest: "5039c062bad6a904e33af5a3fd716192920507cca10b8b150cda4d3b6ccdef39"}
- id: conv_transpose/layers/g8-c8to24-in33x4-k1x1-s2x2-bias-w-stepped-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 8}
  inputs:
    x: {shape: [1, 8, 33, 4], formula: {seed: 26, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [8, 3, 1, 1], formula: {seed: 27, low: -3, high: 3}, view: stepped}
    bias: {shape: [24], formula: {seed: 28, low: -3, high: 3}}
  expect: {shape: [1, 24, 65, 7], digest: "97a18ac7a46826b4f4f77f207f1a0f5921d60f3e6e540cd8fef5c76ed06900c2"}
- id: conv_transpose/layers/c23to4-in8x79-k1x7-s2x2-d2x2-p0x6-op1x0-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 6, 0, 6], dilations: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 23, 8, 79], formula: {seed: 146, low: -536870912, high: 536870912}}
    w: {shape: [23, 4, 1, 7], formula: {seed: 147, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 4, 16, 157], digest: "3ac19d2541bbd8ff0ff9923d1e6632231cee60c6cf25b603593921ddb52a015f"}
- id: conv_transpose/layers/n3-c143to45-in2x2-k1x1-s2x2-op1x1-w-channels-last-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 143, 2, 2], formula: {seed: 410, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [143, 45, 1, 1], formula: {seed: 411, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 45, 4, 4], digest: "24d7daccc133dd1f4d63e12daf2bac25ad733afc5508248809165d84413b4a80"}
- id: conv_transpose/layers/n16-c32to64-in1x1-k9x1-s2x2-p4x0-bias-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [4, 0, 4, 0]}
  inputs:
    x: {shape: [16, 32, 1, 1], formula: {seed: 211, low: -2, high: 2}, view: transposed}
    w: {shape: [32, 64, 9, 1], formula: {seed: 212, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 213, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [16, 64, 1, 1], digest: f6ca9034b0d06cc04164c9cb0baa1fe033430198801eecdb365302a4523b6178}
- id: conv_transpose/layers/c144to80-in1x16-k1x1-s4x4-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [1, 144, 1, 16], formula: {seed: 743, low: -3, high: 3}}
    w: {shape: [144, 80, 1, 1], formula: {seed: 744, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 80, 1, 61], digest: "92f436ec0232d11bb14dc43e74ad3031316cff41f0aaa875cc9d6294904b14ff"}
- id: conv_transpose/layers/n8-c31to20-in1x1x23-k1x5x1-s3x1x3-p0x2x0-op1x0x2-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 1, 3], pads: [0, 2, 0, 0, 2, 0], output_padding: [1, 0, 2]}
  inputs:
    x: {shape: [8, 31, 1, 1, 23], formula: {seed: 402, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [31, 20, 1, 5, 1], formula: {seed: 403, low: -3, high: 3}}
    bias: {shape: [20], formula: {seed: 404, low: -3, high: 3}}
  expect: {shape: [8, 20, 2, 1, 69], digest: "442bc59157b226271df6dfa3fc4c4b80705a7cf9c4b27c65aa4e5611dbdf74d0"}
- id: conv_transpose/layers/n3-g2-c86to72-in32-k2-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2], groups: 2}
  inputs:
    x: {shape: [3, 86, 32], formula: {seed: 167, low: -3, high: 3}, view: channels-last}
    w: {shape: [86, 36, 2], formula: {seed: 168, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 72, 34], digest: c81e686ea7571e2d78efe3536731d8092aa0fe6d7da29cada06a2fb46773ee6b}
- id: conv_transpose/layers/g144-c144to144-in1x32-k3x3-s4x3-p1x1-op1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 3], pads: [1, 1, 1, 1], groups: 144, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 144, 1, 32], formula: {seed: 853, low: -5, high: 5}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 854, low: -5, high: 5}, view: channels-last}
    bias: {shape: [144], formula: {seed: 855, low: -30, high: 30}}
  expect: {shape: [1, 144, 2, 95], digest: "7dab89c8190ed0d30e031794ccc50e177113db3fdc73b2af1024f1edfb056ef0"}
- id: conv_transpose/layers/n16-c73to1-in1x1x1-k3x11x11-s2x2x1-d2x2x2-p0x0x0to2x0x0-bias-x-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 1], pads: [0, 0, 0, 2, 0, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [16, 73, 1, 1, 1], formula: {seed: 185, low: -1, high: 1}, view: channel-slice}
    w: {shape: [73, 1, 3, 11, 11], formula: {seed: 186, low: -1, high: 1}}
    bias: {shape: [1], data: "-10"}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 3, 21, 21], digest: c7600fcd484d26e1107e8142f8af15dd9acfa67e2a7a8c5e817b6a9fb6c654b5}
- id: conv_transpose/layers/c1to140-in2x2x7-k2x2x2-s3x3x3-p3x4x1to0x0x0-op0x0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [3, 4, 1, 0, 0, 0], output_padding: [0, 0, 1]}
  inputs:
    x:
      shape: [1, 1, 2, 2, 7]
      data: |
        5 5 -3 5 -2 -3 -5 1 -5 2 5 -1 2 1 -2 3 -4 4 -2 -4 5 -4 5 3 -2 -2 4 5
      view: channels-last
    w: {shape: [1, 140, 2, 2, 2], formula: {seed: 358, low: -5, high: 5}, view: channels-last}
    bias: {shape: [140], formula: {seed: 359, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 140, 2, 1, 20], digest: "4fab6a8855bbb6fabc194e58eba95035beac2f7f04276479d613624ee223fabc"}
- id: conv_transpose/layers/c1to1-in33x77-k3x3-s2x2-p0x1to1x1-bias-w-transposed-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 33, 77], formula: {seed: 613, low: -3, high: 3}, view: padded-rows}
    w: {shape: [1, 1, 3, 3], formula: {seed: 614, low: -536870912, high: 536870912}, view: transposed}
    bias: {shape: [1], formula: {seed: 615, low: -3, high: 3}}
  expect: {shape: [1, 1, 66, 153], digest: "2906ca33c74ed3c93ed7004f9b1018935b32de78ca90939cdd5b943a35bc4846"}
- id: conv_transpose/layers/n16-c160to1-in1x1-k7x7-p3x3-w-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [16, 160, 1, 1], formula: {seed: 357, low: -1, high: 1}}
    w: {shape: [160, 1, 7, 7], formula: {seed: 358, low: -1, high: 1}, view: offset}
  expect: {shape: [16, 1, 1, 1], digest: "42991b30c13f44d774ea520a0db9498f6a129b5d14b6523ba94ee4d41b2373ee"}
- id: conv_transpose/layers/c29to64-in8x111-k1x1-p2x4-w-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 4, 2, 4]}
  inputs:
    x: {shape: [1, 29, 8, 111], formula: {seed: 596, low: -3, high: 3}}
    w: {shape: [29, 64, 1, 1], formula: {seed: 597, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 64, 4, 103], digest: edae0d697e45a2b850be9c5db742a0e7fa6ac6913c36ccf6c71ff08dd8ae1dc9}
- id: conv_transpose/layers/g48-c48to192-in1x1x1-k5x5x5-p4x4x4to0x0x0-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4, 4, 0, 0, 0], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 1, 1], formula: {seed: 942, low: -8192, high: 8192}}
    w: {shape: [48, 4, 5, 5, 5], formula: {seed: 943, low: -3, high: 3}, view: channels-last}
    bias: {shape: [192], formula: {seed: 944, low: -3, high: 3}}
  expect: {shape: [1, 192, 1, 1, 1], digest: "7ea2b85d69bf13ca9f27192026770a55509e980d4025c6911ed035f6165d129b"}
- id: conv_transpose/layers/c64to29-in17x1-k9x1-s4x4-p4x0-op3x3-bias-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [4, 0, 4, 0], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 64, 17, 1], formula: {seed: 937, low: -1, high: 1}}
    w: {shape: [64, 29, 9, 1], formula: {seed: 938, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [29], formula: {seed: 939, low: -30, high: 30}}
  expect: {shape: [1, 29, 68, 4], digest: "479267a64314dca87b1733041d9e06ad0cd980b1795bbf63d40bfb42f6fda02c"}
- id: conv_transpose/layers/g2-c192to64-in47-k3-s2-p3to0-op1-bias-w-channels-last-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], pads: [3, 0], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1, 192, 47], formula: {seed: 380, low: -2, high: 2}, view: transposed}
    w: {shape: [192, 32, 3], formula: {seed: 381, low: -2, high: 2}, view: channels-last}
    bias: {shape: [64], formula: {seed: 382, low: -30, high: 30}}
  expect: {shape: [1, 64, 93], digest: "1e7cea5751341d5a876d79cdf02b57e2a1ea6ceefad05bbf8f9d6600ed348712"}
- id: conv_transpose/layers/n3-c64to3-in1x64-k3x3-p1x1-bias-w-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 64, 1, 64], formula: {seed: 302, low: -1, high: 1}}
    w: {shape: [64, 3, 3, 3], formula: {seed: 303, low: -1, high: 1}, view: offset}
    bias: {shape: [3], data: -6 -10 -24}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 3, 1, 64], digest: "6015648effb21695273013a76c0145518f5c29f428e1a05bd3f27d42a35f58b8"}
- id: conv_transpose/layers/n3-c3to3-in1x14x45-k1x1x1-bias-x-stepped-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [3, 3, 1, 14, 45], formula: {seed: 253, low: -5, high: 5}, view: stepped}
    w: {shape: [3, 3, 1, 1, 1], data: 1 3 3 -1 -4 3 3 1 2}
    bias: {shape: [3], data: 4 30 -16}
  out: {view: padded-rows}
  expect: {shape: [3, 3, 1, 14, 45], digest: "58646b2afd895358fee3d70935b98242ccb9498cbbe85637bfe32ed1dceffe79"}
- id: conv_transpose/layers/g35-c35to70-in1x1x1-k3x3x3-s3x3x3-w-transposed-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], groups: 35}
  inputs:
    x: {shape: [1, 35, 1, 1, 1], formula: {seed: 449, low: -3, high: 3}, view: channel-slice}
    w: {shape: [35, 2, 3, 3, 3], formula: {seed: 450, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 70, 3, 3, 3], digest: "43d1618e0989449eef938fe0c6686a88aea579fca43b3c4244def7c3d3679b4e"}
- id: conv_transpose/layers/n2-c32to1-in28x28-k3x3-s3x3-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [2, 32, 28, 28], formula: {seed: 141, low: -2, high: 2}}
    w: {shape: [32, 1, 3, 3], formula: {seed: 142, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [2, 1, 84, 84], digest: "12a7214ec05a6b44f9e247024e7c241af7000ce39a95547fd287a601de165409"}
- id: conv_transpose/layers/n17-c8to32-in1x1x1-k3x3x3-s4x4x4-p0x1x0to1x1x1-op1x0x1-bias-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [0, 1, 0, 1, 1, 1], output_padding: [1, 0, 1]}
  inputs:
    x: {shape: [17, 8, 1, 1, 1], formula: {seed: 203, low: -3, high: 3}}
    w: {shape: [8, 32, 3, 3, 3], formula: {seed: 204, low: -8192, high: 8192}}
    bias: {shape: [32], formula: {seed: 205, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [17, 32, 3, 1, 3], digest: "243e8a87d2e73d9a69eabc419bf1f82ec1a5ce8317d53921906c8e0ae3babbeb"}
- id: conv_transpose/layers/n16-c32to32-in16-k1-s2-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [16, 32, 16], formula: {seed: 764, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 32, 1], formula: {seed: 765, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 32, 31], digest: "6dafd578f7b154dbd24ce244e1054a38b201c127fbbf1b0e067da9d0ade719bf"}
- id: conv_transpose/layers/n8-g2-c2to2-in13x13-k5x5-s2x2-p2x2-bias-w-stepped-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    x: {shape: [8, 2, 13, 13], formula: {seed: 452, low: -3, high: 3}, view: channel-slice}
    w: {shape: [2, 1, 5, 5], formula: {seed: 453, low: -3, high: 3}, view: stepped}
    bias: {shape: [2], data: 8 18}
  expect: {shape: [8, 2, 25, 25], digest: b70bb83ec12b82719ed06028e4df64fee9b3deed455e8bb0ec4ba7b042f2b427}
- id: conv_transpose/layers/c64to4-in1x144-k3x3-s2x2-p0x0to1x1-op0x1-bias-x-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 64, 1, 144], formula: {seed: 269, low: -1, high: 1}, view: offset}
    w: {shape: [64, 4, 3, 3], formula: {seed: 270, low: -1, high: 1}}
    bias: {shape: [4], data: 28 -26 -8 -8}
  out: {fill: finite}
  expect: {shape: [1, 4, 2, 289], digest: be68e8f8179e43219dfd042afbfbca96262d0bb136edba084707057818ec429d}
- id: conv_transpose/layers/c36to1-in1x2x96-k5x5x5-s2x2x2-d2x1x2-p4x2x4-op1x1x1-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [4, 2, 4, 4, 2, 4], dilations: [2, 1, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 36, 1, 2, 96], formula: {seed: 434, low: -1, high: 1}, view: transposed}
    w: {shape: [36, 1, 5, 5, 5], formula: {seed: 435, low: -1, high: 1}}
  expect: {shape: [1, 1, 2, 4, 192], digest: "4f554ee7937c0f9ec15eab2b1930cfb2c6d5a4557911f0956ac31f02df44ef55"}
- id: conv_transpose/layers/c3to8-in33x23-k3x3-s2x2-p1x1-op0x1-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 3, 33, 23], formula: {seed: 771, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 8, 3, 3], formula: {seed: 772, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 8, 65, 46], digest: "2168456f79da57c2ab94e49e0513d81f2910a5c629cb614510a43a9a280d77c5"}
- id: conv_transpose/layers/g2-c8to538-in1x29-k1x4-s2x1-d3x6-p1x2to0x1-op1x0-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [1, 2, 0, 1], dilations: [3, 6], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 8, 1, 29], formula: {seed: 973, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 269, 1, 4], formula: {seed: 974, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 538, 1, 44], digest: bae126cf379428af095a80a21c21b03f51e87ccf60fdd3fc853048e32c1e8160}
- id: conv_transpose/layers/n3-c64to1-in13x13-k3x3-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 64, 13, 13], formula: {seed: 696, low: -1, high: 1}}
    w: {shape: [64, 1, 3, 3], formula: {seed: 697, low: -1, high: 1}}
  expect: {shape: [3, 1, 13, 13], digest: "061e7099e824f67fefb691ff7ef35cf40ae85d7eb5971561345e061ab5f3ed9c"}
- id: conv_transpose/layers/n3-c1to3-in8x96-k1x1-s1x2-op0x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 1, 8, 96], formula: {seed: 790, low: -9, high: 9}}
    w: {shape: [1, 3, 1, 1], data: -8 8 -2}
    bias: {shape: [3], data: 12 2 24}
  out: {view: channels-last}
  expect: {shape: [3, 3, 8, 192], digest: "0286576ef1a6407d0afe5894d632e37db786de4ecca1b4522a8064f43c50bcf5"}
- id: conv_transpose/layers/n16-c16to4-in2x32-k2x2-s3x3-p1x1to4x0-op1x2
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [1, 1, 4, 0], output_padding: [1, 2]}
  inputs:
    x: {shape: [16, 16, 2, 32], formula: {seed: 838, low: -3, high: 3}}
    w: {shape: [16, 4, 2, 2], formula: {seed: 839, low: -3, high: 3}}
  expect: {shape: [16, 4, 1, 96], digest: "6dda1c2039925a13ddd0002332daa4e45830b29124e8f9da4d4acaa421b65087"}
- id: conv_transpose/layers/c32to29-in17x33-k1x1-s1x2-p1x1to3x1-op0x1-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [1, 1, 3, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 32, 17, 33], formula: {seed: 863, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 29, 1, 1], formula: {seed: 864, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 29, 13, 64], digest: cc35e03fe7c58781791eb3a1af2e98f967d4b702a3ef3caabed1fbc6f3401e43}
- id: conv_transpose/layers/n3-c4to31-in8x8-k1x9-d6x6-p0x24-op5x5-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 24, 0, 24], dilations: [6, 6], output_padding: [5, 5]}
  inputs:
    x: {shape: [3, 4, 8, 8], formula: {seed: 322, low: -536870912, high: 536870912}}
    w: {shape: [4, 31, 1, 9], formula: {seed: 323, low: -3, high: 3}}
    bias: {shape: [31], formula: {seed: 324, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [3, 31, 13, 13], digest: "7f883d00ad4fe34c612b1341a96a75fe86d559e93735deddde707b899ded581c"}
- id: conv_transpose/layers/c95to64-in4x4-k1x1-s2x2-op1x1-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 95, 4, 4], formula: {seed: 919, low: -3, high: 3}, view: channel-slice}
    w: {shape: [95, 64, 1, 1], formula: {seed: 920, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 921, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 8, 8], digest: e25558e2a929fcaeee7be01b08b9b2c0527a4df5f20a12e52dc29309d2431134}
- id: conv_transpose/layers/c39to3-in17x32-k3x3-s4x4-d3x6-p3x6-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [3, 6, 3, 6], dilations: [3, 6]}
  inputs:
    x: {shape: [1, 39, 17, 32], formula: {seed: 598, low: -1, high: 1}}
    w: {shape: [39, 3, 3, 3], formula: {seed: 599, low: -1, high: 1}}
    bias: {shape: [3], data: 20 28 2}
  expect: {shape: [1, 3, 65, 125], digest: "3ebd45ee9bdf388b87df9b73c6f93153bf5ca01c03e26733f3852171872c3697"}
- id: conv_transpose/layers/g9-c9to36-in36x15-k1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 9}
  inputs:
    x: {shape: [1, 9, 36, 15], formula: {seed: 754, low: -9, high: 9}}
    w: {shape: [9, 4, 1, 1], formula: {seed: 755, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [1, 36, 36, 15], digest: "565ef4bf30eaa51fe3751bd5cc1c6d3778ab9bea5776cfa4967b6cb490cf723d"}
- id: conv_transpose/layers/c1to64-in1x31-k5x5-s4x2-d2x4-p4x8-x-offset-y-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], pads: [4, 8, 4, 8], dilations: [2, 4]}
  inputs:
    x: {shape: [1, 1, 1, 31], formula: {seed: 19, low: -3, high: 3}, view: offset}
    w: {shape: [1, 64, 5, 5], formula: {seed: 20, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [1, 64, 1, 61], digest: "3637143e48ce41f96f8ecfbb02d190d10467adbbd74197729864063c84ab599c"}
- id: conv_transpose/layers/n3-c3to47-in2x71-k1x1-s2x2-p3x1to0x1-op1x1-w-channel-slice-x-padded-rows-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [3, 1, 0, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 3, 2, 71], formula: {seed: 896, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [3, 47, 1, 1], formula: {seed: 897, low: -3, high: 3}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [3, 47, 1, 140], digest: b83c212fc98086f2e9bc32f21ecb4b438187b278c0bd2fc7c4ca4cd1a8e2f9e1}
- id: conv_transpose/layers/n8-c1to3-in1x33x16-k1x1x1-s4x1x2-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 1, 2]}
  inputs:
    x: {shape: [8, 1, 1, 33, 16], formula: {seed: 560, low: -9, high: 9}, view: padded-rows}
    w: {shape: [1, 3, 1, 1, 1], data: -3 2 -6, view: channels-last}
    bias: {shape: [3], data: -26 10 20}
  out: {view: channels-last}
  expect: {shape: [8, 3, 1, 33, 31], digest: "2056049a3773f18d44ef43db44b87ecea0ada9ca813c5852c49f6632a3211905"}
- id: conv_transpose/layers/n2-g2-c2to2-in27x22-k4x1-s3x3-d2x2-p3x0-op1x0-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [3, 0, 3, 0], dilations: [2, 2], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [2, 2, 27, 22], formula: {seed: 421, low: -5, high: 5}}
    w: {shape: [2, 1, 4, 1], data: 3 -3 -2 -4 5 3 3 -4}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 2, 80, 64], digest: "747085b3cef8c716b6f4d6c984e545ad4b8e3e85752ee9792c7540f6faed6434"}
- id: conv_transpose/layers/n8-c32to4-in1x44-k3x3-s4x4-p1x1-bias-w-offset-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 32, 1, 44], formula: {seed: 694, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32, 4, 3, 3], formula: {seed: 695, low: -3, high: 3}, view: offset}
    bias: {shape: [4], formula: {seed: 696, low: -3, high: 3}}
  expect: {shape: [8, 4, 1, 173], digest: "71259657f481d60f4ed18b74b8b8db6798a82434e776c6e629e4b2494f030856"}
- id: conv_transpose/layers/g2-c32to2-in23x23-k4x4-p1x1-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 32, 23, 23], formula: {seed: 171, low: -3, high: 3}}
    w: {shape: [32, 1, 4, 4], formula: {seed: 172, low: -536870912, high: 536870912}}
    bias: {shape: [2], formula: {seed: 173, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 2, 24, 24], digest: "700709c69d2c9f8cbd9367b0ea6771db7abd1c5deb6bcc1e4182f3cb5222a852"}
- id: conv_transpose/layers/c3to48-in143-k3-s3-op2-w-transposed-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], output_padding: [2]}
  inputs:
    x: {shape: [1, 3, 143], formula: {seed: 762, low: -5, high: 5}}
    w: {shape: [3, 48, 3], formula: {seed: 763, low: -5, high: 5}, view: transposed}
  out: {view: transposed}
  expect: {shape: [1, 48, 431], digest: d6b6a5722b3f715d822ab4f73ebe7691310f8add83efc51acfca2b90ef69df79}
- id: conv_transpose/layers/g33-c33to33-in8x8-k3x3-s2x2-op1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 33, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 33, 8, 8], formula: {seed: 754, low: -5, high: 5}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 755, low: -5, high: 5}}
    bias: {shape: [33], formula: {seed: 756, low: -30, high: 30}}
  expect: {shape: [1, 33, 18, 18], digest: ec5673987630f99c3af8623b04900976bf1cb12f29e59686ba37f60ddd122f3d}
- id: conv_transpose/layers/n2-c4to1-in16x46-k4x4-s4x4-p1x2-op3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [1, 2, 1, 2], output_padding: [3, 3]}
  inputs:
    x: {shape: [2, 4, 16, 46], formula: {seed: 220, low: -3, high: 3}}
    w: {shape: [4, 1, 4, 4], formula: {seed: 221, low: -3, high: 3}}
    bias: {shape: [1], data: "22"}
  expect: {shape: [2, 1, 65, 183], digest: "1422f511880dedd5551fcd5010ff2449ec5f583369de2f08c165100d86a315d3"}
- id: conv_transpose/layers/n3-c12to1-in1x65x8-k3x3x3-s2x1x2-d2x2x2-p1x2x1to2x2x2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1, 2], pads: [1, 2, 1, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [3, 12, 1, 65, 8], formula: {seed: 927, low: -3, high: 3}}
    w: {shape: [12, 1, 3, 3, 3], formula: {seed: 928, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: {seed: 929, low: -3, high: 3}}
  expect: {shape: [3, 1, 2, 65, 16], digest: "58e902af1099835a1c145553603ec85e759e81ac8568c35cd95e24a3394501da"}
- id: conv_transpose/layers/n16-c1to1-in22x7-k11x2-s3x3-op2x0-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], output_padding: [2, 0]}
  inputs:
    x: {shape: [16, 1, 22, 7], formula: {seed: 403, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 11, 2], formula: {seed: 404, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: {seed: 405, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 1, 76, 20], digest: "93e393b36e627ccbb86626380caf51ec502eaea74410e1e913ac2ab2780f53aa"}
- id: conv_transpose/layers/n8-g2-c6to286-in1x1-k1x1-s2x1-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], groups: 2}
  inputs:
    x: {shape: [8, 6, 1, 1], formula: {seed: 708, low: -5, high: 5}, view: channels-last}
    w: {shape: [6, 143, 1, 1], formula: {seed: 709, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [8, 286, 1, 1], digest: d2b2393b3be63214f1a9a4dd2e2869d8ee9527f0820a20a63078c1627a7d03c4}
- id: conv_transpose/layers/n16-c1to1-in256-k3-s2-d2-p2-op1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2, 2], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [16, 1, 256], formula: {seed: 333, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 3], data: -5 3 -1}
    bias: {shape: [1], data: "-26"}
  out: {view: channels-last}
  expect: {shape: [16, 1, 512], digest: "0f222b37f331306f5f7838b46d7e22b63a2a80ae53ee7ab63a38e7d1e0933ae9"}
- id: conv_transpose/layers/n16-g140-c140to140-in1x1-k2x2-s2x2-op1x1-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 140, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 140, 1, 1], formula: {seed: 109, low: -3, high: 3}, view: transposed}
    w: {shape: [140, 1, 2, 2], formula: {seed: 110, low: -8192, high: 8192}}
  expect: {shape: [16, 140, 3, 3], digest: ea4bd52328e2b9c3851c1b54aa3987d4d343d3b0a77dc3ee2f8dd60dc658da2b}
- id: conv_transpose/layers/n16-g2-c640to2-in2x1-k3x3-s3x3-op2x2-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [16, 640, 2, 1], formula: {seed: 630, low: -1, high: 1}}
    w: {shape: [640, 1, 3, 3], formula: {seed: 631, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 2, 8, 5], digest: "9bc04c28caedb2fd256ca352ff458ca6b02e2c4f374eb54e610891463f2865ca"}
- id: conv_transpose/layers/g2-c2to2-in23x23-k1x1-s4x2-bias-w-channels-last-x-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 23, 23], formula: {seed: 302, low: -9, high: 9}, view: offset}
    w: {shape: [2, 1, 1, 1], data: -1 8, view: channels-last}
    bias: {shape: [2], data: -6 -10}
  expect: {shape: [1, 2, 89, 45], digest: "0932f311509e28d78d9568c91c3c913b80c0e69a946a396b2be4295247f2f6dc"}
- id: conv_transpose/layers/g2-c18to64-in33x1-k5x5-s2x2-d4x4-p8x8to8x7
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [8, 8, 8, 7], dilations: [4, 4], groups: 2}
  inputs:
    x: {shape: [1, 18, 33, 1], formula: {seed: 714, low: -2, high: 2}}
    w: {shape: [18, 32, 5, 5], formula: {seed: 715, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 64, 65, 2], digest: b8b7db5123c904aeb5bdac86d8a0ab3a62739701d117640fe2b0de00c159e9b8}
- id: conv_transpose/layers/n8-g8-c8to32-in1x32-k1x5-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 8}
  inputs:
    x: {shape: [8, 8, 1, 32], formula: {seed: 912, low: -8192, high: 8192}}
    w: {shape: [8, 4, 1, 5], formula: {seed: 913, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 914, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [8, 32, 1, 36], digest: "815039787dfbcee141f4107f0ba5667dfdb1d658afb091d361ebe953c88e0dcf"}
- id: conv_transpose/layers/c64to48-in4-k6-d6-p2to3-x-stepped-y-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 3], dilations: [6]}
  inputs:
    x: {shape: [1, 64, 4], formula: {seed: 554, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [64, 48, 6], formula: {seed: 555, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 48, 29], digest: "67db9cab8e1844d393c4dc2e98c4cbded14d864407d0a83c4b0e818a66960066"}
- id: conv_transpose/layers/n3-g2-c128to78-in32-k1-p0to1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 1], groups: 2}
  inputs:
    x: {shape: [3, 128, 32], formula: {seed: 706, low: -3, high: 3}, view: channels-last}
    w: {shape: [128, 39, 1], formula: {seed: 707, low: -3, high: 3}}
    bias: {shape: [78], formula: {seed: 708, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 78, 31], digest: de4dce793860d2496959f7b008eeebe1a11a663498464262b29d77d24a66636c}
- id: conv_transpose/layers/c1to64-in4x8x17-k1x1x5-s2x2x2-p4x2x4to2x2x2-bias-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [4, 2, 4, 2, 2, 2]}
  inputs:
    x: {shape: [1, 1, 4, 8, 17], formula: {seed: 13, low: -3, high: 3}}
    w: {shape: [1, 64, 1, 1, 5], formula: {seed: 14, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [64], formula: {seed: 15, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 1, 11, 31], digest: "2aeb403d2d89c59fc8de3bc732300b5909a59af035c3ca5cc1074222a5b982ac"}
- id: conv_transpose/layers/n2-g2-c2to8-in8x96-k1x10-d2x2-p0x5to0x4-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 5, 0, 4], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [2, 2, 8, 96], formula: {seed: 180, low: -8192, high: 8192}, view: transposed}
    w: {shape: [2, 4, 1, 10], formula: {seed: 181, low: -3, high: 3}}
  expect: {shape: [2, 8, 8, 105], digest: ecd58e29a5e95bfd8203f855d528b30fcb694029815fb5ed89c8b8a244d8fccb}
- id: conv_transpose/layers/c73to16-in1x140-k1x4-s4x4-d2x4-p0x4to0x5-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [0, 4, 0, 5], dilations: [2, 4]}
  inputs:
    x: {shape: [1, 73, 1, 140], formula: {seed: 205, low: -2, high: 2}}
    w: {shape: [73, 16, 1, 4], formula: {seed: 206, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 1, 560], digest: cece782a996f5341c009b3fa17ceb1d3802c466a8663751727bad301e5e9a0c5}
- id: conv_transpose/layers/c32to8-in1x527-k2x2-s2x2-p1x1-op1x0-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 32, 1, 527], formula: {seed: 230, low: -8192, high: 8192}}
    w: {shape: [32, 8, 2, 2], formula: {seed: 231, low: -3, high: 3}, view: channels-last}
    bias: {shape: [8], formula: {seed: 232, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 8, 1, 1052], digest: "65aa50a649bdd76adbea94f1a32852bb5c69247841e4845cd93eeb4ed836f9ac"}
- id: conv_transpose/layers/c32to3-in31x20-k3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 32, 31, 20], formula: {seed: 654, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32, 3, 3, 3], formula: {seed: 655, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 3, 33, 22], digest: "2fb280ea471af2dd02bce46e7955155dd45d5baa5e6ce2ed89c134be34b00ac2"}
- id: conv_transpose/layers/n16-c39to3-in1x31-k1x1-s2x2-op1x1-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 39, 1, 31], formula: {seed: 973, low: -3, high: 3}}
    w: {shape: [39, 3, 1, 1], formula: {seed: 974, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 3, 2, 62], digest: bbdf0275ea2481f15ae5691ab3322533f4cb8a838fd19256e1c3159a8c6f9c1d}
- id: conv_transpose/layers/g2-c42to2-in9x64-k1x1-s4x4-op3x3-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], groups: 2, output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 42, 9, 64], formula: {seed: 316, low: -8192, high: 8192}}
    w: {shape: [42, 1, 1, 1], formula: {seed: 317, low: -3, high: 3}}
  expect: {shape: [1, 2, 36, 256], digest: ecf11320ccbc07a41dbbe48f8865008e2155f09e5c25144fe7dec96143dc48e3}
- id: conv_transpose/layers/n3-g2-c46to6-in133-k3-s3-bias-x-channel-slice-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [3, 46, 133], formula: {seed: 861, low: -3, high: 3}, view: channel-slice}
    w: {shape: [46, 3, 3], formula: {seed: 862, low: -8192, high: 8192}}
    bias: {shape: [6], formula: {seed: 863, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [3, 6, 399], digest: ddecb7c8a669187c439f0b61dd9d64694bb5a6f9010114136a8311cd66fa5125}
- id: conv_transpose/layers/n8-g16-c16to16-in22x1-k4x4-s3x1-p0x1to1x2-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 1], pads: [0, 1, 1, 2], groups: 16}
  inputs:
    x: {shape: [8, 16, 22, 1], formula: {seed: 224, low: -8192, high: 8192}}
    w: {shape: [16, 1, 4, 4], formula: {seed: 225, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [8, 16, 66, 1], digest: "75d9ccac2324c8a1ceb71e95324a5f6044772c8b2a61056e37f0eb79ab87192c"}
- id: conv_transpose/layers/c68to64-in1x1x141-k1x1x1-s2x1x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1, 2]}
  inputs:
    x: {shape: [1, 68, 1, 1, 141], formula: {seed: 224, low: -3, high: 3}}
    w: {shape: [68, 64, 1, 1, 1], formula: {seed: 225, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 226, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 64, 1, 1, 281], digest: "79b57a613a530b46f07ba713138557abc6452db2e4a1d42a949e9251419eacfb"}
- id: conv_transpose/layers/g9-c9to9-in1x140-k7x7-s2x2-p3x3-op1x1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], groups: 9, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 9, 1, 140], formula: {seed: 436, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 1, 7, 7], formula: {seed: 437, low: -3, high: 3}, view: channels-last}
    bias: {shape: [9], data: 10 -10 14 -8 -24 22 -16 6 -18}
  expect: {shape: [1, 9, 2, 280], digest: b60d8889dacd731ed73d4165ec13912b220befadb1137d1a8e38a5e6272aa2b3}
- id: conv_transpose/layers/g9-c9to9-in9x8x8-k1x1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 9}
  inputs:
    x: {shape: [1, 9, 9, 8, 8], formula: {seed: 419, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 1, 1, 1, 1], formula: {seed: 420, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [9], formula: {seed: 421, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 9, 9, 8, 8], digest: "95b8487594f155100906cb5a0570566141e4ae8aad7d45cbdbf500db0453682b"}
- id: conv_transpose/layers/n16-g133-c133to133-in1x1-k3x3-p1x1-bias-w-padded-rows-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1], groups: 133}
  inputs:
    x: {shape: [16, 133, 1, 1], formula: {seed: 183, low: -5, high: 5}}
    w: {shape: [133, 1, 3, 3], formula: {seed: 184, low: -5, high: 5}, view: padded-rows}
    bias: {shape: [133], formula: {seed: 185, low: -30, high: 30}}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 133, 1, 1], digest: "4b27c46799664f1436416ad069d96bfc6638f44f13fc7eaadcc0c53c6816780a"}
- id: conv_transpose/layers/c64to3-in2x128-k4x3-d2x2-op0x1-bias-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 64, 2, 128], formula: {seed: 873, low: -1, high: 1}, view: padded-rows}
    w: {shape: [64, 3, 4, 3], formula: {seed: 874, low: -1, high: 1}}
    bias: {shape: [3], data: 18 -18 6}
  expect: {shape: [1, 3, 8, 133], digest: "37f484176cef6af38c8d27172f1aa5a548494015c21d7ce89b3b68d8bda939c0"}
- id: conv_transpose/layers/g33-c33to33-in1x32-k5x5-s3x3-d2x6-p4x12-w-transposed-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [4, 12, 4, 12], dilations: [2, 6], groups: 33}
  inputs:
    x: {shape: [1, 33, 1, 32], formula: {seed: 439, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 5, 5], formula: {seed: 440, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [1, 33, 1, 94], digest: "6c2eae8739a2897f67d3b471439fca5c3e317af9375e139a67d45801ab1da835"}
- id: conv_transpose/layers/n17-g2-c2to2-in1x32-k7x7-s2x2-p3x3-op1x1-bias-w-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [17, 2, 1, 32], formula: {seed: 54, low: -3, high: 3}}
    w: {shape: [2, 1, 7, 7], formula: {seed: 55, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [2], data: -16 -22}
  out: {view: channels-last}
  expect: {shape: [17, 2, 2, 64], digest: a42270b0c01942f9fa021c958a612099451066769efc1f2cc767e32178cc0f87}
- id: conv_transpose/layers/g2-c6to128-in8x20-k1x5-p0x1to0x2-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 1, 0, 2], groups: 2}
  inputs:
    x: {shape: [1, 6, 8, 20], formula: {seed: 366, low: -536870912, high: 536870912}}
    w: {shape: [6, 64, 1, 5], formula: {seed: 367, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 128, 8, 21], digest: "9d2fe6001f8e8b924ec49a67ae9c196bde77bbbd6d99c17cb51de9d7630dfa42"}
- id: conv_transpose/layers/g3-c12to135-in6x9x16-k1x1x1-p3x0x1to2x1x1-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 0, 1, 2, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 12, 6, 9, 16], formula: {seed: 594, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [12, 45, 1, 1, 1], formula: {seed: 595, low: -3, high: 3}}
  expect: {shape: [1, 135, 1, 8, 14], digest: "69fc7e00e6b02f2d49666a0259ea0cfccdf2d2ab2a51230401fa8775e8c64dd1"}
- id: conv_transpose/layers/g8-c608to32-in5x3-k1x1-s2x4-w-channel-slice-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 4], groups: 8}
  inputs:
    x: {shape: [1, 608, 5, 3], formula: {seed: 813, low: -3, high: 3}, view: channels-last}
    w: {shape: [608, 4, 1, 1], formula: {seed: 814, low: -8192, high: 8192}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [1, 32, 9, 9], digest: "5caff8b2d3e1acdb567ccc24c1f807abe5b4a4c83ce83d28504c64967cce6c92"}
- id: conv_transpose/layers/n8-g2-c2to2-in1x160-k5x5-s4x2-p2x2-op1x1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 2], pads: [2, 2, 2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 2, 1, 160], formula: {seed: 414, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 5, 5], formula: {seed: 415, low: -3, high: 3}}
    bias: {shape: [2], data: 26 10}
  expect: {shape: [8, 2, 2, 320], digest: bfd5208f4f6301738b95d562593efabf42ababe9286650b8c173a146145aace7}
- id: conv_transpose/layers/n16-c1to1-in6x1x95-k1x1x1-w-padded-rows-x-channel-slice-y-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [16, 1, 6, 1, 95], formula: {seed: 331, low: -3, high: 3}, view: channel-slice}
    w: {shape: [1, 1, 1, 1, 1], formula: {seed: 332, low: -8192, high: 8192}, view: padded-rows}
  out: {view: offset, fill: finite}
  expect: {shape: [16, 1, 6, 1, 95], digest: "278586802ce01a1fca9445bff25f9a59c79fa3380bf8e961263916d5be5437e0"}
- id: conv_transpose/layers/g16-c16to16-in5x32-k2x2-s2x2-bias-w-channels-last-x-channel-slice-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 5, 32], formula: {seed: 793, low: -3, high: 3}, view: channel-slice}
    w: {shape: [16, 1, 2, 2], formula: {seed: 794, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [16], formula: {seed: 795, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 16, 10, 64], digest: "7402b481d47766cc22421dde8c37c3d08d841d7b0c6e3a454df0a4a5693791f9"}
- id: conv_transpose/layers/c64to3-in64-k7-d2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [1, 64, 64], formula: {seed: 24, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 3, 7], formula: {seed: 25, low: -3, high: 3}, view: channels-last}
    bias: {shape: [3], formula: {seed: 26, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 3, 76], digest: "39b5eb019cf467658bb47ee0142e5da7f9cfe11a01d6e7ce120efbf3cd78b710"}
- id: conv_transpose/layers/n17-c143to48-in1x1-k1x1-s4x4-op3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [17, 143, 1, 1], formula: {seed: 131, low: -2, high: 2}}
    w: {shape: [143, 48, 1, 1], formula: {seed: 132, low: -2, high: 2}}
    bias: {shape: [48], formula: {seed: 133, low: -30, high: 30}}
  expect: {shape: [17, 48, 4, 4], digest: "3b167d57b20b262861d5e919e7a3f9312aa679b7a08de0db5e65adbd95c647dd"}
- id: conv_transpose/layers/g130-c130to130-in64-k3-d4-p1to2-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 2], dilations: [4], groups: 130}
  inputs:
    x: {shape: [1, 130, 64], formula: {seed: 92, low: -8192, high: 8192}}
    w: {shape: [130, 1, 3], formula: {seed: 93, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 130, 69], digest: "159602c013ab304f71518c1acce067e34800c79700ef2f223cb5fe526879589d"}
- id: conv_transpose/layers/n17-c3to192-in1x1-k1x9-s2x2-p0x4-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 4, 0, 4]}
  inputs:
    x: {shape: [17, 3, 1, 1], formula: {seed: 337, low: -3, high: 3}}
    w: {shape: [3, 192, 1, 9], formula: {seed: 338, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [192], formula: {seed: 339, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 192, 1, 1], digest: "32637b4daf6cd37c7696eb427059f969cc6c80793ddcdd538aa5d1a91747350c"}
- id: conv_transpose/layers/g8-c8to8-in45x45-k1x1-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 8, 45, 45], formula: {seed: 608, low: -536870912, high: 536870912}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 609, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 45, 45], digest: "1320400fb6fefe18d39d0e70c46af1a6b01eb782b877c89d262413139f6b11b2"}
- id: conv_transpose/layers/n8-g9-c9to9-in141-k5-p0to1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1], groups: 9}
  inputs:
    x: {shape: [8, 9, 141], formula: {seed: 461, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 1, 5], formula: {seed: 462, low: -5, high: 5}, view: channels-last}
    bias: {shape: [9], data: -20 -22 26 -14 -12 4 4 -24 10}
  out: {view: channels-last}
  expect: {shape: [8, 9, 144], digest: "192309074c0d6ca6bfd2306bc3fe126eeb6dbe8afc71a0812d2ca412fa4bd527"}
- id: conv_transpose/layers/n3-c3to45-in1x224-k1x1-bias-w-channel-slice-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [3, 3, 1, 224], formula: {seed: 187, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 45, 1, 1], formula: {seed: 188, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [45], formula: {seed: 189, low: -30, high: 30}}
  expect: {shape: [3, 45, 1, 224], digest: fd593900467b175f6282ef0889ae4d544e8e0d7a4df323362ed9f409f20b6e04}
- id: conv_transpose/layers/n3-c20to32-in1x16-k1x10-w-channels-last-x-stepped-y-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3, 20, 1, 16], formula: {seed: 161, low: -2, high: 2}, view: stepped}
    w: {shape: [20, 32, 1, 10], formula: {seed: 162, low: -2, high: 2}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [3, 32, 1, 25], digest: "0a91fcdef0994c03d803fa36c18701af76e1f19b596334b2420ce3fd72b07c2c"}
- id: conv_transpose/layers/c1to3-in4x40x4-k3x3x3-s2x2x2-d2x2x2-p2x1x0to8x8x8-op1x0x0-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 1, 0, 8, 8, 8], dilations: [2, 2, 2], output_padding: [1, 0, 0]}
  inputs:
    x: {shape: [1, 1, 4, 40, 4], formula: {seed: 192, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 3, 3, 3, 3], formula: {seed: 193, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 2, 74, 3], digest: d531fa82376be0876dd20522ac90bd124f55df99ba747c0d5e3022e2b2919063}
- id: conv_transpose/layers/n3-c1to32-in1x64-k3x3-s2x2-p1x1-op1x1-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 1, 1, 64], formula: {seed: 234, low: -5, high: 5}}
    w: {shape: [1, 32, 3, 3], formula: {seed: 235, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 32, 2, 128], digest: "8e20038aa9c2277ff1a4572e222683113d1fb3fc53a7a7db8bc4dd285610dc02"}
- id: conv_transpose/layers/n16-g16-c16to48-in1x3x1-k4x1x4-d2x2x2-p4x1x2to2x1x2-w-transposed-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 1, 2, 2, 1, 2], dilations: [2, 2, 2], groups: 16}
  inputs:
    x: {shape: [16, 16, 1, 3, 1], formula: {seed: 136, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 3, 4, 1, 4], formula: {seed: 137, low: -5, high: 5}, view: transposed}
  out: {fill: finite}
  expect: {shape: [16, 48, 1, 1, 3], digest: "09edfb68d5231d180d12bc219b74dd0c329f9a24c8927dc70f22c044783d7fd5"}
- id: conv_transpose/layers/c28to1-in7x2x40-k4x3x4-d3x3x3-p4x3x4-bias-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 3, 4, 4, 3, 4], dilations: [3, 3, 3]}
  inputs:
    x: {shape: [1, 28, 7, 2, 40], formula: {seed: 618, low: -1, high: 1}, view: channels-last}
    w: {shape: [28, 1, 4, 3, 4], formula: {seed: 619, low: -1, high: 1}}
    bias: {shape: [1], data: "6"}
  out: {view: transposed}
  expect: {shape: [1, 1, 8, 2, 41], digest: "3095f5283de22286f4a59fc3b448017c54f31a6bf61b28e18154c43d764e3214"}
- id: conv_transpose/layers/n17-g48-c48to48-in1x1-k1x1-s4x4-op2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], groups: 48, output_padding: [2, 2]}
  inputs:
    x: {shape: [17, 48, 1, 1], formula: {seed: 646, low: -9, high: 9}, view: channels-last}
    w: {shape: [48, 1, 1, 1], formula: {seed: 647, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 48, 3, 3], digest: "6e5a495c4b7e3d619449c97ef0324c8dcec7299a96c0aa3c7a2aa7caae1ca5dd"}
- id: conv_transpose/layers/n2-g2-c2to8-in8x92-k1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 2, 8, 92], formula: {seed: 562, low: -9, high: 9}}
    w: {shape: [2, 4, 1, 1], data: -2 3 1 4 -8 -9 -5 -3, view: channels-last}
    bias: {shape: [8], data: -10 26 8 16 16 -16 -6 4}
  out: {fill: finite}
  expect: {shape: [2, 8, 8, 92], digest: a19f39e8b2962d94b4714692fd314e1d8575dc9bb6302bef6f5b595fd9615347}
- id: conv_transpose/layers/g16-c16to16-in1x64-k7x7-s4x2-p3x3-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], pads: [3, 3, 3, 3], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 64], formula: {seed: 113, low: -3, high: 3}, view: channel-slice}
    w: {shape: [16, 1, 7, 7], formula: {seed: 114, low: -8192, high: 8192}}
  expect: {shape: [1, 16, 1, 127], digest: "307433944b94426fbd731784ae5a0cc98a5be8c4a1f09284d0f880ecc7b0d977"}
- id: conv_transpose/layers/n17-c272to4-in1x1-k3x3-p0x1to1x0-bias-w-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 1, 1, 0]}
  inputs:
    x: {shape: [17, 272, 1, 1], formula: {seed: 723, low: -1, high: 1}}
    w: {shape: [272, 4, 3, 3], formula: {seed: 724, low: -1, high: 1}, view: transposed}
    bias: {shape: [4], data: -12 14 6 24}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 4, 2, 2], digest: c596c33f9fe4e6fa288c93708dad050007a77b0b12ba7560fe27f2f649396d06}
- id: conv_transpose/layers/g8-c8to8-in11x47-k2x2-d3x3-p0x1to3x4-w-stepped-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 1, 3, 4], dilations: [3, 3], groups: 8}
  inputs:
    x: {shape: [1, 8, 11, 47], formula: {seed: 598, low: -536870912, high: 536870912}}
    w: {shape: [8, 1, 2, 2], formula: {seed: 599, low: -3, high: 3}, view: stepped}
  out: {view: stepped}
  expect: {shape: [1, 8, 11, 45], digest: fa76429d6e49fefa971f003c4bb9f6c1c5a7d367b480ea19290912b2d256b015}
- id: conv_transpose/layers/n8-c32to16-in1x4-k4x4-s7x1-op6x0-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [7, 1], output_padding: [6, 0]}
  inputs:
    x: {shape: [8, 32, 1, 4], formula: {seed: 675, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 16, 4, 4], formula: {seed: 676, low: -1, high: 1}, view: channels-last}
    bias: {shape: [16], formula: {seed: 677, low: -30, high: 30}}
  expect: {shape: [8, 16, 10, 7], digest: d3b431cd98c756b963ec73079176d358373267b50a824879df2da752fc83e4e1}
- id: conv_transpose/layers/n8-g2-c6to64-in3x1-k2x11-s3x3-p0x5-op0x2-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [0, 5, 0, 5], groups: 2, output_padding: [0, 2]}
  inputs:
    x: {shape: [8, 6, 3, 1], formula: {seed: 734, low: -3, high: 3}}
    w: {shape: [6, 32, 2, 11], formula: {seed: 735, low: -3, high: 3}, view: stepped}
    bias: {shape: [64], formula: {seed: 736, low: -30, high: 30}}
  expect: {shape: [8, 64, 8, 3], digest: f9a47365dd098487e03074d4d2d085f96fa5c60c3e3e719900cdd5ba27fa7f25}
- id: conv_transpose/layers/n8-c32to4-in4x2x17-k1x4x1-s3x3x3-d2x2x2-p3x3x3to8x0x0-op2x2x2-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3, 3], pads: [3, 3, 3, 8, 0, 0], dilations: [2, 2, 2], output_padding: [2, 2, 2]}
  inputs:
    x: {shape: [8, 32, 4, 2, 17], formula: {seed: 52, low: -2, high: 2}}
    w: {shape: [32, 4, 1, 4, 1], formula: {seed: 53, low: -2, high: 2}, view: channels-last}
  expect: {shape: [8, 4, 1, 9, 48], digest: "4869e793103a53027e5b06ca7c18c8672f1e57cf45e848c5127cf1b6876bd1e7"}
- id: conv_transpose/layers/g32-c256to96-in23x1-k3x3-s3x3-p1x1-op1x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1], groups: 32, output_padding: [1, 2]}
  inputs:
    x: {shape: [1, 256, 23, 1], formula: {seed: 899, low: -3, high: 3}, view: channels-last}
    w: {shape: [256, 3, 3, 3], formula: {seed: 900, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [96], formula: {seed: 901, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 96, 68, 3], digest: "1a87aaee423f19b85b82424e27cef49bfc12e597287a45bb66034a18fee22e5e"}
- id: conv_transpose/layers/g16-c16to16-in16x16-k3x3-p1x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [1, 16, 16, 16], formula: {seed: 474, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 475, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 476, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 16, 16], digest: cdf24158ad191bbe5a959f2ef398bd7bcf5b131dd5079d7c7902e3a4bdd15fa6}
- id: conv_transpose/layers/n16-c77to47-in1x1-k4x1-s2x2-d2x2-p3x0-op1x1-bias-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [3, 0, 3, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 77, 1, 1], formula: {seed: 241, low: -2, high: 2}, view: channels-last}
    w: {shape: [77, 47, 4, 1], formula: {seed: 242, low: -2, high: 2}}
    bias: {shape: [47], formula: {seed: 243, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [16, 47, 2, 2], digest: cba1e4e3a7aa53632289faaf0f4278ec5f563c409c3041c7395868e039b8457f}
- id: conv_transpose/layers/c96to15-in2x79-k1x1-s2x2-bias-x-offset-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 96, 2, 79], formula: {seed: 266, low: -3, high: 3}, view: offset}
    w: {shape: [96, 15, 1, 1], formula: {seed: 267, low: -3, high: 3}}
    bias: {shape: [15], formula: {seed: 268, low: -30, high: 30}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 15, 3, 157], digest: "6c4aaa60fdc523acb297fce9ffee6aa60945d498b7c8f23c42fdd2388a20f693"}
- id: conv_transpose/layers/c4to3-in129x4-k5x5-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 129, 4], formula: {seed: 848, low: -8192, high: 8192}}
    w: {shape: [4, 3, 5, 5], formula: {seed: 849, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 133, 8], digest: "9fc3bb4adfff54a452bd7a303c5febc1cf52c8e8e5c26c9a8dcac47ea3001895"}
- id: conv_transpose/layers/g48-c48to144-in1x22-k5x5-s3x3-d2x2-p4x4-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [4, 4, 4, 4], dilations: [2, 2], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 22], formula: {seed: 578, low: -3, high: 3}}
    w: {shape: [48, 3, 5, 5], formula: {seed: 579, low: -3, high: 3}}
    bias: {shape: [144], formula: {seed: 580, low: -30, high: 30}}
  expect: {shape: [1, 144, 1, 64], digest: "2a116d60c861170e57085ba2fae60f54c4aeec938eab53cdfbc0f3563256c8dd"}
- id: conv_transpose/layers/n2-c64to64-in16-k4-s4-d2-p6to0-op3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], pads: [6, 0], dilations: [2], output_padding: [3]}
  inputs:
    x: {shape: [2, 64, 16], formula: {seed: 537, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 64, 4], formula: {seed: 538, low: -2, high: 2}, view: channels-last}
    bias: {shape: [64], formula: {seed: 539, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [2, 64, 64], digest: e77287996f278f6d2f9bed2640522ce01b9eed4aa2fd65505726595a2a87734f}
- id: conv_transpose/layers/c31to4-in1x1-k7x7-p3x3-bias-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x:
      shape: [1, 31, 1, 1]
      data: |
        1 -1 1 -1 1 1 1 1 1 -1 -1 -1 -1 1 1 -1 -1 1 1 -1 -1 -1 1 1 1 -1 1 1 1 -1 1
    w: {shape: [31, 4, 7, 7], formula: {seed: 860, low: -1, high: 1}}
    bias: {shape: [4], data: -4 -30 14 -4}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 4, 1, 1], data: -1 -29 1 -9}
- id: conv_transpose/layers/n3-c8to48-in6x6x16-k1x1x1-s2x2x2-p8x0x4to2x2x3-x-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [8, 0, 4, 2, 2, 3]}
  inputs:
    x: {shape: [3, 8, 6, 6, 16], formula: {seed: 331, low: -5, high: 5}, view: transposed}
    w: {shape: [8, 48, 1, 1, 1], formula: {seed: 332, low: -5, high: 5}}
  expect: {shape: [3, 48, 1, 9, 24], digest: "8a52ea660a70094838354fa344ea0176fa9a58fbcf9def82ea17892aeb23865f"}
- id: conv_transpose/layers/n16-c64to268-in1x1-k1x1-bias-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [16, 64, 1, 1], formula: {seed: 220, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [64, 268, 1, 1], formula: {seed: 221, low: -3, high: 3}}
    bias: {shape: [268], formula: {seed: 222, low: -3, high: 3}}
  expect: {shape: [16, 268, 1, 1], digest: "59eac956ce33e40b8bd79509400f6937c6cefafe724333cf3210c9e033f93e89"}
- id: conv_transpose/layers/c4to4-in32x32-k5x5-s2x2-p2x2-op1x1-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 32, 32], formula: {seed: 210, low: -2, high: 2}}
    w: {shape: [4, 4, 5, 5], formula: {seed: 211, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [1, 4, 64, 64], digest: a1cfa793dd8211292a9e1a9149d85aa0e73ed15a51e165b511858fbf60534723}
- id: conv_transpose/layers/c3to32-in5x2-k7x7-s2x2-p3x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 3, 5, 2], formula: {seed: 322, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3, 32, 7, 7], formula: {seed: 323, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 324, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 9, 3], digest: "76e1120ffdd79b336d20c3be97f03890528b65c4d78e99d59f80c0404a8a0a10"}
- id: conv_transpose/layers/n17-c3to32-in1x4-k5x5-s2x2-p2x2-w-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [17, 3, 1, 4], formula: {seed: 813, low: -3, high: 3}}
    w: {shape: [3, 32, 5, 5], formula: {seed: 814, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [17, 32, 1, 7], digest: da23e0deebee3509e56d48fb6ee41820a80ffee205737b7b23a140f915f75747}
- id: conv_transpose/layers/n16-g2-c94to270-in1x1-k1x1-w-transposed-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [16, 94, 1, 1], formula: {seed: 106, low: -536870912, high: 536870912}}
    w: {shape: [94, 135, 1, 1], formula: {seed: 107, low: -3, high: 3}, view: transposed}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 270, 1, 1], digest: dd52701b2419c353aa3d0843cdbffdefccac80752e58ca4f42115b620145b7bd}
- id: conv_transpose/layers/g9-c9to9-in1x1x13-k3x9x9-d4x4x4-p4x16x16-op0x3x3-bias-w-channel-slice-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [4, 16, 16, 4, 16, 16], dilations: [4, 4, 4], groups: 9, output_padding: [0, 3, 3]}
  inputs:
    x: {shape: [1, 9, 1, 1, 13], formula: {seed: 368, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [9, 1, 3, 9, 9], formula: {seed: 369, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [9], formula: {seed: 370, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 9, 1, 4, 16], digest: "884c2842df13ebb69c7641bd8eef340a68c632629f603ae19c08a1adefa380eb"}
- id: conv_transpose/layers/n8-c24to32-in1x1-k5x5-x-channels-last-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [8, 24, 1, 1], formula: {seed: 720, low: -1, high: 1}, view: channels-last}
    w: {shape: [24, 32, 5, 5], formula: {seed: 721, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [8, 32, 5, 5], digest: "62417ecf9260894a899b611e5a5c5043b18bc55629d9c770a40c21e44c3ff6c6"}
- id: conv_transpose/layers/c44to47-in135x1-k1x1-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 44, 135, 1], formula: {seed: 770, low: -3, high: 3}, view: channels-last}
    w: {shape: [44, 47, 1, 1], formula: {seed: 771, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 47, 135, 1], digest: "5e1c471eeeafdbeb6391880c36b5522ccf86b0b677424dd86f49f1838d82e39e"}
- id: conv_transpose/layers/g3-c9to9-in7x79-k1x5-d6x6-p0x12-op1x1-w-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 12, 0, 12], dilations: [6, 6], groups: 3, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 9, 7, 79], formula: {seed: 226, low: -5, high: 5}}
    w: {shape: [9, 3, 1, 5], formula: {seed: 227, low: -5, high: 5}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [1, 9, 8, 80], digest: de04d8a945f971ea52a2028617b070713f0ad51486a6d1b8587ba9fc4a9decef}
- id: conv_transpose/layers/c16to79-in1x1-k3x3-p1x1-w-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 16, 1, 1], formula: {seed: 462, low: -8192, high: 8192}}
    w: {shape: [16, 79, 3, 3], formula: {seed: 463, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 79, 1, 1], digest: "96c815bcec79f40900c8eca6ae04aa5d48a6fc66ad1a7bd5caa3aa3660f2ad10"}
- id: conv_transpose/layers/g2-c2to2-in1x42x32-k3x1x5-s2x2x2-p1x0x2-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 0, 2, 1, 0, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 1, 42, 32], formula: {seed: 536, low: -8192, high: 8192}}
    w: {shape: [2, 1, 3, 1, 5], formula: {seed: 537, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 1, 83, 63], digest: bb0d687981cc0534da0b2e6c4ab6ca19617e9a93e752e5cf474c344534e69ca1}
- id: conv_transpose/layers/c3to64-in1x141-k4x3-s5x2-p1x1to2x1-bias-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [5, 2], pads: [1, 1, 2, 1]}
  inputs:
    x: {shape: [1, 3, 1, 141], formula: {seed: 833, low: -3, high: 3}}
    w: {shape: [3, 64, 4, 3], formula: {seed: 834, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 835, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [1, 64, 1, 281], digest: "466c8a540ae91b6a339b53d5fda512f85e25033d172abf4038c160776356f1a6"}
- id: conv_transpose/layers/c137to1-in4x37-k5x5-s2x2-p1x1to2x1-op0x1-bias-x-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 137, 4, 37], formula: {seed: 220, low: -1, high: 1}, view: channels-last}
    w: {shape: [137, 1, 5, 5], formula: {seed: 221, low: -1, high: 1}}
    bias: {shape: [1], data: "22"}
  out: {view: offset}
  expect: {shape: [1, 1, 8, 76], digest: ac21a4f8e78da4c56efc174043f362ecc25e48c0ad9b4ec71e4e29630322d580}
- id: conv_transpose/layers/g2-c88to8-in15x3-k3x3-s5x9-p2x4-op0x8-x-transposed-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [5, 9], pads: [2, 4, 2, 4], groups: 2, output_padding: [0, 8]}
  inputs:
    x: {shape: [1, 88, 15, 3], formula: {seed: 872, low: -8192, high: 8192}, view: transposed}
    w: {shape: [88, 4, 3, 3], formula: {seed: 873, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 8, 69, 21], digest: "68493f1957ed9629422edbe90b65def445256f249403007cd4aff63743fcb4bb"}
- id: conv_transpose/layers/c1to4-in32x32-k4x4-d2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 1, 32, 32], formula: {seed: 736, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 4, 4, 4], formula: {seed: 737, low: -5, high: 5}, view: channels-last}
    bias: {shape: [4], data: 28 16 -24 -28}
  out: {view: channels-last}
  expect: {shape: [1, 4, 38, 38], digest: "8b42254ee29d0946b2f86e99a12e1efa94a20ca95c24c82c58d01104fa4e9339"}
- id: conv_transpose/layers/n2-g2-c8to2-in38x31-k1x5-s2x2-d2x3-op0x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], dilations: [2, 3], groups: 2, output_padding: [0, 2]}
  inputs:
    x: {shape: [2, 8, 38, 31], formula: {seed: 797, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 1, 1, 5], formula: {seed: 798, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 2, 75, 75], digest: cf594dfd6162ade882be97d9f45a25e53dc09a32190725580e95d8d50426de4d}
- id: conv_transpose/layers/c64to133-in4x1-k1x1-s3x3-op0x2-bias-w-transposed-x-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], output_padding: [0, 2]}
  inputs:
    x: {shape: [1, 64, 4, 1], formula: {seed: 350, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 133, 1, 1], formula: {seed: 351, low: -3, high: 3}, view: transposed}
    bias: {shape: [133], formula: {seed: 352, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [1, 133, 10, 3], digest: "86648bab48f0b05a830953c1f625ac8e5cd55800b293e72c33cd2697bb8a8f02"}
- id: conv_transpose/layers/n3-c128to3-in1x37-k9x1-s4x4-d2x2-p0x2to1x1-op0x1
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [0, 2, 1, 1], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 128, 1, 37], formula: {seed: 622, low: -1, high: 1}}
    w: {shape: [128, 3, 9, 1], formula: {seed: 623, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 3, 16, 143], digest: "86f54e90bba0f633368e5c8631a20657a6e29b9034123c43bd9fc7db9f209ca1"}
- id: conv_transpose/layers/n3-c3to32-in143-k1-s3-op1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], output_padding: [1]}
  inputs:
    x: {shape: [3, 3, 143], formula: {seed: 599, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 32, 1], formula: {seed: 600, low: -5, high: 5}, view: channels-last}
    bias: {shape: [32], formula: {seed: 601, low: -30, high: 30}}
  expect: {shape: [3, 32, 428], digest: e1d64f9e4ad2d93f53c5395078d3c38722d08c1f5b85b76762288114a9fad844}
- id: conv_transpose/layers/g16-c336to192-in39-k2-s2-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], groups: 16}
  inputs:
    x: {shape: [1, 336, 39], formula: {seed: 408, low: -3, high: 3}}
    w: {shape: [336, 12, 2], formula: {seed: 409, low: -3, high: 3}}
    bias: {shape: [192], formula: {seed: 410, low: -30, high: 30}}
  expect: {shape: [1, 192, 78], digest: f9040dde1a8f05a26c64428efb4cbaee0dc61025c7789ef06862c61f5d71f9d7}
- id: conv_transpose/layers/g16-c16to16-in59x3-k6x6-d2x2-op1x0-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [2, 2], groups: 16, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 16, 59, 3], formula: {seed: 466, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 1, 6, 6], formula: {seed: 467, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 16, 70, 13], digest: f897e9ba4c072246658ee417f2818e8537c76dfc49dc7d9c717a7b81ef02edbc}
- id: conv_transpose/layers/c73to64-in31-k5-d3-op2-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [3], output_padding: [2]}
  inputs:
    x: {shape: [1, 73, 31], formula: {seed: 251, low: -3, high: 3}}
    w: {shape: [73, 64, 5], formula: {seed: 252, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 64, 45], digest: "3de460aa414bbdbdcecd0a040c159b7ce5ba16a9eea8d0fb78ede5a01e482bfe"}
- id: conv_transpose/layers/g33-c33to33-in2x77-k3x3-s4x1-op1x0-w-offset-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 1], groups: 33, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 33, 2, 77], formula: {seed: 125, low: -3, high: 3}, view: stepped}
    w: {shape: [33, 1, 3, 3], formula: {seed: 126, low: -536870912, high: 536870912}, view: offset}
  expect: {shape: [1, 33, 8, 79], digest: f1a388fd0932d0ab5c0c7aa654490e87756f1a94ede1a5cb82de016cf17341fd}
- id: conv_transpose/layers/n3-g33-c33to33-in6x23-k1x1-s1x2-bias-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 2], groups: 33}
  inputs:
    x: {shape: [3, 33, 6, 23], formula: {seed: 982, low: -9, high: 9}, view: channels-last}
    w: {shape: [33, 1, 1, 1], formula: {seed: 983, low: -9, high: 9}}
    bias: {shape: [33], formula: {seed: 984, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [3, 33, 6, 45], digest: d45fb1e836f776d6d5f5a347c90b22af075dd17fcb3da55b1d9eefb8348bc146}
- id: conv_transpose/layers/n3-c3to135-in1x31-k3x3-s2x2-p1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 1, 31], formula: {seed: 900, low: -536870912, high: 536870912}}
    w: {shape: [3, 135, 3, 3], formula: {seed: 901, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 135, 1, 61], digest: "836f61ba8c3436508a577ccfbf26f6558d5c961ac55d2d5b49ff07600f3fdb3b"}
- id: conv_transpose/layers/n8-c16to31-in2x3x23-k1x1x1-s2x2x2-p2x2x0to0x2x1-op1x0x1-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 2, 0, 0, 2, 1], output_padding: [1, 0, 1]}
  inputs:
    x: {shape: [8, 16, 2, 3, 23], formula: {seed: 183, low: -5, high: 5}}
    w: {shape: [16, 31, 1, 1, 1], formula: {seed: 184, low: -5, high: 5}, view: stepped}
    bias: {shape: [31], formula: {seed: 185, low: -30, high: 30}}
  expect: {shape: [8, 31, 2, 1, 45], digest: "4f958007c38a5ebe839f42221104b9a8efa81d82f5b9668391052681f9216645"}
- id: conv_transpose/layers/n8-c16to4-in4x4-k5x5-s2x2-x-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [8, 16, 4, 4], formula: {seed: 161, low: -3, high: 3}, view: channel-slice}
    w: {shape: [16, 4, 5, 5], formula: {seed: 162, low: -536870912, high: 536870912}}
  expect: {shape: [8, 4, 11, 11], digest: "85c4ad440666aeb845b64cd3cb5e2d1cd100bd038a75df0e0526e1d6a62cfc7e"}
- id: conv_transpose/layers/c64to32-in41x13-k1x1-p4x4to1x5-w-padded-rows-x-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4, 1, 5]}
  inputs:
    x: {shape: [1, 64, 41, 13], formula: {seed: 435, low: -3, high: 3}, view: offset}
    w: {shape: [64, 32, 1, 1], formula: {seed: 436, low: -8192, high: 8192}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 32, 36, 4], digest: c8e9b360d4fc9de6f49c45d860983151d77f67018ae2dde41daa172656874d89}
- id: conv_transpose/layers/n5-g9-c9to639-in1x1-k10x3-p4x1to5x1-bias-w-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 1, 5, 1], groups: 9}
  inputs:
    x: {shape: [5, 9, 1, 1], formula: {seed: 736, low: -8192, high: 8192}}
    w: {shape: [9, 71, 10, 3], formula: {seed: 737, low: -3, high: 3}, view: stepped}
    bias: {shape: [639], formula: {seed: 738, low: -3, high: 3}}
  expect: {shape: [5, 639, 1, 1], digest: "9bb80fd82297363c19c27edb626f2ee37241f9e6ce1e98ecca1267f061feb173"}
- id: conv_transpose/layers/n19-g2-c538to8-in1-k4-p0to1-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 1], groups: 2}
  inputs:
    x: {shape: [19, 538, 1], formula: {seed: 665, low: -1, high: 1}}
    w: {shape: [538, 4, 4], formula: {seed: 666, low: -1, high: 1}, view: stepped}
  expect: {shape: [19, 8, 3], digest: "5e6a8abeab2291e670aa256a1f8eb8ba4d9f941da83f4a1f760f2f398429c5b1"}
- id: conv_transpose/layers/c4to4-in1x37x37-k1x1x1-s2x2x2-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 4, 1, 37, 37], formula: {seed: 975, low: -5, high: 5}}
    w: {shape: [4, 4, 1, 1, 1], data: -1 5 1 2 -5 -1 5 4 -3 3 -3 5 -1 -5 4 -1}
    bias: {shape: [4], data: 4 10 30 16}
  out: {view: channel-slice}
  expect: {shape: [1, 4, 1, 73, 73], digest: d4ab5f8611c39302d1e2e2347c75339f96c1bd49c9bc8352cc41045b4f45a75c}
- id: conv_transpose/layers/c96to4-in1x64-k3x3-s2x2-p1x0to0x1-w-padded-rows-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 96, 1, 64], formula: {seed: 716, low: -1, high: 1}}
    w: {shape: [96, 4, 3, 3], formula: {seed: 717, low: -1, high: 1}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [1, 4, 2, 128], digest: be01da82366642caa4ec764e36d955235c4dfb121b3e073c1b6d902c25aa5d48}
- id: conv_transpose/layers/c3to64-in1x143-k3x3-p1x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0, 1, 1]}
  inputs:
    x: {shape: [1, 3, 1, 143], formula: {seed: 727, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 64, 3, 3], formula: {seed: 728, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [64], formula: {seed: 729, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 1, 144], digest: f3e0aef2706d0e097d244ba4bf49bf15dccebb497c11fb154ceba16d4fe64d7e}
- id: conv_transpose/layers/n8-c45to1-in1x1x32-k3x3x3-s3x3x3-p0x1x4to2x2x2-op1x1x1-bias-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [0, 1, 4, 2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [8, 45, 1, 1, 32], formula: {seed: 403, low: -1, high: 1}, view: channel-slice}
    w: {shape: [45, 1, 3, 3, 3], formula: {seed: 404, low: -1, high: 1}}
    bias: {shape: [1], data: "-4"}
  out: {view: channels-last}
  expect: {shape: [8, 1, 2, 1, 91], digest: b4247a3090763e5e5fd590c39a2ea741bbbd55959920edb90f26c7dfaef3b56a}
- id: conv_transpose/layers/g176-c176to176-in4x3-k1x1-s4x4-op1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], groups: 176, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 176, 4, 3], formula: {seed: 800, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [176, 1, 1, 1], formula: {seed: 801, low: -3, high: 3}, view: channels-last}
    bias: {shape: [176], formula: {seed: 802, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 176, 14, 10], digest: a415b5f5665da7b8999df9c06c96ea3d5131b96dbafcdaa5474a6224864424d0}
- id: conv_transpose/layers/g2-c32to8-in1x10x3-k3x7x7-s3x7x7-p1x3x3-op0x4x5
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 7, 7], pads: [1, 3, 3, 1, 3, 3], groups: 2, output_padding: [0, 4, 5]}
  inputs:
    x: {shape: [1, 32, 1, 10, 3], formula: {seed: 326, low: -1, high: 1}}
    w: {shape: [32, 4, 3, 7, 7], formula: {seed: 327, low: -1, high: 1}}
  expect: {shape: [1, 8, 1, 68, 20], digest: "64ff5a9b9a4d372aa50ed360a394efc4efaea86fe4f9fbe9d8ea99829c421ee0"}
- id: conv_transpose/layers/n3-g2-c136to128-in8x1-k1x1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [3, 136, 8, 1], formula: {seed: 585, low: -3, high: 3}, view: channels-last}
    w: {shape: [136, 64, 1, 1], formula: {seed: 586, low: -3, high: 3}, view: channels-last}
    bias: {shape: [128], formula: {seed: 587, low: -30, high: 30}}
  expect: {shape: [3, 128, 8, 1], digest: "6c383d456fce057f2150850d7f782113a7b0247b1142f2e376210b0e9f4021b5"}
- id: conv_transpose/layers/n3-g2-c6to64-in4x47-k2x2-d2x2-p5x3to0x0-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [5, 3, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 6, 4, 47], formula: {seed: 907, low: -5, high: 5}}
    w: {shape: [6, 32, 2, 2], formula: {seed: 908, low: -5, high: 5}, view: channels-last}
    bias: {shape: [64], formula: {seed: 909, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 64, 1, 46], digest: "5d728048d2e7fbfda645d67017ffaa6e011b256cb5c728303d75030fe8be64cc"}
- id: conv_transpose/layers/g16-c16to48-in1x1x4-k3x8x8-s3x8x8-p1x1x1to3x0x1-op2x7x7-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 8, 8], pads: [1, 1, 1, 3, 0, 1], groups: 16, output_padding: [2, 7, 7]}
  inputs:
    x: {shape: [1, 16, 1, 1, 4], formula: {seed: 712, low: -2, high: 2}, view: channels-last}
    w: {shape: [16, 3, 3, 8, 8], formula: {seed: 713, low: -2, high: 2}, view: channels-last}
    bias: {shape: [48], formula: {seed: 714, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 1, 14, 37], digest: "046806c342526f37be0a60428e92b51a3560dafd220644228314abcdd3661173"}
- id: conv_transpose/layers/c8to1-in23x48-k3x3-s3x3-d1x2-p1x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [1, 2, 1, 2], dilations: [1, 2]}
  inputs:
    x: {shape: [1, 8, 23, 48], formula: {seed: 734, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 1, 3, 3], formula: {seed: 735, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], data: "-12"}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 67, 142], digest: "5e124dee8d6a067ffe3dfb26cbe2102ba0db72b0f28173acf50018a8864dbd37"}
- id: conv_transpose/layers/n16-g4-c256to4-in1x1-k3x3-s2x2-d6x6-bias-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], dilations: [6, 6], groups: 4}
  inputs:
    x: {shape: [16, 256, 1, 1], formula: {seed: 128, low: -1, high: 1}}
    w: {shape: [256, 1, 3, 3], formula: {seed: 129, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [4], data: 26 12 -26 -26}
  expect: {shape: [16, 4, 13, 13], digest: a9fded72fa8ad329b29316be1ed1c4d7a7bffa5430d715abc202ff66005db2a2}
- id: conv_transpose/layers/c144to45-in1x31-k2x2-s3x3-d4x1-p2x0to2x1-w-padded-rows-x-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [2, 0, 2, 1], dilations: [4, 1]}
  inputs:
    x: {shape: [1, 144, 1, 31], formula: {seed: 994, low: -1, high: 1}, view: transposed}
    w: {shape: [144, 45, 2, 2], formula: {seed: 995, low: -1, high: 1}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 45, 1, 91], digest: d3768b5fd2971c8d06bb709d035176f2e9e363771622f053ac760ff442ae0aa0}
- id: conv_transpose/layers/c64to64-in2x3x32-k1x1x1-bias-w-transposed-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 64, 2, 3, 32], formula: {seed: 2, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [64, 64, 1, 1, 1], formula: {seed: 3, low: -3, high: 3}, view: transposed}
    bias: {shape: [64], formula: {seed: 4, low: -3, high: 3}}
  expect: {shape: [1, 64, 2, 3, 32], digest: "20313900921ffb8946ae06c9bd5d9a432e450403dc0b8a92378d74d5a1309753"}
- id: conv_transpose/layers/g48-c48to192-in1x1x1-k3x3x3-s1x2x4-bias-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 2, 4], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 1, 1], formula: {seed: 308, low: -536870912, high: 536870912}}
    w: {shape: [48, 4, 3, 3, 3], formula: {seed: 309, low: -3, high: 3}}
    bias: {shape: [192], formula: {seed: 310, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 192, 3, 3, 3], digest: "7b1a317b98409abac170e1c6672892cf844c6b54b8c79831e8c96d00507610b4"}
- id: conv_transpose/layers/n8-c4to32-in1x21-k3x3-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [8, 4, 1, 21], formula: {seed: 737, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 32, 3, 3], formula: {seed: 738, low: -536870912, high: 536870912}}
  expect: {shape: [8, 32, 3, 23], digest: f2acaf69feb7da2ce04dca86a5e256be3915efa545eceef8c49ddeeee992e278}
- id: conv_transpose/layers/n3-g16-c16to16-in1x64-k5x5-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 16}
  inputs:
    x: {shape: [3, 16, 1, 64], formula: {seed: 932, low: -8192, high: 8192}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 933, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 934, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 16, 5, 68], digest: cf8ca3b9468c96eda8732eef085ecc6c65ae156a7d1a7808fc8db2c9cf14ccf5}
- id: conv_transpose/layers/n16-g8-c8to8-in46-k6-d2-p5-op1-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [5, 5], dilations: [2], groups: 8, output_padding: [1]}
  inputs:
    x: {shape: [16, 8, 46], formula: {seed: 185, low: -5, high: 5}, view: channel-slice}
    w: {shape: [8, 1, 6], formula: {seed: 186, low: -5, high: 5}, view: channels-last}
    bias: {shape: [8], data: -10 -20 6 22 4 14 -4 -16}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 8, 47], digest: "1d8772b1b740bac9cf27cf31d2aa5cb8821e46266961360d6cb6cf2041f435ec"}
- id: conv_transpose/layers/g16-c16to592-in4-k4-p2-bias-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 4], formula: {seed: 426, low: -5, high: 5}, view: padded-rows}
    w: {shape: [16, 37, 4], formula: {seed: 427, low: -5, high: 5}}
    bias: {shape: [592], formula: {seed: 428, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 592, 3], digest: cbd4a796a2887dc309d49c42ee375ffdfc363af995758b2eb1b1edcc084f70f5}
- id: conv_transpose/layers/c32to64-in2x79-k2x2-s2x2-bias-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 32, 2, 79], formula: {seed: 420, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [32, 64, 2, 2], formula: {seed: 421, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 422, low: -3, high: 3}}
  expect: {shape: [1, 64, 4, 158], digest: fa2434767723f9726efcd7a98725bfe8edde56121118011356818f6ceaf5883b}
- id: conv_transpose/layers/n3-g48-c48to192-in1x4x4-k1x1x1-s2x2x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], groups: 48}
  inputs:
    x: {shape: [3, 48, 1, 4, 4], formula: {seed: 358, low: -9, high: 9}}
    w: {shape: [48, 4, 1, 1, 1], formula: {seed: 359, low: -9, high: 9}}
  expect: {shape: [3, 192, 1, 7, 7], digest: e1f66c4bc7ca4fa459384a9c2c84b98e4e72021ce45498a734a84cbaca0d98f8}
- id: conv_transpose/layers/g4-c512to12-in17x1-k1x1-s4x4-op3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], groups: 4, output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 512, 17, 1], formula: {seed: 303, low: -2, high: 2}, view: channels-last}
    w: {shape: [512, 3, 1, 1], formula: {seed: 304, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 12, 68, 4], digest: b534a492e8f3ff6205342cf973abb000970f5b04a74bc46811f3e3e08451eb87}
- id: conv_transpose/layers/g8-c8to8-in22x24-k1x5-s1x5-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 5], groups: 8}
  inputs:
    x: {shape: [1, 8, 22, 24], formula: {seed: 288, low: -536870912, high: 536870912}}
    w: {shape: [8, 1, 1, 5], formula: {seed: 289, low: -3, high: 3}}
  expect: {shape: [1, 8, 22, 120], digest: "6369a6293046275f45417d0ff66e4a9a5e14ce1b83a45db8bf1d1e26a953f015"}
- id: conv_transpose/layers/c4to1-in64x64-k1x1-x-channels-last-y-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 64, 64], formula: {seed: 484, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4, 1, 1, 1], formula: {seed: 485, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 1, 64, 64], digest: c336b4651066f6be6dfc622079f21418bbedd4f93718fc59e89275e3721f193d}
- id: conv_transpose/layers/c45to25-in26x20-k1x1-s3x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 2]}
  inputs:
    x: {shape: [1, 45, 26, 20], formula: {seed: 923, low: -3, high: 3}}
    w: {shape: [45, 25, 1, 1], formula: {seed: 924, low: -3, high: 3}}
    bias: {shape: [25], formula: {seed: 925, low: -30, high: 30}}
  expect: {shape: [1, 25, 76, 39], digest: "2666926f76a7cc7f4488cdb1db4fe9de9e173e528ae35463b746fed96b362669"}
- id: conv_transpose/layers/c1to64-in4x4-k7x7-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 4, 4], formula: {seed: 561, low: -3, high: 3}}
    w: {shape: [1, 64, 7, 7], formula: {seed: 562, low: -8192, high: 8192}}
    bias: {shape: [64], formula: {seed: 563, low: -3, high: 3}}
  expect: {shape: [1, 64, 10, 10], digest: "533b79e5485647d3af6c0a3c7eb48e2d4dbc2ab6a38d4e73b2acdb7cd841af95"}
- id: conv_transpose/layers/n3-c8to64-in21-k10-d4-p18-op2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {pads: [18, 18], dilations: [4], output_padding: [2]}
  inputs:
    x: {shape: [3, 8, 21], formula: {seed: 66, low: -3, high: 3}}
    w: {shape: [8, 64, 10], formula: {seed: 67, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 68, low: -30, high: 30}}
  expect: {shape: [3, 64, 23], digest: b5968d4ba12fdbbcbf030681ccc2045fca50fdf1670e56e4446790d1163e5866}
- id: conv_transpose/layers/n16-c32to96-in1-k4-s2-w-stepped-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [16, 32, 1], formula: {seed: 33, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 96, 4], formula: {seed: 34, low: -536870912, high: 536870912}, view: stepped}
  out: {fill: finite}
  expect: {shape: [16, 96, 4], digest: ee9e8fe10832bc7be43808d15ba53af9f2e8b23cbde6a29609db5aca60736bf5}
- id: conv_transpose/layers/g33-c33to33-in1x160-k1x7-s2x2-p0x6to0x0-op0x1-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 6, 0, 0], groups: 33, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 33, 1, 160], formula: {seed: 664, low: -5, high: 5}}
    w: {shape: [33, 1, 1, 7], formula: {seed: 665, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [1, 33, 1, 320], digest: "7924b258cc0b37c950cd76c76be0623dcc030d724a61d4079ad222f809caa923"}
- id: conv_transpose/layers/c1to8-in61x27-k3x3-d3x1-bias-w-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [3, 1]}
  inputs:
    x: {shape: [1, 1, 61, 27], formula: {seed: 519, low: -3, high: 3}}
    w: {shape: [1, 8, 3, 3], formula: {seed: 520, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [8], formula: {seed: 521, low: -3, high: 3}}
  expect: {shape: [1, 8, 67, 29], digest: "2aff7dc58cff9b6cf310fb693e5d4693f03b293d79efb2ed4801169a78294cbc"}
- id: conv_transpose/layers/g3-c96to93-in4x4-k3x3-s2x2-d2x2-p1x1to2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 2], dilations: [2, 2], groups: 3}
  inputs:
    x: {shape: [1, 96, 4, 4], formula: {seed: 928, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [96, 31, 3, 3], formula: {seed: 929, low: -3, high: 3}, view: channels-last}
    bias: {shape: [93], formula: {seed: 930, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 93, 8, 8], digest: "32c634ad53f8286ffd45891cabe87991c85cccc1b1416b12804f670d3adf986c"}
- id: conv_transpose/layers/g4-c256to4-in1x5x32-k3x3x3-s4x2x4-p1x1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 2, 4], pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [1, 256, 1, 5, 32], formula: {seed: 792, low: -1, high: 1}}
    w: {shape: [256, 1, 3, 3, 3], formula: {seed: 793, low: -1, high: 1}}
    bias: {shape: [4], data: -18 16 2 -20}
  out: {view: channels-last}
  expect: {shape: [1, 4, 1, 9, 125], digest: "22ad19c441a33d2d3d39c6c7e1b37f7bcb109d49c87fb488cd2727ec719708a8"}
- id: conv_transpose/layers/n8-c3to48-in64-k1-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8, 3, 64], formula: {seed: 7, low: -5, high: 5}}
    w: {shape: [3, 48, 1], formula: {seed: 8, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [8, 48, 64], digest: d8137ef3babb59928e2aee1616d5020ab7546544c2b18c55fd61ac0112cf4006}
- id: conv_transpose/layers/n8-c46to8-in9x15-k1x1-s1x3-op0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 3], output_padding: [0, 2]}
  inputs:
    x: {shape: [8, 46, 9, 15], formula: {seed: 782, low: -3, high: 3}, view: channels-last}
    w: {shape: [46, 8, 1, 1], formula: {seed: 783, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 8, 9, 45], digest: ec625093461230e3fed585e5d6d5aeee01462ca5c7632fb32e6a34c151733914}
- id: conv_transpose/layers/n8-g2-c90to6-in1x21-k1x7-s2x1-d4x4-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], dilations: [4, 4], groups: 2}
  inputs:
    x: {shape: [8, 90, 1, 21], formula: {seed: 599, low: -3, high: 3}, view: channels-last}
    w: {shape: [90, 3, 1, 7], formula: {seed: 600, low: -8192, high: 8192}}
    bias: {shape: [6], formula: {seed: 601, low: -3, high: 3}}
  expect: {shape: [8, 6, 1, 45], digest: "5f5bcb45564945e67c94ad696215627d92b205b878181e7d54ccb986a0eda226"}
- id: conv_transpose/layers/n8-c3to8-in1x64-k3x3-s3x3-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [8, 3, 1, 64], formula: {seed: 905, low: -3, high: 3}}
    w: {shape: [3, 8, 3, 3], formula: {seed: 906, low: -8192, high: 8192}}
    bias: {shape: [8], formula: {seed: 907, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 8, 3, 192], digest: "984433a04dc13b0da1ce101c1ced9bcfc2c53ed54643bf3134365b390635cae0"}
- id: conv_transpose/layers/n8-c77to45-in1x4-k1x1-s4x4-w-offset-x-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [8, 77, 1, 4], formula: {seed: 464, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [77, 45, 1, 1], formula: {seed: 465, low: -3, high: 3}, view: offset}
  out: {view: stepped}
  expect: {shape: [8, 45, 1, 13], digest: "02219ea1d08a605e215cd249fadc1a1e3a4033b4999463d5691fcbf9b50f2fdf"}
- id: conv_transpose/layers/n8-g2-c32to64-in1x29-k1x1-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [8, 32, 1, 29], formula: {seed: 974, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [32, 32, 1, 1], formula: {seed: 975, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 64, 1, 29], digest: "21d66c7ee1b2be25f538308b71d513b4fa9270d3edcd8b26106ac78c311a2793"}
- id: conv_transpose/layers/n16-g16-c16to16-in23-k2-s2-p1to0-w-channels-last-x-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [1, 0], groups: 16}
  inputs:
    x: {shape: [16, 16, 23], formula: {seed: 502, low: -9, high: 9}, view: offset}
    w:
      shape: [16, 1, 2]
      data: |
        3 -9 6 -8 5 8 6 9 8 2 -7 7 -8 -3 -8 3 1 -8 -1 1 -2 8 -2 -4 7 -6 8 6 -6 -5 -9 7
      view: channels-last
  out: {fill: finite}
  expect: {shape: [16, 16, 45], digest: "601562fa527dd915534edf77d329cb39f8c96e3f2c4aa5355b634c12c4ad1903"}
- id: conv_transpose/layers/n8-c32to143-in3-k3-s2-d2-p3to2-bias-x-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [3, 2], dilations: [2]}
  inputs:
    x: {shape: [8, 32, 3], formula: {seed: 549, low: -3, high: 3}, view: channel-slice}
    w: {shape: [32, 143, 3], formula: {seed: 550, low: -3, high: 3}}
    bias: {shape: [143], formula: {seed: 551, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [8, 143, 4], digest: "1c246a4c95777e18a9ef89e28afcb0c60fc2dadf4e2bda2263bb222201c04cb1"}
- id: conv_transpose/layers/c64to3-in13x13-k7x3-s4x4-p3x1-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [3, 1, 3, 1]}
  inputs:
    x: {shape: [1, 64, 13, 13], formula: {seed: 896, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 3, 7, 3], formula: {seed: 897, low: -1, high: 1}}
  expect: {shape: [1, 3, 49, 49], digest: ea93f7b807b5816352294a10d44d85873cf6c032b6138d63d82ad47e1265c6d6}
- id: conv_transpose/layers/n8-c16to160-in1x1-k2x2-s2x2-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [8, 16, 1, 1], formula: {seed: 581, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 160, 2, 2], formula: {seed: 582, low: -3, high: 3}}
    bias: {shape: [160], formula: {seed: 583, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [8, 160, 2, 2], digest: "75553a71bc5829d052bf39a128fea811189024ff279496b07d7483ec4995b760"}
- id: conv_transpose/layers/c64to64-in8x67-k1x1-d2x2-p0x1to0x2-bias-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 1, 0, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 64, 8, 67], formula: {seed: 77, low: -3, high: 3}}
    w: {shape: [64, 64, 1, 1], formula: {seed: 78, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 79, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [1, 64, 8, 64], digest: "22c5f1fd917e7c08ca289933b6aa9c426cae13201423ece422e3fc91ae6d2998"}
- id: conv_transpose/layers/c63to29-in1x64-k1x3-s1x3-p0x1-x-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 3], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 63, 1, 64], formula: {seed: 577, low: -2, high: 2}, view: offset}
    w: {shape: [63, 29, 1, 3], formula: {seed: 578, low: -2, high: 2}}
  expect: {shape: [1, 29, 1, 190], digest: "89514e9a19152584ae59bbce868a5d2d284cfb86e2d4d8319e8cd7a5dd205735"}
- id: conv_transpose/layers/c77to8-in1x1x24-k2x2x2-d4x4x4-op2x3x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [4, 4, 4], output_padding: [2, 3, 1]}
  inputs:
    x: {shape: [1, 77, 1, 1, 24], formula: {seed: 219, low: -1, high: 1}}
    w: {shape: [77, 8, 2, 2, 2], formula: {seed: 220, low: -1, high: 1}}
    bias: {shape: [8], data: -8 -22 8 -10 -10 18 4 -20}
  expect: {shape: [1, 8, 7, 8, 29], digest: "50921db8c8f410688ef826742f6c7212978e581a9fae489368f1efe545f2d767"}
- id: conv_transpose/layers/n3-c64to32-in1x1x32-k1x1x1-s3x3x3-op0x1x1-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3, 3], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [3, 64, 1, 1, 32], formula: {seed: 815, low: -3, high: 3}}
    w: {shape: [64, 32, 1, 1, 1], formula: {seed: 816, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [3, 32, 1, 2, 95], digest: "1f82aabf06a67b97991690aa9df4d02452ea1e91096112406e457f07093a6009"}
- id: conv_transpose/layers/c1to1-in16x77-k3x8-s4x4-d2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 1, 16, 77], formula: {seed: 67, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 8], data: -3 1 1 -2 3 -3 -1 1 -1 2 1 -2 1 -3 3 2 -3 1 -2 -1 3 1 -2 3}
    bias: {shape: [1], data: "-26"}
  expect: {shape: [1, 1, 65, 319], digest: "592a8a27109d66446e3f34f4bb089cf1d0bc86c55d4bbad25d81e5e8abd81116"}
- id: conv_transpose/layers/c45to16-in3x47-k3x3-s3x3-p0x0to1x0-bias-w-channels-last-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 0, 1, 0]}
  inputs:
    x: {shape: [1, 45, 3, 47], formula: {seed: 987, low: -3, high: 3}, view: stepped}
    w: {shape: [45, 16, 3, 3], formula: {seed: 988, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [16], formula: {seed: 989, low: -3, high: 3}}
  expect: {shape: [1, 16, 8, 141], digest: b7a22d72cee8ef3768cb32b7941824eca1dfafa0ee909d4a796a64f98993ff7d}
- id: conv_transpose/layers/n3-c80to48-in47-k1-s2-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [3, 80, 47], formula: {seed: 675, low: -3, high: 3}, view: channel-slice}
    w: {shape: [80, 48, 1], formula: {seed: 676, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 48, 93], digest: "75eeb5dcde05707fc8390fd8f2f7700897e9ae3482fd0423be10569bc739ea14"}
- id: conv_transpose/layers/n3-c64to320-in1x1-k1x1-s4x2-op2x1-w-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], output_padding: [2, 1]}
  inputs:
    x: {shape: [3, 64, 1, 1], formula: {seed: 975, low: -3, high: 3}}
    w: {shape: [64, 320, 1, 1], formula: {seed: 976, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 320, 3, 2], digest: "5cf804a7fc1214c04788c0dbfe608436dcfe6b3b032fd0e9a8c5cef206423cd1"}
- id: conv_transpose/layers/n3-c1to4-in31x31-k3x3-p0x0to0x1-x-transposed-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 0, 1]}
  inputs:
    x: {shape: [3, 1, 31, 31], formula: {seed: 330, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 4, 3, 3], formula: {seed: 331, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [3, 4, 33, 32], digest: "43f5b614f5e24a1962b03baa35de7bf2828fe7567d3440d75c2763ce00d53d5a"}
- id: conv_transpose/layers/c192to3-in2x69-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 192, 2, 69], formula: {seed: 161, low: -2, high: 2}, view: channel-slice}
    w: {shape: [192, 3, 1, 1], formula: {seed: 162, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 2, 69], digest: "8cebeeae06cc8291f69f662d25df6710cea1f3a97e4a78cdfd90d651554f8fce"}
- id: conv_transpose/layers/n3-g33-c33to33-in28-k4-s4-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4], groups: 33}
  inputs:
    x: {shape: [3, 33, 28], formula: {seed: 374, low: -5, high: 5}, view: channel-slice}
    w: {shape: [33, 1, 4], formula: {seed: 375, low: -5, high: 5}}
  expect: {shape: [3, 33, 112], digest: "7fd10756aafd93281653f3033bff0c49479dd051585336b09e4424cc5f2aa2c3"}
- id: conv_transpose/layers/n3-c1to64-in1x32-k3x4-d3x3-p3x4-op2x2-w-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 4, 3, 4], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 1, 1, 32], formula: {seed: 165, low: -3, high: 3}}
    w: {shape: [1, 64, 3, 4], formula: {seed: 166, low: -8192, high: 8192}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [3, 64, 3, 35], digest: "7369c14c089bf457fa9beddc28bf40374c52f9abb7deb51796679b10b29e009c"}
- id: conv_transpose/layers/g33-c33to33-in135-k1-s2-w-stepped-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], groups: 33}
  inputs:
    x: {shape: [1, 33, 135], formula: {seed: 607, low: -3, high: 3}}
    w: {shape: [33, 1, 1], formula: {seed: 608, low: -536870912, high: 536870912}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [1, 33, 269], digest: e572083c800c2df7516fef16fc59bf8142d0e41e6ece5f2c4cd7e9578dbe3697}
- id: conv_transpose/layers/n8-c1to1-in1x31x32-k3x3x3-d1x2x3-p1x0x0to1x1x1-op0x1x2-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0, 0, 1, 1, 1], dilations: [1, 2, 3], output_padding: [0, 1, 2]}
  inputs:
    x: {shape: [8, 1, 1, 31, 32], formula: {seed: 964, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 1, 3, 3, 3], formula: {seed: 965, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 966, low: -3, high: 3}}
  expect: {shape: [8, 1, 1, 35, 39], digest: e43925040831558ece2e7a4069580387559eab84b1ae0621f4ba6a9b5606763e}
- id: conv_transpose/layers/n8-c13to4-in1x64-k5x5-p2x2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [8, 13, 1, 64], formula: {seed: 851, low: -3, high: 3}}
    w: {shape: [13, 4, 5, 5], formula: {seed: 852, low: -536870912, high: 536870912}}
    bias: {shape: [4], formula: {seed: 853, low: -3, high: 3}}
  expect: {shape: [8, 4, 1, 64], digest: "53a2e3c52826de8145c84932470fadaf9652a675796977be4e3e9ca035715d05"}
- id: conv_transpose/layers/c16to140-in2x72x1-k1x1x1-w-channels-last-x-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 16, 2, 72, 1], formula: {seed: 401, low: -5, high: 5}, view: transposed}
    w: {shape: [16, 140, 1, 1, 1], formula: {seed: 402, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 140, 2, 72, 1], digest: d5db24ba678071536127c9e62662e7ba40b01222ca3c8a2e099d9d954ce5f4ad}
- id: conv_transpose/layers/n2-g2-c6to2-in1x7x78-k3x3x3-s4x4x4-p1x1x1-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4, 4], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [2, 6, 1, 7, 78], formula: {seed: 923, low: -3, high: 3}, view: channels-last}
    w: {shape: [6, 1, 3, 3, 3], formula: {seed: 924, low: -3, high: 3}}
  expect: {shape: [2, 2, 1, 25, 309], digest: "67d3931b316ad397604b3ad59bd212c26f320b900de3e5d1e91dc3ae806cffda"}
- id: conv_transpose/layers/n3-c1to79-in1x1x1-k4x4x4-p1x1x1to0x0x0-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    x: {shape: [3, 1, 1, 1, 1], data: -1 3 1, view: channels-last}
    w: {shape: [1, 79, 4, 4, 4], formula: {seed: 163, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 79, 3, 3, 3], digest: "23a6bd7946fe7fd982828bd1bd2a98100a2d270b96df75f1ec20bd61579ebe83"}
- id: conv_transpose/layers/n17-c1to3-in143-k3-d2-p2-op1-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [17, 1, 143], formula: {seed: 938, low: -5, high: 5}}
    w: {shape: [1, 3, 3], data: 4 3 -5 1 -3 3 3 -2 4, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 3, 144], digest: "4d3d6e0a81fd68a303a1ae59c69f51dc038f12f26895a8a3aabdfa0c0bf59075"}
- id: conv_transpose/layers/g133-c133to133-in1x64-k3x3-p0x0to1x1-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 1, 1], groups: 133}
  inputs:
    x: {shape: [1, 133, 1, 64], formula: {seed: 977, low: -5, high: 5}, view: stepped}
    w: {shape: [133, 1, 3, 3], formula: {seed: 978, low: -5, high: 5}}
    bias: {shape: [133], formula: {seed: 979, low: -30, high: 30}}
  expect: {shape: [1, 133, 2, 65], digest: f77412c4cf525f06839cb3b9671b99d535b5603e4378a3b668bf796f242695e3}
- id: conv_transpose/layers/c64to288-in1x32-k1x1-p0x1to0x0-w-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [1, 64, 1, 32], formula: {seed: 988, low: -3, high: 3}}
    w: {shape: [64, 288, 1, 1], formula: {seed: 989, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 288, 1, 31], digest: a45ed57c6c4deda268228ece4d95bce1db94f9cbbc795fe1150448ca537d148e}
- id: conv_transpose/layers/n3-g33-c33to33-in1x1-k7x7-s2x2-d2x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], dilations: [2, 2], groups: 33}
  inputs:
    x: {shape: [3, 33, 1, 1], formula: {seed: 987, low: -3, high: 3}}
    w: {shape: [33, 1, 7, 7], formula: {seed: 988, low: -3, high: 3}}
  expect: {shape: [3, 33, 13, 13], digest: "80e8eb61821e68cd76912c898c27a19ac08d92a2a1fef9fe24cd44bdb88e8ad8"}
- id: conv_transpose/layers/n16-c4to1-in5x32-k5x1-s2x2-d4x4-p8x0-bias-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [8, 0, 8, 0], dilations: [4, 4]}
  inputs:
    x: {shape: [16, 4, 5, 32], formula: {seed: 371, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 1, 5, 1], formula: {seed: 372, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [1], formula: {seed: 373, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 9, 63], digest: "2819f32ce5738e30c7c87aba9dcef14ade93c542d1bd3587b7f446b0ec06468d"}
- id: conv_transpose/layers/c64to1-in1x4x4-k5x5x5-bias-w-channels-last-x-transposed-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 64, 1, 4, 4], formula: {seed: 555, low: -1, high: 1}, view: transposed}
    w: {shape: [64, 1, 5, 5, 5], formula: {seed: 556, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "24"}
  out: {view: stepped}
  expect: {shape: [1, 1, 5, 8, 8], digest: "90f64bd42791377effbb1d0fcad323e15e02cb6102f3a7a1e00a49719c230480"}
- id: conv_transpose/layers/n17-c261to3-in1x1-k3x4-d2x2-p2x3-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 3, 2, 3], dilations: [2, 2]}
  inputs:
    x: {shape: [17, 261, 1, 1], formula: {seed: 795, low: -1, high: 1}}
    w: {shape: [261, 3, 3, 4], formula: {seed: 796, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [17, 3, 1, 1], digest: c76903cde8580d1c809ac5352aab33af5a310ad05126294d66e06db880c463ed}
- id: conv_transpose/layers/n3-c36to8-in33x16-k1x1-s2x2-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [3, 36, 33, 16], formula: {seed: 451, low: -3, high: 3}}
    w: {shape: [36, 8, 1, 1], formula: {seed: 452, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 8, 65, 31], digest: "6fe035bac37c3e1660d23d73bb646c7a5fdee190d3fffd66e6e3dee4dcabe0d4"}
- id: conv_transpose/layers/n3-c48to1-in8x8-k3x3-s2x2-p1x1-op1x1-bias-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 48, 8, 8], formula: {seed: 60, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48, 1, 3, 3], formula: {seed: 61, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 62, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 1, 16, 16], digest: "480d3871063c39e2b4dd863ffbd16c320f4109651a9e4d3e679f0592c2580fb7"}
- id: conv_transpose/layers/n16-c64to1-in1x2x2-k5x5x5-s1x2x2-p2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2, 2], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    x: {shape: [16, 64, 1, 2, 2], formula: {seed: 771, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 5, 5, 5], formula: {seed: 772, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1, 3, 3], digest: a16874a047b000d2f23b67c536727339cb10c295379bafcfad6ecb9313bdbf0b}
- id: conv_transpose/layers/c64to1-in32x7-k7x7-s2x2-p1x0to2x1-bias-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 0, 2, 1]}
  inputs:
    x: {shape: [1, 64, 32, 7], formula: {seed: 616, low: -1, high: 1}}
    w: {shape: [64, 1, 7, 7], formula: {seed: 617, low: -1, high: 1}}
    bias: {shape: [1], data: "12"}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 1, 66, 18], digest: "1c09cd082e99e60db813937b4ea86d695ed4fd8a1bbcb33f7fb406a7679d6da7"}
- id: conv_transpose/layers/c192to1-in1x140-k5x5-p1x0to0x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 192, 1, 140], formula: {seed: 839, low: -1, high: 1}}
    w: {shape: [192, 1, 5, 5], formula: {seed: 840, low: -1, high: 1}}
    bias: {shape: [1], data: "-8"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 4, 143], digest: e57feb733428f651459390d711215f45605209bc4eed26aa6e42c43fbc0d4deb}
- id: conv_transpose/layers/c32to32-in30x5-k1x7-d4x4-p0x12-op3x3-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 12, 0, 12], dilations: [4, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 32, 30, 5], formula: {seed: 899, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 32, 1, 7], formula: {seed: 900, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 33, 8], digest: "8383fe09424618c23648726f7bb031abf9370a1103ac06ca49a14a8b0bfe8d7e"}
- id: conv_transpose/layers/g10-c10to10-in131x1-k3x3-s2x1-p1x1to0x0-op1x0-bias-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], pads: [1, 1, 0, 0], groups: 10, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 10, 131, 1], formula: {seed: 293, low: -3, high: 3}, view: channels-last}
    w: {shape: [10, 1, 3, 3], formula: {seed: 294, low: -536870912, high: 536870912}, view: stepped}
    bias: {shape: [10], formula: {seed: 295, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 10, 263, 2], digest: "87a9524d0d13282bae35e65324e02571c42e18ac431e2bbf3f5fac48f0251ecc"}
- id: conv_transpose/layers/n3-g2-c8to8-in9x64-k1x1-s1x2-w-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], groups: 2}
  inputs:
    x: {shape: [3, 8, 9, 64], formula: {seed: 421, low: -5, high: 5}}
    w:
      shape: [8, 4, 1, 1]
      data: |
        3 -3 -2 -4 5 3 3 -4 4 3 5 -2 -1 -5 -5 -5 1 1 4 3 4 -5 3 -3 4 3 -3 -5 -1 3 -2 -2
      view: channels-last
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 8, 9, 127], digest: d449e1adae9af242a4a890689ecaf65482586228c0313e563124aea42b9003a7}
- id: conv_transpose/layers/c1to16-in66x8-k3x3-p1x1-x-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 66, 8], formula: {seed: 399, low: -3, high: 3}, view: offset}
    w: {shape: [1, 16, 3, 3], formula: {seed: 400, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 66, 8], digest: "59f57a6db0b2a5453b7775e3cab50dc8cde2bf7b6e124c421efce24c33f10d43"}
- id: conv_transpose/layers/n3-c64to1-in1x1x140-k3x3x3-d2x3x2-p2x3x2-op1x2x1-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 3, 2, 2, 3, 2], dilations: [2, 3, 2], output_padding: [1, 2, 1]}
  inputs:
    x: {shape: [3, 64, 1, 1, 140], formula: {seed: 855, low: -1, high: 1}}
    w: {shape: [64, 1, 3, 3, 3], formula: {seed: 856, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [3, 1, 2, 3, 141], digest: "9bfbdbf3d14258e0bd00b6029ce5b50fc2ba88f79ca21f3927d9efe175f68e9e"}
- id: conv_transpose/layers/n3-c32to1-in13x40-k4x4-d2x2-p1x1to0x0-op1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 32, 13, 40], formula: {seed: 294, low: -1, high: 1}}
    w: {shape: [32, 1, 4, 4], formula: {seed: 295, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "26"}
  expect: {shape: [3, 1, 19, 46], digest: "0ee81931053a079f0b38acd2d313d95acf92528f430ff1edd97ac250f270e58b"}
- id: conv_transpose/layers/c4to64-in3x1x47-k1x1x4-s2x2x2-p2x0x5-op1x1x1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [2, 0, 5, 2, 0, 5], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 4, 3, 1, 47], formula: {seed: 853, low: -5, high: 5}, view: channels-last}
    w: {shape: [4, 64, 1, 1, 4], formula: {seed: 854, low: -5, high: 5}, view: channels-last}
    bias: {shape: [64], formula: {seed: 855, low: -30, high: 30}}
  expect: {shape: [1, 64, 2, 2, 87], digest: f6f4e3542408deef91967ec7bc724585052e0f7448a1bccbb809d9ecd99cb1f2}
- id: conv_transpose/layers/n16-c64to8-in2x1-k4x4-s2x2-p1x1to2x1-op0x1-w-channel-slice-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 64, 2, 1], formula: {seed: 458, low: -1, high: 1}, view: channel-slice}
    w: {shape: [64, 8, 4, 4], formula: {seed: 459, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [16, 8, 3, 3], digest: "7635d507b406e94c7647f5f1d19a08704c41687d7d441b4183ed8063ea69359b"}
- id: conv_transpose/layers/n16-g16-c16to16-in4x1-k3x3-s3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], groups: 16}
  inputs:
    x: {shape: [16, 16, 4, 1], formula: {seed: 830, low: -5, high: 5}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 831, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 832, low: -30, high: 30}}
  expect: {shape: [16, 16, 12, 3], digest: e56a9f9d16705b783428c1034ad7031cdf0025efa4840f3cdb21c23560d6ccd8}
- id: conv_transpose/layers/g8-c224to24-in2x16-k4x4-s4x4-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], groups: 8}
  inputs:
    x: {shape: [1, 224, 2, 16], formula: {seed: 453, low: -1, high: 1}}
    w: {shape: [224, 3, 4, 4], formula: {seed: 454, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [24], formula: {seed: 455, low: -30, high: 30}}
  expect: {shape: [1, 24, 8, 64], digest: "37ccbf7f1cf99f2a670c4431c9a2121c51036508e59149b616ee5ceb443025ce"}
- id: conv_transpose/layers/n2-g33-c33to33-in14x14-k2x2-d3x3-bias-x-offset-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [3, 3], groups: 33}
  inputs:
    x: {shape: [2, 33, 14, 14], formula: {seed: 562, low: -8192, high: 8192}, view: offset}
    w: {shape: [33, 1, 2, 2], formula: {seed: 563, low: -3, high: 3}}
    bias: {shape: [33], formula: {seed: 564, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [2, 33, 17, 17], digest: "4b59818474a424a02f2c2d264388ae0d610fac7b73d5650868e4813a8c841ba2"}
- id: conv_transpose/layers/c32to3-in33x4-k7x7-p3x3-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 32, 33, 4], formula: {seed: 826, low: -1, high: 1}}
    w: {shape: [32, 3, 7, 7], formula: {seed: 827, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: -6 4 -28}
  expect: {shape: [1, 3, 33, 4], digest: c6bbe2eb7433b659935a8261e0a33e477b90884618cfa3113c43c1a89957297a}
- id: conv_transpose/layers/n16-g8-c8to8-in1x1x1-k3x11x11-p0x1x1to2x1x1-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 1, 2, 1, 1], groups: 8}
  inputs:
    x: {shape: [16, 8, 1, 1, 1], formula: {seed: 382, low: -8192, high: 8192}}
    w: {shape: [8, 1, 3, 11, 11], formula: {seed: 383, low: -3, high: 3}, view: offset}
    bias: {shape: [8], formula: {seed: 384, low: -3, high: 3}}
  expect: {shape: [16, 8, 1, 9, 9], digest: c247bea7389ab758512c107caa8edb47287313ea9fbcce4a36f5c70028b1a0a2}
- id: conv_transpose/layers/n16-c1to1-in2x263-k3x4-p0x0to2x0-bias-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 0, 2, 0]}
  inputs:
    x: {shape: [16, 1, 2, 263], formula: {seed: 626, low: -536870912, high: 536870912}}
    w: {shape: [1, 1, 3, 4], formula: {seed: 627, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 628, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 1, 2, 266], digest: e2deb96f629d65aca38b7c863705084e8659aa0aa0dddbe9cfd8025c40d6d934}
- id: conv_transpose/layers/g33-c33to33-in1x132-k5x1-s2x4-d3x2-p5x0to6x0-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 4], pads: [5, 0, 6, 0], dilations: [3, 2], groups: 33}
  inputs:
    x: {shape: [1, 33, 1, 132], formula: {seed: 647, low: -5, high: 5}}
    w: {shape: [33, 1, 5, 1], formula: {seed: 648, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 33, 2, 525], digest: "851014bc93d78b4d7c06406a6d48f4c8d018f44a1418281ca5efecdf23e5eddf"}
- id: conv_transpose/layers/g9-c9to72-in1x1x32-k3x6x3-s4x4x3-d2x1x2-p2x2x2to2x3x2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 3], pads: [2, 2, 2, 2, 3, 2], dilations: [2, 1, 2], groups: 9}
  inputs:
    x: {shape: [1, 9, 1, 1, 32], formula: {seed: 175, low: -3, high: 3}}
    w: {shape: [9, 8, 3, 6, 3], formula: {seed: 176, low: -8192, high: 8192}}
    bias: {shape: [72], formula: {seed: 177, low: -3, high: 3}}
  expect: {shape: [1, 72, 1, 1, 94], digest: fb48bd5c821638400a7531999e9890f560ef94cf006519797683acf4a5775d90}
- id: conv_transpose/layers/n16-c4to75-in1x4-k3x3-d4x4-p1x8to0x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 8, 0, 3], dilations: [4, 4]}
  inputs:
    x: {shape: [16, 4, 1, 4], formula: {seed: 914, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 75, 3, 3], formula: {seed: 915, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 75, 8, 1], digest: bd03ed3a2a2d4e48ed88c8a4a04a5ea58d50c0bfa1ff75c3b0e93fabfb8d9d53}
- id: conv_transpose/layers/n3-c64to21-in1x3-k1x9-d4x4-op1x3-bias-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [4, 4], output_padding: [1, 3]}
  inputs:
    x: {shape: [3, 64, 1, 3], formula: {seed: 428, low: -1, high: 1}}
    w: {shape: [64, 21, 1, 9], formula: {seed: 429, low: -1, high: 1}}
    bias: {shape: [21], formula: {seed: 430, low: -30, high: 30}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 21, 2, 38], digest: "4c606951809ef87a12731f12b81a971d3e93dfe5ac351775603318938ea8ff82"}
- id: conv_transpose/layers/c79to45-in8x8-k3x3-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 79, 8, 8], formula: {seed: 250, low: -1, high: 1}, view: channel-slice}
    w: {shape: [79, 45, 3, 3], formula: {seed: 251, low: -1, high: 1}}
    bias: {shape: [45], formula: {seed: 252, low: -30, high: 30}}
  expect: {shape: [1, 45, 10, 10], digest: "0b50c2e8314bcebec52852762687dd7e9a31e58abcf54136aab6746b3b56f80f"}
- id: conv_transpose/layers/n3-c8to144-in5x2-k3x3-s2x2-p1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 8, 5, 2], formula: {seed: 675, low: -3, high: 3}}
    w: {shape: [8, 144, 3, 3], formula: {seed: 676, low: -3, high: 3}}
    bias: {shape: [144], formula: {seed: 677, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 144, 9, 3], digest: "7aefa6bc104b33feeb7d2908602a59b93dfd0690ade2e917488a5e17f1a36436"}
- id: conv_transpose/layers/c47to96-in3x4x13-k1x1x1-s4x1x4-p4x3x0to4x0x1-op2x0x0-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 1, 4], pads: [4, 3, 0, 4, 0, 1], output_padding: [2, 0, 0]}
  inputs:
    x: {shape: [1, 47, 3, 4, 13], formula: {seed: 23, low: -3, high: 3}}
    w: {shape: [47, 96, 1, 1, 1], formula: {seed: 24, low: -536870912, high: 536870912}}
  expect: {shape: [1, 96, 3, 1, 48], digest: "67d692535ea7bf1d464c4ab91995777107999b1b26c776a066bedcb63f70461f"}
- id: conv_transpose/layers/c4to77-in1x16-k5x5-s3x1-d2x2-p2x1to0x0-op1x0
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 1], pads: [2, 1, 0, 0], dilations: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 4, 1, 16], formula: {seed: 898, low: -2, high: 2}}
    w: {shape: [4, 77, 5, 5], formula: {seed: 899, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 77, 8, 23], digest: "8de5c04d1faaff6eb33fa1180adc4fea39eb4df94e0d3235ce3e0e2cb41acf90"}
- id: conv_transpose/layers/c4to3-in1x18x31-k3x3x3-s4x1x4-p1x1x1-op1x0x0-bias-w-stepped-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1, 4], pads: [1, 1, 1, 1, 1, 1], output_padding: [1, 0, 0]}
  inputs:
    x: {shape: [1, 4, 1, 18, 31], formula: {seed: 440, low: -8192, high: 8192}}
    w: {shape: [4, 3, 3, 3, 3], formula: {seed: 441, low: -3, high: 3}, view: stepped}
    bias: {shape: [3], formula: {seed: 442, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 3, 2, 18, 121], digest: "8cb760e3538711a8636f8ac46bbc8e5d0fc854c3beee68872345e083606adf9c"}
- id: conv_transpose/layers/n9-g33-c33to33-in4x3-k1x10-p0x4-w-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 4, 0, 4], groups: 33}
  inputs:
    x: {shape: [9, 33, 4, 3], formula: {seed: 321, low: -3, high: 3}}
    w: {shape: [33, 1, 1, 10], formula: {seed: 322, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [9, 33, 4, 4], digest: a990eaa5755a4ef4f01f578c229b52f5e8ba97e0095f35bf5ec876265d11306b}
- id: conv_transpose/layers/n8-c32to1-in1x1x4-k3x9x9-d2x2x2-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [2, 2, 2]}
  inputs:
    x: {shape: [8, 32, 1, 1, 4], formula: {seed: 229, low: -1, high: 1}}
    w: {shape: [32, 1, 3, 9, 9], formula: {seed: 230, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "16"}
  out: {view: channels-last}
  expect: {shape: [8, 1, 5, 17, 20], digest: "061936fc7d5b2f795499e58d7049774a9b4dae88552dfc90e4d8caaf00b40381"}
- id: conv_transpose/layers/c13to4-in14x39-k3x3-s2x2-op1x1-bias-x-stepped-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 13, 14, 39], formula: {seed: 216, low: -2, high: 2}, view: stepped}
    w: {shape: [13, 4, 3, 3], formula: {seed: 217, low: -2, high: 2}}
    bias: {shape: [4], data: 4 10 -6 -20}
  out: {view: transposed}
  expect: {shape: [1, 4, 30, 80], digest: fb705f67a4de3aec1da60070191c7a2540f25072b61e30e6adb507b94cf3983e}
- id: conv_transpose/layers/c47to32-in4x4-k3x3-s3x3-bias-w-offset-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 47, 4, 4], formula: {seed: 944, low: -1, high: 1}, view: channels-last}
    w: {shape: [47, 32, 3, 3], formula: {seed: 945, low: -1, high: 1}, view: offset}
    bias: {shape: [32], formula: {seed: 946, low: -30, high: 30}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 32, 12, 12], digest: "34fdaaa066ca0adf78919f25f4c55e0d7be44f0e41d974b4caf21079d0e2b751"}
- id: conv_transpose/layers/c15to80-in1x32-k3x3-p1x1-bias-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 15, 1, 32], formula: {seed: 555, low: -3, high: 3}, view: channels-last}
    w: {shape: [15, 80, 3, 3], formula: {seed: 556, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [80], formula: {seed: 557, low: -3, high: 3}}
  expect: {shape: [1, 80, 1, 32], digest: cba083cf251ab4df571103043b9e145e01bc402aa4a4ef953d3a381cfa5d2be9}
- id: conv_transpose/layers/g16-c16to128-in1x1x4-k3x3x3-p0x1x1to1x0x2-w-channel-slice-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 1, 1, 0, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 1, 4], formula: {seed: 49, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 8, 3, 3, 3], formula: {seed: 50, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [1, 128, 2, 2, 3], digest: bb8899b0c96f257d5faeaec65cce6d14b1134eb3ecba1bc86d985f376fb05054}
- id: conv_transpose/layers/c3to3-in2x19x16-k3x3x3-s2x2x2-d6x3x6-p6x3x6-x-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [6, 3, 6, 6, 3, 6], dilations: [6, 3, 6]}
  inputs:
    x: {shape: [1, 3, 2, 19, 16], formula: {seed: 627, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 3, 3, 3, 3], formula: {seed: 628, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 3, 37, 31], digest: "415a41d2bed8555e2713e0d47eb2be86116f70cebae225283af199f98caf5aaa"}
- id: conv_transpose/layers/n8-g2-c2to2-in64x16-k3x3-d2x2-bias-w-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [8, 2, 64, 16], formula: {seed: 167, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: 5 5 -2 -1 -5 -2 2 2 5 -2 -4 -5 -2 4 2 4 -5 -4, view: channels-last}
    bias: {shape: [2], data: 8 28}
  out: {view: channel-slice}
  expect: {shape: [8, 2, 68, 20], digest: "4ba5479b7f6b7b58378039bfc4e0a2df2189d4c806ad5e0e9e2e1921314cb2bc"}
- id: conv_transpose/layers/c141to1-in1x63-k5x5-p1x1to2x2-w-stepped-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [1, 141, 1, 63], formula: {seed: 54, low: -1, high: 1}, view: channels-last}
    w: {shape: [141, 1, 5, 5], formula: {seed: 55, low: -1, high: 1}, view: stepped}
  out: {view: transposed}
  expect: {shape: [1, 1, 2, 64], digest: ee93ab051285000be45b0b63c421e906e538e5a5abfbdc8328d7793f6a285452}
- id: conv_transpose/layers/n8-g2-c2to4-in2x9x32-k1x1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [8, 2, 2, 9, 32], formula: {seed: 440, low: -536870912, high: 536870912}}
    w: {shape: [2, 2, 1, 1, 1], formula: {seed: 441, low: -3, high: 3}}
  expect: {shape: [8, 4, 2, 9, 32], digest: "9b90d1051779c17de9f46f2b3b9d25bd53ed7b0f178c06728f26761db5c642d4"}
- id: conv_transpose/layers/g16-c16to16-in1x26x28-k1x1x4-s1x3x1-d3x3x3-p0x0x5to0x0x4-op0x2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 3, 1], pads: [0, 0, 5, 0, 0, 4], dilations: [3, 3, 3], groups: 16, output_padding: [0, 2, 2]}
  inputs:
    x: {shape: [1, 16, 1, 26, 28], formula: {seed: 2, low: -5, high: 5}}
    w: {shape: [16, 1, 1, 1, 4], formula: {seed: 3, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 4, low: -30, high: 30}}
  expect: {shape: [1, 16, 1, 78, 30], digest: "21ba32923c1d07854bb5efd8eb1d7b6a04564897eef6281dc2885bd8cb111455"}
- id: conv_transpose/layers/n3-c64to64-in1x4-k3x2-s1x2-p1x0-bias-w-channels-last-x-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 2], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [3, 64, 1, 4], formula: {seed: 202, low: -1, high: 1}, view: offset}
    w: {shape: [64, 64, 3, 2], formula: {seed: 203, low: -1, high: 1}, view: channels-last}
    bias: {shape: [64], formula: {seed: 204, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 64, 1, 8], digest: e8b517294dbd8961477862fb47c4421e0b91ddd5ffc38e03c1aa6a731410abb0}
- id: conv_transpose/layers/n3-c64to44-in29-k1-bias-w-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [3, 64, 29], formula: {seed: 57, low: -3, high: 3}}
    w: {shape: [64, 44, 1], formula: {seed: 58, low: -536870912, high: 536870912}, view: padded-rows}
    bias: {shape: [44], formula: {seed: 59, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 44, 29], digest: e44dd60ff37d1531aa877947f2bde29229b0198ef3d20c69d04a581358069eb1}
- id: conv_transpose/layers/n3-g4-c12to4-in13x13-k1x1-s3x3-op2x2-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], groups: 4, output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 12, 13, 13], formula: {seed: 552, low: -536870912, high: 536870912}}
    w: {shape: [12, 1, 1, 1], formula: {seed: 553, low: -3, high: 3}, view: channels-last}
    bias: {shape: [4], formula: {seed: 554, low: -3, high: 3}}
  expect: {shape: [3, 4, 39, 39], digest: "1d8148676f73b6514408d296bcae1c89b178511a7b0086953f541bfbb8aa3067"}
- id: conv_transpose/layers/c45to1-in9x64-k7x1-s3x2-d6x2-p18x0-w-offset-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], pads: [18, 0, 18, 0], dilations: [6, 2]}
  inputs:
    x: {shape: [1, 45, 9, 64], formula: {seed: 840, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [45, 1, 7, 1], formula: {seed: 841, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 1, 25, 127], digest: "3115297551bd266061b0c7d43225ce88f41929d977d71841f02f7c081846f9de"}
- id: conv_transpose/layers/n3-g16-c16to16-in261-k7-d2-p1to0-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 0], dilations: [2], groups: 16}
  inputs:
    x: {shape: [3, 16, 261], formula: {seed: 781, low: -5, high: 5}}
    w: {shape: [16, 1, 7], formula: {seed: 782, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 783, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [3, 16, 272], digest: "38b13a40e5b44fbbffc1b4e3d54ecfc1391b41151cb060da98ced4b583dc1e0f"}
- id: conv_transpose/layers/n3-c64to31-in2x8-k3x3-s3x3-p4x0to1x0
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [4, 0, 1, 0]}
  inputs:
    x: {shape: [3, 64, 2, 8], formula: {seed: 249, low: -1, high: 1}}
    w: {shape: [64, 31, 3, 3], formula: {seed: 250, low: -1, high: 1}}
  expect: {shape: [3, 31, 1, 24], digest: "7c0d11235397470e926433176f5c3b230fd684385fccb393f319e446269abde9"}
- id: conv_transpose/layers/c45to8-in22x43-k1x4-s4x2-d3x3-p0x5to0x4-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], pads: [0, 5, 0, 4], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 45, 22, 43], formula: {seed: 625, low: -2, high: 2}}
    w: {shape: [45, 8, 1, 4], formula: {seed: 626, low: -2, high: 2}}
    bias: {shape: [8], data: 22 -20 28 24 16 -18 -24 2}
  out: {view: channels-last}
  expect: {shape: [1, 8, 85, 85], digest: b3c453987096facdc53c5982bef21af12c03fa05fddb2ac42e80b5e517b154cb}
- id: conv_transpose/layers/n3-c16to28-in32x1-k3x3-s2x2-op1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 16, 32, 1], formula: {seed: 949, low: -2, high: 2}}
    w: {shape: [16, 28, 3, 3], formula: {seed: 950, low: -2, high: 2}}
    bias: {shape: [28], formula: {seed: 951, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [3, 28, 66, 4], digest: "08d9bed2fa67f35feb46388be0f4f3ddde364ef50e9e4034143eba933faaf1d6"}
- id: conv_transpose/layers/g129-c129to516-in13-k1-s3-op2-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], groups: 129, output_padding: [2]}
  inputs:
    x: {shape: [1, 129, 13], formula: {seed: 673, low: -9, high: 9}, view: channels-last}
    w: {shape: [129, 4, 1], formula: {seed: 674, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [1, 516, 39], digest: a341016828c85c287e6fd8bccf00739f74777705f5fd09cbdaac1dfd28670e21}
- id: conv_transpose/layers/n16-c47to29-in1x1-k3x3-p1x1-w-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 47, 1, 1], formula: {seed: 815, low: -3, high: 3}}
    w: {shape: [47, 29, 3, 3], formula: {seed: 816, low: -536870912, high: 536870912}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [16, 29, 1, 1], digest: f68b0693c774fb1e4a99aa178a81192e344d248931dde7c85306eb24135e07da}
- id: conv_transpose/layers/n8-c3to1-in4x140-k9x1-s2x2-p4x0-op1x1-bias-x-padded-rows-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [4, 0, 4, 0], output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 3, 4, 140], formula: {seed: 58, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [3, 1, 9, 1], formula: {seed: 59, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 60, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 8, 280], digest: "6f608622a6b9e89bf07b586d5e22063c6aa8b6c5f07c8aaabe208398f36e562d"}
- id: conv_transpose/layers/n17-g48-c48to48-in4-k1-s2-op1-bias-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], groups: 48, output_padding: [1]}
  inputs:
    x: {shape: [17, 48, 4], formula: {seed: 307, low: -3, high: 3}, view: padded-rows}
    w: {shape: [48, 1, 1], formula: {seed: 308, low: -8192, high: 8192}}
    bias: {shape: [48], formula: {seed: 309, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 48, 8], digest: "3595f71bed9acd080c0451acd796be6b0e009f4d39a1765911cf52155a08f2e9"}
- id: conv_transpose/layers/c16to32-in66x8-k1x2-s1x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [1, 16, 66, 8], formula: {seed: 670, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 32, 1, 2], formula: {seed: 671, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 672, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 66, 16], digest: "1828b88a3cb576f079385c50a95cca6a0f4612b2066c6c93e0034e85aaa96914"}
- id: conv_transpose/layers/n2-c1to32-in4x67x3-k1x4x1-p1x2x1-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 2, 1, 1, 2, 1]}
  inputs:
    x: {shape: [2, 1, 4, 67, 3], formula: {seed: 370, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 32, 1, 4, 1], formula: {seed: 371, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 372, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [2, 32, 2, 66, 1], digest: d67daf215d3dd3e89f5a2f9fc17730e5268835471e466114c432a28433cfa3ce}
- id: conv_transpose/layers/g16-c16to48-in4x4-k3x3-s3x3-op2x2-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], groups: 16, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 16, 4, 4], formula: {seed: 620, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 3, 3, 3], formula: {seed: 621, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 622, low: -30, high: 30}}
  expect: {shape: [1, 48, 14, 14], digest: ce3719eedb4e56ab071f92896a819150b0fae6790b243dd2f97fbb544ac78524}
- id: conv_transpose/layers/g33-c33to132-in39-k7-bias-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1, 33, 39], formula: {seed: 181, low: -3, high: 3}}
    w: {shape: [33, 4, 7], formula: {seed: 182, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [132], formula: {seed: 183, low: -3, high: 3}}
  expect: {shape: [1, 132, 45], digest: "14d7a6af9cced69d466220d40b3af4a2562de0ab2b5ce667185730dcb51061ab"}
- id: conv_transpose/layers/n16-c128to128-in1x1-k1x1-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16, 128, 1, 1], formula: {seed: 719, low: -2, high: 2}}
    w: {shape: [128, 128, 1, 1], formula: {seed: 720, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [128], formula: {seed: 721, low: -30, high: 30}}
  expect: {shape: [16, 128, 1, 1], digest: "522d1a3ced2f9c108b024f7c2192dcb4c60f98bf64cb36adbd1c1eb170584c53"}
- id: conv_transpose/layers/n8-c1to1-in32x32-k1x1-bias-w-channels-last-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [8, 1, 32, 32], formula: {seed: 998, low: -8192, high: 8192}, view: stepped}
    w: {shape: [1, 1, 1, 1], formula: {seed: 999, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], formula: {seed: 1000, low: -3, high: 3}}
  expect: {shape: [8, 1, 32, 32], digest: "44b4133b0809ba6e01c2445d74f0de9e177c293a8ce76d7663f27fcd58eb29bf"}
- id: conv_transpose/layers/g144-c144to144-in47-k3-p5to0-bias-w-transposed-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [5, 0], groups: 144}
  inputs:
    x: {shape: [1, 144, 47], formula: {seed: 52, low: -5, high: 5}, view: stepped}
    w: {shape: [144, 1, 3], formula: {seed: 53, low: -5, high: 5}, view: transposed}
    bias: {shape: [144], formula: {seed: 54, low: -30, high: 30}}
  expect: {shape: [1, 144, 44], digest: e92621421e8c1b204dfb4311ca5685bbb0579d3e52bf73b3c12f68b86c738167}
- id: conv_transpose/layers/c4to8-in33x32-k1x7-s2x2-d2x2-p0x6-op0x1-bias-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 6, 0, 6], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 4, 33, 32], formula: {seed: 857, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 8, 1, 7], formula: {seed: 858, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [8], formula: {seed: 859, low: -3, high: 3}}
  expect: {shape: [1, 8, 65, 64], digest: "7560f9de566f21f70dac3e58171220d8817d865c168187553aab1c387ab11aca"}
- id: conv_transpose/layers/n16-g2-c2to6-in8x8-k1x1-s2x2-w-channel-slice-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [16, 2, 8, 8], formula: {seed: 456, low: -536870912, high: 536870912}}
    w: {shape: [2, 3, 1, 1], formula: {seed: 457, low: -3, high: 3}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [16, 6, 15, 15], digest: "409af0521872a8fdd8141c33dc3620155110cbe0568e8949026d5fedb3199fba"}
- id: conv_transpose/layers/c1to1-in74x74-k3x3-p1x1-bias-w-channels-last-x-transposed-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 74, 74], formula: {seed: 281, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 1, 3, 3], data: -1 -5 -3 -3 -2 5 4 -5 5, view: channels-last}
    bias: {shape: [1], data: "24"}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 74, 74], digest: "5a28ad8dc82fae65e4c833476e4ac696b6e0f157a025149080bb1f3814cea84c"}
- id: conv_transpose/layers/n2-g3-c39to3-in31x8-k5x5-s2x2-d1x2-p1x2to0x1-op1x1-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 2, 0, 1], dilations: [1, 2], groups: 3, output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 39, 31, 8], formula: {seed: 552, low: -8192, high: 8192}}
    w: {shape: [39, 1, 5, 5], formula: {seed: 553, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [2, 3, 65, 21], digest: "4ecfca7afc371c534e694771fe5549278002efb7368174dbd6a6b141e90b4f71"}
- id: conv_transpose/layers/c268to29-in7-k5-s3-p2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], pads: [2, 2]}
  inputs:
    x: {shape: [1, 268, 7], formula: {seed: 484, low: -1, high: 1}, view: channels-last}
    w: {shape: [268, 29, 5], formula: {seed: 485, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 29, 19], digest: d1de37d154a7df7f575b7237608a3982dfca2eb2510ab6dec493c454447d07b2}
- id: conv_transpose/layers/n3-g2-c2to2-in12x44-k5x5-p0x0to0x1-w-channels-last-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 1], groups: 2}
  inputs:
    x: {shape: [3, 2, 12, 44], formula: {seed: 947, low: -3, high: 3}, view: offset}
    w: {shape: [2, 1, 5, 5], formula: {seed: 948, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 2, 16, 47], digest: "0370618ed15d24f8b63a781f9437eaf305641bbb9b2e1af497297a3962c2f985"}
- id: conv_transpose/layers/n2-g16-c16to32-in70x4-k1x3-p5x5to0x0-bias-w-channel-slice-x-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [5, 5, 0, 0], groups: 16}
  inputs:
    x: {shape: [2, 16, 70, 4], formula: {seed: 752, low: -5, high: 5}, view: offset}
    w: {shape: [16, 2, 1, 3], formula: {seed: 753, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [32], formula: {seed: 754, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [2, 32, 65, 1], digest: "4412cf6c17fd6d620d7df3089fae24a07f6c1d22b957087ddd16145a0d8ca3b7"}
- id: conv_transpose/layers/g16-c16to48-in143-k3-d2-p2-op1-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2], dilations: [2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [1, 16, 143], formula: {seed: 388, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [16, 3, 3], formula: {seed: 389, low: -3, high: 3}}
  expect: {shape: [1, 48, 144], digest: e0a70d93ccacd6ddd1f862bb5ac376f6a18991efbca7a15136da0ac527861afe}
- id: conv_transpose/layers/g16-c16to16-in1x1x48-k1x1x1-s4x4x4-op2x0x0-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4, 4], groups: 16, output_padding: [2, 0, 0]}
  inputs:
    x: {shape: [1, 16, 1, 1, 48], formula: {seed: 286, low: -9, high: 9}, view: channels-last}
    w: {shape: [16, 1, 1, 1, 1], data: -5 7 -7 -9 -1 1 -3 -3 -7 -8 -1 2 8 3 -5 4}
    bias: {shape: [16], formula: {seed: 288, low: -30, high: 30}}
  expect: {shape: [1, 16, 3, 1, 189], digest: "4141d03d0ef5c88aa6361d6eeb2e97da3fd9887d71dfa4f1d298d6ce975acb71"}
- id: conv_transpose/layers/n2-c3to1-in34x34-k7x7-s2x2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [2, 3, 34, 34], formula: {seed: 40, low: -8192, high: 8192}}
    w: {shape: [3, 1, 7, 7], formula: {seed: 41, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 42, low: -3, high: 3}}
  expect: {shape: [2, 1, 73, 73], digest: "20538568256f73706f676cdd2d9efbb47197830fa3de16aabe5082f4b70fbbbf"}
- id: conv_transpose/layers/c47to32-in1x160-k1x1-s2x2-op1x1-bias-w-channel-slice-x-stepped-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 47, 1, 160], formula: {seed: 35, low: -3, high: 3}, view: stepped}
    w: {shape: [47, 32, 1, 1], formula: {seed: 36, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [32], formula: {seed: 37, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 32, 2, 320], digest: "965e2155c462b5ef714577bc1448fa72b2af9c646338d3eed15abcdcf0efb9bc"}
- id: conv_transpose/layers/n17-c28to32-in2x1-k3x3-d2x2-p2x2-op0x1-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 2], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [17, 28, 2, 1], formula: {seed: 997, low: -3, high: 3}}
    w: {shape: [28, 32, 3, 3], formula: {seed: 998, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [17, 32, 2, 2], digest: "25f6239287d674e362d6e9755ad60f0d57d30246407c8676e6307703cb2f4151"}
- id: conv_transpose/layers/n3-g2-c8to48-in133-k3-s3-p1-op2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3], pads: [1, 1], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [3, 8, 133], formula: {seed: 627, low: -3, high: 3}}
    w: {shape: [8, 24, 3], formula: {seed: 628, low: -536870912, high: 536870912}}
    bias: {shape: [48], formula: {seed: 629, low: -3, high: 3}}
  expect: {shape: [3, 48, 399], digest: "10d648d7c0529e473eaa185b8a52e83dad2472947a2525e9fb5ca94eae3620b6"}
- id: conv_transpose/layers/n16-g2-c2to2-in1x6x23-k2x2x2-s2x2x2-op1x0x1-bias-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], groups: 2, output_padding: [1, 0, 1]}
  inputs:
    x: {shape: [16, 2, 1, 6, 23], formula: {seed: 582, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 1, 2, 2, 2], formula: {seed: 583, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [2], formula: {seed: 584, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 2, 3, 12, 47], digest: "857a0f2aa0269ece3c82f37c192125ed58315aa63413f0d2bd8228a44370f9a4"}
- id: conv_transpose/layers/n16-g16-c16to16-in2x3-k3x3-s4x1-p3x1to1x3-bias-w-padded-rows-x-channel-slice-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 1], pads: [3, 1, 1, 3], groups: 16}
  inputs:
    x: {shape: [16, 16, 2, 3], formula: {seed: 121, low: -5, high: 5}, view: channel-slice}
    w: {shape: [16, 1, 3, 3], formula: {seed: 122, low: -5, high: 5}, view: padded-rows}
    bias: {shape: [16], formula: {seed: 123, low: -30, high: 30}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 16, 3, 1], digest: "0743f31229d67dbce1b4e1ad0d6c35844ad48ec9c82b1c9a494ee35bf9ccfb92"}
- id: conv_transpose/layers/n2-c1to1-in38x38-k1x1-s4x4-p4x2to1x3-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [4, 2, 1, 3]}
  inputs:
    x: {shape: [2, 1, 38, 38], formula: {seed: 476, low: -8192, high: 8192}}
    w: {shape: [1, 1, 1, 1], formula: {seed: 477, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 1, 144, 144], digest: a883c8ccb5dcb455d9ea3787e9a24ff1e54f5d8e0a350c13b7aa0536cc171ade}
- id: conv_transpose/layers/c1to32-in1x8x8-k3x3x3-p0x3x5to2x2x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 3, 5, 2, 2, 0]}
  inputs:
    x: {shape: [1, 1, 1, 8, 8], formula: {seed: 140, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 32, 3, 3, 3], formula: {seed: 141, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1, 5, 5], digest: "9dca580ff800c7f92c779edadf6cb7d50956b2bd653cf0548f9ef6b112d8a143"}
- id: conv_transpose/layers/g32-c128to128-in1x47-k1x1-bias-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 32}
  inputs:
    x: {shape: [1, 128, 1, 47], formula: {seed: 948, low: -536870912, high: 536870912}}
    w: {shape: [128, 4, 1, 1], formula: {seed: 949, low: -3, high: 3}}
    bias: {shape: [128], formula: {seed: 950, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 128, 1, 47], digest: e867fc729d5c9ac342de9d05fb52bf7fd5db23a753ef1abf376c224d5b7d84a7}
- id: conv_transpose/layers/n8-c4to1-in1x26x26-k3x7x1-s3x3x3-p1x3x0-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3, 3], pads: [1, 3, 0, 1, 3, 0]}
  inputs:
    x: {shape: [8, 4, 1, 26, 26], formula: {seed: 443, low: -3, high: 3}}
    w: {shape: [4, 1, 3, 7, 1], formula: {seed: 444, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [8, 1, 1, 76, 76], digest: "28b779a6688b8ec86c9fa194d1eec0c2329a294b48dc33942b7b86b9a6c51371"}
- id: conv_transpose/layers/n8-g9-c9to36-in1x12-k3x3-s4x4-d6x2-p6x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [6, 2, 6, 2], dilations: [6, 2], groups: 9}
  inputs:
    x: {shape: [8, 9, 1, 12], formula: {seed: 577, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 4, 3, 3], formula: {seed: 578, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 36, 1, 45], digest: "63d0f5c6115a63bfac10343cf2dc8fea660bfdb5e36c35584eda362621d7ec36"}
- id: conv_transpose/layers/n3-g48-c48to48-in1x4x1-k3x7x7-s2x2x2-d2x2x2-p2x6x6-op1x1x1-w-channels-last-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 6, 6, 2, 6, 6], dilations: [2, 2, 2], groups: 48, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [3, 48, 1, 4, 1], formula: {seed: 16, low: -8192, high: 8192}, view: transposed}
    w: {shape: [48, 1, 3, 7, 7], formula: {seed: 17, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 48, 2, 8, 2], digest: c4f225fbc071b6f16ffe44534d2273161b95ae78e6263c651b3eb0372a6b4e1e}
- id: conv_transpose/layers/n16-c44to45-in4-k3-s3-op2-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3], output_padding: [2]}
  inputs:
    x: {shape: [16, 44, 4], formula: {seed: 305, low: -2, high: 2}}
    w: {shape: [44, 45, 3], formula: {seed: 306, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [45], formula: {seed: 307, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [16, 45, 14], digest: "6adaa82953b613834f79fbe7d032a885b6ae4461182f21180aba1bf276139377"}
- id: conv_transpose/layers/n17-c1to1-in31x31-k1x1-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [17, 1, 31, 31], formula: {seed: 279, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1], data: "-3", view: channels-last}
  expect: {shape: [17, 1, 31, 31], digest: d48cbc791bfbe9920082196f43dbac5ef3f920908589501520d4f9a736013c8d}
- id: conv_transpose/layers/c31to3-in45x3-k4x4-s4x4-x-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [1, 31, 45, 3], formula: {seed: 538, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [31, 3, 4, 4], formula: {seed: 539, low: -3, high: 3}}
  expect: {shape: [1, 3, 180, 12], digest: dff810c291c645faa92e8ad3a82929aa16442ae4ec4e0bb72218d3f2ff84d47e}
- id: conv_transpose/layers/c288to3-in1x1x16-k2x2x2-s2x2x2-p1x1x2to1x0x1-op1x1x1-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 2, 1, 0, 1], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 288, 1, 1, 16], formula: {seed: 324, low: -1, high: 1}, view: channels-last}
    w: {shape: [288, 3, 2, 2, 2], formula: {seed: 325, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 3, 1, 2, 30], digest: "09c2ae6c073d8bf6eceac3b0a7f8ef6956860d908217fa36ace56680624614a2"}
- id: conv_transpose/layers/c37to64-in2x4-k3x3-s3x3-d2x4-op1x3-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], dilations: [2, 4], output_padding: [1, 3]}
  inputs:
    x: {shape: [1, 37, 2, 4], formula: {seed: 354, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [37, 64, 3, 3], formula: {seed: 355, low: -3, high: 3}}
  expect: {shape: [1, 64, 9, 21], digest: "28ae8cfd10637507983ea023dd7f6be7542e3ec28772947a5dc6b73e641179dd"}
- id: conv_transpose/layers/n3-g9-c9to9-in22x1-k10x3-s3x2-p3x0to4x1-op0x1-bias-w-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 2], pads: [3, 0, 4, 1], groups: 9, output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 9, 22, 1], formula: {seed: 543, low: -3, high: 3}}
    w: {shape: [9, 1, 10, 3], formula: {seed: 544, low: -3, high: 3}, view: channels-last}
    bias: {shape: [9], data: -24 26 -24 -28 8 -30 18 14 -16}
  out: {view: channel-slice}
  expect: {shape: [3, 9, 66, 3], digest: "44510c23f2cb13b15a12289ed5cd4f7aa3142f245389df07a7d4147b92d23659"}
- id: conv_transpose/layers/g2-c2to6-in6x96-k3x3-s3x3-p2x4to1x0-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [2, 4, 1, 0], groups: 2}
  inputs:
    x: {shape: [1, 2, 6, 96], formula: {seed: 982, low: -536870912, high: 536870912}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 983, low: -3, high: 3}}
  expect: {shape: [1, 6, 15, 284], digest: f45c449b4c65146067fd4a66a253164fd6ea0c1474e7c90231e53ef1af611595}
- id: conv_transpose/layers/g16-c1024to64-in23-k1-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 1024, 23], formula: {seed: 188, low: -536870912, high: 536870912}}
    w: {shape: [1024, 4, 1], formula: {seed: 189, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 64, 23], digest: bdceeb12844e771efc212c463898a82a519e7caa68e46e9eab85c18fa24e530d}
- id: conv_transpose/layers/n3-g33-c33to33-in1x32-k4x4-s3x3-d3x3-p4x4-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [4, 4, 4, 4], dilations: [3, 3], groups: 33}
  inputs:
    x: {shape: [3, 33, 1, 32], formula: {seed: 60, low: -5, high: 5}, view: stepped}
    w: {shape: [33, 1, 4, 4], formula: {seed: 61, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 33, 2, 95], digest: "07fd34e0f6ce8d5097f1060e3e83c0863af61e5ac0c2cb1a248770cc60704091"}
- id: conv_transpose/layers/n3-c8to1-in1x17x64-k1x9x1-s2x2x2-p0x4x0-op0x1x1-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [0, 4, 0, 0, 4, 0], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [3, 8, 1, 17, 64], formula: {seed: 400, low: -3, high: 3}, view: stepped}
    w: {shape: [8, 1, 1, 9, 1], formula: {seed: 401, low: -3, high: 3}}
    bias: {shape: [1], data: "-28"}
  expect: {shape: [3, 1, 1, 34, 128], digest: "1bdb3c98fe10a2c919a7b4ce7a656f98187c5350712b003fb4d1ffc832877291"}
- id: conv_transpose/layers/c47to3-in40x13-k2x2-s2x2-p1x4to3x1-w-channels-last-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 4, 3, 1]}
  inputs:
    x: {shape: [1, 47, 40, 13], formula: {seed: 260, low: -2, high: 2}, view: channels-last}
    w: {shape: [47, 3, 2, 2], formula: {seed: 261, low: -2, high: 2}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 3, 76, 21], digest: "0335d3d6a2c5f403148a6df49419dee78edb6bd4e455a31c00a544ad2f11debb"}
- id: conv_transpose/layers/n3-g129-c129to129-in17x1-k3x3-s4x1-p1x1-bias-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    x: {shape: [3, 129, 17, 1], formula: {seed: 771, low: -3, high: 3}, view: channels-last}
    w: {shape: [129, 1, 3, 3], formula: {seed: 772, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [129], formula: {seed: 773, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 129, 65, 1], digest: cfd6125108188a57185a93a84b1ebd66879744ce0be59d2bbb89a761aa1f3d2b}
- id: conv_transpose/layers/n3-c3to1-in30x30-k5x5-p2x2-w-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [3, 3, 30, 30], formula: {seed: 943, low: -3, high: 3}}
    w: {shape: [3, 1, 5, 5], formula: {seed: 944, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 1, 30, 30], digest: "3f45d3ffdd7a4a467abc1263edecfd127aef0879b35a4ea7ab985c9d66257044"}
- id: conv_transpose/layers/c3to32-in20x20-k3x3-s2x2-p0x0to1x1-op1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 3, 20, 20], formula: {seed: 571, low: -3, high: 3}}
    w: {shape: [3, 32, 3, 3], formula: {seed: 572, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 573, low: -30, high: 30}}
  expect: {shape: [1, 32, 41, 41], digest: "0d049e3c5612123f7a42f35460dd491c5d455cdf6549111b5c8f17dda3b3f083"}
- id: conv_transpose/layers/c3to133-in1x32-k3x3-p1x1to1x0-w-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 0]}
  inputs:
    x: {shape: [1, 3, 1, 32], formula: {seed: 767, low: -3, high: 3}}
    w: {shape: [3, 133, 3, 3], formula: {seed: 768, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 133, 1, 33], digest: "8b49fad35fc9f6b4aab19ae2e805b0b319219f66d6d669316dfbe649e965c776"}
- id: conv_transpose/layers/n3-g48-c48to48-in4x4-k3x3-s2x2-w-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 48}
  inputs:
    x: {shape: [3, 48, 4, 4], formula: {seed: 595, low: -3, high: 3}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 596, low: -536870912, high: 536870912}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 48, 9, 9], digest: f351be4bfcf6e125303835f674acf2bd2038ca0327f3cdb47cd88340998e5a7a}
- id: conv_transpose/layers/n8-c3to65-in1x1-k7x7-s2x2-op1x1-w-channels-last-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 3, 1, 1], formula: {seed: 169, low: -3, high: 3}, view: padded-rows}
    w: {shape: [3, 65, 7, 7], formula: {seed: 170, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [8, 65, 8, 8], digest: "4311dccac850f7e36bbab0b5541212e60a6d8a3ee678de606a55199a7127d612"}
- id: conv_transpose/layers/g2-c70to2-in10x25-k7x7-s7x7-op2x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [7, 7], groups: 2, output_padding: [2, 1]}
  inputs:
    x: {shape: [1, 70, 10, 25], formula: {seed: 558, low: -1, high: 1}}
    w: {shape: [70, 1, 7, 7], formula: {seed: 559, low: -1, high: 1}}
    bias: {shape: [2], data: 12 26}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 72, 176], digest: ce7b6e347cacbf712d0f81b7041fe612155b2c9f932e9750a91f2da3379702a7}
- id: conv_transpose/layers/n8-c16to13-in5x28-k1x4-s2x1-p0x1-w-transposed-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [8, 16, 5, 28], formula: {seed: 80, low: -3, high: 3}}
    w: {shape: [16, 13, 1, 4], formula: {seed: 81, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [8, 13, 9, 29], digest: aee45a8976d07c3d476711417edbb9cc83a197c95d410534c08d80854fd145a6}
- id: conv_transpose/layers/c32to135-in4x4-k2x2-s2x2-op1x1-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 32, 4, 4], formula: {seed: 52, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32, 135, 2, 2], formula: {seed: 53, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 135, 9, 9], digest: "7146156e0d77b2f765cb27240f2cf887e0aba0479017ccab50f57a6a7d13d85e"}
- id: conv_transpose/layers/n16-g2-c6to2-in4x4-k5x5-s4x4-d2x2-bias-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [16, 6, 4, 4], formula: {seed: 913, low: -3, high: 3}}
    w: {shape: [6, 1, 5, 5], formula: {seed: 914, low: -3, high: 3}}
    bias: {shape: [2], data: -18 -30}
  out: {view: transposed}
  expect: {shape: [16, 2, 21, 21], digest: "7fae34e6263819b8dafd61dfaabd559e58b69db1654bb5864d28a820d1b7e635"}
- id: conv_transpose/layers/n3-g16-c16to16-in7x7-k2x2-s2x2-op1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 16, 7, 7], formula: {seed: 356, low: -5, high: 5}}
    w: {shape: [16, 1, 2, 2], formula: {seed: 357, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 358, low: -30, high: 30}}
  expect: {shape: [3, 16, 15, 15], digest: f3b5fa87a62331465bf89e5f9b1f424f6c2b14ee575d9d8b5669507d6160b5f9}
- id: conv_transpose/layers/n9-g2-c2to32-in1x32-k1x7-s2x1-p0x2to0x3-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], pads: [0, 2, 0, 3], groups: 2}
  inputs:
    x: {shape: [9, 2, 1, 32], formula: {seed: 637, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 16, 1, 7], formula: {seed: 638, low: -536870912, high: 536870912}}
    bias: {shape: [32], formula: {seed: 639, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [9, 32, 1, 33], digest: "6b384bb171a76609fbe8b39cfc1bff0543c39b14a691b2297466c851cc9a22b6"}
- id: conv_transpose/layers/n3-c1to4-in6x87-k4x4-p4x1-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 1, 4, 1]}
  inputs:
    x: {shape: [3, 1, 6, 87], formula: {seed: 397, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 4, 4, 4], formula: {seed: 398, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [3, 4, 1, 88], digest: "4d6c249492f59a6de6ff743721a65a7cbd42c141fa35dfef3d04f90f99ea1d26"}
- id: conv_transpose/layers/c1to128-in131x4-k1x1-p0x0to1x3-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 0, 1, 3]}
  inputs:
    x: {shape: [1, 1, 131, 4], formula: {seed: 228, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [1, 128, 1, 1], formula: {seed: 229, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 128, 130, 1], digest: d45010feb0edbf0e139afcd1b226c1927a37b3a295d3b68cdd3aa0bd102c70a1}
- id: conv_transpose/layers/n8-c265to3-in4-k11-s2-p5-op1
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], pads: [5, 5], output_padding: [1]}
  inputs:
    x: {shape: [8, 265, 4], formula: {seed: 24, low: -1, high: 1}}
    w: {shape: [265, 3, 11], formula: {seed: 25, low: -1, high: 1}}
  expect: {shape: [8, 3, 8], digest: e484741bb2e544c381a6fac3f359cae5db4ae7e6e7508a2af200bab8e58ea861}
- id: conv_transpose/layers/n16-g2-c128to96-in3-k1-s2-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], groups: 2}
  inputs:
    x: {shape: [16, 128, 3], formula: {seed: 377, low: -3, high: 3}}
    w: {shape: [128, 48, 1], formula: {seed: 378, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [96], formula: {seed: 379, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 96, 5], digest: "6db5f16795490e92d1d8f1630f0cd1d4d15c3ec15b21d4df5403179b11d5c00c"}
- id: conv_transpose/layers/c1to25-in141-k6-s3-p2to3-bias-w-padded-rows-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], pads: [2, 3]}
  inputs:
    x: {shape: [1, 1, 141], formula: {seed: 301, low: -5, high: 5}}
    w: {shape: [1, 25, 6], formula: {seed: 302, low: -5, high: 5}, view: padded-rows}
    bias: {shape: [25], formula: {seed: 303, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [1, 25, 421], digest: "22fe8aef24d3754854c7dbbfa84e3815464e2c4fbdb7d6d5d7806526985e70b5"}
- id: conv_transpose/layers/n17-g2-c2to4-in8x8-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [17, 2, 8, 8], formula: {seed: 813, low: -9, high: 9}, view: channels-last}
    w: {shape: [2, 2, 1, 1], data: 7 1 -5 -6, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 4, 8, 8], digest: "18efbdfedba42f7787da667928bc5b9d2ee23c0645385aecdb8dc348dc6bf199"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x4-k1x5-s1x5-op0x1-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 5], groups: 48, output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 48, 1, 4], formula: {seed: 606, low: -5, high: 5}}
    w: {shape: [48, 1, 1, 5], formula: {seed: 607, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [16, 48, 1, 21], digest: "79e81e3319ec8df09d5f15f0980ac608e7fe4b3440745386a53cb65df5281548"}
- id: conv_transpose/layers/n17-c1to1-in16x16-k3x3-p1x1-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [17, 1, 16, 16], formula: {seed: 697, low: -5, high: 5}}
    w: {shape: [1, 1, 3, 3], data: -1 -4 -3 2 -5 2 -1 4 -1, view: stepped}
    bias: {shape: [1], data: "18"}
  expect: {shape: [17, 1, 16, 16], digest: c77ebdd198429c1b8b9819116c4c8a3ed67c43b0bebb59fc5e76e2fe60a14572}
- id: conv_transpose/layers/n2-g16-c16to16-in63x9-k2x2-d2x2-p1x0to0x4-op1x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0, 0, 4], dilations: [2, 2], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 16, 63, 9], formula: {seed: 422, low: -8192, high: 8192}}
    w: {shape: [16, 1, 2, 2], formula: {seed: 423, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 424, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [2, 16, 65, 8], digest: "19d923c4914c967fcc3b78bcca45db774ea5a64f95777cb947b740cc11b2ee1b"}
- id: conv_transpose/layers/g48-c48to48-in4x1-k7x7-s2x2-p2x2to3x3-op1x1-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 2, 3, 3], groups: 48, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 48, 4, 1], formula: {seed: 376, low: -3, high: 3}}
    w: {shape: [48, 1, 7, 7], formula: {seed: 377, low: -3, high: 3}}
    bias: {shape: [48], formula: {seed: 378, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 9, 3], digest: aecc72d0ff4223a8701dc9a45ed69b2426ef3d40a9f89ec1ce0f9503eaa0c422}
- id: conv_transpose/layers/n16-g2-c90to2-in1x26-k3x3-s3x3-d3x3-p3x3-bias-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [3, 3, 3, 3], dilations: [3, 3], groups: 2}
  inputs:
    x: {shape: [16, 90, 1, 26], formula: {seed: 484, low: -1, high: 1}, view: channels-last}
    w: {shape: [90, 1, 3, 3], formula: {seed: 485, low: -1, high: 1}}
    bias: {shape: [2], data: -16 -12}
  out: {view: stepped}
  expect: {shape: [16, 2, 1, 76], digest: eab3e999171a8fc0d6e00ec458f08fba886121575c84835b2ec600fa348a5a5d}
- id: conv_transpose/layers/n3-c1to13-in1x5x28-k3x3x3-p1x4x5to1x1x4-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 4, 5, 1, 1, 4]}
  inputs:
    x: {shape: [3, 1, 1, 5, 28], formula: {seed: 60, low: -536870912, high: 536870912}}
    w: {shape: [1, 13, 3, 3, 3], formula: {seed: 61, low: -3, high: 3}}
  expect: {shape: [3, 13, 1, 2, 21], digest: e386c84b8788d8c50a92540902421a0d207fa3aa55fe67a9b864984bb3763439}
- id: conv_transpose/layers/g16-c16to16-in21x21-k3x3-s2x2-op1x1-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 16, 21, 21], formula: {seed: 438, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 439, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 440, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 16, 44, 44], digest: "05c9e3844f3b08cd490e2f964a18a8a16eeb9df4524c2e91e9990421a0e87843"}
- id: conv_transpose/layers/g144-c144to144-in4x4-k3x3-s2x2-p0x0to1x1-op1x1-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], groups: 144, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 144, 4, 4], formula: {seed: 495, low: -5, high: 5}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 496, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [1, 144, 9, 9], digest: "7e78a252124ebac9b13751f378f5c2c4a0d4de0b6a9a72b613fe825cb1c562c2"}
- id: conv_transpose/layers/c3to269-in1x25-k3x3-s3x1-p2x4to0x2-bias-x-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 1], pads: [2, 4, 0, 2]}
  inputs:
    x: {shape: [1, 3, 1, 25], formula: {seed: 201, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 269, 3, 3], formula: {seed: 202, low: -3, high: 3}}
    bias: {shape: [269], formula: {seed: 203, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [1, 269, 1, 21], digest: "5e4afd4344546a0bf4d1ce1576831bd162da2d3b7254c297fc5f5e30febcd4ca"}
- id: conv_transpose/layers/c31to32-in1x1-k5x5-p2x2-bias-w-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 31, 1, 1], data: -1 1 1 -1 -1 1 1 1 1 -1 -1 1 -1 1 1 1 1 1 1 -1 -1 1 -1 1 -1 -1 -1 1 1 1 1}
    w: {shape: [31, 32, 5, 5], formula: {seed: 374, low: -1, high: 1}, view: transposed}
    bias: {shape: [32], formula: {seed: 375, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1, 1], digest: c5ff421a7404eef2c3a1cbabc833cddfecf23fbc151f7d695f0687b6abb415e5}
- id: conv_transpose/layers/c32to32-in23x3-k3x3-s3x1-d4x4-p2x1to2x2-bias-w-channels-last-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 1], pads: [2, 1, 2, 2], dilations: [4, 4]}
  inputs:
    x: {shape: [1, 32, 23, 3], formula: {seed: 740, low: -2, high: 2}, view: padded-rows}
    w: {shape: [32, 32, 3, 3], formula: {seed: 741, low: -2, high: 2}, view: channels-last}
    bias: {shape: [32], formula: {seed: 742, low: -30, high: 30}}
  expect: {shape: [1, 32, 71, 8], digest: "6781e9f35ace1486a8638548a40f655659df322f63e367e68c5df4dec187ee90"}
- id: conv_transpose/layers/c64to1-in2x263-k7x7
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 64, 2, 263], formula: {seed: 572, low: -1, high: 1}}
    w: {shape: [64, 1, 7, 7], formula: {seed: 573, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 8, 269], digest: "09403695f8efbe700052fed3cf0042a12bd12613483d8337c3bd450b495e5631"}
- id: conv_transpose/layers/g16-c16to16-in1x527-k1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 527], formula: {seed: 872, low: -9, high: 9}, view: channels-last}
    w: {shape: [16, 1, 1, 1], data: 6 -3 -5 -8 2 -9 -6 7 -1 -2 3 5 -4 -8 6 5, view: channels-last}
    bias: {shape: [16], formula: {seed: 874, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 1, 527], digest: d2c9790dfe71a992f895a6b7bd5403beb7ca70edf7e96e55f344e89913ade137}
- id: conv_transpose/layers/c47to21-in8x3-k3x3-d2x2-p2x2-op0x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 47, 8, 3], formula: {seed: 906, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [47, 21, 3, 3], formula: {seed: 907, low: -3, high: 3}, view: channels-last}
    bias: {shape: [21], formula: {seed: 908, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 21, 8, 4], digest: "3b4f1f7ef3494f38a488486947a04b2e885fe4aeb4af11fec24a7b362f880a25"}
- id: conv_transpose/layers/n3-g16-c16to16-in1x1x141-k1x1x1-s2x2x2-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], groups: 16}
  inputs:
    x: {shape: [3, 16, 1, 1, 141], formula: {seed: 761, low: -3, high: 3}}
    w: {shape: [16, 1, 1, 1, 1], formula: {seed: 762, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [3, 16, 1, 1, 281], digest: "6c50f02adffa5dc40f0685df0bb8cd8df2be3e28311e85db409b028e29067289"}
- id: conv_transpose/layers/g2-c158to8-in27x1-k3x3-s3x3-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [1, 158, 27, 1], formula: {seed: 35, low: -1, high: 1}}
    w: {shape: [158, 4, 3, 3], formula: {seed: 36, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 8, 81, 3], digest: b91b24af89e6758edc78563e7a14e3a4f3ddaa408d0e8318c1b989d7bb8031a8}
- id: conv_transpose/layers/c1to256-in4x2-k5x5-s2x2-p2x2-op1x1
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 1, 4, 2], data: -3 2 1 2 -1 3 2 -3}
    w: {shape: [1, 256, 5, 5], formula: {seed: 1000, low: -3, high: 3}}
  expect: {shape: [1, 256, 8, 4], digest: "2c92d3f805de2ae23ddf4f26d51b280bb2c40b4b8e1b376d0bf236f2015c2be1"}
- id: conv_transpose/layers/g8-c2296to24-in3x2-k1x1-p1x1to1x0-bias-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 0], groups: 8}
  inputs:
    x: {shape: [1, 2296, 3, 2], formula: {seed: 632, low: -8192, high: 8192}}
    w: {shape: [2296, 3, 1, 1], formula: {seed: 633, low: -3, high: 3}}
    bias: {shape: [24], formula: {seed: 634, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 24, 1, 1], digest: "6bc5f78e84e4172d1203c81c8fbb85f7d750dd1d9a71aac49f054586ec745d42"}
- id: conv_transpose/layers/n16-c64to4-in1x28-k2x2-d2x2-p1x1to0x0-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [16, 64, 1, 28], formula: {seed: 987, low: -2, high: 2}}
    w: {shape: [64, 4, 2, 2], formula: {seed: 988, low: -2, high: 2}}
    bias: {shape: [4], data: 22 4 28 -8}
  expect: {shape: [16, 4, 2, 29], digest: b4f041289475a7fcd5b4b26920439e25dc7b16f960fe7cd7214eeae748bea373}
- id: conv_transpose/layers/c72to64-in1x13x13-k1x1x1-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 72, 1, 13, 13], formula: {seed: 234, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [72, 64, 1, 1, 1], formula: {seed: 235, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 64, 1, 13, 13], digest: "91a351c15b71a864bdd9a3082ab351dff5d730002ffdcc10b2c587a2c324efba"}
- id: conv_transpose/layers/c3to71-in1x47-k3x3-s2x2-x-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 3, 1, 47], formula: {seed: 567, low: -3, high: 3}, view: padded-rows}
    w: {shape: [3, 71, 3, 3], formula: {seed: 568, low: -8192, high: 8192}}
  expect: {shape: [1, 71, 3, 95], digest: ee59ec2f2978106b8d9a211b91c7a02699073bed9f270e383c66991c3e7c2203}
- id: conv_transpose/layers/n3-c79to29-in1x4-k1x9-s1x9-p0x4-op0x8-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 9], pads: [0, 4, 0, 4], output_padding: [0, 8]}
  inputs:
    x: {shape: [3, 79, 1, 4], formula: {seed: 239, low: -1, high: 1}}
    w: {shape: [79, 29, 1, 9], formula: {seed: 240, low: -1, high: 1}, view: channels-last}
    bias: {shape: [29], formula: {seed: 241, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 29, 1, 36], digest: "21ef60d5e02ccd805bee2c28610520b1c32fccd33fd6452b4f2418d447bf2365"}
- id: conv_transpose/layers/g16-c16to64-in13x41-k1x1-p3x1to1x2-bias-w-stepped-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 1, 1, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 13, 41], formula: {seed: 890, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [16, 4, 1, 1], formula: {seed: 891, low: -3, high: 3}, view: stepped}
    bias: {shape: [64], formula: {seed: 892, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 9, 38], digest: efebaa32c122583cbde59ffe4c6ba50f6db1519ebd1e1b6a6f1d8e3e5565f91c}
- id: conv_transpose/layers/n3-g2-c2to2-in33x30-k1x1-s2x2-op0x1-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 2, 33, 30], formula: {seed: 301, low: -3, high: 3}}
    w: {shape: [2, 1, 1, 1], formula: {seed: 302, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [3, 2, 65, 60], digest: "6d93552c91e6f613dc28aa68fa64e4467e63db8424f8952b3dca8655fd6120ac"}
- id: conv_transpose/layers/c69to32-in136-k3-s3-d6-p5to6-op2-w-offset-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [5, 6], dilations: [6], output_padding: [2]}
  inputs:
    x: {shape: [1, 69, 136], formula: {seed: 144, low: -2, high: 2}, view: channels-last}
    w: {shape: [69, 32, 3], formula: {seed: 145, low: -2, high: 2}, view: offset}
  expect: {shape: [1, 32, 409], digest: "3cc34ba6fc04352d5aa9a1eb97ff313df8ef0d0877398351c52b49d36a382639"}
- id: conv_transpose/layers/n16-g9-c9to9-in32-k3-s3-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3], groups: 9}
  inputs:
    x: {shape: [16, 9, 32], formula: {seed: 910, low: -5, high: 5}}
    w:
      shape: [9, 1, 3]
      data: |
        1 1 5 4 -5 2 5 -1 -5 -2 -3 3 -3 2 -4 5 3 4 1 2 1 3 1 -4 4 4 3
      view: channels-last
    bias: {shape: [9], data: 22 24 16 18 -2 22 10 26 -4}
  expect: {shape: [16, 9, 96], digest: "94f9b9a450295b46789c0053123e4f0b0bc060382a148335086d344104ac93f8"}
- id: conv_transpose/layers/g2-c2to4-in33x25-k1x9-s3x3-d2x3-op1x1
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], dilations: [2, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 2, 33, 25], formula: {seed: 719, low: -5, high: 5}}
    w: {shape: [2, 2, 1, 9], formula: {seed: 720, low: -5, high: 5}}
  expect: {shape: [1, 4, 98, 98], digest: "04d8b22105ebc1c40031132b52421da22e7a211ebab679409a104562ce84f40f"}
- id: conv_transpose/layers/n8-g2-c32to8-in1x64-k1x1-s2x2-op1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 32, 1, 64], formula: {seed: 652, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32, 4, 1, 1], formula: {seed: 653, low: -3, high: 3}, view: channels-last}
    bias: {shape: [8], formula: {seed: 654, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 8, 2, 128], digest: a98a21bf0b92909e4a7cf7a4eeb491490349bdc8586c50e10d3ff8402ae3ab48}
- id: conv_transpose/layers/g2-c6to128-in1x1x1-k3x3x3-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 6, 1, 1, 1], data: 1 -2 -1 1 2 2, view: channels-last}
    w: {shape: [6, 64, 3, 3, 3], formula: {seed: 246, low: -3, high: 3}}
    bias: {shape: [128], formula: {seed: 247, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 128, 3, 3, 3], digest: "08a5623b62fefb56fed9e0034a88d64cb0c3479b00b35344b9587f7b5b26b903"}
- id: conv_transpose/layers/c32to1-in2x79-k5x5-s2x2-p2x2-bias-w-padded-rows-x-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 32, 2, 79], formula: {seed: 937, low: -1, high: 1}, view: offset}
    w: {shape: [32, 1, 5, 5], formula: {seed: 938, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [1], data: "-14"}
  out: {fill: finite}
  expect: {shape: [1, 1, 3, 157], digest: "9da7811dd1448570137fa34889de98ea62763febf82ebbbcc1337695fb02663b"}
- id: conv_transpose/layers/g2-c8to16-in3x4x46-k2x1x2-d4x4x4-p1x0x1to4x0x4-bias-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0, 1, 4, 0, 4], dilations: [4, 4, 4], groups: 2}
  inputs:
    x: {shape: [1, 8, 3, 4, 46], formula: {seed: 661, low: -3, high: 3}, view: padded-rows}
    w: {shape: [8, 8, 2, 1, 2], formula: {seed: 662, low: -8192, high: 8192}}
    bias: {shape: [16], formula: {seed: 663, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 2, 4, 45], digest: b86b2cf7a06ed0c74834dc2f5fd659138155012db34afe9cbb99626b16e70a80}
- id: conv_transpose/layers/c64to1-in1x144-k7x7-p3x3-bias-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 64, 1, 144], formula: {seed: 294, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 7, 7], formula: {seed: 295, low: -1, high: 1}}
    bias: {shape: [1], data: "26"}
  out: {view: stepped}
  expect: {shape: [1, 1, 1, 144], digest: f9eab6767f7681c0e623c91d7a6647ea0e9f067d3dd09b5c8225f1341ab0fa4b}
- id: conv_transpose/layers/n8-c32to1-in1x140-k3x3-w-channels-last-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [8, 32, 1, 140], formula: {seed: 376, low: -8192, high: 8192}, view: stepped}
    w: {shape: [32, 1, 3, 3], formula: {seed: 377, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 1, 3, 142], digest: "025a12ef43074d3987bdf9177bab28998012660eaea1f33d33865e4bea6af513"}
- id: conv_transpose/layers/n3-g2-c2to2-in2x266-k7x7-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [3, 2, 2, 266], formula: {seed: 524, low: -3, high: 3}, view: stepped}
    w: {shape: [2, 1, 7, 7], formula: {seed: 525, low: -3, high: 3}}
    bias: {shape: [2], data: 16 18}
  expect: {shape: [3, 2, 8, 272], digest: a11c1752ab4371c255f528123bbcb36de156ae65e865f4f5df9b49167b325660}
- id: conv_transpose/layers/n16-g4-c172to16-in1x4-k1x11-s2x2-p0x4to0x5-op1x1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 4, 0, 5], groups: 4, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 172, 1, 4], formula: {seed: 760, low: -1, high: 1}, view: channels-last}
    w: {shape: [172, 4, 1, 11], formula: {seed: 761, low: -1, high: 1}}
    bias: {shape: [16], formula: {seed: 762, low: -30, high: 30}}
  expect: {shape: [16, 16, 2, 9], digest: "78c83bf138ed28a26742330dc68a063983f12bdd235cc0b1280735968b41b66b"}
- id: conv_transpose/layers/g16-c16to16-in522-k3-d3-p3-op2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3], dilations: [3], groups: 16, output_padding: [2]}
  inputs:
    x: {shape: [1, 16, 522], formula: {seed: 501, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 3], formula: {seed: 502, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 524], digest: d6d7e5b20dfa2365b65563e3b36db3734f3ff14c1314ea2689ba77020bcbfca3}
- id: conv_transpose/layers/c38to1-in3x4x47-k1x9x1-s2x2x2-d2x1x2-bias-x-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], dilations: [2, 1, 2]}
  inputs:
    x: {shape: [1, 38, 3, 4, 47], formula: {seed: 252, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [38, 1, 1, 9, 1], formula: {seed: 253, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 254, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 5, 15, 93], digest: "0e7cb7f360765261776b9d61dbd724d6b4b5fc985d3fd239016cc29ce8bdb46e"}
- id: conv_transpose/layers/c1to12-in1x17x8-k3x4x3-s2x2x2-p1x2x1-op1x1x1-bias-x-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [1, 2, 1, 1, 2, 1], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 17, 8], formula: {seed: 311, low: -3, high: 3}, view: offset}
    w: {shape: [1, 12, 3, 4, 3], formula: {seed: 312, low: -3, high: 3}}
    bias: {shape: [12], data: -28 16 22 -2 22 20 -4 -4 -30 -20 12 24}
  expect: {shape: [1, 12, 2, 33, 16], digest: ed6839ce8a220482d004ea70104b36a02a41ac0e3eedc4b44255a507e4fe6277}
- id: conv_transpose/layers/c143to134-in2x8-k1x1-s2x1-d2x2-p0x5to0x0-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], pads: [0, 5, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 143, 2, 8], formula: {seed: 406, low: -2, high: 2}}
    w: {shape: [143, 134, 1, 1], formula: {seed: 407, low: -2, high: 2}}
    bias: {shape: [134], formula: {seed: 408, low: -30, high: 30}}
  expect: {shape: [1, 134, 3, 3], digest: "7146e520120f6da59261de404c43ce23aeff63d50cefe0fddae8927a2d073eb3"}
- id: conv_transpose/layers/n16-c320to1-in2x1-k1x9-s3x3-d6x3-op5x2-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], dilations: [6, 3], output_padding: [5, 2]}
  inputs:
    x: {shape: [16, 320, 2, 1], formula: {seed: 569, low: -1, high: 1}}
    w: {shape: [320, 1, 1, 9], formula: {seed: 570, low: -1, high: 1}}
    bias: {shape: [1], data: "12"}
  out: {view: channels-last}
  expect: {shape: [16, 1, 9, 27], digest: "666318e861eb1e0d281a12663caa9bc4610226039782f174c497569d65ea3778"}
- id: conv_transpose/layers/g4-c256to4-in1x32-k1x8-s3x2-d1x6-p0x21to0x20-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 2], pads: [0, 21, 0, 20], dilations: [1, 6], groups: 4}
  inputs:
    x: {shape: [1, 256, 1, 32], formula: {seed: 64, low: -536870912, high: 536870912}}
    w: {shape: [256, 1, 1, 8], formula: {seed: 65, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 4, 1, 64], digest: "21faff4247766925446897614cc5487628e00372c10e5388f834dc9f9d6e3cf4"}
- id: conv_transpose/layers/n3-c32to3-in1x8x8-k7x1x7-s3x3x3-d2x2x2-p6x0x6-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3, 3], pads: [6, 0, 6, 6, 0, 6], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [3, 32, 1, 8, 8], formula: {seed: 724, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 3, 7, 1, 7], formula: {seed: 725, low: -1, high: 1}}
    bias: {shape: [3], data: -10 -12 10}
  out: {view: channels-last}
  expect: {shape: [3, 3, 1, 22, 22], digest: "68e540a88d1c5da3d0cec0eef0e6203449c2aa681cc5976906a67a66ac34fa45"}
- id: conv_transpose/layers/g16-c16to16-in1x1x16-k3x7x7-d2x2x2-op1x0x0-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [2, 2, 2], groups: 16, output_padding: [1, 0, 0]}
  inputs:
    x: {shape: [1, 16, 1, 1, 16], formula: {seed: 641, low: -2, high: 2}}
    w: {shape: [16, 1, 3, 7, 7], formula: {seed: 642, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 16, 6, 13, 28], digest: "26bbfe6e3c3f17242f71da5481b7b5050cf46524e046d69c74a246ddd175e811"}
- id: conv_transpose/layers/c32to32-in140-k3-d2-bias-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [1, 32, 140], formula: {seed: 503, low: -3, high: 3}, view: padded-rows}
    w: {shape: [32, 32, 3], formula: {seed: 504, low: -536870912, high: 536870912}, view: channel-slice}
    bias: {shape: [32], formula: {seed: 505, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 144], digest: "94c10596927fde5b91388616bb4158f1276a0baa4be09aefd0386442f884667f"}
- id: conv_transpose/layers/n8-c8to1-in66x8-k3x10-p1x4-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 4, 1, 4]}
  inputs:
    x: {shape: [8, 8, 66, 8], formula: {seed: 937, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 10], formula: {seed: 938, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 66, 9], digest: "246b619650cb617a30c356196e3e1b9e519ff03f3863de0307e1c903727b4ea4"}
- id: conv_transpose/layers/g3-c111to12-in1x32-k3x3-p0x4to1x2-bias-w-channel-slice-x-stepped-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 4, 1, 2], groups: 3}
  inputs:
    x: {shape: [1, 111, 1, 32], formula: {seed: 893, low: -3, high: 3}, view: stepped}
    w: {shape: [111, 4, 3, 3], formula: {seed: 894, low: -536870912, high: 536870912}, view: channel-slice}
    bias: {shape: [12], formula: {seed: 895, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 12, 2, 28], digest: "3d38836334eeb612b561d896b11d8d9fccee5af50f14d9c092bae52b6e8f4779"}
- id: conv_transpose/layers/n16-c71to32-in3-k3-s3-d3-bias-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], dilations: [3]}
  inputs:
    x: {shape: [16, 71, 3], formula: {seed: 223, low: -2, high: 2}, view: padded-rows}
    w: {shape: [71, 32, 3], formula: {seed: 224, low: -2, high: 2}}
    bias: {shape: [32], formula: {seed: 225, low: -30, high: 30}}
  expect: {shape: [16, 32, 13], digest: e22ade4fa87c496a385534eb45eb18e669639a33905783b42c317767ecfa12f1}
- id: conv_transpose/layers/c64to32-in4x4-k4x4-s4x4-op2x2-w-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 607, low: -1, high: 1}}
    w: {shape: [64, 32, 4, 4], formula: {seed: 608, low: -1, high: 1}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 32, 18, 18], digest: b9a59da36c7739a47c8f2942132e5f8b34ffebb13981ed3c6d2976c9888617f9}
- id: conv_transpose/layers/n2-c1to64-in67x8-k1x3-p1x4-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 4, 1, 4]}
  inputs:
    x: {shape: [2, 1, 67, 8], formula: {seed: 119, low: -5, high: 5}}
    w: {shape: [1, 64, 1, 3], formula: {seed: 120, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [64], formula: {seed: 121, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [2, 64, 65, 2], digest: ac191f096b3602d97a0a0f5af10da2ac13cfb1ecd2f29bd473196dade2614bfa}
- id: conv_transpose/layers/n2-c3to1-in6x96-k3x3-s4x3
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 3]}
  inputs:
    x: {shape: [2, 3, 6, 96], formula: {seed: 58, low: -3, high: 3}}
    w: {shape: [3, 1, 3, 3], data: -1 3 3 1 2 1 2 2 -2 3 3 -3 3 -2 -3 1 1 -3 -3 -2 -1 -2 -1 2 3 -1 -1}
  out: {fill: finite}
  expect: {shape: [2, 1, 23, 288], digest: a748fdfe02466d4704df0b8066ab7d42927a1c8a2ff896c181bc91eb68bddb2e}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k3x3-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 48}
  inputs:
    x: {shape: [16, 48, 1, 1], formula: {seed: 839, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 3, 3], formula: {seed: 840, low: -5, high: 5}, view: channels-last}
    bias: {shape: [48], formula: {seed: 841, low: -30, high: 30}}
  expect: {shape: [16, 48, 3, 3], digest: "4015e306720fa8e54d62cdafc2acc7a4569f6dbed4b292a2771926f37fbe531b"}
- id: conv_transpose/layers/c1to45-in3x48-k1x1-s2x2-op1x1-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 1, 3, 48], formula: {seed: 18, low: -9, high: 9}, view: channels-last}
    w: {shape: [1, 45, 1, 1], formula: {seed: 19, low: -9, high: 9}}
  expect: {shape: [1, 45, 6, 96], digest: "7ae7d587402b2e12d84d75fa6ce877a43d579f395f39786ddfb5ee008d5f8519"}
- id: conv_transpose/layers/g4-c128to128-in1x28-k2x2-s2x2-p1x1to0x0-x-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], groups: 4}
  inputs:
    x: {shape: [1, 128, 1, 28], formula: {seed: 298, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [128, 32, 2, 2], formula: {seed: 299, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 128, 1, 55], digest: "9e5f3d2b58b22ffa6c21adc93b146154512869ce0a3aa3b293096444cb92ba30"}
- id: conv_transpose/layers/n3-g2-c152to6-in1x1x76-k1x4x1-s2x2x2-p0x1x0to0x2x0-op1x1x1-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [0, 1, 0, 0, 2, 0], groups: 2, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [3, 152, 1, 1, 76], formula: {seed: 315, low: -2, high: 2}}
    w: {shape: [152, 3, 1, 4, 1], formula: {seed: 316, low: -2, high: 2}, view: channels-last}
    bias: {shape: [6], data: 30 2 -12 -26 10 8}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 6, 2, 2, 152], digest: "2c62e74c17e0fdb24c6df2c96577900b9f5c0b95a071d82155df817c8915af6d"}
- id: conv_transpose/layers/n2-c77to4-in4x39-k3x3-s2x2-p1x1-op1x0-bias-w-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 0]}
  inputs:
    x: {shape: [2, 77, 4, 39], formula: {seed: 384, low: -1, high: 1}}
    w: {shape: [77, 4, 3, 3], formula: {seed: 385, low: -1, high: 1}, view: channels-last}
    bias: {shape: [4], data: 4 2 10 6}
  out: {view: offset}
  expect: {shape: [2, 4, 8, 77], digest: "02b538215f23583438bb4ab39c85cb251c787d323e47340eb2cc2470ce4ddec9"}
- id: conv_transpose/layers/n16-c32to128-in1x1-k1x4-p0x2to0x1-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 2, 0, 1]}
  inputs:
    x: {shape: [16, 32, 1, 1], formula: {seed: 658, low: -8192, high: 8192}}
    w: {shape: [32, 128, 1, 4], formula: {seed: 659, low: -3, high: 3}}
  expect: {shape: [16, 128, 1, 1], digest: a4df2b1c481895dff1f5d4edb4c30961b100a9d92e75e0751734ecac984c7d9f}
- id: conv_transpose/layers/g2-c66to8-in33x4-k3x3-s2x2-d3x2-p3x2-bias-w-channels-last-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [3, 2, 3, 2], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [1, 66, 33, 4], formula: {seed: 467, low: -2, high: 2}, view: stepped}
    w: {shape: [66, 4, 3, 3], formula: {seed: 468, low: -2, high: 2}, view: channels-last}
    bias: {shape: [8], data: 26 18 -30 -12 -4 28 16 16}
  expect: {shape: [1, 8, 65, 7], digest: "6ef00012ded5ebcf0c4df27b287216fe144afb4d0d78dba31c00b06550413d12"}
- id: conv_transpose/layers/n16-g134-c134to134-in1x1-k1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 134}
  inputs:
    x: {shape: [16, 134, 1, 1], formula: {seed: 796, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [134, 1, 1, 1], formula: {seed: 797, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 134, 1, 1], digest: f08a946bddab4a33aef2cfd991c5a0284d584b6f5a90edcdf9cdd45043128518}
- id: conv_transpose/layers/c64to64-in37-k4-s4-op3-bias-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], output_padding: [3]}
  inputs:
    x: {shape: [1, 64, 37], formula: {seed: 9, low: -2, high: 2}}
    w: {shape: [64, 64, 4], formula: {seed: 10, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 11, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [1, 64, 151], digest: "8e0423365d4938d5cb5ddc4771b20aa092becb714c4a8a4defb6abd3c8efcc43"}
- id: conv_transpose/layers/n17-c4to32-in4x1-k5x5-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [17, 4, 4, 1], formula: {seed: 783, low: -3, high: 3}}
    w: {shape: [4, 32, 5, 5], formula: {seed: 784, low: -536870912, high: 536870912}, view: offset}
    bias: {shape: [32], formula: {seed: 785, low: -3, high: 3}}
  expect: {shape: [17, 32, 8, 5], digest: "3513f1490b249e7b3a5429c674cb84168b8115f5fe3ff7e945ffc684eaac802a"}
- id: conv_transpose/layers/n8-g2-c64to32-in8x1-k3x3-d2x2-p2x2-op0x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 2], dilations: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 64, 8, 1], formula: {seed: 922, low: -536870912, high: 536870912}}
    w: {shape: [64, 16, 3, 3], formula: {seed: 923, low: -3, high: 3}}
  expect: {shape: [8, 32, 8, 2], digest: "9b31b8418803bf04e201354abf058a3b7e789d65f56c16eacdbb667189b927db"}
- id: conv_transpose/layers/n16-g9-c9to9-in2x4-k7x7-s4x4-p4x4to2x0-op1x2-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [4, 4, 2, 0], groups: 9, output_padding: [1, 2]}
  inputs:
    x: {shape: [16, 9, 2, 4], formula: {seed: 770, low: -536870912, high: 536870912}}
    w: {shape: [9, 1, 7, 7], formula: {seed: 771, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 9, 6, 17], digest: "103872d0b25bff740eed6cabfc01fb9e4d9162f91ce8dee076974c3bc51506f9"}
- id: conv_transpose/layers/c68to45-in3x43-k2x2-d6x6-p1x3to2x1-bias-w-stepped-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 3, 2, 1], dilations: [6, 6]}
  inputs:
    x: {shape: [1, 68, 3, 43], formula: {seed: 658, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [68, 45, 2, 2], formula: {seed: 659, low: -3, high: 3}, view: stepped}
    bias: {shape: [45], formula: {seed: 660, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 45, 6, 45], digest: "2469164bcb1f1929dcefcf7c2d8da5d63e46a707b1aa1dde05e256bb37b0e623"}
- id: conv_transpose/layers/g16-c128to16-in135-k5-s2-p1to2-op1-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [1, 128, 135], formula: {seed: 299, low: -3, high: 3}}
    w: {shape: [128, 1, 5], formula: {seed: 300, low: -8192, high: 8192}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 16, 271], digest: b172d1da38ff7053dfc755c07dd2022b14a208bfd4dba9ee74786d3e2022b8a4}
- id: conv_transpose/layers/n2-c77to1-in64x3-k4x4-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 77, 64, 3], formula: {seed: 829, low: -1, high: 1}, view: channels-last}
    w: {shape: [77, 1, 4, 4], formula: {seed: 830, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 65, 4], digest: cb9b13f80f9dc728c2cb02323de1dab2c18a8f085c4d01ed1e47de1f9292fab2}
- id: conv_transpose/layers/n8-g16-c16to16-in6x29-k3x3
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {groups: 16}
  inputs:
    x: {shape: [8, 16, 6, 29], formula: {seed: 227, low: -5, high: 5}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 228, low: -5, high: 5}}
  expect: {shape: [8, 16, 8, 31], digest: ac874d7197f428a36eaa628f5b47a64a8afa675d8a3858e81492342d31e21b96}
- id: conv_transpose/layers/n3-c1to1-in33x20-k7x7-s2x2-p3x3-w-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [3, 1, 33, 20], formula: {seed: 560, low: -3, high: 3}}
    w: {shape: [1, 1, 7, 7], formula: {seed: 561, low: -3, high: 3}, view: offset}
  expect: {shape: [3, 1, 65, 39], digest: b223c9ff10020ba731101cc6d31bda540a103c01ffaf92b132c0add06561ef9f}
- id: conv_transpose/layers/n8-g2-c2to46-in1x16-k3x3-s2x2-d1x2-p2x4to0x0-bias-x-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 4, 0, 0], dilations: [1, 2], groups: 2}
  inputs:
    x: {shape: [8, 2, 1, 16], formula: {seed: 106, low: -5, high: 5}, view: offset}
    w: {shape: [2, 23, 3, 3], formula: {seed: 107, low: -5, high: 5}}
    bias: {shape: [46], formula: {seed: 108, low: -30, high: 30}}
  expect: {shape: [8, 46, 1, 31], digest: e884cc42480d264701e0e043c65a02a52c247032b0ba50036cc13377a13a66cc}
- id: conv_transpose/layers/n3-c132to32-in31-k3-s2-d4-p4to3-op1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], pads: [4, 3], dilations: [4], output_padding: [1]}
  inputs:
    x: {shape: [3, 132, 31], formula: {seed: 744, low: -1, high: 1}}
    w: {shape: [132, 32, 3], formula: {seed: 745, low: -1, high: 1}}
    bias: {shape: [32], formula: {seed: 746, low: -30, high: 30}}
  expect: {shape: [3, 32, 63], digest: fa09ec5feb6ee04f991f40c8fc1140df481e3b4703c77e6208bb3edfd571827c}
- id: conv_transpose/layers/n3-g48-c48to192-in2x32-k2x2-p1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1], groups: 48}
  inputs:
    x: {shape: [3, 48, 2, 32], formula: {seed: 749, low: -5, high: 5}}
    w: {shape: [48, 4, 2, 2], formula: {seed: 750, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [3, 192, 1, 31], digest: bedd3ce874218fa1ae0f49ba1e4a5cee8975d5a1277f7d7e2640de4adc35349c}
- id: conv_transpose/layers/n16-c1to1-in1x135-k5x5-s2x1-d2x2-w-channels-last-x-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [16, 1, 1, 135], formula: {seed: 140, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [1, 1, 5, 5], formula: {seed: 141, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 1, 9, 143], digest: d682f9b51bb5c79de9ad24702e1c90bb1aeaf080e1fab36bbb35fd2020d88749}
- id: conv_transpose/layers/g48-c48to96-in22x1-k7x1-s3x3-p3x0-op1x2-w-padded-rows-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [3, 0, 3, 0], groups: 48, output_padding: [1, 2]}
  inputs:
    x: {shape: [1, 48, 22, 1], formula: {seed: 888, low: -8192, high: 8192}, view: stepped}
    w: {shape: [48, 2, 7, 1], formula: {seed: 889, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 96, 65, 3], digest: f98abad8ff932b9b721cd83027c05ad3ad4022b27a391d0b626a8b3c69aaac35}
- id: conv_transpose/layers/c16to64-in63x1-k3x3-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 16, 63, 1], formula: {seed: 638, low: -8192, high: 8192}}
    w: {shape: [16, 64, 3, 3], formula: {seed: 639, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 640, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 65, 3], digest: "013276129d903038e196323820b4f1581521c760d7257683bb4b69a78e16aba6"}
- id: conv_transpose/layers/c3to76-in15x15-k3x3-w-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 3, 15, 15], formula: {seed: 818, low: -3, high: 3}}
    w: {shape: [3, 76, 3, 3], formula: {seed: 819, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 76, 17, 17], digest: "055165c232efe502ac74fb2d06efa58d5ded7b66102477bde27a8fbee1a69ed8"}
- id: conv_transpose/layers/n3-c16to64-in1x16-k3x3-p1x1to0x0-bias-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [3, 16, 1, 16], formula: {seed: 962, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 64, 3, 3], formula: {seed: 963, low: -3, high: 3}, view: transposed}
    bias: {shape: [64], formula: {seed: 964, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 64, 2, 17], digest: "3dca11f5d63598bbe2f573aade661883be2c5f8359dfca422b9630f4c11f9a99"}
- id: conv_transpose/layers/n2-c64to1-in33x16-k3x3-s2x2-p1x1to1x0-bias-w-stepped-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 0]}
  inputs:
    x: {shape: [2, 64, 33, 16], formula: {seed: 262, low: -1, high: 1}}
    w: {shape: [64, 1, 3, 3], formula: {seed: 263, low: -1, high: 1}, view: stepped}
    bias: {shape: [1], data: "-10"}
  out: {view: channel-slice}
  expect: {shape: [2, 1, 65, 32], digest: "1cd50677c65f24d0d78667a5b3103521a0b96369a575d306884c5f808588fa06"}
- id: conv_transpose/layers/n16-g9-c9to9-in1x31-k3x3-s2x2-p1x1-x-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [16, 9, 1, 31], formula: {seed: 20, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 1, 3, 3], formula: {seed: 21, low: -5, high: 5}}
  out: {view: offset, fill: finite}
  expect: {shape: [16, 9, 1, 61], digest: "952e830fe9b9f50352cd51b5234c0b92eb6de24ae8869d71548ea3f0bece455b"}
- id: conv_transpose/layers/c16to8-in1x13x13-k3x3x3-s3x3x3-d4x4x4-p4x4x4-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3, 3], pads: [4, 4, 4, 4, 4, 4], dilations: [4, 4, 4]}
  inputs:
    x: {shape: [1, 16, 1, 13, 13], formula: {seed: 947, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 8, 3, 3, 3], formula: {seed: 948, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 8, 1, 37, 37], digest: "61539eccacb5f36721640b3f2f925866b2eee7e25ba3f510e325eb557121ccae"}
- id: conv_transpose/layers/n16-g2-c34to2-in1x32-k3x7-s3x7-p1x3-bias-w-channels-last-x-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 7], pads: [1, 3, 1, 3], groups: 2}
  inputs:
    x: {shape: [16, 34, 1, 32], formula: {seed: 338, low: -1, high: 1}, view: offset}
    w: {shape: [34, 1, 3, 7], formula: {seed: 339, low: -1, high: 1}, view: channels-last}
    bias: {shape: [2], data: -4 18}
  expect: {shape: [16, 2, 1, 218], digest: "31730dfab2452d914fc930e958fe5c68ae52c5f0b6b6e6f42d0118bd34542543"}
- id: conv_transpose/layers/n3-c32to69-in19x1-k2x2-s2x2-op1x0
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 32, 19, 1], formula: {seed: 749, low: -2, high: 2}}
    w: {shape: [32, 69, 2, 2], formula: {seed: 750, low: -2, high: 2}}
  expect: {shape: [3, 69, 39, 2], digest: b42e661edc29e4351efa685f01e4c3771ac9a4e240f723fb7c4f5c2150c73f67}
- id: conv_transpose/layers/c4to45-in259-k2-s2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 4, 259], formula: {seed: 667, low: -5, high: 5}}
    w: {shape: [4, 45, 2], formula: {seed: 668, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 45, 518], digest: "7af355eb4cd0d798d79acefcc7d115b5ca395daf2da5d5c20fdb9aa62ca8f0f8"}
- id: conv_transpose/layers/n3-c69to31-in11x1-k7x1-s3x3-p3x0-op2x2-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [3, 0, 3, 0], output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 69, 11, 1], formula: {seed: 360, low: -1, high: 1}, view: channel-slice}
    w: {shape: [69, 31, 7, 1], formula: {seed: 361, low: -1, high: 1}}
  expect: {shape: [3, 31, 33, 3], digest: "406ee7953ec6e1178d67caf8d10a2dae5534a2bda6623eca93671d6747c724c1"}
- id: conv_transpose/layers/g2-c32to90-in3x47-k1x4-p0x1-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 1, 0, 1], groups: 2}
  inputs:
    x: {shape: [1, 32, 3, 47], formula: {seed: 851, low: -3, high: 3}, view: stepped}
    w: {shape: [32, 45, 1, 4], formula: {seed: 852, low: -3, high: 3}}
    bias: {shape: [90], formula: {seed: 853, low: -30, high: 30}}
  expect: {shape: [1, 90, 3, 48], digest: f020c2f86f8815194453a477cafcb8dabc6f7e3bc949f54b7be59b6a310754ca}
- id: conv_transpose/layers/c41to76-in4x4-k4x1-s4x1-p1x1-bias-w-transposed-x-offset-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 41, 4, 4], formula: {seed: 973, low: -3, high: 3}, view: offset}
    w: {shape: [41, 76, 4, 1], formula: {seed: 974, low: -8192, high: 8192}, view: transposed}
    bias: {shape: [76], formula: {seed: 975, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 76, 14, 2], digest: b4a83d0d08fb55d189126f734e1fedc225cef57659edcd691db7c30b7ad930d8}
- id: conv_transpose/layers/g48-c48to192-in32-k5-s2-p1to2-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 2], groups: 48}
  inputs:
    x: {shape: [1, 48, 32], formula: {seed: 343, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 4, 5], formula: {seed: 344, low: -8192, high: 8192}}
    bias: {shape: [192], formula: {seed: 345, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 192, 64], digest: "6486e6608957912f724e0e7d6812dfec36ca3763fe9760648e551d3b1d672d7d"}
- id: conv_transpose/layers/n8-c3to64-in1x3-k7x7-p3x3-bias-w-transposed-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [8, 3, 1, 3], formula: {seed: 729, low: -2, high: 2}, view: transposed}
    w: {shape: [3, 64, 7, 7], formula: {seed: 730, low: -2, high: 2}, view: transposed}
    bias: {shape: [64], formula: {seed: 731, low: -30, high: 30}}
  expect: {shape: [8, 64, 1, 3], digest: "05f57dc5ca594fac7b4f2a4e40fddc3f3dcac1b0a87694e2094fff5dae7d7ba7"}
- id: conv_transpose/layers/c16to16-in42x13-k3x3-s2x2-p1x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 16, 42, 13], formula: {seed: 668, low: -2, high: 2}, view: channels-last}
    w: {shape: [16, 16, 3, 3], formula: {seed: 669, low: -2, high: 2}}
    bias: {shape: [16], formula: {seed: 670, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 83, 25], digest: "9557a075f54240cd9a6c72014364c11dc6b7006e9a3a589d7aacf62f243dae55"}
- id: conv_transpose/layers/g2-c64to32-in160-k4-p1-w-padded-rows-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1], groups: 2}
  inputs:
    x: {shape: [1, 64, 160], formula: {seed: 325, low: -3, high: 3}}
    w: {shape: [64, 16, 4], formula: {seed: 326, low: -536870912, high: 536870912}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 161], digest: "47236e081d126f6d25758e53399740ba0443fcd98a64cfce5301af3311d495b3"}
- id: conv_transpose/layers/c3to3-in32x32-k5x5-s2x2-op1x1-bias-w-offset-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 3, 32, 32], formula: {seed: 11, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 5, 5], formula: {seed: 12, low: -3, high: 3}, view: offset}
    bias: {shape: [3], data: -28 -24 20}
  out: {fill: finite}
  expect: {shape: [1, 3, 68, 68], digest: a8e4cde715ec2335a76450053c36d53a72f8fc1b29d40a80ec07eca68f7ce994}
- id: conv_transpose/layers/n3-c71to3-in9x16-k2x2-s2x2-w-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [3, 71, 9, 16], formula: {seed: 566, low: -536870912, high: 536870912}}
    w: {shape: [71, 3, 2, 2], formula: {seed: 567, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [3, 3, 18, 32], digest: "638723789b283d327af20a3d329da54c18e95c67bae9c1c07183a007c63e1f73"}
- id: conv_transpose/layers/n8-c12to32-in1x32-k3x3-p1x0to0x0-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [8, 12, 1, 32], formula: {seed: 717, low: -2, high: 2}}
    w: {shape: [12, 32, 3, 3], formula: {seed: 718, low: -2, high: 2}, view: channels-last}
    bias: {shape: [32], formula: {seed: 719, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [8, 32, 2, 34], digest: "367f3082c6fd98048845f136703a58ba8a1a49d86fa2e3bee046c31e11d559cb"}
- id: conv_transpose/layers/n8-c39to64-in1x14-k1x3-x-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [8, 39, 1, 14], formula: {seed: 902, low: -2, high: 2}, view: stepped}
    w: {shape: [39, 64, 1, 3], formula: {seed: 903, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [8, 64, 1, 16], digest: "10cf50116b88c97564439438ac60d7241ca2ca87f740dafaf5b7b189431626e0"}
- id: conv_transpose/layers/n8-c64to16-in22x1-k2x2-s3x3-d2x2-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], dilations: [2, 2]}
  inputs:
    x: {shape: [8, 64, 22, 1], formula: {seed: 740, low: -8192, high: 8192}}
    w: {shape: [64, 16, 2, 2], formula: {seed: 741, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 16, 66, 3], digest: "9ca40b69e2866f1188ca4c18b8d0710700f96b4809b553c8b5defa345ae5e02c"}
- id: conv_transpose/layers/n16-c3to45-in15x9-k1x1-p2x3-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 3, 2, 3]}
  inputs:
    x: {shape: [16, 3, 15, 9], formula: {seed: 715, low: -5, high: 5}}
    w: {shape: [3, 45, 1, 1], formula: {seed: 716, low: -5, high: 5}}
    bias: {shape: [45], formula: {seed: 717, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [16, 45, 11, 3], digest: "57e88899e57b012f3e36bd8a8ab26836a3528be5d060db4c360da97f0f5a8316"}
- id: conv_transpose/layers/c320to3-in1x68-k1x1-s4x4-op0x1-bias-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 320, 1, 68], formula: {seed: 284, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [320, 3, 1, 1], formula: {seed: 285, low: -3, high: 3}, view: channels-last}
    bias: {shape: [3], formula: {seed: 286, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 1, 270], digest: d837b53c8421de8103bd8bcddfed2242c48fd0a01bb5b011ad16a6de5b6e4904}
- id: conv_transpose/layers/g16-c1024to16-in4x8-k1x9-s2x1-p0x4-op1x0-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [0, 4, 0, 4], groups: 16, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 1024, 4, 8], formula: {seed: 18, low: -1, high: 1}}
    w: {shape: [1024, 1, 1, 9], formula: {seed: 19, low: -1, high: 1}}
    bias: {shape: [16], formula: {seed: 20, low: -30, high: 30}}
  expect: {shape: [1, 16, 8, 8], digest: "69b5568dda28511560b6d0111a13d6110d97b4c5912aed81343b3f6c2e647424"}
- id: conv_transpose/layers/g9-c9to9-in176x3-k3x3-bias-w-channels-last-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 9}
  inputs:
    x: {shape: [1, 9, 176, 3], formula: {seed: 715, low: -3, high: 3}, view: padded-rows}
    w: {shape: [9, 1, 3, 3], formula: {seed: 716, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [9], formula: {seed: 717, low: -3, high: 3}}
  expect: {shape: [1, 9, 178, 5], digest: b1b5813ed8f874d0be34a7fdc08837ca9e52a1ac56d6131abfee5e9a634bf161}
- id: conv_transpose/layers/n16-c143to1-in17x1-k1x9-s4x4-p0x4-op3x3
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [0, 4, 0, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [16, 143, 17, 1], formula: {seed: 996, low: -1, high: 1}}
    w: {shape: [143, 1, 1, 9], formula: {seed: 997, low: -1, high: 1}}
  expect: {shape: [16, 1, 68, 4], digest: "59e4f2dc6c672288dbd53d404ff58ddc71dc851d20e63fd1c81a882847c72dca"}
- id: conv_transpose/layers/g48-c48to48-in1x5x3-k11x1x3-p0x2x2-w-channels-last-x-padded-rows-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 2, 2, 0, 2, 2], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 5, 3], formula: {seed: 469, low: -3, high: 3}, view: padded-rows}
    w: {shape: [48, 1, 11, 1, 3], formula: {seed: 470, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 11, 1, 1], digest: b66141a593f8fcad0843421f21fd8aef579d60fa2b188026a88d2921fb2c9153}
- id: conv_transpose/layers/g33-c33to66-in1x1x31-k3x4x3-p1x1x1to0x1x0-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 0, 1, 0], groups: 33}
  inputs:
    x: {shape: [1, 33, 1, 1, 31], formula: {seed: 169, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 2, 3, 4, 3], formula: {seed: 170, low: -3, high: 3}, view: channels-last}
    bias: {shape: [66], formula: {seed: 171, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 66, 2, 2, 32], digest: adbf1a391b321167bb05857ecc946b8a40ffb147e6f8188cd0c8e339b8b93da6}
- id: conv_transpose/layers/g2-c128to128-in45-k1-s3-w-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [1, 128, 45], formula: {seed: 910, low: -8192, high: 8192}}
    w: {shape: [128, 64, 1], formula: {seed: 911, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 128, 133], digest: "28eff32e87b11c73d6070307bca67e861d96b6d50ece99d1592faf9aabc30030"}
- id: conv_transpose/layers/c4to15-in1x64-k7x7-bias-w-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 4, 1, 64], formula: {seed: 169, low: -2, high: 2}}
    w: {shape: [4, 15, 7, 7], formula: {seed: 170, low: -2, high: 2}, view: transposed}
    bias: {shape: [15], formula: {seed: 171, low: -30, high: 30}}
  expect: {shape: [1, 15, 7, 70], digest: cbb2971c3d7f1985780b67826a08f2aac909f746b4d003d6e14a4782f907dcd6}
- id: conv_transpose/layers/g2-c64to32-in1x8x23-k1x1x1-s2x1x2-bias-w-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1, 2], groups: 2}
  inputs:
    x: {shape: [1, 64, 1, 8, 23], formula: {seed: 349, low: -3, high: 3}}
    w: {shape: [64, 16, 1, 1, 1], formula: {seed: 350, low: -3, high: 3}, view: transposed}
    bias: {shape: [32], formula: {seed: 351, low: -30, high: 30}}
  expect: {shape: [1, 32, 1, 8, 45], digest: "4c895d6fe75c77c9411243ee6e4f77c22d49a61934cab111bc2bd5155d5c6244"}
- id: conv_transpose/layers/g2-c6to96-in1x1x1-k3x3x3-s3x3x3-op1x2x2-bias-w-stepped-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], groups: 2, output_padding: [1, 2, 2]}
  inputs:
    x: {shape: [1, 6, 1, 1, 1], formula: {seed: 789, low: -3, high: 3}, view: padded-rows}
    w: {shape: [6, 48, 3, 3, 3], formula: {seed: 790, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [96], formula: {seed: 791, low: -3, high: 3}}
  expect: {shape: [1, 96, 4, 5, 5], digest: "3a0cac5150bd68b0e3b67df2e431cc877686eb287a7fe43972ad7d9604eaf25d"}
- id: conv_transpose/layers/g16-c16to48-in3x64-k1x1-x-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 16, 3, 64], formula: {seed: 31, low: -9, high: 9}, view: channels-last}
    w: {shape: [16, 3, 1, 1], formula: {seed: 32, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [1, 48, 3, 64], digest: "8add5e73f2fb054ea9641dc413218ed8ff3a060a371579c4f027513bc01c2262"}
- id: conv_transpose/layers/g8-c32to32-in16x16-k1x7-p0x6to0x0-bias-x-stepped-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 6, 0, 0], groups: 8}
  inputs:
    x: {shape: [1, 32, 16, 16], formula: {seed: 713, low: -3, high: 3}, view: stepped}
    w: {shape: [32, 4, 1, 7], formula: {seed: 714, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 715, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [1, 32, 16, 16], digest: "0e1f2f7d09e095704e34d438a40013b328b29377ec78fc9a14bc99040bfa14e9"}
- id: conv_transpose/layers/g129-c129to129-in1x15-k3x3-s2x2-bias-w-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 129}
  inputs:
    x: {shape: [1, 129, 1, 15], formula: {seed: 588, low: -8192, high: 8192}}
    w: {shape: [129, 1, 3, 3], formula: {seed: 589, low: -3, high: 3}, view: channels-last}
    bias: {shape: [129], formula: {seed: 590, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 129, 3, 31], digest: "18d15ac08c964e50609a1753cdd187c5da7a460ab0e28256cbe2efe1a41766c7"}
- id: conv_transpose/layers/n16-c16to4-in68-k5-p5to3-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [5, 3]}
  inputs:
    x: {shape: [16, 16, 68], formula: {seed: 714, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 4, 5], formula: {seed: 715, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [4], data: -12 10 18 -24}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 4, 64], digest: "0e71e9f5322200dbece3f9d4cf84100e8cee915caeffa4054703e01454c301fe"}
- id: conv_transpose/layers/n17-c1to1-in8x71-k2x2-s2x2-p0x0to1x1-op1x1
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [17, 1, 8, 71], formula: {seed: 995, low: -5, high: 5}}
    w: {shape: [1, 1, 2, 2], data: 3 5 -3 -3}
  expect: {shape: [17, 1, 16, 142], digest: "6455f19b5d9686201b789726caabb8cc42c9bbe5aee2674f81634a6cc315b14d"}
- id: conv_transpose/layers/n8-c64to192-in2x4-k1x1-s2x1-p0x1to2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], pads: [0, 1, 2, 2]}
  inputs:
    x: {shape: [8, 64, 2, 4], formula: {seed: 385, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 192, 1, 1], formula: {seed: 386, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [8, 192, 1, 1], digest: "08b903255a133058b35c76f1cc425e9fd186409395c42c133237699eb6c0b3e4"}
- id: conv_transpose/layers/c32to4-in129x1-k5x5-p2x2-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 32, 129, 1], formula: {seed: 628, low: -1, high: 1}}
    w: {shape: [32, 4, 5, 5], formula: {seed: 629, low: -1, high: 1}}
    bias: {shape: [4], data: -2 26 18 -20}
  out: {view: channels-last}
  expect: {shape: [1, 4, 129, 1], digest: b6d421f87a21951ffdc002fbd80065072d46885f96906d87108284c18c45d31a}
- id: conv_transpose/layers/n8-c1to1-in33x32-k3x3-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 1, 33, 32], formula: {seed: 695, low: -5, high: 5}}
    w: {shape: [1, 1, 3, 3], data: 2 -4 -3 -5 -2 -1 -1 -4 5}
  expect: {shape: [8, 1, 33, 32], digest: "3820ba488bbd7ab75501fa5d917a4fcdce4f50a46c6f3757e3257f10d71bd1fc"}
- id: conv_transpose/layers/c1to16-in62x4-k6x6-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 1, 62, 4], formula: {seed: 502, low: -3, high: 3}}
    w: {shape: [1, 16, 6, 6], formula: {seed: 503, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 16, 67, 9], digest: "57ead71e871ca5d7ecba918b89b41c90664b6417773dc5d2985567c51e99591d"}
- id: conv_transpose/layers/n16-c16to3-in1x4x4-k4x4x4-s2x2x2-d2x2x2-p2x2x2to3x3x3-bias-w-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 2, 2, 3, 3, 3], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [16, 16, 1, 4, 4], formula: {seed: 446, low: -1, high: 1}}
    w: {shape: [16, 3, 4, 4, 4], formula: {seed: 447, low: -1, high: 1}, view: transposed}
    bias: {shape: [3], data: -12 24 16}
  expect: {shape: [16, 3, 2, 8, 8], digest: "145346ddd5a2debd5be3ce44ec258fd9514909394cf74a6736fa6220a0e639b3"}
- id: conv_transpose/layers/g48-c48to48-in43x3-k1x1-s2x1-op1x0-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1], groups: 48, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 48, 43, 3], formula: {seed: 673, low: -9, high: 9}}
    w: {shape: [48, 1, 1, 1], formula: {seed: 674, low: -9, high: 9}}
    bias: {shape: [48], formula: {seed: 675, low: -30, high: 30}}
  expect: {shape: [1, 48, 86, 3], digest: "6990ccfd3e6090c5c94be4098227bb95c0d0b0a144ade4bc55f739b9cdbd81a6"}
- id: conv_transpose/layers/n16-c1to269-in1-k1-s2-op1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [16, 1, 1], formula: {seed: 275, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 269, 1], formula: {seed: 276, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [269], formula: {seed: 277, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 269, 2], digest: "813908c3668a06b76547306bdf979d3df94e517a719822a25ee3608f5a45318f"}
- id: conv_transpose/layers/n16-c16to33-in1x4-k5x5-bias-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [16, 16, 1, 4], formula: {seed: 354, low: -8192, high: 8192}}
    w: {shape: [16, 33, 5, 5], formula: {seed: 355, low: -3, high: 3}}
    bias: {shape: [33], formula: {seed: 356, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [16, 33, 5, 8], digest: adea0d6ef0612ed87a773f63d0c15911f282edb2a445ef975973abd5ba00d4c7}
- id: conv_transpose/layers/n5-g16-c16to16-in8x8-k3x5-d6x6-p6x12-op5x5-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [6, 12, 6, 12], dilations: [6, 6], groups: 16, output_padding: [5, 5]}
  inputs:
    x: {shape: [5, 16, 8, 8], formula: {seed: 196, low: -8192, high: 8192}, view: offset}
    w: {shape: [16, 1, 3, 5], formula: {seed: 197, low: -3, high: 3}}
  expect: {shape: [5, 16, 13, 13], digest: "2ff4a1b0e3ead8714da4f9a963a88e80afde0b11f23d83e85edc9c42ab18c306"}
- id: conv_transpose/layers/n3-g8-c256to640-in1x4-k1x1-d2x1-p0x0to0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 0, 1], dilations: [2, 1], groups: 8}
  inputs:
    x: {shape: [3, 256, 1, 4], formula: {seed: 690, low: -3, high: 3}, view: channels-last}
    w: {shape: [256, 80, 1, 1], formula: {seed: 691, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 640, 1, 3], digest: "8f04ced71ed5e606d53f51fd7a88977e54cb057a900daaccc1e67ba2114a74d3"}
- id: conv_transpose/layers/n2-g2-c2to2-in17x48-k2x2-s2x2-op1x0-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [2, 2, 17, 48], formula: {seed: 463, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 2, 2], formula: {seed: 464, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [2, 2, 35, 96], digest: f40269f3a81b817f6b3708ed7ec77f4ef67b292dca1a56d3a41e8595e134cbd0}
- id: conv_transpose/layers/n16-c143to32-in5x1-k1x1-s2x1-bias-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1]}
  inputs:
    x: {shape: [16, 143, 5, 1], formula: {seed: 660, low: -2, high: 2}}
    w: {shape: [143, 32, 1, 1], formula: {seed: 661, low: -2, high: 2}}
    bias: {shape: [32], formula: {seed: 662, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [16, 32, 9, 1], digest: "5abacc3692fdff147601c722ddabd6f62626c161fea2508da74a8f775d5714f9"}
- id: conv_transpose/layers/g2-c2to8-in5x3x45-k2x2x2-s1x4x1-d2x2x2-p4x4x4to2x2x2-op0x3x0-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 4, 1], pads: [4, 4, 4, 2, 2, 2], dilations: [2, 2, 2], groups: 2, output_padding: [0, 3, 0]}
  inputs:
    x: {shape: [1, 2, 5, 3, 45], formula: {seed: 299, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 4, 2, 2, 2], formula: {seed: 300, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 8, 1, 8, 41], digest: "52d23c2081ba91b20f65b702b6c28d012178c8e7ea90cc4577abde0b450250fc"}
- id: conv_transpose/layers/n8-c3to1-in47x13-k3x3-s1x4-p1x4to1x1-op0x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 4], pads: [1, 4, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 3, 47, 13], formula: {seed: 269, low: -3, high: 3}, view: channel-slice}
    w:
      shape: [3, 1, 3, 3]
      data: |
        1 -1 2 -2 3 -1 -2 -3 3 -2 2 1 1 -3 -3 1 -2 -2 1 1 -3 -1 2 2 2 -2 -2
      view: channels-last
  out: {view: channels-last}
  expect: {shape: [8, 1, 47, 47], digest: "619bba922fccc70651d87d45e9189db0abba5ae603f00d40c16bf05687ea8eca"}
- id: conv_transpose/layers/n17-c3to31-in1x1-k6x6-p3x3to2x2-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3, 2, 2]}
  inputs:
    x: {shape: [17, 3, 1, 1], formula: {seed: 24, low: -8192, high: 8192}}
    w: {shape: [3, 31, 6, 6], formula: {seed: 25, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [17, 31, 1, 1], digest: a0759b4b79ead2ea164543bc4084a113b4ed798297c9f17ddd481824a0aa9cd0}
- id: conv_transpose/layers/c268to3-in76-k5-p4to1-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [4, 1]}
  inputs:
    x: {shape: [1, 268, 76], formula: {seed: 161, low: -1, high: 1}, view: channels-last}
    w: {shape: [268, 3, 5], formula: {seed: 162, low: -1, high: 1}}
  expect: {shape: [1, 3, 75], digest: ee575299a4da04a323392366fe8a67892efb2679017e13704c03dc89668bdede}
- id: conv_transpose/layers/c96to8-in1x64-k3x3-s2x2-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 96, 1, 64], formula: {seed: 808, low: -1, high: 1}}
    w: {shape: [96, 8, 3, 3], formula: {seed: 809, low: -1, high: 1}}
  expect: {shape: [1, 8, 1, 127], digest: "0a4146221159986f65ec323f7d8b955b274fd65da4aaec7e8fd39857bf725919"}
- id: conv_transpose/layers/n3-g2-c64to64-in1x136-k1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [3, 64, 1, 136], formula: {seed: 888, low: -3, high: 3}}
    w: {shape: [64, 32, 1, 1], formula: {seed: 889, low: -3, high: 3}}
  expect: {shape: [3, 64, 1, 136], digest: ad5f26316858418962de677d4276d736d5fd402348448b61cad67135b66da501}
- id: conv_transpose/layers/c32to72-in8x8-k3x1-s2x2-d3x3-p3x0-bias-w-stepped-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [3, 0, 3, 0], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 32, 8, 8], formula: {seed: 878, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 72, 3, 1], formula: {seed: 879, low: -3, high: 3}, view: stepped}
    bias: {shape: [72], formula: {seed: 880, low: -30, high: 30}}
  expect: {shape: [1, 72, 15, 15], digest: "715741b07075b3ca0e244c38d1292eef33e71cdb70588e3b7d1108000157c5ab"}
- id: conv_transpose/layers/g16-c16to256-in1x3-k6x6-p0x0to2x4-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 2, 4], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 3], formula: {seed: 907, low: -3, high: 3}}
    w: {shape: [16, 16, 6, 6], formula: {seed: 908, low: -8192, high: 8192}}
    bias: {shape: [256], formula: {seed: 909, low: -3, high: 3}}
  expect: {shape: [1, 256, 4, 4], digest: "8872bc24cd8029e913e9fb7f541c13ca0f0ae6138600dbd44d5180d207bf72a7"}
- id: conv_transpose/layers/c1to64-in2x80-k3x3-p1x1-w-padded-rows-x-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 2, 80], formula: {seed: 206, low: -5, high: 5}, view: stepped}
    w: {shape: [1, 64, 3, 3], formula: {seed: 207, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [1, 64, 2, 80], digest: "7a96376a8839569a92799531b42d169e1aa819a0f6b926e6abd6595f8333f5dd"}
- id: conv_transpose/layers/c77to1-in1x1x135-k3x3x3-s3x3x3-op0x0x2-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], output_padding: [0, 0, 2]}
  inputs:
    x: {shape: [1, 77, 1, 1, 135], formula: {seed: 676, low: -1, high: 1}}
    w: {shape: [77, 1, 3, 3, 3], formula: {seed: 677, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3, 3, 407], digest: "877d970d5323f57314aa75790003dedaeb9d080b3355f2e170fc948a90e79fac"}
- id: conv_transpose/layers/n9-g8-c256to128-in1-k3-s3-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], groups: 8}
  inputs:
    x: {shape: [9, 256, 1], formula: {seed: 62, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [256, 16, 3], formula: {seed: 63, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [9, 128, 3], digest: c8d95eba69a3a50e18521c66c56806e43f39cc4c630b3e6b770af664f1253982}
- id: conv_transpose/layers/n3-g8-c8to8-in1x3x43-k2x2x2-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 8}
  inputs:
    x: {shape: [3, 8, 1, 3, 43], formula: {seed: 469, low: -3, high: 3}}
    w: {shape: [8, 1, 2, 2, 2], formula: {seed: 470, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 8, 2, 4, 44], digest: c9faa48a4b0b8083225346d516597398ba331adf864e139f5682563fd810737a}
- id: conv_transpose/layers/g129-c129to129-in1x1x41-k1x1x1-s5x1x2-op0x0x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [5, 1, 2], groups: 129, output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [1, 129, 1, 1, 41], formula: {seed: 635, low: -9, high: 9}}
    w: {shape: [129, 1, 1, 1, 1], formula: {seed: 636, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 129, 1, 1, 82], digest: "96a59c6b36084f914e9ffc26b652740310fa7e5a743d07c954ec46ce1f504dc0"}
- id: conv_transpose/layers/n2-c77to69-in132-k1-p4to1-bias-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [4, 1]}
  inputs:
    x: {shape: [2, 77, 132], formula: {seed: 393, low: -3, high: 3}, view: stepped}
    w: {shape: [77, 69, 1], formula: {seed: 394, low: -536870912, high: 536870912}}
    bias: {shape: [69], formula: {seed: 395, low: -3, high: 3}}
  expect: {shape: [2, 69, 127], digest: ef4682d88a2324a34736529b3bf6f14599c96e65c35ddac871127e9c45518651}
- id: conv_transpose/layers/c80to3-in1x261-k1x1-s3x3-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 80, 1, 261], formula: {seed: 707, low: -3, high: 3}}
    w: {shape: [80, 3, 1, 1], formula: {seed: 708, low: -536870912, high: 536870912}}
    bias: {shape: [3], formula: {seed: 709, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 3, 1, 781], digest: "0f92f0d9a72332d1a3350d8152477f57cffd57aba2870ca7b76dd82c8bad4392"}
- id: conv_transpose/layers/n16-c32to4-in1x47-k1x5-s3x3-d3x3-p0x6-op1x2-bias-w-offset-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 6, 0, 6], dilations: [3, 3], output_padding: [1, 2]}
  inputs:
    x: {shape: [16, 32, 1, 47], formula: {seed: 166, low: -8192, high: 8192}}
    w: {shape: [32, 4, 1, 5], formula: {seed: 167, low: -3, high: 3}, view: offset}
    bias: {shape: [4], formula: {seed: 168, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 4, 2, 141], digest: fe97bbbd7fa95df9540c2392295d08a4a722990fd9142778b332570fc672fb25}
- id: conv_transpose/layers/c64to32-in4x4-k3x3-s2x2-p1x1-op1x1-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 64, 4, 4], formula: {seed: 484, low: -1, high: 1}}
    w: {shape: [64, 32, 3, 3], formula: {seed: 485, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [32], formula: {seed: 486, low: -30, high: 30}}
  expect: {shape: [1, 32, 8, 8], digest: "007d5da4fe762ded7b7c6b4b7b60e07c7d50667421a557b949972d5af2ce4ddc"}
- id: conv_transpose/layers/n16-c1to1-in1x517-k1x1-s3x2-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 2]}
  inputs:
    x: {shape: [16, 1, 1, 517], formula: {seed: 892, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1], data: "-9", view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 1, 1, 1033], digest: b2b4a092e009585bfe486c46506078eff6163500418ce1b5136fa60ddca4e186}
- id: conv_transpose/layers/c16to4-in23x23-k3x3-w-offset-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 16, 23, 23], formula: {seed: 790, low: -2, high: 2}, view: channels-last}
    w: {shape: [16, 4, 3, 3], formula: {seed: 791, low: -2, high: 2}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 4, 25, 25], digest: "2127c828e6bdaeb27f57ecbad3f3e08d0202e896b379a22b09c1897b17362ac9"}
- id: conv_transpose/layers/g2-c2to28-in20x28-k2x2-d2x2-op1x1-bias-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 2, 20, 28], formula: {seed: 821, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 14, 2, 2], formula: {seed: 822, low: -5, high: 5}, view: transposed}
    bias: {shape: [28], formula: {seed: 823, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 28, 23, 31], digest: a5125a0d7dceab08854eed9f5c98e45fd443f6aef2d364b624cce1a9ea5c4d51}
- id: conv_transpose/layers/n17-g144-c144to144-in1x1-k5x5-p2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2], groups: 144}
  inputs:
    x: {shape: [17, 144, 1, 1], formula: {seed: 112, low: -3, high: 3}, view: channels-last}
    w: {shape: [144, 1, 5, 5], formula: {seed: 113, low: -3, high: 3}, view: channels-last}
    bias: {shape: [144], formula: {seed: 114, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 144, 1, 1], digest: "469c0b251acebe900f799fb24fc362a7f573a4e24e8f95edb9f75d5ee99a31fa"}
- id: conv_transpose/layers/g2-c90to2-in3x6x8-k1x9x1-s3x3x3-p0x4x0-x-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [0, 4, 0, 0, 4, 0], groups: 2}
  inputs:
    x: {shape: [1, 90, 3, 6, 8], formula: {seed: 423, low: -1, high: 1}, view: channels-last}
    w: {shape: [90, 1, 1, 9, 1], formula: {seed: 424, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [1, 2, 7, 16, 22], digest: d79747f32b220bc85198175172bb5cbf7870744b2c8cf163a6e6470bdf0f57b1}
- id: conv_transpose/layers/c76to1-in11x64-k1x11-s1x11-p0x3to3x0-op0x3
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 11], pads: [0, 3, 3, 0], output_padding: [0, 3]}
  inputs:
    x: {shape: [1, 76, 11, 64], formula: {seed: 152, low: -1, high: 1}}
    w: {shape: [76, 1, 1, 11], formula: {seed: 153, low: -1, high: 1}}
  expect: {shape: [1, 1, 8, 704], digest: "6f97024e17834e8c20f11cbd2f8ae560ac67f18feb2b574878ed458ca9678c92"}
- id: conv_transpose/layers/n3-g48-c48to48-in3x1-k7x7-s2x2-p1x3to1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 3, 1, 1], groups: 48}
  inputs:
    x: {shape: [3, 48, 3, 1], formula: {seed: 130, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48, 1, 7, 7], formula: {seed: 131, low: -3, high: 3}}
  expect: {shape: [3, 48, 9, 3], digest: "22710af16b36ad30eec54fea02fcddea5aac1da1d3bef7dee71d1e084d5b585b"}
- id: conv_transpose/layers/n17-c3to17-in4x4-k3x3-s3x3-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [17, 3, 4, 4], formula: {seed: 881, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 17, 3, 3], formula: {seed: 882, low: -536870912, high: 536870912}}
    bias: {shape: [17], formula: {seed: 883, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 17, 12, 12], digest: "813004f79594d439c01e8f93faeeae497ac25dd36356ce16426f0897725d62ac"}
- id: conv_transpose/layers/n17-c32to39-in4-k4-s2-d2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], dilations: [2]}
  inputs:
    x: {shape: [17, 32, 4], formula: {seed: 71, low: -2, high: 2}}
    w: {shape: [32, 39, 4], formula: {seed: 72, low: -2, high: 2}}
    bias: {shape: [39], formula: {seed: 73, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [17, 39, 13], digest: "85b5ac66cf846d93b8df86e2746c7e42fe90bccd90d3a557da970aae0a374322"}
- id: conv_transpose/layers/c3to64-in139-k7-s2-d6-p18-op2-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [18, 18], dilations: [6], output_padding: [2]}
  inputs:
    x: {shape: [1, 3, 139], formula: {seed: 794, low: -3, high: 3}}
    w: {shape: [3, 64, 7], formula: {seed: 795, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 796, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 64, 279], digest: f3f9df51229ff42f272dfed584e14e715f19ca163df9d59a59451f4fb7134d59}
- id: conv_transpose/layers/g2-c64to280-in1x21-k1x1-bias-w-transposed-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 64, 1, 21], formula: {seed: 584, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 140, 1, 1], formula: {seed: 585, low: -3, high: 3}, view: transposed}
    bias: {shape: [280], formula: {seed: 586, low: -3, high: 3}}
  expect: {shape: [1, 280, 1, 21], digest: "3b2d3e30b8c3f1a347e95bed437cc1c311e27c1a6f66ae2b3c2a547f65252e5f"}
- id: conv_transpose/layers/n2-c1to68-in5x128-k1x1-p3x1to1x0-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [3, 1, 1, 0]}
  inputs:
    x: {shape: [2, 1, 5, 128], formula: {seed: 802, low: -9, high: 9}, view: channels-last}
    w: {shape: [1, 68, 1, 1], formula: {seed: 803, low: -9, high: 9}, view: channels-last}
    bias: {shape: [68], formula: {seed: 804, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [2, 68, 1, 127], digest: cb2e7033db836debf78369f4c072c31fd48c45706734bececef82ba58dac2da2}
- id: conv_transpose/layers/c32to4-in1x32-k7x7-s2x2-op1x0
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 32, 1, 32], formula: {seed: 474, low: -1, high: 1}}
    w: {shape: [32, 4, 7, 7], formula: {seed: 475, low: -1, high: 1}}
  expect: {shape: [1, 4, 8, 69], digest: f2aa9c3f6ce913061d21233c96110d494fc1b8aa5668f3731f950c1ec59a9ff1}
- id: conv_transpose/layers/n8-c3to3-in9x63-k3x3-p1x1-bias-w-channels-last-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 3, 9, 63], formula: {seed: 132, low: -8192, high: 8192}, view: transposed}
    w: {shape: [3, 3, 3, 3], formula: {seed: 133, low: -3, high: 3}, view: channels-last}
    bias: {shape: [3], formula: {seed: 134, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 3, 9, 63], digest: "14fb01191b4c562765ddc00d3469b3fad8cf4964be4c14591fd2737ad9239db7"}
- id: conv_transpose/layers/g2-c2to90-in33x4-k7x1-s2x2-p3x0-op0x1-bias-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [3, 0, 3, 0], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 2, 33, 4], formula: {seed: 691, low: -3, high: 3}}
    w: {shape: [2, 45, 7, 1], formula: {seed: 692, low: -536870912, high: 536870912}}
    bias: {shape: [90], formula: {seed: 693, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 90, 65, 8], digest: bc62229dbb69a7429316888bc2c5653e4b1b39db2bcc674b9a10d84e8663be1a}
- id: conv_transpose/layers/n3-c29to8-in14x14-k8x1-p4x0to3x0-bias-w-stepped-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 0, 3, 0]}
  inputs:
    x: {shape: [3, 29, 14, 14], formula: {seed: 581, low: -2, high: 2}, view: channels-last}
    w: {shape: [29, 8, 8, 1], formula: {seed: 582, low: -2, high: 2}, view: stepped}
    bias: {shape: [8], data: 28 -22 28 -10 -6 2 -28 8}
  expect: {shape: [3, 8, 14, 14], digest: "0d80436050432fe06c1d7c2ecd26f1e1b0e6c86b914798b0edb02a73d589f548"}
- id: conv_transpose/layers/c8to64-in1x1x1-k7x1x3
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 8, 1, 1, 1], data: -1 2 2 -2 2 1 2 -1}
    w: {shape: [8, 64, 7, 1, 3], formula: {seed: 574, low: -2, high: 2}}
  expect: {shape: [1, 64, 7, 1, 3], digest: "708ee8c6f06db55174b5eef4f0bcbc5fa54b1be3280a80212ed513e575e2b4a5"}
- id: conv_transpose/layers/n8-c64to3-in6x23-k1x1-s2x2-p1x1to3x1-op1x1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 3, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 64, 6, 23], formula: {seed: 650, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 3, 1, 1], formula: {seed: 651, low: -3, high: 3}, view: channels-last}
    bias: {shape: [3], data: 8 -12 10}
  out: {fill: finite}
  expect: {shape: [8, 3, 8, 44], digest: "5f5d504fc83bae98cbf95542dffb0274500b2fdd76639f23b4535dea6b73884f"}
- id: conv_transpose/layers/n8-c64to20-in32-k1-s2-op1-bias-w-transposed-x-stepped-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [8, 64, 32], formula: {seed: 516, low: -3, high: 3}, view: stepped}
    w: {shape: [64, 20, 1], formula: {seed: 517, low: -3, high: 3}, view: transposed}
    bias: {shape: [20], formula: {seed: 518, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [8, 20, 64], digest: "24bef209a3fa131715cfee44b8165d8e7ecc6235a59b88866b4702f03868d033"}
- id: conv_transpose/layers/n16-c32to1-in1x37-k5x5-s2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [16, 32, 1, 37], formula: {seed: 279, low: -1, high: 1}}
    w: {shape: [32, 1, 5, 5], formula: {seed: 280, low: -1, high: 1}}
    bias: {shape: [1], data: "-6"}
  expect: {shape: [16, 1, 5, 77], digest: dd4078b86234b6c1508b6ad7974d738854384484246e65d08156bb9bff5a5a21}
- id: conv_transpose/layers/n16-g8-c640to32-in1x1-k1x1-s2x2-op1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 8, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 640, 1, 1], formula: {seed: 271, low: -3, high: 3}}
    w: {shape: [640, 4, 1, 1], formula: {seed: 272, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 273, low: -30, high: 30}}
  expect: {shape: [16, 32, 2, 2], digest: "99581b9477177ca838e0a89e75915abf937624742e4a58bf3c43b5d569bd09b3"}
- id: conv_transpose/layers/n16-c45to21-in2x1-k3x3-s2x2-d2x3-p2x3to1x2-op0x2-x-offset
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 3, 1, 2], dilations: [2, 3], output_padding: [0, 2]}
  inputs:
    x: {shape: [16, 45, 2, 1], formula: {seed: 291, low: -1, high: 1}, view: offset}
    w: {shape: [45, 21, 3, 3], formula: {seed: 292, low: -1, high: 1}}
  expect: {shape: [16, 21, 4, 4], digest: "9eb475911447cbaca3268c5d830deb16b96f2457e50549d7837d32b1e28eb031"}
- id: conv_transpose/layers/g2-c576to32-in28-k1-s4-op3-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4], groups: 2, output_padding: [3]}
  inputs:
    x: {shape: [1, 576, 28], formula: {seed: 895, low: -2, high: 2}}
    w: {shape: [576, 16, 1], formula: {seed: 896, low: -2, high: 2}}
    bias: {shape: [32], formula: {seed: 897, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 32, 112], digest: d587a0c34195412c2ffeba562cd5a3f3bd88a0f93adebd41744970da3c170c3a}
- id: conv_transpose/layers/n3-c4to96-in31-k7-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3, 4, 31], formula: {seed: 434, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 96, 7], formula: {seed: 435, low: -3, high: 3}, view: channels-last}
    bias: {shape: [96], formula: {seed: 436, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 96, 37], digest: "8df1ced13a597397001239679c83342316cc1b614008b369387bd3366953b8a6"}
- id: conv_transpose/layers/n3-g16-c16to64-in2x14-k3x3-s2x1-p2x0to3x0-op1x0-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [2, 0, 3, 0], groups: 16, output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 16, 2, 14], formula: {seed: 266, low: -5, high: 5}, view: stepped}
    w: {shape: [16, 4, 3, 3], formula: {seed: 267, low: -5, high: 5}}
    bias: {shape: [64], formula: {seed: 268, low: -30, high: 30}}
  expect: {shape: [3, 64, 1, 16], digest: "4773bc491d865ef48804aac0117623abcd9fde1377ae2a0a2cab9bf7d2912181"}
- id: conv_transpose/layers/c3to64-in3x6x8-k1x4x1-s2x2x2-d2x1x2-p2x3x6-op1x0x1-w-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 3, 6, 2, 3, 6], dilations: [2, 1, 2], output_padding: [1, 0, 1]}
  inputs:
    x: {shape: [1, 3, 3, 6, 8], formula: {seed: 966, low: -8192, high: 8192}}
    w: {shape: [3, 64, 1, 4, 1], formula: {seed: 967, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 64, 2, 8, 4], digest: "53e0b47230e66cf8d06f4ca28a3981bdd343033b1d52f568cd1a1a477cac2adb"}
- id: conv_transpose/layers/c1to64-in64-k7-s4-p3-w-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [3, 3]}
  inputs:
    x: {shape: [1, 1, 64], formula: {seed: 620, low: -5, high: 5}}
    w: {shape: [1, 64, 7], formula: {seed: 621, low: -5, high: 5}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 64, 253], digest: d8506db670e6467544ce586139c9c0cc0bbb76a0cfa46ed29c2c1046543e81f2}
- id: conv_transpose/layers/n9-c96to47-in4x4-k1x1-bias-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [9, 96, 4, 4], formula: {seed: 432, low: -3, high: 3}}
    w: {shape: [96, 47, 1, 1], formula: {seed: 433, low: -3, high: 3}, view: channels-last}
    bias: {shape: [47], formula: {seed: 434, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [9, 47, 4, 4], digest: "2cfc0fe0c3da3a5e9a465d88f8f56ce3591e9b4850f7777dfbee38c9acd3e366"}
- id: conv_transpose/layers/c1to8-in32x32-k4x4-s2x1-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1]}
  inputs:
    x: {shape: [1, 1, 32, 32], formula: {seed: 97, low: -5, high: 5}}
    w: {shape: [1, 8, 4, 4], formula: {seed: 98, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [1, 8, 66, 35], digest: "540009682e6cf80ae21dc13c49d22249eee534b6bd8c590e8548d859463b9357"}
- id: conv_transpose/layers/c3to21-in3x21-k5x5-s2x2-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 3, 3, 21], formula: {seed: 253, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 21, 5, 5], formula: {seed: 254, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 21, 9, 45], digest: "120880ab75609275c1844bb8948bbbe74f6e33fd4be05880734fb2c41e0c7376"}
- id: conv_transpose/layers/g33-c33to33-in8x71-k1x1-s1x2-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 2], groups: 33}
  inputs:
    x: {shape: [1, 33, 8, 71], formula: {seed: 81, low: -9, high: 9}, view: stepped}
    w: {shape: [33, 1, 1, 1], formula: {seed: 82, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [1, 33, 8, 141], digest: "6c40987d466f1204b0429c281ca107c6f3cf901e2d8c508106a84dd74c3ed97d"}
- id: conv_transpose/layers/n8-c64to16-in1x1x133-k1x1x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8, 64, 1, 1, 133], formula: {seed: 860, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 16, 1, 1, 1], formula: {seed: 861, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 862, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [8, 16, 1, 1, 133], digest: a57e131aba8a1df6d01f06e6954e3b32822a9d8a917b0516a19ea01e429bc08f}
- id: conv_transpose/layers/c13to64-in4x4-k3x4-s4x4-d4x4-p4x6-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [4, 6, 4, 6], dilations: [4, 4]}
  inputs:
    x: {shape: [1, 13, 4, 4], formula: {seed: 453, low: -3, high: 3}, view: channels-last}
    w: {shape: [13, 64, 3, 4], formula: {seed: 454, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [64], formula: {seed: 455, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 13, 13], digest: "677af2fef1d6b68d78add406e6346b6c034f31eb600026952bb6f91300b9e706"}
- id: conv_transpose/layers/g2-c2to2-in17x32-k3x3-s4x4-p1x0to0x1-op2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [1, 0, 0, 1], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 2, 17, 32], formula: {seed: 621, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 3, 3], formula: {seed: 622, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 68, 128], digest: "8b23ea4986caa957b4e418d65d2b66377a405d90b77318a80fa8157373f794ea"}
- id: conv_transpose/layers/g33-c33to33-in2x32-k4x4-d2x4-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2, 4], groups: 33}
  inputs:
    x: {shape: [1, 33, 2, 32], formula: {seed: 10, low: -8192, high: 8192}}
    w: {shape: [33, 1, 4, 4], formula: {seed: 11, low: -3, high: 3}}
    bias: {shape: [33], formula: {seed: 12, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 33, 8, 44], digest: ac9675bde7acd067486c59c9f8130a2eba1a9062116d7130f5d484a5f1f36450}
- id: conv_transpose/layers/c3to1-in1x35x4-k5x5x5-s4x4x4-op0x1x0-bias-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], output_padding: [0, 1, 0]}
  inputs:
    x: {shape: [1, 3, 1, 35, 4], formula: {seed: 302, low: -8192, high: 8192}}
    w: {shape: [3, 1, 5, 5, 5], formula: {seed: 303, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 304, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 1, 5, 142, 17], digest: "71f14143930c7cfd3afedb877d50d9704bc39758edff8bf4f4f3e039bd7f0154"}
- id: conv_transpose/layers/g8-c1152to8-in3x1-k1x5-s3x2-d1x2-p2x3-w-channels-last-x-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 2], pads: [2, 3, 2, 3], dilations: [1, 2], groups: 8}
  inputs:
    x: {shape: [1, 1152, 3, 1], formula: {seed: 939, low: -1, high: 1}, view: channels-last}
    w: {shape: [1152, 1, 1, 5], formula: {seed: 940, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 8, 3, 3], digest: e7f91b00e3337001e443e949efc98da4a7d048d7263367bc4ef348c9196bb38d}
- id: conv_transpose/layers/g3-c204to3-in1x64-k8x3-d2x2-p1x0to0x0-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 0, 0, 0], dilations: [2, 2], groups: 3}
  inputs:
    x: {shape: [1, 204, 1, 64], formula: {seed: 395, low: -1, high: 1}}
    w: {shape: [204, 1, 8, 3], formula: {seed: 396, low: -1, high: 1}}
    bias: {shape: [3], data: -26 6 14}
  expect: {shape: [1, 3, 14, 68], digest: "957201a6307e5a8117e30ab9869f9d3e0ba3f4cb761532124e392e34ea0ef5ae"}
- id: conv_transpose/layers/n8-c96to64-in4-k3-d4-p4-bias-w-channels-last-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [4, 4], dilations: [4]}
  inputs:
    x: {shape: [8, 96, 4], formula: {seed: 383, low: -3, high: 3}, view: padded-rows}
    w: {shape: [96, 64, 3], formula: {seed: 384, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [64], formula: {seed: 385, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 64, 4], digest: ec14358abe72e132019f68f2380f5846fd15383a66ac016648aff4ad8d02e6ea}
- id: conv_transpose/layers/g2-c42to128-in1x64-k1x1-s3x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], groups: 2}
  inputs:
    x: {shape: [1, 42, 1, 64], formula: {seed: 118, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [42, 64, 1, 1], formula: {seed: 119, low: -3, high: 3}, view: channels-last}
    bias: {shape: [128], formula: {seed: 120, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 128, 1, 127], digest: "41cfba557124b35a9ee3e1852d316028940732909f0421a5453ed03ec3b3a820"}
- id: conv_transpose/layers/n3-g2-c2to2-in17x79-k3x3-s4x1-p1x1to0x0-op1x0-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1], pads: [1, 1, 0, 0], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 2, 17, 79], formula: {seed: 140, low: -8192, high: 8192}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 141, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [3, 2, 67, 80], digest: ad8cabb866a6b10becef8c420b99adfffa9a2d92babdba8fd66f1c0c70135790}
- id: conv_transpose/layers/g2-c2to2-in65x64-k3x3-p2x4to0x1-bias-w-channel-slice-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 4, 0, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 65, 64], formula: {seed: 319, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 3, 3], data: -5 1 -4 2 -1 -3 -1 2 -5 -4 1 -5 4 3 -4 2 3 -5, view: channel-slice}
    bias: {shape: [2], data: 18 -16}
  out: {view: stepped}
  expect: {shape: [1, 2, 65, 61], digest: a246cf32f906b5055be6438a631ed972b870af24648a3f002f4ba23cc6bfc091}
- id: conv_transpose/layers/c4to46-in1x8x1-k3x3x3-s3x3x3-p1x1x1-op0x2x1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], output_padding: [0, 2, 1]}
  inputs:
    x:
      shape: [1, 4, 1, 8, 1]
      data: |
        -2 1 2 2 2 -2 -1 2 2 -1 -2 -1 -2 1 1 -1 1 -1 2 -2 2 1 -2 -2 1 -1 1 2 -2 2 -2 -2
      view: channels-last
    w: {shape: [4, 46, 3, 3, 3], formula: {seed: 610, low: -2, high: 2}}
    bias: {shape: [46], formula: {seed: 611, low: -30, high: 30}}
  expect: {shape: [1, 46, 1, 24, 2], digest: "7b41cb02f10c094806875f39c04e667fa429105330028dfa201b248515173d15"}
- id: conv_transpose/layers/n8-c4to29-in43x3-k1x1-s3x3-p4x6to0x0-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [4, 6, 0, 0]}
  inputs:
    x: {shape: [8, 4, 43, 3], formula: {seed: 844, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4, 29, 1, 1], formula: {seed: 845, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [8, 29, 123, 1], digest: "527f6aa66fe74e8e7e9cdce322efac8261094d4cd0952d6709c19055e2f17720"}
- id: conv_transpose/layers/n16-g10-c10to10-in44-k6-s2-op1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], groups: 10, output_padding: [1]}
  inputs:
    x: {shape: [16, 10, 44], formula: {seed: 175, low: -3, high: 3}}
    w: {shape: [10, 1, 6], formula: {seed: 176, low: -8192, high: 8192}}
    bias: {shape: [10], formula: {seed: 177, low: -3, high: 3}}
  expect: {shape: [16, 10, 93], digest: eb74840e2399286bc7070c661cec2a973a7b9bd907309135ed501dbb07ebcc98}
- id: conv_transpose/layers/n3-c28to39-in40x13-k1x1-s2x1-p4x0to8x2-op1x0-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [4, 0, 8, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 28, 40, 13], formula: {seed: 941, low: -3, high: 3}}
    w: {shape: [28, 39, 1, 1], formula: {seed: 942, low: -8192, high: 8192}}
    bias: {shape: [39], formula: {seed: 943, low: -3, high: 3}}
  expect: {shape: [3, 39, 68, 11], digest: b59209c925eddfdd5e116f4a92abdcf6858e1ff119ff9e6e0758849ee6509c72}
- id: conv_transpose/layers/g16-c16to32-in2x8x39-k1x1x1-s1x1x2-op0x0x1-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], groups: 16, output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [1, 16, 2, 8, 39], formula: {seed: 670, low: -8192, high: 8192}}
    w: {shape: [16, 2, 1, 1, 1], formula: {seed: 671, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 32, 2, 8, 78], digest: "3f0d01facb42ac5fbec460153dac49a7bdbb7ff7e300cb3ee422ebc3f23f86bd"}
- id: conv_transpose/layers/c13to65-in1x28-k5x5-s2x2-p2x2-y-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 13, 1, 28], formula: {seed: 149, low: -3, high: 3}}
    w: {shape: [13, 65, 5, 5], formula: {seed: 150, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [1, 65, 1, 55], digest: "8c0c1d87503e94caf7904e09c8dadff8924f1c1f01ae05ba81a80a881b16ec9f"}
- id: conv_transpose/layers/c31to143-in48-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 31, 48], formula: {seed: 841, low: -3, high: 3}, view: channels-last}
    w: {shape: [31, 143, 1], formula: {seed: 842, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 143, 48], digest: "70224ef314f0ed3c1043543a16d1f5cbfa267ea1183e2f2c08593ebec99f97d8"}
- id: conv_transpose/layers/n8-g48-c48to48-in1x15-k4x3-s2x2-p1x1to2x1-bias-w-offset-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 1], groups: 48}
  inputs:
    x: {shape: [8, 48, 1, 15], formula: {seed: 537, low: -3, high: 3}, view: channel-slice}
    w: {shape: [48, 1, 4, 3], formula: {seed: 538, low: -536870912, high: 536870912}, view: offset}
    bias: {shape: [48], formula: {seed: 539, low: -3, high: 3}}
  expect: {shape: [8, 48, 1, 29], digest: "52929e0b3c4c6d8943adfc8ef6c988a84e1bf8a8fb0e72f62f66cb8225bb0ff1"}
- id: conv_transpose/layers/c21to29-in64x4-k1x3-d2x2-op1x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 21, 64, 4], formula: {seed: 43, low: -3, high: 3}}
    w: {shape: [21, 29, 1, 3], formula: {seed: 44, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 29, 65, 9], digest: "994322e3a2a1820e4585bf86ed5211fe009e07cc9165f1818b26a1bfd3deec62"}
- id: conv_transpose/layers/c1to140-in1x4-k5x5-s2x2-p1x1to2x2-bias-x-transposed-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 4], data: 3 -2 1 1, view: transposed}
    w: {shape: [1, 140, 5, 5], formula: {seed: 951, low: -3, high: 3}}
    bias: {shape: [140], formula: {seed: 952, low: -30, high: 30}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 140, 2, 8], digest: a686274c875f0eb167d369c9d8cf68fcf80081379d83a9cc6fe9f0b816f3bb40}
- id: conv_transpose/layers/n16-c32to45-in1x1-k3x3-p1x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 32, 1, 1], formula: {seed: 321, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 45, 3, 3], formula: {seed: 322, low: -2, high: 2}}
    bias: {shape: [45], formula: {seed: 323, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 45, 1, 1], digest: "4b645fdcb6bcefe6aa46ca23e285a5d79ca7edeca789944066cde1dbceb6f1d5"}
- id: conv_transpose/layers/n3-c32to13-in4x38-k4x1-s1x3-p6x0to0x0-bias-w-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 3], pads: [6, 0, 0, 0]}
  inputs:
    x: {shape: [3, 32, 4, 38], formula: {seed: 20, low: -8192, high: 8192}}
    w: {shape: [32, 13, 4, 1], formula: {seed: 21, low: -3, high: 3}, view: channels-last}
    bias: {shape: [13], formula: {seed: 22, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 13, 1, 112], digest: "852967fff32ede5fd37462e1714343ddf6aae8e2b7d9a64bd355457eaae31471"}
- id: conv_transpose/layers/n3-g3-c9to3-in6x32-k3x8-w-channel-slice-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 3}
  inputs:
    x: {shape: [3, 9, 6, 32], formula: {seed: 304, low: -3, high: 3}, view: stepped}
    w: {shape: [9, 1, 3, 8], formula: {seed: 305, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [3, 3, 8, 39], digest: "86a3d8ea43d6305ad8ce4f282384b75768ecfa99eb680b4639f9be18b9de0b5e"}
- id: conv_transpose/layers/n3-c64to4-in1x44-k1x1-s4x4-op1x3-x-padded-rows-y-offset
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], output_padding: [1, 3]}
  inputs:
    x: {shape: [3, 64, 1, 44], formula: {seed: 817, low: -3, high: 3}, view: padded-rows}
    w: {shape: [64, 4, 1, 1], formula: {seed: 818, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [3, 4, 2, 176], digest: d12c76eb480042437bb24b6a5b0990007740e98e45de505e8a514d894e14e966}
- id: conv_transpose/layers/c16to1-in8x67-k7x7-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 16, 8, 67], formula: {seed: 0, low: -1, high: 1}, view: channels-last}
    w: {shape: [16, 1, 7, 7], formula: {seed: 1, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 8, 67], digest: "958fed0b5a9734ae944d2f6d86289c4af414938a61b9c96f56f76095e0d0757d"}
- id: conv_transpose/layers/c8to133-in140-k3-d6-op5-x-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [6], output_padding: [5]}
  inputs:
    x: {shape: [1, 8, 140], formula: {seed: 35, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 133, 3], formula: {seed: 36, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 133, 157], digest: "3edbaf4eb9ef627917202920d919733bdc2023117293b59bac4b2c0cbfd9df61"}
- id: conv_transpose/layers/n3-g144-c144to144-in1x16-k3x3-s2x2-p1x1-op0x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 144, output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 144, 1, 16], formula: {seed: 259, low: -3, high: 3}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 260, low: -536870912, high: 536870912}}
  expect: {shape: [3, 144, 1, 32], digest: "0db12ce6c0779fc959dc1c2294c9475827553a31201b6562def97787d2b62f69"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x2-k1x1-s3x3-x-channel-slice-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], groups: 48}
  inputs:
    x: {shape: [16, 48, 1, 2], formula: {seed: 817, low: -3, high: 3}, view: channel-slice}
    w: {shape: [48, 1, 1, 1], formula: {seed: 818, low: -536870912, high: 536870912}}
  out: {view: stepped}
  expect: {shape: [16, 48, 1, 4], digest: "4412b99b27aa2dd222d5ac684e24beac6329143b807b5c8775edc3dc22ad97c9"}
- id: conv_transpose/layers/n16-g2-c8to64-in13-k5-bias-x-channel-slice-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [16, 8, 13], formula: {seed: 211, low: -3, high: 3}, view: channel-slice}
    w: {shape: [8, 32, 5], formula: {seed: 212, low: -8192, high: 8192}}
    bias: {shape: [64], formula: {seed: 213, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [16, 64, 17], digest: "9baa20f7ef62883022cba879bc98c16037105feca94a7eb33ff67c87a9fd7fbf"}
- id: conv_transpose/layers/c4to64-in1x143-k3x3-s2x2-p1x0to1x1-op0x1-w-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 0, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 4, 1, 143], formula: {seed: 529, low: -3, high: 3}}
    w: {shape: [4, 64, 3, 3], formula: {seed: 530, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 287], digest: "13051c2225f10ab934ef8e678df67703392a9784c64ef4d7e82325b9c46e0db9"}
- id: conv_transpose/layers/g4-c560to124-in2x2-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 4}
  inputs:
    x: {shape: [1, 560, 2, 2], formula: {seed: 799, low: -3, high: 3}, view: channels-last}
    w: {shape: [560, 31, 1, 1], formula: {seed: 800, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [124], formula: {seed: 801, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 124, 2, 2], digest: "5a5ec8c0b01190224ad27898accf6f09dd400e58918a1e70516e1e93b5007671"}
- id: conv_transpose/layers/n16-c261to3-in1x1-k3x4-p1x1to1x2-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 2]}
  inputs:
    x: {shape: [16, 261, 1, 1], formula: {seed: 164, low: -1, high: 1}}
    w: {shape: [261, 3, 3, 4], formula: {seed: 165, low: -1, high: 1}}
    bias: {shape: [3], data: 26 -24 -18}
  out: {view: channels-last}
  expect: {shape: [16, 3, 1, 1], digest: "600816fc9910375b7cf42c708879189abd7115e8f4601c2cee712316822beea2"}
- id: conv_transpose/layers/c3to64-in3x16-k1x9-s4x4-op0x1-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 3, 3, 16], formula: {seed: 997, low: -3, high: 3}}
    w: {shape: [3, 64, 1, 9], formula: {seed: 998, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 64, 9, 70], digest: "935bac606a391ad14886706a17cc50b732432e01ef14097721d61d94e20d2dd4"}
- id: conv_transpose/layers/c16to32-in16x16-k3x3-p1x1-w-channels-last-x-channel-slice-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 16, 16, 16], formula: {seed: 31, low: -2, high: 2}, view: channel-slice}
    w: {shape: [16, 32, 3, 3], formula: {seed: 32, low: -2, high: 2}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 32, 16, 16], digest: "663818487e74b8ac4131d587697981c4f525d0ba4131aeed82fe22fd77e6f241"}
- id: conv_transpose/layers/n3-g2-c2to2-in32x32-k5x5-s2x2-p2x1to0x2-op0x1-bias-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 1, 0, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 2, 32, 32], formula: {seed: 929, low: -3, high: 3}, view: channel-slice}
    w: {shape: [2, 1, 5, 5], formula: {seed: 930, low: -8192, high: 8192}}
    bias: {shape: [2], formula: {seed: 931, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 2, 65, 65], digest: "574f2ec25e4e11228028cee551d7dd1864927634811e1d75d6e511aeeadcdfb4"}
- id: conv_transpose/layers/c64to1-in17x31-k4x4-s4x4-op3x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], output_padding: [3, 2]}
  inputs:
    x: {shape: [1, 64, 17, 31], formula: {seed: 757, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 4, 4], formula: {seed: 758, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "8"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 71, 126], digest: "3703f84fc8e57398abd9e774b9e73716a1e3e4611f7b4aadd21a806960461439"}
- id: conv_transpose/layers/c48to1-in7x77-k1x1-s1x5-op0x3-w-padded-rows-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 5], output_padding: [0, 3]}
  inputs:
    x: {shape: [1, 48, 7, 77], formula: {seed: 691, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 1, 1], formula: {seed: 692, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 1, 7, 384], digest: "2c384d34ca857d2f2b6c038b054dfd1ccf6dc968343b272788551811a8ecbc0c"}
- id: conv_transpose/layers/g2-c90to30-in13x13-k2x2-d3x3-p2x2to1x1-op2x2-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 1, 1], dilations: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 90, 13, 13], formula: {seed: 274, low: -2, high: 2}, view: padded-rows}
    w: {shape: [90, 15, 2, 2], formula: {seed: 275, low: -2, high: 2}}
  expect: {shape: [1, 30, 15, 15], digest: "5b86bcd9cb7b6e0d7e240647c6ae6eb9c47d9603e620c34e7de72714d3963083"}
- id: conv_transpose/layers/g2-c8to6-in21x29-k3x3-s3x1-d3x3-p1x4to2x2-op2x2
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 1], pads: [1, 4, 2, 2], dilations: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 8, 21, 29], formula: {seed: 887, low: -3, high: 3}}
    w: {shape: [8, 3, 3, 3], formula: {seed: 888, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 6, 66, 31], digest: f1e1bf80b5a8014b39b33437d7e0edaad24fd971bb342c16eeac3e1d5c9ca4f9}
- id: conv_transpose/layers/n3-c3to21-in1x31-k5x5-p2x2to1x1-bias-w-channels-last-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 1, 1]}
  inputs:
    x: {shape: [3, 3, 1, 31], formula: {seed: 212, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [3, 21, 5, 5], formula: {seed: 213, low: -3, high: 3}, view: channels-last}
    bias: {shape: [21], formula: {seed: 214, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 21, 2, 32], digest: aa8fa577ae35405bc2be9dc3f34ee2a1f2512a313808b2da36ce58a9024e6603}
- id: conv_transpose/layers/g8-c64to8-in43x3-k3x3-s3x3-bias-w-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], groups: 8}
  inputs:
    x: {shape: [1, 64, 43, 3], formula: {seed: 110, low: -536870912, high: 536870912}}
    w: {shape: [64, 1, 3, 3], formula: {seed: 111, low: -3, high: 3}, view: channels-last}
    bias: {shape: [8], formula: {seed: 112, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 8, 129, 9], digest: "52ef3e6cd7d21d55bd2f3af65c20e5dcfdfcd84f5021944e5f369b5413cd7252"}
- id: conv_transpose/layers/g2-c8to8-in4x136-k3x3-s2x1-p1x0to0x1-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [1, 0, 0, 1], groups: 2}
  inputs:
    x: {shape: [1, 8, 4, 136], formula: {seed: 466, low: -3, high: 3}}
    w: {shape: [8, 4, 3, 3], formula: {seed: 467, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 8, 8, 137], digest: c248d331b151563120c200e93d0ea3672dd7d1d52726ef38e077d4d1d861937e}
- id: conv_transpose/layers/n3-g2-c128to2-in1x8x8-k3x3x3-s2x2x2-d3x3x3-p3x3x3-bias-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3], groups: 2}
  inputs:
    x: {shape: [3, 128, 1, 8, 8], formula: {seed: 38, low: -1, high: 1}, view: padded-rows}
    w: {shape: [128, 1, 3, 3, 3], formula: {seed: 39, low: -1, high: 1}}
    bias: {shape: [2], data: -10 14}
  out: {fill: finite}
  expect: {shape: [3, 2, 1, 15, 15], digest: "81e0f9f4951627c7b12d32083cbb71a747d472b1566a5cdad540093220a086f4"}
- id: conv_transpose/layers/n8-c1to320-in1x1-k3x3-p1x1-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 1, 1, 1], data: 5 1 -1 -3 -1 3 4 1}
    w: {shape: [1, 320, 3, 3], formula: {seed: 158, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [8, 320, 1, 1], digest: "661933e576600db665900e6be5b849487ba6a804ea0e12e5f5fc3295e059e78a"}
- id: conv_transpose/layers/n16-c140to80-in1x1-k1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [16, 140, 1, 1], formula: {seed: 341, low: -2, high: 2}}
    w: {shape: [140, 80, 1, 1], formula: {seed: 342, low: -2, high: 2}}
    bias: {shape: [80], formula: {seed: 343, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 80, 1, 1], digest: "9655576bbe4cfc7ec2284e99eb37ea92341d4aa0834d9b14baf92de19a554247"}
- id: conv_transpose/layers/n16-c3to1-in1x68-k4x4-s4x4-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [16, 3, 1, 68], formula: {seed: 123, low: -3, high: 3}}
    w: {shape: [3, 1, 4, 4], formula: {seed: 124, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], data: "-24"}
  expect: {shape: [16, 1, 4, 272], digest: "674641e69a32005d4f28a13d1f7ef9ca979aba1950125a9f2db942e6078c788b"}
- id: conv_transpose/layers/c1to64-in35x1-k2x2-s2x2-op0x1
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 1, 35, 1], formula: {seed: 229, low: -5, high: 5}}
    w: {shape: [1, 64, 2, 2], formula: {seed: 230, low: -5, high: 5}}
  expect: {shape: [1, 64, 70, 3], digest: "995c2d6bbfa05f95ff2d945fce28246728e7dd906888657d26e07325e45fd3bc"}
- id: conv_transpose/layers/c261to95-in4x4-k1x1-s3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 261, 4, 4], formula: {seed: 766, low: -2, high: 2}, view: channels-last}
    w: {shape: [261, 95, 1, 1], formula: {seed: 767, low: -2, high: 2}, view: channels-last}
    bias: {shape: [95], formula: {seed: 768, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 95, 10, 10], digest: "5abf8f3e16551a0143b6ac70e3098024430d613608cb122025e5d75424700c12"}
- id: conv_transpose/layers/g16-c16to16-in129x4-k3x3-p1x1-w-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [1, 16, 129, 4], formula: {seed: 776, low: -5, high: 5}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 777, low: -5, high: 5}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 16, 129, 4], digest: "5abbe13fa8986184a12e41657a4ce76b4a9e68105cb7fe26238220ff0d20893c"}
- id: conv_transpose/layers/c45to77-in1x45-k8x1-d2x4-p7x0-op1x1-w-channels-last-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [7, 0, 7, 0], dilations: [2, 4], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 45, 1, 45], formula: {seed: 229, low: -3, high: 3}, view: stepped}
    w: {shape: [45, 77, 8, 1], formula: {seed: 230, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 77, 2, 46], digest: "87c22795c255f300d7930513f20fc992f565849017539be436c6fcaaee7001f6"}
- id: conv_transpose/layers/n8-c4to37-in1x1-k7x7-p0x0to3x3-w-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 3, 3]}
  inputs:
    x:
      shape: [8, 4, 1, 1]
      data: |
        2 2 -1 2 2 -2 2 -2 1 -2 -2 1 2 -1 -1 1 2 -2 2 2 -1 1 -1 -1 2 -2 -1 2 -1 -2 2 1
    w: {shape: [4, 37, 7, 7], formula: {seed: 552, low: -2, high: 2}, view: offset}
  out: {fill: finite}
  expect: {shape: [8, 37, 4, 4], digest: "7863bee2a49199c23b7df79dcf982401c95614a0f088a2aa032e6ad7cd57e5a9"}
- id: conv_transpose/layers/n16-c1to32-in1x32-k1x1-w-channels-last-x-channels-last-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16, 1, 1, 32], formula: {seed: 109, low: -9, high: 9}, view: channels-last}
    w:
      shape: [1, 32, 1, 1]
      data: |
        6 -5 -5 -4 -4 6 -7 9 5 6 9 -2 -7 9 -5 -8 -3 3 -6 -3 -7 2 -9 -7 4 7 -5 -4 -5 -4 -5 -5
      view: channels-last
  out: {view: offset}
  expect: {shape: [16, 32, 1, 32], digest: e9ddd9344dad335c8bc3435b159e0e96333cdb40035092aec4616a06b40e53f2}
- id: conv_transpose/layers/n3-c8to8-in22x30-k3x1-d4x4-op3x3-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [4, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [3, 8, 22, 30], formula: {seed: 649, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 8, 3, 1], formula: {seed: 650, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 8, 33, 33], digest: "1f02fc8919cf3e3fe44d85a7385e356ec6e815e6bd0d3d2b98081a46c428b279"}
- id: conv_transpose/layers/c3to287-in1x1-k3x3-s2x2-op1x1-bias-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 3, 1, 1], formula: {seed: 363, low: -3, high: 3}}
    w: {shape: [3, 287, 3, 3], formula: {seed: 364, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [287], formula: {seed: 365, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 287, 4, 4], digest: "377423d540934a8097f539e25035c079ae914b4d9dc815c9a9676c7dcf5c7ea0"}
- id: conv_transpose/layers/c64to48-in4x39-k2x2-s2x2-d4x1-p1x0to2x0-op0x1-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 0, 2, 0], dilations: [4, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 64, 4, 39], formula: {seed: 906, low: -536870912, high: 536870912}}
    w: {shape: [64, 48, 2, 2], formula: {seed: 907, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 908, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 48, 8, 79], digest: "788ecbdae0f0ba4cf9ecec753c89d6bbb49e0066bc3da661f2c8fc148aae7ee7"}
- id: conv_transpose/layers/g48-c48to192-in32-k3-s2-d2-p2-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], pads: [2, 2], dilations: [2], groups: 48}
  inputs:
    x: {shape: [1, 48, 32], formula: {seed: 553, low: -5, high: 5}}
    w: {shape: [48, 4, 3], formula: {seed: 554, low: -5, high: 5}}
    bias: {shape: [192], formula: {seed: 555, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 192, 63], digest: "3c27f1aca12296476795eda456d11c56f3870c1e76e64d4462f5ffee6fec0842"}
- id: conv_transpose/layers/n3-c160to29-in1x5x5-k1x1x1-s3x3x3
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3]}
  inputs:
    x: {shape: [3, 160, 1, 5, 5], formula: {seed: 811, low: -2, high: 2}}
    w: {shape: [160, 29, 1, 1, 1], formula: {seed: 812, low: -2, high: 2}}
  expect: {shape: [3, 29, 1, 13, 13], digest: e50af913cd9f7f4cf5886aa70985905990626d210596f21372340bff29141dae}
- id: conv_transpose/layers/n16-c4to64-in1x1-k4x4-p0x0to1x1-bias-x-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [16, 4, 1, 1], formula: {seed: 934, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [4, 64, 4, 4], formula: {seed: 935, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 936, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 64, 3, 3], digest: "7161daf6dd387ffcdcdcd7d5a0117d8f38d1a5841b615161dce0b4f6add43735"}
- id: conv_transpose/layers/c64to3-in8x8-k5x5-s2x2-p2x2-op1x1-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 64, 8, 8], formula: {seed: 441, low: -1, high: 1}}
    w: {shape: [64, 3, 5, 5], formula: {seed: 442, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 16, 16], digest: "25b62c5ad6c7d117fca9191db32754842f9cbf3e022730d216da38d66815c9c9"}
- id: conv_transpose/layers/c64to1-in11x13-k6x6-s6x6-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [6, 6]}
  inputs:
    x: {shape: [1, 64, 11, 13], formula: {seed: 404, low: -1, high: 1}}
    w: {shape: [64, 1, 6, 6], formula: {seed: 405, low: -1, high: 1}}
    bias: {shape: [1], data: "6"}
  expect: {shape: [1, 1, 66, 78], digest: "26325f31e956099aa57a90034976d137e8f5a2d7d849e9c8d4892f5e14178477"}
- id: conv_transpose/layers/n8-c69to1-in17x8-k4x3-s4x4-d1x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], dilations: [1, 2]}
  inputs:
    x: {shape: [8, 69, 17, 8], formula: {seed: 167, low: -1, high: 1}}
    w: {shape: [69, 1, 4, 3], formula: {seed: 168, low: -1, high: 1}}
  expect: {shape: [8, 1, 68, 33], digest: "72b95b6f4e2858d0c8ef0c3305d904ff96f566a310488c631f1d4e8ea9da9965"}
- id: conv_transpose/layers/n16-c1to1-in20x20-k3x3-d4x4-p4x4-op3x3-w-padded-rows-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 4, 4, 4], dilations: [4, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [16, 1, 20, 20], formula: {seed: 370, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 1, 3, 3], data: -2 -5 1 4 -2 -4 -2 4 3, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [16, 1, 23, 23], digest: "3781136b54c2235aadc648cda679f27d5303f479366cb3ee01bd709ee8014ddf"}
- id: conv_transpose/layers/n2-g2-c6to160-in1x4-k4x1-s4x1-bias-x-channel-slice-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1], groups: 2}
  inputs:
    x: {shape: [2, 6, 1, 4], formula: {seed: 163, low: -3, high: 3}, view: channel-slice}
    w: {shape: [6, 80, 4, 1], formula: {seed: 164, low: -8192, high: 8192}}
    bias: {shape: [160], formula: {seed: 165, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 160, 4, 4], digest: d3cf030b52bd3bb024788ca3e4fc4666c8d281c59e1baa1453a56c9fdfa8e198}
- id: conv_transpose/layers/n2-g33-c33to33-in5x2x13-k1x1x1-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 33}
  inputs:
    x: {shape: [2, 33, 5, 2, 13], formula: {seed: 800, low: -9, high: 9}, view: channels-last}
    w: {shape: [33, 1, 1, 1, 1], formula: {seed: 801, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [2, 33, 5, 2, 13], digest: fb321e5330e7ab009342378a4b7044554aacf0e82e1b91bb091ec61854db0fec}
- id: conv_transpose/layers/n8-g10-c10to10-in2x4-k6x6-s4x4-d3x2-p6x3to6x4-w-channel-slice-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [6, 3, 6, 4], dilations: [3, 2], groups: 10}
  inputs:
    x: {shape: [8, 10, 2, 4], formula: {seed: 559, low: -3, high: 3}, view: channels-last}
    w: {shape: [10, 1, 6, 6], formula: {seed: 560, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [8, 10, 8, 16], digest: de9d8456a3850de9dc2d3d3ba346d94d469cd73ecdc07c71f84237d1d3d460e6}
- id: conv_transpose/layers/n3-c261to1-in1x32-k3x4-s3x3-p0x0to3x1-op1x0-bias-w-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [0, 0, 3, 1], output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 261, 1, 32], formula: {seed: 885, low: -1, high: 1}}
    w: {shape: [261, 1, 3, 4], formula: {seed: 886, low: -1, high: 1}, view: offset}
    bias: {shape: [1], data: "-2"}
  out: {fill: finite}
  expect: {shape: [3, 1, 1, 96], digest: "46cec07f40494c746eba67451e38b9a05fa21151dd8858e77a1a652938541233"}
- id: conv_transpose/layers/c32to31-in8x1-k5x5-p2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 32, 8, 1], formula: {seed: 238, low: -1, high: 1}}
    w: {shape: [32, 31, 5, 5], formula: {seed: 239, low: -1, high: 1}}
    bias: {shape: [31], formula: {seed: 240, low: -30, high: 30}}
  expect: {shape: [1, 31, 8, 1], digest: "5946785fbd3b6b4759ca048981bed582337965021e9768dd2ed63c3db6969059"}
- id: conv_transpose/layers/g3-c141to9-in3x8-k4x4-s3x3-p1x4to2x2-op1x2-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [1, 4, 2, 2], groups: 3, output_padding: [1, 2]}
  inputs:
    x: {shape: [1, 141, 3, 8], formula: {seed: 635, low: -1, high: 1}, view: channels-last}
    w: {shape: [141, 3, 4, 4], formula: {seed: 636, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 9, 8, 21], digest: c9d7694733eb341edf17b0dfb1437658cc881228a6a4c4cd610d859c81efff64}
- id: conv_transpose/layers/n2-c16to32-in1x14-k5x5-s2x2-p2x2to1x1-op1x1-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 16, 1, 14], formula: {seed: 578, low: -1, high: 1}}
    w: {shape: [16, 32, 5, 5], formula: {seed: 579, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 32, 3, 29], digest: acf64d09252ee4db0bd2d16098dadbf56a2dc6021b0324a6ab7d7c6599a30dd7}
- id: conv_transpose/layers/n8-c31to3-in23x3-k3x3-s3x3-p2x2to0x5-op2x2-bias-w-channel-slice-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [2, 2, 0, 5], output_padding: [2, 2]}
  inputs:
    x: {shape: [8, 31, 23, 3], formula: {seed: 432, low: -2, high: 2}}
    w: {shape: [31, 3, 3, 3], formula: {seed: 433, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [3], data: -28 26 30}
  out: {view: stepped}
  expect: {shape: [8, 3, 69, 4], digest: "64c8b0b075de08f9774cb5435866b23e56f9cc0ea4ebf48032dc53de68562450"}
- id: conv_transpose/layers/n16-g2-c2to6-in65x4-k1x1-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [16, 2, 65, 4], formula: {seed: 662, low: -9, high: 9}, view: channel-slice}
    w: {shape: [2, 3, 1, 1], data: 2 -5 5 -9 9 3}
    bias: {shape: [6], data: 10 12 -2 16 -18 -24}
  expect: {shape: [16, 6, 65, 4], digest: b2137908b635fd6fd2ef9e2fee877dbe9496e990a3b9ccd42f26e34a0a2806cf}
- id: conv_transpose/layers/n17-c3to3-in9x16-k3x3-s2x2-p1x1to1x0-op1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 0], output_padding: [1, 1]}
  inputs:
    x: {shape: [17, 3, 9, 16], formula: {seed: 59, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 3, 3], formula: {seed: 60, low: -8192, high: 8192}}
  expect: {shape: [17, 3, 18, 33], digest: "29722be9a795a4c4e8563566bdb2d8aa4514975380fead5f4379232b8869700e"}
- id: conv_transpose/layers/n16-g16-c16to16-in1x4-k7x7-p2x0to3x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 0, 3, 1], groups: 16}
  inputs:
    x: {shape: [16, 16, 1, 4], formula: {seed: 824, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 1, 7, 7], formula: {seed: 825, low: -3, high: 3}, view: channels-last}
    bias: {shape: [16], formula: {seed: 826, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 16, 2, 9], digest: f75616227727957514aa2986ddf909bd0607970dec14c1823f291d54bc1c0b09}
- id: conv_transpose/layers/c71to4-in1x29x5-k1x1x1-s3x3x3-op1x1x0-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3, 3], output_padding: [1, 1, 0]}
  inputs:
    x: {shape: [1, 71, 1, 29, 5], formula: {seed: 323, low: -3, high: 3}}
    w: {shape: [71, 4, 1, 1, 1], formula: {seed: 324, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [4], formula: {seed: 325, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 2, 86, 13], digest: "9d2150268a004a3e195e3e30d808dd1be1958f920dc39a5e7a526a8d7ec0c3a6"}
- id: conv_transpose/layers/c20to71-in64-k3-s3-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1, 20, 64], formula: {seed: 656, low: -536870912, high: 536870912}}
    w: {shape: [20, 71, 3], formula: {seed: 657, low: -3, high: 3}}
    bias: {shape: [71], formula: {seed: 658, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 71, 192], digest: adebffa12c950e946375f7848523f013b529d576b849efc553be1c3439bbe4c3}
- id: conv_transpose/layers/n3-c64to64-in1x4x4-k1x1x1-s2x2x2-bias-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [3, 64, 1, 4, 4], formula: {seed: 225, low: -3, high: 3}, view: channel-slice}
    w: {shape: [64, 64, 1, 1, 1], formula: {seed: 226, low: -536870912, high: 536870912}}
    bias: {shape: [64], formula: {seed: 227, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 64, 1, 7, 7], digest: db04070a7b88fbdeab1f37d0173c01ebc239056de24391ad29faa64ffbce852f}
- id: conv_transpose/layers/c3to4-in32x32-k4x4-s2x2-p0x0to1x1-op1x1-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 3, 32, 32], formula: {seed: 146, low: -3, high: 3}}
    w: {shape: [3, 4, 4, 4], formula: {seed: 147, low: -3, high: 3}, view: stepped}
    bias: {shape: [4], data: -20 -16 -8 -10}
  expect: {shape: [1, 4, 66, 66], digest: d7e41f714aa045cb15af5e71a1125642db61c9511ab7e3fc41baa0444bfa8f64}
- id: conv_transpose/layers/c80to12-in1x1x32-k1x5x1-s2x2x2-d2x2x2-p0x3x0to0x4x0-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [0, 3, 0, 0, 4, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 80, 1, 1, 32], formula: {seed: 510, low: -1, high: 1}}
    w: {shape: [80, 12, 1, 5, 1], formula: {seed: 511, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 12, 1, 2, 63], digest: "5f12f98cf447dbc647c357e8537a5f89dbba9ad755dc5e65ebd9e9fdc4a58953"}
- id: conv_transpose/layers/n8-c79to80-in3-k2-d6-p1to0-w-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0], dilations: [6]}
  inputs:
    x: {shape: [8, 79, 3], formula: {seed: 87, low: -3, high: 3}}
    w: {shape: [79, 80, 2], formula: {seed: 88, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [8, 80, 8], digest: "4bf9a557e86c8aa6fbea60efaedb1d65a1d4a8c4c568d2295f0545363feec485"}
- id: conv_transpose/layers/n16-g129-c129to129-in1x1-k5x5-s3x2-p2x2-op1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 2], pads: [2, 2, 2, 2], groups: 129, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 129, 1, 1], formula: {seed: 958, low: -3, high: 3}}
    w: {shape: [129, 1, 5, 5], formula: {seed: 959, low: -3, high: 3}}
    bias: {shape: [129], formula: {seed: 960, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [16, 129, 2, 2], digest: "390dbf21a61c8d4f427ee4d80332f6722b689f2a30ecfab2402104147b97cac5"}
- id: conv_transpose/layers/g2-c2to2-in48x48-k5x5-s2x2-p2x2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 48, 48], formula: {seed: 58, low: -536870912, high: 536870912}}
    w: {shape: [2, 1, 5, 5], formula: {seed: 59, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 60, low: -3, high: 3}}
  expect: {shape: [1, 2, 95, 95], digest: "9296b2c25b1c71a5b5ec2713401ec2d56dd2941e4221e3ddafa12804080751ab"}
- id: conv_transpose/layers/n17-g48-c48to144-in1x1-k3x3-d3x3-p3x3-op2x2-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [3, 3, 3, 3], dilations: [3, 3], groups: 48, output_padding: [2, 2]}
  inputs:
    x: {shape: [17, 48, 1, 1], formula: {seed: 193, low: -3, high: 3}}
    w: {shape: [48, 3, 3, 3], formula: {seed: 194, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [144], formula: {seed: 195, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 144, 3, 3], digest: "5dda425e4bb6b4ddc26912e77ead25a87cccd5e141bc70e6739eaecf3e8b32de"}
- id: conv_transpose/layers/n2-c31to20-in4x16-k3x3-s2x2-p1x1-op1x0-w-channels-last-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 0]}
  inputs:
    x: {shape: [2, 31, 4, 16], formula: {seed: 987, low: -2, high: 2}, view: transposed}
    w: {shape: [31, 20, 3, 3], formula: {seed: 988, low: -2, high: 2}, view: channels-last}
  expect: {shape: [2, 20, 8, 31], digest: "50d2358ab63cf47c7062d8d88dc5ffba23e50987eef480ea5576149636d7ec10"}
- id: conv_transpose/layers/n16-c1to4-in6x29-k3x3-bias-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16, 1, 6, 29], formula: {seed: 145, low: -5, high: 5}}
    w: {shape: [1, 4, 3, 3], formula: {seed: 146, low: -5, high: 5}, view: padded-rows}
    bias: {shape: [4], data: -18 -10 12 -10}
  expect: {shape: [16, 4, 8, 31], digest: "3bf69378171a6cb4b0eda92a3647c5bd119469763bff58b2035bcf33b171af00"}
- id: conv_transpose/layers/n8-g2-c2to4-in1x47-k4x4-s4x4-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], groups: 2}
  inputs:
    x: {shape: [8, 2, 1, 47], formula: {seed: 528, low: -8192, high: 8192}}
    w: {shape: [2, 2, 4, 4], formula: {seed: 529, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [8, 4, 4, 188], digest: b7d931847b54ed5af19dca6311374482a8274d0a2a74c98be0d3619ac1216030}
- id: conv_transpose/layers/n3-c32to4-in64-k3-s3-p1-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], pads: [1, 1]}
  inputs:
    x: {shape: [3, 32, 64], formula: {seed: 756, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 4, 3], formula: {seed: 757, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 4, 190], digest: b1f9b8e79620bf04f051a1ee04cf57bc2f44a197a54aab1dcda521da0fd9b8d5}
- id: conv_transpose/layers/g2-c2to2-in1x13x13-k3x3x3-s2x2x2-d4x4x4-p4x4x4-op3x3x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], pads: [4, 4, 4, 4, 4, 4], dilations: [4, 4, 4], groups: 2, output_padding: [3, 3, 3]}
  inputs:
    x: {shape: [1, 2, 1, 13, 13], formula: {seed: 18, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 19, low: -3, high: 3}, view: channels-last}
    bias: {shape: [2], formula: {seed: 20, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 4, 28, 28], digest: "97cf876630484875cb519e5c1202305d083f6554b793f2e53001b0c0f923cb2f"}
- id: conv_transpose/layers/n16-c3to64-in1x1-k7x7-s2x2-p2x2to3x3-op1x1-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 3, 1, 1], formula: {seed: 59, low: -2, high: 2}}
    w: {shape: [3, 64, 7, 7], formula: {seed: 60, low: -2, high: 2}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 64, 3, 3], digest: d8644bc0be391fa79861b231f94077c1a154a1182895dc338fc6654c20327e60}
- id: conv_transpose/layers/n8-c1to320-in1x1-k5x5-p2x2-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [8, 1, 1, 1], data: 1 3 2 2 3 1 1 -1}
    w: {shape: [1, 320, 5, 5], formula: {seed: 415, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 320, 1, 1], digest: "38b86dd5b5f9cc93fd771eeb3b7133153340a33014218a2d7bb0b538d37f997b"}
- id: conv_transpose/layers/g131-c131to131-in5x32-k2x2-p2x2to3x0-w-channels-last-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 3, 0], groups: 131}
  inputs:
    x: {shape: [1, 131, 5, 32], formula: {seed: 466, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [131, 1, 2, 2], formula: {seed: 467, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 131, 1, 31], digest: "2aed9adacdd3d1618377d70566971f30a19f29a49ed78f098a384b401f0d20ea"}
- id: conv_transpose/layers/c64to77-in1x141-k2x1-s1x2-p0x0to1x0-w-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 0, 1, 0]}
  inputs:
    x: {shape: [1, 64, 1, 141], formula: {seed: 71, low: -3, high: 3}}
    w: {shape: [64, 77, 2, 1], formula: {seed: 72, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 77, 1, 281], digest: e5cee7610658da941d19b82bb489031ec073de81a319ef397316c49d6ab5a174}
- id: conv_transpose/layers/g130-c130to130-in1x16-k1x9-s4x4-d2x2-bias-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], dilations: [2, 2], groups: 130}
  inputs:
    x: {shape: [1, 130, 1, 16], formula: {seed: 583, low: -3, high: 3}, view: channels-last}
    w: {shape: [130, 1, 1, 9], formula: {seed: 584, low: -536870912, high: 536870912}}
    bias: {shape: [130], formula: {seed: 585, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 130, 1, 77], digest: edbfc01464bd378436a3059c0888f142aa1bf832bce13a36b70f169a2439650b}
- id: conv_transpose/layers/g8-c256to32-in4x4-k3x3-d2x2-op1x1-w-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2, 2], groups: 8, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 256, 4, 4], formula: {seed: 525, low: -3, high: 3}}
    w: {shape: [256, 4, 3, 3], formula: {seed: 526, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [1, 32, 9, 9], digest: "55b02a7d49cfc0a641fea239b657c39d8f8e898587d469bd0a0725b00058d555"}
- id: conv_transpose/layers/g2-c2to2-in13x268-k3x3-s5x1-p0x8to1x1-op3x0-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [5, 1], pads: [0, 8, 1, 1], groups: 2, output_padding: [3, 0]}
  inputs:
    x: {shape: [1, 2, 13, 268], formula: {seed: 953, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: -3 -4 -3 -5 -1 5 -2 5 -3 3 -5 5 2 1 -1 -3 1 -1, view: stepped}
    bias: {shape: [2], data: -30 -16}
  expect: {shape: [1, 2, 65, 261], digest: "63a4c0a1e036e4a006064e070628fc97cf2442db20b3fdfd9043969f5f69da77"}
- id: conv_transpose/layers/n17-c8to3-in3x15x4-k1x1x1-bias-w-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [17, 8, 3, 15, 4], formula: {seed: 942, low: -8192, high: 8192}}
    w: {shape: [8, 3, 1, 1, 1], formula: {seed: 943, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [3], formula: {seed: 944, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 3, 3, 15, 4], digest: e7bb4e1c93a46df1198e436db874e025662daeeacfc8a8bacdc44ae1d5d45cb5}
- id: conv_transpose/layers/n16-g2-c2to8-in12x44-k1x1-p3x3to0x2-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [3, 3, 0, 2], groups: 2}
  inputs:
    x: {shape: [16, 2, 12, 44], formula: {seed: 692, low: -536870912, high: 536870912}}
    w: {shape: [2, 4, 1, 1], formula: {seed: 693, low: -3, high: 3}}
  expect: {shape: [16, 8, 9, 39], digest: d923ffecd2388f8901d2873b75819526c088b40e647253396a486a779ce6349b}
- id: conv_transpose/layers/c320to1-in1x79-k1x9-s2x2-d3x3-p0x12-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [0, 12, 0, 12], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 320, 1, 79], formula: {seed: 290, low: -1, high: 1}}
    w: {shape: [320, 1, 1, 9], formula: {seed: 291, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "-20"}
  expect: {shape: [1, 1, 1, 157], digest: "50dda55f47a43265ba182e9def70a74a3fa18d9f180e7a4b04c2a91038d2d395"}
- id: conv_transpose/layers/g2-c40to64-in1x1x28-k2x2x2-d2x2x2-p1x1x1-op1x1x1-bias-w-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 2, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 40, 1, 1, 28], formula: {seed: 157, low: -2, high: 2}}
    w: {shape: [40, 32, 2, 2, 2], formula: {seed: 158, low: -2, high: 2}, view: channels-last}
    bias: {shape: [64], formula: {seed: 159, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [1, 64, 2, 2, 29], digest: "5628cad2f0a91c76123ad5084e74e628e74293a0767634313c76abb5d01e4ffd"}
- id: conv_transpose/layers/n8-g8-c8to8-in1x48-k5x5-s2x2-p2x2-bias-w-transposed-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], groups: 8}
  inputs:
    x: {shape: [8, 8, 1, 48], formula: {seed: 700, low: -3, high: 3}}
    w: {shape: [8, 1, 5, 5], formula: {seed: 701, low: -3, high: 3}, view: transposed}
    bias: {shape: [8], data: 22 28 -12 -12 -16 14 14 -18}
  out: {view: channel-slice}
  expect: {shape: [8, 8, 1, 95], digest: "530ffdceca4874379c0210c92e3c981c65bffd20cf1be4ae6bc7b1868c9b63de"}
- id: conv_transpose/layers/n16-c29to1-in1x16-k1x1-bias-x-offset-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [16, 29, 1, 16], formula: {seed: 50, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [29, 1, 1, 1], formula: {seed: 51, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 52, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [16, 1, 1, 16], digest: c472a9d334cdd449ec487a754974aee12aae12ca68abbb48f7ac2f09d0c8710d}
- id: conv_transpose/layers/n2-c3to128-in1x47-k1x1-s1x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [2, 3, 1, 47], formula: {seed: 175, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 128, 1, 1], formula: {seed: 176, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [2, 128, 1, 93], digest: "7fcb5b2061720f04a840033004fdc99635782b69a8fa071711cd82147080f9c1"}
- id: conv_transpose/layers/n3-g3-c9to3-in14x14-k3x3-s3x3-op2x2-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 3, output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 9, 14, 14], formula: {seed: 259, low: -3, high: 3}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 260, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [3, 3, 44, 44], digest: "30331ac0161024e8399a6a89957a48738a0c02594ad102356c916c5a6ac9877f"}
- id: conv_transpose/layers/n3-c3to1-in12x45-k4x4-s3x3-op1x1-bias-w-transposed-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 3, 12, 45], formula: {seed: 288, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 1, 4, 4], formula: {seed: 289, low: -3, high: 3}, view: transposed}
    bias: {shape: [1], data: "-30"}
  expect: {shape: [3, 1, 38, 137], digest: "8c406f2b0a6982cb562fce2c24114f13c786cfae8a09e24909c5ee126f91a177"}
- id: conv_transpose/layers/n9-g2-c8to2-in2x69-k3x3-s2x2-d3x1-p3x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [3, 1, 3, 1], dilations: [3, 1], groups: 2}
  inputs:
    x: {shape: [9, 8, 2, 69], formula: {seed: 676, low: -3, high: 3}, view: channel-slice}
    w: {shape: [8, 1, 3, 3], formula: {seed: 677, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [9, 2, 3, 137], digest: "4ddaad6aee7ab76071d79b2911145b484dde9a4816deb23dc0c7ce670e29bc6f"}
- id: conv_transpose/layers/n3-c96to265-in1x4-k1x1-s4x2-x-transposed-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2]}
  inputs:
    x: {shape: [3, 96, 1, 4], formula: {seed: 813, low: -3, high: 3}, view: transposed}
    w: {shape: [96, 265, 1, 1], formula: {seed: 814, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [3, 265, 1, 7], digest: "721912cacbd63a109c62a00cd4c8bf3bca0d9200be5ce7629827d09fd82d671d"}
- id: conv_transpose/layers/n3-c47to1-in1x3x3-k5x5x5-s4x4x4-p4x4x4to0x0x0-op3x3x3-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4, 4], pads: [4, 4, 4, 0, 0, 0], output_padding: [3, 3, 3]}
  inputs:
    x: {shape: [3, 47, 1, 3, 3], formula: {seed: 801, low: -1, high: 1}, view: stepped}
    w: {shape: [47, 1, 5, 5, 5], formula: {seed: 802, low: -1, high: 1}}
  expect: {shape: [3, 1, 4, 12, 12], digest: "9d397d178636a69c3cb404901a81883c05f674da7d3a6fe63428f4a078902081"}
- id: conv_transpose/layers/n16-c4to3-in9x16-k1x9-d3x6-bias-w-padded-rows-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [3, 6]}
  inputs:
    x: {shape: [16, 4, 9, 16], formula: {seed: 179, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 3, 1, 9], formula: {seed: 180, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [3], data: -18 22 -6}
  expect: {shape: [16, 3, 9, 64], digest: "4140594fd10ce9ad7e84434eb9896cbf7a978e0a758ddf7e8873a7045f8c73c1"}
- id: conv_transpose/layers/n3-g33-c33to33-in73-k5-bias-w-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 33}
  inputs:
    x: {shape: [3, 33, 73], formula: {seed: 6, low: -5, high: 5}}
    w: {shape: [33, 1, 5], formula: {seed: 7, low: -5, high: 5}, view: channels-last}
    bias: {shape: [33], formula: {seed: 8, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [3, 33, 77], digest: "11bccbf571f78eaba448648505758306ac188a41829bed671ae3a8bd5273b002"}
- id: conv_transpose/layers/g33-c33to99-in8x3-k3x4-d2x1-p2x1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 1, 2, 1], dilations: [2, 1], groups: 33}
  inputs:
    x: {shape: [1, 33, 8, 3], formula: {seed: 25, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 3, 3, 4], formula: {seed: 26, low: -536870912, high: 536870912}}
  expect: {shape: [1, 99, 8, 4], digest: "7645ed4154e36eebe68d75e9e2f483bd0893bab958005847bfcb3704d959aeab"}
- id: conv_transpose/layers/n16-g2-c2to2-in4x23x8-k1x3x1-s3x3x3-p8x2x5to1x1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [8, 2, 5, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [16, 2, 4, 23, 8], formula: {seed: 882, low: -5, high: 5}}
    w: {shape: [2, 1, 1, 3, 1], data: 4 -4 4 -4 -1 -5, view: channels-last}
    bias: {shape: [2], data: -18 30}
  expect: {shape: [16, 2, 1, 66, 16], digest: "87b3ee64ea828ccbc8a8407a605b77185ddc92eefa79c1b2a384e07854be2eb4"}
- id: conv_transpose/layers/n3-g33-c33to33-in1x64-k1x1-s2x2-op0x1-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 33, output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 33, 1, 64], formula: {seed: 348, low: -9, high: 9}}
    w: {shape: [33, 1, 1, 1], formula: {seed: 349, low: -9, high: 9}, view: channels-last}
    bias: {shape: [33], formula: {seed: 350, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 33, 1, 128], digest: "8364fa231c088fff85b9240cdcc599e867bae20497b72ae44b2b080a186140be"}
- id: conv_transpose/layers/n8-c3to8-in3x64-k3x3-s2x1-p4x4to1x1-op1x0-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [4, 4, 1, 1], output_padding: [1, 0]}
  inputs:
    x: {shape: [8, 3, 3, 64], formula: {seed: 417, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 8, 3, 3], formula: {seed: 418, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 8, 3, 61], digest: "79605d327ecff6f3ce353c36e71b72f2cd0b087eef6c50a063983eba67f1ae57"}
- id: conv_transpose/layers/g8-c256to8-in2x13x5-k1x7x1-s2x2x2-d2x2x2-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], dilations: [2, 2, 2], groups: 8}
  inputs:
    x: {shape: [1, 256, 2, 13, 5], formula: {seed: 609, low: -2, high: 2}}
    w: {shape: [256, 1, 1, 7, 1], formula: {seed: 610, low: -2, high: 2}}
  out: {view: padded-rows}
  expect: {shape: [1, 8, 3, 37, 9], digest: d7949f4cedd71565097fe33f651147431eaa833b3d98a3ee278ab7c608100279}
- id: conv_transpose/layers/n8-c32to80-in4-k3-s4-p1-op1-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], pads: [1, 1], output_padding: [1]}
  inputs:
    x: {shape: [8, 32, 4], formula: {seed: 751, low: -3, high: 3}, view: channel-slice}
    w: {shape: [32, 80, 3], formula: {seed: 752, low: -3, high: 3}, view: channels-last}
    bias: {shape: [80], formula: {seed: 753, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [8, 80, 14], digest: "284f1ccbe4474ff8b918b49548d4a2e1cc345f9133e9af86b67ecb3230f8a38c"}
- id: conv_transpose/layers/n8-g2-c8to8-in1x141-k1x1-s4x2-bias-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 2], groups: 2}
  inputs:
    x: {shape: [8, 8, 1, 141], formula: {seed: 8, low: -536870912, high: 536870912}}
    w: {shape: [8, 4, 1, 1], formula: {seed: 9, low: -3, high: 3}, view: transposed}
    bias: {shape: [8], formula: {seed: 10, low: -3, high: 3}}
  expect: {shape: [8, 8, 1, 281], digest: b96f3bb7b13037e812cc94b871a9c9277c8c89084b9abe5a023ed9a649ebb2d8}
- id: conv_transpose/layers/c64to32-in1x18x18-k1x1x1-s2x2x2-w-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 64, 1, 18, 18], formula: {seed: 711, low: -3, high: 3}}
    w: {shape: [64, 32, 1, 1, 1], formula: {seed: 712, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 32, 1, 35, 35], digest: "1a638a688a0cc8aa90569fe0c52446451cc669c53b456abc610b0a7dd8a7d0cd"}
- id: conv_transpose/layers/c64to3-in63x1-k5x5-p1x1to0x0-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 64, 63, 1], formula: {seed: 279, low: -1, high: 1}, view: channel-slice}
    w: {shape: [64, 3, 5, 5], formula: {seed: 280, low: -1, high: 1}}
    bias: {shape: [3], data: -6 24 -20}
  expect: {shape: [1, 3, 66, 4], digest: a361a4c8dbabde4424671e51a88476eb86fcd33941ada80b17bcb7306e8258e6}
- id: conv_transpose/layers/c96to4-in5x28-k2x2-s2x2-op1x0-w-channel-slice-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 96, 5, 28], formula: {seed: 188, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [96, 4, 2, 2], formula: {seed: 189, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 4, 11, 56], digest: "0be8132b5bfd9f59df3fcd764084eca86aef4d81397d870f5a29638a48fca00b"}
- id: conv_transpose/layers/g8-c8to32-in1x48-k6x6-s3x3-p2x2to3x3-w-transposed-x-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [2, 2, 3, 3], groups: 8}
  inputs:
    x: {shape: [1, 8, 1, 48], formula: {seed: 676, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [8, 4, 6, 6], formula: {seed: 677, low: -3, high: 3}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 1, 142], digest: ca76bb6e814405780a075dfaf80e81b09261c0bd7920f991725d0f91cc79422b}
- id: conv_transpose/layers/c1to25-in23x23-k3x3-p1x1-x-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 23, 23], formula: {seed: 964, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [1, 25, 3, 3], formula: {seed: 965, low: -3, high: 3}}
  expect: {shape: [1, 25, 23, 23], digest: a422576ee15168b3d1d76b641e06f54dfc90e2c70b51ad6ce993ae50a80aed17}
- id: conv_transpose/layers/n3-c4to1-in27x31-k2x2-s3x2-p0x0to1x0-x-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], pads: [0, 0, 1, 0]}
  inputs:
    x: {shape: [3, 4, 27, 31], formula: {seed: 113, low: -3, high: 3}, view: channel-slice}
    w: {shape: [4, 1, 2, 2], formula: {seed: 114, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [3, 1, 79, 62], digest: "5a7c3dd96d4465032b4cdd3e41bfc67a56d63e089fbf9bbf5a551f26c8e9c722"}
- id: conv_transpose/layers/n16-c68to1-in1x1x21-k2x2x2-s2x2x2-op1x1x1-x-offset-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [16, 68, 1, 1, 21], formula: {seed: 292, low: -1, high: 1}, view: offset}
    w: {shape: [68, 1, 2, 2, 2], formula: {seed: 293, low: -1, high: 1}}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 1, 3, 3, 43], digest: c9c93bd4a076f917774bf13176438290a18b6a16ea1bc811a9910fddddab949f}
- id: conv_transpose/layers/c64to8-in1x13x3-k9x1x1-s1x5x1-d2x2x2-p8x0x0-op1x4x1-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 5, 1], pads: [8, 0, 0, 8, 0, 0], dilations: [2, 2, 2], output_padding: [1, 4, 1]}
  inputs:
    x: {shape: [1, 64, 1, 13, 3], formula: {seed: 755, low: -1, high: 1}}
    w: {shape: [64, 8, 9, 1, 1], formula: {seed: 756, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 2, 65, 4], digest: ad09e7714226b27c051b8670cb1a6e3f90e053b0eda91fe11a2f34e31de2b0b7}
- id: conv_transpose/layers/c64to15-in2x21-k4x3-s2x2-p1x0to4x4-bias-w-transposed-x-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 0, 4, 4]}
  inputs:
    x: {shape: [1, 64, 2, 21], formula: {seed: 785, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 15, 4, 3], formula: {seed: 786, low: -1, high: 1}, view: transposed}
    bias: {shape: [15], formula: {seed: 787, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [1, 15, 1, 39], digest: a829a73f4bf18e75ea9b0bd316f18bb541fd83bcf20ee1b01dacfbd10e6cf2c5}
- id: conv_transpose/layers/n3-c21to20-in1x23x1-k3x3x3-s3x3x3-d1x2x1-p0x0x0to1x1x1-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [0, 0, 0, 1, 1, 1], dilations: [1, 2, 1]}
  inputs:
    x: {shape: [3, 21, 1, 23, 1], formula: {seed: 975, low: -1, high: 1}}
    w: {shape: [21, 20, 3, 3, 3], formula: {seed: 976, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [3, 20, 2, 70, 2], digest: fe3b215d902ecee448e41d517d8fa8235935cd2b1570b57acfd51e74ed01a2f1}
- id: conv_transpose/layers/g8-c24to256-in1x2x16-k1x1x1-s2x1x2-op0x0x1-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1, 2], groups: 8, output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [1, 24, 1, 2, 16], formula: {seed: 255, low: -3, high: 3}, view: channels-last}
    w: {shape: [24, 32, 1, 1, 1], formula: {seed: 256, low: -8192, high: 8192}}
    bias: {shape: [256], formula: {seed: 257, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 256, 1, 2, 32], digest: b9b67cac138da79e67f84b97f249d576d97fd3c913b4fb706184578e50d9a137}
- id: conv_transpose/layers/n16-g8-c8to96-in4x4-k2x2-p1x1-bias-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [16, 8, 4, 4], formula: {seed: 387, low: -5, high: 5}}
    w: {shape: [8, 12, 2, 2], formula: {seed: 388, low: -5, high: 5}}
    bias: {shape: [96], formula: {seed: 389, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [16, 96, 3, 3], digest: "1e44c4608a7e87ec36acb165e441d3c6fe58e48e7497d38e66ec13f013d93295"}
- id: conv_transpose/layers/n3-c3to320-in5x4-k5x1-s2x2-p6x3-op1x1-w-channel-slice-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [6, 3, 6, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 3, 5, 4], formula: {seed: 887, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 320, 5, 1], formula: {seed: 888, low: -5, high: 5}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [3, 320, 2, 2], digest: "7842707f3fcd14a73e91879a0ddff13964a048fe1b3588c2eb05358f3b16f2e1"}
- id: conv_transpose/layers/c3to4-in5x109-k4x4-s3x3-d2x3-p3x4to3x5-bias-w-channel-slice-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [3, 4, 3, 5], dilations: [2, 3]}
  inputs:
    x: {shape: [1, 3, 5, 109], formula: {seed: 925, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 4, 4, 4], formula: {seed: 926, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [4], formula: {seed: 927, low: -3, high: 3}}
  expect: {shape: [1, 4, 13, 325], digest: f4990963e2ed47a18a5a7c58baa4b637e50df1af79ffc9477ae855ec81aeb127}
- id: conv_transpose/layers/c3to64-in3x9x23-k1x1x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 3, 3, 9, 23], formula: {seed: 796, low: -536870912, high: 536870912}}
    w: {shape: [3, 64, 1, 1, 1], formula: {seed: 797, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 798, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 64, 3, 9, 23], digest: "68a2f9113d54528641d5ad002345b5877bb963d10c3c0d0228211a21ec87d42e"}
- id: conv_transpose/layers/c1to96-in1x16-k3x10-s4x4-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [1, 1, 1, 16], formula: {seed: 565, low: -3, high: 3}}
    w: {shape: [1, 96, 3, 10], formula: {seed: 566, low: -8192, high: 8192}, view: offset}
    bias: {shape: [96], formula: {seed: 567, low: -3, high: 3}}
  expect: {shape: [1, 96, 3, 70], digest: "2a88d6edd71d45886854d7e8f2d31c8443411882aaa24341e60d255affa76fb6"}
- id: conv_transpose/layers/g33-c33to66-in3x47-k3x3-d2x2-p2x2to2x8-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 8], dilations: [2, 2], groups: 33}
  inputs:
    x: {shape: [1, 33, 3, 47], formula: {seed: 549, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 2, 3, 3], formula: {seed: 550, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 66, 3, 41], digest: "0a1b0b8f2f7dbb5abe0db8d392e57cee1d1c0018938ba1f34a8e4e91f5de35c7"}
- id: conv_transpose/layers/g48-c48to48-in1x192-k2x2-s2x2-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 192], formula: {seed: 211, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 2, 2], formula: {seed: 212, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 48, 2, 384], digest: aff0f1fc9fdc89be05822ebf3fb2fca1fd3d6f1417ea835705e5a03825a32b4f}
- id: conv_transpose/layers/g48-c48to48-in1x28-k5x5-s2x1-w-stepped-x-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 28], formula: {seed: 720, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [48, 1, 5, 5], formula: {seed: 721, low: -3, high: 3}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 5, 32], digest: fdff788701f3c5916301f38a0c57daa39561b4b20e5cfbf14ebb549f59276215}
- id: conv_transpose/layers/g33-c33to33-in160-k4-s2-d2-p3-op1-w-channels-last-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [3, 3], dilations: [2], groups: 33, output_padding: [1]}
  inputs:
    x: {shape: [1, 33, 160], formula: {seed: 897, low: -5, high: 5}, view: padded-rows}
    w: {shape: [33, 1, 4], formula: {seed: 898, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 33, 320], digest: "9f77cbf604d427d680718ce2e9f40ce106f7de20a121b4c27187dd1244f2e6b5"}
- id: conv_transpose/layers/g8-c8to160-in1x1x1-k3x3x3-s2x2x2-d2x2x2-p2x2x2to1x1x1-op1x1x1-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 2, 2, 1, 1, 1], dilations: [2, 2, 2], groups: 8, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 8, 1, 1, 1], formula: {seed: 896, low: -8192, high: 8192}}
    w: {shape: [8, 20, 3, 3, 3], formula: {seed: 897, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 160, 3, 3, 3], digest: e3ca7c15142fcf33226ba53c58c8701720a40f7f849b6b9d73e196f3c1917a47}
- id: conv_transpose/layers/g16-c16to16-in16x16-k3x3-s2x2-p1x1-bias-w-offset-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [1, 16, 16, 16], formula: {seed: 716, low: -5, high: 5}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 717, low: -5, high: 5}, view: offset}
    bias: {shape: [16], formula: {seed: 718, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [1, 16, 31, 31], digest: "8296ee5033be171b10c90d749998ec00b503c8370e1e15acc576f462f59ff97b"}
