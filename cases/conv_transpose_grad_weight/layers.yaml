# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_transpose_grad_weight
tags: [layers]
since: 2
cases:
- id: conv_transpose_grad_weight/layers/n18-c258to5-in3x5-k1x1
  clauses: &c1 [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: &a1 {w_shape: [258,5,1,1]}
  inputs:
    dy: {shape: [18,5,3,5], formula: &f1 {seed: 3, low: -2, high: 2}}
    x: {shape: [18,258,3,5], formula: &f2 {seed: 4, low: -2, high: 2}}
  expect: {shape: [258,5,1,1], digest: "8ad0433b222a2e087cc8205e0effbb5bdfc98278a4f99f0ebeab97e3372de010"}
- id: conv_transpose_grad_weight/layers/n19-c3to257-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,257,1,1]}
  inputs:
    dy: {shape: [19,257,3,5], formula: &f3 {seed: 2, low: -2, high: 2}}
    x: {shape: [19,3,3,5], formula: *f1}
  expect: {shape: [3,257,1,1], digest: "1ce7edefaca65df092e9ff3f3d7bb5933b88d12f568a79549ebbbad8dedba826"}
- id: conv_transpose_grad_weight/layers/c267to262-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [267,262,1,1]}
  inputs:
    dy: {shape: [1,262,3,5], formula: &f4 {seed: 3, low: -5, high: 5}}
    x: {shape: [1,267,3,5], formula: &f5 {seed: 4, low: -5, high: 5}}
  expect: {shape: [267,262,1,1], digest: "1ce62ce6de41bf35c3210d69f552d67c8f81d94993ff54d046e588a1d54ae9c0"}
- id: conv_transpose_grad_weight/layers/n25-c3to5-in23x32-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {w_shape: [3,5,1,1]}
  inputs:
    dy: {shape: [25,5,23,32], formula: &f6 {seed: 7, low: -1, high: 1}}
    x: {shape: [25,3,23,32], formula: &f7 {seed: 8, low: -1, high: 1}}
  expect: {shape: [3,5,1,1], digest: "5cd17306a7ea01341599dd54269404a25be686ebb213c8b510199b6c1efe21fe"}
- id: conv_transpose_grad_weight/layers/n20-c3to5-in2x139-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    dy: {shape: [20,5,2,139], formula: *f6}
    x: {shape: [20,3,2,139], formula: *f7}
  out: &o1 {fill: finite}
  expect: {shape: [3,5,1,1], digest: a76df0d8ca5edafa2effe5c385db3d053ffa73b898a1da997f3085474c692dbb}
- id: conv_transpose_grad_weight/layers/n22-c3to5-in74x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    dy: {shape: [22,5,74,3], formula: &f8 {seed: 4, low: -1, high: 1}}
    x: {shape: [22,3,74,3], formula: &f9 {seed: 5, low: -1, high: 1}}
  expect: {shape: [3,5,1,1], digest: "7ba59b55296abc11ca8231f8e5fe1d531b2c3337f63b8e5a8c3d611dfb8098b9"}
- id: conv_transpose_grad_weight/layers/c260to5-in23x24-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [260,5,1,1]}
  inputs:
    dy: {shape: [1,5,23,24], formula: &f10 {seed: 2, low: -1, high: 1}}
    x: {shape: [1,260,23,24], formula: &f11 {seed: 3, low: -1, high: 1}}
  expect: {shape: [260,5,1,1], digest: aeca7daaf1c61a53d7714ac4e9d67f8a42b24de4a38a8d5d33f57ad95b104a34}
- id: conv_transpose_grad_weight/layers/c258to5-in2x137-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    dy: {shape: [1,5,2,137], formula: &f12 {seed: 0, low: -2, high: 2}}
    x: {shape: [1,258,2,137], formula: &f13 {seed: 1, low: -2, high: 2}}
  out: *o1
  expect: {shape: [258,5,1,1], digest: "08c41a09f672df47e18c190b2cb110d7ac7b1085894ac1d946aa534cf9c6ec88"}
- id: conv_transpose_grad_weight/layers/c258to5-in71x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    dy: {shape: [1,5,71,3], formula: &f14 {seed: 6, low: -2, high: 2}}
    x: {shape: [1,258,71,3], formula: &f15 {seed: 7, low: -2, high: 2}}
  expect: {shape: [258,5,1,1], digest: e2c97c5a487ffe2c44d0a23e4b22eb6ac196c2cec66fbeadcb6ff5db86081e40}
- id: conv_transpose_grad_weight/layers/c3to266-in23x24-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,266,1,1]}
  inputs:
    dy: {shape: [1,266,23,24], formula: *f9}
    x: {shape: [1,3,23,24], formula: &f16 {seed: 6, low: -1, high: 1}}
  expect: {shape: [3,266,1,1], digest: aeff7d341c4ad876bab93089e57319443c205117c76da3a3cefad282e3858805}
- id: conv_transpose_grad_weight/layers/c3to263-in2x130-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,263,1,1]}
  inputs:
    dy: {shape: [1,263,2,130], formula: *f14}
    x: {shape: [1,3,2,130], formula: *f15}
  expect: {shape: [3,263,1,1], digest: "7ec70c66428d9304fa951464953579f19cb5e52a93bd2e8ab3f5bb82ceb34393"}
- id: conv_transpose_grad_weight/layers/c3to268-in67x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,268,1,1]}
  inputs:
    dy: {shape: [1,268,67,3], formula: *f13}
    x: {shape: [1,3,67,3], formula: *f3}
  expect: {shape: [3,268,1,1], digest: "11b1b8f0e6a2439644f3445108063ad4509e07ebbd124998cf1fa64dabb280fb"}
- id: conv_transpose_grad_weight/layers/n24-c71to5-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {w_shape: [71,5,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [24,5,3,5], formula: *f10}
    x: {shape: [24,71,3,5], formula: *f11}
  expect: {shape: [71,5,3,3], digest: "0ec722204dc4caa15ad8376e7aa4dfa5f3da6c5a37cf0b74e357a90f83fb567d"}
- id: conv_transpose_grad_weight/layers/n26-c3to65-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,65,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [26,65,3,5], formula: *f8}
    x: {shape: [26,3,3,5], formula: *f9}
  expect: {shape: [3,65,3,3], digest: "363908366088a4614e57efcbc0d8a988b9f85ae9409d7dec0260fe922443e7c3"}
- id: conv_transpose_grad_weight/layers/c66to72-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [66,72,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,72,3,5], formula: &f17 {seed: 6, low: -5, high: 5}}
    x: {shape: [1,66,3,5], formula: &f18 {seed: 7, low: -5, high: 5}}
  expect: {shape: [66,72,3,3], digest: b279e6ef925d0fff927bbd15356ad3e15e0afbe171fa77b9b3ed4a54b38a2dc7}
- id: conv_transpose_grad_weight/layers/n24-c3to5-in23x32-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {w_shape: [3,5,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [24,5,23,32], formula: *f9}
    x: {shape: [24,3,23,32], formula: *f16}
  expect: {shape: [3,5,3,3], digest: "63601a727622daf7e126b2938f48090ac78c5bbaddd6fb6a42b9f409ad589bac"}
- id: conv_transpose_grad_weight/layers/n17-c3to5-in2x130-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    dy: {shape: [17,5,2,130], formula: &f19 {seed: 0, low: -1, high: 1}}
    x: {shape: [17,3,2,130], formula: &f20 {seed: 1, low: -1, high: 1}}
  expect: {shape: [3,5,3,3], digest: "0efa6af4788d6b040462a55dffa01a3a56fd67db1cd50f2ca9699ee1711ca7a8"}
- id: conv_transpose_grad_weight/layers/n18-c3to5-in73x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    dy: {shape: [18,5,73,3], formula: *f20}
    x: {shape: [18,3,73,3], formula: *f10}
  out: *o1
  expect: {shape: [3,5,3,3], digest: f200f237a1f096af82a06fbe38b95802be581684aa949c72796a1c80bfd1dee3}
- id: conv_transpose_grad_weight/layers/c70to5-in23x23-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [70,5,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,23,23], formula: *f11}
    x: {shape: [1,70,23,23], formula: *f8}
  expect: {shape: [70,5,3,3], digest: "6bda34234e3bf01b76daa98a4d330cc6b4d9c4a4f045ef547efee7d1aae16770"}
- id: conv_transpose_grad_weight/layers/c75to5-in2x140-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [75,5,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,2,140], formula: &f21 {seed: 5, low: -2, high: 2}}
    x: {shape: [1,75,2,140], formula: *f14}
  expect: {shape: [75,5,3,3], digest: "1396b5507aaa1038c76e11a9b8760eec17c6ec72505c24ac441b1a62a6952f9a"}
- id: conv_transpose_grad_weight/layers/c71to5-in73x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    dy: {shape: [1,5,73,3], formula: *f2}
    x: {shape: [1,71,73,3], formula: *f21}
  expect: {shape: [71,5,3,3], digest: "71c2a973361cddb79c3b2dce539394eff5ddc7b3598049e75481907f8e8d0df1"}
- id: conv_transpose_grad_weight/layers/c3to72-in23x29-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,72,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,72,23,29], formula: *f19}
    x: {shape: [1,3,23,29], formula: *f20}
  expect: {shape: [3,72,3,3], digest: "181cd4b55294469f9ca4b4ab0a3070b897abfb7b66677f95a3b21ee77d1e33ea"}
- id: conv_transpose_grad_weight/layers/c3to76-in2x134-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,76,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,76,2,134], formula: *f21}
    x: {shape: [1,3,2,134], formula: *f14}
  expect: {shape: [3,76,3,3], digest: e0b3fe1e3a0abc59b06c0c6aac439a72a78bec53b8c0ff2419e5a5d102b7e6bf}
- id: conv_transpose_grad_weight/layers/c3to66-in77x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,66,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,66,77,3], formula: *f14}
    x: {shape: [1,3,77,3], formula: *f15}
  out: *o1
  expect: {shape: [3,66,3,3], digest: cd5bff9fa327f99b2f06d1b21152a4343c2987147845b5272b6de169327742a9}
- id: conv_transpose_grad_weight/layers/n22-g68-c68to68-in3x5-k3x3-p1x1
  clauses: &c2 [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [68,1,3,3], pads: [1,1,1,1], groups: 68}
  inputs:
    dy: {shape: [22,68,3,5], formula: *f1}
    x: {shape: [22,68,3,5], formula: *f2}
  expect: {shape: [68,1,3,3], digest: "61000f4bdf5292a4d3197217afab9acc7e13d2a893794550fba1c49473d8dff6"}
- id: conv_transpose_grad_weight/layers/n21-g3-c3to3-in23x35-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a5 {w_shape: [3,1,3,3], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [21,3,23,35], formula: *f19}
    x: {shape: [21,3,23,35], formula: *f20}
  expect: {shape: [3,1,3,3], digest: "367e55fa3ac5aab1926b776e12a93e05138f65a004e41f38e4ad0324b82ee416"}
- id: conv_transpose_grad_weight/layers/n24-g3-c3to3-in2x139-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [24,3,2,139], formula: *f20}
    x: {shape: [24,3,2,139], formula: *f10}
  expect: {shape: [3,1,3,3], digest: fd2bd9dd3db837ba0a4dde15ac5c3334d0a69ca074ceddc576491d5c149031b2}
- id: conv_transpose_grad_weight/layers/n22-g3-c3to3-in68x3-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [22,3,68,3], formula: *f10}
    x: {shape: [22,3,68,3], formula: *f11}
  out: *o1
  expect: {shape: [3,1,3,3], digest: "1fc9092ad406e728749cf8ce676fdefbdfe221eff5e544bd98d6cf39a0c171ea"}
- id: conv_transpose_grad_weight/layers/g73-c73to73-in23x32-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [73,1,3,3], pads: [1,1,1,1], groups: 73}
  inputs:
    dy: {shape: [1,73,23,32], formula: *f20}
    x: {shape: [1,73,23,32], formula: *f10}
  expect: {shape: [73,1,3,3], digest: "69fc2fd2b50632a7c0b638f08d5f82ee90105ad55f04366fd39d7099204e62cc"}
- id: conv_transpose_grad_weight/layers/g72-c72to72-in2x139-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [72,1,3,3], pads: [1,1,1,1], groups: 72}
  inputs:
    dy: {shape: [1,72,2,139], formula: *f15}
    x: {shape: [1,72,2,139], formula: &f22 {seed: 8, low: -2, high: 2}}
  expect: {shape: [72,1,3,3], digest: "0721a0a666de8cd8de8668aa285f991b243f9146240fa7ae7356c9127d609f74"}
- id: conv_transpose_grad_weight/layers/g66-c66to66-in74x3-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [66,1,3,3], pads: [1,1,1,1], groups: 66}
  inputs:
    dy: {shape: [1,66,74,3], formula: *f21}
    x: {shape: [1,66,74,3], formula: *f14}
  expect: {shape: [66,1,3,3], digest: "81dadcb95d700167b40e344e525428b65e4cd11aab254b57bcfdf7393e9bb533"}
- id: conv_transpose_grad_weight/layers/c1to1-in6x45-k1x7-s2x2-p1x1to2x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c3 [conv_transpose_grad_weight.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {w_shape: [1,1,1,7], strides: [2,2], pads: [1,1,2,0]}
  inputs:
    dy: {shape: [1,1,8,94], formula: {seed: 139, low: -3, high: 3}, view: channels-last}
    x: {shape: [1,1,6,45], formula: {seed: 140, low: -8192, high: 8192}, view: channels-last}
  out: &o2 {view: channels-last}
  expect: {shape: [1,1,1,7], data: 77886 -134011 -91721 40803 -11156 105047 187743}
- id: conv_transpose_grad_weight/layers/c48to1-in17x32-k6x1-s4x4-p5x0to0x0-op1x0
  clauses: &c4 [conv_transpose_grad_weight.sum, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [48,1,6,1], strides: [4,4], pads: [5,0,0,0], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,1,66,125], formula: *f16}
    x: {shape: [1,48,17,32], formula: *f6}
  out: *o1
  expect: {shape: [48,1,6,1], digest: "24b684a37500883d3b5ffe38abb580ab79550b9c7c81c6cdee2ae33c59d4cc82"}
- id: conv_transpose_grad_weight/layers/c1to1-in39x39-k1x1-s2x2-w-channels-last-x-padded-rows
  clauses: &c5 [conv_transpose_grad_weight.sum, memory.views]
  dtypes: [float64]
  attrs: {w_shape: [1,1,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,1,77,77], formula: {seed: 134, low: -1, high: 1}}
    x: {shape: [1,1,39,39], formula: {seed: 135, low: -1, high: 1}, view: padded-rows}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [1,1,1,1], data: "17"}
- id: conv_transpose_grad_weight/layers/c64to64-in1x44-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [64,64,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,1,87], formula: &f23 {seed: 5, low: -3, high: 3}, view: channels-last}
    x: {shape: [1,64,1,44], formula: &f24 {seed: 6, low: -3, high: 3}, view: channels-last}
  out: *o2
  expect: {shape: [64,64,1,1], digest: b886a9043f99814ebc9fa03e0de227c1f162c5c227942529bb81b22140fdc9d1}
- id: conv_transpose_grad_weight/layers/c32to32-in141-k1-s2-op1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {w_shape: [32,32,1], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1,32,282], formula: *f2}
    x: {shape: [1,32,141], formula: *f21}
  out: *o1
  expect: {shape: [32,32,1], digest: "9ca71cdc4a94a2b5a86d2e502043546865cceedc779af7a8a2bca6c0c53e622f"}
- id: conv_transpose_grad_weight/layers/n16-c64to4-in4x1-k1x10-s2x2-p0x4-op1x1-w-channels-last-y-channels-last
  clauses: &c6 [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views]
  dtypes: [float16]
  attrs: {w_shape: [64,4,1,10], strides: [2,2], pads: [0,4,0,4], output_padding: [1,1]}
  inputs:
    dy: {shape: [16,4,8,3], formula: *f24, view: channels-last}
    x: {shape: [16,64,4,1], formula: &f25 {seed: 7, low: -3, high: 3}}
  out: *o3
  expect: {shape: [64,4,1,10], digest: c88d0d8c0002e06fee6e7078c4d763b1bf91e1b906d6ce4314bfb6fe4f32a34f}
- id: conv_transpose_grad_weight/layers/n8-c32to1-in1x31-k3x3-s2x2-p1x1-w-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [32,1,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,1,1,61], formula: &f26 {seed: 0, low: -536870912, high: 536870912}}
    x: {shape: [8,32,1,31], formula: &f27 {seed: 1, low: -3, high: 3}}
  out: &o4 {view: padded-rows}
  expect: {shape: [32,1,3,3], digest: "6261d01196d1e0c7bf9d859421574715e65df6638acd316bd88da000b19ecf9b"}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in1x516-k3x3-p1x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: &c7 [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views]
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,3,3], pads: [1,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,1,517], formula: *f10, view: channels-last}
    x: {shape: [1,2,1,516], formula: *f11, view: channels-last}
  out: *o2
  expect: {shape: [2,1,3,3], digest: "3ad50e963e9fb942c985ad8cf77236a6d5068ac05d2c08f1d53fd86e67236e59"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in1x143-k1x1-s3x2-w-channel-slice-y-transposed-wide
  clauses: &c8 [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,1], strides: [3,2], groups: 16}
  inputs:
    dy: {shape: [1,16,1,285], formula: &f28 {seed: 2, low: -8192, high: 8192}, view: transposed}
    x: {shape: [1,16,1,143], formula: &f29 {seed: 3, low: -3, high: 3}}
  out: &o5 {view: channel-slice}
  expect: {shape: [16,1,1,1], digest: "104b91796cac31869402a62ee12cdb897e99b90c33b049b8378213aebc274974"}
- id: conv_transpose_grad_weight/layers/n2-c32to1-in4x39-k3x4-d2x2-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,1,3,4], dilations: [2,2]}
  inputs:
    dy: {shape: [2,1,8,45], formula: &f30 {seed: 4, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [2,32,4,39], formula: *f23, view: channels-last}
  out: *o1
  expect: {shape: [32,1,3,4], digest: bd471a64d5ae2e6fc6610e7a7565cc043c34692f51588b5a0364af073bb86e97}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in23x23-k1x1-s3x3-op2x2-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,1,1], strides: [3,3], output_padding: [2,2]}
  inputs:
    dy: {shape: [3,1,69,69], formula: {seed: 184, low: -1, high: 1}, view: channels-last}
    x: {shape: [3,1,23,23], formula: {seed: 185, low: -1, high: 1}}
  out: *o2
  expect: {shape: [1,1,1,1], data: "21"}
- id: conv_transpose_grad_weight/layers/c1to1-in22x47-k3x3-s3x3-p2x4to0x0-op1x0-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [1,1,3,3], strides: [3,3], pads: [2,4,0,0], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,1,65,137], formula: *f10, view: transposed}
    x: {shape: [1,1,22,47], formula: *f11}
  expect: {shape: [1,1,3,3], digest: b4e32950e7f4153db66c9bf431248f5f551b5fd949e181417315586dbffc73bb}
- id: conv_transpose_grad_weight/layers/c16to64-in5x47-k1x1-p3x1to1x0-w-transposed-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [16,64,1,1], pads: [3,1,1,0]}
  inputs:
    dy: {shape: [1,64,1,46], formula: *f15}
    x: {shape: [1,16,5,47], formula: *f22, view: channel-slice}
  out: &o6 {view: transposed}
  expect: {shape: [16,64,1,1], digest: b720a94044e51d5faf02c1b8ece5d72b9cf5b7025d8c8755560d9e1d144cbd7a}
- id: conv_transpose_grad_weight/layers/n8-c23to26-in32-k1-s2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [23,26,1], strides: [2]}
  inputs:
    dy: {shape: [8,26,63], formula: *f29, view: channels-last}
    x: {shape: [8,23,32], formula: *f30, view: channels-last}
  out: *o3
  expect: {shape: [23,26,1], digest: d97e47c85d72ade7362b93dd670eb9f2b1d6af0f3280f0d74cc14c1128de18e7}
- id: conv_transpose_grad_weight/layers/c32to21-in1x32-k3x3-s2x2-p1x1-x-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [32,21,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,21,1,63], formula: &f31 {seed: 2, low: -3, high: 3}}
    x: {shape: [1,32,1,32], formula: *f29, view: transposed}
  out: *o1
  expect: {shape: [32,21,3,3], digest: "000594688d11579f31e386dbf6af71ca9d6676384ffd5681d9e175b27f1a5487"}
- id: conv_transpose_grad_weight/layers/c1to4-in28x28-k3x3-s2x2-d3x3-p3x3-op2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [1,4,3,3], strides: [2,2], pads: [3,3,3,3], dilations: [3,3], output_padding: [2,2]}
  inputs:
    dy: {shape: [1,4,57,57], formula: *f8, view: channels-last}
    x: {shape: [1,1,28,28], formula: *f9, view: channels-last}
  out: *o3
  expect: {shape: [1,4,3,3], digest: "44c03bacf3f3b365c000f3ed14c85db782bbc8c4ba2cce616d31c5738bbcf44f"}
- id: conv_transpose_grad_weight/layers/c45to32-in10x13-k1x1-s1x2-w-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [45,32,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [1,32,10,25], formula: *f1}
    x: {shape: [1,45,10,13], formula: *f2}
  out: *o6
  expect: {shape: [45,32,1,1], digest: befcc4fa847a70bbec60ccc99ec1e8930b34e76b7e856039c6c047e3b876ff9d}
- id: conv_transpose_grad_weight/layers/n16-c32to1-in4x4-k3x3-s3x3-op2x2-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,3,3], strides: [3,3], output_padding: [2,2]}
  inputs:
    dy: {shape: [16,1,14,14], formula: *f12, view: padded-rows}
    x: {shape: [16,32,4,4], formula: *f13}
  expect: {shape: [32,1,3,3], digest: "2c490111ab6162bc9421a4d0e3c1fb20512920ad189adf4187c05c583c04ffd8"}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in7x78-k3x3-p0x1to0x0-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [1,1,3,3], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [8,1,9,79], formula: *f16}
    x: {shape: [8,1,7,78], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [1,1,3,3], digest: "0816c675e5cd88df04dafd2d0b050b1a7bd1502b7a21c9d8424def25bad04c05"}
- id: conv_transpose_grad_weight/layers/n3-c64to32-in29-k3-s3-p4-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,32,3], strides: [3], pads: [4,4]}
  inputs:
    dy: {shape: [3,32,79], formula: &f32 {seed: 0, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [3,64,29], formula: *f27}
  expect: {shape: [64,32,3], digest: "67df4e673cfe64e4763f6798944183734f60a4d1da5419679dd84b21fd60c9b5"}
- id: conv_transpose_grad_weight/layers/c1to1-in36x32-k3x4-s2x2-p1x1to1x2-op0x1-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [1,1,3,4], strides: [2,2], pads: [1,1,1,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,1,71,64], formula: *f11, view: channels-last}
    x: {shape: [1,1,36,32], formula: *f8, view: channels-last}
  expect: {shape: [1,1,3,4], digest: "7e465a06b33c953aa675c38b867452a38eb05e74d9afec9ceaaf0b00edf545d5"}
- id: conv_transpose_grad_weight/layers/c44to1-in5x32-k1x1-s2x2-op0x1-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [44,1,1,1], strides: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,1,9,64], formula: *f21}
    x: {shape: [1,44,5,32], formula: *f14, view: channels-last}
  out: *o2
  expect: {shape: [44,1,1,1], digest: "07213a623d88c51c3fa58c58d45e3a4bcf8ef87c6664b3b87a5765582f504ab9"}
