# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_transpose
tags: [layers, epilogue]
since: 2
cases:
- id: conv_transpose/layers/n28-c262to5-in3x5-k1x1-min-max
  clauses: &c1 [conv_transpose.sum, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: -31, clamp_max: 41}
  inputs:
    x: {shape: [28,262,3,5], formula: {seed: 0, low: -2, high: 2}}
    w: {shape: [262,5,1,1], formula: &f1 {seed: 1, low: -2, high: 2}}
  expect: {shape: [28,5,3,5], digest: c9aafa2244a3145cab7cf8fb06aaced17ed6646e52c042cf7167548a267b1a59}
- id: conv_transpose/layers/n25-c3to263-in3x5-k1x1-bias-min0-max
  clauses: &c2 [conv_transpose.sum, conv_transpose.bias, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 33}
  inputs:
    x: {shape: [25,3,3,5], formula: &f2 {seed: 5, low: -5, high: 5}}
    w: {shape: [3,263,1,1], formula: &f3 {seed: 6, low: -5, high: 5}}
    bias: {shape: [263], formula: &f4 {seed: 7, low: -30, high: 30}}
  expect: {shape: [25,263,3,5], digest: "0dbb7952999da24d252710d862417d32596c0c19f0625417ddc0a2d1c66d8bf7"}
- id: conv_transpose/layers/c259to263-in3x5-k1x1-bias-min-max
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -35, clamp_max: 45}
  inputs:
    x: {shape: [1,259,3,5], formula: &f5 {seed: 4, low: -2, high: 2}}
    w: {shape: [259,263,1,1], formula: &f6 {seed: 5, low: -2, high: 2}}
    bias: {shape: [263], formula: &f7 {seed: 6, low: -30, high: 30}}
  out: &o1 {fill: finite}
  expect: {shape: [1,263,3,5], digest: ed5496e7d66553887ae337091f9fd5ca18d643b4f3529d0bcb94b95bb221b69f}
- id: conv_transpose/layers/n19-c3to5-in23x28-k1x1-residual
  clauses: &c3 [conv_transpose.sum, epilogue.residual]
  dtypes: [float32]
  inputs:
    x: {shape: [19,3,23,28], formula: &f8 {seed: 2, low: -5, high: 5}}
    w: &w1 {shape: [3,5,1,1], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4}
    residual: {shape: [19,5,23,28], formula: &f9 {seed: 4, low: -9, high: 9}}
  expect: {shape: [19,5,23,28], digest: ce7702413b175ef75ee73aff9970185a4123a79f81d848502c3f0253336f8e78}
- id: conv_transpose/layers/n29-c3to5-in2x129-k1x1-residual-min0-max
  clauses: &c4 [conv_transpose.sum, epilogue.residual, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 28}
  inputs:
    x: {shape: [29,3,2,129], formula: &f10 {seed: 3, low: -5, high: 5}}
    w: {shape: [3,5,1,1], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1}
    residual: {shape: [29,5,2,129], formula: &f11 {seed: 5, low: -9, high: 9}}
  out: *o1
  expect: {shape: [29,5,2,129], digest: "3624ccf1d7fae24c1765d79e181e6f0177d4b911e16bf5ea46df74633f185471"}
- id: conv_transpose/layers/n25-c3to5-in68x3-k1x1-bias-relu
  clauses: *c2
  dtypes: [float32]
  attrs: &a1 {clamp_min: 0}
  inputs:
    x: {shape: [25,3,68,3], formula: *f8}
    w: *w1
    bias: &b1 {shape: [5], data: -28 -16 -28 12 -30}
  out: *o1
  expect: {shape: [25,5,68,3], digest: "5a43b46e4dae46742b78a485c964f442b02491289fc412307cce6eeca258a297"}
- id: conv_transpose/layers/c261to5-in23x30-k1x1-min-max
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -32, clamp_max: 40}
  inputs:
    x: {shape: [1,261,23,30], formula: *f6}
    w: {shape: [261,5,1,1], formula: {seed: 6, low: -2, high: 2}}
  expect: {shape: [1,5,23,30], digest: "187e553b53a3b86c04160992c6ec837736bfa8f7ca1c67472cffef55bcb2ff65"}
- id: conv_transpose/layers/c263to5-in2x137-k1x1-bias-residual-max
  clauses: &c5 [conv_transpose.sum, conv_transpose.bias, epilogue.residual, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_max: 21}
  inputs:
    x: {shape: [1,263,2,137], formula: &f12 {seed: 2, low: -2, high: 2}}
    w: {shape: [263,5,1,1], formula: &f13 {seed: 3, low: -2, high: 2}}
    bias: *b1
    residual: {shape: [1,5,2,137], formula: *f11}
  expect: {shape: [1,5,2,137], digest: "12facf90ec1ab22c61faea4c4dc898bd0fcb0b4528e7851455171a9a2068e4f8"}
- id: conv_transpose/layers/c267to5-in72x3-k1x1-residual
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,267,72,3], formula: *f5}
    w: {shape: [267,5,1,1], formula: *f6}
    residual: {shape: [1,5,72,3], formula: &f14 {seed: 6, low: -9, high: 9}}
  out: *o1
  expect: {shape: [1,5,72,3], digest: "8cf7ab957633bf020fc47caaac21af528e1528a4f8e73425cb29868ad5841aad"}
- id: conv_transpose/layers/c3to266-in23x29-k1x1-bias-residual
  clauses: &c6 [conv_transpose.sum, conv_transpose.bias, epilogue.residual]
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,23,29], formula: &f15 {seed: 4, low: -5, high: 5}}
    w: {shape: [3,266,1,1], formula: *f2}
    bias: {shape: [266], formula: *f7}
    residual: {shape: [1,266,23,29], formula: &f16 {seed: 7, low: -9, high: 9}}
  expect: {shape: [1,266,23,29], digest: dab3d3c01f2072df14b8123204dde7751fc37cb08fa176369b59810c1e33a1c2}
- id: conv_transpose/layers/c3to266-in2x132-k1x1-bias-residual-min0-max6
  clauses: *c5
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,3,2,132], formula: *f12}
    w: {shape: [3,266,1,1], formula: *f13}
    bias: {shape: [266], formula: {seed: 4, low: -2, high: 3}}
    residual: {shape: [1,266,2,132], formula: {seed: 5, low: -2, high: 3}}
  expect: {shape: [1,266,2,132], digest: c6fe9c862e299a9a71489311d077e58003b3d1faa21e851d8384a483b397cdf2}
- id: conv_transpose/layers/c3to263-in72x3-k1x1-residual-relu-residual-channels-last
  clauses: &c7 [conv_transpose.sum, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,72,3], formula: &f17 {seed: 0, low: -5, high: 5}}
    w: {shape: [3,263,1,1], formula: &f18 {seed: 1, low: -5, high: 5}}
    residual: {shape: [1,263,72,3], formula: &f19 {seed: 2, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1,263,72,3], digest: d03478a240c752156ce1178422d01fe71e0581157ea1a7ee644c1df1a096f4b7}
