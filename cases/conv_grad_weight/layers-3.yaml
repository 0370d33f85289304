# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_grad_weight
tags: [layers]
since: 2
cases:
- id: conv_grad_weight/layers/n3-g8-c128to96-in8x3-k3x3-s4x2
  clauses: &c1 [conv_grad_weight.sum, conv_grad_weight.groups]
  dtypes: [float16]
  attrs: {w_shape: [96,16,3,3], strides: [4,2], groups: 8}
  inputs:
    dy: {shape: [3,96,2,1], formula: &f1 {seed: 7, low: -5, high: 5}}
    x: {shape: [3,128,8,3], formula: &f2 {seed: 8, low: -5, high: 5}}
  expect: {shape: [96,16,3,3], digest: "8aadb9397b03629c23491c13480082a827493a360e4dc35027ea5bba72d6d68f"}
- id: conv_grad_weight/layers/n3-c192to1-in8x3-k1x1-s2x2-wide
  clauses: &c2 [conv_grad_weight.sum, accuracy.accumulator]
  dtypes: [float64]
  attrs: {w_shape: [1,192,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [3,1,4,2], formula: &f3 {seed: 3, low: -3, high: 3}}
    x: {shape: [3,192,8,3], formula: &f4 {seed: 4, low: -536870912, high: 536870912}}
  expect: {shape: [1,192,1,1], digest: cd083b92ce3440a294da4987d055b63696a80309c66afc9cf4f5ae8e386cfd4c}
- id: conv_grad_weight/layers/c3to256-in2-k10-s4-p4-x-channels-last-y-channels-last
  clauses: &c3 [conv_grad_weight.sum, memory.views]
  dtypes: [bfloat16]
  attrs: {w_shape: [256,3,10], strides: [4], pads: [4,4]}
  inputs:
    dy: {shape: [1,256,1], formula: {seed: 1, low: -9, high: 9}, view: channels-last}
    x: {shape: [1,3,2], data: -3 -6 2 3 5 -8, view: channels-last}
  expect: {shape: [256,3,10], digest: "1013d112a2b8c6c30527261370dab01fa164712ad7f676701e995f3072df65b6"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in135-k1-wide
  clauses: &c4 [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: &a1 {w_shape: [16,1,1], groups: 16}
  inputs:
    dy: {shape: [3,16,135], formula: &f5 {seed: 0, low: -536870912, high: 536870912}}
    x: {shape: [3,16,135], formula: &f6 {seed: 1, low: -3, high: 3}}
  expect: {shape: [16,1,1], digest: d46925b647ff49844edab1077965826bfc8ee91c0cdb61535d6d5f711f117e80}
- id: conv_grad_weight/layers/c137to1-in33x4-k1x1-w-offset-y-channels-last-wide
  clauses: &c5 [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {w_shape: [1,137,1,1]}
  inputs:
    dy: {shape: [1,1,33,4], formula: &f7 {seed: 6, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1,137,33,4], formula: &f8 {seed: 7, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [1,137,1,1], digest: "1aeed5b781673cdbc6a41133998ffe580516658602b551a5070dab81d54144bd"}
- id: conv_grad_weight/layers/c4to1-in64x64-k3x3-s4x1-d1x2-p1x2-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,4,3,3], strides: [4,1], pads: [1,2,1,2], dilations: [1,2]}
  inputs:
    dy: {shape: [1,1,16,64], formula: &f9 {seed: 7, low: -1, high: 1}}
    x: {shape: [1,4,64,64], formula: &f10 {seed: 8, low: -1, high: 1}}
  out: &o1 {view: channels-last}
  expect: {shape: [1,4,3,3], digest: "6c84f6c13eaf61010274cb48303455092f8d2ce87e704f354b149ded1c09ce8b"}
- id: conv_grad_weight/layers/g16-c16to48-in33x11-k2x2-p3x3to1x3-y-channels-last
  clauses: &c6 [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  dtypes: [float16]
  attrs: {w_shape: [48,1,2,2], pads: [3,3,1,3], groups: 16}
  inputs:
    dy: {shape: [1,48,36,16], formula: &f11 {seed: 3, low: -1, high: 1}, view: channels-last}
    x: {shape: [1,16,33,11], formula: &f12 {seed: 4, low: -1, high: 1}}
  expect: {shape: [48,1,2,2], digest: "2ac3a8ba45bb9f6cab757a815dede31e7a439da19f5d29f5a7f750c8a3f6b241"}
- id: conv_grad_weight/layers/g16-c2048to16-in3x3-k4x1-s2x3-p2x0to1x0-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,128,4,1], strides: [2,3], pads: [2,0,1,0], groups: 16}
  inputs:
    dy: {shape: [1,16,2,1], formula: &f13 {seed: 2, low: -8192, high: 8192}}
    x: {shape: [1,2048,3,3], formula: *f3}
  expect: {shape: [16,128,4,1], digest: "39100d0d987f25d7bc9ddc9da7a85812ca35fc37349e0a03a61618803085ff66"}
- id: conv_grad_weight/layers/n16-c4to64-in16-k5-s5-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,5], strides: [5]}
  inputs:
    dy: {shape: [16,64,3], formula: *f3}
    x: {shape: [16,4,16], formula: &f14 {seed: 4, low: -3, high: 3}, view: transposed}
  out: &o2 {fill: finite}
  expect: {shape: [64,4,5], digest: "5605faa01339f35bae58f5082ad123fbd4af30e715f91c23c19b33a6a2194a7d"}
- id: conv_grad_weight/layers/g16-c16to16-in2x128-k3x3-s3x3-p1x1-w-channels-last-y-channel-slice-wide
  clauses: &c7 [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {w_shape: [16,1,3,3], strides: [3,3], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,1,43], formula: *f3, view: channel-slice}
    x: {shape: [1,16,2,128], formula: *f4}
  out: *o1
  expect: {shape: [16,1,3,3], digest: fcfae55e9ff8538cdec6825eee7b6c8df40c55f554408f1eefabef795aa6a4db}
- id: conv_grad_weight/layers/c68to3-in20x20-k7x7-s3x2-d1x4-p1x5to1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,68,7,7], strides: [3,2], pads: [1,5,1,0], dilations: [1,4]}
  inputs:
    dy: {shape: [1,3,6,1], data: -3 -2 -5 -2 1 5 -4 4 -5 2 2 3 -4 5 -2 3 5 1, view: channels-last}
    x: {shape: [1,68,20,20], formula: &f15 {seed: 0, low: -5, high: 5}, view: channels-last}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [3,68,7,7], digest: "3a51cfed3c737232c33504a246f384d1ea0c145d2b866ae6fcb21ff3a50764e0"}
- id: conv_grad_weight/layers/n8-g2-c2to8-in40x65-k9x1-s2x2
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [8,1,9,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,8,16,33], formula: *f9}
    x: {shape: [8,2,40,65], formula: *f10}
  expect: {shape: [8,1,9,1], digest: "7a7eab19c1fad1b632ecea4b215ea05f390363f5ba399fb9122f25deb4c118bd"}
- id: conv_grad_weight/layers/g2-c32to58-in4x4-k4x4-s4x4-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [58,16,4,4], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,58,1,1], formula: *f8}
    x: {shape: [1,32,4,4], formula: {seed: 8, low: -536870912, high: 536870912}}
  expect: {shape: [58,16,4,4], digest: "0b3e91b998c1d63d05e8209ea6f9e2dc888c1126a672b54161a8cf5b8a146357"}
- id: conv_grad_weight/layers/g144-c144to144-in133x3-k1x1-s1x4-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [144,1,1,1], strides: [1,4], groups: 144}
  inputs:
    dy: {shape: [1,144,133,1], formula: *f6, view: transposed}
    x: {shape: [1,144,133,3], formula: *f13, view: channels-last}
  out: *o3
  expect: {shape: [144,1,1,1], digest: ca3eb69cfbd34f9763880e1cfad6ea2473202590cd5d7e5a6ae67f8ef9874b62}
- id: conv_grad_weight/layers/c3to192-in64-k7-s4-d2-p6-w-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [192,3,7], strides: [4], pads: [6,6], dilations: [2]}
  inputs:
    dy: {shape: [1,192,16], formula: &f16 {seed: 4, low: -5, high: 5}}
    x: {shape: [1,3,64], formula: &f17 {seed: 5, low: -5, high: 5}}
  out: &o4 {view: channel-slice, fill: finite}
  expect: {shape: [192,3,7], digest: "8a012e5d7948ba5027c1cf77dde55b3d5792a02bce4f08cd32f13200343eb982"}
- id: conv_grad_weight/layers/g33-c33to33-in1x32-k3x3-s2x2-p1x1-w-offset-x-channel-slice-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [1,33,1,16], formula: &f18 {seed: 1, low: -5, high: 5}, view: transposed}
    x: {shape: [1,33,1,32], formula: &f19 {seed: 2, low: -5, high: 5}, view: channel-slice}
  out: &o5 {view: offset}
  expect: {shape: [33,1,3,3], digest: "9c6b37d178e75ad083e629d7af6fd96000f3afb79ed1f08e0d91a99cc76112fd"}
