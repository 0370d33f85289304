# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_transpose
tags: [layers]
since: 2
cases:
- id: conv_transpose/layers/n17-c265to5-in3x5-k1x1
  clauses: &c1 [conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [17,265,3,5], formula: &f1 {seed: 3, low: -2, high: 2}}
    w: {shape: [265,5,1,1], formula: &f2 {seed: 4, low: -2, high: 2}}
  out: &o1 {fill: finite}
  expect: {shape: [17,5,3,5], digest: "5afdaa623c772848fe33f11fa38e6adffaae416d588d75fd870e1c063e03260e"}
- id: conv_transpose/layers/n27-c3to259-in3x5-k1x1-bias
  clauses: &c2 [conv_transpose.sum, conv_transpose.bias]
  dtypes: [float32]
  inputs:
    x: {shape: [27,3,3,5], formula: &f3 {seed: 0, low: -5, high: 5}}
    w: {shape: [3,259,1,1], formula: &f4 {seed: 1, low: -5, high: 5}}
    bias: {shape: [259], formula: &f5 {seed: 2, low: -30, high: 30}}
  expect: {shape: [27,259,3,5], digest: "3076ed1f0908d3098698dcfcf36723f7b13f112e9143bd69a5b128a718e999b5"}
- id: conv_transpose/layers/c257to268-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,257,3,5], formula: *f1}
    w: {shape: [257,268,1,1], formula: *f2}
  expect: {shape: [1,268,3,5], digest: a869ccd717ec1d404d0af3e6d75ae12de4ef84bb2b332f7d2a88afd6f8a319d2}
- id: conv_transpose/layers/n20-c3to5-in23x27-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [20,3,23,27], formula: *f3}
    w: {shape: [3,5,1,1], data: 3 -2 -3 3 4 -3 5 3 -1 5 5 -1 4 -3 -5}
  expect: {shape: [20,5,23,27], digest: c8d8f3aec5826854c5729dd95cb29681c07be637c168aab666bc1d704ea3b0ac}
- id: conv_transpose/layers/n20-c3to5-in2x139-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [20,3,2,139], formula: *f3}
    w: {shape: [3,5,1,1], data: -3 -2 -1 -5 -4 1 1 -5 -1 -3 2 3 -2 5 1}
  expect: {shape: [20,5,2,139], digest: b3e3f18674473acfb0162f9887312ee22467e446f979351a1222ea92365b3b7b}
- id: conv_transpose/layers/n18-c3to5-in75x3-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [18,3,75,3], formula: &f6 {seed: 4, low: -5, high: 5}}
    w: {shape: [3,5,1,1], data: 4 2 -5 3 -3 4 4 2 4 -1 -3 -5 2 -5 1}
  expect: {shape: [18,5,75,3], digest: "493daa6955ab95722fb692ff17c9566a995cf08eafb1eef23db890a03e85f0b8"}
- id: conv_transpose/layers/c261to5-in23x33-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,261,23,33], formula: &f7 {seed: 0, low: -2, high: 2}}
    w: {shape: [261,5,1,1], formula: &f8 {seed: 1, low: -2, high: 2}}
    bias: {shape: [5], data: -28 -22 -22 -30 -6}
  expect: {shape: [1,5,23,33], digest: "45d142e2f26201a66b659020b16a304a925d61b48e7a0bcec6511cb96c1774bf"}
- id: conv_transpose/layers/c261to5-in2x137-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,261,2,137], formula: &f9 {seed: 5, low: -2, high: 2}}
    w: {shape: [261,5,1,1], formula: &f10 {seed: 6, low: -2, high: 2}}
    bias: {shape: [5], data: 4 10 30 -18 -16}
  expect: {shape: [1,5,2,137], digest: f99b61b4041bf5890fe3f8612cc79100b040fb0bfd13596d8c1c8c8f6aaf780f}
- id: conv_transpose/layers/c265to5-in76x3-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,265,76,3], formula: *f9}
    w: {shape: [265,5,1,1], formula: *f10}
    bias: {shape: [5], data: 16 -14 -4 24 12}
  expect: {shape: [1,5,76,3], digest: "1bf9d04e9ebb2a888d9750c1250faf8750de8e9251410d521a20b9d8a07cc3b9"}
- id: conv_transpose/layers/c3to261-in23x26-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,23,26], formula: &f11 {seed: 7, low: -5, high: 5}}
    w: {shape: [3,261,1,1], formula: &f12 {seed: 8, low: -5, high: 5}}
    bias: {shape: [261], formula: &f13 {seed: 9, low: -30, high: 30}}
  expect: {shape: [1,261,23,26], digest: d95d8f098f47e26c808268aa72333ea92e717d2b4c59a1c8e694cb658e4748e8}
- id: conv_transpose/layers/c3to260-in2x130-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,2,130], formula: *f6}
    w: {shape: [3,260,1,1], formula: &f14 {seed: 5, low: -5, high: 5}}
    bias: {shape: [260], formula: &f15 {seed: 6, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,260,2,130], digest: "08fc30de45815b18835cf1ab94a27226b3278e909207711a9bb96f25c7ee2891"}
- id: conv_transpose/layers/c3to262-in72x3-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,72,3], formula: &f16 {seed: 6, low: -5, high: 5}}
    w: {shape: [3,262,1,1], formula: *f11}
    bias: {shape: [262], formula: &f17 {seed: 8, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,262,72,3], digest: "448653a55d2aab8533364c28902f4f9800c68e68249cdeb68d2dd83bdf7ef95c"}
- id: conv_transpose/layers/n19-c70to5-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [19,70,3,5], formula: &f18 {seed: 0, low: -1, high: 1}}
    w: {shape: [70,5,3,3], formula: &f19 {seed: 1, low: -1, high: 1}}
  out: *o1
  expect: {shape: [19,5,3,5], digest: f904010c6306055166f042a2cf4fc74793e9a3d99648534c83771f4614a91fcb}
- id: conv_transpose/layers/n17-c3to75-in3x5-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [17,3,3,5], formula: &f20 {seed: 1, low: -3, high: 3}}
    w: {shape: [3,75,3,3], formula: &f21 {seed: 2, low: -3, high: 3}}
    bias: {shape: [75], formula: &f22 {seed: 3, low: -30, high: 30}}
  expect: {shape: [17,75,3,5], digest: "84a8844f620fc2ad28d19831386d9ef249df3bf7f62c65c7f12f982827e6fd92"}
- id: conv_transpose/layers/c77to66-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,77,3,5], formula: *f19}
    w: {shape: [77,66,3,3], formula: &f23 {seed: 2, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,66,3,5], digest: d5947dcba6795b676dfb90bfda6099c136b4a0378b984ddbd668c11d86a6bfbe}
- id: conv_transpose/layers/n23-c3to5-in23x27-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [23,3,23,27], formula: &f24 {seed: 7, low: -3, high: 3}}
    w: {shape: [3,5,3,3], formula: &f25 {seed: 8, low: -3, high: 3}}
    bias: {shape: [5], data: -28 24 30 -8 10}
  out: *o1
  expect: {shape: [23,5,23,27], digest: "797a11e3bdd97fbd810a211b02b79df345978d2bd62099ffed49d0187609d21d"}
- id: conv_transpose/layers/n20-c3to5-in2x132-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [20,3,2,132], formula: &f26 {seed: 0, low: -3, high: 3}}
    w: {shape: [3,5,3,3], formula: *f20}
  expect: {shape: [20,5,2,132], digest: ea3fac83e3cf84123b477ea199cce7db1fba4c727bd4653391a8b95bd7f0e311}
- id: conv_transpose/layers/n21-c3to5-in75x3-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [21,3,75,3], formula: *f24}
    w: {shape: [3,5,3,3], formula: *f25}
    bias: {shape: [5], data: -6 8 -16 -22 -12}
  out: *o1
  expect: {shape: [21,5,75,3], digest: "7e493d17db386f56d096dbe0c74e3eb234d681f2488452cfd341ededbe76ec98"}
- id: conv_transpose/layers/c76to5-in23x35-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,76,23,35], formula: *f19}
    w: {shape: [76,5,3,3], formula: *f23}
    bias: {shape: [5], data: 8 10 -14 10 24}
  expect: {shape: [1,5,23,35], digest: "4b60d98829ab0e787a0d16b2a7c0e16e28ca6ff32d3efe2617f9604579d1cc6e"}
- id: conv_transpose/layers/c73to5-in2x139-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,73,2,139], formula: *f19}
    w: {shape: [73,5,3,3], formula: *f23}
  expect: {shape: [1,5,2,139], digest: b8acf4755c2f53e9ca1db8d3e2b163c1337a89d17168209d85bf947faa84beed}
- id: conv_transpose/layers/c67to5-in67x3-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,67,67,3], formula: &f27 {seed: 6, low: -1, high: 1}}
    w: {shape: [67,5,3,3], formula: &f28 {seed: 7, low: -1, high: 1}}
    bias: {shape: [5], data: -20 16 8 28 -6}
  expect: {shape: [1,5,67,3], digest: "4abf9e629a1ba229ec34401fcfffd5dd6930bbdf0e2b3893581ae04e93c3c2f0"}
- id: conv_transpose/layers/c3to68-in23x35-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,23,35], formula: &f29 {seed: 6, low: -3, high: 3}}
    w: {shape: [3,68,3,3], formula: *f24}
    bias: {shape: [68], formula: *f17}
  expect: {shape: [1,68,23,35], digest: af73b3110df09f08f2226f79ee3cea03062ed932cab48e88f793c4eb9ea3ec92}
- id: conv_transpose/layers/c3to72-in2x140-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,2,140], formula: &f30 {seed: 5, low: -3, high: 3}}
    w: {shape: [3,72,3,3], formula: *f29}
    bias: {shape: [72], formula: &f31 {seed: 7, low: -30, high: 30}}
  expect: {shape: [1,72,2,140], digest: e36cb840a468eba6eb37b0d6cceb726dc589c60eb7e3cb379434a73e5de2d342}
- id: conv_transpose/layers/c3to76-in68x3-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,68,3], formula: *f26}
    w: {shape: [3,76,3,3], formula: *f20}
    bias: {shape: [76], formula: *f5}
  expect: {shape: [1,76,68,3], digest: "49484c1bb7859ef1defb2485bb70b20b5c74fd73b2f090330d5843ed47a07906"}
- id: conv_transpose/layers/n24-g68-c68to68-in3x5-k3x3-p1x1
  clauses: &c3 [conv_transpose.sum, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 68}
  inputs:
    x: {shape: [24,68,3,5], formula: *f3}
    w: {shape: [68,1,3,3], formula: *f4}
  expect: {shape: [24,68,3,5], digest: "80126847a4039fd95afd25130c5b2b2f4f5ae11ea54ad47c943d417d5341fe75"}
- id: conv_transpose/layers/n21-g3-c3to3-in23x24-k3x3-p1x1-bias
  clauses: &c4 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: &a2 {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [21,3,23,24], formula: *f6}
    w: {shape: [3,1,3,3], data: -5 -2 -1 -3 1 4 -1 1 -2 -3 -4 1 -1 3 -3 5 -4 -5 4 -3 4 -1 5 1 -3 -5 5}
    bias: {shape: [3], data: 28 20 14}
  expect: {shape: [21,3,23,24], digest: e16e4d7b3b791f6dca7e0c8badefff274e32ca065257b8ecd891e76822d11deb}
- id: conv_transpose/layers/n29-g3-c3to3-in2x138-k3x3-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [29,3,2,138], formula: *f14}
    w: {shape: [3,1,3,3], data: 3 1 -2 3 -5 -4 5 1 -2 -2 3 2 -5 -4 1 4 1 3 -5 -3 -3 3 -1 -1 -5 4 -2}
  expect: {shape: [29,3,2,138], digest: "17d17194e337c6126e6fd5af9a96a78ba2a7e8f2221527e7292420a4212114e2"}
- id: conv_transpose/layers/n21-g3-c3to3-in74x3-k3x3-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [21,3,74,3], formula: *f4}
    w: {shape: [3,1,3,3], data: -4 -1 2 -3 -2 -3 -2 -1 2 5 4 -5 -1 -4 -4 -4 -4 4 2 -5 4 4 1 -3 1 1 -2}
  expect: {shape: [21,3,74,3], digest: a9501a19f57c32accac5c4f90d452ac3ac5e6e016dfc9efc411cdaac2e524e13}
- id: conv_transpose/layers/g73-c73to73-in23x30-k3x3-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: &a3 {pads: [1,1,1,1], groups: 73}
  inputs:
    x: {shape: [1,73,23,30], formula: *f14}
    w: {shape: [73,1,3,3], formula: *f16}
  out: *o1
  expect: {shape: [1,73,23,30], digest: "828f0a5f40951c995e66205762d2eb6bf95227940feb3d71706a8418f116b34e"}
- id: conv_transpose/layers/g73-c73to73-in2x140-k3x3-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,73,2,140], formula: *f14}
    w: {shape: [73,1,3,3], formula: *f16}
  out: *o1
  expect: {shape: [1,73,2,140], digest: "9c52a59e3695494ec743b1bac3fe14fda080020040bc864442a0d28b51be140a"}
- id: conv_transpose/layers/g74-c74to74-in77x3-k3x3-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 74}
  inputs:
    x: {shape: [1,74,77,3], formula: *f14}
    w: {shape: [74,1,3,3], formula: *f16}
    bias: {shape: [74], formula: *f31}
  expect: {shape: [1,74,77,3], digest: "274bb737c1cd9d19cc3ed7bb35d1f9a9a7fb1d33d74869719a75067950d0d2f9"}
- id: conv_transpose/layers/n27-c269to5-in3x5-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {strides: [2,2]}
  inputs:
    x: {shape: [27,269,3,5], formula: &f32 {seed: 2, low: -2, high: 2}}
    w: {shape: [269,5,1,1], formula: *f1}
  out: *o1
  expect: {shape: [27,5,5,9], digest: c610449ed0888dee4d6edd1120d4089c7e6640aa4f61518d295e1eeac63a8f4e}
- id: conv_transpose/layers/n29-c3to260-in3x5-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [29,3,3,5], formula: *f16}
    w: {shape: [3,260,1,1], formula: *f11}
    bias: {shape: [260], formula: *f17}
  out: *o1
  expect: {shape: [29,260,5,9], digest: "325bd4f825aa5a740103b28218628357c48b7adf8d94e20697e6d2ed5eaa72bc"}
- id: conv_transpose/layers/c268to263-in3x5-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,268,3,5], formula: &f33 {seed: 7, low: -2, high: 2}}
    w: {shape: [268,263,1,1], formula: &f34 {seed: 8, low: -2, high: 2}}
  out: *o1
  expect: {shape: [1,263,5,9], digest: "8b4d3e08f7086b9271e18a494a5c1b587084e5f2e891b7aa24102ea15dc622f7"}
- id: conv_transpose/layers/n25-c3to5-in23x32-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [25,3,23,32], formula: *f3}
    w: {shape: [3,5,1,1], data: -5 4 -3 -2 2 3 -1 2 -1 4 3 -1 2 -3 -4}
    bias: {shape: [5], data: -2 -28 20 18 -10}
  expect: {shape: [25,5,45,63], digest: "9eb65f3f45602b56a708daa158c89cc4903474a2b981c54b29ea93c22b9b7895"}
- id: conv_transpose/layers/n17-c3to5-in2x129-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [17,3,2,129], formula: *f3}
    w: {shape: [3,5,1,1], data: 5 1 -5 4 -4 4 3 1 -5 5 2 2 -2 5 -2}
  expect: {shape: [17,5,3,257], digest: "2852f4434fc8fee67ab0064c7b47bec5797faa31cf815f770234646c5c69a0a5"}
- id: conv_transpose/layers/n20-c3to5-in70x3-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [20,3,70,3], formula: *f3}
    w: {shape: [3,5,1,1], data: 1 -5 3 -4 4 5 4 -5 1 -4 5 5 1 1 2}
  expect: {shape: [20,5,139,5], digest: "2404e57f6fda9aa0fdb2027a0881812ec5a39eb81fbc815bad935668b8100634"}
- id: conv_transpose/layers/c257to5-in23x35-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,257,23,35], formula: *f1}
    w: {shape: [257,5,1,1], formula: *f2}
  expect: {shape: [1,5,45,69], digest: ba8cabb160441ba536415b65c6453aa202788f29feceacd6c9370e05be346ea0}
- id: conv_transpose/layers/c263to5-in2x141-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,263,2,141], formula: *f1}
    w: {shape: [263,5,1,1], formula: *f2}
    bias: {shape: [5], data: 14 -24 24 22 30}
  expect: {shape: [1,5,3,281], digest: "3622b5697a15af58257c684aa80708c3e01bab2fc855978cc08661bbf51d2b8f"}
- id: conv_transpose/layers/c260to5-in66x3-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,260,66,3], formula: *f7}
    w: {shape: [260,5,1,1], formula: *f8}
    bias: {shape: [5], data: -8 -26 26 30 14}
  expect: {shape: [1,5,131,5], digest: "943e6dfe7504318e45d761aa474d486614f92c9ab9acafeff4443cda27a43013"}
- id: conv_transpose/layers/c3to259-in23x34-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,23,34], formula: *f3}
    w: {shape: [3,259,1,1], formula: *f4}
    bias: {shape: [259], formula: *f5}
  expect: {shape: [1,259,45,67], digest: "420558bd3f136330e16a8cbdc2288a968d9641fac384250ed7dca4a8ec12cafe"}
- id: conv_transpose/layers/c3to257-in2x131-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,2,131], formula: *f3}
    w: {shape: [3,257,1,1], formula: *f4}
  out: *o1
  expect: {shape: [1,257,3,261], digest: d5d7066ca94f0d71ae6778e95bbc5d070c27459c50cbd4cd1820bb03f10f4153}
- id: conv_transpose/layers/c3to260-in66x3-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,66,3], formula: *f3}
    w: {shape: [3,260,1,1], formula: *f4}
  out: *o1
  expect: {shape: [1,260,131,5], digest: "48f9579ad840fb49ee602aa1d9351c9c5517e221bdbebd3e301635018eb400a0"}
- id: conv_transpose/layers/n23-c70to5-in3x5-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: &a5 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [23,70,3,5], formula: &f35 {seed: 5, low: -1, high: 1}}
    w: {shape: [70,5,3,3], formula: *f27}
    bias: {shape: [5], data: 26 18 -18 -30 18}
  expect: {shape: [23,5,5,9], digest: afe70ee59d200675bda09d7e8fea6e1b5a107b36f0318db6775629dd6a71981f}
- id: conv_transpose/layers/n17-c3to67-in3x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [17,3,3,5], formula: *f30}
    w: {shape: [3,67,3,3], formula: *f29}
  expect: {shape: [17,67,5,9], digest: df81a2a9d83a7a4a6ed16bebd207b78316ed1d8a5053d4a57e445ddd9f0459c3}
- id: conv_transpose/layers/c74to67-in3x5-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,74,3,5], formula: *f19}
    w: {shape: [74,67,3,3], formula: *f23}
    bias: {shape: [67], formula: *f22}
  expect: {shape: [1,67,5,9], digest: "5c958bb88578e6f23253654542311a46fbdd94d38065cead241f0737253dbeb0"}
- id: conv_transpose/layers/n22-c3to5-in23x23-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [22,3,23,23], formula: *f26}
    w: {shape: [3,5,3,3], formula: *f20}
  expect: {shape: [22,5,45,45], digest: "72efdca8c87a676f59327643b01a3a2b174f2a3212435c4139c37cb8d30e4bcc"}
- id: conv_transpose/layers/n19-c3to5-in2x140-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [19,3,2,140], formula: *f20}
    w: {shape: [3,5,3,3], formula: *f21}
  expect: {shape: [19,5,3,279], digest: "6d7746e14e548bbccf9f254c73a031beaa367a3ad957fe9481f8e2b6755f6fa7"}
- id: conv_transpose/layers/n20-c3to5-in66x3-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [20,3,66,3], formula: *f20}
    w: {shape: [3,5,3,3], formula: *f21}
  expect: {shape: [20,5,131,5], digest: e3fe3cafb8f74cc16a0eb6706c3bd4132bb1db5917497eb711f0648a11785bdc}
- id: conv_transpose/layers/c69to5-in23x31-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,69,23,31], formula: *f28}
    w: {shape: [69,5,3,3], formula: &f36 {seed: 8, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,5,45,61], digest: "9372f03c6d500e703fcf89e1994116f2a9ae640ee21656552b8a949f1073ca97"}
- id: conv_transpose/layers/c72to5-in2x140-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,72,2,140], formula: *f27}
    w: {shape: [72,5,3,3], formula: *f28}
    bias: {shape: [5], data: -6 -22 -30 16 -28}
  expect: {shape: [1,5,3,279], digest: "01a94d005f87d852405b8d86dd2a560308731816b1743f3f2d53b977005eccc4"}
- id: conv_transpose/layers/c76to5-in73x3-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,76,73,3], formula: *f27}
    w: {shape: [76,5,3,3], formula: *f28}
  out: *o1
  expect: {shape: [1,5,145,5], digest: "29e7fb24a5fae0ad68b4a3967824914355ba5da9966800fbade5d53eb15bfe9d"}
- id: conv_transpose/layers/c3to71-in23x32-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,23,32], formula: *f30}
    w: {shape: [3,71,3,3], formula: *f29}
    bias: {shape: [71], formula: *f31}
  expect: {shape: [1,71,45,63], digest: e7121c419e7ace8ead5f4156ec2e9f62d2cbebc961ebf75dbce4a34c88df979a}
- id: conv_transpose/layers/c3to75-in2x131-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,2,131], formula: *f29}
    w: {shape: [3,75,3,3], formula: *f24}
    bias: {shape: [75], formula: *f17}
  out: *o1
  expect: {shape: [1,75,3,261], digest: "1284b8b133081e68fc680a785c063146917f6de3a56abec41128434450a8c36d"}
- id: conv_transpose/layers/c3to71-in71x3-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,71,3], formula: &f37 {seed: 3, low: -3, high: 3}}
    w: {shape: [3,71,3,3], formula: &f38 {seed: 4, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,71,141,5], digest: "6b85c82d397147a5a798d7da0fa1d973c81a13e1da782f1b750925284ead1513"}
- id: conv_transpose/layers/n19-g66-c66to66-in3x5-k3x3-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 66}
  inputs:
    x: {shape: [19,66,3,5], formula: *f16}
    w: {shape: [66,1,3,3], formula: *f11}
    bias: {shape: [66], formula: *f17}
  expect: {shape: [19,66,5,9], digest: "4ddb22fbd8625d654a07717852945766273df98075bca4d0c900646cf1d922d7"}
- id: conv_transpose/layers/n18-g3-c3to3-in23x28-k3x3-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: &a6 {strides: [2,2], pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [18,3,23,28], formula: *f6}
    w: {shape: [3,1,3,3], data: 5 5 -3 5 -2 -3 -5 1 -5 2 5 -1 2 1 -2 3 -4 4 -2 -4 5 -4 5 3 -2 -2 4}
    bias: {shape: [3], data: 10 -16 10}
  out: *o1
  expect: {shape: [18,3,45,55], digest: "07e9b289fe43e1556ff470c13b427e8d632d267e9bd46b26dd5aa83d3794a945"}
- id: conv_transpose/layers/n21-g3-c3to3-in2x136-k3x3-s2x2-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [21,3,2,136], formula: *f14}
    w: {shape: [3,1,3,3], data: 4 4 3 4 -2 4 -2 3 -5 -2 4 4 1 -3 -5 2 -3 1 3 -3 2 5 5 -4 4 3 4}
  expect: {shape: [21,3,3,271], digest: f15d01d8f435c935a1b90ff57e6ecc81a1e21bb430996347d6537c3040ef9b81}
- id: conv_transpose/layers/n28-g3-c3to3-in70x3-k3x3-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [28,3,70,3], formula: *f14}
    w: {shape: [3,1,3,3], data: -1 3 -5 -4 4 4 4 -4 -5 1 -4 3 2 -1 -4 -5 -4 1 4 3 -3 -4 -2 -4 3 5 1}
    bias: {shape: [3], data: 4 -12 -16}
  expect: {shape: [28,3,139,5], digest: "92bf96ec497e9e19335dcc26e2b7af55a880f3cfdef9e6708a86b5e73ca61c6e"}
- id: conv_transpose/layers/g70-c70to70-in23x34-k3x3-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 70}
  inputs:
    x: {shape: [1,70,23,34], formula: *f14}
    w: {shape: [70,1,3,3], formula: *f16}
    bias: {shape: [70], formula: *f31}
  expect: {shape: [1,70,45,67], digest: "3f3fba3cd70a0fe31d53f68ae8fa1dfe8675f94ac5164c43b6a9d1e0575dfe7b"}
- id: conv_transpose/layers/g77-c77to77-in2x140-k3x3-s2x2-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 77}
  inputs:
    x: {shape: [1,77,2,140], formula: *f14}
    w: {shape: [77,1,3,3], formula: *f16}
  expect: {shape: [1,77,3,279], digest: e5567dcc83bd9ca8a3a8e8679763069bbafc26de843eed4654456e9779f23f13}
- id: conv_transpose/layers/g73-c73to73-in65x3-k3x3-s2x2-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 73}
  inputs:
    x: {shape: [1,73,65,3], formula: *f4}
    w: {shape: [73,1,3,3], formula: &f39 {seed: 2, low: -5, high: 5}}
  expect: {shape: [1,73,129,5], digest: d011efa8b29ee95df480046ff75989a3fb79e822c33f66dde93d8c885d51b2db}
- id: conv_transpose/layers/n23-g71-c71to71-in3x5-k5x5-p2x2
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 71}
  inputs:
    x: {shape: [23,71,3,5], formula: *f29}
    w: {shape: [71,1,5,5], formula: *f24}
  expect: {shape: [23,71,3,5], digest: "185787971b4685e07cff54863d68dee59f6c79d6131e5fe3cd86fd11d352363e"}
- id: conv_transpose/layers/n24-g3-c3to3-in23x34-k5x5-p2x2-bias
  clauses: *c4
  dtypes: [float32]
  attrs: &a7 {pads: [2,2,2,2], groups: 3}
  inputs:
    x: {shape: [24,3,23,34], formula: *f37}
    w: {shape: [3,1,5,5], formula: *f38}
    bias: {shape: [3], data: 16 -14 -26}
  expect: {shape: [24,3,23,34], digest: "3239098b12b17fbae1acf29f454529d57d809fa711c1671d4e85424f76c90c3b"}
- id: conv_transpose/layers/n27-g3-c3to3-in2x134-k5x5-p2x2
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [27,3,2,134], formula: *f30}
    w: {shape: [3,1,5,5], formula: *f29}
  expect: {shape: [27,3,2,134], digest: "3dce7302fcc89076ae6a310aabef7956d5a17211adb8ea8480bdf5366bab52bd"}
- id: conv_transpose/layers/n23-g3-c3to3-in76x3-k5x5-p2x2-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [23,3,76,3], formula: *f37}
    w: {shape: [3,1,5,5], formula: *f38}
    bias: {shape: [3], data: 26 -4 14}
  expect: {shape: [23,3,76,3], digest: "2c471d5bc6109a9bafb23f6aa9c91bebb523a4660ebe1513d233c22e5bed7c1c"}
- id: conv_transpose/layers/g76-c76to76-in23x25-k5x5-p2x2-bias
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 76}
  inputs:
    x: {shape: [1,76,23,25], formula: *f20}
    w: {shape: [76,1,5,5], formula: *f21}
    bias: {shape: [76], formula: *f22}
  out: *o1
  expect: {shape: [1,76,23,25], digest: "6513bb37ad4e04b58551ffa77e74cb683a3ae9eab520012f03d1c6328ab66e68"}
- id: conv_transpose/layers/g68-c68to68-in2x134-k5x5-p2x2
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 68}
  inputs:
    x: {shape: [1,68,2,134], formula: *f37}
    w: {shape: [68,1,5,5], formula: *f38}
  expect: {shape: [1,68,2,134], digest: "7e5c4ce15b7cf7951cb67f3c1ceae589e4cd073bb49abeb15424fe8f2d45f84a"}
- id: conv_transpose/layers/g75-c75to75-in70x3-k5x5-p2x2-bias
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 75}
  inputs:
    x: {shape: [1,75,70,3], formula: *f29}
    w: {shape: [75,1,5,5], formula: *f24}
    bias: {shape: [75], formula: *f17}
  expect: {shape: [1,75,70,3], digest: "64f5b5262750af7e7fba98029b6dffc58d0b24633bb5694bf726e484d0e21b23"}
- id: conv_transpose/layers/n27-c269to5-in3x5-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [27,269,3,5], formula: *f2}
    w: {shape: [269,5,1,1], formula: *f9}
  expect: {shape: [27,5,3,5], digest: "537273a0ced41ca43faee1a2c2fcd4ad64fd3865d975e6ca39ffc0b4e2469e6f"}
- id: conv_transpose/layers/n19-c3to259-in3x5-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [19,3,3,5], formula: *f4}
    w: {shape: [3,259,1,1], formula: *f39}
    bias: {shape: [259], formula: *f22}
  out: *o1
  expect: {shape: [19,259,3,5], digest: "25e6d2cca9524403ceabcd33e788337d1e5cd8c7dd7ca53eef3950bdabf810e9"}
- id: conv_transpose/layers/c262to258-in3x5-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,262,3,5], formula: *f32}
    w: {shape: [262,258,1,1], formula: *f1}
    bias: {shape: [258], formula: &f40 {seed: 4, low: -30, high: 30}}
  expect: {shape: [1,258,3,5], digest: b22d481952ca67f9a2f3201745e25f29c845d96b9f2930908047159e34751e2b}
- id: conv_transpose/layers/n21-c3to5-in23x32-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [21,3,23,32], formula: *f11}
    w: {shape: [3,5,1,1], data: 2 3 3 -4 -1 -3 3 -1 5 2 -2 5 2 -5 1}
    bias: {shape: [5], data: 10 2 -10 8 14}
  out: *o1
  expect: {shape: [21,5,23,32], digest: "3067c1f8b605cb3671170026c3494f5ecb439b83060572e32df2791bf67cbf04"}
- id: conv_transpose/layers/n17-c3to5-in2x141-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [17,3,2,141], formula: *f3}
    w: {shape: [3,5,1,1], data: -1 -2 2 1 -2 -3 1 5 2 1 1 -2 3 3 -1}
    bias: {shape: [5], data: -12 -26 26 12 10}
  expect: {shape: [17,5,2,141], digest: "57f23c26db544fa2c93071e1585ad6b5ac317bd255f7f9e5b2dca7a884a1946b"}
- id: conv_transpose/layers/n29-c3to5-in67x3-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [29,3,67,3], formula: *f39}
    w: {shape: [3,5,1,1], data: -3 2 1 -4 2 4 5 3 -4 4 2 5 -2 3 1}
    bias: {shape: [5], data: -8 24 -22 -24 12}
  expect: {shape: [29,5,67,3], digest: f6c4e2a35db66c340d0dbd1ce9bd9538ea9e8ff5c2bea2c2d046a9b3d6f2c2a4}
- id: conv_transpose/layers/c268to5-in23x25-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,268,23,25], formula: *f2}
    w: {shape: [268,5,1,1], formula: *f9}
    bias: {shape: [5], data: -12 14 8 -16 -4}
  out: *o1
  expect: {shape: [1,5,23,25], digest: "762ac4c4f15be8b65d9a4c245f2bbf1c154fbe99a807601b631d72059d8bbd32"}
- id: conv_transpose/layers/c258to5-in2x134-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,258,2,134], formula: *f8}
    w: {shape: [258,5,1,1], formula: *f32}
    bias: {shape: [5], data: 10 8 -12 16 -12}
  expect: {shape: [1,5,2,134], digest: "72a5edf11e9b0f9bbff78333df64037ac21a83c8bf458609f70c605635e4c23b"}
- id: conv_transpose/layers/c260to5-in66x3-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,260,66,3], formula: *f10}
    w: {shape: [260,5,1,1], formula: *f33}
    bias: {shape: [5], data: 26 -28 -30 -4 -10}
  expect: {shape: [1,5,66,3], digest: "75dec3b36f38241d4da89182b3f9dbf8dcceceaede53ec69e42c983a7fdff0d5"}
- id: conv_transpose/layers/c3to267-in23x27-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,23,27], formula: *f16}
    w: {shape: [3,267,1,1], formula: *f11}
  expect: {shape: [1,267,23,27], digest: ac00cc467e7549c7b6418319874bd7598bbe65d89de53570ed719d28f0ba0787}
- id: conv_transpose/layers/c3to258-in2x137-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,2,137], formula: *f3}
    w: {shape: [3,258,1,1], formula: *f4}
    bias: {shape: [258], formula: *f5}
  expect: {shape: [1,258,2,137], digest: "117f73946b154aee16810dfa8789871f9797e2a852822d35f5198c5184241e44"}
- id: conv_transpose/layers/c3to259-in73x3-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,73,3], formula: *f6}
    w: {shape: [3,259,1,1], formula: *f14}
    bias: {shape: [259], formula: *f15}
  expect: {shape: [1,259,73,3], digest: "2337480a31053fecc6b8d92014bb8cff2af9450c0426b79666fd5dccb1fef0bf"}
- id: conv_transpose/layers/g9-c9to9-in5x42-k3x4-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: &a8 {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,42], formula: *f16}
    w: {shape: [9,1,3,4], formula: *f11}
    bias: {shape: [9], data: 4 -18 -24 20 18 28 -26 26 28}
  out: *o1
  expect: {shape: [1,9,5,43], digest: "4ffbc74f2ecacd43bf5511ff90c8934e10044e4ac07a279f91dbde884ed7c565"}
- id: conv_transpose/layers/g9-c9to9-in5x85-k3x4-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: &a9 {strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,85], formula: &f41 {seed: 3, low: -5, high: 5}}
    w: {shape: [9,1,3,4], formula: *f6}
    bias: {shape: [9], data: -28 8 26 -22 20 -22 -18 -8 -16}
  expect: {shape: [1,9,9,170], digest: "85a256e5df234846aa6e93af5ada89b125fc878db41693ac2ab72da9413b9d2c"}
- id: conv_transpose/layers/g9-c9to9-in5x48-k4x3-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,48], formula: *f4}
    w: {shape: [9,1,4,3], formula: *f39}
    bias: {shape: [9], data: 22 -20 28 24 16 -18 -24 2 30}
  out: *o1
  expect: {shape: [1,9,6,48], digest: cba835fbd20956561bf1de8d62fa71efde587b28f2e5fa46c0ed20d9aa7ab7a5}
- id: conv_transpose/layers/g9-c9to9-in5x74-k4x3-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,74], formula: *f6}
    w: {shape: [9,1,4,3], formula: *f14}
    bias: {shape: [9], data: -2 -22 -26 -10 26 8 -30 20 6}
  expect: {shape: [1,9,10,147], digest: "88f1c582f6ff2eec139bf38e116509920c9e6c83578384e087de4e61a6cd26e5"}
- id: conv_transpose/layers/g9-c9to9-in5x39-k3x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,39], formula: *f41}
    w: {shape: [9,1,3,2], formula: *f6}
    bias: {shape: [9], data: -18 22 -6 -12 28 12 -4 -8 -22}
  out: *o1
  expect: {shape: [1,9,5,38], digest: "313fe1ecb6eb9e4064d68db71c1a2e6a8909ec134949235f590ef477815f3e5e"}
- id: conv_transpose/layers/g9-c9to9-in5x81-k3x2-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,81], formula: *f6}
    w: {shape: [9,1,3,2], formula: *f14}
    bias: {shape: [9], data: -8 18 12 24 -22 14 -28 18 22}
  expect: {shape: [1,9,9,160], digest: "9a8018e5208f0cb94856fe06d889f4c229423f30c7a75fd89c702d1f6de83d99"}
- id: conv_transpose/layers/g9-c9to9-in5x42-k2x3-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,42], formula: *f39}
    w: {shape: [9,1,2,3], formula: *f41}
  out: *o1
  expect: {shape: [1,9,4,42], digest: "277a2f2e13719860a12e1c3f1f2b082d898c5047df2a4493f008c9bd8e367dab"}
- id: conv_transpose/layers/g9-c9to9-in5x77-k2x3-s2x2-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,77], formula: *f39}
    w: {shape: [9,1,2,3], formula: *f41}
  expect: {shape: [1,9,8,153], digest: db5ee64d337a14a88d17bee6656ff58a497775ddf42bf07e373bf81b2e04e297}
- id: conv_transpose/layers/g9-c9to9-in5x41-k3x5-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,41], formula: *f3}
    w: {shape: [9,1,3,5], formula: *f4}
  out: *o1
  expect: {shape: [1,9,5,43], digest: c099d6077aefe664d09a7f8a92527d1040243ffa8766fa49fb346b7d5fb08839}
- id: conv_transpose/layers/g9-c9to9-in5x73-k3x5-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,73], formula: *f6}
    w: {shape: [9,1,3,5], formula: *f14}
    bias: {shape: [9], data: -2 -10 -10 -4 -24 22 6 28 16}
  out: *o1
  expect: {shape: [1,9,9,147], digest: cd4d2accc2814c1efe0bb2947ef8f5af8769e3636116ee4b78c3479b56ef5274}
- id: conv_transpose/layers/g9-c9to9-in5x38-k5x3-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,38], formula: *f3}
    w: {shape: [9,1,5,3], formula: *f4}
  expect: {shape: [1,9,7,38], digest: d4fb55b57156e88faa61377d8790ab640bd52b5ab465d6a9a4ae1b2f5ef187da}
- id: conv_transpose/layers/g9-c9to9-in5x77-k5x3-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,77], formula: *f16}
    w: {shape: [9,1,5,3], formula: *f11}
    bias: {shape: [9], data: 6 -20 -24 -18 10 20 -12 8 14}
  expect: {shape: [1,9,11,153], digest: d9d1f1a8d740eec374b801159186e7dc1496d21afd630dcbfe57293e932c07ff}
- id: conv_transpose/layers/g9-c9to9-in5x48-k3x1-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,48], formula: *f41}
    w: {shape: [9,1,3,1], data: 5 -1 2 -5 -3 5 -2 2 4 -5 -2 1 -3 2 4 1 2 -4 5 3 -2 -4 -2 5 2 4 -5}
  out: *o1
  expect: {shape: [1,9,5,46], digest: a4a0bf418ec7f934f2fd10072b83f6bd6f635eecf488df55cbb1cdcae91535fc}
- id: conv_transpose/layers/g9-c9to9-in5x82-k3x1-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,82], formula: *f14}
    w: {shape: [9,1,3,1], data: 5 -1 -4 2 1 -1 2 -4 -1 5 2 -2 -1 3 3 5 -5 2 3 4 2 -3 2 -2 2 -2 4}
    bias: {shape: [9], data: -4 12 18 -18 16 -18 2 -18 16}
  expect: {shape: [1,9,9,161], digest: eb53b458536b3d44fdd6a649879c37857c4fe974f5a118e8240e50b6726af6eb}
- id: conv_transpose/layers/g9-c9to9-in5x37-k1x3-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,37], formula: *f6}
    w: {shape: [9,1,1,3], data: 1 1 3 4 -5 4 1 -2 5 5 -4 4 4 5 -3 5 4 -5 -3 -2 3 -4 1 4 3 5 -4}
  out: *o1
  expect: {shape: [1,9,3,37], digest: "449fcdcd83a6d1b421707ec4f7c991d4a716396b2434e4a59c64fc3223bd49f8"}
- id: conv_transpose/layers/g9-c9to9-in5x76-k1x3-s2x2-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,76], formula: *f14}
    w: {shape: [9,1,1,3], data: 4 4 -3 5 5 2 -3 -4 1 4 3 3 2 5 -1 -2 2 -4 1 -5 -5 2 2 -3 2 -4 2}
  expect: {shape: [1,9,7,151], digest: "9cf5b6ce161c0c0f6c4b700725898f4f5801f673c6420752dc46583288d93cb4"}
- id: conv_transpose/layers/g9-c9to9-in5x44-k1x2-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,44], formula: &f42 {seed: 7, low: -9, high: 9}}
    w: {shape: [9,1,1,2], data: -3 -8 -2 -6 -3 -7 3 2 -8 2 -4 1 -2 -7 6 2 9 -5}
  expect: {shape: [1,9,3,43], digest: a3fbfe9b874d0a22798916817b6ea58fe4a85d054bebba46c67503836169ffcf}
- id: conv_transpose/layers/g9-c9to9-in5x75-k1x2-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,75], formula: &f43 {seed: 4, low: -9, high: 9}}
    w: {shape: [9,1,1,2], data: -6 1 -8 8 7 2 -3 2 9 2 -6 5 -5 -2 -3 1 -4 5}
    bias: {shape: [9], data: -16 -30 30 -28 20 -20 -10 26 26}
  out: *o1
  expect: {shape: [1,9,7,148], digest: "3890e000c989fa9859c194b47906979ef223b8a242a6861ed1416eaf6afb6620"}
- id: conv_transpose/layers/g9-c9to9-in5x46-k2x1-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,46], formula: &f44 {seed: 6, low: -9, high: 9}}
    w: {shape: [9,1,2,1], data: 2 4 8 2 3 -4 -5 -1 1 4 9 4 -3 -4 9 7 5 -1}
    bias: {shape: [9], data: 8 -6 -2 -4 -12 26 -16 6 -12}
  out: *o1
  expect: {shape: [1,9,4,44], digest: e983cbe225888096463fb1f2311d23b4483663e0ee370ccbb1797b11f15a1e65}
- id: conv_transpose/layers/g9-c9to9-in5x80-k2x1-s2x2-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,80], formula: &f45 {seed: 3, low: -9, high: 9}}
    w: {shape: [9,1,2,1], data: -6 -6 -6 3 7 -9 4 6 -4 -7 -2 -6 -8 3 3 -1 -4 -7}
  expect: {shape: [1,9,8,157], digest: "580524a0364698404df64e105be2afe36086d4a96574a0f6cbe89f313c5e6421"}
- id: conv_transpose/layers/g9-c9to9-in5x38-k5x4-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,38], formula: *f26}
    w: {shape: [9,1,5,4], formula: *f20}
  out: *o1
  expect: {shape: [1,9,7,39], digest: "22f8a4dddc4b4c50cb8a514ebea4df5ff0fe80548d09ac618759badf427aefb6"}
- id: conv_transpose/layers/g9-c9to9-in5x85-k5x4-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,85], formula: *f29}
    w: {shape: [9,1,5,4], formula: *f24}
    bias: {shape: [9], data: 10 2 26 -4 -20 -14 -14 -12 2}
  out: *o1
  expect: {shape: [1,9,11,170], digest: "06b0be4abab6d4dae9a88d1006e83dc369fd50030eec7fed0d95e2b8fce5815d"}
- id: conv_transpose/layers/g9-c9to9-in5x44-k4x5-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,44], formula: *f21}
    w: {shape: [9,1,4,5], formula: *f37}
    bias: {shape: [9], data: 16 16 -14 -28 18 16 6 -26 -30}
  expect: {shape: [1,9,6,46], digest: b950b512a1ba2f8b88655a3a295354311965a7b38b839e61798d514c840f7a19}
- id: conv_transpose/layers/g9-c9to9-in5x76-k4x5-s2x2-p1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,76], formula: *f30}
    w: {shape: [9,1,4,5], formula: *f29}
    bias: {shape: [9], data: -20 18 -28 22 -6 -26 30 -4 -2}
  expect: {shape: [1,9,10,153], digest: d80ed42f5642c6c1aa6772369f3d0a2b6f7a2b6438d11c6750280811b6bc3043}
- id: conv_transpose/layers/g9-c9to9-in5x41-k3x3-d1x2-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2], groups: 9}
  inputs:
    x: {shape: [1,9,5,41], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f14}
  expect: {shape: [1,9,5,43], digest: "781c4335635a00f4617c589028a18b1a21ac0036bbb63a4a1886d720815e7b8f"}
- id: conv_transpose/layers/g9-c9to9-in5x83-k3x3-s1x2-p0x2to1x1
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,2,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,83], formula: *f14}
    w: {shape: [9,1,3,3], formula: *f16}
  expect: {shape: [1,9,6,164], digest: c3bd8edaac90caa68a9627df843f10f4d809f62a39d6b01d5eef74c5ce65c73a}
- id: conv_transpose/layers/g9-c9to9-in5x73-k3x3-s1x2-p1x2to1x0
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,2,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,5,73], formula: *f14}
    w: {shape: [9,1,3,3], formula: *f16}
  out: *o1
  expect: {shape: [1,9,5,145], digest: b301fb7e4b48eaf102a22304dde5f30782721ef17030ce8cf7bd32e912cab1a6}
- id: conv_transpose/layers/g9-c9to9-in5x42-k3x3-p1x2to0x1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,2,0,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,42], formula: *f11}
    w: {shape: [9,1,3,3], formula: *f12}
  expect: {shape: [1,9,6,41], digest: "174d596114d11a1c14aa641003b28b3b785d2eb811d5662473e156542c98f292"}
- id: conv_transpose/layers/g9-c9to9-in5x45-k3x3-d2x1-p1x1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,45], formula: *f16}
    w: {shape: [9,1,3,3], formula: *f11}
  out: *o1
  expect: {shape: [1,9,7,45], digest: "5294d0f9d88dc2f02f98b68790704b474e078b53b1cb9ce1c06ddc22e43744c1"}
- id: conv_transpose/layers/g9-c9to9-in5x39-k3x3-s2x1-p0x2to1x1-bias
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [0,2,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,39], formula: *f16}
    w: {shape: [9,1,3,3], formula: *f11}
    bias: {shape: [9], data: -18 2 -10 -4 16 -18 20 -16 -28}
  out: *o1
  expect: {shape: [1,9,10,38], digest: "619e13cf5b0996d4de3ed7a143437eac74b8e157398ac50d8a54ceb26c750a3e"}
- id: conv_transpose/layers/g9-c9to9-in5x46-k3x3-s2x1-p2x1to1x0
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,1,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,5,46], formula: *f39}
    w: {shape: [9,1,3,3], formula: *f41}
  expect: {shape: [1,9,8,47], digest: "21771bf064e88ccb5159c24ed1a94ea39dbaf0a02d97c8eaccdde6550a9e5d1b"}
- id: conv_transpose/layers/g9-c9to9-in5x41-k3x3-p2x1to0x1
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,1,0,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,41], formula: *f3}
    w: {shape: [9,1,3,3], formula: *f4}
  expect: {shape: [1,9,5,41], digest: "6330c71fa6da954151d2323ce462a69e0edbed207ccbedd49553763748b2fbc0"}
- id: conv_transpose/layers/c3to9-in5x49-k3x4-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: *f29}
    w: {shape: [3,9,3,4], formula: *f24}
    bias: {shape: [9], data: 6 -30 -24 22 28 -30 8 -14 16}
  expect: {shape: [1,9,5,50], digest: "5b6c989d90d1824c62e1d3aac98a3e4906487feefd7df5a62341732adee4aad7"}
- id: conv_transpose/layers/c3to9-in5x81-k3x4-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,81], formula: *f29}
    w: {shape: [3,9,3,4], formula: *f24}
    bias: {shape: [9], data: -18 -8 -28 8 10 16 -16 -10 4}
  expect: {shape: [1,9,9,162], digest: d5a329b2c9c2d92a444a09708efc72c1f0a41dd12c2c4520f5103ea341e2ea7c}
- id: conv_transpose/layers/c3to9-in5x42-k4x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,42], formula: *f29}
    w: {shape: [3,9,4,3], formula: *f24}
  expect: {shape: [1,9,6,42], digest: d2e96e4b460f37cab4a3b1aae99686428af9d14802ac281679bbaa3f57618df3}
- id: conv_transpose/layers/c3to9-in5x83-k4x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,83], formula: *f21}
    w: {shape: [3,9,4,3], formula: *f37}
    bias: {shape: [9], data: -2 18 6 -16 10 -22 -16 20 -4}
  expect: {shape: [1,9,10,165], digest: "89514eb6d78df0b65600d16ba72ff9173534d1a510be9611393b0b1dee72e5da"}
- id: conv_transpose/layers/c3to9-in5x47-k3x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,47], formula: *f29}
    w: {shape: [3,9,3,2], formula: *f24}
    bias: {shape: [9], data: -10 -20 26 -24 -12 -26 22 24 2}
  expect: {shape: [1,9,5,46], digest: e8fa7e653f75211927a01a16784ca3ad4bc1f86db1638ad2c6a1785b68887306}
- id: conv_transpose/layers/c3to9-in5x82-k3x2-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,82], formula: *f20}
    w: {shape: [3,9,3,2], formula: *f21}
    bias: {shape: [9], data: 2 -12 -4 -16 24 28 -30 -26 12}
  out: *o1
  expect: {shape: [1,9,9,162], digest: ec950334e8e9ec420e5e2f7d2f0f53b179fff47fc0e39c127299c155fb67b8bb}
- id: conv_transpose/layers/c3to9-in5x49-k2x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: *f26}
    w: {shape: [3,9,2,3], formula: *f20}
    bias: {shape: [9], data: -16 6 26 16 8 24 30 22 -10}
  out: *o1
  expect: {shape: [1,9,4,49], digest: "5eab9ba2c7059969b359d4b7658961bf7178a5487eeddba2c451163719f8acbc"}
- id: conv_transpose/layers/c3to9-in5x79-k2x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,79], formula: *f38}
    w: {shape: [3,9,2,3], formula: *f30}
    bias: {shape: [9], data: -14 -8 24 8 10 20 -16 -4 2}
  expect: {shape: [1,9,8,157], digest: "5a368be8a7702d887c94f1c6c64f34480ae8264cfc78236cfd008b7783b7ddc6"}
- id: conv_transpose/layers/c3to9-in5x43-k3x5-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,43], formula: *f21}
    w: {shape: [3,9,3,5], formula: *f37}
  expect: {shape: [1,9,5,45], digest: "22655cd523ffac9e00203a353b420a688449d7f227073b0d2efee76b7d633284"}
- id: conv_transpose/layers/c3to9-in5x78-k3x5-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,78], formula: *f24}
    w: {shape: [3,9,3,5], formula: *f25}
    bias: {shape: [9], data: 24 -26 20 8 8 10 28 -22 -22}
  expect: {shape: [1,9,9,157], digest: "8ba6377329131430156ac6ae3efed4ddc15e2b552b50af7a657a2eb5704f3b4e"}
- id: conv_transpose/layers/c3to9-in5x46-k5x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,46], formula: *f21}
    w: {shape: [3,9,5,3], formula: *f37}
  out: *o1
  expect: {shape: [1,9,7,46], digest: "37563498db0f03188b020d50ff8e6dc25d5ebbedcf71a34d71498b24869b08b2"}
- id: conv_transpose/layers/c3to9-in5x79-k5x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,79], formula: *f26}
    w: {shape: [3,9,5,3], formula: *f20}
    bias: {shape: [9], data: 30 18 -30 14 16 12 8 16 -6}
  out: *o1
  expect: {shape: [1,9,11,157], digest: b686daf6d40aa9441001182bdfee10c5b520080f39ae3bf2637856b7b748f9ff}
- id: conv_transpose/layers/c3to9-in5x43-k3x1-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,43], formula: *f3}
    w: {shape: [3,9,3,1], formula: *f4}
    bias: {shape: [9], data: 12 12 -10 -12 14 4 30 16 -14}
  out: *o1
  expect: {shape: [1,9,5,41], digest: aa0ce3dd5e4ae99373313ef35e0c468e128960f271a4c31cbc9269a475e44f7c}
- id: conv_transpose/layers/c3to9-in5x77-k3x1-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,77], formula: *f41}
    w: {shape: [3,9,3,1], formula: *f6}
  expect: {shape: [1,9,9,151], digest: "60898d0f51b8ad3fcd50a8ccf568ad8b8dfc9722761f5a24962e7a14f344d6f8"}
- id: conv_transpose/layers/c3to9-in5x45-k1x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,45], formula: *f16}
    w: {shape: [3,9,1,3], formula: *f11}
    bias: {shape: [9], data: -18 -6 -8 -22 8 18 16 -28 -4}
  expect: {shape: [1,9,3,45], digest: f0a554ddaa8570e8ab5747e18d6898bd281db9f61a966e34475e1e972c54a598}
- id: conv_transpose/layers/c3to9-in5x80-k1x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,80], formula: *f16}
    w: {shape: [3,9,1,3], formula: *f11}
    bias: {shape: [9], data: -28 -20 12 -16 -10 -26 8 20 -22}
  expect: {shape: [1,9,7,159], digest: "311e013ebd620a3b2ff9fd3e60a18d4ffed58a25fda355290a86f88f08e00e1d"}
- id: conv_transpose/layers/c3to9-in5x48-k1x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,48], formula: *f11}
    w: {shape: [3,9,1,2], formula: *f12}
    bias: {shape: [9], data: -26 -24 -14 -12 -12 18 -14 8 -28}
  expect: {shape: [1,9,3,47], digest: "510daac8eb9f447e85e875fce0b951544cb6892de98cbb076c113b7f0566e14b"}
- id: conv_transpose/layers/c3to9-in5x79-k1x2-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,79], formula: *f11}
    w: {shape: [3,9,1,2], formula: *f12}
    bias: {shape: [9], data: -2 28 -18 -14 -16 18 24 -18 -14}
  expect: {shape: [1,9,7,156], digest: "76ca01afc6cdc59fb2333ebbf6c8d3d8eadbc383f68f6ed3ab42788c90650aad"}
- id: conv_transpose/layers/c3to9-in5x42-k2x1-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,42], formula: *f6}
    w: {shape: [3,9,2,1], formula: *f14}
    bias: {shape: [9], data: -8 26 -22 26 -14 -6 28 -16 30}
  expect: {shape: [1,9,4,40], digest: a03881b3e440d2a3974a02e7bcce8bd587bc542c41f0806f7ea66c066ab541a8}
- id: conv_transpose/layers/c3to9-in5x79-k2x1-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,79], formula: *f14}
    w: {shape: [3,9,2,1], formula: *f16}
  out: *o1
  expect: {shape: [1,9,8,155], digest: "85b72361458101b81da0ab5610c3aa0ba0078fd5e40bbb5ff8ce34d7da8c4ff3"}
- id: conv_transpose/layers/c3to9-in5x41-k5x4-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,41], formula: *f20}
    w: {shape: [3,9,5,4], formula: *f21}
  out: *o1
  expect: {shape: [1,9,7,42], digest: f535881e0f48fc74f75dac5e19a72420e37b40197084c32cfb1d96eb0635bf3c}
- id: conv_transpose/layers/c3to9-in5x85-k5x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,85], formula: *f21}
    w: {shape: [3,9,5,4], formula: *f37}
  out: *o1
  expect: {shape: [1,9,11,170], digest: "020d4545e58708c3f4bfb59dedd3e92eea4ead3143f198b93f5dff2c69db7934"}
- id: conv_transpose/layers/c3to9-in5x49-k4x5-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: *f24}
    w: {shape: [3,9,4,5], formula: *f25}
  expect: {shape: [1,9,6,51], digest: "61410dc03758ca7679d28b9745c4120cc7789277fed1271e7d30c67e1386ecb4"}
- id: conv_transpose/layers/c3to9-in5x81-k4x5-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,3,5,81], formula: *f26}
    w: {shape: [3,9,4,5], formula: *f20}
  out: *o1
  expect: {shape: [1,9,10,163], digest: bcabb249fefa17c022fd9fe4010a9901fa4617d422e1edb07458ebc5a1d24615}
- id: conv_transpose/layers/c3to9-in5x43-k3x3-d1x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    x: {shape: [1,3,5,43], formula: *f21}
    w: {shape: [3,9,3,3], formula: *f37}
  out: *o1
  expect: {shape: [1,9,5,45], digest: "672ddf26853d6b3da47649ebb7d6aaa79b1fe6c94bacc996ff4ed21bdbbff17e"}
- id: conv_transpose/layers/c3to9-in5x81-k3x3-s1x2-p0x2to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,3,5,81], formula: *f29}
    w: {shape: [3,9,3,3], formula: *f24}
  out: *o1
  expect: {shape: [1,9,6,160], digest: "3d15d1063f0c5a2f0a4707c0f3c7df20e3050cacf44fb0a262096d0b1d811d9a"}
- id: conv_transpose/layers/c3to9-in5x81-k3x3-s1x2-p1x2to1x0-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,2,1,0]}
  inputs:
    x: {shape: [1,3,5,81], formula: *f21}
    w: {shape: [3,9,3,3], formula: *f37}
    bias: {shape: [9], data: -22 -4 -28 -4 -22 -22 -18 28 -2}
  out: *o1
  expect: {shape: [1,9,5,161], digest: "85687fc3be37608f02cf1ae1e1d693c0a51f14de8922027c08e5577d79d96c75"}
- id: conv_transpose/layers/c3to9-in5x41-k3x3-p1x2to0x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,2,0,1]}
  inputs:
    x: {shape: [1,3,5,41], formula: *f21}
    w: {shape: [3,9,3,3], formula: *f37}
    bias: {shape: [9], data: 2 22 2 -8 -8 10 -8 -28 -24}
  expect: {shape: [1,9,6,40], digest: "0b453689e0a1d480092b202ba009441f0b4b7f55b5b3fc313942f25a48557fe2"}
- id: conv_transpose/layers/c3to9-in5x39-k3x3-d2x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,3,5,39], formula: *f26}
    w: {shape: [3,9,3,3], formula: *f20}
  expect: {shape: [1,9,7,39], digest: "0f8a4e4c210dd0c042d6d94b18e7fb6aaade08eb676ea338b0baedd517c9fe86"}
- id: conv_transpose/layers/c3to9-in5x45-k3x3-s2x1-p0x2to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,3,5,45], formula: *f21}
    w: {shape: [3,9,3,3], formula: *f37}
  expect: {shape: [1,9,10,44], digest: "0d658a59f4ba2045b02f1028d677f2fa7c56d96c8fd2922331cd76cd763d08be"}
- id: conv_transpose/layers/c3to9-in5x43-k3x3-s2x1-p2x1to1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,1,1,0]}
  inputs:
    x: {shape: [1,3,5,43], formula: *f20}
    w: {shape: [3,9,3,3], formula: *f21}
  expect: {shape: [1,9,8,44], digest: "6d0b2de870660bdbba3c26f0b82ffc0fcf03c951d6ea747248c273a9ddf119d0"}
- id: conv_transpose/layers/c3to9-in5x43-k3x3-p2x1to0x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [2,1,0,1]}
  inputs:
    x: {shape: [1,3,5,43], formula: *f26}
    w: {shape: [3,9,3,3], formula: *f20}
    bias: {shape: [9], data: -22 -22 4 20 28 -28 -4 20 2}
  expect: {shape: [1,9,5,43], digest: de959eb0e46338753c51a79fa24ec67a3e7ad2e2dc7c18bbcbc8d2176e174f25}
- id: conv_transpose/layers/c32to32-in2x80-k1x1-p1x1to0x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c5 [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: &a10 {pads: [1,1,0,2]}
  inputs:
    x: {shape: [1,32,2,80], formula: *f30, view: channels-last}
    w: {shape: [32,32,1,1], formula: &f46 {seed: 6, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [32], formula: *f24}
  out: &o2 {view: channels-last}
  expect: {shape: [1,32,1,77], digest: eb82ffd3d52b9dae47aaaaf8c0583ad06b171d6ad4fae5bb60025408d2f7f760}
- id: conv_transpose/layers/c64to64-in1x31-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: &c6 [conv_transpose.sum, memory.views]
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,64,1,31], formula: *f21, view: channels-last}
    w: {shape: [64,64,1,1], formula: *f37, view: channels-last}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [1,64,1,61], digest: ecb5e86039f2142ee4f94b3eadb24b1ee07144024fe3d4ef1621f629d044315d}
- id: conv_transpose/layers/c32to1-in3x1x47-k3x8x1-s2x2x2-p1x4x0to1x3x0-op1x0x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: &c7 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,4,0,1,3,0], output_padding: [1,0,0]}
  inputs:
    x: {shape: [1,32,3,1,47], formula: *f27, view: channels-last}
    w: {shape: [32,1,3,8,1], formula: *f28, view: channels-last}
    bias: &b1 {shape: [1], data: "26"}
  out: *o2
  expect: {shape: [1,1,6,1,93], digest: "09abcf0c05625d6af1582490611df34a98f784635d0312059c6f4cc844ac3e07"}
- id: conv_transpose/layers/n16-g16-c16to16-in1x21-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c8 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: &a11 {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,1,21], formula: *f24, view: channels-last}
    w: {shape: [16,1,1,1], formula: &f47 {seed: 8, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [16], formula: &f48 {seed: 9, low: -3, high: 3}}
  out: *o2
  expect: {shape: [16,16,1,41], digest: f7ae33b8a9fc9425896b1d2953361621aaf79cc05f698659a5c342474d407b50}
- id: conv_transpose/layers/c1to32-in1x143-k5x1-s2x2-p2x0-bias-w-channel-slice-x-transposed-y-channel-slice
  clauses: &c9 [conv_transpose.sum, conv_transpose.bias, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,0,2,0]}
  inputs:
    x: {shape: [1,1,1,143], formula: *f3, view: transposed}
    w: {shape: [1,32,5,1], formula: *f4, view: channel-slice}
    bias: {shape: [32], formula: *f5}
  out: &o4 {view: channel-slice}
  expect: {shape: [1,32,1,285], digest: "7a662b2ecf3d65f8a5b1e2c7f8b1eefb246e0e4c3b9b49566a20dc118b8d412a"}
- id: conv_transpose/layers/c32to1-in2x272-k1x9-s3x3-p0x4-op1x1-y-channel-slice
  clauses: &c10 [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [0,4,0,4], output_padding: [1,1]}
  inputs:
    x: {shape: [1,32,2,272], formula: *f1}
    w: {shape: [32,1,1,9], formula: *f2}
  out: *o4
  expect: {shape: [1,1,5,815], digest: "51166ed0cf089303c95600e6dc3df247b227beb1be282fd6278e8d3d4252b8a3"}
- id: conv_transpose/layers/g8-c8to8-in1x14x45-k1x1x1-s1x1x3-w-channels-last-y-channels-last
  clauses: &c11 [conv_transpose.sum, conv_transpose.groups, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [1,1,3], groups: 8}
  inputs:
    x: {shape: [1,8,1,14,45], formula: &f49 {seed: 0, low: -9, high: 9}}
    w: {shape: [8,1,1,1,1], data: -6 7 -1 -8 7 3 4 -1, view: channels-last}
  out: *o2
  expect: {shape: [1,8,1,14,133], digest: fe8c687ba791b6dd2725e9b43c56e2e491d950e5b1011809375324e420db1463}
- id: conv_transpose/layers/c1to1-in36x64-k1x1-s2x2-op1x0-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: &a12 {strides: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,1,36,64], formula: &f50 {seed: 5, low: -9, high: 9}, view: channels-last}
    w: {shape: [1,1,1,1], data: "8"}
  out: *o2
  expect: {shape: [1,1,72,127], digest: fa3db1fb249198344637a495ccd86727f33cb172292807639e5cd25e1e28f52a}
- id: conv_transpose/layers/c32to1-in38x23-k4x1-s2x2-p1x0to2x0-wide
  clauses: &c12 [conv_transpose.sum, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,0,2,0]}
  inputs:
    x: {shape: [1,32,38,23], formula: &f51 {seed: 0, low: -536870912, high: 536870912}}
    w: {shape: [32,1,4,1], formula: *f20}
  expect: {shape: [1,1,75,45], digest: "72fa231560a6882d6f342a6dc8c7f2a11630a8b91a4e3f58a7b8d328f1192e96"}
- id: conv_transpose/layers/n8-c32to32-in4x1-k4x3-s2x2-p1x1to1x0-op0x1-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,1,0], output_padding: [0,1]}
  inputs:
    x: {shape: [8,32,4,1], formula: *f35}
    w: {shape: [32,32,4,3], formula: *f27}
    bias: {shape: [32], formula: *f31}
  out: *o2
  expect: {shape: [8,32,8,3], digest: "43dc4e8465b2ce299cfb4af0ce7da003f69d134dbaeb9195ec3fa9604e8c18e1"}
- id: conv_transpose/layers/n8-c1to1-in8x72-k1x7-s2x2-p4x4to0x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [4,4,0,2]}
  inputs:
    x: {shape: [8,1,8,72], formula: *f3, view: channels-last}
    w: {shape: [1,1,1,7], data: 2 -4 5 2 -3 3 1, view: channels-last}
    bias: &b2 {shape: [1], data: "6"}
  out: *o2
  expect: {shape: [8,1,11,143], digest: "7e508944dc17d3929c9eeed40c26482f4e7c17836219d4a2538c4b86d187a65e"}
- id: conv_transpose/layers/n8-c1to1-in7x76-k1x1-s2x2-bias-w-transposed-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [8,1,7,76], formula: *f37}
    w: {shape: [1,1,1,1], formula: &f52 {seed: 4, low: -536870912, high: 536870912}, view: transposed}
    bias: {shape: [1], formula: *f30}
  out: &o5 {view: padded-rows}
  expect: {shape: [8,1,13,151], digest: fce2a716d9164f2c36a420d7941684ff1c37aa822f7de4fd63ebe49b91761296}
- id: conv_transpose/layers/c45to1-in1x3x64-k3x3x3-s3x3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: &a13 {strides: [3,3,3]}
  inputs:
    x: {shape: [1,45,1,3,64], formula: *f35, view: channels-last}
    w: {shape: [45,1,3,3,3], formula: *f27, view: channels-last}
    bias: &b3 {shape: [1], data: "22"}
  out: *o2
  expect: {shape: [1,1,3,9,192], digest: b4ff4de8c43c1dae78f4138f0c444a5cab32be0496a1034aac6dbe2753cb2b7c}
- id: conv_transpose/layers/n3-c64to32-in1x21-k1x1-s3x3-op1x1-bias-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a14 {strides: [3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [3,64,1,21], formula: *f29, view: stepped}
    w: {shape: [64,32,1,1], formula: *f24}
    bias: {shape: [32], formula: *f17}
  expect: {shape: [3,32,2,62], digest: d89cf39cc06488d8be3c27ad6fb3dc129b7a4ce8d06ec7ed4c7ec01bb482c428}
- id: conv_transpose/layers/g16-c16to16-in16x16-k3x3-x-channel-slice-y-channels-last-wide
  clauses: &c13 [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: &a15 {groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: *f37, view: channel-slice}
    w: {shape: [16,1,3,3], formula: *f52}
  out: *o2
  expect: {shape: [1,16,18,18], digest: "64306848f5bc3c462e3e8156c73a04022aa8c18e9fdac19613ea0310968b2927"}
- id: conv_transpose/layers/g2-c2to2-in5x111-k3x3-s3x3-p0x0to1x1-op0x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: &c14 [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,1,1], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [1,2,5,111], formula: &f53 {seed: 0, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f20, view: channels-last}
  out: &o6 {view: channel-slice, fill: finite}
  expect: {shape: [1,2,14,333], digest: "65aa19d6f0bc6749537af1abfaec822c0805c1d9ef95e317dfe2b9b38abddccc"}
- id: conv_transpose/layers/c44to32-in5x32-k1x1-s2x2-op1x1-bias-x-channels-last-wide
  clauses: &c15 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: &a16 {strides: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,44,5,32], formula: *f24, view: channels-last}
    w: {shape: [44,32,1,1], formula: &f54 {seed: 8, low: -536870912, high: 536870912}}
    bias: {shape: [32], formula: *f48}
  expect: {shape: [1,32,10,64], digest: c08f1e5eb11b65b8794b326b115688dd774a9e1beaa110135e85a66c49108229}
- id: conv_transpose/layers/c32to1-in12x64-k1x4-s3x3-d3x3-p0x4-op0x1-bias-w-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,4,0,4], dilations: [3,3], output_padding: [0,1]}
  inputs:
    x: {shape: [1,32,12,64], formula: *f7}
    w: {shape: [32,1,1,4], formula: *f8, view: channel-slice}
    bias: &b4 {shape: [1], data: "18"}
  out: *o2
  expect: {shape: [1,1,34,192], digest: b9f84f6f6344ddeff148e4daf994e507d3a27ef4dfdded2bf97955c23994a911}
- id: conv_transpose/layers/n9-c32to4-in5x5-k4x4-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c16 [conv_transpose.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: &a17 {dilations: [2,2]}
  inputs:
    x: {shape: [9,32,5,5], formula: *f37, view: channels-last}
    w: {shape: [32,4,4,4], formula: &f55 {seed: 4, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [9,4,11,11], digest: "7c50f6c0a3010c8f363fc069634096508ae15f5b0f50f407c46fb7da47efdc2d"}
- id: conv_transpose/layers/n8-c41to45-in2x1-k1x5-p1x1to0x2-w-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [8,41,2,1], formula: &f56 {seed: 2, low: -8192, high: 8192}}
    w: {shape: [41,45,1,5], formula: *f37, view: channels-last}
  out: *o3
  expect: {shape: [8,45,1,2], digest: "5429cd8cb4ceacdd13769032047ace87ef136cd7a015aaa7fd199ada9b509d84"}
- id: conv_transpose/layers/n8-c1to1-in41x20-k1x6-s2x2-p0x2to0x3-op1x0-w-channels-last-x-channel-slice
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,2,0,3], output_padding: [1,0]}
  inputs:
    x: {shape: [8,1,41,20], formula: *f6, view: channel-slice}
    w: {shape: [1,1,1,6], data: -2 4 -4 -4 2 2, view: channels-last}
  expect: {shape: [8,1,82,39], digest: "0a8b4140d6987ab7b6cf0efd96e158ff27bf88061bc64c16259dd5ed5b5bf591"}
- id: conv_transpose/layers/n8-c1to8-in6x23-k1x9-d6x6-p4x1to1x1-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [4,1,1,1], dilations: [6,6]}
  inputs:
    x: {shape: [8,1,6,23], formula: *f30}
    w: {shape: [1,8,1,9], formula: &f57 {seed: 6, low: -536870912, high: 536870912}}
    bias: {shape: [8], formula: *f24}
  out: *o2
  expect: {shape: [8,8,1,69], digest: a1994f0ed4c01a37f8cd0dcb32c2f6fc05b3a9aeeb2b0555f8d6fb882be7b636}
- id: conv_transpose/layers/c32to64-in64-k3-s2-d2-p8to1-op1-x-channel-slice-wide
  clauses: &c17 [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2], pads: [8,1], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1,32,64], formula: *f37, view: channel-slice}
    w: {shape: [32,64,3], formula: *f55}
  expect: {shape: [1,64,123], digest: "7ad6d6183785626af9676405b1d4a37a425dc0613d2cd0c2cf05a171a23fba46"}
- id: conv_transpose/layers/n8-c32to32-in23-k3-s2-d3-p3-w-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [3,3], dilations: [3]}
  inputs:
    x: {shape: [8,32,23], formula: *f38}
    w: {shape: [32,32,3], formula: *f30, view: padded-rows}
  out: *o1
  expect: {shape: [8,32,45], digest: "9aa3f85d83c56268024aa33f558aa7d8bdd8a686610d7ae557deb30020771d06"}
- id: conv_transpose/layers/n8-c32to1-in1x1x45-k3x3x3-s3x3x3-p1x1x1-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [8,32,1,1,45], formula: *f35}
    w: {shape: [32,1,3,3,3], formula: *f27}
  out: *o4
  expect: {shape: [8,1,1,1,133], digest: "2116e9c6a09b9ff5c27d803400cfc7bd09c163bcfc5f8bc0de63b775e0c6c507"}
- id: conv_transpose/layers/g2-c128to64-in1x43-k2x2-s2x2-op1x1-bias-y-channel-slice-wide
  clauses: &c18 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: &a18 {strides: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,128,1,43], formula: *f37}
    w: {shape: [128,32,2,2], formula: *f55}
    bias: {shape: [64], formula: *f30}
  out: *o4
  expect: {shape: [1,64,3,87], digest: "57e2c3d9ed9366394d98d8b222023dc122992efa0f830306de7391480c12170b"}
- id: conv_transpose/layers/g16-c16to16-in35x4-k1x9-s2x2-d2x4-p0x16-bias-w-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,16,0,16], dilations: [2,4], groups: 16}
  inputs:
    x: {shape: [1,16,35,4], formula: *f53}
    w: {shape: [16,1,1,9], formula: *f20, view: channel-slice}
    bias: {shape: [16], formula: *f21}
  out: *o5
  expect: {shape: [1,16,69,7], digest: "53c62cabecaf84d6f6a27a08dd748d40cdb7a496976fa0033835871f796819a8"}
- id: conv_transpose/layers/g3-c99to9-in143-k1-s2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: &c19 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [2], groups: 3}
  inputs:
    x: {shape: [1,99,143], formula: *f26, view: channels-last}
    w: {shape: [99,3,1], formula: *f20, view: channels-last}
    bias: {shape: [9], data: 30 -28 -12 -24 -4 -2 -8 22 26}
  out: *o2
  expect: {shape: [1,9,285], digest: "08449470dc0503466ecf3fe225ae8a5146ee5b2a10f0153368b6f68452b36192"}
- id: conv_transpose/layers/c32to64-in1x64-k4x1-p3x2to0x3-bias-w-padded-rows
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [3,2,0,3]}
  inputs:
    x: {shape: [1,32,1,64], formula: *f1}
    w: {shape: [32,64,4,1], formula: *f2, view: padded-rows}
    bias: {shape: [64], formula: &f58 {seed: 5, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,64,1,59], digest: "1679991f4a403ec7645095448c02271aa79458c036ead2db37f8fba12e802dca"}
- id: conv_transpose/layers/c37to48-in23x1-k1x5-s3x1-p1x2to2x1-op2x0-bias-w-channels-last-x-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [1,2,2,1], output_padding: [2,0]}
  inputs:
    x: {shape: [1,37,23,1], formula: *f55, view: channels-last}
    w: {shape: [37,48,1,5], formula: *f30, view: channels-last}
    bias: {shape: [48], formula: *f29}
  expect: {shape: [1,48,66,2], digest: b463b149102383f9caf2844c94e3483393aac11c453f1e56d260d28031c7095f}
- id: conv_transpose/layers/g48-c48to48-in77-k7-p4to0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {pads: [4,0], groups: 48}
  inputs:
    x: {shape: [1,48,77], formula: *f14, view: channels-last}
    w: {shape: [48,1,7], formula: *f16, view: channels-last}
  out: *o2
  expect: {shape: [1,48,79], digest: "76ca1263154cca47aee33cf5f415ea1b8d2c05d6cb27a1f85a1538a05b426fd6"}
- id: conv_transpose/layers/c32to64-in67x2-k1x1-s2x2-op1x0-w-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [1,32,67,2], formula: *f38}
    w: {shape: [32,64,1,1], formula: *f30, view: channels-last}
  out: *o1
  expect: {shape: [1,64,134,3], digest: "8798c66aaa91179dcd10a509cf25d9b817bc42e1ef237b2e0f6895d8d4cf7145"}
- id: conv_transpose/layers/g2-c2to2-in25x25-k3x3-s3x3-op2x2-bias-x-transposed-y-channels-last
  clauses: &c20 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  dtypes: [float16]
  attrs: &a19 {strides: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [1,2,25,25], formula: *f39, view: transposed}
    w: {shape: [2,1,3,3], data: 5 1 -5 2 -3 -1 -3 4 1 -2 1 3 2 -3 1 3 3 -2}
    bias: {shape: [2], data: -22 18}
  out: *o2
  expect: {shape: [1,2,77,77], digest: "1627e0533394e3337b0e36fddf50145c2df7ef69927d0a2773695fded6b29092"}
- id: conv_transpose/layers/c32to1-in25x21-k3x3-s3x3-w-padded-rows-x-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: &a20 {strides: [3,3]}
  inputs:
    x: {shape: [1,32,25,21], formula: *f24, view: channels-last}
    w: {shape: [32,1,3,3], formula: *f47, view: padded-rows}
  expect: {shape: [1,1,75,63], digest: e47ef5a77b1819c99958869a4ad0451c33690f7208808be7d65ae99a4f8815cd}
- id: conv_transpose/layers/c47to1-in3x47-k4x4-s4x4-op1x1-w-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [4,4], output_padding: [1,1]}
  inputs:
    x: {shape: [1,47,3,47], formula: &f59 {seed: 4, low: -1, high: 1}}
    w: {shape: [47,1,4,4], formula: *f35, view: channels-last}
  expect: {shape: [1,1,13,189], digest: cd4f8aa3b6bd2e856948988aaa641578c1c3ed7f06a83c4ede8da933a273619f}
- id: conv_transpose/layers/n2-c32to31-in140-k3-d2-p2-op1-bias-x-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a21 {pads: [2,2], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [2,32,140], formula: *f46, view: channels-last}
    w: {shape: [32,31,3], formula: *f24}
    bias: {shape: [31], formula: *f25}
  expect: {shape: [2,31,141], digest: a925b20743f80eb3d5d46d495f6f54603fb7b469a89c46d7ab62a77a6c5a8e34}
- id: conv_transpose/layers/n16-c64to32-in1-k7-p2to1-bias-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [2,1]}
  inputs:
    x: {shape: [16,64,1], formula: *f20, view: stepped}
    w: {shape: [64,32,7], formula: *f56}
    bias: {shape: [32], formula: *f37}
  out: *o2
  expect: {shape: [16,32,4], digest: "7cad9702aa3882f49af8024bacd79768aaa2957cd69bb2195bb68f70546b1cd2"}
- id: conv_transpose/layers/g33-c33to33-in4x4-k5x5-bias-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c19
  dtypes: [bfloat16]
  attrs: &a22 {groups: 33}
  inputs:
    x: {shape: [1,33,4,4], formula: *f20, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f21, view: padded-rows}
    bias: {shape: [33], formula: *f22}
  out: *o3
  expect: {shape: [1,33,8,8], digest: "0854750d238e6d6da42687d4e7ed26c2ee60c866f6296077fdb2d99fe9508065"}
- id: conv_transpose/layers/n8-g16-c16to16-in1x32-k1x1-s2x2-op0x1
  clauses: &c21 [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  dtypes: [float16]
  attrs: &a23 {strides: [2,2], groups: 16, output_padding: [0,1]}
  inputs:
    x: {shape: [8,16,1,32], formula: *f42}
    w: {shape: [16,1,1,1], data: -7 -6 -9 -1 3 -4 -7 5 2 -3 -4 -5 1 4 -1 -8}
  expect: {shape: [8,16,1,64], digest: bba6bcdaa1067450f0a58283eedae9118345af680b94bb28722b890da73f2f17}
- id: conv_transpose/layers/n17-c79to64-in4-k1-s4-y-padded-rows-wide
  clauses: *c16
  dtypes: [float64]
  attrs: &a24 {strides: [4]}
  inputs:
    x: {shape: [17,79,4], formula: *f24}
    w: {shape: [79,64,1], formula: *f54}
  out: *o5
  expect: {shape: [17,64,13], digest: e09bcd4790dbdc7e3f15069b2a929f0fb2cbcf586a5cc53b6612bbf865128359}
- id: conv_transpose/layers/n8-c3to4-in8x8-k3x3-s2x2-bias-x-channels-last-y-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [8,3,8,8], formula: *f20, view: channels-last}
    w: {shape: [3,4,3,3], formula: *f21}
    bias: {shape: [4], data: 8 -24 -14 -12}
  out: &o7 {view: transposed}
  expect: {shape: [8,4,17,17], digest: "5bfb2275ec93ed993a125ff5aa7f9ddb727d356061042ddf62d7cda69c2297d4"}
- id: conv_transpose/layers/n16-c31to32-in1x1-k3x3-p1x1-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [16,31,1,1], formula: *f10, view: channel-slice}
    w: {shape: [31,32,3,3], formula: *f33}
  out: *o3
  expect: {shape: [16,32,1,1], digest: ed114685a733e80e5f169fb73c766a87df902887b628595b5a71ec9d8689517d}
- id: conv_transpose/layers/n8-c1to1-in16x16-k5x5-w-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [8,1,16,16], formula: *f38}
    w:
      shape: [1,1,5,5]
      data: |
        -1 3 -1 -2 -2 2 3 -3 -2 -2 -3 2 -3 -1 3 -3 -2 -2 2 2 -1 -2 3 3 -1
      view: channels-last
  out: *o1
  expect: {shape: [8,1,20,20], digest: "6f312d966613b0b39a1cbfecad9ec06ffd47768fe6d0655d4c80143da76b1dfd"}
- id: conv_transpose/layers/c3to4-in25x31-k3x3-s3x2-p2x5to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [2,5,1,1]}
  inputs:
    x: {shape: [1,3,25,31], formula: *f37, view: channels-last}
    w: {shape: [3,4,3,3], formula: *f52, view: channels-last}
    bias: {shape: [4], formula: *f30}
  out: *o2
  expect: {shape: [1,4,72,57], digest: "0d268a6005abb96566f29fe2f49b222bf697906c9042bbf07f99c26182a9ef68"}
- id: conv_transpose/layers/n8-c64to29-in1x16-k1x1-s4x4-bias-y-transposed
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a25 {strides: [4,4]}
  inputs:
    x: {shape: [8,64,1,16], formula: *f24}
    w: {shape: [64,29,1,1], formula: *f25}
    bias: {shape: [29], formula: *f13}
  out: *o7
  expect: {shape: [8,29,1,61], digest: "37d0da59e1b34be71faac9e9d480e37f92753fb8b19a565c1a2663d1d44e4533"}
- id: conv_transpose/layers/g16-c16to48-in1x141-k1x1-s2x2-bias-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,16,1,141], formula: *f56, view: channel-slice}
    w: {shape: [16,3,1,1], formula: *f37}
    bias: {shape: [48], formula: *f38}
  out: *o1
  expect: {shape: [1,48,1,281], digest: "4b44163bb7d8cd99384c0bb420ffe02c78e78612f8513f6a1de8cef63c06e461"}
- id: conv_transpose/layers/c32to4-in17x31-k3x3-s2x2-op0x1-w-channels-last-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: &a26 {strides: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,32,17,31], formula: *f1}
    w: {shape: [32,4,3,3], formula: *f2, view: channels-last}
  out: *o2
  expect: {shape: [1,4,35,64], digest: "32ff7042b107edb0871873e67ba84c8abba336f3a6f6afc6a75ea6b789a074a6"}
- id: conv_transpose/layers/c64to48-in31-k5-s3-bias-wide
  clauses: &c22 [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  dtypes: [float64]
  attrs: &a27 {strides: [3]}
  inputs:
    x: {shape: [1,64,31], formula: *f57}
    w: {shape: [64,48,5], formula: *f24}
    bias: {shape: [48], formula: *f25}
  expect: {shape: [1,48,95], digest: "4ff14aee24dfd116b3cb9b17756ddc1351547295d1ab8cc77db9c0d652d218b0"}
- id: conv_transpose/layers/n3-c69to8-in32-k5-s2-p2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [3,69,32], formula: *f32, view: channels-last}
    w: {shape: [69,8,5], formula: *f1, view: channels-last}
    bias: {shape: [8], data: -26 -18 -18 2 -2 16 -24 -4}
  out: *o3
  expect: {shape: [3,8,63], digest: fa05c325dafce46ef033f86ae640da8271a10d18af97879d123b6221ed52d468}
- id: conv_transpose/layers/n8-g2-c2to16-in1x31-k1x1-s3x2-op1x0-w-stepped
  clauses: &c23 [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  dtypes: [float16]
  attrs: &a28 {strides: [3,2], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [8,2,1,31], formula: *f43}
    w: {shape: [2,8,1,1], data: -2 -1 8 8 -4 7 -8 -3 1 2 7 8 -8 -9 -8 9, view: stepped}
  out: *o1
  expect: {shape: [8,16,2,61], digest: "15e8503dfa48b009731929c09b7512da55b18c77b64d949ee34a147a79a82280"}
- id: conv_transpose/layers/g16-c16to16-in17x8-k4x4-s4x4-op3x0-bias
  clauses: &c24 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [bfloat16]
  attrs: {strides: [4,4], groups: 16, output_padding: [3,0]}
  inputs:
    x: {shape: [1,16,17,8], formula: *f11}
    w: {shape: [16,1,4,4], formula: *f12}
    bias: {shape: [16], formula: *f13}
  out: *o1
  expect: {shape: [1,16,71,32], digest: bcc131fd3754f5173ebf7e2cf755e36a33758fb2b2302b3df6091532838ca38c}
- id: conv_transpose/layers/n8-g2-c2to2-in3x48-k3x3-s3x3-p0x0to0x1-op1x0-bias-w-transposed-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,0,0,1], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [8,2,3,48], formula: *f30}
    w: {shape: [2,1,3,3], formula: *f57, view: transposed}
    bias: {shape: [2], formula: *f24}
  expect: {shape: [8,2,10,143], digest: "683301c001fc17575ab9f0181d29e82e5c5e4a39aded981f827ad7961bfc87b1"}
- id: conv_transpose/layers/n8-g16-c16to16-in1x45-k3x3-p0x0to2x1-bias-x-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [0,0,2,1], groups: 16}
  inputs:
    x: {shape: [8,16,1,45], formula: *f24, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f54}
    bias: {shape: [16], formula: *f48}
  out: *o4
  expect: {shape: [8,16,1,46], digest: "7ab477073f476b66e97e195bdca1f0066d2fb547de0eb2043564808f820cfbcd"}
- id: conv_transpose/layers/g2-c2to2-in10x80-k3x3-d2x2-p0x5to2x2-bias-w-channels-last-x-stepped-y-padded-rows
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [0,5,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,10,80], formula: *f16, view: stepped}
    w: {shape: [2,1,3,3], data: 1 -1 5 -2 4 -4 -5 -4 5 3 -3 3 -2 -5 -1 -3 1 -4, view: channels-last}
    bias: {shape: [2], data: 4 26}
  out: *o5
  expect: {shape: [1,2,12,77], digest: "828675c9ee9bb0673bb0553cab9eedc48fcdb9b47e79d96a6999579f402a4145"}
- id: conv_transpose/layers/n3-g2-c2to2-in17x8-k1x6-s4x4-d2x2-p0x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,5,0,5], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,2,17,8], formula: *f37, view: channels-last}
    w: {shape: [2,1,1,6], formula: *f55, view: channels-last}
  out: *o2
  expect: {shape: [3,2,65,29], digest: "3063b884edbe75b044f9be4144d04f3a78e49cda90e7b27843be5af3cea3c0c7"}
- id: conv_transpose/layers/n3-c44to1-in1x47-k5x5-s2x2-p2x2-bias-x-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: &a29 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [3,44,1,47], formula: *f19, view: channel-slice}
    w: {shape: [44,1,5,5], formula: *f23}
    bias: {shape: [1], data: "-18"}
  expect: {shape: [3,1,1,93], digest: "8a9b8599148276a4f2dcbd9c1002e33c60bb2c08e4570fa67a8db77edacbb1dc"}
- id: conv_transpose/layers/n3-g2-c2to2-in8x76-k1x4-p0x1-bias-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: &a30 {pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [3,2,8,76], formula: &f60 {seed: 2, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2,1,1,4], formula: *f37, view: channels-last}
    bias: {shape: [2], formula: *f38}
  expect: {shape: [3,2,8,77], digest: e9d223d16ff9655db7305b955f8d090f36713afa2dcfe98bc9546f38963d0a58}
- id: conv_transpose/layers/g2-c42to40-in4x64-k2x2-p3x1to1x3-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {pads: [3,1,1,3], groups: 2}
  inputs:
    x: {shape: [1,42,4,64], formula: *f20, view: channels-last}
    w: {shape: [42,20,2,2], formula: *f21}
  out: *o2
  expect: {shape: [1,40,1,61], digest: af61d2ccacdffb4c911cf905cda722e3322bdf6ea9cfa4ee041485c24cfed105}
- id: conv_transpose/layers/n16-c64to77-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  inputs:
    x: {shape: [16,64,1,1], formula: *f30, view: channels-last}
    w: {shape: [64,77,1,1], formula: *f57, view: channels-last}
  out: *o3
  expect: {shape: [16,77,1,1], digest: "8b184d8e88941c253858c7cfc2d86ee2464c6516410526f68a95dd3c60d3dbd0"}
- id: conv_transpose/layers/g16-c16to16-in28x28-k1x1-bias-w-padded-rows-y-transposed
  clauses: *c19
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [1,16,28,28], formula: *f50}
    w: {shape: [16,1,1,1], data: -4 6 1 1 -8 -4 -4 -8 -9 -2 -7 -6 -6 8 9 -6, view: padded-rows}
    bias: {shape: [16], formula: *f31}
  out: *o7
  expect: {shape: [1,16,28,28], digest: "821e81ac9faec9227c4b0981dd1d06924da6e8ba6abc2641f9ef4d99f0c59775"}
- id: conv_transpose/layers/c3to64-in1x44-k4x4-s4x4-p2x2to1x1-op0x3-x-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [2,2,1,1], output_padding: [0,3]}
  inputs:
    x: {shape: [1,3,1,44], formula: *f29, view: channels-last}
    w: {shape: [3,64,4,4], formula: *f24}
  expect: {shape: [1,64,1,176], digest: aac76e1205ea91941daf6556b1f6675afea516d459bb63a2d396a80c6d3a126d}
- id: conv_transpose/layers/c16to32-in14x47-k1x1-p1x8-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,8,1,8]}
  inputs:
    x: {shape: [1,16,14,47], formula: *f6, view: channel-slice}
    w: {shape: [16,32,1,1], formula: *f14}
  expect: {shape: [1,32,12,31], digest: b795340f025adf71cbc25aedb9aabdb0344ff305555374ecd987036b7f928a32}
- id: conv_transpose/layers/c32to64-in134-k1-s2-op1-bias-y-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a31 {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1,32,134], formula: *f53}
    w: {shape: [32,64,1], formula: *f20}
    bias: {shape: [64], formula: *f21}
  out: *o2
  expect: {shape: [1,64,268], digest: c7841a5e76fd6b7717faf2645aa378084e520698609dff4253c0607deb157671}
- id: conv_transpose/layers/n3-c1to64-in4x45-k1x5-p1x1to2x2-x-stepped-y-channel-slice-wide
  clauses: *c16
  dtypes: [float32]
  attrs: &a32 {pads: [1,1,2,2]}
  inputs:
    x: {shape: [3,1,4,45], formula: *f53, view: stepped}
    w: {shape: [1,64,1,5], formula: *f20}
  out: *o4
  expect: {shape: [3,64,1,46], digest: "9ffef10d625983d027161c97744c66b4d33b3fe273ac4a21ab58d150049b1f3e"}
- id: conv_transpose/layers/g2-c26to128-in32-k4-s2-d4-p6-bias-wide
  clauses: &c25 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2], pads: [6,6], dilations: [4], groups: 2}
  inputs:
    x: {shape: [1,26,32], formula: *f60}
    w: {shape: [26,64,4], formula: *f37}
    bias: {shape: [128], formula: *f38}
  expect: {shape: [1,128,63], digest: "3d2bc463733b62884e5a00869256360fc07f22f46f6b3b52bcad733a2aef8742"}
- id: conv_transpose/layers/c47to29-in12x12-k1x1-s2x2-bias-w-stepped-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,47,12,12], formula: *f37}
    w: {shape: [47,29,1,1], formula: *f38, view: stepped}
    bias: {shape: [29], formula: *f58}
  out: *o2
  expect: {shape: [1,29,23,23], digest: fa3d1394ad97dc2b96526707086c834220af0399e3f887a35d7fb6b4f897543d}
- id: conv_transpose/layers/n8-c4to32-in1x1x1-k5x5x5-d2x2x2-p4x4x4-op1x1x1-x-channel-slice
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {pads: [4,4,4,4,4,4], dilations: [2,2,2], output_padding: [1,1,1]}
  inputs:
    x:
      shape: [8,4,1,1,1]
      data: |
        -1 -1 1 -1 1 -1 -1 1 -1 -1 -1 -1 -1 1 1 -1 1 -1 1 1 1 1 -1 -1 1 1 1 -1 -1 -1 -1 1
      view: channel-slice
    w: {shape: [4,32,5,5,5], formula: *f23}
  expect: {shape: [8,32,2,2,2], digest: "0fba7f8560519703aa2e41c23d8c3f196b7d1df1309aa0c5d6f56e50e551b3fa"}
- id: conv_transpose/layers/n8-c48to64-in1x16-k1x1-s3x2-op0x1-w-stepped-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [3,2], output_padding: [0,1]}
  inputs:
    x: {shape: [8,48,1,16], formula: *f46}
    w: {shape: [48,64,1,1], formula: *f24, view: stepped}
  expect: {shape: [8,64,1,32], digest: "053eb4330bd5de0642f49e3d0101f50bab0e9900a1857911b2442cde42116ff2"}
- id: conv_transpose/layers/n3-g5-c160to105-in1x21-k1x1-s2x2-bias-w-channels-last-y-padded-rows
  clauses: *c19
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 5}
  inputs:
    x: {shape: [3,160,1,21], formula: *f29}
    w: {shape: [160,21,1,1], formula: *f24, view: channels-last}
    bias: {shape: [105], formula: *f17}
  out: *o5
  expect: {shape: [3,105,1,41], digest: d890de5dc5721450fce1e72054114a3a25e471eeb483d23f7f5771f82013720b}
- id: conv_transpose/layers/g8-c8to24-in1x142-k5x2-d3x3-p6x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: {pads: [6,1,6,1], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,8,1,142], formula: *f4, view: channels-last}
    w: {shape: [8,3,5,2], formula: *f39, view: channels-last}
    bias: {shape: [24], formula: *f22}
  out: *o2
  expect: {shape: [1,24,1,143], digest: "71408d11b6052415db01f23b364603c011d70104244eb283bb2b87b4748b826b"}
- id: conv_transpose/layers/n16-g9-c9to18-in1x1x16-k1x1x1-s2x2x2-op0x0x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [2,2,2], groups: 9, output_padding: [0,0,1]}
  inputs:
    x: {shape: [16,9,1,1,16], formula: *f30}
    w: {shape: [9,2,1,1,1], formula: *f46, view: channels-last}
    bias: {shape: [18], formula: *f24}
  out: *o2
  expect: {shape: [16,18,1,1,32], digest: "8afe9666337755c0f847c0283b0811a1632774209280c6332516e48ca108db71"}
- id: conv_transpose/layers/n8-c1to1-in35x31-k1x5-d2x2-p0x5to1x1-w-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,5,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,35,31], formula: *f11}
    w: {shape: [1,1,1,5], data: 5 2 -3 -1 5, view: channel-slice}
  out: *o2
  expect: {shape: [8,1,34,33], digest: a1d45f56f82976938872bfc8ea4c2c905111aee176b4121d76e7b02978deb22d}
- id: conv_transpose/layers/c47to4-in1x192-k3x3-s4x4-p1x1-w-channels-last-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: &a33 {strides: [4,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,47,1,192], formula: *f19, view: channel-slice}
    w: {shape: [47,4,3,3], formula: *f23, view: channels-last}
  expect: {shape: [1,4,1,765], digest: "9f9c0a81809905533dfb554ae8b7f1e82c07a97021d2b20b8e73d123e8041ad7"}
- id: conv_transpose/layers/n16-c64to1-in2x2-k5x5-d2x4-p4x8-op1x1-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [4,8,4,8], dilations: [2,4], output_padding: [1,1]}
  inputs:
    x: {shape: [16,64,2,2], formula: *f19}
    w: {shape: [64,1,5,5], formula: *f23, view: channels-last}
    bias: &b5 {shape: [1], data: "16"}
  expect: {shape: [16,1,3,3], digest: "13294bba7eaf640c25a58f170f186896241069b162fdd3901b9e8cba516245a2"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k5x5-p2x2-w-transposed-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [16,48,1,1], formula: *f37}
    w: {shape: [48,1,5,5], formula: *f52, view: transposed}
  expect: {shape: [16,48,1,1], digest: "2544ceb51ee76c0905e7ed6cbaeff0e3f5a16e6d0a621d2cf5bae2d14e0b47d4"}
- id: conv_transpose/layers/g9-c9to9-in5x45-k4x4-w-transposed-x-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: &a34 {groups: 9}
  inputs:
    x: {shape: [1,9,5,45], formula: *f16, view: channels-last}
    w: {shape: [9,1,4,4], formula: *f11, view: transposed}
  expect: {shape: [1,9,8,48], digest: "5f0fa2f2fdd7e132783ace94f3c2a0d159eaedb3fa837251fc341b560e52b9fb"}
- id: conv_transpose/layers/g48-c48to48-in64-k1-s2-w-channels-last-x-channel-slice-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [2], groups: 48}
  inputs:
    x: {shape: [1,48,64], formula: *f30, view: channel-slice}
    w: {shape: [48,1,1], formula: *f57, view: channels-last}
  expect: {shape: [1,48,127], digest: "2957a74e37089197e126e362fcce91e0dd52196db3fd739e43c86c475506557f"}
- id: conv_transpose/layers/n3-c16to31-in44-k3-s3-op1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: &a35 {strides: [3], output_padding: [1]}
  inputs:
    x: {shape: [3,16,44], formula: *f55, view: channels-last}
    w: {shape: [16,31,3], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [3,31,133], digest: "7f5340112c5cd7bae5f3f4f8b84d0dddd70662c39a3033fcacb88bf22ec91aec"}
- id: conv_transpose/layers/c64to4-in8x8-k3x3-s2x2-p1x1-x-transposed-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a5
  inputs:
    x: {shape: [1,64,8,8], formula: *f23, view: transposed}
    w: {shape: [64,4,3,3], formula: &f61 {seed: 3, low: -1, high: 1}}
  out: &o8 {view: transposed, fill: finite}
  expect: {shape: [1,4,15,15], digest: "2b7d7f2f8e9ee4ffc038e91d2b1efec0e4c3bbd377a49a76db1ee938ba962f85"}
- id: conv_transpose/layers/c20to69-in47-k4-s2-p2to1-op1-w-padded-rows
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2], pads: [2,1], output_padding: [1]}
  inputs:
    x: {shape: [1,20,47], formula: *f29}
    w: {shape: [20,69,4], formula: *f24, view: padded-rows}
  expect: {shape: [1,69,94], digest: d8d1a32f25471a095827f7492029dfe56721f5cba12bedbb5805bba05e40a7c0}
- id: conv_transpose/layers/n3-g2-c2to2-in37x37-k3x3-s2x2-p1x1-bias-w-channels-last-y-channels-last
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [3,2,37,37], formula: *f3}
    w: {shape: [2,1,3,3], data: -4 2 -3 5 4 4 -2 -2 2 -3 -3 4 5 -5 2 -4 1 2, view: channels-last}
    bias: {shape: [2], data: -12 10}
  out: *o2
  expect: {shape: [3,2,73,73], digest: "8ae2e76549e36899a294fb70444d62a4cedfc06a53724700a3c0c559f26457d6"}
- id: conv_transpose/layers/c32to1-in32x32-k1x1-s4x4-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a25
  inputs:
    x: {shape: [1,32,32,32], formula: *f30}
    w: {shape: [32,1,1,1], formula: *f57, view: channels-last}
    bias: {shape: [1], formula: *f24}
  out: *o1
  expect: {shape: [1,1,125,125], digest: "55cb74c2d5f85852a9d67d208329d3686d2361d9f5efe7ba19b995d98bcb8afb"}
- id: conv_transpose/layers/g2-c8to128-in33x1-k4x1-s2x2-p1x0to2x0-op0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c23
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,0,2,0], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [1,8,33,1], formula: *f4, view: channels-last}
    w: {shape: [8,64,4,1], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [1,128,65,2], digest: aa2956253d4e743da9ba858f5673fd193c2d5f1efa7fb81f9b2a6b1c131e7f10}
- id: conv_transpose/layers/n3-c1to1-in1x33x48-k1x1x1-s2x2x2-op0x1x0-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2,2], output_padding: [0,1,0]}
  inputs:
    x: {shape: [3,1,1,33,48], formula: *f43}
    w: {shape: [1,1,1,1,1], data: "-4"}
  out: *o2
  expect: {shape: [3,1,1,66,95], digest: "42d737349b4f9b6d2055efb01751e8ab40376c9ca7d8958e4f579162751cbbbf"}
- id: conv_transpose/layers/c44to3-in1x32-k5x5-d4x4-p2x1to3x0-bias-x-channels-last-y-padded-rows
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [2,1,3,0], dilations: [4,4]}
  inputs:
    x: {shape: [1,44,1,32], formula: *f59, view: channels-last}
    w: {shape: [44,3,5,5], formula: *f35}
    bias: {shape: [3], data: -28 16 -12}
  out: *o5
  expect: {shape: [1,3,12,47], digest: "089679e587d5512974eaeb29b3dfa4c9f228fdc96c8e94ae57b122078732af83"}
- id: conv_transpose/layers/c64to3-in16x15-k1x4-p0x1-bias-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a36 {pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,64,16,15], formula: *f20}
    w: {shape: [64,3,1,4], formula: *f56, view: channels-last}
    bias: {shape: [3], formula: *f37}
  out: *o5
  expect: {shape: [1,3,16,16], digest: b30045cf3591042671de59c07d3d15d99d34c6e4b65df9e017864a5a927fd319}
- id: conv_transpose/layers/n8-c1to1-in32x32-k3x3-y-channel-slice-wide
  clauses: *c16
  dtypes: [float32]
  inputs:
    x: {shape: [8,1,32,32], formula: *f20}
    w: {shape: [1,1,3,3], formula: *f56}
  out: *o4
  expect: {shape: [8,1,34,34], digest: "64bc2b4aa4021b1bda9d4b35a90193c68e94809944feb0e3f2c6625a8a739693"}
- id: conv_transpose/layers/n3-c32to29-in1x21-k3x3-p1x1-bias-w-channel-slice-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,32,1,21], formula: *f20, view: channel-slice}
    w: {shape: [32,29,3,3], formula: *f56, view: channel-slice}
    bias: {shape: [29], formula: *f37}
  out: *o1
  expect: {shape: [3,29,1,21], digest: "33dec8f78fd0008b8673bda582402d227ed4fe204029c7980bd8aec065a28a19"}
- id: conv_transpose/layers/c32to32-in2x69-k1x7-s2x2-d2x3-p0x9-x-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,9,0,9], dilations: [2,3]}
  inputs:
    x: {shape: [1,32,2,69], formula: *f53, view: channels-last}
    w: {shape: [32,32,1,7], formula: *f20}
  expect: {shape: [1,32,3,137], digest: "85a2742497e58c085f40374cb4d8f42eb11c2c7aacdf343fa88d7a4bb816d7a1"}
- id: conv_transpose/layers/n8-c47to4-in1x141-k1x1-s3x2-w-transposed-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a37 {strides: [3,2]}
  inputs:
    x: {shape: [8,47,1,141], formula: *f20, view: channels-last}
    w: {shape: [47,4,1,1], formula: *f21, view: transposed}
  expect: {shape: [8,4,1,281], digest: "232cc3bb658d9f52fec68701a2f6d0d0cf6930146b93a41a0a2a175e6579663e"}
- id: conv_transpose/layers/n8-g48-c48to48-in3x3-k3x3-s4x4-p2x2to1x8-bias-x-transposed-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,2,1,8], groups: 48}
  inputs:
    x: {shape: [8,48,3,3], formula: *f37, view: transposed}
    w: {shape: [48,1,3,3], formula: *f55}
    bias: {shape: [48], formula: *f30}
  out: *o2
  expect: {shape: [8,48,8,1], digest: a90bdfbe81f97eafdb08f9500e5c768aec020b23d3e82dc2c01f2220ea15ab91}
- id: conv_transpose/layers/g9-c9to9-in17x31-k3x3-p1x1to1x0-bias-w-stepped-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: {pads: [1,1,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,17,31], formula: *f41}
    w: {shape: [9,1,3,3], formula: *f6, view: stepped}
    bias: {shape: [9], data: 28 -26 -24 26 -24 26 4 18 -12}
  out: *o2
  expect: {shape: [1,9,17,32], digest: "61e073788333c2994d455d5f912cf150325604919a978fe673f7b81bebf2d6b5"}
- id: conv_transpose/layers/n3-c48to3-in1x1x47-k3x3x3-s2x2x2-p1x0x1to0x1x2-bias-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,0,1,0,1,2]}
  inputs:
    x: {shape: [3,48,1,1,47], formula: *f35, view: channels-last}
    w: {shape: [48,3,3,3,3], formula: *f27, view: padded-rows}
    bias: {shape: [3], data: -30 -14 30}
  out: *o2
  expect: {shape: [3,3,2,2,92], digest: cd99e4272fd5132683be38286a132770eeec4ea0a9de7bf50db4a194b58b38b5}
- id: conv_transpose/layers/g2-c62to64-in13x13-k1x1-bias-x-transposed-wide
  clauses: *c8
  dtypes: [float64]
  attrs: &a38 {groups: 2}
  inputs:
    x: {shape: [1,62,13,13], formula: *f37, view: transposed}
    w: {shape: [62,32,1,1], formula: *f52}
    bias: {shape: [64], formula: *f30}
  expect: {shape: [1,64,13,13], digest: "25ce270c4f350c3cf81565c1115ec52fdf1e89d5b5a73efec73f74b8fd4d07ed"}
- id: conv_transpose/layers/n8-c8to1-in4x39-k3x3-s2x2-op0x1-wide
  clauses: &c26 [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float64]
  attrs: *a26
  inputs:
    x: {shape: [8,8,4,39], formula: *f51}
    w: {shape: [8,1,3,3], formula: *f20}
  expect: {shape: [8,1,9,80], digest: ee8b5251a89b0beb63b26a31bf5e2f274f66d1f400092e8866c8c5f0b3cebfe9}
- id: conv_transpose/layers/n16-c3to48-in1x8-k3x3-s1x3-p1x1-op0x1-bias-x-channel-slice-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [1,3], pads: [1,1,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [16,3,1,8], formula: *f51, view: channel-slice}
    w: {shape: [3,48,3,3], formula: *f20}
    bias: {shape: [48], formula: *f21}
  expect: {shape: [16,48,1,23], digest: "5551ecf0122bb3fdc500cf8ea715713d3070853e412693be8b647ab7f4cddd1f"}
- id: conv_transpose/layers/c64to3-in1x160-k5x5-s2x2-p1x1to2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a39 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,64,1,160], formula: *f19}
    w: {shape: [64,3,5,5], formula: *f23}
  expect: {shape: [1,3,2,320], digest: "08f79c680d4868185ff4b85557fd117f5ab37cc5249a53b2dc649b2b4187f85a"}
- id: conv_transpose/layers/c29to31-in1x29-k3x3-s3x3-y-channel-slice-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a20
  inputs:
    x: {shape: [1,29,1,29], formula: *f30}
    w: {shape: [29,31,3,3], formula: *f57}
  out: *o4
  expect: {shape: [1,31,3,87], digest: "25628e8d319bd0562ad87ed912894085ea7417ff59ef931f21f1c596f7b51c84"}
- id: conv_transpose/layers/n8-c1to4-in11x64-k4x1-s2x2-d1x2-p11x11to12x12-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [11,11,12,12], dilations: [1,2]}
  inputs:
    x: {shape: [8,1,11,64], formula: *f41}
    w: {shape: [1,4,4,1], data: 4 -1 4 -5 4 -3 -5 -2 5 -3 3 4 4 3 3 -3}
    bias: {shape: [4], data: 22 2 26 8}
  expect: {shape: [8,4,1,104], digest: "7153e19139e073f645dd8a34f4e58bfb62bfa2ebe19124bead9d9770fea13ad7"}
- id: conv_transpose/layers/g2-c2to2-in21x37-k1x4-s4x2-d3x3-p1x1to2x4-op1x2-bias-x-stepped-wide
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [1,1,2,4], dilations: [3,3], groups: 2, output_padding: [1,2]}
  inputs:
    x: {shape: [1,2,21,37], formula: *f46, view: stepped}
    w: {shape: [2,1,1,4], formula: *f24}
    bias: {shape: [2], formula: *f25}
  expect: {shape: [1,2,79,79], digest: "771dfd1f0343c74aeb31c0574619b1cc6eb2ff65d81e436b17b7af8e34e172e9"}
- id: conv_transpose/layers/g48-c48to48-in2x79-k1x1-w-channels-last-x-channel-slice
  clauses: *c11
  dtypes: [bfloat16]
  attrs: &a40 {groups: 48}
  inputs:
    x: {shape: [1,48,2,79], formula: *f50, view: channel-slice}
    w: {shape: [48,1,1,1], formula: *f44, view: channels-last}
  expect: {shape: [1,48,2,79], digest: d42a38c90b677149799f833b252238c5ba1d3d09c55099d3047fcaa987c0a5a8}
- id: conv_transpose/layers/c37to1-in23x23-k3x3-s4x3-p1x0to1x8-op3x2-bias-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,3], pads: [1,0,1,8], output_padding: [3,2]}
  inputs:
    x: {shape: [1,37,23,23], formula: *f33}
    w: {shape: [37,1,3,3], formula: *f34}
    bias: {shape: [1], data: "14"}
  out: *o4
  expect: {shape: [1,1,92,63], digest: b2c62dc66427cfcd779cf0e4716846a3c31f37a52de2ebe06a12e04907071e73}
- id: conv_transpose/layers/n16-c1to1-in1x160-k2x2-d2x2-p0x0to1x1-op0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {pads: [0,0,1,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [16,1,1,160], formula: *f55, view: channels-last}
    w: {shape: [1,1,2,2], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [16,1,2,162], digest: "3e4f852b5eb8d8be01db44207046d965801062e4332e44d7bdb956193d877a1d"}
- id: conv_transpose/layers/n16-c79to1-in1x1-k7x7-d2x2-p2x4to3x0-op1x0-y-channel-slice
  clauses: *c10
  dtypes: [float16]
  attrs: {pads: [2,4,3,0], dilations: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [16,79,1,1], formula: *f18}
    w: {shape: [79,1,7,7], formula: *f19}
  out: *o6
  expect: {shape: [16,1,9,9], digest: "6d8e6433096fcd9e47424f7d15996f5df4b79c70f5b6894ace497f75ac4b70ef"}
- id: conv_transpose/layers/c3to44-in4x23-k1x9-s2x2-p0x4-op1x0-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,4,0,4], output_padding: [1,0]}
  inputs:
    x: {shape: [1,3,4,23], formula: *f37}
    w: {shape: [3,44,1,9], formula: *f38}
  out: *o2
  expect: {shape: [1,44,8,45], digest: "77c0fc6714f791a01d2508dd1307ae37e9aef976c67736f0b68acf41d0fbfd28"}
- id: conv_transpose/layers/g3-c96to24-in1x128-k1x1-s4x2-op1x1
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {strides: [4,2], groups: 3, output_padding: [1,1]}
  inputs:
    x: {shape: [1,96,1,128], formula: *f30}
    w: {shape: [96,8,1,1], formula: *f29}
  expect: {shape: [1,24,2,256], digest: "44064898246fe654c68395c24af0621b517d4139da1838b4d7e3bf66f2f1f717"}
- id: conv_transpose/layers/c20to4-in65x8-k3x3-p1x1-w-channel-slice-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,20,65,8], formula: *f1}
    w: {shape: [20,4,3,3], formula: *f2, view: channel-slice}
  out: &o9 {view: offset}
  expect: {shape: [1,4,65,8], digest: "4ebf5dc330556d5a92fa411c58fb91076cdae64be640f6e5ea047f2945456827"}
- id: conv_transpose/layers/n3-g8-c8to8-in13x40-k1x1-x-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: &a41 {groups: 8}
  inputs:
    x: {shape: [3,8,13,40], formula: *f56, view: channels-last}
    w: {shape: [8,1,1,1], formula: *f37}
  out: *o3
  expect: {shape: [3,8,13,40], digest: "22e3b877f377bf61221d026ea5c4919425a6dcb4f2df5e42e715bffca485f40d"}
- id: conv_transpose/layers/n8-c4to64-in4x47-k1x1-p2x2to1x0-w-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [2,2,1,0]}
  inputs:
    x: {shape: [8,4,4,47], formula: *f46}
    w: {shape: [4,64,1,1], formula: *f24, view: channels-last}
  expect: {shape: [8,64,1,45], digest: "8a4e6c94ffdc2d7e85f96630258871c85ec2320beea62ad68660aaa7a8b7b372"}
- id: conv_transpose/layers/g2-c32to16-in8x80-k1x1-s1x2-bias
  clauses: *c4
  dtypes: [float16]
  attrs: &a42 {strides: [1,2], groups: 2}
  inputs:
    x: {shape: [1,32,8,80], formula: *f4}
    w: {shape: [32,8,1,1], formula: *f39}
    bias: {shape: [16], formula: *f22}
  expect: {shape: [1,16,8,159], digest: "6dcb24672ad8d1525d9a8c1c710628302ef7ab3a6dec8cb822f4ea7c10423a94"}
- id: conv_transpose/layers/n3-c1to1-in22x32-k1x5-s3x2-p0x2-op1x1-wide
  clauses: *c26
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [0,2,0,2], output_padding: [1,1]}
  inputs:
    x: {shape: [3,1,22,32], formula: *f37}
    w: {shape: [1,1,1,5], formula: *f52}
  expect: {shape: [3,1,65,64], digest: cffe24ee0d125588df8bd9ded20c4acd09625bf6b96f883b5c6a650b0639b4bc}
- id: conv_transpose/layers/c1to44-in49x3-k9x1-d2x2-op0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: &a43 {dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,1,49,3], formula: *f41, view: channels-last}
    w: {shape: [1,44,9,1], formula: *f6, view: channels-last}
    bias: {shape: [44], formula: *f58}
  out: *o3
  expect: {shape: [1,44,65,4], digest: "74a1fc1ce63f20b372a7ec47394f7cde6773fdd7c806e76b47ed268302066741"}
- id: conv_transpose/layers/n3-c64to32-in64-k2-s2-bias-wide
  clauses: *c22
  dtypes: [float32]
  attrs: &a44 {strides: [2]}
  inputs:
    x: {shape: [3,64,64], formula: *f37}
    w: {shape: [64,32,2], formula: *f55}
    bias: {shape: [32], formula: *f30}
  expect: {shape: [3,32,128], digest: "7086d6e501e6d1ae7f6bdd9287600aef80908c3a6c60620ab9027deaa3d0792f"}
- id: conv_transpose/layers/n3-c4to4-in35x15-k1x2-s2x2-d2x2-bias-w-channel-slice-x-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,4,35,15], formula: *f16, view: padded-rows}
    w:
      shape: [4,4,1,2]
      data: |
        3 -1 3 -5 -5 -4 4 4 -5 -1 1 4 5 3 -3 1 -2 5 -3 -3 -4 5 -2 -5 3 3 -5 -2 -2 1 -1 1
      view: channel-slice
    bias: {shape: [4], data: 20 -4 22 26}
  expect: {shape: [3,4,69,31], digest: "2bab863688ee6d45fb6513d9f20b8ce77505bfff434e727e0d1c7dcc552e6d06"}
- id: conv_transpose/layers/n3-g33-c33to33-in1x21-k5x5-x-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a22
  inputs:
    x: {shape: [3,33,1,21], formula: *f24, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f54}
  out: *o2
  expect: {shape: [3,33,5,25], digest: "51de6e3951edac3b0e09c4b3017e56555dbdd1051d924e384ccf4d88ff2dda91"}
- id: conv_transpose/layers/c64to4-in1x143-k3x3-s2x2-d2x6-p2x6-op0x2-bias-y-channel-slice
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,6,2,6], dilations: [2,6], output_padding: [0,2]}
  inputs:
    x: {shape: [1,64,1,143], formula: *f28}
    w: {shape: [64,4,3,3], formula: *f36}
    bias: {shape: [4], data: 28 2 10 -22}
  out: *o4
  expect: {shape: [1,4,1,287], digest: "408be71d3efeba0dc960484054d5d057920c8318f98214fb6254081de4000972"}
- id: conv_transpose/layers/g48-c48to48-in5x2x29-k1x2x1-s2x2x2-p1x3x1to8x0x2-op1x1x1-y-stepped
  clauses: *c23
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,3,1,8,0,2], groups: 48, output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,48,5,2,29], formula: *f45}
    w: {shape: [48,1,1,2,1], formula: *f43}
  out: &o10 {view: stepped}
  expect: {shape: [1,48,1,2,55], digest: "375e8265900a3c4acebd38bdcd959efa80ccc73a47003eef7b6fc019bfd118c8"}
- id: conv_transpose/layers/g2-c88to64-in1x32-k4x1-s2x2-p1x0to2x0-op1x1-bias-wide
  clauses: &c27 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,0,2,0], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,88,1,32], formula: *f37}
    w: {shape: [88,32,4,1], formula: *f52}
    bias: {shape: [64], formula: *f30}
  out: *o1
  expect: {shape: [1,64,2,64], digest: "1c51bef4d0ab079360f98d211c55e92eea7861682af825a76e0aca1f7d9d3b43"}
- id: conv_transpose/layers/c4to64-in5x28-k3x3-d2x2-op0x1-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a43
  inputs:
    x: {shape: [1,4,5,28], formula: *f38}
    w: {shape: [4,64,3,3], formula: *f30}
    bias: {shape: [64], formula: *f15}
  out: *o2
  expect: {shape: [1,64,9,33], digest: ada3a383dbaba095572c0f159db414a341541d360cd84986bf2f1eb9446fae72}
- id: conv_transpose/layers/c32to16-in1x71-k3x3-s3x2-d2x2-p4x4to0x0-op1x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,2], pads: [4,4,0,0], dilations: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,32,1,71], formula: *f8, view: channels-last}
    w: {shape: [32,16,3,3], formula: *f32, view: channels-last}
    bias: {shape: [16], formula: *f22}
  out: *o3
  expect: {shape: [1,16,2,141], digest: "59a60d5890f32403f0c5ff3dd77f73393a3d7b2dac20fae6fa4065c85b3e1548"}
- id: conv_transpose/layers/n17-c4to1-in4x40-k7x7-p2x2to0x1-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [2,2,0,1]}
  inputs:
    x: {shape: [17,4,4,40], formula: *f33, view: channels-last}
    w: {shape: [4,1,7,7], formula: *f34}
  expect: {shape: [17,1,8,43], digest: d8c5ed4f177061e10a2e57e11a047b992f598a7e2ab76ab4f0d15434ce87bb84}
- id: conv_transpose/layers/c23to32-in17x31-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  inputs:
    x: {shape: [1,23,17,31], formula: *f30, view: channels-last}
    w: {shape: [23,32,1,1], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [1,32,17,31], digest: "61665aa3aa7289f4381d4ca4c545f0943f78d083dedef9c4e9d9b798751c52df"}
- id: conv_transpose/layers/c23to1-in28x28-k1x4-s4x4-p0x1to0x2-op3x3-bias-w-stepped-x-transposed-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,1,0,2], output_padding: [3,3]}
  inputs:
    x: {shape: [1,23,28,28], formula: *f46, view: transposed}
    w: {shape: [23,1,1,4], formula: *f24, view: stepped}
    bias: {shape: [1], formula: *f25}
  out: *o1
  expect: {shape: [1,1,112,112], digest: e37ede763a804b4dfc8cc1286abd9563e7ec43a7861f9ce41cf8ed3d7cdfaacf}
- id: conv_transpose/layers/n8-g16-c16to16-in1x33-k3x3-s2x1-d2x2-p1x0to1x1-op1x1-y-transposed
  clauses: *c23
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,0,1,1], dilations: [2,2], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [8,16,1,33], formula: *f14}
    w: {shape: [16,1,3,3], formula: *f16}
  out: *o7
  expect: {shape: [8,16,4,37], digest: "4acc5d57de003b0fe373fc75bc9f96862b5a1da43c528d3dc948b3ac778905fc"}
- id: conv_transpose/layers/n3-c32to32-in4x3-k3x4-s1x9-p2x3to3x4-w-stepped-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {strides: [1,9], pads: [2,3,3,4]}
  inputs:
    x: {shape: [3,32,4,3], formula: *f30}
    w: {shape: [32,32,3,4], formula: *f57, view: stepped}
  expect: {shape: [3,32,1,15], digest: c494d41211f5efd823a3ffd5a5026ba711800ed698bac34d9a0da1611c875777}
- id: conv_transpose/layers/n3-c1to128-in1x1-k3x3-s2x2-p0x0to1x1-op1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a45 {strides: [2,2], pads: [0,0,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [3,1,1,1], formula: *f46, view: channels-last}
    w: {shape: [1,128,3,3], formula: *f24, view: channels-last}
    bias: {shape: [128], formula: *f25}
  out: *o2
  expect: {shape: [3,128,3,3], digest: "1c42f2c3e0c9e52c145d63a11048a3bb25f11b2c5e16be5015a9bdd5430b5c56"}
- id: conv_transpose/layers/n16-c1to1-in3x3x64-k1x1x1-p0x0x0to1x0x1-bias-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [0,0,0,1,0,1]}
  inputs:
    x: {shape: [16,1,3,3,64], formula: *f52}
    w: {shape: [1,1,1,1,1], formula: *f30, view: channel-slice}
    bias: {shape: [1], formula: *f29}
  expect: {shape: [16,1,2,3,63], digest: ae76cbd6f2b0344ca167ac4ab2753afd0fcb5609d7c84f3db3fc9432a86817e3}
- id: conv_transpose/layers/n16-g2-c2to2-in1x32-k3x3-s2x2-p0x0to1x1-bias-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 2}
  inputs:
    x: {shape: [16,2,1,32], formula: *f46, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f24}
    bias: {shape: [2], formula: *f25}
  expect: {shape: [16,2,2,64], digest: "435c3b1492f63d719fae3d0461bcb42acf1c2fe66ba519e4ff7f12b48012ca73"}
- id: conv_transpose/layers/n17-c64to4-in1x1-k5x5-p2x2-y-transposed
  clauses: *c6
  dtypes: [float64]
  attrs: &a46 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [17,64,1,1], formula: *f59}
    w: {shape: [64,4,5,5], formula: *f35}
  out: *o8
  expect: {shape: [17,4,1,1], digest: fe808a67c1d26267d2eb2cf0503c4942b88fa5b7c8b10a0251789157079b9718}
- id: conv_transpose/layers/g16-c16to16-in2x1x80-k3x3x3-s2x2x2-d4x1x4-p4x1x4-op2x0x0-bias-w-channel-slice
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [4,1,4,4,1,4], dilations: [4,1,4], groups: 16, output_padding: [2,0,0]}
  inputs:
    x: {shape: [1,16,2,1,80], formula: *f20}
    w: {shape: [16,1,3,3,3], formula: *f21, view: channel-slice}
    bias: {shape: [16], formula: *f22}
  expect: {shape: [1,16,5,1,159], digest: aec3e3381367f6206524df4fe4e034ca7c81d3eee1742a06394def0f4cee7d38}
- id: conv_transpose/layers/c96to4-in14x14-k1x4-s2x2-p0x1to0x2-op1x1-x-transposed-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,1,0,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,96,14,14], formula: *f46, view: transposed}
    w: {shape: [96,4,1,4], formula: *f24}
  out: *o2
  expect: {shape: [1,4,28,28], digest: bfd42c69507a93a2b689ba0c4b095aaf01549b62ac66773f90d1ee0d61866097}
- id: conv_transpose/layers/c96to96-in45-k1-bias-w-channels-last-x-padded-rows-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  inputs:
    x: {shape: [1,96,45], formula: *f20, view: padded-rows}
    w: {shape: [96,96,1], formula: *f21, view: channels-last}
    bias: {shape: [96], formula: *f22}
  out: *o5
  expect: {shape: [1,96,45], digest: "3316bdda66f4b80b6fff913b8f4549ec2b3bac0cb6da23a7e5ee6c5b7271461d"}
- id: conv_transpose/layers/n3-c1to269-in1x1-k5x5-s2x2-p1x1to2x2-op1x1-bias-w-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [3,1,1,1], data: 3 1 2}
    w: {shape: [1,269,5,5], formula: *f24, view: padded-rows}
    bias: {shape: [269], formula: *f17}
  expect: {shape: [3,269,3,3], digest: "88a52fe2fa05ff0487587b1f1b1e31d97d359d161013e126bb16ff6dd7310b16"}
- id: conv_transpose/layers/c1to32-in1x47-k7x7-p3x3-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a47 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [1,1,1,47], formula: *f52}
    w: {shape: [1,32,7,7], formula: *f30}
  out: *o1
  expect: {shape: [1,32,1,47], digest: b6f279713e25c35b2e9a91369ef85c64295cc57f994ecaca2e1b9a1c3a705157}
- id: conv_transpose/layers/g2-c2to2-in23x32-k3x3-s3x3-p3x4to1x1-x-channel-slice
  clauses: *c11
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [3,4,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,23,32], formula: *f3, view: channel-slice}
    w: {shape: [2,1,3,3], data: -3 -2 4 5 5 -2 4 4 -4 3 4 1 3 -4 -2 5 2 -3}
  expect: {shape: [1,2,65,91], digest: "8aa4614219959b39b7ca9738204a4b5a8bad4de2d17f76a51410f0086d259e9e"}
- id: conv_transpose/layers/c8to45-in8x8-k3x3-s2x2-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1,8,8,8], formula: *f38, view: channels-last}
    w: {shape: [8,45,3,3], formula: *f30, view: channels-last}
    bias: {shape: [45], formula: *f15}
  out: *o1
  expect: {shape: [1,45,17,17], digest: c856d04623c20cab8f6eda2acc1127e3af96571695dd1a3ecf548d409f4fbd82}
- id: conv_transpose/layers/n3-c69to1-in1x64-k3x3-s3x3-op1x0-bias-w-stepped-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a48 {strides: [3,3], output_padding: [1,0]}
  inputs:
    x: {shape: [3,69,1,64], formula: *f19}
    w: {shape: [69,1,3,3], formula: *f23, view: stepped}
    bias: &b6 {shape: [1], data: "-26"}
  out: *o4
  expect: {shape: [3,1,4,192], digest: f976a87ae13a9ad9decab2b8627d9a6417717265492906f2671c2b6622878250}
- id: conv_transpose/layers/c64to20-in4x4-k5x1-s4x4-d4x4-p8x0-w-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [8,0,8,0], dilations: [4,4]}
  inputs:
    x: {shape: [1,64,4,4], formula: *f56}
    w: {shape: [64,20,5,1], formula: *f37, view: channels-last}
  expect: {shape: [1,20,13,13], digest: da910e5b8a839372dda2bb3cbb9686e4bcf4eaef59f4423c62122efca8ca8d3d}
- id: conv_transpose/layers/n16-g2-c128to128-in1x1-k1x1-bias-w-stepped-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: *a38
  inputs:
    x: {shape: [16,128,1,1], formula: *f37}
    w: {shape: [128,64,1,1], formula: *f38, view: stepped}
    bias: {shape: [128], formula: *f58}
  out: *o2
  expect: {shape: [16,128,1,1], digest: "232fee64e2e58b7d2a50ec367a7c51590c4d0062d3096bca1d8756842bf67e55"}
- id: conv_transpose/layers/c29to64-in143-k4-p1-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [1,29,143], formula: *f2}
    w: {shape: [29,64,4], formula: *f9}
    bias: {shape: [64], formula: *f15}
  expect: {shape: [1,64,144], digest: f9a61b15137ae64ccff748e8239c26873c5a7cfd3f358bc161cf870d79bd2e0d}
- id: conv_transpose/layers/n2-c32to64-in33x1-k1x4-s2x1-d2x2-p0x3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,3,0,3], dilations: [2,2]}
  inputs:
    x: {shape: [2,32,33,1], formula: *f9}
    w: {shape: [32,64,1,4], formula: *f10}
  out: *o1
  expect: {shape: [2,64,65,1], digest: ce89fdff60df750b5f78ae42df37b822cd79add907d2c2e604fd906bb5f85bd2}
- id: conv_transpose/layers/n16-c64to4-in4x4-k3x3-s3x3-bias-w-channels-last-x-transposed
  clauses: *c9
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [16,64,4,4], formula: *f61, view: transposed}
    w: {shape: [64,4,3,3], formula: *f59, view: channels-last}
    bias: {shape: [4], data: 30 -20 -22 -6}
  out: *o1
  expect: {shape: [16,4,12,12], digest: "0a909654a851e196a1cc799dcd57ff70d78bc3004c7acca2626103ed4766da8e"}
- id: conv_transpose/layers/c32to32-in22x24-k1x1-s2x1-p3x1to2x2-op1x0-bias
  clauses: &c28 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [3,1,2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,32,22,24], formula: *f30}
    w: {shape: [32,32,1,1], formula: *f29}
    bias: {shape: [32], formula: *f31}
  expect: {shape: [1,32,39,21], digest: "6c96ab581864c42f95f316138cbe3f88422067a90061c2b848fd26bf755ace71"}
- id: conv_transpose/layers/n8-g2-c64to2-in1x32-k4x4-p1x2-x-transposed-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {pads: [1,2,1,2], groups: 2}
  inputs:
    x: {shape: [8,64,1,32], formula: *f52, view: transposed}
    w: {shape: [64,1,4,4], formula: *f30}
  expect: {shape: [8,2,2,31], digest: a7b3fcf0c7c2ee46f8c00eb8e21212a881428514e2d1b6b6c21965357c094583}
- id: conv_transpose/layers/n3-c1to64-in10x1-k3x3-p1x0to1x1-w-stepped-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a49 {pads: [1,0,1,1]}
  inputs:
    x:
      shape: [3,1,10,1]
      data: |
        -3 -5 -5 5 -3 -3 2 -2 -4 -3 -3 5 5 1 2 -5 5 -4 -5 -2 -1 -1 -1 4 -3 5 3 -5 4 -3
      view: channels-last
    w: {shape: [1,64,3,3], formula: *f4, view: stepped}
  out: *o7
  expect: {shape: [3,64,10,2], digest: f5ce91f111c7a7ba2766c53da73c83b31a7f798ab8b2691e9e58f327b9cf8a4e}
- id: conv_transpose/layers/n16-g2-c90to2-in3x3-k1x5-s3x3-p0x2-op1x1-bias-w-channels-last-x-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [0,2,0,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [16,90,3,3], formula: *f32, view: channels-last}
    w: {shape: [90,1,1,5], formula: *f1, view: channels-last}
    bias: {shape: [2], data: -30 26}
  out: *o1
  expect: {shape: [16,2,8,8], digest: "9847a347554001de590a5b2dc54ff152c3c5ce69503ed62598968f2cdc7c6487"}
- id: conv_transpose/layers/n3-c16to1-in8x77-k1x4-s1x4-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [1,4]}
  inputs:
    x: {shape: [3,16,8,77], formula: *f21, view: channels-last}
    w: {shape: [16,1,1,4], formula: *f37}
    bias: *b6
  out: *o2
  expect: {shape: [3,1,8,308], digest: "717d3737fce3aef9d7fd9f13f3b21309f6c3ca107488702d9c4b59ca1916b5c8"}
- id: conv_transpose/layers/g2-c2to4-in65x32-k1x1-w-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [1,2,65,32], formula: *f46}
    w: {shape: [2,2,1,1], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [1,4,65,32], digest: "8bc83d74e87fad01a37c4e2f37d939b67a3d253627f86d5fbed90df8e551bc48"}
- id: conv_transpose/layers/n8-c1to1-in1x9x63-k3x3x3-d2x2x2-p2x3x0to1x0x8-op0x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {pads: [2,3,0,1,0,8], dilations: [2,2,2], output_padding: [0,1,1]}
  inputs:
    x: {shape: [8,1,1,9,63], formula: *f30, view: channels-last}
    w:
      shape: [1,1,3,3,3]
      data: |
        2 1 3 -3 -3 -1 -2 -1 2 1 -3 -3 -2 -3 -1 2 -2 3 -1 3 -2 -2 -3 1 -1 -3 -3
      view: channels-last
  out: *o2
  expect: {shape: [8,1,2,11,60], digest: "157bae0d3d752fd373dcb24c3166e55eafdc797ffd7868c5dedb1e932f15a533"}
- id: conv_transpose/layers/c3to1-in26x47-k8x3-x-transposed-y-channel-slice-wide
  clauses: *c16
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,26,47], formula: *f60, view: transposed}
    w: {shape: [3,1,8,3], formula: *f37}
  out: *o4
  expect: {shape: [1,1,33,49], digest: "858a5815ca86c59a376339848973466090fd78eebbf2344162ab20c5c2a3fb9d"}
- id: conv_transpose/layers/c3to3-in35x35-k5x3-s2x2-p2x1-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,1,2,1]}
  inputs:
    x: {shape: [1,3,35,35], formula: *f38, view: channels-last}
    w: {shape: [3,3,5,3], formula: *f30, view: channel-slice}
  out: *o4
  expect: {shape: [1,3,69,69], digest: "0cb19a441d07bc20bef9305fd300fc7494fae70d5aeda71aff23432ee5d023f9"}
- id: conv_transpose/layers/g2-c58to94-in39-k3-d4-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {dilations: [4], groups: 2}
  inputs:
    x: {shape: [1,58,39], formula: *f21}
    w: {shape: [58,47,3], formula: *f37}
  out: *o2
  expect: {shape: [1,94,47], digest: "5b0edc5a27af650e10edecaf1919d9a832f2005862f0315fd469eeefaed1d08e"}
- id: conv_transpose/layers/n8-c29to29-in1x8-k1x4-s4x3-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: &a50 {strides: [4,3]}
  inputs:
    x: {shape: [8,29,1,8], formula: *f1, view: stepped}
    w: {shape: [29,29,1,4], formula: *f2}
  expect: {shape: [8,29,1,25], digest: e7af8d31a9bf647bd1ff393f85ebec4aa8174615591cae33e50bb453870b1f91}
- id: conv_transpose/layers/n2-c64to21-in12x12-k1x1-s2x2-x-stepped-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,64,12,12], formula: *f53, view: stepped}
    w: {shape: [64,21,1,1], formula: *f20}
  out: *o2
  expect: {shape: [2,21,23,23], digest: "7602c4cd95a4f08efebd4e210cb4ddbde8e4faf2b7e016a7fa49882276754d33"}
- id: conv_transpose/layers/g8-c8to8-in16x16-k1x1-s3x3-w-transposed-wide
  clauses: *c13
  dtypes: [float64]
  attrs: &a51 {strides: [3,3], groups: 8}
  inputs:
    x: {shape: [1,8,16,16], formula: *f60}
    w: {shape: [8,1,1,1], formula: *f37, view: transposed}
  expect: {shape: [1,8,46,46], digest: "28dc6d73538a67a1c01253a80e193ff5dbbb408086bb41bb3230f7b1187f5ff4"}
- id: conv_transpose/layers/g48-c48to48-in133-k2-s2-op1-bias-w-channel-slice-x-channels-last-wide
  clauses: *c18
  dtypes: [float32]
  attrs: &a52 {strides: [2], groups: 48, output_padding: [1]}
  inputs:
    x: {shape: [1,48,133], formula: *f24, view: channels-last}
    w: {shape: [48,1,2], formula: *f47, view: channel-slice}
    bias: {shape: [48], formula: *f48}
  expect: {shape: [1,48,267], digest: "68c8a49020f22325a635e3635c3f45fcd3a3af2cfe1d2b3b443c2570427ebaf3"}
- id: conv_transpose/layers/n16-c21to32-in1x4-k3x3-s2x2-d3x3-p8x2to0x1-op2x2-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [8,2,0,1], dilations: [3,3], output_padding: [2,2]}
  inputs:
    x: {shape: [16,21,1,4], formula: *f2}
    w: {shape: [21,32,3,3], formula: *f9, view: channels-last}
    bias: {shape: [32], formula: *f15}
  out: *o2
  expect: {shape: [16,32,1,12], digest: be6ba5ee91ec21ed9dc47a499f39d317b28592e0c0e62bdf72309e386b45eeb1}
- id: conv_transpose/layers/n8-g8-c8to8-in143-k1-s2-op1-bias-wide
  clauses: *c27
  dtypes: [float64]
  attrs: {strides: [2], groups: 8, output_padding: [1]}
  inputs:
    x: {shape: [8,8,143], formula: *f20}
    w: {shape: [8,1,1], formula: *f60}
    bias: {shape: [8], formula: *f37}
  expect: {shape: [8,8,286], digest: "706fcd9f2644ac4305c48c9258caedd654c2b7baf33c904622a906139a17b017"}
- id: conv_transpose/layers/n16-g2-c2to2-in3x64-k3x3-s2x4-p5x1to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [2,4], pads: [5,1,1,2], groups: 2}
  inputs:
    x: {shape: [16,2,3,64], formula: *f3, view: channels-last}
    w: {shape: [2,1,3,3], data: 2 5 3 1 -2 2 -1 -4 -1 -4 4 5 4 -3 4 1 -1 3, view: channels-last}
  out: *o2
  expect: {shape: [16,2,1,252], digest: "027f2bb07ac417a721ddac0026d3ff629e5607678e59dc2d65abb1bd7c048a16"}
- id: conv_transpose/layers/c80to69-in1x44-k1x4-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a36
  inputs:
    x: {shape: [1,80,1,44], formula: *f7, view: channels-last}
    w: {shape: [80,69,1,4], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [1,69,1,45], digest: acd4a5733bf91df88a04eee1860ba968ad349cd158f1abda4fcd27ce9601dd0b}
- id: conv_transpose/layers/n8-c64to3-in44-k4-s4-p2to1-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [4], pads: [2,1]}
  inputs:
    x: {shape: [8,64,44], formula: *f53}
    w: {shape: [64,3,4], formula: *f20}
  out: *o2
  expect: {shape: [8,3,173], digest: "2842f6fc72df350fcf91e1938180e28fb12032b9243e5df54e0ba26b4aea929c"}
- id: conv_transpose/layers/c16to29-in5x104-k1x1-p2x4-y-transposed
  clauses: *c6
  dtypes: [float64]
  attrs: &a53 {pads: [2,4,2,4]}
  inputs:
    x: {shape: [1,16,5,104], formula: *f41}
    w: {shape: [16,29,1,1], formula: *f6}
  out: *o7
  expect: {shape: [1,29,1,96], digest: "1a8c8685fd654ea5a893124ce683c5e506b450b110e7fb8fbfda0dba6a94d9bc"}
- id: conv_transpose/layers/n16-c3to4-in1x21-k11x3-s3x3-p5x1-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [5,1,5,1]}
  inputs:
    x: {shape: [16,3,1,21], formula: *f46, view: channels-last}
    w: {shape: [3,4,11,3], formula: *f24, view: padded-rows}
  out: *o3
  expect: {shape: [16,4,1,61], digest: c2f11564b6d640acbd7e853c99213771c5bf3d59a3755714575be437410e801d}
- id: conv_transpose/layers/c3to160-in32-k2-s2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [1,3,32], formula: *f24, view: channels-last}
    w: {shape: [3,160,2], formula: *f47, view: channels-last}
  out: *o2
  expect: {shape: [1,160,64], digest: "820c754967c94c3edd1055b1b57884d7d805318dd24dfe309b35e34cfab242b4"}
- id: conv_transpose/layers/n8-c1to96-in1x1x16-k1x5x1-s2x2x2-p0x2x0-bias-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,2,0,0,2,0]}
  inputs:
    x: {shape: [8,1,1,1,16], formula: *f41}
    w: {shape: [1,96,1,5,1], formula: *f6}
    bias: {shape: [96], formula: *f58}
  out: &o11 {view: padded-rows, fill: finite}
  expect: {shape: [8,96,1,1,31], digest: "6c6c3dd38ca51211af9638a2a73d104159d5ec72f4f3ccf1ae8af58d3695233f"}
- id: conv_transpose/layers/n8-g144-c144to144-in1x1-k1x9-s2x2-p0x4-bias-x-channels-last
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 144}
  inputs:
    x: {shape: [8,144,1,1], formula: *f41, view: channels-last}
    w: {shape: [144,1,1,9], formula: *f6}
    bias: {shape: [144], formula: *f58}
  expect: {shape: [8,144,1,1], digest: "1ae3c93170520db10beb1f4afd184428e51f87676136f7872b0f5339b73fdf6a"}
- id: conv_transpose/layers/c44to4-in22x12-k4x3-s3x3-d2x2-p3x2-op2x2
  clauses: &c29 [conv_transpose.sum, conv_transpose.output-padding]
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [3,2,3,2], dilations: [2,2], output_padding: [2,2]}
  inputs:
    x: {shape: [1,44,22,12], formula: *f23}
    w: {shape: [44,4,4,3], formula: *f61}
  expect: {shape: [1,4,66,36], digest: d92d29982b0bcbfe2b5d0153a1c304c010f75ec3d6b0a009f10bdafff918dcfc}
- id: conv_transpose/layers/n8-g16-c16to48-in28-k1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [8,16,28], formula: *f30, view: channels-last}
    w: {shape: [16,3,1], formula: *f57, view: channels-last}
    bias: {shape: [48], formula: *f24}
  out: *o2
  expect: {shape: [8,48,28], digest: c12b0fa60362442d9f094da6df02e3879098cdf8f2be7907cae8d8b786bdcad0}
- id: conv_transpose/layers/c1to80-in1x32-k3x3-s3x3-p1x1-bias-w-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,1,1,32], formula: *f20}
    w: {shape: [1,80,3,3], formula: *f56, view: stepped}
    bias: {shape: [80], formula: *f37}
  out: *o2
  expect: {shape: [1,80,1,94], digest: "4e82bc3ae438678064a139d3219d14083e31284e8a9ae93c304aead3a06927cc"}
- id: conv_transpose/layers/c141to1-in5x32-k5x5-bias-w-padded-rows
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,141,5,32], formula: *f19}
    w: {shape: [141,1,5,5], formula: *f23, view: padded-rows}
    bias: {shape: [1], data: "28"}
  expect: {shape: [1,1,9,36], digest: "17b21ccc4fe92627577b1c3bd726f0d0a9ac20ad44be69e8a33fe54928711f90"}
- id: conv_transpose/layers/n16-c48to1-in1x21-k5x5-s2x2-p2x1to1x1-op1x1-w-channels-last-y-stepped
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [16,48,1,21], formula: *f59}
    w: {shape: [48,1,5,5], formula: *f35, view: channels-last}
  out: *o10
  expect: {shape: [16,1,3,44], digest: "687a315048f2791113b7c342706f45cee171a483bf8f3df5c0a7defcd6a91077"}
- id: conv_transpose/layers/c3to45-in1x32-k5x5-p2x2-bias-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [1,3,1,32], formula: *f20, view: stepped}
    w: {shape: [3,45,5,5], formula: *f56}
    bias: {shape: [45], formula: *f37}
  out: *o2
  expect: {shape: [1,45,1,32], digest: "5735f6f12b1e0ec33fb3de3e38b0dc7986a49dc8073d79b9e4588c4f4b3fb2a8"}
- id: conv_transpose/layers/n3-c1to48-in141-k3-d4-p1to0-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,0], dilations: [4]}
  inputs:
    x: {shape: [3,1,141], formula: *f3, view: channels-last}
    w: {shape: [1,48,3], formula: *f4}
  out: *o1
  expect: {shape: [3,48,148], digest: "2bc99c07cdc9df8af9148d2506fe8e6f391d0ff4840e174a46170a5bf9422497"}
- id: conv_transpose/layers/c32to16-in67x8-k1x1-bias-x-padded-rows-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,67,8], formula: *f24, view: padded-rows}
    w: {shape: [32,16,1,1], formula: *f47}
    bias: {shape: [16], formula: *f48}
  out: *o5
  expect: {shape: [1,16,67,8], digest: cae0186527ef64f78244b6bf035ed9143c102c0e7ebb1cf4a25ccb01b91366f0}
- id: conv_transpose/layers/c25to45-in1x141-k1x1-s4x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a50
  inputs:
    x: {shape: [1,25,1,141], formula: *f24, view: channels-last}
    w: {shape: [25,45,1,1], formula: *f54, view: channels-last}
    bias: {shape: [45], formula: *f48}
  out: *o2
  expect: {shape: [1,45,1,421], digest: "429423d010f8d2fc908f49e0b42687ef874f1d1618d8ea3bb6cc507125dc0bd9"}
- id: conv_transpose/layers/g2-c128to6-in141-k3-s3-op2-wide
  clauses: &c30 [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [3], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [1,128,141], formula: *f55}
    w: {shape: [128,3,3], formula: *f30}
  expect: {shape: [1,6,425], digest: "3f700ad4f8ac60a95c4677c0e16f3375c5fd851fb8ad76d32e313d18522d375b"}
- id: conv_transpose/layers/c4to96-in2x7x1-k4x1x3-s2x2x2-p1x0x0to4x1x0-bias-w-channels-last-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [1,0,0,4,1,0]}
  inputs:
    x: {shape: [1,4,2,7,1], formula: *f60, view: padded-rows}
    w: {shape: [4,96,4,1,3], formula: *f37, view: channels-last}
    bias: {shape: [96], formula: *f38}
  expect: {shape: [1,96,1,12,3], digest: e4ca1f92f4caf01d1c6551184d4e91370a390b9015a6f71c80ca7beb025139b5}
- id: conv_transpose/layers/g48-c48to48-in67x1-k3x3-y-channel-slice
  clauses: *c11
  dtypes: [bfloat16]
  attrs: *a40
  inputs:
    x: {shape: [1,48,67,1], formula: *f16}
    w: {shape: [48,1,3,3], formula: *f11}
  out: *o4
  expect: {shape: [1,48,69,3], digest: "68eff831aca088b783c4ebc97649145bed4f9f42f01c61e1ada9f42c7bcac904"}
- id: conv_transpose/layers/n17-g2-c128to64-in1x1x1-k1x1x1-s4x4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], groups: 2}
  inputs:
    x: {shape: [17,128,1,1,1], formula: *f30, view: channels-last}
    w: {shape: [128,32,1,1,1], formula: *f29, view: channels-last}
  out: *o2
  expect: {shape: [17,64,1,1,1], digest: b700b037dc3ac73f30015f23d8f54db1c802f35f0ad5ba7a8f12a56b26302eec}
- id: conv_transpose/layers/c29to1-in34x16-k3x3-s2x2-d2x2-p2x2-op1x1-w-channels-last-x-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,2,2,2], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,29,34,16], formula: *f37, view: channels-last}
    w: {shape: [29,1,3,3], formula: *f52, view: channels-last}
  out: *o1
  expect: {shape: [1,1,68,32], digest: c16a03080684d4c771c439f5f912f6416d3f65f67b80e69fdbfd611dba310f87}
- id: conv_transpose/layers/n8-c1to32-in1x23x1-k3x3x3-s4x4x4-p1x1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [8,1,1,23,1], formula: *f20}
    w: {shape: [1,32,3,3,3], formula: *f21}
    bias: {shape: [32], formula: *f22}
  expect: {shape: [8,32,1,89,1], digest: a21fde54c54b955716333fa78c41b439cf503e6ed6168964f672d522deaa7e2e}
- id: conv_transpose/layers/n16-g9-c9to9-in32-k4-s2-p2-op1-x-channels-last-y-transposed-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], groups: 9, output_padding: [1]}
  inputs:
    x: {shape: [16,9,32], formula: *f53, view: channels-last}
    w: {shape: [9,1,4], formula: *f20}
  out: *o7
  expect: {shape: [16,9,63], digest: "444aabb2b7250a68fccf3d45d836cf45eb3a286abfccfd8f4a6a9ff264dcd9e7"}
- id: conv_transpose/layers/g16-c512to256-in1x1x20-k1x1x1-s2x2x2-x-stepped
  clauses: *c11
  dtypes: [bfloat16]
  attrs: &a54 {strides: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,512,1,1,20], formula: *f21, view: stepped}
    w: {shape: [512,16,1,1,1], formula: *f37}
  out: *o1
  expect: {shape: [1,256,1,1,39], digest: "4fbc3c8173fbbd365fa7898743acf81c2fe7fafa4cf48ca02b594665729914e0"}
- id: conv_transpose/layers/c16to32-in8x80-k1x1-w-padded-rows-wide
  clauses: *c16
  dtypes: [float64]
  inputs:
    x: {shape: [1,16,8,80], formula: *f30}
    w: {shape: [16,32,1,1], formula: *f57, view: padded-rows}
  out: *o1
  expect: {shape: [1,32,8,80], digest: c3ef3ac27497e4539d73fd06b66c083ff58ba661ed5fb2ca0200883e6369969e}
- id: conv_transpose/layers/n16-g33-c33to33-in1x3-k2x1-p1x2to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [1,2,0,0], groups: 33}
  inputs:
    x: {shape: [16,33,1,3], formula: *f37, view: channels-last}
    w: {shape: [33,1,2,1], formula: *f55, view: channels-last}
  out: *o2
  expect: {shape: [16,33,1,1], digest: "145d1a3589ce3c9eb9b270918edca92a3de1ba31ea71e65a667a1b4d0c5a650e"}
- id: conv_transpose/layers/n3-c31to80-in1x16-k4x1-s4x4-p1x0to2x0-bias-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,0,2,0]}
  inputs:
    x: {shape: [3,31,1,16], formula: *f56}
    w: {shape: [31,80,4,1], formula: *f37}
    bias: {shape: [80], formula: *f38}
  expect: {shape: [3,80,1,61], digest: "1694dd2f21fe0a940f14d87bf1cc557e4df0020255eb9fe403ec73fac0f6bb3b"}
- id: conv_transpose/layers/n16-c1to32-in4x4-k3x3-s2x2-d4x4-p4x4to3x3-y-stepped-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [4,4,3,3], dilations: [4,4]}
  inputs:
    x: {shape: [16,1,4,4], formula: *f20}
    w: {shape: [1,32,3,3], formula: *f56}
  out: *o10
  expect: {shape: [16,32,8,8], digest: "4a1212c4a4626171b17aad2141dbed586c2c99c9f979f948ea0819a844ba9cac"}
- id: conv_transpose/layers/g16-c16to16-in3x2x143-k1x1x1-p1x0x1to1x1x1-x-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {pads: [1,0,1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,3,2,143], formula: *f30, view: channels-last}
    w: {shape: [16,1,1,1,1], formula: *f57}
  expect: {shape: [1,16,1,1,141], digest: a2563e7548bb5028fded2f67f7e73e281e34ba9b192e75ef00d1a243b9160003}
- id: conv_transpose/layers/n8-c1to1-in31x39-k3x3-s2x1-d2x2-op0x1-bias-w-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [8,1,31,39], formula: *f53}
    w: {shape: [1,1,3,3], formula: *f20, view: channels-last}
    bias: {shape: [1], formula: *f21}
  expect: {shape: [8,1,65,44], digest: "34fbd745d3ae365bf87b25dc926d333c31fc566c5de052279cd9f1665a8f1c86"}
- id: conv_transpose/layers/g2-c2to16-in14x14-k2x2-s2x2
  clauses: *c3
  dtypes: [float16]
  attrs: &a55 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,14,14], formula: *f41}
    w: {shape: [2,8,2,2], formula: *f6}
  out: *o1
  expect: {shape: [1,16,28,28], digest: c91aafa329c585b36e1d37bd22f8c9efacbf1a8dbb71207831c9971478d4268d}
- id: conv_transpose/layers/g2-c64to26-in1x64-k3x3-s3x3-p1x1-op1x2-bias-x-stepped
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 2, output_padding: [1,2]}
  inputs:
    x: {shape: [1,64,1,64], formula: *f1, view: stepped}
    w: {shape: [64,13,3,3], formula: *f2}
    bias: {shape: [26], formula: *f58}
  expect: {shape: [1,26,2,192], digest: a36f8c0f998fb89f10e3e7cf0d7dc9bba91f5b88b805f31d99b76936ec48ccc0}
- id: conv_transpose/layers/n8-c3to3-in131x4-k1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  inputs:
    x: {shape: [8,3,131,4], formula: *f14, view: channels-last}
    w: {shape: [3,3,1,1], data: 3 5 -2 3 -4 5 5 -1 2, view: channels-last}
    bias: {shape: [3], data: -26 10 -14}
  out: *o3
  expect: {shape: [8,3,131,4], digest: "879a4bffa6eb544569aad3a442da8e6977676a7a64b1fa2a4186a96cd27baadc"}
- id: conv_transpose/layers/n16-c32to64-in1x1-k3x3-s3x3-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a20
  inputs:
    x: {shape: [16,32,1,1], formula: *f33}
    w: {shape: [32,64,3,3], formula: *f34, view: channels-last}
  out: *o1
  expect: {shape: [16,64,3,3], digest: "560615e2a7343e6385378dc997ad54ff35add3e0442b0fde58bf1eadd0d14806"}
- id: conv_transpose/layers/n16-c48to4-in21-k4-p0to1-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a56 {pads: [0,1]}
  inputs:
    x: {shape: [16,48,21], formula: *f1}
    w: {shape: [48,4,4], formula: *f2}
    bias: {shape: [4], data: -26 -8 -28 -4}
  expect: {shape: [16,4,23], digest: a59db46b67b838212831b58792ce75531b16358dbd52c74650ed50db5277bc51}
- id: conv_transpose/layers/c80to29-in5x1-k3x3-s2x2-d2x3-p2x3-op1x2-w-padded-rows-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,3,2,3], dilations: [2,3], output_padding: [1,2]}
  inputs:
    x: {shape: [1,80,5,1], formula: *f23}
    w: {shape: [80,29,3,3], formula: *f61, view: padded-rows}
  out: *o3
  expect: {shape: [1,29,10,3], digest: "63f7f87854c94ee7b435b8d7f67288b4880c970e09f43c0c56d170594aeaf9a5"}
- id: conv_transpose/layers/c21to137-in48-k3-s2-p1-op1-w-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [2], pads: [1,1], output_padding: [1]}
  inputs:
    x: {shape: [1,21,48], formula: *f20}
    w: {shape: [21,137,3], formula: *f60, view: channels-last}
  out: *o1
  expect: {shape: [1,137,96], digest: da27de96aefd920acdb8c7d67e41fca035f333364826044c6b481e872f8812ec}
- id: conv_transpose/layers/g36-c36to108-in36x1-k1x1-s2x2-op0x1-bias-y-channel-slice-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 36, output_padding: [0,1]}
  inputs:
    x: {shape: [1,36,36,1], formula: *f20}
    w: {shape: [36,3,1,1], formula: *f60}
    bias: {shape: [108], formula: *f37}
  out: *o6
  expect: {shape: [1,108,71,2], digest: da134f96a9c555253908615e0ec71cdefdc57358dc457001ce84d3a69f37fd54}
- id: conv_transpose/layers/g33-c33to33-in4x4-k7x7-s2x2-w-channels-last-x-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,4,4], formula: *f29, view: channels-last}
    w: {shape: [33,1,7,7], formula: *f24, view: channels-last}
  expect: {shape: [1,33,13,13], digest: a635f70ba8624934ca6c43b7364bef9f4b5e1c78f7ad09ea35b6a3eeda579ca1}
- id: conv_transpose/layers/g48-c48to48-in4x1-k5x5-p0x0to0x1-w-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {pads: [0,0,0,1], groups: 48}
  inputs:
    x: {shape: [1,48,4,1], formula: *f30}
    w: {shape: [48,1,5,5], formula: *f29, view: channels-last}
  expect: {shape: [1,48,8,4], digest: "6323cd452cb4a2d04b7762cb156dde5634fae5cc0ace69ff9e6aca18bcc054f3"}
- id: conv_transpose/layers/c64to1-in1x10x52-k1x1x1-s3x9x4-op0x6x0-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [3,9,4], output_padding: [0,6,0]}
  inputs:
    x: {shape: [1,64,1,10,52], formula: *f46, view: channels-last}
    w: {shape: [64,1,1,1,1], formula: *f24}
  expect: {shape: [1,1,1,88,205], digest: "968e7bc69bb703f366ff801faa5ee7006f4fd3b8bbe2852900f359a54daf4526"}
- id: conv_transpose/layers/c32to96-in1x39-k1x4-s4x4-d2x2-w-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: &a57 {strides: [4,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,1,39], formula: *f10}
    w: {shape: [32,96,1,4], formula: *f33, view: channels-last}
  out: *o4
  expect: {shape: [1,96,1,159], digest: ea21253c4a46d7b9c8cfa54bf191990b131c4fbb16733afcaa0f5d01cae1eda7}
- id: conv_transpose/layers/g9-c9to9-in17x32-k1x1-s1x3-op0x2-bias-w-stepped-x-stepped-y-padded-rows
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [1,3], groups: 9, output_padding: [0,2]}
  inputs:
    x: {shape: [1,9,17,32], formula: *f45, view: stepped}
    w: {shape: [9,1,1,1], data: 3 2 -1 -5 8 4 -8 -6 -4, view: stepped}
    bias: {shape: [9], data: 26 6 28 -18 4 2 -10 24 6}
  out: *o5
  expect: {shape: [1,9,17,96], digest: "7735b5996ffd13f8233a5c9996dded0e74c45a0c421f9202e3b5a31148964f96"}
- id: conv_transpose/layers/c77to64-in8x8-k1x1-bias-w-channels-last-y-offset
  clauses: *c9
  dtypes: [float16]
  inputs:
    x: {shape: [1,77,8,8], formula: *f21}
    w: {shape: [77,64,1,1], formula: *f37, view: channels-last}
    bias: {shape: [64], formula: *f40}
  out: *o9
  expect: {shape: [1,64,8,8], digest: "316eee4a89afd4e52055218b5a5c544ac78be11bf56e45a536c55e6008c3d3ab"}
- id: conv_transpose/layers/g2-c94to64-in1x5-k9x1-s2x2-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: *a55
  inputs:
    x: {shape: [1,94,1,5], formula: *f19}
    w: {shape: [94,32,9,1], formula: *f23}
  out: *o2
  expect: {shape: [1,64,9,9], digest: "571a33eaa15776f4774e363a249e059f9e6caa6596175e5ece93f14f0aa6ca6b"}
- id: conv_transpose/layers/g16-c16to16-in1x141-k3x3-bias-w-transposed-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,16,1,141], formula: *f46}
    w: {shape: [16,1,3,3], formula: *f24, view: transposed}
    bias: {shape: [16], formula: *f25}
  out: *o9
  expect: {shape: [1,16,3,143], digest: "8b146c275483e9517ebfbf9c6b3c85e5b84d8edad4d3c5e8ea80f519281e1a95"}
- id: conv_transpose/layers/n3-g48-c48to48-in1x29-k5x5-d2x3-p4x6-op1x2-bias-x-channels-last-y-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {pads: [4,6,4,6], dilations: [2,3], groups: 48, output_padding: [1,2]}
  inputs:
    x: {shape: [3,48,1,29], formula: *f20, view: channels-last}
    w: {shape: [48,1,5,5], formula: *f21}
    bias: {shape: [48], formula: *f22}
  out: *o2
  expect: {shape: [3,48,2,31], digest: "0c7726012eeca5b8fb365fbb4e087b87a452abaf064cb4450d80260c9dcbd799"}
- id: conv_transpose/layers/n3-g2-c2to6-in5x117-k2x2-p4x5to1x1-bias-w-offset-x-channels-last
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [4,5,1,1], groups: 2}
  inputs:
    x: {shape: [3,2,5,117], formula: *f11, view: channels-last}
    w:
      shape: [2,3,2,2]
      data: |
        -3 3 -2 -4 -5 -4 5 -5 -4 3 -2 4 -4 3 -5 -4 -3 5 4 -4 -1 -4 4 2
      view: offset
    bias: {shape: [6], data: 24 20 -14 12 -16 -26}
  expect: {shape: [3,6,1,112], digest: "3adf04b8993d78b0dcb187419a3ef43cd59a899b82167f237974c56819f3ff5b"}
- id: conv_transpose/layers/n8-g16-c16to64-in1x3-k4x4-s4x4-p1x4to2x0-op1x1-w-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [1,4,2,0], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [8,16,1,3], formula: *f30}
    w: {shape: [16,4,4,4], formula: *f57, view: channels-last}
  out: *o1
  expect: {shape: [8,64,2,9], digest: bdf75906a0e747f8112e1c387aad7ac5427124048afb9bbc5e5ee94967046835}
- id: conv_transpose/layers/n16-c32to1-in8x4-k5x5-p2x2-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a46
  inputs:
    x: {shape: [16,32,8,4], formula: *f28, view: channels-last}
    w: {shape: [32,1,5,5], formula: *f36}
    bias: *b2
  expect: {shape: [16,1,8,4], digest: d50b238c804a3ef131b1bce569852cc5fc94419709e9c2a1281270d4873c84c7}
- id: conv_transpose/layers/n16-g2-c2to2-in143-k3-s3
  clauses: *c3
  dtypes: [float16]
  attrs: &a58 {strides: [3], groups: 2}
  inputs:
    x: {shape: [16,2,143], formula: *f6}
    w: {shape: [2,1,3], data: 5 -3 3 2 2 -3}
  out: *o1
  expect: {shape: [16,2,429], digest: "82548bb94fe81ab330b176456dce05e582176465cc7bedb20d23aaf954582b36"}
- id: conv_transpose/layers/n16-g2-c64to94-in1-k7-p2to1
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [2,1], groups: 2}
  inputs:
    x: {shape: [16,64,1], formula: *f10}
    w: {shape: [64,47,7], formula: *f33}
  out: *o1
  expect: {shape: [16,94,4], digest: b34a28c417601a259e31f0fa0150d929af175f5f17685af70e2f8d005b95ac00}
- id: conv_transpose/layers/n8-c31to36-in1x3x3-k1x1x1-s2x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: &a59 {strides: [2,2,2]}
  inputs:
    x: {shape: [8,31,1,3,3], formula: *f29, view: channels-last}
    w: {shape: [31,36,1,1,1], formula: *f24, view: channels-last}
    bias: {shape: [36], formula: *f17}
  out: *o2
  expect: {shape: [8,36,1,5,5], digest: "00a62e7882d97a286080f0d63e4e837e85c45b3171adbb99a2b7bc2116bba5ec"}
- id: conv_transpose/layers/n3-c79to3-in1x31-k3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  inputs:
    x: {shape: [3,79,1,31], formula: *f27, view: channels-last}
    w: {shape: [79,3,3,3], formula: *f28, view: channels-last}
    bias: {shape: [3], data: -16 -22 -10}
  out: *o2
  expect: {shape: [3,3,3,33], digest: "364a5f38c2b4b7e255bf4975ad137c2424e1fa22bfa8a688830e33272aa4f7c3"}
- id: conv_transpose/layers/g2-c2to2-in26x26-k1x1-s3x3-bias-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a60 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,26,26], formula: *f56, view: channels-last}
    w: {shape: [2,1,1,1], formula: *f37}
    bias: {shape: [2], formula: *f38}
  out: *o3
  expect: {shape: [1,2,76,76], digest: "76de42c176905b92408d4e4f6c8d4771f8496f79ac76fcea816a8801aba4b013"}
- id: conv_transpose/layers/n17-g33-c33to33-in1x1-k1x1-bias-x-stepped-y-transposed
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a22
  inputs:
    x: {shape: [17,33,1,1], formula: *f49, view: stepped}
    w: {shape: [33,1,1,1], formula: &f62 {seed: 1, low: -9, high: 9}}
    bias: {shape: [33], formula: *f5}
  out: *o7
  expect: {shape: [17,33,1,1], digest: "65eb7cba5417f921a3c63edc93a5c9b0605e8ec74c1ef7e3dd46bbb7fc9ea293"}
- id: conv_transpose/layers/n16-g4-c16to128-in1x1x1-k4x1x4-d6x2x6-p9x0x9-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [9,0,9,9,0,9], dilations: [6,2,6], groups: 4}
  inputs:
    x: {shape: [16,16,1,1,1], formula: *f53, view: channels-last}
    w: {shape: [16,32,4,1,4], formula: *f20, view: channels-last}
    bias: {shape: [128], formula: *f21}
  out: *o2
  expect: {shape: [16,128,1,1,1], digest: "7422e93cac666a451c6ac7c2eb9781fef993fe6475b78b11495642b9814fb668"}
- id: conv_transpose/layers/g2-c64to192-in1x32-k1x1-bias-x-channels-last-y-channel-slice
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a38
  inputs:
    x: {shape: [1,64,1,32], formula: *f38, view: channels-last}
    w: {shape: [64,96,1,1], formula: *f30}
    bias: {shape: [192], formula: *f15}
  out: *o4
  expect: {shape: [1,192,1,32], digest: fc09bab74e3bdb74f9bcad6e5f13c0bfcb716218d052bac79c6cc3a524280d4b}
- id: conv_transpose/layers/n3-c28to1-in1x143-k7x7-s2x2-p0x2to1x1-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,2,1,1]}
  inputs:
    x: {shape: [3,28,1,143], formula: *f35}
    w: {shape: [28,1,7,7], formula: *f27}
  out: *o3
  expect: {shape: [3,1,6,288], digest: "5b8fba366824f58d3a18ec242058f0073131d1ef43919ce22326e7859dec4781"}
- id: conv_transpose/layers/n17-g8-c384to376-in1x1-k1x1-x-stepped
  clauses: *c11
  dtypes: [float16]
  attrs: *a41
  inputs:
    x: {shape: [17,384,1,1], formula: *f29, view: stepped}
    w: {shape: [384,47,1,1], formula: *f24}
  expect: {shape: [17,376,1,1], digest: "68c31a97a5b8fd1d077222a3f7f1334780b8029949c3f2258196108da7fc2818"}
- id: conv_transpose/layers/n16-c256to4-in1x1-k3x3-d4x4-op3x3-bias-w-stepped-x-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: &a61 {dilations: [4,4], output_padding: [3,3]}
  inputs:
    x: {shape: [16,256,1,1], formula: *f61, view: channels-last}
    w: {shape: [256,4,3,3], formula: *f59, view: stepped}
    bias: {shape: [4], data: -18 18 -16 22}
  expect: {shape: [16,4,12,12], digest: "9367c0a3bb8bfa1527ee8996ec5d5efb31b4423dc3871386232214616eb659a9"}
- id: conv_transpose/layers/n8-c31to64-in1x21-k1x1-bias-w-stepped-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [8,31,1,21], formula: *f20}
    w: {shape: [31,64,1,1], formula: *f56, view: stepped}
    bias: {shape: [64], formula: *f37}
  out: *o5
  expect: {shape: [8,64,1,21], digest: ffe03b1121aa6de1d9ddb4078ef0f04ad73f0769c0f7f4076e72babe9e445010}
- id: conv_transpose/layers/g48-c48to48-in64-k3-s3-p0to1-bias-w-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3], pads: [0,1], groups: 48}
  inputs:
    x: {shape: [1,48,64], formula: *f55}
    w: {shape: [48,1,3], formula: *f30, view: channels-last}
    bias: {shape: [48], formula: *f29}
  out: &o12 {view: stepped, fill: finite}
  expect: {shape: [1,48,191], digest: b632eab5aaa57c65f53c0eae35f3e3ccee0ab11632ab67a6e18c4ba3f42ee6d1}
- id: conv_transpose/layers/n3-g2-c2to256-in1x1-k3x3-s3x3-bias-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a60
  inputs:
    x: {shape: [3,2,1,1], formula: *f20, view: channels-last}
    w: {shape: [2,128,3,3], formula: *f60}
    bias: {shape: [256], formula: *f37}
  out: *o1
  expect: {shape: [3,256,3,3], digest: "490a730728f4c4f1d958afee274bd42b1ab1466895b5b3fb8030a3df36d62435"}
- id: conv_transpose/layers/c4to4-in31x30-k5x5-p1x1to1x0-bias-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a62 {pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,4,31,30], formula: *f30, view: channels-last}
    w: {shape: [4,4,5,5], formula: *f46}
    bias: {shape: [4], formula: *f24}
  expect: {shape: [1,4,33,33], digest: "2a383d6229b30136813f9f960d7250b5ce1a56d79f5a90bb7898a40c6f042ebf"}
- id: conv_transpose/layers/n8-g2-c64to94-in3x2-k1x1-s3x2-op1x0-bias-x-channels-last-wide
  clauses: *c18
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [8,64,3,2], formula: *f46, view: channels-last}
    w: {shape: [64,47,1,1], formula: *f24}
    bias: {shape: [94], formula: *f25}
  expect: {shape: [8,94,8,3], digest: "982e3bb216a401ad811e0e0b82b5e1004b1a4395b7d984cd7a6c689f64e32023"}
- id: conv_transpose/layers/n16-c64to4-in6x1-k3x3-x-offset-y-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [16,64,6,1], formula: *f18, view: offset}
    w: {shape: [64,4,3,3], formula: *f19}
  out: *o3
  expect: {shape: [16,4,8,3], digest: a3cec81442a0b7b24c7e12fe098ff356267e39504e1567737093219e3f2dbcdc}
- id: conv_transpose/layers/g2-c64to2-in23x27-k4x1-s3x3-d2x2-p5x4to1x1-bias-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [5,4,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,23,27], formula: *f56}
    w: {shape: [64,1,4,1], formula: *f37, view: channels-last}
    bias: {shape: [2], formula: *f38}
  expect: {shape: [1,2,67,74], digest: "0dba2b80cf9a2c683a7b696855f43a4af306c878b6f4d8f006ca925597f8e743"}
- id: conv_transpose/layers/n8-c31to1-in133-k4-d2-op1-bias-x-padded-rows-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a63 {dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [8,31,133], formula: *f55, view: padded-rows}
    w: {shape: [31,1,4], formula: *f30}
    bias: {shape: [1], formula: *f29}
  expect: {shape: [8,1,140], digest: "6176ea58af51ada55dd1957532bc6bb7ec5f15b27cbbfbdb1b08ab7f0e80d399"}
- id: conv_transpose/layers/n16-c48to48-in1x1-k3x3-s2x2-p1x1-op0x1-bias-w-padded-rows-x-transposed-y-channel-slice-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a64 {strides: [2,2], pads: [1,1,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [16,48,1,1], formula: *f37, view: transposed}
    w: {shape: [48,48,3,3], formula: *f55, view: padded-rows}
    bias: {shape: [48], formula: *f30}
  out: *o6
  expect: {shape: [16,48,1,2], digest: "8bdec2d1be6eedcef8811694afcba8d38639dcdfed78394a4c5d09bf002db32a"}
- id: conv_transpose/layers/n3-c40to1-in33x4-k7x7-s2x2-op1x0-bias
  clauses: *c28
  dtypes: [float64]
  attrs: *a12
  inputs:
    x: {shape: [3,40,33,4], formula: *f61}
    w: {shape: [40,1,7,7], formula: *f59}
    bias: *b3
  expect: {shape: [3,1,72,13], digest: b198d185ced17310ee4d0168667286278eb95bca00ae5d45a0f689fb03bbb95b}
- id: conv_transpose/layers/n3-c1to8-in65x13-k1x1-y-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  inputs:
    x: {shape: [3,1,65,13], formula: *f24}
    w: {shape: [1,8,1,1], formula: *f54}
  out: *o2
  expect: {shape: [3,8,65,13], digest: "97a9f56b92f66952596bf51b50e2d170c01667d95505b88ea9b6364cb2ead39e"}
- id: conv_transpose/layers/c4to32-in1x16-k5x5-s5x5-bias-w-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [5,5]}
  inputs:
    x: {shape: [1,4,1,16], formula: *f33}
    w: {shape: [4,32,5,5], formula: *f34, view: channels-last}
    bias: {shape: [32], formula: *f13}
  out: *o3
  expect: {shape: [1,32,5,80], digest: "7fa6be03f321dd0002eeb1c4a5d24299939c58f1d89346c31496d099245382cc"}
- id: conv_transpose/layers/n3-g8-c8to8-in7x75-k3x3-w-transposed
  clauses: *c11
  dtypes: [bfloat16]
  attrs: *a41
  inputs:
    x: {shape: [3,8,7,75], formula: *f4}
    w: {shape: [8,1,3,3], formula: *f39, view: transposed}
  out: *o1
  expect: {shape: [3,8,9,77], digest: "73fb8b0069d1c6bf11881678de209b5dbac8d8729072cb93ea0d594b644efea9"}
- id: conv_transpose/layers/n8-g2-c8to8-in65x3-k4x1-p1x0to2x2-x-stepped
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {pads: [1,0,2,2], groups: 2}
  inputs:
    x: {shape: [8,8,65,3], formula: *f16, view: stepped}
    w: {shape: [8,4,4,1], formula: *f11}
  expect: {shape: [8,8,65,1], digest: f10334b0ca9af69c7ccd3986b8f4600123c0c5087f256c6f4887996f55a36ba1}
- id: conv_transpose/layers/n17-c16to141-in1-k5-p0to1-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a56
  inputs:
    x: {shape: [17,16,1], formula: *f37, view: channels-last}
    w: {shape: [16,141,5], formula: *f38, view: channels-last}
    bias: {shape: [141], formula: *f58}
  expect: {shape: [17,141,4], digest: "2f390dce52be1c355134050c03cd6e4ce3a9ec1a37a84077a04cd23014a81b59"}
- id: conv_transpose/layers/c77to96-in32-k1-s4-bias-w-channel-slice-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,77,32], formula: *f55, view: padded-rows}
    w: {shape: [77,96,1], formula: *f30, view: channel-slice}
    bias: {shape: [96], formula: *f29}
  expect: {shape: [1,96,125], digest: "39baa002d31e28ea7b8c11c9373d4fd948df314b84f8172d4de25a1e962a3e4b"}
- id: conv_transpose/layers/n8-c45to3-in4x4-k3x3-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [8,45,4,4], formula: *f61}
    w: {shape: [45,3,3,3], formula: *f59}
  expect: {shape: [8,3,8,8], digest: "273c84dae29f9c6fd84560f7f53968f60473515798a402a33187209f06cb3b14"}
- id: conv_transpose/layers/n17-c75to4-in1x2-k3x3-s2x2-p1x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [17,75,1,2], formula: *f28, view: channels-last}
    w: {shape: [75,4,3,3], formula: *f36, view: padded-rows}
  out: *o2
  expect: {shape: [17,4,1,3], digest: "4e7a2a0f4427174ac234f4b7a7b2ed8b8ab30c39c38cf54adecf2068de22a0c3"}
- id: conv_transpose/layers/c3to32-in32x32-k2x2-d2x2-p1x1-op1x1-wide
  clauses: *c26
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,32,32], formula: *f53}
    w: {shape: [3,32,2,2], formula: *f20}
  expect: {shape: [1,32,33,33], digest: "79ff76cf86f62003fd6d4d3b2df874a781907488e9b14bcf655eaa9e5316a9d3"}
- id: conv_transpose/layers/n3-c1to1-in8x140-k3x3-s3x3-d4x4-p13x13to14x14-bias-w-padded-rows-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [13,13,14,14], dilations: [4,4]}
  inputs:
    x: {shape: [3,1,8,140], formula: *f11, view: stepped}
    w: {shape: [1,1,3,3], data: 2 4 -2 4 -2 -3 4 -5 4, view: padded-rows}
    bias: &b7 {shape: [1], data: "-12"}
  expect: {shape: [3,1,3,399], digest: "221f0933b46e2b026ecac70df51f39dc188ef3018c48160ab62dbfb1d9bc7676"}
- id: conv_transpose/layers/c32to76-in7x5x4-k1x1x1-p1x1x1to0x1x0-bias-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,1,1,0,1,0]}
  inputs:
    x: {shape: [1,32,7,5,4], formula: *f56}
    w: {shape: [32,76,1,1,1], formula: *f37, view: channel-slice}
    bias: {shape: [76], formula: *f38}
  out: *o3
  expect: {shape: [1,76,6,3,3], digest: fb1c8ae57d5fbaf0c99d6c8cc9770c253c4ff256be166cc7457b1043d202a01b}
- id: conv_transpose/layers/n8-g2-c90to8-in1x24x1-k1x1x1-s3x3x3-y-padded-rows-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 2}
  inputs:
    x: {shape: [8,90,1,24,1], formula: *f56}
    w: {shape: [90,4,1,1,1], formula: *f37}
  out: *o5
  expect: {shape: [8,8,1,70,1], digest: "39e371519ca565878c1ee65ea8ae5c2b12840cfa11f17f0659619491ac3f6e90"}
- id: conv_transpose/layers/g16-c16to16-in4x45-k2x2-s2x2-op0x1-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,16,4,45], formula: *f46}
    w: {shape: [16,1,2,2], formula: *f24}
  out: *o2
  expect: {shape: [1,16,8,91], digest: "8b1244c63c45ab5cea3302dd884d292814606acd0084d06483dcdcdd799ba529"}
- id: conv_transpose/layers/c64to31-in40-k3-s2-d6-op5-bias
  clauses: *c28
  dtypes: [float16]
  attrs: {strides: [2], dilations: [6], output_padding: [5]}
  inputs:
    x: {shape: [1,64,40], formula: *f1}
    w: {shape: [64,31,3], formula: *f2}
    bias: {shape: [31], formula: *f58}
  expect: {shape: [1,31,96], digest: "3d582182ba6b874dd9c92af52876e7ce7e92dee82d5e4e92e5d93b6b1dc2e7a8"}
- id: conv_transpose/layers/c1to68-in2x71-k3x3-bias-w-channels-last-x-transposed-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,1,2,71], formula: *f56, view: transposed}
    w: {shape: [1,68,3,3], formula: *f37, view: channels-last}
    bias: {shape: [68], formula: *f38}
  out: *o10
  expect: {shape: [1,68,4,73], digest: e6a1c808fc36b55f1363348058018a00c2c88c5e3d9ee3eb77ef126e4072fee8}
- id: conv_transpose/layers/n17-g2-c2to2-in1x1x28-k4x4x4-s4x4x4-p2x2x1to1x1x1-bias-w-channels-last-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [2,2,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [17,2,1,1,28], formula: *f30, view: channel-slice}
    w: {shape: [2,1,4,4,4], formula: *f46, view: channels-last}
    bias: {shape: [2], formula: *f24}
  out: *o1
  expect: {shape: [17,2,1,1,110], digest: "63c2d572e988160389a8690137acfdba22a808fe1ed539fac5733b4b8db9cb7f"}
- id: conv_transpose/layers/c39to1-in36x21-k5x5-p2x2-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a46
  inputs:
    x: {shape: [1,39,36,21], formula: *f19, view: channels-last}
    w: {shape: [39,1,5,5], formula: *f23, view: channels-last}
    bias: &b8 {shape: [1], data: "-14"}
  expect: {shape: [1,1,36,21], digest: "70e1b3ab1c8fb089990b59551324d1aa99cb4f44e1f1b505f7394af5bcbd8f5a"}
- id: conv_transpose/layers/g16-c16to48-in132-k3-s3-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [3], groups: 16}
  inputs:
    x: {shape: [1,16,132], formula: *f16, view: channels-last}
    w: {shape: [16,3,3], formula: *f11}
  out: *o3
  expect: {shape: [1,48,396], digest: "888bc060de91d162c71884bbb020fc697d59e24f521902e06159edc2a3d7e3a4"}
- id: conv_transpose/layers/g48-c48to48-in1x64-k4x3-s2x2-p1x1to2x1-bias-y-channel-slice
  clauses: *c19
  dtypes: [float16]
  attrs: &a65 {strides: [2,2], pads: [1,1,2,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,64], formula: *f41}
    w: {shape: [48,1,4,3], formula: *f6}
    bias: {shape: [48], formula: *f58}
  out: *o4
  expect: {shape: [1,48,1,127], digest: "7cf3030e1df5f69a0a82c7dcc5cdcc985212c91624916efef72d4473bb421e07"}
- id: conv_transpose/layers/n9-c3to128-in5x4-k1x1-p1x0to1x3-bias-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [1,0,1,3]}
  inputs:
    x: {shape: [9,3,5,4], formula: *f14, view: channel-slice}
    w: {shape: [3,128,1,1], formula: *f16, view: channels-last}
    bias: {shape: [128], formula: *f31}
  out: *o4
  expect: {shape: [9,128,3,1], digest: "8f6b524757f974b3b4f1d862f1e1ba4015a807d959412719b3f5d434f4d777fe"}
- id: conv_transpose/layers/g64-c64to64-in1x32-k3x3-s4x1-d1x2-op0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,1], dilations: [1,2], groups: 64, output_padding: [0,1]}
  inputs:
    x: {shape: [1,64,1,32], formula: *f46, view: channels-last}
    w: {shape: [64,1,3,3], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [1,64,3,37], digest: "30546189d65c0fe869dd02ed1b2e421980bffef2067b805b4caab96fd440c628"}
- id: conv_transpose/layers/c3to3-in25x23-k4x4-s4x4-p2x2to0x8-op3x3-w-transposed-y-channel-slice-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,2,0,8], output_padding: [3,3]}
  inputs:
    x: {shape: [1,3,25,23], formula: *f55}
    w: {shape: [3,3,4,4], formula: *f30, view: transposed}
  out: *o4
  expect: {shape: [1,3,101,85], digest: "437b2c7796405890e0e5a4bc723df8e12e26a54aca8ba3cd89c4bfc09f0cf66d"}
- id: conv_transpose/layers/c3to21-in1x144-k5x5-s3x3-d4x4-p8x8-op0x1-w-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [8,8,8,8], dilations: [4,4], output_padding: [0,1]}
  inputs:
    x: {shape: [1,3,1,144], formula: *f20}
    w: {shape: [3,21,5,5], formula: *f60, view: channels-last}
  out: *o2
  expect: {shape: [1,21,1,431], digest: "1da21520ad5da51b0c64816c7459856019d3af0157ed16960f674bb25d81a5be"}
- id: conv_transpose/layers/c71to31-in32-k7-s2-p3-op1-bias-y-channel-slice-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2], pads: [3,3], output_padding: [1]}
  inputs:
    x: {shape: [1,71,32], formula: *f37}
    w: {shape: [71,31,7], formula: *f55}
    bias: {shape: [31], formula: *f30}
  out: *o6
  expect: {shape: [1,31,64], digest: "9a4ad4c4c4973e527f69bdfb7e75c7f9a3acf09e30ab9e02f59f72a4caa0d234"}
- id: conv_transpose/layers/g5-c240to15-in45-k5-s2-p2-bias-w-stepped
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2,2], groups: 5}
  inputs:
    x: {shape: [1,240,45], formula: *f7}
    w: {shape: [240,3,5], formula: *f8, view: stepped}
    bias: {shape: [15], formula: *f5}
  expect: {shape: [1,15,89], digest: "285bcfba39162a0533d2807dfd545605ee785f36f5d1ae7efa7c47fb1709b281"}
- id: conv_transpose/layers/c12to20-in1x1x135-k3x3x3-s2x2x2-d3x3x3-p3x3x3-w-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [3,3,3,3,3,3], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,12,1,1,135], formula: *f55}
    w: {shape: [12,20,3,3,3], formula: *f30, view: channels-last}
  out: *o1
  expect: {shape: [1,20,1,1,269], digest: d08cb1c58c3149f812e93ed0aaaf10cde413b0c89370d48c5b6f6b167d671141}
- id: conv_transpose/layers/n8-g16-c16to16-in18x3-k3x3-s4x1-p0x1to3x3-y-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [0,1,3,3], groups: 16}
  inputs:
    x: {shape: [8,16,18,3], formula: *f60}
    w: {shape: [16,1,3,3], formula: *f37}
  out: *o3
  expect: {shape: [8,16,68,1], digest: a3ba6adf85d33b1db0fe6a460f3f7e1f12809cd9ec5f1c1451c2af76c55e32b1}
- id: conv_transpose/layers/n3-g2-c16to16-in3x45-k3x3-d2x2-p4x4to2x1-op1x0
  clauses: *c21
  dtypes: [float16]
  attrs: {pads: [4,4,2,1], dilations: [2,2], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [3,16,3,45], formula: *f26}
    w: {shape: [16,8,3,3], formula: *f20}
  expect: {shape: [3,16,2,44], digest: fdb7a59f492b3e4958655e7130f3d569ace945b5a71b1837c983bcdc59bac36d}
- id: conv_transpose/layers/c128to3-in1x160-k3x3-s2x2-p1x1-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float64]
  attrs: *a5
  inputs:
    x: {shape: [1,128,1,160], formula: *f35, view: channels-last}
    w: {shape: [128,3,3,3], formula: *f27}
    bias: {shape: [3], data: 18 26 28}
  out: *o2
  expect: {shape: [1,3,1,319], digest: cefff78cb183fed81c7adf75781a869b3d976764b58c05001edebb6b27d4d726}
- id: conv_transpose/layers/c32to16-in7x1x20-k1x9x1-d2x2x2-p4x1x4to2x0x0-bias-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [4,1,4,2,0,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,32,7,1,20], formula: *f24, view: channels-last}
    w: {shape: [32,16,1,9,1], formula: *f47}
    bias: {shape: [16], formula: *f48}
  expect: {shape: [1,16,1,16,16], digest: f4e1a7a5592247529b58732fe4f04fd19e8f136218d708c75ddd73a5cdb14179}
- id: conv_transpose/layers/n8-c4to1-in28x28-k2x2-s2x2-op1x1-bias
  clauses: *c28
  dtypes: [bfloat16]
  attrs: *a16
  inputs:
    x: {shape: [8,4,28,28], formula: *f39}
    w: {shape: [4,1,2,2], data: 3 -1 -3 1 5 2 1 -4 4 -2 2 -1 2 -2 2 5}
    bias: &b9 {shape: [1], data: "-10"}
  expect: {shape: [8,1,57,57], digest: f9dbea99f3c62b887bef676df40c718028a1181dfd91afd8ac5b975030bf7f29}
- id: conv_transpose/layers/c256to1-in1x32-k3x10-s1x2-p1x4to1x5-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,4,1,5]}
  inputs:
    x: {shape: [1,256,1,32], formula: *f28, view: channel-slice}
    w: {shape: [256,1,3,10], formula: *f36, view: channels-last}
  out: *o2
  expect: {shape: [1,1,1,63], digest: b40ab46997957da931e6cc0b551154fae8f60ff8869146d88a18b6c634edb30e}
- id: conv_transpose/layers/c47to13-in1x4-k3x3-p2x0to0x3-bias-w-stepped-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [2,0,0,3]}
  inputs:
    x: {shape: [1,47,1,4], formula: *f30, view: padded-rows}
    w: {shape: [47,13,3,3], formula: *f57, view: stepped}
    bias: {shape: [13], formula: *f24}
  out: *o2
  expect: {shape: [1,13,1,3], digest: fa9ef7421216010e9a589e71ad359872277b17258ee0e7797cdb101d4a783b8e}
- id: conv_transpose/layers/n8-c76to64-in1x3-k2x2-s2x2-p1x3-op1x1-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,3,1,3], output_padding: [1,1]}
  inputs:
    x: {shape: [8,76,1,3], formula: *f24, view: channels-last}
    w: {shape: [76,64,2,2], formula: *f47}
  expect: {shape: [8,64,1,1], digest: "1520af0f5c33f6d94f77d76b407c45e8d2facddf3668a609b039a8e02a6473c5"}
- id: conv_transpose/layers/c3to4-in31x32-k9x1-s2x2-op1x1-bias-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: *a16
  inputs:
    x: {shape: [1,3,31,32], formula: *f29, view: channel-slice}
    w: {shape: [3,4,9,1], formula: *f24}
    bias: {shape: [4], data: -20 8 -22 -12}
  expect: {shape: [1,4,70,64], digest: "68d4b2d8d587c7d55f40a85e752103a5db3e222cf4f2d4b916d86811c36a859c"}
- id: conv_transpose/layers/g32-c96to2048-in3x2-k1x1-d1x2-p1x0to1x1-w-stepped-x-channel-slice
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {pads: [1,0,1,1], dilations: [1,2], groups: 32}
  inputs:
    x: {shape: [1,96,3,2], formula: *f11, view: channel-slice}
    w: {shape: [96,64,1,1], formula: *f12, view: stepped}
  expect: {shape: [1,2048,1,1], digest: f8f2287bf8fdb536572ab521aa4cf0e3d024c443ba2a310f6ba3e12510b09f0f}
- id: conv_transpose/layers/n2-c64to1-in6x6x4-k1x1x5-s2x2x2-op1x1x1-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a66 {strides: [2,2,2], output_padding: [1,1,1]}
  inputs:
    x: {shape: [2,64,6,6,4], formula: *f1}
    w: {shape: [64,1,1,1,5], formula: *f2}
    bias: *b4
  out: *o2
  expect: {shape: [2,1,12,12,12], digest: f0952aed58237312504cf85d412a7c38314dd61b7ca21b888e54c4daffb313eb}
- id: conv_transpose/layers/n8-g35-c35to35-in1x64-k1x1-bias-w-channels-last-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: {groups: 35}
  inputs:
    x: {shape: [8,35,1,64], formula: *f42}
    w: {shape: [35,1,1,1], formula: &f63 {seed: 8, low: -9, high: 9}, view: channels-last}
    bias: {shape: [35], formula: *f13}
  out: *o2
  expect: {shape: [8,35,1,64], digest: e4bcdaf763057e5b3233130e2d372fce5f6018e61ba9777a34123ced4ebf307d}
- id: conv_transpose/layers/c1to192-in1x1-k7x7-s3x3-d3x3-p9x9-op2x2-bias-x-transposed-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [9,9,9,9], dilations: [3,3], output_padding: [2,2]}
  inputs:
    x: {shape: [1,1,1,1], formula: *f20, view: transposed}
    w: {shape: [1,192,7,7], formula: *f56}
    bias: {shape: [192], formula: *f37}
  expect: {shape: [1,192,3,3], digest: e1d46368a8dba1eb5099ff36c4c1ff2364447825cbd425be2fb8a831c5b94328}
- id: conv_transpose/layers/n16-c4to13-in1x23-k3x3-s2x2-p1x1-bias-w-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [16,4,1,23], formula: *f30}
    w: {shape: [4,13,3,3], formula: *f29, view: channels-last}
    bias: {shape: [13], formula: *f31}
  expect: {shape: [16,13,1,45], digest: "79710bac9c45db9cc3584dc0317c14b1cb0a95d7e5875c8f7621327524fab637"}
- id: conv_transpose/layers/n16-g2-c2to2-in66x9-k1x1-w-channel-slice
  clauses: *c11
  dtypes: [float16]
  attrs: *a38
  inputs:
    x: {shape: [16,2,66,9], formula: *f49}
    w: {shape: [2,1,1,1], data: 4 3, view: channel-slice}
  expect: {shape: [16,2,66,9], digest: d234767a353f7239e0eee44521d3c1fe9e34c35d63ccbee245b3c96d9837dd4a}
- id: conv_transpose/layers/n3-c36to13-in135-k3-d4-bias-w-transposed-y-transposed
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {dilations: [4]}
  inputs:
    x: {shape: [3,36,135], formula: *f2}
    w: {shape: [36,13,3], formula: *f9, view: transposed}
    bias: {shape: [13], formula: *f15}
  out: *o8
  expect: {shape: [3,13,143], digest: f2cd0b47bc3f129c7084a23507d6e407fe492ebcd9be1b000014919db8f0f819}
- id: conv_transpose/layers/c32to96-in47-k3-s3-op2-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a67 {strides: [3], output_padding: [2]}
  inputs:
    x: {shape: [1,32,47], formula: *f37, view: channels-last}
    w: {shape: [32,96,3], formula: *f38}
    bias: {shape: [96], formula: *f58}
  expect: {shape: [1,96,143], digest: "94b8d3157cdad4b8d215ca7852050c2104ed4583a9e182bd26c3bcd0c59427d7"}
- id: conv_transpose/layers/c1to269-in1x4-k4x4-d3x3-p4x4-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,1,1,4], formula: *f56}
    w: {shape: [1,269,4,4], formula: *f37, view: channels-last}
    bias: {shape: [269], formula: *f38}
  expect: {shape: [1,269,2,5], digest: d05f1b56cb7ae3e0adc47e1654adff978b35a9174f1b2fd2e8a1d1373f51d080}
- id: conv_transpose/layers/c15to64-in8x8-k3x3-s2x2-w-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,15,8,8], formula: *f1}
    w: {shape: [15,64,3,3], formula: *f2, view: transposed}
  out: *o1
  expect: {shape: [1,64,17,17], digest: "74ff256461097e41538234d81ad0dda8ba3b584aed608b86a6b04c48de8f319f"}
- id: conv_transpose/layers/n16-g16-c16to16-in1x1x1-k3x7x3-s2x2x2-p0x2x0to1x3x1-op1x1x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,2,0,1,3,1], groups: 16, output_padding: [1,1,1]}
  inputs:
    x: {shape: [16,16,1,1,1], formula: *f20}
    w: {shape: [16,1,3,7,3], formula: *f60, view: channels-last}
    bias: {shape: [16], formula: *f37}
  out: *o2
  expect: {shape: [16,16,3,3,3], digest: b8e8ac44a9b189cbeb30fc1ca6030fbe15e92a38ae1350e60c2928ce1ae9bc15}
- id: conv_transpose/layers/n16-c37to64-in1x1x3-k1x4x1-d2x3x2-p0x0x1to0x1x1-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,0,1,0,1,1], dilations: [2,3,2]}
  inputs:
    x: {shape: [16,37,1,1,3], formula: *f56}
    w: {shape: [37,64,1,4,1], formula: *f37}
  expect: {shape: [16,64,1,9,1], digest: "61ccfc31c33733e9fa9020e5abfa62c0211c10aa4f9b7194a3893df5d2393b49"}
- id: conv_transpose/layers/g2-c128to24-in7x20-k1x1-s3x3-op0x1-wide
  clauses: *c30
  dtypes: [float64]
  attrs: {strides: [3,3], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [1,128,7,20], formula: *f57}
    w: {shape: [128,12,1,1], formula: *f24}
  out: *o1
  expect: {shape: [1,24,19,59], digest: "45818484d6770492c9f0c4ec435ac14384767f086b6ed56a735d5a7378f86551"}
- id: conv_transpose/layers/n3-c3to4-in23x23-k3x3-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [3,3,23,23], formula: *f20, view: channels-last}
    w: {shape: [3,4,3,3], formula: *f56, view: channels-last}
    bias: {shape: [4], formula: *f37}
  out: *o2
  expect: {shape: [3,4,47,47], digest: "901f39d8c90b5b5ad73b092823814634f70eb1e34b4ea55d72325fb145814cf6"}
- id: conv_transpose/layers/g8-c8to32-in2x1x79-k1x9x1-s2x2x2-p0x4x0-bias-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,4,0,0,4,0], groups: 8}
  inputs:
    x: {shape: [1,8,2,1,79], formula: *f3}
    w: {shape: [8,4,1,9,1], formula: *f4}
    bias: {shape: [32], formula: *f5}
  out: *o2
  expect: {shape: [1,32,3,1,157], digest: "55f9666535469cf1eda256e8c956d34ce75b3d06c4704d6136736adea817aec5"}
- id: conv_transpose/layers/n17-g2-c64to2-in4x1x4-k1x11x1-p1x1x1to1x1x0-y-offset-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,0], groups: 2}
  inputs:
    x: {shape: [17,64,4,1,4], formula: *f46}
    w: {shape: [64,1,1,11,1], formula: *f24}
  out: &o13 {view: offset, fill: finite}
  expect: {shape: [17,2,2,9,3], digest: "04c0dfd7a0d902b9598173831955acba84753e93d2f418aa711e8039c7472ee2"}
- id: conv_transpose/layers/n16-g2-c160to6-in1x1-k4x4-p1x1-bias-w-channels-last-x-channels-last-y-stepped
  clauses: *c19
  dtypes: [bfloat16]
  attrs: &a68 {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [16,160,1,1], formula: *f27, view: channels-last}
    w: {shape: [160,3,4,4], formula: *f28, view: channels-last}
    bias: {shape: [6], data: -22 -12 30 -16 12 8}
  out: *o10
  expect: {shape: [16,6,2,2], digest: ac1ba8ff5347778ff43117d0f5681272790c83433bb1637d2736dfd307b8d634}
- id: conv_transpose/layers/g34-c34to34-in12x12-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,1,1,1], groups: 34}
  inputs:
    x: {shape: [1,34,12,12], formula: *f57, view: channels-last}
    w: {shape: [34,1,3,3], formula: *f24, view: channels-last}
    bias: {shape: [34], formula: *f25}
  out: *o7
  expect: {shape: [1,34,12,12], digest: "84860dbbfcd59e03fa23656cfe830c6ffbb6193e8217e0bff322f2fed2c329fe"}
- id: conv_transpose/layers/c33to23-in2x12x32-k1x1x1-p0x3x3to0x0x0-w-padded-rows-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [0,3,3,0,0,0]}
  inputs:
    x: {shape: [1,33,2,12,32], formula: *f24}
    w: {shape: [33,23,1,1,1], formula: *f25, view: padded-rows}
  out: *o4
  expect: {shape: [1,23,2,9,29], digest: e1c822c540f480abec73088ac535050714109d1e7dad2f28f1b7ae2938baef1d}
- id: conv_transpose/layers/g16-c16to16-in2x29-k5x5-s2x2-op1x0-bias-x-offset-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 16, output_padding: [1,0]}
  inputs:
    x: {shape: [1,16,2,29], formula: *f52, view: offset}
    w: {shape: [16,1,5,5], formula: *f30}
    bias: {shape: [16], formula: *f29}
  expect: {shape: [1,16,8,61], digest: "3f9851a30e35125804cd4a737182b62bc312692435f4901daa370b315bd868a6"}
- id: conv_transpose/layers/g2-c8to8-in1x133-k3x8-w-channels-last-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [float64]
  attrs: *a38
  inputs:
    x: {shape: [1,8,1,133], formula: *f38, view: channels-last}
    w: {shape: [8,4,3,8], formula: *f30, view: channels-last}
  out: *o3
  expect: {shape: [1,8,3,140], digest: "85b150f1fecc6fe9ea69a10fb1ec38888e1efb43b7a1bfd983ff8f29a0d88e03"}
- id: conv_transpose/layers/n16-g4-c308to4-in1x1-k4x4-s4x4-bias-w-channels-last-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: {strides: [4,4], groups: 4}
  inputs:
    x: {shape: [16,308,1,1], formula: *f28}
    w: {shape: [308,1,4,4], formula: *f36, view: channels-last}
    bias: {shape: [4], data: -12 -16 -30 12}
  out: *o2
  expect: {shape: [16,4,4,4], digest: "8c1661bb6a0417a9845418c295a5fc0b8b3d710095b1c4fd03bd80585f6d68c3"}
- id: conv_transpose/layers/n17-g144-c144to144-in1x1-k3x3-p1x1-w-channels-last-x-transposed-y-channel-slice-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [17,144,1,1], formula: *f46, view: transposed}
    w: {shape: [144,1,3,3], formula: *f24, view: channels-last}
  out: *o4
  expect: {shape: [17,144,1,1], digest: "2a30dda4ba9293c8646ecd32525d23c8b032f6dcbc2bb996dd525363660ceaad"}
- id: conv_transpose/layers/g16-c16to16-in28x28-k1x1-bias-wide
  clauses: *c25
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,16,28,28], formula: *f24}
    w: {shape: [16,1,1,1], formula: *f47}
    bias: {shape: [16], formula: *f48}
  out: *o1
  expect: {shape: [1,16,28,28], digest: "6a6a97e53c08aa713d6662ee01931020319dd9bb011e21d661fe2ec36b7fa26f"}
- id: conv_transpose/layers/c3to68-in1x32-k4x4-s3x3-p0x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,3,1,32], formula: *f29, view: channels-last}
    w: {shape: [3,68,4,4], formula: *f24, view: channels-last}
    bias: {shape: [68], formula: *f17}
  out: *o2
  expect: {shape: [1,68,3,96], digest: ed213adc22ee501a99131440c84d33128bc6345d5f0a1ec797bcbf8b7b678205}
- id: conv_transpose/layers/n2-g8-c8to8-in57x9-k3x3-s2x2-p1x1-op1x0-bias-x-stepped
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 8, output_padding: [1,0]}
  inputs:
    x: {shape: [2,8,57,9], formula: *f41, view: stepped}
    w: {shape: [8,1,3,3], formula: *f6}
    bias: {shape: [8], data: 22 28 -8 22 -26 -6 14 14}
  out: *o1
  expect: {shape: [2,8,114,17], digest: "1f7bf6cd6c9211898a52fd8fa8dbb28ae204af4c5977dc9e1f5655c8675dd6f8"}
- id: conv_transpose/layers/n16-g2-c74to128-in1-k3-p0to1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: &a69 {pads: [0,1], groups: 2}
  inputs:
    x: {shape: [16,74,1], formula: *f30, view: channels-last}
    w: {shape: [74,64,3], formula: *f57, view: channels-last}
    bias: {shape: [128], formula: *f24}
  out: *o2
  expect: {shape: [16,128,2], digest: b96e727b9eaf821037437ed8eac331d4a2e8d913b4c79af5c54a13c9b81af7ff}
- id: conv_transpose/layers/c76to77-in1x37-k1x1-s3x3-op1x0-bias-w-offset
  clauses: *c7
  dtypes: [float16]
  attrs: *a48
  inputs:
    x: {shape: [1,76,1,37], formula: *f30}
    w: {shape: [76,77,1,1], formula: *f29, view: offset}
    bias: {shape: [77], formula: *f31}
  expect: {shape: [1,77,2,109], digest: "85bca4184cd928e32ae7e649a96e8d6a97e698158ce6267b44f327a38a8444b2"}
- id: conv_transpose/layers/n3-c47to45-in20-k3-s4-p1-op2
  clauses: *c29
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [1,1], output_padding: [2]}
  inputs:
    x: {shape: [3,47,20], formula: *f8}
    w: {shape: [47,45,3], formula: *f32}
  out: *o1
  expect: {shape: [3,45,79], digest: "49df63348a7655c8c4d7136f84a718d361024cbbd5844d797f05b969cf250cec"}
- id: conv_transpose/layers/g2-c2to2-in32x36-k5x5-s2x2-p1x1to1x2-y-transposed
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,2], groups: 2}
  inputs:
    x: {shape: [1,2,32,36], formula: *f26}
    w: {shape: [2,1,5,5], formula: *f20}
  out: *o7
  expect: {shape: [1,2,65,72], digest: ff98b80ae60162de4a68a9b3169ab622dd1393c60f86358c54f493ea1a4d7c9a}
- id: conv_transpose/layers/g2-c34to2-in16x16-k5x1-s2x2-p2x0-op1x1-w-channels-last-y-channels-last
  clauses: *c23
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,0,2,0], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,34,16,16], formula: *f21}
    w: {shape: [34,1,5,1], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [1,2,32,32], digest: "2ab6b379ed72d5aa908fb74f1f1885b08463494e556b03f0588018fb9100a0ab"}
- id: conv_transpose/layers/g2-c6to2-in8x17-k10x10-s10x10-bias-w-channel-slice-y-stepped
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [10,10], groups: 2}
  inputs:
    x: {shape: [1,6,8,17], formula: *f2}
    w: {shape: [6,1,10,10], formula: *f9, view: channel-slice}
    bias: {shape: [2], data: 10 -28}
  out: *o10
  expect: {shape: [1,2,80,170], digest: a00532e93c2cf74f84b1fbe647ad30183dfc0025f5904d822c25f40fa4067477}
- id: conv_transpose/layers/n3-c4to4-in33x16-k2x2-s2x2-op1x0-bias-w-channels-last-y-padded-rows-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a12
  inputs:
    x: {shape: [3,4,33,16], formula: *f57}
    w: {shape: [4,4,2,2], formula: *f24, view: channels-last}
    bias: {shape: [4], formula: *f25}
  out: *o5
  expect: {shape: [3,4,67,32], digest: "6fb5225f32cc6b72239281e9c4bf79d6eae480d1b3eaf9ccd0d24b563343b59d"}
- id: conv_transpose/layers/g16-c16to16-in5x128-k9x1-d2x2-p0x1to5x0-w-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {pads: [0,1,5,0], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,5,128], formula: *f41}
    w: {shape: [16,1,9,1], formula: *f6, view: channels-last}
  expect: {shape: [1,16,16,127], digest: "763e287ac1603beaf0f499d1aebdb260d90620bf2a6e7bf174dd7a1e520345b6"}
- id: conv_transpose/layers/c1to271-in1x3-k5x5-p1x1to0x2-x-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [1,1,1,3], formula: *f24, view: channels-last}
    w: {shape: [1,271,5,5], formula: *f54}
  expect: {shape: [1,271,4,4], digest: "2b3df6fcf7451f972b0cd413babb3aa752128047e54754ab109a8e03426f4760"}
- id: conv_transpose/layers/c44to1-in1x47x12-k2x2x2-s3x3x3-d2x2x2-p0x0x0to1x1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [0,0,0,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,44,1,47,12], formula: *f59, view: channels-last}
    w: {shape: [44,1,2,2,2], formula: *f35, view: channels-last}
    bias: *b1
  out: *o2
  expect: {shape: [1,1,2,140,35], digest: "0dd2ea96089c7b7c3e8954df4c4882d6bd561e6da059d876d67c697f5cdcb1e9"}
- id: conv_transpose/layers/g33-c33to33-in4x4-k5x5-s4x4-p2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,2,2,2], groups: 33}
  inputs:
    x: {shape: [1,33,4,4], formula: *f55, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f30, view: channels-last}
    bias: {shape: [33], formula: *f29}
  out: *o2
  expect: {shape: [1,33,13,13], digest: "65cdee3dae7edaeaec1a95426ddf722f998f07f3d693d47abc3ff8310dbd738f"}
- id: conv_transpose/layers/n3-g16-c16to16-in1x1x31-k3x3x3-s3x3x3-p1x1x1-op1x0x0-bias-w-stepped-wide
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 16, output_padding: [1,0,0]}
  inputs:
    x: {shape: [3,16,1,1,31], formula: *f53}
    w: {shape: [16,1,3,3,3], formula: *f20, view: stepped}
    bias: {shape: [16], formula: *f21}
  expect: {shape: [3,16,2,1,91], digest: "8b75852618bb79c318bc52ca3086495102e127de57906e7320645a32076715a0"}
- id: conv_transpose/layers/n16-g48-c48to384-in1-k1-w-transposed-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [16,48,1], formula: *f24}
    w: {shape: [48,8,1], formula: *f47, view: transposed}
  out: *o1
  expect: {shape: [16,384,1], digest: "2bfee2c871a0fd5fc0b6837381bf3eadb48ef233500c98b1da3bccba6c62ff8b"}
- id: conv_transpose/layers/n8-c1to1-in9x63-k3x3-p1x1-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [8,1,9,63], formula: *f41, view: channels-last}
    w: {shape: [1,1,3,3], data: 4 -1 5 1 -5 5 -4 1 4}
  out: *o6
  expect: {shape: [8,1,9,63], digest: "7f2e4dfa2104aa91b493cd179ea7f445eff9b99970e60fc1bc3d51dcc3dd3730"}
- id: conv_transpose/layers/g2-c280to286-in16-k1-s3-op1-bias-wide
  clauses: *c27
  dtypes: [float32]
  attrs: {strides: [3], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1,280,16], formula: *f53}
    w: {shape: [280,143,1], formula: *f20}
    bias: {shape: [286], formula: *f21}
  expect: {shape: [1,286,47], digest: c2664325e564344f3a67abc689b344c75e45530ee6bbb0b29e78c6acf5c5a13f}
- id: conv_transpose/layers/n3-c32to3-in66x3-k3x3-d1x2-p1x2to0x1-bias-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [1,2,0,1], dilations: [1,2]}
  inputs:
    x: {shape: [3,32,66,3], formula: *f57, view: channel-slice}
    w: {shape: [32,3,3,3], formula: *f24}
    bias: {shape: [3], formula: *f25}
  out: *o2
  expect: {shape: [3,3,67,4], digest: "08eec02b1447693e47f7d2b3c79798d6ab6fe11f6114664ce742d071118af8f8"}
- id: conv_transpose/layers/n16-g3-c96to87-in1x1-k1x5-s2x2-d3x3-p0x6-op2x2-wide
  clauses: *c30
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,6,0,6], dilations: [3,3], groups: 3, output_padding: [2,2]}
  inputs:
    x: {shape: [16,96,1,1], formula: *f20}
    w: {shape: [96,29,1,5], formula: *f56}
  expect: {shape: [16,87,3,3], digest: b372e8836171a5f5e2466f22dd218f7596bdbda5499a6c43af9fae5d8b0f4f62}
- id: conv_transpose/layers/n3-c47to16-in32x1-k3x3-s2x2-bias-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [3,47,32,1], formula: *f51}
    w: {shape: [47,16,3,3], formula: *f20}
    bias: {shape: [16], formula: *f21}
  out: *o13
  expect: {shape: [3,16,65,3], digest: c27c4e1deeb76a63a8440f6e9faab2e6b61f1c092b49bfb66849424ef0bb498d}
- id: conv_transpose/layers/g16-c16to4096-in1x1-k1x1-s2x2-op1x1-y-channel-slice-wide
  clauses: *c14
  dtypes: [float32]
  attrs: &a70 {strides: [2,2], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [1,16,1,1], formula: *f37}
    w: {shape: [16,256,1,1], formula: *f55}
  out: *o4
  expect: {shape: [1,4096,2,2], digest: a4629682cb21a060032defd608b3ab72e1d49d258dfe8f360f88b52bc83e102f}
- id: conv_transpose/layers/n8-g8-c8to8-in1x132-k1x5-s2x2-d3x2-p0x4-x-transposed-y-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,0,4], dilations: [3,2], groups: 8}
  inputs:
    x: {shape: [8,8,1,132], formula: *f57, view: transposed}
    w: {shape: [8,1,1,5], formula: *f24}
  out: *o3
  expect: {shape: [8,8,1,263], digest: "91ab4e6484f448f4e56881f0ce848b4987c9343a069f1e7371f8077b0769375d"}
- id: conv_transpose/layers/n3-c1to1-in5x128-k6x6-s2x1-p2x2-bias-w-padded-rows-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,2,2,2]}
  inputs:
    x: {shape: [3,1,5,128], formula: *f20, view: channels-last}
    w: {shape: [1,1,6,6], formula: *f56, view: padded-rows}
    bias: {shape: [1], formula: *f37}
  expect: {shape: [3,1,10,129], digest: "4292857d6290318b11d064e59ab10875122a3ff2348a55a9b821a9c8faa0b393"}
- id: conv_transpose/layers/c1to3-in36x36-k1x1-s2x2-op1x1-bias-w-channels-last-x-offset-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,1,36,36], formula: *f30, view: offset}
    w: {shape: [1,3,1,1], formula: *f46, view: channels-last}
    bias: {shape: [3], formula: *f24}
  expect: {shape: [1,3,72,72], digest: e441e97e72fa8056a3103611d0a02741323aee1c6bc259a52d1d5220eb0e3ec6}
- id: conv_transpose/layers/n3-c64to16-in29-k7-s3-p3-op2-w-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [3], pads: [3,3], output_padding: [2]}
  inputs:
    x: {shape: [3,64,29], formula: *f51}
    w: {shape: [64,16,7], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [3,16,87], digest: f129e242a7aaa6e21decaecca2d6d6ecf55620c0d965cc463d79a0cdf073cdf3}
- id: conv_transpose/layers/c4to64-in8x19x4-k1x1x1-p0x1x0to2x0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [0,1,0,2,0,1]}
  inputs:
    x: {shape: [1,4,8,19,4], formula: *f24, view: channels-last}
    w: {shape: [4,64,1,1,1], formula: *f47, view: channels-last}
  out: *o2
  expect: {shape: [1,64,6,18,3], digest: "1a4689f1a0e728c273832de7cd74541c042b4ae320c8bb1eb7e97942a7abe24c"}
- id: conv_transpose/layers/g2-c58to30-in2x69-k1x5-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [1,58,2,69], formula: *f24, view: channels-last}
    w: {shape: [58,15,1,5], formula: *f47, view: channel-slice}
  out: *o2
  expect: {shape: [1,30,2,73], digest: "21c2f916c00a7493b04f65ea411b07920c64850f09c68429faef9390299bc346"}
- id: conv_transpose/layers/c8to4-in1x2x463-k3x3x3-p0x2x4to2x1x0-bias-w-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [0,2,4,2,1,0]}
  inputs:
    x: {shape: [1,8,1,2,463], formula: *f2}
    w: {shape: [8,4,3,3,3], formula: *f9, view: channels-last}
    bias: {shape: [4], data: 6 8 14 -30}
  expect: {shape: [1,4,1,1,461], digest: b56d7cf1437e2742f4ee44de34e62e7a591ea699cb60d1d8fac77184ebec9d53}
- id: conv_transpose/layers/n2-c1to1-in1x27x5-k3x9x9-s2x2x2-d2x2x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [2,1,1,27,5], formula: *f7, view: channels-last}
    w: {shape: [1,1,3,9,9], formula: *f8, view: channels-last}
  expect: {shape: [2,1,5,69,25], digest: "049386b12746d6106ce14e6849287b3bf80229b4785a2d14c6cd40ffd3c3ea98"}
- id: conv_transpose/layers/c8to29-in39x4-k2x2-s2x2-p1x5to3x2-bias-w-offset-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,5,3,2]}
  inputs:
    x: {shape: [1,8,39,4], formula: *f29}
    w: {shape: [8,29,2,2], formula: *f24, view: offset}
    bias: {shape: [29], formula: *f17}
  out: *o2
  expect: {shape: [1,29,74,1], digest: d6878abd761519c9754e7dbba565167145b8b2387dff8d0125d4fdf48b2fd89d}
- id: conv_transpose/layers/n16-c1to3-in144-k7-d2-op1-w-padded-rows
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a63
  inputs:
    x: {shape: [16,1,144], formula: *f39}
    w: {shape: [1,3,7], data: 1 2 -5 -2 2 1 -5 -2 1 3 5 -1 -4 3 1 -1 -3 2 -1 5 -4, view: padded-rows}
  out: *o1
  expect: {shape: [16,3,157], digest: "12e72a2de73d74bcf9a5bb6ed11349d7c6cd7e58de272b47f694df461f9b7c75"}
- id: conv_transpose/layers/n2-c1to45-in1x37-k5x5
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2,1,1,37], formula: *f20}
    w: {shape: [1,45,5,5], formula: *f21}
  expect: {shape: [2,45,5,41], digest: "7b57337ebc3f6134c6975289db2ea6c849b7e6be899c5574230774b6e68989b0"}
- id: conv_transpose/layers/n2-g3-c96to3-in9x16-k4x4-s4x4-bias-wide
  clauses: *c25
  dtypes: [float32]
  attrs: {strides: [4,4], groups: 3}
  inputs:
    x: {shape: [2,96,9,16], formula: *f24}
    w: {shape: [96,1,4,4], formula: *f47}
    bias: {shape: [3], formula: *f48}
  expect: {shape: [2,3,36,64], digest: bde364552c88a640972d1808a1550e882e5c455717251be7eb27b949d8904028}
- id: conv_transpose/layers/n3-c1to3-in9x64-k3x3-p1x1-w-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [3,1,9,64], formula: *f60}
    w: {shape: [1,3,3,3], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [3,3,9,64], digest: "1adc2f2440c0785fa858788e82708a30f9c23765f84a4ea7e34bdc35fdb96a74"}
- id: conv_transpose/layers/n16-g9-c9to9-in3x1-k7x7-p0x0to1x1-bias
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,1], groups: 9}
  inputs:
    x: {shape: [16,9,3,1], formula: *f37}
    w: {shape: [9,1,7,7], formula: *f38}
    bias: {shape: [9], data: -8 12 -20 -10 -8 -28 24 -24 12}
  expect: {shape: [16,9,8,6], digest: bea7016b2ab5833554da85a0b0e8e60620b3ee05649d5762ca3d8884ffa6d23e}
- id: conv_transpose/layers/n16-c64to4-in1x3-k3x8-p1x3-bias-w-padded-rows-x-channels-last-y-stepped
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [1,3,1,3]}
  inputs:
    x: {shape: [16,64,1,3], formula: *f59, view: channels-last}
    w: {shape: [64,4,3,8], formula: *f35, view: padded-rows}
    bias: {shape: [4], data: 10 14 -6 -26}
  out: *o12
  expect: {shape: [16,4,1,4], digest: "43664ba905bad657d512c1e4e5c2b3d082e1ed406724de7033ec1b78735a9673"}
- id: conv_transpose/layers/n3-g16-c16to16-in1x23-k7x7-s4x4-d3x2-p9x6-bias
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [9,6,9,6], dilations: [3,2], groups: 16}
  inputs:
    x: {shape: [3,16,1,23], formula: *f24}
    w: {shape: [16,1,7,7], formula: *f25}
    bias: {shape: [16], formula: *f13}
  expect: {shape: [3,16,1,89], digest: "7040a4b0b5f6bc3a9d231c725e5b910efa83bb25b2db3690f7ddd39d412821e3"}
- id: conv_transpose/layers/n17-c1to1-in4x143-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [17,1,4,143], formula: *f6, view: channels-last}
    w: {shape: [1,1,2,2], data: 2 1 -3 5, view: channels-last}
  out: *o2
  expect: {shape: [17,1,8,286], digest: "8583267f8bd2a537fa96bd23ae2bfa6a3ed239d2e9b17d1b5610d99c68ab7cbe"}
- id: conv_transpose/layers/g48-c48to192-in1x1-k6x6-d2x2-p5x5-op1x1-x-transposed-y-channels-last
  clauses: *c23
  dtypes: [float16]
  attrs: {pads: [5,5,5,5], dilations: [2,2], groups: 48, output_padding: [1,1]}
  inputs:
    x: {shape: [1,48,1,1], formula: *f21, view: transposed}
    w: {shape: [48,4,6,6], formula: *f37}
  out: *o2
  expect: {shape: [1,192,2,2], digest: "68d13f5d2970c5656f02d60a5db2a2f7075597db675c178c3879aa4763074cb2"}
- id: conv_transpose/layers/c320to64-in6x3-k1x1-s3x1-p2x1-bias-w-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,1], pads: [2,1,2,1]}
  inputs:
    x: {shape: [1,320,6,3], formula: *f57}
    w: {shape: [320,64,1,1], formula: *f24, view: channels-last}
    bias: {shape: [64], formula: *f25}
  out: *o8
  expect: {shape: [1,64,12,1], digest: d3ca993906cc10e7c213a0d457dab6754e69b23dc38172ab9bf5bfbe7a6bcdc7}
- id: conv_transpose/layers/c288to21-in16x4-k1x1-s1x4-op0x3-x-transposed-y-channel-slice
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [1,4], output_padding: [0,3]}
  inputs:
    x: {shape: [1,288,16,4], formula: *f2, view: transposed}
    w: {shape: [288,21,1,1], formula: *f9}
  out: *o4
  expect: {shape: [1,21,16,16], digest: "0087627ececb86e81edc1d0b0f613b683f04608e9e53b87a44b00fa41803ecae"}
- id: conv_transpose/layers/c1to69-in8x31-k3x3-d1x4-p1x2to1x1-bias-x-transposed-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [1,2,1,1], dilations: [1,4]}
  inputs:
    x: {shape: [1,1,8,31], formula: *f16, view: transposed}
    w: {shape: [1,69,3,3], formula: *f11}
    bias: {shape: [69], formula: *f17}
  out: *o2
  expect: {shape: [1,69,8,36], digest: "6ad27bcc32795075a4f824a4b0dda12957b7b03c336baa066ab89d1d5da00d64"}
- id: conv_transpose/layers/n2-g2-c2to256-in1x47-k1x1-s2x2-op0x1-bias
  clauses: *c24
  dtypes: [bfloat16]
  attrs: &a71 {strides: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [2,2,1,47], formula: *f45}
    w: {shape: [2,128,1,1], formula: *f43}
    bias: {shape: [256], formula: *f58}
  expect: {shape: [2,256,1,94], digest: "7db250a8bd7cbbfbcbb10eb2dee7b5b7fc78a136a142ba480002edaecf9548c2"}
- id: conv_transpose/layers/c41to23-in47-k7-s3-p3to2-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [3,2]}
  inputs:
    x: {shape: [1,41,47], formula: *f9, view: stepped}
    w: {shape: [41,23,7], formula: *f10}
  expect: {shape: [1,23,140], digest: a7e97d30f853b5361c057af84c82dd1760915f7fb215d4fd6124794a9b791b62}
- id: conv_transpose/layers/n3-c133to32-in1x22-k1x1-s3x3-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [3,133,1,22], formula: *f55, view: channels-last}
    w: {shape: [133,32,1,1], formula: *f30}
    bias: {shape: [32], formula: *f29}
  out: *o3
  expect: {shape: [3,32,1,64], digest: "159d3dcfb9bdfda0f02577a7fe5d0260fa31e669b539855a2844e700ba9a4682"}
- id: conv_transpose/layers/n8-g9-c9to9-in12x11-k1x1-s1x2-y-transposed
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [1,2], groups: 9}
  inputs:
    x: {shape: [8,9,12,11], formula: *f42}
    w: {shape: [9,1,1,1], data: -7 -5 5 -9 -1 -9 5 5 -3}
  out: *o8
  expect: {shape: [8,9,12,21], digest: "6bbaed85af948c7ae6cfb91f9326111f3525559e8ddced53baab74a3e5305d4d"}
- id: conv_transpose/layers/g2-c2to6-in12x46-k6x6-p2x2-bias-y-offset
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,12,46], formula: *f26}
    w: {shape: [2,3,6,6], formula: *f20}
    bias: {shape: [6], data: -8 -6 -22 24 8 18}
  out: *o9
  expect: {shape: [1,6,13,47], digest: af54f304af069fb9d0e0507649a54cae34d324ecc148afdccda3f71c16f2ab34}
- id: conv_transpose/layers/c64to64-in1x1x3-k3x2x1-s1x4x1-d6x1x6-p6x0x0-op2x2x1-bias-w-channel-slice-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [1,4,1], pads: [6,0,0,6,0,0], dilations: [6,1,6], output_padding: [2,2,1]}
  inputs:
    x: {shape: [1,64,1,1,3], formula: *f20}
    w: {shape: [64,64,3,2,1], formula: *f60, view: channel-slice}
    bias: {shape: [64], formula: *f37}
  expect: {shape: [1,64,3,4,4], digest: "42feda8c002f0a36903e6fbb031fc04179f26cb56f4884ca0df102b729df30c4"}
- id: conv_transpose/layers/n17-g16-c16to16-in7x2-k1x9-p4x1to1x1-x-padded-rows-y-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {pads: [4,1,1,1], groups: 16}
  inputs:
    x: {shape: [17,16,7,2], formula: *f11, view: padded-rows}
    w: {shape: [16,1,1,9], formula: *f12}
  out: *o2
  expect: {shape: [17,16,2,8], digest: "40b93ce64c926f152147bb94b1ab61acba1080250623180fd7796a32d93b4e1f"}
- id: conv_transpose/layers/g8-c8to24-in33x4-k1x1-s2x2-bias-w-stepped-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [1,8,33,4], formula: *f56, view: channels-last}
    w: {shape: [8,3,1,1], formula: *f37, view: stepped}
    bias: {shape: [24], formula: *f38}
  expect: {shape: [1,24,65,7], digest: aac683b372d0b80b4d9000eb1f941a15ba78c8d668b2766d422251e5fd9da554}
- id: conv_transpose/layers/c23to4-in8x79-k1x7-s2x2-d2x2-p0x6-op1x0-w-channel-slice-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,6,0,6], dilations: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,23,8,79], formula: *f60}
    w: {shape: [23,4,1,7], formula: *f37, view: channel-slice}
  out: *o1
  expect: {shape: [1,4,16,157], digest: "033aa3068e8d4ad01485efc39e7b140d99eec6a804fe8555e66d9898d9a90bc3"}
- id: conv_transpose/layers/n3-c143to45-in2x2-k1x1-s2x2-op1x1-w-channels-last-x-padded-rows-wide
  clauses: *c17
  dtypes: [float64]
  attrs: *a16
  inputs:
    x: {shape: [3,143,2,2], formula: *f60, view: padded-rows}
    w: {shape: [143,45,1,1], formula: *f37, view: channels-last}
  expect: {shape: [3,45,4,4], digest: cd419814a85572250a5b794890344de878d655add3e96596c81841d5b323bb70}
- id: conv_transpose/layers/n16-c32to64-in1x1-k9x1-s2x2-p4x0-bias-x-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [4,0,4,0]}
  inputs:
    x: {shape: [16,32,1,1], formula: *f1, view: transposed}
    w: {shape: [32,64,9,1], formula: *f2}
    bias: {shape: [64], formula: *f58}
  out: *o1
  expect: {shape: [16,64,1,1], digest: eaab68180220a2f245f3730f327c609bdcf0bccda57ce3c1190d080938716976}
- id: conv_transpose/layers/c144to80-in1x16-k1x1-s4x4-y-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a25
  inputs:
    x: {shape: [1,144,1,16], formula: *f24}
    w: {shape: [144,80,1,1], formula: *f54}
  out: *o2
  expect: {shape: [1,80,1,61], digest: "7c526edee73e380d3a933a20ccca60f91e1ca149c8a3a2ec7b364f8342d2c404"}
- id: conv_transpose/layers/n8-c31to20-in1x1x23-k1x5x1-s3x1x3-p0x2x0-op1x0x2-bias-x-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [3,1,3], pads: [0,2,0,0,2,0], output_padding: [1,0,2]}
  inputs:
    x: {shape: [8,31,1,1,23], formula: *f60, view: channels-last}
    w: {shape: [31,20,1,5,1], formula: *f37}
    bias: {shape: [20], formula: *f38}
  expect: {shape: [8,20,2,1,69], digest: fdc6a0cd461755ccfc4bbbf2d3b650298b236a936e6605ffc3eaa39dca556a1a}
- id: conv_transpose/layers/n3-g2-c86to72-in32-k2-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {dilations: [2], groups: 2}
  inputs:
    x: {shape: [3,86,32], formula: *f24, view: channels-last}
    w: {shape: [86,36,2], formula: *f47, view: channels-last}
  out: *o2
  expect: {shape: [3,72,34], digest: "2f09dfce0b3f0c7f7760ff6c3e95d3a88643793820bd22a5efefa833250ab1c1"}
- id: conv_transpose/layers/g144-c144to144-in1x32-k3x3-s4x3-p1x1-op1x1-bias-w-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [4,3], pads: [1,1,1,1], groups: 144, output_padding: [1,1]}
  inputs:
    x: {shape: [1,144,1,32], formula: *f14}
    w: {shape: [144,1,3,3], formula: *f16, view: channels-last}
    bias: {shape: [144], formula: *f31}
  expect: {shape: [1,144,2,95], digest: "1b707c7f2d5f2aff74f3021e0fb610bc7220b611b1d9a652dd8ac266f468f5d3"}
- id: conv_transpose/layers/n16-c73to1-in1x1x1-k3x11x11-s2x2x1-d2x2x2-p0x0x0to2x0x0-bias-x-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2,1], pads: [0,0,0,2,0,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,73,1,1,1], formula: *f19, view: channel-slice}
    w: {shape: [73,1,3,11,11], formula: *f23}
    bias: *b9
  out: *o4
  expect: {shape: [16,1,3,21,21], digest: b271147cad5fdd093af82c683f2cbed57fb85f0c064f6a46f6560c0277f7044d}
- id: conv_transpose/layers/c1to140-in2x2x7-k2x2x2-s3x3x3-p3x4x1to0x0x0-op0x0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [3,4,1,0,0,0], output_padding: [0,0,1]}
  inputs:
    x:
      shape: [1,1,2,2,7]
      data: |
        5 5 -3 5 -2 -3 -5 1 -5 2 5 -1 2 1 -2 3 -4 4 -2 -4 5 -4 5 3 -2 -2 4 5
      view: channels-last
    w: {shape: [1,140,2,2,2], formula: *f16, view: channels-last}
    bias: {shape: [140], formula: *f31}
  out: *o2
  expect: {shape: [1,140,2,1,20], digest: "73cac80f03a9137d72d3ba091ef0d304f7f4e6a0657602a2d44c9cca62bdfdf1"}
- id: conv_transpose/layers/c1to1-in33x77-k3x3-s2x2-p0x1to1x1-bias-w-transposed-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,1,1,1]}
  inputs:
    x: {shape: [1,1,33,77], formula: *f30, view: padded-rows}
    w: {shape: [1,1,3,3], formula: *f57, view: transposed}
    bias: {shape: [1], formula: *f24}
  expect: {shape: [1,1,66,153], digest: "1bfbc266ec39d72323148500a86f715c258e31616642dd28861ecd481d7dc9c2"}
- id: conv_transpose/layers/n16-c160to1-in1x1-k7x7-p3x3-w-offset
  clauses: *c6
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [16,160,1,1], formula: *f35}
    w: {shape: [160,1,7,7], formula: *f27, view: offset}
  expect: {shape: [16,1,1,1], digest: "71e7105a75a0ca76071328e42e0936455e4ecebeecc6f83bf03ea2cc46e976b4"}
- id: conv_transpose/layers/c29to64-in8x111-k1x1-p2x4-w-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a53
  inputs:
    x: {shape: [1,29,8,111], formula: *f38}
    w: {shape: [29,64,1,1], formula: *f30, view: offset}
  out: *o1
  expect: {shape: [1,64,4,103], digest: "48e7978e363c31c00bd390c899bbecceac51007ec5a4fd847b1577082183f205"}
- id: conv_transpose/layers/g48-c48to192-in1x1x1-k5x5x5-p4x4x4to0x0x0-bias-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [4,4,4,0,0,0], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,1], formula: *f46}
    w: {shape: [48,4,5,5,5], formula: *f24, view: channels-last}
    bias: {shape: [192], formula: *f25}
  expect: {shape: [1,192,1,1,1], digest: e8a0d43a1c6eebf691e7f90cd210f51a3f9920b3e591a0ef259161c916e9af42}
- id: conv_transpose/layers/c64to29-in17x1-k9x1-s4x4-p4x0-op3x3-bias-w-padded-rows
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [4,0,4,0], output_padding: [3,3]}
  inputs:
    x: {shape: [1,64,17,1], formula: *f19}
    w: {shape: [64,29,9,1], formula: *f23, view: padded-rows}
    bias: {shape: [29], formula: *f22}
  expect: {shape: [1,29,68,4], digest: d7627ca9b947c048f8bf5651d361521917de9fb1be97f1046e5e6f8b5ba7db90}
- id: conv_transpose/layers/g2-c192to64-in47-k3-s2-p3to0-op1-bias-w-channels-last-x-transposed
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2], pads: [3,0], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1,192,47], formula: *f2, view: transposed}
    w: {shape: [192,32,3], formula: *f9, view: channels-last}
    bias: {shape: [64], formula: *f15}
  expect: {shape: [1,64,93], digest: "11ff20feb72e87e7675a7a90281538b17f06eeb94ea2787851a9bdd0d3aaf16d"}
- id: conv_transpose/layers/n3-c64to3-in1x64-k3x3-p1x1-bias-w-offset-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [3,64,1,64], formula: *f27}
    w: {shape: [64,3,3,3], formula: *f28, view: offset}
    bias: {shape: [3], data: -6 -10 -24}
  out: *o3
  expect: {shape: [3,3,1,64], digest: "1ee8c67bbb7aa89b721d8f5c3b26292478e5577512b45eb610eb3c7cf1511849"}
- id: conv_transpose/layers/n3-c3to3-in1x14x45-k1x1x1-bias-x-stepped-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  inputs:
    x: {shape: [3,3,1,14,45], formula: *f14, view: stepped}
    w: {shape: [3,3,1,1,1], data: 1 3 3 -1 -4 3 3 1 2}
    bias: {shape: [3], data: 4 30 -16}
  out: *o5
  expect: {shape: [3,3,1,14,45], digest: af37acf3c4e60dea5d9856483022985f3248a4f29d7db5fd26def2924b847c3e}
- id: conv_transpose/layers/g35-c35to70-in1x1x1-k3x3x3-s3x3x3-w-transposed-x-channel-slice-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], groups: 35}
  inputs:
    x: {shape: [1,35,1,1,1], formula: *f20, view: channel-slice}
    w: {shape: [35,2,3,3,3], formula: *f21, view: transposed}
  out: *o3
  expect: {shape: [1,70,3,3,3], digest: "6f646a63e96c62e92939197f9960e92467d6d317fe830fc37abd0001a759a769"}
- id: conv_transpose/layers/n2-c32to1-in28x28-k3x3-s3x3-y-offset
  clauses: *c6
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [2,32,28,28], formula: *f9}
    w: {shape: [32,1,3,3], formula: *f10}
  out: *o9
  expect: {shape: [2,1,84,84], digest: c73c15694e3659f8935640059eca13560a94f5b52905bead167b0281af4e0628}
- id: conv_transpose/layers/n17-c8to32-in1x1x1-k3x3x3-s4x4x4-p0x1x0to1x1x1-op1x0x1-bias-y-stepped-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [0,1,0,1,1,1], output_padding: [1,0,1]}
  inputs:
    x: {shape: [17,8,1,1,1], formula: *f37}
    w: {shape: [8,32,3,3,3], formula: *f55}
    bias: {shape: [32], formula: *f30}
  out: *o10
  expect: {shape: [17,32,3,1,3], digest: c1fc586ff81647e4bfd73b1418bcd0550e375ccde0219c847f007e5983820c96}
- id: conv_transpose/layers/n16-c32to32-in16-k1-s2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a44
  inputs:
    x: {shape: [16,32,16], formula: *f38, view: channels-last}
    w: {shape: [32,32,1], formula: *f30, view: channels-last}
  expect: {shape: [16,32,31], digest: a4a776734b7ec6e66f6546f82a62fcbd1e2c094dee25a21e77cd5a07f9a4f658}
- id: conv_transpose/layers/n8-g2-c2to2-in13x13-k5x5-s2x2-p2x2-bias-w-stepped-x-channel-slice
  clauses: *c19
  dtypes: [bfloat16]
  attrs: &a72 {strides: [2,2], pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [8,2,13,13], formula: *f38, view: channel-slice}
    w: {shape: [2,1,5,5], formula: *f30, view: stepped}
    bias: {shape: [2], data: 8 18}
  expect: {shape: [8,2,25,25], digest: "82662b95230114c0d8fbd9b4cf4462e33e719987a5134f8901229b806102bef5"}
- id: conv_transpose/layers/c64to4-in1x144-k3x3-s2x2-p0x0to1x1-op0x1-bias-x-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [1,64,1,144], formula: *f35, view: offset}
    w: {shape: [64,4,3,3], formula: *f27}
    bias: {shape: [4], data: 28 -26 -8 -8}
  out: *o1
  expect: {shape: [1,4,2,289], digest: b97a7fee1dc841b1857e268466e0c7f3871eba9e342f0c2010622af916bed9e9}
- id: conv_transpose/layers/c36to1-in1x2x96-k5x5x5-s2x2x2-d2x1x2-p4x2x4-op1x1x1-x-transposed
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [4,2,4,4,2,4], dilations: [2,1,2], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,36,1,2,96], formula: *f23, view: transposed}
    w: {shape: [36,1,5,5,5], formula: *f61}
  expect: {shape: [1,1,2,4,192], digest: a2e6ac949f267b7a1c197b2e10ae60c0b3c65e7c22b874e02a31d349652683b4}
- id: conv_transpose/layers/c3to8-in33x23-k3x3-s2x2-p1x1-op0x1-w-channels-last-x-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a64
  inputs:
    x: {shape: [1,3,33,23], formula: *f37, view: channels-last}
    w: {shape: [3,8,3,3], formula: *f38, view: channels-last}
  expect: {shape: [1,8,65,46], digest: dcef3fdbddfe6f9d0ab8795c121bee633f88e42272cdb03ef234de42f029d84c}
- id: conv_transpose/layers/g2-c8to538-in1x29-k1x4-s2x1-d3x6-p1x2to0x1-op1x0-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,2,0,1], dilations: [3,6], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [1,8,1,29], formula: *f30, view: channels-last}
    w: {shape: [8,269,1,4], formula: *f46}
  out: *o3
  expect: {shape: [1,538,1,44], digest: bae126cf379428af095a80a21c21b03f51e87ccf60fdd3fc853048e32c1e8160}
- id: conv_transpose/layers/n3-c64to1-in13x13-k3x3-p1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [3,64,13,13], formula: *f18}
    w: {shape: [64,1,3,3], formula: *f19}
  expect: {shape: [3,1,13,13], digest: "85339f83ba771efdda71afec1e077f2b629776d9e9a572f7a730510720a688ca"}
- id: conv_transpose/layers/n3-c1to3-in8x96-k1x1-s1x2-op0x1-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [1,2], output_padding: [0,1]}
  inputs:
    x: {shape: [3,1,8,96], formula: *f44}
    w: {shape: [1,3,1,1], data: -8 8 -2}
    bias: {shape: [3], data: 12 2 24}
  out: *o2
  expect: {shape: [3,3,8,192], digest: "34cc91ab2e6676d7f2e059dc6191683c23e6fe9ba59f35bcf8b8afd90c9cce08"}
- id: conv_transpose/layers/n16-c16to4-in2x32-k2x2-s3x3-p1x1to4x0-op1x2
  clauses: *c29
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [1,1,4,0], output_padding: [1,2]}
  inputs:
    x: {shape: [16,16,2,32], formula: *f29}
    w: {shape: [16,4,2,2], formula: *f24}
  expect: {shape: [16,4,1,96], digest: "1aa90134273d4fa99c24c97da1a6d6ee57429b98a6ae36b7cd4100ad5a8851f1"}
- id: conv_transpose/layers/c32to29-in17x33-k1x1-s1x2-p1x1to3x1-op0x1-w-channels-last-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,1,3,1], output_padding: [0,1]}
  inputs:
    x: {shape: [1,32,17,33], formula: *f24, view: channels-last}
    w: {shape: [32,29,1,1], formula: *f47, view: channels-last}
  expect: {shape: [1,29,13,64], digest: b917961603e7f0b7341831a6b3f58cea3527a1e5bab92139ef819a7243147eeb}
- id: conv_transpose/layers/n3-c4to31-in8x8-k1x9-d6x6-p0x24-op5x5-bias-y-channel-slice-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [0,24,0,24], dilations: [6,6], output_padding: [5,5]}
  inputs:
    x: {shape: [3,4,8,8], formula: *f60}
    w: {shape: [4,31,1,9], formula: *f37}
    bias: {shape: [31], formula: *f38}
  out: *o4
  expect: {shape: [3,31,13,13], digest: "91948b78bd806a6ade425922d8dc546b418f63df095a373196ce057f0511f023"}
- id: conv_transpose/layers/c95to64-in4x4-k1x1-s2x2-op1x1-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a16
  inputs:
    x: {shape: [1,95,4,4], formula: *f24, view: channel-slice}
    w: {shape: [95,64,1,1], formula: *f25, view: channels-last}
    bias: {shape: [64], formula: *f13}
  out: *o2
  expect: {shape: [1,64,8,8], digest: f5aa65d29402b2a6b278499079c7eaa827cfdd1bb04b4275666d69dfdd18e0b6}
- id: conv_transpose/layers/c39to3-in17x32-k3x3-s4x4-d3x6-p3x6-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [3,6,3,6], dilations: [3,6]}
  inputs:
    x: {shape: [1,39,17,32], formula: *f27}
    w: {shape: [39,3,3,3], formula: *f28}
    bias: {shape: [3], data: 20 28 2}
  expect: {shape: [1,3,65,125], digest: "3c4160fb2c1e422a8830e075de250e7cec2ccca8b11d49c238e79016c9a3cf2b"}
- id: conv_transpose/layers/g9-c9to36-in36x15-k1x1
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a34
  inputs:
    x: {shape: [1,9,36,15], formula: &f64 {seed: 2, low: -9, high: 9}}
    w: {shape: [9,4,1,1], formula: *f45}
  out: *o1
  expect: {shape: [1,36,36,15], digest: "46f451516de6d067442e99aa1ab2b662c93d0802e6d4458a1325643d8071d666"}
- id: conv_transpose/layers/c1to64-in1x31-k5x5-s4x2-d2x4-p4x8-x-offset-y-offset-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [4,8,4,8], dilations: [2,4]}
  inputs:
    x: {shape: [1,1,1,31], formula: *f37, view: offset}
    w: {shape: [1,64,5,5], formula: *f55}
  out: *o9
  expect: {shape: [1,64,1,61], digest: dcd8ba38b86c273f0a93ae217a23db7cca2cd6ddf70328368bbd75fd9514e6a5}
- id: conv_transpose/layers/n3-c3to47-in2x71-k1x1-s2x2-p3x1to0x1-op1x1-w-channel-slice-x-padded-rows-y-padded-rows-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,1,0,1], output_padding: [1,1]}
  inputs:
    x: {shape: [3,3,2,71], formula: *f51, view: padded-rows}
    w: {shape: [3,47,1,1], formula: *f20, view: channel-slice}
  out: *o5
  expect: {shape: [3,47,1,140], digest: b83c212fc98086f2e9bc32f21ecb4b438187b278c0bd2fc7c4ca4cd1a8e2f9e1}
- id: conv_transpose/layers/n8-c1to3-in1x33x16-k1x1x1-s4x1x2-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,1,2]}
  inputs:
    x: {shape: [8,1,1,33,16], formula: *f49, view: padded-rows}
    w: {shape: [1,3,1,1,1], data: -3 2 -6, view: channels-last}
    bias: {shape: [3], data: -26 10 20}
  out: *o2
  expect: {shape: [8,3,1,33,31], digest: "73c48a56a71502bd187ed326a74fe7585fecc27fdd0d17311abc1f43d2b8c023"}
- id: conv_transpose/layers/n2-g2-c2to2-in27x22-k4x1-s3x3-d2x2-p3x0-op1x0-y-stepped
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [3,0,3,0], dilations: [2,2], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [2,2,27,22], formula: *f14}
    w: {shape: [2,1,4,1], data: 3 -3 -2 -4 5 3 3 -4}
  out: *o12
  expect: {shape: [2,2,80,64], digest: e65c2df935c84edb9810d0bbd5eb2d3c3928bd697c4fd1b8eee0d8edef8f590e}
- id: conv_transpose/layers/n8-c32to4-in1x44-k3x3-s4x4-p1x1-bias-w-offset-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a33
  inputs:
    x: {shape: [8,32,1,44], formula: *f57, view: channels-last}
    w: {shape: [32,4,3,3], formula: *f24, view: offset}
    bias: {shape: [4], formula: *f25}
  expect: {shape: [8,4,1,173], digest: "5ccaed4984d173463cd301d8f71efcd6d476eb6477a76147cf8fb3e58c8c8fb4"}
- id: conv_transpose/layers/g2-c32to2-in23x23-k4x4-p1x1-bias-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a68
  inputs:
    x: {shape: [1,32,23,23], formula: *f37}
    w: {shape: [32,1,4,4], formula: *f52}
    bias: {shape: [2], formula: *f30}
  out: *o2
  expect: {shape: [1,2,24,24], digest: eb4900b142e1072b469144a87fbd0fc533f101b9f8676c8eecaf579593486aed}
- id: conv_transpose/layers/c3to48-in143-k3-s3-op2-w-transposed-y-transposed
  clauses: *c10
  dtypes: [float16]
  attrs: *a67
  inputs:
    x: {shape: [1,3,143], formula: *f39}
    w: {shape: [3,48,3], formula: *f41, view: transposed}
  out: *o7
  expect: {shape: [1,48,431], digest: "02e5b76934c5e4716a6a8d1975bf555cf307e8307a9f00bac7153f919acf6337"}
- id: conv_transpose/layers/g33-c33to33-in8x8-k3x3-s2x2-op1x1-bias
  clauses: *c24
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 33, output_padding: [1,1]}
  inputs:
    x: {shape: [1,33,8,8], formula: *f39}
    w: {shape: [33,1,3,3], formula: *f41}
    bias: {shape: [33], formula: *f40}
  expect: {shape: [1,33,18,18], digest: d3b4ab646bc9b62d7c79a589df5fffb1c70f92c783b19393ca724220bae66b5a}
- id: conv_transpose/layers/n2-c4to1-in16x46-k4x4-s4x4-p1x2-op3x3-bias
  clauses: *c28
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [1,2,1,2], output_padding: [3,3]}
  inputs:
    x: {shape: [2,4,16,46], formula: *f38}
    w: {shape: [4,1,4,4], formula: *f30}
    bias: *b3
  expect: {shape: [2,1,65,183], digest: "60ba1582a43077ea68811d6e8504540513895fab425a1ec65de195fbdae59697"}
- id: conv_transpose/layers/n3-c12to1-in1x65x8-k3x3x3-s2x1x2-d2x2x2-p1x2x1to2x2x2-bias-wide
  clauses: *c22
  dtypes: [float64]
  attrs: {strides: [2,1,2], pads: [1,2,1,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,12,1,65,8], formula: *f24}
    w: {shape: [12,1,3,3,3], formula: *f54}
    bias: {shape: [1], formula: *f48}
  expect: {shape: [3,1,2,65,16], digest: "25d0158ca273949cfc0c27be8cac36937f3ac065c8315c502a481e692b45c4c3"}
- id: conv_transpose/layers/n16-c1to1-in22x7-k11x2-s3x3-op2x0-bias-x-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [3,3], output_padding: [2,0]}
  inputs:
    x: {shape: [16,1,22,7], formula: *f37, view: channels-last}
    w: {shape: [1,1,11,2], formula: *f52}
    bias: {shape: [1], formula: *f30}
  out: *o1
  expect: {shape: [16,1,76,20], digest: "9c06f1040f821d1668f4be44d5a1749378ac939c5a607360e3ad16ba9186c42f"}
- id: conv_transpose/layers/n8-g2-c6to286-in1x1-k1x1-s2x1-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [2,1], groups: 2}
  inputs:
    x: {shape: [8,6,1,1], formula: *f6, view: channels-last}
    w: {shape: [6,143,1,1], formula: *f14}
  out: *o2
  expect: {shape: [8,286,1,1], digest: "84e458ce624c78645dfb41787ae20363dbf9b188d0d46d0d01948cc80caf13e2"}
- id: conv_transpose/layers/n16-c1to1-in256-k3-s2-d2-p2-op1-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2,2], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [16,1,256], formula: *f14, view: channels-last}
    w: {shape: [1,1,3], data: -5 3 -1}
    bias: *b6
  out: *o2
  expect: {shape: [16,1,512], digest: "01d6ff2bb2a881c2c0e973b01c1dd7672ddb957d7f3702bd70defd534d29ab97"}
- id: conv_transpose/layers/n16-g140-c140to140-in1x1-k2x2-s2x2-op1x1-x-transposed-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 140, output_padding: [1,1]}
  inputs:
    x: {shape: [16,140,1,1], formula: *f30, view: transposed}
    w: {shape: [140,1,2,2], formula: *f46}
  expect: {shape: [16,140,3,3], digest: "98c1590da1542cd341ba8538c8a69175144340024967b2f1f405db1d3f638d11"}
- id: conv_transpose/layers/n16-g2-c640to2-in2x1-k3x3-s3x3-op2x2-w-channels-last
  clauses: *c23
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [16,640,2,1], formula: *f27}
    w: {shape: [640,1,3,3], formula: *f28, view: channels-last}
  expect: {shape: [16,2,8,5], digest: fa5dd5263f1bd9088faca2574c36be9e253765ab386ddf3a25b3c8c7c5a96686}
- id: conv_transpose/layers/g2-c2to2-in23x23-k1x1-s4x2-bias-w-channels-last-x-offset
  clauses: *c19
  dtypes: [float16]
  attrs: &a73 {strides: [4,2], groups: 2}
  inputs:
    x: {shape: [1,2,23,23], formula: *f44, view: offset}
    w: {shape: [2,1,1,1], data: -1 8, view: channels-last}
    bias: {shape: [2], data: -6 -10}
  expect: {shape: [1,2,89,45], digest: "6258ae97decf446ee84ed3f1887bc5d525639748d1bac1b92c457857ded6e788"}
- id: conv_transpose/layers/g2-c18to64-in33x1-k5x5-s2x2-d4x4-p8x8to8x7
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [8,8,8,7], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,18,33,1], formula: *f32}
    w: {shape: [18,32,5,5], formula: *f1}
  out: *o1
  expect: {shape: [1,64,65,2], digest: "0eebe732e629ae451edfbb8d353dc9649328468c8b43ecb9d3823b66be0fbd05"}
- id: conv_transpose/layers/n8-g8-c8to32-in1x32-k1x5-bias-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a41
  inputs:
    x: {shape: [8,8,1,32], formula: *f53}
    w: {shape: [8,4,1,5], formula: *f20}
    bias: {shape: [32], formula: *f21}
  out: *o4
  expect: {shape: [8,32,1,36], digest: "41a6821b6022b6d6619c981957e3fa0595c6d5e0b79650af39f6cf170d9fa566"}
- id: conv_transpose/layers/c64to48-in4-k6-d6-p2to3-x-stepped-y-stepped-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {pads: [2,3], dilations: [6]}
  inputs:
    x: {shape: [1,64,4], formula: *f60, view: stepped}
    w: {shape: [64,48,6], formula: *f37}
  out: *o12
  expect: {shape: [1,48,29], digest: ff0952da73962c878bb29791a53343dfee10e5b2832ea0a88725dcc818f846f8}
- id: conv_transpose/layers/n3-g2-c128to78-in32-k1-p0to1-bias-x-channels-last-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: *a69
  inputs:
    x: {shape: [3,128,32], formula: *f21, view: channels-last}
    w: {shape: [128,39,1], formula: *f37}
    bias: {shape: [78], formula: *f40}
  out: *o2
  expect: {shape: [3,78,31], digest: d32518a6d672e966779141f63facaf7a4885de66edab2a0a802753ca7566a8a8}
- id: conv_transpose/layers/c1to64-in4x8x17-k1x1x5-s2x2x2-p4x2x4to2x2x2-bias-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [4,2,4,2,2,2]}
  inputs:
    x: {shape: [1,1,4,8,17], formula: *f30}
    w: {shape: [1,64,1,1,5], formula: *f46, view: channel-slice}
    bias: {shape: [64], formula: *f24}
  out: *o3
  expect: {shape: [1,64,1,11,31], digest: caaaa914b7446794245e6bfd4344612e1f2b81824e36924b13266cb2cc0dc1e5}
- id: conv_transpose/layers/n2-g2-c2to8-in8x96-k1x10-d2x2-p0x5to0x4-x-transposed-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [0,5,0,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [2,2,8,96], formula: *f55, view: transposed}
    w: {shape: [2,4,1,10], formula: *f30}
  expect: {shape: [2,8,8,105], digest: "8a547b331723d8b91a23953bcd67187739e84b6d4231a2c8cab13f4e144403d9"}
- id: conv_transpose/layers/c73to16-in1x140-k1x4-s4x4-d2x4-p0x4to0x5-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,4,0,5], dilations: [2,4]}
  inputs:
    x: {shape: [1,73,1,140], formula: *f9}
    w: {shape: [73,16,1,4], formula: *f10}
  out: *o2
  expect: {shape: [1,16,1,560], digest: "2f57dd7b84c5c72312788967f892f5753cb1d599b3bee8f70cdccc0e4bce108e"}
- id: conv_transpose/layers/c32to8-in1x527-k2x2-s2x2-p1x1-op1x0-bias-w-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a74 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,0]}
  inputs:
    x: {shape: [1,32,1,527], formula: *f46}
    w: {shape: [32,8,2,2], formula: *f24, view: channels-last}
    bias: {shape: [8], formula: *f25}
  out: *o1
  expect: {shape: [1,8,1,1052], digest: "810dc084804fc9dd191688c8820b32c5eca836b49adae92c6b8f75161f60a41e"}
- id: conv_transpose/layers/c32to3-in31x20-k3x3-w-channels-last-x-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  inputs:
    x: {shape: [1,32,31,20], formula: *f57, view: channels-last}
    w: {shape: [32,3,3,3], formula: *f24, view: channels-last}
  expect: {shape: [1,3,33,22], digest: "2465d4828312f7f3a8910de8ac1ad0d60510fd5525a4b99af93df415cfb24005"}
- id: conv_transpose/layers/n16-c39to3-in1x31-k1x1-s2x2-op1x1-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: *a16
  inputs:
    x: {shape: [16,39,1,31], formula: *f30}
    w: {shape: [39,3,1,1], formula: *f57}
  out: *o3
  expect: {shape: [16,3,2,62], digest: "37718f11bd8f9aabefe1e1ed426d2113d63789204c61ef986c7752f844d60705"}
- id: conv_transpose/layers/g2-c42to2-in9x64-k1x1-s4x4-op3x3-wide
  clauses: *c30
  dtypes: [float32]
  attrs: {strides: [4,4], groups: 2, output_padding: [3,3]}
  inputs:
    x: {shape: [1,42,9,64], formula: *f55}
    w: {shape: [42,1,1,1], formula: *f30}
  expect: {shape: [1,2,36,256], digest: "1da99e16fa44c9a72daf089ce8ca079bd2e5a4d3df4244e6141e970b10ed0f98"}
- id: conv_transpose/layers/n3-g2-c46to6-in133-k3-s3-bias-x-channel-slice-y-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [3,46,133], formula: *f30, view: channel-slice}
    w: {shape: [46,3,3], formula: *f46}
    bias: {shape: [6], formula: *f24}
  out: *o7
  expect: {shape: [3,6,399], digest: "62a09c3651de2e1bc1da83c8426314e4cf3e6513cdf7a13fab3356d4c4e37e62"}
- id: conv_transpose/layers/n8-g16-c16to16-in22x1-k4x4-s3x1-p0x1to1x2-w-channel-slice-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,1,1,2], groups: 16}
  inputs:
    x: {shape: [8,16,22,1], formula: *f53}
    w: {shape: [16,1,4,4], formula: *f20, view: channel-slice}
  expect: {shape: [8,16,66,1], digest: b10cae4f2d6c5c88eccd262609b89840be4426930ace29954a8548144c0ea1e5}
- id: conv_transpose/layers/c68to64-in1x1x141-k1x1x1-s2x1x2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,1,2]}
  inputs:
    x: {shape: [1,68,1,1,141], formula: *f26}
    w: {shape: [68,64,1,1,1], formula: *f20}
    bias: {shape: [64], formula: *f5}
  out: *o1
  expect: {shape: [1,64,1,1,281], digest: "5f2952ce07a11c65e363998da100c22b4bc1035ea26234c02038a6efe9ad84f9"}
- id: conv_transpose/layers/g9-c9to9-in1x140-k7x7-s2x2-p3x3-op1x1-bias-w-channels-last-x-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 9, output_padding: [1,1]}
  inputs:
    x: {shape: [1,9,1,140], formula: *f38, view: channels-last}
    w: {shape: [9,1,7,7], formula: *f30, view: channels-last}
    bias: {shape: [9], data: 10 -10 14 -8 -24 22 -16 6 -18}
  expect: {shape: [1,9,2,280], digest: "124f7ec23dda54c06736b2813032d0d2d679c2c82e953a3887815618b5125015"}
- id: conv_transpose/layers/g9-c9to9-in9x8x8-k1x1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a34
  inputs:
    x: {shape: [1,9,9,8,8], formula: *f37, view: channels-last}
    w: {shape: [9,1,1,1,1], formula: *f52, view: channels-last}
    bias: {shape: [9], formula: *f30}
  out: *o2
  expect: {shape: [1,9,9,8,8], digest: b369a0e4312903c4851a69167b6a04c076c6a501243d7daf854e39bbc41eab62}
- id: conv_transpose/layers/n16-g133-c133to133-in1x1-k3x3-p1x1-bias-w-padded-rows-y-transposed
  clauses: *c19
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], groups: 133}
  inputs:
    x: {shape: [16,133,1,1], formula: *f11}
    w: {shape: [133,1,3,3], formula: *f12, view: padded-rows}
    bias: {shape: [133], formula: *f13}
  out: *o8
  expect: {shape: [16,133,1,1], digest: c31e0f4fa2aa291fd04bfaa89264ff1bdba3553c78d19b1521c94545b15d7ef8}
- id: conv_transpose/layers/c64to3-in2x128-k4x3-d2x2-op0x1-bias-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: *a43
  inputs:
    x: {shape: [1,64,2,128], formula: *f19, view: padded-rows}
    w: {shape: [64,3,4,3], formula: *f23}
    bias: {shape: [3], data: 18 -18 6}
  expect: {shape: [1,3,8,133], digest: "2bb4b8e322af071d3786355eac829e7a73472c28470be785bd4fec8f173a1a02"}
- id: conv_transpose/layers/g33-c33to33-in1x32-k5x5-s3x3-d2x6-p4x12-w-transposed-x-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [4,12,4,12], dilations: [2,6], groups: 33}
  inputs:
    x: {shape: [1,33,1,32], formula: *f24, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f54, view: transposed}
  expect: {shape: [1,33,1,94], digest: "86a33dcbaefe1a2075d767c739271e68628978f5ee702653b1de724741bfca1f"}
- id: conv_transpose/layers/n17-g2-c2to2-in1x32-k7x7-s2x2-p3x3-op1x1-bias-w-channel-slice-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [17,2,1,32], formula: *f29}
    w: {shape: [2,1,7,7], formula: *f24, view: channel-slice}
    bias: {shape: [2], data: -16 -22}
  out: *o2
  expect: {shape: [17,2,2,64], digest: d52e271acff4acebe275720849d4358cff2a24f9787849832fe45674907f2b44}
- id: conv_transpose/layers/g2-c6to128-in8x20-k1x5-p0x1to0x2-w-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {pads: [0,1,0,2], groups: 2}
  inputs:
    x: {shape: [1,6,8,20], formula: *f57}
    w: {shape: [6,64,1,5], formula: *f24, view: channels-last}
  expect: {shape: [1,128,8,21], digest: "251bf7394e5ce705aa45b3a0879b8c6678628872054bfc469c364ab54a0585dd"}
- id: conv_transpose/layers/g3-c12to135-in6x9x16-k1x1x1-p3x0x1to2x1x1-x-padded-rows-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [3,0,1,2,1,1], groups: 3}
  inputs:
    x: {shape: [1,12,6,9,16], formula: *f56, view: padded-rows}
    w: {shape: [12,45,1,1,1], formula: *f37}
  expect: {shape: [1,135,1,8,14], digest: "8f910c75343eaa94ae11e2bc9a83ca1ecb9b89090c5c840dc72416ab1ce358da"}
- id: conv_transpose/layers/g8-c608to32-in5x3-k1x1-s2x4-w-channel-slice-x-channels-last-y-padded-rows-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,4], groups: 8}
  inputs:
    x: {shape: [1,608,5,3], formula: *f30, view: channels-last}
    w: {shape: [608,4,1,1], formula: *f46, view: channel-slice}
  out: *o5
  expect: {shape: [1,32,9,9], digest: "9078538b4516628257ccd2cf78c2e7d9e57e9b188318f4990bc0ee06aa11996f"}
- id: conv_transpose/layers/n8-g2-c2to2-in1x160-k5x5-s4x2-p2x2-op1x1-bias-x-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [2,2,2,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [8,2,1,160], formula: *f29, view: channels-last}
    w: {shape: [2,1,5,5], formula: *f24}
    bias: {shape: [2], data: 26 10}
  expect: {shape: [8,2,2,320], digest: a212b5cea38898fb6935d42b85b545e61d65e1f52f91da1975bd0022815e5384}
- id: conv_transpose/layers/n16-c1to1-in6x1x95-k1x1x1-w-padded-rows-x-channel-slice-y-offset-wide
  clauses: *c16
  dtypes: [float32]
  inputs:
    x: {shape: [16,1,6,1,95], formula: *f37, view: channel-slice}
    w: {shape: [1,1,1,1,1], formula: *f55, view: padded-rows}
  out: *o13
  expect: {shape: [16,1,6,1,95], digest: "8f443325afa8fc70b003f27c70f72ee1862eed9ff13d7f516e090949d74551ec"}
- id: conv_transpose/layers/g16-c16to16-in5x32-k2x2-s2x2-bias-w-channels-last-x-channel-slice-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,16,5,32], formula: *f20, view: channel-slice}
    w: {shape: [16,1,2,2], formula: *f56, view: channels-last}
    bias: {shape: [16], formula: *f37}
  out: *o9
  expect: {shape: [1,16,10,64], digest: "897ffddb04b972b70e7091cc660a5955347ef61b66b56f1f4b53b2668e52167e"}
- id: conv_transpose/layers/c64to3-in64-k7-d2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a75 {dilations: [2]}
  inputs:
    x: {shape: [1,64,64], formula: *f53, view: channels-last}
    w: {shape: [64,3,7], formula: *f20, view: channels-last}
    bias: {shape: [3], formula: *f21}
  out: *o2
  expect: {shape: [1,3,76], digest: "7c0c5e27d3969123e03a66d6c6df30d03a4e67daf77c460909ea1e68c5ef8674"}
- id: conv_transpose/layers/n17-c143to48-in1x1-k1x1-s4x4-op3x3-bias
  clauses: *c28
  dtypes: [float16]
  attrs: {strides: [4,4], output_padding: [3,3]}
  inputs:
    x: {shape: [17,143,1,1], formula: *f1}
    w: {shape: [143,48,1,1], formula: *f2}
    bias: {shape: [48], formula: *f58}
  expect: {shape: [17,48,4,4], digest: "76e22803abc3fbc1b0c1a741ef473a42477ec40eb9d1c213939d3798c7f0633f"}
- id: conv_transpose/layers/g130-c130to130-in64-k3-d4-p1to2-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [1,2], dilations: [4], groups: 130}
  inputs:
    x: {shape: [1,130,64], formula: *f55}
    w: {shape: [130,1,3], formula: *f30}
  out: *o2
  expect: {shape: [1,130,69], digest: ec2c333dade8673b8958e361528591162cede13180e476c72f3158528d629dcb}
- id: conv_transpose/layers/n17-c3to192-in1x1-k1x9-s2x2-p0x4-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,0,4]}
  inputs:
    x: {shape: [17,3,1,1], formula: *f20}
    w: {shape: [3,192,1,9], formula: *f60, view: channels-last}
    bias: {shape: [192], formula: *f37}
  out: *o3
  expect: {shape: [17,192,1,1], digest: "9366000e47134b05c308b3dc0d36432615cc334ad51068152aa8a9992752cb4c"}
- id: conv_transpose/layers/g8-c8to8-in45x45-k1x1-y-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a41
  inputs:
    x: {shape: [1,8,45,45], formula: *f51}
    w: {shape: [8,1,1,1], formula: *f20}
  out: *o2
  expect: {shape: [1,8,45,45], digest: "50b928d1e625a86d61e6825ef918b9f02ebfa6014ab36d932f90ad695ab71d8c"}
- id: conv_transpose/layers/n8-g9-c9to9-in141-k5-p0to1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c19
  dtypes: [float32]
  attrs: {pads: [0,1], groups: 9}
  inputs:
    x: {shape: [8,9,141], formula: *f14, view: channels-last}
    w: {shape: [9,1,5], formula: *f16, view: channels-last}
    bias: {shape: [9], data: -20 -22 26 -14 -12 4 4 -24 10}
  out: *o2
  expect: {shape: [8,9,144], digest: "8ad820a7d4d471a1877360ef0ef231ba33e8eb30e2bc6a0a8c3a7dcbff8634c1"}
- id: conv_transpose/layers/n3-c3to45-in1x224-k1x1-bias-w-channel-slice-x-channels-last
  clauses: *c9
  dtypes: [float16]
  inputs:
    x: {shape: [3,3,1,224], formula: *f41, view: channels-last}
    w: {shape: [3,45,1,1], formula: *f6, view: channel-slice}
    bias: {shape: [45], formula: *f58}
  expect: {shape: [3,45,1,224], digest: b3da2b519742d1d8597e12014ed2e170bc16b251fbcc3bd2b6dc87c39957cf00}
- id: conv_transpose/layers/n3-c20to32-in1x16-k1x10-w-channels-last-x-stepped-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,20,1,16], formula: *f8, view: stepped}
    w: {shape: [20,32,1,10], formula: *f32, view: channels-last}
  out: *o5
  expect: {shape: [3,32,1,25], digest: "0e85d52c0972ffb6efed61560303c39628bf850b6e8394902b79f4807d0f2c20"}
- id: conv_transpose/layers/c1to3-in4x40x4-k3x3x3-s2x2x2-d2x2x2-p2x1x0to8x8x8-op1x0x0-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,1,0,8,8,8], dilations: [2,2,2], output_padding: [1,0,0]}
  inputs:
    x: {shape: [1,1,4,40,4], formula: *f53, view: channels-last}
    w: {shape: [1,3,3,3,3], formula: *f20}
  out: *o3
  expect: {shape: [1,3,2,74,3], digest: ef240af742802963bdb1f3b196c7d9cf6442b7571a19e1f7fb92ad18a733d712}
- id: conv_transpose/layers/n3-c1to32-in1x64-k3x3-s2x2-p1x1-op1x1-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: &a76 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [3,1,1,64], formula: *f39}
    w: {shape: [1,32,3,3], formula: *f41}
  out: *o2
  expect: {shape: [3,32,2,128], digest: "9c0ef1c4fa3525ca122d55b269972c5652b5f4c5f8330b3769d88708bccce503"}
- id: conv_transpose/layers/n16-g16-c16to48-in1x3x1-k4x1x4-d2x2x2-p4x1x2to2x1x2-w-transposed-x-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {pads: [4,1,2,2,1,2], dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [16,16,1,3,1], formula: *f3, view: channels-last}
    w: {shape: [16,3,4,1,4], formula: *f4, view: transposed}
  out: *o1
  expect: {shape: [16,48,1,1,3], digest: "4f3c325a26fd8055e0bb71fc6d09b56e5cd8da644c643f1fdfe7fcf0e4f70c19"}
- id: conv_transpose/layers/c28to1-in7x2x40-k4x3x4-d3x3x3-p4x3x4-bias-x-channels-last-y-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [4,3,4,4,3,4], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,28,7,2,40], formula: *f23, view: channels-last}
    w: {shape: [28,1,4,3,4], formula: *f61}
    bias: *b2
  out: *o7
  expect: {shape: [1,1,8,2,41], digest: "07c6b5aeaa602b79c3f645b4717bce2674b877175debaa7c61f856351f3277e5"}
- id: conv_transpose/layers/n17-g48-c48to48-in1x1-k1x1-s4x4-op2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c23
  dtypes: [bfloat16]
  attrs: {strides: [4,4], groups: 48, output_padding: [2,2]}
  inputs:
    x: {shape: [17,48,1,1], formula: *f44, view: channels-last}
    w: {shape: [48,1,1,1], formula: *f42, view: channels-last}
  out: *o2
  expect: {shape: [17,48,3,3], digest: dd58678291ba4fabe4183d81b169ea38f0adce13bd73dd972ccf90c106c0fdc6}
- id: conv_transpose/layers/n2-g2-c2to8-in8x92-k1x1-bias-w-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: *a38
  inputs:
    x: {shape: [2,2,8,92], formula: *f64}
    w: {shape: [2,4,1,1], data: -2 3 1 4 -8 -9 -5 -3, view: channels-last}
    bias: {shape: [8], data: -10 26 8 16 16 -16 -6 4}
  out: *o1
  expect: {shape: [2,8,8,92], digest: "6e012f0c34c36404bee7d65f8e861cab749e583068b0432686d703b5c5e6e420"}
- id: conv_transpose/layers/g16-c16to16-in1x64-k7x7-s4x2-p3x3-x-channel-slice-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,1,64], formula: *f20, view: channel-slice}
    w: {shape: [16,1,7,7], formula: *f56}
  expect: {shape: [1,16,1,127], digest: "0a8402cfe5afb254cefae679fb1878ad3493df1280154755806f39e3bf37bf23"}
- id: conv_transpose/layers/n17-c272to4-in1x1-k3x3-p0x1to1x0-bias-w-transposed-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [0,1,1,0]}
  inputs:
    x: {shape: [17,272,1,1], formula: *f61}
    w: {shape: [272,4,3,3], formula: *f59, view: transposed}
    bias: {shape: [4], data: -12 14 6 24}
  out: *o3
  expect: {shape: [17,4,2,2], digest: "22cedb82769b905dd9f229097f1c45227df9eac04df00b0fc0155f794de23853"}
- id: conv_transpose/layers/g8-c8to8-in11x47-k2x2-d3x3-p0x1to3x4-w-stepped-y-stepped-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {pads: [0,1,3,4], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,8,11,47], formula: *f57}
    w: {shape: [8,1,2,2], formula: *f24, view: stepped}
  out: *o10
  expect: {shape: [1,8,11,45], digest: b5576a3b7f007713b90204c62e873c290724f3276e0f12a564c43d41630efd7e}
- id: conv_transpose/layers/n8-c32to16-in1x4-k4x4-s7x1-op6x0-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [7,1], output_padding: [6,0]}
  inputs:
    x: {shape: [8,32,1,4], formula: *f61, view: channels-last}
    w: {shape: [32,16,4,4], formula: *f59, view: channels-last}
    bias: {shape: [16], formula: *f58}
  expect: {shape: [8,16,10,7], digest: c088ec9edf4eb8576a79eab777a851cf69566beb86eab9f59d1f22b8e41342d8}
- id: conv_transpose/layers/n8-g2-c6to64-in3x1-k2x11-s3x3-p0x5-op0x2-bias-w-stepped
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [0,5,0,5], groups: 2, output_padding: [0,2]}
  inputs:
    x: {shape: [8,6,3,1], formula: *f29}
    w: {shape: [6,32,2,11], formula: *f24, view: stepped}
    bias: {shape: [64], formula: *f17}
  expect: {shape: [8,64,8,3], digest: dc0b92a896523bad61c00ca04b55097769283e506fd4bde94b861e44b28c9b0d}
- id: conv_transpose/layers/n8-c32to4-in4x2x17-k1x4x1-s3x3x3-d2x2x2-p3x3x3to8x0x0-op2x2x2-w-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [3,3,3,8,0,0], dilations: [2,2,2], output_padding: [2,2,2]}
  inputs:
    x: {shape: [8,32,4,2,17], formula: *f2}
    w: {shape: [32,4,1,4,1], formula: *f9, view: channels-last}
  expect: {shape: [8,4,1,9,48], digest: "175c9726b155e13a08050e01a31164e6c1f8cfef9ae29face5504ef39a85c6db"}
- id: conv_transpose/layers/g32-c256to96-in23x1-k3x3-s3x3-p1x1-op1x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 32, output_padding: [1,2]}
  inputs:
    x: {shape: [1,256,23,1], formula: *f37, view: channels-last}
    w: {shape: [256,3,3,3], formula: *f55, view: channels-last}
    bias: {shape: [96], formula: *f30}
  out: *o3
  expect: {shape: [1,96,68,3], digest: "9412819831bd78c421101e9c97d339c1a2582bd17a33417b5287d343ca101d87"}
- id: conv_transpose/layers/g16-c16to16-in16x16-k3x3-p1x1-bias-x-channels-last-y-channels-last
  clauses: *c19
  dtypes: [bfloat16]
  attrs: &a77 {pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: *f39, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f41}
    bias: {shape: [16], formula: *f40}
  out: *o3
  expect: {shape: [1,16,16,16], digest: "02c254d1eb8aa803fcb2b303cab70084d584e4d90eeb958cc0c3c29258d955e7"}
- id: conv_transpose/layers/n16-c77to47-in1x1-k4x1-s2x2-d2x2-p3x0-op1x1-bias-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,0,3,0], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [16,77,1,1], formula: *f8, view: channels-last}
    w: {shape: [77,47,4,1], formula: *f32}
    bias: {shape: [47], formula: *f22}
  out: *o4
  expect: {shape: [16,47,2,2], digest: "15689e065a20f481a686f8d2678f9348f1f2792bc2e44215ce0efac6bc4ad23f"}
- id: conv_transpose/layers/c96to15-in2x79-k1x1-s2x2-bias-x-offset-y-transposed
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1,96,2,79], formula: *f21, view: offset}
    w: {shape: [96,15,1,1], formula: *f37}
    bias: {shape: [15], formula: *f40}
  out: *o8
  expect: {shape: [1,15,3,157], digest: "3fbf184d2e7fc3e08efc04b2e9577e890f2208339748de696b45e96a3c764643"}
- id: conv_transpose/layers/c4to3-in129x4-k5x5-w-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  inputs:
    x: {shape: [1,4,129,4], formula: *f53}
    w: {shape: [4,3,5,5], formula: *f20, view: channels-last}
  out: *o3
  expect: {shape: [1,3,133,8], digest: de753e06a1533d8c605697f404bab54e757dec92ae32a3a344a48b4bda0f7918}
- id: conv_transpose/layers/g48-c48to144-in1x22-k5x5-s3x3-d2x2-p4x4-bias
  clauses: *c4
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [4,4,4,4], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,22], formula: *f21}
    w: {shape: [48,3,5,5], formula: *f37}
    bias: {shape: [144], formula: *f40}
  expect: {shape: [1,144,1,64], digest: "3f434d7b3b689c5d3c798db63071b6f2faac4dd79ec94a32531865803ccedc2f"}
- id: conv_transpose/layers/n2-c64to64-in16-k4-s4-d2-p6to0-op3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [4], pads: [6,0], dilations: [2], output_padding: [3]}
  inputs:
    x: {shape: [2,64,16], formula: *f8, view: channels-last}
    w: {shape: [64,64,4], formula: *f32, view: channels-last}
    bias: {shape: [64], formula: *f22}
  out: *o2
  expect: {shape: [2,64,64], digest: f3f03cbaf677cbd38338606cb61a493372f81010adbb3a01fb32b13f5dfb3eaf}
- id: conv_transpose/layers/c31to4-in1x1-k7x7-p3x3-bias-y-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a47
  inputs:
    x:
      shape: [1,31,1,1]
      data: |
        1 -1 1 -1 1 1 1 1 1 -1 -1 -1 -1 1 1 -1 -1 1 1 -1 -1 -1 1 1 1 -1 1 1 1 -1 1
    w: {shape: [31,4,7,7], formula: {seed: 860, low: -1, high: 1}}
    bias: {shape: [4], data: -4 -30 14 -4}
  out: *o12
  expect: {shape: [1,4,1,1], data: -1 -29 1 -9}
- id: conv_transpose/layers/n3-c8to48-in6x6x16-k1x1x1-s2x2x2-p8x0x4to2x2x3-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [8,0,4,2,2,3]}
  inputs:
    x: {shape: [3,8,6,6,16], formula: *f41, view: transposed}
    w: {shape: [8,48,1,1,1], formula: *f6}
  expect: {shape: [3,48,1,9,24], digest: "5200811a223cfdbf7fed7ca7ce1574c0a54886ae17bd7bbb640504e669785fc2"}
- id: conv_transpose/layers/n16-c64to268-in1x1-k1x1-bias-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [16,64,1,1], formula: *f52, view: channel-slice}
    w: {shape: [64,268,1,1], formula: *f30}
    bias: {shape: [268], formula: *f29}
  expect: {shape: [16,268,1,1], digest: "612d7a1ae682ce0bae7be9b6d30c4715316afb580698cdabc6959ef768863fea"}
- id: conv_transpose/layers/c4to4-in32x32-k5x5-s2x2-p2x2-op1x1-w-padded-rows
  clauses: *c10
  dtypes: [float16]
  attrs: &a78 {strides: [2,2], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,4,32,32], formula: *f32}
    w: {shape: [4,4,5,5], formula: *f1, view: padded-rows}
  expect: {shape: [1,4,64,64], digest: e4df3f9a159eeee40efba4016d3d63bfc81e0f8f8a31b99e8109ca1fec068c4d}
- id: conv_transpose/layers/c3to32-in5x2-k7x7-s2x2-p3x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a79 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [1,3,5,2], formula: *f60, view: channels-last}
    w: {shape: [3,32,7,7], formula: *f37, view: channels-last}
    bias: {shape: [32], formula: *f38}
  out: *o2
  expect: {shape: [1,32,9,3], digest: "488b371c1713bb2c4ee7236b9b827eac001e7d4d332286a18c0bb3abe942069c"}
- id: conv_transpose/layers/n17-c3to32-in1x4-k5x5-s2x2-p2x2-w-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [17,3,1,4], formula: *f30}
    w: {shape: [3,32,5,5], formula: *f46, view: channels-last}
  expect: {shape: [17,32,1,7], digest: f213707ccbe3d3ec052df367b9e23a238ed8c286ce6c8e38cdf904bd6f28a288}
- id: conv_transpose/layers/n16-g2-c94to270-in1x1-k1x1-w-transposed-y-channel-slice-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a38
  inputs:
    x: {shape: [16,94,1,1], formula: *f60}
    w: {shape: [94,135,1,1], formula: *f37, view: transposed}
  out: *o6
  expect: {shape: [16,270,1,1], digest: "125c7ed8db4f5f66dd465913ac6ab0bbb80bbe81791a29fc30dca90f1a3584aa"}
- id: conv_transpose/layers/g9-c9to9-in1x1x13-k3x9x9-d4x4x4-p4x16x16-op0x3x3-bias-w-channel-slice-x-channel-slice-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {pads: [4,16,16,4,16,16], dilations: [4,4,4], groups: 9, output_padding: [0,3,3]}
  inputs:
    x: {shape: [1,9,1,1,13], formula: *f51, view: channel-slice}
    w: {shape: [9,1,3,9,9], formula: *f20, view: channel-slice}
    bias: {shape: [9], formula: *f21}
  out: *o1
  expect: {shape: [1,9,1,4,16], digest: be97ece3453778c019cf62536cf8c5e29714c282b4f6d66e593603e1f5291861}
- id: conv_transpose/layers/n8-c24to32-in1x1-k5x5-x-channels-last-y-offset
  clauses: *c6
  dtypes: [float32]
  inputs:
    x: {shape: [8,24,1,1], formula: *f18, view: channels-last}
    w: {shape: [24,32,5,5], formula: *f19}
  out: *o9
  expect: {shape: [8,32,5,5], digest: "2fc71e21fb4a42c92857324d098dc33c17fb1f6644d657745295c4d77650be8e"}
- id: conv_transpose/layers/c44to47-in135x1-k1x1-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [1,44,135,1], formula: *f21, view: channels-last}
    w: {shape: [44,47,1,1], formula: *f37}
  out: *o7
  expect: {shape: [1,47,135,1], digest: "4322935cf6d674d2a90807014f1a33de431915c8aaa15f96668e71821d83fdcd"}
- id: conv_transpose/layers/g3-c9to9-in7x79-k1x5-d6x6-p0x12-op1x1-w-channel-slice-y-channel-slice
  clauses: *c23
  dtypes: [float16]
  attrs: {pads: [0,12,0,12], dilations: [6,6], groups: 3, output_padding: [1,1]}
  inputs:
    x: {shape: [1,9,7,79], formula: *f39}
    w: {shape: [9,3,1,5], formula: *f41, view: channel-slice}
  out: *o4
  expect: {shape: [1,9,8,80], digest: "123b18c113730e60465e1ece57e9f478a00212bbf48e96242cc3028292cef08e"}
- id: conv_transpose/layers/c16to79-in1x1-k3x3-p1x1-w-channels-last-y-padded-rows-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,16,1,1], formula: *f46}
    w: {shape: [16,79,3,3], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [1,79,1,1], digest: fa2af9fdd6b26ed35401037b9250a63d8c0c045504a16e6bc16bbb658f7d5c8c}
- id: conv_transpose/layers/g2-c2to2-in1x42x32-k3x1x5-s2x2x2-p1x0x2-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,0,2,1,0,2], groups: 2}
  inputs:
    x: {shape: [1,2,1,42,32], formula: *f53}
    w: {shape: [2,1,3,1,5], formula: *f20}
  out: *o3
  expect: {shape: [1,2,1,83,63], digest: "614cddbaa80259e489391d089ac5fe0dec9a6859fb75d134dc2cea3622510872"}
- id: conv_transpose/layers/c3to64-in1x141-k4x3-s5x2-p1x1to2x1-bias-y-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [5,2], pads: [1,1,2,1]}
  inputs:
    x: {shape: [1,3,1,141], formula: *f20}
    w: {shape: [3,64,4,3], formula: *f21}
    bias: {shape: [64], formula: *f22}
  out: *o10
  expect: {shape: [1,64,1,281], digest: f8e45696b3ec48bd538c6b434c15f8d908fca2a15ca80c23d83dfaca69d9b0cd}
- id: conv_transpose/layers/c137to1-in4x37-k5x5-s2x2-p1x1to2x1-op0x1-bias-x-channels-last-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: &a80 {strides: [2,2], pads: [1,1,2,1], output_padding: [0,1]}
  inputs:
    x: {shape: [1,137,4,37], formula: *f59, view: channels-last}
    w: {shape: [137,1,5,5], formula: *f35}
    bias: *b3
  out: *o9
  expect: {shape: [1,1,8,76], digest: "88142c78759c0d6f163fc65a0cb5cd6896bde073ee51431a204030f240d8b189"}
- id: conv_transpose/layers/g2-c88to8-in15x3-k3x3-s5x9-p2x4-op0x8-x-transposed-y-padded-rows-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [5,9], pads: [2,4,2,4], groups: 2, output_padding: [0,8]}
  inputs:
    x: {shape: [1,88,15,3], formula: *f53, view: transposed}
    w: {shape: [88,4,3,3], formula: *f20}
  out: *o11
  expect: {shape: [1,8,69,21], digest: "8cb56983335f7fb3b569f89e1ef3b31ac46602f8a703cf1535f8fc38a2a110a0"}
- id: conv_transpose/layers/c1to4-in32x32-k4x4-d2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a17
  inputs:
    x: {shape: [1,1,32,32], formula: *f3, view: channels-last}
    w: {shape: [1,4,4,4], formula: *f4, view: channels-last}
    bias: {shape: [4], data: 28 16 -24 -28}
  out: *o2
  expect: {shape: [1,4,38,38], digest: "24f17e23f59ce0f7585eca787962da5d2382b631366352f6374b09e1f66b41ad"}
- id: conv_transpose/layers/n2-g2-c8to2-in38x31-k1x5-s2x2-d2x3-op0x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [2,3], groups: 2, output_padding: [0,2]}
  inputs:
    x: {shape: [2,8,38,31], formula: *f30, view: channels-last}
    w: {shape: [8,1,1,5], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [2,2,75,75], digest: "010bbe885dceb10556b8a0479ebd9548faceb0d1741f5f4834ef6cc1cc2dec38"}
- id: conv_transpose/layers/c64to133-in4x1-k1x1-s3x3-op0x2-bias-w-transposed-x-channels-last-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3], output_padding: [0,2]}
  inputs:
    x: {shape: [1,64,4,1], formula: *f29, view: channels-last}
    w: {shape: [64,133,1,1], formula: *f24, view: transposed}
    bias: {shape: [133], formula: *f17}
  out: *o9
  expect: {shape: [1,133,10,3], digest: "56a2b1c88b7a2b180e805654fed62571eb067a00bf5f535dbee9cdbd73b9ddda"}
- id: conv_transpose/layers/n3-c128to3-in1x37-k9x1-s4x4-d2x2-p0x2to1x1-op0x1
  clauses: *c29
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,2,1,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [3,128,1,37], formula: *f27}
    w: {shape: [128,3,9,1], formula: *f28}
  out: *o1
  expect: {shape: [3,3,16,143], digest: "0bd06a8148f2d1a736d1be24c33670bef0258f4c76155b7eb453cb8be5916282"}
- id: conv_transpose/layers/n3-c3to32-in143-k1-s3-op1-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a35
  inputs:
    x: {shape: [3,3,143], formula: *f11, view: channels-last}
    w: {shape: [3,32,1], formula: *f12, view: channels-last}
    bias: {shape: [32], formula: *f13}
  expect: {shape: [3,32,428], digest: "3b37982be981c5513ccf5c0c911ea79c90241abe9ebde4ded78bcd46eeb1bb1c"}
- id: conv_transpose/layers/g16-c336to192-in39-k2-s2-bias
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2], groups: 16}
  inputs:
    x: {shape: [1,336,39], formula: *f26}
    w: {shape: [336,12,2], formula: *f20}
    bias: {shape: [192], formula: *f5}
  expect: {shape: [1,192,78], digest: "274998ab6fda4e5c8d2b01fa57038fc955bca39211c63d5c8ca81008a8a97251"}
- id: conv_transpose/layers/g16-c16to16-in59x3-k6x6-d2x2-op1x0-x-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {dilations: [2,2], groups: 16, output_padding: [1,0]}
  inputs:
    x: {shape: [1,16,59,3], formula: *f60, view: channels-last}
    w: {shape: [16,1,6,6], formula: *f37}
  out: *o1
  expect: {shape: [1,16,70,13], digest: dd060d3d8f696ce4670e430f16b65de56bf3622fb89510f0014ba1ab11b614b7}
- id: conv_transpose/layers/c73to64-in31-k5-d3-op2-w-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {dilations: [3], output_padding: [2]}
  inputs:
    x: {shape: [1,73,31], formula: *f37}
    w: {shape: [73,64,5], formula: *f55, view: channels-last}
  expect: {shape: [1,64,45], digest: ad69346f5d0e12583ab77a9064e5972c74c962675ecbf0d7a3be056d7a4ff96e}
- id: conv_transpose/layers/g33-c33to33-in2x77-k3x3-s4x1-op1x0-w-offset-x-stepped-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [4,1], groups: 33, output_padding: [1,0]}
  inputs:
    x: {shape: [1,33,2,77], formula: *f30, view: stepped}
    w: {shape: [33,1,3,3], formula: *f57, view: offset}
  expect: {shape: [1,33,8,79], digest: "51701bc7bdfe7309767efc71111a337f9327feac32e7616b8df78f2c97a7461f"}
- id: conv_transpose/layers/n3-g33-c33to33-in6x23-k1x1-s1x2-bias-x-channels-last-y-stepped
  clauses: *c19
  dtypes: [float16]
  attrs: &a81 {strides: [1,2], groups: 33}
  inputs:
    x: {shape: [3,33,6,23], formula: *f44, view: channels-last}
    w: {shape: [33,1,1,1], formula: *f42}
    bias: {shape: [33], formula: *f17}
  out: *o10
  expect: {shape: [3,33,6,45], digest: b2015d9acbe6ba698f178021d0a285da3fdda873031d09a0bb5d985e36b9f0d4}
- id: conv_transpose/layers/n3-c3to135-in1x31-k3x3-s2x2-p1x1-w-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a5
  inputs:
    x: {shape: [3,3,1,31], formula: *f52}
    w: {shape: [3,135,3,3], formula: *f30, view: channels-last}
  out: *o3
  expect: {shape: [3,135,1,61], digest: "04f13380f1dd6ddbe7fce8ad74b048fd912adc430f6b39930a37a116b87add71"}
- id: conv_transpose/layers/n8-c16to31-in2x3x23-k1x1x1-s2x2x2-p2x2x0to0x2x1-op1x0x1-bias-w-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,2,0,0,2,1], output_padding: [1,0,1]}
  inputs:
    x: {shape: [8,16,2,3,23], formula: *f11}
    w: {shape: [16,31,1,1,1], formula: *f12, view: stepped}
    bias: {shape: [31], formula: *f13}
  expect: {shape: [8,31,2,1,45], digest: a6833c1e2e7555fc4f6f21d690c54c201a593844216ff0ca084f552f07ab9ab8}
- id: conv_transpose/layers/n8-c16to4-in4x4-k5x5-s2x2-x-channel-slice-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [8,16,4,4], formula: *f20, view: channel-slice}
    w: {shape: [16,4,5,5], formula: *f60}
  expect: {shape: [8,4,11,11], digest: "7c888c16d235ff943d9cf3fbd6857bf53401f57b43d6f34321397832b8530f4e"}
- id: conv_transpose/layers/c64to32-in41x13-k1x1-p4x4to1x5-w-padded-rows-x-offset-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [4,4,1,5]}
  inputs:
    x: {shape: [1,64,41,13], formula: *f37, view: offset}
    w: {shape: [64,32,1,1], formula: *f55, view: padded-rows}
  out: *o1
  expect: {shape: [1,32,36,4], digest: d60c99ec5892de676de48f0e0f6a6ff86929accc1b73133b834c766c9cb82673}
- id: conv_transpose/layers/n5-g9-c9to639-in1x1-k10x3-p4x1to5x1-bias-w-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [4,1,5,1], groups: 9}
  inputs:
    x: {shape: [5,9,1,1], formula: *f53}
    w: {shape: [9,71,10,3], formula: *f20, view: stepped}
    bias: {shape: [639], formula: *f21}
  expect: {shape: [5,639,1,1], digest: "1354a2341756533024e2f6148cf2e805123053b6999bb0dc21e32eac8dbf8a62"}
- id: conv_transpose/layers/n19-g2-c538to8-in1-k4-p0to1-w-stepped
  clauses: *c11
  dtypes: [float16]
  attrs: *a69
  inputs:
    x: {shape: [19,538,1], formula: *f19}
    w: {shape: [538,4,4], formula: *f23, view: stepped}
  expect: {shape: [19,8,3], digest: "2f7a4c2aeced86f9ad3e895db58dd0f26becbcfcd5a783da5439c323d2b33d55"}
- id: conv_transpose/layers/c4to4-in1x37x37-k1x1x1-s2x2x2-bias-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a59
  inputs:
    x: {shape: [1,4,1,37,37], formula: *f11}
    w: {shape: [4,4,1,1,1], data: -1 5 1 2 -5 -1 5 4 -3 3 -3 5 -1 -5 4 -1}
    bias: {shape: [4], data: 4 10 30 16}
  out: *o4
  expect: {shape: [1,4,1,73,73], digest: "04ff5b06880172a99b0fda42d3cb5b520f90e0148265c7de6524d246f03e7e50"}
- id: conv_transpose/layers/c96to4-in1x64-k3x3-s2x2-p1x0to0x1-w-padded-rows-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,0,0,1]}
  inputs:
    x: {shape: [1,96,1,64], formula: *f59}
    w: {shape: [96,4,3,3], formula: *f35, view: padded-rows}
  out: *o4
  expect: {shape: [1,4,2,128], digest: "14a741b0a0b4d1035910490af8614e4b72c0a088bb668b1c49aecf511ae967b6"}
- id: conv_transpose/layers/c3to64-in1x143-k3x3-p1x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a49
  inputs:
    x: {shape: [1,3,1,143], formula: *f24, view: channels-last}
    w: {shape: [3,64,3,3], formula: *f47, view: channels-last}
    bias: {shape: [64], formula: *f48}
  out: *o3
  expect: {shape: [1,64,1,144], digest: "910b968b94f66dde3869db909051a1ac369e02aca1f860334f1d219acb732c0f"}
- id: conv_transpose/layers/n8-c45to1-in1x1x32-k3x3x3-s3x3x3-p0x1x4to2x2x2-op1x1x1-bias-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [0,1,4,2,2,2], output_padding: [1,1,1]}
  inputs:
    x: {shape: [8,45,1,1,32], formula: *f61, view: channel-slice}
    w: {shape: [45,1,3,3,3], formula: *f59}
    bias: {shape: [1], data: "-4"}
  out: *o2
  expect: {shape: [8,1,2,1,91], digest: af3708123ca37e24e0a6bb3f9653342f7e713b65d1ebd4e794c01b09d86e3daf}
- id: conv_transpose/layers/g176-c176to176-in4x3-k1x1-s4x4-op1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [4,4], groups: 176, output_padding: [1,1]}
  inputs:
    x: {shape: [1,176,4,3], formula: *f51, view: channels-last}
    w: {shape: [176,1,1,1], formula: *f20, view: channels-last}
    bias: {shape: [176], formula: *f21}
  out: *o3
  expect: {shape: [1,176,14,10], digest: e3e8b8983193b40c1376b867a63b88933fe52236f6df3c6d05116f55c2720cf5}
- id: conv_transpose/layers/g2-c32to8-in1x10x3-k3x7x7-s3x7x7-p1x3x3-op0x4x5
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {strides: [3,7,7], pads: [1,3,3,1,3,3], groups: 2, output_padding: [0,4,5]}
  inputs:
    x: {shape: [1,32,1,10,3], formula: *f27}
    w: {shape: [32,4,3,7,7], formula: *f28}
  expect: {shape: [1,8,1,68,20], digest: "4099ddb5c664a3b77b6a7c8fb4a0ae325e332a010f0ef8c61d21fff42f816156"}
- id: conv_transpose/layers/n3-g2-c136to128-in8x1-k1x1-bias-w-channels-last-x-channels-last
  clauses: *c19
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [3,136,8,1], formula: *f20, view: channels-last}
    w: {shape: [136,64,1,1], formula: *f21, view: channels-last}
    bias: {shape: [128], formula: *f22}
  expect: {shape: [3,128,8,1], digest: "2e9f1426b884a4c3c032630f7e6d98bf8ed88226baa3a89e718a9e3f99d90f2e"}
- id: conv_transpose/layers/n3-g2-c6to64-in4x47-k2x2-d2x2-p5x3to0x0-bias-w-channels-last-y-channels-last
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [5,3,0,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,6,4,47], formula: *f41}
    w: {shape: [6,32,2,2], formula: *f6, view: channels-last}
    bias: {shape: [64], formula: *f58}
  out: *o2
  expect: {shape: [3,64,1,46], digest: "5b8946ee999fba6f0a31a186bf834b36e0920c439ed3f860b62931ab28621b45"}
- id: conv_transpose/layers/g16-c16to48-in1x1x4-k3x8x8-s3x8x8-p1x1x1to3x0x1-op2x7x7-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [3,8,8], pads: [1,1,1,3,0,1], groups: 16, output_padding: [2,7,7]}
  inputs:
    x: {shape: [1,16,1,1,4], formula: *f7, view: channels-last}
    w: {shape: [16,3,3,8,8], formula: *f8, view: channels-last}
    bias: {shape: [48], formula: *f5}
  out: *o2
  expect: {shape: [1,48,1,14,37], digest: "70c9f88b034f60e912f9b057d5e5da7e01e8f383a39796733c5513a5964875bb"}
- id: conv_transpose/layers/c8to1-in23x48-k3x3-s3x3-d1x2-p1x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,2,1,2], dilations: [1,2]}
  inputs:
    x: {shape: [1,8,23,48], formula: *f29, view: channels-last}
    w: {shape: [8,1,3,3], formula: *f24, view: channels-last}
    bias: *b7
  out: *o3
  expect: {shape: [1,1,67,142], digest: "5cbcd651b2c171e6d43e704767dd83ef58f354a6dede8e5482b7f9d16e2a276d"}
- id: conv_transpose/layers/n16-g4-c256to4-in1x1-k3x3-s2x2-d6x6-bias-w-padded-rows
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [2,2], dilations: [6,6], groups: 4}
  inputs:
    x: {shape: [16,256,1,1], formula: *f18}
    w: {shape: [256,1,3,3], formula: *f19, view: padded-rows}
    bias: {shape: [4], data: 26 12 -26 -26}
  expect: {shape: [16,4,13,13], digest: "2b2532925915e7b752da0c8cc5c469de1fd874544308fb6d9b4856816c9f134c"}
- id: conv_transpose/layers/c144to45-in1x31-k2x2-s3x3-d4x1-p2x0to2x1-w-padded-rows-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,0,2,1], dilations: [4,1]}
  inputs:
    x: {shape: [1,144,1,31], formula: *f23, view: transposed}
    w: {shape: [144,45,2,2], formula: *f61, view: padded-rows}
  out: *o1
  expect: {shape: [1,45,1,91], digest: d3768b5fd2971c8d06bb709d035176f2e9e363771622f053ac760ff442ae0aa0}
- id: conv_transpose/layers/c64to64-in2x3x32-k1x1x1-bias-w-transposed-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [1,64,2,3,32], formula: *f60, view: channels-last}
    w: {shape: [64,64,1,1,1], formula: *f37, view: transposed}
    bias: {shape: [64], formula: *f38}
  expect: {shape: [1,64,2,3,32], digest: "20313900921ffb8946ae06c9bd5d9a432e450403dc0b8a92378d74d5a1309753"}
- id: conv_transpose/layers/g48-c48to192-in1x1x1-k3x3x3-s1x2x4-bias-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [1,2,4], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,1], formula: *f52}
    w: {shape: [48,4,3,3,3], formula: *f30}
    bias: {shape: [192], formula: *f29}
  out: *o10
  expect: {shape: [1,192,3,3,3], digest: "9531af5e003a73cadd186e89488f4d56b342505c2ff98ac0f49ae7660316224f"}
- id: conv_transpose/layers/n8-c4to32-in1x21-k3x3-x-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  inputs:
    x: {shape: [8,4,1,21], formula: *f20, view: channels-last}
    w: {shape: [4,32,3,3], formula: *f60}
  expect: {shape: [8,32,3,23], digest: ca85908c94d73e42eb1413b5f1d35a39c0de60ef92f526cc45d6cc5e21f22ad0}
- id: conv_transpose/layers/n3-g16-c16to16-in1x64-k5x5-bias-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [3,16,1,64], formula: *f55}
    w: {shape: [16,1,5,5], formula: *f30}
    bias: {shape: [16], formula: *f29}
  out: *o2
  expect: {shape: [3,16,5,68], digest: efe48de83f22f65ea0863f46f7833eabb177eb3ca470eb006bf87e7f5bc1dbc1}
- id: conv_transpose/layers/n16-g8-c8to8-in46-k6-d2-p5-op1-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {pads: [5,5], dilations: [2], groups: 8, output_padding: [1]}
  inputs:
    x: {shape: [16,8,46], formula: *f4, view: channel-slice}
    w: {shape: [8,1,6], formula: *f39, view: channels-last}
    bias: {shape: [8], data: -10 -20 6 22 4 14 -4 -16}
  out: *o3
  expect: {shape: [16,8,47], digest: "6ece2397be1a72c13a0055d1fec54a46f579073989f479db8d423217392cf40c"}
- id: conv_transpose/layers/g16-c16to592-in4-k4-p2-bias-x-padded-rows-y-channels-last
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,4], formula: *f39, view: padded-rows}
    w: {shape: [16,37,4], formula: *f41}
    bias: {shape: [592], formula: *f40}
  out: *o2
  expect: {shape: [1,592,3], digest: "664e3ada9cf18d0b73d3e3e9b11b0ae98e02a2faed9c3b15fd8ce51a7468d347"}
- id: conv_transpose/layers/c32to64-in2x79-k2x2-s2x2-bias-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [1,32,2,79], formula: *f52, view: stepped}
    w: {shape: [32,64,2,2], formula: *f30}
    bias: {shape: [64], formula: *f29}
  expect: {shape: [1,64,4,158], digest: "3f188b11f3c7eb2b723a435ca0b865fae33153c3330ecf57d3723b923c338623"}
- id: conv_transpose/layers/n3-g48-c48to192-in1x4x4-k1x1x1-s2x2x2
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], groups: 48}
  inputs:
    x: {shape: [3,48,1,4,4], formula: *f44}
    w: {shape: [48,4,1,1,1], formula: *f42}
  expect: {shape: [3,192,1,7,7], digest: d6d263d79754b16c84425fd6ddc390f163f7b7305ca173b3c611a6fa9c7376fd}
- id: conv_transpose/layers/g4-c512to12-in17x1-k1x1-s4x4-op3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [4,4], groups: 4, output_padding: [3,3]}
  inputs:
    x: {shape: [1,512,17,1], formula: *f33, view: channels-last}
    w: {shape: [512,3,1,1], formula: *f34, view: channels-last}
  out: *o2
  expect: {shape: [1,12,68,4], digest: "5d778279fb7d1725e36c6f93e637b10f0f847f3cbf537fff6733e5efcca735b2"}
- id: conv_transpose/layers/g8-c8to8-in22x24-k1x5-s1x5-wide
  clauses: &c31 [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [1,5], groups: 8}
  inputs:
    x: {shape: [1,8,22,24], formula: *f51}
    w: {shape: [8,1,1,5], formula: *f20}
  expect: {shape: [1,8,22,120], digest: "5cda0d160de8e76b899693eb1f14e2660e1680a2159f22f7a1010d34da017fdc"}
- id: conv_transpose/layers/c4to1-in64x64-k1x1-x-channels-last-y-offset-wide
  clauses: *c16
  dtypes: [float32]
  inputs:
    x: {shape: [1,4,64,64], formula: *f55, view: channels-last}
    w: {shape: [4,1,1,1], formula: *f30}
  out: *o9
  expect: {shape: [1,1,64,64], digest: "67461003378833b82644e7996b9d5148a84464191b78fb6e518bf693d539e437"}
- id: conv_transpose/layers/c45to25-in26x20-k1x1-s3x2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: *a37
  inputs:
    x: {shape: [1,45,26,20], formula: *f37}
    w: {shape: [45,25,1,1], formula: *f38}
    bias: {shape: [25], formula: *f58}
  expect: {shape: [1,25,76,39], digest: "89291992faae14a4aeb3b2335765c0ac2139be396ed6893fa6666aff728dda30"}
- id: conv_transpose/layers/c1to64-in4x4-k7x7-bias-wide
  clauses: *c22
  dtypes: [float32]
  inputs:
    x: {shape: [1,1,4,4], formula: *f20}
    w: {shape: [1,64,7,7], formula: *f56}
    bias: {shape: [64], formula: *f37}
  expect: {shape: [1,64,10,10], digest: bdcfd560d26a415d4cdd285aeea5ec2c0929cc75fc4909e3206a9d4101f0120f}
- id: conv_transpose/layers/n3-c8to64-in21-k10-d4-p18-op2-bias
  clauses: *c28
  dtypes: [float32]
  attrs: {pads: [18,18], dilations: [4], output_padding: [2]}
  inputs:
    x: {shape: [3,8,21], formula: *f21}
    w: {shape: [8,64,10], formula: *f37}
    bias: {shape: [64], formula: *f40}
  expect: {shape: [3,64,23], digest: c74afe8a1f89dc91295c458e91eafd3613237700905f9ca4fe410670f2ce2a8e}
- id: conv_transpose/layers/n16-c32to96-in1-k4-s2-w-stepped-x-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a44
  inputs:
    x: {shape: [16,32,1], formula: *f20, view: channels-last}
    w: {shape: [32,96,4], formula: *f60, view: stepped}
  out: *o1
  expect: {shape: [16,96,4], digest: d83d5d996a8cb1e678c1dbf60621abc51caa909ea98d9b4b9bff33784ec6c4e6}
- id: conv_transpose/layers/g33-c33to33-in1x160-k1x7-s2x2-p0x6to0x0-op0x1-w-channel-slice
  clauses: *c23
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,6,0,0], groups: 33, output_padding: [0,1]}
  inputs:
    x: {shape: [1,33,1,160], formula: *f3}
    w: {shape: [33,1,1,7], formula: *f4, view: channel-slice}
  expect: {shape: [1,33,1,320], digest: e54a7ed779ea3475ee3d7787d0310e5d452c428a380f9b3a57b5676bbe3a7fd4}
- id: conv_transpose/layers/c1to8-in61x27-k3x3-d3x1-bias-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {dilations: [3,1]}
  inputs:
    x: {shape: [1,1,61,27], formula: *f24}
    w: {shape: [1,8,3,3], formula: *f47, view: padded-rows}
    bias: {shape: [8], formula: *f48}
  expect: {shape: [1,8,67,29], digest: "03978ce499a9f3c6f0cd9fc280a74ac1a099fa215d3d9acbf37618bbd72258e3"}
- id: conv_transpose/layers/g3-c96to93-in4x4-k3x3-s2x2-d2x2-p1x1to2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,96,4,4], formula: *f53, view: channels-last}
    w: {shape: [96,31,3,3], formula: *f20, view: channels-last}
    bias: {shape: [93], formula: *f21}
  out: *o2
  expect: {shape: [1,93,8,8], digest: "600ecf22e89e2dd9846fa820bc72e76383b7a293cf470e77a1d32895b08a6af6"}
- id: conv_transpose/layers/g4-c256to4-in1x5x32-k3x3x3-s4x2x4-p1x1x1-bias-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: {strides: [4,2,4], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,256,1,5,32], formula: *f18}
    w: {shape: [256,1,3,3,3], formula: *f19}
    bias: {shape: [4], data: -18 16 2 -20}
  out: *o2
  expect: {shape: [1,4,1,9,125], digest: "709a95c88489fc7a136b5c145d86f9e2c484c416fdae2cb1637a48378dd4c450"}
- id: conv_transpose/layers/n8-c3to48-in64-k1-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8,3,64], formula: *f11}
    w: {shape: [3,48,1], formula: *f12}
  out: *o10
  expect: {shape: [8,48,64], digest: d8137ef3babb59928e2aee1616d5020ab7546544c2b18c55fd61ac0112cf4006}
- id: conv_transpose/layers/n8-c46to8-in9x15-k1x1-s1x3-op0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [1,3], output_padding: [0,2]}
  inputs:
    x: {shape: [8,46,9,15], formula: *f29, view: channels-last}
    w: {shape: [46,8,1,1], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [8,8,9,45], digest: "8253fb1b9eb7763ca7346a9189b83c155c409a7837e26c3143dc3c4eef68e9b4"}
- id: conv_transpose/layers/n8-g2-c90to6-in1x21-k1x7-s2x1-d4x4-bias-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,1], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [8,90,1,21], formula: *f24, view: channels-last}
    w: {shape: [90,3,1,7], formula: *f47}
    bias: {shape: [6], formula: *f48}
  expect: {shape: [8,6,1,45], digest: c5ad0a745ec13e0631405ea6b49d5e9881cb70d62659da29f9431de985396629}
- id: conv_transpose/layers/n8-c3to8-in1x64-k3x3-s3x3-bias-wide
  clauses: *c22
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [8,3,1,64], formula: *f20}
    w: {shape: [3,8,3,3], formula: *f56}
    bias: {shape: [8], formula: *f37}
  out: *o1
  expect: {shape: [8,8,3,192], digest: "0d005fb82b8529e24258ca0b9a4dfae822fb0699f9d1bec01c701cb97cebd368"}
- id: conv_transpose/layers/n8-c77to45-in1x4-k1x1-s4x4-w-offset-x-channels-last-y-stepped-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [8,77,1,4], formula: *f53, view: channels-last}
    w: {shape: [77,45,1,1], formula: *f20, view: offset}
  out: *o10
  expect: {shape: [8,45,1,13], digest: "905509e130e8c2ddd5f261bcd67f5408bf149cdace354c09797476d0049e3e01"}
- id: conv_transpose/layers/n8-g2-c32to64-in1x29-k1x1-x-padded-rows-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [8,32,1,29], formula: *f46, view: padded-rows}
    w: {shape: [32,32,1,1], formula: *f24}
  out: *o3
  expect: {shape: [8,64,1,29], digest: c71847a92dd22f97a0d92519d48a698e4dc27833b110faf41de0acea0d66fa5e}
- id: conv_transpose/layers/n16-g16-c16to16-in23-k2-s2-p1to0-w-channels-last-x-offset
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [1,0], groups: 16}
  inputs:
    x: {shape: [16,16,23], formula: *f44, view: offset}
    w:
      shape: [16,1,2]
      data: |
        3 -9 6 -8 5 8 6 9 8 2 -7 7 -8 -3 -8 3 1 -8 -1 1 -2 8 -2 -4 7 -6 8 6 -6 -5 -9 7
      view: channels-last
  out: *o1
  expect: {shape: [16,16,45], digest: "0cc7d25d914d2f95d1d9f93e764901882e9e25fedc0a0f32b5834ef6e655f962"}
- id: conv_transpose/layers/n8-c32to143-in3-k3-s2-d2-p3to2-bias-x-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [3,2], dilations: [2]}
  inputs:
    x: {shape: [8,32,3], formula: *f30, view: channel-slice}
    w: {shape: [32,143,3], formula: *f29}
    bias: {shape: [143], formula: *f31}
  out: *o4
  expect: {shape: [8,143,4], digest: a5c05ce6816dbeeaf75d416de47c09d2a7cf3d3534adca3948842f1d91091427}
- id: conv_transpose/layers/c64to3-in13x13-k7x3-s4x4-p3x1-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [3,1,3,1]}
  inputs:
    x: {shape: [1,64,13,13], formula: *f18, view: channels-last}
    w: {shape: [64,3,7,3], formula: *f19}
  expect: {shape: [1,3,49,49], digest: "68eb08bc49ccc7975435da20212ebb0d649761f8f88e3d9343765ae7a38691f6"}
- id: conv_transpose/layers/n8-c16to160-in1x1-k2x2-s2x2-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [8,16,1,1], formula: *f30, view: channels-last}
    w: {shape: [16,160,2,2], formula: *f29}
    bias: {shape: [160], formula: *f31}
  out: *o2
  expect: {shape: [8,160,2,2], digest: "64e1e766e0e408001f24eb4cd67dd571b7ba8c13a14e270c47e9be858f935343"}
- id: conv_transpose/layers/c64to64-in8x67-k1x1-d2x2-p0x1to0x2-bias-y-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [0,1,0,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,8,67], formula: *f30}
    w: {shape: [64,64,1,1], formula: *f29}
    bias: {shape: [64], formula: *f31}
  out: *o10
  expect: {shape: [1,64,8,64], digest: "491aef0dad90406d1d5005c5bd1b008150bcb91a863d0ad2a7f546ecca3b707e"}
- id: conv_transpose/layers/c63to29-in1x64-k1x3-s1x3-p0x1-x-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [1,3], pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,63,1,64], formula: *f8, view: offset}
    w: {shape: [63,29,1,3], formula: *f32}
  expect: {shape: [1,29,1,190], digest: d901d5fbf2d896b5dcb4bc8653a020c8c2532b3d06c5b3ffc922d9bf3a546b42}
- id: conv_transpose/layers/c77to8-in1x1x24-k2x2x2-d4x4x4-op2x3x1-bias
  clauses: *c28
  dtypes: [bfloat16]
  attrs: {dilations: [4,4,4], output_padding: [2,3,1]}
  inputs:
    x: {shape: [1,77,1,1,24], formula: *f61}
    w: {shape: [77,8,2,2,2], formula: *f59}
    bias: {shape: [8], data: -8 -22 8 -10 -10 18 4 -20}
  expect: {shape: [1,8,7,8,29], digest: e3dce85b3d1acd14f51a608bd31f43d16ba51ca654d3fd6c724fed900d4093da}
- id: conv_transpose/layers/n3-c64to32-in1x1x32-k1x1x1-s3x3x3-op0x1x1-w-channel-slice-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [3,3,3], output_padding: [0,1,1]}
  inputs:
    x: {shape: [3,64,1,1,32], formula: *f24}
    w: {shape: [64,32,1,1,1], formula: *f54, view: channel-slice}
  expect: {shape: [3,32,1,2,95], digest: "9007dbe63947ae91cbfafd8a63d4c27964558d85c89dfa74c13f32822b7798f3"}
- id: conv_transpose/layers/c1to1-in16x77-k3x8-s4x4-d2x2-bias
  clauses: *c2
  dtypes: [float64]
  attrs: *a57
  inputs:
    x: {shape: [1,1,16,77], formula: *f37}
    w: {shape: [1,1,3,8], data: -3 1 1 -2 3 -3 -1 1 -1 2 1 -2 1 -3 3 2 -3 1 -2 -1 3 1 -2 3}
    bias: *b6
  expect: {shape: [1,1,65,319], digest: "0b337b09409dcf885cb5f86f99deffd63e592c5fc3cd049039a977a79d5c9336"}
- id: conv_transpose/layers/c45to16-in3x47-k3x3-s3x3-p0x0to1x0-bias-w-channels-last-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,45,3,47], formula: *f37, view: stepped}
    w: {shape: [45,16,3,3], formula: *f55, view: channels-last}
    bias: {shape: [16], formula: *f30}
  expect: {shape: [1,16,8,141], digest: "25365def0c08869e2fc4a4ecb4f4431d637810cc31f95a9d2e1a5c51a67d72fe"}
- id: conv_transpose/layers/n3-c80to48-in47-k1-s2-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a44
  inputs:
    x: {shape: [3,80,47], formula: *f37, view: channel-slice}
    w: {shape: [80,48,1], formula: *f38}
  out: *o3
  expect: {shape: [3,48,93], digest: "952e4380376c0c5b7a50fd7d06ea0defc01be15a9c4faf543967c1ea2eeffb00"}
- id: conv_transpose/layers/n3-c64to320-in1x1-k1x1-s4x2-op2x1-w-channels-last-y-transposed-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [4,2], output_padding: [2,1]}
  inputs:
    x: {shape: [3,64,1,1], formula: *f24}
    w: {shape: [64,320,1,1], formula: *f47, view: channels-last}
  out: *o8
  expect: {shape: [3,320,3,2], digest: "9b9fd753f4798a71963f1f233e7de4995fda923bacb5a0424afec542ac3bfc6d"}
- id: conv_transpose/layers/n3-c1to4-in31x31-k3x3-p0x0to0x1-x-transposed-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,0,0,1]}
  inputs:
    x: {shape: [3,1,31,31], formula: *f39, view: transposed}
    w: {shape: [1,4,3,3], formula: *f41}
  out: *o10
  expect: {shape: [3,4,33,32], digest: b46a0a6c8e7ffcd3596983d655d72f09f58c5972c61ee848427e2b915ced1e19}
- id: conv_transpose/layers/c192to3-in2x69-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,192,2,69], formula: *f8, view: channel-slice}
    w: {shape: [192,3,1,1], formula: *f32, view: channels-last}
  out: *o3
  expect: {shape: [1,3,2,69], digest: "2274f9371f110e2ec8b5717bfac02de5ef903d8c1a77cde1bacfe9bc1bfd8d4d"}
- id: conv_transpose/layers/n3-g33-c33to33-in28-k4-s4-x-channel-slice
  clauses: *c11
  dtypes: [float16]
  attrs: {strides: [4], groups: 33}
  inputs:
    x: {shape: [3,33,28], formula: *f16, view: channel-slice}
    w: {shape: [33,1,4], formula: *f11}
  expect: {shape: [3,33,112], digest: "0370935b924a8c00fa69b0e206317838ee634789fc0657444e10908ecb047acb"}
- id: conv_transpose/layers/n3-c1to64-in1x32-k3x4-d3x3-p3x4-op2x2-w-channel-slice-y-padded-rows-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {pads: [3,4,3,4], dilations: [3,3], output_padding: [2,2]}
  inputs:
    x: {shape: [3,1,1,32], formula: *f30}
    w: {shape: [1,64,3,4], formula: *f46, view: channel-slice}
  out: *o5
  expect: {shape: [3,64,3,35], digest: "64a731ed2e658e3201d539eadec9c09512875cb0359f509d05ededeaca0e5806"}
- id: conv_transpose/layers/g33-c33to33-in135-k1-s2-w-stepped-y-channel-slice-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [2], groups: 33}
  inputs:
    x: {shape: [1,33,135], formula: *f24}
    w: {shape: [33,1,1], formula: *f54, view: stepped}
  out: *o4
  expect: {shape: [1,33,269], digest: eaff7c21057e297a6569eec0bd5680d3ecef4daeb8492e98ea5cffa5a7787a62}
- id: conv_transpose/layers/n8-c1to1-in1x31x32-k3x3x3-d1x2x3-p1x0x0to1x1x1-op0x1x2-bias-x-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {pads: [1,0,0,1,1,1], dilations: [1,2,3], output_padding: [0,1,2]}
  inputs:
    x: {shape: [8,1,1,31,32], formula: *f55, view: channels-last}
    w: {shape: [1,1,3,3,3], formula: *f30}
    bias: {shape: [1], formula: *f29}
  expect: {shape: [8,1,1,35,39], digest: "8f21fed77514fd4a00a56322e75c26a2d36dc5e904865a66fe6b61dc5964a988"}
- id: conv_transpose/layers/n8-c13to4-in1x64-k5x5-p2x2-bias-wide
  clauses: *c22
  dtypes: [float64]
  attrs: *a46
  inputs:
    x: {shape: [8,13,1,64], formula: *f37}
    w: {shape: [13,4,5,5], formula: *f52}
    bias: {shape: [4], formula: *f30}
  expect: {shape: [8,4,1,64], digest: b1402c6025b93edb61961b9f868dd9e9017a93fa9ca49cb6a1a0225504499dc2}
- id: conv_transpose/layers/c16to140-in2x72x1-k1x1x1-w-channels-last-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,16,2,72,1], formula: *f4, view: transposed}
    w: {shape: [16,140,1,1,1], formula: *f39, view: channels-last}
  expect: {shape: [1,140,2,72,1], digest: "803ebd47c2bc2b2fc8ae8c9d673f68d086e2fa5907dfacd79e89c2332629b189"}
- id: conv_transpose/layers/n2-g2-c6to2-in1x7x78-k3x3x3-s4x4x4-p1x1x1-x-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [2,6,1,7,78], formula: *f37, view: channels-last}
    w: {shape: [6,1,3,3,3], formula: *f38}
  expect: {shape: [2,2,1,25,309], digest: "851d66ae30d25e9ff2862678b5f259f0e6890d43b0b99a9dde21178514cce2f7"}
- id: conv_transpose/layers/n3-c1to79-in1x1x1-k4x4x4-p1x1x1to0x0x0-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [3,1,1,1,1], data: -1 3 1, view: channels-last}
    w: {shape: [1,79,4,4,4], formula: *f37}
  out: *o2
  expect: {shape: [3,79,3,3,3], digest: ca6429b36cf54d02cc188f7975be08f8f1c485faf57817ed943f0356c018fe6e}
- id: conv_transpose/layers/n17-c1to3-in143-k3-d2-p2-op1-w-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float64]
  attrs: *a21
  inputs:
    x: {shape: [17,1,143], formula: *f39}
    w: {shape: [1,3,3], data: 4 3 -5 1 -3 3 3 -2 4, view: channels-last}
  out: *o2
  expect: {shape: [17,3,144], digest: "5afe5c85093c999e96a1153c8e1302b6e7dfa4d2408ff79d11d5664482200c25"}
- id: conv_transpose/layers/g133-c133to133-in1x64-k3x3-p0x0to1x1-bias-x-stepped
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,1], groups: 133}
  inputs:
    x: {shape: [1,133,1,64], formula: *f4, view: stepped}
    w: {shape: [133,1,3,3], formula: *f39}
    bias: {shape: [133], formula: *f22}
  expect: {shape: [1,133,2,65], digest: cebcbc8a782bd0946fc3a14ff18f7b94286024196734d3320e8a7ad4406b8b5f}
- id: conv_transpose/layers/c64to288-in1x32-k1x1-p0x1to0x0-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [0,1,0,0]}
  inputs:
    x: {shape: [1,64,1,32], formula: *f38}
    w: {shape: [64,288,1,1], formula: *f30, view: channel-slice}
  expect: {shape: [1,288,1,31], digest: f41629783d2f79dfadcf31352f712b59d3569c505c4c3815c9f52f807c5a9d6c}
- id: conv_transpose/layers/n3-g33-c33to33-in1x1-k7x7-s2x2-d2x2
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [3,33,1,1], formula: *f37}
    w: {shape: [33,1,7,7], formula: *f38}
  expect: {shape: [3,33,13,13], digest: "833c123bc927bbde55547441e25da7f0e4e1ac53409e81d6ddf4f6ae5d43c42e"}
- id: conv_transpose/layers/n16-c4to1-in5x32-k5x1-s2x2-d4x4-p8x0-bias-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [8,0,8,0], dilations: [4,4]}
  inputs:
    x: {shape: [16,4,5,32], formula: *f37, view: channels-last}
    w: {shape: [4,1,5,1], formula: *f52, view: channels-last}
    bias: {shape: [1], formula: *f30}
  out: *o4
  expect: {shape: [16,1,9,63], digest: f521297ed916bb52b5d1e201995990341779e8b3c3a05c18632e8ef9d075603a}
- id: conv_transpose/layers/c64to1-in1x4x4-k5x5x5-bias-w-channels-last-x-transposed-y-stepped
  clauses: *c9
  dtypes: [float16]
  inputs:
    x: {shape: [1,64,1,4,4], formula: *f61, view: transposed}
    w: {shape: [64,1,5,5,5], formula: *f59, view: channels-last}
    bias: &b10 {shape: [1], data: "24"}
  out: *o10
  expect: {shape: [1,1,5,8,8], digest: eb8c2e626799b00baec085d05557f5088ce5c4a902cb470c514d5dcc9e702aa8}
- id: conv_transpose/layers/n17-c261to3-in1x1-k3x4-d2x2-p2x3-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [2,3,2,3], dilations: [2,2]}
  inputs:
    x: {shape: [17,261,1,1], formula: *f61}
    w: {shape: [261,3,3,4], formula: *f59, view: channels-last}
  out: *o1
  expect: {shape: [17,3,1,1], digest: c76903cde8580d1c809ac5352aab33af5a310ad05126294d66e06db880c463ed}
- id: conv_transpose/layers/n3-c36to8-in33x16-k1x1-s2x2-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [3,36,33,16], formula: *f37}
    w: {shape: [36,8,1,1], formula: *f38, view: channels-last}
  out: *o1
  expect: {shape: [3,8,65,31], digest: "509ad83b1c48e7cec2877a1629b7f71da9a33f91e4c8ceb98009e9cf433ae08d"}
- id: conv_transpose/layers/n3-c48to1-in8x8-k3x3-s2x2-p1x1-op1x1-bias-x-channels-last-y-padded-rows-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a76
  inputs:
    x: {shape: [3,48,8,8], formula: *f55, view: channels-last}
    w: {shape: [48,1,3,3], formula: *f30}
    bias: {shape: [1], formula: *f29}
  out: *o11
  expect: {shape: [3,1,16,16], digest: d1e7dc11096ea6ffe4002c5e9a378955bf565e9c03ac893cc9934e3828a3a9b4}
- id: conv_transpose/layers/n16-c64to1-in1x2x2-k5x5x5-s1x2x2-p2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [1,2,2], pads: [2,2,2,2,2,2]}
  inputs:
    x: {shape: [16,64,1,2,2], formula: *f61, view: channels-last}
    w: {shape: [64,1,5,5,5], formula: *f59, view: channels-last}
  out: *o2
  expect: {shape: [16,1,1,3,3], digest: fc5215948f57d1bfcd7cb98964b2e50308ce9471b5bf0c1f44351e945f48fe29}
- id: conv_transpose/layers/c64to1-in32x7-k7x7-s2x2-p1x0to2x1-bias-y-offset
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,0,2,1]}
  inputs:
    x: {shape: [1,64,32,7], formula: *f18}
    w: {shape: [64,1,7,7], formula: *f19}
    bias: &b11 {shape: [1], data: "12"}
  out: *o13
  expect: {shape: [1,1,66,18], digest: f25a180c48c0584cf2308b83c59c69cce1463405b4ae17ebd39ef69aa304fd5f}
- id: conv_transpose/layers/c192to1-in1x140-k5x5-p1x0to0x1-bias-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [1,0,0,1]}
  inputs:
    x: {shape: [1,192,1,140], formula: *f28}
    w: {shape: [192,1,5,5], formula: *f36}
    bias: {shape: [1], data: "-8"}
  out: *o2
  expect: {shape: [1,1,4,143], digest: "5827d9f5c7387b63a6fa8b842870adf58b8f7ca08ddb7a66169680bac531563c"}
- id: conv_transpose/layers/c32to32-in30x5-k1x7-d4x4-p0x12-op3x3-x-channels-last-y-channel-slice
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {pads: [0,12,0,12], dilations: [4,4], output_padding: [3,3]}
  inputs:
    x: {shape: [1,32,30,5], formula: *f1, view: channels-last}
    w: {shape: [32,32,1,7], formula: *f2}
  out: *o4
  expect: {shape: [1,32,33,8], digest: f69ad4d1eb52123b8f2eb906f5b6ecc773fcd0052dfcac7aacd79ad4b9e5924c}
- id: conv_transpose/layers/g10-c10to10-in131x1-k3x3-s2x1-p1x1to0x0-op1x0-bias-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [1,1,0,0], groups: 10, output_padding: [1,0]}
  inputs:
    x: {shape: [1,10,131,1], formula: *f30, view: channels-last}
    w: {shape: [10,1,3,3], formula: *f57, view: stepped}
    bias: {shape: [10], formula: *f24}
  out: *o3
  expect: {shape: [1,10,263,2], digest: d2f4d09fba26c05652cce751506bec9f841fed0cab45f5edebcd268bad93abd6}
- id: conv_transpose/layers/n3-g2-c8to8-in9x64-k1x1-s1x2-w-channels-last-y-transposed
  clauses: *c11
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [3,8,9,64], formula: *f14}
    w:
      shape: [8,4,1,1]
      data: |
        3 -3 -2 -4 5 3 3 -4 4 3 5 -2 -1 -5 -5 -5 1 1 4 3 4 -5 3 -3 4 3 -3 -5 -1 3 -2 -2
      view: channels-last
  out: *o8
  expect: {shape: [3,8,9,127], digest: "51eee42c0c81876f34212d67978be0091f5f762bf40135686fc709ae69fef9bd"}
- id: conv_transpose/layers/c1to16-in66x8-k3x3-p1x1-x-offset-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,1,66,8], formula: *f24, view: offset}
    w: {shape: [1,16,3,3], formula: *f47}
  out: *o2
  expect: {shape: [1,16,66,8], digest: "5c7339a44ca7d60356e1fc36dbf3c03c5db5256695e108acce3d96c24f898f4b"}
- id: conv_transpose/layers/n3-c64to1-in1x1x140-k3x3x3-d2x3x2-p2x3x2-op1x2x1-w-channel-slice
  clauses: *c10
  dtypes: [float16]
  attrs: {pads: [2,3,2,2,3,2], dilations: [2,3,2], output_padding: [1,2,1]}
  inputs:
    x: {shape: [3,64,1,1,140], formula: *f28}
    w: {shape: [64,1,3,3,3], formula: *f36, view: channel-slice}
  out: *o1
  expect: {shape: [3,1,2,3,141], digest: "8d71eb67633654d010279ccdf6f91ea36f810f845a847151d3fae0984fd524b5"}
- id: conv_transpose/layers/n3-c32to1-in13x40-k4x4-d2x2-p1x1to0x0-op1x1-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,1,0,0], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [3,32,13,40], formula: *f27}
    w: {shape: [32,1,4,4], formula: *f28, view: channels-last}
    bias: *b1
  expect: {shape: [3,1,19,46], digest: "32ae72627aec408100e78abee59e961c610e4871c189fc58c5e75b8e0d2311b7"}
- id: conv_transpose/layers/c4to64-in3x1x47-k1x1x4-s2x2x2-p2x0x5-op1x1x1-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,0,5,2,0,5], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,4,3,1,47], formula: *f14, view: channels-last}
    w: {shape: [4,64,1,1,4], formula: *f16, view: channels-last}
    bias: {shape: [64], formula: *f31}
  expect: {shape: [1,64,2,2,87], digest: "1277c287e21a724a28be92212e907be8b6600df5fcab326088c4bc36987bb46b"}
- id: conv_transpose/layers/n16-c64to8-in2x1-k4x4-s2x2-p1x1to2x1-op0x1-w-channel-slice-x-channel-slice
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a80
  inputs:
    x: {shape: [16,64,2,1], formula: *f23, view: channel-slice}
    w: {shape: [64,8,4,4], formula: *f61, view: channel-slice}
  expect: {shape: [16,8,3,3], digest: "43abfc22c766050a7606c45ce088421fbeb1a731123d8bb26ac4382efbeb09f2"}
- id: conv_transpose/layers/n16-g16-c16to16-in4x1-k3x3-s3x3-bias
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [16,16,4,1], formula: *f16}
    w: {shape: [16,1,3,3], formula: *f11}
    bias: {shape: [16], formula: *f17}
  expect: {shape: [16,16,12,3], digest: ebcda2a500a99dc19bd482288d7354cd9998663158e49f09b701d1212ded69fa}
- id: conv_transpose/layers/g8-c224to24-in2x16-k4x4-s4x4-bias-w-channel-slice
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [4,4], groups: 8}
  inputs:
    x: {shape: [1,224,2,16], formula: *f35}
    w: {shape: [224,3,4,4], formula: *f27, view: channel-slice}
    bias: {shape: [24], formula: *f31}
  expect: {shape: [1,24,8,64], digest: b6e012c6b79a49b8a77af0b9d13a8a4fec6774d47fd25c389a177983783a8166}
- id: conv_transpose/layers/n2-g33-c33to33-in14x14-k2x2-d3x3-bias-x-offset-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {dilations: [3,3], groups: 33}
  inputs:
    x: {shape: [2,33,14,14], formula: *f56, view: offset}
    w: {shape: [33,1,2,2], formula: *f37}
    bias: {shape: [33], formula: *f38}
  out: *o4
  expect: {shape: [2,33,17,17], digest: "5d641bb613d070126278ea66c2deaf3e3d96d23995d5195e9bb01c8dee791117"}
- id: conv_transpose/layers/c32to3-in33x4-k7x7-p3x3-bias-w-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a47
  inputs:
    x: {shape: [1,32,33,4], formula: *f23}
    w: {shape: [32,3,7,7], formula: *f61, view: channels-last}
    bias: {shape: [3], data: -6 4 -28}
  expect: {shape: [1,3,33,4], digest: fa3375bfb1c712c7ecc8a116f635bf171287ff7acf8061115b958fd7ab5e6cc1}
- id: conv_transpose/layers/n16-g8-c8to8-in1x1x1-k3x11x11-p0x1x1to2x1x1-bias-w-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,1,1,2,1,1], groups: 8}
  inputs:
    x: {shape: [16,8,1,1,1], formula: *f46}
    w: {shape: [8,1,3,11,11], formula: *f24, view: offset}
    bias: {shape: [8], formula: *f25}
  expect: {shape: [16,8,1,9,9], digest: e7d8e49766985e89d6bd7562b865849d7f098e9651ba8273213234a4156aea71}
- id: conv_transpose/layers/n16-c1to1-in2x263-k3x4-p0x0to2x0-bias-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [0,0,2,0]}
  inputs:
    x: {shape: [16,1,2,263], formula: *f60}
    w: {shape: [1,1,3,4], formula: *f37}
    bias: {shape: [1], formula: *f38}
  out: *o9
  expect: {shape: [16,1,2,266], digest: "8d225efe3ea2213d6e9b53b9e77ff53cc27e8422e6288b960a0e55764f69b881"}
- id: conv_transpose/layers/g33-c33to33-in1x132-k5x1-s2x4-d3x2-p5x0to6x0-w-channels-last-y-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {strides: [2,4], pads: [5,0,6,0], dilations: [3,2], groups: 33}
  inputs:
    x: {shape: [1,33,1,132], formula: *f11}
    w: {shape: [33,1,5,1], formula: *f12, view: channels-last}
  out: *o2
  expect: {shape: [1,33,2,525], digest: "007bc599cbe7d17c6819d4730974629b4af1491b51a573a7aba8b0a4874d337c"}
- id: conv_transpose/layers/g9-c9to72-in1x1x32-k3x6x3-s4x4x3-d2x1x2-p2x2x2to2x3x2-bias-wide
  clauses: *c25
  dtypes: [float32]
  attrs: {strides: [4,4,3], pads: [2,2,2,2,3,2], dilations: [2,1,2], groups: 9}
  inputs:
    x: {shape: [1,9,1,1,32], formula: *f24}
    w: {shape: [9,8,3,6,3], formula: *f47}
    bias: {shape: [72], formula: *f48}
  expect: {shape: [1,72,1,1,94], digest: bd206779d7159028a7324449fc54ff969cfe435d73c5618f0876d0c783ea5681}
- id: conv_transpose/layers/n16-c4to75-in1x4-k3x3-d4x4-p1x8to0x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,8,0,3], dilations: [4,4]}
  inputs:
    x: {shape: [16,4,1,4], formula: *f21, view: channels-last}
    w: {shape: [4,75,3,3], formula: *f37, view: channels-last}
  out: *o3
  expect: {shape: [16,75,8,1], digest: ade0b92dd2d4d6ef57c901e865d18c6dea051c813a91cd340014b8f65a7ef535}
- id: conv_transpose/layers/n3-c64to21-in1x3-k1x9-d4x4-op1x3-bias-y-padded-rows
  clauses: *c7
  dtypes: [float32]
  attrs: {dilations: [4,4], output_padding: [1,3]}
  inputs:
    x: {shape: [3,64,1,3], formula: *f59}
    w: {shape: [64,21,1,9], formula: *f35}
    bias: {shape: [21], formula: *f15}
  out: *o11
  expect: {shape: [3,21,2,38], digest: dcd18f4b9faf7551ebf82e881774c8c78b40209edcfa5413e9c0237676d1136d}
- id: conv_transpose/layers/c79to45-in8x8-k3x3-bias-x-channel-slice
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,79,8,8], formula: *f23, view: channel-slice}
    w: {shape: [79,45,3,3], formula: *f61}
    bias: {shape: [45], formula: *f40}
  expect: {shape: [1,45,10,10], digest: "238a9d2752e5322b93a91706e57a7e4e406a6165f9b570a81f0757487fe10295"}
- id: conv_transpose/layers/n3-c8to144-in5x2-k3x3-s2x2-p1x1-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a5
  inputs:
    x: {shape: [3,8,5,2], formula: *f37}
    w: {shape: [8,144,3,3], formula: *f38}
    bias: {shape: [144], formula: *f58}
  out: *o2
  expect: {shape: [3,144,9,3], digest: "1d189c2b4a6756ac4ff17e322c206411a0f932fc21e65bd8f13e0fb7fb38d73a"}
- id: conv_transpose/layers/c47to96-in3x4x13-k1x1x1-s4x1x4-p4x3x0to4x0x1-op2x0x0-wide
  clauses: *c26
  dtypes: [float64]
  attrs: {strides: [4,1,4], pads: [4,3,0,4,0,1], output_padding: [2,0,0]}
  inputs:
    x: {shape: [1,47,3,4,13], formula: *f24}
    w: {shape: [47,96,1,1,1], formula: *f54}
  expect: {shape: [1,96,3,1,48], digest: "817acc0bda31094d2afdb53ec421d47390237c7c273037c48ae5226082d5fee1"}
- id: conv_transpose/layers/c4to77-in1x16-k5x5-s3x1-d2x2-p2x1to0x0-op1x0
  clauses: *c29
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [2,1,0,0], dilations: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,4,1,16], formula: *f32}
    w: {shape: [4,77,5,5], formula: *f1}
  out: *o1
  expect: {shape: [1,77,8,23], digest: "4368f5976fb3b8289a73122a047d3327038d9085cfd929e4858a442b71d1129f"}
- id: conv_transpose/layers/c4to3-in1x18x31-k3x3x3-s4x1x4-p1x1x1-op1x0x0-bias-w-stepped-y-transposed-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,1,4], pads: [1,1,1,1,1,1], output_padding: [1,0,0]}
  inputs:
    x: {shape: [1,4,1,18,31], formula: *f53}
    w: {shape: [4,3,3,3,3], formula: *f20, view: stepped}
    bias: {shape: [3], formula: *f21}
  out: *o7
  expect: {shape: [1,3,2,18,121], digest: "79a6603725eb990aaff56bffa53f26586a153fcdcfb282833045087fea319d2e"}
- id: conv_transpose/layers/n9-g33-c33to33-in4x3-k1x10-p0x4-w-channels-last-y-transposed-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {pads: [0,4,0,4], groups: 33}
  inputs:
    x: {shape: [9,33,4,3], formula: *f20}
    w: {shape: [33,1,1,10], formula: *f60, view: channels-last}
  out: *o7
  expect: {shape: [9,33,4,4], digest: "4fe8aa509dc9a410d7ed2328e324dbac7f9d7c382d055fb78549e3a82cbc1b35"}
- id: conv_transpose/layers/n8-c32to1-in1x1x4-k3x9x9-d2x2x2-bias-w-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float64]
  attrs: {dilations: [2,2,2]}
  inputs:
    x: {shape: [8,32,1,1,4], formula: *f35}
    w: {shape: [32,1,3,9,9], formula: *f27, view: channels-last}
    bias: *b5
  out: *o2
  expect: {shape: [8,1,5,17,20], digest: d9280be5f7c07b2d7aabb00feb4c8ebe1f36bc723fb47add24dadd47b1ddb51b}
- id: conv_transpose/layers/c13to4-in14x39-k3x3-s2x2-op1x1-bias-x-stepped-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a16
  inputs:
    x: {shape: [1,13,14,39], formula: *f7, view: stepped}
    w: {shape: [13,4,3,3], formula: *f8}
    bias: {shape: [4], data: 4 10 -6 -20}
  out: *o7
  expect: {shape: [1,4,30,80], digest: "672337e99c41ef47f04ffbb85f513f4fb73f1135b008f4f282bf0f5656f5997c"}
- id: conv_transpose/layers/c47to32-in4x4-k3x3-s3x3-bias-w-offset-x-channels-last-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [1,47,4,4], formula: *f18, view: channels-last}
    w: {shape: [47,32,3,3], formula: *f19, view: offset}
    bias: {shape: [32], formula: *f5}
  out: *o6
  expect: {shape: [1,32,12,12], digest: "8a9800b8aad7b6a84b93b1c22b6c5ab3c3ce603f775f8ac6e3f246551bf00cca"}
- id: conv_transpose/layers/c15to80-in1x32-k3x3-p1x1-bias-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,15,1,32], formula: *f37, view: channels-last}
    w: {shape: [15,80,3,3], formula: *f55, view: channels-last}
    bias: {shape: [80], formula: *f30}
  expect: {shape: [1,80,1,32], digest: "90ed3337e2081149af74782119b04281d6420e30ea17df37620ef9c92d5c748d"}
- id: conv_transpose/layers/g16-c16to128-in1x1x4-k3x3x3-p0x1x1to1x0x2-w-channel-slice-x-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [0,1,1,1,0,2], groups: 16}
  inputs:
    x: {shape: [1,16,1,1,4], formula: *f20, view: channels-last}
    w: {shape: [16,8,3,3,3], formula: *f56, view: channel-slice}
  expect: {shape: [1,128,2,2,3], digest: edbc3b57403b146e7a9cc7e3da823f203550c86845efecb84eb3e84734b2a548}
- id: conv_transpose/layers/c3to3-in2x19x16-k3x3x3-s2x2x2-d6x3x6-p6x3x6-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [6,3,6,6,3,6], dilations: [6,3,6]}
  inputs:
    x: {shape: [1,3,2,19,16], formula: *f37, view: stepped}
    w: {shape: [3,3,3,3,3], formula: *f38}
  out: *o1
  expect: {shape: [1,3,3,37,31], digest: faf488c86c9a566627bad519fd95c317e0770e47d84ae4075fe75927ae851f63}
- id: conv_transpose/layers/n8-g2-c2to2-in64x16-k3x3-d2x2-bias-w-channels-last-y-channel-slice
  clauses: *c19
  dtypes: [float16]
  attrs: {dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,2,64,16], formula: *f11}
    w: {shape: [2,1,3,3], data: 5 5 -2 -1 -5 -2 2 2 5 -2 -4 -5 -2 4 2 4 -5 -4, view: channels-last}
    bias: {shape: [2], data: 8 28}
  out: *o4
  expect: {shape: [8,2,68,20], digest: "2f85a05436690f371bfbdebaa6ccfa1f45c60fff80e404bc8f0806bfffb382ff"}
- id: conv_transpose/layers/c141to1-in1x63-k5x5-p1x1to2x2-w-stepped-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float64]
  attrs: *a32
  inputs:
    x: {shape: [1,141,1,63], formula: *f27, view: channels-last}
    w: {shape: [141,1,5,5], formula: *f28, view: stepped}
  out: *o7
  expect: {shape: [1,1,2,64], digest: "5e02dc183e5f03fe0f80b66a556370ba6b41c82d7169d89b37731115fed6d26a"}
- id: conv_transpose/layers/n8-g2-c2to4-in2x9x32-k1x1x1-wide
  clauses: *c31
  dtypes: [float64]
  attrs: *a38
  inputs:
    x: {shape: [8,2,2,9,32], formula: *f51}
    w: {shape: [2,2,1,1,1], formula: *f20}
  expect: {shape: [8,4,2,9,32], digest: "28db7e31b7b44dce09a7b002a5d4f2032228c6f255a44fa07476c4041922e720"}
- id: conv_transpose/layers/g16-c16to16-in1x26x28-k1x1x4-s1x3x1-d3x3x3-p0x0x5to0x0x4-op0x2x2-bias
  clauses: *c24
  dtypes: [float16]
  attrs: {strides: [1,3,1], pads: [0,0,5,0,0,4], dilations: [3,3,3], groups: 16, output_padding: [0,2,2]}
  inputs:
    x: {shape: [1,16,1,26,28], formula: *f39}
    w: {shape: [16,1,1,1,4], formula: *f41}
    bias: {shape: [16], formula: *f40}
  expect: {shape: [1,16,1,78,30], digest: "21ba32923c1d07854bb5efd8eb1d7b6a04564897eef6281dc2885bd8cb111455"}
- id: conv_transpose/layers/n3-c64to64-in1x4-k3x2-s1x2-p1x0-bias-w-channels-last-x-offset-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [1,2], pads: [1,0,1,0]}
  inputs:
    x: {shape: [3,64,1,4], formula: *f23, view: offset}
    w: {shape: [64,64,3,2], formula: *f61, view: channels-last}
    bias: {shape: [64], formula: *f40}
  out: *o2
  expect: {shape: [3,64,1,8], digest: efafe8ba04fae7e5a3eadd6cf9673aa52dfe77ac994d51b4af12e59f5b69ecb1}
- id: conv_transpose/layers/n3-c64to44-in29-k1-bias-w-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [3,64,29], formula: *f20}
    w: {shape: [64,44,1], formula: *f60, view: padded-rows}
    bias: {shape: [44], formula: *f37}
  out: *o1
  expect: {shape: [3,44,29], digest: "18e17974a103d10fab927fbdd99f1922e725a698ae8f184f7511613dce6b0d23"}
- id: conv_transpose/layers/n3-g4-c12to4-in13x13-k1x1-s3x3-op2x2-bias-w-channels-last-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [3,3], groups: 4, output_padding: [2,2]}
  inputs:
    x: {shape: [3,12,13,13], formula: *f51}
    w: {shape: [12,1,1,1], formula: *f20, view: channels-last}
    bias: {shape: [4], formula: *f21}
  expect: {shape: [3,4,39,39], digest: "7d9989bcb3905cd1f3db372551f174f7fe8f1bff5b61cc7885cf2edc7b7bdf54"}
- id: conv_transpose/layers/c45to1-in9x64-k7x1-s3x2-d6x2-p18x0-w-offset-x-channel-slice-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [18,0,18,0], dilations: [6,2]}
  inputs:
    x: {shape: [1,45,9,64], formula: *f53, view: channel-slice}
    w: {shape: [45,1,7,1], formula: *f20, view: offset}
  out: *o2
  expect: {shape: [1,1,25,127], digest: "37dae473bab82069a73c8d65774ebb1059257a4f2df9d2b2c38f71ea35005a70"}
- id: conv_transpose/layers/n3-g16-c16to16-in261-k7-d2-p1to0-bias
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {pads: [1,0], dilations: [2], groups: 16}
  inputs:
    x: {shape: [3,16,261], formula: *f14}
    w: {shape: [16,1,7], formula: *f16}
    bias: {shape: [16], formula: *f31}
  out: *o1
  expect: {shape: [3,16,272], digest: "2979ebe14a9bd4f71180f176632368eb29a14c33d1fdad130ae843d49d3f3bfd"}
- id: conv_transpose/layers/n3-c64to31-in2x8-k3x3-s3x3-p4x0to1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [4,0,1,0]}
  inputs:
    x: {shape: [3,64,2,8], formula: *f19}
    w: {shape: [64,31,3,3], formula: *f23}
  expect: {shape: [3,31,1,24], digest: f65ccff06cd7f3889a92cecbef74e47ce0950540ad47720722b8a33d04425822}
- id: conv_transpose/layers/c45to8-in22x43-k1x4-s4x2-d3x3-p0x5to0x4-bias-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [0,5,0,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,45,22,43], formula: *f8}
    w: {shape: [45,8,1,4], formula: *f32}
    bias: {shape: [8], data: 22 -20 28 24 16 -18 -24 2}
  out: *o2
  expect: {shape: [1,8,85,85], digest: "0d3a40e7daac4842572b7d6b3a10fda00d5c01b2e2fdd1f7c472f7bb1a9fc7ce"}
- id: conv_transpose/layers/n3-c16to28-in32x1-k3x3-s2x2-op1x1-bias
  clauses: *c28
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [3,16,32,1], formula: *f9}
    w: {shape: [16,28,3,3], formula: *f10}
    bias: {shape: [28], formula: *f31}
  out: *o1
  expect: {shape: [3,28,66,4], digest: eb17b0f90acdb5c63f642c1d2c98efb27548ac7383b72d8af9c3cc2486322933}
- id: conv_transpose/layers/g129-c129to516-in13-k1-s3-op2-x-channels-last-y-channels-last
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [3], groups: 129, output_padding: [2]}
  inputs:
    x: {shape: [1,129,13], formula: *f62, view: channels-last}
    w: {shape: [129,4,1], formula: *f64}
  out: *o2
  expect: {shape: [1,516,39], digest: "447489f7e8abb7bff6a75281749a373713466dbcf0716f3852e943f47673023f"}
- id: conv_transpose/layers/n16-c47to29-in1x1-k3x3-p1x1-w-channel-slice-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [16,47,1,1], formula: *f24}
    w: {shape: [47,29,3,3], formula: *f54, view: channel-slice}
  out: *o1
  expect: {shape: [16,29,1,1], digest: "75de8c7340dddbfe83cb831c70001ac32f5fa6722badbf22d03fe332faf3e71d"}
- id: conv_transpose/layers/n8-c3to1-in4x140-k9x1-s2x2-p4x0-op1x1-bias-x-padded-rows-y-channel-slice-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [4,0,4,0], output_padding: [1,1]}
  inputs:
    x: {shape: [8,3,4,140], formula: *f56, view: padded-rows}
    w: {shape: [3,1,9,1], formula: *f37}
    bias: {shape: [1], formula: *f38}
  out: *o4
  expect: {shape: [8,1,8,280], digest: "05d9f9d6b8b42d3cd23df28e6d90d303d1c8a6f4a68f2e8898b6b78462c4a994"}
- id: conv_transpose/layers/n17-g48-c48to48-in4-k1-s2-op1-bias-x-padded-rows-y-channels-last-wide
  clauses: *c18
  dtypes: [float32]
  attrs: *a52
  inputs:
    x: {shape: [17,48,4], formula: *f37, view: padded-rows}
    w: {shape: [48,1,1], formula: *f55}
    bias: {shape: [48], formula: *f30}
  out: *o3
  expect: {shape: [17,48,8], digest: "704629bb82d6396f6c93a62f7624e54cdbce894d5d8bfe6ccb01daedb03a254c"}
- id: conv_transpose/layers/c16to32-in66x8-k1x2-s1x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a82 {strides: [1,2]}
  inputs:
    x: {shape: [1,16,66,8], formula: *f57, view: channels-last}
    w: {shape: [16,32,1,2], formula: *f24, view: channels-last}
    bias: {shape: [32], formula: *f25}
  out: *o2
  expect: {shape: [1,32,66,16], digest: "875015dda4266e440d5a7e4ef7995631d66b0d96af0778100e4d23d958eeb06f"}
- id: conv_transpose/layers/n2-c1to32-in4x67x3-k1x4x1-p1x2x1-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,2,1,1,2,1]}
  inputs:
    x: {shape: [2,1,4,67,3], formula: *f56, view: channels-last}
    w: {shape: [1,32,1,4,1], formula: *f37, view: channels-last}
    bias: {shape: [32], formula: *f38}
  out: *o7
  expect: {shape: [2,32,2,66,1], digest: "610766e4599297cf92c919a1bdf6e5436bceb556c98044e6891ea5adc08cf3cc"}
- id: conv_transpose/layers/g16-c16to48-in4x4-k3x3-s3x3-op2x2-bias-x-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 16, output_padding: [2,2]}
  inputs:
    x: {shape: [1,16,4,4], formula: *f6, view: channels-last}
    w: {shape: [16,3,3,3], formula: *f14}
    bias: {shape: [48], formula: *f15}
  expect: {shape: [1,48,14,14], digest: "845d95a2f4aa41a945b8d0ccb6db0b65a37c0d4652aac39da33a5a703dc76a0a"}
- id: conv_transpose/layers/g33-c33to132-in39-k7-bias-w-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,33,39], formula: *f30}
    w: {shape: [33,4,7], formula: *f46, view: channel-slice}
    bias: {shape: [132], formula: *f24}
  expect: {shape: [1,132,45], digest: "505b8b55cbea5f93d53eb3a42a31a64dd6739877f015ca07aa308ff82f1c2176"}
- id: conv_transpose/layers/n16-c128to128-in1x1-k1x1-bias-w-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,128,1,1], formula: *f33}
    w: {shape: [128,128,1,1], formula: *f34, view: channel-slice}
    bias: {shape: [128], formula: *f13}
  expect: {shape: [16,128,1,1], digest: f456b459d8d652bf8374898d5c591ed9129802a9f4af9033ab9b0d62c62a6596}
- id: conv_transpose/layers/n8-c1to1-in32x32-k1x1-bias-w-channels-last-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [8,1,32,32], formula: *f46, view: stepped}
    w: {shape: [1,1,1,1], formula: *f24, view: channels-last}
    bias: {shape: [1], formula: *f25}
  expect: {shape: [8,1,32,32], digest: "12c9052758ee51992d3f6a5ac03ee131ccf8a1d3821afad3a4705fea4fd1127b"}
- id: conv_transpose/layers/g144-c144to144-in47-k3-p5to0-bias-w-transposed-x-stepped
  clauses: *c19
  dtypes: [float16]
  attrs: {pads: [5,0], groups: 144}
  inputs:
    x: {shape: [1,144,47], formula: *f6, view: stepped}
    w: {shape: [144,1,3], formula: *f14, view: transposed}
    bias: {shape: [144], formula: *f15}
  expect: {shape: [1,144,44], digest: "1c809cc83c4a1063fd8f9b2e122c1f6f4bc213ad22662c381ccfa4db6b1b4375"}
- id: conv_transpose/layers/c4to8-in33x32-k1x7-s2x2-d2x2-p0x6-op0x1-bias-w-channels-last-x-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,6,0,6], dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,4,33,32], formula: *f20, view: channels-last}
    w: {shape: [4,8,1,7], formula: *f56, view: channels-last}
    bias: {shape: [8], formula: *f37}
  expect: {shape: [1,8,65,64], digest: f79ca506b9003aea17960bd2d231cfa582f6615cfbe75a6d5ab97022589ae655}
- id: conv_transpose/layers/n16-g2-c2to6-in8x8-k1x1-s2x2-w-channel-slice-y-offset-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a55
  inputs:
    x: {shape: [16,2,8,8], formula: *f51}
    w: {shape: [2,3,1,1], formula: *f20, view: channel-slice}
  out: *o9
  expect: {shape: [16,6,15,15], digest: ae8568b4e7d25334ce3cfd40b377d1c75688dbd86ec89eff442304ad9b76c349}
- id: conv_transpose/layers/c1to1-in74x74-k3x3-p1x1-bias-w-channels-last-x-transposed-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,1,74,74], formula: *f4, view: transposed}
    w: {shape: [1,1,3,3], data: -1 -5 -3 -3 -2 5 4 -5 5, view: channels-last}
    bias: *b10
  out: *o4
  expect: {shape: [1,1,74,74], digest: "97a03c30665310159e2c3344996ef1136a5a571bd20e21f5b65b94a9a1677439"}
- id: conv_transpose/layers/n2-g3-c39to3-in31x8-k5x5-s2x2-d1x2-p1x2to0x1-op1x1-w-channel-slice-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,2,0,1], dilations: [1,2], groups: 3, output_padding: [1,1]}
  inputs:
    x: {shape: [2,39,31,8], formula: *f53}
    w: {shape: [39,1,5,5], formula: *f20, view: channel-slice}
  expect: {shape: [2,3,65,21], digest: "8149c70851ad7970977657aaa26c58ca75af62c852eb55b641cb3301d797de58"}
- id: conv_transpose/layers/c268to29-in7-k5-s3-p2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3], pads: [2,2]}
  inputs:
    x: {shape: [1,268,7], formula: *f59, view: channels-last}
    w: {shape: [268,29,5], formula: *f35, view: channels-last}
  out: *o2
  expect: {shape: [1,29,19], digest: cc87e8aa66a0791bbaf23512a41e0068176d70309a930e893d0c355ee7f5fb57}
- id: conv_transpose/layers/n3-g2-c2to2-in12x44-k5x5-p0x0to0x1-w-channels-last-x-offset-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [0,0,0,1], groups: 2}
  inputs:
    x: {shape: [3,2,12,44], formula: *f37, view: offset}
    w: {shape: [2,1,5,5], formula: *f55, view: channels-last}
  out: *o1
  expect: {shape: [3,2,16,47], digest: daf08d7315703e3034b227248027788cdca8caf49fa64cf7b82a34c24655a12c}
- id: conv_transpose/layers/n2-g16-c16to32-in70x4-k1x3-p5x5to0x0-bias-w-channel-slice-x-offset
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [5,5,0,0], groups: 16}
  inputs:
    x: {shape: [2,16,70,4], formula: *f3, view: offset}
    w: {shape: [16,2,1,3], formula: *f4, view: channel-slice}
    bias: {shape: [32], formula: *f5}
  out: *o1
  expect: {shape: [2,32,65,1], digest: a34718654473a3517b2d2b72f99b343241d403334411b14cc7a0cb2b2a38d6de}
- id: conv_transpose/layers/g16-c16to48-in143-k3-d2-p2-op1-x-channel-slice-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [2,2], dilations: [2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [1,16,143], formula: *f52, view: channel-slice}
    w: {shape: [16,3,3], formula: *f30}
  expect: {shape: [1,48,144], digest: "641569d9b9dd82800804a382bd0d9683c848d20338bd8906a43104408d5a0792"}
- id: conv_transpose/layers/g16-c16to16-in1x1x48-k1x1x1-s4x4x4-op2x0x0-bias-x-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], groups: 16, output_padding: [2,0,0]}
  inputs:
    x: {shape: [1,16,1,1,48], formula: *f44, view: channels-last}
    w: {shape: [16,1,1,1,1], data: -5 7 -7 -9 -1 1 -3 -3 -7 -8 -1 2 8 3 -5 4}
    bias: {shape: [16], formula: *f17}
  expect: {shape: [1,16,3,1,189], digest: "52b85fbbb9ab4bc5da7f3aad580e4a6baaeba2fdd51454d6bb4d7539b5c9814d"}
- id: conv_transpose/layers/n2-c3to1-in34x34-k7x7-s2x2-bias-wide
  clauses: *c22
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,3,34,34], formula: *f53}
    w: {shape: [3,1,7,7], formula: *f20}
    bias: {shape: [1], formula: *f21}
  expect: {shape: [2,1,73,73], digest: ecd26392302446329ff2ccfb07e6ef497bd455baf8e02f812885c0f2a6574d9f}
- id: conv_transpose/layers/c47to32-in1x160-k1x1-s2x2-op1x1-bias-w-channel-slice-x-stepped-y-stepped-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,47,1,160], formula: *f37, view: stepped}
    w: {shape: [47,32,1,1], formula: *f55, view: channel-slice}
    bias: {shape: [32], formula: *f30}
  out: *o10
  expect: {shape: [1,32,2,320], digest: "3d68d825052db51805cf8c4f2bcebeafa99769e61418a2aa03712e2f177e1379"}
- id: conv_transpose/layers/n17-c28to32-in2x1-k3x3-d2x2-p2x2-op0x1-y-padded-rows-wide
  clauses: *c17
  dtypes: [float64]
  attrs: &a83 {pads: [2,2,2,2], dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [17,28,2,1], formula: *f30}
    w: {shape: [28,32,3,3], formula: *f57}
  out: *o5
  expect: {shape: [17,32,2,2], digest: a145f93fc34698abe508942c6b4db95f862afee2197d89c65f681dfb2b51fdda}
- id: conv_transpose/layers/n3-g2-c8to48-in133-k3-s3-p1-op2-bias-wide
  clauses: *c27
  dtypes: [float64]
  attrs: {strides: [3], pads: [1,1], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [3,8,133], formula: *f37}
    w: {shape: [8,24,3], formula: *f52}
    bias: {shape: [48], formula: *f30}
  expect: {shape: [3,48,399], digest: af89fe99916a9412f790193cad3cb30e4795c2f2cccb16e06d4144e1a26054cc}
- id: conv_transpose/layers/n16-g2-c2to2-in1x6x23-k2x2x2-s2x2x2-op1x0x1-bias-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [2,2,2], groups: 2, output_padding: [1,0,1]}
  inputs:
    x: {shape: [16,2,1,6,23], formula: *f46, view: channels-last}
    w: {shape: [2,1,2,2,2], formula: *f24, view: channel-slice}
    bias: {shape: [2], formula: *f25}
  out: *o8
  expect: {shape: [16,2,3,12,47], digest: a8013b46c0965f3d231a79607d12df5c96adab78bd2d404a0d27d35e911c6993}
- id: conv_transpose/layers/n16-g16-c16to16-in2x3-k3x3-s4x1-p3x1to1x3-bias-w-padded-rows-x-channel-slice-y-padded-rows
  clauses: *c19
  dtypes: [float16]
  attrs: {strides: [4,1], pads: [3,1,1,3], groups: 16}
  inputs:
    x: {shape: [16,16,2,3], formula: *f4, view: channel-slice}
    w: {shape: [16,1,3,3], formula: *f39, view: padded-rows}
    bias: {shape: [16], formula: *f22}
  out: *o11
  expect: {shape: [16,16,3,1], digest: de6bc7e75e3c52e048c0a44abd64cc7ca795df52eda0b71ad3730cd467cef9df}
- id: conv_transpose/layers/n2-c1to1-in38x38-k1x1-s4x4-p4x2to1x3-w-channel-slice-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [4,2,1,3]}
  inputs:
    x: {shape: [2,1,38,38], formula: *f55}
    w: {shape: [1,1,1,1], formula: *f30, view: channel-slice}
  out: *o3
  expect: {shape: [2,1,144,144], digest: "2067f42adc44bc6eff350cc1d45da99536f9e561dd8e186e0d1326f4ea0f84f8"}
- id: conv_transpose/layers/c1to32-in1x8x8-k3x3x3-p0x3x5to2x2x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,3,5,2,2,0]}
  inputs:
    x: {shape: [1,1,1,8,8], formula: *f38, view: channels-last}
    w: {shape: [1,32,3,3,3], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [1,32,1,5,5], digest: "28586a81b36dcf62fe90d3856477d46f998aa9705070d9f19ddec21552de7821"}
- id: conv_transpose/layers/g32-c128to128-in1x47-k1x1-bias-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {groups: 32}
  inputs:
    x: {shape: [1,128,1,47], formula: *f52}
    w: {shape: [128,4,1,1], formula: *f30}
    bias: {shape: [128], formula: *f29}
  out: *o9
  expect: {shape: [1,128,1,47], digest: bf71172e53eb56b571b6cc92fef0b7eb5ab8e4473dc794958d04bd2091131ec3}
- id: conv_transpose/layers/n8-c4to1-in1x26x26-k3x7x1-s3x3x3-p1x3x0-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [1,3,0,1,3,0]}
  inputs:
    x: {shape: [8,4,1,26,26], formula: *f37}
    w: {shape: [4,1,3,7,1], formula: *f52}
  out: *o1
  expect: {shape: [8,1,1,76,76], digest: "51d93bb640c31b91ad6f78012d72b1b5a417d1fb6d0e5e171ece8185e8a795f5"}
- id: conv_transpose/layers/n8-g9-c9to36-in1x12-k3x3-s4x4-d6x2-p6x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [6,2,6,2], dilations: [6,2], groups: 9}
  inputs:
    x: {shape: [8,9,1,12], formula: *f20, view: channels-last}
    w: {shape: [9,4,3,3], formula: *f56, view: channels-last}
  out: *o2
  expect: {shape: [8,36,1,45], digest: "93c777aad493570ba6e6b8ebc6b24cf58e2a9eddaa6b82d7cef552f422de3bff"}
- id: conv_transpose/layers/n3-g48-c48to48-in1x4x1-k3x7x7-s2x2x2-d2x2x2-p2x6x6-op1x1x1-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,6,6,2,6,6], dilations: [2,2,2], groups: 48, output_padding: [1,1,1]}
  inputs:
    x: {shape: [3,48,1,4,1], formula: *f53, view: transposed}
    w: {shape: [48,1,3,7,7], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [3,48,2,8,2], digest: "24e6ff0ff2beeea48b9f05abd63abdc9290b4aaa771721f6a0ab8365044df973"}
- id: conv_transpose/layers/n16-c44to45-in4-k3-s3-op2-bias-w-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a67
  inputs:
    x: {shape: [16,44,4], formula: *f8}
    w: {shape: [44,45,3], formula: *f32, view: channel-slice}
    bias: {shape: [45], formula: *f22}
  out: *o1
  expect: {shape: [16,45,14], digest: "1543bb38b7ec3fade589044cc4a720105310c537b41d304f206069ada464c3c7"}
- id: conv_transpose/layers/n17-c1to1-in31x31-k1x1-w-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [17,1,31,31], formula: *f42}
    w: {shape: [1,1,1,1], data: "-3", view: channels-last}
  expect: {shape: [17,1,31,31], digest: "91fd578830e9a298afe9b7de80690a6c6375a6ba47cfa1c92f42742c3d0b12a9"}
- id: conv_transpose/layers/c31to3-in45x3-k4x4-s4x4-x-padded-rows-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,31,45,3], formula: *f56, view: padded-rows}
    w: {shape: [31,3,4,4], formula: *f37}
  expect: {shape: [1,3,180,12], digest: "5954c8db3c92ecb1ac2593a148fe2461b84180b3a3c061cb9fe0ad5bd3a68c99"}
- id: conv_transpose/layers/c288to3-in1x1x16-k2x2x2-s2x2x2-p1x1x2to1x0x1-op1x1x1-w-channels-last-x-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,1,2,1,0,1], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,288,1,1,16], formula: *f59, view: channels-last}
    w: {shape: [288,3,2,2,2], formula: *f35, view: channels-last}
  expect: {shape: [1,3,1,2,30], digest: "5de64eae454555a502e8a55984951377cadb6028629ca0181a0a1c167443f82f"}
- id: conv_transpose/layers/c37to64-in2x4-k3x3-s3x3-d2x4-op1x3-x-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [3,3], dilations: [2,4], output_padding: [1,3]}
  inputs:
    x: {shape: [1,37,2,4], formula: *f60, view: channels-last}
    w: {shape: [37,64,3,3], formula: *f37}
  expect: {shape: [1,64,9,21], digest: "69df22afe4fb572c0d2ffaa36c760608b8db286a5130caad465cab1197d1069e"}
- id: conv_transpose/layers/n3-g9-c9to9-in22x1-k10x3-s3x2-p3x0to4x1-op0x1-bias-w-channels-last-y-channel-slice
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [3,2], pads: [3,0,4,1], groups: 9, output_padding: [0,1]}
  inputs:
    x: {shape: [3,9,22,1], formula: *f24}
    w: {shape: [9,1,10,3], formula: *f25, view: channels-last}
    bias: {shape: [9], data: -24 26 -24 -28 8 -30 18 14 -16}
  out: *o4
  expect: {shape: [3,9,66,3], digest: "41af57e46e2a5865f92f68506dbf8e36ca6793f721aa4d026e94401d5761cdf8"}
- id: conv_transpose/layers/g2-c2to6-in6x96-k3x3-s3x3-p2x4to1x0-wide
  clauses: *c31
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [2,4,1,0], groups: 2}
  inputs:
    x: {shape: [1,2,6,96], formula: *f57}
    w: {shape: [2,3,3,3], formula: *f24}
  expect: {shape: [1,6,15,284], digest: f5cdbdd7df997fbffca341480f8595dad216fefce3b3734d33ed89e7480b2595}
- id: conv_transpose/layers/g16-c1024to64-in23-k1-w-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [1,1024,23], formula: *f52}
    w: {shape: [1024,4,1], formula: *f30, view: channels-last}
  expect: {shape: [1,64,23], digest: "9726c82b923a1bba4c1e7ba99025f4a4e59579399e06777374a6dc0202f5b676"}
- id: conv_transpose/layers/n3-g33-c33to33-in1x32-k4x4-s3x3-d3x3-p4x4-x-stepped-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [4,4,4,4], dilations: [3,3], groups: 33}
  inputs:
    x: {shape: [3,33,1,32], formula: *f6, view: stepped}
    w: {shape: [33,1,4,4], formula: *f14}
  out: *o2
  expect: {shape: [3,33,2,95], digest: "07fd34e0f6ce8d5097f1060e3e83c0863af61e5ac0c2cb1a248770cc60704091"}
- id: conv_transpose/layers/n3-c8to1-in1x17x64-k1x9x1-s2x2x2-p0x4x0-op0x1x1-bias-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [0,4,0,0,4,0], output_padding: [0,1,1]}
  inputs:
    x: {shape: [3,8,1,17,64], formula: *f26, view: stepped}
    w: {shape: [8,1,1,9,1], formula: *f20}
    bias: {shape: [1], data: "-28"}
  expect: {shape: [3,1,1,34,128], digest: "69ff10e28adf0d129150b7d528fa391f0907fe94d75f15a01c1c701d64ee257b"}
- id: conv_transpose/layers/c47to3-in40x13-k2x2-s2x2-p1x4to3x1-w-channels-last-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,4,3,1]}
  inputs:
    x: {shape: [1,47,40,13], formula: *f2, view: channels-last}
    w: {shape: [47,3,2,2], formula: *f9, view: channels-last}
  out: *o7
  expect: {shape: [1,3,76,21], digest: dbfdbe565c93070b1433a9374b1d9f329fa8369d30b87841d19ef5d01e215904}
- id: conv_transpose/layers/n3-g129-c129to129-in17x1-k3x3-s4x1-p1x1-bias-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [3,129,17,1], formula: *f37, view: channels-last}
    w: {shape: [129,1,3,3], formula: *f55, view: channels-last}
    bias: {shape: [129], formula: *f30}
  out: *o1
  expect: {shape: [3,129,65,1], digest: c4c7b2ba7660f820d1e9215c217db30ebbd8d9ce2d76d2de245e10a570b27832}
- id: conv_transpose/layers/n3-c3to1-in30x30-k5x5-p2x2-w-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [3,3,30,30], formula: *f24}
    w: {shape: [3,1,5,5], formula: *f25, view: padded-rows}
  out: *o3
  expect: {shape: [3,1,30,30], digest: "5cf288e5d5c7889a50a39eb3ca55bab4b5f4ba19c866ce139a74d175412f5261"}
- id: conv_transpose/layers/c3to32-in20x20-k3x3-s2x2-p0x0to1x1-op1x1-bias
  clauses: *c28
  dtypes: [float64]
  attrs: *a45
  inputs:
    x: {shape: [1,3,20,20], formula: *f37}
    w: {shape: [3,32,3,3], formula: *f38}
    bias: {shape: [32], formula: *f58}
  expect: {shape: [1,32,41,41], digest: d1cfd0aea00b836d21c51adcc34487bc79c8b8bfc8b5883d37c23cf5c5ad63da}
- id: conv_transpose/layers/c3to133-in1x32-k3x3-p1x1to1x0-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a62
  inputs:
    x: {shape: [1,3,1,32], formula: *f24}
    w: {shape: [3,133,3,3], formula: *f25, view: stepped}
  expect: {shape: [1,133,1,33], digest: "96a5e22fd7909bd1ca4765bf5eabca4052a08ab69bb5ca48bf97803e820388a5"}
- id: conv_transpose/layers/n3-g48-c48to48-in4x4-k3x3-s2x2-w-padded-rows-y-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: &a84 {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [3,48,4,4], formula: *f37}
    w: {shape: [48,1,3,3], formula: *f52, view: padded-rows}
  out: *o3
  expect: {shape: [3,48,9,9], digest: "048b64fcafb7df70961f5b55bbc91db07b23285cabc016a060db3526e6fb4342"}
- id: conv_transpose/layers/n8-c3to65-in1x1-k7x7-s2x2-op1x1-w-channels-last-x-padded-rows-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [8,3,1,1], formula: *f20, view: padded-rows}
    w: {shape: [3,65,7,7], formula: *f56, view: channels-last}
  expect: {shape: [8,65,8,8], digest: "0716051b556b400720525955b63357dad4d92e6ce3ad223a4bf457c2f50ce927"}
- id: conv_transpose/layers/g2-c70to2-in10x25-k7x7-s7x7-op2x1-bias-y-channels-last
  clauses: *c20
  dtypes: [float64]
  attrs: {strides: [7,7], groups: 2, output_padding: [2,1]}
  inputs:
    x: {shape: [1,70,10,25], formula: *f27}
    w: {shape: [70,1,7,7], formula: *f28}
    bias: {shape: [2], data: 12 26}
  out: *o3
  expect: {shape: [1,2,72,176], digest: "684d26d0bf79cb9b0fd45597038860f1bdca29a91c8924876394c9337cf516b8"}
- id: conv_transpose/layers/n8-c16to13-in5x28-k1x4-s2x1-p0x1-w-transposed-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [0,1,0,1]}
  inputs:
    x: {shape: [8,16,5,28], formula: *f26}
    w: {shape: [16,13,1,4], formula: *f20, view: transposed}
  out: *o2
  expect: {shape: [8,13,9,29], digest: a97ae11c49c10c1c1d3064584ddc3f65fd1bc4dc5bbba31fec2cbcfce44fe412}
- id: conv_transpose/layers/c32to135-in4x4-k2x2-s2x2-op1x1-x-channels-last-y-transposed-wide
  clauses: *c17
  dtypes: [float64]
  attrs: *a16
  inputs:
    x: {shape: [1,32,4,4], formula: *f52, view: channels-last}
    w: {shape: [32,135,2,2], formula: *f30}
  out: *o7
  expect: {shape: [1,135,9,9], digest: "69e1dabbdffdb5070f55ece410e0caacef176fb78aa7b37a8e7c9c955e61b4ad"}
- id: conv_transpose/layers/n16-g2-c6to2-in4x4-k5x5-s4x4-d2x2-bias-y-transposed
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [4,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,6,4,4], formula: *f20}
    w: {shape: [6,1,5,5], formula: *f21}
    bias: {shape: [2], data: -18 -30}
  out: *o7
  expect: {shape: [16,2,21,21], digest: a171a6b72f1e03f9cf1cc12770781622938464427bd1ff4bc8ce26b68a65dc67}
- id: conv_transpose/layers/n3-g16-c16to16-in7x7-k2x2-s2x2-op1x1-bias
  clauses: *c24
  dtypes: [float16]
  attrs: *a70
  inputs:
    x: {shape: [3,16,7,7], formula: *f6}
    w: {shape: [16,1,2,2], formula: *f14}
    bias: {shape: [16], formula: *f15}
  expect: {shape: [3,16,15,15], digest: d0862679c3cf3402b1f06de6b38957fb12b4ea1b7796db91c02e801d1597df57}
- id: conv_transpose/layers/n9-g2-c2to32-in1x32-k1x7-s2x1-p0x2to0x3-bias-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,2,0,3], groups: 2}
  inputs:
    x: {shape: [9,2,1,32], formula: *f30, view: channels-last}
    w: {shape: [2,16,1,7], formula: *f57}
    bias: {shape: [32], formula: *f24}
  out: *o3
  expect: {shape: [9,32,1,33], digest: "003e30b04e7a98888f8776b0d6cc8fac1e5bdf7a43b4e8f14472d42ec1410293"}
- id: conv_transpose/layers/n3-c1to4-in6x87-k4x4-p4x1-x-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [4,1,4,1]}
  inputs:
    x: {shape: [3,1,6,87], formula: *f30, view: channels-last}
    w: {shape: [1,4,4,4], formula: *f46}
  out: *o1
  expect: {shape: [3,4,1,88], digest: "3ae5f1962b6b845950eee85d3cce8f4e70ce3c077c016e95b42826ee552af9f6"}
- id: conv_transpose/layers/c1to128-in131x4-k1x1-p0x0to1x3-x-padded-rows-y-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {pads: [0,0,1,3]}
  inputs:
    x: {shape: [1,1,131,4], formula: *f52, view: padded-rows}
    w: {shape: [1,128,1,1], formula: *f30}
  out: *o2
  expect: {shape: [1,128,130,1], digest: bffbf9dc2542dafe9d5b50601f3b15ae0a0fd1fa9b58db6b885572fe08c37b81}
- id: conv_transpose/layers/n8-c265to3-in4-k11-s2-p5-op1
  clauses: *c29
  dtypes: [float16]
  attrs: {strides: [2], pads: [5,5], output_padding: [1]}
  inputs:
    x: {shape: [8,265,4], formula: *f18}
    w: {shape: [265,3,11], formula: *f19}
  expect: {shape: [8,3,8], digest: c6ec6fab54f3f2d1d7159dabc4c738b19ab67b1d3117c48ea11a2bede5382539}
- id: conv_transpose/layers/n16-g2-c128to96-in3-k1-s2-bias-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2], groups: 2}
  inputs:
    x: {shape: [16,128,3], formula: *f20}
    w: {shape: [128,48,1], formula: *f56, view: channels-last}
    bias: {shape: [96], formula: *f37}
  out: *o2
  expect: {shape: [16,96,5], digest: "69f0fa580f8ae221697603a0a4c3a3dc8e4355c6b4db6481d07f3b930fdecfc6"}
- id: conv_transpose/layers/c1to25-in141-k6-s3-p2to3-bias-w-padded-rows-y-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3], pads: [2,3]}
  inputs:
    x: {shape: [1,1,141], formula: *f14}
    w: {shape: [1,25,6], formula: *f16, view: padded-rows}
    bias: {shape: [25], formula: *f31}
  out: *o7
  expect: {shape: [1,25,421], digest: d9ee1a21c289c8f09fbfe1970a1f418dfc19e9671b5f76ab14152229ea53d0c2}
- id: conv_transpose/layers/n17-g2-c2to4-in8x8-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: *a38
  inputs:
    x: {shape: [17,2,8,8], formula: *f50, view: channels-last}
    w: {shape: [2,2,1,1], data: 7 1 -5 -6, view: channels-last}
  out: *o2
  expect: {shape: [17,4,8,8], digest: "322afbfe759d09302a7d2f0f7ca4c68eb86f4d2d8ea6a0984d6586c5e9a48982"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x4-k1x5-s1x5-op0x1-y-channels-last
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [1,5], groups: 48, output_padding: [0,1]}
  inputs:
    x: {shape: [16,48,1,4], formula: *f16}
    w: {shape: [48,1,1,5], formula: *f11}
  out: *o2
  expect: {shape: [16,48,1,21], digest: "7dbbd7f86bd35601e516d7e540cf98eb2ff340a96ef3d874d5b0a7e0d16e72bd"}
- id: conv_transpose/layers/n17-c1to1-in16x16-k3x3-p1x1-bias-w-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [17,1,16,16], formula: *f4}
    w: {shape: [1,1,3,3], data: -1 -4 -3 2 -5 2 -1 4 -1, view: stepped}
    bias: *b4
  expect: {shape: [17,1,16,16], digest: f1b870e2bd54b3960d42109fa5f4b6a2496d33f20ae484c667c7f2141dec53dd}
- id: conv_transpose/layers/n2-g16-c16to16-in63x9-k2x2-d2x2-p1x0to0x4-op1x1-bias-wide
  clauses: *c27
  dtypes: [float32]
  attrs: {pads: [1,0,0,4], dilations: [2,2], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [2,16,63,9], formula: *f46}
    w: {shape: [16,1,2,2], formula: *f24}
    bias: {shape: [16], formula: *f25}
  out: *o1
  expect: {shape: [2,16,65,8], digest: "42e3cb08a8a728d520bab53c2e1c349cfa2f544f5c8e782303263d5ed48c1e7d"}
- id: conv_transpose/layers/g48-c48to48-in4x1-k7x7-s2x2-p2x2to3x3-op1x1-bias-y-channel-slice
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,2,3,3], groups: 48, output_padding: [1,1]}
  inputs:
    x: {shape: [1,48,4,1], formula: *f26}
    w: {shape: [48,1,7,7], formula: *f20}
    bias: {shape: [48], formula: *f5}
  out: *o4
  expect: {shape: [1,48,9,3], digest: b44575ed5bfcb1de82b9008648bc68631d7c6a26db9dde5904dfaa22d7b022c6}
- id: conv_transpose/layers/n16-g2-c90to2-in1x26-k3x3-s3x3-d3x3-p3x3-bias-x-channels-last-y-stepped
  clauses: *c19
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [3,3,3,3], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [16,90,1,26], formula: *f59, view: channels-last}
    w: {shape: [90,1,3,3], formula: *f35}
    bias: {shape: [2], data: -16 -12}
  out: *o10
  expect: {shape: [16,2,1,76], digest: "94560aa8b2eec763ab31f19462bec9b8545c8642dc412b76b81c54bd4a6bc24e"}
- id: conv_transpose/layers/n3-c1to13-in1x5x28-k3x3x3-p1x4x5to1x1x4-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [1,4,5,1,1,4]}
  inputs:
    x: {shape: [3,1,1,5,28], formula: *f52}
    w: {shape: [1,13,3,3,3], formula: *f30}
  expect: {shape: [3,13,1,2,21], digest: "752c8b403d13a4c0ef592379cf5060f40043c1ca37d5c2aa8bc38ee7571dd331"}
- id: conv_transpose/layers/g16-c16to16-in21x21-k3x3-s2x2-op1x1-bias-y-channel-slice-wide
  clauses: *c18
  dtypes: [float64]
  attrs: *a70
  inputs:
    x: {shape: [1,16,21,21], formula: *f57}
    w: {shape: [16,1,3,3], formula: *f24}
    bias: {shape: [16], formula: *f25}
  out: *o4
  expect: {shape: [1,16,44,44], digest: b0954f8c6d0c569e5ec822a66640438eca061d0552de8b9d267b6ac899b90143}
- id: conv_transpose/layers/g144-c144to144-in4x4-k3x3-s2x2-p0x0to1x1-op1x1-y-offset
  clauses: *c23
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 144, output_padding: [1,1]}
  inputs:
    x: {shape: [1,144,4,4], formula: *f11}
    w: {shape: [144,1,3,3], formula: *f12}
  out: *o9
  expect: {shape: [1,144,9,9], digest: "7652944360481bfa4099eba648b3166c005a5f946fe6c882b9694428dbd2b651"}
- id: conv_transpose/layers/c3to269-in1x25-k3x3-s3x1-p2x4to0x2-bias-x-channels-last-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [2,4,0,2]}
  inputs:
    x: {shape: [1,3,1,25], formula: *f20, view: channels-last}
    w: {shape: [3,269,3,3], formula: *f21}
    bias: {shape: [269], formula: *f22}
  out: *o5
  expect: {shape: [1,269,1,21], digest: "421490efb866a8757d86e93dcf5503e94063768d2444926e95dd0fd49b4564d3"}
- id: conv_transpose/layers/c31to32-in1x1-k5x5-p2x2-bias-w-transposed-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a46
  inputs:
    x: {shape: [1,31,1,1], data: -1 1 1 -1 -1 1 1 1 1 -1 -1 1 -1 1 1 1 1 1 1 -1 -1 1 -1 1 -1 -1 -1 1 1 1 1}
    w: {shape: [31,32,5,5], formula: *f27, view: transposed}
    bias: {shape: [32], formula: *f31}
  out: *o2
  expect: {shape: [1,32,1,1], digest: "0d2012b4a8b27c3ce7724d6c3b2dc2ca59465870a978a05363c25e924489524a"}
- id: conv_transpose/layers/c32to32-in23x3-k3x3-s3x1-d4x4-p2x1to2x2-bias-w-channels-last-x-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [2,1,2,2], dilations: [4,4]}
  inputs:
    x: {shape: [1,32,23,3], formula: *f2, view: padded-rows}
    w: {shape: [32,32,3,3], formula: *f9, view: channels-last}
    bias: {shape: [32], formula: *f15}
  expect: {shape: [1,32,71,8], digest: "450c90bd6e083e7b3dc100d1c545549937b50764e5f52654672c8fe11e3b53cd"}
- id: conv_transpose/layers/c64to1-in2x263-k7x7
  clauses: *c1
  dtypes: [float64]
  inputs:
    x: {shape: [1,64,2,263], formula: *f59}
    w: {shape: [64,1,7,7], formula: *f35}
  out: *o1
  expect: {shape: [1,1,8,269], digest: "2d45d7dd6204f13039bc688fd139c5bf45674febc0b465b2e58e1e5e082e8a93"}
- id: conv_transpose/layers/g16-c16to16-in1x527-k1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [1,16,1,527], formula: *f49, view: channels-last}
    w: {shape: [16,1,1,1], data: 6 -3 -5 -8 2 -9 -6 7 -1 -2 3 5 -4 -8 6 5, view: channels-last}
    bias: {shape: [16], formula: *f5}
  out: *o2
  expect: {shape: [1,16,1,527], digest: "6cbabd6bee15afb6494e3fec332f3243d13cdb70b2a37c974eb937d07b48e732"}
- id: conv_transpose/layers/c47to21-in8x3-k3x3-d2x2-p2x2-op0x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a83
  inputs:
    x: {shape: [1,47,8,3], formula: *f56, view: channels-last}
    w: {shape: [47,21,3,3], formula: *f37, view: channels-last}
    bias: {shape: [21], formula: *f38}
  out: *o2
  expect: {shape: [1,21,8,4], digest: "5b32c6eee6eeb3d5042e14db6158894da7351b03efd63bbb2414c0c24e44442e"}
- id: conv_transpose/layers/n3-g16-c16to16-in1x1x141-k1x1x1-s2x2x2-y-stepped-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a54
  inputs:
    x: {shape: [3,16,1,1,141], formula: *f20}
    w: {shape: [16,1,1,1,1], formula: *f56}
  out: *o10
  expect: {shape: [3,16,1,1,281], digest: "30aaabd4b25d49dadda2a9d9b96a503c4ff6d7685e0539f920515585031af205"}
- id: conv_transpose/layers/g2-c158to8-in27x1-k3x3-s3x3-w-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: *a60
  inputs:
    x: {shape: [1,158,27,1], formula: *f61}
    w: {shape: [158,4,3,3], formula: *f59, view: channels-last}
  expect: {shape: [1,8,81,3], digest: ddd346c926d9c0c2c8012339a5b2b118211b13bbc1d3179c47bd110c3b57e300}
- id: conv_transpose/layers/c1to256-in4x2-k5x5-s2x2-p2x2-op1x1
  clauses: *c29
  dtypes: [bfloat16]
  attrs: *a78
  inputs:
    x: {shape: [1,1,4,2], data: -3 2 1 2 -1 3 2 -3}
    w: {shape: [1,256,5,5], formula: *f26}
  expect: {shape: [1,256,8,4], digest: bed021f7ae6746199907fbd45455b4c31e9ac95ff1bbb04022048156de2d0984}
- id: conv_transpose/layers/g8-c2296to24-in3x2-k1x1-p1x1to1x0-bias-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,1,0], groups: 8}
  inputs:
    x: {shape: [1,2296,3,2], formula: *f53}
    w: {shape: [2296,3,1,1], formula: *f20}
    bias: {shape: [24], formula: *f21}
  out: *o5
  expect: {shape: [1,24,1,1], digest: "97b32175753f7ddedde791e8bebdc3cbbb1b0e6dc12a77e81fe436c919706798"}
- id: conv_transpose/layers/n16-c64to4-in1x28-k2x2-d2x2-p1x1to0x0-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,0,0], dilations: [2,2]}
  inputs:
    x: {shape: [16,64,1,28], formula: *f1}
    w: {shape: [64,4,2,2], formula: *f2}
    bias: {shape: [4], data: 22 4 28 -8}
  expect: {shape: [16,4,2,29], digest: ef594a524400b39ef016a2157c81d3a1b43e0ea3528eb4a41ea8ecf78969c554}
- id: conv_transpose/layers/c72to64-in1x13x13-k1x1x1-x-channels-last-y-channel-slice-wide
  clauses: *c16
  dtypes: [float32]
  inputs:
    x: {shape: [1,72,1,13,13], formula: *f56, view: channels-last}
    w: {shape: [72,64,1,1,1], formula: *f37}
  out: *o6
  expect: {shape: [1,64,1,13,13], digest: "842f0b65800c109ae6ddc84c0ecf10d97a74795b5925828ebfc8bda35572cdd4"}
- id: conv_transpose/layers/c3to71-in1x47-k3x3-s2x2-x-padded-rows-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,1,47], formula: *f24, view: padded-rows}
    w: {shape: [3,71,3,3], formula: *f47}
  expect: {shape: [1,71,3,95], digest: "620446eb259e2ef8babc069578cd05f21d52b385f15811f9c85646cfdeba8f3c"}
- id: conv_transpose/layers/n3-c79to29-in1x4-k1x9-s1x9-p0x4-op0x8-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [1,9], pads: [0,4,0,4], output_padding: [0,8]}
  inputs:
    x: {shape: [3,79,1,4], formula: *f28}
    w: {shape: [79,29,1,9], formula: *f36, view: channels-last}
    bias: {shape: [29], formula: *f13}
  out: *o2
  expect: {shape: [3,29,1,36], digest: "3c0b8a1a667185e884caa28e0658ed4e8f247c9f0fd2b9fad787b90604f07215"}
- id: conv_transpose/layers/g16-c16to64-in13x41-k1x1-p3x1to1x2-bias-w-stepped-x-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [3,1,1,2], groups: 16}
  inputs:
    x: {shape: [1,16,13,41], formula: *f56, view: channel-slice}
    w: {shape: [16,4,1,1], formula: *f37, view: stepped}
    bias: {shape: [64], formula: *f38}
  out: *o2
  expect: {shape: [1,64,9,38], digest: "8495407b5a68a349c7f1c08b49c27c5a2c7e86929c667df296e44cc1a1dd6279"}
- id: conv_transpose/layers/n3-g2-c2to2-in33x30-k1x1-s2x2-op0x1-w-transposed-wide
  clauses: *c14
  dtypes: [float32]
  attrs: *a71
  inputs:
    x: {shape: [3,2,33,30], formula: *f30}
    w: {shape: [2,1,1,1], formula: *f46, view: transposed}
  expect: {shape: [3,2,65,60], digest: "7b4c772f0ed8ada38b1026b60fb9d6637af49fff120259c59b417cdd0ae9c544"}
- id: conv_transpose/layers/c69to32-in136-k3-s3-d6-p5to6-op2-w-offset-x-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [5,6], dilations: [6], output_padding: [2]}
  inputs:
    x: {shape: [1,69,136], formula: *f7, view: channels-last}
    w: {shape: [69,32,3], formula: *f8, view: offset}
  expect: {shape: [1,32,409], digest: fc1f60a87d95bb8b3ccc6c0e63a00ed1fde9727a7a087a28b2a02dc833561de1}
- id: conv_transpose/layers/n16-g9-c9to9-in32-k3-s3-bias-w-channels-last
  clauses: *c19
  dtypes: [float64]
  attrs: {strides: [3], groups: 9}
  inputs:
    x: {shape: [16,9,32], formula: *f16}
    w:
      shape: [9,1,3]
      data: |
        1 1 5 4 -5 2 5 -1 -5 -2 -3 3 -3 2 -4 5 3 4 1 2 1 3 1 -4 4 4 3
      view: channels-last
    bias: {shape: [9], data: 22 24 16 18 -2 22 10 26 -4}
  expect: {shape: [16,9,96], digest: "8bf4dc10092e436f683451745efefccc9fbcf42621821f484632a0f73f6939fe"}
- id: conv_transpose/layers/g2-c2to4-in33x25-k1x9-s3x3-d2x3-op1x1
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {strides: [3,3], dilations: [2,3], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,2,33,25], formula: *f11}
    w: {shape: [2,2,1,9], formula: *f12}
  expect: {shape: [1,4,98,98], digest: "0f811b554ea25fb207cefbf2dbaeff87efdb93c2d763b5388e5cd107d03eb16d"}
- id: conv_transpose/layers/n8-g2-c32to8-in1x64-k1x1-s2x2-op1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [8,32,1,64], formula: *f52, view: channels-last}
    w: {shape: [32,4,1,1], formula: *f30, view: channels-last}
    bias: {shape: [8], formula: *f29}
  out: *o2
  expect: {shape: [8,8,2,128], digest: f7ede48f44d34308768725b0775043fb8938a0148308a3a114e496ebd34851ce}
- id: conv_transpose/layers/g2-c6to128-in1x1x1-k3x3x3-bias-x-channels-last-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: *a38
  inputs:
    x: {shape: [1,6,1,1,1], data: 1 -2 -1 1 2 2, view: channels-last}
    w: {shape: [6,64,3,3,3], formula: *f29}
    bias: {shape: [128], formula: *f31}
  out: *o2
  expect: {shape: [1,128,3,3,3], digest: cb5da255dd1d4a18a748ab8888e398246ecd4fa87d346b0d43e7cb538872e85a}
- id: conv_transpose/layers/c32to1-in2x79-k5x5-s2x2-p2x2-bias-w-padded-rows-x-offset
  clauses: *c9
  dtypes: [float64]
  attrs: *a29
  inputs:
    x: {shape: [1,32,2,79], formula: *f19, view: offset}
    w: {shape: [32,1,5,5], formula: *f23, view: padded-rows}
    bias: *b8
  out: *o1
  expect: {shape: [1,1,3,157], digest: e27ab19cde0aaa8b63d32d609698d82bb682bda54eceb716659f8b0a30db182e}
- id: conv_transpose/layers/g2-c8to16-in3x4x46-k2x1x2-d4x4x4-p1x0x1to4x0x4-bias-x-padded-rows-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,0,1,4,0,4], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,8,3,4,46], formula: *f30, view: padded-rows}
    w: {shape: [8,8,2,1,2], formula: *f46}
    bias: {shape: [16], formula: *f24}
  out: *o3
  expect: {shape: [1,16,2,4,45], digest: "71018e1d762d17499a1a8ec82fdb4eb26fc0b66a8ca7782da20839f99bf1d82a"}
- id: conv_transpose/layers/c64to1-in1x144-k7x7-p3x3-bias-x-channels-last-y-stepped
  clauses: *c9
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,64,1,144], formula: *f27, view: channels-last}
    w: {shape: [64,1,7,7], formula: *f28}
    bias: *b1
  out: *o10
  expect: {shape: [1,1,1,144], digest: ce256073847b5e1b33dd1f938306922aed06a3805d6f370295049b59308a1766}
- id: conv_transpose/layers/n8-c32to1-in1x140-k3x3-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  inputs:
    x: {shape: [8,32,1,140], formula: *f53, view: stepped}
    w: {shape: [32,1,3,3], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [8,1,3,142], digest: "138587ee4ed4d747b4b798d2ac64e6a0fadbd83137bdb7d289230ef0f18f2166"}
- id: conv_transpose/layers/n3-g2-c2to2-in2x266-k7x7-bias-x-stepped
  clauses: *c19
  dtypes: [float16]
  attrs: *a38
  inputs:
    x: {shape: [3,2,2,266], formula: *f38, view: stepped}
    w: {shape: [2,1,7,7], formula: *f30}
    bias: {shape: [2], data: 16 18}
  expect: {shape: [3,2,8,272], digest: f5eefe58e7c2e5e7389c5cc9045aad489d7bd9a03957087b5522800102d954c0}
- id: conv_transpose/layers/n16-g4-c172to16-in1x4-k1x11-s2x2-p0x4to0x5-op1x1-bias-x-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,4,0,5], groups: 4, output_padding: [1,1]}
  inputs:
    x: {shape: [16,172,1,4], formula: *f18, view: channels-last}
    w: {shape: [172,4,1,11], formula: *f19}
    bias: {shape: [16], formula: *f5}
  expect: {shape: [16,16,2,9], digest: d8cc0637e21efe1afe3aac72d7833344e8602e555fdfa7724c92283f9b3a0643}
- id: conv_transpose/layers/g16-c16to16-in522-k3-d3-p3-op2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [3,3], dilations: [3], groups: 16, output_padding: [2]}
  inputs:
    x: {shape: [1,16,522], formula: *f30, view: channels-last}
    w: {shape: [16,1,3], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [1,16,524], digest: d668e8bcbf00ff26fddac3dfa2dbe289725c8f5557164a04bc4448183bf18a23}
- id: conv_transpose/layers/c38to1-in3x4x47-k1x9x1-s2x2x2-d2x1x2-bias-x-channel-slice-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [2,1,2]}
  inputs:
    x: {shape: [1,38,3,4,47], formula: *f55, view: channel-slice}
    w: {shape: [38,1,1,9,1], formula: *f30}
    bias: {shape: [1], formula: *f29}
  out: *o4
  expect: {shape: [1,1,5,15,93], digest: "36c5af298f585001eee1376b3b20be94369163d1918ae5353e58a14f9ed536db"}
- id: conv_transpose/layers/c1to12-in1x17x8-k3x4x3-s2x2x2-p1x2x1-op1x1x1-bias-x-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,2,1,1,2,1], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,1,1,17,8], formula: *f24, view: offset}
    w: {shape: [1,12,3,4,3], formula: *f25}
    bias: {shape: [12], data: -28 16 22 -2 22 20 -4 -4 -30 -20 12 24}
  expect: {shape: [1,12,2,33,16], digest: "16bfc4ac13a942ae309d3c825bf809601c9cb4ee48253ee0e0e402b8f9eb6040"}
- id: conv_transpose/layers/c143to134-in2x8-k1x1-s2x1-d2x2-p0x5to0x0-bias
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,5,0,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,143,2,8], formula: *f10}
    w: {shape: [143,134,1,1], formula: *f33}
    bias: {shape: [134], formula: *f17}
  expect: {shape: [1,134,3,3], digest: "3667d3aaa84d77aae9eb0e48d77208604aa8622b8e43b129a9b3bc1b15aec37d"}
- id: conv_transpose/layers/n16-c320to1-in2x1-k1x9-s3x3-d6x3-op5x2-bias-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3,3], dilations: [6,3], output_padding: [5,2]}
  inputs:
    x: {shape: [16,320,2,1], formula: *f19}
    w: {shape: [320,1,1,9], formula: *f23}
    bias: *b11
  out: *o2
  expect: {shape: [16,1,9,27], digest: "2912d197bf88fc05d13776e53be739468277779ef56d7abb621479aacef46de0"}
- id: conv_transpose/layers/g4-c256to4-in1x32-k1x8-s3x2-d1x6-p0x21to0x20-w-channel-slice-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [0,21,0,20], dilations: [1,6], groups: 4}
  inputs:
    x: {shape: [1,256,1,32], formula: *f51}
    w: {shape: [256,1,1,8], formula: *f20, view: channel-slice}
  expect: {shape: [1,4,1,64], digest: "5a37a617d7114a0e91962ab0a2f07f2e150892c3f1f9985532144b2d389f27a2"}
- id: conv_transpose/layers/n3-c32to3-in1x8x8-k7x1x7-s3x3x3-d2x2x2-p6x0x6-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [6,0,6,6,0,6], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,32,1,8,8], formula: *f59, view: channels-last}
    w: {shape: [32,3,7,1,7], formula: *f35}
    bias: {shape: [3], data: -10 -12 10}
  out: *o2
  expect: {shape: [3,3,1,22,22], digest: "9222447f766b08fb61c828057f4086fed136c0e93279c9782e79b2ca486da89a"}
- id: conv_transpose/layers/g16-c16to16-in1x1x16-k3x7x7-d2x2x2-op1x0x0-y-channel-slice
  clauses: *c23
  dtypes: [bfloat16]
  attrs: {dilations: [2,2,2], groups: 16, output_padding: [1,0,0]}
  inputs:
    x: {shape: [1,16,1,1,16], formula: *f8}
    w: {shape: [16,1,3,7,7], formula: *f32}
  out: *o4
  expect: {shape: [1,16,6,13,28], digest: d5f77f97a641642b14e0022c7f8eb0eae8c9b83c4bb1face34267c6af89cbfb4}
- id: conv_transpose/layers/c32to32-in140-k3-d2-bias-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a75
  inputs:
    x: {shape: [1,32,140], formula: *f24, view: padded-rows}
    w: {shape: [32,32,3], formula: *f54, view: channel-slice}
    bias: {shape: [32], formula: *f48}
  out: *o2
  expect: {shape: [1,32,144], digest: "47ae71b97f4e6174275ed440b3c372b9c37a5d22e854e0c7ac927186ad81368e"}
- id: conv_transpose/layers/n8-c8to1-in66x8-k3x10-p1x4-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: &a85 {pads: [1,4,1,4]}
  inputs:
    x: {shape: [8,8,66,8], formula: *f20}
    w: {shape: [8,1,3,10], formula: *f56}
  out: *o2
  expect: {shape: [8,1,66,9], digest: "2666bce8dcc361cfbf71bee9d94f0d9351d65a0833f7a7d08e3cbd386c90eed4"}
- id: conv_transpose/layers/g3-c111to12-in1x32-k3x3-p0x4to1x2-bias-w-channel-slice-x-stepped-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [0,4,1,2], groups: 3}
  inputs:
    x: {shape: [1,111,1,32], formula: *f30, view: stepped}
    w: {shape: [111,4,3,3], formula: *f57, view: channel-slice}
    bias: {shape: [12], formula: *f24}
  out: *o10
  expect: {shape: [1,12,2,28], digest: a1140d5b80b1c2f54c7e36a1232b1da7525d162bc9a11df630ee3a17c0c2298b}
- id: conv_transpose/layers/n16-c71to32-in3-k3-s3-d3-bias-x-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3], dilations: [3]}
  inputs:
    x: {shape: [16,71,3], formula: *f33, view: padded-rows}
    w: {shape: [71,32,3], formula: *f34}
    bias: {shape: [32], formula: *f13}
  expect: {shape: [16,32,13], digest: aaa59dff6617a3615fddd8d2ab6d01cea3f14bf779ee245d87388ed5c73e151d}
- id: conv_transpose/layers/c64to32-in4x4-k4x4-s4x4-op2x2-w-stepped-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [4,4], output_padding: [2,2]}
  inputs:
    x: {shape: [1,64,4,4], formula: *f28}
    w: {shape: [64,32,4,4], formula: *f36, view: stepped}
  out: *o2
  expect: {shape: [1,32,18,18], digest: "5c36e6fcf450ef365025d2630939649c9e9b2c2fe79dd6061f6115561b396d09"}
- id: conv_transpose/layers/n2-c1to64-in67x8-k1x3-p1x4-bias-w-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: *a85
  inputs:
    x: {shape: [2,1,67,8], formula: *f11}
    w: {shape: [1,64,1,3], formula: *f12, view: channel-slice}
    bias: {shape: [64], formula: *f13}
  out: *o1
  expect: {shape: [2,64,65,2], digest: "345d09130b1d175df627111a5d36d00687868fbb5be4a5b4cdc4c299f819dc52"}
- id: conv_transpose/layers/n2-c3to1-in6x96-k3x3-s4x3
  clauses: *c1
  dtypes: [float16]
  attrs: *a50
  inputs:
    x: {shape: [2,3,6,96], formula: *f21}
    w: {shape: [3,1,3,3], data: -1 3 3 1 2 1 2 2 -2 3 3 -3 3 -2 -3 1 1 -3 -3 -2 -1 -2 -1 2 3 -1 -1}
  out: *o1
  expect: {shape: [2,1,23,288], digest: "4b13529a5382d1ecbc33632293354157afb6f097e567d17690d0c2ad0685dd0b"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k3x3-bias-w-channels-last-x-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: *a40
  inputs:
    x: {shape: [16,48,1,1], formula: *f11, view: channels-last}
    w: {shape: [48,1,3,3], formula: *f12, view: channels-last}
    bias: {shape: [48], formula: *f13}
  expect: {shape: [16,48,3,3], digest: "230f14c78cc0a951c0bd8e1f31944125b74f7c580484d37a89e375de6197facd"}
- id: conv_transpose/layers/c1to45-in3x48-k1x1-s2x2-op1x1-x-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a16
  inputs:
    x: {shape: [1,1,3,48], formula: *f64, view: channels-last}
    w: {shape: [1,45,1,1], formula: *f45}
  expect: {shape: [1,45,6,96], digest: "2e1cde74b0be3e1c1daca389ca31b16ba227b0618450e6bd8d3268f54ab3b49f"}
- id: conv_transpose/layers/g4-c128to128-in1x28-k2x2-s2x2-p1x1to0x0-x-channels-last-y-stepped-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,0,0], groups: 4}
  inputs:
    x: {shape: [1,128,1,28], formula: *f60, view: channels-last}
    w: {shape: [128,32,2,2], formula: *f37}
  out: *o12
  expect: {shape: [1,128,1,55], digest: "93fa2a70b211c30c642a826bec04135dd0607e81780b50ffc9a3f72abedb9e98"}
- id: conv_transpose/layers/n3-g2-c152to6-in1x1x76-k1x4x1-s2x2x2-p0x1x0to0x2x0-op1x1x1-bias-w-channels-last-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,1,0,0,2,0], groups: 2, output_padding: [1,1,1]}
  inputs:
    x: {shape: [3,152,1,1,76], formula: *f1}
    w: {shape: [152,3,1,4,1], formula: *f2, view: channels-last}
    bias: {shape: [6], data: 30 2 -12 -26 10 8}
  out: *o3
  expect: {shape: [3,6,2,2,152], digest: "1fd2361cbc1222dc67b70a61afaeaeda3a77c73d83e667def4be3f025684d6a0"}
- id: conv_transpose/layers/n2-c77to4-in4x39-k3x3-s2x2-p1x1-op1x0-bias-w-channels-last-y-offset
  clauses: *c7
  dtypes: [float32]
  attrs: *a74
  inputs:
    x: {shape: [2,77,4,39], formula: *f18}
    w: {shape: [77,4,3,3], formula: *f19, view: channels-last}
    bias: {shape: [4], data: 4 2 10 6}
  out: *o9
  expect: {shape: [2,4,8,77], digest: ad63e120baee4a3dd6d4647972a44072a59b2fa3dce7f3178b8949394201fe53}
- id: conv_transpose/layers/n16-c32to128-in1x1-k1x4-p0x2to0x1-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,2,0,1]}
  inputs:
    x: {shape: [16,32,1,1], formula: *f56}
    w: {shape: [32,128,1,4], formula: *f37}
  expect: {shape: [16,128,1,1], digest: be26213918f2cea662424b09bbdb85309e8207e780f65ec12508da0d9e7d45bd}
- id: conv_transpose/layers/g2-c66to8-in33x4-k3x3-s2x2-d3x2-p3x2-bias-w-channels-last-x-stepped
  clauses: *c19
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,2,3,2], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [1,66,33,4], formula: *f1, view: stepped}
    w: {shape: [66,4,3,3], formula: *f2, view: channels-last}
    bias: {shape: [8], data: 26 18 -30 -12 -4 28 16 16}
  expect: {shape: [1,8,65,7], digest: e33e8c03ca3c827c2f0167e67cf8658d3ed795455ea164809cc795b71d9dca33}
- id: conv_transpose/layers/n16-g134-c134to134-in1x1-k1x1-w-channels-last-x-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {groups: 134}
  inputs:
    x: {shape: [16,134,1,1], formula: *f55, view: channels-last}
    w: {shape: [134,1,1,1], formula: *f30, view: channels-last}
  expect: {shape: [16,134,1,1], digest: "3b29ab0c590df3e1928668b0c8c56ef7a37f632ca82bad51a39c5f6bd35cff9e"}
- id: conv_transpose/layers/c64to64-in37-k4-s4-op3-bias-y-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [4], output_padding: [3]}
  inputs:
    x: {shape: [1,64,37], formula: *f8}
    w: {shape: [64,64,4], formula: *f32}
    bias: {shape: [64], formula: *f22}
  out: *o7
  expect: {shape: [1,64,151], digest: d1579e228dabb2bb77734c198ec4e6a0c85ed30977410ed46c1f7164d992b343}
- id: conv_transpose/layers/n17-c4to32-in4x1-k5x5-bias-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [17,4,4,1], formula: *f24}
    w: {shape: [4,32,5,5], formula: *f54, view: offset}
    bias: {shape: [32], formula: *f48}
  expect: {shape: [17,32,8,5], digest: bcc78520af12f496399c5d35e00dded2a114a280b2090bcdea43b7a0944bfe40}
- id: conv_transpose/layers/n8-g2-c64to32-in8x1-k3x3-d2x2-p2x2-op0x1-wide
  clauses: *c30
  dtypes: [float64]
  attrs: {pads: [2,2,2,2], dilations: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [8,64,8,1], formula: *f60}
    w: {shape: [64,16,3,3], formula: *f37}
  expect: {shape: [8,32,8,2], digest: "0bf743e0f74f82611e2a71b229eaec0b61b8b58962599e1f040741b9421024c2"}
- id: conv_transpose/layers/n16-g9-c9to9-in2x4-k7x7-s4x4-p4x4to2x0-op1x2-wide
  clauses: *c30
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [4,4,2,0], groups: 9, output_padding: [1,2]}
  inputs:
    x: {shape: [16,9,2,4], formula: *f60}
    w: {shape: [9,1,7,7], formula: *f37}
  out: *o1
  expect: {shape: [16,9,6,17], digest: c62ed0c64c3635d003cb729318dcf8a45d60b2d36c880eecc9fd3277571967d4}
- id: conv_transpose/layers/c68to45-in3x43-k2x2-d6x6-p1x3to2x1-bias-w-stepped-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,3,2,1], dilations: [6,6]}
  inputs:
    x: {shape: [1,68,3,43], formula: *f56, view: channels-last}
    w: {shape: [68,45,2,2], formula: *f37, view: stepped}
    bias: {shape: [45], formula: *f38}
  out: *o1
  expect: {shape: [1,45,6,45], digest: "77fcf87edd79077f02489aa28f6f5792de893ab03dfd4aa4b71fd92f75ee0bf2"}
- id: conv_transpose/layers/g16-c128to16-in135-k5-s2-p1to2-op1-y-offset-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [1,128,135], formula: *f37}
    w: {shape: [128,1,5], formula: *f55}
  out: *o13
  expect: {shape: [1,16,271], digest: e2ec071e414118673c45ffd0f75d240026d6ce56d884aa7d9410c9581d54fee5}
- id: conv_transpose/layers/n2-c77to1-in64x3-k4x4-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [2,77,64,3], formula: *f35, view: channels-last}
    w: {shape: [77,1,4,4], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [2,1,65,4], digest: a0d065f45e2e8fe20e5ac5e38d087b6ea36d43fd6c3059c6e2e878dcfc0e7718}
- id: conv_transpose/layers/n8-g16-c16to16-in6x29-k3x3
  clauses: *c3
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [8,16,6,29], formula: *f41}
    w: {shape: [16,1,3,3], formula: *f6}
  expect: {shape: [8,16,8,31], digest: "148da99c4671b39adeaaa9acabc2474a5f297d145664d6908601411b98c3a9cc"}
- id: conv_transpose/layers/n3-c1to1-in33x20-k7x7-s2x2-p3x3-w-offset
  clauses: *c6
  dtypes: [float16]
  attrs: *a79
  inputs:
    x: {shape: [3,1,33,20], formula: *f26}
    w: {shape: [1,1,7,7], formula: *f20, view: offset}
  expect: {shape: [3,1,65,39], digest: "07bbdb785acfd92c2f10ec56ef17fc9981b9880e7a37aba07fd75beb0c962cd5"}
- id: conv_transpose/layers/n8-g2-c2to46-in1x16-k3x3-s2x2-d1x2-p2x4to0x0-bias-x-offset
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,4,0,0], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [8,2,1,16], formula: *f39, view: offset}
    w: {shape: [2,23,3,3], formula: *f41}
    bias: {shape: [46], formula: *f40}
  expect: {shape: [8,46,1,31], digest: "1b9f77561bfbca95eddb6b0648dc198519a940174b10b2ef391d100e1181354a"}
- id: conv_transpose/layers/n3-c132to32-in31-k3-s2-d4-p4to3-op1-bias
  clauses: *c28
  dtypes: [float16]
  attrs: {strides: [2], pads: [4,3], dilations: [4], output_padding: [1]}
  inputs:
    x: {shape: [3,132,31], formula: *f18}
    w: {shape: [132,32,3], formula: *f19}
    bias: {shape: [32], formula: *f5}
  expect: {shape: [3,32,63], digest: f20c4b1da5e4094e60a29b7e83aecccd6cf3af32c420b588ff1eecd2f47b30e1}
- id: conv_transpose/layers/n3-g48-c48to192-in2x32-k2x2-p1x1
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [3,48,2,32], formula: *f14}
    w: {shape: [48,4,2,2], formula: *f16}
  out: *o1
  expect: {shape: [3,192,1,31], digest: "49e4aea4c4bd65fe19a7f2de1227a75009ee66e48e14e85897a5043bb29e211d"}
- id: conv_transpose/layers/n16-c1to1-in1x135-k5x5-s2x1-d2x2-w-channels-last-x-stepped-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {strides: [2,1], dilations: [2,2]}
  inputs:
    x: {shape: [16,1,1,135], formula: *f52, view: stepped}
    w: {shape: [1,1,5,5], formula: *f30, view: channels-last}
  out: *o1
  expect: {shape: [16,1,9,143], digest: b15fe5aececdaacbbfa58e866e4cbd5916efb865df77d06af22c572326ed09b4}
- id: conv_transpose/layers/g48-c48to96-in22x1-k7x1-s3x3-p3x0-op1x2-w-padded-rows-x-stepped-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,0,3,0], groups: 48, output_padding: [1,2]}
  inputs:
    x: {shape: [1,48,22,1], formula: *f53, view: stepped}
    w: {shape: [48,2,7,1], formula: *f20, view: padded-rows}
  expect: {shape: [1,96,65,3], digest: ba54e8aff57e48706fd3f9ddf61636861512fa171160f55224dd2d364e547f2e}
- id: conv_transpose/layers/c16to64-in63x1-k3x3-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,16,63,1], formula: *f46}
    w: {shape: [16,64,3,3], formula: *f24, view: channels-last}
    bias: {shape: [64], formula: *f25}
  out: *o3
  expect: {shape: [1,64,65,3], digest: "60ef63bbee9f96269d42fc6755a2bfe8cc5e68e6ea85d02d2e4a8a8aa8c09c55"}
- id: conv_transpose/layers/c3to76-in15x15-k3x3-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [1,3,15,15], formula: *f21}
    w: {shape: [3,76,3,3], formula: *f37, view: channel-slice}
  out: *o1
  expect: {shape: [1,76,17,17], digest: c3e5231b7366c155b1281d88c0a6223e9080db3664bd4c7822a6dbc4b5d20293}
- id: conv_transpose/layers/n3-c16to64-in1x16-k3x3-p1x1to0x0-bias-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a86 {pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,16,1,16], formula: *f60, view: channels-last}
    w: {shape: [16,64,3,3], formula: *f37, view: transposed}
    bias: {shape: [64], formula: *f38}
  out: *o6
  expect: {shape: [3,64,2,17], digest: "6925224f52a2d8620bb076a0be645c393a270a4f43d353de4f1a8a7cf9856aeb"}
- id: conv_transpose/layers/n2-c64to1-in33x16-k3x3-s2x2-p1x1to1x0-bias-w-stepped-y-channel-slice
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,0]}
  inputs:
    x: {shape: [2,64,33,16], formula: *f27}
    w: {shape: [64,1,3,3], formula: *f28, view: stepped}
    bias: *b9
  out: *o4
  expect: {shape: [2,1,65,32], digest: "2004622c9779cc69c481fda1d26e8256fbd557cd23890b0ab742643325e21f8d"}
- id: conv_transpose/layers/n16-g9-c9to9-in1x31-k3x3-s2x2-p1x1-x-channels-last-y-offset
  clauses: *c11
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x: {shape: [16,9,1,31], formula: *f6, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f14}
  out: *o13
  expect: {shape: [16,9,1,61], digest: d8084fc6e36e66aefeaeb7123f988f6a6f9c90425109c1089b724eeb4589dd61}
- id: conv_transpose/layers/c16to8-in1x13x13-k3x3x3-s3x3x3-d4x4x4-p4x4x4-x-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [4,4,4,4,4,4], dilations: [4,4,4]}
  inputs:
    x: {shape: [1,16,1,13,13], formula: *f37, view: channels-last}
    w: {shape: [16,8,3,3,3], formula: *f52}
  out: *o1
  expect: {shape: [1,8,1,37,37], digest: "118b3d5e2cc607cbc3cbfd773c70af98a55f9e6cbde162c85f02fdcb46609518"}
- id: conv_transpose/layers/n16-g2-c34to2-in1x32-k3x7-s3x7-p1x3-bias-w-channels-last-x-offset
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [3,7], pads: [1,3,1,3], groups: 2}
  inputs:
    x: {shape: [16,34,1,32], formula: *f23, view: offset}
    w: {shape: [34,1,3,7], formula: *f61, view: channels-last}
    bias: {shape: [2], data: -4 18}
  expect: {shape: [16,2,1,218], digest: f0d7027dc6bff5dc67f3c3043bd335f6f0c289c69f9bff6fd6e79792a5b3e34d}
- id: conv_transpose/layers/n3-c32to69-in19x1-k2x2-s2x2-op1x0
  clauses: *c29
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [3,32,19,1], formula: *f9}
    w: {shape: [32,69,2,2], formula: *f10}
  expect: {shape: [3,69,39,2], digest: f3385b7af077116c60ba09f953c7ae3e678935214455dfdffe01788e87f59c4d}
- id: conv_transpose/layers/c4to45-in259-k2-s2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a44
  inputs:
    x: {shape: [1,4,259], formula: *f41}
    w: {shape: [4,45,2], formula: *f6}
  out: *o1
  expect: {shape: [1,45,518], digest: "235c8842d1ea72cc013d09eb23985b9708deb544cafd24fd00e48f82056e6f1c"}
- id: conv_transpose/layers/n3-c69to31-in11x1-k7x1-s3x3-p3x0-op2x2-x-channel-slice
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [3,0,3,0], output_padding: [2,2]}
  inputs:
    x: {shape: [3,69,11,1], formula: *f18, view: channel-slice}
    w: {shape: [69,31,7,1], formula: *f19}
  expect: {shape: [3,31,33,3], digest: "8674f4e2cdbd9ce689319b2ea195a27dde5ab2880a37864e84d295154ca4ee53"}
- id: conv_transpose/layers/g2-c32to90-in3x47-k1x4-p0x1-bias-x-stepped
  clauses: *c19
  dtypes: [float16]
  attrs: *a30
  inputs:
    x: {shape: [1,32,3,47], formula: *f37, view: stepped}
    w: {shape: [32,45,1,4], formula: *f38}
    bias: {shape: [90], formula: *f58}
  expect: {shape: [1,90,3,48], digest: "6cedc3293e3d8a9b20474a5293293abac8eab73f6925b42ce44b7d878aed67fd"}
- id: conv_transpose/layers/c41to76-in4x4-k4x1-s4x1-p1x1-bias-w-transposed-x-offset-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,41,4,4], formula: *f30, view: offset}
    w: {shape: [41,76,4,1], formula: *f46, view: transposed}
    bias: {shape: [76], formula: *f24}
  out: *o4
  expect: {shape: [1,76,14,2], digest: e220d1e8b71907385d8407ab2d524919873ac8bd7b2ab046304f68a35f1d633c}
- id: conv_transpose/layers/g48-c48to192-in32-k5-s2-p1to2-bias-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,2], groups: 48}
  inputs:
    x: {shape: [1,48,32], formula: *f24, view: channels-last}
    w: {shape: [48,4,5], formula: *f47}
    bias: {shape: [192], formula: *f48}
  out: *o1
  expect: {shape: [1,192,64], digest: "9223483c913677c7ed1d24056c0da9af9f34bccb1566768c5feb1dda7f446a34"}
- id: conv_transpose/layers/n8-c3to64-in1x3-k7x7-p3x3-bias-w-transposed-x-transposed
  clauses: *c9
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [8,3,1,3], formula: *f8, view: transposed}
    w: {shape: [3,64,7,7], formula: *f32, view: transposed}
    bias: {shape: [64], formula: *f22}
  expect: {shape: [8,64,1,3], digest: "28277f7743df2c19954db3d397bf35d7c5169d6b9dc19d222bea36f826c712d0"}
- id: conv_transpose/layers/c16to16-in42x13-k3x3-s2x2-p1x1-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [1,16,42,13], formula: *f2, view: channels-last}
    w: {shape: [16,16,3,3], formula: *f9}
    bias: {shape: [16], formula: *f15}
  out: *o2
  expect: {shape: [1,16,83,25], digest: "257d96df388be6a4bcb33d1280dca841328a1bda391a7546db6b59d27fcef216"}
- id: conv_transpose/layers/g2-c64to32-in160-k4-p1-w-padded-rows-y-channel-slice-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,64,160], formula: *f30}
    w: {shape: [64,16,4], formula: *f57, view: padded-rows}
  out: *o4
  expect: {shape: [1,32,161], digest: "78bdec955f25fba6e581b4c3fb5912ba57bd3b1be85f985d98f206468efaadc8"}
- id: conv_transpose/layers/c3to3-in32x32-k5x5-s2x2-op1x1-bias-w-offset-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,3,32,32], formula: *f37, view: channels-last}
    w: {shape: [3,3,5,5], formula: *f38, view: offset}
    bias: {shape: [3], data: -28 -24 20}
  out: *o1
  expect: {shape: [1,3,68,68], digest: b30159a85017cf6726f5f5a4fda71aefaf781816b67c06583c2327f38d4c1f4d}
- id: conv_transpose/layers/n3-c71to3-in9x16-k2x2-s2x2-w-channel-slice-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [3,71,9,16], formula: *f57}
    w: {shape: [71,3,2,2], formula: *f24, view: channel-slice}
  expect: {shape: [3,3,18,32], digest: c4212d373f778a852e69184740560e781702fa76c37b4196b9e999a17903d272}
- id: conv_transpose/layers/n8-c12to32-in1x32-k3x3-p1x0to0x0-bias-w-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [1,0,0,0]}
  inputs:
    x: {shape: [8,12,1,32], formula: *f9}
    w: {shape: [12,32,3,3], formula: *f10, view: channels-last}
    bias: {shape: [32], formula: *f31}
  out: *o1
  expect: {shape: [8,32,2,34], digest: e61718b2d9e56aa5d307131f9b16d13a7f87b81d29262e11b32bf2151b0ef1b3}
- id: conv_transpose/layers/n8-c39to64-in1x14-k1x3-x-stepped
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [8,39,1,14], formula: *f10, view: stepped}
    w: {shape: [39,64,1,3], formula: *f33}
  out: *o1
  expect: {shape: [8,64,1,16], digest: "237a814ff7c39e9f9e56bb6f5d57253ca38063b21c50664b992d9f2e0931a403"}
- id: conv_transpose/layers/n8-c64to16-in22x1-k2x2-s3x3-d2x2-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], dilations: [2,2]}
  inputs:
    x: {shape: [8,64,22,1], formula: *f55}
    w: {shape: [64,16,2,2], formula: *f30}
  out: *o1
  expect: {shape: [8,16,66,3], digest: "738342e04f0b410a02a0c3728e3cdd044272bb79b4ce775972e6506b2bf53446"}
- id: conv_transpose/layers/n16-c3to45-in15x9-k1x1-p2x3-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [2,3,2,3]}
  inputs:
    x: {shape: [16,3,15,9], formula: *f41}
    w: {shape: [3,45,1,1], formula: *f6}
    bias: {shape: [45], formula: *f58}
  out: *o2
  expect: {shape: [16,45,11,3], digest: "19e0684ba61642efbf3584dfacb054e5386bdd70e248c7d3fb07c4a60ed31869"}
- id: conv_transpose/layers/c320to3-in1x68-k1x1-s4x4-op0x1-bias-w-channels-last-x-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a87 {strides: [4,4], output_padding: [0,1]}
  inputs:
    x: {shape: [1,320,1,68], formula: *f55, view: channels-last}
    w: {shape: [320,3,1,1], formula: *f30, view: channels-last}
    bias: {shape: [3], formula: *f29}
  out: *o1
  expect: {shape: [1,3,1,270], digest: f576d166b0e80014c787d53b75d05b579bff996e7c28b267ed903f321d1cd16b}
- id: conv_transpose/layers/g16-c1024to16-in4x8-k1x9-s2x1-p0x4-op1x0-bias
  clauses: *c24
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,4,0,4], groups: 16, output_padding: [1,0]}
  inputs:
    x: {shape: [1,1024,4,8], formula: *f23}
    w: {shape: [1024,1,1,9], formula: *f61}
    bias: {shape: [16], formula: *f40}
  expect: {shape: [1,16,8,8], digest: a1524761cc4b1593fdf94b78d5c5454171e965c79213b02f6441f1d693b4ef33}
- id: conv_transpose/layers/g9-c9to9-in176x3-k3x3-bias-w-channels-last-x-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a34
  inputs:
    x: {shape: [1,9,176,3], formula: *f37, view: padded-rows}
    w: {shape: [9,1,3,3], formula: *f52, view: channels-last}
    bias: {shape: [9], formula: *f30}
  expect: {shape: [1,9,178,5], digest: f3206fdc7ae68db42154f1b169d9b0cdc1b2fe0cdd7abe0ffedad67f98fb003d}
- id: conv_transpose/layers/n16-c143to1-in17x1-k1x9-s4x4-p0x4-op3x3
  clauses: *c29
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,4,0,4], output_padding: [3,3]}
  inputs:
    x: {shape: [16,143,17,1], formula: *f59}
    w: {shape: [143,1,1,9], formula: *f35}
  expect: {shape: [16,1,68,4], digest: f3b5b60c318153cb27737d3c7f59aac1af07369ca9823dead9675b95769811a9}
- id: conv_transpose/layers/g48-c48to48-in1x5x3-k11x1x3-p0x2x2-w-channels-last-x-padded-rows-y-channel-slice-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [0,2,2,0,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,5,3], formula: *f30, view: padded-rows}
    w: {shape: [48,1,11,1,3], formula: *f46, view: channels-last}
  out: *o4
  expect: {shape: [1,48,11,1,1], digest: "00bc2b27b96ffcca646c4f0b567eb9ec82d7d7d477ebdc257d7faec467cecef1"}
- id: conv_transpose/layers/g33-c33to66-in1x1x31-k3x4x3-p1x1x1to0x1x0-bias-w-channels-last-x-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: {pads: [1,1,1,0,1,0], groups: 33}
  inputs:
    x: {shape: [1,33,1,1,31], formula: *f20, view: channels-last}
    w: {shape: [33,2,3,4,3], formula: *f21, view: channels-last}
    bias: {shape: [66], formula: *f22}
  out: *o1
  expect: {shape: [1,66,2,2,32], digest: a589719f732510efe51ea69266f7b34a7968f7b7961296e9172122b1550ec61c}
- id: conv_transpose/layers/g2-c128to128-in45-k1-s3-w-stepped-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [1,128,45], formula: *f46}
    w: {shape: [128,64,1], formula: *f24, view: stepped}
  expect: {shape: [1,128,133], digest: "22249c4157d5a795fb4539ba36879ff65aed320679f2c737d7492bc0020c46b2"}
- id: conv_transpose/layers/c4to15-in1x64-k7x7-bias-w-transposed
  clauses: *c9
  dtypes: [float16]
  inputs:
    x: {shape: [1,4,1,64], formula: *f8}
    w: {shape: [4,15,7,7], formula: *f32, view: transposed}
    bias: {shape: [15], formula: *f22}
  expect: {shape: [1,15,7,70], digest: "525c8e1ff6d0b65d6dfb059171101d4b57780428c0afafb9efc332c0a577cce1"}
- id: conv_transpose/layers/g2-c64to32-in1x8x23-k1x1x1-s2x1x2-bias-w-transposed
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [2,1,2], groups: 2}
  inputs:
    x: {shape: [1,64,1,8,23], formula: *f30}
    w: {shape: [64,16,1,1,1], formula: *f29, view: transposed}
    bias: {shape: [32], formula: *f31}
  expect: {shape: [1,32,1,8,45], digest: "0209ee1a0a5387a71e7d09e216bda1a239aef2dde08d9de17690991b74540fd3"}
- id: conv_transpose/layers/g2-c6to96-in1x1x1-k3x3x3-s3x3x3-op1x2x2-bias-w-stepped-x-padded-rows-wide
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 2, output_padding: [1,2,2]}
  inputs:
    x: {shape: [1,6,1,1,1], formula: *f30, view: padded-rows}
    w: {shape: [6,48,3,3,3], formula: *f46, view: stepped}
    bias: {shape: [96], formula: *f24}
  expect: {shape: [1,96,4,5,5], digest: "0bfcddb7b245f137789d1d1bc160bee5f68368d2dcd996cbeb7b023fc74b6943"}
- id: conv_transpose/layers/g16-c16to48-in3x64-k1x1-x-channels-last-y-padded-rows
  clauses: *c11
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [1,16,3,64], formula: *f42, view: channels-last}
    w: {shape: [16,3,1,1], formula: *f63}
  out: *o5
  expect: {shape: [1,48,3,64], digest: "1e2aa9e26addb834e01af8251c9389c21ec58167320d547f43df07427b927529"}
- id: conv_transpose/layers/g8-c32to32-in16x16-k1x7-p0x6to0x0-bias-x-stepped-y-offset
  clauses: *c19
  dtypes: [float16]
  attrs: {pads: [0,6,0,0], groups: 8}
  inputs:
    x: {shape: [1,32,16,16], formula: *f20, view: stepped}
    w: {shape: [32,4,1,7], formula: *f21}
    bias: {shape: [32], formula: *f22}
  out: *o9
  expect: {shape: [1,32,16,16], digest: "4fee0ef2bcdeab6d6e5bec524e73a5ef3010d9d16022b6e87d5713b7b6b754c4"}
- id: conv_transpose/layers/g129-c129to129-in1x15-k3x3-s2x2-bias-w-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 129}
  inputs:
    x: {shape: [1,129,1,15], formula: *f55}
    w: {shape: [129,1,3,3], formula: *f30, view: channels-last}
    bias: {shape: [129], formula: *f29}
  out: *o12
  expect: {shape: [1,129,3,31], digest: "55f56d627c12a5860cc64343319fb40b7c4acd21a1ed02cc9ab45d47b77bddb1"}
- id: conv_transpose/layers/n16-c16to4-in68-k5-p5to3-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [5,3]}
  inputs:
    x: {shape: [16,16,68], formula: *f21, view: channels-last}
    w: {shape: [16,4,5], formula: *f37, view: channel-slice}
    bias: {shape: [4], data: -12 10 18 -24}
  out: *o3
  expect: {shape: [16,4,64], digest: "72652b835db5f8e83264321cb6411570cde464c86716bde3c8665cac9e8397ad"}
- id: conv_transpose/layers/n17-c1to1-in8x71-k2x2-s2x2-p0x0to1x1-op1x1
  clauses: *c29
  dtypes: [bfloat16]
  attrs: *a45
  inputs:
    x: {shape: [17,1,8,71], formula: *f41}
    w: {shape: [1,1,2,2], data: 3 5 -3 -3}
  expect: {shape: [17,1,16,142], digest: "612e85e8738b86f240fc36c6e354ed13a246d5367912756eb6cafc82d90dbe2e"}
- id: conv_transpose/layers/n8-c64to192-in2x4-k1x1-s2x1-p0x1to2x2-x-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,1,2,2]}
  inputs:
    x: {shape: [8,64,2,4], formula: *f20, view: channels-last}
    w: {shape: [64,192,1,1], formula: *f60}
  out: *o2
  expect: {shape: [8,192,1,1], digest: a004db9eecd6a2acd5b9c78ad96037c4030f4966ce4abb3c90b1e228c86e933e}
- id: conv_transpose/layers/c32to4-in129x1-k5x5-p2x2-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a46
  inputs:
    x: {shape: [1,32,129,1], formula: *f59}
    w: {shape: [32,4,5,5], formula: *f35}
    bias: {shape: [4], data: -2 26 18 -20}
  out: *o2
  expect: {shape: [1,4,129,1], digest: "464788d2e2d2d9af49f6bc4d38cdaf60b6ce1bebab9c9380803d9af831a3ec7e"}
- id: conv_transpose/layers/n8-c1to1-in33x32-k3x3-p1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [8,1,33,32], formula: *f11}
    w: {shape: [1,1,3,3], data: 2 -4 -3 -5 -2 -1 -1 -4 5}
  expect: {shape: [8,1,33,32], digest: e54d986096cb34a3259db1b249a3ee617c4960a648c8c6442a43952991450aba}
- id: conv_transpose/layers/c1to16-in62x4-k6x6-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,62,4], formula: *f29}
    w: {shape: [1,16,6,6], formula: *f24, view: channels-last}
  expect: {shape: [1,16,67,9], digest: "297692e29a6e2abd96f76e26c30fe3b9fb86d57db9dc6b05518b7a3b84f44f4b"}
- id: conv_transpose/layers/n16-c16to3-in1x4x4-k4x4x4-s2x2x2-d2x2x2-p2x2x2to3x3x3-bias-w-transposed
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,2,2,3,3,3], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,16,1,4,4], formula: *f27}
    w: {shape: [16,3,4,4,4], formula: *f28, view: transposed}
    bias: {shape: [3], data: -12 24 16}
  expect: {shape: [16,3,2,8,8], digest: "2c236e4332f2c761cf07fc659c7e3bc81096480254812bcdedd157865136aeab"}
- id: conv_transpose/layers/g48-c48to48-in43x3-k1x1-s2x1-op1x0-bias
  clauses: *c24
  dtypes: [float16]
  attrs: {strides: [2,1], groups: 48, output_padding: [1,0]}
  inputs:
    x: {shape: [1,48,43,3], formula: *f62}
    w: {shape: [48,1,1,1], formula: *f64}
    bias: {shape: [48], formula: *f22}
  expect: {shape: [1,48,86,3], digest: c5f06cb95d399e1c7e1f5cc5875d5b693053993bcd4b1f8dcc53ea3a04a72df1}
- id: conv_transpose/layers/n16-c1to269-in1-k1-s2-op1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [16,1,1], formula: *f37, view: channels-last}
    w: {shape: [1,269,1], formula: *f55, view: channels-last}
    bias: {shape: [269], formula: *f30}
  out: *o2
  expect: {shape: [16,269,2], digest: "28b92e1175db67a304c9cb7fe74981588015c793fe82b3c5ee407e73852084b9"}
- id: conv_transpose/layers/n16-c16to33-in1x4-k5x5-bias-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [16,16,1,4], formula: *f56}
    w: {shape: [16,33,5,5], formula: *f37}
    bias: {shape: [33], formula: *f38}
  out: *o10
  expect: {shape: [16,33,5,8], digest: "35a03c4ba8363220102c5bbe92dd86183fb26d50f812a42458e220de153b7d0f"}
- id: conv_transpose/layers/n5-g16-c16to16-in8x8-k3x5-d6x6-p6x12-op5x5-x-offset-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [6,12,6,12], dilations: [6,6], groups: 16, output_padding: [5,5]}
  inputs:
    x: {shape: [5,16,8,8], formula: *f55, view: offset}
    w: {shape: [16,1,3,5], formula: *f30}
  expect: {shape: [5,16,13,13], digest: aafa3a9f8ce21cb18016d311643151e415ddd5ffd6b0001ba229e31b5bede776}
- id: conv_transpose/layers/n3-g8-c256to640-in1x4-k1x1-d2x1-p0x0to0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {pads: [0,0,0,1], dilations: [2,1], groups: 8}
  inputs:
    x: {shape: [3,256,1,4], formula: *f21, view: channels-last}
    w: {shape: [256,80,1,1], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [3,640,1,3], digest: "4c2946321fcc620dab07fa6022fcc922fa760ab4c9fc50b37a89b0238f02767c"}
- id: conv_transpose/layers/n2-g2-c2to2-in17x48-k2x2-s2x2-op1x0-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [2,2,17,48], formula: *f24, view: channels-last}
    w: {shape: [2,1,2,2], formula: *f54}
  out: *o2
  expect: {shape: [2,2,35,96], digest: f6f8ab0ec2068e151de790e82e2b69c028c2d64517d3c08ad9f1582ddb29987f}
- id: conv_transpose/layers/n16-c143to32-in5x1-k1x1-s2x1-bias-y-padded-rows
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a88 {strides: [2,1]}
  inputs:
    x: {shape: [16,143,5,1], formula: *f2}
    w: {shape: [143,32,1,1], formula: *f9}
    bias: {shape: [32], formula: *f15}
  out: *o5
  expect: {shape: [16,32,9,1], digest: "7554b75bd898696ba54caf3c02fb9ce5a8ac6c41cf16e649882a73da80389cd5"}
- id: conv_transpose/layers/g2-c2to8-in5x3x45-k2x2x2-s1x4x1-d2x2x2-p4x4x4to2x2x2-op0x3x0-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [1,4,1], pads: [4,4,4,2,2,2], dilations: [2,2,2], groups: 2, output_padding: [0,3,0]}
  inputs:
    x: {shape: [1,2,5,3,45], formula: *f37, view: channels-last}
    w: {shape: [2,4,2,2,2], formula: *f55, view: channels-last}
  out: *o4
  expect: {shape: [1,8,1,8,41], digest: "95a5819b20d6995e8813efb7199fa473549c6c3e3ad760d0d5fe94b20408d6bd"}
- id: conv_transpose/layers/n8-c3to1-in47x13-k3x3-s1x4-p1x4to1x1-op0x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [1,4], pads: [1,4,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [8,3,47,13], formula: *f30, view: channel-slice}
    w:
      shape: [3,1,3,3]
      data: |
        1 -1 2 -2 3 -1 -2 -3 3 -2 2 1 1 -3 -3 1 -2 -2 1 1 -3 -1 2 2 2 -2 -2
      view: channels-last
  out: *o2
  expect: {shape: [8,1,47,47], digest: "7618fd7ab95e318b00e0c8e589422a5ce51f7c305950c521c700af6d72e3906d"}
- id: conv_transpose/layers/n17-c3to31-in1x1-k6x6-p3x3to2x2-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [3,3,2,2]}
  inputs:
    x: {shape: [17,3,1,1], formula: *f53}
    w: {shape: [3,31,6,6], formula: *f20}
  out: *o1
  expect: {shape: [17,31,1,1], digest: "5d1dc9b87ff34cd8d15e34e0d53fe446bdeb26408624e1195622607caeaa4b42"}
- id: conv_transpose/layers/c268to3-in76-k5-p4to1-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a89 {pads: [4,1]}
  inputs:
    x: {shape: [1,268,76], formula: *f19, view: channels-last}
    w: {shape: [268,3,5], formula: *f23}
  expect: {shape: [1,3,75], digest: c4e1476698620f11e79d5fc1141e152f84fea42aeb1821279393730b96fb7d2a}
- id: conv_transpose/layers/c96to8-in1x64-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float64]
  attrs: *a5
  inputs:
    x: {shape: [1,96,1,64], formula: *f18}
    w: {shape: [96,8,3,3], formula: *f19}
  expect: {shape: [1,8,1,127], digest: "2d497cf3736176184f1eba11a354e2815ba44b3dcea894666ec79737f36b2ccf"}
- id: conv_transpose/layers/n3-g2-c64to64-in1x136-k1x1
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a38
  inputs:
    x: {shape: [3,64,1,136], formula: *f26}
    w: {shape: [64,32,1,1], formula: *f20}
  expect: {shape: [3,64,1,136], digest: "59c436e5c0e49c35771c8cc6c15b6c143c3171e36132fa89c1312d94e74091a0"}
- id: conv_transpose/layers/c32to72-in8x8-k3x1-s2x2-d3x3-p3x0-bias-w-stepped-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,0,3,0], dilations: [3,3]}
  inputs:
    x: {shape: [1,32,8,8], formula: *f29, view: channels-last}
    w: {shape: [32,72,3,1], formula: *f24, view: stepped}
    bias: {shape: [72], formula: *f17}
  expect: {shape: [1,72,15,15], digest: "8c477f3f56207ca01d4c4c5cdae7281c03639b5cf7232535311a6efde7078ba1"}
- id: conv_transpose/layers/g16-c16to256-in1x3-k6x6-p0x0to2x4-bias-wide
  clauses: *c25
  dtypes: [float32]
  attrs: {pads: [0,0,2,4], groups: 16}
  inputs:
    x: {shape: [1,16,1,3], formula: *f37}
    w: {shape: [16,16,6,6], formula: *f55}
    bias: {shape: [256], formula: *f30}
  expect: {shape: [1,256,4,4], digest: d77141197f99b77deb436ed2b3878b52b4c5f9054448219537cf04edb55d2912}
- id: conv_transpose/layers/c1to64-in2x80-k3x3-p1x1-w-padded-rows-x-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,1,2,80], formula: *f16, view: stepped}
    w: {shape: [1,64,3,3], formula: *f11, view: padded-rows}
  expect: {shape: [1,64,2,80], digest: "151ad6b9d2595f8418a5c459f808290f625ad689c98ce175367d6e0e5f9f2e14"}
- id: conv_transpose/layers/c77to1-in1x1x135-k3x3x3-s3x3x3-op0x0x2-y-channels-last
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3,3], output_padding: [0,0,2]}
  inputs:
    x: {shape: [1,77,1,1,135], formula: *f59}
    w: {shape: [77,1,3,3,3], formula: *f35}
  out: *o2
  expect: {shape: [1,1,3,3,407], digest: "430c21ad9ce9d892938e7dfbc07eb7ee2a3fadca0eca29324d414422affeb80c"}
- id: conv_transpose/layers/n9-g8-c256to128-in1-k3-s3-x-channels-last-y-transposed-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [3], groups: 8}
  inputs:
    x: {shape: [9,256,1], formula: *f46, view: channels-last}
    w: {shape: [256,16,3], formula: *f24}
  out: *o7
  expect: {shape: [9,128,3], digest: "081209f288cbe3212d963553e50af28c7975dd9a1894e3ea38ce702f56d2c582"}
- id: conv_transpose/layers/n3-g8-c8to8-in1x3x43-k2x2x2-w-channels-last-y-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a41
  inputs:
    x: {shape: [3,8,1,3,43], formula: *f30}
    w: {shape: [8,1,2,2,2], formula: *f57, view: channels-last}
  out: *o2
  expect: {shape: [3,8,2,4,44], digest: "1a4bd0be6e7921e9596bba4ccaa330a11fdf02fb460fec6150740e38e4f3794f"}
- id: conv_transpose/layers/g129-c129to129-in1x1x41-k1x1x1-s5x1x2-op0x0x1-w-channels-last
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [5,1,2], groups: 129, output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,129,1,1,41], formula: *f45}
    w: {shape: [129,1,1,1,1], formula: *f43, view: channels-last}
  expect: {shape: [1,129,1,1,82], digest: "284555b1d6c94cbf71c973f69ca8c5d05b792ba9ff6314310ebe074c75fe5793"}
- id: conv_transpose/layers/n2-c77to69-in132-k1-p4to1-bias-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a89
  inputs:
    x: {shape: [2,77,132], formula: *f20, view: stepped}
    w: {shape: [77,69,1], formula: *f60}
    bias: {shape: [69], formula: *f37}
  expect: {shape: [2,69,127], digest: dd14c34afbafefd41f85dcdd05579e8d056b2ef9f3bde3748fb69f8246107640}
- id: conv_transpose/layers/c80to3-in1x261-k1x1-s3x3-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a20
  inputs:
    x: {shape: [1,80,1,261], formula: *f37}
    w: {shape: [80,3,1,1], formula: *f52}
    bias: {shape: [3], formula: *f30}
  out: *o2
  expect: {shape: [1,3,1,781], digest: "9a631b733e4486a44ea7f991f544a26bf288824dcb67efd0e8a673657b1f6c42"}
- id: conv_transpose/layers/n16-c32to4-in1x47-k1x5-s3x3-d3x3-p0x6-op1x2-bias-w-offset-y-channel-slice-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,6,0,6], dilations: [3,3], output_padding: [1,2]}
  inputs:
    x: {shape: [16,32,1,47], formula: *f46}
    w: {shape: [32,4,1,5], formula: *f24, view: offset}
    bias: {shape: [4], formula: *f25}
  out: *o6
  expect: {shape: [16,4,2,141], digest: cd4a540a19067c6e0e939cc9b23bafbf7294209691ad62c16640b307cdc92d90}
- id: conv_transpose/layers/c64to32-in4x4-k3x3-s2x2-p1x1-op1x1-bias-w-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a76
  inputs:
    x: {shape: [1,64,4,4], formula: *f59}
    w: {shape: [64,32,3,3], formula: *f35, view: channel-slice}
    bias: {shape: [32], formula: *f15}
  expect: {shape: [1,32,8,8], digest: "343be157ddfe2acde788b324ac9fc4514d8f1e7f387b233cd9b2e764a91875d0"}
- id: conv_transpose/layers/n16-c1to1-in1x517-k1x1-s3x2-w-channels-last-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [16,1,1,517], formula: *f43}
    w: {shape: [1,1,1,1], data: "-9", view: channels-last}
  out: *o12
  expect: {shape: [16,1,1,1033], digest: "12c4cf5e0f0d0efd979bf08ba713c400645aa2dd93a5f9e2c98013ad59de6f0f"}
- id: conv_transpose/layers/c16to4-in23x23-k3x3-w-offset-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,16,23,23], formula: *f10, view: channels-last}
    w: {shape: [16,4,3,3], formula: *f33, view: offset}
  out: *o2
  expect: {shape: [1,4,25,25], digest: "64d5e453e7d5847aca38332b492cff42664aa2485f9018438966c8216651eb77"}
- id: conv_transpose/layers/g2-c2to28-in20x28-k2x2-d2x2-op1x1-bias-w-transposed-x-channels-last-y-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {dilations: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,2,20,28], formula: *f14, view: channels-last}
    w: {shape: [2,14,2,2], formula: *f16, view: transposed}
    bias: {shape: [28], formula: *f31}
  out: *o2
  expect: {shape: [1,28,23,31], digest: d1c214ef67f3ff2d553d840bd2c9b3a991afd2337322ec0af77773f6c7deb210}
- id: conv_transpose/layers/n17-g144-c144to144-in1x1-k5x5-p2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: {pads: [2,2,2,2], groups: 144}
  inputs:
    x: {shape: [17,144,1,1], formula: *f26, view: channels-last}
    w: {shape: [144,1,5,5], formula: *f20, view: channels-last}
    bias: {shape: [144], formula: *f5}
  out: *o3
  expect: {shape: [17,144,1,1], digest: "8d9e222dcf6f07ff9eb2291446da9471b8bcf317cfdbb4b6e7b6697d95028434"}
- id: conv_transpose/layers/g2-c90to2-in3x6x8-k1x9x1-s3x3x3-p0x4x0-x-channels-last-y-padded-rows
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [0,4,0,0,4,0], groups: 2}
  inputs:
    x: {shape: [1,90,3,6,8], formula: *f28, view: channels-last}
    w: {shape: [90,1,1,9,1], formula: *f36}
  out: *o5
  expect: {shape: [1,2,7,16,22], digest: "96530fab2c0abe1ebe30146653ed8372f44c8b870a7f220dc781f869d1ff7359"}
- id: conv_transpose/layers/c76to1-in11x64-k1x11-s1x11-p0x3to3x0-op0x3
  clauses: *c29
  dtypes: [float32]
  attrs: {strides: [1,11], pads: [0,3,3,0], output_padding: [0,3]}
  inputs:
    x: {shape: [1,76,11,64], formula: *f18}
    w: {shape: [76,1,1,11], formula: *f19}
  expect: {shape: [1,1,8,704], digest: a33f2bc2397ffc16d2b2a8282ff7878f40fd1dd07a5450553628ce69dca0b93a}
- id: conv_transpose/layers/n3-g48-c48to48-in3x1-k7x7-s2x2-p1x3to1x1-x-channels-last-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,3,1,1], groups: 48}
  inputs:
    x: {shape: [3,48,3,1], formula: *f56, view: channels-last}
    w: {shape: [48,1,7,7], formula: *f37}
  expect: {shape: [3,48,9,3], digest: a57f5c1380f0375dbdda905b7086f65c1749608a5aa8f3dd6ee242a008d462f1}
- id: conv_transpose/layers/n17-c3to17-in4x4-k3x3-s3x3-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a20
  inputs:
    x: {shape: [17,3,4,4], formula: *f20, view: channels-last}
    w: {shape: [3,17,3,3], formula: *f60}
    bias: {shape: [17], formula: *f37}
  out: *o3
  expect: {shape: [17,17,12,12], digest: "3a98e203ec610ba946ca0eaa11a0d4420bb0f5a0636607d65809d7800486cd6b"}
- id: conv_transpose/layers/n17-c32to39-in4-k4-s2-d2-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2], dilations: [2]}
  inputs:
    x: {shape: [17,32,4], formula: *f33}
    w: {shape: [32,39,4], formula: *f34}
    bias: {shape: [39], formula: *f13}
  out: *o1
  expect: {shape: [17,39,13], digest: f91517a1a8d537880d550cdd9cb133292968a992b948adbfc3aa2782d24c3230}
- id: conv_transpose/layers/c3to64-in139-k7-s2-d6-p18-op2-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [18,18], dilations: [6], output_padding: [2]}
  inputs:
    x: {shape: [1,3,139], formula: *f21}
    w: {shape: [3,64,7], formula: *f37, view: channels-last}
    bias: {shape: [64], formula: *f40}
  out: *o1
  expect: {shape: [1,64,279], digest: "4b4440cc90c09beb2eba84596091309ad6218bb593aba6e5d6900f035fc83c4f"}
- id: conv_transpose/layers/g2-c64to280-in1x21-k1x1-bias-w-transposed-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [1,64,1,21], formula: *f53, view: channels-last}
    w: {shape: [64,140,1,1], formula: *f20, view: transposed}
    bias: {shape: [280], formula: *f21}
  expect: {shape: [1,280,1,21], digest: "0e43a6eb8213fe2a86b3e00bfcc0e9eb4aa5529873bce63f8ea7e714aedbc1f9"}
- id: conv_transpose/layers/n2-c1to68-in5x128-k1x1-p3x1to1x0-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [3,1,1,0]}
  inputs:
    x: {shape: [2,1,5,128], formula: *f64, view: channels-last}
    w: {shape: [1,68,1,1], formula: *f45, view: channels-last}
    bias: {shape: [68], formula: *f40}
  out: *o4
  expect: {shape: [2,68,1,127], digest: "0b50fa4ec78a0cb878e522fc41ce62de0b29f1b544adfe8970fa2d5e1b5f4b10"}
- id: conv_transpose/layers/c32to4-in1x32-k7x7-s2x2-op1x0
  clauses: *c29
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,32,1,32], formula: *f23}
    w: {shape: [32,4,7,7], formula: *f61}
  expect: {shape: [1,4,8,69], digest: ba9a1fdfdc385af05bf8b127e23573df332452a12dfd90fef6389313c69eeb9e}
- id: conv_transpose/layers/n8-c3to3-in9x63-k3x3-p1x1-bias-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8,3,9,63], formula: *f55, view: transposed}
    w: {shape: [3,3,3,3], formula: *f30, view: channels-last}
    bias: {shape: [3], formula: *f29}
  out: *o3
  expect: {shape: [8,3,9,63], digest: c543425ce34d56586eabc0fec195f0f65f05346d1cf411619e4510e136ea871f}
- id: conv_transpose/layers/g2-c2to90-in33x4-k7x1-s2x2-p3x0-op0x1-bias-y-transposed-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,0,3,0], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [1,2,33,4], formula: *f37}
    w: {shape: [2,45,7,1], formula: *f52}
    bias: {shape: [90], formula: *f30}
  out: *o7
  expect: {shape: [1,90,65,8], digest: c1c16c1bc2ae2e065ca44b77ff30e8f70e3e4c0e208c28beb26be926551e01c9}
- id: conv_transpose/layers/n3-c29to8-in14x14-k8x1-p4x0to3x0-bias-w-stepped-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [4,0,3,0]}
  inputs:
    x: {shape: [3,29,14,14], formula: *f9, view: channels-last}
    w: {shape: [29,8,8,1], formula: *f10, view: stepped}
    bias: {shape: [8], data: 28 -22 28 -10 -6 2 -28 8}
  expect: {shape: [3,8,14,14], digest: "62909be062d5ee7c071608403c5062b7707277fe88b84d98923a4838faabc29e"}
- id: conv_transpose/layers/c8to64-in1x1x1-k7x1x3
  clauses: *c1
  dtypes: [float16]
  inputs:
    x: {shape: [1,8,1,1,1], data: -1 2 2 -2 2 1 2 -1}
    w: {shape: [8,64,7,1,3], formula: *f10}
  expect: {shape: [1,64,7,1,3], digest: "2723c1c78cad1a09b941545671e83fcfc63bfcc612c8d170c0e15e5426168f6d"}
- id: conv_transpose/layers/n8-c64to3-in6x23-k1x1-s2x2-p1x1to3x1-op1x1-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,3,1], output_padding: [1,1]}
  inputs:
    x: {shape: [8,64,6,23], formula: *f21, view: channels-last}
    w: {shape: [64,3,1,1], formula: *f37, view: channels-last}
    bias: {shape: [3], data: 8 -12 10}
  out: *o1
  expect: {shape: [8,3,8,44], digest: f688c3a35a4cacef4f22c5a77bcb264d2846e572d959bfd3ec44847b0155e734}
- id: conv_transpose/layers/n8-c64to20-in32-k1-s2-op1-bias-w-transposed-x-stepped-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a31
  inputs:
    x: {shape: [8,64,32], formula: *f38, view: stepped}
    w: {shape: [64,20,1], formula: *f30, view: transposed}
    bias: {shape: [20], formula: *f15}
  out: *o4
  expect: {shape: [8,20,64], digest: "34a987356055fb5f74a3b3b8d931779041a4e2dd507e8864a0c974f65d7d5721"}
- id: conv_transpose/layers/n16-c32to1-in1x37-k5x5-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [16,32,1,37], formula: *f28}
    w: {shape: [32,1,5,5], formula: *f36}
    bias: {shape: [1], data: "-6"}
  expect: {shape: [16,1,5,77], digest: fb309ff02db41ab09557fb427b96599388a7552e538622942d871581e547da77}
- id: conv_transpose/layers/n16-g8-c640to32-in1x1-k1x1-s2x2-op1x1-bias
  clauses: *c24
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 8, output_padding: [1,1]}
  inputs:
    x: {shape: [16,640,1,1], formula: *f24}
    w: {shape: [640,4,1,1], formula: *f25}
    bias: {shape: [32], formula: *f13}
  expect: {shape: [16,32,2,2], digest: "39bde48cf0854de8524698129033a3c8e0362ba8fbac69e7c6ed4e7ef517ea00"}
- id: conv_transpose/layers/n16-c45to21-in2x1-k3x3-s2x2-d2x3-p2x3to1x2-op0x2-x-offset
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,3,1,2], dilations: [2,3], output_padding: [0,2]}
  inputs:
    x: {shape: [16,45,2,1], formula: *f61, view: offset}
    w: {shape: [45,21,3,3], formula: *f59}
  expect: {shape: [16,21,4,4], digest: affc60caf2c337a155ef7d5073120d6e3ebd154bdb24fe1d9a9ba099c1e9d168}
- id: conv_transpose/layers/g2-c576to32-in28-k1-s4-op3-bias
  clauses: *c24
  dtypes: [bfloat16]
  attrs: {strides: [4], groups: 2, output_padding: [3]}
  inputs:
    x: {shape: [1,576,28], formula: *f33}
    w: {shape: [576,16,1], formula: *f34}
    bias: {shape: [32], formula: *f13}
  out: *o1
  expect: {shape: [1,32,112], digest: "539c687e3e93dcb5f4af59bd679e9c71aaa63a955e69ddb481955220c28b8182"}
- id: conv_transpose/layers/n3-c4to96-in31-k7-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,4,31], formula: *f21, view: channels-last}
    w: {shape: [4,96,7], formula: *f37, view: channels-last}
    bias: {shape: [96], formula: *f40}
  out: *o3
  expect: {shape: [3,96,37], digest: b2b9536b50acafcb950e5c0d0d7195901ab3d61556269b66a136106fa964cc9b}
- id: conv_transpose/layers/n3-g16-c16to64-in2x14-k3x3-s2x1-p2x0to3x0-op1x0-bias-x-stepped
  clauses: *c20
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,0,3,0], groups: 16, output_padding: [1,0]}
  inputs:
    x: {shape: [3,16,2,14], formula: *f39, view: stepped}
    w: {shape: [16,4,3,3], formula: *f41}
    bias: {shape: [64], formula: *f40}
  expect: {shape: [3,64,1,16], digest: "4d451b5518fbfcaa0386733366dff6520722aa610a26e7dc035130f5248cccdd"}
- id: conv_transpose/layers/c3to64-in3x6x8-k1x4x1-s2x2x2-d2x1x2-p2x3x6-op1x0x1-w-channels-last-y-stepped-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,3,6,2,3,6], dilations: [2,1,2], output_padding: [1,0,1]}
  inputs:
    x: {shape: [1,3,3,6,8], formula: *f46}
    w: {shape: [3,64,1,4,1], formula: *f24, view: channels-last}
  out: *o10
  expect: {shape: [1,64,2,8,4], digest: c8e45e1df7568726a3a781d75defb9f9a65481c29ab7c848c40d560d59365e45}
- id: conv_transpose/layers/c1to64-in64-k7-s4-p3-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [3,3]}
  inputs:
    x: {shape: [1,1,64], formula: *f6}
    w: {shape: [1,64,7], formula: *f14, view: stepped}
  out: *o1
  expect: {shape: [1,64,253], digest: "1e9d5edaa72bb08266e2a6239530d8b730326afce892d6da83d5c71d4cf71721"}
- id: conv_transpose/layers/n9-c96to47-in4x4-k1x1-bias-w-channels-last-y-stepped
  clauses: *c9
  dtypes: [bfloat16]
  inputs:
    x: {shape: [9,96,4,4], formula: *f26}
    w: {shape: [96,47,1,1], formula: *f20, view: channels-last}
    bias: {shape: [47], formula: *f5}
  out: *o10
  expect: {shape: [9,47,4,4], digest: c6a0b9ba975fcfd3f1f516c058aca468b04ce6910d1ed4eb1e9c64b3de928b80}
- id: conv_transpose/layers/c1to8-in32x32-k4x4-s2x1-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a88
  inputs:
    x: {shape: [1,1,32,32], formula: *f4}
    w: {shape: [1,8,4,4], formula: *f39}
  out: *o7
  expect: {shape: [1,8,66,35], digest: b770ec60897f3bb3f6eb7152060b02174617061f4ad8b3183e915f535da7caf8}
- id: conv_transpose/layers/c3to21-in3x21-k5x5-s2x2-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1,3,3,21], formula: *f30, view: channels-last}
    w: {shape: [3,21,5,5], formula: *f29, view: channels-last}
  out: *o4
  expect: {shape: [1,21,9,45], digest: e9b918529b1c52a5d6666cdd7861ce8f460e2bf2e10e2126d2faf95ab3f9b6ae}
- id: conv_transpose/layers/g33-c33to33-in8x71-k1x1-s1x2-x-stepped
  clauses: *c11
  dtypes: [bfloat16]
  attrs: *a81
  inputs:
    x: {shape: [1,33,8,71], formula: *f62, view: stepped}
    w: {shape: [33,1,1,1], formula: *f64}
  out: *o1
  expect: {shape: [1,33,8,141], digest: a2661a5edb487188ca2849eced09980ce12980433cd8290b366944cb79979db2}
- id: conv_transpose/layers/n8-c64to16-in1x1x133-k1x1x1-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8,64,1,1,133], formula: *f38, view: channels-last}
    w: {shape: [64,16,1,1,1], formula: *f30}
    bias: {shape: [16], formula: *f15}
  out: *o2
  expect: {shape: [8,16,1,1,133], digest: "6ea34692403e1519d2e1b0ea03cbd261fca96e71b84a9c4cea9f3884f601fae6"}
- id: conv_transpose/layers/c13to64-in4x4-k3x4-s4x4-d4x4-p4x6-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [4,6,4,6], dilations: [4,4]}
  inputs:
    x: {shape: [1,13,4,4], formula: *f30, view: channels-last}
    w: {shape: [13,64,3,4], formula: *f46, view: channels-last}
    bias: {shape: [64], formula: *f24}
  out: *o2
  expect: {shape: [1,64,13,13], digest: bd7a6cae28b6c48014f184d8bd16c5d4d2ab9f1466ba72da3cb2e67390462e23}
- id: conv_transpose/layers/g2-c2to2-in17x32-k3x3-s4x4-p1x0to0x1-op2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [1,0,0,1], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [1,2,17,32], formula: *f30, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f57, view: channels-last}
  out: *o2
  expect: {shape: [1,2,68,128], digest: e05832b101b20884bf0c8b2e650c8155c17bf39091cd330522874e8c5b8440a6}
- id: conv_transpose/layers/g33-c33to33-in2x32-k4x4-d2x4-bias-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {dilations: [2,4], groups: 33}
  inputs:
    x: {shape: [1,33,2,32], formula: *f56}
    w: {shape: [33,1,4,4], formula: *f37}
    bias: {shape: [33], formula: *f38}
  out: *o2
  expect: {shape: [1,33,8,44], digest: e01a24eddd7191d3511445a1daec928e5ed2c8f0e6b6d472b769d1d59db20165}
- id: conv_transpose/layers/c3to1-in1x35x4-k5x5x5-s4x4x4-op0x1x0-bias-y-transposed-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,4,4], output_padding: [0,1,0]}
  inputs:
    x: {shape: [1,3,1,35,4], formula: *f46}
    w: {shape: [3,1,5,5,5], formula: *f24}
    bias: {shape: [1], formula: *f25}
  out: *o7
  expect: {shape: [1,1,5,142,17], digest: "4e7eb333102f00aeab6205c0ed6cdec974668f3887da7e12d22d4302010630f3"}
- id: conv_transpose/layers/g8-c1152to8-in3x1-k1x5-s3x2-d1x2-p2x3-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [2,3,2,3], dilations: [1,2], groups: 8}
  inputs:
    x: {shape: [1,1152,3,1], formula: *f61, view: channels-last}
    w: {shape: [1152,1,1,5], formula: *f59, view: channels-last}
  out: *o11
  expect: {shape: [1,8,3,3], digest: "183c04f2c10c697ca1e791aed2adf6c4d051352a5403e2274f783f10a3d48a56"}
- id: conv_transpose/layers/g3-c204to3-in1x64-k8x3-d2x2-p1x0to0x0-bias
  clauses: *c4
  dtypes: [float64]
  attrs: {pads: [1,0,0,0], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,204,1,64], formula: *f61}
    w: {shape: [204,1,8,3], formula: *f59}
    bias: {shape: [3], data: -26 6 14}
  expect: {shape: [1,3,14,68], digest: "127e91e913e98cf291098d54fa9b429e368388a85a5a7cfc94c282f8556f41bf"}
- id: conv_transpose/layers/n8-c96to64-in4-k3-d4-p4-bias-w-channels-last-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [4,4], dilations: [4]}
  inputs:
    x: {shape: [8,96,4], formula: *f24, view: padded-rows}
    w: {shape: [96,64,3], formula: *f54, view: channels-last}
    bias: {shape: [64], formula: *f48}
  out: *o1
  expect: {shape: [8,64,4], digest: fe1cebc23df2cd3e0df18385262e89c59d4bfe69ca3a6c2cfceddc90e6a6a5af}
- id: conv_transpose/layers/g2-c42to128-in1x64-k1x1-s3x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,2], groups: 2}
  inputs:
    x: {shape: [1,42,1,64], formula: *f46, view: channels-last}
    w: {shape: [42,64,1,1], formula: *f24, view: channels-last}
    bias: {shape: [128], formula: *f25}
  out: *o2
  expect: {shape: [1,128,1,127], digest: "90a0c1bd02c7baad91058ccb49e00f54549f413c82561736b506c193403942ed"}
- id: conv_transpose/layers/n3-g2-c2to2-in17x79-k3x3-s4x1-p1x1to0x0-op1x0-y-offset-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,1,0,0], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [3,2,17,79], formula: *f55}
    w: {shape: [2,1,3,3], formula: *f30}
  out: *o13
  expect: {shape: [3,2,67,80], digest: "705539678f6bc386ee8cfd01a463292eb951db5f25a4aa23259db6ea2cadfde8"}
- id: conv_transpose/layers/g2-c2to2-in65x64-k3x3-p2x4to0x1-bias-w-channel-slice-x-channels-last-y-stepped
  clauses: *c19
  dtypes: [float16]
  attrs: {pads: [2,4,0,1], groups: 2}
  inputs:
    x: {shape: [1,2,65,64], formula: *f11, view: channels-last}
    w: {shape: [2,1,3,3], data: -5 1 -4 2 -1 -3 -1 2 -5 -4 1 -5 4 3 -4 2 3 -5, view: channel-slice}
    bias: {shape: [2], data: 18 -16}
  out: *o10
  expect: {shape: [1,2,65,61], digest: d66e707c628b87eac0aeb70e8c15e5f1d8934cfaed774b40dc06af78e5cc54cb}
- id: conv_transpose/layers/c4to46-in1x8x1-k3x3x3-s3x3x3-p1x1x1-op0x2x1-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], output_padding: [0,2,1]}
  inputs:
    x:
      shape: [1,4,1,8,1]
      data: |
        -2 1 2 2 2 -2 -1 2 2 -1 -2 -1 -2 1 1 -1 1 -1 2 -2 2 1 -2 -2 1 -1 1 2 -2 2 -2 -2
      view: channels-last
    w: {shape: [4,46,3,3,3], formula: *f32}
    bias: {shape: [46], formula: *f22}
  expect: {shape: [1,46,1,24,2], digest: "494e0d0f8575719d6ce4569b581f06b0ad433868c180cfabff255e20a3b3840b"}
- id: conv_transpose/layers/n8-c4to29-in43x3-k1x1-s3x3-p4x6to0x0-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [4,6,0,0]}
  inputs:
    x: {shape: [8,4,43,3], formula: *f55, view: channels-last}
    w: {shape: [4,29,1,1], formula: *f30, view: stepped}
  out: *o2
  expect: {shape: [8,29,123,1], digest: "79f0c02482316da51b460a9a8c286481b4835327dfdde71ee240b2caff2c6e56"}
- id: conv_transpose/layers/n16-g10-c10to10-in44-k6-s2-op1-bias-wide
  clauses: *c27
  dtypes: [float32]
  attrs: {strides: [2], groups: 10, output_padding: [1]}
  inputs:
    x: {shape: [16,10,44], formula: *f24}
    w: {shape: [10,1,6], formula: *f47}
    bias: {shape: [10], formula: *f48}
  expect: {shape: [16,10,93], digest: e1d508381e7b64836541aa765bff07b92723658161a955764e4b10e4884eab6e}
- id: conv_transpose/layers/n3-c28to39-in40x13-k1x1-s2x1-p4x0to8x2-op1x0-bias-wide
  clauses: [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [4,0,8,2], output_padding: [1,0]}
  inputs:
    x: {shape: [3,28,40,13], formula: *f30}
    w: {shape: [28,39,1,1], formula: *f46}
    bias: {shape: [39], formula: *f24}
  expect: {shape: [3,39,68,11], digest: "88baef6e4bbb3d3663ae8c6c588273c0aefb049ebbe54f9bdfec70156d54d7e0"}
- id: conv_transpose/layers/g16-c16to32-in2x8x39-k1x1x1-s1x1x2-op0x0x1-w-channel-slice-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [1,1,2], groups: 16, output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,16,2,8,39], formula: *f46}
    w: {shape: [16,2,1,1,1], formula: *f24, view: channel-slice}
  expect: {shape: [1,32,2,8,78], digest: "57a90e8bf4c2be5daf63be9e9fe348cca1c2bae151a722d6730ae18f5ebc0fb9"}
- id: conv_transpose/layers/c13to65-in1x28-k5x5-s2x2-p2x2-y-offset-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [1,13,1,28], formula: *f30}
    w: {shape: [13,65,5,5], formula: *f46}
  out: *o9
  expect: {shape: [1,65,1,55], digest: "17574ef8e56882d8f62c91c2d5f3c915ef7ce4d8ade64dfea85c9c86e8b8784c"}
- id: conv_transpose/layers/c31to143-in48-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [1,31,48], formula: *f20, view: channels-last}
    w: {shape: [31,143,1], formula: *f21, view: channels-last}
  out: *o2
  expect: {shape: [1,143,48], digest: "0cd8fe5c389e6df4c099c8118827cfcc3682dc333b76730f1cb42619321ec0cd"}
- id: conv_transpose/layers/n8-g48-c48to48-in1x15-k4x3-s2x2-p1x1to2x1-bias-w-offset-x-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a65
  inputs:
    x: {shape: [8,48,1,15], formula: *f20, view: channel-slice}
    w: {shape: [48,1,4,3], formula: *f60, view: offset}
    bias: {shape: [48], formula: *f37}
  expect: {shape: [8,48,1,29], digest: a2eb7084d47a9b28e433fc4f80e9367e4507bfa6800f9bf7ad6ac61aceefb405}
- id: conv_transpose/layers/c21to29-in64x4-k1x3-d2x2-op1x1-w-channels-last
  clauses: *c10
  dtypes: [float32]
  attrs: {dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,21,64,4], formula: *f37}
    w: {shape: [21,29,1,3], formula: *f38, view: channels-last}
  expect: {shape: [1,29,65,9], digest: be27a9cbd237ba803aa0e1e00ffdbf1d120d7a780f1c7f47986aa45c923a1729}
- id: conv_transpose/layers/c1to140-in1x4-k5x5-s2x2-p1x1to2x2-bias-x-transposed-y-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: *a39
  inputs:
    x: {shape: [1,1,1,4], data: 3 -2 1 1, view: transposed}
    w: {shape: [1,140,5,5], formula: *f24}
    bias: {shape: [140], formula: *f17}
  out: *o8
  expect: {shape: [1,140,2,8], digest: e357a63d9661afc2cfc8723ace3288c797bbd069b68ce0fe204806651452c21c}
- id: conv_transpose/layers/n16-c32to45-in1x1-k3x3-p1x1-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [16,32,1,1], formula: *f8, view: channels-last}
    w: {shape: [32,45,3,3], formula: *f32}
    bias: {shape: [45], formula: *f22}
  out: *o3
  expect: {shape: [16,45,1,1], digest: e0a75f4010394ea176d6746c4ed261a124f375c94ffce740e33913db39b90a35}
- id: conv_transpose/layers/n3-c32to13-in4x38-k4x1-s1x3-p6x0to0x0-bias-w-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [1,3], pads: [6,0,0,0]}
  inputs:
    x: {shape: [3,32,4,38], formula: *f55}
    w: {shape: [32,13,4,1], formula: *f30, view: channels-last}
    bias: {shape: [13], formula: *f29}
  out: *o10
  expect: {shape: [3,13,1,112], digest: bdcf34f71f5ddebeb89f1aec7f5a747601b196b234596f04e0680cb11046a9df}
- id: conv_transpose/layers/n3-g3-c9to3-in6x32-k3x8-w-channel-slice-x-stepped
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {groups: 3}
  inputs:
    x: {shape: [3,9,6,32], formula: *f26, view: stepped}
    w: {shape: [9,1,3,8], formula: *f20, view: channel-slice}
  out: *o1
  expect: {shape: [3,3,8,39], digest: de82cd4a62ced94fdb64ae47a5d325af9e9e27455a14cefe81b974872769d977}
- id: conv_transpose/layers/n3-c64to4-in1x44-k1x1-s4x4-op1x3-x-padded-rows-y-offset
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [4,4], output_padding: [1,3]}
  inputs:
    x: {shape: [3,64,1,44], formula: *f20, view: padded-rows}
    w: {shape: [64,4,1,1], formula: *f21}
  out: *o9
  expect: {shape: [3,4,2,176], digest: "5c0c88ed56c35bb666d83baf448cf8265db837edda9555035b83e9223726ee74"}
- id: conv_transpose/layers/c16to1-in8x67-k7x7-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,16,8,67], formula: *f18, view: channels-last}
    w: {shape: [16,1,7,7], formula: *f19, view: channels-last}
  out: *o2
  expect: {shape: [1,1,8,67], digest: "958fed0b5a9734ae944d2f6d86289c4af414938a61b9c96f56f76095e0d0757d"}
- id: conv_transpose/layers/c8to133-in140-k3-d6-op5-x-channels-last-y-padded-rows
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {dilations: [6], output_padding: [5]}
  inputs:
    x: {shape: [1,8,140], formula: *f37, view: channels-last}
    w: {shape: [8,133,3], formula: *f38}
  out: *o5
  expect: {shape: [1,133,157], digest: "83e01e06c28b37265e2d000903753108549b492d6a28545b4b5817bc0de3f3bb"}
- id: conv_transpose/layers/n3-g144-c144to144-in1x16-k3x3-s2x2-p1x1-op0x1-wide
  clauses: *c30
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 144, output_padding: [0,1]}
  inputs:
    x: {shape: [3,144,1,16], formula: *f37}
    w: {shape: [144,1,3,3], formula: *f52}
  expect: {shape: [3,144,1,32], digest: "23d962242a972397c4e3165f5513b2e9fa66a7a0d78ddcf64e2f2a2453b4a880"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x2-k1x1-s3x3-x-channel-slice-y-stepped-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [3,3], groups: 48}
  inputs:
    x: {shape: [16,48,1,2], formula: *f20, view: channel-slice}
    w: {shape: [48,1,1,1], formula: *f60}
  out: *o10
  expect: {shape: [16,48,1,4], digest: "861999f0c68bf0261fef8dd6290db083240ab718f029f868dcf25be4a6a8f395"}
- id: conv_transpose/layers/n16-g2-c8to64-in13-k5-bias-x-channel-slice-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a38
  inputs:
    x: {shape: [16,8,13], formula: *f37, view: channel-slice}
    w: {shape: [8,32,5], formula: *f55}
    bias: {shape: [64], formula: *f30}
  out: *o10
  expect: {shape: [16,64,17], digest: "8c0f25fbf8373a386401a9faa62bfb62eebd9c146a0516a3be59c338a86e6bc9"}
- id: conv_transpose/layers/c4to64-in1x143-k3x3-s2x2-p1x0to1x1-op0x1-w-padded-rows-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,0,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [1,4,1,143], formula: *f20}
    w: {shape: [4,64,3,3], formula: *f56, view: padded-rows}
  out: *o2
  expect: {shape: [1,64,1,287], digest: "86c28c1b1ed570acc0901a36b9756374bb0e6a0fc756fc35c2fa43f2dd38b6e1"}
- id: conv_transpose/layers/g4-c560to124-in2x2-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {groups: 4}
  inputs:
    x: {shape: [1,560,2,2], formula: *f24, view: channels-last}
    w: {shape: [560,31,1,1], formula: *f47, view: channels-last}
    bias: {shape: [124], formula: *f48}
  out: *o2
  expect: {shape: [1,124,2,2], digest: ab00eeea7516fe0bd44418a5e8380a28a21e2e005d99bfe7e3aa929ce155eb89}
- id: conv_transpose/layers/n16-c261to3-in1x1-k3x4-p1x1to1x2-bias-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [1,1,1,2]}
  inputs:
    x: {shape: [16,261,1,1], formula: *f59}
    w: {shape: [261,3,3,4], formula: *f35}
    bias: {shape: [3], data: 26 -24 -18}
  out: *o2
  expect: {shape: [16,3,1,1], digest: c202bb9c10dc6bfc4341d4ab832a00664e69cb857379ad34e72279bc41314843}
- id: conv_transpose/layers/c3to64-in3x16-k1x9-s4x4-op0x1-w-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a87
  inputs:
    x: {shape: [1,3,3,16], formula: *f30}
    w: {shape: [3,64,1,9], formula: *f46, view: channels-last}
  expect: {shape: [1,64,9,70], digest: db3c40100b1249cf075354456e2dfebdb5d29dbc3984116827038a037200c75a}
- id: conv_transpose/layers/c16to32-in16x16-k3x3-p1x1-w-channels-last-x-channel-slice-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,16,16,16], formula: *f33, view: channel-slice}
    w: {shape: [16,32,3,3], formula: *f34, view: channels-last}
  out: *o7
  expect: {shape: [1,32,16,16], digest: a003bed0d697e9e857b5f65927f8a2bee939e4b1d56cc162fc8fe42de80dd16d}
- id: conv_transpose/layers/n3-g2-c2to2-in32x32-k5x5-s2x2-p2x1to0x2-op0x1-bias-x-channel-slice-y-channels-last-wide
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,1,0,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [3,2,32,32], formula: *f20, view: channel-slice}
    w: {shape: [2,1,5,5], formula: *f56}
    bias: {shape: [2], formula: *f37}
  out: *o2
  expect: {shape: [3,2,65,65], digest: "56150e6288035c4a40b010c3a6d02feee227c472ce662840b18a8edf4616217c"}
- id: conv_transpose/layers/c64to1-in17x31-k4x4-s4x4-op3x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [4,4], output_padding: [3,2]}
  inputs:
    x: {shape: [1,64,17,31], formula: *f35, view: channels-last}
    w: {shape: [64,1,4,4], formula: *f27, view: channels-last}
    bias: {shape: [1], data: "8"}
  out: *o2
  expect: {shape: [1,1,71,126], digest: "3115de82c59a1e6117065b2ba6fe0685580da10d189812f043ac4d84adc5dccf"}
- id: conv_transpose/layers/c48to1-in7x77-k1x1-s1x5-op0x3-w-padded-rows-x-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [1,5], output_padding: [0,3]}
  inputs:
    x: {shape: [1,48,7,77], formula: *f37, view: channels-last}
    w: {shape: [48,1,1,1], formula: *f38, view: padded-rows}
  expect: {shape: [1,1,7,384], digest: "5929a802130946630e1a60a797ea5982b3c416b008dae98ece57930acb82941c"}
- id: conv_transpose/layers/g2-c90to30-in13x13-k2x2-d3x3-p2x2to1x1-op2x2-x-padded-rows
  clauses: *c23
  dtypes: [float16]
  attrs: {pads: [2,2,1,1], dilations: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [1,90,13,13], formula: *f32, view: padded-rows}
    w: {shape: [90,15,2,2], formula: *f1}
  expect: {shape: [1,30,15,15], digest: "9c7e95acb86cf80c027b0832fe10b50a4a337f870cab522370ca767ec6718aa2"}
- id: conv_transpose/layers/g2-c8to6-in21x29-k3x3-s3x1-d3x3-p1x4to2x2-op2x2
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [1,4,2,2], dilations: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [1,8,21,29], formula: *f24}
    w: {shape: [8,3,3,3], formula: *f25}
  out: *o1
  expect: {shape: [1,6,66,31], digest: f04be75c81cce4f67faede82d53c8addc50c36a8cd395df0aaff2212c37220e1}
- id: conv_transpose/layers/n3-c3to21-in1x31-k5x5-p2x2to1x1-bias-w-channels-last-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [2,2,1,1]}
  inputs:
    x: {shape: [3,3,1,31], formula: *f52, view: offset}
    w: {shape: [3,21,5,5], formula: *f30, view: channels-last}
    bias: {shape: [21], formula: *f29}
  out: *o1
  expect: {shape: [3,21,2,32], digest: "11ed5021021de0f692f4e5b1341fe9693f26c22011090f8ced78396ce3f8808e"}
- id: conv_transpose/layers/g8-c64to8-in43x3-k3x3-s3x3-bias-w-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a51
  inputs:
    x: {shape: [1,64,43,3], formula: *f57}
    w: {shape: [64,1,3,3], formula: *f24, view: channels-last}
    bias: {shape: [8], formula: *f25}
  out: *o10
  expect: {shape: [1,8,129,9], digest: "1e13688f8aaf7a6ef32251220a6e8954232c99d67728626bbab78768e136d2af"}
- id: conv_transpose/layers/g2-c8to8-in4x136-k3x3-s2x1-p1x0to0x1-w-stepped
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,0,0,1], groups: 2}
  inputs:
    x: {shape: [1,8,4,136], formula: *f21}
    w: {shape: [8,4,3,3], formula: *f37, view: stepped}
  expect: {shape: [1,8,8,137], digest: ba645618abbd9861dd03888fb57ab149efd8b53c15709cd9e1d8fcd4f45fa5c8}
- id: conv_transpose/layers/n3-g2-c128to2-in1x8x8-k3x3x3-s2x2x2-d3x3x3-p3x3x3-bias-x-padded-rows
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [3,3,3,3,3,3], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [3,128,1,8,8], formula: *f27, view: padded-rows}
    w: {shape: [128,1,3,3,3], formula: *f28}
    bias: {shape: [2], data: -10 14}
  out: *o1
  expect: {shape: [3,2,1,15,15], digest: "5159b82e19e1e8a94e29e9a5c083d8238e56353160aba8c1a398b66942d99063"}
- id: conv_transpose/layers/n8-c1to320-in1x1-k3x3-p1x1-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [8,1,1,1], data: 5 1 -1 -3 -1 3 4 1}
    w: {shape: [1,320,3,3], formula: *f16}
  out: *o7
  expect: {shape: [8,320,1,1], digest: "4696cb888eacf050789ad96d22b8c43721eb802e13ed7eab2ae65ecbafb1dc38"}
- id: conv_transpose/layers/n16-c140to80-in1x1-k1x1-bias-y-channels-last
  clauses: *c9
  dtypes: [float16]
  inputs:
    x: {shape: [16,140,1,1], formula: *f9}
    w: {shape: [140,80,1,1], formula: *f10}
    bias: {shape: [80], formula: *f31}
  out: *o3
  expect: {shape: [16,80,1,1], digest: d488d173e56b2ac9bae2af570be82ccf3a7f80ebcd69e647a8aa80e5dac1d451}
- id: conv_transpose/layers/n16-c3to1-in1x68-k4x4-s4x4-bias-w-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a25
  inputs:
    x: {shape: [16,3,1,68], formula: *f37}
    w: {shape: [3,1,4,4], formula: *f38, view: channels-last}
    bias: {shape: [1], data: "-24"}
  expect: {shape: [16,1,4,272], digest: "161ccc057236f54b0e3b28a33cf458653f3dfc4fe0e389bb925ed1c21795af70"}
- id: conv_transpose/layers/c1to64-in35x1-k2x2-s2x2-op0x1
  clauses: *c29
  dtypes: [float64]
  attrs: *a26
  inputs:
    x: {shape: [1,1,35,1], formula: *f14}
    w: {shape: [1,64,2,2], formula: *f16}
  expect: {shape: [1,64,70,3], digest: "1f6a70e1839351d65eb1fd9ef9aa94721c09a31964a23390708622510ef7b811"}
- id: conv_transpose/layers/c261to95-in4x4-k1x1-s3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a20
  inputs:
    x: {shape: [1,261,4,4], formula: *f10, view: channels-last}
    w: {shape: [261,95,1,1], formula: *f33, view: channels-last}
    bias: {shape: [95], formula: *f17}
  out: *o2
  expect: {shape: [1,95,10,10], digest: ff180ddea454660ea55135b469754a79a7146316b722263f27af9a9273afa1f0}
- id: conv_transpose/layers/g16-c16to16-in129x4-k3x3-p1x1-w-channels-last-y-padded-rows
  clauses: *c11
  dtypes: [float16]
  attrs: *a77
  inputs:
    x: {shape: [1,16,129,4], formula: *f3}
    w: {shape: [16,1,3,3], formula: *f4, view: channels-last}
  out: *o5
  expect: {shape: [1,16,129,4], digest: "46cef6d0d2c22cc8de24cc90cc13d2294c01add6ed1d543af6b143cbaf7b158c"}
- id: conv_transpose/layers/c45to77-in1x45-k8x1-d2x4-p7x0-op1x1-w-channels-last-x-stepped-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {pads: [7,0,7,0], dilations: [2,4], output_padding: [1,1]}
  inputs:
    x: {shape: [1,45,1,45], formula: *f30, view: stepped}
    w: {shape: [45,77,8,1], formula: *f57, view: channels-last}
  expect: {shape: [1,77,2,46], digest: "8e8be93cf1e45b7798cc463c486d7900798028f4114b9e39121d6526a105fe0a"}
- id: conv_transpose/layers/n8-c4to37-in1x1-k7x7-p0x0to3x3-w-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,0,3,3]}
  inputs:
    x:
      shape: [8,4,1,1]
      data: |
        2 2 -1 2 2 -2 2 -2 1 -2 -2 1 2 -1 -1 1 2 -2 2 2 -1 1 -1 -1 2 -2 -1 2 -1 -2 2 1
    w: {shape: [4,37,7,7], formula: *f7, view: offset}
  out: *o1
  expect: {shape: [8,37,4,4], digest: becddf7d2e35259515206642231f836b3a0d9d9d15b150d910d83fe3f02bab1d}
- id: conv_transpose/layers/n16-c1to32-in1x32-k1x1-w-channels-last-x-channels-last-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,1,1,32], formula: *f50, view: channels-last}
    w:
      shape: [1,32,1,1]
      data: |
        6 -5 -5 -4 -4 6 -7 9 5 6 9 -2 -7 9 -5 -8 -3 3 -6 -3 -7 2 -9 -7 4 7 -5 -4 -5 -4 -5 -5
      view: channels-last
  out: *o9
  expect: {shape: [16,32,1,32], digest: "0f3f284385422fe963f94bcf4c1142d8fa61518b23e6e7e07d1b1d20f169b924"}
- id: conv_transpose/layers/n3-c8to8-in22x30-k3x1-d4x4-op3x3-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: *a61
  inputs:
    x: {shape: [3,8,22,30], formula: *f20, view: channels-last}
    w: {shape: [8,8,3,1], formula: *f21}
  out: *o2
  expect: {shape: [3,8,33,33], digest: "90253b0824ab85aa603a0ee5e0ccf5cd3346f46891f7ff5fe87e8ee25b42e937"}
- id: conv_transpose/layers/c3to287-in1x1-k3x3-s2x2-op1x1-bias-w-channel-slice-y-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,3,1,1], formula: *f37}
    w: {shape: [3,287,3,3], formula: *f55, view: channel-slice}
    bias: {shape: [287], formula: *f30}
  out: *o2
  expect: {shape: [1,287,4,4], digest: "6fe3a9ed8ea472dd16bd04cac749254b95c7aad3e717b69a6c7a69894f56f11d"}
- id: conv_transpose/layers/c64to48-in4x39-k2x2-s2x2-d4x1-p1x0to2x0-op0x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,0,2,0], dilations: [4,1], output_padding: [0,1]}
  inputs:
    x: {shape: [1,64,4,39], formula: *f60}
    w: {shape: [64,48,2,2], formula: *f37, view: channels-last}
    bias: {shape: [48], formula: *f38}
  out: *o3
  expect: {shape: [1,48,8,79], digest: d42a1ff1de0c7e8600ebf6cbace0e974d9757c488ca3648a1f91fbbafe2be5be}
- id: conv_transpose/layers/g48-c48to192-in32-k3-s2-d2-p2-bias-y-channels-last
  clauses: *c19
  dtypes: [float16]
  attrs: {strides: [2], pads: [2,2], dilations: [2], groups: 48}
  inputs:
    x: {shape: [1,48,32], formula: *f4}
    w: {shape: [48,4,3], formula: *f39}
    bias: {shape: [192], formula: *f22}
  out: *o2
  expect: {shape: [1,192,63], digest: d048c414d61103f7129635fad8ed448c7fe8cbc866b7e9d18b0fd0f709aac5f0}
- id: conv_transpose/layers/n3-c160to29-in1x5x5-k1x1x1-s3x3x3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [3,160,1,5,5], formula: *f1}
    w: {shape: [160,29,1,1,1], formula: *f2}
  expect: {shape: [3,29,1,13,13], digest: "86e850e6c39b767c2f7d9f09de3573f2fd00e8ea7f23d1c4483d78c71115995f"}
- id: conv_transpose/layers/n16-c4to64-in1x1-k4x4-p0x0to1x1-bias-x-offset-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [0,0,1,1]}
  inputs:
    x: {shape: [16,4,1,1], formula: *f57, view: offset}
    w: {shape: [4,64,4,4], formula: *f24}
    bias: {shape: [64], formula: *f25}
  out: *o2
  expect: {shape: [16,64,3,3], digest: "231afd2a29ac1cd3fd73df5850fb178fbab18df1a28e1cfd644916c8ea4ee3ac"}
- id: conv_transpose/layers/c64to3-in8x8-k5x5-s2x2-p2x2-op1x1-y-channel-slice
  clauses: *c10
  dtypes: [float64]
  attrs: *a78
  inputs:
    x: {shape: [1,64,8,8], formula: *f19}
    w: {shape: [64,3,5,5], formula: *f23}
  out: *o4
  expect: {shape: [1,3,16,16], digest: "819f4f0d04d99d65df2f7a23929ac6f63e5522dcdb3b93f2c5c31bc659f73b24"}
- id: conv_transpose/layers/c64to1-in11x13-k6x6-s6x6-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [6,6]}
  inputs:
    x: {shape: [1,64,11,13], formula: *f59}
    w: {shape: [64,1,6,6], formula: *f35}
    bias: *b2
  expect: {shape: [1,1,66,78], digest: "9f178d7893050415a2c3fd87cd10461c6c49b7b52032d303a130ce3e2e44d244"}
- id: conv_transpose/layers/n8-c69to1-in17x8-k4x3-s4x4-d1x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4,4], dilations: [1,2]}
  inputs:
    x: {shape: [8,69,17,8], formula: *f28}
    w: {shape: [69,1,4,3], formula: *f36}
  expect: {shape: [8,1,68,33], digest: afd6b7d6ef3acb1f7af072c120b2e599b3fe4ba9682295b71048ecead39533e5}
- id: conv_transpose/layers/n16-c1to1-in20x20-k3x3-d4x4-p4x4-op3x3-w-padded-rows-x-transposed
  clauses: *c10
  dtypes: [float16]
  attrs: {pads: [4,4,4,4], dilations: [4,4], output_padding: [3,3]}
  inputs:
    x: {shape: [16,1,20,20], formula: *f39, view: transposed}
    w: {shape: [1,1,3,3], data: -2 -5 1 4 -2 -4 -2 4 3, view: padded-rows}
  out: *o1
  expect: {shape: [16,1,23,23], digest: "5a9d73bc55ced3665a73261b8bc4d497724df0a0beb528f7e6ac820eff6be3a6"}
- id: conv_transpose/layers/n2-g2-c6to160-in1x4-k4x1-s4x1-bias-x-channel-slice-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,1], groups: 2}
  inputs:
    x: {shape: [2,6,1,4], formula: *f37, view: channel-slice}
    w: {shape: [6,80,4,1], formula: *f55}
    bias: {shape: [160], formula: *f30}
  out: *o12
  expect: {shape: [2,160,4,4], digest: "41156937927469d6944ec5f844b16fbbb414eb8bb104de32b2d74172b03cf694"}
- id: conv_transpose/layers/n2-g33-c33to33-in5x2x13-k1x1x1-x-channels-last-y-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [2,33,5,2,13], formula: *f49, view: channels-last}
    w: {shape: [33,1,1,1,1], formula: *f62}
  out: *o2
  expect: {shape: [2,33,5,2,13], digest: "1fa2dfa940d54bc67b13714853d35dc387c2f67158627da6138ebd8bda438c62"}
- id: conv_transpose/layers/n8-g10-c10to10-in2x4-k6x6-s4x4-d3x2-p6x3to6x4-w-channel-slice-x-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [6,3,6,4], dilations: [3,2], groups: 10}
  inputs:
    x: {shape: [8,10,2,4], formula: *f24, view: channels-last}
    w: {shape: [10,1,6,6], formula: *f25, view: channel-slice}
  expect: {shape: [8,10,8,16], digest: "52bf5026e38c63b296b3972fe88c5681eb74825e131422c550ca114c7ff33f79"}
- id: conv_transpose/layers/n3-c261to1-in1x32-k3x4-s3x3-p0x0to3x1-op1x0-bias-w-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [0,0,3,1], output_padding: [1,0]}
  inputs:
    x: {shape: [3,261,1,32], formula: *f35}
    w: {shape: [261,1,3,4], formula: *f27, view: offset}
    bias: {shape: [1], data: "-2"}
  out: *o1
  expect: {shape: [3,1,1,96], digest: c56b65fd2ed0b31f5354ab23628c8600ba517796c09fadaab207c63b75fd4c0e}
- id: conv_transpose/layers/c32to31-in8x1-k5x5-p2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [1,32,8,1], formula: *f27}
    w: {shape: [32,31,5,5], formula: *f28}
    bias: {shape: [31], formula: *f17}
  expect: {shape: [1,31,8,1], digest: "1de7835228e99e3ac43e38faf0054b9f08ce2e55478cfab70c99435c0bc94e16"}
- id: conv_transpose/layers/g3-c141to9-in3x8-k4x4-s3x3-p1x4to2x2-op1x2-x-channels-last-y-channels-last
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,4,2,2], groups: 3, output_padding: [1,2]}
  inputs:
    x: {shape: [1,141,3,8], formula: *f61, view: channels-last}
    w: {shape: [141,3,4,4], formula: *f59}
  out: *o2
  expect: {shape: [1,9,8,21], digest: d785c5e86d66bb56fc0271f4d18776a3b4b23c6889bc6e7bde81ae83ba951402}
- id: conv_transpose/layers/n2-c16to32-in1x14-k5x5-s2x2-p2x2to1x1-op1x1-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,2,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [2,16,1,14], formula: *f23}
    w: {shape: [16,32,5,5], formula: *f61}
  out: *o2
  expect: {shape: [2,32,3,29], digest: "23b53e144408253a629f25eb4387401ff72f34c2b9fa8cbf8b7b4422e47d6523"}
- id: conv_transpose/layers/n8-c31to3-in23x3-k3x3-s3x3-p2x2to0x5-op2x2-bias-w-channel-slice-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,2,0,5], output_padding: [2,2]}
  inputs:
    x: {shape: [8,31,23,3], formula: *f7}
    w: {shape: [31,3,3,3], formula: *f8, view: channel-slice}
    bias: {shape: [3], data: -28 26 30}
  out: *o10
  expect: {shape: [8,3,69,4], digest: a01dc802422a258ceec9643297007a33b875d5ca570ad8c52c053195fae4cede}
- id: conv_transpose/layers/n16-g2-c2to6-in65x4-k1x1-bias-x-channel-slice
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a38
  inputs:
    x: {shape: [16,2,65,4], formula: *f44, view: channel-slice}
    w: {shape: [2,3,1,1], data: 2 -5 5 -9 9 3}
    bias: {shape: [6], data: 10 12 -2 16 -18 -24}
  expect: {shape: [16,6,65,4], digest: "5a516c0f1b0f7f93c082fbf5bb903e6e2a5bc77a3dd7c6adbf91d543afb2b117"}
- id: conv_transpose/layers/n17-c3to3-in9x16-k3x3-s2x2-p1x1to1x0-op1x1-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,0], output_padding: [1,1]}
  inputs:
    x: {shape: [17,3,9,16], formula: *f37, view: channels-last}
    w: {shape: [3,3,3,3], formula: *f55}
  expect: {shape: [17,3,18,33], digest: "6978c9e0ce5f89c4ae5c3613e991c7b781cb612d51d08b7c8dad7db158981565"}
- id: conv_transpose/layers/n16-g16-c16to16-in1x4-k7x7-p2x0to3x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [2,0,3,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,4], formula: *f53, view: channels-last}
    w: {shape: [16,1,7,7], formula: *f20, view: channels-last}
    bias: {shape: [16], formula: *f21}
  out: *o3
  expect: {shape: [16,16,2,9], digest: f920e9ed0d076e51b64c63e660d980b73b14c4c272ef4e00009aca5234fc2e04}
- id: conv_transpose/layers/c71to4-in1x29x5-k1x1x1-s3x3x3-op1x1x0-bias-w-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [3,3,3], output_padding: [1,1,0]}
  inputs:
    x: {shape: [1,71,1,29,5], formula: *f37}
    w: {shape: [71,4,1,1,1], formula: *f52, view: channels-last}
    bias: {shape: [4], formula: *f30}
  out: *o2
  expect: {shape: [1,4,2,86,13], digest: "7d94f74413840bec95a2a68816184af56fdbebb85652be8b0f8676409b71f77f"}
- id: conv_transpose/layers/c20to71-in64-k3-s3-bias-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a27
  inputs:
    x: {shape: [1,20,64], formula: *f51}
    w: {shape: [20,71,3], formula: *f20}
    bias: {shape: [71], formula: *f21}
  out: *o6
  expect: {shape: [1,71,192], digest: c3c3a8d9ce78e96869e03734491d624e4f50bad734f1a3f5ff6ee3cdd28f278d}
- id: conv_transpose/layers/n3-c64to64-in1x4x4-k1x1x1-s2x2x2-bias-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a59
  inputs:
    x: {shape: [3,64,1,4,4], formula: *f20, view: channel-slice}
    w: {shape: [64,64,1,1,1], formula: *f60}
    bias: {shape: [64], formula: *f37}
  out: *o1
  expect: {shape: [3,64,1,7,7], digest: "0d64e9ba0c08731b33a454bdcf99b5dbc43b74988b23c764d8d7839370ead6c3"}
- id: conv_transpose/layers/c3to4-in32x32-k4x4-s2x2-p0x0to1x1-op1x1-bias-w-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a45
  inputs:
    x: {shape: [1,3,32,32], formula: *f21}
    w: {shape: [3,4,4,4], formula: *f37, view: stepped}
    bias: {shape: [4], data: -20 -16 -8 -10}
  expect: {shape: [1,4,66,66], digest: bee20d5a7ff9b0e0267ed72638c155bc72bd0fe8b81fe7868e699c2476ed8ee6}
- id: conv_transpose/layers/c80to12-in1x1x32-k1x5x1-s2x2x2-d2x2x2-p0x3x0to0x4x0-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [0,3,0,0,4,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,80,1,1,32], formula: *f27}
    w: {shape: [80,12,1,5,1], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [1,12,1,2,63], digest: dbb8801829420031cdae6bf5629818abf0780ca450c7b1cea68cb2fa96d0c8cf}
- id: conv_transpose/layers/n8-c79to80-in3-k2-d6-p1to0-w-stepped-y-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [1,0], dilations: [6]}
  inputs:
    x: {shape: [8,79,3], formula: *f24}
    w: {shape: [79,80,2], formula: *f47, view: stepped}
  out: *o2
  expect: {shape: [8,80,8], digest: bbdfa1119582dea71587eb5dc75eef2e9d6a01e6f07651ac606c02be2345b291}
- id: conv_transpose/layers/n16-g129-c129to129-in1x1-k5x5-s3x2-p2x2-op1x1-bias-y-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [3,2], pads: [2,2,2,2], groups: 129, output_padding: [1,1]}
  inputs:
    x: {shape: [16,129,1,1], formula: *f29}
    w: {shape: [129,1,5,5], formula: *f24}
    bias: {shape: [129], formula: *f17}
  out: *o2
  expect: {shape: [16,129,2,2], digest: a6f52f45e639c86e7b550e750967cbe30b72af514e04303dba5d4b76d78a2ad9}
- id: conv_transpose/layers/g2-c2to2-in48x48-k5x5-s2x2-p2x2-bias-wide
  clauses: *c25
  dtypes: [float64]
  attrs: *a72
  inputs:
    x: {shape: [1,2,48,48], formula: *f60}
    w: {shape: [2,1,5,5], formula: *f37}
    bias: {shape: [2], formula: *f38}
  expect: {shape: [1,2,95,95], digest: "54924f11ccc761d8970d95129244e781986309833c2b14cee33c765950fd0699"}
- id: conv_transpose/layers/n17-g48-c48to144-in1x1-k3x3-d3x3-p3x3-op2x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {pads: [3,3,3,3], dilations: [3,3], groups: 48, output_padding: [2,2]}
  inputs:
    x: {shape: [17,48,1,1], formula: *f20}
    w: {shape: [48,3,3,3], formula: *f60, view: channels-last}
    bias: {shape: [144], formula: *f37}
  out: *o2
  expect: {shape: [17,144,3,3], digest: e58e78c14ee225fa88cb239f03d8b199f279332d1bde2099a0b451eb8e1c08b6}
- id: conv_transpose/layers/n2-c31to20-in4x16-k3x3-s2x2-p1x1-op1x0-w-channels-last-x-transposed
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a74
  inputs:
    x: {shape: [2,31,4,16], formula: *f1, view: transposed}
    w: {shape: [31,20,3,3], formula: *f2, view: channels-last}
  expect: {shape: [2,20,8,31], digest: "189eeeea0ffc71e7479052d660b33b599a692f85ffa3878fe4e0beac03819ff1"}
- id: conv_transpose/layers/n16-c1to4-in6x29-k3x3-bias-w-padded-rows
  clauses: *c9
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,1,6,29], formula: *f4}
    w: {shape: [1,4,3,3], formula: *f39, view: padded-rows}
    bias: {shape: [4], data: -18 -10 12 -10}
  expect: {shape: [16,4,8,31], digest: d9f251e010f5423a6c28f044ba2e0debde75612a3f54de37ffb0ed84a946a327}
- id: conv_transpose/layers/n8-g2-c2to4-in1x47-k4x4-s4x4-y-channel-slice-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [8,2,1,47], formula: *f53}
    w: {shape: [2,2,4,4], formula: *f20}
  out: *o4
  expect: {shape: [8,4,4,188], digest: c9857af14db48073a46f9511966b9e5e6e82d604c5adf0e8a754251e773e3b9d}
- id: conv_transpose/layers/n3-c32to4-in64-k3-s3-p1-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3], pads: [1,1]}
  inputs:
    x: {shape: [3,32,64], formula: *f38, view: channels-last}
    w: {shape: [32,4,3], formula: *f30, view: channels-last}
  out: *o1
  expect: {shape: [3,4,190], digest: b02944ea386b48a4657bf0dc40de875b3c2ce69ceb0510d37b2e115c9036e10d}
- id: conv_transpose/layers/g2-c2to2-in1x13x13-k3x3x3-s2x2x2-d4x4x4-p4x4x4-op3x3x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [4,4,4,4,4,4], dilations: [4,4,4], groups: 2, output_padding: [3,3,3]}
  inputs:
    x: {shape: [1,2,1,13,13], formula: *f60, view: channels-last}
    w: {shape: [2,1,3,3,3], formula: *f37, view: channels-last}
    bias: {shape: [2], formula: *f38}
  out: *o3
  expect: {shape: [1,2,4,28,28], digest: eda841e55fd3345ef3b4a9083b564d35b347a73faa4167d6e81d661b88fbd5ad}
- id: conv_transpose/layers/n16-c3to64-in1x1-k7x7-s2x2-p2x2to3x3-op1x1-y-padded-rows
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,2,3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [16,3,1,1], formula: *f1}
    w: {shape: [3,64,7,7], formula: *f2}
  out: *o11
  expect: {shape: [16,64,3,3], digest: c328f4c763a6859516a3abdf7e2e17384660c6245afda55d7ab12002571c0af4}
- id: conv_transpose/layers/n8-c1to320-in1x1-k5x5-p2x2-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a46
  inputs:
    x: {shape: [8,1,1,1], data: 1 3 2 2 3 1 1 -1}
    w: {shape: [1,320,5,5], formula: *f24, view: channels-last}
  out: *o1
  expect: {shape: [8,320,1,1], digest: a4bfc3bcc4d9ce906164be3a0ebbd0fcacf0049feeb8af2c22195ed03caf3d6f}
- id: conv_transpose/layers/g131-c131to131-in5x32-k2x2-p2x2to3x0-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {pads: [2,2,3,0], groups: 131}
  inputs:
    x: {shape: [1,131,5,32], formula: *f60, view: transposed}
    w: {shape: [131,1,2,2], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [1,131,1,31], digest: b462a1955f5efb2119f93812c2b8a4d67c7c7c0bf4e593431c93b7e7c10cea4b}
- id: conv_transpose/layers/c64to77-in1x141-k2x1-s1x2-p0x0to1x0-w-channels-last-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,64,1,141], formula: *f24}
    w: {shape: [64,77,2,1], formula: *f47, view: channels-last}
  expect: {shape: [1,77,1,281], digest: cf232adad731a3695e2bb53264598c80cbe3a6a90fddad663ddb57909c54d710}
- id: conv_transpose/layers/g130-c130to130-in1x16-k1x9-s4x4-d2x2-bias-x-channels-last-y-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [4,4], dilations: [2,2], groups: 130}
  inputs:
    x: {shape: [1,130,1,16], formula: *f24, view: channels-last}
    w: {shape: [130,1,1,9], formula: *f54}
    bias: {shape: [130], formula: *f48}
  out: *o5
  expect: {shape: [1,130,1,77], digest: "7e967496738f67133705183c0418e9c78b28cb3fcfc810e8bbde45ceb627d958"}
- id: conv_transpose/layers/g8-c256to32-in4x4-k3x3-d2x2-op1x1-w-stepped-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {dilations: [2,2], groups: 8, output_padding: [1,1]}
  inputs:
    x: {shape: [1,256,4,4], formula: *f30}
    w: {shape: [256,4,3,3], formula: *f46, view: stepped}
  expect: {shape: [1,32,9,9], digest: db0cf8310ed8e117220245e5300227cad929ff291642b03cb2da5b06e46d4122}
- id: conv_transpose/layers/g2-c2to2-in13x268-k3x3-s5x1-p0x8to1x1-op3x0-bias-w-stepped
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [5,1], pads: [0,8,1,1], groups: 2, output_padding: [3,0]}
  inputs:
    x: {shape: [1,2,13,268], formula: *f4}
    w: {shape: [2,1,3,3], data: -3 -4 -3 -5 -1 5 -2 5 -3 3 -5 5 2 1 -1 -3 1 -1, view: stepped}
    bias: {shape: [2], data: -30 -16}
  expect: {shape: [1,2,65,261], digest: "947a47c817a67e6b6e8ac730b8d1ef59f02000a8d9e1cf7ba5db4b35277b9a0b"}
- id: conv_transpose/layers/n17-c8to3-in3x15x4-k1x1x1-bias-w-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [17,8,3,15,4], formula: *f46}
    w: {shape: [8,3,1,1,1], formula: *f24, view: padded-rows}
    bias: {shape: [3], formula: *f25}
  out: *o2
  expect: {shape: [17,3,3,15,4], digest: "227a81282a503fce11c20fa416c6417a98d4066e3399f022d2871626bf715b87"}
- id: conv_transpose/layers/n16-g2-c2to8-in12x44-k1x1-p3x3to0x2-wide
  clauses: *c31
  dtypes: [float64]
  attrs: {pads: [3,3,0,2], groups: 2}
  inputs:
    x: {shape: [16,2,12,44], formula: *f52}
    w: {shape: [2,4,1,1], formula: *f30}
  expect: {shape: [16,8,9,39], digest: "63ce59cde2792b39b88a433ad6b151dccc2a2596b14dd6439484cbe8dded9501"}
- id: conv_transpose/layers/c320to1-in1x79-k1x9-s2x2-d3x3-p0x12-bias-w-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,12,0,12], dilations: [3,3]}
  inputs:
    x: {shape: [1,320,1,79], formula: *f23}
    w: {shape: [320,1,1,9], formula: *f61, view: channels-last}
    bias: {shape: [1], data: "-20"}
  expect: {shape: [1,1,1,157], digest: "3e347c3fddca93942766ac91d8bf0bb3ab21d4334e9eef3ed0afb353b255ef5e"}
- id: conv_transpose/layers/g2-c40to64-in1x1x28-k2x2x2-d2x2x2-p1x1x1-op1x1x1-bias-w-channels-last-y-offset
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 2, output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,40,1,1,28], formula: *f9}
    w: {shape: [40,32,2,2,2], formula: *f10, view: channels-last}
    bias: {shape: [64], formula: *f31}
  out: *o9
  expect: {shape: [1,64,2,2,29], digest: "9cca2fde800a551401351d6b90f7bce14930f4f8d498429685a8080010854b93"}
- id: conv_transpose/layers/n8-g8-c8to8-in1x48-k5x5-s2x2-p2x2-bias-w-transposed-y-channel-slice
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [8,8,1,48], formula: *f38}
    w: {shape: [8,1,5,5], formula: *f30, view: transposed}
    bias: {shape: [8], data: 22 28 -12 -12 -16 14 14 -18}
  out: *o4
  expect: {shape: [8,8,1,95], digest: "3d00ad704860ab975fde983abf524696f5bdbdc0465dd3f3848a67e9615767fc"}
- id: conv_transpose/layers/n16-c29to1-in1x16-k1x1-bias-x-offset-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [16,29,1,16], formula: *f60, view: offset}
    w: {shape: [29,1,1,1], formula: *f37}
    bias: {shape: [1], formula: *f38}
  out: *o10
  expect: {shape: [16,1,1,16], digest: a76831277158028ac678326740b1b3fb5c9916652c8eff79a6b989b89a8a508c}
- id: conv_transpose/layers/n2-c3to128-in1x47-k1x1-s1x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a82
  inputs:
    x: {shape: [2,3,1,47], formula: *f24, view: channels-last}
    w: {shape: [3,128,1,1], formula: *f54, view: channel-slice}
  out: *o2
  expect: {shape: [2,128,1,93], digest: "59e48fdbdd8b840f3bac889923b472a6f4eaf4694a429e9d280d2fa60eb813e5"}
- id: conv_transpose/layers/n3-g3-c9to3-in14x14-k3x3-s3x3-op2x2-y-stepped-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 3, output_padding: [2,2]}
  inputs:
    x: {shape: [3,9,14,14], formula: *f37}
    w: {shape: [9,1,3,3], formula: *f55}
  out: *o10
  expect: {shape: [3,3,44,44], digest: "6a1fe9fa5a754da7035ef41c704a5cfde85955f342b22039342f97e50a411314"}
- id: conv_transpose/layers/n3-c3to1-in12x45-k4x4-s3x3-op1x1-bias-w-transposed-x-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: *a14
  inputs:
    x: {shape: [3,3,12,45], formula: *f26, view: channels-last}
    w: {shape: [3,1,4,4], formula: *f20, view: transposed}
    bias: {shape: [1], data: "-30"}
  expect: {shape: [3,1,38,137], digest: f98082c0eb01c08587e07ac42386f686f9989841dfa09a6512e89e9d94946575}
- id: conv_transpose/layers/n9-g2-c8to2-in2x69-k3x3-s2x2-d3x1-p3x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,1,3,1], dilations: [3,1], groups: 2}
  inputs:
    x: {shape: [9,8,2,69], formula: *f38, view: channel-slice}
    w: {shape: [8,1,3,3], formula: *f30, view: channels-last}
  out: *o4
  expect: {shape: [9,2,3,137], digest: "9c536388a733c9f1e8cf31d7633b8e883ddfbc63b33daf14198363270f48b3f2"}
- id: conv_transpose/layers/n3-c96to265-in1x4-k1x1-s4x2-x-transposed-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [4,2]}
  inputs:
    x: {shape: [3,96,1,4], formula: *f30, view: transposed}
    w: {shape: [96,265,1,1], formula: *f46}
  out: *o1
  expect: {shape: [3,265,1,7], digest: b41eddc8470f680b1ab8f7f9cf49c1e3074a3d8807cb4daf9edcc9bd7f3d3df2}
- id: conv_transpose/layers/n3-c47to1-in1x3x3-k5x5x5-s4x4x4-p4x4x4to0x0x0-op3x3x3-x-stepped
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [4,4,4], pads: [4,4,4,0,0,0], output_padding: [3,3,3]}
  inputs:
    x: {shape: [3,47,1,3,3], formula: *f19, view: stepped}
    w: {shape: [47,1,5,5,5], formula: *f23}
  expect: {shape: [3,1,4,12,12], digest: "5264be3526a235b1e492da78a728d5929553ea619ed9a3d91fdf2ba2d25fdef2"}
- id: conv_transpose/layers/n16-c4to3-in9x16-k1x9-d3x6-bias-w-padded-rows-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {dilations: [3,6]}
  inputs:
    x: {shape: [16,4,9,16], formula: *f37, view: channels-last}
    w: {shape: [4,3,1,9], formula: *f38, view: padded-rows}
    bias: {shape: [3], data: -18 22 -6}
  expect: {shape: [16,3,9,64], digest: "8f178cc48f0e4e1e5b4749f21f8dcf59413d57748d50ebf7340b0c06d2b69225"}
- id: conv_transpose/layers/n3-g33-c33to33-in73-k5-bias-w-channels-last-y-channel-slice
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a22
  inputs:
    x: {shape: [3,33,73], formula: *f16}
    w: {shape: [33,1,5], formula: *f11, view: channels-last}
    bias: {shape: [33], formula: *f17}
  out: *o4
  expect: {shape: [3,33,77], digest: "11bccbf571f78eaba448648505758306ac188a41829bed671ae3a8bd5273b002"}
- id: conv_transpose/layers/g33-c33to99-in8x3-k3x4-d2x1-p2x1-x-channels-last-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {pads: [2,1,2,1], dilations: [2,1], groups: 33}
  inputs:
    x: {shape: [1,33,8,3], formula: *f20, view: channels-last}
    w: {shape: [33,3,3,4], formula: *f60}
  expect: {shape: [1,99,8,4], digest: d0ffa19e2ce00116a9f20513fa400a56ffc75cc100ac3bb06d32d3588151d64e}
- id: conv_transpose/layers/n16-g2-c2to2-in4x23x8-k1x3x1-s3x3x3-p8x2x5to1x1x1-bias-w-channels-last
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [8,2,5,1,1,1], groups: 2}
  inputs:
    x: {shape: [16,2,4,23,8], formula: *f39}
    w: {shape: [2,1,1,3,1], data: 4 -4 4 -4 -1 -5, view: channels-last}
    bias: {shape: [2], data: -18 30}
  expect: {shape: [16,2,1,66,16], digest: "87b3ee64ea828ccbc8a8407a605b77185ddc92eefa79c1b2a384e07854be2eb4"}
- id: conv_transpose/layers/n3-g33-c33to33-in1x64-k1x1-s2x2-op0x1-bias-w-channels-last-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 33, output_padding: [0,1]}
  inputs:
    x: {shape: [3,33,1,64], formula: *f43}
    w: {shape: [33,1,1,1], formula: *f50, view: channels-last}
    bias: {shape: [33], formula: *f15}
  out: *o2
  expect: {shape: [3,33,1,128], digest: e5381f1dc25a6c3008cb719abba400a15f8f56b1cab017db92b8252e0da6e2dd}
- id: conv_transpose/layers/n8-c3to8-in3x64-k3x3-s2x1-p4x4to1x1-op1x0-x-stepped-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [4,4,1,1], output_padding: [1,0]}
  inputs:
    x: {shape: [8,3,3,64], formula: *f20, view: stepped}
    w: {shape: [3,8,3,3], formula: *f21}
  out: *o2
  expect: {shape: [8,8,3,61], digest: b138f3c6951103454881226e12e2cdf51d4a337c0d1b346e9a81ab11d9b469bb}
- id: conv_transpose/layers/g8-c256to8-in2x13x5-k1x7x1-s2x2x2-d2x2x2-y-padded-rows
  clauses: *c11
  dtypes: [float16]
  attrs: {strides: [2,2,2], dilations: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,256,2,13,5], formula: *f8}
    w: {shape: [256,1,1,7,1], formula: *f32}
  out: *o5
  expect: {shape: [1,8,3,37,9], digest: "23c8d028df93569139ffc8124d0218c8277f70b737d9737a6322f9f41f6235de"}
- id: conv_transpose/layers/n8-c32to80-in4-k3-s4-p1-op1-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [4], pads: [1,1], output_padding: [1]}
  inputs:
    x: {shape: [8,32,4], formula: *f24, view: channel-slice}
    w: {shape: [32,80,3], formula: *f25, view: channels-last}
    bias: {shape: [80], formula: *f13}
  out: *o2
  expect: {shape: [8,80,14], digest: "526a9fbde4bada5253b2403f6ee08c69612dfc68e838975e33351ad621f55605"}
- id: conv_transpose/layers/n8-g2-c8to8-in1x141-k1x1-s4x2-bias-w-transposed-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a73
  inputs:
    x: {shape: [8,8,1,141], formula: *f51}
    w: {shape: [8,4,1,1], formula: *f20, view: transposed}
    bias: {shape: [8], formula: *f21}
  expect: {shape: [8,8,1,281], digest: a162453c42768aa6dcecd72b4e9769cfa0058a2bb99be2e6178c48d4b0cbf050}
- id: conv_transpose/layers/c64to32-in1x18x18-k1x1x1-s2x2x2-w-channels-last-y-transposed-wide
  clauses: *c16
  dtypes: [float32]
  attrs: *a59
  inputs:
    x: {shape: [1,64,1,18,18], formula: *f24}
    w: {shape: [64,32,1,1,1], formula: *f47, view: channels-last}
  out: *o7
  expect: {shape: [1,32,1,35,35], digest: f96a870282524e373af7a7ccf92e8e4aa97d74431b41d2ea3770da59147aaf3e}
- id: conv_transpose/layers/c64to3-in63x1-k5x5-p1x1to0x0-bias-x-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a86
  inputs:
    x: {shape: [1,64,63,1], formula: *f28, view: channel-slice}
    w: {shape: [64,3,5,5], formula: *f36}
    bias: {shape: [3], data: -6 24 -20}
  expect: {shape: [1,3,66,4], digest: f851ecc628974916abb88df1e29dd4a36dddbb9eaed0710352e8b52babcb0091}
- id: conv_transpose/layers/c96to4-in5x28-k2x2-s2x2-op1x0-w-channel-slice-x-channel-slice-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,96,5,28], formula: *f55, view: channel-slice}
    w: {shape: [96,4,2,2], formula: *f30, view: channel-slice}
  out: *o1
  expect: {shape: [1,4,11,56], digest: "3654b1c77687e7d37f570a5a2ec39ef8ae29949ab637d7abcb607ba68df7584f"}
- id: conv_transpose/layers/g8-c8to32-in1x48-k6x6-s3x3-p2x2to3x3-w-transposed-x-channel-slice-y-channel-slice-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [2,2,3,3], groups: 8}
  inputs:
    x: {shape: [1,8,1,48], formula: *f52, view: channel-slice}
    w: {shape: [8,4,6,6], formula: *f30, view: transposed}
  out: *o4
  expect: {shape: [1,32,1,142], digest: "2b589f80e3df5fdf04cfdf1fef4cb2c2527bcc829bcee6262bbb9dc036d1dac5"}
- id: conv_transpose/layers/c1to25-in23x23-k3x3-p1x1-x-stepped-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,1,23,23], formula: *f52, view: stepped}
    w: {shape: [1,25,3,3], formula: *f30}
  expect: {shape: [1,25,23,23], digest: "619dcf59ce645e1b297de9ff9d218c2382e7f61ac75d8013a25a48e07f1e40df"}
- id: conv_transpose/layers/n3-c4to1-in27x31-k2x2-s3x2-p0x0to1x0-x-channel-slice-y-padded-rows-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [0,0,1,0]}
  inputs:
    x: {shape: [3,4,27,31], formula: *f20, view: channel-slice}
    w: {shape: [4,1,2,2], formula: *f56}
  out: *o5
  expect: {shape: [3,1,79,62], digest: "8577b75ab0ce2a980fd15d077a09de570a4911b50b0ca51c6c5357b4666ce64f"}
- id: conv_transpose/layers/n16-c68to1-in1x1x21-k2x2x2-s2x2x2-op1x1x1-x-offset-y-stepped
  clauses: *c10
  dtypes: [float32]
  attrs: *a66
  inputs:
    x: {shape: [16,68,1,1,21], formula: *f59, view: offset}
    w: {shape: [68,1,2,2,2], formula: *f35}
  out: *o12
  expect: {shape: [16,1,3,3,43], digest: "2f7db591359eff2d06de86d3d16da7b0c5d6733b0f21941e32bf88a44e585235"}
- id: conv_transpose/layers/c64to8-in1x13x3-k9x1x1-s1x5x1-d2x2x2-p8x0x0-op1x4x1-w-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [1,5,1], pads: [8,0,0,8,0,0], dilations: [2,2,2], output_padding: [1,4,1]}
  inputs:
    x: {shape: [1,64,1,13,3], formula: *f61}
    w: {shape: [64,8,9,1,1], formula: *f59, view: channels-last}
  out: *o3
  expect: {shape: [1,8,2,65,4], digest: ef63a5d7cc2676d5d2de80aea7658987f66dbb6bbcbfe913b7fdd4d813cf9015}
- id: conv_transpose/layers/c64to15-in2x21-k4x3-s2x2-p1x0to4x4-bias-w-transposed-x-channels-last-y-offset
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,0,4,4]}
  inputs:
    x: {shape: [1,64,2,21], formula: *f19, view: channels-last}
    w: {shape: [64,15,4,3], formula: *f23, view: transposed}
    bias: {shape: [15], formula: *f22}
  out: *o9
  expect: {shape: [1,15,1,39], digest: d6eac920f9f235ccd41a8ae9d4e61277532f48720e9a097967842d292b6d619e}
- id: conv_transpose/layers/n3-c21to20-in1x23x1-k3x3x3-s3x3x3-d1x2x1-p0x0x0to1x1x1-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [0,0,0,1,1,1], dilations: [1,2,1]}
  inputs:
    x: {shape: [3,21,1,23,1], formula: *f28}
    w: {shape: [21,20,3,3,3], formula: *f36}
  out: *o4
  expect: {shape: [3,20,2,70,2], digest: "0c6143ee9aad3d68d87fa8c50796c2d42d023397bb7fd70b67a331e8a6d7d59a"}
- id: conv_transpose/layers/g8-c24to256-in1x2x16-k1x1x1-s2x1x2-op0x0x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [2,1,2], groups: 8, output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,24,1,2,16], formula: *f24, view: channels-last}
    w: {shape: [24,32,1,1,1], formula: *f47}
    bias: {shape: [256], formula: *f48}
  out: *o2
  expect: {shape: [1,256,1,2,32], digest: a51236f2baa6033e4a1148d1ae45d9c82b0ca7768dc0d2f55ca36647d24e6288}
- id: conv_transpose/layers/n16-g8-c8to96-in4x4-k2x2-p1x1-bias-y-transposed
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [16,8,4,4], formula: *f41}
    w: {shape: [8,12,2,2], formula: *f6}
    bias: {shape: [96], formula: *f58}
  out: *o7
  expect: {shape: [16,96,3,3], digest: "0b68eddfc03b651b341422f85b367e1f6672e76437c530d78f1525841cdcff49"}
- id: conv_transpose/layers/n3-c3to320-in5x4-k5x1-s2x2-p6x3-op1x1-w-channel-slice-x-channels-last-y-transposed
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [6,3,6,3], output_padding: [1,1]}
  inputs:
    x: {shape: [3,3,5,4], formula: *f11, view: channels-last}
    w: {shape: [3,320,5,1], formula: *f12, view: channel-slice}
  out: *o7
  expect: {shape: [3,320,2,2], digest: "48c377ee1510c342e30ddc5fdb496117a3fd9ffdcbcb46d570a3549e6afbbb8f"}
- id: conv_transpose/layers/c3to4-in5x109-k4x4-s3x3-d2x3-p3x4to3x5-bias-w-channel-slice-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,4,3,5], dilations: [2,3]}
  inputs:
    x: {shape: [1,3,5,109], formula: *f30, view: channel-slice}
    w: {shape: [3,4,4,4], formula: *f46, view: channel-slice}
    bias: {shape: [4], formula: *f24}
  expect: {shape: [1,4,13,325], digest: "1574f6eac90b443f5f73e87f3752367549aec617c2586753c5f5ce4116660911"}
- id: conv_transpose/layers/c3to64-in3x9x23-k1x1x1-bias-wide
  clauses: *c22
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,3,9,23], formula: *f52}
    w: {shape: [3,64,1,1,1], formula: *f30}
    bias: {shape: [64], formula: *f29}
  out: *o1
  expect: {shape: [1,64,3,9,23], digest: "1a780f098432bd588e175cefbb3c21cf8dba799991733d2c4918379a3e35fccd"}
- id: conv_transpose/layers/c1to96-in1x16-k3x10-s4x4-bias-w-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,1,1,16], formula: *f30}
    w: {shape: [1,96,3,10], formula: *f46, view: offset}
    bias: {shape: [96], formula: *f24}
  expect: {shape: [1,96,3,70], digest: bc83c3707709bd2bebc299983ff9e273397de0e282b5ba7a56904ad68dfdeeb8}
- id: conv_transpose/layers/g33-c33to66-in3x47-k3x3-d2x2-p2x2to2x8-w-channels-last-x-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {pads: [2,2,2,8], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,3,47], formula: *f14, view: channels-last}
    w: {shape: [33,2,3,3], formula: *f16, view: channels-last}
  expect: {shape: [1,66,3,41], digest: "686b10f47b30a84cc631866968a00fc7370dc86bce8a21cd14f5fa89523b53e8"}
- id: conv_transpose/layers/g48-c48to48-in1x192-k2x2-s2x2-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c11
  dtypes: [bfloat16]
  attrs: *a84
  inputs:
    x: {shape: [1,48,1,192], formula: *f41, view: channels-last}
    w: {shape: [48,1,2,2], formula: *f6, view: channels-last}
  out: *o6
  expect: {shape: [1,48,2,384], digest: "3faba19f4381c287adeaf36224aec9ae75a8b7f43edd8ba62f7c7bcde7079ad1"}
- id: conv_transpose/layers/g48-c48to48-in1x28-k5x5-s2x1-w-stepped-x-channel-slice-y-channel-slice-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,28], formula: *f53, view: channel-slice}
    w: {shape: [48,1,5,5], formula: *f20, view: stepped}
  out: *o4
  expect: {shape: [1,48,5,32], digest: fe52a25fc897f50e98b69c147e2208fe2c2d5668d0a052d2c95716ec54e71dfb}
- id: conv_transpose/layers/g33-c33to33-in160-k4-s2-d2-p3-op1-w-channels-last-x-padded-rows
  clauses: *c23
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [3,3], dilations: [2], groups: 33, output_padding: [1]}
  inputs:
    x: {shape: [1,33,160], formula: *f4, view: padded-rows}
    w: {shape: [33,1,4], formula: *f39, view: channels-last}
  out: *o1
  expect: {shape: [1,33,320], digest: "0d130e23a2ae7795c5b7f11b4079e96832e2e536926917fde2dcf43609644ccb"}
- id: conv_transpose/layers/g8-c8to160-in1x1x1-k3x3x3-s2x2x2-d2x2x2-p2x2x2to1x1x1-op1x1x1-w-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,2,2,1,1,1], dilations: [2,2,2], groups: 8, output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,8,1,1,1], formula: *f53}
    w: {shape: [8,20,3,3,3], formula: *f20, view: channels-last}
  expect: {shape: [1,160,3,3,3], digest: db514f59ef926435c0cc9cac935c4192ba9021c73f3592240a269963f2958501}
- id: conv_transpose/layers/g16-c16to16-in16x16-k3x3-s2x2-p1x1-bias-w-offset-y-offset
  clauses: *c19
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: *f6}
    w: {shape: [16,1,3,3], formula: *f14, view: offset}
    bias: {shape: [16], formula: *f15}
  out: *o9
  expect: {shape: [1,16,31,31], digest: "700cd8f55d1303a34aba7954be1a509989e119131c18fc9da3d9277eb11b877d"}
