# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_transpose
tags: [layers]
cases:
- id: conv_transpose/layers/n8-g16-c16to16-in4x4-k1x1-s3x3-op1x1-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 16, 4, 4], formula: {seed: 624, low: -8192, high: 8192}}
    w: {shape: [16, 1, 1, 1], formula: {seed: 625, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 16, 11, 11], digest: ec085e01ed5365bcbd91efe7a5ef38b5ad87e0e90f7936ec85684d44bc57b22a}
- id: conv_transpose/layers/n9-g2-c2to2-in13x41-k1x1-bias-w-stepped-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [9, 2, 13, 41], formula: {seed: 689, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 1, 1], formula: {seed: 690, low: -536870912, high: 536870912}, view: stepped}
    bias: {shape: [2], formula: {seed: 691, low: -3, high: 3}}
  expect: {shape: [9, 2, 13, 41], digest: "1ae43f2d433d3f7dfea5767bce220cb71cd3dfeecf361fba77b26e41d6d2d97d"}
- id: conv_transpose/layers/n8-g33-c33to33-in1x3-k3x3-s4x4-d1x4-op1x3-bias-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], dilations: [1, 4], groups: 33, output_padding: [1, 3]}
  inputs:
    x: {shape: [8, 33, 1, 3], formula: {seed: 935, low: -5, high: 5}, view: channel-slice}
    w: {shape: [33, 1, 3, 3], formula: {seed: 936, low: -5, high: 5}, view: channels-last}
    bias: {shape: [33], formula: {seed: 937, low: -30, high: 30}}
  expect: {shape: [8, 33, 4, 20], digest: dfcb6c018e2b01dc8eec91fe018e7ef1b2908d699949e7e03ccc50b0ba6f1545}
- id: conv_transpose/layers/n16-c16to1-in1x5x1-k4x4x4-p0x0x0to0x0x1-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 0, 0, 0, 1]}
  inputs:
    x: {shape: [16, 16, 1, 5, 1], formula: {seed: 95, low: -1, high: 1}}
    w: {shape: [16, 1, 4, 4, 4], formula: {seed: 96, low: -1, high: 1}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 1, 4, 8, 3], digest: ea6b6678cb42347e2ea6f8ef59d48dc94fe95dea08355a85bbc3cfeb9109dece}
- id: conv_transpose/layers/g2-c2to4-in23x23-k2x2-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 23, 23], formula: {seed: 228, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 2, 2, 2], formula: {seed: 229, low: -3, high: 3}, view: channels-last}
    bias: {shape: [4], formula: {seed: 230, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 46, 46], digest: "7c9d42955773420468e11de76efa0593c0be4d2896a27bec0f5680d83d479807"}
- id: conv_transpose/layers/n9-c74to4-in1x1x1-k3x6x3-s4x4x4-p1x2x1to1x3x1-w-stepped-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4, 4], pads: [1, 2, 1, 1, 3, 1]}
  inputs:
    x: {shape: [9, 74, 1, 1, 1], formula: {seed: 69, low: -1, high: 1}}
    w: {shape: [74, 4, 3, 6, 3], formula: {seed: 70, low: -1, high: 1}, view: stepped}
  out: {view: offset, fill: finite}
  expect: {shape: [9, 4, 1, 1, 1], digest: "60eeeace9a7fd9085d35b19d26f64b813d60bbad30300d84a45e1aaf5de6fbd2"}
- id: conv_transpose/layers/c36to8-in1x64-k5x5-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 36, 1, 64], formula: {seed: 371, low: -1, high: 1}, view: channels-last}
    w: {shape: [36, 8, 5, 5], formula: {seed: 372, low: -1, high: 1}}
  expect: {shape: [1, 8, 5, 68], digest: aaf39fd53fa885c7b06e2e7e4cae5d678e11c2ffa1610f598d2e2db7f47e0584}
- id: conv_transpose/layers/n3-g33-c33to33-in35x1-k7x7-p3x3-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [3, 3, 3, 3], groups: 33}
  inputs:
    x: {shape: [3, 33, 35, 1], formula: {seed: 880, low: -536870912, high: 536870912}}
    w: {shape: [33, 1, 7, 7], formula: {seed: 881, low: -3, high: 3}}
    bias: {shape: [33], formula: {seed: 882, low: -3, high: 3}}
  expect: {shape: [3, 33, 35, 1], digest: "74e0f8c8f8fc6fde6d4cf2118e61db2deecb42b494ac5c30561202261e45fdbd"}
- id: conv_transpose/layers/g8-c8to2304-in2-k3-s3-p1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [1, 1], groups: 8}
  inputs:
    x: {shape: [1, 8, 2], data: 3 -1 3 -5 -5 -4 4 4 -5 -1 1 4 5 3 -3 1}
    w: {shape: [8, 288, 3], formula: {seed: 744, low: -5, high: 5}, view: channels-last}
    bias: {shape: [2304], formula: {seed: 745, low: -30, high: 30}}
  expect: {shape: [1, 2304, 4], digest: de585dc56f7088fde219a24cc778a09d949a517e0155a1a4ca817eb24182487d}
- id: conv_transpose/layers/g16-c16to16-in2x76-k5x5-p2x2-w-channels-last-x-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 2, 76], formula: {seed: 585, low: -3, high: 3}, view: offset}
    w: {shape: [16, 1, 5, 5], formula: {seed: 586, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 2, 76], digest: "35d03646770e239c8e8d7214ff998686bf4472769530223c1e5711223b07c019"}
- id: conv_transpose/layers/c28to1-in129x1-k7x7-p3x2to0x0-bias-w-offset-x-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 2, 0, 0]}
  inputs:
    x: {shape: [1, 28, 129, 1], formula: {seed: 491, low: -1, high: 1}, view: channel-slice}
    w: {shape: [28, 1, 7, 7], formula: {seed: 492, low: -1, high: 1}, view: offset}
    bias: {shape: [1], data: "-18"}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 132, 5], digest: b85748e70266e4b4c4d05ae8262093b67dd958201bf054adf126e7df3b69561b}
- id: conv_transpose/layers/g129-c129to129-in3x3-k3x3-s3x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], groups: 129}
  inputs:
    x: {shape: [1, 129, 3, 3], formula: {seed: 189, low: -5, high: 5}, view: channel-slice}
    w: {shape: [129, 1, 3, 3], formula: {seed: 190, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 129, 9, 9], digest: b2869b9ce8ff02d3b93b29a4807148eebcf30d3e1c2f37c9d76d5cbdabe84e16}
- id: conv_transpose/layers/n16-c64to4-in1x4-k7x7-s2x2-p3x3-op1x1-w-padded-rows-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 64, 1, 4], formula: {seed: 241, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 4, 7, 7], formula: {seed: 242, low: -1, high: 1}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [16, 4, 2, 8], digest: "5edddd9752314a3c85a55c16cd0e9ed53ed1a67166fe7eee661af8b3b87c523b"}
- id: conv_transpose/layers/c260to64-in33x1-k1x1-s2x1-op1x0-bias-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 260, 33, 1], formula: {seed: 65, low: -2, high: 2}, view: transposed}
    w: {shape: [260, 64, 1, 1], formula: {seed: 66, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 67, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 64, 66, 1], digest: adcaae4b5898035b562b79e8fd88deff5c1b3c746733b0945e652975fe39df4f}
- id: conv_transpose/layers/n8-c25to4-in1x16-k7x7-s2x2-p3x0to0x0-bias-w-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [3, 0, 0, 0]}
  inputs:
    x: {shape: [8, 25, 1, 16], formula: {seed: 793, low: -1, high: 1}}
    w: {shape: [25, 4, 7, 7], formula: {seed: 794, low: -1, high: 1}, view: offset}
    bias: {shape: [4], data: -22 -14 30 -2}
  expect: {shape: [8, 4, 4, 37], digest: f4dfab03a31fb4a8615fd41161bc1f2b618cf172685d68a762fa7a9b99eb09ca}
- id: conv_transpose/layers/g2-c32to80-in3x15-k3x3-s3x3-op0x2-bias-w-padded-rows-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], groups: 2, output_padding: [0, 2]}
  inputs:
    x: {shape: [1, 32, 3, 15], formula: {seed: 847, low: -2, high: 2}}
    w: {shape: [32, 40, 3, 3], formula: {seed: 848, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [80], formula: {seed: 849, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [1, 80, 9, 47], digest: c51824a41af6457e07600b632a3816d44efd9d71e68629dbe22c28e73c59d485}
- id: conv_transpose/layers/c1to1-in35x64-k3x3-s2x2-p1x0to0x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 1, 35, 64], formula: {seed: 978, low: -5, high: 5}}
    w: {shape: [1, 1, 3, 3], data: -5 3 -1 -4 -5 5 4 2 1}
    bias: {shape: [1], data: "4"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 70, 128], digest: cf62d4f7cb35e6440520e6c4612b94a23d699912edcd0063023fb0fa4433315e}
- id: conv_transpose/layers/c75to64-in8x8-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 75, 8, 8], formula: {seed: 31, low: -3, high: 3}, view: channels-last}
    w: {shape: [75, 64, 1, 1], formula: {seed: 32, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [64], formula: {seed: 33, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 8, 8], digest: b387f622fbefcae93d8a3b98154411bafa1b18d92d5ca272965776c1bc5506db}
- id: conv_transpose/layers/n8-c44to1-in71-k10-s2-d3-p13-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], pads: [13, 13], dilations: [3]}
  inputs:
    x: {shape: [8, 44, 71], formula: {seed: 260, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [44, 1, 10], formula: {seed: 261, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 1, 142], digest: "2a60e8361fcae62731e6cd2fb1d730400d2756fefcf0e01e7925a2babd8997cb"}
- id: conv_transpose/layers/n3-g16-c16to16-in44-k1-w-offset-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 16}
  inputs:
    x: {shape: [3, 16, 44], formula: {seed: 574, low: -9, high: 9}}
    w: {shape: [16, 1, 1], data: 8 7 5 6 2 -3 1 -2 6 5 -1 -2 -9 -4 -5 -9, view: offset}
  out: {view: offset}
  expect: {shape: [3, 16, 44], digest: a6e6be94e50b1fca9b83f6e05dbc38d55c252f257fab9614d404baad2479db4e}
- id: conv_transpose/layers/n8-c269to1-in1x1x4-k4x4x4-d2x2x3-op1x1x2-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [2, 2, 3], output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [8, 269, 1, 1, 4], formula: {seed: 286, low: -1, high: 1}}
    w: {shape: [269, 1, 4, 4, 4], formula: {seed: 287, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 8, 8, 15], digest: "1c6ce4b449032d8b06e1c7230ea4b4d99385e51d930326afc3cf448f56e3276a"}
- id: conv_transpose/layers/n16-g2-c8to8-in1x1x8-k5x5x5-s3x1x3-p2x2x2-op1x0x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 1, 3], pads: [2, 2, 2, 2, 2, 2], groups: 2, output_padding: [1, 0, 1]}
  inputs:
    x: {shape: [16, 8, 1, 1, 8], formula: {seed: 836, low: -8192, high: 8192}}
    w: {shape: [8, 4, 5, 5, 5], formula: {seed: 837, low: -3, high: 3}}
  expect: {shape: [16, 8, 2, 1, 23], digest: "4299d54e733bc261f4256636d26512e665d92d9cfbfd4bed5ff1d317ae88bb00"}
- id: conv_transpose/layers/g48-c48to48-in1x47-k3x10-s4x4-p1x4to1x5-op0x2-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [1, 4, 1, 5], groups: 48, output_padding: [0, 2]}
  inputs:
    x: {shape: [1, 48, 1, 47], formula: {seed: 392, low: -8192, high: 8192}}
    w: {shape: [48, 1, 3, 10], formula: {seed: 393, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 394, low: -3, high: 3}}
  expect: {shape: [1, 48, 1, 187], digest: "634e2cf5fa72baf14d28bd4f27f8dd5ba797e34463742850ebcdfc0c4242a889"}
- id: conv_transpose/layers/n8-c3to75-in64-k2-p1-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [8, 3, 64], formula: {seed: 211, low: -3, high: 3}}
    w: {shape: [3, 75, 2], formula: {seed: 212, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [8, 75, 63], digest: "3bdfa82bee3734d0926f0ab1178e077a778ffb6ba74da253c1d1fedbc00bb5f0"}
- id: conv_transpose/layers/n3-g144-c144to144-in1x1-k3x3-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 144}
  inputs:
    x: {shape: [3, 144, 1, 1], formula: {seed: 358, low: -8192, high: 8192}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 359, low: -3, high: 3}}
    bias: {shape: [144], formula: {seed: 360, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 144, 3, 3], digest: "1c41a89781ee72505c5598ac599d6a0640813cc12ee511342b85a608ddb0394c"}
- id: conv_transpose/layers/n16-g2-c2to2-in2x76-k3x3-s4x4-p5x0to2x1-op2x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [5, 0, 2, 1], groups: 2, output_padding: [2, 1]}
  inputs:
    x: {shape: [16, 2, 2, 76], formula: {seed: 819, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: -1 3 3 3 4 1 -3 1 -4 -3 2 4 3 2 -4 4 3 2}
    bias: {shape: [2], data: 16 26}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 2, 2, 303], digest: "79fed9e194d99f84470bc95b36a97242ef321ce493369ed3fca5640a43d33e71"}
- id: conv_transpose/layers/g2-c46to16-in3x12x4-k1x1x9-s1x3x1-p1x1x1to1x1x3-op0x1x0-bias-w-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 3, 1], pads: [1, 1, 1, 1, 1, 3], groups: 2, output_padding: [0, 1, 0]}
  inputs:
    x: {shape: [1, 46, 3, 12, 4], formula: {seed: 210, low: -8192, high: 8192}}
    w: {shape: [46, 8, 1, 1, 9], formula: {seed: 211, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [16], formula: {seed: 212, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 16, 1, 33, 8], digest: c977ceaad04d216b310bce7918773b2e8e94a9de64b0fe1892fb53684503ce73}
- id: conv_transpose/layers/n2-g2-c16to2-in131x4-k1x1-bias-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 16, 131, 4], formula: {seed: 938, low: -8192, high: 8192}, view: transposed}
    w: {shape: [16, 1, 1, 1], formula: {seed: 939, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 940, low: -3, high: 3}}
  expect: {shape: [2, 2, 131, 4], digest: "22d6efe4be5c865af39c6066f9fef776e0709e18612b9bfa7a9619814aba345d"}
- id: conv_transpose/layers/g2-c8to128-in64-k3-s3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [1, 8, 64], formula: {seed: 757, low: -5, high: 5}, view: channels-last}
    w: {shape: [8, 64, 3], formula: {seed: 758, low: -5, high: 5}, view: channels-last}
    bias: {shape: [128], formula: {seed: 759, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 128, 192], digest: "96a6cc9abe1cc57165a5805d5b19c977816c7c28ef0abe05ea4794887f054f0e"}
- id: conv_transpose/layers/g2-c64to64-in32-k10-d4-p18-op1-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [18, 18], dilations: [4], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1, 64, 32], formula: {seed: 88, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 32, 10], formula: {seed: 89, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 33], digest: "47e12ed19c6d4bdde2c70563bc07841ca05aca2c7b4bfd2562762111e2d1e3ba"}
- id: conv_transpose/layers/n17-c32to31-in29-k1-y-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [17, 32, 29], formula: {seed: 551, low: -3, high: 3}}
    w: {shape: [32, 31, 1], formula: {seed: 552, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [17, 31, 29], digest: "87e05860256cb18f7ced65262d2443657ce5f09df398feeffcdfa85ab96bb0d2"}
- id: conv_transpose/layers/n8-c1to1-in32x32-k3x3-s2x2-op1x1-w-transposed-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 1, 32, 32], formula: {seed: 525, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 3, 3], formula: {seed: 526, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [8, 1, 66, 66], digest: "28fcc48b66e3e91c05c6aec4a5e23d7c0ac47b767b82129c5759c4755509b454"}
- id: conv_transpose/layers/n16-c77to20-in1x1-k3x3-s3x3-bias-w-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [16, 77, 1, 1], formula: {seed: 892, low: -1, high: 1}}
    w: {shape: [77, 20, 3, 3], formula: {seed: 893, low: -1, high: 1}, view: offset}
    bias: {shape: [20], formula: {seed: 894, low: -30, high: 30}}
  expect: {shape: [16, 20, 3, 3], digest: e0a32f7083332b9b4e84b73e56655dad5061171df8eea7cb9cf8224944c2b8dd}
- id: conv_transpose/layers/n16-c64to3-in12x1-k6x1-s6x1-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [6, 1]}
  inputs:
    x: {shape: [16, 64, 12, 1], formula: {seed: 387, low: -1, high: 1}}
    w: {shape: [64, 3, 6, 1], formula: {seed: 388, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: 2 -8 30}
  out: {view: channels-last}
  expect: {shape: [16, 3, 72, 1], digest: "22191545c99e4ebb78016cceb315bb4d27298e056cd3b919fdea8fe252559c2e"}
- id: conv_transpose/layers/g48-c48to96-in3x3-k6x6-bias-w-transposed-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 48}
  inputs:
    x: {shape: [1, 48, 3, 3], formula: {seed: 275, low: -3, high: 3}}
    w: {shape: [48, 2, 6, 6], formula: {seed: 276, low: -3, high: 3}, view: transposed}
    bias: {shape: [96], formula: {seed: 277, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [1, 96, 8, 8], digest: "4cecc34bd7fde9932f431b7cf2f9a10ae926c74b6b364f721b91760e9aadb346"}
- id: conv_transpose/layers/n2-g16-c48to48-in16x14-k1x1-p2x2to2x0-bias-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 0], groups: 16}
  inputs:
    x: {shape: [2, 48, 16, 14], formula: {seed: 499, low: -5, high: 5}}
    w: {shape: [48, 3, 1, 1], formula: {seed: 500, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 501, low: -30, high: 30}}
  out: {view: transposed, fill: finite}
  expect: {shape: [2, 48, 12, 12], digest: c507e4bd3e8b804e1a0fc54e3508bcf0ae37b083cc471f34a890f096fbd4549d}
- id: conv_transpose/layers/c69to1-in1x14x1-k3x11x11-d2x2x2-p0x1x0to0x0x0-op0x0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 1, 0, 0, 0, 0], dilations: [2, 2, 2], output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [1, 69, 1, 14, 1], formula: {seed: 840, low: -1, high: 1}}
    w: {shape: [69, 1, 3, 11, 11], formula: {seed: 841, low: -1, high: 1}}
    bias: {shape: [1], data: "-2"}
  expect: {shape: [1, 1, 5, 33, 22], digest: "14d58d8be1fe6ea2dfe9392820365e891dc94dbd4ec3c3f97d0de444769e5282"}
- id: conv_transpose/layers/n16-g2-c8to2-in45-k3-s3-p4-w-padded-rows-x-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 4], groups: 2}
  inputs:
    x: {shape: [16, 8, 45], formula: {seed: 753, low: -3, high: 3}, view: offset}
    w: {shape: [8, 1, 3], formula: {seed: 754, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [16, 2, 127], digest: "98751d2eae88198ef92fac2bae649231a7b9c412280d9f84d7882ba7bd9d8cf9"}
- id: conv_transpose/layers/n16-c256to1-in1x4-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 256, 1, 4], formula: {seed: 948, low: -1, high: 1}, view: channels-last}
    w: {shape: [256, 1, 3, 3], formula: {seed: 949, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "6"}
  out: {view: stepped}
  expect: {shape: [16, 1, 1, 4], digest: fde50c961343bd28be95680480bc7a7172ea60ecf836f3b32336f49cdac8d7ea}
- id: conv_transpose/layers/c1to1-in66x128-k1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 1, 66, 128], formula: {seed: 876, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1], data: "1"}
  out: {fill: finite}
  expect: {shape: [1, 1, 66, 128], digest: fd8c21b7bc286d700241adb7a066412038ee4cd7af9892b234a5e14a2eca21f0}
- id: conv_transpose/layers/c79to64-in1x32-k2x2-s2x2-bias-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 79, 1, 32], formula: {seed: 475, low: -2, high: 2}, view: channel-slice}
    w: {shape: [79, 64, 2, 2], formula: {seed: 476, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 477, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 2, 64], digest: "4c08fb3fce87d1e072f881b5cc7ca05e09104bab1f486615ba9197c5d3b69c77"}
- id: conv_transpose/layers/n8-g2-c90to58-in15-k2-s2-op1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [8, 90, 15], formula: {seed: 762, low: -3, high: 3}}
    w: {shape: [90, 29, 2], formula: {seed: 763, low: -3, high: 3}}
    bias: {shape: [58], formula: {seed: 764, low: -30, high: 30}}
  expect: {shape: [8, 58, 31], digest: d5140c9967357d8a4f46d27330d6f1135bb47dedc7db2c37fb1f6d0aa3348d49}
- id: conv_transpose/layers/c3to9-in1x524-k3x4-s4x1-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 1], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 1, 524], formula: {seed: 626, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 9, 3, 4], formula: {seed: 627, low: -3, high: 3}, view: channels-last}
    bias: {shape: [9], data: -18 -26 2 30 -4 6 14 -20 -14}
  out: {view: channels-last}
  expect: {shape: [1, 9, 1, 525], digest: fa73fddfa966d57ed254994178508813c06c8f3f3de9989e7f682ec87c94dcf5}
- id: conv_transpose/layers/n3-g9-c9to9-in5x30-k3x3-s3x3-p1x1-bias-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [3, 9, 5, 30], formula: {seed: 494, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [9, 1, 3, 3], formula: {seed: 495, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 496, low: -3, high: 3}}
  expect: {shape: [3, 9, 13, 88], digest: "8e3dd48988bfdd49295152bdee2e2d2d082d0586f5b3760a2493147bc690c067"}
- id: conv_transpose/layers/c25to16-in1x2x15-k3x3x3-s3x3x3-d2x2x2-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 25, 1, 2, 15], formula: {seed: 960, low: -1, high: 1}}
    w: {shape: [25, 16, 3, 3, 3], formula: {seed: 961, low: -1, high: 1}}
    bias: {shape: [16], formula: {seed: 962, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 5, 8, 47], digest: "02842812121828453dd5126519acdbe374c43c287c6f600114a10bb1b2b5bb21"}
- id: conv_transpose/layers/n2-c20to17-in1x64-k5x5-s2x2-p2x2-op1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 20, 1, 64], formula: {seed: 257, low: -3, high: 3}, view: channels-last}
    w: {shape: [20, 17, 5, 5], formula: {seed: 258, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [2, 17, 2, 128], digest: aae5fcdd72f4f01ce8ed849272d6e4005b8b6a3b3d76e0704021d78af66dc177}
- id: conv_transpose/layers/g48-c48to48-in64-k4-s4-bias-w-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4], groups: 48}
  inputs:
    x: {shape: [1, 48, 64], formula: {seed: 220, low: -5, high: 5}}
    w: {shape: [48, 1, 4], formula: {seed: 221, low: -5, high: 5}, view: transposed}
    bias: {shape: [48], formula: {seed: 222, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 256], digest: "26994daf2a137d675529c7328758cfc90630c0ce30618c2073d76eb3e13e47bb"}
- id: conv_transpose/layers/n3-c128to27-in18x1-k2x2-s4x4-p0x0to1x1-op2x1-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [0, 0, 1, 1], output_padding: [2, 1]}
  inputs:
    x: {shape: [3, 128, 18, 1], formula: {seed: 511, low: -1, high: 1}, view: channels-last}
    w: {shape: [128, 27, 2, 2], formula: {seed: 512, low: -1, high: 1}}
  expect: {shape: [3, 27, 71, 2], digest: "4c0fe68ef30bdf794040026e27ddadba98de1071329b605807c0d76e38361f56"}
- id: conv_transpose/layers/g33-c33to33-in4x4-k5x5-s3x3-p4x4to0x0-op2x2-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [4, 4, 0, 0], groups: 33, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 33, 4, 4], formula: {seed: 995, low: -3, high: 3}}
    w: {shape: [33, 1, 5, 5], formula: {seed: 996, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 33, 12, 12], digest: "943bb3355150950c0cc8fe641579dfd19eeb728e828059a426e8a1297d7792a1"}
- id: conv_transpose/layers/c1to143-in1x1x1-k4x4x4-s4x4x4-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4, 4]}
  inputs:
    x: {shape: [1, 1, 1, 1, 1], data: "-3", view: channel-slice}
    w: {shape: [1, 143, 4, 4, 4], formula: {seed: 507, low: -3, high: 3}}
    bias: {shape: [143], formula: {seed: 508, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 143, 4, 4, 4], digest: "685d043214fade86375153d9a4b0976c5ca3011057cf32e7ae4f7aa80501ed35"}
- id: conv_transpose/layers/c64to64-in1x22-k3x3-s2x2-p1x1to0x0-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 64, 1, 22], formula: {seed: 667, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 64, 3, 3], formula: {seed: 668, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 64, 2, 44], digest: b7c671d483fd1f3a55f589674a61db89981a261831d3877860f1f12b4f535856}
- id: conv_transpose/layers/c20to64-in2x13-k4x3-s4x3
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 3]}
  inputs:
    x: {shape: [1, 20, 2, 13], formula: {seed: 176, low: -2, high: 2}}
    w: {shape: [20, 64, 4, 3], formula: {seed: 177, low: -2, high: 2}}
  expect: {shape: [1, 64, 8, 39], digest: edc3c8f395f07f3da1cbe7a642bfb97196bed54d69f5bc92ba529de0dfd04d42}
- id: conv_transpose/layers/g2-c270to42-in41-k2-p1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1], groups: 2}
  inputs:
    x: {shape: [1, 270, 41], formula: {seed: 306, low: -2, high: 2}}
    w: {shape: [270, 21, 2], formula: {seed: 307, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 42, 40], digest: "335a88437dce0d93580753daa11b79a23cc99105a9f5b76c2c18b2f155e7f3a1"}
- id: conv_transpose/layers/n16-g4-c188to64-in1x2-k1x1-s4x2-op3x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], groups: 4, output_padding: [3, 1]}
  inputs:
    x: {shape: [16, 188, 1, 2], formula: {seed: 789, low: -3, high: 3}}
    w: {shape: [188, 16, 1, 1], formula: {seed: 790, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 791, low: -30, high: 30}}
  expect: {shape: [16, 64, 4, 4], digest: "59df845bf3ce3bd7e067507c73901bef86e4b14e2d400be918ddb69605c33737"}
- id: conv_transpose/layers/n8-g9-c9to18-in4x48-k1x2-s2x2-p1x0to4x1-bias-w-channels-last-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 0, 4, 1], groups: 9}
  inputs:
    x: {shape: [8, 9, 4, 48], formula: {seed: 682, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [9, 2, 1, 2], formula: {seed: 683, low: -3, high: 3}, view: channels-last}
    bias: {shape: [18], formula: {seed: 684, low: -3, high: 3}}
  expect: {shape: [8, 18, 2, 95], digest: b473fa1e85fe82483570a045d62b44be21d6dd50c05345f0cac9494b7024a382}
- id: conv_transpose/layers/g2-c94to90-in1x12x11-k1x1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 94, 1, 12, 11], formula: {seed: 201, low: -3, high: 3}}
    w: {shape: [94, 45, 1, 1, 1], formula: {seed: 202, low: -3, high: 3}}
  expect: {shape: [1, 90, 1, 12, 11], digest: "71ab51dc70e13618ab4581657428cd085934d597365175b8660cfd94bb06ac73"}
- id: conv_transpose/layers/n2-c15to16-in268-k3-s4-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4]}
  inputs:
    x: {shape: [2, 15, 268], formula: {seed: 521, low: -3, high: 3}, view: channels-last}
    w: {shape: [15, 16, 3], formula: {seed: 522, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 1071], digest: "02581064688fd325689ef617a7ff4afc8a7122f4a646d5cee77961607ef689ab"}
- id: conv_transpose/layers/n3-c32to21-in140-k4-p1-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [3, 32, 140], formula: {seed: 955, low: -2, high: 2}}
    w: {shape: [32, 21, 4], formula: {seed: 956, low: -2, high: 2}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [3, 21, 141], digest: be0bd828343ac67bc54cff309ecdbb895904c964ecc4585e83c87660e1131558}
- id: conv_transpose/layers/g8-c8to16-in1x1x41-k3x3x3-s3x3x3-op1x0x0-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], groups: 8, output_padding: [1, 0, 0]}
  inputs:
    x: {shape: [1, 8, 1, 1, 41], formula: {seed: 566, low: -8192, high: 8192}}
    w: {shape: [8, 2, 3, 3, 3], formula: {seed: 567, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 16, 4, 3, 123], digest: "9666d8e4a768b3a3b0f27f8920ba04d1acdacffc3c96f3b3ef669b90e52b330d"}
- id: conv_transpose/layers/c1to47-in44x3-k3x3-s2x2-d6x6-p6x6-op0x3-bias-w-offset-x-channel-slice-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [6, 6, 6, 6], dilations: [6, 6], output_padding: [0, 3]}
  inputs:
    x: {shape: [1, 1, 44, 3], formula: {seed: 312, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [1, 47, 3, 3], formula: {seed: 313, low: -3, high: 3}, view: offset}
    bias: {shape: [47], formula: {seed: 314, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 47, 87, 8], digest: de46b091740afcbd82d62e05cd4f653014c65af5140e075ade056d3f72fe2d9f}
- id: conv_transpose/layers/n3-g9-c9to18-in137-k3-s4-p0to3-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], pads: [0, 3], groups: 9}
  inputs:
    x: {shape: [3, 9, 137], formula: {seed: 676, low: -8192, high: 8192}}
    w: {shape: [9, 2, 3], formula: {seed: 677, low: -3, high: 3}, view: channels-last}
    bias: {shape: [18], formula: {seed: 678, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 18, 544], digest: "45fbf6f71ca1aa34c971a1075c7e8d76690341aedbf9e8bbb0991137bf48e6a7"}
- id: conv_transpose/layers/n16-g16-c16to16-in1x32-k1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 16}
  inputs:
    x: {shape: [16, 16, 1, 32], formula: {seed: 275, low: -9, high: 9}}
    w: {shape: [16, 1, 1, 1], data: -2 5 -1 9 8 2 3 -5 -7 -1 -4 3 -5 8 -6 3}
  out: {fill: finite}
  expect: {shape: [16, 16, 1, 32], digest: bcdbfa6437105dc82c19abdaa423d020f13ecfcfd3a47bca559b594606bd7c1a}
- id: conv_transpose/layers/n2-c16to28-in17x8-k3x1-s1x2-p1x0-op0x1-bias-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 2], pads: [1, 0, 1, 0], output_padding: [0, 1]}
  inputs:
    x: {shape: [2, 16, 17, 8], formula: {seed: 389, low: -3, high: 3}, view: padded-rows}
    w: {shape: [16, 28, 3, 1], formula: {seed: 390, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [28], formula: {seed: 391, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 28, 17, 16], digest: d38c59de2ee6f48d388d2c650a3f6294a9ba1bb5393ffaec9254697052741479}
- id: conv_transpose/layers/n3-c3to47-in1x141-k1x4-s2x2-op0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 3, 1, 141], formula: {seed: 753, low: -5, high: 5}}
    w: {shape: [3, 47, 1, 4], formula: {seed: 754, low: -5, high: 5}}
    bias: {shape: [47], formula: {seed: 755, low: -30, high: 30}}
  expect: {shape: [3, 47, 1, 285], digest: b4ab4ca310b594dfab0ab4c32e4d7d1a328479fa0d9da06fc1f6c5ad2f07cb63}
- id: conv_transpose/layers/c1to32-in525-k8-p3-bias-w-padded-rows-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3]}
  inputs:
    x: {shape: [1, 1, 525], formula: {seed: 994, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 32, 8], formula: {seed: 995, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [32], formula: {seed: 996, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 32, 526], digest: "94fc11703042b9a2d654044e72b8f61a7b491a3127803810f01757f64cc74f8b"}
- id: conv_transpose/layers/n3-g129-c129to129-in15-k3-s3-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], groups: 129}
  inputs:
    x: {shape: [3, 129, 15], formula: {seed: 888, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [129, 1, 3], formula: {seed: 889, low: -3, high: 3}}
  expect: {shape: [3, 129, 45], digest: bc31eaad1cf83ae532446c9bb51cfb48adf61177b88bfd5edbab0fd494d1b049}
- id: conv_transpose/layers/n8-g8-c8to8-in4x48-k1x1-s1x3-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 3], groups: 8}
  inputs:
    x: {shape: [8, 8, 4, 48], formula: {seed: 645, low: -3, high: 3}}
    w: {shape: [8, 1, 1, 1], formula: {seed: 646, low: -8192, high: 8192}, view: offset}
    bias: {shape: [8], formula: {seed: 647, low: -3, high: 3}}
  expect: {shape: [8, 8, 4, 142], digest: dec184d06e4e66dce0a92a28e571e1515f45b51cc5b88b89232e6dc7f43a91bd}
- id: conv_transpose/layers/g8-c24to616-in1x13-k3x3-d4x4-p4x4-op0x1-bias-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4, 4, 4], dilations: [4, 4], groups: 8, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 24, 1, 13], formula: {seed: 744, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [24, 77, 3, 3], formula: {seed: 745, low: -3, high: 3}, view: channels-last}
    bias: {shape: [616], formula: {seed: 746, low: -3, high: 3}}
  expect: {shape: [1, 616, 1, 14], digest: "4ff9436b4472ff1f503fd3070e518332bc9309ae4e432b26b1fb8e120a7c5597"}
- id: conv_transpose/layers/n3-c1to1-in1x12x48-k3x3x3-s3x1x2-d2x2x2-p2x2x2-w-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 1, 2], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [3, 1, 1, 12, 48], formula: {seed: 302, low: -536870912, high: 536870912}}
    w: {shape: [1, 1, 3, 3, 3], formula: {seed: 303, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [3, 1, 1, 12, 95], digest: "8d3d9d54305c904a321e9364bd1646d630a1bd9b304c9c61e2a96a967774643e"}
- id: conv_transpose/layers/c32to64-in1x48-k3x3-s2x2-p1x1-op1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 32, 1, 48], formula: {seed: 673, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 64, 3, 3], formula: {seed: 674, low: -2, high: 2}, view: channels-last}
    bias: {shape: [64], formula: {seed: 675, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 2, 96], digest: f7d98d47742088217046613df901c5d758f6c4d3379264e79023898d69069d8d}
- id: conv_transpose/layers/n3-g2-c42to2-in16x16-k1x1-s3x3-op1x1-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 42, 16, 16], formula: {seed: 501, low: -3, high: 3}, view: channels-last}
    w: {shape: [42, 1, 1, 1], formula: {seed: 502, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [2], data: -8 -30}
  out: {view: channels-last}
  expect: {shape: [3, 2, 47, 47], digest: "39667a0f2c62585f8a30f3daced472946cfbf6167dbca83bcd21ecfbba1f821c"}
- id: conv_transpose/layers/g36-c36to36-in1x192-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 36}
  inputs:
    x: {shape: [1, 36, 1, 192], formula: {seed: 797, low: -3, high: 3}, view: channels-last}
    w: {shape: [36, 1, 3, 3], formula: {seed: 798, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [36], formula: {seed: 799, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 36, 1, 192], digest: d79e7094e1fd1cf63d7ec74fec1a7cb0bab9296127457065c9cd6734a36c16ae}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1x1-k3x3x3-s1x4x1-d6x1x6-p6x1x6-bias-x-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 4, 1], pads: [6, 1, 6, 6, 1, 6], dilations: [6, 1, 6], groups: 48}
  inputs:
    x: {shape: [16, 48, 1, 1, 1], formula: {seed: 616, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 3, 3, 3], formula: {seed: 617, low: -3, high: 3}}
    bias: {shape: [48], formula: {seed: 618, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [16, 48, 1, 1, 1], digest: "0f88c17c0f0075f4bbc541b25dd9a27e98fd0bc0f7f800558cb51248cca066cc"}
- id: conv_transpose/layers/n16-c3to3-in133-k1-s2-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [16, 3, 133], formula: {seed: 651, low: -5, high: 5}}
    w: {shape: [3, 3, 1], data: 4 5 5 2 -5 2 5 4 -4, view: stepped}
    bias: {shape: [3], data: -6 4 -22}
  out: {fill: finite}
  expect: {shape: [16, 3, 265], digest: "5eae8a740011fa02b438686d1b06b125d11df8b340c4453a46a6162183d99dfd"}
- id: conv_transpose/layers/n16-c1to36-in3x44-k1x2-p2x0to0x0-bias-w-channel-slice-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 0, 0, 0]}
  inputs:
    x: {shape: [16, 1, 3, 44], formula: {seed: 281, low: -9, high: 9}}
    w: {shape: [1, 36, 1, 2], formula: {seed: 282, low: -9, high: 9}, view: channel-slice}
    bias: {shape: [36], formula: {seed: 283, low: -30, high: 30}}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 36, 1, 45], digest: c414db2f03dc68c3e9814d8a1a1bff01929778a5c821a561a82ab2f92f47cce0}
- id: conv_transpose/layers/g9-c9to9-in22x23-k5x5-p1x1to0x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 0, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 22, 23], formula: {seed: 635, low: -3, high: 3}}
    w: {shape: [9, 1, 5, 5], formula: {seed: 636, low: -3, high: 3}}
  expect: {shape: [1, 9, 25, 25], digest: "1b588ff4ee097023044e1b9043af9b09e7b1fc5e413bc381041a50fec37c87c6"}
- id: conv_transpose/layers/n3-g4-c16to4-in2x23x13-k1x1x1-s1x3x3-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 3, 3], groups: 4}
  inputs:
    x: {shape: [3, 16, 2, 23, 13], formula: {seed: 522, low: -8192, high: 8192}}
    w: {shape: [16, 1, 1, 1, 1], formula: {seed: 523, low: -3, high: 3}}
    bias: {shape: [4], formula: {seed: 524, low: -3, high: 3}}
  expect: {shape: [3, 4, 2, 67, 37], digest: "8ae42b9e33b6f6ef3abbc1ca4c7e54dd6f777326094c23c6f20141f8c29137ea"}
- id: conv_transpose/layers/g2-c64to4-in26x5-k6x6-p8x8to5x1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [8, 8, 5, 1], groups: 2}
  inputs:
    x: {shape: [1, 64, 26, 5], formula: {seed: 309, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 2, 6, 6], formula: {seed: 310, low: -1, high: 1}, view: channels-last}
    bias: {shape: [4], data: 30 -6 -24 -18}
  expect: {shape: [1, 4, 18, 1], digest: "17e192355058f57cd6b7fe65cb8582632e00439c494409b705d4994cf9d2ea75"}
- id: conv_transpose/layers/g16-c16to32-in1x141-k4x4-d3x3-p4x4-bias-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4, 4, 4], dilations: [3, 3], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 141], formula: {seed: 936, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 2, 4, 4], formula: {seed: 937, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 938, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 2, 142], digest: "893ce9894457870715ad062416d0476772f7ee55c8252c7f42b799ba5ee34d44"}
- id: conv_transpose/layers/n3-g2-c288to6-in1x1x23-k2x2x2-s2x2x2-op0x0x1-bias-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], groups: 2, output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [3, 288, 1, 1, 23], formula: {seed: 335, low: -1, high: 1}, view: transposed}
    w: {shape: [288, 3, 2, 2, 2], formula: {seed: 336, low: -1, high: 1}}
    bias: {shape: [6], data: 14 -20 -6 -30 -22 -22}
  expect: {shape: [3, 6, 2, 2, 47], digest: b1325e810d53c0ed369be0cba59810bb29ba6a3f00c4aa49e064669566c037bd}
- id: conv_transpose/layers/g9-c9to9-in69x8-k3x3-s2x2-p0x0to0x1-op0x1-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 0, 0, 1], groups: 9, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 9, 69, 8], formula: {seed: 148, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 149, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [1, 9, 139, 17], digest: "618a9c5ec682d46a9aae161ecac7281959a22c0fc5bd97535ac3097cbf82952a"}
- id: conv_transpose/layers/n2-g2-c2to2-in17x17-k7x7-s2x2-bias-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [2, 2, 17, 17], formula: {seed: 389, low: -3, high: 3}, view: transposed}
    w: {shape: [2, 1, 7, 7], formula: {seed: 390, low: -3, high: 3}, view: channels-last}
    bias: {shape: [2], data: -12 12}
  out: {view: channels-last}
  expect: {shape: [2, 2, 39, 39], digest: "77e171f19446fc2a77c5e834e7eada0b89e880547955a169a33ae0b9be9fffcd"}
- id: conv_transpose/layers/n8-g9-c9to9-in1x1x40-k3x3x3-p1x1x3-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 3, 1, 1, 3], groups: 9}
  inputs:
    x: {shape: [8, 9, 1, 1, 40], formula: {seed: 667, low: -3, high: 3}}
    w: {shape: [9, 1, 3, 3, 3], formula: {seed: 668, low: -3, high: 3}}
    bias: {shape: [9], data: -26 6 12 -4 -16 16 -8 -6 -16}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 9, 1, 1, 36], digest: "2879835a2977da26f461401173571903d3775c31d62510066b1efef3a3f7d421"}
- id: conv_transpose/layers/n3-g48-c48to48-in1x31-k3x3-s2x2-p1x0-op1x1-bias-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 0, 1, 0], groups: 48, output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 48, 1, 31], formula: {seed: 650, low: -5, high: 5}, view: channel-slice}
    w: {shape: [48, 1, 3, 3], formula: {seed: 651, low: -5, high: 5}, view: channels-last}
    bias: {shape: [48], formula: {seed: 652, low: -30, high: 30}}
  expect: {shape: [3, 48, 2, 64], digest: d5183ffddde4baf76dea7ca15ac2bdb5bb0754fae5bce63910cdc1ce0f2c23ab}
- id: conv_transpose/layers/n8-g8-c8to8-in12x15x3-k1x1x1-d2x2x2-p0x2x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 2, 1, 0, 2, 1], dilations: [2, 2, 2], groups: 8}
  inputs:
    x: {shape: [8, 8, 12, 15, 3], formula: {seed: 611, low: -9, high: 9}}
    w: {shape: [8, 1, 1, 1, 1], data: -9 -8 4 -5 -1 -3 -3 6}
    bias: {shape: [8], data: -12 -24 -16 4 14 4 8 -10}
  out: {view: channels-last}
  expect: {shape: [8, 8, 12, 11, 1], digest: "09d079140388f4d4ff0e085261aea5d9f90a5cdc3fe4d1a01cd2bfe535aa6a68"}
- id: conv_transpose/layers/n16-g2-c2to4-in1x64-k5x5-s3x3-d4x3-p8x6-op1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [8, 6, 8, 6], dilations: [4, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 2, 1, 64], formula: {seed: 795, low: -3, high: 3}}
    w: {shape: [2, 2, 5, 5], formula: {seed: 796, low: -8192, high: 8192}}
  expect: {shape: [16, 4, 2, 191], digest: "34f0699022b1afa504f94b971eed445407d97c1fc299ed0110bb2feed086bf1d"}
- id: conv_transpose/layers/g8-c24to8-in25x39-k1x1-s3x2-op1x1-w-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 2], groups: 8, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 24, 25, 39], formula: {seed: 847, low: -3, high: 3}}
    w: {shape: [24, 1, 1, 1], formula: {seed: 848, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 8, 74, 78], digest: "4e1b7b3e331e0e889da4ccb8ced74d3fbfdc95b69cd1aa1566f009b47cbf43bf"}
- id: conv_transpose/layers/n16-c4to143-in1x1-k5x5-p2x2-bias-w-channel-slice-x-channels-last-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [16, 4, 1, 1], formula: {seed: 661, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 143, 5, 5], formula: {seed: 662, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [143], formula: {seed: 663, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 143, 1, 1], digest: "38bc96dedcc661cadf7e150161a5f09f5fd35c57a1817f1c77b9b6c2618dc7f6"}
- id: conv_transpose/layers/n8-g2-c64to128-in4-k3-s4-d3-p3-op3-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], pads: [3, 3], dilations: [3], groups: 2, output_padding: [3]}
  inputs:
    x: {shape: [8, 64, 4], formula: {seed: 767, low: -3, high: 3}}
    w: {shape: [64, 64, 3], formula: {seed: 768, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [8, 128, 16], digest: bf827282bf5bf765a96f320acbd79dbba5f246c4197630dc2cf89f87adb76d3e}
- id: conv_transpose/layers/n3-g2-c2to130-in2x16-k1x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [3, 2, 2, 16], formula: {seed: 596, low: -536870912, high: 536870912}}
    w: {shape: [2, 65, 1, 1], formula: {seed: 597, low: -3, high: 3}}
    bias: {shape: [130], formula: {seed: 598, low: -3, high: 3}}
  expect: {shape: [3, 130, 2, 16], digest: e10459356270433cfdf856290f781df29d00d3bac906799feaca0315065f6ad9}
- id: conv_transpose/layers/c32to31-in3x8x29-k1x1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 32, 3, 8, 29], formula: {seed: 105, low: -3, high: 3}}
    w: {shape: [32, 31, 1, 1, 1], formula: {seed: 106, low: -3, high: 3}}
    bias: {shape: [31], formula: {seed: 107, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 31, 3, 8, 29], digest: "8eadecc522c1f41aa212e13ed14c5f19160a5e28f6eab1bf9ac4f49346104a6b"}
- id: conv_transpose/layers/n3-c144to4-in1x16-k3x3-s4x4-d3x3-p3x3-op2x2-bias-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [3, 3, 3, 3], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 144, 1, 16], formula: {seed: 267, low: -1, high: 1}}
    w: {shape: [144, 4, 3, 3], formula: {seed: 268, low: -1, high: 1}}
    bias: {shape: [4], data: 28 12 -30 18}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 4, 3, 63], digest: "4c4ec07e521a8d81883fa467e3e6f9aa35caec8fbac9868fd80519857015e318"}
- id: conv_transpose/layers/n16-c3to32-in33x1-k1x1-s2x1-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1]}
  inputs:
    x: {shape: [16, 3, 33, 1], formula: {seed: 761, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 32, 1, 1], formula: {seed: 762, low: -5, high: 5}}
  expect: {shape: [16, 32, 65, 1], digest: "19e287b6b9f7b80979ec62cdbae249656bf2416530c53c558040d0336ce654ed"}
- id: conv_transpose/layers/n3-c77to47-in1x32-k1x1-w-channels-last-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [3, 77, 1, 32], formula: {seed: 811, low: -3, high: 3}, view: stepped}
    w: {shape: [77, 47, 1, 1], formula: {seed: 812, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 47, 1, 32], digest: "0b313dda31a5bb6346a6305237b274ec00de22d865256d905f24dfcfd9d83510"}
- id: conv_transpose/layers/n17-c4to64-in1x1x1-k3x3x3-d2x2x2-p4x4x4to0x0x0-bias-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [4, 4, 4, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [17, 4, 1, 1, 1], formula: {seed: 844, low: -2, high: 2}, view: channels-last}
    w: {shape: [4, 64, 3, 3, 3], formula: {seed: 845, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 846, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [17, 64, 1, 1, 1], digest: "46c06a36b17771197decc4377a7a0d5a9302b81a0a48e6f48f5eb6c62b920dc6"}
- id: conv_transpose/layers/g2-c2to2-in28x28-k5x5-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 28, 28], formula: {seed: 778, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [2, 1, 5, 5], formula: {seed: 779, low: -3, high: 3}}
  expect: {shape: [1, 2, 32, 32], digest: d88c950b2272df4495f4fce164cb162cf3256b0521582fdd096bc6b97c7e820d}
- id: conv_transpose/layers/n8-c141to64-in1x8x1-k1x1x1-w-channels-last-x-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [8, 141, 1, 8, 1], formula: {seed: 529, low: -2, high: 2}, view: transposed}
    w: {shape: [141, 64, 1, 1, 1], formula: {seed: 530, low: -2, high: 2}, view: channels-last}
  expect: {shape: [8, 64, 1, 8, 1], digest: bcccf6dbea34fb10a6835c4e7a3ded3e4aa965d55b54330303adb4de10d7b80c}
- id: conv_transpose/layers/g2-c64to154-in3x1x3-k1x5x1-d3x3x3-p1x1x1to2x0x2-op1x2x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 2, 0, 2], dilations: [3, 3, 3], groups: 2, output_padding: [1, 2, 1]}
  inputs:
    x: {shape: [1, 64, 3, 1, 3], formula: {seed: 774, low: -2, high: 2}}
    w: {shape: [64, 77, 1, 5, 1], formula: {seed: 775, low: -2, high: 2}}
    bias: {shape: [154], formula: {seed: 776, low: -30, high: 30}}
  expect: {shape: [1, 154, 1, 14, 1], digest: "1d457ef9befcafcf52c12ce63256c2ec8c9f747aaad58ea39a0ff26cd70423db"}
- id: conv_transpose/layers/n16-c32to96-in1-k5-s2-p2to1-op1-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2, 1], output_padding: [1]}
  inputs:
    x: {shape: [16, 32, 1], formula: {seed: 982, low: -2, high: 2}}
    w: {shape: [32, 96, 5], formula: {seed: 983, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [16, 96, 3], digest: "9999b02eb21ce1a3207a50ec490d6bbaa1819329c296c495c4b4587521836224"}
- id: conv_transpose/layers/n3-c4to268-in1x4-k3x3-s2x2-op1x0-w-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 4, 1, 4], formula: {seed: 918, low: -3, high: 3}}
    w: {shape: [4, 268, 3, 3], formula: {seed: 919, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [3, 268, 4, 9], digest: a8e54ce40aaf4929f8406a22054bd0328df7b84ec7eec96b303f6d64b1c58740}
- id: conv_transpose/layers/n8-g16-c16to16-in1x32-k3x3-s2x2-p1x1-op1x1-x-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 16, 1, 32], formula: {seed: 717, low: -3, high: 3}, view: channel-slice}
    w: {shape: [16, 1, 3, 3], formula: {seed: 718, low: -8192, high: 8192}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [8, 16, 2, 64], digest: c4367d18e9859f8aeb68b02b2c8381674b131f2bd4bc41ba9dfe4be4afb99447}
- id: conv_transpose/layers/n8-g2-c2to64-in32-k3-d2-op1-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [2], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [8, 2, 32], formula: {seed: 840, low: -5, high: 5}, view: stepped}
    w: {shape: [2, 32, 3], formula: {seed: 841, low: -5, high: 5}}
  expect: {shape: [8, 64, 37], digest: "11422a7cd06d5a8323a2cfbba5dbb432e5e46a92e5ac6fa33c9d9fb9d8626998"}
- id: conv_transpose/layers/n16-c12to64-in1x16-k5x1-s5x1-p3x2to1x1-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [5, 1], pads: [3, 2, 1, 1]}
  inputs:
    x: {shape: [16, 12, 1, 16], formula: {seed: 689, low: -3, high: 3}}
    w: {shape: [12, 64, 5, 1], formula: {seed: 690, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [16, 64, 1, 13], digest: "427896745e1bf744607d55a38205d3d5e5aa2ce652995df9ecfa3a1255c5470d"}
- id: conv_transpose/layers/n16-c20to27-in1x1x1-k3x3x3-bias-w-padded-rows-x-stepped-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [16, 20, 1, 1, 1], formula: {seed: 815, low: -1, high: 1}, view: stepped}
    w: {shape: [20, 27, 3, 3, 3], formula: {seed: 816, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [27], formula: {seed: 817, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [16, 27, 3, 3, 3], digest: "9e365056705700a4a4d0ffdf7f26a3784125e72421fa3a6c86125849666e01b3"}
- id: conv_transpose/layers/n3-c23to1-in4x5x32-k2x2x2-s2x2x2-p1x0x0to0x1x1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [1, 0, 0, 0, 1, 1]}
  inputs:
    x: {shape: [3, 23, 4, 5, 32], formula: {seed: 163, low: -2, high: 2}, view: channels-last}
    w: {shape: [23, 1, 2, 2, 2], formula: {seed: 164, low: -2, high: 2}}
    bias: {shape: [1], data: "-30"}
  out: {fill: finite}
  expect: {shape: [3, 1, 7, 9, 63], digest: "257515eb8a6b7f5d6d2bdfca0a53a68cc27fd46f90fde002e830e692dd3a923e"}
- id: conv_transpose/layers/g2-c58to270-in1x1x28-k1x2x1-p0x0x0to0x1x0-bias-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 0, 0, 1, 0], groups: 2}
  inputs:
    x: {shape: [1, 58, 1, 1, 28], formula: {seed: 468, low: -3, high: 3}, view: transposed}
    w: {shape: [58, 135, 1, 2, 1], formula: {seed: 469, low: -3, high: 3}}
    bias: {shape: [270], formula: {seed: 470, low: -30, high: 30}}
  expect: {shape: [1, 270, 1, 1, 28], digest: "514dd09f378d5cfc8ed9b1156391826d5b145f08ad98e53bc13065d94f642d5f"}
- id: conv_transpose/layers/n2-c80to1-in2x68-k6x6-d2x2-p3x5to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 5, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [2, 80, 2, 68], formula: {seed: 491, low: -1, high: 1}, view: channels-last}
    w: {shape: [80, 1, 6, 6], formula: {seed: 492, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 8, 72], digest: c17b555a42dcd9aa96ded7e7b5e91b47a9e6895de1490d62aea9018b141aa2cc}
- id: conv_transpose/layers/n16-c1to1-in23x23-k3x3-p0x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [16, 1, 23, 23], formula: {seed: 628, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1, 1, 3, 3], formula: {seed: 629, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], formula: {seed: 630, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 24, 24], digest: "918e9dee7a20fdc01a983a43d8dbdde1b21bdf77701e0800d0d0214579a9e2d4"}
- id: conv_transpose/layers/n3-c31to80-in33x1-k1x1-s2x2-op0x1-bias-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 31, 33, 1], formula: {seed: 522, low: -3, high: 3}, view: channels-last}
    w: {shape: [31, 80, 1, 1], formula: {seed: 523, low: -3, high: 3}}
    bias: {shape: [80], formula: {seed: 524, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [3, 80, 65, 2], digest: a1bf3c9a161f699a2aa6c98481764fd17a8c34a9c62d0b75af9a44c851814bbc}
- id: conv_transpose/layers/g33-c33to66-in192-k1-w-stepped-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1, 33, 192], formula: {seed: 155, low: -9, high: 9}, view: padded-rows}
    w: {shape: [33, 2, 1], formula: {seed: 156, low: -9, high: 9}, view: stepped}
  expect: {shape: [1, 66, 192], digest: "81e57b7dece1be07a15dbe3c42ba2e2d2ae3a4f874eb3ce981edca6e1f93eaa7"}
- id: conv_transpose/layers/g33-c33to33-in1x9x4-k3x7x4-s4x1x2-p1x3x1-op1x0x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 1, 2], pads: [1, 3, 1, 1, 3, 1], groups: 33, output_padding: [1, 0, 1]}
  inputs:
    x: {shape: [1, 33, 1, 9, 4], formula: {seed: 318, low: -3, high: 3}}
    w: {shape: [33, 1, 3, 7, 4], formula: {seed: 319, low: -3, high: 3}}
    bias: {shape: [33], formula: {seed: 320, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 33, 2, 9, 9], digest: "099603d6f5382cc267d31d898e0b65b60e50ea02722b4e89f94d706499a01560"}
- id: conv_transpose/layers/g2-c192to2-in12x12-k1x1-s4x4-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], groups: 2}
  inputs:
    x: {shape: [1, 192, 12, 12], formula: {seed: 592, low: -3, high: 3}, view: channels-last}
    w: {shape: [192, 1, 1, 1], formula: {seed: 593, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 2, 45, 45], digest: ae0886ac9a2fb3c5e7903682b3f65bf2fe0b206d4daf8ca832e2c615afa7c285}
- id: conv_transpose/layers/c16to4-in65x8-k5x5-p2x2-x-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 16, 65, 8], formula: {seed: 991, low: -3, high: 3}, view: offset}
    w: {shape: [16, 4, 5, 5], formula: {seed: 992, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 4, 65, 8], digest: c4d291e410cc7a386338ae29400c0c55da5abbfe811145df115258efcf9a7109}
- id: conv_transpose/layers/g2-c6to42-in1x9x16-k1x1x1-s2x2x2-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 6, 1, 9, 16], formula: {seed: 889, low: -5, high: 5}, view: channels-last}
    w: {shape: [6, 21, 1, 1, 1], formula: {seed: 890, low: -5, high: 5}}
    bias: {shape: [42], formula: {seed: 891, low: -30, high: 30}}
  expect: {shape: [1, 42, 1, 17, 31], digest: "73edee218008c7f4b7b14e573ef6df422672e8cf7350c59d84dc476d4e349774"}
- id: conv_transpose/layers/c64to272-in1x1x29-k1x1x1-s2x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 64, 1, 1, 29], formula: {seed: 199, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 272, 1, 1, 1], formula: {seed: 200, low: -3, high: 3}, view: channels-last}
    bias: {shape: [272], formula: {seed: 201, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 272, 1, 1, 57], digest: "450366b7a1f6fc41237eed8c894b9a4ab7bef29f6142bed89c35b8a791aee58e"}
- id: conv_transpose/layers/c269to3-in1x45-k3x3-s2x2-p1x1-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 269, 1, 45], formula: {seed: 791, low: -1, high: 1}, view: channel-slice}
    w: {shape: [269, 3, 3, 3], formula: {seed: 792, low: -1, high: 1}}
    bias: {shape: [3], data: 16 22 4}
  expect: {shape: [1, 3, 1, 89], digest: "661c34ecc159e48bea97e119d8309b336fccd001f2e538321bd7a2ba4feae64e"}
- id: conv_transpose/layers/g48-c48to96-in2x69-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 48}
  inputs:
    x: {shape: [1, 48, 2, 69], formula: {seed: 497, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 2, 1, 1], formula: {seed: 498, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [96], formula: {seed: 499, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 96, 2, 69], digest: "0d27ce84cb4b5d7ddfb0995a706728f8a95c1d0452aa4b896cd5fcaeb23aa495"}
- id: conv_transpose/layers/n8-g2-c8to8-in9x16-k2x2-s2x2-p8x8to1x2-op0x1-bias-w-channels-last-x-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [8, 8, 1, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 8, 9, 16], formula: {seed: 553, low: -3, high: 3}, view: offset}
    w: {shape: [8, 4, 2, 2], formula: {seed: 554, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [8], formula: {seed: 555, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 8, 9, 23], digest: "7a22da9c1a8baba43cd5ac2800513985b555e060e135811433a6b0e46d187788"}
- id: conv_transpose/layers/c64to21-in25x21-k1x1-s3x3-op0x2-bias-w-padded-rows-x-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], output_padding: [0, 2]}
  inputs:
    x: {shape: [1, 64, 25, 21], formula: {seed: 569, low: -3, high: 3}, view: transposed}
    w: {shape: [64, 21, 1, 1], formula: {seed: 570, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [21], formula: {seed: 571, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 21, 73, 63], digest: "1cad25a1d812b84b582f63ba2d46e3d91926e2a350c56df58118b838804dae1c"}
- id: conv_transpose/layers/n8-c47to1-in1x135-k3x3-s2x2-op1x1-w-channels-last-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 47, 1, 135], formula: {seed: 205, low: -1, high: 1}, view: channels-last}
    w: {shape: [47, 1, 3, 3], formula: {seed: 206, low: -1, high: 1}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 1, 4, 272], digest: "27fff2a2629abf28fa53e84e4908502b34756d2be4a19f98694f9b656d672015"}
- id: conv_transpose/layers/c21to80-in7x7-k3x3-s2x2-p1x1-op1x1-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 21, 7, 7], formula: {seed: 262, low: -2, high: 2}, view: channels-last}
    w: {shape: [21, 80, 3, 3], formula: {seed: 263, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 80, 14, 14], digest: "945b1a6a25a751abe98e7e97b3320a802c5cddf7791b0962917efb91f98b8b11"}
- id: conv_transpose/layers/g2-c40to32-in19x28-k4x1-p1x4to8x0-bias-x-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 4, 8, 0], groups: 2}
  inputs:
    x: {shape: [1, 40, 19, 28], formula: {seed: 432, low: -3, high: 3}, view: offset}
    w: {shape: [40, 16, 4, 1], formula: {seed: 433, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 434, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 13, 24], digest: bec71b46b2e634ad7dc24069b349b3a6fb339b111220a768716e53ab3126b051}
- id: conv_transpose/layers/n19-g48-c48to48-in4-k3-s3-op1-w-stepped-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], groups: 48, output_padding: [1]}
  inputs:
    x: {shape: [19, 48, 4], formula: {seed: 117, low: -5, high: 5}, view: stepped}
    w: {shape: [48, 1, 3], formula: {seed: 118, low: -5, high: 5}, view: stepped}
  out: {fill: finite}
  expect: {shape: [19, 48, 13], digest: "69e2acb475e9ade1f95d77b036371fcf9d3e120c611f058468a4bcb134ad10b2"}
- id: conv_transpose/layers/n16-c45to3-in16x1-k3x3-s4x4-d2x1-p1x0to0x1-op1x0-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [1, 0, 0, 1], dilations: [2, 1], output_padding: [1, 0]}
  inputs:
    x: {shape: [16, 45, 16, 1], formula: {seed: 645, low: -3, high: 3}}
    w: {shape: [45, 3, 3, 3], formula: {seed: 646, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [16, 3, 65, 2], digest: "1d6fdbc4aeee3fb660e700e2dd596737f60dbaca76556432144e2136ae6335f8"}
- id: conv_transpose/layers/n16-g48-c48to48-in7x1-k1x9-d4x4-p0x16-op1x1-bias-w-channel-slice-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 16, 0, 16], dilations: [4, 4], groups: 48, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 48, 7, 1], formula: {seed: 32, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [48, 1, 1, 9], formula: {seed: 33, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [48], formula: {seed: 34, low: -3, high: 3}}
  expect: {shape: [16, 48, 8, 2], digest: "559444dc2a49bf2d9ea6a8ca434eadfb367197eef4a1968051acc2f0b29c57af"}
- id: conv_transpose/layers/g48-c48to48-in6x12-k3x3-p2x5-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 5, 2, 5], groups: 48}
  inputs:
    x: {shape: [1, 48, 6, 12], formula: {seed: 262, low: -5, high: 5}, view: stepped}
    w: {shape: [48, 1, 3, 3], formula: {seed: 263, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 48, 4, 4], digest: "94bbe6f63ee4b84a21da5a5930fc410b76643938725ac293c459f1f6a3f52127"}
- id: conv_transpose/layers/c1to128-in1x3x4-k3x3x3-s1x4x1-p1x1x1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 4, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 3, 4], data: -3 -2 1 -2 3 2 -3 2 -2 3 -1 2, view: channels-last}
    w: {shape: [1, 128, 3, 3, 3], formula: {seed: 713, low: -3, high: 3}, view: channels-last}
    bias: {shape: [128], formula: {seed: 714, low: -30, high: 30}}
  expect: {shape: [1, 128, 1, 9, 4], digest: d1d98c76c202771ccc9402d9992b1a4dabfecccef558bb4fbdd4e52471e145be}
- id: conv_transpose/layers/g2-c58to128-in129-k3-d6-p6-op4
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {pads: [6, 6], dilations: [6], groups: 2, output_padding: [4]}
  inputs:
    x: {shape: [1, 58, 129], formula: {seed: 674, low: -3, high: 3}}
    w: {shape: [58, 64, 3], formula: {seed: 675, low: -3, high: 3}}
  expect: {shape: [1, 128, 133], digest: d27665dcf41da24582497fcd47b4079b1f53d12508f96cf94512a4e8326617ba}
- id: conv_transpose/layers/g2-c128to150-in9x16-k1x1-bias-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 128, 9, 16], formula: {seed: 333, low: -3, high: 3}}
    w: {shape: [128, 75, 1, 1], formula: {seed: 334, low: -8192, high: 8192}}
    bias: {shape: [150], formula: {seed: 335, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 150, 9, 16], digest: "3dd7674ddcda322cade8544ad725f6a21367c283820aff5daa10590dd2348ae4"}
- id: conv_transpose/layers/c3to45-in12x43-k2x2-d2x2-w-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 3, 12, 43], formula: {seed: 715, low: -3, high: 3}}
    w: {shape: [3, 45, 2, 2], formula: {seed: 716, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 45, 14, 45], digest: "2006153f5c8ea8940e1a8c157e4f449a680777d54709c0448782f7a2dca1b4a6"}
- id: conv_transpose/layers/n8-g33-c33to33-in8x4-k1x5-bias-w-offset-x-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 33}
  inputs:
    x: {shape: [8, 33, 8, 4], formula: {seed: 649, low: -5, high: 5}, view: transposed}
    w: {shape: [33, 1, 1, 5], formula: {seed: 650, low: -5, high: 5}, view: offset}
    bias: {shape: [33], formula: {seed: 651, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 33, 8, 8], digest: "9b7a0a49ed21ed0c5db3db933319ad21cca092d80e7bb79fc9efba2713176faa"}
- id: conv_transpose/layers/n8-c3to3-in1x47-k7x7-s2x2-p3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [8, 3, 1, 47], formula: {seed: 648, low: -2, high: 2}}
    w: {shape: [3, 3, 7, 7], formula: {seed: 649, low: -2, high: 2}}
    bias: {shape: [3], data: -2 -30 26}
  expect: {shape: [8, 3, 1, 93], digest: fb4f03423a9f2497c75281ad63a42073895027baa731b8f340902dc375b95568}
- id: conv_transpose/layers/g129-c129to129-in33x1-k1x4-s1x4-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 4], groups: 129}
  inputs:
    x: {shape: [1, 129, 33, 1], formula: {seed: 412, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [129, 1, 1, 4], formula: {seed: 413, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 129, 33, 4], digest: "119e2c28e38206546cf8e29127db3c68027c7c5f73fac09835c9c706eb191b87"}
- id: conv_transpose/layers/n17-g2-c6to318-in1x1-k3x3-d2x2-p2x2-op1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2], dilations: [2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [17, 6, 1, 1], formula: {seed: 25, low: -3, high: 3}}
    w: {shape: [6, 159, 3, 3], formula: {seed: 26, low: -3, high: 3}}
    bias: {shape: [318], formula: {seed: 27, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 318, 2, 2], digest: "10d1201c4215490d0e7e93612383cc2017d002638200ef40f38e1eb9bb8eb8b8"}
- id: conv_transpose/layers/n16-c128to64-in1x1x1-k1x1x1-s3x3x3-op1x2x2-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], output_padding: [1, 2, 2]}
  inputs:
    x: {shape: [16, 128, 1, 1, 1], formula: {seed: 123, low: -3, high: 3}}
    w: {shape: [128, 64, 1, 1, 1], formula: {seed: 124, low: -8192, high: 8192}}
  expect: {shape: [16, 64, 2, 3, 3], digest: "0ee9102e8c6fcce5fccf8ebc39a4199706038d0037f93c62c5ef260cc4b076d9"}
- id: conv_transpose/layers/n3-g129-c129to129-in1x1-k4x4-s4x4-p1x1to2x2-op2x2-w-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [1, 1, 2, 2], groups: 129, output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 129, 1, 1], formula: {seed: 491, low: -3, high: 3}}
    w: {shape: [129, 1, 4, 4], formula: {seed: 492, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 129, 3, 3], digest: f7f48af3bcc789d9a1ca2d180618a92309020bf865aea257d215e3643c6cff80}
- id: conv_transpose/layers/n3-g2-c2to2-in4x141-k3x3-s2x2-op1x0-bias-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 2, 4, 141], formula: {seed: 553, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: 2 1 -5 1 -2 -4 -5 -4 3 -2 1 4 1 4 -2 -1 -5 -5}
    bias: {shape: [2], data: -20 20}
  out: {view: stepped}
  expect: {shape: [3, 2, 10, 283], digest: e015f33c71e6ace9c8e47020e661a50be06f91339ff775c7e9e599f58b004172}
- id: conv_transpose/layers/c69to3-in4x129-k1x3-p0x0to3x4-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 0, 3, 4]}
  inputs:
    x: {shape: [1, 69, 4, 129], formula: {seed: 297, low: -3, high: 3}, view: channels-last}
    w: {shape: [69, 3, 1, 3], formula: {seed: 298, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 1, 127], digest: "02ba467529dbaa5f4c0488a77e94eaee6348950e3a48817de59f4fa4d77b7f94"}
- id: conv_transpose/layers/n17-c76to3-in1x1-k7x7-p3x3-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [17, 76, 1, 1], formula: {seed: 156, low: -1, high: 1}, view: channels-last}
    w: {shape: [76, 3, 7, 7], formula: {seed: 157, low: -1, high: 1}}
  expect: {shape: [17, 3, 1, 1], digest: "041e4630155f7b540070dab351fae167d901f076f5b0ee0660ad70fe409ad912"}
- id: conv_transpose/layers/c47to3-in2x16-k7x7-p3x3-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 47, 2, 16], formula: {seed: 722, low: -1, high: 1}, view: channels-last}
    w: {shape: [47, 3, 7, 7], formula: {seed: 723, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 3, 2, 16], digest: ba8e121c1b3cc554bc847faf28ea056cad9c985e0b4219593e091165f6500e31}
- id: conv_transpose/layers/g33-c33to33-in3x128-k1x1-bias-w-stepped-x-channel-slice-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1, 33, 3, 128], formula: {seed: 619, low: -3, high: 3}, view: channel-slice}
    w: {shape: [33, 1, 1, 1], formula: {seed: 620, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [33], formula: {seed: 621, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 33, 3, 128], digest: "7ca037ad5cc1b3ff105130b850b9e0c1483132d2ca520d6e4b4c341b045615e0"}
- id: conv_transpose/layers/g16-c16to16-in1x141-k5x5-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 141], formula: {seed: 956, low: -3, high: 3}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 957, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 958, low: -30, high: 30}}
  expect: {shape: [1, 16, 5, 145], digest: b03caa2a078be0f6f6ca8d895bedee80ac956539da0c9825ba4f97ca552c16b7}
- id: conv_transpose/layers/c133to4-in1x2x1-k3x3x3-p0x0x0to0x1x0-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 0, 1, 0]}
  inputs:
    x: {shape: [1, 133, 1, 2, 1], formula: {seed: 432, low: -1, high: 1}, view: padded-rows}
    w: {shape: [133, 4, 3, 3, 3], formula: {seed: 433, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 4, 3, 3, 3], digest: de98c4407479e34f71530d2c85bbeb46f85f73a2da93ec35bd9686b462fe5515}
- id: conv_transpose/layers/n16-g2-c2to4-in1x5x1-k7x3x1-s2x2x2-p2x0x0to3x1x0-op1x0x1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 0, 0, 3, 1, 0], groups: 2, output_padding: [1, 0, 1]}
  inputs:
    x: {shape: [16, 2, 1, 5, 1], formula: {seed: 823, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 2, 7, 3, 1], formula: {seed: 824, low: -8192, high: 8192}}
  expect: {shape: [16, 4, 3, 10, 2], digest: "82f3f31e8d8adda6d753a3e5bd92980a158144fe5eae6a219df11f46612b540e"}
- id: conv_transpose/layers/g33-c33to33-in1x142-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 2], groups: 33}
  inputs:
    x: {shape: [1, 33, 1, 142], formula: {seed: 324, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [33, 1, 5, 5], formula: {seed: 325, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 33, 2, 284], digest: "4f65ec946c484067cc6e716f6ee5d3e772c8d1c1c921201b1edf22cd9e6e63b0"}
- id: conv_transpose/layers/n8-c1to3-in9x19x3-k1x1x5-p2x2x2to3x3x3-bias-x-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 3, 3, 3]}
  inputs:
    x: {shape: [8, 1, 9, 19, 3], formula: {seed: 591, low: -5, high: 5}, view: channel-slice}
    w: {shape: [1, 3, 1, 1, 5], data: -5 -1 1 -3 2 -4 -1 -2 3 1 2 -5 -1 1 -2}
    bias: {shape: [3], data: -4 4 28}
  out: {view: channel-slice}
  expect: {shape: [8, 3, 4, 14, 2], digest: "913335bf2b78b490e7fc4d1c6295817edd1b79e9b33626a89e2e6359bd0081cb"}
- id: conv_transpose/layers/c140to64-in47-k1-s2-p1to4-bias-w-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 4]}
  inputs:
    x: {shape: [1, 140, 47], formula: {seed: 459, low: -3, high: 3}}
    w: {shape: [140, 64, 1], formula: {seed: 460, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [64], formula: {seed: 461, low: -3, high: 3}}
  expect: {shape: [1, 64, 88], digest: "5d32716e2c9792bd9e27d30c19cd7c4a8bb28df4a903462bec261f40e859076c"}
- id: conv_transpose/layers/n17-c3to257-in3x2-k1x1-d2x2-p1x1to1x0-w-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [17, 3, 3, 2], formula: {seed: 547, low: -3, high: 3}}
    w: {shape: [3, 257, 1, 1], formula: {seed: 548, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [17, 257, 1, 1], digest: c1970c79f6fe1690a596fe0c8102748feaef770524e21678053e877486d74d56}
- id: conv_transpose/layers/g16-c16to16-in71x14-k3x3-p0x0to1x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 1, 1], groups: 16}
  inputs:
    x: {shape: [1, 16, 71, 14], formula: {seed: 826, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 827, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 828, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 72, 15], digest: "3b24d9b69b40a15e979474bb4d71ddfce36f97d20e50cebac0e923885175bf62"}
- id: conv_transpose/layers/n3-c20to8-in7x7-k5x5-s2x2-p2x1to1x2-op1x1-bias-w-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 1, 1, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 20, 7, 7], formula: {seed: 220, low: -8192, high: 8192}}
    w: {shape: [20, 8, 5, 5], formula: {seed: 221, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [8], formula: {seed: 222, low: -3, high: 3}}
  expect: {shape: [3, 8, 15, 15], digest: f6dc79ad66091156af94334222b1b8368cbc21ac7c07524f3aea849fca350d13}
- id: conv_transpose/layers/n3-c4to269-in23-k3-d2-op1-w-padded-rows-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [3, 4, 23], formula: {seed: 232, low: -8192, high: 8192}, view: stepped}
    w: {shape: [4, 269, 3], formula: {seed: 233, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [3, 269, 28], digest: aced4cb235b2978e7100b631ece4b300c7825b55e80d2ecd579f64d8d874d6eb}
- id: conv_transpose/layers/c16to16-in1x133-k5x5-s4x4-p2x5-op0x1-bias-w-offset-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [2, 5, 2, 5], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 16, 1, 133], formula: {seed: 993, low: -1, high: 1}, view: channel-slice}
    w: {shape: [16, 16, 5, 5], formula: {seed: 994, low: -1, high: 1}, view: offset}
    bias: {shape: [16], formula: {seed: 995, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 16, 1, 524], digest: "42f0665693f076b00cc3504e7c6859939ae7245b0917bd18ea38bec8ca792f04"}
- id: conv_transpose/layers/g130-c130to130-in1x30-k3x3-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 130}
  inputs:
    x: {shape: [1, 130, 1, 30], formula: {seed: 862, low: -536870912, high: 536870912}}
    w: {shape: [130, 1, 3, 3], formula: {seed: 863, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 130, 3, 32], digest: bb016bacc40c5a708c784f1182adb8c01acd71b602b76d07cac4ab55c9400e33}
- id: conv_transpose/layers/n2-g33-c33to99-in1x2x1-k3x3x3-s4x4x4-op1x1x1-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4, 4], groups: 33, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [2, 33, 1, 2, 1], formula: {seed: 985, low: -3, high: 3}}
    w: {shape: [33, 3, 3, 3, 3], formula: {seed: 986, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [2, 99, 4, 8, 4], digest: "07c51cd94bc2b6e81f497562fb9b0fcc60e449ecac4872c7c2ee264003e81fb7"}
- id: conv_transpose/layers/g16-c16to16-in33x4-k3x3-s2x2-w-padded-rows-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 33, 4], formula: {seed: 785, low: -3, high: 3}, view: padded-rows}
    w: {shape: [16, 1, 3, 3], formula: {seed: 786, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [1, 16, 67, 9], digest: e1d8224f8ffc861a3f44dcd09a134d081cb378b98454b9d8755952378e19e3a9}
- id: conv_transpose/layers/n3-c4to64-in1x37-k11x1-d2x2-p4x18-bias-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [4, 18, 4, 18], dilations: [2, 2]}
  inputs:
    x: {shape: [3, 4, 1, 37], formula: {seed: 510, low: -3, high: 3}, view: transposed}
    w: {shape: [4, 64, 11, 1], formula: {seed: 511, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 512, low: -30, high: 30}}
  expect: {shape: [3, 64, 13, 1], digest: "23b15576fc5d5adf4e64958c8806222012d0e66d8a640ceafa8b7c1029089eed"}
- id: conv_transpose/layers/n2-c3to32-in8x69-k3x3-p1x1-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 8, 69], formula: {seed: 631, low: -3, high: 3}}
    w: {shape: [3, 32, 3, 3], formula: {seed: 632, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [2, 32, 8, 69], digest: "5fc637dbba19904d246ec5458ff66957812d4199cc603fa4e9085fca23992bcd"}
- id: conv_transpose/layers/n8-c76to4-in32-k3-s3-op2-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3], output_padding: [2]}
  inputs:
    x: {shape: [8, 76, 32], formula: {seed: 536, low: -536870912, high: 536870912}}
    w: {shape: [76, 4, 3], formula: {seed: 537, low: -3, high: 3}}
  expect: {shape: [8, 4, 98], digest: "968f26517a8f2cff4872bcdb0492dd28d4551bcad0979315f3b3e6e9018d6f9d"}
- id: conv_transpose/layers/c3to140-in1x28-k4x4-s4x4-p1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 1, 28], formula: {seed: 119, low: -3, high: 3}}
    w: {shape: [3, 140, 4, 4], formula: {seed: 120, low: -3, high: 3}}
  expect: {shape: [1, 140, 2, 110], digest: "5ebbe08eb9d991e7b66e66b4a7397a848a20c8bf3a5dbd5aca650bd6615a30fb"}
- id: conv_transpose/layers/n16-c1to1-in5x28-k7x7-p1x0to0x2-bias-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0, 0, 2]}
  inputs:
    x: {shape: [16, 1, 5, 28], formula: {seed: 847, low: -3, high: 3}}
    w: {shape: [1, 1, 7, 7], formula: {seed: 848, low: -8192, high: 8192}}
    bias: {shape: [1], formula: {seed: 849, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [16, 1, 10, 32], digest: aababb064ea21c7012dab9661aaa14fe8b2f1cd4d6fcdff46891554a4b04b0c7}
- id: conv_transpose/layers/g2-c6to128-in11x16-k2x2-s3x1-p2x8-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 1], pads: [2, 8, 2, 8], groups: 2}
  inputs:
    x: {shape: [1, 6, 11, 16], formula: {seed: 315, low: -5, high: 5}}
    w: {shape: [6, 64, 2, 2], formula: {seed: 316, low: -5, high: 5}}
    bias: {shape: [128], formula: {seed: 317, low: -30, high: 30}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 128, 28, 1], digest: "7208a6c0bc3a74d60abb4e8fb69ce3d345623b879c4e45c5acf6bb22cab9415c"}
- id: conv_transpose/layers/n16-c68to1-in1x16-k4x4-s2x4-d4x4-p2x2to1x0-bias-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 4], pads: [2, 2, 1, 0], dilations: [4, 4]}
  inputs:
    x: {shape: [16, 68, 1, 16], formula: {seed: 875, low: -1, high: 1}, view: channels-last}
    w: {shape: [68, 1, 4, 4], formula: {seed: 876, low: -1, high: 1}, view: stepped}
    bias: {shape: [1], data: "-24"}
  out: {view: channels-last}
  expect: {shape: [16, 1, 10, 71], digest: "0e9fb589bdf8d40b5ddb538d4577bdec0a4b627c66c29804d62f2a521d7cb488"}
- id: conv_transpose/layers/n8-c128to1-in1x24-k5x5-s4x1-d2x2-p0x0to1x0-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1], pads: [0, 0, 1, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [8, 128, 1, 24], formula: {seed: 870, low: -1, high: 1}, view: stepped}
    w: {shape: [128, 1, 5, 5], formula: {seed: 871, low: -1, high: 1}}
    bias: {shape: [1], data: "10"}
  expect: {shape: [8, 1, 8, 32], digest: d754e17ab47c6252db7ddd0895c9c0bdec308670ad218c57210b9384da8f59da}
- id: conv_transpose/layers/c3to45-in3x47-k3x3-s3x3-w-offset-y-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 3, 3, 47], formula: {seed: 422, low: -8192, high: 8192}}
    w: {shape: [3, 45, 3, 3], formula: {seed: 423, low: -3, high: 3}, view: offset}
  out: {view: stepped}
  expect: {shape: [1, 45, 9, 141], digest: "52c43983a9989b1bb8e36aeb6e1ff83435226af2db920c764084b465c6384999"}
- id: conv_transpose/layers/c32to29-in1x1x5-k3x3x3-s2x2x2-p1x1x5-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 5, 1, 1, 5]}
  inputs:
    x: {shape: [1, 32, 1, 1, 5], formula: {seed: 255, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 29, 3, 3, 3], formula: {seed: 256, low: -1, high: 1}}
  expect: {shape: [1, 29, 1, 1, 1], digest: "222095d41cee5a69a8238fd674f38db967459da607621bff5057059ff24933e5"}
- id: conv_transpose/layers/n3-c29to41-in65x4-k1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [3, 29, 65, 4], formula: {seed: 734, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [29, 41, 1, 1], formula: {seed: 735, low: -3, high: 3}}
  expect: {shape: [3, 41, 65, 4], digest: a4ba183c4371ac8bc0835229f13d7c6a1bca582862418e7f11952088c097bc4d}
- id: conv_transpose/layers/n17-c64to1-in2x3-k9x9-s2x1-p10x10to0x0
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1], pads: [10, 10, 0, 0]}
  inputs:
    x: {shape: [17, 64, 2, 3], formula: {seed: 740, low: -1, high: 1}}
    w: {shape: [64, 1, 9, 9], formula: {seed: 741, low: -1, high: 1}}
  expect: {shape: [17, 1, 1, 1], digest: fbd44a0fe714fd182c9f290a1384a7b7ac0dcbb317fb4b93ea83d29966e69b4e}
- id: conv_transpose/layers/c3to1-in29x29-k1x1-s3x3-op2x2-bias-w-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 3, 29, 29], formula: {seed: 84, low: -5, high: 5}}
    w: {shape: [3, 1, 1, 1], data: -5 1 -1, view: channels-last}
    bias: {shape: [1], data: "14"}
  out: {view: offset}
  expect: {shape: [1, 1, 87, 87], digest: "595aa076eb77a7fd2e5f1356629da078816226330329fda2ebf96002564cb298"}
- id: conv_transpose/layers/c143to16-in1x1-k3x3-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 143, 1, 1], formula: {seed: 539, low: -1, high: 1}, view: channels-last}
    w: {shape: [143, 16, 3, 3], formula: {seed: 540, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 16, 3, 3], digest: "28e0f5572c3fed0ed991f1e0da1bd9a13ee3c0f5a6729963556457928ef05839"}
- id: conv_transpose/layers/g16-c16to16-in33x20-k2x2-s2x2-d3x3-p2x2to1x1-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 1, 1], dilations: [3, 3], groups: 16}
  inputs:
    x: {shape: [1, 16, 33, 20], formula: {seed: 285, low: -5, high: 5}, view: stepped}
    w: {shape: [16, 1, 2, 2], formula: {seed: 286, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 16, 65, 39], digest: "90eb7a459d70db2e24f33925a6f5c8fb77e4cd2bc2f56bb17e21d42b2c6769b3"}
- id: conv_transpose/layers/c1to96-in3x1x12-k3x3x3-s3x3x3-p5x0x3to1x1x1-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [5, 0, 3, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 3, 1, 12], formula: {seed: 295, low: -3, high: 3}}
    w: {shape: [1, 96, 3, 3, 3], formula: {seed: 296, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 96, 3, 2, 32], digest: a6eb1d2e32d1cb96cddb25fcded2dacbd59ff722b7dee17a91318d9833a803f2}
- id: conv_transpose/layers/n17-c1to4-in14x3x4-k2x2x2-d2x2x2-p8x0x0-op1x1x0-bias-w-stepped-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [8, 0, 0, 8, 0, 0], dilations: [2, 2, 2], output_padding: [1, 1, 0]}
  inputs:
    x: {shape: [17, 1, 14, 3, 4], formula: {seed: 140, low: -5, high: 5}}
    w:
      shape: [1, 4, 2, 2, 2]
      data: |
        4 3 -4 3 -2 -4 5 2 5 -1 -5 4 3 1 3 -4 2 1 1 4 -2 -5 -2 -5 -2 1 3 5 -4 -2 -1 1
      view: stepped
    bias: {shape: [4], data: 8 -14 6 -14}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [17, 4, 1, 6, 6], digest: "1c354c10fab8edb412070b877428b35d62a5175b0d8cb6079dbea034365b2d6a"}
- id: conv_transpose/layers/c23to3-in12x45-k3x3-p0x0to1x0-x-offset-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 0, 1, 0]}
  inputs:
    x: {shape: [1, 23, 12, 45], formula: {seed: 937, low: -2, high: 2}, view: offset}
    w: {shape: [23, 3, 3, 3], formula: {seed: 938, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 13, 47], digest: dd7acd906c9280c836088101492fcecd2af1180cb358a3703bf166ea0bb9e6b2}
- id: conv_transpose/layers/n3-g48-c48to48-in1x1x4-k8x3x5-s3x7x7-p3x0x4to2x2x1-w-stepped-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 7, 7], pads: [3, 0, 4, 2, 2, 1], groups: 48}
  inputs:
    x: {shape: [3, 48, 1, 1, 4], formula: {seed: 315, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 8, 3, 5], formula: {seed: 316, low: -8192, high: 8192}, view: stepped}
  out: {fill: finite}
  expect: {shape: [3, 48, 3, 1, 21], digest: "4357144e57ed1558e963724c177157e63874a4e47e682591e7525ab0373c8317"}
- id: conv_transpose/layers/g2-c138to64-in65x2-k1x1-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 138, 65, 2], formula: {seed: 891, low: -3, high: 3}}
    w: {shape: [138, 32, 1, 1], formula: {seed: 892, low: -536870912, high: 536870912}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 64, 65, 2], digest: "360f623ec9bc09e64c9fd7a2219568dadb526a6c8dee4c6dc78520711079532b"}
- id: conv_transpose/layers/g2-c32to58-in160-k4-p6to0-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [6, 0], groups: 2}
  inputs:
    x: {shape: [1, 32, 160], formula: {seed: 929, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 29, 4], formula: {seed: 930, low: -3, high: 3}, view: channels-last}
    bias: {shape: [58], formula: {seed: 931, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 58, 157], digest: d99b0c0232fb284da18146e9514b974cef9597c743cf66ecc99ba7629c7cc195}
- id: conv_transpose/layers/n16-c1to64-in24-k2-s2-p1to3-bias-w-channel-slice-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 3]}
  inputs:
    x: {shape: [16, 1, 24], formula: {seed: 326, low: -8192, high: 8192}, view: transposed}
    w: {shape: [1, 64, 2], formula: {seed: 327, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [64], formula: {seed: 328, low: -3, high: 3}}
  expect: {shape: [16, 64, 44], digest: "68ca58d0aa0dc9dff3e038004e2282e7c3705da3aff2fa8a053bf47251448bc2"}
- id: conv_transpose/layers/n3-g8-c8to8-in1x1x48-k3x5x3-s4x4x4-p1x2x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4, 4], pads: [1, 2, 1, 1, 2, 1], groups: 8}
  inputs:
    x: {shape: [3, 8, 1, 1, 48], formula: {seed: 651, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 5, 3], formula: {seed: 652, low: -536870912, high: 536870912}}
    bias: {shape: [8], formula: {seed: 653, low: -3, high: 3}}
  expect: {shape: [3, 8, 1, 1, 189], digest: "9048718f72036eb0fab01cf22adb17bcd11f161cec80b7a7be985c06d92de20a"}
- id: conv_transpose/layers/n3-c16to8-in36x4-k9x1-s2x2-p0x4to1x0-w-channels-last-y-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 4, 1, 0]}
  inputs:
    x: {shape: [3, 16, 36, 4], formula: {seed: 476, low: -8192, high: 8192}}
    w: {shape: [16, 8, 9, 1], formula: {seed: 477, low: -3, high: 3}, view: channels-last}
  out: {view: offset}
  expect: {shape: [3, 8, 78, 3], digest: f1a08b278d5af3b424de3f8557a72bafc65e72dbc8df494927bc705f9be304d3}
- id: conv_transpose/layers/c64to3-in130x4-k3x3-w-transposed-x-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 64, 130, 4], formula: {seed: 643, low: -1, high: 1}, view: padded-rows}
    w: {shape: [64, 3, 3, 3], formula: {seed: 644, low: -1, high: 1}, view: transposed}
  expect: {shape: [1, 3, 132, 6], digest: bdd00f92e801d32931c99e76b733d158e4fb6df7d775c86e9d8bda5ca0d5b47f}
- id: conv_transpose/layers/n3-c260to32-in1x45-k1x1-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [3, 260, 1, 45], formula: {seed: 97, low: -2, high: 2}}
    w: {shape: [260, 32, 1, 1], formula: {seed: 98, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [3, 32, 1, 45], digest: "4d0d9bbd11ba0166fe1570d465afb5bc63be03fd7ab46b92c06885579d2c3356"}
- id: conv_transpose/layers/c16to16-in19x7-k3x4-s4x4-op3x2-bias-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], output_padding: [3, 2]}
  inputs:
    x: {shape: [1, 16, 19, 7], formula: {seed: 311, low: -2, high: 2}}
    w: {shape: [16, 16, 3, 4], formula: {seed: 312, low: -2, high: 2}}
    bias: {shape: [16], formula: {seed: 313, low: -30, high: 30}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 16, 78, 30], digest: "3a814d1e4fa1af846a6f81260fd859b9dcb2732481d5837cd289f66dd65078f7"}
- id: conv_transpose/layers/c32to96-in3-k4-d3-p4-bias-w-offset-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 4], dilations: [3]}
  inputs:
    x: {shape: [1, 32, 3], formula: {seed: 203, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 96, 4], formula: {seed: 204, low: -2, high: 2}, view: offset}
    bias: {shape: [96], formula: {seed: 205, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 96, 4], digest: "1f4286e2c63363ac3b748bfcc081e1a756cc02414d2540c3aa6b9ee0cb78e1b6"}
- id: conv_transpose/layers/n3-c96to1-in1x22x1-k3x3x3-s3x3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3, 3]}
  inputs:
    x: {shape: [3, 96, 1, 22, 1], formula: {seed: 202, low: -1, high: 1}}
    w: {shape: [96, 1, 3, 3, 3], formula: {seed: 203, low: -1, high: 1}}
    bias: {shape: [1], data: "-14"}
  expect: {shape: [3, 1, 3, 66, 3], digest: "05cd092cc8e5b05a4a69daa57f00ff1642a85efe227678b46b98befac3885d83"}
- id: conv_transpose/layers/g8-c512to360-in2x16-k1x1-s2x2-p0x5to2x2-op1x1-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [0, 5, 2, 2], groups: 8, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 512, 2, 16], formula: {seed: 986, low: -3, high: 3}}
    w: {shape: [512, 45, 1, 1], formula: {seed: 987, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 360, 2, 25], digest: f79cb9cccf663175bb5e73ec45fce07d0284f585483b77489ba51f4ec5b4c66c}
- id: conv_transpose/layers/g11-c11to11-in24x2-k5x5-s3x3-p5x5to2x0-op1x0-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [5, 5, 2, 0], groups: 11, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 11, 24, 2], formula: {seed: 215, low: -3, high: 3}, view: channels-last}
    w: {shape: [11, 1, 5, 5], formula: {seed: 216, low: -3, high: 3}}
    bias: {shape: [11], data: -20 -10 6 -8 -14 10 -14 -30 2 -8 10}
  expect: {shape: [1, 11, 68, 3], digest: "87c220afd5999f2d649e08b5a01d77e9c3f504b440f10804ce0bc8562a8fc7d4"}
- id: conv_transpose/layers/c288to64-in2x1x13-k1x1x1-s4x4x4-p2x1x4to0x0x0-op0x3x0-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [2, 1, 4, 0, 0, 0], output_padding: [0, 3, 0]}
  inputs:
    x: {shape: [1, 288, 2, 1, 13], formula: {seed: 383, low: -3, high: 3}, view: padded-rows}
    w: {shape: [288, 64, 1, 1, 1], formula: {seed: 384, low: -8192, high: 8192}}
  expect: {shape: [1, 64, 3, 3, 45], digest: "7489c0d15df95c8f961f0d82e8354d95376c7e69f1f366c3b4b2b94603e8254b"}
- id: conv_transpose/layers/c1to4-in1x14x14-k2x7x3-d2x2x2-p2x12x4to0x0x0-op0x1x1-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 12, 4, 0, 0, 0], dilations: [2, 2, 2], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 14, 14], formula: {seed: 866, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 4, 2, 7, 3], formula: {seed: 867, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 1, 15, 15], digest: "5f71e453ee6c6a2b84a30d5750a9461eb7ee73e955888b4ad1d421e03a1cd114"}
- id: conv_transpose/layers/c69to64-in29-k4-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 69, 29], formula: {seed: 811, low: -3, high: 3}, view: channels-last}
    w: {shape: [69, 64, 4], formula: {seed: 812, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [64], formula: {seed: 813, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 64, 32], digest: "8ab577b139f5d09f317c16d3ca86a18acd0e99d081def9e2892bace75bdde9be"}
- id: conv_transpose/layers/c16to16-in32x16-k1x5-d4x4-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [4, 4]}
  inputs:
    x: {shape: [1, 16, 32, 16], formula: {seed: 579, low: -3, high: 3}}
    w: {shape: [16, 16, 1, 5], formula: {seed: 580, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 581, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 32, 32], digest: a9ba5ab26efb5fc8e0ecb646164f85262ce420726d11c20706df0c1f4bdc4d95}
- id: conv_transpose/layers/c32to4-in22x45-k3x3-s3x3-p1x1-op2x0-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1], output_padding: [2, 0]}
  inputs:
    x: {shape: [1, 32, 22, 45], formula: {seed: 846, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 4, 3, 3], formula: {seed: 847, low: -3, high: 3}}
    bias: {shape: [4], formula: {seed: 848, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 66, 133], digest: "7069fece0eaa706beb973f7ee09793ea9fa678d1ffede7b3b7f3bdca1fd51370"}
- id: conv_transpose/layers/n3-c1to192-in1x1x4-k3x3x3-s3x3x3-p1x1x1-op2x0x0-w-transposed-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], output_padding: [2, 0, 0]}
  inputs:
    x: {shape: [3, 1, 1, 1, 4], formula: {seed: 519, low: -3, high: 3}, view: channel-slice}
    w: {shape: [1, 192, 3, 3, 3], formula: {seed: 520, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [3, 192, 3, 1, 10], digest: b718eaa230b3d2785911048dfc29ad4ff30d8185d8d44d0e060444ffcf9be5cf}
- id: conv_transpose/layers/c269to3-in1x64-k1x1-s2x2-op0x1-x-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 269, 1, 64], formula: {seed: 132, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [269, 3, 1, 1], formula: {seed: 133, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 3, 1, 128], digest: "60b52a29000104a3be9899f5e09e21142a59efc3cf7e8a4e566369c1d38e2ba2"}
- id: conv_transpose/layers/g16-c512to16-in1x41-k10x1-s2x2-d2x2-p4x1to4x2-op1x1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [4, 1, 4, 2], dilations: [2, 2], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 512, 1, 41], formula: {seed: 477, low: -2, high: 2}, view: channels-last}
    w: {shape: [512, 1, 10, 1], formula: {seed: 478, low: -2, high: 2}}
    bias: {shape: [16], formula: {seed: 479, low: -30, high: 30}}
  expect: {shape: [1, 16, 12, 79], digest: "316eedc50e8a3864124a6cb623f74413dc5eb8a98cad3b79c73d34eaac38c4e4"}
- id: conv_transpose/layers/n16-g33-c33to33-in6x1-k3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 33}
  inputs:
    x: {shape: [16, 33, 6, 1], formula: {seed: 887, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 3, 3], formula: {seed: 888, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 33, 8, 3], digest: fecdcc6173b328ae37e52a2a46c917246a665d42ae33f729d899b676bfe914fa}
- id: conv_transpose/layers/n8-g3-c144to48-in3-k3-d3-p3-op1-w-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [3, 3], dilations: [3], groups: 3, output_padding: [1]}
  inputs:
    x: {shape: [8, 144, 3], formula: {seed: 582, low: -2, high: 2}}
    w: {shape: [144, 16, 3], formula: {seed: 583, low: -2, high: 2}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [8, 48, 4], digest: "299a14bd0487e18bb719bd77cbbf7e8b0122397f5f060219cecbd295c3ca9bd7"}
- id: conv_transpose/layers/n16-g8-c8to8-in95-k2-x-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 8}
  inputs:
    x: {shape: [16, 8, 95], formula: {seed: 490, low: -9, high: 9}, view: transposed}
    w: {shape: [8, 1, 2], data: 6 9 7 -5 6 -9 3 9 -9 6 -3 7 -3 5 -6 6}
  out: {view: channels-last}
  expect: {shape: [16, 8, 96], digest: a6d072bee9e5b0ecbc873ecc5f17ff27c710c7543b2b8671c2a9c3a4f1252a36}
- id: conv_transpose/layers/n2-c29to3-in22x6-k5x5-s5x5-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float64]
  attrs: {strides: [5, 5]}
  inputs:
    x: {shape: [2, 29, 22, 6], formula: {seed: 272, low: -1, high: 1}}
    w: {shape: [29, 3, 5, 5], formula: {seed: 273, low: -1, high: 1}}
    bias: {shape: [3], data: -22 -16 18}
  expect: {shape: [2, 3, 110, 30], digest: e4c7038aff03a0a7f18e3aacca20ece8f282c5c3b530189dca7ba2437c32100c}
- id: conv_transpose/layers/g48-c48to1632-in3x4-k4x1-s2x1-p2x0to3x3-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [2, 0, 3, 3], groups: 48}
  inputs:
    x: {shape: [1, 48, 3, 4], formula: {seed: 847, low: -3, high: 3}}
    w: {shape: [48, 34, 4, 1], formula: {seed: 848, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 1632, 3, 1], digest: "9f3d2db5e5dd2ae01d62c19930f0e6cf4340df5c475c557aad6917ce1aaf35d5"}
- id: conv_transpose/layers/g2-c2to2-in33x16-k3x3-s2x2-p1x1-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 33, 16], formula: {seed: 648, low: -536870912, high: 536870912}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 649, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 650, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 2, 65, 31], digest: "2e6729d3ef1ffa923a4319d8e10597ba1ab94cfcda70567428c1a6c85b4ad520"}
- id: conv_transpose/layers/n17-g144-c144to144-in1x1x3-k1x1x1-w-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 144}
  inputs:
    x: {shape: [17, 144, 1, 1, 3], formula: {seed: 577, low: -3, high: 3}}
    w: {shape: [144, 1, 1, 1, 1], formula: {seed: 578, low: -536870912, high: 536870912}, view: stepped}
  expect: {shape: [17, 144, 1, 1, 3], digest: "730075e4733108ec1199e72aa3e99222569544fa573c532a298e11a483bd8364"}
- id: conv_transpose/layers/n3-c64to3-in1x1x64-k1x1x11-s4x4x4-p0x0x3to0x0x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [0, 0, 3, 0, 0, 4]}
  inputs:
    x: {shape: [3, 64, 1, 1, 64], formula: {seed: 471, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 3, 1, 1, 11], formula: {seed: 472, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 3, 1, 1, 256], digest: a89c6dc0245f42343f8d42eb4c667007263f166172e33782123445abc60b56e7}
- id: conv_transpose/layers/n16-g3-c60to48-in1x3-k3x3-s2x2-p2x4to0x2-w-channel-slice-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 4, 0, 2], groups: 3}
  inputs:
    x: {shape: [16, 60, 1, 3], formula: {seed: 322, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [60, 16, 3, 3], formula: {seed: 323, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [16, 48, 1, 1], digest: ffa687a32365bcf26949be337597f96af9f26ce2a19752312658ffd230c21e19}
- id: conv_transpose/layers/n16-g33-c33to33-in1x1-k1x1-s3x3-op1x1-bias-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 33, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 33, 1, 1], formula: {seed: 384, low: -8192, high: 8192}, view: offset}
    w: {shape: [33, 1, 1, 1], formula: {seed: 385, low: -3, high: 3}}
    bias: {shape: [33], formula: {seed: 386, low: -3, high: 3}}
  expect: {shape: [16, 33, 2, 2], digest: a3dd7264da8b94a65d0bc23c2f1926525ded13930778136e4e75cf2d83ded50a}
- id: conv_transpose/layers/g2-c58to64-in2-k7-s3-p3-op1-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], pads: [3, 3], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1, 58, 2], formula: {seed: 658, low: -8192, high: 8192}, view: transposed}
    w: {shape: [58, 32, 7], formula: {seed: 659, low: -3, high: 3}}
  expect: {shape: [1, 64, 5], digest: "21e3f5ed57184e2e7c76412c62c06b52fc3b86d5027df62c1bdf16899d106616"}
- id: conv_transpose/layers/n8-c45to1-in1x47-k3x5-d6x2-p6x4-op2x1-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [6, 4, 6, 4], dilations: [6, 2], output_padding: [2, 1]}
  inputs:
    x: {shape: [8, 45, 1, 47], formula: {seed: 517, low: -1, high: 1}}
    w: {shape: [45, 1, 3, 5], formula: {seed: 518, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 3, 48], digest: b30d13a5d2289631678fe7af160898a7fadec3673c7beabd2bf2e8e1e7d8d73c}
- id: conv_transpose/layers/c37to29-in1x4-k10x3-d3x3-p5x1to4x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [5, 1, 4, 1], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 37, 1, 4], formula: {seed: 743, low: -1, high: 1}}
    w: {shape: [37, 29, 10, 3], formula: {seed: 744, low: -1, high: 1}}
    bias:
      shape: [29]
      data: |
        -12 -10 -6 -6 8 12 -24 6 18 26 -28 20 -16 26 12 -8 -2 24 18 -6 -22 4 8 6 -16
        -18 18 -22 -14
  expect: {shape: [1, 29, 19, 8], digest: "8e3d21e34dbc2923ec9a9e5a0e6fec9c29031523d48fe6258ef9722e4850849c"}
- id: conv_transpose/layers/c32to143-in96-k1-s2-op1-bias-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 32, 96], formula: {seed: 962, low: -536870912, high: 536870912}}
    w: {shape: [32, 143, 1], formula: {seed: 963, low: -3, high: 3}}
    bias: {shape: [143], formula: {seed: 964, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 143, 192], digest: "488ca96b2a4cc060b380a1d616f4be2e53ffc39737b77e84817b95a60dd6da87"}
- id: conv_transpose/layers/g2-c142to2-in269-k10-s2-p5to4-bias-w-stepped-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [5, 4], groups: 2}
  inputs:
    x: {shape: [1, 142, 269], formula: {seed: 558, low: -1, high: 1}}
    w: {shape: [142, 1, 10], formula: {seed: 559, low: -1, high: 1}, view: stepped}
    bias: {shape: [2], data: 12 26}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 2, 537], digest: d97cf1d4fb0e586a83a9c69ba54e4e13f35ffda08372f1d9e4c46993b83913b5}
- id: conv_transpose/layers/c64to69-in16x16-k1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 64, 16, 16], formula: {seed: 898, low: -3, high: 3}}
    w: {shape: [64, 69, 1, 1], formula: {seed: 899, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 69, 16, 16], digest: "309013f37fa664c874b36bf5fb078baa270b4fda434a8ce2e023dc5c2dbb1e62"}
- id: conv_transpose/layers/n16-c3to1-in15x4-k6x6-s2x2-bias-w-padded-rows-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [16, 3, 15, 4], formula: {seed: 502, low: -8192, high: 8192}, view: stepped}
    w: {shape: [3, 1, 6, 6], formula: {seed: 503, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [1], formula: {seed: 504, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 34, 12], digest: e51b6a98b260c73dc8eb1d19c572a8300d025c5445ae8711ca19f6c6fc75e0b9}
- id: conv_transpose/layers/c31to47-in2x32-k3x3-p1x1-bias-w-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 31, 2, 32], formula: {seed: 711, low: -2, high: 2}}
    w: {shape: [31, 47, 3, 3], formula: {seed: 712, low: -2, high: 2}, view: transposed}
    bias: {shape: [47], formula: {seed: 713, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 47, 2, 32], digest: abf531070eb4e723c612761cd2f9755ec1731424f8b8453f8acaf58f419656d4}
- id: conv_transpose/layers/n2-c64to1-in12x45-k1x10-p0x4
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 4, 0, 4]}
  inputs:
    x: {shape: [2, 64, 12, 45], formula: {seed: 165, low: -1, high: 1}}
    w: {shape: [64, 1, 1, 10], formula: {seed: 166, low: -1, high: 1}}
  expect: {shape: [2, 1, 12, 46], digest: "91707d630dc270f451fe93e87268924bf39b7b3106dbb59a48b9db71f9d0b20c"}
- id: conv_transpose/layers/n9-g48-c48to96-in4x1-k1x1-s3x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 1], groups: 48}
  inputs:
    x: {shape: [9, 48, 4, 1], formula: {seed: 560, low: -9, high: 9}, view: channels-last}
    w: {shape: [48, 2, 1, 1], formula: {seed: 561, low: -9, high: 9}, view: channels-last}
    bias: {shape: [96], formula: {seed: 562, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [9, 96, 10, 1], digest: "9e947f08c8f5ca597090816656c7eb61a9144dc9999a66528fed9efbd6f6152c"}
- id: conv_transpose/layers/g2-c94to82-in1x135-k1x1-s2x2-op0x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 94, 1, 135], formula: {seed: 779, low: -3, high: 3}}
    w: {shape: [94, 41, 1, 1], formula: {seed: 780, low: -3, high: 3}, view: channels-last}
    bias: {shape: [82], formula: {seed: 781, low: -30, high: 30}}
  expect: {shape: [1, 82, 1, 270], digest: f6c2c960a77c63faf173d8717181923331f1a8248363c03cf1868b98e3388f46}
- id: conv_transpose/layers/n16-c3to8-in1x16-k4x4-s2x1-d2x2-op1x1-w-channel-slice-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 3, 1, 16], formula: {seed: 945, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 8, 4, 4], formula: {seed: 946, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 8, 8, 23], digest: "3a7cdbd08660b1418094e53ea5dbda0734d2600d6bd3dab6ac5245f0693d5f43"}
- id: conv_transpose/layers/c80to13-in9x9-k3x3-s4x4-d3x3-w-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 80, 9, 9], formula: {seed: 422, low: -1, high: 1}}
    w: {shape: [80, 13, 3, 3], formula: {seed: 423, low: -1, high: 1}, view: stepped}
  expect: {shape: [1, 13, 39, 39], digest: a790893c8d781cbfee5e107830aff57d8043e759af6d4675878b7d87c1517186}
- id: conv_transpose/layers/c8to1-in33x78-k3x3-s2x2-p1x1-op1x1-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 8, 33, 78], formula: {seed: 451, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 452, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [1], data: "-4"}
  expect: {shape: [1, 1, 66, 156], digest: "8fc981978a4fef43d94bd49dd2618327a3e30800173847d674b51aeb49ffb5d7"}
- id: conv_transpose/layers/c37to28-in32-k7-s4-p6to0-bias-w-channels-last-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4], pads: [6, 0]}
  inputs:
    x: {shape: [1, 37, 32], formula: {seed: 936, low: -2, high: 2}, view: channels-last}
    w: {shape: [37, 28, 7], formula: {seed: 937, low: -2, high: 2}, view: channels-last}
    bias: {shape: [28], formula: {seed: 938, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [1, 28, 125], digest: b7e4fbaa07db8016b2fbcb2c8ca3499ecc9e5298d0c70a7d1e302d24707068ca}
- id: conv_transpose/layers/n8-g2-c42to32-in1x32-k2x2-s2x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [8, 42, 1, 32], formula: {seed: 274, low: -3, high: 3}}
    w: {shape: [42, 16, 2, 2], formula: {seed: 275, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 32, 2, 64], digest: f57d5bf3bc15c18927a5c017b4c3fb0281391904175ef087c69ba250565e492d}
- id: conv_transpose/layers/n9-c4to12-in8x8-k3x3-p0x0to1x1-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [9, 4, 8, 8], formula: {seed: 944, low: -8192, high: 8192}}
    w: {shape: [4, 12, 3, 3], formula: {seed: 945, low: -3, high: 3}, view: channels-last}
    bias: {shape: [12], formula: {seed: 946, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [9, 12, 9, 9], digest: ca849eb8f0ba9b6d21f9d9c2e18e345da4ef6d8e15af017c1b783d37fcf3d9de}
- id: conv_transpose/layers/g2-c8to2-in1x9x64-k4x4x4-s2x2x2-d1x2x1-p2x3x2to1x3x1-op1x1x1
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [2, 3, 2, 1, 3, 1], dilations: [1, 2, 1], groups: 2, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 8, 1, 9, 64], formula: {seed: 567, low: -2, high: 2}}
    w: {shape: [8, 1, 4, 4, 4], formula: {seed: 568, low: -2, high: 2}}
  expect: {shape: [1, 2, 2, 18, 128], digest: "03a8b22a02abdb2aab9e3e729d39fb04c3a9161ed995c133bc672275716bfd0e"}
- id: conv_transpose/layers/c8to76-in1x8x1-k3x3x3-s4x1x4-d2x2x2-p1x2x0to2x2x1-w-transposed-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 1, 4], pads: [1, 2, 0, 2, 2, 1], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 8, 1, 8, 1], formula: {seed: 615, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 76, 3, 3, 3], formula: {seed: 616, low: -536870912, high: 536870912}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 76, 2, 8, 4], digest: "0278793528381433bb40ae699f82d0af0b3f41826219b8d5a6636e6c6077fa4e"}
- id: conv_transpose/layers/c64to21-in2x4x4-k2x2x2-s3x3x3-p1x1x1-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 4, 4], formula: {seed: 141, low: -3, high: 3}}
    w: {shape: [64, 21, 2, 2, 2], formula: {seed: 142, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [21], formula: {seed: 143, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 21, 3, 9, 9], digest: c45b030d6652d92194c2d67cb3730edaa7956f11f857cb7c84c9c804072c0278}
- id: conv_transpose/layers/n3-c4to32-in1x8x68-k1x1x3-d4x2x4-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [4, 2, 4]}
  inputs:
    x: {shape: [3, 4, 1, 8, 68], formula: {seed: 913, low: -5, high: 5}}
    w: {shape: [4, 32, 1, 1, 3], formula: {seed: 914, low: -5, high: 5}, view: channels-last}
  expect: {shape: [3, 32, 1, 8, 76], digest: b3b8c4023aa3a665640458d902a8938f644e4273b54c6dd07c8e1e0e0de9f843}
- id: conv_transpose/layers/n17-g2-c2to2-in1x135-k3x3-s2x2-op1x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [17, 2, 1, 135], formula: {seed: 581, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 3, 3], data: 4 5 -1 2 3 -5 -4 -4 1 4 4 2 -1 2 5 -1 5 3, view: channels-last}
    bias: {shape: [2], data: 28 -22}
  out: {view: channels-last}
  expect: {shape: [17, 2, 4, 271], digest: ecbfcc66ab579ab2d435b3af9c82b16af883b2622b7edd6d76af3b14adbe47d0}
- id: conv_transpose/layers/g2-c2to2-in35x15-k7x7-p1x1to1x0-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 0], groups: 2}
  inputs:
    x: {shape: [1, 2, 35, 15], formula: {seed: 65, low: -3, high: 3}}
    w: {shape: [2, 1, 7, 7], formula: {seed: 66, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [1, 2, 39, 20], digest: "40a1c7366990e22950304e562240eea91c898f3f15dfbb812b2fde6f7b52128a"}
- id: conv_transpose/layers/g48-c48to48-in1x160-k3x3-p1x1-bias-w-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 160], formula: {seed: 680, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 681, low: -5, high: 5}, view: offset}
    bias: {shape: [48], formula: {seed: 682, low: -30, high: 30}}
  expect: {shape: [1, 48, 1, 160], digest: "543222233c03503782940be6f2b089c227046caa52a9db232c1c5dfdd71b29c7"}
- id: conv_transpose/layers/n16-g8-c8to24-in1x29-k1x5-s2x2-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 8}
  inputs:
    x: {shape: [16, 8, 1, 29], formula: {seed: 896, low: -5, high: 5}}
    w: {shape: [8, 3, 1, 5], formula: {seed: 897, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [16, 24, 1, 61], digest: "53161acd9dceaec8514b567ee0d2e4d877e57d416f6cd69be9da69946dd5c360"}
- id: conv_transpose/layers/c45to64-in1x47-k3x3-s2x2-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 45, 1, 47], formula: {seed: 900, low: -536870912, high: 536870912}}
    w: {shape: [45, 64, 3, 3], formula: {seed: 901, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 902, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 3, 95], digest: "10fb11238bbbc3742b940542b53fa933fab5c9e7350ca160758002a94f336920"}
- id: conv_transpose/layers/g48-c48to192-in3x3-k5x5-s3x2-p2x2-op2x0-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 2], pads: [2, 2, 2, 2], groups: 48, output_padding: [2, 0]}
  inputs:
    x: {shape: [1, 48, 3, 3], formula: {seed: 280, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 4, 5, 5], formula: {seed: 281, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 192, 9, 5], digest: "703197f24ea4b500c7b147f25f169778933acd50d41f5f16518900d0a1b3e37d"}
- id: conv_transpose/layers/n8-c4to41-in1x1-k4x4-s3x2-d2x3-p3x4to3x5-op1x2-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 2], pads: [3, 4, 3, 5], dilations: [2, 3], output_padding: [1, 2]}
  inputs:
    x: {shape: [8, 4, 1, 1], formula: {seed: 254, low: -536870912, high: 536870912}}
    w: {shape: [4, 41, 4, 4], formula: {seed: 255, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 41, 2, 3], digest: "55665dd17f40ea4ee2fde41e73eaa313fbc6ca1b6ffcf1e50aec1421e1df5a2e"}
- id: conv_transpose/layers/n3-g2-c128to6-in23x2-k3x3-s3x4-p1x5to2x1-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 4], pads: [1, 5, 2, 1], groups: 2}
  inputs:
    x: {shape: [3, 128, 23, 2], formula: {seed: 798, low: -1, high: 1}}
    w: {shape: [128, 3, 3, 3], formula: {seed: 799, low: -1, high: 1}}
    bias: {shape: [6], data: 6 -20 -24 -18 10 20}
  out: {view: channel-slice}
  expect: {shape: [3, 6, 66, 1], digest: baf8ef7896a7fa316db4f3a6c8905978a4aeb8002c34b7e4519f62d669ba875e}
- id: conv_transpose/layers/n3-c29to3-in9x64-k1x1-bias-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [3, 29, 9, 64], formula: {seed: 375, low: -3, high: 3}}
    w: {shape: [29, 3, 1, 1], formula: {seed: 376, low: -536870912, high: 536870912}, view: transposed}
    bias: {shape: [3], formula: {seed: 377, low: -3, high: 3}}
  expect: {shape: [3, 3, 9, 64], digest: "5f3a9944625266a069e3b2494c337665392c5d06ccc6132077711149a5904fc4"}
- id: conv_transpose/layers/g2-c2to4-in62x63-k4x3
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 62, 63], formula: {seed: 324, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 3], formula: {seed: 325, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 4, 65, 65], digest: "21ba6c1bbd156696b769e5fd435d7739cea0da7414ff0a8c0c17ff533b215ffc"}
- id: conv_transpose/layers/g33-c33to33-in33x16-k1x4-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1, 33, 33, 16], formula: {seed: 252, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [33, 1, 1, 4], formula: {seed: 253, low: -3, high: 3}}
    bias: {shape: [33], formula: {seed: 254, low: -3, high: 3}}
  expect: {shape: [1, 33, 33, 19], digest: "9ea678f9739fd60688512aed69a517689c3750e8d67450a5e86afc4687593c85"}
- id: conv_transpose/layers/n17-g33-c33to132-in4-k3-p5to0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [5, 0], groups: 33}
  inputs:
    x: {shape: [17, 33, 4], formula: {seed: 176, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 4, 3], formula: {seed: 177, low: -5, high: 5}, view: channels-last}
    bias: {shape: [132], formula: {seed: 178, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [17, 132, 1], digest: bd4ac84f2a917fa69e8b51a4750bf584da52b6d85dad6e9359b47fd99fb2cc88}
- id: conv_transpose/layers/g8-c24to8-in39x14-k1x9-s2x2-p0x4-op1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [0, 4, 0, 4], groups: 8, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 24, 39, 14], formula: {seed: 657, low: -3, high: 3}, view: channels-last}
    w: {shape: [24, 1, 1, 9], formula: {seed: 658, low: -3, high: 3}, view: channels-last}
    bias: {shape: [8], data: 16 24 2 -28 24 -14 10 26}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 78, 28], digest: "899394857d182e903d403ca9fbef0868a55d93c4a45a3970540f9cdd79925b9f"}
- id: conv_transpose/layers/g2-c72to154-in36x4-k1x1-s2x2-p1x2to5x5-op1x1-bias-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 2, 5, 5], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 72, 36, 4], formula: {seed: 249, low: -3, high: 3}, view: stepped}
    w: {shape: [72, 77, 1, 1], formula: {seed: 250, low: -3, high: 3}, view: channels-last}
    bias: {shape: [154], formula: {seed: 251, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 154, 66, 1], digest: "6a5e768c1ff56396f075057968cd27bd82fb1c6ff1b21dad88c0f8b2cdcb9e90"}
- id: conv_transpose/layers/n16-c261to1-in1x1-k3x10-p1x4-bias-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 4, 1, 4]}
  inputs:
    x: {shape: [16, 261, 1, 1], formula: {seed: 849, low: -1, high: 1}, view: channel-slice}
    w: {shape: [261, 1, 3, 10], formula: {seed: 850, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "-2"}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 2], digest: f2afd83455bd4a29b0cae94297705f9829d0c562cc3c597033cad4c297c22f99}
- id: conv_transpose/layers/g3-c12to231-in2x3-k3x3-s4x4-p2x2to1x8-w-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [2, 2, 1, 8], groups: 3}
  inputs:
    x: {shape: [1, 12, 2, 3], formula: {seed: 753, low: -3, high: 3}}
    w: {shape: [12, 77, 3, 3], formula: {seed: 754, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 231, 4, 1], digest: "319f7ebb753bbfb3c72dcb8c6691a5fcf45d689b6c893154d333247667dcfda2"}
- id: conv_transpose/layers/n8-c39to1-in1x143-k3x3-s2x2-p1x1-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 39, 1, 143], formula: {seed: 987, low: -3, high: 3}}
    w: {shape: [39, 1, 3, 3], formula: {seed: 988, low: -8192, high: 8192}}
    bias: {shape: [1], formula: {seed: 989, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 1, 285], digest: "4be068060a1109e02aa40ba80cd8dfdd5fa260babe137354632c29ea529f6cd5"}
- id: conv_transpose/layers/n2-c16to1-in17x37-k5x5-s2x2-p2x2-op1x1-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 16, 17, 37], formula: {seed: 608, low: -1, high: 1}, view: stepped}
    w: {shape: [16, 1, 5, 5], formula: {seed: 609, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [2, 1, 34, 74], digest: f2f956ce6e04814efde4db0a832664f1e74f5c7e85f7d02ef80b7c5c55022b46}
- id: conv_transpose/layers/n3-c3to128-in29-k5-s3-d2-p4-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], pads: [4, 4], dilations: [2]}
  inputs:
    x: {shape: [3, 3, 29], formula: {seed: 512, low: -5, high: 5}}
    w: {shape: [3, 128, 5], formula: {seed: 513, low: -5, high: 5}, view: channels-last}
  expect: {shape: [3, 128, 85], digest: b776c8b2a819874b692fdbc8e4840c688ef277fcd3ec42906f5446e237259b55}
- id: conv_transpose/layers/n8-c3to1-in1x269-k1x1-s3x2-op1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [8, 3, 1, 269], formula: {seed: 7, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 1, 1, 1], formula: {seed: 8, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [1], formula: {seed: 9, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 2, 537], digest: "6632eb567d3031d48e9fd251cba7d6cfbf795d71bf14beab010d9d8fbf9a80e8"}
- id: conv_transpose/layers/n17-g208-c208to208-in1x1-k1x1-s2x2-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 208}
  inputs:
    x: {shape: [17, 208, 1, 1], formula: {seed: 680, low: -9, high: 9}}
    w: {shape: [208, 1, 1, 1], formula: {seed: 681, low: -9, high: 9}, view: channel-slice}
    bias: {shape: [208], formula: {seed: 682, low: -30, high: 30}}
  expect: {shape: [17, 208, 1, 1], digest: ca4d7364da4236c7cbf095fec72132f36f1798057a7ffe7aa06450b9bf45c7d7}
- id: conv_transpose/layers/n16-g8-c8to8-in1x18x1-k1x1x1-s4x4x4-op0x0x1-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4, 4], groups: 8, output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [16, 8, 1, 18, 1], formula: {seed: 292, low: -9, high: 9}, view: stepped}
    w: {shape: [8, 1, 1, 1, 1], data: 4 -1 -3 7 5 7 -9 -3}
  out: {fill: finite}
  expect: {shape: [16, 8, 1, 69, 2], digest: "46703a1f0c4b0eaa8db3e42c462d08c1c10bc39d23efcd918f81ae61c5aa6d89"}
- id: conv_transpose/layers/n3-c1to3-in18x43-k3x3-s2x2-p0x0to1x1-x-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [3, 1, 18, 43], formula: {seed: 471, low: -5, high: 5}, view: channel-slice}
    w: {shape: [1, 3, 3, 3], data: 3 -1 -2 2 2 -4 2 -4 3 -2 -1 -5 -1 -4 3 1 -3 1 1 1 -5 3 -3 -4 3 2 4}
  out: {fill: finite}
  expect: {shape: [3, 3, 36, 86], digest: "816a663d2175ea3676ae5b59ee10b265d33e391dec4defb94fa9ef133d5b3931"}
- id: conv_transpose/layers/n3-c1to1-in14x45-k5x5-s2x1-d2x2-p1x0to2x0-op1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [1, 0, 2, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 1, 14, 45], formula: {seed: 769, low: -3, high: 3}, view: channels-last}
    w:
      shape: [1, 1, 5, 5]
      data: |
        -1 2 1 3 -2 3 1 2 1 -1 -2 -1 -3 -2 1 1 1 1 -2 1 -2 -3 -3 1 1
      view: channels-last
    bias: {shape: [1], data: "16"}
  out: {view: channels-last}
  expect: {shape: [3, 1, 33, 54], digest: "74a25770450fed0bd75ce8971ff22fd1cd2c235d540fefd480926e9ac9c7256a"}
- id: conv_transpose/layers/n16-c1to1-in1x15x47-k1x4x1-s2x2x2-d2x2x2-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [16, 1, 1, 15, 47], formula: {seed: 433, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 1, 4, 1], formula: {seed: 434, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 1, 35, 93], digest: "4df801875c5ebbca703ae0c7e20cb971e8776ef00b79d990e685b49b4589f014"}
- id: conv_transpose/layers/n8-c3to2-in1x8x8-k1x1x1-s4x4x4-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4, 4]}
  inputs:
    x: {shape: [8, 3, 1, 8, 8], formula: {seed: 74, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 2, 1, 1, 1], data: 2 1 3 -5 -5 -1}
  out: {view: channels-last}
  expect: {shape: [8, 2, 1, 29, 29], digest: "0b820b72b9781b594031e4a7cbffdca9e73f1b9f3749636de4f7f4261035add7"}
- id: conv_transpose/layers/n17-g16-c16to48-in3-k5-s2-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], dilations: [2], groups: 16}
  inputs:
    x: {shape: [17, 16, 3], formula: {seed: 66, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 3, 5], formula: {seed: 67, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 48, 13], digest: ce7a4c0a14b8ff10c91e48783526f6d736da11307e4cf84707ed06fa4b64e6e5}
- id: conv_transpose/layers/c3to32-in1x269-k1x1-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 3, 1, 269], formula: {seed: 913, low: -5, high: 5}, view: padded-rows}
    w: {shape: [3, 32, 1, 1], formula: {seed: 914, low: -5, high: 5}, view: channels-last}
    bias: {shape: [32], formula: {seed: 915, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1, 269], digest: df648c8e0b5467f2abd439648c0638c60de03698a86c46516867247a5c79ca04}
- id: conv_transpose/layers/n2-g2-c26to2-in22x24-k3x4-s3x3-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [2, 26, 22, 24], formula: {seed: 865, low: -2, high: 2}}
    w: {shape: [26, 1, 3, 4], formula: {seed: 866, low: -2, high: 2}, view: channels-last}
    bias: {shape: [2], data: 22 26}
  out: {view: channels-last}
  expect: {shape: [2, 2, 66, 73], digest: db1f66889b97b345116e7af66631a4a468ac093fdd3a86bef0d9a5b6aadfc463}
- id: conv_transpose/layers/c1to80-in9x16-k3x3-s1x4-p1x1-op0x1-bias-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 4], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 1, 9, 16], formula: {seed: 12, low: -5, high: 5}}
    w: {shape: [1, 80, 3, 3], formula: {seed: 13, low: -5, high: 5}}
    bias: {shape: [80], formula: {seed: 14, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [1, 80, 9, 62], digest: "26cbd363861577e8986e73e175c5b16fbabb1202c25512059610f0480308e959"}
- id: conv_transpose/layers/c3to41-in7x128-k1x4-s2x2-d2x2-p6x6-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [6, 6, 6, 6], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 3, 7, 128], formula: {seed: 704, low: -5, high: 5}}
    w: {shape: [3, 41, 1, 4], formula: {seed: 705, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [1, 41, 1, 249], digest: bd047a074d694befb7feb94ef9d773af452a061a7442b49a96c1fe8b4f280366}
- id: conv_transpose/layers/g2-c2to2-in16x71-k3x3-s4x4-op3x3-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], groups: 2, output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 2, 16, 71], formula: {seed: 472, low: -8192, high: 8192}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 473, low: -3, high: 3}}
  expect: {shape: [1, 2, 66, 286], digest: a4431a5cb63e12baf056ed1a6027388c304c9b8d8bb4058634cb14b272fcf754}
- id: conv_transpose/layers/g16-c16to512-in1x1-k2x2-s2x2-bias-w-transposed-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 1], data: -3 -4 4 -3 -2 1 -5 -5 -5 1 5 5 5 2 5 4, view: channels-last}
    w: {shape: [16, 32, 2, 2], formula: {seed: 992, low: -5, high: 5}, view: transposed}
    bias: {shape: [512], formula: {seed: 993, low: -30, high: 30}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 512, 2, 2], digest: "99a95a03f19466da53e446464db29ea9b4f7b9e7cb8a7439a3d7517cedb80f66"}
- id: conv_transpose/layers/c47to1-in1x76-k5x5-p2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 47, 1, 76], formula: {seed: 847, low: -1, high: 1}}
    w: {shape: [47, 1, 5, 5], formula: {seed: 848, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 76], digest: d0c8852b61948efd16a1017c0827497b65285fe42de0bcd7e81c8a99623c9018}
- id: conv_transpose/layers/c4to16-in1x1x39-k4x4x4-s4x4x4-p1x1x1to2x2x2-op1x1x0-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4, 4], pads: [1, 1, 1, 2, 2, 2], output_padding: [1, 1, 0]}
  inputs:
    x: {shape: [1, 4, 1, 1, 39], formula: {seed: 547, low: -2, high: 2}, view: stepped}
    w: {shape: [4, 16, 4, 4, 4], formula: {seed: 548, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 2, 2, 153], digest: "03f3b33ae62cde963d6dbf95402312e3ed827a32f0e3bbde1f728fcc0a188058"}
- id: conv_transpose/layers/n16-c144to1-in5x2-k10x10-s11x11-d2x2-p0x0to0x1-op2x2-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [11, 11], pads: [0, 0, 0, 1], dilations: [2, 2], output_padding: [2, 2]}
  inputs:
    x: {shape: [16, 144, 5, 2], formula: {seed: 556, low: -1, high: 1}, view: channels-last}
    w: {shape: [144, 1, 10, 10], formula: {seed: 557, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "-14"}
  expect: {shape: [16, 1, 65, 31], digest: "164df2db3a460466d15b1ae445f454067f7f4e5ddbe009d3fb791f2cd19e2e45"}
- id: conv_transpose/layers/n16-c32to96-in2x1-k1x4-d3x3-p0x4-op1x1-w-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 4, 0, 4], dilations: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 32, 2, 1], formula: {seed: 484, low: -2, high: 2}}
    w: {shape: [32, 96, 1, 4], formula: {seed: 485, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [16, 96, 3, 3], digest: "239ab13f62d1aeeba4e2f5586cdda340649b88ff5fc37418a0430d72a76cae99"}
- id: conv_transpose/layers/g16-c16to16-in8x72-k1x1-s2x2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 8, 72], formula: {seed: 968, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 1, 1], formula: {seed: 969, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 970, low: -3, high: 3}}
  expect: {shape: [1, 16, 15, 143], digest: e950242a9675def3c9323597a0e7b34b65fb81bb4801dfd879ff3aa9a1c17fb1}
- id: conv_transpose/layers/n17-c1to2-in32x7-k3x3-s2x2-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [17, 1, 32, 7], formula: {seed: 640, low: -5, high: 5}}
    w: {shape: [1, 2, 3, 3], data: -4 2 -3 5 4 4 -2 -2 2 -3 -3 4 5 -5 2 -4 1 2, view: channels-last}
  expect: {shape: [17, 2, 65, 15], digest: ad1749b7d5540845d3cb5b64b8c9c9ab6983f093f3f9df195e05ade44a7dbcae}
- id: conv_transpose/layers/c3to3-in5x271-k1x1-s2x2-x-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 3, 5, 271], formula: {seed: 661, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 3, 1, 1], formula: {seed: 662, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 3, 9, 541], digest: "8edc0b36ba768a6e0318e2be0530796c9db9d56b8683e920840fe5665ff87791"}
- id: conv_transpose/layers/n3-c64to1-in1x1x143-k3x5x2-d2x2x2-p1x3x0to2x4x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 3, 0, 2, 4, 1], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [3, 64, 1, 1, 143], formula: {seed: 903, low: -1, high: 1}}
    w: {shape: [64, 1, 3, 5, 2], formula: {seed: 904, low: -1, high: 1}}
    bias: {shape: [1], data: "10"}
  out: {fill: finite}
  expect: {shape: [3, 1, 2, 2, 144], digest: "53b7f1aa2a17eb6e8c70d02ffd0ef41996b44f83e35972cb836c0d6092d57830"}
- id: conv_transpose/layers/n3-c1to133-in7x75-k1x1-s1x2-p3x0-bias-w-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 2], pads: [3, 0, 3, 0]}
  inputs:
    x: {shape: [3, 1, 7, 75], formula: {seed: 761, low: -9, high: 9}}
    w: {shape: [1, 133, 1, 1], formula: {seed: 762, low: -9, high: 9}, view: offset}
    bias: {shape: [133], formula: {seed: 763, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [3, 133, 1, 149], digest: "2be8f95eb44467ba55bdd1d407ee597cdb8dda890a5c13d7c744f20d2c37e3b7"}
- id: conv_transpose/layers/n3-g2-c530to74-in2x2-k1x1-s2x2-bias-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 530, 2, 2], formula: {seed: 497, low: -2, high: 2}}
    w: {shape: [530, 37, 1, 1], formula: {seed: 498, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [74], formula: {seed: 499, low: -30, high: 30}}
  expect: {shape: [3, 74, 3, 3], digest: "0e86fd4df44f6c48c36ae11aaa5f7c759b979f6bd50a88130b84b8a1e491f9e8"}
- id: conv_transpose/layers/n3-g2-c82to6-in33x4-k3x3-s2x1-d2x2-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 82, 33, 4], formula: {seed: 445, low: -1, high: 1}, view: channels-last}
    w: {shape: [82, 3, 3, 3], formula: {seed: 446, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 6, 69, 8], digest: ba45a99d9dfb1e203735772ec3243b921f4c72c017490383e0592db53d1c80da}
- id: conv_transpose/layers/n16-c64to1-in1x47-k1x1-s3x3-bias-w-channels-last-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [16, 64, 1, 47], formula: {seed: 1, low: -3, high: 3}, view: stepped}
    w: {shape: [64, 1, 1, 1], formula: {seed: 2, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [1], formula: {seed: 3, low: -3, high: 3}}
  expect: {shape: [16, 1, 1, 139], digest: "325982aca024a7ca1dc435cb4084662be77140c2e97a7ee288c2cc170f9f4483"}
- id: conv_transpose/layers/n8-g13-c13to13-in1x13x13-k1x1x5-p0x0x2-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 2, 0, 0, 2], groups: 13}
  inputs:
    x: {shape: [8, 13, 1, 13, 13], formula: {seed: 147, low: -3, high: 3}}
    w: {shape: [13, 1, 1, 1, 5], formula: {seed: 148, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 13, 1, 13, 13], digest: d414024e7a452c4ecf67970ed361320e0f41f9b1e80b3508d27a2e782c5b1a69}
- id: conv_transpose/layers/n3-g2-c2to64-in1x77-k1x4-s4x1-p0x8to0x9-op1x0-w-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1], pads: [0, 8, 0, 9], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 2, 1, 77], formula: {seed: 28, low: -8192, high: 8192}}
    w: {shape: [2, 32, 1, 4], formula: {seed: 29, low: -3, high: 3}, view: offset}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 64, 2, 63], digest: b68529db91d26ef5d35ab25e202b8d8291589e02a3edfefd40b32b812aa03ecd}
- id: conv_transpose/layers/g16-c16to16-in16x16-k3x3-s3x3-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 16}
  inputs:
    x: {shape: [1, 16, 16, 16], formula: {seed: 408, low: -8192, high: 8192}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 409, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 410, low: -3, high: 3}}
  expect: {shape: [1, 16, 48, 48], digest: b7bfbb1024315d804cb4b60908d86f45a91052a1105fc2de6968a46fc34373f7}
- id: conv_transpose/layers/c64to1-in65x4-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 65, 4], formula: {seed: 534, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 3, 3], formula: {seed: 535, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "30"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 65, 4], digest: da4a8c8f9d3f1abb678462b318f0386d13c0de15e11ae317982b7ed710bb8253}
- id: conv_transpose/layers/g8-c32to512-in4-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 8}
  inputs:
    x: {shape: [1, 32, 4], formula: {seed: 581, low: -5, high: 5}, view: channels-last}
    w: {shape: [32, 64, 1], formula: {seed: 582, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 512, 4], digest: f44c102cbde3e20905db54fbf4a89a9dc391274858080ae85d0015e3611b03c9}
- id: conv_transpose/layers/g16-c16to16-in3-k7-s7-p3-op6-bias-w-channel-slice-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [7], pads: [3, 3], groups: 16, output_padding: [6]}
  inputs:
    x: {shape: [1, 16, 3], formula: {seed: 778, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 7], formula: {seed: 779, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [16], formula: {seed: 780, low: -30, high: 30}}
  expect: {shape: [1, 16, 21], digest: db88f9e9915be6b1c2067443a21da3fb839715cd832fe3decaba95f1928693f4}
- id: conv_transpose/layers/g9-c9to27-in23x15-k2x2-s3x2-p0x0to1x1-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 2], pads: [0, 0, 1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 23, 15], formula: {seed: 388, low: -5, high: 5}}
    w: {shape: [9, 3, 2, 2], formula: {seed: 389, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [27], formula: {seed: 390, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 27, 67, 29], digest: "354cebea1aa1122b77c61ca6cb5a4b45ebeae83a1d1c51b92bab6f34ad38e70a"}
- id: conv_transpose/layers/g2-c128to64-in64-k1-s2-op1-w-channel-slice-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1, 128, 64], formula: {seed: 373, low: -3, high: 3}, view: channel-slice}
    w: {shape: [128, 32, 1], formula: {seed: 374, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 64, 128], digest: b12b26552812f157b365a8a986c3794be4ccd4e94ec19ea76bd9a22e726e8997}
- id: conv_transpose/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1], groups: 144}
  inputs:
    x: {shape: [16, 144, 1, 1], formula: {seed: 278, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [144, 1, 3, 3], formula: {seed: 279, low: -3, high: 3}}
  expect: {shape: [16, 144, 1, 1], digest: b00618afd3feeb182061900856d42c593d34b15c97db061a8847d81af1285848}
- id: conv_transpose/layers/c32to1-in1x256-k7x7-p3x1-bias-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [3, 1, 3, 1]}
  inputs:
    x: {shape: [1, 32, 1, 256], formula: {seed: 631, low: -1, high: 1}, view: padded-rows}
    w: {shape: [32, 1, 7, 7], formula: {seed: 632, low: -1, high: 1}}
    bias: {shape: [1], data: "-30"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 260], digest: "5c90caa11ab516abac2e66c87bfd38e3594e1daa77a8f649c387b769816a5f0a"}
- id: conv_transpose/layers/g132-c132to132-in1x17-k7x7-p2x1-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 1, 2, 1], groups: 132}
  inputs:
    x: {shape: [1, 132, 1, 17], formula: {seed: 487, low: -3, high: 3}}
    w: {shape: [132, 1, 7, 7], formula: {seed: 488, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 132, 3, 21], digest: e7c82471ce99f90377d41073460b696af8b7658774e98ddffb9ede39d3acd25b}
- id: conv_transpose/layers/g48-c48to48-in8x8-k6x6-s2x2-d2x2-p5x5to4x4-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [5, 5, 4, 4], dilations: [2, 2], groups: 48}
  inputs:
    x: {shape: [1, 48, 8, 8], formula: {seed: 945, low: -3, high: 3}}
    w: {shape: [48, 1, 6, 6], formula: {seed: 946, low: -3, high: 3}}
    bias: {shape: [48], formula: {seed: 947, low: -30, high: 30}}
  expect: {shape: [1, 48, 16, 16], digest: bcfb2a415c04e1e7e525801bb43bfad9785cd6701a7336ca444fc730c6804770}
- id: conv_transpose/layers/n8-g4-c12to256-in2x2-k2x2-s3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [8, 12, 2, 2], formula: {seed: 647, low: -3, high: 3}, view: channels-last}
    w: {shape: [12, 64, 2, 2], formula: {seed: 648, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 256, 3, 3], digest: b05d4a30bab5392a77ca9502e03bf2c551bd33b76bae3e74ae6a54ba6715189b}
- id: conv_transpose/layers/n8-g144-c144to432-in1x2x2-k1x1x1-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 144}
  inputs:
    x: {shape: [8, 144, 1, 2, 2], formula: {seed: 669, low: -3, high: 3}}
    w: {shape: [144, 3, 1, 1, 1], formula: {seed: 670, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 432, 1, 2, 2], digest: f5d90b8b9033d3f550aa53553721d5cf91fcb8150714a5c10ad1004f314af2e2}
- id: conv_transpose/layers/n16-g48-c48to48-in13-k1-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 48}
  inputs:
    x: {shape: [16, 48, 13], formula: {seed: 180, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [48, 1, 1], formula: {seed: 181, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 48, 13], digest: f498d3d56382515e7ad0116d16984deedc31bc7fd4beada0e9e2b7945641f8f3}
- id: conv_transpose/layers/n3-g33-c33to33-in1x47-k3x3-s1x4-p1x1-bias-x-stepped-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 4], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    x: {shape: [3, 33, 1, 47], formula: {seed: 532, low: -5, high: 5}, view: stepped}
    w: {shape: [33, 1, 3, 3], formula: {seed: 533, low: -5, high: 5}}
    bias: {shape: [33], formula: {seed: 534, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [3, 33, 1, 185], digest: d83295df2cc5e897cc36452df895a39278b29b83a92a86cea246e7ed6b7b2327}
- id: conv_transpose/layers/n3-c4to1-in129x4-k1x9-d1x2-p4x3to0x0-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 3, 0, 0], dilations: [1, 2]}
  inputs:
    x: {shape: [3, 4, 129, 4], formula: {seed: 391, low: -3, high: 3}}
    w: {shape: [4, 1, 1, 9], formula: {seed: 392, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], data: "-24"}
  expect: {shape: [3, 1, 125, 17], digest: "473d64e8277f78a4d09281aa29c909c4f90aac1936288cc54a3875fa965e6d0e"}
- id: conv_transpose/layers/n3-g5-c15to5-in4x5x28-k2x2x2-s2x2x2-p4x2x8to3x3x3-op0x1x0-bias-w-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], pads: [4, 2, 8, 3, 3, 3], groups: 5, output_padding: [0, 1, 0]}
  inputs:
    x: {shape: [3, 15, 4, 5, 28], formula: {seed: 160, low: -536870912, high: 536870912}}
    w: {shape: [15, 1, 2, 2, 2], formula: {seed: 161, low: -3, high: 3}, view: stepped}
    bias: {shape: [5], formula: {seed: 162, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 5, 1, 6, 45], digest: "43818f354c12902aa2381d78c5892828e4d2497c29e13e6c0a80cc0d93eee550"}
- id: conv_transpose/layers/n2-c64to96-in3x4-k1x3-s4x1-d2x2-op1x0-bias-w-padded-rows-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1], dilations: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [2, 64, 3, 4], formula: {seed: 175, low: -3, high: 3}}
    w: {shape: [64, 96, 1, 3], formula: {seed: 176, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [96], formula: {seed: 177, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [2, 96, 10, 8], digest: ad95830a308d09104294bc4756aa2f8e7b1ed484c0e1b4d3620d265c6317b476}
- id: conv_transpose/layers/n9-g2-c128to2-in4x4-k2x2-s2x2-bias-w-padded-rows-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [9, 128, 4, 4], formula: {seed: 319, low: -3, high: 3}, view: offset}
    w: {shape: [128, 1, 2, 2], formula: {seed: 320, low: -536870912, high: 536870912}, view: padded-rows}
    bias: {shape: [2], formula: {seed: 321, low: -3, high: 3}}
  expect: {shape: [9, 2, 8, 8], digest: "8779beee7fafbdacb3adb9d945dca06e762ff3ad793cf08ccd11bf1e1882df20"}
- id: conv_transpose/layers/g2-c128to8-in1x135-k3x3-d2x2-p1x1to2x1-w-channel-slice-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 2, 1], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 128, 1, 135], formula: {seed: 868, low: -1, high: 1}, view: channels-last}
    w: {shape: [128, 4, 3, 3], formula: {seed: 869, low: -1, high: 1}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [1, 8, 2, 137], digest: "03f92c7a45e6351a63d618e85aaa46f922b66b68c23dce164b0c147679eb8715"}
- id: conv_transpose/layers/g2-c58to2-in1x1x27-k5x5x5-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 58, 1, 1, 27], formula: {seed: 690, low: -1, high: 1}, view: channel-slice}
    w: {shape: [58, 1, 5, 5, 5], formula: {seed: 691, low: -1, high: 1}}
    bias: {shape: [2], data: 4 26}
  out: {fill: finite}
  expect: {shape: [1, 2, 5, 5, 31], digest: a21f39e193fcbe0d268dd7f8d9a0d1c02deaa027ea5a199072583e647bd0fb66}
- id: conv_transpose/layers/n3-g9-c9to18-in1x1x8-k4x4x4-s2x1x2-p1x1x1-bias-w-channel-slice-x-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1, 2], pads: [1, 1, 1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [3, 9, 1, 1, 8], formula: {seed: 71, low: -3, high: 3}, view: channel-slice}
    w: {shape: [9, 2, 4, 4, 4], formula: {seed: 72, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [18], formula: {seed: 73, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 18, 2, 2, 16], digest: "5420511b08f1b12c1be2353465fa3d95c1170952800c0a6928568db05f68089e"}
- id: conv_transpose/layers/c263to1-in9x9-k3x3-s2x2-p1x1-bias-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 263, 9, 9], formula: {seed: 703, low: -1, high: 1}}
    w: {shape: [263, 1, 3, 3], formula: {seed: 704, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [1], data: "4"}
  out: {fill: finite}
  expect: {shape: [1, 1, 17, 17], digest: "801abbff2b18830ca9c64fbd1329e1a2b126c345c04a6d0cc648b970ad274bc8"}
- id: conv_transpose/layers/g9-c9to9-in24x22-k1x1-s3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], groups: 9}
  inputs:
    x: {shape: [1, 9, 24, 22], formula: {seed: 233, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 1, 1, 1], formula: {seed: 234, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 9, 70, 64], digest: "54c1127f71c70f928aff353c8a8e2f90e8ed6fd639c29a22a8a9ab21c0a9055d"}
- id: conv_transpose/layers/n16-c3to4-in1x141-k7x1-s2x2-p3x0-x-transposed-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [3, 0, 3, 0]}
  inputs:
    x: {shape: [16, 3, 1, 141], formula: {seed: 295, low: -3, high: 3}, view: transposed}
    w: {shape: [3, 4, 7, 1], formula: {seed: 296, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 4, 1, 281], digest: e22e0c0ad2632a2af94162d1bb10d7bd35325a80ddfe933799d5d99872613398}
- id: conv_transpose/layers/c140to29-in6x23-k1x2-d1x2-p1x2to2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 2, 2, 2], dilations: [1, 2]}
  inputs:
    x: {shape: [1, 140, 6, 23], formula: {seed: 993, low: -2, high: 2}, view: channels-last}
    w: {shape: [140, 29, 1, 2], formula: {seed: 994, low: -2, high: 2}, view: channels-last}
    bias: {shape: [29], formula: {seed: 995, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 29, 3, 21], digest: e1e1d00b167565c0c5eac135271a1e75c7a9d07f832f870526b66e06623f7bee}
- id: conv_transpose/layers/n16-c45to8-in41-k1-s2-p0to3-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [0, 3]}
  inputs:
    x: {shape: [16, 45, 41], formula: {seed: 499, low: -3, high: 3}, view: channels-last}
    w: {shape: [45, 8, 1], formula: {seed: 500, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [16, 8, 78], digest: "54e9680274741b0c416f4afc4d34a95e9bc5c6832fed430e4ec36f8461832b21"}
- id: conv_transpose/layers/n8-c29to30-in3x3-k3x3-p1x0to0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 0, 0, 1]}
  inputs:
    x: {shape: [8, 29, 3, 3], formula: {seed: 683, low: -2, high: 2}}
    w: {shape: [29, 30, 3, 3], formula: {seed: 684, low: -2, high: 2}}
    bias: {shape: [30], formula: {seed: 685, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [8, 30, 4, 4], digest: "646fb5f3b99fb8ecac0294f55a5dcd39745059c6091c6f2064d9fe3dce8245e2"}
- id: conv_transpose/layers/n3-c48to32-in1x1-k4x4-s4x4-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [3, 48, 1, 1], formula: {seed: 439, low: -1, high: 1}, view: channels-last}
    w: {shape: [48, 32, 4, 4], formula: {seed: 440, low: -1, high: 1}, view: channels-last}
    bias: {shape: [32], formula: {seed: 441, low: -30, high: 30}}
  expect: {shape: [3, 32, 4, 4], digest: f7ed1a0abbfb68d7c9180921281d69295cadd8cab0477c66605739d6b6735954}
- id: conv_transpose/layers/n16-c2to1-in2x10x10-k3x3x3-s2x2x2-p0x0x0to1x1x1-op1x1x1-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [16, 2, 2, 10, 10], formula: {seed: 438, low: -8192, high: 8192}}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 439, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [16, 1, 5, 21, 21], digest: bf07bf8192ee9010ab40200770b374df2f5e0247e9bd5a5fc71d72db841bbf86}
- id: conv_transpose/layers/n8-g144-c144to288-in1-k7-s2-p3-op1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [3, 3], groups: 144, output_padding: [1]}
  inputs:
    x: {shape: [8, 144, 1], formula: {seed: 401, low: -3, high: 3}}
    w: {shape: [144, 2, 7], formula: {seed: 402, low: -8192, high: 8192}}
    bias: {shape: [288], formula: {seed: 403, low: -3, high: 3}}
  expect: {shape: [8, 288, 2], digest: "156cb39a57f8b888907ba17835729d1ace01b3e6d94c8532485940776ed20255"}
- id: conv_transpose/layers/c3to8-in67x28-k1x1-s1x4-op0x3-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 4], output_padding: [0, 3]}
  inputs:
    x: {shape: [1, 3, 67, 28], formula: {seed: 173, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 8, 1, 1], formula: {seed: 174, low: -536870912, high: 536870912}}
  expect: {shape: [1, 8, 67, 112], digest: fc6f7642ea8a83fafbef8218d38cc5bb72a6f4b9663384c22dff36f1cacb6376}
- id: conv_transpose/layers/g2-c256to154-in1x4x4-k1x1x1-s2x2x2-op1x1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], groups: 2, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 256, 1, 4, 4], formula: {seed: 911, low: -3, high: 3}}
    w: {shape: [256, 77, 1, 1, 1], formula: {seed: 912, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 154, 2, 8, 8], digest: "827a15f7f534f48d26f1c88b92312a7e386b7572584fa7147232126822432ded"}
- id: conv_transpose/layers/n17-g8-c256to32-in2x2-k2x2-s2x1-p0x1-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [0, 1, 0, 1], groups: 8}
  inputs:
    x: {shape: [17, 256, 2, 2], formula: {seed: 653, low: -3, high: 3}}
    w: {shape: [256, 4, 2, 2], formula: {seed: 654, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [32], formula: {seed: 655, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 32, 4, 1], digest: fedd2c39921e61cbd4112df961c0e9a8e5851198c3d575bc852bbe1d33494b48}
- id: conv_transpose/layers/n8-g2-c2to64-in2x2-k1x1-s4x4-op3x3-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], groups: 2, output_padding: [3, 3]}
  inputs:
    x: {shape: [8, 2, 2, 2], formula: {seed: 499, low: -9, high: 9}, view: channels-last}
    w: {shape: [2, 32, 1, 1], formula: {seed: 500, low: -9, high: 9}}
  expect: {shape: [8, 64, 8, 8], digest: "66257960627d6736cd9ea91f9526e8b4e9e87fdc405b5d49db24c32874a9488c"}
- id: conv_transpose/layers/c8to16-in18x32-k3x3-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 8, 18, 32], formula: {seed: 127, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 16, 3, 3], formula: {seed: 128, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 129, low: -30, high: 30}}
  expect: {shape: [1, 16, 20, 34], digest: "3dc495a1e564340b375846c2f2ac2578b79ee4a9c6a8e4a1081e37628b3cef9e"}
- id: conv_transpose/layers/n3-c32to1-in5x111-k3x3-s2x2-p1x1-op0x1-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 32, 5, 111], formula: {seed: 627, low: -3, high: 3}}
    w: {shape: [32, 1, 3, 3], formula: {seed: 628, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: {seed: 629, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 1, 9, 222], digest: "986922ce1ca3ef422ee4f00311cf2c43417df54a52832a1ca90963fcd8da2860"}
- id: conv_transpose/layers/c135to1-in46x3-k3x3-s2x2-p0x0to1x0-op0x1-bias-w-channel-slice-x-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 0], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 135, 46, 3], formula: {seed: 222, low: -1, high: 1}, view: offset}
    w: {shape: [135, 1, 3, 3], formula: {seed: 223, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [1], data: "-4"}
  expect: {shape: [1, 1, 92, 8], digest: "4b50d7289556574a98209835556a3bab3eb7439e91a078dcd899b40972cdb937"}
- id: conv_transpose/layers/g8-c128to64-in64-k2-p2to0-bias-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 0], groups: 8}
  inputs:
    x: {shape: [1, 128, 64], formula: {seed: 384, low: -3, high: 3}, view: stepped}
    w: {shape: [128, 8, 2], formula: {seed: 385, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 386, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 63], digest: bd6febe2c67eb84c29b7be8b85ae15659aea36fbd1c03ac625d98ea4c7265268}
- id: conv_transpose/layers/g5-c65to40-in1x15-k3x4-p1x1-x-channels-last-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 5}
  inputs:
    x: {shape: [1, 65, 1, 15], formula: {seed: 44, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [65, 8, 3, 4], formula: {seed: 45, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 40, 1, 16], digest: "437b9246d3ab7875e95d41bb5fdd7fe027635c3d4d3b4316c563135682f59063"}
- id: conv_transpose/layers/n3-g2-c64to64-in3x1-k9x1-s4x4-p4x0-op1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [4, 0, 4, 0], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 64, 3, 1], formula: {seed: 487, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 32, 9, 1], formula: {seed: 488, low: -536870912, high: 536870912}}
  expect: {shape: [3, 64, 10, 2], digest: "74f0aa398e2b9a7a04b21120a9c83127b73c6cae4e4b8b6eb8b2d1f4e128c6db"}
- id: conv_transpose/layers/c1to4-in35x80-k1x1-s2x1-d2x2-p3x2to1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [3, 2, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 1, 35, 80], formula: {seed: 869, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 4, 1, 1], formula: {seed: 870, low: -8192, high: 8192}}
  expect: {shape: [1, 4, 65, 77], digest: "1fec70ff796ec6624629189e3b62350c510f54016c311967aa81c5f16cfa378b"}
- id: conv_transpose/layers/n16-g4-c32to4-in1x16-k3x10-d2x2-p2x9-op1x1-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 9, 2, 9], dilations: [2, 2], groups: 4, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 32, 1, 16], formula: {seed: 541, low: -2, high: 2}}
    w: {shape: [32, 1, 3, 10], formula: {seed: 542, low: -2, high: 2}, view: stepped}
  out: {fill: finite}
  expect: {shape: [16, 4, 2, 17], digest: e470fa6a8f1224538d552bf34811b330cdd7b4e91fbeacc8f35d353edd02e17f}
- id: conv_transpose/layers/g2-c2to2-in4x37x4-k1x1x1-s1x2x4-bias-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 2, 4], groups: 2}
  inputs:
    x: {shape: [1, 2, 4, 37, 4], formula: {seed: 465, low: -9, high: 9}, view: channels-last}
    w: {shape: [2, 1, 1, 1, 1], data: 9 9, view: stepped}
    bias: {shape: [2], data: 20 2}
  out: {view: channels-last}
  expect: {shape: [1, 2, 4, 73, 13], digest: de22f24e3bd9db7272918e32212321a7421b81b41507baa378fdf576ae36beb9}
- id: conv_transpose/layers/n8-c8to1-in23x23-k3x3-s2x2-p1x1-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 8, 23, 23], formula: {seed: 982, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [8, 1, 3, 3], formula: {seed: 983, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], formula: {seed: 984, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [8, 1, 45, 45], digest: "1dd32490aca47e73900ed7e0d8081684f9809ea2b750304c2325f9d323c29851"}
- id: conv_transpose/layers/n16-c1to1-in14x14-k3x3-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [16, 1, 14, 14], formula: {seed: 469, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 3, 3], formula: {seed: 470, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [16, 1, 16, 16], digest: "610dc692266e9ec4cd2184e879a94167dc199324ab87462d4fc84257fec579d6"}
- id: conv_transpose/layers/n2-g9-c9to9-in19x28-k4x3-d2x2-p1x8to0x1-op0x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 8, 0, 1], dilations: [2, 2], groups: 9, output_padding: [0, 1]}
  inputs:
    x: {shape: [2, 9, 19, 28], formula: {seed: 330, low: -5, high: 5}}
    w: {shape: [9, 1, 4, 3], formula: {seed: 331, low: -5, high: 5}, view: channels-last}
  expect: {shape: [2, 9, 24, 24], digest: "47ee80bbc073e6e9517a6da3a317c02f311967a04e681d523750fcd22605320e"}
- id: conv_transpose/layers/c29to45-in1x64-k2x2-s2x2-p0x0to1x1-op0x1-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 29, 1, 64], formula: {seed: 411, low: -2, high: 2}}
    w: {shape: [29, 45, 2, 2], formula: {seed: 412, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 45, 1, 128], digest: "7a5656ade5c4241a847a48fd19d2b00c7fbd2a922360525266f070ddbe75a116"}
- id: conv_transpose/layers/n3-g129-c129to129-in1x1-k3x3-s2x2-w-channel-slice-x-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 129}
  inputs:
    x: {shape: [3, 129, 1, 1], formula: {seed: 903, low: -5, high: 5}, view: offset}
    w: {shape: [129, 1, 3, 3], formula: {seed: 904, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [3, 129, 3, 3], digest: bac71721ce7e5bf35d8cc77c23b7f178676fd283bb890daa9d76c3ee2f640c93}
- id: conv_transpose/layers/c32to66-in1x76-k2x2-s2x2-bias-w-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 32, 1, 76], formula: {seed: 908, low: -2, high: 2}}
    w: {shape: [32, 66, 2, 2], formula: {seed: 909, low: -2, high: 2}, view: transposed}
    bias: {shape: [66], formula: {seed: 910, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 66, 2, 152], digest: e19e16327abb7c0f12e6111d261d3d84c2a68622797dcc574d7c960dfd9c13fa}
- id: conv_transpose/layers/c1to3-in65x131-k1x1-w-stepped-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 65, 131], formula: {seed: 91, low: -3, high: 3}}
    w: {shape: [1, 3, 1, 1], formula: {seed: 92, low: -8192, high: 8192}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 65, 131], digest: d7d1d00a058d57f077990f722b3f9f252269830df091bde87f2da6c92f93bd95}
- id: conv_transpose/layers/n17-c44to1-in1x44-k3x8-s3x3-d3x3-p3x10to2x10-w-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [3, 10, 2, 10], dilations: [3, 3]}
  inputs:
    x: {shape: [17, 44, 1, 44], formula: {seed: 371, low: -1, high: 1}}
    w: {shape: [44, 1, 3, 8], formula: {seed: 372, low: -1, high: 1}, view: stepped}
  expect: {shape: [17, 1, 2, 131], digest: cd8b5c31c6957443818c5dd7a5c7ad5af1b70dbc9cb3700a8ebd5d73baea07a8}
- id: conv_transpose/layers/n8-g2-c2to32-in1x29-k1x1-s3x3-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [8, 2, 1, 29], formula: {seed: 69, low: -9, high: 9}, view: stepped}
    w:
      shape: [2, 16, 1, 1]
      data: |
        9 9 -9 9 -6 -8 4 3 -7 4 7 -7 9 -9 7 4 1 -4 4 -5 2 3 -7 4 8 -9 -1 -6 6 -9 4 8
      view: channels-last
  out: {view: channels-last}
  expect: {shape: [8, 32, 1, 85], digest: "3923f8f2758039eeb7f526cd4695e1b6096ce7a96b745ec543bf6166c89aff3a"}
- id: conv_transpose/layers/g2-c2to2-in1x3x64-k7x1x6-s7x1x6-bias-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [7, 1, 6], groups: 2}
  inputs:
    x: {shape: [1, 2, 1, 3, 64], formula: {seed: 677, low: -3, high: 3}}
    w: {shape: [2, 1, 7, 1, 6], formula: {seed: 678, low: -3, high: 3}}
    bias: {shape: [2], data: 12 -16}
  out: {view: transposed}
  expect: {shape: [1, 2, 7, 3, 384], digest: a5978cf283f74b90ec29e8694417c479f5a15ceeeab8e90afb5f45c1b94f8769}
- id: conv_transpose/layers/c64to4-in28x28-k3x3-s3x3-bias-x-offset-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 64, 28, 28], formula: {seed: 699, low: -1, high: 1}, view: offset}
    w: {shape: [64, 4, 3, 3], formula: {seed: 700, low: -1, high: 1}}
    bias: {shape: [4], data: 24 10 4 2}
  out: {view: stepped}
  expect: {shape: [1, 4, 84, 84], digest: "081df5d67a49f77ce2ef2a39195854dab9391d28bec9764b4c77d150abb96051"}
- id: conv_transpose/layers/n3-c8to21-in21x8-k3x3-s3x1-d2x2-bias-x-transposed-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [3, 8, 21, 8], formula: {seed: 937, low: -3, high: 3}, view: transposed}
    w: {shape: [8, 21, 3, 3], formula: {seed: 938, low: -3, high: 3}}
    bias: {shape: [21], formula: {seed: 939, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [3, 21, 65, 12], digest: "2e882437426df642adb559446ebca4b1bb5168613ae00f74a7e46726fd94f893"}
- id: conv_transpose/layers/n16-g2-c2to2-in5x37-k9x1-p4x4to1x0-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 4, 1, 0], groups: 2}
  inputs:
    x: {shape: [16, 2, 5, 37], formula: {seed: 539, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 9, 1], data: 2 -4 -3 -3 4 -1 -1 5 5 4 5 -3 4 -5 -1 4 1 -4}
  expect: {shape: [16, 2, 8, 33], digest: "467466504ad93be0f17fda1d950a45d001db2c3353aae96b6a3c6916b73ca130"}
- id: conv_transpose/layers/n3-g9-c9to288-in3x3-k1x1-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 9}
  inputs:
    x: {shape: [3, 9, 3, 3], formula: {seed: 937, low: -3, high: 3}}
    w: {shape: [9, 32, 1, 1], formula: {seed: 938, low: -8192, high: 8192}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 288, 3, 3], digest: "394050466dd6e944b762b99b8c7dce8db8784031c94328d34f3584ea32040b07"}
- id: conv_transpose/layers/g2-c88to64-in2x70x1-k1x1x1-w-stepped-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 88, 2, 70, 1], formula: {seed: 55, low: -3, high: 3}, view: channels-last}
    w: {shape: [88, 32, 1, 1, 1], formula: {seed: 56, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [1, 64, 2, 70, 1], digest: ad13a0c24ba4f30dbf33b8d682e57a7bfd67c1896abf2e70626de86a8cfb49c3}
- id: conv_transpose/layers/c1to288-in1x70-k3x3-p1x0to1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 0, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 70], formula: {seed: 853, low: -5, high: 5}}
    w: {shape: [1, 288, 3, 3], formula: {seed: 854, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 288, 1, 71], digest: "995a7b1bad1289ae64f0b023f71030e47683037a19b3f5842f173f0082c9083c"}
- id: conv_transpose/layers/c3to25-in44x21-k1x9-s2x2-p0x4-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 4, 0, 4]}
  inputs:
    x: {shape: [1, 3, 44, 21], formula: {seed: 534, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 25, 1, 9], formula: {seed: 535, low: -3, high: 3}}
    bias: {shape: [25], formula: {seed: 536, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 25, 87, 41], digest: f101b715aee8280e833b9dfe95bbac61fa0f1cc8f558b33f87d0d59fa715643a}
- id: conv_transpose/layers/c3to144-in1x12-k3x3-s3x1-d2x2-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 3, 1, 12], formula: {seed: 293, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 144, 3, 3], formula: {seed: 294, low: -536870912, high: 536870912}}
    bias: {shape: [144], formula: {seed: 295, low: -3, high: 3}}
  expect: {shape: [1, 144, 5, 16], digest: c41d2f464d11309b27d4c16e4e054fe317ec40bc6b15b2c3ffb11dde943b2d51}
- id: conv_transpose/layers/n8-c16to2-in1x47-k7x7-p3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [8, 16, 1, 47], formula: {seed: 499, low: -1, high: 1}}
    w: {shape: [16, 2, 7, 7], formula: {seed: 500, low: -1, high: 1}}
    bias: {shape: [2], data: 16 30}
  expect: {shape: [8, 2, 1, 47], digest: f77ff554b49c87659c426257beefa3438a0d8be98196ebdf66581d9fb061e3f8}
- id: conv_transpose/layers/g144-c144to144-in5x5-k3x3-s4x4-p1x1-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    x: {shape: [1, 144, 5, 5], formula: {seed: 173, low: -5, high: 5}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 174, low: -5, high: 5}, view: stepped}
    bias: {shape: [144], formula: {seed: 175, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 144, 17, 17], digest: f1d3f756ba3461d5539067d42a666bde6af4dd415794775ba46d53458828c34d}
- id: conv_transpose/layers/n2-g8-c128to64-in32-k7-d2-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [2], groups: 8}
  inputs:
    x: {shape: [2, 128, 32], formula: {seed: 908, low: -536870912, high: 536870912}}
    w: {shape: [128, 8, 7], formula: {seed: 909, low: -3, high: 3}}
  expect: {shape: [2, 64, 44], digest: fd3d7dfef5f712cbb401f526250d065b66df0b98185b56bef711494340c17bdf}
- id: conv_transpose/layers/c32to32-in1x16-k5x5-s2x2-p2x2-op1x0-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 32, 1, 16], formula: {seed: 118, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 32, 5, 5], formula: {seed: 119, low: -1, high: 1}}
    bias: {shape: [32], formula: {seed: 120, low: -30, high: 30}}
  expect: {shape: [1, 32, 2, 31], digest: c0b97a05361c97f7a2f03e883670f3ecefa73b555c9aba4365f412d46636feb4}
- id: conv_transpose/layers/n17-c141to8-in1x1-k4x4-s2x2-d3x3-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], dilations: [3, 3]}
  inputs:
    x: {shape: [17, 141, 1, 1], formula: {seed: 68, low: -1, high: 1}}
    w: {shape: [141, 8, 4, 4], formula: {seed: 69, low: -1, high: 1}, view: channels-last}
    bias: {shape: [8], data: -8 6 20 -8 -12 -16 20 -20}
  expect: {shape: [17, 8, 10, 10], digest: "552bceb43868fc699b3c3cdb890c0609cc175d3d31b8feda52191891393f9db8"}
- id: conv_transpose/layers/n8-g16-c16to16-in1x19x1-k2x2x2-s4x4x4-p0x0x0to1x1x1-w-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4, 4], pads: [0, 0, 0, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [8, 16, 1, 19, 1], formula: {seed: 795, low: -5, high: 5}}
    w: {shape: [16, 1, 2, 2, 2], formula: {seed: 796, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [8, 16, 1, 73, 1], digest: "24182b102a1e3137bc5fdb420548b4c063cea1eff7b7ad765555f32cec4ce1e6"}
- id: conv_transpose/layers/n17-c3to3-in3x3-k4x4-s4x4-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [17, 3, 3, 3], formula: {seed: 447, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 4, 4], formula: {seed: 448, low: -3, high: 3}, view: channels-last}
  expect: {shape: [17, 3, 12, 12], digest: "54bc97e01f4b240fe31dafa457017ced86aed90d6b4b546fab6af9b38d89c2cd"}
- id: conv_transpose/layers/g8-c24to256-in1x1-k7x1-s7x1-op2x0-w-padded-rows-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [7, 1], groups: 8, output_padding: [2, 0]}
  inputs:
    x:
      shape: [1, 24, 1, 1]
      data: |
        -1 -2 3 1 3 2 -3 -2 -3 -3 -1 -1 -1 3 1 2 -2 -1 2 -2 -2 2 -3 -1
      view: channels-last
    w: {shape: [24, 32, 7, 1], formula: {seed: 101, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 256, 9, 1], digest: "9da0d51eb4190639916558ea33c4fe525f69ddbb06edad3776c330347d400b3a"}
- id: conv_transpose/layers/c32to1-in16x16-k7x7-s3x3-d2x2-p6x6-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [6, 6, 6, 6], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 32, 16, 16], formula: {seed: 174, low: -1, high: 1}}
    w: {shape: [32, 1, 7, 7], formula: {seed: 175, low: -1, high: 1}}
    bias: {shape: [1], data: "6"}
  expect: {shape: [1, 1, 46, 46], digest: d5f50354f500eca60c2da947a6bb7b3db24fe1731153c717850fd915858cef1f}
- id: conv_transpose/layers/n3-c16to3-in4x12x12-k1x1x1-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [3, 16, 4, 12, 12], formula: {seed: 704, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 3, 1, 1, 1], formula: {seed: 705, low: -5, high: 5}, view: channels-last}
  expect: {shape: [3, 3, 4, 12, 12], digest: e95ac3c05ba507898be97c3a8584370e78c1251aa720497eecff6cadc8ba1f66}
- id: conv_transpose/layers/c21to3-in1x7x31-k3x3x3-s4x4x4-d3x2x3-p3x7x7to3x8x8-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [3, 7, 7, 3, 8, 8], dilations: [3, 2, 3]}
  inputs:
    x: {shape: [1, 21, 1, 7, 31], formula: {seed: 397, low: -1, high: 1}}
    w: {shape: [21, 3, 3, 3, 3], formula: {seed: 398, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 3, 1, 14, 112], digest: bb2ee6be0b9ebb84a7d80cb6ea117a7820965c4cd9651ec4e836c48a998ad459}
- id: conv_transpose/layers/c1to128-in1x1-k7x7-p3x3-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 1, 1, 1], formula: {seed: 219, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 128, 7, 7], formula: {seed: 220, low: -8192, high: 8192}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 128, 1, 1], digest: "4e51899c0416b57c311499c87173752db362358b614064871208be888ce1c090"}
- id: conv_transpose/layers/g33-c33to33-in33x2-k2x2-s2x2-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 33}
  inputs:
    x: {shape: [1, 33, 33, 2], formula: {seed: 227, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 2, 2], formula: {seed: 228, low: -5, high: 5}}
    bias: {shape: [33], formula: {seed: 229, low: -30, high: 30}}
  expect: {shape: [1, 33, 66, 4], digest: "7b3fb250c3c6f16e82460749725cbfb42e390d7618065b029e9480f82337a29a"}
- id: conv_transpose/layers/g9-c9to9-in8x71-k3x3-s1x2-d2x6-p2x6-op1x3-bias-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [2, 6, 2, 6], dilations: [2, 6], groups: 9, output_padding: [1, 3]}
  inputs:
    x: {shape: [1, 9, 8, 71], formula: {seed: 18, low: -8192, high: 8192}, view: stepped}
    w: {shape: [9, 1, 3, 3], formula: {seed: 19, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 20, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 9, 9, 144], digest: eae735337f57d080331f64d58d73b84c2060aaee5c76030c5ddc73675efb8001}
- id: conv_transpose/layers/c16to29-in1x1x32-k3x3x3-s3x3x3-w-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3, 3]}
  inputs:
    x: {shape: [1, 16, 1, 1, 32], formula: {seed: 45, low: -1, high: 1}}
    w: {shape: [16, 29, 3, 3, 3], formula: {seed: 46, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 29, 3, 3, 96], digest: e63d6faf5c8edf06aa5063bd0c163e5f8165876135f00a46c5887380e827fc10}
- id: conv_transpose/layers/n8-g40-c40to40-in33x1-k1x1-s2x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], groups: 40}
  inputs:
    x: {shape: [8, 40, 33, 1], formula: {seed: 393, low: -9, high: 9}}
    w: {shape: [40, 1, 1, 1], formula: {seed: 394, low: -9, high: 9}, view: channels-last}
  expect: {shape: [8, 40, 65, 1], digest: bf801045c0c03aa5b0f67b871878e3dc181431f3ad7afe0e4bd42d1bf9585cba}
- id: conv_transpose/layers/c13to31-in2x266-k1x3-s2x1-d3x3-op1x0-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], dilations: [3, 3], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 13, 2, 266], formula: {seed: 933, low: -3, high: 3}}
    w: {shape: [13, 31, 1, 3], formula: {seed: 934, low: -3, high: 3}}
    bias: {shape: [31], formula: {seed: 935, low: -30, high: 30}}
  expect: {shape: [1, 31, 4, 272], digest: f4525b2e65d7e10e2199b58839883b518a14ff9c0a9dcac2a151b15dff927b47}
- id: conv_transpose/layers/n16-c63to137-in1x4-k2x1-s2x2-p0x6to0x0-op0x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 6, 0, 0], output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 63, 1, 4], formula: {seed: 605, low: -3, high: 3}}
    w: {shape: [63, 137, 2, 1], formula: {seed: 606, low: -8192, high: 8192}}
    bias: {shape: [137], formula: {seed: 607, low: -3, high: 3}}
  expect: {shape: [16, 137, 2, 2], digest: "1c657c6f3dfeaf073fb4a3dd36e86065cc30f08860257ec88106f0c359e53459"}
- id: conv_transpose/layers/n16-g33-c33to33-in1x16-k2x2-s4x2-d2x2-p1x1-w-channel-slice-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 33}
  inputs:
    x: {shape: [16, 33, 1, 16], formula: {seed: 295, low: -5, high: 5}}
    w: {shape: [33, 1, 2, 2], formula: {seed: 296, low: -5, high: 5}, view: channel-slice}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 33, 1, 31], digest: "399960f6c23749986c50fe95d66a2178557456885d182f51e236a93a8fc0facb"}
- id: conv_transpose/layers/n3-g2-c2to4-in12x12-k1x1-s4x4-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], groups: 2}
  inputs:
    x: {shape: [3, 2, 12, 12], formula: {seed: 136, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 1], data: -1 -4 4 -5}
    bias: {shape: [4], data: -18 4 12 14}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 4, 45, 45], digest: "1edfbb2d9cae1f907c38494dce7361164871d408f3d18d66840a17ce25824764"}
- id: conv_transpose/layers/n16-c1to32-in58x9-k1x1-s2x2-d2x3-p9x9-op1x2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [9, 9, 9, 9], dilations: [2, 3], output_padding: [1, 2]}
  inputs:
    x: {shape: [16, 1, 58, 9], formula: {seed: 208, low: -8192, high: 8192}}
    w: {shape: [1, 32, 1, 1], formula: {seed: 209, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 210, low: -3, high: 3}}
  expect: {shape: [16, 32, 98, 1], digest: "19d1711f3b50a72fb165802fd9dd38a084f90cf7d03ebd02e8c7cae5fec10a56"}
- id: conv_transpose/layers/g2-c2to4-in19x28-k5x3-s5x3-op0x1-bias-w-padded-rows-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [5, 3], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 2, 19, 28], formula: {seed: 469, low: -3, high: 3}, view: channel-slice}
    w: {shape: [2, 2, 5, 3], formula: {seed: 470, low: -536870912, high: 536870912}, view: padded-rows}
    bias: {shape: [4], formula: {seed: 471, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 4, 95, 85], digest: "49f2460f845399b01e3275f40a9457d48d111da42786aca771343e3f89d735e3"}
- id: conv_transpose/layers/c3to3-in32x32-k3x3-s2x2-w-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 3, 32, 32], formula: {seed: 593, low: -3, high: 3}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 594, low: -536870912, high: 536870912}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 3, 65, 65], digest: "6ce0db2fdaf57ce97461863df2e02988f42bc843d55c7863b6336e6d7a061755"}
- id: conv_transpose/layers/g35-c35to35-in95-k1-s4-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], groups: 35}
  inputs:
    x: {shape: [1, 35, 95], formula: {seed: 316, low: -8192, high: 8192}}
    w: {shape: [35, 1, 1], formula: {seed: 317, low: -3, high: 3}}
    bias: {shape: [35], formula: {seed: 318, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 35, 377], digest: "2c191575f81b4b308ec499984a09f84e99c7ed82f1368a076e0d15fc655aeb5c"}
- id: conv_transpose/layers/n8-c1to29-in29-k10-s4-d3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], dilations: [3]}
  inputs:
    x: {shape: [8, 1, 29], formula: {seed: 483, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 29, 10], formula: {seed: 484, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [29], formula: {seed: 485, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 29, 140], digest: "8ca68a4ee5846764cc6cc4eaa1004ec8983465b21073a1c547970a3c349553f7"}
- id: conv_transpose/layers/c1to128-in1x32-k5x5-p2x2-bias-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x:
      shape: [1, 1, 1, 32]
      data: |
        -1 -3 -1 -3 -1 3 2 1 2 -2 -2 -3 3 2 3 2 -1 -3 1 -3 -2 -3 3 -2 -2 -3 -1 -1 1 -3 -3 3
    w: {shape: [1, 128, 5, 5], formula: {seed: 191, low: -3, high: 3}}
    bias: {shape: [128], formula: {seed: 192, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [1, 128, 1, 32], digest: "2138b4c21f3645974fe28433b27284461802d8041a6d9d38677152a340b03e14"}
- id: conv_transpose/layers/g2-c62to128-in1x21-k2x2-s3x3-d2x2-p0x0to3x1-op1x2-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 0, 3, 1], dilations: [2, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    x: {shape: [1, 62, 1, 21], formula: {seed: 683, low: -3, high: 3}}
    w: {shape: [62, 64, 2, 2], formula: {seed: 684, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 128, 1, 64], digest: e5b25331e75c7f7c89aeda5b286947d6502634d1659e42a873c2ebb9835d478c}
- id: conv_transpose/layers/n8-g2-c2to2-in2x66-k7x7-s2x2-p2x2to3x3-op1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 2, 3, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 2, 2, 66], formula: {seed: 520, low: -3, high: 3}}
    w: {shape: [2, 1, 7, 7], formula: {seed: 521, low: -3, high: 3}}
    bias: {shape: [2], data: -26 -22}
  expect: {shape: [8, 2, 5, 133], digest: "42c2106f30c3a112e32462e576573ca4e49f877a25dec747b30a9bc171e819dd"}
- id: conv_transpose/layers/c1to1-in1x26x70-k1x9x1-s2x2x2-d2x2x2-op0x0x1-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], dilations: [2, 2, 2], output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [1, 1, 1, 26, 70], formula: {seed: 332, low: -536870912, high: 536870912}}
    w: {shape: [1, 1, 1, 9, 1], formula: {seed: 333, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 1, 1, 67, 140], digest: "51164cce724d6e85f677847b789d35535b79cece9f75ee3fa927055020472c7b"}
- id: conv_transpose/layers/c16to16-in3x64-k1x4-s3x3-d2x4-op1x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], dilations: [2, 4], output_padding: [1, 3]}
  inputs:
    x: {shape: [1, 16, 3, 64], formula: {seed: 447, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 16, 1, 4], formula: {seed: 448, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 8, 205], digest: "9955ca930b2ff3b97e8e7f7cb0422e311a845d68c0c1bcb57fd3dfe4fba2dfd0"}
- id: conv_transpose/layers/n2-g2-c26to152-in1x13-k3x3-s2x4-p0x0to1x3-bias-w-channel-slice-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 4], pads: [0, 0, 1, 3], groups: 2}
  inputs:
    x: {shape: [2, 26, 1, 13], formula: {seed: 815, low: -2, high: 2}, view: channels-last}
    w: {shape: [26, 76, 3, 3], formula: {seed: 816, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [152], formula: {seed: 817, low: -30, high: 30}}
  expect: {shape: [2, 152, 2, 48], digest: "69f7e1f300bfd4ac74f10067a748f4bb6d29fb8b4d38f808292ca919b95a8284"}
- id: conv_transpose/layers/n8-c32to8-in1x1x13-k1x9x1-s1x9x1-op0x2x0-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 9, 1], output_padding: [0, 2, 0]}
  inputs:
    x: {shape: [8, 32, 1, 1, 13], formula: {seed: 396, low: -8192, high: 8192}}
    w: {shape: [32, 8, 1, 9, 1], formula: {seed: 397, low: -3, high: 3}, view: channels-last}
    bias: {shape: [8], formula: {seed: 398, low: -3, high: 3}}
  expect: {shape: [8, 8, 1, 11, 13], digest: d8a65a4deecbd18d2b0735c67eda0cca671e85bd8dade46cf941370631e483cb}
- id: conv_transpose/layers/g2-c64to540-in45-k1-p5to1-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [5, 1], groups: 2}
  inputs:
    x: {shape: [1, 64, 45], formula: {seed: 533, low: -3, high: 3}, view: stepped}
    w: {shape: [64, 270, 1], formula: {seed: 534, low: -3, high: 3}}
    bias: {shape: [540], formula: {seed: 535, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 540, 39], digest: dfd74467a79554d012b9e01ff84273865d8b5d03d62f37ab2d86244cfc8e2ab0}
- id: conv_transpose/layers/n17-c71to64-in1x1-k1x7-d3x2-p0x6-bias-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 6, 0, 6], dilations: [3, 2]}
  inputs:
    x: {shape: [17, 71, 1, 1], formula: {seed: 816, low: -8192, high: 8192}, view: offset}
    w: {shape: [71, 64, 1, 7], formula: {seed: 817, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 818, low: -3, high: 3}}
  expect: {shape: [17, 64, 1, 1], digest: a1a3f9dc848dbc09b64f85affbd35a247aeafef40b7f120910c1c7b385e72118}
- id: conv_transpose/layers/n3-c3to29-in8x17-k3x3-p1x1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 8, 17], formula: {seed: 120, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 29, 3, 3], formula: {seed: 121, low: -3, high: 3}, view: channels-last}
    bias: {shape: [29], formula: {seed: 122, low: -30, high: 30}}
  expect: {shape: [3, 29, 8, 17], digest: f7adc3645b1606d2ba52a9d7779723eb849e56d72cec9beec3d054098285c590}
- id: conv_transpose/layers/c64to64-in160-k1-s4-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4]}
  inputs:
    x: {shape: [1, 64, 160], formula: {seed: 563, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 64, 1], formula: {seed: 564, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 637], digest: fd847bbe3644973e700f919ddb85b0984792fac017933b728112b0b5294c20dc}
- id: conv_transpose/layers/n16-c271to4-in2x1-k5x5-p1x1to2x1-x-transposed-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 2, 1]}
  inputs:
    x: {shape: [16, 271, 2, 1], formula: {seed: 220, low: -1, high: 1}, view: transposed}
    w: {shape: [271, 4, 5, 5], formula: {seed: 221, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [16, 4, 3, 3], digest: d699b1a00b6807f793bd56fc5151125df6f8b8fd47155439249d549c14dd9aeb}
- id: conv_transpose/layers/n16-c3to45-in32-k5-d3-p2to1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 1], dilations: [3]}
  inputs:
    x: {shape: [16, 3, 32], formula: {seed: 393, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 45, 5], formula: {seed: 394, low: -5, high: 5}}
    bias: {shape: [45], formula: {seed: 395, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [16, 45, 41], digest: "457dd91e35954a9cbddba395091ef6d5185eb0b1831af999a0ab170a227ea7b7"}
- id: conv_transpose/layers/g2-c26to6-in42x13-k1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 26, 42, 13], formula: {seed: 627, low: -5, high: 5}}
    w: {shape: [26, 3, 1, 1], formula: {seed: 628, low: -5, high: 5}}
    bias: {shape: [6], data: -8 12 -20 -10 -8 -28}
  out: {view: channels-last}
  expect: {shape: [1, 6, 42, 13], digest: "7598a8cee93a4d7dfd4136938d4414e6bfc14a7e4f52001f714d92abbe93387c"}
- id: conv_transpose/layers/n8-c3to271-in1x3-k7x1-s1x2-p3x3to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [3, 3, 1, 1]}
  inputs:
    x: {shape: [8, 3, 1, 3], formula: {seed: 728, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 271, 7, 1], formula: {seed: 729, low: -3, high: 3}, view: channels-last}
    bias: {shape: [271], formula: {seed: 730, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 271, 3, 1], digest: "7ab6e1534fc1b7fa29e95a8a234a2dcbfc09b188296502861caf05c480bb2b4e"}
- id: conv_transpose/layers/c3to8-in1x142-k5x5-s2x2-op1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 3, 1, 142], formula: {seed: 77, low: -3, high: 3}}
    w: {shape: [3, 8, 5, 5], formula: {seed: 78, low: -536870912, high: 536870912}}
  expect: {shape: [1, 8, 6, 288], digest: "5f4c74989a9ef090befea576ba21bcb9e5a5599efd1aeb878e89b6bdf49433d2"}
- id: conv_transpose/layers/n17-c64to3-in3x2-k1x1-s4x2-w-channels-last-x-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 2]}
  inputs:
    x: {shape: [17, 64, 3, 2], formula: {seed: 866, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [64, 3, 1, 1], formula: {seed: 867, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [17, 3, 9, 3], digest: a31d0119d56e6fe2bcd36f1e6d45ba87712e3bab80c6d2c1573c706059eee360}
- id: conv_transpose/layers/n8-c9to20-in1x1x22-k3x3x3-s3x3x3-p1x1x1-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 9, 1, 1, 22], formula: {seed: 224, low: -2, high: 2}}
    w: {shape: [9, 20, 3, 3, 3], formula: {seed: 225, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [8, 20, 1, 1, 64], digest: "4d8b0b6ccbfe6f98682de9af2dd7d6186f01a1e5895feaa44cc41da2756a0637"}
- id: conv_transpose/layers/c1to135-in77-k1-s2-op1-x-offset
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 1, 77], formula: {seed: 607, low: -9, high: 9}, view: offset}
    w: {shape: [1, 135, 1], formula: {seed: 608, low: -9, high: 9}}
  expect: {shape: [1, 135, 154], digest: ebe8dd7e5387f9d8a10701cd2c562cca17f9171a9d4b79e52d1e505541ada149}
- id: conv_transpose/layers/g2-c2to4-in6x6x20-k3x3x3-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 2, 6, 6, 20], formula: {seed: 859, low: -3, high: 3}}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 860, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 4, 8, 8, 22], digest: "07dbca9da5e8132f61854dcfacc495a1d74f056ffe6e62b6dea512a01b10d06d"}
- id: conv_transpose/layers/n3-g2-c2to32-in135-k4-d2-bias-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [2], groups: 2}
  inputs:
    x: {shape: [3, 2, 135], formula: {seed: 750, low: -5, high: 5}}
    w: {shape: [2, 16, 4], formula: {seed: 751, low: -5, high: 5}}
    bias: {shape: [32], formula: {seed: 752, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [3, 32, 141], digest: e88330a86d62ea7215befe58a3219395c1a48f5a43a63647803d44e947b443a2}
- id: conv_transpose/layers/c64to4-in141-k5-s2-d2-p4-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [4, 4], dilations: [2]}
  inputs:
    x: {shape: [1, 64, 141], formula: {seed: 495, low: -2, high: 2}}
    w: {shape: [64, 4, 5], formula: {seed: 496, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 4, 281], digest: "69641e49f46b129ed83c7c2163eeea862c011e9cca3d8d924d95a8e3d1acb48b"}
- id: conv_transpose/layers/c31to32-in1x1x28-k2x2x2-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 31, 1, 1, 28], formula: {seed: 879, low: -2, high: 2}, view: channels-last}
    w: {shape: [31, 32, 2, 2, 2], formula: {seed: 880, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 3, 3, 30], digest: "9a1d9a79da345e00f70e95191202ccf4a8490564cc2b2822eb16562434bc371a"}
- id: conv_transpose/layers/c1to141-in1x4x39-k1x6x1-s2x2x1-p0x4x3to0x0x4-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 1], pads: [0, 4, 3, 0, 0, 4]}
  inputs:
    x: {shape: [1, 1, 1, 4, 39], formula: {seed: 874, low: -8192, high: 8192}}
    w: {shape: [1, 141, 1, 6, 1], formula: {seed: 875, low: -3, high: 3}}
    bias: {shape: [141], formula: {seed: 876, low: -3, high: 3}}
  expect: {shape: [1, 141, 1, 8, 32], digest: "9a5a787a32530b15fd4d8d1221c9caffcce0d07c8c2787fb10302d5ed56dbe68"}
- id: conv_transpose/layers/n2-g2-c6to16-in2x18x15-k1x1x1-bias-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 6, 2, 18, 15], formula: {seed: 71, low: -5, high: 5}, view: channels-last}
    w: {shape: [6, 8, 1, 1, 1], formula: {seed: 72, low: -5, high: 5}, view: channels-last}
    bias: {shape: [16], formula: {seed: 73, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [2, 16, 2, 18, 15], digest: "5f072c454161b02472fb861145fcd4948ca38102e452358e25aca72771d67e6d"}
- id: conv_transpose/layers/c3to3-in4x129x1-k3x1x4-d3x3x3-p3x0x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [3, 0, 4, 3, 0, 4], dilations: [3, 3, 3]}
  inputs:
    x: {shape: [1, 3, 4, 129, 1], formula: {seed: 288, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 3, 1, 4], formula: {seed: 289, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 4, 129, 2], digest: "97a1100f04d178d2e93439de7865705b6c14c74c3831518e6b8a19f9bddd9197"}
- id: conv_transpose/layers/n8-g8-c296to8-in2x1-k1x9-s5x1-d4x4-p1x1to0x1-op4x0-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [5, 1], pads: [1, 1, 0, 1], dilations: [4, 4], groups: 8, output_padding: [4, 0]}
  inputs:
    x: {shape: [8, 296, 2, 1], formula: {seed: 259, low: -3, high: 3}}
    w: {shape: [296, 1, 1, 9], formula: {seed: 260, low: -536870912, high: 536870912}}
  out: {view: stepped}
  expect: {shape: [8, 8, 9, 31], digest: d8b1630977b9123c98cebd5bc9c89eb5a7a424b8d6015d085eb9fdb91eec9fb2}
- id: conv_transpose/layers/n3-c157to160-in2x3-k1x1-s3x2-p1x0to2x4-bias-w-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], pads: [1, 0, 2, 4]}
  inputs:
    x: {shape: [3, 157, 2, 3], formula: {seed: 114, low: -8192, high: 8192}}
    w: {shape: [157, 160, 1, 1], formula: {seed: 115, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [160], formula: {seed: 116, low: -3, high: 3}}
  expect: {shape: [3, 160, 1, 1], digest: e8d8f5b3548693c9d907fb6a9ed40ca45bb167552380a2be753e9ca1b863f574}
- id: conv_transpose/layers/n3-c133to4-in64-k4-p1-x-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [3, 133, 64], formula: {seed: 322, low: -1, high: 1}, view: transposed}
    w: {shape: [133, 4, 4], formula: {seed: 323, low: -1, high: 1}}
  expect: {shape: [3, 4, 65], digest: "36c04226fb41d2f9c2d9ed30434ccc23e42ce8ce5766cc23477d85c9734b4811"}
- id: conv_transpose/layers/n3-c64to16-in22x2-k2x2-s3x2-p1x2-op2x1-bias-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 2], pads: [1, 2, 1, 2], output_padding: [2, 1]}
  inputs:
    x: {shape: [3, 64, 22, 2], formula: {seed: 889, low: -2, high: 2}, view: padded-rows}
    w: {shape: [64, 16, 2, 2], formula: {seed: 890, low: -2, high: 2}}
    bias: {shape: [16], formula: {seed: 891, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [3, 16, 65, 1], digest: "7ba036183e5956c6380ffdc73eb213f07827b9b812141b70a6863a4b0523c137"}
- id: conv_transpose/layers/c3to64-in31x1-k5x5-s2x2-p0x1-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 3, 31, 1], formula: {seed: 126, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 64, 5, 5], formula: {seed: 127, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 128, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 65, 3], digest: "1801f5a553b4829571760d6689189df69760eaf65dda49f3304ea9b00857f54a"}
- id: conv_transpose/layers/c3to1-in1x23x141-k1x7x1-s3x3x3-d2x2x2-p0x6x0-op0x2x0-bias-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [0, 6, 0, 0, 6, 0], dilations: [2, 2, 2], output_padding: [0, 2, 0]}
  inputs:
    x: {shape: [1, 3, 1, 23, 141], formula: {seed: 830, low: -3, high: 3}, view: padded-rows}
    w: {shape: [3, 1, 1, 7, 1], data: 3 3 3 -3 1 -2 3 2 2 -2 2 1 1 1 2 2 -1 -3 1 -2 3}
    bias: {shape: [1], data: "-16"}
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 69, 421], digest: "1019af6f1a115d3c544bbb2601e023d9e0219d132d054b0a3fe7a878b15ed163"}
- id: conv_transpose/layers/g144-c144to144-in1x4-k3x3-s3x3-p0x5to0x1-op2x2-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 5, 0, 1], groups: 144, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 144, 1, 4], formula: {seed: 377, low: -3, high: 3}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 378, low: -8192, high: 8192}, view: offset}
    bias: {shape: [144], formula: {seed: 379, low: -3, high: 3}}
  expect: {shape: [1, 144, 5, 8], digest: "59dedbf04acb8ebd58a45bfd3747d69a9646280ee292195070a95a37ba4fa50e"}
- id: conv_transpose/layers/n8-g129-c129to258-in2x1-k4x1-s4x1-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 1], groups: 129}
  inputs:
    x: {shape: [8, 129, 2, 1], formula: {seed: 13, low: -5, high: 5}}
    w: {shape: [129, 2, 4, 1], formula: {seed: 14, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [8, 258, 8, 1], digest: "557a0872cb66024ec771afdfc8f7e5957edaf896b5995b818693f7044cef06c7"}
- id: conv_transpose/layers/c3to32-in4x4-k5x5-s2x2-p1x1to2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [1, 3, 4, 4], formula: {seed: 110, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 32, 5, 5], formula: {seed: 111, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 112, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 8, 8], digest: b4aeb4aa6081e08e5ccbbf75b31348be6a47f317c287d34ac7d25fb738e99fc3}
- id: conv_transpose/layers/c47to1-in1x136-k7x7-d4x4-p12x12-op0x3-bias-w-channels-last-x-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [12, 12, 12, 12], dilations: [4, 4], output_padding: [0, 3]}
  inputs:
    x: {shape: [1, 47, 1, 136], formula: {seed: 103, low: -1, high: 1}, view: offset}
    w: {shape: [47, 1, 7, 7], formula: {seed: 104, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "26"}
  expect: {shape: [1, 1, 1, 139], digest: "6fd1f7a02c3f12d6da2a1905d3ec6fa1806b3e8d43f6e02ddb7c9a555ac44427"}
- id: conv_transpose/layers/n3-g2-c2to2-in13x41-k1x9-d2x2-bias-w-offset-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 2, 13, 41], formula: {seed: 712, low: -5, high: 5}, view: padded-rows}
    w: {shape: [2, 1, 1, 9], data: -2 -1 -2 3 4 5 -4 -5 -5 3 2 -4 4 5 2 -2 3 -4, view: offset}
    bias: {shape: [2], data: 18 26}
  out: {view: channels-last}
  expect: {shape: [3, 2, 13, 57], digest: aa39f2011abbbaf820679db0042ef2c8c742c903900bbb4abe8323b03368cd15}
- id: conv_transpose/layers/c64to36-in44x12-k1x1-bias-w-channel-slice-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 64, 44, 12], formula: {seed: 309, low: -3, high: 3}, view: transposed}
    w: {shape: [64, 36, 1, 1], formula: {seed: 310, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [36], formula: {seed: 311, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 36, 44, 12], digest: "33cff8034f77ebd5965c99aebfedd7a14601828ccc30fd859909158bc4bb250e"}
- id: conv_transpose/layers/c29to77-in7x25x3-k1x1x1-s1x2x1-p0x0x2to3x3x0-op0x1x0-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2, 1], pads: [0, 0, 2, 3, 3, 0], output_padding: [0, 1, 0]}
  inputs:
    x: {shape: [1, 29, 7, 25, 3], formula: {seed: 24, low: -8192, high: 8192}}
    w: {shape: [29, 77, 1, 1, 1], formula: {seed: 25, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 77, 4, 47, 1], digest: b9a085876875240b93a02ab7db83f7befea127745b302c689b09da34eaf60d6d}
- id: conv_transpose/layers/g2-c2to2-in1x9x76-k3x3x3-s4x4x4-d2x2x2-p2x2x2-bias-w-stepped-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 1, 9, 76], formula: {seed: 629, low: -3, high: 3}, view: offset}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 630, low: -536870912, high: 536870912}, view: stepped}
    bias: {shape: [2], formula: {seed: 631, low: -3, high: 3}}
  expect: {shape: [1, 2, 1, 33, 301], digest: fa2818a30aa682ecda39d4af0f755a53020c925acd6c7e8bcc717f46fa4f8c9c}
- id: conv_transpose/layers/n2-c257to1-in4x6-k3x3-s3x3-d6x2-p6x2-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [6, 2, 6, 2], dilations: [6, 2]}
  inputs:
    x: {shape: [2, 257, 4, 6], formula: {seed: 594, low: -1, high: 1}}
    w: {shape: [257, 1, 3, 3], formula: {seed: 595, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 10, 16], digest: d7e61097c950be37ba45ddeb42eaf66104755a0aaf1e4ea41b2417dbe93d4bf7}
- id: conv_transpose/layers/n16-g48-c48to48-in4-k4-p1-w-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1], groups: 48}
  inputs:
    x: {shape: [16, 48, 4], formula: {seed: 886, low: -5, high: 5}}
    w: {shape: [48, 1, 4], formula: {seed: 887, low: -5, high: 5}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 48, 5], digest: c917dc51276e584e43a44c003497dd5317202b4560e3d1381f835da7e52798d2}
- id: conv_transpose/layers/n2-c3to64-in5x7-k1x7-s2x3-op1x2-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], output_padding: [1, 2]}
  inputs:
    x: {shape: [2, 3, 5, 7], formula: {seed: 493, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 64, 1, 7], formula: {seed: 494, low: -8192, high: 8192}}
    bias: {shape: [64], formula: {seed: 495, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 64, 10, 27], digest: "4b9f554eabb3cc4bd55069992f6b59d3b7675d4fbb10e05cb3ba9fee57193542"}
- id: conv_transpose/layers/n3-g4-c128to12-in3x7-k3x3-s3x3-p0x5to1x0-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [0, 5, 1, 0], groups: 4}
  inputs:
    x: {shape: [3, 128, 3, 7], formula: {seed: 494, low: -2, high: 2}, view: channels-last}
    w: {shape: [128, 3, 3, 3], formula: {seed: 495, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 12, 8, 16], digest: "6ca51fb60f07a55963f2727ea86fb6b0d64dd2f8cea65b776e55fc735da5a170"}
- id: conv_transpose/layers/g16-c16to16-in1x5x32-k3x3x3-s2x2x2-p0x1x1to2x0x0-bias-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], pads: [0, 1, 1, 2, 0, 0], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 5, 32], formula: {seed: 527, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 3, 3, 3], formula: {seed: 528, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 529, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [1, 16, 1, 10, 64], digest: "4817184ffa7b3ae6bd78804833f79a00788fe86e6eb46f34368a3537ec93c59f"}
- id: conv_transpose/layers/n2-c1to21-in8x4-k7x7-p3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [2, 1, 8, 4], formula: {seed: 296, low: -3, high: 3}}
    w: {shape: [1, 21, 7, 7], formula: {seed: 297, low: -3, high: 3}}
    bias: {shape: [21], formula: {seed: 298, low: -30, high: 30}}
  expect: {shape: [2, 21, 8, 4], digest: "0bee67281a4d09c969337e724abedcf604addc282103018c23b6bf48de91bcef"}
- id: conv_transpose/layers/g2-c2to2-in1x11x52-k3x3x3-s3x3x3-op0x0x2-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3, 3], groups: 2, output_padding: [0, 0, 2]}
  inputs:
    x: {shape: [1, 2, 1, 11, 52], formula: {seed: 609, low: -3, high: 3}}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 610, low: -536870912, high: 536870912}}
  out: {view: offset}
  expect: {shape: [1, 2, 3, 33, 158], digest: "7a5bf92c8944bf43c55283ac45c866320391281ec89715554703defa72e131b7"}
- id: conv_transpose/layers/g16-c2288to16-in1x1-k3x4-s5x3-p0x0to0x1-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [5, 3], pads: [0, 0, 0, 1], groups: 16}
  inputs:
    x: {shape: [1, 2288, 1, 1], formula: {seed: 733, low: -1, high: 1}, view: transposed}
    w: {shape: [2288, 1, 3, 4], formula: {seed: 734, low: -1, high: 1}}
  expect: {shape: [1, 16, 3, 3], digest: "498e9e3020610deb500d46bbc8de9c4d2b1ca091786b6fb335e8a5f1d751bcab"}
- id: conv_transpose/layers/n16-c32to1-in1x48-k3x3-s2x2-p1x1-op1x1
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 32, 1, 48], formula: {seed: 437, low: -2, high: 2}}
    w: {shape: [32, 1, 3, 3], formula: {seed: 438, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [16, 1, 2, 96], digest: b55dedae19133e00c04865fb3c53dd742a124a111dc9218632482ac97f53e7e4}
- id: conv_transpose/layers/n8-c64to143-in1x1x3-k1x1x1-s3x3x3-op1x0x1-y-offset
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3, 3], output_padding: [1, 0, 1]}
  inputs:
    x: {shape: [8, 64, 1, 1, 3], formula: {seed: 612, low: -3, high: 3}}
    w: {shape: [64, 143, 1, 1, 1], formula: {seed: 613, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [8, 143, 2, 1, 8], digest: "8783a6119bf12e230419e9efd52dc683fe3e7d9a91bd06c2ec7f54a236cf17df"}
- id: conv_transpose/layers/g2-c6to128-in1x136-k1x4-d2x2-bias-x-offset-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 6, 1, 136], formula: {seed: 267, low: -3, high: 3}, view: offset}
    w: {shape: [6, 64, 1, 4], formula: {seed: 268, low: -8192, high: 8192}}
    bias: {shape: [128], formula: {seed: 269, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 128, 1, 142], digest: d80681b4af28c778ae281300d0141628e390967c58a1149f314b3b20f728a89f}
- id: conv_transpose/layers/c64to144-in2x3-k2x2-p0x1to2x2-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 2, 2]}
  inputs:
    x: {shape: [1, 64, 2, 3], formula: {seed: 670, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 144, 2, 2], formula: {seed: 671, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 144, 1, 1], digest: "2d5354a191dbe1970788e0bd7df1de9125d9f419c848389b62047d4558fa844d"}
- id: conv_transpose/layers/c48to1-in4x134-k3x3-s2x2-op0x1-bias-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 48, 4, 134], formula: {seed: 661, low: -3, high: 3}, view: offset}
    w: {shape: [48, 1, 3, 3], formula: {seed: 662, low: -8192, high: 8192}}
    bias: {shape: [1], formula: {seed: 663, low: -3, high: 3}}
  expect: {shape: [1, 1, 9, 270], digest: "67a3ec41677023ba325c75b307ab4b54a625401f9e98b4eec84bef614c0f49b2"}
- id: conv_transpose/layers/g16-c16to1024-in1x1-k2x2-s3x3-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 16, 1, 1], data: 5 5 -5 1 -5 3 -3 5 -3 4 4 -2 -2 -2 3 -4, view: channels-last}
    w: {shape: [16, 64, 2, 2], formula: {seed: 45, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1024, 3, 3], digest: af7d7af29e0122925b05e691973c69b6a57c4281d78fd6217a325418ea64a8b2}
- id: conv_transpose/layers/n2-c1to141-in134x4-k1x1-p0x2to1x1-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 2, 1, 1]}
  inputs:
    x: {shape: [2, 1, 134, 4], formula: {seed: 127, low: -3, high: 3}}
    w: {shape: [1, 141, 1, 1], formula: {seed: 128, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [141], formula: {seed: 129, low: -3, high: 3}}
  expect: {shape: [2, 141, 133, 1], digest: af7642515097e37b9a5964df5e3a074017dc4b926ec4b6a7f441227c43e54668}
- id: conv_transpose/layers/g33-c33to693-in1x1-k3x3-s3x3-p0x1to1x0-op2x2-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [0, 1, 1, 0], groups: 33, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 33, 1, 1], formula: {seed: 687, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 21, 3, 3], formula: {seed: 688, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [1, 693, 4, 4], digest: "16226c1ad01e0afe056f06a640d6e921a3423157258d5db9af5457dadd889c16"}
- id: conv_transpose/layers/n3-g2-c6to2-in40x40-k3x3-d4x4-p4x4-op3x3-bias-w-padded-rows-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [4, 4, 4, 4], dilations: [4, 4], groups: 2, output_padding: [3, 3]}
  inputs:
    x: {shape: [3, 6, 40, 40], formula: {seed: 948, low: -3, high: 3}, view: channels-last}
    w: {shape: [6, 1, 3, 3], formula: {seed: 949, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [2], data: 6 22}
  expect: {shape: [3, 2, 43, 43], digest: ddd649ea90de5d47a7c107dbc27ce5fec7ced928efabae4935b861eff7167de2}
- id: conv_transpose/layers/n8-c3to32-in133x1-k1x1-bias-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [8, 3, 133, 1], formula: {seed: 963, low: -3, high: 3}}
    w: {shape: [3, 32, 1, 1], formula: {seed: 964, low: -536870912, high: 536870912}}
    bias: {shape: [32], formula: {seed: 965, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [8, 32, 133, 1], digest: cd3001d57d80fa4b735206878fe2d9a9057ac0872aea2da2ae129980ece9ac46}
- id: conv_transpose/layers/n16-c1to3-in2x2-k7x7-s2x2-w-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [16, 1, 2, 2], formula: {seed: 290, low: -3, high: 3}}
    w: {shape: [1, 3, 7, 7], formula: {seed: 291, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 3, 9, 9], digest: e2e76c827ba13e9b6396a59797c98dfc85354e2708d3af23ee58f0693130bd18}
- id: conv_transpose/layers/g2-c62to58-in32-k3-s2-p2to3-op1-w-channels-last-x-stepped-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [2, 3], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1, 62, 32], formula: {seed: 386, low: -8192, high: 8192}, view: stepped}
    w: {shape: [62, 29, 3], formula: {seed: 387, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 58, 61], digest: "60bc310dc185d47fcf58dc533f2351ccc1586496063076f9520eb32e5cedc420"}
- id: conv_transpose/layers/n17-c48to29-in1-k6-s2-p2-op1-bias-w-padded-rows-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], pads: [2, 2], output_padding: [1]}
  inputs:
    x: {shape: [17, 48, 1], formula: {seed: 192, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [48, 29, 6], formula: {seed: 193, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [29], formula: {seed: 194, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 29, 3], digest: "9de7fdd3a5acb595f6d90cff22501d22fd7db8ba591784379c0ba726178d7892"}
- id: conv_transpose/layers/n3-c3to8-in11x14-k3x4-s3x2-p0x0to0x1-bias-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], pads: [0, 0, 0, 1]}
  inputs:
    x: {shape: [3, 3, 11, 14], formula: {seed: 938, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [3, 8, 3, 4], formula: {seed: 939, low: -3, high: 3}}
    bias: {shape: [8], formula: {seed: 940, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 8, 33, 29], digest: df7c9e5c85c6b81d2a6558eaf1d1a97c0680ff48c018a924beba355c233d9161}
- id: conv_transpose/layers/g2-c2to2-in17x31-k7x7-s2x2-p3x3-op1x0-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 2, 17, 31], formula: {seed: 357, low: -3, high: 3}}
    w: {shape: [2, 1, 7, 7], formula: {seed: 358, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 2, 34, 61], digest: "3589796cf08c271298ace6766688dbc351cdb6fa85e20eaccd974c661b839ce5"}
- id: conv_transpose/layers/n16-c32to64-in1x1-k3x3-s2x2-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [16, 32, 1, 1], formula: {seed: 113, low: -3, high: 3}}
    w: {shape: [32, 64, 3, 3], formula: {seed: 114, low: -8192, high: 8192}}
    bias: {shape: [64], formula: {seed: 115, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 64, 3, 3], digest: b423fc7bff3572ee49975564a5af9a38e7d92bd83741fa3250324581eac71b37}
- id: conv_transpose/layers/c8to29-in16x1-k4x4-s4x4-op1x0-x-transposed-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 8, 16, 1], formula: {seed: 917, low: -2, high: 2}, view: transposed}
    w: {shape: [8, 29, 4, 4], formula: {seed: 918, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 29, 65, 4], digest: "7508f4df217e35515f38962c35d4f3d7355fea0e10c9d885be9ace2fe4bfb7c4"}
- id: conv_transpose/layers/n8-c141to47-in16-k1-p1to3-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 3]}
  inputs:
    x: {shape: [8, 141, 16], formula: {seed: 902, low: -2, high: 2}}
    w: {shape: [141, 47, 1], formula: {seed: 903, low: -2, high: 2}, view: channels-last}
    bias: {shape: [47], formula: {seed: 904, low: -30, high: 30}}
  expect: {shape: [8, 47, 12], digest: "21fe294ae4ebeca68cb5b9026bf0929766d2565a95e2dd75e5616643c3f8345c"}
- id: conv_transpose/layers/n8-g2-c16to6-in64-k5-s2-p2-op1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], pads: [2, 2], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [8, 16, 64], formula: {seed: 648, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 3, 5], formula: {seed: 649, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 6, 128], digest: "7d857cb688124de73efd6efa353b86f866d41bcaced3e8a8a0e1407ddcbf3343"}
- id: conv_transpose/layers/c68to1-in3x64-k5x5-p2x2-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 68, 3, 64], formula: {seed: 515, low: -1, high: 1}}
    w: {shape: [68, 1, 5, 5], formula: {seed: 516, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "-8"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3, 64], digest: "51c20ef00a11c74b279c2da2781c38d3aa84a22de8305a55af614022a82a58eb"}
- id: conv_transpose/layers/c69to16-in1x23x32-k1x1x1-s2x2x2-op0x0x1-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [1, 69, 1, 23, 32], formula: {seed: 958, low: -8192, high: 8192}}
    w: {shape: [69, 16, 1, 1, 1], formula: {seed: 959, low: -3, high: 3}, view: channels-last}
    bias: {shape: [16], formula: {seed: 960, low: -3, high: 3}}
  expect: {shape: [1, 16, 1, 45, 64], digest: "54adfb6c5c7d6b7c85a8400f956aa4809b701eaa37fe34a1108c9dec6d2b1f36"}
- id: conv_transpose/layers/g3-c48to6-in40x16-k1x1-s2x2-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 3}
  inputs:
    x: {shape: [1, 48, 40, 16], formula: {seed: 559, low: -5, high: 5}, view: channel-slice}
    w: {shape: [48, 2, 1, 1], formula: {seed: 560, low: -5, high: 5}}
  expect: {shape: [1, 6, 79, 31], digest: "15748233ef285c698e1ddda0f3f7e6bdc5ad271a853f2c17e1faa8810b7de010"}
- id: conv_transpose/layers/c4to33-in8x79-k3x3-p1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 4, 8, 79], formula: {seed: 593, low: -3, high: 3}, view: channel-slice}
    w: {shape: [4, 33, 3, 3], formula: {seed: 594, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 33, 8, 79], digest: "5d77614959640d6713757d3d51e28a6b1811c6e43f157d9c7512a2249175ac47"}
- id: conv_transpose/layers/c3to64-in1x192-k3x3-s2x2-p1x1-op0x1-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 3, 1, 192], formula: {seed: 612, low: -536870912, high: 536870912}}
    w: {shape: [3, 64, 3, 3], formula: {seed: 613, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 64, 1, 384], digest: "5b69faa3eb22431ff25e45f9a1fba8f92e7e39f3c9c934cf2a18551f080ce8de"}
- id: conv_transpose/layers/c47to3-in1x11x11-k1x1x1-s3x3x3-op0x1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [1, 47, 1, 11, 11], formula: {seed: 62, low: -8192, high: 8192}}
    w: {shape: [47, 3, 1, 1, 1], formula: {seed: 63, low: -3, high: 3}}
  expect: {shape: [1, 3, 1, 32, 32], digest: a6dc07719b39acdddf80b5ecac5c17f268dd88df31643c403c4e81df5598f502}
- id: conv_transpose/layers/g8-c8to256-in2x13-k3x3-d1x2-p1x8-op0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 8, 1, 8], dilations: [1, 2], groups: 8, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 8, 2, 13], formula: {seed: 803, low: -5, high: 5}}
    w: {shape: [8, 32, 3, 3], formula: {seed: 804, low: -5, high: 5}}
    bias: {shape: [256], formula: {seed: 805, low: -30, high: 30}}
  expect: {shape: [1, 256, 2, 2], digest: da1eb6c0f110f90ba6c74f4de9efddd45a6fdb487cf1afdba17b80812a002779}
- id: conv_transpose/layers/g2-c640to2-in1x1-k5x5-d4x4-p8x8-op2x2-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [8, 8, 8, 8], dilations: [4, 4], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 640, 1, 1], formula: {seed: 601, low: -1, high: 1}, view: channel-slice}
    w: {shape: [640, 1, 5, 5], formula: {seed: 602, low: -1, high: 1}, view: channels-last}
    bias: {shape: [2], data: 2 8}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 3, 3], digest: "6e9925e923c59126a3f3fa5f265c7239f3e03fbe944f99fb7b94c85bb17b6f83"}
- id: conv_transpose/layers/n3-g2-c282to6-in33x1-k1x3-s2x2-p0x1-op0x1-bias-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 282, 33, 1], formula: {seed: 43, low: -3, high: 3}, view: channels-last}
    w: {shape: [282, 3, 1, 3], formula: {seed: 44, low: -536870912, high: 536870912}, view: stepped}
    bias: {shape: [6], formula: {seed: 45, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 6, 65, 2], digest: d0ec3dbc347d05a7cc1d030f5b60226d0fad4232f4769c9b6d3607bb45d6cc29}
- id: conv_transpose/layers/n8-g16-c16to16-in1x47-k3x3-s2x2-p1x1-w-padded-rows-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [8, 16, 1, 47], formula: {seed: 760, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 761, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [8, 16, 1, 93], digest: cdaaf533653e445ffde7798750baff0726f0bef140c4b9428550430994f4c0d3}
- id: conv_transpose/layers/g3-c432to9-in2x15-k4x4-s2x2-p1x1to2x2-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 2], groups: 3}
  inputs:
    x: {shape: [1, 432, 2, 15], formula: {seed: 869, low: -1, high: 1}}
    w: {shape: [432, 3, 4, 4], formula: {seed: 870, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [1, 9, 3, 29], digest: "8db9d76c6972ae3109ef7c5a2e1e90aa5071301f48f226b3c54b04249fac1fdb"}
- id: conv_transpose/layers/c13to21-in1x18-k7x7-p2x1to3x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 1, 3, 0]}
  inputs:
    x: {shape: [1, 13, 1, 18], formula: {seed: 42, low: -1, high: 1}, view: channels-last}
    w: {shape: [13, 21, 7, 7], formula: {seed: 43, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 21, 2, 23], digest: b9df6cb91eddc3ba6382af3fa66f35d07b3334a312abb69a37ff15966b929c88}
- id: conv_transpose/layers/n17-g2-c2to2-in4x4-k7x7-bias-x-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [17, 2, 4, 4], formula: {seed: 178, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [2, 1, 7, 7], formula: {seed: 179, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 180, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [17, 2, 10, 10], digest: "63a1bf2063662ac9ae0311116d3c711df0c141fab8247248c8649041e3c7b985"}
- id: conv_transpose/layers/c31to3-in4x4-k7x7-s4x4-d6x6-p12x12-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [12, 12, 12, 12], dilations: [6, 6]}
  inputs:
    x: {shape: [1, 31, 4, 4], formula: {seed: 249, low: -1, high: 1}, view: stepped}
    w: {shape: [31, 3, 7, 7], formula: {seed: 250, low: -1, high: 1}}
    bias: {shape: [3], data: 24 30 -30}
  expect: {shape: [1, 3, 25, 25], digest: "59fadab1b2644dff08537d004f94c879f23044596907ab11f501a3ede57574df"}
- id: conv_transpose/layers/c32to64-in1x1x40-k7x1x1-s4x1x2-d2x4x2-p6x0x0
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 1, 2], pads: [6, 0, 0, 6, 0, 0], dilations: [2, 4, 2]}
  inputs:
    x: {shape: [1, 32, 1, 1, 40], formula: {seed: 131, low: -2, high: 2}}
    w: {shape: [32, 64, 7, 1, 1], formula: {seed: 132, low: -2, high: 2}}
  expect: {shape: [1, 64, 1, 1, 79], digest: "8d53f8c0ed7eaed6e984d7f18dc7903593ce85772d946ecfdadb88cc4e450129"}
- id: conv_transpose/layers/n8-g2-c2to2-in13x12-k5x5-w-offset-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [8, 2, 13, 12], formula: {seed: 985, low: -3, high: 3}}
    w: {shape: [2, 1, 5, 5], formula: {seed: 986, low: -536870912, high: 536870912}, view: offset}
  out: {view: transposed}
  expect: {shape: [8, 2, 17, 16], digest: "561627c54fcff35d897066327f1ce49a4104481986b60afad34a9691c7110455"}
- id: conv_transpose/layers/c320to4-in1x137-k3x3-s3x1-d2x2-p3x1to0x0-bias-w-channel-slice-x-channel-slice-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 1], pads: [3, 1, 0, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 320, 1, 137], formula: {seed: 954, low: -1, high: 1}, view: channel-slice}
    w: {shape: [320, 4, 3, 3], formula: {seed: 955, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [4], data: -26 22 28 6}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 4, 2, 140], digest: "6f434a4561370b2aa67e30c0b3ab5a0381eca19e5536f7a685370597b922b374"}
- id: conv_transpose/layers/n8-g2-c128to2-in1x3x3-k3x3x3-s4x4x4-op3x3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], groups: 2, output_padding: [3, 3, 3]}
  inputs:
    x: {shape: [8, 128, 1, 3, 3], formula: {seed: 965, low: -1, high: 1}, view: channels-last}
    w: {shape: [128, 1, 3, 3, 3], formula: {seed: 966, low: -1, high: 1}, view: channels-last}
    bias: {shape: [2], data: 20 -14}
  out: {view: channels-last}
  expect: {shape: [8, 2, 6, 14, 14], digest: "0386c3a9418473782456f0b2feddc2a8384d225baba5212bc2ebeea9255b3899"}
- id: conv_transpose/layers/c64to3-in192-k2-s2-bias-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 64, 192], formula: {seed: 161, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64, 3, 2], formula: {seed: 162, low: -2, high: 2}}
    bias: {shape: [3], data: 16 22 28}
  out: {view: channels-last}
  expect: {shape: [1, 3, 384], digest: ff77ae6f9a5127a020988b71930fa1dea97b685a0fcee4eda5019ac57052e483}
- id: conv_transpose/layers/n3-c4to1-in1x2x448-k2x2x2-d2x4x2-p2x2x2to0x0x3-op0x1x0-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 0, 0, 3], dilations: [2, 4, 2], output_padding: [0, 1, 0]}
  inputs:
    x: {shape: [3, 4, 1, 2, 448], formula: {seed: 907, low: -3, high: 3}, view: padded-rows}
    w: {shape: [4, 1, 2, 2, 2], formula: {seed: 908, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [3, 1, 1, 5, 445], digest: "66166592206e730a0a5852b1f069e22924d4fed3adde04736f9c29686213f19e"}
- id: conv_transpose/layers/n3-g4-c272to4-in1x1x15-k3x3x3-p0x1x8-bias-w-transposed-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 8, 0, 1, 8], groups: 4}
  inputs:
    x: {shape: [3, 272, 1, 1, 15], formula: {seed: 730, low: -1, high: 1}}
    w: {shape: [272, 1, 3, 3, 3], formula: {seed: 731, low: -1, high: 1}, view: transposed}
    bias: {shape: [4], data: -24 -20 20 22}
  out: {view: channel-slice}
  expect: {shape: [3, 4, 3, 1, 1], digest: e6b7dded7abcfeaefa2438c9dc1fd367dc3eea115108f24758403bf422b19e03}
- id: conv_transpose/layers/g2-c64to94-in19x1-k6x1-s3x3-d2x4-op0x2-bias-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], dilations: [2, 4], groups: 2, output_padding: [0, 2]}
  inputs:
    x: {shape: [1, 64, 19, 1], formula: {seed: 378, low: -2, high: 2}, view: stepped}
    w: {shape: [64, 47, 6, 1], formula: {seed: 379, low: -2, high: 2}}
    bias: {shape: [94], formula: {seed: 380, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 94, 65, 3], digest: "21b667ae19009f9bdd956fea874445a814f96ea686f8f270a392c6f16040b3f1"}
- id: conv_transpose/layers/n16-c17to20-in1x7-k3x3-s7x6-p1x1-bias-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [7, 6], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 17, 1, 7], formula: {seed: 335, low: -3, high: 3}, view: channel-slice}
    w: {shape: [17, 20, 3, 3], formula: {seed: 336, low: -8192, high: 8192}}
    bias: {shape: [20], formula: {seed: 337, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 20, 1, 37], digest: addb8de84cbbc7be16ae70f88dd9a74a19a33f5b3061b070f76da46193fc3457}
- id: conv_transpose/layers/n3-g3-c576to12-in4-k5-d3-bias-w-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [3], groups: 3}
  inputs:
    x: {shape: [3, 576, 4], formula: {seed: 348, low: -1, high: 1}}
    w: {shape: [576, 4, 5], formula: {seed: 349, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [12], data: -2 -10 -10 -4 -24 22 6 28 16 24 -12 16}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 12, 16], digest: "891f8600f1efb6c1628d13b175088a352c9cfb90c0e189a14d6bbd3de14ef721"}
- id: conv_transpose/layers/c64to17-in16x16-k2x2-s3x3-d2x2-p0x0to1x1-y-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 64, 16, 16], formula: {seed: 241, low: -3, high: 3}}
    w: {shape: [64, 17, 2, 2], formula: {seed: 242, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [1, 17, 47, 47], digest: "29fc9a9cff668d98b41688ec33ad26f1de4021a9cb17a71b2e54a7a6cdfcbdd9"}
- id: conv_transpose/layers/n3-c8to288-in30-k3-s3-d3-p3-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], pads: [3, 3], dilations: [3]}
  inputs:
    x: {shape: [3, 8, 30], formula: {seed: 482, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [8, 288, 3], formula: {seed: 483, low: -3, high: 3}}
    bias: {shape: [288], formula: {seed: 484, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 288, 88], digest: "34b400ef4a9bfdc2c11a9831fa6617466c14d237d625bd3ef500d7dd3efa9970"}
- id: conv_transpose/layers/n3-c4to1-in70x8-k5x5-p2x2-bias-w-padded-rows-x-padded-rows-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [3, 4, 70, 8], formula: {seed: 351, low: -2, high: 2}, view: padded-rows}
    w: {shape: [4, 1, 5, 5], formula: {seed: 352, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [1], data: "-20"}
  out: {view: stepped}
  expect: {shape: [3, 1, 70, 8], digest: "03a4495338b9e6523691f1b041a8d38a2f3660d5c8d2c9d3006cd63f2c4e89e1"}
- id: conv_transpose/layers/g2-c528to2-in22x1-k4x4-s3x3-d2x2-p3x3-op1x2
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [3, 3, 3, 3], dilations: [2, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    x: {shape: [1, 528, 22, 1], formula: {seed: 476, low: -1, high: 1}}
    w: {shape: [528, 1, 4, 4], formula: {seed: 477, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 2, 65, 3], digest: df00baffebb96a1397a28f76f26ab7a16c06da2e8ca9ef586e47d5dcb9285b58}
- id: conv_transpose/layers/g2-c128to8-in1x9x72-k1x1x3-s4x4x4-p0x0x4-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4, 4], pads: [0, 0, 4, 0, 0, 4], groups: 2}
  inputs:
    x: {shape: [1, 128, 1, 9, 72], formula: {seed: 329, low: -2, high: 2}}
    w: {shape: [128, 4, 1, 1, 3], formula: {seed: 330, low: -2, high: 2}}
    bias: {shape: [8], data: -20 -18 12 -24 24 -20 12 -4}
  expect: {shape: [1, 8, 1, 33, 279], digest: f04b2d5624bd21ea319e908f03a8c079cc172c1c62f3dcac5c95b70a1107a29f}
- id: conv_transpose/layers/n16-c4to8-in4x4-k1x1-s2x2-op1x1-w-offset-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 4, 4, 4], formula: {seed: 363, low: -5, high: 5}}
    w:
      shape: [4, 8, 1, 1]
      data: |
        2 -2 2 5 2 -4 1 4 2 4 2 -1 -3 -4 -3 -4 5 -1 4 -2 -5 2 5 -2 4 2 2 4 4 3 -1 -1
      view: offset
  out: {view: stepped}
  expect: {shape: [16, 8, 8, 8], digest: "959fc4d44ef6a4987d16a58b1998d6d5ab1eee70ea0cfeedec9bfe77e05359e6"}
- id: conv_transpose/layers/n2-c64to288-in1x13-k2x1-s4x3-p0x0to1x0-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 3], pads: [0, 0, 1, 0]}
  inputs:
    x: {shape: [2, 64, 1, 13], formula: {seed: 765, low: -3, high: 3}}
    w: {shape: [64, 288, 2, 1], formula: {seed: 766, low: -536870912, high: 536870912}}
    bias: {shape: [288], formula: {seed: 767, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [2, 288, 1, 37], digest: "9eb1ae12c748e2f876909dcb7587bb269c7249a4ac3baa7dc10cedd17d4e2a4a"}
- id: conv_transpose/layers/n3-g2-c62to30-in1x16-k3x3-s4x4-d2x4-p2x4-op3x3-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [2, 4, 2, 4], dilations: [2, 4], groups: 2, output_padding: [3, 3]}
  inputs:
    x: {shape: [3, 62, 1, 16], formula: {seed: 441, low: -3, high: 3}}
    w: {shape: [62, 15, 3, 3], formula: {seed: 442, low: -536870912, high: 536870912}}
    bias: {shape: [30], formula: {seed: 443, low: -3, high: 3}}
  expect: {shape: [3, 30, 4, 64], digest: "8306df35736d8f70092a599326c9bb331da16d385ef2523002362b4661f33b25"}
- id: conv_transpose/layers/g2-c2to16-in17x8-k8x3-s4x4-d2x2-p7x2-op2x0-w-channel-slice-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [7, 2, 7, 2], dilations: [2, 2], groups: 2, output_padding: [2, 0]}
  inputs:
    x: {shape: [1, 2, 17, 8], formula: {seed: 589, low: -3, high: 3}, view: transposed}
    w: {shape: [2, 8, 8, 3], formula: {seed: 590, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 16, 67, 29], digest: "56501190ea2190c4c97f4740d564219c75bb6f38896176836e12e97af95b57ed"}
- id: conv_transpose/layers/c3to30-in144-k4-d2-op1-bias-w-transposed-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 3, 144], formula: {seed: 859, low: -3, high: 3}}
    w: {shape: [3, 30, 4], formula: {seed: 860, low: -536870912, high: 536870912}, view: transposed}
    bias: {shape: [30], formula: {seed: 861, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 30, 151], digest: "516c0f876d0769aa125495b36ade8fbc0212fb4daa6c488b472c45e1881f39ce"}
- id: conv_transpose/layers/g48-c48to48-in133x4-k1x1-s2x1-p1x2to0x1-op1x0-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1], pads: [1, 2, 0, 1], groups: 48, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 48, 133, 4], formula: {seed: 61, low: -9, high: 9}, view: channels-last}
    w: {shape: [48, 1, 1, 1], formula: {seed: 62, low: -9, high: 9}}
  out: {view: transposed}
  expect: {shape: [1, 48, 265, 1], digest: "4f941a3ca6fd7660e066e269e8818cd2809493248a403723003417ed5efc867f"}
- id: conv_transpose/layers/c32to320-in64-k1-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 32, 64], formula: {seed: 346, low: -8192, high: 8192}}
    w: {shape: [32, 320, 1], formula: {seed: 347, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 320, 64], digest: "2a598920359721b3c3fe96d299059a3ebd318c45619bd373810603535e413d90"}
- id: conv_transpose/layers/c31to8-in1x2x73-k3x3x3-s1x3x1-d2x2x2-op1x1x1-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 3, 1], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 31, 1, 2, 73], formula: {seed: 490, low: -1, high: 1}, view: transposed}
    w: {shape: [31, 8, 3, 3, 3], formula: {seed: 491, low: -1, high: 1}}
  expect: {shape: [1, 8, 6, 9, 78], digest: "7ca25d56cbdaabfa7f7ca2403733ba127e3da7720695ce1449b7742b9fa0818f"}
- id: conv_transpose/layers/c47to29-in134-k3-s2-d2-p2to1-bias-w-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2, 1], dilations: [2]}
  inputs:
    x: {shape: [1, 47, 134], formula: {seed: 547, low: -2, high: 2}}
    w: {shape: [47, 29, 3], formula: {seed: 548, low: -2, high: 2}, view: stepped}
    bias: {shape: [29], formula: {seed: 549, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 29, 268], digest: "5d15ae1e4ad75df379f8b2d5b2ccb62e537acf3cc139cb1e78012f0d63138482"}
- id: conv_transpose/layers/n3-g8-c8to8-in1x144-k7x7-p3x3-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3], groups: 8}
  inputs:
    x: {shape: [3, 8, 1, 144], formula: {seed: 634, low: -8192, high: 8192}}
    w: {shape: [8, 1, 7, 7], formula: {seed: 635, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 8, 1, 144], digest: "18b804bc539aebc192ae386ef17102f8ffa72eaaf402145ad1be887c25cbf19d"}
- id: conv_transpose/layers/n16-g9-c9to9-in2x4-k3x3-s2x1-p1x1to3x3-op1x0-bias-w-channels-last-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], pads: [1, 1, 3, 3], groups: 9, output_padding: [1, 0]}
  inputs:
    x: {shape: [16, 9, 2, 4], formula: {seed: 917, low: -5, high: 5}, view: transposed}
    w: {shape: [9, 1, 3, 3], formula: {seed: 918, low: -5, high: 5}, view: channels-last}
    bias: {shape: [9], data: 10 -16 14 20 -18 -4 -28 6 28}
  expect: {shape: [16, 9, 2, 2], digest: "4b30e7d8a8c1f41e34ff539a0ea19dd8c1d603061fb4811a04d4e5b24ce855dd"}
- id: conv_transpose/layers/c192to3-in17x13-k3x3-s4x1-w-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 1]}
  inputs:
    x: {shape: [1, 192, 17, 13], formula: {seed: 617, low: -1, high: 1}}
    w: {shape: [192, 3, 3, 3], formula: {seed: 618, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 3, 67, 15], digest: "6d108d9123d08d92f54acc6573e2ccf79f87c422c08642ccfd243179b96e087c"}
- id: conv_transpose/layers/c3to2-in18x32-k7x7-s2x2-p3x3-op0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 3, 18, 32], formula: {seed: 996, low: -2, high: 2}}
    w: {shape: [3, 2, 7, 7], formula: {seed: 997, low: -2, high: 2}}
    bias: {shape: [2], data: -24 26}
  expect: {shape: [1, 2, 35, 64], digest: "3c57740250dab4b60ffa99f352b0c04c21a781fe1304b4bcdd3f4057457ff6bd"}
- id: conv_transpose/layers/n8-g9-c9to9-in65x1-k5x5-p2x2-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2], groups: 9}
  inputs:
    x: {shape: [8, 9, 65, 1], formula: {seed: 420, low: -3, high: 3}, view: padded-rows}
    w: {shape: [9, 1, 5, 5], formula: {seed: 421, low: -3, high: 3}}
  expect: {shape: [8, 9, 65, 1], digest: "80324b33bcdbdaabaae4ab9bae93cb8bc9f0f3bbdf3eab96e7c7af9ebb5b1ce3"}
- id: conv_transpose/layers/c140to16-in1x47-k1x3-s4x4-op1x1-w-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 140, 1, 47], formula: {seed: 556, low: -1, high: 1}}
    w: {shape: [140, 16, 1, 3], formula: {seed: 557, low: -1, high: 1}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [1, 16, 2, 188], digest: dda8a3cb82d62df5b7f57bffaf284f440df4d0522ca2a1bf5b18cd7877bba48f}
- id: conv_transpose/layers/n37-c4to1-in140-k1-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [37, 4, 140], formula: {seed: 701, low: -3, high: 3}}
    w: {shape: [4, 1, 1], formula: {seed: 702, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [1], formula: {seed: 703, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [37, 1, 140], digest: "2155ddde8d6b1c7ec9bd95ef4ddfaacad8d6cf444a5a6f40064a61cbcc5917e0"}
- id: conv_transpose/layers/c8to4-in2x1x320-k3x3x3-d2x2x2-p2x2x2-op0x0x1-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2], output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [1, 8, 2, 1, 320], formula: {seed: 529, low: -2, high: 2}}
    w: {shape: [8, 4, 3, 3, 3], formula: {seed: 530, low: -2, high: 2}}
    bias: {shape: [4], data: -22 6 30 -24}
  out: {view: channel-slice}
  expect: {shape: [1, 4, 2, 1, 321], digest: "70fa387de56cee685ddb5c51b22502b7db4a1c928c6935195644a8f65dfb8ba4"}
- id: conv_transpose/layers/g9-c9to18-in271-k5-s2-d2-p4-op1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [4, 4], dilations: [2], groups: 9, output_padding: [1]}
  inputs:
    x: {shape: [1, 9, 271], formula: {seed: 931, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 2, 5], formula: {seed: 932, low: -5, high: 5}, view: channels-last}
    bias: {shape: [18], formula: {seed: 933, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 18, 542], digest: "2237a8d9e59658a28119a81dd4a08466dc31befc7493cce25138cae60d609884"}
- id: conv_transpose/layers/n8-g48-c48to48-in4x1x2-k1x11x3-p1x1x1to2x2x2-bias-w-transposed-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 2, 2, 2], groups: 48}
  inputs:
    x: {shape: [8, 48, 4, 1, 2], formula: {seed: 721, low: -3, high: 3}}
    w: {shape: [48, 1, 1, 11, 3], formula: {seed: 722, low: -536870912, high: 536870912}, view: transposed}
    bias: {shape: [48], formula: {seed: 723, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [8, 48, 1, 8, 1], digest: "8a176dcab421532a60b747dfab31fa6e28cf2ba5b6f285507f913ebdbcc7510d"}
- id: conv_transpose/layers/c32to76-in1x31-k1x8-bias-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 32, 1, 31], formula: {seed: 902, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [32, 76, 1, 8], formula: {seed: 903, low: -3, high: 3}}
    bias: {shape: [76], formula: {seed: 904, low: -3, high: 3}}
  expect: {shape: [1, 76, 1, 38], digest: "9040b6f67ca1555d71899bb59290a91be1360b910f45f813f4640777237050d3"}
- id: conv_transpose/layers/g2-c2to48-in26x5-k1x8-d2x4-p0x14-op1x3-bias-w-channel-slice-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 14, 0, 14], dilations: [2, 4], groups: 2, output_padding: [1, 3]}
  inputs:
    x: {shape: [1, 2, 26, 5], formula: {seed: 79, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 24, 1, 8], formula: {seed: 80, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [48], formula: {seed: 81, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 27, 8], digest: "7ec0d7c0ad317b62715e9f88e2dd7856525def9023357289e6f245bf68d8ea10"}
- id: conv_transpose/layers/n3-c1to32-in1x2x2-k5x5x5-s2x2x2-d2x2x2-p4x4x4-op1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], pads: [4, 4, 4, 4, 4, 4], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [3, 1, 1, 2, 2], formula: {seed: 402, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1, 32, 5, 5, 5], formula: {seed: 403, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 32, 2, 4, 4], digest: "44b1b7df2f66137edc9fdf70412676a7ea679b74f733826dacbcab7eb743bc6c"}
- id: conv_transpose/layers/n3-g2-c2to8-in8x8-k1x1-s4x4-op3x3-bias-w-channels-last-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], groups: 2, output_padding: [3, 3]}
  inputs:
    x: {shape: [3, 2, 8, 8], formula: {seed: 76, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [2, 4, 1, 1], formula: {seed: 77, low: -3, high: 3}, view: channels-last}
    bias: {shape: [8], formula: {seed: 78, low: -3, high: 3}}
  expect: {shape: [3, 8, 32, 32], digest: a0d9833520493141a7aeea6e962a0781bad0e1c3b2894ec171f17776c36ff13e}
- id: conv_transpose/layers/c32to1-in4x9x16-k4x1x4-s4x1x4-w-channels-last-x-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 1, 4]}
  inputs:
    x: {shape: [1, 32, 4, 9, 16], formula: {seed: 421, low: -1, high: 1}, view: padded-rows}
    w: {shape: [32, 1, 4, 1, 4], formula: {seed: 422, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 1, 16, 9, 64], digest: d63539a591bf0ea4b3433c7c6ceedd426668d762d15ee0ac1e769cc057ed2e73}
- id: conv_transpose/layers/n8-c32to32-in1x64-k1x1-s3x3-bias-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [8, 32, 1, 64], formula: {seed: 799, low: -3, high: 3}}
    w: {shape: [32, 32, 1, 1], formula: {seed: 800, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 801, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [8, 32, 1, 190], digest: be5b70d239a03ec2012b3dc9c01c25d11c4909295364fb546ac90ffc3e1039e3}
- id: conv_transpose/layers/n16-c4to1-in1x175-k3x3-s2x2-op1x0-bias-x-stepped-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [16, 4, 1, 175], formula: {seed: 817, low: -3, high: 3}, view: stepped}
    w: {shape: [4, 1, 3, 3], formula: {seed: 818, low: -3, high: 3}}
    bias: {shape: [1], data: "24"}
  out: {view: offset, fill: finite}
  expect: {shape: [16, 1, 4, 351], digest: cae62531b07f1fb43917e8d9c9a3a669f58d49c8f5bf45a8554e38cf902ef7ee}
- id: conv_transpose/layers/n3-g2-c6to6-in1x1x47-k3x3x3-s3x3x3-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], groups: 2}
  inputs:
    x: {shape: [3, 6, 1, 1, 47], formula: {seed: 391, low: -3, high: 3}}
    w: {shape: [6, 3, 3, 3, 3], formula: {seed: 392, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 6, 3, 3, 141], digest: "7600e76cf5cedd133d7ba4ed315f2b3b25229cbc4ab885a29990a8bb18756954"}
- id: conv_transpose/layers/n3-g2-c2to64-in5x3-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 2, 5, 3], formula: {seed: 116, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 32, 1, 1], formula: {seed: 117, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 118, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 64, 9, 5], digest: ca95c8809a5eca886e88ff05045175019f0bc97afbca1a529967094fcd04aa87}
- id: conv_transpose/layers/c47to37-in14x16-k1x1-s7x1-d3x3-p12x0-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [7, 1], pads: [12, 0, 12, 0], dilations: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 47, 14, 16], formula: {seed: 664, low: -3, high: 3}, view: channels-last}
    w: {shape: [47, 37, 1, 1], formula: {seed: 665, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 37, 69, 17], digest: "58bf182aef4cc0aa75e2f36a46d9f893da72fc83acceab4b66051a905075adc3"}
- id: conv_transpose/layers/n3-c1to320-in1x1-k3x3-bias-x-stepped-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [3, 1, 1, 1], formula: {seed: 319, low: -3, high: 3}, view: stepped}
    w: {shape: [1, 320, 3, 3], formula: {seed: 320, low: -8192, high: 8192}}
    bias: {shape: [320], formula: {seed: 321, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [3, 320, 3, 3], digest: "3524a93565eaaebed50b2c5015efe730afc7aa65dc0d88e6db259519b5b49c43"}
- id: conv_transpose/layers/c32to31-in6x3-k3x3-bias-w-transposed-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 32, 6, 3], formula: {seed: 435, low: -3, high: 3}}
    w: {shape: [32, 31, 3, 3], formula: {seed: 436, low: -536870912, high: 536870912}, view: transposed}
    bias: {shape: [31], formula: {seed: 437, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 31, 8, 5], digest: "74727567dd574ef29132be1942d8789ac67c3ae6b92fb9b7ac32ed7738f84ddd"}
- id: conv_transpose/layers/n2-c4to4-in2x32x14-k2x2x2-d2x2x2-bias-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2, 2, 2]}
  inputs:
    x: {shape: [2, 4, 2, 32, 14], formula: {seed: 497, low: -3, high: 3}}
    w: {shape: [4, 4, 2, 2, 2], formula: {seed: 498, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [4], formula: {seed: 499, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 4, 4, 34, 16], digest: e2562f0c60e8662736469f414afd5362a91b7121c0e7d2d6814e9bd979b30b49}
- id: conv_transpose/layers/n16-c64to8-in23-k2-s4-d2-op3-bias-w-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4], dilations: [2], output_padding: [3]}
  inputs:
    x: {shape: [16, 64, 23], formula: {seed: 78, low: -2, high: 2}}
    w: {shape: [64, 8, 2], formula: {seed: 79, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [8], data: -26 -22 22 -18 24 -6 -28 10}
  out: {view: channels-last}
  expect: {shape: [16, 8, 94], digest: "08e05e2cb53edcde4cc31e52ff1c967632e4330675bbb2998e160f259b071752"}
- id: conv_transpose/layers/c1to32-in1x64-k7x7-s2x2-p2x2to3x3
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    x: {shape: [1, 1, 1, 64], formula: {seed: 580, low: -3, high: 3}}
    w: {shape: [1, 32, 7, 7], formula: {seed: 581, low: -3, high: 3}}
  expect: {shape: [1, 32, 2, 128], digest: "62c0fd45d18457791d2e3b008e800dc928fccccb74c0505ef36078241513bb15"}
- id: conv_transpose/layers/c29to64-in1x520-k1x1-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 29, 1, 520], formula: {seed: 189, low: -3, high: 3}}
    w: {shape: [29, 64, 1, 1], formula: {seed: 190, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 64, 1, 520], digest: "8e74ab3fcd452ffdec9d7ecacf21250602f1429c3d8bd2b84123f830e5d3b94a"}
- id: conv_transpose/layers/c3to1-in33x21-k7x7-s2x2-p3x3-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 3, 33, 21], formula: {seed: 87, low: -2, high: 2}, view: padded-rows}
    w: {shape: [3, 1, 7, 7], formula: {seed: 88, low: -2, high: 2}, view: channels-last}
    bias: {shape: [1], data: "12"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 65, 41], digest: fb220926dc363d5fa5d71e1e47ff1635c441dcdd726450c43590de1a234d5e45}
- id: conv_transpose/layers/n3-c16to3-in7x77-k3x3-p1x1-bias-x-padded-rows-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 16, 7, 77], formula: {seed: 951, low: -3, high: 3}, view: padded-rows}
    w: {shape: [16, 3, 3, 3], formula: {seed: 952, low: -536870912, high: 536870912}}
    bias: {shape: [3], formula: {seed: 953, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [3, 3, 7, 77], digest: "1c8da75b7701053eebbbe5bd672b12498e5a1396dbcb0657bf63ce332b8ca215"}
- id: conv_transpose/layers/c3to64-in5x27-k3x3-s2x2-p1x1-bias-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 5, 27], formula: {seed: 966, low: -536870912, high: 536870912}}
    w: {shape: [3, 64, 3, 3], formula: {seed: 967, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 968, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 64, 9, 53], digest: "21028d5c19b82784b7583434b2efcf6f3c44e3a55875dae1de13d01350a329af"}
- id: conv_transpose/layers/n8-c75to12-in1x28-k1x5-s1x5-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 5]}
  inputs:
    x: {shape: [8, 75, 1, 28], formula: {seed: 296, low: -536870912, high: 536870912}}
    w: {shape: [75, 12, 1, 5], formula: {seed: 297, low: -3, high: 3}}
    bias: {shape: [12], formula: {seed: 298, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 12, 1, 140], digest: "9c7120e7c5554fb51fc95685fd4321af07b79d2531248a33260ec1aaed0f5af1"}
- id: conv_transpose/layers/c1to272-in1x133-k1x4-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 1, 1, 133], formula: {seed: 870, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 272, 1, 4], formula: {seed: 871, low: -5, high: 5}, view: channels-last}
    bias: {shape: [272], formula: {seed: 872, low: -30, high: 30}}
  expect: {shape: [1, 272, 1, 136], digest: "79e9f03cd4567c3a4743986ad6e373d29de68334be8403a3ba9003f26be8d516"}
- id: conv_transpose/layers/c3to32-in17x31-k1x3-s1x3-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 3]}
  inputs:
    x: {shape: [1, 3, 17, 31], formula: {seed: 664, low: -5, high: 5}}
    w: {shape: [3, 32, 1, 3], formula: {seed: 665, low: -5, high: 5}}
    bias: {shape: [32], formula: {seed: 666, low: -30, high: 30}}
  expect: {shape: [1, 32, 17, 93], digest: cd5abb70af0853edd3e3e1d8b634d00c31fd4329146f653d970334e07a312fcc}
- id: conv_transpose/layers/n16-g2-c2to56-in4-k3-s4-p0to1-op3-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4], pads: [0, 1], groups: 2, output_padding: [3]}
  inputs:
    x: {shape: [16, 2, 4], formula: {seed: 864, low: -5, high: 5}}
    w: {shape: [2, 28, 3], formula: {seed: 865, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [16, 56, 17], digest: e076cf9a4ff085077a72318c9623911e3a91a83ef9707a90d5422777a1a6d94b}
- id: conv_transpose/layers/c64to2-in1x9x31-k3x1x1-p2x1x2to0x0x0-w-stepped-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 1, 2, 0, 0, 0]}
  inputs:
    x: {shape: [1, 64, 1, 9, 31], formula: {seed: 928, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [64, 2, 3, 1, 1], formula: {seed: 929, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 2, 1, 8, 29], digest: "2aff96b6d4cb98dc36651f5ac9df42ec3acfd2d710c87e5ee559c327fdbd1b79"}
- id: conv_transpose/layers/g129-c129to129-in28-k7-s4-d2-p4to5-op1-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4], pads: [4, 5], dilations: [2], groups: 129, output_padding: [1]}
  inputs:
    x: {shape: [1, 129, 28], formula: {seed: 625, low: -3, high: 3}}
    w: {shape: [129, 1, 7], formula: {seed: 626, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [1, 129, 113], digest: "331dc8ec27ff2d9f1d365f94076774fc66588d20e27ae0318d8df5c3a8074e66"}
- id: conv_transpose/layers/n17-c28to1-in1x1x1-k3x8x3-s2x2x2-op0x0x1-w-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [17, 28, 1, 1, 1], formula: {seed: 381, low: -1, high: 1}}
    w: {shape: [28, 1, 3, 8, 3], formula: {seed: 382, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 1, 3, 8, 4], digest: "34582dd0d22d5c77723c28f845e4160b3f70e763af871830f2af460355f73b6c"}
- id: conv_transpose/layers/g2-c2to6-in22x64-k3x3-s3x3-op1x0-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 2, 22, 64], formula: {seed: 63, low: -5, high: 5}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 64, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [6], data: 24 -30 -16 -24 -22 -24}
  expect: {shape: [1, 6, 67, 192], digest: f1eb249581cd984776ba0046515175e75d4f0de30ae98c08717d5588235272f3}
- id: conv_transpose/layers/n8-c1to268-in4x4-k1x1-s3x3-d3x3-p4x4-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [4, 4, 4, 4], dilations: [3, 3]}
  inputs:
    x: {shape: [8, 1, 4, 4], formula: {seed: 662, low: -9, high: 9}}
    w: {shape: [1, 268, 1, 1], formula: {seed: 663, low: -9, high: 9}, view: channels-last}
    bias: {shape: [268], formula: {seed: 664, low: -30, high: 30}}
  expect: {shape: [8, 268, 2, 2], digest: "1c8341178d8b1e773a0754d73ea7301b400813802cbd49a3db2f8b4fb948da60"}
- id: conv_transpose/layers/n8-c1to4-in5x29-k3x4-s2x1-op1x0-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], output_padding: [1, 0]}
  inputs:
    x: {shape: [8, 1, 5, 29], formula: {seed: 42, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1, 4, 3, 4], formula: {seed: 43, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 4, 12, 32], digest: "03c3d27ea1b6f42f4efb244a6fb5194e161728c17c72bc219a9648af3a55cf85"}
- id: conv_transpose/layers/n9-c1to160-in4-k3-s3-op1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], output_padding: [1]}
  inputs:
    x: {shape: [9, 1, 4], formula: {seed: 912, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 160, 3], formula: {seed: 913, low: -5, high: 5}, view: channels-last}
    bias: {shape: [160], formula: {seed: 914, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [9, 160, 13], digest: "118d467026b35652a459a1334f951c9db05fd45dfa4eb2d611ed97b75cfcbe17"}
- id: conv_transpose/layers/c3to33-in8x20-k5x5-p2x2-bias-w-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 3, 8, 20], formula: {seed: 738, low: -3, high: 3}}
    w: {shape: [3, 33, 5, 5], formula: {seed: 739, low: -3, high: 3}, view: offset}
    bias: {shape: [33], formula: {seed: 740, low: -30, high: 30}}
  expect: {shape: [1, 33, 8, 20], digest: "8abc2da848ce44e997f417f037fa68ba9703e677adbc034521a9ce73f39a70c4"}
- id: conv_transpose/layers/n16-g2-c6to156-in2-k2-s2-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], groups: 2}
  inputs:
    x: {shape: [16, 6, 2], formula: {seed: 51, low: -3, high: 3}}
    w: {shape: [6, 78, 2], formula: {seed: 52, low: -8192, high: 8192}}
  expect: {shape: [16, 156, 4], digest: "480115002e8876f08736804ce08b5f320e942acfcbed51f6976ce5229bee5ce7"}
- id: conv_transpose/layers/c3to68-in3x2x140-k1x1x1-s2x2x2-d2x1x2-p2x1x2-bias-w-stepped-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 1, 2, 2, 1, 2], dilations: [2, 1, 2]}
  inputs:
    x: {shape: [1, 3, 3, 2, 140], formula: {seed: 609, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 68, 1, 1, 1], formula: {seed: 610, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [68], formula: {seed: 611, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 68, 1, 1, 275], digest: "097138b9fa62d5b2503983a4204d630ad20b4ea089d213db318f3c94b3d39ec0"}
- id: conv_transpose/layers/g16-c1104to48-in1x15-k3x1-s3x3-p1x0-op1x1-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [1, 0, 1, 0], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 1104, 1, 15], formula: {seed: 905, low: -3, high: 3}}
    w: {shape: [1104, 3, 3, 1], formula: {seed: 906, low: -536870912, high: 536870912}}
    bias: {shape: [48], formula: {seed: 907, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 2, 44], digest: fb5f4d66c0ea66435a5e8a6cd0b06a09b6e9b13411a5e78cd78e7d26b4661018}
- id: conv_transpose/layers/c288to8-in6x4-k3x3-s3x3-p3x0-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [3, 0, 3, 0]}
  inputs:
    x: {shape: [1, 288, 6, 4], formula: {seed: 977, low: -1, high: 1}}
    w: {shape: [288, 8, 3, 3], formula: {seed: 978, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 12, 12], digest: b5f3992526eda383fa83f9d2a153589f17c057633e5ad0087da550e84bda2924}
- id: conv_transpose/layers/n2-g48-c48to48-in1x14-k5x5-s2x2-p1x1to2x2-op1x1-bias-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 2], groups: 48, output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 48, 1, 14], formula: {seed: 226, low: -3, high: 3}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 227, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 228, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [2, 48, 3, 29], digest: "2abeeaae7902db15a585205bedfa2d39a513ca50da88627e53cb828450c054a7"}
- id: conv_transpose/layers/c8to63-in1x4-k7x7-s2x2-op1x0-w-transposed-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x:
      shape: [1, 8, 1, 4]
      data: |
        -1 1 -1 1 -1 -1 -1 -1 -1 -1 -1 -1 1 1 1 1 1 -1 -1 -1 -1 -1 -1 -1 -1 1 1 1 1 1 1 -1
      view: channels-last
    w: {shape: [8, 63, 7, 7], formula: {seed: 241, low: -1, high: 1}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 63, 8, 13], digest: b119bde50c4177fd575f046a9bd502360a0018d95e1b7376edaa5d8fa12b136d}
- id: conv_transpose/layers/n16-g8-c8to8-in4x4-k5x5-s3x3-p2x2-bias-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [2, 2, 2, 2], groups: 8}
  inputs:
    x: {shape: [16, 8, 4, 4], formula: {seed: 781, low: -3, high: 3}, view: transposed}
    w: {shape: [8, 1, 5, 5], formula: {seed: 782, low: -8192, high: 8192}}
    bias: {shape: [8], formula: {seed: 783, low: -3, high: 3}}
  expect: {shape: [16, 8, 10, 10], digest: efb7c21a88e4761a498996ccb695aacdb525c74ad6e2f16c65b7eb063d05d170}
- id: conv_transpose/layers/c32to3-in2x21x21-k1x5x1-s2x2x2-p0x2x0-op1x0x0-x-padded-rows-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [0, 2, 0, 0, 2, 0], output_padding: [1, 0, 0]}
  inputs:
    x: {shape: [1, 32, 2, 21, 21], formula: {seed: 135, low: -2, high: 2}, view: padded-rows}
    w: {shape: [32, 3, 1, 5, 1], formula: {seed: 136, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 4, 41, 41], digest: "6c78cb9805a384cacbe0e3a8de6a8c1146d5e49a367f76f1a7c659c7f276c286"}
- id: conv_transpose/layers/c1to45-in517-k7-s2-d2-p7to6-op1-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [7, 6], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 1, 517], formula: {seed: 387, low: -3, high: 3}}
    w: {shape: [1, 45, 7], formula: {seed: 388, low: -8192, high: 8192}, view: offset}
    bias: {shape: [45], formula: {seed: 389, low: -3, high: 3}}
  expect: {shape: [1, 45, 1033], digest: "8fc6dbd72cdcaa965712e1a28b9c51dd0be1ed4229728c27de9bad464166e1e5"}
- id: conv_transpose/layers/g2-c2to8-in28x28-k3x3-d3x3-p2x2to1x1-op2x2-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 1, 1], dilations: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 2, 28, 28], formula: {seed: 538, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 4, 3, 3], formula: {seed: 539, low: -5, high: 5}, view: channels-last}
    bias: {shape: [8], data: 4 -8 16 16 28 -2 -22 10}
  expect: {shape: [1, 8, 33, 33], digest: "0b33771646d3d23bf146859ae368cc30ef7344a957957dfd4b88eee0bce0299a"}
- id: conv_transpose/layers/g2-c96to26-in2x7-k8x3-s8x3-op7x2-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [8, 3], groups: 2, output_padding: [7, 2]}
  inputs:
    x: {shape: [1, 96, 2, 7], formula: {seed: 790, low: -1, high: 1}}
    w: {shape: [96, 13, 8, 3], formula: {seed: 791, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [1, 26, 23, 23], digest: "14df89466ab03fc928b38f2cb96fb3077a6e8d17b444d7e0100c775999e64e41"}
- id: conv_transpose/layers/g8-c24to32-in8x19-k1x1-s3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], groups: 8}
  inputs:
    x: {shape: [1, 24, 8, 19], formula: {seed: 62, low: -5, high: 5}}
    w: {shape: [24, 4, 1, 1], formula: {seed: 63, low: -5, high: 5}}
    bias: {shape: [32], formula: {seed: 64, low: -30, high: 30}}
  expect: {shape: [1, 32, 22, 55], digest: "74595ed20d9b4f3cd89da4a77f62946753d949b2d4b72f8003686c0601ea7a82"}
- id: conv_transpose/layers/n8-c4to320-in1x2x2-k1x1x1-s2x2x2-x-offset-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [8, 4, 1, 2, 2], formula: {seed: 487, low: -5, high: 5}, view: offset}
    w: {shape: [4, 320, 1, 1, 1], formula: {seed: 488, low: -5, high: 5}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 320, 1, 3, 3], digest: d06d2d34a1954f4d7b92bc85677524130d97fb1297fe1baab512033dd32dade9}
- id: conv_transpose/layers/n3-c3to8-in12x12-k5x5-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [3, 3, 12, 12], formula: {seed: 748, low: -3, high: 3}}
    w: {shape: [3, 8, 5, 5], formula: {seed: 749, low: -3, high: 3}}
    bias: {shape: [8], data: 16 26 12 18 12 -4 28 28}
  expect: {shape: [3, 8, 16, 16], digest: "4de1242c6bc67d635d7421a8c22b4b8dadb110e535d5186f585a8845a5c70255"}
- id: conv_transpose/layers/n16-c32to4-in1x21-k10x3-s3x3-d2x2-p9x2-bias-w-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [9, 2, 9, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [16, 32, 1, 21], formula: {seed: 896, low: -1, high: 1}}
    w: {shape: [32, 4, 10, 3], formula: {seed: 897, low: -1, high: 1}, view: channels-last}
    bias: {shape: [4], data: 6 4 -28 18}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 4, 1, 61], digest: d5612f530ad61353a059cf8b66ea8cb18ea2dd09259faf132b26a74b9fa7348b}
- id: conv_transpose/layers/g8-c1536to8-in10x1-k1x9-p0x1to2x3-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 1, 2, 3], groups: 8}
  inputs:
    x: {shape: [1, 1536, 10, 1], formula: {seed: 978, low: -1, high: 1}}
    w: {shape: [1536, 1, 1, 9], formula: {seed: 979, low: -1, high: 1}, view: channels-last}
    bias: {shape: [8], data: 4 28 -20 2 -12 -30 24 -22}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 8, 5], digest: "8f1d970a5f47a9174d37fb24a79466d168fa5876c55f56c247b2168e9f118311"}
- id: conv_transpose/layers/g16-c512to48-in1x28-k3x4-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 512, 1, 28], formula: {seed: 833, low: -1, high: 1}, view: channels-last}
    w: {shape: [512, 3, 3, 4], formula: {seed: 834, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [48], formula: {seed: 835, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 3, 31], digest: "8f6f1ca6f7388a175f1987f5a883529371a4b29303c349e790f8340019f48915"}
- id: conv_transpose/layers/g9-c9to18-in6x23-k9x1-s3x2-p4x0-w-offset-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 2], pads: [4, 0, 4, 0], groups: 9}
  inputs:
    x: {shape: [1, 9, 6, 23], formula: {seed: 425, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 2, 9, 1], formula: {seed: 426, low: -536870912, high: 536870912}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 18, 16, 45], digest: "72a47ab55b4172eceabb8232b5816c1deda3aa3c4ff0ba021cad87734ba17020"}
- id: conv_transpose/layers/n3-c32to8-in1x45-k5x5-p2x2-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [3, 32, 1, 45], formula: {seed: 866, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 8, 5, 5], formula: {seed: 867, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 8, 1, 45], digest: "4ec7630965859dfd388e6da0be17fe3315326846289a9250531879d8bd178bbe"}
- id: conv_transpose/layers/c269to8-in1x15-k3x4-d3x3-p3x5to3x4-op1x1-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 5, 3, 4], dilations: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 269, 1, 15], formula: {seed: 684, low: -1, high: 1}, view: channels-last}
    w: {shape: [269, 8, 3, 4], formula: {seed: 685, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 8, 2, 16], digest: "224e8c8890bfc56b16cbfc86f09cc1f990ca7af6b1559c604757406418920a45"}
- id: conv_transpose/layers/n8-c265to16-in1x2-k5x1-s2x2-p2x0-x-offset-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 0, 2, 0]}
  inputs:
    x: {shape: [8, 265, 1, 2], formula: {seed: 659, low: -1, high: 1}, view: offset}
    w: {shape: [265, 16, 5, 1], formula: {seed: 660, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [8, 16, 1, 3], digest: b59db4222a4a6924391ecfc3e4cecd4eca6f8b41acbb1aee9b83249e65632ace}
- id: conv_transpose/layers/n2-c1to3-in1x17x44-k11x1x2-s2x2x2-p5x0x0-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [5, 0, 0, 5, 0, 0]}
  inputs:
    x: {shape: [2, 1, 1, 17, 44], formula: {seed: 420, low: -3, high: 3}, view: stepped}
    w: {shape: [1, 3, 11, 1, 2], formula: {seed: 421, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 3, 1, 33, 88], digest: d98bb130fd6bb5012dbe285e87a3fb15cb6c122cf424ed3c0b3978778dc05a86}
- id: conv_transpose/layers/c16to132-in1x1x141-k1x1x1-w-offset-y-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 16, 1, 1, 141], formula: {seed: 92, low: -536870912, high: 536870912}}
    w: {shape: [16, 132, 1, 1, 1], formula: {seed: 93, low: -3, high: 3}, view: offset}
  out: {view: padded-rows}
  expect: {shape: [1, 132, 1, 1, 141], digest: "887f06e4a55e829d835ea46f5f5f231e53f97fea19072d66212f5e112f56b788"}
- id: conv_transpose/layers/n9-g16-c16to16-in1x1x1-k1x1x1-s3x3x3-op1x1x1-bias-w-offset-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3, 3], groups: 16, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [9, 16, 1, 1, 1], formula: {seed: 456, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 1, 1, 1, 1], formula: {seed: 457, low: -3, high: 3}, view: offset}
    bias: {shape: [16], formula: {seed: 458, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [9, 16, 2, 2, 2], digest: "29af7715aa3352fd44cf874ab7a5f1e5eb8f6b8967ff408f5a0ee5dd66c5e025"}
- id: conv_transpose/layers/n8-g2-c2to2-in2x288-k3x3-p1x0to1x1-bias-w-channels-last-x-offset-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 0, 1, 1], groups: 2}
  inputs:
    x: {shape: [8, 2, 2, 288], formula: {seed: 108, low: -5, high: 5}, view: offset}
    w: {shape: [2, 1, 3, 3], data: 5 2 4 4 -4 3 -3 5 1 2 4 -1 4 5 -3 4 -2 2, view: channels-last}
    bias: {shape: [2], data: -14 28}
  out: {view: transposed}
  expect: {shape: [8, 2, 2, 289], digest: "21380db5dc3d2c8d7041b2e5cc04ff3affd3792de4155e6c076fc5d1eadac680"}
- id: conv_transpose/layers/n2-c45to64-in1x1x32-k1x3x1-s2x2x2-d3x1x3-bias-w-padded-rows-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], dilations: [3, 1, 3]}
  inputs:
    x: {shape: [2, 45, 1, 1, 32], formula: {seed: 78, low: -2, high: 2}}
    w: {shape: [45, 64, 1, 3, 1], formula: {seed: 79, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [64], formula: {seed: 80, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [2, 64, 1, 3, 63], digest: b7a25b9994e33920e652c981becdf86f940c647aef78387e8e78f91bfbfbf724}
- id: conv_transpose/layers/n3-c23to4-in517-k6-s2-p1to2-op1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], pads: [1, 2], output_padding: [1]}
  inputs:
    x: {shape: [3, 23, 517], formula: {seed: 73, low: -3, high: 3}}
    w: {shape: [23, 4, 6], formula: {seed: 74, low: -536870912, high: 536870912}}
  expect: {shape: [3, 4, 1036], digest: b0950f0d265dc9c58279f8a04623053c11442df6cbdec2ad1e09645ccc2ef8dd}
- id: conv_transpose/layers/n3-g2-c2to2-in28x28-k3x3-d4x4-op2x2-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [4, 4], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 2, 28, 28], formula: {seed: 973, low: -3, high: 3}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 974, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [3, 2, 38, 38], digest: e8ba89c77ef795f073e08d1c2e0d047a074fd91adfbd48a6108d351d87d57a76}
- id: conv_transpose/layers/n16-g2-c2to6-in1x32-k3x3-s3x3-x-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [16, 2, 1, 32], formula: {seed: 493, low: -5, high: 5}, view: channel-slice}
    w: {shape: [2, 3, 3, 3], formula: {seed: 494, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [16, 6, 3, 96], digest: b38cb128aaaa20ce23d2b4ea6c5252f948ed089b58d9b0ad17c62859ac88f9c3}
- id: conv_transpose/layers/g129-c129to129-in1x1-k4x4-d4x4-p0x1to1x0-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 1, 1, 0], dilations: [4, 4], groups: 129}
  inputs:
    x: {shape: [1, 129, 1, 1], formula: {seed: 521, low: -3, high: 3}, view: channels-last}
    w: {shape: [129, 1, 4, 4], formula: {seed: 522, low: -8192, high: 8192}}
    bias: {shape: [129], formula: {seed: 523, low: -3, high: 3}}
  expect: {shape: [1, 129, 12, 12], digest: "35f7c9900f53d08de89a73f85e75b981ec0d6cda4dd889d14f5bd63ad76ee954"}
- id: conv_transpose/layers/n16-c64to32-in1x1-k3x3-p1x1-w-padded-rows-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 64, 1, 1], formula: {seed: 822, low: -1, high: 1}}
    w: {shape: [64, 32, 3, 3], formula: {seed: 823, low: -1, high: 1}, view: padded-rows}
  out: {view: offset}
  expect: {shape: [16, 32, 1, 1], digest: f7e1d0d3e31da4a6d8db9f0add37c394d9f030371b518f7013706605bab0ff90}
- id: conv_transpose/layers/g9-c9to9-in59x1-k8x8-d1x2-op0x1-bias-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 2], groups: 9, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 9, 59, 1], formula: {seed: 167, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 1, 8, 8], formula: {seed: 168, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [9], formula: {seed: 169, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 9, 66, 16], digest: "23570b357b19cf911948abeef43748e862659f6ac65b6178b4a4b65eedb56c7b"}
- id: conv_transpose/layers/n17-c3to3-in60-k5-x-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [17, 3, 60], formula: {seed: 367, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 3, 5], formula: {seed: 368, low: -536870912, high: 536870912}}
  expect: {shape: [17, 3, 64], digest: "03f084b2c7da3a386c10bd24dabd706a7a1c494e894386166d46ae9f4e5a4eef"}
- id: conv_transpose/layers/n3-c32to64-in14x14-k1x1-s2x2-d3x3-p6x6-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [6, 6, 6, 6], dilations: [3, 3]}
  inputs:
    x: {shape: [3, 32, 14, 14], formula: {seed: 470, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 64, 1, 1], formula: {seed: 471, low: -3, high: 3}}
  expect: {shape: [3, 64, 15, 15], digest: "2dc490d4ae4a1956b9c9aad21b1acf42707e7ad43a4abbe341e35e9307c3a87c"}
- id: conv_transpose/layers/n17-c41to64-in1x12-k1x1-p0x0to0x5-w-offset-x-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 0, 0, 5]}
  inputs:
    x: {shape: [17, 41, 1, 12], formula: {seed: 202, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [41, 64, 1, 1], formula: {seed: 203, low: -3, high: 3}, view: offset}
  expect: {shape: [17, 64, 1, 7], digest: "85e7f223e1d4f26d53e95a05692eadd40003dfb95433e9af8b0688b42a8a1795"}
- id: conv_transpose/layers/n3-c1to128-in1x9-k5x5
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [3, 1, 1, 9], data: 2 -3 1 -3 3 2 -1 1 2 -1 -3 -3 2 3 2 -2 1 3 2 3 3 1 2 2 3 -2 -2}
    w: {shape: [1, 128, 5, 5], formula: {seed: 145, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 128, 5, 13], digest: "07ea279380351c8928c7cb6f018e5e1a1b270510c93b1a607cabb0afbe602dd7"}
- id: conv_transpose/layers/n3-g2-c16to16-in10x64-k1x3-s2x2-d3x3-p9x0-op0x1-bias-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [9, 0, 9, 0], dilations: [3, 3], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 16, 10, 64], formula: {seed: 481, low: -3, high: 3}}
    w: {shape: [16, 8, 1, 3], formula: {seed: 482, low: -8192, high: 8192}}
    bias: {shape: [16], formula: {seed: 483, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [3, 16, 1, 134], digest: "25b223028481d5d51e78c7fa8b36d6090d5f4a2088627fe3ae62779a0d1baf2a"}
- id: conv_transpose/layers/n3-c3to96-in1x3-k4x4-s4x4-p0x0to1x0
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [0, 0, 1, 0]}
  inputs:
    x: {shape: [3, 3, 1, 3], data: -1 2 -3 -1 1 3 -3 -2 -1 -2 2 1 1 3 -1 -2 -3 3 2 1 1 -1 -3 -1 1 -2 -2}
    w: {shape: [3, 96, 4, 4], formula: {seed: 586, low: -3, high: 3}}
  expect: {shape: [3, 96, 3, 12], digest: ced5c70abcbf6cfb67fa6b3df5066cb191c6628b8c22bd2e55686bc4ae5cd919}
- id: conv_transpose/layers/n17-g2-c158to128-in1-k1-s4-op2-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [17, 158, 1], formula: {seed: 187, low: -3, high: 3}, view: channels-last}
    w: {shape: [158, 64, 1], formula: {seed: 188, low: -3, high: 3}}
    bias: {shape: [128], formula: {seed: 189, low: -30, high: 30}}
  expect: {shape: [17, 128, 3], digest: "315f356b2114dc5d19189cfc6898b672d99b8096deea8762e5bb625a4a4e849d"}
- id: conv_transpose/layers/n8-g2-c2to2-in1x143-k3x3-p1x1-w-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [8, 2, 1, 143], formula: {seed: 411, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: 5 5 3 -4 -3 -1 3 -4 -4 -4 5 -5 -3 -3 2 -4 1 -3, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [8, 2, 1, 143], digest: "62cc454eaa14bb2fd66627ff48c0d94f554ffd33d66bc25c8af5dbda766bba0c"}
- id: conv_transpose/layers/c320to1-in3x1-k3x3-s2x2-p0x0to0x1-op1x1-bias-w-channel-slice-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [0, 0, 0, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 320, 3, 1], formula: {seed: 283, low: -1, high: 1}}
    w: {shape: [320, 1, 3, 3], formula: {seed: 284, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [1], data: "18"}
  out: {view: stepped}
  expect: {shape: [1, 1, 8, 3], digest: "0cf1d5087047a6737c4146682824bc5edba223ae95757dda5e590757d46063ec"}
- id: conv_transpose/layers/n8-c1to140-in1x1-k7x7-s5x1-d2x3-p6x9-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float64]
  attrs: {strides: [5, 1], pads: [6, 9, 6, 9], dilations: [2, 3]}
  inputs:
    x: {shape: [8, 1, 1, 1], data: 2 3 -1 2 -1 1 -3 3}
    w: {shape: [1, 140, 7, 7], formula: {seed: 61, low: -3, high: 3}}
    bias: {shape: [140], formula: {seed: 62, low: -30, high: 30}}
  expect: {shape: [8, 140, 1, 1], digest: "7b779954bef34d44a00b3a08cf2cd66d8ea13ef1b8808ce7d04c8fec684df788"}
- id: conv_transpose/layers/g2-c6to26-in64x3-k3x3-w-channels-last-x-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 6, 64, 3], formula: {seed: 832, low: -3, high: 3}, view: offset}
    w: {shape: [6, 13, 3, 3], formula: {seed: 833, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 26, 66, 5], digest: "69752937a8f6587df57d740e786a6a08f462792c94608fc75021db52e6effa23"}
- id: conv_transpose/layers/n2-c1to1-in66x192-k2x2-p1x1-bias-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 1, 66, 192], formula: {seed: 873, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 2, 2], data: -4 -5 4 2}
    bias: {shape: [1], data: "18"}
  out: {view: stepped}
  expect: {shape: [2, 1, 65, 191], digest: "224e5097f382d60bf4558183acc75b4c7fe0a744a7d80718d73b791d48159dbc"}
- id: conv_transpose/layers/g2-c640to16-in2x16-k1x5-s2x2-d2x2-bias-w-channel-slice-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 640, 2, 16], formula: {seed: 387, low: -1, high: 1}, view: channels-last}
    w: {shape: [640, 8, 1, 5], formula: {seed: 388, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [16], data: 2 -8 30 8 24 26 -18 14 30 -2 18 26 -22 -2 -4 -30}
  expect: {shape: [1, 16, 3, 39], digest: "526ee0cd4cece0fb45751159444499cb3e02f8a52eb01fcd6cd98fb55ed034d3"}
- id: conv_transpose/layers/g33-c33to33-in1x1x3-k3x10x10-s2x2x2-p0x1x2to2x0x0-op0x0x1-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [0, 1, 2, 2, 0, 0], groups: 33, output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [1, 33, 1, 1, 3], formula: {seed: 11, low: -2, high: 2}, view: channel-slice}
    w: {shape: [33, 1, 3, 10, 10], formula: {seed: 12, low: -2, high: 2}}
    bias: {shape: [33], formula: {seed: 13, low: -30, high: 30}}
  expect: {shape: [1, 33, 1, 9, 13], digest: "11c385c19ccb571f0f387eb321a3b2d9f2d16c587dc89d86f82ee35a965fc36f"}
- id: conv_transpose/layers/n3-c69to3-in133-k7-p4to0-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 0]}
  inputs:
    x: {shape: [3, 69, 133], formula: {seed: 659, low: -3, high: 3}, view: channels-last}
    w: {shape: [69, 3, 7], formula: {seed: 660, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [3, 3, 135], digest: "6d09ec81df9f77d39ad47bde21a225bd15fc28f0f7de4b681b797dab4fcb6c05"}
- id: conv_transpose/layers/c64to31-in7x1x80-k1x1x1-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 64, 7, 1, 80], formula: {seed: 243, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 31, 1, 1, 1], formula: {seed: 244, low: -3, high: 3}, view: channels-last}
    bias: {shape: [31], formula: {seed: 245, low: -30, high: 30}}
  expect: {shape: [1, 31, 7, 1, 80], digest: "87017377d13e356a41e7a5905b20bcc7ab3ed518ef61deabfe4d6635eb619622"}
- id: conv_transpose/layers/c75to32-in14x14-k5x1-s2x2-p2x0-op1x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 0, 2, 0], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 75, 14, 14], formula: {seed: 125, low: -3, high: 3}}
    w: {shape: [75, 32, 5, 1], formula: {seed: 126, low: -8192, high: 8192}}
    bias: {shape: [32], formula: {seed: 127, low: -3, high: 3}}
  expect: {shape: [1, 32, 28, 28], digest: "6d171559b21612bf0529fceb7cb7bce2463189eef99c526271a44a02562bfae9"}
- id: conv_transpose/layers/n16-g2-c64to128-in1x1x4-k1x1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [16, 64, 1, 1, 4], formula: {seed: 146, low: -536870912, high: 536870912}}
    w: {shape: [64, 64, 1, 1, 1], formula: {seed: 147, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 128, 1, 1, 4], digest: "9d3f5fcebba9d86dada0bc7c18536e2a8bbb2c5c5e8439bbf6bc53b541cf2819"}
- id: conv_transpose/layers/n3-g2-c6to2-in1x14x3-k5x5x5-s5x5x5-p0x5x0to2x0x2-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [5, 5, 5], pads: [0, 5, 0, 2, 0, 2], groups: 2}
  inputs:
    x: {shape: [3, 6, 1, 14, 3], formula: {seed: 63, low: -3, high: 3}}
    w: {shape: [6, 1, 5, 5, 5], formula: {seed: 64, low: -8192, high: 8192}}
    bias: {shape: [2], formula: {seed: 65, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 2, 3, 65, 13], digest: d2a80bd65db0ea24ac22ccb1e9534043a77e9e764837b75f645b69a29db0860b}
- id: conv_transpose/layers/n3-c133to1-in10x13-k2x2-s4x4-bias-x-stepped-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [3, 133, 10, 13], formula: {seed: 615, low: -1, high: 1}, view: stepped}
    w: {shape: [133, 1, 2, 2], formula: {seed: 616, low: -1, high: 1}}
    bias: {shape: [1], data: "-26"}
  out: {view: channel-slice}
  expect: {shape: [3, 1, 38, 50], digest: d9f755a98a7a28f9727085e9267760d04e8f379b9bbf2872ac14efcccad26e6e}
- id: conv_transpose/layers/n16-c3to47-in1x32-k1x5-s2x2-p0x1to0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 2]}
  inputs:
    x: {shape: [16, 3, 1, 32], formula: {seed: 83, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 47, 1, 5], formula: {seed: 84, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 47, 1, 64], digest: "02d02b44fad643a9400ac8f0eb6861dca3f95db4511e5c424543b39dd749db1b"}
- id: conv_transpose/layers/c1to29-in4x136-k4x3-d2x2-p0x8to0x3-bias-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 8, 0, 3], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 1, 4, 136], formula: {seed: 806, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 29, 4, 3], formula: {seed: 807, low: -3, high: 3}}
    bias: {shape: [29], formula: {seed: 808, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 29, 10, 129], digest: "9e06e5b9b6d952279c568c542cdfedc7aa9402a84ee996840891d4d26fd75675"}
- id: conv_transpose/layers/c46to8-in33x16-k4x1-s2x2-d2x2-p2x0to3x0-w-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 0, 3, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 46, 33, 16], formula: {seed: 178, low: -2, high: 2}}
    w: {shape: [46, 8, 4, 1], formula: {seed: 179, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 8, 66, 31], digest: "17e8e3b606ecc21e9a05ae877e2e6b41f29b60df98050b07734a56ebcebbe8c2"}
- id: conv_transpose/layers/c64to1-in260-k4-s4-p1to2-bias-w-offset-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4], pads: [1, 2]}
  inputs:
    x: {shape: [1, 64, 260], formula: {seed: 580, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [64, 1, 4], formula: {seed: 581, low: -3, high: 3}, view: offset}
    bias: {shape: [1], formula: {seed: 582, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 1, 1037], digest: "6ce4a41636abcd1319766e51ddbf531de14aec245889966ee3b52768fa04120b"}
- id: conv_transpose/layers/c8to64-in9x64-k2x2-p1x1-x-transposed-y-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 8, 9, 64], formula: {seed: 485, low: -3, high: 3}, view: transposed}
    w: {shape: [8, 64, 2, 2], formula: {seed: 486, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [1, 64, 8, 63], digest: "3e8de37a247e7ba019cc8cf430daeb1ca1271e5264219bbc884d5fef0940d2c7"}
- id: conv_transpose/layers/g33-c33to33-in1x38-k3x3-s2x2-p1x1-op1x1-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 33, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 33, 1, 38], formula: {seed: 877, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 3, 3], formula: {seed: 878, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [33], formula: {seed: 879, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 33, 2, 76], digest: "391ed637ac0c110798b37af9014c2653861c4c1805f9bd4d368dffe8867165b9"}
- id: conv_transpose/layers/n8-g129-c129to1032-in1x1-k2x2-p0x0to1x1-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 0, 1, 1], groups: 129}
  inputs:
    x: {shape: [8, 129, 1, 1], formula: {seed: 653, low: -3, high: 3}}
    w: {shape: [129, 8, 2, 2], formula: {seed: 654, low: -536870912, high: 536870912}, view: offset}
    bias: {shape: [1032], formula: {seed: 655, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 1032, 1, 1], digest: "98515f327f17773f01bf214ae53f938bb98c24432678fbfd5cffffe11a9f2abf"}
- id: conv_transpose/layers/n8-g2-c18to2-in13x41-k1x1-bias-w-channels-last-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [8, 18, 13, 41], formula: {seed: 905, low: -3, high: 3}, view: stepped}
    w: {shape: [18, 1, 1, 1], formula: {seed: 906, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [2], formula: {seed: 907, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 2, 13, 41], digest: "7b909ec9e832d497005ef8808a50357c1c56872534c5d277340ba5b63aa40463"}
- id: conv_transpose/layers/n8-c64to64-in33x1-k1x1-s2x2-w-channel-slice-x-transposed-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [8, 64, 33, 1], formula: {seed: 445, low: -3, high: 3}, view: transposed}
    w: {shape: [64, 64, 1, 1], formula: {seed: 446, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [8, 64, 65, 1], digest: "335f8436859da0b4ae7d51257983d2879c6eaa95dad5d9b9eb4edb992f813f47"}
- id: conv_transpose/layers/n3-g2-c2to522-in1x32-k1x1-bias-x-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [3, 2, 1, 32], formula: {seed: 345, low: -3, high: 3}, view: offset}
    w: {shape: [2, 261, 1, 1], formula: {seed: 346, low: -8192, high: 8192}}
    bias: {shape: [522], formula: {seed: 347, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 522, 1, 32], digest: "3255a9b82cba778d8a8396aaf00c8c1dc3433b648fb3c83a27e7e9aa4e6bb3c1"}
- id: conv_transpose/layers/n16-c8to4-in45-k7-s2-op1-w-channel-slice-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [16, 8, 45], formula: {seed: 809, low: -3, high: 3}, view: stepped}
    w: {shape: [8, 4, 7], formula: {seed: 810, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 4, 96], digest: "29773b4dfe3c8f14024010564a307cf438a188a1eb1c71b91c42199d51e5cda2"}
- id: conv_transpose/layers/n3-g16-c16to128-in1x1-k7x7-s3x3-d3x3-p9x9-op2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [9, 9, 9, 9], dilations: [3, 3], groups: 16, output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 16, 1, 1], formula: {seed: 972, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 8, 7, 7], formula: {seed: 973, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 128, 3, 3], digest: "2bdb056c43330c0e37f3418ca284e781dff0c252534e71001dbab1ae0c21d9ab"}
- id: conv_transpose/layers/g16-c16to16-in1x438-k3x3-s2x2-p0x0to1x1-w-transposed-x-stepped-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 438], formula: {seed: 446, low: -5, high: 5}, view: stepped}
    w: {shape: [16, 1, 3, 3], formula: {seed: 447, low: -5, high: 5}, view: transposed}
  out: {view: offset}
  expect: {shape: [1, 16, 2, 876], digest: bbfcd06509ca72fc845fe80c7841ed28e97db979c4dac3de1b24d4baf234ca92}
- id: conv_transpose/layers/g33-c33to33-in4x1x46-k1x1x1-s3x3x3-p4x0x4-x-stepped-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [4, 0, 4, 4, 0, 4], groups: 33}
  inputs:
    x: {shape: [1, 33, 4, 1, 46], formula: {seed: 941, low: -9, high: 9}, view: stepped}
    w: {shape: [33, 1, 1, 1, 1], formula: {seed: 942, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [1, 33, 2, 1, 128], digest: "2e1d1f24ad4c0336267e3f21f9e4083cfc299a1a41b208c12f42e166ce33f631"}
- id: conv_transpose/layers/c17to1-in63x15-k5x5-w-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 17, 63, 15], formula: {seed: 824, low: -536870912, high: 536870912}}
    w: {shape: [17, 1, 5, 5], formula: {seed: 825, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 1, 67, 19], digest: "2c621c353bff70147f7e9b8a679da767fdbf21a58eb9e691f96f84b747096c7c"}
- id: conv_transpose/layers/n8-g2-c30to16-in1x6x2-k3x3x3-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [8, 30, 1, 6, 2], formula: {seed: 832, low: -1, high: 1}, view: channel-slice}
    w: {shape: [30, 8, 3, 3, 3], formula: {seed: 833, low: -1, high: 1}}
  expect: {shape: [8, 16, 3, 8, 4], digest: a6b9711eab8cd65631cae440190be3c5bf6b03b47204829262815b93ac08a06c}
- id: conv_transpose/layers/n16-g4-c48to12-in28-k3-d3-p3-op1-bias-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3], dilations: [3], groups: 4, output_padding: [1]}
  inputs:
    x: {shape: [16, 48, 28], formula: {seed: 932, low: -8192, high: 8192}}
    w: {shape: [48, 3, 3], formula: {seed: 933, low: -3, high: 3}}
    bias: {shape: [12], formula: {seed: 934, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [16, 12, 29], digest: "00dab98f47bbdb639ed506e0a757ef9b623dc764be93e0f3d56a05dd935dfd42"}
- id: conv_transpose/layers/n16-g2-c2to2-in24x4-k3x3-s3x3-op0x1-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 2, 24, 4], formula: {seed: 850, low: -8192, high: 8192}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 851, low: -3, high: 3}, view: channels-last}
    bias: {shape: [2], formula: {seed: 852, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 2, 72, 13], digest: ae88f8f3ec88142850dbedf600eebf87a9e53536da6664651752fc03006d2ad8}
- id: conv_transpose/layers/g144-c144to144-in8x1-k3x3-p1x1-bias-x-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1], groups: 144}
  inputs:
    x: {shape: [1, 144, 8, 1], formula: {seed: 691, low: -5, high: 5}, view: offset}
    w: {shape: [144, 1, 3, 3], formula: {seed: 692, low: -5, high: 5}}
    bias: {shape: [144], formula: {seed: 693, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 144, 8, 1], digest: f683e247eb8ffca618a074830cd714efc0ad07910d78104be0c76c7456a6880d}
- id: conv_transpose/layers/n16-c8to1-in7x21-k5x5-p2x2-bias-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [16, 8, 7, 21], formula: {seed: 332, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [8, 1, 5, 5], formula: {seed: 333, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 334, low: -3, high: 3}}
  expect: {shape: [16, 1, 7, 21], digest: af756ba68d8d9de483499a4333116157fb13d5c9c1daaa169f65c355c7428685}
- id: conv_transpose/layers/n8-c16to32-in135-k2-d2-p4to8-op1-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [4, 8], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [8, 16, 135], formula: {seed: 493, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 32, 2], formula: {seed: 494, low: -536870912, high: 536870912}}
    bias: {shape: [32], formula: {seed: 495, low: -3, high: 3}}
  expect: {shape: [8, 32, 126], digest: d13fdd01e00fd0b88c8fcaf81832677a266b9640444fe5dc605547f098943a26}
- id: conv_transpose/layers/n3-c1to64-in175x3-k2x2-p8x0to3x3-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [8, 0, 3, 3]}
  inputs:
    x: {shape: [3, 1, 175, 3], formula: {seed: 983, low: -5, high: 5}}
    w: {shape: [1, 64, 2, 2], formula: {seed: 984, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 64, 165, 1], digest: c0677a97963c68fca0f3a1884f36ccf5e0e8410e3da6dfb03a9a660353b58524}
- id: conv_transpose/layers/n3-g35-c35to35-in5x7-k1x1-s2x2-bias-w-stepped-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 35}
  inputs:
    x: {shape: [3, 35, 5, 7], formula: {seed: 898, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [35, 1, 1, 1], formula: {seed: 899, low: -3, high: 3}, view: stepped}
    bias: {shape: [35], formula: {seed: 900, low: -3, high: 3}}
  expect: {shape: [3, 35, 9, 13], digest: d358d548dd1d2001b2fd9d8424f0370f7fb03c47008669dcfcb2632108772498}
- id: conv_transpose/layers/n8-c288to3-in1x4-k3x3-s2x2
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [8, 288, 1, 4], formula: {seed: 259, low: -1, high: 1}}
    w: {shape: [288, 3, 3, 3], formula: {seed: 260, low: -1, high: 1}}
  expect: {shape: [8, 3, 3, 9], digest: "86f6d5ca433dcf7aff98d56c7549412db553e7cb64b982e9f28e9d46341420bf"}
- id: conv_transpose/layers/c32to12-in1x272-k1x1-s3x3-w-channel-slice-x-padded-rows-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 32, 1, 272], formula: {seed: 85, low: -3, high: 3}, view: padded-rows}
    w: {shape: [32, 12, 1, 1], formula: {seed: 86, low: -3, high: 3}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [1, 12, 1, 814], digest: "921126f3c60da016ecf4f4bdde3feb855e880220d87d919ac45c78fb47896f7e"}
- id: conv_transpose/layers/c29to3-in521-k3-s2-d2-p5to1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], pads: [5, 1], dilations: [2]}
  inputs:
    x: {shape: [1, 29, 521], formula: {seed: 976, low: -3, high: 3}, view: channels-last}
    w: {shape: [29, 3, 3], formula: {seed: 977, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 1039], digest: "95ba4458ffcedb020829742521179413435884786d46166c4f7fc043e85de001"}
- id: conv_transpose/layers/g48-c48to48-in8x8-k7x7-s2x2-p3x3-bias-w-channel-slice-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], groups: 48}
  inputs:
    x: {shape: [1, 48, 8, 8], formula: {seed: 333, low: -3, high: 3}}
    w: {shape: [48, 1, 7, 7], formula: {seed: 334, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [48], formula: {seed: 335, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [1, 48, 15, 15], digest: e4a725eec823c39be8a020616295c9e8dea614c97d90a2049d410625b602bd76}
- id: conv_transpose/layers/c131to4-in26x20-k1x1-s4x4-op3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 131, 26, 20], formula: {seed: 587, low: -2, high: 2}, view: channels-last}
    w: {shape: [131, 4, 1, 1], formula: {seed: 588, low: -2, high: 2}, view: channels-last}
    bias: {shape: [4], data: -10 -22 16 -2}
  out: {view: channels-last}
  expect: {shape: [1, 4, 104, 80], digest: "40fec02bf3f97edea4d2b53624a8f379ebdad194d77f7d1ceea6de4e80e2eebe"}
- id: conv_transpose/layers/n3-c64to3-in50x3-k7x1-s3x2-p3x2to2x2-op2x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 2], pads: [3, 2, 2, 2], output_padding: [2, 0]}
  inputs:
    x: {shape: [3, 64, 50, 3], formula: {seed: 704, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 3, 7, 1], formula: {seed: 705, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: -22 -6 16}
  out: {view: channels-last}
  expect: {shape: [3, 3, 151, 1], digest: "5c9da405e02498a85fdcbde5e0b677580897659a27f7808da34e9d97adb7e2c4"}
- id: conv_transpose/layers/n16-c128to4-in1x3-k4x4-p2x4to1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 4, 1, 1]}
  inputs:
    x: {shape: [16, 128, 1, 3], formula: {seed: 501, low: -1, high: 1}}
    w: {shape: [128, 4, 4, 4], formula: {seed: 502, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 4, 1, 1], digest: "1222f9cd4c2734b7a2b4c8d63ee3c0fd430c020aa2026adce751a293fa1c6807"}
- id: conv_transpose/layers/g48-c48to384-in1x4-k9x1-s4x4-p4x0-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [4, 0, 4, 0], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 4], formula: {seed: 104, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48, 8, 9, 1], formula: {seed: 105, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 384, 1, 13], digest: a411ddc6ce0ba07db5e9e027e78cc2c5ca553a556f5842a3f4ea8cc205cc6cfd}
- id: conv_transpose/layers/c23to72-in65x1-k3x3-p1x1-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 23, 65, 1], formula: {seed: 665, low: -2, high: 2}}
    w: {shape: [23, 72, 3, 3], formula: {seed: 666, low: -2, high: 2}, view: stepped}
    bias: {shape: [72], formula: {seed: 667, low: -30, high: 30}}
  expect: {shape: [1, 72, 65, 1], digest: fde7062fcf1029b1a8a680fbf80ef6a8e82a1bf316d4f3d2d6e38b65e81af413}
- id: conv_transpose/layers/n16-c17to1-in1x1x21-k3x3x3-s2x2x2-d2x2x2-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [16, 17, 1, 1, 21], formula: {seed: 6, low: -536870912, high: 536870912}}
    w: {shape: [17, 1, 3, 3, 3], formula: {seed: 7, low: -3, high: 3}, view: offset}
    bias: {shape: [1], formula: {seed: 8, low: -3, high: 3}}
  expect: {shape: [16, 1, 5, 5, 45], digest: d6f46e2d411e92e8a9a3c67c3f7997cb083400a6591282dbc928f572b0c10c6c}
- id: conv_transpose/layers/n16-c192to1-in1x1x1-k4x4x4-d6x6x6-p9x9x9-op3x0x4-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float64]
  attrs: {pads: [9, 9, 9, 9, 9, 9], dilations: [6, 6, 6], output_padding: [3, 0, 4]}
  inputs:
    x: {shape: [16, 192, 1, 1, 1], formula: {seed: 313, low: -1, high: 1}}
    w: {shape: [192, 1, 4, 4, 4], formula: {seed: 314, low: -1, high: 1}}
    bias: {shape: [1], data: "-6"}
  out: {fill: finite}
  expect: {shape: [16, 1, 4, 1, 5], digest: e0a632eab552619613de58ecf606083d50cac3446e626a3336d2c8a9fd1b5db4}
- id: conv_transpose/layers/n3-c12to32-in1x1x4-k4x3x4-s4x3x4-w-channels-last-x-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 3, 4]}
  inputs:
    x: {shape: [3, 12, 1, 1, 4], formula: {seed: 853, low: -1, high: 1}, view: transposed}
    w: {shape: [12, 32, 4, 3, 4], formula: {seed: 854, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 32, 4, 3, 16], digest: b7f12dff42418351c5bb1888aba15e951fa6d20928579a2b6f9fecb8bfd0fa38}
- id: conv_transpose/layers/n3-c1to8-in27x27-k1x1-bias-x-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3, 1, 27, 27], formula: {seed: 434, low: -9, high: 9}, view: channels-last}
    w: {shape: [1, 8, 1, 1], data: -8 1 7 -5 -5 -4 6 9}
    bias: {shape: [8], data: 4 -22 6 16 -22 10 -6 -26}
  out: {view: padded-rows}
  expect: {shape: [3, 8, 27, 27], digest: f29e5a29a89c80ed2e154b542ac0c1112e1db09eac721a66417a16f9e8c5fc27}
- id: conv_transpose/layers/g48-c48to48-in5x35x3-k1x1x1-bias-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 48}
  inputs:
    x: {shape: [1, 48, 5, 35, 3], formula: {seed: 234, low: -9, high: 9}, view: padded-rows}
    w: {shape: [48, 1, 1, 1, 1], formula: {seed: 235, low: -9, high: 9}}
    bias: {shape: [48], formula: {seed: 236, low: -30, high: 30}}
  expect: {shape: [1, 48, 5, 35, 3], digest: "62594c2105a862f5a937645e0137e4af47f9cf61210543fd4386d1d6b3640764"}
- id: conv_transpose/layers/g131-c131to131-in71x8-k1x1-p4x4to2x1-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4, 2, 1], groups: 131}
  inputs:
    x: {shape: [1, 131, 71, 8], formula: {seed: 219, low: -3, high: 3}}
    w: {shape: [131, 1, 1, 1], formula: {seed: 220, low: -8192, high: 8192}}
    bias: {shape: [131], formula: {seed: 221, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 131, 65, 3], digest: "1409a5c6177caf81b5febe696df1df091fd3cb1850cf4a8ee6e8afbcd3cdcb0f"}
- id: conv_transpose/layers/n2-g48-c48to48-in1x22-k3x3-s4x4-d2x4-op3x3
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], dilations: [2, 4], groups: 48, output_padding: [3, 3]}
  inputs:
    x: {shape: [2, 48, 1, 22], formula: {seed: 944, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 945, low: -5, high: 5}}
  expect: {shape: [2, 48, 8, 96], digest: f948afdf288e936c5e4c63f42358cc26bfb23438027b6cfc6582f96b4cc6384a}
- id: conv_transpose/layers/n8-c3to9-in1x2x4-k3x9x9-p1x4x4-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 4, 4, 1, 4, 4]}
  inputs:
    x: {shape: [8, 3, 1, 2, 4], formula: {seed: 654, low: -1, high: 1}, view: channels-last}
    w: {shape: [3, 9, 3, 9, 9], formula: {seed: 655, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [8, 9, 1, 2, 4], digest: "0523c975f08cc5066f7e90821c7fdc463eeb28efa0759659b179b56d34fef391"}
- id: conv_transpose/layers/n16-g2-c2to6-in65x8-k2x2-p0x4-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 4, 0, 4], groups: 2}
  inputs:
    x: {shape: [16, 2, 65, 8], formula: {seed: 659, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 660, low: -8192, high: 8192}}
    bias: {shape: [6], formula: {seed: 661, low: -3, high: 3}}
  expect: {shape: [16, 6, 66, 1], digest: cceeb035b596150c26b5e0d27995da6ee54ef39b01a1df39d0e656da484909a4}
- id: conv_transpose/layers/n8-c1to1-in33x23-k1x1-s2x2-bias-x-channel-slice-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [8, 1, 33, 23], formula: {seed: 70, low: -9, high: 9}, view: channel-slice}
    w: {shape: [1, 1, 1, 1], data: "-3"}
    bias: {shape: [1], data: "28"}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 1, 65, 45], digest: c3dbd4605b570f9c0c8d7db1d9251a8d8d04e21793dc3d332f197a56a8643333}
- id: conv_transpose/layers/g144-c144to144-in12x12-k1x9-p0x4-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 4, 0, 4], groups: 144}
  inputs:
    x: {shape: [1, 144, 12, 12], formula: {seed: 947, low: -3, high: 3}}
    w: {shape: [144, 1, 1, 9], formula: {seed: 948, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [1, 144, 12, 12], digest: "2216f6745a69d27d2d753f5ae7101de0df50a6bd9b73f88aa1053f15054311c1"}
- id: conv_transpose/layers/n8-c1to1-in2x1x78-k5x5x5-d2x2x2-p4x4x4-op1x1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {pads: [4, 4, 4, 4, 4, 4], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [8, 1, 2, 1, 78], formula: {seed: 817, low: -2, high: 2}}
    w: {shape: [1, 1, 5, 5, 5], formula: {seed: 818, low: -2, high: 2}}
    bias: {shape: [1], data: "24"}
  expect: {shape: [8, 1, 3, 2, 79], digest: "4b7af741130c9c289e793c2f7f5c50b41bcb6a075ed092594519b60f840f9c45"}
- id: conv_transpose/layers/n3-g33-c33to33-in2x1x79-k1x1x1-bias-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 33}
  inputs:
    x: {shape: [3, 33, 2, 1, 79], formula: {seed: 758, low: -536870912, high: 536870912}}
    w: {shape: [33, 1, 1, 1, 1], formula: {seed: 759, low: -3, high: 3}}
    bias: {shape: [33], formula: {seed: 760, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [3, 33, 2, 1, 79], digest: "6d92b9e7aa460c2a14bd70c2283fcddfde36912d3595ef3bc15f3031f0e64bef"}
- id: conv_transpose/layers/n16-c3to4-in160-k3-s3-bias-w-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [16, 3, 160], formula: {seed: 681, low: -5, high: 5}}
    w: {shape: [3, 4, 3], formula: {seed: 682, low: -5, high: 5}, view: padded-rows}
    bias: {shape: [4], data: 30 -22 -26 -6}
  out: {view: channels-last}
  expect: {shape: [16, 4, 480], digest: ceef1672e9c078f1c479ec20ae43032842a97469770bf41af5dcbe3ecac4f217}
- id: conv_transpose/layers/c3to1-in20x67-k1x1-s4x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [1, 3, 20, 67], formula: {seed: 698, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 1, 1, 1], formula: {seed: 699, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], formula: {seed: 700, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 77, 265], digest: "201f3ddb3d1fc5a7fd123e4aee319bc55672a1f10b19f80b858ad71dafb9fb87"}
- id: conv_transpose/layers/c1to64-in2x2x33-k2x2x2-p1x1x1-w-channel-slice-x-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 2, 2, 33], formula: {seed: 530, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 64, 2, 2, 2], formula: {seed: 531, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [1, 64, 1, 1, 32], digest: cba9d72307aaac3d6a36ade4202bd60a7a67004399945d9ea18d691a6152db92}
- id: conv_transpose/layers/n3-c29to269-in1x1-k3x3-p1x1-bias-w-channel-slice-x-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 29, 1, 1], formula: {seed: 807, low: -2, high: 2}, view: channels-last}
    w: {shape: [29, 269, 3, 3], formula: {seed: 808, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [269], formula: {seed: 809, low: -30, high: 30}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 269, 1, 1], digest: eb1cd3c0862b025f945ca0efe4948021ebb49abcc75db7b6a62ceb5ef2f40745}
- id: conv_transpose/layers/n3-g48-c48to48-in65x3-k1x1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 48}
  inputs:
    x: {shape: [3, 48, 65, 3], formula: {seed: 819, low: -9, high: 9}, view: channels-last}
    w: {shape: [48, 1, 1, 1], formula: {seed: 820, low: -9, high: 9}}
    bias: {shape: [48], formula: {seed: 821, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [3, 48, 65, 3], digest: "586fbb081c14a783442952a15e8ea65551a5c7a1cf481f2430fe9795f95853d8"}
- id: conv_transpose/layers/c16to268-in32-k3-s2-d2-p1to2-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], pads: [1, 2], dilations: [2]}
  inputs:
    x: {shape: [1, 16, 32], formula: {seed: 722, low: -536870912, high: 536870912}}
    w: {shape: [16, 268, 3], formula: {seed: 723, low: -3, high: 3}, view: channels-last}
    bias: {shape: [268], formula: {seed: 724, low: -3, high: 3}}
  expect: {shape: [1, 268, 64], digest: "069800e71f002d4fee85300617e2877b38dff0601217a645c88c36adc229b4f8"}
- id: conv_transpose/layers/c16to4-in3x60-k6x6-s3x3-p2x1to2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [2, 1, 2, 2]}
  inputs:
    x: {shape: [1, 16, 3, 60], formula: {seed: 740, low: -1, high: 1}}
    w: {shape: [16, 4, 6, 6], formula: {seed: 741, low: -1, high: 1}}
    bias: {shape: [4], data: -2 -22 -26 -10}
  expect: {shape: [1, 4, 8, 180], digest: "653beceb92470b18c8c7dd6c07a5a8133cffa5f666633cbe0e7194fb998bf84a"}
- id: conv_transpose/layers/g2-c128to90-in35x1-k1x1-s2x1-x-channel-slice-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], groups: 2}
  inputs:
    x: {shape: [1, 128, 35, 1], formula: {seed: 549, low: -3, high: 3}, view: channel-slice}
    w: {shape: [128, 45, 1, 1], formula: {seed: 550, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 90, 69, 1], digest: d65542e5861a6547880b314d308c8481cb9221152b5a188f8410cbcfe946ae45}
- id: conv_transpose/layers/c64to29-in45-k4-p1-bias-w-offset-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 64, 45], formula: {seed: 968, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [64, 29, 4], formula: {seed: 969, low: -3, high: 3}, view: offset}
    bias: {shape: [29], formula: {seed: 970, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 29, 46], digest: fba0f4811aefc6bceec5bfcca41c8622653bf81339c0109171714894607fee1c}
- id: conv_transpose/layers/n16-c1to1-in256-k3-d6-bias-w-offset-x-padded-rows-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [6]}
  inputs:
    x: {shape: [16, 1, 256], formula: {seed: 777, low: -3, high: 3}, view: padded-rows}
    w: {shape: [1, 1, 3], formula: {seed: 778, low: -8192, high: 8192}, view: offset}
    bias: {shape: [1], formula: {seed: 779, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 1, 268], digest: dbfed6b87b3897a6d376d1eaa5a737f5d4ffea1b0ac10fcbaebd0dda95a1aa5f}
- id: conv_transpose/layers/c269to1-in1x1x47-k1x3x4-s2x2x2-p0x1x1-op0x1x1-bias-w-padded-rows-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [0, 1, 1, 0, 1, 1], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [1, 269, 1, 1, 47], formula: {seed: 696, low: -1, high: 1}}
    w: {shape: [269, 1, 1, 3, 4], formula: {seed: 697, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [1], data: "-2"}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 1, 1, 2, 95], digest: a15da3c2bc5b5f3312c0117f9011ad0a9a0257c0f87acae06d835dc48d70d8f8}
- id: conv_transpose/layers/n8-c3to48-in1x1x31-k2x2x2-s2x2x2-p0x0x0to1x1x1-w-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1]}
  inputs:
    x: {shape: [8, 3, 1, 1, 31], formula: {seed: 590, low: -3, high: 3}}
    w: {shape: [3, 48, 2, 2, 2], formula: {seed: 591, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [8, 48, 1, 1, 61], digest: "1fa9acad3dcdc0a4f6a7446d4061b8e4575d10996a83ae0d07207854794956db"}
- id: conv_transpose/layers/n8-g8-c256to8-in1x1x9-k3x7x3-s4x1x4-p1x4x2to1x0x3-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 1, 4], pads: [1, 4, 2, 1, 0, 3], groups: 8}
  inputs:
    x: {shape: [8, 256, 1, 1, 9], formula: {seed: 549, low: -1, high: 1}, view: stepped}
    w: {shape: [256, 1, 3, 7, 3], formula: {seed: 550, low: -1, high: 1}}
    bias: {shape: [8], data: 10 -24 10 -12 2 12 -4 -14}
  expect: {shape: [8, 8, 1, 3, 30], digest: "6fa11222775ad22c0d02eaad60942c5b4d091fd011b83fb9635988d1b7d1b548"}
- id: conv_transpose/layers/g9-c9to9-in13x40-k5x5-bias-w-channels-last-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 9}
  inputs:
    x: {shape: [1, 9, 13, 40], formula: {seed: 580, low: -3, high: 3}, view: stepped}
    w: {shape: [9, 1, 5, 5], formula: {seed: 581, low: -3, high: 3}, view: channels-last}
    bias: {shape: [9], data: 8 -12 20 -18 26 -30 -28 -28 2}
  out: {fill: finite}
  expect: {shape: [1, 9, 17, 44], digest: "83bbaa7cf870f00d7cd5fe3524091ade7f1434cd37bff871c27a3ce8a41dc572"}
- id: conv_transpose/layers/c192to1-in22x7-k1x7-s3x3-d4x4-p0x12-op2x2-bias-w-padded-rows-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [0, 12, 0, 12], dilations: [4, 4], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 192, 22, 7], formula: {seed: 518, low: -1, high: 1}, view: stepped}
    w: {shape: [192, 1, 1, 7], formula: {seed: 519, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [1], data: "4"}
  out: {fill: finite}
  expect: {shape: [1, 1, 66, 21], digest: "701c046b83477db6ead93bc54e2ec2566230c5658082a6a641330d046e73ff47"}
- id: conv_transpose/layers/n17-c4to1-in4x38-k3x3-s3x1-d2x4-p2x4-op1x3-bias-x-channels-last-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 1], pads: [2, 4, 2, 4], dilations: [2, 4], output_padding: [1, 3]}
  inputs:
    x: {shape: [17, 4, 4, 38], formula: {seed: 682, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4, 1, 3, 3], formula: {seed: 683, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 684, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [17, 1, 11, 41], digest: "10001be83e86f1f0316dd6f5681a9ba10418c3857873580949bde7104af64d3b"}
- id: conv_transpose/layers/n3-c41to37-in3x3-k1x9-s3x3-p0x4-op2x2-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [0, 4, 0, 4], output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 41, 3, 3], formula: {seed: 478, low: -536870912, high: 536870912}}
    w: {shape: [41, 37, 1, 9], formula: {seed: 479, low: -3, high: 3}}
    bias: {shape: [37], formula: {seed: 480, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 37, 9, 9], digest: "7d1d3f373f867c29885e8132f530902ad5c831d4d9bc5b012a17b763c87b305b"}
- id: conv_transpose/layers/n3-c64to76-in4-k7-p3-x-offset-y-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3]}
  inputs:
    x: {shape: [3, 64, 4], formula: {seed: 194, low: -1, high: 1}, view: offset}
    w: {shape: [64, 76, 7], formula: {seed: 195, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [3, 76, 4], digest: "965ced6f75f529fb47b7de850c4eeef2df3b9a5f2b6ee211579d91834412d510"}
- id: conv_transpose/layers/c31to31-in13x13-k2x2-s2x2-op1x1-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 31, 13, 13], formula: {seed: 156, low: -2, high: 2}, view: channels-last}
    w: {shape: [31, 31, 2, 2], formula: {seed: 157, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 31, 27, 27], digest: e59ff49600baf07a4646f3bce58b561cfc42ff725e15a69f392717f6730a6489}
- id: conv_transpose/layers/n16-c64to64-in1x14-k1x1-s2x2-op0x1-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 64, 1, 14], formula: {seed: 991, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 64, 1, 1], formula: {seed: 992, low: -8192, high: 8192}}
    bias: {shape: [64], formula: {seed: 993, low: -3, high: 3}}
  expect: {shape: [16, 64, 1, 28], digest: "4a600e558de98d4b5a259c5cfe29028a6f9da8678db820b9224a8a252949742d"}
- id: conv_transpose/layers/c73to8-in13x47-k2x2-s3x3-p0x4-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [0, 4, 0, 4]}
  inputs:
    x: {shape: [1, 73, 13, 47], formula: {seed: 400, low: -536870912, high: 536870912}}
    w: {shape: [73, 8, 2, 2], formula: {seed: 401, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 8, 38, 132], digest: "55a417d9b084007e516949c6c46e69e8e7eb2e3ddad935b0994e0f76fb56de81"}
- id: conv_transpose/layers/n9-c64to3-in64-k7-s2-d2-p6-op1-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [6, 6], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [9, 64, 64], formula: {seed: 536, low: -8192, high: 8192}}
    w: {shape: [64, 3, 7], formula: {seed: 537, low: -3, high: 3}, view: channels-last}
  expect: {shape: [9, 3, 128], digest: "8017a529d69566e97828efdd7b8826bb1e4e6cab1d92b087536cbfe7795fe248"}
- id: conv_transpose/layers/c32to64-in5x1-k5x5-p1x1to0x1-w-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 0, 1]}
  inputs:
    x: {shape: [1, 32, 5, 1], formula: {seed: 419, low: -1, high: 1}}
    w: {shape: [32, 64, 5, 5], formula: {seed: 420, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [1, 64, 8, 3], digest: "2d2717f02383112f97e74faafcdc88f1c4ebcab838d5e6f71c62ba09489828b8"}
- id: conv_transpose/layers/n9-c32to1-in22x7-k1x7-s3x3-op2x0-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], output_padding: [2, 0]}
  inputs:
    x: {shape: [9, 32, 22, 7], formula: {seed: 399, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 1, 1, 7], formula: {seed: 400, low: -8192, high: 8192}}
  out: {view: transposed, fill: finite}
  expect: {shape: [9, 1, 66, 25], digest: "037257e7fde2b88b2eb32e8ca29dc3bd85a6ea0e0529a51e3aee0c0cc70cbe05"}
- id: conv_transpose/layers/c80to4-in1x32-k7x7-s3x3-d3x3-p9x9-op2x2-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [9, 9, 9, 9], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 80, 1, 32], formula: {seed: 768, low: -1, high: 1}, view: padded-rows}
    w: {shape: [80, 4, 7, 7], formula: {seed: 769, low: -1, high: 1}}
  expect: {shape: [1, 4, 3, 96], digest: "3ed96f248da863601ad0d58a235c1fd552089894cac1408b12960f60e0c9c91f"}
- id: conv_transpose/layers/n8-c64to1-in1x8x23-k2x2x2-s3x1x3-p0x0x0to1x1x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 1, 3], pads: [0, 0, 0, 1, 1, 1]}
  inputs:
    x: {shape: [8, 64, 1, 8, 23], formula: {seed: 365, low: -1, high: 1}}
    w: {shape: [64, 1, 2, 2, 2], formula: {seed: 366, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [8, 1, 1, 8, 67], digest: "3343fadcac528b1911239be435d2dc76139d97312f6eb06bc2455c1c5b4034f0"}
- id: conv_transpose/layers/n16-g16-c16to32-in2x2-k10x3-s2x2-p5x5to0x0-op1x1-bias-w-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [5, 5, 0, 0], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 16, 2, 2], formula: {seed: 209, low: -3, high: 3}}
    w: {shape: [16, 2, 10, 3], formula: {seed: 210, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [32], formula: {seed: 211, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [16, 32, 8, 1], digest: "7b1752884c6826723e42bcfb59313604cf75f9c4daf3ac94da322bc5588204d6"}
- id: conv_transpose/layers/n16-g2-c16to2-in16x1-k7x7-s4x4-p1x2to2x3-op1x1-x-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [1, 2, 2, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 16, 16, 1], formula: {seed: 523, low: -1, high: 1}, view: offset}
    w: {shape: [16, 1, 7, 7], formula: {seed: 524, low: -1, high: 1}}
  expect: {shape: [16, 2, 65, 3], digest: "84900ff60f809d1b7a99b9df31fdfa7bedb3832a3735d250c3973004b193649f"}
- id: conv_transpose/layers/g2-c58to56-in32-k5-s5-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [5], groups: 2}
  inputs:
    x: {shape: [1, 58, 32], formula: {seed: 337, low: -2, high: 2}}
    w: {shape: [58, 28, 5], formula: {seed: 338, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [1, 56, 160], digest: "944eef3412b42e7e42e9c64223a4557453539c018344e277ce2317662b7771db"}
- id: conv_transpose/layers/n3-g8-c512to32-in1x3-k1x1-s3x3-w-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], groups: 8}
  inputs:
    x: {shape: [3, 512, 1, 3], formula: {seed: 43, low: -3, high: 3}}
    w: {shape: [512, 4, 1, 1], formula: {seed: 44, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [3, 32, 1, 7], digest: "33af89b001f4072f55d5d09371085518ea499d94cf1c88fbecc3872d1f83b585"}
- id: conv_transpose/layers/c1to64-in16x1-k3x3-s2x2-x-channel-slice-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 16, 1], data: 1 3 -4 -5 -2 3 -4 4 -3 -5 2 -5 -5 -5 -5 -1, view: channel-slice}
    w: {shape: [1, 64, 3, 3], formula: {seed: 777, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [1, 64, 33, 3], digest: "7b37812536491f25f3dadb8d82d56ec277b7c4aff186a6d175dda0f85967d573"}
- id: conv_transpose/layers/n17-g48-c48to48-in1x1-k5x5-s2x2-p2x2to1x1-op0x1-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 2, 1, 1], groups: 48, output_padding: [0, 1]}
  inputs:
    x: {shape: [17, 48, 1, 1], formula: {seed: 620, low: -3, high: 3}, view: channel-slice}
    w: {shape: [48, 1, 5, 5], formula: {seed: 621, low: -3, high: 3}, view: channels-last}
  expect: {shape: [17, 48, 2, 3], digest: "1defe95c427c6d097a524f78740c970426ca13dab17b6c9964b944820a877eb9"}
- id: conv_transpose/layers/g192-c192to192-in80-k1-bias-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 192}
  inputs:
    x: {shape: [1, 192, 80], formula: {seed: 201, low: -3, high: 3}, view: channels-last}
    w: {shape: [192, 1, 1], formula: {seed: 202, low: -8192, high: 8192}}
    bias: {shape: [192], formula: {seed: 203, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 192, 80], digest: b6f1b7715795557e6c06736a132fc6d5a15ea018710dc9ac82c746f0dfebf0eb}
- id: conv_transpose/layers/n8-g16-c16to48-in1x2x1-k5x5x5-s3x3x3-p4x0x0to0x0x0
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3, 3], pads: [4, 0, 0, 0, 0, 0], groups: 16}
  inputs:
    x: {shape: [8, 16, 1, 2, 1], formula: {seed: 67, low: -2, high: 2}}
    w: {shape: [16, 3, 5, 5, 5], formula: {seed: 68, low: -2, high: 2}}
  expect: {shape: [8, 48, 1, 8, 5], digest: "4404fb7e0af70573584941ce857039568762ca37e39e195ce809fea62360de50"}
- id: conv_transpose/layers/n16-c3to192-in1x1-k3x3-p1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 3, 1, 1], formula: {seed: 218, low: -3, high: 3}}
    w: {shape: [3, 192, 3, 3], formula: {seed: 219, low: -3, high: 3}, view: channels-last}
    bias: {shape: [192], formula: {seed: 220, low: -30, high: 30}}
  expect: {shape: [16, 192, 1, 1], digest: "06f5f9a8d99a7d771250b0fd48fbbeb9d974b8353af9e5b18baf08f6200e5867"}
- id: conv_transpose/layers/n3-g8-c8to8-in64x3-k4x3-d2x2-p3x2-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [3, 2, 3, 2], dilations: [2, 2], groups: 8, output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 8, 64, 3], formula: {seed: 623, low: -5, high: 5}, view: channels-last}
    w: {shape: [8, 1, 4, 3], formula: {seed: 624, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 8, 65, 4], digest: "21dcadf049cab32864c8979e0d7956adf099b5dd7d2e0447378d651d71103c81"}
- id: conv_transpose/layers/n3-c160to1-in2x80-k3x3-s4x4-d4x4-op3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], dilations: [4, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [3, 160, 2, 80], formula: {seed: 930, low: -1, high: 1}}
    w: {shape: [160, 1, 3, 3], formula: {seed: 931, low: -1, high: 1}}
    bias: {shape: [1], data: "10"}
  out: {fill: finite}
  expect: {shape: [3, 1, 16, 328], digest: aaa2aca9355e94108fe4e6ce3fc708125c494592b85601c5563a47c309b6bc82}
- id: conv_transpose/layers/c64to16-in3x31-k3x3-s2x2-op1x0-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 64, 3, 31], formula: {seed: 278, low: -1, high: 1}}
    w: {shape: [64, 16, 3, 3], formula: {seed: 279, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [1, 16, 8, 63], digest: "4f2d62511d8d299e621d9ee63e2d3fa3c6e6b65320ff05e61992a54f3adcd4f8"}
- id: conv_transpose/layers/g9-c9to9-in8x72-k1x1-s2x2-op0x1-w-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 9, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 9, 8, 72], formula: {seed: 298, low: -8192, high: 8192}}
    w: {shape: [9, 1, 1, 1], formula: {seed: 299, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 9, 15, 144], digest: cdffc38d40f16472b17688a1917b141ff97d2394b5af6ad6a1c89b0e33aa7bb6}
- id: conv_transpose/layers/n16-g16-c16to16-in1x21-k3x3-p1x1-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [16, 16, 1, 21], formula: {seed: 154, low: -8192, high: 8192}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 155, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 156, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 16, 1, 21], digest: "85f022cb8a0f60bc39f44d677aa37dd9c48f1e67631c4c38be9850282b5363dd"}
- id: conv_transpose/layers/n16-g2-c2to2-in30x1-k7x7-s2x2-bias-w-channel-slice-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [16, 2, 30, 1], formula: {seed: 327, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 7, 7], formula: {seed: 328, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [2], data: -14 16}
  out: {view: channel-slice}
  expect: {shape: [16, 2, 65, 7], digest: "242de30a2e456726696ae983bdecef1253112f0846b3f89091a583dda0891d76"}
- id: conv_transpose/layers/c1to3-in65x65-k1x1-bias-w-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 1, 65, 65], formula: {seed: 572, low: -9, high: 9}}
    w: {shape: [1, 3, 1, 1], data: -8 -8 -2, view: channel-slice}
    bias: {shape: [3], data: 2 -22 8}
  out: {view: channels-last}
  expect: {shape: [1, 3, 65, 65], digest: a9ab78b7c429d88a230455bca6cd61fd2b6a8a248e38048b342b6a286bf79aa4}
- id: conv_transpose/layers/g2-c2to384-in4x4-k1x1-w-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 2}
  inputs:
    x:
      shape: [1, 2, 4, 4]
      data: |
        7 -8 1 -2 -4 -9 1 -3 -6 -2 7 -1 -6 -1 -2 1 -4 8 5 -6 -2 -8 4 -3 -3 -6 1 7 2 -8 -6 -7
    w: {shape: [2, 192, 1, 1], formula: {seed: 185, low: -9, high: 9}, view: offset}
  expect: {shape: [1, 384, 4, 4], digest: "892ddfada423d8da488ccde2bfe23f6682267040249d819cdeb87d3265f72031"}
- id: conv_transpose/layers/n8-c64to13-in33x1-k1x1-s2x1-op1x0-bias-w-stepped-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], output_padding: [1, 0]}
  inputs:
    x: {shape: [8, 64, 33, 1], formula: {seed: 284, low: -8192, high: 8192}}
    w: {shape: [64, 13, 1, 1], formula: {seed: 285, low: -3, high: 3}, view: stepped}
    bias: {shape: [13], formula: {seed: 286, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [8, 13, 66, 1], digest: ea28a8cadf143c79f2c0f0dfef8fc55c24d786fcc0c2b9bab63393f488f90a02}
- id: conv_transpose/layers/n16-g2-c2to2-in1x1x133-k1x4x1-s3x3x3-d2x2x2-p0x3x0-op0x1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [0, 3, 0, 0, 3, 0], dilations: [2, 2, 2], groups: 2, output_padding: [0, 1, 0]}
  inputs:
    x: {shape: [16, 2, 1, 1, 133], formula: {seed: 267, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 1, 4, 1], formula: {seed: 268, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [2], formula: {seed: 269, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 2, 1, 2, 397], digest: ee0956b15a73f3f73f9abd1830db233b2159599a94ac1e7ef4705c82d5df7170}
- id: conv_transpose/layers/c136to1-in1x140-k4x4-s3x3-p2x2to1x3-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [2, 2, 1, 3]}
  inputs:
    x: {shape: [1, 136, 1, 140], formula: {seed: 99, low: -1, high: 1}, view: channels-last}
    w: {shape: [136, 1, 4, 4], formula: {seed: 100, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 1, 1, 416], digest: c062bda8b3c5f468eccb226b20f59b06ff5db454e00179ae8da931a86cf1f775}
- id: conv_transpose/layers/n8-c3to64-in2x1-k4x4-s4x4-bias-w-channel-slice-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [8, 3, 2, 1], formula: {seed: 853, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 64, 4, 4], formula: {seed: 854, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [64], formula: {seed: 855, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 64, 8, 4], digest: e2397a0a9128a4a1dd97edf395c2e096c154cb56609469dd5b8574ba01b26bac}
- id: conv_transpose/layers/n8-c8to1-in5x32-k7x7-s2x2-p3x3-y-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [8, 8, 5, 32], formula: {seed: 511, low: -1, high: 1}}
    w: {shape: [8, 1, 7, 7], formula: {seed: 512, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [8, 1, 9, 63], digest: "69b3dbe076c030ba4ee299b9a4897966d527b17e52ed1313d6715282ac320e27"}
- id: conv_transpose/layers/n3-g8-c96to600-in13-k1-bias-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 8}
  inputs:
    x: {shape: [3, 96, 13], formula: {seed: 868, low: -5, high: 5}}
    w: {shape: [96, 75, 1], formula: {seed: 869, low: -5, high: 5}}
    bias: {shape: [600], formula: {seed: 870, low: -30, high: 30}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 600, 13], digest: "9b0daee778d85ef8e51c984b5e935f99823742ff295fbd28ee67ac5e6434e542"}
- id: conv_transpose/layers/n17-c47to267-in1x1-k1x1-s3x1-bias-w-stepped-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 1]}
  inputs:
    x: {shape: [17, 47, 1, 1], formula: {seed: 812, low: -3, high: 3}, view: padded-rows}
    w: {shape: [47, 267, 1, 1], formula: {seed: 813, low: -3, high: 3}, view: stepped}
    bias: {shape: [267], formula: {seed: 814, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 267, 1, 1], digest: "9b1c45b5701bcc5689e4f2a898da37b80856d635198a2fe5af96a6bc06895cfc"}
- id: conv_transpose/layers/g9-c9to2367-in2x2-k3x3-s2x2-d2x2-p2x2-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], dilations: [2, 2], groups: 9}
  inputs:
    x: {shape: [1, 9, 2, 2], formula: {seed: 934, low: -5, high: 5}, view: stepped}
    w: {shape: [9, 263, 3, 3], formula: {seed: 935, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 2367, 3, 3], digest: "8460a5b945987934bfe7e107caf70cbede80e4dbf63a191c585ea94421eaa7e4"}
- id: conv_transpose/layers/n3-g4-c16to4-in1x267-k3x4-s2x2-p1x1-op1x0
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 4, output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 16, 1, 267], formula: {seed: 363, low: -3, high: 3}}
    w: {shape: [16, 1, 3, 4], formula: {seed: 364, low: -3, high: 3}}
  expect: {shape: [3, 4, 2, 534], digest: "23050b6056deb2a95a816bac4656f79b94bb628b4e385c0ba1a6d06ff8f76e0f"}
- id: conv_transpose/layers/g16-c16to16-in1x159-k9x1-d2x2-op1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2, 2], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 16, 1, 159], formula: {seed: 316, low: -8192, high: 8192}}
    w: {shape: [16, 1, 9, 1], formula: {seed: 317, low: -3, high: 3}}
  expect: {shape: [1, 16, 18, 160], digest: ec588b09952deed4aea7d18f29f85fff65090e3156fa69376af8365e455ed057}
- id: conv_transpose/layers/n8-c47to3-in1x16-k5x5-s2x2-p2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [8, 47, 1, 16], formula: {seed: 34, low: -1, high: 1}, view: channels-last}
    w: {shape: [47, 3, 5, 5], formula: {seed: 35, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: -20 28 -30}
  out: {view: channels-last}
  expect: {shape: [8, 3, 1, 31], digest: b3e41c38af93c827e66c8fadda506fc737b8758bb992ce86dd8cc18b47ca8ea8}
- id: conv_transpose/layers/g33-c33to33-in5x111-k1x1-s2x2-p2x1to0x0-op1x1-w-padded-rows-x-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 1, 0, 0], groups: 33, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 33, 5, 111], formula: {seed: 769, low: -9, high: 9}, view: offset}
    w: {shape: [33, 1, 1, 1], formula: {seed: 770, low: -9, high: 9}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 33, 8, 221], digest: "016fcfd828b6c1706e4af845bd4bd9f8738022db740030f310ae1c8472ff814a"}
- id: conv_transpose/layers/n8-c64to3-in5x5-k1x1-bias-w-offset-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [8, 64, 5, 5], formula: {seed: 114, low: -8192, high: 8192}, view: offset}
    w: {shape: [64, 3, 1, 1], formula: {seed: 115, low: -3, high: 3}, view: offset}
    bias: {shape: [3], formula: {seed: 116, low: -3, high: 3}}
  expect: {shape: [8, 3, 5, 5], digest: e82f659b8b462cbc9d7d81fbd06dd3195cd840fe3761d5f8a8b640e374bfb515}
- id: conv_transpose/layers/n16-g8-c8to8-in1x32-k3x3-s2x2-p1x0to1x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 0, 1, 1], groups: 8}
  inputs:
    x: {shape: [16, 8, 1, 32], formula: {seed: 414, low: -5, high: 5}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 415, low: -5, high: 5}, view: channels-last}
  expect: {shape: [16, 8, 1, 64], digest: "605cccd4a2a936a4d1cecd413044333f124232a5a9cb896c6b999b8b96f6bc01"}
- id: conv_transpose/layers/n8-c3to64-in1x4-k3x3-s4x4-p1x1-w-channels-last-x-stepped-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 3, 1, 4], formula: {seed: 760, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 64, 3, 3], formula: {seed: 761, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [8, 64, 1, 13], digest: a99973a60ebbc55f931b8ece5d7caf8f02c06c03a3ed9d605d608832b3e74e8c}
- id: conv_transpose/layers/n8-c13to4-in4x1x140-k1x1x1-x-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8, 13, 4, 1, 140], formula: {seed: 482, low: -5, high: 5}, view: channel-slice}
    w: {shape: [13, 4, 1, 1, 1], formula: {seed: 483, low: -5, high: 5}}
  expect: {shape: [8, 4, 4, 1, 140], digest: a4bcfffbb82b4aadd759d6b1d419b97046b848731abd46f5715768f2fe637d1a}
- id: conv_transpose/layers/n16-c320to3-in1x1-k3x3-bias-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [16, 320, 1, 1], formula: {seed: 199, low: -1, high: 1}, view: channels-last}
    w: {shape: [320, 3, 3, 3], formula: {seed: 200, low: -1, high: 1}}
    bias: {shape: [3], data: 10 -28 -14}
  out: {view: channel-slice}
  expect: {shape: [16, 3, 3, 3], digest: a68f7b19b24b434953308c088abba02c4ef66be277ca49706f95363f8b30210f}
- id: conv_transpose/layers/n8-c64to28-in1x4-k1x5-s1x5-w-channel-slice-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 5]}
  inputs:
    x: {shape: [8, 64, 1, 4], formula: {seed: 536, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 28, 1, 5], formula: {seed: 537, low: -2, high: 2}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [8, 28, 1, 20], digest: "8dfa6640073ab5227772c47df60bedf1d6d5a680a2fbb7ed2fafd51edb8f32db"}
- id: conv_transpose/layers/g8-c2056to8-in3x1-k3x3-s3x3-d2x3-p2x3-op1x2-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [2, 3, 2, 3], dilations: [2, 3], groups: 8, output_padding: [1, 2]}
  inputs:
    x: {shape: [1, 2056, 3, 1], formula: {seed: 567, low: -1, high: 1}}
    w: {shape: [2056, 1, 3, 3], formula: {seed: 568, low: -1, high: 1}, view: channels-last}
    bias: {shape: [8], data: 24 -26 20 8 8 10 28 -22}
  expect: {shape: [1, 8, 8, 3], digest: "45da5af1b934aab467776f9f03608acdf795277e41aff4909673a5e5382a6860"}
- id: conv_transpose/layers/n2-g3-c288to9-in1x38-k1x1-s3x3-x-padded-rows-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 3}
  inputs:
    x: {shape: [2, 288, 1, 38], formula: {seed: 441, low: -3, high: 3}, view: padded-rows}
    w: {shape: [288, 3, 1, 1], formula: {seed: 442, low: -8192, high: 8192}}
  out: {view: transposed, fill: finite}
  expect: {shape: [2, 9, 1, 112], digest: bbc53670f7543c2e646a1538a7c178c354f79b02eabb710d1cade7c2d764d6a6}
- id: conv_transpose/layers/n3-g48-c48to48-in31-k3-s4-p1-op3-bias-w-transposed-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4], pads: [1, 1], groups: 48, output_padding: [3]}
  inputs:
    x: {shape: [3, 48, 31], formula: {seed: 170, low: -536870912, high: 536870912}}
    w: {shape: [48, 1, 3], formula: {seed: 171, low: -3, high: 3}, view: transposed}
    bias: {shape: [48], formula: {seed: 172, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [3, 48, 124], digest: "29154d66128560c28c77716e46a54f82cbbb32c2e71aa3adecb0de4ac3bda21d"}
- id: conv_transpose/layers/g33-c33to33-in1x46-k2x2-s2x2-op0x1
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 33, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 33, 1, 46], formula: {seed: 388, low: -5, high: 5}}
    w: {shape: [33, 1, 2, 2], formula: {seed: 389, low: -5, high: 5}}
  expect: {shape: [1, 33, 2, 93], digest: "1583b0e3fdb2a0405ebc67f7bd2e4e94f4179489609ff8c7a717beaa371429ab"}
- id: conv_transpose/layers/n16-c32to4-in1x12x1-k3x3x3-s3x3x3-d4x2x4-p4x2x4-bias-w-stepped-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [4, 2, 4, 4, 2, 4], dilations: [4, 2, 4]}
  inputs:
    x: {shape: [16, 32, 1, 12, 1], formula: {seed: 964, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 4, 3, 3, 3], formula: {seed: 965, low: -1, high: 1}, view: stepped}
    bias: {shape: [4], data: -18 4 12 12}
  out: {fill: finite}
  expect: {shape: [16, 4, 1, 34, 1], digest: c42ef0ebcb4af658e7c71c2a11aa8c045001603d8d99be234555e5e4cc93ac27}
- id: conv_transpose/layers/n2-c3to12-in3x256-k3x3-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 3, 256], formula: {seed: 137, low: -3, high: 3}}
    w: {shape: [3, 12, 3, 3], formula: {seed: 138, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 12, 5, 258], digest: "65ad51d07bc60ebea934806237553f28f1de562dd3398fc0494d250d3e0851bf"}
- id: conv_transpose/layers/c64to1-in18x30-k3x3-bias-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 64, 18, 30], formula: {seed: 479, low: -1, high: 1}}
    w: {shape: [64, 1, 3, 3], formula: {seed: 480, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [1], data: "26"}
  expect: {shape: [1, 1, 20, 32], digest: a9d5fe5639f82cc1d86f12dbf81da999965b4eb7ff7330797351a02173bf606f}
- id: conv_transpose/layers/n3-c1to45-in1x4-k7x7-s2x2-p3x3-op0x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 1, 1, 4], data: 3 -2 -2 -1 -3 -2 3 2 1 2 2 -1, view: channels-last}
    w: {shape: [1, 45, 7, 7], formula: {seed: 456, low: -3, high: 3}}
    bias: {shape: [45], formula: {seed: 457, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 45, 1, 8], digest: a34ddc2fc69a15a3ebf6d04a572a4d1ec5a235ca92be7b2f3b11e22198559522}
- id: conv_transpose/layers/n3-g9-c9to9-in40x13-k3x3-p1x1-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1], groups: 9}
  inputs:
    x: {shape: [3, 9, 40, 13], formula: {seed: 61, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 1, 3, 3], formula: {seed: 62, low: -5, high: 5}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [3, 9, 40, 13], digest: "9e1ff2571ba0a19f02e284bf3b954af60f6b2755401b58b44996cdfe31b601c5"}
- id: conv_transpose/layers/n3-c64to8-in2x4-k7x7-s2x2-bias-x-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [3, 64, 2, 4], formula: {seed: 63, low: -1, high: 1}, view: offset}
    w: {shape: [64, 8, 7, 7], formula: {seed: 64, low: -1, high: 1}}
    bias: {shape: [8], data: 24 -30 -16 -24 -22 -24 -8 -12}
  expect: {shape: [3, 8, 9, 13], digest: efb6e841e7081de0fb3e10018cf3931915833578595fbb0897a4c7a646746f87}
- id: conv_transpose/layers/n2-g2-c16to92-in5x104x1-k1x1x1-p1x2x0to3x3x0
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 2, 0, 3, 3, 0], groups: 2}
  inputs:
    x: {shape: [2, 16, 5, 104, 1], formula: {seed: 585, low: -5, high: 5}}
    w: {shape: [16, 46, 1, 1, 1], formula: {seed: 586, low: -5, high: 5}}
  expect: {shape: [2, 92, 1, 99, 1], digest: "0392009df8b28f91fffbda5b1eb68ee7ba15b8b9afc046bcbfab6f2a5ad6b0a3"}
- id: conv_transpose/layers/g144-c144to576-in4-k3-s3-op2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3], groups: 144, output_padding: [2]}
  inputs:
    x: {shape: [1, 144, 4], formula: {seed: 837, low: -3, high: 3}}
    w: {shape: [144, 4, 3], formula: {seed: 838, low: -536870912, high: 536870912}}
    bias: {shape: [576], formula: {seed: 839, low: -3, high: 3}}
  expect: {shape: [1, 576, 14], digest: c9b3adde4f6dff7200129b06a9d03a7659d774477f6a78472f7c260aff6bf4e5}
- id: conv_transpose/layers/g2-c160to2-in1x43x3-k3x3x3-p1x1x1-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 160, 1, 43, 3], formula: {seed: 279, low: -1, high: 1}, view: channels-last}
    w: {shape: [160, 1, 3, 3, 3], formula: {seed: 280, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 2, 1, 43, 3], digest: "83006e6d3ea89435b01de15178c8b5dbcbace76aa53eedc5c8a5a4daf222f770"}
- id: conv_transpose/layers/n16-g2-c24to64-in1x4-k1x10-bias-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [16, 24, 1, 4], formula: {seed: 215, low: -2, high: 2}, view: channels-last}
    w: {shape: [24, 32, 1, 10], formula: {seed: 216, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 217, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [16, 64, 1, 13], digest: d4c60b337a65d6b321fc1185295a581574226e920d68885097c442579801ad96}
- id: conv_transpose/layers/n16-c1to1-in34x16-k5x5-p1x1to2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [16, 1, 34, 16], formula: {seed: 491, low: -3, high: 3}, view: channels-last}
    w:
      shape: [1, 1, 5, 5]
      data: |
        -1 2 -1 1 -1 1 2 3 -1 1 -3 -2 3 -2 -1 2 -3 2 2 -1 -3 -2 -3 1 -2
      view: channels-last
    bias: {shape: [1], data: "-18"}
  out: {view: channels-last}
  expect: {shape: [16, 1, 35, 17], digest: d17aeb0f3061e7604d488ccf4eb29a0a0297d1ca2d433720600af53f85ae61a9}
- id: conv_transpose/layers/c64to1-in1x1x80-k5x5x5-d2x2x2-p2x0x4to0x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 0, 4, 0, 0, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 64, 1, 1, 80], formula: {seed: 857, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 5, 5, 5], formula: {seed: 858, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 7, 9, 84], digest: "53c2e819f4209b8428cb79a6fa40a75d2787beecbdf1a2390f1e229ed34ad4d7"}
- id: conv_transpose/layers/g2-c64to640-in3x4-k1x1-s4x2-p1x4to2x2-op2x0
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 2], pads: [1, 4, 2, 2], groups: 2, output_padding: [2, 0]}
  inputs:
    x: {shape: [1, 64, 3, 4], formula: {seed: 544, low: -3, high: 3}}
    w: {shape: [64, 320, 1, 1], formula: {seed: 545, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 640, 8, 1], digest: fabf9297ab68ee218580758c1167c0ff3fdb33e833cb822a16a1db5ef5dff2f8}
- id: conv_transpose/layers/n16-c48to96-in8x1-k1x1-w-offset-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [16, 48, 8, 1], formula: {seed: 986, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48, 96, 1, 1], formula: {seed: 987, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [16, 96, 8, 1], digest: "8fae3b37386a2998d0bc2985f8cdd09d88f149244806cda43bea1ca1e391a5a9"}
- id: conv_transpose/layers/n3-c64to79-in1x22-k1x1-s3x3-w-stepped-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [3, 64, 1, 22], formula: {seed: 813, low: -3, high: 3}}
    w: {shape: [64, 79, 1, 1], formula: {seed: 814, low: -3, high: 3}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 79, 1, 64], digest: "8c21e9f91b689f67b382583b366d811edd652aa2aeb8390097bbcc9fd9b3a0fe"}
- id: conv_transpose/layers/c32to32-in8x1-k7x7-p3x3-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 32, 8, 1], formula: {seed: 507, low: -1, high: 1}, view: padded-rows}
    w: {shape: [32, 32, 7, 7], formula: {seed: 508, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 8, 1], digest: cefecb2fbe30a28e302a4636d29157f07e741fcf44b3cb09cbdfb36c081f9f0c}
- id: conv_transpose/layers/n3-g2-c32to2-in1x1x39-k3x3x3-bias-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [3, 32, 1, 1, 39], formula: {seed: 695, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 1, 3, 3, 3], formula: {seed: 696, low: -1, high: 1}, view: channels-last}
    bias: {shape: [2], data: 30 -30}
  expect: {shape: [3, 2, 3, 3, 41], digest: "7447cfbac4bf58b5519d24992c30db691f33a4ee6fc9144bc174bec768382ad4"}
- id: conv_transpose/layers/c29to288-in1x1-k2x2-s3x3-d2x2-p1x1-op1x1-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 29, 1, 1], data: 1 1 -2 2 2 -2 -1 2 -2 -2 -1 -2 -2 -2 2 2 1 2 -1 2 -1 -2 1 -1 1 -2 -1 2 -1}
    w: {shape: [29, 288, 2, 2], formula: {seed: 799, low: -2, high: 2}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 288, 2, 2], digest: "7515ca3495eb6d2ed9799ec8ce424c0b22cc2450756bc2ea506da9c269ccf2d1"}
- id: conv_transpose/layers/n2-c3to1-in1x13x13-k3x3x3-s3x3x3-op1x1x1-w-channels-last-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 1, 13, 13], formula: {seed: 363, low: -3, high: 3}, view: stepped}
    w: {shape: [3, 1, 3, 3, 3], formula: {seed: 364, low: -3, high: 3}, view: channels-last}
  expect: {shape: [2, 1, 4, 40, 40], digest: c41c49d76e582d7337a83b2249f1459a71c540c460bfe57e398809366efcb15d}
- id: conv_transpose/layers/n3-c79to28-in8x1-k3x3-p1x1-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 79, 8, 1], formula: {seed: 510, low: -1, high: 1}}
    w: {shape: [79, 28, 3, 3], formula: {seed: 511, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 28, 8, 1], digest: "174431ccaa2e5a0961547934bb91090f2d10e15c719529fa0a727a157ddaf861"}
- id: conv_transpose/layers/c4to71-in21x21-k1x1-bias-w-padded-rows-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 4, 21, 21], formula: {seed: 735, low: -3, high: 3}, view: transposed}
    w: {shape: [4, 71, 1, 1], formula: {seed: 736, low: -536870912, high: 536870912}, view: padded-rows}
    bias: {shape: [71], formula: {seed: 737, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 71, 21, 21], digest: "878a9027aa297e7249fd1d9711a5844492a4e0e0e97a138dbd2199ce97cbee3e"}
- id: conv_transpose/layers/g2-c8to64-in12x45-k2x2-s3x1-p1x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 1], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 8, 12, 45], formula: {seed: 218, low: -5, high: 5}}
    w: {shape: [8, 32, 2, 2], formula: {seed: 219, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 64, 33, 44], digest: "1659410ba4f0a584d295247f123fdb22b05f308db93eb69d79767553953a2123"}
- id: conv_transpose/layers/g9-c9to9-in12x45-k1x1-w-channel-slice-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 9}
  inputs:
    x: {shape: [1, 9, 12, 45], formula: {seed: 151, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 1], data: 1 -1 3 -9 -4 -8 4 -6 9, view: channel-slice}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 9, 12, 45], digest: "4398ff69a9c142f1161b6e0d1b09b66639b919cfd67820db73f586326cb09a21"}
- id: conv_transpose/layers/c1to47-in8x8-k3x3-s2x2-p1x1-w-channel-slice-x-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 8, 8], formula: {seed: 679, low: -3, high: 3}, view: offset}
    w: {shape: [1, 47, 3, 3], formula: {seed: 680, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [1, 47, 15, 15], digest: "10802235875b647ed1cbf95965bb53dae354d2eb78326e25c8d6473f85c8ba79"}
- id: conv_transpose/layers/g2-c56to56-in1x524-k1x1-s2x2-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 56, 1, 524], formula: {seed: 206, low: -3, high: 3}, view: channel-slice}
    w: {shape: [56, 28, 1, 1], formula: {seed: 207, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 56, 1, 1047], digest: "476f82395ba88b016733c7aaabd56b039002440fa53d0deda37a3b16f9bca8e3"}
- id: conv_transpose/layers/n17-g2-c2to2-in3x47-k1x9-s2x1-op1x0-w-channels-last-x-transposed-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [17, 2, 3, 47], formula: {seed: 551, low: -5, high: 5}, view: transposed}
    w: {shape: [2, 1, 1, 9], data: 2 5 -4 -4 3 -2 -1 -2 -2 -4 -1 2 4 -2 -3 5 -1 2, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [17, 2, 6, 55], digest: "44f103837d58e7b3e03dda567400fb0393071d4dfe2c5590c0ee36d5d9f31202"}
- id: conv_transpose/layers/c16to3-in23x23-k5x5-p2x2-bias-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 16, 23, 23], formula: {seed: 951, low: -3, high: 3}}
    w: {shape: [16, 3, 5, 5], formula: {seed: 952, low: -8192, high: 8192}}
    bias: {shape: [3], formula: {seed: 953, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 3, 23, 23], digest: a22dd3f75b8e58bae338d0c3f30a67f59fe113c482c865aa13f890cb6d2e21f9}
- id: conv_transpose/layers/g3-c141to6-in1x15-k7x7-s4x1-op1x0-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 1], groups: 3, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 141, 1, 15], formula: {seed: 677, low: -1, high: 1}}
    w: {shape: [141, 2, 7, 7], formula: {seed: 678, low: -1, high: 1}}
    bias: {shape: [6], data: 12 -16 16 6 -14 14}
  out: {view: channels-last}
  expect: {shape: [1, 6, 8, 21], digest: "242ba92803d412529b857cd57c146551d276fe0e233fab253e7178aba6126041"}
- id: conv_transpose/layers/n3-c128to1-in1x45-k5x5-s2x2-p2x2-op0x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 128, 1, 45], formula: {seed: 585, low: -1, high: 1}}
    w: {shape: [128, 1, 5, 5], formula: {seed: 586, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 1, 1, 90], digest: "659bb8d410f73efbbd63d4e723f27808cff92a3746e87ca6088cc78a4e4e0b3b"}
- id: conv_transpose/layers/n2-g48-c48to48-in17x12-k3x3-s2x1-p1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    x: {shape: [2, 48, 17, 12], formula: {seed: 8, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 9, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 10, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [2, 48, 33, 12], digest: dc96de1ce10440f4e083b4a39e7e075982a78655421034f357d1dd3e1c15086c}
- id: conv_transpose/layers/c32to79-in1x139-k1x5-s2x2-p0x2-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 2, 0, 2]}
  inputs:
    x: {shape: [1, 32, 1, 139], formula: {seed: 448, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 79, 1, 5], formula: {seed: 449, low: -3, high: 3}}
    bias: {shape: [79], formula: {seed: 450, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 79, 1, 277], digest: c048a8ccaa7ef89c8075922de2d1519231f0509cd0a9865cdcffd097ab7b7ec2}
- id: conv_transpose/layers/n8-c16to8-in1x140-k3x3-s2x2-p1x1-bias-w-stepped-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [8, 16, 1, 140], formula: {seed: 359, low: -2, high: 2}, view: channel-slice}
    w: {shape: [16, 8, 3, 3], formula: {seed: 360, low: -2, high: 2}, view: stepped}
    bias: {shape: [8], data: -8 8 14 14 -30 8 -16 -6}
  expect: {shape: [8, 8, 1, 279], digest: d9c596e10c392c42a51953b1b0bc3cf4d8ce9b5d26298037ea0c2c2d6f3e6941}
- id: conv_transpose/layers/n3-c3to4-in17x39-k5x5-s2x2-p2x2-op1x0-bias-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 3, 17, 39], formula: {seed: 627, low: -3, high: 3}}
    w: {shape: [3, 4, 5, 5], formula: {seed: 628, low: -536870912, high: 536870912}}
    bias: {shape: [4], formula: {seed: 629, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [3, 4, 34, 77], digest: c4f822b4f714f3a0ee1fab0ee83b2f23d1077768a768dabfddafcea83dd4d65d}
- id: conv_transpose/layers/n9-g9-c9to36-in32-k1-s2-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], groups: 9}
  inputs:
    x: {shape: [9, 9, 32], formula: {seed: 151, low: -9, high: 9}}
    w: {shape: [9, 4, 1], formula: {seed: 152, low: -9, high: 9}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [9, 36, 63], digest: b5257e2315a8670ec9c64dace601e4a156f5ebd4cab1af108a0942f50409717d}
- id: conv_transpose/layers/g8-c32to104-in137-k4-s2-d4-op3-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], dilations: [4], groups: 8, output_padding: [3]}
  inputs:
    x: {shape: [1, 32, 137], formula: {seed: 17, low: -3, high: 3}}
    w: {shape: [32, 13, 4], formula: {seed: 18, low: -8192, high: 8192}}
    bias: {shape: [104], formula: {seed: 19, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 104, 288], digest: "994e96e66570858a2c9017f5a1354eff514a22791f535fdad4573d8defb26d2f"}
- id: conv_transpose/layers/c269to3-in9x8-k3x3-s3x3-p3x0to0x0-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [3, 0, 0, 0]}
  inputs:
    x: {shape: [1, 269, 9, 8], formula: {seed: 770, low: -1, high: 1}, view: channels-last}
    w: {shape: [269, 3, 3, 3], formula: {seed: 771, low: -1, high: 1}}
    bias: {shape: [3], data: -12 10 30}
  expect: {shape: [1, 3, 24, 24], digest: "6ecab7d50a0770bf4348217ab2c2edf0c2efa0af34b22d365c1d76e2dc75eff4"}
- id: conv_transpose/layers/n8-g48-c48to48-in1x8-k5x5-p2x2to1x0-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 1, 0], groups: 48}
  inputs:
    x: {shape: [8, 48, 1, 8], formula: {seed: 685, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 5, 5], formula: {seed: 686, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [8, 48, 2, 10], digest: d89f3446d9d041f30ff870643c57b4292d7709784ceb81bcc65ba58527e44040}
- id: conv_transpose/layers/c96to32-in1x31-k2x2-s4x1-d2x2-p1x1-op3x1-bias-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 1], pads: [1, 1, 1, 1], dilations: [2, 2], output_padding: [3, 1]}
  inputs:
    x: {shape: [1, 96, 1, 31], formula: {seed: 575, low: -1, high: 1}}
    w: {shape: [96, 32, 2, 2], formula: {seed: 576, low: -1, high: 1}}
    bias: {shape: [32], formula: {seed: 577, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [1, 32, 4, 32], digest: f34b6ee57d1746765d7dc97b4e05d9fd3194e6a286a3a593637f9ed8739d4d31}
- id: conv_transpose/layers/g9-c9to9-in65x8-k3x3-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 9}
  inputs:
    x: {shape: [1, 9, 65, 8], formula: {seed: 968, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 1, 3, 3], formula: {seed: 969, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 9, 67, 10], digest: "7b5d35c6bc69d2322885bb383eb54e520ca525afc15e0aac6a65a18dc145e087"}
- id: conv_transpose/layers/c262to1-in1x21-k3x3-p1x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 262, 1, 21], formula: {seed: 47, low: -1, high: 1}, view: channels-last}
    w: {shape: [262, 1, 3, 3], formula: {seed: 48, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 1, 21], digest: "38c0f076bdf4af7dea7d431196875ed9d2901fb6df7145661e31b01197c8a3b6"}
- id: conv_transpose/layers/n16-c1to1-in139-k7-s4-p1to2-op1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4], pads: [1, 2], output_padding: [1]}
  inputs:
    x: {shape: [16, 1, 139], formula: {seed: 870, low: -5, high: 5}}
    w: {shape: [1, 1, 7], data: -1 -1 -5 -1 4 -4 5}
    bias: {shape: [1], data: "10"}
  out: {view: channels-last}
  expect: {shape: [16, 1, 557], digest: ca183be3b54bda237d8d25961b2d489ff0b834afb954ed5ab66885b00c12aabd}
- id: conv_transpose/layers/c141to16-in16x16-k1x1-s2x2-bias-w-channels-last-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 141, 16, 16], formula: {seed: 837, low: -2, high: 2}, view: stepped}
    w: {shape: [141, 16, 1, 1], formula: {seed: 838, low: -2, high: 2}, view: channels-last}
    bias: {shape: [16], formula: {seed: 839, low: -30, high: 30}}
  expect: {shape: [1, 16, 31, 31], digest: ece0a7a52bf0ea0ea86b014dba61e1ec214152edd5771c047b258e8e25651c83}
- id: conv_transpose/layers/c8to1-in17x48-k2x2-s4x4-p0x0to1x1-op3x3-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [0, 0, 1, 1], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 8, 17, 48], formula: {seed: 646, low: -8192, high: 8192}}
    w: {shape: [8, 1, 2, 2], formula: {seed: 647, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 648, low: -3, high: 3}}
  expect: {shape: [1, 1, 68, 192], digest: "9a94af0f1f356752d2d57ea4c1c1b88a72e6523cd823912330d7b40b530aa16d"}
- id: conv_transpose/layers/g2-c2to32-in66x2-k1x1-s3x3-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [1, 2, 66, 2], formula: {seed: 814, low: -9, high: 9}, view: stepped}
    w:
      shape: [2, 16, 1, 1]
      data: |
        -1 8 9 2 -5 7 -8 -5 -1 9 9 -2 -8 -4 6 -8 -2 -9 -2 3 -6 -3 -9 5 -9 -4 -8 -8 1 -2 1 -6
    bias: {shape: [32], formula: {seed: 816, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 32, 196, 4], digest: "32d60964b75ec8c61665831ceac1eaf3993c7b94612873fc5b7b72b349c0d26b"}
- id: conv_transpose/layers/n16-g2-c2to2-in35x15-k1x1-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [16, 2, 35, 15], formula: {seed: 327, low: -3, high: 3}}
    w: {shape: [2, 1, 1, 1], formula: {seed: 328, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [2], formula: {seed: 329, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 2, 35, 15], digest: "3238040bb826c1f64408a1bbcac2a3ff716ba26f376479ffe48e1ce4111f45a2"}
- id: conv_transpose/layers/c64to64-in1-k4-s2-d4-p6to5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [6, 5], dilations: [4]}
  inputs:
    x: {shape: [1, 64, 1], formula: {seed: 652, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 64, 4], formula: {seed: 653, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 2], digest: "5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef"}
- id: conv_transpose/layers/n17-c80to144-in1x4-k1x1-p0x2to0x1-bias-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 2, 0, 1]}
  inputs:
    x: {shape: [17, 80, 1, 4], formula: {seed: 858, low: -536870912, high: 536870912}}
    w: {shape: [80, 144, 1, 1], formula: {seed: 859, low: -3, high: 3}}
    bias: {shape: [144], formula: {seed: 860, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [17, 144, 1, 1], digest: "0d69c48fb9c36b9cc0e78c9cc65ae1e96e57f809092688530c958f00ab4e86b0"}
- id: conv_transpose/layers/n3-c3to320-in1x9-k3x3-s2x1-d4x3-p1x8-op3x2-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], pads: [1, 8, 1, 8], dilations: [4, 3], output_padding: [3, 2]}
  inputs:
    x: {shape: [3, 3, 1, 9], formula: {seed: 566, low: -536870912, high: 536870912}}
    w: {shape: [3, 320, 3, 3], formula: {seed: 567, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [3, 320, 10, 1], digest: "1d2fc2e83d19d4c6e86fec867dee7f5792c07dc66f425fd25f20903b7a672d0e"}
- id: conv_transpose/layers/n2-g9-c9to9-in15x35-k5x5-s2x1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1], groups: 9}
  inputs:
    x: {shape: [2, 9, 15, 35], formula: {seed: 42, low: -3, high: 3}}
    w: {shape: [9, 1, 5, 5], formula: {seed: 43, low: -3, high: 3}, view: channels-last}
  expect: {shape: [2, 9, 33, 39], digest: "6fd0ab548a16d4e5870c700e6ca9157c73588916b6eadfe761d77d99a4687d10"}
- id: conv_transpose/layers/c3to16-in39x39-k1x1-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [1, 3, 39, 39], formula: {seed: 883, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 16, 1, 1], formula: {seed: 884, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 16, 39, 39], digest: "158be4ace55fdc3f4fa0b97a636182623ef11524f9f19be87b668e5c109116a1"}
- id: conv_transpose/layers/n8-g16-c16to16-in3x1-k3x3-s2x2-p0x1to0x0-op1x1-w-channel-slice-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 0], groups: 16, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 16, 3, 1], formula: {seed: 467, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 468, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [8, 16, 8, 3], digest: d210d83b812755db380b2e3a44497a6f210c5bff668a4c9dc5991ba35e694d35}
- id: conv_transpose/layers/n8-g38-c38to152-in1x3-k4x4-s2x2-d6x2-p9x3-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [9, 3, 9, 3], dilations: [6, 2], groups: 38}
  inputs:
    x: {shape: [8, 38, 1, 3], formula: {seed: 458, low: -5, high: 5}, view: channels-last}
    w: {shape: [38, 4, 4, 4], formula: {seed: 459, low: -5, high: 5}}
  expect: {shape: [8, 152, 1, 5], digest: "0aba7d2ef8f6230dba5b113b61d0d5934ef45dfddb0085cb33f64bfd71531bf9"}
- id: conv_transpose/layers/n39-g2-c32to130-in1x1-k2x2-p0x0to1x1-bias-w-offset-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 1], groups: 2}
  inputs:
    x: {shape: [39, 32, 1, 1], formula: {seed: 850, low: -8192, high: 8192}, view: stepped}
    w: {shape: [32, 65, 2, 2], formula: {seed: 851, low: -3, high: 3}, view: offset}
    bias: {shape: [130], formula: {seed: 852, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [39, 130, 1, 1], digest: b53d530d5861ae324636e4b7caede7cb8ef3a3acce72d1e60084d18ce4363799}
- id: conv_transpose/layers/c3to32-in519-k2-s2-op1-x-transposed-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 3, 519], formula: {seed: 411, low: -3, high: 3}, view: transposed}
    w: {shape: [3, 32, 2], formula: {seed: 412, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 1039], digest: "0f9aec950a037f354de5db4ddc472b7100fff129197f5f9a4fcc583482a0a093"}
- id: conv_transpose/layers/n16-c1to1-in1x517-k4x4-s1x2-p2x0to0x0-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [2, 0, 0, 0]}
  inputs:
    x: {shape: [16, 1, 1, 517], formula: {seed: 481, low: -3, high: 3}}
    w: {shape: [1, 1, 4, 4], formula: {seed: 482, low: -8192, high: 8192}}
  expect: {shape: [16, 1, 2, 1036], digest: "8ec34c82fe40e09e334de49269c923bfcbe059fcba281e070e815e716a9deeac"}
- id: conv_transpose/layers/n2-g33-c33to66-in64-k10-p4-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [4, 4], groups: 33}
  inputs:
    x: {shape: [2, 33, 64], formula: {seed: 942, low: -536870912, high: 536870912}}
    w: {shape: [33, 2, 10], formula: {seed: 943, low: -3, high: 3}}
  expect: {shape: [2, 66, 65], digest: d72c845e84ba701bf6ae9f9223ea803bc51c08fa8fa459cf653e5a35b49ac45e}
- id: conv_transpose/layers/c135to44-in2x3-k1x1-p0x0to1x2-w-transposed-x-stepped-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 0, 1, 2]}
  inputs:
    x: {shape: [1, 135, 2, 3], formula: {seed: 264, low: -2, high: 2}, view: stepped}
    w: {shape: [135, 44, 1, 1], formula: {seed: 265, low: -2, high: 2}, view: transposed}
  out: {view: offset}
  expect: {shape: [1, 44, 1, 1], digest: "6aa90b814e26504a811e3df6c86528e90ab950f65fe744d104289d1ecd1bbb3e"}
- id: conv_transpose/layers/g9-c9to27-in1x143-k5x5-s5x5-p4x4to0x0-bias-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [5, 5], pads: [4, 4, 0, 0], groups: 9}
  inputs:
    x: {shape: [1, 9, 1, 143], formula: {seed: 814, low: -536870912, high: 536870912}}
    w: {shape: [9, 3, 5, 5], formula: {seed: 815, low: -3, high: 3}}
    bias: {shape: [27], formula: {seed: 816, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 27, 1, 711], digest: "38c358d8b2e1f81bd351a419b9de5b8d60c64ab743c74ceeecfc451af9646a66"}
- id: conv_transpose/layers/c64to1-in3x1x70-k3x4x3-s3x8x8-p2x1x3to4x1x0-op0x0x1-y-offset
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 8, 8], pads: [2, 1, 3, 4, 1, 0], output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [1, 64, 3, 1, 70], formula: {seed: 382, low: -1, high: 1}}
    w: {shape: [64, 1, 3, 4, 3], formula: {seed: 383, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 1, 3, 2, 553], digest: b4e78246b558de10feb5be223c6b786655a30b49da4bb1f4e02518879d8a6859}
- id: conv_transpose/layers/g33-c33to132-in1x4-k1x1-s2x2-op0x1-bias-w-channel-slice-x-channels-last-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 33, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 33, 1, 4], formula: {seed: 309, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 4, 1, 1], formula: {seed: 310, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [132], formula: {seed: 311, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 132, 1, 8], digest: "446ac0cb88f1fe1040749539813a539084ef9ea0ad011077b39415578d4777ed"}
- id: conv_transpose/layers/n16-c64to16-in1x1-k3x3-s2x2-p1x1-op1x1-w-transposed-x-stepped-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 64, 1, 1], formula: {seed: 519, low: -1, high: 1}, view: stepped}
    w: {shape: [64, 16, 3, 3], formula: {seed: 520, low: -1, high: 1}, view: transposed}
  out: {view: transposed}
  expect: {shape: [16, 16, 2, 2], digest: e26e7a6ae845ecb43eaab4b9b497a5304c6a2c4b6214e1d262add18fe9f75067}
- id: conv_transpose/layers/n9-g8-c8to8-in17x8-k3x3-p1x1-bias-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [9, 8, 17, 8], formula: {seed: 344, low: -536870912, high: 536870912}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 345, low: -3, high: 3}, view: transposed}
    bias: {shape: [8], formula: {seed: 346, low: -3, high: 3}}
  expect: {shape: [9, 8, 17, 8], digest: d5476cc0914fe50c48eff89b7175361a8a19c1d58f4cd81fbaa445a9fbfbbea1}
- id: conv_transpose/layers/n16-c4to44-in1x23-k3x3-s2x2-p1x1-op1x1-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 4, 1, 23], formula: {seed: 389, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 44, 3, 3], formula: {seed: 390, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 44, 2, 46], digest: "280d6c87e6755c6b573f4d56be5ecdce31f347499f961f0248625a49dfc416d6"}
- id: conv_transpose/layers/c256to3-in4-k5-s3-d4-p8-op3-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], pads: [8, 8], dilations: [4], output_padding: [3]}
  inputs:
    x: {shape: [1, 256, 4], formula: {seed: 63, low: -1, high: 1}, view: channels-last}
    w: {shape: [256, 3, 5], formula: {seed: 64, low: -1, high: 1}}
    bias: {shape: [3], data: 24 -30 -16}
  out: {view: channels-last}
  expect: {shape: [1, 3, 13], digest: "815dae766d6675e24852cba19762f2fbb069fb5059c3db1ce1224b7ddb083df3"}
- id: conv_transpose/layers/c12to4-in17x8-k5x5-s2x2-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 12, 17, 8], formula: {seed: 695, low: -2, high: 2}, view: channels-last}
    w: {shape: [12, 4, 5, 5], formula: {seed: 696, low: -2, high: 2}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 37, 19], digest: f762039be10972e2cc408e4379a7a4e22e8194221ba731313c62deeab7ced266}
- id: conv_transpose/layers/n2-g48-c48to48-in1x79-k2x2-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 48}
  inputs:
    x: {shape: [2, 48, 1, 79], formula: {seed: 28, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [48, 1, 2, 2], formula: {seed: 29, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 30, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 48, 2, 158], digest: "280c00d9994e980393632aa6b3a5bbd83701fcfcfa47b24b6afd8af9a5e8b029"}
- id: conv_transpose/layers/c64to16-in28x28-k1x1-s2x2-bias-w-padded-rows-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 64, 28, 28], formula: {seed: 393, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 16, 1, 1], formula: {seed: 394, low: -536870912, high: 536870912}, view: padded-rows}
    bias: {shape: [16], formula: {seed: 395, low: -3, high: 3}}
  expect: {shape: [1, 16, 55, 55], digest: "21acba2d7cd50d7b4b5fb3ac2ab10532151527c4744d10c2f916541b609a97b8"}
- id: conv_transpose/layers/n8-g2-c6to254-in1x1-k4x4-s4x4-p1x1-op1x1-bias-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [1, 1, 1, 1], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 6, 1, 1], formula: {seed: 734, low: -8192, high: 8192}}
    w: {shape: [6, 127, 4, 4], formula: {seed: 735, low: -3, high: 3}}
    bias: {shape: [254], formula: {seed: 736, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [8, 254, 3, 3], digest: cc193c82ecaeb4d0ee2d1ef4727e29d5d088b1490c0362e645c395bdd616aba1}
- id: conv_transpose/layers/n2-c1to32-in1x132-k5x5-s2x2-p2x2-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [2, 1, 1, 132], formula: {seed: 420, low: -3, high: 3}}
    w: {shape: [1, 32, 5, 5], formula: {seed: 421, low: -3, high: 3}, view: stepped}
    bias: {shape: [32], formula: {seed: 422, low: -30, high: 30}}
  expect: {shape: [2, 32, 1, 263], digest: "8e155d18d9487faed71e2110649a84735ac37c046a20954987f29f7c382b0863"}
- id: conv_transpose/layers/g16-c16to16-in1x1x13-k3x9x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 1, 13], formula: {seed: 848, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 1, 3, 9, 4], formula: {seed: 849, low: -3, high: 3}, view: channels-last}
    bias: {shape: [16], formula: {seed: 850, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 3, 9, 16], digest: "4f3bbc829e038a1545f9f48c1f4a40aa79fd2482ed352ec555fd2b9adabf0f19"}
- id: conv_transpose/layers/g48-c48to96-in16-k3-s2-p1-op1-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1], groups: 48, output_padding: [1]}
  inputs:
    x: {shape: [1, 48, 16], formula: {seed: 797, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 2, 3], formula: {seed: 798, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 96, 32], digest: c1565ad3c4825125d7ef1ca2bb63cfa016ec545e615d20ad6db73bf38f1e7bbe}
- id: conv_transpose/layers/n8-c64to1-in31x1-k5x5-s2x2-op0x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 64, 31, 1], formula: {seed: 649, low: -1, high: 1}}
    w: {shape: [64, 1, 5, 5], formula: {seed: 650, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "14"}
  expect: {shape: [8, 1, 65, 6], digest: d8d20ca9fc40840a4b6aa279937aef73c856fc4f18ccc81b6e45710156a9e44b}
- id: conv_transpose/layers/n3-g48-c48to48-in2x4-k5x5-p2x2-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 2], groups: 48}
  inputs:
    x: {shape: [3, 48, 2, 4], formula: {seed: 492, low: -3, high: 3}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 493, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 494, low: -30, high: 30}}
  expect: {shape: [3, 48, 2, 4], digest: "9c36213375c002fd4a74ef35f751588d33b4742529f56294b072a2ee3127e29e"}
- id: conv_transpose/layers/g2-c2to2-in52x52-k3x3-s2x2-p1x1-op1x1-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 2, 52, 52], formula: {seed: 665, low: -5, high: 5}, view: channel-slice}
    w: {shape: [2, 1, 3, 3], data: 2 1 5 2 5 2 3 -4 2 -2 2 -1 3 -5 -4 5 -2 2}
  expect: {shape: [1, 2, 104, 104], digest: "87e46ba26dca6ce3f77c8d2828e0154e55878e7bf24cc4fb469f8c3e47d872af"}
- id: conv_transpose/layers/g2-c8to30-in21x32-k1x1-w-offset-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 8, 21, 32], formula: {seed: 139, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 15, 1, 1], formula: {seed: 140, low: -8192, high: 8192}, view: offset}
  expect: {shape: [1, 30, 21, 32], digest: "8f3eb14d6b53b8515ad8e82959785d4a7346706ceca274558752874e89c48e9d"}
- id: conv_transpose/layers/c32to16-in19x7-k3x3-s2x2-p1x1-op0x1-bias-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 32, 19, 7], formula: {seed: 237, low: -2, high: 2}}
    w: {shape: [32, 16, 3, 3], formula: {seed: 238, low: -2, high: 2}, view: channels-last}
    bias: {shape: [16], formula: {seed: 239, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [1, 16, 37, 14], digest: "77da902d2092f79b9a9a3a0f9d8d0d7db0a26985c90424db6161ce657265d4f7"}
- id: conv_transpose/layers/c25to1-in17x47-k4x4-s4x4-p1x1-op3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [1, 1, 1, 1], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 25, 17, 47], formula: {seed: 664, low: -1, high: 1}, view: channels-last}
    w: {shape: [25, 1, 4, 4], formula: {seed: 665, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "4"}
  out: {view: channels-last}
  expect: {shape: [1, 1, 69, 189], digest: f4cbd3598a6c692dc86b86620daecaa13d69ff442f59f6ff79a115825f50f3f0}
- id: conv_transpose/layers/c4to64-in1x29-k7x7-p2x2to1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 1, 1]}
  inputs:
    x: {shape: [1, 4, 1, 29], formula: {seed: 905, low: -2, high: 2}}
    w: {shape: [4, 64, 7, 7], formula: {seed: 906, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 907, low: -30, high: 30}}
  expect: {shape: [1, 64, 4, 32], digest: aec5d2b3795497039552c3798bed16bf1cfc5538696d0de908f27cbd6f65b166}
- id: conv_transpose/layers/n3-g3-c213to63-in1x21-k2x1-s2x2-d2x2-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], dilations: [2, 2], groups: 3}
  inputs:
    x: {shape: [3, 213, 1, 21], formula: {seed: 71, low: -3, high: 3}}
    w: {shape: [213, 21, 2, 1], formula: {seed: 72, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [3, 63, 3, 41], digest: "120b3324f137e73d164cf81665ba6517d034c2c2e83b3092c872660f9c1aa717"}
- id: conv_transpose/layers/g36-c36to72-in5x32-k5x1-s2x2-d3x2-p6x0-op0x1-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [6, 0, 6, 0], dilations: [3, 2], groups: 36, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 36, 5, 32], formula: {seed: 620, low: -5, high: 5}}
    w: {shape: [36, 2, 5, 1], formula: {seed: 621, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 72, 9, 64], digest: bf53717fd9f9acd42e250554bdfe4e7403f22b7595351fd2111a0912b077f8ec}
- id: conv_transpose/layers/c263to15-in1x4-k3x3-w-channel-slice-y-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 263, 1, 4], formula: {seed: 706, low: -1, high: 1}}
    w: {shape: [263, 15, 3, 3], formula: {seed: 707, low: -1, high: 1}, view: channel-slice}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 15, 3, 6], digest: "100fd638d6289edc7d348bb438ee91856a225a05207428945d9d463dcc128bc6"}
- id: conv_transpose/layers/c69to133-in3x3-k1x6-s4x4-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [1, 69, 3, 3], formula: {seed: 615, low: -3, high: 3}}
    w: {shape: [69, 133, 1, 6], formula: {seed: 616, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [133], formula: {seed: 617, low: -3, high: 3}}
  expect: {shape: [1, 133, 9, 14], digest: "1e0f6336c8f36cfba088b96c3dba9c053b68d4e9a947890d57aae9d493cacec3"}
- id: conv_transpose/layers/n3-g2-c134to64-in5x2-k2x2-s2x2-d2x2-p1x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 134, 5, 2], formula: {seed: 757, low: -2, high: 2}, view: channels-last}
    w: {shape: [134, 32, 2, 2], formula: {seed: 758, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 759, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 64, 9, 3], digest: d5e9f417ddf4dd0aa21e54d34dc3a6548362106f07f8df618b7b54cb85a3fa60}
- id: conv_transpose/layers/c4to4-in7x79-k5x5-w-channel-slice-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 4, 7, 79], formula: {seed: 37, low: -2, high: 2}}
    w: {shape: [4, 4, 5, 5], formula: {seed: 38, low: -2, high: 2}, view: channel-slice}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 4, 11, 83], digest: "3676e1162c24293c10100fc13b21705ded3f0fb8ccfff0288e923093a8128429"}
- id: conv_transpose/layers/g48-c48to48-in6x12x2-k2x2x2-p1x1x1-bias-w-channel-slice-x-padded-rows-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1, 1, 1], groups: 48}
  inputs:
    x: {shape: [1, 48, 6, 12, 2], formula: {seed: 939, low: -5, high: 5}, view: padded-rows}
    w: {shape: [48, 1, 2, 2, 2], formula: {seed: 940, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [48], formula: {seed: 941, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 5, 11, 1], digest: "8cdb7d5e57a2eef290230c2670793471d67ce3b426a3bc97333861cb6b326474"}
- id: conv_transpose/layers/n3-g192-c192to192-in2x2-k5x5-s2x2-p2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], groups: 192}
  inputs:
    x: {shape: [3, 192, 2, 2], formula: {seed: 262, low: -3, high: 3}}
    w: {shape: [192, 1, 5, 5], formula: {seed: 263, low: -3, high: 3}}
    bias: {shape: [192], formula: {seed: 264, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [3, 192, 3, 3], digest: "47e178cb8cc939bfbf14beb54c380ff9f8c7feb10396e2f3eaa4c33f4026c60e"}
- id: conv_transpose/layers/c3to8-in69x8-k3x11-d6x6-p6x30-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [6, 30, 6, 30], dilations: [6, 6]}
  inputs:
    x: {shape: [1, 3, 69, 8], formula: {seed: 467, low: -3, high: 3}}
    w: {shape: [3, 8, 3, 11], formula: {seed: 468, low: -3, high: 3}}
    bias: {shape: [8], data: 26 18 -30 -12 -4 28 16 16}
  out: {view: channels-last}
  expect: {shape: [1, 8, 69, 8], digest: baa2d2e83db236e9190a68b9778cb985906eab125a90c2639bff830c1e7a19a1}
- id: conv_transpose/layers/c3to3-in9x64-k3x3-p1x1-bias-w-padded-rows-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 9, 64], formula: {seed: 96, low: -8192, high: 8192}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 97, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [3], formula: {seed: 98, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 9, 64], digest: "1cd27c29d6e541e5fa48a92d5ff153214f3b7f80420bba590528af39851cb01d"}
- id: conv_transpose/layers/g3-c429to3-in2x1x80-k1x9x1-p0x0x1to1x1x3-bias-w-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 1, 1, 3], groups: 3}
  inputs:
    x: {shape: [1, 429, 2, 1, 80], formula: {seed: 695, low: -1, high: 1}}
    w: {shape: [429, 1, 1, 9, 1], formula: {seed: 696, low: -1, high: 1}, view: transposed}
    bias: {shape: [3], data: 30 -30 26}
  expect: {shape: [1, 3, 1, 8, 76], digest: "3331ce49ddc324127b1de62ce547a7c82ac99d79755edd89ebcc0ed9915bec6c"}
- id: conv_transpose/layers/c3to32-in9x19x3-k1x1x1-s1x4x1-p0x0x2to1x1x0-op0x3x0-w-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 4, 1], pads: [0, 0, 2, 1, 1, 0], output_padding: [0, 3, 0]}
  inputs:
    x: {shape: [1, 3, 9, 19, 3], formula: {seed: 316, low: -5, high: 5}}
    w: {shape: [3, 32, 1, 1, 1], formula: {seed: 317, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [1, 32, 8, 75, 1], digest: a12bef388a577abf1e4a3288e30d76fb6a493880e9b90d641de13d0d75257c82}
- id: conv_transpose/layers/n9-c269to288-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [9, 269, 1, 1], formula: {seed: 778, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [269, 288, 1, 1], formula: {seed: 779, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [9, 288, 1, 1], digest: "0a709047f221c5577cb94a2326ab3bcd5ac939afe714e44eb186100f6600451c"}
- id: conv_transpose/layers/n3-c267to3-in1x32-k3x3-s2x2-p0x0to1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [3, 267, 1, 32], formula: {seed: 247, low: -1, high: 1}}
    w: {shape: [267, 3, 3, 3], formula: {seed: 248, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: 20 18 24}
  expect: {shape: [3, 3, 2, 64], digest: "5ea96bb780a76e7a38b5aecb7d6a3a662efa72785484c7016f0d6c42cff105ad"}
- id: conv_transpose/layers/n8-c69to80-in1x15-k1x1-s4x4-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [8, 69, 1, 15], formula: {seed: 258, low: -536870912, high: 536870912}}
    w: {shape: [69, 80, 1, 1], formula: {seed: 259, low: -3, high: 3}, view: channels-last}
    bias: {shape: [80], formula: {seed: 260, low: -3, high: 3}}
  expect: {shape: [8, 80, 1, 57], digest: "80b5ebd58aa067d00de0e35cf44c7c6da83f879ff753a2e0ed1a259ea630d8c1"}
- id: conv_transpose/layers/n3-c1to1-in17x80-k3x3-s2x2-p1x1-op0x1-w-offset-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 1, 17, 80], formula: {seed: 478, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 3, 3], data: -5 -5 -5 2 2 -1 3 -1 3, view: offset}
  out: {view: channel-slice}
  expect: {shape: [3, 1, 33, 160], digest: "797fd9f0997e80355fb3af54965a69678b4a690336527d72a25137183c961175"}
- id: conv_transpose/layers/n17-c1to1-in26x20-k4x4-d4x4-p1x0to0x0-op3x0-w-offset-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 0, 0, 0], dilations: [4, 4], output_padding: [3, 0]}
  inputs:
    x: {shape: [17, 1, 26, 20], formula: {seed: 203, low: -5, high: 5}}
    w: {shape: [1, 1, 4, 4], data: 4 1 -2 1 5 -4 -4 -4 -1 -2 -3 -3 5 3 -2 3, view: offset}
  out: {view: channel-slice}
  expect: {shape: [17, 1, 40, 32], digest: "89007855e82462c6123c7cdadf68dfaaa3efd22db02b9403e46b1726cfc24b2b"}
- id: conv_transpose/layers/g2-c42to6-in4x143-k3x3-p0x0to1x1-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 42, 4, 143], formula: {seed: 681, low: -3, high: 3}, view: channels-last}
    w: {shape: [42, 3, 3, 3], formula: {seed: 682, low: -8192, high: 8192}}
    bias: {shape: [6], formula: {seed: 683, low: -3, high: 3}}
  expect: {shape: [1, 6, 5, 144], digest: ed482f162d8931ac0f00a5f7505f47a3176c104c079bc3b29d1277a0013c6398}
- id: conv_transpose/layers/n2-c9to1-in1x260-k7x7-s2x2-p3x3-op0x1-bias-x-channel-slice-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], output_padding: [0, 1]}
  inputs:
    x: {shape: [2, 9, 1, 260], formula: {seed: 237, low: -3, high: 3}, view: channel-slice}
    w: {shape: [9, 1, 7, 7], formula: {seed: 238, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: {seed: 239, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [2, 1, 1, 520], digest: "99be2264c871502459e06b96884aae210221356471d41e28893d48745c3d140b"}
- id: conv_transpose/layers/g2-c2to88-in142-k3-p1to0-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [1, 2, 142], formula: {seed: 653, low: -5, high: 5}}
    w: {shape: [2, 44, 3], formula: {seed: 654, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 88, 143], digest: "39b10dbc6a55007ada0780b127f7952514ae4b84ab888399333382c2f8f21a48"}
- id: conv_transpose/layers/g48-c48to192-in28-k2-s2-bias-w-stepped-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], groups: 48}
  inputs:
    x: {shape: [1, 48, 28], formula: {seed: 96, low: -9, high: 9}, view: channels-last}
    w: {shape: [48, 4, 2], formula: {seed: 97, low: -9, high: 9}, view: stepped}
    bias: {shape: [192], formula: {seed: 98, low: -30, high: 30}}
  expect: {shape: [1, 192, 56], digest: ba45ff620ca0fcebf3cc79a6a888f8f45322a4fe4f3eb983da98979fde6c7e29}
- id: conv_transpose/layers/c128to32-in23x1-k1x3-s3x3-bias-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 128, 23, 1], formula: {seed: 971, low: -3, high: 3}, view: channel-slice}
    w: {shape: [128, 32, 1, 3], formula: {seed: 972, low: -8192, high: 8192}}
    bias: {shape: [32], formula: {seed: 973, low: -3, high: 3}}
  expect: {shape: [1, 32, 67, 3], digest: "9632db894ae66e714476b7d8ed5f6e2616415cc0047089717962a714be0032a8"}
- id: conv_transpose/layers/n3-c4to20-in1x15-k7x7-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [3, 4, 1, 15], formula: {seed: 880, low: -8192, high: 8192}}
    w: {shape: [4, 20, 7, 7], formula: {seed: 881, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 20, 7, 21], digest: "0e92a11be5cdcbe25dba575c42ac098d4b49b8c5a2f6b1e45a51f634d6ec2fe1"}
- id: conv_transpose/layers/n3-g130-c130to130-in2x2-k1x1-s2x2-w-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 130}
  inputs:
    x: {shape: [3, 130, 2, 2], formula: {seed: 98, low: -9, high: 9}}
    w: {shape: [130, 1, 1, 1], formula: {seed: 99, low: -9, high: 9}, view: channels-last}
  out: {view: offset}
  expect: {shape: [3, 130, 3, 3], digest: "71d2613be1c12c72545a2bf942c7621f7b20da9be7f893ec8cb568454a4ec155"}
- id: conv_transpose/layers/n3-g2-c64to2-in5x38-k8x8-d4x1-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [4, 1], groups: 2}
  inputs:
    x: {shape: [3, 64, 5, 38], formula: {seed: 798, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 8, 8], formula: {seed: 799, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 2, 33, 45], digest: d82e9c25eab65c49c48264885aee61aee817f5c4605e4555f05b242aa118217c}
- id: conv_transpose/layers/n8-g2-c2to2-in35x15-k2x2-s2x2-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [8, 2, 35, 15], formula: {seed: 697, low: -3, high: 3}}
    w: {shape: [2, 1, 2, 2], formula: {seed: 698, low: -8192, high: 8192}}
    bias: {shape: [2], formula: {seed: 699, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 2, 70, 30], digest: e3720ee02743a40a348e8faaac96f2c15b57f10ae515cdfe428d2d3ac0f70e33}
- id: conv_transpose/layers/c8to32-in65x2-k5x5-p2x2-bias-x-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 8, 65, 2], formula: {seed: 166, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [8, 32, 5, 5], formula: {seed: 167, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 168, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 65, 2], digest: afaf2076adf697ce4ffd1e4950d245e4d68dbc1d00fb241b2de3cbce3766462b}
- id: conv_transpose/layers/c269to3-in1x47-k1x1-s3x2-bias-w-stepped-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2]}
  inputs:
    x: {shape: [1, 269, 1, 47], formula: {seed: 467, low: -3, high: 3}, view: padded-rows}
    w: {shape: [269, 3, 1, 1], formula: {seed: 468, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [3], formula: {seed: 469, low: -3, high: 3}}
  expect: {shape: [1, 3, 1, 93], digest: "76fb9d687e8f3ab8058933499aa8e29b04f6f0ccf9475fbc1454f90af9b4f9ce"}
- id: conv_transpose/layers/c192to1-in28x1-k7x7-s2x2-d2x1-p0x2to1x1-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 2, 1, 1], dilations: [2, 1]}
  inputs:
    x: {shape: [1, 192, 28, 1], formula: {seed: 675, low: -1, high: 1}}
    w: {shape: [192, 1, 7, 7], formula: {seed: 676, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 1, 66, 4], digest: "384f32f2fce77181dfc6fce5adcdc0b38af42c3f9431379ecf2cd366db7ada19"}
- id: conv_transpose/layers/n8-g2-c544to8-in1x1-k1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [8, 544, 1, 1], formula: {seed: 29, low: -3, high: 3}, view: channels-last}
    w: {shape: [544, 4, 1, 1], formula: {seed: 30, low: -536870912, high: 536870912}}
  expect: {shape: [8, 8, 1, 1], digest: "9b33f5bde02ee2a82453c4621bb2c56ed15909b868ad101fe71924104e115a83"}
- id: conv_transpose/layers/n3-c320to3-in4x33-k1x1-p2x2to1x0-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 1, 0]}
  inputs:
    x: {shape: [3, 320, 4, 33], formula: {seed: 590, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [320, 3, 1, 1], formula: {seed: 591, low: -3, high: 3}}
    bias: {shape: [3], formula: {seed: 592, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 3, 1, 31], digest: "5d3b358b9c5da2bb2aeca616c4861741c43d6c33b73d1a2d597a0e76c3584dd8"}
- id: conv_transpose/layers/n8-c29to37-in1x25-k3x3-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  inputs:
    x: {shape: [8, 29, 1, 25], formula: {seed: 695, low: -3, high: 3}}
    w: {shape: [29, 37, 3, 3], formula: {seed: 696, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [8, 37, 3, 27], digest: "5a4e3d0bb046d4240f1ff2ef80c5a667b57ae94269bef060f1e397f02aeb682d"}
- id: conv_transpose/layers/c29to261-in1x2-k1x1-s4x2-op0x1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 29, 1, 2], formula: {seed: 363, low: -3, high: 3}}
    w: {shape: [29, 261, 1, 1], formula: {seed: 364, low: -536870912, high: 536870912}}
  expect: {shape: [1, 261, 1, 4], digest: d8e97f68ced213b2d1eb46fbcf62049a2d12b3c7e6cd73ca2a202f03d381318a}
- id: conv_transpose/layers/n2-c16to64-in21x2-k3x3-s3x3-op2x2-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [2, 16, 21, 2], formula: {seed: 761, low: -3, high: 3}, view: stepped}
    w: {shape: [16, 64, 3, 3], formula: {seed: 762, low: -8192, high: 8192}}
  expect: {shape: [2, 64, 65, 8], digest: c230a0dfdfa210236f3de7829c61446f7f33c328fd123368f37b86ad23921a7f}
- id: conv_transpose/layers/c20to4-in1x65x8-k1x1x9-p0x0x4-w-channel-slice-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 4, 0, 0, 4]}
  inputs:
    x: {shape: [1, 20, 1, 65, 8], formula: {seed: 170, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [20, 4, 1, 1, 9], formula: {seed: 171, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 4, 1, 65, 8], digest: fdcff161ac1f92f669ba9a0fa2aa19e246d7b612221e65874363944b9c36578c}
- id: conv_transpose/layers/g2-c2to4-in3x261-k1x1-s3x3-bias-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [1, 2, 3, 261], formula: {seed: 247, low: -3, high: 3}, view: padded-rows}
    w: {shape: [2, 2, 1, 1], formula: {seed: 248, low: -536870912, high: 536870912}}
    bias: {shape: [4], formula: {seed: 249, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 7, 781], digest: c8bc70aa610224dbfbdbf3c6c3e0e894d29bf8d89ccafcfef28451a73f80dcc2}
- id: conv_transpose/layers/n3-g11-c11to11-in12x25-k2x1-s2x1-op1x0-w-channel-slice-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], groups: 11, output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 11, 12, 25], formula: {seed: 758, low: -8192, high: 8192}}
    w: {shape: [11, 1, 2, 1], formula: {seed: 759, low: -3, high: 3}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [3, 11, 25, 25], digest: f2eadf7139c84aa249af48dd1d90ff8e9eec3018da1103753859affb649a8f21}
- id: conv_transpose/layers/c3to128-in2x2-k5x5-p2x2-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 3, 2, 2], data: -2 -2 3 -1 -3 2 3 3 2 -3 -3 3}
    w: {shape: [3, 128, 5, 5], formula: {seed: 510, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 128, 2, 2], digest: "0748067cbc71b03d9690014d93d5f44d546b4b65397f230010b12f893affe272"}
- id: conv_transpose/layers/g48-c48to48-in5x32-k1x4-s2x2-d4x1-op0x1-bias-x-padded-rows-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], dilations: [4, 1], groups: 48, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 48, 5, 32], formula: {seed: 420, low: -5, high: 5}, view: padded-rows}
    w: {shape: [48, 1, 1, 4], formula: {seed: 421, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 422, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [1, 48, 9, 67], digest: "6ff52f0bdb9689e7ab71495f65676787402e6952e0bb0c85afa76fdf9fe19fe7"}
- id: conv_transpose/layers/n17-c1to80-in1x16-k1x1-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [17, 1, 1, 16], formula: {seed: 257, low: -9, high: 9}, view: stepped}
    w: {shape: [1, 80, 1, 1], formula: {seed: 258, low: -9, high: 9}}
    bias: {shape: [80], formula: {seed: 259, low: -30, high: 30}}
  expect: {shape: [17, 80, 1, 16], digest: "1af75f67b8b49bf4ed70891f30e598c71c8a487cff702d027c7db456669bb8d9"}
- id: conv_transpose/layers/g2-c2to4-in3x17x15-k1x1x1-s2x2x2-op0x1x1-bias-x-padded-rows-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], groups: 2, output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [1, 2, 3, 17, 15], formula: {seed: 51, low: -3, high: 3}, view: padded-rows}
    w: {shape: [2, 2, 1, 1, 1], formula: {seed: 52, low: -536870912, high: 536870912}}
    bias: {shape: [4], formula: {seed: 53, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 4, 5, 34, 30], digest: "5fac5f4d26e708f987e5baa3cdb5a65a9e6d74618dab6215a369e82928e98e99"}
- id: conv_transpose/layers/n2-c27to1-in1x17x48-k1x1x3-s4x4x4-p0x0x1-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4, 4], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 27, 1, 17, 48], formula: {seed: 574, low: -3, high: 3}, view: channels-last}
    w: {shape: [27, 1, 1, 1, 3], formula: {seed: 575, low: -3, high: 3}, view: channels-last}
  expect: {shape: [2, 1, 1, 65, 189], digest: e1eb7c4eb6a05003bbf4b366b437e11acf6153a4829c9d7cb4aadd497d55cbe4}
- id: conv_transpose/layers/g2-c2to4-in19x45-k3x4-s4x4-d2x2-p3x4to3x5-w-offset-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [3, 4, 3, 5], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 19, 45], formula: {seed: 16, low: -536870912, high: 536870912}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 17, low: -3, high: 3}, view: offset}
  out: {view: transposed}
  expect: {shape: [1, 4, 71, 174], digest: "9bdf16df5be22c2825f43ac9ea5863bd87d41d377b274d6f828e3b4d3aeb1630"}
- id: conv_transpose/layers/n3-g2-c2to110-in1x2-k11x3-s2x2-p5x1-op1x1
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [5, 1, 5, 1], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 2, 1, 2], data: 3 1 2 1 -1 -3 2 -2 3 -3 3 1}
    w: {shape: [2, 55, 11, 3], formula: {seed: 775, low: -3, high: 3}}
  expect: {shape: [3, 110, 2, 4], digest: "5a3649f05df37decfe17d20a4ca5143d1468676cf06934af81f380e8d126e178"}
- id: conv_transpose/layers/c75to64-in1x47-k1x1-s3x3-op1x1-bias-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 75, 1, 47], formula: {seed: 51, low: -3, high: 3}, view: channels-last}
    w: {shape: [75, 64, 1, 1], formula: {seed: 52, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 53, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [1, 64, 2, 140], digest: e90da38dad3a1f6da31d148e21c019f1792d354f74a377c954325a9fb17511d6}
- id: conv_transpose/layers/g2-c2to64-in22x3-k4x4-s3x3-p1x1-w-channels-last-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 22, 3], formula: {seed: 718, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [2, 32, 4, 4], formula: {seed: 719, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 64, 65, 8], digest: e34929775bc3146ba9a1e3e99fec71942edd04b5b6d4cb1219e843d25cebe1b5}
- id: conv_transpose/layers/g48-c48to48-in1x31-k7x7-s2x2-p2x2to3x3-op0x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 3, 3], groups: 48, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 48, 1, 31], formula: {seed: 251, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 7, 7], formula: {seed: 252, low: -3, high: 3}}
    bias: {shape: [48], formula: {seed: 253, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 2, 63], digest: "034cfe47922a382dc82aa6125d4b15f8b2031c6a33936a96b3e64166ed57a995"}
- id: conv_transpose/layers/n8-c269to21-in2-k4-s2-p2to1-bias-w-channels-last-x-channel-slice-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], pads: [2, 1]}
  inputs:
    x: {shape: [8, 269, 2], formula: {seed: 137, low: -1, high: 1}, view: channel-slice}
    w: {shape: [269, 21, 4], formula: {seed: 138, low: -1, high: 1}, view: channels-last}
    bias: {shape: [21], data: -12 2 -8 6 28 22 -4 -6 -28 -26 -30 8 18 6 2 -26 6 -14 -28 22 20}
  out: {view: offset}
  expect: {shape: [8, 21, 3], digest: ea0345319d802f1570707c749e2f0fe42325b45190da4eb39741a41c04d8af4c}
- id: conv_transpose/layers/n5-g16-c48to1024-in2-k1-s2-op1-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [5, 48, 2], formula: {seed: 724, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48, 64, 1], formula: {seed: 725, low: -3, high: 3}, view: channels-last}
  expect: {shape: [5, 1024, 4], digest: "0712697b255a01181b0e6d80bb71356e94e9be069dbdbf30a35e0e4ebb30ce2a"}
- id: conv_transpose/layers/n3-g2-c128to16-in4x4-k3x3-s4x4-d2x2-p0x1to1x0-op1x1-w-channel-slice-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [0, 1, 1, 0], dilations: [2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 128, 4, 4], formula: {seed: 631, low: -1, high: 1}}
    w: {shape: [128, 8, 3, 3], formula: {seed: 632, low: -1, high: 1}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [3, 16, 17, 17], digest: "0de1f1abea48f8f2065897f61adc675e97192a2037f4a8f6a16e978557f37cb9"}
- id: conv_transpose/layers/n17-g9-c9to9-in32x1-k3x3-p1x1to0x0-bias-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 0, 0], groups: 9}
  inputs:
    x: {shape: [17, 9, 32, 1], formula: {seed: 460, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [9, 1, 3, 3], formula: {seed: 461, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 462, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [17, 9, 33, 2], digest: a34755c9fb42df71b087441ae52b2a864df95048b515d060545acc795f083c00}
- id: conv_transpose/layers/n8-g2-c88to128-in1x1x2-k1x4x1-s1x1x3-p0x1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 1, 3], pads: [0, 1, 0, 0, 1, 0], groups: 2}
  inputs:
    x: {shape: [8, 88, 1, 1, 2], formula: {seed: 254, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [88, 64, 1, 4, 1], formula: {seed: 255, low: -3, high: 3}, view: channels-last}
    bias: {shape: [128], formula: {seed: 256, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 128, 1, 2, 4], digest: ea6821d234bb1e06b436687babe74a6680753790beed9d98dd5bb6fb5263a33d}
- id: conv_transpose/layers/n8-c1to261-in14x4-k1x1-d2x2-p3x3to3x0-bias-w-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [3, 3, 3, 0], dilations: [2, 2]}
  inputs:
    x: {shape: [8, 1, 14, 4], formula: {seed: 560, low: -536870912, high: 536870912}}
    w: {shape: [1, 261, 1, 1], formula: {seed: 561, low: -3, high: 3}, view: stepped}
    bias: {shape: [261], formula: {seed: 562, low: -3, high: 3}}
  expect: {shape: [8, 261, 8, 1], digest: "1d1a7211c623a62845ca63f1642ce38372933e2a4e4f2d881dc046510b5d1c44"}
- id: conv_transpose/layers/c64to64-in65x8-k1x1-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 64, 65, 8], formula: {seed: 299, low: -3, high: 3}}
    w: {shape: [64, 64, 1, 1], formula: {seed: 300, low: -8192, high: 8192}, view: offset}
    bias: {shape: [64], formula: {seed: 301, low: -3, high: 3}}
  expect: {shape: [1, 64, 65, 8], digest: "8060fc8b5e1dd7846f950f847f2e942c4e2a71808703bb310bb6aae2d19393cc"}
- id: conv_transpose/layers/g2-c6to512-in1x8-k1x3-d3x3-op2x2-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 6, 1, 8], formula: {seed: 697, low: -5, high: 5}}
    w: {shape: [6, 256, 1, 3], formula: {seed: 698, low: -5, high: 5}, view: channels-last}
    bias: {shape: [512], formula: {seed: 699, low: -30, high: 30}}
  expect: {shape: [1, 512, 3, 16], digest: "9de2a83df82dc80bbc77ed72074e877f30e07c0498ef084a77e86507a9cd499a"}
- id: conv_transpose/layers/n17-c4to8-in28x8-k4x1-d2x2-p1x1to1x5-op1x1-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 5], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [17, 4, 28, 8], formula: {seed: 216, low: -5, high: 5}, view: channel-slice}
    w: {shape: [4, 8, 4, 1], formula: {seed: 217, low: -5, high: 5}, view: channels-last}
  expect: {shape: [17, 8, 33, 3], digest: "1214d6aa100d3487c6ab3f348c025ad480477398a3bc5acc3fc73f2bb0a06076"}
- id: conv_transpose/layers/g33-c33to33-in8x87-k3x3-p1x0to1x1-bias-x-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 0, 1, 1], groups: 33}
  inputs:
    x: {shape: [1, 33, 8, 87], formula: {seed: 617, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 3, 3], formula: {seed: 618, low: -5, high: 5}}
    bias: {shape: [33], formula: {seed: 619, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [1, 33, 8, 88], digest: f90f7c05fd2fde97598bce8f609454dfd41aea5c9fbc7cb829629684c4553e6b}
- id: conv_transpose/layers/n17-c1to261-in1x3-k1x4-s2x1-p0x5to0x0-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [0, 5, 0, 0]}
  inputs:
    x: {shape: [17, 1, 1, 3], formula: {seed: 666, low: -5, high: 5}, view: stepped}
    w: {shape: [1, 261, 1, 4], formula: {seed: 667, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 261, 1, 1], digest: dde1886c5974838368a19458e890d177c75f66c495b2a5a048b4289f1af015cd}
- id: conv_transpose/layers/c4to64-in1x135-k3x3-s4x4-p1x2to1x3-bias-x-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [1, 2, 1, 3]}
  inputs:
    x: {shape: [1, 4, 1, 135], formula: {seed: 841, low: -3, high: 3}, view: channel-slice}
    w: {shape: [4, 64, 3, 3], formula: {seed: 842, low: -8192, high: 8192}}
    bias: {shape: [64], formula: {seed: 843, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 64, 1, 534], digest: b5fda86e138393b73a830fda1204502ca7b07ed1cbe00cb3d7f6e310b0cecb49}
- id: conv_transpose/layers/c15to48-in23x6-k3x3-s3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 15, 23, 6], formula: {seed: 824, low: -2, high: 2}}
    w: {shape: [15, 48, 3, 3], formula: {seed: 825, low: -2, high: 2}}
    bias: {shape: [48], formula: {seed: 826, low: -30, high: 30}}
  expect: {shape: [1, 48, 67, 16], digest: "74e247869bf13c50581b5971129ec8a1fea648b5d4714228cbc68d9a4c5222c7"}
- id: conv_transpose/layers/n2-c3to64-in1x32-k7x3-s3x3-p3x1-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [3, 1, 3, 1]}
  inputs:
    x: {shape: [2, 3, 1, 32], formula: {seed: 457, low: -3, high: 3}}
    w: {shape: [3, 64, 7, 3], formula: {seed: 458, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [64], formula: {seed: 459, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 64, 1, 94], digest: "211bf6ca0631fb51d96c987b056b7980ef0bd5e51efa7f3db14b6795837c2531"}
- id: conv_transpose/layers/c8to269-in32-k5-d6-p12-op5-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [12, 12], dilations: [6], output_padding: [5]}
  inputs:
    x: {shape: [1, 8, 32], formula: {seed: 358, low: -8192, high: 8192}}
    w: {shape: [8, 269, 5], formula: {seed: 359, low: -3, high: 3}}
    bias: {shape: [269], formula: {seed: 360, low: -3, high: 3}}
  expect: {shape: [1, 269, 37], digest: ccbd6fd9d88b304d8500049d6968296410813cab2b8b240ac4ea40f0c214d709}
- id: conv_transpose/layers/n17-g2-c2to6-in2x9x9-k4x1x4-p1x0x1to2x0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 0, 1, 2, 0, 2], groups: 2}
  inputs:
    x: {shape: [17, 2, 2, 9, 9], formula: {seed: 366, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 3, 4, 1, 4], formula: {seed: 367, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 6, 2, 9, 9], digest: "617f8223f8799f7c49600757d3a9cfa412bad433379dae05495179e08081d4c1"}
- id: conv_transpose/layers/c41to1-in12x2x7-k1x1x1-p0x0x0to2x1x4-bias-x-offset-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 0, 2, 1, 4]}
  inputs:
    x: {shape: [1, 41, 12, 2, 7], formula: {seed: 777, low: -3, high: 3}, view: offset}
    w: {shape: [41, 1, 1, 1, 1], formula: {seed: 778, low: -3, high: 3}}
    bias: {shape: [1], data: "-8"}
  out: {view: offset}
  expect: {shape: [1, 1, 10, 1, 3], digest: "28ac2e9a0f16a4591e3ea2673ebdcf410b74fd33106a3042b1d9329821517109"}
- id: conv_transpose/layers/n3-c16to16-in1x68-k3x3-s2x2-p1x0to1x1-op1x1-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 0, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 16, 1, 68], formula: {seed: 691, low: -2, high: 2}, view: channels-last}
    w: {shape: [16, 16, 3, 3], formula: {seed: 692, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 16, 2, 137], digest: "16069c2ded1034f65010f8e86870943ae2ec8d039b78456c312b2f77b2ab9814"}
- id: conv_transpose/layers/n2-c320to1-in2x2-k7x7-s2x2-p3x3-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [2, 320, 2, 2], formula: {seed: 900, low: -1, high: 1}}
    w: {shape: [320, 1, 7, 7], formula: {seed: 901, low: -1, high: 1}}
    bias: {shape: [1], data: "-20"}
  expect: {shape: [2, 1, 3, 3], digest: "3d002f0a0b47eb196aa94b393874e2f3a7505c877e9a715648494b6e99caecfc"}
- id: conv_transpose/layers/c25to4-in63x16-k3x3-p0x0to0x1
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 1]}
  inputs:
    x: {shape: [1, 25, 63, 16], formula: {seed: 967, low: -2, high: 2}}
    w: {shape: [25, 4, 3, 3], formula: {seed: 968, low: -2, high: 2}}
  expect: {shape: [1, 4, 65, 17], digest: "1e3491f68dfe2a9320dd64da84bf26ba3a94ae97bf4bda9f9a3375c06b7262fe"}
- id: conv_transpose/layers/c16to64-in4x3-k3x3-s2x2-op0x1-w-channels-last-x-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 16, 4, 3], formula: {seed: 109, low: -3, high: 3}, view: channel-slice}
    w: {shape: [16, 64, 3, 3], formula: {seed: 110, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 64, 9, 8], digest: a1b7a483564966e6e6278500f426a50086362981a0c07521ad12f32065e6821a}
- id: conv_transpose/layers/g33-c33to33-in24x24-k3x3-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1, 33, 24, 24], formula: {seed: 460, low: -8192, high: 8192}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 461, low: -3, high: 3}, view: channels-last}
    bias: {shape: [33], formula: {seed: 462, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 33, 26, 26], digest: "7d5bb1e02c5328c7a58ce58bb94fabf695433b8cbd3b505cf67c8982d76063c2"}
- id: conv_transpose/layers/n16-c32to3-in2x16-k1x5-s1x5-w-channels-last-x-channels-last-y-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 5]}
  inputs:
    x: {shape: [16, 32, 2, 16], formula: {seed: 664, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 3, 1, 5], formula: {seed: 665, low: -2, high: 2}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [16, 3, 2, 80], digest: fa3bd9c96f6602471e6660677a34391dc05a5313e98961415f901a4064de7727}
- id: conv_transpose/layers/c256to1-in3-k1-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 256, 3], formula: {seed: 446, low: -2, high: 2}, view: channels-last}
    w: {shape: [256, 1, 1], formula: {seed: 447, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3], data: 9 36 13}
- id: conv_transpose/layers/n2-c31to32-in12x12-k2x2-s2x2-p1x1to0x0-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [2, 31, 12, 12], formula: {seed: 500, low: -2, high: 2}}
    w: {shape: [31, 32, 2, 2], formula: {seed: 501, low: -2, high: 2}, view: channels-last}
    bias: {shape: [32], formula: {seed: 502, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [2, 32, 23, 23], digest: c634f42262a5b4da95c6e34163c47a2a6fa0d4477c27c6ffe7cfd1a576d35d90}
- id: conv_transpose/layers/n8-g48-c48to48-in1x1x1-k1x1x7-s3x3x3-d2x2x2-p0x0x6-op2x2x2-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [0, 0, 6, 0, 0, 6], dilations: [2, 2, 2], groups: 48, output_padding: [2, 2, 2]}
  inputs:
    x: {shape: [8, 48, 1, 1, 1], formula: {seed: 245, low: -5, high: 5}}
    w: {shape: [48, 1, 1, 1, 7], formula: {seed: 246, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 247, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [8, 48, 3, 3, 3], digest: "6cf3455393afe95c9f98e27b0760a952735c01b52a407501e246d26414a24b7c"}
- id: conv_transpose/layers/n16-c79to45-in1x1x1-k4x1x1-s2x2x2-p1x0x0to2x0x0-op0x1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [1, 0, 0, 2, 0, 0], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [16, 79, 1, 1, 1], formula: {seed: 448, low: -2, high: 2}}
    w: {shape: [79, 45, 4, 1, 1], formula: {seed: 449, low: -2, high: 2}, view: channels-last}
    bias: {shape: [45], formula: {seed: 450, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [16, 45, 1, 2, 2], digest: df7068b2f30b8447a9a42d7aea57964b93088161c0160f2fed37d897387bdc29}
- id: conv_transpose/layers/c3to45-in1x1-k1x1-s3x3-op2x2-x-channels-last-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 3, 1, 1], formula: {seed: 251, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 45, 1, 1], formula: {seed: 252, low: -8192, high: 8192}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 45, 3, 3], digest: eda13b52d23bc67db9e1b02a8030c8eae1dce40078c0ff37b8239fcb779705a0}
- id: conv_transpose/layers/n3-g16-c16to16-in4x4x40-k1x1x1-d2x2x2-p2x0x0-op1x1x1-bias-x-padded-rows-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 0, 0, 2, 0, 0], dilations: [2, 2, 2], groups: 16, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [3, 16, 4, 4, 40], formula: {seed: 119, low: -3, high: 3}, view: padded-rows}
    w: {shape: [16, 1, 1, 1, 1], formula: {seed: 120, low: -8192, high: 8192}}
    bias: {shape: [16], formula: {seed: 121, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 16, 1, 5, 41], digest: "5dbbcb49deba01324bd5200a5d8f13200b87bbb5fe9aa76319a984d8d95d7565"}
- id: conv_transpose/layers/n16-g5-c195to100-in2-k3-s2-d3-p3-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [3, 3], dilations: [3], groups: 5}
  inputs:
    x: {shape: [16, 195, 2], formula: {seed: 21, low: -2, high: 2}, view: channels-last}
    w: {shape: [195, 20, 3], formula: {seed: 22, low: -2, high: 2}, view: channels-last}
  expect: {shape: [16, 100, 3], digest: "822f4b56b1e46e1ce14f3d256f3f8d6f4f24e8fca1a896752c9b283ea39b5a17"}
- id: conv_transpose/layers/n8-g2-c2to2-in19x39-k1x1-s2x1-d4x1-p0x1-bias-x-channels-last-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [0, 1, 0, 1], dilations: [4, 1], groups: 2}
  inputs:
    x: {shape: [8, 2, 19, 39], formula: {seed: 222, low: -9, high: 9}, view: channels-last}
    w: {shape: [2, 1, 1, 1], data: -2 6}
    bias: {shape: [2], data: -4 12}
  out: {view: offset, fill: finite}
  expect: {shape: [8, 2, 37, 37], digest: "9085e15ee1179d0258ad0b34efe2bcd2703a9d0a5e7b8c10430657e82554c2f2"}
- id: conv_transpose/layers/c21to16-in12x45-k3x3-p1x1-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 21, 12, 45], formula: {seed: 51, low: -3, high: 3}, view: channels-last}
    w: {shape: [21, 16, 3, 3], formula: {seed: 52, low: -536870912, high: 536870912}}
    bias: {shape: [16], formula: {seed: 53, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 12, 45], digest: b8fe2e51b94904149069c3a7951429639b6e1c5ec566046811d7aa11cecc2386}
- id: conv_transpose/layers/n3-c3to1-in2x22x3-k3x7x7-s2x1x1-d2x2x2-op1x1x1-w-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1, 1], dilations: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 2, 22, 3], formula: {seed: 658, low: -8192, high: 8192}}
    w: {shape: [3, 1, 3, 7, 7], formula: {seed: 659, low: -3, high: 3}, view: stepped}
  expect: {shape: [3, 1, 8, 35, 16], digest: "6cb91f759cf856e84a500ddc25ae3ddc0d35d66c0236ad1c4fdccbde198dedd7"}
- id: conv_transpose/layers/g48-c48to48-in22x2-k4x4-s3x3-p1x1to2x2-op1x0-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [1, 1, 2, 2], groups: 48, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 48, 22, 2], formula: {seed: 767, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 4, 4], formula: {seed: 768, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 769, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 48, 65, 4], digest: "0e4e9104d96841053dffe82ccc68658da3b6c1383ce06249123ae2331f9f3d93"}
- id: conv_transpose/layers/g48-c48to48-in1x61-k5x5-d3x3-p2x4to0x1-op1x1-bias-w-stepped-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 4, 0, 1], dilations: [3, 3], groups: 48, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 48, 1, 61], formula: {seed: 342, low: -3, high: 3}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 343, low: -3, high: 3}, view: stepped}
    bias: {shape: [48], formula: {seed: 344, low: -30, high: 30}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 48, 12, 69], digest: "001cd1414c13d504c52037043d8a8d3f2afb8b393399e451137442bb6020bd6e"}
- id: conv_transpose/layers/c64to15-in3x64-k3x3-p1x1-x-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 3, 64], formula: {seed: 757, low: -1, high: 1}, view: channel-slice}
    w: {shape: [64, 15, 3, 3], formula: {seed: 758, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 15, 3, 64], digest: "802954def402ae3c01b94007c05529668dbbbc13da10027f8e76413823185b5c"}
- id: conv_transpose/layers/n3-c3to1-in5x128-k5x5-s2x2-d2x2-p4x4to3x3-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [4, 4, 3, 3], dilations: [2, 2]}
  inputs:
    x: {shape: [3, 3, 5, 128], formula: {seed: 957, low: -3, high: 3}}
    w: {shape: [3, 1, 5, 5], formula: {seed: 958, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], data: "18"}
  out: {view: channels-last}
  expect: {shape: [3, 1, 10, 256], digest: "38875c6fd01e1af564db30518adfc415c4818ec4fbd55ead9f9fafce688b95a8"}
- id: conv_transpose/layers/n8-g8-c32to64-in1x15-k4x4-p1x1-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [8, 32, 1, 15], formula: {seed: 913, low: -3, high: 3}}
    w: {shape: [32, 8, 4, 4], formula: {seed: 914, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 64, 2, 16], digest: e7995ee9b7107c4138536d69d9932d0a61aaad56a4c202aec103beebb3e03ce4}
- id: conv_transpose/layers/c3to3-in133x1x1-k1x1x1-s4x4x4-op3x1x1-bias-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4, 4], output_padding: [3, 1, 1]}
  inputs:
    x: {shape: [1, 3, 133, 1, 1], formula: {seed: 429, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 3, 1, 1, 1], data: 4 -2 -2 4 4 -5 -3 3 3, view: channels-last}
    bias: {shape: [3], data: -8 -20 -12}
  out: {view: stepped}
  expect: {shape: [1, 3, 532, 2, 2], digest: dccb639c9e9b90b69c42072b336f879ac67e85444eee736cb6c63614fac0d7d1}
- id: conv_transpose/layers/n8-c1to1-in21x47-k3x3-s3x3-d2x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], dilations: [2, 2]}
  inputs:
    x: {shape: [8, 1, 21, 47], formula: {seed: 542, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1, 1, 3, 3], formula: {seed: 543, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [8, 1, 65, 143], digest: "1d21fdd061eec0e4801340bbeca76314eeece4b592d647bd15b8c92893d9db22"}
- id: conv_transpose/layers/n16-g2-c50to26-in1x3-k5x5-d2x2-p0x1to1x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 1, 1, 2], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [16, 50, 1, 3], formula: {seed: 132, low: -1, high: 1}}
    w: {shape: [50, 13, 5, 5], formula: {seed: 133, low: -1, high: 1}}
  expect: {shape: [16, 26, 8, 8], digest: "1fb6999389b6b2c527e31bfd116cc0e441f3290cc8367705515c6b1bc0dc3394"}
- id: conv_transpose/layers/n2-c69to1-in19x28-k9x1-s9x1-p2x4-op8x0-bias-w-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [9, 1], pads: [2, 4, 2, 4], output_padding: [8, 0]}
  inputs:
    x: {shape: [2, 69, 19, 28], formula: {seed: 382, low: -1, high: 1}}
    w: {shape: [69, 1, 9, 1], formula: {seed: 383, low: -1, high: 1}, view: offset}
    bias: {shape: [1], data: "-26"}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 1, 175, 20], digest: d0cdd58e91afc3132bd7c4865f9597dcb070b6b5d351e57894d08b3c0dc5b6e6}
- id: conv_transpose/layers/n16-c16to16-in1x21-k2x2-s11x4-p0x1-w-channel-slice-x-offset-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [11, 4], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [16, 16, 1, 21], formula: {seed: 936, low: -8192, high: 8192}, view: offset}
    w: {shape: [16, 16, 2, 2], formula: {seed: 937, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [16, 16, 2, 80], digest: "3cade9b7d2aa3fc79c131478cda600311f239d218e380f6887342e67037e3288"}
- id: conv_transpose/layers/n3-c3to288-in4x2-k3x3-s4x2-p4x2to3x3-op0x1-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 2], pads: [4, 2, 3, 3], output_padding: [0, 1]}
  inputs:
    x: {shape: [3, 3, 4, 2], formula: {seed: 366, low: -3, high: 3}}
    w: {shape: [3, 288, 3, 3], formula: {seed: 367, low: -3, high: 3}, view: channels-last}
    bias: {shape: [288], formula: {seed: 368, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 288, 8, 1], digest: c3323e9ef5ae401402cd5c7243e804463c6bbf1d7740583f62468507fdd0d075}
- id: conv_transpose/layers/c3to16-in2x67-k1x1-s4x2-bias-w-offset-x-padded-rows-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 2]}
  inputs:
    x: {shape: [1, 3, 2, 67], formula: {seed: 421, low: -5, high: 5}, view: padded-rows}
    w: {shape: [3, 16, 1, 1], formula: {seed: 422, low: -5, high: 5}, view: offset}
    bias: {shape: [16], formula: {seed: 423, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [1, 16, 5, 133], digest: "45842d3967f9a77e8014e1da821d2fcc7a1863399d71e8cfe021e49821a8d817"}
- id: conv_transpose/layers/n8-c3to3-in1x79-k3x3-s2x2-p0x0to0x1-op1x1-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 0, 0, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 3, 1, 79], formula: {seed: 262, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 3, 3], formula: {seed: 263, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 3, 4, 159], digest: a3ddcb42eab410fb461972ade267914c9be9d6e483a514b6cf223aa4dcca3d8b}
- id: conv_transpose/layers/g2-c16to66-in14x28-k1x1-s2x1-d2x2-p1x1to1x2-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [1, 1, 1, 2], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 16, 14, 28], formula: {seed: 836, low: -5, high: 5}, view: transposed}
    w: {shape: [16, 33, 1, 1], formula: {seed: 837, low: -5, high: 5}}
  expect: {shape: [1, 66, 25, 25], digest: "7df748621fb1cfc0d18da1d68fa1c564164afe98c564c9711588b3767cdb8170"}
- id: conv_transpose/layers/c44to12-in3x3-k5x5-s2x2-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 44, 3, 3], formula: {seed: 245, low: -1, high: 1}}
    w: {shape: [44, 12, 5, 5], formula: {seed: 246, low: -1, high: 1}}
    bias: {shape: [12], data: 16 18 14 30 6 12 10 -4 -16 20 -16 22}
  out: {view: channels-last}
  expect: {shape: [1, 12, 9, 9], digest: cf7c3c767b104f3fdc2b6bc6e576aa96b4a6996dcd1c588f2e2dccaf767f0a44}
- id: conv_transpose/layers/c1to264-in2x3-k4x4-s2x1-d6x6-p9x9-op5x5-w-channel-slice-x-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [9, 9, 9, 9], dilations: [6, 6], output_padding: [5, 5]}
  inputs:
    x: {shape: [1, 1, 2, 3], formula: {seed: 884, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [1, 264, 4, 4], formula: {seed: 885, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 264, 8, 8], digest: "0e67d468c15b4b0b2dd62473dc5342160a7c35228acc4253ca3e988577e6efb9"}
- id: conv_transpose/layers/c3to3-in26x32-k4x4-s3x1-d3x3-p3x4to4x5-op2x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 1], pads: [3, 4, 4, 5], dilations: [3, 3], output_padding: [2, 1]}
  inputs:
    x: {shape: [1, 3, 26, 32], formula: {seed: 596, low: -536870912, high: 536870912}}
    w: {shape: [3, 3, 4, 4], formula: {seed: 597, low: -3, high: 3}}
    bias: {shape: [3], formula: {seed: 598, low: -3, high: 3}}
  expect: {shape: [1, 3, 80, 33], digest: af48674498309dc266b2507b539d8e4bdf29e664c5358d84f37555d6952f72ed}
- id: conv_transpose/layers/c3to16-in103x6-k1x3-s2x2-p0x8to3x2-bias-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 8, 3, 2]}
  inputs:
    x: {shape: [1, 3, 103, 6], formula: {seed: 629, low: -5, high: 5}, view: channel-slice}
    w: {shape: [3, 16, 1, 3], formula: {seed: 630, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 631, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 202, 3], digest: b60bc59f85e7eddfa9a12c356d03290a464c252d0f038ead2461daa4654fd101}
- id: conv_transpose/layers/n2-g2-c2to516-in1x16-k3x3-s1x2-p1x0to1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 2], pads: [1, 0, 1, 1], groups: 2}
  inputs:
    x: {shape: [2, 2, 1, 16], formula: {seed: 473, low: -5, high: 5}}
    w: {shape: [2, 258, 3, 3], formula: {seed: 474, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [2, 516, 1, 32], digest: aa75818e56e6cde4f78ed046e23b89e276ba495fc0956f5f3b4ca7461ce8a12f}
- id: conv_transpose/layers/n17-c4to4-in33x4-k3x3-p1x1-w-transposed-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [17, 4, 33, 4], formula: {seed: 681, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 4, 3, 3], formula: {seed: 682, low: -8192, high: 8192}, view: transposed}
  out: {view: transposed}
  expect: {shape: [17, 4, 33, 4], digest: b904732bed9880777a0a6fd7931526a51513f82615752049d39a867b018f8db6}
- id: conv_transpose/layers/n3-c3to140-in5x32-k1x1-p3x4to0x1-y-offset
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [3, 4, 0, 1]}
  inputs:
    x: {shape: [3, 3, 5, 32], formula: {seed: 25, low: -5, high: 5}}
    w: {shape: [3, 140, 1, 1], formula: {seed: 26, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [3, 140, 2, 27], digest: "1dea44093d5dd074b91766ceaa3156f0b59b4baba3e7f5502dc9231855a11740"}
- id: conv_transpose/layers/n2-g2-c82to64-in32-k4-s3-d4-p6-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], pads: [6, 6], dilations: [4], groups: 2}
  inputs:
    x: {shape: [2, 82, 32], formula: {seed: 222, low: -8192, high: 8192}}
    w: {shape: [82, 32, 4], formula: {seed: 223, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 64, 94], digest: c7b8d535fd47cc858c9f37f2c7809e38cb45dd4d02863c70eaf0b1cf4517bfe9}
- id: conv_transpose/layers/n2-g33-c33to33-in4x7x32-k1x1x1-s2x2x2-p4x2x8to3x1x0-op1x1x1-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2, 2], pads: [4, 2, 8, 3, 1, 0], groups: 33, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [2, 33, 4, 7, 32], formula: {seed: 768, low: -9, high: 9}}
    w: {shape: [33, 1, 1, 1, 1], formula: {seed: 769, low: -9, high: 9}, view: stepped}
    bias: {shape: [33], formula: {seed: 770, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [2, 33, 1, 11, 56], digest: "02b3f09e30ab90a3ab3808bd6be0c6be6832b41ab903dd5ba8db29e000f6a4a8"}
- id: conv_transpose/layers/n16-c192to21-in1x1-k3x3-p1x1-bias-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 192, 1, 1], formula: {seed: 211, low: -1, high: 1}, view: channel-slice}
    w: {shape: [192, 21, 3, 3], formula: {seed: 212, low: -1, high: 1}}
    bias: {shape: [21], data: 6 28 16 8 -30 12 18 -16 22 -14 -8 12 30 14 20 24 18 -12 -26 20 -6}
  expect: {shape: [16, 21, 1, 1], digest: d915a52e5ffc9b47b3a0ff635cd7a3571b93e31037a0478a3d5f50b12c5afc51}
- id: conv_transpose/layers/n16-c64to64-in3-k4-s4-d2-op1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [16, 64, 3], formula: {seed: 630, low: -536870912, high: 536870912}}
    w: {shape: [64, 64, 4], formula: {seed: 631, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 64, 16], digest: "82816fe0cb7743954ac0ccf1d6700c98ca26187b18bbf015635d75c37f757c3b"}
- id: conv_transpose/layers/n16-g2-c128to2-in16-k3-s4-p1-op1-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4], pads: [1, 1], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [16, 128, 16], formula: {seed: 45, low: -2, high: 2}, view: channels-last}
    w: {shape: [128, 1, 3], formula: {seed: 46, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [16, 2, 62], digest: "66991b7c054dd2feb66cd06c1417fad829b5b5d9365ee17edc9883149310d5e6"}
- id: conv_transpose/layers/n16-g129-c129to387-in1x1-k3x3-d4x2-p4x2-bias-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [4, 2, 4, 2], dilations: [4, 2], groups: 129}
  inputs:
    x: {shape: [16, 129, 1, 1], formula: {seed: 702, low: -5, high: 5}, view: transposed}
    w: {shape: [129, 3, 3, 3], formula: {seed: 703, low: -5, high: 5}}
    bias: {shape: [387], formula: {seed: 704, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [16, 387, 1, 1], digest: "2f06da431ddecf7c180d58a0c864f12b56f091123bd9c4392a72d45a8c7f3f02"}
- id: conv_transpose/layers/g3-c24to87-in14x14-k1x1-w-channels-last-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 3}
  inputs:
    x: {shape: [1, 24, 14, 14], formula: {seed: 975, low: -3, high: 3}, view: offset}
    w: {shape: [24, 29, 1, 1], formula: {seed: 976, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 87, 14, 14], digest: b25058bf110ccfe56c4bbe8d37a076d70a227ca0a615b8f3193e9bf4c45949d2}
- id: conv_transpose/layers/c29to31-in1x64-k4x4-s4x4-p1x5to0x1-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [1, 5, 0, 1]}
  inputs:
    x: {shape: [1, 29, 1, 64], formula: {seed: 708, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [29, 31, 4, 4], formula: {seed: 709, low: -3, high: 3}}
    bias: {shape: [31], formula: {seed: 710, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 31, 3, 250], digest: ebf6433297f43a10a0fe96a77778ab793ef838669d9023474f8ef41f54011006}
- id: conv_transpose/layers/g2-c2to4-in7x11x7-k4x5x3-s2x2x2-op0x1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], groups: 2, output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [1, 2, 7, 11, 7], formula: {seed: 587, low: -3, high: 3}}
    w: {shape: [2, 2, 4, 5, 3], formula: {seed: 588, low: -3, high: 3}, view: channels-last}
    bias: {shape: [4], data: -10 -22 16 -2}
  expect: {shape: [1, 4, 16, 26, 16], digest: "2401eaf5c10735ccef413e0e4733330db72b7282969dd35adcad276278b965f8"}
- id: conv_transpose/layers/n8-c32to4-in33x4-k1x1-s4x4-w-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [8, 32, 33, 4], formula: {seed: 516, low: -3, high: 3}}
    w: {shape: [32, 4, 1, 1], formula: {seed: 517, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [8, 4, 129, 13], digest: "1074636989ab4bc7080d9b1e4b98690ae1c906631de9887acd9e9e46c6463d00"}
- id: conv_transpose/layers/n16-c80to8-in3x3-k1x9-s1x9-p0x0to2x4-op0x7-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [1, 9], pads: [0, 0, 2, 4], output_padding: [0, 7]}
  inputs:
    x: {shape: [16, 80, 3, 3], formula: {seed: 730, low: -1, high: 1}, view: channels-last}
    w: {shape: [80, 8, 1, 9], formula: {seed: 731, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 8, 1, 30], digest: "9a44966dccafc3529b4fd7df8ef2b8a226e52bda8f7fab71e9504e926d94cbf8"}
- id: conv_transpose/layers/c3to13-in17x8-k6x6-s4x4-op3x3-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 3, 17, 8], formula: {seed: 501, low: -2, high: 2}}
    w: {shape: [3, 13, 6, 6], formula: {seed: 502, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 13, 73, 37], digest: "579d50f871c26a4e379c340ac649ea986d105e200db1fcd2820e11322c21cc12"}
- id: conv_transpose/layers/n3-g16-c16to64-in139-k3-d2-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [2], groups: 16}
  inputs:
    x: {shape: [3, 16, 139], formula: {seed: 92, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 4, 3], formula: {seed: 93, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 94, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 64, 143], digest: "852741d375626efb66e8cdd5ec2d66c144e67a21075cf5df72d312ee831b5f14"}
- id: conv_transpose/layers/c64to3-in6x96-k2x2-s2x2-bias-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 64, 6, 96], formula: {seed: 966, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 3, 2, 2], formula: {seed: 967, low: -3, high: 3}, view: stepped}
    bias: {shape: [3], formula: {seed: 968, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 3, 12, 192], digest: "50299c1da4110df8f97b9394dad488f649f9f81b5f4d293664be344baf3089cb"}
- id: conv_transpose/layers/n3-c96to4-in1x69-k3x3-p1x1to0x0-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [3, 96, 1, 69], formula: {seed: 709, low: -1, high: 1}}
    w: {shape: [96, 4, 3, 3], formula: {seed: 710, low: -1, high: 1}}
    bias: {shape: [4], data: 8 -30 -28 10}
  expect: {shape: [3, 4, 2, 70], digest: e78d7823353bbe7d1c3ebbccfd3eb3ee79df3946a1467c4a4585b08f794668af}
- id: conv_transpose/layers/n8-g2-c26to6-in8x8-k2x2-s2x2-op1x1-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [8, 26, 8, 8], formula: {seed: 790, low: -536870912, high: 536870912}}
    w: {shape: [26, 3, 2, 2], formula: {seed: 791, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 6, 17, 17], digest: "425588f176e47a71a78ad6536c352c42af93e430c1cda95bba7edf28a239fd39"}
- id: conv_transpose/layers/n2-c16to44-in134-k5-s3-d6-op5-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [6], output_padding: [5]}
  inputs:
    x: {shape: [2, 16, 134], formula: {seed: 897, low: -3, high: 3}}
    w: {shape: [16, 44, 5], formula: {seed: 898, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [44], formula: {seed: 899, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 44, 429], digest: "6abbd0651075140f4ba6bd312c5bceac3d75d233ed88f550b383d9b1680162b5"}
- id: conv_transpose/layers/n16-c3to1-in1x1x144-k1x1x1-s4x2x2-op0x0x1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 2, 2], output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [16, 3, 1, 1, 144], formula: {seed: 723, low: -3, high: 3}}
    w: {shape: [3, 1, 1, 1, 1], formula: {seed: 724, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 1, 288], digest: ebfcabcfcf9327b11d796efe03c4cc9d9a9b75dad9db066dc964b224589e7971}
- id: conv_transpose/layers/c45to64-in22x1-k3x3-s3x3-bias-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 45, 22, 1], formula: {seed: 633, low: -3, high: 3}}
    w: {shape: [45, 64, 3, 3], formula: {seed: 634, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [64], formula: {seed: 635, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 66, 3], digest: "83388b95204e7450c569106948e8cf52583d2b1ca1bc445884229240bb794922"}
- id: conv_transpose/layers/c8to44-in68x3-k3x3-p0x1to0x0-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [1, 8, 68, 3], formula: {seed: 636, low: -536870912, high: 536870912}}
    w: {shape: [8, 44, 3, 3], formula: {seed: 637, low: -3, high: 3}}
    bias: {shape: [44], formula: {seed: 638, low: -3, high: 3}}
  expect: {shape: [1, 44, 70, 4], digest: "11cdcfc348d91b78b99a955530cfdcb04c13287c73edb924fa4ca74f7edc50b6"}
- id: conv_transpose/layers/n3-g2-c64to128-in4-k6-p3-bias-x-stepped-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [3, 3], groups: 2}
  inputs:
    x: {shape: [3, 64, 4], formula: {seed: 345, low: -2, high: 2}, view: stepped}
    w: {shape: [64, 64, 6], formula: {seed: 346, low: -2, high: 2}}
    bias: {shape: [128], formula: {seed: 347, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [3, 128, 3], digest: cef743daf7b3b5d73b743822f98c38c6fe40705855487be31be02d8529a075bb}
- id: conv_transpose/layers/n16-c96to32-in1x1-k2x2-s2x2-p0x0to1x1-op0x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 96, 1, 1], formula: {seed: 959, low: -3, high: 3}}
    w: {shape: [96, 32, 2, 2], formula: {seed: 960, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 32, 1, 2], digest: "613bc1f77a592cafba29f6bff16e653c8919c4de625870a39fcbfbde0cb5161f"}
- id: conv_transpose/layers/c25to64-in11x47-k1x1-s1x2-op0x1-w-stepped-x-offset-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 25, 11, 47], formula: {seed: 520, low: -8192, high: 8192}, view: offset}
    w: {shape: [25, 64, 1, 1], formula: {seed: 521, low: -3, high: 3}, view: stepped}
  out: {view: offset}
  expect: {shape: [1, 64, 11, 94], digest: "54c275417a51d9ae00911f3adfab3bc612907d1a43dbbced1fad1b28222fbed5"}
- id: conv_transpose/layers/n8-c3to1-in16x16-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [8, 3, 16, 16], formula: {seed: 237, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 1, 3, 3], formula: {seed: 238, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 1, 48, 48], digest: "9617347c26feda4d61cb9224cd52b724b398a18759249341885a0eb2b4e9ea01"}
- id: conv_transpose/layers/c267to80-in2x7-k1x1-s4x4-d4x3-op3x3-w-channels-last-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], dilations: [4, 3], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 267, 2, 7], formula: {seed: 224, low: -8192, high: 8192}, view: transposed}
    w: {shape: [267, 80, 1, 1], formula: {seed: 225, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 80, 8, 28], digest: "8291d0bcd788979c890d416b3fa08f4d1df3a314ef389515789a348aed093d10"}
- id: conv_transpose/layers/g130-c130to390-in2x1x8-k2x7x1-s2x1x2-p2x3x5to1x2x8-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1, 2], pads: [2, 3, 5, 1, 2, 8], groups: 130}
  inputs:
    x: {shape: [1, 130, 2, 1, 8], formula: {seed: 481, low: -3, high: 3}, view: padded-rows}
    w: {shape: [130, 3, 2, 7, 1], formula: {seed: 482, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 390, 1, 2, 2], digest: "5b0d0edaa153b546904d010cbd2293cc3793ac35ab6b0771bf38896cade19418"}
- id: conv_transpose/layers/c16to13-in33x32-k3x3-s2x2-p1x1-op1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 16, 33, 32], formula: {seed: 687, low: -2, high: 2}}
    w: {shape: [16, 13, 3, 3], formula: {seed: 688, low: -2, high: 2}, view: channels-last}
    bias: {shape: [13], formula: {seed: 689, low: -30, high: 30}}
  expect: {shape: [1, 13, 66, 64], digest: "8599c2a5f0f69a6ff8cf50181aabd5a4e6ddbe2c4a77d1648c1c1287b22f4fc3"}
- id: conv_transpose/layers/n3-g16-c16to16-in1x27x5-k3x3x3-s3x3x3-d3x3x3-p3x9x9
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [3, 9, 9, 3, 9, 9], dilations: [3, 3, 3], groups: 16}
  inputs:
    x: {shape: [3, 16, 1, 27, 5], formula: {seed: 850, low: -3, high: 3}}
    w: {shape: [16, 1, 3, 3, 3], formula: {seed: 851, low: -3, high: 3}}
  expect: {shape: [3, 16, 1, 67, 1], digest: "61c86287bb6473a646bd86e0d7004cce17e7ca196fab803ef379b036904fb8d0"}
- id: conv_transpose/layers/n16-g2-c8to2-in1x31-k7x7-s3x3-d6x6-p18x18-op3x3-bias-w-channel-slice-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [18, 18, 18, 18], dilations: [6, 6], groups: 2, output_padding: [3, 3]}
  inputs:
    x: {shape: [16, 8, 1, 31], formula: {seed: 395, low: -2, high: 2}, view: channels-last}
    w: {shape: [8, 1, 7, 7], formula: {seed: 396, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [2], data: -26 6}
  out: {view: stepped}
  expect: {shape: [16, 2, 4, 94], digest: f1ea7c586aa10331e95931d278739c9e0dc729933fc57a6969cb3b4b6cf33e2c}
- id: conv_transpose/layers/c16to29-in8x8-k5x5-s2x2-p2x2-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 16, 8, 8], formula: {seed: 564, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [16, 29, 5, 5], formula: {seed: 565, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 29, 15, 15], digest: "097308a02d3f5fbf3755df54ddef68610d9b98e1f013f6019e4c39f4a67d03e3"}
- id: conv_transpose/layers/c1to144-in8x8-k3x3-d2x2-p4x4to0x0-op1x1-bias-w-stepped-x-channels-last-y-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4, 0, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 1, 8, 8], formula: {seed: 664, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 144, 3, 3], formula: {seed: 665, low: -3, high: 3}, view: stepped}
    bias: {shape: [144], formula: {seed: 666, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 144, 9, 9], digest: "83aa419905022adb0bb560c5ca10d05d6d20ce96f94cdf37a0891e75f9c1b8bf"}
- id: conv_transpose/layers/n16-g2-c2to2-in1x1x160-k1x1x1-s4x4x4
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4, 4], groups: 2}
  inputs:
    x: {shape: [16, 2, 1, 1, 160], formula: {seed: 767, low: -9, high: 9}}
    w: {shape: [2, 1, 1, 1, 1], data: -6 -1}
  expect: {shape: [16, 2, 1, 1, 637], digest: "1823b86ae231eca47c07c437bdce619a27016d2f03b172aa79f47beea5b86013"}
- id: conv_transpose/layers/n8-c3to21-in9x16-k1x7-s1x2-p0x3-bias-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 3, 0, 3]}
  inputs:
    x: {shape: [8, 3, 9, 16], formula: {seed: 198, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [3, 21, 1, 7], formula: {seed: 199, low: -3, high: 3}}
    bias: {shape: [21], formula: {seed: 200, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 21, 9, 31], digest: b51f13bd744869038f4654f502e0bc242dc1311ea413717fd2fdbb3f13cc36f6}
- id: conv_transpose/layers/n3-g16-c16to16-in4x48-k3x3-p1x1-w-stepped-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [3, 16, 4, 48], formula: {seed: 119, low: -5, high: 5}, view: channel-slice}
    w: {shape: [16, 1, 3, 3], formula: {seed: 120, low: -5, high: 5}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 16, 4, 48], digest: "964c78e14462c445aeb5222c8ee965f742a2a80e002b33cce6ba8ba240839c01"}
- id: conv_transpose/layers/c80to64-in32-k5-s5-w-channels-last-x-offset-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [5]}
  inputs:
    x: {shape: [1, 80, 32], formula: {seed: 357, low: -3, high: 3}, view: offset}
    w: {shape: [80, 64, 5], formula: {seed: 358, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 64, 160], digest: "53757ee17ab2c730f4c42b099bda46d5a6c35e8ab4969207e015fa99c08cc516"}
- id: conv_transpose/layers/n3-g48-c48to48-in29-k5-s2-d2-p4-op1-x-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [4, 4], dilations: [2], groups: 48, output_padding: [1]}
  inputs:
    x: {shape: [3, 48, 29], formula: {seed: 218, low: -5, high: 5}, view: transposed}
    w: {shape: [48, 1, 5], formula: {seed: 219, low: -5, high: 5}}
  expect: {shape: [3, 48, 58], digest: "9c395409b9e517e0559a9d0c5cc485be61785edd9cbdc43f605f7dae472a15bf"}
- id: conv_transpose/layers/n9-c13to16-in1x1-k7x7-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [9, 13, 1, 1], formula: {seed: 674, low: -1, high: 1}}
    w: {shape: [13, 16, 7, 7], formula: {seed: 675, low: -1, high: 1}, view: channels-last}
    bias: {shape: [16], formula: {seed: 676, low: -30, high: 30}}
  expect: {shape: [9, 16, 7, 7], digest: "3bc6d22940445443ae06ae23806e749968d939fe831044bb1cd1061e7db5525a"}
- id: conv_transpose/layers/n8-c64to13-in32-k4-s3-d2-p3to2-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3], pads: [3, 2], dilations: [2]}
  inputs:
    x: {shape: [8, 64, 32], formula: {seed: 106, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 13, 4], formula: {seed: 107, low: -2, high: 2}}
    bias: {shape: [13], formula: {seed: 108, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [8, 13, 95], digest: afb7f7d927c71835381d7cdc879b26244e8733de1e2a518e207a92a25fba98a3}
- id: conv_transpose/layers/c3to96-in1x7-k7x7-s2x2-p2x2to3x3-bias-w-channels-last-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    x: {shape: [1, 3, 1, 7], formula: {seed: 417, low: -3, high: 3}, view: offset}
    w: {shape: [3, 96, 7, 7], formula: {seed: 418, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [96], formula: {seed: 419, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 96, 2, 14], digest: "224d664814b0727113eb76f25a3271097d5edf3e214cdbe6044fd64c7b333835"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k7x3-s7x3-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [7, 3], groups: 48}
  inputs:
    x: {shape: [16, 48, 1, 1], formula: {seed: 235, low: -3, high: 3}}
    w: {shape: [48, 1, 7, 3], formula: {seed: 236, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 48, 7, 3], digest: "84e90db78d718d4701150254bc4520845397b2852b8860282bcfcf620fec1c0e"}
- id: conv_transpose/layers/n3-c64to8-in1x4x8-k1x1x7-s3x3x3-p0x0x3-bias-w-offset-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 3]}
  inputs:
    x: {shape: [3, 64, 1, 4, 8], formula: {seed: 41, low: -3, high: 3}, view: transposed}
    w: {shape: [64, 8, 1, 1, 7], formula: {seed: 42, low: -8192, high: 8192}, view: offset}
    bias: {shape: [8], formula: {seed: 43, low: -3, high: 3}}
  expect: {shape: [3, 8, 1, 10, 22], digest: cd0f3952ac75e9ad134dae794763d1570b5f4109e8aa7493e849a4373d42638d}
- id: conv_transpose/layers/n3-g5-c80to65-in1x29-k7x1-s2x1-d2x2-p6x0-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], pads: [6, 0, 6, 0], dilations: [2, 2], groups: 5}
  inputs:
    x: {shape: [3, 80, 1, 29], formula: {seed: 610, low: -2, high: 2}}
    w: {shape: [80, 13, 7, 1], formula: {seed: 611, low: -2, high: 2}, view: channels-last}
    bias: {shape: [65], formula: {seed: 612, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [3, 65, 1, 29], digest: "6b2a959a1b6b2ca3fb6d4645df3f0cad29fc0210b0c42845c167ac47c820784d"}
- id: conv_transpose/layers/g8-c240to8-in8x8-k2x2-d2x2-p0x0to1x1-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 1], dilations: [2, 2], groups: 8}
  inputs:
    x: {shape: [1, 240, 8, 8], formula: {seed: 8, low: -2, high: 2}, view: channels-last}
    w: {shape: [240, 1, 2, 2], formula: {seed: 9, low: -2, high: 2}}
  expect: {shape: [1, 8, 9, 9], digest: c20b32f7ec086f9a5ea293d95abcfa487143f88bf8f19b4314c9a72fb717634e}
- id: conv_transpose/layers/n16-c1to1-in3x192-k1x1-x-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16, 1, 3, 192], formula: {seed: 184, low: -9, high: 9}, view: padded-rows}
    w: {shape: [1, 1, 1, 1], data: "1"}
  expect: {shape: [16, 1, 3, 192], digest: "54d6790abc54ab3e7d7894a704dfd31c4cbe4c924c56f5cea12250b80b6a94e6"}
- id: conv_transpose/layers/n3-g3-c69to39-in4x2-k3x3-s3x3-op1x1-bias-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], groups: 3, output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 69, 4, 2], formula: {seed: 67, low: -2, high: 2}, view: channel-slice}
    w: {shape: [69, 13, 3, 3], formula: {seed: 68, low: -2, high: 2}}
    bias: {shape: [39], formula: {seed: 69, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 39, 13, 7], digest: "0628d7f97c39fefb53c866e853dcb0a827d8bb3aba0ce3037f92235c07760069"}
- id: conv_transpose/layers/n8-g4-c276to4-in1x15-k3x3-s3x3-op2x2-bias-w-channel-slice-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 4, output_padding: [2, 2]}
  inputs:
    x: {shape: [8, 276, 1, 15], formula: {seed: 471, low: -1, high: 1}, view: channels-last}
    w: {shape: [276, 1, 3, 3], formula: {seed: 472, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [4], data: 12 28 12 14}
  expect: {shape: [8, 4, 5, 47], digest: "01c39278d3348d04182ac7995d8c87b611231ced53cb9b5a3308c026ddfe01ee"}
- id: conv_transpose/layers/c1to4-in32x32-k7x7-x-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 32, 32], formula: {seed: 894, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [1, 4, 7, 7], formula: {seed: 895, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 4, 38, 38], digest: "3fcb6cecdc93bdd1dc9c1a0db3e6e3c502eec7bada480f61367bada82bd08ea9"}
- id: conv_transpose/layers/n3-c32to32-in1x8-k5x5-s2x2-op1x1-x-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [3, 32, 1, 8], formula: {seed: 736, low: -1, high: 1}, view: transposed}
    w: {shape: [32, 32, 5, 5], formula: {seed: 737, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 32, 6, 20], digest: "1f56ae397fb137c7cf945b0dab4bd423a24f2dc3f70208fb96dc8d4de74132ab"}
- id: conv_transpose/layers/c20to4-in1x2x1-k4x4x4-s3x3x3-p1x0x1to1x1x0-op0x2x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [1, 0, 1, 1, 1, 0], output_padding: [0, 2, 1]}
  inputs:
    x: {shape: [1, 20, 1, 2, 1], formula: {seed: 378, low: -1, high: 1}}
    w: {shape: [20, 4, 4, 4, 4], formula: {seed: 379, low: -1, high: 1}}
    bias: {shape: [4], data: -28 -28 2 10}
  out: {view: channels-last}
  expect: {shape: [1, 4, 2, 8, 4], digest: "7e0ea65ea26a854dde3eed248bdcd9f3b3ed2b4608eef477946eaa7737493a93"}
- id: conv_transpose/layers/n2-g2-c8to64-in1x1x45-k3x3x3-s3x3x3-p1x1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [2, 8, 1, 1, 45], formula: {seed: 130, low: -2, high: 2}}
    w: {shape: [8, 32, 3, 3, 3], formula: {seed: 131, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 132, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [2, 64, 1, 1, 133], digest: "935f0014bcfe60cd948ec37a9f7d188678cf2bdd064138c69f4cf7b361ee4123"}
- id: conv_transpose/layers/n16-g2-c2to2-in1x38x7-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [16, 2, 1, 38, 7], formula: {seed: 874, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 1, 1, 1, 1], formula: {seed: 875, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 2, 1, 75, 13], digest: "7e5d325dd484786c865a48cb2f90a25d67cb189efba3ca450ef811af70e28613"}
- id: conv_transpose/layers/c1to32-in32x32-k3x3-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 1, 32, 32], formula: {seed: 117, low: -5, high: 5}, view: stepped}
    w: {shape: [1, 32, 3, 3], formula: {seed: 118, low: -5, high: 5}}
    bias: {shape: [32], formula: {seed: 119, low: -30, high: 30}}
  expect: {shape: [1, 32, 34, 34], digest: "573b72da3703ef76a834b8c763554ac8924f58813b8a0f388fca4b5c809da163"}
- id: conv_transpose/layers/c4to271-in1x144-k1x1-w-channels-last-x-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 1, 144], formula: {seed: 60, low: -8192, high: 8192}, view: offset}
    w: {shape: [4, 271, 1, 1], formula: {seed: 61, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 271, 1, 144], digest: "9f2b53d32d709943a923aed728b9eca23f9795146fa87e0b04b2d9f621cccfca"}
- id: conv_transpose/layers/c69to1-in4x41-k5x5-bias-x-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 69, 4, 41], formula: {seed: 146, low: -1, high: 1}, view: offset}
    w: {shape: [69, 1, 5, 5], formula: {seed: 147, low: -1, high: 1}}
    bias: {shape: [1], data: "-20"}
  expect: {shape: [1, 1, 8, 45], digest: "0944c99d0c74a7094844804c9d0d0c4a03efb71d55ffa4f76e42d8a1a1c5b409"}
- id: conv_transpose/layers/g33-c33to33-in19x28-k3x3-s2x2-op0x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 33, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 33, 19, 28], formula: {seed: 759, low: -3, high: 3}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 760, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [1, 33, 39, 58], digest: "7256a14ea8ceebdcb57b08434521e6e3e193dfdec04ab15da85d6d054054acbb"}
- id: conv_transpose/layers/n16-c8to3-in7x7-k5x5-s2x2-p2x2-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [16, 8, 7, 7], formula: {seed: 805, low: -2, high: 2}}
    w: {shape: [8, 3, 5, 5], formula: {seed: 806, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [16, 3, 13, 13], digest: "0a2bccdbda19684e62ca62b7b8f471aa4ad2d8e5db56ae6051cce9317d787c8e"}
- id: conv_transpose/layers/n8-g16-c16to512-in3-k5-p5to1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {pads: [5, 1], groups: 16}
  inputs:
    x: {shape: [8, 16, 3], formula: {seed: 575, low: -5, high: 5}}
    w: {shape: [16, 32, 5], formula: {seed: 576, low: -5, high: 5}}
  expect: {shape: [8, 512, 1], digest: "3fef1c6f5281132f061a0f4d1e9f7ec45692db19dee21ee8ca1051625ab294b0"}
- id: conv_transpose/layers/g8-c32to360-in23-k1-s2-bias-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], groups: 8}
  inputs:
    x: {shape: [1, 32, 23], formula: {seed: 133, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 45, 1], formula: {seed: 134, low: -536870912, high: 536870912}}
    bias: {shape: [360], formula: {seed: 135, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 360, 45], digest: "559b53f491a11b1aecb1cffc6dcfae1eb52731eee5387ef672d163e77e365730"}
- id: conv_transpose/layers/n16-c1to4-in14x14-k3x3-p1x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 1, 14, 14], formula: {seed: 56, low: -536870912, high: 536870912}}
    w: {shape: [1, 4, 3, 3], formula: {seed: 57, low: -3, high: 3}}
    bias: {shape: [4], formula: {seed: 58, low: -3, high: 3}}
  expect: {shape: [16, 4, 14, 14], digest: "21099a5664ab43c7f483cd1a68fec8c260f9d611ad257d0211f077ad3ad64216"}
- id: conv_transpose/layers/g129-c129to129-in3x1-k5x5-s2x2-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 129}
  inputs:
    x: {shape: [1, 129, 3, 1], formula: {seed: 838, low: -536870912, high: 536870912}}
    w: {shape: [129, 1, 5, 5], formula: {seed: 839, low: -3, high: 3}}
  expect: {shape: [1, 129, 9, 5], digest: "79ce495a5d7c9bb65513998389f5c89580d45b19b4750a00ae5931fa09dc79dc"}
- id: conv_transpose/layers/g16-c64to512-in2x7-k3x3-s3x3-p4x0to1x0-op1x0-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [4, 0, 1, 0], groups: 16, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 64, 2, 7], formula: {seed: 843, low: -3, high: 3}}
    w: {shape: [64, 32, 3, 3], formula: {seed: 844, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [512], formula: {seed: 845, low: -30, high: 30}}
  expect: {shape: [1, 512, 2, 21], digest: "9c92e79e15530220cea4510b25e5d28cb42b555d2c482e51436a07d0a9aa19a3"}
- id: conv_transpose/layers/g2-c64to8-in1x1x44-k1x6x3-s4x4x4-p0x2x1to0x3x1-op0x1x0-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4, 4], pads: [0, 2, 1, 0, 3, 1], groups: 2, output_padding: [0, 1, 0]}
  inputs:
    x: {shape: [1, 64, 1, 1, 44], formula: {seed: 3, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 4, 1, 6, 3], formula: {seed: 4, low: -1, high: 1}}
    bias: {shape: [8], data: 10 -20 20 26 20 10 -16 -14}
  out: {view: channels-last}
  expect: {shape: [1, 8, 1, 2, 173], digest: "6af0cece3d01d942c4b81404128d1fb961c19e06e1f8b3a634843a737368499c"}
- id: conv_transpose/layers/n16-c3to175-in4-k7-p4-w-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4]}
  inputs:
    x: {shape: [16, 3, 4], formula: {seed: 703, low: -3, high: 3}}
    w: {shape: [3, 175, 7], formula: {seed: 704, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [16, 175, 2], digest: e82bea4dd6ef8130a8dbb2f3166a325e1a55148cf722d868b5e61d5d342b9815}
- id: conv_transpose/layers/n8-g8-c24to24-in1x4x4-k3x3x3-s2x2x2-d3x2x3-p2x1x2to3x2x3-w-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], pads: [2, 1, 2, 3, 2, 3], dilations: [3, 2, 3], groups: 8}
  inputs:
    x: {shape: [8, 24, 1, 4, 4], formula: {seed: 426, low: -536870912, high: 536870912}}
    w: {shape: [24, 3, 3, 3, 3], formula: {seed: 427, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [8, 24, 2, 8, 8], digest: "7a18e915868c92acb519b905bdbcad8ea151a05fe3ebc97f3e077ace32fc164c"}
- id: conv_transpose/layers/n8-c1to1-in1x8x71-k1x3x1-s2x2x2-d2x2x2-p0x2x0-bias-x-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [0, 2, 0, 0, 2, 0], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [8, 1, 1, 8, 71], formula: {seed: 563, low: -5, high: 5}, view: offset}
    w: {shape: [1, 1, 1, 3, 1], data: -5 3 4}
    bias: {shape: [1], data: "8"}
  expect: {shape: [8, 1, 1, 15, 141], digest: "2909061199fcac708fd7d359a80346bebf97a7c42b5c8b993b7bec81be5c7e7c"}
- id: conv_transpose/layers/n8-g16-c16to16-in1x14-k3x4-s3x4-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 4], groups: 16}
  inputs:
    x: {shape: [8, 16, 1, 14], formula: {seed: 795, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 3, 4], formula: {seed: 796, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 16, 3, 56], digest: "42ce5cefadd5c008ff69bf95790c79b7ad9744dcd287f619484c91b205959d8a"}
- id: conv_transpose/layers/n8-g16-c16to16-in3x45-k1x7-s2x1-p1x2to2x1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1], pads: [1, 2, 2, 1], groups: 16}
  inputs:
    x: {shape: [8, 16, 3, 45], formula: {seed: 123, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 1, 7], formula: {seed: 124, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 125, low: -30, high: 30}}
  expect: {shape: [8, 16, 2, 48], digest: "942f75bbe6a52c5018f2d0b06e1f11f55df0ab3377000f5cd8252042b88ee828"}
- id: conv_transpose/layers/n16-c3to3-in66x9-k1x1-d2x2-p1x1to0x1-op0x1-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 0, 1], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [16, 3, 66, 9], formula: {seed: 194, low: -5, high: 5}}
    w: {shape: [3, 3, 1, 1], data: 3 -3 5 3 5 3 -4 4 -3}
  out: {view: padded-rows}
  expect: {shape: [16, 3, 65, 8], digest: acc101c4b56502aef4741fa86bf7b1b141f0bbceb21a30da333950cf40b6aef9}
- id: conv_transpose/layers/g4-c12to128-in1x1x1-k3x3x3-s2x2x2-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], groups: 4}
  inputs:
    x: {shape: [1, 12, 1, 1, 1], data: 3 1 2 -2 -1 1 1 1 -3 3 3 -1}
    w: {shape: [12, 32, 3, 3, 3], formula: {seed: 700, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 128, 3, 3, 3], digest: ce8a7a26bb4ad193de250ee89b77d083a83fdec1260f381c464cb676ccc138d3}
- id: conv_transpose/layers/n3-c141to48-in3-k1-bias-w-offset-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3, 141, 3], formula: {seed: 927, low: -2, high: 2}, view: channel-slice}
    w: {shape: [141, 48, 1], formula: {seed: 928, low: -2, high: 2}, view: offset}
    bias: {shape: [48], formula: {seed: 929, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [3, 48, 3], digest: "184711ff63ee7e407000ba01e226e180ffb42137f0ca104478497b1bf9a71b26"}
- id: conv_transpose/layers/n17-g16-c16to16-in40-k5-s2-p8to0-op1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], pads: [8, 0], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [17, 16, 40], formula: {seed: 23, low: -3, high: 3}}
    w: {shape: [16, 1, 5], formula: {seed: 24, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 16, 76], digest: c1ab505f389479e2f7a8be6eef006ac031d78ae3d94190fc262271718d3bdc6e}
- id: conv_transpose/layers/n16-g48-c48to48-in2x2-k1x1-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 48}
  inputs:
    x: {shape: [16, 48, 2, 2], formula: {seed: 829, low: -3, high: 3}}
    w: {shape: [48, 1, 1, 1], formula: {seed: 830, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [48], formula: {seed: 831, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 48, 2, 2], digest: "33c899197dac7261d28db7abe2d15f590080ad5b3cf7de26bf0c98ac31e1decf"}
- id: conv_transpose/layers/n2-g3-c9to12-in1x4-k10x10-s4x4-d2x2-p9x9-bias-w-channels-last-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], pads: [9, 9, 9, 9], dilations: [2, 2], groups: 3}
  inputs:
    x: {shape: [2, 9, 1, 4], formula: {seed: 382, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [9, 4, 10, 10], formula: {seed: 383, low: -3, high: 3}, view: channels-last}
    bias: {shape: [12], formula: {seed: 384, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 12, 1, 13], digest: ff99bd1aa00ba58ebb1c3068687177477cfe8620a994d9114892c73f57362580}
- id: conv_transpose/layers/n2-c16to29-in1x256-k1x9-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2, 16, 1, 256], formula: {seed: 318, low: -2, high: 2}, view: channels-last}
    w: {shape: [16, 29, 1, 9], formula: {seed: 319, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [2, 29, 1, 264], digest: "1a06c2981f02b8e260387a587246e2224b8d79a51abbfcff28f89429f5f13881"}
- id: conv_transpose/layers/g16-c16to16-in4x139-k3x3-p2x1to3x3-x-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 1, 3, 3], groups: 16}
  inputs:
    x: {shape: [1, 16, 4, 139], formula: {seed: 579, low: -5, high: 5}, view: offset}
    w: {shape: [16, 1, 3, 3], formula: {seed: 580, low: -5, high: 5}}
  expect: {shape: [1, 16, 1, 137], digest: efbf23ae5979fcb6a631d9e6c8f48c952c0ea0eb3f46cae1e454e90645346b18}
- id: conv_transpose/layers/n3-c64to64-in65x1-k1x1-x-offset-y-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [3, 64, 65, 1], formula: {seed: 938, low: -8192, high: 8192}, view: offset}
    w: {shape: [64, 64, 1, 1], formula: {seed: 939, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 64, 65, 1], digest: aceea1e0d3b8e96328de501f267553b2ba9c4cad0153bebe2f2faddcce6de5a6}
- id: conv_transpose/layers/n2-c32to1-in17x32-k2x2-s4x4-op3x3-w-stepped-x-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], output_padding: [3, 3]}
  inputs:
    x: {shape: [2, 32, 17, 32], formula: {seed: 373, low: -2, high: 2}, view: padded-rows}
    w: {shape: [32, 1, 2, 2], formula: {seed: 374, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [2, 1, 69, 129], digest: "6b5792320375672d76de5d0f6fb6bdf38a0f367eab38da54707283fd6c2365d4"}
- id: conv_transpose/layers/c71to3-in18x18-k4x4-s4x4
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [1, 71, 18, 18], formula: {seed: 557, low: -1, high: 1}}
    w: {shape: [71, 3, 4, 4], formula: {seed: 558, low: -1, high: 1}}
  expect: {shape: [1, 3, 72, 72], digest: "6dc19ee6eece1e36e6620ac59515e1352951fa36901faee2c190f07fc9bf6154"}
- id: conv_transpose/layers/g144-c144to144-in1x45-k3x3-s2x2-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    x: {shape: [1, 144, 1, 45], formula: {seed: 276, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [144, 1, 3, 3], formula: {seed: 277, low: -3, high: 3}, view: channels-last}
    bias: {shape: [144], formula: {seed: 278, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 144, 1, 89], digest: e982bdea1266810a347c374709cd257d6b4c87b7d2f95cef77efb23f29dcd213}
- id: conv_transpose/layers/n16-c28to4-in8x3-k3x3-p1x1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 28, 8, 3], formula: {seed: 620, low: -2, high: 2}, view: channels-last}
    w: {shape: [28, 4, 3, 3], formula: {seed: 621, low: -2, high: 2}}
    bias: {shape: [4], data: 10 -8 -22 26}
  expect: {shape: [16, 4, 8, 3], digest: "43bafa47ae58d88b13800896794fb155b2e2aff8b8a07f31959d9c8ca484aa37"}
- id: conv_transpose/layers/g4-c16to304-in17x1-k4x3-s2x1-p1x1to2x1-op1x0-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [1, 1, 2, 1], groups: 4, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 16, 17, 1], formula: {seed: 526, low: -3, high: 3}}
    w: {shape: [16, 76, 4, 3], formula: {seed: 527, low: -3, high: 3}}
    bias: {shape: [304], formula: {seed: 528, low: -30, high: 30}}
  expect: {shape: [1, 304, 34, 1], digest: b1c91e633b7cf5b3939089ee61ddf53048a101919fbc6582e96979658f8154d2}
- id: conv_transpose/layers/g2-c2to6-in1x96-k4x4-s4x4-op3x3-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], groups: 2, output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 2, 1, 96], formula: {seed: 944, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2, 3, 4, 4], formula: {seed: 945, low: -3, high: 3}}
    bias: {shape: [6], formula: {seed: 946, low: -3, high: 3}}
  expect: {shape: [1, 6, 7, 387], digest: c8340edae9ec789b778b9bf3d9e328b1cfdfad2cd4a0564349397df4795706f5}
- id: conv_transpose/layers/n8-c2to1-in23x32-k9x1-s3x2-d2x4-bias-x-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 2], dilations: [2, 4]}
  inputs:
    x: {shape: [8, 2, 23, 32], formula: {seed: 591, low: -3, high: 3}, view: offset}
    w: {shape: [2, 1, 9, 1], formula: {seed: 592, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: {seed: 593, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 1, 83, 63], digest: b1b43a4739f6df8ba137f33be224254f1354dc907ec412538426e6ca680aa899}
- id: conv_transpose/layers/c3to17-in4x33-k7x7-s2x2-p3x3-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 3, 4, 33], formula: {seed: 443, low: -2, high: 2}, view: channels-last}
    w: {shape: [3, 17, 7, 7], formula: {seed: 444, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 17, 8, 66], digest: "745d6bcbb9ea83a862fa5959001816f41811b1afc57cb2901167ca1602a89ed0"}
- id: conv_transpose/layers/c1to256-in2-k1-s3-x-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1, 1, 2], formula: {seed: 164, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [1, 256, 1], formula: {seed: 165, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 256, 4], digest: fdc0982985c71f2c2a5bcf002ff37b4ba3881398525871d3a482400390b75de1}
- id: conv_transpose/layers/g2-c2to2-in10x62-k5x5-s3x3-op1x0-w-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 2, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 2, 10, 62], formula: {seed: 190, low: -8192, high: 8192}}
    w: {shape: [2, 1, 5, 5], formula: {seed: 191, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 2, 33, 188], digest: "4a7e3bd4ff4e779ec37299bd9de3adaca8907a257268f5053eed3517d8b7c23a"}
- id: conv_transpose/layers/n8-g2-c2to32-in1x16-k2x2-s2x2-op0x1-w-channels-last-x-transposed-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    x: {shape: [8, 2, 1, 16], formula: {seed: 552, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [2, 16, 2, 2], formula: {seed: 553, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [8, 32, 2, 33], digest: "80a1011d25a39076ae3b67d4cf6024e429d3907dbc2d7e82a87a65eae5c69f04"}
- id: conv_transpose/layers/c30to137-in33x1-k3x3-s2x2-op0x1-bias-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 30, 33, 1], formula: {seed: 178, low: -2, high: 2}, view: channel-slice}
    w: {shape: [30, 137, 3, 3], formula: {seed: 179, low: -2, high: 2}, view: channels-last}
    bias: {shape: [137], formula: {seed: 180, low: -30, high: 30}}
  expect: {shape: [1, 137, 67, 4], digest: "39be946dabd9cef1db6ce6e54b84d6d2c8246fc2422229ac43c5e66d709505b6"}
- id: conv_transpose/layers/n3-g2-c2to6-in129x4-k1x3-s1x3-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 3], groups: 2}
  inputs:
    x: {shape: [3, 2, 129, 4], formula: {seed: 160, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 3, 1, 3], data: -2 -5 -4 5 -1 -4 -1 -4 4 -4 4 2 2 5 -3 3 2 -2}
  expect: {shape: [3, 6, 129, 12], digest: "09e83323d456d146a5e08cd10adcca5164d8978eceed7ae25b250bf26f346874"}
- id: conv_transpose/layers/c288to32-in3x45x1-k1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 288, 3, 45, 1], formula: {seed: 890, low: -2, high: 2}, view: channels-last}
    w: {shape: [288, 32, 1, 1, 1], formula: {seed: 891, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 32, 3, 45, 1], digest: d2aa2a3bbd48036e17ab4f74b40627be01784c1736c4aacedaab0c50c7f7b419}
- id: conv_transpose/layers/g8-c512to256-in2x2-k1x1-s4x4-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], groups: 8}
  inputs:
    x: {shape: [1, 512, 2, 2], formula: {seed: 459, low: -3, high: 3}}
    w: {shape: [512, 32, 1, 1], formula: {seed: 460, low: -8192, high: 8192}}
    bias: {shape: [256], formula: {seed: 461, low: -3, high: 3}}
  expect: {shape: [1, 256, 5, 5], digest: "87c8dc55e3cf878fe4e37e5983a148a19da7ba2f4c4f92a26de33a1029be1926"}
- id: conv_transpose/layers/g2-c24to128-in1x16-k3x3-s2x2-d3x3-p3x3-op1x1-bias-w-stepped-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], dilations: [3, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 24, 1, 16], formula: {seed: 151, low: -2, high: 2}, view: channel-slice}
    w: {shape: [24, 64, 3, 3], formula: {seed: 152, low: -2, high: 2}, view: stepped}
    bias: {shape: [128], formula: {seed: 153, low: -30, high: 30}}
  expect: {shape: [1, 128, 2, 32], digest: d2b5b5281709ab25b0081c9b4d8312083cdd7ac60596f19e3896026e992507ea}
- id: conv_transpose/layers/g2-c128to154-in16-k3-s4-p1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4], pads: [1, 1], groups: 2}
  inputs:
    x: {shape: [1, 128, 16], formula: {seed: 59, low: -3, high: 3}}
    w: {shape: [128, 77, 3], formula: {seed: 60, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 154, 61], digest: e411bef71e1334f9764fba1fb68969d12d6f4e6d18c433591f6be8476b25e18b}
- id: conv_transpose/layers/n2-c32to4-in1x2x265-k1x1x1-s2x3x2-w-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3, 2]}
  inputs:
    x: {shape: [2, 32, 1, 2, 265], formula: {seed: 611, low: -3, high: 3}}
    w: {shape: [32, 4, 1, 1, 1], formula: {seed: 612, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [2, 4, 1, 4, 529], digest: "6162844ffe2f47bb21836495e148a3cf09a508d2db08bc6db6fea834e30f33e7"}
- id: conv_transpose/layers/c32to1-in72x21-k3x3-p1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 32, 72, 21], formula: {seed: 939, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 1, 3, 3], formula: {seed: 940, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 1, 72, 21], digest: "6f02f9b67fbc4f3dc30788125a530da2bc2a23649af5fdbccad4a8e95d563ecd"}
- id: conv_transpose/layers/n3-c3to1-in21x45-k3x3-s3x3-op2x0-bias-w-channels-last-x-transposed-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], output_padding: [2, 0]}
  inputs:
    x: {shape: [3, 3, 21, 45], formula: {seed: 968, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [3, 1, 3, 3], formula: {seed: 969, low: -3, high: 3}, view: channels-last}
    bias: {shape: [1], formula: {seed: 970, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 1, 65, 135], digest: "9d9091a28b6cd3640ffb606056abe5210d395d0c01e49e2616862ee47b6c5fa2"}
- id: conv_transpose/layers/c32to12-in6x95-k2x2-d1x2-p0x1to1x1-op0x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 1, 1, 1], dilations: [1, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 32, 6, 95], formula: {seed: 559, low: -2, high: 2}}
    w: {shape: [32, 12, 2, 2], formula: {seed: 560, low: -2, high: 2}}
    bias: {shape: [12], data: -18 16 26 -10 -12 12 -20 16 20 -30 24 -26}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 12, 6, 96], digest: "9e97d028085c77e26473c699cb72ddf30a4ae6f8f9a5698d7c48868409e5f1b3"}
- id: conv_transpose/layers/c45to37-in7x20-k3x3-s2x2-p0x0to1x1-op1x1-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 45, 7, 20], formula: {seed: 792, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [45, 37, 3, 3], formula: {seed: 793, low: -3, high: 3}}
  expect: {shape: [1, 37, 15, 41], digest: bd0f107b1bff7f01ce644606b7a15aea2b9a2964876d27f3f41741678f99904a}
- id: conv_transpose/layers/g2-c32to16-in33x4-k3x3-s3x3-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [1, 32, 33, 4], formula: {seed: 568, low: -8192, high: 8192}}
    w: {shape: [32, 8, 3, 3], formula: {seed: 569, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 99, 12], digest: "5e34c6d41d6bfc6776612b30aae61f180e2aef7320c3a4d1be5418a9d8299d49"}
- id: conv_transpose/layers/g2-c128to32-in1x15-k1x9-s4x4-d2x2-p0x8-x-transposed-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [0, 8, 0, 8], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 128, 1, 15], formula: {seed: 562, low: -1, high: 1}, view: transposed}
    w: {shape: [128, 16, 1, 9], formula: {seed: 563, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [1, 32, 1, 57], digest: "98e5d05cb985b0837642160791a7808743dfb188f1d74225b072a18a0bf6bf74"}
- id: conv_transpose/layers/g144-c144to144-in3x3-k7x7-s2x2-p3x3-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [3, 3, 3, 3], groups: 144}
  inputs:
    x: {shape: [1, 144, 3, 3], formula: {seed: 469, low: -3, high: 3}}
    w: {shape: [144, 1, 7, 7], formula: {seed: 470, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 144, 5, 5], digest: ec58ea1e89001812c379bd7a7e1ff5471147ca9ad2635a68f32ed95e7de720e9}
- id: conv_transpose/layers/n3-g16-c16to16-in1x79-k1x11-s4x4-d2x2-bias-w-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], dilations: [2, 2], groups: 16}
  inputs:
    x: {shape: [3, 16, 1, 79], formula: {seed: 638, low: -5, high: 5}}
    w: {shape: [16, 1, 1, 11], formula: {seed: 639, low: -5, high: 5}, view: stepped}
    bias: {shape: [16], formula: {seed: 640, low: -30, high: 30}}
  expect: {shape: [3, 16, 1, 333], digest: b1b68d211735d072faade0230000fd740f2b4dba5819f7eac45f69787beaca30}
- id: conv_transpose/layers/c29to78-in1x3x64-k1x1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 29, 1, 3, 64], formula: {seed: 531, low: -3, high: 3}, view: channels-last}
    w: {shape: [29, 78, 1, 1, 2], formula: {seed: 532, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 78, 1, 3, 65], digest: "85655742cf8024f274bff2d6764bdb03a31459730a2941e10b0d2abadbbd3921"}
- id: conv_transpose/layers/n3-c320to3-in4x4-k1x1-s4x4-bias-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4]}
  inputs:
    x: {shape: [3, 320, 4, 4], formula: {seed: 632, low: -2, high: 2}, view: channels-last}
    w: {shape: [320, 3, 1, 1], formula: {seed: 633, low: -2, high: 2}}
    bias: {shape: [3], data: 6 28 26}
  out: {view: stepped}
  expect: {shape: [3, 3, 13, 13], digest: "5de4bdfb15a07c6fb79b09d25fb041ee521e403b8c9b1b897078c23974bc84ce"}
- id: conv_transpose/layers/n16-c64to77-in1x1-k2x2-s2x2-bias-w-channels-last-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [16, 64, 1, 1], formula: {seed: 90, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [64, 77, 2, 2], formula: {seed: 91, low: -3, high: 3}, view: channels-last}
    bias: {shape: [77], formula: {seed: 92, low: -3, high: 3}}
  expect: {shape: [16, 77, 2, 2], digest: "0f5bc2cb8482546ea7410a8c4064e4765a0d3ca22aecbd1ef7aa28836f806abb"}
- id: conv_transpose/layers/n3-c31to3-in1x518-k1x2-s2x2-bias-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [3, 31, 1, 518], formula: {seed: 810, low: -8192, high: 8192}}
    w: {shape: [31, 3, 1, 2], formula: {seed: 811, low: -3, high: 3}, view: channels-last}
    bias: {shape: [3], formula: {seed: 812, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 3, 1, 1036], digest: "9aa78f4fcf51d5fa45e9d212af8f717ebebe69d09df5a2967545f5ad1bdc4623"}
- id: conv_transpose/layers/n16-g2-c192to128-in1x1x1-k1x1x1-bias-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 2}
  inputs:
    x: {shape: [16, 192, 1, 1, 1], formula: {seed: 865, low: -3, high: 3}, view: channel-slice}
    w: {shape: [192, 64, 1, 1, 1], formula: {seed: 866, low: -3, high: 3}}
    bias: {shape: [128], formula: {seed: 867, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 128, 1, 1, 1], digest: "0fe63d7438ab503215bdb10b55a51cc93b2c77087e250c9390e9e37ea786b0c7"}
- id: conv_transpose/layers/n17-g2-c2to4-in18x1-k4x4-s4x2-d6x6-p7x8to8x9-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 2], pads: [7, 8, 8, 9], dilations: [6, 6], groups: 2}
  inputs:
    x: {shape: [17, 2, 18, 1], formula: {seed: 710, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 2, 4, 4], formula: {seed: 711, low: -5, high: 5}}
    bias: {shape: [4], data: -18 10 26 22}
  out: {view: channels-last}
  expect: {shape: [17, 4, 72, 2], digest: b9b0a652daba2f630a6e36b0391357b78708a449616b824adde6ba44100e5904}
- id: conv_transpose/layers/n3-g2-c2to2-in9x3x20-k1x1x1-s2x1x2-op1x0x1-w-channel-slice-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 1, 2], groups: 2, output_padding: [1, 0, 1]}
  inputs:
    x: {shape: [3, 2, 9, 3, 20], formula: {seed: 675, low: -9, high: 9}, view: channels-last}
    w: {shape: [2, 1, 1, 1, 1], data: -1 4, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [3, 2, 18, 3, 40], digest: "9f4072482d109726b67ca01c90b5e1e04db346b34019fd41661e333bd9fcca5d"}
- id: conv_transpose/layers/g2-c2to2-in27x32-k5x5-p2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 27, 32], formula: {seed: 880, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2, 1, 5, 5], formula: {seed: 881, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 27, 32], digest: "554c4cd3adb81f507c900cb0e6acd577f4853cd44c8b47a06336b697ac4c733f"}
- id: conv_transpose/layers/c32to64-in2x1-k4x3-p2x1-bias-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 1, 2, 1]}
  inputs:
    x: {shape: [1, 32, 2, 1], formula: {seed: 981, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 64, 4, 3], formula: {seed: 982, low: -536870912, high: 536870912}, view: channel-slice}
    bias: {shape: [64], formula: {seed: 983, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 1], digest: ec49406597bcbdae15b99bd8b3dcb5abc7e1220fa7533371a8467516b0a2ed10}
- id: conv_transpose/layers/n3-c143to32-in16-k3-d4-p4-op1-bias-w-channel-slice-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4], dilations: [4], output_padding: [1]}
  inputs:
    x: {shape: [3, 143, 16], formula: {seed: 346, low: -1, high: 1}}
    w: {shape: [143, 32, 3], formula: {seed: 347, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [32], formula: {seed: 348, low: -30, high: 30}}
  out: {view: padded-rows}
  expect: {shape: [3, 32, 17], digest: "067d03baf9bd6c38d946eba69348175168bda30a2f385b432ff3f20942eb47f6"}
- id: conv_transpose/layers/c3to1-in17x31-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [1, 3, 17, 31], formula: {seed: 580, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 1, 5, 5], formula: {seed: 581, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 34, 62], digest: "91c3e8a9bb8a3b4896adebb45f925632d8df35b25361e57424185b270dc81b5a"}
- id: conv_transpose/layers/g129-c129to129-in44-k3-d2-p2-op1-w-stepped-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2], dilations: [2], groups: 129, output_padding: [1]}
  inputs:
    x: {shape: [1, 129, 44], formula: {seed: 477, low: -5, high: 5}}
    w: {shape: [129, 1, 3], formula: {seed: 478, low: -5, high: 5}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 129, 45], digest: "420d66f1104903d45428d73db3ed7534b8969f6fe036d9b9015d7cff68062f1a"}
- id: conv_transpose/layers/n8-g2-c6to2-in520-k3-p5-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [5, 5], groups: 2}
  inputs:
    x: {shape: [8, 6, 520], formula: {seed: 534, low: -5, high: 5}}
    w: {shape: [6, 1, 3], data: 2 5 3 -1 -1 3 5 2 -3 1 -1 2 -4 -5 2 1 -2 -2}
    bias: {shape: [2], data: 30 -6}
  out: {view: channel-slice}
  expect: {shape: [8, 2, 512], digest: af5eae05966c3f830773279f39ffb42601fd17de30d68044ce1de789ad8965da}
- id: conv_transpose/layers/n16-c96to3-in4x4-k3x3-s2x2-p0x1to1x0-op1x1-bias-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 1, 1, 0], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 96, 4, 4], formula: {seed: 879, low: -1, high: 1}}
    w: {shape: [96, 3, 3, 3], formula: {seed: 880, low: -1, high: 1}}
    bias: {shape: [3], data: -28 -28 -12}
  out: {view: padded-rows}
  expect: {shape: [16, 3, 9, 9], digest: "7968e896200a0bf522b4792f27d647aec55ac27ff397d1354ca6e681be266dfe"}
- id: conv_transpose/layers/g2-c2to8-in24x22-k1x9-s3x3-d1x2-p0x8-x-channels-last-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 8, 0, 8], dilations: [1, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 24, 22], formula: {seed: 926, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2, 4, 1, 9], formula: {seed: 927, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 8, 70, 64], digest: dc072820557325d160773d32611821efff0a81f50cc14ce984aba4b3baee2e22}
- id: conv_transpose/layers/n9-c73to16-in1x1-k5x5-p2x2-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [9, 73, 1, 1], formula: {seed: 457, low: -1, high: 1}}
    w: {shape: [73, 16, 5, 5], formula: {seed: 458, low: -1, high: 1}}
    bias: {shape: [16], data: 24 -14 -8 -6 -20 -12 -18 -4 28 30 6 26 10 22 -14 22}
  expect: {shape: [9, 16, 1, 1], digest: "36dd9365ddd9b4667dfa4a82c84c934f7e78d0c037522f5051d745acd467c096"}
- id: conv_transpose/layers/c64to4-in6x96-k1x1-s4x2-bias-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2]}
  inputs:
    x: {shape: [1, 64, 6, 96], formula: {seed: 111, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 4, 1, 1], formula: {seed: 112, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [4], formula: {seed: 113, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 4, 21, 191], digest: "4afe72c9944dc1141ccdb54dd6c76a915c0fba36cb7d35c44a7610cefeccd3f6"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k3x3-s5x3-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [5, 3], groups: 48}
  inputs:
    x: {shape: [16, 48, 1, 1], formula: {seed: 377, low: -5, high: 5}, view: channel-slice}
    w: {shape: [48, 1, 3, 3], formula: {seed: 378, low: -5, high: 5}}
  expect: {shape: [16, 48, 3, 3], digest: "09a73af52b6e9745f6cc6f9bd6a229272e5736c1d2131138da39297093f2fb1e"}
- id: conv_transpose/layers/n16-g8-c8to8-in32-k2-s4-d2-op1-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4], dilations: [2], groups: 8, output_padding: [1]}
  inputs:
    x: {shape: [16, 8, 32], formula: {seed: 66, low: -9, high: 9}}
    w: {shape: [8, 1, 2], data: 4 -4 -9 4 -9 -2 4 6 -1 7 -5 6 -6 5 9 -9, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 8, 128], digest: dd39553104b031c6658f015d8b4d19f4ecb3a211c8fe12b2ccdd642b50462916}
- id: conv_transpose/layers/g144-c144to144-in2x1-k5x5-s7x1-p0x2to0x0-bias-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [7, 1], pads: [0, 2, 0, 0], groups: 144}
  inputs:
    x: {shape: [1, 144, 2, 1], formula: {seed: 605, low: -3, high: 3}, view: stepped}
    w: {shape: [144, 1, 5, 5], formula: {seed: 606, low: -536870912, high: 536870912}}
    bias: {shape: [144], formula: {seed: 607, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 144, 12, 3], digest: "3655d6f92f003c6f8e57a14e45b8bf981457a82261fd1c89024449580c2b266a"}
- id: conv_transpose/layers/n8-c4to143-in4x1-k2x2-d4x4-p0x0to1x3-op1x0-bias-w-channel-slice-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 1, 3], dilations: [4, 4], output_padding: [1, 0]}
  inputs:
    x: {shape: [8, 4, 4, 1], formula: {seed: 134, low: -5, high: 5}, view: padded-rows}
    w: {shape: [4, 143, 2, 2], formula: {seed: 135, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [143], formula: {seed: 136, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [8, 143, 8, 2], digest: "3ad59eff32d58a45fc56c99e16776490a3eb51911c605b36da0751db5e3ded11"}
- id: conv_transpose/layers/c320to20-in1x2x2-k1x1x9-s2x2x2-p0x0x4-op0x1x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], pads: [0, 0, 4, 0, 0, 4], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [1, 320, 1, 2, 2], formula: {seed: 61, low: -1, high: 1}, view: channels-last}
    w: {shape: [320, 20, 1, 1, 9], formula: {seed: 62, low: -1, high: 1}}
    bias: {shape: [20], data: -4 -30 -6 6 -20 -6 8 14 -2 30 2 -10 -18 22 16 -28 30 14 12 12}
  out: {view: channels-last}
  expect: {shape: [1, 20, 1, 4, 4], digest: e88aa2864789d8cc4a622febeace5b053730fb26dd5fb0cb479781bfcfa71f20}
- id: conv_transpose/layers/n2-c96to69-in142-k1-s2-op1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [2, 96, 142], formula: {seed: 800, low: -536870912, high: 536870912}}
    w: {shape: [96, 69, 1], formula: {seed: 801, low: -3, high: 3}}
  expect: {shape: [2, 69, 284], digest: e45616bccd814279caf8667d395800f193bad5710d6823a7c5be2a213b8740be}
- id: conv_transpose/layers/g8-c256to640-in1x3-k1x1-s3x2-bias-w-stepped-x-stepped-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 2], groups: 8}
  inputs:
    x: {shape: [1, 256, 1, 3], formula: {seed: 119, low: -3, high: 3}, view: stepped}
    w: {shape: [256, 80, 1, 1], formula: {seed: 120, low: -3, high: 3}, view: stepped}
    bias: {shape: [640], formula: {seed: 121, low: -30, high: 30}}
  out: {view: offset}
  expect: {shape: [1, 640, 1, 5], digest: e5a7ff2f16994730fc7ecbec4722c8bd92d9413cf9a370692fcb7d669c569a39}
- id: conv_transpose/layers/g2-c8to138-in1x23-k3x4-s3x4-op2x3-bias-x-transposed-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 4], groups: 2, output_padding: [2, 3]}
  inputs:
    x: {shape: [1, 8, 1, 23], formula: {seed: 559, low: -3, high: 3}, view: transposed}
    w: {shape: [8, 69, 3, 4], formula: {seed: 560, low: -8192, high: 8192}}
    bias: {shape: [138], formula: {seed: 561, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 138, 5, 95], digest: f16b91e8db4d125ad535a79d4c4f66f21cafa60f67a33ba13edacf7e1c5653bd}
- id: conv_transpose/layers/c133to3-in1x135-k3x3-p1x1-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 133, 1, 135], formula: {seed: 963, low: -1, high: 1}}
    w: {shape: [133, 3, 3, 3], formula: {seed: 964, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 3, 1, 135], digest: "0c4973ba1be675bcfc66d4bc6196775468c2df4a9406ec86fb13943da2f3ba52"}
- id: conv_transpose/layers/g9-c9to9-in264-k3-s3-op1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3], groups: 9, output_padding: [1]}
  inputs:
    x: {shape: [1, 9, 264], formula: {seed: 499, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 1, 3], data: -3 -5 -4 -4 -1 2 3 3 1 1 -2 -3 2 -2 1 -2 -4 3 5 2 2 -3 -3 1 -1 -5 2}
    bias: {shape: [9], data: 16 30 24 28 26 -28 -30 28 -12}
  expect: {shape: [1, 9, 793], digest: "2a0248a22a207979571a8151141dd35b7546e1860a784372893cd7a3803c34ee"}
- id: conv_transpose/layers/g129-c129to129-in1x28-k3x3-s2x2-p0x0to1x1-op0x1-bias-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1], groups: 129, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 129, 1, 28], formula: {seed: 454, low: -5, high: 5}}
    w: {shape: [129, 1, 3, 3], formula: {seed: 455, low: -5, high: 5}}
    bias: {shape: [129], formula: {seed: 456, low: -30, high: 30}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 129, 2, 57], digest: "9b726704115c87a44029c9cc50472b9a73bb7557e4ffa9e4985348da62846c13"}
- id: conv_transpose/layers/c73to12-in1x7-k5x5-s2x2-p2x2-op1x0-bias-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 73, 1, 7], formula: {seed: 676, low: -1, high: 1}}
    w: {shape: [73, 12, 5, 5], formula: {seed: 677, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [12], data: -10 18 24 -2 20 -8 16 24 -18 -4 -14 -26}
  expect: {shape: [1, 12, 2, 13], digest: fc580d9c11c6446d7feb740134adfc0d6fa11c6e9993799af6347faa0442f7fa}
- id: conv_transpose/layers/c268to3-in192-k4-d3
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [3]}
  inputs:
    x: {shape: [1, 268, 192], formula: {seed: 310, low: -1, high: 1}}
    w: {shape: [268, 3, 4], formula: {seed: 311, low: -1, high: 1}}
  expect: {shape: [1, 3, 201], digest: c04f8cb2cb474de40006fc62ef47ccfc4cb18de0f5ac59738f99029b42314951}
- id: conv_transpose/layers/g2-c92to2-in1x7x8-k3x3x3-d6x6x6-p2x1x0-op3x3x0-bias-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 1, 0, 2, 1, 0], dilations: [6, 6, 6], groups: 2, output_padding: [3, 3, 0]}
  inputs:
    x: {shape: [1, 92, 1, 7, 8], formula: {seed: 874, low: -1, high: 1}, view: stepped}
    w: {shape: [92, 1, 3, 3, 3], formula: {seed: 875, low: -1, high: 1}}
    bias: {shape: [2], data: 10 22}
  expect: {shape: [1, 2, 12, 20, 20], digest: afdac3d96570e93215fa563b9290968220f83a32a9a518bcd20f7220dd8d0cf9}
- id: conv_transpose/layers/n8-g2-c8to4-in1x21-k7x7-s5x3-d2x2-p1x8to1x0-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [5, 3], pads: [1, 8, 1, 0], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [8, 8, 1, 21], formula: {seed: 300, low: -2, high: 2}, view: channels-last}
    w: {shape: [8, 2, 7, 7], formula: {seed: 301, low: -2, high: 2}, view: channels-last}
  expect: {shape: [8, 4, 11, 65], digest: ea7b0cd279f2004660581f2ae0ea2edb0cb2fd85ab12a7e4f5fca201ca972cc3}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k5x5-s3x3-p1x0to2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [1, 0, 2, 2], groups: 48}
  inputs:
    x: {shape: [16, 48, 1, 1], formula: {seed: 159, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 5, 5], formula: {seed: 160, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [48], formula: {seed: 161, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 48, 2, 3], digest: e8b358c08b41e4ce38f813b3a8587b80b21dd8d0f216f0ce7b7a5ddb5e836bf6}
- id: conv_transpose/layers/c1to32-in1x8x8-k5x3x5-s4x4x4-p2x1x2-w-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [2, 1, 2, 2, 1, 2]}
  inputs:
    x: {shape: [1, 1, 1, 8, 8], formula: {seed: 442, low: -8192, high: 8192}}
    w: {shape: [1, 32, 5, 3, 5], formula: {seed: 443, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 32, 1, 29, 29], digest: ef1628eaef4ddec5ec76da17f1000772ac2f1cb8c05cc36b2154c7a05d467e06}
- id: conv_transpose/layers/n16-c8to12-in1x18x8-k1x4x1-s1x4x1-p0x3x2-op0x1x0-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 4, 1], pads: [0, 3, 2, 0, 3, 2], output_padding: [0, 1, 0]}
  inputs:
    x: {shape: [16, 8, 1, 18, 8], formula: {seed: 855, low: -3, high: 3}}
    w: {shape: [8, 12, 1, 4, 1], formula: {seed: 856, low: -3, high: 3}}
    bias: {shape: [12], data: -12 -16 -30 12 12 28 12 -26 -4 -10 -20 8}
  expect: {shape: [16, 12, 1, 67, 4], digest: b0553d8f5c7ae02cc6270b090ec7fd91a8cf62695d94c723ea33973d9cc6149b}
- id: conv_transpose/layers/n3-c64to3-in1x41-k7x7-p3x3-w-stepped-x-stepped-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [3, 64, 1, 41], formula: {seed: 643, low: -1, high: 1}, view: stepped}
    w: {shape: [64, 3, 7, 7], formula: {seed: 644, low: -1, high: 1}, view: stepped}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 3, 1, 41], digest: "57bb8a8e744eebe3e2791c94a429faada0fba0d2ef9b71ade102b2233bb159b4"}
- id: conv_transpose/layers/c261to3-in3x32-k1x1-s5x2-w-padded-rows
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [5, 2]}
  inputs:
    x: {shape: [1, 261, 3, 32], formula: {seed: 20, low: -2, high: 2}}
    w: {shape: [261, 3, 1, 1], formula: {seed: 21, low: -2, high: 2}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 3, 11, 63], digest: de2c3281f6dfc9c1707671c0e049d2f2744d6e1d0bc4422553be214624bbcfdc}
- id: conv_transpose/layers/g2-c2to16-in4x45-k6x6-s2x2-p2x2-w-stepped-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 4, 45], formula: {seed: 688, low: -8192, high: 8192}}
    w: {shape: [2, 8, 6, 6], formula: {seed: 689, low: -3, high: 3}, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 16, 8, 90], digest: fcf6f6b15648d9a87eea680d4e680c4b8d6e3e5b065a84a92765bfe541d6909a}
- id: conv_transpose/layers/n17-c4to4-in1x64-k2x2-s4x2-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2]}
  inputs:
    x: {shape: [17, 4, 1, 64], formula: {seed: 289, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 4, 2, 2], formula: {seed: 290, low: -8192, high: 8192}}
    bias: {shape: [4], formula: {seed: 291, low: -3, high: 3}}
  expect: {shape: [17, 4, 2, 128], digest: edf18dc1a5f11861d39aef5e664239afec68d4d250f46c462488113daed23ff9}
- id: conv_transpose/layers/g9-c9to27-in1x1x7-k5x5x5-d2x2x2-p1x2x1to0x3x1-bias-w-stepped-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 2, 1, 0, 3, 1], dilations: [2, 2, 2], groups: 9}
  inputs:
    x: {shape: [1, 9, 1, 1, 7], formula: {seed: 356, low: -2, high: 2}}
    w: {shape: [9, 3, 5, 5, 5], formula: {seed: 357, low: -2, high: 2}, view: stepped}
    bias: {shape: [27], formula: {seed: 358, low: -30, high: 30}}
  out: {view: channel-slice}
  expect: {shape: [1, 27, 8, 4, 13], digest: "302efb5577def26bd2290f1372ed4e3f444d8cf901db626beac7e5faf0e6649d"}
- id: conv_transpose/layers/g8-c8to2136-in1x1x16-k1x1x1-s2x2x2-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], groups: 8}
  inputs:
    x: {shape: [1, 8, 1, 1, 16], formula: {seed: 735, low: -9, high: 9}}
    w: {shape: [8, 267, 1, 1, 1], formula: {seed: 736, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 2136, 1, 1, 31], digest: "14e21e579751134c942cbbd3f614a75f3632b1801b8994fd6b4ed9bd3f3e30d8"}
- id: conv_transpose/layers/n3-g8-c8to8-in6x64-k4x4-s5x1-op4x0-bias-w-channel-slice-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [5, 1], groups: 8, output_padding: [4, 0]}
  inputs:
    x: {shape: [3, 8, 6, 64], formula: {seed: 982, low: -5, high: 5}, view: channel-slice}
    w: {shape: [8, 1, 4, 4], formula: {seed: 983, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [8], data: 22 -28 -30 -18 18 4 28 -4}
  out: {view: channels-last}
  expect: {shape: [3, 8, 33, 67], digest: "0caf8ac437e6abeaf64ee08371c0e1f51de985c0d54071360a75f396c6b390a3"}
- id: conv_transpose/layers/n3-c64to28-in1x1x40-k1x1x1-s2x2x2-op0x1x1-bias-w-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [3, 64, 1, 1, 40], formula: {seed: 406, low: -3, high: 3}}
    w: {shape: [64, 28, 1, 1, 1], formula: {seed: 407, low: -3, high: 3}, view: channels-last}
    bias: {shape: [28], formula: {seed: 408, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [3, 28, 1, 2, 80], digest: ce611e91b7b105e7818a8f74c20314792311c9240c29fae4ba79c215d3b1c970}
- id: conv_transpose/layers/c25to41-in40x13-k1x1-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 25, 40, 13], formula: {seed: 883, low: -3, high: 3}}
    w: {shape: [25, 41, 1, 1], formula: {seed: 884, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 41, 40, 13], digest: "22bcb0a11ba520ae096c8cd6cfd1d10794307776bdae27b53e10b58340eff6bc"}
- id: conv_transpose/layers/n8-c45to31-in41-k1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [8, 45, 41], formula: {seed: 282, low: -3, high: 3}}
    w: {shape: [45, 31, 1], formula: {seed: 283, low: -3, high: 3}}
    bias: {shape: [31], formula: {seed: 284, low: -30, high: 30}}
  expect: {shape: [8, 31, 41], digest: "2d7e1e6bf1b2fcb17c55db02c27e7dda49e5eccf0e5018abe4ae254f9da14157"}
- id: conv_transpose/layers/n3-g33-c33to66-in2x3x24-k1x1x1-s2x2x2-d1x6x1-p2x4x0to1x1x1-op1x1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2, 2], pads: [2, 4, 0, 1, 1, 1], dilations: [1, 6, 1], groups: 33, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [3, 33, 2, 3, 24], formula: {seed: 197, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 2, 1, 1, 1], formula: {seed: 198, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [3, 66, 1, 1, 47], digest: "5838cc592db90212be891038309935704f67dfcbecda907110faab6bf64ec8f7"}
- id: conv_transpose/layers/n16-c64to64-in8-k1-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [16, 64, 8], formula: {seed: 29, low: -3, high: 3}}
    w: {shape: [64, 64, 1], formula: {seed: 30, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [64], formula: {seed: 31, low: -3, high: 3}}
  expect: {shape: [16, 64, 8], digest: "2ad45ffaac252a7b12c7ac7a97d2f10ce910f9960179fb811c0e32d65bf7a3a2"}
- id: conv_transpose/layers/c1to32-in32x21-k4x4-s2x2-d2x2-p1x0to2x1-op1x1-bias-w-padded-rows-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [1, 0, 2, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 1, 32, 21], formula: {seed: 804, low: -5, high: 5}}
    w: {shape: [1, 32, 4, 4], formula: {seed: 805, low: -5, high: 5}, view: padded-rows}
    bias: {shape: [32], formula: {seed: 806, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 67, 47], digest: "40e9f15e93ca563dfc8e34334407c8eb980ba6245ded0696f1da718ce6c5002f"}
- id: conv_transpose/layers/g9-c9to9-in3x86x2-k3x3x3-d1x3x1-p1x3x0to3x1x0-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 3, 0, 3, 1, 0], dilations: [1, 3, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 3, 86, 2], formula: {seed: 446, low: -3, high: 3}}
    w: {shape: [9, 1, 3, 3, 3], formula: {seed: 447, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 9, 1, 88, 4], digest: cc636e761c6c5d81872209c35ebf1709ae6a428205e05968554e3c11c4cd20fa}
- id: conv_transpose/layers/n3-g2-c2to18-in1x69-k3x3-s3x3-p1x1-bias-w-channel-slice-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [3, 2, 1, 69], formula: {seed: 220, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 9, 3, 3], formula: {seed: 221, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [18], formula: {seed: 222, low: -30, high: 30}}
  expect: {shape: [3, 18, 1, 205], digest: "6f7b35bddb214d46a30bd805bf6d84fbb4d342c45ed6f48be208cb2c091c403a"}
- id: conv_transpose/layers/c8to64-in1x5x1-k3x3x3-d4x4x4-p4x4x4-op3x3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 4, 4, 4, 4, 4], dilations: [4, 4, 4], output_padding: [3, 3, 3]}
  inputs:
    x: {shape: [1, 8, 1, 5, 1], formula: {seed: 995, low: -2, high: 2}, view: channels-last}
    w: {shape: [8, 64, 3, 3, 3], formula: {seed: 996, low: -2, high: 2}, view: channels-last}
    bias: {shape: [64], formula: {seed: 997, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 4, 8, 4], digest: "859af552e7889314da7f17e77157d577e747cec8fd9cfb8a52f7a386e3ede238"}
- id: conv_transpose/layers/g33-c33to99-in19x1-k3x3-s4x2-p1x1-w-padded-rows-x-stepped-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    x: {shape: [1, 33, 19, 1], formula: {seed: 280, low: -8192, high: 8192}, view: stepped}
    w: {shape: [33, 3, 3, 3], formula: {seed: 281, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 99, 73, 1], digest: b8d822890e08c5b306f60287586e231415cd7dc56a3a780cdb2c33f13408f217}
- id: conv_transpose/layers/c4to1-in39x69-k1x9-s2x1-p5x5to0x0-bias-w-stepped-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1], pads: [5, 5, 0, 0]}
  inputs:
    x: {shape: [1, 4, 39, 69], formula: {seed: 463, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 1, 1, 9], formula: {seed: 464, low: -536870912, high: 536870912}, view: stepped}
    bias: {shape: [1], formula: {seed: 465, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 1, 72, 72], digest: bf3e2ffb8e87844a27969dbe3037c9e1b675a039af4dd4bab1dd1aed4e9d18e0}
- id: conv_transpose/layers/n2-g10-c10to10-in30x1-k7x7-s2x2-op1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 10, output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 10, 30, 1], formula: {seed: 415, low: -3, high: 3}}
    w: {shape: [10, 1, 7, 7], formula: {seed: 416, low: -8192, high: 8192}}
  expect: {shape: [2, 10, 66, 8], digest: "72ce0ac05f06b27462691bb9320ef4d9736d32d047c201f3501808eb10da2a08"}
- id: conv_transpose/layers/n3-c133to39-in16-k4-s2-p4to2-op1-w-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2], pads: [4, 2], output_padding: [1]}
  inputs:
    x: {shape: [3, 133, 16], formula: {seed: 835, low: -1, high: 1}}
    w: {shape: [133, 39, 4], formula: {seed: 836, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [3, 39, 29], digest: "788d15494ea5224871428f1de212d5983f34e7aa2b3e9fcdc7f7381e5420c3b6"}
- id: conv_transpose/layers/c69to3-in65x3-k5x5-p2x2-y-transposed
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 69, 65, 3], formula: {seed: 740, low: -1, high: 1}}
    w: {shape: [69, 3, 5, 5], formula: {seed: 741, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [1, 3, 65, 3], digest: "922f40f305f8c1afba3b289a979be397ffb8991c9083c8fbf7209c836061f3dc"}
- id: conv_transpose/layers/g16-c16to64-in8x72-k1x1
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float32]
  attrs: {groups: 16}
  inputs:
    x: {shape: [1, 16, 8, 72], formula: {seed: 556, low: -9, high: 9}}
    w: {shape: [16, 4, 1, 1], formula: {seed: 557, low: -9, high: 9}}
  expect: {shape: [1, 64, 8, 72], digest: "856ce07cea90c4f6753240955b39bd91d5ae6254f5345e56b3c1dfd136ee00d8"}
- id: conv_transpose/layers/c69to192-in32-k3-s3-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1, 69, 32], formula: {seed: 802, low: -8192, high: 8192}}
    w: {shape: [69, 192, 3], formula: {seed: 803, low: -3, high: 3}}
  expect: {shape: [1, 192, 96], digest: "608640a9e4184b81b60b37050989c4a6627fec1ce2a975618832ca33e09042a9"}
- id: conv_transpose/layers/c32to32-in1x3-k6x6-d2x2-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 32, 1, 3], formula: {seed: 420, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 32, 6, 6], formula: {seed: 421, low: -1, high: 1}}
    bias:
      shape: [32]
      data: |
        26 -26 18 -8 10 -16 6 -8 28 -16 10 -24 20 12 12 -10 2 22 28 26 8 -10 6 -6 28
        6 -26 -30 -2 6 -4 -24
  out: {fill: finite}
  expect: {shape: [1, 32, 11, 13], digest: "1bedfe656f4b4385baf126b1e9e128e7ede8d5ae10fe4effbf374201bae819f4"}
- id: conv_transpose/layers/c64to64-in1x33-k5x1-s2x2-d2x2-p5x4to2x4-op1x0-bias-x-offset-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [5, 4, 2, 4], dilations: [2, 2], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 64, 1, 33], formula: {seed: 250, low: -2, high: 2}, view: offset}
    w: {shape: [64, 64, 5, 1], formula: {seed: 251, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 252, low: -30, high: 30}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 64, 3, 57], digest: "4a55e9f30c33e7be6e5c8e2011ed73a4ec24ff97e072edd8025a3a23a6ae2851"}
- id: conv_transpose/layers/n3-g2-c6to128-in3x44-k1x3-d2x2-p0x0to2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 0, 2, 1], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 6, 3, 44], formula: {seed: 608, low: -5, high: 5}, view: channels-last}
    w: {shape: [6, 64, 1, 3], formula: {seed: 609, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 128, 1, 47], digest: "02e67dfb109c60455bdf382d4900f6d508033d665a36462d181036d560bfe47f"}
- id: conv_transpose/layers/g144-c144to144-in1x8-k5x5-p2x2-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [2, 2, 2, 2], groups: 144}
  inputs:
    x: {shape: [1, 144, 1, 8], formula: {seed: 209, low: -3, high: 3}}
    w: {shape: [144, 1, 5, 5], formula: {seed: 210, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 144, 1, 8], digest: c19a66931a4552909027a063d1f16674cc83965ba6c637d44ec68d36a8b99996}
- id: conv_transpose/layers/c4to13-in60x15-k4x4-d2x2-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 60, 15], formula: {seed: 855, low: -3, high: 3}}
    w: {shape: [4, 13, 4, 4], formula: {seed: 856, low: -536870912, high: 536870912}}
    bias: {shape: [13], formula: {seed: 857, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 13, 66, 21], digest: "1edae07c74d21a8f291971f65f94ab7c5bf7399dfda6cd5c629c0444c1208f23"}
- id: conv_transpose/layers/c32to32-in12x64-k1x5-s3x1-y-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 1]}
  inputs:
    x: {shape: [1, 32, 12, 64], formula: {seed: 783, low: -2, high: 2}}
    w: {shape: [32, 32, 1, 5], formula: {seed: 784, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 34, 68], digest: "59c1347e6dba3a8d285f656aacd9a9a59df7a90f2ff45e04a6991eb637516d2f"}
- id: conv_transpose/layers/g2-c2to2-in5x144-k7x7-s2x1-p1x2to2x3-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1], pads: [1, 2, 2, 3], groups: 2}
  inputs:
    x: {shape: [1, 2, 5, 144], formula: {seed: 935, low: -3, high: 3}}
    w: {shape: [2, 1, 7, 7], formula: {seed: 936, low: -3, high: 3}}
    bias: {shape: [2], data: -22 -2}
  expect: {shape: [1, 2, 12, 145], digest: "14e9c0ac2d3ef17c57a231d2eed6d8447e235cded7031ad50f0d8e5a581bbe9c"}
- id: conv_transpose/layers/n2-c45to68-in14x14-k1x1-w-padded-rows-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 45, 14, 14], formula: {seed: 541, low: -3, high: 3}}
    w: {shape: [45, 68, 1, 1], formula: {seed: 542, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [2, 68, 14, 14], digest: "91d149fcf25e85f2993866fa02960a1d19061ee287fc2ecd48696938a7ce6892"}
- id: conv_transpose/layers/n3-g8-c8to8-in1x8x8-k3x3x3-s3x3x3-p1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [3, 8, 1, 8, 8], formula: {seed: 568, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 1, 3, 3, 3], formula: {seed: 569, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 8, 1, 22, 22], digest: "31621fb17d44ca97bf4595692961fb939df43eac02957208c24dbe2ab7773780"}
- id: conv_transpose/layers/g144-c144to144-in1x1x16-k9x1x1-d2x2x2-p8x0x0-op1x1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [8, 0, 0, 8, 0, 0], dilations: [2, 2, 2], groups: 144, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 144, 1, 1, 16], formula: {seed: 312, low: -8192, high: 8192}}
    w: {shape: [144, 1, 9, 1, 1], formula: {seed: 313, low: -3, high: 3}}
  expect: {shape: [1, 144, 2, 2, 17], digest: "613b356e06acfb60124c938295727d621bb5b180276d818e39150f6f9189bc34"}
- id: conv_transpose/layers/c64to3-in1x1x64-k1x1x1-s4x1x2-op2x0x1-bias-w-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 1, 2], output_padding: [2, 0, 1]}
  inputs:
    x: {shape: [1, 64, 1, 1, 64], formula: {seed: 558, low: -536870912, high: 536870912}}
    w: {shape: [64, 3, 1, 1, 1], formula: {seed: 559, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [3], formula: {seed: 560, low: -3, high: 3}}
  expect: {shape: [1, 3, 3, 1, 128], digest: "35d385abeb9342b2d9b1ff65b0e1d79648643e71820ccecb7e791ff38fa0ccf0"}
- id: conv_transpose/layers/g16-c16to16-in1x133x4-k2x2x2-d2x2x2-p1x1x1-x-transposed-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 133, 4], formula: {seed: 16, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [16, 1, 2, 2, 2], formula: {seed: 17, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 16, 1, 133, 4], digest: "897855eaae36c08ce5217d862a29c36a04d508341b0ad0e312d30c5eee78dce1"}
- id: conv_transpose/layers/n2-g2-c2to128-in3x44-k3x3-s2x2-p3x6-x-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [3, 6, 3, 6], groups: 2}
  inputs:
    x: {shape: [2, 2, 3, 44], formula: {seed: 886, low: -5, high: 5}, view: offset}
    w: {shape: [2, 64, 3, 3], formula: {seed: 887, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [2, 128, 1, 77], digest: ef393247565809c33daa5d4d011b9e1d07ca7046fa127b372faa2aa07f5c554d}
- id: conv_transpose/layers/c16to12-in8x4-k5x5-p2x2-w-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 16, 8, 4], formula: {seed: 848, low: -536870912, high: 536870912}}
    w: {shape: [16, 12, 5, 5], formula: {seed: 849, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 12, 8, 4], digest: d1578b86feb1ea20422175946a916e351a7623df9eb5b936004afb07b0b210d1}
- id: conv_transpose/layers/n9-c16to3-in64-k2-s4-d3-p1to2-op3-bias-x-stepped-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4], pads: [1, 2], dilations: [3], output_padding: [3]}
  inputs:
    x: {shape: [9, 16, 64], formula: {seed: 920, low: -3, high: 3}, view: stepped}
    w: {shape: [16, 3, 2], formula: {seed: 921, low: -3, high: 3}}
    bias: {shape: [3], data: -18 16 -18}
  out: {view: transposed}
  expect: {shape: [9, 3, 256], digest: e8090d02f763a1816c2f84673364514f337025644878b653a3b4539cf15a88a4}
- id: conv_transpose/layers/c64to32-in4x40-k1x1-s3x3-op0x2-x-offset
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], output_padding: [0, 2]}
  inputs:
    x: {shape: [1, 64, 4, 40], formula: {seed: 577, low: -3, high: 3}, view: offset}
    w: {shape: [64, 32, 1, 1], formula: {seed: 578, low: -3, high: 3}}
  expect: {shape: [1, 32, 10, 120], digest: "08bd1403eb413ffdf0e80456514ace1f54fb4cf1fb483529be6a9412f5dfd9a8"}
- id: conv_transpose/layers/n5-g4-c12to256-in1x1-k5x5-p4x4to0x0-bias-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [4, 4, 0, 0], groups: 4}
  inputs:
    x: {shape: [5, 12, 1, 1], formula: {seed: 675, low: -3, high: 3}}
    w: {shape: [12, 64, 5, 5], formula: {seed: 676, low: -536870912, high: 536870912}}
    bias: {shape: [256], formula: {seed: 677, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [5, 256, 1, 1], digest: eda068ae74e2f6b706c0e1ae85f480a130cff9e85beeda73338bc8c402cd0c01}
- id: conv_transpose/layers/g4-c64to8-in17x16-k1x1-s4x4-op3x3-bias-x-channels-last-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], groups: 4, output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 64, 17, 16], formula: {seed: 182, low: -5, high: 5}, view: channels-last}
    w: {shape: [64, 2, 1, 1], formula: {seed: 183, low: -5, high: 5}}
    bias: {shape: [8], data: 2 -4 26 -4 30 -30 -12 -6}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 8, 68, 64], digest: "8b88d7f48fa5a0e2051ab10390dc570214fff4d59b9b584c876b91dc3cc6c13a"}
- id: conv_transpose/layers/c64to64-in2x268-k1x1-s2x1-p1x1to1x0-op1x0-w-padded-rows-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [1, 1, 1, 0], output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 64, 2, 268], formula: {seed: 792, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 64, 1, 1], formula: {seed: 793, low: -3, high: 3}, view: padded-rows}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 64, 2, 267], digest: "57068d7ab406902607b9df4eca43f04028af1e12cc363bf1cc1e16e54238e8d6"}
- id: conv_transpose/layers/n16-c32to64-in1x1x1-k1x5x3-p0x2x1-bias-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 2, 1, 0, 2, 1]}
  inputs:
    x: {shape: [16, 32, 1, 1, 1], formula: {seed: 144, low: -1, high: 1}}
    w: {shape: [32, 64, 1, 5, 3], formula: {seed: 145, low: -1, high: 1}}
    bias: {shape: [64], formula: {seed: 146, low: -30, high: 30}}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 64, 1, 1, 1], digest: "026519a6293a936d21b2bb99fbf47fd5645f98f25f6e5dd053a5a7242bca5d26"}
- id: conv_transpose/layers/n17-g8-c256to256-in1x1-k1x1-s2x2-op1x1-w-transposed-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], groups: 8, output_padding: [1, 1]}
  inputs:
    x: {shape: [17, 256, 1, 1], formula: {seed: 433, low: -3, high: 3}}
    w: {shape: [256, 32, 1, 1], formula: {seed: 434, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 256, 2, 2], digest: "8e5bb3ef51263d66a04a259a4021f2fa0828e38c4e3df00a8baa26b3578e8a62"}
- id: conv_transpose/layers/c44to32-in3x15-k8x2-s2x2-d4x4
  clauses: [conv_transpose.sum]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], dilations: [4, 4]}
  inputs:
    x: {shape: [1, 44, 3, 15], formula: {seed: 767, low: -1, high: 1}}
    w: {shape: [44, 32, 8, 2], formula: {seed: 768, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 32, 33, 33], digest: "20e42c3acfe091e4044367ced4e51dde88dc6046818c2f46f7ed85430a7130fd"}
- id: conv_transpose/layers/g8-c552to24-in1x31-k1x4-d2x3-p0x4-op0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 4, 0, 4], dilations: [2, 3], groups: 8, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 552, 1, 31], formula: {seed: 380, low: -2, high: 2}}
    w: {shape: [552, 3, 1, 4], formula: {seed: 381, low: -2, high: 2}}
    bias: {shape: [24], formula: {seed: 382, low: -30, high: 30}}
  expect: {shape: [1, 24, 1, 33], digest: "9e2f9b95a3b1b70e703de25333b36ef0f7a0efab9614b397f655ed380cdd41cc"}
- id: conv_transpose/layers/n3-c21to21-in3x4-k4x4-s4x4-op0x3-bias-w-offset-x-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4], output_padding: [0, 3]}
  inputs:
    x: {shape: [3, 21, 3, 4], formula: {seed: 713, low: -3, high: 3}, view: channel-slice}
    w: {shape: [21, 21, 4, 4], formula: {seed: 714, low: -8192, high: 8192}, view: offset}
    bias: {shape: [21], formula: {seed: 715, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [3, 21, 12, 19], digest: a33abb170e17d5f654890eb8de8903c4428cb7f69071b66bc5fbf131e5797ca7}
- id: conv_transpose/layers/n2-c1to12-in1x8x8-k4x4x4-p1x1x1-bias-w-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 1, 1, 8, 8], formula: {seed: 33, low: -3, high: 3}}
    w: {shape: [1, 12, 4, 4, 4], formula: {seed: 34, low: -3, high: 3}, view: channels-last}
    bias: {shape: [12], data: -2 -18 28 22 -22 -20 -18 28 -20 12 -20 -18}
  expect: {shape: [2, 12, 2, 9, 9], digest: "469ef73ac6e54daa3542d736e987ee0c5d958fe3ca086fe672b04c51ef477e72"}
- id: conv_transpose/layers/c1to4-in2x10x32-k3x3x3-s2x1x1-bias-x-transposed-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 1, 1]}
  inputs:
    x: {shape: [1, 1, 2, 10, 32], formula: {seed: 723, low: -3, high: 3}, view: transposed}
    w: {shape: [1, 4, 3, 3, 3], formula: {seed: 724, low: -536870912, high: 536870912}}
    bias: {shape: [4], formula: {seed: 725, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 5, 12, 34], digest: "93c3a574bb6c57807636e64732d8383139e751b7448ecea89680c841b83514f3"}
- id: conv_transpose/layers/n3-g2-c2to2-in2x9x30-k3x3x3-s2x1x1-p2x0x0to3x0x0-op1x0x0-w-channels-last-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 1, 1], pads: [2, 0, 0, 3, 0, 0], groups: 2, output_padding: [1, 0, 0]}
  inputs:
    x: {shape: [3, 2, 2, 9, 30], formula: {seed: 525, low: -3, high: 3}, view: padded-rows}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 526, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 2, 1, 11, 32], digest: "99a97e1165c03f55085ce92634c74e4e58dacf80e2b6ea95f1111a85cc4e609e"}
- id: conv_transpose/layers/n3-g2-c2to2-in1x156-k1x1-s3x3-op2x2-bias-x-offset-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    x: {shape: [3, 2, 1, 156], formula: {seed: 43, low: -9, high: 9}, view: offset}
    w: {shape: [2, 1, 1, 1], data: 3 5}
    bias: {shape: [2], data: -6 8}
  out: {view: channels-last}
  expect: {shape: [3, 2, 3, 468], digest: fa88e63b7e50a40072baa0149e391b747ecc9dc69ea3aa367e81ce8f70d8fde5}
- id: conv_transpose/layers/g9-c9to36-in1x192-k3x4-s2x2-d3x3-p3x4to3x5-bias-w-transposed-x-channel-slice-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [3, 4, 3, 5], dilations: [3, 3], groups: 9}
  inputs:
    x: {shape: [1, 9, 1, 192], formula: {seed: 356, low: -5, high: 5}, view: channel-slice}
    w: {shape: [9, 4, 3, 4], formula: {seed: 357, low: -5, high: 5}, view: transposed}
    bias: {shape: [36], formula: {seed: 358, low: -30, high: 30}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 36, 1, 383], digest: d5891a03a5fd6795052b94449cb86875490db8915424b14fc96fa0acbde52541}
- id: conv_transpose/layers/n16-c3to192-in1x1-k3x3-s2x2-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 3, 1, 1], formula: {seed: 145, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 192, 3, 3], formula: {seed: 146, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [192], formula: {seed: 147, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 192, 1, 1], digest: cc015a1937f014df4a44c0a65c137d9c74754e55a69e14fd60fc8529ff99a39f}
- id: conv_transpose/layers/n16-c29to16-in47-k1-s2-op1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [16, 29, 47], formula: {seed: 967, low: -3, high: 3}}
    w: {shape: [29, 16, 1], formula: {seed: 968, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 969, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [16, 16, 94], digest: "067969091f08c383fcd2c9720a5bf44ab7ad68b3a5750d6450b20b896d5e1d30"}
- id: conv_transpose/layers/g9-c9to36-in3x3-k7x7-s4x4-p1x1to2x2-op3x3-bias-w-offset-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [4, 4], pads: [1, 1, 2, 2], groups: 9, output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 9, 3, 3], formula: {seed: 678, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 4, 7, 7], formula: {seed: 679, low: -3, high: 3}, view: offset}
    bias: {shape: [36], formula: {seed: 680, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 36, 15, 15], digest: "7415cf000eb51327fdc9b97c64af4ca6c0fd8c1168ff9832099734631e64ba3b"}
- id: conv_transpose/layers/g9-c9to9-in1x51x51-k1x1x1-s2x2x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2, 2], groups: 9}
  inputs:
    x: {shape: [1, 9, 1, 51, 51], formula: {seed: 150, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 1, 1], data: 4 -1 2 6 8 4 -2 -3 -8}
  expect: {shape: [1, 9, 1, 101, 101], digest: ce021c7e0c2f3058d27749daba104a23e237f998c737658b98208beaadcd223b}
- id: conv_transpose/layers/c80to1-in9x64-k5x5-s4x4-d2x2-p4x4-w-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [4, 4], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 80, 9, 64], formula: {seed: 777, low: -1, high: 1}}
    w: {shape: [80, 1, 5, 5], formula: {seed: 778, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 1, 33, 253], digest: "8e996b28769670cca250680e152b27a4652cc03a86349608d8e2d55a61a3e14d"}
- id: conv_transpose/layers/n8-c1to64-in4x5x31-k1x1x1-p0x0x0to1x4x2-bias-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 1, 4, 2]}
  inputs:
    x: {shape: [8, 1, 4, 5, 31], formula: {seed: 278, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 64, 1, 1, 1], formula: {seed: 279, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 280, low: -3, high: 3}}
  expect: {shape: [8, 64, 3, 1, 29], digest: "235240c493fcd59d3986d6c1cdad4213b25ca265c250188d8097b7ed69b7bf46"}
- id: conv_transpose/layers/c32to36-in2x3x2-k3x3x3-s3x3x3-p1x2x2to4x1x5-op2x2x2-w-channel-slice-x-stepped
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [1, 2, 2, 4, 1, 5], output_padding: [2, 2, 2]}
  inputs:
    x: {shape: [1, 32, 2, 3, 2], formula: {seed: 733, low: -1, high: 1}, view: stepped}
    w: {shape: [32, 36, 3, 3, 3], formula: {seed: 734, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [1, 36, 3, 8, 1], digest: d663ded9180ef64128b3a6b65ef71797a5f939b6986d4426b16f8e978b1718f0}
- id: conv_transpose/layers/n9-g4-c12to12-in8x8-k1x1-bias-w-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {groups: 4}
  inputs:
    x: {shape: [9, 12, 8, 8], formula: {seed: 460, low: -5, high: 5}}
    w: {shape: [12, 3, 1, 1], formula: {seed: 461, low: -5, high: 5}, view: transposed}
    bias: {shape: [12], data: -10 -28 24 2 24 6 12 10 -20 12 -16 6}
  expect: {shape: [9, 12, 8, 8], digest: "9db976f1dce1d948789b2906498e29a1db89adbadf7916688fc2e0b248988fb8"}
- id: conv_transpose/layers/g16-c16to128-in64-k8-p3-w-offset-x-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3], groups: 16}
  inputs:
    x: {shape: [1, 16, 64], formula: {seed: 496, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [16, 8, 8], formula: {seed: 497, low: -3, high: 3}, view: offset}
  out: {view: padded-rows}
  expect: {shape: [1, 128, 65], digest: "1c351c32bb294fec333a247f43261e9b5fa462a19a46c9bbf0a6936ac76c2328"}
- id: conv_transpose/layers/g144-c144to144-in12x11-k3x3-s2x1-p4x4to2x2-op1x0-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [4, 4, 2, 2], groups: 144, output_padding: [1, 0]}
  inputs:
    x: {shape: [1, 144, 12, 11], formula: {seed: 24, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [144, 1, 3, 3], formula: {seed: 25, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 144, 20, 7], digest: "0a6aac81fd171ed4675e965ad23f525f01c4d6cef2d8381c849323d2447cda71"}
- id: conv_transpose/layers/g144-c144to144-in23x1-k3x3-s3x3-p0x0to1x1-op0x1-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [0, 0, 1, 1], groups: 144, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 144, 23, 1], formula: {seed: 177, low: -3, high: 3}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 178, low: -8192, high: 8192}}
    bias: {shape: [144], formula: {seed: 179, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 144, 68, 3], digest: "2539aff13549e9d747594fd9f39e620732cf664431a7ff97a0d85c1ecf552836"}
- id: conv_transpose/layers/n17-c268to32-in1-k3-d2-p1to2-op1-bias-w-channels-last-x-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [1, 2], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [17, 268, 1], formula: {seed: 450, low: -1, high: 1}, view: channel-slice}
    w: {shape: [268, 32, 3], formula: {seed: 451, low: -1, high: 1}, view: channels-last}
    bias: {shape: [32], formula: {seed: 452, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [17, 32, 3], digest: cc8613288fba476f3119a4aae46ff5be9b79d9814f4d0d7b6ba1cc8a8a55c99a}
- id: conv_transpose/layers/c15to64-in4x4-k5x5-p2x2-w-stepped-x-transposed-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 15, 4, 4], formula: {seed: 121, low: -3, high: 3}, view: transposed}
    w: {shape: [15, 64, 5, 5], formula: {seed: 122, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [1, 64, 4, 4], digest: "0e0fea8ad771d67f49ea698397291438d9d63fc7143b30d8ffd38a63824c0be4"}
- id: conv_transpose/layers/n16-c8to25-in1x1-k6x6-s3x3-p2x2-bias-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [16, 8, 1, 1], formula: {seed: 123, low: -2, high: 2}}
    w: {shape: [8, 25, 6, 6], formula: {seed: 124, low: -2, high: 2}, view: channels-last}
    bias: {shape: [25], formula: {seed: 125, low: -30, high: 30}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 25, 2, 2], digest: f6906d6401b006f13bcd9576bffcefef00a361ec5393be4a4dca2aca1d0c6ac1}
- id: conv_transpose/layers/n9-c3to3-in37x4-k3x3-s4x1-p0x2to1x1-x-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 1], pads: [0, 2, 1, 1]}
  inputs:
    x: {shape: [9, 3, 37, 4], formula: {seed: 55, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 3, 3], formula: {seed: 56, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [9, 3, 146, 3], digest: d50fdaa6ce48fe55f3b357f5f806d53d216c9a9b931b5a1629b01d8447099254}
- id: conv_transpose/layers/n8-g2-c4to2-in1x3x44-k1x1x1-s3x3x3-op1x1x1-x-stepped-y-offset
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3, 3], groups: 2, output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [8, 4, 1, 3, 44], formula: {seed: 136, low: -9, high: 9}, view: stepped}
    w: {shape: [4, 1, 1, 1, 1], data: -1 -4 4 -5}
  out: {view: offset}
  expect: {shape: [8, 2, 2, 8, 131], digest: e21858c57dd84ffa4b070b46c11c39793d11758f7f9fd45ffc2aecbcc824a2cf}
- id: conv_transpose/layers/n17-c1to1-in17x32-k9x1-p4x0-bias-w-offset-x-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4, 0, 4, 0]}
  inputs:
    x: {shape: [17, 1, 17, 32], formula: {seed: 724, low: -8192, high: 8192}, view: offset}
    w: {shape: [1, 1, 9, 1], formula: {seed: 725, low: -3, high: 3}, view: offset}
    bias: {shape: [1], formula: {seed: 726, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 1, 17, 32], digest: aff1c9584b6efab8f6a2a98e1cd02152e4b5cc1c60cb93dd2eef6e1970698668}
- id: conv_transpose/layers/g8-c512to32-in3x3x1-k1x1x4-s4x4x4-p8x2x4to0x0x0-op3x3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [8, 2, 4, 0, 0, 0], groups: 8, output_padding: [3, 3, 3]}
  inputs:
    x: {shape: [1, 512, 3, 3, 1], formula: {seed: 762, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [512, 4, 1, 1, 4], formula: {seed: 763, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 32, 4, 10, 3], digest: "4c7eea521d2218c5965fd3666c694a967a939e29a6928d528b6ed1101176b8ac"}
- id: conv_transpose/layers/c64to28-in1x1-k5x5-bias-w-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 64, 1, 1], formula: {seed: 324, low: -1, high: 1}}
    w: {shape: [64, 28, 5, 5], formula: {seed: 325, low: -1, high: 1}, view: transposed}
    bias:
      shape: [28]
      data: |
        10 -28 -28 -6 -30 -4 -14 -26 12 -12 8 -4 -2 -10 -20 -2 30 -14 -4 -2 -6 -22 6 14 30
        28 12 -20
  expect: {shape: [1, 28, 5, 5], digest: ae2bb111ea4d7520da47f3803ce28b90072770df9f54abc0e696a051002e5fc0}
- id: conv_transpose/layers/c16to3-in2x76-k4x4-s2x2-p4x1to0x0-w-channels-last-x-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [4, 1, 0, 0]}
  inputs:
    x: {shape: [1, 16, 2, 76], formula: {seed: 506, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [16, 3, 4, 4], formula: {seed: 507, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 2, 153], digest: "20961ba5a95a92c053f9bae881ee0395debd5db0ab10dfb3b3144aba07570298"}
- id: conv_transpose/layers/g16-c16to64-in159-k5-d2-p4-op1-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [4, 4], dilations: [2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [1, 16, 159], formula: {seed: 566, low: -536870912, high: 536870912}}
    w: {shape: [16, 4, 5], formula: {seed: 567, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 160], digest: "1bfa90749ad1896d8928c2e3f2505b2812abb04024f98d6171f466006edfad73"}
- id: conv_transpose/layers/g2-c2to130-in5x4-k4x4-s2x2-d1x2-p0x0to4x5-op1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 0, 4, 5], dilations: [1, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 2, 5, 4], formula: {seed: 170, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2, 65, 4, 4], formula: {seed: 171, low: -3, high: 3}, view: channels-last}
    bias: {shape: [130], formula: {seed: 172, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 130, 9, 9], digest: c2860cfc0888fdde092b3b90c82f1cfd3a212cec3eb60d549cf57158658ad3de}
- id: conv_transpose/layers/c64to47-in1x64-k5x1-s1x2-d2x2-p4x0-op1x1-bias-w-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [1, 2], pads: [4, 0, 4, 0], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 64, 1, 64], formula: {seed: 229, low: -3, high: 3}}
    w: {shape: [64, 47, 5, 1], formula: {seed: 230, low: -536870912, high: 536870912}, view: channel-slice}
    bias: {shape: [47], formula: {seed: 231, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 47, 2, 128], digest: d9947522fa5e9414939782c972c371d175a1c9cdcfcc9eb915c2e9d740b4ee17}
- id: conv_transpose/layers/n8-c1to4-in1x141-k3x3-s2x2-p0x0to1x1-wide
  clauses: [conv_transpose.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [8, 1, 1, 141], formula: {seed: 840, low: -536870912, high: 536870912}}
    w: {shape: [1, 4, 3, 3], formula: {seed: 841, low: -3, high: 3}}
  expect: {shape: [8, 4, 2, 282], digest: "41b3fae43594cc6644d4cc74e55c423ee53bb7c75d98e37ffc34e0df3cfd885c"}
- id: conv_transpose/layers/n3-g16-c16to64-in4x2-k3x3-s2x2-p1x1-op1x0-w-channels-last-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], groups: 16, output_padding: [1, 0]}
  inputs:
    x: {shape: [3, 16, 4, 2], formula: {seed: 575, low: -3, high: 3}, view: channel-slice}
    w: {shape: [16, 4, 3, 3], formula: {seed: 576, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3, 64, 8, 3], digest: ccffa80141bafb28af0de2559ec1fc3fbb1ff41fda0498d37589bf24f3314b09}
- id: conv_transpose/layers/c69to3-in1x64-k7x7-d2x2-op1x1-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 69, 1, 64], formula: {seed: 432, low: -1, high: 1}, view: channels-last}
    w: {shape: [69, 3, 7, 7], formula: {seed: 433, low: -1, high: 1}}
    bias: {shape: [3], data: -28 26 30}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 14, 77], digest: d9e590ee5234a2a5d1442b85b1054f3d7aa1b3077d16c1c2c498f5a01f3fc34e}
- id: conv_transpose/layers/c3to32-in15x15-k5x5-s2x2-p2x2-w-padded-rows-x-channel-slice-y-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 3, 15, 15], formula: {seed: 996, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [3, 32, 5, 5], formula: {seed: 997, low: -3, high: 3}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [1, 32, 29, 29], digest: ee59a4a4c0e0ea43d50a4a57e87e28c6e824dc229b0334ae1195d45b67c285f0}
- id: conv_transpose/layers/c3to29-in11x47-k1x4-d2x2-p0x12-bias-w-channels-last-x-transposed-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [0, 12, 0, 12], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 3, 11, 47], formula: {seed: 138, low: -5, high: 5}, view: transposed}
    w: {shape: [3, 29, 1, 4], formula: {seed: 139, low: -5, high: 5}, view: channels-last}
    bias: {shape: [29], formula: {seed: 140, low: -30, high: 30}}
  out: {view: transposed}
  expect: {shape: [1, 29, 11, 29], digest: "7b5175ac80ec4cfb7760346bba1a193ad94dbb13040895f0456cc3eaf8c7b0a1"}
- id: conv_transpose/layers/c70to270-in3-k3-d6-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {dilations: [6]}
  inputs:
    x: {shape: [1, 70, 3], formula: {seed: 399, low: -2, high: 2}, view: channels-last}
    w: {shape: [70, 270, 3], formula: {seed: 400, low: -2, high: 2}, view: channels-last}
    bias: {shape: [270], formula: {seed: 401, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 270, 15], digest: d82714a842880cd7931f5a48772d288c0cb41ab0084125d032c376d3a401acfb}
- id: conv_transpose/layers/n8-g8-c128to512-in1x1-k1x4-s2x2-d1x4-p0x6-bias
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 6, 0, 6], dilations: [1, 4], groups: 8}
  inputs:
    x: {shape: [8, 128, 1, 1], formula: {seed: 820, low: -3, high: 3}}
    w: {shape: [128, 64, 1, 4], formula: {seed: 821, low: -3, high: 3}}
    bias: {shape: [512], formula: {seed: 822, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [8, 512, 1, 1], digest: c664b02ba89fe09e3c2277f6b28b0b249c132248940435c515b1048a4786ca18}
- id: conv_transpose/layers/c25to32-in2x2-k5x5-s3x3-d6x6-p4x4-bias-w-padded-rows-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [4, 4, 4, 4], dilations: [6, 6]}
  inputs:
    x: {shape: [1, 25, 2, 2], formula: {seed: 142, low: -1, high: 1}, view: channels-last}
    w: {shape: [25, 32, 5, 5], formula: {seed: 143, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [32], formula: {seed: 144, low: -30, high: 30}}
  expect: {shape: [1, 32, 20, 20], digest: "9d14e19d3683de52f819e5c1ecd9ce8522a6036cb4e81e6381f5b7bb9aa20e1a"}
- id: conv_transpose/layers/c3to64-in20x20-k1x1-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  inputs:
    x: {shape: [1, 3, 20, 20], formula: {seed: 181, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 64, 1, 1], formula: {seed: 182, low: -5, high: 5}}
    bias: {shape: [64], formula: {seed: 183, low: -30, high: 30}}
  out: {fill: finite}
  expect: {shape: [1, 64, 20, 20], digest: "4cd15ef26378ed142214967aa8c308a17a0e277f9ce8c67f9680715b9c4c03c3"}
- id: conv_transpose/layers/c71to3-in70x8-k2x2-s1x3-p0x0to1x0-op0x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 3], pads: [0, 0, 1, 0], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 71, 70, 8], formula: {seed: 9, low: -3, high: 3}, view: padded-rows}
    w: {shape: [71, 3, 2, 2], formula: {seed: 10, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 70, 24], digest: "54dbf471c4f63b904dd073fa3a756d3535ac78cd52864775f334325fea280542"}
- id: conv_transpose/layers/n2-g33-c33to33-in65x8-k1x1-bias-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {groups: 33}
  inputs:
    x: {shape: [2, 33, 65, 8], formula: {seed: 995, low: -3, high: 3}}
    w: {shape: [33, 1, 1, 1], formula: {seed: 996, low: -536870912, high: 536870912}}
    bias: {shape: [33], formula: {seed: 997, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [2, 33, 65, 8], digest: "246916094c4b953e88d8e121feb89478e0f5e8fd0f86ff910d668cd0028479fc"}
- id: conv_transpose/layers/n2-c1to13-in1x37-k7x7-s2x2-op1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 1, 1, 37], formula: {seed: 838, low: -3, high: 3}}
    w: {shape: [1, 13, 7, 7], formula: {seed: 839, low: -3, high: 3}}
    bias: {shape: [13], formula: {seed: 840, low: -30, high: 30}}
  expect: {shape: [2, 13, 8, 80], digest: "8a07b08bc221ec611dfc27cea89cbeac637f659027e4f72e041a43f850309318"}
- id: conv_transpose/layers/g144-c144to1152-in4x4-k1x1-bias-w-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {groups: 144}
  inputs:
    x: {shape: [1, 144, 4, 4], formula: {seed: 550, low: -9, high: 9}}
    w: {shape: [144, 8, 1, 1], formula: {seed: 551, low: -9, high: 9}, view: channels-last}
    bias: {shape: [1152], formula: {seed: 552, low: -30, high: 30}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 1152, 4, 4], digest: "4cdbc64011c86f9cb07b1b44a4f0086478a7151697580fb8670b04b07fa0c0b9"}
- id: conv_transpose/layers/n3-c45to1-in8x8-k3x3-p1x1-bias-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 45, 8, 8], formula: {seed: 321, low: -1, high: 1}}
    w: {shape: [45, 1, 3, 3], formula: {seed: 322, low: -1, high: 1}}
    bias: {shape: [1], data: "-22"}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 1, 8, 8], digest: c65f9f79060841515b8f74611d9f21d61837a5871653d4a1f88d3b02bc14ac97}
- id: conv_transpose/layers/n3-c1to4-in2x128-k7x7-p3x3-bias-w-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [3, 1, 2, 128], formula: {seed: 779, low: -3, high: 3}}
    w: {shape: [1, 4, 7, 7], formula: {seed: 780, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [4], formula: {seed: 781, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 4, 2, 128], digest: "954aef7fa1a83aa294032c5eb5078dacdc929b0d0e55a306e7e134fa533f3f22"}
- id: conv_transpose/layers/n8-c1to271-in1x1-k3x5-p2x4to0x0-w-offset-x-channels-last
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {pads: [2, 4, 0, 0]}
  inputs:
    x: {shape: [8, 1, 1, 1], data: 3 -2 2 -4 -3 -5 2 -4, view: channels-last}
    w: {shape: [1, 271, 3, 5], formula: {seed: 13, low: -5, high: 5}, view: offset}
  expect: {shape: [8, 271, 1, 1], digest: a45ae3a7281b7f4109cbe314e628881f0727d4ad0851af0862363e00f3b5201a}
- id: conv_transpose/layers/n8-c45to64-in1x1-k4x1-s3x3-d2x2-op1x2-bias-w-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], dilations: [2, 2], output_padding: [1, 2]}
  inputs:
    x: {shape: [8, 45, 1, 1], formula: {seed: 477, low: -2, high: 2}}
    w: {shape: [45, 64, 4, 1], formula: {seed: 478, low: -2, high: 2}, view: offset}
    bias: {shape: [64], formula: {seed: 479, low: -30, high: 30}}
  expect: {shape: [8, 64, 8, 3], digest: f376494773ab17e5b46258ae8c3e84511a2a85dca51cd897654cf027dd8e3729}
- id: conv_transpose/layers/c20to76-in3x173-k1x2-s1x2-p1x5to1x1-op0x1-bias-w-padded-rows-x-channel-slice-y-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [1, 2], pads: [1, 5, 1, 1], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 20, 3, 173], formula: {seed: 975, low: -3, high: 3}, view: channel-slice}
    w: {shape: [20, 76, 1, 2], formula: {seed: 976, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [76], formula: {seed: 977, low: -30, high: 30}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 76, 1, 341], digest: ce3bc6f97530d82105cab80ebaf504d0bbd6a3f13565a5065ab6d605f75dae04}
- id: conv_transpose/layers/n16-c25to4-in1x8x8-k1x1x1-s2x2x2-x-channel-slice-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2]}
  inputs:
    x: {shape: [16, 25, 1, 8, 8], formula: {seed: 441, low: -3, high: 3}, view: channel-slice}
    w: {shape: [25, 4, 1, 1, 1], formula: {seed: 442, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [16, 4, 1, 15, 15], digest: "5b649489636d4a5268efe8ab17dec513a47a85b028aabcd9598ac712765d668f"}
- id: conv_transpose/layers/n8-g33-c33to33-in37-k5-d6-bias-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [6], groups: 33}
  inputs:
    x: {shape: [8, 33, 37], formula: {seed: 779, low: -3, high: 3}}
    w: {shape: [33, 1, 5], formula: {seed: 780, low: -8192, high: 8192}, view: offset}
    bias: {shape: [33], formula: {seed: 781, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 33, 61], digest: "5fae0d45074b913076a17e9252c040dd8c5e0e52af929a986eaac4fae0e08c09"}
- id: conv_transpose/layers/n3-c1to8-in1x3x7-k4x4x4-s4x4x4-p1x1x1-op0x0x3-bias-w-offset-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [1, 1, 1, 1, 1, 1], output_padding: [0, 0, 3]}
  inputs:
    x: {shape: [3, 1, 1, 3, 7], formula: {seed: 416, low: -8192, high: 8192}, view: stepped}
    w: {shape: [1, 8, 4, 4, 4], formula: {seed: 417, low: -3, high: 3}, view: offset}
    bias: {shape: [8], formula: {seed: 418, low: -3, high: 3}}
  expect: {shape: [3, 8, 2, 10, 29], digest: "1de08409f7256cd1400a0332e8a540eaaf33a29df66e7e9a344162009b45c4b7"}
- id: conv_transpose/layers/c64to45-in17x8x1-k1x1x3-p0x0x1-bias-w-channel-slice-x-padded-rows
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 64, 17, 8, 1], formula: {seed: 914, low: -2, high: 2}, view: padded-rows}
    w: {shape: [64, 45, 1, 1, 3], formula: {seed: 915, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [45], formula: {seed: 916, low: -30, high: 30}}
  expect: {shape: [1, 45, 17, 8, 1], digest: cda23d3ac0dea13719c80c6d8900490962de7f8cf948d8c65c18d9c269e545c4}
- id: conv_transpose/layers/n8-c3to31-in1x1x16-k3x3x3-s2x2x2-d6x1x6-p6x1x6-op0x1x1-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [6, 1, 6, 6, 1, 6], dilations: [6, 1, 6], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [8, 3, 1, 1, 16], formula: {seed: 854, low: -8192, high: 8192}}
    w: {shape: [3, 31, 3, 3, 3], formula: {seed: 855, low: -3, high: 3}}
  expect: {shape: [8, 31, 1, 2, 32], digest: "5272eb85d62d08de134d6c90eaf8ceb4ad8e8c5b45f03327fe74e64c000870ee"}
- id: conv_transpose/layers/g33-c33to33-in14x14-k3x3-p1x1-bias-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 33}
  inputs:
    x: {shape: [1, 33, 14, 14], formula: {seed: 220, low: -8192, high: 8192}, view: transposed}
    w: {shape: [33, 1, 3, 3], formula: {seed: 221, low: -3, high: 3}}
    bias: {shape: [33], formula: {seed: 222, low: -3, high: 3}}
  expect: {shape: [1, 33, 14, 14], digest: d274d0dbbee8395cabab9e1f886fc60a1e73e0247a3da5fc59459b022a8aa7ef}
- id: conv_transpose/layers/n8-c21to64-in44-k2-s2-p8to0-op1-bias-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2], pads: [8, 0], output_padding: [1]}
  inputs:
    x: {shape: [8, 21, 44], formula: {seed: 137, low: -3, high: 3}, view: channels-last}
    w: {shape: [21, 64, 2], formula: {seed: 138, low: -3, high: 3}, view: stepped}
    bias: {shape: [64], formula: {seed: 139, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [8, 64, 81], digest: c7d1c3b4cbf68a2f36632c0f9561d8923d3e8e18ed54abcf4bbebaec2e44d089}
- id: conv_transpose/layers/n3-g8-c8to160-in2x32-k1x3-d2x2-p0x2to1x3-bias-w-offset-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 2, 1, 3], dilations: [2, 2], groups: 8}
  inputs:
    x: {shape: [3, 8, 2, 32], formula: {seed: 54, low: -8192, high: 8192}}
    w: {shape: [8, 20, 1, 3], formula: {seed: 55, low: -3, high: 3}, view: offset}
    bias: {shape: [160], formula: {seed: 56, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 160, 1, 31], digest: c923662f8f6b9c1814c6d9f0eb9375f89224589c9841f46412653ca29aaf17c9}
- id: conv_transpose/layers/c32to8-in63x11-k3x3-y-stepped
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 32, 63, 11], formula: {seed: 493, low: -2, high: 2}}
    w: {shape: [32, 8, 3, 3], formula: {seed: 494, low: -2, high: 2}}
  out: {view: stepped}
  expect: {shape: [1, 8, 65, 13], digest: fb19e7ec5d10de296aff2c957735b34114f3179a098c387ea4a73ca7405c290c}
- id: conv_transpose/layers/n2-c64to48-in1x37-k2x2-d2x2-x-channel-slice
  clauses: [conv_transpose.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {dilations: [2, 2]}
  inputs:
    x: {shape: [2, 64, 1, 37], formula: {seed: 748, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64, 48, 2, 2], formula: {seed: 749, low: -2, high: 2}}
  expect: {shape: [2, 48, 3, 39], digest: ab7842b29570ba9df51f049d16c68ecbb0151973d93c312bbd65fe283fa89b3b}
- id: conv_transpose/layers/n3-c3to320-in26-k3-p12-w-stepped-wide
  clauses: [conv_transpose.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {pads: [12, 12]}
  inputs:
    x: {shape: [3, 3, 26], formula: {seed: 906, low: -8192, high: 8192}}
    w: {shape: [3, 320, 3], formula: {seed: 907, low: -3, high: 3}, view: stepped}
  expect: {shape: [3, 320, 4], digest: d3d521806edf41b570082fe9cf16f83b87be2aa5d4a98a840d81c6c172eb1ebd}
- id: conv_transpose/layers/g2-c144to286-in1x31-k1x1-s2x2
  clauses: [conv_transpose.sum, conv_transpose.groups]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 144, 1, 31], formula: {seed: 349, low: -3, high: 3}}
    w: {shape: [144, 143, 1, 1], formula: {seed: 350, low: -3, high: 3}}
  expect: {shape: [1, 286, 1, 61], digest: d398f8f579553b3171e551d68bfef441ade11d4b2254ea762cb9db2e588a69bc}
- id: conv_transpose/layers/c4to9-in6x23-k7x7-p3x3-bias-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 4, 6, 23], formula: {seed: 820, low: -2, high: 2}, view: channels-last}
    w: {shape: [4, 9, 7, 7], formula: {seed: 821, low: -2, high: 2}}
    bias: {shape: [9], data: -18 -30 14 30 -6 -22 -18 28 28}
  expect: {shape: [1, 9, 6, 23], digest: dc5b559b43b78992c5becdf15b20f60d542a50a1b4b54ceddd311da92062a6f5}
- id: conv_transpose/layers/n16-c4to16-in3x47-k1x1-s2x2-d3x3-p2x1to3x3-op1x1-bias-w-stepped-x-offset-y-offset
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [2, 1, 3, 3], dilations: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [16, 4, 3, 47], formula: {seed: 727, low: -5, high: 5}, view: offset}
    w: {shape: [4, 16, 1, 1], formula: {seed: 728, low: -5, high: 5}, view: stepped}
    bias: {shape: [16], formula: {seed: 729, low: -30, high: 30}}
  out: {view: offset, fill: finite}
  expect: {shape: [16, 16, 1, 90], digest: b521fcda35affa227764763ae661cf857d3f7edc385bf445731c1f364bb23bfa}
- id: conv_transpose/layers/g8-c512to512-in1x4-k1x1-s4x4-op3x0-bias-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {strides: [4, 4], groups: 8, output_padding: [3, 0]}
  inputs:
    x: {shape: [1, 512, 1, 4], formula: {seed: 188, low: -3, high: 3}, view: channels-last}
    w: {shape: [512, 64, 1, 1], formula: {seed: 189, low: -3, high: 3}}
    bias: {shape: [512], formula: {seed: 190, low: -30, high: 30}}
  out: {view: channels-last}
  expect: {shape: [1, 512, 4, 13], digest: "37d16bc1341f7b915984b22529e8cbd2009530b4df1a1aeda20b42a56f6f8ee1"}
- id: conv_transpose/layers/n17-c47to1-in1x16-k3x6-s3x6-op2x5-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 6], output_padding: [2, 5]}
  inputs:
    x: {shape: [17, 47, 1, 16], formula: {seed: 12, low: -1, high: 1}, view: channels-last}
    w: {shape: [47, 1, 3, 6], formula: {seed: 13, low: -1, high: 1}, view: channels-last}
  expect: {shape: [17, 1, 5, 101], digest: ae3259a4965a15c97e6022c049fd2bc42a5cba43f8503795d41c430d1232585e}
- id: conv_transpose/layers/c137to3-in9x64-k1x5-s3x3-d2x4-p0x8-op0x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  since: 2
  dtypes: [float64]
  attrs: {strides: [3, 3], pads: [0, 8, 0, 8], dilations: [2, 4], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 137, 9, 64], formula: {seed: 309, low: -1, high: 1}}
    w: {shape: [137, 3, 1, 5], formula: {seed: 310, low: -1, high: 1}}
    bias: {shape: [3], data: 30 -6 -24}
  expect: {shape: [1, 3, 25, 191], digest: "3f44a23c5c4d52b2f89e4201fb2b38999ba1f5d291cb7e3be96193b1466eb4d5"}
- id: conv_transpose/layers/c8to4-in66x37-k3x3-p1x1-bias
  clauses: [conv_transpose.sum, conv_transpose.bias]
  since: 2
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 8, 66, 37], formula: {seed: 105, low: -3, high: 3}}
    w: {shape: [8, 4, 3, 3], formula: {seed: 106, low: -3, high: 3}}
    bias: {shape: [4], data: -6 -16 4 -18}
  expect: {shape: [1, 4, 66, 37], digest: "74f27cc1d7395ac0a3ad42e9fbd1f2993651988bed2245a8cc16941ba1af5f4a"}
- id: conv_transpose/layers/c1to3-in4x89-k1x7-s3x3-d4x1-bias-w-channels-last-y-channel-slice
  clauses: [conv_transpose.sum, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [3, 3], dilations: [4, 1]}
  inputs:
    x: {shape: [1, 1, 4, 89], formula: {seed: 795, low: -5, high: 5}}
    w: {shape: [1, 3, 1, 7], data: -1 -2 5 -1 -2 1 1 3 3 4 -3 2 2 1 3 4 1 3 5 -1 -5, view: channels-last}
    bias: {shape: [3], data: 28 18 -4}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 3, 10, 271], digest: cdae965628c6f3c0860a07fb0500c56e73bc141d278dd8e633d37e6ab84514c3}
- id: conv_transpose/layers/g16-c16to16-in2x269-k1x1-s2x2-op0x1-bias-w-offset-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], groups: 16, output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 16, 2, 269], formula: {seed: 38, low: -8192, high: 8192}, view: transposed}
    w: {shape: [16, 1, 1, 1], formula: {seed: 39, low: -3, high: 3}, view: offset}
    bias: {shape: [16], formula: {seed: 40, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 16, 3, 538], digest: "6850d597d546d813b89d5436bfe1eadec1adee01b6477a01b6092f27ebafb9a8"}
- id: conv_transpose/layers/n3-g9-c9to9-in1x517-k1x7-s3x3-d2x1-p0x3-bias-w-channel-slice-y-transposed
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {strides: [3, 3], pads: [0, 3, 0, 3], dilations: [2, 1], groups: 9}
  inputs:
    x: {shape: [3, 9, 1, 517], formula: {seed: 153, low: -5, high: 5}}
    w: {shape: [9, 1, 1, 7], formula: {seed: 154, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [9], data: 2 -4 20 -12 -20 12 -30 6 -6}
  out: {view: transposed}
  expect: {shape: [3, 9, 1, 1549], digest: "9bbf5e4a422e20dd1ab86d93882c055d8527f375b1297965a05efc66a9eda5bc"}
- id: conv_transpose/layers/c16to8-in26x1-k5x5-s2x2-d4x2-p1x0to3x0-op3x1-w-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [1, 0, 3, 0], dilations: [4, 2], output_padding: [3, 1]}
  inputs:
    x: {shape: [1, 16, 26, 1], formula: {seed: 836, low: -536870912, high: 536870912}}
    w: {shape: [16, 8, 5, 5], formula: {seed: 837, low: -3, high: 3}, view: offset}
  expect: {shape: [1, 8, 66, 10], digest: e76e0b38795d046bccc1a791fe173b35ca637226c1a30af0e5b45392b80d0db0}
- id: conv_transpose/layers/n8-g48-c48to48-in3x4-k1x1-s1x9-d2x2-p0x0to2x4-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 9], pads: [0, 0, 2, 4], dilations: [2, 2], groups: 48}
  inputs:
    x: {shape: [8, 48, 3, 4], formula: {seed: 91, low: -9, high: 9}, view: channels-last}
    w: {shape: [48, 1, 1, 1], formula: {seed: 92, low: -9, high: 9}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [8, 48, 1, 24], digest: "1d92f439c906bb8eb54730270e672f7a61bd6327c23b5c8eadd70d026a02b0b9"}
- id: conv_transpose/layers/n2-c8to36-in1x3x3-k3x3x3-d6x6x6-p6x6x6-op5x5x5-bias-x-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {pads: [6, 6, 6, 6, 6, 6], dilations: [6, 6, 6], output_padding: [5, 5, 5]}
  inputs:
    x: {shape: [2, 8, 1, 3, 3], formula: {seed: 988, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [8, 36, 3, 3, 3], formula: {seed: 989, low: -3, high: 3}}
    bias: {shape: [36], formula: {seed: 990, low: -3, high: 3}}
  expect: {shape: [2, 36, 6, 8, 8], digest: "524676a1b3bd3773a2cafa1189c1adec4db1bc5c31c5653987b6f019ea27cdf8"}
- id: conv_transpose/layers/g16-c16to16-in12x12-k1x1-s2x2-bias-w-stepped-x-channel-slice-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {strides: [2, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 12, 12], formula: {seed: 984, low: -9, high: 9}, view: channel-slice}
    w: {shape: [16, 1, 1, 1], data: 4 -3 -7 6 5 -9 -7 -1 1 9 6 -6 3 -2 -9 -6, view: stepped}
    bias: {shape: [16], formula: {seed: 986, low: -30, high: 30}}
  out: {view: stepped}
  expect: {shape: [1, 16, 23, 23], digest: "0f95b75d6c1e39099917e50a01715840a276e991e7fa4a8af8caadd692eaba2a"}