- id: conv_grad_weight/layers/c64to32-in6x6-k3x3-s3x3-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,64,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,32,2,2], formula: &f20 {seed: 5, low: -3, high: 3}}
    x: {shape: [1,64,6,6], formula: *f7, view: channel-slice}
  expect: {shape: [32,64,3,3], digest: c6eb141c78520db72948505eccf4e39c85f035586d09ab9c5c579cc6184a40df}
- id: conv_grad_weight/layers/n16-c4to1-in65x3-k1x1-p0x4to0x1-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,4,1,1], pads: [0,4,0,1]}
  inputs:
    dy: {shape: [16,1,65,8], formula: {seed: 706, low: -1, high: 1}, view: stepped}
    x: {shape: [16,4,65,3], formula: {seed: 707, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,4,1,1], data: 34 -16 -8 -6}
- id: conv_grad_weight/layers/n5-c141to29-in8x3-k1x2-s4x4-d2x2-w-transposed-x-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [29,141,1,2], strides: [4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [5,29,2,1], formula: &f21 {seed: 2, low: -536870912, high: 536870912}, view: offset}
    x: {shape: [5,141,8,3], formula: *f3, view: channels-last}
  out: &o6 {view: transposed}
  expect: {shape: [29,141,1,2], digest: "7a511885bb045522af41b81ed25d9fc6b01bc556bda988ac7bc5e68da59cebbf"}
- id: conv_grad_weight/layers/n16-g8-c8to8-in3x31-k1x1-s2x2-x-channel-slice-y-stepped-wide
  clauses: *c7
  dtypes: [float64]
  attrs: &a2 {w_shape: [8,1,1,1], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [16,8,2,16], formula: {seed: 969, low: -3, high: 3}, view: stepped}
    x: {shape: [16,8,3,31], formula: {seed: 970, low: -536870912, high: 536870912}, view: channel-slice}
  expect:
    shape: [8,1,1,1]
    data: |
      -30119146668 -13657365364 7508148566 -12794251386 5770832744 -240526079 4099780215 -18623325783
- id: conv_grad_weight/layers/n8-c3to1-in264-k6-p1to8-w-channel-slice-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,3,6], pads: [1,8]}
  inputs:
    dy: {shape: [8,1,268], formula: &f22 {seed: 0, low: -1, high: 1}}
    x: {shape: [8,3,264], formula: &f23 {seed: 1, low: -1, high: 1}, view: channel-slice}
  out: &o7 {view: channel-slice}
  expect: {shape: [1,3,6], digest: df02cc1c15d1564b8d91ccc138439cb6d6e0bdb7c13ab5f06ce87feb609b9885}
- id: conv_grad_weight/layers/g2-c62to90-in135-k3-s2-d2-p2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [90,31,3], strides: [2], pads: [2,2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1,90,68], formula: *f3, view: channels-last}
    x: {shape: [1,62,135], formula: *f14, view: channels-last}
  out: *o1
  expect: {shape: [90,31,3], digest: "7d9c0a49f3ff36a9cda56601c74a7217548ad4d292bb43b94ef8b926d576f982"}
- id: conv_grad_weight/layers/g33-c33to33-in2x8x71-k2x2x2-s2x2x2-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,2,2,2], strides: [2,2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,1,4,35], formula: &f24 {seed: 3, low: -2, high: 2}, view: channels-last}
    x: {shape: [1,33,2,8,71], formula: &f25 {seed: 4, low: -2, high: 2}}
  out: *o1
  expect: {shape: [33,1,2,2,2], digest: "47ea9a08a747f69d1024e93cffcc84305fe1d5d5dc7abf71a917e2ba65a160dc"}
- id: conv_grad_weight/layers/g33-c33to66-in132x1-k1x1-w-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [66,1,1,1], groups: 33}
  inputs:
    dy: {shape: [1,66,132,1], formula: &f26 {seed: 4, low: -8192, high: 8192}}
    x: {shape: [1,33,132,1], formula: *f20}
  out: *o6
  expect: {shape: [66,1,1,1], digest: efd0fb4992cd1c4c3522db1d96d1269b5479a6d3f6f59731434229793387d03f}
- id: conv_grad_weight/layers/n3-c71to4-in4x3x3-k3x3x3-d2x2x2-p1x1x0to0x1x2-w-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [4,71,3,3,3], pads: [1,1,0,0,1,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [3,4,1,1,1], formula: *f20, view: channels-last}
    x: {shape: [3,71,4,3,3], formula: &f27 {seed: 6, low: -536870912, high: 536870912}}
  out: &o8 {view: stepped, fill: finite}
  expect: {shape: [4,71,3,3,3], digest: "133d10b7984f7566e49bc0020c405905f1d007a36fee8f323f7491e7b89f9ffc"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in3x269-k3x3-s2x2-p0x1to0x0
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [16,1,3,3], strides: [2,2], pads: [0,1,0,0], groups: 16}
  inputs:
    dy: {shape: [3,16,1,134], formula: &f28 {seed: 6, low: -1, high: 1}}
    x: {shape: [3,16,3,269], formula: *f9}
  expect: {shape: [16,1,3,3], digest: "347950b723aa1e09bae5b329da3c45548fb36656ede6466dd103543bc775bfed"}
- id: conv_grad_weight/layers/n9-c1to75-in33x17-k6x6-s7x7-d3x3-p7x7
  clauses: &c8 [conv_grad_weight.sum]
  dtypes: [bfloat16]
  attrs: {w_shape: [75,1,6,6], strides: [7,7], pads: [7,7,7,7], dilations: [3,3]}
  inputs:
    dy: {shape: [9,75,5,3], formula: &f29 {seed: 6, low: -2, high: 2}}
    x: {shape: [9,1,33,17], formula: &f30 {seed: 7, low: -2, high: 2}}
  expect: {shape: [75,1,6,6], digest: "0300dd926f16b80107bd9eeb2c2cbee39c42f3dcfbba88fe5abd4e2e570668b0"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in3x8-k3x3-s2x2-w-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,3], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [16,48,1,3], formula: *f13}
    x: {shape: [16,48,3,8], formula: *f3}
  out: *o3
  expect: {shape: [48,1,3,3], digest: "24a1ecdea1b2fc2c746f940eefafc1ef310d4dad36dc2a5817be4bb8141739ad"}
- id: conv_grad_weight/layers/g2-c280to128-in4-k1-w-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [128,140,1], groups: 2}
  inputs:
    dy: {shape: [1,128,4], formula: *f1}
    x: {shape: [1,280,4], formula: *f2}
  out: &o9 {view: stepped}
  expect: {shape: [128,140,1], digest: "020575f5b89808a266c842d2128934e0d0f4e72a458997ff94833af1fc3ea149"}
- id: conv_grad_weight/layers/c1to1-in65x137-k1x1
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,65,137], formula: {seed: 582, low: -1, high: 1}}
    x: {shape: [1,1,65,137], formula: {seed: 583, low: -1, high: 1}}
  expect: {shape: [1,1,1,1], data: "57"}
- id: conv_grad_weight/layers/n8-c1to261-in1x8x1-k1x9x1-d2x1x2-p0x4x0-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [261,1,1,9,1], pads: [0,4,0,0,4,0], dilations: [2,1,2]}
  inputs:
    dy: {shape: [8,261,1,8,1], formula: &f31 {seed: 6, low: -3, high: 3}, view: channels-last}
    x: {shape: [8,1,1,8,1], formula: *f8}
  expect: {shape: [261,1,1,9,1], digest: "2099dfea4b5a8ac635d4ff3b700ddec05cf330678d38dfe399bc59cfbaa0052e"}
- id: conv_grad_weight/layers/c16to4-in48x48-k3x3-s2x2-p1x1-w-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,16,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,24,24], formula: *f12}
    x: {shape: [1,16,48,48], formula: &f32 {seed: 5, low: -1, high: 1}}
  out: &o10 {view: transposed, fill: finite}
  expect: {shape: [4,16,3,3], digest: "8c730b04fea4c9eaaa832a9244ddc85dedfe7aa775d98965793faa84320e2844"}
- id: conv_grad_weight/layers/n8-c1to31-in61-k1-s2-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [31,1,1], strides: [2]}
  inputs:
    dy: {shape: [8,31,31], formula: &f33 {seed: 0, low: -2, high: 2}, view: channels-last}
    x: {shape: [8,1,61], formula: &f34 {seed: 1, low: -2, high: 2}, view: stepped}
  expect: {shape: [31,1,1], digest: "50be2a6289233793ba9318e93b42590f7d32f998c7bcef95a2087eb8e8fb373e"}
- id: conv_grad_weight/layers/n2-g2-c18to2-in36x36-k3x3-d2x2-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [2,9,3,3], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,2,32,32], formula: *f11}
    x: {shape: [2,18,36,36], formula: *f12, view: transposed}
  expect: {shape: [2,9,3,3], digest: "5da6da1fd68d40d1e3a6290f7597d771f3858bbc769c016bf0e39860b1044eeb"}
- id: conv_grad_weight/layers/n3-g33-c33to132-in16x16-k9x1-s3x3-d2x2-p0x4to1x1-x-channels-last-y-offset-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [132,1,9,1], strides: [3,3], pads: [0,4,1,1], dilations: [2,2], groups: 33}
  inputs:
    dy: {shape: [3,132,1,7], formula: *f5, view: offset}
    x: {shape: [3,33,16,16], formula: *f6, view: channels-last}
  expect: {shape: [132,1,9,1], digest: "96ca405c17a63917432761510a1536b6db5e4b122875e3761a2b0f4901f10950"}