- id: conv_transpose_grad_weight/layers/c31to1-in3x44-k1x9-s4x4-p0x4-x-transposed-y-channel-slice
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [31,1,1,9], strides: [4,4], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [1,1,9,173], formula: *f14, view: channel-slice}
    x: {shape: [1,31,3,44], formula: *f15, view: transposed}
  expect: {shape: [31,1,1,9], digest: "281aaee25025b77face5a15eeff2d785df7e19d8f88db7fd32df8fd6ba5cfcfa"}
- id: conv_transpose_grad_weight/layers/n16-c44to32-in1x2-k4x1-p1x1to2x0-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [44,32,4,1], pads: [1,1,2,0]}
  inputs:
    dy: {shape: [16,32,1,1], formula: *f29, view: channels-last}
    x: {shape: [16,44,1,2], formula: *f30, view: padded-rows}
  out: *o2
  expect: {shape: [44,32,4,1], digest: "2911f480ccbcd575c0810e81b533b83b018e1168511ba082f4b2c0e8133bc097"}
- id: conv_transpose_grad_weight/layers/c64to32-in39-k5-s2-p2-w-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [64,32,5], strides: [2], pads: [2,2]}
  inputs:
    dy: {shape: [1,32,77], formula: &f33 {seed: 2, low: -536870912, high: 536870912}}
    x: {shape: [1,64,39], formula: *f29}
  out: *o2
  expect: {shape: [64,32,5], digest: "8ca72dc8d0840ebd2592db33d09886df082792ce9ac0c8e75ffdfc86d8c4780c"}
- id: conv_transpose_grad_weight/layers/c64to17-in47x3-k1x1-s2x2-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [64,17,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,17,93,5], formula: *f33, view: channel-slice}
    x: {shape: [1,64,47,3], formula: *f29}
  expect: {shape: [64,17,1,1], digest: "2a27f439448be14cc9bbd710969b04b00e162b4cb4e725b43fab44b1e82730d9"}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in33x31-k1x5-s2x2-p0x2-w-transposed-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,1,5], strides: [2,2], pads: [0,2,0,2], groups: 2}
  inputs:
    dy: {shape: [1,2,65,61], formula: *f10}
    x: {shape: [1,2,33,31], formula: *f11, view: channels-last}
  out: *o6
  expect: {shape: [2,1,1,5], digest: "897a2694611d7367dbffc4c7158e7ab4ca7cd7a231246420988b30720bda3698"}
- id: conv_transpose_grad_weight/layers/n3-c32to8-in35x4-k1x1-s2x2-op0x1-x-transposed-wide
  clauses: &c9 [conv_transpose_grad_weight.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {w_shape: [32,8,1,1], strides: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [3,8,69,8], formula: *f27}
    x: {shape: [3,32,35,4], formula: *f28, view: transposed}
  expect: {shape: [32,8,1,1], digest: "3597666bcb4228bbc49f1c24992b6d893562bd60853440ff49d5050f85962aa9"}
- id: conv_transpose_grad_weight/layers/c1to32-in6x32-k3x3-p0x0to0x1-w-channel-slice-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,32,3,3], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,32,8,33], formula: &f34 {seed: 4, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1,1,6,32], formula: *f23}
  out: *o5
  expect: {shape: [1,32,3,3], digest: "1c848103abbc731d6bc6c3cf3491215442fc91da9a3865711e0fee1cf0f40dc6"}
- id: conv_transpose_grad_weight/layers/n8-g2-c2to2-in1x5x29-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a6 {w_shape: [2,1,1,1,1], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [8,2,1,9,57], formula: {seed: 710, low: -1, high: 1}, view: channels-last}
    x: {shape: [8,2,1,5,29], formula: {seed: 711, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [2,1,1,1,1], data: -46 -10}
- id: conv_transpose_grad_weight/layers/c48to4-in33x4-k3x4-s3x4-p1x2to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [48,4,3,4], strides: [3,4], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [1,4,97,13], formula: *f14, view: channels-last}
    x: {shape: [1,48,33,4], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [48,4,3,4], digest: "68aaa404b2a1835bc083ea3c4343d65582a693cb2981250ccba0ecf1d8b39325"}
- id: conv_transpose_grad_weight/layers/c3to64-in1x64-k5x1-s2x2-p2x0-w-transposed-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,64,5,1], strides: [2,2], pads: [2,0,2,0]}
  inputs:
    dy: {shape: [1,64,1,127], formula: *f28}
    x: {shape: [1,3,1,64], formula: *f29, view: channels-last}
  out: *o6
  expect: {shape: [3,64,5,1], digest: e1eb98d523acd19ba380e066f26303ef0ca5138425d58ad155739228acd72ac5}
- id: conv_transpose_grad_weight/layers/c32to64-in2x69-k2x1-s1x3-p1x0-op0x2
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {w_shape: [32,64,2,1], strides: [1,3], pads: [1,0,1,0], output_padding: [0,2]}
  inputs:
    dy: {shape: [1,64,1,207], formula: *f14}
    x: {shape: [1,32,2,69], formula: *f15}
  expect: {shape: [32,64,2,1], digest: "54a8c9a3e972d84bd18a249c9b9f286cbe863fd68aa61b794b86d67e58340837"}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in2x9x8-k5x5x5-s2x2x2-d3x6x2-p6x12x4-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,5,5,5], strides: [2,2,2], pads: [6,12,4,6,12,4], dilations: [3,6,2]}
  inputs:
    dy: {shape: [3,1,3,17,15], formula: *f26}
    x: {shape: [3,1,2,9,8], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [1,1,5,5,5], digest: a1aaff4748520e0fa1ee3d09a1679e00c7beed530e5cfc5ad330aa2ebe22ac89}
- id: conv_transpose_grad_weight/layers/n8-g8-c8to8-in1x32-k1x1-s3x3-op1x1-wide
  clauses: &c10 [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float64]
  attrs: {w_shape: [8,1,1,1], strides: [3,3], groups: 8, output_padding: [1,1]}
  inputs:
    dy: {shape: [8,8,2,95], formula: {seed: 344, low: -536870912, high: 536870912}}
    x: {shape: [8,8,1,32], formula: {seed: 345, low: -3, high: 3}}
  expect:
    shape: [8,1,1,1]
    data: |
      3175786003 2950277227 -2438894 24253747420 4981396014 16258374457 -13124560093 14437142007
- id: conv_transpose_grad_weight/layers/n3-c28to1-in3x47-k1x4-s4x4-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [28,1,1,4], strides: [4,4]}
  inputs:
    dy: {shape: [3,1,9,188], formula: *f6, view: channels-last}
    x: {shape: [3,28,3,47], formula: *f7}
  out: *o1
  expect: {shape: [28,1,1,4], digest: "97a686528cb4ccd48479792a957c51a81cd20fc6bcd4761bbb5fee20dfb2561a"}
- id: conv_transpose_grad_weight/layers/n8-c96to63-in1x1x1-k1x1x1-s2x2x2-op0x1x1-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [96,63,1,1,1], strides: [2,2,2], output_padding: [0,1,1]}
  inputs:
    dy: {shape: [8,63,1,2,2], formula: *f5}
    x: {shape: [8,96,1,1,1], formula: &f35 {seed: 5, low: -5, high: 5}, view: channels-last}
  out: &o7 {view: channel-slice, fill: finite}
  expect: {shape: [96,63,1,1,1], digest: eec96d55043dc66951eb34b5164456d5f5ad25e930f31688854c0b8a379b9c12}
- id: conv_transpose_grad_weight/layers/n8-c31to32-in25-k3-s3-op2-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [31,32,3], strides: [3], output_padding: [2]}
  inputs:
    dy: {shape: [8,32,77], formula: *f13}
    x: {shape: [8,31,25], formula: *f3, view: padded-rows}
  expect: {shape: [31,32,3], digest: "90192164965fd9b141a809b80a8f993691cff45704cd5925ddcb022d72dc5120"}
- id: conv_transpose_grad_weight/layers/n3-c32to32-in1x32-k1x5-s2x2-p0x1to0x2-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [32,32,1,5], strides: [2,2], pads: [0,1,0,2]}
  inputs:
    dy: {shape: [3,32,1,64], formula: &f36 {seed: 4, low: -3, high: 3}, view: padded-rows}
    x: {shape: [3,32,1,32], formula: *f23}
  out: *o1
  expect: {shape: [32,32,1,5], digest: "615afae131975718f9fc0d80df8d6c25d82fb9bfed7e7e68096417be7c0a5f32"}
- id: conv_transpose_grad_weight/layers/c1to64-in14x4-k4x4-s4x4-d4x2-p0x8-x-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [1,64,4,4], strides: [4,4], pads: [0,8,0,8], dilations: [4,2]}
  inputs:
    dy: {shape: [1,64,65,3], formula: *f23}
    x: {shape: [1,1,14,4], formula: *f24, view: channel-slice}
  expect: {shape: [1,64,4,4], digest: "41b2c766eaaec3ec2aee0609fd0ff87d8dc2caae917d664e1d13b72d21583e75"}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in33x4-k5x5-p2x2-w-channel-slice-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,1,33,4], formula: *f9, view: channel-slice}
    x: {shape: [8,1,33,4], formula: *f16}
  out: *o5
  expect: {shape: [1,1,5,5], digest: "861c80e92fbf7a1dc14c1091863368200b46e171d6d842e2f9ab05ea019b8c77"}
- id: conv_transpose_grad_weight/layers/n16-c1to1-in3x46-k3x3-d6x2-p6x2-op5x1-w-transposed-x-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [1,1,3,3], pads: [6,2,6,2], dilations: [6,2], output_padding: [5,1]}
  inputs:
    dy: {shape: [16,1,8,47], formula: *f6}
    x: {shape: [16,1,3,46], formula: *f7, view: channel-slice}
  out: *o6
  expect: {shape: [1,1,3,3], digest: c2d5ef41604b3473a8a03ffdab21ea16946baa64c8434e5fe2c4d8285b765f0e}
- id: conv_transpose_grad_weight/layers/c32to31-in1x77-k1x4-d2x3-p0x4-op0x1-wide
  clauses: &c11 [conv_transpose_grad_weight.sum, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float64]
  attrs: {w_shape: [32,31,1,4], pads: [0,4,0,4], dilations: [2,3], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,31,1,79], formula: *f29}
    x: {shape: [1,32,1,77], formula: *f34}
  expect: {shape: [32,31,1,4], digest: e24fbcec322913f2e154ef6d5a405608c77228b79132b9535e2c7feff83325aa}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in2x68-k1x9-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [33,1,1,9], groups: 33}
  inputs:
    dy: {shape: [1,33,2,76], formula: *f34, view: channels-last}
    x: {shape: [1,33,2,68], formula: *f23}
  out: *o2
  expect: {shape: [33,1,1,9], digest: "4ee3875be02ea5b3db32e58dccc06a7a86b0a431ed25a6ad2d0f804da3408699"}
- id: conv_transpose_grad_weight/layers/c32to1-in22x29-k3x3-s3x3-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,1,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,1,66,87], formula: *f19, view: channel-slice}
    x: {shape: [1,32,22,29], formula: *f20, view: channels-last}
  out: *o3
  expect: {shape: [32,1,3,3], digest: a7c1eeeb6b484af559430a68f3cde81f73a713f411afa0e7b767afff486abdcc}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in3x96-k3x3-s2x2-p3x0to4x2-op1x0-x-channels-last-y-channels-last
  clauses: &c12 [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views]
  dtypes: [float16]
  attrs: {w_shape: [16,1,3,3], strides: [2,2], pads: [3,0,4,2], groups: 16, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,16,1,191], formula: *f13, view: channels-last}
    x: {shape: [1,16,3,96], formula: *f3, view: channels-last}
  expect: {shape: [16,1,3,3], digest: c0193a888be76f13270918a3823831ac51559e73386a4ac66cb148be153b44bc}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in16x39-k5x5-s2x2-p1x1to2x2-op1x1
  clauses: *c4
  dtypes: [float16]
  attrs: {w_shape: [1,1,5,5], strides: [2,2], pads: [1,1,2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [3,1,33,79], formula: *f8}
    x: {shape: [3,1,16,39], formula: *f9}
  out: *o1
  expect: {shape: [1,1,5,5], digest: "47b9530b986675e01f9b7c1c9884032af3d52514f3aeea712a7abec20fe02079"}
- id: conv_transpose_grad_weight/layers/c77to1-in1x64-k4x4-p2x2to1x2-w-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [77,1,4,4], pads: [2,2,1,2]}
  inputs:
    dy: {shape: [1,1,1,63], formula: *f25, view: channel-slice}
    x: {shape: [1,77,1,64], formula: &f37 {seed: 8, low: -8192, high: 8192}}
  out: *o2
  expect: {shape: [77,1,4,4], digest: "5b1e7e32cdc55991f76d3dd71443c2eaeef1408dfe364557ee4d847c9878e51c"}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in33x32-k1x3-s2x2-d3x3-p0x3
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [1,1,1,3], strides: [2,2], pads: [0,3,0,3], dilations: [3,3]}
  inputs:
    dy: {shape: [3,1,65,63], formula: {seed: 351, low: -1, high: 1}}
    x: {shape: [3,1,33,32], formula: {seed: 352, low: -1, high: 1}}
  expect: {shape: [1,1,1,3], data: -36 70 14}
- id: conv_transpose_grad_weight/layers/c16to3-in16x16-k5x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [16,3,5,5]}
  inputs:
    dy: {shape: [1,3,20,20], formula: *f28, view: channels-last}
    x: {shape: [1,16,16,16], formula: *f29, view: channels-last}
  out: *o3
  expect: {shape: [16,3,5,5], digest: db20cb91d715301aa39c54844a099e5be8b1c41db3a6085c9bc77e463c6cc7a7}
- id: conv_transpose_grad_weight/layers/n8-c16to48-in8-k5-d3-p6-op1-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [16,48,5], pads: [6,6], dilations: [3], output_padding: [1]}
  inputs:
    dy: {shape: [8,48,9], formula: *f25}
    x: {shape: [8,16,8], formula: &f38 {seed: 8, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16,48,5], digest: "989b22072d5201233cbb29c723de8db1ae989254e4c96a11bbaea4a7ed49060c"}
- id: conv_transpose_grad_weight/layers/g2-c128to8-in4x37-k1x1-s3x3-x-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [128,4,1,1], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,8,10,109], formula: *f1}
    x: {shape: [1,128,4,37], formula: *f2, view: stepped}
  out: *o1
  expect: {shape: [128,4,1,1], digest: "3a7feccfdebacc8f0d20354032a33022355b14ade94ef81e853c1456370447cd"}
- id: conv_transpose_grad_weight/layers/n16-g2-c128to128-in1x1-k1x1-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [128,64,1,1], groups: 2}
  inputs:
    dy: {shape: [16,128,1,1], formula: &f39 {seed: 2, low: -5, high: 5}, view: channels-last}
    x: {shape: [16,128,1,1], formula: *f4, view: channels-last}
  out: *o1
  expect: {shape: [128,64,1,1], digest: "53c9be0cb2595d8b6f7b4add001f1b3ab6b5c2d9368a3c39465603ddd1eaf708"}
- id: conv_transpose_grad_weight/layers/g48-c48to48-in4x4-k1x1-s4x4-x-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,1,1], strides: [4,4], groups: 48}
  inputs:
    dy: {shape: [1,48,13,13], formula: *f4}
    x: {shape: [1,48,4,4], formula: *f5, view: transposed}
  expect: {shape: [48,1,1,1], digest: a459ece7fa6185b1ccca4be3a0f1f06691e6238b86a1952f47522cc8e16992bf}
- id: conv_transpose_grad_weight/layers/n16-g48-c48to48-in1x1-k5x5-d3x2-p6x4-w-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [48,1,5,5], pads: [6,4,6,4], dilations: [3,2], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f35, view: channels-last}
    x: {shape: [16,48,1,1], formula: *f17}
  out: *o4
  expect: {shape: [48,1,5,5], digest: "40b2772138e55a5fcc4aec818eb1e058b6cefa0be7389ed58974aed0c519a739"}
- id: conv_transpose_grad_weight/layers/c4to20-in9x15x4-k1x1x7-p1x2x2to2x1x3-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,20,1,1,7], pads: [1,2,2,2,1,3]}
  inputs:
    dy: {shape: [1,20,6,12,5], formula: *f6}
    x: {shape: [1,4,9,15,4], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [4,20,1,1,7], digest: "8ed5774285bef3464463a2dc253468fd118e03b2d55177bcf6b65986072134a4"}
- id: conv_transpose_grad_weight/layers/n8-g3-c12to3-in1x140-k8x1-s2x2-d6x6-p20x0to21x0-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [12,1,8,1], strides: [2,2], pads: [20,0,21,0], dilations: [6,6], groups: 3}
  inputs:
    dy: {shape: [8,3,2,279], formula: *f11}
    x: {shape: [8,12,1,140], formula: *f8}
  out: *o3
  expect: {shape: [12,1,8,1], digest: ef115a0e0c15cdc41958ca46b5b14b456115f4baec5e3ca68599d2a8f435e3b8}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in28x28-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,1,1,1]}
  inputs:
    dy: {shape: [8,1,28,28], formula: {seed: 508, low: -1, high: 1}, view: channels-last}
    x: {shape: [8,1,28,28], formula: {seed: 509, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [1,1,1,1], data: "106"}
- id: conv_transpose_grad_weight/layers/c45to45-in1x47-k1x1-s1x2-x-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [45,45,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [1,45,1,93], formula: *f25, view: channel-slice}
    x: {shape: [1,45,1,47], formula: *f38, view: channels-last}
  out: *o1
  expect: {shape: [45,45,1,1], digest: "17500498cf355f31c0f5baa5a632a664b408fb04913195faf7ab07936d75d912"}
- id: conv_transpose_grad_weight/layers/c1to37-in143-k7-s2-p3-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,37,7], strides: [2], pads: [3,3]}
  inputs:
    dy: {shape: [1,37,285], formula: &f40 {seed: 6, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1,1,143], formula: *f25}
  expect: {shape: [1,37,7], digest: "096d783cd1945ea25ce09fd8912329c26c016e588a087094752782cd7952e859"}
- id: conv_transpose_grad_weight/layers/g8-c8to64-in3x47-k4x1-p0x1to3x2-x-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [8,8,4,1], pads: [0,1,3,2], groups: 8}
  inputs:
    dy: {shape: [1,64,3,44], formula: *f30, view: channel-slice}
    x: {shape: [1,8,3,47], formula: *f23, view: channels-last}
  expect: {shape: [8,8,4,1], digest: "858a9f88f38a7324007d60a4ada0aa381d6a6df19d51e2f34fa4f48100e4c3c4"}
- id: conv_transpose_grad_weight/layers/c64to31-in3x48-k1x1-p2x2to0x2-w-channel-slice-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,31,1,1], pads: [2,2,0,2]}
  inputs:
    dy: {shape: [1,31,1,44], formula: *f25, view: channels-last}
    x: {shape: [1,64,3,48], formula: *f37}
  out: *o5
  expect: {shape: [64,31,1,1], digest: f245a853597ff45b491c40a9a16fa0b445efe3ec3ccc37d3ce4ff2c40dc25744}
- id: conv_transpose_grad_weight/layers/c31to4-in9x16-k3x3-s3x1-d6x6-op3x1-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [31,4,3,3], strides: [3,1], dilations: [6,6], output_padding: [3,1]}
  inputs:
    dy: {shape: [1,4,40,29], formula: *f30}
    x: {shape: [1,31,9,16], formula: *f23}
  expect: {shape: [31,4,3,3], digest: "67a3ec6f140321aa5c197e9627f1ff815c4577364018673bdb8006921fccd1de"}
- id: conv_transpose_grad_weight/layers/c3to79-in1x27-k3x3-s3x3-p1x1-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [3,79,3,3], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,79,1,79], formula: *f24, view: channels-last}
    x: {shape: [1,3,1,27], formula: *f25}
  out: *o2
  expect: {shape: [3,79,3,3], digest: "01147018a7b8f2f3b9d2e1122988f24440c2ceb7261d41a8811df36d7c937679"}
- id: conv_transpose_grad_weight/layers/n8-g16-c16to16-in39-k4-s2-p1to2-op1-x-transposed-wide
  clauses: &c13 [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {w_shape: [16,1,4], strides: [2], pads: [1,2], groups: 16, output_padding: [1]}
  inputs:
    dy: {shape: [8,16,78], formula: *f32}
    x: {shape: [8,16,39], formula: *f27, view: transposed}
  expect: {shape: [16,1,4], digest: "03d9fc518fd1e2ab04dba213a34d99d20b5f32420703366e93d2e2d03bdcc8be"}
- id: conv_transpose_grad_weight/layers/g2-c128to128-in1x32-k1x1-s1x2-op0x1
  clauses: &c14 [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  dtypes: [float16]
  attrs: {w_shape: [128,64,1,1], strides: [1,2], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,128,1,64], formula: *f31}
    x: {shape: [1,128,1,32], formula: *f29}
  out: *o1
  expect: {shape: [128,64,1,1], digest: b4ba8753958add43d914ab278f0753f22fe81cb29050d7cc2a42d208ab0cfe27}
- id: conv_transpose_grad_weight/layers/n17-c1to32-in1x1x15-k1x2x1-s2x2x2-p0x0x0to0x1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [1,32,1,2,1], strides: [2,2,2], pads: [0,0,0,0,1,0]}
  inputs:
    dy: {shape: [17,32,1,1,29], formula: *f2, view: channels-last}
    x: {shape: [17,1,1,1,15], formula: *f21, view: channels-last}
  out: *o3
  expect: {shape: [1,32,1,2,1], digest: "1bf0e95820a15fac6ba7e56c27a611e31c8d06ac076a4d9843232ee6d523749b"}
- id: conv_transpose_grad_weight/layers/c64to4-in1x5x32-k1x1x1-s2x2x2-op1x0x0-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [64,4,1,1,1], strides: [2,2,2], output_padding: [1,0,0]}
  inputs:
    dy: {shape: [1,4,2,9,63], formula: *f30, view: channels-last}
    x: {shape: [1,64,1,5,32], formula: *f23}
  expect: {shape: [64,4,1,1,1], digest: "2cf56e4fabddad65df069bf689fc95052aca53012a37fe97f0af72f0aafa6859"}
- id: conv_transpose_grad_weight/layers/n16-c64to32-in1-k7-s2-d4-p1to2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [64,32,7], strides: [2], pads: [1,2], dilations: [4]}
  inputs:
    dy: {shape: [16,32,22], formula: &f41 {seed: 1, low: -5, high: 5}}
    x: {shape: [16,64,1], formula: *f39}
  expect: {shape: [64,32,7], digest: "605ac1332ce7f1c030e283da67e4753ae79ab8c5054fba767b5f3531749b22a3"}
- id: conv_transpose_grad_weight/layers/n17-c128to1-in1x1-k5x5-p2x2-x-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [128,1,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [17,1,1,1], formula: *f23}
    x: {shape: [17,128,1,1], formula: &f42 {seed: 6, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [128,1,5,5], digest: f042387ba064cca8a7575798eeaf74a7602721ed02dd4c54aff8d827d2e036e5}
- id: conv_transpose_grad_weight/layers/n3-c45to32-in1x47-k1x1-s2x2-op1x0-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {w_shape: [45,32,1,1], strides: [2,2], output_padding: [1,0]}
  inputs:
    dy: {shape: [3,32,2,93], formula: *f27}
    x: {shape: [3,45,1,47], formula: *f33, view: channels-last}
  expect: {shape: [45,32,1,1], digest: "0dcbe0f80497727a3b7aaf14466797a9c28c7a5452a3fc60735d4353a3c52a3d"}
- id: conv_transpose_grad_weight/layers/c64to4-in4x37-k3x3-s2x2-op0x1-w-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,3,3], strides: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,4,9,76], formula: *f13}
    x: {shape: [1,64,4,37], formula: *f3}
  out: *o5
  expect: {shape: [64,4,3,3], digest: "9daa0b21c646d433b4a590ae9d55651be9a114e51f256cff63cf783682599ccc"}