- id: conv_transpose/layers/n18-c68to5-in3x5-k3x3-p1x1-min-max
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -15, clamp_max: 19}
  inputs:
    x: {shape: [18,68,3,5], formula: &f20 {seed: 7, low: -1, high: 1}}
    w: {shape: [68,5,3,3], formula: &f21 {seed: 8, low: -1, high: 1}}
  out: *o1
  expect: {shape: [18,5,3,5], digest: a599850fbbf15568cb1022d3acd2ef4faa1b6bf47ab8804f44f89deaf719e64c}
- id: conv_transpose/layers/n29-c3to76-in3x5-k3x3-p1x1-bias-min0-max
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 31}
  inputs:
    x: {shape: [29,3,3,5], formula: &f22 {seed: 2, low: -3, high: 3}}
    w: {shape: [3,76,3,3], formula: &f23 {seed: 3, low: -3, high: 3}}
    bias: {shape: [76], formula: &f24 {seed: 4, low: -30, high: 30}}
  expect: {shape: [29,76,3,5], digest: bffa48bf7d0a77f17674480d227066a1521c4bb028a93404fb93a3c6eb4ab833}
- id: conv_transpose/layers/c73to71-in3x5-k3x3-p1x1-bias-residual-min0-max-residual-channels-last
  clauses: &c8 [conv_transpose.sum, conv_transpose.bias, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 30}
  inputs:
    x: {shape: [1,73,3,5], formula: &f25 {seed: 2, low: -1, high: 1}}
    w: {shape: [73,71,3,3], formula: &f26 {seed: 3, low: -1, high: 1}}
    bias: {shape: [71], formula: *f24}
    residual: {shape: [1,71,3,5], formula: *f11, view: channels-last}
  out: *o1
  expect: {shape: [1,71,3,5], digest: b884c7f736b50e31a3bfbe2235576ee171d1827a1da3b5db837ff66056ae871b}
- id: conv_transpose/layers/n20-c3to5-in23x27-k3x3-p1x1-residual
  clauses: *c3
  dtypes: [float32]
  attrs: &a2 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [20,3,23,27], formula: &f27 {seed: 4, low: -3, high: 3}}
    w: {shape: [3,5,3,3], formula: &f28 {seed: 5, low: -3, high: 3}}
    residual: {shape: [20,5,23,27], formula: *f14}
  expect: {shape: [20,5,23,27], digest: "670afabb5a795de021bc096cbaaaa3f43673dd1d4b83a0a2e8a64e345c574f9d"}
- id: conv_transpose/layers/n22-c3to5-in2x129-k3x3-p1x1-residual-min-max
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -16, clamp_max: 20}
  inputs:
    x: {shape: [22,3,2,129], formula: &f29 {seed: 1, low: -3, high: 3}}
    w: {shape: [3,5,3,3], formula: *f22}
    residual: {shape: [22,5,2,129], formula: &f30 {seed: 3, low: -9, high: 9}}
  expect: {shape: [22,5,2,129], digest: "7d3228945f64a0148a0893eb6d5e584813d00a4e973c4236c1f819d458c47dbd"}
- id: conv_transpose/layers/n18-c3to5-in73x3-k3x3-p1x1-residual
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [18,3,73,3], formula: &f31 {seed: 7, low: -3, high: 3}}
    w: {shape: [3,5,3,3], formula: &f32 {seed: 8, low: -3, high: 3}}
    residual: {shape: [18,5,73,3], formula: &f33 {seed: 9, low: -9, high: 9}}
  out: *o1
  expect: {shape: [18,5,73,3], digest: ab40a998fe2241c00b142b2a7c70d9a62f84583118a7b225ff4e7f6831789b51}
- id: conv_transpose/layers/c67to5-in23x29-k3x3-p1x1-bias-residual
  clauses: *c6
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,67,23,29], formula: {seed: 5, low: -1, high: 1}}
    w: {shape: [67,5,3,3], formula: &f34 {seed: 6, low: -1, high: 1}}
    bias: {shape: [5], data: -6 -12 28 30 -22}
    residual: {shape: [1,5,23,29], formula: &f35 {seed: 8, low: -9, high: 9}}
  out: *o1
  expect: {shape: [1,5,23,29], digest: "09d8f940c713b99b6fec9cb8712df254151e81ded411af8a09dd581546efa2ae"}
- id: conv_transpose/layers/c77to5-in2x137-k3x3-p1x1-residual-min0-max-residual-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 28}
  inputs:
    x: {shape: [1,77,2,137], formula: *f20}
    w: {shape: [77,5,3,3], formula: *f21}
    residual: {shape: [1,5,2,137], formula: *f33, view: channels-last}
  expect: {shape: [1,5,2,137], digest: b22e421047096f4ff0157d88615c5564b20b0dc6d4faad007f51324f23ac411a}
- id: conv_transpose/layers/c68to5-in76x3-k3x3-p1x1-bias-residual-min-max-residual-channels-last
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -38, clamp_max: 10}
  inputs:
    x: {shape: [1,68,76,3], formula: *f25}
    w: {shape: [68,5,3,3], formula: *f26}
    bias: *b1
    residual: {shape: [1,5,76,3], formula: *f11, view: channels-last}
  expect: {shape: [1,5,76,3], digest: df7c48e41df8b686c78144ecf60a3f31bddb6c110026cac0acd5cbb533729dcd}
- id: conv_transpose/layers/c3to71-in23x34-k3x3-p1x1-bias-min0-max6
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,3,23,34], formula: *f20}
    w: {shape: [3,71,3,3], formula: *f21}
    bias: {shape: [71], formula: &f36 {seed: 9, low: -2, high: 3}}
  expect: {shape: [1,71,23,34], digest: ceb2339367aaecda63183115f777ae8f488c9143e47f8f643b4547c91b6cf8bc}
- id: conv_transpose/layers/c3to66-in2x133-k3x3-p1x1-bias-min
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -22}
  inputs:
    x: {shape: [1,3,2,133], formula: *f31}
    w: {shape: [3,66,3,3], formula: *f32}
    bias: {shape: [66], formula: {seed: 9, low: -30, high: 30}}
  expect: {shape: [1,66,2,133], digest: "2d882b0dfb66b13c2ddf118113b6c58cfa35fe7e434efc3ee564d6e35f134140"}
- id: conv_transpose/layers/c3to73-in68x3-k3x3-p1x1-residual-min
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -18}
  inputs:
    x: {shape: [1,3,68,3], formula: *f31}
    w: {shape: [3,73,3,3], formula: *f32}
    residual: {shape: [1,73,68,3], formula: *f33}
  expect: {shape: [1,73,68,3], digest: "1948c8398f6faa88393ba2a5e7198050c24b6f3de6ab26648d63567c9cb709bc"}
- id: conv_transpose/layers/n26-g68-c68to68-in3x5-k3x3-p1x1-bias-residual
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, epilogue.residual]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 68}
  inputs:
    x: {shape: [26,68,3,5], formula: *f10}
    w: {shape: [68,1,3,3], formula: *f15}
    bias: {shape: [68], formula: {seed: 5, low: -30, high: 30}}
    residual: {shape: [26,68,3,5], formula: *f14}
  expect: {shape: [26,68,3,5], digest: "465208b4b03842364fc67ddbdc725af7873ba3d08a6cccde4045e1921ce3ae93"}