- id: conv_grad_weight/layers/g2-c128to2-in5x32-k3x3-d2x2-w-transposed-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [2,64,3,3], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,1,28], formula: &f35 {seed: 2, low: -3, high: 3}, view: channels-last}
    x: {shape: [1,128,5,32], formula: *f3, view: stepped}
  out: *o6
  expect: {shape: [2,64,3,3], digest: "29d41875a00d102147ad528f19ea3f1a604a3e3c87dfadfb2dea2f82f0287ceb"}
- id: conv_grad_weight/layers/c288to21-in5-k6-p2-w-channel-slice-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [21,288,6], pads: [2,2]}
  inputs:
    dy: {shape: [1,21,4], formula: *f16}
    x: {shape: [1,288,5], formula: *f17, view: channels-last}
  out: *o4
  expect: {shape: [21,288,6], digest: "606be9870a29b8441f3d06d78a1f0dd53021ccaebaaa239dbea57651b2d75d7c"}
- id: conv_grad_weight/layers/n32-c3to71-in4-k3-d3-p3-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [71,3,3], pads: [3,3], dilations: [3]}
  inputs:
    dy: {shape: [32,71,4], formula: *f33, view: channels-last}
    x: {shape: [32,3,4], formula: *f34, view: channels-last}
  out: &o11 {view: padded-rows}
  expect: {shape: [71,3,3], digest: "202476c82630ece5c6e31553ad5755752c1bb4b48277cdc9924278822cb31083"}
- id: conv_grad_weight/layers/c4to8-in65x32-k3x3-w-channels-last-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [8,4,3,3]}
  inputs:
    dy: {shape: [1,8,63,30], formula: *f9}
    x: {shape: [1,4,65,32], formula: *f10, view: padded-rows}
  out: *o3
  expect: {shape: [8,4,3,3], digest: b677680982b09c5e03b4ff91e7a66e10a83960e87688676f067d589c40e1708f}
- id: conv_grad_weight/layers/n8-g16-c16to16-in136-k1-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    dy: {shape: [8,16,136], formula: *f11}
    x: {shape: [8,16,136], formula: *f12, view: channels-last}
  out: *o1
  expect: {shape: [16,1,1], digest: "7262a902af3062c58252aa761a952313a2a7af31be212d8cfeaace0bdbdee8ff"}
- id: conv_grad_weight/layers/g9-c9to522-in96-k1-s2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [522,1,1], strides: [2], groups: 9}
  inputs:
    dy: {shape: [1,522,48], formula: *f14}
    x: {shape: [1,9,96], formula: *f20, view: channels-last}
  out: *o3
  expect: {shape: [522,1,1], digest: c3462c829e56e25416b625c1eb54c1f9579fd13b2435313158d85d1f7aa02061}
- id: conv_grad_weight/layers/c44to70-in3x3-k3x3
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {w_shape: [70,44,3,3]}
  inputs:
    dy: {shape: [1,70,1,1], formula: {seed: 5, low: -9, high: 9}}
    x: {shape: [1,44,3,3], formula: &f36 {seed: 6, low: -9, high: 9}}
  out: *o2
  expect: {shape: [70,44,3,3], digest: "8474a5f4d7062083f0802bb7faa45fe4556a4385c8d201bf9e99c54a8922b9c9"}
- id: conv_grad_weight/layers/g48-c48to48-in14x45-k3x3-s5x1-x-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [48,1,3,3], strides: [5,1], groups: 48}
  inputs:
    dy: {shape: [1,48,3,43], formula: &f37 {seed: 5, low: -2, high: 2}}
    x: {shape: [1,48,14,45], formula: *f29, view: offset}
  expect: {shape: [48,1,3,3], digest: d56e888c14ae7c740b4dd08d208c4498478a9d1e0f59ea7086fcc806345a68a3}
- id: conv_grad_weight/layers/n2-g131-c131to131-in1x63-k1x1-s2x2-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [131,1,1,1], strides: [2,2], groups: 131}
  inputs:
    dy: {shape: [2,131,1,32], formula: *f14, view: channels-last}
    x: {shape: [2,131,1,63], formula: *f20}
  out: *o1
  expect: {shape: [131,1,1,1], digest: "6ac7b77f43ff2f35e01a469d6662e9b5b5f179c362c4dba84494c765aea9ccfd"}
- id: conv_grad_weight/layers/n3-c64to3-in1x8-k3x7-s2x2-p1x3-w-stepped-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,64,3,7], strides: [2,2], pads: [1,3,1,3]}
  inputs:
    dy: {shape: [3,3,1,4], formula: *f1}
    x: {shape: [3,64,1,8], formula: *f2, view: channels-last}
  out: *o9
  expect: {shape: [3,64,3,7], digest: cc5621cd805c03b8f0de297f9584fea980829565e2bb349bc858a89073444540}
- id: conv_grad_weight/layers/c32to1-in28x28-k6x6-s2x2-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [1,32,6,6], strides: [2,2]}
  inputs:
    dy: {shape: [1,1,12,12], formula: *f6}
    x: {shape: [1,32,28,28], formula: *f13}
  expect: {shape: [1,32,6,6], digest: "525368a6e3d0f1b6a03841b662ec7338d7cdd4dc911853c023fbaacfa94995a9"}
- id: conv_grad_weight/layers/c4to32-in7x13-k7x7-s2x2-x-offset-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,4,7,7], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,1,4], formula: *f6, view: transposed}
    x: {shape: [1,4,7,13], formula: *f13, view: offset}
  expect: {shape: [32,4,7,7], digest: "7aa825bf9956d74d86a32bbe1180dcac4fb88c622c7b3f446c3e7f53b0069a25"}
- id: conv_grad_weight/layers/g9-c9to18-in1x80-k3x6-s4x1-p5x1-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [18,1,3,6], strides: [4,1], pads: [5,1,5,1], groups: 9}
  inputs:
    dy: {shape: [1,18,3,77], formula: *f30}
    x: {shape: [1,9,1,80], formula: &f38 {seed: 8, low: -2, high: 2}, view: channels-last}
  out: *o1
  expect: {shape: [18,1,3,6], digest: eb8a1644788c7b38535d8c3ecdc3665e28532d6167ed146d0697b28b37963abd}
- id: conv_grad_weight/layers/g2-c128to64-in29-k7-s4-p3
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [64,64,7], strides: [4], pads: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,64,8], formula: &f39 {seed: 6, low: -5, high: 5}}
    x: {shape: [1,128,29], formula: *f1}
  expect: {shape: [64,64,7], digest: "7b1baac496a976bf8f52a12a658b6f99a7e6d03880bf81809646194a55bb78a4"}
- id: conv_grad_weight/layers/c3to1-in8x270-k1x1-s1x2-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,3,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [1,1,8,135], formula: {seed: 867, low: -1, high: 1}}
    x: {shape: [1,3,8,270], formula: {seed: 868, low: -1, high: 1}}
  out: *o3
  expect: {shape: [1,3,1,1], data: -26 12 8}
- id: conv_grad_weight/layers/c1to32-in2x259-k3x3-p1x1-w-channels-last-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,2,259], formula: *f32, view: offset}
    x: {shape: [1,1,2,259], formula: *f28}
  out: *o1
  expect: {shape: [32,1,3,3], digest: fd258a99caab95f2ec7e9250cfe6b088b211758d8aa4aa909b956436be5b2a93}
- id: conv_grad_weight/layers/n16-g2-c58to58-in10x3-k4x1-s4x1-d3x3-p0x0to0x5-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [58,29,4,1], strides: [4,1], pads: [0,0,0,5], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [16,58,1,8], formula: *f6, view: channels-last}
    x: {shape: [16,58,10,3], formula: *f13, view: channels-last}
  out: *o6
  expect: {shape: [58,29,4,1], digest: de76e90b113994af145646c0421e6c4b8de7003933b69c54361f25ba4e3c7402}
- id: conv_grad_weight/layers/g2-c32to6-in1x67x8-k3x3x3-s2x2x2-p1x1x1to1x0x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [6,16,3,3,3], strides: [2,2,2], pads: [1,1,1,1,0,1], groups: 2}
  inputs:
    dy: {shape: [1,6,1,33,4], formula: *f34}
    x: {shape: [1,32,1,67,8], formula: &f40 {seed: 2, low: -2, high: 2}}
  expect: {shape: [6,16,3,3,3], digest: c011423cd7985b2fae25f73b69f821a7d5e8c919150d3cfd675590f90d9883ec}
- id: conv_grad_weight/layers/n16-g2-c90to24-in1x1-k1x1-s2x2-p1x1to2x3-w-channels-last-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [24,45,1,1], strides: [2,2], pads: [1,1,2,3], groups: 2}
  inputs:
    dy: {shape: [16,24,2,3], formula: *f35, view: transposed}
    x: {shape: [16,90,1,1], formula: *f3, view: channels-last}
  out: *o1
  expect: {shape: [24,45,1,1], digest: "423fdfd63cdb0a3bd7cb7c798b1dc532e41d0d98234fad78e2cba05b49f97911"}