- id: conv_transpose_grad_weight/layers/n16-g3-c63to192-in1x1-k1x1-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [63,64,1,1], groups: 3}
  inputs:
    dy: {shape: [16,192,1,1], formula: &f43 {seed: 0, low: -5, high: 5}, view: padded-rows}
    x: {shape: [16,63,1,1], formula: *f41, view: channels-last}
  out: *o2
  expect: {shape: [63,64,1,1], digest: "8e43ae6c56f525f1b2494c26635974423e01c0390cba649f13fda70db720856a"}
- id: conv_transpose_grad_weight/layers/c64to32-in8x21-k1x1-x-channel-slice-y-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [64,32,1,1]}
  inputs:
    dy: {shape: [1,32,8,21], formula: *f1, view: transposed}
    x: {shape: [1,64,8,21], formula: *f2, view: channel-slice}
  expect: {shape: [64,32,1,1], digest: "460e90206448193553d4963cf9417e848aea80938737b8a53b1e143a990ce563"}
- id: conv_transpose_grad_weight/layers/c3to48-in1x32-k3x3-s3x3-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,48,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,48,3,96], formula: *f23}
    x: {shape: [1,3,1,32], formula: *f42, view: channels-last}
  expect: {shape: [3,48,3,3], digest: "42af9dbe15b465d8eed2e1dbf15e8cae5d97b2fad61dfe79f96140967f8ee335"}
- id: conv_transpose_grad_weight/layers/c36to1-in17x36-k1x5-s4x4-d3x3-p0x6-op3x3-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [36,1,1,5], strides: [4,4], pads: [0,6,0,6], dilations: [3,3], output_padding: [3,3]}
  inputs:
    dy: {shape: [1,1,68,144], formula: *f20, view: channels-last}
    x: {shape: [1,36,17,36], formula: *f10}
  expect: {shape: [36,1,1,5], digest: "25eed4d7eca4f225ea90ef6755610a9ce54a3ac8989f980c0c412a8186ee07d7"}
- id: conv_transpose_grad_weight/layers/n8-c1to64-in1x1-k4x4-s2x2-d4x4-p6x6-op3x3-y-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [1,64,4,4], strides: [2,2], pads: [6,6,6,6], dilations: [4,4], output_padding: [3,3]}
  inputs:
    dy: {shape: [8,64,4,4], formula: *f27, view: stepped}
    x: {shape: [8,1,1,1], formula: *f28}
  expect: {shape: [1,64,4,4], digest: "2ec2ba758ccca766c1f6b489eef1e6d1fd9eafd29f36455adf649b1b5d3e86fa"}
- id: conv_transpose_grad_weight/layers/n16-c29to45-in1x1-k1x8-d6x2-p0x7-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [29,45,1,8], pads: [0,7,0,7], dilations: [6,2]}
  inputs:
    dy: {shape: [16,45,1,1], formula: *f43}
    x: {shape: [16,29,1,1], formula: *f41}
  out: *o3
  expect: {shape: [29,45,1,8], digest: "08a3788c063c57b516cd5ab06b26e5dd83795ec86a76e198d1d26e2059009b3b"}
- id: conv_transpose_grad_weight/layers/n8-c64to4-in1x29-k1x5-s1x5-op0x4-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [64,4,1,5], strides: [1,5], output_padding: [0,4]}
  inputs:
    dy: {shape: [8,4,1,149], formula: *f25}
    x: {shape: [8,64,1,29], formula: *f37}
  out: *o2
  expect: {shape: [64,4,1,5], digest: "33f1f9ef1004c19dc6b51ac8207ff41757597a5439562764d9d042ba0e4d939d"}
- id: conv_transpose_grad_weight/layers/n16-c3to47-in1x1-k3x3-s2x2-x-transposed-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [3,47,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [16,47,3,3], formula: *f4, view: channels-last}
    x: {shape: [16,3,1,1], formula: *f5, view: transposed}
  expect: {shape: [3,47,3,3], digest: "823cd6c247e77140aa1d51bf293820963e5e201995da5bdd16ebcee741c66b6f"}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to2-in14x37-k3x3-w-stepped-y-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [2,1,3,3], groups: 2}
  inputs:
    dy: {shape: [3,2,16,39], formula: *f20, view: transposed}
    x: {shape: [3,2,14,37], formula: *f10}
  out: &o8 {view: stepped}
  expect: {shape: [2,1,3,3], digest: "7f6aa2c4c21d83caba97710200414028029acc624296e4591226a8135808cbce"}
- id: conv_transpose_grad_weight/layers/g2-c128to138-in4x4-k1x1-s2x2-op1x1-w-channels-last-x-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {w_shape: [128,69,1,1], strides: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,138,8,8], formula: *f29}
    x: {shape: [1,128,4,4], formula: *f34, view: channels-last}
  out: *o2
  expect: {shape: [128,69,1,1], digest: "9dcac12061e16e3412b2d38ab027adeeb7b388a14404190f1d10e913abcb791b"}
- id: conv_transpose_grad_weight/layers/n17-c64to1-in1x16-k1x1-s4x4-w-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,1,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [17,1,1,61], formula: *f27}
    x: {shape: [17,64,1,16], formula: *f28}
  out: &o9 {view: stepped, fill: finite}
  expect: {shape: [64,1,1,1], digest: "861bc6a461cdf55406f67d1fae921ccd66fcbb1b416586f8f51b50268b349a5a"}
- id: conv_transpose_grad_weight/layers/c21to64-in41-k3-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [21,64,3], dilations: [2]}
  inputs:
    dy: {shape: [1,64,45], formula: *f27, view: channels-last}
    x: {shape: [1,21,41], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [21,64,3], digest: "9f2c8226ed22ddf84029b67980094e3385b47e93477ca0a98ca8866a0de594b9"}
- id: conv_transpose_grad_weight/layers/g2-c2to8-in6x93-k5x2-d2x2-w-channel-slice-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [2,4,5,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,8,14,95], formula: *f8}
    x: {shape: [1,2,6,93], formula: *f9, view: channel-slice}
  out: *o5
  expect: {shape: [2,4,5,2], digest: a8cf0328f54796ffd21101402c89338df25f33273217b07847c0183cafea897c}
- id: conv_transpose_grad_weight/layers/n3-c4to44-in1x144-k1x1-s3x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [4,44,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [3,44,1,287], formula: *f6}
    x: {shape: [3,4,1,144], formula: *f7}
  expect: {shape: [4,44,1,1], digest: "370f22718c2310d6fd424b58dca176d87a48552b5f16a0d0578651883d64731b"}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in12x44-k2x8-s7x1-p1x1to0x2-x-transposed-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,1,2,8], strides: [7,1], pads: [1,1,0,2]}
  inputs:
    dy: {shape: [8,1,78,48], formula: *f16, view: channels-last}
    x: {shape: [8,1,12,44], formula: *f6, view: transposed}
  out: *o1
  expect: {shape: [1,1,2,8], digest: "2c32be5a05e731a74c47841f796e36fd9c92a6bbdff352b11c03601f1f6c2a83"}
- id: conv_transpose_grad_weight/layers/n8-g33-c33to33-in1x16-k3x3-s3x3-p1x2to1x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [33,1,3,3], strides: [3,3], pads: [1,2,1,5], groups: 33}
  inputs:
    dy: {shape: [8,33,1,41], formula: *f32, view: channels-last}
    x: {shape: [8,33,1,16], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [33,1,3,3], digest: "96b5d87a3dace5cc21ab8b66d0b0337011f57348ec202400386f215b3e0c2b5e"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in1x32-k3x3-s2x2-p1x1-op1x0-w-channels-last
  clauses: *c12
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 16, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,16,2,63], formula: *f27}
    x: {shape: [1,16,1,32], formula: *f31}
  out: *o3
  expect: {shape: [16,1,3,3], digest: c5f81a7dac345b18099219b97cc5dde7b2bdc8927d6da838f6299f826014b6d8}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in11x95-k1x1-s3x3-op2x2-x-channels-last
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [2,1,1,1], strides: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    dy: {shape: [1,2,33,285], formula: {seed: 865, low: -1, high: 1}}
    x: {shape: [1,2,11,95], formula: {seed: 866, low: -1, high: 1}, view: channels-last}
  expect: {shape: [2,1,1,1], data: 13 19}
- id: conv_transpose_grad_weight/layers/n3-g16-c16to16-in13x13-k1x1-wide
  clauses: &c15 [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: &a7 {w_shape: [16,1,1,1], groups: 16}
  inputs:
    dy: {shape: [3,16,13,13], formula: *f23}
    x: {shape: [3,16,13,13], formula: *f42}
  out: *o1
  expect: {shape: [16,1,1,1], digest: b92039dd407720663feaef1289739c89083bc4b456d485ef1903bd855ef6bd04}
- id: conv_transpose_grad_weight/layers/n17-g16-c16to16-in1x1-k4x4-s4x4-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [16,1,4,4], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [17,16,4,4], formula: *f40}
    x: {shape: [17,16,1,1], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [16,1,4,4], digest: "1ea8b6713285df57d799fd4700eedd93be96e30b6dc08a6a744ae30d4a5df44c"}
- id: conv_transpose_grad_weight/layers/c64to3-in135-k3-s3-p4to3-op1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {w_shape: [64,3,3], strides: [3], pads: [4,3], output_padding: [1]}
  inputs:
    dy: {shape: [1,3,399], formula: *f27, view: channels-last}
    x: {shape: [1,64,135], formula: *f33, view: channels-last}
  out: *o2
  expect: {shape: [64,3,3], digest: "03ee19e958c349eada7b11adc643d40201df246a5aab3db61fd8b5ebf6b357cf"}
- id: conv_transpose_grad_weight/layers/g8-c24to512-in1x3-k1x1-s4x2-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [24,64,1,1], strides: [4,2], groups: 8}
  inputs:
    dy: {shape: [1,512,1,5], formula: *f28, view: channels-last}
    x: {shape: [1,24,1,3], formula: *f29}
  out: *o2
  expect: {shape: [24,64,1,1], digest: b352e74096c48685fdb3da6c1d0496137416fa7ea44f603e1e4ac3d0e74353b9}
- id: conv_transpose_grad_weight/layers/g8-c8to8-in2x96-k9x1-d2x2-p6x6to0x0-op1x1-w-channels-last-y-transposed-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [8,1,9,1], pads: [6,6,0,0], dilations: [2,2], groups: 8, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,13,91], formula: *f30, view: transposed}
    x: {shape: [1,8,2,96], formula: *f23}
  out: *o3
  expect: {shape: [8,1,9,1], digest: "957f017f9c387e835423ec1fd8c351fdec29e1d96945ffb765b1aad304b9257b"}
- id: conv_transpose_grad_weight/layers/n3-c23to4-in1x129-k3x3-s3x3-p1x4to1x0-w-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [23,4,3,3], strides: [3,3], pads: [1,4,1,0]}
  inputs:
    dy: {shape: [3,4,1,383], formula: *f28}
    x: {shape: [3,23,1,129], formula: *f29}
  out: *o6
  expect: {shape: [23,4,3,3], digest: "5a8a766d9904e7f4522f306553bd7d2763614cdf6f5016b13d9e71c616272ace"}
- id: conv_transpose_grad_weight/layers/n8-c32to4-in1x48-k3x3-s3x2-d2x2-p2x2-op1x1
  clauses: *c4
  dtypes: [float16]
  attrs: {w_shape: [32,4,3,3], strides: [3,2], pads: [2,2,2,2], dilations: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [8,4,2,96], formula: *f9}
    x: {shape: [8,32,1,48], formula: *f16}
  expect: {shape: [32,4,3,3], digest: "591712786d414ba81b2723eebb90065f63a362b61044dbb2b3ab70a0f356bca9"}
- id: conv_transpose_grad_weight/layers/n16-c32to64-in1-k3-s4-d4-p4-op3-w-padded-rows-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {w_shape: [32,64,3], strides: [4], pads: [4,4], dilations: [4], output_padding: [3]}
  inputs:
    dy: {shape: [16,64,4], formula: *f23}
    x: {shape: [16,32,1], formula: *f42, view: channels-last}
  out: *o4
  expect: {shape: [32,64,3], digest: "87e0fc3466d4545fd97a62dff887e09673fb834fd2934634bd17b42b581141df"}
- id: conv_transpose_grad_weight/layers/n16-g9-c9to9-in6x1-k5x5-p2x1to0x1-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [9,1,5,5], pads: [2,1,0,1], groups: 9}
  inputs:
    dy: {shape: [16,9,8,3], formula: *f26, view: channels-last}
    x: {shape: [16,9,6,1], formula: *f27, view: channels-last}
  out: *o1
  expect: {shape: [9,1,5,5], digest: c08752cc8bffb4b2e8f7262a150172520daf2ec494cb93bd4b6d2c1d3fadf195}
- id: conv_transpose_grad_weight/layers/n3-c1to3-in8x20-k3x3-p1x1-w-channels-last-x-padded-rows-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,3,8,20], formula: *f25, view: transposed}
    x: {shape: [3,1,8,20], formula: *f37, view: padded-rows}
  out: *o2
  expect: {shape: [1,3,3,3], digest: "3b6569bd7164d3b5b9a6c22ff79500c4abc7decf8fda6034be2817baa4481872"}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in22x32-k3x3-s3x2-p0x0to0x1-w-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [2,1,3,3], strides: [3,2], pads: [0,0,0,1], groups: 2}
  inputs:
    dy: {shape: [1,2,66,64], formula: *f10}
    x: {shape: [1,2,22,32], formula: *f11}
  out: *o2
  expect: {shape: [2,1,3,3], digest: ad8d1d06751d8e8b88b91d2679f08df75b37a25deca159cad6a601a7b87c7867}
- id: conv_transpose_grad_weight/layers/n8-g2-c2to64-in1x23-k1x1-s2x2-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [2,32,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,64,1,45], formula: *f40, view: stepped}
    x: {shape: [8,2,1,23], formula: *f25}
  out: *o1
  expect: {shape: [2,32,1,1], digest: "145ec0b7efb4e52778e08068aaa333ab7760891401489e1c1cf7f62171f98481"}
- id: conv_transpose_grad_weight/layers/g33-c33to99-in1x32-k1x1-s2x2-op0x1-w-padded-rows-x-stepped-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [33,3,1,1], strides: [2,2], groups: 33, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,99,1,64], formula: *f30}
    x: {shape: [1,33,1,32], formula: *f23, view: stepped}
  out: *o4
  expect: {shape: [33,3,1,1], digest: "10e5e69dfe997af24b7904199df5caf56c2bc4a4f79a82063786eb46186842d9"}
- id: conv_transpose_grad_weight/layers/n16-c1to1-in1x136-k3x3-s2x2-p1x1-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,1,1,271], formula: *f8}
    x: {shape: [16,1,1,136], formula: *f9, view: channel-slice}
  expect: {shape: [1,1,3,3], digest: "64468d62399cda1abe97214ab93617b6c39f2d4130a7ac5e375e44adac2d90f1"}
- id: conv_transpose_grad_weight/layers/c1to77-in4x4-k1x9-s2x2-p0x4-op1x1-w-stepped-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [1,77,1,9], strides: [2,2], pads: [0,4,0,4], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,77,8,8], formula: *f5, view: channels-last}
    x: {shape: [1,1,4,4], data: 3 3 4 2 2 1 -5 2 3 4 -5 -5 5 -1 5 -3, view: channels-last}
  out: *o8
  expect: {shape: [1,77,1,9], digest: c24a47537b50ec5a9967b6773c9461dcf391ea89f59e1b27f75f8cd7d8b44bcf}
- id: conv_transpose_grad_weight/layers/n2-c32to16-in12x45-k1x1-p1x1to0x1-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [32,16,1,1], pads: [1,1,0,1]}
  inputs:
    dy: {shape: [2,16,11,43], formula: *f9}
    x: {shape: [2,32,12,45], formula: *f16, view: channels-last}
  expect: {shape: [32,16,1,1], digest: d17d89135309ff598339ea9b5b7bc54351111f9e8d803c8c4926215be3b0f589}
- id: conv_transpose_grad_weight/layers/c1to64-in1x29-k3x8-s3x3-p1x3to1x4-wide
  clauses: &c16 [conv_transpose_grad_weight.sum, accuracy.accumulator]
  dtypes: [float64]
  attrs: {w_shape: [1,64,3,8], strides: [3,3], pads: [1,3,1,4]}
  inputs:
    dy: {shape: [1,64,1,85], formula: *f27}
    x: {shape: [1,1,1,29], formula: *f33}
  expect: {shape: [1,64,3,8], digest: f1abb9e8285420ce354b2087f4125e29404c14f2ffdb27a5629e5f3def08e44e}
- id: conv_transpose_grad_weight/layers/n17-c32to64-in1x1-k1x4-p0x2to0x1-w-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [32,64,1,4], pads: [0,2,0,1]}
  inputs:
    dy: {shape: [17,64,1,1], formula: *f41}
    x: {shape: [17,32,1,1], formula: *f39}
  out: *o7
  expect: {shape: [32,64,1,4], digest: "4bf5b700d81b043a6857d8f4c79b958b68408f30c8831debea382ee2eac2aa22"}
- id: conv_transpose_grad_weight/layers/n3-c8to1-in46x13-k3x3-s2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [8,1,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [3,1,93,27], formula: *f6}
    x: {shape: [3,8,46,13], formula: *f7}
  out: *o1
  expect: {shape: [8,1,3,3], digest: e08caeb42995231d9aa511702d215d299a1f663767fceb6c18f431fb0da4ede5}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in1x45-k5x5-p0x1to2x1-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,5,5], pads: [0,1,2,1], groups: 33}
  inputs:
    dy: {shape: [1,33,3,47], formula: *f27, view: transposed}
    x: {shape: [1,33,1,45], formula: *f31}
  out: *o1
  expect: {shape: [33,1,5,5], digest: d9da3ec9e8a0214f14c2e9bd350d47b1ab97be3796c2ee5db12e56b7ae3b8376}
- id: conv_transpose_grad_weight/layers/c32to23-in1x64-k1x9-s5x3-d2x2-p0x8-op1x1-w-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [32,23,1,9], strides: [5,3], pads: [0,8,0,8], dilations: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,23,2,191], formula: *f27}
    x: {shape: [1,32,1,64], formula: *f31}
  out: *o4
  expect: {shape: [32,23,1,9], digest: c72fb89c505ffb04be239d331822a73404e4b2fd3f55beacfa392eaeafeccc24}
- id: conv_transpose_grad_weight/layers/n17-c143to1-in1x1-k3x3-w-channels-last-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [143,1,3,3]}
  inputs:
    dy: {shape: [17,1,3,3], formula: *f25, view: stepped}
    x: {shape: [17,143,1,1], formula: &f44 {seed: 8, low: -536870912, high: 536870912}}
  out: *o2
  expect: {shape: [143,1,3,3], digest: fd471711c03c9cbe783367a3b82071dd1a3a2b2e398bf829f28c1276a00670de}
- id: conv_transpose_grad_weight/layers/c3to32-in7x96-k1x4-s2x2-p6x3-op1x1-w-channels-last-x-stepped-y-padded-rows
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [3,32,1,4], strides: [2,2], pads: [6,3,6,3], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,32,2,189], formula: *f11, view: padded-rows}
    x: {shape: [1,3,7,96], formula: *f8, view: stepped}
  out: *o3
  expect: {shape: [3,32,1,4], digest: "85bf720a17bcec6a457f210bbd679ec08a0b694d75fd1b8283e9afab91694cec"}
- id: conv_transpose_grad_weight/layers/c47to1-in1x160-k3x3-s2x2-d6x2-p6x2-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [47,1,3,3], strides: [2,2], pads: [6,2,6,2], dilations: [6,2]}
  inputs:
    dy: {shape: [1,1,1,319], formula: *f21}
    x: {shape: [1,47,1,160], formula: *f14, view: channels-last}
  expect: {shape: [47,1,3,3], digest: c36ac571bdbffc2941a924ae577921813d371700a7bcf6b22cbc27f7556e0e1a}
- id: conv_transpose_grad_weight/layers/n16-g2-c64to90-in1x1-k1x4-p0x0to0x1-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [64,45,1,4], pads: [0,0,0,1], groups: 2}
  inputs:
    dy: {shape: [16,90,1,3], formula: *f25}
    x: {shape: [16,64,1,1], formula: *f37}
  out: *o3
  expect: {shape: [64,45,1,4], digest: "9234660a3aace0a3889b25a010bbe29cbf70b7c246c7d9daad84e6973969f46c"}
- id: conv_transpose_grad_weight/layers/c128to1-in1x142-k4x4-d6x6-p1x0to1x1-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [128,1,4,4], pads: [1,0,1,1], dilations: [6,6]}
  inputs:
    dy: {shape: [1,1,17,159], formula: *f13}
    x: {shape: [1,128,1,142], formula: *f3, view: channel-slice}
  expect: {shape: [128,1,4,4], digest: f6aa1fbbe7ce853c77977b85565d8158482ab7c544b994c45dbcd2e703fef52c}
- id: conv_transpose_grad_weight/layers/g8-c8to8-in26x5-k3x3-s3x3-op2x2-y-channels-last
  clauses: *c12
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,3,3], strides: [3,3], groups: 8, output_padding: [2,2]}
  inputs:
    dy: {shape: [1,8,80,17], formula: *f21, view: channels-last}
    x: {shape: [1,8,26,5], formula: *f14}
  expect: {shape: [8,1,3,3], digest: f23432958186f3f0539733825dbb4f35f88b1e3a634de542b2cb0e993cf944ad}
- id: conv_transpose_grad_weight/layers/c1to16-in4x33x4-k1x1x1-s1x2x1-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [1,16,1,1,1], strides: [1,2,1]}
  inputs:
    dy: {shape: [1,16,4,65,4], formula: *f11}
    x: {shape: [1,1,4,33,4], formula: *f8, view: channels-last}
  out: *o3
  expect: {shape: [1,16,1,1,1], digest: "9d5cbafcb5814ff8acd9ae7d0b5776be6ed087c89798bb8d0e59494e074acc4a"}
- id: conv_transpose_grad_weight/layers/n3-g16-c16to16-in1x143-k3x3-s3x3-p1x4-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3,3], strides: [3,3], pads: [1,4,1,4], groups: 16}
  inputs:
    dy: {shape: [3,16,1,421], formula: *f19, view: padded-rows}
    x: {shape: [3,16,1,143], formula: *f20}
  expect: {shape: [16,1,3,3], digest: eab5df6a060e71bc714791273b3158196593c3dc4bf7f97ec363313ccb1b4c12}
- id: conv_transpose_grad_weight/layers/g16-c16to64-in18x18-k1x1-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [16,4,1,1], groups: 16}
  inputs:
    dy: {shape: [1,64,18,18], formula: *f25}
    x: {shape: [1,16,18,18], formula: *f37}
  out: *o2
  expect: {shape: [16,4,1,1], digest: "86fbb6394fe00c516a39bd61309ed5e0ac8d5f23b69cb8f40b610b38ace81d51"}
- id: conv_transpose_grad_weight/layers/n17-c31to32-in1x1-k3x3-w-transposed-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [31,32,3,3]}
  inputs:
    dy: {shape: [17,32,3,3], formula: *f41}
    x: {shape: [17,31,1,1], formula: *f39, view: channels-last}
  out: &o10 {view: transposed, fill: finite}
  expect: {shape: [31,32,3,3], digest: e5378df97fde7949e2afacdda7849f4d8b6a53aa9370360753ba00e50e70cd16}
- id: conv_transpose_grad_weight/layers/g2-c64to32-in23x1-k1x4-s3x3-p1x0to0x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,16,1,4], strides: [3,3], pads: [1,0,0,1], groups: 2}
  inputs:
    dy: {shape: [1,32,66,3], formula: *f25}
    x: {shape: [1,64,23,1], formula: *f38}
  out: *o1
  expect: {shape: [64,16,1,4], digest: "5860d3dd9d479271e82379dc86b30e9740380af63fd44763b6e6b516e504d2a5"}