- id: conv_transpose/layers/n26-g3-c3to3-in23x30-k3x3-p1x1-min-max
  clauses: &c9 [conv_transpose.sum, conv_transpose.groups, epilogue.clamp]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: -23, clamp_max: 27}
  inputs:
    x: {shape: [26,3,23,30], formula: *f17}
    w: &w2 {shape: [3,1,3,3], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3 1 3 3 -3 4 1 1 -2 1 -2 3 4}
  expect: {shape: [26,3,23,30], digest: "75b604203c95c0db6d6f8b888c81c226db3b0ce4e4e790667ec40e0422c73928"}
- id: conv_transpose/layers/n18-g3-c3to3-in2x138-k3x3-p1x1-bias-max
  clauses: &c10 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, epilogue.clamp]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_max: 7}
  inputs:
    x: {shape: [18,3,2,138], formula: *f17}
    w: *w2
    bias: &b2 {shape: [3], data: -8 -6 -22}
  out: *o1
  expect: {shape: [18,3,2,138], digest: "579cefd66283f32b2621568a732ecef6706482f3ac22731d6f7f7afc370d4934"}
- id: conv_transpose/layers/n22-g3-c3to3-in75x3-k3x3-p1x1-bias-min0-max
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: 0, clamp_max: 27}
  inputs:
    x: {shape: [22,3,75,3], formula: *f17}
    w: *w2
    bias: *b2
  expect: {shape: [22,3,75,3], digest: "49f2ba490b19ec44c6ecc68a5d95ef5dfdec992d9264d801fde705addecf82dd"}
- id: conv_transpose/layers/g68-c68to68-in23x32-k3x3-p1x1-min-max
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 68, clamp_min: -26, clamp_max: 31}
  inputs:
    x: {shape: [1,68,23,32], formula: *f8}
    w: {shape: [68,1,3,3], formula: *f10}
  expect: {shape: [1,68,23,32], digest: bdd153ed18a897ad05163142dce3973a98dbbe6418fb6703964ed61a664322fe}
- id: conv_transpose/layers/g66-c66to66-in2x130-k3x3-p1x1-bias-min-max
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 66, clamp_min: -28, clamp_max: 28}
  inputs:
    x: {shape: [1,66,2,130], formula: *f2}
    w: {shape: [66,1,3,3], formula: *f3}
    bias: {shape: [66], formula: *f4}
  out: *o1
  expect: {shape: [1,66,2,130], digest: "4d61d56b9bc78e6b92282433075ef3c1c8fd6730535018e179761b17a4c7c277"}
- id: conv_transpose/layers/g67-c67to67-in74x3-k3x3-p1x1-residual-min-residual-channels-last
  clauses: &c11 [conv_transpose.sum, conv_transpose.groups, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 67, clamp_min: -23}
  inputs:
    x: {shape: [1,67,74,3], formula: *f3}
    w: {shape: [67,1,3,3], formula: &f37 {seed: 7, low: -5, high: 5}}
    residual: {shape: [1,67,74,3], formula: *f35, view: channels-last}
  expect: {shape: [1,67,74,3], digest: "7ead176f5eb4ff573ce09ffff66c6922ce61b2bedaa952abb92db5352e6f28df"}
- id: conv_transpose/layers/n3-c32to1-in1x32-k3x2-s4x3-p0x3to3x3-op1x2-bias-residual-min0-max-residual-channels-last-w-channel-slice-x-channel-slice-y-channels-last
  clauses: &c12 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [4,3], pads: [0,3,3,3], output_padding: [1,2], clamp_min: 0, clamp_max: 20}
  inputs:
    x: {shape: [3,32,1,32], formula: *f1, view: channel-slice}
    w: {shape: [32,1,3,2], formula: *f12, view: channel-slice}
    bias: {shape: [1], data: "8"}
    residual: {shape: [3,1,1,91], formula: *f9, view: channels-last}
  out: &o2 {view: channels-last, fill: finite}
  expect: {shape: [3,1,1,91], digest: "004ee170d9e997ff7916cdc69014cf6e63629c95b340e220d745b5148a0dd49e"}
- id: conv_transpose/layers/c1to1-in9x79-k1x9-s2x1-d3x3-p1x2to4x4-op2x2-residual-relu-w-channels-last-x-channels-last-wide
  clauses: &c13 [conv_transpose.sum, conv_transpose.output-padding, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,2,4,4], dilations: [3,3], output_padding: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,1,9,79], formula: *f28, view: channels-last}
    w: {shape: [1,1,1,9], formula: &f38 {seed: 6, low: -8192, high: 8192}, view: channels-last}
    residual: {shape: [1,1,14,99], formula: *f31}
  expect: {shape: [1,1,14,99], digest: "08ad618512749d22bbf6535415416068434564cfc6221929c197053b4692d6a2"}
- id: conv_transpose/layers/n8-c32to16-in1-k7-s2-d4-p2to1-op1-bias-min0-max-w-channel-slice-x-channel-slice-wide
  clauses: &c14 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,1], dilations: [4], output_padding: [1], clamp_min: 0, clamp_max: 7436}
  inputs:
    x: {shape: [8,32,1], formula: *f28, view: channel-slice}
    w: {shape: [32,16,7], formula: *f38, view: channel-slice}
    bias: {shape: [16], formula: *f31}
  expect: {shape: [8,16,23], digest: "383e7ee34043f23c07af82b54d489e24e6f36a2519dc6675d4a7942c3e96b493"}
- id: conv_transpose/layers/n8-c1to1-in4x4-k3x3-s2x2-p0x0to1x1-residual-min0-max-residual-channel-slice-w-channel-slice-x-stepped-y-channel-slice-wide
  clauses: [conv_transpose.sum, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,1,1], clamp_min: 0, clamp_max: 16384}
  inputs:
    x: {shape: [8,1,4,4], formula: *f28, view: stepped}
    w: {shape: [1,1,3,3], formula: *f38, view: channel-slice}
    residual: {shape: [8,1,8,8], formula: *f31, view: channel-slice}
  out: &o3 {view: channel-slice}
  expect: {shape: [8,1,8,8], digest: e935a5176121f0c12a5c1d7d03c8fe4c595de0fda58cc99028b04cabf7a2773d}
- id: conv_transpose/layers/g16-c16to16-in1x1x36-k1x1x1-s4x4x4-bias-residual-relu-residual-transposed-w-transposed-y-transposed
  clauses: &c15 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], groups: 16, clamp_min: 0}
  inputs:
    x: {shape: [1,16,1,1,36], formula: &f39 {seed: 1, low: -9, high: 9}}
    w: {shape: [16,1,1,1,1], data: 9 -3 -5 -7 -3 9 -1 4 -4 3 -7 -5 6 7 -9 -8, view: transposed}
    bias: {shape: [16], formula: {seed: 3, low: -30, high: 30}}
    residual: {shape: [1,16,1,1,141], formula: *f9, view: transposed}
  out: &o4 {view: transposed, fill: finite}
  expect: {shape: [1,16,1,1,141], digest: "6220b9eb0e7ffc0d4e72a3e482bcc7ec3df501b0580da9bced1e71557faa9c99"}