- id: conv_grad_weight/layers/n17-c3to3-in8x2-k3x3-s2x2-p1x1-w-channels-last-x-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,3,4,1], formula: &f41 {seed: 0, low: -3, high: 3}}
    x: {shape: [17,3,8,2], formula: *f6, view: transposed}
  out: *o1
  expect: {shape: [3,3,3,3], digest: "0dcbff5cf2e3cfb407f39fc85f503e224cd4bd60db4312f53800d22f2511264c"}
- id: conv_grad_weight/layers/c77to32-in8x8-k3x3-s2x2-d1x4-p1x4to0x3-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,77,3,3], strides: [2,2], pads: [1,4,0,3], dilations: [1,4]}
  inputs:
    dy: {shape: [1,32,4,4], formula: *f3, view: stepped}
    x: {shape: [1,77,8,8], formula: *f26}
  expect: {shape: [32,77,3,3], digest: b4e7a3e8c1955ff88664bd2670cf86cd51eec0718e19cb67d046f91017c81846}
- id: conv_grad_weight/layers/n2-g2-c90to6-in1x96-k3x3-d2x2-p1x1to4x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [6,45,3,3], pads: [1,1,4,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,6,2,95], formula: *f9}
    x: {shape: [2,90,1,96], formula: *f10}
  expect: {shape: [6,45,3,3], digest: b42a5a0c708c284625aa76f4c1f55049f501e7906f3829f3e20e23607ece8871}
- id: conv_grad_weight/layers/n3-c64to64-in1x47-k1x4-p0x1-x-channel-slice-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,64,1,4], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [3,64,1,46], formula: *f25, view: stepped}
    x: {shape: [3,64,1,47], formula: *f37, view: channel-slice}
  expect: {shape: [64,64,1,4], digest: "60b61090688049ed0266598981de4470703e24881deedf988837b85fad0d526c"}
- id: conv_grad_weight/layers/c1to1-in65x20-k6x6-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,6,6]}
  inputs:
    dy: {shape: [1,1,60,15], formula: *f32}
    x: {shape: [1,1,65,20], formula: *f28}
  out: *o1
  expect: {shape: [1,1,6,6], digest: "416125c8e819c4128e2824f35d4643b0d44016056108a7f4a567506586c776df"}
- id: conv_grad_weight/layers/n9-c1to141-in6x7-k7x7-p0x1to1x1
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {w_shape: [141,1,7,7], pads: [0,1,1,1]}
  inputs:
    dy: {shape: [9,141,1,3], formula: *f8}
    x: {shape: [9,1,6,7], formula: {seed: 8, low: -3, high: 3}}
  expect: {shape: [141,1,7,7], digest: "5e9bfac9f5f12444df1caf5d1336b21f784e9d6955873d4ce92d032d8c3afee1"}
- id: conv_grad_weight/layers/n8-c1to1-in1x10x56-k3x6x6-s4x4x4-d4x1x4-p4x2x10-w-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,1,3,6,6], strides: [4,4,4], pads: [4,2,10,4,2,10], dilations: [4,1,4]}
  inputs:
    dy: {shape: [8,1,1,3,14], formula: *f5, view: channels-last}
    x: {shape: [8,1,1,10,56], formula: *f6}
  out: *o6
  expect: {shape: [1,1,3,6,6], digest: c5998b354efbf564e39c042c1bdd8bd4e5d864cddf94af5f58caf2f291339d17}
- id: conv_grad_weight/layers/c29to13-in3x8x3-k3x3x3-s3x3x3-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [13,29,3,3,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,13,1,2,1], formula: *f21}
    x: {shape: [1,29,3,8,3], formula: *f3}
  expect: {shape: [13,29,3,3,3], digest: f6c043e19870c63f8837571ad30d2dad4dfb006d95542790ca21133846402555}
- id: conv_grad_weight/layers/n8-g2-c64to6-in32-k3-p2to5-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [6,32,3], pads: [2,5], groups: 2}
  inputs:
    dy: {shape: [8,6,37], formula: *f20, view: transposed}
    x: {shape: [8,64,32], formula: *f27, view: channels-last}
  out: *o7
  expect: {shape: [6,32,3], digest: "0d6f98b6c26904eb1d897c1e1a04fabb89fa16a811e92a6e65319019571c2f56"}
- id: conv_grad_weight/layers/n3-g32-c256to1024-in9-k4-d3-p0to1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [1024,8,4], pads: [0,1], dilations: [3], groups: 32}
  inputs:
    dy: {shape: [3,1024,1], formula: *f19}
    x: {shape: [3,256,9], formula: &f42 {seed: 3, low: -5, high: 5}}
  expect: {shape: [1024,8,4], digest: "781b71a7e659a041925b4b3f27161ca655865144c6eccad419e38572bbe89ec0"}
- id: conv_grad_weight/layers/n16-c16to4-in1x47-k11x1-s3x3-p5x0-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,16,11,1], strides: [3,3], pads: [5,0,5,0]}
  inputs:
    dy: {shape: [16,4,1,16], formula: *f8, view: channels-last}
    x: {shape: [16,16,1,47], formula: {seed: 8, low: -8192, high: 8192}, view: channels-last}
  out: *o2
  expect: {shape: [4,16,11,1], digest: "206b276e3ce7ea074213b745a34db696496630735f297bea1969194802695d9b"}
- id: conv_grad_weight/layers/n16-c1to1-in33x16-k7x7-s2x2-p3x3-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [16,1,17,8], formula: &f43 {seed: 2, low: -1, high: 1}}
    x: {shape: [16,1,33,16], formula: *f11, view: channels-last}
  expect: {shape: [1,1,7,7], digest: bf4641f77d75a22c7b136bb3992f1cf2907f5743ef5f21f5c038c7f2d8f9374a}
- id: conv_grad_weight/layers/n16-c2to64-in2x4x4-k3x6x6-s2x1x1-p1x1x1-w-channel-slice-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,2,3,6,6], strides: [2,1,1], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [16,64,1,1,1], formula: *f42, view: stepped}
    x: {shape: [16,2,2,4,4], formula: *f16, view: channels-last}
  out: *o7
  expect: {shape: [64,2,3,6,6], digest: "5c53b5d0ea0466ebc60f0b2cd24ae9aa3ce55ed749ce1f1ef0aec6b8b2fed48a"}
- id: conv_grad_weight/layers/n8-c21to4-in65x3-k3x3-s3x3-w-stepped-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,21,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [8,4,21,1], formula: *f25, view: transposed}
    x: {shape: [8,21,65,3], formula: *f37}
  out: *o9
  expect: {shape: [4,21,3,3], digest: "9035ae248c07260ed65e256ba052820f698f6058346bf74e5a62946f4c21da28"}
- id: conv_grad_weight/layers/g8-c8to32-in2x34x31-k2x2x2-s2x2x2-x-stepped-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [32,1,2,2,2], strides: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,32,1,17,15], formula: *f7, view: padded-rows}
    x: {shape: [1,8,2,34,31], formula: *f8, view: stepped}
  expect: {shape: [32,1,2,2,2], digest: "50a20eb69fac6dc27b0966701b63162f36eb21ea9e1361affe055c4f037fb42a"}
- id: conv_grad_weight/layers/g3-c9to12-in19x64-k5x5-d2x2-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [12,3,5,5], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,12,11,56], formula: *f28, view: channels-last}
    x: {shape: [1,9,19,64], formula: *f9, view: channels-last}
  out: &o12 {view: padded-rows, fill: finite}
  expect: {shape: [12,3,5,5], digest: "4de97aac4a4507dc7a2834aed65cdca561bb7c7f3931d0338a82f3c340e494b8"}
- id: conv_grad_weight/layers/c1to64-in4x261-k3x3-s3x3-d2x2-p2x2-w-stepped-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,1,3,3], strides: [3,3], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,2,87], formula: *f33}
    x: {shape: [1,1,4,261], formula: *f34, view: offset}
  out: *o9
  expect: {shape: [64,1,3,3], digest: "61f4435a9e7c00676ad5f7ab083a7a9df999d9c0bcd47e0b143eda6585998ad9"}
- id: conv_grad_weight/layers/c64to1-in8x71-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,64,1,1]}
  inputs:
    dy: {shape: [1,1,8,71], formula: *f43, view: channels-last}
    x: {shape: [1,64,8,71], formula: *f11, view: channel-slice}
  out: *o1
  expect: {shape: [1,64,1,1], digest: d24a2d7e38e193daf8145eaeb4aecabd9fddd1fe81257e0d427e8a02a4a9832c}
- id: conv_grad_weight/layers/n3-c45to64-in1x17-k3x3-p1x0to1x1-x-stepped-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,45,3,3], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [3,64,1,16], formula: *f35, view: transposed}
    x: {shape: [3,45,1,17], formula: *f3, view: stepped}
  out: *o2
  expect: {shape: [64,45,3,3], digest: "8b2c4e21d1fbe31f941e1119437bb4d7facb980444e2dd7804cb1dd52ce4dd62"}
- id: conv_grad_weight/layers/n16-c1to32-in5x9x32-k3x3x3-d2x4x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,1,3,3,3], dilations: [2,4,2]}
  inputs:
    dy: {shape: [16,32,1,1,28], formula: *f11, view: channels-last}
    x: {shape: [16,1,5,9,32], formula: *f12}
  out: *o1
  expect: {shape: [32,1,3,3,3], digest: "7c3cf43f3cd0fe693709da7c01f62da72043e0734affb608e13d4af2377c8bbe"}