- id: conv_transpose_grad_weight/layers/g2-c6to128-in1x21-k3x3-s2x2-d3x3-p6x6to0x0-op2x2-w-stepped-x-channel-slice-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {w_shape: [6,64,3,3], strides: [2,2], pads: [6,6,0,0], dilations: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    dy: {shape: [1,128,3,43], formula: *f27}
    x: {shape: [1,6,1,21], formula: *f33, view: channel-slice}
  out: *o9
  expect: {shape: [6,64,3,3], digest: "0964ed2c02c9b76f7e3a94662afe48b5dfd990281da454a36b941c314620fd01"}
- id: conv_transpose_grad_weight/layers/c96to3-in1x160-k10x1-s3x3-p4x0to5x0-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {w_shape: [96,3,10,1], strides: [3,3], pads: [4,0,5,0]}
  inputs:
    dy: {shape: [1,3,1,478], formula: *f34}
    x: {shape: [1,96,1,160], formula: *f23}
  expect: {shape: [96,3,10,1], digest: "311e60d99098ea4a73d05805fa9ab9659c5f3ed65a0902e9a9ccc0aec2429e91"}
- id: conv_transpose_grad_weight/layers/c1to1-in77x77-k2x2-p1x1-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [1,1,2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,76,76], formula: {seed: 473, low: -1, high: 1}, view: channels-last}
    x: {shape: [1,1,77,77], formula: {seed: 474, low: -1, high: 1}, view: padded-rows}
  out: *o2
  expect: {shape: [1,1,2,2], data: 98 -112 -64 -98}
- id: conv_transpose_grad_weight/layers/c16to1-in32x32-k2x2-s2x2-op1x1-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,1,2,2], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,1,65,65], formula: *f11}
    x: {shape: [1,16,32,32], formula: *f8, view: channels-last}
  out: *o7
  expect: {shape: [16,1,2,2], digest: "1d2f7e314d3d53023d747e94e0d474c4785f62b4c02034f2ff42cec854e3084f"}
- id: conv_transpose_grad_weight/layers/n2-g2-c2to2-in32x19-k3x3-s2x2-p1x1to0x0-op1x0-w-padded-rows-y-channels-last
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [2,1,3,3], strides: [2,2], pads: [1,1,0,0], groups: 2, output_padding: [1,0]}
  inputs:
    dy: {shape: [2,2,65,38], formula: *f19, view: channels-last}
    x: {shape: [2,2,32,19], formula: *f20}
  out: *o4
  expect: {shape: [2,1,3,3], digest: cb4b93d55a3500be2a51ec224a0884e4ad1a9fc672acc8df9607df0a17af8d8f}
- id: conv_transpose_grad_weight/layers/n8-c3to96-in1x1-k1x5-d3x3-p0x6-op2x2-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {w_shape: [3,96,1,5], pads: [0,6,0,6], dilations: [3,3], output_padding: [2,2]}
  inputs:
    dy: {shape: [8,96,3,3], formula: *f33, view: channels-last}
    x: {shape: [8,3,1,1], formula: *f29}
  expect: {shape: [3,96,1,5], digest: "73daf123276221e8566e07d50614e0fa4530312bde70b6fb2efe366fa50a303d"}
- id: conv_transpose_grad_weight/layers/n3-c1to269-in1x1-k5x5-p2x2-x-channels-last-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [1,269,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,269,1,1], formula: *f35, view: padded-rows}
    x: {shape: [3,1,1,1], data: 1 4 3, view: channels-last}
  expect: {shape: [1,269,5,5], digest: f1aac5f407f716df9be72fac612c804beb47a11453cbb33da5d592d34f52ad15}
- id: conv_transpose_grad_weight/layers/n8-g8-c8to8-in14x1-k3x3-s5x1-w-stepped-x-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [8,1,3,3], strides: [5,1], groups: 8}
  inputs:
    dy: {shape: [8,8,68,3], formula: *f25}
    x: {shape: [8,8,14,1], formula: *f44, view: channel-slice}
  out: *o8
  expect: {shape: [8,1,3,3], digest: be7e752e090785d81e1ed3da906d3da4788f81a014e4cf472124d74b273f5309}
- id: conv_transpose_grad_weight/layers/c12to4-in32x28-k3x3-s2x2-p0x0to1x1-op1x1
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [12,4,3,3], strides: [2,2], pads: [0,0,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,4,65,57], formula: *f11}
    x: {shape: [1,12,32,28], formula: *f8}
  out: *o1
  expect: {shape: [12,4,3,3], digest: "4a55b4dea05845b4ec540999b2101a61ee2efdb0f86aec5a14c6fbf7526fb265"}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in17x32-k1x1-s2x2-op0x1-w-channels-last-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [1,1,1,1], strides: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [8,1,33,64], formula: {seed: 544, low: -1, high: 1}, view: stepped}
    x: {shape: [8,1,17,32], formula: {seed: 545, low: -1, high: 1}}
  out: *o2
  expect: {shape: [1,1,1,1], data: "66"}
- id: conv_transpose_grad_weight/layers/c1to44-in2x5x63-k1x1x1-p0x2x1to1x1x1-w-channels-last-x-channel-slice
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,44,1,1,1], pads: [0,2,1,1,1,1]}
  inputs:
    dy: {shape: [1,44,1,2,61], formula: *f8}
    x: {shape: [1,1,2,5,63], formula: *f9, view: channel-slice}
  out: *o2
  expect: {shape: [1,44,1,1,1], digest: "31008a6ad594910c178629d600923ef2cdbfa0a36284254271f9a32356046233"}
- id: conv_transpose_grad_weight/layers/c31to13-in6x30-k2x2-s2x2-p0x0to1x1-op0x1-y-padded-rows
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [31,13,2,2], strides: [2,2], pads: [0,0,1,1], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,13,11,60], formula: *f2, view: padded-rows}
    x: {shape: [1,31,6,30], formula: *f21}
  out: *o1
  expect: {shape: [31,13,2,2], digest: e9cf1f555112222289629e463274c331bf6c02c40a6a75c00edf49ddb317afda}
- id: conv_transpose_grad_weight/layers/g9-c9to9-in1x144-k5x5-s7x2-p4x4to0x2
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [9,1,5,5], strides: [7,2], pads: [4,4,0,2], groups: 9}
  inputs:
    dy: {shape: [1,9,1,285], formula: *f2}
    x: {shape: [1,9,1,144], formula: *f21}
  out: *o1
  expect: {shape: [9,1,5,5], digest: "04fa583eb1594b115c655d412f22d9c4bf5714b505be650ee01a26c5a98f248d"}
- id: conv_transpose_grad_weight/layers/c64to1-in1x6x23-k4x1x4-s2x2x2-d2x2x2-p3x0x3-w-stepped-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,1,4,1,4], strides: [2,2,2], pads: [3,0,3,3,0,3], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,1,1,11,45], formula: *f28, view: channel-slice}
    x: {shape: [1,64,1,6,23], formula: *f29}
  out: *o8
  expect: {shape: [64,1,4,1,4], digest: "9f1dcbc35c350d6027f98be0f5c8b43b42ca52b7604459c0c42be3aa88913d47"}
- id: conv_transpose_grad_weight/layers/c64to21-in1x4-k3x4-d6x6-p2x1to3x0-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [64,21,3,4], pads: [2,1,3,0], dilations: [6,6]}
  inputs:
    dy: {shape: [1,21,8,21], formula: *f17}
    x: {shape: [1,64,1,4], formula: *f18, view: channels-last}
  out: *o3
  expect: {shape: [64,21,3,4], digest: fe96f1df41c7e1785c350e06c780f5a0c883b6b6b37a681ec78af95931082d95}
- id: conv_transpose_grad_weight/layers/n3-g48-c48to48-in1x28-k3x4-p1x1-w-stepped-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [48,1,3,4], pads: [1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [3,48,1,29], formula: *f27}
    x: {shape: [3,48,1,28], formula: *f33, view: channels-last}
  out: *o8
  expect: {shape: [48,1,3,4], digest: "8847342b536a9eb5b2dd926e8d4471830fb3f3d220e895ad82add4cf2f027812"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in2x320-k3x3-p2x4to0x0-w-channel-slice-x-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [16,1,3,3], pads: [2,4,0,0], groups: 16}
  inputs:
    dy: {shape: [1,16,2,318], formula: *f11}
    x: {shape: [1,16,2,320], formula: *f8, view: stepped}
  out: *o5
  expect: {shape: [16,1,3,3], digest: "435ca4895c30d386b560c44761fd82db83e9e438bb1b2ffd45427e419b65d3c7"}
- id: conv_transpose_grad_weight/layers/n8-g2-c6to2-in4x43-k1x1-s3x3-op0x1-w-transposed
  clauses: *c12
  dtypes: [bfloat16]
  attrs: {w_shape: [6,1,1,1], strides: [3,3], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [8,2,10,128], formula: {seed: 705, low: -1, high: 1}}
    x: {shape: [8,6,4,43], formula: {seed: 706, low: -1, high: 1}}
  out: *o6
  expect: {shape: [6,1,1,1], data: -62 24 70 6 -8 8}
- id: conv_transpose_grad_weight/layers/n16-c47to1-in1x16-k5x5-s2x2-p2x2to0x2-op1x1-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [47,1,5,5], strides: [2,2], pads: [2,2,0,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [16,1,4,32], formula: *f29}
    x: {shape: [16,47,1,16], formula: *f30}
  out: *o1
  expect: {shape: [47,1,5,5], digest: "66bfb4a3aaa86e41c907b1e2df27f727310b1c787c6744767d81eacd0d24b558"}
- id: conv_transpose_grad_weight/layers/c77to69-in1x64-k1x1-s3x3-op0x1-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [77,69,1,1], strides: [3,3], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,69,1,191], formula: *f30, view: channels-last}
    x: {shape: [1,77,1,64], formula: *f23}
  out: *o1
  expect: {shape: [77,69,1,1], digest: "065f3921265ab2fe25b5121dc3b9d4fda5f41813544ae6160ac8eef067e7bf57"}
- id: conv_transpose_grad_weight/layers/c48to1-in33x4-k7x7-p3x3-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [48,1,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,1,33,4], formula: *f40}
    x: {shape: [1,48,33,4], formula: *f25, view: channels-last}
  expect: {shape: [48,1,7,7], digest: "2de3a0f3f6ad3606b1b5ce1b5748b1e6b8c92d6c6cff0d18698d88675023b397"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in1x143-k5x5-s2x2-d2x1-p4x2-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [16,1,5,5], strides: [2,2], pads: [4,2,4,2], dilations: [2,1], groups: 16}
  inputs:
    dy: {shape: [1,16,1,285], formula: *f27, view: channels-last}
    x: {shape: [1,16,1,143], formula: *f33, view: channels-last}
  expect: {shape: [16,1,5,5], digest: e29226099476ab6418bbc096a2c132fbb7bf4bd061a7b35bff4a39ce30d28f40}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in26x39-k9x1-s2x2-d2x1-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [2,1,9,1], strides: [2,2], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,2,67,77], formula: *f11, view: channels-last}
    x: {shape: [1,2,26,39], formula: *f8}
  out: *o3
  expect: {shape: [2,1,9,1], digest: "9927eb21f863fb511527a67f38acdc50d1cf27f84126482363db58d4fe028091"}
- id: conv_transpose_grad_weight/layers/n8-c8to32-in4x1-k5x5-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [8,32,5,5]}
  inputs:
    dy: {shape: [8,32,8,5], formula: *f40}
    x: {shape: [8,8,4,1], formula: *f25}
  expect: {shape: [8,32,5,5], digest: a0059ce4cf25644c1495bdc001ecb5439eba7cd09414828efc87984e5404695d}
- id: conv_transpose_grad_weight/layers/c8to4-in9x64-k3x3-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [8,4,3,3]}
  inputs:
    dy: {shape: [1,4,11,66], formula: *f11, view: channels-last}
    x: {shape: [1,8,9,64], formula: *f8}
  out: *o2
  expect: {shape: [8,4,3,3], digest: f1ba41f1145f5da22565e50cb81dd663e535a273f5281b9a4ed66eefdc90bf73}
- id: conv_transpose_grad_weight/layers/n8-c45to4-in24-k7-p1to0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [45,4,7], pads: [1,0]}
  inputs:
    dy: {shape: [8,4,29], formula: *f3}
    x: {shape: [8,45,24], formula: *f1}
  expect: {shape: [45,4,7], digest: d07808b1207cfdc392d32cfbf0d34482f3d6bcac1afe40464f76e973d7bda96c}
- id: conv_transpose_grad_weight/layers/g3-c93to96-in3x48-k1x1-p0x1to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [93,32,1,1], pads: [0,1,0,0], groups: 3}
  inputs:
    dy: {shape: [1,96,3,47], formula: *f40, view: channels-last}
    x: {shape: [1,93,3,48], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [93,32,1,1], digest: fbff0598463da1702cc9723398961139a587e7c5c2347921362d68227c3d4e83}
- id: conv_transpose_grad_weight/layers/c48to29-in32x1-k2x2-s2x2-op1x0-w-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {w_shape: [48,29,2,2], strides: [2,2], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,29,65,2], formula: *f25}
    x: {shape: [1,48,32,1], formula: *f44}
  out: *o5
  expect: {shape: [48,29,2,2], digest: a93f3139c5ad457a29976b1a65578c9d39683386bf9748ce6895fe8746bce49e}
- id: conv_transpose_grad_weight/layers/g8-c8to8-in30x30-k1x1-s2x2-op1x1
  clauses: *c14
  dtypes: [float16]
  attrs: {w_shape: [8,1,1,1], strides: [2,2], groups: 8, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,60,60], formula: {seed: 475, low: -1, high: 1}}
    x: {shape: [1,8,30,30], formula: {seed: 476, low: -1, high: 1}}
  expect: {shape: [8,1,1,1], data: 6 -16 0 -20 16 -28 -2 -6}
- id: conv_transpose_grad_weight/layers/n3-c128to1-in1x32-k3x3-s2x2-p1x1-op1x1-x-channel-slice-y-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3], strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [3,1,2,64], formula: *f23, view: stepped}
    x: {shape: [3,128,1,32], formula: *f40, view: channel-slice}
  expect: {shape: [128,1,3,3], digest: c2094e8925124953cd80aa1b0ef9218c58025517c594b9bb5091d026fa102e31}
- id: conv_transpose_grad_weight/layers/c1to32-in8x76-k2x2-d1x2-p0x1to1x1-op0x1
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,32,2,2], pads: [0,1,1,1], dilations: [1,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,32,8,77], formula: *f20}
    x: {shape: [1,1,8,76], formula: *f10}
  expect: {shape: [1,32,2,2], digest: "7e50cd4a66a798d0653078f2b7eaf1cefc40e210ff39ef68dba06bba654227cb"}
- id: conv_transpose_grad_weight/layers/n3-c128to4-in5x1x2-k1x4x1-s3x3x3-p8x1x1to3x2x0-op0x1x0-w-channels-last-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [128,4,1,4,1], strides: [3,3,3], pads: [8,1,1,3,2,0], output_padding: [0,1,0]}
  inputs:
    dy: {shape: [3,4,2,2,3], formula: &f45 {seed: 0, low: -3, high: 3}}
    x: {shape: [3,128,5,1,2], formula: *f27, view: transposed}
  out: *o3
  expect: {shape: [128,4,1,4,1], digest: c21e8ec2b2b0c09cc71ba9c49de3cef2e97902056dd971cb06bcfe7ff8d35f5a}
- id: conv_transpose_grad_weight/layers/n17-g4-c384to4-in1-k3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [384,1,3], groups: 4}
  inputs:
    dy: {shape: [17,4,3], formula: *f23, view: channels-last}
    x: {shape: [17,384,1], formula: *f40, view: channels-last}
  out: *o3
  expect: {shape: [384,1,3], digest: cb09ae362e3460291fcc80effbc68af41ef2d6423419f30cc15eddc28e3ad902}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in19x29-k5x5-d4x4-op1x2-x-transposed
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [1,1,5,5], dilations: [4,4], output_padding: [1,2]}
  inputs:
    dy: {shape: [3,1,36,47], formula: *f19}
    x: {shape: [3,1,19,29], formula: *f20, view: transposed}
  expect: {shape: [1,1,5,5], digest: "3130306ee3f042d361bb7d450e123723f09fc6a63aaab0b8af70a4d00404caf7"}
- id: conv_transpose_grad_weight/layers/c80to76-in39-k1-s4-w-channel-slice-x-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [80,76,1], strides: [4]}
  inputs:
    dy: {shape: [1,76,153], formula: *f29}
    x: {shape: [1,80,39], formula: *f34, view: padded-rows}
  out: *o5
  expect: {shape: [80,76,1], digest: "1f620135b4f4dc9df55c980d22cbd0b3f6cb238a976bb7cf55aac4ff1826ecdf"}
- id: conv_transpose_grad_weight/layers/c32to4-in57x9-k5x3-d6x6-w-channel-slice-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [32,4,5,3], dilations: [6,6]}
  inputs:
    dy: {shape: [1,4,81,21], formula: *f8, view: stepped}
    x: {shape: [1,32,57,9], formula: *f9}
  out: *o5
  expect: {shape: [32,4,5,3], digest: ee10e9f566debcd7650855a735d2a089168b0620b54c8214f3a9a278e090d7f0}
- id: conv_transpose_grad_weight/layers/n8-g48-c48to48-in1x16-k1x4-s2x2-p0x1to0x2-x-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [48,1,1,4], strides: [2,2], pads: [0,1,0,2], groups: 48}
  inputs:
    dy: {shape: [8,48,1,31], formula: *f12, view: padded-rows}
    x: {shape: [8,48,1,16], formula: *f13, view: channels-last}
  expect: {shape: [48,1,1,4], digest: "523abc9ef95b5d99f79413f1d080f79cb0d64bd8c55f6f9a335da56c8cd97e69"}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in18x37-k4x4-s4x4
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [2,1,4,4], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,2,72,148], formula: *f11}
    x: {shape: [1,2,18,37], formula: *f8}
  expect: {shape: [2,1,4,4], digest: "32380acce0c8353578ea447b2d546e7089685ce9a188838bde677e4aa26baed7"}
- id: conv_transpose_grad_weight/layers/n9-g33-c33to33-in1x1-k7x7-s2x1-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,7,7], strides: [2,1], pads: [3,3,3,3], groups: 33}
  inputs:
    dy: {shape: [9,33,1,1], formula: *f5, view: channels-last}
    x: {shape: [9,33,1,1], formula: *f35, view: channels-last}
  out: *o3
  expect: {shape: [33,1,7,7], digest: "10f48ad7d03c2880ac08c38cf6f40ad8d9e706e9d13b71f81746dcf1819aef68"}
- id: conv_transpose_grad_weight/layers/n3-c32to64-in1x23-k2x2-s2x2-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [32,64,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [3,64,2,46], formula: *f45, view: channels-last}
    x: {shape: [3,32,1,23], formula: *f27}
  out: *o2
  expect: {shape: [32,64,2,2], digest: b1aab641774d7945288a1500927c16fd000539f76a5b6e6e8ead5f21c28db12e}
- id: conv_transpose_grad_weight/layers/g8-c24to32-in8x32-k1x1-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [24,4,1,1], groups: 8}
  inputs:
    dy: {shape: [1,32,8,32], formula: *f14, view: channels-last}
    x: {shape: [1,24,8,32], formula: *f15}
  out: *o1
  expect: {shape: [24,4,1,1], digest: "0c825ad3ceb09fb8e6f08d57a6d43bc41195518940ec603f245243a79e3996e1"}
- id: conv_transpose_grad_weight/layers/n3-c31to3-in45x3-k3x3-s2x2-p1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [31,3,3,3], strides: [2,2], pads: [1,3,1,3]}
  inputs:
    dy: {shape: [3,3,89,1], formula: *f20, view: channels-last}
    x: {shape: [3,31,45,3], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [31,3,3,3], digest: "56ee83147c7470ecd98c745bf5fd46b9255ec2e665cd76e85ca394f1e7cf4e4e"}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in4x4-k3x3-s2x2-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c12
  dtypes: [float16]
  attrs: {w_shape: [33,1,3,3], strides: [2,2], groups: 33, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,33,10,10], formula: *f43, view: channels-last}
    x: {shape: [1,33,4,4], formula: *f41, view: channels-last}
  out: *o2
  expect: {shape: [33,1,3,3], digest: "9147c4f7cf1e403a324103b5323766d3b2e096ac7686c4c4a5030235fe2090e4"}
- id: conv_transpose_grad_weight/layers/n3-g3-c228to9-in14x1-k1x1-s5x2-op2x1-y-padded-rows
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [228,3,1,1], strides: [5,2], groups: 3, output_padding: [2,1]}
  inputs:
    dy: {shape: [3,9,68,2], formula: *f23, view: padded-rows}
    x: {shape: [3,228,14,1], formula: *f24}
  expect: {shape: [228,3,1,1], digest: "1d098195d836adb233fb4a547461b2fed1e088ec5191f55dd09204e44facc634"}
- id: conv_transpose_grad_weight/layers/n3-g2-c8to64-in7x1-k4x3-p1x1-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [8,32,4,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [3,64,8,1], formula: *f34, view: stepped}
    x: {shape: [3,8,7,1], formula: *f23}
  expect: {shape: [8,32,4,3], digest: c2c5449b62d6fa18a10c110f4f8a63eedf34e7df17fcbbc8b57c3736a00ad9db}
- id: conv_transpose_grad_weight/layers/n8-c16to32-in28-k4-p1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [16,32,4], pads: [1,1]}
  inputs:
    dy: {shape: [8,32,29], formula: *f3}
    x: {shape: [8,16,28], formula: *f1}
  out: *o1
  expect: {shape: [16,32,4], digest: "1d8cc5279214cfa7a8a4998d5750a8287c4ca0d6aeda5cafd97acce68509e0b1"}
- id: conv_transpose_grad_weight/layers/c64to1-in2x69-k7x7-p2x2-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [64,1,7,7], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,1,4,71], formula: *f12, view: padded-rows}
    x: {shape: [1,64,2,69], formula: *f13}
  expect: {shape: [64,1,7,7], digest: "124f5b7d1f3a20743dab96e40c9a099af1f396d2ec9be0e32955447be05cbcf3"}
- id: conv_transpose_grad_weight/layers/n17-g33-c33to33-in1x1-k5x5-s2x2-p1x1to2x2-op1x1-w-stepped-x-transposed-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [33,1,5,5], strides: [2,2], pads: [1,1,2,2], groups: 33, output_padding: [1,1]}
  inputs:
    dy: {shape: [17,33,3,3], formula: *f32}
    x: {shape: [17,33,1,1], formula: *f27, view: transposed}
  out: *o8
  expect: {shape: [33,1,5,5], digest: "718de293497e80797b177a57ac448838d8bbda60b09a8332f6d4dd6559269e3f"}
- id: conv_transpose_grad_weight/layers/g2-c2to8-in33x8-k4x1-s2x2-p2x0-op1x1-y-channels-last
  clauses: *c12
  dtypes: [float16]
  attrs: {w_shape: [2,4,4,1], strides: [2,2], pads: [2,0,2,0], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,65,16], formula: *f21, view: channels-last}
    x: {shape: [1,2,33,8], formula: *f14}
  expect: {shape: [2,4,4,1], digest: "2ef1704991e767dbc3ff222ab88daa47c4b8c9bc2400d15a96af6ecaae770938"}
- id: conv_transpose_grad_weight/layers/c133to32-in1x1x45-k1x1x1-s2x2x2-op1x1x1-w-channel-slice-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {w_shape: [133,32,1,1,1], strides: [2,2,2], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,32,2,2,90], formula: *f42, view: stepped}
    x: {shape: [1,133,1,1,45], formula: *f25}
  out: *o5
  expect: {shape: [133,32,1,1,1], digest: "95c4fb570e83bb7b12a3b287a65a5fb3b76a9d4efdbba40401d324131dc96ea9"}