- id: conv_transpose/layers/n16-c20to4-in1x1x1-k3x1x11-s2x2x2-d2x2x2-p2x0x10-op0x1x1-bias-residual-max-residual-transposed-w-channels-last
  clauses: *c12
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,0,10,2,0,10], dilations: [2,2,2], output_padding: [0,1,1], clamp_max: 12}
  inputs:
    x: {shape: [16,20,1,1,1], formula: *f34}
    w: {shape: [20,4,3,1,11], formula: *f20, view: channels-last}
    bias: {shape: [4], data: 6 -30 16 -8}
    residual: {shape: [16,4,1,2,2], formula: *f33, view: transposed}
  expect: {shape: [16,4,1,2,2], digest: "70b6fff56eb671d910b73def7c8be4428059d7b59d430b6e529b4cbef99f63d4"}
- id: conv_transpose/layers/n8-c37to32-in2x4-k1x1-s2x2-p0x4to2x2-bias-residual-relu-residual-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c16 [conv_transpose.sum, conv_transpose.bias, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,2,2], clamp_min: 0}
  inputs:
    x: {shape: [8,37,2,4], formula: &f40 {seed: 6, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [37,32,1,1], formula: *f31}
    bias: {shape: [32], formula: *f32}
    residual: {shape: [8,32,1,1], formula: &f41 {seed: 9, low: -3, high: 3}, view: channels-last}
  out: &o5 {view: channels-last}
  expect: {shape: [8,32,1,1], digest: "280e4ea646296554c34501e2db2f680cc4d995ad25cb995090e3f49538affdb4"}
- id: conv_transpose/layers/c8to32-in1x133-k1x2-s2x2-p0x1to0x0-bias-relu-w-channels-last-y-channels-last-wide
  clauses: &c17 [conv_transpose.sum, conv_transpose.bias, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,1,0,0], clamp_min: 0}
  inputs:
    x: {shape: [1,8,1,133], formula: &f42 {seed: 4, low: -8192, high: 8192}}
    w: {shape: [8,32,1,2], formula: *f28, view: channels-last}
    bias: {shape: [32], formula: &f43 {seed: 6, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,32,1,265], digest: "0a7a278c5dac4e5ae382863f9def23ba71596cc8671fcf90682c33e5af164811"}
- id: conv_transpose/layers/c1to1-in5x109-k3x3-p3x0-bias-residual-max-residual-channels-last-w-transposed-x-padded-rows-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {pads: [3,0,3,0], clamp_max: 18}
  inputs:
    x: {shape: [1,1,5,109], formula: *f17, view: padded-rows}
    w: {shape: [1,1,3,3], data: 4 4 4 2 -1 -3 2 4 -2, view: transposed}
    bias: {shape: [1], data: "-8"}
    residual: {shape: [1,1,1,111], formula: *f30, view: channels-last}
  out: *o5
  expect: {shape: [1,1,1,111], digest: "885009b34b93a0a562a43c733858145cca72a8a45263378401a396346947e559"}
- id: conv_transpose/layers/n3-c64to1-in2x15-k3x3-s3x3-op2x2-residual-max-residual-padded-rows-w-channels-last-x-channels-last-y-padded-rows
  clauses: &c18 [conv_transpose.sum, conv_transpose.output-padding, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [3,3], output_padding: [2,2], clamp_max: 7}
  inputs:
    x: {shape: [3,64,2,15], formula: *f34, view: channels-last}
    w: {shape: [64,1,3,3], formula: *f20, view: channels-last}
    residual: {shape: [3,1,8,47], formula: *f35, view: padded-rows}
  out: &o6 {view: padded-rows}
  expect: {shape: [3,1,8,47], digest: "01b75dd30604d589e984cb02ffbe7ccac716e70d2292fd58ba6ff303ea4fea62"}
- id: conv_transpose/layers/c1to32-in4x2x65-k1x1x1-s2x2x2-d3x3x3-p2x0x0to4x2x1-relu-x-transposed
  clauses: [conv_transpose.sum, epilogue.clamp, memory.views]
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [2,0,0,4,2,1], dilations: [3,3,3], clamp_min: 0}
  inputs:
    x: {shape: [1,1,4,2,65], formula: *f39, view: transposed}
    w:
      shape: [1,32,1,1,1]
      data: |
        9 -3 -5 -7 -3 9 -1 4 -4 3 -7 -5 6 7 -9 -8 4 7 -8 3 8 8 -1 -5 -6 2 5 -1 -8 -5 -3 -4
  expect: {shape: [1,32,1,1,128], digest: c29df78418be50f2d4b140e3b39f8dbc1374c1e1467e86b1998cc64249d453b1}
- id: conv_transpose/layers/c29to1-in1x64-k7x7-s2x2-d3x3-p1x1to2x0-residual-relu-w-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,2,0], dilations: [3,3], clamp_min: 0}
  inputs:
    x: {shape: [1,29,1,64], formula: {seed: 0, low: -1, high: 1}}
    w: {shape: [29,1,7,7], formula: &f44 {seed: 1, low: -1, high: 1}, view: stepped}
    residual: {shape: [1,1,16,144], formula: *f19}
  expect: {shape: [1,1,16,144], digest: d2258c95e5b35ff7e9c22ed2514e9dbeb8308bc93c723b1fc49a7b3c9118a52f}
- id: conv_transpose/layers/n8-g144-c144to144-in1x1-k1x1-bias-min0-max-x-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {groups: 144, clamp_min: 0, clamp_max: 13671}
  inputs:
    x: {shape: [8,144,1,1], formula: *f23, view: channel-slice}
    w: {shape: [144,1,1,1], formula: *f42}
    bias: {shape: [144], formula: *f28}
  expect: {shape: [8,144,1,1], digest: "04edb466283cc1a731b2fd16b599862c0db5de68f80760a33eb499974ed8526c"}
- id: conv_transpose/layers/c32to1-in1x128-k1x4-s2x2-p0x1to0x2-bias-residual-residual-channels-last-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c19 [conv_transpose.sum, conv_transpose.bias, epilogue.residual, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,1,0,2]}
  inputs:
    x: {shape: [1,32,1,128], formula: *f42, view: channels-last}
    w: {shape: [32,1,1,4], formula: *f28, view: channels-last}
    bias: {shape: [1], formula: *f43}
    residual: {shape: [1,1,1,255], formula: *f31, view: channels-last}
  out: *o5
  expect: {shape: [1,1,1,255], digest: eea5efffaeb6aa4f60680f1f20647184e617ba357b9f6cdecc3318eebd658d18}
- id: conv_transpose/layers/c1to1-in17x33-k3x3-s4x2-d2x2-bias-residual-min0-max-residual-channels-last-w-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {strides: [4,2], dilations: [2,2], clamp_min: 0, clamp_max: 1021481733}
  inputs:
    x: {shape: [1,1,17,33], formula: &f45 {seed: 2, low: -536870912, high: 536870912}}
    w: {shape: [1,1,3,3], formula: *f23, view: channels-last}
    bias: {shape: [1], formula: *f27}
    residual: {shape: [1,1,69,69], formula: *f28, view: channels-last}
  out: *o5
  expect: {shape: [1,1,69,69], digest: c6f7c4e08d87b8c6acc92c118bb221a0787a31b6c62f3780010a71486579a6ac}