- id: conv_grad_weight/layers/c64to3-in2x72-k3x3-p1x1-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,64,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,2,72], formula: *f7, view: channels-last}
    x: {shape: [1,64,2,72], formula: *f8, view: transposed}
  out: *o1
  expect: {shape: [3,64,3,3], digest: ed91a11f21692bcb1df3edfea8c29dba5784268cc86931355d57b5538ded5ab9}
- id: conv_grad_weight/layers/n8-g8-c8to512-in16-k3-s4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [512,1,3], strides: [4], groups: 8}
  inputs:
    dy: {shape: [8,512,4], formula: *f35, view: channels-last}
    x: {shape: [8,8,16], formula: *f3, view: channels-last}
  out: *o1
  expect: {shape: [512,1,3], digest: "280e16977d0831555d8277ba97298c672ee958fb043ac3543decf7d9aa6b31b7"}
- id: conv_grad_weight/layers/n3-c71to8-in69-k4-s3-p1to2-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [8,71,4], strides: [3], pads: [1,2]}
  inputs:
    dy: {shape: [3,8,23], formula: &f44 {seed: 0, low: -8192, high: 8192}}
    x: {shape: [3,71,69], formula: *f6, view: channel-slice}
  expect: {shape: [8,71,4], digest: "50aa1066f87fccdca65425ebeff358f2127a59a47a1c55d732db1ca70ef5c258"}
- id: conv_grad_weight/layers/n17-c1to64-in66x2-k2x2-s2x2-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,1,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [17,64,33,1], formula: *f32, view: channels-last}
    x: {shape: [17,1,66,2], formula: *f28, view: channel-slice}
  expect: {shape: [64,1,2,2], digest: "58c4c3088206ddbcd2474cc49672a4c9945a2eacf2ee78cc75b4d8d655630b88"}
- id: conv_grad_weight/layers/c4to29-in3x8x3-k3x4x3-s3x3x3-p0x3x5-x-transposed-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [29,4,3,4,3], strides: [3,3,3], pads: [0,3,5,0,3,5]}
  inputs:
    dy: {shape: [1,29,1,4,4], formula: *f21, view: padded-rows}
    x: {shape: [1,4,3,8,3], formula: *f3, view: transposed}
  out: *o2
  expect: {shape: [29,4,3,4,3], digest: "2ea69240b11149552708cb7efdd306bfed84c59f745ab1c21e14a63040e29671"}
- id: conv_grad_weight/layers/c256to4-in8x3-k3x3-s3x3-d2x2-p2x2-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [4,256,3,3], strides: [3,3], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,4,3,1], data: -4 2 1 -3 -1 -2 2 -4 3 -4 4 3, view: channel-slice}
    x: {shape: [1,256,8,3], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [4,256,3,3], digest: "699f6d0ca5209823a86368a6b9f16b7d93d565b28178c0d55f574f25675ac70e"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in1x8x8-k3x3x3-s2x2x2-d2x2x2-p2x2x2-w-stepped-x-channel-slice-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [2,1,3,3,3], strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [16,2,1,4,4], formula: *f40, view: padded-rows}
    x: {shape: [16,2,1,8,8], formula: *f24, view: channel-slice}
  out: *o9
  expect: {shape: [2,1,3,3,3], digest: "3fbbfe97f972106994377e0088641b5973fcbddc810308c46d8ef401b56ed5dc"}
- id: conv_grad_weight/layers/c64to204-in1x13-k1x1-s4x4-p2x0-w-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [204,64,1,1], strides: [4,4], pads: [2,0,2,0]}
  inputs:
    dy: {shape: [1,204,2,4], formula: *f39}
    x: {shape: [1,64,1,13], formula: *f1}
  out: *o7
  expect: {shape: [204,64,1,1], digest: "0078942da4ac91285e36b219177e42acd63aedd0748754bb4004e00be2c3a33a"}
- id: conv_grad_weight/layers/n16-g144-c144to144-in1x1x1-k1x1x1-s4x4x4-d4x2x4-p4x1x1to1x3x4-w-channels-last-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [144,1,1,1,1], strides: [4,4,4], pads: [4,1,1,1,3,4], dilations: [4,2,4], groups: 144}
  inputs:
    dy: {shape: [16,144,2,2,2], formula: *f44, view: transposed}
    x: {shape: [16,144,1,1,1], formula: *f6}
  out: *o1
  expect: {shape: [144,1,1,1,1], digest: "4cf9816ed1062189ff0c8d427fba5e912cc68fc9af76cf7f08fd255977de3b33"}
- id: conv_grad_weight/layers/n2-g2-c6to8-in32x32-k2x2-d3x3-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [8,3,2,2], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [2,8,29,29], formula: *f12, view: channels-last}
    x: {shape: [2,6,32,32], formula: *f32}
  expect: {shape: [8,3,2,2], digest: "7dbfef56dfb257c76e53a5213ae9c0225a9914e0ca72a47cca1b2cf65794a292"}
- id: conv_grad_weight/layers/g2-c142to128-in66x2-k1x3-s2x2-d2x2-p0x2-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [128,71,1,3], strides: [2,2], pads: [0,2,0,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,128,33,1], formula: *f3}
    x: {shape: [1,142,66,2], formula: *f4}
  expect: {shape: [128,71,1,3], digest: dc608b717f504baefe0f363f816b685e0a17e4fce0d48ce8ce666dd55694b580}
- id: conv_grad_weight/layers/c271to3-in48-k4-d3-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,271,4], dilations: [3]}
  inputs:
    dy: {shape: [1,3,39], formula: *f44}
    x: {shape: [1,271,48], formula: *f6}
  out: *o11
  expect: {shape: [3,271,4], digest: "2355b0cd7e473dd826723b446926c466c705ee47e251bb8e36990e1e9ef8e5c6"}
- id: conv_grad_weight/layers/n16-g2-c150to42-in3-k5-s3-d2-p4-w-transposed-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [42,75,5], strides: [3], pads: [4,4], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [16,42,1], formula: *f27}
    x: {shape: [16,150,3], formula: *f8}
  out: *o6
  expect: {shape: [42,75,5], digest: cbd7bb44046c3b12c2108147b9334e04c93fb3454e470d564ab2bec7c9769964}
- id: conv_grad_weight/layers/n3-g9-c9to9-in7x7x7-k4x4x4-s4x4x4-d2x2x2-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,4,4,4], strides: [4,4,4], dilations: [2,2,2], groups: 9}
  inputs:
    dy: {shape: [3,9,1,1,1], data: 3 -5 5 -4 -1 1 -5 3 3 1 2 1 -2 1 3 3 4 1 4 1 -1 -5 3 -2 -2 -2 4}
    x: {shape: [3,9,7,7,7], formula: *f1}
  out: *o1
  expect: {shape: [9,1,4,4,4], digest: "81605b88359b652d634e156f7392450c60651928abb31b7f94a463a03bbfe42d"}
- id: conv_grad_weight/layers/n17-g33-c33to33-in1x3-k5x5-p2x2-w-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [33,1,5,5], pads: [2,2,2,2], groups: 33}
  inputs:
    dy: {shape: [17,33,1,3], formula: *f35}
    x: {shape: [17,33,1,3], formula: *f3}
  out: *o9
  expect: {shape: [33,1,5,5], digest: "1ee26296c034408d0c6c0128fa3c8e43caf647b4bb0ceeda94128c3fe6b1ccd1"}
- id: conv_grad_weight/layers/n2-c1to32-in1x65x65-k1x6x1-s3x3x3-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,1,1,6,1], strides: [3,3,3], dilations: [2,2,2]}
  inputs:
    dy: {shape: [2,32,1,19,22], formula: *f43, view: channels-last}
    x: {shape: [2,1,1,65,65], formula: *f11, view: channels-last}
  out: *o1
  expect: {shape: [32,1,1,6,1], digest: "681602ab79a1e12574d3ff461f7ff78c5d1ef7a2cfc777acb32396ffd1bc867d"}
- id: conv_grad_weight/layers/n17-g2-c2to4-in11x11-k3x3-d2x2-p0x5to4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [4,1,3,3], pads: [0,5,4,4], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [17,4,11,16], formula: *f43, view: channels-last}
    x: {shape: [17,2,11,11], formula: *f11, view: channels-last}
  out: *o1
  expect: {shape: [4,1,3,3], digest: b1f2c619cc879127558bbdb78a2738ad1f3f0db4783a331869c457250dc19c58}
- id: conv_grad_weight/layers/n8-c1to45-in1x64-k1x9-p0x4-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [45,1,1,9], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [8,45,1,64], formula: *f44}
    x: {shape: [8,1,1,64], formula: *f6, view: channels-last}
  out: *o1
  expect: {shape: [45,1,1,9], digest: "5f82b0ebe1dec39b43a5f1ae11251fadbfdc45223866aabc60e19dc9e71a7ead"}
- id: conv_grad_weight/layers/n3-g48-c48to96-in1x139-k3x3-s2x2-d4x2-p4x2-w-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [96,1,3,3], strides: [2,2], pads: [4,2,4,2], dilations: [4,2], groups: 48}
  inputs:
    dy: {shape: [3,96,1,70], formula: *f21, view: channels-last}
    x: {shape: [3,48,1,139], formula: *f3}
  out: *o1
  expect: {shape: [96,1,3,3], digest: "4597b1c67d98ce7811be8f0659e5fd4800721753b7e8bb16f949a99f92e94c3c"}