- id: conv_transpose_grad_weight/layers/n2-g48-c48to48-in8x8-k3x3-p0x0to1x1-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,3,3], pads: [0,0,1,1], groups: 48}
  inputs:
    dy: {shape: [2,48,9,9], formula: *f3}
    x: {shape: [2,48,8,8], formula: *f1, view: stepped}
  expect: {shape: [48,1,3,3], digest: "918987867e977caa41e3f20ceae4cb805cc8e63181725f6c123a7d83b5db629f"}
- id: conv_transpose_grad_weight/layers/n8-c21to44-in1x28-k1x2-p0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [21,44,1,2], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [8,44,1,27], formula: *f42, view: channels-last}
    x: {shape: [8,21,1,28], formula: *f25, view: channels-last}
  out: *o3
  expect: {shape: [21,44,1,2], digest: f241d8c13402eaa9fe324e5ff88a89e0966edcb437a9d01ad7a7c9cdb37c65c3}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in12x12-k5x5-w-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,5,5], groups: 16}
  inputs:
    dy: {shape: [1,16,16,16], formula: *f13}
    x: {shape: [1,16,12,12], formula: *f3}
  out: &o11 {view: offset}
  expect: {shape: [16,1,5,5], digest: "7bc4f18abbb6f224a58670d50e629673b779432b1c7152b4a940005181d7ddd4"}
- id: conv_transpose_grad_weight/layers/n3-c13to64-in3x1-k3x3-s4x4-p1x0to0x0-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [13,64,3,3], strides: [4,4], pads: [1,0,0,0], output_padding: [1,1]}
  inputs:
    dy: {shape: [3,64,11,4], formula: *f25, view: channels-last}
    x: {shape: [3,13,3,1], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [13,64,3,3], digest: c1a87921d03e57f9c63269f6d053a255b40a48d9ffe67bbafdf5a9c6813ac5e3}
- id: conv_transpose_grad_weight/layers/c79to64-in6x31-k1x1-p3x3to2x4
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [79,64,1,1], pads: [3,3,2,4]}
  inputs:
    dy: {shape: [1,64,1,24], formula: *f21}
    x: {shape: [1,79,6,31], formula: *f14}
  expect: {shape: [79,64,1,1], digest: "83ef3b9ae1533f95c4a32fc072c7f5c2ee9b57b3a971eef94411899aa80cd3d5"}
- id: conv_transpose_grad_weight/layers/c64to1-in14x14-k4x4-s2x2-p1x1-op1x1-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [64,1,4,4], strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,1,29,29], formula: *f28, view: channels-last}
    x: {shape: [1,64,14,14], formula: *f29, view: channels-last}
  out: *o1
  expect: {shape: [64,1,4,4], digest: "5b404c0ee644e82b4469cb2946cf70e6d91f4427bc9013f56da11aedc46856ea"}
- id: conv_transpose_grad_weight/layers/n3-c47to64-in1x32-k1x1-w-stepped-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [47,64,1,1]}
  inputs:
    dy: {shape: [3,64,1,32], formula: *f45}
    x: {shape: [3,47,1,32], formula: *f27, view: channel-slice}
  out: *o9
  expect: {shape: [47,64,1,1], digest: "03d028044e3358c3bc6111939727f0e482b190d72d2574f5f66d55b8ca08a64a"}
- id: conv_transpose_grad_weight/layers/c3to4-in22x31-k1x9-s3x1-p0x1to0x0-op2x0-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [3,4,1,9], strides: [3,1], pads: [0,1,0,0], output_padding: [2,0]}
  inputs:
    dy: {shape: [1,4,66,38], formula: *f9}
    x: {shape: [1,3,22,31], formula: *f16, view: channels-last}
  expect: {shape: [3,4,1,9], digest: ba22078ccd15579b86f57e02cbc78509c27f4f77f3ad0a92ff2d78109b56b0c5}
- id: conv_transpose_grad_weight/layers/n3-c28to16-in1x23x1-k1x1x7-s2x3x2-d2x2x2-p0x0x6-op1x0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [28,16,1,1,7], strides: [2,3,2], pads: [0,0,6,0,0,6], dilations: [2,2,2], output_padding: [1,0,1]}
  inputs:
    dy: {shape: [3,16,2,67,2], formula: *f25, view: channels-last}
    x: {shape: [3,28,1,23,1], formula: *f37, view: channels-last}
  out: *o3
  expect: {shape: [28,16,1,1,7], digest: "9a471fe903c5f9ff0e1f2d1b3e1cc698f4662060ec44a1a44c95b7edfdbcd33b"}
- id: conv_transpose_grad_weight/layers/n16-c48to4-in1x23-k1x1-s1x2-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [48,4,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [16,4,1,45], formula: *f23, view: channels-last}
    x: {shape: [16,48,1,23], formula: *f42}
  out: *o1
  expect: {shape: [48,4,1,1], digest: bf4a029fe8ed85d72a36bd1af1bbe71034d569777cbf0028616ec14d1011a291}
- id: conv_transpose_grad_weight/layers/n3-c1to1-in9x64-k1x3-s3x3-p0x1-op2x2-w-padded-rows-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [1,1,1,3], strides: [3,3], pads: [0,1,0,1], output_padding: [2,2]}
  inputs:
    dy: {shape: [3,1,27,192], formula: {seed: 510, low: -1, high: 1}}
    x: {shape: [3,1,9,64], formula: {seed: 511, low: -1, high: 1}, view: channel-slice}
  out: *o4
  expect: {shape: [1,1,1,3], data: 29 -80 22}
- id: conv_transpose_grad_weight/layers/n3-c1to3-in15x39-k3x3-s2x1-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [1,3,3,3], strides: [2,1], dilations: [2,2]}
  inputs:
    dy: {shape: [3,3,33,43], formula: *f9, view: channels-last}
    x: {shape: [3,1,15,39], formula: *f16, view: channels-last}
  out: *o2
  expect: {shape: [1,3,3,3], digest: "1e4d625768b0ac18070098b03a5b503b5561608824cef182660704ab4eeb7240"}
- id: conv_transpose_grad_weight/layers/c47to64-in22x1-k1x1-s3x3-op1x2
  clauses: *c4
  dtypes: [float16]
  attrs: {w_shape: [47,64,1,1], strides: [3,3], output_padding: [1,2]}
  inputs:
    dy: {shape: [1,64,65,3], formula: *f25}
    x: {shape: [1,47,22,1], formula: *f38}
  expect: {shape: [47,64,1,1], digest: "75e68ab588891b4f6539578879bb28260e269200dd9583f19a573425747885da"}
- id: conv_transpose_grad_weight/layers/n16-c128to1-in3-k5-s10-w-stepped-x-channel-slice-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [128,1,5], strides: [10]}
  inputs:
    dy: {shape: [16,1,25], formula: *f23, view: channels-last}
    x: {shape: [16,128,3], formula: *f24, view: channel-slice}
  out: *o9
  expect: {shape: [128,1,5], digest: "9910da3163b54435416e629946902b6be0c60391388c33785fa3e2ec510635c5"}
- id: conv_transpose_grad_weight/layers/n16-g16-c16to16-in20-k8-d3-p10-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [16,1,8], pads: [10,10], dilations: [3], groups: 16}
  inputs:
    dy: {shape: [16,16,21], formula: *f34, view: channel-slice}
    x: {shape: [16,16,20], formula: *f23}
  expect: {shape: [16,1,8], digest: fc1af0e0a3ab0b16df86ff9130e1f2aa9c36850ae3a62e21d2d8f999d6c93471}
- id: conv_transpose_grad_weight/layers/g2-c74to2-in1x143-k3x3-s3x3-op0x2
  clauses: *c14
  dtypes: [bfloat16]
  attrs: {w_shape: [74,1,3,3], strides: [3,3], groups: 2, output_padding: [0,2]}
  inputs:
    dy: {shape: [1,2,3,431], formula: *f21}
    x: {shape: [1,74,1,143], formula: *f14}
  expect: {shape: [74,1,3,3], digest: "530c1f12d01ade99bde54e8b11c02c1b54d6746116b10c97dffda022530d9096"}
- id: conv_transpose_grad_weight/layers/n16-c32to224-in1x2-k1x1-s3x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [32,224,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [16,224,1,3], formula: *f45}
    x: {shape: [16,32,1,2], formula: *f27}
  out: *o1
  expect: {shape: [32,224,1,1], digest: cf53fb169c3991b139d15c9238b75af1e3e42c93ea823cd2762168cd91a44d6e}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in128-k1-s2-op1-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [16,1,1], strides: [2], groups: 16, output_padding: [1]}
  inputs:
    dy: {shape: [1,16,256], formula: *f40, view: channels-last}
    x: {shape: [1,16,128], formula: *f25}
  expect: {shape: [16,1,1], digest: "0de4c3f55fda25602bb76dd827c9ea44cd1ffca0bb68021c361b362894e34598"}
- id: conv_transpose_grad_weight/layers/n16-c79to1-in1x1-k10x10-d6x4-p4x4to3x3-y-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [79,1,10,10], pads: [4,4,3,3], dilations: [6,4]}
  inputs:
    dy: {shape: [16,1,48,30], formula: *f35, view: stepped}
    x: {shape: [16,79,1,1], formula: *f17}
  expect: {shape: [79,1,10,10], digest: "806252486c2dadb8ed77f686c1066edc0afbe2ea5cd51dff816a223eee527e0f"}
- id: conv_transpose_grad_weight/layers/c32to32-in1x31-k3x3-s2x2-op1x1-x-channel-slice-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [32,32,3,3], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,32,4,64], formula: *f29, view: channels-last}
    x: {shape: [1,32,1,31], formula: *f30, view: channel-slice}
  expect: {shape: [32,32,3,3], digest: "7f474888e66877c3067d31e81d66032e60259ff117afa5531c717b8995c6d6eb"}
- id: conv_transpose_grad_weight/layers/c31to32-in1x48-k3x3-s2x2-p1x1-w-padded-rows-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [31,32,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,1,95], formula: *f36, view: padded-rows}
    x: {shape: [1,31,1,48], formula: *f23}
  out: *o4
  expect: {shape: [31,32,3,3], digest: "485ab5e90c0f53fc8a939548e1559f2e6a4653c6d24582dbcf06d2109ba7813f"}
- id: conv_transpose_grad_weight/layers/c28to3-in28x28-k1x1-s2x2-w-offset
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [28,3,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,55,55], formula: *f20}
    x: {shape: [1,28,28,28], formula: *f10}
  out: *o11
  expect: {shape: [28,3,1,1], digest: eb368e799da34b6aab7816c179d46ca455d1c03f0518067ad6204833bf6e7846}
- id: conv_transpose_grad_weight/layers/n16-g16-c16to64-in1x1-k3x11-p1x5
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [16,4,3,11], pads: [1,5,1,5], groups: 16}
  inputs:
    dy: {shape: [16,64,1,1], formula: *f18}
    x: {shape: [16,16,1,1], formula: {seed: 8, low: -5, high: 5}}
  expect: {shape: [16,4,3,11], digest: f4bb5dad66ae6eaa7b5b8a17f321828c1c34e7af26ca3448ccf0b4d6a94eb84e}
- id: conv_transpose_grad_weight/layers/n3-c32to77-in1x23-k1x2-s2x2-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,77,1,2], strides: [2,2]}
  inputs:
    dy: {shape: [3,77,1,46], formula: *f32}
    x: {shape: [3,32,1,23], formula: *f27, view: channels-last}
  expect: {shape: [32,77,1,2], digest: "1daf2bea888f2b56b344004d3d2e3f56aa37dd3e7559790624d56a903158231b"}
- id: conv_transpose_grad_weight/layers/c25to69-in13x13-k1x1-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [25,69,1,1]}
  inputs:
    dy: {shape: [1,69,13,13], formula: *f34, view: channels-last}
    x: {shape: [1,25,13,13], formula: *f23, view: channels-last}
  out: *o5
  expect: {shape: [25,69,1,1], digest: fe35247b170cef1e5ba3abe34185bfeff3fdee3822eaf2247347027615ad0330}
- id: conv_transpose_grad_weight/layers/n3-c192to1-in1x29-k3x3-p2x0to0x0-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [192,1,3,3], pads: [2,0,0,0]}
  inputs:
    dy: {shape: [3,1,1,31], formula: *f23, view: channels-last}
    x: {shape: [3,192,1,29], formula: *f24}
  expect: {shape: [192,1,3,3], digest: "736e60fa0d2eba12693d676f11a422bf2701c20daa4400ed3965019d1b8114f6"}
- id: conv_transpose_grad_weight/layers/g2-c2to6-in9x76-k1x7-p0x2to1x0-w-channels-last-x-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [2,3,1,7], pads: [0,2,1,0], groups: 2}
  inputs:
    dy: {shape: [1,6,8,80], formula: *f19}
    x: {shape: [1,2,9,76], formula: *f20, view: channel-slice}
  out: *o3
  expect: {shape: [2,3,1,7], digest: e1f49e695ab951dabd03632b021a412f710aaad6ae435ee5c9be20506396c7c6}
- id: conv_transpose_grad_weight/layers/c3to1-in6x11x8-k3x3x3-s3x3x3-op1x1x1-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [3,1,3,3,3], strides: [3,3,3], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,1,19,34,25], formula: *f9}
    x: {shape: [1,3,6,11,8], formula: *f16}
  out: *o2
  expect: {shape: [3,1,3,3,3], digest: "52c1934f4e311837f302a1fb10c9c7e0587068d7c6ec130d3c313605c7a02239"}
- id: conv_transpose_grad_weight/layers/g2-c62to2-in143-k7-s2-p3-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [62,1,7], strides: [2], pads: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,2,285], formula: *f2}
    x: {shape: [1,62,143], formula: *f21, view: channels-last}
  out: *o2
  expect: {shape: [62,1,7], digest: "6998230714fe39c3f5843e13ec6f83f8374eb9fcf3c7c24b3c1f72362ded9b08"}
- id: conv_transpose_grad_weight/layers/n8-c64to64-in8-k1-w-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [64,64,1]}
  inputs:
    dy: {shape: [8,64,8], formula: *f25, view: channel-slice}
    x: {shape: [8,64,8], formula: *f44}
  out: *o2
  expect: {shape: [64,64,1], digest: "2917a1aebf2cfb00015fc378ec225c6c1ea99ad036579e11a4e259ac045f43e3"}
- id: conv_transpose_grad_weight/layers/n3-c96to23-in4x4-k1x1-s2x2-op1x1-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {w_shape: [96,23,1,1], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [3,23,8,8], formula: *f25, view: channels-last}
    x: {shape: [3,96,4,4], formula: *f44}
  out: *o1
  expect: {shape: [96,23,1,1], digest: "50719a7b861bc24a99bbeae4f6deadef2f3a2a474215365ab834a2db66c9d5f2"}
- id: conv_transpose_grad_weight/layers/c32to3-in1x140-k5x5-p1x1to2x0-w-transposed-x-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,3,5,5], pads: [1,1,2,0]}
  inputs:
    dy: {shape: [1,3,2,143], formula: *f14}
    x: {shape: [1,32,1,140], formula: *f15, view: channels-last}
  out: *o10
  expect: {shape: [32,3,5,5], digest: f8ceb698b9a85fa411ef1281b037ca95edaacec0d5e8207cac04bc95c4bf4a65}
- id: conv_transpose_grad_weight/layers/n3-c29to47-in29-k4-d3-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [29,47,4], dilations: [3]}
  inputs:
    dy: {shape: [3,47,38], formula: *f28}
    x: {shape: [3,29,29], formula: *f29}
  expect: {shape: [29,47,4], digest: "3932fae097f507190ada9cb0248914ed7f164e787638186fe0c90e25c2e13dc4"}
- id: conv_transpose_grad_weight/layers/c32to76-in14x16-k1x1-p0x1-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [32,76,1,1], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,76,14,14], formula: *f12, view: padded-rows}
    x: {shape: [1,32,14,16], formula: *f13}
  expect: {shape: [32,76,1,1], digest: "86a77f1dfb5120e59958aae248de6f8f36d9cc3bc4a390f6bcc9aacac1da139a"}
- id: conv_transpose_grad_weight/layers/n17-c3to8-in4x4-k3x3-s2x2-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,8,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [17,8,9,9], formula: *f25, view: channels-last}
    x: {shape: [17,3,4,4], formula: *f37, view: channels-last}
  out: *o9
  expect: {shape: [3,8,3,3], digest: "499e258d01bd2d9504553a22fb987ae586840701382020cf622271e38cf69ae4"}
- id: conv_transpose_grad_weight/layers/n3-g48-c48to48-in1x47-k1x1-s1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [48,1,1,1], strides: [1,2], groups: 48}
  inputs:
    dy: {shape: [3,48,1,93], formula: *f25, view: channels-last}
    x: {shape: [3,48,1,47], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [48,1,1,1], digest: "6fd139a53b43783c40b682a76ca1cb2530abda07ee662f6e20ffb62a562f8dc3"}
- id: conv_transpose_grad_weight/layers/n16-g9-c9to9-in1x29-k1x1-s3x3-x-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [9,1,1,1], strides: [3,3], groups: 9}
  inputs:
    dy: {shape: [16,9,1,85], formula: *f19, view: channels-last}
    x: {shape: [16,9,1,29], formula: *f20, view: padded-rows}
  expect: {shape: [9,1,1,1], digest: "3e04c6e6a51bf6769d5b4fe800c7ffd9e0721dcc67926dc78c263f91d9c4399f"}
- id: conv_transpose_grad_weight/layers/c3to1-in5x8x16-k3x3x3-d2x1x2-p2x1x2-op0x0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [3,1,3,3,3], pads: [2,1,2,2,1,2], dilations: [2,1,2], output_padding: [0,0,1]}
  inputs:
    dy: {shape: [1,1,5,8,17], formula: *f20, view: channels-last}
    x: {shape: [1,3,5,8,16], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [3,1,3,3,3], digest: "816b6294106a3eae59834036388cd29570fdd75e3cba683086126fc00fd4d2e4"}
- id: conv_transpose_grad_weight/layers/n16-c3to77-in1x1-k5x5-s2x2-p2x2-op1x1-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {w_shape: [3,77,5,5], strides: [2,2], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [16,77,2,2], formula: *f29}
    x: {shape: [16,3,1,1], formula: *f34}
  expect: {shape: [3,77,5,5], digest: "331501d11a7749deb5f7565a6aaf3ab88b0999f6f6c93f1e77e9a52eb3d8261e"}
- id: conv_transpose_grad_weight/layers/n3-g8-c512to8-in1x13-k3x3-s3x3-d2x6-p2x6-op1x0
  clauses: *c14
  dtypes: [float16]
  attrs: {w_shape: [512,1,3,3], strides: [3,3], pads: [2,6,2,6], dilations: [2,6], groups: 8, output_padding: [1,0]}
  inputs:
    dy: {shape: [3,8,2,37], formula: *f31}
    x: {shape: [3,512,1,13], formula: *f29}
  expect: {shape: [512,1,3,3], digest: "133b50f8ac47ddcc96ef73ea4ba70f040501e44f535c6ad77824b727b3f732bd"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in17x8-k4x4-s4x1-p1x1-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [16,1,4,4], strides: [4,1], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,66,9], formula: *f29}
    x: {shape: [1,16,17,8], formula: *f30, view: channels-last}
  expect: {shape: [16,1,4,4], digest: ca93ab99a03a2f1e1046da10f3558c27dc692b29f7543ab78212c125f1500068}
- id: conv_transpose_grad_weight/layers/c32to1-in8x72-k3x3-s4x2-d1x4-p1x4-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,1,3,3], strides: [4,2], pads: [1,4,1,4], dilations: [1,4]}
  inputs:
    dy: {shape: [1,1,29,143], formula: *f9, view: channels-last}
    x: {shape: [1,32,8,72], formula: *f16}
  out: *o2
  expect: {shape: [32,1,3,3], digest: "58337a6e957c6efa2609dde73487f9e34324dbf695a71abef5e82a5b817aaf59"}
- id: conv_transpose_grad_weight/layers/c64to4-in1x1x64-k1x9x1-s2x2x2-p0x4x0-op1x0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [64,4,1,9,1], strides: [2,2,2], pads: [0,4,0,0,4,0], output_padding: [1,0,1]}
  inputs:
    dy: {shape: [1,4,2,1,128], formula: *f29, view: channels-last}
    x: {shape: [1,64,1,1,64], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [64,4,1,9,1], digest: "1a3c850db89cdd66c8a9b45a4a1eaa5806cbbfb4e3197ba8b90216482209cdf5"}
- id: conv_transpose_grad_weight/layers/n3-c3to23-in12x48-k1x1-p1x1to3x3-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [3,23,1,1], pads: [1,1,3,3]}
  inputs:
    dy: {shape: [3,23,8,44], formula: *f8, view: channels-last}
    x: {shape: [3,3,12,48], formula: *f9}
  out: *o2
  expect: {shape: [3,23,1,1], digest: ca753e2a56c8d81a3dace6f9d143f04586df93114e7a48d531c1e38f48e2f89c}
- id: conv_transpose_grad_weight/layers/c3to45-in34x1-k5x5-s2x2-p1x1to2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [3,45,5,5], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,45,68,2], formula: *f31}
    x: {shape: [1,3,34,1], formula: *f29}
  expect: {shape: [3,45,5,5], digest: "16eab448b9f823bd91b2ec0c6951b4d542ff35ca558fb52d68307c259ac0666b"}
- id: conv_transpose_grad_weight/layers/c132to8-in1x79-k1x4-s2x2-w-transposed-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [132,8,1,4], strides: [2,2]}
  inputs:
    dy: {shape: [1,8,1,160], formula: *f32}
    x: {shape: [1,132,1,79], formula: *f27, view: padded-rows}
  out: *o6
  expect: {shape: [132,8,1,4], digest: "5d86538935c0fe99058da8d313c5937b143203df46fc455d5f97dd8cad575ad2"}
- id: conv_transpose_grad_weight/layers/c3to269-in1x15-k1x1-s2x2-op1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [3,269,1,1], strides: [2,2], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,269,2,29], formula: *f27, view: channels-last}
    x: {shape: [1,3,1,15], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [3,269,1,1], digest: "4753ba3e5ca4b8e4bda87f1288f9a881d48d64415e0345d3c3052e75a99e626f"}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in4x4-k5x5-s2x2-y-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [33,1,5,5], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,11,11], formula: *f23, view: transposed}
    x: {shape: [1,33,4,4], formula: *f40}
  out: *o1
  expect: {shape: [33,1,5,5], digest: "7e0c09f1bb35cd1c47aabf3481841651a9f4251ce6ac5518469ac2b715e37b2c"}
- id: conv_transpose_grad_weight/layers/n2-c48to1-in5x32-k1x10-d6x6-op5x3-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,1,10], dilations: [6,6], output_padding: [5,3]}
  inputs:
    dy: {shape: [2,1,10,89], formula: *f2}
    x: {shape: [2,48,5,32], formula: *f21, view: channels-last}
  expect: {shape: [48,1,1,10], digest: "24aa2777ef8966e0db0474c3e7ed321848d48d93e40433e717439e66f97347ae"}
- id: conv_transpose_grad_weight/layers/c48to32-in23x1-k3x3-s3x3-d1x2-p1x1to1x0-w-channels-last-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [48,32,3,3], strides: [3,3], pads: [1,1,1,0], dilations: [1,2]}
  inputs:
    dy: {shape: [1,32,67,4], formula: *f45}
    x: {shape: [1,48,23,1], formula: *f27, view: channel-slice}
  out: *o2
  expect: {shape: [48,32,3,3], digest: "2076a2b4e60084fb37181a41aece8f9816263d164f4f9ddce678c220edcf01cb"}