- id: conv_transpose/layers/n3-c1to1-in2x263-k1x5-p0x0to1x0-relu-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: &c20 [conv_transpose.sum, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {pads: [0,0,1,0], clamp_min: 0}
  inputs:
    x: {shape: [3,1,2,263], formula: *f31, view: channels-last}
    w: {shape: [1,1,1,5], formula: &f46 {seed: 8, low: -536870912, high: 536870912}, view: channel-slice}
  out: *o5
  expect: {shape: [3,1,1,267], digest: "6c591cfca371f845f4e9b60582b9ebd72317d12db6faa4aec613311258bf0890"}
- id: conv_transpose/layers/n3-c25to1-in1x32-k4x4-s4x4-p1x1to2x1-op0x2-bias-min0-max-w-padded-rows-y-transposed-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,1,2,1], output_padding: [0,2], clamp_min: 0, clamp_max: 64914}
  inputs:
    x: {shape: [3,25,1,32], formula: *f29}
    w: {shape: [25,1,4,4], formula: &f47 {seed: 2, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [1], formula: *f23}
  out: &o7 {view: transposed}
  expect: {shape: [3,1,1,128], digest: "34d35099a76a6383d8f27842928a69f99967d6e783168d7d257ade10531b83be"}
- id: conv_transpose/layers/n3-c64to4-in5x1-k1x7-d4x4-p0x12-op3x3-bias-residual-relu-residual-channel-slice-x-stepped-y-channel-slice-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {pads: [0,12,0,12], dilations: [4,4], output_padding: [3,3], clamp_min: 0}
  inputs:
    x: {shape: [3,64,5,1], formula: &f48 {seed: 0, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [64,4,1,7], formula: *f29}
    bias: {shape: [4], formula: *f22}
    residual: {shape: [3,4,8,4], formula: *f23, view: channel-slice}
  out: *o3
  expect: {shape: [3,4,8,4], digest: df5a62dfd047dff4d908d9ebf7ec297987271a296d9adf30df51744151c0f78c}
- id: conv_transpose/layers/n3-c3to32-in5x2-k3x3-s1x3-p6x4to0x0-op0x1-bias-residual-w-transposed-x-transposed-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, epilogue.residual, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [1,3], pads: [6,4,0,0], output_padding: [0,1]}
  inputs:
    x: {shape: [3,3,5,2], formula: *f29, view: transposed}
    w: {shape: [3,32,3,3], formula: *f47, view: transposed}
    bias: {shape: [32], formula: *f23}
    residual: {shape: [3,32,1,3], formula: *f27}
  expect: {shape: [3,32,1,3], digest: "9ba1d6b4c50f6cb833b0ded82ca37b1d7230fc6e3791481a4239b193c1f811d6"}
- id: conv_transpose/layers/g2-c62to8-in24x1-k3x3-s3x3-p3x0to2x2-op1x1-bias-relu-w-padded-rows-x-transposed-y-padded-rows
  clauses: &c21 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, epilogue.clamp, memory.views]
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [3,0,2,2], groups: 2, output_padding: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,62,24,1], formula: *f12, view: transposed}
    w: {shape: [62,4,3,3], formula: *f13, view: padded-rows}
    bias: {shape: [8], data: -28 -16 -28 12 -30 -14 -28 -10}
  out: *o6
  expect: {shape: [1,8,68,2], digest: d5ad41ff95ed0cf7ded67ca111fb4970be10d7de8f9195234eddc3ac3e0986ef}
- id: conv_transpose/layers/g2-c64to64-in1x31-k1x1-s4x2-residual-relu-residual-channels-last-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [4,2], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,64,1,31], formula: *f43}
    w: {shape: [64,32,1,1], formula: *f31}
    residual: {shape: [1,64,1,61], formula: *f35, view: channels-last}
  out: *o2
  expect: {shape: [1,64,1,61], digest: "684115bd8fc5adedd21a1a5654cccef60297b251a2c9415a55a98ab96227720c"}
- id: conv_transpose/layers/n16-c1to64-in1x1-k3x3-p1x1-residual-min0-max-w-channels-last-x-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 16}
  inputs:
    x: {shape: [16,1,1,1], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1, view: channel-slice}
    w: {shape: [1,64,3,3], formula: *f10, view: channels-last}
    residual: {shape: [16,64,1,1], formula: *f9}
  out: *o1
  expect: {shape: [16,64,1,1], digest: "870ae4a62db0c76cb80e3815373f5999507d385e7dde4e10b228d27f46697e0e"}
- id: conv_transpose/layers/n16-c1to1-in3x64-k4x1-s2x1-d1x2-op0x1-bias-relu-x-transposed-y-channels-last
  clauses: &c22 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, epilogue.clamp, memory.views]
  dtypes: [float16]
  attrs: {strides: [2,1], dilations: [1,2], output_padding: [0,1], clamp_min: 0}
  inputs:
    x: {shape: [16,1,3,64], formula: *f37, view: transposed}
    w: {shape: [1,1,4,1], data: 3 -5 -3 -4}
    bias: {shape: [1], data: "10"}
  out: *o2
  expect: {shape: [16,1,8,65], digest: "4a76babec438e52d4724020866123e97ebf0d5c81f022635d6b517de8afca554"}
- id: conv_transpose/layers/n8-c1to1-in136-k3-d2-op1-residual-residual-channels-last-w-channels-last-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.output-padding, epilogue.residual, memory.views]
  dtypes: [float16]
  attrs: {dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [8,1,136], formula: *f8, view: channels-last}
    w: {shape: [1,1,3], data: 4 -2 4, view: channels-last}
    residual: {shape: [8,1,141], formula: *f9, view: channels-last}
  out: *o1
  expect: {shape: [8,1,141], digest: "1940d136142196c43554d52a82544146767ea1644f700c5901afd1e2e9943b2c"}
- id: conv_transpose/layers/n17-g2-c128to2-in1x2-k1x9-s4x4-d3x3-residual-min-max-residual-padded-rows-w-transposed-x-offset
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4], dilations: [3,3], groups: 2, clamp_min: -6, clamp_max: 7}
  inputs:
    x: {shape: [17,128,1,2], formula: *f44, view: offset}
    w: {shape: [128,1,1,9], formula: *f25, view: transposed}
    residual: {shape: [17,2,1,29], formula: *f30, view: padded-rows}
  expect: {shape: [17,2,1,29], digest: "971ea941c9eb290e69d4213719a7fa8a34c942dfe08a590fd93f6270d910481e"}
- id: conv_transpose/layers/n16-g2-c2to2-in3x64-k1x4-p2x2to0x2-residual-min0-max-w-channels-last-wide
  clauses: &c23 [conv_transpose.sum, conv_transpose.groups, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {pads: [2,2,0,2], groups: 2, clamp_min: 0, clamp_max: 1400657802}
  inputs:
    x: {shape: [16,2,3,64], formula: *f48}
    w: {shape: [2,1,1,4], formula: *f29, view: channels-last}
    residual: {shape: [16,2,1,63], formula: *f22}
  expect: {shape: [16,2,1,63], digest: f725370c54f00c497eaa2d71c72921630b3aefa7d1dd7a56ddc1bd7fdc56f1c6}
- id: conv_transpose/layers/g2-c2to2-in18x31-k1x1-s4x1-d3x2-p0x4to0x0-residual-residual-channels-last-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, epilogue.residual, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [4,1], pads: [0,4,0,0], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [1,2,18,31], formula: *f14, view: channels-last}
    w: {shape: [2,1,1,1], data: 4 -6, view: channel-slice}
    residual: {shape: [1,2,69,27], formula: *f35, view: channels-last}
  out: *o5
  expect: {shape: [1,2,69,27], digest: af86e378f4f01009ae052ea15e93696fd6165f44e1beccc8199e4fec29f7c71a}