- id: conv_grad_weight/layers/n17-g8-c512to8-in1x1-k1x4-p0x4to0x0-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [8,64,1,4], pads: [0,4,0,0], groups: 8}
  inputs:
    dy: {shape: [17,8,1,2], formula: *f14}
    x: {shape: [17,512,1,1], formula: *f20, view: channels-last}
  out: *o1
  expect: {shape: [8,64,1,4], digest: "250b4febf60c43e9617b43d02501daad5f266b555a74d9a217745ed048170f2c"}
- id: conv_grad_weight/layers/n16-c37to1-in3x23-k3x3-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,37,3,3]}
  inputs:
    dy: {shape: [16,1,1,21], formula: *f26}
    x: {shape: [16,37,3,23], formula: *f20}
  out: *o1
  expect: {shape: [1,37,3,3], digest: a6bbd460b863b53c881815ce698a1bdc3a1fc1533e7fc7f413eeeb60d38a71a2}
- id: conv_grad_weight/layers/n3-c80to16-in2x2-k5x5-p2x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,80,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,16,2,2], formula: *f1, view: channels-last}
    x: {shape: [3,80,2,2], formula: *f2}
  out: *o1
  expect: {shape: [16,80,5,5], digest: de9a33ae087ab33bae31d20bd5cf3ec2b4110df362cf8b17a26ba08f10f28172}
- id: conv_grad_weight/layers/n16-c263to32-in1x1-k1x1-s2x1-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,263,1,1], strides: [2,1]}
  inputs:
    dy: {shape: [16,32,1,1], formula: *f6, view: stepped}
    x: {shape: [16,263,1,1], formula: *f21}
  expect: {shape: [32,263,1,1], digest: d962f2eddf4ff1533c44ac183602327085c7ea6fd88304c7882436ec22bcf9f6}
- id: conv_grad_weight/layers/n8-c1to3-in3x68x8-k3x8x8-x-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,1,3,8,8]}
  inputs:
    dy: {shape: [8,3,1,61,1], formula: *f22}
    x: {shape: [8,1,3,68,8], formula: *f23, view: stepped}
  expect: {shape: [3,1,3,8,8], digest: bd32d097ad65c7665bd93fa99dac35bb69f0543a3ab3fdefdc0366add1dbd853}
- id: conv_grad_weight/layers/n3-c1to1-in9x268-k3x3-s2x2-y-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [3,1,4,133], formula: *f11, view: padded-rows}
    x: {shape: [3,1,9,268], formula: *f12}
  out: *o2
  expect: {shape: [1,1,3,3], digest: d117ba658d8b5f93772fcc4e1e7d51e6d0206e191293ca397c86cb94ea5597a5}
- id: conv_grad_weight/layers/g8-c8to16-in1x33x3-k3x3x3-p3x2x0to0x1x1-x-channel-slice-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [16,1,3,3,3], pads: [3,2,0,0,1,1], groups: 8}
  inputs:
    dy: {shape: [1,16,2,34,2], formula: *f6}
    x: {shape: [1,8,1,33,3], formula: *f21, view: channel-slice}
  expect: {shape: [16,1,3,3,3], digest: "64ac88db1fd08cc77fbf7234cafc8cb54b386424d34fe4d487e0f18ac1924324"}
- id: conv_grad_weight/layers/n3-g8-c8to32-in8x80-k1x1-s2x2-w-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,1,1], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [3,32,4,40], formula: *f23}
    x: {shape: [3,8,8,80], formula: *f43}
  out: *o5
  expect: {shape: [32,1,1,1], digest: "053d3d626a063575f8b79d94714ed50db1596f6b7fba0d1e9849a76fe324e872"}
- id: conv_grad_weight/layers/n3-g8-c64to64-in13x13-k5x5-s2x2-d3x3-p4x0to3x1-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [64,8,5,5], strides: [2,2], pads: [4,0,3,1], dilations: [3,3], groups: 8}
  inputs:
    dy: {shape: [3,64,4,1], formula: *f18}
    x: {shape: [3,64,13,13], formula: *f19, view: channels-last}
  out: *o1
  expect: {shape: [64,8,5,5], digest: "87fd133343220b1ec5b36538cad5489c0b2050a88fd427af111712597d7e4fb0"}
- id: conv_grad_weight/layers/g2-c2to128-in1x3x216-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [128,1,1,1,1], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,128,1,2,108], formula: *f33, view: stepped}
    x: {shape: [1,2,1,3,216], formula: *f34, view: channels-last}
  out: *o1
  expect: {shape: [128,1,1,1,1], digest: fbcd06738b349ceda76f6e97166aa72ba1d8e7ae92cf2efc8c5a53a993cd229b}
- id: conv_grad_weight/layers/g144-c144to144-in12x12-k3x3-p1x1-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [144,1,3,3], pads: [1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [1,144,12,12], formula: *f4, view: channels-last}
    x: {shape: [1,144,12,12], formula: *f20}
  expect: {shape: [144,1,3,3], digest: e241166c08a9cab10fc14644f394052c8e2b3b9b97cf662a85288d204db1e7e2}
- id: conv_grad_weight/layers/n8-c1to3-in34x128-k3x3-s3x3-d4x6-p4x6-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,1,3,3], strides: [3,3], pads: [4,6,4,6], dilations: [4,6]}
  inputs:
    dy: {shape: [8,3,12,43], formula: *f11, view: channels-last}
    x: {shape: [8,1,34,128], formula: *f12}
  out: *o1
  expect: {shape: [3,1,3,3], digest: "45413988ba3e8a14db7094d6db2042da5770511b7f8b276e809860d43292ef45"}
- id: conv_grad_weight/layers/n8-c23to15-in5x5-k3x3-s2x2-p1x1-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [15,23,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,15,3,3], formula: *f6, view: channel-slice}
    x: {shape: [8,23,5,5], formula: *f13, view: channels-last}
  out: *o6
  expect: {shape: [15,23,3,3], digest: f0ac233da777547595e682dfac8f9f52fbe81c63905c3e5e88962ad17e7159ab}
- id: conv_grad_weight/layers/n3-c1to134-in7x23x23-k5x5x5-d2x6x2-p1x2x1to1x0x1-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [134,1,5,5,5], pads: [1,2,1,1,0,1], dilations: [2,6,2]}
  inputs:
    dy: {shape: [3,134,1,1,17], formula: *f6}
    x: {shape: [3,1,7,23,23], formula: *f13}
  out: *o2
  expect: {shape: [134,1,5,5,5], digest: "2050db9cf32360228e6e25dae937ff870de5422a68d876d05000c26698762bbf"}
- id: conv_grad_weight/layers/g48-c48to48-in32x32-k2x2-s4x1-d2x2-p0x0to1x1-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [48,1,2,2], strides: [4,1], pads: [0,0,1,1], dilations: [2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,8,31], formula: *f34, view: channels-last}
    x: {shape: [1,48,32,32], formula: *f40, view: stepped}
  out: *o2
  expect: {shape: [48,1,2,2], digest: fb56ce3770e8849f73ad30f892372d8aa9c3243c5d4b8dfe77a803f1ea80b751}
- id: conv_grad_weight/layers/c31to12-in8x4-k5x5-p2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [12,31,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,12,8,4], formula: *f4, view: channels-last}
    x: {shape: [1,31,8,4], formula: *f20}
  expect: {shape: [12,31,5,5], digest: ee30c99f04bc9b196c59db6db74aa2993664ed952c5c2e9c3465e64e58dc8e33}
- id: conv_grad_weight/layers/c256to64-in4x3-k1x2-s3x3-d2x2-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,256,1,2], strides: [3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,2,1], formula: &f45 {seed: 2, low: -9, high: 9}, view: channel-slice}
    x: {shape: [1,256,4,3], formula: &f46 {seed: 3, low: -9, high: 9}}
  expect: {shape: [64,256,1,2], digest: aac8759d55e4c5fd87297a7f7a81d9b072a369b5332bec1abba4199df51f35a7}
- id: conv_grad_weight/layers/c1to44-in5x8x265-k3x3x3-s1x4x2-d2x2x2-w-stepped-x-transposed-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [44,1,3,3,3], strides: [1,4,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,44,1,1,131], formula: *f30, view: padded-rows}
    x: {shape: [1,1,5,8,265], formula: *f38, view: transposed}
  out: *o8
  expect: {shape: [44,1,3,3,3], digest: "6554f0768d4dd302540a057a0ebac6de03e4451b8dc2f0d2e4a4c4eb4941d1a1"}
- id: conv_grad_weight/layers/c1to64-in5x13x64-k5x5x5-s3x3x3-d1x2x2-p4x4x4to1x2x1-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,5,5,5], strides: [3,3,3], pads: [4,4,4,1,2,1], dilations: [1,2,2]}
  inputs:
    dy: {shape: [1,64,2,4,21], formula: *f37}
    x: {shape: [1,1,5,13,64], formula: *f29, view: channels-last}
  expect: {shape: [64,1,5,5,5], digest: ec04a9684ac4df1fff88b65518bd896a23520629491d1bd8c63df239bcbe205a}