- id: conv_transpose_grad_weight/layers/c32to1-in3x75-k3x3-s2x1-op1x0-x-offset
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [32,1,3,3], strides: [2,1], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,1,8,77], formula: *f13}
    x: {shape: [1,32,3,75], formula: *f3, view: offset}
  expect: {shape: [32,1,3,3], digest: "05428feae765611a27a6c7106230da0009a87b52fa671395e0e89783fc3415a7"}
- id: conv_transpose_grad_weight/layers/n16-g48-c48to48-in3x1-k3x3-s3x1-p1x1-op1x0-w-stepped-x-channels-last-y-stepped-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {w_shape: [48,1,3,3], strides: [3,1], pads: [1,1,1,1], groups: 48, output_padding: [1,0]}
  inputs:
    dy: {shape: [16,48,8,1], formula: *f33, view: stepped}
    x: {shape: [16,48,3,1], formula: *f29, view: channels-last}
  out: *o9
  expect: {shape: [48,1,3,3], digest: "25cfd98dfa800441aaeffa190a6f1cccc42b321831dc2f6642f6ae5d6a87819c"}
- id: conv_transpose_grad_weight/layers/n3-c69to64-in1x3-k5x1-s2x2-d3x3-p1x1to2x0-w-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [69,64,5,1], strides: [2,2], pads: [1,1,2,0], dilations: [3,3]}
  inputs:
    dy: {shape: [3,64,10,4], formula: *f28}
    x: {shape: [3,69,1,3], formula: *f29}
  out: *o8
  expect: {shape: [69,64,5,1], digest: afd83099251b1f2f5cef82ea55b74399b7c011648d508ce279d9d282983c8ebf}
- id: conv_transpose_grad_weight/layers/c4to80-in64-k5-d2-p1to2-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [4,80,5], pads: [1,2], dilations: [2]}
  inputs:
    dy: {shape: [1,80,69], formula: *f27}
    x: {shape: [1,4,64], formula: *f28}
  out: *o1
  expect: {shape: [4,80,5], digest: "2413915f15f41b8233304f01d7b5834ff218f26bff475f35ede689206477a27b"}
- id: conv_transpose_grad_weight/layers/c1to4-in5x32-k7x7-s2x2-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,4,7,7], strides: [2,2]}
  inputs:
    dy: {shape: [1,4,15,69], formula: *f23, view: stepped}
    x: {shape: [1,1,5,32], formula: *f42}
  expect: {shape: [1,4,7,7], digest: e35c899e0e8c835fafe7d5d31d7dea5abdf3fff3f505daf01bc33753a15852ca}
- id: conv_transpose_grad_weight/layers/n8-g9-c9to18-in1x32-k4x4-p1x1-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [9,2,4,4], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [8,18,2,33], formula: *f14, view: channels-last}
    x: {shape: [8,9,1,32], formula: *f15}
  out: *o2
  expect: {shape: [9,2,4,4], digest: fdeef8e9718f4c8221ced1382da93e53b61ef6accbdfb2b0081ee2a7101ba2fb}
- id: conv_transpose_grad_weight/layers/n8-c4to4-in8x8-k3x3-d2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [4,4,3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [8,4,12,12], formula: *f23, view: padded-rows}
    x: {shape: [8,4,8,8], formula: *f42, view: channels-last}
  out: *o2
  expect: {shape: [4,4,3,3], digest: "35120fe387781b2701de394a347369fb1849ab50533ecb28b1d5a98b536e51a7"}
- id: conv_transpose_grad_weight/layers/n8-c1to4-in12x44-k2x2-w-transposed
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,4,2,2]}
  inputs:
    dy: {shape: [8,4,13,45], formula: *f11}
    x: {shape: [8,1,12,44], formula: *f8}
  out: *o10
  expect: {shape: [1,4,2,2], digest: "82977f7d7290f736ea7e2144ca9e9e7559d0ac4aa0b23c48d8f4b6c752bf78b2"}
- id: conv_transpose_grad_weight/layers/n3-g48-c48to48-in33x1-k2x2-s2x2-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [48,1,2,2], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [3,48,66,2], formula: *f24}
    x: {shape: [3,48,33,1], formula: *f25}
  out: *o3
  expect: {shape: [48,1,2,2], digest: "94e65d3e4048026e257214e8c1d7428b03e999d3e7b175cdeb07e7d5a054c817"}
- id: conv_transpose_grad_weight/layers/n9-c47to32-in1x1-k3x3-s2x2-p1x1-op1x1-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [47,32,3,3], strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [9,32,2,2], formula: *f17}
    x: {shape: [9,47,1,1], formula: *f18}
  out: *o2
  expect: {shape: [47,32,3,3], digest: "7b512e6ab3861b66d98d0b90db1b7525c6d08f1eb80b3ff56e90378e158651aa"}
- id: conv_transpose_grad_weight/layers/n8-c4to1-in64x4-k3x3-p1x0to0x1-w-channel-slice-y-padded-rows
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,0,0,1]}
  inputs:
    dy: {shape: [8,1,65,5], formula: *f6, view: padded-rows}
    x: {shape: [8,4,64,4], formula: *f7}
  out: *o5
  expect: {shape: [4,1,3,3], digest: "0b78cacfa86bbb68afb387f862fc2f7b9479223fa63ed74507bf00c5d44aa703"}
- id: conv_transpose_grad_weight/layers/c16to8-in5x29-k6x6-s4x1-d4x4-p1x4-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [16,8,6,6], strides: [4,1], pads: [1,4,1,4], dilations: [4,4]}
  inputs:
    dy: {shape: [1,8,35,41], formula: *f40}
    x: {shape: [1,16,5,29], formula: *f25}
  expect: {shape: [16,8,6,6], digest: fc1175486158c2c5570afe6b938aa7f4cb934838880e40d12501d0f2e4e90362}
- id: conv_transpose_grad_weight/layers/n16-c69to3-in1x1-k4x4-s4x4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [69,3,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [16,3,4,4], formula: *f43}
    x: {shape: [16,69,1,1], formula: *f41}
  out: *o1
  expect: {shape: [69,3,4,4], digest: f403786727215b0f250501dd728b1252454df177d890966aeccfb0b2341020c7}
- id: conv_transpose_grad_weight/layers/g2-c64to2-in14x39-k1x9-p4x1to1x1-w-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [64,1,1,9], pads: [4,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,9,45], formula: *f16}
    x: {shape: [1,64,14,39], formula: *f6}
  out: *o5
  expect: {shape: [64,1,1,9], digest: "2e531952af0d4e5b79a19051b3f8f0a0ebfcdf5b9baed6a10f7a93a185c6fd6c"}
- id: conv_transpose_grad_weight/layers/g2-c6to94-in33x4-k9x1-s2x2-p2x4to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [6,47,9,1], strides: [2,2], pads: [2,4,0,1], groups: 2}
  inputs:
    dy: {shape: [1,94,71,2], formula: *f29, view: channels-last}
    x: {shape: [1,6,33,4], formula: *f30, view: channels-last}
  out: *o3
  expect: {shape: [6,47,9,1], digest: "036945e4a738f4e0d7899fb882fba851703b8b55e5beee978075b92d0a34b447"}
- id: conv_transpose_grad_weight/layers/n3-g2-c8to2-in33x16-k1x5-s2x2-p0x2to0x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [8,1,1,5], strides: [2,2], pads: [0,2,0,1], groups: 2}
  inputs:
    dy: {shape: [3,2,65,32], formula: *f11}
    x: {shape: [3,8,33,16], formula: *f8}
  expect: {shape: [8,1,1,5], digest: "6a502a3eb603f486207aace74c9d15538caaaa29c5bce7fb1fc6f358d4fbeda5"}
- id: conv_transpose_grad_weight/layers/g2-c94to8-in16x16-k1x1-s2x2-w-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [94,4,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,8,31,31], formula: *f42}
    x: {shape: [1,94,16,16], formula: *f25}
  out: *o9
  expect: {shape: [94,4,1,1], digest: "8517993b34ca65c4c85063545621aba13126b841a4068374ab85e4aada5593a2"}
- id: conv_transpose_grad_weight/layers/g3-c9to48-in1x31-k4x4-s3x3-d2x3-p3x4to3x5-op1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c12
  dtypes: [float16]
  attrs: {w_shape: [9,16,4,4], strides: [3,3], pads: [3,4,3,5], dilations: [2,3], groups: 3, output_padding: [1,2]}
  inputs:
    dy: {shape: [1,48,2,93], formula: *f23, view: channels-last}
    x: {shape: [1,9,1,31], formula: *f24, view: channels-last}
  out: *o3
  expect: {shape: [9,16,4,4], digest: "4bc156a53fd22a3b65a1687a3ddabd8a0b4fa900efd426c129d90230c8c93aad"}
- id: conv_transpose_grad_weight/layers/n3-c3to3-in8x72-k9x1-s2x2-p4x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [3,3,9,1], strides: [2,2], pads: [4,0,4,0]}
  inputs:
    dy: {shape: [3,3,15,143], formula: *f19, view: channels-last}
    x: {shape: [3,3,8,72], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [3,3,9,1], digest: ef536b25617a279f2055385e75fdd163cb10ed5a6409af5d8dcaa15b046060dd}
- id: conv_transpose_grad_weight/layers/g2-c152to2-in3x1x29-k1x11x3-d4x4x4-p0x0x2to2x1x0
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [152,1,1,11,3], pads: [0,0,2,2,1,0], dilations: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [1,2,1,40,35], formula: *f36}
    x: {shape: [1,152,3,1,29], formula: *f23}
  expect: {shape: [152,1,1,11,3], digest: abc2412907fe1cddec79332ed0491fc5e4fd5fafb42987ab77d48d99393b0a11}
- id: conv_transpose_grad_weight/layers/g144-c144to576-in5x3-k1x1-s2x2-p5x2to3x2-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c12
  dtypes: [bfloat16]
  attrs: {w_shape: [144,4,1,1], strides: [2,2], pads: [5,2,3,2], groups: 144, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,576,2,2], formula: *f39, view: channels-last}
    x: {shape: [1,144,5,3], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [144,4,1,1], digest: "37efc834f5c1d318cbbb5ab40443e8c6e4450271b313b75c7656a8f08439e6a7"}
- id: conv_transpose_grad_weight/layers/c64to1-in1x11x48-k3x1x5-s4x4x4-p1x0x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [64,1,3,1,5], strides: [4,4,4], pads: [1,0,2,1,0,2]}
  inputs:
    dy: {shape: [1,1,1,41,189], formula: *f9}
    x: {shape: [1,64,1,11,48], formula: *f16}
  out: *o1
  expect: {shape: [64,1,3,1,5], digest: ecd88eb8e770ed07ec737bfb7c96243fb3f686511c4c6262404bd2b6fa2275d5}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in2x2x48-k2x2x2-s3x3x3-p1x2x2to3x2x0-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [16,1,2,2,2], strides: [3,3,3], pads: [1,2,2,3,2,0], groups: 16}
  inputs:
    dy: {shape: [1,16,1,1,141], formula: *f29}
    x: {shape: [1,16,2,2,48], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [16,1,2,2,2], digest: "5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef"}
- id: conv_transpose_grad_weight/layers/c69to32-in8x8-k1x1-x-channel-slice-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [69,32,1,1]}
  inputs:
    dy: {shape: [1,32,8,8], formula: *f25, view: channels-last}
    x: {shape: [1,69,8,8], formula: *f38, view: channel-slice}
  expect: {shape: [69,32,1,1], digest: "0ba477c91fa72cfc2e92297a958d9db31c55a828381851b83771b2bb42d3a116"}
- id: conv_transpose_grad_weight/layers/c37to64-in32-k3-s2-d4-p4-op1-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [37,64,3], strides: [2], pads: [4,4], dilations: [4], output_padding: [1]}
  inputs:
    dy: {shape: [1,64,64], formula: *f36, view: channel-slice}
    x: {shape: [1,37,32], formula: *f23}
  expect: {shape: [37,64,3], digest: "426ae796309a456cd445aadb4bf01142e684ae6f828b770b6cfd2b4127636281"}
- id: conv_transpose_grad_weight/layers/g2-c2to88-in6x1-k3x8-x-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [2,44,3,8], groups: 2}
  inputs:
    dy: {shape: [1,88,8,8], formula: *f28, view: channels-last}
    x: {shape: [1,2,6,1], formula: *f29, view: stepped}
  expect: {shape: [2,44,3,8], digest: "64fc777f4f8f0a624918665e46927c4719d1bfc9bacac2302df4355d878d82f0"}
- id: conv_transpose_grad_weight/layers/c1to64-in141-k4-p1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [1,64,4], pads: [1,1]}
  inputs:
    dy: {shape: [1,64,142], formula: *f12, view: channels-last}
    x: {shape: [1,1,141], formula: *f13, view: channels-last}
  out: *o2
  expect: {shape: [1,64,4], digest: "7c173966491c9e64cce770b21d89c2fa42d23867ca3e3bde4526b04a14effa64"}
- id: conv_transpose_grad_weight/layers/n16-g2-c128to64-in1x1x3-k1x1x1-s4x4x4-op0x1x0
  clauses: *c14
  dtypes: [float16]
  attrs: {w_shape: [128,32,1,1,1], strides: [4,4,4], groups: 2, output_padding: [0,1,0]}
  inputs:
    dy: {shape: [16,64,1,2,9], formula: *f24}
    x: {shape: [16,128,1,1,3], formula: *f25}
  out: *o1
  expect: {shape: [128,32,1,1,1], digest: "9877f5e4029ed9025a06257f532ed3f3bf8f565dcb77ca445e29077480528b70"}
- id: conv_transpose_grad_weight/layers/g16-c16to64-in32-k3-s4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [16,4,3], strides: [4], groups: 16}
  inputs:
    dy: {shape: [1,64,127], formula: *f27, view: channels-last}
    x: {shape: [1,16,32], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [16,4,3], digest: e6056d772039dcfc53654134ae29b4463262efb3350d55e56a4bf0e34b003ef5}
- id: conv_transpose_grad_weight/layers/c8to8-in2x288-k3x3-p3x2to0x2-x-transposed-y-transposed
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [8,8,3,3], pads: [3,2,0,2]}
  inputs:
    dy: {shape: [1,8,1,286], formula: *f6, view: transposed}
    x: {shape: [1,8,2,288], formula: *f7, view: transposed}
  expect: {shape: [8,8,3,3], digest: "3a53e2fcd8010cc6b2eaa0c59c81ea5efe6503e31610bcc3fba3cc735885d8e3"}
- id: conv_transpose_grad_weight/layers/n16-g2-c2to2-in5x32-k1x9-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [2,1,1,9], groups: 2}
  inputs:
    dy: {shape: [16,2,5,40], formula: *f8}
    x: {shape: [16,2,5,32], formula: *f9, view: channels-last}
  out: *o2
  expect: {shape: [2,1,1,9], digest: "8a349f32ac428337f3350079b116a51f54e4235a9bc9754de2d191bb3c840810"}
- id: conv_transpose_grad_weight/layers/g4-c116to52-in1x32-k3x3-s2x2-d4x4-p4x4to3x3-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [116,13,3,3], strides: [2,2], pads: [4,4,3,3], dilations: [4,4], groups: 4}
  inputs:
    dy: {shape: [1,52,2,64], formula: *f23}
    x: {shape: [1,116,1,32], formula: *f40, view: channels-last}
  out: *o1
  expect: {shape: [116,13,3,3], digest: abb55671a5e633a07332a7cd1d60b64d7e33b067b92454d606b43d07f4ba896c}
- id: conv_transpose_grad_weight/layers/n16-c1to23-in1x21-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [1,23,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,23,1,21], formula: *f1}
    x: {shape: [16,1,1,21], formula: *f2, view: channels-last}
  out: *o3
  expect: {shape: [1,23,3,3], digest: c4b43ef01e3a5867c7b21125c9358f5c14a9f0a218e6fe2b316257acc75de95a}
- id: conv_transpose_grad_weight/layers/g4-c284to124-in1x4-k1x1-s4x4-op1x0-x-channels-last-y-channels-last
  clauses: *c12
  dtypes: [float16]
  attrs: {w_shape: [284,31,1,1], strides: [4,4], groups: 4, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,124,2,13], formula: *f4, view: channels-last}
    x: {shape: [1,284,1,4], formula: *f5, view: channels-last}
  expect: {shape: [284,31,1,1], digest: "2d5028390cb7da9537f018e43cae2a2d763013c8df777bdd975e761dcf5f70cd"}
- id: conv_transpose_grad_weight/layers/n16-g144-c144to144-in1x1x1-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [144,1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [16,144,1,1,1], formula: *f23, view: channels-last}
    x: {shape: [16,144,1,1,1], formula: *f40, view: channels-last}
  out: *o3
  expect: {shape: [144,1,1,1,1], digest: bcd2dc52d480ce68991e7df66d48983b585485dd7c9f9043d251bbb40f0b38fb}
- id: conv_transpose_grad_weight/layers/c21to1-in25x21-k4x4-d6x6-p2x2to2x1-op5x5-w-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [21,1,4,4], pads: [2,2,2,1], dilations: [6,6], output_padding: [5,5]}
  inputs:
    dy: {shape: [1,1,44,41], formula: *f19}
    x: {shape: [1,21,25,21], formula: *f20}
  out: *o9
  expect: {shape: [21,1,4,4], digest: "58ee6ccaf1311f82a0b04b224fec8336c4e53c2935ceabdf92fb6de6f3bb5ecd"}
- id: conv_transpose_grad_weight/layers/c4to1-in63x13-k5x5-d3x3-p6x6-op2x2-w-channels-last-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [4,1,5,5], pads: [6,6,6,6], dilations: [3,3], output_padding: [2,2]}
  inputs:
    dy: {shape: [1,1,65,15], formula: *f11, view: stepped}
    x: {shape: [1,4,63,13], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [4,1,5,5], digest: "15390a87fb632739abb27174acc12a89c84a09a4a694bc6390585f13b226d056"}
- id: conv_transpose_grad_weight/layers/n16-c45to1-in1x22-k3x4-s3x2-p1x1to1x2-op1x1-w-padded-rows-x-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [45,1,3,4], strides: [3,2], pads: [1,1,1,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [16,1,2,44], formula: *f16}
    x: {shape: [16,45,1,22], formula: *f6, view: channel-slice}
  out: *o4
  expect: {shape: [45,1,3,4], digest: ca9861df97a92caabf0ea07d8a658e0621617353276fd6a2dda130dd08d04bf9}
- id: conv_transpose_grad_weight/layers/c4to13-in8x77-k3x3-p1x1-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [4,13,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,13,8,77], formula: *f20, view: stepped}
    x: {shape: [1,4,8,77], formula: *f10}
  expect: {shape: [4,13,3,3], digest: bb860eefb752772559606da7da764f40e96002f99f13f6a5a4dfcf71205346a1}
- id: conv_transpose_grad_weight/layers/n16-g16-c16to16-in4-k7-s3-d4-p12-op3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [16,1,7], strides: [3], pads: [12,12], dilations: [4], groups: 16, output_padding: [3]}
  inputs:
    dy: {shape: [16,16,13], formula: *f30, view: channels-last}
    x: {shape: [16,16,4], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [16,1,7], digest: a817afa88cd55f3c3c7c789d41c8186af8bdc7342684a97fbb9c3a689b7e5850}
- id: conv_transpose_grad_weight/layers/n8-c25to21-in1x28-k1x1-w-channels-last-x-stepped-y-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [25,21,1,1]}
  inputs:
    dy: {shape: [8,21,1,28], formula: *f2, view: stepped}
    x: {shape: [8,25,1,28], formula: *f21, view: stepped}
  out: *o3
  expect: {shape: [25,21,1,1], digest: f5f140f8e81c8cae5d165d702ceec4d36ba9d1d3a4ae1e1d847ccf4474765036}
- id: conv_transpose_grad_weight/layers/n2-c1to32-in33x16-k1x1-w-transposed
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,32,1,1]}
  inputs:
    dy: {shape: [2,32,33,16], formula: *f11}
    x: {shape: [2,1,33,16], formula: *f8}
  out: *o6
  expect: {shape: [1,32,1,1], digest: "0f8f158327feb55e6f5fc199b22e6aed2a85c14e52fc2405bd986f834fa8b60e"}
- id: conv_transpose_grad_weight/layers/n3-g33-c33to33-in1x47-k3x3-p0x0to1x1-w-offset-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [33,1,3,3], pads: [0,0,1,1], groups: 33}
  inputs:
    dy: {shape: [3,33,2,48], formula: *f3}
    x: {shape: [3,33,1,47], formula: *f1, view: channel-slice}
  out: *o11
  expect: {shape: [33,1,3,3], digest: "804a1181fde07c7bb9cfbbaf1f825d10a36275597566aac6b0e236cddb0d406e"}
- id: conv_transpose_grad_weight/layers/c64to3-in1x37-k5x5-p2x2-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [64,3,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,1,37], formula: *f24, view: channels-last}
    x: {shape: [1,64,1,37], formula: *f25}
  expect: {shape: [64,3,5,5], digest: "4a6d600ba9064f261751a080a69422e0dbd0c12e97a0fed994509b89ae5486f7"}
- id: conv_transpose_grad_weight/layers/g2-c64to32-in5x4-k4x4-p0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [64,16,4,4], pads: [0,2,0,2], groups: 2}
  inputs:
    dy: {shape: [1,32,8,3], formula: *f27, view: channels-last}
    x: {shape: [1,64,5,4], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [64,16,4,4], digest: "50d7bf613e3f97e3db52010f8c9d1685011b0e454f3f20d9ff7117bf4eea5e74"}
- id: conv_transpose_grad_weight/layers/n16-c4to8-in1x47-k3x3-p1x1to1x0
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [4,8,3,3], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [16,8,1,48], formula: *f19}
    x: {shape: [16,4,1,47], formula: *f20}
  expect: {shape: [4,8,3,3], digest: "9b44eba1e2ab44557339039d1e781f201d84a06434e7e147983f52e59ba95967"}
- id: conv_transpose_grad_weight/layers/n16-c1to1-in33x4-k1x8-s2x1-p0x3-op1x0-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [1,1,1,8], strides: [2,1], pads: [0,3,0,3], output_padding: [1,0]}
  inputs:
    dy: {shape: [16,1,66,5], formula: {seed: 77, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16,1,33,4], formula: {seed: 78, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1,1,1,8], data: 26 -32 -42 20 -30 -4 8 -66}
- id: conv_transpose_grad_weight/layers/n3-c1to64-in6x1-k3x3-y-offset
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [1,64,3,3]}
  inputs:
    dy: {shape: [3,64,8,3], formula: *f24, view: offset}
    x: {shape: [3,1,6,1], data: 1 2 3 1 2 -3 2 -3 -3 -1 2 3 -1 -3 -1 -1 -2 -3}
  expect: {shape: [1,64,3,3], digest: "0d6d18c65edc2e76619902a1c09650c8e6a46b4957fb950f04c77bfe4184f16e"}
- id: conv_transpose_grad_weight/layers/g9-c9to9-in11x47-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [9,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,11,47], formula: *f9, view: channels-last}
    x: {shape: [1,9,11,47], formula: *f16, view: channels-last}
  out: *o2
  expect: {shape: [9,1,1,1], digest: e217b00bbbfb0e768954d54cad313db1a74046d4d392637c365e62225653568a}
- id: conv_transpose_grad_weight/layers/n8-g2-c2to2-in13x21-k5x5-p1x8to0x1-w-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [2,1,5,5], pads: [1,8,0,1], groups: 2}
  inputs:
    dy: {shape: [8,2,16,16], formula: *f8}
    x: {shape: [8,2,13,21], formula: *f9}
  out: *o3
  expect: {shape: [2,1,5,5], digest: "20ffb52d6412a3b446d8581472f3fe91813725b574bb4729a29d975a88f58d90"}