- id: conv_transpose/layers/c37to47-in8-k1-s4-op3-bias-relu-w-channels-last-x-channels-last-y-channels-last
  clauses: *c22
  dtypes: [bfloat16]
  attrs: {strides: [4], output_padding: [3], clamp_min: 0}
  inputs:
    x: {shape: [1,37,8], formula: *f27, view: channels-last}
    w: {shape: [37,47,1], formula: *f28, view: channels-last}
    bias: {shape: [47], formula: *f7}
  out: *o5
  expect: {shape: [1,47,32], digest: cac20c02c66fbeaa43cca7888e08db6f03ad2a49630c7884935c6a3274973dd8}
- id: conv_transpose/layers/g2-c2to8-in8x32-k1x1-s1x2-op0x1-residual-max-residual-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [1,2], groups: 2, output_padding: [0,1], clamp_max: 4717}
  inputs:
    x: {shape: [1,2,8,32], formula: *f28, view: padded-rows}
    w: {shape: [2,4,1,1], formula: *f38}
    residual: {shape: [1,8,8,64], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [1,8,8,64], digest: "7fb8121f680776dbf3b863ace6a17a8d8b320e33686a43db850d7c3e4b647acd"}
- id: conv_transpose/layers/n3-g32-c96to32-in4x4-k1x1-s2x2-op1x1-bias-max-w-channels-last-y-channels-last
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {strides: [2,2], groups: 32, output_padding: [1,1], clamp_max: 23}
  inputs:
    x: {shape: [3,96,4,4], formula: *f3}
    w: {shape: [96,1,1,1], formula: *f37, view: channels-last}
    bias: {shape: [32], formula: {seed: 8, low: -30, high: 30}}
  out: *o2
  expect: {shape: [3,32,8,8], digest: cd70bf1727f341486a7507073fed8dd74a0c26ba7df221912f950b648345b6b8}
- id: conv_transpose/layers/c1to3-in23x23-k3x3-p0x1to1x0-bias-min0-max6-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_transpose.sum, conv_transpose.bias, epilogue.clamp, memory.views]
  dtypes: [float16]
  attrs: {pads: [0,1,1,0], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,1,23,23], formula: *f44, view: channels-last}
    w: {shape: [1,3,3,3], formula: *f25, view: channels-last}
    bias: {shape: [3], formula: {seed: 3, low: -2, high: 3}}
  out: &o8 {view: stepped}
  expect: {shape: [1,3,24,24], digest: "14edd8a66a46bfb018c6a7c5c5906ec76951bb648cb295b952b6a3e65cc271f8"}
- id: conv_transpose/layers/g2-c6to128-in1x1-k4x3-s2x2-d1x2-p1x1to1x2-op1x1-bias-residual-max-residual-channels-last-w-offset-x-channels-last-wide
  clauses: &c24 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,2], dilations: [1,2], groups: 2, output_padding: [1,1], clamp_max: 4}
  inputs:
    x: {shape: [1,6,1,1], formula: *f23, view: channels-last}
    w: {shape: [6,64,4,3], formula: *f42, view: offset}
    bias: {shape: [128], formula: *f28}
    residual: {shape: [1,128,3,3], formula: *f43, view: channels-last}
  expect: {shape: [1,128,3,3], digest: b54a68e2f6cc633de46c27c52e8814e3901c407959f0b2b191ab3a114f78b6ec}
- id: conv_transpose/layers/g48-c48to48-in8x1-k1x1-bias-residual-min0-max-w-channel-slice-y-stepped-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {groups: 48, clamp_min: 0, clamp_max: 830275892}
  inputs:
    x: {shape: [1,48,8,1], formula: *f23}
    w: {shape: [48,1,1,1], formula: &f49 {seed: 4, low: -536870912, high: 536870912}, view: channel-slice}
    bias: {shape: [48], formula: *f28}
    residual: {shape: [1,48,8,1], formula: *f43}
  out: *o8
  expect: {shape: [1,48,8,1], digest: "7710245e8a9af5e66095154bda69a80be3e89428fd896675ee219cf3f2228d91"}
- id: conv_transpose/layers/n3-c96to4-in1x21-k1x1-s3x3-op2x2-bias-residual-residual-channels-last-w-channels-last-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, epilogue.residual, memory.views]
  dtypes: [float16]
  attrs: {strides: [3,3], output_padding: [2,2]}
  inputs:
    x: {shape: [3,96,1,21], formula: *f28}
    w: {shape: [96,4,1,1], formula: *f43, view: channels-last}
    bias: {shape: [4], data: -6 -12 28 30}
    residual: {shape: [3,4,3,63], formula: *f35, view: channels-last}
  out: *o5
  expect: {shape: [3,4,3,63], digest: "68efeb8cab9821f38a627fafd130d60c8ef0d8efa29aaf4d2b010d0b9009f855"}
- id: conv_transpose/layers/n3-c69to32-in5x2-k1x1-s2x2-residual-max-residual-channels-last-w-channel-slice-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], clamp_max: 7}
  inputs:
    x: {shape: [3,69,5,2], formula: &f50 {seed: 0, low: -3, high: 3}}
    w: {shape: [69,32,1,1], formula: *f29, view: channel-slice}
    residual: {shape: [3,32,9,3], formula: *f19, view: channels-last}
  out: &o9 {view: offset}
  expect: {shape: [3,32,9,3], digest: a41a9d8cc290b02b2180dcf181876ca0c58d942c0b28581ab343f9d08133bfad}
- id: conv_transpose/layers/c3to4-in2x79-k3x3-s3x3-p4x4to1x1-op0x1-bias-max-w-channels-last
  clauses: *c22
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [4,4,1,1], output_padding: [0,1], clamp_max: 15}
  inputs:
    x: {shape: [1,3,2,79], formula: *f50}
    w: {shape: [3,4,3,3], formula: *f29, view: channels-last}
    bias: {shape: [4], data: -8 -6 -22 24}
  out: *o1
  expect: {shape: [1,4,1,233], digest: "848d41ecf6157649edcd878f83de6e89dc80c53dd12b1441c7538ffcfb26c394"}
- id: conv_transpose/layers/n8-c1to1-in1x5x31-k2x2x2-s2x2x2-p0x0x0to1x1x1-op0x1x0-residual-relu-residual-padded-rows-x-padded-rows-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,0,0,1,1,1], output_padding: [0,1,0], clamp_min: 0}
  inputs:
    x: {shape: [8,1,1,5,31], formula: *f47, view: padded-rows}
    w: {shape: [1,1,2,2,2], formula: *f23}
    residual: {shape: [8,1,1,10,61], formula: *f27, view: padded-rows}
  expect: {shape: [8,1,1,10,61], digest: db6ff7cc34ab02ad6a7fc76c37f18655961e52f90db65d18f8f28bc1b25397dc}