- id: conv_grad_weight/layers/g2-c40to46-in23x23-k1x1-w-channel-slice-x-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [46,20,1,1], groups: 2}
  inputs:
    dy: {shape: [1,46,23,23], formula: *f9}
    x: {shape: [1,40,23,23], formula: *f10, view: offset}
  out: *o4
  expect: {shape: [46,20,1,1], digest: "09a709054397956a8bd93dbbde3946ec7147ac42da53f09288cb53df0ab233e9"}
- id: conv_grad_weight/layers/n3-g48-c48to48-in3x13-k3x3-s3x3-w-offset-x-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [48,1,3,3], strides: [3,3], groups: 48}
  inputs:
    dy: {shape: [3,48,1,4], formula: *f42}
    x: {shape: [3,48,3,13], formula: *f16, view: stepped}
  out: *o5
  expect: {shape: [48,1,3,3], digest: "47cfa3a965a8fdfd5ebb58b12c0be2f21c4abbe038f6936f48c07d4668837b60"}
- id: conv_grad_weight/layers/c1to263-in260-k7-s3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [263,1,7], strides: [3]}
  inputs:
    dy: {shape: [1,263,85], formula: *f31, view: channels-last}
    x: {shape: [1,1,260], formula: *f8, view: channels-last}
  out: *o1
  expect: {shape: [263,1,7], digest: eb0f3b8c97d0912fbdd967a07e837a3c2f73e655c8cf41957b50ff9aab15a04a}
- id: conv_grad_weight/layers/g16-c16to512-in1x2x45-k2x2x2-s3x3x3-p1x1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [512,1,2,2,2], strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,512,1,1,16], formula: *f39}
    x: {shape: [1,16,1,2,45], formula: *f1}
  out: *o2
  expect: {shape: [512,1,2,2,2], digest: "580d9b4a27f90b34b5f2d1c0e85b339bd7b0450e67f8dae3f6e2f6774afaebc2"}
- id: conv_grad_weight/layers/n8-g8-c8to8-in34x34-k1x1-s2x2-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    dy: {shape: [8,8,17,17], formula: {seed: 25, low: -1, high: 1}}
    x: {shape: [8,8,34,34], formula: {seed: 26, low: -1, high: 1}}
  out: *o3
  expect: {shape: [8,1,1,1], data: -92 -54 -40 26 10 70 66 -36}
- id: conv_grad_weight/layers/c16to32-in8x8-k5x5-p2x2-w-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [32,16,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,32,8,8], formula: *f41}
    x: {shape: [1,16,8,8], formula: *f6}
  out: *o6
  expect: {shape: [32,16,5,5], digest: "83f497773278e0cd9f21515bdd1881646125cb6dff6b6e39fd7c81404c9e54ea"}
- id: conv_grad_weight/layers/c12to64-in8x3-k5x5-s2x2-p2x2-w-transposed-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,12,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,4,2], formula: *f19, view: channels-last}
    x: {shape: [1,12,8,3], formula: *f42, view: channels-last}
  out: *o6
  expect: {shape: [64,12,5,5], digest: ac28cbf531708e38938a04b32383bb9033ebdc8947e64d5d0365bb933a356b06}
- id: conv_grad_weight/layers/c3to192-in9x75-k9x3-s9x3-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [192,3,9,3], strides: [9,3]}
  inputs:
    dy: {shape: [1,192,1,25], formula: *f27, view: channels-last}
    x: {shape: [1,3,9,75], formula: *f8}
  expect: {shape: [192,3,9,3], digest: "132dc3142552a2f490e4ac1928d75a95d628c32ac98c2dc89c48ef90bce34297"}
- id: conv_grad_weight/layers/g8-c8to16-in7x16x16-k3x6x6-d3x3x3-w-channel-slice-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [16,1,3,6,6], dilations: [3,3,3], groups: 8}
  inputs:
    dy: {shape: [1,16,1,1,1], data: -2 3 2 3 6 -7 7 -4 9 -9 1 -9 -9 6 -2 -7, view: channels-last}
    x: {shape: [1,8,7,16,16], formula: *f45, view: transposed}
  out: *o7
  expect: {shape: [16,1,3,6,6], digest: "5c8c31ca4eb2d4bd7c1f3117f1d2af8607bd877445268b91f876b09365dc1c3e"}
- id: conv_grad_weight/layers/n3-g129-c129to129-in1x16-k3x3-s3x3-p1x1-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [129,1,3,3], strides: [3,3], pads: [1,1,1,1], groups: 129}
  inputs:
    dy: {shape: [3,129,1,6], formula: *f3}
    x: {shape: [3,129,1,16], formula: *f4}
  expect: {shape: [129,1,3,3], digest: "6b0e0554e2bced48cfa1c0cb1565fc5a23d1d50b9170573b3a3e30b7087e3d72"}
- id: conv_grad_weight/layers/n16-c64to3-in1x32-k1x1-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [3,64,1,1]}
  inputs:
    dy: {shape: [16,3,1,32], formula: *f26}
    x: {shape: [16,64,1,32], formula: *f20}
  expect: {shape: [3,64,1,1], digest: "1a3494a09efa44ae9d7b47b50494032e0a1958819b0235e998048556d7508ece"}
- id: conv_grad_weight/layers/g432-c432to432-in3x3-k1x1-w-offset-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [432,1,1,1], groups: 432}
  inputs:
    dy: {shape: [1,432,3,3], formula: *f4}
    x: {shape: [1,432,3,3], formula: *f20}
  out: *o5
  expect: {shape: [432,1,1,1], digest: "9da247351b170ee9b08f1943463c6e3de7c4a887a92f394adc3d23d314ef4a54"}
- id: conv_grad_weight/layers/c32to31-in20x20-k6x6-d4x4-p0x0to1x1-w-transposed-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [31,32,6,6], pads: [0,0,1,1], dilations: [4,4]}
  inputs:
    dy:
      shape: [1,31,1,1]
      data: |
        8 6 4 -4 9 2 -8 3 -9 -4 -2 2 -3 -7 -7 -2 -8 -2 -7 -9 -4 -1 8 3 -4 -9 3 -4 -8 8 4
      view: offset
    x: {shape: [1,32,20,20], formula: *f36, view: channels-last}
  out: *o10
  expect: {shape: [31,32,6,6], digest: "10f16c807ec12770c19d1568f22c5c9e733a6d78b98f799050c139df2a65c207"}
- id: conv_grad_weight/layers/c9to265-in1x1-k3x3-s3x3-p1x1
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {w_shape: [265,9,3,3], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,265,1,1], formula: *f46}
    x: {shape: [1,9,1,1], data: 2 -5 -3 -5 1 -2 4 1 6}
  expect: {shape: [265,9,3,3], digest: a5df88a76598fde70b8bb9a5fd62ea2305cfafd6aab26deddf0d0ff102ee99e6}
- id: conv_grad_weight/layers/g130-c130to130-in63-k2-s2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [130,1,2], strides: [2], groups: 130}
  inputs:
    dy: {shape: [1,130,31], formula: *f6}
    x: {shape: [1,130,63], formula: *f35}
  expect: {shape: [130,1,2], digest: "896ebd5db44785d891de310313032575448d0082c9ad3a4ba6505bfef9bf48c6"}
- id: conv_grad_weight/layers/n17-c4to8-in5x67-k5x5-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [8,4,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [17,8,1,32], formula: *f23, view: channels-last}
    x: {shape: [17,4,5,67], formula: *f43, view: channels-last}
  out: *o1
  expect: {shape: [8,4,5,5], digest: "0b7e68e85413d95513b8abf3224db8e87b23084c08ba4df61dbcd70c9f505dd7"}
- id: conv_grad_weight/layers/n3-g2-c2to6-in1x3x152-k4x1x4-s2x2x2-p1x0x1to2x0x2-w-offset-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [6,1,4,1,4], strides: [2,2,2], pads: [1,0,1,2,0,2], groups: 2}
  inputs:
    dy: {shape: [3,6,1,2,76], formula: *f32, view: channels-last}
    x: {shape: [3,2,1,3,152], formula: *f28, view: channels-last}
  out: *o5
  expect: {shape: [6,1,4,1,4], digest: "6dd922480d8b57f531575ef20d51ba99391f72b4c0f66f2c6d08fc560df4bef8"}
- id: conv_grad_weight/layers/n8-c1to4-in10x217-k2x2-s2x2-w-channels-last-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,1,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [8,4,5,108], formula: *f28, view: stepped}
    x: {shape: [8,1,10,217], formula: *f9, view: channels-last}
  out: *o3
  expect: {shape: [4,1,2,2], digest: "93c60ccedb7b71d38206d895c2c9b5377e057e731553b31c1e212cb183ff3fae"}
- id: conv_grad_weight/layers/n16-g48-c48to96-in1x8-k1x4-s3x3-d3x3-p0x4-w-transposed-y-offset-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [96,1,1,4], strides: [3,3], pads: [0,4,0,4], dilations: [3,3], groups: 48}
  inputs:
    dy: {shape: [16,96,1,3], formula: *f27, view: offset}
    x: {shape: [16,48,1,8], formula: *f8}
  out: *o10
  expect: {shape: [96,1,1,4], digest: "0259bfbccfdaebf57eea6031d71248b2719d5b97ffbbe5631fceaa645ed162a6"}