- id: conv_transpose_grad_weight/layers/n16-c64to29-in1x1-k3x3-w-transposed-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [64,29,3,3]}
  inputs:
    dy: {shape: [16,29,3,3], formula: *f4, view: channels-last}
    x: {shape: [16,64,1,1], formula: *f5}
  out: *o6
  expect: {shape: [64,29,3,3], digest: bf72125c7427c99997e9bfb72ae0d8f7433c345c14bac30c8c2068e7cfb8171e}
- id: conv_transpose_grad_weight/layers/g2-c2to2-in4x192-k3x3-d2x6-p2x6-op0x1-x-transposed
  clauses: *c12
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,3,3], pads: [2,6,2,6], dilations: [2,6], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,2,4,193], formula: *f16}
    x: {shape: [1,2,4,192], formula: *f6, view: transposed}
  out: *o1
  expect: {shape: [2,1,3,3], digest: eaa81d17cc418efb90ce6d6f0d7e6d9110eaa42fe88bbc6dcd3d5917f5900ea8}
- id: conv_transpose_grad_weight/layers/n9-g3-c9to9-in10x13-k1x1-w-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [9,3,1,1], groups: 3}
  inputs:
    dy: {shape: [9,9,10,13], formula: *f20}
    x: {shape: [9,9,10,13], formula: *f10}
  out: *o2
  expect: {shape: [9,3,1,1], digest: fb4bf1fb4e5323558bc3b1f5af2527120651f1a55d35551baabae2b4a471025e}
- id: conv_transpose_grad_weight/layers/c4to1-in32x32-k1x1-s4x4-x-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [4,1,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [1,1,125,125], formula: {seed: 723, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1,4,32,32], formula: {seed: 724, low: -1, high: 1}, view: channels-last}
  out: *o1
  expect: {shape: [4,1,1,1], data: 40 -10 62 -12}
- id: conv_transpose_grad_weight/layers/g2-c64to62-in1x140-k1x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,31,1,1], groups: 2}
  inputs:
    dy: {shape: [1,62,1,140], formula: *f14}
    x: {shape: [1,64,1,140], formula: *f15}
  expect: {shape: [64,31,1,1], digest: "4e203cb26cd2060cf3697fe0205967c6640ad70bd12d40afae81de6e804ade92"}
- id: conv_transpose_grad_weight/layers/n3-c64to4-in10x13-k1x7-s1x7-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [64,4,1,7], strides: [1,7]}
  inputs:
    dy: {shape: [3,4,10,91], formula: *f33}
    x: {shape: [3,64,10,13], formula: *f29, view: channels-last}
  out: *o2
  expect: {shape: [64,4,1,7], digest: a7c41b66245176d20c25974481ed6d7d37dac8df3f9bd45b2d20d6e8aff2fb5b}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to288-in1x1-k3x3-d4x4-p4x4-op3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c12
  dtypes: [bfloat16]
  attrs: {w_shape: [2,144,3,3], pads: [4,4,4,4], dilations: [4,4], groups: 2, output_padding: [3,3]}
  inputs:
    dy: {shape: [3,288,4,4], formula: *f43, view: channels-last}
    x: {shape: [3,2,1,1], data: -2 3 5 -2 -2 3, view: channels-last}
  out: *o2
  expect: {shape: [2,144,3,3], digest: "7290878d0ccec904a59813bebd3c2bccb11981102bdc1fff35005cfd76a832ab"}
- id: conv_transpose_grad_weight/layers/n8-c143to1-in4x1-k3x3-s2x2-op0x1-x-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [143,1,3,3], strides: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [8,1,9,4], formula: *f27}
    x: {shape: [8,143,4,1], formula: *f31, view: offset}
  expect: {shape: [143,1,3,3], digest: "36c45e4da7060521ffb4ce50c1eca78cc280d28696620ee43b62f71116749498"}
- id: conv_transpose_grad_weight/layers/n3-c3to32-in1x160-k1x4-s2x2-p0x1to0x2-op0x1-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [3,32,1,4], strides: [2,2], pads: [0,1,0,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [3,32,1,320], formula: *f28}
    x: {shape: [3,3,1,160], formula: *f29}
  expect: {shape: [3,32,1,4], digest: "275418c5a48523244fc29d45a33941991ededd14fe9beff2cd0089b7ba3c6af8"}
- id: conv_transpose_grad_weight/layers/n8-c3to1-in23x23-k3x3-s2x2-p1x1-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,1,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,1,45,45], formula: *f6}
    x: {shape: [8,3,23,23], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [3,1,3,3], digest: "4912988bef3c4622e21568463ba0d1b1b0f2c168aa4c7322c76ea8d6c15dc7fb"}
- id: conv_transpose_grad_weight/layers/c45to8-in4x135-k1x1-s2x2-p0x0to2x1-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [45,8,1,1], strides: [2,2], pads: [0,0,2,1]}
  inputs:
    dy: {shape: [1,8,5,268], formula: *f11, view: channels-last}
    x: {shape: [1,45,4,135], formula: *f8}
  out: *o1
  expect: {shape: [45,8,1,1], digest: "00ca2e8df54a74346e67c93783829d895fe2743cd1df2c36891d7df686e5f03c"}
- id: conv_transpose_grad_weight/layers/c32to25-in160-k3-s2-d2-p2-op1-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [32,25,3], strides: [2], pads: [2,2], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1,25,320], formula: *f29}
    x: {shape: [1,32,160], formula: *f30}
  out: *o2
  expect: {shape: [32,25,3], digest: d5ea7c4b6d729777bf275f27f5b35c732bc5f61302ef600bc3c7b3a03b9b0237}
- id: conv_transpose_grad_weight/layers/c4to64-in65x3-k4x1-d2x3-p4x0to2x2-w-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [4,64,4,1], pads: [4,0,2,2], dilations: [2,3]}
  inputs:
    dy: {shape: [1,64,65,1], formula: *f42}
    x: {shape: [1,4,65,3], formula: *f25}
  out: *o2
  expect: {shape: [4,64,4,1], digest: c00acd973146c1df9b858d957a8bf26600070d2940ccbed9cf09250cd3fdb723}
- id: conv_transpose_grad_weight/layers/n8-c4to21-in29-k4-d3-p4-op1-w-channel-slice-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [4,21,4], pads: [4,4], dilations: [3], output_padding: [1]}
  inputs:
    dy: {shape: [8,21,31], formula: *f30, view: channels-last}
    x: {shape: [8,4,29], formula: *f23}
  out: *o5
  expect: {shape: [4,21,4], digest: e31887db25c1c4108ee989af2fbe8e40e45038449e84fe1f3b8eb0e2089c6f6a}
- id: conv_transpose_grad_weight/layers/g35-c35to35-in1x143-k3x3-s2x2-p1x1-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {w_shape: [35,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 35}
  inputs:
    dy: {shape: [1,35,1,285], formula: *f33}
    x: {shape: [1,35,1,143], formula: *f29}
  expect: {shape: [35,1,3,3], digest: "6e461071ef6b1e29433b242b679154356ba365fe7d7de6e77914ba34f2d71c41"}
- id: conv_transpose_grad_weight/layers/c4to16-in33x37-k1x1-s2x1-p0x4to0x2-op1x0-w-padded-rows
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [4,16,1,1], strides: [2,1], pads: [0,4,0,2], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,16,66,31], formula: *f16}
    x: {shape: [1,4,33,37], formula: *f6}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [4,16,1,1], digest: "02245beeb1059c89bac1fa06ba74306cefd79ab806c16a17eb8193d7c289271d"}
- id: conv_transpose_grad_weight/layers/n16-g48-c48to48-in1x1-k3x3-s2x2-p0x0to1x1-w-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,3,3], strides: [2,2], pads: [0,0,1,1], groups: 48}
  inputs:
    dy: {shape: [16,48,2,2], formula: *f43, view: padded-rows}
    x: {shape: [16,48,1,1], formula: *f41}
  out: *o2
  expect: {shape: [48,1,3,3], digest: "8aa65b1138e4eac6688c8957b2c366adbc003e32f45b4f561489a2b7d613fe3c"}
- id: conv_transpose_grad_weight/layers/n16-c1to1-in2x2x144-k1x1x1-s1x1x2-p0x0x2to1x1x1-y-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [1,1,1,1,1], strides: [1,1,2], pads: [0,0,2,1,1,1]}
  inputs:
    dy: {shape: [16,1,1,1,284], formula: {seed: 359, low: -1, high: 1}, view: transposed}
    x: {shape: [16,1,2,2,144], formula: {seed: 360, low: -1, high: 1}}
  expect: {shape: [1,1,1,1,1], data: "64"}
- id: conv_transpose_grad_weight/layers/n8-g33-c33to33-in2x2-k3x3-w-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,3,3], groups: 33}
  inputs:
    dy: {shape: [8,33,4,4], formula: *f36, view: channels-last}
    x: {shape: [8,33,2,2], formula: *f23}
  out: *o9
  expect: {shape: [33,1,3,3], digest: c129d7121840ac1f093239071391bc91eab4fc58f255556aae2df4d4f0cf6455}
- id: conv_transpose_grad_weight/layers/g2-c64to8-in14x14-k3x3-s3x3-p1x1-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [64,4,3,3], strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,8,40,40], formula: *f23, view: channels-last}
    x: {shape: [1,64,14,14], formula: *f42}
  out: *o1
  expect: {shape: [64,4,3,3], digest: "417d7cd6d563b06814d66b88bea9149f078ae483a0f86e43cb5f9ea4706a4d91"}
- id: conv_transpose_grad_weight/layers/g2-c2to142-in133x4-k1x2-p1x1to2x3-w-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [2,71,1,2], pads: [1,1,2,3], groups: 2}
  inputs:
    dy: {shape: [1,142,130,1], formula: *f20}
    x: {shape: [1,2,133,4], formula: *f10}
  out: *o4
  expect: {shape: [2,71,1,2], digest: e3733d5ed8256398d6f9fa91dcd9990e46fd077bec5aab43fea528f928566b14}
- id: conv_transpose_grad_weight/layers/c32to32-in8x77-k1x1-w-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [32,32,1,1]}
  inputs:
    dy: {shape: [1,32,8,77], formula: *f8}
    x: {shape: [1,32,8,77], formula: *f9}
  out: *o2
  expect: {shape: [32,32,1,1], digest: "6b1de1039262157c99e8e909b6365b4205ee15b531bc3b91026d173fc4692534"}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to2-in12x12-k3x3-s3x3-p1x1to4x4-op1x1-y-offset-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {w_shape: [2,1,3,3], strides: [3,3], pads: [1,1,4,4], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [3,2,32,32], formula: *f23, view: offset}
    x: {shape: [3,2,12,12], formula: *f42}
  expect: {shape: [2,1,3,3], digest: "76081584f4f5c817ce7a555dad94f8b6981f2e0687c778f67fd534d79e38a6fe"}
- id: conv_transpose_grad_weight/layers/n3-c31to1-in1x1x135-k1x9x1-s2x2x2-p0x3x0to0x4x0-op0x1x0-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [31,1,1,9,1], strides: [2,2,2], pads: [0,3,0,0,4,0], output_padding: [0,1,0]}
  inputs:
    dy: {shape: [3,1,1,3,269], formula: *f28}
    x: {shape: [3,31,1,1,135], formula: *f29}
  out: *o1
  expect: {shape: [31,1,1,9,1], digest: dc7b3210bcaf03b8a471afa775e9c21a98bb09fdecdbd0fb1defd3875eca97c7}
- id: conv_transpose_grad_weight/layers/c3to45-in1x23-k3x3-s4x4-p4x1to0x1-op2x2-w-padded-rows-y-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [3,45,3,3], strides: [4,4], pads: [4,1,0,1], output_padding: [2,2]}
  inputs:
    dy: {shape: [1,45,1,91], formula: *f29, view: padded-rows}
    x: {shape: [1,3,1,23], formula: *f30}
  out: *o4
  expect: {shape: [3,45,3,3], digest: df1b3bd3fe1decd819e19aaabd1c90b60c4b083dd48a7aa743681e131b9ffac9}
- id: conv_transpose_grad_weight/layers/n16-c192to4-in2x1-k3x3-s2x2-d6x6-p3x1to0x0-x-transposed-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [192,4,3,3], strides: [2,2], pads: [3,1,0,0], dilations: [6,6]}
  inputs:
    dy: {shape: [16,4,12,12], formula: *f23, view: padded-rows}
    x: {shape: [16,192,2,1], formula: *f24, view: transposed}
  expect: {shape: [192,4,3,3], digest: "35dc9c8a193b5592a2ab31f8dfa7bb4156bf011c52b22e9f2d56ba70036b009b"}
- id: conv_transpose_grad_weight/layers/c45to160-in4x4-k1x1-s2x2-op1x1-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [45,160,1,1], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,160,8,8], formula: *f5}
    x: {shape: [1,45,4,4], formula: *f35}
  out: *o3
  expect: {shape: [45,160,1,1], digest: b0e1c240fda949646cc7332d660feb1dc7ac207062dcadfa41fd735112968c88}
- id: conv_transpose_grad_weight/layers/n16-g9-c9to9-in1x29-k3x3-s2x2-op1x1-x-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], strides: [2,2], groups: 9, output_padding: [1,1]}
  inputs:
    dy: {shape: [16,9,4,60], formula: *f27}
    x: {shape: [16,9,1,29], formula: *f28, view: channels-last}
  expect: {shape: [9,1,3,3], digest: "68884a1279c68672995f283ea9b0cbaafaa5ec2626499b0a1ec4a549f0783dd2"}
- id: conv_transpose_grad_weight/layers/n17-c32to1-in4x3-k4x4-s1x2-d1x2-p1x3-x-transposed-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,1,4,4], strides: [1,2], pads: [1,3,1,3], dilations: [1,2]}
  inputs:
    dy: {shape: [17,1,5,5], formula: *f25, view: channels-last}
    x: {shape: [17,32,4,3], formula: *f37, view: transposed}
  expect: {shape: [32,1,4,4], digest: "1b8d740cc7631eb9c41106a5df583f58464164c02cd87229febc578638ea8f29"}
- id: conv_transpose_grad_weight/layers/n8-g2-c2to4-in1x64-k5x5-s4x4-d2x2-p4x4-x-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [2,2,5,5], strides: [4,4], pads: [4,4,4,4], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,4,1,253], formula: *f29}
    x: {shape: [8,2,1,64], formula: *f30, view: stepped}
  expect: {shape: [2,2,5,5], digest: "48e8ce657ea44490ef57c1a4ba50b8781f43135ae0ff9c608037043e8dbb3257"}
- id: conv_transpose_grad_weight/layers/c64to64-in1x141-k1x1-w-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [64,64,1,1]}
  inputs:
    dy: {shape: [1,64,1,141], formula: *f3, view: channel-slice}
    x: {shape: [1,64,1,141], formula: *f1}
  out: *o3
  expect: {shape: [64,64,1,1], digest: "9b617836b75907f237c23f45f4b58e78215f159d7b32484b8853fc3387405b25"}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to2-in1x33x16-k1x1x1-s2x2x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a6
  inputs:
    dy: {shape: [3,2,1,65,31], formula: {seed: 768, low: -1, high: 1}}
    x: {shape: [3,2,1,33,16], formula: {seed: 769, low: -1, high: 1}}
  expect: {shape: [2,1,1,1,1], data: -2 20}
- id: conv_transpose_grad_weight/layers/g4-c16to16-in17x32-k1x7-d2x2-p0x6-op1x1-x-channels-last
  clauses: *c12
  dtypes: [float16]
  attrs: {w_shape: [16,4,1,7], pads: [0,6,0,6], dilations: [2,2], groups: 4, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,16,18,33], formula: *f6}
    x: {shape: [1,16,17,32], formula: *f7, view: channels-last}
  expect: {shape: [16,4,1,7], digest: "36a93eff5342fb29153b70f806a05763315c219689dc4c17b7c95bb3f296088a"}
- id: conv_transpose_grad_weight/layers/n8-c20to1-in33x4-k1x9-s3x3-d2x3-p3x3to0x3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [20,1,1,9], strides: [3,3], pads: [3,3,0,3], dilations: [2,3]}
  inputs:
    dy: {shape: [8,1,94,28], formula: *f20}
    x: {shape: [8,20,33,4], formula: *f10}
  expect: {shape: [20,1,1,9], digest: "042e5a34179bf33ab817adad3d11ed29857adf8a28d0e2c7be536934a2314edc"}
- id: conv_transpose_grad_weight/layers/g16-c16to48-in70x8-k1x1-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [16,3,1,1], groups: 16}
  inputs:
    dy: {shape: [1,48,70,8], formula: *f19, view: channels-last}
    x: {shape: [1,16,70,8], formula: *f20, view: channels-last}
  expect: {shape: [16,3,1,1], digest: "6e6ab5460d3102df9ae0621ebcb4333e4561e4a27aa246e8ad3407c1eb67c445"}
- id: conv_transpose_grad_weight/layers/n3-c64to28-in1x20-k1x7-s4x4-d3x2-p0x6-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,28,1,7], strides: [4,4], pads: [0,6,0,6], dilations: [3,2]}
  inputs:
    dy: {shape: [3,28,1,77], formula: *f28, view: transposed}
    x: {shape: [3,64,1,20], formula: *f29}
  expect: {shape: [64,28,1,7], digest: c2e05c9f36da59b32f6be24598cb2c9fcdac9a383122082d20025cc289ae058e}
- id: conv_transpose_grad_weight/layers/g48-c48to48-in1x1x1-k3x7x3-s4x4x4-p0x2x0to1x3x1-op1x1x1-x-stepped
  clauses: *c12
  dtypes: [float16]
  attrs: {w_shape: [48,1,3,7,3], strides: [4,4,4], pads: [0,2,0,1,3,1], groups: 48, output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,48,3,3,3], formula: {seed: 4, low: -9, high: 9}}
    x: {shape: [1,48,1,1,1], formula: {seed: 5, low: -9, high: 9}, view: stepped}
  expect: {shape: [48,1,3,7,3], digest: "4d7a8906259a905cb74aaed56ce37c5509a7c7f493ec3619516e6cca6fffcb83"}
- id: conv_transpose_grad_weight/layers/n3-c64to29-in1x1x46-k1x1x1-s3x3x3-w-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,29,1,1,1], strides: [3,3,3]}
  inputs:
    dy: {shape: [3,29,1,1,136], formula: *f32}
    x: {shape: [3,64,1,1,46], formula: *f27}
  out: *o3
  expect: {shape: [64,29,1,1,1], digest: "4f1187ffb378853ecbeb368bcde941eb21a2eb8c1ce2f7724ee7ba75553e971e"}
- id: conv_transpose_grad_weight/layers/g3-c480to12-in32-k3-s4-d4-p4-w-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [480,4,3], strides: [4], pads: [4,4], dilations: [4], groups: 3}
  inputs:
    dy: {shape: [1,12,125], formula: *f31, view: channels-last}
    x: {shape: [1,480,32], formula: *f29}
  out: *o4
  expect: {shape: [480,4,3], digest: "268a78bc88ffb1a94ce4c55e6ae81a82e5f8b29fc96e4ace668c0777253ee5ec"}
- id: conv_transpose_grad_weight/layers/c137to1-in1x48-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [137,1,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,1,3,144], formula: *f27, view: channels-last}
    x: {shape: [1,137,1,48], formula: *f31, view: channels-last}
  out: *o3
  expect: {shape: [137,1,3,3], digest: dec5f9777ac4f02f444b30d712e223108cd896e01058f0c1a15c041d216e5b92}
- id: conv_transpose_grad_weight/layers/n9-c32to1-in64-k3-s3-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,3], strides: [3]}
  inputs:
    dy: {shape: [9,1,192], formula: *f16}
    x: {shape: [9,32,64], formula: *f6}
  out: *o2
  expect: {shape: [32,1,3], digest: "279fa1306ff91906fc5d12c794ec9116f329d0c7848772fd1e3800d503095aa8"}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in1x136-k2x2-s2x2-op1x0-x-channel-slice-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [16,1,2,2], strides: [2,2], groups: 16, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,16,3,272], formula: *f32}
    x: {shape: [1,16,1,136], formula: *f27, view: channel-slice}
  expect: {shape: [16,1,2,2], digest: "0555714b8d4d584b198dafc5568faaa2998d380ea34b53caff36c56558182f11"}
- id: conv_transpose_grad_weight/layers/c3to3-in10x64-k4x1-s1x2-p5x1to0x3-x-transposed-y-offset
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [3,3,4,1], strides: [1,2], pads: [5,1,0,3]}
  inputs:
    dy: {shape: [1,3,8,123], formula: *f9, view: offset}
    x: {shape: [1,3,10,64], formula: *f16, view: transposed}
  expect: {shape: [3,3,4,1], digest: "0920ca833761c78ef5487bd705cb251cc635b8d2342cc4522fcc57531740d9e9"}
- id: conv_transpose_grad_weight/layers/g9-c9to9-in5x32-k1x9-s2x2-d1x2-p0x4to0x3-op1x1-x-offset-y-stepped
  clauses: *c12
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,1,9], strides: [2,2], pads: [0,4,0,3], dilations: [1,2], groups: 9, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,9,10,73], formula: *f21, view: stepped}
    x: {shape: [1,9,5,32], formula: *f14, view: offset}
  expect: {shape: [9,1,1,9], digest: "49f5540a5ff2170a309cf8b2b8b0e8c8a4e173ad1b733fff3d9044dd0bfe7c28"}
- id: conv_transpose_grad_weight/layers/n8-c3to64-in1x1-k5x5-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [3,64,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,64,1,1], formula: *f17, view: channels-last}
    x:
      shape: [8,3,1,1]
      data: |
        -3 5 4 4 -4 -3 -3 -2 -3 -3 3 1 -5 4 5 2 4 -1 -1 -5 -5 -4 -4 2
      view: channels-last
  out: *o3
  expect: {shape: [3,64,5,5], digest: bd5efde72d5cc1f03bb1336ee71994c6b1516c21d48794a63ec0badeee8200da}
- id: conv_transpose_grad_weight/layers/n3-c3to3-in8x79-k3x3-p1x1-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [3,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,3,8,79], formula: *f6, view: channels-last}
    x: {shape: [3,3,8,79], formula: *f7, view: channels-last}
  expect: {shape: [3,3,3,3], digest: "40fd9502c527a4872c1cc2cdce6ac1f72d8299a512ded4ab2d7932b06c34cd58"}
- id: conv_transpose_grad_weight/layers/g33-c33to66-in33x4-k1x1-s2x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [33,2,1,1], strides: [2,1], groups: 33}
  inputs:
    dy: {shape: [1,66,65,4], formula: *f14}
    x: {shape: [1,33,33,4], formula: *f15}
  expect: {shape: [33,2,1,1], digest: "0e8243b9a8ff8544b83e0e6872f6dee03fb2c8e5b9754b19cd4158c00781b4c9"}
- id: conv_transpose_grad_weight/layers/g16-c16to64-in78-k3-s2-p1-op1-x-transposed
  clauses: *c12
  dtypes: [bfloat16]
  attrs: {w_shape: [16,4,3], strides: [2], pads: [1,1], groups: 16, output_padding: [1]}
  inputs:
    dy: {shape: [1,64,156], formula: *f31}
    x: {shape: [1,16,78], formula: *f29, view: transposed}
  out: *o1
  expect: {shape: [16,4,3], digest: "1a761596d123b2fdceba03b559f687781ab7c87397b31d3e0bfe853cdbec6e25"}
- id: conv_transpose_grad_weight/layers/n3-c140to4-in1x8-k4x4-s4x4-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [140,4,4,4], strides: [4,4], output_padding: [1,1]}
  inputs:
    dy: {shape: [3,4,5,33], formula: *f23, view: channels-last}
    x: {shape: [3,140,1,8], formula: *f40, view: channels-last}
  out: *o2
  expect: {shape: [140,4,4,4], digest: bc9966a906a2a307eaa392ee75fdb95411e3f1e73e31a7febbb7127ca7c711ff}