- id: conv_transpose/layers/n16-c64to3-in1x1-k5x5-s4x4-d4x4-p8x8-op3x3-residual-min0-max-w-channels-last-x-channels-last-y-channels-last
  clauses: *c18
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [8,8,8,8], dilations: [4,4], output_padding: [3,3], clamp_min: 0, clamp_max: 7}
  inputs:
    x: {shape: [16,64,1,1], formula: *f34, view: channels-last}
    w: {shape: [64,3,5,5], formula: *f20, view: channels-last}
    residual: {shape: [16,3,4,4], formula: *f35}
  out: *o5
  expect: {shape: [16,3,4,4], digest: ebd2960a02625b346c69c088ea1e64f39ffebfb5bd23b1e4a260e40d57353b17}
- id: conv_transpose/layers/c1to3-in19x37-k1x3-p1x1to2x0-bias-residual-residual-transposed-x-channel-slice-y-transposed-wide
  clauses: *c19
  dtypes: [float64]
  attrs: {pads: [1,1,2,0]}
  inputs:
    x: {shape: [1,1,19,37], formula: *f49, view: channel-slice}
    w: {shape: [1,3,1,3], formula: *f28}
    bias: {shape: [3], formula: *f43}
    residual: {shape: [1,3,16,38], formula: *f31, view: transposed}
  out: *o7
  expect: {shape: [1,3,16,38], digest: "8f175aa1f21cfce36779828a4c96627c641d663ae14551a062d332668b9b5c4b"}
- id: conv_transpose/layers/n8-g2-c8to2-in1x1x16-k3x3x3-s4x4x4-p1x1x1-bias-min0-max-x-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 2, clamp_min: 0, clamp_max: 11}
  inputs:
    x: {shape: [8,8,1,1,16], formula: *f1, view: channel-slice}
    w: {shape: [8,1,3,3,3], formula: *f12}
    bias: {shape: [2], data: 8 -24}
  out: *o5
  expect: {shape: [8,2,1,1,61], digest: "15413d5fdaca027125c877ac73355b88fdec065dfc4da7bed7f50703cea72e77"}
- id: conv_transpose/layers/c79to31-in1x1x39-k1x1x1-s2x2x2-d2x2x2-bias-min0-max-w-transposed-x-channels-last-y-stepped-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [2,2,2], clamp_min: 0, clamp_max: 81095}
  inputs:
    x: {shape: [1,79,1,1,39], formula: *f31, view: channels-last}
    w: {shape: [79,31,1,1,1], formula: &f51 {seed: 8, low: -8192, high: 8192}, view: transposed}
    bias: {shape: [31], formula: *f41}
  out: *o8
  expect: {shape: [1,31,1,1,77], digest: "83162fa4924fda46969ce47ef34af179826cd18639f970f120874e780d5c2b17"}
- id: conv_transpose/layers/n17-g2-c128to6-in1-k2-s2-op1-bias-residual-min0-max-residual-channels-last-w-stepped-y-transposed-wide
  clauses: *c24
  dtypes: [float64]
  attrs: {strides: [2], groups: 2, output_padding: [1], clamp_min: 0, clamp_max: 6103141639}
  inputs:
    x: {shape: [17,128,1], formula: *f29}
    w: {shape: [128,3,2], formula: *f45, view: stepped}
    bias: {shape: [6], formula: *f23}
    residual: {shape: [17,6,3], formula: *f27, view: channels-last}
  out: *o7
  expect: {shape: [17,6,3], digest: bb79102e6ab036aafb0ea975120df9a44cd3407dfc4888d3d626aa910962d3b9}
- id: conv_transpose/layers/g48-c48to48-in1x23-k1x5-d3x3-p0x6-op2x2-residual-max-x-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: {pads: [0,6,0,6], dilations: [3,3], groups: 48, output_padding: [2,2], clamp_max: 7}
  inputs:
    x: {shape: [1,48,1,23], formula: *f17, view: channels-last}
    w: {shape: [48,1,1,5], formula: *f18}
    residual: {shape: [1,48,3,25], formula: *f19}
  expect: {shape: [1,48,3,25], digest: c135968ab04f6023701d50e37f050882f50c098931efa8a9aa6c83122d870fd3}
- id: conv_transpose/layers/g4-c32to4-in2x1x79-k1x3x7-s2x2x2-p1x1x1to2x0x2-op1x1x1-bias-min0-max-x-channels-last-y-offset-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,2,0,2], groups: 4, output_padding: [1,1,1], clamp_min: 0, clamp_max: 2}
  inputs:
    x: {shape: [1,32,2,1,79], formula: *f28, view: channels-last}
    w: {shape: [32,1,1,3,7], formula: *f38}
    bias: {shape: [4], formula: *f31}
  out: *o9
  expect: {shape: [1,4,1,3,161], digest: dbf80fbf781b18c46c84ea5a9355b07a1bb6a9c4cf1e16483f64020e13ec65b2}
- id: conv_transpose/layers/c4to3-in1x524-k3x3-p1x1to0x0-residual-min0-max6-residual-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,1,0,0], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,4,1,524], formula: *f20}
    w: {shape: [4,3,3,3], formula: *f21}
    residual: {shape: [1,3,2,525], formula: *f36, view: padded-rows}
  out: *o1
  expect: {shape: [1,3,2,525], digest: da84fc2bd1ca4a907e490fa46f618d316dac3eb7522d85ce407ae3d8da8b2cea}
- id: conv_transpose/layers/g144-c144to144-in1x1-k3x3-s3x3-residual-min0-max-w-channels-last-x-channel-slice-wide
  clauses: *c23
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 144, clamp_min: 0, clamp_max: 13457}
  inputs:
    x: {shape: [1,144,1,1], formula: *f47, view: channel-slice}
    w: {shape: [144,1,3,3], formula: *f23, view: channels-last}
    residual: {shape: [1,144,3,3], formula: *f27}
  out: *o1
  expect: {shape: [1,144,3,3], digest: "0ce3fc6c3926579058afad165ceca0b2a658f77636cdd09a0558d970a43d60e6"}
- id: conv_transpose/layers/n3-c16to1-in1x160-k2x2-s2x2-relu-w-channels-last-x-transposed-y-transposed-wide
  clauses: *c20
  dtypes: [float64]
  attrs: {strides: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [3,16,1,160], formula: *f40, view: transposed}
    w: {shape: [16,1,2,2], formula: *f31, view: channels-last}
  out: *o4
  expect: {shape: [3,1,2,320], digest: "915c68ad0270bf6a8cee13de2becef8dcc2d838683159f3eca9ff184ed1452aa"}
- id: conv_transpose/layers/n8-g2-c32to128-in4-k2-d2-p1to4-min0-max6-w-channels-last-y-channel-slice
  clauses: &c25 [conv_transpose.sum, conv_transpose.groups, epilogue.clamp, memory.views]
  dtypes: [float16]
  attrs: {pads: [1,4], dilations: [2], groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [8,32,4], formula: *f25}
    w: {shape: [32,64,2], formula: *f26, view: channels-last}
  out: *o3
  expect: {shape: [8,128,1], digest: c2241068ad9ebbffba7befbd049ddb62b03171191a67e3c08e1fb11c04d1d805}
