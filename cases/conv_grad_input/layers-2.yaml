# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_grad_input
tags: [layers]
cases:
- id: conv_grad_input/layers/c32to64-in68x8-k1x2-s2x2-p0x0to0x1-w-stepped-x-offset-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 68, 8], strides: [2, 2], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 64, 34, 4], formula: {seed: 795, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64, 32, 1, 2], formula: {seed: 796, low: -2, high: 2}, view: stepped}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 32, 68, 8], digest: d4e52e3dcb839eb23ccaa542b5e75682562766d1a9b28575b1e995e5cf4dad7d}
- id: conv_grad_input/layers/g4-c128to12-in2x56-k1x1-s4x4-w-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 128, 2, 56], strides: [4, 4], groups: 4}
  inputs:
    dy: {shape: [1, 12, 1, 14], formula: {seed: 317, low: -3, high: 3}}
    w: {shape: [12, 32, 1, 1], formula: {seed: 318, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [1, 128, 2, 56], digest: "20130d7ba21633afaea3996e71c79cf9eb90baa736f108f6287475dec5f28bdc"}
- id: conv_grad_input/layers/n16-c4to64-in7x7-k7x7-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 4, 7, 7]}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 502, low: -1, high: 1}}
    w: {shape: [64, 4, 7, 7], formula: {seed: 503, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 4, 7, 7], digest: e2fb5c9a4a3e4477eac052b73b9274416ede6092e17cc48578394b8a4735d183}
- id: conv_grad_input/layers/n8-c45to135-in8-k5-s3-d2-p4to3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 45, 8], strides: [3], pads: [4, 3], dilations: [2]}
  inputs:
    dy: {shape: [8, 135, 3], formula: {seed: 660, low: -1, high: 1}}
    w: {shape: [135, 45, 5], formula: {seed: 661, low: -1, high: 1}}
  expect: {shape: [8, 45, 8], digest: "534827e670ca181e292d233e87ba65e0c7b714d8a9538009a4a52d49f12a689b"}
- id: conv_grad_input/layers/n2-g2-c2to2-in77x77-k3x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 2, 77, 77], groups: 2}
  inputs:
    dy: {shape: [2, 2, 75, 75], formula: {seed: 525, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: -3 -2 4 2 4 -4 -4 -4 1 1 4 1 -1 -1 3 1 -3 3}
  expect: {shape: [2, 2, 77, 77], digest: e45e6c8698ef11b35153e1189b4465b902619e4a7e3d1c14293d8fc7f9a04f40}
- id: conv_grad_input/layers/n3-g16-c16to16-in2x269-k1x2-d3x3-p0x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 16, 2, 269], pads: [0, 1, 0, 1], dilations: [3, 3], groups: 16}
  inputs:
    dy: {shape: [3, 16, 2, 268], formula: {seed: 338, low: -9, high: 9}}
    w:
      shape: [16, 1, 1, 2]
      data: |
        -9 3 -2 4 -9 -2 -6 -4 4 5 -1 -1 -9 5 4 4 -1 -9 -1 5 -3 8 -9 -1 5 3 -9 9 -6 -8 -7 -5
  expect: {shape: [3, 16, 2, 269], digest: c174adda218618635d2e98d6d3573b7a3f397cec3f549d536c8468ec0e35de0f}
- id: conv_grad_input/layers/n3-c3to141-in8x8-k3x3-s3x3-p1x1-w-channel-slice-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 3, 8, 8], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 141, 3, 3], formula: {seed: 362, low: -1, high: 1}}
    w: {shape: [141, 3, 3, 3], formula: {seed: 363, low: -1, high: 1}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [3, 3, 8, 8], digest: e10108752cbd05ca430f24f38664be5dd049e517ae373da81bec28f03b44b26c}
- id: conv_grad_input/layers/c29to4-in35x12-k7x7-s2x2-w-transposed-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 29, 35, 12], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 15, 3], formula: {seed: 244, low: -8192, high: 8192}, view: transposed}
    w: {shape: [4, 29, 7, 7], formula: {seed: 245, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 29, 35, 12], digest: e54ecc1352e656fb0db95d2dc4f48b2c2892da9ce53321ab62fbc16461b47617}
- id: conv_grad_input/layers/c64to4-in2x63-k3x3-s2x2-p1x1-w-channel-slice-x-transposed-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 2, 63], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 1, 32], formula: {seed: 92, low: -3, high: 3}, view: stepped}
    w: {shape: [4, 64, 3, 3], formula: {seed: 93, low: -3, high: 3}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [1, 64, 2, 63], digest: "6b651a116f12220509178144e86dd1063834958b7c1634ca1b0e613b67fea47a"}
- id: conv_grad_input/layers/g34-c34to34-in21x21-k1x9-s2x2-d3x3-p1x3to1x1-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 34, 21, 21], strides: [2, 2], pads: [1, 3, 1, 1], dilations: [3, 3], groups: 34}
  inputs:
    dy: {shape: [1, 34, 12, 1], formula: {seed: 55, low: -3, high: 3}, view: channels-last}
    w: {shape: [34, 1, 1, 9], formula: {seed: 56, low: -8192, high: 8192}}
  expect: {shape: [1, 34, 21, 21], digest: "6f9e4ae53f055b627c975ffed58966606b96f287622725f16550b4a0a82a2abc"}
- id: conv_grad_input/layers/n16-g8-c24to24-in2x4x4-k4x4x4-s1x4x2-p1x1x1-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 24, 2, 4, 4], strides: [1, 4, 2], pads: [1, 1, 1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [16, 24, 1, 1, 2], formula: {seed: 829, low: -2, high: 2}, view: channels-last}
    w: {shape: [24, 3, 4, 4, 4], formula: {seed: 830, low: -2, high: 2}}
  expect: {shape: [16, 24, 2, 4, 4], digest: "862673b3c8bb759dc9ae0dd1a83d36ba105d6a4139fd4d8af85e14962604dc5e"}
- id: conv_grad_input/layers/n16-c31to16-in1x1-k5x5-p2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 31, 1, 1], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 16, 1, 1], formula: {seed: 398, low: -1, high: 1}}
    w: {shape: [16, 31, 5, 5], formula: {seed: 399, low: -1, high: 1}}
  expect: {shape: [16, 31, 1, 1], digest: "3ee9637e96ce8cef384f30ece8111b54098399032a09c80383936c99d45d1605"}
- id: conv_grad_input/layers/n3-c29to64-in2x64-k2x2-s2x2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 29, 2, 64], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 64, 1, 32], formula: {seed: 201, low: -3, high: 3}}
    w: {shape: [64, 29, 2, 2], formula: {seed: 202, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 29, 2, 64], digest: "0a88d29f086ba264612492168e22a583c3681b5fd6e1239ed0b4989e99200623"}
- id: conv_grad_input/layers/c133to64-in61-k2-s2-p1to0-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 133, 61], strides: [2], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 64, 31], formula: {seed: 268, low: -2, high: 2}, view: padded-rows}
    w: {shape: [64, 133, 2], formula: {seed: 269, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 133, 61], digest: "8467abd6e28885104f3312a7b44a9f44cd52180d618646203864056c2c5d41cd"}
- id: conv_grad_input/layers/c79to32-in141-k3-p1-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 79, 141], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 32, 141], formula: {seed: 457, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 79, 3], formula: {seed: 458, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [1, 79, 141], digest: b7049ca204cd63524e4f82298ebe99d275ccdfef904a085c3b9150e7b7672d01}
- id: conv_grad_input/layers/n3-c1to1-in65x112-k11x1-s3x3-w-stepped-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 65, 112], strides: [3, 3]}
  inputs:
    dy: {shape: [3, 1, 19, 38], formula: {seed: 283, low: -5, high: 5}}
    w: {shape: [1, 1, 11, 1], data: -2 -5 -4 -3 -5 5 4 -2 3 4 2, view: stepped}
  out: {view: offset, fill: finite}
  expect: {shape: [3, 1, 65, 112], digest: e1c350e0b37de1b1ed2d8b8646228f94fced0d3a4ed51477813c1a4ac9c1e726}
- id: conv_grad_input/layers/n3-c3to64-in2x44-k5x5-s2x2-p2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 3, 2, 44], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 64, 1, 22], formula: {seed: 886, low: -1, high: 1}}
    w: {shape: [64, 3, 5, 5], formula: {seed: 887, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 3, 2, 44], digest: a1351333c32129a16817d2fe046f23dbb5749c3a3914aa51da3be6894541d362}
- id: conv_grad_input/layers/c269to31-in1x8x8-k1x1x1-s3x3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 269, 1, 8, 8], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 31, 1, 3, 3], formula: {seed: 981, low: -3, high: 3}}
    w: {shape: [31, 269, 1, 1, 1], formula: {seed: 982, low: -3, high: 3}}
  expect: {shape: [1, 269, 1, 8, 8], digest: "78e409fea27c8ea448e65331b9fdbd2620048436646bbcd7270c833ec8bcb080"}
- id: conv_grad_input/layers/g2-c6to8-in20x20-k3x3-d3x3-p9x9-x-padded-rows-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 20, 20], pads: [9, 9, 9, 9], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 8, 32, 32], formula: {seed: 34, low: -8192, high: 8192}, view: transposed}
    w: {shape: [8, 3, 3, 3], formula: {seed: 35, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 6, 20, 20], digest: fcc7aac76f1e13d614ec3c99d586c76db43c4c98d345e5ce0bd9fb0cec6f8e69}
- id: conv_grad_input/layers/c192to29-in2x69-k1x1-s3x3-w-channels-last-x-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 192, 2, 69], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 29, 1, 23], formula: {seed: 787, low: -3, high: 3}}
    w: {shape: [29, 192, 1, 1], formula: {seed: 788, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 192, 2, 69], digest: e1a7fd6f02f4d6eea8ba318f05beea2321a7ea5410b64cf45e48383497694420}
- id: conv_grad_input/layers/n8-g16-c16to16-in71-k3-p4-w-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 16, 71], pads: [4, 4], groups: 16}
  inputs:
    dy: {shape: [8, 16, 77], formula: {seed: 674, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 3], formula: {seed: 675, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [8, 16, 71], digest: b357c011551ae60dc26ffdd278456d6f125655ff602db7c5e69b1d12f48d9e3f}
- id: conv_grad_input/layers/n8-c1to1-in28x28-k5x5-w-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 28, 28]}
  inputs:
    dy: {shape: [8, 1, 24, 24], formula: {seed: 526, low: -3, high: 3}, view: channel-slice}
    w:
      shape: [1, 1, 5, 5]
      data: |
        2 -1 -2 -3 -1 -1 3 -2 1 -1 2 1 1 2 3 2 3 2 1 1 -1 -3 -2 -3 -1
      view: channels-last
  expect: {shape: [8, 1, 28, 28], digest: c63136ab59516766c34cbbfefcd2f36b42bcf630440cc0f2d437b14dc7aff8a6}
- id: conv_grad_input/layers/n3-c1to1-in64x64-k2x2-s2x2-p4x0to0x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 64, 64], strides: [2, 2], pads: [4, 0, 0, 0]}
  inputs:
    dy: {shape: [3, 1, 34, 32], formula: {seed: 781, low: -5, high: 5}}
    w: {shape: [1, 1, 2, 2], data: -4 2 -3 -2}
  expect: {shape: [3, 1, 64, 64], digest: ac397845c79fb013517c1851f844d68d5d95093e4495d6a329bde18a090d2c98}
- id: conv_grad_input/layers/n16-c21to1-in12x12-k1x1-p2x2to2x0-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 21, 12, 12], pads: [2, 2, 2, 0]}
  inputs:
    dy: {shape: [16, 1, 16, 14], formula: {seed: 580, low: -9, high: 9}, view: channel-slice}
    w:
      shape: [1, 21, 1, 1]
      data: |
        -7 9 -1 3 -9 1 8 -6 -5 -4 -8 -6 -6 -3 5 -6 9 8 -7 8 -2
      view: channels-last
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 21, 12, 12], digest: f7fbb76396433f6ec6693c319f22805da2eb7a7bf28de972e20fbca2c5cc6fd7}
- id: conv_grad_input/layers/c1to141-in1x4-k7x7-s4x4-p3x3-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 4], strides: [4, 4], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 141, 1, 1], formula: {seed: 948, low: -1, high: 1}, view: channel-slice}
    w: {shape: [141, 1, 7, 7], formula: {seed: 949, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 1, 4], data: 1 7 9 -5}
- id: conv_grad_input/layers/n16-g129-c129to129-in1x3-k1x1-s3x2-w-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 129, 1, 3], strides: [3, 2], groups: 129}
  inputs:
    dy: {shape: [16, 129, 1, 2], formula: {seed: 380, low: -9, high: 9}}
    w: {shape: [129, 1, 1, 1], formula: {seed: 381, low: -9, high: 9}, view: padded-rows}
  expect: {shape: [16, 129, 1, 3], digest: f2e7772a9c2936c95d618f1619b0ef7086f8cfcb03bb7535230f613d4ea9b429}
- id: conv_grad_input/layers/g144-c144to144-in2x64-k2x2-s2x2-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 144, 2, 64], strides: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 32], formula: {seed: 945, low: -3, high: 3}, view: padded-rows}
    w: {shape: [144, 1, 2, 2], formula: {seed: 946, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [1, 144, 2, 64], digest: "6134e44a6aeabff43025ff27f5ee70e8f4574755adbe7a29437af6e0ad8b42f7"}
- id: conv_grad_input/layers/n17-c32to64-in2x13-k3x3-s4x4-d4x4-p4x4-w-stepped-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 32, 2, 13], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [4, 4]}
  inputs:
    dy: {shape: [17, 64, 1, 4], formula: {seed: 658, low: -1, high: 1}, view: channel-slice}
    w: {shape: [64, 32, 3, 3], formula: {seed: 659, low: -1, high: 1}, view: stepped}
  expect: {shape: [17, 32, 2, 13], digest: "67e9dc0d0b1514d3025b0a0525e67da97f1767d9b851a4bcf86ec23af43a1a84"}
- id: conv_grad_input/layers/n16-c3to73-in3x3-k4x4-s2x2-p1x1to2x2-w-channels-last-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 3, 3, 3], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [16, 73, 2, 2], formula: {seed: 724, low: -1, high: 1}}
    w: {shape: [73, 3, 4, 4], formula: {seed: 725, low: -1, high: 1}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [16, 3, 3, 3], digest: "1d728f9c87a27257749539d2f4e99b9878da7c5657e6ec6608111fbec1498d2e"}
- id: conv_grad_input/layers/c32to39-in16x16-k3x3-s3x3-d4x4-p1x1to1x0-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 16, 16], strides: [3, 3], pads: [1, 1, 1, 0], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 39, 4, 3], formula: {seed: 255, low: -3, high: 3}}
    w: {shape: [39, 32, 3, 3], formula: {seed: 256, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 16, 16], digest: "1b758884739f016ef939168690d460188adcd25d284f557badabca1c9f57195a"}
- id: conv_grad_input/layers/n8-c1to8-in28x28-k3x3-p0x0to1x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 28, 28], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 8, 27, 27], formula: {seed: 577, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 578, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [8, 1, 28, 28], digest: "3db5e4a4f56970d0064a6c2722651b50fbdde5615106a659ba4e7edcefa3ca2c"}
- id: conv_grad_input/layers/c1to8-in25x25-k5x5-p2x2-w-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 25, 25], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 8, 25, 25], formula: {seed: 656, low: -8192, high: 8192}, view: offset}
    w: {shape: [8, 1, 5, 5], formula: {seed: 657, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 1, 25, 25], digest: "09da96ccb2e3d29bb90c87583a707de08508692e7a5dc61e356164c35345cd68"}
- id: conv_grad_input/layers/n8-c1to1-in2x12x55-k4x4x4-s2x1x1-p1x1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 2, 12, 55], strides: [2, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 1, 11, 54], formula: {seed: 14, low: -3, high: 3}}
    w: {shape: [1, 1, 4, 4, 4], formula: {seed: 15, low: -3, high: 3}}
  expect: {shape: [8, 1, 2, 12, 55], digest: b4054fb06944faf11da0bd52dd4e319f4e58cbb7f22493eb06c7fbddd5a78536}
- id: conv_grad_input/layers/c4to132-in4x14x14-k3x3x3-s3x3x3-d6x6x6-p4x4x4to5x5x5-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 4, 14, 14], strides: [3, 3, 3], pads: [4, 4, 4, 5, 5, 5], dilations: [6, 6, 6]}
  inputs:
    dy: {shape: [1, 132, 1, 4, 4], formula: {seed: 66, low: -1, high: 1}, view: channels-last}
    w: {shape: [132, 4, 3, 3, 3], formula: {seed: 67, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 4, 4, 14, 14], digest: "9459c45f0cdc06f89a925dede4dc3ea3d90832b88ebb648d254a7699dec52c1c"}
- id: conv_grad_input/layers/n8-c1to1-in69x77-k1x1-s4x1-p1x1to3x1-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 69, 77], strides: [4, 1], pads: [1, 1, 3, 1]}
  inputs:
    dy: {shape: [8, 1, 19, 79], formula: {seed: 184, low: -8192, high: 8192}}
    w: {shape: [1, 1, 1, 1], formula: {seed: 185, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [8, 1, 69, 77], digest: "079be937f1708636e4753237e516801d996157298fd55ef675c7545a273f4cf1"}
- id: conv_grad_input/layers/c8to30-in74x31-k3x3-s2x2-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 74, 31], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 30, 36, 15], formula: {seed: 927, low: -3, high: 3}, view: padded-rows}
    w: {shape: [30, 8, 3, 3], formula: {seed: 928, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 74, 31], digest: ab6613691c9264fc1c34c007da06bb9ab3eb1a24b443133f90d52415ffeaa78e}
- id: conv_grad_input/layers/c64to8-in8x1-k7x7-p3x3-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 8, 1], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 8, 8, 1], formula: {seed: 452, low: -1, high: 1}}
    w: {shape: [8, 64, 7, 7], formula: {seed: 453, low: -1, high: 1}, view: stepped}
  expect: {shape: [1, 64, 8, 1], digest: "2b6600521581d39ab4f54094f9aac56a1770a7870f5f972c835de443226623c9"}
- id: conv_grad_input/layers/c16to64-in28x28-k3x5-s4x4-d6x6-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 28, 28], strides: [4, 4], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 64, 4, 1], formula: {seed: 206, low: -1, high: 1}}
    w: {shape: [64, 16, 3, 5], formula: {seed: 207, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 16, 28, 28], digest: "03c3346c2015f06d0882b29397d2df78b61b8cbaf0674ab6318d09cd9805ce95"}
- id: conv_grad_input/layers/c8to4-in32x32-k3x3-s3x1-d2x1-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 32, 32], strides: [3, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 4, 10, 30], formula: {seed: 318, low: -3, high: 3}, view: stepped}
    w: {shape: [4, 8, 3, 3], formula: {seed: 319, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 32, 32], digest: ec175b395c88bfaffa04ca20089a8c98097a96d37d888cd0397198ab92cf3dd4}
- id: conv_grad_input/layers/n8-c8to3-in1x8x8-k3x3x10-s2x2x2-d3x3x3-p3x3x13to3x3x14-w-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 8, 1, 8, 8], strides: [2, 2, 2], pads: [3, 3, 13, 3, 3, 14], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [8, 3, 1, 4, 4], formula: {seed: 250, low: -2, high: 2}, view: channels-last}
    w: {shape: [3, 8, 3, 3, 10], formula: {seed: 251, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [8, 8, 1, 8, 8], digest: "7f0f45815f490934ebf5fdd9e34c1eb8c5d282c1e764d236b63fe8587a042988"}
- id: conv_grad_input/layers/n16-g4-c12to540-in1-k3-d2-p2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 12, 1], pads: [2, 2], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [16, 540, 1], formula: {seed: 499, low: -1, high: 1}, view: channels-last}
    w: {shape: [540, 3, 3], formula: {seed: 500, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 12, 1], digest: a663e4066a365131655a8fda7f6a5d85d3f7a5c9cbda048bacaf9fac1fff9681}
- id: conv_grad_input/layers/n16-c1to1-in3x7x143-k3x4x3-s1x3x1-d1x2x1-x-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 3, 7, 143], strides: [1, 3, 1], dilations: [1, 2, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 1, 141], formula: {seed: 324, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 1, 3, 4, 3], formula: {seed: 325, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [16, 1, 3, 7, 143], digest: aea115eecd95896c4e8521a004a8f2f9dd4acdd15d4dd642d610e2dc192eafdf}
- id: conv_grad_input/layers/g3-c96to96-in2-k3-p1to3-x-transposed-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 96, 2], pads: [1, 3], groups: 3}
  inputs:
    dy: {shape: [1, 96, 4], formula: {seed: 721, low: -3, high: 3}, view: padded-rows}
    w: {shape: [96, 32, 3], formula: {seed: 722, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 96, 2], digest: "57fcf2bdf15ca880fc815d41f66a09107610fb3b85d139a8f40aba18e6d6bac6"}
- id: conv_grad_input/layers/g2-c62to26-in13x1x37-k3x1x7-d6x6x6-w-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 62, 13, 1, 37], dilations: [6, 6, 6], groups: 2}
  inputs:
    dy: {shape: [1, 26, 1, 1, 1], formula: {seed: 728, low: -8192, high: 8192}}
    w: {shape: [26, 31, 3, 1, 7], formula: {seed: 729, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 62, 13, 1, 37], digest: d3754876d6562042eb88225061928818ed11a30eea69847d4540e422d13144f6}
- id: conv_grad_input/layers/g3-c786to3-in3x3-k4x4-s4x4-p2x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 786, 3, 3], strides: [4, 4], pads: [2, 1, 2, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 1], formula: {seed: 684, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3, 262, 4, 4], formula: {seed: 685, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 786, 3, 3], digest: c650234abe6591bccdce0fcdb80c986dfdf0713622d497efedf08459f65a2d39}
- id: conv_grad_input/layers/n3-c29to160-in65x3-k1x1-s4x4-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 29, 65, 3], strides: [4, 4]}
  inputs:
    dy: {shape: [3, 160, 17, 1], formula: {seed: 246, low: -2, high: 2}, view: offset}
    w: {shape: [160, 29, 1, 1], formula: {seed: 247, low: -2, high: 2}}
  expect: {shape: [3, 29, 65, 3], digest: ad33bdad2e43d2c9ea301e8c50cd205783da77c710a415c55e83ebde6b16ed04}
- id: conv_grad_input/layers/n8-g16-c16to1200-in2x2-k2x2-s2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 2, 2], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [8, 1200, 1, 1], formula: {seed: 339, low: -3, high: 3}, view: channels-last}
    w: {shape: [1200, 1, 2, 2], formula: {seed: 340, low: -8192, high: 8192}}
  expect: {shape: [8, 16, 2, 2], digest: c181b38705a3fe3a40bffc5700c50c4697cb6f47f4f1c68e2e90de36f3ddcb18}
- id: conv_grad_input/layers/n8-c1to71-in4x67-k4x4-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 4, 67]}
  inputs:
    dy: {shape: [8, 71, 1, 64], formula: {seed: 222, low: -1, high: 1}, view: channels-last}
    w: {shape: [71, 1, 4, 4], formula: {seed: 223, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [8, 1, 4, 67], digest: c4335a513e204b4898d239316a2c310c14aee1f6413657c1e397604f956b8f76}
- id: conv_grad_input/layers/n8-c32to64-in65x1-k1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 32, 65, 1]}
  inputs:
    dy: {shape: [8, 64, 65, 1], formula: {seed: 967, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 32, 1, 1], formula: {seed: 968, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [8, 32, 65, 1], digest: a3545d569238c34184bfbb65ee05bf7728dcc4d9b5ab0d2b5c19fc6ba99a30e5}
- id: conv_grad_input/layers/n3-g48-c48to48-in11x11-k6x6-d2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 48, 11, 11], dilations: [2, 2], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 1], formula: {seed: 577, low: -3, high: 3}, view: stepped}
    w: {shape: [48, 1, 6, 6], formula: {seed: 578, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 48, 11, 11], digest: "2da205d95ffdc84729c31a2eaea6c471452accf6c2c7b5fcde5e42f97e8225ef"}
- id: conv_grad_input/layers/c1to45-in7x13x13-k4x4x4-s2x2x2-d2x2x2-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 7, 13, 13], strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 45, 1, 4, 4], formula: {seed: 401, low: -1, high: 1}, view: transposed}
    w: {shape: [45, 1, 4, 4, 4], formula: {seed: 402, low: -1, high: 1}}
  expect: {shape: [1, 1, 7, 13, 13], digest: "6ebecdf3707b5575c644671976f38ecfa4ef37a12d4c7efccc86db0ba7d79fce"}
- id: conv_grad_input/layers/n16-c1to32-in6x5x5-k5x5x5-s2x1x2-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 6, 5, 5], strides: [2, 1, 2]}
  inputs:
    dy: {shape: [16, 32, 1, 1, 1], formula: {seed: 542, low: -1, high: 1}}
    w: {shape: [32, 1, 5, 5, 5], formula: {seed: 543, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [16, 1, 6, 5, 5], digest: c635d4e678376490d20c117b024a58beb2b254c7422e31468cad91acaacf5b4d}
- id: conv_grad_input/layers/g48-c48to48-in2x64-k4x4-s2x2-d1x2-p1x2to1x3-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 2, 64], strides: [2, 2], pads: [1, 2, 1, 3], dilations: [1, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 32], formula: {seed: 883, low: -3, high: 3}}
    w: {shape: [48, 1, 4, 4], formula: {seed: 884, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 48, 2, 64], digest: "4ae9d7f6ebc70a2066d013268f9656e992c61f075c30b3df55e09f71a9f96982"}
- id: conv_grad_input/layers/c70to76-in1x8-k3x3-s3x3-p1x1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 70, 1, 8], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 76, 1, 3], formula: {seed: 921, low: -1, high: 1}}
    w: {shape: [76, 70, 3, 3], formula: {seed: 922, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 70, 1, 8], digest: a76adce288c24935ad4500863b6719704c5ca6143b7d6732040ca08f367aaa3f}
- id: conv_grad_input/layers/c4to8-in5x266-k7x7-p1x1to2x2-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 266], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 8, 2, 263], formula: {seed: 952, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [8, 4, 7, 7], formula: {seed: 953, low: -3, high: 3}}
  expect: {shape: [1, 4, 5, 266], digest: a8346c39a84d1f37f6fb8984a7da0e4c88550d1e1b84f01fb1796f1581e0b0e7}
- id: conv_grad_input/layers/c64to3-in16x16-k5x5-d4x4-p4x4to0x0-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 16, 16], pads: [4, 4, 0, 0], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 4, 4], formula: {seed: 759, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 64, 5, 5], formula: {seed: 760, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 64, 16, 16], digest: "894f13cc223eba9df2d3138394388399f5b7ac95fcaad2e78ade154cdeefba7d"}
- id: conv_grad_input/layers/n8-c1to23-in2x67x3-k5x5x5-s3x3x3-d2x2x2-p3x1x3to4x2x4-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 2, 67, 3], strides: [3, 3, 3], pads: [3, 1, 3, 4, 2, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 23, 1, 21, 1], formula: {seed: 927, low: -1, high: 1}}
    w: {shape: [23, 1, 5, 5, 5], formula: {seed: 928, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 2, 67, 3], digest: b443447378937cd7003b177991051bcd99adfa53509ad436859e345361797bc6}
- id: conv_grad_input/layers/n3-g2-c88to6-in2x1x44-k1x4x1-p1x1x1to0x2x2-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 88, 2, 1, 44], pads: [1, 1, 1, 0, 2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 6, 3, 1, 47], formula: {seed: 133, low: -3, high: 3}, view: transposed}
    w: {shape: [6, 44, 1, 4, 1], formula: {seed: 134, low: -8192, high: 8192}}
  expect: {shape: [3, 88, 2, 1, 44], digest: "0050efbabd2c39f879fa3d11d4adddb447ceddb6b6a3c834fd013aaec49e6b32"}
- id: conv_grad_input/layers/n3-c1to32-in2x31x31-k1x1x1-s3x3x3-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 2, 31, 31], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 32, 1, 11, 11], formula: {seed: 767, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 1, 1, 1, 1], formula: {seed: 768, low: -8192, high: 8192}}
  expect: {shape: [3, 1, 2, 31, 31], digest: "4399298d0fd843442a51bf804afab99358423fe99c7aae07a1c54d33f1418a5f"}
- id: conv_grad_input/layers/n8-g2-c2to2-in3x55-k7x7-s2x2-p3x3-x-offset-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 3, 55], strides: [2, 2], pads: [3, 3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [8, 2, 2, 28], formula: {seed: 523, low: -3, high: 3}, view: transposed}
    w: {shape: [2, 1, 7, 7], formula: {seed: 524, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [8, 2, 3, 55], digest: "29e61a8af3d6af8c10d4437ff4f9023b639faf9da3d4294b5afabc53ca20b6c2"}
- id: conv_grad_input/layers/n3-c21to8-in3x45x1-k1x5x1-s2x2x2-p0x0x1to2x2x2-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 21, 3, 45, 1], strides: [2, 2, 2], pads: [0, 0, 1, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 8, 3, 22, 2], formula: {seed: 441, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 21, 1, 5, 1], formula: {seed: 442, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [3, 21, 3, 45, 1], digest: "2936525b4f5ee4f0f5153d800590e3d3e95fd5141c690a22db56872e25292e7b"}
- id: conv_grad_input/layers/c160to32-in5-k4-s2-d2-p3-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 160, 5], strides: [2], pads: [3, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 32, 3], formula: {seed: 431, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 160, 4], formula: {seed: 432, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 160, 5], digest: "4fd7f9a564f093416447feff6b70e9fcb407c35f70d95a2d1f1f279177ec9f56"}
- id: conv_grad_input/layers/c44to64-in13x13-k3x3-s2x1-d6x6-p1x1to1x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 44, 13, 13], strides: [2, 1], pads: [1, 1, 1, 2], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 64, 2, 4], formula: {seed: 204, low: -1, high: 1}}
    w: {shape: [64, 44, 3, 3], formula: {seed: 205, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 44, 13, 13], digest: b0fa665b74bb2a7c4614607fd262919856d5b1f60a7ec38883646d1489474d35}
- id: conv_grad_input/layers/n8-g2-c2to2-in65x16-k4x4-s4x4-d2x3-p0x0to0x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 65, 16], strides: [4, 4], pads: [0, 0, 0, 4], dilations: [2, 3], groups: 2}
  inputs:
    dy: {shape: [8, 2, 15, 3], formula: {seed: 635, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 4, 4], formula: {seed: 636, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 2, 65, 16], digest: cf0e1c89cadfe9b46d752b096e8d2da3b6b16a011d49e13db3bd34bc7bfc162b}
- id: conv_grad_input/layers/n3-c32to3-in9x64-k1x1-w-channels-last-x-channel-slice-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 32, 9, 64]}
  inputs:
    dy: {shape: [3, 3, 9, 64], formula: {seed: 403, low: -3, high: 3}, view: transposed}
    w: {shape: [3, 32, 1, 1], formula: {seed: 404, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [3, 32, 9, 64], digest: ecfccb18d181dab494a99f85821424a6ae030afbe9e9b38c342d276848274f73}
- id: conv_grad_input/layers/n3-c64to3-in8x8-k3x3-s2x2-w-transposed-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 8, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 3, 3, 3], formula: {seed: 782, low: -8192, high: 8192}, view: offset}
    w: {shape: [3, 64, 3, 3], formula: {seed: 783, low: -3, high: 3}, view: transposed}
  expect: {shape: [3, 64, 8, 8], digest: "021c5c7ee61d98c8ca5f62c57a554a35546fce148041d3f4d00a84e27da14a66"}
- id: conv_grad_input/layers/g2-c128to32-in64-k5-s2-p1to2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 128, 64], strides: [2], pads: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 32, 32], formula: {seed: 654, low: -3, high: 3}}
    w: {shape: [32, 64, 5], formula: {seed: 655, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 128, 64], digest: "0d47f009fb310899a4a4df0ff5fca88665d5e7afec80ba0fa204367e41c53bf8"}
- id: conv_grad_input/layers/n17-g144-c144to576-in3-k6-s3-p2to3-w-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 144, 3], strides: [3], pads: [2, 3], groups: 144}
  inputs:
    dy: {shape: [17, 576, 1], formula: {seed: 929, low: -3, high: 3}}
    w: {shape: [576, 1, 6], formula: {seed: 930, low: -536870912, high: 536870912}, view: offset}
  expect: {shape: [17, 144, 3], digest: c5bcf800b9433d27e7230bbd71145c964596023fcfc584a2666977cd824709df}
- id: conv_grad_input/layers/c1to3-in65x269-k3x3-s2x2-d2x2-p2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 65, 269], strides: [2, 2], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 33, 135], formula: {seed: 172, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 1, 3, 3], data: 3 -2 -2 2 -1 2 -1 -2 -2 -1 -3 2 -3 3 1 1 -3 -1 3 3 1 -1 -1 2 2 -1 1}
  out: {fill: finite}
  expect: {shape: [1, 1, 65, 269], digest: e0d0396cdfb1fcf63cc560d495fd964d346f6e65ea71fa28a411dbf66616ca8c}
- id: conv_grad_input/layers/c96to1-in7x7-k5x5-w-channels-last-x-stepped-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 96, 7, 7]}
  inputs:
    dy: {shape: [1, 1, 3, 3], formula: {seed: 521, low: -3, high: 3}, view: channel-slice}
    w: {shape: [1, 96, 5, 5], formula: {seed: 522, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 96, 7, 7], digest: "6875d52b4323d5724e2fecb7d4f0261403f6b0325ac7fe87a95943504e55012d"}
- id: conv_grad_input/layers/g12-c12to12-in8x47-k5x5-p0x1to0x0-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 12, 8, 47], pads: [0, 1, 0, 0], groups: 12}
  inputs:
    dy: {shape: [1, 12, 4, 44], formula: {seed: 294, low: -536870912, high: 536870912}}
    w: {shape: [12, 1, 5, 5], formula: {seed: 295, low: -3, high: 3}}
  expect: {shape: [1, 12, 8, 47], digest: "7c2c07f8fecdc24fff15234153b378aedf655cf41cfd19ac13425c6061252b11"}
- id: conv_grad_input/layers/c64to12-in2x1x128-k2x3x1-s3x1x2-p0x1x0-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 2, 1, 128], strides: [3, 1, 2], pads: [0, 1, 0, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 12, 1, 1, 64], formula: {seed: 557, low: -3, high: 3}}
    w: {shape: [12, 64, 2, 3, 1], formula: {seed: 558, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 2, 1, 128], digest: b6df4fa769898b632c0c7ccfc506132091d8060cc4d0b0e41c0f74b520ac1104}
- id: conv_grad_input/layers/c3to320-in8x7-k2x2-s2x2-w-offset-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 8, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 320, 4, 3], formula: {seed: 207, low: -1, high: 1}, view: channels-last}
    w: {shape: [320, 3, 2, 2], formula: {seed: 208, low: -1, high: 1}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 3, 8, 7], digest: b4597f98a54db49c6fb552c89f624d4e4f036ee6739db6e3b14f875e5148e245}
- id: conv_grad_input/layers/n8-c8to269-in4x4-k3x3-p0x1to0x0-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 8, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [8, 269, 2, 3], formula: {seed: 436, low: -1, high: 1}}
    w: {shape: [269, 8, 3, 3], formula: {seed: 437, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 8, 4, 4], digest: "6bb3fb295631f1971f88d0b384d2dcc27c9894ab61def39352d0b7332c66efdb"}
- id: conv_grad_input/layers/n3-g33-c33to33-in8x8-k3x3-p1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 33, 8, 8], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [3, 33, 8, 8], formula: {seed: 801, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 3, 3], formula: {seed: 802, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [3, 33, 8, 8], digest: "92fa39c57a65f23e0a96fab476de9d9bea9221da5d79e38fca98aa44139a02f8"}
- id: conv_grad_input/layers/n3-c4to75-in33x5-k5x5
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 4, 33, 5]}
  inputs:
    dy: {shape: [3, 75, 29, 1], formula: {seed: 72, low: -1, high: 1}}
    w: {shape: [75, 4, 5, 5], formula: {seed: 73, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 4, 33, 5], digest: "39f6f64939ceaf8e5062dfb3352ac9e9065f6159b21b9d486afac406eeedc377"}
- id: conv_grad_input/layers/n8-c1to32-in65x19-k6x6-d4x4-p0x1to1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 65, 19], pads: [0, 1, 1, 1], dilations: [4, 4]}
  inputs:
    dy: {shape: [8, 32, 46, 1], formula: {seed: 585, low: -1, high: 1}}
    w: {shape: [32, 1, 6, 6], formula: {seed: 586, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [8, 1, 65, 19], digest: a88dae6343d73fbbe5e60ebb00f0942dee6c2c1547c77df3132ea3d7c2d6585a}
- id: conv_grad_input/layers/n16-g8-c8to8-in1x132-k3x3-p1x1to1x0-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 8, 1, 132], pads: [1, 1, 1, 0], groups: 8}
  inputs:
    dy: {shape: [16, 8, 1, 131], formula: {seed: 622, low: -5, high: 5}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 623, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [16, 8, 1, 132], digest: e479214cb4445c22c5ec8b4d66936e8ef76de0099930caf39b8431e7f162e76c}
- id: conv_grad_input/layers/c4to64-in1x192-k3x3-p1x1-w-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 1, 192], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 192], formula: {seed: 192, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 4, 3, 3], formula: {seed: 193, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [1, 4, 1, 192], digest: "78a90fdffebaf464c211e5dfc40f04028dbff159990652a59bd53c3f0a3c5983"}
- id: conv_grad_input/layers/c1to80-in68x37-k1x9-s2x2-d4x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 68, 37], strides: [2, 2], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 80, 34, 3], formula: {seed: 489, low: -1, high: 1}}
    w: {shape: [80, 1, 1, 9], formula: {seed: 490, low: -1, high: 1}}
  expect: {shape: [1, 1, 68, 37], digest: "7aa38ed37413b1768a3f671080edb47b85f3d88b6696d997d6438b2b9a16e6ab"}
- id: conv_grad_input/layers/n16-c1to64-in3x8x8-k3x8x8-w-channels-last-x-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 3, 8, 8]}
  inputs:
    dy: {shape: [16, 64, 1, 1, 1], formula: {seed: 798, low: -1, high: 1}, view: transposed}
    w: {shape: [64, 1, 3, 8, 8], formula: {seed: 799, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 3, 8, 8], digest: "130373b0ea8353e2684bd69289a191049161e92a8d2d3e2346a19cf3a6f66283"}
- id: conv_grad_input/layers/n16-c21to1-in9x5-k1x1-s2x2-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 21, 9, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 1, 5, 3], formula: {seed: 994, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [1, 21, 1, 1], formula: {seed: 995, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 21, 9, 5], digest: f01d3a86aed7ef2d704ff59f780e11d28244765e3919dbcbbe819bd7f89b1682}
- id: conv_grad_input/layers/c3to272-in5x5-k5x5-p1x2to1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 5], pads: [1, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 272, 3, 4], formula: {seed: 83, low: -1, high: 1}, view: channels-last}
    w: {shape: [272, 3, 5, 5], formula: {seed: 84, low: -1, high: 1}}
  expect: {shape: [1, 3, 5, 5], digest: "67384d8d19386efefe770371a1ac5df59953e2ed336bcfdf27dda88ef9226614"}
- id: conv_grad_input/layers/g2-c136to128-in1x8x25-k1x1x1-s2x2x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 136, 1, 8, 25], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1, 4, 13], formula: {seed: 579, low: -3, high: 3}}
    w: {shape: [128, 68, 1, 1, 1], formula: {seed: 580, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 136, 1, 8, 25], digest: "52bc3a20fbdeae1278443d349fb827cac8b27538aa2db6a7858375f78ac4612b"}
- id: conv_grad_input/layers/g35-c35to35-in12x12-k1x1-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 35, 12, 12], groups: 35}
  inputs:
    dy: {shape: [1, 35, 12, 12], formula: {seed: 59, low: -3, high: 3}}
    w: {shape: [35, 1, 1, 1], formula: {seed: 60, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [1, 35, 12, 12], digest: "2adf7b0b1fdca45e0db52229022c8b88217a8077ff9ea62541cae2661afbacd8"}
- id: conv_grad_input/layers/n2-c4to64-in65x32-k1x1-s2x2-w-offset-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 4, 65, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 64, 33, 16], formula: {seed: 612, low: -3, high: 3}}
    w: {shape: [64, 4, 1, 1], formula: {seed: 613, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [2, 4, 65, 32], digest: "690384240d0ec4df7ba166bba5db7ba8f19520c31a5bc27724c40265e162d534"}
- id: conv_grad_input/layers/n17-c4to128-in3-k7-s2-d3-p9-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 4, 3], strides: [2], pads: [9, 9], dilations: [3]}
  inputs:
    dy: {shape: [17, 128, 2], formula: {seed: 711, low: -1, high: 1}, view: channels-last}
    w: {shape: [128, 4, 7], formula: {seed: 712, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 4, 3], digest: b052b511448f17357219b37e563d2f97d128f804305eb71afc43211c5daeab7d}
- id: conv_grad_input/layers/g2-c32to6-in28x28-k1x1-s2x1-p0x3to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 28, 28], strides: [2, 1], pads: [0, 3, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 6, 15, 32], formula: {seed: 922, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [6, 16, 1, 1], formula: {seed: 923, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 28, 28], digest: a386d6b707c0f7b8e0b37ab865a808aaa32cd76da6d184927c0fd6179542264e}
- id: conv_grad_input/layers/c64to3-in31x31-k1x1-w-channels-last-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 31, 31]}
  inputs:
    dy: {shape: [1, 3, 31, 31], formula: {seed: 612, low: -5, high: 5}}
    w: {shape: [3, 64, 1, 1], formula: {seed: 613, low: -5, high: 5}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 64, 31, 31], digest: "9d635fae20955160545e79ea71630a096723628868959f68d901364f13cad018"}
- id: conv_grad_input/layers/g2-c2to2-in16x68x3-k1x8x3-s2x2x2-d2x2x2-p0x7x2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 16, 68, 3], strides: [2, 2, 2], pads: [0, 7, 2, 0, 7, 2], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 8, 34, 2], formula: {seed: 226, low: -8192, high: 8192}}
    w: {shape: [2, 1, 1, 8, 3], formula: {seed: 227, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 16, 68, 3], digest: "43fa67f49ece6ae5b28d845be10ee43017b313f467b0d462c624547d01ce3322"}
- id: conv_grad_input/layers/c3to71-in12x138-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 12, 138], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 71, 4, 46], formula: {seed: 784, low: -1, high: 1}, view: channels-last}
    w: {shape: [71, 3, 3, 3], formula: {seed: 785, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 12, 138], digest: "96f63687ff606102c2d61f0de3275c093c85e3dd3e6499e588f2530deb6932be"}
- id: conv_grad_input/layers/g2-c64to6-in2x8x16-k3x3x3-s2x2x2-p0x0x0to1x0x1-w-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 2, 8, 16], strides: [2, 2, 2], pads: [0, 0, 0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 3, 8], formula: {seed: 87, low: -3, high: 3}}
    w: {shape: [6, 32, 3, 3, 3], formula: {seed: 88, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [1, 64, 2, 8, 16], digest: a096290622df8ac868d8411e9b7fd6654ffa2fb383bfc6f3aebc9049ca2e6006}
- id: conv_grad_input/layers/c64to64-in12x12-k1x3-s3x3-d2x2-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 12, 12], strides: [3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 4, 3], formula: {seed: 879, low: -2, high: 2}, view: stepped}
    w: {shape: [64, 64, 1, 3], formula: {seed: 880, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 12, 12], digest: d5cf14756cdab6d9b649f815cfb1fa182f396d316dc87414e9d501cb18f5f142}
- id: conv_grad_input/layers/n16-c3to21-in1x13x13-k1x1x1-s4x4x4-w-padded-rows-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 3, 1, 13, 13], strides: [4, 4, 4]}
  inputs:
    dy: {shape: [16, 21, 1, 4, 4], formula: {seed: 46, low: -3, high: 3}}
    w: {shape: [21, 3, 1, 1, 1], formula: {seed: 47, low: -3, high: 3}, view: padded-rows}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 3, 1, 13, 13], digest: "7463b3fa2e5382c4d71ef1a7ba7f338f12754c2643c446b2e8504de45d9ff025"}
- id: conv_grad_input/layers/n16-c1to1-in8x72-k1x11-p0x5-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 8, 72], pads: [0, 5, 0, 5]}
  inputs:
    dy: {shape: [16, 1, 8, 72], formula: {seed: 619, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 1, 11], formula: {seed: 620, low: -8192, high: 8192}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [16, 1, 8, 72], digest: d8f41c8e7db99bdde9e783d9b24c8fa418307cc01b3cb9b6d2ba2f52dc88b4a7}
- id: conv_grad_input/layers/n3-c267to3-in3x3-k2x2-s2x2-w-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 267, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 3, 1, 1], data: -4 -1 4 -5 -5 -2 2 1 5, view: transposed}
    w: {shape: [3, 267, 2, 2], formula: {seed: 222, low: -5, high: 5}, view: channels-last}
  expect: {shape: [3, 267, 3, 3], digest: "115a7d74fe212c6af38d17e9f6ed7fd2eda88672a8d5a1ccf88d7da8e43277d9"}
- id: conv_grad_input/layers/n16-c192to75-in1x1-k1x1-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 192, 1, 1]}
  inputs:
    dy: {shape: [16, 75, 1, 1], formula: {seed: 143, low: -3, high: 3}, view: channels-last}
    w: {shape: [75, 192, 1, 1], formula: {seed: 144, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 192, 1, 1], digest: df37b0a9f3dac6d10897338706be1df12787b8be8bf27b3da325387f201b4acb}
- id: conv_grad_input/layers/g16-c16to5120-in1x1x1-k1x1x1-s2x2x2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 1, 1, 1], strides: [2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 5120, 1, 1, 1], formula: {seed: 175, low: -2, high: 2}, view: channels-last}
    w: {shape: [5120, 1, 1, 1, 1], formula: {seed: 176, low: -2, high: 2}}
  expect: {shape: [1, 16, 1, 1, 1], digest: dd8272188b97ca239be6967b89d2e9dbf898e0025fb28651ccc13a23e67f2cfe}
- id: conv_grad_input/layers/n3-c32to64-in7x7-k1x3-d3x3-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 7, 7], dilations: [3, 3]}
  inputs:
    dy: {shape: [3, 64, 7, 1], formula: {seed: 181, low: -2, high: 2}}
    w: {shape: [64, 32, 1, 3], formula: {seed: 182, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [3, 32, 7, 7], digest: f7f1657c28173d4e92c84f60ccebf6aa9bb18b96f635b80d477452c5b481d3f7}
- id: conv_grad_input/layers/n3-g16-c16to16-in70x4-k1x1-s4x4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 16, 70, 4], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [3, 16, 18, 1], formula: {seed: 456, low: -9, high: 9}}
    w: {shape: [16, 1, 1, 1], data: 7 8 -2 3 5 3 5 -3 -3 3 -4 -2 7 -6 -5 -7}
  expect: {shape: [3, 16, 70, 4], digest: dae938c9509d51d26ef9bbd66bad1999b0c516591ddde5fa6c06139fdeb64a7b}
- id: conv_grad_input/layers/n16-c1to320-in4-k3-s3-w-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 4], strides: [3]}
  inputs:
    dy: {shape: [16, 320, 1], formula: {seed: 247, low: -1, high: 1}, view: transposed}
    w: {shape: [320, 1, 3], formula: {seed: 248, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 4], digest: "6501a8b27eb81a2f9a8a6bf0a24728e6acea04250bd243f5def11107d1d7c3df"}
- id: conv_grad_input/layers/g16-c48to1104-in3-k3-s2-d2-p1to2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 3], strides: [2], pads: [1, 2], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1, 1104, 1], formula: {seed: 801, low: -3, high: 3}}
    w: {shape: [1104, 3, 3], formula: {seed: 802, low: -8192, high: 8192}}
  expect: {shape: [1, 48, 3], digest: "180a1d105771000827d0d67d2b55e4062cbc9212ce8f868647f219e558bf939a"}
- id: conv_grad_input/layers/n16-g16-c16to16-in8x8-k3x3-s2x2-p1x1-x-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 16, 8, 8], strides: [2, 2], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [16, 16, 4, 4], formula: {seed: 944, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 945, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 16, 8, 8], digest: eb253c36eb26731bea973755ef848bd6a60d9cee53ce0aaf8c55fbb3d0cff73a}
- id: conv_grad_input/layers/g8-c8to8-in8x6x43-k5x5x5-s2x1x1-d2x2x2-p2x3x2to0x0x4-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 8, 6, 43], strides: [2, 1, 1], pads: [2, 3, 2, 0, 0, 4], dilations: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 1, 41], formula: {seed: 166, low: -8192, high: 8192}}
    w: {shape: [8, 1, 5, 5, 5], formula: {seed: 167, low: -3, high: 3}}
  expect: {shape: [1, 8, 8, 6, 43], digest: b2c120618f1027fb39737a40f4338f1fec3af6141fa842b633f3457cfc6d19fd}
- id: conv_grad_input/layers/c64to69-in128-k4-s4-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 128], strides: [4]}
  inputs:
    dy: {shape: [1, 69, 32], formula: {seed: 958, low: -2, high: 2}}
    w: {shape: [69, 64, 4], formula: {seed: 959, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 64, 128], digest: "3b7144f8a79e16a15b02b29203bc5bbee78bc6233b0feadedd29865bd9329dd7"}
- id: conv_grad_input/layers/n3-c31to257-in1x1x21-k1x1x1-s3x3x3-w-transposed-x-stepped-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 31, 1, 1, 21], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 257, 1, 1, 7], formula: {seed: 461, low: -2, high: 2}, view: channel-slice}
    w: {shape: [257, 31, 1, 1, 1], formula: {seed: 462, low: -2, high: 2}, view: transposed}
  out: {view: stepped}
  expect: {shape: [3, 31, 1, 1, 21], digest: "29c0517386a6e14a320fce1cbebb0bfcb2fcc092e7bc1ca29ff3756f1bada73d"}
- id: conv_grad_input/layers/g9-c9to9-in39x39-k3x3-s3x2-d3x3-p3x3-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 39, 39], strides: [3, 2], pads: [3, 3, 3, 3], dilations: [3, 3], groups: 9}
  inputs:
    dy: {shape: [1, 9, 13, 20], formula: {seed: 313, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 314, low: -5, high: 5}, view: stepped}
  expect: {shape: [1, 9, 39, 39], digest: ec3e000578f7df258588d432769bd7a6a648b1391ccf70abaaebd4e19da07a83}
- id: conv_grad_input/layers/g4-c16to16-in39x39-k1x2-s3x1-p1x4to2x2-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 39, 39], strides: [3, 1], pads: [1, 4, 2, 2], groups: 4}
  inputs:
    dy: {shape: [1, 16, 14, 44], formula: {seed: 184, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 4, 1, 2], formula: {seed: 185, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 16, 39, 39], digest: "6982151d2971fe32f7bd288e3b46920b13b083c8a91f8d2188baec5ddc3cfd1f"}
- id: conv_grad_input/layers/n9-c1to192-in1x1-k5x5-p2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 1, 1, 1], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [9, 192, 1, 1], formula: {seed: 967, low: -1, high: 1}}
    w: {shape: [192, 1, 5, 5], formula: {seed: 968, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 1, 1, 1], digest: "0ca93ce5b233867c7674c5eecdac9b5153bc1f313d955f1cde3f419a16d34fa2"}
- id: conv_grad_input/layers/c1to43-in5x13x111-k3x3x3-s3x2x1-d2x2x2-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 5, 13, 111], strides: [3, 2, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 43, 1, 5, 107], formula: {seed: 533, low: -1, high: 1}}
    w: {shape: [43, 1, 3, 3, 3], formula: {seed: 534, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [1, 1, 5, 13, 111], digest: ecc94439444e448e36daf734179b33cb6836fb8637096d2519dc4a2a40c712a0}
- id: conv_grad_input/layers/n3-g48-c48to48-in4x4-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 48, 4, 4], strides: [2, 2], pads: [1, 1, 2, 2], groups: 48}
  inputs:
    dy: {shape: [3, 48, 2, 2], formula: {seed: 75, low: -3, high: 3}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 76, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 48, 4, 4], digest: "736290a774e35103607ab33bff66bcaac320efd85067af434bdd45abaf871c05"}
- id: conv_grad_input/layers/n3-g16-c16to16-in2x72x2-k2x2x2-s2x2x2-w-transposed-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 16, 2, 72, 2], strides: [2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 36, 1], formula: {seed: 501, low: -3, high: 3}}
    w: {shape: [16, 1, 2, 2, 2], formula: {seed: 502, low: -536870912, high: 536870912}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [3, 16, 2, 72, 2], digest: "30f27a3ed488382784b60d58ef547421f1871535a9dcaa992a56e13b8e99923c"}
- id: conv_grad_input/layers/n3-c32to44-in2x29-k3x3-s2x2-p1x1-w-channels-last-x-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 2, 29], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 44, 1, 15], formula: {seed: 931, low: -3, high: 3}}
    w: {shape: [44, 32, 3, 3], formula: {seed: 932, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [3, 32, 2, 29], digest: "0df6d9c1770816168b31827525ce888a06cb2acbdc6741173fd877981dbdd231"}
- id: conv_grad_input/layers/c64to47-in5x32-k1x4-s2x2-p8x8to0x1-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 5, 32], strides: [2, 2], pads: [8, 8, 0, 1]}
  inputs:
    dy: {shape: [1, 47, 7, 19], formula: {seed: 757, low: -3, high: 3}, view: channels-last}
    w: {shape: [47, 64, 1, 4], formula: {seed: 758, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 64, 5, 32], digest: "86673d6a5013bfbb5165e8a1533be116b805bf6644aa11842e37f01953b4c66c"}
- id: conv_grad_input/layers/c3to288-in8x8-k5x5-s2x2-p2x1to2x2-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 8, 8], strides: [2, 2], pads: [2, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 288, 4, 4], formula: {seed: 270, low: -1, high: 1}}
    w: {shape: [288, 3, 5, 5], formula: {seed: 271, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 3, 8, 8], digest: "70633e55ecf7c4b666519e648c8de280913becd986908899a2a33ad7a2a7e130"}
- id: conv_grad_input/layers/n17-c45to23-in3-k7-s2-p2to3-w-transposed-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 45, 3], strides: [2], pads: [2, 3]}
  inputs:
    dy: {shape: [17, 23, 1], formula: {seed: 354, low: -8192, high: 8192}, view: stepped}
    w: {shape: [23, 45, 7], formula: {seed: 355, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [17, 45, 3], digest: "6f05c910587151e60a5072bdecd31c88f0d14633519a1a640971d29b0781d951"}
- id: conv_grad_input/layers/n3-g16-c16to48-in3x64-k3x3-s3x3-w-stepped-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 16, 3, 64], strides: [3, 3], groups: 16}
  inputs:
    dy: {shape: [3, 48, 1, 21], formula: {seed: 463, low: -3, high: 3}, view: transposed}
    w: {shape: [48, 1, 3, 3], formula: {seed: 464, low: -3, high: 3}, view: stepped}
  expect: {shape: [3, 16, 3, 64], digest: "2b5068cc746380aa8eba4c9ab93201c5e923e12425ebb5435ec309f0d2337a50"}
- id: conv_grad_input/layers/c69to1-in8x71-k4x4-d2x2-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 69, 8, 71], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 65], formula: {seed: 279, low: -5, high: 5}}
    w: {shape: [1, 69, 4, 4], formula: {seed: 280, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 69, 8, 71], digest: b84baa136e5873ae686b80b277f034498b169f6c63a46340009043f3a1f67c6d}
- id: conv_grad_input/layers/g2-c2to2-in32x32-k7x7-s2x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 32, 32], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 13, 13], formula: {seed: 232, low: -3, high: 3}}
    w: {shape: [2, 1, 7, 7], formula: {seed: 233, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 2, 32, 32], digest: "74cd8177f7b96ccc4efbecfc9cf1d33746e2b30e7e58434f806892f0e7546bf6"}
- id: conv_grad_input/layers/g8-c376to24-in3-k3-s3-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 376, 3], strides: [3], groups: 8}
  inputs:
    dy: {shape: [1, 24, 1], formula: {seed: 731, low: -3, high: 3}}
    w: {shape: [24, 47, 3], formula: {seed: 732, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 376, 3], digest: "82c07ee5e96ef57d12ee24bfb4fe998ddb39e5e7d0ee5b3a48fe2b5f86a5fdcd"}
- id: conv_grad_input/layers/c73to1-in7x76-k1x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 73, 7, 76]}
  inputs:
    dy: {shape: [1, 1, 7, 76], formula: {seed: 381, low: -9, high: 9}, view: channels-last}
    w: {shape: [1, 73, 1, 1], formula: {seed: 382, low: -9, high: 9}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 73, 7, 76], digest: ea6581b1aafcfb88a8cd9d9df4309ec6edbd5846c8d75af7c9bbf34e485dc4fe}
- id: conv_grad_input/layers/c1to3-in112x112-k8x3-s3x3-p2x0to3x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 112, 112], strides: [3, 3], pads: [2, 0, 3, 0]}
  inputs:
    dy: {shape: [1, 3, 37, 37], formula: {seed: 491, low: -3, high: 3}}
    w: {shape: [3, 1, 8, 3], formula: {seed: 492, low: -3, high: 3}}
  expect: {shape: [1, 1, 112, 112], digest: "57c1a31b5d87137c20aa8ad369888ff99fd041b6c5456e6780ec666a45fd2f56"}
- id: conv_grad_input/layers/c268to47-in4x4-k1x1-p1x4to0x4-x-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 268, 4, 4], pads: [1, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 47, 5, 12], formula: {seed: 731, low: -3, high: 3}, view: transposed}
    w: {shape: [47, 268, 1, 1], formula: {seed: 732, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 268, 4, 4], digest: cd7130644e3c0123c4e7ce53bb7e13994ad79781fe40cd51461913cb98ef8903}
- id: conv_grad_input/layers/n3-c1to16-in8x269-k3x3-d3x3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 8, 269], dilations: [3, 3]}
  inputs:
    dy: {shape: [3, 16, 2, 263], formula: {seed: 26, low: -2, high: 2}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 27, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 8, 269], digest: "2d09489fbfd8f8a8aa63d19dfcdaf8ba9a4414122e97e8d13813f393a69d12c1"}
- id: conv_grad_input/layers/n8-g8-c8to8-in8x7-k5x5-w-offset-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 8, 7], groups: 8}
  inputs:
    dy: {shape: [8, 8, 4, 3], formula: {seed: 967, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 1, 5, 5], formula: {seed: 968, low: -3, high: 3}, view: offset}
  expect: {shape: [8, 8, 8, 7], digest: acc8a6836c54688c395f4ba92934bf90dd5ba4f5527d265aa50f06ea17fd58cc}
- id: conv_grad_input/layers/n16-g2-c2to2-in13x13-k5x5-s5x5-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 2, 13, 13], strides: [5, 5], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 3, 3], formula: {seed: 399, low: -3, high: 3}}
    w: {shape: [2, 1, 5, 5], formula: {seed: 400, low: -3, high: 3}}
  expect: {shape: [16, 2, 13, 13], digest: dcd7029ceb4e892938f9f8976d86ce3fa322a261dbe37b27f9fa9306362a9f48}
- id: conv_grad_input/layers/g33-c33to66-in12x45-k1x5-s2x2-p0x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 12, 45], strides: [2, 2], pads: [0, 2, 0, 2], groups: 33}
  inputs:
    dy: {shape: [1, 66, 6, 23], formula: {seed: 74, low: -5, high: 5}, view: channels-last}
    w: {shape: [66, 1, 1, 5], formula: {seed: 75, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [1, 33, 12, 45], digest: "1ded9d62553015139cb702f5b1573e33bfa66941c7a97ad0cfb9ce5ba6c2860b"}
- id: conv_grad_input/layers/n8-c1to3-in38x64-k1x9-s2x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 38, 64], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 19, 28], formula: {seed: 243, low: -3, high: 3}}
    w:
      shape: [3, 1, 1, 9]
      data: |
        -2 -1 -3 -1 -2 3 1 -2 2 3 -1 -1 2 -1 -2 1 -3 3 1 1 -1 2 2 -2 -1 3 1
      view: channels-last
  expect: {shape: [8, 1, 38, 64], digest: "642b7e5df232c9b912435b2ae650c95e6f61d7d3496064175dbcd0e58b17fc3c"}
- id: conv_grad_input/layers/n3-c303to3-in1x1-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 303, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 1, 1], data: 1 1 -1 -2 3 1 2 2 -1, view: channels-last}
    w: {shape: [3, 303, 3, 3], formula: {seed: 254, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 303, 1, 1], digest: "161a302132e9a8842a21639630918b8db5142433ff5a26a6232adf48d4acaed6"}
- id: conv_grad_input/layers/g48-c48to48-in2x223-k1x3-s1x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 2, 223], strides: [1, 3], groups: 48}
  inputs:
    dy: {shape: [1, 48, 2, 74], formula: {seed: 569, low: -5, high: 5}}
    w: {shape: [48, 1, 1, 3], formula: {seed: 570, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 48, 2, 223], digest: b67c7f36bbbe031c9ad71fbb3c159c19041cdb0542e6676ab65857474fc78b34}
- id: conv_grad_input/layers/c3to64-in4x4-k10x10-s3x1-p4x4-w-channels-last-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 4, 4], strides: [3, 1], pads: [4, 4, 4, 4]}
  inputs:
    dy: {shape: [1, 64, 1, 3], formula: {seed: 240, low: -1, high: 1}}
    w: {shape: [64, 3, 10, 10], formula: {seed: 241, low: -1, high: 1}, view: channels-last}
  out: {view: offset}
  expect: {shape: [1, 3, 4, 4], digest: "673ccbecafe4624c364631998bc3e3e582725cd657399965eb44b77d60681ce5"}
- id: conv_grad_input/layers/n8-c32to3-in5x5x5-k5x5x5-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 32, 5, 5, 5]}
  inputs:
    dy:
      shape: [8, 3, 1, 1, 1]
      data: |
        -1 -1 -1 1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 1 1 1 -1 1 1 1 -1 1 1
      view: offset
    w: {shape: [3, 32, 5, 5, 5], formula: {seed: 414, low: -1, high: 1}}
  expect: {shape: [8, 32, 5, 5, 5], digest: f4b4aceb60e5d553738e064294f32e218acc0cbc633eae36943cdf18453083b6}
- id: conv_grad_input/layers/c272to64-in3-k1-s4-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 272, 3], strides: [4]}
  inputs:
    dy: {shape: [1, 64, 1], formula: {seed: 342, low: -8192, high: 8192}}
    w: {shape: [64, 272, 1], formula: {seed: 343, low: -3, high: 3}}
  expect: {shape: [1, 272, 3], digest: af889c7d6e73205ad621d40d0ef83ebfee786d7d7f024f33cfdce44568c15cd2}
- id: conv_grad_input/layers/n3-c64to4-in8x32-k1x3-p0x1to0x0-w-stepped-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 8, 32], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [3, 4, 8, 31], formula: {seed: 992, low: -8192, high: 8192}}
    w: {shape: [4, 64, 1, 3], formula: {seed: 993, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 64, 8, 32], digest: "9c4700ccee4a7c1659fce72b7fcfa37e05ee20f51709e95731e5b847cbe15972"}
- id: conv_grad_input/layers/g48-c48to48-in1x8x29-k1x1x1-s2x2x2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 1, 8, 29], strides: [2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 4, 15], formula: {seed: 922, low: -9, high: 9}}
    w: {shape: [48, 1, 1, 1, 1], formula: {seed: 923, low: -9, high: 9}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 48, 1, 8, 29], digest: "310ec00dd96dc543149fc551e8f8cec3f214740aaa84aaa72aca320ed12d37f5"}
- id: conv_grad_input/layers/n16-c3to3-in1x224-k1x1-s4x2-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 3, 1, 224], strides: [4, 2]}
  inputs:
    dy: {shape: [16, 3, 1, 112], formula: {seed: 432, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 3, 1, 1], formula: {seed: 433, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 3, 1, 224], digest: a6ad7f1a5a30b68ebe7bad849d629f2a67509550b75bbd8d507e4cad6be100f1}
- id: conv_grad_input/layers/n16-g2-c128to6-in3x3-k3x3-s4x4-p1x4to1x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 128, 3, 3], strides: [4, 4], pads: [1, 4, 1, 2], groups: 2}
  inputs:
    dy: {shape: [16, 6, 1, 2], formula: {seed: 926, low: -3, high: 3}}
    w: {shape: [6, 64, 3, 3], formula: {seed: 927, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 128, 3, 3], digest: "3793d57cb1bde9889512531504a6b5757fec92127ab0847d5c8de9edfe746cdf"}
- id: conv_grad_input/layers/n16-g2-c2to2-in10x112-k3x3-s3x3-p2x2to1x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 2, 10, 112], strides: [3, 3], pads: [2, 2, 1, 3], groups: 2}
  inputs:
    dy: {shape: [16, 2, 4, 39], formula: {seed: 459, low: -3, high: 3}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 460, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 2, 10, 112], digest: "241ae9337afd12b775e99ba28ace6d8b17d2a04940bfdfa7c5c5113e289baf13"}
- id: conv_grad_input/layers/c1to32-in2x32x32-k4x1x1-p1x0x0-w-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 2, 32, 32], pads: [1, 0, 0, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 32, 1, 32, 32], formula: {seed: 435, low: -2, high: 2}}
    w: {shape: [32, 1, 4, 1, 1], formula: {seed: 436, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [1, 1, 2, 32, 32], digest: "79caecab441dfdda4e9b029e0cc67354e061c524d043b63bfd9e22d1a271cbcb"}
- id: conv_grad_input/layers/n3-c1to1-in13x67-k4x4-p1x0to2x0-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 13, 67], pads: [1, 0, 2, 0]}
  inputs:
    dy: {shape: [3, 1, 13, 64], formula: {seed: 634, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [1, 1, 4, 4], formula: {seed: 635, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 1, 13, 67], digest: aa28db88a5cb4a0fa95c73dc85b202eb3ea7585dc37ab72dbc3c31adf96598e0}
- id: conv_grad_input/layers/n8-c1to1-in1x21x21-k3x3x3-d2x2x6-p2x2x6-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 1, 1, 21, 21], pads: [2, 2, 6, 2, 2, 6], dilations: [2, 2, 6]}
  inputs:
    dy:
      shape: [8, 1, 1, 21, 21]
      formula: {seed: 460, low: -536870912, high: 536870912}
      view: channels-last
    w: {shape: [1, 1, 3, 3, 3], formula: {seed: 461, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 1, 21, 21], digest: ba5bea277aa9087f92f73216b8afea016f2d673159c7b9bcad18510bb0881fa4}
- id: conv_grad_input/layers/c8to256-in1x5x3-k1x7x1-s2x2x2-p4x4x4to0x1x0-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 1, 5, 3], strides: [2, 2, 2], pads: [4, 4, 4, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 256, 3, 2, 4], formula: {seed: 145, low: -1, high: 1}, view: channels-last}
    w: {shape: [256, 8, 1, 7, 1], formula: {seed: 146, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 8, 1, 5, 3], digest: "2e1ef30ba4b48dc383f177e1f3c68cf78c06f79369c42614e774180f097f0182"}
- id: conv_grad_input/layers/g2-c46to128-in69x2-k1x1-x-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 46, 69, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 69, 2], formula: {seed: 994, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [128, 23, 1, 1], formula: {seed: 995, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 46, 69, 2], digest: "04a6c8db3658e0bea7c8e632b4fe8f849a9b1b9a148a80a8cdafe6987bfae6ee"}
- id: conv_grad_input/layers/g129-c129to387-in1x1x32-k1x1x1-s3x1x3-w-offset-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 129, 1, 1, 32], strides: [3, 1, 3], groups: 129}
  inputs:
    dy: {shape: [1, 387, 1, 1, 11], formula: {seed: 83, low: -5, high: 5}, view: padded-rows}
    w: {shape: [387, 1, 1, 1, 1], formula: {seed: 84, low: -5, high: 5}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 129, 1, 1, 32], digest: bdf54bf4ae2aaed741581e2135a3289a4682f94eb5245ded924a64080efd9275}
- id: conv_grad_input/layers/c45to64-in42x42-k1x1-s2x2-w-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 45, 42, 42], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 21, 21], formula: {seed: 764, low: -8192, high: 8192}}
    w: {shape: [64, 45, 1, 1], formula: {seed: 765, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 45, 42, 42], digest: "034559298988f5119dc4c780d9e676d38f8eb222b1fdfeae71f163558337d865"}
- id: conv_grad_input/layers/n17-c3to8-in3x3x23-k3x3x3-s2x2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 3, 3, 3, 23], strides: [2, 2, 1]}
  inputs:
    dy: {shape: [17, 8, 1, 1, 21], formula: {seed: 118, low: -2, high: 2}, view: channels-last}
    w: {shape: [8, 3, 3, 3, 3], formula: {seed: 119, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 3, 3, 3, 23], digest: b5a5ab136ee0fcbd89875834d2f2f32800101a72db84b368f4376b2bd553cd5f}
- id: conv_grad_input/layers/n16-c512to15-in1x1-k1x1-s4x1-p1x2to1x1-w-offset-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 512, 1, 1], strides: [4, 1], pads: [1, 2, 1, 1]}
  inputs:
    dy: {shape: [16, 15, 1, 4], formula: {seed: 530, low: -5, high: 5}}
    w: {shape: [15, 512, 1, 1], formula: {seed: 531, low: -5, high: 5}, view: offset}
  out: {view: channels-last}
  expect: {shape: [16, 512, 1, 1], digest: de2f256064a0af797747c2b97505dc0b9f3df0de4f489eac731c23ae9ca9cc31}
- id: conv_grad_input/layers/n17-c1to1-in1x28x28-k1x1x1-w-transposed-x-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 1, 1, 28, 28]}
  inputs:
    dy: {shape: [17, 1, 1, 28, 28], formula: {seed: 311, low: -9, high: 9}, view: channel-slice}
    w: {shape: [1, 1, 1, 1, 1], data: "9", view: transposed}
  out: {view: channel-slice}
  expect: {shape: [17, 1, 1, 28, 28], digest: c9ce68aa07a5dd54b9eed37be12e0ead6f047f6a317d921532c879b698f775fd}
- id: conv_grad_input/layers/g3-c12to96-in3x3x3-k3x3x3-s3x3x3-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 12, 3, 3, 3], strides: [3, 3, 3], groups: 3}
  inputs:
    dy: {shape: [1, 96, 1, 1, 1], formula: {seed: 72, low: -1, high: 1}, view: channels-last}
    w: {shape: [96, 4, 3, 3, 3], formula: {seed: 73, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 12, 3, 3, 3], digest: dadd106fcb29b766685c8f35e9e103b4d9b5c820541d4c6f54c91e571b40fca2}
- id: conv_grad_input/layers/n16-g2-c16to128-in1x17-k1x9-d2x2-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 1, 17], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 128, 1, 1], formula: {seed: 836, low: -1, high: 1}}
    w: {shape: [128, 8, 1, 9], formula: {seed: 837, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [16, 16, 1, 17], digest: "87534aeb19418556d581e320ecfd05863d1a591655a6661ccc845415da4c0465"}
- id: conv_grad_input/layers/c1to192-in65x3-k3x3-p0x0to0x1-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 65, 3], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 192, 63, 2], formula: {seed: 265, low: -1, high: 1}}
    w: {shape: [192, 1, 3, 3], formula: {seed: 266, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [1, 1, 65, 3], digest: f6f29b9a4942fcc1d9fff64d8ab9536e63e75f2bbba0cc8ca0f7fc2845f93455}
- id: conv_grad_input/layers/c73to29-in8x3-k3x3-w-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 73, 8, 3]}
  inputs:
    dy: {shape: [1, 29, 6, 1], formula: {seed: 713, low: -2, high: 2}}
    w: {shape: [29, 73, 3, 3], formula: {seed: 714, low: -2, high: 2}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 73, 8, 3], digest: dfae3d88f50774c25b3ad080c88d2d4cef9912bad86ae1114deb61f2d90d2cac}
- id: conv_grad_input/layers/n8-c128to4-in3x3-k5x5-s2x2-p2x2to1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 128, 3, 3], strides: [2, 2], pads: [2, 2, 1, 1]}
  inputs:
    dy:
      shape: [8, 4, 1, 1]
      data: |
        -2 -1 2 -1 2 1 1 2 -2 2 -1 -2 2 -2 1 -1 1 2 2 -1 -1 1 -1 2 2 1 1 1 2 -2 2 2
    w: {shape: [4, 128, 5, 5], formula: {seed: 747, low: -2, high: 2}}
  expect: {shape: [8, 128, 3, 3], digest: a1b83351b59c0c78b88398796e76a969772677ed5d1b9ee2d2853be62ec54bdd}
- id: conv_grad_input/layers/g2-c6to6-in47x47-k1x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 47, 47], groups: 2}
  inputs:
    dy: {shape: [1, 6, 47, 47], formula: {seed: 202, low: -8192, high: 8192}}
    w: {shape: [6, 3, 1, 1], formula: {seed: 203, low: -3, high: 3}}
  expect: {shape: [1, 6, 47, 47], digest: fcc3b5ed28459dafb823f2b0ab93f8aa6df2116f5a2a7621f2d746549f317cc0}
- id: conv_grad_input/layers/g129-c129to129-in2x2-k3x3-s2x2-p1x1-w-transposed-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 129, 2, 2], strides: [2, 2], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 1], formula: {seed: 723, low: -5, high: 5}, view: channel-slice}
    w: {shape: [129, 1, 3, 3], formula: {seed: 724, low: -5, high: 5}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 129, 2, 2], digest: f80cc4da6be0c52c3a2bf6a64a41f73ca5435c2a96ab9720f55a3cbf2e26a3c0}
- id: conv_grad_input/layers/n16-g8-c32to256-in7x7-k3x3-s4x2-d2x2-p0x1to1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 32, 7, 7], strides: [4, 2], pads: [0, 1, 1, 2], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [16, 256, 1, 3], formula: {seed: 137, low: -3, high: 3}, view: channels-last}
    w: {shape: [256, 4, 3, 3], formula: {seed: 138, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 32, 7, 7], digest: c948397e615662d09486dd25a8325b6d2064b5c23712df8223c7c7ff4ca9d4ec}
- id: conv_grad_input/layers/n9-c96to4-in1x8x3-k1x1x1-s2x2x2-x-padded-rows-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 96, 1, 8, 3], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [9, 4, 1, 4, 2], formula: {seed: 348, low: -5, high: 5}, view: transposed}
    w: {shape: [4, 96, 1, 1, 1], formula: {seed: 349, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [9, 96, 1, 8, 3], digest: "841940e30bb44c7f90af54bf9bd3c4f1bc7f5bcf9d3f211c97121ad70a43be0c"}
- id: conv_grad_input/layers/g64-c64to64-in33x7-k3x3-s3x3-p2x2to3x3-x-stepped-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 33, 7], strides: [3, 3], pads: [2, 2, 3, 3], groups: 64}
  inputs:
    dy: {shape: [1, 64, 12, 4], formula: {seed: 242, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [64, 1, 3, 3], formula: {seed: 243, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 64, 33, 7], digest: "2a3f3105c8a50ca9cf5ce61fc0ad2185d54e8ec53fab42b17a448ff796d500cf"}
- id: conv_grad_input/layers/c80to64-in72-k2-s2-p0to1-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 80, 72], strides: [2], pads: [0, 1]}
  inputs:
    dy: {shape: [1, 64, 36], formula: {seed: 480, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 80, 2], formula: {seed: 481, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 80, 72], digest: "17a453cfcbbaaf7a465f0bc162756b2547a8e0cd2bdd8b87942a1ab288a986cc"}
- id: conv_grad_input/layers/c32to32-in33x16-k1x10-s5x1-d1x2-p1x1to2x2-w-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 33, 16], strides: [5, 1], pads: [1, 1, 2, 2], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 32, 8, 1], formula: {seed: 932, low: -8192, high: 8192}}
    w: {shape: [32, 32, 1, 10], formula: {seed: 933, low: -3, high: 3}, view: offset}
  expect: {shape: [1, 32, 33, 16], digest: "07a71ae197e040424f2633a9d34580ef6683ef9abac8925c9edfc38fbf2917ac"}
- id: conv_grad_input/layers/n16-c77to4-in1x23-k1x3-s3x2-p1x0to1x3-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 77, 1, 23], strides: [3, 2], pads: [1, 0, 1, 3]}
  inputs:
    dy: {shape: [16, 4, 1, 12], formula: {seed: 849, low: -5, high: 5}, view: padded-rows}
    w: {shape: [4, 77, 1, 3], formula: {seed: 850, low: -5, high: 5}}
  expect: {shape: [16, 77, 1, 23], digest: f2bbc782cbf577e88bb73dee73a727293036581a56f52e1f6fba6f9be097e557}
- id: conv_grad_input/layers/g8-c8to8-in38x128-k3x3-s4x4-d3x1-p1x0to2x0-x-transposed-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 38, 128], strides: [4, 4], pads: [1, 0, 2, 0], dilations: [3, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 9, 32], formula: {seed: 384, low: -5, high: 5}, view: channel-slice}
    w: {shape: [8, 1, 3, 3], formula: {seed: 385, low: -5, high: 5}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 8, 38, 128], digest: f9b8a8b17637463c0e26801810c87702eab1b822278bac0c71d08959a8637bd1}
- id: conv_grad_input/layers/g3-c24to96-in65x2-k5x5-s2x2-p4x4to0x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 24, 65, 2], strides: [2, 2], pads: [4, 4, 0, 0], groups: 3}
  inputs:
    dy: {shape: [1, 96, 33, 1], formula: {seed: 846, low: -1, high: 1}}
    w: {shape: [96, 8, 5, 5], formula: {seed: 847, low: -1, high: 1}}
  expect: {shape: [1, 24, 65, 2], digest: "9398b00866eb80a5b45518fac630d7c77a75f3e8349f2690ba8a3ab87442bea3"}
- id: conv_grad_input/layers/n17-c1to261-in15x24-k7x7-d4x4-p2x1to8x0-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 1, 15, 24], pads: [2, 1, 8, 0], dilations: [4, 4]}
  inputs:
    dy: {shape: [17, 261, 1, 1], formula: {seed: 847, low: -1, high: 1}}
    w: {shape: [261, 1, 7, 7], formula: {seed: 848, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [17, 1, 15, 24], digest: be28c2b3ffcd5cf73c761c5bb7bfb330e2671122e8fae99783b74f5c5760660d}
- id: conv_grad_input/layers/n17-c3to3-in1x135-k1x9-s2x2-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 3, 1, 135], strides: [2, 2]}
  inputs:
    dy: {shape: [17, 3, 1, 64], formula: {seed: 843, low: -3, high: 3}}
    w: {shape: [3, 3, 1, 9], formula: {seed: 844, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 3, 1, 135], digest: "1ec528c68be53bdff98d80af4914a8ce30779f57af966de291a59e867bcfdbe9"}
- id: conv_grad_input/layers/g9-c9to9-in11x64-k5x5-s2x2-p1x1to2x2-w-channel-slice-x-stepped-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 11, 64], strides: [2, 2], pads: [1, 1, 2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 32], formula: {seed: 777, low: -3, high: 3}, view: padded-rows}
    w: {shape: [9, 1, 5, 5], formula: {seed: 778, low: -3, high: 3}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [1, 9, 11, 64], digest: "9a7dd7dbaa3e4af7deaa56b9e51d316863665ba2b22606f9d6aadadfb3b6d368"}
- id: conv_grad_input/layers/g33-c33to33-in12x45-k1x1-x-channel-slice-y-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 12, 45], groups: 33}
  inputs:
    dy: {shape: [1, 33, 12, 45], formula: {seed: 611, low: -3, high: 3}, view: offset}
    w: {shape: [33, 1, 1, 1], formula: {seed: 612, low: -8192, high: 8192}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 33, 12, 45], digest: "8cec122dd207877cc091c839cb56cf6fff6767a0234f2a97a9ab3401c5ffef9f"}
- id: conv_grad_input/layers/n16-c1to1-in129x4-k3x3-p1x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 129, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 129, 4], formula: {seed: 112, low: -536870912, high: 536870912}}
    w: {shape: [1, 1, 3, 3], formula: {seed: 113, low: -3, high: 3}}
  expect: {shape: [16, 1, 129, 4], digest: "1c88b5ca39630f6ecf0cb06db0accdfe7999b0a0bbdfbddbd23cd342944d6f1d"}
- id: conv_grad_input/layers/n8-g8-c1280to24-in1x1-k1x1-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 1280, 1, 1], groups: 8}
  inputs:
    dy: {shape: [8, 24, 1, 1], formula: {seed: 339, low: -3, high: 3}, view: channels-last}
    w: {shape: [24, 160, 1, 1], formula: {seed: 340, low: -536870912, high: 536870912}}
  expect: {shape: [8, 1280, 1, 1], digest: "03fe1d4ca01ab5a52e8d5fe4d882c850ef0cbdb664874c67b0ac99532e45cd1f"}
- id: conv_grad_input/layers/g2-c6to534-in32-k10-p4-w-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 6, 32], pads: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 534, 31], formula: {seed: 217, low: -1, high: 1}, view: stepped}
    w: {shape: [534, 3, 10], formula: {seed: 218, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [1, 6, 32], digest: "0e2ded8ba54f98dfb9106879899a1d51fbb0cbf25c4fb7c6e6287c3f987dc51d"}
- id: conv_grad_input/layers/g48-c48to144-in45-k5-d2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 45], dilations: [2], groups: 48}
  inputs:
    dy: {shape: [1, 144, 37], formula: {seed: 492, low: -5, high: 5}}
    w: {shape: [144, 1, 5], formula: {seed: 493, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 48, 45], digest: a8160337d349e2e0a135a2c6e827c63c0a8bce91a49ab1e50a111b388f589499}
- id: conv_grad_input/layers/c3to2-in3x32-k6x6-p4x4to3x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 3, 32], pads: [4, 4, 3, 0]}
  inputs:
    dy: {shape: [1, 2, 5, 31], formula: {seed: 767, low: -3, high: 3}}
    w: {shape: [2, 3, 6, 6], formula: {seed: 768, low: -3, high: 3}}
  expect: {shape: [1, 3, 3, 32], digest: c9fbef5da592ce0934569c550c5b397d3cb5e30b939a2ea230c40e9d732a4c38}
- id: conv_grad_input/layers/c4to3-in133x13-k5x5-s3x3-d2x2-p4x1to3x3-w-padded-rows-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 133, 13], strides: [3, 3], pads: [4, 1, 3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 44, 3], formula: {seed: 698, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 4, 5, 5], formula: {seed: 699, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 4, 133, 13], digest: ad7ae747c893479ebf3ee83b2610dd602e83afb420bbbab448e9f5eb7ad5c6ec}
- id: conv_grad_input/layers/n8-g48-c48to48-in1x4-k7x7-s2x2-p3x3-w-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 48, 1, 4], strides: [2, 2], pads: [3, 3, 3, 3], groups: 48}
  inputs:
    dy: {shape: [8, 48, 1, 2], formula: {seed: 999, low: -3, high: 3}}
    w: {shape: [48, 1, 7, 7], formula: {seed: 1000, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [8, 48, 1, 4], digest: "6f656b47ff04468462c180cdd6cc40c6f6ffd91602b89a06b6f3bcd587db9d96"}
- id: conv_grad_input/layers/c29to96-in1x7-k3x3-s4x3-p1x4to1x0-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 29, 1, 7], strides: [4, 3], pads: [1, 4, 1, 0]}
  inputs:
    dy: {shape: [1, 96, 1, 3], formula: {seed: 844, low: -1, high: 1}, view: channels-last}
    w: {shape: [96, 29, 3, 3], formula: {seed: 845, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 29, 1, 7], digest: bb392ae4d24edb990fb0b2182194d4344c016fa4dab661a6e5746118f171ec0e}
- id: conv_grad_input/layers/g16-c64to1024-in4-k5-p0to1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 4], pads: [0, 1], groups: 16}
  inputs:
    dy: {shape: [1, 1024, 1], formula: {seed: 22, low: -2, high: 2}}
    w: {shape: [1024, 4, 5], formula: {seed: 23, low: -2, high: 2}}
  expect: {shape: [1, 64, 4], digest: "50c303f341d71996759853aaacecb43d12628e4b5d8517506e6f13029bef53bf"}
- id: conv_grad_input/layers/n3-c64to1-in144-k5-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 64, 144]}
  inputs:
    dy: {shape: [3, 1, 140], formula: {seed: 719, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 64, 5], formula: {seed: 720, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [3, 64, 144], digest: "1c2f73fa66bc84ddc76cc50f16108c2d9774168a1177198ea71f7b5b40c40ab8"}
- id: conv_grad_input/layers/c12to23-in5x32-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 12, 5, 32], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 23, 5, 32], formula: {seed: 258, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [23, 12, 3, 3], formula: {seed: 259, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 12, 5, 32], digest: b89ed53d8026792124559322423bfbd929e8914fbed7e2cb7c36c8f234d4cc1d}
- id: conv_grad_input/layers/n17-c45to259-in1x1-k1x1-w-offset-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 45, 1, 1]}
  inputs:
    dy: {shape: [17, 259, 1, 1], formula: {seed: 520, low: -2, high: 2}, view: stepped}
    w: {shape: [259, 45, 1, 1], formula: {seed: 521, low: -2, high: 2}, view: offset}
  out: {fill: finite}
  expect: {shape: [17, 45, 1, 1], digest: f996dffbd9f900019452a39d48bcb3f717e4a1a907b54b3fccac18d1b21d4fa8}
- id: conv_grad_input/layers/n8-c32to3-in2x56-k3x3-s2x2-p1x0to0x1-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 32, 2, 56], strides: [2, 2], pads: [1, 0, 0, 1]}
  inputs:
    dy: {shape: [8, 3, 1, 28], formula: {seed: 371, low: -3, high: 3}, view: offset}
    w: {shape: [3, 32, 3, 3], formula: {seed: 372, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 32, 2, 56], digest: "3f81ec6ffef70a6e8a1569cac674c84df99e68d2b926454da81b36ac74694c50"}
- id: conv_grad_input/layers/n17-c3to48-in1x64-k3x3-s3x3-p1x1-x-channel-slice-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 1, 64], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 48, 1, 22], formula: {seed: 895, low: -3, high: 3}, view: transposed}
    w: {shape: [48, 3, 3, 3], formula: {seed: 896, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [17, 3, 1, 64], digest: "3b73af07a16d8a57e1d643ebb5271da742cbdeea862b2fae9a4d4b378ba2e375"}
- id: conv_grad_input/layers/c320to1-in10x2-k3x2-s3x2-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 320, 10, 2], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 1, 3, 1], formula: {seed: 608, low: -8192, high: 8192}, view: stepped}
    w: {shape: [1, 320, 3, 2], formula: {seed: 609, low: -3, high: 3}}
  expect: {shape: [1, 320, 10, 2], digest: "62233698c3d08078700b13df990fd3b7c602a7b46927c94994e3c10c49e33676"}
- id: conv_grad_input/layers/n16-g2-c6to8-in10x27-k3x3-s3x1-d4x2-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 6, 10, 27], strides: [3, 1], dilations: [4, 2], groups: 2}
  inputs:
    dy: {shape: [16, 8, 1, 23], formula: {seed: 228, low: -3, high: 3}, view: padded-rows}
    w: {shape: [8, 3, 3, 3], formula: {seed: 229, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 6, 10, 27], digest: f87f289a31ef38475b82e634cbcf179326ae65dcf01fd8c415d81aa82d9242d6}
- id: conv_grad_input/layers/c4to28-in1x36x57-k1x7x1-s2x2x2-p0x3x0-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 1, 36, 57], strides: [2, 2, 2], pads: [0, 3, 0, 0, 3, 0]}
  inputs:
    dy:
      shape: [1, 28, 1, 18, 29]
      formula: {seed: 236, low: -536870912, high: 536870912}
      view: channels-last
    w: {shape: [28, 4, 1, 7, 1], formula: {seed: 237, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 1, 36, 57], digest: "1038c650bc1d5c32150f711f70a94849a764a7151c1590637f3b20239c8565c5"}
- id: conv_grad_input/layers/c64to3-in1x262-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 1, 262], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 131], formula: {seed: 657, low: -3, high: 3}}
    w: {shape: [3, 64, 3, 3], formula: {seed: 658, low: -3, high: 3}}
  expect: {shape: [1, 64, 1, 262], digest: fd8d64ad44e9f7881d9251f168c15c7cfb7e0293f01ea5d8d21724614b452819}
- id: conv_grad_input/layers/c1to69-in23x3x4-k4x4x4-p1x1x1-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 23, 3, 4], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 69, 22, 2, 3], formula: {seed: 8, low: -1, high: 1}, view: offset}
    w: {shape: [69, 1, 4, 4, 4], formula: {seed: 9, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 23, 3, 4], digest: "11daae4b08ee2a9d1a1d396ccedb6dc491cb1647df7adfc8e596d038fbdc226a"}
- id: conv_grad_input/layers/n16-c1to1-in1x266-k2x2-s2x2-d6x1-p3x0-w-transposed-x-padded-rows-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 1, 266], strides: [2, 2], pads: [3, 0, 3, 0], dilations: [6, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 133], formula: {seed: 603, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 1, 2, 2], data: -5 -1 -5 5, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [16, 1, 1, 266], digest: c1227871b66d8d572921c753f542bc89a7aa7df3532e3382b61e5ad1e1bfbb51}
- id: conv_grad_input/layers/n8-g40-c40to40-in1x1x23-k1x1x1-d1x2x1-p1x0x3-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 40, 1, 1, 23], pads: [1, 0, 3, 1, 0, 3], dilations: [1, 2, 1], groups: 40}
  inputs:
    dy: {shape: [8, 40, 3, 1, 29], formula: {seed: 907, low: -9, high: 9}, view: channels-last}
    w: {shape: [40, 1, 1, 1, 1], formula: {seed: 908, low: -9, high: 9}}
  expect: {shape: [8, 40, 1, 1, 23], digest: "6f27d4bd6cc3d11d8377519045f99901b2e3405318bffe0fd1ada8cdde315e5b"}
- id: conv_grad_input/layers/n8-c3to320-in1x1-k3x3-s5x1-p1x1-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 3, 1, 1], strides: [5, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 320, 1, 1], formula: {seed: 49, low: -1, high: 1}}
    w: {shape: [320, 3, 3, 3], formula: {seed: 50, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [8, 3, 1, 1], digest: "3ecf7d9b8252a0e24a07174a54081f8a357068c6e6cf5b0518fabc4c5cc763e5"}
- id: conv_grad_input/layers/n3-c45to64-in2x62-k4x1-s1x2-p1x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 45, 2, 62], strides: [1, 2], pads: [1, 0, 1, 0]}
  inputs:
    dy: {shape: [3, 64, 1, 31], formula: {seed: 837, low: -2, high: 2}}
    w: {shape: [64, 45, 4, 1], formula: {seed: 838, low: -2, high: 2}}
  expect: {shape: [3, 45, 2, 62], digest: b75394b915fe64848e7c1e91575ad3cd530ffe9da4fce05e45e9c781d4d0aecf}
- id: conv_grad_input/layers/n8-g2-c6to94-in2x78-k2x2-s2x2-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 6, 2, 78], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 94, 1, 39], formula: {seed: 594, low: -536870912, high: 536870912}}
    w: {shape: [94, 3, 2, 2], formula: {seed: 595, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 6, 2, 78], digest: "0df870cb49a5a6212e36a4390c09720c68527320144681580afc340534e16e70"}
- id: conv_grad_input/layers/g2-c2to2-in65x72-k3x3-s2x2-p0x0to1x1-w-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 65, 72], strides: [2, 2], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 32, 36], formula: {seed: 575, low: -3, high: 3}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 576, low: -536870912, high: 536870912}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 2, 65, 72], digest: bab2fd9383602d7abfcc45d44659d7bb8279743f4b62e03ebd4872780f058b84}
- id: conv_grad_input/layers/c32to144-in1x64-k3x3-s3x3-p1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 1, 64], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 144, 1, 22], formula: {seed: 21, low: -1, high: 1}, view: channels-last}
    w: {shape: [144, 32, 3, 3], formula: {seed: 22, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 32, 1, 64], digest: "253fc35bb1bc2415ac72b64545ff6e3ed93fc03c9b525ecc87c9305d0c8e94c2"}
- id: conv_grad_input/layers/n8-g2-c6to8-in2x34x8-k1x1x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 6, 2, 34, 8], groups: 2}
  inputs:
    dy: {shape: [8, 8, 2, 34, 8], formula: {seed: 320, low: -536870912, high: 536870912}}
    w: {shape: [8, 3, 1, 1, 1], formula: {seed: 321, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 6, 2, 34, 8], digest: "3a4d470d766fea90861363866329f2856856a39cf6ced6a095a6272779f7da59"}
- id: conv_grad_input/layers/n16-c144to1-in1x3-k9x1-s4x2-p4x0-w-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 144, 1, 3], strides: [4, 2], pads: [4, 0, 4, 0]}
  inputs:
    dy: {shape: [16, 1, 1, 2], formula: {seed: 182, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [1, 144, 9, 1], formula: {seed: 183, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 144, 1, 3], digest: "8639bec067f09d3115e57cede8fd5c27f3a386776e33f54cd7f5e458b54ee4da"}
- id: conv_grad_input/layers/g129-c129to129-in1x55-k2x2-s2x2-p4x4to0x0-w-padded-rows-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 129, 1, 55], strides: [2, 2], pads: [4, 4, 0, 0], groups: 129}
  inputs:
    dy: {shape: [1, 129, 2, 29], formula: {seed: 183, low: -5, high: 5}}
    w: {shape: [129, 1, 2, 2], formula: {seed: 184, low: -5, high: 5}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 129, 1, 55], digest: "7d930d453d34d1646c1e1b684c95d601a9ab866a0ae20db88465da98530b8702"}
- id: conv_grad_input/layers/n16-g2-c2to2-in65x16-k5x5-s4x4-p0x0to3x0-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 2, 65, 16], strides: [4, 4], pads: [0, 0, 3, 0], groups: 2}
  inputs:
    dy: {shape: [16, 2, 16, 3], formula: {seed: 687, low: -3, high: 3}, view: stepped}
    w: {shape: [2, 1, 5, 5], formula: {seed: 688, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 2, 65, 16], digest: caf5ef029e8780b69e4931205dfb34aa25c69c74d7203a36bba8b45d60a0309b}
- id: conv_grad_input/layers/c3to3-in64x64-k4x4-s2x2-p0x0to1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 64, 64], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 31, 31], formula: {seed: 805, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 4, 4], formula: {seed: 806, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 64, 64], digest: d21ab9cfde4894e0f593b87373b0bb4d0b7e1d1f3856c05c6037e528b498f966}
- id: conv_grad_input/layers/n2-c8to69-in45x20-k1x1-s2x1-p3x0to1x1-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 8, 45, 20], strides: [2, 1], pads: [3, 0, 1, 1]}
  inputs:
    dy: {shape: [2, 69, 25, 21], formula: {seed: 682, low: -536870912, high: 536870912}}
    w: {shape: [69, 8, 1, 1], formula: {seed: 683, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [2, 8, 45, 20], digest: "5c912433e16e6ffe356a54630ac311e1d4af78b746d854a89476e802e50ddf8a"}
- id: conv_grad_input/layers/g9-c9to189-in2x5x5-k5x5x5-p1x1x1to2x0x2-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 9, 2, 5, 5], pads: [1, 1, 1, 2, 0, 2], groups: 9}
  inputs:
    dy: {shape: [1, 189, 1, 2, 4], formula: {seed: 561, low: -1, high: 1}, view: stepped}
    w: {shape: [189, 1, 5, 5, 5], formula: {seed: 562, low: -1, high: 1}}
  expect: {shape: [1, 9, 2, 5, 5], digest: ab86e932146c8770a8d73615ce9ac5a486dd73acfaf88ba7094c6f052a60d19f}
- id: conv_grad_input/layers/n2-c64to32-in7x29-k7x1-s2x2-d1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 64, 7, 29], strides: [2, 2], dilations: [1, 3]}
  inputs:
    dy: {shape: [2, 32, 1, 15], formula: {seed: 876, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 64, 7, 1], formula: {seed: 877, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 64, 7, 29], digest: "69aca59de97c97eceb5abf2605aa32b34c6abae7fbd33c0d25226e3f139688d6"}
- id: conv_grad_input/layers/g3-c237to12-in3x12-k3x3-s3x3-x-padded-rows-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 237, 3, 12], strides: [3, 3], groups: 3}
  inputs:
    dy: {shape: [1, 12, 1, 4], formula: {seed: 997, low: -3, high: 3}, view: stepped}
    w: {shape: [12, 79, 3, 3], formula: {seed: 998, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 237, 3, 12], digest: "418c6f98d7eb44bea521672d8e3ed2ebf0068477716db51727b0cc1387461b8e"}
- id: conv_grad_input/layers/n3-g2-c128to128-in9x2-k1x4-s2x2-p0x1-x-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 128, 9, 2], strides: [2, 2], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [3, 128, 5, 1], formula: {seed: 928, low: -8192, high: 8192}, view: offset}
    w: {shape: [128, 64, 1, 4], formula: {seed: 929, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 128, 9, 2], digest: "22a765f561fff4df441fe46228bcdacb42fd1b70fc8e2799af9c7aaf8b4d07e1"}
- id: conv_grad_input/layers/n17-g129-c129to129-in1x1-k3x3-d6x2-p6x2-x-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 129, 1, 1], pads: [6, 2, 6, 2], dilations: [6, 2], groups: 129}
  inputs:
    dy: {shape: [17, 129, 1, 1], formula: {seed: 538, low: -5, high: 5}}
    w: {shape: [129, 1, 3, 3], formula: {seed: 539, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [17, 129, 1, 1], digest: "27cdd1b460a21ff7cf7199267b3c8ca7a7587c45b2eff055a6c0a62cd7f00cc6"}
- id: conv_grad_input/layers/n8-c47to21-in2x17-k3x3-s2x2-p0x0to1x1-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 47, 2, 17], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 21, 1, 8], formula: {seed: 403, low: -2, high: 2}, view: channels-last}
    w: {shape: [21, 47, 3, 3], formula: {seed: 404, low: -2, high: 2}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 47, 2, 17], digest: "775795d6c94dfef6706fd529863a14d3e145435ee79072f99c7fea2edb42c28e"}
- id: conv_grad_input/layers/g8-c128to24-in1x9x5-k3x3x3-s2x2x2-d6x6x6-p6x6x6-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 128, 1, 9, 5], strides: [2, 2, 2], pads: [6, 6, 6, 6, 6, 6], dilations: [6, 6, 6], groups: 8}
  inputs:
    dy: {shape: [1, 24, 1, 5, 3], formula: {seed: 759, low: -3, high: 3}, view: channels-last}
    w: {shape: [24, 16, 3, 3, 3], formula: {seed: 760, low: -3, high: 3}}
  expect: {shape: [1, 128, 1, 9, 5], digest: "8851a8fb40848727ada4b66f3a2e58dffef7a91d88d762402a1a929ddce36aee"}
- id: conv_grad_input/layers/c1to64-in11x68x45-k11x3x1-s3x2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 11, 68, 45], strides: [3, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 33, 23], formula: {seed: 308, low: -1, high: 1}}
    w: {shape: [64, 1, 11, 3, 1], formula: {seed: 309, low: -1, high: 1}}
  expect: {shape: [1, 1, 11, 68, 45], digest: cdac18270878de9d9d95e243b45cc68ae64de4d8162d8fe8c5a1f762e3410d91}
- id: conv_grad_input/layers/n8-g5-c40to20-in88-k1-s2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 40, 88], strides: [2], groups: 5}
  inputs:
    dy: {shape: [8, 20, 44], formula: {seed: 119, low: -3, high: 3}, view: channels-last}
    w: {shape: [20, 8, 1], formula: {seed: 120, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 40, 88], digest: "9fd865d95ef916fff2ba667d23134f228b99d2e47e6fc09b1ee380c83c9181cd"}
- id: conv_grad_input/layers/g16-c16to16-in65x4-k5x5-p2x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 65, 4], pads: [2, 2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 65, 4], formula: {seed: 637, low: -3, high: 3}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 638, low: -536870912, high: 536870912}}
  expect: {shape: [1, 16, 65, 4], digest: "0eb4a5321855943c2aec53301f63a9be94cd47e26a07a9377d25683ab0869451"}
- id: conv_grad_input/layers/n8-c71to64-in47-k1-s2-p1to8
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 71, 47], strides: [2], pads: [1, 8]}
  inputs:
    dy: {shape: [8, 64, 28], formula: {seed: 741, low: -3, high: 3}}
    w: {shape: [64, 71, 1], formula: {seed: 742, low: -3, high: 3}}
  expect: {shape: [8, 71, 47], digest: fdf8d32209f762b0b48facd9795303679114baa78532eee67fe0f8249d206ce1}
- id: conv_grad_input/layers/c32to16-in34x34-k1x1-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 34, 34]}
  inputs:
    dy: {shape: [1, 16, 34, 34], formula: {seed: 60, low: -5, high: 5}, view: stepped}
    w: {shape: [16, 32, 1, 1], formula: {seed: 61, low: -5, high: 5}}
  expect: {shape: [1, 32, 34, 34], digest: "4f8ae94cfd5a2ffc8fcbb97fe8b7f4befb23e7da76e5199e5db6938b83d02227"}
- id: conv_grad_input/layers/n17-g16-c16to32-in32-k3-p1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 16, 32], pads: [1, 1], groups: 16}
  inputs:
    dy: {shape: [17, 32, 32], formula: {seed: 566, low: -5, high: 5}, view: channels-last}
    w: {shape: [32, 1, 3], formula: {seed: 567, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [17, 16, 32], digest: "4e9048656387f5c61e0dd128f9df1314484e8265e6ac01e2354ed5b989e7720d"}
- id: conv_grad_input/layers/n17-c48to4-in1x29-k1x1-w-transposed-x-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 48, 1, 29]}
  inputs:
    dy: {shape: [17, 4, 1, 29], formula: {seed: 883, low: -3, high: 3}}
    w: {shape: [4, 48, 1, 1], formula: {seed: 884, low: -536870912, high: 536870912}, view: transposed}
  out: {view: offset}
  expect: {shape: [17, 48, 1, 29], digest: "9d81771f5583d4559f74f1321dd61403acfb1b3a1495d5907052c67704310184"}
- id: conv_grad_input/layers/n2-g16-c16to16-in13x45-k3x3-s2x2-w-offset-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 16, 13, 45], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [2, 16, 6, 22], formula: {seed: 116, low: -8192, high: 8192}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 117, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [2, 16, 13, 45], digest: f7e1bf6e0954bdc80aa3ecd8a7c796beb09d33dcb18e81f2df75dbb712741401}
- id: conv_grad_input/layers/n16-c29to16-in1x3-k11x1-s3x2-p5x0-x-transposed-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 29, 1, 3], strides: [3, 2], pads: [5, 0, 5, 0]}
  inputs:
    dy: {shape: [16, 16, 1, 2], formula: {seed: 341, low: -2, high: 2}, view: channel-slice}
    w: {shape: [16, 29, 11, 1], formula: {seed: 342, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [16, 29, 1, 3], digest: "92c8af07c7e3c4cdf153c86ce0dda7eea7381578aed19d5b99fb544586242a75"}
- id: conv_grad_input/layers/n16-g2-c2to16-in1x127-k1x1-s2x2-x-padded-rows-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 2, 1, 127], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 16, 1, 64], formula: {seed: 838, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [16, 1, 1, 1], formula: {seed: 839, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [16, 2, 1, 127], digest: "5107e78b760c431778ac7d7282f9f97450ae3f4c54edceca87d4510f1e5492f0"}
- id: conv_grad_input/layers/n8-g9-c9to36-in65x3-k11x2-s4x4-p5x0-w-padded-rows-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 9, 65, 3], strides: [4, 4], pads: [5, 0, 5, 0], groups: 9}
  inputs:
    dy: {shape: [8, 36, 17, 1], formula: {seed: 769, low: -3, high: 3}}
    w: {shape: [36, 1, 11, 2], formula: {seed: 770, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [8, 9, 65, 3], digest: "9b3e903d5325ad9f9a85c631fb485456d87af4d633a7501aa18839ad8b46bcd1"}
- id: conv_grad_input/layers/c47to1-in72x3-k5x5-p1x1to0x1-w-channels-last-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 47, 72, 3], pads: [1, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 69, 1], formula: {seed: 7, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 47, 5, 5], formula: {seed: 8, low: -3, high: 3}, view: channels-last}
  out: {view: offset}
  expect: {shape: [1, 47, 72, 3], digest: cff22059d1d39ca99f0e65838626496e476f3b13885e8eca96bc04f6a6fe2297}
- id: conv_grad_input/layers/n9-c1to47-in5x16x16-k5x5x5-s5x5x5-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [9, 1, 5, 16, 16], strides: [5, 5, 5]}
  inputs:
    dy: {shape: [9, 47, 1, 3, 3], formula: {seed: 604, low: -1, high: 1}}
    w: {shape: [47, 1, 5, 5, 5], formula: {seed: 605, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [9, 1, 5, 16, 16], digest: "7f1c17e8e38fd86ab8e230c0660d9867f4f1fb24eeeba507a6b272bfd9242c57"}
- id: conv_grad_input/layers/c288to32-in1x128-k1x1-s2x2-w-transposed-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 288, 1, 128], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 64], formula: {seed: 974, low: -8192, high: 8192}, view: stepped}
    w: {shape: [32, 288, 1, 1], formula: {seed: 975, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 288, 1, 128], digest: "0d831aeb02033c35cf2714dbf53fb0f8b746be7a14986c9aa07a0c0d9d8ef461"}
- id: conv_grad_input/layers/g48-c48to48-in8x17-k3x3-s2x2-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 8, 17], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 3, 8], formula: {seed: 439, low: -5, high: 5}, view: padded-rows}
    w: {shape: [48, 1, 3, 3], formula: {seed: 440, low: -5, high: 5}}
  expect: {shape: [1, 48, 8, 17], digest: "87b9bc0d9534f5e38be79c76b2e8df73b69360866356ed37b9eefb8c29f1c9af"}
- id: conv_grad_input/layers/c32to3-in46x46-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 46, 46], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 23, 23], formula: {seed: 803, low: -3, high: 3}}
    w: {shape: [3, 32, 3, 3], formula: {seed: 804, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 32, 46, 46], digest: "0a419c8954250c15e2629c951c9e03cc30683cc210a92155b0f4e05445b16bc3"}
- id: conv_grad_input/layers/g129-c129to129-in1x13-k5x5-p2x2-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 129, 1, 13], pads: [2, 2, 2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 13], formula: {seed: 579, low: -3, high: 3}}
    w: {shape: [129, 1, 5, 5], formula: {seed: 580, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 129, 1, 13], digest: f5b911c6f1479d8dfb33ec8359014f253dfa93ab37bf846e4bcf7d5945a77b00}
- id: conv_grad_input/layers/g48-c48to48-in2x7x7-k3x3x3-s2x2x2-d4x2x4-p4x2x4-w-stepped-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 2, 7, 7], strides: [2, 2, 2], pads: [4, 2, 4, 4, 2, 4], dilations: [4, 2, 4], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 4, 4], formula: {seed: 680, low: -3, high: 3}}
    w: {shape: [48, 1, 3, 3, 3], formula: {seed: 681, low: -3, high: 3}, view: stepped}
  out: {view: transposed}
  expect: {shape: [1, 48, 2, 7, 7], digest: eae985d89222b64b4f590a7738fb3aad307a0ed306516b126bdc88956b6009b1}
- id: conv_grad_input/layers/n3-c64to29-in1x29-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 64, 1, 29], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 29, 1, 29], formula: {seed: 358, low: -2, high: 2}}
    w: {shape: [29, 64, 3, 3], formula: {seed: 359, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [3, 64, 1, 29], digest: "55ecb6f1367172eb8602d3487e482ef89f9429ba83dac9053abc90e7c2f1c3af"}
- id: conv_grad_input/layers/g33-c33to99-in98x8-k1x1-s3x2-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 98, 8], strides: [3, 2], groups: 33}
  inputs:
    dy: {shape: [1, 99, 33, 4], formula: {seed: 156, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [99, 1, 1, 1], formula: {seed: 157, low: -3, high: 3}}
  expect: {shape: [1, 33, 98, 8], digest: a4d54ff5a23bafa4ecef6c9276cffb18288735142c8d2bf32fb473e756f6b5d2}
- id: conv_grad_input/layers/n9-c128to1-in1x4-k1x1-s3x3-x-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [9, 128, 1, 4], strides: [3, 3]}
  inputs:
    dy: {shape: [9, 1, 1, 2], formula: {seed: 103, low: -3, high: 3}}
    w: {shape: [1, 128, 1, 1], formula: {seed: 104, low: -8192, high: 8192}}
  out: {view: offset, fill: finite}
  expect: {shape: [9, 128, 1, 4], digest: "79efbdbc59e00396de94b3cb536de339940ff08f8080934fc268d09d29b7cdd5"}
- id: conv_grad_input/layers/n3-g16-c16to16-in19x19-k4x3-s3x3-p1x1to2x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 16, 19, 19], strides: [3, 3], pads: [1, 1, 2, 1], groups: 16}
  inputs:
    dy: {shape: [3, 16, 7, 7], formula: {seed: 582, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 4, 3], formula: {seed: 583, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 16, 19, 19], digest: "3123ac479d066b5b85df718b2686d20edef75fe30e7d953c2ec7e1552a50acdb"}
- id: conv_grad_input/layers/n8-c320to3-in13-k3-s3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 320, 13], strides: [3]}
  inputs:
    dy: {shape: [8, 3, 4], formula: {seed: 698, low: -5, high: 5}}
    w: {shape: [3, 320, 3], formula: {seed: 699, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [8, 320, 13], digest: b60551463d0e214edc61d05cc0999b28ac00ed08c9779a233e2a11523b92ae58}
- id: conv_grad_input/layers/n17-g2-c64to58-in3x3-k1x1-w-channel-slice-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 64, 3, 3], groups: 2}
  inputs:
    dy: {shape: [17, 58, 3, 3], formula: {seed: 320, low: -3, high: 3}}
    w: {shape: [58, 32, 1, 1], formula: {seed: 321, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [17, 64, 3, 3], digest: "636fc1db3059e1a1cea617ad1e0f1f12a7fc401447e16234c10a9e8018051aae"}
- id: conv_grad_input/layers/g2-c2to8-in5x32x32-k1x1x1-s2x2x2-w-transposed-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 5, 32, 32], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 8, 3, 16, 16], formula: {seed: 195, low: -3, high: 3}}
    w: {shape: [8, 1, 1, 1, 1], formula: {seed: 196, low: -536870912, high: 536870912}, view: transposed}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 2, 5, 32, 32], digest: "4fc122786e8c563fdeeb16596b0529f54735915681fe11293b0b66561aad45e4"}
- id: conv_grad_input/layers/n3-g2-c64to276-in12-k1-s4-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 64, 12], strides: [4], groups: 2}
  inputs:
    dy: {shape: [3, 276, 3], formula: {seed: 442, low: -2, high: 2}, view: transposed}
    w: {shape: [276, 32, 1], formula: {seed: 443, low: -2, high: 2}}
  expect: {shape: [3, 64, 12], digest: "33249dc49f11ac9ce4d4ca86617c42d22f58c82217c840fe069e839367f70ec2"}
- id: conv_grad_input/layers/n17-c71to3-in1x1-k3x5-s5x2-p1x2-w-channel-slice-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 71, 1, 1], strides: [5, 2], pads: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [17, 3, 1, 1], formula: {seed: 483, low: -3, high: 3}, view: transposed}
    w: {shape: [3, 71, 3, 5], formula: {seed: 484, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [17, 71, 1, 1], digest: "87779e813c979249120d1f87fd2e879ac8a0b8af2102fedb891002b67f598cee"}
- id: conv_grad_input/layers/g48-c48to144-in8x17-k6x3-s2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 8, 17], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 144, 2, 8], formula: {seed: 829, low: -3, high: 3}, view: channels-last}
    w: {shape: [144, 1, 6, 3], formula: {seed: 830, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 48, 8, 17], digest: "14b4ba3afeffc8614f3046ee7f77958859c916ad8bc125e15c403477ef38ffbc"}
- id: conv_grad_input/layers/c32to28-in3x68-k3x3-s4x4-d1x3-w-offset-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 3, 68], strides: [4, 4], dilations: [1, 3]}
  inputs:
    dy: {shape: [1, 28, 1, 16], formula: {seed: 242, low: -2, high: 2}, view: channels-last}
    w: {shape: [28, 32, 3, 3], formula: {seed: 243, low: -2, high: 2}, view: offset}
  expect: {shape: [1, 32, 3, 68], digest: "2b06cfbc220ca1c1c59877c552d73db5383df4391cc64bb0980d59c3d1c11e5a"}
- id: conv_grad_input/layers/c64to1-in19x19-k3x10-d2x2-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 19, 19], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 15, 1], data: -1 -3 1 2 -1 2 2 -1 -3 1 1 -3 -1 -2 3, view: channel-slice}
    w: {shape: [1, 64, 3, 10], formula: {seed: 690, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 19, 19], digest: "89533b0b0002c3005036dc32928604a6a7373ddb8bdf292af440b64fc8b4ea34"}
- id: conv_grad_input/layers/n2-c16to1-in39x32-k2x2-s2x2-x-transposed-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 16, 39, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 1, 19, 16], formula: {seed: 102, low: -5, high: 5}, view: offset}
    w: {shape: [1, 16, 2, 2], formula: {seed: 103, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [2, 16, 39, 32], digest: cb9f4402984b35b4af4fb9fbc4b0e0acdf4755f1b9cba1fca820af7576ef913e}
- id: conv_grad_input/layers/c31to64-in13-k5-s4-p0to1-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 31, 13], strides: [4], pads: [0, 1]}
  inputs:
    dy: {shape: [1, 64, 3], formula: {seed: 394, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [64, 31, 5], formula: {seed: 395, low: -3, high: 3}}
  expect: {shape: [1, 31, 13], digest: "32567553bd346c8a2f981cc1b1fc1f492c70a939252c6aece499a8ce24be5360"}
- id: conv_grad_input/layers/n16-g2-c2to4-in1x2x71-k3x3x3-s3x3x3-d2x2x2-p2x2x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 2, 1, 2, 71], strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 4, 1, 1, 24], formula: {seed: 258, low: -3, high: 3}}
    w: {shape: [4, 1, 3, 3, 3], formula: {seed: 259, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 2, 1, 2, 71], digest: c808b7502c51187aab689085edec6fd86245f163d17cfb31c5b53a12fe5ff885}
- id: conv_grad_input/layers/n17-g2-c2to520-in6x4-k6x6-p0x0to0x2-w-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 2, 6, 4], pads: [0, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [17, 520, 1, 1], formula: {seed: 873, low: -1, high: 1}, view: channels-last}
    w: {shape: [520, 1, 6, 6], formula: {seed: 874, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [17, 2, 6, 4], digest: "96f4db152cdb9b951380758b161c90a1c9f3e9ce1ae699a689098bb32ed57486"}
- id: conv_grad_input/layers/c4to3-in35x15-k5x5-p2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 35, 15], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 35, 15], formula: {seed: 855, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 4, 5, 5], formula: {seed: 856, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 35, 15], digest: "8a58d539f5ec76e779a7baef056cee3cf111d7425360f67bec5eeec084107f6f"}
- id: conv_grad_input/layers/n2-g8-c8to8-in36x36-k3x3-d3x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 8, 36, 36], dilations: [3, 2], groups: 8}
  inputs:
    dy: {shape: [2, 8, 30, 32], formula: {seed: 431, low: -5, high: 5}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 432, low: -5, high: 5}}
  expect: {shape: [2, 8, 36, 36], digest: "7275e8783928467100eba8996c436fe51b34d422200012e63bfc17168a6d1970"}
- id: conv_grad_input/layers/n16-c3to8-in1x25-k2x2-d2x2-p3x4to3x5-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 3, 1, 25], pads: [3, 4, 3, 5], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 8, 5, 32], formula: {seed: 214, low: -3, high: 3}}
    w: {shape: [8, 3, 2, 2], formula: {seed: 215, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 3, 1, 25], digest: "00d4ea217fc59243f7e1fe07654675be35c9a7464f42c27aedd90d752769540d"}
- id: conv_grad_input/layers/n9-g2-c64to64-in8-k2-s2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 64, 8], strides: [2], groups: 2}
  inputs:
    dy: {shape: [9, 64, 4], formula: {seed: 179, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 32, 2], formula: {seed: 180, low: -3, high: 3}}
  expect: {shape: [9, 64, 8], digest: cd3e414d32d80d1ebe066b4192fdec333b8ab0582ae6d9bb0205c4ae6098c258}
- id: conv_grad_input/layers/n3-c141to3-in3x3x3-k4x1x4-p0x0x0to1x0x1-w-channels-last-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 141, 3, 3, 3], pads: [0, 0, 0, 1, 0, 1]}
  inputs:
    dy: {shape: [3, 3, 1, 3, 1], data: -2 1 -2 1 2 3 3 -3 -3 -3 3 1 -3 1 -3 1 1 -1 3 -2 -3 -3 3 3 3 -3 1}
    w: {shape: [3, 141, 4, 1, 4], formula: {seed: 633, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [3, 141, 3, 3, 3], digest: "0981272cd1f9dddd1dd92c087ec3f12523ae166688086cf1529feabe07395ed3"}
- id: conv_grad_input/layers/n8-c1to8-in9x224-k1x1-s2x2-w-channels-last-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 9, 224], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 8, 5, 112], formula: {seed: 40, low: -5, high: 5}}
    w: {shape: [8, 1, 1, 1], data: -1 -5 -3 1 -5 5 -3 -4, view: channels-last}
  out: {view: stepped}
  expect: {shape: [8, 1, 9, 224], digest: "491e55ebd2cbead08f11bf77107b173cdc7ca87f8713bfc8a1531ab45a5a61d0"}
- id: conv_grad_input/layers/n16-c1to45-in9x32-k5x3-d2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 9, 32], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 45, 1, 28], formula: {seed: 623, low: -1, high: 1}, view: channels-last}
    w: {shape: [45, 1, 5, 3], formula: {seed: 624, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 1, 9, 32], digest: "2a64c2ede75dfd1e658970e5d17da658b5be2439474198ee255eddfea7d306d7"}
- id: conv_grad_input/layers/c64to1-in1x58-k6x6-s2x2-p5x5to0x0-x-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 58], strides: [2, 2], pads: [5, 5, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 1, 29], formula: {seed: 655, low: -3, high: 3}, view: offset}
    w: {shape: [1, 64, 6, 6], formula: {seed: 656, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 58], digest: "8b8e8a5b04e2c7732c7c9f33b63592c6fffe999028e7e1c04017d104fb7c0dc3"}
- id: conv_grad_input/layers/g2-c6to24-in29x29-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 6, 29, 29], groups: 2}
  inputs:
    dy: {shape: [1, 24, 29, 29], formula: {seed: 42, low: -5, high: 5}, view: channels-last}
    w: {shape: [24, 3, 1, 1], formula: {seed: 43, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 6, 29, 29], digest: "8e94dee7e68c321c37e19bf7d7da66313e35c9a30cbeb092e29e360a8e03ddf1"}
- id: conv_grad_input/layers/n8-c1to64-in3x64-k3x3-x-offset-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 3, 64]}
  inputs:
    dy: {shape: [8, 64, 1, 62], formula: {seed: 636, low: -1, high: 1}, view: transposed}
    w: {shape: [64, 1, 3, 3], formula: {seed: 637, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [8, 1, 3, 64], digest: ae170a491dba74ca30282cc299ee91421dd431cce1f8b778b0be52d60fc9603b}
- id: conv_grad_input/layers/c37to1-in4x1x64-k4x3x4-s4x4x4-d3x3x3-p3x3x13to3x3x14-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 37, 4, 1, 64], strides: [4, 4, 4], pads: [3, 3, 13, 3, 3, 14], dilations: [3, 3, 3]}
  inputs:
    dy:
      shape: [1, 1, 1, 1, 21]
      data: |
        -1 3 -3 -2 3 -3 1 1 -2 -3 2 3 3 1 -1 1 2 -3 -3 -1 3
      view: channels-last
    w: {shape: [1, 37, 4, 3, 4], formula: {seed: 273, low: -3, high: 3}}
  expect: {shape: [1, 37, 4, 1, 64], digest: f4e0a91a012c2e0c1101d3c9588c1aead11adf76beb793b7faed2168fb6d6638}
- id: conv_grad_input/layers/g2-c2to2-in21x79-k3x3-s3x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 21, 79], strides: [3, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 7, 77], formula: {seed: 846, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 1, 3, 3], formula: {seed: 847, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 21, 79], digest: b553b6c62729c74d3ba1fb11bd0760cc0beb9a21b4adcc7dc7deb08e901f353f}
- id: conv_grad_input/layers/n9-g16-c16to128-in8x16-k5x5-s5x5
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 16, 8, 16], strides: [5, 5], groups: 16}
  inputs:
    dy: {shape: [9, 128, 1, 3], formula: {seed: 460, low: -2, high: 2}}
    w: {shape: [128, 1, 5, 5], formula: {seed: 461, low: -2, high: 2}}
  expect: {shape: [9, 16, 8, 16], digest: "115ace6be138ff59cc12e58e0aa92112c1720e8adf27321841245cb18aaad084"}
- id: conv_grad_input/layers/c80to3-in12x28-k2x2-d4x4-w-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 80, 12, 28], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 8, 24], formula: {seed: 718, low: -8192, high: 8192}, view: offset}
    w: {shape: [3, 80, 2, 2], formula: {seed: 719, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 80, 12, 28], digest: "8b6c050354d06c3e1445232a4b626d23f3d7d9f265ef22dc3f9cd10855b44d93"}
- id: conv_grad_input/layers/n2-g33-c33to33-in34x14-k1x1-p1x2to1x0-w-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 33, 34, 14], pads: [1, 2, 1, 0], groups: 33}
  inputs:
    dy: {shape: [2, 33, 36, 16], formula: {seed: 303, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 1, 1], formula: {seed: 304, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [2, 33, 34, 14], digest: "4f66a4d3baff7ac4ab989adbd2f6f078aa09216052082d83e309e00523182d4f"}
- id: conv_grad_input/layers/c44to1-in1x13x13-k3x3x3-d6x6x6-p6x6x6-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 44, 1, 13, 13], pads: [6, 6, 6, 6, 6, 6], dilations: [6, 6, 6]}
  inputs:
    dy: {shape: [1, 1, 1, 13, 13], formula: {seed: 101, low: -3, high: 3}}
    w: {shape: [1, 44, 3, 3, 3], formula: {seed: 102, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 44, 1, 13, 13], digest: "435005e95207816a424d68725c63e17fe30b55d0ceed103c71aa144dc0639ab1"}
- id: conv_grad_input/layers/c13to12-in38x38-k7x7-s4x4-d2x2-p6x6
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 13, 38, 38], strides: [4, 4], pads: [6, 6, 6, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 12, 10, 10], formula: {seed: 242, low: -1, high: 1}}
    w: {shape: [12, 13, 7, 7], formula: {seed: 243, low: -1, high: 1}}
  expect: {shape: [1, 13, 38, 38], digest: "4ee1f05f84b87735684174cde9202255d5163e0cae297ae806961f571de28a7b"}
- id: conv_grad_input/layers/c4to20-in1x112x22-k2x2x2-s2x2x2-d3x2x2-p2x1x1to1x1x1-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 1, 112, 22], strides: [2, 2, 2], pads: [2, 1, 1, 1, 1, 1], dilations: [3, 2, 2]}
  inputs:
    dy: {shape: [1, 20, 1, 56, 11], formula: {seed: 98, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [20, 4, 2, 2, 2], formula: {seed: 99, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 4, 1, 112, 22], digest: "72239dbff34a434d214057d004404d21411e8140d69d42bd37d2db662548b3b5"}
- id: conv_grad_input/layers/n3-g33-c33to33-in3x64-k3x3-s2x2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 33, 3, 64], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [3, 33, 1, 31], formula: {seed: 83, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 3, 3], formula: {seed: 84, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [3, 33, 3, 64], digest: fbd6799db98b051fa50ec55324c750b83082683b076290d09fff889fdd267085}
- id: conv_grad_input/layers/c269to32-in7x7-k2x1-d6x6-p0x0to3x2-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 269, 7, 7], pads: [0, 0, 3, 2], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 32, 4, 9], formula: {seed: 344, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 269, 2, 1], formula: {seed: 345, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 269, 7, 7], digest: af4a6068b24b6d6d83277e4eacf6a349783b23814cf43769f3fd1a16e7791e99}
- id: conv_grad_input/layers/c64to1-in12x12-k6x3-s3x3-p1x0to2x0-w-channels-last-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 12, 12], strides: [3, 3], pads: [1, 0, 2, 0]}
  inputs:
    dy: {shape: [1, 1, 4, 4], data: -2 2 -1 2 -1 1 -2 -3 3 3 1 2 -3 -1 1 3}
    w: {shape: [1, 64, 6, 3], formula: {seed: 461, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 64, 12, 12], digest: e4656d2322018c9a7cee989e56be6aea614ce1ed605eb614dfda0e345fc2e3e7}
- id: conv_grad_input/layers/n3-g144-c144to288-in3x3-k1x1-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 144, 3, 3], groups: 144}
  inputs:
    dy: {shape: [3, 288, 3, 3], formula: {seed: 439, low: -9, high: 9}, view: channels-last}
    w: {shape: [288, 1, 1, 1], formula: {seed: 440, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [3, 144, 3, 3], digest: f08e477916408c4c0bcecb74d141a7a51718f743e0ef9a1d9a5090358de58f04}
- id: conv_grad_input/layers/n3-c37to3-in2x64-k1x9-s3x2-p0x4to0x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 37, 2, 64], strides: [3, 2], pads: [0, 4, 0, 3]}
  inputs:
    dy: {shape: [3, 3, 1, 32], formula: {seed: 744, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3, 37, 1, 9], formula: {seed: 745, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 37, 2, 64], digest: ea947b4df2e6645b99081794d27afd4f1aabfae0d907d37b33ed87cb8286bc62}
- id: conv_grad_input/layers/n8-g2-c2to2-in10x112-k3x3-s2x2-p8x8to1x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 2, 10, 112], strides: [2, 2], pads: [8, 8, 1, 2], groups: 2}
  inputs:
    dy: {shape: [8, 2, 9, 60], formula: {seed: 623, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: -5 3 1 -1 -3 -3 -3 -4 -5 1 2 -2 5 4 -1 2 1 4}
  out: {fill: finite}
  expect: {shape: [8, 2, 10, 112], digest: "1d69f00f61513dd258d13a4166f24130ede479d1a3bbfb18411e00b7cad07f4c"}
- id: conv_grad_input/layers/n3-c32to4-in8x8-k7x7-s2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 8, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 4, 1, 1], data: 1 2 1 1 -2 2 2 1 -1 2 -2 -2}
    w: {shape: [4, 32, 7, 7], formula: {seed: 311, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 32, 8, 8], digest: "36f7fc4b71301026748ed01c5b769fe2d6415c5bb1c5f13a9c2ef8f8dbe0b4f4"}
- id: conv_grad_input/layers/n16-c1to1-in4x263-k3x3-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 4, 263]}
  inputs:
    dy: {shape: [16, 1, 2, 261], formula: {seed: 941, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 3, 3], formula: {seed: 942, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [16, 1, 4, 263], digest: "1c51a2457a095a3baebd2303434c82152e757eeded3a94a3cec10448829f0377"}
- id: conv_grad_input/layers/n8-g4-c16to16-in8x8-k1x1-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 8, 8], groups: 4}
  inputs:
    dy: {shape: [8, 16, 8, 8], formula: {seed: 43, low: -5, high: 5}, view: padded-rows}
    w: {shape: [16, 4, 1, 1], formula: {seed: 44, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [8, 16, 8, 8], digest: "4d48781c7847bd3189aa697d98e6d396366a496734fd3337bd44c1d03a37ce42"}
- id: conv_grad_input/layers/c3to28-in1x47-k7x7-s2x2-p3x3-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 1, 47], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 28, 1, 24], formula: {seed: 747, low: -1, high: 1}}
    w: {shape: [28, 3, 7, 7], formula: {seed: 748, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 3, 1, 47], digest: "99c9570c47599785b1cb0c7357b5bf69fafcb6bc9fe82a4669c10280ac8ef191"}
- id: conv_grad_input/layers/n3-c1to32-in1x2x192-k3x6x6-s2x2x2-p1x2x2-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 1, 2, 192], strides: [2, 2, 2], pads: [1, 2, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [3, 32, 1, 1, 96], formula: {seed: 521, low: -1, high: 1}}
    w: {shape: [32, 1, 3, 6, 6], formula: {seed: 522, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [3, 1, 1, 2, 192], digest: "003281d566becb0a3be506ff910b9ff7206edbae073ddadbddbab16502a06ead"}
- id: conv_grad_input/layers/n8-g2-c62to64-in32-k3-p0to1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 62, 32], pads: [0, 1], groups: 2}
  inputs:
    dy: {shape: [8, 64, 31], formula: {seed: 703, low: -3, high: 3}}
    w: {shape: [64, 31, 3], formula: {seed: 704, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 62, 32], digest: "1af115c69750d82403d6b177f705d2162507de680ce4b8d35a3b9a90f4aa81c1"}
- id: conv_grad_input/layers/n16-c3to4-in69x8-k1x4-s2x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 3, 69, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 4, 35, 3], formula: {seed: 392, low: -5, high: 5}}
    w: {shape: [4, 3, 1, 4], formula: {seed: 393, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 3, 69, 8], digest: "4201eedbe1b12eaf9ad910ebb68ad92a745194d4cf96654afa20261a9fd378ce"}
- id: conv_grad_input/layers/c128to16-in9x9-k3x3-s3x3-w-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 128, 9, 9], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 16, 3, 3], formula: {seed: 609, low: -3, high: 3}}
    w: {shape: [16, 128, 3, 3], formula: {seed: 610, low: -8192, high: 8192}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 128, 9, 9], digest: e4394cb5ffa6e67c5a30db990aa80a147acb535e53b9c6f0966b2c7adbb0cc92}
- id: conv_grad_input/layers/g2-c8to280-in3x137-k3x3-s2x2-d2x2-p2x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 3, 137], strides: [2, 2], pads: [2, 2, 2, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 280, 2, 69], formula: {seed: 280, low: -1, high: 1}}
    w: {shape: [280, 4, 3, 3], formula: {seed: 281, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 3, 137], digest: "0047e02a7a49b18b92fd6623052d456be31b7936e607f1f7eccac91c9aeeaa96"}
- id: conv_grad_input/layers/n3-c16to64-in64-k5-s3-p1to8-w-stepped-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 16, 64], strides: [3], pads: [1, 8]}
  inputs:
    dy: {shape: [3, 64, 23], formula: {seed: 100, low: -536870912, high: 536870912}}
    w: {shape: [64, 16, 5], formula: {seed: 101, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 16, 64], digest: b0a6081f1e3902deeaa4a40ba162f14b30a377896d5e1e078407590cbe84bef5}
- id: conv_grad_input/layers/c4to64-in264-k7-d2-w-transposed-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 264], dilations: [2]}
  inputs:
    dy: {shape: [1, 64, 252], formula: {seed: 299, low: -3, high: 3}}
    w: {shape: [64, 4, 7], formula: {seed: 300, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 264], digest: "2cda84d865574aa531ab9cb240a0f6494b538fd63d719018eb440c1ef6008ce0"}
- id: conv_grad_input/layers/c13to136-in128-k5-s3-d2-w-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 13, 128], strides: [3], dilations: [2]}
  inputs:
    dy: {shape: [1, 136, 40], formula: {seed: 500, low: -1, high: 1}}
    w: {shape: [136, 13, 5], formula: {seed: 501, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [1, 13, 128], digest: "7f8a556c2ccd0a1bc2665be7be021efb405f550d1e8c2556a713ce437847189f"}
- id: conv_grad_input/layers/n17-g129-c129to129-in1x4-k3x3-s4x4-d1x2-p2x4to0x0-w-offset-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 129, 1, 4], strides: [4, 4], pads: [2, 4, 0, 0], dilations: [1, 2], groups: 129}
  inputs:
    dy: {shape: [17, 129, 1, 1], formula: {seed: 878, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [129, 1, 3, 3], formula: {seed: 879, low: -3, high: 3}, view: offset}
  expect: {shape: [17, 129, 1, 4], digest: "9b884ee1c20dc07b2c72edaf85153f892f097b14636247c650a7925969bd19ef"}
- id: conv_grad_input/layers/n8-c96to1-in1x1-k7x7-p3x3-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 96, 1, 1], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [8, 1, 1, 1], formula: {seed: 87, low: -3, high: 3}, view: padded-rows}
    w: {shape: [1, 96, 7, 7], formula: {seed: 88, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 96, 1, 1], digest: "32e13ab873109d756c14cbf12caeda753344b005ae39d71df261bc84b210d1be"}
- id: conv_grad_input/layers/g16-c16to16-in2x2x80-k2x2x2-s1x7x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 2, 2, 80], strides: [1, 7, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 1, 79], formula: {seed: 172, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 2, 2, 2], formula: {seed: 173, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 16, 2, 2, 80], digest: "2371ded6b9a3cc3285a6540f15f19abd4bb868b153d536c12884ea195f97e951"}
- id: conv_grad_input/layers/g8-c8to256-in141-k1-s4-p4to3-w-channel-slice-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 141], strides: [4], pads: [4, 3], groups: 8}
  inputs:
    dy: {shape: [1, 256, 37], formula: {seed: 642, low: -8192, high: 8192}}
    w: {shape: [256, 1, 1], formula: {seed: 643, low: -3, high: 3}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [1, 8, 141], digest: "12283d71621792e8af38b87acc02a768d5ea628821d9bd166717353d5786d992"}
- id: conv_grad_input/layers/c320to1-in1x141-k1x4-p0x1-w-channel-slice-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 320, 1, 141], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 140], formula: {seed: 697, low: -3, high: 3}, view: stepped}
    w: {shape: [1, 320, 1, 4], formula: {seed: 698, low: -536870912, high: 536870912}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 320, 1, 141], digest: "9ffde0d83d8c09f080c9333a480cf7eed5fb3f5e78b0362259026d77024bd295"}
- id: conv_grad_input/layers/n8-g32-c672to128-in2-k3-s2-p0to1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 672, 2], strides: [2], pads: [0, 1], groups: 32}
  inputs:
    dy: {shape: [8, 128, 1], formula: {seed: 719, low: -5, high: 5}}
    w: {shape: [128, 21, 3], formula: {seed: 720, low: -5, high: 5}}
  expect: {shape: [8, 672, 2], digest: "5c0b673b89b62102b6a4ee0fe57662192bc491eeed4db6d8aab880416d38b1fd"}
- id: conv_grad_input/layers/g2-c128to2-in34x8-k1x1-s1x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 34, 8], strides: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 34, 4], formula: {seed: 909, low: -3, high: 3}}
    w: {shape: [2, 64, 1, 1], formula: {seed: 910, low: -536870912, high: 536870912}}
  expect: {shape: [1, 128, 34, 8], digest: bead230c73046cda22264971b649fadba73fc388908102a9192211d6fd8fd63c}
- id: conv_grad_input/layers/c16to13-in9x9-k7x7-w-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 9, 9]}
  inputs:
    dy: {shape: [1, 13, 3, 3], formula: {seed: 474, low: -1, high: 1}, view: offset}
    w: {shape: [13, 16, 7, 7], formula: {seed: 475, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 16, 9, 9], digest: "755063ad9e3020ba07360f8a4eae90b0094836cce9512879480d01c24fce8553"}
- id: conv_grad_input/layers/n8-g3-c180to3-in1x31-k3x3-s2x2-d2x2-p2x2to2x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 180, 1, 31], strides: [2, 2], pads: [2, 2, 2, 1], dilations: [2, 2], groups: 3}
  inputs:
    dy: {shape: [8, 3, 1, 15], formula: {seed: 892, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3, 60, 3, 3], formula: {seed: 893, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [8, 180, 1, 31], digest: "5dbd5c69e67f51a3c5e32589fe4ae4fa57281134364a7a6fcda3ea5cd1201fab"}
- id: conv_grad_input/layers/n3-g2-c384to6-in45-k3-s3-d3-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 384, 45], strides: [3], dilations: [3], groups: 2}
  inputs:
    dy: {shape: [3, 6, 13], formula: {seed: 316, low: -8192, high: 8192}}
    w: {shape: [6, 192, 3], formula: {seed: 317, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 384, 45], digest: "644f8250fe2ebcce518fc2953bdfad1a9eb2b6c0202e3e56b18c0f3551cbe278"}
- id: conv_grad_input/layers/n3-g48-c48to48-in2x57-k3x3-s2x2-p0x0to1x1-w-channel-slice-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 48, 2, 57], strides: [2, 2], pads: [0, 0, 1, 1], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 28], formula: {seed: 602, low: -8192, high: 8192}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 603, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [3, 48, 2, 57], digest: ed8d6411bfcee080a4444b45e90d9753239b5b63c4948fd47369bff408e1afd6}
- id: conv_grad_input/layers/g48-c48to48-in3x54-k1x7-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 3, 54], groups: 48}
  inputs:
    dy: {shape: [1, 48, 3, 48], formula: {seed: 409, low: -3, high: 3}}
    w: {shape: [48, 1, 1, 7], formula: {seed: 410, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 48, 3, 54], digest: "98a6528b09b8676c87f18e5ca4c385c39b31bee4e9dcc8fd94fabb97c33fe776"}
- id: conv_grad_input/layers/g3-c864to9-in1x1x1-k1x1x1-w-stepped-x-channel-slice-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 864, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 9, 1, 1, 1], formula: {seed: 652, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [9, 288, 1, 1, 1], formula: {seed: 653, low: -3, high: 3}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [1, 864, 1, 1, 1], digest: "1ca533c63f2177bf3db49b06372204654ab291ba72f387ef8f0850d447055029"}
- id: conv_grad_input/layers/c132to36-in68x3-k1x1-s1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 132, 68, 3], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 36, 68, 2], formula: {seed: 599, low: -3, high: 3}, view: channels-last}
    w: {shape: [36, 132, 1, 1], formula: {seed: 600, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 132, 68, 3], digest: "81b10f92fb8176696a715169abc50b374df1ed0dbb1f569b2d03726246c0fa21"}
- id: conv_grad_input/layers/n16-c1to140-in14x14-k4x4-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 14, 14], strides: [4, 4]}
  inputs:
    dy: {shape: [16, 140, 3, 3], formula: {seed: 687, low: -1, high: 1}, view: channels-last}
    w: {shape: [140, 1, 4, 4], formula: {seed: 688, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 14, 14], digest: "9da2f91ae397def7a312e5fa65814612e551e4c0f93ce20b495bb47166cc1a03"}
- id: conv_grad_input/layers/n8-c141to3-in2x2-k3x3-s2x2-p1x1-w-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 141, 2, 2], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 3, 1, 1], formula: {seed: 773, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 141, 3, 3], formula: {seed: 774, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [8, 141, 2, 2], digest: ed5670d515a6851e77a87d58f074512bfdaa1e1c3d56230e46c1847e911ea6db}
- id: conv_grad_input/layers/c260to3-in2x2-k3x3-s2x2-p1x1-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 260, 2, 2], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1], formula: {seed: 864, low: -536870912, high: 536870912}}
    w: {shape: [3, 260, 3, 3], formula: {seed: 865, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 260, 2, 2], digest: a7f9bc11dd59e2c9f892aa8ca0100af8d8c4f2641444c14b21d816b1acb2e6f8}
- id: conv_grad_input/layers/n8-g11-c11to11-in1x32-k3x3-p1x1-y-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 11, 1, 32], pads: [1, 1, 1, 1], groups: 11}
  inputs:
    dy: {shape: [8, 11, 1, 32], formula: {seed: 237, low: -3, high: 3}, view: offset}
    w: {shape: [11, 1, 3, 3], formula: {seed: 238, low: -8192, high: 8192}}
  expect: {shape: [8, 11, 1, 32], digest: f0df9e421653134216ed800da2a30fa945e961bef2831e933ab16a9d4ce66c74}
- id: conv_grad_input/layers/c4to144-in141-k10-p4-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 141], pads: [4, 4]}
  inputs:
    dy: {shape: [1, 144, 140], formula: {seed: 444, low: -1, high: 1}}
    w: {shape: [144, 4, 10], formula: {seed: 445, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 4, 141], digest: "4a8a194822f7687f15fc769f6f1934996d7e43e1e84edd853421af8117ede8fc"}
- id: conv_grad_input/layers/c8to31-in32x32-k1x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 32, 32]}
  inputs:
    dy: {shape: [1, 31, 32, 29], formula: {seed: 92, low: -2, high: 2}, view: channels-last}
    w: {shape: [31, 8, 1, 4], formula: {seed: 93, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 8, 32, 32], digest: "8b251d58086b82f91983103f9e6620c31c30d28dd797acdd6371f2e247c672dc"}
- id: conv_grad_input/layers/n17-g33-c33to132-in13-k3-s3-x-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 33, 13], strides: [3], groups: 33}
  inputs:
    dy: {shape: [17, 132, 4], formula: {seed: 919, low: -5, high: 5}}
    w: {shape: [132, 1, 3], formula: {seed: 920, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [17, 33, 13], digest: c3edd88b883c3e33d7eb413b3ce45555a5c34c4192fabf1ccee05eb00b7fcc88}
- id: conv_grad_input/layers/g130-c130to130-in2x28-k1x1-s4x4-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 130, 2, 28], strides: [4, 4], groups: 130}
  inputs:
    dy: {shape: [1, 130, 1, 7], formula: {seed: 329, low: -9, high: 9}, view: channels-last}
    w: {shape: [130, 1, 1, 1], formula: {seed: 330, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 130, 2, 28], digest: "72bc737f5e46b26f56f19edfa6cc26a1d94520ed5e33c8b7dce47ef26313e292"}
- id: conv_grad_input/layers/g2-c2to534-in2x9x3-k3x8x3-s2x2x2-p1x3x1to0x3x0-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 9, 3], strides: [2, 2, 2], pads: [1, 3, 1, 0, 3, 0], groups: 2}
  inputs:
    dy: {shape: [1, 534, 1, 4, 1], formula: {seed: 850, low: -1, high: 1}}
    w: {shape: [534, 1, 3, 8, 3], formula: {seed: 851, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 2, 2, 9, 3], digest: "69f198662ef0fb02bd992862b3aa638cf5e4cfcf4863ee1bb4055468ebf0f15e"}
- id: conv_grad_input/layers/n3-g2-c24to6-in9x16-k4x4-s4x4-w-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 24, 9, 16], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [3, 6, 2, 4], formula: {seed: 773, low: -3, high: 3}, view: channel-slice}
    w: {shape: [6, 12, 4, 4], formula: {seed: 774, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [3, 24, 9, 16], digest: d7f1500e2cedb18cc03805c785af6f1ebe8a8ca772997655758c6893ac3e2a1f}
- id: conv_grad_input/layers/n8-c64to1-in8x8-k5x5-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 64, 8, 8]}
  inputs:
    dy: {shape: [8, 1, 4, 4], formula: {seed: 294, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 64, 5, 5], formula: {seed: 295, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 64, 8, 8], digest: "8752964668739253c73b8f83432ee5beb4a35f64f33ad4a6292c9cdb4d908796"}
- id: conv_grad_input/layers/n3-g48-c48to48-in2x43-k1x4-p0x5to1x0-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 48, 2, 43], pads: [0, 5, 1, 0], groups: 48}
  inputs:
    dy: {shape: [3, 48, 3, 45], formula: {seed: 838, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [48, 1, 1, 4], formula: {seed: 839, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 48, 2, 43], digest: cce26580e11485ca7bc5c0b4e15acd5f5e0dacde0bd016710477333da90ffbd6}
- id: conv_grad_input/layers/n3-g9-c9to9-in8x64-k1x4-s4x4-d2x2-w-stepped-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 9, 8, 64], strides: [4, 4], dilations: [2, 2], groups: 9}
  inputs:
    dy: {shape: [3, 9, 2, 15], formula: {seed: 875, low: -3, high: 3}}
    w: {shape: [9, 1, 1, 4], formula: {seed: 876, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 9, 8, 64], digest: "19ed67bc2ae4593e8b72544b73469307719a14e588aa1fe1031581d332c5c598"}
- id: conv_grad_input/layers/c79to16-in14x14-k9x3-d2x2-p1x4to2x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 79, 14, 14], pads: [1, 4, 2, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 16, 1, 15], formula: {seed: 80, low: -8192, high: 8192}}
    w: {shape: [16, 79, 9, 3], formula: {seed: 81, low: -3, high: 3}}
  expect: {shape: [1, 79, 14, 14], digest: aac5bc089b5262db017c73943392afa0a27dd3a074322e0b9ee74e3ec334c382}
- id: conv_grad_input/layers/n16-c1to1-in28x28-k5x5-s2x2-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 28, 28], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 1, 12, 12], formula: {seed: 687, low: -3, high: 3}, view: channel-slice}
    w: {shape: [1, 1, 5, 5], formula: {seed: 688, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 28, 28], digest: dd498bf07f0ece56382eb2cb4512d1bab2d895a62a98039aad9c66326aa03ad4}
- id: conv_grad_input/layers/n9-g2-c2to6-in65x10-k1x3-s1x3-p0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [9, 2, 65, 10], strides: [1, 3], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [9, 6, 65, 4], formula: {seed: 283, low: -3, high: 3}, view: channels-last}
    w: {shape: [6, 1, 1, 3], formula: {seed: 284, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [9, 2, 65, 10], digest: a02ec3589201b5162960388800eed44288240d6da536621bcb5fba3e44ec05cb}
- id: conv_grad_input/layers/c16to32-in65x14-k4x4-s4x4-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 65, 14], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 32, 16, 3], formula: {seed: 172, low: -8192, high: 8192}, view: stepped}
    w: {shape: [32, 16, 4, 4], formula: {seed: 173, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 65, 14], digest: "2ccda4c9dd6b627ff204360d97938a7bfe84a5ae74b89106de0f3f9bd73cb886"}
- id: conv_grad_input/layers/n17-c3to39-in1x1-k3x3-s4x1-p0x1to4x4-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 3, 1, 1], strides: [4, 1], pads: [0, 1, 4, 4]}
  inputs:
    dy: {shape: [17, 39, 1, 4], formula: {seed: 36, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [39, 3, 3, 3], formula: {seed: 37, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [17, 3, 1, 1], digest: "43ca6cee58baf7d6d4ba57cb74a676973feb930a8ec52c2ae9bea365ca9d95a2"}
- id: conv_grad_input/layers/g256-c256to1024-in9x9-k1x1-s4x4-w-padded-rows-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 256, 9, 9], strides: [4, 4], groups: 256}
  inputs:
    dy: {shape: [1, 1024, 3, 3], formula: {seed: 752, low: -5, high: 5}}
    w: {shape: [1024, 1, 1, 1], formula: {seed: 753, low: -5, high: 5}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 256, 9, 9], digest: "0ae37d397d5dfecc77c2ff19d36917f4d87651fc92058e369fb6eecca820b173"}
- id: conv_grad_input/layers/c1to3-in40x66-k7x7-s2x2-p0x1to1x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 40, 66], strides: [2, 2], pads: [0, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 3, 18, 32], formula: {seed: 76, low: -8192, high: 8192}}
    w: {shape: [3, 1, 7, 7], formula: {seed: 77, low: -3, high: 3}}
  expect: {shape: [1, 1, 40, 66], digest: "2a1ff061d19ead15713d824c5604f29029e3bff9f08fd34009752417843e2685"}
- id: conv_grad_input/layers/n16-g33-c33to33-in4-k1-x-stepped-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 33, 4], groups: 33}
  inputs:
    dy: {shape: [16, 33, 4], formula: {seed: 152, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [33, 1, 1], formula: {seed: 153, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [16, 33, 4], digest: "814bda2fd8d775b26ffb5500792c035c8eb1a524d44b99b119e700f9c9d87903"}
- id: conv_grad_input/layers/g144-c144to144-in16-k4-s4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 144, 16], strides: [4], groups: 144}
  inputs:
    dy: {shape: [1, 144, 4], formula: {seed: 422, low: -5, high: 5}}
    w: {shape: [144, 1, 4], formula: {seed: 423, low: -5, high: 5}}
  expect: {shape: [1, 144, 16], digest: "7a25191f5ed1fbcd6046d4b5e6c16433623c922f794c9f878e7908e27a4f3ce5"}
- id: conv_grad_input/layers/n16-g2-c8to8-in8x45-k2x2-s2x2-p0x4to5x0-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 8, 8, 45], strides: [2, 2], pads: [0, 4, 5, 0], groups: 2}
  inputs:
    dy: {shape: [16, 8, 6, 24], formula: {seed: 984, low: -5, high: 5}, view: stepped}
    w: {shape: [8, 4, 2, 2], formula: {seed: 985, low: -5, high: 5}}
  expect: {shape: [16, 8, 8, 45], digest: "9dfef81ea40228218f40be7643c2170659f7997f8f6d7dd7ca96369d2009db8f"}
- id: conv_grad_input/layers/g16-c128to1024-in32-k1-s2-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 128, 32], strides: [2], groups: 16}
  inputs:
    dy: {shape: [1, 1024, 16], formula: {seed: 476, low: -3, high: 3}, view: channels-last}
    w: {shape: [1024, 8, 1], formula: {seed: 477, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 128, 32], digest: "0b9d0615f09bd63abbf5114d6e7934e8a6c8dc3bee7d4d5bce0a7200c3cebaea"}
- id: conv_grad_input/layers/c3to1-in2x32x32-k3x3x3-s1x3x1-p1x1x1-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 32, 32], strides: [1, 3, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 11, 32], formula: {seed: 254, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [1, 3, 3, 3, 3], formula: {seed: 255, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 2, 32, 32], digest: ff39d10c495e4352bafc305129505d1964b99a260e53652cea06529dd206d6b6}
- id: conv_grad_input/layers/c31to3-in1x12x95-k1x1x1-s2x2x2-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 31, 1, 12, 95], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 6, 48], formula: {seed: 410, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [3, 31, 1, 1, 1], formula: {seed: 411, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 31, 1, 12, 95], digest: "2aed0ea90ceaad4a67969307500b7b711d74d150f08adf1c6184ca6a650d04f2"}
- id: conv_grad_input/layers/n16-g48-c48to48-in1x13-k1x1-w-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 48, 1, 13], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 13], formula: {seed: 447, low: -9, high: 9}}
    w: {shape: [48, 1, 1, 1], formula: {seed: 448, low: -9, high: 9}, view: offset}
  expect: {shape: [16, 48, 1, 13], digest: c216fa082e95c131e187c8a015796e5b963ea2ad30de4281a51de76742d4acad}
- id: conv_grad_input/layers/g2-c42to60-in16x32-k1x1-p0x1to0x0-w-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 42, 16, 32], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [1, 60, 16, 33], formula: {seed: 560, low: -3, high: 3}}
    w: {shape: [60, 21, 1, 1], formula: {seed: 561, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 42, 16, 32], digest: d2b57364430a3aa3108b8e06c96a68a3b7e937b81e7cde1ae75d72ac1b4195d7}
- id: conv_grad_input/layers/c31to64-in16x16-k2x2-s2x2-w-transposed-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 31, 16, 16], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 8, 8], formula: {seed: 676, low: -2, high: 2}}
    w: {shape: [64, 31, 2, 2], formula: {seed: 677, low: -2, high: 2}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [1, 31, 16, 16], digest: e794619382069061f89bf978d9c8ac66bf26508aa7d0d09d99d30e470374fb95}
- id: conv_grad_input/layers/n8-c64to1-in60-k3-p2to4-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 64, 60], pads: [2, 4]}
  inputs:
    dy: {shape: [8, 1, 64], formula: {seed: 970, low: -536870912, high: 536870912}}
    w: {shape: [1, 64, 3], formula: {seed: 971, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 64, 60], digest: "62e98a2273ba1b89230028b3b9145364da3a4fe9059ba3a2ab3ce40901011c06"}
- id: conv_grad_input/layers/n16-c80to64-in1x4x4-k1x1x1-s4x2x4-w-padded-rows-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 80, 1, 4, 4], strides: [4, 2, 4]}
  inputs:
    dy: {shape: [16, 64, 1, 2, 1], formula: {seed: 567, low: -3, high: 3}, view: stepped}
    w: {shape: [64, 80, 1, 1, 1], formula: {seed: 568, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [16, 80, 1, 4, 4], digest: bb40b383568b0a0bd5d24cd8c2ddf43d14485da7db217f02e33389d72ef7c2af}
- id: conv_grad_input/layers/n8-c96to37-in1x8-k1x5-d2x2-p0x0to2x1-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 96, 1, 8], pads: [0, 0, 2, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 37, 3, 1], formula: {seed: 46, low: -2, high: 2}}
    w: {shape: [37, 96, 1, 5], formula: {seed: 47, low: -2, high: 2}, view: offset}
  expect: {shape: [8, 96, 1, 8], digest: af4b1aa32d0178e1086e5306ebb332c47dfb98142d083a19caf10831de0cd90f}
- id: conv_grad_input/layers/n17-g9-c9to9-in1x8x8-k1x1x1-s3x9x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 9, 1, 8, 8], strides: [3, 9, 3], groups: 9}
  inputs:
    dy: {shape: [17, 9, 1, 1, 3], formula: {seed: 248, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [9, 1, 1, 1, 1], formula: {seed: 249, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 9, 1, 8, 8], digest: "093def0f33077b8d42c38a24b8d940b8cddc314f0a5c0c900e6148b28fcbb7b0"}
- id: conv_grad_input/layers/n16-g16-c16to16-in32-k2-s2-w-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 16, 32], strides: [2], groups: 16}
  inputs:
    dy: {shape: [16, 16, 16], formula: {seed: 52, low: -9, high: 9}, view: channel-slice}
    w:
      shape: [16, 1, 2]
      data: |
        6 3 -1 8 -4 6 7 4 3 2 3 7 -8 -9 -8 -6 -9 3 -1 -2 8 -9 8 -6 -8 4 2 -7 4 5 -1 -2
      view: channel-slice
  expect: {shape: [16, 16, 32], digest: a5c43eed929445a5d1d08b0b5cf66cff463fe9161c26525e721cb1249a686c6a}
- id: conv_grad_input/layers/n3-g9-c9to36-in5x4x4-k3x3x3-p1x0x1to0x0x0-w-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 9, 5, 4, 4], pads: [1, 0, 1, 0, 0, 0], groups: 9}
  inputs:
    dy: {shape: [3, 36, 4, 2, 3], formula: {seed: 538, low: -536870912, high: 536870912}}
    w: {shape: [36, 1, 3, 3, 3], formula: {seed: 539, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [3, 9, 5, 4, 4], digest: "6015e80b76998daee75db293978a757e3a18dc2e7fb7bb917164a5f20a7f5d7c"}
- id: conv_grad_input/layers/n8-c45to4-in8x13-k7x7-s9x1-d1x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 45, 8, 13], strides: [9, 1], dilations: [1, 2]}
  inputs:
    dy: {shape: [8, 4, 1, 1], formula: {seed: 883, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 45, 7, 7], formula: {seed: 884, low: -8192, high: 8192}}
  expect: {shape: [8, 45, 8, 13], digest: "6c3d7d679b1f305492808004761b272bf9fcb5410f54d785f98d68197f0f1597"}
- id: conv_grad_input/layers/n16-c3to16-in4x45-k3x3-s3x3-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 3, 4, 45], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 16, 1, 15], formula: {seed: 769, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 3, 3, 3], formula: {seed: 770, low: -8192, high: 8192}}
  expect: {shape: [16, 3, 4, 45], digest: de4b5d18ad6a0b66a9ab3222fd8b167bd6a2a99fca188d835844a8bad8575f7e}
- id: conv_grad_input/layers/g4-c768to64-in37-k1-s3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 768, 37], strides: [3], groups: 4}
  inputs:
    dy: {shape: [1, 64, 13], formula: {seed: 946, low: -5, high: 5}}
    w: {shape: [64, 192, 1], formula: {seed: 947, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 768, 37], digest: "4db0334f1cc4a4387c7a10a66811c53ae6d05c428cda23e7e7bc821b388c0bfa"}
- id: conv_grad_input/layers/n3-c1to32-in1x9x128-k1x5x1-s2x2x2-d3x3x3-p1x2x1-w-offset-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 1, 9, 128], strides: [2, 2, 2], pads: [1, 2, 1, 1, 2, 1], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 32, 2, 1, 65], formula: {seed: 640, low: -2, high: 2}}
    w: {shape: [32, 1, 1, 5, 1], formula: {seed: 641, low: -2, high: 2}, view: offset}
  out: {view: padded-rows}
  expect: {shape: [3, 1, 1, 9, 128], digest: "0a182a88ffcf20dcc892515a01db9af1a707814b982b9c21e1d9b3b4b203ceef"}
- id: conv_grad_input/layers/n2-c37to16-in13x13-k7x7-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 37, 13, 13], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 16, 4, 4], formula: {seed: 270, low: -1, high: 1}}
    w: {shape: [16, 37, 7, 7], formula: {seed: 271, low: -1, high: 1}}
  expect: {shape: [2, 37, 13, 13], digest: "15aa3c117c5a1af92045049ae13d08ee0416a8483aa873b239442ae24edefcf1"}
- id: conv_grad_input/layers/g2-c2to2-in5x65x23-k3x6x6-d2x4x4-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 5, 65, 23], dilations: [2, 4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 45, 3], formula: {seed: 480, low: -2, high: 2}, view: channel-slice}
    w: {shape: [2, 1, 3, 6, 6], formula: {seed: 481, low: -2, high: 2}}
  expect: {shape: [1, 2, 5, 65, 23], digest: a6ffb18ec4c152c3c31d0c6d4e7f15a120e9e777f6415e2402175c9d4c58652b}
- id: conv_grad_input/layers/c1to267-in13x156-k9x1-s2x1-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 13, 156], strides: [2, 1], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 267, 1, 160], formula: {seed: 330, low: -1, high: 1}, view: channels-last}
    w: {shape: [267, 1, 9, 1], formula: {seed: 331, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 13, 156], digest: "0dd385efc0bc535875b82bcdff45bed962c799505723cd213a71098bc8569086"}
- id: conv_grad_input/layers/c31to76-in2x32-k3x3-s2x2-p0x0to1x1-w-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 31, 2, 32], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 76, 1, 16], formula: {seed: 776, low: -1, high: 1}, view: transposed}
    w: {shape: [76, 31, 3, 3], formula: {seed: 777, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 31, 2, 32], digest: "286e3fbed34541e8eeb2d1e39cbb089bf4588faf0a08348477ec32a39b3b82cb"}
- id: conv_grad_input/layers/n8-c45to16-in268-k1-s2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 45, 268], strides: [2]}
  inputs:
    dy: {shape: [8, 16, 134], formula: {seed: 626, low: -536870912, high: 536870912}}
    w: {shape: [16, 45, 1], formula: {seed: 627, low: -3, high: 3}}
  expect: {shape: [8, 45, 268], digest: eb620a4e0353379925ccc2509e555127efaccdd35e6e7d06e8edc6abf4240672}
- id: conv_grad_input/layers/g129-c129to129-in21-k5-s5-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 129, 21], strides: [5], groups: 129}
  inputs:
    dy: {shape: [1, 129, 4], formula: {seed: 784, low: -5, high: 5}}
    w: {shape: [129, 1, 5], formula: {seed: 785, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 129, 21], digest: "2b3878a4dabe47e616c9e74ffdaaa62731ab6dddd7797967f7028e731c47d624"}
- id: conv_grad_input/layers/g8-c512to232-in2-k1-d2-p4to2-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 512, 2], pads: [4, 2], dilations: [2], groups: 8}
  inputs:
    dy: {shape: [1, 232, 8], formula: {seed: 87, low: -3, high: 3}}
    w: {shape: [232, 64, 1], formula: {seed: 88, low: -8192, high: 8192}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 512, 2], digest: "66127684300a3a2faa2effb8a1ffa47f9b01d2154bfb20204f3ad3a215dd9aa7"}
- id: conv_grad_input/layers/g2-c62to64-in64-k3-s3-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 62, 64], strides: [3], groups: 2}
  inputs:
    dy: {shape: [1, 64, 21], formula: {seed: 918, low: -8192, high: 8192}}
    w: {shape: [64, 31, 3], formula: {seed: 919, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 62, 64], digest: "37e89b16bfe563318693f20d7e294cb3e592e87b7111d0b292888fd3f1d1db25"}
- id: conv_grad_input/layers/n9-c1to128-in12x13x13-k4x4x4-s4x4x4-d4x4x4-p0x4x2to1x1x1-w-channels-last-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [9, 1, 12, 13, 13], strides: [4, 4, 4], pads: [0, 4, 2, 1, 1, 1], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [9, 128, 1, 2, 1], formula: {seed: 281, low: -1, high: 1}}
    w: {shape: [128, 1, 4, 4, 4], formula: {seed: 282, low: -1, high: 1}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [9, 1, 12, 13, 13], digest: adc5baa4da798b4c6c54f109474824d33e94be77dbb3624430389e1ef5f9c6c5}
- id: conv_grad_input/layers/c8to128-in68x68-k1x1-s3x2-w-channel-slice-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 68, 68], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 128, 23, 34], formula: {seed: 427, low: -2, high: 2}, view: channels-last}
    w: {shape: [128, 8, 1, 1], formula: {seed: 428, low: -2, high: 2}, view: channel-slice}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 8, 68, 68], digest: "8d4cf55a78d4412da4c992eb3574c4f4c6db14f1c4d3f3c9f6ed18bf7592a057"}
- id: conv_grad_input/layers/n2-g2-c6to8-in65x13-k3x3-p4x0to0x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 6, 65, 13], pads: [4, 0, 0, 3], groups: 2}
  inputs:
    dy: {shape: [2, 8, 67, 14], formula: {seed: 784, low: -3, high: 3}}
    w: {shape: [8, 3, 3, 3], formula: {seed: 785, low: -3, high: 3}}
  expect: {shape: [2, 6, 65, 13], digest: "7f11b9b75b9729f134b9e28d17223b545958f17ff9d416383acdce1131b4becd"}
- id: conv_grad_input/layers/n8-g8-c8to8-in1x13x32-k1x5x1-s4x1x3-p0x2x0-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 8, 1, 13, 32], strides: [4, 1, 3], pads: [0, 2, 0, 0, 2, 0], groups: 8}
  inputs:
    dy: {shape: [8, 8, 1, 13, 11], formula: {seed: 548, low: -5, high: 5}, view: stepped}
    w: {shape: [8, 1, 1, 5, 1], formula: {seed: 549, low: -5, high: 5}}
  expect: {shape: [8, 8, 1, 13, 32], digest: "0356d94db078e8f5b6009361d31d39338760f1b546c7d9ca7c8abcf8e3161bc0"}
- id: conv_grad_input/layers/n17-c64to1-in3x3x3-k3x3x3-s3x3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 64, 3, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [17, 1, 1, 1, 1], data: -1 -1 2 1 1 2 3 2 -1 -2 3 -1 -2 2 1 2 3}
    w: {shape: [1, 64, 3, 3, 3], formula: {seed: 619, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [17, 64, 3, 3, 3], digest: c917a4f495ee5e4e27f65118588a0c394175933f7c23221a7c36cf1a86b68d2d}
- id: conv_grad_input/layers/n16-g129-c129to129-in3-k6-p1to2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 129, 3], pads: [1, 2], groups: 129}
  inputs:
    dy: {shape: [16, 129, 1], formula: {seed: 315, low: -5, high: 5}, view: channels-last}
    w: {shape: [129, 1, 6], formula: {seed: 316, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [16, 129, 3], digest: bf5d2b5364a6caf7b7f3d0c5dbf9fe5ce2c0dafeb31a5e7d8ba936ae04cad01d}
- id: conv_grad_input/layers/n16-c37to271-in4-k4-s4-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 37, 4], strides: [4]}
  inputs:
    dy: {shape: [16, 271, 1], formula: {seed: 951, low: -1, high: 1}}
    w: {shape: [271, 37, 4], formula: {seed: 952, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [16, 37, 4], digest: b6a5b5ef71d04d76da0c1f6291c8432a0115ca29257336b576b14fa0af0f7fb0}
- id: conv_grad_input/layers/g48-c48to48-in8x32-k5x5-s3x1-w-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 8, 32], strides: [3, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 2, 28], formula: {seed: 754, low: -3, high: 3}, view: stepped}
    w: {shape: [48, 1, 5, 5], formula: {seed: 755, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 48, 8, 32], digest: "7fb9c913ba6015ff9fdc2b6655e1721776d7175e47907f0de581d007ffdd5be4"}
- id: conv_grad_input/layers/n8-c1to3-in16x160-k3x3-s2x2-w-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 16, 160], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 7, 79], formula: {seed: 659, low: -3, high: 3}}
    w: {shape: [3, 1, 3, 3], formula: {seed: 660, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [8, 1, 16, 160], digest: e41c999958d0fdd77e0abfeca7de4e3b761339ad6b98c4bbda9a10039288239a}
- id: conv_grad_input/layers/n3-c3to64-in3x8-k7x7-s2x2-p3x1to2x2-w-channel-slice-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 8], strides: [2, 2], pads: [3, 1, 2, 2]}
  inputs:
    dy: {shape: [3, 64, 1, 3], formula: {seed: 48, low: -1, high: 1}}
    w: {shape: [64, 3, 7, 7], formula: {seed: 49, low: -1, high: 1}, view: channel-slice}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 3, 3, 8], digest: "9df118aff38903dc22efb4da7a9f1d95592789f09ddd3d41ba1f24696da3a8d4"}
- id: conv_grad_input/layers/c37to64-in256-k1-s4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 37, 256], strides: [4]}
  inputs:
    dy: {shape: [1, 64, 64], formula: {seed: 133, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 37, 1], formula: {seed: 134, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 37, 256], digest: a1a4679ac4e37f732000f72519e1596824d605d7f46493eccc9c5dc678d44747}
- id: conv_grad_input/layers/n16-c4to45-in3x3x3-k3x3x3-s4x4x4-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 4, 3, 3, 3], strides: [4, 4, 4]}
  inputs:
    dy: {shape: [16, 45, 1, 1, 1], formula: {seed: 395, low: -1, high: 1}}
    w: {shape: [45, 4, 3, 3, 3], formula: {seed: 396, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [16, 4, 3, 3, 3], digest: a6d771d5c1d456fddb59d4f3e6a69d2bd13dcf896f7aa6a6a23b174a097abbe3}
- id: conv_grad_input/layers/c29to44-in4x8x21-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 29, 4, 8, 21]}
  inputs:
    dy:
      shape: [1, 44, 4, 8, 21]
      formula: {seed: 228, low: -536870912, high: 536870912}
      view: channels-last
    w: {shape: [44, 29, 1, 1, 1], formula: {seed: 229, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 29, 4, 8, 21], digest: "2f24d53b5d5b6a340c92f8a8bb2115d70472e52aa5d9f99312bbc56486caef9a"}
- id: conv_grad_input/layers/c1to64-in1x15x104-k1x10x1-d2x2x2-p2x2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 15, 104], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 5, 1, 108], formula: {seed: 26, low: -1, high: 1}}
    w: {shape: [64, 1, 1, 10, 1], formula: {seed: 27, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 15, 104], digest: e4b4ad0256a8f04b7806c29bef019511ad6b1c6681ae322df0f0dbc7c64dd9cf}
- id: conv_grad_input/layers/n8-g16-c16to16-in16x16-k3x3-s1x5-p1x1-w-padded-rows-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 16, 16], strides: [1, 5], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [8, 16, 16, 4], formula: {seed: 565, low: -3, high: 3}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 566, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 16, 16, 16], digest: "1c88fcba2614dd73eef7a0ea3cbd6a67d738e806501d90fddcb4e76241a88ab9"}
- id: conv_grad_input/layers/g2-c2to52-in65x5-k3x3-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 65, 5], groups: 2}
  inputs:
    dy: {shape: [1, 52, 63, 3], formula: {seed: 518, low: -2, high: 2}, view: channels-last}
    w: {shape: [52, 1, 3, 3], formula: {seed: 519, low: -2, high: 2}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 2, 65, 5], digest: "977ace63a63165fac59e93bd0ebe75ed9ac1a2524badeb48359358582ac38a05"}
- id: conv_grad_input/layers/n17-c4to80-in48-k3-d2-p0to1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 4, 48], pads: [0, 1], dilations: [2]}
  inputs:
    dy: {shape: [17, 80, 45], formula: {seed: 469, low: -2, high: 2}}
    w: {shape: [80, 4, 3], formula: {seed: 470, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [17, 4, 48], digest: "0a55246b0bc361bfbd44eeac4dc1e4cca16353a899e5b318478d60387bc18f77"}
- id: conv_grad_input/layers/n16-g33-c33to132-in2x9-k1x10-s4x4-d1x2-p0x9-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 33, 2, 9], strides: [4, 4], pads: [0, 9, 0, 9], dilations: [1, 2], groups: 33}
  inputs:
    dy: {shape: [16, 132, 1, 3], formula: {seed: 561, low: -3, high: 3}, view: channels-last}
    w: {shape: [132, 1, 1, 10], formula: {seed: 562, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [16, 33, 2, 9], digest: "87557bdc1af6d14bd13ffe6494f42510d1cb4f89df27e7be5386e6fcebda8ac5"}
- id: conv_grad_input/layers/n3-g8-c32to512-in12x12-k2x2-s4x4-p1x1-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 32, 12, 12], strides: [4, 4], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [3, 512, 4, 4], formula: {seed: 234, low: -2, high: 2}}
    w: {shape: [512, 4, 2, 2], formula: {seed: 235, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 32, 12, 12], digest: "46e0ccb1474a88e9691cffed71f477e06e1607e654ba32b5d062b37c6bf80232"}
- id: conv_grad_input/layers/c288to1-in1x1x3-k3x8x8-s4x4x4-p1x4x4to1x3x3-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 288, 1, 1, 3], strides: [4, 4, 4], pads: [1, 4, 4, 1, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "2"}
    w: {shape: [1, 288, 3, 8, 8], formula: {seed: 462, low: -2, high: 2}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 288, 1, 1, 3], digest: e913d812046e1beb320c52de73240b54054ffef6575bcedced6828b400b9742e}
- id: conv_grad_input/layers/c3to64-in17x17-k5x5-s2x2-p0x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 17, 17], strides: [2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 64, 7, 8], formula: {seed: 505, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 3, 5, 5], formula: {seed: 506, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 17, 17], digest: "0f98163f647d782de1e40580ce300a577fbbdeb34b7dd92e3350ae5944200167"}
- id: conv_grad_input/layers/n16-c4to31-in20x20-k1x1-s4x4-w-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 4, 20, 20], strides: [4, 4]}
  inputs:
    dy: {shape: [16, 31, 5, 5], formula: {seed: 399, low: -3, high: 3}, view: stepped}
    w: {shape: [31, 4, 1, 1], formula: {seed: 400, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [16, 4, 20, 20], digest: "231fa732040c8a41ff9e64f07d156f40ef47ad5044de95f0383f6580f52a41c5"}
- id: conv_grad_input/layers/c3to69-in65x4-k1x1-x-channel-slice-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 65, 4]}
  inputs:
    dy: {shape: [1, 69, 65, 4], formula: {seed: 493, low: -3, high: 3}, view: padded-rows}
    w: {shape: [69, 3, 1, 1], formula: {seed: 494, low: -8192, high: 8192}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 3, 65, 4], digest: "88e2cc1f2e3ea62cc0364cc78963333401e95417af3ad5e602588523f7bf6b50"}
- id: conv_grad_input/layers/n3-g9-c9to27-in1x1x132-k1x1x1-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 9, 1, 1, 132], groups: 9}
  inputs:
    dy: {shape: [3, 27, 1, 1, 132], formula: {seed: 633, low: -5, high: 5}}
    w: {shape: [27, 1, 1, 1, 1], data: 3 4 3 1 -1 1 3 -2 4 3 -2 1 -2 -4 5 -2 2 2 3 2 5 3 3 -1 1 -5 3}
  out: {view: channels-last}
  expect: {shape: [3, 9, 1, 1, 132], digest: "0aa5c9699d099477e9b1e6f12e60540890fda24777f0d378b309df944e3ba69f"}
- id: conv_grad_input/layers/c128to47-in2x2-k1x3-d2x2-p2x2to1x1-w-transposed-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 2, 2], pads: [2, 2, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 47, 5, 1], formula: {seed: 65, low: -3, high: 3}, view: channels-last}
    w: {shape: [47, 128, 1, 3], formula: {seed: 66, low: -536870912, high: 536870912}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [1, 128, 2, 2], digest: "3f513ddeaa60ae71c405e39d7de02c97be788f965b91156152894458fffb4718"}
- id: conv_grad_input/layers/c1to71-in13x64-k3x3-s2x2-p1x1-w-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 13, 64], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 71, 7, 32], formula: {seed: 991, low: -1, high: 1}, view: channels-last}
    w: {shape: [71, 1, 3, 3], formula: {seed: 992, low: -1, high: 1}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 1, 13, 64], digest: "01dc66ce16be6be7e34a979263172ba6288b02391e8bf5bc221b55df21924e85"}
- id: conv_grad_input/layers/n9-c139to268-in1x1-k1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 139, 1, 1]}
  inputs:
    dy: {shape: [9, 268, 1, 1], formula: {seed: 760, low: -2, high: 2}}
    w: {shape: [268, 139, 1, 1], formula: {seed: 761, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 139, 1, 1], digest: c2ef62a7c1a55768bd6f512dc85827fc20e048f3fa52753a4dfcea85db28dd37}
- id: conv_grad_input/layers/g2-c8to2-in56x56-k4x4-s2x2-p2x1to1x2-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 56, 56], strides: [2, 2], pads: [2, 1, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 28, 28], formula: {seed: 180, low: -5, high: 5}, view: channel-slice}
    w: {shape: [2, 4, 4, 4], formula: {seed: 181, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 56, 56], digest: fef9a148acee460ef1b3304ffc4519594efcb4660cf81026cf472cf74a880f3f}
- id: conv_grad_input/layers/n16-c32to3-in1x44-k1x4-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 32, 1, 44]}
  inputs:
    dy: {shape: [16, 3, 1, 41], formula: {seed: 508, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 32, 1, 4], formula: {seed: 509, low: -5, high: 5}, view: channels-last}
  expect: {shape: [16, 32, 1, 44], digest: "35e1ce0ac3671f0a804db138707d3d08ff33762b6781aeef76cc45bd26b4c486"}
- id: conv_grad_input/layers/n16-c1to1-in8x32-k7x7-p3x2to0x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 8, 32], pads: [3, 2, 0, 3]}
  inputs:
    dy: {shape: [16, 1, 5, 31], formula: {seed: 473, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 7, 7], formula: {seed: 474, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 8, 32], digest: "83e12c26c6ee749068254596f0c2dadbf43063b61fe852a29a2dc44785c87b54"}
- id: conv_grad_input/layers/n3-c64to3-in5x20-k4x4-d2x2-p1x1-w-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 64, 5, 20], pads: [1, 1, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 3, 1, 16], formula: {seed: 745, low: -3, high: 3}}
    w: {shape: [3, 64, 4, 4], formula: {seed: 746, low: -3, high: 3}, view: transposed}
  expect: {shape: [3, 64, 5, 20], digest: "717a0efb4f573fb5c4f76ecdfbf8fb836d526378916b62220cc4490a5a31e998"}
- id: conv_grad_input/layers/n3-g16-c16to16-in160-k3-s2-d2-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 16, 160], strides: [2], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [3, 16, 78], formula: {seed: 685, low: -5, high: 5}, view: channel-slice}
    w: {shape: [16, 1, 3], formula: {seed: 686, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 16, 160], digest: d1747783f01c29035f310c5e7391f98246ccb956215a409416bafce3a6f2b998}
- id: conv_grad_input/layers/n16-c8to4-in1x43x5-k1x1x1-s2x1x2-w-channels-last-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 1, 43, 5], strides: [2, 1, 2]}
  inputs:
    dy: {shape: [16, 4, 1, 43, 3], formula: {seed: 691, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 8, 1, 1, 1], formula: {seed: 692, low: -8192, high: 8192}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [16, 8, 1, 43, 5], digest: "68517d928bb161e46e6d3521bd21f9ce9210dd118984fc8bbebc30fc41221049"}
- id: conv_grad_input/layers/n9-g8-c8to8-in12x12-k1x1-s1x4-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 8, 12, 12], strides: [1, 4], groups: 8}
  inputs:
    dy: {shape: [9, 8, 12, 3], formula: {seed: 152, low: -9, high: 9}, view: channels-last}
    w: {shape: [8, 1, 1, 1], data: 1 5 -7 6 4 -7 9 -5, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [9, 8, 12, 12], digest: "7d03c7605de47ecfe838802eb9ea8b41369662c4865989dcfe396ca03fa3082a"}
- id: conv_grad_input/layers/n3-g72-c72to216-in1x16-k3x3-s4x4-d3x1-p3x1-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 72, 1, 16], strides: [4, 4], pads: [3, 1, 3, 1], dilations: [3, 1], groups: 72}
  inputs:
    dy: {shape: [3, 216, 1, 4], formula: {seed: 206, low: -3, high: 3}, view: channel-slice}
    w: {shape: [216, 1, 3, 3], formula: {seed: 207, low: -3, high: 3}}
  expect: {shape: [3, 72, 1, 16], digest: "77f1ae784f7ed966c9a48c45ff4384bfb30ac58599746f551149d85595e7355f"}
- id: conv_grad_input/layers/n16-g16-c16to592-in4x4-k3x5-s4x1-p1x1to0x0-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 16, 4, 4], strides: [4, 1], pads: [1, 1, 0, 0], groups: 16}
  inputs:
    dy: {shape: [16, 592, 1, 1], formula: {seed: 198, low: -1, high: 1}}
    w: {shape: [592, 1, 3, 5], formula: {seed: 199, low: -1, high: 1}}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 16, 4, 4], digest: c32c69bdb9a097208b9f6f8bd9fd0483d7440c6b111f50174bd30901721b81e8}
- id: conv_grad_input/layers/n3-g2-c160to142-in10x2-k2x2-s2x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 160, 10, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 142, 5, 1], formula: {seed: 687, low: -3, high: 3}}
    w: {shape: [142, 80, 2, 2], formula: {seed: 688, low: -8192, high: 8192}}
  expect: {shape: [3, 160, 10, 2], digest: e69ee53e9764b8f230f4c043d92c0862b064d61c38b2c2f8e309a8464e5fac5f}
- id: conv_grad_input/layers/n8-c1to77-in25x25-k7x7-s3x3-d4x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 25, 25], strides: [3, 3], dilations: [4, 4]}
  inputs:
    dy: {shape: [8, 77, 1, 1], formula: {seed: 199, low: -1, high: 1}}
    w: {shape: [77, 1, 7, 7], formula: {seed: 200, low: -1, high: 1}}
  expect: {shape: [8, 1, 25, 25], digest: e405bf0ca867e8433566eab0ccb1e2a042bc603273ca3af837629805174be0cf}
- id: conv_grad_input/layers/n8-c8to32-in3x2x8-k5x3x5-s4x4x4-p1x1x8to1x3x1-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 3, 2, 8], strides: [4, 4, 4], pads: [1, 1, 8, 1, 3, 1]}
  inputs:
    dy: {shape: [8, 32, 1, 1, 4], formula: {seed: 984, low: -1, high: 1}}
    w: {shape: [32, 8, 5, 3, 5], formula: {seed: 985, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [8, 8, 3, 2, 8], digest: e3292e752c8829b401170077aa83f492693fbc8325e2da018009f7fac8f7d5e1}
- id: conv_grad_input/layers/g8-c312to608-in4x4-k1x1-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 312, 4, 4], groups: 8}
  inputs:
    dy: {shape: [1, 608, 4, 4], formula: {seed: 654, low: -536870912, high: 536870912}}
    w: {shape: [608, 39, 1, 1], formula: {seed: 655, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 312, 4, 4], digest: "1421c096fac3c431fe43de50c32ef1093bbed127f64bda58fb19066e25ff624e"}
- id: conv_grad_input/layers/g2-c6to56-in3x5x144-k3x3x3-s1x5x1-x-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 6, 3, 5, 144], strides: [1, 5, 1], groups: 2}
  inputs:
    dy: {shape: [1, 56, 1, 1, 142], formula: {seed: 865, low: -1, high: 1}}
    w: {shape: [56, 3, 3, 3, 3], formula: {seed: 866, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 6, 3, 5, 144], digest: "2674bac4f75401236c7a108820fdbee1ad36e06c5a6c7a202ec98b186525c337"}
- id: conv_grad_input/layers/c35to1-in16x39-k9x1-s2x2-p3x0to4x0-w-channel-slice-x-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 35, 16, 39], strides: [2, 2], pads: [3, 0, 4, 0]}
  inputs:
    dy: {shape: [1, 1, 8, 20], formula: {seed: 646, low: -8192, high: 8192}}
    w: {shape: [1, 35, 9, 1], formula: {seed: 647, low: -3, high: 3}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [1, 35, 16, 39], digest: b782ccee55cd80fa011f999de8d560cb95946a41d979fa9a5e6a3b8791df2a50}
- id: conv_grad_input/layers/n3-c3to37-in2x523-k1x9-s3x3-p0x4-w-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 3, 2, 523], strides: [3, 3], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [3, 37, 1, 175], formula: {seed: 121, low: -2, high: 2}, view: channels-last}
    w: {shape: [37, 3, 1, 9], formula: {seed: 122, low: -2, high: 2}, view: stepped}
  expect: {shape: [3, 3, 2, 523], digest: e629dd20f7a7675f77a3b3759efcfc1119ba7dffe4f1334b26cf2abe8558566b}
- id: conv_grad_input/layers/c64to8-in7x8x14-k4x4x4-d2x2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 7, 8, 14], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 8, 1, 2, 8], formula: {seed: 729, low: -1, high: 1}}
    w: {shape: [8, 64, 4, 4, 4], formula: {seed: 730, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 64, 7, 8, 14], digest: "7c8a288441dd9f5cbe16c013fe35de791428ba43ac33bb469965d63421115e0b"}
- id: conv_grad_input/layers/n3-c3to261-in1x29-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 1, 29]}
  inputs:
    dy: {shape: [3, 261, 1, 29], formula: {seed: 243, low: -2, high: 2}, view: channels-last}
    w: {shape: [261, 3, 1, 1], formula: {seed: 244, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 1, 29], digest: b6ff42711183d87f28a72c1ed35a31bc0cf1340b06c81a186324b66d0a4f0654}
- id: conv_grad_input/layers/c4to32-in44x4-k4x4-d3x3-p4x4-w-stepped-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 44, 4], pads: [4, 4, 4, 4], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 43, 3], formula: {seed: 107, low: -3, high: 3}, view: offset}
    w: {shape: [32, 4, 4, 4], formula: {seed: 108, low: -536870912, high: 536870912}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 4, 44, 4], digest: "2079b9557dfddf9fb33283e9a6b7c8820102faf8b027ef8e88d8660483d8bce5"}
- id: conv_grad_input/layers/n32-g2-c152to8-in1x1-k5x1-d2x2-p4x0-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [32, 152, 1, 1], pads: [4, 0, 4, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [32, 8, 1, 1], formula: {seed: 479, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 76, 5, 1], formula: {seed: 480, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [32, 152, 1, 1], digest: ce2a17e6daec327ee502e824e7bdea82da9045fc5d2db1e595bb026f4f1b318f}
- id: conv_grad_input/layers/n3-g37-c37to37-in8x8-k7x7-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 37, 8, 8], groups: 37}
  inputs:
    dy: {shape: [3, 37, 2, 2], formula: {seed: 9, low: -3, high: 3}, view: channels-last}
    w: {shape: [37, 1, 7, 7], formula: {seed: 10, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 37, 8, 8], digest: c2d2fd4ca7a4a4f78e44f95a7533be3c5d805600320456de2f3f5c2c34aa5a0f}
- id: conv_grad_input/layers/n8-c16to4-in33x4-k3x3-d6x6-p6x6-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 16, 33, 4], pads: [6, 6, 6, 6], dilations: [6, 6]}
  inputs:
    dy: {shape: [8, 4, 33, 4], formula: {seed: 853, low: -3, high: 3}}
    w: {shape: [4, 16, 3, 3], formula: {seed: 854, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 16, 33, 4], digest: "745a0d9b0143f0586683a7b9d4fa81889bd0328d96d38c600d6e79190179bc5f"}
- id: conv_grad_input/layers/g8-c8to8-in1x403-k6x6-s3x3-p3x3to2x2-w-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 1, 403], strides: [3, 3], pads: [3, 3, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 135], formula: {seed: 471, low: -3, high: 3}, view: padded-rows}
    w: {shape: [8, 1, 6, 6], formula: {seed: 472, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 8, 1, 403], digest: d320b746a62b8331905cd21ea13bf49ee4ecf33c0160a58810119ff2b9d2e1b2}
- id: conv_grad_input/layers/n8-g48-c48to48-in8x8-k3x7-d3x3-p1x5to2x6-x-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 48, 8, 8], pads: [1, 5, 2, 6], dilations: [3, 3], groups: 48}
  inputs:
    dy: {shape: [8, 48, 5, 1], formula: {seed: 596, low: -3, high: 3}}
    w: {shape: [48, 1, 3, 7], formula: {seed: 597, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [8, 48, 8, 8], digest: "0f9475c52a7efead847626d6ee5d56ac3317a4d874d99a3ff2f78dcb135cb660"}
- id: conv_grad_input/layers/c12to78-in8x4-k4x4-d3x3-p4x4-x-transposed-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 12, 8, 4], pads: [4, 4, 4, 4], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 78, 7, 3], formula: {seed: 430, low: -1, high: 1}, view: transposed}
    w: {shape: [78, 12, 4, 4], formula: {seed: 431, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [1, 12, 8, 4], digest: "88d76bdab6d6245ff09c86c613dd7aad3dc09d055207444845141fc5e72ddd6b"}
- id: conv_grad_input/layers/n16-c1to3-in16x16-k3x3-s3x2-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 16, 16], strides: [3, 2], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 3, 6, 8], formula: {seed: 666, low: -3, high: 3}, view: channels-last}
    w:
      shape: [3, 1, 3, 3]
      data: |
        2 -3 -3 2 1 -3 -1 -1 -3 -3 3 -1 -2 2 2 -2 -2 2 3 -1 -2 2 2 2 -1 1 -1
      view: channels-last
  out: {view: channels-last}
  expect: {shape: [16, 1, 16, 16], digest: f72258e4ba7b20d94cf2995544454f55b2491e79ba53c599f96fad4b0c022aaf}
- id: conv_grad_input/layers/n2-c64to64-in8x8-k1x3-d3x2-w-channels-last-x-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 64, 8, 8], dilations: [3, 2]}
  inputs:
    dy: {shape: [2, 64, 8, 4], formula: {seed: 442, low: -8192, high: 8192}}
    w: {shape: [64, 64, 1, 3], formula: {seed: 443, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [2, 64, 8, 8], digest: c4597b7d438cd9208317f3f11b8a5812d14ee17cfbdbbc01ccd842ac470b0836}
- id: conv_grad_input/layers/n19-g48-c48to48-in5-k4-s2-p1to2-w-transposed-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [19, 48, 5], strides: [2], pads: [1, 2], groups: 48}
  inputs:
    dy: {shape: [19, 48, 3], formula: {seed: 754, low: -5, high: 5}}
    w: {shape: [48, 1, 4], formula: {seed: 755, low: -5, high: 5}, view: transposed}
  out: {view: stepped, fill: finite}
  expect: {shape: [19, 48, 5], digest: "73b3a7571d6352f9331ebf2af167f226e679901d805744593bf4fc780947af94"}
- id: conv_grad_input/layers/c3to31-in66x32-k3x3-s2x2-p1x1to0x0-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 66, 32], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 31, 33, 16], formula: {seed: 52, low: -536870912, high: 536870912}}
    w: {shape: [31, 3, 3, 3], formula: {seed: 53, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 66, 32], digest: ca87845966db607733bcb63eb175fee4ab400745c093b76f853d0f6cc38d32c9}
- id: conv_grad_input/layers/n9-g9-c9to621-in5-k3-s2-d2-p2-w-channels-last-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [9, 9, 5], strides: [2], pads: [2, 2], dilations: [2], groups: 9}
  inputs:
    dy: {shape: [9, 621, 3], formula: {seed: 203, low: -3, high: 3}}
    w: {shape: [621, 1, 3], formula: {seed: 204, low: -8192, high: 8192}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [9, 9, 5], digest: "7c139c51a5df4b4d8ee42ac61c2d3792f269b76a85fbe73ed15527ef9949219e"}
- id: conv_grad_input/layers/n8-g48-c48to48-in32-k2-d4-p18-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 48, 32], pads: [18, 18], dilations: [4], groups: 48}
  inputs:
    dy: {shape: [8, 48, 64], formula: {seed: 412, low: -9, high: 9}}
    w: {shape: [48, 1, 2], formula: {seed: 413, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [8, 48, 32], digest: "2fe457ecdd009566f7312c3c0125cc77c64d78d12d56e182a2b1d2e788c5f881"}
- id: conv_grad_input/layers/c3to263-in14x14-k1x4-s1x4-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 14, 14], strides: [1, 4]}
  inputs:
    dy: {shape: [1, 263, 14, 3], formula: {seed: 380, low: -1, high: 1}, view: stepped}
    w: {shape: [263, 3, 1, 4], formula: {seed: 381, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 14, 14], digest: "19e42c037effe90c40c6ce9388deb4b01c5de1a47751dad631dcecb10b0507a7"}
- id: conv_grad_input/layers/n8-g144-c144to144-in1x5-k5x5-s2x2-p2x2-y-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 144, 1, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 144}
  inputs:
    dy: {shape: [8, 144, 1, 3], formula: {seed: 266, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [144, 1, 5, 5], formula: {seed: 267, low: -3, high: 3}}
  expect: {shape: [8, 144, 1, 5], digest: c8b88c744a8ec3c2df9173d6cb4ca1bfb20e4e81a5dcb2f739f1ab84b0fab0fb}
- id: conv_grad_input/layers/g5-c40to115-in14x14-k3x3-s3x3-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 40, 14, 14], strides: [3, 3], groups: 5}
  inputs:
    dy: {shape: [1, 115, 4, 4], formula: {seed: 266, low: -2, high: 2}, view: padded-rows}
    w: {shape: [115, 8, 3, 3], formula: {seed: 267, low: -2, high: 2}}
  expect: {shape: [1, 40, 14, 14], digest: "1ccd5ab916f04f4c7f745485470bf34456c341e959204137f0c8ffb529d8594c"}
- id: conv_grad_input/layers/g13-c13to13-in4x4-k4x4-s4x4-w-padded-rows-x-stepped-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 13, 4, 4], strides: [4, 4], groups: 13}
  inputs:
    dy: {shape: [1, 13, 1, 1], data: -2 -5 -3 3 1 -3 4 -4 -1 5 1 -5 2, view: channel-slice}
    w: {shape: [13, 1, 4, 4], formula: {seed: 64, low: -5, high: 5}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [1, 13, 4, 4], digest: "6b49e2efb09e2d17ed11b679025a87270b658f69b4b52aa4f08869949afb4665"}
- id: conv_grad_input/layers/n2-g2-c2to8-in24x24-k1x5-s2x1-p2x2to4x1-w-stepped-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 2, 24, 24], strides: [2, 1], pads: [2, 2, 4, 1], groups: 2}
  inputs:
    dy: {shape: [2, 8, 15, 23], formula: {seed: 11, low: -3, high: 3}, view: offset}
    w: {shape: [8, 1, 1, 5], formula: {seed: 12, low: -3, high: 3}, view: stepped}
  expect: {shape: [2, 2, 24, 24], digest: "34dd9244ac22979ebc9e20b8110e5c13a57f9f8cee51e841f5d21ea4aec4a2de"}
- id: conv_grad_input/layers/c77to3-in2x80-k5x5-s2x2-p1x2to2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 77, 2, 80], strides: [2, 2], pads: [1, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 40], formula: {seed: 516, low: -3, high: 3}}
    w: {shape: [3, 77, 5, 5], formula: {seed: 517, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 77, 2, 80], digest: c0d32806e64fc0967d54b4abfc169302fe35daa9d5008936c94f86d2a1472416}
- id: conv_grad_input/layers/c1to64-in7x271-k7x7-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 7, 271]}
  inputs:
    dy: {shape: [1, 64, 1, 265], formula: {seed: 224, low: -1, high: 1}}
    w: {shape: [64, 1, 7, 7], formula: {seed: 225, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [1, 1, 7, 271], digest: a13d2ce00fa64d82a8ab0b2ba8c8432b1416f8cc85ad563184dd5a06884a9c47}
- id: conv_grad_input/layers/g33-c33to33-in2x18x18-k1x2x3-d3x3x3-p1x1x1to0x0x0-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 2, 18, 18], pads: [1, 1, 1, 0, 0, 0], dilations: [3, 3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 3, 16, 13], formula: {seed: 805, low: -5, high: 5}}
    w: {shape: [33, 1, 1, 2, 3], formula: {seed: 806, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 33, 2, 18, 18], digest: fe81b1bdc991451140e5480bc938919c576fedf459fe373b5bb662bfe33a452a}
- id: conv_grad_input/layers/c3to3-in70x61-k3x3-s4x2-p1x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 70, 61], strides: [4, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 18, 31], formula: {seed: 165, low: -3, high: 3}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 166, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 70, 61], digest: "385f296ba08610e81ed6b9aa95e749fd7c0973cb831af19bebdb80b507534f7f"}
- id: conv_grad_input/layers/n3-c3to261-in3x8-k3x2-s3x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 3, 8], strides: [3, 2]}
  inputs:
    dy: {shape: [3, 261, 1, 4], formula: {seed: 571, low: -1, high: 1}, view: channels-last}
    w: {shape: [261, 3, 3, 2], formula: {seed: 572, low: -1, high: 1}}
  expect: {shape: [3, 3, 3, 8], digest: b9f1495e0ad87956f823c1e38d4db6a09ff420e1f8134e32432f336931927d8b}
- id: conv_grad_input/layers/g2-c6to256-in8x3-k1x3-s1x3-w-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 8, 3], strides: [1, 3], groups: 2}
  inputs:
    dy: {shape: [1, 256, 8, 1], formula: {seed: 36, low: -8192, high: 8192}}
    w: {shape: [256, 3, 1, 3], formula: {seed: 37, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 6, 8, 3], digest: "3affa28ded1381020a279f12c43bb43662e3176687d1dedb4741ee0a8d56c9f9"}
- id: conv_grad_input/layers/c64to143-in39x39-k1x1-s3x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 39, 39], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 143, 13, 13], formula: {seed: 17, low: -3, high: 3}}
    w: {shape: [143, 64, 1, 1], formula: {seed: 18, low: -536870912, high: 536870912}}
  expect: {shape: [1, 64, 39, 39], digest: "2ab8e1592982337608bce068a67ac89f52ad7b323ffc1b9006ee16f8cae8eac3"}
- id: conv_grad_input/layers/n8-g2-c2to8-in1x145-k5x5-s2x1-d2x2-p8x4to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 1, 145], strides: [2, 1], pads: [8, 4, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 8, 1, 141], formula: {seed: 9, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 1, 5, 5], formula: {seed: 10, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 2, 1, 145], digest: a0d380f914b041e37cb25cfaf9f5f38ab3d96771361bebbede0113e7a97a007f}
- id: conv_grad_input/layers/n16-c1to1-in2x69-k1x1-x-offset-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 2, 69]}
  inputs:
    dy: {shape: [16, 1, 2, 69], formula: {seed: 781, low: -9, high: 9}, view: channel-slice}
    w: {shape: [1, 1, 1, 1], data: "1"}
  out: {view: offset}
  expect: {shape: [16, 1, 2, 69], digest: "9efa4941fca07610ee72d3a0349ea6d36660814a1b9833c6ccc699443f03a1b9"}
- id: conv_grad_input/layers/n3-c4to4-in65x14-k1x4-s1x4-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 4, 65, 14], strides: [1, 4]}
  inputs:
    dy: {shape: [3, 4, 65, 3], formula: {seed: 589, low: -5, high: 5}, view: channels-last}
    w: {shape: [4, 4, 1, 4], formula: {seed: 590, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 4, 65, 14], digest: c92d4cd002cca0812259e94259a9014ec808208755b47f189462ad4f638d61f2}
- id: conv_grad_input/layers/c141to4-in7x1x16-k1x1x1-s1x2x1-p4x4x4to3x1x1-w-channel-slice-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 141, 7, 1, 16], strides: [1, 2, 1], pads: [4, 4, 4, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 14, 3, 21], formula: {seed: 172, low: -8192, high: 8192}}
    w: {shape: [4, 141, 1, 1, 1], formula: {seed: 173, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 141, 7, 1, 16], digest: "873f777673895353485221e3699cbf9dc3dae8ad0f4ab686558a0fcea8ae4a89"}
- id: conv_grad_input/layers/n3-g2-c64to128-in5x20-k3x3-s1x2-d3x3-p1x1to1x0-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 64, 5, 20], strides: [1, 2], pads: [1, 1, 1, 0], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 128, 1, 8], formula: {seed: 538, low: -1, high: 1}}
    w: {shape: [128, 32, 3, 3], formula: {seed: 539, low: -1, high: 1}, view: stepped}
  expect: {shape: [3, 64, 5, 20], digest: dae3dc05dbdf99a79eb1cf2d3b13c53360c7ed0e4c76ac324bfc69fbed343f17}
- id: conv_grad_input/layers/n16-g8-c8to256-in1x4-k1x6-p0x5to0x0-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 8, 1, 4], pads: [0, 5, 0, 0], groups: 8}
  inputs:
    dy: {shape: [16, 256, 1, 4], formula: {seed: 407, low: -2, high: 2}, view: channels-last}
    w: {shape: [256, 1, 1, 6], formula: {seed: 408, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [16, 8, 1, 4], digest: b033527639554c48cb1f197bd18867d206b19f3d1555ddf8133b6743cb1eccce}
- id: conv_grad_input/layers/n3-g48-c48to48-in8x3-k3x3-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 48, 8, 3], groups: 48}
  inputs:
    dy: {shape: [3, 48, 6, 1], formula: {seed: 811, low: -3, high: 3}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 812, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3, 48, 8, 3], digest: d562da2e2fe8b28392b403fb45f557565eca7951ea0f2c269f2c56b7c2234f89}
- id: conv_grad_input/layers/n16-c1to32-in135-k7-s3-p3-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 135], strides: [3], pads: [3, 3]}
  inputs:
    dy: {shape: [16, 32, 45], formula: {seed: 383, low: -3, high: 3}}
    w: {shape: [32, 1, 7], formula: {seed: 384, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [16, 1, 135], digest: b0b58239ba1480ecd8504f9619b58691dcd574730857cbbe396083e9ee0e6bcb}
- id: conv_grad_input/layers/n17-g8-c8to8-in128-k1-s2-p4-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 8, 128], strides: [2], pads: [4, 4], groups: 8}
  inputs:
    dy: {shape: [17, 8, 68], formula: {seed: 408, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [8, 1, 1], formula: {seed: 409, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [17, 8, 128], digest: "5267cbbc897e4b6f0a2a5743ca01f1a685d87a7d6c3f2b6d3ee5714f80fb6bd8"}
- id: conv_grad_input/layers/c64to16-in47-k5-s2-d6-p11to12-w-offset-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 47], strides: [2], pads: [11, 12], dilations: [6]}
  inputs:
    dy: {shape: [1, 16, 23], formula: {seed: 478, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [16, 64, 5], formula: {seed: 479, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 64, 47], digest: ceef5c8dc307c23f7b78589b440d5195862d7e4921c8e9f27c59c3c35f84cd79}
- id: conv_grad_input/layers/g48-c48to48-in2x3x96-k1x1x1-w-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 2, 3, 96], groups: 48}
  inputs:
    dy: {shape: [1, 48, 2, 3, 96], formula: {seed: 65, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 1, 1, 1], formula: {seed: 66, low: -8192, high: 8192}, view: offset}
  expect: {shape: [1, 48, 2, 3, 96], digest: c494047e76865bcba178cd03c058a0344a68201949b633a2b6c2b675cc9840a0}
- id: conv_grad_input/layers/c3to32-in60x60-k1x1-s2x2-p0x4to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 60, 60], strides: [2, 2], pads: [0, 4, 0, 0]}
  inputs:
    dy: {shape: [1, 32, 30, 32], formula: {seed: 163, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 3, 1, 1], formula: {seed: 164, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 60, 60], digest: "136d0f241cf29c48936c870abf525a8d5448770d6c4b1c71c2812a3f2263aa52"}
- id: conv_grad_input/layers/c1to64-in37x37-k5x5-d1x6-p0x6-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 37, 37], pads: [0, 6, 0, 6], dilations: [1, 6]}
  inputs:
    dy: {shape: [1, 64, 33, 25], formula: {seed: 867, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 5, 5], formula: {seed: 868, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 37, 37], digest: "3ca61b24415150b4a7daae55a0e95385f685c130c34bba02fb2b98ed6c56abd6"}
- id: conv_grad_input/layers/g48-c48to144-in8x3-k6x6-s4x2-p2x2-w-channels-last-x-transposed-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 8, 3], strides: [4, 2], pads: [2, 2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 144, 2, 1], formula: {seed: 479, low: -2, high: 2}, view: stepped}
    w: {shape: [144, 1, 6, 6], formula: {seed: 480, low: -2, high: 2}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 48, 8, 3], digest: f7281a9883cbe8703937fe470aefdc3e49cae43118df2708703d534b3644d7f5}
- id: conv_grad_input/layers/c3to272-in6x13-k5x5-s2x2-w-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 6, 13], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 272, 1, 5], formula: {seed: 520, low: -1, high: 1}, view: channels-last}
    w: {shape: [272, 3, 5, 5], formula: {seed: 521, low: -1, high: 1}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 3, 6, 13], digest: d64347b3ab531a5b7f424e9dc61f8735c6befc788ec0745675e4122213be6cf5}
- id: conv_grad_input/layers/c128to1-in5x9x5-k3x3x3-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 128, 5, 9, 5], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 5, 1], data: 1 -1 3 3 3, view: channels-last}
    w: {shape: [1, 128, 3, 3, 3], formula: {seed: 257, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 128, 5, 9, 5], digest: "35a594463d32b074f92d092526089b75e28b6617bd1285b736450fd65e8e5b95"}
- id: conv_grad_input/layers/c3to64-in56x56-k2x2-s4x4-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 56, 56], strides: [4, 4], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 64, 14, 15], formula: {seed: 121, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 3, 2, 2], formula: {seed: 122, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 56, 56], digest: "529294bc1ceb61a22c221a8357d60b2afc17031d3e26b4cf90e88e3d7bd7f0d9"}
- id: conv_grad_input/layers/g144-c144to144-in79-k8-p3-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 144, 79], pads: [3, 3], groups: 144}
  inputs:
    dy: {shape: [1, 144, 78], formula: {seed: 628, low: -5, high: 5}, view: stepped}
    w: {shape: [144, 1, 8], formula: {seed: 629, low: -5, high: 5}}
  expect: {shape: [1, 144, 79], digest: "18ef1d4d29b1d5f3b5f94be18d470b6c8362bd57a801630fd651754c258bf963"}
- id: conv_grad_input/layers/n3-c75to3-in65x1-k1x9-s4x3-p0x4-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 75, 65, 1], strides: [4, 3], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [3, 3, 17, 1], formula: {seed: 994, low: -8192, high: 8192}}
    w: {shape: [3, 75, 1, 9], formula: {seed: 995, low: -3, high: 3}}
  expect: {shape: [3, 75, 65, 1], digest: c13bd0ee7b5757a18faef8147a2e76e7f841249a71c7aab58c1c8292f3b5aad2}
- id: conv_grad_input/layers/g9-c9to9-in65x32-k3x3-s2x2-p1x1-w-stepped-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 65, 32], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 33, 16], formula: {seed: 38, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [9, 1, 3, 3], formula: {seed: 39, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 9, 65, 32], digest: "29d1e8c173c8bbcb12658d930722ef39b1d55963bb529045d25e4188076eaf09"}
- id: conv_grad_input/layers/n8-g2-c8to32-in1x2x32-k5x5x5-s3x11x11-p2x5x0to3x2x0-w-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 1, 2, 32], strides: [3, 11, 11], pads: [2, 5, 0, 3, 2, 0], groups: 2}
  inputs:
    dy: {shape: [8, 32, 1, 1, 3], formula: {seed: 250, low: -1, high: 1}}
    w: {shape: [32, 4, 5, 5, 5], formula: {seed: 251, low: -1, high: 1}, view: transposed}
  expect: {shape: [8, 8, 1, 2, 32], digest: c35020473aed1b4642cd726cad727b63fff2824ad68cedd7ffb73c7cbd890479}
- id: conv_grad_input/layers/n8-c32to32-in1x29-k2x2-s2x2-p0x0to1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 32, 1, 29], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 32, 1, 15], formula: {seed: 582, low: -536870912, high: 536870912}}
    w: {shape: [32, 32, 2, 2], formula: {seed: 583, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 32, 1, 29], digest: "9b0f475154c5fde41eb39892fec98673527da14114ebc90be75bef386b5f90f9"}
- id: conv_grad_input/layers/g144-c144to576-in2x13-k2x2-s3x3-w-channels-last-x-stepped-y-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 144, 2, 13], strides: [3, 3], groups: 144}
  inputs:
    dy: {shape: [1, 576, 1, 4], formula: {seed: 123, low: -3, high: 3}, view: offset}
    w: {shape: [576, 1, 2, 2], formula: {seed: 124, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 144, 2, 13], digest: "2a4719ab4a877cdc58210f4ecacab651eb32521f8ba6b7fb4ce30683a7edf5e6"}
- id: conv_grad_input/layers/n16-c1to47-in8x64-k5x5-s4x4-d2x2-p0x0to2x1-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 8, 64], strides: [4, 4], pads: [0, 0, 2, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 47, 1, 15], formula: {seed: 552, low: -1, high: 1}}
    w: {shape: [47, 1, 5, 5], formula: {seed: 553, low: -1, high: 1}, view: offset}
  expect: {shape: [16, 1, 8, 64], digest: b599d734009d9244ce84fe78267678be681268cddbb52ab55b342eed899608ed}
- id: conv_grad_input/layers/g2-c2to2-in65x9-k7x7-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 65, 9], groups: 2}
  inputs:
    dy: {shape: [1, 2, 59, 3], formula: {seed: 467, low: -3, high: 3}}
    w: {shape: [2, 1, 7, 7], formula: {seed: 468, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 65, 9], digest: "6059864e4e2a9d3ffd074279b90c996dde663de6de4f734af41d9872f0402a9c"}
- id: conv_grad_input/layers/n3-c256to4-in1x3x3-k1x9x1-s3x3x3-p0x4x0-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 256, 1, 3, 3], strides: [3, 3, 3], pads: [0, 4, 0, 0, 4, 0]}
  inputs:
    dy: {shape: [3, 4, 1, 1, 1], formula: {seed: 340, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [4, 256, 1, 9, 1], formula: {seed: 341, low: -3, high: 3}}
  expect: {shape: [3, 256, 1, 3, 3], digest: aa9aa5ec42b0416c36fb156559c4b9a46815e24ef4b7987036b20b0ce11d529b}
- id: conv_grad_input/layers/n3-c64to48-in13-k7-s2-d2-p2to3-w-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 64, 13], strides: [2], pads: [2, 3], dilations: [2]}
  inputs:
    dy: {shape: [3, 48, 3], formula: {seed: 769, low: -2, high: 2}}
    w: {shape: [48, 64, 7], formula: {seed: 770, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [3, 64, 13], digest: "7784eed45832af06e3e3c7387b5eb29bab828218765f43d86e9f37669e5a4139"}
- id: conv_grad_input/layers/c3to27-in8x68-k3x5-s4x1-p0x5to0x4-w-channel-slice-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 8, 68], strides: [4, 1], pads: [0, 5, 0, 4]}
  inputs:
    dy: {shape: [1, 27, 2, 73], formula: {seed: 766, low: -1, high: 1}}
    w: {shape: [27, 3, 3, 5], formula: {seed: 767, low: -1, high: 1}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 8, 68], digest: "09a7d1d246e807b9ce8afc19f253c7d3d1d4727ba7d18a80d65af12f8d14c98a"}
- id: conv_grad_input/layers/c12to1-in31x31-k3x3-p0x0to0x1-w-padded-rows-x-padded-rows-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 12, 31, 31], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 29, 30], formula: {seed: 292, low: -5, high: 5}, view: stepped}
    w: {shape: [1, 12, 3, 3], formula: {seed: 293, low: -5, high: 5}, view: padded-rows}
  out: {view: padded-rows}
  expect: {shape: [1, 12, 31, 31], digest: "4f37f43df085f7e1eb4f9e8cfec394171245ccb86ba2917900fe3c0c7a71c23b"}
- id: conv_grad_input/layers/n3-g3-c48to12-in132-k1-w-channels-last-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 48, 132], groups: 3}
  inputs:
    dy: {shape: [3, 12, 132], formula: {seed: 720, low: -5, high: 5}}
    w: {shape: [12, 16, 1], formula: {seed: 721, low: -5, high: 5}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [3, 48, 132], digest: "28286e340451de45fcfce6ac45c21fc09df26fedcd39fbef697d4cc4555014ee"}
- id: conv_grad_input/layers/n16-c32to204-in20-k1-s4-p8to0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 32, 20], strides: [4], pads: [8, 0]}
  inputs:
    dy: {shape: [16, 204, 7], formula: {seed: 783, low: -2, high: 2}}
    w: {shape: [204, 32, 1], formula: {seed: 784, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [16, 32, 20], digest: "7d8186ae96ca936dbecc0a94bc92ec578c3e3c08c25afc6f92f4bcd749842036"}
- id: conv_grad_input/layers/g16-c48to48-in33x7-k1x1-s1x2-w-channels-last-x-channels-last-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 33, 7], strides: [1, 2], groups: 16}
  inputs:
    dy: {shape: [1, 48, 33, 4], formula: {seed: 121, low: -5, high: 5}, view: transposed}
    w: {shape: [48, 3, 1, 1], formula: {seed: 122, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 48, 33, 7], digest: "5ad9059a0102416a8da3e95e07512f03272dd068d788aa4848a4348b36187cae"}
- id: conv_grad_input/layers/g16-c16to16-in1x133-k1x1-s3x3-w-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 1, 133], strides: [3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 45], formula: {seed: 918, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [16, 1, 1, 1], formula: {seed: 919, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 16, 1, 133], digest: "34b3666018a8fcff792dc3e0dc2ff97c93a295124e0d77998b77240097514fb5"}
- id: conv_grad_input/layers/c3to65-in2x437-k5x5-s2x2-p2x1to1x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 2, 437], strides: [2, 2], pads: [2, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 65, 1, 217], formula: {seed: 211, low: -1, high: 1}}
    w: {shape: [65, 3, 5, 5], formula: {seed: 212, low: -1, high: 1}}
  expect: {shape: [1, 3, 2, 437], digest: e2b40593d29dffb0c618941af44532266c68c47c69d0fddfbf7601781c72a86c}
- id: conv_grad_input/layers/n8-g16-c16to16-in1x5x5-k4x4x4-s2x2x2-p1x1x1to2x2x2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 16, 1, 5, 5], strides: [2, 2, 2], pads: [1, 1, 1, 2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 3, 3], formula: {seed: 923, low: -3, high: 3}}
    w: {shape: [16, 1, 4, 4, 4], formula: {seed: 924, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 16, 1, 5, 5], digest: "1321b7810f09db6ba7b6c0962148f860f085267fdeeca44d9a5aaa0d29b044cd"}
- id: conv_grad_input/layers/c3to29-in67x4-k7x7-p2x0to3x3-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 67, 4], pads: [2, 0, 3, 3]}
  inputs:
    dy: {shape: [1, 29, 66, 1], formula: {seed: 228, low: -1, high: 1}}
    w: {shape: [29, 3, 7, 7], formula: {seed: 229, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 67, 4], digest: f930c60462249264021d49cabc235e5f8db690788a38b5eb2429334a8550d2e0}
- id: conv_grad_input/layers/c1to320-in70x1-k1x1-w-channel-slice-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 70, 1]}
  inputs:
    dy: {shape: [1, 320, 70, 1], formula: {seed: 197, low: -2, high: 2}}
    w: {shape: [320, 1, 1, 1], formula: {seed: 198, low: -2, high: 2}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 70, 1], digest: "29b3c185351af64a2953fb678c664c1e09c60a88fac34b32ae4fae3bdfa1b02b"}
- id: conv_grad_input/layers/n8-g2-c4to2-in33x33-k1x4-s2x1-d3x3-p0x4-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 4, 33, 33], strides: [2, 1], pads: [0, 4, 0, 4], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [8, 2, 17, 32], formula: {seed: 744, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 2, 1, 4], formula: {seed: 745, low: -3, high: 3}}
  expect: {shape: [8, 4, 33, 33], digest: "7ffb770006ccc37927778da7a041317a47ebdf05fd3e88cb66daaa905ce1493d"}
- id: conv_grad_input/layers/n3-g34-c34to102-in31-k4-s2-p1-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 34, 31], strides: [2], pads: [1, 1], groups: 34}
  inputs:
    dy: {shape: [3, 102, 15], formula: {seed: 577, low: -5, high: 5}, view: channels-last}
    w: {shape: [102, 1, 4], formula: {seed: 578, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [3, 34, 31], digest: "5df39fbe500ade72ab11f96817e76c815467fb9b2e6d480d49644484784de63f"}
- id: conv_grad_input/layers/c16to160-in67x3-k3x3-s2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 67, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 160, 33, 1], formula: {seed: 623, low: -1, high: 1}}
    w: {shape: [160, 16, 3, 3], formula: {seed: 624, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 67, 3], digest: "3718779b5fa64beeb1f477bdca0f796e5362b253faa2e9595d8b3f685c4e97fc"}
- id: conv_grad_input/layers/n3-c1to1-in66x8-k7x7-p3x3-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 66, 8], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [3, 1, 66, 8], formula: {seed: 888, low: -536870912, high: 536870912}}
    w: {shape: [1, 1, 7, 7], formula: {seed: 889, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [3, 1, 66, 8], digest: b71cf284818f258264aba99cc869c99ae532b1ce6050339fe8ba61cf16fe11bc}
- id: conv_grad_input/layers/n16-g2-c128to128-in1x1-k2x2-p1x1to0x0-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 128, 1, 1], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [16, 128, 1, 1], formula: {seed: 493, low: -3, high: 3}, view: channels-last}
    w: {shape: [128, 64, 2, 2], formula: {seed: 494, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [16, 128, 1, 1], digest: "9d920b37d890e553e56e18d2d90695c62d7ed1978e567f3e93a9dd88cfac135f"}
- id: conv_grad_input/layers/c3to267-in124-k1-s4-w-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 124], strides: [4]}
  inputs:
    dy: {shape: [1, 267, 31], formula: {seed: 665, low: -3, high: 3}, view: transposed}
    w: {shape: [267, 3, 1], formula: {seed: 666, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 3, 124], digest: "76e1a0ec693597df8e923a67f0d3b7fa07be2309a3c6ab72571ef790d502b3c1"}
- id: conv_grad_input/layers/c1to265-in65x16-k6x6-d3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 65, 16], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 265, 50, 1], formula: {seed: 395, low: -1, high: 1}}
    w: {shape: [265, 1, 6, 6], formula: {seed: 396, low: -1, high: 1}}
  expect: {shape: [1, 1, 65, 16], digest: eaf27e735a1c19a2c5bb190366948a65d4b0fcc1f5e20f23b2ea710377029832}
- id: conv_grad_input/layers/g2-c128to26-in3x63-k1x2-d2x2-p2x8-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 128, 3, 63], pads: [2, 8, 2, 8], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 26, 7, 77], formula: {seed: 848, low: -8192, high: 8192}}
    w: {shape: [26, 64, 1, 2], formula: {seed: 849, low: -3, high: 3}}
  expect: {shape: [1, 128, 3, 63], digest: e45fbc541d35e54cc98bb7a2f88bd1b9386aaae2732a74344bd826cdc2a5be70}
- id: conv_grad_input/layers/n3-g2-c2to6-in65x21-k1x1-w-stepped-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 2, 65, 21], groups: 2}
  inputs:
    dy: {shape: [3, 6, 65, 21], formula: {seed: 256, low: -5, high: 5}, view: channels-last}
    w: {shape: [6, 1, 1, 1], data: -3 -2 4 5 5 -2, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 2, 65, 21], digest: a9aad96410bc8ade12b3e8e299c6936d17ac19d8305ce504c99c48d25830a9a0}
- id: conv_grad_input/layers/g129-c129to129-in1x46-k3x3-s2x2-p1x1-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 1, 46], strides: [2, 2], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 23], formula: {seed: 26, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [129, 1, 3, 3], formula: {seed: 27, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 129, 1, 46], digest: a42d4eab61ce7788bd7b2b9b0094a162cafa446d70490cd691854166f2fed852}
- id: conv_grad_input/layers/n16-g2-c16to6-in8x3-k7x7-s3x2-p3x3-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 8, 3], strides: [3, 2], pads: [3, 3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 6, 3, 2], formula: {seed: 423, low: -2, high: 2}}
    w: {shape: [6, 8, 7, 7], formula: {seed: 424, low: -2, high: 2}}
  out: {view: padded-rows}
  expect: {shape: [16, 16, 8, 3], digest: "0d4ffb4dbb1bea80b1bafece4b9bab1f49ea67e855194ed7dd22889ef72c2054"}
- id: conv_grad_input/layers/g129-c129to129-in1x46-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 129, 1, 46], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 46], formula: {seed: 836, low: -9, high: 9}, view: channels-last}
    w: {shape: [129, 1, 1, 1], formula: {seed: 837, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 129, 1, 46], digest: "5c18b3140d69bec2a858adcf20fc54c9efca0c064f38edfa697072a601fdd24b"}
- id: conv_grad_input/layers/n2-c16to69-in4x2x64-k4x1x1-s2x2x2-d1x2x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 16, 4, 2, 64], strides: [2, 2, 2], dilations: [1, 2, 1]}
  inputs:
    dy: {shape: [2, 69, 1, 1, 32], formula: {seed: 942, low: -2, high: 2}, view: channels-last}
    w: {shape: [69, 16, 4, 1, 1], formula: {seed: 943, low: -2, high: 2}}
  expect: {shape: [2, 16, 4, 2, 64], digest: b64d00267ec2142e0724a38e385b95c6b727480823508315dd3d4fc9e1b115a4}
- id: conv_grad_input/layers/n17-c1to3-in1x96-k3x3-p1x1to1x0-w-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 1, 1, 96], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [17, 3, 1, 95], formula: {seed: 485, low: -3, high: 3}, view: offset}
    w:
      shape: [3, 1, 3, 3]
      data: |
        -2 1 3 -2 3 1 -2 -1 -1 2 -1 -2 2 -2 -3 1 -1 -3 3 1 3 -3 2 -2 2 -2 -2
      view: channels-last
  expect: {shape: [17, 1, 1, 96], digest: "9d65a17ed7a742d20aa3e3edec32b99c717798f28f8c292c77a3b9ddc763bb7a"}
- id: conv_grad_input/layers/c32to32-in17x37-k2x2-s2x2-x-padded-rows-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 17, 37], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 8, 18], formula: {seed: 464, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [32, 32, 2, 2], formula: {seed: 465, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 32, 17, 37], digest: "8c3ec4de41c5674263d8f3ca1412f116443e1432b2e8b7e96fdaf9f18bd889fa"}
- id: conv_grad_input/layers/c64to32-in7x7-k4x1-s3x3-d2x2-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 7, 7], strides: [3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 3], formula: {seed: 415, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 64, 4, 1], formula: {seed: 416, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [1, 64, 7, 7], digest: fa0e43a91a8a6eab4597c240c4653d84c91ddef1c303bb6021092431635f9e94}
- id: conv_grad_input/layers/c1to47-in16x16-k3x3-p1x1-w-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 16, 16], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 47, 16, 16], formula: {seed: 973, low: -3, high: 3}}
    w: {shape: [47, 1, 3, 3], formula: {seed: 974, low: -8192, high: 8192}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 1, 16, 16], digest: "28769ce797df366b2d3ace1d3be4fa62c6447af09bb3cbf5792bedc9de93f84e"}
- id: conv_grad_input/layers/n8-c1to44-in12x45-k3x3-s2x2-p1x1-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 12, 45], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 44, 6, 23], formula: {seed: 102, low: -1, high: 1}}
    w: {shape: [44, 1, 3, 3], formula: {seed: 103, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [8, 1, 12, 45], digest: a3c881df8b5e2897324b32f23bf807ac1aab6115b98670b107e02759da435bd1}
- id: conv_grad_input/layers/g2-c32to128-in2x64-k1x8-s3x3-d1x2-p0x7-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 2, 64], strides: [3, 3], pads: [0, 7, 0, 7], dilations: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1, 22], formula: {seed: 588, low: -1, high: 1}}
    w: {shape: [128, 16, 1, 8], formula: {seed: 589, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 2, 64], digest: "0b8a3990e9b4bdf64fb7a8ed827e4a8f3c2693800224098e255fe02f9822a6e9"}
- id: conv_grad_input/layers/c64to1-in8x47-k1x1-s3x3-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 8, 47], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 3, 16], formula: {seed: 21, low: -3, high: 3}}
    w: {shape: [1, 64, 1, 1], formula: {seed: 22, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 64, 8, 47], digest: "61b02a3d5cf78af14dbb34e239eef35627e5f2ba00358361a8e1e4a970be29a3"}
- id: conv_grad_input/layers/n17-g2-c2to8-in26x26-k1x1-s2x2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 2, 26, 26], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [17, 8, 13, 13], formula: {seed: 99, low: -5, high: 5}}
    w: {shape: [8, 1, 1, 1], data: -3 5 1 -2 -2 4 4 -2, view: channels-last}
  out: {fill: finite}
  expect: {shape: [17, 2, 26, 26], digest: "0f5d2970ea3bf902367ce8ba85da498ee2f6314387685e466320ca226cf81dcc"}
- id: conv_grad_input/layers/g16-c16to48-in13x64-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 13, 64], groups: 16}
  inputs:
    dy: {shape: [1, 48, 13, 64], formula: {seed: 77, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 1, 1], formula: {seed: 78, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 13, 64], digest: "0d7919e1b36503185e3187a18cbd270e97e7482ceb6d9d60e77ccde910400d2a"}
- id: conv_grad_input/layers/n16-c64to78-in1x1-k3x3-p1x1-w-transposed-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 64, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 78, 1, 1], formula: {seed: 979, low: -1, high: 1}, view: offset}
    w: {shape: [78, 64, 3, 3], formula: {seed: 980, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [16, 64, 1, 1], digest: "046d11c48759aded560e3f9f0df4fe4a83ceaac10c11b8d1d494fecba3eb5135"}
- id: conv_grad_input/layers/n16-c28to4-in68-k3-d2-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 28, 68], dilations: [2]}
  inputs:
    dy: {shape: [16, 4, 64], formula: {seed: 70, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [4, 28, 3], formula: {seed: 71, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 28, 68], digest: "0775be13fe9a9049f34f08061e037c4b2bc1434846b1cb3e42e675825322cfb2"}
- id: conv_grad_input/layers/c1to3-in4x32x32-k4x4x4-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 4, 32, 32]}
  inputs:
    dy: {shape: [1, 3, 1, 29, 29], formula: {seed: 649, low: -3, high: 3}}
    w: {shape: [3, 1, 4, 4, 4], formula: {seed: 650, low: -536870912, high: 536870912}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 1, 4, 32, 32], digest: "435538cc91ca2837342d08a5739c32276172def73ce5fa752c74868a37848859"}
- id: conv_grad_input/layers/c96to16-in1x9-k3x3-s4x4-p1x1-w-offset-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 96, 1, 9], strides: [4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 1, 3], formula: {seed: 106, low: -2, high: 2}, view: padded-rows}
    w: {shape: [16, 96, 3, 3], formula: {seed: 107, low: -2, high: 2}, view: offset}
  expect: {shape: [1, 96, 1, 9], digest: "2ef0322c7844c5619d69f414bd89ed26e9bc8723f2da69eaf620a89f0ee5ca00"}
- id: conv_grad_input/layers/g16-c16to16-in1x271-k1x1-s4x4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 1, 271], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 68], formula: {seed: 950, low: -8192, high: 8192}}
    w: {shape: [16, 1, 1, 1], formula: {seed: 951, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 1, 271], digest: "7aee81d445f9431f5ee706e56201df0dbe8e53c4e864181cb9bf4217ac8a6570"}
- id: conv_grad_input/layers/n16-g2-c2to2-in2x264-k1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 2, 2, 264], groups: 2}
  inputs:
    dy: {shape: [16, 2, 2, 264], formula: {seed: 370, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2, 1, 1, 1], formula: {seed: 371, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 2, 2, 264], digest: "03575247db2ca6ef21ac75a239dca6acff77c17d5211c4f9ae49dced28d5e649"}
- id: conv_grad_input/layers/n3-g3-c93to93-in5x5-k1x4-s2x2-d3x2-p0x3-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 93, 5, 5], strides: [2, 2], pads: [0, 3, 0, 3], dilations: [3, 2], groups: 3}
  inputs:
    dy: {shape: [3, 93, 3, 3], formula: {seed: 427, low: -2, high: 2}}
    w: {shape: [93, 31, 1, 4], formula: {seed: 428, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 93, 5, 5], digest: "7d19d6a03026492f72f9bc3706c90b97737627f2ed8dab2620ca4d360ead43cd"}
- id: conv_grad_input/layers/c44to64-in8x8-k2x2-s2x2-p2x0to2x1-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 44, 8, 8], strides: [2, 2], pads: [2, 0, 2, 1]}
  inputs:
    dy: {shape: [1, 64, 6, 4], formula: {seed: 39, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 44, 2, 2], formula: {seed: 40, low: -536870912, high: 536870912}}
  expect: {shape: [1, 44, 8, 8], digest: "1bc77bd8e1cbc392ac22d98d35ce6a59a6bca32e2bed946f272361fae15f7ab3"}
- id: conv_grad_input/layers/c64to16-in65x3-k3x3-s2x2-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 65, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 16, 32, 1], formula: {seed: 737, low: -2, high: 2}, view: channels-last}
    w: {shape: [16, 64, 3, 3], formula: {seed: 738, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 64, 65, 3], digest: "8a8fb9750da15df6deb6fd934f1914a54a49d6c2a799774c934956f5f8fe312c"}
- id: conv_grad_input/layers/c1to128-in7x2x95-k2x2x2-s2x2x2-w-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 7, 2, 95], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 128, 3, 1, 47], formula: {seed: 154, low: -1, high: 1}}
    w: {shape: [128, 1, 2, 2, 2], formula: {seed: 155, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [1, 1, 7, 2, 95], digest: d220a5fc6337f99d832ed2cffdb82239de0217a1bd44d47add2b6da5c40be727}
- id: conv_grad_input/layers/n8-g8-c8to8-in3x3x38-k3x3x3-w-stepped-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 3, 3, 38], groups: 8}
  inputs:
    dy: {shape: [8, 8, 1, 1, 36], formula: {seed: 114, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3, 3], formula: {seed: 115, low: -3, high: 3}, view: stepped}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 8, 3, 3, 38], digest: "8e4b8334089fed6850c5e543e8c52fcc9635da8ad47401112da59e81f3497b05"}
- id: conv_grad_input/layers/n17-c1to64-in1x4-k7x7-p3x3-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 1, 1, 4], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [17, 64, 1, 4], formula: {seed: 342, low: -1, high: 1}, view: stepped}
    w: {shape: [64, 1, 7, 7], formula: {seed: 343, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [17, 1, 1, 4], digest: "815619c50acae4975cb7f82bb5ca6f59364ce1ed438541567c2c59fb52216006"}
- id: conv_grad_input/layers/c3to64-in8x4-k5x5-p2x2-w-stepped-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 8, 4], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 8, 4], formula: {seed: 735, low: -1, high: 1}, view: padded-rows}
    w: {shape: [64, 3, 5, 5], formula: {seed: 736, low: -1, high: 1}, view: stepped}
  expect: {shape: [1, 3, 8, 4], digest: "97d458cc6071eee661de105ace2dee484f9b7d17cd4fbde88e35f9dd4345a9d6"}
- id: conv_grad_input/layers/g16-c16to16-in1x1x64-k3x9x9-s4x4x4-p1x4x4-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 1, 1, 64], strides: [4, 4, 4], pads: [1, 4, 4, 1, 4, 4], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 1, 16], formula: {seed: 15, low: -3, high: 3}}
    w: {shape: [16, 1, 3, 9, 9], formula: {seed: 16, low: -536870912, high: 536870912}}
  expect: {shape: [1, 16, 1, 1, 64], digest: "10848ed2741a012cd9c52e7d6bb5462dbbd27c704745a91498e2b33425d1098c"}
- id: conv_grad_input/layers/c64to1-in8x7x13-k3x7x7-s2x2x2-d3x1x2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 8, 7, 13], strides: [2, 2, 2], dilations: [3, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], formula: {seed: 953, low: -3, high: 3}}
    w: {shape: [1, 64, 3, 7, 7], formula: {seed: 954, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 8, 7, 13], digest: "88701a885d5d616a7e8650258dd71f1839b2a3cd87810eccc04e04b7cac4e968"}
- id: conv_grad_input/layers/c24to9-in5x8x8-k3x3x3-d3x3x3-p1x1x1to1x0x0-x-stepped-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 24, 5, 8, 8], pads: [1, 1, 1, 1, 0, 0], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 9, 1, 3, 3], formula: {seed: 436, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [9, 24, 3, 3, 3], formula: {seed: 437, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 24, 5, 8, 8], digest: "2e979b0265cfa041a983edbf5389619a27a4a3ac8d9898fe7c6750d62f8e574b"}
- id: conv_grad_input/layers/c8to32-in67x25-k1x5-s2x2-p0x2-w-channels-last-x-transposed-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 67, 25], strides: [2, 2], pads: [0, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 32, 34, 13], formula: {seed: 589, low: -2, high: 2}, view: channel-slice}
    w: {shape: [32, 8, 1, 5], formula: {seed: 590, low: -2, high: 2}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 8, 67, 25], digest: a7cee3e588a83eeedc53c0f98bff9b93509f9f0553f2b0381ff8102a2f1303c7}
- id: conv_grad_input/layers/g129-c129to387-in8x8-k3x3-s4x4-d1x4-p1x4-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 8, 8], strides: [4, 4], pads: [1, 4, 1, 4], dilations: [1, 4], groups: 129}
  inputs:
    dy: {shape: [1, 387, 2, 2], formula: {seed: 966, low: -8192, high: 8192}}
    w: {shape: [387, 1, 3, 3], formula: {seed: 967, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 129, 8, 8], digest: c1dc8ea876148d1d170e91fe144c8700b3901639a0dea1f8a9fa96d055c9159d}
- id: conv_grad_input/layers/n16-c1to3-in1x63-k6x3-s5x3-p2x0to4x4-w-stepped-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 1, 63], strides: [5, 3], pads: [2, 0, 4, 4]}
  inputs:
    dy: {shape: [16, 3, 1, 22], formula: {seed: 541, low: -3, high: 3}}
    w: {shape: [3, 1, 6, 3], formula: {seed: 542, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1, 63], digest: "43a76c12cc5d36d3526eaf7fb3e6404996fc4762739e8353e38de665ceffb794"}
- id: conv_grad_input/layers/c80to16-in29-k3-s4-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 80, 29], strides: [4]}
  inputs:
    dy: {shape: [1, 16, 7], formula: {seed: 457, low: -3, high: 3}, view: stepped}
    w: {shape: [16, 80, 3], formula: {seed: 458, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 80, 29], digest: "8615bf69b307ae4475f3bae6dbf0c3ddc2502bd5ec8921c2c20d3c74d6fa0b31"}
- id: conv_grad_input/layers/n8-c1to64-in27x5-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 27, 5]}
  inputs:
    dy: {shape: [8, 64, 27, 5], formula: {seed: 78, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 1, 1, 1], formula: {seed: 79, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 1, 27, 5], digest: a340daaa8da8a60e3f81c3924f0be4278c3a0b2c116dd5df015b5d13b8916a26}
- id: conv_grad_input/layers/n16-c64to32-in16-k5-d4-p1to0-w-stepped-x-channel-slice-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 64, 16], pads: [1, 0], dilations: [4]}
  inputs:
    dy: {shape: [16, 32, 1], formula: {seed: 380, low: -2, high: 2}, view: padded-rows}
    w: {shape: [32, 64, 5], formula: {seed: 381, low: -2, high: 2}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [16, 64, 16], digest: ef1d8d3272113b39ff2e4d429e729d28b9c0002bb4fbe22e0f97719744d18ed4}
- id: conv_grad_input/layers/g3-c63to96-in1x8x8-k2x2x2-s4x4x4-d2x2x2-p2x2x2to1x1x3-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 63, 1, 8, 8], strides: [4, 4, 4], pads: [2, 2, 2, 1, 1, 3], dilations: [2, 2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 96, 1, 3, 3], formula: {seed: 504, low: -2, high: 2}, view: channel-slice}
    w: {shape: [96, 21, 2, 2, 2], formula: {seed: 505, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 63, 1, 8, 8], digest: "1e44fc11cccaea9f1dc1150ccf45576fe94bdc14c4d6ecc34ef8065f6442f1d0"}
- id: conv_grad_input/layers/n3-g16-c16to16-in20x20-k1x1-p2x4-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 20, 20], pads: [2, 4, 2, 4], groups: 16}
  inputs:
    dy: {shape: [3, 16, 24, 28], formula: {seed: 504, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 1, 1, 1], formula: {seed: 505, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 16, 20, 20], digest: c51c833c15294ea9a33bc7028432aebe3a105d44c91e08a3a519779d76934fcb}
- id: conv_grad_input/layers/g2-c6to6-in65x65-k1x4-s1x4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 6, 65, 65], strides: [1, 4], groups: 2}
  inputs:
    dy: {shape: [1, 6, 65, 16], formula: {seed: 59, low: -5, high: 5}}
    w: {shape: [6, 3, 1, 4], formula: {seed: 60, low: -5, high: 5}}
  expect: {shape: [1, 6, 65, 65], digest: ad8084a53ad9e16b834d2afb196a6cf77329e4b7c0eb0a18e275fbffc07f64eb}
- id: conv_grad_input/layers/g2-c16to2-in24x45-k1x4-s1x2-p1x0to1x1-w-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 24, 45], strides: [1, 2], pads: [1, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 26, 22], formula: {seed: 932, low: -5, high: 5}}
    w: {shape: [2, 8, 1, 4], formula: {seed: 933, low: -5, high: 5}, view: offset}
  expect: {shape: [1, 16, 24, 45], digest: "1145c5b256f9394c5b287feded38b2d437d96a5ef316b3e5361877ae698f949e"}
- id: conv_grad_input/layers/c80to160-in143-k1-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 80, 143]}
  inputs:
    dy: {shape: [1, 160, 143], formula: {seed: 991, low: -3, high: 3}, view: offset}
    w: {shape: [160, 80, 1], formula: {seed: 992, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 80, 143], digest: f4f6f36da1719a9e06cada4030a813788c9092f56498e2035e10a9493b1bfcb7}
- id: conv_grad_input/layers/n9-c3to3-in96-k4-d4-p4to3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [9, 3, 96], pads: [4, 3], dilations: [4]}
  inputs:
    dy: {shape: [9, 3, 91], formula: {seed: 456, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3, 3, 4], formula: {seed: 457, low: -3, high: 3}, view: channels-last}
  expect: {shape: [9, 3, 96], digest: "2292c5c523da84e477713e1d1002ee930e99a7abf844dfdc109976a7ebbc5edd"}
- id: conv_grad_input/layers/n8-c1to1-in11x64-k1x1-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 1, 11, 64]}
  inputs:
    dy: {shape: [8, 1, 11, 64], formula: {seed: 443, low: -3, high: 3}}
    w: {shape: [1, 1, 1, 1], formula: {seed: 444, low: -536870912, high: 536870912}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [8, 1, 11, 64], digest: "4f5e8f6c81d1f5bd0ada2e0faeb065ca0485a827a4b6ea6e62ca56b23eaf5c40"}
- id: conv_grad_input/layers/g16-c16to48-in1x224-k2x2-s3x3-p1x1to0x0-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 1, 224], strides: [3, 3], pads: [1, 1, 0, 0], groups: 16}
  inputs:
    dy: {shape: [1, 48, 1, 75], formula: {seed: 320, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48, 1, 2, 2], formula: {seed: 321, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 1, 224], digest: "6243a7cfecf68225a22b099fcc7916719898d8460faa7f786dc26b36e54075a5"}
- id: conv_grad_input/layers/g2-c2to8-in2x49x49-k3x3x3-p0x2x0to1x2x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 49, 49], pads: [0, 2, 0, 1, 2, 1], groups: 2}
  inputs:
    dy: {shape: [1, 8, 1, 51, 48], formula: {seed: 635, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3, 3], formula: {seed: 636, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 2, 49, 49], digest: "23449a9e0422ff79a1e576e75bd09898868ca24ee792aa26e47906075ef4b9d7"}
- id: conv_grad_input/layers/c45to141-in1x265-k1x1-s3x3-w-channels-last-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 45, 1, 265], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 141, 1, 89], formula: {seed: 500, low: -2, high: 2}}
    w: {shape: [141, 45, 1, 1], formula: {seed: 501, low: -2, high: 2}, view: channels-last}
  out: {view: offset}
  expect: {shape: [1, 45, 1, 265], digest: b8de784b06158d724074ae527e8cd3954e40099d899a4118f635d9219e8661e9}
- id: conv_grad_input/layers/c64to4-in1x8-k7x7-s2x2-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 8], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 1, 4], formula: {seed: 647, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 64, 7, 7], formula: {seed: 648, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 8], digest: "9abd4b58aa3b9652af414c651276ba77012599be53551b45d4a340265317e8c8"}
- id: conv_grad_input/layers/n16-g2-c6to6-in137-k3-d2-w-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 6, 137], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [16, 6, 133], formula: {seed: 272, low: -5, high: 5}}
    w: {shape: [6, 3, 3], formula: {seed: 273, low: -5, high: 5}, view: transposed}
  expect: {shape: [16, 6, 137], digest: "05619443228c66fe7adde5a82a45e8f7f0d2aa3400ce701c2387c509f3144b2c"}
- id: conv_grad_input/layers/g16-c16to16-in71x12-k3x3-s1x4-p1x1-w-channels-last-x-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 71, 12], strides: [1, 4], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 71, 3], formula: {seed: 43, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 44, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 16, 71, 12], digest: da48aae7bdc1a9e7be412cdaeed7855d88990c9bbe4e2d09d798b695e8716b95}
- id: conv_grad_input/layers/n2-c8to4-in135x4-k3x3-p1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 8, 135, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 135, 4], formula: {seed: 420, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4, 8, 3, 3], formula: {seed: 421, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 8, 135, 4], digest: "085e85ea5e68d930dbccb2f400c340b6203399963af67daffb2290c23e34b508"}
- id: conv_grad_input/layers/c135to3-in3x3-k5x5-s2x2-p2x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 135, 3, 3], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 2], formula: {seed: 332, low: -536870912, high: 536870912}}
    w: {shape: [3, 135, 5, 5], formula: {seed: 333, low: -3, high: 3}}
  expect: {shape: [1, 135, 3, 3], digest: "2a126a44ace66fe78ae2698972b5fb959cb82f67910bc8fe459693b4da03f25b"}
- id: conv_grad_input/layers/g2-c6to6-in1x1x8-k5x5x5-s3x3x3-p2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 1, 1, 8], strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 1, 3], formula: {seed: 235, low: -3, high: 3}, view: channels-last}
    w: {shape: [6, 3, 5, 5, 5], formula: {seed: 236, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 6, 1, 1, 8], digest: fa28bd3ba9dccf66334272d43d3d574289ab58ce3f2e4d858ff8d92108de3a52}
- id: conv_grad_input/layers/c3to80-in1x192-k1x3-s3x3-w-stepped-x-stepped-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1, 192], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 80, 1, 64], formula: {seed: 804, low: -8192, high: 8192}, view: transposed}
    w: {shape: [80, 3, 1, 3], formula: {seed: 805, low: -3, high: 3}, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 3, 1, 192], digest: "5d96b152e189e3810296ae300b4777e0400c6b950cb75fe8f0250b8ae18db847"}
- id: conv_grad_input/layers/c64to76-in2x134-k1x1-p0x1to2x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 2, 134], pads: [0, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 76, 4, 136], formula: {seed: 995, low: -3, high: 3}}
    w: {shape: [76, 64, 1, 1], formula: {seed: 996, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 64, 2, 134], digest: c3db8fbd074a57a92505ed059459c29c54f208aefadb972a037748f7b95b44ed}
- id: conv_grad_input/layers/c32to141-in1x9x62-k1x9x1-s2x2x2-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 1, 9, 62], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 141, 1, 1, 31], formula: {seed: 534, low: -1, high: 1}, view: channel-slice}
    w: {shape: [141, 32, 1, 9, 1], formula: {seed: 535, low: -1, high: 1}}
  expect: {shape: [1, 32, 1, 9, 62], digest: "39d73bb92c6221ecbfec822a5895a567d6e736b9e5782d012a331fa962bbda77"}
- id: conv_grad_input/layers/n9-c32to32-in1x3-k3x3-s2x2-p1x1-w-channel-slice-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 32, 1, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [9, 32, 1, 2], formula: {seed: 929, low: -2, high: 2}}
    w: {shape: [32, 32, 3, 3], formula: {seed: 930, low: -2, high: 2}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [9, 32, 1, 3], digest: "928aa632c57f7b115d3e5dc0bee9301bc09625ee68d48137e001744421600b5c"}
- id: conv_grad_input/layers/g8-c64to64-in40x2-k2x2-p3x1to1x1-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 40, 2], pads: [3, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 64, 43, 3], formula: {seed: 103, low: -3, high: 3}, view: transposed}
    w: {shape: [64, 8, 2, 2], formula: {seed: 104, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 64, 40, 2], digest: a39e847c3b20b751b620a2d342a41771191350af75e3b4e2ca4ebfc1f3de7cc2}
- id: conv_grad_input/layers/n16-c1to3-in9x64-k7x7-s2x2-p2x2to3x3-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 9, 64], strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [16, 3, 4, 32], formula: {seed: 944, low: -2, high: 2}, view: transposed}
    w: {shape: [3, 1, 7, 7], formula: {seed: 945, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [16, 1, 9, 64], digest: d3de3ac5e76c1aa4f36112b03c49d02f333182608987d057ba75896d9ac0e10b}
- id: conv_grad_input/layers/n2-g4-c64to4-in8x8-k4x4-p1x1to2x2-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 64, 8, 8], pads: [1, 1, 2, 2], groups: 4}
  inputs:
    dy: {shape: [2, 4, 8, 8], formula: {seed: 600, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4, 16, 4, 4], formula: {seed: 601, low: -3, high: 3}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [2, 64, 8, 8], digest: c2a61455a101668187e2512e16b0daf7c974cc8c2f3572aa9d33cae6b422ce7e}
- id: conv_grad_input/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 144, 1, 1], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [16, 144, 1, 1], formula: {seed: 553, low: -5, high: 5}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 554, low: -5, high: 5}, view: stepped}
  expect: {shape: [16, 144, 1, 1], digest: "2cd33800a605240665d02406e6255a99a461f2d6c9024f29099f2b641a9e72fa"}
- id: conv_grad_input/layers/g2-c58to32-in24x24-k3x3-s2x2-d2x2-p1x1to0x2-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 58, 24, 24], strides: [2, 2], pads: [1, 1, 0, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 32, 11, 12], formula: {seed: 632, low: -8192, high: 8192}}
    w: {shape: [32, 29, 3, 3], formula: {seed: 633, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 58, 24, 24], digest: "6470633fffe68a4111821453a8ab2824ba1a5a30fd24d05c26bff12dfebef9fb"}
- id: conv_grad_input/layers/c1to64-in11x48-k5x5-p2x2-w-transposed-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 11, 48], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 11, 48], formula: {seed: 635, low: -1, high: 1}}
    w: {shape: [64, 1, 5, 5], formula: {seed: 636, low: -1, high: 1}, view: transposed}
  out: {view: offset}
  expect: {shape: [1, 1, 11, 48], digest: "7ae26aee19a094de47cfb86ec15d5e00b5b0deb541a1d1693f99dc176c245e67"}
- id: conv_grad_input/layers/g33-c33to132-in128-k3-p8-w-channels-last-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 128], pads: [8, 8], groups: 33}
  inputs:
    dy: {shape: [1, 132, 142], formula: {seed: 295, low: -5, high: 5}}
    w: {shape: [132, 1, 3], formula: {seed: 296, low: -5, high: 5}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 33, 128], digest: f4a70b5170964f0843df74ce07054eee834f02259b7daea6d0c237fef9fbcebc}
- id: conv_grad_input/layers/c192to45-in1x64-k1x4-s4x4-p0x0to0x4-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 192, 1, 64], strides: [4, 4], pads: [0, 0, 0, 4]}
  inputs:
    dy: {shape: [1, 45, 1, 17], formula: {seed: 533, low: -2, high: 2}}
    w: {shape: [45, 192, 1, 4], formula: {seed: 534, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 192, 1, 64], digest: c7bf58ef555a429d8cda51cb25a9b7666c9560a9fa30a5418456ab5203f96604}
- id: conv_grad_input/layers/n16-c39to3-in1x1-k4x4-p2x5to1x1-w-offset-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 39, 1, 1], pads: [2, 5, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 1, 4], formula: {seed: 221, low: -3, high: 3}}
    w: {shape: [3, 39, 4, 4], formula: {seed: 222, low: -8192, high: 8192}, view: offset}
  out: {view: channels-last}
  expect: {shape: [16, 39, 1, 1], digest: d6ce9736448b47b59628a38d0e3b8cfc6f8152716a216dcb12e6cb3b267459b1}
- id: conv_grad_input/layers/c29to2-in1x516-k1x1-x-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 29, 1, 516]}
  inputs:
    dy: {shape: [1, 2, 1, 516], formula: {seed: 243, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 29, 1, 1], formula: {seed: 244, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [1, 29, 1, 516], digest: "4d3a56df5917f5faee9cc3189f558e346b4a9de25bc8fcacf83bd34dcaecf7c6"}
- id: conv_grad_input/layers/c1to4-in1x77x77-k3x3x3-s3x3x3-d4x4x4-p4x4x4-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 77, 77], strides: [3, 3, 3], pads: [4, 4, 4, 4, 4, 4], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [1, 4, 1, 26, 26], formula: {seed: 161, low: -2, high: 2}, view: transposed}
    w: {shape: [4, 1, 3, 3, 3], formula: {seed: 162, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 77, 77], digest: "9cc4b80c05f77fb461179b8adadb8c7603610914ee1297e30f6a0c1a420533f8"}
- id: conv_grad_input/layers/c256to3-in8x3-k3x3-s3x3-p0x0to1x0-w-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 256, 8, 3], strides: [3, 3], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 3, 3, 1], formula: {seed: 51, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 256, 3, 3], formula: {seed: 52, low: -536870912, high: 536870912}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 256, 8, 3], digest: eceba2c03d80938c793adf45216869dcc57b1218f9ad86406701b999b5398beb}
- id: conv_grad_input/layers/c3to31-in32x32-k1x1-s2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 32, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 31, 16, 16], formula: {seed: 966, low: -3, high: 3}, view: channels-last}
    w: {shape: [31, 3, 1, 1], formula: {seed: 967, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 3, 32, 32], digest: a7921d4dddb7f9ee01beecd5e9e56d2acf44d1c66e607980efc9f50f93b3c2cc}
- id: conv_grad_input/layers/n3-g2-c2to2-in7x70-k7x7-s2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 2, 7, 70], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 32], formula: {seed: 9, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 7, 7], formula: {seed: 10, low: -536870912, high: 536870912}}
  expect: {shape: [3, 2, 7, 70], digest: "8eef1d9929ae260efcf5e4b4a30d800d7686abb6566c3363bf995324e71f0d07"}
- id: conv_grad_input/layers/n8-g8-c24to2136-in1x3-k1x1-s4x4-w-channels-last-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 24, 1, 3], strides: [4, 4], groups: 8}
  inputs:
    dy: {shape: [8, 2136, 1, 1], formula: {seed: 333, low: -3, high: 3}}
    w: {shape: [2136, 3, 1, 1], formula: {seed: 334, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [8, 24, 1, 3], digest: "0a215d5986759742217093a3a210c3a990db54b24add27bb91ef8659a2f84674"}
- id: conv_grad_input/layers/n8-c64to1-in9x4-k7x7-s2x2-p1x2to1x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 64, 9, 4], strides: [2, 2], pads: [1, 2, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 3, 1], formula: {seed: 842, low: -8192, high: 8192}}
    w: {shape: [1, 64, 7, 7], formula: {seed: 843, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 64, 9, 4], digest: bd5b3bb005c4155d9034bd2a1638762fe8a1439c23df5b3e56ad89ab282b3386}
- id: conv_grad_input/layers/n8-g8-c8to8-in8x64-k4x4-s2x2-d3x3-p1x4to2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 8, 8, 64], strides: [2, 2], pads: [1, 4, 2, 3], dilations: [3, 3], groups: 8}
  inputs:
    dy: {shape: [8, 8, 1, 31], formula: {seed: 934, low: -5, high: 5}, view: channels-last}
    w: {shape: [8, 1, 4, 4], formula: {seed: 935, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 8, 8, 64], digest: b8748eda04d985d5dc8243183c049993a7f0fd94a4f343b090f756e4ec08b540}
- id: conv_grad_input/layers/n16-c1to29-in5x64-k5x5
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 5, 64]}
  inputs:
    dy: {shape: [16, 29, 1, 60], formula: {seed: 662, low: -1, high: 1}}
    w: {shape: [29, 1, 5, 5], formula: {seed: 663, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 1, 5, 64], digest: d60264db8f1de8b9879d504c4bc6149d0aebcf645360f3f00eccca9e742ce82f}
- id: conv_grad_input/layers/g129-c129to129-in5-k5-s2-d3-p4to5-x-transposed-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 129, 5], strides: [2], pads: [4, 5], dilations: [3], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1], formula: {seed: 855, low: -3, high: 3}, view: stepped}
    w: {shape: [129, 1, 5], formula: {seed: 856, low: -536870912, high: 536870912}}
  out: {view: transposed}
  expect: {shape: [1, 129, 5], digest: "399cb21a10dacb5cc79445357c12c954e9986cd0336290b9c83566bf187b4fc7"}
- id: conv_grad_input/layers/n17-g2-c64to64-in1x16-k1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 64, 1, 16], groups: 2}
  inputs:
    dy: {shape: [17, 64, 1, 16], formula: {seed: 739, low: -3, high: 3}}
    w: {shape: [64, 32, 1, 1], formula: {seed: 740, low: -3, high: 3}}
  expect: {shape: [17, 64, 1, 16], digest: dac7d4c41b6db130b80787c9e38bd5a4940ae8b5e2e3de80e2cc9922eeaa589a}
- id: conv_grad_input/layers/g9-c9to9-in8x47-k7x7-s7x7-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 9, 8, 47], strides: [7, 7], groups: 9}
  inputs:
    dy: {shape: [1, 9, 1, 6], formula: {seed: 974, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 1, 7, 7], formula: {seed: 975, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 9, 8, 47], digest: "7b8b4b19a24f7a944424e6fd8a0948e6666c7a4b7b82aa33e58f7ea84d452957"}
- id: conv_grad_input/layers/n8-c3to64-in1x96-k1x4-s3x3-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 3, 1, 96], strides: [3, 3]}
  inputs:
    dy: {shape: [8, 64, 1, 31], formula: {seed: 68, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64, 3, 1, 4], formula: {seed: 69, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [8, 3, 1, 96], digest: "5a3f80f7fea9404bce4d2c97b00f7692df64106399b8e773defb808d6410979d"}
- id: conv_grad_input/layers/n3-c13to1-in5x32-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 13, 5, 32], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 5, 32], formula: {seed: 539, low: -5, high: 5}}
    w: {shape: [1, 13, 3, 3], formula: {seed: 540, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [3, 13, 5, 32], digest: e1b04bee1b9b70321b3082364d326b7f3f5b2c9c3a416c972d99443baa99194f}
- id: conv_grad_input/layers/n3-c3to1-in8x128-k3x3-s2x2-p0x0to1x1-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 8, 128], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 4, 64], formula: {seed: 324, low: -8192, high: 8192}}
    w: {shape: [1, 3, 3, 3], formula: {seed: 325, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 3, 8, 128], digest: "27771e392c154dd62724123023299082b3415883699240a91b1f78f7b6b20199"}
- id: conv_grad_input/layers/n3-g2-c96to2-in8x8-k7x7-s2x2-w-channels-last-x-padded-rows-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 96, 8, 8], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 1], data: -3 -3 -2 -1 -2 -3, view: stepped}
    w: {shape: [2, 48, 7, 7], formula: {seed: 150, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [3, 96, 8, 8], digest: "0f387cffcf1476841366ded299442c3f9d98db08c41729021fbe772d7c719c1a"}
- id: conv_grad_input/layers/g2-c42to32-in1x132-k3x3-s2x2-d3x3-p4x9to5x9-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 42, 1, 132], strides: [2, 2], pads: [4, 9, 5, 9], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 32, 2, 72], formula: {seed: 854, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32, 21, 3, 3], formula: {seed: 855, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 42, 1, 132], digest: "32a50a489aad9a8540f750b0e16ba1512a46f6b842a441479797ff0b5cf4ece2"}
- id: conv_grad_input/layers/c8to64-in14x160-k1x4-s2x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 14, 160], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 7, 79], formula: {seed: 697, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 8, 1, 4], formula: {seed: 698, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 8, 14, 160], digest: d0b3e01710f2e110a1208ac52d035666b8daf442b9d0e57cfc878c1770f3d157}
- id: conv_grad_input/layers/g2-c58to90-in8x29-k1x11-s3x3-d4x4-p0x6to0x7-w-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 58, 8, 29], strides: [3, 3], pads: [0, 6, 0, 7], dilations: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 90, 3, 1], formula: {seed: 666, low: -1, high: 1}}
    w: {shape: [90, 29, 1, 11], formula: {seed: 667, low: -1, high: 1}, view: transposed}
  expect: {shape: [1, 58, 8, 29], digest: "56c407baa6eb6c30f0159952de46e8f2f71f65974a78d4f931023be4ae20efdd"}
- id: conv_grad_input/layers/n2-g2-c2to8-in4x66x5-k3x3x3-s2x1x1-p4x3x0to0x0x0-w-channels-last-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 2, 4, 66, 5], strides: [2, 1, 1], pads: [4, 3, 0, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 8, 3, 67, 3], formula: {seed: 136, low: -2, high: 2}}
    w: {shape: [8, 1, 3, 3, 3], formula: {seed: 137, low: -2, high: 2}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [2, 2, 4, 66, 5], digest: "77b38746d210e78e30a39ca98822133b2520caaad28f7cb47a9f16aba422f1bf"}
- id: conv_grad_input/layers/c64to3-in8x32-k5x1-s3x3-d3x1-p6x6-w-transposed-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 8, 32], strides: [3, 3], pads: [6, 6, 6, 6], dilations: [3, 1]}
  inputs:
    dy: {shape: [1, 3, 3, 15], formula: {seed: 689, low: -3, high: 3}, view: padded-rows}
    w: {shape: [3, 64, 5, 1], formula: {seed: 690, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 64, 8, 32], digest: ab2769eb1575e6cfe53b141ebfe18a46e0c9c8ab3a7286a9a75817d3721040c5}
- id: conv_grad_input/layers/n17-g2-c64to38-in4x4-k5x5-s2x1-p0x0to1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 64, 4, 4], strides: [2, 1], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [17, 38, 1, 1], formula: {seed: 638, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [38, 32, 5, 5], formula: {seed: 639, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 64, 4, 4], digest: "18f659afbae7575f48dafa8aca87e388eac0b4602785311a8a7e164e6900a761"}
- id: conv_grad_input/layers/c27to37-in1x71-k4x4-d2x2-p3x3-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 27, 1, 71], pads: [3, 3, 3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 37, 1, 71], formula: {seed: 963, low: -1, high: 1}, view: channels-last}
    w: {shape: [37, 27, 4, 4], formula: {seed: 964, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 27, 1, 71], digest: "92b4ce464272624304eaaabcad328aff83636987ba6d124dbc407c115ac9965b"}
- id: conv_grad_input/layers/n8-g2-c2to32-in66x28-k4x4-s4x4-p2x4to0x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 66, 28], strides: [4, 4], pads: [2, 4, 0, 2], groups: 2}
  inputs:
    dy: {shape: [8, 32, 17, 8], formula: {seed: 405, low: -3, high: 3}}
    w: {shape: [32, 1, 4, 4], formula: {seed: 406, low: -8192, high: 8192}}
  expect: {shape: [8, 2, 66, 28], digest: "3f93eb85808132fca98b782ee5606cc843ced76182a0b6702beb982cd983d2fb"}
- id: conv_grad_input/layers/n16-c4to64-in1x15-k4x4-s4x4-p1x1to2x2-w-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 4, 1, 15], strides: [4, 4], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [16, 64, 1, 4], formula: {seed: 730, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 4, 4, 4], formula: {seed: 731, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [16, 4, 1, 15], digest: "1b6041ce3cbd16884df1f0b8be66f883e4b738e3ad8e00374270cefbf1831797"}
- id: conv_grad_input/layers/n17-c3to69-in64-k1-s4-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 3, 64], strides: [4]}
  inputs:
    dy: {shape: [17, 69, 16], formula: {seed: 186, low: -3, high: 3}}
    w: {shape: [69, 3, 1], formula: {seed: 187, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 3, 64], digest: "7568d0a0ffbfe68e58f0672689be91af3268696cca0e74fa07dd4880e5985226"}
- id: conv_grad_input/layers/c3to96-in67x3-k5x5-s4x1-p2x1to4x1-w-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 67, 3], strides: [4, 1], pads: [2, 1, 4, 1]}
  inputs:
    dy: {shape: [1, 96, 18, 1], formula: {seed: 52, low: -1, high: 1}, view: padded-rows}
    w: {shape: [96, 3, 5, 5], formula: {seed: 53, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 3, 67, 3], digest: "9d6265a7753b5d436d50aba004f92389648dc241b2513a444e46b37f128704c5"}
- id: conv_grad_input/layers/g33-c33to33-in1x48-k7x7-p3x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 1, 48], pads: [3, 3, 3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 48], formula: {seed: 90, low: -3, high: 3}}
    w: {shape: [33, 1, 7, 7], formula: {seed: 91, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 33, 1, 48], digest: "9007eb6e356e6623d9302aefe5a6fde74d73e21305f2b1f3c947f19f28983493"}
- id: conv_grad_input/layers/n17-c32to28-in1x64-k1x1-s2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 32, 1, 64], strides: [2, 2]}
  inputs:
    dy: {shape: [17, 28, 1, 32], formula: {seed: 654, low: -3, high: 3}, view: channels-last}
    w: {shape: [28, 32, 1, 1], formula: {seed: 655, low: -3, high: 3}}
  expect: {shape: [17, 32, 1, 64], digest: "19ff5ed10f27d6c29edb3e0da3325d1065b53c68d1bded857db71cd0d04b487e"}
- id: conv_grad_input/layers/n16-c4to3-in67x4-k2x2-s4x4-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 4, 67, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [16, 3, 17, 1], formula: {seed: 377, low: -3, high: 3}}
    w: {shape: [3, 4, 2, 2], formula: {seed: 378, low: -536870912, high: 536870912}}
  expect: {shape: [16, 4, 67, 4], digest: "8b1d0acd4c97fa668896dcfdcb46e2f865624f873aefc8d4d143f26f61ffb0ef"}
- id: conv_grad_input/layers/n3-c39to64-in3x11x4-k1x1x1-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 39, 3, 11, 4]}
  inputs:
    dy: {shape: [3, 64, 3, 11, 4], formula: {seed: 725, low: -3, high: 3}}
    w: {shape: [64, 39, 1, 1, 1], formula: {seed: 726, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [3, 39, 3, 11, 4], digest: "50aab957bd362c2a08fe18c5ab8b99a63b4d90b5f8e092069ade99ec1c588ef4"}
- id: conv_grad_input/layers/g2-c2to142-in69x16-k3x3-s4x4-p0x0to1x1-w-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 69, 16], strides: [4, 4], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 142, 17, 4], formula: {seed: 83, low: -1, high: 1}, view: channels-last}
    w: {shape: [142, 1, 3, 3], formula: {seed: 84, low: -1, high: 1}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 2, 69, 16], digest: efcea68863fe08dd88ed4683b612577b3382d8e40d20a393e2f36c27779ac6c6}
- id: conv_grad_input/layers/c23to32-in65x65-k1x1-s3x2-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 23, 65, 65], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 32, 22, 33], formula: {seed: 165, low: -3, high: 3}}
    w: {shape: [32, 23, 1, 1], formula: {seed: 166, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 23, 65, 65], digest: "116ea97d9e8731141e0eca280e6899128a12ef4ff9f9f5228ac6a9fbe4f24beb"}
- id: conv_grad_input/layers/n8-g2-c2to2-in9x62-k5x5-s2x2-p2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 9, 62], strides: [2, 2], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 2, 5, 31], formula: {seed: 105, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 5, 5], formula: {seed: 106, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 2, 9, 62], digest: "5ddce6462a3dd2e6939bb423f424ad01a2f90036cab574a41c2e6deba247dd11"}
- id: conv_grad_input/layers/n16-c33to21-in1x1-k7x7-p3x3-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 33, 1, 1], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [16, 21, 1, 1], formula: {seed: 897, low: -1, high: 1}}
    w: {shape: [21, 33, 7, 7], formula: {seed: 898, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 33, 1, 1], digest: ea13ec0816fa10f8effe30786cc13e260e9815fce87f599e213394564f380b4e}
- id: conv_grad_input/layers/g16-c16to48-in67x16-k7x7-s4x4-d4x2-p24x12to0x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 67, 16], strides: [4, 4], pads: [24, 12, 0, 0], dilations: [4, 2], groups: 16}
  inputs:
    dy: {shape: [1, 48, 17, 4], formula: {seed: 392, low: -2, high: 2}}
    w: {shape: [48, 1, 7, 7], formula: {seed: 393, low: -2, high: 2}}
  expect: {shape: [1, 16, 67, 16], digest: bc12bd17421fc624307658ca99ed8a6dbf2daa6c536593b7ab617b690a25f900}
- id: conv_grad_input/layers/n16-g8-c8to24-in68x3-k3x5-s2x2-d2x1-p1x1to0x2-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 68, 3], strides: [2, 2], pads: [1, 1, 0, 2], dilations: [2, 1], groups: 8}
  inputs:
    dy: {shape: [16, 24, 33, 1], formula: {seed: 282, low: -3, high: 3}, view: transposed}
    w: {shape: [24, 1, 3, 5], formula: {seed: 283, low: -3, high: 3}}
  expect: {shape: [16, 8, 68, 3], digest: c7751c0fb733f57b6b2697b9dfaeb94c186d0c279d7a80436b3a3f069488f663}
- id: conv_grad_input/layers/n3-c3to21-in2x16x16-k1x1x1-s2x1x1-p0x2x0to1x1x1-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 2, 16, 16], strides: [2, 1, 1], pads: [0, 2, 0, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 21, 2, 19, 17], formula: {seed: 839, low: -3, high: 3}}
    w: {shape: [21, 3, 1, 1, 1], formula: {seed: 840, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3, 3, 2, 16, 16], digest: "7416212bf67534d69a66bd5a3b5fae1fdc7e5070b7a3003d1d0685f4b9351dfb"}
- id: conv_grad_input/layers/n16-c32to40-in3x7-k3x3-s2x2-p0x1to0x0-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 32, 3, 7], strides: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [16, 40, 1, 3], formula: {seed: 431, low: -3, high: 3}}
    w: {shape: [40, 32, 3, 3], formula: {seed: 432, low: -536870912, high: 536870912}}
  expect: {shape: [16, 32, 3, 7], digest: bc28506b09dcec18e1d0cd3248943c8c7f83a994a6ec948f0ea1d3b30385d511}
- id: conv_grad_input/layers/c128to64-in127-k1-s2-p1to0-x-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 127], strides: [2], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 64, 64], formula: {seed: 827, low: -3, high: 3}, view: transposed}
    w: {shape: [64, 128, 1], formula: {seed: 828, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 128, 127], digest: edd7aee43085119c9b3d7989afe1a21d8dde6a80f7beebe9e6c5a1007a37ae81}
- id: conv_grad_input/layers/c1to64-in16x16-k2x2-p0x1to1x0-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 16, 16], pads: [0, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 64, 16, 16], formula: {seed: 241, low: -2, high: 2}, view: stepped}
    w: {shape: [64, 1, 2, 2], formula: {seed: 242, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 16, 16], digest: bf32ee884f0c393d8b2f06c59ddd7dc0652f6ee37fbc2808eacf59be193e0bcb}
- id: conv_grad_input/layers/n3-c1to16-in1x33x4-k5x5x5-p2x2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 1, 33, 4], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 16, 1, 33, 4], formula: {seed: 362, low: -1, high: 1}, view: channels-last}
    w: {shape: [16, 1, 5, 5, 5], formula: {seed: 363, low: -1, high: 1}}
  expect: {shape: [3, 1, 1, 33, 4], digest: cc0dddedd1e8eb020894bbb5e4014a67d872774886d2a51b3a12e5ea22806098}
- id: conv_grad_input/layers/g3-c9to135-in144-k2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 9, 144], groups: 3}
  inputs:
    dy: {shape: [1, 135, 143], formula: {seed: 501, low: -3, high: 3}}
    w: {shape: [135, 3, 2], formula: {seed: 502, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 9, 144], digest: "824a8cd12e0e6c9d55f5f7a8f57406dd77b9deb374381893ad3f2fc8eedff97c"}
- id: conv_grad_input/layers/c77to45-in25-k5-d6-w-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 77, 25], dilations: [6]}
  inputs:
    dy: {shape: [1, 45, 1], formula: {seed: 145, low: -2, high: 2}, view: transposed}
    w: {shape: [45, 77, 5], formula: {seed: 146, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 77, 25], digest: "65811944fa3818b422940245c7cb25f28ca8b8dc920578525f71ec8989dc135d"}
- id: conv_grad_input/layers/g2-c2to128-in104x13-k3x3-s3x3-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 104, 13], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 128, 34, 4], formula: {seed: 601, low: -1, high: 1}, view: channels-last}
    w: {shape: [128, 1, 3, 3], formula: {seed: 602, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 2, 104, 13], digest: fe89da17e3ca767cb61f339d63fc62c24df91d108c292b9e81d3c8a29245f0cf}
- id: conv_grad_input/layers/g8-c8to8-in65x13-k3x3-p1x1-x-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 65, 13], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 65, 13], formula: {seed: 936, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [8, 1, 3, 3], formula: {seed: 937, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 65, 13], digest: bf11bc1fda8b23c3a49c8e2d65f68ba69443bd6767e1c0a3c68ef9f0f5c1d7bb}
- id: conv_grad_input/layers/n8-c3to272-in3x14-k2x2-d4x4-p0x3to2x0-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 3, 3, 14], pads: [0, 3, 2, 0], dilations: [4, 4]}
  inputs:
    dy: {shape: [8, 272, 1, 13], formula: {seed: 436, low: -1, high: 1}}
    w: {shape: [272, 3, 2, 2], formula: {seed: 437, low: -1, high: 1}, view: channels-last}
  expect: {shape: [8, 3, 3, 14], digest: "6bf4b16aad72f8b6fda16aee9b8db41344b4c0e517b49a95786874a394024a30"}
- id: conv_grad_input/layers/n17-c3to3-in17x17-k2x2-s1x2-d4x4-p2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 3, 17, 17], strides: [1, 2], pads: [2, 2, 2, 2], dilations: [4, 4]}
  inputs:
    dy: {shape: [17, 3, 17, 9], formula: {seed: 598, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 3, 2, 2], formula: {seed: 599, low: -5, high: 5}}
  expect: {shape: [17, 3, 17, 17], digest: "2c463740265b026f0d509b8c510fa7952271e4e07216941f6a221d1994cd0f0e"}
- id: conv_grad_input/layers/n3-g32-c2048to32-in1-k7-d2-p6-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 2048, 1], pads: [6, 6], dilations: [2], groups: 32}
  inputs:
    dy: {shape: [3, 32, 1], formula: {seed: 41, low: -3, high: 3}}
    w: {shape: [32, 64, 7], formula: {seed: 42, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [3, 2048, 1], digest: ea2af4e92ddfc95ec82d3c6d731122377b9a9a8e845bc4a69f658d63faaafad1}
- id: conv_grad_input/layers/n16-g2-c92to58-in8x2-k1x1-s4x4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 92, 8, 2], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [16, 58, 2, 1], formula: {seed: 784, low: -3, high: 3}}
    w: {shape: [58, 46, 1, 1], formula: {seed: 785, low: -3, high: 3}}
  expect: {shape: [16, 92, 8, 2], digest: acb465ce3549cd727aba269a67ec8f371dacfb66085524adf40a17ebc4e9b508}
- id: conv_grad_input/layers/n16-c1to1-in1x271-k4x3-s4x4-p4x1-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 1, 271], strides: [4, 4], pads: [4, 1, 4, 1]}
  inputs:
    dy: {shape: [16, 1, 2, 68], formula: {seed: 527, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 4, 3], data: 2 4 -2 4 -2 -3 4 -5 4 5 -2 -2, view: channels-last}
  out: {view: stepped}
  expect: {shape: [16, 1, 1, 271], digest: "706df4a3f5b7fe21fcc9ed678dab23fb1c40bc94129c2abaa5f0ea5afe965293"}
- id: conv_grad_input/layers/n8-g2-c6to128-in12x3-k1x3-s2x2-p0x1-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 6, 12, 3], strides: [2, 2], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [8, 128, 6, 2], formula: {seed: 677, low: -3, high: 3}}
    w: {shape: [128, 3, 1, 3], formula: {seed: 678, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [8, 6, 12, 3], digest: "41d1898695f653d4a5616a8660b5bb8d849bd587ff9e671921f8df827a73cab9"}
- id: conv_grad_input/layers/n16-c8to64-in1x3x3-k3x3x3-s3x3x3-p1x0x0to3x0x0-w-channel-slice-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 1, 3, 3], strides: [3, 3, 3], pads: [1, 0, 0, 3, 0, 0]}
  inputs:
    dy: {shape: [16, 64, 1, 1, 1], formula: {seed: 175, low: -1, high: 1}}
    w: {shape: [64, 8, 3, 3, 3], formula: {seed: 176, low: -1, high: 1}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [16, 8, 1, 3, 3], digest: "017c2560c11849c8230bdf0377242be9a1b7f09c0134e915a1bdb20fce1feaad"}
- id: conv_grad_input/layers/n8-c4to32-in8x8-k5x5-s2x2-p2x2-w-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 4, 8, 8], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 32, 4, 4], formula: {seed: 74, low: -1, high: 1}, view: channel-slice}
    w: {shape: [32, 4, 5, 5], formula: {seed: 75, low: -1, high: 1}, view: channels-last}
  expect: {shape: [8, 4, 8, 8], digest: "1885da4f70cc134fc98a5d01aadfe9c9baaf998226449adc2e8efc3804e89422"}
- id: conv_grad_input/layers/g144-c144to432-in4-k5-p0to1-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 144, 4], pads: [0, 1], groups: 144}
  inputs:
    dy: {shape: [1, 432, 1], formula: {seed: 234, low: -5, high: 5}, view: channels-last}
    w: {shape: [432, 1, 5], formula: {seed: 235, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [1, 144, 4], digest: "24fd36be4a1bb74eb94cd3495d2e5ef20f49943f7ad6aa3402de4904e9665cd3"}
- id: conv_grad_input/layers/n5-c45to16-in1x8x24-k1x1x7-s3x3x3-d2x2x1-p0x0x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [5, 45, 1, 8, 24], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 3], dilations: [2, 2, 1]}
  inputs:
    dy: {shape: [5, 16, 1, 3, 8], formula: {seed: 591, low: -2, high: 2}}
    w: {shape: [16, 45, 1, 1, 7], formula: {seed: 592, low: -2, high: 2}}
  expect: {shape: [5, 45, 1, 8, 24], digest: "9c3da1b08ad6dbc16211b5d26ef43425d7f2b928ab055500e2f5fe906a54fb8d"}
- id: conv_grad_input/layers/g2-c64to64-in267-k3-s2-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 267], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 133], formula: {seed: 569, low: -3, high: 3}, view: channel-slice}
    w: {shape: [64, 32, 3], formula: {seed: 570, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 267], digest: "62fca8d25f47123da769e09db424e6a9f8579b79ef2d583106c9e81d395ebdb5"}
- id: conv_grad_input/layers/n16-g36-c36to72-in3x3x3-k3x3x3-s3x3x3-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 36, 3, 3, 3], strides: [3, 3, 3], groups: 36}
  inputs:
    dy: {shape: [16, 72, 1, 1, 1], formula: {seed: 810, low: -536870912, high: 536870912}}
    w: {shape: [72, 1, 3, 3, 3], formula: {seed: 811, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 36, 3, 3, 3], digest: "8896a3c290604ac33780baa76251e01a6ce94b04828c221755fe51da7d05b58a"}
- id: conv_grad_input/layers/c260to1-in8x4-k5x5-s2x1-d2x2-p0x4to2x1-w-channels-last-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 260, 8, 4], strides: [2, 1], pads: [0, 4, 2, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1], formula: {seed: 326, low: -536870912, high: 536870912}}
    w: {shape: [1, 260, 5, 5], formula: {seed: 327, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 260, 8, 4], digest: fe1fcea3319e52f100c22df8b04331d832e297cf664a5eed1dc1091455cdd731}
- id: conv_grad_input/layers/c4to77-in102x13-k3x3-s4x3-d2x2-p4x4to0x0-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 102, 13], strides: [4, 3], pads: [4, 4, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 77, 26, 5], formula: {seed: 324, low: -1, high: 1}}
    w: {shape: [77, 4, 3, 3], formula: {seed: 325, low: -1, high: 1}, view: stepped}
  expect: {shape: [1, 4, 102, 13], digest: a299be6dfd903320d63ecd3242a1252fd1885492aaaf87dd2a0bca9f0d00c21b}
- id: conv_grad_input/layers/n16-c43to1-in3x3-k7x7-s2x2-p2x2to3x3-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 43, 3, 3], strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [16, 1, 1, 1], data: 1 -2 3 1 -3 2 -3 2 1 -1 2 -1 -3 -2 1 1, view: channels-last}
    w: {shape: [1, 43, 7, 7], formula: {seed: 717, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [16, 43, 3, 3], digest: fddc804a8a455acfb1c05657a10e1ad735086f22d13163cbd71021be41c4171c}
- id: conv_grad_input/layers/n3-g9-c9to9-in1x58x19-k3x3x3-s3x3x3-p1x1x1-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 9, 1, 58, 19], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [3, 9, 1, 20, 7], formula: {seed: 344, low: -8192, high: 8192}}
    w: {shape: [9, 1, 3, 3, 3], formula: {seed: 345, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [3, 9, 1, 58, 19], digest: "7022790a7a0497afa96b043ab7f8d9ae95d34a51030236ddb477dd467361c7c2"}
- id: conv_grad_input/layers/c3to3-in72x31-k3x3-s2x1-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 72, 31], strides: [2, 1]}
  inputs:
    dy: {shape: [1, 3, 35, 29], formula: {seed: 840, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [3, 3, 3, 3], formula: {seed: 841, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 3, 72, 31], digest: "03675128583043b0eff36449d46a4e074cc3d0db9ad36245283a0bd8363844b1"}
- id: conv_grad_input/layers/n9-c64to45-in1x3x3-k3x4x1-s2x2x2-p1x1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [9, 64, 1, 3, 3], strides: [2, 2, 2], pads: [1, 1, 0, 1, 1, 0]}
  inputs:
    dy: {shape: [9, 45, 1, 1, 2], formula: {seed: 599, low: -1, high: 1}, view: channels-last}
    w: {shape: [45, 64, 3, 4, 1], formula: {seed: 600, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 64, 1, 3, 3], digest: c79bb5267214985c878af67c1ab64689aa4ec7ac3100b248cf0481b7a2941b0b}
- id: conv_grad_input/layers/n17-g2-c2to6-in3x137-k4x4-p1x1to0x0-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 2, 3, 137], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [17, 6, 1, 135], formula: {seed: 43, low: -3, high: 3}}
    w: {shape: [6, 1, 4, 4], formula: {seed: 44, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 2, 3, 137], digest: "5fa06af79ee72cc32ab7aa6ef6e057c89d1deaf3fa883a349c5df3b58a765cbe"}
- id: conv_grad_input/layers/n17-c13to45-in1x5-k3x3-s3x3-p2x1to2x3-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 13, 1, 5], strides: [3, 3], pads: [2, 1, 2, 3]}
  inputs:
    dy: {shape: [17, 45, 1, 3], formula: {seed: 748, low: -1, high: 1}}
    w: {shape: [45, 13, 3, 3], formula: {seed: 749, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 13, 1, 5], digest: dcc46b9704b8e524ca0526561c8cb003baee63d4d223909f26586fb579aa3e04}
- id: conv_grad_input/layers/n8-g8-c8to24-in14x14-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 14, 14], strides: [3, 3], groups: 8}
  inputs:
    dy: {shape: [8, 24, 4, 4], formula: {seed: 259, low: -3, high: 3}, view: channels-last}
    w: {shape: [24, 1, 3, 3], formula: {seed: 260, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 8, 14, 14], digest: "55b88fb49e32b912f346454be0c96dc92e95a6da6238a1e2fad27934d3f5a04b"}
- id: conv_grad_input/layers/c139to37-in2-k3-s3-p0to1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 139, 2], strides: [3], pads: [0, 1]}
  inputs:
    dy: {shape: [1, 37, 1], formula: {seed: 538, low: -2, high: 2}, view: channels-last}
    w: {shape: [37, 139, 3], formula: {seed: 539, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 139, 2], digest: "9fba4468f1e637a9232b6a0ffa68509f5d64a4f33c605f600b472f1db1329f98"}
- id: conv_grad_input/layers/n8-c29to77-in1x14x14-k1x1x1-s4x4x4-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 29, 1, 14, 14], strides: [4, 4, 4]}
  inputs:
    dy: {shape: [8, 77, 1, 4, 4], formula: {seed: 87, low: -3, high: 3}, view: channels-last}
    w: {shape: [77, 29, 1, 1, 1], formula: {seed: 88, low: -3, high: 3}}
  expect: {shape: [8, 29, 1, 14, 14], digest: d105aa0250d79824877ae453e01a724cb323652733c9e781034125a2cd5e060c}
- id: conv_grad_input/layers/n2-c32to143-in56-k5-s2-p4to1-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 32, 56], strides: [2], pads: [4, 1]}
  inputs:
    dy: {shape: [2, 143, 29], formula: {seed: 173, low: -1, high: 1}}
    w: {shape: [143, 32, 5], formula: {seed: 174, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [2, 32, 56], digest: "69bf928a58b758708b9f7a3da1e91090b4d1f2ee33bda77b97c3b8fd0150bdd6"}
- id: conv_grad_input/layers/n2-c1to47-in1x35x12-k1x3x5-p0x0x4-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 1, 1, 35, 12], pads: [0, 0, 4, 0, 0, 4]}
  inputs:
    dy: {shape: [2, 47, 1, 33, 16], formula: {seed: 984, low: -1, high: 1}}
    w: {shape: [47, 1, 1, 3, 5], formula: {seed: 985, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 1, 1, 35, 12], digest: "19d3bc7e89c895b2e3e5da3951861c2f0d429175d55adf6ef4adbc19f8a4b1dd"}
- id: conv_grad_input/layers/n17-c1to288-in1x3-k3x3-p1x0to1x1-w-channels-last-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 1, 1, 3], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [17, 288, 1, 2], formula: {seed: 468, low: -1, high: 1}}
    w: {shape: [288, 1, 3, 3], formula: {seed: 469, low: -1, high: 1}, view: channels-last}
  out: {view: offset}
  expect: {shape: [17, 1, 1, 3], digest: d249be55197fcd2526fbc2f700c32bcc79093ed7b60fe700f26d5c6621e3d050}
- id: conv_grad_input/layers/n3-c4to8-in68x4-k3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 4, 68, 4]}
  inputs:
    dy: {shape: [3, 8, 66, 2], formula: {seed: 235, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 4, 3, 3], formula: {seed: 236, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 4, 68, 4], digest: "29d169a4ebf069b27bca683b351115641560a5c82dd43ae8dd03191bcf325954"}
- id: conv_grad_input/layers/g144-c144to144-in4x4-k3x3-w-transposed-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 144, 4, 4], groups: 144}
  inputs:
    dy: {shape: [1, 144, 2, 2], formula: {seed: 228, low: -536870912, high: 536870912}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 229, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 144, 4, 4], digest: "71680e034750afbbf452c3e969e697cc1b343c2834e65624cd91acf7f1b87429"}
- id: conv_grad_input/layers/g8-c8to64-in8x31-k2x2-d2x2-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 8, 31], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 64, 6, 29], formula: {seed: 259, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 1, 2, 2], formula: {seed: 260, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [1, 8, 8, 31], digest: "1fb3a9a77a1a013907aa8d72cbdd6ef39d3c389fd39426b6bf8f955ce6eb2729"}
- id: conv_grad_input/layers/g16-c16to64-in17x9x9-k5x5x5-d4x2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 17, 9, 9], dilations: [4, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 64, 1, 1, 1], formula: {seed: 957, low: -1, high: 1}}
    w: {shape: [64, 1, 5, 5, 5], formula: {seed: 958, low: -1, high: 1}}
  expect: {shape: [1, 16, 17, 9, 9], digest: "4ac4ffd01af6e2fb3007b4c20c03d1709b33ff6a4d9dcafe9ebf7602c2fa3420"}
- id: conv_grad_input/layers/n16-g8-c8to616-in1x2-k1x1-s2x2-w-padded-rows-x-channel-slice-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 8, 1, 2], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [16, 616, 1, 1], formula: {seed: 476, low: -3, high: 3}, view: transposed}
    w: {shape: [616, 1, 1, 1], formula: {seed: 477, low: -3, high: 3}, view: padded-rows}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 8, 1, 2], digest: "2f0f14873b27bf83cb86ed13dc6cd6ce86770d9b3d43cd2f92341df6469e8f5e"}
- id: conv_grad_input/layers/n3-c73to1-in3x45-k3x4-s2x2-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 73, 3, 45], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 1, 21], formula: {seed: 460, low: -5, high: 5}}
    w: {shape: [1, 73, 3, 4], formula: {seed: 461, low: -5, high: 5}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 73, 3, 45], digest: "2e857c06e26adbba2bebd767be160a5fd10f809514fddad9148828eba04acf6a"}
- id: conv_grad_input/layers/c32to3-in2x20x32-k2x2x2-s2x2x2-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 2, 20, 32], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 10, 16], formula: {seed: 973, low: -3, high: 3}}
    w: {shape: [3, 32, 2, 2, 2], formula: {seed: 974, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 32, 2, 20, 32], digest: "0a590527e9250590b3eccf38d5585727c3b0014a7d1351ecca90007c6e04ba46"}
- id: conv_grad_input/layers/c64to32-in4x144-k3x3-s3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 4, 144], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 48], formula: {seed: 383, low: -2, high: 2}}
    w: {shape: [32, 64, 3, 3], formula: {seed: 384, low: -2, high: 2}}
  expect: {shape: [1, 64, 4, 144], digest: "5544653882a8f4a2c75d46f52f39149536fcdfaae6f389c6bd2e2bd5d175f47e"}
- id: conv_grad_input/layers/n3-c261to4-in11x3-k3x3-s2x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 261, 11, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 4, 5, 1], formula: {seed: 702, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4, 261, 3, 3], formula: {seed: 703, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 261, 11, 3], digest: "47f34faffeffc42f3cb14577a11e343df7553112580b30d12f08e061f4e2dda9"}
- id: conv_grad_input/layers/g144-c144to144-in1x64-k1x1-s3x3-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 144, 1, 64], strides: [3, 3], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 22], formula: {seed: 537, low: -9, high: 9}}
    w: {shape: [144, 1, 1, 1], formula: {seed: 538, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [1, 144, 1, 64], digest: aa01f9b9af6e5d203fe65253d2fde3afba14dcc8b45b069ee072b422bee24ae7}
- id: conv_grad_input/layers/n3-c1to68-in65x3-k5x5-p2x2-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 65, 3], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 68, 65, 3], formula: {seed: 390, low: -1, high: 1}}
    w: {shape: [68, 1, 5, 5], formula: {seed: 391, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [3, 1, 65, 3], digest: c5174327b3147d4731ee3001722f0f92733eee3f5812d2690414460bea4d2392}
- id: conv_grad_input/layers/c192to3-in1x139-k1x1-s4x2-w-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 192, 1, 139], strides: [4, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 70], formula: {seed: 93, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 192, 1, 1], formula: {seed: 94, low: -5, high: 5}, view: stepped}
  expect: {shape: [1, 192, 1, 139], digest: "782488ed43a769c2eaf473ffcb620c44330bac4b94f6e760fa7543d7ca51c8db"}
- id: conv_grad_input/layers/g16-c1024to512-in1x1-k1x1-s2x2-p0x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1024, 1, 1], strides: [2, 2], pads: [0, 2, 0, 2], groups: 16}
  inputs:
    dy: {shape: [1, 512, 1, 3], formula: {seed: 788, low: -3, high: 3}}
    w: {shape: [512, 64, 1, 1], formula: {seed: 789, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 1024, 1, 1], digest: ad28e90105dfcd9b83a0c045cd55ac46fa5e2b5b1a77b521cb862fec5c1800ef}
- id: conv_grad_input/layers/n16-c25to3-in1x7x7-k1x1x3-s2x2x2-d3x3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 25, 1, 7, 7], strides: [2, 2, 2], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [16, 3, 1, 4, 1], formula: {seed: 819, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 25, 1, 1, 3], formula: {seed: 820, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 25, 1, 7, 7], digest: "645bdf0b09d34f99bb56377e6295242253151e63806baa3f3a5884a08c573cb4"}
- id: conv_grad_input/layers/n3-g4-c8to32-in1x8x8-k3x4x3-p1x1x1-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 8, 1, 8, 8], pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [3, 32, 1, 7, 8], formula: {seed: 548, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [32, 2, 3, 4, 3], formula: {seed: 549, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 8, 1, 8, 8], digest: de411968a086662b75f51d800f85a7f16dbe4fbe3a1f84baa4729f5d76c9ff06}
- id: conv_grad_input/layers/g9-c9to144-in4x4-k7x7-s3x3-d4x2-p12x6
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 4, 4], strides: [3, 3], pads: [12, 6, 12, 6], dilations: [4, 2], groups: 9}
  inputs:
    dy: {shape: [1, 144, 2, 2], formula: {seed: 596, low: -1, high: 1}}
    w: {shape: [144, 1, 7, 7], formula: {seed: 597, low: -1, high: 1}}
  expect: {shape: [1, 9, 4, 4], digest: "23d83ee398e239628ace9b4455449b7839641f1fbc90767f32d2a089b25f4713"}
- id: conv_grad_input/layers/n8-c260to8-in13-k3-s3-d3-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 260, 13], strides: [3], dilations: [3]}
  inputs:
    dy: {shape: [8, 8, 3], formula: {seed: 590, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [8, 260, 3], formula: {seed: 591, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 260, 13], digest: "2759f376002fea24a3b9599b5adc7d09bc08955f1683e3cd28ec3ad238219359"}
- id: conv_grad_input/layers/g48-c48to48-in3x3x3-k3x3x3-s2x1x1-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 3, 3, 3], strides: [2, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 1, 1], formula: {seed: 916, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [48, 1, 3, 3, 3], formula: {seed: 917, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 48, 3, 3, 3], digest: "8f3cf167b6d88eab241613a8b600e7b2acd20c7b5f53f3534ec9f153f4555705"}
- id: conv_grad_input/layers/n16-c13to12-in1x2x2-k3x3x11-s2x2x2-d2x2x2-p2x2x10
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 13, 1, 2, 2], strides: [2, 2, 2], pads: [2, 2, 10, 2, 2, 10], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [16, 12, 1, 1, 1], formula: {seed: 91, low: -1, high: 1}}
    w: {shape: [12, 13, 3, 3, 11], formula: {seed: 92, low: -1, high: 1}}
  expect: {shape: [16, 13, 1, 2, 2], digest: "2ddca24779563947c2892f302eb36a235c24bb5cb515864dc2ad53210d64913e"}
- id: conv_grad_input/layers/n8-c135to64-in4-k3-s2-d2-p2-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 135, 4], strides: [2], pads: [2, 2], dilations: [2]}
  inputs:
    dy: {shape: [8, 64, 2], formula: {seed: 518, low: -536870912, high: 536870912}}
    w: {shape: [64, 135, 3], formula: {seed: 519, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 135, 4], digest: be1e2931844758bdd9d2ac868d47366d369ab65dc79d711e82afb875c3c43f04}
- id: conv_grad_input/layers/n17-g9-c9to9-in5x5-k2x2-s2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 9, 5, 5], strides: [2, 2], groups: 9}
  inputs:
    dy: {shape: [17, 9, 2, 2], formula: {seed: 545, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 1, 2, 2], formula: {seed: 546, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 9, 5, 5], digest: "7cfe6f560df6af52850da605831324dbfecd7886626e4a08a1e63b3cf8debf66"}
- id: conv_grad_input/layers/n3-g3-c12to96-in34x32-k1x1-s3x3-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 12, 34, 32], strides: [3, 3], groups: 3}
  inputs:
    dy: {shape: [3, 96, 12, 11], formula: {seed: 576, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [96, 4, 1, 1], formula: {seed: 577, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 12, 34, 32], digest: "496ed32f5edbb7269282eeb2fbf3d21eeea13192647a3b85262622011ae5600f"}
- id: conv_grad_input/layers/g16-c16to16-in13x64-k4x4-s3x3-p1x1to5x4-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 13, 64], strides: [3, 3], pads: [1, 1, 5, 4], groups: 16}
  inputs:
    dy: {shape: [1, 16, 6, 22], formula: {seed: 528, low: -8192, high: 8192}}
    w: {shape: [16, 1, 4, 4], formula: {seed: 529, low: -3, high: 3}}
  expect: {shape: [1, 16, 13, 64], digest: d94371c41663bb4c98fda080f3c815c6d57a4b19cda0c9a5b0ca9ca0d25a8ebe}
- id: conv_grad_input/layers/g129-c129to129-in8x32-k1x1-s2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 8, 32], strides: [2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 4, 16], formula: {seed: 30, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [129, 1, 1, 1], formula: {seed: 31, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 129, 8, 32], digest: f0950bce230befa97e8e75c5cce64f216897133a43dde25f98faefa0b95c229c}
- id: conv_grad_input/layers/n16-g3-c9to93-in8x8-k4x4-s2x2-d2x1-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 9, 8, 8], strides: [2, 2], dilations: [2, 1], groups: 3}
  inputs:
    dy: {shape: [16, 93, 1, 3], formula: {seed: 635, low: -3, high: 3}}
    w: {shape: [93, 3, 4, 4], formula: {seed: 636, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [16, 9, 8, 8], digest: "2634d7f7797ff8b5ee05760445d96b970999266785118e560d8e0d1b64312887"}
- id: conv_grad_input/layers/g160-c160to160-in5x5-k6x3-p1x8to0x1-w-padded-rows-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 160, 5, 5], pads: [1, 8, 0, 1], groups: 160}
  inputs:
    dy: {shape: [1, 160, 1, 12], formula: {seed: 331, low: -3, high: 3}, view: offset}
    w: {shape: [160, 1, 6, 3], formula: {seed: 332, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 160, 5, 5], digest: d45d5e5668cf9bcdaea64c11f8c17c8162748daef8d14a688e2ce45c755c8900}
- id: conv_grad_input/layers/n16-g2-c2to2-in32x32-k5x5-s3x3-p2x1to0x8-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 2, 32, 32], strides: [3, 3], pads: [2, 1, 0, 8], groups: 2}
  inputs:
    dy: {shape: [16, 2, 10, 13], formula: {seed: 60, low: -8192, high: 8192}}
    w: {shape: [2, 1, 5, 5], formula: {seed: 61, low: -3, high: 3}}
  expect: {shape: [16, 2, 32, 32], digest: "1280b32538e11ef78d143ca27ace5959e7fdefa4d95a9f297caae6bc7fd7185b"}
- id: conv_grad_input/layers/c3to265-in3x139-k3x3-s2x2-x-stepped-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 3, 139], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 265, 1, 69], formula: {seed: 604, low: -1, high: 1}, view: padded-rows}
    w: {shape: [265, 3, 3, 3], formula: {seed: 605, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 3, 3, 139], digest: "1a30bcad5ebeb437e3d73099e94b124f4d736331fa26558f346c9b65532703e6"}
- id: conv_grad_input/layers/n8-c19to47-in1x4-k1x1-s2x2-w-offset-x-stepped-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 19, 1, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 47, 1, 2], formula: {seed: 505, low: -3, high: 3}, view: offset}
    w: {shape: [47, 19, 1, 1], formula: {seed: 506, low: -8192, high: 8192}, view: offset}
  out: {view: stepped}
  expect: {shape: [8, 19, 1, 4], digest: c4570c47a1f62ef313b7d562c8bd1a6204f6c424088587d5cfe23d2a1cd95f0b}
- id: conv_grad_input/layers/g3-c12to192-in64-k1-w-offset-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 12, 64], groups: 3}
  inputs:
    dy: {shape: [1, 192, 64], formula: {seed: 673, low: -3, high: 3}}
    w: {shape: [192, 4, 1], formula: {seed: 674, low: -8192, high: 8192}, view: offset}
  out: {view: channel-slice}
  expect: {shape: [1, 12, 64], digest: e40ac4c05f0907d5e8c951a78d5b628abe0833c8aac2bf6e3fa48b4afe51427c}
- id: conv_grad_input/layers/n17-c288to47-in3-k1-s3-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 288, 3], strides: [3]}
  inputs:
    dy: {shape: [17, 47, 1], formula: {seed: 126, low: -3, high: 3}, view: channels-last}
    w: {shape: [47, 288, 1], formula: {seed: 127, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [17, 288, 3], digest: "91c484e8241dc9c4e333af5702704067da4d33b3b437e0af52e838ea568e07b5"}
- id: conv_grad_input/layers/n8-c32to16-in1x1x62-k2x2x2-s2x2x2-p1x1x1to0x0x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 32, 1, 1, 62], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [8, 16, 1, 1, 31], formula: {seed: 696, low: -2, high: 2}}
    w: {shape: [16, 32, 2, 2, 2], formula: {seed: 697, low: -2, high: 2}}
  expect: {shape: [8, 32, 1, 1, 62], digest: "2c3e8e8af363921dcf98f7334edffa026d1dae4e4e39217e30040edbbbf21d3c"}
- id: conv_grad_input/layers/n8-c64to3-in5x5-k3x3-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 64, 5, 5]}
  inputs:
    dy: {shape: [8, 3, 3, 3], formula: {seed: 22, low: -3, high: 3}}
    w: {shape: [3, 64, 3, 3], formula: {seed: 23, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [8, 64, 5, 5], digest: "3b4ce5b8eea29a1a688f14cf3ace802e139ce773eb9eac4337d25b4afd44dd29"}
- id: conv_grad_input/layers/n3-g2-c2to6-in2x11x79-k1x10x3-s2x1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 2, 2, 11, 79], strides: [2, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 6, 1, 2, 77], formula: {seed: 586, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [6, 1, 1, 10, 3], formula: {seed: 587, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 2, 2, 11, 79], digest: "64d63d8a0780233cc0a8a08904342bb6cba262f675abf1a71976ebb52b0964ca"}
- id: conv_grad_input/layers/g144-c144to576-in1x4-k2x2-s2x2-p4x2to1x0-x-transposed-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 144, 1, 4], strides: [2, 2], pads: [4, 2, 1, 0], groups: 144}
  inputs:
    dy: {shape: [1, 576, 3, 3], formula: {seed: 87, low: -5, high: 5}, view: offset}
    w: {shape: [576, 1, 2, 2], formula: {seed: 88, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [1, 144, 1, 4], digest: e178199effb65bdb22ffee1ae4a05c031173fbf4076e87d8a37c61b505598db9}
- id: conv_grad_input/layers/c28to1-in7x47-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 28, 7, 47], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 21], formula: {seed: 774, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 28, 7, 7], formula: {seed: 775, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 28, 7, 47], digest: b95e5c113859ddd74b0f7fdbd6f4dd139f69ea16f3a10e0ad364d9cc2311024c}
- id: conv_grad_input/layers/g2-c542to128-in7x7-k1x1-s4x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 542, 7, 7], strides: [4, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 2, 4], formula: {seed: 38, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [128, 271, 1, 1], formula: {seed: 39, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 542, 7, 7], digest: "42842116cf1c718322613a7b800ec4f9404388f3479675c0821e5577a414cb29"}
- id: conv_grad_input/layers/c8to32-in48x48-k4x3-s4x3-p0x0to1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 48, 48], strides: [4, 3], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 12, 16], formula: {seed: 468, low: -1, high: 1}}
    w: {shape: [32, 8, 4, 3], formula: {seed: 469, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 8, 48, 48], digest: "38d4ce78c52113b522cc032b8acfaf73628b9efa0578141ff9a4016ea0473178"}
- id: conv_grad_input/layers/c37to29-in5x5x5-k3x3x3-d2x2x2-w-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 37, 5, 5, 5], dilations: [2, 2, 2]}
  inputs:
    dy:
      shape: [1, 29, 1, 1, 1]
      data: |
        -1 1 -1 1 1 1 1 -1 -1 1 -1 -1 -1 1 -1 -1 1 -1 -1 1 -1 -1 1 1 -1 -1 1 1 -1
      view: channels-last
    w: {shape: [29, 37, 3, 3, 3], formula: {seed: 426, low: -1, high: 1}, view: stepped}
  expect: {shape: [1, 37, 5, 5, 5], digest: b044e33de27c92cc1d427536bd637b080fa66e2d90b1296f060576b1ca156956}
- id: conv_grad_input/layers/c69to1-in20x32-k3x3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 69, 20, 32]}
  inputs:
    dy: {shape: [1, 1, 18, 30], formula: {seed: 748, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1, 69, 3, 3], formula: {seed: 749, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 69, 20, 32], digest: "8054b6c9c76f4426831671986005280b5cb6c2763ecfdfb2c130b7631609a262"}
- id: conv_grad_input/layers/n3-c69to9-in1x8x1-k3x3x3-s3x3x1-p1x1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 69, 1, 8, 1], strides: [3, 3, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 9, 1, 3, 1], formula: {seed: 576, low: -2, high: 2}, view: channels-last}
    w: {shape: [9, 69, 3, 3, 3], formula: {seed: 577, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 69, 1, 8, 1], digest: f29285cc87fd988b04475bd8198c8675489f1e7a34e4540e2777937a89ff10bc}
- id: conv_grad_input/layers/g2-c16to64-in1x17x17-k1x3x8-s3x3x3-d2x2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 1, 17, 17], strides: [3, 3, 3], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 5, 1], formula: {seed: 795, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 8, 1, 3, 8], formula: {seed: 796, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 16, 1, 17, 17], digest: "4f9b1eb4f983a950f2b42323faca4fe3a7f5aa906ef5dbcae1060bf6db9b6f19"}
- id: conv_grad_input/layers/n3-g4-c188to128-in8-k2-s3-p1-w-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 188, 8], strides: [3], pads: [1, 1], groups: 4}
  inputs:
    dy: {shape: [3, 128, 3], formula: {seed: 966, low: -8192, high: 8192}}
    w: {shape: [128, 47, 2], formula: {seed: 967, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [3, 188, 8], digest: "84b6267d4b58dae583b69c8e1b440bf4b68f00b4a5d1ae919c8c62fa199bbfa3"}
- id: conv_grad_input/layers/n16-c16to20-in31-k2-p1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 31], pads: [1, 1]}
  inputs:
    dy: {shape: [16, 20, 32], formula: {seed: 812, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [20, 16, 2], formula: {seed: 813, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [16, 16, 31], digest: d812fd686659f69413f974ba0ba1d2a11f9b0272356f41d462d244ecd2a44c5d}
- id: conv_grad_input/layers/g16-c256to256-in1x45-k2x2-s4x4-d2x1-p0x5to2x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 256, 1, 45], strides: [4, 4], pads: [0, 5, 2, 0], dilations: [2, 1], groups: 16}
  inputs:
    dy: {shape: [1, 256, 1, 13], formula: {seed: 957, low: -3, high: 3}}
    w: {shape: [256, 16, 2, 2], formula: {seed: 958, low: -3, high: 3}}
  expect: {shape: [1, 256, 1, 45], digest: a95f426e7920bcb0517fb651d034eed52511d54ec3c5afe9ac08cbd30dcd5aa6}
- id: conv_grad_input/layers/c3to256-in1x1x142-k1x1x1-s3x2x3-w-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 1, 1, 142], strides: [3, 2, 3]}
  inputs:
    dy: {shape: [1, 256, 1, 1, 48], formula: {seed: 361, low: -2, high: 2}, view: offset}
    w: {shape: [256, 3, 1, 1, 1], formula: {seed: 362, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 3, 1, 1, 142], digest: db8f4df451c095620ebde76b32e4cdbfafccf3a63b3e82a80e0763e68301f101}
- id: conv_grad_input/layers/g2-c2to4-in65x65-k1x6-p0x2-w-offset-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 65, 65], pads: [0, 2, 0, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 65, 64], formula: {seed: 940, low: -5, high: 5}, view: stepped}
    w: {shape: [4, 1, 1, 6], data: 2 4 -5 -1 -3 4 3 -1 1 1 1 5 1 -4 -4 2 -3 4 -4 -5 1 5 -5 3, view: offset}
  expect: {shape: [1, 2, 65, 65], digest: fb2083135fe86099674aa49c4d8b3e08f644fda69b8e8d50054ce7fdd1cee342}
- id: conv_grad_input/layers/n3-g144-c144to144-in16-k4-s3-d2-w-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 144, 16], strides: [3], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [3, 144, 4], formula: {seed: 843, low: -3, high: 3}}
    w: {shape: [144, 1, 4], formula: {seed: 844, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [3, 144, 16], digest: "63eac6fb827f58eaac57d80972f62d6c0d60eb1c3ba5efd3d1a1385a0260f956"}
- id: conv_grad_input/layers/n9-g8-c256to24-in1x7-k1x1-s2x2-w-stepped-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 256, 1, 7], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [9, 24, 1, 4], formula: {seed: 412, low: -5, high: 5}, view: channels-last}
    w: {shape: [24, 32, 1, 1], formula: {seed: 413, low: -5, high: 5}, view: stepped}
  out: {view: offset}
  expect: {shape: [9, 256, 1, 7], digest: d2c52c1376b73337b25c839cb6dfc1321ee8fa3ca6fce248e73a655d8654774e}
- id: conv_grad_input/layers/c64to68-in1x16x16-k1x1x1-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 16, 16]}
  inputs:
    dy: {shape: [1, 68, 1, 16, 16], formula: {seed: 329, low: -3, high: 3}, view: channels-last}
    w: {shape: [68, 64, 1, 1, 1], formula: {seed: 330, low: -8192, high: 8192}}
  expect: {shape: [1, 64, 1, 16, 16], digest: "139079d46affcdea1bf7478a77600672f5dcf7a4d5582882e6e9bae3559dce26"}
- id: conv_grad_input/layers/n8-g144-c144to144-in1-k1-w-channels-last-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 144, 1], groups: 144}
  inputs:
    dy: {shape: [8, 144, 1], formula: {seed: 602, low: -9, high: 9}}
    w: {shape: [144, 1, 1], formula: {seed: 603, low: -9, high: 9}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [8, 144, 1], digest: "7976b52a3ade6732ed68d48e1b4558f72f3b75ffb9cb3eacf2200f6bb8e82690"}
- id: conv_grad_input/layers/c1to4-in70x320-k1x1-s3x3-d2x1-p4x1to3x5-w-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 70, 320], strides: [3, 3], pads: [4, 1, 3, 5], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 4, 26, 109], formula: {seed: 248, low: -5, high: 5}, view: offset}
    w: {shape: [4, 1, 1, 1], data: -1 -2 2 1, view: channels-last}
  expect: {shape: [1, 1, 70, 320], digest: a27b6b7420e350b263f9b474ca5b4edc924f2a9e4b758ad8ffe01dce2984b530}
- id: conv_grad_input/layers/n2-g2-c2to2-in65x16-k5x5-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 2, 65, 16], groups: 2}
  inputs:
    dy: {shape: [2, 2, 61, 12], formula: {seed: 87, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 5, 5], formula: {seed: 88, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 2, 65, 16], digest: "9c01021722cc915793e7ccced8b09574cf28dc1d08985c71937b3ed18acc4fc3"}
- id: conv_grad_input/layers/n16-g9-c9to9-in13x13-k4x4-s3x3-d2x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 9, 13, 13], strides: [3, 3], dilations: [2, 2], groups: 9}
  inputs:
    dy: {shape: [16, 9, 3, 3], formula: {seed: 491, low: -5, high: 5}}
    w: {shape: [9, 1, 4, 4], formula: {seed: 492, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [16, 9, 13, 13], digest: c5dcf1471ebc49b3accce7078a3dcd908e254bc196682c3d52d5c05474271ec2}
- id: conv_grad_input/layers/n2-c1to16-in19x2x121-k3x7x1-s2x2x2-p0x2x0to1x3x0-x-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 19, 2, 121], strides: [2, 2, 2], pads: [0, 2, 0, 1, 3, 0]}
  inputs:
    dy: {shape: [2, 16, 9, 1, 61], formula: {seed: 814, low: -8192, high: 8192}, view: offset}
    w: {shape: [16, 1, 3, 7, 1], formula: {seed: 815, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 1, 19, 2, 121], digest: "70892aae1345e5f48809444e63a74edb3dc20c130be840ff21b2ab2ebc4a5d64"}
- id: conv_grad_input/layers/n2-c16to32-in66x7-k3x3-s2x2-p1x1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 16, 66, 7], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 32, 33, 4], formula: {seed: 561, low: -2, high: 2}}
    w: {shape: [32, 16, 3, 3], formula: {seed: 562, low: -2, high: 2}, view: channels-last}
  expect: {shape: [2, 16, 66, 7], digest: "10636fd6c44c448450d291991d7372a1baaa6908af89f55f73ce197a31d919f5"}
- id: conv_grad_input/layers/c68to3-in7x128-k2x2-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 68, 7, 128], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 64], formula: {seed: 843, low: -5, high: 5}}
    w: {shape: [3, 68, 2, 2], formula: {seed: 844, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 68, 7, 128], digest: b6747f5de0754dc2d5fb450c1fb8e4078eebb294320285335b4b9f9edb3ddfea}
- id: conv_grad_input/layers/c16to1-in36x36-k3x3-p1x1-w-padded-rows-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 36, 36], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 36, 36], formula: {seed: 953, low: -3, high: 3}}
    w: {shape: [1, 16, 3, 3], formula: {seed: 954, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 16, 36, 36], digest: "07ffaf8fcb467c51c61118688800e4e3672dd0783c013f7b195380d96f3a6676"}
- id: conv_grad_input/layers/n16-g129-c129to129-in3-k1-s4-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 129, 3], strides: [4], groups: 129}
  inputs:
    dy: {shape: [16, 129, 1], formula: {seed: 470, low: -8192, high: 8192}}
    w: {shape: [129, 1, 1], formula: {seed: 471, low: -3, high: 3}}
  expect: {shape: [16, 129, 3], digest: "00881d1dd4442c51ac7f63cec923cbf0b129b2e9d535b29ef89a0f8023e4b9db"}
- id: conv_grad_input/layers/n3-c16to1-in4x3x45-k1x1x5-d2x6x2-p0x0x4-x-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 16, 4, 3, 45], pads: [0, 0, 4, 0, 0, 4], dilations: [2, 6, 2]}
  inputs:
    dy: {shape: [3, 1, 4, 3, 45], formula: {seed: 152, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 16, 1, 1, 5], formula: {seed: 153, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 16, 4, 3, 45], digest: ad0cee10c8af5b81b619723c95c7f54b4fd38ed203a0bd95637cc2296de2d1c5}
- id: conv_grad_input/layers/c64to64-in8x39-k1x1-d2x2-p2x3-w-transposed-x-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 8, 39], pads: [2, 3, 2, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 12, 45], formula: {seed: 52, low: -8192, high: 8192}}
    w: {shape: [64, 64, 1, 1], formula: {seed: 53, low: -3, high: 3}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [1, 64, 8, 39], digest: "7322a7ed8e974c3cdd697e3e1ad273ea9413050f64bb632842b43a3b6b641021"}
- id: conv_grad_input/layers/c32to4-in5x265-k4x3-w-stepped-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 5, 265]}
  inputs:
    dy: {shape: [1, 4, 2, 263], formula: {seed: 228, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 32, 4, 3], formula: {seed: 229, low: -3, high: 3}, view: stepped}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 32, 5, 265], digest: ad0926122b0df1d8833ccc6b3f66ebb8ad8e8a761ae5631575b31c90d31f4306}
- id: conv_grad_input/layers/n8-c64to8-in1x32-k3x3-s4x2-p0x0to4x1-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 64, 1, 32], strides: [4, 2], pads: [0, 0, 4, 1]}
  inputs:
    dy: {shape: [8, 8, 1, 16], formula: {seed: 803, low: -3, high: 3}, view: channel-slice}
    w: {shape: [8, 64, 3, 3], formula: {seed: 804, low: -536870912, high: 536870912}}
  expect: {shape: [8, 64, 1, 32], digest: "9c4bf34588e72747f9a6615788b350aeec9411ab5e84de7325196e59cc94b52f"}
- id: conv_grad_input/layers/n16-g8-c8to8-in5x29-k5x5-s2x2-x-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 5, 29], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [16, 8, 1, 13], formula: {seed: 321, low: -3, high: 3}, view: channel-slice}
    w: {shape: [8, 1, 5, 5], formula: {seed: 322, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 8, 5, 29], digest: "4f77cc30a0c01026ca82f317863462a4daea3cdf79ef86da95d4fff36b45f24b"}
- id: conv_grad_input/layers/n3-c16to64-in3x94-k3x3-s2x2-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 16, 3, 94], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 64, 1, 46], formula: {seed: 28, low: -1, high: 1}}
    w: {shape: [64, 16, 3, 3], formula: {seed: 29, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 16, 3, 94], digest: db399d0db60b1f610fd878a2f56be328fad333249b855a035a43d5df64c8484d}
- id: conv_grad_input/layers/n17-c3to1-in2x8x3-k3x11x11-s2x2x2-p0x4x4to1x5x5-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 3, 2, 8, 3], strides: [2, 2, 2], pads: [0, 4, 4, 1, 5, 5]}
  inputs:
    dy: {shape: [17, 1, 1, 4, 1], formula: {seed: 396, low: -1, high: 1}}
    w: {shape: [1, 3, 3, 11, 11], formula: {seed: 397, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [17, 3, 2, 8, 3], digest: "26647287eefb381895678f661effc49da9b860028121d403a1084cc65eb74bf4"}
- id: conv_grad_input/layers/g36-c36to36-in2x32-k1x7-s2x2-d2x6-p0x18-x-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 36, 2, 32], strides: [2, 2], pads: [0, 18, 0, 18], dilations: [2, 6], groups: 36}
  inputs:
    dy: {shape: [1, 36, 1, 16], formula: {seed: 276, low: -8192, high: 8192}}
    w: {shape: [36, 1, 1, 7], formula: {seed: 277, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 36, 2, 32], digest: "399fe9c696bc307cced78a15ae7437485158e5084fe29557097e15cfb365a36f"}
- id: conv_grad_input/layers/n2-c29to4-in1x64-k7x7-s2x2-p3x3-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 29, 1, 64], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [2, 4, 1, 32], formula: {seed: 91, low: -2, high: 2}, view: padded-rows}
    w: {shape: [4, 29, 7, 7], formula: {seed: 92, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [2, 29, 1, 64], digest: "2b28aa51f9177585401483500f3a96389b5b9cd6f5ce8d44d0792ce9234425dd"}
- id: conv_grad_input/layers/n3-g3-c9to60-in1x256-k1x4-s1x4-w-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 9, 1, 256], strides: [1, 4], groups: 3}
  inputs:
    dy: {shape: [3, 60, 1, 64], formula: {seed: 464, low: -3, high: 3}, view: channels-last}
    w: {shape: [60, 3, 1, 4], formula: {seed: 465, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [3, 9, 1, 256], digest: e219156619cc8f788d72e3de442888c52ed5f09540ba6129b54c66b0f6730244}
- id: conv_grad_input/layers/g3-c240to3-in62-k3-s2-p1-w-padded-rows-x-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 240, 62], strides: [2], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 31], formula: {seed: 247, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 80, 3], formula: {seed: 248, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 240, 62], digest: "0be61a5088c113bb237de10f21fd328bc49d3afdaaf6b4c5d1aba370c1c328f2"}
- id: conv_grad_input/layers/n3-g3-c207to93-in13-k3-s4-p0to1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 207, 13], strides: [4], pads: [0, 1], groups: 3}
  inputs:
    dy: {shape: [3, 93, 3], formula: {seed: 307, low: -3, high: 3}, view: channels-last}
    w: {shape: [93, 69, 3], formula: {seed: 308, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 207, 13], digest: cfebe0d2a346fa65ab5607bd3d928647193a82b0e01dab3377dde883748ecf6a}
- id: conv_grad_input/layers/c32to64-in80-k4-s2-d2-w-stepped-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 80], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1, 64, 37], formula: {seed: 205, low: -2, high: 2}}
    w: {shape: [64, 32, 4], formula: {seed: 206, low: -2, high: 2}, view: stepped}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 32, 80], digest: "1b787f3cb57fe854f240b7277570caad6ff91c5eebc0bacdc4fd8a6e8872c97e"}
- id: conv_grad_input/layers/n16-c3to64-in1x13-k3x3-p1x1-w-transposed-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 3, 1, 13], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 64, 1, 13], formula: {seed: 796, low: -1, high: 1}, view: transposed}
    w: {shape: [64, 3, 3, 3], formula: {seed: 797, low: -1, high: 1}, view: transposed}
  expect: {shape: [16, 3, 1, 13], digest: b0663460ea93aa6d4cd59c25dfbdbb1f5be021ac820a2d78c9b198481a4023b7}
- id: conv_grad_input/layers/n16-c8to25-in1x32-k3x11-s3x11-p1x5
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 1, 32], strides: [3, 11], pads: [1, 5, 1, 5]}
  inputs:
    dy: {shape: [16, 25, 1, 3], formula: {seed: 819, low: -1, high: 1}}
    w: {shape: [25, 8, 3, 11], formula: {seed: 820, low: -1, high: 1}}
  expect: {shape: [16, 8, 1, 32], digest: a087eae45c226344b55129a0c638538d8642ee3fa8cfe6e8790e2871925b70f1}
- id: conv_grad_input/layers/c39to64-in2x1x47-k2x2x2-s3x1x1-p0x0x0to0x1x0-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 39, 2, 1, 47], strides: [3, 1, 1], pads: [0, 0, 0, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 64, 1, 1, 46], formula: {seed: 232, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 39, 2, 2, 2], formula: {seed: 233, low: -3, high: 3}}
  expect: {shape: [1, 39, 2, 1, 47], digest: fe2713434c26e7cd9f2be82bf21db6f4b6099e0e2ef658776933a6b81184ff89}
- id: conv_grad_input/layers/c132to3-in8x7-k5x5-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 132, 8, 7]}
  inputs:
    dy: {shape: [1, 3, 4, 3], formula: {seed: 245, low: -3, high: 3}}
    w: {shape: [3, 132, 5, 5], formula: {seed: 246, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 132, 8, 7], digest: "0626aedccab1335c1151e99720b780f992b04aa5914a40a9b1428532a0dbab5b"}
- id: conv_grad_input/layers/c32to3-in76x31-k4x1-s3x2-d3x1-p5x5to5x6-w-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 76, 31], strides: [3, 2], pads: [5, 5, 5, 6], dilations: [3, 1]}
  inputs:
    dy: {shape: [1, 3, 26, 21], formula: {seed: 768, low: -5, high: 5}}
    w: {shape: [3, 32, 4, 1], formula: {seed: 769, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [1, 32, 76, 31], digest: ee8899661338b4e07efd48603d7ffe36899a6eee6ce102de2d7432b37d124c0a}
- id: conv_grad_input/layers/n8-c16to1-in16x16-k4x4-s2x2-d6x6-p9x9-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 16, 16, 16], strides: [2, 2], pads: [9, 9, 9, 9], dilations: [6, 6]}
  inputs:
    dy: {shape: [8, 1, 8, 8], formula: {seed: 777, low: -3, high: 3}}
    w: {shape: [1, 16, 4, 4], formula: {seed: 778, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [8, 16, 16, 16], digest: ac7e6bbf721189eae8706dc219f1516353f7107787efcdb5afbe85852fd1d75d}
- id: conv_grad_input/layers/g2-c128to2-in1x32-k5x5-d1x2-p2x4-w-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 1, 32], pads: [2, 4, 2, 4], dilations: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 32], formula: {seed: 224, low: -3, high: 3}}
    w: {shape: [2, 64, 5, 5], formula: {seed: 225, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 128, 1, 32], digest: "8c183a26e77e5b51b9b098fe1bd6b77789867646f4fea14f5611f9a296ea92fc"}
- id: conv_grad_input/layers/c129to47-in3x3-k3x3-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 129, 3, 3]}
  inputs:
    dy: {shape: [1, 47, 1, 1], formula: {seed: 376, low: -1, high: 1}, view: offset}
    w: {shape: [47, 129, 3, 3], formula: {seed: 377, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 129, 3, 3], digest: "597346ba4651ef1f118d75667a5687366a1c7f36e49f6d4c1b4364d8479d4d31"}
- id: conv_grad_input/layers/c15to32-in3x65x3-k3x3x3-s3x3x3-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 15, 3, 65, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 21, 1], formula: {seed: 531, low: -1, high: 1}}
    w: {shape: [32, 15, 3, 3, 3], formula: {seed: 532, low: -1, high: 1}, view: offset}
  expect: {shape: [1, 15, 3, 65, 3], digest: "236c014bb9349a91d84e571b7b27db07434f767f86389abdab58ef042a309a52"}
- id: conv_grad_input/layers/n3-c69to4-in1x64-k3x3-p1x1-w-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 69, 1, 64], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 4, 1, 64], formula: {seed: 479, low: -3, high: 3}, view: stepped}
    w: {shape: [4, 69, 3, 3], formula: {seed: 480, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3, 69, 1, 64], digest: a6e3426808cabd424aa3c56c73a590e88e47adc58086881d3ee7134d1d6b273e}
- id: conv_grad_input/layers/n16-g2-c2to2-in65x8-k3x3-s2x2-p1x1-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 2, 65, 8], strides: [2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 2, 33, 4], formula: {seed: 68, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: -3 1 -2 1 4 5 3 -2 -2 1 1 -2 -2 4 4 3 4 -4}
  out: {view: channels-last}
  expect: {shape: [16, 2, 65, 8], digest: "87b021afd9a5e6c609b271cac253bd33f84d9ef8288f56b1831d773ee2eaa173"}
- id: conv_grad_input/layers/n8-c8to64-in5x5x16-k3x3x3-d2x2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 5, 5, 16], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 64, 1, 1, 12], formula: {seed: 748, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 8, 3, 3, 3], formula: {seed: 749, low: -1, high: 1}}
  expect: {shape: [8, 8, 5, 5, 16], digest: "7009134cddd80fc05cb44c49986bba1a116e06d2070ce4e4d8762aa42852d34b"}
- id: conv_grad_input/layers/n16-c64to3-in8x3-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 64, 8, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 4, 2], formula: {seed: 642, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 64, 3, 3], formula: {seed: 643, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 64, 8, 3], digest: "871ab8080a178e92c232eaa42541e855221488d8f1c5753f4b024b0fd16c8bfa"}
- id: conv_grad_input/layers/g2-c6to576-in63-k4-s2-d3-p1to2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 6, 63], strides: [2], pads: [1, 2], dilations: [3], groups: 2}
  inputs:
    dy: {shape: [1, 576, 29], formula: {seed: 18, low: -1, high: 1}}
    w: {shape: [576, 3, 4], formula: {seed: 19, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 6, 63], digest: a3222284847415e3baac8f1d34c35dea70e5f98ee30fefe05283edf0e52ef8e5}
- id: conv_grad_input/layers/n3-c64to43-in1x64-k1x1-w-transposed-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 64, 1, 64]}
  inputs:
    dy: {shape: [3, 43, 1, 64], formula: {seed: 241, low: -3, high: 3}, view: offset}
    w: {shape: [43, 64, 1, 1], formula: {seed: 242, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [3, 64, 1, 64], digest: "6169e06a62018fe523c2dd56872cb5782c1ce8cdb231255061d0f4e250b6eba7"}
- id: conv_grad_input/layers/n3-c3to3-in1x977-k3x3-s3x3-p1x1-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 1, 977], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 1, 326], formula: {seed: 875, low: -3, high: 3}, view: padded-rows}
    w: {shape: [3, 3, 3, 3], formula: {seed: 876, low: -3, high: 3}}
  expect: {shape: [3, 3, 1, 977], digest: "43d7117f1463ff9279adbe7471f0effef3c079c4f0b77d229932d6f826367867"}
- id: conv_grad_input/layers/n3-g144-c144to144-in3x3-k1x1-w-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 144, 3, 3], groups: 144}
  inputs:
    dy: {shape: [3, 144, 3, 3], formula: {seed: 891, low: -3, high: 3}}
    w: {shape: [144, 1, 1, 1], formula: {seed: 892, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [3, 144, 3, 3], digest: f9fff474cfd332f6d60042afbb27e5f69c732004ebe69c3e86ef5b4069ca944e}
- id: conv_grad_input/layers/c64to32-in65x2-k2x2-s3x3-w-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 65, 2], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 22, 1], formula: {seed: 978, low: -8192, high: 8192}}
    w: {shape: [32, 64, 2, 2], formula: {seed: 979, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 64, 65, 2], digest: "7d5d92da4302ef2d2257954e613d3a38337880d76b419ae30d3f98006fd90c2b"}
- id: conv_grad_input/layers/c80to3-in65x2-k3x3-s2x2-p1x1-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 80, 65, 2], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 33, 1], formula: {seed: 754, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [3, 80, 3, 3], formula: {seed: 755, low: -3, high: 3}}
  expect: {shape: [1, 80, 65, 2], digest: "4795b4f4dd4ecfc6eddba44e5154748757208c24ee1d03f3848ef0ebb99deba4"}
- id: conv_grad_input/layers/c79to31-in1x6x31-k1x4x1-d2x2x2-p0x0x0to1x1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 79, 1, 6, 31], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 31, 2, 1, 32], formula: {seed: 193, low: -3, high: 3}}
    w: {shape: [31, 79, 1, 4, 1], formula: {seed: 194, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 79, 1, 6, 31], digest: ff669f402943b51c55fba0b395e38c83d8577d4914ad26f1da59cdf28b0f5883}
- id: conv_grad_input/layers/n2-c265to16-in11x12-k1x1-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 265, 11, 12]}
  inputs:
    dy: {shape: [2, 16, 11, 12], formula: {seed: 641, low: -5, high: 5}, view: offset}
    w: {shape: [16, 265, 1, 1], formula: {seed: 642, low: -5, high: 5}}
  expect: {shape: [2, 265, 11, 12], digest: ed21b756b1a0c2649212c59790e4109d5bd2c857d876dd894b22e46dd838e5b5}
- id: conv_grad_input/layers/g16-c16to16-in88x5-k9x1-s2x2-p3x0to4x0-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 88, 5], strides: [2, 2], pads: [3, 0, 4, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 44, 3], formula: {seed: 966, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 9, 1], formula: {seed: 967, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 88, 5], digest: "62af918e404106952b39b7a72d76e200a9181769c7ac8f189799b257d7258646"}
- id: conv_grad_input/layers/n8-c32to64-in64-k2-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 32, 64], strides: [2]}
  inputs:
    dy: {shape: [8, 64, 32], formula: {seed: 853, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 32, 2], formula: {seed: 854, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 32, 64], digest: "0bc0c41f4abbfe00a3070ed8ab877b8e58291799bb2afd2d45cd4f6e5c27a9da"}
- id: conv_grad_input/layers/n8-c4to15-in3x3x39-k3x3x3-s4x1x1-d2x2x2-p1x1x1-w-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 4, 3, 3, 39], strides: [4, 1, 1], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 15, 1, 1, 37], formula: {seed: 65, low: -3, high: 3}}
    w: {shape: [15, 4, 3, 3, 3], formula: {seed: 66, low: -536870912, high: 536870912}, view: padded-rows}
  expect: {shape: [8, 4, 3, 3, 39], digest: b74bda247de813906655f0c9534b2017cb2488afcbfb5fb7f6ebcd2bf95f0c22}
- id: conv_grad_input/layers/c32to3-in4x142-k5x5-p1x1to0x0-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 4, 142], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 139], formula: {seed: 78, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3, 32, 5, 5], formula: {seed: 79, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 4, 142], digest: "2366e8bbdb40f88f553b6f82b29e6531f6f196ded04fa78b5f2f04584a585f80"}
- id: conv_grad_input/layers/n16-c32to64-in1x21-k1x7-s1x7
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 32, 1, 21], strides: [1, 7]}
  inputs:
    dy: {shape: [16, 64, 1, 3], formula: {seed: 17, low: -1, high: 1}}
    w: {shape: [64, 32, 1, 7], formula: {seed: 18, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 32, 1, 21], digest: d944a737f384bd3fb5a21d269c8d52a7252f9a31dfb243961e2b9734177b9fc2}
- id: conv_grad_input/layers/c29to3-in7x7-k7x7
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 29, 7, 7]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: -2 2 2}
    w: {shape: [3, 29, 7, 7], formula: {seed: 374, low: -2, high: 2}}
  expect: {shape: [1, 29, 7, 7], digest: "7f7094ea8185c9ff2e6836159967da542c63869947eb3349ccbbf5986b944fdc"}
- id: conv_grad_input/layers/n8-c8to143-in2x16-k3x3-s2x2-p1x1-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 2, 16], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 143, 1, 8], formula: {seed: 267, low: -1, high: 1}, view: transposed}
    w: {shape: [143, 8, 3, 3], formula: {seed: 268, low: -1, high: 1}}
  expect: {shape: [8, 8, 2, 16], digest: f16c12f1f195b26d4e657bbf35a36b2492be08c341abc0d7feb804b03858db8d}
- id: conv_grad_input/layers/g48-c48to48-in1x2x96-k1x1x3-s3x3x3-p0x0x1-w-stepped-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 1, 2, 96], strides: [3, 3, 3], pads: [0, 0, 1, 0, 0, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 1, 32], formula: {seed: 904, low: -5, high: 5}}
    w: {shape: [48, 1, 1, 1, 3], formula: {seed: 905, low: -5, high: 5}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 48, 1, 2, 96], digest: "5019214ed9fa3a7c1343b3375e68410a49fdc2325a9ce03d639a24141e6b5356"}
- id: conv_grad_input/layers/n3-g33-c33to33-in4x1x13-k4x3x3-s3x3x3-p0x3x0to0x1x0-w-stepped-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 33, 4, 1, 13], strides: [3, 3, 3], pads: [0, 3, 0, 0, 1, 0], groups: 33}
  inputs:
    dy: {shape: [3, 33, 1, 1, 4], formula: {seed: 239, low: -3, high: 3}}
    w: {shape: [33, 1, 4, 3, 3], formula: {seed: 240, low: -3, high: 3}, view: stepped}
  out: {view: transposed}
  expect: {shape: [3, 33, 4, 1, 13], digest: e52a733384f7e46894b249d1ee2dbd4a5746ed11ce48c6067862acb3ffee937c}
- id: conv_grad_input/layers/n8-g2-c2to32-in15x9-k1x7-d2x2-p0x6
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 2, 15, 9], pads: [0, 6, 0, 6], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 32, 15, 9], formula: {seed: 950, low: -2, high: 2}}
    w: {shape: [32, 1, 1, 7], formula: {seed: 951, low: -2, high: 2}}
  expect: {shape: [8, 2, 15, 9], digest: ec8be0a3058c7fd5aee06a5e006c2d12496c34402ef0aa4eb003dd0f8554db49}
- id: conv_grad_input/layers/n8-c4to3-in16x16-k1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 4, 16, 16]}
  inputs:
    dy: {shape: [8, 3, 16, 16], formula: {seed: 517, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 4, 1, 1], data: 5 -2 5 -1 5 -3 2 5 5 5 -1 1, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 4, 16, 16], digest: a3e7d2162bc068e60a5d4905d542f41012afa3ff5bece80757a4723c73d79511}
- id: conv_grad_input/layers/n9-c80to3-in32-k11-s11-p5-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 80, 32], strides: [11], pads: [5, 5]}
  inputs:
    dy: {shape: [9, 3, 3], formula: {seed: 775, low: -3, high: 3}}
    w: {shape: [3, 80, 11], formula: {seed: 776, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 80, 32], digest: a99d076d5bdee01e6ee5dfb3331c1ccb75ff770a6dadceb1b00029fd307e069c}
- id: conv_grad_input/layers/n16-c3to3-in2x269-k1x1-w-channels-last-x-padded-rows-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 3, 2, 269]}
  inputs:
    dy: {shape: [16, 3, 2, 269], formula: {seed: 517, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 3, 1, 1], formula: {seed: 518, low: -8192, high: 8192}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 3, 2, 269], digest: dcf3a68e03d862eca61d1cc3697eb049a2c0bc553b7d2843e046681b1e6c1b96}
- id: conv_grad_input/layers/n2-g16-c16to16-in5x13x13-k3x7x7-s2x2x2-d2x2x2-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 16, 5, 13, 13], strides: [2, 2, 2], dilations: [2, 2, 2], groups: 16}
  inputs:
    dy:
      shape: [2, 16, 1, 1, 1]
      data: |
        2 2 -1 -2 1 -2 2 1 -1 2 -1 2 2 -1 -1 -1 1 -1 1 -1 -1 -1 2 -1 -1 2 -2 2 2 2 -1 2
    w: {shape: [16, 1, 3, 7, 7], formula: {seed: 297, low: -2, high: 2}}
  out: {view: padded-rows}
  expect: {shape: [2, 16, 5, 13, 13], digest: "622cbad22097fbd57ad406e3a8b5d767fdfdc0e1ac3586b3f33055f5f28b8a7f"}
- id: conv_grad_input/layers/n8-g16-c16to16-in5x20-k5x5-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 5, 20], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 16], formula: {seed: 76, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 1, 5, 5], formula: {seed: 77, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [8, 16, 5, 20], digest: "91084b386484791839dfe7f9837c23f8f62f7750aeefd1aa9ff7f64479249c61"}
- id: conv_grad_input/layers/c30to71-in50x14x2-k1x1x1-s2x1x2-p1x3x0-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 30, 50, 14, 2], strides: [2, 1, 2], pads: [1, 3, 0, 1, 3, 0]}
  inputs:
    dy: {shape: [1, 71, 26, 20, 1], formula: {seed: 438, low: -3, high: 3}, view: transposed}
    w: {shape: [71, 30, 1, 1, 1], formula: {seed: 439, low: -3, high: 3}}
  expect: {shape: [1, 30, 50, 14, 2], digest: "8daee805092058657d1b802be9671b23d490463cb4b8eaf82130cb671cfc855c"}
- id: conv_grad_input/layers/c192to3-in4x12x3-k1x1x1-p0x1x1to1x0x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 192, 4, 12, 3], pads: [0, 1, 1, 1, 0, 4]}
  inputs:
    dy: {shape: [1, 3, 5, 13, 8], formula: {seed: 872, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 192, 1, 1, 1], formula: {seed: 873, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 192, 4, 12, 3], digest: be95bb5d594a3dbe3a3ba84f74b4d853798fa192325a182e60fcc21decfcb251}
- id: conv_grad_input/layers/n3-g8-c8to8-in14x48-k3x3-w-transposed-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 8, 14, 48], groups: 8}
  inputs:
    dy: {shape: [3, 8, 12, 46], formula: {seed: 579, low: -3, high: 3}, view: stepped}
    w: {shape: [8, 1, 3, 3], formula: {seed: 580, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [3, 8, 14, 48], digest: e63402e04a03c96a36b899b29442125e16614436b8f0cd97d7a95f9def387166}
- id: conv_grad_input/layers/n16-c1to3-in172x3-k1x1-w-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 172, 3]}
  inputs:
    dy: {shape: [16, 3, 172, 3], formula: {seed: 211, low: -3, high: 3}}
    w: {shape: [3, 1, 1, 1], formula: {seed: 212, low: -536870912, high: 536870912}, view: stepped}
  out: {fill: finite}
  expect: {shape: [16, 1, 172, 3], digest: e9895a355bc1ea3c8fba6b0666a283d94dcdb3239addaa614a9373a29695015e}
- id: conv_grad_input/layers/n17-g2-c2to2-in28x28-k3x3-s3x1-p2x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 2, 28, 28], strides: [3, 1], pads: [2, 3, 2, 3], groups: 2}
  inputs:
    dy: {shape: [17, 2, 10, 32], formula: {seed: 554, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: 1 -1 3 -5 -1 -5 -2 -3 1 5 3 -5 3 -1 3 4 -4 3}
  expect: {shape: [17, 2, 28, 28], digest: "3b4030f65d706d322d1b83c205a2c61b3678d65843774c65c1c5e3d0945be6a7"}
- id: conv_grad_input/layers/n8-g2-c2to2-in40x13-k2x2-p0x0to1x1-w-channel-slice-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 40, 13], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 2, 40, 13], formula: {seed: 861, low: -3, high: 3}}
    w: {shape: [2, 1, 2, 2], formula: {seed: 862, low: -8192, high: 8192}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [8, 2, 40, 13], digest: "2b2414f62d86afc5d4de9de1351be7de62f597930751f59f2abd41fe7bd87e92"}
- id: conv_grad_input/layers/n3-g9-c9to9-in1x135-k3x3-p1x1-x-padded-rows-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 9, 1, 135], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [3, 9, 1, 135], formula: {seed: 169, low: -5, high: 5}, view: stepped}
    w: {shape: [9, 1, 3, 3], formula: {seed: 170, low: -5, high: 5}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 9, 1, 135], digest: "79e2fb91daa95f48e4b6c8d0e52dce36acf515b532b7c11061c8687883ee76e9"}
- id: conv_grad_input/layers/n3-g16-c16to128-in64-k3-p0to1-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 64], pads: [0, 1], groups: 16}
  inputs:
    dy: {shape: [3, 128, 63], formula: {seed: 59, low: -3, high: 3}, view: channels-last}
    w: {shape: [128, 1, 3], formula: {seed: 60, low: -8192, high: 8192}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [3, 16, 64], digest: "3f33864deaa37f20cf2b53ab365c2b5ee74ee48f6904fb27f516482519711245"}
- id: conv_grad_input/layers/n16-g15-c15to15-in1x57-k1x1-s2x2-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 15, 1, 57], strides: [2, 2], groups: 15}
  inputs:
    dy: {shape: [16, 15, 1, 29], formula: {seed: 943, low: -3, high: 3}, view: channels-last}
    w: {shape: [15, 1, 1, 1], formula: {seed: 944, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 15, 1, 57], digest: a1b554f6a0870ff9b4b2e5fc47c7607f4945cd18190c472bdb4f7f185c59758e}
- id: conv_grad_input/layers/c69to25-in8x32-k2x2-d2x2-p1x1to0x0-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 69, 8, 32], pads: [1, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 25, 7, 31], formula: {seed: 33, low: -3, high: 3}, view: transposed}
    w: {shape: [25, 69, 2, 2], formula: {seed: 34, low: -8192, high: 8192}}
  expect: {shape: [1, 69, 8, 32], digest: "273b2614906ecfb15608da70f806b7007e5e8ee3cac485162526d85ec9041b14"}
- id: conv_grad_input/layers/n8-c1to1-in67x67-k4x3-s2x2-d4x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 67, 67], strides: [2, 2], dilations: [4, 4]}
  inputs:
    dy: {shape: [8, 1, 28, 30], formula: {seed: 124, low: -5, high: 5}}
    w: {shape: [1, 1, 4, 3], data: -2 2 -3 3 -3 -3 -4 4 4 -3 2 5}
  out: {fill: finite}
  expect: {shape: [8, 1, 67, 67], digest: a2fb172b1b437afb4e6b656aa097d9c905a576b3fb70683a237d93ea8e757bc0}
- id: conv_grad_input/layers/c25to3-in16x16-k3x3-p1x1-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 25, 16, 16], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 16, 16], formula: {seed: 766, low: -3, high: 3}}
    w: {shape: [3, 25, 3, 3], formula: {seed: 767, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 25, 16, 16], digest: dcac137a89ede4bcefa0ed739c8050610571d83917ea9f3db995746c21241bf5}
- id: conv_grad_input/layers/n8-c16to13-in16x16-k3x3-s2x2-p0x0to1x1-w-offset-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 16, 16, 16], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 13, 8, 8], formula: {seed: 523, low: -2, high: 2}, view: stepped}
    w: {shape: [13, 16, 3, 3], formula: {seed: 524, low: -2, high: 2}, view: offset}
  expect: {shape: [8, 16, 16, 16], digest: "2ea20d3289612f5708a17fb9083de618416af2a97f2bdb20c4a79e24f042634e"}
- id: conv_grad_input/layers/c1to512-in8x8-k3x3-s2x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 8, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 512, 3, 3], formula: {seed: 653, low: -1, high: 1}}
    w: {shape: [512, 1, 3, 3], formula: {seed: 654, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 8, 8], digest: "79b227e529ad60bc3d65e19f7eb5752d560d5eb8f6b4ad2feda34e2466dab9a8"}
- id: conv_grad_input/layers/n3-g2-c128to32-in1x45-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 128, 1, 45], groups: 2}
  inputs:
    dy: {shape: [3, 32, 1, 45], formula: {seed: 94, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32, 64, 1, 1], formula: {seed: 95, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 128, 1, 45], digest: afa9a14f9b402a1fb7dd222c21e955c1274dd87a557fc5b400729932d9647271}
- id: conv_grad_input/layers/c3to31-in2x8x8-k5x5x5-s2x2x2-p2x1x0to1x2x1-w-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 8, 8], strides: [2, 2, 2], pads: [2, 1, 0, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 31, 1, 4, 3], formula: {seed: 712, low: -1, high: 1}, view: channels-last}
    w: {shape: [31, 3, 5, 5, 5], formula: {seed: 713, low: -1, high: 1}, view: stepped}
  expect: {shape: [1, 3, 2, 8, 8], digest: "5f856d012af8d95e6995a34b5cc5ddd25447c9712e6efeaf04505fe8185b9ffc"}
- id: conv_grad_input/layers/c4to133-in400-k3-s3-p1-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 400], strides: [3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 133, 134], formula: {seed: 395, low: -3, high: 3}}
    w: {shape: [133, 4, 3], formula: {seed: 396, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 4, 400], digest: "32a9b530465d4a9c0bbdfc6d09568cfe83bd5f13c98b170958b540f06c653918"}
- id: conv_grad_input/layers/n3-g144-c144to144-in1x31-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 144, 1, 31], strides: [2, 2], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [3, 144, 1, 16], formula: {seed: 201, low: -5, high: 5}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 202, low: -5, high: 5}}
  expect: {shape: [3, 144, 1, 31], digest: "2ce8916a826502f9ed0b476bed36fac95be6fab03f65cec243c01bb3bd65afe4"}
- id: conv_grad_input/layers/n3-c77to64-in2x1x8-k4x1x1-s1x1x2-p1x0x0-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 77, 2, 1, 8], strides: [1, 1, 2], pads: [1, 0, 0, 1, 0, 0]}
  inputs:
    dy: {shape: [3, 64, 1, 1, 4], formula: {seed: 280, low: -536870912, high: 536870912}}
    w: {shape: [64, 77, 4, 1, 1], formula: {seed: 281, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 77, 2, 1, 8], digest: "8f345a3984fb126ac8396d3e9a950a90a643ba6f2fb6d6bc66395078d97e1bab"}
- id: conv_grad_input/layers/g144-c144to144-in1x1-k1x1-d2x2-p0x2to1x1-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 144, 1, 1], pads: [0, 2, 1, 1], dilations: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 2, 4], formula: {seed: 421, low: -9, high: 9}, view: channel-slice}
    w: {shape: [144, 1, 1, 1], formula: {seed: 422, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 144, 1, 1], digest: "719c123718fb429c830ad95185a9ad0a2491e81e26bc1fa32300acb54f7f0a7a"}
- id: conv_grad_input/layers/g9-c9to9-in8x64-k3x3-s3x3-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 9, 8, 64], strides: [3, 3], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 21], formula: {seed: 175, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 1, 3, 3], formula: {seed: 176, low: -536870912, high: 536870912}}
  expect: {shape: [1, 9, 8, 64], digest: b76122c98db098a9ad806490e9864d1c9cd193fab101accacd90a5ac8f94f208}
- id: conv_grad_input/layers/n3-g2-c2to8-in1x62x62-k3x3x3-s2x2x2-d4x2x3-p4x2x3-w-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 2, 1, 62, 62], strides: [2, 2, 2], pads: [4, 2, 3, 4, 2, 3], dilations: [4, 2, 3], groups: 2}
  inputs:
    dy: {shape: [3, 8, 1, 31, 31], formula: {seed: 318, low: -2, high: 2}, view: channels-last}
    w: {shape: [8, 1, 3, 3, 3], formula: {seed: 319, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [3, 2, 1, 62, 62], digest: fe0c0f0c9b8073d0ee7b1219167ff3fb263073ba06e90168c6072e5989c8fad5}
- id: conv_grad_input/layers/c265to1-in2x8-k8x8-s3x3-d2x2-p7x7-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 265, 2, 8], strides: [3, 3], pads: [7, 7, 7, 7], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], formula: {seed: 350, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 265, 8, 8], formula: {seed: 351, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 265, 2, 8], digest: "69609ac680d1b4f81860068a3789180de7dcc721180ce38952d48d697430494c"}
- id: conv_grad_input/layers/g16-c16to16-in68x3-k5x5-s2x2-p1x1to2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 68, 3], strides: [2, 2], pads: [1, 1, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 34, 1], formula: {seed: 877, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 5, 5], formula: {seed: 878, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 68, 3], digest: "7dca3e0d573e0cd0b827f5413b74ba2194760a6cecf5b8f9705f755e2d72ae97"}
- id: conv_grad_input/layers/n16-c1to3-in21x21-k3x3-p1x1-x-offset-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 21, 21], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 21, 21], formula: {seed: 841, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 1, 3, 3], formula: {seed: 842, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [16, 1, 21, 21], digest: "09e550be2ff32a64f509c3ced0bd31624dc0174199453c17c67f2397692ae3e8"}
- id: conv_grad_input/layers/c4to64-in1x2x20-k3x3x3-p1x1x1to2x0x2-x-stepped-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 1, 2, 20], pads: [1, 1, 1, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 64, 2, 1, 21], formula: {seed: 383, low: -1, high: 1}, view: padded-rows}
    w: {shape: [64, 4, 3, 3, 3], formula: {seed: 384, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 4, 1, 2, 20], digest: "80ff2725d5fbdba0a2a18bf5821b4c6b909e9bf79831379535acf8120328016c"}
- id: conv_grad_input/layers/n16-c1to3-in8x112-k3x3-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 8, 112]}
  inputs:
    dy: {shape: [16, 3, 6, 110], formula: {seed: 245, low: -3, high: 3}}
    w: {shape: [3, 1, 3, 3], data: 3 -2 -2 2 -3 3 2 -3 -3 3 1 2 1 1 -3 -3 -3 -1 2 -3 -3 -3 1 3 3 1 -3}
  out: {view: channels-last}
  expect: {shape: [16, 1, 8, 112], digest: a566cddbb8e46fad3557faced9a38587bcc7fc61fa84a7567d029c265a215deb}
- id: conv_grad_input/layers/n3-g48-c48to96-in2x55-k3x3-s2x2-d3x3-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 48, 2, 55], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [3, 3], groups: 48}
  inputs:
    dy: {shape: [3, 96, 1, 28], formula: {seed: 173, low: -3, high: 3}, view: channels-last}
    w: {shape: [96, 1, 3, 3], formula: {seed: 174, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 48, 2, 55], digest: f007d4fc6d5b37b3e85c3a62a7e25d389d7d268db3c645e63a5bf532b59692a3}
- id: conv_grad_input/layers/n3-g16-c16to16-in10x8-k5x1-s5x1-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 10, 8], strides: [5, 1], groups: 16}
  inputs:
    dy: {shape: [3, 16, 2, 8], formula: {seed: 240, low: -8192, high: 8192}}
    w: {shape: [16, 1, 5, 1], formula: {seed: 241, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 16, 10, 8], digest: "9fbfd69e36bcaae6026cc5221b827e31b144ec6342cda0d44c43756f9817236a"}
- id: conv_grad_input/layers/n16-c44to3-in8x1-k3x3-p1x1-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 44, 8, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 8, 1], formula: {seed: 952, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 44, 3, 3], formula: {seed: 953, low: -3, high: 3}}
  expect: {shape: [16, 44, 8, 1], digest: "808c2ab9edc72147e893b784b6c16d6f59e5ed3bfc0293160a30886611a71035"}
- id: conv_grad_input/layers/n3-g2-c2to2-in8x263-k5x5-s3x1-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 2, 8, 263], strides: [3, 1], pads: [2, 2, 2, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 2, 259], formula: {seed: 555, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 5, 5], formula: {seed: 556, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 2, 8, 263], digest: "27af925cb86aac5604390490b945a0515c5fa257ea29fa2eff8537b7fc92d898"}
- id: conv_grad_input/layers/c96to64-in1x16-k1x2-s4x1-d2x2-p0x1-w-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 96, 1, 16], strides: [4, 1], pads: [0, 1, 0, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 16], formula: {seed: 495, low: -3, high: 3}, view: offset}
    w: {shape: [64, 96, 1, 2], formula: {seed: 496, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 96, 1, 16], digest: "02542d9e72c3a5f2e1fb1196acf6c1db7f3ff308dfc0343c810223a229a2e2a2"}
- id: conv_grad_input/layers/n2-c21to29-in17x32-k1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 21, 17, 32]}
  inputs:
    dy: {shape: [2, 29, 17, 32], formula: {seed: 998, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [29, 21, 1, 1], formula: {seed: 999, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 21, 17, 32], digest: "26e3ef8733354708a0737556f56fa1bbedc757e7b96d1b86567976c3cfcabe4f"}
- id: conv_grad_input/layers/g48-c48to3168-in8x3-k3x3-s3x3-d2x2-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 8, 3], strides: [3, 3], pads: [2, 2, 2, 2], dilations: [2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 3168, 3, 1], formula: {seed: 965, low: -1, high: 1}}
    w: {shape: [3168, 1, 3, 3], formula: {seed: 966, low: -1, high: 1}}
  expect: {shape: [1, 48, 8, 3], digest: "2b82bdc8944200ac511188d8f1ed259eb1adf48502893b30802c0601a4f3ae52"}
- id: conv_grad_input/layers/n9-c1to1-in22x22-k5x5-s2x2-p2x2-w-offset-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 1, 22, 22], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [9, 1, 11, 11], formula: {seed: 392, low: -3, high: 3}, view: padded-rows}
    w:
      shape: [1, 1, 5, 5]
      data: |
        1 -3 3 1 -1 3 3 -2 1 -2 -2 -2 -3 -3 -1 3 2 -3 2 1 1 3 -3 1 -3
      view: offset
  out: {fill: finite}
  expect: {shape: [9, 1, 22, 22], digest: ae5d1986ef4428f0c9d8af59303fd104e9e057c1b9603c9c8ccdc3b25c77a25a}
- id: conv_grad_input/layers/n3-g2-c138to64-in34x3-k1x3-s4x1-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 138, 34, 3], strides: [4, 1], groups: 2}
  inputs:
    dy: {shape: [3, 64, 9, 1], formula: {seed: 155, low: -3, high: 3}}
    w: {shape: [64, 69, 1, 3], formula: {seed: 156, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [3, 138, 34, 3], digest: "5b91faf9e12577db2e43b7a246d64c95c3fd5a3e0a4e4846610a54be0be5d7d1"}
- id: conv_grad_input/layers/n8-g9-c9to9-in7-k3-p4to3-w-channel-slice-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 9, 7], pads: [4, 3], groups: 9}
  inputs:
    dy: {shape: [8, 9, 12], formula: {seed: 782, low: -5, high: 5}, view: channels-last}
    w:
      shape: [9, 1, 3]
      data: |
        -4 4 -1 3 -3 2 2 2 1 3 -2 3 -4 -2 2 5 -1 1 1 -3 -2 3 -3 2 -2 -1 -4
      view: channel-slice
  out: {view: padded-rows}
  expect: {shape: [8, 9, 7], digest: "7abbc7b646b6082c5b9ff3e99e66b0658c4a4596cce9278b58147de57366f622"}
- id: conv_grad_input/layers/g48-c48to48-in1x1-k7x7-p3x3-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 1, 1], pads: [3, 3, 3, 3], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 1], formula: {seed: 332, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [48, 1, 7, 7], formula: {seed: 333, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 1, 1], digest: e7b4f0b3875c0ff57f084f660ec24c123dba21a65344e9fb38d60466304dbe61}
- id: conv_grad_input/layers/n3-c32to128-in64-k3-s4-w-stepped-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 64], strides: [4]}
  inputs:
    dy: {shape: [3, 128, 16], formula: {seed: 938, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [128, 32, 3], formula: {seed: 939, low: -3, high: 3}, view: stepped}
  out: {view: stepped}
  expect: {shape: [3, 32, 64], digest: "0e57f6dcb563e02a8a23115630d57a07c8f915d16ca4c04347f366d11bd86dff"}
- id: conv_grad_input/layers/n8-g2-c30to64-in1x8x4-k3x3x3-s4x4x4-d1x3x1-p1x3x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 30, 1, 8, 4], strides: [4, 4, 4], pads: [1, 3, 1, 1, 3, 1], dilations: [1, 3, 1], groups: 2}
  inputs:
    dy: {shape: [8, 64, 1, 2, 1], formula: {seed: 496, low: -1, high: 1}}
    w: {shape: [64, 15, 3, 3, 3], formula: {seed: 497, low: -1, high: 1}}
  expect: {shape: [8, 30, 1, 8, 4], digest: a1737d8fc615d96d15aaf986c53d43676fbb19b57499ef97e6875ca03a1f47cd}
- id: conv_grad_input/layers/c77to64-in1x3-k3x3-s4x1-p1x4-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 77, 1, 3], strides: [4, 1], pads: [1, 4, 1, 4]}
  inputs:
    dy: {shape: [1, 64, 1, 9], formula: {seed: 964, low: -1, high: 1}}
    w: {shape: [64, 77, 3, 3], formula: {seed: 965, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 77, 1, 3], digest: "79ef4ac59482f706b9c8bf6367b835ba070b994ddd967c04b51aec9671a63ee7"}
- id: conv_grad_input/layers/n17-c1to3-in28x28-k1x1-s3x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 1, 28, 28], strides: [3, 1]}
  inputs:
    dy: {shape: [17, 3, 10, 28], formula: {seed: 927, low: -3, high: 3}}
    w: {shape: [3, 1, 1, 1], formula: {seed: 928, low: -536870912, high: 536870912}}
  expect: {shape: [17, 1, 28, 28], digest: "5185cefcc51a1f776180568be07a67bf7fb0ca7ae5a9cd2d546d45f70902997a"}
- id: conv_grad_input/layers/n16-c16to16-in3x29-k3x3-s2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 3, 29], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 16, 1, 14], formula: {seed: 348, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 16, 3, 3], formula: {seed: 349, low: -3, high: 3}}
  expect: {shape: [16, 16, 3, 29], digest: a9e06314528088c5bf2112781834bd99db09c7e246d22f1d6cc733c20e04ef6c}
- id: conv_grad_input/layers/n8-c3to64-in1x7x7-k3x3x3-s2x2x2-p1x1x1-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 3, 1, 7, 7], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 64, 1, 4, 4], formula: {seed: 330, low: -1, high: 1}, view: stepped}
    w: {shape: [64, 3, 3, 3, 3], formula: {seed: 331, low: -1, high: 1}}
  expect: {shape: [8, 3, 1, 7, 7], digest: a5220d006df562c0ada51e461c0005d1501c8e7c2a2372594ecb20a206390a06}
- id: conv_grad_input/layers/n3-c1to64-in12x12-k6x6-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 12, 12], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 64, 4, 4], formula: {seed: 664, low: -1, high: 1}}
    w: {shape: [64, 1, 6, 6], formula: {seed: 665, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 1, 12, 12], digest: "81a8f6bfe6a29cd4902965c041a857c33a105a20a9c7722ca37655cdda519ccc"}
- id: conv_grad_input/layers/c26to1-in37x61-k5x5-s2x2-p2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 26, 37, 61], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 19, 31], formula: {seed: 625, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 26, 5, 5], formula: {seed: 626, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 26, 37, 61], digest: "12e04dd7fcf4da26835346297620a3ddb2ac46be73d6b825ecde025bab9eb825"}
- id: conv_grad_input/layers/g130-c130to130-in71-k11-s3-p5-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 130, 71], strides: [3], pads: [5, 5], groups: 130}
  inputs:
    dy: {shape: [1, 130, 24], formula: {seed: 64, low: -5, high: 5}, view: stepped}
    w: {shape: [130, 1, 11], formula: {seed: 65, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 130, 71], digest: "706396e235e4e9dca9da325eeb213986f9aaba80a8b66ff273d8a23bc82cb58c"}
- id: conv_grad_input/layers/g2-c6to30-in68x12-k1x11-s4x4-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 68, 12], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 30, 17, 1], formula: {seed: 529, low: -3, high: 3}, view: channels-last}
    w: {shape: [30, 3, 1, 11], formula: {seed: 530, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 6, 68, 12], digest: "894798d22edfe4113a2c1352360754af9262fcafe2f103e1e50cdb5aff0e9f55"}
- id: conv_grad_input/layers/c32to3-in5x8x16-k1x1x7-p0x0x3-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 5, 8, 16], pads: [0, 0, 3, 0, 0, 3]}
  inputs:
    dy: {shape: [1, 3, 5, 8, 16], formula: {seed: 961, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 32, 1, 1, 7], formula: {seed: 962, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 5, 8, 16], digest: "956061c5558f44b5e5675a7755407414f2ae2b016400566ff2475d9ac6a6c67a"}
- id: conv_grad_input/layers/n3-g2-c2to280-in9x32-k3x3-s2x1-d4x4-w-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 2, 9, 32], strides: [2, 1], dilations: [4, 4], groups: 2}
  inputs:
    dy: {shape: [3, 280, 1, 24], formula: {seed: 507, low: -1, high: 1}}
    w: {shape: [280, 1, 3, 3], formula: {seed: 508, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [3, 2, 9, 32], digest: b0d9f7f84f5be216012c6cdfdf15ae89ac58e4bd3845a9d9877d3d7471530883}
- id: conv_grad_input/layers/c256to32-in3x3-k1x1-w-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 256, 3, 3]}
  inputs:
    dy: {shape: [1, 32, 3, 3], formula: {seed: 950, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32, 256, 1, 1], formula: {seed: 951, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 256, 3, 3], digest: "5bd7071617f08f82e8ea099d8a9a57558274ae6422d5e77b8d8d38964e613d01"}
- id: conv_grad_input/layers/c23to32-in3x270-k3x3-x-stepped-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 23, 3, 270]}
  inputs:
    dy: {shape: [1, 32, 1, 268], formula: {seed: 429, low: -3, high: 3}, view: transposed}
    w: {shape: [32, 23, 3, 3], formula: {seed: 430, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [1, 23, 3, 270], digest: "49bfa7db14229b135a523463a0a0ad89c87eef1d8660d48b5792c28774046dc5"}
- id: conv_grad_input/layers/n3-g16-c16to16-in3x96-k5x5-s2x2-p2x2to1x1-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 3, 96], strides: [2, 2], pads: [2, 2, 1, 1], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 48], formula: {seed: 495, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 5, 5], formula: {seed: 496, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [3, 16, 3, 96], digest: "1e2966f5853d241cad4ec3051b16866f037d47bdd84aa784757330adf4de3d7b"}
- id: conv_grad_input/layers/c45to32-in1x39x3-k3x3x3-s3x3x3-d3x2x2-p3x2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 45, 1, 39, 3], strides: [3, 3, 3], pads: [3, 2, 2, 3, 2, 2], dilations: [3, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 13, 1], formula: {seed: 292, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 45, 3, 3, 3], formula: {seed: 293, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 45, 1, 39, 3], digest: "1b0e89b69ca449090319b74a79f37fee502b65dc1af4dc3948a65d30210229a2"}
- id: conv_grad_input/layers/n3-g3-c9to93-in16x16-k3x3-s3x2-d2x2-p1x1to1x2-w-padded-rows-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 9, 16, 16], strides: [3, 2], pads: [1, 1, 1, 2], dilations: [2, 2], groups: 3}
  inputs:
    dy: {shape: [3, 93, 5, 8], formula: {seed: 745, low: -2, high: 2}, view: offset}
    w: {shape: [93, 3, 3, 3], formula: {seed: 746, low: -2, high: 2}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [3, 9, 16, 16], digest: "4d77f3143b7d5db5b45bce383264f5c7b4e79e192f29016eb7599afd71523007"}
- id: conv_grad_input/layers/n8-g9-c9to27-in69-k7-p1to0-w-channels-last-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 9, 69], pads: [1, 0], groups: 9}
  inputs:
    dy: {shape: [8, 27, 64], formula: {seed: 824, low: -8192, high: 8192}}
    w: {shape: [27, 1, 7], formula: {seed: 825, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [8, 9, 69], digest: "2fb307419d070abd9e729b70264736b94be64498ea9f9e0af68b1051ef5bad7d"}
- id: conv_grad_input/layers/n16-c32to37-in1x9x1-k1x1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 32, 1, 9, 1]}
  inputs:
    dy: {shape: [16, 37, 1, 9, 1], formula: {seed: 253, low: -3, high: 3}}
    w: {shape: [37, 32, 1, 1, 1], formula: {seed: 254, low: -3, high: 3}}
  expect: {shape: [16, 32, 1, 9, 1], digest: "7c5ba51d4c927aace2a5e26564bfa324e52df1e90bde252e8dc8034f6746d9da"}
- id: conv_grad_input/layers/n2-g2-c138to70-in77-k1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 138, 77], groups: 2}
  inputs:
    dy: {shape: [2, 70, 77], formula: {seed: 954, low: -3, high: 3}}
    w: {shape: [70, 69, 1], formula: {seed: 955, low: -3, high: 3}}
  expect: {shape: [2, 138, 77], digest: cda2d51713c65ffa84e98b49e7374669b5e6ae632beaa4c4c55007f3b0c2f868}
- id: conv_grad_input/layers/n8-c16to4-in1x269-k1x1-s2x2-w-offset-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 1, 269], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 4, 1, 135], formula: {seed: 866, low: -8192, high: 8192}}
    w: {shape: [4, 16, 1, 1], formula: {seed: 867, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [8, 16, 1, 269], digest: "02c2939606591e705a1d56ac8b7f5ccc3b7986b17b4515f141fb182c3fe6852d"}
- id: conv_grad_input/layers/n16-c8to8-in16x16-k2x2-s4x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 16, 16], strides: [4, 1]}
  inputs:
    dy: {shape: [16, 8, 4, 15], formula: {seed: 159, low: -3, high: 3}}
    w: {shape: [8, 8, 2, 2], formula: {seed: 160, low: -8192, high: 8192}}
  expect: {shape: [16, 8, 16, 16], digest: "53fdf88abdc5180d8d6030f0ead270894ea3fba248537a495e4460ac57bd47d3"}
- id: conv_grad_input/layers/n3-g33-c33to33-in1x64-k1x1-s1x2-x-channels-last-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 33, 1, 64], strides: [1, 2], groups: 33}
  inputs:
    dy: {shape: [3, 33, 1, 32], formula: {seed: 451, low: -9, high: 9}, view: transposed}
    w: {shape: [33, 1, 1, 1], formula: {seed: 452, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [3, 33, 1, 64], digest: "8cc8748aa8347a21f87e7b6656e2f3c903366cd5ea03007a2588b72838cf0402"}
- id: conv_grad_input/layers/g8-c32to384-in1x32-k1x9-d2x3-p0x12-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 1, 32], pads: [0, 12, 0, 12], dilations: [2, 3], groups: 8}
  inputs:
    dy: {shape: [1, 384, 1, 32], formula: {seed: 817, low: -1, high: 1}, view: stepped}
    w: {shape: [384, 4, 1, 9], formula: {seed: 818, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 32, 1, 32], digest: "148ba6bbaa8f4476a4f3a4fe313cf9f6fde0296f3b9913537655543a365100f0"}
- id: conv_grad_input/layers/n2-g4-c8to532-in1x16-k5x3-p2x0to2x1-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 8, 1, 16], pads: [2, 0, 2, 1], groups: 4}
  inputs:
    dy: {shape: [2, 532, 1, 15], formula: {seed: 427, low: -1, high: 1}}
    w: {shape: [532, 2, 5, 3], formula: {seed: 428, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 8, 1, 16], digest: "6c77940636b95a69ce36fd304fe1d0a019906270f7f7c824da959b5cf6d90495"}
- id: conv_grad_input/layers/g33-c33to33-in4x263-k3x3-w-channels-last-x-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 33, 4, 263], groups: 33}
  inputs:
    dy: {shape: [1, 33, 2, 261], formula: {seed: 716, low: -536870912, high: 536870912}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 717, low: -3, high: 3}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 33, 4, 263], digest: "4c2b6d91be2bad27df79c2064f6c41daa7df9fd2fc82e71cdf3f3556278db788"}
- id: conv_grad_input/layers/n16-c1to320-in1x3-k3x3-s2x2-p1x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 1, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 320, 1, 2], formula: {seed: 102, low: -1, high: 1}}
    w: {shape: [320, 1, 3, 3], formula: {seed: 103, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1, 3], digest: a6f45f934f89c7fc55cb215ded4eb25057bf9b69d0787ecb23a5668cc1009647}
- id: conv_grad_input/layers/n2-c31to1-in17x32-k1x5-d2x2-p0x4-w-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 31, 17, 32], pads: [0, 4, 0, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 1, 17, 32], formula: {seed: 126, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [1, 31, 1, 5], formula: {seed: 127, low: -3, high: 3}, view: channels-last}
  expect: {shape: [2, 31, 17, 32], digest: "0abf44689b5e6734fb0c9ca3ac4d3dc6ec653877ff587010431d29dc16ef91e2"}
- id: conv_grad_input/layers/n17-c1to79-in1x1x64-k4x1x4-s4x4x4-d2x6x2-p3x0x3-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 1, 1, 64], strides: [4, 4, 4], pads: [3, 0, 3, 3, 0, 3], dilations: [2, 6, 2]}
  inputs:
    dy: {shape: [17, 79, 1, 1, 16], formula: {seed: 979, low: -1, high: 1}}
    w: {shape: [79, 1, 4, 1, 4], formula: {seed: 980, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 1, 1, 1, 64], digest: e8b31e302d11fbf7da124b537ba2d44f88e165da03c6557e2b0f6dc486e025bb}
- id: conv_grad_input/layers/n16-c4to80-in5x13-k5x5-w-channel-slice-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 4, 5, 13]}
  inputs:
    dy: {shape: [16, 80, 1, 9], formula: {seed: 347, low: -1, high: 1}}
    w: {shape: [80, 4, 5, 5], formula: {seed: 348, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 4, 5, 13], digest: a48ac1d03213c6827c13ed2b7f3f337e8c3259ee6f32df8fcc38091636f9686f}
- id: conv_grad_input/layers/g2-c64to16-in5x31-k5x1-s5x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 5, 31], strides: [5, 1], groups: 2}
  inputs:
    dy: {shape: [1, 16, 1, 31], formula: {seed: 887, low: -3, high: 3}}
    w: {shape: [16, 32, 5, 1], formula: {seed: 888, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 5, 31], digest: "354bcebd01a7703c26a53013671c945d2551f14d49049cd78b36eb7801e39786"}
- id: conv_grad_input/layers/n16-c3to29-in8x2-k5x5-s2x2-p2x2-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 3, 8, 2], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 29, 4, 1], formula: {seed: 881, low: -1, high: 1}}
    w: {shape: [29, 3, 5, 5], formula: {seed: 882, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [16, 3, 8, 2], digest: acb33874457ef2c05abdcd2a1a5633644bbd1f0dc7f39877897ff51fa4445692}
- id: conv_grad_input/layers/n16-c4to141-in16-k4-s4-p1-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 4, 16], strides: [4], pads: [1, 1]}
  inputs:
    dy: {shape: [16, 141, 4], formula: {seed: 173, low: -1, high: 1}, view: channel-slice}
    w: {shape: [141, 4, 4], formula: {seed: 174, low: -1, high: 1}}
  expect: {shape: [16, 4, 16], digest: "73ec483cbe208a3f6128f374b2532faae118b1a954bd6f1a730e5c350de2d037"}
- id: conv_grad_input/layers/c1to64-in7x269-k2x2-s2x1-d3x3-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 7, 269], strides: [2, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 64, 2, 266], formula: {seed: 903, low: -2, high: 2}, view: stepped}
    w: {shape: [64, 1, 2, 2], formula: {seed: 904, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 7, 269], digest: "19bfbb77cb31f4e7f299e6717134b34256ba4039a8cbaba8b299ebcba874b8a9"}
- id: conv_grad_input/layers/n3-g2-c6to32-in31x31-k3x3-s3x3-p1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 6, 31, 31], strides: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 32, 11, 11], formula: {seed: 485, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 3, 3, 3], formula: {seed: 486, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 6, 31, 31], digest: "782b9406ed8c9fcb5183faf43082d6f93b86646ea1b6c2824f01e98385105ce2"}
- id: conv_grad_input/layers/n2-c46to64-in64-k5-s2-p2-w-stepped-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 46, 64], strides: [2], pads: [2, 2]}
  inputs:
    dy: {shape: [2, 64, 32], formula: {seed: 337, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64, 46, 5], formula: {seed: 338, low: -2, high: 2}, view: stepped}
  expect: {shape: [2, 46, 64], digest: eb9d85ffb12182cf6bac638a978400d795da9ca908e7f56c0f07b2c5073f002f}
- id: conv_grad_input/layers/g9-c9to9-in8x78-k7x7-s2x2-p3x3to2x2-w-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 8, 78], strides: [2, 2], pads: [3, 3, 2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 39], formula: {seed: 760, low: -8192, high: 8192}}
    w: {shape: [9, 1, 7, 7], formula: {seed: 761, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 9, 8, 78], digest: "815d43d7474eb8b6f2ff4c03d79f6da803e1419d0c461ab6a384f38c435cc1c3"}
- id: conv_grad_input/layers/c64to141-in1x16x16-k1x1x1-s2x2x2-d2x2x2-p3x1x0to0x2x1-w-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 16, 16], strides: [2, 2, 2], pads: [3, 1, 0, 0, 2, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 141, 2, 10, 9], formula: {seed: 388, low: -2, high: 2}, view: channels-last}
    w: {shape: [141, 64, 1, 1, 1], formula: {seed: 389, low: -2, high: 2}, view: transposed}
  expect: {shape: [1, 64, 1, 16, 16], digest: fa43239bcee7b97ca62f007cc68487560a39e19f74f3dde7486db3f98df8e471}
- id: conv_grad_input/layers/c12to31-in19x19-k5x5-s5x5
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 12, 19, 19], strides: [5, 5]}
  inputs:
    dy: {shape: [1, 31, 3, 3], formula: {seed: 870, low: -1, high: 1}}
    w: {shape: [31, 12, 5, 5], formula: {seed: 871, low: -1, high: 1}}
  expect: {shape: [1, 12, 19, 19], digest: "56dfd46f21fb6c03737759612d3467233aa53f3ed8d13714ead3c8983cf20a0d"}
- id: conv_grad_input/layers/g2-c128to2-in8x8-k6x6-s6x6-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 128, 8, 8], strides: [6, 6], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 1], data: 2 -3}
    w: {shape: [2, 64, 6, 6], formula: {seed: 616, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 128, 8, 8], digest: "218fa4269926f9a6fd6c04d1aa8e1a8f8807bf2b48ea983552af017bc640efed"}
- id: conv_grad_input/layers/n16-c3to33-in65x3-k4x1-s3x3-w-transposed-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 3, 65, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 33, 21, 1], formula: {seed: 650, low: -536870912, high: 536870912}}
    w: {shape: [33, 3, 4, 1], formula: {seed: 651, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [16, 3, 65, 3], digest: f6ef47a135b476cce35f3a8de6db936a69f45ca86336d238498ffc958868f4d5}
- id: conv_grad_input/layers/c16to32-in5x8x16-k3x3x3-s4x4x4-d2x2x2-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 5, 8, 16], strides: [4, 4, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 1, 3], formula: {seed: 4, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 16, 3, 3, 3], formula: {seed: 5, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 16, 5, 8, 16], digest: da6642b5e94acf338a2600b8511610af7dd8e418259b243c25cfe035068a6809}
- id: conv_grad_input/layers/n16-g9-c9to9-in4x4-k1x1-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 9, 4, 4], groups: 9}
  inputs:
    dy: {shape: [16, 9, 4, 4], formula: {seed: 597, low: -9, high: 9}, view: channels-last}
    w: {shape: [9, 1, 1, 1], data: -3 3 5 -2 9 3 5 9 -1}
  out: {view: offset}
  expect: {shape: [16, 9, 4, 4], digest: "64f97df645e54a19bbfef8f8b9d6361ec953417fd10b7ab14da5d93377a1939e"}
- id: conv_grad_input/layers/c192to3-in32-k3-s2-d2-p2to1-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 192, 32], strides: [2], pads: [2, 1], dilations: [2]}
  inputs:
    dy: {shape: [1, 3, 16], formula: {seed: 820, low: -5, high: 5}, view: transposed}
    w: {shape: [3, 192, 3], formula: {seed: 821, low: -5, high: 5}}
  expect: {shape: [1, 192, 32], digest: a8410048dfb457f7266703d086f5caedaca1f7c29d9c5c0bc334d0fac43dde7f}
- id: conv_grad_input/layers/n8-c16to44-in79-k5-s2-d2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 79], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [8, 44, 36], formula: {seed: 883, low: -3, high: 3}, view: channels-last}
    w: {shape: [44, 16, 5], formula: {seed: 884, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 16, 79], digest: "58a0a7ece8a8dc5c470b9789ca47be6ff79b175d49fd9f01b2924366bd5da8be"}
- id: conv_grad_input/layers/g2-c2to534-in1x47-k3x3-s2x1-p3x3to0x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 47], strides: [2, 1], pads: [3, 3, 0, 0], groups: 2}
  inputs:
    dy: {shape: [1, 534, 1, 48], formula: {seed: 59, low: -1, high: 1}}
    w: {shape: [534, 1, 3, 3], formula: {seed: 60, low: -1, high: 1}}
  expect: {shape: [1, 2, 1, 47], digest: cb92b2277c7e07535d3df05479d7f0fa8a2f5f920ba92ed4acbcbc58a7b14227}
- id: conv_grad_input/layers/n2-g2-c2to16-in13x64-k3x4-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 2, 13, 64], groups: 2}
  inputs:
    dy: {shape: [2, 16, 11, 61], formula: {seed: 391, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 3, 4], formula: {seed: 392, low: -3, high: 3}}
  expect: {shape: [2, 2, 13, 64], digest: "2af833d98f1fef2f707319bd595936006aeb2c9d1070085e87276985abc90fd8"}
- id: conv_grad_input/layers/n8-g10-c10to40-in1x1x63-k1x1x1-s3x3x3-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 10, 1, 1, 63], strides: [3, 3, 3], groups: 10}
  inputs:
    dy: {shape: [8, 40, 1, 1, 21], formula: {seed: 537, low: -5, high: 5}}
    w: {shape: [40, 1, 1, 1, 1], formula: {seed: 538, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [8, 10, 1, 1, 63], digest: cb708bd2f23f06acf4bfaa7fb7f326993a9cde18c4f0aebb40252d599adfefee}
- id: conv_grad_input/layers/n17-g5-c45to60-in2x13-k3x3-s6x6-p4x4to2x1-w-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 45, 2, 13], strides: [6, 6], pads: [4, 4, 2, 1], groups: 5}
  inputs:
    dy: {shape: [17, 60, 1, 3], formula: {seed: 959, low: -3, high: 3}}
    w: {shape: [60, 9, 3, 3], formula: {seed: 960, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [17, 45, 2, 13], digest: "5053c2a9e40a4cfa2eb3888efa63fca92b5d3700f547a8381e599cabbff2c38f"}
- id: conv_grad_input/layers/c192to32-in79-k4-s4-p1to0-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 192, 79], strides: [4], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 32, 20], formula: {seed: 850, low: -536870912, high: 536870912}}
    w: {shape: [32, 192, 4], formula: {seed: 851, low: -3, high: 3}}
  expect: {shape: [1, 192, 79], digest: "28043bbb5658104f63a217aa139f644828d7968ac5b10cf1bd5c03c7fe9d89f1"}
- id: conv_grad_input/layers/n2-c269to8-in1x48-k3x1-s4x4-p1x3to4x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 269, 1, 48], strides: [4, 4], pads: [1, 3, 4, 1]}
  inputs:
    dy: {shape: [2, 8, 1, 13], formula: {seed: 907, low: -3, high: 3}}
    w: {shape: [8, 269, 3, 1], formula: {seed: 908, low: -8192, high: 8192}}
  expect: {shape: [2, 269, 1, 48], digest: "8828b0b654e6d021853034799a89bc6eaf729a1ee77f4fdaae479ce8c1ad5008"}
- id: conv_grad_input/layers/n8-g8-c24to1064-in1x2x2-k1x6x1-s2x2x2-p0x2x0-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 24, 1, 2, 2], strides: [2, 2, 2], pads: [0, 2, 0, 0, 2, 0], groups: 8}
  inputs:
    dy: {shape: [8, 1064, 1, 1, 1], formula: {seed: 999, low: -1, high: 1}, view: channels-last}
    w: {shape: [1064, 3, 1, 6, 1], formula: {seed: 1000, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [8, 24, 1, 2, 2], digest: a428917b617ab2e0fc725b6aa96f7cb505fe5aa00e9498357816e11ea6990287}
- id: conv_grad_input/layers/g48-c48to48-in8x7-k3x3-s2x2-p0x0to1x1-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 8, 7], strides: [2, 2], pads: [0, 0, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 4, 3], formula: {seed: 365, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 3, 3], formula: {seed: 366, low: -5, high: 5}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 48, 8, 7], digest: c4cac328cbdba282ae791ad5b693b32a54fc5aaadcee4789d347b60d17a850d2}
- id: conv_grad_input/layers/n3-g2-c2to38-in29x19-k1x1-w-transposed-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 2, 29, 19], groups: 2}
  inputs:
    dy: {shape: [3, 38, 29, 19], formula: {seed: 461, low: -3, high: 3}, view: padded-rows}
    w: {shape: [38, 1, 1, 1], formula: {seed: 462, low: -8192, high: 8192}, view: transposed}
  out: {fill: finite}
  expect: {shape: [3, 2, 29, 19], digest: "5361c3e219f088f70e1b0b738bf835626897e9ef2094e1f0d9c455b375ad81da"}
- id: conv_grad_input/layers/c16to64-in3x8x9-k3x3x3-s3x3x3-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 3, 8, 9], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 64, 1, 2, 3], formula: {seed: 937, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 16, 3, 3, 3], formula: {seed: 938, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 16, 3, 8, 9], digest: "3dee5ffa8468fdb40ad25222f5fffb895071ecbc202a53125ace0a5834048745"}
- id: conv_grad_input/layers/n3-c64to19-in2x2-k5x5-p2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 19, 2, 2], formula: {seed: 105, low: -3, high: 3}, view: channels-last}
    w: {shape: [19, 64, 5, 5], formula: {seed: 106, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [3, 64, 2, 2], digest: "2742d65739e0081016b03707c48ef7162e1c2f9f9e65222b2e50cf1713d6402e"}
- id: conv_grad_input/layers/g2-c128to8-in1x1x41-k1x7x1-s2x2x2-p0x3x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 128, 1, 1, 41], strides: [2, 2, 2], pads: [0, 3, 0, 0, 3, 0], groups: 2}
  inputs:
    dy: {shape: [1, 8, 1, 1, 21], formula: {seed: 891, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 64, 1, 7, 1], formula: {seed: 892, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 128, 1, 1, 41], digest: "882c302e5c38df9b940f2310ad35189678b938d312e025bb42ddf8843663c2c4"}
- id: conv_grad_input/layers/n16-c47to1-in1x72-k1x1-p1x1to0x0-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 47, 1, 72], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [16, 1, 2, 73], formula: {seed: 514, low: -8192, high: 8192}}
    w: {shape: [1, 47, 1, 1], formula: {seed: 515, low: -3, high: 3}}
  expect: {shape: [16, 47, 1, 72], digest: a9f076455e578be299a283d1e5aea3330a3b8c7af6b86bc7ec8a027fa37dc752}
- id: conv_grad_input/layers/n8-c24to12-in2x8-k9x9-s2x2-d2x2-p7x7to8x8
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 24, 2, 8], strides: [2, 2], pads: [7, 7, 8, 8], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 12, 1, 4], formula: {seed: 465, low: -1, high: 1}}
    w: {shape: [12, 24, 9, 9], formula: {seed: 466, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [8, 24, 2, 8], digest: e58645ff3fe72c0febc64057cd2e51fc5ab8c81d0202892f58a8e2daf2f9425d}
- id: conv_grad_input/layers/n3-c32to32-in8x8-k5x5-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 8, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 32, 2, 2], formula: {seed: 223, low: -1, high: 1}}
    w: {shape: [32, 32, 5, 5], formula: {seed: 224, low: -1, high: 1}}
  expect: {shape: [3, 32, 8, 8], digest: c63b38fa749581cc0fd3a917589b92d935d091dcae15d52d4fc296c2db640582}
- id: conv_grad_input/layers/c45to3-in4x4-k7x7-p3x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 45, 4, 4], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 4, 4], formula: {seed: 579, low: -3, high: 3}}
    w: {shape: [3, 45, 7, 7], formula: {seed: 580, low: -8192, high: 8192}}
  expect: {shape: [1, 45, 4, 4], digest: "0a314f2761674a8e00050d62a9b56481ebc4031466faf10f79bcf0eaa5526063"}
- id: conv_grad_input/layers/c141to1-in1x257-k1x4-s2x2-d2x2-p8x1to1x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 141, 1, 257], strides: [2, 2], pads: [8, 1, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 5, 127], formula: {seed: 185, low: -3, high: 3}}
    w: {shape: [1, 141, 1, 4], formula: {seed: 186, low: -536870912, high: 536870912}}
  expect: {shape: [1, 141, 1, 257], digest: "23b47374aa1fa56a2e84b1f8e049e62bfb4c2e4310a0d3afec50995c4aac6701"}
- id: conv_grad_input/layers/c1to1-in69x271-k1x1-s2x2-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 69, 271], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 35, 136], formula: {seed: 905, low: -9, high: 9}, view: padded-rows}
    w: {shape: [1, 1, 1, 1], data: "7"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 69, 271], digest: "4548380b8432abd4e1674d6d5b1674124cc85854afb5e88857de20749bd044e2"}
- id: conv_grad_input/layers/n17-c23to139-in3x3-k3x3-s3x3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 23, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [17, 139, 1, 1], formula: {seed: 725, low: -1, high: 1}}
    w: {shape: [139, 23, 3, 3], formula: {seed: 726, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 23, 3, 3], digest: b7bfa33ddc544a808f74a8fad0315a377622039fcc7e9a4d7bff007d7842f0cd}
- id: conv_grad_input/layers/n16-c1to3-in67x19-k7x7-d3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 67, 19], dilations: [3, 3]}
  inputs:
    dy: {shape: [16, 3, 49, 1], formula: {seed: 140, low: -2, high: 2}, view: channels-last}
    w: {shape: [3, 1, 7, 7], formula: {seed: 141, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 67, 19], digest: aff967a2e76dafd95520d9f71104772e95dd94b642767bd7c917ee662fe16796}
- id: conv_grad_input/layers/n8-c8to21-in1x53-k7x7-s4x4-d2x2-p6x3-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 8, 1, 53], strides: [4, 4], pads: [6, 3, 6, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 21, 1, 12], formula: {seed: 281, low: -1, high: 1}}
    w: {shape: [21, 8, 7, 7], formula: {seed: 282, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 8, 1, 53], digest: c37d7ea1980f3c3e7842db99712f175b5ec80433bbdbddb3e7e5748d0366f843}
- id: conv_grad_input/layers/n16-c16to23-in33x3-k1x5-s2x2-p2x2to2x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 16, 33, 3], strides: [2, 2], pads: [2, 2, 2, 0]}
  inputs:
    dy: {shape: [16, 23, 19, 1], formula: {seed: 97, low: -2, high: 2}}
    w: {shape: [23, 16, 1, 5], formula: {seed: 98, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [16, 16, 33, 3], digest: "3d2a251fdc890fed6b2e7ee8d27a6367a250dd9df0a634dfcfef7f5ab6bc2f9e"}
- id: conv_grad_input/layers/n2-g2-c6to64-in1036-k4-s2-p1-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 1036], strides: [2], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [2, 64, 518], formula: {seed: 257, low: -3, high: 3}}
    w: {shape: [64, 3, 4], formula: {seed: 258, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [2, 6, 1036], digest: "1b3b119a883c291517208d9b9970ba0eb18db55e3722132e710caa4ea718055b"}
- id: conv_grad_input/layers/n16-c13to15-in1x29-k3x3-s4x4-p1x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 13, 1, 29], strides: [4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 15, 1, 8], formula: {seed: 570, low: -536870912, high: 536870912}}
    w: {shape: [15, 13, 3, 3], formula: {seed: 571, low: -3, high: 3}}
  expect: {shape: [16, 13, 1, 29], digest: "2a795b3935b80de1e6252170ab5f2f898fff0954399fd16096dfea552443ea2e"}
- id: conv_grad_input/layers/g2-c8to26-in2x143-k3x7-s3x2-p0x2to1x3-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 2, 143], strides: [3, 2], pads: [0, 2, 1, 3], groups: 2}
  inputs:
    dy: {shape: [1, 26, 1, 71], formula: {seed: 651, low: -3, high: 3}, view: channel-slice}
    w: {shape: [26, 4, 3, 7], formula: {seed: 652, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 8, 2, 143], digest: "7aff4218d4135a932f15fc27429faa65aa982daf354a6eac5e19cd2d279499f9"}
- id: conv_grad_input/layers/n3-c37to272-in1x13-k1x1-s3x2-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 37, 1, 13], strides: [3, 2]}
  inputs:
    dy: {shape: [3, 272, 1, 7], formula: {seed: 814, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [272, 37, 1, 1], formula: {seed: 815, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [3, 37, 1, 13], digest: "516c3d0667b7bcd6ce0a41bbf3d79077de3e772fcdb9f7a88e8cb93591f25b32"}
- id: conv_grad_input/layers/g33-c33to132-in1x2x265-k1x1x1-s2x2x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 1, 2, 265], strides: [2, 2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 132, 1, 1, 133], formula: {seed: 424, low: -8192, high: 8192}}
    w: {shape: [132, 1, 1, 1, 1], formula: {seed: 425, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 33, 1, 2, 265], digest: "3388b882c73411e2991a8af0a2af50f01133a83139bd4d34129b9fc348f3379a"}
- id: conv_grad_input/layers/n2-c32to29-in67x1-k1x3-p3x2-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 32, 67, 1], pads: [3, 2, 3, 2]}
  inputs:
    dy: {shape: [2, 29, 73, 3], formula: {seed: 937, low: -3, high: 3}}
    w: {shape: [29, 32, 1, 3], formula: {seed: 938, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [2, 32, 67, 1], digest: "200057c526aafd9d09ad1e8bc0107190aa8c3e9fc92f1c229a61914e20e7b011"}
- id: conv_grad_input/layers/g144-c144to432-in8x4-k8x3-s2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 144, 8, 4], strides: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 432, 1, 1], formula: {seed: 718, low: -3, high: 3}}
    w: {shape: [432, 1, 8, 3], formula: {seed: 719, low: -3, high: 3}}
  expect: {shape: [1, 144, 8, 4], digest: "98196bc4be1d815a5ca5c497c029ad976fd34c1d7468489b57b920ecc32f4969"}
- id: conv_grad_input/layers/c78to320-in4x4-k1x1-s2x2-d3x3-p4x1-x-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 78, 4, 4], strides: [2, 2], pads: [4, 1, 4, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 320, 6, 3], formula: {seed: 973, low: -3, high: 3}}
    w: {shape: [320, 78, 1, 1], formula: {seed: 974, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [1, 78, 4, 4], digest: "65172dadf5693e8087b7b7256c30f45573ea1b8308d5ea90252acfb285654bf8"}
- id: conv_grad_input/layers/n16-c45to47-in4-k3-d2-p2-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 45, 4], pads: [2, 2], dilations: [2]}
  inputs:
    dy: {shape: [16, 47, 4], formula: {seed: 175, low: -2, high: 2}, view: channels-last}
    w: {shape: [47, 45, 3], formula: {seed: 176, low: -2, high: 2}}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 45, 4], digest: "0292d1422ea627929e8fe0a0dd240746232b75a270648a318e25baaff3875e22"}
- id: conv_grad_input/layers/c267to3-in2x32-k3x3-s2x1-d4x4-p4x4to4x3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 267, 2, 32], strides: [2, 1], pads: [4, 4, 4, 3], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 1, 31], formula: {seed: 594, low: -3, high: 3}}
    w: {shape: [3, 267, 3, 3], formula: {seed: 595, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 267, 2, 32], digest: f1c934562c9eef0f16d15e778f76414e2d71c619a345b156048ee06d7c38c605}
- id: conv_grad_input/layers/g9-c9to9-in65x13-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 65, 13], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 65, 13], formula: {seed: 262, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 263, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 9, 65, 13], digest: bc5d3d01ef3e545f1c96a28c66afcd6bdd008a3d6c4030c1a52cda3a38d15b29}
- id: conv_grad_input/layers/n3-g2-c8to32-in44x28-k4x4-s3x3-d2x3-p3x4-w-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 8, 44, 28], strides: [3, 3], pads: [3, 4, 3, 4], dilations: [2, 3], groups: 2}
  inputs:
    dy: {shape: [3, 32, 15, 9], formula: {seed: 849, low: -2, high: 2}, view: channel-slice}
    w: {shape: [32, 4, 4, 4], formula: {seed: 850, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 8, 44, 28], digest: f49755dfe2552d758b4018b826ec1e8f7c68d02a6f79c91c74cbfcbd310204ab}
- id: conv_grad_input/layers/n3-c142to64-in25-k1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 142, 25]}
  inputs:
    dy: {shape: [3, 64, 25], formula: {seed: 90, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 142, 1], formula: {seed: 91, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 142, 25], digest: cb4fe6ead6dbe998074e4c0f158f4a793fbd38c90998e1d116805a1802c9df4f}
- id: conv_grad_input/layers/n3-g33-c33to33-in67x2-k3x3-s2x2-p1x1-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 33, 67, 2], strides: [2, 2], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [3, 33, 34, 1], formula: {seed: 181, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 3, 3], formula: {seed: 182, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [3, 33, 67, 2], digest: "26d70ac4e5992a399ac40493410dceb29e59392c4523d79385f327093e05d186"}
- id: conv_grad_input/layers/n3-c4to48-in47x47-k4x1-s3x3-d6x6-x-stepped-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 4, 47, 47], strides: [3, 3], dilations: [6, 6]}
  inputs:
    dy: {shape: [3, 48, 10, 16], formula: {seed: 224, low: -2, high: 2}, view: padded-rows}
    w: {shape: [48, 4, 4, 1], formula: {seed: 225, low: -2, high: 2}}
  out: {view: stepped}
  expect: {shape: [3, 4, 47, 47], digest: "9f677bf8db27e943be8122885caf8bc0b43064294fe327d5a28e438659a1ed18"}
- id: conv_grad_input/layers/n16-g2-c256to6-in1x1-k1x1-s3x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 256, 1, 1], strides: [3, 2], groups: 2}
  inputs:
    dy: {shape: [16, 6, 1, 1], formula: {seed: 143, low: -3, high: 3}}
    w: {shape: [6, 128, 1, 1], formula: {seed: 144, low: -8192, high: 8192}}
  expect: {shape: [16, 256, 1, 1], digest: ef600e6f5bae43a80408f3e41f3b0adb642f773e5fe2f83347d01d00588b7ba7}
- id: conv_grad_input/layers/n3-g2-c2to24-in133-k7-s2-p0to1-w-transposed-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 2, 133], strides: [2], pads: [0, 1], groups: 2}
  inputs:
    dy: {shape: [3, 24, 64], formula: {seed: 838, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [24, 1, 7], formula: {seed: 839, low: -3, high: 3}, view: transposed}
  expect: {shape: [3, 2, 133], digest: c6a04024e8ae128d0d8ed933ebf3325bb5a8a199a6244b4f1830261cc912fd7a}
- id: conv_grad_input/layers/g2-c96to56-in65x1-k1x1-s4x4-d3x3-p2x4-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 96, 65, 1], strides: [4, 4], pads: [2, 4, 2, 4], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 56, 18, 3], formula: {seed: 117, low: -3, high: 3}}
    w: {shape: [56, 48, 1, 1], formula: {seed: 118, low: -8192, high: 8192}}
  out: {view: transposed}
  expect: {shape: [1, 96, 65, 1], digest: cc7b13aadfeed02d87d926526af73bec44dbe9659938551749516037e53133ab}
- id: conv_grad_input/layers/g48-c48to48-in2x65x1-k1x1x1-w-offset-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 2, 65, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 2, 65, 1], formula: {seed: 144, low: -8192, high: 8192}}
    w: {shape: [48, 1, 1, 1, 1], formula: {seed: 145, low: -3, high: 3}, view: offset}
  out: {view: transposed}
  expect: {shape: [1, 48, 2, 65, 1], digest: cfa5894bbbe78c11f32aae48d6a0fae9b5013dc8b7b1b2323a45494d2098261a}
- id: conv_grad_input/layers/n2-g16-c16to64-in1x20x20-k5x5x5-s5x5x5-d2x6x1-p4x12x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 16, 1, 20, 20], strides: [5, 5, 5], pads: [4, 12, 2, 4, 12, 2], dilations: [2, 6, 1], groups: 16}
  inputs:
    dy: {shape: [2, 64, 1, 4, 4], formula: {seed: 338, low: -8192, high: 8192}}
    w: {shape: [64, 1, 5, 5, 5], formula: {seed: 339, low: -3, high: 3}}
  expect: {shape: [2, 16, 1, 20, 20], digest: "7c03ff4247da3ae90c5cb4cafb3ee23e2dd6cc8f822df57b35d51a8d7ee16d75"}
- id: conv_grad_input/layers/n3-c3to32-in68x16-k4x4-s4x4-w-stepped-x-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 3, 68, 16], strides: [4, 4]}
  inputs:
    dy: {shape: [3, 32, 17, 4], formula: {seed: 621, low: -1, high: 1}, view: transposed}
    w: {shape: [32, 3, 4, 4], formula: {seed: 622, low: -1, high: 1}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 3, 68, 16], digest: "7d312471016b66c745910de48da6a326c1933f1c86911739d6196142ab91a067"}
- id: conv_grad_input/layers/n3-c269to3-in2x13-k2x2-s2x5-p0x0to2x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 269, 2, 13], strides: [2, 5], pads: [0, 0, 2, 0]}
  inputs:
    dy: {shape: [3, 3, 2, 3], formula: {seed: 281, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 269, 2, 2], formula: {seed: 282, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 269, 2, 13], digest: "1b289aa5f8169e60ac1fac7ff94e36bf53b9c095345ba8abdc35f1e68f3b19c0"}
- id: conv_grad_input/layers/n3-g16-c16to16-in1x21x21-k1x1x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 1, 21, 21], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 21, 21], formula: {seed: 263, low: -3, high: 3}}
    w: {shape: [16, 1, 1, 1, 1], formula: {seed: 264, low: -8192, high: 8192}}
  expect: {shape: [3, 16, 1, 21, 21], digest: "89895d586161bceb5cd96923f1cbe1ab4d3771b0d23ae06a46d6583d15f9fb52"}
- id: conv_grad_input/layers/g12-c12to36-in11x45-k11x1-s11x1-w-channels-last-x-transposed-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 12, 11, 45], strides: [11, 1], groups: 12}
  inputs:
    dy: {shape: [1, 36, 1, 45], formula: {seed: 59, low: -3, high: 3}, view: transposed}
    w: {shape: [36, 1, 11, 1], formula: {seed: 60, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 12, 11, 45], digest: df075c8ee720b5b2085363b4c47c526438a384ff15bb3a9e8a65c74c7519d3af}
- id: conv_grad_input/layers/c32to3-in38x15-k3x3-s2x2-p0x0to1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 38, 15], strides: [2, 2], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 3, 19, 7], formula: {seed: 286, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3, 32, 3, 3], formula: {seed: 287, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 32, 38, 15], digest: "6c0cda2c467d691f4200a177cc75a7d9d5491e31a315a26e037a47a3dc23f155"}
- id: conv_grad_input/layers/c4to128-in1x2-k4x4-s2x2-p3x0to1x3-w-channels-last-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 1, 2], strides: [2, 2], pads: [3, 0, 1, 3]}
  inputs:
    dy: {shape: [1, 128, 1, 1], formula: {seed: 682, low: -1, high: 1}}
    w: {shape: [128, 4, 4, 4], formula: {seed: 683, low: -1, high: 1}, view: channels-last}
  out: {view: offset}
  expect: {shape: [1, 4, 1, 2], data: -8 6 -4 -14 4 6 4 -2}
- id: conv_grad_input/layers/n3-c265to4-in1x13-k3x3-s3x3-p4x1to2x0-w-offset-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 265, 1, 13], strides: [3, 3], pads: [4, 1, 2, 0]}
  inputs:
    dy: {shape: [3, 4, 2, 4], formula: {seed: 826, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 265, 3, 3], formula: {seed: 827, low: -3, high: 3}, view: offset}
  out: {view: stepped}
  expect: {shape: [3, 265, 1, 13], digest: "3226d89ddf7e90b5e8183660eed486740ecfb116e9eff619a284a645056608e6"}
- id: conv_grad_input/layers/n16-c1to8-in8x28-k3x3-p1x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 8, 28], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 8, 8, 28], formula: {seed: 723, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 724, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 8, 28], digest: "29bfe101857f08ad550c2773c06180a36b2729ba440d2bda5de9db69e3bbaaa9"}
- id: conv_grad_input/layers/g2-c32to94-in1x14x14-k2x2x2-s4x4x4-p0x0x0to2x2x2-x-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 1, 14, 14], strides: [4, 4, 4], pads: [0, 0, 0, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 94, 1, 4, 4], formula: {seed: 179, low: -3, high: 3}, view: channels-last}
    w: {shape: [94, 16, 2, 2, 2], formula: {seed: 180, low: -8192, high: 8192}}
  out: {view: transposed}
  expect: {shape: [1, 32, 1, 14, 14], digest: ca8bb76cf2f95b8f312f475b21e7a45d529d98e34efce9f37dfd99efd1b0165d}
- id: conv_grad_input/layers/c32to264-in15x15-k1x3-s2x2-p0x1-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 15, 15], strides: [2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 264, 8, 8], formula: {seed: 367, low: -1, high: 1}}
    w: {shape: [264, 32, 1, 3], formula: {seed: 368, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [1, 32, 15, 15], digest: b58125a27f449c411ccf706e23e3f78d9493e4d3fdb5a115bcadaf2b8e396060}
- id: conv_grad_input/layers/n3-c70to64-in5-k3-s2-d2-x-transposed-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 70, 5], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [3, 64, 1], formula: {seed: 787, low: -3, high: 3}, view: offset}
    w: {shape: [64, 70, 3], formula: {seed: 788, low: -536870912, high: 536870912}}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 70, 5], digest: "59cdc7a6bdfb24c3196c0b240f00aa64a2aa72fb1c06bfa4df4b51eb3bfca96e"}
- id: conv_grad_input/layers/n2-c1to32-in5x3x135-k3x3x11-d2x1x4-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 1, 5, 3, 135], dilations: [2, 1, 4]}
  inputs:
    dy: {shape: [2, 32, 1, 1, 95], formula: {seed: 894, low: -1, high: 1}, view: offset}
    w: {shape: [32, 1, 3, 3, 11], formula: {seed: 895, low: -1, high: 1}}
  expect: {shape: [2, 1, 5, 3, 135], digest: "591f82fb2de3a8c4f789ff53b36e57cd8d1920ad67581f6cbb1d51eb499af629"}
- id: conv_grad_input/layers/g4-c32to64-in7x80-k1x1-w-transposed-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 7, 80], groups: 4}
  inputs:
    dy: {shape: [1, 64, 7, 80], formula: {seed: 691, low: -5, high: 5}, view: offset}
    w: {shape: [64, 8, 1, 1], formula: {seed: 692, low: -5, high: 5}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 7, 80], digest: "8634dfa0fe7ce1f90b79e21246f2cd5e4a346677bc34aa19d08afb49e52aadb0"}
- id: conv_grad_input/layers/n16-c261to96-in3-k1-s2-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 261, 3], strides: [2]}
  inputs:
    dy: {shape: [16, 96, 2], formula: {seed: 259, low: -3, high: 3}, view: channel-slice}
    w: {shape: [96, 261, 1], formula: {seed: 260, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [16, 261, 3], digest: ca2e74dfdff686c27b5d5ec26fe14991dbff143b1932e8c2fde3da2bef82fdf4}
- id: conv_grad_input/layers/n16-c31to1-in13x4-k2x2-s2x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 31, 13, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 1, 6, 2], formula: {seed: 413, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 31, 2, 2], formula: {seed: 414, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 31, 13, 4], digest: "8f9564922f45bbc12b4f0fef9702c1ce72e276fd692c7c2b3db4ff49f8dac16e"}
- id: conv_grad_input/layers/g8-c256to8-in3x64-k3x3-s3x3-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 256, 3, 64], strides: [3, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 21], formula: {seed: 214, low: -8192, high: 8192}}
    w: {shape: [8, 32, 3, 3], formula: {seed: 215, low: -3, high: 3}}
  expect: {shape: [1, 256, 3, 64], digest: "78b5aba91262feccc0630b57b0e2f77e8283e0f02fc554d78142996a86cf90d5"}
- id: conv_grad_input/layers/n16-c1to96-in33x8-k5x5-s5x5-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 33, 8], strides: [5, 5]}
  inputs:
    dy: {shape: [16, 96, 6, 1], formula: {seed: 40, low: -1, high: 1}, view: channels-last}
    w: {shape: [96, 1, 5, 5], formula: {seed: 41, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 33, 8], digest: "5801d4faca912d9808c5dd0a85e159ef059f36947fd3f7bf7571b32a05db8a2c"}
- id: conv_grad_input/layers/c265to3-in1x64-k1x1-s2x1-d2x2-p2x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 265, 1, 64], strides: [2, 1], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 68], formula: {seed: 675, low: -3, high: 3}}
    w: {shape: [3, 265, 1, 1], formula: {seed: 676, low: -8192, high: 8192}}
  expect: {shape: [1, 265, 1, 64], digest: "4c93a5e65f7f46b76e9857afbe0cd19f63e40a42850d2cd472603fd29ad3eeca"}
- id: conv_grad_input/layers/g2-c128to128-in128-k3-s4-p0to1-w-channels-last-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 128], strides: [4], pads: [0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 128, 32], formula: {seed: 935, low: -3, high: 3}, view: channels-last}
    w: {shape: [128, 64, 3], formula: {seed: 936, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 128, 128], digest: "27e44cdf4c15b0a88d21087b0d6e05ec2e362fae686aaeb430422a68c5e4e736"}
- id: conv_grad_input/layers/g3-c9to399-in3x3-k2x2-s3x3-p0x0to1x1-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 3, 3], strides: [3, 3], pads: [0, 0, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 399, 1, 1], formula: {seed: 554, low: -1, high: 1}, view: offset}
    w: {shape: [399, 3, 2, 2], formula: {seed: 555, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 9, 3, 3], digest: "2cf892157843669a2af600c82303b46d9f3e38580ef82d688a4cf0a859f3c613"}
- id: conv_grad_input/layers/g16-c16to16-in72x8-k3x3-s2x2-p1x0to0x1-x-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 72, 8], strides: [2, 2], pads: [1, 0, 0, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 36, 4], formula: {seed: 308, low: -8192, high: 8192}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 309, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 16, 72, 8], digest: "2e674189056eb5b84e2d439e3a6b7537964d1461f420c269517c6434c7e45866"}
- id: conv_grad_input/layers/g144-c144to144-in3x3-k3x3-s2x2-p1x1-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 144, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [1, 144, 2, 2], formula: {seed: 464, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [144, 1, 3, 3], formula: {seed: 465, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 144, 3, 3], digest: "2a387ca774efb23c1c69f5c6148511b5526dc09875d33b05da7d6146e04e0bb7"}
- id: conv_grad_input/layers/c128to3-in64-k1-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 128, 64]}
  inputs:
    dy: {shape: [1, 3, 64], formula: {seed: 20, low: -5, high: 5}, view: stepped}
    w: {shape: [3, 128, 1], formula: {seed: 21, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [1, 128, 64], digest: "3d91460fa41083462c7fc01b2da844cdab29ae92312404da53607ac7a8ef5222"}
- id: conv_grad_input/layers/c73to288-in1x1-k1x1-p1x2to0x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 73, 1, 1], pads: [1, 2, 0, 1]}
  inputs:
    dy: {shape: [1, 288, 2, 4], formula: {seed: 313, low: -2, high: 2}, view: channels-last}
    w: {shape: [288, 73, 1, 1], formula: {seed: 314, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 73, 1, 1], digest: "5ad7c4163492b17d3c5927842f643ea33d94c9c5c23008bb20a1150dd708e00f"}
- id: conv_grad_input/layers/c69to128-in13-k3-s4-p0to1-w-channel-slice-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 69, 13], strides: [4], pads: [0, 1]}
  inputs:
    dy: {shape: [1, 128, 3], formula: {seed: 657, low: -3, high: 3}, view: offset}
    w: {shape: [128, 69, 3], formula: {seed: 658, low: -8192, high: 8192}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 69, 13], digest: ac98a610c93634d6a3d1b2a874d78f937aa3a72adfea92464115c8fe4bd48c8a}
- id: conv_grad_input/layers/c270to1-in3x3-k1x1-w-channels-last-x-channel-slice-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 270, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 3, 3], formula: {seed: 461, low: -3, high: 3}, view: offset}
    w: {shape: [1, 270, 1, 1], formula: {seed: 462, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 270, 3, 3], digest: "77a3191f4b962e25cc6c7007d2c05f1180116e5da74256aff556aceb458c23a5"}
- id: conv_grad_input/layers/c45to31-in1x31-k1x9-s2x2-p0x4-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 45, 1, 31], strides: [2, 2], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 31, 1, 16], formula: {seed: 929, low: -2, high: 2}}
    w: {shape: [31, 45, 1, 9], formula: {seed: 930, low: -2, high: 2}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 45, 1, 31], digest: c86c2f1d42bf34283cfdc2df475c952bdcae3c50457159c8e568ce8c28eda37e}
- id: conv_grad_input/layers/n3-c259to79-in4x4-k1x2-s4x4-p0x0to0x1-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 259, 4, 4], strides: [4, 4], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [3, 79, 1, 1], formula: {seed: 111, low: -3, high: 3}}
    w: {shape: [79, 259, 1, 2], formula: {seed: 112, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [3, 259, 4, 4], digest: a3446b9dce1ca72515f7f73cc1dd06e68cc9ccb5d9f15db41bdbf5e2c2584cd9}
- id: conv_grad_input/layers/c1to256-in1x1x63-k3x3x3-s2x2x2-d2x2x2-p2x2x2-w-transposed-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 63], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 256, 1, 1, 32], formula: {seed: 587, low: -1, high: 1}}
    w: {shape: [256, 1, 3, 3, 3], formula: {seed: 588, low: -1, high: 1}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 1, 1, 63], digest: "00f9c3c19dea228880cc3fe582d1c3c840c6329c56d9f98df75267c2072d4c9a"}
- id: conv_grad_input/layers/n17-c96to3-in4-k7-s3-p3-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 96, 4], strides: [3], pads: [3, 3]}
  inputs:
    dy: {shape: [17, 3, 2], formula: {seed: 574, low: -3, high: 3}}
    w: {shape: [3, 96, 7], formula: {seed: 575, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [17, 96, 4], digest: b73e6ca6eb7ecac3ee7d2c464beb31907e6acc6d73965b1e6dd54f073864a00e}
- id: conv_grad_input/layers/n3-c320to3-in3x3-k3x3-w-offset-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 320, 3, 3]}
  inputs:
    dy: {shape: [3, 3, 1, 1], data: -1 2 -1 1 -1 1 2 3 -1}
    w: {shape: [3, 320, 3, 3], formula: {seed: 493, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [3, 320, 3, 3], digest: c2f86ddd48df2be3d2e64284b65d97ed10cd7e6f9c9298a0195bace9ebf3a5ce}
- id: conv_grad_input/layers/g34-c34to34-in5x128-k1x1-s2x1-d3x3-p1x1to1x0-w-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 34, 5, 128], strides: [2, 1], pads: [1, 1, 1, 0], dilations: [3, 3], groups: 34}
  inputs:
    dy: {shape: [1, 34, 4, 129], formula: {seed: 890, low: -9, high: 9}}
    w: {shape: [34, 1, 1, 1], formula: {seed: 891, low: -9, high: 9}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 34, 5, 128], digest: "5a9ebbc9479dfd8d57e3d8a6631014990bb97329ea690cdc3688dc6a1f46b39c"}
- id: conv_grad_input/layers/c4to192-in8x128-k1x1-s3x3-w-transposed-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 8, 128], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 192, 3, 43], formula: {seed: 189, low: -2, high: 2}}
    w: {shape: [192, 4, 1, 1], formula: {seed: 190, low: -2, high: 2}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 8, 128], digest: "4374e7dcbc27eb20249689665e8c1301844d78717b1e2b62f33ec6323d04674f"}
- id: conv_grad_input/layers/n3-c65to16-in8x3-k1x1-p3x2to1x8-w-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 65, 8, 3], pads: [3, 2, 1, 8]}
  inputs:
    dy: {shape: [3, 16, 12, 13], formula: {seed: 386, low: -5, high: 5}}
    w: {shape: [16, 65, 1, 1], formula: {seed: 387, low: -5, high: 5}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [3, 65, 8, 3], digest: "26338d5d8d5a2c25d326b60f78bb68ea7a0420e6b208ad82a0fb8012eb41e44f"}
- id: conv_grad_input/layers/n8-c8to4-in1x64-k2x2-p1x3to1x4-w-channels-last-x-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 1, 64], pads: [1, 3, 1, 4]}
  inputs:
    dy: {shape: [8, 4, 2, 70], formula: {seed: 406, low: -5, high: 5}, view: stepped}
    w: {shape: [4, 8, 2, 2], formula: {seed: 407, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [8, 8, 1, 64], digest: ee743febb9e8cb40104630dc0b36809ff8fa8f17ec57596a639d0d97cdf22352}
- id: conv_grad_input/layers/c64to3-in12x12-k3x3-p1x1-w-stepped-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 12, 12], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 12, 12], formula: {seed: 551, low: -3, high: 3}}
    w: {shape: [3, 64, 3, 3], formula: {seed: 552, low: -3, high: 3}, view: stepped}
  out: {view: stepped}
  expect: {shape: [1, 64, 12, 12], digest: "18722c21947a9829edd247babac26481f8a78e5cb2b4b4bda515529510cdab93"}
- id: conv_grad_input/layers/g129-c129to129-in33x1-k8x1-s8x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 129, 33, 1], strides: [8, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 4, 1], formula: {seed: 396, low: -536870912, high: 536870912}}
    w: {shape: [129, 1, 8, 1], formula: {seed: 397, low: -3, high: 3}}
  expect: {shape: [1, 129, 33, 1], digest: ec1c184f9a0e42738def056bd0abaf0c60c75ce5df2598c28b8fda7714feb830}
- id: conv_grad_input/layers/g16-c16to48-in2x144-k7x7-d2x2-p5x5to6x6-w-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 2, 144], pads: [5, 5, 6, 6], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 48, 1, 143], formula: {seed: 731, low: -3, high: 3}}
    w: {shape: [48, 1, 7, 7], formula: {seed: 732, low: -8192, high: 8192}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 16, 2, 144], digest: dd843fb9d48b4afb06341a9f2e3ed295898738699d9ea8d9d5bfee1e4f9c43e4}
- id: conv_grad_input/layers/n17-c1to1-in32x32-k2x2-d4x4-p1x1to2x0-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 1, 32, 32], pads: [1, 1, 2, 0], dilations: [4, 4]}
  inputs:
    dy: {shape: [17, 1, 31, 29], formula: {seed: 766, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1, 1, 2, 2], formula: {seed: 767, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 1, 32, 32], digest: b1f0084baf7ad66fe447836e3910b63be41ceba128999e9d23e85c3360e15048}
- id: conv_grad_input/layers/g9-c9to9-in74x14-k4x4-d2x2-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 74, 14], dilations: [2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 68, 8], formula: {seed: 637, low: -5, high: 5}}
    w: {shape: [9, 1, 4, 4], formula: {seed: 638, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [1, 9, 74, 14], digest: "19b763fbf5d35f67eab102fc2d8e9f2685e471595f1a584dde02a4999d5515f4"}
- id: conv_grad_input/layers/n3-g9-c9to9-in28-k5-d2-p4-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 9, 28], pads: [4, 4], dilations: [2], groups: 9}
  inputs:
    dy: {shape: [3, 9, 28], formula: {seed: 545, low: -5, high: 5}, view: stepped}
    w: {shape: [9, 1, 5], formula: {seed: 546, low: -5, high: 5}, view: channels-last}
  expect: {shape: [3, 9, 28], digest: "5be8f9951dce61ceecc878a28af2b1701cddae608ef7c88f68e93ec56077d45d"}
- id: conv_grad_input/layers/g16-c16to48-in17x64-k3x3-s1x2-d6x3-p6x3-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 17, 64], strides: [1, 2], pads: [6, 3, 6, 3], dilations: [6, 3], groups: 16}
  inputs:
    dy: {shape: [1, 48, 17, 32], formula: {seed: 334, low: -3, high: 3}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 335, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 16, 17, 64], digest: "8f8453c6d63cb9ed5f46575b3d8acd9c0c89e75a9cd96358a2d48aaf2afc57bb"}
- id: conv_grad_input/layers/c3to137-in130x15-k1x9-s3x3-p2x4to0x1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 130, 15], strides: [3, 3], pads: [2, 4, 0, 1]}
  inputs:
    dy: {shape: [1, 137, 44, 4], formula: {seed: 773, low: -1, high: 1}}
    w: {shape: [137, 3, 1, 9], formula: {seed: 774, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 3, 130, 15], digest: fc68f8732f505361c91064571e5613095dfb677ff0680ba4acb59ffc2f21525b}
- id: conv_grad_input/layers/n17-g16-c16to16-in2x32-k3x3-s2x2-p1x1-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 16, 2, 32], strides: [2, 2], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [17, 16, 1, 16], formula: {seed: 980, low: -8192, high: 8192}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 981, low: -3, high: 3}, view: channels-last}
  expect: {shape: [17, 16, 2, 32], digest: f5e9155b3ca9c2a16c3396f53e061e0e8f5785f055a4577308aa9718e789bc5a}
- id: conv_grad_input/layers/n8-g2-c256to88-in4-k3-p1-w-offset-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 256, 4], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 88, 4], formula: {seed: 728, low: -2, high: 2}, view: transposed}
    w: {shape: [88, 128, 3], formula: {seed: 729, low: -2, high: 2}, view: offset}
  expect: {shape: [8, 256, 4], digest: "083a7af360194441d520c3db7a336794dbcab6b8216db873d262a3b154bc6891"}
- id: conv_grad_input/layers/n3-g3-c24to12-in274-k5-s2-p2-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 24, 274], strides: [2], pads: [2, 2], groups: 3}
  inputs:
    dy: {shape: [3, 12, 137], formula: {seed: 212, low: -8192, high: 8192}}
    w: {shape: [12, 8, 5], formula: {seed: 213, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 24, 274], digest: c98d8dc73dee05b13999740880c39cbb7ee0690bc20b609991e23b6ec6d0a60f}
- id: conv_grad_input/layers/n16-g48-c48to48-in1x2x15-k1x1x1-s4x4x4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 48, 1, 2, 15], strides: [4, 4, 4], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1, 4], formula: {seed: 665, low: -9, high: 9}}
    w: {shape: [48, 1, 1, 1, 1], formula: {seed: 666, low: -9, high: 9}}
  expect: {shape: [16, 48, 1, 2, 15], digest: "39a565ffe56e3b86e21c881108609d0d9b6775ef196ff61ce4d4cc71965fab2d"}
- id: conv_grad_input/layers/g129-c129to516-in3x3x3-k2x2x2-d2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 3, 3, 3], dilations: [2, 2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 516, 1, 1, 1], formula: {seed: 241, low: -3, high: 3}, view: channels-last}
    w: {shape: [516, 1, 2, 2, 2], formula: {seed: 242, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 129, 3, 3, 3], digest: "73e6a4e3dd8ad1a97d4fde13dae79f1dbdcddabebc7e08d0299ad46f9408e1a7"}
- id: conv_grad_input/layers/n16-c1to40-in8x53-k3x3-d6x6-p2x3to3x0-w-channels-last-x-stepped-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 8, 53], pads: [2, 3, 3, 0], dilations: [6, 6]}
  inputs:
    dy: {shape: [16, 40, 1, 44], formula: {seed: 792, low: -1, high: 1}, view: offset}
    w: {shape: [40, 1, 3, 3], formula: {seed: 793, low: -1, high: 1}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [16, 1, 8, 53], digest: "5aefbf53e6369c0569ee2ec820c905dabfc11909bf065bb38b6d479d83ae67d8"}
- id: conv_grad_input/layers/c1to1-in5x24x32-k3x4x3-s2x2x1-d1x2x1-w-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 5, 24, 32], strides: [2, 2, 1], dilations: [1, 2, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 9, 30], formula: {seed: 277, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 4, 3], formula: {seed: 278, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 1, 5, 24, 32], digest: a000dfc13c79e7468dfbaa0cfd06d423eeb2b81d178dd0cc6a8511c747a04160}
- id: conv_grad_input/layers/n16-g33-c33to33-in3-k3-s3-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 33, 3], strides: [3], groups: 33}
  inputs:
    dy: {shape: [16, 33, 1], formula: {seed: 710, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 3], formula: {seed: 711, low: -5, high: 5}}
  expect: {shape: [16, 33, 3], digest: e068d51222feccec1065eed8af2bb91fd97d1ac5623a37527138479eef754e32}
- id: conv_grad_input/layers/c30to72-in20x20-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 30, 20, 20], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 72, 10, 10], formula: {seed: 316, low: -1, high: 1}, view: channels-last}
    w: {shape: [72, 30, 3, 3], formula: {seed: 317, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 30, 20, 20], digest: e19ef5c3e371fad242e99259871f8f7e33862c5196f4fb3b4638d3802a1ec5c9}
- id: conv_grad_input/layers/n8-c76to32-in5x5-k1x1-s3x1-p1x5-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 76, 5, 5], strides: [3, 1], pads: [1, 5, 1, 5]}
  inputs:
    dy: {shape: [8, 32, 3, 15], formula: {seed: 676, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [32, 76, 1, 1], formula: {seed: 677, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 76, 5, 5], digest: "89fb4ad8782857e79abdbc468f4d444309ebb2a08ab045ca99b9d4b3536e410f"}
- id: conv_grad_input/layers/n16-c3to64-in3x8x4-k2x2x2-d2x2x2-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 3, 3, 8, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [16, 64, 1, 6, 2], formula: {seed: 484, low: -8192, high: 8192}, view: stepped}
    w: {shape: [64, 3, 2, 2, 2], formula: {seed: 485, low: -3, high: 3}}
  expect: {shape: [16, 3, 3, 8, 4], digest: "1ef3f185112825725ba7f6f5b996250ac7e51898564e006a2a2c558d7a25ccd1"}
- id: conv_grad_input/layers/n8-c1to3-in72x28-k2x2-s2x2-p2x0to1x1-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 72, 28], strides: [2, 2], pads: [2, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 3, 37, 14], formula: {seed: 375, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 1, 2, 2], data: -3 1 1 1 3 -2 -4 2 4 -1 -2 -3}
  out: {view: stepped}
  expect: {shape: [8, 1, 72, 28], digest: bd1b6e9b540dc236ad1ab8e652e2edd5a22c8ae2fddb18add0b26e6b713deab2}
- id: conv_grad_input/layers/n2-g8-c72to8-in2x70-k1x1-p4x4to1x1-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 72, 2, 70], pads: [4, 4, 1, 1], groups: 8}
  inputs:
    dy: {shape: [2, 8, 7, 75], formula: {seed: 352, low: -536870912, high: 536870912}}
    w: {shape: [8, 9, 1, 1], formula: {seed: 353, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 72, 2, 70], digest: "67490c3d10f23f5a0d188e132d83bc4ddab9243b0b1132acc4d4c2dc3732718e"}
- id: conv_grad_input/layers/n17-c1to288-in2x2-k1x1-s3x2-x-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 2, 2], strides: [3, 2]}
  inputs:
    dy: {shape: [17, 288, 1, 1], formula: {seed: 315, low: -3, high: 3}, view: offset}
    w: {shape: [288, 1, 1, 1], formula: {seed: 316, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [17, 1, 2, 2], digest: "851f4163a4facce22b692ea0715d5c75b99b3c1e4b10d6f81e2eedd5bea0489d"}
- id: conv_grad_input/layers/n2-c37to11-in4x80-k3x3-d1x2-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 37, 4, 80], dilations: [1, 2]}
  inputs:
    dy: {shape: [2, 11, 2, 76], formula: {seed: 948, low: -3, high: 3}, view: channels-last}
    w: {shape: [11, 37, 3, 3], formula: {seed: 949, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [2, 37, 4, 80], digest: "364eccfc32f181378f6df43dafb78dc3a841c10d2e8895e185d6315c87636dd6"}
- id: conv_grad_input/layers/c69to21-in112-k3-s3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 69, 112], strides: [3]}
  inputs:
    dy: {shape: [1, 21, 37], formula: {seed: 591, low: -3, high: 3}}
    w: {shape: [21, 69, 3], formula: {seed: 592, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 69, 112], digest: "42a9af9414fc5d3490510bdde8748231a1f6c74220afccd874170a9827da1322"}
- id: conv_grad_input/layers/n16-g134-c134to134-in1x1-k1x1-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 134, 1, 1], groups: 134}
  inputs:
    dy: {shape: [16, 134, 1, 1], formula: {seed: 550, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [134, 1, 1, 1], formula: {seed: 551, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 134, 1, 1], digest: "8de1b89fc1f45c7b3f7d2eb687c0150bda8eca0afd69f1ad210ea4ade96013d3"}
- id: conv_grad_input/layers/c288to16-in3x32-k2x2-d2x4-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 288, 3, 32], dilations: [2, 4]}
  inputs:
    dy: {shape: [1, 16, 1, 28], formula: {seed: 736, low: -536870912, high: 536870912}}
    w: {shape: [16, 288, 2, 2], formula: {seed: 737, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 288, 3, 32], digest: "6112704d4a61afc92c46aa8a0368dc1b7f18f73726f7c9ae3052a4ab7d208e7e"}
- id: conv_grad_input/layers/g33-c33to33-in13x13-k3x3-s2x2-p1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 33, 13, 13], strides: [2, 2], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 7, 7], formula: {seed: 573, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 3, 3], formula: {seed: 574, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 33, 13, 13], digest: cec11482f7953aa167a1cbfef56e8effc0928b2e52e743dfb909e1ccd9354723}
- id: conv_grad_input/layers/c3to256-in5x5-k1x1-s4x4-w-channels-last-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 5], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 256, 2, 2], formula: {seed: 543, low: -2, high: 2}, view: channels-last}
    w: {shape: [256, 3, 1, 1], formula: {seed: 544, low: -2, high: 2}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 3, 5, 5], digest: "42d14eb645ebc85c469880c7c49a86cb9b52dd0830d59da625a8c546d03bd417"}
- id: conv_grad_input/layers/c64to29-in7x7-k3x3-s2x2-p1x1to1x0-w-stepped-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 7, 7], strides: [2, 2], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 29, 4, 3], formula: {seed: 120, low: -2, high: 2}}
    w: {shape: [29, 64, 3, 3], formula: {seed: 121, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 64, 7, 7], digest: fc30573a71b041b6220fb7b26cb7d460810fd2653011fbe75854592d66004c17}
- id: conv_grad_input/layers/n3-c3to16-in65x9-k3x3-p1x1-w-channel-slice-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 65, 9], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 16, 65, 9], formula: {seed: 160, low: -2, high: 2}, view: padded-rows}
    w: {shape: [16, 3, 3, 3], formula: {seed: 161, low: -2, high: 2}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 3, 65, 9], digest: b684330600b0548e0e948b15fea2f5e9cae27ecc72a110b583a8eed8d3cc643c}
- id: conv_grad_input/layers/n16-c320to1-in1x1-k1x1-s2x1-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 320, 1, 1], strides: [2, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 1], data: -4 -8 7 1 -8 -1 -4 5 -6 7 7 -8 -6 -7 8 7, view: channels-last}
    w: {shape: [1, 320, 1, 1], formula: {seed: 363, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [16, 320, 1, 1], digest: "98df9e97eae6644adb8a86867e3e29a16f7495f71708654dae6978345e491f8d"}
- id: conv_grad_input/layers/n16-c1to4-in33x64-k3x3-s2x2-p1x1-w-channel-slice-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 33, 64], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 4, 17, 32], formula: {seed: 539, low: -3, high: 3}}
    w: {shape: [4, 1, 3, 3], formula: {seed: 540, low: -3, high: 3}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [16, 1, 33, 64], digest: bc797aea18067975e22db787cdcf1af6bb917012d608e623bb5ecdbd7c9656b3}
- id: conv_grad_input/layers/n3-c12to64-in8x1-k5x5-p2x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 12, 8, 1], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 64, 8, 1], formula: {seed: 139, low: -1, high: 1}}
    w: {shape: [64, 12, 5, 5], formula: {seed: 140, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 12, 8, 1], digest: e83dc8aad2e81aa1cec64135a0a1534732f233e7ea2ef635aa95e893c7c6e94c}
- id: conv_grad_input/layers/n3-c1to3-in32x32-k3x11-s2x2-p2x10to0x0-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 32, 32], strides: [2, 2], pads: [2, 10, 0, 0]}
  inputs:
    dy: {shape: [3, 3, 16, 16], formula: {seed: 254, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 1, 3, 11], formula: {seed: 255, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 1, 32, 32], digest: d247db6e8a122097f34b21127e6901a43e460f9419f7c86e7126929cdbfef472}
- id: conv_grad_input/layers/n2-c71to15-in10x10-k4x3-s3x3-p1x1-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 71, 10, 10], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 15, 3, 4], formula: {seed: 209, low: -3, high: 3}, view: channels-last}
    w: {shape: [15, 71, 4, 3], formula: {seed: 210, low: -536870912, high: 536870912}}
  expect: {shape: [2, 71, 10, 10], digest: e32620891594c7a1bf82263ae8563de838f2164145876f0f0d4efd3445850fe5}
- id: conv_grad_input/layers/c64to44-in1x88x5-k1x1x1-s2x2x2-w-offset-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 1, 88, 5], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 44, 1, 44, 3], formula: {seed: 665, low: -3, high: 3}}
    w: {shape: [44, 64, 1, 1, 1], formula: {seed: 666, low: -3, high: 3}, view: offset}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 1, 88, 5], digest: "1780ab07549e76a1e6799025701b20428730049c3b72a8a1ffedb603c18736ff"}
- id: conv_grad_input/layers/n3-c1to3-in2x66x39-k2x2x2-s2x2x2-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 2, 66, 39], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 3, 1, 33, 19], formula: {seed: 815, low: -3, high: 3}, view: transposed}
    w: {shape: [3, 1, 2, 2, 2], formula: {seed: 816, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 1, 2, 66, 39], digest: "673a138da3e1c9aa7e0190a48ffa03c312023282f7bdf60f5ca423a4ed03cf12"}
- id: conv_grad_input/layers/n2-c3to268-in3x26-k3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 3, 3, 26]}
  inputs:
    dy: {shape: [2, 268, 1, 24], formula: {seed: 528, low: -1, high: 1}}
    w: {shape: [268, 3, 3, 3], formula: {seed: 529, low: -1, high: 1}}
  expect: {shape: [2, 3, 3, 26], digest: "1f8f701a5bb9eb254f71b7348e207a308abdc6f45a593810f2f195e994377ba6"}
- id: conv_grad_input/layers/g2-c6to96-in65x37-k1x1-s2x2-w-offset-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 65, 37], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 96, 33, 19], formula: {seed: 918, low: -3, high: 3}}
    w: {shape: [96, 3, 1, 1], formula: {seed: 919, low: -3, high: 3}, view: offset}
  out: {view: stepped}
  expect: {shape: [1, 6, 65, 37], digest: df91f893541c4159f82635af9b1f5e92a2e21fd74cd27acc6e12119299b5e42f}
- id: conv_grad_input/layers/n8-c1to32-in1x45-k5x5-p2x2-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 1, 45], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 32, 1, 45], formula: {seed: 308, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 1, 5, 5], formula: {seed: 309, low: -1, high: 1}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [8, 1, 1, 45], digest: c4aa238a9200a34b6460e84e737b77b97ea39f2bab579afb83f7606a3b1ac085}
- id: conv_grad_input/layers/n16-c1to4-in1x8x32-k1x1x1-p1x1x1to0x1x0-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 1, 8, 32], pads: [1, 1, 1, 0, 1, 0]}
  inputs:
    dy: {shape: [16, 4, 2, 10, 33], formula: {seed: 491, low: -3, high: 3}, view: stepped}
    w: {shape: [4, 1, 1, 1, 1], formula: {seed: 492, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1, 8, 32], digest: "13f4ac66fb94ef2660fbf2fe8ce7f9406ef1c406a98c04258e38753a8d32c51d"}
- id: conv_grad_input/layers/c16to48-in1x33-k3x8-p1x3-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 1, 33], pads: [1, 3, 1, 3]}
  inputs:
    dy: {shape: [1, 48, 1, 32], formula: {seed: 942, low: -1, high: 1}, view: channels-last}
    w: {shape: [48, 16, 3, 8], formula: {seed: 943, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 1, 33], digest: "0f70987ba0dcc34523a8d6ebb39ae030a4ade7e69ed9f00fd64c1034411a8509"}
- id: conv_grad_input/layers/n16-c3to3-in1x2x223-k3x5x1-s3x3x3-p1x2x0-x-channel-slice-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 3, 1, 2, 223], strides: [3, 3, 3], pads: [1, 2, 0, 1, 2, 0]}
  inputs:
    dy: {shape: [16, 3, 1, 1, 75], formula: {seed: 406, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [3, 3, 3, 5, 1], formula: {seed: 407, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [16, 3, 1, 2, 223], digest: "3c0e50e3adec5a6b783d57b38e876923e16e57c263e19d0f52eb0f167ac9b6a6"}
- id: conv_grad_input/layers/n3-c13to4-in8x71-k5x5-s2x2-p2x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 13, 8, 71], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 4, 4, 36], formula: {seed: 726, low: -2, high: 2}}
    w: {shape: [4, 13, 5, 5], formula: {seed: 727, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 13, 8, 71], digest: "74e0c4f02b2a724c49d8959f71711bfd40718de6b40f8d94616a9a628ad3e3c5"}
- id: conv_grad_input/layers/g3-c87to813-in41-k1-s2-w-channel-slice-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 87, 41], strides: [2], groups: 3}
  inputs:
    dy: {shape: [1, 813, 21], formula: {seed: 284, low: -8192, high: 8192}}
    w: {shape: [813, 29, 1], formula: {seed: 285, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 87, 41], digest: a5dfb90c8b239dfa097ceb342e08dd88980f48ed7fea21b84883025a7f9940df}
- id: conv_grad_input/layers/n17-c3to29-in7x7-k7x7-w-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 7, 7]}
  inputs:
    dy: {shape: [17, 29, 1, 1], formula: {seed: 32, low: -1, high: 1}, view: channels-last}
    w: {shape: [29, 3, 7, 7], formula: {seed: 33, low: -1, high: 1}, view: transposed}
  out: {fill: finite}
  expect: {shape: [17, 3, 7, 7], digest: "89cf144ae833381afb519abde14f4751238e80f40cd812ad974eea3e57c9a83e"}
- id: conv_grad_input/layers/c141to45-in29-k7-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 141, 29]}
  inputs:
    dy: {shape: [1, 45, 23], formula: {seed: 71, low: -3, high: 3}}
    w: {shape: [45, 141, 7], formula: {seed: 72, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 141, 29], digest: e510063a2fe3cf99571b9a61ef3dfc09c36746e847ad71cd02571c284f9b4991}
- id: conv_grad_input/layers/c269to80-in16-k2-p1-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 269, 16], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 80, 17], formula: {seed: 755, low: -2, high: 2}}
    w: {shape: [80, 269, 2], formula: {seed: 756, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [1, 269, 16], digest: "3ae2cf309b99fd98cecbffd45ce2d44df59cca286082d04b433651b4a1c3f02d"}
- id: conv_grad_input/layers/n8-c45to76-in64-k3-s3-p5to1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 45, 64], strides: [3], pads: [5, 1]}
  inputs:
    dy: {shape: [8, 76, 23], formula: {seed: 107, low: -2, high: 2}, view: channels-last}
    w: {shape: [76, 45, 3], formula: {seed: 108, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [8, 45, 64], digest: d43406f5d3cf39cd43f1889753f3ccb7ade45a71ddacb47736face4d8b0adcca}
- id: conv_grad_input/layers/n3-g9-c9to9-in16x16-k5x5-w-transposed-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 9, 16, 16], groups: 9}
  inputs:
    dy: {shape: [3, 9, 12, 12], formula: {seed: 782, low: -536870912, high: 536870912}}
    w: {shape: [9, 1, 5, 5], formula: {seed: 783, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 9, 16, 16], digest: a28e1b8abeeff5d8734903aaa0f90de13e4c79b2aa063f1542f40755131c1bbc}
- id: conv_grad_input/layers/c16to32-in8x8-k7x7-p0x1to0x0-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 8, 8], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 32, 2, 3], formula: {seed: 671, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 16, 7, 7], formula: {seed: 672, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 16, 8, 8], digest: c6b0b6e9fe085e79ef27cc8e40bc4b05d0fa56c365cda1ac74d25540298abf75}
- id: conv_grad_input/layers/g2-c16to64-in2x19x64-k1x1x3-s1x1x4-p0x0x1-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 2, 19, 64], strides: [1, 1, 4], pads: [0, 0, 1, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 64, 2, 19, 16], formula: {seed: 15, low: -3, high: 3}, view: padded-rows}
    w: {shape: [64, 8, 1, 1, 3], formula: {seed: 16, low: -3, high: 3}}
  expect: {shape: [1, 16, 2, 19, 64], digest: "59615adadcddce94b2bb4a5da7d11cbbc467cc78482490e0c233ca6d03f9ef98"}
- id: conv_grad_input/layers/g3-c192to48-in13x13-k1x1-s4x4-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 192, 13, 13], strides: [4, 4], groups: 3}
  inputs:
    dy: {shape: [1, 48, 4, 4], formula: {seed: 943, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 64, 1, 1], formula: {seed: 944, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 192, 13, 13], digest: f6f75adf865cd574cc5629002c496100876ac1786b6afbdd84463e1d24894c4e}
- id: conv_grad_input/layers/g16-c16to16-in14x157-k3x3-s2x2-p1x1-w-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 14, 157], strides: [2, 2], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 7, 79], formula: {seed: 31, low: -3, high: 3}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 32, low: -536870912, high: 536870912}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 16, 14, 157], digest: "85608f9ae93c42f6ddb69ea56376a65fd9ef04b6793adf85b8cbb1a206d56d9e"}
- id: conv_grad_input/layers/c3to3-in64x64-k4x4-s4x4-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 64, 64], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 16, 16], formula: {seed: 691, low: -3, high: 3}, view: offset}
    w: {shape: [3, 3, 4, 4], formula: {seed: 692, low: -8192, high: 8192}}
  expect: {shape: [1, 3, 64, 64], digest: e034ba571771a8c029778957f1d9884d4e2522a63b753fe08c9729ef5bd8317a}
- id: conv_grad_input/layers/n3-c32to75-in1x29-k3x3-s3x2-d2x1-p2x1-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 1, 29], strides: [3, 2], pads: [2, 1, 2, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [3, 75, 1, 15], formula: {seed: 538, low: -1, high: 1}, view: stepped}
    w: {shape: [75, 32, 3, 3], formula: {seed: 539, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 32, 1, 29], digest: "215ab05d1b49dbca8df32e14629497e9335a2ec8a08a3977f1356c9c85aee837"}
- id: conv_grad_input/layers/c3to1-in28x28-k5x5-d2x2-p4x4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 28, 28], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 28, 28], formula: {seed: 896, low: -8192, high: 8192}}
    w: {shape: [1, 3, 5, 5], formula: {seed: 897, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 28, 28], digest: "29e6dfd4b5d5b08ee740df6815ac252dfbc4df63938ff28b3af663adfe41e02c"}
- id: conv_grad_input/layers/n2-g129-c129to129-in1x42-k3x1-d2x2-p3x2to1x3-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 129, 1, 42], pads: [3, 2, 1, 3], dilations: [2, 2], groups: 129}
  inputs:
    dy: {shape: [2, 129, 1, 47], formula: {seed: 862, low: -8192, high: 8192}}
    w: {shape: [129, 1, 3, 1], formula: {seed: 863, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [2, 129, 1, 42], digest: "133fba0be322cf402afce8a9937c95bb3a93630419bae6981cc92c951447582e"}
- id: conv_grad_input/layers/n2-c23to4-in5x32-k7x7-p1x0to1x2-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 23, 5, 32], pads: [1, 0, 1, 2]}
  inputs:
    dy: {shape: [2, 4, 1, 28], formula: {seed: 310, low: -2, high: 2}, view: channel-slice}
    w: {shape: [4, 23, 7, 7], formula: {seed: 311, low: -2, high: 2}}
  expect: {shape: [2, 23, 5, 32], digest: "9d760a1ade346df42a44bb485681525c168d60484d29429659b38e6df0d84f14"}
- id: conv_grad_input/layers/n2-g2-c2to2-in33x32-k7x7
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 33, 32], groups: 2}
  inputs:
    dy: {shape: [2, 2, 27, 26], formula: {seed: 110, low: -3, high: 3}}
    w: {shape: [2, 1, 7, 7], formula: {seed: 111, low: -3, high: 3}}
  expect: {shape: [2, 2, 33, 32], digest: "5b7bfe6d7e07b42ad7f5226312752357e218a1feeb3083f8ac4e8b95ef70eea4"}
- id: conv_grad_input/layers/n8-g8-c96to8-in8x8-k1x9-p1x3to0x0-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 96, 8, 8], pads: [1, 3, 0, 0], groups: 8}
  inputs:
    dy: {shape: [8, 8, 9, 3], formula: {seed: 964, low: -536870912, high: 536870912}}
    w: {shape: [8, 12, 1, 9], formula: {seed: 965, low: -3, high: 3}}
  expect: {shape: [8, 96, 8, 8], digest: dccd5f34ef0107183ae1e07d2411f1d00f6ce6747b18f1f890744fd26825cac9}
- id: conv_grad_input/layers/n8-c2to43-in2x33x4-k2x2x2-s2x2x2-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 2, 33, 4], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 43, 1, 16, 2], formula: {seed: 445, low: -3, high: 3}, view: padded-rows}
    w: {shape: [43, 2, 2, 2, 2], formula: {seed: 446, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [8, 2, 2, 33, 4], digest: dcbf0793cec66a71585ece4cb425f186d89dde21b18b7a2678eba718ace7fb15}
- id: conv_grad_input/layers/g4-c16to256-in7x7-k2x11-s1x2-p0x4to0x5-w-channels-last-x-transposed-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 7, 7], strides: [1, 2], pads: [0, 4, 0, 5], groups: 4}
  inputs:
    dy: {shape: [1, 256, 6, 3], formula: {seed: 463, low: -1, high: 1}, view: stepped}
    w: {shape: [256, 4, 2, 11], formula: {seed: 464, low: -1, high: 1}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 16, 7, 7], digest: "6f38f1d85979cb05c317352e4cc157810906002534532fc2505ae703d058cd66"}
- id: conv_grad_input/layers/g144-c144to144-in1x43x4-k1x1x1-s3x3x3-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 144, 1, 43, 4], strides: [3, 3, 3], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 15, 2], formula: {seed: 245, low: -3, high: 3}, view: channels-last}
    w: {shape: [144, 1, 1, 1, 1], formula: {seed: 246, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 144, 1, 43, 4], digest: "26eadcdefed919a64a3665cef17efe3dda492bede3da67ea729d9585ece91163"}
- id: conv_grad_input/layers/n3-g16-c16to48-in128-k1-s2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 16, 128], strides: [2], groups: 16}
  inputs:
    dy: {shape: [3, 48, 64], formula: {seed: 836, low: -5, high: 5}}
    w: {shape: [48, 1, 1], formula: {seed: 837, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 16, 128], digest: "46cadb3352ab56cabf2c247e84d95ce74f0572f0de542f24cc6c63ed86037704"}
- id: conv_grad_input/layers/g2-c30to32-in7x19x4-k1x1x3-d2x2x2-p0x0x2-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 30, 7, 19, 4], pads: [0, 0, 2, 0, 0, 2], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 32, 7, 19, 4], formula: {seed: 597, low: -3, high: 3}}
    w: {shape: [32, 15, 1, 1, 3], formula: {seed: 598, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [1, 30, 7, 19, 4], digest: "3413b7efc4e0e826d910e533ace16876c709a99f6c6b33f18164f35aafe6b6f2"}
- id: conv_grad_input/layers/g2-c128to2-in8x8-k5x5-s2x2-d2x2-p4x4-x-offset-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 128, 8, 8], strides: [2, 2], pads: [4, 4, 4, 4], dilations: [2, 2], groups: 2}
  inputs:
    dy:
      shape: [1, 2, 4, 4]
      data: |
        3 3 -2 -3 -1 2 2 2 -1 -1 3 2 -1 1 -1 1 -3 2 -1 2 2 -2 3 2 3 2 -1 -1 1 3 -1 3
      view: stepped
    w: {shape: [2, 64, 5, 5], formula: {seed: 854, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 128, 8, 8], digest: ab370cc0d83a8b25776b39fef8d03cdcfe9d5e40c13d91e5713264e086dda44c}
- id: conv_grad_input/layers/n2-c8to16-in36x64-k3x3-s2x2-w-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 8, 36, 64], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 16, 17, 31], formula: {seed: 97, low: -3, high: 3}, view: transposed}
    w: {shape: [16, 8, 3, 3], formula: {seed: 98, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [2, 8, 36, 64], digest: d770ce7687e2715fe24f87012ad2ddf5a20c6a5011853d787556b12e60ed882d}
- id: conv_grad_input/layers/n16-g3-c9to9-in2x64-k1x1-s3x3-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 9, 2, 64], strides: [3, 3], groups: 3}
  inputs:
    dy: {shape: [16, 9, 1, 22], formula: {seed: 241, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 3, 1, 1], data: -1 -2 -3 5 3 -4 -5 -1 -2 -4 4 -5 -1 -2 3 -1 -1 -2 5 4 1 3 2 -4 5 -2 1}
  expect: {shape: [16, 9, 2, 64], digest: "9450eca03d764a980b31a238873174f303efde00ad69972943b2557909283959"}
- id: conv_grad_input/layers/c8to1-in2x272-k10x10-p4x4-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 2, 272], pads: [4, 4, 4, 4]}
  inputs:
    dy: {shape: [1, 1, 1, 271], formula: {seed: 960, low: -8192, high: 8192}}
    w: {shape: [1, 8, 10, 10], formula: {seed: 961, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 8, 2, 272], digest: "5b57dde7b889e6d983c90cf1548fd9baecf82d6eb95bfefbc9fc0bb5476ed17d"}
- id: conv_grad_input/layers/n16-c1to1-in10x32-k6x6-s2x1-p2x2to3x3-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 10, 32], strides: [2, 1], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [16, 1, 5, 32], formula: {seed: 912, low: -3, high: 3}}
    w: {shape: [1, 1, 6, 6], formula: {seed: 913, low: -3, high: 3}, view: offset}
  expect: {shape: [16, 1, 10, 32], digest: fc9153e9bd7a9fa578cbd60768e5ab2cfdaea2b551f82978c74001010711780f}
- id: conv_grad_input/layers/n3-c29to3-in2x73-k3x3-p1x1-w-padded-rows-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 29, 2, 73], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 2, 73], formula: {seed: 179, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 29, 3, 3], formula: {seed: 180, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [3, 29, 2, 73], digest: eaa150abdb4cec4f5342af0fc547af7867b704104841ea05591af4aa52dfd259}
- id: conv_grad_input/layers/n16-g11-c11to11-in61-k3-s3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 11, 61], strides: [3], groups: 11}
  inputs:
    dy: {shape: [16, 11, 20], formula: {seed: 611, low: -3, high: 3}}
    w: {shape: [11, 1, 3], formula: {seed: 612, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 11, 61], digest: c84c9beea2be245a063d4951f35ab612f8b30a6cfc869444601b3227a80e9d3b}
- id: conv_grad_input/layers/g3-c192to87-in4x45-k4x1-s4x4-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 192, 4, 45], strides: [4, 4], groups: 3}
  inputs:
    dy: {shape: [1, 87, 1, 12], formula: {seed: 760, low: -2, high: 2}, view: channels-last}
    w: {shape: [87, 64, 4, 1], formula: {seed: 761, low: -2, high: 2}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 192, 4, 45], digest: ab7494eeb03fc6f24f6481f03fa672f326044b329289e6262e975b7b33de1360}
- id: conv_grad_input/layers/c20to64-in12x12-k3x3-p1x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 20, 12, 12], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 12, 12], formula: {seed: 371, low: -1, high: 1}}
    w: {shape: [64, 20, 3, 3], formula: {seed: 372, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 20, 12, 12], digest: "439dbac6635c7713956b2028ea96e7661eef7e70e169c0d84dc0681cb9ba440b"}
- id: conv_grad_input/layers/c8to1-in1x10x14-k3x3x3-p2x2x2-w-padded-rows-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 1, 10, 14], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 3, 12, 16], formula: {seed: 206, low: -3, high: 3}, view: offset}
    w: {shape: [1, 8, 3, 3, 3], formula: {seed: 207, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 8, 1, 10, 14], digest: c9b3d0005725a732808bb7b339320a3351bfe12a4ac824ed6f9d24c00273f8d6}
- id: conv_grad_input/layers/n16-c1to270-in4x3x3-k4x1x3-s3x3x3-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 4, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [16, 270, 1, 1, 1], formula: {seed: 491, low: -1, high: 1}, view: stepped}
    w: {shape: [270, 1, 4, 1, 3], formula: {seed: 492, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 4, 3, 3], digest: "1aca64a89a6252a9700f7e2eeb2396511913b5b68e4a0554c5163ee50d4ad1ab"}
- id: conv_grad_input/layers/n8-c268to3-in3-k3-d2-p7-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 268, 3], pads: [7, 7], dilations: [2]}
  inputs:
    dy: {shape: [8, 3, 13], formula: {seed: 771, low: -5, high: 5}, view: stepped}
    w: {shape: [3, 268, 3], formula: {seed: 772, low: -5, high: 5}}
  expect: {shape: [8, 268, 3], digest: "9075bf332140b3c299390c8fc2b1a626b7aed508cb5cc23550d934a35bd0cfb7"}
- id: conv_grad_input/layers/n3-c9to16-in9x64-k2x2-s2x2-d3x3-p2x1-w-channel-slice-x-transposed-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 9, 9, 64], strides: [2, 2], pads: [2, 1, 2, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [3, 16, 5, 32], formula: {seed: 68, low: -3, high: 3}, view: stepped}
    w: {shape: [16, 9, 2, 2], formula: {seed: 69, low: -3, high: 3}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [3, 9, 9, 64], digest: "5b86a4f7f5421562ea653ecd21cbc368ec21b5ec557c43fc9feca71cf6551c13"}
- id: conv_grad_input/layers/c1to192-in14x14-k3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 14, 14]}
  inputs:
    dy: {shape: [1, 192, 12, 12], formula: {seed: 383, low: -1, high: 1}}
    w: {shape: [192, 1, 3, 3], formula: {seed: 384, low: -1, high: 1}}
  expect: {shape: [1, 1, 14, 14], digest: fcc6e31af26856c5fcab145d953c2a469467a3cf20763996370eb4cc9973d16f}
- id: conv_grad_input/layers/n16-c32to32-in1x44-k1x1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 32, 1, 44]}
  inputs:
    dy: {shape: [16, 32, 1, 44], formula: {seed: 47, low: -3, high: 3}}
    w: {shape: [32, 32, 1, 1], formula: {seed: 48, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 32, 1, 44], digest: "5a6dd9cf9b9f5805456db80191784bf65e4ebd5e56e4c8260557623e8971ca60"}
- id: conv_grad_input/layers/n16-g2-c32to128-in5x5-k1x4-s2x2-d2x2-p0x3-w-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 32, 5, 5], strides: [2, 2], pads: [0, 3, 0, 3], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 128, 3, 3], formula: {seed: 357, low: -3, high: 3}, view: channels-last}
    w: {shape: [128, 16, 1, 4], formula: {seed: 358, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [16, 32, 5, 5], digest: "9d354d9874f4362cd37c336d4a25b001ba8ba9319d6df8a7cc3d3436183d3443"}
- id: conv_grad_input/layers/g9-c9to9-in48x44-k2x2-s2x2-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 9, 48, 44], strides: [2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 24, 22], formula: {seed: 844, low: -5, high: 5}, view: padded-rows}
    w: {shape: [9, 1, 2, 2], formula: {seed: 845, low: -5, high: 5}}
  expect: {shape: [1, 9, 48, 44], digest: "352fd551703275835d5efe399157c4e7a5198e7ff65610e961c0c8e6507475d0"}
- id: conv_grad_input/layers/n3-g33-c33to33-in128-k3-s2-d4-p4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 33, 128], strides: [2], pads: [4, 4], dilations: [4], groups: 33}
  inputs:
    dy: {shape: [3, 33, 64], formula: {seed: 407, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 3], formula: {seed: 408, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 33, 128], digest: "34b4668050baff42b80b09a0492053713499fd7018fb5d8bf1ba4d4019f7c701"}
- id: conv_grad_input/layers/n8-g33-c33to33-in1x78-k3x3-s2x2-d4x4-p4x4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 33, 1, 78], strides: [2, 2], pads: [4, 4, 4, 4], dilations: [4, 4], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 39], formula: {seed: 672, low: -5, high: 5}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 673, low: -5, high: 5}}
  expect: {shape: [8, 33, 1, 78], digest: b74d057d908a8fefa66834e0bc111367d139c3743fe3903ba2259f283e0e7eb1}
- id: conv_grad_input/layers/n8-c1to192-in1x32-k1x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 1, 32]}
  inputs:
    dy: {shape: [8, 192, 1, 32], formula: {seed: 544, low: -8192, high: 8192}}
    w: {shape: [192, 1, 1, 1], formula: {seed: 545, low: -3, high: 3}}
  expect: {shape: [8, 1, 1, 32], digest: "85597a6341bb79db5592fd9081079342711f3a28cff3f707165f1b88408f947b"}
- id: conv_grad_input/layers/c29to64-in8x8-k3x3-s2x2-p1x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 29, 8, 8], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 331, low: -1, high: 1}, view: channel-slice}
    w: {shape: [64, 29, 3, 3], formula: {seed: 332, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 29, 8, 8], digest: "67c6cd2bf74ff8a639a93689c2c2f282788213ed91335e01d3f94e8be6e253b4"}
- id: conv_grad_input/layers/g33-c33to33-in4x4x13-k4x4x4-s4x4x4-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 4, 4, 13], strides: [4, 4, 4], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 1, 3], formula: {seed: 988, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 4, 4, 4], formula: {seed: 989, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 33, 4, 4, 13], digest: e635d977c7e1e9087875b5e884133a4be9989389c1b04c38a19a708f734e2f4e}
- id: conv_grad_input/layers/n17-g48-c48to48-in4x2x4-k3x3x3-d3x3x3-p1x1x1to2x4x2-w-stepped-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 48, 4, 2, 4], pads: [1, 1, 1, 2, 4, 2], dilations: [3, 3, 3], groups: 48}
  inputs:
    dy: {shape: [17, 48, 1, 1, 1], formula: {seed: 391, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 3, 3, 3], formula: {seed: 392, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [17, 48, 4, 2, 4], digest: "3a5c996a2f0859426d2f30527d3dd653ce6068b0c0fc48758c4500aa79d1e979"}
- id: conv_grad_input/layers/n2-c64to4-in2x271-k1x1-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 64, 2, 271]}
  inputs:
    dy: {shape: [2, 4, 2, 271], formula: {seed: 153, low: -5, high: 5}, view: channels-last}
    w: {shape: [4, 64, 1, 1], formula: {seed: 154, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [2, 64, 2, 271], digest: a411146af54192f87bffe8e13b2fca61c699a49e2cd0c6e84cae13947504629e}
- id: conv_grad_input/layers/g129-c129to129-in33x2-k5x5-s2x2-p2x2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 129, 33, 2], strides: [2, 2], pads: [2, 2, 2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 17, 1], formula: {seed: 812, low: -3, high: 3}}
    w: {shape: [129, 1, 5, 5], formula: {seed: 813, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 129, 33, 2], digest: e3a649ab9bdcc496559fe8fc11f613ccf4ff4bd88927823bcc60995bd4bef1b3}
- id: conv_grad_input/layers/g2-c6to128-in2x8x8-k2x2x2-s2x2x2-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 2, 8, 8], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1, 4, 4], formula: {seed: 82, low: -1, high: 1}, view: channels-last}
    w: {shape: [128, 3, 2, 2, 2], formula: {seed: 83, low: -1, high: 1}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 6, 2, 8, 8], digest: fa412b1f4e25f18038a9c4c214f44218adf391fe6625c12d40110811df2b9791}
- id: conv_grad_input/layers/g16-c16to128-in5x47-k3x3-d2x2-w-channels-last-x-stepped-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 5, 47], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 128, 1, 43], formula: {seed: 860, low: -3, high: 3}, view: stepped}
    w: {shape: [128, 1, 3, 3], formula: {seed: 861, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 16, 5, 47], digest: "48510a96865b7b28e42ec4fd4a0ff4bfaf102895c7d6eb3bb27dea694dc01ef2"}
- id: conv_grad_input/layers/c17to16-in71x32-k4x3-s2x2-d3x3-p4x3to5x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 17, 71, 32], strides: [2, 2], pads: [4, 3, 5, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 16, 36, 16], formula: {seed: 889, low: -3, high: 3}}
    w: {shape: [16, 17, 4, 3], formula: {seed: 890, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [1, 17, 71, 32], digest: "6be7039fefb732e90c3675bc49a3d363f0a03285b1f4be7829fff9f166c58811"}
- id: conv_grad_input/layers/n3-g12-c12to12-in2x86x3-k5x1x5-s2x2x2-p1x0x1to2x0x2-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 12, 2, 86, 3], strides: [2, 2, 2], pads: [1, 0, 1, 2, 0, 2], groups: 12}
  inputs:
    dy: {shape: [3, 12, 1, 43, 1], formula: {seed: 187, low: -3, high: 3}, view: channels-last}
    w: {shape: [12, 1, 5, 1, 5], formula: {seed: 188, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [3, 12, 2, 86, 3], digest: "4038e654061e2f0c696ec0231e93224c309fd9ef06186e0849459a5d0d40503d"}
- id: conv_grad_input/layers/g48-c48to96-in32-k1-w-stepped-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 32], groups: 48}
  inputs:
    dy: {shape: [1, 96, 32], formula: {seed: 78, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [96, 1, 1], formula: {seed: 79, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 48, 32], digest: eebb5987d6ac1b2e506e5770f5e175ced164dab42766f0c052f963f113760cf8}
- id: conv_grad_input/layers/g2-c2to16-in5x72x64-k3x3x3-s4x4x4-d2x2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 5, 72, 64], strides: [4, 4, 4], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 16, 1, 17, 15], formula: {seed: 343, low: -2, high: 2}}
    w: {shape: [16, 1, 3, 3, 3], formula: {seed: 344, low: -2, high: 2}}
  expect: {shape: [1, 2, 5, 72, 64], digest: "66d6c07e38a814cd56429fd63c6435f6162890b628f5d986c88e8a5274d50017"}
- id: conv_grad_input/layers/n3-c3to2-in65x4-k3x3-s1x2-p1x1-w-padded-rows-x-offset-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 65, 4], strides: [1, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 2, 65, 2], formula: {seed: 955, low: -3, high: 3}, view: channel-slice}
    w: {shape: [2, 3, 3, 3], formula: {seed: 956, low: -3, high: 3}, view: padded-rows}
  out: {view: offset}
  expect: {shape: [3, 3, 65, 4], digest: fe1d6d568aeb692c54f478f5f63de4de341d011c1da95701a7e0af7da41845b3}
- id: conv_grad_input/layers/n16-g40-c40to40-in3-k3-s2-d3-p3-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 40, 3], strides: [2], pads: [3, 3], dilations: [3], groups: 40}
  inputs:
    dy: {shape: [16, 40, 2], formula: {seed: 117, low: -3, high: 3}, view: channel-slice}
    w: {shape: [40, 1, 3], formula: {seed: 118, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 40, 3], digest: bf8bb611003648e17c892a4da92a1cee145ea699c427121f8683b9a3240a8812}
- id: conv_grad_input/layers/g2-c138to8-in131x1-k1x9-p0x4-w-channels-last-x-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 138, 131, 1], pads: [0, 4, 0, 4], groups: 2}
  inputs:
    dy: {shape: [1, 8, 131, 1], formula: {seed: 10, low: -3, high: 3}}
    w: {shape: [8, 69, 1, 9], formula: {seed: 11, low: -3, high: 3}, view: channels-last}
  out: {view: offset}
  expect: {shape: [1, 138, 131, 1], digest: "041726cfa81a46cae97db37e9dc4fa50fe234314d53a72c39f29c69751daf895"}
- id: conv_grad_input/layers/c71to3-in65x4-k4x4-s4x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 71, 65, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 16, 1], formula: {seed: 646, low: -3, high: 3}}
    w: {shape: [3, 71, 4, 4], formula: {seed: 647, low: -3, high: 3}}
  expect: {shape: [1, 71, 65, 4], digest: "56ff8e3812420f121e2e7b74b661198294f410cc6ef52addbb8425d9d7602242"}
- id: conv_grad_input/layers/c64to64-in8x8-k1x8-w-padded-rows-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 8, 8]}
  inputs:
    dy: {shape: [1, 64, 8, 1], formula: {seed: 740, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [64, 64, 1, 8], formula: {seed: 741, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 8, 8], digest: "6c4493db516bc9a62754620b4463d3b055f05394144403051a9a8e8d3fb5f2e5"}
- id: conv_grad_input/layers/c1to96-in1x55-k7x7-p3x3-w-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 1, 55], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 96, 1, 55], formula: {seed: 959, low: -1, high: 1}, view: offset}
    w: {shape: [96, 1, 7, 7], formula: {seed: 960, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 1, 55], digest: d243daab0335151a052d3ba2c126a6a6c84edef69265974e72fb69c1f4880125}
- id: conv_grad_input/layers/n3-g33-c33to132-in1x64-k1x4-s3x3-d2x2-p2x8to0x5-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 33, 1, 64], strides: [3, 3], pads: [2, 8, 0, 5], dilations: [2, 2], groups: 33}
  inputs:
    dy: {shape: [3, 132, 1, 24], formula: {seed: 423, low: -3, high: 3}}
    w: {shape: [132, 1, 1, 4], formula: {seed: 424, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [3, 33, 1, 64], digest: e322feefa8d4c76d8749f88c9b877e3e119418c4ac0b18a8cfb7260638cc588d}
- id: conv_grad_input/layers/c288to19-in4x4-k3x3-p1x0to0x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 288, 4, 4], pads: [1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 19, 3, 3], formula: {seed: 911, low: -3, high: 3}}
    w: {shape: [19, 288, 3, 3], formula: {seed: 912, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 288, 4, 4], digest: "0d53505bd9c0a41bbe4145cc8c38b6b4a4d0ae334be64e2c298c25e9171d865c"}
- id: conv_grad_input/layers/c192to3-in1x1-k1x1-s4x4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 192, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 1, 1], formula: {seed: 100, low: -536870912, high: 536870912}}
    w: {shape: [3, 192, 1, 1], formula: {seed: 101, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 192, 1, 1], digest: b0b55be63e84f7ba4c0d4f5b86cd1bd8c7cd1c7c4f35c35f286bffd408076761}
- id: conv_grad_input/layers/n8-g2-c2to2-in8x257-k3x3-s4x4-p1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 2, 8, 257], strides: [4, 4], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 2, 2, 65], formula: {seed: 76, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 3, 3], data: -5 3 -2 4 -4 1 2 1 5 1 4 -4 4 1 -1 5 -2 3}
  out: {view: channels-last}
  expect: {shape: [8, 2, 8, 257], digest: "53396804a733151a7b193474d8f1c75019b7d62b3e06604537ed2081c2d105da"}
- id: conv_grad_input/layers/n16-c1to8-in5x96-k5x5-s2x2-w-offset-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 5, 96], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 8, 1, 46], formula: {seed: 374, low: -2, high: 2}, view: stepped}
    w: {shape: [8, 1, 5, 5], formula: {seed: 375, low: -2, high: 2}, view: offset}
  out: {fill: finite}
  expect: {shape: [16, 1, 5, 96], digest: "5cfb16ae8ac62ef58f8fe70b5dc6a98972ccca96701995efe35674a870edc491"}
- id: conv_grad_input/layers/c128to1-in1x45-k5x5-p2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 128, 1, 45], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 45], formula: {seed: 370, low: -3, high: 3}}
    w: {shape: [1, 128, 5, 5], formula: {seed: 371, low: -3, high: 3}}
  expect: {shape: [1, 128, 1, 45], digest: "3fdb9379a96e59ec0d8222f6f63d91ee4e386ceada7bb0ab85737ac7d47106f9"}
- id: conv_grad_input/layers/g2-c128to8-in33x12-k1x1-p0x4to2x0-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 128, 33, 12], pads: [0, 4, 2, 0], groups: 2}
  inputs:
    dy: {shape: [1, 8, 35, 16], formula: {seed: 625, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 64, 1, 1], formula: {seed: 626, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 128, 33, 12], digest: "917a35acc9254d2a5155460b3170970c21ff8d0710d5d3e03d8760e3daafdf42"}
- id: conv_grad_input/layers/c64to27-in2x139-k1x9-s1x9-d2x2-p0x8-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 2, 139], strides: [1, 9], pads: [0, 8, 0, 8], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 27, 2, 16], formula: {seed: 704, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [27, 64, 1, 9], formula: {seed: 705, low: -3, high: 3}}
  expect: {shape: [1, 64, 2, 139], digest: ac614a1dbf12cf93d6431bfcc8c1365b1194e75a04673948e0a812864382000f}
- id: conv_grad_input/layers/n3-g2-c4to152-in37x37-k7x7-d6x6-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 4, 37, 37], dilations: [6, 6], groups: 2}
  inputs:
    dy: {shape: [3, 152, 1, 1], formula: {seed: 231, low: -1, high: 1}}
    w: {shape: [152, 2, 7, 7], formula: {seed: 232, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 4, 37, 37], digest: "8e7e20f8c50c7764d9e889cd8d6afb82f7834862b242e84466c507103f06e4f9"}
- id: conv_grad_input/layers/n3-g3-c192to12-in9x3-k3x3-s3x3-w-padded-rows-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 192, 9, 3], strides: [3, 3], groups: 3}
  inputs:
    dy: {shape: [3, 12, 3, 1], formula: {seed: 64, low: -536870912, high: 536870912}}
    w: {shape: [12, 64, 3, 3], formula: {seed: 65, low: -3, high: 3}, view: padded-rows}
  out: {view: padded-rows}
  expect: {shape: [3, 192, 9, 3], digest: "28a714747131ab198127f198d062535b02e0a4093e685f2564b047b626fec69d"}
- id: conv_grad_input/layers/g4-c320to4-in14x14-k3x3-s3x3-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 320, 14, 14], strides: [3, 3], groups: 4}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 931, low: -3, high: 3}}
    w: {shape: [4, 80, 3, 3], formula: {seed: 932, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 320, 14, 14], digest: c53543b56855f8f696b8a40280e2cb8b14cc2d080c51321719986e618c5fb725}
- id: conv_grad_input/layers/c4to32-in2x59-k7x7-s2x2-p2x2to3x3-w-stepped-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 2, 59], strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 29], formula: {seed: 768, low: -1, high: 1}}
    w: {shape: [32, 4, 7, 7], formula: {seed: 769, low: -1, high: 1}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 4, 2, 59], digest: bdbc1f4709f8323f3b1a32ace59701a9c96eaa75d8e7b0a9553f82f6d64dd316}
- id: conv_grad_input/layers/c136to29-in3x64-k1x1-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 136, 3, 64]}
  inputs:
    dy: {shape: [1, 29, 3, 64], formula: {seed: 520, low: -3, high: 3}}
    w: {shape: [29, 136, 1, 1], formula: {seed: 521, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 136, 3, 64], digest: cc5ced3d093deb3ecb8a60f9148085d495851bc9391b07101cd0e52e8551e848}
- id: conv_grad_input/layers/g2-c280to2-in1x58-k4x1-s4x4-d2x1-p3x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 280, 1, 58], strides: [4, 4], pads: [3, 0, 3, 0], dilations: [2, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 15], formula: {seed: 447, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 140, 4, 1], formula: {seed: 448, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 280, 1, 58], digest: "691061f4ffbf1506897db6cc4332e76e51678b0d58f057f33460991a963570ee"}
- id: conv_grad_input/layers/n8-c12to32-in71x2-k2x2-s3x2-p3x0to0x0-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 12, 71, 2], strides: [3, 2], pads: [3, 0, 0, 0]}
  inputs:
    dy: {shape: [8, 32, 25, 1], formula: {seed: 185, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 12, 2, 2], formula: {seed: 186, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [8, 12, 71, 2], digest: aee86308da0382fb2d573b315add42bca354372b558b61cbc72cb2f649eb0637}
- id: conv_grad_input/layers/c15to4-in66x13-k1x1-w-offset-x-stepped-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 15, 66, 13]}
  inputs:
    dy: {shape: [1, 4, 66, 13], formula: {seed: 674, low: -5, high: 5}, view: transposed}
    w: {shape: [4, 15, 1, 1], formula: {seed: 675, low: -5, high: 5}, view: offset}
  out: {view: stepped}
  expect: {shape: [1, 15, 66, 13], digest: "89b00a7550b7bd148f96694692462c69bc55a75038e45589091a426dae4f787b"}
- id: conv_grad_input/layers/n3-g16-c16to16-in270-k4-s2-d2-p3-w-padded-rows-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 16, 270], strides: [2], pads: [3, 3], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [3, 16, 135], formula: {seed: 24, low: -5, high: 5}}
    w: {shape: [16, 1, 4], formula: {seed: 25, low: -5, high: 5}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 16, 270], digest: "8b518fb9a30096f7fb4965508dbc01fb171a5df65fd495eb22efe52da219ccb7"}
- id: conv_grad_input/layers/n3-g176-c176to176-in8x3-k3x3-s2x2-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 176, 8, 3], strides: [2, 2], groups: 176}
  inputs:
    dy: {shape: [3, 176, 3, 1], formula: {seed: 126, low: -8192, high: 8192}}
    w: {shape: [176, 1, 3, 3], formula: {seed: 127, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 176, 8, 3], digest: d8a44dacb55e0fd85c355f8fe11b09d52e454d0ab3e276b06c004ec7815074fb}
- id: conv_grad_input/layers/n2-g16-c16to32-in5x32-k1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 16, 5, 32], groups: 16}
  inputs:
    dy: {shape: [2, 32, 5, 32], formula: {seed: 945, low: -9, high: 9}}
    w:
      shape: [32, 1, 1, 1]
      data: |
        5 -2 6 4 -1 3 -2 2 7 5 1 8 9 -7 2 1 9 6 9 4 -3 9 -6 9 -6 -3 -5 -2 2 5 -6 1
      view: channels-last
  out: {view: channels-last}
  expect: {shape: [2, 16, 5, 32], digest: "3a1229a209a0f13c0b9744e36016cbd3cc860f3c5097f6c0b10020c949cc32d7"}
- id: conv_grad_input/layers/n16-g2-c146to6-in3x3-k9x3-s2x2-p4x1to3x0-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 146, 3, 3], strides: [2, 2], pads: [4, 1, 3, 0], groups: 2}
  inputs:
    dy: {shape: [16, 6, 1, 1], formula: {seed: 955, low: -3, high: 3}, view: channel-slice}
    w: {shape: [6, 73, 9, 3], formula: {seed: 956, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 146, 3, 3], digest: "0b8966a1a6a29f797c25454d5de691643acf4de8efd7a8c51c39d1891b4dad49"}
- id: conv_grad_input/layers/g48-c48to48-in7x7-k5x5-p0x5-w-offset-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 7, 7], pads: [0, 5, 0, 5], groups: 48}
  inputs:
    dy: {shape: [1, 48, 3, 13], formula: {seed: 405, low: -3, high: 3}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 406, low: -3, high: 3}, view: offset}
  out: {view: transposed}
  expect: {shape: [1, 48, 7, 7], digest: "3e26bfd2bedc7c8475185e21baddbf6fc82fcda8791db167e136b6020259f294"}
- id: conv_grad_input/layers/g8-c8to8-in65x65-k1x2-s2x1-w-channel-slice-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 65, 65], strides: [2, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 33, 64], formula: {seed: 923, low: -3, high: 3}}
    w: {shape: [8, 1, 1, 2], formula: {seed: 924, low: -8192, high: 8192}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [1, 8, 65, 65], digest: "83cd80f97ad4506e841f24130727ef71d259b38621bc2b962668076be6b88f60"}
- id: conv_grad_input/layers/g2-c8to26-in5x5x24-k2x2x2-p0x1x0-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 5, 5, 24], pads: [0, 1, 0, 0, 1, 0], groups: 2}
  inputs:
    dy: {shape: [1, 26, 4, 6, 23], formula: {seed: 937, low: -2, high: 2}, view: channels-last}
    w: {shape: [26, 4, 2, 2, 2], formula: {seed: 938, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 8, 5, 5, 24], digest: "424cc86a4d46a7c7ac292a003fef037735f2b2299a6dd6812c1e45565e585727"}
- id: conv_grad_input/layers/n8-g2-c6to16-in3x64-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 6, 3, 64], groups: 2}
  inputs:
    dy: {shape: [8, 16, 3, 64], formula: {seed: 795, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 3, 1, 1], formula: {seed: 796, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 6, 3, 64], digest: "26ed26d6279226a51b562de9d50c2c3d46b7169d6f262d53a5a24920eb098978"}
- id: conv_grad_input/layers/n16-g12-c12to12-in2x4-k3x3-p0x0to1x1-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 12, 2, 4], pads: [0, 0, 1, 1], groups: 12}
  inputs:
    dy: {shape: [16, 12, 1, 3], formula: {seed: 742, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [12, 1, 3, 3], formula: {seed: 743, low: -3, high: 3}}
  expect: {shape: [16, 12, 2, 4], digest: decd02df1926ce4200d09157162d873e78121bb6c7fe0e7792ab19886e3ac850}
- id: conv_grad_input/layers/g2-c16to64-in7x19x8-k4x4x4-d3x6x2-p1x0x1to2x0x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 7, 19, 8], pads: [1, 0, 1, 2, 0, 1], dilations: [3, 6, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 1, 4], formula: {seed: 328, low: -1, high: 1}}
    w: {shape: [64, 8, 4, 4, 4], formula: {seed: 329, low: -1, high: 1}}
  expect: {shape: [1, 16, 7, 19, 8], digest: "4494eb9de73fa6c7cda25e07050f1da01acb0046d5a59d3aaa1c081dd2d7b5d1"}
- id: conv_grad_input/layers/g48-c48to48-in35x7-k1x1-s1x2-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 35, 7], strides: [1, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 35, 4], formula: {seed: 323, low: -9, high: 9}, view: padded-rows}
    w: {shape: [48, 1, 1, 1], formula: {seed: 324, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [1, 48, 35, 7], digest: "7b2ce327ed35bd6315d89ab3d9f77113aacd97a69ca69d6039008840a50a8d52"}
- id: conv_grad_input/layers/n16-g33-c33to33-in5x5-k5x5-s2x2-p0x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 33, 5, 5], strides: [2, 2], pads: [0, 1, 0, 1], groups: 33}
  inputs:
    dy: {shape: [16, 33, 1, 2], formula: {seed: 225, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 5, 5], formula: {seed: 226, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 33, 5, 5], digest: "376e6903335ece6e22ddffea1fc0f14a87a51b47d5f1ab2070d5e00d35dc3aa1"}
- id: conv_grad_input/layers/g2-c2to6-in19x265-k7x7-s2x1-d3x3-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 19, 265], strides: [2, 1], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 247], formula: {seed: 603, low: -2, high: 2}, view: channels-last}
    w: {shape: [6, 1, 7, 7], formula: {seed: 604, low: -2, high: 2}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 2, 19, 265], digest: ab8e7bbf3443cce7d4a4594caf6c6292a090b4e1b40a6462e881927e63673625}
- id: conv_grad_input/layers/n3-g2-c2to2-in9x64-k5x5-p2x2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 2, 9, 64], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 9, 64], formula: {seed: 562, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 5, 5], formula: {seed: 563, low: -3, high: 3}}
  expect: {shape: [3, 2, 9, 64], digest: "37d36cd8e5e1059505e6cf90d5cfbe57ab6ca6aa7166cf29895d11c15b64ef8a"}
- id: conv_grad_input/layers/n3-c80to1-in1x127-k1x1-p1x3to2x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 80, 1, 127], pads: [1, 3, 2, 1]}
  inputs:
    dy: {shape: [3, 1, 4, 131], formula: {seed: 255, low: -9, high: 9}}
    w: {shape: [1, 80, 1, 1], formula: {seed: 256, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 80, 1, 127], digest: e4e3b7df22ff532fb145304e7cbedcebfb664c8187676026edd16f9230c2e77b}
- id: conv_grad_input/layers/n24-g48-c48to48-in1x1-k1x1-s2x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [24, 48, 1, 1], strides: [2, 1], groups: 48}
  inputs:
    dy: {shape: [24, 48, 1, 1], formula: {seed: 891, low: -3, high: 3}}
    w: {shape: [48, 1, 1, 1], formula: {seed: 892, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [24, 48, 1, 1], digest: "10c18c6380a119b5f7ecd129b3d08a570a5788de7b27d24baa3466fc84e44748"}
- id: conv_grad_input/layers/c1to256-in6x45-k1x1-s2x1-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 6, 45], strides: [2, 1]}
  inputs:
    dy: {shape: [1, 256, 3, 45], formula: {seed: 976, low: -2, high: 2}}
    w: {shape: [256, 1, 1, 1], formula: {seed: 977, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 6, 45], digest: "448d73ad3f6cfe9297c13b7cddb397b09eda764822f4a587c7d7da4f342ed19b"}
- id: conv_grad_input/layers/n16-c3to32-in29x21-k11x11-s4x4-d3x2-p1x4-w-channels-last-x-transposed-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 3, 29, 21], strides: [4, 4], pads: [1, 4, 1, 4], dilations: [3, 2]}
  inputs:
    dy: {shape: [16, 32, 1, 3], formula: {seed: 719, low: -1, high: 1}, view: padded-rows}
    w: {shape: [32, 3, 11, 11], formula: {seed: 720, low: -1, high: 1}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 3, 29, 21], digest: "574e2f5f9d8ae7dc1f4e590b93268d4dd59ad44bf404550f717fef89206d68a8"}
- id: conv_grad_input/layers/c96to271-in31-k1-s2-w-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 96, 31], strides: [2]}
  inputs:
    dy: {shape: [1, 271, 16], formula: {seed: 678, low: -2, high: 2}}
    w: {shape: [271, 96, 1], formula: {seed: 679, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [1, 96, 31], digest: "7c6aa7b3e52c9041da8b23969fc94ae5f4c1c0fc12b921b4d945e5557fc3ebf1"}
- id: conv_grad_input/layers/n3-g2-c2to2-in65x16-k1x1-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 2, 65, 16], groups: 2}
  inputs:
    dy: {shape: [3, 2, 65, 16], formula: {seed: 270, low: -536870912, high: 536870912}}
    w: {shape: [2, 1, 1, 1], formula: {seed: 271, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 2, 65, 16], digest: "657aa96b647df77abf4f38015a745ff5ab04245843e97019b8a3997316689f73"}
- id: conv_grad_input/layers/g144-c144to144-in8x13-k3x3-s4x4-p1x0to3x1-x-offset-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 144, 8, 13], strides: [4, 4], pads: [1, 0, 3, 1], groups: 144}
  inputs:
    dy: {shape: [1, 144, 3, 3], formula: {seed: 229, low: -5, high: 5}, view: stepped}
    w: {shape: [144, 1, 3, 3], formula: {seed: 230, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [1, 144, 8, 13], digest: "6e8390b06d1af698726f50a2a3500566fc767f0d58ca141de0f566482315242d"}
- id: conv_grad_input/layers/n2-g2-c16to2-in17x17-k3x3-d3x1-p0x0to1x1-w-stepped-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 16, 17, 17], pads: [0, 0, 1, 1], dilations: [3, 1], groups: 2}
  inputs:
    dy: {shape: [2, 2, 12, 16], formula: {seed: 45, low: -5, high: 5}, view: channel-slice}
    w: {shape: [2, 8, 3, 3], formula: {seed: 46, low: -5, high: 5}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 17, 17], digest: cb0d458ae2b2c9b893bd4221df7002ffae7dc11902272b755568d8b8b9089f8e}
- id: conv_grad_input/layers/c1to13-in65x12-k7x7-p3x3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 65, 12], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 13, 65, 12], formula: {seed: 684, low: -1, high: 1}}
    w: {shape: [13, 1, 7, 7], formula: {seed: 685, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 65, 12], digest: ff123e8dc41dcf1edc2618d2ba90d8f7abfcd507301e19146b3cc291b1433b5a}
- id: conv_grad_input/layers/n17-g3-c9to192-in4x4-k5x3-s4x4-d4x4-p8x4-w-channel-slice-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 9, 4, 4], strides: [4, 4], pads: [8, 4, 8, 4], dilations: [4, 4], groups: 3}
  inputs:
    dy: {shape: [17, 192, 1, 1], formula: {seed: 424, low: -1, high: 1}, view: channels-last}
    w: {shape: [192, 3, 5, 3], formula: {seed: 425, low: -1, high: 1}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [17, 9, 4, 4], digest: "05b287a03092c57ad4eea36de0c7e9cb27eaccab01d113be9cd3b0f020a597b3"}
- id: conv_grad_input/layers/c32to72-in1x71x45-k1x1x1-s3x2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 1, 71, 45], strides: [3, 2, 3]}
  inputs:
    dy: {shape: [1, 72, 1, 36, 15], formula: {seed: 312, low: -3, high: 3}, view: channels-last}
    w: {shape: [72, 32, 1, 1, 1], formula: {seed: 313, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1, 71, 45], digest: fde7f22e4abc797bce9ea2b3743c2cbdbc9e34826ddd3a76970fa8aaf70de467}
- id: conv_grad_input/layers/n16-g16-c16to16-in8x8-k3x3-s2x2-w-channels-last-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 16, 8, 8], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [16, 16, 3, 3], formula: {seed: 524, low: -5, high: 5}, view: offset}
    w: {shape: [16, 1, 3, 3], formula: {seed: 525, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 16, 8, 8], digest: "09a07b77f2d6f93358ee4f2d51b24f56bc7cb7e4219ad7afc6ec9fe4d3a662fc"}
- id: conv_grad_input/layers/g9-c9to9-in16x16-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 16, 16], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 16, 16], formula: {seed: 875, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 1, 3, 3], formula: {seed: 876, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 9, 16, 16], digest: f7a0d3e8d59c8b74c4bc8981fc14e6e37ce34d968550020a238d401adba84fcf}
- id: conv_grad_input/layers/n8-c1to140-in13x13-k11x2-s4x4-d3x1-p15x0-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 13, 13], strides: [4, 4], pads: [15, 0, 15, 0], dilations: [3, 1]}
  inputs:
    dy: {shape: [8, 140, 4, 3], formula: {seed: 422, low: -1, high: 1}}
    w: {shape: [140, 1, 11, 2], formula: {seed: 423, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 13, 13], digest: e57f9b1b6a86e75af5d151c239f7c9051e85e39e896996af37e499ca5e6f298c}
- id: conv_grad_input/layers/n16-g2-c6to6-in2x80-k4x4-d3x3-p4x4-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 6, 2, 80], pads: [4, 4, 4, 4], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 6, 1, 79], formula: {seed: 905, low: -3, high: 3}}
    w: {shape: [6, 3, 4, 4], formula: {seed: 906, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 6, 2, 80], digest: "6d7bd1fa33ee71b2d2c4fc8062f6c4b09804b84449ff73a687fe7cfd568d0625"}
- id: conv_grad_input/layers/c13to265-in28x28-k1x1-s3x2-w-channel-slice-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 13, 28, 28], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 265, 10, 14], formula: {seed: 213, low: -2, high: 2}, view: transposed}
    w: {shape: [265, 13, 1, 1], formula: {seed: 214, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [1, 13, 28, 28], digest: "76b5713f0a24c6238fe220808c416214089b33b8931a1db08b40957a0cc3569b"}
- id: conv_grad_input/layers/n3-g16-c16to576-in5x4x4-k4x4x4-s2x2x2-x-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 5, 4, 4], strides: [2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [3, 576, 1, 1, 1], formula: {seed: 814, low: -1, high: 1}}
    w: {shape: [576, 1, 4, 4, 4], formula: {seed: 815, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 16, 5, 4, 4], digest: "7ed44f38666cf24f348fa1fd23c3df7abdeaab1c12bd29c4055d44bfbdc716d0"}
- id: conv_grad_input/layers/g2-c58to6-in13x38-k2x2-p1x2to0x1-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 58, 13, 38], pads: [1, 2, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 6, 13, 40], formula: {seed: 478, low: -5, high: 5}, view: offset}
    w: {shape: [6, 29, 2, 2], formula: {seed: 479, low: -5, high: 5}}
  expect: {shape: [1, 58, 13, 38], digest: "8e8f9994a68707a8a9f9253d6253b95caae977716eba0906b12837e0512b727e"}
- id: conv_grad_input/layers/n16-g2-c8to6-in8x32-k8x3-w-padded-rows-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 8, 32], groups: 2}
  inputs:
    dy: {shape: [16, 6, 1, 30], formula: {seed: 302, low: -3, high: 3}, view: transposed}
    w: {shape: [6, 4, 8, 3], formula: {seed: 303, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [16, 8, 8, 32], digest: b676649809eb8c9f49d10184e13903c9546ecf65f201fd540008b506c4beed75}
- id: conv_grad_input/layers/g16-c16to16-in8x8-k5x5-p2x2-w-channel-slice-x-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 8, 8], pads: [2, 2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 8, 8], formula: {seed: 117, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 5, 5], formula: {seed: 118, low: -8192, high: 8192}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [1, 16, 8, 8], digest: "7600b65f4c5c538e50c4108fd1cd095b07bb6b51b8d01c7be096cb69850f4a53"}
- id: conv_grad_input/layers/c264to128-in1x13-k1x1-s2x2-w-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 264, 1, 13], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 128, 1, 7], formula: {seed: 576, low: -2, high: 2}, view: channel-slice}
    w: {shape: [128, 264, 1, 1], formula: {seed: 577, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 264, 1, 13], digest: "07fd0108ae0d0f539593cf6a69bbf43ba0f265b9ad6e1f9163a9ec8022379644"}
- id: conv_grad_input/layers/g9-c9to9-in47x47-k5x5-s3x1-p1x2to2x0-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 47, 47], strides: [3, 1], pads: [1, 2, 2, 0], groups: 9}
  inputs:
    dy: {shape: [1, 9, 16, 45], formula: {seed: 341, low: -3, high: 3}, view: channel-slice}
    w: {shape: [9, 1, 5, 5], formula: {seed: 342, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 9, 47, 47], digest: "8ed7ae324b9694e65be0ff67700c16288fc662ec1d9d04cf810d8d3d9cf8ce2a"}
- id: conv_grad_input/layers/n9-c3to3-in19x19-k3x3-s2x2-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 3, 19, 19], strides: [2, 2]}
  inputs:
    dy: {shape: [9, 3, 9, 9], formula: {seed: 126, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 3, 3], formula: {seed: 127, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [9, 3, 19, 19], digest: "2726917f0cc5c0864733b34c7189244a9b3fccbe84a6e10b61bc642b42e4e526"}
- id: conv_grad_input/layers/n8-g9-c9to36-in3x45-k1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 9, 3, 45], groups: 9}
  inputs:
    dy: {shape: [8, 36, 3, 45], formula: {seed: 289, low: -5, high: 5}}
    w: {shape: [36, 1, 1, 1], formula: {seed: 290, low: -5, high: 5}}
  expect: {shape: [8, 9, 3, 45], digest: "2f3fe2ec00c64fcacd0b7d25ac280bf0231ffbc84bbc5d78d1416faf4b48c485"}
- id: conv_grad_input/layers/g48-c48to48-in133-k1-w-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 133], groups: 48}
  inputs:
    dy: {shape: [1, 48, 133], formula: {seed: 452, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [48, 1, 1], formula: {seed: 453, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 48, 133], digest: "43c8956ee9ff16842c26772d54dc7152bfd48cf2d496a5569ee46d7f9d5cd4e3"}
- id: conv_grad_input/layers/g48-c48to144-in3x3-k2x2-s3x3-d3x3-p1x1to2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 3, 3], strides: [3, 3], pads: [1, 1, 2, 2], dilations: [3, 3], groups: 48}
  inputs:
    dy: {shape: [1, 144, 1, 1], formula: {seed: 28, low: -5, high: 5}}
    w: {shape: [144, 1, 2, 2], formula: {seed: 29, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 48, 3, 3], digest: "80d8c870e09c344f17f22a8e01560b3f3b077d424572272bd32de235d17c4014"}
- id: conv_grad_input/layers/n16-c1to1-in5x2x129-k7x3x3-p2x1x3to0x0x2-w-stepped-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 5, 2, 129], pads: [2, 1, 3, 0, 0, 2]}
  inputs:
    dy: {shape: [16, 1, 1, 1, 132], formula: {seed: 600, low: -3, high: 3}, view: stepped}
    w: {shape: [1, 1, 7, 3, 3], formula: {seed: 601, low: -3, high: 3}, view: stepped}
  expect: {shape: [16, 1, 5, 2, 129], digest: a4876142635238291a104aed82ca816ba4427a91c8231607a25abd141ae7705e}
- id: conv_grad_input/layers/n8-c29to4-in143-k3-d2-p0to1-w-channel-slice-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 29, 143], pads: [0, 1], dilations: [2]}
  inputs:
    dy: {shape: [8, 4, 140], formula: {seed: 686, low: -5, high: 5}}
    w: {shape: [4, 29, 3], formula: {seed: 687, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [8, 29, 143], digest: a4becfe7639c8c690600d80d7a1bdaf143ca7819fac5af16d1f70dad74d9ba2c}
- id: conv_grad_input/layers/n8-g2-c6to86-in13x13-k1x1-s3x3-x-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 6, 13, 13], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [8, 86, 5, 5], formula: {seed: 318, low: -8192, high: 8192}}
    w: {shape: [86, 3, 1, 1], formula: {seed: 319, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [8, 6, 13, 13], digest: "66074148b073f9f44ef7b15886e5c99777b6cb410832c9ec07681be0ae6516b5"}
- id: conv_grad_input/layers/n17-c4to44-in1x1-k7x7-p3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 4, 1, 1], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [17, 44, 1, 1], formula: {seed: 2, low: -1, high: 1}}
    w: {shape: [44, 4, 7, 7], formula: {seed: 3, low: -1, high: 1}}
  expect: {shape: [17, 4, 1, 1], digest: fe99f16c7b8b5ba359b605b9a2dac0f13be52bd74f91014c058f39cc0006687c}
- id: conv_grad_input/layers/n16-g2-c128to18-in1x23-k1x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 128, 1, 23], groups: 2}
  inputs:
    dy: {shape: [16, 18, 1, 23], formula: {seed: 317, low: -3, high: 3}}
    w: {shape: [18, 64, 1, 1], formula: {seed: 318, low: -8192, high: 8192}}
  expect: {shape: [16, 128, 1, 23], digest: "74c43c4b644ef34e20f64827ff9c47d89a8fdca50c9ec169085512800d435027"}
- id: conv_grad_input/layers/g129-c129to129-in2x128-k3x3-s2x2-p0x0to1x1-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 129, 2, 128], strides: [2, 2], pads: [0, 0, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 64], formula: {seed: 152, low: -5, high: 5}}
    w: {shape: [129, 1, 3, 3], formula: {seed: 153, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 129, 2, 128], digest: a796861ab4398a1c0a578c338fcc799a5ecbbbfa5b7c182dbb2d141ba9f611b4}
- id: conv_grad_input/layers/n8-g8-c8to32-in43x13-k6x6-s6x6-p2x2to3x3-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 43, 13], strides: [6, 6], pads: [2, 2, 3, 3], groups: 8}
  inputs:
    dy: {shape: [8, 32, 8, 3], formula: {seed: 710, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 1, 6, 6], formula: {seed: 711, low: -2, high: 2}, view: channels-last}
  expect: {shape: [8, 8, 43, 13], digest: a039a997ab6d4b2b71f14d8b96f6c91dc17ca039d4f45be8acea81982782606f}
- id: conv_grad_input/layers/c32to80-in8x4-k3x3-s2x2-p1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 8, 4], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 80, 4, 2], formula: {seed: 401, low: -1, high: 1}, view: channels-last}
    w: {shape: [80, 32, 3, 3], formula: {seed: 402, low: -1, high: 1}}
  expect: {shape: [1, 32, 8, 4], digest: cdfc92b1a7da2061b55c0dec49630046a97e7be1e2b89880851206bcb799e374}
- id: conv_grad_input/layers/n3-g4-c256to384-in2x8-k1x1-s3x3-x-stepped-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 256, 2, 8], strides: [3, 3], groups: 4}
  inputs:
    dy: {shape: [3, 384, 1, 3], formula: {seed: 943, low: -3, high: 3}, view: offset}
    w: {shape: [384, 64, 1, 1], formula: {seed: 944, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 256, 2, 8], digest: "5ce9e0585f3dcd000389561b3d4e0c6b865d13fc5fe2ea54af77b72c5eefafc6"}
- id: conv_grad_input/layers/c15to64-in192-k4-p1-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 15, 192], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 64, 191], formula: {seed: 941, low: -2, high: 2}}
    w: {shape: [64, 15, 4], formula: {seed: 942, low: -2, high: 2}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 15, 192], digest: bb0e3c68bebe428c53fca4d83409688abbb0942fd9ac2ecdeac1df3d980291d1}
- id: conv_grad_input/layers/n8-g2-c6to40-in1x77-k5x5-p2x1to2x2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 6, 1, 77], pads: [2, 1, 2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 40, 1, 76], formula: {seed: 823, low: -1, high: 1}, view: channels-last}
    w: {shape: [40, 3, 5, 5], formula: {seed: 824, low: -1, high: 1}}
  expect: {shape: [8, 6, 1, 77], digest: "88c6abf2e2190b88307910670bc1be61af75fb19e2a65913a70a226d01cd7ed2"}
- id: conv_grad_input/layers/n5-g34-c34to2278-in5x5-k1x1-s4x4-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [5, 34, 5, 5], strides: [4, 4], groups: 34}
  inputs:
    dy: {shape: [5, 2278, 2, 2], formula: {seed: 16, low: -3, high: 3}, view: channels-last}
    w: {shape: [2278, 1, 1, 1], formula: {seed: 17, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [5, 34, 5, 5], digest: "9fc97a4b811aa51607f4a56f6d540ef1b8a3ab002096240ab75c22d876b18254"}
- id: conv_grad_input/layers/n9-c1to3-in7x80-k1x1-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 1, 7, 80]}
  inputs:
    dy: {shape: [9, 3, 7, 80], formula: {seed: 990, low: -5, high: 5}, view: transposed}
    w: {shape: [3, 1, 1, 1], data: -3 -4 4}
  out: {fill: finite}
  expect: {shape: [9, 1, 7, 80], digest: d8e65d953778b18fe869ae6b4e56fa893b8378a5faa3f122c3fc808b45811937}
- id: conv_grad_input/layers/c320to20-in1x1-k2x2-s3x2-p1x1to4x0-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 320, 1, 1], strides: [3, 2], pads: [1, 1, 4, 0]}
  inputs:
    dy: {shape: [1, 20, 2, 1], formula: {seed: 651, low: -3, high: 3}, view: channels-last}
    w: {shape: [20, 320, 2, 2], formula: {seed: 652, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 320, 1, 1], digest: bed250a7890b16d72c47b469ecc2a4833df01a674679214a8614ef35cd993e61}
- id: conv_grad_input/layers/c288to1-in16-k2-p1to0-w-channels-last-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 288, 16], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 1, 16], formula: {seed: 480, low: -8192, high: 8192}, view: stepped}
    w: {shape: [1, 288, 2], formula: {seed: 481, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 288, 16], digest: f9e40841b5355124541e9689872c15d91cbca5686163a4112701f0aea6979ecf}
- id: conv_grad_input/layers/c1to96-in13x3-k7x7-s2x2-d2x2-p6x6-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 13, 3], strides: [2, 2], pads: [6, 6, 6, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 96, 7, 2], formula: {seed: 458, low: -1, high: 1}}
    w: {shape: [96, 1, 7, 7], formula: {seed: 459, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [1, 1, 13, 3], digest: d8a201ede132efd099fdade86dd013e105756d3f656c8ece0b1e19196a496c1a}
- id: conv_grad_input/layers/n16-c1to1-in1x18x53-k2x2x2-s3x2x2-p2x0x4-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 1, 18, 53], strides: [3, 2, 2], pads: [2, 0, 4, 2, 0, 4]}
  inputs:
    dy: {shape: [16, 1, 2, 9, 30], formula: {seed: 515, low: -5, high: 5}}
    w: {shape: [1, 1, 2, 2, 2], data: 3 1 -5 -4 -3 -1 -2 -4, view: channels-last}
  expect: {shape: [16, 1, 1, 18, 53], digest: "1a7e3f7cfa5094a4ff59f0dab8722f9a7a86bf893c9e970f0fd5d5df74844183"}
- id: conv_grad_input/layers/n3-c1to3-in69x45-k7x7-s2x2-p3x3-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 69, 45], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [3, 3, 35, 23], formula: {seed: 315, low: -3, high: 3}}
    w: {shape: [3, 1, 7, 7], formula: {seed: 316, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [3, 1, 69, 45], digest: edd403005b3f658f6dff342127e04b3b261b994d1a9363602fa39a18b93ad8c4}
- id: conv_grad_input/layers/c8to72-in3x269-k3x3-s2x2-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 3, 269], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 72, 1, 134], formula: {seed: 602, low: -1, high: 1}}
    w: {shape: [72, 8, 3, 3], formula: {seed: 603, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [1, 8, 3, 269], digest: afe22421903313bfbbf6d77a8a486b4c83b453f5a622b5916e7a00327e01cd37}
- id: conv_grad_input/layers/n3-c32to136-in2x44-k4x1-s3x3-p1x0-w-offset-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 2, 44], strides: [3, 3], pads: [1, 0, 1, 0]}
  inputs:
    dy: {shape: [3, 136, 1, 15], formula: {seed: 578, low: -1, high: 1}, view: offset}
    w: {shape: [136, 32, 4, 1], formula: {seed: 579, low: -1, high: 1}, view: offset}
  out: {view: channels-last}
  expect: {shape: [3, 32, 2, 44], digest: "5b0382525be5b3b809323f914647b58b8945aa240179f4e9867a05e2397f865a"}
- id: conv_grad_input/layers/n8-c4to8-in7x8x8-k1x1x9-p0x0x0to4x4x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 4, 7, 8, 8], pads: [0, 0, 0, 4, 4, 1]}
  inputs:
    dy: {shape: [8, 8, 11, 12, 1], formula: {seed: 245, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 4, 1, 1, 9], formula: {seed: 246, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 4, 7, 8, 8], digest: "603a85a724f0bf0eee6ad5e0b6e28bce9d31a55d8624a7ba7dd3f5f2e4abb435"}
- id: conv_grad_input/layers/g2-c64to6-in1x36x4-k9x1x1-p4x0x0-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 36, 4], pads: [4, 0, 0, 4, 0, 0], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 36, 4], formula: {seed: 632, low: -3, high: 3}}
    w: {shape: [6, 32, 9, 1, 1], formula: {seed: 633, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 64, 1, 36, 4], digest: b7da01bf700c7aeabe9595fa98fa5af4a7290bd7dab9c579b856e65a2c9d17d5}
- id: conv_grad_input/layers/c1to144-in4-k5-s4-p12to0-w-channels-last-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 4], strides: [4], pads: [12, 0]}
  inputs:
    dy: {shape: [1, 144, 3], formula: {seed: 171, low: -1, high: 1}}
    w: {shape: [144, 1, 5], formula: {seed: 172, low: -1, high: 1}, view: channels-last}
  out: {view: offset}
  expect: {shape: [1, 1, 4], data: -2 0 0 0}
- id: conv_grad_input/layers/n3-c1to28-in29x25-k5x5-w-transposed-x-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 29, 25]}
  inputs:
    dy: {shape: [3, 28, 25, 21], formula: {seed: 800, low: -1, high: 1}, view: channel-slice}
    w: {shape: [28, 1, 5, 5], formula: {seed: 801, low: -1, high: 1}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [3, 1, 29, 25], digest: b26a7e9d67a9838db2f84d6f62dfef616297b10038474eb9098bd24100e8031d}
- id: conv_grad_input/layers/c32to96-in4x2x2-k2x2x2-d3x3x3-p0x0x0to0x2x4-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 4, 2, 2], pads: [0, 0, 0, 0, 2, 4], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 96, 1, 1, 3], formula: {seed: 526, low: -1, high: 1}, view: padded-rows}
    w: {shape: [96, 32, 2, 2, 2], formula: {seed: 527, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 4, 2, 2], digest: "7e66d738c5452d1e592c5da551af87bd1dc8ce51d0a140524949e4131d9badfd"}
- id: conv_grad_input/layers/n16-c29to45-in2x2-k3x3-p1x1-w-offset-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 29, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 45, 2, 2], formula: {seed: 66, low: -536870912, high: 536870912}}
    w: {shape: [45, 29, 3, 3], formula: {seed: 67, low: -3, high: 3}, view: offset}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 29, 2, 2], digest: "68f0cfc34ba323ef1b343a700a2e824f1176dbe1ef79ea90d54845a80a894144"}
- id: conv_grad_input/layers/c9to13-in65x64-k1x3-s2x2-d2x2-p0x2-w-channels-last-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 65, 64], strides: [2, 2], pads: [0, 2, 0, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 13, 33, 32], formula: {seed: 75, low: -3, high: 3}, view: padded-rows}
    w: {shape: [13, 9, 1, 3], formula: {seed: 76, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 9, 65, 64], digest: f4737a26faab3f9fb201b62ab449cdabcf0dee1458dbd555d5f6d3bc45fb4c26}
- id: conv_grad_input/layers/n3-c29to46-in8x3-k3x3-p1x1-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 29, 8, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 46, 8, 3], formula: {seed: 534, low: -8192, high: 8192}}
    w: {shape: [46, 29, 3, 3], formula: {seed: 535, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 29, 8, 3], digest: c7026164313c4d3810ddbd9441f78ecff01439d518975aa9b9e933c7d7ced410}
- id: conv_grad_input/layers/c1to320-in25x10x10-k1x1x1-s3x3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 25, 10, 10], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 320, 9, 4, 4], formula: {seed: 857, low: -2, high: 2}}
    w: {shape: [320, 1, 1, 1, 1], formula: {seed: 858, low: -2, high: 2}}
  expect: {shape: [1, 1, 25, 10, 10], digest: d3d0220ef497ac646e06341e009f6b43b2741f02aebafbaba04225783889c855}
- id: conv_grad_input/layers/n2-g9-c9to36-in40x21-k1x9-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 9, 40, 21], groups: 9}
  inputs:
    dy: {shape: [2, 36, 40, 13], formula: {seed: 562, low: -8192, high: 8192}}
    w: {shape: [36, 1, 1, 9], formula: {seed: 563, low: -3, high: 3}}
  expect: {shape: [2, 9, 40, 21], digest: b4206889f8aa5f5e20231131d046a61a83586a4ba540df36574a4d54b82e5d07}
- id: conv_grad_input/layers/n3-g8-c224to32-in8x4-k1x5-s3x1-p0x1to1x0-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 224, 8, 4], strides: [3, 1], pads: [0, 1, 1, 0], groups: 8}
  inputs:
    dy: {shape: [3, 32, 3, 1], formula: {seed: 961, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 28, 1, 5], formula: {seed: 962, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 224, 8, 4], digest: "764dba8f9f0e6658795caf10dab1e13b50704129a8d27b2ee2bb5c5d2e366411"}
- id: conv_grad_input/layers/c32to4-in8x79-k1x1-w-offset-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 8, 79]}
  inputs:
    dy: {shape: [1, 4, 8, 79], formula: {seed: 911, low: -3, high: 3}}
    w: {shape: [4, 32, 1, 1], formula: {seed: 912, low: -8192, high: 8192}, view: offset}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 8, 79], digest: "96a1103d077a274979657a52cc05fbac6123c2d07d6dd0d3cee3fd2dcc580530"}
- id: conv_grad_input/layers/c4to29-in36x36-k5x5-s2x2-p2x2-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 36, 36], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 29, 18, 18], formula: {seed: 173, low: -1, high: 1}}
    w: {shape: [29, 4, 5, 5], formula: {seed: 174, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 4, 36, 36], digest: ee6ca493a10e6dd738ac1c07de105720dffaadc168e2d5369b7d23e53881c9aa}
- id: conv_grad_input/layers/n17-g144-c144to288-in1x15-k1x9-d2x2-p0x2to0x0-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 144, 1, 15], pads: [0, 2, 0, 0], dilations: [2, 2], groups: 144}
  inputs:
    dy: {shape: [17, 288, 1, 1], formula: {seed: 306, low: -3, high: 3}}
    w: {shape: [288, 1, 1, 9], formula: {seed: 307, low: -3, high: 3}, view: channels-last}
  expect: {shape: [17, 144, 1, 15], digest: "16acb7fd805a44cb713a120f86de90d2dae96473b8c8897fe106b90f8c060df4"}
- id: conv_grad_input/layers/c4to257-in1x54-k2x2-s2x2-p3x0to0x3-w-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 1, 54], strides: [2, 2], pads: [3, 0, 0, 3]}
  inputs:
    dy: {shape: [1, 257, 2, 28], formula: {seed: 608, low: -1, high: 1}, view: offset}
    w: {shape: [257, 4, 2, 2], formula: {seed: 609, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 4, 1, 54], digest: "616cb5981afb0b4c481ff6313b742212593075cb5381e29a5e3a93bf92234063"}
- id: conv_grad_input/layers/n16-c1to3-in9x64-k1x7-d2x2-p0x6-x-transposed-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 9, 64], pads: [0, 6, 0, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 3, 9, 64], formula: {seed: 577, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 1, 1, 7], data: 3 -3 -3 -1 1 2 3 2 -3 1 2 2 2 3 -2 1 3 -1 -3 2 2}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 1, 9, 64], digest: e4bdd8cf3dc298cf81a647a08e14df3ea60f114feeda236e9d2e0a7703feb699}
- id: conv_grad_input/layers/c1to128-in7x7-k7x7-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 7, 7]}
  inputs:
    dy: {shape: [1, 128, 1, 1], formula: {seed: 110, low: -1, high: 1}, view: padded-rows}
    w: {shape: [128, 1, 7, 7], formula: {seed: 111, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 7, 7], digest: "82cca5332116580250c0e67c07e4d8c80e6082ad28128fc0cbabce70a35f0c14"}
- id: conv_grad_input/layers/c3to32-in2x76-k3x3-d2x2-p4x6to5x6-x-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 2, 76], pads: [4, 6, 5, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 7, 84], formula: {seed: 988, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32, 3, 3, 3], formula: {seed: 989, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 3, 2, 76], digest: a1182eab822f166bc83f0590e6e2b544722a1525bde3b01713032f085bdbcae8}
- id: conv_grad_input/layers/n16-c1to1-in65x6-k1x1-s2x2-w-channel-slice-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 65, 6], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 1, 33, 3], formula: {seed: 916, low: -9, high: 9}, view: channel-slice}
    w: {shape: [1, 1, 1, 1], data: "-5", view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 65, 6], digest: f40a8ad47435cd46caeead4b7cf5a9c6d6dc34df78a823966c03875796aaf5f4}
- id: conv_grad_input/layers/c76to69-in1x1-k4x4-p3x3to1x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 76, 1, 1], pads: [3, 3, 1, 2]}
  inputs:
    dy: {shape: [1, 69, 2, 3], formula: {seed: 285, low: -1, high: 1}}
    w: {shape: [69, 76, 4, 4], formula: {seed: 286, low: -1, high: 1}}
  expect: {shape: [1, 76, 1, 1], digest: "97b3c0a9c0d85381037020c59872ad703e0875fcce6f7078117eb17add1ee375"}
- id: conv_grad_input/layers/g16-c16to16-in1x3-k1x1-s3x3-x-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 1, 3], strides: [3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 1], formula: {seed: 408, low: -8192, high: 8192}, view: offset}
    w: {shape: [16, 1, 1, 1], formula: {seed: 409, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 1, 3], digest: "9608d07c5c311470c4baf465796db8e2d9b73d0d29d21305f3b3ff99f93a337e"}
- id: conv_grad_input/layers/n16-g8-c8to8-in16x16-k3x3-s3x3-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 8, 16, 16], strides: [3, 3], groups: 8}
  inputs:
    dy: {shape: [16, 8, 5, 5], formula: {seed: 717, low: -5, high: 5}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 718, low: -5, high: 5}, view: channels-last}
  expect: {shape: [16, 8, 16, 16], digest: "09c60608b732e1579b37c9370871400e8d46c1e33ce86d0caa1629225ea4e2eb"}
- id: conv_grad_input/layers/g2-c16to6-in33x27-k3x3-d3x3-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 33, 27], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 6, 27, 21], formula: {seed: 610, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [6, 8, 3, 3], formula: {seed: 611, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 16, 33, 27], digest: "2c38b298d77438d8d4b5233bdbb1a864644528b195c181ef3669f78f718c7e62"}
- id: conv_grad_input/layers/c3to192-in10x61-k3x3-s2x2-p1x1-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 10, 61], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 192, 5, 31], formula: {seed: 401, low: -1, high: 1}, view: transposed}
    w: {shape: [192, 3, 3, 3], formula: {seed: 402, low: -1, high: 1}}
  expect: {shape: [1, 3, 10, 61], digest: "9e82061f6b6dca768f55f94e080ea5d2a9ecf5e1e501b303b1e5099ebeea5bd0"}
- id: conv_grad_input/layers/n8-c8to4-in2x1x62-k1x1x1-d2x2x2-p0x4x2to0x1x0-w-padded-rows-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 8, 2, 1, 62], pads: [0, 4, 2, 0, 1, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 4, 2, 6, 64], formula: {seed: 778, low: -5, high: 5}}
    w:
      shape: [4, 8, 1, 1, 1]
      data: |
        -4 5 1 -5 -3 -2 5 2 2 -1 3 -2 -5 -2 4 -2 -4 5 4 -2 -4 -1 -3 2 4 -4 -5 -5 -5 1 -4 4
      view: padded-rows
  out: {view: padded-rows}
  expect: {shape: [8, 8, 2, 1, 62], digest: "91d4d077ccdbde0b23b6f2f6c36f91cbdcbfe059994af24de7652857c3114561"}
- id: conv_grad_input/layers/c128to1-in1x1-k7x7-p3x3-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 1, 1], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 1], formula: {seed: 898, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1, 128, 7, 7], formula: {seed: 899, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 128, 1, 1], digest: e3d1eeebc3f03e1249b85c052893e1416804460a70a48591e83a24e6a6bb5b10}
- id: conv_grad_input/layers/g8-c8to8-in68x13-k5x5-s2x2-p1x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 68, 13], strides: [2, 2], pads: [1, 2, 1, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 33, 7], formula: {seed: 645, low: -3, high: 3}}
    w: {shape: [8, 1, 5, 5], formula: {seed: 646, low: -3, high: 3}}
  expect: {shape: [1, 8, 68, 13], digest: "033db5432143f400290de414acfcaa5cbc96aa466e86310d87696ec7881f7c22"}
- id: conv_grad_input/layers/g9-c9to9-in64x64-k3x3-s3x3-p5x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 64, 64], strides: [3, 3], pads: [5, 1, 5, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 24, 22], formula: {seed: 676, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [9, 1, 3, 3], formula: {seed: 677, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 9, 64, 64], digest: "8e151d371feec8653818f54dd9c231d101861ce1893f509607685228b5f16d29"}
- id: conv_grad_input/layers/n3-g8-c8to8-in5x61-k1x1-s1x2-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 8, 5, 61], strides: [1, 2], groups: 8}
  inputs:
    dy: {shape: [3, 8, 5, 31], formula: {seed: 710, low: -9, high: 9}, view: padded-rows}
    w: {shape: [8, 1, 1, 1], data: -9 4 5 5 -5 5 3 -7}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 8, 5, 61], digest: "8d38b052b939300120ab006c7cc1487fe4f2be1f3421fd8fcea3ecdae9a5388a"}
- id: conv_grad_input/layers/n16-c32to32-in1x16-k2x2-p1x4to0x1-x-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 32, 1, 16], pads: [1, 4, 0, 1]}
  inputs:
    dy: {shape: [16, 32, 1, 20], formula: {seed: 594, low: -8192, high: 8192}}
    w: {shape: [32, 32, 2, 2], formula: {seed: 595, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 32, 1, 16], digest: "6ca77bde21f0cb1860b1805a843c16f2d33e8281d2d1ae083fc98472f6996147"}
- id: conv_grad_input/layers/c1to3-in74x46-k2x2-s2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 74, 46], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 37, 23], formula: {seed: 730, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 1, 2, 2], data: -1 -2 -4 2 1 1 3 -2 5 -3 4 4, view: channels-last}
  expect: {shape: [1, 1, 74, 46], digest: "3c2cba18583b130c16d80581969083f1d821c5c6a05b1ac893f3f3503504beb6"}
- id: conv_grad_input/layers/c4to64-in8x45-k5x5-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 8, 45]}
  inputs:
    dy: {shape: [1, 64, 4, 41], formula: {seed: 916, low: -1, high: 1}, view: channel-slice}
    w: {shape: [64, 4, 5, 5], formula: {seed: 917, low: -1, high: 1}}
  expect: {shape: [1, 4, 8, 45], digest: de0f5559dccd6b7ac2405fff1b2910d78788efc651d24a0bd296e6e881f8eeda}
- id: conv_grad_input/layers/n8-c70to16-in2x8-k4x4-s3x3-p1x1-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 70, 2, 8], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 16, 1, 3], formula: {seed: 514, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 70, 4, 4], formula: {seed: 515, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 70, 2, 8], digest: "460b96fec16d645b869d91040d99f5554d202a7ddb2c022579545f0b6628fe16"}
- id: conv_grad_input/layers/g4-c8to16-in28x28-k6x6-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 28, 28], groups: 4}
  inputs:
    dy: {shape: [1, 16, 23, 23], formula: {seed: 228, low: -2, high: 2}}
    w: {shape: [16, 2, 6, 6], formula: {seed: 229, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 28, 28], digest: "26556927be124806604e2207e37e4f7e47692b8a87f03f2b9c9faeb1dc30138a"}
- id: conv_grad_input/layers/n8-c37to80-in1x2x36-k1x3x1-s3x3x3-d2x2x2-p0x2x0to0x1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 37, 1, 2, 36], strides: [3, 3, 3], pads: [0, 2, 0, 0, 1, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 80, 1, 1, 12], formula: {seed: 202, low: -2, high: 2}, view: channels-last}
    w: {shape: [80, 37, 1, 3, 1], formula: {seed: 203, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 37, 1, 2, 36], digest: f2bd6e80f31434090da28a8f2d110b8186f89fe2f24e582db07809191a9fe2f0}
- id: conv_grad_input/layers/n8-c1to71-in16x16-k4x4-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 16, 16]}
  inputs:
    dy: {shape: [8, 71, 13, 13], formula: {seed: 791, low: -1, high: 1}}
    w: {shape: [71, 1, 4, 4], formula: {seed: 792, low: -1, high: 1}, view: channels-last}
  expect: {shape: [8, 1, 16, 16], digest: "390b4064df3800bb206d4515a8c336035f989617188b1204d1584f8072b06561"}
- id: conv_grad_input/layers/c8to33-in32x32-k3x3-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 32, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 33, 15, 15], formula: {seed: 51, low: -2, high: 2}}
    w: {shape: [33, 8, 3, 3], formula: {seed: 52, low: -2, high: 2}}
  expect: {shape: [1, 8, 32, 32], digest: "8b0c1c35c96d028460bd31b3e2e5cdb9fe35ecd937698f8cf6b46d42a209bc2b"}
- id: conv_grad_input/layers/n3-c64to32-in71x4-k1x1-s2x2-d2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 71, 4], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 32, 36, 2], formula: {seed: 715, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 64, 1, 1], formula: {seed: 716, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [3, 64, 71, 4], digest: "98a250f3dfa223818ab7034218b0bf9e65a1a348aa2d95f50f7a63ea901eadf6"}
- id: conv_grad_input/layers/n3-c4to64-in66x11-k3x11-s3x11-p0x1to1x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 4, 66, 11], strides: [3, 11], pads: [0, 1, 1, 2]}
  inputs:
    dy: {shape: [3, 64, 22, 1], formula: {seed: 486, low: -1, high: 1}}
    w: {shape: [64, 4, 3, 11], formula: {seed: 487, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 4, 66, 11], digest: bdcc07f012231518f6b36740866cefa94f6638d95908a58e734ba92c053c2592}
- id: conv_grad_input/layers/c3to3-in5-k5-s5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5], strides: [5]}
  inputs:
    dy: {shape: [1, 3, 1], formula: {seed: 639, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 5], formula: {seed: 640, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 5], digest: "6541eee9a93bfa5185f679adfae65db4192cbddf30badf0ccc54fef44be33160"}
- id: conv_grad_input/layers/c4to45-in2x16x16-k5x1x1-s2x2x2-d2x2x2-p3x0x0to4x0x0-w-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 2, 16, 16], strides: [2, 2, 2], pads: [3, 0, 0, 4, 0, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 45, 1, 8, 8], formula: {seed: 487, low: -2, high: 2}, view: transposed}
    w: {shape: [45, 4, 5, 1, 1], formula: {seed: 488, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 4, 2, 16, 16], digest: fe04b3ff5e98d6a68850ff96c811fb2b5b31de113e44905baaad164d863985e5}
- id: conv_grad_input/layers/n3-g129-c129to129-in8x3-k3x3-s4x4-p4x1to2x1-w-channels-last-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 129, 8, 3], strides: [4, 4], pads: [4, 1, 2, 1], groups: 129}
  inputs:
    dy: {shape: [3, 129, 3, 1], formula: {seed: 60, low: -5, high: 5}}
    w: {shape: [129, 1, 3, 3], formula: {seed: 61, low: -5, high: 5}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 129, 8, 3], digest: "2dc0dd065ff117742dc47173fd7ebba65c00d35b9998abc22e0dc54efe189564"}
- id: conv_grad_input/layers/g2-c2to2-in67x67-k5x5-s4x1-p2x1to1x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 67, 67], strides: [4, 1], pads: [2, 1, 1, 0], groups: 2}
  inputs:
    dy: {shape: [1, 2, 17, 64], formula: {seed: 614, low: -3, high: 3}}
    w: {shape: [2, 1, 5, 5], formula: {seed: 615, low: -3, high: 3}}
  expect: {shape: [1, 2, 67, 67], digest: "1b94a0beff3b2dc7e5d537ec3f6688e11b84204766756ddd2ebf75b6813bce74"}
- id: conv_grad_input/layers/n3-g8-c8to1072-in7x15-k4x4-s3x3-d2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 8, 7, 15], strides: [3, 3], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [3, 1072, 1, 3], formula: {seed: 603, low: -1, high: 1}}
    w: {shape: [1072, 1, 4, 4], formula: {seed: 604, low: -1, high: 1}}
  expect: {shape: [3, 8, 7, 15], digest: b5d3884aac7095c8a492197348a28cdf88ab40b5c7dd0b49d952fe3de69eb8a4}
- id: conv_grad_input/layers/n16-c45to3-in1x8-k1x1-s3x2-x-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 45, 1, 8], strides: [3, 2]}
  inputs:
    dy: {shape: [16, 3, 1, 4], formula: {seed: 128, low: -8192, high: 8192}}
    w: {shape: [3, 45, 1, 1], formula: {seed: 129, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [16, 45, 1, 8], digest: e086d6b20e2e8f99c963855d70675c8d5d6bb497be7471d263e3bf95bf520a36}
- id: conv_grad_input/layers/n17-c3to3-in57-k1-s2-w-stepped-x-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 3, 57], strides: [2]}
  inputs:
    dy: {shape: [17, 3, 29], formula: {seed: 460, low: -536870912, high: 536870912}}
    w: {shape: [3, 3, 1], formula: {seed: 461, low: -3, high: 3}, view: stepped}
  out: {view: transposed, fill: finite}
  expect: {shape: [17, 3, 57], digest: "365974c6b94a64f0246d764763c9b5aa9f601b1271da1b31ac9f5840590afc1c"}
- id: conv_grad_input/layers/c28to32-in5x3-k5x5-s2x2-p0x0to0x2-w-offset-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 28, 5, 3], strides: [2, 2], pads: [0, 0, 0, 2]}
  inputs:
    dy:
      shape: [1, 32, 1, 1]
      data: |
        -1 1 1 -1 1 1 1 1 1 -1 1 1 -1 -1 1 -1 1 1 1 1 1 -1 1 -1 -1 1 -1 1 1 1 -1 1
      view: stepped
    w: {shape: [32, 28, 5, 5], formula: {seed: 772, low: -1, high: 1}, view: offset}
  expect: {shape: [1, 28, 5, 3], digest: "9490e4fd3ebd3e1f80198703426cf5109f7abc11439ef0bab73b126c44772c29"}
- id: conv_grad_input/layers/c96to64-in64-k2-d3-p1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 96, 64], pads: [1, 1], dilations: [3]}
  inputs:
    dy: {shape: [1, 64, 63], formula: {seed: 377, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 96, 2], formula: {seed: 378, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 96, 64], digest: "3a6bbfb08455db109728b6f1e1e6183b77b46e6daa46c739ceda5bae0fad002d"}
- id: conv_grad_input/layers/c16to69-in3x64-k3x3-w-channel-slice-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 3, 64]}
  inputs:
    dy: {shape: [1, 69, 1, 62], formula: {seed: 434, low: -1, high: 1}, view: channels-last}
    w: {shape: [69, 16, 3, 3], formula: {seed: 435, low: -1, high: 1}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [1, 16, 3, 64], digest: "08b28848b1dd16a95d2577ed653b7be08a6b9da8584bda9462005827a4d1086d"}
- id: conv_grad_input/layers/n8-g33-c33to33-in1x28-k3x3-s3x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 33, 1, 28], strides: [3, 3], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 10], formula: {seed: 757, low: -5, high: 5}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 758, low: -5, high: 5}}
  expect: {shape: [8, 33, 1, 28], digest: "696c729a928b83679e8db2a49672dd93f1caab2533af5fa80a54b5bf3070e216"}
- id: conv_grad_input/layers/c1to20-in12x128-k7x7-s2x2-x-offset-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 12, 128], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 20, 3, 61], formula: {seed: 302, low: -1, high: 1}, view: offset}
    w: {shape: [20, 1, 7, 7], formula: {seed: 303, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [1, 1, 12, 128], digest: cf16afa7a22bc89fd9e5347dc1c59cc4113256f32aeb268d47bf5de28e6fa6ea}
- id: conv_grad_input/layers/n2-g2-c2to2-in32x32-k3x3-p1x1-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 2, 32, 32], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [2, 2, 32, 32], formula: {seed: 576, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: -5 -3 -3 -1 -1 -1 -3 -5 -1 -5 -2 5 4 2 2 4 -4 1}
  out: {view: stepped}
  expect: {shape: [2, 2, 32, 32], digest: da6156e65c4b3c1c733faa0c92554edee68f089402b555eb6ce3a1a095fa773d}
- id: conv_grad_input/layers/n3-c4to40-in14x14-k3x3-s2x2-p1x1-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 4, 14, 14], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 40, 7, 7], formula: {seed: 158, low: -8192, high: 8192}, view: offset}
    w: {shape: [40, 4, 3, 3], formula: {seed: 159, low: -3, high: 3}}
  expect: {shape: [3, 4, 14, 14], digest: "5576ae9794abd0d4378148afff8eda3661bf946a4402a6d77e377ade5071c331"}
- id: conv_grad_input/layers/c1to268-in64-k5-d2-p4-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 64], pads: [4, 4], dilations: [2]}
  inputs:
    dy: {shape: [1, 268, 64], formula: {seed: 999, low: -1, high: 1}}
    w: {shape: [268, 1, 5], formula: {seed: 1000, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 64], digest: f79ecfc229200ec7219605f0de049988fd1bb39ab6ad427432003a8547baf671}
- id: conv_grad_input/layers/c48to21-in72x4-k3x4-s3x4-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 72, 4], strides: [3, 4]}
  inputs:
    dy: {shape: [1, 21, 24, 1], formula: {seed: 219, low: -3, high: 3}, view: padded-rows}
    w: {shape: [21, 48, 3, 4], formula: {seed: 220, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 48, 72, 4], digest: "3ca487eaaf9473e93bc7a3f6dc4375dcc2e2b61dc41967b77e0e758cdcf7f21b"}
- id: conv_grad_input/layers/n8-g16-c16to16-in33x1-k3x3-s2x1-p0x0to0x3-w-channels-last-x-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 16, 33, 1], strides: [2, 1], pads: [0, 0, 0, 3], groups: 16}
  inputs:
    dy: {shape: [8, 16, 16, 2], formula: {seed: 571, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 572, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 16, 33, 1], digest: "36203e09ddc7f979640d512415689638f8706f64ae315e060d1182f82498c708"}
- id: conv_grad_input/layers/n8-c16to16-in1x64-k3x3-p1x1-x-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 1, 64], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 16, 1, 64], formula: {seed: 446, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 16, 3, 3], formula: {seed: 447, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 16, 1, 64], digest: ba3849ecd94aea73026934e108256633c26b1b391e04eef2208206ca0ee22bb1}
- id: conv_grad_input/layers/n17-c4to29-in1x2x2-k3x6x6-d3x3x3-p3x7x7-w-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 4, 1, 2, 2], pads: [3, 7, 7, 3, 7, 7], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [17, 29, 1, 1, 1], formula: {seed: 968, low: -1, high: 1}, view: channels-last}
    w: {shape: [29, 4, 3, 6, 6], formula: {seed: 969, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [17, 4, 1, 2, 2], digest: "5626d9a8f1d7364b61839a6d47fdc7e1519abda6704ab341fe8d34575f0faa8e"}
- id: conv_grad_input/layers/g16-c16to16-in12x64-k1x5-s2x2-d2x2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 12, 64], strides: [2, 2], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 6, 28], formula: {seed: 59, low: -5, high: 5}}
    w: {shape: [16, 1, 1, 5], formula: {seed: 60, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 16, 12, 64], digest: "17ba3b80ee5501518a369aca2209c5f9ca7261281c8d38baaf3a250a9cfec5a6"}
- id: conv_grad_input/layers/g33-c33to132-in68x7-k4x4-s2x2-d2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 68, 7], strides: [2, 2], dilations: [2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 132, 31, 1], formula: {seed: 564, low: -3, high: 3}}
    w: {shape: [132, 1, 4, 4], formula: {seed: 565, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 33, 68, 7], digest: "9fd08cf43c97d83927e46f00baf28b045683a619d524718cba7c69bd1ae2e6a9"}
- id: conv_grad_input/layers/n8-g8-c8to2144-in4-k5-p0to1-w-stepped-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 8, 4], pads: [0, 1], groups: 8}
  inputs:
    dy: {shape: [8, 2144, 1], formula: {seed: 676, low: -1, high: 1}, view: offset}
    w: {shape: [2144, 1, 5], formula: {seed: 677, low: -1, high: 1}, view: stepped}
  expect: {shape: [8, 8, 4], digest: "593396ca135e00db578e5d5090c61bcc2386e2805c136869a5335a057de11c87"}
- id: conv_grad_input/layers/c13to64-in1x259-k3x3-s3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 13, 1, 259], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 87], formula: {seed: 56, low: -1, high: 1}}
    w: {shape: [64, 13, 3, 3], formula: {seed: 57, low: -1, high: 1}}
  expect: {shape: [1, 13, 1, 259], digest: "48a80c03c4f3ea12817bfcfa20026b517877c274ecc249d2d16b7f85a09d45a4"}
- id: conv_grad_input/layers/n3-g3-c135to9-in1x11-k1x1-s3x3-w-transposed-y-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 135, 1, 11], strides: [3, 3], groups: 3}
  inputs:
    dy: {shape: [3, 9, 1, 4], formula: {seed: 958, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [9, 45, 1, 1], formula: {seed: 959, low: -3, high: 3}, view: transposed}
  expect: {shape: [3, 135, 1, 11], digest: "7150c75c1e2505a3bee4a5e0be93d12155339b154406402b1ae93827d528543f"}
- id: conv_grad_input/layers/n17-c45to47-in8-k3-d2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 45, 8], dilations: [2]}
  inputs:
    dy: {shape: [17, 47, 4], formula: {seed: 992, low: -2, high: 2}}
    w: {shape: [47, 45, 3], formula: {seed: 993, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 45, 8], digest: "4c66807ceba32a9921e6284c5e94a39d047cddf5a707dc82d1416bfb7763e3cf"}