- id: conv_grad_weight/layers/c64to64-in1x15-k1x5-s4x4-w-padded-rows-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,64,1,5], strides: [4,4]}
  inputs:
    dy: {shape: [1,64,1,3], formula: *f19}
    x: {shape: [1,64,1,15], formula: *f42, view: channels-last}
  out: *o11
  expect: {shape: [64,64,1,5], digest: "9f67b533e7f640ffb6c8b3346a5f423d2677e8c3e7e15daf961dabee1bc7cad6"}
- id: conv_grad_weight/layers/n3-c1to13-in14x48-k3x3-p1x1to0x0-x-offset-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [13,1,3,3], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [3,13,13,47], formula: *f32, view: padded-rows}
    x: {shape: [3,1,14,48], formula: *f28, view: offset}
  out: *o2
  expect: {shape: [13,1,3,3], digest: bc4c9f81bc571f0968700e277432737a4ee9eed418c26a92442a456b71d12523}
- id: conv_grad_weight/layers/n16-c12to64-in2x3x3-k2x2x2-s2x2x2-d2x2x2-p0x0x0to1x1x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,12,2,2,2], strides: [2,2,2], pads: [0,0,0,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [16,64,1,1,1], formula: *f42}
    x: {shape: [16,12,2,3,3], formula: *f16, view: channels-last}
  out: *o1
  expect: {shape: [64,12,2,2,2], digest: e09f2650efd9327c0baeab41a8fad9e57216da7cfdd16760d0c4070bdf42f063}
- id: conv_grad_weight/layers/g3-c192to69-in1x2x32-k1x1x1-s3x2x3-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [69,64,1,1,1], strides: [3,2,3], groups: 3}
  inputs:
    dy: {shape: [1,69,1,1,11], formula: *f44}
    x: {shape: [1,192,1,2,32], formula: *f6, view: stepped}
  expect: {shape: [69,64,1,1,1], digest: "0c531f0a5405a85c6be524b2121dbe52e4c324293dc92b20c51706f568327062"}
- id: conv_grad_weight/layers/n3-g16-c16to64-in13x13-k7x7-d2x2-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,7,7], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [3,64,1,1], formula: *f1}
    x: {shape: [3,16,13,13], formula: *f2}
  out: *o1
  expect: {shape: [64,1,7,7], digest: "8ac67e96e7a45136d863a8f014f3b0c6979453f321452cec4d344751264aaff4"}
- id: conv_grad_weight/layers/n3-g2-c26to6-in9x16-k1x1-x-channels-last-y-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [6,13,1,1], groups: 2}
  inputs:
    dy: {shape: [3,6,9,16], formula: *f3, view: channel-slice}
    x: {shape: [3,26,9,16], formula: *f26, view: channels-last}
  expect: {shape: [6,13,1,1], digest: e0cc8e72de1e5abb2da2adf97d84cf542fdb326df56eccb3882a3a470f84b174}
- id: conv_grad_weight/layers/n8-g2-c2to128-in1x5-k1x1-s2x2-w-channel-slice-x-channel-slice-y-channel-slice-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [128,1,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,128,1,3], formula: *f6, view: channel-slice}
    x: {shape: [8,2,1,5], formula: *f21, view: channel-slice}
  out: *o7
  expect: {shape: [128,1,1,1], digest: ad06d099288b1ca596041a1795809afac46cc82f2eaf3dfde0038288568fcbde}
- id: conv_grad_weight/layers/n16-g16-c16to32-in2x41-k1x1-s2x2-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [32,1,1,1], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [16,32,1,21], formula: *f30}
    x: {shape: [16,16,2,41], formula: *f38, view: channels-last}
  expect: {shape: [32,1,1,1], digest: "6f53680887814fa0be86f3b7d3fd55f9c26e791186d57ed7147e4e75e9f019eb"}
- id: conv_grad_weight/layers/c3to37-in9x224-k3x3-s2x2-p1x1-w-padded-rows-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [37,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,37,5,112], formula: *f11}
    x: {shape: [1,3,9,224], formula: *f12, view: channels-last}
  out: *o12
  expect: {shape: [37,3,3,3], digest: "563011a616848053adcefe27517482b7efccd111d182862a4f426f6f25aaede7"}
- id: conv_grad_weight/layers/n16-g9-c9to9-in5x3-k3x3-s2x2-p1x0-w-offset-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [9,1,3,3], strides: [2,2], pads: [1,0,1,0], groups: 9}
  inputs:
    dy: {shape: [16,9,3,1], formula: *f20, view: channels-last}
    x: {shape: [16,9,5,3], formula: *f31}
  out: *o5
  expect: {shape: [9,1,3,3], digest: "6d0b9fb5f1ba7dcea04c7c5a82593f5573f53536d6faed17a2c2fff78f746e90"}
- id: conv_grad_weight/layers/n2-g8-c232to8-in9x9-k5x5-d2x2-p0x1to1x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [8,29,5,5], pads: [0,1,1,2], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [2,8,2,4], formula: *f15}
    x: {shape: [2,232,9,9], formula: *f18}
  expect: {shape: [8,29,5,5], digest: ef503c443188f8c9dcf3d8baf3e37b55071060b9a67e92621a95ac98c7b770a4}
- id: conv_grad_weight/layers/n16-g33-c33to33-in16-k1-w-channel-slice-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [33,1,1], groups: 33}
  inputs:
    dy: {shape: [16,33,16], formula: *f24, view: channel-slice}
    x: {shape: [16,33,16], formula: *f25}
  out: *o4
  expect: {shape: [33,1,1], digest: d46eb6d5bc487661e6b0a7fd075810349afe85536682a29c553736b02cf65318}
- id: conv_grad_weight/layers/n16-c4to64-in3x8-k5x5-s2x2-p0x0to2x1
  clauses: *c8
  dtypes: [float16]
  attrs: {w_shape: [64,4,5,5], strides: [2,2], pads: [0,0,2,1]}
  inputs:
    dy: {shape: [16,64,1,3], formula: *f6}
    x: {shape: [16,4,3,8], formula: *f35}
  expect: {shape: [64,4,5,5], digest: "25c06a72c7a63b3e3ca6c873cbf0a7fe3bcac171031265faf36aabcd2351a370"}
- id: conv_grad_weight/layers/n2-c64to16-in141-k3-d3-p3to2-w-channel-slice-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,64,3], pads: [3,2], dilations: [3]}
  inputs:
    dy: {shape: [2,16,140], formula: *f13, view: channel-slice}
    x: {shape: [2,64,141], formula: *f3}
  out: *o4
  expect: {shape: [16,64,3], digest: d30f88585a143bcacfae2efd75bef44da10ef16d60eca4095a11ca332ceb0857}
- id: conv_grad_weight/layers/g36-c36to288-in8x27-k3x3-s4x4-p2x4-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [288,1,3,3], strides: [4,4], pads: [2,4,2,4], groups: 36}
  inputs:
    dy: {shape: [1,288,3,9], formula: *f14, view: channels-last}
    x: {shape: [1,36,8,27], formula: *f20, view: channels-last}
  expect: {shape: [288,1,3,3], digest: a1945343dec058ead38790fb5a11b4d2aa9f10b08fe5b413cdce34b7a3ed0a9e}
- id: conv_grad_weight/layers/n8-g2-c8to6-in1x64-k3x3-d4x4-p8x5to0x0-x-channel-slice-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [6,4,3,3], pads: [8,5,0,0], dilations: [4,4], groups: 2}
  inputs:
    dy: {shape: [8,6,1,61], formula: *f13, view: stepped}
    x: {shape: [8,8,1,64], formula: *f3, view: channel-slice}
  expect: {shape: [6,4,3,3], digest: "96e2f7197ac848726154814d9de6ca366ea3677dd49f50ba0b137a296fc618a2"}
- id: conv_grad_weight/layers/n3-c3to64-in271-k8-s2-d4-p11to12-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,3,8], strides: [2], pads: [11,12], dilations: [4]}
  inputs:
    dy: {shape: [3,64,133], formula: *f22}
    x: {shape: [3,3,271], formula: *f23}
  out: *o5
  expect: {shape: [64,3,8], digest: "792fc9777c2f50c7960c23944e69de72012e8336cd2717a8309e7aa9c540775f"}
- id: conv_grad_weight/layers/n16-g3-c99to192-in1x1x4-k1x1x1-w-offset-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [192,33,1,1,1], groups: 3}
  inputs:
    dy:
      shape: [16,192,1,1,4]
      formula: *f21
      view: channels-last
    x: {shape: [16,99,1,1,4], formula: *f3}
  out: *o5
  expect: {shape: [192,33,1,1,1], digest: "06b1a503f9e6d7bf08141b750ce3315299b98a4cd73441de7b93bb2aa0c8ff50"}
- id: conv_grad_weight/layers/n3-c29to32-in1x46-k3x3-s3x3-p1x0to2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,29,3,3], strides: [3,3], pads: [1,0,2,3]}
  inputs:
    dy: {shape: [3,32,1,16], formula: *f3, view: channels-last}
    x: {shape: [3,29,1,46], formula: *f14, view: channels-last}
  out: *o1
  expect: {shape: [32,29,3,3], digest: "92c54c51608337fde27588a8109b4866a50bf2281c099491b46d98a279c510dd"}