- id: conv_transpose/layers/c16to4-in34x4-k5x5-s2x2-p1x1to2x2-bias-residual-max-residual-channel-slice-y-channel-slice
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,2,2], clamp_max: 5}
  inputs:
    x: {shape: [1,16,34,4], formula: *f20}
    w: {shape: [16,4,5,5], formula: *f21}
    bias: {shape: [4], data: 10 -30 -4 -24}
    residual: {shape: [1,4,68,8], formula: {seed: 10, low: -9, high: 9}, view: channel-slice}
  out: *o3
  expect: {shape: [1,4,68,8], digest: "3e96e99ebe47f89786e8bcf3e8021dff2ff4be35cf59ca0b78c10cfe6ab85bd8"}
- id: conv_transpose/layers/c25to64-in1x1x39-k1x1x1-s2x2x2-bias-residual-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c19
  dtypes: [float64]
  attrs: {strides: [2,2,2]}
  inputs:
    x: {shape: [1,25,1,1,39], formula: *f28, view: channels-last}
    w: {shape: [25,64,1,1,1], formula: *f40, view: channels-last}
    bias: {shape: [64], formula: *f31}
    residual: {shape: [1,64,1,1,77], formula: *f32}
  out: *o5
  expect: {shape: [1,64,1,1,77], digest: "33d6865395d3bae7ba0060c3da158599c2905fb4abeb78618a4a5c08a7b533de"}
- id: conv_transpose/layers/g16-c16to16-in2x79-k1x1-s1x2-relu-w-channels-last
  clauses: *c25
  dtypes: [float16]
  attrs: {strides: [1,2], groups: 16, clamp_min: 0}
  inputs:
    x: {shape: [1,16,2,79], formula: *f16}
    w: {shape: [16,1,1,1], data: 3 -9 2 9 1 -9 -8 -4 -2 -9 -5 -4 5 3 -2 -3, view: channels-last}
  out: *o1
  expect: {shape: [1,16,2,157], digest: cfb26b0726b894155eb35fedaafb2d6bd27d30c4769a07558e694af1fb89cdc9}
- id: conv_transpose/layers/n3-c16to1-in3x23x2-k2x2x2-s3x3x3-p1x1x1-residual-max-w-padded-rows-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], clamp_max: 6}
  inputs:
    x: {shape: [3,16,3,23,2], formula: *f13, view: channels-last}
    w: {shape: [16,1,2,2,2], formula: *f5, view: padded-rows}
    residual: {shape: [3,1,6,66,3], formula: *f11}
  expect: {shape: [3,1,6,66,3], digest: d36566186a13ae91f2f42f4f8814f7e02005736cdb4193dcf13c925bb32a178f}
- id: conv_transpose/layers/c45to31-in16-k5-bias-residual-min-max-residual-channel-slice-w-offset-x-channel-slice-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {clamp_min: -114707, clamp_max: 106671}
  inputs:
    x: {shape: [1,45,16], formula: *f31, view: channel-slice}
    w: {shape: [45,31,5], formula: *f51, view: offset}
    bias: {shape: [31], formula: *f41}
    residual: {shape: [1,31,20], formula: {seed: 10, low: -3, high: 3}, view: channel-slice}
  out: *o5
  expect: {shape: [1,31,20], digest: c875c8fe20d48ce31dec40d5657c8ea73160523c8a814d11b80cf64ae3c57409}
- id: conv_transpose/layers/g2-c2to32-in64-k3-s3-bias-residual-relu-x-offset
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [3], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,2,64], formula: *f15, view: offset}
    w: {shape: [2,16,3], formula: *f2}
    bias: {shape: [32], formula: *f7}
    residual: {shape: [1,32,192], formula: *f16}
  expect: {shape: [1,32,192], digest: c4ef83e404b7bac96ed988ef49ef7a5cbfdbd69b07d5eaf13689e3a3bd9bd6ec}
- id: conv_transpose/layers/c3to31-in1x28-k3x3-s4x4-p1x2to1x1-op0x2-residual-max-x-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [1,2,1,1], output_padding: [0,2], clamp_max: 774020959}
  inputs:
    x: {shape: [1,3,1,28], formula: *f31, view: channels-last}
    w: {shape: [3,31,3,3], formula: *f46}
    residual: {shape: [1,31,1,110], formula: *f41}
  expect: {shape: [1,31,1,110], digest: "99be78caf6589b9349a2b39444398acc899d59c9d0df09c224cbc646b4378a2e"}
- id: conv_transpose/layers/n16-g16-c16to32-in1-k4-s2-d2-p2to3-op1-residual-x-channels-last-wide
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, epilogue.residual, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,3], dilations: [2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [16,16,1], formula: {seed: 0, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16,2,4], formula: *f29}
    residual: {shape: [16,32,3], formula: *f22}
  out: *o1
  expect: {shape: [16,32,3], digest: "5b837cfa9a35c112ffd6e62e09d98b441672a0c4092353b854961f13600d9c65"}
- id: conv_transpose/layers/n16-g8-c8to8-in1x8-k3x3-s2x2-p1x1-op1x1-bias-residual-relu-residual-channels-last-w-channel-slice-y-channels-last
  clauses: [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 8, output_padding: [1,1], clamp_min: 0}
  inputs:
    x: {shape: [16,8,1,8], formula: *f17}
    w: {shape: [8,1,3,3], formula: *f18, view: channel-slice}
    bias: {shape: [8], data: -8 -6 -22 24 8 18 -26 8}
    residual: {shape: [16,8,2,16], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [16,8,2,16], digest: "212c02a336020e07bf4b4337af4b2982b08e4ac6ad6e873a8bb51e8994ff214b"}
- id: conv_transpose/layers/n8-c1to64-in1x7-k1x4-s3x1-p0x4to0x5-bias-residual-residual-channels-last-w-stepped-y-stepped-wide
  clauses: *c19
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,4,0,5]}
  inputs:
    x: {shape: [8,1,1,7], formula: *f28}
    w: {shape: [1,64,1,4], formula: *f38, view: stepped}
    bias: {shape: [64], formula: *f31}
    residual: {shape: [8,64,1,1], formula: *f32, view: channels-last}
  out: *o8
  expect: {shape: [8,64,1,1], digest: "4ca77b0fc450b1c84342ab6410c66542eab4634b500d334297fc9c9a03898b8f"}
- id: conv_transpose/layers/n3-c71to4-in1x32-k1x1-s5x3-residual-min0-max-residual-padded-rows-w-channels-last-x-channels-last-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [5,3], clamp_min: 0, clamp_max: 23}
  inputs:
    x: {shape: [3,71,1,32], formula: *f27, view: channels-last}
    w: {shape: [71,4,1,1], formula: *f28, view: channels-last}
    residual: {shape: [3,4,1,94], formula: *f14, view: padded-rows}
  out: *o8
  expect: {shape: [3,4,1,94], digest: cad0c934b22683248903c591cacbdc96fb12a479c66895d5e824fc125e3279e5}