- id: conv_transpose_grad_weight/layers/n16-c3to1-in1x256-k1x1-s2x2-op0x1-x-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [3,1,1,1], strides: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [16,1,1,512], formula: {seed: 116, low: -1, high: 1}}
    x: {shape: [16,3,1,256], formula: {seed: 117, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [3,1,1,1], data: 92 -4 20}
- id: conv_transpose_grad_weight/layers/g48-c48to96-in47-k1-s2-w-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [48,2,1], strides: [2], groups: 48}
  inputs:
    dy: {shape: [1,96,93], formula: *f36}
    x: {shape: [1,48,47], formula: *f23}
  out: *o8
  expect: {shape: [48,2,1], digest: "103cf6dc9b5125e1c0b7ef910e9268ada94a02e97233713b3dceddd04c177a8a"}
- id: conv_transpose_grad_weight/layers/n3-g8-c512to32-in3x3-k2x2-s3x3-p0x4-op0x1-x-channels-last
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [512,4,2,2], strides: [3,3], pads: [0,4,0,4], groups: 8, output_padding: [0,1]}
  inputs:
    dy: {shape: [3,32,8,1], formula: *f36}
    x: {shape: [3,512,3,3], formula: *f23, view: channels-last}
  out: *o1
  expect: {shape: [512,4,2,2], digest: "60abb9934ffbe633cd24c0b36784526a6c8a0384c5e454cc5e92570ecf6db791"}
- id: conv_transpose_grad_weight/layers/n8-c1to512-in1x1-k3x3-p1x1-x-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,512,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,512,1,1], formula: *f34}
    x: {shape: [8,1,1,1], formula: *f23, view: stepped}
  expect: {shape: [1,512,3,3], digest: f6c49242dec69a992ca1fa3ce5e761dfec28c09dd6d98abf9a9e6a96908a862e}
- id: conv_transpose_grad_weight/layers/g16-c16to16-in28x28-k3x3-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [16,1,3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,30,30], formula: *f11}
    x: {shape: [1,16,28,28], formula: *f8, view: channels-last}
  expect: {shape: [16,1,3,3], digest: f788f4cc1927620659efd3ef100a805e7290cc24e4708e4b4cab7080ad446f77}
- id: conv_transpose_grad_weight/layers/g3-c60to192-in28-k2-s2-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [60,64,2], strides: [2], groups: 3}
  inputs:
    dy: {shape: [1,192,56], formula: *f29, view: channels-last}
    x: {shape: [1,60,28], formula: *f36, view: channel-slice}
  out: *o1
  expect: {shape: [60,64,2], digest: b095a507a55c99104b2aea99eee30827274fb27915f337411a9f91c56d6cab23}
- id: conv_transpose_grad_weight/layers/g2-c64to2-in12x12-k1x6-s3x3-p0x2-op1x1-w-transposed-x-stepped-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [64,1,1,6], strides: [3,3], pads: [0,2,0,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,2,35,36], formula: *f40}
    x: {shape: [1,64,12,12], formula: *f25, view: stepped}
  out: *o6
  expect: {shape: [64,1,1,6], digest: f717f1285de0faf2b0f021f0056e6a3c89a076ee5f7a5009f71f71ff3b935b24}
- id: conv_transpose_grad_weight/layers/n16-c76to16-in1x13-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [76,16,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [16,16,1,37], formula: *f29, view: channels-last}
    x: {shape: [16,76,1,13], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [76,16,1,1], digest: d62a4f3568019278a28aa6cf02e98bde1e1ec166c2fda1ec7f1dbd74a48e6370}
- id: conv_transpose_grad_weight/layers/c79to13-in1x39-k3x3-d4x4-p0x0to1x1-w-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [79,13,3,3], pads: [0,0,1,1], dilations: [4,4]}
  inputs:
    dy: {shape: [1,13,8,46], formula: *f26}
    x: {shape: [1,79,1,39], formula: *f27}
  out: *o2
  expect: {shape: [79,13,3,3], digest: "45cd6ac7d2d74ff988093639ffc2ad36f8e666bef34b7984d997e1b39c033ce4"}
- id: conv_transpose_grad_weight/layers/g33-c33to33-in47-k3-s3-op2-w-transposed-x-channels-last-y-padded-rows
  clauses: *c12
  dtypes: [float16]
  attrs: {w_shape: [33,1,3], strides: [3], groups: 33, output_padding: [2]}
  inputs:
    dy: {shape: [1,33,143], formula: *f23, view: padded-rows}
    x: {shape: [1,33,47], formula: *f24, view: channels-last}
  out: *o6
  expect: {shape: [33,1,3], digest: "48ee2cf4d013ff692522855ee8213ef5cf35af57304033e59229f6240bf78877"}
- id: conv_transpose_grad_weight/layers/n16-c12to1-in8x8-k5x5-p2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [12,1,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,1,8,8], formula: *f19}
    x: {shape: [16,12,8,8], formula: *f20}
  out: *o1
  expect: {shape: [12,1,5,5], digest: "66248bba18110aa90e39bfbd3f05c6640065646c8fdcc435035ca4c5c3281e1f"}
- id: conv_transpose_grad_weight/layers/n16-c21to64-in1x1x2-k4x1x1-s4x1x1-p0x0x0to1x0x1-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {w_shape: [21,64,4,1,1], strides: [4,1,1], pads: [0,0,0,1,0,1]}
  inputs:
    dy: {shape: [16,64,3,1,1], formula: *f34}
    x: {shape: [16,21,1,1,2], formula: *f23}
  out: *o1
  expect: {shape: [21,64,4,1,1], digest: fc4c21adeea5bc045f565b619d04fd7885488aaeeef8e6f0a11db22f0fee9238}
- id: conv_transpose_grad_weight/layers/n8-c1to1-in1x4x4-k4x4x4-d3x3x3-w-channels-last-y-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [1,1,4,4,4], dilations: [3,3,3]}
  inputs:
    dy: {shape: [8,1,10,13,13], formula: *f3, view: stepped}
    x: {shape: [8,1,1,4,4], formula: *f1}
  out: *o2
  expect: {shape: [1,1,4,4,4], digest: "7d6098803b0b891d4b97f3bc95b1e29624090578ce1371caa2b6139c8f35a11e"}
- id: conv_transpose_grad_weight/layers/c4to64-in6x29-k3x3-x-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [4,64,3,3]}
  inputs:
    dy: {shape: [1,64,8,31], formula: *f23}
    x: {shape: [1,4,6,29], formula: *f42, view: transposed}
  expect: {shape: [4,64,3,3], digest: "6981e9e80a6405b8de689c41242cb8115427090f929e7628ffc8bb5820172eab"}
- id: conv_transpose_grad_weight/layers/n16-c64to47-in5x1-k1x1-s2x1-x-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {w_shape: [64,47,1,1], strides: [2,1]}
  inputs:
    dy: {shape: [16,47,9,1], formula: *f45}
    x: {shape: [16,64,5,1], formula: *f27, view: transposed}
  out: *o1
  expect: {shape: [64,47,1,1], digest: b4b86066011d35e768434a0302cb2abe4b01cb2b5a908c36b88ddf5d2ab88858}
- id: conv_transpose_grad_weight/layers/c4to128-in29-k4-s4-op1-w-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [4,128,4], strides: [4], output_padding: [1]}
  inputs:
    dy: {shape: [1,128,117], formula: *f36}
    x: {shape: [1,4,29], formula: *f23}
  out: *o5
  expect: {shape: [4,128,4], digest: "5134762a53cdff02bd7e57646f919dd6c8e7d290e8db0f285807b1fc5b273a08"}
- id: conv_transpose_grad_weight/layers/n8-c69to4-in47-k3-s2-d3-p6to0-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {w_shape: [69,4,3], strides: [2], pads: [6,0], dilations: [3]}
  inputs:
    dy: {shape: [8,4,93], formula: *f23}
    x: {shape: [8,69,47], formula: *f42}
  expect: {shape: [69,4,3], digest: "22c13957c91ef60d52865bf7b07c0889ae5eda56c4ea0b4d577667295b3890ec"}
- id: conv_transpose_grad_weight/layers/c32to1-in40x13-k5x5-s2x1-d4x4-op0x3
  clauses: *c4
  dtypes: [float16]
  attrs: {w_shape: [32,1,5,5], strides: [2,1], dilations: [4,4], output_padding: [0,3]}
  inputs:
    dy: {shape: [1,1,95,32], formula: *f8}
    x: {shape: [1,32,40,13], formula: *f9}
  expect: {shape: [32,1,5,5], digest: "680f7390d65ad7103443f2bd3a0998aa5c42421a40c64ded9b1144683668fedb"}
- id: conv_transpose_grad_weight/layers/g144-c144to144-in2x2-k7x7-p1x3to4x2-w-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [144,1,7,7], pads: [1,3,4,2], groups: 144}
  inputs:
    dy: {shape: [1,144,3,3], formula: *f34, view: padded-rows}
    x: {shape: [1,144,2,2], formula: *f23}
  out: *o5
  expect: {shape: [144,1,7,7], digest: "43096c09f09e349a263ac03f3749314387e97702c0fc8fc84ef490456acdd271"}
- id: conv_transpose_grad_weight/layers/c32to39-in8x9-k2x2-s2x2-p0x1-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,39,2,2], strides: [2,2], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,39,16,16], formula: *f27}
    x: {shape: [1,32,8,9], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [32,39,2,2], digest: fac4af69bf2e202a7052354a6ac1556ad14228410e4730424193e0d23543d394}
- id: conv_transpose_grad_weight/layers/n17-g2-c2to2-in20-k7-s7-op3-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {w_shape: [2,1,7], strides: [7], groups: 2, output_padding: [3]}
  inputs:
    dy: {shape: [17,2,143], formula: *f26}
    x: {shape: [17,2,20], formula: *f27}
  expect: {shape: [2,1,7], digest: aa6c4da333b836df66d5b13571b464af11af98715d17d5759b935352a2cf5614}
- id: conv_transpose_grad_weight/layers/n8-c128to3-in1x2-k1x4-s2x1-p0x0to0x4-op1x0-w-channel-slice-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [128,3,1,4], strides: [2,1], pads: [0,0,0,4], output_padding: [1,0]}
  inputs:
    dy: {shape: [8,3,2,1], formula: *f40, view: offset}
    x: {shape: [8,128,1,2], formula: *f25}
  out: *o7
  expect: {shape: [128,3,1,4], digest: "2ddc670a769f783bc05d6d759ba4cb843ce9fb9a229be4095de92e4b3bcd04e1"}
- id: conv_transpose_grad_weight/layers/c1to261-in1x1-k7x7-p1x2to2x2-w-transposed-x-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,261,7,7], pads: [1,2,2,2]}
  inputs:
    dy: {shape: [1,261,4,3], formula: *f40}
    x: {shape: [1,1,1,1], formula: *f25, view: transposed}
  out: *o6
  expect: {shape: [1,261,7,7], digest: "8fc2e42dfc503fff1161802df3edfd0122c95024243b2901249ae7cd95d01395"}
- id: conv_transpose_grad_weight/layers/n3-c64to37-in2x3-k7x1-s3x3-p2x0to1x0-op2x2-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {w_shape: [64,37,7,1], strides: [3,3], pads: [2,0,1,0], output_padding: [2,2]}
  inputs:
    dy: {shape: [3,37,9,9], formula: *f26}
    x: {shape: [3,64,2,3], formula: *f27}
  out: *o1
  expect: {shape: [64,37,7,1], digest: e35beeb0df4bd7ddcb2193cd64e4ca30424074792f88421f4be355bdf4a27cdc}
- id: conv_transpose_grad_weight/layers/c3to288-in3x3-k3x4-s4x4-p4x1-op1x3-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [3,288,3,4], strides: [4,4], pads: [4,1,4,1], output_padding: [1,3]}
  inputs:
    dy: {shape: [1,288,4,13], formula: *f18, view: channels-last}
    x: {shape: [1,3,3,3], data: 5 -5 -1 -3 2 -2 -2 -4 3 5 -4 -5 -1 4 -1 -3 -2 -4 4 -1 -4 1 1 1 5 -5 1}
  out: *o1
  expect: {shape: [3,288,3,4], digest: "09469f86fb5a3b39942659f0486e2e7ff1babe613044fc8691565c49da9721c2"}
- id: conv_transpose_grad_weight/layers/c20to8-in4x40-k1x9-s2x2-p0x4to0x3-op1x1-w-channels-last-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [20,8,1,9], strides: [2,2], pads: [0,4,0,3], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,8,81], formula: *f15}
    x: {shape: [1,20,4,40], formula: *f22, view: transposed}
  out: *o3
  expect: {shape: [20,8,1,9], digest: ce4b38dac8c45e506a0f7451fc110123d0dee354b00111c85409cf369171cc92}
- id: conv_transpose_grad_weight/layers/g8-c8to8-in7x19x1-k5x2x3-s2x2x2-d2x2x2-p4x1x2-op1x1x1-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {w_shape: [8,1,5,2,3], strides: [2,2,2], pads: [4,1,2,4,1,2], dilations: [2,2,2], groups: 8, output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,8,14,38,2], formula: *f34, view: channels-last}
    x: {shape: [1,8,7,19,1], formula: *f23, view: stepped}
  out: *o8
  expect: {shape: [8,1,5,2,3], digest: "9391202808e9899fda3e41350b64e53abf4ecbe558135a3bab3ed368236d0372"}
- id: conv_transpose_grad_weight/layers/c64to4-in140-k7-s2-op1-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,7], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1,4,286], formula: *f3, view: channel-slice}
    x: {shape: [1,64,140], formula: *f1, view: channels-last}
  expect: {shape: [64,4,7], digest: "5071076570535c3cdfbdcbe98d8458e08c0f2aa66894f21c7db63c1746efbbb6"}
- id: conv_transpose_grad_weight/layers/n16-g16-c16to16-in1x32-k1x1-w-transposed-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a7
  inputs:
    dy: {shape: [16,16,1,32], formula: *f16, view: padded-rows}
    x: {shape: [16,16,1,32], formula: *f6}
  out: *o10
  expect: {shape: [16,1,1,1], digest: "81f0718411e6df738926a5b4f94be2b1b8b906f1144488125599819021280b5b"}
- id: conv_transpose_grad_weight/layers/n3-g2-c2to4-in1x133-k6x6-s3x2-p2x2to3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [2,2,6,6], strides: [3,2], pads: [2,2,3,3], groups: 2}
  inputs:
    dy: {shape: [3,4,1,265], formula: *f25, view: channels-last}
    x: {shape: [3,2,1,133], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [2,2,6,6], digest: e982c2762636c28691006f8b3b6e324ebb1bff30d78737559d5e8b6856e4ab7f}
- id: conv_transpose_grad_weight/layers/n8-g2-c128to2-in1x1x15-k1x9x1-s2x2x2-p0x4x0-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [128,1,1,9,1], strides: [2,2,2], pads: [0,4,0,0,4,0], groups: 2}
  inputs:
    dy: {shape: [8,2,1,1,29], formula: *f25, view: channels-last}
    x: {shape: [8,128,1,1,15], formula: *f37}
  expect: {shape: [128,1,1,9,1], digest: dc4a91b1ef87e92e1d7baedb581bcca87d890627cc8f8a0b3fd48b669f085c8a}
- id: conv_transpose_grad_weight/layers/c36to3-in1x136-k3x3-s2x2-p1x1-x-padded-rows-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [36,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,1,271], formula: *f21, view: channels-last}
    x: {shape: [1,36,1,136], formula: *f14, view: padded-rows}
  expect: {shape: [36,3,3,3], digest: a7ea6d7ae06ba715eef9b3d5cbd74f789951fa6afd985477289c1f9e21b2f323}
- id: conv_transpose_grad_weight/layers/n3-c3to3-in1x143-k3x3-s2x2-w-channels-last-x-padded-rows
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,3,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [3,3,3,287], formula: *f6}
    x: {shape: [3,3,1,143], formula: *f7, view: padded-rows}
  out: *o2
  expect: {shape: [3,3,3,3], digest: "2e60dd8861eadf1f277bc745afb563c497afdef5d5fc821e071eabf36151aa98"}
- id: conv_transpose_grad_weight/layers/c3to3-in1x39-k7x7-w-channels-last-x-offset
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [3,3,7,7]}
  inputs:
    dy: {shape: [1,3,7,45], formula: *f45}
    x: {shape: [1,3,1,39], formula: *f27, view: offset}
  out: *o2
  expect: {shape: [3,3,7,7], digest: "15cd678a3b27986c51408453f34467ec0d3fc3180a66108a6bd079f9b1ffa960"}
- id: conv_transpose_grad_weight/layers/g3-c93to9-in1x270-k1x1-s2x2-op1x1-y-offset-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [93,3,1,1], strides: [2,2], groups: 3, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,9,2,540], formula: *f23, view: offset}
    x: {shape: [1,93,1,270], formula: *f40}
  out: *o1
  expect: {shape: [93,3,1,1], digest: "77b645743f7db810f4e3c6dc99254085fac1bf53caf82222cdcd1d3a7ce8dd0c"}
- id: conv_transpose_grad_weight/layers/n17-c1to4-in64-k7-s2-p3-op1-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [1,4,7], strides: [2], pads: [3,3], output_padding: [1]}
  inputs:
    dy: {shape: [17,4,128], formula: *f16, view: channels-last}
    x: {shape: [17,1,64], formula: *f6, view: stepped}
  expect: {shape: [1,4,7], digest: "584610d3bc37a1b25568ed70873ab6ef8d5a78963dfcfc4ceb83a5a6eb90ca1a"}
- id: conv_transpose_grad_weight/layers/g48-c48to48-in1x30-k1x5-s4x4-d1x2-p0x4-w-channels-last-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [48,1,1,5], strides: [4,4], pads: [0,4,0,4], dilations: [1,2], groups: 48}
  inputs:
    dy: {shape: [1,48,1,117], formula: *f23}
    x: {shape: [1,48,1,30], formula: *f24, view: transposed}
  out: *o3
  expect: {shape: [48,1,1,5], digest: "242f69d31f79b49347cad3863209753b5accc030595025f71d6f5b7a28c1859f"}
- id: conv_transpose_grad_weight/layers/c192to3-in1x47-k2x2-s2x2-op1x0-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [192,3,2,2], strides: [2,2], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,3,3,94], formula: *f23, view: transposed}
    x: {shape: [1,192,1,47], formula: *f24}
  expect: {shape: [192,3,2,2], digest: "12ea96c105980e413975e9c4c185961efaf90724cc89f74f9f8e250a79223e95"}
- id: conv_transpose_grad_weight/layers/c64to32-in3x47x1-k1x1x1-s2x2x2-p4x2x0to0x0x0-op1x1x1-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,1,1,1], strides: [2,2,2], pads: [4,2,0,0,0,0], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,32,2,92,2], formula: *f21, view: channels-last}
    x: {shape: [1,64,3,47,1], formula: *f14}
  expect: {shape: [64,32,1,1,1], digest: "02c0609babade9a99c9c52784f91c277a0949f90b0518ae6a571ab9ce4674c90"}
- id: conv_transpose_grad_weight/layers/c68to1-in1x8x8-k3x3x3-s4x4x4-d1x6x3-p1x6x3-op2x2x2-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [68,1,3,3,3], strides: [4,4,4], pads: [1,6,3,1,6,3], dilations: [1,6,3], output_padding: [2,2,2]}
  inputs:
    dy: {shape: [1,1,3,31,31], formula: *f23}
    x: {shape: [1,68,1,8,8], formula: *f24}
  out: *o5
  expect: {shape: [68,1,3,3,3], digest: a5e0f6eaecf1c87c2785f63f0d5ed78d65a85ea63c2a4ee2306ebf5061f187be}
- id: conv_transpose_grad_weight/layers/n3-g33-c33to33-in1x14-k7x7-s3x3-p3x3
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [33,1,7,7], strides: [3,3], pads: [3,3,3,3], groups: 33}
  inputs:
    dy: {shape: [3,33,1,40], formula: *f23}
    x: {shape: [3,33,1,14], formula: *f24}
  expect: {shape: [33,1,7,7], digest: b4c1da5ba5902206ec1f21c50ea5bd636c48f6ac16b64a182f16db8ad2512b2e}
- id: conv_transpose_grad_weight/layers/c45to80-in36-k1-s4-op3-y-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [45,80,1], strides: [4], output_padding: [3]}
  inputs:
    dy: {shape: [1,80,144], formula: *f29, view: stepped}
    x: {shape: [1,45,36], formula: *f30}
  expect: {shape: [45,80,1], digest: "0b18785b53abf6ffc6dee1b12f5ea761c04ed1bb495980affa640c918ba88041"}
- id: conv_transpose_grad_weight/layers/n3-c32to32-in1x1-k3x3-d3x3-p1x0to0x1-op2x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [32,32,3,3], pads: [1,0,0,1], dilations: [3,3], output_padding: [2,2]}
  inputs:
    dy: {shape: [3,32,8,8], formula: *f39, view: channels-last}
    x: {shape: [3,32,1,1], formula: *f4, view: channels-last}
  out: *o1
  expect: {shape: [32,32,3,3], digest: "85fd3bd41399cf570eb77f4b416a89e5840372fd0ae4caa48643eda21b26c423"}
- id: conv_transpose_grad_weight/layers/c1to1-in1x23x27-k3x3x3-s3x3x3-p1x1x1-w-transposed-y-channel-slice
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,1,3,3,3], strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,67,79], formula: *f20, view: channel-slice}
    x: {shape: [1,1,1,23,27], formula: *f10}
  out: *o6
  expect: {shape: [1,1,3,3,3], digest: "671f36bdbdfd33e7f40b957781f41f4145e90075574f0531aedd4aa2cb7a65b4"}
- id: conv_transpose_grad_weight/layers/g48-c48to192-in3x48-k1x1-s2x1-d4x4-p1x2to2x2-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [48,4,1,1], strides: [2,1], pads: [1,2,2,2], dilations: [4,4], groups: 48}
  inputs:
    dy: {shape: [1,192,2,44], formula: *f3}
    x: {shape: [1,48,3,48], formula: *f1, view: channels-last}
  out: *o1
  expect: {shape: [48,4,1,1], digest: "16a090855dd48bdfa4db4a4b0b85d026861fa4ca14ba5a3b7f865c780c2585fb"}
- id: conv_transpose_grad_weight/layers/c128to16-in1x32-k2x2-s2x2-p1x1to0x0-w-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {w_shape: [128,16,2,2], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,16,1,63], formula: *f29}
    x: {shape: [1,128,1,32], formula: *f36}
  out: *o4
  expect: {shape: [128,16,2,2], digest: "42745ac01aacee97bae02d3b749deb2b1bf7f5d63235666487990b7894d7a77a"}
- id: conv_transpose_grad_weight/layers/n17-c1to3-in80-k5-w-offset-x-channel-slice
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,3,5]}
  inputs:
    dy: {shape: [17,3,84], formula: *f10}
    x: {shape: [17,1,80], formula: *f11, view: channel-slice}
  out: *o11
  expect: {shape: [1,3,5], digest: "28237fe9278e63326c031c281d701a49620f64c9cbd7db7f15d01c24dca21e0b"}
- id: conv_transpose_grad_weight/layers/g2-c128to128-in1x28-k1x2-d2x3-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {w_shape: [128,64,1,2], dilations: [2,3], groups: 2}
  inputs:
    dy: {shape: [1,128,1,31], formula: *f27}
    x: {shape: [1,128,1,28], formula: *f33}
  out: *o1
  expect: {shape: [128,64,1,2], digest: ab3a3f9921420e3d9631a97ccb535928a2c19d0d485ba9fda3afa3acb181111e}
