# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv
tags: [layers]
since: 2
cases:
- id: conv/layers/n25-c258to5-in3x5-k1x1
  clauses: &c1 [conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [25,258,3,5], formula: {seed: 479, low: -2, high: 2}}
    w: {shape: [5,258,1,1], formula: {seed: 480, low: -2, high: 2}}
  expect: {shape: [25,5,3,5], digest: "78debc523d206b272ddc7e45dbc0cfa85b1d5b00b533385dbc659ca86ceff2b5"}
- id: conv/layers/n23-c3to268-in3x5-k1x1-bias
  clauses: &c2 [conv.window, conv.bias]
  dtypes: [float32]
  inputs:
    x: {shape: [23,3,3,5], formula: {seed: 469, low: -5, high: 5}}
    w: {shape: [268,3,1,1], formula: {seed: 470, low: -5, high: 5}}
    bias: {shape: [268], formula: &f1 {seed: 471, low: -30, high: 30}}
  expect: {shape: [23,268,3,5], digest: f698576fc72b5100a569835845f48d93acaf77fc169995cd63e28c99b13cd370}
- id: conv/layers/c268to260-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,268,3,5], formula: {seed: 326, low: -2, high: 2}}
    w: {shape: [260,268,1,1], formula: {seed: 327, low: -2, high: 2}}
  expect: {shape: [1,260,3,5], digest: adf5006baf6b588a228d8db5dede7be18d46d15e3dc62bc7b2be3ac10737d171}
- id: conv/layers/n23-c3to5-in23x35-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [23,3,23,35], formula: {seed: 422, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: -3 -1 -3 1 5 -2 3 -5 3 -2 -4 3 -1 -3 -2}
    bias: {shape: [5], data: 6 -4 14 20 -30}
  expect: {shape: [23,5,23,35], digest: "7a48cfd2d29114c1729a462b1f8e34ee4a0cb0ce794c0bd74c2bfed0ecc056da"}
- id: conv/layers/n28-c3to5-in2x132-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [28,3,2,132], formula: {seed: 148, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: -5 -1 5 -1 5 4 -1 -5 -3 2 3 -1 -2 -5 4}
  out: &o1 {fill: finite}
  expect: {shape: [28,5,2,132], digest: "7e1b6281db9dcfa9b75ec129201ae0244aea14ae10a4529bddfb65df86c75f62"}
- id: conv/layers/n25-c3to5-in76x3-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [25,3,76,3], formula: {seed: 227, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: 3 -1 -1 -1 3 -3 -2 5 3 5 4 -4 -4 -3 3}
  expect: {shape: [25,5,76,3], digest: "0f9084536f03ccbf31af685e1d527a6d1bd0e49ecdc68894361bd61ea05d5cc1"}
- id: conv/layers/c266to5-in23x30-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,266,23,30], formula: {seed: 191, low: -2, high: 2}}
    w: {shape: [5,266,1,1], formula: {seed: 192, low: -2, high: 2}}
  expect: {shape: [1,5,23,30], digest: "27aca6e9ab86b3c0ba34dc5779c0ebff9a89c18ada9eabe42dd628e46ffe569a"}
- id: conv/layers/c264to5-in2x135-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,264,2,135], formula: {seed: 824, low: -2, high: 2}}
    w: {shape: [5,264,1,1], formula: &f2 {seed: 825, low: -2, high: 2}}
    bias: &b1 {shape: [5], data: 6 24 -16 -10 -14}
  expect: {shape: [1,5,2,135], digest: "3c3dcca7a1f086ce975b96120b27d8d5871bc96cd10d8cb8702e10a1482b8bef"}
- id: conv/layers/c265to5-in76x3-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,265,76,3], formula: &f3 {seed: 468, low: -2, high: 2}}
    w: {shape: [5,265,1,1], formula: &f4 {seed: 469, low: -2, high: 2}}
    bias: {shape: [5], data: 6 8 -22 -4 26}
  expect: {shape: [1,5,76,3], digest: b793e93012892532f272105f597bfaa0107b91c018f0d5be0210c21557920779}
- id: conv/layers/c3to257-in23x30-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,23,30], formula: {seed: 487, low: -5, high: 5}}
    w: {shape: [257,3,1,1], formula: {seed: 488, low: -5, high: 5}}
  expect: {shape: [1,257,23,30], digest: "8ffcd32774e200f9ae6b611db0a433fa81bb8b0895ec5edde3476b934fd9e6b0"}
- id: conv/layers/c3to257-in2x131-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,2,131], formula: &f5 {seed: 953, low: -5, high: 5}}
    w: {shape: [257,3,1,1], formula: {seed: 954, low: -5, high: 5}}
    bias: {shape: [257], formula: {seed: 955, low: -30, high: 30}}
  expect: {shape: [1,257,2,131], digest: fc8220a9534b08b44c0fd4cbf31ea40df3a5baceaf5308d2227cf183a3f6ccfc}
- id: conv/layers/c3to263-in65x3-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,65,3], formula: &f6 {seed: 122, low: -5, high: 5}}
    w: {shape: [263,3,1,1], formula: &f7 {seed: 123, low: -5, high: 5}}
  expect: {shape: [1,263,65,3], digest: b828b815d7c5a5f6fab2273cbf591727c37f9ebc34d021c5644ef5fd02bf3c97}
- id: conv/layers/n19-c77to5-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [19,77,3,5], formula: {seed: 280, low: -1, high: 1}}
    w: {shape: [5,77,3,3], formula: {seed: 281, low: -1, high: 1}}
  expect: {shape: [19,5,3,5], digest: bcc545057d8bbb756b23335e78f239e345cf564b6a7bc8c417c95bbdb1d79d90}
- id: conv/layers/n20-c3to70-in3x5-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [20,3,3,5], formula: {seed: 702, low: -3, high: 3}}
    w: {shape: [70,3,3,3], formula: &f8 {seed: 703, low: -3, high: 3}}
    bias: {shape: [70], formula: {seed: 704, low: -30, high: 30}}
  expect: {shape: [20,70,3,5], digest: d9e7b03509dbe0addbdf8462d67a57fcfb25dbcf2c907cbbd3142add854577f5}
- id: conv/layers/c68to74-in3x5-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,68,3,5], formula: {seed: 650, low: -1, high: 1}}
    w: {shape: [74,68,3,3], formula: {seed: 651, low: -1, high: 1}}
    bias: {shape: [74], formula: &f9 {seed: 652, low: -30, high: 30}}
  expect: {shape: [1,74,3,5], digest: "737f2f3b6bc3e401e0f354d64c64226f8836e1f05796873b41e3e5c4f3743124"}
- id: conv/layers/n24-c3to5-in23x33-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [24,3,23,33], formula: {seed: 154, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: &f10 {seed: 155, low: -3, high: 3}}
    bias: {shape: [5], data: -26 -14 -12 -4 -20}
  expect: {shape: [24,5,23,33], digest: fdcad187f41bb73a7af4759af75d6890fe702f61c1d10a2b81695d5d7f438748}
- id: conv/layers/n28-c3to5-in2x134-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [28,3,2,134], formula: &f11 {seed: 755, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: {seed: 756, low: -3, high: 3}}
  expect: {shape: [28,5,2,134], digest: "849e3dbc5aa544e31245d57ff1a04d7ba9c359b343b4fff584e1adb8bcc52dee"}
- id: conv/layers/n20-c3to5-in68x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [20,3,68,3], formula: &f12 {seed: 259, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: &f13 {seed: 260, low: -3, high: 3}}
  expect: {shape: [20,5,68,3], digest: b8477b36bb2c356687fb5f161476d240947407166bf1d227a541ff9bf850b363}
- id: conv/layers/c68to5-in23x23-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,68,23,23], formula: {seed: 444, low: -1, high: 1}}
    w: {shape: [5,68,3,3], formula: {seed: 445, low: -1, high: 1}}
    bias: {shape: [5], data: 20 -14 4 -24 -26}
  expect: {shape: [1,5,23,23], digest: "14a61e3496d9c481c727fe4bf5832e858c554cd8d15635cb40abbf61cfc43d90"}
- id: conv/layers/c65to5-in2x141-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,65,2,141], formula: {seed: 30, low: -1, high: 1}}
    w: {shape: [5,65,3,3], formula: {seed: 31, low: -1, high: 1}}
  expect: {shape: [1,5,2,141], digest: c8eacbbe2e56ca89b1ad5ed37f6161fbad29de969672b847917ec0dd7ee7fff2}
- id: conv/layers/c65to5-in75x3-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,65,75,3], formula: &f14 {seed: 824, low: -1, high: 1}}
    w: {shape: [5,65,3,3], formula: &f15 {seed: 825, low: -1, high: 1}}
    bias: *b1
  expect: {shape: [1,5,75,3], digest: e532b18ed85d0bde18a8ec811b8201a78f65341d04a643399627d2f7ae295a1c}
- id: conv/layers/c3to72-in23x26-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,23,26], formula: {seed: 98, low: -3, high: 3}}
    w: {shape: [72,3,3,3], formula: &f16 {seed: 99, low: -3, high: 3}}
    bias: {shape: [72], formula: {seed: 100, low: -30, high: 30}}
  expect: {shape: [1,72,23,26], digest: f1a9a03576464495fe0f690e70cc2599ba93097500a19aad951af9675f0dcf6b}
- id: conv/layers/c3to71-in2x139-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,2,139], formula: &f17 {seed: 438, low: -3, high: 3}}
    w: {shape: [71,3,3,3], formula: &f18 {seed: 439, low: -3, high: 3}}
  expect: {shape: [1,71,2,139], digest: "65f897d194a4b5c54f9e483e51dc9361cbc7b41c69d62cb4355fcf4943c23f56"}
- id: conv/layers/c3to76-in75x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,75,3], formula: &f19 {seed: 533, low: -3, high: 3}}
    w: {shape: [76,3,3,3], formula: {seed: 534, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,76,75,3], digest: "978bb106f055fa0251d76bd695efabaa16b61b74749d3e8924426a8b8844652e"}
- id: conv/layers/n20-g76-c76to76-in3x5-k3x3-p1x1-bias
  clauses: &c3 [conv.window, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 76}
  inputs:
    x: {shape: [20,76,3,5], formula: &f20 {seed: 963, low: -5, high: 5}}
    w: {shape: [76,1,3,3], formula: {seed: 964, low: -5, high: 5}}
    bias: {shape: [76], formula: {seed: 965, low: -30, high: 30}}
  expect: {shape: [20,76,3,5], digest: edb14180212d1bff5e23ad07f9c280576d98c7810a97c2cb01885d49b73f17e4}
- id: conv/layers/n27-g3-c3to3-in23x28-k3x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a2 {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [27,3,23,28], formula: {seed: 277, low: -5, high: 5}}
    w: {shape: [3,1,3,3], data: 4 1 -3 1 1 -1 1 2 -3 2 -2 -4 3 -1 5 2 -2 4 -5 2 1 2 -3 -5 -3 3 2}
    bias: {shape: [3], data: 22 -2 28}
  expect: {shape: [27,3,23,28], digest: e94f5712d51219f997532557e3aa118c7bfa589c91f29e29344294c55c6e442b}
- id: conv/layers/n29-g3-c3to3-in2x134-k3x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [29,3,2,134], formula: {seed: 668, low: -5, high: 5}}
    w: {shape: [3,1,3,3], data: -3 3 -5 -2 3 -3 -4 -3 3 5 2 -5 -3 -5 -4 -1 5 3 -3 -5 -1 5 3 1 -1 -2 4}
    bias: {shape: [3], data: 20 18 28}
  expect: {shape: [29,3,2,134], digest: "9049b721107683c7c93cc12d8da95ecb0ef6b6bd2f5d408ae30c3f71109d66c3"}
- id: conv/layers/n19-g3-c3to3-in71x3-k3x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [19,3,71,3], formula: *f5}
    w: {shape: [3,1,3,3], data: -3 -4 -3 -5 -1 5 -2 5 -3 3 -5 5 2 1 -1 -3 1 -1 3 3 5 1 -1 4 -5 3 -3}
    bias: &b2 {shape: [3], data: -30 -16 22}
  out: *o1
  expect: {shape: [19,3,71,3], digest: "8756913b77815692d0bb9704abeaa0021301d6e0c06274cf9de0bce667ed0927"}
- id: conv/layers/g74-c74to74-in23x31-k3x3-p1x1
  clauses: &c4 [conv.window, conv.groups]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 74}
  inputs:
    x: {shape: [1,74,23,31], formula: {seed: 516, low: -5, high: 5}}
    w: {shape: [74,1,3,3], formula: {seed: 517, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,74,23,31], digest: "22dc0c5af96c33f5324b9e1653e3038113e64f8b573331def2225898fda5a48b"}
- id: conv/layers/g70-c70to70-in2x139-k3x3-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 70}
  inputs:
    x: {shape: [1,70,2,139], formula: {seed: 202, low: -5, high: 5}}
    w: {shape: [70,1,3,3], formula: {seed: 203, low: -5, high: 5}}
  expect: {shape: [1,70,2,139], digest: "128a0a14234b93da63071d49586e8983175dae99bf22e7d0ea41b783f6279228"}
- id: conv/layers/g67-c67to67-in74x3-k3x3-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 67}
  inputs:
    x: {shape: [1,67,74,3], formula: {seed: 161, low: -5, high: 5}}
    w: {shape: [67,1,3,3], formula: {seed: 162, low: -5, high: 5}}
  expect: {shape: [1,67,74,3], digest: "620cf32e093f26f0acfe13ba60c2cedf953f02d9b613c98ad2d7dba920e74552"}
- id: conv/layers/n20-c265to5-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {strides: [2,2]}
  inputs:
    x: {shape: [20,265,5,9], formula: *f3}
    w: {shape: [5,265,1,1], formula: *f4}
  expect: {shape: [20,5,3,5], digest: "587201e05ce0257b26f855a41b9a2dec581a84dd4ccf669d3e2440507201b2d7"}
- id: conv/layers/n25-c3to266-in5x9-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [25,3,5,9], formula: {seed: 427, low: -5, high: 5}}
    w: {shape: [266,3,1,1], formula: {seed: 428, low: -5, high: 5}}
    bias: {shape: [266], formula: {seed: 429, low: -30, high: 30}}
  out: *o1
  expect: {shape: [25,266,3,5], digest: "2d5f403bf4f548632dd164b5fe3f614e2261c1d55b7b3915cbce6eaf17c27115"}
- id: conv/layers/c262to258-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,262,5,9], formula: {seed: 337, low: -2, high: 2}}
    w: {shape: [258,262,1,1], formula: {seed: 338, low: -2, high: 2}}
  expect: {shape: [1,258,3,5], digest: f98cd833ccf8986c268ce09c61f8949b89da2269be6a8c94dd035f5bdaffddf6}
- id: conv/layers/n28-c3to5-in45x67-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [28,3,45,67], formula: {seed: 820, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: -3 3 4 3 -3 3 -2 2 -3 -3 4 -3 4 4 3}
    bias: {shape: [5], data: -18 -30 14 30 -6}
  expect: {shape: [28,5,23,34], digest: "1d2d13c71378d703d8b42f978531367f6935c1228ae9bc0bec482692c12865c6"}
- id: conv/layers/n19-c3to5-in3x271-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [19,3,3,271], formula: {seed: 3, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1}
    bias: {shape: [5], data: 10 -20 20 26 20}
  expect: {shape: [19,5,2,136], digest: "481b34228e5ee2c1b83241f5a246cef3b0ce250a0f5d1ce69f2604f2fd5f7c79"}
- id: conv/layers/n18-c3to5-in129x5-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [18,3,129,5], formula: {seed: 339, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: -2 -2 2 1 5 -5 1 -4 -5 1 -3 5 1 -3 -5}
    bias: {shape: [5], data: -26 -28 18 8 -2}
  expect: {shape: [18,5,65,3], digest: "2b2cc97391545727729a22482c5e94dd24240eb5feba4af3a6d75b194734bd96"}
- id: conv/layers/c267to5-in45x51-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,267,45,51], formula: {seed: 952, low: -2, high: 2}}
    w: {shape: [5,267,1,1], formula: {seed: 953, low: -2, high: 2}}
    bias: {shape: [5], data: -6 -8 16 -30 -2}
  out: *o1
  expect: {shape: [1,5,23,26], digest: "5a0f595fc4e1eb177f98554f27ea3382f741b472c39a2e732ed88ac398e2d4da"}
- id: conv/layers/c265to5-in3x279-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,265,3,279], formula: {seed: 747, low: -2, high: 2}}
    w: {shape: [5,265,1,1], formula: {seed: 748, low: -2, high: 2}}
  expect: {shape: [1,5,2,140], digest: "3ce0e8e10db00c6646ffb0e852898725e9fcfbe1fd7c427d97d8e8c66f89a7b3"}
- id: conv/layers/c262to5-in147x5-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,262,147,5], formula: {seed: 482, low: -2, high: 2}}
    w: {shape: [5,262,1,1], formula: {seed: 483, low: -2, high: 2}}
    bias: {shape: [5], data: -16 8 -2 18 -20}
  expect: {shape: [1,5,74,3], digest: c36684003f78e1094bc9e83e8d7e687ef0efe19db6a461c0448022138cda53f1}
- id: conv/layers/c3to266-in45x45-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,3,45,45], formula: {seed: 752, low: -5, high: 5}}
    w: {shape: [266,3,1,1], formula: {seed: 753, low: -5, high: 5}}
  expect: {shape: [1,266,23,23], digest: "528b07dc0c73bdb3005837c80e52f0d1d2eb01e9566b4bd613518bc98d73972b"}
- id: conv/layers/c3to259-in3x263-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,3,3,263], formula: {seed: 558, low: -5, high: 5}}
    w: {shape: [259,3,1,1], formula: {seed: 559, low: -5, high: 5}}
    bias: {shape: [259], formula: {seed: 560, low: -30, high: 30}}
  expect: {shape: [1,259,2,132], digest: "3f9a1558ac5049c68b80fb4b8ae33dcd28830b574d7229bf4f2e352e2aad2cfe"}
- id: conv/layers/c3to265-in137x5-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,3,137,5], formula: &f21 {seed: 245, low: -5, high: 5}}
    w: {shape: [265,3,1,1], formula: {seed: 246, low: -5, high: 5}}
    bias: {shape: [265], formula: {seed: 247, low: -30, high: 30}}
  expect: {shape: [1,265,69,3], digest: "166e37c196173d982001ae17a5f0836990ecd94038e627db0bd24bd6fd351f02"}
- id: conv/layers/n28-c69to5-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [28,69,5,9], formula: {seed: 810, low: -1, high: 1}}
    w: {shape: [5,69,3,3], formula: {seed: 811, low: -1, high: 1}}
  expect: {shape: [28,5,3,5], digest: "3339fa4b7406ac8d635140788f2e14ec7fbcde2198350b9a20b7551344e3c8e6"}
- id: conv/layers/n29-c3to70-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [29,3,5,9], formula: {seed: 229, low: -3, high: 3}}
    w: {shape: [70,3,3,3], formula: {seed: 230, low: -3, high: 3}}
  expect: {shape: [29,70,3,5], digest: "7d347127e33ab6e1dfa82f4554a812542751d344edc57c52a0ad8125a8e5a6f3"}
- id: conv/layers/c68to69-in5x9-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,68,5,9], formula: {seed: 332, low: -1, high: 1}}
    w: {shape: [69,68,3,3], formula: {seed: 333, low: -1, high: 1}}
    bias: {shape: [69], formula: {seed: 334, low: -30, high: 30}}
  expect: {shape: [1,69,3,5], digest: "6de14fbfbd1905e455b1fa40714afc6408d0ce161a37d6b90a4fbb5d3c754f51"}
- id: conv/layers/n18-c3to5-in45x69-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [18,3,45,69], formula: &f22 {seed: 545, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: {seed: 546, low: -3, high: 3}}
    bias: {shape: [5], data: 2 -30 2 -18 -24}
  expect: {shape: [18,5,23,35], digest: c0b2d7a843b334049424aa1d940052d5c65d96939a4764068b3a387b3f13b47c}
- id: conv/layers/n25-c3to5-in3x261-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [25,3,3,261], formula: &f23 {seed: 640, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: &f24 {seed: 641, low: -3, high: 3}}
  expect: {shape: [25,5,2,131], digest: "73fb9a1052c17fc32ae633a4cdddcad0a3af4c824963c6dabfd8025223a3a6eb"}
- id: conv/layers/n29-c3to5-in143x5-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [29,3,143,5], formula: &f25 {seed: 20, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: &f26 {seed: 21, low: -3, high: 3}}
    bias: {shape: [5], data: -24 -14 -20 26 -30}
  expect: {shape: [29,5,72,3], digest: "22348780a207aa86da3b7878832bcd2da85803bc05ca43b917e8360b7d8b5c25"}
- id: conv/layers/c74to5-in45x61-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,74,45,61], formula: {seed: 844, low: -1, high: 1}}
    w: {shape: [5,74,3,3], formula: {seed: 845, low: -1, high: 1}}
  expect: {shape: [1,5,23,31], digest: c9eac3b05a3465f875be1cb82f9a6f1292c32a110a2c89dffbf0846b7e4ace0d}
- id: conv/layers/c67to5-in3x269-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,67,3,269], formula: {seed: 6, low: -1, high: 1}}
    w: {shape: [5,67,3,3], formula: {seed: 7, low: -1, high: 1}}
  expect: {shape: [1,5,2,135], digest: "0e083ce701fbdc58c5ea8f9b085c4856c240877703c54e950ed20cc39c409d61"}
- id: conv/layers/c65to5-in147x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,65,147,5], formula: {seed: 474, low: -1, high: 1}}
    w: {shape: [5,65,3,3], formula: {seed: 475, low: -1, high: 1}}
  expect: {shape: [1,5,74,3], digest: ab2ae11beca24ca890ebee3612df13bd16ab3a100d45b5c5a2e2dace742516d8}
- id: conv/layers/c3to68-in45x67-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,45,67], formula: &f27 {seed: 649, low: -3, high: 3}}
    w: {shape: [68,3,3,3], formula: &f28 {seed: 650, low: -3, high: 3}}
    bias: {shape: [68], formula: &f29 {seed: 651, low: -30, high: 30}}
  expect: {shape: [1,68,23,34], digest: ea9278a499b3bbf177dde26a0fb187dd56763d43259ac9a58618c1961c8bfa36}
- id: conv/layers/c3to66-in3x279-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,3,279], formula: &f30 {seed: 688, low: -3, high: 3}}
    w: {shape: [66,3,3,3], formula: &f31 {seed: 689, low: -3, high: 3}}
  expect: {shape: [1,66,2,140], digest: dabad8a00b8d3d0f400a61d30b5b71eec55e17cb7d21374f8efa7ac93c0d6ac2}
- id: conv/layers/c3to77-in137x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,137,5], formula: &f32 {seed: 39, low: -3, high: 3}}
    w: {shape: [77,3,3,3], formula: &f33 {seed: 40, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,77,69,3], digest: "4e4eae8e8d4a0a277f64a24ace75eab77c8052577b09f8717f8d80e81c8f0901"}
- id: conv/layers/n17-g71-c71to71-in5x9-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 71}
  inputs:
    x: {shape: [17,71,5,9], formula: {seed: 888, low: -5, high: 5}}
    w: {shape: [71,1,3,3], formula: &f34 {seed: 889, low: -5, high: 5}}
    bias: {shape: [71], formula: {seed: 890, low: -30, high: 30}}
  expect: {shape: [17,71,3,5], digest: b0c536df8b9b0db73a5c065582bd536042203962a13457bb6fd212f425680b4e}
- id: conv/layers/n23-g3-c3to3-in45x61-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a5 {strides: [2,2], pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [23,3,45,61], formula: {seed: 809, low: -5, high: 5}}
    w: {shape: [3,1,3,3], data: -5 4 -4 3 -1 -3 -5 -2 2 -3 4 -2 -3 -1 -4 -3 3 -2 -1 3 -1 1 2 2 2 2 -2}
    bias: {shape: [3], data: -16 -16 28}
  expect: {shape: [23,3,23,31], digest: bc7ef0395f9425bd1d32ac366236a1bef4bb957c2dcbc294fdbef086a1deab9b}
- id: conv/layers/n26-g3-c3to3-in3x263-k3x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [26,3,3,263], formula: {seed: 577, low: -5, high: 5}}
    w: {shape: [3,1,3,3], data: -4 -1 2 -3 -2 -3 -2 -1 2 5 4 -5 -1 -4 -4 -4 -4 4 2 -5 4 4 1 -3 1 1 -2}
  expect: {shape: [26,3,2,132], digest: abe918c16c378211f8169ee5c30546f49a7eef3d5614412073bcd00b1ab8ee95}
- id: conv/layers/n27-g3-c3to3-in143x5-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [27,3,143,5], formula: {seed: 519, low: -5, high: 5}}
    w: {shape: [3,1,3,3], data: 2 -5 -5 -4 -5 5 1 3 1 1 2 5 -5 -5 3 -1 -3 3 4 5 -3 -5 -5 5 -4 -3 -1}
    bias: {shape: [3], data: -2 28 -18}
  expect: {shape: [27,3,72,3], digest: "4f2706fed26a046cd7ceb41d29017840416a549cbbfc2f5965542ed2fe6466f5"}
- id: conv/layers/g68-c68to68-in45x69-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 68}
  inputs:
    x: {shape: [1,68,45,69], formula: {seed: 772, low: -5, high: 5}}
    w: {shape: [68,1,3,3], formula: {seed: 773, low: -5, high: 5}}
    bias: {shape: [68], formula: {seed: 774, low: -30, high: 30}}
  expect: {shape: [1,68,23,35], digest: cc655672a322c334e9755f87c552338832c176bdab1e31a6906b2711fc4c0023}
- id: conv/layers/g65-c65to65-in3x263-k3x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 65}
  inputs:
    x: {shape: [1,65,3,263], formula: {seed: 532, low: -5, high: 5}}
    w: {shape: [65,1,3,3], formula: {seed: 533, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,65,2,132], digest: "47d8e9db8fa978a16d49632e1adbd2b5731490f81003c2c6e8f55830689283cb"}
- id: conv/layers/g67-c67to67-in135x5-k3x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 67}
  inputs:
    x: {shape: [1,67,135,5], formula: {seed: 806, low: -5, high: 5}}
    w: {shape: [67,1,3,3], formula: {seed: 807, low: -5, high: 5}}
  expect: {shape: [1,67,68,3], digest: "1c12d72fb90af26f6f804c3257489776c27e5f4aba28bbe444feda1399577422"}
- id: conv/layers/n26-g72-c72to72-in3x5-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 72}
  inputs:
    x: {shape: [26,72,3,5], formula: &f35 {seed: 517, low: -3, high: 3}}
    w: {shape: [72,1,5,5], formula: {seed: 518, low: -3, high: 3}}
  expect: {shape: [26,72,3,5], digest: c34150cdbfa06b7ec9e5a53a12e618e544f3a0ebca119ae533ed6cf561b2682b}
- id: conv/layers/n19-g3-c3to3-in23x28-k5x5-p2x2-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a6 {pads: [2,2,2,2], groups: 3}
  inputs:
    x: {shape: [19,3,23,28], formula: &f36 {seed: 967, low: -3, high: 3}}
    w: {shape: [3,1,5,5], formula: {seed: 968, low: -3, high: 3}}
    bias: {shape: [3], data: 28 -4 14}
  expect: {shape: [19,3,23,28], digest: "5c079d93b50d3f51c67594bc782fc2c8991fe967b0f4d3f45a8639743319e35d"}
- id: conv/layers/n24-g3-c3to3-in2x132-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [24,3,2,132], formula: &f37 {seed: 875, low: -3, high: 3}}
    w: {shape: [3,1,5,5], formula: &f38 {seed: 876, low: -3, high: 3}}
  out: *o1
  expect: {shape: [24,3,2,132], digest: "525925b4aea48ec7fa1efd4bcc9549df96f271523fef9f27c7cde9da635f011e"}
- id: conv/layers/n21-g3-c3to3-in73x3-k5x5-p2x2-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [21,3,73,3], formula: &f39 {seed: 600, low: -3, high: 3}}
    w: {shape: [3,1,5,5], formula: {seed: 601, low: -3, high: 3}}
    bias: {shape: [3], data: -8 -26 26}
  expect: {shape: [21,3,73,3], digest: "1ee89255b80f53c702f24da89e6177580a8626ff64b0b3b7463bdb5ddac8bcc5"}
- id: conv/layers/g65-c65to65-in23x33-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 65}
  inputs:
    x: {shape: [1,65,23,33], formula: {seed: 189, low: -3, high: 3}}
    w: {shape: [65,1,5,5], formula: {seed: 190, low: -3, high: 3}}
  expect: {shape: [1,65,23,33], digest: ae4441160cdefb0dedb4dd92a4b87562ae7825baa024de15ad69411c5693a2a1}
- id: conv/layers/g71-c71to71-in2x139-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 71}
  inputs:
    x: {shape: [1,71,2,139], formula: &f40 {seed: 70, low: -3, high: 3}}
    w: {shape: [71,1,5,5], formula: &f41 {seed: 71, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,71,2,139], digest: "4e77d09282fdf40bbc3977bcdbf786cd89b6671de290ba024227181e2af73b9d"}
- id: conv/layers/g69-c69to69-in73x3-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 69}
  inputs:
    x: {shape: [1,69,73,3], formula: {seed: 796, low: -3, high: 3}}
    w: {shape: [69,1,5,5], formula: &f42 {seed: 797, low: -3, high: 3}}
  expect: {shape: [1,69,73,3], digest: d76f9bf5193f8731c5e3d4ceece079b253fb55de50c16d6e584b843f7eb6e448}
- id: conv/layers/n18-c266to5-in3x5-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [18,266,3,5], formula: {seed: 630, low: -2, high: 2}}
    w: {shape: [5,266,1,1], formula: {seed: 631, low: -2, high: 2}}
    bias: {shape: [5], data: -4 14 10 14 16}
  expect: {shape: [18,5,3,5], digest: be983189f3c7c07eeb23d0ebf0301472ba615dc5224a501c2c513ed4669d23f6}
- id: conv/layers/n29-c3to260-in3x5-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [29,3,3,5], formula: {seed: 98, low: -5, high: 5}}
    w: {shape: [260,3,1,1], formula: &f43 {seed: 99, low: -5, high: 5}}
  expect: {shape: [29,260,3,5], digest: "079425894f3dadc4bd569035b3c4b34de71f316f62d08b554c667f9e6067c525"}
- id: conv/layers/c266to261-in3x5-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,266,3,5], formula: &f44 {seed: 153, low: -2, high: 2}}
    w: {shape: [261,266,1,1], formula: {seed: 154, low: -2, high: 2}}
    bias: {shape: [261], formula: {seed: 155, low: -30, high: 30}}
  expect: {shape: [1,261,3,5], digest: "4e75f855d6c2f33a8929f5148585c579a8d3d9a6d2bfdd9933d72ec736553cef"}
- id: conv/layers/n27-c3to5-in23x30-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [27,3,23,30], formula: {seed: 375, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: -3 1 1 1 3 -2 -4 2 4 -1 -2 -3 1 5 -3}
    bias: {shape: [5], data: 4 -12 26 2 18}
  out: *o1
  expect: {shape: [27,5,23,30], digest: "4d75bce9238f15c35db169c66cdf47c6e7efd2b87a8fd7c4bc6a55f93ce86e79"}
- id: conv/layers/n17-c3to5-in2x129-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [17,3,2,129], formula: {seed: 105, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: 4 -1 -2 2 1 -4 -1 -5 -2 -5 -1 -2 -4 -5 -2}
  expect: {shape: [17,5,2,129], digest: "0e9f4a3d416c04128276fe6b8d52692a9cb5a1b938467e6707b922cd7d440e69"}
- id: conv/layers/n22-c3to5-in66x3-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [22,3,66,3], formula: {seed: 434, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: -2 5 -2 -1 -5 3 -5 1 5 5 -1 -3 -2 -4 3}
    bias: {shape: [5], data: 4 -22 6 16 -22}
  expect: {shape: [22,5,66,3], digest: "0ef749421d140346dabf5841de4a0bb7a4db6984b78c8872a1148c3ee35ede9a"}
- id: conv/layers/c269to5-in23x24-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,269,23,24], formula: {seed: 152, low: -2, high: 2}}
    w: {shape: [5,269,1,1], formula: *f44}
  expect: {shape: [1,5,23,24], digest: ef0dfb9d6eafc1b0ed648821800775d6d80630dd6da5505cb5ad92dd4c022c63}
- id: conv/layers/c263to5-in2x135-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,263,2,135], formula: {seed: 448, low: -2, high: 2}}
    w: {shape: [5,263,1,1], formula: {seed: 449, low: -2, high: 2}}
    bias: {shape: [5], data: -16 6 26 16 8}
  expect: {shape: [1,5,2,135], digest: cfd221c96333a2031b805c91bc9618137133d9d67cfeeee6968e645e6f7259bc}
- id: conv/layers/c266to5-in66x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,266,66,3], formula: {seed: 310, low: -2, high: 2}}
    w: {shape: [5,266,1,1], formula: {seed: 311, low: -2, high: 2}}
  out: *o1
  expect: {shape: [1,5,66,3], digest: "8cc468852df3c8f87747ba7edc2c9132c49e48ad2c27869362c8331bbc6f861a"}
- id: conv/layers/c3to259-in23x35-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,23,35], formula: *f6}
    w: {shape: [259,3,1,1], formula: *f7}
    bias: {shape: [259], formula: {seed: 124, low: -30, high: 30}}
  expect: {shape: [1,259,23,35], digest: "2711122a012c7be4c870938a1e76140ca2fac21dcbc865a78018609239fccec4"}
- id: conv/layers/c3to259-in2x134-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,2,134], formula: &f45 {seed: 189, low: -5, high: 5}}
    w: {shape: [259,3,1,1], formula: {seed: 190, low: -5, high: 5}}
  expect: {shape: [1,259,2,134], digest: a0024f5e41f611c6623b2ce7b0e13be759b9c9b9ab59455d2187d33b4ad0684a}
- id: conv/layers/c3to264-in69x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,69,3], formula: {seed: 85, low: -5, high: 5}}
    w: {shape: [264,3,1,1], formula: {seed: 86, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,264,69,3], digest: "7fd5504ddea9368d70dbf3ef8b40253c06a16b5045d474a78da0ae44776b4eda"}
- id: conv/layers/g9-c9to9-in5x40-k3x4-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a7 {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,40], formula: {seed: 287, low: -5, high: 5}}
    w: {shape: [9,1,3,4], formula: {seed: 288, low: -5, high: 5}}
    bias: {shape: [9], data: -12 -18 -18 20 -14 -6 -10 24 10}
  expect: {shape: [1,9,5,39], digest: "4e8a2dac1c47e617410c7474a0a9b8cb1dd43247cc3c577e218ecb869373dd9e"}
- id: conv/layers/g9-c9to9-in5x80-k3x4-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a8 {strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,80], formula: {seed: 93, low: -5, high: 5}}
    w: {shape: [9,1,3,4], formula: {seed: 94, low: -5, high: 5}}
    bias: {shape: [9], data: -4 6 26 2 2 -24 16 4 -8}
  expect: {shape: [1,9,3,40], digest: b83e314225712e4c45e70b72698b50efa693f9b3e8b8ed044421b057b75fd57e}
- id: conv/layers/g9-c9to9-in5x46-k4x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,46], formula: {seed: 208, low: -5, high: 5}}
    w: {shape: [9,1,4,3], formula: {seed: 209, low: -5, high: 5}}
    bias: {shape: [9], data: 6 10 -14 24 4 -8 -4 -20 6}
  expect: {shape: [1,9,4,46], digest: "755d39cec6a18a877d5a187d12a95d5752a636ea4967e3e8d755f9ebb39981f5"}
- id: conv/layers/g9-c9to9-in5x84-k4x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,84], formula: {seed: 282, low: -5, high: 5}}
    w: {shape: [9,1,4,3], formula: {seed: 283, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,9,2,42], digest: "6e78eb4e40b5724f39194313193301cc04445e4d560cd6291c666687d836b74a"}
- id: conv/layers/g9-c9to9-in5x45-k3x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,45], formula: &f46 {seed: 266, low: -5, high: 5}}
    w: {shape: [9,1,3,2], formula: &f47 {seed: 267, low: -5, high: 5}}
    bias: {shape: [9], data: -22 18 -8 -10 26 -18 -6 -14 -30}
  out: *o1
  expect: {shape: [1,9,5,46], digest: "4fe1f047dd3f2b2a8b6fa2b9f6f8c4d1d4264a585ecd6074d390c2360d7b48ab"}
- id: conv/layers/g9-c9to9-in5x81-k3x2-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,81], formula: {seed: 247, low: -5, high: 5}}
    w: {shape: [9,1,3,2], formula: {seed: 248, low: -5, high: 5}}
    bias: {shape: [9], data: 20 18 24 2 -4 -26 -20 -12 -18}
  expect: {shape: [1,9,3,41], digest: "0c049eb7ab35fca6f114641aade18c3ff7de175f86f3855437a5eb21e9497f91"}
- id: conv/layers/g9-c9to9-in5x37-k2x3-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,37], formula: {seed: 331, low: -5, high: 5}}
    w: {shape: [9,1,2,3], formula: {seed: 332, low: -5, high: 5}}
  expect: {shape: [1,9,6,37], digest: a53bfb16ec56064e6639c525611ee99cc95243ca712823fd0fdab6f25852cff6}
- id: conv/layers/g9-c9to9-in5x79-k2x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,79], formula: {seed: 739, low: -5, high: 5}}
    w: {shape: [9,1,2,3], formula: {seed: 740, low: -5, high: 5}}
  expect: {shape: [1,9,3,40], digest: "3e25ecad7f62439127413bfb49796fb9fa5ac7fd528563779e7c5d8f21eb97e8"}
- id: conv/layers/g9-c9to9-in5x44-k3x5-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,44], formula: {seed: 280, low: -5, high: 5}}
    w: {shape: [9,1,3,5], formula: {seed: 281, low: -5, high: 5}}
    bias: {shape: [9], data: -22 -30 -6 16 -4 30 28 12 10}
  expect: {shape: [1,9,5,42], digest: d37b7e856306b59338b626575eecc33516c6c5d0fbc9f220ce232f8b48b1132b}
- id: conv/layers/g9-c9to9-in5x75-k3x5-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,75], formula: &f48 {seed: 493, low: -5, high: 5}}
    w: {shape: [9,1,3,5], formula: &f49 {seed: 494, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,9,3,37], digest: "2efd0b31f996b901d674a26802cc8c9decc92eeef619678a8dfe90c13bffd485"}
- id: conv/layers/g9-c9to9-in5x38-k5x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,38], formula: {seed: 781, low: -5, high: 5}}
    w: {shape: [9,1,5,3], formula: {seed: 782, low: -5, high: 5}}
    bias: {shape: [9], data: -28 28 20 -16 -26 4 4 4 -20}
  expect: {shape: [1,9,3,38], digest: da1ce5ce9437c281ebfaee0d320dc39fbee3f3acb16ea440bb16ecdcbe16586f}
- id: conv/layers/g9-c9to9-in5x81-k5x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,81], formula: {seed: 907, low: -5, high: 5}}
    w: {shape: [9,1,5,3], formula: {seed: 908, low: -5, high: 5}}
    bias: {shape: [9], data: 26 -4 -18 26 8 24 20 14 24}
  expect: {shape: [1,9,2,41], digest: b90ecca550d7ffed79e13e2aa225bb67a2ffbbc01a7dacf7d7d9a22edcb22836}
- id: conv/layers/g9-c9to9-in5x44-k3x1-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,44], formula: &f50 {seed: 130, low: -5, high: 5}}
    w: {shape: [9,1,3,1], data: -4 5 -3 4 4 -1 -4 -5 4 5 1 -3 -5 -2 3 -2 -4 -4 1 1 5 2 -1 -5 -1 2 1}
    bias: {shape: [9], data: 6 30 18 -8 -6 26 4 24 20}
  out: *o1
  expect: {shape: [1,9,5,46], digest: "8459684bb38c76d80d024ff7e50c51bf461401e12b46cf592d1491f2623baebc"}
- id: conv/layers/g9-c9to9-in5x77-k3x1-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,77], formula: &f51 {seed: 755, low: -5, high: 5}}
    w: {shape: [9,1,3,1], data: -4 1 -1 5 -3 4 -5 -3 -5 -5 5 -3 -2 -3 -1 -1 4 -2 -2 5 -3 -4 -1 1 5 -3 4}
    bias: {shape: [9], data: 20 28 16 -16 -30 -26 24 28 14}
  expect: {shape: [1,9,3,40], digest: a7d52ed836675110db05ce6b67a9bf70b41935e66e29c530e20512f77d61dd45}
- id: conv/layers/g9-c9to9-in5x45-k1x3-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,45], formula: &f52 {seed: 902, low: -5, high: 5}}
    w: {shape: [9,1,1,3], data: -5 -2 -3 -2 3 -1 -4 2 5 1 3 -4 -5 -1 1 -4 -4 3 1 -1 4 3 -5 1 -1 2 -1}
  expect: {shape: [1,9,7,45], digest: fb3cec28d5b7d52cf1378fc979f670f75c97fa7f18e6c86c06a32936daa19d60}
- id: conv/layers/g9-c9to9-in5x76-k1x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,76], formula: {seed: 29, low: -5, high: 5}}
    w: {shape: [9,1,1,3], data: -3 -5 -5 -1 -4 5 -4 3 -5 -5 1 4 2 2 -1 -2 1 -2 -1 -2 -2 3 3 3 3 3 -5}
    bias: {shape: [9], data: 22 -22 30 18 -14 -28 12 14 30}
  out: *o1
  expect: {shape: [1,9,4,38], digest: f3b38ef83919403ce5df5ddbe8347b4eb9c780265d52c5f821b25957215e4eee}
- id: conv/layers/g9-c9to9-in5x41-k1x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,41], formula: {seed: 734, low: -9, high: 9}}
    w: {shape: [9,1,1,2], data: 3 -4 1 5 4 -9 -1 -9 3 1 -1 6 -9 -4 -6 -4 -4 7}
    bias: {shape: [9], data: -12 -12 -2 -26 -14 2 -10 18 8}
  expect: {shape: [1,9,7,42], digest: "8150f9a196dabc0265d7dd96c84537c996281126e445bf155f2958e8ea6dfea6"}
- id: conv/layers/g9-c9to9-in5x73-k1x2-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,73], formula: {seed: 425, low: -9, high: 9}}
    w: {shape: [9,1,1,2], data: 9 -4 -3 -9 -9 9 1 9 -4 9 1 -9 6 -7 2 -6 1 -1}
  expect: {shape: [1,9,4,37], digest: ad97f67345cc4021a40496ae73601467f254dd4c2bfb3c33d7fd324d84b13b43}
- id: conv/layers/g9-c9to9-in5x41-k2x1-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,41], formula: {seed: 729, low: -9, high: 9}}
    w: {shape: [9,1,2,1], data: 6 5 -7 -3 -8 5 2 5 -6 -8 -9 -9 -2 -2 9 -1 -5 5}
    bias: {shape: [9], data: 20 18 14 4 22 2 6 -24 10}
  expect: {shape: [1,9,6,43], digest: "609e758dcfa584c647d4ce2858444781dfc666660d401898dc011d5f3434e1a1"}
- id: conv/layers/g9-c9to9-in5x85-k2x1-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,85], formula: {seed: 487, low: -9, high: 9}}
    w: {shape: [9,1,2,1], data: 4 -7 8 4 -4 -9 -5 -8 -2 -1 3 -4 -8 -1 -9 5 -9 1}
    bias: {shape: [9], data: -16 -18 -10 28 18 16 22 26 -26}
  expect: {shape: [1,9,3,44], digest: edc42d345b4e802b19be23ab8e42607177d9b962d9d365dc4ee8fa4fb1d911ca}
- id: conv/layers/g9-c9to9-in5x41-k5x4-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,41], formula: &f53 {seed: 283, low: -3, high: 3}}
    w: {shape: [9,1,5,4], formula: &f54 {seed: 284, low: -3, high: 3}}
    bias: {shape: [9], data: 18 12 -16 4 -8 -26 -8 20 -12}
  expect: {shape: [1,9,3,40], digest: "9a9445ceee56620a9e21c81e24f512053d064adc70f004db9eb0ec9c61dbbefa"}
- id: conv/layers/g9-c9to9-in5x82-k5x4-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,82], formula: &f55 {seed: 109, low: -3, high: 3}}
    w: {shape: [9,1,5,4], formula: &f56 {seed: 110, low: -3, high: 3}}
    bias: {shape: [9], data: 10 2 14 -4 10 8 10 -12 6}
  expect: {shape: [1,9,2,41], digest: "09f605add0bccc0ea9e0aebe74ba2765018aeabc50f2d38ff73de6335519557c"}
- id: conv/layers/g9-c9to9-in5x37-k4x5-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,37], formula: {seed: 177, low: -3, high: 3}}
    w: {shape: [9,1,4,5], formula: {seed: 178, low: -3, high: 3}}
    bias: {shape: [9], data: -20 -6 2 26 -14 -12 -22 8 18}
  expect: {shape: [1,9,4,35], digest: "7c73f0b07cf96e77b4c463482752f53d3820295fc5f6491b3c3caa6e0ba13b9b"}
- id: conv/layers/g9-c9to9-in5x78-k4x5-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,78], formula: {seed: 870, low: -3, high: 3}}
    w: {shape: [9,1,4,5], formula: &f57 {seed: 871, low: -3, high: 3}}
    bias: {shape: [9], data: 10 2 26 -4 -20 -14 -14 -12 2}
  expect: {shape: [1,9,2,38], digest: "72d116c94688e73b9792d7795f7a6b192a5694745defcce463ab0af9f567d117"}
- id: conv/layers/g9-c9to9-in5x45-k3x3-d1x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2], groups: 9}
  inputs:
    x: {shape: [1,9,5,45], formula: {seed: 55, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: {seed: 56, low: -5, high: 5}}
    bias: {shape: [9], data: -30 -8 18 22 14 -20 12 -10 -28}
  expect: {shape: [1,9,5,43], digest: "0aa31d90754cac0bd76d13a8f39ce60a714d8b94b66ad7289fff3e2364891dd1"}
- id: conv/layers/g9-c9to9-in5x73-k3x3-s1x2-p0x2to1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,2,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,73], formula: {seed: 561, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: {seed: 562, low: -5, high: 5}}
    bias: {shape: [9], data: -16 30 -12 8 10 -6 -22 -18 -8}
  expect: {shape: [1,9,4,37], digest: "8de3532f47cf312a4677406e35eda1af7d889b46ccdf82d551dd505227b0424e"}
- id: conv/layers/g9-c9to9-in5x80-k3x3-s1x2-p1x2to1x0
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,2,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,5,80], formula: {seed: 285, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: {seed: 286, low: -5, high: 5}}
  expect: {shape: [1,9,5,40], digest: "76483f1d0c6c46135395b7e92ea1bc7473f064b7debedfb4bb79f8c15665f1b5"}
- id: conv/layers/g9-c9to9-in5x38-k3x3-p1x2to0x1
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,2,0,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,38], formula: {seed: 690, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: {seed: 691, low: -5, high: 5}}
  expect: {shape: [1,9,4,39], digest: "6744002f6ce84513e0c39e95fdf554e65c421961a736f80885cf12513ca21fad"}
- id: conv/layers/g9-c9to9-in5x48-k3x3-d2x1-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,48], formula: {seed: 723, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: {seed: 724, low: -5, high: 5}}
    bias: {shape: [9], data: -12 14 6 24 -12 -24 -6 26 -24}
  expect: {shape: [1,9,3,48], digest: "29f4d4c5e878cd224989eeadc06b514a5fd18c360d423ac35852f7f5a27ce6a9"}
- id: conv/layers/g9-c9to9-in5x48-k3x3-s2x1-p0x2to1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [0,2,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,48], formula: {seed: 638, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: {seed: 639, low: -5, high: 5}}
    bias: {shape: [9], data: -30 -4 -26 20 -24 24 -6 -12 22}
  expect: {shape: [1,9,2,49], digest: e06a5074a806ab2d49f52f78b12ba6db2f0a4d4cd7e5656825a527c584fa380c}
- id: conv/layers/g9-c9to9-in5x43-k3x3-s2x1-p2x1to1x0-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,1,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,5,43], formula: {seed: 37, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: {seed: 38, low: -5, high: 5}}
    bias: {shape: [9], data: 22 4 -6 28 -18 -28 8 14 10}
  out: *o1
  expect: {shape: [1,9,3,42], digest: "9a2e67997990e4b4903fefb0588ab9e6c9b7b176a05c9a2eae8e66a6c198a0e0"}
- id: conv/layers/g9-c9to9-in5x38-k3x3-p2x1to0x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,1,0,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,38], formula: {seed: 112, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: {seed: 113, low: -5, high: 5}}
    bias: {shape: [9], data: 4 20 -26 -8 22 26 14 18 12}
  expect: {shape: [1,9,5,38], digest: fcde8681056e654c5a4eeedf001ffd5f1f11932023d42b0561f68db5d372ab4d}
- id: conv/layers/c3to9-in5x48-k3x4-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,48], formula: {seed: 128, low: -3, high: 3}}
    w: {shape: [9,3,3,4], formula: &f58 {seed: 129, low: -3, high: 3}}
    bias: {shape: [9], data: 26 12 -26 -26 -8 2 2 -4 -6}
  out: *o1
  expect: {shape: [1,9,5,47], digest: a87f0ac17a68c69fc1b1d9602727d1492d508e68b450a44eff53baa127cb6a18}
- id: conv/layers/c3to9-in5x81-k3x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,81], formula: &f59 {seed: 783, low: -3, high: 3}}
    w: {shape: [9,3,3,4], formula: {seed: 784, low: -3, high: 3}}
  expect: {shape: [1,9,3,40], digest: c523942a20c7d9d1b0a6307b2aef0548f566956af97ef7ebbdc976e8f57b0555}
- id: conv/layers/c3to9-in5x40-k4x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,40], formula: &f60 {seed: 612, low: -3, high: 3}}
    w: {shape: [9,3,4,3], formula: &f61 {seed: 613, low: -3, high: 3}}
    bias: {shape: [9], data: -16 -30 30 -28 20 -20 -10 26 26}
  expect: {shape: [1,9,4,40], digest: c75826babc16f293e769050e1e9c85f8eb0f0dfcf364c54247849a7a89b73075}
- id: conv/layers/c3to9-in5x78-k4x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,78], formula: {seed: 366, low: -3, high: 3}}
    w: {shape: [9,3,4,3], formula: &f62 {seed: 367, low: -3, high: 3}}
    bias: {shape: [9], data: -16 6 4 -2 16 -2 -22 14 -24}
  expect: {shape: [1,9,2,39], digest: a760b87aeeeabb8649931e031e7b55063838c1c40a963dfdffea7c8ee4ce73cd}
- id: conv/layers/c3to9-in5x43-k3x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,43], formula: &f63 {seed: 942, low: -3, high: 3}}
    w: {shape: [9,3,3,2], formula: {seed: 943, low: -3, high: 3}}
    bias: {shape: [9], data: -10 24 -8 22 -6 -22 6 -10 16}
  expect: {shape: [1,9,5,44], digest: "992d6ecb2d459214924db454014f964bb615088ad3f396de484e86bc9e038768"}
- id: conv/layers/c3to9-in5x74-k3x2-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,74], formula: &f64 {seed: 231, low: -3, high: 3}}
    w: {shape: [9,3,3,2], formula: &f65 {seed: 232, low: -3, high: 3}}
  expect: {shape: [1,9,3,38], digest: de8511fc7bdc8944fe9df58b79bb219dc736929a4d3c96524a808b004305fa58}
- id: conv/layers/c3to9-in5x40-k2x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,40], formula: &f66 {seed: 737, low: -3, high: 3}}
    w: {shape: [9,3,2,3], formula: &f67 {seed: 738, low: -3, high: 3}}
    bias: {shape: [9], data: -24 -8 -16 22 30 6 -20 -2 -22}
  expect: {shape: [1,9,6,40], digest: "39a618318336f11650aaed4b8843ac066e66f875dc54d112ac7a1c9cb142acc5"}
- id: conv/layers/c3to9-in5x74-k2x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,74], formula: {seed: 386, low: -3, high: 3}}
    w: {shape: [9,3,2,3], formula: {seed: 387, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,9,3,37], digest: "1d97a3e96026bdb0f94d7a0d1ac851ed173a0174f7c629f7deea153a459c48d5"}
- id: conv/layers/c3to9-in5x49-k3x5-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: {seed: 801, low: -3, high: 3}}
    w: {shape: [9,3,3,5], formula: {seed: 802, low: -3, high: 3}}
    bias: {shape: [9], data: -18 -16 -8 -18 28 -22 -10 14 -10}
  out: *o1
  expect: {shape: [1,9,5,47], digest: "719f53a06a06bfbd4be8db46a84cd82f10c40524b360a7764111ca5c37f2242a"}
- id: conv/layers/c3to9-in5x78-k3x5-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,78], formula: {seed: 388, low: -3, high: 3}}
    w: {shape: [9,3,3,5], formula: &f68 {seed: 389, low: -3, high: 3}}
  expect: {shape: [1,9,3,38], digest: "471dc44ec4d2754ba33ce5e46ad6ef531a97878b4211342909bf0abef305ec95"}
- id: conv/layers/c3to9-in5x49-k5x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: &f69 {seed: 847, low: -3, high: 3}}
    w: {shape: [9,3,5,3], formula: &f70 {seed: 848, low: -3, high: 3}}
    bias: {shape: [9], data: 20 -18 -8 26 -16 12 -4 28 -22}
  out: *o1
  expect: {shape: [1,9,3,49], digest: a811791fa34a2d59ad56c45849008faa5ffbc5a49fcee185317dfb4a6b6fef43}
- id: conv/layers/c3to9-in5x80-k5x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,80], formula: &f71 {seed: 513, low: -3, high: 3}}
    w: {shape: [9,3,5,3], formula: &f72 {seed: 514, low: -3, high: 3}}
    bias: {shape: [9], data: 6 -10 18 -8 -22 22 26 24 -18}
  expect: {shape: [1,9,2,40], digest: "9bc4d3ef7d5bdad2f2854123491a39b96f9c80a0f57ef1d442d1c3936774c73d"}
- id: conv/layers/c3to9-in5x43-k3x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,43], formula: {seed: 585, low: -5, high: 5}}
    w: {shape: [9,3,3,1], formula: {seed: 586, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,9,5,45], digest: c33999cab734c1f74e4092d552a3b0c6310041be75896f9b1928b81f535d2d72}
- id: conv/layers/c3to9-in5x82-k3x1-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,82], formula: {seed: 770, low: -5, high: 5}}
    w: {shape: [9,3,3,1], formula: {seed: 771, low: -5, high: 5}}
    bias: {shape: [9], data: -12 10 30 -20 14 -4 12 6 20}
  expect: {shape: [1,9,3,42], digest: "799a74bed0232887e9c36187e994e83f2c14e44df73731bae1468602871d130a"}
- id: conv/layers/c3to9-in5x47-k1x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,47], formula: {seed: 626, low: -5, high: 5}}
    w: {shape: [9,3,1,3], formula: {seed: 627, low: -5, high: 5}}
    bias: {shape: [9], data: -18 -26 2 30 -4 6 14 -20 -14}
  expect: {shape: [1,9,7,47], digest: "871f6cd70ea8c4db8d731f18bd4752188f3c3e1f20deeed15715338dc8a55b3b"}
- id: conv/layers/c3to9-in5x82-k1x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,82], formula: {seed: 930, low: -5, high: 5}}
    w: {shape: [9,3,1,3], formula: {seed: 931, low: -5, high: 5}}
    bias: {shape: [9], data: 10 -24 -24 -8 24 22 -18 -28 18}
  expect: {shape: [1,9,4,41], digest: "3e8dc65fb48fbbbd66b3fe197284805daa5df71c7303cc42620eaf9669932b01"}
- id: conv/layers/c3to9-in5x40-k1x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,40], formula: {seed: 315, low: -5, high: 5}}
    w: {shape: [9,3,1,2], formula: {seed: 316, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,9,7,41], digest: ab18faf6c9528da7deb2b345a74065b5c263e7afd0fe0dbc10409814a68f9120}
- id: conv/layers/c3to9-in5x76-k1x2-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,76], formula: {seed: 568, low: -5, high: 5}}
    w: {shape: [9,3,1,2], formula: {seed: 569, low: -5, high: 5}}
    bias: {shape: [9], data: -18 -12 10 -30 -24 2 2 -4 -18}
  expect: {shape: [1,9,4,39], digest: "9186cdc2d6dc6edbb05ec80bd96a0cd3a26983e84327fa58780690868658a057"}
- id: conv/layers/c3to9-in5x46-k2x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,46], formula: {seed: 477, low: -5, high: 5}}
    w: {shape: [9,3,2,1], formula: {seed: 478, low: -5, high: 5}}
  expect: {shape: [1,9,6,48], digest: a141145423683a8ee01c9c511056a84dec38c8c9d9006c08037ed31204883447}
- id: conv/layers/c3to9-in5x82-k2x1-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,82], formula: {seed: 538, low: -5, high: 5}}
    w: {shape: [9,3,2,1], formula: {seed: 539, low: -5, high: 5}}
  expect: {shape: [1,9,3,42], digest: "968b835995b3705410ba04a0464e1494c871fe828339e6134a4e8e313a34ac37"}
- id: conv/layers/c3to9-in5x42-k5x4-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,42], formula: &f73 {seed: 341, low: -3, high: 3}}
    w: {shape: [9,3,5,4], formula: {seed: 342, low: -3, high: 3}}
  expect: {shape: [1,9,3,41], digest: d9446a944085742bbfaa96d9ffabfe012879831bbc971a46ada2cbb4f6678dbd}
- id: conv/layers/c3to9-in5x84-k5x4-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,84], formula: &f74 {seed: 159, low: -3, high: 3}}
    w: {shape: [9,3,5,4], formula: &f75 {seed: 160, low: -3, high: 3}}
    bias: {shape: [9], data: -4 12 14 -12 -22 -28 -22 -8 8}
  out: *o1
  expect: {shape: [1,9,2,42], digest: c871562a48e183b58f3b41c5c31a2ecce1aed547524f4217f02cd3c865aa4256}
- id: conv/layers/c3to9-in5x49-k4x5-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: &f76 {seed: 642, low: -3, high: 3}}
    w: {shape: [9,3,4,5], formula: {seed: 643, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,9,4,47], digest: "6fd8bd11c8da02e961e0aba72b643829f72855d583c1bdf0d58c04af72969f04"}
- id: conv/layers/c3to9-in5x74-k4x5-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,74], formula: {seed: 935, low: -3, high: 3}}
    w: {shape: [9,3,4,5], formula: {seed: 936, low: -3, high: 3}}
    bias: {shape: [9], data: -22 -2 14 12 -18 22 -22 -24 8}
  out: *o1
  expect: {shape: [1,9,2,36], digest: ac8f7b7de0b9f6c8940c4e1536de2c262975e54d254c38b3b6a7a189bace7e54}
- id: conv/layers/c3to9-in5x38-k3x3-d1x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    x: {shape: [1,3,5,38], formula: &f77 {seed: 824, low: -3, high: 3}}
    w: {shape: [9,3,3,3], formula: &f78 {seed: 825, low: -3, high: 3}}
    bias: {shape: [9], data: 6 24 -16 -10 -14 20 30 4 22}
  expect: {shape: [1,9,5,36], digest: c1d7b8ff9805419548dd39d87cf65b494dca673e3cf965c1ca57e0542bcc9ed9}
- id: conv/layers/c3to9-in5x74-k3x3-s1x2-p0x2to1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,3,5,74], formula: *f16}
    w: {shape: [9,3,3,3], formula: &f79 {seed: 100, low: -3, high: 3}}
    bias: {shape: [9], data: 30 -6 6 -18 24 16 4 28 -20}
  out: *o1
  expect: {shape: [1,9,4,38], digest: "82cc65a85403ca0a6a697a891850df86f65ff6a0c31a05d4d505b28e945f60c7"}
- id: conv/layers/c3to9-in5x77-k3x3-s1x2-p1x2to1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,2,1,0]}
  inputs:
    x: {shape: [1,3,5,77], formula: &f80 {seed: 553, low: -3, high: 3}}
    w: {shape: [9,3,3,3], formula: {seed: 554, low: -3, high: 3}}
  expect: {shape: [1,9,5,39], digest: db995f8f05d7936b88aefbfcbbf91da0133b02013167354a69af1205c1d50914}
- id: conv/layers/c3to9-in5x46-k3x3-p1x2to0x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,2,0,1]}
  inputs:
    x: {shape: [1,3,5,46], formula: {seed: 427, low: -3, high: 3}}
    w: {shape: [9,3,3,3], formula: {seed: 428, low: -3, high: 3}}
    bias: {shape: [9], data: 26 6 28 -18 4 2 -10 24 6}
  out: *o1
  expect: {shape: [1,9,4,47], digest: f44edd2eb64c9031e680062c33822ee7023c1703cc58fe7651a7223d7f46fb40}
- id: conv/layers/c3to9-in5x46-k3x3-d2x1-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,3,5,46], formula: &f81 {seed: 807, low: -3, high: 3}}
    w: {shape: [9,3,3,3], formula: {seed: 808, low: -3, high: 3}}
    bias: {shape: [9], data: -28 14 -12 10 -10 6 26 16 -2}
  out: *o1
  expect: {shape: [1,9,3,46], digest: c4fb30250dd25c75bb05189f73086db285531da5c92183eea080124c807d098d}
- id: conv/layers/c3to9-in5x46-k3x3-s2x1-p0x2to1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,3,5,46], formula: &f82 {seed: 111, low: -3, high: 3}}
    w: {shape: [9,3,3,3], formula: &f83 {seed: 112, low: -3, high: 3}}
    bias: {shape: [9], data: 2 -2 2 16 30 -24 -22 -28 -6}
  expect: {shape: [1,9,2,47], digest: "1985921eaf39a01e888fca54b6749be12874371a488e7b28c59a8c8cb2bf6a7c"}
- id: conv/layers/c3to9-in5x45-k3x3-s2x1-p2x1to1x0-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,1,1,0]}
  inputs:
    x: {shape: [1,3,5,45], formula: &f84 {seed: 144, low: -3, high: 3}}
    w: {shape: [9,3,3,3], formula: {seed: 145, low: -3, high: 3}}
    bias: {shape: [9], data: 20 -26 -18 -6 30 22 24 18 -4}
  out: *o1
  expect: {shape: [1,9,3,44], digest: e8f83d47079e9dde1e7be787f26f5a9351613674455f04efbdd67a8089d96fc8}
- id: conv/layers/c3to9-in5x45-k3x3-p2x1to0x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [2,1,0,1]}
  inputs:
    x: {shape: [1,3,5,45], formula: &f85 {seed: 303, low: -3, high: 3}}
    w: {shape: [9,3,3,3], formula: &f86 {seed: 304, low: -3, high: 3}}
    bias: {shape: [9], data: 12 8 22 10 -18 22 8 12 2}
  expect: {shape: [1,9,5,45], digest: a63bf500f91fcc36c96ca112ec6e14939da2f709c8744add3055c6772347b24a}
- id: conv/layers/c1to64-in10x62-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c5 [conv.window, conv.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,1,10,62], formula: &f87 {seed: 534, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64,1,1,1], formula: &f88 {seed: 535, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: &f89 {seed: 536, low: -3, high: 3}}
  out: &o2 {view: channels-last, fill: finite}
  expect: {shape: [1,64,5,31], digest: c1ba9dde1a89f32756c8ab5f45eb7e225a58ee10425e16826fb7d327d00c2634}
- id: conv/layers/n8-c32to64-in8x8-k1x1-s4x2-y-channels-last
  clauses: &c6 [conv.window, memory.views]
  dtypes: [float16]
  attrs: {strides: [4,2]}
  inputs:
    x: {shape: [8,32,8,8], formula: &f90 {seed: 222, low: -3, high: 3}}
    w: {shape: [64,32,1,1], formula: &f91 {seed: 223, low: -3, high: 3}}
  out: &o3 {view: channels-last}
  expect: {shape: [8,64,2,4], digest: da7a9cf6dbfb190d1fad73fec723b20473284d4a61f72ca5b5fb21d635a949c5}
- id: conv/layers/n8-c1to64-in1x43-k4x4-s2x2-p2x1-bias-w-channels-last-x-channels-last-y-padded-rows
  clauses: &c7 [conv.window, conv.bias, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,1,2,1]}
  inputs:
    x: {shape: [8,1,1,43], formula: {seed: 707, low: -5, high: 5}, view: channels-last}
    w: {shape: [64,1,4,4], formula: {seed: 708, low: -5, high: 5}, view: channels-last}
    bias: {shape: [64], formula: {seed: 709, low: -30, high: 30}}
  out: &o4 {view: padded-rows}
  expect: {shape: [8,64,1,21], digest: fb23026d8e4b37d108d2a011d9b6161a888f10c3745c6e726b0b0a18362fbcfe}
- id: conv/layers/c4to32-in32x32-k1x1-s2x2-w-channels-last-x-channels-last-wide
  clauses: &c8 [conv.window, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,4,32,32], formula: {seed: 128, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32,4,1,1], formula: *f58, view: channels-last}
  out: *o1
  expect: {shape: [1,32,16,16], digest: "65f4a8474bab9c92e3b73d92368504ede0f8757edd5c15d563a2e8abf598cac8"}
- id: conv/layers/n16-c1to1-in271-k5-p2to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [2,0]}
  inputs:
    x: {shape: [16,1,271], formula: &f92 {seed: 11, low: -3, high: 3}, view: channels-last}
    w: {shape: [1,1,5], formula: &f93 {seed: 12, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [16,1,269], digest: c6700ed13da1e73c788555f10a8334b12aa9c85f03354371e180ee0d21e44205}
- id: conv/layers/n8-c32to32-in5x5-k9x1-s2x2-d3x3-p11x0to12x0-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [11,0,12,0], dilations: [3,3]}
  inputs:
    x: {shape: [8,32,5,5], formula: {seed: 403, low: -3, high: 3}}
    w: {shape: [32,32,9,1], formula: &f94 {seed: 404, low: -8192, high: 8192}}
  out: &o5 {view: stepped}
  expect: {shape: [8,32,2,3], digest: e1ab895550a0e58a861cf93b9b9cfbc2d5194ffd596a3a79fcec44e3f3421470}
- id: conv/layers/c64to32-in1x62-k7x1-s2x2-p3x0-bias-w-transposed-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: &a9 {strides: [2,2], pads: [3,0,3,0]}
  inputs:
    x: {shape: [1,64,1,62], formula: {seed: 403, low: -1, high: 1}}
    w: {shape: [32,64,7,1], formula: {seed: 404, low: -1, high: 1}, view: transposed}
    bias: {shape: [32], formula: {seed: 405, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,32,1,31], digest: f488bcc84d35bd3e6545cd38e81267c4bac43fd2e1cfce8c5633dd7a88334e27}
- id: conv/layers/c1to1-in65x16-k1x9-p0x12-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,12,0,12]}
  inputs:
    x: {shape: [1,1,65,16], formula: {seed: 903, low: -3, high: 3}, view: channels-last}
    w: {shape: [1,1,1,9], formula: {seed: 904, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [1], formula: {seed: 905, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,1,65,32], digest: "3c1ef9863696140ff090d877c1a86566353189c7f84cef98426dbdaf46207a77"}
- id: conv/layers/c1to1-in40x61-k1x1-s2x2-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,1,40,61], formula: &f95 {seed: 99, low: -9, high: 9}, view: padded-rows}
    w: {shape: [1,1,1,1], data: "6"}
  out: *o5
  expect: {shape: [1,1,20,31], digest: "1032a54b5650e490189281d2808a8cf1f2568ca85b9f83381d2fa2c7000cffbc"}
- id: conv/layers/c8to64-in8x96-k1x4-s2x2-p0x1to0x2-bias-w-stepped-x-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,1,0,2]}
  inputs:
    x: {shape: [1,8,8,96], formula: &f96 {seed: 644, low: -3, high: 3}, view: transposed}
    w: {shape: [64,8,1,4], formula: &f97 {seed: 645, low: -3, high: 3}, view: stepped}
    bias: {shape: [64], formula: &f98 {seed: 646, low: -30, high: 30}}
  expect: {shape: [1,64,4,48], digest: "4248d69626e2baffd8075aa774bdc3a74d0b4abaded634b66f698ae81185dc76"}
- id: conv/layers/c32to47-in1x495-k1x1-s3x3-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a10 {strides: [3,3]}
  inputs:
    x: {shape: [1,32,1,495], formula: &f99 {seed: 549, low: -3, high: 3}}
    w: {shape: [47,32,1,1], formula: &f100 {seed: 550, low: -3, high: 3}, view: channels-last}
  out: *o1
  expect: {shape: [1,47,1,165], digest: "00e82932e4d5bec4ffe8c42faeb8a3d9c93a9d0a99ed9b8b63d05164c231e330"}
- id: conv/layers/c21to64-in64-k3-s3-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a11 {strides: [3]}
  inputs:
    x: {shape: [1,21,64], formula: &f101 {seed: 808, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64,21,3], formula: &f102 {seed: 809, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,64,21], digest: "3fc0938e68c5ea3bd280aa516a03765d74120dddb2c823c6f7088ad5048a838d"}
- id: conv/layers/g48-c48to48-in1x64-k3x3-s2x2-p1x0to1x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: &c9 [conv.window, conv.groups, conv.bias, memory.views]
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,0,1,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,64], formula: {seed: 520, low: -5, high: 5}, view: channels-last}
    w: {shape: [48,1,3,3], formula: {seed: 521, low: -5, high: 5}, view: channels-last}
    bias: {shape: [48], formula: {seed: 522, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,48,1,32], digest: fa327a1f6764aad58fe555f80c694003a7a2a5bcdae9b0f4e4242d1be92bab43}
- id: conv/layers/n16-c77to79-in2x2-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [16,77,2,2], formula: {seed: 684, low: -3, high: 3}, view: channels-last}
    w: {shape: [79,77,1,1], formula: {seed: 685, low: -3, high: 3}, view: channels-last}
    bias: {shape: [79], formula: {seed: 686, low: -30, high: 30}}
  out: *o2
  expect: {shape: [16,79,1,1], digest: "84853641fc5308ac57297cb500f132729a4cb62e28be40890a3961f35acad472"}
- id: conv/layers/n8-c1to1-in13x63-k3x3-bias-x-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [8,1,13,63], formula: *f36, view: padded-rows}
    w: {shape: [1,1,3,3], formula: {seed: 968, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: {seed: 969, low: -3, high: 3}}
  out: &o6 {view: channel-slice}
  expect: {shape: [8,1,11,61], digest: bea25f814fe83dca5c393b82995bafd1a6d830fff032724da74a83df62398bec}
- id: conv/layers/n3-c32to45-in8x8-k1x5-s2x2-p0x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,2,0,2]}
  inputs:
    x: {shape: [3,32,8,8], formula: {seed: 308, low: -2, high: 2}, view: channels-last}
    w: {shape: [45,32,1,5], formula: {seed: 309, low: -2, high: 2}, view: channels-last}
    bias: {shape: [45], formula: {seed: 310, low: -30, high: 30}}
  out: *o3
  expect: {shape: [3,45,4,4], digest: "82019d26f5a9a437888a72bf835ee97c0c893d9a3afca6162e0dbd3a31c8ce06"}
- id: conv/layers/n8-c1to1-in10x64-k1x4-p0x1-w-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a12 {pads: [0,1,0,1]}
  inputs:
    x: {shape: [8,1,10,64], formula: {seed: 491, low: -5, high: 5}}
    w: {shape: [1,1,1,4], data: 2 -1 2 5, view: padded-rows}
  out: *o3
  expect: {shape: [8,1,10,63], digest: "879f52fea2fea5d96ae53f17c18d914a86131f509d9dd573adb39b4796bdff5b"}
- id: conv/layers/c32to64-in1x46-k1x1-p1x1to1x0-y-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,32,1,46], formula: &f103 {seed: 339, low: -3, high: 3}}
    w: {shape: [64,32,1,1], formula: &f104 {seed: 340, low: -536870912, high: 536870912}}
  out: &o7 {view: padded-rows, fill: finite}
  expect: {shape: [1,64,3,47], digest: c2b58de1851f87756758730ebc0b0bb0e61ee42bc9f76004184cebda130ab765}
- id: conv/layers/n3-c60to64-in8x3-k1x1-s4x4-bias-x-channel-slice-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a13 {strides: [4,4]}
  inputs:
    x: {shape: [3,60,8,3], formula: {seed: 543, low: -3, high: 3}, view: channel-slice}
    w: {shape: [64,60,1,1], formula: {seed: 544, low: -3, high: 3}}
    bias: {shape: [64], formula: &f105 {seed: 545, low: -30, high: 30}}
  out: *o4
  expect: {shape: [3,64,2,1], digest: "0fa7108e9c756b54d1d3fb6004eea3badaaff690fd6428701840d0dd97c73e36"}
- id: conv/layers/c32to4-in10x59-k1x1-d2x2-p0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,1,0,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,10,59], formula: &f106 {seed: 235, low: -3, high: 3}, view: channels-last}
    w: {shape: [4,32,1,1], formula: {seed: 236, low: -3, high: 3}, view: channels-last}
    bias: {shape: [4], data: -22 8 -16 -18}
  out: *o3
  expect: {shape: [1,4,10,61], digest: "44c6e0800af6e0a22244ed70606be70dcadafc2cde358c6d6cf37d45f920a97f"}
- id: conv/layers/n8-g48-c48to48-in4x4-k3x3-s2x2-bias-w-stepped-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a14 {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [8,48,4,4], formula: &f107 {seed: 619, low: -5, high: 5}}
    w: {shape: [48,1,3,3], formula: &f108 {seed: 620, low: -5, high: 5}, view: stepped}
    bias: {shape: [48], formula: &f109 {seed: 621, low: -30, high: 30}}
  out: *o6
  expect: {shape: [8,48,1,1], digest: "878d365c6793bf5c03e4d1f081fe3ceeb4601e36fc52ffb56a13bb784dc56433"}
- id: conv/layers/n8-c32to32-in1x64-k1x1-s2x2-bias-w-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [8,32,1,64], formula: {seed: 381, low: -3, high: 3}}
    w: {shape: [32,32,1,1], formula: {seed: 382, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [32], formula: &f110 {seed: 383, low: -3, high: 3}}
  expect: {shape: [8,32,1,32], digest: "81ad41652905c218bc38a5530990c29d6e9cd4713f7b639236495a6eaf1e9692"}
- id: conv/layers/n3-c1to96-in66x13-k3x3-s4x4-w-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [3,1,66,13], formula: {seed: 286, low: -536870912, high: 536870912}}
    w: {shape: [96,1,3,3], formula: {seed: 287, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [3,96,16,3], digest: "0382d89d2a8bc561ab17d84cbe5a419d64c68830773bfa7a185914ed9ae3762c"}
- id: conv/layers/n2-g2-c2to2-in58x58-k4x1-s2x2-w-channels-last-y-channels-last-wide
  clauses: &c10 [conv.window, conv.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: &a15 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [2,2,58,58], formula: {seed: 983, low: -3, high: 3}}
    w: {shape: [2,1,4,1], formula: {seed: 984, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [2,2,28,29], digest: "87e2bb22dc5c356495e9d8d69e8f217c0d646a28e9de3e748c5912b40f0e253f"}
- id: conv/layers/n16-c1to64-in11x11-k7x7-d3x2-p4x1-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [4,1,4,1], dilations: [3,2]}
  inputs:
    x: {shape: [16,1,11,11], formula: &f111 {seed: 998, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,1,7,7], formula: &f112 {seed: 999, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 1000, low: -30, high: 30}}
  out: *o1
  expect: {shape: [16,64,1,1], digest: dd44e4d2e4045861a4f3e368cf3ef9c3d68008a169babbd80f48e6e5bf3a8b5f}
- id: conv/layers/n16-c32to47-in1x3-k3x3-s3x3-p0x0to3x0-bias-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,3,0]}
  inputs:
    x: {shape: [16,32,1,3], formula: &f113 {seed: 84, low: -8192, high: 8192}, view: transposed}
    w: {shape: [47,32,3,3], formula: &f114 {seed: 85, low: -3, high: 3}}
    bias: {shape: [47], formula: &f115 {seed: 86, low: -3, high: 3}}
  expect: {shape: [16,47,1,1], digest: fc66d51bc29d68745b9698d13d60cb273cb070c5f234fbed5ac8b1867c7d9f34}
- id: conv/layers/n16-g16-c16to16-in8x8-k1x1-s3x3-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: &a16 {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [16,16,8,8], formula: {seed: 970, low: -9, high: 9}, view: channels-last}
    w: {shape: [16,1,1,1], data: 1 8 -7 9 -9 1 8 -8 8 2 -9 -7 1 6 -4 7, view: channels-last}
    bias: {shape: [16], formula: {seed: 972, low: -30, high: 30}}
  out: *o1
  expect: {shape: [16,16,3,3], digest: "2ce2c0e96019005f8bc3f14a772e242f7db35dd9e9a2ebfaa906efef3df65a93"}
- id: conv/layers/g3-c87to132-in1x142-k1x1-p0x0to0x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [0,0,0,1], groups: 3}
  inputs:
    x: {shape: [1,87,1,142], formula: &f116 {seed: 959, low: -3, high: 3}, view: channels-last}
    w: {shape: [132,29,1,1], formula: &f117 {seed: 960, low: -8192, high: 8192}, view: stepped}
  out: *o3
  expect: {shape: [1,132,1,143], digest: e3c74404967a68193d80c9eb5099413c6d1d5184380414a871f02356ab72fab6}
- id: conv/layers/n8-c47to47-in1x32-k4x1-s2x2-p2x0to1x0
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,0,1,0]}
  inputs:
    x: {shape: [8,47,1,32], formula: &f118 {seed: 34, low: -2, high: 2}}
    w: {shape: [47,47,4,1], formula: &f119 {seed: 35, low: -2, high: 2}}
  expect: {shape: [8,47,1,16], digest: "9e3868316586d27214b01fbff9d8a812514bede9b0a35b18b6ac27ee75ebc862"}
- id: conv/layers/g16-c16to16-in16x16-k5x1-p2x2to3x3-bias-x-channels-last-y-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [2,2,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: {seed: 224, low: -5, high: 5}, view: channels-last}
    w: {shape: [16,1,5,1], formula: &f120 {seed: 225, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 226, low: -30, high: 30}}
  out: &o8 {view: stepped, fill: finite}
  expect: {shape: [1,16,17,21], digest: "7fce1aa2261a3d0084897b2f5b04b6db3a2ec024e4332621e788bfafa6f5790b"}
- id: conv/layers/n16-c1to64-in3x3-k3x4-p0x4-x-padded-rows-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,4,0,4]}
  inputs:
    x: {shape: [16,1,3,3], formula: {seed: 668, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [64,1,3,4], formula: &f121 {seed: 669, low: -3, high: 3}}
  out: *o3
  expect: {shape: [16,64,1,8], digest: ac73e23119b12e894c98c04f08c447f64437562efb817e30bf8b0147754cb51e}
- id: conv/layers/g16-c16to16-in14x32-k5x5-s2x1-wide
  clauses: &c11 [conv.window, conv.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,1], groups: 16}
  inputs:
    x: {shape: [1,16,14,32], formula: &f122 {seed: 104, low: -536870912, high: 536870912}}
    w: {shape: [16,1,5,5], formula: {seed: 105, low: -3, high: 3}}
  expect: {shape: [1,16,5,28], digest: "72b3ff4d01b589b280b21105cf4bb64574005b5712f61d2c149ad9c1c7c153df"}
- id: conv/layers/c1to47-in2x10x63-k3x3x3-s2x2x2-d6x2x6-p5x1x5to6x2x6-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [5,1,5,6,2,6], dilations: [6,2,6]}
  inputs:
    x: {shape: [1,1,2,10,63], formula: {seed: 424, low: -3, high: 3}, view: channels-last}
    w: {shape: [47,1,3,3,3], formula: &f123 {seed: 425, low: -3, high: 3}, view: channels-last}
  out: *o2
  expect: {shape: [1,47,1,5,31], digest: dbaf06bfc697eac7adcd0178a8a7ccb9b061c428030d216fd16db4adc23b8bec}
- id: conv/layers/n8-c32to32-in1x41-k1x7-s3x2-p0x6to0x0-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,2], pads: [0,6,0,0]}
  inputs:
    x: {shape: [8,32,1,41], formula: {seed: 408, low: -2, high: 2}, view: channels-last}
    w: {shape: [32,32,1,7], formula: {seed: 409, low: -2, high: 2}}
  expect: {shape: [8,32,1,21], digest: "32b8df943a379a2c8e735374c731846efd9608eb7ffa212844d33c22c036bef7"}
- id: conv/layers/c64to3-in3x80-k3x3-s2x2-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,64,3,80], formula: {seed: 498, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,64,3,3], formula: {seed: 499, low: -1, high: 1}}
    bias: {shape: [3], data: -6 -10 14}
  out: *o3
  expect: {shape: [1,3,1,39], digest: "690b10e94be561e6d76bc8b792883c37ff8b1b7c57b06435ef2f7f1003dda778"}
- id: conv/layers/c32to64-in1x33x16-k1x1x5-s4x4x4-d2x2x2-p0x0x4-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [4,4,4], pads: [0,0,4,0,0,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,32,1,33,16], formula: &f124 {seed: 909, low: -2, high: 2}}
    w: {shape: [64,32,1,1,5], formula: &f125 {seed: 910, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 911, low: -30, high: 30}}
  expect: {shape: [1,64,1,9,4], digest: "958bd4fc56cec35049b11dd0ee0a2e564ea550b81f2993045e2ca4c4860bf0a0"}
- id: conv/layers/c16to20-in9x31-k3x3-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [1,16,9,31], formula: {seed: 696, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [20,16,3,3], formula: &f126 {seed: 697, low: -3, high: 3}, view: channels-last}
  out: *o8
  expect: {shape: [1,20,7,29], digest: a0d44569ed8372a771715bdb00cc5728f970d4d1c25f8db1b14c3b6e296262c9}
- id: conv/layers/g16-c16to64-in1x71-k11x1-s2x2-p5x0-bias-x-transposed-wide
  clauses: &c12 [conv.window, conv.groups, conv.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [5,0,5,0], groups: 16}
  inputs:
    x: {shape: [1,16,1,71], formula: {seed: 169, low: -3, high: 3}, view: transposed}
    w: {shape: [64,1,11,1], formula: {seed: 170, low: -8192, high: 8192}}
    bias: {shape: [64], formula: {seed: 171, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,64,1,36], digest: "304451b2e9360b4bb1a9be9e724156f806a05dd4a5803c17c4f9d8ed9407b237"}
- id: conv/layers/n3-c32to64-in3x1x45-k1x1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,32,3,1,45], formula: {seed: 744, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,32,1,1,1], formula: {seed: 745, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 746, low: -30, high: 30}}
  out: *o3
  expect: {shape: [3,64,3,1,45], digest: "7ecfce0360c1426fce0e07896360cf6c314f1f41eafe417c81b791b1c83533b5"}
- id: conv/layers/c1to64-in1x20x64-k3x3x3-s3x3x3-p1x1x1to1x0x1-bias-w-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,0,1]}
  inputs:
    x: {shape: [1,1,1,20,64], formula: *f10}
    w: {shape: [64,1,3,3,3], formula: {seed: 156, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [64], formula: {seed: 157, low: -3, high: 3}}
  out: &o9 {view: channel-slice, fill: finite}
  expect: {shape: [1,64,1,7,22], digest: a4167650884e8b16242c7194d311905276ed33cc6087c95bebb6a4a52ac14a5e}
- id: conv/layers/g48-c48to48-in5x5x5-k5x5x5-w-channels-last-x-channels-last-y-padded-rows
  clauses: &c13 [conv.window, conv.groups, memory.views]
  dtypes: [float16]
  attrs: &a17 {groups: 48}
  inputs:
    x: {shape: [1,48,5,5,5], formula: {seed: 461, low: -2, high: 2}, view: channels-last}
    w: {shape: [48,1,5,5,5], formula: {seed: 462, low: -2, high: 2}, view: channels-last}
  out: *o4
  expect: {shape: [1,48,1,1,1], digest: ad9e5d1b43debd88cf93781ea29db11812ea52468b0d97244428281b4ba8f949}
- id: conv/layers/c47to44-in1x96-k1x6-p0x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [0,2,0,2]}
  inputs:
    x: {shape: [1,47,1,96], formula: {seed: 646, low: -536870912, high: 536870912}}
    w: {shape: [44,47,1,6], formula: &f127 {seed: 647, low: -3, high: 3}, view: channels-last}
    bias: {shape: [44], formula: {seed: 648, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,44,1,95], digest: "71d4358738d29d1f8a85f43cbc0c4651d3a0b8b59432a4f61286495fff217c8e"}
- id: conv/layers/c47to140-in8x8-k1x1-s3x2-bias-w-stepped-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: &a18 {strides: [3,2]}
  inputs:
    x: {shape: [1,47,8,8], formula: {seed: 937, low: -3, high: 3}}
    w: {shape: [140,47,1,1], formula: {seed: 938, low: -3, high: 3}, view: stepped}
    bias: {shape: [140], formula: {seed: 939, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,140,3,4], digest: bfd2ee43f9e3c103570d16a933ba5b269bd661022946b6c3dfda0a718e326747}
- id: conv/layers/c36to64-in1x12x45-k1x1x1-s2x2x2
  clauses: *c1
  dtypes: [float16]
  attrs: &a19 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,36,1,12,45], formula: &f128 {seed: 989, low: -3, high: 3}}
    w: {shape: [64,36,1,1,1], formula: &f129 {seed: 990, low: -3, high: 3}}
  expect: {shape: [1,64,1,6,23], digest: d950da8cb5b018bbc8255d0cc0e3f0b62efcd3044944bdd1a127728957b9f105}
- id: conv/layers/n16-c29to32-in2x2-k3x3-s2x2-p1x1to0x0-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [16,29,2,2], formula: {seed: 47, low: -2, high: 2}}
    w: {shape: [32,29,3,3], formula: {seed: 48, low: -2, high: 2}, view: channels-last}
    bias: {shape: [32], formula: {seed: 49, low: -30, high: 30}}
  out: *o3
  expect: {shape: [16,32,1,1], digest: f2e8518a91a72697f355053d1b5abb1a6fc556383f28651aed1677e2e945075b}
- id: conv/layers/n8-c1to96-in1x112-k3x3-s1x4-p1x1-x-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [1,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,1,1,112], formula: {seed: 513, low: -5, high: 5}, view: channel-slice}
    w: {shape: [96,1,3,3], formula: {seed: 514, low: -5, high: 5}}
  expect: {shape: [8,96,1,28], digest: "93b3652924dced532abf41a1b34ab59936c96c9a431110334203411f827b7cd0"}
- id: conv/layers/c64to96-in32-k3-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a20 {dilations: [2]}
  inputs:
    x: {shape: [1,64,32], formula: {seed: 370, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [96,64,3], formula: &f130 {seed: 371, low: -3, high: 3}, view: channels-last}
  out: *o2
  expect: {shape: [1,96,28], digest: "18ca2fd9e5ea87946173c43c72d34f3cf4bce6eeb7be472e09c446e000553f48"}
- id: conv/layers/n3-g2-c128to2-in1x30-k1x1-p2x0to2x2-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [2,0,2,2], groups: 2}
  inputs:
    x: {shape: [3,128,1,30], formula: {seed: 122, low: -3, high: 3}}
    w: {shape: [2,64,1,1], formula: &f131 {seed: 123, low: -3, high: 3}}
    bias: {shape: [2], data: -2 -2}
  out: *o3
  expect: {shape: [3,2,5,32], digest: "0fe7e9137b40f7ec7e39c0ddab673bc798e0d2b1c3dfeafa09657fbb2084c2a7"}
- id: conv/layers/n3-g2-c2to2-in13x47-k3x3-p1x0to0x0-w-channels-last-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [1,0,0,0], groups: 2}
  inputs:
    x: {shape: [3,2,13,47], formula: &f132 {seed: 86, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2,1,3,3], formula: &f133 {seed: 87, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3,2,12,45], digest: "59b22954100c8adf46a60596f5ab282b94fd092993a9ede66f263d0bac163a83"}
- id: conv/layers/c16to32-in38x48-k1x1-s4x1-p2x1to2x2-bias-wide
  clauses: &c14 [conv.window, conv.bias, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [2,1,2,2]}
  inputs:
    x: {shape: [1,16,38,48], formula: {seed: 608, low: -536870912, high: 536870912}}
    w: {shape: [32,16,1,1], formula: &f134 {seed: 609, low: -3, high: 3}}
    bias: {shape: [32], formula: &f135 {seed: 610, low: -3, high: 3}}
  expect: {shape: [1,32,11,51], digest: bfbf4b128cf3cb14b69be54f1104e056fe63bf9664a1efae5124fcb4baa694b7}
- id: conv/layers/g4-c84to256-in2x2-k1x1-s2x2
  clauses: *c4
  dtypes: [bfloat16]
  attrs: &a21 {strides: [2,2], groups: 4}
  inputs:
    x: {shape: [1,84,2,2], formula: &f136 {seed: 611, low: -3, high: 3}}
    w: {shape: [256,21,1,1], formula: *f60}
  expect: {shape: [1,256,1,1], digest: "68098ba5fbabf5b7512ada571bdebd0d2ced1e5604af3b0a50c81040e075ead4"}
- id: conv/layers/n17-c4to64-in5x5-k5x5-bias-w-transposed-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [17,4,5,5], formula: {seed: 16, low: -8192, high: 8192}}
    w: {shape: [64,4,5,5], formula: &f137 {seed: 17, low: -3, high: 3}, view: transposed}
    bias: {shape: [64], formula: &f138 {seed: 18, low: -3, high: 3}}
  expect: {shape: [17,64,1,1], digest: b137ae7cb2aab2bf0c7f65f54da92952dca5b80d0c3863a9f2b905574975668e}
- id: conv/layers/n8-g2-c2to2-in11x64-k3x3-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: &a22 {groups: 2}
  inputs:
    x: {shape: [8,2,11,64], formula: {seed: 23, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: -3 -5 -5 5 -3 -3 2 -2 -4 -3 -3 5 5 1 2 -5 5 -4, view: stepped}
  out: *o1
  expect: {shape: [8,2,9,62], digest: "5c965c8a2331d48dd6642453f6271bb53d0daf100cd98469b69e4c1caf4632ba"}
- id: conv/layers/c3to21-in65x63-k3x3-s3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,3,65,63], formula: *f53, view: channels-last}
    w: {shape: [21,3,3,3], formula: *f54, view: channels-last}
    bias: {shape: [21], formula: {seed: 285, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,21,21,21], digest: d0ea8dd4cfb904076bacdc2b10bd38a5c0cb3bcacb2e940a09fe30a354da9cb3}
- id: conv/layers/n3-c8to3-in26x26-k7x1-s2x2-p3x0-w-stepped-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [3,8,26,26], formula: {seed: 948, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3,8,7,1], formula: &f139 {seed: 949, low: -3, high: 3}, view: stepped}
  expect: {shape: [3,3,13,13], digest: a751d75ea14ff1835035d61c5db6c8dc8b6a968f0fd4e6a4d934f1d0abbb0e44}
- id: conv/layers/g8-c8to8-in46x46-k3x3-s3x1-p0x0to1x4-bias-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,0,1,4], groups: 8}
  inputs:
    x: {shape: [1,8,46,46], formula: {seed: 314, low: -8192, high: 8192}}
    w: {shape: [8,1,3,3], formula: &f140 {seed: 315, low: -3, high: 3}}
    bias: {shape: [8], formula: {seed: 316, low: -3, high: 3}}
  out: *o6
  expect: {shape: [1,8,15,48], digest: dd16a238be28377c2c407f7c6b32dda27576564a7904ae449b827af1364290e4}
- id: conv/layers/n16-g8-c8to8-in1x1x46-k1x4x1-s2x2x2-p0x2x0to0x1x0-bias-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,2,0,0,1,0], groups: 8}
  inputs:
    x: {shape: [16,8,1,1,46], formula: &f141 {seed: 459, low: -3, high: 3}, view: channels-last}
    w: {shape: [8,1,1,4,1], formula: {seed: 460, low: -536870912, high: 536870912}}
    bias: {shape: [8], formula: &f142 {seed: 461, low: -3, high: 3}}
  out: *o3
  expect: {shape: [16,8,1,1,23], digest: "536ccec3abb8d66c307ffa6491ac9863a2c11c6b5611b597f98bccf7e9733e74"}
- id: conv/layers/g2-c2to8-in3x13x80-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: &a23 {strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,3,13,80], formula: {seed: 432, low: -9, high: 9}, view: channels-last}
    w: {shape: [8,1,1,1,1], data: -3 -5 4 -7 9 6 9 -2, view: channels-last}
  out: *o3
  expect: {shape: [1,8,2,7,40], digest: bdbc9a819124548fc37afae82be6e251fca298d9bcf54d10f633c8e7653f5cb5}
- id: conv/layers/n16-c1to77-in13x13-k7x7-d2x2-w-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a24 {dilations: [2,2]}
  inputs:
    x: {shape: [16,1,13,13], formula: {seed: 608, low: -3, high: 3}}
    w: {shape: [77,1,7,7], formula: *f134, view: channels-last}
  out: &o10 {view: transposed}
  expect: {shape: [16,77,1,1], digest: "4992ad6eec2ad50d2d8e9c20fc9ba9ec78328b46556afcddb87e855e1013be3a"}
- id: conv/layers/c31to31-in1x64-k3x3-s2x2-p1x1-w-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,31,1,64], formula: {seed: 584, low: -8192, high: 8192}}
    w: {shape: [31,31,3,3], formula: &f143 {seed: 585, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [1,31,1,32], digest: "9c927c622ab7d86d75df3f7e2de89a9f85ef484dcccbdf905b9908f20658060f"}
- id: conv/layers/c32to1-in14x14-k4x3-d2x4-p0x8to2x2-bias-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [0,8,2,2], dilations: [2,4]}
  inputs:
    x: {shape: [1,32,14,14], formula: &f144 {seed: 419, low: -3, high: 3}, view: channel-slice}
    w: {shape: [1,32,4,3], formula: {seed: 420, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: &f145 {seed: 421, low: -3, high: 3}}
  expect: {shape: [1,1,10,16], digest: "66ef3614caa3edada7ceed44e1de3a42b085a26d4d8170184db7e6422c0fd651"}
- id: conv/layers/g9-c9to9-in32x32-k1x1-bias-w-channel-slice-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a25 {groups: 9}
  inputs:
    x: {shape: [1,9,32,32], formula: &f146 {seed: 726, low: -536870912, high: 536870912}}
    w: {shape: [9,1,1,1], formula: &f147 {seed: 727, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [9], formula: {seed: 728, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,9,32,32], digest: "6066f92d9be5c15817d2d43272b322fbe62d8ceed9ce343f64498b8e6d9d23a7"}
- id: conv/layers/c3to3-in44x35-k3x8-s2x1-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,1]}
  inputs:
    x: {shape: [1,3,44,35], formula: &f148 {seed: 751, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,3,3,8], formula: &f149 {seed: 752, low: -3, high: 3}}
  out: *o2
  expect: {shape: [1,3,21,28], digest: ea9983436957ba8c56b0f990b8800d5d0926e152f698a92258f72a8e6de3cdc4}
- id: conv/layers/c32to79-in1x3x3-k1x5x1-s4x2x4-p0x2x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,2,4], pads: [0,2,0,0,2,0]}
  inputs:
    x: {shape: [1,32,1,3,3], formula: &f150 {seed: 60, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [79,32,1,5,1], formula: &f151 {seed: 61, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [1,79,1,2,1], digest: ba24c0a97fc6ad2cfc20846533ae31ce3f39b3774dedec1658110387ff4a40dd}
- id: conv/layers/n8-c1to1-in32x32-k2x2-d4x1-p2x0-bias-w-channels-last-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [2,0,2,0], dilations: [4,1]}
  inputs:
    x: {shape: [8,1,32,32], formula: {seed: 719, low: -3, high: 3}, view: padded-rows}
    w: {shape: [1,1,2,2], formula: {seed: 720, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [1], formula: {seed: 721, low: -3, high: 3}}
  expect: {shape: [8,1,32,31], digest: "018484e3109b786697468874648895d2367e699d12eb765849ae356410e2ec2a"}
- id: conv/layers/g48-c48to48-in13x13-k4x4-s4x4-x-transposed
  clauses: *c13
  dtypes: [bfloat16]
  attrs: &a26 {strides: [4,4], groups: 48}
  inputs:
    x: {shape: [1,48,13,13], formula: {seed: 765, low: -5, high: 5}, view: transposed}
    w: {shape: [48,1,4,4], formula: &f152 {seed: 766, low: -5, high: 5}}
  expect: {shape: [1,48,3,3], digest: "430dddd1231dd8d4730a4c01159f8c89187e76c0b6caacbf00b645679f5b39a7"}
- id: conv/layers/c20to48-in1x16x31-k1x9x1-s2x2x2-d3x2x3-p2x1x4to0x0x4-bias-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,1,4,0,0,4], dilations: [3,2,3]}
  inputs:
    x: {shape: [1,20,1,16,31], formula: {seed: 472, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48,20,1,9,1], formula: &f153 {seed: 473, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 474, low: -3, high: 3}}
  expect: {shape: [1,48,2,1,20], digest: b3fae36af5e7458e33715961756da8ae95ca72c6953dd7580ded4486602c5903}
- id: conv/layers/n16-c1to269-in4x4-k5x5-p0x0to1x1-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: &a27 {pads: [0,0,1,1]}
  inputs:
    x: {shape: [16,1,4,4], formula: {seed: 72, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [269,1,5,5], formula: &f154 {seed: 73, low: -3, high: 3}}
  expect: {shape: [16,269,1,1], digest: "508b120a4b0ed9668329f4a1396bb79c7b55593f0f10da95a6089971e614eeb3"}
- id: conv/layers/n8-c32to16-in45-k3-d2-p6to0-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [6,0], dilations: [2]}
  inputs:
    x: {shape: [8,32,45], formula: *f24}
    w: {shape: [16,32,3], formula: *f76, view: stepped}
  expect: {shape: [8,16,47], digest: ab36d404b9940af2bf83288c0e8fcf5ec0c1232bd7ec6f2dfaf1c04e572c0ea5}
- id: conv/layers/n16-g48-c48to48-in3x3-k3x3-s3x3-bias-x-padded-rows-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 48}
  inputs:
    x: {shape: [16,48,3,3], formula: {seed: 323, low: -3, high: 3}, view: padded-rows}
    w: {shape: [48,1,3,3], formula: {seed: 324, low: -8192, high: 8192}}
    bias: {shape: [48], formula: &f155 {seed: 325, low: -3, high: 3}}
  out: *o2
  expect: {shape: [16,48,1,1], digest: "7d72490626abae552605174c5ea23b9705daa07a251f3aeb3199c49ccc5b6925"}
- id: conv/layers/n8-g3-c12to96-in77-k3-s3-bias-wide
  clauses: &c15 [conv.window, conv.groups, conv.bias, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [3], groups: 3}
  inputs:
    x: {shape: [8,12,77], formula: {seed: 424, low: -536870912, high: 536870912}}
    w: {shape: [96,4,3], formula: *f123}
    bias: {shape: [96], formula: {seed: 426, low: -3, high: 3}}
  expect: {shape: [8,96,25], digest: "31447f661a04f2fc305061358221bddf508ebfa852ec05478652bd3f85df470c"}
- id: conv/layers/n3-c1to1-in80x80-k1x1-s3x2-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [3,1,80,80], formula: {seed: 996, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [1,1,1,1], formula: &f156 {seed: 997, low: -3, high: 3}}
  expect: {shape: [3,1,27,40], digest: "70bcf50e9be2a81cae398ed1cc1515c96747ea0f4b29ba0d7768d5ea0f4d5fda"}
- id: conv/layers/g2-c128to2-in8x4-k5x5-s4x4-p0x4to0x5-bias-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,4,0,5], groups: 2}
  inputs:
    x: {shape: [1,128,8,4], formula: {seed: 526, low: -1, high: 1}}
    w: {shape: [2,64,5,5], formula: {seed: 527, low: -1, high: 1}}
    bias: {shape: [2], data: 24 -14}
  out: *o6
  expect: {shape: [1,2,1,3], data: 22 64 24 -52 -24 -14}
- id: conv/layers/g3-c96to3-in13x13-k3x3-s3x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: &a28 {strides: [3,3], groups: 3}
  inputs:
    x: {shape: [1,96,13,13], formula: {seed: 805, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,32,3,3], formula: {seed: 806, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [3], formula: *f81}
  out: *o3
  expect: {shape: [1,3,4,4], digest: "8d21d37e3a5f8d94037b30ad708ca47a049c2ea08994c8e89db6e0685d3c9352"}
- id: conv/layers/n9-c1to47-in1x79-k4x4-s2x2-d2x2-p3x3-w-channels-last-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,3,3,3], dilations: [2,2]}
  inputs:
    x: {shape: [9,1,1,79], formula: {seed: 608, low: -5, high: 5}, view: padded-rows}
    w: {shape: [47,1,4,4], formula: {seed: 609, low: -5, high: 5}, view: channels-last}
  out: *o1
  expect: {shape: [9,47,1,40], digest: "5a806f214d1ca31922734a08f837246113d443c55d15e0a1e524d6ae1e01b411"}
- id: conv/layers/n3-c1to64-in1x65-k3x3-p1x0to1x1-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,0,1,1]}
  inputs:
    x: {shape: [3,1,1,65], formula: {seed: 67, low: -5, high: 5}}
    w: {shape: [64,1,3,3], formula: {seed: 68, low: -5, high: 5}}
  out: *o10
  expect: {shape: [3,64,1,64], digest: a0a1bba0ca5bb12d24f5b4526cbff5ecfe2d89c477e9230fc1b6687f1633efa1}
- id: conv/layers/n9-g8-c8to8-in64-k7-s2-p3-y-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2], pads: [3,3], groups: 8}
  inputs:
    x: {shape: [9,8,64], formula: {seed: 909, low: -5, high: 5}}
    w: {shape: [8,1,7], formula: {seed: 910, low: -5, high: 5}}
  out: *o6
  expect: {shape: [9,8,32], digest: "8ed18bf31039590111b41562d56177de8aa5160c03f41c575522efad54ae699a"}
- id: conv/layers/c3to32-in134x4-k5x5-s2x2-p2x2-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a29 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,3,134,4], formula: {seed: 630, low: -3, high: 3}}
    w: {shape: [32,3,5,5], formula: &f157 {seed: 631, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 632, low: -30, high: 30}}
  expect: {shape: [1,32,67,2], digest: "1f76597829eea85869b4ab3f30d39735c25f8cbfbd4183acbfd5fb46a0105a76"}
- id: conv/layers/n16-g8-c8to8-in1x64-k3x3-s1x2-p1x1to1x0-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [1,2], pads: [1,1,1,0], groups: 8}
  inputs:
    x: {shape: [16,8,1,64], formula: {seed: 408, low: -5, high: 5}, view: channels-last}
    w: {shape: [8,1,3,3], formula: {seed: 409, low: -5, high: 5}, view: channels-last}
    bias: {shape: [8], data: -24 12 24 2 14 -20 16 30}
  expect: {shape: [16,8,1,32], digest: "35512e0de868a506d726149600c3755a3ea7de8e44398d55b6482de7a2d2a7b9"}
- id: conv/layers/g9-c9to9-in20x20-k5x5-w-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: *a25
  inputs:
    x: {shape: [1,9,20,20], formula: {seed: 893, low: -3, high: 3}}
    w: {shape: [9,1,5,5], formula: {seed: 894, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [1,9,16,16], digest: "2c17c894c2d4d88fdd77dc58239a658dc8e09c0b791bc3f36c91afe4eb381538"}
- id: conv/layers/n17-c32to8-in32-k4-bias-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [17,32,32], formula: {seed: 581, low: -2, high: 2}}
    w: {shape: [8,32,4], formula: {seed: 582, low: -2, high: 2}}
    bias: {shape: [8], data: 28 -22 28 -10 -6 2 -28 8}
  out: *o10
  expect: {shape: [17,8,29], digest: "56f8e1b806021d91777a3e67dddf66b872f6bb42dd993c547a405c63d5bda4a5"}
- id: conv/layers/c16to3-in32x32-k1x4-p0x1-w-channel-slice-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [1,16,32,32], formula: {seed: 30, low: -3, high: 3}}
    w: {shape: [3,16,1,4], formula: {seed: 31, low: -3, high: 3}, view: channel-slice}
  out: *o6
  expect: {shape: [1,3,32,31], digest: "30a1c5621972638c94df449eca773fcc1346afd671e3129b0d55eb7f3e2f8d7e"}
- id: conv/layers/g2-c32to96-in65x4-k1x1-w-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a22
  inputs:
    x: {shape: [1,32,65,4], formula: &f158 {seed: 899, low: -3, high: 3}}
    w: {shape: [96,16,1,1], formula: {seed: 900, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1,96,65,4], digest: "49d93a896fc2f553dcc76b3b2cde3a5d93347d2293b8c5245a4688e274ffc584"}
- id: conv/layers/g16-c16to64-in143-k3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: &a30 {groups: 16}
  inputs:
    x: {shape: [1,16,143], formula: *f94, view: channels-last}
    w: {shape: [64,1,3], formula: &f159 {seed: 405, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: &f160 {seed: 406, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,64,141], digest: "9906a19f84c2f989e347ad36ea8f197bac8f53b6be44b34e152bfe455e6b53c9"}
- id: conv/layers/n16-g48-c48to48-in3x3-k3x3-y-transposed-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a17
  inputs:
    x: {shape: [16,48,3,3], formula: &f161 {seed: 185, low: -3, high: 3}}
    w: {shape: [48,1,3,3], formula: {seed: 186, low: -536870912, high: 536870912}}
  out: *o10
  expect: {shape: [16,48,1,1], digest: ebaf9ec858fe050c078b3e74e9032c14999968fc1ada001bb85984c297bbab12}
- id: conv/layers/n17-c1to4-in8x80-k3x3-s2x2-p1x1-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [17,1,8,80], formula: {seed: 129, low: -5, high: 5}, view: channels-last}
    w: {shape: [4,1,3,3], formula: *f50}
  out: *o1
  expect: {shape: [17,4,4,40], digest: bf6de9e103c3a8ba4a104ea84211efd32fe01e3725bcda9b9706b4ba59db3ec8}
- id: conv/layers/n8-c1to1-in40x40-k1x1-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [8,1,40,40], formula: &f162 {seed: 453, low: -3, high: 3}, view: stepped}
    w: {shape: [1,1,1,1], formula: {seed: 454, low: -536870912, high: 536870912}, view: channels-last}
  out: *o2
  expect: {shape: [8,1,40,40], digest: "9e515a760d0babd9175689d5e63c5b09c42420dd0a8d271b293e6c915be70682"}
- id: conv/layers/n16-g48-c48to48-in1x5-k1x7-s2x2-d3x3-p0x9-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,9,0,9], dilations: [3,3], groups: 48}
  inputs:
    x: {shape: [16,48,1,5], formula: {seed: 260, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [48,1,1,7], formula: &f163 {seed: 261, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: &f164 {seed: 262, low: -3, high: 3}}
  out: *o3
  expect: {shape: [16,48,1,3], digest: "92722b0ecec846c7ec42d4e5e94713e798fdfe3ca9f2dab8c2016e4b5014b0bd"}
- id: conv/layers/g48-c48to192-in35x12-k7x7-d6x2-p1x0to1x1-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {pads: [1,0,1,1], dilations: [6,2], groups: 48}
  inputs:
    x: {shape: [1,48,35,12], formula: {seed: 960, low: -3, high: 3}}
    w: {shape: [192,1,7,7], formula: &f165 {seed: 961, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,192,1,1], digest: bbe7021ab3813fac65470f782d4fe47dd3c60f6a814ec7e6ff076111f90c2bdf}
- id: conv/layers/n9-c128to8-in1x1-k3x3-s3x3-p2x2to0x8-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [2,2,0,8]}
  inputs:
    x: {shape: [9,128,1,1], formula: &f166 {seed: 529, low: -1, high: 1}, view: channels-last}
    w: {shape: [8,128,3,3], formula: &f167 {seed: 530, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [9,8,1,3], digest: a0067a9a53859588ce76e2af720e30aa4a5df031c550b7afa9264bbb00d5f408}
- id: conv/layers/n8-c128to47-in1x1-k1x1-s3x1-p0x1-w-stepped-x-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,1], pads: [0,1,0,1]}
  inputs:
    x: {shape: [8,128,1,1], formula: {seed: 782, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [47,128,1,1], formula: *f59, view: stepped}
  expect: {shape: [8,47,1,3], digest: "4a44bbdc4a30a904664906773b2c1f17a6f8277ba3fbe8f6227a86691c408da4"}
- id: conv/layers/c4to45-in1x61-k5x5-s2x2-p2x2-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a29
  inputs:
    x: {shape: [1,4,1,61], formula: &f168 {seed: 755, low: -2, high: 2}}
    w: {shape: [45,4,5,5], formula: &f169 {seed: 756, low: -2, high: 2}}
  out: *o6
  expect: {shape: [1,45,1,31], digest: "3548546d4db33fd297518c297896c495917c00266202019c632fbe80b39e5aae"}
- id: conv/layers/c45to32-in13x13-k7x1-s4x4-d3x1-p9x0-w-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [9,0,9,0], dilations: [3,1]}
  inputs:
    x: {shape: [1,45,13,13], formula: &f170 {seed: 576, low: -8192, high: 8192}}
    w: {shape: [32,45,7,1], formula: &f171 {seed: 577, low: -3, high: 3}, view: channel-slice}
  out: *o3
  expect: {shape: [1,32,4,4], digest: cf711b82343114a1d6c1328c869019dc44d0bf22ddabe12c623aef1c047b147f}
- id: conv/layers/n9-c79to1-in1x1-k5x5-p2x2-bias-x-padded-rows-y-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: &a31 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [9,79,1,1], formula: {seed: 932, low: -1, high: 1}, view: padded-rows}
    w: {shape: [1,79,5,5], formula: {seed: 933, low: -1, high: 1}}
    bias: {shape: [1], data: "-4"}
  out: *o10
  expect: {shape: [9,1,1,1], digest: "3069a0738ac7f54e973ad43d96c32ab0baf9354e73d5738521b728b3b482df4a"}
- id: conv/layers/n8-c8to31-in11x16-k5x5-d3x1-p1x1to1x2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,1,2], dilations: [3,1]}
  inputs:
    x: {shape: [8,8,11,16], formula: {seed: 394, low: -2, high: 2}}
    w: {shape: [31,8,5,5], formula: {seed: 395, low: -2, high: 2}}
    bias: {shape: [31], formula: {seed: 396, low: -30, high: 30}}
  out: *o1
  expect: {shape: [8,31,1,15], digest: "99a12cfe01ad1cab21feb357c0fa9daef9522ff670655d3fb2c634244a59989c"}
- id: conv/layers/n8-c1to4-in65x8-k4x4-s2x2-p1x1to2x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a32 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [8,1,65,8], formula: &f172 {seed: 849, low: -3, high: 3}, view: channels-last}
    w: {shape: [4,1,4,4], formula: {seed: 850, low: -8192, high: 8192}}
    bias: {shape: [4], formula: &f173 {seed: 851, low: -3, high: 3}}
  out: *o3
  expect: {shape: [8,4,33,4], digest: "1540dacc8fe4d18082f1c17d51c252fb8b8d0495e275a1eeab9483447393edbd"}
- id: conv/layers/c1to32-in19x43-k3x3-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,19,43], formula: {seed: 362, low: -5, high: 5}, view: channels-last}
    w: {shape: [32,1,3,3], formula: {seed: 363, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [1,32,17,41], digest: d6a827532aa87ff1e76833a8e8f0f6e817a62b88b82412f42bb3db1424d549c5}
- id: conv/layers/c3to64-in47x47-k5x1-s2x2-p1x0to2x0-bias
  clauses: *c2
  dtypes: [float16]
  attrs: &a33 {strides: [2,2], pads: [1,0,2,0]}
  inputs:
    x: {shape: [1,3,47,47], formula: {seed: 410, low: -5, high: 5}}
    w: {shape: [64,3,5,1], formula: {seed: 411, low: -5, high: 5}}
    bias: {shape: [64], formula: &f174 {seed: 412, low: -30, high: 30}}
  expect: {shape: [1,64,23,24], digest: "054439aeab8ff8b6c1d1085306ed0ff65c6ce6f006e298d0e846099fade56f84"}
- id: conv/layers/n8-c32to31-in4x4-k4x4-s4x4-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [8,32,4,4], formula: {seed: 320, low: -8192, high: 8192}}
    w: {shape: [31,32,4,4], formula: &f175 {seed: 321, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8,31,1,1], digest: "6e06c2dfbf25830adbe749bf48b64ad5b58f4087763b572ec9c6bd04e349b065"}
- id: conv/layers/c44to64-in94-k2-s2-bias-x-transposed-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a34 {strides: [2]}
  inputs:
    x: {shape: [1,44,94], formula: &f176 {seed: 888, low: -8192, high: 8192}, view: transposed}
    w: {shape: [64,44,2], formula: &f177 {seed: 889, low: -3, high: 3}}
    bias: {shape: [64], formula: &f178 {seed: 890, low: -3, high: 3}}
  out: *o6
  expect: {shape: [1,64,47], digest: ff390f0cfd751bf1031a87d6e03f903a44bf8161c6c0bb03dc2b1745466a7377}
- id: conv/layers/n16-g3-c192to192-in1x1x1-k1x1x1-bias-w-stepped-x-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: &a35 {groups: 3}
  inputs:
    x: {shape: [16,192,1,1,1], formula: *f96, view: stepped}
    w: {shape: [192,64,1,1,1], formula: *f97, view: stepped}
    bias: {shape: [192], formula: *f98}
  expect: {shape: [16,192,1,1,1], digest: "4b1266a04f8311b96ca530c3a4f0c6c5385a3e6a2ea74827905578c26c9c6c9a"}
- id: conv/layers/g2-c8to128-in1x141-k1x1-x-channel-slice-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,8,1,141], formula: {seed: 71, low: -5, high: 5}, view: channel-slice}
    w: {shape: [128,4,1,1], formula: {seed: 72, low: -5, high: 5}}
  out: *o3
  expect: {shape: [1,128,1,141], digest: "303efc472ce189f23207c40f8b6ef5838015d6975c3a9c522c4987b72714ead8"}
- id: conv/layers/c64to64-in65x1-k1x1-bias-w-padded-rows-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,64,65,1], formula: *f117, view: channels-last}
    w: {shape: [64,64,1,1], formula: *f165, view: padded-rows}
    bias: {shape: [64], formula: &f179 {seed: 962, low: -3, high: 3}}
  out: *o8
  expect: {shape: [1,64,65,1], digest: "840b80934078416b750afcde6ab4e0af48afde7fd90efbc4c3cac05d92be18f9"}
- id: conv/layers/c128to32-in64-k4-s2-p1to0
  clauses: *c1
  dtypes: [float32]
  attrs: &a36 {strides: [2], pads: [1,0]}
  inputs:
    x: {shape: [1,128,64], formula: &f180 {seed: 835, low: -1, high: 1}}
    w: {shape: [32,128,4], formula: &f181 {seed: 836, low: -1, high: 1}}
  expect: {shape: [1,32,31], digest: bcd36b807cd1560fb4fe66f862675d609b6247552615f95ce673f1cd537c5f27}
- id: conv/layers/n3-c32to32-in3x71-k3x3-s3x3-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [3,32,3,71], formula: {seed: 689, low: -2, high: 2}}
    w: {shape: [32,32,3,3], formula: {seed: 690, low: -2, high: 2}}
    bias: {shape: [32], formula: {seed: 691, low: -30, high: 30}}
  out: *o3
  expect: {shape: [3,32,1,23], digest: "11fc56dba4a599a460e1f1e5973eabd7f24851b6c91201dd3bbfefe3e2817538"}
- id: conv/layers/n16-g33-c33to132-in2x2-k4x4-s9x1-p1x2-w-channels-last-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [9,1], pads: [1,2,1,2], groups: 33}
  inputs:
    x: {shape: [16,33,2,2], formula: &f182 {seed: 59, low: -3, high: 3}}
    w: {shape: [132,1,4,4], formula: *f150, view: channels-last}
  out: *o10
  expect: {shape: [16,132,1,3], digest: "70e45cfdc4bef00f1fdacc8922666220c2f26eff7ca04c302d87ff2e24525fcb"}
- id: conv/layers/c16to41-in70-k7-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,16,70], formula: {seed: 203, low: -2, high: 2}, view: channels-last}
    w: {shape: [41,16,7], formula: {seed: 204, low: -2, high: 2}}
  out: *o3
  expect: {shape: [1,41,64], digest: "66a1e670b88ab1078bbccd0f437728f093f358d86741401591ea912aa3661a67"}
- id: conv/layers/n16-c47to128-in1x4-k1x1-s3x2-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [16,47,1,4], formula: *f89, view: channels-last}
    w: {shape: [128,47,1,1], formula: &f183 {seed: 537, low: -3, high: 3}}
    bias: {shape: [128], formula: {seed: 538, low: -30, high: 30}}
  expect: {shape: [16,128,1,2], digest: abb546c9f63d888a948646567d5b0ec93e6490aacbca9dc01c062a5cb9ec4ffe}
- id: conv/layers/g2-c2to2-in81x64-k3x3-s3x3-w-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: &a37 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,81,64], formula: {seed: 539, low: -3, high: 3}}
    w: {shape: [2,1,3,3], formula: {seed: 540, low: -8192, high: 8192}, view: transposed}
  out: *o1
  expect: {shape: [1,2,27,21], digest: a75e0e6ad54beccf50e1f547d582d41dddfd03e961fe91929b0a5272836fd01d}
- id: conv/layers/n3-c32to3-in1x137-k3x3-s2x2-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [3,32,1,137], formula: {seed: 103, low: -2, high: 2}, view: channels-last}
    w: {shape: [3,32,3,3], formula: {seed: 104, low: -2, high: 2}, view: channels-last}
    bias: {shape: [3], data: 26 -24 -26}
  out: *o3
  expect: {shape: [3,3,1,69], digest: "1420561fdaa16a8e358ee1c208ec250e691900c233c7882bb381c79d1f5d9cf7"}
- id: conv/layers/g16-c16to16-in1x10x74-k1x1x1-s2x2x2-bias-w-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a38 {strides: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,1,10,74], formula: {seed: 969, low: -9, high: 9}}
    w: {shape: [16,1,1,1,1], data: 1 9 -5 3 -9 -2 4 -2 1 -9 4 -7 -7 -1 -4 -8, view: channels-last}
    bias: {shape: [16], formula: {seed: 971, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,16,1,5,37], digest: "62b7a7568b28d4b236aadfd1656e04a57c13a947605afd96023b286bf4e99b74"}
- id: conv/layers/n16-g2-c2to2-in268-k1-s2-x-padded-rows
  clauses: *c13
  dtypes: [float64]
  attrs: &a39 {strides: [2], groups: 2}
  inputs:
    x: {shape: [16,2,268], formula: {seed: 725, low: -9, high: 9}, view: padded-rows}
    w: {shape: [2,1,1], data: 8 1}
  expect: {shape: [16,2,134], digest: "16897a7186576191d1f82e5b86bc3132c244abf7f31ba77e00b2cdbe6e959515"}
- id: conv/layers/c143to3-in1x60-k3x3-s3x3-p4x4to0x0-bias-w-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [4,4,0,0]}
  inputs:
    x: {shape: [1,143,1,60], formula: {seed: 383, low: -1, high: 1}}
    w: {shape: [3,143,3,3], formula: {seed: 384, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [3], data: -2 8 -28}
  expect: {shape: [1,3,1,21], digest: "2a37ca323377fbf9740b46e9d5cad0ef0c8e10f996f91d3d3494c4395afb2c5a"}
- id: conv/layers/n16-c64to64-in3-k3-s3-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [16,64,3], formula: {seed: 456, low: -2, high: 2}}
    w: {shape: [64,64,3], formula: {seed: 457, low: -2, high: 2}, view: channels-last}
    bias: {shape: [64], formula: {seed: 458, low: -30, high: 30}}
  expect: {shape: [16,64,1], digest: c4b8c7f98615ecaa530a3f66706a4bf0b7ad4559851af388f6a52ccf4d621a9f}
- id: conv/layers/n8-c1to32-in1x68x4-k3x9x5-s3x9x5-p1x4x2
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3,9,5], pads: [1,4,2,1,4,2]}
  inputs:
    x: {shape: [8,1,1,68,4], formula: {seed: 54, low: -2, high: 2}}
    w: {shape: [32,1,3,9,5], formula: {seed: 55, low: -2, high: 2}}
  expect: {shape: [8,32,1,8,1], digest: abdf8f8d2dc878cff7bcb894261a36df0674236546059e995ed0a67e69f1ef3c}
- id: conv/layers/g2-c64to192-in1x64-k1x1-s4x4-bias
  clauses: *c3
  dtypes: [float16]
  attrs: &a40 {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [1,64,1,64], formula: {seed: 842, low: -3, high: 3}}
    w: {shape: [192,32,1,1], formula: &f184 {seed: 843, low: -3, high: 3}}
    bias: {shape: [192], formula: {seed: 844, low: -30, high: 30}}
  expect: {shape: [1,192,1,16], digest: aea3f0b2bea7fe73c58c7e7e6e4b6fab098b3154c34e81a915f088f87191fb34}
- id: conv/layers/g33-c33to33-in10x20-k5x5-s1x4-d3x3-p1x1to2x5-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [1,4], pads: [1,1,2,5], dilations: [3,3], groups: 33}
  inputs:
    x: {shape: [1,33,10,20], formula: &f185 {seed: 699, low: -3, high: 3}, view: channels-last}
    w: {shape: [33,1,5,5], formula: {seed: 700, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [33], formula: &f186 {seed: 701, low: -3, high: 3}}
  out: *o2
  expect: {shape: [1,33,1,4], digest: "25cf7c5106f54386dd98c5f9513b4082dc06f0d204323655a6175ba56366a069"}
- id: conv/layers/g9-c9to9-in65x7-k3x3-p1x1to1x2-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,2], groups: 9}
  inputs:
    x: {shape: [1,9,65,7], formula: {seed: 188, low: -5, high: 5}, view: padded-rows}
    w: {shape: [9,1,3,3], formula: *f45, view: channels-last}
    bias: {shape: [9], data: 24 20 -2 8 -14 30 -10 -24 4}
  out: *o3
  expect: {shape: [1,9,65,8], digest: "49bdf0c660afaf699d4d9994dcee55e3dd4877be92160947ec5bbe7babc370bc"}
- id: conv/layers/n17-c69to32-in1x1-k1x5-s3x3-d4x4-p0x8-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,8,0,8], dilations: [4,4]}
  inputs:
    x: {shape: [17,69,1,1], formula: &f187 {seed: 326, low: -536870912, high: 536870912}}
    w: {shape: [32,69,1,5], formula: {seed: 327, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 328, low: -3, high: 3}}
  out: *o1
  expect: {shape: [17,32,1,1], digest: c4fd4012fc7905120850c933f6979d0346b71638b85f37e1c64206666ec91896}
- id: conv/layers/c1to3-in65x127-k7x1-s3x2-d4x3-p12x0-bias-w-channel-slice-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [12,0,12,0], dilations: [4,3]}
  inputs:
    x: {shape: [1,1,65,127], formula: {seed: 625, low: -3, high: 3}}
    w: {shape: [3,1,7,1], formula: {seed: 626, low: -536870912, high: 536870912}, view: channel-slice}
    bias: {shape: [3], formula: &f188 {seed: 627, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,3,22,64], digest: "445e6a1e5085e57ade2c8515af887b09f014384f23adb355edd07efe12779fe6"}
- id: conv/layers/n8-c1to1-in9x64-k3x3-p1x1-bias-w-channel-slice-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [8,1,9,64], formula: *f21, view: channel-slice}
    w: {shape: [1,1,3,3], data: 5 5 5 2 -1 -2 4 4 2, view: channel-slice}
    bias: &b3 {shape: [1], data: "16"}
  expect: {shape: [8,1,9,64], digest: "202bb38666030b1e5908f79be936a7cd05d11585996da63c3fd22050ea15aeee"}
- id: conv/layers/n16-g2-c2to8-in11x11-k7x7-s3x3-p3x3-bias-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [3,3,3,3], groups: 2}
  inputs:
    x: {shape: [16,2,11,11], formula: &f189 {seed: 307, low: -3, high: 3}, view: channel-slice}
    w: {shape: [8,1,7,7], formula: &f190 {seed: 308, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [8], formula: &f191 {seed: 309, low: -3, high: 3}}
  out: *o3
  expect: {shape: [16,8,4,4], digest: "239d7107cf1a02bd7afe50bff974f378f534056f3ed736fbeda15dbe6f4d064e"}
- id: conv/layers/g2-c8to128-in17x30-k1x9-s2x2-d4x4-p0x15to0x16
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,15,0,16], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,8,17,30], formula: *f142}
    w: {shape: [128,4,1,9], formula: {seed: 462, low: -3, high: 3}}
  expect: {shape: [1,128,9,15], digest: "144efb1bde50f8ec964712404fca6423192cb091bbc9b545da818cddbf1a3b23"}
- id: conv/layers/g2-c2to2-in14x269-k3x3-s4x2-p1x1-w-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [4,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,14,269], formula: {seed: 595, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: -3 -3 -3 2 -4 -4 -1 5 -1 -4 -5 -5 1 5 -3 1 -3 -4, view: channels-last}
  out: *o2
  expect: {shape: [1,2,4,135], digest: "536716b19599268aff8e0c551dded03e985e2b55f9f16763a00b15198fe26913"}
- id: conv/layers/n3-g16-c16to16-in16x16-k1x1-x-channels-last-y-channel-slice
  clauses: *c13
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [3,16,16,16], formula: {seed: 38, low: -9, high: 9}, view: channels-last}
    w: {shape: [16,1,1,1], data: -8 8 4 -5 -9 5 -3 1 -2 -9 7 5 -5 8 -9 9}
  out: *o6
  expect: {shape: [3,16,16,16], digest: "0f93bf1bca3244a5e3fecf9239d029920d2e4ac1c800e046f418ef9499659b32"}
- id: conv/layers/n3-c45to45-in128-k1-s3-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [3,45,128], formula: &f192 {seed: 586, low: -3, high: 3}, view: channels-last}
    w: {shape: [45,45,1], formula: &f193 {seed: 587, low: -3, high: 3}}
    bias: {shape: [45], formula: {seed: 588, low: -30, high: 30}}
  out: *o1
  expect: {shape: [3,45,43], digest: "1bb60c9b22255b4ef42fa698619805fc878ae9af738e3d95fa0b7ac044c64e69"}
- id: conv/layers/n8-c1to1-in4x131-k1x1-d3x3-p0x2to0x0-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [0,2,0,0], dilations: [3,3]}
  inputs:
    x: {shape: [8,1,4,131], formula: {seed: 324, low: -9, high: 9}, view: channels-last}
    w: {shape: [1,1,1,1], data: "-5"}
  out: *o3
  expect: {shape: [8,1,4,133], digest: "35ea82e1da8b1a68030b114f96fb8f386c1b58a42f787fccdddd50f44bd2a514"}
- id: conv/layers/n8-g48-c48to48-in1x3x3-k1x1x4-s2x3x2-p2x0x1to0x0x0-bias-w-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,3,2], pads: [2,0,1,0,0,0], groups: 48}
  inputs:
    x: {shape: [8,48,1,3,3], formula: &f194 {seed: 221, low: -3, high: 3}}
    w: {shape: [48,1,1,1,4], formula: {seed: 222, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [48], formula: *f91}
  expect: {shape: [8,48,2,1,1], digest: "619a095a4be5508cc174976bb3e9a8b371f2beffcd3965a765fb943ea8ce93f0"}
- id: conv/layers/c31to64-in16x16-k1x1-p0x2to1x1-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,31,16,16], formula: *f16, view: channel-slice}
    w: {shape: [64,31,1,1], formula: &f195 {seed: 100, low: -8192, high: 8192}}
  out: *o1
  expect: {shape: [1,64,17,19], digest: a3e49265110cb528f936b0e6fa5d0aa448cf8820de68a02d7c7cdefaf842407a}
- id: conv/layers/g2-c8to128-in64-k8-p20to0-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [20,0], groups: 2}
  inputs:
    x: {shape: [1,8,64], formula: &f196 {seed: 410, low: -3, high: 3}, view: channels-last}
    w: {shape: [128,4,8], formula: &f197 {seed: 411, low: -3, high: 3}, view: channels-last}
    bias: {shape: [128], formula: *f174}
  expect: {shape: [1,128,77], digest: d9d3e7d788cc6f5d8b57e678b3138456351623cb528332398b32fa9571704a11}
- id: conv/layers/n3-g130-c130to130-in4x4-k5x5-p1x1to0x0-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [1,1,0,0], groups: 130}
  inputs:
    x: {shape: [3,130,4,4], formula: &f198 {seed: 971, low: -3, high: 3}, view: channels-last}
    w: {shape: [130,1,5,5], formula: &f199 {seed: 972, low: -3, high: 3}}
    bias: {shape: [130], formula: {seed: 973, low: -30, high: 30}}
  out: *o2
  expect: {shape: [3,130,1,1], digest: "6c8ba5fe4dd08793013ce9861838ce5f3c9a284c1b15fcc6104ad8fb38bbc67c"}
- id: conv/layers/c1to3-in75x75-k4x4-s2x2-d2x2-p0x4to0x0-wide
  clauses: &c16 [conv.window, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,0,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,75,75], formula: {seed: 844, low: -536870912, high: 536870912}}
    w: {shape: [3,1,4,4], formula: &f200 {seed: 845, low: -3, high: 3}}
  expect: {shape: [1,3,35,37], digest: "34b99e7b8ae6ff5a59bf2a5af4c26d83beaaac18343b9c2a3128c1b8eadf178b"}
- id: conv/layers/n16-c32to32-in8x3-k3x3-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [16,32,8,3], formula: {seed: 986, low: -2, high: 2}}
    w: {shape: [32,32,3,3], formula: {seed: 987, low: -2, high: 2}}
  expect: {shape: [16,32,3,1], digest: e5641345b994c6131d2370055c934496185e2cf67be2a689739e10b528028ece}
- id: conv/layers/n3-g2-c64to6-in1x32-k3x3-s2x2-d2x3-p2x3-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,3,2,3], dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [3,64,1,32], formula: {seed: 808, low: -536870912, high: 536870912}}
    w: {shape: [6,32,3,3], formula: *f102}
  expect: {shape: [3,6,1,16], digest: "2cb86c1033ed5a0d3439519d73980b4e1b3949c1f7e0bc9512267d3bf0a19ecd"}
- id: conv/layers/n3-c64to13-in143-k4-p1
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [3,64,143], formula: &f201 {seed: 422, low: -2, high: 2}}
    w: {shape: [13,64,4], formula: {seed: 423, low: -2, high: 2}}
  expect: {shape: [3,13,142], digest: ddfdae801b89d952a91704d5d02a408d149e1e7a73b7ea1145611a197cd9428d}
- id: conv/layers/n16-g48-c48to48-in16-k1-s4-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: &a41 {strides: [4], groups: 48}
  inputs:
    x: {shape: [16,48,16], formula: {seed: 580, low: -8192, high: 8192}}
    w: {shape: [48,1,1], formula: &f202 {seed: 581, low: -3, high: 3}}
  out: *o3
  expect: {shape: [16,48,4], digest: "1ff9fd5ac3210b715d78c6d9cd0b79f19e6863ae5725f301acebac0957354cc4"}
- id: conv/layers/c3to143-in10x63-k3x3-s3x3-bias-w-padded-rows-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [1,3,10,63], formula: &f203 {seed: 986, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [143,3,3,3], formula: &f204 {seed: 987, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [143], formula: &f205 {seed: 988, low: -3, high: 3}}
  expect: {shape: [1,143,3,21], digest: d9cc4f1d0302fa9a4a85d8d6f7b26cdeed750b4d1d8afb98392e8aea0fd296d3}
- id: conv/layers/c1to48-in5x4x80-k4x4x4-x-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [1,1,5,4,80], formula: &f206 {seed: 956, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [48,1,4,4,4], formula: &f207 {seed: 957, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,48,2,1,77], digest: "5a22a2c50af89b61f37bf548d951721ddc2f8e62ae75b52a13a0150772302421"}
- id: conv/layers/n3-c1to65-in2x144-k4x4-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [3,1,2,144], formula: {seed: 309, low: -5, high: 5}, view: channels-last}
    w: {shape: [65,1,4,4], formula: {seed: 310, low: -5, high: 5}, view: channels-last}
    bias: {shape: [65], formula: {seed: 311, low: -30, high: 30}}
  out: *o3
  expect: {shape: [3,65,1,143], digest: "8fe7479ba667bc4012fa001d4ff496ebd268f5fd1f6c8d7e36021e09bcce5d94"}
- id: conv/layers/n3-c29to32-in12x12-k1x1-p0x1to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a42 {pads: [0,1,0,0]}
  inputs:
    x: {shape: [3,29,12,12], formula: *f134, view: channels-last}
    w: {shape: [32,29,1,1], formula: *f135, view: channels-last}
  out: *o3
  expect: {shape: [3,32,12,13], digest: b4fee34125beb4c764ac1fd1e56155444d5933137cd03e2a76207f46196352d6}
- id: conv/layers/c4to40-in80x25-k1x9-s2x2-d6x4-p0x16-bias-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,16,0,16], dilations: [6,4]}
  inputs:
    x: {shape: [1,4,80,25], formula: *f207, view: channel-slice}
    w: {shape: [40,4,1,9], formula: {seed: 958, low: -3, high: 3}}
    bias: {shape: [40], formula: {seed: 959, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,40,40,13], digest: "75daa2928f6c7e96ca9087c414f6fbb3377dc5cc351717ef407ab5ce939f94a0"}
- id: conv/layers/n8-c79to32-in4-k4-d2-p2to1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,1], dilations: [2]}
  inputs:
    x: {shape: [8,79,4], formula: &f208 {seed: 901, low: -2, high: 2}, view: channels-last}
    w: {shape: [32,79,4], formula: &f209 {seed: 902, low: -2, high: 2}, view: channels-last}
    bias: {shape: [32], formula: {seed: 903, low: -30, high: 30}}
  out: *o3
  expect: {shape: [8,32,1], digest: "1315701faadc78ba3c9360286d53f18c163c614074465662dc3e3b3ec7f2c032"}
- id: conv/layers/g16-c16to16-in12x45-k1x4-p0x1-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [0,1,0,1], groups: 16}
  inputs:
    x: {shape: [1,16,12,45], formula: {seed: 789, low: -5, high: 5}, view: channels-last}
    w: {shape: [16,1,1,4], formula: {seed: 790, low: -5, high: 5}}
  out: *o3
  expect: {shape: [1,16,12,44], digest: eed1ce36a415f0726c5435d0027072cb91791e404f652b8641f6bc2815a5c8b2}
- id: conv/layers/g2-c256to94-in8x8-k1x1-s2x2-bias-x-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,256,8,8], formula: {seed: 527, low: -3, high: 3}, view: padded-rows}
    w: {shape: [94,128,1,1], formula: {seed: 528, low: -8192, high: 8192}}
    bias: {shape: [94], formula: {seed: 529, low: -3, high: 3}}
  expect: {shape: [1,94,4,4], digest: "0df9519866fd891c56aa8455cb68265fad405ba1216565556b16c5daa0d66760"}
- id: conv/layers/c47to1-in2x43-k7x7-s2x2-p2x2to3x3-x-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: &a43 {strides: [2,2], pads: [2,2,3,3]}
  inputs:
    x: {shape: [1,47,2,43], formula: {seed: 935, low: -1, high: 1}, view: channel-slice}
    w: {shape: [1,47,7,7], formula: {seed: 936, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,1,1,21], digest: "7b8dcf748b854ea59afa1acdae72523029058a67a95193d9490a939c22f90e31"}
- id: conv/layers/n17-c21to4-in2x13-k6x3-s4x4-p4x4to0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,4,0,1]}
  inputs:
    x: {shape: [17,21,2,13], formula: {seed: 107, low: -1, high: 1}, view: channels-last}
    w: {shape: [4,21,6,3], formula: {seed: 108, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [17,4,1,4], digest: aa02f6a9532003b91ea88b43028758a2c254f83851505d58b481eecf61f2b026}
- id: conv/layers/g9-c9to27-in59x59-k1x1-s4x4-bias-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a44 {strides: [4,4], groups: 9}
  inputs:
    x: {shape: [1,9,59,59], formula: {seed: 758, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [27,1,1,1], formula: &f210 {seed: 759, low: -3, high: 3}}
    bias: {shape: [27], formula: {seed: 760, low: -3, high: 3}}
  expect: {shape: [1,27,15,15], digest: f299db340b55c6a676ee8be61021b828ebe0c96c8ef8a677deb1c7fa55fff3ee}
- id: conv/layers/n16-c47to23-in1x1-k3x3-p1x1-w-channel-slice-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [16,47,1,1], formula: {seed: 992, low: -1, high: 1}, view: transposed}
    w: {shape: [23,47,3,3], formula: {seed: 993, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [16,23,1,1], digest: "703999a09f21953c90440cd9c48be4c36c313dfb3d1921351e85801d7bb908ad"}
- id: conv/layers/g48-c48to48-in1x61-k1x1-s2x2-w-padded-rows-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a14
  inputs:
    x: {shape: [1,48,1,61], formula: {seed: 250, low: -9, high: 9}, view: channels-last}
    w: {shape: [48,1,1,1], formula: {seed: 251, low: -9, high: 9}, view: padded-rows}
  out: *o1
  expect: {shape: [1,48,1,31], digest: "22cead7699a2bbc59fa507a637ff192bd802d64d387411c6e9647e775dc11bdf"}
- id: conv/layers/c128to144-in1x64-k1x1-s2x2-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,128,1,64], formula: {seed: 919, low: -2, high: 2}}
    w: {shape: [144,128,1,1], formula: {seed: 920, low: -2, high: 2}}
    bias: {shape: [144], formula: {seed: 921, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,144,1,32], digest: cac73d1abe29962ee43a7fec34bb5ac3038f6d7d50d40dfebcaae41957d683c0}
- id: conv/layers/n8-g2-c74to128-in8x1-k1x1-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [8,74,8,1], formula: &f211 {seed: 887, low: -3, high: 3}}
    w: {shape: [128,37,1,1], formula: *f176}
  out: *o6
  expect: {shape: [8,128,8,1], digest: "734c732ad075b837fc8c3ff63f48e2c8183519e94aeb7b035d4ba6a5c0351513"}
- id: conv/layers/g2-c64to8-in1x71-k2x2-p5x5to2x2-bias-w-channels-last-x-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [5,5,2,2], groups: 2}
  inputs:
    x: {shape: [1,64,1,71], formula: {seed: 27, low: -2, high: 2}, view: channel-slice}
    w: {shape: [8,32,2,2], formula: &f212 {seed: 28, low: -2, high: 2}, view: channels-last}
    bias: {shape: [8], data: 4 2 4 -18 -28 -6 16 -14}
  expect: {shape: [1,8,7,77], digest: b99038282807e0392b38028d05ccaf15340e3d5f3a5e817155da22a9e0a257ae}
- id: conv/layers/c64to3-in144-k5-d2-p3to4-x-stepped-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [3,4], dilations: [2]}
  inputs:
    x: {shape: [1,64,144], formula: {seed: 832, low: -8192, high: 8192}, view: stepped}
    w: {shape: [3,64,5], formula: {seed: 833, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,3,143], digest: dae65bbbeed923a18673acf28b79901eceace494c58924b61e7e7dc131f96010}
- id: conv/layers/c45to4-in1x1x63-k3x3x3-s2x2x2-d2x4x2-p2x4x2-bias-x-channels-last-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,4,2,2,4,2], dilations: [2,4,2]}
  inputs:
    x: {shape: [1,45,1,1,63], formula: {seed: 301, low: -1, high: 1}, view: channels-last}
    w: {shape: [4,45,3,3,3], formula: {seed: 302, low: -1, high: 1}}
    bias: {shape: [4], data: -2 -22 -28 -18}
  out: *o5
  expect: {shape: [1,4,1,1,32], digest: "6b28f82ac119b947e68414c157eae307999840a6565f718f81ff91937bee94fd"}
- id: conv/layers/g48-c48to144-in1x141-k1x1-w-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,48,1,141], formula: &f213 {seed: 467, low: -3, high: 3}}
    w: {shape: [144,1,1,1], formula: {seed: 468, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1,144,1,141], digest: "534fa0dbb6d2d4653d340ff96fad2295b739319ee88245ae11bea1fb0cc9c295"}
- id: conv/layers/n16-c1to23-in1x16-k7x7-p3x3-bias-w-padded-rows-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a45 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,1,1,16], formula: &f214 {seed: 551, low: -3, high: 3}, view: channels-last}
    w: {shape: [23,1,7,7], formula: {seed: 552, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [23], formula: *f80}
  out: *o10
  expect: {shape: [16,23,1,16], digest: ba22b45fa2254b22b98e35f566fc488fa9987563cb178128e3e67ca53d928aba}
- id: conv/layers/c71to64-in2x80-k1x1-bias-w-channels-last-y-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [1,71,2,80], formula: {seed: 704, low: -3, high: 3}}
    w: {shape: [64,71,1,1], formula: &f215 {seed: 705, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: &f216 {seed: 706, low: -30, high: 30}}
  out: *o10
  expect: {shape: [1,64,2,80], digest: e1e7d2c28816899cd14b0dd8a32be9169a0df70782de0ea72b2da47de70629fc}
- id: conv/layers/n8-c48to64-in8x4-k1x4-s4x4-x-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [8,48,8,4], formula: {seed: 648, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [64,48,1,4], formula: *f27}
  out: *o5
  expect: {shape: [8,64,2,1], digest: "34eb399836d15cc30fece3b19b7bfe96342679d7396629c1388d4e1b546726f7"}
- id: conv/layers/c61to1-in5x8x8-k5x5x5-s5x5x5-bias-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [5,5,5]}
  inputs:
    x: {shape: [1,61,5,8,8], formula: {seed: 42, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,61,5,5,5], formula: {seed: 43, low: -1, high: 1}}
    bias: {shape: [1], data: "30"}
  expect: {shape: [1,1,1,1,1], data: "-13"}
- id: conv/layers/n3-c32to64-in8x3-k2x2-s2x2-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [3,32,8,3], formula: *f42}
    w: {shape: [64,32,2,2], formula: {seed: 798, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [64], formula: {seed: 799, low: -3, high: 3}}
  expect: {shape: [3,64,4,1], digest: "919213b0ab452580c9d492901867887aa181c272ecd9134fdfa1878334070cd2"}
- id: conv/layers/n16-g9-c9to9-in28-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a25
  inputs:
    x: {shape: [16,9,28], formula: {seed: 105, low: -9, high: 9}, view: channels-last}
    w: {shape: [9,1,1], data: -9 8 -4 2 -6 1 6 2 -8, view: channels-last}
  out: *o3
  expect: {shape: [16,9,28], digest: "5f31006a7c45a79b64452b4e6617b333f75cd4693f1f63a4feff4618e1e43d95"}
- id: conv/layers/c1to1-in68x96-k3x3-s2x2-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,1,68,96], formula: &f217 {seed: 200, low: -5, high: 5}}
    w: {shape: [1,1,3,3], data: 5 -4 4 -4 -2 5 -5 4 4}
    bias: &b4 {shape: [1], data: "26"}
  out: *o9
  expect: {shape: [1,1,33,47], digest: c3ea7fda6c446d46b86cec24457ddf80b27dee34c80b6a404526a36867c9cf31}
- id: conv/layers/n3-c1to64-in33x28-k2x2-s3x2-p0x0to0x1-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [0,0,0,1]}
  inputs:
    x: {shape: [3,1,33,28], formula: {seed: 250, low: -8192, high: 8192}}
    w: {shape: [64,1,2,2], formula: &f218 {seed: 251, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: &f219 {seed: 252, low: -3, high: 3}}
  expect: {shape: [3,64,11,14], digest: "2064054b5df0d32f675f746e1e357f6e74a90b41a6b7013fa030c7b441f28c96"}
- id: conv/layers/n16-g16-c16to32-in10x4-k1x1-s3x3-bias-w-transposed-x-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [16,16,10,4], formula: {seed: 529, low: -9, high: 9}, view: channels-last}
    w:
      shape: [32,1,1,1]
      data: |
        8 7 -3 2 3 -5 5 2 2 9 -4 2 9 5 -4 -2 -6 4 -3 -6 -3 1 4 3 -1 -7 4 -2 -1 -3 -8 6
      view: transposed
    bias: {shape: [32], formula: {seed: 531, low: -30, high: 30}}
  out: *o1
  expect: {shape: [16,32,4,2], digest: "73f442c877b2bb6e9dff9450a6ccee5235c1d32a4ff9f8cae3d1e788c4777a59"}
- id: conv/layers/g48-c48to48-in15x29-k11x3-d2x2-p5x5to1x2-w-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [5,5,1,2], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,15,29], formula: &f220 {seed: 939, low: -3, high: 3}}
    w: {shape: [48,1,11,3], formula: {seed: 940, low: -3, high: 3}, view: channel-slice}
  out: *o1
  expect: {shape: [1,48,1,32], digest: "8d3236c454a73ac009c2645183e7464a3c7cad83e0058a036c223f12570237ba"}
- id: conv/layers/g48-c48to192-in4x4-k4x4-s4x4-bias-w-channel-slice-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a26
  inputs:
    x: {shape: [1,48,4,4], formula: {seed: 578, low: -5, high: 5}}
    w: {shape: [192,1,4,4], formula: {seed: 579, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [192], formula: {seed: 580, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,192,1,1], digest: "13cf70cef01c6c4a674e3743a682e56eff018423ac9f53acfa01dbf3511a7c0e"}
- id: conv/layers/n8-c32to32-in8x3-k3x3-s3x2-d3x3-p4x5to0x0-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [4,5,0,0], dilations: [3,3]}
  inputs:
    x: {shape: [8,32,8,3], formula: *f2, view: channels-last}
    w: {shape: [32,32,3,3], formula: {seed: 826, low: -2, high: 2}, view: channels-last}
    bias: {shape: [32], formula: &f221 {seed: 827, low: -30, high: 30}}
  expect: {shape: [8,32,2,1], digest: "54480e3cc793aad2d4187470c16d644ef0da50267565bbaeb28732d30a139819"}
- id: conv/layers/c32to69-in1x46-k3x4-s3x1-d3x4-p4x6to4x5-w-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [4,6,4,5], dilations: [3,4]}
  inputs:
    x: {shape: [1,32,1,46], formula: &f222 {seed: 988, low: -8192, high: 8192}}
    w: {shape: [69,32,3,4], formula: *f128, view: channels-last}
  out: *o5
  expect: {shape: [1,69,1,45], digest: "168ac2373d046fc2f79115501b8de8b7cb4dae2d1caef8e3d9f52af55b119d20"}
- id: conv/layers/c1to32-in3x175x3-k3x3x3-p1x3x0-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,3,0,1,3,0]}
  inputs:
    x: {shape: [1,1,3,175,3], formula: {seed: 796, low: -536870912, high: 536870912}}
    w: {shape: [32,1,3,3,3], formula: *f42}
  out: *o3
  expect: {shape: [1,32,3,179,1], digest: "0af35d192a46e86564238c5a92a5a19c72bd7f38e0087f118bc23711a9045626"}
- id: conv/layers/n16-c4to32-in1x93-k1x1-s2x2-bias-y-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [16,4,1,93], formula: *f34}
    w: {shape: [32,4,1,1], formula: {seed: 890, low: -5, high: 5}}
    bias: {shape: [32], formula: {seed: 891, low: -30, high: 30}}
  out: *o3
  expect: {shape: [16,32,1,47], digest: f4fc7456f3b855826d2931e41bd84796f3f39402c94f2b40f82728c85943966e}
- id: conv/layers/c1to32-in8x139-k5x5-bias-w-channels-last-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,8,139], formula: {seed: 396, low: -3, high: 3}}
    w: {shape: [32,1,5,5], formula: &f223 {seed: 397, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 398, low: -30, high: 30}}
  out: &o11 {view: offset, fill: finite}
  expect: {shape: [1,32,4,135], digest: "91ac119170481ff00005125e2ffd22403a6d243dc096a1baf4f02226ab321d71"}
- id: conv/layers/n2-c1to8-in44x44-k3x3-d4x4-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {dilations: [4,4]}
  inputs:
    x: {shape: [2,1,44,44], formula: &f224 {seed: 622, low: -5, high: 5}}
    w: {shape: [8,1,3,3], formula: &f225 {seed: 623, low: -5, high: 5}}
    bias: {shape: [8], data: 12 26 22 -22 -26 -26 -6 -28}
  out: *o3
  expect: {shape: [2,8,36,36], digest: ab52bdb7eacec70acdeba4b49d72ddf21df1c3c46db68ec12a0213a42198a996}
- id: conv/layers/g48-c48to48-in65x2-k3x3-s3x3-p1x1-bias-x-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,65,2], formula: {seed: 481, low: -5, high: 5}, view: channel-slice}
    w: {shape: [48,1,3,3], formula: {seed: 482, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 483, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,48,22,1], digest: df073663e236bc761b20d51152c62119beb8efba4e0e821a69b376e9e6933609}
- id: conv/layers/g16-c16to16-in13x2x32-k1x1x1-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [1,16,13,2,32], formula: {seed: 284, low: -9, high: 9}}
    w: {shape: [16,1,1,1,1], data: -4 6 -2 2 -4 -1 -4 -9 7 -3 5 3 9 -4 -4 3}
    bias: {shape: [16], formula: {seed: 286, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,16,13,2,32], digest: "04f0fa93252ff9fdff99fb4415a16579f71043bb8e6a6f640975ad4d4f4473cb"}
- id: conv/layers/c1to32-in40x40-k5x5-s2x2-d3x3-p6x6-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [6,6,6,6], dilations: [3,3]}
  inputs:
    x: {shape: [1,1,40,40], formula: {seed: 590, low: -3, high: 3}, view: padded-rows}
    w: {shape: [32,1,5,5], formula: {seed: 591, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,32,20,20], digest: "6584d04cbb8cf5a53706c955f9889e72f18797b1d95271764573139d754991fc"}
- id: conv/layers/c44to4-in1x5x96-k1x1x1-s2x2x2-bias-w-transposed-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,44,1,5,96], formula: &f226 {seed: 335, low: -3, high: 3}, view: stepped}
    w: {shape: [4,44,1,1,1], formula: {seed: 336, low: -536870912, high: 536870912}, view: transposed}
    bias: {shape: [4], formula: {seed: 337, low: -3, high: 3}}
  expect: {shape: [1,4,1,3,48], digest: "6b1c01cb01e523e051e52757b5ca810b9a6b2b6e57741bbb8176fdde8c1bfa96"}
- id: conv/layers/n8-g16-c16to16-in8x7-k7x7-s2x2-w-channels-last-x-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: &a46 {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [8,16,8,7], formula: {seed: 106, low: -8192, high: 8192}, view: stepped}
    w: {shape: [16,1,7,7], formula: &f227 {seed: 107, low: -3, high: 3}, view: channels-last}
  out: *o1
  expect: {shape: [8,16,1,1], digest: bc3f2e7968e0c63cce408d928984253912e92e6c40b9cb084d3cbecf17b92c4e}
- id: conv/layers/n16-c1to1-in9x64-k1x7-s2x2-d6x6-p0x17to0x18-bias-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,17,0,18], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,9,64], formula: &f228 {seed: 940, low: -8192, high: 8192}}
    w: {shape: [1,1,1,7], formula: &f229 {seed: 941, low: -3, high: 3}}
    bias: {shape: [1], formula: *f63}
  out: *o10
  expect: {shape: [16,1,5,32], digest: d3483b3c16f1224bb14cd070e7833c0b693bcfb5ae3e36fcb49ed9b27baae23a}
- id: conv/layers/c3to37-in8x64-k7x7-s2x2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,3,8,64], formula: {seed: 172, low: -2, high: 2}}
    w: {shape: [37,3,7,7], formula: {seed: 173, low: -2, high: 2}}
    bias: {shape: [37], formula: {seed: 174, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,37,1,29], digest: "2ce85a964cbdbe84f29b4f90d9446412f7e642a792450ef23e51fce5c0b30557"}
- id: conv/layers/n16-c44to3-in3x3-k7x7-s2x2-p2x2to3x3-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a43
  inputs:
    x: {shape: [16,44,3,3], formula: {seed: 976, low: -1, high: 1}}
    w: {shape: [3,44,7,7], formula: {seed: 977, low: -1, high: 1}}
    bias: {shape: [3], data: -6 -2 -24}
  out: *o2
  expect: {shape: [16,3,1,1], digest: "0253a65d831c0b46084434bb92e680047f4ac55cf34d845c2cb8a4d54b5eb5e3"}
- id: conv/layers/n3-c3to188-in2x36-k5x1-s1x3-p2x0to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [1,3], pads: [2,0,1,1]}
  inputs:
    x: {shape: [3,3,2,36], formula: &f230 {seed: 212, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [188,3,5,1], formula: &f231 {seed: 213, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [3,188,1,13], digest: aaaec1488503cd29d4d168dd4c9c42cc22da5240b61367fdad856b2a3a050224}
- id: conv/layers/c32to28-in3x47-k3x3-bias-x-transposed-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [1,32,3,47], formula: {seed: 844, low: -2, high: 2}, view: transposed}
    w: {shape: [28,32,3,3], formula: {seed: 845, low: -2, high: 2}}
    bias: {shape: [28], formula: {seed: 846, low: -30, high: 30}}
  out: *o8
  expect: {shape: [1,28,1,45], digest: "4335ee558eb59002adeb2ab2164682d4327b5fc31e7ec32198ab99e29303a412"}
- id: conv/layers/c3to80-in4x4-k5x5-s2x2-p1x1to2x1-bias-w-stepped-x-stepped-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: &a47 {strides: [2,2], pads: [1,1,2,1]}
  inputs:
    x: {shape: [1,3,4,4], formula: *f18, view: stepped}
    w: {shape: [80,3,5,5], formula: &f232 {seed: 440, low: -3, high: 3}, view: stepped}
    bias: {shape: [80], formula: {seed: 441, low: -30, high: 30}}
  out: *o8
  expect: {shape: [1,80,2,1], digest: "57f6dd194bed05e4b4295048419be0c50997e99fbe8ca64c8e8790d498638049"}
- id: conv/layers/n16-c20to32-in1x5-k3x3-s2x2-p1x1-x-padded-rows-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [16,20,1,5], formula: &f233 {seed: 634, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [32,20,3,3], formula: &f234 {seed: 635, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,32,1,3], digest: d757cc794d9af723afb87fa17ad23ec334c7833000ded338323fa4a0b0eaeabc}
- id: conv/layers/c3to96-in14x14-k3x3-p0x1to0x0-bias-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a42
  inputs:
    x: {shape: [1,3,14,14], formula: {seed: 36, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [96,3,3,3], formula: &f235 {seed: 37, low: -3, high: 3}, view: channels-last}
    bias: {shape: [96], formula: {seed: 38, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,96,12,13], digest: cab9cbab4109a4325a307ff01835828dc18836ca59dc36f504efc7963bbd6e1c}
- id: conv/layers/n3-c79to32-in37-k5-d2
  clauses: *c1
  dtypes: [float64]
  attrs: *a20
  inputs:
    x: {shape: [3,79,37], formula: {seed: 356, low: -1, high: 1}}
    w: {shape: [32,79,5], formula: {seed: 357, low: -1, high: 1}}
  expect: {shape: [3,32,29], digest: "8f5b70c8e40b56f996d1738f6eba1b2446a8a33dcc9f9de216ce55f81d23e31e"}
- id: conv/layers/n16-g3-c384to3-in1x1-k4x3-s2x2-p1x1to2x1-bias-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,2,1], groups: 3}
  inputs:
    x: {shape: [16,384,1,1], formula: {seed: 617, low: -1, high: 1}}
    w: {shape: [3,128,4,3], formula: {seed: 618, low: -1, high: 1}}
    bias: {shape: [3], data: -22 -2 -22}
  out: *o3
  expect: {shape: [16,3,1,1], digest: cb5da2ccaebf5ed884af74618fd134b5106afe42740e066053bcd5544c7d742a}
- id: conv/layers/c32to64-in14-k10-s2-d2-p9-bias-w-channel-slice-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [9,9], dilations: [2]}
  inputs:
    x: {shape: [1,32,14], formula: {seed: 301, low: -2, high: 2}, view: channels-last}
    w: {shape: [64,32,10], formula: {seed: 302, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [64], formula: {seed: 303, low: -30, high: 30}}
  expect: {shape: [1,64,7], digest: "2b8211604bb71a45d68c9073f59befd6281f4a4d784c14a8d4e605b56513f415"}
- id: conv/layers/g8-c8to8-in9x269-k1x1-s2x2-bias-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [1,8,9,269], formula: &f236 {seed: 450, low: -536870912, high: 536870912}}
    w: {shape: [8,1,1,1], formula: &f237 {seed: 451, low: -3, high: 3}}
    bias: {shape: [8], formula: &f238 {seed: 452, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,8,5,135], digest: ffd7f9b8b030f4632b679a1ca887a4e669063efeb9ce4db81c28e103daf9b113}
- id: conv/layers/c32to16-in9x64-k1x1-bias-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,9,64], formula: {seed: 769, low: -3, high: 3}}
    w: {shape: [16,32,1,1], formula: &f239 {seed: 770, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [16], formula: &f240 {seed: 771, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,16,9,64], digest: "9c8b158388edd814e190e576cafb668c1132e2343c5f775efb30833c8db5a703"}
- id: conv/layers/g129-c129to129-in1x64-k3x3-s5x2-p1x1-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [5,2], pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [1,129,1,64], formula: {seed: 867, low: -5, high: 5}}
    w: {shape: [129,1,3,3], formula: {seed: 868, low: -5, high: 5}}
  out: *o3
  expect: {shape: [1,129,1,32], digest: "6dba76c5c276be13ac6f37f7d3da7d821ce1abd728574aaa67d74954c20baa28"}
- id: conv/layers/n3-c141to4-in8x8-k3x3-s2x2-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [3,141,8,8], formula: {seed: 970, low: -1, high: 1}}
    w: {shape: [4,141,3,3], formula: {seed: 971, low: -1, high: 1}, view: channels-last}
  out: *o3
  expect: {shape: [3,4,3,3], digest: "8deba35b57e7a0eaf671777736f4d1a660c52ce5fd141184491deb8f826460f1"}
- id: conv/layers/g16-c16to16-in40x40-k1x1-s3x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,2], groups: 16}
  inputs:
    x: {shape: [1,16,40,40], formula: &f241 {seed: 422, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16,1,1,1], formula: {seed: 423, low: -3, high: 3}, view: channel-slice}
  out: *o3
  expect: {shape: [1,16,14,20], digest: bd5b065cdc906eef6569f8d54f6e9d5cf3057ec9c949d6f6c3b902a4e45febc0}
- id: conv/layers/n16-g33-c33to33-in1x21-k3x3-s3x3-p1x5to2x2-w-channels-last-y-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,5,2,2], groups: 33}
  inputs:
    x: {shape: [16,33,1,21], formula: {seed: 217, low: -5, high: 5}}
    w: {shape: [33,1,3,3], formula: {seed: 218, low: -5, high: 5}, view: channels-last}
  out: *o6
  expect: {shape: [16,33,1,9], digest: a39277193ad4d66fe0994d32d893f0756967797f38484b3f26375bff2e0343f5}
- id: conv/layers/n3-g2-c2to64-in3x48-k6x6-p1x1to2x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {pads: [1,1,2,2], groups: 2}
  inputs:
    x: {shape: [3,2,3,48], formula: &f242 {seed: 508, low: -8192, high: 8192}}
    w: {shape: [64,1,6,6], formula: &f243 {seed: 509, low: -3, high: 3}}
    bias: {shape: [64], formula: &f244 {seed: 510, low: -3, high: 3}}
  expect: {shape: [3,64,1,46], digest: e3efcae55794b92f238ee7f6f9efe2b358e79248ed09791661323bb431f8f8b0}
- id: conv/layers/n3-c4to48-in31x31-k1x4-s3x2-d2x2-w-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: &a48 {strides: [3,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,4,31,31], formula: {seed: 472, low: -536870912, high: 536870912}}
    w: {shape: [48,4,1,4], formula: *f153, view: padded-rows}
  expect: {shape: [3,48,11,13], digest: ce926ef394b2e8028fb78addcd8156d35e4099676e66c095fec9edfd5afb5fa6}
- id: conv/layers/n16-c32to32-in2x3x3-k2x2x2-s2x2x2-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [16,32,2,3,3], formula: {seed: 79, low: -3, high: 3}, view: channel-slice}
    w: {shape: [32,32,2,2,2], formula: {seed: 80, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [16,32,1,1,1], digest: "27d01b617aa0f9801dfdb0bca9748b00deef4722882050b50c1b3b132afc39d8"}
- id: conv/layers/c64to64-in69x3-k1x4-s3x3-d2x2-p0x3-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,3,0,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,69,3], formula: *f81, view: channels-last}
    w: {shape: [64,64,1,4], formula: *f101}
  expect: {shape: [1,64,23,1], digest: b7671e1d186e1a5033be474014f7a40eb043b3f5c64e5f40602471fe61f7782d}
- id: conv/layers/n8-g3-c93to141-in3x3-k1x2-s1x2-y-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [1,2], groups: 3}
  inputs:
    x: {shape: [8,93,3,3], formula: &f245 {seed: 819, low: -3, high: 3}}
    w: {shape: [141,31,1,2], formula: {seed: 820, low: -3, high: 3}}
  out: *o5
  expect: {shape: [8,141,3,1], digest: b8c3b5fa5d02f69a7a8221869ebc124c62d4c1c3c1597641d90ae2e7f59833eb}
- id: conv/layers/n16-c64to47-in3-k5-s2-p2-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [16,64,3], formula: *f155}
    w: {shape: [47,64,5], formula: *f187}
  out: *o2
  expect: {shape: [16,47,2], digest: a7393851925d44fa820315ccbf2e4fb23a21afefc6d0e4600cb9c69d9b288863}
- id: conv/layers/g3-c192to9-in8x3-k3x5-p1x1to4x1-bias-w-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [1,1,4,1], groups: 3}
  inputs:
    x: {shape: [1,192,8,3], formula: {seed: 503, low: -1, high: 1}}
    w: {shape: [9,64,3,5], formula: {seed: 504, low: -1, high: 1}, view: channels-last}
    bias: {shape: [9], data: 20 12 30 -18 -20 14 -20 -16 -30}
  out: *o1
  expect: {shape: [1,9,11,1], digest: ec86b5981262ba61914be2f74f52d1e2eb6aa1affe1d5f45ea336e2a49910359}
- id: conv/layers/n9-g16-c16to16-in2x47-k5x5-p2x2to1x1-bias-w-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [2,2,1,1], groups: 16}
  inputs:
    x: {shape: [9,16,2,47], formula: {seed: 612, low: -536870912, high: 536870912}}
    w: {shape: [16,1,5,5], formula: *f61, view: stepped}
    bias: {shape: [16], formula: {seed: 614, low: -3, high: 3}}
  out: *o1
  expect: {shape: [9,16,1,46], digest: "219e9ddb10bb65ee12b77ce09bb9d75e1faa077560af38d2e802e9ae4a24f4e5"}
- id: conv/layers/g33-c33to33-in4x96-k3x3-bias-w-channels-last-x-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a49 {groups: 33}
  inputs:
    x: {shape: [1,33,4,96], formula: {seed: 550, low: -5, high: 5}, view: channel-slice}
    w: {shape: [33,1,3,3], formula: {seed: 551, low: -5, high: 5}, view: channels-last}
    bias: {shape: [33], formula: {seed: 552, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,33,2,94], digest: ce7bcb67c4ff2e41db47e2d2832cc354eb4e258ce25dc5b91cd09be393ad95a0}
- id: conv/layers/c144to64-in2x7x7-k1x1x1-s2x2x2-bias-x-channels-last-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,144,2,7,7], formula: {seed: 177, low: -2, high: 2}, view: channels-last}
    w: {shape: [64,144,1,1,1], formula: {seed: 178, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 179, low: -30, high: 30}}
  out: *o8
  expect: {shape: [1,64,1,4,4], digest: "76ff1a9ecc04d767f47bb42fc1eb6c9a7e9d7b3dba38ba7362edbee82a8eb79b"}
- id: conv/layers/n16-c1to135-in8x3-k1x5-s4x4-p0x2-y-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,2,0,2]}
  inputs:
    x: {shape: [16,1,8,3], formula: &f246 {seed: 857, low: -5, high: 5}}
    w: {shape: [135,1,1,5], formula: &f247 {seed: 858, low: -5, high: 5}}
  out: &o12 {view: offset}
  expect: {shape: [16,135,2,1], digest: "8478b51da359d9a953aaed5ffeca82da4d617aefc73c7b6cc72a440bfe9365d4"}
- id: conv/layers/c68to1-in7x7-k7x7-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float32]
  inputs:
    x: {shape: [1,68,7,7], formula: {seed: 38, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,68,7,7], formula: {seed: 39, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1,1,1,1], data: "-54"}
- id: conv/layers/n3-g2-c128to64-in41-k1-s2-w-channels-last-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [3,128,41], formula: {seed: 614, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64,64,1], formula: {seed: 615, low: -3, high: 3}, view: channels-last}
  out: *o1
  expect: {shape: [3,64,21], digest: "2648b95661ed0f55c3c2e81531028563b657f7835b3da6c90397e6fa73cdafc5"}
- id: conv/layers/n3-c20to32-in2x8-k3x3-s2x2-p1x1-bias-w-padded-rows-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [3,20,2,8], formula: {seed: 82, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32,20,3,3], formula: {seed: 83, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [32], formula: {seed: 84, low: -3, high: 3}}
  expect: {shape: [3,32,1,4], digest: "34f8b5672e7980bf6a14a83bb2078bc87a615fdd66cdcec3921821cb16d5eed7"}
- id: conv/layers/c32to32-in1x32-k3x3-p1x1-w-padded-rows-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,32,1,32], formula: {seed: 900, low: -2, high: 2}}
    w: {shape: [32,32,3,3], formula: *f208, view: padded-rows}
  out: *o6
  expect: {shape: [1,32,1,32], digest: a3a03bbc79e8f43dd33890a3474e4f7311187f792ec935713cd840443619de96}
- id: conv/layers/n16-c1to1-in38x16-k1x4-s2x1-p8x8to4x0-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [8,8,4,0]}
  inputs:
    x: {shape: [16,1,38,16], formula: {seed: 116, low: -5, high: 5}}
    w: {shape: [1,1,1,4], data: 1 1 -5 4, view: channels-last}
    bias: {shape: [1], data: "-18"}
  out: *o1
  expect: {shape: [16,1,25,21], digest: b0369367a73cc48dba7be189c2de05c1d8c010f90eca7d3cb2762ac4bf542a4f}
- id: conv/layers/c4to31-in1x48x48-k3x3x3-s3x3x3-p1x1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,4,1,48,48], formula: {seed: 380, low: -2, high: 2}}
    w: {shape: [31,4,3,3,3], formula: {seed: 381, low: -2, high: 2}}
  out: *o1
  expect: {shape: [1,31,1,16,16], digest: "1e4f180ec9372a8e8715f7cfc0fc411ad9e3d6205ca658fb72a9e768fb1de2f5"}
- id: conv/layers/g2-c32to128-in1x67x2-k1x1x1-s2x2x2-bias-w-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a23
  inputs:
    x: {shape: [1,32,1,67,2], formula: &f248 {seed: 110, low: -5, high: 5}}
    w: {shape: [128,16,1,1,1], formula: &f249 {seed: 111, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [128], formula: &f250 {seed: 112, low: -30, high: 30}}
  out: *o6
  expect: {shape: [1,128,1,34,1], digest: "43e53e9a3272d86f886c4630fd6aa15e16c116ac23410017e1d3ae043d33e976"}
- id: conv/layers/c4to3-in2x16x16-k3x3x3-p0x1x2to2x0x8-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,1,2,2,0,8]}
  inputs:
    x: {shape: [1,4,2,16,16], formula: &f251 {seed: 906, low: -2, high: 2}, view: channel-slice}
    w: {shape: [3,4,3,3,3], formula: &f252 {seed: 907, low: -2, high: 2}}
  out: *o3
  expect: {shape: [1,3,2,15,24], digest: "9e1df72e58273d31ff64e475b871b9357153faaa6575ef71d8d17f26ad152081"}
- id: conv/layers/n8-g2-c2to6-in16x16-k1x1-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a22
  inputs:
    x: {shape: [8,2,16,16], formula: {seed: 512, low: -9, high: 9}}
    w: {shape: [6,1,1,1], data: 9 -2 -6 -1 -7 8}
    bias: {shape: [6], data: 18 24 26 -16 26 -14}
  expect: {shape: [8,6,16,16], digest: c7d0ccb1270a43877bde9ab1bb7f5c34d9d057366d61de788d8a1b623fc8df12}
- id: conv/layers/c79to28-in2x31-k4x1-s2x2-p4x17to4x18-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [4,17,4,18]}
  inputs:
    x: {shape: [1,79,2,31], formula: {seed: 757, low: -3, high: 3}, view: channels-last}
    w: {shape: [28,79,4,1], formula: {seed: 758, low: -8192, high: 8192}}
  out: *o1
  expect: {shape: [1,28,4,33], digest: a86c34792694fd1a4fd830dc0d46939f155c594ce71218a2bb1381ce1bf219a2}
- id: conv/layers/n9-c1to3-in4x8x48-k1x1x1-s2x2x2-p3x2x4to0x0x0-w-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [3,2,4,0,0,0]}
  inputs:
    x: {shape: [9,1,4,8,48], formula: *f184}
    w: {shape: [3,1,1,1,1], formula: &f253 {seed: 844, low: -8192, high: 8192}, view: channel-slice}
  out: *o4
  expect: {shape: [9,3,4,5,26], digest: "149465a97b1d69cec9594a52680042e44f4794dd3f1016e3c64d048bc58cc7b3"}
- id: conv/layers/c3to4-in64x64-k3x3-s3x3-p4x4to1x1-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [4,4,1,1]}
  inputs:
    x: {shape: [1,3,64,64], formula: *f82}
    w: {shape: [4,3,3,3], formula: {seed: 112, low: -536870912, high: 536870912}}
    bias: {shape: [4], formula: &f254 {seed: 113, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,4,23,23], digest: "2ba72bcee99a8807cb9523d320c61fce27cfdacb92f4c4a786eb0e2a5793d948"}
- id: conv/layers/g33-c33to33-in33x11-k3x3-d6x6-p2x1to3x1-x-channels-last-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [2,1,3,1], dilations: [6,6], groups: 33}
  inputs:
    x: {shape: [1,33,33,11], formula: &f255 {seed: 460, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f142}
  out: *o10
  expect: {shape: [1,33,26,1], digest: "8942722eafbfe2cd9dc49c34364cc41f3949ba2c1b4bd5b1706b9e0a16110f59"}
- id: conv/layers/c64to3-in1x191-k1x4-p1x1to1x3-bias-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,1,1,3]}
  inputs:
    x: {shape: [1,64,1,191], formula: &f256 {seed: 108, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3,64,1,4], formula: *f55}
    bias: {shape: [3], formula: *f56}
  out: *o6
  expect: {shape: [1,3,3,192], digest: "1e9cd5423cd7e316d58c6717cc95db05b8fefded8ed7befca98f6f966d24d433"}
- id: conv/layers/g2-c8to6-in11x64-k5x5-s2x2-d3x4-p6x8-bias-w-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [6,8,6,8], dilations: [3,4], groups: 2}
  inputs:
    x: {shape: [1,8,11,64], formula: &f257 {seed: 985, low: -3, high: 3}}
    w: {shape: [6,4,5,5], formula: *f203, view: channels-last}
    bias: {shape: [6], formula: *f204}
  out: *o2
  expect: {shape: [1,6,6,32], digest: "12e87b22e25c824bdd866f3fa87f1de5b4da5966bcd793f9799195e53ba594d6"}
- id: conv/layers/n9-g48-c48to192-in15-k1-s4-y-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a41
  inputs:
    x: {shape: [9,48,15], formula: {seed: 350, low: -9, high: 9}}
    w: {shape: [192,1,1], formula: {seed: 351, low: -9, high: 9}}
  out: *o6
  expect: {shape: [9,192,4], digest: eb156017293ccde60003eb833479c586b970a81361c1e63b84f8bdd8bdf3025e}
- id: conv/layers/c32to265-in1x7-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,32,1,7], formula: {seed: 994, low: -3, high: 3}, view: channels-last}
    w: {shape: [265,32,1,1], formula: &f258 {seed: 995, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [1,265,1,4], digest: "572413dc53b3f355ea608197917edbb9ab2675e527fef7f4cc602da4780070bd"}
- id: conv/layers/n8-c1to1-in45x45-k1x4-s2x2-d2x2-p0x3-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,3,0,3], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,45,45], formula: {seed: 604, low: -5, high: 5}, view: channels-last}
    w: {shape: [1,1,1,4], data: 3 2 4 2}
    bias: &b5 {shape: [1], data: "-30"}
  expect: {shape: [8,1,23,23], digest: e3090db69df8cc24d54c974f2254ccfd7843c7bd415a3fb8942f5f56433a9de5}
- id: conv/layers/n5-c96to3-in1x12-k1x9-s3x1-w-channels-last-x-transposed-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,1]}
  inputs:
    x: {shape: [5,96,1,12], formula: {seed: 297, low: -1, high: 1}, view: transposed}
    w: {shape: [3,96,1,9], formula: &f259 {seed: 298, low: -1, high: 1}, view: channels-last}
  out: *o8
  expect: {shape: [5,3,1,4], digest: "5640a93fbc2269227093894d1ace5f2ee2669e2f86f1e3c15914bf46455a6bb1"}
- id: conv/layers/n8-c13to32-in1x46-k3x3-s2x2-p1x1-bias-w-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [8,13,1,46], formula: {seed: 243, low: -2, high: 2}}
    w: {shape: [32,13,3,3], formula: {seed: 244, low: -2, high: 2}, view: transposed}
    bias: {shape: [32], formula: {seed: 245, low: -30, high: 30}}
  out: *o1
  expect: {shape: [8,32,1,23], digest: "73348e39c908e5383d9aa20652f2b7617b61d29dda3937ac94e984c526af532a"}
- id: conv/layers/n2-c64to71-in1x1x63-k1x1x1-s3x3x3-x-padded-rows-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a50 {strides: [3,3,3]}
  inputs:
    x: {shape: [2,64,1,1,63], formula: {seed: 626, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [71,64,1,1,1], formula: *f188}
  out: *o6
  expect: {shape: [2,71,1,1,21], digest: e85f1cdc0c4eece080dff5b98d1130a062f6389b90597ed9edf5b66967cef88b}
- id: conv/layers/n16-g16-c16to48-in1x15-k3x11-s4x4-d2x2-p3x4to2x2-w-stepped-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [3,4,2,2], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,1,15], formula: {seed: 726, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48,1,3,11], formula: *f147, view: stepped}
  expect: {shape: [16,48,1,1], digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: conv/layers/g2-c8to42-in33x17-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,8,33,17], formula: &f260 {seed: 598, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [42,4,1,1], formula: &f261 {seed: 599, low: -3, high: 3}, view: channels-last}
    bias: {shape: [42], formula: *f39}
  out: *o2
  expect: {shape: [1,42,33,17], digest: a44fe188a2dbe5405ef92e0c091145ed494157dda3b0c5a106e04a1583ad1b48}
- id: conv/layers/c64to96-in13x13-k4x1-s4x4-d3x3-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [4,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,13,13], formula: &f262 {seed: 815, low: -3, high: 3}}
    w: {shape: [96,64,4,1], formula: {seed: 816, low: -536870912, high: 536870912}}
    bias: {shape: [96], formula: &f263 {seed: 817, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,96,1,4], digest: "7d5c9e9ecd578c13e6df843ac8326253eddb91a254aba545d2ea7abe22423b82"}
- id: conv/layers/n16-c128to45-in3-k1-x-channels-last-y-transposed-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [16,128,3], formula: &f264 {seed: 880, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [45,128,1], formula: &f265 {seed: 881, low: -3, high: 3}}
  out: *o10
  expect: {shape: [16,45,3], digest: ac52d3f77c912d7162ae2f8e2dd3682012da7ca81eb40fd263517f9f968f1e56}
- id: conv/layers/g16-c16to16-in9x256-k1x1-s2x2-bias-x-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [1,16,9,256], formula: {seed: 567, low: -3, high: 3}, view: transposed}
    w: {shape: [16,1,1,1], formula: {seed: 568, low: -8192, high: 8192}}
    bias: {shape: [16], formula: {seed: 569, low: -3, high: 3}}
  expect: {shape: [1,16,5,128], digest: "846479642764119c585529dcdfc4430f0a2b9c95b93899f7387a42320e08dc7c"}
- id: conv/layers/g144-c144to144-in8x8-k3x3-s2x2-p0x0to0x1-w-channel-slice-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: &a51 {strides: [2,2], pads: [0,0,0,1], groups: 144}
  inputs:
    x: {shape: [1,144,8,8], formula: {seed: 846, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f69, view: channel-slice}
  expect: {shape: [1,144,3,4], digest: "5dcb57d0ec53eebbd07192cb80cf011060e044e49b383ef73f8aa2705e53e9e3"}
- id: conv/layers/c68to69-in128-k4-s4-p1to4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [1,4]}
  inputs:
    x: {shape: [1,68,128], formula: {seed: 752, low: -2, high: 2}, view: channels-last}
    w: {shape: [69,68,4], formula: &f266 {seed: 753, low: -2, high: 2}, view: channels-last}
  out: *o3
  expect: {shape: [1,69,33], digest: "7be8961e47e12b3b4a1b68a69106ffa05877375b1b3819ce556fc72223fc5540"}
- id: conv/layers/c1to79-in7x7-k4x3-s4x3-bias-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,3]}
  inputs:
    x: {shape: [1,1,7,7], formula: {seed: 678, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [79,1,4,3], formula: &f267 {seed: 679, low: -3, high: 3}, view: transposed}
    bias: {shape: [79], formula: {seed: 680, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,79,1,2], digest: "8ac5b2f26c8a6be08ec9b124d0261deb79a934e053ef88c2eb9a64b865ba4720"}
- id: conv/layers/n3-c32to47-in1x12x12-k1x4x1-d4x4x4-p0x0x0to0x1x3-bias-w-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,0,0,0,1,3], dilations: [4,4,4]}
  inputs:
    x: {shape: [3,32,1,12,12], formula: *f103}
    w: {shape: [47,32,1,4,1], formula: {seed: 340, low: -8192, high: 8192}, view: transposed}
    bias: {shape: [47], formula: *f73}
  out: *o3
  expect: {shape: [3,47,1,1,15], digest: c55719a83fc1b776319e6e4b4861dd6d811bb84ca911a3e13bba41c705b2f799}
- id: conv/layers/c3to64-in6x143-k3x3-s2x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,3,6,143], formula: *f156, view: channels-last}
    w: {shape: [64,3,3,3], formula: *f111, view: channels-last}
  out: *o1
  expect: {shape: [1,64,2,71], digest: "5d3b96a447a7e04fe3b7b9e6711be24924d3da9a55ce7cc76dfffe850a6ebf64"}
- id: conv/layers/g2-c6to94-in8x128-k1x6-s3x3-p0x2to0x3-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [0,2,0,3], groups: 2}
  inputs:
    x: {shape: [1,6,8,128], formula: {seed: 95, low: -3, high: 3}, view: channels-last}
    w: {shape: [94,3,1,6], formula: &f268 {seed: 96, low: -3, high: 3}}
    bias: {shape: [94], formula: {seed: 97, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,94,3,43], digest: "1f8b5bd58d44c3c68d1007a915cf165acaaca7a56bb9ee93789d9b5f37eb4db3"}
- id: conv/layers/c4to47-in47x7-k5x5-bias-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,4,47,7], formula: *f121, view: stepped}
    w: {shape: [47,4,5,5], formula: {seed: 670, low: -8192, high: 8192}}
    bias: {shape: [47], formula: {seed: 671, low: -3, high: 3}}
  expect: {shape: [1,47,43,3], digest: "527597d32695ed9b4fed28dc31ebc96abd6d79b8bfe673d28e021c4a06fe98d8"}
- id: conv/layers/n8-g33-c33to66-in8x8-k1x1-s3x3-w-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 33}
  inputs:
    x: {shape: [8,33,8,8], formula: {seed: 29, low: -9, high: 9}}
    w: {shape: [66,1,1,1], formula: {seed: 30, low: -9, high: 9}, view: channels-last}
  out: *o1
  expect: {shape: [8,66,3,3], digest: "62a5938a583e981120d90ae691dac321b36ac7905665fd10029a17f1007a9d74"}
- id: conv/layers/g2-c128to94-in61-k3-s2-d2-p2-bias-w-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a52 {strides: [2], pads: [2,2], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,128,61], formula: {seed: 892, low: -2, high: 2}}
    w: {shape: [94,64,3], formula: {seed: 893, low: -2, high: 2}, view: channels-last}
    bias: {shape: [94], formula: {seed: 894, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,94,31], digest: cf341d8bca5e8d058bbbfbebed7e2da028648d8b677ac37512f37245773d7fef}
- id: conv/layers/n16-c32to64-in3-k7-p4to0-bias-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [4,0]}
  inputs:
    x: {shape: [16,32,3], formula: *f82}
    w: {shape: [64,32,7], formula: {seed: 112, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [64], formula: *f254}
  expect: {shape: [16,64,1], digest: "2e57f3dd6546e2595666c88f3b1039502f3b26600f35c4710449e69abfa62cbb"}
- id: conv/layers/n3-g16-c16to16-in1x59-k7x7-s2x2-p3x3
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [3,16,1,59], formula: {seed: 19, low: -3, high: 3}}
    w: {shape: [16,1,7,7], formula: *f25}
  out: *o1
  expect: {shape: [3,16,1,30], digest: "09c9a87025395fe9a4ed634b7b3d78a41e2a41026472bdfb495e0d9c9554c863"}
- id: conv/layers/n8-c1to3-in1x56x56-k1x10x1-s2x2x2-bias-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [8,1,1,56,56], formula: &f269 {seed: 909, low: -3, high: 3}, view: transposed}
    w: {shape: [3,1,1,10,1], formula: &f270 {seed: 910, low: -8192, high: 8192}}
    bias: {shape: [3], formula: &f271 {seed: 911, low: -3, high: 3}}
  out: *o3
  expect: {shape: [8,3,1,24,28], digest: "8b533f073ff1c89d23a810f5c1f3c6da24df90709431665b326381d50900c883"}
- id: conv/layers/c64to71-in65x3-k1x1-s1x2-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a53 {strides: [1,2]}
  inputs:
    x: {shape: [1,64,65,3], formula: {seed: 947, low: -3, high: 3}}
    w: {shape: [71,64,1,1], formula: {seed: 948, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [71], formula: *f139}
  out: *o1
  expect: {shape: [1,71,65,2], digest: bac9cb12d9701a40ba2e3262fe04bb0f9a42b496cb17391d606e9263065183d8}
- id: conv/layers/c32to45-in16x16-k1x1-w-stepped-x-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [1,32,16,16], formula: {seed: 32, low: -3, high: 3}, view: channels-last}
    w: {shape: [45,32,1,1], formula: {seed: 33, low: -3, high: 3}, view: stepped}
  out: *o1
  expect: {shape: [1,45,16,16], digest: e9f2016dfed7e424d1eedf045a6b3bf77d69addb8b6644697dfe6dd5a3fba869}
- id: conv/layers/n3-c271to1-in4-k3-d3-p3-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [3,3], dilations: [3]}
  inputs:
    x: {shape: [3,271,4], formula: {seed: 149, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,271,3], formula: {seed: 150, low: -1, high: 1}, view: channel-slice}
    bias: *b5
  out: *o2
  expect: {shape: [3,1,4], digest: "9ccd107614a10565c5c26970bb31fb290906796ae10eb0bcd821bdf1dad903ec"}
- id: conv/layers/c31to32-in1x272-k2x2-s3x2-p1x4-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [1,4,1,4]}
  inputs:
    x: {shape: [1,31,1,272], formula: {seed: 360, low: -8192, high: 8192}}
    w: {shape: [32,31,2,2], formula: &f272 {seed: 361, low: -3, high: 3}}
    bias: {shape: [32], formula: &f273 {seed: 362, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,32,1,140], digest: f7dfbdab07c27d3633ad9739311c79686d065c3f7cc5e3d5a328d831f5d77f46}
- id: conv/layers/n16-c3to32-in3x137-k3x3-s3x3-x-transposed-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [16,3,3,137], formula: &f274 {seed: 257, low: -3, high: 3}, view: transposed}
    w: {shape: [32,3,3,3], formula: &f275 {seed: 258, low: -8192, high: 8192}}
  out: *o5
  expect: {shape: [16,32,1,45], digest: fb7925f18f4cf931e70582d773e39a4a09849737e96512e7835d0c14217a3cdf}
- id: conv/layers/g48-c48to192-in31x31-k6x6-s2x2-d6x6-bias-w-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], dilations: [6,6], groups: 48}
  inputs:
    x: {shape: [1,48,31,31], formula: &f276 {seed: 395, low: -3, high: 3}}
    w: {shape: [192,1,6,6], formula: {seed: 396, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [192], formula: *f223}
  expect: {shape: [1,192,1,1], digest: e55cc2b9c98464b8250b701b59127c4ced2b7d67e9ebf62e33ca989b1a05812a}
- id: conv/layers/n16-c32to68-in1x37-k1x7-s2x2-d6x6-bias-w-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], dilations: [6,6]}
  inputs:
    x: {shape: [16,32,1,37], formula: {seed: 741, low: -2, high: 2}}
    w: {shape: [68,32,1,7], formula: {seed: 742, low: -2, high: 2}, view: offset}
    bias: {shape: [68], formula: {seed: 743, low: -30, high: 30}}
  out: *o1
  expect: {shape: [16,68,1,1], digest: f67ef257e8e277edc557ac869d27fb30d945a925fcfcf6a3b7b9b77fc65c02c4}
- id: conv/layers/n3-g130-c130to130-in4x4-k3x3-s2x2-p1x1-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 130}
  inputs:
    x: {shape: [3,130,4,4], formula: {seed: 265, low: -5, high: 5}, view: padded-rows}
    w: {shape: [130,1,3,3], formula: *f46, view: channels-last}
    bias: {shape: [130], formula: &f277 {seed: 267, low: -30, high: 30}}
  out: *o3
  expect: {shape: [3,130,2,2], digest: ee6d2bd9dbaf9533abc59dea3eac69bb47d1f54db0806caa0738ef78aafd74d0}
- id: conv/layers/c128to3-in127-k3-s4-p1-w-stepped-x-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a54 {strides: [4], pads: [1,1]}
  inputs:
    x: {shape: [1,128,127], formula: &f278 {seed: 416, low: -8192, high: 8192}, view: transposed}
    w: {shape: [3,128,3], formula: {seed: 417, low: -3, high: 3}, view: stepped}
  expect: {shape: [1,3,32], digest: df7d53b106399bd73ab8ad86fd726a39617b9d2fb788100c45cc8c89bcf950ce}
- id: conv/layers/n8-c1to1-in65x33-k3x3-s3x1-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,65,33], formula: *f175, view: channels-last}
    w: {shape: [1,1,3,3], formula: {seed: 322, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [8,1,21,29], digest: "54ee2e69cd7c47ab668babe2c9683da1229b0cc76df1105776f4c83f6885aa9f"}
- id: conv/layers/n3-c1to4-in32x32-k3x3-p0x1to0x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [3,1,32,32], formula: {seed: 884, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4,1,3,3], formula: &f279 {seed: 885, low: -3, high: 3}, view: channels-last}
    bias: {shape: [4], formula: {seed: 886, low: -3, high: 3}}
  out: *o3
  expect: {shape: [3,4,30,31], digest: "1b9bcb5de4e2c019d1b50235a3bc1809a014e85674c4199b2c4d186a9e801ab9"}
- id: conv/layers/n3-g8-c256to384-in4x4-k1x1-s3x3-bias-w-channel-slice-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 8}
  inputs:
    x: {shape: [3,256,4,4], formula: {seed: 143, low: -3, high: 3}, view: stepped}
    w: {shape: [384,32,1,1], formula: *f84, view: channel-slice}
    bias: {shape: [384], formula: {seed: 145, low: -30, high: 30}}
  out: *o1
  expect: {shape: [3,384,2,2], digest: bc9a0dcfa0053f9ae34d80877ae530dc1322f65d0de3b7f8de15ab40113de5f4}
- id: conv/layers/c64to23-in25x25-k1x1-s3x1-p1x4-bias-w-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [1,4,1,4]}
  inputs:
    x: {shape: [1,64,25,25], formula: *f64}
    w: {shape: [23,64,1,1], formula: *f65, view: padded-rows}
    bias: {shape: [23], formula: {seed: 233, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,23,9,33], digest: dd91e3adac04fa56ac061d16094423b4e47cd361633e194f8fa11a0d106d6563}
- id: conv/layers/n8-g3-c144to12-in3x3-k11x2-s3x3-p5x0-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [5,0,5,0], groups: 3}
  inputs:
    x: {shape: [8,144,3,3], formula: {seed: 75, low: -1, high: 1}, view: channels-last}
    w: {shape: [12,48,11,2], formula: {seed: 76, low: -1, high: 1}}
    bias: {shape: [12], data: -10 -16 -4 -14 14 2 -18 22 10 22 28 -28}
  expect: {shape: [8,12,1,1], digest: "23e0b7c041121af2362520edaf9d2fc6994e4b670e32534309b17393b9041e86"}
- id: conv/layers/c32to4-in1x44-k7x7-p3x3
  clauses: *c1
  dtypes: [float64]
  attrs: *a45
  inputs:
    x: {shape: [1,32,1,44], formula: {seed: 748, low: -1, high: 1}}
    w: {shape: [4,32,7,7], formula: {seed: 749, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,4,1,44], digest: "5adc80d11cd85053b35ed7db70a2b30118f03dc96e0a3a0bdbfa3539385e37bc"}
- id: conv/layers/c8to32-in36x36-k3x3-s3x3-bias
  clauses: *c2
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,8,36,36], formula: {seed: 2, low: -3, high: 3}}
    w: {shape: [32,8,3,3], formula: {seed: 3, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 4, low: -30, high: 30}}
  expect: {shape: [1,32,12,12], digest: "3fa82be04f0c88ad548a0e02ee5b6c53add3dbbb5395e0049b52ef403aac015d"}
- id: conv/layers/n16-c1to64-in16x20-k4x4-d6x6-p1x1to2x1-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1,2,1], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,16,20], formula: {seed: 214, low: -5, high: 5}}
    w: {shape: [64,1,4,4], formula: {seed: 215, low: -5, high: 5}}
    bias: {shape: [64], formula: {seed: 216, low: -30, high: 30}}
  out: *o6
  expect: {shape: [16,64,1,4], digest: f4c23f0661ada4235134aaa26cd689d7a0d8b19f49ddea13f96b33ae6e4d4bd5}
- id: conv/layers/n9-g2-c8to192-in7x7-k3x4-d1x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [9,8,7,7], formula: &f280 {seed: 415, low: -3, high: 3}, view: channels-last}
    w: {shape: [192,4,3,4], formula: {seed: 416, low: -3, high: 3}, view: channels-last}
    bias: {shape: [192], formula: {seed: 417, low: -30, high: 30}}
  out: *o2
  expect: {shape: [9,192,5,1], digest: "091322ad0ac55eb8e6d060c6a049b9874120bc4389eb535f5eed146d4f7f5583"}
- id: conv/layers/c3to192-in8x29-k1x11-d3x3-p0x1to2x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,1,2,1], dilations: [3,3]}
  inputs:
    x: {shape: [1,3,8,29], formula: &f281 {seed: 357, low: -3, high: 3}}
    w: {shape: [192,3,1,11], formula: &f282 {seed: 358, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [192], formula: &f283 {seed: 359, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,192,10,1], digest: "2f6c7673c62ac37d70b097624a1f96d0dd788ed3f8b11284d67012a86fd6bab4"}
- id: conv/layers/c141to64-in1x64-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [1,141,1,64], formula: {seed: 927, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,141,1,1], formula: {seed: 928, low: -536870912, high: 536870912}, view: channels-last}
  out: *o2
  expect: {shape: [1,64,1,64], digest: "072e997d5825de518a2d49b91f82511e770a0462aab5a5caf13aaf9db8919e28"}
- id: conv/layers/c268to3-in8x4-k5x5-p2x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [2,0,1,1]}
  inputs:
    x: {shape: [1,268,8,4], formula: {seed: 132, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,268,5,5], formula: {seed: 133, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [1,3,7,1], digest: "502207be374b9b44e18efad7c78d291e529fd32fc63aa423364fa34bd092fd73"}
- id: conv/layers/n8-c1to3-in8x32-k5x5-p2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a31
  inputs:
    x: {shape: [8,1,8,32], formula: &f284 {seed: 354, low: -3, high: 3}}
    w: {shape: [3,1,5,5], formula: &f285 {seed: 355, low: -3, high: 3}}
  out: *o1
  expect: {shape: [8,3,8,32], digest: "88f7a97b307fa71ff401c5710ed9fbb307f63d5f760d9f4904b6a9d192831048"}
- id: conv/layers/n8-g8-c8to8-in8x8-k7x7-s2x2-p3x3-w-channels-last-y-padded-rows
  clauses: *c13
  dtypes: [float16]
  attrs: &a55 {strides: [2,2], pads: [3,3,3,3], groups: 8}
  inputs:
    x: {shape: [8,8,8,8], formula: {seed: 984, low: -3, high: 3}}
    w: {shape: [8,1,7,7], formula: *f257, view: channels-last}
  out: *o4
  expect: {shape: [8,8,4,4], digest: "10da45028ee6c18fad4c4739c73ff4145789a8add9a032ea40adce9eab162c43"}
- id: conv/layers/n9-c1to269-in2x16-k5x5-s4x4-d3x3-p6x6-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [6,6,6,6], dilations: [3,3]}
  inputs:
    x: {shape: [9,1,2,16], formula: &f286 {seed: 247, low: -3, high: 3}}
    w: {shape: [269,1,5,5], formula: {seed: 248, low: -3, high: 3}}
    bias: {shape: [269], formula: {seed: 249, low: -30, high: 30}}
  expect: {shape: [9,269,1,4], digest: df7f016cf6941b35ccf04e368d92b24748f5884cb0243de33647bc54cf7c2694}
- id: conv/layers/c45to1-in1x80-k3x10-s2x1-p1x4-bias-w-channel-slice-x-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,4,1,4]}
  inputs:
    x: {shape: [1,45,1,80], formula: *f180, view: stepped}
    w: {shape: [1,45,3,10], formula: *f181, view: channel-slice}
    bias: {shape: [1], data: "24"}
  out: *o1
  expect: {shape: [1,1,1,79], digest: c37e639c908667c77aa78cc0d08b0342f2e4f2f7a1bb96974005bd7f4a7c98b3}
- id: conv/layers/n3-c16to3-in38x16-k3x3-p0x0to1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a27
  inputs:
    x: {shape: [3,16,38,16], formula: {seed: 313, low: -2, high: 2}}
    w: {shape: [3,16,3,3], formula: {seed: 314, low: -2, high: 2}}
  out: *o1
  expect: {shape: [3,3,37,15], digest: "3294ef64024e4e3c9e0be7b607fd5d0949f20b8b28f74acd587a83d256f61d6b"}
- id: conv/layers/c21to4-in33x33-k1x1-d2x2-p3x1to2x2-bias-x-padded-rows-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [3,1,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,21,33,33], formula: *f33, view: padded-rows}
    w: {shape: [4,21,1,1], formula: {seed: 41, low: -3, high: 3}}
    bias: {shape: [4], data: 8 30 20 -4}
  out: *o4
  expect: {shape: [1,4,38,36], digest: "4b436e9dd765cc5d5284208a579d8be5a32ea1e7bb2d2455e28119fe07633124"}
- id: conv/layers/c32to31-in10x13x4-k1x1x1-bias-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [1,32,10,13,4], formula: *f16}
    w: {shape: [31,32,1,1,1], formula: {seed: 100, low: -536870912, high: 536870912}}
    bias: {shape: [31], formula: &f287 {seed: 101, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,31,10,13,4], digest: c29c13e89545e3b6f0364493c2c89d0b315ced8b2ae2b4687c62d6d64beea9ea}
- id: conv/layers/c44to128-in1x65x4-k1x1x1-s4x4x4-w-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a56 {strides: [4,4,4]}
  inputs:
    x: {shape: [1,44,1,65,4], formula: &f288 {seed: 7, low: -3, high: 3}}
    w: {shape: [128,44,1,1,1], formula: {seed: 8, low: -3, high: 3}, view: transposed}
  expect: {shape: [1,128,1,17,1], digest: bc0e2bd8ebfe4a2638313a966d4fd1e4e02b3774b737e91beca9e365cfdca440}
- id: conv/layers/c269to3-in8x3-k3x3-s2x2-p1x1-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1,269,8,3], formula: {seed: 926, low: -1, high: 1}, view: transposed}
    w: {shape: [3,269,3,3], formula: {seed: 927, low: -1, high: 1}}
  out: *o3
  expect: {shape: [1,3,4,2], digest: "0970d6257f4bd53028fc425052adf23d96f3f15422ba26cac087446d1b934a53"}
- id: conv/layers/n8-c3to79-in13x13-k3x3-s4x4-p1x1-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a57 {strides: [4,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,3,13,13], formula: *f165, view: channels-last}
    w: {shape: [79,3,3,3], formula: *f179}
    bias: {shape: [79], formula: {seed: 963, low: -30, high: 30}}
  expect: {shape: [8,79,4,4], digest: "8a3dc0579bb9c2b67c25eefba3c30f25a8045d633aa692eecf24a9514080d0ca"}
- id: conv/layers/n16-c96to3-in1x1-k5x5-p2x2-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [16,96,1,1], formula: {seed: 462, low: -1, high: 1}}
    w: {shape: [3,96,5,5], formula: {seed: 463, low: -1, high: 1}, view: channels-last}
  out: *o3
  expect: {shape: [16,3,1,1], digest: "7edccc95083b9b1342a92e8189943343cb1d50599c6516ed31ca647ee22bf2d6"}
- id: conv/layers/n3-g33-c33to33-in16x16-k7x7-s11x3-p2x0to0x2-bias-y-transposed-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [11,3], pads: [2,0,0,2], groups: 33}
  inputs:
    x: {shape: [3,33,16,16], formula: {seed: 68, low: -536870912, high: 536870912}}
    w: {shape: [33,1,7,7], formula: &f289 {seed: 69, low: -3, high: 3}}
    bias: {shape: [33], formula: *f40}
  out: &o13 {view: transposed, fill: finite}
  expect: {shape: [3,33,2,4], digest: cccdb3aca49e103642dd8202370e7a7a9243dd710b6a98c9d90da45b987b5306}
- id: conv/layers/n17-c29to96-in8-k1-s2-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a34
  inputs:
    x: {shape: [17,29,8], formula: &f290 {seed: 58, low: -3, high: 3}}
    w: {shape: [96,29,1], formula: *f182, view: channel-slice}
  expect: {shape: [17,96,4], digest: "73084c1a4e41480be970764c40b2fdea81e4dc583dd024670b103c57e1ff703d"}
- id: conv/layers/n8-g2-c62to42-in3x3-k4x4-p1x1to0x0-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [1,1,0,0], groups: 2}
  inputs:
    x: {shape: [8,62,3,3], formula: &f291 {seed: 360, low: -536870912, high: 536870912}}
    w: {shape: [42,31,4,4], formula: *f272}
    bias: {shape: [42], formula: *f273}
  expect: {shape: [8,42,1,1], digest: "6ffd10434eab45ce11de55b023e309e3a513be71df1c50bba5aeef87809f4dfc"}
- id: conv/layers/n16-c4to64-in9x9-k1x1-s3x3-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [16,4,9,9], formula: {seed: 43, low: -5, high: 5}}
    w: {shape: [64,4,1,1], formula: &f292 {seed: 44, low: -5, high: 5}}
    bias: {shape: [64], formula: {seed: 45, low: -30, high: 30}}
  out: *o1
  expect: {shape: [16,64,3,3], digest: be459fd6f818becb273a85cac4ed5155892b3fb2c33ed4176b4f356ea9bf51df}
- id: conv/layers/n17-c32to71-in3x3-k3x3-s2x2-p0x0to1x1-bias-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a58 {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [17,32,3,3], formula: {seed: 86, low: -8192, high: 8192}}
    w: {shape: [71,32,3,3], formula: *f133}
    bias: {shape: [71], formula: {seed: 88, low: -3, high: 3}}
  out: *o11
  expect: {shape: [17,71,1,1], digest: da48b5f17b0af8fe16f6198dddfbf6d2333bff6baca9da077ca5a3c7166262ed}
- id: conv/layers/n3-c1to4-in1x11x128-k3x1x11-s2x2x2-d2x2x2-p2x0x10-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,0,10,2,0,10], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,1,1,11,128], formula: *f30}
    w: {shape: [4,1,3,1,11], formula: *f31, view: channels-last}
  out: *o1
  expect: {shape: [3,4,1,6,64], digest: "6a98a225a450ebcd7628bfeeb86a0b2731a0ee39340d924cebc7e4bf9dffb3d2"}
- id: conv/layers/c3to3-in56x56-k3x3-s2x2-p1x1-w-offset-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,3,56,56], formula: *f69}
    w: {shape: [3,3,3,3], formula: *f70, view: offset}
  out: *o2
  expect: {shape: [1,3,28,28], digest: "883b7eba1d890bd31e82aa289e990b9a17b7d93a800e2ca6862068a1b748d5fe"}
- id: conv/layers/c47to64-in1x7-k1x10-s2x2-p0x4-w-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,0,4]}
  inputs:
    x: {shape: [1,47,1,7], formula: &f293 {seed: 26, low: -536870912, high: 536870912}}
    w: {shape: [64,47,1,10], formula: &f294 {seed: 27, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1,64,1,3], digest: "4220313906a7ab9d3f6ce58e97df80b15c507e836837f09779685b028a752504"}
- id: conv/layers/n3-c64to64-in8x8-k5x1-s3x3-d2x2-p1x4to2x0-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,4,2,0], dilations: [2,2]}
  inputs:
    x: {shape: [3,64,8,8], formula: &f295 {seed: 18, low: -2, high: 2}}
    w: {shape: [64,64,5,1], formula: {seed: 19, low: -2, high: 2}, view: channels-last}
  out: *o1
  expect: {shape: [3,64,1,4], digest: "9015dedeafab744e8720fbfebe5d500ba8271088cabf2d0b73b1a6ec7750f5fa"}
- id: conv/layers/c64to32-in14x14-k3x3-s4x4-d6x6-p5x4to6x5-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [5,4,6,5], dilations: [6,6]}
  inputs:
    x: {shape: [1,64,14,14], formula: {seed: 750, low: -1, high: 1}, view: channel-slice}
    w: {shape: [32,64,3,3], formula: {seed: 751, low: -1, high: 1}}
  expect: {shape: [1,32,4,3], digest: "38a30682b530cf1840c7e3d66efa9e3eb4f30fdc5b2f5f829b6ca4b734a4b400"}
- id: conv/layers/n16-g16-c16to16-in33-k3-d2-p1to2-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [1,2], dilations: [2], groups: 16}
  inputs:
    x: {shape: [16,16,33], formula: &f296 {seed: 331, low: -3, high: 3}}
    w: {shape: [16,1,3], formula: {seed: 332, low: -536870912, high: 536870912}}
  expect: {shape: [16,16,32], digest: "36d41a511d332407267fde29339e90d6a2cdb1e6980a7c53cfe36b3cedefe2f7"}
- id: conv/layers/g144-c144to144-in5x5-k3x3-s2x2-d1x6-p1x6-x-stepped-y-offset
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,6,1,6], dilations: [1,6], groups: 144}
  inputs:
    x: {shape: [1,144,5,5], formula: {seed: 15, low: -5, high: 5}, view: stepped}
    w: {shape: [144,1,3,3], formula: {seed: 16, low: -5, high: 5}}
  out: *o12
  expect: {shape: [1,144,3,3], digest: "96982971dfb8a37ff49281fd7276f6afdcbeec25e3f4280ae90421be83936e34"}
- id: conv/layers/g2-c2to2-in1x32x32-k1x3x10-p0x1x4-bias-w-channels-last-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,1,4,0,1,4], groups: 2}
  inputs:
    x: {shape: [1,2,1,32,32], formula: &f297 {seed: 24, low: -8192, high: 8192}}
    w: {shape: [2,1,1,3,10], formula: &f298 {seed: 25, low: -3, high: 3}, view: channels-last}
    bias: {shape: [2], formula: {seed: 26, low: -3, high: 3}}
  out: *o6
  expect: {shape: [1,2,1,32,31], digest: "7003420f50ca30d31ddc02735161c0f3e3ee19e909764b97c5b4d92978e35289"}
- id: conv/layers/g48-c48to144-in1x1x29-k3x3x3-s2x2x2-d3x3x3-p3x3x3-bias-x-channel-slice-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [3,3,3,3,3,3], dilations: [3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,29], formula: *f130, view: channel-slice}
    w: {shape: [144,1,3,3,3], formula: {seed: 372, low: -3, high: 3}}
    bias: {shape: [144], formula: {seed: 373, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,144,1,1,15], digest: a0b40d7aa570b3b1aa68e436bd18f3fe1b2b1e2d85309e0105ae909cca8718f1}
- id: conv/layers/g2-c2to16-in65x72-k3x3-s3x3-d2x2-p2x2-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [2,2,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,65,72], formula: {seed: 506, low: -8192, high: 8192}}
    w: {shape: [16,1,3,3], formula: &f299 {seed: 507, low: -3, high: 3}}
  expect: {shape: [1,16,22,24], digest: "1473412f732c3b0296e7d319ef24f28c01243d77eccaee17bfd505c031dbc59c"}
- id: conv/layers/c16to1-in32x32-k3x3-s2x2-p1x1-bias-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [1,16,32,32], formula: *f189}
    w: {shape: [1,16,3,3], formula: *f190}
    bias: {shape: [1], formula: *f191}
  out: *o9
  expect: {shape: [1,1,16,16], digest: b75e64ca7b24b74220cf69102c1a929d9acc4b80406f64a304e6e44001ce8883}
- id: conv/layers/n16-c64to45-in3x3-k3x3-bias-w-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float64]
  inputs:
    x: {shape: [16,64,3,3], formula: {seed: 129, low: -1, high: 1}}
    w: {shape: [45,64,3,3], formula: {seed: 130, low: -1, high: 1}, view: channels-last}
    bias: {shape: [45], formula: &f300 {seed: 131, low: -30, high: 30}}
  out: *o6
  expect: {shape: [16,45,1,1], digest: "7818f8b13bfdff38fcca4ea8eb519b51ec98140690799a4b5ba0cf0cdd6144f3"}
- id: conv/layers/n9-g37-c37to37-in3x3x3-k3x3x3-s3x3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 37}
  inputs:
    x: {shape: [9,37,3,3,3], formula: *f58, view: channels-last}
    w: {shape: [37,1,3,3,3], formula: {seed: 130, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [9,37,1,1,1], digest: f7af464b09946afb2608e0cf19e0da1ac3c83ce3c06d7da5bfb49d44b42fb265}
- id: conv/layers/n8-c1to1-in39x39-k3x3-p1x1-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [8,1,39,39], formula: {seed: 161, low: -3, high: 3}, view: channels-last}
    w: {shape: [1,1,3,3], formula: {seed: 162, low: -536870912, high: 536870912}}
  out: *o3
  expect: {shape: [8,1,39,39], digest: b1406930af63e7911fe1b16d986428105167ce998baae595798cb011bc3d0921}
- id: conv/layers/n8-c1to64-in7x29-k7x7-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [8,1,7,29], formula: *f69}
    w: {shape: [64,1,7,7], formula: {seed: 848, low: -8192, high: 8192}}
    bias: {shape: [64], formula: *f172}
  out: *o2
  expect: {shape: [8,64,1,23], digest: e8b29f4b011a8ac70fa10be94a9bcebf1fe0b53471c3a1549ecff4e85f8cf5f8}
- id: conv/layers/n8-g2-c2to2-in3x155-k1x5-s2x2-d2x1-p0x1to0x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,1,0,2], dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [8,2,3,155], formula: {seed: 328, low: -5, high: 5}, view: channels-last}
    w: {shape: [2,1,1,5], data: 4 -3 1 -3 3 2 -3 1 -5 -3, view: channels-last}
    bias: {shape: [2], data: 16 -6}
  out: *o3
  expect: {shape: [8,2,2,77], digest: "81153c250b19ab353a37ae893b1b13a3e58871e3ba31b633b69c7b595f455ef2"}
- id: conv/layers/c31to64-in48-k5-d2-p4-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,31,48], formula: *f208, view: channels-last}
    w: {shape: [64,31,5], formula: *f209, view: channels-last}
  expect: {shape: [1,64,48], digest: "23730110556f83239ee0afe981cb7a8e871b714e682c82501068a8d50d6101a3"}
- id: conv/layers/n3-g2-c8to54-in9x5-k1x8-s2x2-p0x4to0x3-bias-x-transposed-y-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,0,3], groups: 2}
  inputs:
    x: {shape: [3,8,9,5], formula: {seed: 255, low: -3, high: 3}, view: transposed}
    w: {shape: [54,4,1,8], formula: {seed: 256, low: -8192, high: 8192}}
    bias: {shape: [54], formula: *f274}
  out: *o4
  expect: {shape: [3,54,5,3], digest: ea878dc37b60c04907b011ddc3b6e17cd9cad7e48b94c639a68cf287bce7240e}
- id: conv/layers/g2-c2to512-in8x8-k3x3-s3x3-p1x1-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,8,8], formula: *f195}
    w: {shape: [512,1,3,3], formula: *f287}
  out: *o2
  expect: {shape: [1,512,3,3], digest: "927fcf39b218bd0d56ac6df31a84ec3f1444489c6d0ad477ab3ff1a3544e9b4c"}
- id: conv/layers/c96to1-in2x2x32-k11x1x3-s2x2x2-p5x0x1to4x0x0-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [5,0,1,4,0,0]}
  inputs:
    x: {shape: [1,96,2,2,32], formula: {seed: 746, low: -1, high: 1}}
    w: {shape: [1,96,11,1,3], formula: {seed: 747, low: -1, high: 1}}
  out: *o3
  expect: {shape: [1,1,1,1,16], digest: "3111d0f408434f838c44962280f9bb87af4cf5fbf76207eadb03ee80bb5655a0"}
- id: conv/layers/n16-g272-c272to272-in1x1-k1x1-bias-w-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {groups: 272}
  inputs:
    x: {shape: [16,272,1,1], formula: {seed: 363, low: -9, high: 9}}
    w: {shape: [272,1,1,1], formula: {seed: 364, low: -9, high: 9}, view: channels-last}
    bias: {shape: [272], formula: {seed: 365, low: -30, high: 30}}
  expect: {shape: [16,272,1,1], digest: "935a697849e920cb5d0d4c12b4659d49a5b1ade3f88690abb3b6599480ddd8ef"}
- id: conv/layers/n3-g144-c144to144-in1x29-k1x1-bias-x-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {groups: 144}
  inputs:
    x: {shape: [3,144,1,29], formula: {seed: 20, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [144,1,1,1], formula: *f26}
    bias: {shape: [144], formula: {seed: 22, low: -3, high: 3}}
  expect: {shape: [3,144,1,29], digest: "95ab75f604c5c692c25bf1c440ab16c9ebabbc1be5b17108d30d9e3ece99b5a0"}
- id: conv/layers/c64to128-in111-k1-s3-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a11
  inputs:
    x: {shape: [1,64,111], formula: {seed: 717, low: -3, high: 3}}
    w: {shape: [128,64,1], formula: {seed: 718, low: -536870912, high: 536870912}, view: channels-last}
  out: *o3
  expect: {shape: [1,128,37], digest: "0b92895e9bd187f412ab82cf4388ca2259b904a28336270e509bf15c0ffbe824"}
- id: conv/layers/n16-c1to3-in1x263-k1x1-s2x2-bias-w-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [16,1,1,263], formula: &f301 {seed: 236, low: -9, high: 9}}
    w: {shape: [3,1,1,1], data: -5 4 5, view: channels-last}
    bias: {shape: [3], data: 24 12 -8}
  out: *o6
  expect: {shape: [16,3,1,132], digest: "1fc08933361eba89f321a3e5edd91ad919fedcc535fbdf0b304ecf84606f73b7"}
- id: conv/layers/g3-c87to87-in32-k3-p5to2-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {pads: [5,2], groups: 3}
  inputs:
    x: {shape: [1,87,32], formula: &f302 {seed: 12, low: -3, high: 3}, view: channels-last}
    w: {shape: [87,29,3], formula: &f303 {seed: 13, low: -3, high: 3}}
  expect: {shape: [1,87,37], digest: dc0a9bef7fc322be31cba6c9a61957b21db54e3f21f6a54f3cc847ae44b44440}
- id: conv/layers/c1to23-in7x82x32-k4x1x4-s2x2x2-d2x2x2-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,7,82,32], formula: &f304 {seed: 623, low: -3, high: 3}}
    w: {shape: [23,1,4,1,4], formula: {seed: 624, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [1,23,1,41,13], digest: b080677ce80e635f1a62bcfbc02c24b6bd8e37a58428f67db8613d8d3fb45cee}
- id: conv/layers/g48-c48to48-in141-k4-s3-d3-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3], dilations: [3], groups: 48}
  inputs:
    x: {shape: [1,48,141], formula: &f305 {seed: 922, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48,1,4], formula: &f306 {seed: 923, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,48,44], digest: "2377961e2fcc0a287c929f43e6241c0ff6779d48232c0032153a22e925fee659"}
- id: conv/layers/n16-c8to3-in1x32-k7x7-s4x2-d4x2-p12x6-bias-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [12,6,12,6], dilations: [4,2]}
  inputs:
    x: {shape: [16,8,1,32], formula: &f307 {seed: 644, low: -8192, high: 8192}, view: offset}
    w: {shape: [3,8,7,7], formula: *f97}
    bias: {shape: [3], formula: &f308 {seed: 646, low: -3, high: 3}}
  expect: {shape: [16,3,1,16], digest: f06db56af3f32aa5a26faa850c6f1e7b9a0daff4bd6d80129cd10c54134fd230}
- id: conv/layers/c32to32-in1x3x64-k1x1x1-s2x2x2-p1x5x5-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,5,5,1,5,5]}
  inputs:
    x: {shape: [1,32,1,3,64], formula: &f309 {seed: 920, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32,32,1,1,1], formula: &f310 {seed: 921, low: -3, high: 3}}
  expect: {shape: [1,32,2,7,37], digest: "863e880a80e871bfc4c435a5811a44a87ba26116a754f2f04396b65ca3a85f1c"}
- id: conv/layers/c47to80-in65x1-k1x1-bias-w-channels-last-x-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [1,47,65,1], formula: &f311 {seed: 92, low: -3, high: 3}, view: transposed}
    w: {shape: [80,47,1,1], formula: {seed: 93, low: -3, high: 3}, view: channels-last}
    bias: {shape: [80], formula: {seed: 94, low: -30, high: 30}}
  expect: {shape: [1,80,65,1], digest: "8335c611a9126477c872d3de86c48b88baaac11fd73a94b95e78e9d4cd09186a"}
- id: conv/layers/c4to96-in18x32-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,4,18,32], formula: *f131, view: channels-last}
    w: {shape: [96,4,2,2], formula: {seed: 124, low: -8192, high: 8192}, view: channels-last}
  out: *o2
  expect: {shape: [1,96,9,16], digest: "6828d8a7d9634e3d31014cb2e473e8b5a1db95d8ace464d77dcda94c00721d82"}
- id: conv/layers/g2-c62to48-in21x21-k1x1-s1x2-bias-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [1,2], groups: 2}
  inputs:
    x: {shape: [1,62,21,21], formula: &f312 {seed: 108, low: -3, high: 3}}
    w: {shape: [48,31,1,1], formula: *f55}
    bias: {shape: [48], formula: {seed: 110, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,48,21,11], digest: cb8a8bd1cf96be1dcd2f0498bd9862cfd3ad0588696d7c1be10a13ae9fe28b24}
- id: conv/layers/n3-g48-c48to48-in2x27-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 48}
  inputs:
    x: {shape: [3,48,2,27], formula: {seed: 976, low: -5, high: 5}}
    w: {shape: [48,1,3,3], formula: {seed: 977, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 978, low: -30, high: 30}}
  expect: {shape: [3,48,1,13], digest: c1b81117a7f3e5f6827adf6b30804003ea502e70eaf2f9bb166794898a94642e}
- id: conv/layers/g35-c35to35-in47-k4-p0to1-w-channel-slice-y-padded-rows-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [0,1], groups: 35}
  inputs:
    x: {shape: [1,35,47], formula: {seed: 725, low: -3, high: 3}}
    w: {shape: [35,1,4], formula: *f146, view: channel-slice}
  out: *o4
  expect: {shape: [1,35,45], digest: "2c40d063c81bd1f4a47a653f63a8494940ec0162e4999e13d65792b68d7bbe0d"}
- id: conv/layers/n16-g48-c48to48-in3x3-k1x1-s4x4-bias-x-offset-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a26
  inputs:
    x: {shape: [16,48,3,3], formula: {seed: 647, low: -9, high: 9}, view: offset}
    w: {shape: [48,1,1,1], formula: {seed: 648, low: -9, high: 9}}
    bias: {shape: [48], formula: {seed: 649, low: -30, high: 30}}
  out: *o3
  expect: {shape: [16,48,1,1], digest: e59d2268604699c94c1a2287f2c4fb1d80c2c49f11b14edd487518109c514580}
- id: conv/layers/n17-c1to1-in12x45-k1x1-bias-w-stepped-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [17,1,12,45], formula: {seed: 808, low: -9, high: 9}, view: channels-last}
    w: {shape: [1,1,1,1], data: "-2", view: stepped}
    bias: {shape: [1], data: "12"}
  out: *o6
  expect: {shape: [17,1,12,45], digest: "10351306348019786db12eaca406acf197c4f5cfcc894e8abf911cb6cc24de29"}
- id: conv/layers/n16-c3to45-in8x4-k3x3-s4x4-p0x1to0x0-bias-w-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [0,1,0,0]}
  inputs:
    x: {shape: [16,3,8,4], formula: {seed: 281, low: -3, high: 3}}
    w: {shape: [45,3,3,3], formula: {seed: 282, low: -536870912, high: 536870912}, view: padded-rows}
    bias: {shape: [45], formula: *f53}
  out: *o3
  expect: {shape: [16,45,2,1], digest: "92fb415df47314b150a9cf33a9bac8dc8e068fd14b8ee9292a2e2401cad3db61"}
- id: conv/layers/c64to29-in9x25-k1x1-d4x4-p4x3-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [4,3,4,3], dilations: [4,4]}
  inputs:
    x: {shape: [1,64,9,25], formula: &f313 {seed: 891, low: -3, high: 3}, view: channels-last}
    w: {shape: [29,64,1,1], formula: {seed: 892, low: -536870912, high: 536870912}}
  expect: {shape: [1,29,17,31], digest: "290baae1f64a6d3c3f9eeb77c92baf359ac26c30b5e39544e6922a3d7d67ec4a"}
- id: conv/layers/n3-c1to32-in44x44-k3x3-s3x1-p1x1to0x0-w-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,1,44,44], formula: *f227}
    w: {shape: [32,1,3,3], formula: *f256, view: stepped}
  expect: {shape: [3,32,15,43], digest: "480eb6ca67843189b9b5b234b2ccf005d87bb0df849a1038ad373a9858edae55"}
- id: conv/layers/n16-g2-c2to2-in65x2-k3x3-s2x2-p4x4-bias-w-stepped-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [4,4,4,4], groups: 2}
  inputs:
    x: {shape: [16,2,65,2], formula: {seed: 658, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2,1,3,3], formula: &f314 {seed: 659, low: -3, high: 3}, view: stepped}
    bias: {shape: [2], formula: {seed: 660, low: -3, high: 3}}
  out: *o1
  expect: {shape: [16,2,36,4], digest: ca83db89104415132afa7d6ec095dafa0101a75eea03f0247d76a500ecb4c30d}
- id: conv/layers/n8-g9-c9to9-in8x32-k1x4-p0x1-x-transposed-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [0,1,0,1], groups: 9}
  inputs:
    x: {shape: [8,9,8,32], formula: {seed: 314, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [9,1,1,4], formula: *f140}
  out: *o1
  expect: {shape: [8,9,8,31], digest: "1c540552d71af590f3d5fb8868bd664a9999c7b7bd047fa3ede84494d26bcd75"}
- id: conv/layers/c3to256-in1x5-k3x3-s2x2-p1x1-w-channel-slice-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,3,1,5], data: -3 3 -2 1 1 -2 -1 2 -3 -2 1 -3 -2 1 -3, view: channels-last}
    w: {shape: [256,3,3,3], formula: {seed: 932, low: -3, high: 3}, view: channel-slice}
  out: *o13
  expect: {shape: [1,256,1,3], digest: "60e8ccdd6b343f8207d14a9a021486c82b2c3dd170ce27bf3bab9c54be55bae3"}
- id: conv/layers/g2-c2to4-in66x133-k8x3-s3x3-p3x1-w-channels-last-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [3,1,3,1], groups: 2}
  inputs:
    x: {shape: [1,2,66,133], formula: &f315 {seed: 763, low: -3, high: 3}, view: channels-last}
    w: {shape: [4,1,8,3], formula: {seed: 764, low: -536870912, high: 536870912}, view: channels-last}
  out: *o1
  expect: {shape: [1,4,22,45], digest: d8be1e5b5bc9e45986fcab8ebe1107641d20f3786166f85a4e9e8cc0f79c148d}
- id: conv/layers/n8-g33-c33to33-in8x2-k5x5-s2x2-p2x2-bias-w-channel-slice-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 33}
  inputs:
    x: {shape: [8,33,8,2], formula: &f316 {seed: 409, low: -3, high: 3}, view: stepped}
    w: {shape: [33,1,5,5], formula: *f196, view: channel-slice}
    bias: {shape: [33], formula: {seed: 411, low: -30, high: 30}}
  expect: {shape: [8,33,4,1], digest: "802a4bd4d403089bdbfafa9eef74aba95cdd7c1e85eb1be3ff04e4a414625ef7"}
- id: conv/layers/c8to64-in8x284-k3x3-s4x4-p1x1-bias-x-offset
  clauses: *c7
  dtypes: [float16]
  attrs: *a57
  inputs:
    x: {shape: [1,8,8,284], formula: *f308, view: offset}
    w: {shape: [64,8,3,3], formula: *f127}
    bias: {shape: [64], formula: {seed: 648, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,64,2,71], digest: f972c89ce47810a2d1cb9584a4e4daa111db91498dbc5f6a0c03dee2940f02f4}
- id: conv/layers/g16-c16to16-in8x27-k3x3-bias-w-offset-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [1,16,8,27], formula: *f292}
    w: {shape: [16,1,3,3], formula: &f317 {seed: 45, low: -5, high: 5}, view: offset}
    bias: {shape: [16], formula: &f318 {seed: 46, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,16,6,25], digest: "8e4d2edf29a7ae00c1d475cab3c277d5e864b775d0b4100f28e97b1313315f66"}
- id: conv/layers/c64to4-in1x1-k5x5-p2x2-bias-y-offset
  clauses: *c7
  dtypes: [float64]
  attrs: *a31
  inputs:
    x: {shape: [1,64,1,1], formula: {seed: 83, low: -1, high: 1}}
    w: {shape: [4,64,5,5], formula: {seed: 84, low: -1, high: 1}}
    bias: {shape: [4], data: -30 -20 20 6}
  out: *o11
  expect: {shape: [1,4,1,1], data: -32 -26 22 -2}
- id: conv/layers/g8-c8to8-in3x32x32-k2x8x2-d2x2x2-bias-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {dilations: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,3,32,32], formula: {seed: 857, low: -3, high: 3}}
    w: {shape: [8,1,2,8,2], formula: {seed: 858, low: -8192, high: 8192}}
    bias: {shape: [8], formula: &f319 {seed: 859, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,8,1,18,30], digest: "9db67959d5084e6ccac465ad10eef58c2fe18718d7fd7ae335f78c5d71c89477"}
- id: conv/layers/n16-c1to64-in3x64-k3x3-s2x2-bias-w-channels-last-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [16,1,3,64], formula: {seed: 183, low: -3, high: 3}, view: transposed}
    w: {shape: [64,1,3,3], formula: {seed: 184, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [64], formula: *f161}
  expect: {shape: [16,64,1,31], digest: c22c09634b1cbfaab5e58bf6efa39f39f36e2a5d212192224ea94964faaa7b18}
- id: conv/layers/n3-c45to32-in9x16-k1x1-bias-x-stepped
  clauses: *c7
  dtypes: [float64]
  inputs:
    x: {shape: [3,45,9,16], formula: {seed: 593, low: -3, high: 3}, view: stepped}
    w: {shape: [32,45,1,1], formula: &f320 {seed: 594, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 595, low: -30, high: 30}}
  out: *o1
  expect: {shape: [3,32,9,16], digest: e934134023c521d01255541bf4c65025d1f59db002fb2e728768e8d8f6fd80ca}
- id: conv/layers/n8-c47to4-in1x40-k1x1-p2x2to0x3-bias-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [2,2,0,3]}
  inputs:
    x: {shape: [8,47,1,40], formula: *f239}
    w: {shape: [4,47,1,1], formula: *f240, view: channel-slice}
    bias: {shape: [4], formula: {seed: 772, low: -3, high: 3}}
  expect: {shape: [8,4,3,45], digest: "63cd53d1b5dfc13614bcbb3eb16667d5357cccc7ab1eb0916ae2adb1a1aff579"}
- id: conv/layers/g16-c64to48-in2x64-k2x2-s2x2-y-transposed-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a46
  inputs:
    x: {shape: [1,64,2,64], formula: *f230}
    w: {shape: [48,4,2,2], formula: *f231}
  out: *o13
  expect: {shape: [1,48,1,32], digest: "01438e040e2824a30e8450d3f19208bd402b0ffdb08050ea2e17d2f36960111b"}
- id: conv/layers/n17-c3to64-in8x3-k5x5-s2x2-p2x1to1x2-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,1,1,2]}
  inputs:
    x: {shape: [17,3,8,3], formula: {seed: 478, low: -8192, high: 8192}}
    w: {shape: [64,3,5,5], formula: {seed: 479, low: -3, high: 3}}
  out: *o2
  expect: {shape: [17,64,4,1], digest: "1ed15d81f5461445e067aa945dded41db68c09ab9f63a8cf1b4763cd8ea4b1e6"}
- id: conv/layers/n3-c80to45-in48-k3-s3-p1-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a59 {strides: [3], pads: [1,1]}
  inputs:
    x: {shape: [3,80,48], formula: &f321 {seed: 810, low: -536870912, high: 536870912}}
    w: {shape: [45,80,3], formula: &f322 {seed: 811, low: -3, high: 3}, view: channels-last}
    bias: {shape: [45], formula: {seed: 812, low: -3, high: 3}}
  expect: {shape: [3,45,16], digest: "16fd193eb59c790bc94aefb0848d232cedd61f095e13c54dc0c9e3d041d41763"}
- id: conv/layers/n8-g2-c2to134-in3x64-k3x3-s3x3-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a37
  inputs:
    x: {shape: [8,2,3,64], formula: {seed: 608, low: -8192, high: 8192}}
    w: {shape: [134,1,3,3], formula: *f134}
  expect: {shape: [8,134,1,21], digest: fdb1bec0b55d67802c2288d4e02f1adc680381fe3d6b1619b3504ac12ef99cac}
- id: conv/layers/c64to1-in5x44-k5x5-s2x2-p0x0to1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a58
  inputs:
    x: {shape: [1,64,5,44], formula: {seed: 812, low: -1, high: 1}}
    w: {shape: [1,64,5,5], formula: {seed: 813, low: -1, high: 1}}
    bias: {shape: [1], data: "2"}
  out: *o1
  expect: {shape: [1,1,1,21], digest: "3969dd17f7f3a3f3b26415af362494423f544979f726ea176a78d9e63bcdd28b"}
- id: conv/layers/c1to68-in1x258-k3x3-p1x0-w-transposed-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,1,1,258], formula: {seed: 583, low: -3, high: 3}}
    w: {shape: [68,1,3,3], formula: {seed: 584, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [1,68,1,256], digest: "19ef874f44b30f5e2987ad5f918b42337e317f2afdf892e2527b715d55e95ce2"}
- id: conv/layers/c45to4-in8x64-k4x4-s4x4-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [1,45,8,64], formula: {seed: 135, low: -1, high: 1}}
    w: {shape: [4,45,4,4], formula: {seed: 136, low: -1, high: 1}, view: channels-last}
    bias: {shape: [4], data: -2 30 8 -10}
  expect: {shape: [1,4,2,16], digest: f83658792fa217e79dfde87f2cf6c85e1685387030eedc398073c18d2a31a656}
- id: conv/layers/g2-c6to64-in67x37-k4x4-s4x4-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [1,6,67,37], formula: *f85}
    w: {shape: [64,3,4,4], formula: {seed: 304, low: -8192, high: 8192}}
  out: *o6
  expect: {shape: [1,64,16,9], digest: "0865634c2be07bf72719aeca04745a277158d5188d607c42d14dc330e23b190c"}
- id: conv/layers/n3-g2-c32to64-in2x47-k3x3-s2x2-d2x2-p1x1to2x2-bias-x-transposed-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,32,2,47], formula: {seed: 536, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [64,16,3,3], formula: *f183}
    bias: {shape: [64], formula: {seed: 538, low: -3, high: 3}}
  expect: {shape: [3,64,1,23], digest: "42f6af3be626546e9be20acf735d5a18f1ed481c27835737d7892a577b31beb4"}
- id: conv/layers/n3-c4to29-in72x8-k3x3-s2x2-p0x0to1x1-bias-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: *a58
  inputs:
    x: {shape: [3,4,72,8], formula: *f32, view: padded-rows}
    w: {shape: [29,4,3,3], formula: *f33}
    bias: {shape: [29], formula: {seed: 41, low: -30, high: 30}}
  expect: {shape: [3,29,36,4], digest: "864e96a00627334063b8efad02ac01d02df814d4040eca6e44940b1557324cf8"}
- id: conv/layers/c3to3-in66x3-k5x5-p2x2-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a31
  inputs:
    x: {shape: [1,3,66,3], formula: *f143, view: channels-last}
    w: {shape: [3,3,5,5], formula: *f192, view: channels-last}
    bias: {shape: [3], data: -14 12 8}
  out: *o1
  expect: {shape: [1,3,66,3], digest: deae79f1c4a75e64cca7eec5a510816f6f876b4be9f7d414d07435d7c7d27d44}
- id: conv/layers/n2-c1to44-in16x16-k3x3-p1x1-bias-x-stepped-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [2,1,16,16], formula: {seed: 686, low: -5, high: 5}, view: stepped}
    w: {shape: [44,1,3,3], formula: {seed: 687, low: -5, high: 5}}
    bias: {shape: [44], formula: {seed: 688, low: -30, high: 30}}
  out: *o8
  expect: {shape: [2,44,16,16], digest: a25609992e961b16a891b64bd42dbea29eeec512b77916efe66dd5bde3f1fc29}
- id: conv/layers/c4to32-in56x56-k3x3-s2x2-p1x1-bias-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [1,4,56,56], formula: *f103, view: channel-slice}
    w: {shape: [32,4,3,3], formula: *f104, view: channels-last}
    bias: {shape: [32], formula: *f73}
  out: *o3
  expect: {shape: [1,32,28,28], digest: aa3bc2e6b64104f80b3378245f6b518872a66b0450ae8d38d613ac769bb35250}
- id: conv/layers/n17-g2-c2to262-in3x3-k1x1-w-channels-last-x-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [17,2,3,3], formula: {seed: 668, low: -9, high: 9}, view: channels-last}
    w: {shape: [262,1,1,1], formula: {seed: 669, low: -9, high: 9}, view: channels-last}
  expect: {shape: [17,262,3,3], digest: "7ef03ce719ecb41557b1e89960f7158781994c9db6c2906dd82f2c3bfdd70e5c"}
- id: conv/layers/n16-c1to4-in239-k3-s3-w-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [16,1,239], formula: {seed: 652, low: -8192, high: 8192}}
    w: {shape: [4,1,3], formula: {seed: 653, low: -3, high: 3}, view: channel-slice}
  out: *o4
  expect: {shape: [16,4,79], digest: "2739073d2d91cd1fc4cc61228eb834bde11b57cd3769e25b208e908fa5ed2249"}
- id: conv/layers/c96to144-in1x4x4-k1x1x1-s2x2x2-d3x3x3-p0x2x1to1x1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [0,2,1,1,1,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,96,1,4,4], formula: &f323 {seed: 658, low: -3, high: 3}, view: channels-last}
    w: {shape: [144,96,1,1,1], formula: *f314, view: channels-last}
    bias: {shape: [144], formula: {seed: 660, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,144,1,4,3], digest: a77dc1e132a164dbb8b9d629a7e6e85b9d2ffd5c919b1b544c80b3dede47716f}
- id: conv/layers/n17-g2-c26to128-in3x3-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [17,26,3,3], formula: {seed: 522, low: -2, high: 2}, view: channels-last}
    w: {shape: [128,13,3,3], formula: {seed: 523, low: -2, high: 2}, view: channels-last}
  out: *o3
  expect: {shape: [17,128,1,1], digest: "7bc83c397210b52fe3a95677ca0dd26ae4df5af5bd0e9d11a061c45b7c596946"}
- id: conv/layers/n8-c1to288-in1x4-k7x7-s2x2-p3x3-w-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a60 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [8,1,1,4], formula: {seed: 918, low: -8192, high: 8192}}
    w: {shape: [288,1,7,7], formula: {seed: 919, low: -3, high: 3}, view: offset}
  out: *o1
  expect: {shape: [8,288,1,2], digest: "84285c11c782d117a71d2aa3f9d1766a45194b0db627d115bceb8dda139a03de"}
- id: conv/layers/n16-g2-c128to286-in3x1x1-k1x1x1-s7x5x1-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [7,5,1], groups: 2}
  inputs:
    x: {shape: [16,128,3,1,1], formula: {seed: 879, low: -3, high: 3}}
    w: {shape: [286,64,1,1,1], formula: *f264}
  expect: {shape: [16,286,1,1,1], digest: "4a593548a1afa1f6439aa0c45b81946a6311335f466a52f9391945f38d0a8612"}
- id: conv/layers/n16-c1to96-in13x13x13-k5x5x5-d3x3x3-bias-w-channel-slice-x-padded-rows
  clauses: *c7
  dtypes: [float64]
  attrs: {dilations: [3,3,3]}
  inputs:
    x: {shape: [16,1,13,13,13], formula: *f266, view: padded-rows}
    w: {shape: [96,1,5,5,5], formula: {seed: 754, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [96], formula: {seed: 755, low: -30, high: 30}}
  out: *o1
  expect: {shape: [16,96,1,1,1], digest: f5c41a374a691561494b5f57752a4e9975e831767cd6960b07bd176f3dd78802}
- id: conv/layers/g48-c48to48-in382-k5-s2-p2-bias-w-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2], pads: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,382], formula: *f292}
    w: {shape: [48,1,5], formula: *f317, view: channel-slice}
    bias: {shape: [48], formula: *f318}
  expect: {shape: [1,48,191], digest: fd25ecee73e935932f9d8b05893011fae2b90fcfd211ff46fe800a8f805b8aa0}
- id: conv/layers/c32to4-in65x14-k1x7-s2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,32,65,14], formula: {seed: 224, low: -2, high: 2}, view: channels-last}
    w: {shape: [4,32,1,7], formula: &f324 {seed: 225, low: -2, high: 2}, view: channels-last}
    bias: {shape: [4], data: 8 14 10 -8}
  out: *o3
  expect: {shape: [1,4,33,4], digest: "7864ea2cefe32e0590bf7dbd7b3bb5bbdd443c4267b0a345d8f1a330951ed09f"}
- id: conv/layers/n16-c4to3-in1x34x15-k1x1x1-s2x2x2-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [16,4,1,34,15], formula: &f325 {seed: 53, low: -3, high: 3}}
    w: {shape: [3,4,1,1,1], formula: {seed: 54, low: -536870912, high: 536870912}}
  out: *o1
  expect: {shape: [16,3,1,17,8], digest: f74dfc3444ccd6b9e0904d20ac40d5419fc19cf304a771887fad8049aeb7acb2}
- id: conv/layers/n3-c16to64-in65x7-k1x1-s2x2-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [3,16,65,7], formula: {seed: 586, low: -8192, high: 8192}}
    w: {shape: [64,16,1,1], formula: *f193}
  out: *o3
  expect: {shape: [3,64,33,4], digest: "70bd9729b6b8fd249656ceac23ffc8d2773042440a22f7e4ca2bf49dba46cec3"}
- id: conv/layers/n16-c47to3-in3x3x3-k3x3x3-w-channels-last-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,47,3,3,3], formula: {seed: 452, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,47,3,3,3], formula: {seed: 453, low: -1, high: 1}, view: channels-last}
  out: *o13
  expect: {shape: [16,3,1,1,1], digest: ee9804a5a9f267c9d70b24eaee59ff5648629344036d6d32d44c6d989c3dae54}
- id: conv/layers/n17-c4to4-in8x28-k4x1-d2x1-p2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,1]}
  inputs:
    x: {shape: [17,4,8,28], formula: *f243, view: channels-last}
    w: {shape: [4,4,4,1], formula: {seed: 510, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [17,4,6,32], digest: "829c84b3db528f814980985434c2c66bd18feb2933bf0706a7cd3dca8fccaf27"}
- id: conv/layers/n3-g2-c32to2-in13x13-k5x1-p3x2to1x1-w-channel-slice-x-padded-rows-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [3,2,1,1], groups: 2}
  inputs:
    x: {shape: [3,32,13,13], formula: &f326 {seed: 253, low: -3, high: 3}, view: padded-rows}
    w: {shape: [2,16,5,1], formula: {seed: 254, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [3,2,13,16], digest: e2878afce4acd0a3d73ac93e11858594c16fc739270e4bc450a15ee6d457e81f}
- id: conv/layers/n8-g33-c33to33-in44-k3-s3-p1-bias-x-padded-rows-y-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [1,1], groups: 33}
  inputs:
    x: {shape: [8,33,44], formula: {seed: 856, low: -5, high: 5}, view: padded-rows}
    w: {shape: [33,1,3], formula: *f246}
    bias: {shape: [33], formula: {seed: 858, low: -30, high: 30}}
  out: *o5
  expect: {shape: [8,33,15], digest: f2bc75198532e15d7dd31ada0a28ab392a66498769edc048b6052937bf365e32}
- id: conv/layers/g16-c16to16-in4x15x15-k3x3x3-s3x3x3-y-transposed
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,4,15,15], formula: &f327 {seed: 265, low: -3, high: 3}}
    w: {shape: [16,1,3,3,3], formula: &f328 {seed: 266, low: -3, high: 3}}
  out: *o10
  expect: {shape: [1,16,1,5,5], digest: "3b9a1c9be422eb87620a333c6797c2bb2ee4f36903c5d70865f818c83111f6d9"}
- id: conv/layers/c65to3-in5x8x7-k3x3x3-d2x3x2-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {dilations: [2,3,2]}
  inputs:
    x: {shape: [1,65,5,8,7], formula: {seed: 546, low: -1, high: 1}}
    w: {shape: [3,65,3,3,3], formula: {seed: 547, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: -14 22 20}
  out: *o3
  expect: {shape: [1,3,1,2,3], digest: "3dcc0c3e2980fcb45020329ad9173796b6f3d440a9cef937495ac5aa16a7d33a"}
- id: conv/layers/n8-c133to4-in1x7-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [8,133,1,7], formula: &f329 {seed: 604, low: -1, high: 1}}
    w: {shape: [4,133,5,5], formula: {seed: 605, low: -1, high: 1}}
  out: *o1
  expect: {shape: [8,4,1,4], digest: "21a1eed966d68a306e8dc3efdb3e44b7b088a0b3b959bef034903b3ea156936c"}
- id: conv/layers/n16-g16-c16to16-in1x32-k3x3-p1x1-bias-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: &a61 {pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,32], formula: {seed: 75, low: -5, high: 5}}
    w: {shape: [16,1,3,3], formula: {seed: 76, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 77, low: -30, high: 30}}
  out: *o3
  expect: {shape: [16,16,1,32], digest: "64bf4931543d6c19345d50159beb54626e3eab3ccdd57a31ae5b91a5c18e0f64"}
- id: conv/layers/n3-g16-c64to512-in1x1-k1x5-p0x6to0x0-bias-w-channels-last-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [0,6,0,0], groups: 16}
  inputs:
    x: {shape: [3,64,1,1], formula: {seed: 338, low: -3, high: 3}}
    w: {shape: [512,4,1,5], formula: *f103, view: channels-last}
    bias: {shape: [512], formula: {seed: 340, low: -30, high: 30}}
  out: *o4
  expect: {shape: [3,512,1,3], digest: e401ff6db7b9ae8b4df56544bb4ee319589ab63e8b63ab9d140c3a88749761a1}
- id: conv/layers/n3-g2-c2to2-in70x32-k1x1-s2x2-bias-w-padded-rows
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [3,2,70,32], formula: {seed: 261, low: -9, high: 9}}
    w: {shape: [2,1,1,1], data: -1 -3, view: padded-rows}
    bias: {shape: [2], data: 28 12}
  expect: {shape: [3,2,35,16], digest: "12dd7e901346654c636f218526c4bd14e62f21a7cbd64605e2df3b82d16c8a60"}
- id: conv/layers/n16-g33-c33to33-in8x3-k3x3-s2x2-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: &a62 {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [16,33,8,3], formula: *f322, view: channels-last}
    w: {shape: [33,1,3,3], formula: {seed: 812, low: -536870912, high: 536870912}}
  out: *o3
  expect: {shape: [16,33,3,1], digest: a7269fa02d8862f622d7292124ce30707005789f157d7268f0fb6c2028fd093d}
- id: conv/layers/n3-c1to16-in16x16-k3x4-p1x1-bias-w-offset-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [3,1,16,16], formula: {seed: 230, low: -536870912, high: 536870912}}
    w: {shape: [16,1,3,4], formula: *f64, view: offset}
    bias: {shape: [16], formula: *f65}
  out: *o6
  expect: {shape: [3,16,16,15], digest: "7bc365365146442ed2c648f02a3baee8da82ccda17654e1f566473ec1ccdff1c"}
- id: conv/layers/n8-g9-c9to9-in1x1x132-k1x1x1
  clauses: *c4
  dtypes: [float16]
  attrs: *a25
  inputs:
    x: {shape: [8,9,1,1,132], formula: {seed: 268, low: -9, high: 9}}
    w: {shape: [9,1,1,1,1], data: 8 6 4 -4 9 2 -8 3 -9}
  expect: {shape: [8,9,1,1,132], digest: "4dc41b3bf47502b6189a1426f140a6b787e259beb55214d6f438e1290bfbc37f"}
- id: conv/layers/g2-c16to64-in69x8-k2x2-s2x2-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [1,16,69,8], formula: &f330 {seed: 193, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,8,2,2], formula: {seed: 194, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 195, low: -30, high: 30}}
  expect: {shape: [1,64,34,4], digest: "1fcce7b70c1180724b6e3c42f7b568d26adc5b6652ae6ea1742cbc1df921efb8"}
- id: conv/layers/c15to64-in269-k3-s2-d2-p4to0-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2], pads: [4,0], dilations: [2]}
  inputs:
    x: {shape: [1,15,269], formula: *f71}
    w: {shape: [64,15,3], formula: *f72}
    bias: {shape: [64], formula: {seed: 515, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,64,135], digest: c10878ffd4abe4519a757bd8bd6b2b760947b4d7e792dbb33b130b265de62198}
- id: conv/layers/c1to64-in38x16-k2x2-w-channels-last-x-offset-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,38,16], formula: {seed: 876, low: -5, high: 5}, view: offset}
    w: {shape: [64,1,2,2], formula: {seed: 877, low: -5, high: 5}, view: channels-last}
  out: *o5
  expect: {shape: [1,64,37,15], digest: ee0183492f37b2c07c85a67a88e00bb4857f546215c2c1fc4ad0030370e4112a}
- id: conv/layers/n8-g16-c16to16-in1x96-k1x7-d2x2-bias-x-transposed
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [8,16,1,96], formula: *f107, view: transposed}
    w: {shape: [16,1,1,7], formula: *f108}
    bias: {shape: [16], formula: *f109}
  expect: {shape: [8,16,1,84], digest: fb01fc1fe570dcd1606ea84dd2089a6df1ded3a87e6c7344e02ce53505e4ff7f}
- id: conv/layers/n16-c8to64-in3x3-k3x3-x-transposed
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [16,8,3,3], formula: {seed: 603, low: -3, high: 3}, view: transposed}
    w: {shape: [64,8,3,3], formula: {seed: 604, low: -3, high: 3}}
  expect: {shape: [16,64,1,1], digest: b1a0f019412563ec46c21efb70b88be6bbad7617834ff90d4bd455fbfbf33e79}
- id: conv/layers/c47to79-in8x47-k4x1-s3x3-d2x2-bias-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a63 {strides: [3,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,47,8,47], formula: {seed: 722, low: -8192, high: 8192}}
    w: {shape: [79,47,4,1], formula: {seed: 723, low: -3, high: 3}}
    bias: {shape: [79], formula: {seed: 724, low: -3, high: 3}}
  out: *o13
  expect: {shape: [1,79,1,16], digest: "785ebc1137452e49160caaa96ddd554f81108a1b596599e084d76429fbf7b81a"}
- id: conv/layers/g33-c33to33-in224-k7-s3-d2-w-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3], dilations: [2], groups: 33}
  inputs:
    x: {shape: [1,33,224], formula: {seed: 917, low: -5, high: 5}}
    w: {shape: [33,1,7], formula: {seed: 918, low: -5, high: 5}, view: channels-last}
  out: *o3
  expect: {shape: [1,33,71], digest: "8964c5a62bd84ac0d3fc5b3ec4a089d72a6fea1020d1563e6b200a5aad794554"}
- id: conv/layers/c80to31-in133-k1-bias-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,80,133], formula: *f262, view: padded-rows}
    w: {shape: [31,80,1], formula: {seed: 816, low: -8192, high: 8192}}
    bias: {shape: [31], formula: *f263}
  out: *o2
  expect: {shape: [1,31,133], digest: c06db36edcf5122063f44853b4859b88ee27e455b93a614c67351e108965c363}
- id: conv/layers/n3-c44to96-in1x62-k1x2-s3x3-p0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,1,0,1]}
  inputs:
    x: {shape: [3,44,1,62], formula: {seed: 62, low: -3, high: 3}, view: channels-last}
    w: {shape: [96,44,1,2], formula: &f331 {seed: 63, low: -3, high: 3}, view: channels-last}
    bias: {shape: [96], formula: {seed: 64, low: -30, high: 30}}
  out: *o3
  expect: {shape: [3,96,1,21], digest: c2b68bc8f770484b3274ba11b6033f6e4b30efb590ae35eb38af1dd0c75f0f23}
- id: conv/layers/n9-c1to1-in32x32-k1x1-s1x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a53
  inputs:
    x: {shape: [9,1,32,32], formula: *f8}
    w: {shape: [1,1,1,1], formula: {seed: 704, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [1], formula: *f215}
  out: *o2
  expect: {shape: [9,1,32,16], digest: "0f20bac73b389d9bd791424f1e0807827c08a37b8ec8230483eccab933e12481"}
- id: conv/layers/n16-c137to64-in1x1-k1x1-bias-w-transposed-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,137,1,1], formula: {seed: 36, low: -2, high: 2}}
    w: {shape: [64,137,1,1], formula: {seed: 37, low: -2, high: 2}, view: transposed}
    bias: {shape: [64], formula: {seed: 38, low: -30, high: 30}}
  out: *o6
  expect: {shape: [16,64,1,1], digest: b4fe5080d034d68467d13c4c2aefa234c16f605c0bb3e1ae3bd9dbc80e9d59cc}
- id: conv/layers/n16-c12to32-in2x32-k3x3-s2x2-d2x2-p1x1to2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,12,2,32], formula: &f332 {seed: 328, low: -2, high: 2}}
    w: {shape: [32,12,3,3], formula: &f333 {seed: 329, low: -2, high: 2}}
  out: *o1
  expect: {shape: [16,32,1,16], digest: "59be7d3721a1aa0540e8adc1feb76c4deac896efeac98a550591b297a66ff0e0"}
- id: conv/layers/g16-c16to48-in65x1-k1x4-p4x4to2x1-x-offset-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [4,4,2,1], groups: 16}
  inputs:
    x: {shape: [1,16,65,1], formula: &f334 {seed: 779, low: -3, high: 3}, view: offset}
    w: {shape: [48,1,1,4], formula: {seed: 780, low: -8192, high: 8192}}
  out: *o1
  expect: {shape: [1,48,71,3], digest: e4ddd5abec1e761084ddb49372f24d3cf6d2adf993849bc1f06e7e109f81fb28}
- id: conv/layers/n17-g2-c74to6-in2x2-k1x9-s2x2-p0x4-bias-w-transposed-y-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [17,74,2,2], formula: &f335 {seed: 56, low: -8192, high: 8192}}
    w: {shape: [6,37,1,9], formula: &f336 {seed: 57, low: -3, high: 3}, view: transposed}
    bias: {shape: [6], formula: *f290}
  out: *o10
  expect: {shape: [17,6,1,1], digest: a3e97f75259517a5e43ec540adf93a696935e57228f367b198a4fa6bcada0a9d}
- id: conv/layers/c111to44-in1x111-k1x1-s2x3-bias-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,3]}
  inputs:
    x: {shape: [1,111,1,111], formula: {seed: 562, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [44,111,1,1], formula: &f337 {seed: 563, low: -3, high: 3}}
    bias: {shape: [44], formula: {seed: 564, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,44,1,37], digest: cb6704b0327f67a1759333b44cd9df0ab23176e8cacf12a80e995f72476bbbc6}
- id: conv/layers/g16-c48to128-in1x1-k6x6-s2x2-p3x3to2x2-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,3,2,2], groups: 16}
  inputs:
    x: {shape: [1,48,1,1], formula: {seed: 896, low: -2, high: 2}, view: channels-last}
    w: {shape: [128,3,6,6], formula: {seed: 897, low: -2, high: 2}}
  out: *o3
  expect: {shape: [1,128,1,1], digest: "1171798139d543e637481d48b81cf492d22145f1bc33bf0972a8dbbdd5324276"}
- id: conv/layers/c13to20-in18x128-k1x2-s2x2
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,13,18,128], formula: *f198}
    w: {shape: [20,13,1,2], formula: *f199}
  expect: {shape: [1,20,9,64], digest: "99af5c3fe424fe8552525ff236a2e1a39fad3af01beff798066fe53223fad723"}
- id: conv/layers/g48-c48to192-in13x13-k1x4-s3x3-p0x1-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,1,0,1], groups: 48}
  inputs:
    x: {shape: [1,48,13,13], formula: {seed: 303, low: -5, high: 5}}
    w: {shape: [192,1,1,4], formula: {seed: 304, low: -5, high: 5}}
    bias: {shape: [192], formula: {seed: 305, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,192,5,4], digest: "5d2c7c39762a4e0f6c26e64cb9ff582ffe91829c687a7fe83dc5620230a3d247"}
- id: conv/layers/n8-g2-c96to64-in1x31-k1x11-d3x3
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [8,96,1,31], formula: {seed: 957, low: -1, high: 1}}
    w: {shape: [64,48,1,11], formula: {seed: 958, low: -1, high: 1}}
  expect: {shape: [8,64,1,1], digest: "14b29fd9ffaa957d30fc43af0fc1c4ddf5db039529848e3ed2c47e38a3752983"}
- id: conv/layers/c3to36-in40x40-k3x3-s2x2-p0x0to1x1-w-padded-rows-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a58
  inputs:
    x: {shape: [1,3,40,40], formula: &f338 {seed: 363, low: -3, high: 3}}
    w: {shape: [36,3,3,3], formula: &f339 {seed: 364, low: -3, high: 3}, view: padded-rows}
  out: *o11
  expect: {shape: [1,36,20,20], digest: c5f33e2d16fe71bb5f45ae85470853faf4279f903992fa1a7a67088371a99cb1}
- id: conv/layers/g33-c33to33-in69x8-k1x1-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a49
  inputs:
    x: {shape: [1,33,69,8], formula: {seed: 235, low: -9, high: 9}, view: channels-last}
    w: {shape: [33,1,1,1], formula: *f301}
    bias: {shape: [33], formula: {seed: 237, low: -30, high: 30}}
  expect: {shape: [1,33,69,8], digest: b58d79373c4e34e8952148105345cc20931a606d45adaa3d50b56fd19c4d3614}
- id: conv/layers/n8-g2-c2to2-in3x59-k5x5-s2x1-p2x8-bias-x-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [2,8,2,8], groups: 2}
  inputs:
    x: {shape: [8,2,3,59], formula: *f197, view: channel-slice}
    w: {shape: [2,1,5,5], formula: {seed: 412, low: -3, high: 3}}
    bias: {shape: [2], data: -14 -18}
  out: *o6
  expect: {shape: [8,2,2,71], digest: "0eed967dc129ed5d4a2875e7e2458346c49e2c7cb49ed45a7b7cfe50f810dcae"}
- id: conv/layers/g36-c36to36-in3x11x11-k3x11x11-s2x2x2-bias-x-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], groups: 36}
  inputs:
    x: {shape: [1,36,3,11,11], formula: {seed: 217, low: -1, high: 1}, view: channel-slice}
    w: {shape: [36,1,3,11,11], formula: {seed: 218, low: -1, high: 1}}
    bias: {shape: [36], formula: {seed: 219, low: -30, high: 30}}
  expect: {shape: [1,36,1,1,1], digest: f38758a31157910100ea3f4951fec38151541988038c260c4f250096fcffe1e2}
- id: conv/layers/g48-c48to48-in3x79-k1x10-s3x1-p0x1to1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,1,1,0], groups: 48}
  inputs:
    x: {shape: [1,48,3,79], formula: {seed: 852, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48,1,1,10], formula: &f340 {seed: 853, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 854, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,48,2,71], digest: f51a172fdf339a120487317e0ea8110784b8d7b8d467c7f2052a0fcc5d939662}
- id: conv/layers/n8-c32to29-in63-k2-s2-bias-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [8,32,63], formula: *f134, view: channels-last}
    w: {shape: [29,32,2], formula: &f341 {seed: 610, low: -8192, high: 8192}}
    bias: {shape: [29], formula: *f136}
  expect: {shape: [8,29,31], digest: c9306feaa0be5713c26e246f7363f51a169f1fe22e07080887f0645da21692c7}
- id: conv/layers/n16-g4-c16to92-in3x3-k5x5-s3x3-d1x2-p2x4-w-channels-last-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,4,2,4], dilations: [1,2], groups: 4}
  inputs:
    x: {shape: [16,16,3,3], formula: *f124, view: channels-last}
    w: {shape: [92,4,5,5], formula: *f125, view: channels-last}
  out: *o1
  expect: {shape: [16,92,1,1], digest: "9424ce834ddff3ae9c2f8e2d08ef31583bfb99cb0b1f9c427e445db8ab2599e6"}
- id: conv/layers/n3-c3to1-in16x133-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [3,3,16,133], formula: &f342 {seed: 506, low: -5, high: 5}, view: channels-last}
    w: {shape: [1,3,1,1], data: -1 -5 -2, view: channels-last}
  out: *o3
  expect: {shape: [3,1,8,67], digest: aa43b4fd23ff45e651c7a3a095406897b3a2301dc29e0c22df62be12e4a24154}
- id: conv/layers/c45to4-in8x21-k3x3-s3x3-w-channel-slice-x-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,45,8,21], formula: &f343 {seed: 774, low: -8192, high: 8192}, view: stepped}
    w: {shape: [4,45,3,3], formula: &f344 {seed: 775, low: -3, high: 3}, view: channel-slice}
  out: *o1
  expect: {shape: [1,4,2,7], digest: "79f0ebfdea3a3b31d64a5ee85530cef8a6f6f4b99fd8ac48c69c39b43fc36845"}
- id: conv/layers/n8-g2-c2to6-in14x61-k2x2-s2x2-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [8,2,14,61], formula: {seed: 923, low: -5, high: 5}}
    w:
      shape: [6,1,2,2]
      data: |
        -1 -2 3 3 5 -1 3 -1 -2 -1 -1 -2 3 5 -1 1 -2 1 4 -4 5 -5 -3 -1
      view: stepped
  expect: {shape: [8,6,7,30], digest: e9ef5d997cc27e071d29dca842d4c4693e07635ee57fb193fddac9c0f2c854c5}
- id: conv/layers/n2-g3-c192to12-in47-k6-s2-p2-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2,2], groups: 3}
  inputs:
    x: {shape: [2,192,47], formula: {seed: 111, low: -1, high: 1}}
    w: {shape: [12,64,6], formula: {seed: 112, low: -1, high: 1}}
    bias: {shape: [12], data: 2 -2 2 16 30 -24 -22 -28 -6 30 -6 2}
  out: *o1
  expect: {shape: [2,12,23], digest: "7961573e9c8c6921aff5d3f2f903b0ea4c54d7bd4674abbd5aec8df2d4647e4b"}
- id: conv/layers/n16-c1to1-in1x252-k4x4-s4x4-p2x0to1x1-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,0,1,1]}
  inputs:
    x: {shape: [16,1,1,252], formula: &f345 {seed: 147, low: -3, high: 3}}
    w: {shape: [1,1,4,4], formula: {seed: 148, low: -8192, high: 8192}}
    bias: {shape: [1], formula: &f346 {seed: 149, low: -3, high: 3}}
  out: *o1
  expect: {shape: [16,1,1,63], digest: fd1cad8e5dc788e4209c1dbf5d86e0dd064d2dba8cd8f04a3e8dd00b17375812}
- id: conv/layers/c1to44-in64x64-k1x1-s3x2-w-padded-rows-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [1,1,64,64], formula: {seed: 663, low: -9, high: 9}, view: transposed}
    w: {shape: [44,1,1,1], formula: {seed: 664, low: -9, high: 9}, view: padded-rows}
  expect: {shape: [1,44,22,32], digest: "54832048371f585486c9e1c1b8b2957b6ce70c6b334f19243923e4f970f306d3"}
- id: conv/layers/c31to69-in1x16-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,31,1,16], formula: {seed: 287, low: -2, high: 2}, view: channels-last}
    w: {shape: [69,31,3,3], formula: {seed: 288, low: -2, high: 2}, view: channels-last}
    bias: {shape: [69], formula: &f347 {seed: 289, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,69,1,16], digest: d789789bf3d30294202b6939b84b7a89c8c3145a5b9b54b70a64086145b7ca7f}
- id: conv/layers/c64to4-in1x272-k3x3-s1x2-d1x6-p1x6-bias-w-stepped-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,6,1,6], dilations: [1,6]}
  inputs:
    x: {shape: [1,64,1,272], formula: {seed: 398, low: -1, high: 1}}
    w: {shape: [4,64,3,3], formula: {seed: 399, low: -1, high: 1}, view: stepped}
    bias: {shape: [4], data: 8 -30 -24 -22}
  out: *o3
  expect: {shape: [1,4,1,136], digest: "9ee0fff104a4515125e0da0e36ffb29383a6c9316c8fd051e8080c4d82d2a191"}
- id: conv/layers/n3-c16to21-in2x14-k5x5-s2x2-p2x2-w-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: *a29
  inputs:
    x: {shape: [3,16,2,14], formula: &f348 {seed: 424, low: -1, high: 1}}
    w: {shape: [21,16,5,5], formula: &f349 {seed: 425, low: -1, high: 1}, view: padded-rows}
  out: *o1
  expect: {shape: [3,21,1,7], digest: "144b38f37bff04505ec32996aaa67d09343ee533993a3e0571844c499a79d39b"}
- id: conv/layers/n3-g16-c16to16-in70x3-k3x3-s3x3-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a16
  inputs:
    x: {shape: [3,16,70,3], formula: {seed: 408, low: -536870912, high: 536870912}}
    w: {shape: [16,1,3,3], formula: *f316}
    bias: {shape: [16], formula: *f196}
  expect: {shape: [3,16,23,1], digest: "1ba2bf45c2f894b91d0e14245f53cf6e780ecb28d4e9091b11503cc90fc09bbc"}
- id: conv/layers/n8-g8-c64to64-in8x2-k3x3-s2x1-p3x1to0x0
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [3,1,0,0], groups: 8}
  inputs:
    x: {shape: [8,64,8,2], formula: {seed: 249, low: -3, high: 3}}
    w: {shape: [64,8,3,3], formula: {seed: 250, low: -3, high: 3}}
  expect: {shape: [8,64,5,1], digest: b9a0a6983dbd5a86913863d81ff6c83a78c2735f448cae20e73dff5e77909eb1}
- id: conv/layers/n16-c1to1-in5x8x31-k5x1x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [16,1,5,8,31], formula: *f283, view: channels-last}
    w: {shape: [1,1,5,1,3], formula: *f291, view: channels-last}
  out: *o2
  expect: {shape: [16,1,1,8,29], digest: c39afe85e14c2ed48ff7ddb0cf50dc3a861358fad07bbf8bba61b83e3a069b9f}
- id: conv/layers/n16-c45to96-in3-k1-s2-bias-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [16,45,3], formula: *f113, view: channels-last}
    w: {shape: [96,45,1], formula: *f114, view: channels-last}
    bias: {shape: [96], formula: *f115}
  expect: {shape: [16,96,2], digest: d8b23263bc6eef484fc3114e0a167ca2c7b5a5a869954ea82d049b6e05b28535}
- id: conv/layers/c75to3-in1x8x13-k1x1x1-p1x2x5to1x3x2-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,2,5,1,3,2]}
  inputs:
    x: {shape: [1,75,1,8,13], formula: {seed: 963, low: -3, high: 3}}
    w: {shape: [3,75,1,1,1], formula: {seed: 964, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1,3,3,13,20], digest: aa61ee599cc0ef1d3fef7ab95990560d94b6ac346c7dcc7b222b62c0e6ea84ad}
- id: conv/layers/c21to1-in65x16-k4x4-s3x3-d3x3-p0x1to1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,1,1,0], dilations: [3,3]}
  inputs:
    x: {shape: [1,21,65,16], formula: *f298, view: channels-last}
    w: {shape: [1,21,4,4], formula: *f293, view: channels-last}
    bias: {shape: [1], formula: *f294}
  out: *o3
  expect: {shape: [1,1,19,3], digest: "7a2cfc2b9b7e74b6f8c0805302f162181d34ca08bf84d7ce333d50e9827a1747"}
- id: conv/layers/g35-c35to70-in1x192-k1x1-s4x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,2], groups: 35}
  inputs:
    x: {shape: [1,35,1,192], formula: {seed: 146, low: -8192, high: 8192}}
    w: {shape: [70,1,1,1], formula: *f345}
    bias: {shape: [70], formula: {seed: 148, low: -3, high: 3}}
  expect: {shape: [1,70,1,96], digest: "56269c4cb85ae7a34d195e213e1779e2641ed5fdbf6b0630119eee60ee9dbb40"}
- id: conv/layers/c32to31-in26x26-k2x2-s2x2-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,32,26,26], formula: {seed: 21, low: -2, high: 2}}
    w: {shape: [31,32,2,2], formula: {seed: 22, low: -2, high: 2}}
    bias: {shape: [31], formula: {seed: 23, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,31,13,13], digest: "152ec8be230c1ccbb2216fb93d241b1482f245d64457713360409707d911150e"}
- id: conv/layers/n3-c16to4-in8x32-k3x3-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [3,16,8,32], formula: {seed: 925, low: -2, high: 2}}
    w: {shape: [4,16,3,3], formula: {seed: 926, low: -2, high: 2}}
    bias: {shape: [4], data: 12 20 28 -8}
  expect: {shape: [3,4,6,30], digest: b4e34cb096269e3136e21b0cacede5c3a17e1e33dc5699f12a9660ccabe8ecbd}
- id: conv/layers/n17-c192to44-in1x1-k1x1-p1x0to0x1-bias-w-offset-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,0,0,1]}
  inputs:
    x: {shape: [17,192,1,1], formula: &f350 {seed: 200, low: -2, high: 2}, view: transposed}
    w: {shape: [44,192,1,1], formula: {seed: 201, low: -2, high: 2}, view: offset}
    bias: {shape: [44], formula: {seed: 202, low: -30, high: 30}}
  expect: {shape: [17,44,2,2], digest: b42f143d93d2f4154ce7e4cb93936ad99438303e7b9e90bfe1d973424800715a}
- id: conv/layers/n16-g9-c9to9-in1x64-k1x1-s3x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,2], groups: 9}
  inputs:
    x: {shape: [16,9,1,64], formula: {seed: 190, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [9,1,1,1], formula: {seed: 191, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [16,9,1,32], digest: "0d7610dcaaae8301444a8d8efbc413531d65d0cf8e6f6d025898b5b568ee25ae"}
- id: conv/layers/n9-g48-c48to48-in16-k10-s2-d2-p9to8-bias-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2], pads: [9,8], dilations: [2], groups: 48}
  inputs:
    x: {shape: [9,48,16], formula: {seed: 88, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48,1,10], formula: {seed: 89, low: -3, high: 3}}
    bias: {shape: [48], formula: {seed: 90, low: -3, high: 3}}
  out: *o3
  expect: {shape: [9,48,8], digest: be9e6094099a3d9e2cd5791cfa692cc0a017ae67461d8bfddcbf33b9eb9ba9fa}
- id: conv/layers/g16-c16to16-in65x4-k3x3-p0x1to0x0-bias-w-transposed-y-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [0,1,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,65,4], formula: {seed: 154, low: -5, high: 5}}
    w: {shape: [16,1,3,3], formula: {seed: 155, low: -5, high: 5}, view: transposed}
    bias: {shape: [16], formula: {seed: 156, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,16,63,3], digest: "4b58b1c024eb65c93dddbadf81fe0d9d940ca863b5d2261e64c0063f1740c796"}
- id: conv/layers/n8-g2-c62to64-in1x4x4-k2x2x2-s4x4x4-p1x1x0-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,0,1,1,0], groups: 2}
  inputs:
    x: {shape: [8,62,1,4,4], formula: {seed: 978, low: -8192, high: 8192}}
    w: {shape: [64,31,2,2,2], formula: &f351 {seed: 979, low: -3, high: 3}}
  expect: {shape: [8,64,1,2,1], digest: e2cc6aaaf5ac8103523e5ba7bd892e7ba800c3af4fdd0b9f8edb893ee658f462}
- id: conv/layers/n16-g48-c48to48-in4x4-k5x5-s1x2-p0x1to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [1,2], pads: [0,1,1,1], groups: 48}
  inputs:
    x: {shape: [16,48,4,4], formula: {seed: 375, low: -3, high: 3}, view: channels-last}
    w: {shape: [48,1,5,5], formula: {seed: 376, low: -3, high: 3}, view: channels-last}
  out: *o2
  expect: {shape: [16,48,1,1], digest: c67792f6674857c1cdf795bdac13f2a3201ad3967866cf9f13296dcda482a6ef}
- id: conv/layers/n24-g2-c2to6-in1x10x4-k3x3x3-s2x2x2-d2x2x2-p2x2x2-x-transposed-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [24,2,1,10,4], formula: *f313, view: transposed}
    w: {shape: [6,1,3,3,3], formula: {seed: 892, low: -8192, high: 8192}}
  out: *o10
  expect: {shape: [24,6,1,5,2], digest: fec7586175efe9ef5b31524464d9821f11f84ae1f91038c955063ec2892942ef}
- id: conv/layers/c80to3-in28x28-k1x1-s1x2-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a53
  inputs:
    x: {shape: [1,80,28,28], formula: &f352 {seed: 446, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3,80,1,1], formula: &f353 {seed: 447, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,3,28,14], digest: d10b89396cf04f23f570d3dfe83de6eab9757dd8887516e44c7a20e7efe1f45a}
- id: conv/layers/n3-c1to44-in32x32-k3x3-s2x2-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [3,1,32,32], formula: *f258}
    w: {shape: [44,1,3,3], formula: {seed: 996, low: -536870912, high: 536870912}}
  expect: {shape: [3,44,15,15], digest: "1eff90c3e5ab531ac40d6da947561aedc989b7857a064a640f813b97094c7244"}
- id: conv/layers/n16-c3to32-in1x128-k1x9-s4x4-d3x3-p0x12-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,12,0,12], dilations: [3,3]}
  inputs:
    x: {shape: [16,3,1,128], formula: *f310, view: channels-last}
    w: {shape: [32,3,1,9], formula: *f305}
  expect: {shape: [16,32,1,32], digest: e3aac378e015abe1541ad14b4d997bcf2d0b328d91f6b26690f03ed9946aa2c9}
- id: conv/layers/n3-c1to272-in8x105-k5x5-s5x5-bias-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: &a64 {strides: [5,5]}
  inputs:
    x: {shape: [3,1,8,105], formula: *f231, view: transposed}
    w: {shape: [272,1,5,5], formula: {seed: 214, low: -3, high: 3}}
    bias: {shape: [272], formula: &f354 {seed: 215, low: -30, high: 30}}
  expect: {shape: [3,272,1,21], digest: e6cb46dd5395aaf969cead72cc9523315af8ba83dd9afb9b99b7d5a9dd05a786}
- id: conv/layers/n3-c1to288-in1x1-k3x3-p1x1-bias-w-stepped-x-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,1,1,1], formula: &f355 {seed: 521, low: -3, high: 3}, view: padded-rows}
    w: {shape: [288,1,3,3], formula: {seed: 522, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [288], formula: &f356 {seed: 523, low: -3, high: 3}}
  out: *o6
  expect: {shape: [3,288,1,1], digest: "38d9578a4cd3fbd8780d26992c27d4841237851646f25a1e2d74e6ff5e115a59"}
- id: conv/layers/n17-g48-c48to48-in1x1x8-k1x1x1-s2x2x2-bias-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], groups: 48}
  inputs:
    x: {shape: [17,48,1,1,8], formula: {seed: 129, low: -9, high: 9}, view: stepped}
    w: {shape: [48,1,1,1,1], formula: {seed: 130, low: -9, high: 9}}
    bias: {shape: [48], formula: *f300}
  expect: {shape: [17,48,1,1,4], digest: e0053cbc97dc6a24caa54e73fd8c2a2ac73452f482cc686c829206cc8af0b809}
- id: conv/layers/g2-c160to136-in1x32-k1x1-w-channels-last-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a22
  inputs:
    x: {shape: [1,160,1,32], formula: {seed: 343, low: -3, high: 3}, view: channels-last}
    w: {shape: [136,80,1,1], formula: {seed: 344, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1,136,1,32], digest: "9b3512043bd921b9982a70578ed1593f6dfb74379448d807db539e3d0c23fb8a"}
- id: conv/layers/g2-c94to8-in8x8-k3x3-p0x5-w-stepped-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [0,5,0,5], groups: 2}
  inputs:
    x: {shape: [1,94,8,8], formula: {seed: 958, low: -536870912, high: 536870912}}
    w: {shape: [8,47,3,3], formula: *f116, view: stepped}
  out: *o3
  expect: {shape: [1,8,6,16], digest: c5af7ac9c2158bb847aa2f71d05ca3b0222dbf484d710db6cd9429c8fa13006b}
- id: conv/layers/n16-c4to29-in28-k3-d2-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [16,4,28], formula: &f357 {seed: 898, low: -5, high: 5}, view: transposed}
    w: {shape: [29,4,3], formula: {seed: 899, low: -5, high: 5}}
  expect: {shape: [16,29,24], digest: "36d8dfa2f25d93aaec81e74d2a304d822e9ddc995dc5ce41b36eb1bc8a59c445"}
- id: conv/layers/c64to269-in1x8x8-k1x1x1-s3x3x3-bias-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [1,64,1,8,8], formula: {seed: 179, low: -3, high: 3}}
    w: {shape: [269,64,1,1,1], formula: {seed: 180, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [269], formula: &f358 {seed: 181, low: -3, high: 3}}
  expect: {shape: [1,269,1,3,3], digest: d1996e4f1ca7e6aad3599f250f91088ad0cc64a065d86bffc235999d88cac66f}
- id: conv/layers/c1to269-in70x13-k3x3-s4x4-d1x2-p0x0to4x2-w-channels-last-x-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,0,4,2], dilations: [1,2]}
  inputs:
    x: {shape: [1,1,70,13], formula: {seed: 901, low: -5, high: 5}, view: padded-rows}
    w: {shape: [269,1,3,3], formula: *f52, view: channels-last}
  expect: {shape: [1,269,18,3], digest: "49c9471329ec9229d643b9f82a176c191b8d4224b85b385c8bf5fda938394e84"}
- id: conv/layers/c8to77-in3x45-k4x4-d2x2-p2x4to2x1-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,4,2,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,8,3,45], formula: {seed: 76, low: -2, high: 2}, view: channels-last}
    w: {shape: [77,8,4,4], formula: {seed: 77, low: -2, high: 2}}
    bias: {shape: [77], formula: {seed: 78, low: -30, high: 30}}
  expect: {shape: [1,77,1,44], digest: cb229d056a9cf6d3e8411ff4092c6e3de4ca161fbcf68473a8425758f58003af}
- id: conv/layers/g48-c48to192-in8x4-k1x4-p0x1-x-stepped-y-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [0,1,0,1], groups: 48}
  inputs:
    x: {shape: [1,48,8,4], formula: {seed: 263, low: -5, high: 5}, view: stepped}
    w: {shape: [192,1,1,4], formula: {seed: 264, low: -5, high: 5}}
  out: *o8
  expect: {shape: [1,192,8,3], digest: dc54757f995c4d64fdcdc6227c8fd6255f41ce039482c498279cb5fe5d2c100f}
- id: conv/layers/g16-c16to496-in1x2x4-k3x5x1-p1x2x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [1,2,0,1,2,0], groups: 16}
  inputs:
    x: {shape: [1,16,1,2,4], formula: {seed: 199, low: -3, high: 3}, view: channels-last}
    w: {shape: [496,1,3,5,1], formula: {seed: 200, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [496], formula: {seed: 201, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,496,1,2,4], digest: e83fd4a1cf2c4ba38961309c8db2036ba7a924f6c22d571c5c5edbc5bd970f20}
- id: conv/layers/g3-c96to393-in3x3-k1x1-s3x3-x-transposed-y-stepped-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a28
  inputs:
    x: {shape: [1,96,3,3], formula: &f359 {seed: 238, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [393,32,1,1], formula: &f360 {seed: 239, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,393,1,1], digest: "8be4e4c95aa73d239545c6fa87e9645af49a6fba954c18dab8e8d7bfb72e503c"}
- id: conv/layers/c64to32-in19x19-k1x1-s3x1-p0x1to2x0-bias-w-channels-last-x-transposed-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,1,2,0]}
  inputs:
    x: {shape: [1,64,19,19], formula: &f361 {seed: 233, low: -3, high: 3}, view: transposed}
    w: {shape: [32,64,1,1], formula: &f362 {seed: 234, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [32], formula: *f106}
  out: *o11
  expect: {shape: [1,32,7,20], digest: b41df57903a6ead69826632b90cf954a2d8755d7d1024ac40d5b63294c4125b6}
- id: conv/layers/n8-c69to32-in28-k3-s2-p6to0-bias-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2], pads: [6,0]}
  inputs:
    x: {shape: [8,69,28], formula: &f363 {seed: 262, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [32,69,3], formula: &f364 {seed: 263, low: -3, high: 3}}
    bias: {shape: [32], formula: &f365 {seed: 264, low: -3, high: 3}}
  expect: {shape: [8,32,16], digest: "5b17b354975ee6c41f2f0f6677e34faefb4a6fd0ae7f9aa35c817d91cafbc6f9"}
- id: conv/layers/g2-c72to64-in70-k7-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,72,70], formula: *f309}
    w: {shape: [64,36,7], formula: *f310}
  out: *o1
  expect: {shape: [1,64,64], digest: f6881053e5d388c6fb6966dae074e9a3b090d1fe18f9ace26273de2b5209f7e4}
- id: conv/layers/g8-c24to32-in1x13x47-k1x1x1-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: &a65 {groups: 8}
  inputs:
    x: {shape: [1,24,1,13,47], formula: &f366 {seed: 334, low: -536870912, high: 536870912}}
    w: {shape: [32,3,1,1,1], formula: *f226}
    bias: {shape: [32], formula: {seed: 336, low: -3, high: 3}}
  expect: {shape: [1,32,1,13,47], digest: "9d64ae09b63d12d39a2683cfee41e3a0657ed0fad1aaa2a830f0afb7c48b7ca3"}
- id: conv/layers/n3-g8-c8to8-in2x128-k3x3-s3x3-p1x4to0x1-x-channels-last-y-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [1,4,0,1], groups: 8}
  inputs:
    x: {shape: [3,8,2,128], formula: {seed: 534, low: -5, high: 5}, view: channels-last}
    w: {shape: [8,1,3,3], formula: {seed: 535, low: -5, high: 5}}
  out: *o6
  expect: {shape: [3,8,1,44], digest: "2ad969b1b474b5ed58c1552760095f32b988e9751c02e99c54a021f3de63d302"}
- id: conv/layers/c48to68-in269-k1-s2-bias-w-padded-rows-x-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a34
  inputs:
    x: {shape: [1,48,269], formula: &f367 {seed: 450, low: -3, high: 3}, view: channel-slice}
    w: {shape: [68,48,1], formula: *f237, view: padded-rows}
    bias: {shape: [68], formula: {seed: 452, low: -30, high: 30}}
  expect: {shape: [1,68,135], digest: "11144fb513b76006b91002763fc6bbaa69c573871523901e22cef10e3a38fee9"}
- id: conv/layers/g2-c6to58-in35x17-k3x3-d2x4-p2x4to1x3-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [2,4,1,3], dilations: [2,4], groups: 2}
  inputs:
    x: {shape: [1,6,35,17], formula: *f99}
    w: {shape: [58,3,3,3], formula: *f100}
  out: *o3
  expect: {shape: [1,58,34,16], digest: d1bd3645140a8d7d8f5cc2e519f2eaef87d4ef06f1b2087b38a2eab4c7d268d6}
- id: conv/layers/c16to4-in9x96-k5x5-s2x2-p0x2to0x1-bias-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,2,0,1]}
  inputs:
    x: {shape: [1,16,9,96], formula: *f66, view: channels-last}
    w: {shape: [4,16,5,5], formula: {seed: 738, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [4], formula: {seed: 739, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,4,3,48], digest: "788980b6a3bd147b27f6c942155c9bb652b39a5b997578730e36e43dddcbea1e"}
- id: conv/layers/n8-g3-c9to192-in1x8x8-k3x3x3-s3x3x3-p1x1x1-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 3}
  inputs:
    x: {shape: [8,9,1,8,8], formula: {seed: 42, low: -536870912, high: 536870912}}
    w: {shape: [192,3,3,3,3], formula: {seed: 43, low: -3, high: 3}}
    bias: {shape: [192], formula: {seed: 44, low: -3, high: 3}}
  expect: {shape: [8,192,1,3,3], digest: a7a62db04311f9e1f729b65fbebc9c7f77152ec87e398e9bb88f7c39eb76fc6f}
- id: conv/layers/c64to64-in1x16-k2x2-s4x4-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,64,1,16], formula: *f343, view: channels-last}
    w: {shape: [64,64,2,2], formula: *f344, view: channels-last}
  out: *o3
  expect: {shape: [1,64,1,4], digest: "6ca0858489dcac07ca81adbb84d2e936247609f285c421af5eb06b56ded486b2"}
- id: conv/layers/n8-c3to44-in1x64-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [8,3,1,64], formula: {seed: 506, low: -3, high: 3}}
    w: {shape: [44,3,3,3], formula: *f299}
    bias: {shape: [44], formula: &f368 {seed: 508, low: -30, high: 30}}
  expect: {shape: [8,44,1,32], digest: "06d3fc3fefa812c9345afd18405ae326a257045162d5ce1a4ef2928cd25f821d"}
- id: conv/layers/c4to76-in7x7-k7x7-s2x2-p3x3-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a60
  inputs:
    x: {shape: [1,4,7,7], formula: {seed: 444, low: -2, high: 2}}
    w: {shape: [76,4,7,7], formula: {seed: 445, low: -2, high: 2}, view: channels-last}
    bias: {shape: [76], formula: {seed: 446, low: -30, high: 30}}
  expect: {shape: [1,76,4,4], digest: b353102e7b61e2f75272162d6f57e3aabb372e5dc11eb8937205c2e96f187e0e}
- id: conv/layers/n8-c1to47-in1x32-k3x3-p1x1-w-channels-last-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [8,1,1,32], formula: *f254}
    w: {shape: [47,1,3,3], formula: {seed: 114, low: -536870912, high: 536870912}, view: channels-last}
  out: *o12
  expect: {shape: [8,47,1,32], digest: "052eb03eafef2e96ddaf78c9975d4693667c66a05888776967d399ec436d7a47"}
- id: conv/layers/n17-g9-c9to9-in7x7-k7x7-s5x1
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [5,1], groups: 9}
  inputs:
    x: {shape: [17,9,7,7], formula: *f66}
    w: {shape: [9,1,7,7], formula: *f67}
  expect: {shape: [17,9,1,1], digest: d51b714406de1839509f35c2eb0555b645c560db27f2fa22c21679dcef2d85a5}
- id: conv/layers/n8-g2-c2to2-in65x9-k1x1-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [8,2,65,9], formula: {seed: 75, low: -3, high: 3}}
    w: {shape: [2,1,1,1], formula: {seed: 76, low: -8192, high: 8192}}
  out: *o13
  expect: {shape: [8,2,65,9], digest: "47db45b0b42476dbb067d0b42edcedbe2dc10811f6165398d9c1023056fc23ea"}
- id: conv/layers/c64to4-in73x7-k3x3-s2x2-d2x1-p2x1-w-channels-last-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,1,2,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,64,73,7], formula: &f369 {seed: 826, low: -1, high: 1}}
    w: {shape: [4,64,3,3], formula: {seed: 827, low: -1, high: 1}, view: channels-last}
  out: *o13
  expect: {shape: [1,4,37,4], digest: "527ff43c15fdc81c91338fc3d4a97dd28aceb93e5819b7100c0cc09d5d512b85"}
- id: conv/layers/n17-c192to64-in1x1-k1x1-s3x2-x-offset-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [17,192,1,1], formula: *f41, view: offset}
    w: {shape: [64,192,1,1], formula: &f370 {seed: 72, low: -8192, high: 8192}}
  out: *o5
  expect: {shape: [17,64,1,1], digest: "4605abe53eab4ba5b12c75658afc9bdc665a0e6ea963b74d4bc8e859415b2296"}
- id: conv/layers/c1to48-in16x9x28-k1x7x1-d2x2x2-p1x3x0to1x1x1-w-padded-rows-x-stepped-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,3,0,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,16,9,28], formula: {seed: 762, low: -8192, high: 8192}, view: stepped}
    w: {shape: [48,1,1,7,1], formula: *f315, view: padded-rows}
  out: *o6
  expect: {shape: [1,48,18,1,29], digest: a52177f5a1fbeed24078b32b3406d1757938fb0754133a5ca3ca3638cd90bba9}
- id: conv/layers/g8-c8to8-in46x46-k2x2-d3x3-p0x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,1], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,8,46,46], formula: *f357, view: channels-last}
    w:
      shape: [8,1,2,2]
      data: |
        -4 5 4 -5 -4 2 2 -5 -1 5 -5 2 -1 -1 5 -3 -5 -1 -4 -2 -1 1 3 3 4 2 4 -1 -1 3 -5 3
      view: channels-last
    bias: {shape: [8], data: -26 -6 6 12 18 -20 2 -8}
  out: *o3
  expect: {shape: [1,8,44,44], digest: cdbbc20579166d5863b82ac32964209eb65c62a9f7f00061b1207f877ba541fb}
- id: conv/layers/g48-c48to48-in2x64-k7x7-s2x2-p3x3-w-padded-rows-x-offset
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,2,64], formula: {seed: 986, low: -3, high: 3}, view: offset}
    w: {shape: [48,1,7,7], formula: *f204, view: padded-rows}
  out: *o1
  expect: {shape: [1,48,1,32], digest: "6c182356df086051a8fbf4e7cbe05ff2c90da40f24032aaa2c7f97f9ecf1a1a8"}
- id: conv/layers/n3-g37-c37to148-in37x3-k3x3-s3x3-bias-w-transposed-x-channels-last-y-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], groups: 37}
  inputs:
    x: {shape: [3,37,37,3], formula: {seed: 527, low: -5, high: 5}, view: channels-last}
    w: {shape: [148,1,3,3], formula: {seed: 528, low: -5, high: 5}, view: transposed}
    bias: {shape: [148], formula: {seed: 529, low: -30, high: 30}}
  out: *o10
  expect: {shape: [3,148,12,1], digest: "551907449ada4b16810125b257f72a20f6b1067b0abcf38b29f75c1645b704cc"}
- id: conv/layers/n9-g3-c96to96-in4-k7-s4-d3-p9-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4], pads: [9,9], dilations: [3], groups: 3}
  inputs:
    x: {shape: [9,96,4], formula: {seed: 750, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [96,32,7], formula: *f148, view: channels-last}
  out: *o3
  expect: {shape: [9,96,1], digest: "4ea7828f11faea2aaf7ef2f5aca1113c3eeb5a25322f1519b658db0f9be1dd63"}
- id: conv/layers/n17-g48-c48to48-in8-k2-s2-w-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: &a66 {strides: [2], groups: 48}
  inputs:
    x: {shape: [17,48,8], formula: {seed: 70, low: -536870912, high: 536870912}}
    w: {shape: [48,1,2], formula: *f41, view: channels-last}
  out: *o1
  expect: {shape: [17,48,4], digest: "84de3cb35a2f9af03812b01ee3cf55bf2aa45cf67d8c59c24326eb6a2a390323"}
- id: conv/layers/n16-c1to1-in1x23x23-k1x1x1-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [16,1,1,23,23], formula: {seed: 694, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1,1,1,1,1], formula: &f371 {seed: 695, low: -3, high: 3}}
  expect: {shape: [16,1,1,23,23], digest: b50c1e2e7f2dcf5cc7db17f05126f85209c98ddeb22141a4a37b51081135029d}
- id: conv/layers/n8-c4to3-in31x31-k3x3-s2x2-p0x1to1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,1,1,1]}
  inputs:
    x: {shape: [8,4,31,31], formula: {seed: 288, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,4,3,3], formula: &f372 {seed: 289, low: -3, high: 3}, view: channels-last}
    bias: {shape: [3], data: -30 30 8}
  out: *o3
  expect: {shape: [8,3,15,16], digest: d8fb24baa81f1d08838ab27d93734937c6de96bdc3c8a0fdf54cc97fee14669b}
- id: conv/layers/n17-g8-c8to768-in1x1x2-k1x1x1-s2x2x2-y-offset
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2,2], groups: 8}
  inputs:
    x: {shape: [17,8,1,1,2], formula: {seed: 227, low: -9, high: 9}}
    w: {shape: [768,1,1,1,1], formula: {seed: 228, low: -9, high: 9}}
  out: *o12
  expect: {shape: [17,768,1,1,1], digest: "5fb5046b629388bd718db59efc388842373a40d57e0523796d3b04cc151ec7aa"}
- id: conv/layers/c261to1-in8x4-k1x1-s4x4-w-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,261,8,4], formula: {seed: 665, low: -3, high: 3}}
    w: {shape: [1,261,1,1], formula: &f373 {seed: 666, low: -8192, high: 8192}, view: offset}
  expect: {shape: [1,1,2,1], data: -18734 72711}
- id: conv/layers/g2-c2to2-in2x1031-k3x3-s2x2-p0x0to1x1-bias-w-transposed-x-channels-last-y-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,2,1031], formula: {seed: 854, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2,1,3,3], formula: {seed: 855, low: -3, high: 3}, view: transposed}
    bias: {shape: [2], formula: {seed: 856, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,2,1,515], digest: a410447cfbd6f586acbd4d2f8e5eb104e7af7b7efcfe13e07dfb8ffd2a8d228d}
- id: conv/layers/n8-c80to64-in64-k1-s3-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a11
  inputs:
    x: {shape: [8,80,64], formula: {seed: 60, low: -536870912, high: 536870912}}
    w: {shape: [64,80,1], formula: *f151}
  expect: {shape: [8,64,22], digest: "40462e7a9e688758dfe4e81641c9dd9eb5b77e840286392d706dcf4724e072a8"}
- id: conv/layers/n3-c29to4-in66x2-k5x1-d6x6-p4x1-bias-w-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [4,1,4,1], dilations: [6,6]}
  inputs:
    x: {shape: [3,29,66,2], formula: *f176}
    w: {shape: [4,29,5,1], formula: *f177, view: stepped}
    bias: {shape: [4], formula: *f178}
  out: *o1
  expect: {shape: [3,4,50,4], digest: a9a4b6f0ef6d11422d0770156ac25e7f73abec6cad268961c4311a991fd1a026}
- id: conv/layers/n16-c1to4-in14x42-k2x2-s2x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [16,1,14,42], formula: {seed: 278, low: -5, high: 5}, view: channels-last}
    w: {shape: [4,1,2,2], data: 1 -1 4 5 5 5 -5 2 4 4 5 -3 5 5 1 3}
  out: *o3
  expect: {shape: [16,4,7,21], digest: "7aac53d12955692738e873d8559629342559564f12c6abfecd7655932109368c"}
- id: conv/layers/n16-g9-c9to36-in4x4-k4x4-s4x4-bias-x-channel-slice-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a44
  inputs:
    x: {shape: [16,9,4,4], formula: {seed: 266, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [36,1,4,4], formula: &f374 {seed: 267, low: -3, high: 3}}
    bias: {shape: [36], formula: &f375 {seed: 268, low: -3, high: 3}}
  expect: {shape: [16,36,1,1], digest: "3f2d5ca46e61d49b06350dc673d8c2ff534f5cddc7a40221fa24a85a93ece7d4"}
- id: conv/layers/n3-c16to4-in3x1x47-k2x2x2-s2x2x2-p2x3x2to1x1x2-bias-x-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,3,2,1,1,2]}
  inputs:
    x: {shape: [3,16,3,1,47], formula: {seed: 668, low: -2, high: 2}, view: transposed}
    w: {shape: [4,16,2,2,2], formula: {seed: 669, low: -2, high: 2}}
    bias: {shape: [4], data: 20 18 28 -24}
  expect: {shape: [3,4,3,2,25], digest: "4c634f68b6b6de383a2ab8d6ec57728e80584aa9755dd4ef7de19574d45d3ea4"}
- id: conv/layers/g8-c32to640-in6x32-k2x2-d6x6-p1x1to0x0-w-padded-rows-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [1,1,0,0], dilations: [6,6], groups: 8}
  inputs:
    x: {shape: [1,32,6,32], formula: *f235}
    w: {shape: [640,4,2,2], formula: {seed: 38, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [1,640,1,27], digest: "7a21c2756b0b17d23045cbf6e0f0ec40e4d6101963930202ccb1d63bdc779098"}
- id: conv/layers/n17-c1to269-in1x1-k7x7-p3x3-bias-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a45
  inputs:
    x: {shape: [17,1,1,1], data: 3 3 -3 -1 -2 3 -1 -3 1 -2 -3 -2 1 -3 3 1 -2, view: stepped}
    w: {shape: [269,1,7,7], formula: {seed: 206, low: -3, high: 3}}
    bias: {shape: [269], formula: {seed: 207, low: -30, high: 30}}
  out: *o3
  expect: {shape: [17,269,1,1], digest: f0c9651d9770ff1fbd17599c424899fa33c033e2762f7911d5c12d40fa41b5d8}
- id: conv/layers/c64to1-in5x32-k5x5-y-stepped
  clauses: *c6
  dtypes: [float32]
  inputs:
    x: {shape: [1,64,5,32], formula: {seed: 181, low: -1, high: 1}}
    w: {shape: [1,64,5,5], formula: {seed: 182, low: -1, high: 1}}
  out: *o8
  expect: {shape: [1,1,1,28], digest: dfe6a5bd1c6a16449beb1b8fce614da5645c7981f8ab8d447838af5cc42fbc19}
- id: conv/layers/n3-c32to192-in20-k3-s5-p1-bias-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [5], pads: [1,1]}
  inputs:
    x: {shape: [3,32,20], formula: {seed: 522, low: -3, high: 3}, view: channel-slice}
    w: {shape: [192,32,3], formula: *f356}
    bias: {shape: [192], formula: {seed: 524, low: -30, high: 30}}
  out: *o3
  expect: {shape: [3,192,4], digest: "197e3236f7bc7e4f3392f60f19e6c74eec01d305fa77d7da9a248a4bc18628a3"}
- id: conv/layers/n3-g2-c2to2-in38x127-k1x1-s3x3
  clauses: *c4
  dtypes: [float16]
  attrs: *a37
  inputs:
    x: {shape: [3,2,38,127], formula: {seed: 93, low: -9, high: 9}}
    w: {shape: [2,1,1,1], data: 8 -1}
  out: *o1
  expect: {shape: [3,2,13,43], digest: "24917c24b881d45cb917202edbba0576d914121a056c58b574a8375d8c11333a"}
- id: conv/layers/n16-c32to64-in2x2x2-k4x1x2-p1x0x0-bias-x-padded-rows-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,0,0,1,0,0]}
  inputs:
    x: {shape: [16,32,2,2,2], formula: *f332, view: padded-rows}
    w: {shape: [64,32,4,1,2], formula: *f333}
    bias: {shape: [64], formula: {seed: 330, low: -30, high: 30}}
  out: *o4
  expect: {shape: [16,64,1,2,1], digest: "0abeb9792e667d5814ff4b12f0c328115da9de5d6722122ebc0197c161749af6"}
- id: conv/layers/n8-c1to69-in45-k5-p2to1-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [2,1]}
  inputs:
    x: {shape: [8,1,45], formula: {seed: 704, low: -5, high: 5}}
    w: {shape: [69,1,5], formula: {seed: 705, low: -5, high: 5}, view: channels-last}
    bias: {shape: [69], formula: *f216}
  expect: {shape: [8,69,44], digest: a4a433d855effcae30798f52da8f438a9db56ac5fbc47507e1b31211a7c89526}
- id: conv/layers/n3-c38to1-in1x16x16-k1x1x1-d2x2x2-p1x1x1to0x3x0-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,0,3,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,38,1,16,16], formula: {seed: 256, low: -3, high: 3}}
    w: {shape: [1,38,1,1,1], formula: *f274}
  out: *o9
  expect: {shape: [3,1,2,20,17], digest: a9a3f60fb0be74ae3f1c198703d40b77af1809a0060813ba5be580b58cb4d4f1}
- id: conv/layers/g2-c152to32-in8x3-k3x3-s4x1-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [4,1], groups: 2}
  inputs:
    x: {shape: [1,152,8,3], formula: {seed: 439, low: -1, high: 1}}
    w: {shape: [32,76,3,3], formula: {seed: 440, low: -1, high: 1}, view: stepped}
  expect: {shape: [1,32,2,1], digest: b1791ba48815790cfdc2d2fa8ec4c3a13aec8360346a5a82b51b04f6e4576bdf}
- id: conv/layers/n3-g2-c96to128-in4-k5-p2to1-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [2,1], groups: 2}
  inputs:
    x: {shape: [3,96,4], formula: {seed: 105, low: -2, high: 2}, view: channels-last}
    w: {shape: [128,48,5], formula: &f376 {seed: 106, low: -2, high: 2}}
    bias: {shape: [128], formula: {seed: 107, low: -30, high: 30}}
  out: *o1
  expect: {shape: [3,128,3], digest: "12984fcc9d1f20384239a520d6c8d8205e1b21b8f077c6770810dc20e7ce2510"}
- id: conv/layers/n3-g16-c16to16-in1x4x4-k5x5x5-s3x3x3-p4x4x4to1x1x4-bias-y-offset-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [4,4,4,1,1,4], groups: 16}
  inputs:
    x: {shape: [3,16,1,4,4], formula: &f377 {seed: 617, low: -3, high: 3}}
    w: {shape: [16,1,5,5,5], formula: {seed: 618, low: -536870912, high: 536870912}}
    bias: {shape: [16], formula: {seed: 619, low: -3, high: 3}}
  out: *o12
  expect: {shape: [3,16,1,2,3], digest: "96d8480f1dd6f5f2b68d993963863bb93cee30ce55701352310de494d4512d44"}
- id: conv/layers/n8-c29to4-in64-k3-d2-p0to1-bias-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,1], dilations: [2]}
  inputs:
    x: {shape: [8,29,64], formula: &f378 {seed: 796, low: -8192, high: 8192}}
    w: {shape: [4,29,3], formula: *f42}
    bias: {shape: [4], formula: {seed: 798, low: -3, high: 3}}
  out: *o5
  expect: {shape: [8,4,61], digest: "1721f8ad0636cb40563fac30521b5f28c1cd1fccf6042d66a7626b007a87b30a"}
- id: conv/layers/c72to3-in2x46-k3x3-p0x0to1x1-w-channel-slice-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a27
  inputs:
    x: {shape: [1,72,2,46], formula: {seed: 256, low: -1, high: 1}, view: padded-rows}
    w: {shape: [3,72,3,3], formula: {seed: 257, low: -1, high: 1}, view: channel-slice}
  out: *o5
  expect: {shape: [1,3,1,45], digest: "803f34db1089f4db21bcb198b19f82ffcb803bcdc765378da6557983438a26e2"}
- id: conv/layers/n2-c1to33-in2x8x80-k3x3x3-p0x0x0to1x1x1-bias-w-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [2,1,2,8,80], formula: *f358}
    w: {shape: [33,1,3,3,3], formula: {seed: 182, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [33], formula: {seed: 183, low: -30, high: 30}}
  expect: {shape: [2,33,1,7,79], digest: "1d9a04ec5bc009edcd4b18c844afaa93895dce5d0262343ad4377c666d745877"}
- id: conv/layers/g10-c10to10-in1x1021-k3x3-s4x4-p1x1-bias-y-offset
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [1,1,1,1], groups: 10}
  inputs:
    x: {shape: [1,10,1,1021], formula: {seed: 451, low: -5, high: 5}}
    w: {shape: [10,1,3,3], formula: {seed: 452, low: -5, high: 5}}
    bias: {shape: [10], data: -4 -14 24 18 -10 24 24 10 30 8}
  out: *o12
  expect: {shape: [1,10,1,256], digest: "045628f357cb93d2a45c3ca8ff59661c676bd7c0996629f59390455d74132d49"}
- id: conv/layers/c1to96-in1x141-k3x3-p1x1-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,1,1,141], formula: *f247, view: channels-last}
    w: {shape: [96,1,3,3], formula: {seed: 859, low: -5, high: 5}}
  expect: {shape: [1,96,1,141], digest: f4008ff40693b9641404b8c68055ab0e5f0b6ba56c4303bd266459fd487c372d}
- id: conv/layers/n3-c80to96-in1x8x4-k1x1x1-s2x2x2-x-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [3,80,1,8,4], formula: {seed: 696, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [96,80,1,1,1], formula: *f126}
  out: *o1
  expect: {shape: [3,96,1,4,2], digest: "6fe54ffe94301c509b7a9b16dbc2bbb41cd6875efe9d608a37aed645da1ac68c"}
- id: conv/layers/g2-c2to32-in3x64-k5x5-d3x3-p6x6-bias-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [6,6,6,6], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,3,64], formula: *f306}
    w: {shape: [32,1,5,5], formula: &f379 {seed: 924, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 925, low: -30, high: 30}}
  out: *o6
  expect: {shape: [1,32,3,64], digest: "3ff319e6d3ea5fc669c63fab52b7b33081920c583fd0a7374480f41f09444f13"}
- id: conv/layers/c12to64-in32x32-k7x1-s7x1-p1x4to1x3-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [7,1], pads: [1,4,1,3]}
  inputs:
    x: {shape: [1,12,32,32], formula: {seed: 956, low: -3, high: 3}}
    w: {shape: [64,12,7,1], formula: *f207}
    bias: {shape: [64], formula: {seed: 958, low: -30, high: 30}}
  expect: {shape: [1,64,4,39], digest: "1ef62d518b12be4796eca006ec35a6058b4ee3ec502d3ef6e2b3df6e683b7a40"}
- id: conv/layers/n8-c1to1-in139x12-k7x7-d2x2-p0x0to2x1-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [0,0,2,1], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,139,12], formula: *f206}
    w: {shape: [1,1,7,7], formula: *f207, view: channels-last}
  out: *o1
  expect: {shape: [8,1,129,1], digest: "1d14a724960106dc5f2f9019cccb6ac8924890cb38e0beae1eefeccb8caceda8"}
- id: conv/layers/g2-c2to128-in15x96-k5x6-d4x4-p2x1to0x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [2,1,0,2], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,2,15,96], formula: &f380 {seed: 476, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [128,1,5,6], formula: &f381 {seed: 477, low: -3, high: 3}, view: channel-slice}
  out: *o3
  expect: {shape: [1,128,1,79], digest: "639877b456118f10f2a122e67d92d4d3e22a2d08af43c0b7f55072e4c37dbc82"}
- id: conv/layers/n16-c1to1-in69x4-k11x1-d4x3-p8x4-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [8,4,8,4], dilations: [4,3]}
  inputs:
    x: {shape: [16,1,69,4], formula: *f37}
    w: {shape: [1,1,11,1], formula: &f382 {seed: 876, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: &f383 {seed: 877, low: -3, high: 3}}
  expect: {shape: [16,1,45,12], digest: fca5e7c786bcd79ec11a7f1d4f6a59c491907a21aedf7edf78f8d83c97e0c62c}
- id: conv/layers/g2-c2to2-in10x128-k7x7-p0x2to1x1-w-offset-x-padded-rows-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [0,2,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,10,128], formula: {seed: 682, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [2,1,7,7], formula: {seed: 683, low: -3, high: 3}, view: offset}
  out: *o2
  expect: {shape: [1,2,5,125], digest: "64b2564f2625e7804c4e0bd42dc5c3e2c01e730fb4c38786ea589704d4d98347"}
- id: conv/layers/g2-c192to88-in28-k1-w-padded-rows-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,192,28], formula: {seed: 777, low: -3, high: 3}}
    w: {shape: [88,96,1], formula: {seed: 778, low: -8192, high: 8192}, view: padded-rows}
  out: *o6
  expect: {shape: [1,88,28], digest: "0b32d802626fd6fedc82127696111c9aae55a187d1e252574e1cb5678fb163a5"}
- id: conv/layers/n2-g16-c16to16-in271-k2-s2-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2], groups: 16}
  inputs:
    x: {shape: [2,16,271], formula: &f384 {seed: 100, low: -9, high: 9}}
    w:
      shape: [16,1,2]
      data: |
        9 4 9 -3 6 -5 -5 8 -4 -4 -2 -6 8 2 -2 -3 -1 7 1 -2 -1 -5 -7 1 -8 -1 7 -9 6 -3 4 5
  out: *o3
  expect: {shape: [2,16,135], digest: "1d4c2ef0a3181b47d706e88971bb40f18ecb9bb31484fd895ca48c9dccf4d69a"}
- id: conv/layers/g16-c16to16-in13x13-k5x5-s3x3-p1x0to3x1-bias-w-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [1,0,3,1], groups: 16}
  inputs:
    x: {shape: [1,16,13,13], formula: &f385 {seed: 827, low: -3, high: 3}}
    w: {shape: [16,1,5,5], formula: &f386 {seed: 828, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [16], formula: &f387 {seed: 829, low: -30, high: 30}}
  expect: {shape: [1,16,5,4], digest: "9d81e050b77a6b578a066f7aa583e9498c0921f3cd805210b22ee38dc63116cb"}
- id: conv/layers/n17-g64-c64to192-in4-k8-p3-w-channels-last-x-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [3,3], groups: 64}
  inputs:
    x: {shape: [17,64,4], formula: {seed: 675, low: -3, high: 3}, view: channel-slice}
    w: {shape: [192,1,8], formula: {seed: 676, low: -8192, high: 8192}, view: channels-last}
  out: *o1
  expect: {shape: [17,192,3], digest: d432dea6dca9787bae28ad6ad8991f04f709cc6adfb268971f839f81c762268a}
- id: conv/layers/c64to31-in133-k5-s3-p2-bias-w-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3], pads: [2,2]}
  inputs:
    x: {shape: [1,64,133], formula: {seed: 698, low: -2, high: 2}}
    w: {shape: [31,64,5], formula: {seed: 699, low: -2, high: 2}, view: transposed}
    bias: {shape: [31], formula: {seed: 700, low: -30, high: 30}}
  expect: {shape: [1,31,45], digest: "9e92b9ebed1331dbf1864d98a2e888beec1a5e03d516c61e276edbf99157b29d"}
- id: conv/layers/n3-g2-c2to8-in14x44-k1x1-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [3,2,14,44], formula: *f27}
    w: {shape: [8,1,1,1], formula: {seed: 650, low: -8192, high: 8192}}
  out: *o3
  expect: {shape: [3,8,14,44], digest: "39d7d09df4eb23b8b8cab2f0313b7fa7aeffa88f8fb176e7780b149d6e2ab739"}
- id: conv/layers/n16-c1to69-in9x21-k3x11-s4x4-d2x2-bias-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4], dilations: [2,2]}
  inputs:
    x: {shape: [16,1,9,21], formula: &f388 {seed: 437, low: -3, high: 3}, view: channels-last}
    w: {shape: [69,1,3,11], formula: {seed: 438, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [69], formula: *f18}
  out: *o3
  expect: {shape: [16,69,2,1], digest: "04e67fdcd09234643c1e2abc5a09c831e326529b895afefae022a260e5a80167"}
- id: conv/layers/n3-c13to47-in66x3-k3x3-s4x4-d4x3-p4x3-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [4,3,4,3], dilations: [4,3]}
  inputs:
    x: {shape: [3,13,66,3], formula: {seed: 446, low: -8192, high: 8192}}
    w: {shape: [47,13,3,3], formula: *f353}
    bias: {shape: [47], formula: &f389 {seed: 448, low: -3, high: 3}}
  expect: {shape: [3,47,17,1], digest: "37c2acc543f7dc93d4880263b5642450e2cf57d851860b35d8916cef81bfcedb"}
- id: conv/layers/c44to20-in33x17-k1x3-p0x0to2x1-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [0,0,2,1]}
  inputs:
    x: {shape: [1,44,33,17], formula: {seed: 138, low: -2, high: 2}, view: transposed}
    w: {shape: [20,44,1,3], formula: {seed: 139, low: -2, high: 2}}
  expect: {shape: [1,20,35,16], digest: "83177d6f21821543663138bcf61c8ac96de617e9bb2fb23204eba745d91dea94"}
- id: conv/layers/g129-c129to129-in8x2-k3x3-p1x1to0x0-bias-w-channels-last-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [1,1,0,0], groups: 129}
  inputs:
    x: {shape: [1,129,8,2], formula: *f31, view: channels-last}
    w: {shape: [129,1,3,3], formula: {seed: 690, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [129], formula: {seed: 691, low: -3, high: 3}}
  expect: {shape: [1,129,7,1], digest: "97d442e1909408ecc3879a8c1fde56857ca01b681e163323b67b52087d2e4ca6"}
- id: conv/layers/g144-c144to144-in8x11-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [4,4], groups: 144}
  inputs:
    x: {shape: [1,144,8,11], formula: {seed: 953, low: -3, high: 3}, view: channels-last}
    w: {shape: [144,1,1,1], formula: {seed: 954, low: -536870912, high: 536870912}, view: channels-last}
  out: *o3
  expect: {shape: [1,144,2,3], digest: "68d1411489e8bdda76a3585f69f8c333b52b6b782c2f3186a1966e5866510a35"}
- id: conv/layers/c64to69-in2x64-k1x1-s2x2-d2x2-p4x4to2x1-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [4,4,2,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,2,64], formula: *f77}
    w: {shape: [69,64,1,1], formula: *f78}
  out: *o3
  expect: {shape: [1,69,4,35], digest: "44a2cef0c3a28e604437286f1bc590e9b50f5731ddfa0aecc1ad9ea2e80433d3"}
- id: conv/layers/c30to32-in14x14-k4x3-d4x4-p0x0to1x3
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [0,0,1,3], dilations: [4,4]}
  inputs:
    x: {shape: [1,30,14,14], formula: {seed: 603, low: -1, high: 1}}
    w: {shape: [32,30,4,3], formula: *f329}
  out: *o1
  expect: {shape: [1,32,3,9], digest: "72661d1eb2f5aa653cb6af7bf8c14db397d3f0effbe494ffd255b48b4c8f9580"}
- id: conv/layers/g2-c64to16-in1x64-k2x2-p5x5to0x3-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [5,5,0,3], groups: 2}
  inputs:
    x: {shape: [1,64,1,64], formula: {seed: 379, low: -3, high: 3}}
    w: {shape: [16,32,2,2], formula: {seed: 380, low: -536870912, high: 536870912}}
  out: *o1
  expect: {shape: [1,16,5,71], digest: "4892cffeb77cc7033135a09e5a8d6e7849cbe56fd7904c41b5f37d4dd40ed366"}
- id: conv/layers/g16-c16to64-in1x269-k3x3-s3x2-d2x6-p2x6-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,2], pads: [2,6,2,6], dilations: [2,6], groups: 16}
  inputs:
    x: {shape: [1,16,1,269], formula: *f152, view: channels-last}
    w: {shape: [64,1,3,3], formula: &f390 {seed: 767, low: -5, high: 5}, view: channels-last}
    bias: {shape: [64], formula: {seed: 768, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,64,1,135], digest: "34aea377eab7dbcf68f9bdb418f2c6f8dc197c6d5530c6051d640e76806b09bb"}
- id: conv/layers/g2-c2to2-in257x8-k5x5-s2x2-d3x3-p6x6-x-channels-last-y-padded-rows-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [6,6,6,6], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,257,8], formula: {seed: 651, low: -3, high: 3}, view: channels-last}
    w: {shape: [2,1,5,5], formula: {seed: 652, low: -536870912, high: 536870912}}
  out: *o4
  expect: {shape: [1,2,129,4], digest: "639bd6284cdad04b82faa3ea3033d8327cd05f914fc31e2019b7dbe5a3d00acf"}
- id: conv/layers/g8-c368to32-in1x32-k3x3-s1x4-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [1,4], pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,368,1,32], formula: &f391 {seed: 22, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32,46,3,3], formula: &f392 {seed: 23, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [1,32,1,8], digest: "7c01c647860996914c0b7d67cc27cfd7e8de00158d2f4f20171a3013f1d46d9c"}
- id: conv/layers/g16-c16to64-in1x8x8-k3x3x3-s2x2x2-d2x2x2-p2x2x2-bias-w-channels-last-x-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,1,8,8], formula: &f393 {seed: 150, low: -3, high: 3}, view: transposed}
    w: {shape: [64,1,3,3,3], formula: {seed: 151, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 152, low: -30, high: 30}}
  expect: {shape: [1,64,1,4,4], digest: bc461db44a2cd6029485804d49c75ba103d5f4ad663e0cbce12d333fe2a09655}
- id: conv/layers/g2-c8to64-in3x143-k4x4-s2x2-d2x2-p2x1to2x2-bias-w-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,3,143], formula: *f148}
    w: {shape: [64,4,4,4], formula: *f149, view: channel-slice}
    bias: {shape: [64], formula: {seed: 753, low: -30, high: 30}}
  expect: {shape: [1,64,1,70], digest: "382171f0c7a46a41473cb14ed708c22440717c0af8779c8e388574c1031e6a7b"}
- id: conv/layers/n8-c41to1-in5x5-k3x3-w-stepped-y-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [8,41,5,5], formula: {seed: 226, low: -1, high: 1}}
    w: {shape: [1,41,3,3], formula: {seed: 227, low: -1, high: 1}, view: stepped}
  out: *o2
  expect: {shape: [8,1,3,3], digest: "8a4df169619024d9acb48102236fcab7cbb9acba4f49748701187889de85fb05"}
- id: conv/layers/n16-c64to45-in4-k3-s2-d6-p6-bias-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2], pads: [6,6], dilations: [6]}
  inputs:
    x: {shape: [16,64,4], formula: *f101}
    w: {shape: [45,64,3], formula: *f102}
    bias: {shape: [45], formula: {seed: 810, low: -3, high: 3}}
  out: *o8
  expect: {shape: [16,45,2], digest: "0a27bee53a6357c39ad361ed6145653847e0bbc911367306a2e93f166a8706f6"}
- id: conv/layers/c141to1-in8x46-k5x1-s2x2-d3x3-p2x1to3x2-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,1,3,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,141,8,46], formula: &f394 {seed: 207, low: -1, high: 1}, view: stepped}
    w: {shape: [1,141,5,1], formula: {seed: 208, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "22"}
  out: *o3
  expect: {shape: [1,1,1,25], digest: b49775b77d2b14590c43bae66fc0ccbc3197c13788b0eefe967bb06b457bd3ba}
- id: conv/layers/c1to3-in3x69x8-k1x1x1-s2x1x2-bias-w-offset-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,1,2]}
  inputs:
    x: {shape: [1,1,3,69,8], formula: {seed: 758, low: -9, high: 9}, view: channels-last}
    w: {shape: [3,1,1,1,1], data: 4 7 5, view: offset}
    bias: {shape: [3], data: -26 6 -4}
  out: *o2
  expect: {shape: [1,3,2,69,4], digest: "0091d83ecb44312d89a3d18354f49b800f37b397ea54e090de87cb9b4f836348"}
- id: conv/layers/n3-c192to3-in1x15-k10x1-s4x4-p4x0to5x0-bias
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [4,0,5,0]}
  inputs:
    x: {shape: [3,192,1,15], formula: {seed: 953, low: -1, high: 1}}
    w: {shape: [3,192,10,1], formula: {seed: 954, low: -1, high: 1}}
    bias: *b2
  expect: {shape: [3,3,1,4], digest: "994616b89694097a39a3d5b2367b61152ce7290069d5015b14199e3f238c9519"}
- id: conv/layers/n3-c1to3-in12x29-k7x7-bias-w-transposed-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,1,12,29], formula: {seed: 348, low: -3, high: 3}, view: offset}
    w: {shape: [3,1,7,7], formula: {seed: 349, low: -3, high: 3}, view: transposed}
    bias: {shape: [3], data: -2 -10 -10}
  expect: {shape: [3,3,6,23], digest: "80664cc0500c66794213eec67e5f27aca764dc84b90d7f56707de5e966d7b0ad"}
- id: conv/layers/n16-c1to192-in31x31-k11x11-d3x3-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {dilations: [3,3]}
  inputs:
    x: {shape: [16,1,31,31], formula: &f395 {seed: 316, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [192,1,11,11], formula: {seed: 317, low: -3, high: 3}}
  expect: {shape: [16,192,1,1], digest: "7a2bb332463d35bcdc5bc8383a87811753d7626e2bdeb8dbacc54f4c62b8da0e"}
- id: conv/layers/n17-c1to128-in17x17-k5x5-s2x1-d4x4-p0x0to0x2-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,0,0,2], dilations: [4,4]}
  inputs:
    x: {shape: [17,1,17,17], formula: &f396 {seed: 749, low: -3, high: 3}}
    w: {shape: [128,1,5,5], formula: {seed: 750, low: -536870912, high: 536870912}}
    bias: {shape: [128], formula: *f148}
  out: *o3
  expect: {shape: [17,128,1,3], digest: "07310c4b58a0a5aa039f547a8977ac737eec5aa899cbd918827d1558437309e9"}
- id: conv/layers/n3-g9-c9to9-in69x4-k3x3-s3x3-p3x3to1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,3,1,2], groups: 9}
  inputs:
    x: {shape: [3,9,69,4], formula: {seed: 648, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [3,9,24,3], digest: "1aed424ead44e93aef7b4496e0ba3cfd363e833b0644ebf05a615fbd183994d9"}
- id: conv/layers/n9-g8-c8to8-in15x15-k3x8-s3x8-bias-w-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,8], groups: 8}
  inputs:
    x: {shape: [9,8,15,15], formula: {seed: 552, low: -3, high: 3}}
    w: {shape: [8,1,3,8], formula: *f80, view: padded-rows}
    bias: {shape: [8], data: 24 2 12 2 18 -8 -10 14}
  out: *o1
  expect: {shape: [9,8,5,1], digest: "9b3f75ce036449a3a58f5bb3fb9d8f1b6dc616a7f11592c5b48c19ce30aab651"}
- id: conv/layers/g129-c129to129-in2x2-k3x3-s2x2-p1x1-w-stepped-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [1,129,2,2], formula: {seed: 418, low: -536870912, high: 536870912}}
    w: {shape: [129,1,3,3], formula: *f144, view: stepped}
  out: *o2
  expect: {shape: [1,129,1,1], digest: "2cf69563f053bb0c55633274d86688e3918d5e0896f989f63eb0fb9300f79d32"}
- id: conv/layers/n8-g2-c2to2-in1x14x53-k1x1x1-s2x2x2-d3x3x3-p1x1x3to2x2x2-bias-w-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,3,2,2,2], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [8,2,1,14,53], formula: *f22}
    w: {shape: [2,1,1,1,1], formula: {seed: 546, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [2], formula: &f397 {seed: 547, low: -3, high: 3}}
  expect: {shape: [8,2,2,9,29], digest: "0e3252bd740951e4d11bb337c93db3d626792191088fa5efd4b2449b5df1c8d0"}
- id: conv/layers/c3to320-in3x3-k4x4-s4x4-p4x1to1x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,1,1,2]}
  inputs:
    x:
      shape: [1,3,3,3]
      data: |
        -1 -1 1 2 1 -3 -1 2 -3 -3 -1 2 2 -1 -3 -3 -2 3 1 -3 -3 2 2 -1 -1 3 -3
      view: channels-last
    w: {shape: [320,3,4,4], formula: {seed: 134, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1,320,2,1], digest: "360f694dd6df12232ca4c51cbe2805dba04bb333e5ebddecca9e2ccc2c2d5c66"}
- id: conv/layers/n2-c32to16-in5x64-k5x5-s2x2-w-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [2,32,5,64], formula: {seed: 342, low: -1, high: 1}}
    w: {shape: [16,32,5,5], formula: {seed: 343, low: -1, high: 1}, view: channels-last}
  expect: {shape: [2,16,1,30], digest: e1c5067909b0c55b137914e44e335c3df620d3afbd1a36e74dcc8e90f016100c}
- id: conv/layers/n16-c1to32-in1x2x63-k3x3x3-s4x4x4-d2x2x2-p2x2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,1,2,63], formula: &f398 {seed: 148, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32,1,3,3,3], formula: *f346, view: channels-last}
    bias: {shape: [32], formula: *f393}
  out: *o3
  expect: {shape: [16,32,1,1,16], digest: "498ae000c95ed968481aff2a4de6117ab4c79014ecd4a687c9b72ee96ed44020"}
- id: conv/layers/n8-g16-c16to16-in8x8-k3x3-s4x4-p3x4to1x4-x-padded-rows-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [3,4,1,4], groups: 16}
  inputs:
    x: {shape: [8,16,8,8], formula: {seed: 735, low: -3, high: 3}, view: padded-rows}
    w: {shape: [16,1,3,3], formula: {seed: 736, low: -536870912, high: 536870912}}
  expect: {shape: [8,16,3,4], digest: "59dc3faa0075b0f533a6dd3484a79c8380140b08f2b7bb54e51aa9b9f50a1d21"}
- id: conv/layers/n8-g3-c9to237-in3x3-k3x3-s2x2-d2x2-p2x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,2,2,2], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [8,9,3,3], formula: {seed: 232, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [237,3,3,3], formula: *f361}
    bias: {shape: [237], formula: {seed: 234, low: -3, high: 3}}
  out: *o3
  expect: {shape: [8,237,2,2], digest: "064fcaf176057cd7950f7774ca043ad1233e66c79d6a72305f68bd401dc4b490"}
- id: conv/layers/n8-c4to140-in61-k3-s4-p1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a54
  inputs:
    x: {shape: [8,4,61], formula: {seed: 244, low: -5, high: 5}, view: channels-last}
    w: {shape: [140,4,3], formula: *f21, view: channels-last}
    bias: {shape: [140], formula: {seed: 246, low: -30, high: 30}}
  out: *o3
  expect: {shape: [8,140,16], digest: "05e8abf0be47125d7b8eeb9863a3a99fc011e2d4ab407ef92b7c3d7fbe6f9362"}
- id: conv/layers/n16-g33-c33to33-in5-k7-s2-p3-bias-w-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2], pads: [3,3], groups: 33}
  inputs:
    x: {shape: [16,33,5], formula: {seed: 221, low: -5, high: 5}}
    w: {shape: [33,1,7], formula: {seed: 222, low: -5, high: 5}, view: stepped}
    bias: {shape: [33], formula: {seed: 223, low: -30, high: 30}}
  out: *o1
  expect: {shape: [16,33,3], digest: cd625df4c4b80fa46379bcd9a70cbcb1c8c1cd51a6c888fc7d4e03033dd54948}
- id: conv/layers/g33-c33to33-in1x71-k3x3-p1x1-bias-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a67 {pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,1,71], formula: {seed: 693, low: -3, high: 3}, view: channels-last}
    w: {shape: [33,1,3,3], formula: {seed: 694, low: -536870912, high: 536870912}, view: padded-rows}
    bias: {shape: [33], formula: *f371}
  out: *o3
  expect: {shape: [1,33,1,71], digest: d0db28b3043a322d002ea8612057a58dc7518e9c683ad6983de8fa25af5df919}
- id: conv/layers/n16-c1to32-in1x1x8-k3x7x7-s3x3x3-p1x3x3-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,3,3,1,3,3]}
  inputs:
    x: {shape: [16,1,1,1,8], formula: {seed: 284, low: -8192, high: 8192}}
    w: {shape: [32,1,3,7,7], formula: {seed: 285, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 286, low: -3, high: 3}}
  out: *o2
  expect: {shape: [16,32,1,1,3], digest: "9975213f7b490c3cb28ef58f87311b16dc283cbdf17e2b35f4a46a03a04cdd3c"}
- id: conv/layers/g8-c568to24-in4x4-k4x4-d3x3-p4x4
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,568,4,4], formula: {seed: 122, low: -1, high: 1}}
    w: {shape: [24,71,4,4], formula: {seed: 123, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,24,3,3], digest: "351a66e46c07e8f5565749b98f3a7e584343848339bae09c98d706bf4f12111c"}
- id: conv/layers/c8to4-in67x64-k1x5-s3x2-p0x2to0x1-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [0,2,0,1]}
  inputs:
    x: {shape: [1,8,67,64], formula: {seed: 297, low: -3, high: 3}}
    w: {shape: [4,8,1,5], formula: {seed: 298, low: -3, high: 3}, view: channels-last}
  out: *o2
  expect: {shape: [1,4,23,32], digest: "476155cbf197ce15f9eebe64d5e4fbd35ddc8ced19514cd44ea96c0c2d6445d7"}
- id: conv/layers/g2-c256to2-in29-k8-s8-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [8], groups: 2}
  inputs:
    x: {shape: [1,256,29], formula: {seed: 378, low: -1, high: 1}, view: channels-last}
    w: {shape: [2,128,8], formula: {seed: 379, low: -1, high: 1}, view: channels-last}
  out: *o3
  expect: {shape: [1,2,3], data: -24 50 24 -12 -22 18}
- id: conv/layers/g2-c128to128-in8x3-k1x1-s3x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,2], groups: 2}
  inputs:
    x: {shape: [1,128,8,3], formula: {seed: 408, low: -3, high: 3}, view: channels-last}
    w: {shape: [128,64,1,1], formula: *f316, view: channels-last}
    bias: {shape: [128], formula: {seed: 410, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,128,3,2], digest: "1213f3f8440540da273b3b9bb3cb2b2f4dd497ae1d62bd9554222524da912094"}
- id: conv/layers/n3-c3to47-in1x269-k4x3-s2x2-p1x1to2x1-w-channel-slice-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [3,3,1,269], formula: {seed: 487, low: -3, high: 3}, view: channels-last}
    w: {shape: [47,3,4,3], formula: {seed: 488, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [3,47,1,135], digest: d929c567386543c48ebd37e94696e2e9868419bd8bef79d532afa8adcfdb1d36}
- id: conv/layers/n8-c64to64-in4-k4-s4-d2-p3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [3,3], dilations: [2]}
  inputs:
    x: {shape: [8,64,4], formula: *f376}
    w: {shape: [64,64,4], formula: &f399 {seed: 107, low: -2, high: 2}}
  out: *o1
  expect: {shape: [8,64,1], digest: d1af4c9ef26dd2216fc8011fb3bffe61f55103399160399407111fe3c3994ba2}
- id: conv/layers/g2-c2to530-in32-k5-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a22
  inputs:
    x: {shape: [1,2,32], formula: &f400 {seed: 675, low: -5, high: 5}}
    w: {shape: [530,1,5], formula: &f401 {seed: 676, low: -5, high: 5}}
  out: *o2
  expect: {shape: [1,530,28], digest: abd0b6104cabf3c53b1a2d7d0a8508eda664b6341c3a0ae099dc422968944444}
- id: conv/layers/c3to3-in65x39-k5x5-s2x2-p1x1to2x2-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [1,3,65,39], formula: *f74, view: stepped}
    w: {shape: [3,3,5,5], formula: *f75, view: channels-last}
  expect: {shape: [1,3,32,19], digest: "32862f5223b7ed4d1d7095ae00915f34f091de7a80210845ba4f0dd7f5173d0e"}
- id: conv/layers/g2-c8to128-in1x13x13-k3x1x6-s4x4x4-p2x1x1to4x1x1-x-channels-last-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [2,1,1,4,1,1], groups: 2}
  inputs:
    x: {shape: [1,8,1,13,13], formula: {seed: 388, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [128,4,3,1,6], formula: *f68}
  out: *o6
  expect: {shape: [1,128,2,4,3], digest: "5bab57cdb5ff191e7d7ea6a2a39d9a54ad7b425329356098d7ca0b3cfe4b964c"}
- id: conv/layers/n16-g3-c96to423-in1x1-k1x1-bias-w-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a35
  inputs:
    x: {shape: [16,96,1,1], formula: &f402 {seed: 137, low: -3, high: 3}}
    w: {shape: [423,32,1,1], formula: &f403 {seed: 138, low: -3, high: 3}, view: channels-last}
    bias: {shape: [423], formula: {seed: 139, low: -30, high: 30}}
  out: *o3
  expect: {shape: [16,423,1,1], digest: "8b9d02204fbe0774409bd6d7ad58f4d1e84718ef85bfbc4f336cc34747929c35"}
- id: conv/layers/n8-g2-c128to2-in8x4-k1x1-p4x4to1x3-bias-x-offset-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [4,4,1,3], groups: 2}
  inputs:
    x: {shape: [8,128,8,4], formula: *f373, view: offset}
    w: {shape: [2,64,1,1], formula: &f404 {seed: 667, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 668, low: -3, high: 3}}
  expect: {shape: [8,2,13,11], digest: "16aa5a95a3be528d0c9daa7e2c80b2e4959b10ad60c60de4f5256f5d9e73997c"}
- id: conv/layers/c1to256-in11x4-k6x6-s3x3-p2x2to3x3-w-transposed-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,2,3,3]}
  inputs:
    x: {shape: [1,1,11,4], formula: *f392}
    w: {shape: [256,1,6,6], formula: {seed: 24, low: -3, high: 3}, view: transposed}
  out: *o6
  expect: {shape: [1,256,4,2], digest: df754e290a4ea64a423384b5c6ffb2b3cb6fc44d0c15025e69c724d9cfe6bb52}
- id: conv/layers/n17-g2-c8to128-in7x7-k2x2-s2x2-bias-w-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [17,8,7,7], formula: {seed: 519, low: -3, high: 3}}
    w: {shape: [128,4,2,2], formula: {seed: 520, low: -8192, high: 8192}, view: transposed}
    bias: {shape: [128], formula: *f355}
  expect: {shape: [17,128,3,3], digest: fa8e2aa03537f4e6f0e5000c16897b45fba20751a200a0444e001a5552193b8e}
- id: conv/layers/g2-c90to128-in158-k1-s2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a39
  inputs:
    x: {shape: [1,90,158], formula: *f404, view: channels-last}
    w: {shape: [128,45,1], formula: {seed: 668, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [128], formula: *f121}
  out: *o3
  expect: {shape: [1,128,79], digest: a4cef6aa437a384f40cd3096d28a3023ece35450a1f826702a9e3964bd5c9670}
- id: conv/layers/n8-c64to1-in33x3-k1x1-s3x3-bias-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [8,64,33,3], formula: *f253}
    w: {shape: [1,64,1,1], formula: *f200}
    bias: {shape: [1], formula: {seed: 846, low: -3, high: 3}}
  out: *o5
  expect: {shape: [8,1,11,1], digest: "7931f267f13893f32d2419b8836a412ef0216671ee2a4a048e2892a398fd2b28"}
- id: conv/layers/c4to1-in3x8x124-k3x3x3-s3x3x3-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a50
  inputs:
    x: {shape: [1,4,3,8,124], formula: {seed: 391, low: -2, high: 2}, view: channels-last}
    w: {shape: [1,4,3,3,3], formula: {seed: 392, low: -2, high: 2}, view: channels-last}
  out: *o1
  expect: {shape: [1,1,1,2,41], digest: "517911517b86af8e380f3ff0bf5376b86158164544ae8619430bdb6739778fb4"}
- id: conv/layers/c320to3-in3x3-k3x3-s4x3-d1x3-p1x3-bias-w-stepped-x-channels-last-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4,3], pads: [1,3,1,3], dilations: [1,3]}
  inputs:
    x: {shape: [1,320,3,3], formula: {seed: 730, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,320,3,3], formula: {seed: 731, low: -1, high: 1}, view: stepped}
    bias: {shape: [3], data: -24 -20 20}
  out: *o5
  expect: {shape: [1,3,1,1], data: -8 30 30}
- id: conv/layers/n3-c1to141-in7x7-k5x5-bias-x-offset-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [3,1,7,7], formula: *f243, view: offset}
    w: {shape: [141,1,5,5], formula: *f244}
    bias: {shape: [141], formula: {seed: 511, low: -30, high: 30}}
  out: *o6
  expect: {shape: [3,141,3,3], digest: "555928a811df3cef0733156e17bf5d8cd6d80e32bdda519825eb0764e8726ecd"}
- id: conv/layers/c3to64-in4x13-k7x7-s2x2-p0x0to3x0-bias-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,3,0]}
  inputs:
    x: {shape: [1,3,4,13], formula: {seed: 136, low: -8192, high: 8192}, view: stepped}
    w: {shape: [64,3,7,7], formula: *f402}
    bias: {shape: [64], formula: *f403}
  expect: {shape: [1,64,1,4], digest: "777382d5bc4f739c7efc935d2303582675fff007fde3ccc76d61f7835552fa64"}
- id: conv/layers/n16-g33-c33to33-in1x1-k3x3-p1x1-w-padded-rows-x-padded-rows-y-transposed
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a67
  inputs:
    x: {shape: [16,33,1,1], formula: &f405 {seed: 62, low: -5, high: 5}, view: padded-rows}
    w: {shape: [33,1,3,3], formula: {seed: 63, low: -5, high: 5}, view: padded-rows}
  out: *o10
  expect: {shape: [16,33,1,1], digest: "6b8362c5ea8d1d13e27a1f97521e4b72d9ea1420712fc04c60bd1b6690b8aee3"}
- id: conv/layers/g48-c48to48-in16x16-k3x3-s4x1-p0x3to3x3-bias-w-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,1], pads: [0,3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,16,16], formula: *f390}
    w: {shape: [48,1,3,3], formula: {seed: 768, low: -5, high: 5}, view: channels-last}
    bias: {shape: [48], formula: {seed: 769, low: -30, high: 30}}
  expect: {shape: [1,48,5,20], digest: c41954c3d433df1e229488f67d179beff9aa503e736381404c4f6db207b20dd9}
- id: conv/layers/n16-c1to3-in40x40-k1x1-s3x3-bias-w-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [16,1,40,40], formula: {seed: 753, low: -9, high: 9}}
    w: {shape: [3,1,1,1], data: 7 -4 8, view: channel-slice}
    bias: {shape: [3], data: 24 2 -28}
  expect: {shape: [16,3,14,14], digest: "2cd458f1ed0694a761247e7ca0ad0f2fc6f2bc3ae36f465c0762d3a15b838bb7"}
- id: conv/layers/c27to268-in2x31-k1x1-s1x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a53
  inputs:
    x: {shape: [1,27,2,31], formula: *f402, view: channels-last}
    w: {shape: [268,27,1,1], formula: *f403}
  out: *o3
  expect: {shape: [1,268,2,16], digest: "903d106d4bda708cc28be4f6e6ce5fc47de4b032e4589359d4f2b42debd42808"}
- id: conv/layers/n2-g16-c16to16-in17x32-k4x4-s2x2-d3x3-p5x5to4x4-bias-y-offset
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [5,5,4,4], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [2,16,17,32], formula: {seed: 678, low: -5, high: 5}}
    w: {shape: [16,1,4,4], formula: {seed: 679, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 680, low: -30, high: 30}}
  out: *o12
  expect: {shape: [2,16,9,16], digest: "35206ed7be2d16acd15ceb4da9d02f07458f241cd0ba256ecc55bfa56d1208e5"}
- id: conv/layers/g48-c48to48-in1x71x8-k1x1x1-s1x1x3
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [1,1,3], groups: 48}
  inputs:
    x: {shape: [1,48,1,71,8], formula: {seed: 991, low: -9, high: 9}}
    w: {shape: [48,1,1,1,1], formula: {seed: 992, low: -9, high: 9}}
  expect: {shape: [1,48,1,71,3], digest: "5c85927da5cd367a956cb80976c36e7a7823dd80345fd63a83a07883c09e7a4c"}
- id: conv/layers/n3-g9-c9to9-in16x16-k5x5-s2x2-p2x1to0x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,1,0,2], groups: 9}
  inputs:
    x: {shape: [3,9,16,16], formula: {seed: 407, low: -3, high: 3}}
    w: {shape: [9,1,5,5], formula: {seed: 408, low: -8192, high: 8192}}
    bias: {shape: [9], formula: *f316}
  out: *o1
  expect: {shape: [3,9,7,8], digest: cc812bc94ea8d7dd54cf710e2a8d900039b8e97201b632b91f6da6bce4388ff7}
- id: conv/layers/n3-c8to3-in18x32-k3x3-p1x1-bias-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,8,18,32], formula: &f406 {seed: 882, low: -8192, high: 8192}}
    w: {shape: [3,8,3,3], formula: &f407 {seed: 883, low: -3, high: 3}, view: channels-last}
    bias: {shape: [3], formula: {seed: 884, low: -3, high: 3}}
  out: *o7
  expect: {shape: [3,3,18,32], digest: "4306a363e4639f80adfa3322a8ba24fba2bac134968acd953b18d0b038340350"}
- id: conv/layers/n3-g2-c2to6-in12x143-k3x3-d4x4-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [3,2,12,143], formula: {seed: 896, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [6,1,3,3], formula: {seed: 897, low: -3, high: 3}}
  out: *o1
  expect: {shape: [3,6,4,135], digest: fccb78bb2a4ef2d066c27a32b583f4ca51d8c520fd40ccabbc88389470476c4a}
- id: conv/layers/n3-c16to1-in8x70-k4x4-s2x2-d2x2-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a68 {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,16,8,70], formula: {seed: 179, low: -2, high: 2}, view: channel-slice}
    w: {shape: [1,16,4,4], formula: {seed: 180, low: -2, high: 2}, view: channels-last}
  out: *o4
  expect: {shape: [3,1,1,32], digest: "8aaaba153a7d596d67ecc850d35d161ccddac582fc5f7e7bb423df5e0ef7da6a"}
- id: conv/layers/c8to8-in45x45-k1x1-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [1,8,45,45], formula: {seed: 336, low: -5, high: 5}}
    w: {shape: [8,8,1,1], formula: {seed: 337, low: -5, high: 5}, view: channels-last}
  out: *o2
  expect: {shape: [1,8,45,45], digest: d4b52afc817036d5e9833456cc934309410c8a23cb422c8f8c644f84c96daf67}
- id: conv/layers/g33-c33to33-in4x56-k5x5-s2x2-p1x1to0x2-w-channels-last-y-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,0,2], groups: 33}
  inputs:
    x: {shape: [1,33,4,56], formula: {seed: 945, low: -3, high: 3}}
    w: {shape: [33,1,5,5], formula: {seed: 946, low: -3, high: 3}, view: channels-last}
  out: *o6
  expect: {shape: [1,33,1,28], digest: b1faf49176fed812b2d9ab08cba6a1cfab25afd31f76f85ecf603b565c1e75cb}
- id: conv/layers/g129-c129to129-in5x5-k5x5-w-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {groups: 129}
  inputs:
    x: {shape: [1,129,5,5], formula: {seed: 46, low: -8192, high: 8192}}
    w: {shape: [129,1,5,5], formula: {seed: 47, low: -3, high: 3}, view: stepped}
  expect: {shape: [1,129,1,1], digest: "5a625670b8f5bd30726c99d49158807d9b808ee45a7b1b97554af9a563a457e1"}
- id: conv/layers/g3-c576to3-in2x29-k3x3-s4x4-p1x4to0x2-x-padded-rows-y-offset
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,4,0,2], groups: 3}
  inputs:
    x: {shape: [1,576,2,29], formula: {seed: 849, low: -1, high: 1}, view: padded-rows}
    w: {shape: [3,192,3,3], formula: {seed: 850, low: -1, high: 1}}
  out: *o11
  expect: {shape: [1,3,1,9], digest: "99a9316d7c924b76979afc89f252bcf77365b40674f76ffbc2048ac58cccd323"}
- id: conv/layers/n3-c1to1-in67x124-k7x7-s4x4-d2x4-p6x12-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [6,12,6,12], dilations: [2,4]}
  inputs:
    x: {shape: [3,1,67,124], formula: {seed: 246, low: -3, high: 3}}
    w: {shape: [1,1,7,7], formula: *f286}
  out: *o3
  expect: {shape: [3,1,17,31], digest: "18ddf6e338ef62ce959836f8945797951d3bbdc89a9f1dc6a7139fd98444ebc5"}
- id: conv/layers/n17-g2-c62to6-in2x2-k1x1-bias-x-channel-slice-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a22
  inputs:
    x: {shape: [17,62,2,2], formula: {seed: 874, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [6,31,1,1], formula: *f37}
    bias: {shape: [6], formula: *f38}
  out: *o2
  expect: {shape: [17,6,2,2], digest: "03b8a352cb2bdd60c788df54db078272912a517cc6d764722f43bc8fc3dae942"}
- id: conv/layers/c44to31-in92-k3-s2-d2-bias-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a69 {strides: [2], dilations: [2]}
  inputs:
    x: {shape: [1,44,92], formula: {seed: 404, low: -536870912, high: 536870912}}
    w: {shape: [31,44,3], formula: *f159, view: channel-slice}
    bias: {shape: [31], formula: *f160}
  expect: {shape: [1,31,44], digest: "10b5f3c563c61db843a1e3e1bbed4dfbaa65e8538f1680aef39e17d6dc468792"}
- id: conv/layers/n3-g33-c33to99-in1x28-k1x9-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: *a49
  inputs:
    x: {shape: [3,33,1,28], formula: {seed: 234, low: -5, high: 5}, view: channels-last}
    w: {shape: [99,1,1,9], formula: {seed: 235, low: -5, high: 5}, view: channels-last}
  out: *o3
  expect: {shape: [3,99,1,20], digest: "2d92f7aa7679978249444704f33d85564d79296b82963232719e4e92be0437f5"}
- id: conv/layers/n23-g16-c16to48-in3x7-k4x4-p0x0to1x0-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [0,0,1,0], groups: 16}
  inputs:
    x: {shape: [23,16,3,7], formula: {seed: 903, low: -5, high: 5}, view: channels-last}
    w: {shape: [48,1,4,4], formula: {seed: 904, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 905, low: -30, high: 30}}
  out: *o2
  expect: {shape: [23,48,1,4], digest: b471f7221d829a069f347b1e3f41e3025231cfcb54bb445fd373ef39fbab20b5}
- id: conv/layers/g8-c248to248-in8x8-k1x1-s3x2-w-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,2], groups: 8}
  inputs:
    x: {shape: [1,248,8,8], formula: &f408 {seed: 838, low: -536870912, high: 536870912}}
    w: {shape: [248,31,1,1], formula: &f409 {seed: 839, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1,248,3,4], digest: c11f367775c37b4400df66d648574b5fe999336b5f2a783c34c0d0d81f1e295c}
- id: conv/layers/g3-c405to96-in4-k3-d2-p1to0-bias-x-transposed-y-channel-slice
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [1,0], dilations: [2], groups: 3}
  inputs:
    x: {shape: [1,405,4], formula: {seed: 406, low: -1, high: 1}, view: transposed}
    w: {shape: [96,135,3], formula: {seed: 407, low: -1, high: 1}}
    bias: {shape: [96], formula: {seed: 408, low: -30, high: 30}}
  out: *o9
  expect: {shape: [1,96,1], digest: e2a40c3542ad6f1ff99523924812cd5005544ec85481f33d3d587eb173972c7f}
- id: conv/layers/n16-g8-c8to8-in3x53-k3x3-s4x4-x-channels-last-y-offset-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4], groups: 8}
  inputs:
    x: {shape: [16,8,3,53], formula: {seed: 277, low: -3, high: 3}, view: channels-last}
    w: {shape: [8,1,3,3], formula: &f410 {seed: 278, low: -8192, high: 8192}}
  out: *o12
  expect: {shape: [16,8,1,13], digest: "1deccebe3821cb207d674207ba6fc8a6a7e427b7f2ed852a5174b8f1a4762479"}
- id: conv/layers/c3to29-in32x32-k2x10-s2x10-x-stepped-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,10]}
  inputs:
    x: {shape: [1,3,32,32], formula: {seed: 390, low: -3, high: 3}, view: stepped}
    w: {shape: [29,3,2,10], formula: &f411 {seed: 391, low: -3, high: 3}}
  out: *o6
  expect: {shape: [1,29,16,3], digest: "7e49fad91c8940146046e41aa28c1e8d9b5b2107ebcd95dcf3a67005586af767"}
- id: conv/layers/n17-g9-c9to9-in1x1-k7x7-p3x3-bias-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [3,3,3,3], groups: 9}
  inputs:
    x: {shape: [17,9,1,1], formula: *f203, view: channels-last}
    w: {shape: [9,1,7,7], formula: *f204, view: channels-last}
    bias: {shape: [9], formula: *f205}
  out: *o5
  expect: {shape: [17,9,1,1], digest: "391596e01e55049e4608f46477edcf4c4886f33a729d642cee66d1a49c99ff8b"}
- id: conv/layers/n17-c3to144-in1x3-k11x2-s3x3-p5x0-bias-w-offset-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [5,0,5,0]}
  inputs:
    x: {shape: [17,3,1,3], formula: *f219}
    w: {shape: [144,3,11,2], formula: *f326, view: offset}
    bias: {shape: [144], formula: {seed: 254, low: -30, high: 30}}
  out: *o6
  expect: {shape: [17,144,1,1], digest: "84d85e5de50764bda844b3478033763d50f1da04f1dae91873f088ac5a3918ce"}
- id: conv/layers/n3-c269to31-in1x4x4-k1x1x1-s2x2x2-p1x0x1to4x1x1-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [1,0,1,4,1,1]}
  inputs:
    x: {shape: [3,269,1,4,4], formula: &f412 {seed: 931, low: -3, high: 3}}
    w: {shape: [31,269,1,1,1], formula: {seed: 932, low: -536870912, high: 536870912}}
  out: *o3
  expect: {shape: [3,31,3,3,3], digest: e18ac857b59753e91f68c8edbf35847bd1b5bf82a5e1065ffe1e7c52655468c6}
- id: conv/layers/n8-c1to8-in3x264-k2x2-s2x2-bias-x-offset-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [8,1,3,264], formula: &f413 {seed: 475, low: -3, high: 3}, view: offset}
    w: {shape: [8,1,2,2], formula: *f380}
    bias: {shape: [8], formula: *f381}
  out: *o2
  expect: {shape: [8,8,1,132], digest: e291dc1cb1fe15beda594b4896f6ba0a721b27c2ed02a562de59ce8ea88c87cd}
- id: conv/layers/n3-g9-c9to9-in9x9x9-k5x5x5-s2x2x2-d2x2x2-bias-w-channels-last-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [2,2,2], groups: 9}
  inputs:
    x: {shape: [3,9,9,9,9], formula: *f335}
    w: {shape: [9,1,5,5,5], formula: *f336, view: channels-last}
    bias: {shape: [9], formula: *f290}
  out: *o6
  expect: {shape: [3,9,1,1,1], digest: ee9e3c030156b889500075682a700e3bc9f3b1c79a75d77f4dd27e93278decb0}
- id: conv/layers/g48-c48to48-in128-k1-p5to2-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [5,2], groups: 48}
  inputs:
    x: {shape: [1,48,128], formula: *f95}
    w: {shape: [48,1,1], formula: *f384}
    bias: {shape: [48], formula: {seed: 101, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,48,135], digest: "600e5b16b6eec4077716ca0afb98de5e1150faeb11776be55fa077ff4ecfed70"}
- id: conv/layers/c96to45-in8x8-k1x3-d2x2-w-channels-last-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,96,8,8], formula: *f161, view: channel-slice}
    w: {shape: [45,96,1,3], formula: {seed: 186, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1,45,8,4], digest: "841ec6d41dfeacef41589978b864ea6df47c2c94a0f80f30368f30148088e589"}
- id: conv/layers/n3-c64to20-in13x13-k5x5-s2x2-d3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [3,3]}
  inputs:
    x: {shape: [3,64,13,13], formula: {seed: 699, low: -1, high: 1}, view: channels-last}
    w: {shape: [20,64,5,5], formula: {seed: 700, low: -1, high: 1}, view: channels-last}
  out: *o3
  expect: {shape: [3,20,1,1], digest: "16420ff8f7de6a55fefbaff8573e4c9532ea2df02654afb246e2ec217152a073"}
- id: conv/layers/c64to1-in33x8-k7x7-s2x2-p1x0to0x0-bias-w-channels-last-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,0,0,0]}
  inputs:
    x: {shape: [1,64,33,8], formula: {seed: 773, low: -1, high: 1}}
    w: {shape: [1,64,7,7], formula: {seed: 774, low: -1, high: 1}, view: channels-last}
    bias: *b4
  out: *o5
  expect: {shape: [1,1,14,1], digest: edc305a03634e38f1ea10f08975ed946e1c2aa3fe4822368a79d6d138e7dc6aa}
- id: conv/layers/n17-c64to1-in1x8-k5x5-s2x2-p2x2-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a29
  inputs:
    x: {shape: [17,64,1,8], formula: {seed: 429, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,64,5,5], formula: {seed: 430, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [17,1,1,4], digest: "722c5e8b44d3c17f67fec5d21de8b214843f60074a5db8ca9716f00f90e05cc9"}
- id: conv/layers/n3-g48-c48to48-in11x11-k1x1-s4x4-bias-w-channel-slice-y-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [3,48,11,11], formula: *f222}
    w: {shape: [48,1,1,1], formula: *f128, view: channel-slice}
    bias: {shape: [48], formula: *f129}
  out: *o7
  expect: {shape: [3,48,3,3], digest: "9c6a15023bb0d9154452c0a80556a69ae403847339003f88f0e3516788151f6f"}
- id: conv/layers/g9-c9to36-in1x11x11-k1x1x1-s4x4x4-bias-w-offset-x-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,4,4], groups: 9}
  inputs:
    x: {shape: [1,9,1,11,11], formula: {seed: 436, low: -8192, high: 8192}, view: stepped}
    w: {shape: [36,1,1,1,1], formula: *f388, view: offset}
    bias: {shape: [36], formula: *f17}
  out: *o1
  expect: {shape: [1,36,1,3,3], digest: "888197171dd26ecf38eee9227d38d4d839e007bc68b0d8bc2b04234f89cb9fc4"}
- id: conv/layers/n17-c1to71-in1x1x3-k3x3x3-p0x0x1to2x2x2-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,0,1,2,2,2]}
  inputs:
    x: {shape: [17,1,1,1,3], formula: *f112, view: channels-last}
    w: {shape: [71,1,3,3,3], formula: {seed: 1000, low: -8192, high: 8192}, view: stepped}
  out: *o3
  expect: {shape: [17,71,1,1,4], digest: "72b015a01cc5f1de30eca0dda8217111fc0c59e07136dcbcc808c87f69349ddc"}
- id: conv/layers/n3-c64to3-in1x269-k1x1-w-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [3,64,1,269], formula: {seed: 328, low: -536870912, high: 536870912}}
    w: {shape: [3,64,1,1], formula: {seed: 329, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [3,3,1,269], digest: "3a96c743482f5919de5eea82b3cedfba07c1422212c1001205c06325e23e75d8"}
- id: conv/layers/c4to144-in12x64-k1x9-s2x2-bias-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,4,12,64], formula: *f178, view: channels-last}
    w: {shape: [144,4,1,9], formula: *f313, view: channels-last}
    bias: {shape: [144], formula: &f414 {seed: 892, low: -30, high: 30}}
  out: *o7
  expect: {shape: [1,144,6,28], digest: "29fac78718cdea20a83dd6a23a5798d38e31ed7dfa4855c1ad57385b54576778"}
- id: conv/layers/g2-c8to192-in33-k4-p1-bias-w-channel-slice-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,8,33], formula: &f415 {seed: 694, low: -5, high: 5}}
    w: {shape: [192,4,4], formula: &f416 {seed: 695, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [192], formula: {seed: 696, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,192,32], digest: "650132ddfe3893f7a4220142d7fc3ee996de57de234d58d4a0f1426f4a7028fe"}
- id: conv/layers/g8-c8to248-in2x80-k10x3-p4x0to4x1-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {pads: [4,0,4,1], groups: 8}
  inputs:
    x: {shape: [1,8,2,80], formula: {seed: 838, low: -3, high: 3}}
    w: {shape: [248,1,10,3], formula: *f409}
    bias: {shape: [248], formula: {seed: 840, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,248,1,79], digest: "483b84410321f690191d492bbae93b7d6f84e45731e0e35d19a7bf7b39b1f9e9"}
- id: conv/layers/n8-c3to32-in68x4-k4x4-s4x4-w-padded-rows-x-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [8,3,68,4], formula: {seed: 103, low: -3, high: 3}, view: stepped}
    w: {shape: [32,3,4,4], formula: *f122, view: padded-rows}
  expect: {shape: [8,32,17,1], digest: "7dc7fd9675486687fa706e8eb951ddcc5f7b282937b43c67de4a566da104327a"}
- id: conv/layers/g2-c8to32-in1033-k3-s2-d2-p2-x-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a52
  inputs:
    x: {shape: [1,8,1033], formula: &f417 {seed: 980, low: -5, high: 5}, view: stepped}
    w: {shape: [32,4,3], formula: {seed: 981, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,32,517], digest: "2b13b2b02b895cde28bf5d4d95ab81af73378c3e73b9f9b4a2cfa779fea00909"}
- id: conv/layers/g2-c6to64-in1x8x71-k3x3x3-s2x2x2-p1x1x1-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,6,1,8,71], formula: {seed: 657, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,3,3,3,3], formula: *f323}
  expect: {shape: [1,64,1,4,36], digest: b954d7fed49d060dc42e93e5b551ce67dcd501c3445a57a03a9a28f707f981c5}
- id: conv/layers/g2-c64to128-in64-k5-s2-d2-p4to3-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [2], pads: [4,3], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,64,64], formula: *f214}
    w: {shape: [128,32,5], formula: {seed: 552, low: -536870912, high: 536870912}}
    bias: {shape: [128], formula: *f80}
  expect: {shape: [1,128,32], digest: "5e44704718d2fa0d11e0fa6769a0ebbc23d6d076cdda368af832fb58192def6b"}
- id: conv/layers/g144-c144to144-in8x8-k4x10-s4x4-p1x4-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,4,1,4], groups: 144}
  inputs:
    x: {shape: [1,144,8,8], formula: {seed: 260, low: -8192, high: 8192}}
    w: {shape: [144,1,4,10], formula: *f163}
  out: *o6
  expect: {shape: [1,144,2,2], digest: ac2d283dcd9d16ed56ebaf8d49c70908b6b02cd8157aacd36928697b39e1cd28}
- id: conv/layers/g144-c144to576-in3-k1-s3-bias-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: &a70 {strides: [3], groups: 144}
  inputs:
    x: {shape: [1,144,3], formula: *f337, view: channels-last}
    w: {shape: [576,1,1], formula: {seed: 564, low: -8192, high: 8192}}
    bias: {shape: [576], formula: {seed: 565, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,576,1], digest: "13bd9ba84bab1c8c6e20f54946b942a5679565f90cd8afae4eac870b0fa9296e"}
- id: conv/layers/n8-c77to37-in3x3-k3x3-s3x3-bias-w-channel-slice-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [8,77,3,3], formula: *f15, view: channels-last}
    w: {shape: [37,77,3,3], formula: *f369, view: channel-slice}
    bias: {shape: [37], formula: *f221}
  expect: {shape: [8,37,1,1], digest: "49a33ddaa518fc92d03aaf81abd95b83c95eb663173b5c23e81376a4e2a19cb6"}
- id: conv/layers/g33-c33to132-in13x13-k4x4-d4x4-w-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {dilations: [4,4], groups: 33}
  inputs:
    x: {shape: [1,33,13,13], formula: {seed: 379, low: -5, high: 5}}
    w: {shape: [132,1,4,4], formula: {seed: 380, low: -5, high: 5}, view: channel-slice}
  out: *o1
  expect: {shape: [1,132,1,1], digest: "16791c4362c8ff3f3a742afe313ece630b7dda93413712d434179eeb8a00a3ad"}
- id: conv/layers/n3-g33-c33to33-in3x96-k2x2-s2x2-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a62
  inputs:
    x: {shape: [3,33,3,96], formula: *f248, view: channels-last}
    w: {shape: [33,1,2,2], formula: *f249}
    bias: {shape: [33], formula: *f250}
  expect: {shape: [3,33,1,48], digest: "5de37d1c66f24dd29304d81bdb3cf87d2a72a137b22cc3d14196504b2d8a04da"}
- id: conv/layers/n8-g129-c129to516-in1-k3-d2-p2-y-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [2,2], dilations: [2], groups: 129}
  inputs:
    x: {shape: [8,129,1], formula: {seed: 832, low: -5, high: 5}}
    w: {shape: [516,1,3], formula: {seed: 833, low: -5, high: 5}}
  out: *o6
  expect: {shape: [8,516,1], digest: "54f934f389f2d3281838e94c1b51ad356830fb6ff01d600e73d57ce06e6181ae"}
- id: conv/layers/n2-c32to45-in2x29-k3x3-s4x1-d4x4-p4x4to3x3-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [4,4,3,3], dilations: [4,4]}
  inputs:
    x: {shape: [2,32,2,29], formula: &f418 {seed: 555, low: -3, high: 3}}
    w: {shape: [45,32,3,3], formula: &f419 {seed: 556, low: -8192, high: 8192}}
  out: *o3
  expect: {shape: [2,45,1,28], digest: "09ed73b21389b5e6c823601769ff211d36ace56127078bd03f3c3ac5435e811a"}
- id: conv/layers/n8-c1to64-in5x19x19-k3x10x10-d2x2x2-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {dilations: [2,2,2]}
  inputs:
    x: {shape: [8,1,5,19,19], formula: *f177}
    w: {shape: [64,1,3,10,10], formula: &f420 {seed: 890, low: -8192, high: 8192}}
    bias: {shape: [64], formula: *f313}
  expect: {shape: [8,64,1,1,1], digest: b332d1f9b2b83cc69fd9cb9a9586d7da5213a085bf78049c2cff050fc28776ca}
- id: conv/layers/n8-c13to29-in11x11-k8x3-s3x3-p2x0to3x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,0,3,0]}
  inputs:
    x: {shape: [8,13,11,11], formula: *f324}
    w: {shape: [29,13,8,3], formula: {seed: 226, low: -2, high: 2}}
  expect: {shape: [8,29,3,3], digest: afb66309f90db15113c86982070005244b4a9b7b98bc0efc76c2c4c6b098a3e1}
- id: conv/layers/n3-c32to1-in1x12x12-k3x3x3-s4x4x4-p1x1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [3,32,1,12,12], formula: {seed: 285, low: -1, high: 1}}
    w: {shape: [1,32,3,3,3], formula: {seed: 286, low: -1, high: 1}}
  expect: {shape: [3,1,1,3,3], digest: "93eabda3a4d6c2c0502b481d3825cbcd8ab7fa599bddb78f56e9c46e1d2b8b3e"}
- id: conv/layers/n3-g9-c9to9-in4x45-k3x4-d4x4-p4x6-w-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [4,6,4,6], dilations: [4,4], groups: 9}
  inputs:
    x: {shape: [3,9,4,45], formula: {seed: 437, low: -5, high: 5}}
    w: {shape: [9,1,3,4], formula: {seed: 438, low: -5, high: 5}, view: channels-last}
  out: *o3
  expect: {shape: [3,9,4,45], digest: "9517d50b36894abbcd6e58e55bec37464272a8ccf7abbe0c3b03b27d3b104a7f"}
- id: conv/layers/n8-c4to4-in5x112-k1x1-bias-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [8,4,5,112], formula: *f120, view: channel-slice}
    w: {shape: [4,4,1,1], data: 4 -4 5 -4 2 -1 -3 -2 4 1 5 4 -2 3 -1 3}
    bias: {shape: [4], data: -8 -20 -16 2}
  expect: {shape: [8,4,5,112], digest: "42bd3a33c986630b7210295bbc580daa118989f0534bb955f1f47fad9fb819f0"}
- id: conv/layers/c64to4-in8x8-k7x7-bias-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [1,64,8,8], formula: {seed: 18, low: -1, high: 1}, view: padded-rows}
    w: {shape: [4,64,7,7], formula: {seed: 19, low: -1, high: 1}}
    bias: {shape: [4], data: -6 22 -20 22}
  out: *o1
  expect: {shape: [1,4,2,2], digest: "2c16c5171c50b9c9d0bc8d95a211d2c22bd563f4d61c2879663638234b10a2d2"}
- id: conv/layers/n3-g2-c2to6-in35x32-k1x5-bias-w-stepped-x-stepped-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [3,2,35,32], formula: {seed: 390, low: -8192, high: 8192}, view: stepped}
    w: {shape: [6,1,1,5], formula: *f411, view: stepped}
    bias: {shape: [6], formula: {seed: 392, low: -3, high: 3}}
  out: *o5
  expect: {shape: [3,6,35,28], digest: d585fcc93613bd717634aeee0718740ca328c271ea60dad924a996ecd540a208}
- id: conv/layers/g3-c399to48-in31-k1-s2-p4-x-stepped-y-padded-rows
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2], pads: [4,4], groups: 3}
  inputs:
    x: {shape: [1,399,31], formula: {seed: 547, low: -2, high: 2}, view: stepped}
    w: {shape: [48,133,1], formula: {seed: 548, low: -2, high: 2}}
  out: *o7
  expect: {shape: [1,48,20], digest: "5c06637d5ff5b7daa0c94798ed2baf9c8a8b43713174a12f1c0efdc868a5537a"}
- id: conv/layers/c64to64-in1x200-k1x1-s3x3-p1x1to4x4-w-channels-last-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,4,4]}
  inputs:
    x: {shape: [1,64,1,200], formula: {seed: 272, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [64,64,1,1], formula: {seed: 273, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1,64,2,69], digest: "20b8f8ea34d860e8156eca66c4d31fc63dd5a2a78e5a1e9b556ca240fb8ff999"}
- id: conv/layers/c21to21-in8x1-k7x7-p3x3-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a45
  inputs:
    x: {shape: [1,21,8,1], formula: &f421 {seed: 892, low: -1, high: 1}}
    w: {shape: [21,21,7,7], formula: {seed: 893, low: -1, high: 1}}
    bias: {shape: [21], data: -12 20 14 4 -20 -22 -18 14 20 30 24 18 -2 26 -16 30 -30 4 26 -14 24}
  out: *o5
  expect: {shape: [1,21,8,1], digest: "94c2eb06c158d6946a2227cc9e07e432a8c5da9db44a686e57a92232f61e44c0"}
- id: conv/layers/c64to64-in3x3-k3x3-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,64,3,3], formula: {seed: 0, low: -1, high: 1}, view: channels-last}
    w: {shape: [64,64,3,3], formula: {seed: 1, low: -1, high: 1}}
    bias: {shape: [64], formula: {seed: 2, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,64,1,1], digest: ee8ea518050993a99cbdead9656c46278cb07706335809d8a399a30119545dfc}
- id: conv/layers/c1to64-in11x48-k5x5-p2x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [1,1,11,48], formula: {seed: 67, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,1,5,5], formula: {seed: 68, low: -8192, high: 8192}}
    bias: {shape: [64], formula: *f289}
  out: *o2
  expect: {shape: [1,64,11,48], digest: "50617ffecbdfd577d12e27bcee9db1787c2def798f354e3984ad53b2de9de49d"}
- id: conv/layers/n17-c1to3-in65x29-k1x1-s2x2-p4x1to0x0-bias-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [4,1,0,0]}
  inputs:
    x: {shape: [17,1,65,29], formula: {seed: 172, low: -9, high: 9}, view: padded-rows}
    w: {shape: [3,1,1,1], data: 3 -8 -8}
    bias: {shape: [3], data: -8 18 12}
  out: *o1
  expect: {shape: [17,3,35,15], digest: "281f4c5d7deae5ad1e2ee4cbfda635c0428206d2aadd79b455c25e83007217fe"}
- id: conv/layers/c21to32-in19x55-k1x1-s1x2-x-channels-last-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a53
  inputs:
    x: {shape: [1,21,19,55], formula: {seed: 622, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32,21,1,1], formula: *f304}
  out: *o12
  expect: {shape: [1,32,19,28], digest: e78eb7d8a9f79ddcf4a4052cc259dc1fa6aae70025e1f859c785a7e19ebcb8f7}
- id: conv/layers/n8-c16to4-in35x5-k5x5-s5x5-bias-w-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a64
  inputs:
    x: {shape: [8,16,35,5], formula: {seed: 316, low: -1, high: 1}}
    w: {shape: [4,16,5,5], formula: {seed: 317, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [4], data: 6 -28 16 -8}
  expect: {shape: [8,4,7,1], digest: d93389495606fbe37632c28449186ae36f94977aec6eebd9454a1faa4e37fc1c}
- id: conv/layers/c2to16-in65x29-k1x1-p1x0to1x3-bias-w-transposed-x-channel-slice-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,0,1,3]}
  inputs:
    x: {shape: [1,2,65,29], formula: {seed: 266, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [16,2,1,1], formula: *f374, view: transposed}
    bias: {shape: [16], formula: *f375}
  out: *o4
  expect: {shape: [1,16,67,32], digest: "112a0408e12562abdfd717fdbe08da5b0a9a0aa6496eac0a3f8267c08e4f8128"}
- id: conv/layers/g2-c32to192-in8x128-k1x1-s3x3-y-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [1,32,8,128], formula: {seed: 818, low: -5, high: 5}}
    w: {shape: [192,16,1,1], formula: {seed: 819, low: -5, high: 5}}
  out: *o5
  expect: {shape: [1,192,3,43], digest: "0b235f39c39ca5adf74302c74c70b581f46ddff58282a9ee4736ca4d17356feb"}
- id: conv/layers/c32to4-in260x3-k3x3-s2x2-bias-w-transposed-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,32,260,3], formula: {seed: 867, low: -3, high: 3}, view: stepped}
    w: {shape: [4,32,3,3], formula: {seed: 868, low: -8192, high: 8192}, view: transposed}
    bias: {shape: [4], formula: {seed: 869, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,4,129,1], digest: e81a9ccf955e7aa6d152d99eaa5eddb2dde18496bd75150b70f7fbd7a1adb8bb}
- id: conv/layers/g144-c144to144-in1x47-k4x3-s2x4-p1x1to2x1-bias-x-channel-slice-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,4], pads: [1,1,2,1], groups: 144}
  inputs:
    x: {shape: [1,144,1,47], formula: *f215, view: channel-slice}
    w: {shape: [144,1,4,3], formula: {seed: 706, low: -536870912, high: 536870912}}
    bias: {shape: [144], formula: &f422 {seed: 707, low: -3, high: 3}}
  expect: {shape: [1,144,1,12], digest: "0c118ef85d15dfa72f954362ea948d9d1f82371e3d04a29823aafb49a3d9f54c"}
- id: conv/layers/n8-g8-c512to8-in2x2-k3x3-s4x4-d1x2-p1x2to1x1-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [1,2,1,1], dilations: [1,2], groups: 8}
  inputs:
    x: {shape: [8,512,2,2], formula: &f423 {seed: 289, low: -1, high: 1}}
    w: {shape: [8,64,3,3], formula: &f424 {seed: 290, low: -1, high: 1}, view: stepped}
  expect: {shape: [8,8,1,1], digest: "5e338c7b946e9b46e1d5cd7f3b131f7895e9b283b9f08c2d7db51c83841689f9"}
- id: conv/layers/g2-c8to58-in10x63-k1x9-s2x2-d3x3-p0x12-bias-w-channels-last-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,12,0,12], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,8,10,63], formula: *f363, view: channels-last}
    w: {shape: [58,4,1,9], formula: *f364, view: channels-last}
    bias: {shape: [58], formula: *f365}
  expect: {shape: [1,58,5,32], digest: "1d755138f9ea07342f6dce59ccddd29b7ef8b1f611885abdb26845f84f1c1766"}
- id: conv/layers/n16-g2-c32to8-in32-k3-p0to1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [0,1], groups: 2}
  inputs:
    x: {shape: [16,32,32], formula: {seed: 77, low: -3, high: 3}, view: channels-last}
    w: {shape: [8,16,3], formula: {seed: 78, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [16,8,31], digest: "196496440db8f588cd7874ae7aafec1f6a49f4817d1bb0aecbaba40d8ee3da09"}
- id: conv/layers/c8to16-in9x64-k3x3-d6x2-p6x2-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [6,2,6,2], dilations: [6,2]}
  inputs:
    x: {shape: [1,8,9,64], formula: *f339}
    w: {shape: [16,8,3,3], formula: {seed: 365, low: -3, high: 3}, view: channels-last}
    bias: {shape: [16], formula: {seed: 366, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,16,9,64], digest: "3b4cbd9bb971e01f59969fec0cb7bf6b1aa3339fc5ab164ee5e5d659fad51627"}
- id: conv/layers/n3-c64to71-in21-k7-s3-d4-p1to3-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3], pads: [1,3], dilations: [4]}
  inputs:
    x: {shape: [3,64,21], formula: {seed: 138, low: -1, high: 1}, view: channels-last}
    w: {shape: [71,64,7], formula: {seed: 139, low: -1, high: 1}}
  expect: {shape: [3,71,1], digest: "2ad0266ed739b4dd4420011259721fcbe82b3c40ca886d7765b78239698ad49a"}
- id: conv/layers/c64to1-in14x14-k4x4-p1x1-bias-y-channel-slice
  clauses: *c7
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,64,14,14], formula: {seed: 878, low: -1, high: 1}}
    w: {shape: [1,64,4,4], formula: {seed: 879, low: -1, high: 1}}
    bias: &b6 {shape: [1], data: "20"}
  out: *o6
  expect: {shape: [1,1,13,13], digest: ee1f9591ea4bce43d9304a0293601409ab54971c0fb1e0b0837ba8c201b02a08}
- id: conv/layers/n2-c37to64-in2x1x65-k1x1x1-w-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [2,37,2,1,65], formula: *f419}
    w: {shape: [64,37,1,1,1], formula: &f425 {seed: 557, low: -3, high: 3}, view: stepped}
  out: *o2
  expect: {shape: [2,64,2,1,65], digest: bc266170b12d43d8105e53242b13fbe17351f8611b0fa0c75bf4c1d94acfa0ee}
- id: conv/layers/c20to3-in33x31-k3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,20,33,31], formula: *f251, view: channels-last}
    w: {shape: [3,20,3,3], formula: *f252, view: channels-last}
    bias: {shape: [3], data: -10 -10 30}
  out: *o3
  expect: {shape: [1,3,31,29], digest: "631690b3446a68859e86d7aae86f5145002ce438c0f3d23be77875850fa4655b"}
- id: conv/layers/n17-c143to3-in3x3-k3x3-s2x2-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [17,143,3,3], formula: *f423, view: channels-last}
    w: {shape: [3,143,3,3], formula: *f424}
    bias: {shape: [3], data: 8 10 -14}
  expect: {shape: [17,3,1,1], digest: "25c7ac2e447ec736e0d0feabc091fbed957c8e1196cd6c5848516303b087814e"}
- id: conv/layers/g2-c50to96-in13x13-k3x3-s2x2-d3x3-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,50,13,13], formula: {seed: 473, low: -2, high: 2}, view: channels-last}
    w: {shape: [96,25,3,3], formula: {seed: 474, low: -2, high: 2}, view: channel-slice}
  out: *o2
  expect: {shape: [1,96,4,4], digest: "32e62f976a8ea63f15f78fa5f003e14919ec49828b67a26a8b6d20e6e55db2f8"}
- id: conv/layers/n2-c4to4-in4x37-k7x7-p3x3-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: *a45
  inputs:
    x: {shape: [2,4,4,37], formula: *f151}
    w: {shape: [4,4,7,7], formula: {seed: 62, low: -8192, high: 8192}}
    bias: {shape: [4], formula: *f331}
  expect: {shape: [2,4,4,37], digest: "899b745f97138eea98b4c02b81518e75826e4ae0af5137dad6049ef72e34a2fd"}
- id: conv/layers/c8to79-in16x3x43-k7x1x1-s1x4x1-d3x3x3-p0x4x1to3x2x1-bias-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [1,4,1], pads: [0,4,1,3,2,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,8,16,3,43], formula: *f418}
    w: {shape: [79,8,7,1,1], formula: {seed: 556, low: -536870912, high: 536870912}, view: offset}
    bias: {shape: [79], formula: *f425}
  expect: {shape: [1,79,1,3,45], digest: c10a2b8dd7cf7d59a769b4c40c63d4b4d17fd564d94682f170b5f41ed505553e}
- id: conv/layers/n16-g9-c9to9-in2x4x4-k4x1x4-s2x2x2-p1x3x4to1x0x1-w-channels-last-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,3,4,1,0,1], groups: 9}
  inputs:
    x: {shape: [16,9,2,4,4], formula: {seed: 80, low: -5, high: 5}, view: channels-last}
    w: {shape: [9,1,4,1,4], formula: {seed: 81, low: -5, high: 5}, view: channels-last}
  out: *o1
  expect: {shape: [16,9,1,4,3], digest: f0a69a717ea5f003d6a5d35084658e438497b6a5ba45cb2c53a541fc68c40825}
- id: conv/layers/n8-g16-c16to16-in2x8x17-k2x2x2-s2x2x2-bias-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a38
  inputs:
    x: {shape: [8,16,2,8,17], formula: {seed: 151, low: -5, high: 5}}
    w: {shape: [16,1,2,2,2], formula: {seed: 152, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 153, low: -30, high: 30}}
  out: *o3
  expect: {shape: [8,16,1,4,8], digest: "3e893a6fcb646b1c576ba2d91f2cc7fe8b325bd1c8595ee356ad728424b266bf"}
- id: conv/layers/n16-c4to320-in2x2-k3x3-s2x2-p0x0to1x1-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a58
  inputs:
    x: {shape: [16,4,2,2], formula: {seed: 814, low: -536870912, high: 536870912}}
    w: {shape: [320,4,3,3], formula: *f262, view: channels-last}
  expect: {shape: [16,320,1,1], digest: "331ea53ca7c43cfe95bea702d48612d99cc2116cf49ecb1d5fba2474e937b98b"}
- id: conv/layers/n16-c25to80-in15-k8-s2-d2-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a69
  inputs:
    x: {shape: [16,25,15], formula: {seed: 679, low: -2, high: 2}, view: stepped}
    w: {shape: [80,25,8], formula: {seed: 680, low: -2, high: 2}}
  out: *o2
  expect: {shape: [16,80,1], digest: "485cf04269615709e7b41a81f81786aba4d029ff96a28331f717dc8549c28214"}
- id: conv/layers/g40-c40to40-in16x16-k3x3-p1x1-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1], groups: 40}
  inputs:
    x: {shape: [1,40,16,16], formula: {seed: 827, low: -5, high: 5}, view: channels-last}
    w: {shape: [40,1,3,3], formula: {seed: 828, low: -5, high: 5}}
    bias: {shape: [40], formula: *f387}
  out: *o1
  expect: {shape: [1,40,16,16], digest: "87d5d1c17f0d9f688d8c3c57b1e0141d31e8d4c43723d8f1679c91c5ee27efbf"}
- id: conv/layers/c144to1-in14x14-k5x5-s3x3-d2x4-p0x1to0x2-y-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,1,0,2], dilations: [2,4]}
  inputs:
    x: {shape: [1,144,14,14], formula: {seed: 912, low: -1, high: 1}}
    w: {shape: [1,144,5,5], formula: {seed: 913, low: -1, high: 1}}
  out: *o6
  expect: {shape: [1,1,2,1], data: -60 -24}
- id: conv/layers/n16-c45to64-in2x2-k2x2-s2x2-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [16,45,2,2], formula: &f426 {seed: 599, low: -2, high: 2}, view: stepped}
    w: {shape: [64,45,2,2], formula: {seed: 600, low: -2, high: 2}}
  expect: {shape: [16,64,1,1], digest: "3cf47de70a900495fabd7a5b4b3b1f0bc3eeb0419c2ff15058ca3266dae3cfcd"}
- id: conv/layers/c32to64-in1x33x16-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,1,33,16], formula: {seed: 794, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64,32,1,1,1], formula: {seed: 795, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [1,64,1,33,16], digest: de83ca980bf60f88ca58f3ee13cdde5f6ac65359e178d3f361a636256f5976db}
- id: conv/layers/g2-c2to532-in65x4-k4x3-s4x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [1,2,65,4], formula: {seed: 873, low: -3, high: 3}, view: channels-last}
    w: {shape: [532,1,4,3], formula: {seed: 874, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [532], formula: *f37}
  out: *o3
  expect: {shape: [1,532,16,1], digest: "920ee94f7a895e1975ae81d6a4fe76f8a5fa1063af0b2e19633c679fab041e7d"}
- id: conv/layers/n16-g9-c9to9-in10x10-k1x1-s3x3-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [3,3], groups: 9}
  inputs:
    x: {shape: [16,9,10,10], formula: *f398}
    w: {shape: [9,1,1,1], formula: *f346}
  expect: {shape: [16,9,4,4], digest: "39b2484ec4311a88f2a9a5783b6559ca6e448d2ec1c96135e00573d828ca90bd"}
- id: conv/layers/c31to64-in5x128-k3x3-s4x4-d2x3-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4], dilations: [2,3]}
  inputs:
    x: {shape: [1,31,5,128], formula: {seed: 802, low: -536870912, high: 536870912}}
    w: {shape: [64,31,3,3], formula: {seed: 803, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 804, low: -3, high: 3}}
  expect: {shape: [1,64,1,31], digest: c1ea3bbd8ac004957098b2fd3748dda3a94a196f0527dc23c7766f8062914982}
- id: conv/layers/n8-c68to1-in1x41-k1x1-p2x4to0x0-bias-w-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [2,4,0,0]}
  inputs:
    x: {shape: [8,68,1,41], formula: {seed: 324, low: -3, high: 3}}
    w: {shape: [1,68,1,1], formula: *f155, view: channels-last}
    bias: {shape: [1], data: "10"}
  out: *o7
  expect: {shape: [8,1,3,45], digest: "5d6fbc281ce538334d3bc346dc1bc73a15c9654a7f7288640905e5bb61613811"}
- id: conv/layers/n17-c32to133-in5-k3-s2-d2-bias-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a69
  inputs:
    x: {shape: [17,32,5], formula: *f232, view: offset}
    w: {shape: [133,32,3], formula: {seed: 441, low: -3, high: 3}}
    bias: {shape: [133], formula: {seed: 442, low: -30, high: 30}}
  out: *o1
  expect: {shape: [17,133,1], digest: "9abd759fb188b03d74776303e462fd543814cae33ebcb92e0a9b4809e36f696b"}
- id: conv/layers/n3-g2-c26to2-in18x6x3-k8x5x3-d3x2x3-p1x0x1to3x3x3-bias-w-channels-last-x-channels-last-y-transposed
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [1,0,1,3,3,3], dilations: [3,2,3], groups: 2}
  inputs:
    x: {shape: [3,26,18,6,3], formula: {seed: 161, low: -1, high: 1}, view: channels-last}
    w: {shape: [2,13,8,5,3], formula: {seed: 162, low: -1, high: 1}, view: channels-last}
    bias: {shape: [2], data: 16 22}
  out: *o13
  expect: {shape: [3,2,1,1,1], data: 16 4 8 4 2 36}
- id: conv/layers/n8-g9-c9to9-in2x66-k3x3-p0x0to1x0-bias-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,0,1,0], groups: 9}
  inputs:
    x: {shape: [8,9,2,66], formula: &f427 {seed: 208, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [9,1,3,3], formula: &f428 {seed: 209, low: -3, high: 3}, view: channels-last}
    bias: {shape: [9], formula: &f429 {seed: 210, low: -3, high: 3}}
  out: *o3
  expect: {shape: [8,9,1,64], digest: b6dcf6afdf3a6d8ddd29796d5155b9f14dab5d1093a4dd2c669144528e058f56}
- id: conv/layers/n3-c76to3-in33x1-k1x1-s3x2-d4x4-p4x16-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,2], pads: [4,16,4,16], dilations: [4,4]}
  inputs:
    x: {shape: [3,76,33,1], formula: {seed: 472, low: -3, high: 3}}
    w: {shape: [3,76,1,1], formula: *f153, view: channels-last}
  expect: {shape: [3,3,14,17], digest: "623ff51ab6a50202e45a9c673644f10cae776639a9f58a6870dc722afa155787"}
- id: conv/layers/n2-g3-c48to45-in14x14-k1x1-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [2,48,14,14], formula: *f402}
    w: {shape: [45,16,1,1], formula: {seed: 138, low: -8192, high: 8192}}
  expect: {shape: [2,45,14,14], digest: "9622982833b449aa696f1fc9056277f88f0271ce6aad1de172d2555b56ad3139"}
- id: conv/layers/n2-g16-c16to64-in37x37-k7x1-d6x6-p4x1to1x3-w-channels-last
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [4,1,1,3], dilations: [6,6], groups: 16}
  inputs:
    x: {shape: [2,16,37,37], formula: *f224}
    w: {shape: [64,1,7,1], formula: *f225, view: channels-last}
  out: *o1
  expect: {shape: [2,64,6,41], digest: c6e0c04162054d3338e33c22b98b068d9cd715ee2670f5999ba16fbeab302016}
- id: conv/layers/n16-g16-c16to16-in7x7-k7x7-bias-x-channels-last-y-offset
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [16,16,7,7], formula: *f178, view: channels-last}
    w: {shape: [16,1,7,7], formula: *f313}
    bias: {shape: [16], formula: *f414}
  out: *o12
  expect: {shape: [16,16,1,1], digest: f98419337e7034399b84eea289f111f93d4e9b5fbdc7d5d3a4240d22bade5113}
- id: conv/layers/c45to32-in1x69-k2x2-p0x4to1x4-bias-w-offset-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [0,4,1,4]}
  inputs:
    x: {shape: [1,45,1,69], formula: {seed: 157, low: -2, high: 2}, view: channels-last}
    w: {shape: [32,45,2,2], formula: {seed: 158, low: -2, high: 2}, view: offset}
    bias: {shape: [32], formula: {seed: 159, low: -30, high: 30}}
  expect: {shape: [1,32,1,76], digest: "571637683f067e7604b91498fdd1ab3b39fe60cf26889a5acae708576ba56473"}
- id: conv/layers/n2-c4to64-in1x37x37-k1x1x5-s3x3x3-p0x0x2-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [0,0,2,0,0,2]}
  inputs:
    x: {shape: [2,4,1,37,37], formula: *f141}
    w: {shape: [64,4,1,1,5], formula: *f255}
  out: *o1
  expect: {shape: [2,64,1,13,13], digest: ba014c5085ffbd06f5dbeb8b90d9fb6fe9f38c4092f7e5f5c80146ec223f1313}
- id: conv/layers/c8to1-in70x32-k4x4-s4x1-p1x1-x-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a71 {strides: [4,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,8,70,32], formula: {seed: 575, low: -3, high: 3}, view: channels-last}
    w: {shape: [1,8,4,4], formula: *f170}
  out: *o6
  expect: {shape: [1,1,18,31], digest: "8f949593c6f458a4c7245652fbae372366ae760ce8a8f14c16856dd44f5c15a7"}
- id: conv/layers/c48to69-in5x64-k2x2-s2x2-w-padded-rows
  clauses: *c6
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,48,5,64], formula: {seed: 724, low: -2, high: 2}}
    w: {shape: [69,48,2,2], formula: {seed: 725, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [1,69,2,32], digest: "56aa915cb3f2fc83e24e2b63359211099485c00a9c85571641fee665f234c9a7"}
- id: conv/layers/n16-c64to16-in1x5-k9x1-s2x2-p4x0-bias-w-channels-last-x-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: &a72 {strides: [2,2], pads: [4,0,4,0]}
  inputs:
    x: {shape: [16,64,1,5], formula: {seed: 206, low: -1, high: 1}, view: transposed}
    w: {shape: [16,64,9,1], formula: *f394, view: channels-last}
    bias: {shape: [16], formula: {seed: 208, low: -30, high: 30}}
  expect: {shape: [16,16,1,3], digest: fe940c710d0e13189cef16a86efb8ac2df2ef53a3db09ae7838cb8d039d12cc5}
- id: conv/layers/n16-c3to96-in1x1-k2x2-s3x1-p0x4to2x0-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [0,4,2,0]}
  inputs:
    x: {shape: [16,3,1,1], formula: *f400}
    w: {shape: [96,3,2,2], formula: *f401, view: channels-last}
    bias: {shape: [96], formula: {seed: 677, low: -30, high: 30}}
  out: *o3
  expect: {shape: [16,96,1,4], digest: "6d792df21800dbba3d0b5d24b2cd4f24dd0c00be7afa515fcbe17f328255c951"}
- id: conv/layers/c64to68-in1x61-k4x1-s2x2-p1x0to2x0-bias-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a33
  inputs:
    x: {shape: [1,64,1,61], formula: {seed: 542, low: -2, high: 2}, view: channel-slice}
    w: {shape: [68,64,4,1], formula: {seed: 543, low: -2, high: 2}}
    bias: {shape: [68], formula: {seed: 544, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,68,1,31], digest: cb55ea9b3c454843c585d5d88d7cfe61263fe52bd53a3b43c7cfb215ac36f5ef}
- id: conv/layers/n8-c3to45-in39x13-k1x7-s2x2-d2x2-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a68
  inputs:
    x: {shape: [8,3,39,13], formula: {seed: 134, low: -536870912, high: 536870912}}
    w: {shape: [45,3,1,7], formula: {seed: 135, low: -3, high: 3}}
  out: *o6
  expect: {shape: [8,45,20,1], digest: "499c792979c628adedf407d2fd10b0040fe07f82d2485480fe2170dfd26a393e"}
- id: conv/layers/n3-c271to69-in1x15-k1x1-s4x4-bias-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [3,271,1,15], formula: {seed: 830, low: -2, high: 2}, view: channel-slice}
    w: {shape: [69,271,1,1], formula: {seed: 831, low: -2, high: 2}}
    bias: {shape: [69], formula: &f430 {seed: 832, low: -30, high: 30}}
  out: *o2
  expect: {shape: [3,69,1,4], digest: caaa9ec89bac249b5e3ddb66c1e1f56b3d4525531faf53ee1102be3d0d4810b8}
- id: conv/layers/c4to8-in1x2x32-k3x10x10-s3x1x1-p1x4x4-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,1,1], pads: [1,4,4,1,4,4]}
  inputs:
    x: {shape: [1,4,1,2,32], formula: {seed: 318, low: -1, high: 1}, view: channels-last}
    w: {shape: [8,4,3,10,10], formula: {seed: 319, low: -1, high: 1}, view: channel-slice}
  out: *o3
  expect: {shape: [1,8,1,1,31], digest: d5b23403e357d6fced5e1f73cfb16d020c295d05b7d3a5ea22132de8aa2021ae}
- id: conv/layers/n17-c4to79-in1x13-k4x4-s4x4-p1x1to2x2-bias-w-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [1,1,2,2]}
  inputs:
    x: {shape: [17,4,1,13], formula: *f218}
    w: {shape: [79,4,4,4], formula: {seed: 252, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [79], formula: *f326}
  out: *o5
  expect: {shape: [17,79,1,4], digest: c747b75cff2dbe8482e019c5ada667cfcdbfba4c66aecaaf726ad69f8ac7758d}
- id: conv/layers/g2-c6to94-in64-k7-s2-p3-bias-x-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2], pads: [3,3], groups: 2}
  inputs:
    x: {shape: [1,6,64], formula: &f431 {seed: 730, low: -8192, high: 8192}, view: stepped}
    w: {shape: [94,3,7], formula: &f432 {seed: 731, low: -3, high: 3}}
    bias: {shape: [94], formula: &f433 {seed: 732, low: -3, high: 3}}
  expect: {shape: [1,94,32], digest: "1a2ad0b90ecf23ec147ff1bfe77d3abf24065981e8a0c2729a947ae55cd1e1b9"}
- id: conv/layers/g48-c48to144-in1x59-k2x2-s4x4-d1x2-p0x1to1x1-bias-x-channels-last-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,1,1,1], dilations: [1,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,59], formula: {seed: 61, low: -5, high: 5}, view: channels-last}
    w: {shape: [144,1,2,2], formula: *f405}
    bias: {shape: [144], formula: {seed: 63, low: -30, high: 30}}
  out: *o7
  expect: {shape: [1,144,1,15], digest: "6113b7510de7d1de625ba348d97f7abe97e7b9a45d953088926e96438a45e206"}
- id: conv/layers/n16-c64to64-in1x1x15-k1x1x1-s4x4x4-bias-w-transposed-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a56
  inputs:
    x: {shape: [16,64,1,1,15], formula: *f141, view: channels-last}
    w: {shape: [64,64,1,1,1], formula: {seed: 460, low: -3, high: 3}, view: transposed}
    bias: {shape: [64], formula: {seed: 461, low: -30, high: 30}}
  expect: {shape: [16,64,1,1,4], digest: c352fbcbff2448670bd3f112c6935e330806708958b5daedc50fc4f1d7e98fd3}
- id: conv/layers/n16-c3to128-in17x8-k9x1-s3x2-d2x2-bias-w-channels-last-x-padded-rows-y-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: *a48
  inputs:
    x: {shape: [16,3,17,8], formula: &f434 {seed: 765, low: -3, high: 3}, view: padded-rows}
    w: {shape: [128,3,9,1], formula: {seed: 766, low: -3, high: 3}, view: channels-last}
    bias: {shape: [128], formula: {seed: 767, low: -30, high: 30}}
  out: *o10
  expect: {shape: [16,128,1,4], digest: "144d862621c4dc329bb10c8c25d1fa7cb0137da6a2713f3b8cfa0c067815dc55"}
- id: conv/layers/g2-c2to512-in4-k7-s2-p1to2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [1,2], groups: 2}
  inputs:
    x: {shape: [1,2,4], data: 2 4 5 3 2 3 -3 -4, view: channels-last}
    w: {shape: [512,1,7], formula: {seed: 326, low: -5, high: 5}, view: channels-last}
  out: *o3
  expect: {shape: [1,512,1], digest: "771bbd4d145bd615e4d9b78eaff144a4e348f9e3b95cfc74ebdf7903835a2694"}
- id: conv/layers/g131-c131to131-in5x5-k3x8-s2x2-d2x2-p2x7-bias-w-stepped-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,7,2,7], dilations: [2,2], groups: 131}
  inputs:
    x: {shape: [1,131,5,5], formula: {seed: 788, low: -3, high: 3}}
    w: {shape: [131,1,3,8], formula: {seed: 789, low: -3, high: 3}, view: stepped}
    bias: {shape: [131], formula: {seed: 790, low: -30, high: 30}}
  out: *o9
  expect: {shape: [1,131,3,3], digest: "0875e69c3e95b92da0272c4e76ee0051c0a44bb739a8b9db57a5a0898fea43fb"}
- id: conv/layers/c32to64-in57-k5-s2-p6to5-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2], pads: [6,5]}
  inputs:
    x: {shape: [1,32,57], formula: &f435 {seed: 199, low: -2, high: 2}}
    w: {shape: [64,32,5], formula: *f350, view: channels-last}
  expect: {shape: [1,64,32], digest: fe66e3ef49ed82cbc733e56b2471ce64da69c609ed670d4aa1856aaaf9552487}
- id: conv/layers/g2-c2to2-in36x36-k3x3-p1x8to2x0-bias-w-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [1,8,2,0], groups: 2}
  inputs:
    x: {shape: [1,2,36,36], formula: *f59}
    w: {shape: [2,1,3,3], formula: {seed: 784, low: -536870912, high: 536870912}, view: stepped}
    bias: {shape: [2], formula: {seed: 785, low: -3, high: 3}}
  expect: {shape: [1,2,37,42], digest: c4fa01bf144dce88c8f5bf7f06270a62f1236057abb97ea99c15e5fff5e4a80c}
- id: conv/layers/g4-c12to128-in3x8x63-k1x1x1-s2x2x2-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2,2], groups: 4}
  inputs:
    x: {shape: [1,12,3,8,63], formula: *f71}
    w: {shape: [128,3,1,1,1], formula: {seed: 514, low: -8192, high: 8192}}
  expect: {shape: [1,128,2,4,32], digest: dfec2c709c39b0af8c6de84af742c8bb9757c86a783183645a7808f20d85fafe}
- id: conv/layers/n8-g12-c12to36-in65x2-k1x1-s5x4-bias
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [5,4], groups: 12}
  inputs:
    x: {shape: [8,12,65,2], formula: {seed: 650, low: -9, high: 9}}
    w: {shape: [36,1,1,1], formula: {seed: 651, low: -9, high: 9}}
    bias: {shape: [36], formula: *f9}
  expect: {shape: [8,36,13,1], digest: "53758e6451a648e0dc86974afe32c8ee39e4d05c774b1a3ad55e347491304039"}
- id: conv/layers/n16-c29to21-in4x4-k4x3-d2x2-p1x1to2x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,2,1], dilations: [2,2]}
  inputs:
    x: {shape: [16,29,4,4], formula: {seed: 434, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [21,29,4,3], formula: {seed: 435, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [16,21,1,2], digest: "37d79b45ef3bf4af1b2fef7e5820cbe321bff84b464f8db2f0bb78c73191d957"}
- id: conv/layers/n8-g2-c88to160-in1x2x8-k1x1x1-s3x3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float64]
  attrs: &a73 {strides: [3,3,3], groups: 2}
  inputs:
    x: {shape: [8,88,1,2,8], formula: &f436 {seed: 240, low: -3, high: 3}, view: channels-last}
    w: {shape: [160,44,1,1,1], formula: {seed: 241, low: -3, high: 3}, view: channels-last}
  out: *o2
  expect: {shape: [8,160,1,1,3], digest: f3ec06d136b2a71d0d558ff9395a9fc5fc650b9c3507f026abdfa2319064e375}
- id: conv/layers/n16-c1to3-in71x27-k1x7-s1x7-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [1,7]}
  inputs:
    x: {shape: [16,1,71,27], formula: {seed: 207, low: -3, high: 3}}
    w: {shape: [3,1,1,7], formula: *f427}
  out: *o2
  expect: {shape: [16,3,71,3], digest: cdbd7f64ae61940cbad2178af74763bd68d2201bef58d2182f44fca8d4fec5fa}
- id: conv/layers/n16-g16-c16to64-in1x3x3-k3x3x3-s3x7x7-p3x1x0to0x0x0-bias-w-channels-last-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [3,7,7], pads: [3,1,0,0,0,0], groups: 16}
  inputs:
    x: {shape: [16,16,1,3,3], formula: &f437 {seed: 353, low: -3, high: 3}}
    w: {shape: [64,1,3,3,3], formula: {seed: 354, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [64], formula: *f285}
  out: *o7
  expect: {shape: [16,64,1,1,1], digest: "556ce835a1c4d8bb783c8e11a7ea92300c860288330545e77200b359abfe7f33"}
- id: conv/layers/c29to192-in1x47-k1x1-bias-w-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,29,1,47], formula: *f267}
    w: {shape: [192,29,1,1], formula: {seed: 680, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [192], formula: {seed: 681, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,192,1,47], digest: "78aac40cb8c4d3f1b1933ecf89512905e8b09004f392c2ba90819aca6348ce2c"}
- id: conv/layers/g2-c2to2-in53x53-k3x3-s2x2-p1x1-w-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,53,53], formula: {seed: 271, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: 4 -4 2 -4 -2 -1 -4 3 1 -1 2 5 -4 -4 -3 -4 -5 -1, view: channels-last}
  expect: {shape: [1,2,27,27], digest: "2738b97ba7137239f030d365665422e08c7a9d86e29240da7f5fb095af042ae7"}
- id: conv/layers/c1to32-in1x269-k3x3-p1x1-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,1,1,269], formula: {seed: 353, low: -5, high: 5}, view: stepped}
    w: {shape: [32,1,3,3], formula: {seed: 354, low: -5, high: 5}, view: channels-last}
    bias: {shape: [32], formula: {seed: 355, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,32,1,269], digest: "432796f31773c7e51b09d749e7b6865ef8be63df0835a14ed7912b2ec0260b05"}
- id: conv/layers/c1to3-in48x48-k7x7-s2x2-w-channel-slice-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,1,48,48], formula: {seed: 560, low: -8192, high: 8192}}
    w: {shape: [3,1,7,7], formula: {seed: 561, low: -3, high: 3}, view: channel-slice}
  out: *o12
  expect: {shape: [1,3,21,21], digest: "24378ea3e4f6f8aca4d20a8cc5016b6645f36c70cd4f7ce2cc152cedd96bdf60"}
- id: conv/layers/c3to128-in64-k1-bias-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,64], formula: {seed: 446, low: -536870912, high: 536870912}}
    w: {shape: [128,3,1], formula: *f353}
    bias: {shape: [128], formula: *f389}
  out: *o9
  expect: {shape: [1,128,64], digest: "4295e81a622dd2bfa8bb783e6b851358380a49deb8cbdd063941d34e54b05cfe"}
- id: conv/layers/g144-c144to144-in12-k3-s3-bias-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a70
  inputs:
    x: {shape: [1,144,12], formula: {seed: 304, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [144,1,3], formula: &f438 {seed: 305, low: -3, high: 3}, view: channels-last}
    bias: {shape: [144], formula: {seed: 306, low: -3, high: 3}}
  out: *o8
  expect: {shape: [1,144,4], digest: f05cfc4b8861dc3dd0df2a642b281d9feb60bd44d10b3a366e1dc148f2d30ce6}
- id: conv/layers/g48-c48to48-in4x4-k5x5-p2x2-bias-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,4,4], formula: *f351, view: channels-last}
    w: {shape: [48,1,5,5], formula: {seed: 980, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: &f439 {seed: 981, low: -30, high: 30}}
  out: *o7
  expect: {shape: [1,48,4,4], digest: ef081d4e0ac3e42d5d176ba992dbdea01dd9d06cd0e6b1e086267d7c48475699}
- id: conv/layers/g48-c48to48-in1x8x8-k5x5x5-s3x3x3-d2x3x3-p4x6x6-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [4,6,6,4,6,6], dilations: [2,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,1,8,8], formula: {seed: 572, low: -8192, high: 8192}, view: stepped}
    w: {shape: [48,1,5,5,5], formula: {seed: 573, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [1,48,1,3,3], digest: bcbc164b94473099d0777a7ca1ece0d3370bb0a8ad5699d75608dc63d46dd1c4}
- id: conv/layers/n9-c21to1-in63-k3-s3-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a11
  inputs:
    x: {shape: [9,21,63], formula: *f397}
    w: {shape: [1,21,3], formula: {seed: 548, low: -536870912, high: 536870912}}
  out: *o12
  expect: {shape: [9,1,21], digest: d0a362afb7c60da91e4ae80d4481bb73fbac33f0207a81a846be31c0f3bb6670}
- id: conv/layers/n17-g48-c48to48-in1x13-k3x3-s1x4-p1x1-bias-w-padded-rows-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [1,4], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [17,48,1,13], formula: *f46}
    w: {shape: [48,1,3,3], formula: *f47, view: padded-rows}
    bias: {shape: [48], formula: {seed: 268, low: -30, high: 30}}
  out: *o2
  expect: {shape: [17,48,1,4], digest: "2eedf44c1bbf589ee9cba2c0afca377354ca40c045495ed5b9a6db68a7ea814b"}
- id: conv/layers/n16-c32to39-in1x8-k1x9-s3x3-p0x4-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,4,0,4]}
  inputs:
    x: {shape: [16,32,1,8], formula: *f359, view: channels-last}
    w: {shape: [39,32,1,9], formula: *f360}
    bias: {shape: [39], formula: *f436}
  out: *o3
  expect: {shape: [16,39,1,3], digest: c6a6412db7ad7c485f262e5044258b470972559639c81be93f799e5814050a40}
- id: conv/layers/g16-c16to16-in5x109-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [1,16,5,109], formula: *f410, view: channels-last}
    w: {shape: [16,1,1,1], formula: {seed: 279, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [1,16,5,109], digest: "83962515defd6275fe411c24043f8eb4b44d9dc538d6fe206add64f71aec9854"}
- id: conv/layers/n3-c45to141-in1x45-k1x1-s2x2-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [3,45,1,45], formula: {seed: 748, low: -8192, high: 8192}}
    w: {shape: [141,45,1,1], formula: *f396}
    bias: {shape: [141], formula: {seed: 750, low: -3, high: 3}}
  out: *o1
  expect: {shape: [3,141,1,23], digest: "678e99fae308ff28539f3c5637506d8b29c1cd35c6b4f6ad6aa49940ae5fbab6"}
- id: conv/layers/n16-c12to64-in1x1-k5x5-p2x2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: *a31
  inputs:
    x: {shape: [16,12,1,1], formula: *f212}
    w: {shape: [64,12,5,5], formula: {seed: 29, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 30, low: -30, high: 30}}
  expect: {shape: [16,64,1,1], digest: "4b5ac34959d730b1edd287982d4593a821911447f0ef4176b83a8a274d242764"}
- id: conv/layers/g3-c42to3-in35x16-k5x5-s3x3-p1x0to3x0-x-channel-slice-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,0,3,0], groups: 3}
  inputs:
    x: {shape: [1,42,35,16], formula: {seed: 688, low: -1, high: 1}, view: channel-slice}
    w: {shape: [3,14,5,5], formula: {seed: 689, low: -1, high: 1}}
  out: *o3
  expect: {shape: [1,3,12,4], digest: "8289a1fef748017ca6ba3879a42d0f041d621577820501db2786fe6b618d20c8"}
- id: conv/layers/g2-c128to50-in1x136-k1x1-bias
  clauses: *c3
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,128,1,136], formula: {seed: 15, low: -3, high: 3}}
    w: {shape: [50,64,1,1], formula: {seed: 16, low: -3, high: 3}}
    bias: {shape: [50], formula: {seed: 17, low: -30, high: 30}}
  expect: {shape: [1,50,1,136], digest: "5826dbbdedcf48b22111236c5d3f7bb96ccb392210088dacd12b43c82f62b6a2"}
- id: conv/layers/n8-c32to12-in1x32-k3x3-p1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8,32,1,32], formula: *f177, view: channels-last}
    w: {shape: [12,32,3,3], formula: *f420}
    bias: {shape: [12], formula: *f313}
  out: *o2
  expect: {shape: [8,12,1,32], digest: b4481c8cab260b78040962cef4dacbd2dd9b2b65c144ea896897525f0c8f1126}
- id: conv/layers/c3to29-in1x76-k5x5-s2x2-p2x2-x-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a29
  inputs:
    x: {shape: [1,3,1,76], formula: *f210, view: channel-slice}
    w: {shape: [29,3,5,5], formula: {seed: 760, low: -536870912, high: 536870912}}
  out: *o4
  expect: {shape: [1,29,1,38], digest: "1e64c6b0bdb7448cdb650c1d042d618d4f854285dfe82adf73f61ff2360e27c1"}
- id: conv/layers/n3-c64to32-in1x1-k3x3-s4x1-p0x2to3x3-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,1], pads: [0,2,3,3]}
  inputs:
    x: {shape: [3,64,1,1], formula: {seed: 253, low: -1, high: 1}, view: channels-last}
    w: {shape: [32,64,3,3], formula: {seed: 254, low: -1, high: 1}}
  out: *o13
  expect: {shape: [3,32,1,4], digest: dcdca369b45d7d00adbd1932ec9ce93b8596bd15a1d35d982e0b745336644aac}
- id: conv/layers/n3-g5-c15to15-in12x46-k1x1-s2x2-w-channels-last-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 5}
  inputs:
    x: {shape: [3,15,12,46], formula: *f378}
    w: {shape: [15,3,1,1], formula: *f42, view: channels-last}
  out: *o10
  expect: {shape: [3,15,6,23], digest: "2aadd06fab4f8270801593fd564ae5995622649a127cdd8ac515f8116c39d114"}
- id: conv/layers/g2-c2to530-in5x32-k4x1-s4x1-p0x5to0x0-bias-w-padded-rows-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [0,5,0,0], groups: 2}
  inputs:
    x: {shape: [1,2,5,32], formula: *f265, view: channels-last}
    w: {shape: [530,1,4,1], formula: *f406, view: padded-rows}
    bias: {shape: [530], formula: *f407}
  expect: {shape: [1,530,1,37], digest: fffeaf3f0f260956649b1211d0230ae12501e5ff859b1becbc54c6c3719fcfb6}
- id: conv/layers/n17-g16-c16to2176-in1x4-k3x3-s2x2-d2x2-p1x1to4x1-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,4,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [17,16,1,4], formula: *f81}
    w: {shape: [2176,1,3,3], formula: *f101}
    bias: {shape: [2176], formula: *f102}
  expect: {shape: [17,2176,1,1], digest: ce8ec5ca34d61a66241ce1794684ea74e3c4d6eab7f3ef4245007f35ef95621b}
- id: conv/layers/g2-c4to6-in68x125-k8x3-s3x3-p3x5to3x2-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [3,5,3,2], groups: 2}
  inputs:
    x: {shape: [1,4,68,125], formula: {seed: 895, low: -3, high: 3}}
    w: {shape: [6,2,8,3], formula: {seed: 896, low: -3, high: 3}}
    bias: {shape: [6], data: 12 16 -22 24 10 20}
  expect: {shape: [1,6,23,44], digest: d8c3300ceb540b9c5d841675b62e9f2cac618c4f68754ab76dde1fa2501a648e}
- id: conv/layers/g33-c33to33-in16x16-k3x4-s4x4-p1x1to1x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,1,1,2], groups: 33}
  inputs:
    x: {shape: [1,33,16,16], formula: *f37, view: channels-last}
    w: {shape: [33,1,3,4], formula: {seed: 876, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [33], formula: *f383}
  out: *o3
  expect: {shape: [1,33,4,4], digest: "2d546817d9cc8353eead14ee867199fb95079d963df98148eae7865f75aa0fb9"}
- id: conv/layers/c37to3-in33x16-k2x2-s3x1-d4x4-p0x1to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [0,1,1,2], dilations: [4,4]}
  inputs:
    x: {shape: [1,37,33,16], formula: {seed: 609, low: -2, high: 2}, view: channels-last}
    w: {shape: [3,37,2,2], formula: {seed: 610, low: -2, high: 2}, view: channels-last}
  out: *o3
  expect: {shape: [1,3,10,15], digest: "72a8f2745589759cc63c3f0a995236a925b082e49adc00fadffd1abebe52cf2e"}
- id: conv/layers/n3-g2-c2to8-in56x56-k1x1-s2x2-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c13
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [3,2,56,56], formula: {seed: 483, low: -9, high: 9}, view: channel-slice}
    w: {shape: [8,1,1,1], data: -2 -3 -7 3 9 -7 -4 -8, view: channel-slice}
  out: *o6
  expect: {shape: [3,8,28,28], digest: "45ebdd6697af55bb1e24c97490a5dbcfb14555c93492cda8cfb9f65f62455dce"}
- id: conv/layers/c1to3-in68x68-k1x1-bias-w-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,68,68], formula: {seed: 367, low: -9, high: 9}}
    w: {shape: [3,1,1,1], data: 5 9 -5, view: stepped}
    bias: {shape: [3], data: 22 4 -24}
  out: *o3
  expect: {shape: [1,3,68,68], digest: b672702c3a1ea150e069c6206e17a834253a6b76fa4ead7f3888e706c9875564}
- id: conv/layers/n16-g2-c2to2-in14x14-k3x3-bias-w-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [16,2,14,14], formula: *f93}
    w: {shape: [2,1,3,3], formula: *f303, view: channels-last}
    bias: {shape: [2], formula: {seed: 14, low: -3, high: 3}}
  expect: {shape: [16,2,12,12], digest: "736a6ee173d2a9858790756a62f6361b7d9be34e417aad7b18163991ac2132ab"}
- id: conv/layers/c64to16-in1x45-k5x5-s2x2-p2x2-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [1,64,1,45], formula: {seed: 400, low: -1, high: 1}, view: channels-last}
    w: {shape: [16,64,5,5], formula: {seed: 401, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [16], data: -28 -2 -2 8 22 4 -16 -4 -2 22 28 -30 -22 -10 12 -2}
  out: *o3
  expect: {shape: [1,16,1,23], digest: "31b6be581331356beface38891762407a3f7313cd4c03eca1349cf9c29619df0"}
- id: conv/layers/n16-g9-c9to9-in1x64-k4x5-s3x3-d2x2-p3x4-bias-w-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,4,3,4], dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [16,9,1,64], formula: {seed: 220, low: -8192, high: 8192}}
    w: {shape: [9,1,4,5], formula: *f194, view: padded-rows}
    bias: {shape: [9], formula: *f90}
  expect: {shape: [16,9,1,22], digest: eb00b2ff5fef912c563bb0c0fea2b67ed546d295dad53bc3dc7670fbc3d4fa25}
- id: conv/layers/n3-c1to64-in2x271-k3x11-s4x2-p1x5-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,2], pads: [1,5,1,5]}
  inputs:
    x: {shape: [3,1,2,271], formula: {seed: 830, low: -3, high: 3}}
    w: {shape: [64,1,3,11], formula: {seed: 831, low: -3, high: 3}}
    bias: {shape: [64], formula: *f430}
  expect: {shape: [3,64,1,136], digest: "33f51affb199cb1e42dd6b1f479b8626a6d0a29b9a78ae803bd8b03abf68b82c"}
- id: conv/layers/g16-c16to32-in32x32-k1x1-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a30
  inputs:
    x: {shape: [1,16,32,32], formula: {seed: 851, low: -9, high: 9}, view: channels-last}
    w:
      shape: [32,1,1,1]
      data: |
        -6 -2 1 9 -4 5 3 -8 1 -9 5 1 -5 9 -1 6 2 -6 -3 -4 -9 -7 -2 5 8 2 -1 3 7 9 9 4
    bias: {shape: [32], formula: {seed: 853, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,32,32,32], digest: "3808a654427763fe6e2e91bcafa2e5d7555d6d6a91bb1e48ec1fe83115dcc4b4"}
- id: conv/layers/n3-c64to4-in12x12-k2x2-d2x2-p1x1-w-transposed-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,64,12,12], formula: *f147, view: channels-last}
    w: {shape: [4,64,2,2], formula: {seed: 728, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [3,4,12,12], digest: "3a35fc70ff05c0f8a984c51f2dfd63325c07e4d9c76525296bb696bf1309b8ea"}
- id: conv/layers/n3-g2-c2to576-in64-k1-s4-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4], groups: 2}
  inputs:
    x: {shape: [3,2,64], formula: {seed: 629, low: -9, high: 9}, view: channels-last}
    w: {shape: [576,1,1], formula: {seed: 630, low: -9, high: 9}}
    bias: {shape: [576], formula: {seed: 631, low: -30, high: 30}}
  expect: {shape: [3,576,16], digest: "3b13e00f12aeafb418f9ae625fd48d7bf7c415e16bc7f58183034373ad2c2799"}
- id: conv/layers/n8-c16to8-in5x1x8-k5x1x5-w-channels-last-x-channels-last-y-offset
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [8,16,5,1,8], formula: {seed: 117, low: -1, high: 1}, view: channels-last}
    w: {shape: [8,16,5,1,5], formula: {seed: 118, low: -1, high: 1}, view: channels-last}
  out: *o11
  expect: {shape: [8,8,1,1,4], digest: c773dec4e0d5b5e747eb4d11560474df42184b517894b666396b9032509fa0eb}
- id: conv/layers/n16-c268to16-in3-k4-p0to1-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [0,1]}
  inputs:
    x: {shape: [16,268,3], formula: {seed: 363, low: -1, high: 1}, view: stepped}
    w: {shape: [16,268,4], formula: {seed: 364, low: -1, high: 1}}
  expect: {shape: [16,16,1], digest: b7ec50871f8097a5494c8b71253ddbb370a6d962478af0d0f9d770e07a1ea597}
- id: conv/layers/n16-c64to1-in37-k4-d2-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [16,64,37], formula: *f168}
    w: {shape: [1,64,4], formula: *f169, view: channels-last}
    bias: *b6
  expect: {shape: [16,1,31], digest: "158d9424cdcfb56a46fd6e65bab5adfb57356ce701ee0038297a9954e4937ede"}
- id: conv/layers/n16-g9-c9to9-in64-k1-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a25
  inputs:
    x: {shape: [16,9,64], formula: *f114}
    w: {shape: [9,1,1], formula: *f132}
  out: *o3
  expect: {shape: [16,9,64], digest: d8fdec7cf6a9bb89bda1932b9f0db73fe690d91f58a35ada57690ae515494de1}
- id: conv/layers/n8-c16to3-in1x16x16-k7x1x1-s5x2x5-d2x2x2-p6x0x0-w-padded-rows-x-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [5,2,5], pads: [6,0,0,6,0,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [8,16,1,16,16], formula: *f307, view: transposed}
    w: {shape: [3,16,7,1,1], formula: *f97, view: padded-rows}
  expect: {shape: [8,3,1,8,4], digest: a9117ffb2334e350e4ab016a77d156099cfa94a2681b9380ca91e8ad0c6951e0}
- id: conv/layers/n17-c36to4-in4x3x3-k4x4x4-p0x0x0to0x1x1-w-transposed-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [0,0,0,0,1,1]}
  inputs:
    x: {shape: [17,36,4,3,3], formula: {seed: 542, low: -1, high: 1}}
    w: {shape: [4,36,4,4,4], formula: {seed: 543, low: -1, high: 1}, view: transposed}
  out: *o9
  expect: {shape: [17,4,1,1,1], digest: "4811884d4661b741c9cd356787cc3897c9d07e36fa06d7fdbafb072b9d8492e7"}
- id: conv/layers/n16-c41to1-in8x8-k3x3-s2x2-p1x1-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [16,41,8,8], formula: {seed: 56, low: -1, high: 1}}
    w: {shape: [1,41,3,3], formula: {seed: 57, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16,1,4,4], digest: ba62a03a9cac3063dc03062283c2a2cac1ddc7eb9bfd5d7b7576aa820c71088b}
- id: conv/layers/n3-c16to64-in64-k2-s2-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a34
  inputs:
    x: {shape: [3,16,64], formula: &f440 {seed: 706, low: -3, high: 3}}
    w: {shape: [64,16,2], formula: *f422, view: channel-slice}
  expect: {shape: [3,64,32], digest: "749fc3a9420f451cce946b27c560b5321b4626dce4da0725759ea26201b2e89a"}
- id: conv/layers/g144-c144to144-in9x2-k3x3-s2x2-p0x0to0x1-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [1,144,9,2], formula: *f261}
    w: {shape: [144,1,3,3], formula: {seed: 600, low: -8192, high: 8192}}
  out: *o3
  expect: {shape: [1,144,4,1], digest: "9ba6a84949d36677233fe2606ea894dd62af3db42fe0450e49108c59697d4bb8"}
- id: conv/layers/c32to16-in4x4-k5x5-s2x2-p0x0to1x1-w-offset
  clauses: *c6
  dtypes: [float16]
  attrs: *a58
  inputs:
    x: {shape: [1,32,4,4], formula: {seed: 187, low: -1, high: 1}}
    w: {shape: [16,32,5,5], formula: {seed: 188, low: -1, high: 1}, view: offset}
  out: *o1
  expect: {shape: [1,16,1,1], digest: "0f77b763f1a33c31c88716e0dd72b733e00eff22fb9f18332e771f15ab4bf251"}
- id: conv/layers/n3-c1to128-in1x32-k11x3-p5x1-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [5,1,5,1]}
  inputs:
    x: {shape: [3,1,1,32], formula: *f279}
    w: {shape: [128,1,11,3], formula: {seed: 886, low: -8192, high: 8192}}
    bias: {shape: [128], formula: *f211}
  expect: {shape: [3,128,1,32], digest: "2f4e4b0b7b7945f2a9d18ca07c76ad7a1ed81c77937448bc7e0e7c2b890efeb6"}
- id: conv/layers/n3-c1to3-in2x47x47-k3x3x3-s2x2x2-d2x2x2-p1x1x1to2x2x2-bias-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,1,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,1,2,47,47], formula: *f164}
    w: {shape: [3,1,3,3,3], formula: *f364}
    bias: {shape: [3], data: -10 -22 18}
  out: *o13
  expect: {shape: [3,3,1,23,23], digest: f4dd1a9c91ae976bc89a4e0176d9f871c9faef0011fbcbda2eb6748a83419668}
- id: conv/layers/g2-c88to90-in8x15-k2x2-s2x2-p2x0to2x2-y-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,0,2,2], groups: 2}
  inputs:
    x: {shape: [1,88,8,15], formula: {seed: 421, low: -2, high: 2}}
    w: {shape: [90,44,2,2], formula: *f201}
  out: *o9
  expect: {shape: [1,90,6,8], digest: "4b4ae89fb0dc7e756eb4a95913ad1302e587ca9b35103c99bc589727a72bb9fd"}
- id: conv/layers/n16-c3to45-in8x3-k6x6-s7x1-p2x2-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [7,1], pads: [2,2,2,2]}
  inputs:
    x: {shape: [16,3,8,3], formula: {seed: 50, low: -8192, high: 8192}}
    w: {shape: [45,3,6,6], formula: {seed: 51, low: -3, high: 3}}
  expect: {shape: [16,45,1,2], digest: bb29b417a4040c480ff639bab2ab9bc7e2aeb26c9521d3714b138e123cab4f75}
- id: conv/layers/n2-g16-c16to16-in5x45-k3x3-x-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [2,16,5,45], formula: {seed: 261, low: -5, high: 5}, view: stepped}
    w: {shape: [16,1,3,3], formula: {seed: 262, low: -5, high: 5}}
  out: *o1
  expect: {shape: [2,16,3,43], digest: "6b56110a84361933121d776b86f50472eaabde290a5fa74f243e41aabf3b16b7"}
- id: conv/layers/c41to29-in14x14-k3x3-s3x3-p1x0to0x0-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,0,0,0]}
  inputs:
    x: {shape: [1,41,14,14], formula: {seed: 466, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [29,41,3,3], formula: *f213}
    bias: {shape: [29], formula: {seed: 468, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,29,5,4], digest: "883b860c9a93b5479f78f5ec7fcb9aefccd5361e87f71550917ca189d93e1722"}
- id: conv/layers/c1to13-in33x24-k7x7-p1x1to0x2-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [1,1,0,2]}
  inputs:
    x: {shape: [1,1,33,24], formula: *f93}
    w: {shape: [13,1,7,7], formula: *f303}
  expect: {shape: [1,13,28,21], digest: a9b447a3e5212275e76983a6a14a7886f2c791ec40057180bc579e9f5cd34124}
- id: conv/layers/n3-c96to29-in8x1-k3x3-p1x1-x-offset-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [3,96,8,1], formula: &f441 {seed: 728, low: -1, high: 1}, view: offset}
    w: {shape: [29,96,3,3], formula: {seed: 729, low: -1, high: 1}}
  out: *o7
  expect: {shape: [3,29,8,1], digest: e34e7f318bb7e2e4ad1dc0012ca9899cad9c6f14bf85b41ce9c3cb7029a84de9}
- id: conv/layers/c3to31-in68x68-k3x3-s2x2-bias-x-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,3,68,68], formula: *f41, view: channels-last}
    w: {shape: [31,3,3,3], formula: *f370}
    bias: {shape: [31], formula: *f154}
  out: *o7
  expect: {shape: [1,31,33,33], digest: af8f2e8019d12a55a343ff27b3493baee5397ec887e39c32d204c73367fcb538}
- id: conv/layers/g16-c16to16-in129x4-k3x3-p1x1-bias-x-transposed-y-channel-slice-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a61
  inputs:
    x: {shape: [1,16,129,4], formula: *f173, view: transposed}
    w: {shape: [16,1,3,3], formula: {seed: 852, low: -536870912, high: 536870912}}
    bias: {shape: [16], formula: *f340}
  out: *o6
  expect: {shape: [1,16,129,4], digest: adfa483278162314a29b845c55cddbcd339c1c206a76da3c8ba8dfbcb5a12df0}
- id: conv/layers/n3-c8to32-in1x272-k1x2-d3x2-p0x0to0x1-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,0,0,1], dilations: [3,2]}
  inputs:
    x: {shape: [3,8,1,272], formula: *f297}
    w: {shape: [32,8,1,2], formula: *f298}
  out: *o11
  expect: {shape: [3,32,1,271], digest: ae052e9f3a4437ad2cc0723044af25acc18572b459ed6bd784cae1ef8e405418}
- id: conv/layers/n16-c1to128-in3x3x13-k3x3x3-s3x3x3-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a50
  inputs:
    x: {shape: [16,1,3,3,13], formula: &f442 {seed: 975, low: -3, high: 3}}
    w: {shape: [128,1,3,3,3], formula: {seed: 976, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [16,128,1,1,4], digest: "88cb595e077a373108bbd1d0a0be46e50acdebfd51f71f13973299888076bf39"}
- id: conv/layers/c320to32-in1x60-k1x1-s3x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,320,1,60], formula: *f19, view: channels-last}
    w: {shape: [32,320,1,1], formula: *f87}
    bias: {shape: [32], formula: *f88}
  out: *o3
  expect: {shape: [1,32,1,30], digest: d0aff97774e3facf35bc6e6eb21423e4d94e53d9b378805c58383e7c53631d8d}
- id: conv/layers/c1to64-in52x52-k2x2-s2x2-p2x4to0x2-w-channels-last-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,4,0,2]}
  inputs:
    x: {shape: [1,1,52,52], formula: {seed: 1, low: -5, high: 5}, view: padded-rows}
    w: {shape: [64,1,2,2], formula: {seed: 2, low: -5, high: 5}, view: channels-last}
  out: *o5
  expect: {shape: [1,64,27,29], digest: "4dbca85d56ca2df056226a326cd097860c6d3ccf05bb38d740c28e7096c17ae7"}
- id: conv/layers/g2-c64to64-in3x8x4-k3x1x3-s3x1x3-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,1,3], groups: 2}
  inputs:
    x: {shape: [1,64,3,8,4], formula: {seed: 230, low: -2, high: 2}}
    w: {shape: [64,32,3,1,3], formula: {seed: 231, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 232, low: -30, high: 30}}
  expect: {shape: [1,64,1,8,1], digest: eca04f82b9d60f83be316c3b2fb04641ccecfde79c31ffca9c048c1494db3288}
- id: conv/layers/g9-c9to9-in2x128-k5x5-s2x2-p2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,2,128], formula: *f310, view: channels-last}
    w: {shape: [9,1,5,5], formula: *f305, view: channels-last}
    bias: {shape: [9], formula: *f306}
  out: *o3
  expect: {shape: [1,9,1,64], digest: e33975795be6b8552935a4c4ab9ccd5190c8d4c53c6913c0a96b08959bac5ec2}
- id: conv/layers/n2-c4to16-in65x32-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [2,4,65,32], formula: {seed: 134, low: -5, high: 5}, view: channels-last}
    w: {shape: [16,4,1,1], formula: {seed: 135, low: -5, high: 5}, view: channels-last}
    bias: {shape: [16], formula: {seed: 136, low: -30, high: 30}}
  out: *o2
  expect: {shape: [2,16,33,16], digest: aebc63e83c59ff755c1b9f36a7b144777b21ccc05c2f36470f656497e9c1b137}
- id: conv/layers/n3-c45to3-in12x12-k5x5-s2x2-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [3,45,12,12], formula: *f259}
    w: {shape: [3,45,5,5], formula: {seed: 299, low: -1, high: 1}}
    bias: {shape: [3], data: -10 14 4}
  out: *o3
  expect: {shape: [3,3,4,4], digest: "080ade20b8fff5923c299d39d614974e61dd036efbea11d841f089a1d8a33506"}
- id: conv/layers/c1to31-in1x32x32-k1x1x1-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,1,32,32], formula: {seed: 846, low: -9, high: 9}, view: stepped}
    w:
      shape: [31,1,1,1,1]
      data: |
        8 1 2 1 7 -2 -4 -7 8 6 -7 -6 -6 -4 -8 9 3 -8 9 -7 1 7 -7 -6 -1 2 -4 2 8 5 5
      view: channels-last
  expect: {shape: [1,31,1,32,32], digest: d672975c9ab16edd457e0d9ce25fa935de20f9d12b0499e10c0b7ad0ddff6ed2}
- id: conv/layers/g2-c2to32-in16x45-k4x3-bias-w-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,2,16,45], formula: {seed: 543, low: -5, high: 5}}
    w: {shape: [32,1,4,3], formula: &f443 {seed: 544, low: -5, high: 5}, view: transposed}
    bias: {shape: [32], formula: *f105}
  expect: {shape: [1,32,13,43], digest: c62b7000fc50939d32c2f45e5c031116cab3831a2f87455de79f9b52c0838125}
- id: conv/layers/n16-c13to4-in8x8-k5x5-s2x2-p2x2-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: *a29
  inputs:
    x: {shape: [16,13,8,8], formula: {seed: 970, low: -536870912, high: 536870912}}
    w: {shape: [4,13,5,5], formula: *f198}
    bias: {shape: [4], formula: *f199}
  expect: {shape: [16,4,4,4], digest: cdfc145124eccc089103eb339516c5b23413ee311eb3f662cd486d9343f67021}
- id: conv/layers/g16-c16to16-in11x64-k3x3-p1x1-w-padded-rows-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a61
  inputs:
    x: {shape: [1,16,11,64], formula: *f270}
    w: {shape: [16,1,3,3], formula: *f271, view: padded-rows}
  out: *o10
  expect: {shape: [1,16,11,64], digest: "42cbb03d464e4bf995c8764f609dbf16003d63a20b2066ad05c40927bdcd6939"}
- id: conv/layers/n16-g2-c2to6-in8x32-k4x1-s4x1-p1x3to8x2-bias-x-transposed-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,3,8,2], groups: 2}
  inputs:
    x: {shape: [16,2,8,32], formula: *f220, view: transposed}
    w: {shape: [6,1,4,1], formula: *f228}
    bias: {shape: [6], formula: *f229}
  out: *o5
  expect: {shape: [16,6,4,37], digest: b6b9f04920b7f63070056338ba884c8b1d417d534a7296ea2cfd58f723e3888e}
- id: conv/layers/g16-c16to64-in160-k4-p1-w-transposed-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [1,1], groups: 16}
  inputs:
    x: {shape: [1,16,160], formula: &f444 {seed: 49, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,1,4], formula: {seed: 50, low: -536870912, high: 536870912}, view: transposed}
  out: *o1
  expect: {shape: [1,64,159], digest: "8f22e7cc8f690b57dce7b5ece2f5a038dbee408813ea95bae46267c696130ce0"}
- id: conv/layers/n8-g129-c129to258-in8-k3-s2-p1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,1], groups: 129}
  inputs:
    x: {shape: [8,129,8], formula: {seed: 368, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [258,1,3], formula: &f445 {seed: 369, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [8,258,4], digest: "43d1fcdefd5fdab263d536cb21f086f7df281f4878dea15d45f7145460be1150"}
- id: conv/layers/n17-c3to3-in8x5-k7x7-p2x1to3x1-x-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [2,1,3,1]}
  inputs:
    x: {shape: [17,3,8,5], formula: &f446 {seed: 215, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,3,7,7], formula: {seed: 216, low: -8192, high: 8192}}
  out: *o5
  expect: {shape: [17,3,7,1], digest: b65bd8cfa99f718447578c2c9b833d81e1ab3471064409b07e830cb8282aa8f6}
- id: conv/layers/n8-c1to1-in67x8-k5x5-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8,1,67,8], formula: *f315, view: channels-last}
    w: {shape: [1,1,5,5], data: -2 -3 -2 -2 -3 -1 -2 2 2 3 -3 1 1 -1 3 -1 -1 3 -2 2 -1 -3 2 1 -1}
  expect: {shape: [8,1,63,4], digest: f1a7977d770eadc42a1f172f8ff2f65828192e049bc64c61da984a7d284fc5ad}
- id: conv/layers/n8-c4to77-in14x9-k4x1-s4x2-d6x2-p3x2to2x4-w-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [3,2,2,4], dilations: [6,2]}
  inputs:
    x: {shape: [8,4,14,9], formula: *f415}
    w: {shape: [77,4,4,1], formula: *f416, view: offset}
  expect: {shape: [8,77,1,8], digest: "6413ea02ee1a319fd85bf678bca8b76f89674072928f76cc977e7a5b90a003e2"}
- id: conv/layers/g33-c33to33-in6x47-k7x7-s3x3-p1x5to0x5-bias
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,5,0,5], groups: 33}
  inputs:
    x: {shape: [1,33,6,47], formula: *f99}
    w: {shape: [33,1,7,7], formula: *f100}
    bias: {shape: [33], formula: {seed: 551, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,33,1,17], digest: "614f16892930c10e246a139a9ee17e3918a09083cc2b7172c3c16f61c03bfb29"}
- id: conv/layers/g16-c16to128-in37x7-k3x3-s3x3-d3x3-p3x3-bias-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,3,3,3], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,37,7], formula: {seed: 10, low: -8192, high: 8192}, view: transposed}
    w: {shape: [128,1,3,3], formula: *f92, view: channels-last}
    bias: {shape: [128], formula: *f302}
  out: *o3
  expect: {shape: [1,128,13,3], digest: "7921e74bbc2fd272eb144ec4d06ee8be073150cfe2c3103adfcca2ed17e25385"}
- id: conv/layers/c64to3-in171x8-k1x1-s1x3-bias-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a74 {strides: [1,3]}
  inputs:
    x: {shape: [1,64,171,8], formula: *f237}
    w: {shape: [3,64,1,1], formula: *f238}
    bias: {shape: [3], data: -4 -14 24}
  out: *o4
  expect: {shape: [1,3,171,3], digest: "3e33260cd9badc1a10ca97aaa8dd8c481f9bbcc4f11e8a5d68e5bc29a66c6a44"}
- id: conv/layers/g32-c1024to128-in2x13-k1x1-s2x4-bias-w-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,4], groups: 32}
  inputs:
    x: {shape: [1,1024,2,13], formula: {seed: 973, low: -3, high: 3}}
    w: {shape: [128,32,1,1], formula: {seed: 974, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [128], formula: *f442}
  expect: {shape: [1,128,1,4], digest: "92834537d7cf887a6251fba12b23bb971b42db726d31e350b2932afcf40927de"}
- id: conv/layers/g8-c248to512-in1x29-k1x1-bias-x-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a65
  inputs:
    x: {shape: [1,248,1,29], formula: {seed: 484, low: -8192, high: 8192}, view: stepped}
    w: {shape: [512,31,1,1], formula: &f447 {seed: 485, low: -3, high: 3}}
    bias: {shape: [512], formula: {seed: 486, low: -3, high: 3}}
  expect: {shape: [1,512,1,29], digest: bbf64aa732505a50f6fbae3787ed49f818e5331b2ea9803f95a0358f134354d8}
- id: conv/layers/n8-c1to69-in7x64-k10x3-s2x2-p1x1to2x1-w-channels-last-x-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [8,1,7,64], formula: {seed: 420, low: -8192, high: 8192}, view: offset}
    w: {shape: [69,1,10,3], formula: *f145, view: channels-last}
  expect: {shape: [8,69,1,32], digest: a16827e19bbbfbfd49ec62d23dacebb14ee9c64bb51beb3d7819aafab1aefca2}
- id: conv/layers/g8-c64to32-in1x2x45-k3x3x3-s3x3x3-d3x3x3-p3x3x3-w-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [3,3,3,3,3,3], dilations: [3,3,3], groups: 8}
  inputs:
    x: {shape: [1,64,1,2,45], formula: *f118}
    w: {shape: [32,8,3,3,3], formula: *f119, view: channels-last}
  out: *o1
  expect: {shape: [1,32,1,1,15], digest: "61692ca70562cbdf5e56fa8e991e59a729a4f8d5a94a7d677b027e9fc82a3a97"}
- id: conv/layers/g48-c48to48-in7x7-k2x2-s2x2-bias-w-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,48,7,7], formula: *f170}
    w: {shape: [48,1,2,2], formula: *f171, view: channels-last}
    bias: {shape: [48], formula: {seed: 578, low: -3, high: 3}}
  expect: {shape: [1,48,3,3], digest: faed037bc20f3fce2b8603447f3848e9341033e64ca323f02e6c230ef17f0057}
- id: conv/layers/c64to64-in267x1-k2x1-p0x0to1x0-bias-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a75 {pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,64,267,1], formula: *f185, view: channels-last}
    w: {shape: [64,64,2,1], formula: {seed: 700, low: -536870912, high: 536870912}}
    bias: {shape: [64], formula: *f186}
  expect: {shape: [1,64,267,1], digest: a85955f081e5a6edbbda472869c90e429135b27303916a951bbbe3c7fb78b3f3}
- id: conv/layers/g2-c128to2-in2x32-k6x6-s6x10-p2x2-bias-w-channels-last-x-transposed
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [6,10], pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,128,2,32], formula: {seed: 501, low: -1, high: 1}, view: transposed}
    w: {shape: [2,64,6,6], formula: {seed: 502, low: -1, high: 1}, view: channels-last}
    bias: {shape: [2], data: -8 -30}
  expect: {shape: [1,2,1,4], data: 4 18 6 12 -40 -26 -30 -4}
- id: conv/layers/g9-c9to9-in12x64-k1x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a25
  inputs:
    x: {shape: [1,9,12,64], formula: {seed: 306, low: -9, high: 9}}
    w: {shape: [9,1,1,1], data: 2 9 -7 3 8 7 -1 1 -2}
  expect: {shape: [1,9,12,64], digest: f517c2d681d3979cc4d1c58ecde7d9c94740370f507d7bc819df1d9dd3ec7e92}
- id: conv/layers/g144-c144to144-in2x27-k5x5-p2x1to1x1-bias-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [2,1,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,2,27], formula: *f263}
    w: {shape: [144,1,5,5], formula: {seed: 818, low: -8192, high: 8192}}
    bias: {shape: [144], formula: *f245}
  out: *o9
  expect: {shape: [1,144,1,25], digest: "52187320ecef4d0cb9a375dc03302d797789f906b0d70cbb4733763459e2a72f"}
- id: conv/layers/n2-c1to4-in3x75x64-k3x3x3-s3x3x3-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: *a50
  inputs:
    x: {shape: [2,1,3,75,64], formula: {seed: 515, low: -3, high: 3}}
    w: {shape: [4,1,3,3,3], formula: {seed: 516, low: -536870912, high: 536870912}}
    bias: {shape: [4], formula: *f35}
  out: *o1
  expect: {shape: [2,4,1,25,21], digest: "11ffb307c876f10d36fb3febebb100ce835516b47382080d3354d0013cb9781f"}
- id: conv/layers/c12to47-in5x4x21-k1x4x1-p0x2x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [0,2,1,0,2,1]}
  inputs:
    x: {shape: [1,12,5,4,21], formula: {seed: 306, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [47,12,1,4,1], formula: *f189}
    bias: {shape: [47], formula: {seed: 308, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,47,5,5,23], digest: "54680cccd4e85e33a9ec4c8db6794072cc0cbfc45385a56c26549c2b92182b66"}
- id: conv/layers/n8-c1to45-in5x96-k5x5-s2x2-w-offset-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [8,1,5,96], formula: *f379, view: stepped}
    w: {shape: [45,1,5,5], formula: {seed: 925, low: -3, high: 3}, view: offset}
  out: *o1
  expect: {shape: [8,45,1,46], digest: "8168d48ae852d7b5a9736101634f5d8be3c87ce29a30d355e0121665d6522117"}
- id: conv/layers/n17-g8-c8to32-in28-k3-p3to0-bias-x-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [3,0], groups: 8}
  inputs:
    x: {shape: [17,8,28], formula: {seed: 12, low: -5, high: 5}, view: channel-slice}
    w: {shape: [32,1,3], formula: {seed: 13, low: -5, high: 5}}
    bias: {shape: [32], formula: {seed: 14, low: -30, high: 30}}
  out: *o9
  expect: {shape: [17,32,29], digest: "5a61f6e221d04d0343aa0fabf96962283791c25f2c6fdf646000a3aec753f94a"}
- id: conv/layers/n8-c64to1-in1x128-k2x2-s2x2-p3x0to0x4-bias-w-stepped-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,0,0,4]}
  inputs:
    x: {shape: [8,64,1,128], formula: {seed: 333, low: -3, high: 3}, view: transposed}
    w: {shape: [1,64,2,2], formula: *f366, view: stepped}
    bias: {shape: [1], formula: *f226}
  out: *o3
  expect: {shape: [8,1,2,66], digest: "5a4fad6eca72bb759405af1143ebfa7830273352f65ae4c3083db015fbc1b1a3"}
- id: conv/layers/n3-c4to64-in1x45-k3x3-p1x1-x-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [3,4,1,45], formula: *f140, view: channel-slice}
    w: {shape: [64,4,3,3], formula: *f395}
  expect: {shape: [3,64,1,45], digest: fee0024358b8cfeda5c57dcd61d6072b435cfd5348e4b3fdf0e77bb7f3d20fc7}
- id: conv/layers/g2-c30to40-in3x13x13-k3x3x3-s3x3x3-bias
  clauses: *c3
  dtypes: [float16]
  attrs: *a73
  inputs:
    x: {shape: [1,30,3,13,13], formula: *f14}
    w: {shape: [40,15,3,3,3], formula: *f15}
    bias: {shape: [40], formula: {seed: 826, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,40,1,4,4], digest: "77d06c0ef8547007b2d592ef89fa801b6a4b854a52c937467af1b25edce95fe7"}
- id: conv/layers/n16-c3to3-in1x262-k1x4-s2x2-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [16,3,1,262], formula: {seed: 82, low: -5, high: 5}, view: channels-last}
    w: {shape: [3,3,1,4], formula: {seed: 83, low: -5, high: 5}, view: channels-last}
    bias: {shape: [3], data: 22 -18 -22}
  out: *o1
  expect: {shape: [16,3,1,130], digest: a45db35b4bdb4bc20ee484234155700a80dfe92051d33781efb7f2b3c2622dbb}
- id: conv/layers/n16-g48-c48to48-in1x1x1-k5x5x5-d2x2x2-p4x4x4-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [4,4,4,4,4,4], dilations: [2,2,2], groups: 48}
  inputs:
    x: {shape: [16,48,1,1,1], formula: {seed: 870, low: -536870912, high: 536870912}}
    w: {shape: [48,1,5,5,5], formula: *f57}
    bias: {shape: [48], formula: {seed: 872, low: -3, high: 3}}
  out: *o1
  expect: {shape: [16,48,1,1,1], digest: "602e8c11eebd90622f1d530b74b547f015c1d28a03df0f7db0523c037baa7d29"}
- id: conv/layers/n16-c64to144-in3-k1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [16,64,3], formula: {seed: 132, low: -3, high: 3}, view: channels-last}
    w: {shape: [144,64,1], formula: {seed: 133, low: -3, high: 3}, view: channels-last}
    bias: {shape: [144], formula: {seed: 134, low: -30, high: 30}}
  out: *o2
  expect: {shape: [16,144,3], digest: "65daae1c5d77a71fceed684a683ebfd1cab8ca8bf880aadf5b2bde7922a7dd4f"}
- id: conv/layers/n16-g16-c16to16-in8x4-k2x2-s2x2-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a46
  inputs:
    x: {shape: [16,16,8,4], formula: {seed: 393, low: -5, high: 5}}
    w: {shape: [16,1,2,2], formula: {seed: 394, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 395, low: -30, high: 30}}
  out: *o2
  expect: {shape: [16,16,4,2], digest: fa2a8e5b8830c5a151485aea2744244d5e15eeb21323239895baa5266a2b8e45}
- id: conv/layers/n3-g34-c34to34-in72-k5-d2-bias-w-channels-last-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {dilations: [2], groups: 34}
  inputs:
    x: {shape: [3,34,72], formula: &f448 {seed: 970, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [34,1,5], formula: *f198, view: channels-last}
    bias: {shape: [34], formula: *f199}
  out: *o1
  expect: {shape: [3,34,64], digest: ee479356a40759acca60e3df7c30e9a76d1ae9210cb3f25c05842b62571adbb5}
- id: conv/layers/c96to3-in12x12-k2x2-p1x0to2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,0,2,2]}
  inputs:
    x: {shape: [1,96,12,12], formula: {seed: 352, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3,96,2,2], formula: *f437, view: channels-last}
  out: *o3
  expect: {shape: [1,3,14,13], digest: "0111c1f1d6059a4237864000e3f4d0bae2385b0037008ceae983a85d8739b7b9"}
- id: conv/layers/c1to64-in4x135-k7x7-s2x2-p3x3-w-offset-y-padded-rows
  clauses: *c6
  dtypes: [float32]
  attrs: *a60
  inputs:
    x: {shape: [1,1,4,135], formula: {seed: 580, low: -3, high: 3}}
    w: {shape: [64,1,7,7], formula: *f202, view: offset}
  out: *o4
  expect: {shape: [1,64,2,68], digest: "0c6f61eb54a287460a389d277bdc469d489398df985c922c3bbcbdfe1d40d7c1"}
- id: conv/layers/g3-c801to9-in2x32-k1x1-d2x2-p2x2to0x2-bias-y-offset-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [2,2,0,2], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,801,2,32], formula: *f325}
    w: {shape: [9,267,1,1], formula: {seed: 54, low: -8192, high: 8192}}
    bias: {shape: [9], formula: {seed: 55, low: -3, high: 3}}
  out: *o12
  expect: {shape: [1,9,4,36], digest: "1aa19cda35bb52129053403fd8c3665d56781459c48abee98299dc8de949df0e"}
- id: conv/layers/g16-c16to16-in16x129-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,16,129], formula: {seed: 447, low: -5, high: 5}}
    w: {shape: [16,1,3,3], formula: {seed: 448, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 449, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,16,8,65], digest: "4eca4f4df45401e6c11745dfb73d7798bfbbd7520b7f159587ec13f82975627f"}
- id: conv/layers/n16-g2-c64to6-in14-k7-p4-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [4,4], groups: 2}
  inputs:
    x: {shape: [16,64,14], formula: {seed: 318, low: -536870912, high: 536870912}}
    w: {shape: [6,32,7], formula: {seed: 319, low: -3, high: 3}}
    bias: {shape: [6], formula: {seed: 320, low: -3, high: 3}}
  expect: {shape: [16,6,16], digest: "7de9d07ea3d193ea6e3e49fd8c1d4a983b59c3be8f804c70ea9ca70ff85f4fcb"}
- id: conv/layers/n16-c64to288-in4x4-k1x1-s4x4-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [16,64,4,4], formula: &f449 {seed: 639, low: -3, high: 3}}
    w: {shape: [288,64,1,1], formula: *f23, view: channels-last}
  expect: {shape: [16,288,1,1], digest: "1a6b7f97e192c875f114994ca7d85fc00377c19e4d83fb221af898165890485a"}
- id: conv/layers/c64to77-in64-k4-s4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4]}
  inputs:
    x: {shape: [1,64,64], formula: *f134, view: channels-last}
    w: {shape: [77,64,4], formula: *f341, view: channels-last}
    bias: {shape: [77], formula: *f136}
  out: *o3
  expect: {shape: [1,77,16], digest: "22806b975c06ae6aa63a9be148ce7adec0346cd9f19b48994420c98f1d76d0e6"}
- id: conv/layers/n2-c21to3-in35x35-k1x1-x-padded-rows-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [2,21,35,35], formula: *f280, view: padded-rows}
    w: {shape: [3,21,1,1], formula: *f278}
  out: *o9
  expect: {shape: [2,3,35,35], digest: "9d45c2ebb33f5fd5126c885bc655b38a064faa29aec7fd0e71f73fb0b5f2e8bc"}
- id: conv/layers/g33-c33to132-in11x64-k2x2-s2x2-d1x2-x-transposed-y-stepped
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [1,2], groups: 33}
  inputs:
    x: {shape: [1,33,11,64], formula: *f51, view: transposed}
    w: {shape: [132,1,2,2], formula: {seed: 756, low: -5, high: 5}}
  out: *o8
  expect: {shape: [1,132,5,31], digest: "9040d8b3d7d9dcdc7179c8c52614594c929b43f0ac0760872868de34931bb07b"}
- id: conv/layers/g2-c16to16-in3x517-k1x5-s2x2-p0x2-bias-w-channel-slice-y-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,2,0,2], groups: 2}
  inputs:
    x: {shape: [1,16,3,517], formula: {seed: 826, low: -536870912, high: 536870912}}
    w: {shape: [16,8,1,5], formula: *f385, view: channel-slice}
    bias: {shape: [16], formula: *f386}
  out: *o8
  expect: {shape: [1,16,2,259], digest: "9f1c2f0f710ece93d735308c8a9409f3203ad3c0f94c4fb9d5c5106f2ed6c2ad"}
- id: conv/layers/c271to1-in2x23-k1x8-s3x3-d2x2-w-padded-rows-x-offset
  clauses: *c6
  dtypes: [float16]
  attrs: *a63
  inputs:
    x: {shape: [1,271,2,23], formula: {seed: 891, low: -1, high: 1}, view: offset}
    w: {shape: [1,271,1,8], formula: *f421, view: padded-rows}
  expect: {shape: [1,1,1,3], data: -18 84 -18}
- id: conv/layers/c16to8-in4x4-k7x7-p3x3-w-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a45
  inputs:
    x: {shape: [1,16,4,4], formula: {seed: 87, low: -1, high: 1}}
    w: {shape: [8,16,7,7], formula: {seed: 88, low: -1, high: 1}, view: channels-last}
  out: *o9
  expect: {shape: [1,8,4,4], digest: "43d309536556a8079cc7f9c64cb377f456990a1ed54f8ab36332d548a85ee9f9"}
- id: conv/layers/c3to76-in9x13x40-k5x1x1-d3x3x3-p0x0x4to4x0x0-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {pads: [0,0,4,4,0,0], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,3,9,13,40], formula: {seed: 588, low: -536870912, high: 536870912}}
    w: {shape: [76,3,5,1,1], formula: {seed: 589, low: -3, high: 3}}
  expect: {shape: [1,76,1,13,44], digest: fbd7f35661a36f122d380ddb89c34d34e8c8b0f52448b7f96033d1838f3dd2eb}
- id: conv/layers/c4to8-in65x64-k2x2-s2x2-p0x0to1x1-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [1,4,65,64], formula: {seed: 448, low: -8192, high: 8192}}
    w: {shape: [8,4,2,2], formula: {seed: 449, low: -3, high: 3}, view: channels-last}
    bias: {shape: [8], formula: *f367}
  expect: {shape: [1,8,33,32], digest: "61c1cbc3a0e6c5c372ec595cf43aee95a8e0088d2c594178cf00f2c78d122326"}
- id: conv/layers/c192to1-in1x67-k1x4-p0x1to0x0-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a42
  inputs:
    x: {shape: [1,192,1,67], formula: {seed: 466, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,192,1,4], formula: {seed: 467, low: -1, high: 1}, view: channels-last}
  out: *o1
  expect: {shape: [1,1,1,65], digest: "75ceba17258f301914c64551b6ea2c880a38cf641fd318ddebe8bc04536e94b9"}
- id: conv/layers/n3-c71to3-in1x63-k1x1-s2x2-w-padded-rows-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [3,71,1,63], formula: *f449, view: channels-last}
    w: {shape: [3,71,1,1], formula: *f23, view: padded-rows}
  out: *o1
  expect: {shape: [3,3,1,32], digest: "4d29056963c3556c1fe6a372680d8f133cbe6510fd7a1f43d6f5c228694a663f"}
- id: conv/layers/c64to64-in16-k3-s3-d2-bias-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3], dilations: [2]}
  inputs:
    x: {shape: [1,64,16], formula: {seed: 292, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64,64,3], formula: {seed: 293, low: -2, high: 2}, view: channels-last}
    bias: {shape: [64], formula: {seed: 294, low: -30, high: 30}}
  out: *o9
  expect: {shape: [1,64,4], digest: "080618107dc34af79c3de7565f379d408f863260d6273236990faa20b21d22d7"}
- id: conv/layers/n3-c29to80-in65x3-k9x1-s3x3-p4x0-bias-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a76 {strides: [3,3], pads: [4,0,4,0]}
  inputs:
    x: {shape: [3,29,65,3], formula: {seed: 994, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [80,29,9,1], formula: *f258}
    bias: {shape: [80], formula: {seed: 996, low: -3, high: 3}}
  expect: {shape: [3,80,22,1], digest: "1a6df64741f7a37b3a699ea5d926130b223014f807b159664d423e267f21449e"}
- id: conv/layers/c268to3-in1x39-k3x3-s3x3-p1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,268,1,39], formula: {seed: 13, low: -1, high: 1}}
    w: {shape: [3,268,3,3], formula: {seed: 14, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,3,1,13], digest: bb4d0a4ac2a8f8f453d110c835fcbbed185edad4535d28db4af952ac3e9227b0}
- id: conv/layers/n8-g4-c128to128-in1x15-k1x1-s2x2-bias-x-channels-last-y-transposed-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a21
  inputs:
    x: {shape: [8,128,1,15], formula: {seed: 9, low: -3, high: 3}, view: channels-last}
    w: {shape: [128,32,1,1], formula: &f450 {seed: 10, low: -536870912, high: 536870912}}
    bias: {shape: [128], formula: *f92}
  out: *o13
  expect: {shape: [8,128,1,8], digest: "2d083a7553f45b9d9aa198d7160f645710408e224489c2d002fb769ae74252c2"}
- id: conv/layers/n3-c3to76-in1x13x96-k1x1x1-s3x3x3-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [3,3,1,13,96], formula: *f413}
    w: {shape: [76,3,1,1,1], formula: {seed: 476, low: -8192, high: 8192}}
  out: *o3
  expect: {shape: [3,76,1,5,32], digest: "39e1328c3e6382e28cdc657fd29293c4872a7de8d1cb4482659f82412c05b435"}
- id: conv/layers/n8-c8to12-in4x64-k1x1-p3x2to1x1-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [3,2,1,1]}
  inputs:
    x: {shape: [8,8,4,64], formula: *f43, view: channels-last}
    w: {shape: [12,8,1,1], formula: {seed: 100, low: -5, high: 5}, view: channels-last}
    bias: {shape: [12], data: 30 -6 6 -18 24 16 4 28 -20 -8 10 -24}
  expect: {shape: [8,12,8,67], digest: "6493f187a2d90bba3371a45d04fb502a2e50b5f046c002fab6eb96a49361644b"}
- id: conv/layers/n3-g16-c16to16-in136-k3-d2-bias-w-padded-rows-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {dilations: [2], groups: 16}
  inputs:
    x: {shape: [3,16,136], formula: *f48}
    w: {shape: [16,1,3], formula: *f49, view: padded-rows}
    bias: {shape: [16], formula: {seed: 495, low: -30, high: 30}}
  out: *o6
  expect: {shape: [3,16,132], digest: bee96a242cdd6e966e1181d204487c03369a27c4026de36961205c1777ca321f}
- id: conv/layers/c45to28-in16x16-k1x1-p3x8-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [3,8,3,8]}
  inputs:
    x: {shape: [1,45,16,16], formula: *f330}
    w: {shape: [28,45,1,1], formula: {seed: 194, low: -536870912, high: 536870912}}
    bias: {shape: [28], formula: {seed: 195, low: -3, high: 3}}
  expect: {shape: [1,28,22,32], digest: "6d7582b6209e80067cc85c9f4a231c1bb766a6475642f915aaf7a2c5222366b5"}
- id: conv/layers/n3-c1to96-in12x12-k6x6-s3x3
  clauses: *c1
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [3,1,12,12], formula: *f157}
    w: {shape: [96,1,6,6], formula: {seed: 632, low: -3, high: 3}}
  expect: {shape: [3,96,3,3], digest: "7f5ea2e753603d8c49591ed7aba3ccf84e6f434e6e9c28e8c16d01d0e8c8bab6"}
- id: conv/layers/n9-g8-c8to8-in1x112-k1x11-s4x4-p4x4to1x3-w-transposed-x-stepped-y-padded-rows-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [4,4,1,3], groups: 8}
  inputs:
    x: {shape: [9,8,1,112], formula: *f294, view: stepped}
    w: {shape: [8,1,1,11], formula: {seed: 28, low: -536870912, high: 536870912}, view: transposed}
  out: *o7
  expect: {shape: [9,8,2,28], digest: "8b2d874cb2da168e01164ec6a0202251a4927e275870912871460b0d0c105656"}
- id: conv/layers/c29to43-in39x5-k5x5-s2x2
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,29,39,5], formula: {seed: 537, low: -1, high: 1}}
    w: {shape: [43,29,5,5], formula: {seed: 538, low: -1, high: 1}}
  expect: {shape: [1,43,18,1], digest: "3fcd999f69f39bddaad785e6ebc4bb8d8889e4704bde49740500c7be38df1e80"}
- id: conv/layers/c29to32-in4x31-k5x5-s4x4-d4x6-p6x10to7x11-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [6,10,7,11], dilations: [4,6]}
  inputs:
    x: {shape: [1,29,4,31], formula: &f451 {seed: 271, low: -1, high: 1}}
    w: {shape: [32,29,5,5], formula: &f452 {seed: 272, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1,32,1,7], digest: d450ee55ec141d48d08e7253c208ebfe5904705e2259dafac05eee16a5738029}
- id: conv/layers/g144-c144to144-in2x7-k7x7-s2x2-p3x3to2x2-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,3,2,2], groups: 144}
  inputs:
    x: {shape: [1,144,2,7], formula: *f27}
    w: {shape: [144,1,7,7], formula: *f28}
    bias: {shape: [144], formula: *f29}
  expect: {shape: [1,144,1,3], digest: "4af797423d342875047e02e167744406c0bd7a8c2ee132bba0b220504d8f5f4d"}
- id: conv/layers/n3-c3to3-in5x140-k5x5-w-channels-last
  clauses: *c6
  dtypes: [float64]
  inputs:
    x: {shape: [3,3,5,140], formula: *f37}
    w: {shape: [3,3,5,5], formula: *f38, view: channels-last}
  expect: {shape: [3,3,1,136], digest: "5d26c37ef6a6c1b6f9f1ec1502c35a1f67a017e273318202d4da08c875d75ed6"}
- id: conv/layers/n8-c1to17-in13x13-k5x5-p2x2-bias-w-padded-rows-x-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [8,1,13,13], formula: {seed: 696, low: -3, high: 3}, view: stepped}
    w: {shape: [17,1,5,5], formula: *f126, view: padded-rows}
    bias: {shape: [17], formula: {seed: 698, low: -30, high: 30}}
  expect: {shape: [8,17,13,13], digest: "1a6ec3ba88970ff8513db12fc2f3fd5bf713a54628ede6960fbc9434279d5758"}
- id: conv/layers/n2-g2-c32to96-in16x16-k2x2-s2x2-bias-w-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [2,32,16,16], formula: {seed: 764, low: -3, high: 3}}
    w: {shape: [96,16,2,2], formula: *f434, view: channels-last}
    bias: {shape: [96], formula: {seed: 766, low: -30, high: 30}}
  expect: {shape: [2,96,8,8], digest: "311480ec2ab09f38d1d3f54d5c6ece809066ec6d880212b748218ecd3bfcb326"}
- id: conv/layers/g33-c33to33-in2x4x29-k3x3x3-d1x2x1-p1x1x0to4x0x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [1,1,0,4,0,3], dilations: [1,2,1], groups: 33}
  inputs:
    x: {shape: [1,33,2,4,29], formula: *f450, view: channels-last}
    w: {shape: [33,1,3,3,3], formula: *f92, view: channels-last}
  out: *o3
  expect: {shape: [1,33,5,1,30], digest: "4f9e9e00bda43d0c32547c3dd6b80c8e862243e023001b38ee9c0fa799241d32"}
- id: conv/layers/g3-c87to69-in2x1x25-k5x3x1-s2x2x2-p2x1x0-bias-w-stepped-x-transposed
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [2,1,0,2,1,0], groups: 3}
  inputs:
    x: {shape: [1,87,2,1,25], formula: *f348, view: transposed}
    w: {shape: [69,29,5,3,1], formula: *f349, view: stepped}
    bias: {shape: [69], formula: {seed: 426, low: -30, high: 30}}
  expect: {shape: [1,69,1,1,13], digest: "9b2b4587da6a63aeacacacd3700a0abffa72b11db1966357f59c53e35a88d1f9"}
- id: conv/layers/c3to192-in144-k3-d2-bias-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a20
  inputs:
    x: {shape: [1,3,144], formula: {seed: 778, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [192,3,3], formula: *f334}
    bias: {shape: [192], formula: {seed: 780, low: -3, high: 3}}
  expect: {shape: [1,192,140], digest: "845587bca55a0da238bd3b61474f5ebb7e6d0f58123d05f67a6c5e386900bb2c"}
- id: conv/layers/g48-c48to48-in1x265-k1x1-w-padded-rows-y-offset
  clauses: *c13
  dtypes: [float16]
  attrs: *a17
  inputs:
    x: {shape: [1,48,1,265], formula: {seed: 393, low: -9, high: 9}}
    w: {shape: [48,1,1,1], formula: {seed: 394, low: -9, high: 9}, view: padded-rows}
  out: *o12
  expect: {shape: [1,48,1,265], digest: "7222cae8eab9bcad4b4c1807943c379bd09266f186aca8bae1b04476303e9b86"}
- id: conv/layers/n3-g48-c48to48-in8x8-k1x9-p3x0to3x1-bias-w-offset-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [3,0,3,1], groups: 48}
  inputs:
    x: {shape: [3,48,8,8], formula: {seed: 837, low: -3, high: 3}}
    w: {shape: [48,1,1,9], formula: *f408, view: offset}
    bias: {shape: [48], formula: *f409}
  out: *o1
  expect: {shape: [3,48,14,1], digest: ef9ae9c06f4518c908f0db1725bd33fa8c6135ee050988c730009ddd11636bc2}
- id: conv/layers/g8-c24to256-in66x3-k4x3-s2x1-bias-y-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,1], groups: 8}
  inputs:
    x: {shape: [1,24,66,3], formula: *f281}
    w: {shape: [256,3,4,3], formula: *f282}
    bias: {shape: [256], formula: *f283}
  out: *o10
  expect: {shape: [1,256,32,1], digest: aa839e5d6cca339f8de2d8bdf3b46101fed91c1c34f39a7c3d12e95a15b4d5e8}
- id: conv/layers/n3-c45to31-in3x45-k3x3-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [3,45,3,45], formula: *f11}
    w: {shape: [31,45,3,3], formula: {seed: 756, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3,31,1,43], digest: "4a31d4d52d10fa8c90a5aa1280f22bfd16705b6eb636fec6d43e1d898f4c411d"}
- id: conv/layers/c4to64-in1x65x20-k3x3x3-s7x3x7-p4x3x1to1x2x4-x-transposed-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [7,3,7], pads: [4,3,1,1,2,4]}
  inputs:
    x: {shape: [1,4,1,65,20], formula: {seed: 598, low: -2, high: 2}, view: transposed}
    w: {shape: [64,4,3,3,3], formula: *f426}
  out: *o10
  expect: {shape: [1,64,1,23,4], digest: "961fc9bf866c5b58401d3c91735f9a7b7b4fc93c94038c504c965491f622b52b"}
- id: conv/layers/c4to139-in2x128-k3x3-s3x1-p2x4to0x0-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [2,4,0,0]}
  inputs:
    x: {shape: [1,4,2,128], formula: {seed: 559, low: -3, high: 3}}
    w: {shape: [139,4,3,3], formula: {seed: 560, low: -3, high: 3}}
    bias: {shape: [139], formula: {seed: 561, low: -30, high: 30}}
  out: *o8
  expect: {shape: [1,139,1,130], digest: "1d945ad42777c85ee46d3b380826fe2eb5928e20b50205bed6f2c3497aa5519b"}
- id: conv/layers/n9-c3to64-in18x18-k4x4-s4x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [9,3,18,18], formula: *f240, view: channels-last}
    w: {shape: [64,3,4,4], formula: &f453 {seed: 772, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [64], formula: {seed: 773, low: -3, high: 3}}
  out: *o3
  expect: {shape: [9,64,4,4], digest: e99c35bab36a3070936ad803e7d5d37d7c06a1ca7c2242d3b7990d7d0d189b46}
- id: conv/layers/g2-c32to64-in5x64-k1x5-s2x1-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,1], groups: 2}
  inputs:
    x: {shape: [1,32,5,64], formula: *f275}
    w: {shape: [64,16,1,5], formula: *f12}
  out: *o3
  expect: {shape: [1,64,3,60], digest: b9364f3daacbf913dcfe90c5a507cc93b73470973626024c572bb605d176b56e}
- id: conv/layers/n2-g33-c33to33-in3x63-k1x8-bias-x-channels-last-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a49
  inputs:
    x: {shape: [2,33,3,63], formula: *f62, view: channels-last}
    w: {shape: [33,1,1,8], formula: {seed: 368, low: -536870912, high: 536870912}}
    bias: {shape: [33], formula: *f445}
  out: *o4
  expect: {shape: [2,33,3,56], digest: bfccbd5a2b258d697b8b392d06698a1450a1b83639456ad7d2541481d0e083a0}
- id: conv/layers/n3-c3to3-in20x64-k1x9-s3x1-p1x1to4x4-w-channels-last-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [1,1,4,4]}
  inputs:
    x: {shape: [3,3,20,64], formula: *f388, view: transposed}
    w: {shape: [3,3,1,9], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [3,3,9,61], digest: a7e13536c6d3dcdb7808519f745cd8cea1b7efb4c62102cce9e69fc988bd0bde}
- id: conv/layers/n16-g2-c70to94-in1x3-k1x2-s4x4-p0x0to3x0-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,0,3,0], groups: 2}
  inputs:
    x: {shape: [16,70,1,3], formula: {seed: 541, low: -3, high: 3}, view: channels-last}
    w: {shape: [94,35,1,2], formula: {seed: 542, low: -3, high: 3}, view: padded-rows}
  out: *o3
  expect: {shape: [16,94,1,1], digest: "9746ea0339204cfdd210ffca69cd7ec62beab2eef3129970fa4d3a1a0339641b"}
- id: conv/layers/n16-g2-c2to8-in1x2x71-k1x1x1-s2x2x2-bias-w-channels-last-x-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: *a23
  inputs:
    x: {shape: [16,2,1,2,71], formula: {seed: 409, low: -9, high: 9}, view: channel-slice}
    w: {shape: [8,1,1,1,1], data: 7 -1 -7 7 -6 3 2 3, view: channels-last}
    bias: {shape: [8], data: -22 -18 -8 12 10 -22 -16 26}
  expect: {shape: [16,8,1,1,36], digest: e58a10534d77fbcf535926d7ae34b6ed59e5f43b95601ad83d4afe77466c7562}
- id: conv/layers/g144-c144to144-in3x3-k3x3-s4x1-w-offset-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [4,1], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: {seed: 124, low: -5, high: 5}, view: channels-last}
    w: {shape: [144,1,3,3], formula: {seed: 125, low: -5, high: 5}, view: offset}
  out: *o2
  expect: {shape: [1,144,1,1], digest: c00031f02aa66ee1ce4c13ffc00e1e7e3bcf61b2fe7c3b892a782105b854c88e}
- id: conv/layers/n17-c45to4-in1x32-k1x5-s2x2-x-offset-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [17,45,1,32], formula: {seed: 814, low: -2, high: 2}, view: offset}
    w: {shape: [4,45,1,5], formula: {seed: 815, low: -2, high: 2}}
  out: *o3
  expect: {shape: [17,4,1,14], digest: feb22cc52874853251cc579a72af3634520d3e31d93615a540baa9fb6af40aca}
- id: conv/layers/g2-c64to152-in3-k3-s3-w-padded-rows-x-channel-slice-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [1,64,3], formula: &f454 {seed: 173, low: -3, high: 3}, view: channel-slice}
    w: {shape: [152,32,3], formula: {seed: 174, low: -536870912, high: 536870912}, view: padded-rows}
  expect: {shape: [1,152,1], digest: "57b70b29014f4784072f52d9df5b6306ac6b05404e6ca987da410b01584299a4"}
- id: conv/layers/n9-c28to44-in7x7-k2x2-s4x4-d2x2-p4x4-bias-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [9,28,7,7], formula: *f237, view: channels-last}
    w: {shape: [44,28,2,2], formula: {seed: 452, low: -536870912, high: 536870912}, view: channel-slice}
    bias: {shape: [44], formula: *f162}
  out: *o3
  expect: {shape: [9,44,4,4], digest: fe95a4dbdd2acce0178f93068f5498e6c199aabb4adae0d4feb1be5f85c723e4}
- id: conv/layers/g144-c144to288-in64-k7-s2-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: &a77 {strides: [2], groups: 144}
  inputs:
    x: {shape: [1,144,64], formula: {seed: 907, low: -3, high: 3}}
    w: {shape: [288,1,7], formula: {seed: 908, low: -536870912, high: 536870912}}
    bias: {shape: [288], formula: *f269}
  expect: {shape: [1,288,29], digest: "0f934972347b87b1a308b390a4492f7a72cea48293f99f44c8a1d12e1070d156"}
- id: conv/layers/n16-c1to71-in8x31-k3x3-s4x11-d6x6-p6x6-x-padded-rows-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,11], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,8,31], formula: {seed: 362, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [71,1,3,3], formula: *f338}
  out: *o3
  expect: {shape: [16,71,2,3], digest: "69c0465eafe859367f82030b566deb304097af6361970cd68f4888b780e2ed03"}
- id: conv/layers/n8-g33-c33to33-in1x21-k5x5-s5x5-p2x0
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [5,5], pads: [2,0,2,0], groups: 33}
  inputs:
    x: {shape: [8,33,1,21], formula: *f227}
    w: {shape: [33,1,5,5], formula: *f312}
  out: *o1
  expect: {shape: [8,33,1,4], digest: "341bf1bef54640caf18ba3c885cd50e2250a8106a3fe91762f2d09b464910054"}
- id: conv/layers/c32to32-in20x20-k4x4-s4x4-p2x1-bias-w-channels-last-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,1,2,1]}
  inputs:
    x: {shape: [1,32,20,20], formula: {seed: 210, low: -8192, high: 8192}, view: offset}
    w: {shape: [32,32,4,4], formula: {seed: 211, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 212, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,32,6,5], digest: "0dde9d0046d4fed91aeff5f7458c9cf47495e230e768cab0de455c395dc9653e"}
- id: conv/layers/n3-c1to4-in65x20-k3x3-p1x1-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [3,1,65,20], formula: *f49}
    w: {shape: [4,1,3,3], formula: {seed: 495, low: -5, high: 5}, view: channels-last}
    bias: {shape: [4], data: -22 -12 30 -16}
  out: *o3
  expect: {shape: [3,4,65,20], digest: "682de6c62feb172af3c39a0290aa7d970e0a3e331bbfb9c66637af07b604e808"}
- id: conv/layers/n3-c3to32-in28x28-k3x3-s4x1-d2x2-w-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,3,28,28], formula: *f284}
    w: {shape: [32,3,3,3], formula: *f285, view: padded-rows}
  out: *o2
  expect: {shape: [3,32,6,24], digest: acbd2019ee2d5a8a1d4195fe92666a46bc79b0831917d2be0472f5febc8d6a08}
- id: conv/layers/c31to79-in261-k1-s2-p1to4-bias-w-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [1,4]}
  inputs:
    x: {shape: [1,31,261], formula: *f327}
    w: {shape: [79,31,1], formula: *f328, view: channels-last}
    bias: {shape: [79], formula: *f277}
  out: *o4
  expect: {shape: [1,79,133], digest: bc377d07d674146bddaa0cd23f26c968afce3a728517442f1903bfc51257e740}
- id: conv/layers/n16-g4-c256to12-in4-k3-s3-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3], groups: 4}
  inputs:
    x: {shape: [16,256,4], formula: {seed: 666, low: -2, high: 2}}
    w: {shape: [12,64,3], formula: {seed: 667, low: -2, high: 2}}
  out: *o3
  expect: {shape: [16,12,1], digest: c41ac238e2629037dd91bb978f30b0adefec7e5cd1c5419d571fcbd812879489}
- id: conv/layers/c45to265-in1x13-k1x1-s4x4-p1x0to4x3-bias-x-channel-slice-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,0,4,3]}
  inputs:
    x: {shape: [1,45,1,13], formula: *f231, view: channel-slice}
    w: {shape: [265,45,1,1], formula: {seed: 214, low: -8192, high: 8192}}
    bias: {shape: [265], formula: *f446}
  out: *o5
  expect: {shape: [1,265,2,4], digest: "2de7e0910fc38f06fb9697bc288051569c00ef54d46a6c56c84eb4aaf63d7eef"}
- id: conv/layers/n2-c3to1-in176x13-k3x3-s2x2-bias-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [2,3,176,13], formula: {seed: 710, low: -536870912, high: 536870912}}
    w: {shape: [1,3,3,3], formula: {seed: 711, low: -3, high: 3}, view: offset}
    bias: {shape: [1], formula: {seed: 712, low: -3, high: 3}}
  expect: {shape: [2,1,87,6], digest: c73b191cbda9c571489944539b0c9013b5408477f38b26056c46406d26a98cf5}
- id: conv/layers/n3-g8-c8to16-in3x160-k1x9-s2x2-p0x4to0x3
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,4,0,3], groups: 8}
  inputs:
    x: {shape: [3,8,3,160], formula: *f443}
    w: {shape: [16,1,1,9], formula: {seed: 545, low: -5, high: 5}}
  out: *o1
  expect: {shape: [3,16,2,80], digest: "98c3ab9c511937b5255811adae4326311d095a8587523b842d1de9cbae29d3c2"}
- id: conv/layers/c32to21-in66x14-k1x2-d6x6-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {dilations: [6,6]}
  inputs:
    x: {shape: [1,32,66,14], formula: {seed: 197, low: -3, high: 3}}
    w: {shape: [21,32,1,2], formula: {seed: 198, low: -3, high: 3}}
  out: *o2
  expect: {shape: [1,21,66,8], digest: f9806d7f02af3eb09acc9a25d619090c0e7a0437b59b9a7da0ba94cfdbb2b72d}
- id: conv/layers/c77to32-in2x48-k3x3-p0x1to1x0-x-channels-last-y-padded-rows
  clauses: *c6
  dtypes: [float64]
  attrs: &a78 {pads: [0,1,1,0]}
  inputs:
    x: {shape: [1,77,2,48], formula: {seed: 633, low: -1, high: 1}, view: channels-last}
    w: {shape: [32,77,3,3], formula: {seed: 634, low: -1, high: 1}}
  out: *o4
  expect: {shape: [1,32,1,47], digest: "0926b60b8e30c3a6021beb1f4be0857803ad3a1641b01376bf57898e04fc4253"}
- id: conv/layers/n3-g2-c2to8-in20x119-k1x1-s2x2-bias-w-offset-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [3,2,20,119], formula: {seed: 560, low: -9, high: 9}}
    w: {shape: [8,1,1,1], data: -3 2 -6 2 7 -1 -4 -5, view: offset}
    bias: {shape: [8], data: -26 10 20 14 2 -28 -6 -4}
  out: *o4
  expect: {shape: [3,8,10,60], digest: "68f0c9153c72dc5fd00b898ad4f1600cd94391859caa332962dc68f0baccbf0e"}
- id: conv/layers/n17-c144to64-in1x3-k1x1-s3x3-p4x0-bias-w-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a76
  inputs:
    x: {shape: [17,144,1,3], formula: {seed: 442, low: -8192, high: 8192}}
    w: {shape: [64,144,1,1], formula: {seed: 443, low: -3, high: 3}, view: stepped}
    bias: {shape: [64], formula: {seed: 444, low: -3, high: 3}}
  out: *o3
  expect: {shape: [17,64,3,1], digest: "1f6aa5e2c7966b271a744c470133f307ec9f5d4d45d2c63055d0318ca877e0f4"}
- id: conv/layers/n2-c80to23-in3x96-k1x1-s1x2-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a53
  inputs:
    x: {shape: [2,80,3,96], formula: {seed: 48, low: -3, high: 3}}
    w: {shape: [23,80,1,1], formula: *f444}
    bias: {shape: [23], formula: {seed: 50, low: -30, high: 30}}
  out: *o5
  expect: {shape: [2,23,3,48], digest: "21c1a1666531b2bb5fe4d352d9a88f9a67b4c379460c8c0f38a487bf8ac5c71a"}
- id: conv/layers/g8-c256to64-in1x1x1-k4x1x4-d2x2x2-p3x0x3-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [3,0,3,3,0,3], dilations: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,256,1,1,1], formula: {seed: 506, low: -1, high: 1}}
    w: {shape: [64,32,4,1,4], formula: {seed: 507, low: -1, high: 1}, view: stepped}
  out: *o1
  expect: {shape: [1,64,1,1,1], digest: "076a27c79e5ace2a3d47f9dd2e83e4ff6ea8872b3c2218f66c92b89b55f36560"}
- id: conv/layers/c32to20-in10x4-k4x4-s4x1-p1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a71
  inputs:
    x: {shape: [1,32,10,4], formula: *f451}
    w: {shape: [20,32,4,4], formula: *f452}
  expect: {shape: [1,20,3,3], digest: "0f5d9fdce65fd7e009b5b9bf3044d896fb2bb7a1696b36ce515e853f05cf779b"}
- id: conv/layers/n8-c4to32-in128-k7-p8to2-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [8,2]}
  inputs:
    x: {shape: [8,4,128], formula: *f106, view: channel-slice}
    w: {shape: [32,4,7], formula: {seed: 236, low: -8192, high: 8192}}
  out: *o1
  expect: {shape: [8,32,132], digest: "2335e3912ffb5ba4f5ca984e5681178e8ca91e69aa4b05ac0a166c86cbebe22c"}
- id: conv/layers/n8-c16to12-in3x3x13-k3x3x3-s3x3x3-bias-w-channel-slice-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: *a50
  inputs:
    x: {shape: [8,16,3,3,13], formula: {seed: 147, low: -1, high: 1}}
    w: {shape: [12,16,3,3,3], formula: {seed: 148, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [12], data: -30 20 10 -2 10 8 -2 12 -6 4 26 -22}
  out: *o6
  expect: {shape: [8,12,1,1,4], digest: "41b5a2df435fd3ac00391a615bd3ea205d2abd28c07905f726e32d505c29d76f"}
- id: conv/layers/c64to64-in9x9-k2x2-d2x1-p1x4-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [1,4,1,4], dilations: [2,1]}
  inputs:
    x: {shape: [1,64,9,9], formula: {seed: 213, low: -2, high: 2}}
    w: {shape: [64,64,2,2], formula: {seed: 214, low: -2, high: 2}}
    bias: {shape: [64], formula: *f354}
  expect: {shape: [1,64,9,16], digest: "77cfbc81aeb6f5f6718b1bbe38af4993ece2c877837fae4f3be7715fa5c6b406"}
- id: conv/layers/c3to47-in16x16-k3x3-d3x3-p1x1to0x1-bias-w-stepped-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1,0,1], dilations: [3,3]}
  inputs:
    x: {shape: [1,3,16,16], formula: *f65, view: offset}
    w: {shape: [47,3,3,3], formula: *f361, view: stepped}
    bias: {shape: [47], formula: {seed: 234, low: -30, high: 30}}
  expect: {shape: [1,47,11,12], digest: b8acd8dc091eca09601057032f672c9c80ffd26e99173d18cc7bc57ceed30c9a}
- id: conv/layers/c32to64-in12x12-k3x4-s3x3-d4x4-p0x0to8x1-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,0,8,1], dilations: [4,4]}
  inputs:
    x: {shape: [1,32,12,12], formula: {seed: 568, low: -1, high: 1}, view: channels-last}
    w: {shape: [64,32,3,4], formula: {seed: 569, low: -1, high: 1}}
    bias: {shape: [64], formula: {seed: 570, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,64,4,1], digest: "13f59d6c53127a46e36e4af7a85aa5050e3a82bd418f55a4129d8e7586bba667"}
- id: conv/layers/g2-c138to64-in2x31-k1x4-s4x1-d2x2-bias-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,138,2,31], formula: {seed: 428, low: -2, high: 2}, view: stepped}
    w: {shape: [64,69,1,4], formula: {seed: 429, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 430, low: -30, high: 30}}
  expect: {shape: [1,64,1,25], digest: "236c59100b6a1d2f8e7f79f3995e65aedd555ec5143f454c0b017eb8fba9191f"}
- id: conv/layers/g2-c64to58-in8x4-k4x4-s2x2-d2x2-p3x3-w-channel-slice-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,3,3,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,8,4], formula: {seed: 605, low: -3, high: 3}, view: channels-last}
    w: {shape: [58,32,4,4], formula: {seed: 606, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [1,58,4,2], digest: "3483b316c9be8c2b8ea53b5bfb6ec6d21ccef6ec866abf30433764653191aa4d"}
- id: conv/layers/c143to1-in2x64-k3x3-s2x2-p0x0to1x1-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [1,143,2,64], formula: {seed: 456, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,143,3,3], formula: {seed: 457, low: -1, high: 1}}
  expect: {shape: [1,1,1,32], digest: "51a938f7532c5ae34f07cef08447d8bb1c995e8566beb970508f51674b74563e"}
- id: conv/layers/n2-c20to31-in269-k2-s2-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a36
  inputs:
    x: {shape: [2,20,269], formula: *f321, view: channels-last}
    w: {shape: [31,20,2], formula: *f322, view: channels-last}
  out: *o3
  expect: {shape: [2,31,135], digest: fda56cc4b13f958bcd765758d20a437a8a3a9a02e328932a186af10b032d2f55}
- id: conv/layers/n16-c3to1-in4x48-k4x4-bias-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [16,3,4,48], formula: *f260, view: channels-last}
    w: {shape: [1,3,4,4], formula: *f261, view: offset}
    bias: {shape: [1], formula: *f39}
  out: *o2
  expect: {shape: [16,1,1,45], digest: "25574cc54046567cd84fe5e83d3e97bf534cecda44576ca9d814741a40f5f823"}
- id: conv/layers/n8-c37to4-in1x14x14-k1x1x1-bias-w-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [8,37,1,14,14], formula: *f385}
    w: {shape: [4,37,1,1,1], formula: {seed: 828, low: -536870912, high: 536870912}, view: padded-rows}
    bias: {shape: [4], formula: {seed: 829, low: -3, high: 3}}
  expect: {shape: [8,4,1,14,14], digest: a2f40120bb26f8da795d94aff7d4fc9cf49b42cd11db418d24599134b9dd138f}
- id: conv/layers/n16-c45to68-in1x1-k2x2-s2x2-p1x4to0x1-w-stepped-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,4,0,1]}
  inputs:
    x: {shape: [16,45,1,1], formula: {seed: 198, low: -2, high: 2}, view: channels-last}
    w: {shape: [68,45,2,2], formula: *f435, view: stepped}
  out: *o8
  expect: {shape: [16,68,1,3], digest: fe6312cf473011f039e3767db61ac002975c422c7f6b28c6dddff7a4dc36056b}
- id: conv/layers/n8-c16to3-in13x13-k3x3-s2x2-p1x1-bias-w-padded-rows-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [8,16,13,13], formula: {seed: 524, low: -2, high: 2}}
    w: {shape: [3,16,3,3], formula: {seed: 525, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [3], data: 16 18 8}
  out: *o5
  expect: {shape: [8,3,7,7], digest: f1821bb54b7d629141f1b25f2b5692669f3dff6e5b464d9f032439dacde46dd0}
- id: conv/layers/g2-c2to8-in28x28-k4x4-p2x1-bias-x-offset-y-offset-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [2,1,2,1], groups: 2}
  inputs:
    x: {shape: [1,2,28,28], formula: *f26, view: offset}
    w: {shape: [8,1,4,4], formula: *f391}
    bias: {shape: [8], formula: *f392}
  out: *o12
  expect: {shape: [1,8,29,27], digest: "5c46c9f8794ceed5ec26772d6e45cf694f937e5c2959269468c4982f7873bac9"}
- id: conv/layers/n8-c269to31-in1x1-k1x1-y-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [8,269,1,1], formula: {seed: 241, low: -2, high: 2}}
    w: {shape: [31,269,1,1], formula: {seed: 242, low: -2, high: 2}}
  out: *o3
  expect: {shape: [8,31,1,1], digest: "0ef10b10b2329651eaeb989ec9a796a6043e0fd8a1db5f43c971748ebc9877f3"}
- id: conv/layers/n3-c31to4-in79-k4-p2-w-offset-x-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [2,2]}
  inputs:
    x: {shape: [3,31,79], formula: *f288, view: channels-last}
    w: {shape: [4,31,4], formula: {seed: 8, low: -536870912, high: 536870912}, view: offset}
  out: *o8
  expect: {shape: [3,4,80], digest: d3ae7c36be9ca80088ec180e7ef2e24a684c896bcf9f17b08e609a3fd85ba877}
- id: conv/layers/n3-g8-c24to64-in13x13-k1x1-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float64]
  attrs: *a65
  inputs:
    x: {shape: [3,24,13,13], formula: {seed: 499, low: -5, high: 5}, view: channels-last}
    w: {shape: [64,3,1,1], formula: {seed: 500, low: -5, high: 5}}
  out: *o3
  expect: {shape: [3,64,13,13], digest: "0a60552dbfd713ea1ddf3f326579ea9f954d7000ff5527238492f885d8a58c0a"}
- id: conv/layers/n17-c1to37-in1x37x4-k3x3x3-s3x3x3-p3x2x1to1x1x0-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [3,2,1,1,1,0]}
  inputs:
    x: {shape: [17,1,1,37,4], formula: *f91}
    w: {shape: [37,1,3,3,3], formula: {seed: 224, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [17,37,1,13,1], digest: "43c87eccd9b10aa809d1f61a481f1fb6d61de2662cf5d79624d12488543adfcd"}
- id: conv/layers/n3-c32to64-in1x28-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [3,32,1,28], formula: *f399, view: channels-last}
    w: {shape: [64,32,3,3], formula: {seed: 108, low: -2, high: 2}, view: channels-last}
  out: *o3
  expect: {shape: [3,64,1,14], digest: e426909e119799411e4139779bdfd8359dce48e9fddc88433495157a78957e70}
- id: conv/layers/n8-c13to8-in8x8-k5x5-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [8,13,8,8], formula: *f305, view: channels-last}
    w: {shape: [8,13,5,5], formula: *f306, view: channels-last}
    bias: {shape: [8], formula: *f379}
  out: *o3
  expect: {shape: [8,8,4,4], digest: f775308cbf84bc447f6c1cba39c60cdb88fe1165294ecaf2d2e13d4959e528e1}
- id: conv/layers/n8-g4-c12to32-in3x26-k9x1-p3x3-w-channels-last-y-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], groups: 4}
  inputs:
    x: {shape: [8,12,3,26], formula: {seed: 252, low: -8192, high: 8192}}
    w: {shape: [32,3,9,1], formula: *f326, view: channels-last}
  out: *o5
  expect: {shape: [8,32,1,32], digest: d5ca886082a03ae2285eb3d0f8e8a10987138a7cdeb5d6d24cc18e66259e8179}
- id: conv/layers/n8-g16-c16to16-in1x128-k1x11-s4x3-d2x2-bias-w-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,3], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [8,16,1,128], formula: {seed: 199, low: -5, high: 5}}
    w: {shape: [16,1,1,11], formula: *f217, view: channel-slice}
    bias: {shape: [16], formula: {seed: 201, low: -30, high: 30}}
  out: *o1
  expect: {shape: [8,16,1,36], digest: e7bf3b455e5e21fd0bb217ee7536d469b5ae2a310bf6752cba5783120e077c21}
- id: conv/layers/c47to45-in7x7-k1x1-s3x3-w-channels-last-x-stepped-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [1,47,7,7], formula: {seed: 220, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [45,47,1,1], formula: *f194, view: channels-last}
  out: *o6
  expect: {shape: [1,45,3,3], digest: bb68a547018e08d144ef4a3f0abbbdfaf2aa498684dd66e6e3f4b02ec5c50afb}
- id: conv/layers/n16-g8-c24to24-in1x21-k3x3-d2x4-p2x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [2,4,2,4], dilations: [2,4], groups: 8}
  inputs:
    x: {shape: [16,24,1,21], formula: *f257, view: channels-last}
    w: {shape: [24,3,3,3], formula: &f455 {seed: 986, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [16,24,1,21], digest: c1843e54fe62bfe5a4c77311afd2faf80c3fa3df1b73d83a003e300b83e71e61}
- id: conv/layers/g9-c9to27-in1x16x16-k1x1x1-bias-x-transposed-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,9,1,16,16], formula: *f110, view: transposed}
    w: {shape: [27,1,1,1,1], formula: {seed: 384, low: -8192, high: 8192}}
    bias: {shape: [27], formula: {seed: 385, low: -3, high: 3}}
  out: *o6
  expect: {shape: [1,27,1,16,16], digest: "188d5639496d0ca2fa24d8b75128a5e4cbc3e2c37e586d651bce8fd798f4d708"}
- id: conv/layers/g15-c15to15-in8x71-k3x3-y-offset-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {groups: 15}
  inputs:
    x: {shape: [1,15,8,71], formula: {seed: 930, low: -536870912, high: 536870912}}
    w: {shape: [15,1,3,3], formula: *f412}
  out: *o12
  expect: {shape: [1,15,6,69], digest: "76338870193ac40237627a5c3ebf7edc298cfde8ee48f519c5c0ac41fc197c82"}
- id: conv/layers/g8-c8to24-in32x32-k3x3-s2x2-d2x2-p1x1to2x2-w-padded-rows-x-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,8,32,32], formula: {seed: 732, low: -8192, high: 8192}, view: transposed}
    w: {shape: [24,1,3,3], formula: &f456 {seed: 733, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1,24,16,16], digest: f2ee167f19abf123f8a1342b830f5adbdba8b6d7f1264bf5164652881e287272}
- id: conv/layers/c36to16-in12x47-k3x3-s2x2-p0x0to1x1-bias-w-transposed-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [1,36,12,47], formula: {seed: 704, low: -8192, high: 8192}, view: offset}
    w: {shape: [16,36,3,3], formula: *f215, view: transposed}
    bias: {shape: [16], formula: *f440}
  expect: {shape: [1,16,6,23], digest: "91abdeae33585611dff2ec22667bf4c3f7c90c80f5c15774ff3e0c26cd048b92"}
- id: conv/layers/g144-c144to144-in63-k1-s2-bias-w-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: *a77
  inputs:
    x: {shape: [1,144,63], formula: {seed: 4, low: -9, high: 9}}
    w: {shape: [144,1,1], formula: {seed: 5, low: -9, high: 9}, view: padded-rows}
    bias: {shape: [144], formula: {seed: 6, low: -30, high: 30}}
  expect: {shape: [1,144,32], digest: "0a4bcf0352b7067071decba3ded56a3a4f752890d22c68c37e3b08d0c085465f"}
- id: conv/layers/n9-g16-c16to32-in13x13-k3x3-s3x3-bias-w-padded-rows-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a16
  inputs:
    x: {shape: [9,16,13,13], formula: *f382, view: channels-last}
    w: {shape: [32,1,3,3], formula: *f383, view: padded-rows}
    bias: {shape: [32], formula: {seed: 878, low: -3, high: 3}}
  expect: {shape: [9,32,4,4], digest: "4d3f418518c0ba8bac3f85c3b5bd4be9778e49bea68cff81a1a469e70d75823a"}
- id: conv/layers/n16-c73to77-in1x1x1-k1x1x1-w-channels-last-x-stepped-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [16,73,1,1,1], formula: &f457 {seed: 97, low: -3, high: 3}, view: stepped}
    w: {shape: [77,73,1,1,1], formula: {seed: 98, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [16,77,1,1,1], digest: "510579c5e8abda82325ec8e617c88fd10fc8b7dc893a75f1ded5dd9591019562"}
- id: conv/layers/c32to32-in65x3-k3x3-s3x3-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [1,32,65,3], formula: {seed: 711, low: -2, high: 2}, view: channels-last}
    w: {shape: [32,32,3,3], formula: {seed: 712, low: -2, high: 2}}
  out: *o1
  expect: {shape: [1,32,21,1], digest: "72c96850796070dceb69c1c7422e63a04e5be14cba8ddab15f482afb1602611d"}
- id: conv/layers/c47to3-in28x28-k2x2-s4x1-p0x0to0x4-bias-w-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [0,0,0,4]}
  inputs:
    x: {shape: [1,47,28,28], formula: &f458 {seed: 882, low: -2, high: 2}}
    w: {shape: [3,47,2,2], formula: &f459 {seed: 883, low: -2, high: 2}, view: channels-last}
    bias: {shape: [3], data: -18 30 -2}
  out: *o4
  expect: {shape: [1,3,7,31], digest: f8084057242c7351febf981d6ec76aab2a0e5cd11b55363b8a35537b6eba9bba}
- id: conv/layers/n8-c1to141-in1x1x7-k3x6x6-s2x2x2-d2x2x2-p2x5x5-w-transposed-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,5,5,2,5,5], dilations: [2,2,2]}
  inputs:
    x: {shape: [8,1,1,1,7], formula: {seed: 513, low: -2, high: 2}}
    w: {shape: [141,1,3,6,6], formula: {seed: 514, low: -2, high: 2}, view: transposed}
  out: *o6
  expect: {shape: [8,141,1,1,4], digest: "01849883cf86c2ef8dcf14fc8604348d05e7a7ff860bf8463e7b5598f4773658"}
- id: conv/layers/n17-c45to48-in2x3-k3x3-p0x0to1x0-w-transposed-x-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a75
  inputs:
    x: {shape: [17,45,2,3], formula: {seed: 172, low: -8192, high: 8192}, view: stepped}
    w: {shape: [48,45,3,3], formula: *f454, view: transposed}
  out: *o3
  expect: {shape: [17,48,1,1], digest: "0c6bcb78dd544acc9e016728c625d275ee1866a9bd0eb7a11fa84a8bbc8c4bdb"}
- id: conv/layers/n8-g3-c9to3-in12x12-k4x4-p3x4to1x0-x-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [3,4,1,0], groups: 3}
  inputs:
    x: {shape: [8,9,12,12], formula: *f79, view: channel-slice}
    w: {shape: [3,3,4,4], formula: *f287}
  out: *o1
  expect: {shape: [8,3,13,13], digest: "5ac0b7666a91861c61c4c4f5d670ecf0598dc1987feda30d4e55e2af90c69df4"}
- id: conv/layers/c69to3-in1x192-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,69,1,192], formula: {seed: 269, low: -1, high: 1}}
    w: {shape: [3,69,3,3], formula: {seed: 270, low: -1, high: 1}}
    bias: {shape: [3], data: 28 -26 -8}
  out: *o1
  expect: {shape: [1,3,1,192], digest: "20e657d210124ff0fd1d4f115fb7e6bcdf2398e41c235a0cf0eaf6601cba128b"}
- id: conv/layers/g2-c16to282-in19x19-k1x4-s4x4-d2x2-p0x1to0x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,1,0,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,16,19,19], formula: {seed: 110, low: -8192, high: 8192}}
    w: {shape: [282,8,1,4], formula: *f82}
    bias: {shape: [282], formula: *f83}
  expect: {shape: [1,282,5,4], digest: "48af288323c0d258e5650950ac770f5b11b6055e9165115838bfbbc4487990b2"}
- id: conv/layers/c32to141-in2x59-k3x3-s2x2-p0x0to1x1-w-channels-last-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a58
  inputs:
    x: {shape: [1,32,2,59], formula: {seed: 719, low: -2, high: 2}, view: channel-slice}
    w: {shape: [141,32,3,3], formula: {seed: 720, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1,141,1,29], digest: "317e6424f7dc69c4c0e941708fb12b62e0c66e6c974302cd4b1affa910997a02"}
- id: conv/layers/n16-g16-c16to16-in23-k7-s7-bias-x-stepped-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [7], groups: 16}
  inputs:
    x: {shape: [16,16,23], formula: {seed: 428, low: -8192, high: 8192}, view: stepped}
    w: {shape: [16,1,7], formula: {seed: 429, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 430, low: -3, high: 3}}
  out: *o6
  expect: {shape: [16,16,3], digest: "16b1b7f865112c5153c47c66d569b78a28b78975d16817a75be743e01ca9cf26"}
- id: conv/layers/g34-c34to34-in27x27-k3x3-s2x2-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], groups: 34}
  inputs:
    x: {shape: [1,34,27,27], formula: {seed: 932, low: -5, high: 5}}
    w: {shape: [34,1,3,3], formula: {seed: 933, low: -5, high: 5}}
    bias: {shape: [34], formula: {seed: 934, low: -30, high: 30}}
  expect: {shape: [1,34,13,13], digest: ed53bf98146357eb8ab9dea0a0dabb73a7e3ed092b36513c06d6479fe6743110}
- id: conv/layers/c64to72-in4-k5-s3-d2-p4-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,64,4], formula: *f233, view: channels-last}
    w: {shape: [72,64,5], formula: *f234, view: stepped}
  out: *o3
  expect: {shape: [1,72,2], digest: "9db69d6fa1e4f63c351a19fbe81a9b7aad9945288648e25e4b66cd9d5be2060a"}
- id: conv/layers/c96to29-in224-k3-s3-p1-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: *a59
  inputs:
    x: {shape: [1,96,224], formula: {seed: 506, low: -2, high: 2}, view: channels-last}
    w: {shape: [29,96,3], formula: {seed: 507, low: -2, high: 2}}
  out: *o5
  expect: {shape: [1,29,75], digest: "2ce5d0baeaeebcc346455a89bbf9bb81ff9753279caecf9b4efcbd57fbdb6531"}
- id: conv/layers/c32to1-in28x28-k3x3-s4x1-x-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [4,1]}
  inputs:
    x: {shape: [1,32,28,28], formula: *f236, view: offset}
    w: {shape: [1,32,3,3], formula: *f237}
  out: *o1
  expect: {shape: [1,1,7,26], digest: bfa6c3cbb7a5ae0069a935f3d6e382a2bd3a9bfdc0df5ebbb2163ab5a19d41ce}
- id: conv/layers/g2-c286to2-in2x48-k1x10-s3x3-d6x6-p0x4to0x3-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,4,0,3], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [1,286,2,48], formula: {seed: 291, low: -1, high: 1}}
    w: {shape: [2,143,1,10], formula: {seed: 292, low: -1, high: 1}}
    bias: {shape: [2], data: 20 -26}
  expect: {shape: [1,2,1,1], data: 70 -42}
- id: conv/layers/g3-c9to384-in4x4x4-k4x1x4-s3x3x3-bias-w-channel-slice-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], groups: 3}
  inputs:
    x: {shape: [1,9,4,4,4], formula: *f377, view: channels-last}
    w: {shape: [384,3,4,1,4], formula: {seed: 618, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [384], formula: {seed: 619, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,384,1,2,1], digest: f2d7a35d77d05c05b7bf1fc8777aae842adfb47890f50a137047da572667f9e8}
- id: conv/layers/c3to260-in3x44-k3x3-s2x2-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,3,3,44], formula: {seed: 761, low: -3, high: 3}}
    w: {shape: [260,3,3,3], formula: {seed: 762, low: -3, high: 3}}
    bias: {shape: [260], formula: {seed: 763, low: -30, high: 30}}
  expect: {shape: [1,260,1,21], digest: c390d5788739719fe7456fd7edf59cdd9a6daddcc596eedfa5465e7861d6a65a}
- id: conv/layers/n3-g33-c33to66-in8x3-k3x11-s2x2-p0x4to1x5-w-offset-x-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,1,5], groups: 33}
  inputs:
    x: {shape: [3,33,8,3], formula: *f372, view: channel-slice}
    w: {shape: [66,1,3,11], formula: {seed: 290, low: -8192, high: 8192}, view: offset}
  expect: {shape: [3,66,4,1], digest: "05c90cf3cd490e90cc72dd7d1a92e1820cf92259aa601e33cf1f619740e7296d"}
- id: conv/layers/c141to64-in268-k1-p1to2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,2]}
  inputs:
    x: {shape: [1,141,268], formula: {seed: 343, low: -2, high: 2}}
    w: {shape: [64,141,1], formula: {seed: 344, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 345, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,64,271], digest: ecfbd62ef2711589727a2f5ae06ccce142dba68c3573e16516991ac22c5e3c77}
- id: conv/layers/c28to3-in2x55-k3x8-p1x3-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [1,3,1,3]}
  inputs:
    x: {shape: [1,28,2,55], formula: {seed: 58, low: -1, high: 1}}
    w: {shape: [3,28,3,8], formula: {seed: 59, low: -1, high: 1}}
  out: *o2
  expect: {shape: [1,3,2,54], digest: a40662c174e6b6ca79c0baba46dfa37276877526f293a3d31e04b24311d75be9}
- id: conv/layers/n16-c1to16-in4x1x133-k3x6x1-s2x2x2-d2x2x2-p2x5x0-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,5,0,2,5,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,4,1,133], formula: *f219}
    w: {shape: [16,1,3,6,1], formula: *f326}
  out: *o3
  expect: {shape: [16,16,2,1,67], digest: e88bbed1c8d4f548fd47a40f5be2f2541d8258ba2058230335f2e46e5f185cbc}
- id: conv/layers/n3-c32to64-in1x1-k3x3-p1x1-w-offset-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,32,1,1], formula: *f361, view: channels-last}
    w: {shape: [64,32,3,3], formula: *f362, view: offset}
  expect: {shape: [3,64,1,1], digest: abd546174846be828d63f426106326d2fbfcc05327d0df9a38f3b016b063cd2a}
- id: conv/layers/c141to1-in8x3-k3x3-bias-w-channels-last-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,141,8,3], formula: {seed: 948, low: -1, high: 1}}
    w: {shape: [1,141,3,3], formula: {seed: 949, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "6"}
  out: *o11
  expect: {shape: [1,1,6,1], data: -71 71 35 5 11 -73}
- id: conv/layers/g2-c2to8-in5x5x47-k5x5x5-s2x2x2-p2x2x2to1x2x0-w-transposed-x-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,2,2,1,2,0], groups: 2}
  inputs:
    x: {shape: [1,2,5,5,47], formula: {seed: 269, low: -2, high: 2}, view: stepped}
    w: {shape: [8,1,5,5,5], formula: {seed: 270, low: -2, high: 2}, view: transposed}
  out: *o1
  expect: {shape: [1,8,2,3,23], digest: "60c597687bf1dbdfcd0ece997ed0c21d992f577f0be64164247d0b4070e1c65e"}
- id: conv/layers/g9-c9to9-in143x7-k7x7-bias-x-stepped-y-channels-last
  clauses: *c9
  dtypes: [float64]
  attrs: *a25
  inputs:
    x: {shape: [1,9,143,7], formula: *f13, view: stepped}
    w: {shape: [9,1,7,7], formula: *f163}
    bias: {shape: [9], data: -2 8 8 -14 24 -30 -26 28 12}
  out: *o3
  expect: {shape: [1,9,137,1], digest: "5681db3e72f9d7d5b04d479900e1d05724b752d831159b529ec1a431e02b120e"}
- id: conv/layers/g144-c144to288-in3x3-k1x1-s2x2-w-channels-last-x-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: *f296, view: transposed}
    w: {shape: [288,1,1,1], formula: {seed: 332, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1,288,2,2], digest: "6d1b878aec78ea365ec07557464fc18664c12873c8a91e6f6bf4d338ce65701d"}
- id: conv/layers/n3-c64to4-in7x7-k7x7-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [3,64,7,7], formula: {seed: 819, low: -1, high: 1}}
    w: {shape: [4,64,7,7], formula: &f460 {seed: 820, low: -1, high: 1}}
    bias: {shape: [4], data: 16 26 8 26}
  expect: {shape: [3,4,1,1], digest: ceef413c3a32b3eb78267fba2a12626d5b6fda066e02e8ae0588c0941e653665}
- id: conv/layers/n2-c45to16-in16x16-k4x4-s4x4-y-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [2,45,16,16], formula: {seed: 727, low: -1, high: 1}}
    w: {shape: [16,45,4,4], formula: *f441}
  out: *o8
  expect: {shape: [2,16,4,4], digest: "27278e34af7faad456ff2f96728147aaeca0c7a66a0bd0c582b546c41be7a157"}
- id: conv/layers/n8-g48-c48to96-in1x32-k3x3-s4x4-d4x4-p4x4-bias-x-channel-slice-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,4,4,4], dilations: [4,4], groups: 48}
  inputs:
    x: {shape: [8,48,1,32], formula: {seed: 126, low: -5, high: 5}, view: channel-slice}
    w: {shape: [96,1,3,3], formula: {seed: 127, low: -5, high: 5}}
    bias: {shape: [96], formula: {seed: 128, low: -30, high: 30}}
  out: *o2
  expect: {shape: [8,96,1,8], digest: "4d2d3f87886e598f4b58938eb5544c9aa9b2876ac34eec389887751b86a78b1f"}
- id: conv/layers/n8-g48-c48to48-in61-k3-s3-w-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3], groups: 48}
  inputs:
    x: {shape: [8,48,61], formula: {seed: 966, low: -8192, high: 8192}}
    w: {shape: [48,1,3], formula: *f36, view: channels-last}
  expect: {shape: [8,48,20], digest: c0992ff3135a960690fb5b2506237c895fc470deb4b95cdfeb2cf23d3ca1d92d}
- id: conv/layers/c64to31-in8x7-k3x3-s2x2-p0x0to0x1-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,64,8,7], formula: {seed: 79, low: -1, high: 1}, view: channels-last}
    w: {shape: [31,64,3,3], formula: {seed: 80, low: -1, high: 1}}
  out: *o2
  expect: {shape: [1,31,3,3], digest: "17df7acf5c0d5d36de756aeab2993b48f2edfc6e3647d536710e7a0c779bac7b"}
- id: conv/layers/n16-c1to320-in10x3-k10x3-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,1,10,3], formula: *f320, view: stepped}
    w: {shape: [320,1,10,3], formula: {seed: 595, low: -3, high: 3}, view: channels-last}
    bias: {shape: [320], formula: {seed: 596, low: -30, high: 30}}
  out: *o3
  expect: {shape: [16,320,1,1], digest: b1c238642755bc3f7fc8e8e4f165983cd8258a3d66481ffb05f3d62e10bbcb44}
- id: conv/layers/n16-c3to4-in4x13-k7x7-s3x3-d2x2-p6x6-w-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    x: {shape: [16,3,4,13], formula: {seed: 820, low: -2, high: 2}}
    w: {shape: [4,3,7,7], formula: {seed: 821, low: -2, high: 2}, view: stepped}
  expect: {shape: [16,4,2,5], digest: abe4abc7ec4a220a42d9307da4bc079980ead82185a34e862f6c549c3484e4c3}
- id: conv/layers/n16-c269to1-in1x1-k3x3-p1x1-bias-w-channels-last-x-offset-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [16,269,1,1], formula: {seed: 565, low: -1, high: 1}, view: offset}
    w: {shape: [1,269,3,3], formula: {seed: 566, low: -1, high: 1}, view: channels-last}
    bias: *b3
  out: *o3
  expect: {shape: [16,1,1,1], digest: a2785e642a5acdda16bea2a2cc37eda7cf96d14538d43a84adacf92f50270657}
- id: conv/layers/g2-c2to2-in16x143-k5x5-s2x2-p1x1to2x2-x-offset
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,16,143], formula: *f158, view: offset}
    w: {shape: [2,1,5,5], formula: {seed: 900, low: -3, high: 3}}
  expect: {shape: [1,2,8,71], digest: "99e50837b8e67458fcc319f8e2883d1c88b7b9ea6606046c7dbc7a3546510491"}
- id: conv/layers/n17-c1to1-in1x2x271-k1x1x1-s2x2x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [17,1,1,2,271], formula: *f447, view: channels-last}
    w: {shape: [1,1,1,1,1], formula: {seed: 486, low: -8192, high: 8192}, view: transposed}
  out: *o3
  expect: {shape: [17,1,1,1,136], digest: "4c977ae496317fc8517f0d9072765502d2677a3dfbd6b5d780e2d51ce4f74dff"}
- id: conv/layers/g48-c48to48-in65x3-k5x5-s5x5-p2x2-w-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [5,5], pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,65,3], formula: {seed: 431, low: -3, high: 3}}
    w: {shape: [48,1,5,5], formula: {seed: 432, low: -536870912, high: 536870912}, view: channels-last}
  out: *o3
  expect: {shape: [1,48,13,1], digest: fcc6b249d9df19f8a5238932993d61c7bd692a828d7c46c370804cb51d2117e0}
- id: conv/layers/c1to269-in1x62-k3x3-s2x2-p1x1-bias-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1,1,1,62], formula: {seed: 712, low: -5, high: 5}}
    w: {shape: [269,1,3,3], formula: {seed: 713, low: -5, high: 5}}
    bias: {shape: [269], formula: {seed: 714, low: -30, high: 30}}
  out: *o11
  expect: {shape: [1,269,1,31], digest: "3cef5b1857da0f36cf63af4e321c80e3b5991f8300dc52324e860a57045a1543"}
- id: conv/layers/c1to77-in71x32-k1x7-s2x2-d2x2-p0x5to0x6-bias-w-transposed-x-transposed-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,5,0,6], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,71,32], formula: {seed: 962, low: -5, high: 5}, view: transposed}
    w: {shape: [77,1,1,7], formula: *f20, view: transposed}
    bias: {shape: [77], formula: {seed: 964, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,77,36,16], digest: "2a5bc55d758cf0c861fc2f8c02178aead38983238351f55a234e40c3ce109322"}
- id: conv/layers/n16-g3-c204to108-in2-k3-s4-p1
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [4], pads: [1,1], groups: 3}
  inputs:
    x: {shape: [16,204,2], formula: {seed: 221, low: -2, high: 2}}
    w: {shape: [108,68,3], formula: {seed: 222, low: -2, high: 2}}
  expect: {shape: [16,108,1], digest: d214e8624e81a76aa1e452723841fc0da37758611ea422937e770e240a36004f}
- id: conv/layers/c192to1-in4x4-k3x10-p1x4-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,4,1,4]}
  inputs:
    x: {shape: [1,192,4,4], formula: {seed: 374, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,192,3,10], formula: {seed: 375, low: -1, high: 1}, view: channel-slice}
  out: *o1
  expect: {shape: [1,1,4,3], digest: "30e105d1a2bac7beecf5ac710011e902be7ea74e5083631ac578d2e94c749d4f"}
- id: conv/layers/n8-c1to32-in67x3-k3x3-p0x1to1x0-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a78
  inputs:
    x: {shape: [8,1,67,3], formula: *f342}
    w: {shape: [32,1,3,3], formula: {seed: 507, low: -5, high: 5}}
    bias: {shape: [32], formula: *f368}
  expect: {shape: [8,32,66,2], digest: "9aa763cf9ac956c2d06b6dde76d7604917a571c5b76676c9088deeb11e0251b3"}
- id: conv/layers/n16-c1to192-in7x7-k7x7-bias-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [16,1,7,7], formula: {seed: 90, low: -536870912, high: 536870912}}
    w: {shape: [192,1,7,7], formula: {seed: 91, low: -3, high: 3}, view: offset}
    bias: {shape: [192], formula: *f311}
  expect: {shape: [16,192,1,1], digest: f5fac7b4dedc47b03f443e3a68719d4773f8acf7771e7470a632b75a5d9a8721}
- id: conv/layers/c128to64-in8x13-k1x7-d2x2-bias-w-channel-slice-x-padded-rows-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a24
  inputs:
    x: {shape: [1,128,8,13], formula: {seed: 287, low: -1, high: 1}, view: padded-rows}
    w: {shape: [64,128,1,7], formula: {seed: 288, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [64], formula: *f347}
  out: *o5
  expect: {shape: [1,64,8,1], digest: df8df56e509477cf6a8a983a7f2973ca291f25c912ee170b6fcab721c364679e}
- id: conv/layers/n3-g16-c16to16-in8x79-k1x4-s3x1-p0x1-y-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,1,0,1], groups: 16}
  inputs:
    x: {shape: [3,16,8,79], formula: *f240}
    w: {shape: [16,1,1,4], formula: *f453}
  out: *o5
  expect: {shape: [3,16,3,78], digest: "9701b7372b73a5020d3396fbc3de92cd86d81151e5f54ac95d7acd8bee045d02"}
- id: conv/layers/n3-g2-c8to158-in8x8-k4x4-d2x2-p0x0to0x1-bias-x-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,0,0,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,8,8,8], formula: {seed: 393, low: -3, high: 3}, view: padded-rows}
    w: {shape: [158,4,4,4], formula: {seed: 394, low: -8192, high: 8192}}
    bias: {shape: [158], formula: *f276}
  out: *o1
  expect: {shape: [3,158,2,3], digest: "857081c514a9d6ed551af834464988f3865d0d84dc8ef09611e8f71dfccafd5b"}
- id: conv/layers/n8-c8to1-in65x2-k3x3-p1x1-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [8,8,65,2], formula: {seed: 677, low: -3, high: 3}}
    w: {shape: [1,8,3,3], formula: {seed: 678, low: -3, high: 3}, view: stepped}
  expect: {shape: [8,1,65,2], digest: "6dddb4aa63dfc2b3a48ebc86b99500605289cd61a364aa2b9d05a72e1839c6bf"}
- id: conv/layers/n2-c1to20-in9x128-k5x5-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [2,1,9,128], formula: *f268}
    w: {shape: [20,1,5,5], formula: *f457}
    bias: {shape: [20], formula: {seed: 98, low: -30, high: 30}}
  out: *o1
  expect: {shape: [2,20,5,124], digest: "3dfa5b977e5baef28b63fa3b6037d3ffadc35076fbe1abb20562110907d46a22"}
- id: conv/layers/g16-c16to16-in37x37-k6x3-s2x1-d1x4-y-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,1], dilations: [1,4], groups: 16}
  inputs:
    x: {shape: [1,16,37,37], formula: *f433}
    w: {shape: [16,1,6,3], formula: *f456}
  out: *o9
  expect: {shape: [1,16,16,29], digest: d1dd567a48feb3cff572d5b4c08c035915836c0a45cab68e21397eb4e37ce78a}
- id: conv/layers/g131-c131to131-in1x64-k3x3-s2x2-p1x1-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 131}
  inputs:
    x: {shape: [1,131,1,64], formula: {seed: 979, low: -5, high: 5}, view: channels-last}
    w: {shape: [131,1,3,3], formula: *f417}
    bias: {shape: [131], formula: *f439}
  expect: {shape: [1,131,1,32], digest: "082abb6c47629c919dd55f3ee6ac8de21fa35cef504e39d5fc729e044e5c64c3"}
- id: conv/layers/n16-c1to3-in144-k1-s2-d2-p3to8-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [3,8], dilations: [2]}
  inputs:
    x: {shape: [16,1,144], formula: *f31}
    w: {shape: [3,1,1], formula: {seed: 690, low: -536870912, high: 536870912}}
  out: *o5
  expect: {shape: [16,3,78], digest: e0e431f6d9fb83c42ab29cbac78e6ed8f5a56c00b3d9b98ca770d67363b4cf6d}
- id: conv/layers/n2-c1to80-in56x56-k1x1-s4x4-bias-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [2,1,56,56], formula: {seed: 255, low: -9, high: 9}, view: padded-rows}
    w: {shape: [80,1,1,1], formula: {seed: 256, low: -9, high: 9}}
    bias: {shape: [80], formula: {seed: 257, low: -30, high: 30}}
  expect: {shape: [2,80,14,14], digest: b7071aa7be34270a4f7b352512eabd0409b3f6f9f969769ed99497da2207d16a}
- id: conv/layers/n3-g2-c2to2-in70x95-k1x8-s3x3-p0x4to0x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,4,0,3], groups: 2}
  inputs:
    x: {shape: [3,2,70,95], formula: *f257, view: channels-last}
    w: {shape: [2,1,1,8], formula: *f455, view: channels-last}
    bias: {shape: [2], formula: *f204}
  out: *o3
  expect: {shape: [3,2,24,32], digest: dc0fdd1985355bd59788519762c5b9d4ad265cc544021160bd8f4d3f9c6145b9}
- id: conv/layers/g48-c48to48-in80-k1-bias-w-channels-last-x-transposed-y-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,48,80], formula: {seed: 729, low: -3, high: 3}, view: transposed}
    w: {shape: [48,1,1], formula: *f431, view: channels-last}
    bias: {shape: [48], formula: *f432}
  out: *o4
  expect: {shape: [1,48,80], digest: "2542503a75e89bb6576145c4bd714f8d460a3dce44f8e0655dfd20bfda2a68ae"}
- id: conv/layers/n3-c3to160-in8x2-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [3,3,8,2], formula: *f137, view: channels-last}
    w: {shape: [160,3,3,3], formula: *f138, view: channels-last}
  out: *o2
  expect: {shape: [3,160,4,1], digest: "933b0d451a3d72b83142e92612988a1c15adfbfa40458b2e54fcf2a74576a715"}
- id: conv/layers/n16-c192to31-in4-k1-s3-x-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x: {shape: [16,192,4], formula: {seed: 17, low: -2, high: 2}, view: channel-slice}
    w: {shape: [31,192,1], formula: *f295}
  expect: {shape: [16,31,2], digest: "92aadc88c9f4eb207884dd2db98490013705eaea68b3d11d127cb6c2eb35e92b"}
- id: conv/layers/c64to3-in1x16x16-k3x3x3-s5x5x5-d6x6x6-p6x6x6-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [5,5,5], pads: [6,6,6,6,6,6], dilations: [6,6,6]}
  inputs:
    x: {shape: [1,64,1,16,16], formula: {seed: 105, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,64,3,3,3], formula: {seed: 106, low: -1, high: 1}}
  expect: {shape: [1,3,1,4,4], digest: "5e05ea86862d2005580455eee46efc669bcd3eef56a0f1a710ed9c989a1c6451"}
- id: conv/layers/c16to64-in14x14-k3x3-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [1,16,14,14], formula: {seed: 628, low: -536870912, high: 536870912}}
    w: {shape: [64,16,3,3], formula: {seed: 629, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,64,12,12], digest: "7112b403ea2c4b999b00e48f9f4f9db4ec902dc2772920d1c891e16452976ef6"}
- id: conv/layers/n3-c16to3-in3x1x64-k2x2x2-d2x2x2-p1x1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,16,3,1,64], formula: {seed: 651, low: -2, high: 2}}
    w: {shape: [3,16,2,2,2], formula: {seed: 652, low: -2, high: 2}}
    bias: {shape: [3], data: -6 4 -22}
  out: *o1
  expect: {shape: [3,3,3,1,64], digest: deae1e845907123071a7fef0cb9d554d35ee1420c550fce572a47a41904fe972}
- id: conv/layers/n9-c3to3-in1x264-k9x1-s2x2-p4x0-bias-y-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a72
  inputs:
    x: {shape: [9,3,1,264], formula: {seed: 991, low: -3, high: 3}}
    w: {shape: [3,3,9,1], formula: {seed: 992, low: -536870912, high: 536870912}}
    bias: {shape: [3], formula: {seed: 993, low: -3, high: 3}}
  out: *o10
  expect: {shape: [9,3,1,132], digest: aca57de3a3c3df29fa4b6c6c123fe53d6708d60078d7c7fb40e6c8aa5fa4341e}
- id: conv/layers/n17-g48-c48to48-in5-k1-s2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a66
  inputs:
    x: {shape: [17,48,5], formula: {seed: 70, low: -9, high: 9}, view: channels-last}
    w: {shape: [48,1,1], formula: {seed: 71, low: -9, high: 9}, view: channels-last}
    bias: {shape: [48], formula: {seed: 72, low: -30, high: 30}}
  out: *o3
  expect: {shape: [17,48,3], digest: "106aee181673b76c9bdbf144cd2214754e181f0de0edb539770fbf02be60c04d"}
- id: conv/layers/c47to21-in8x70-k2x2-d2x3-p1x1-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,3]}
  inputs:
    x: {shape: [1,47,8,70], formula: *f322}
    w: {shape: [21,47,2,2], formula: {seed: 812, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [21], formula: {seed: 813, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,21,8,69], digest: f247bb9328b903953b2485303c5945aa82ce9f79a3ac9d129bd5f17f2ced08ab}
- id: conv/layers/n16-c8to3-in8x31-k3x3-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a58
  inputs:
    x: {shape: [16,8,8,31], formula: {seed: 445, low: -3, high: 3}}
    w: {shape: [3,8,3,3], formula: *f352}
  expect: {shape: [16,3,4,15], digest: "10d473bd610543bb71a6452647d98ad4e834eec5f18a5583dec0adb17099db14"}
- id: conv/layers/n17-g2-c2to2-in1x23x23-k1x1x1-bias-x-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [17,2,1,23,23], formula: {seed: 288, low: -9, high: 9}, view: stepped}
    w: {shape: [2,1,1,1,1], data: -6 -9}
    bias: {shape: [2], data: -30 30}
  expect: {shape: [17,2,1,23,23], digest: "9761e26f4ed1db979e86e140bf0f120473010aa2e5247766054838e6777f6749"}
- id: conv/layers/g36-c36to144-in2x3x3-k3x3x3-p1x0x3to0x0x0-bias-w-channel-slice-x-transposed-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [1,0,3,0,0,0], groups: 36}
  inputs:
    x: {shape: [1,36,2,3,3], formula: *f271, view: transposed}
    w: {shape: [144,1,3,3,3], formula: {seed: 912, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [144], formula: {seed: 913, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,144,1,1,4], digest: "440085546d9a6c9d5ddf22776a4f03c02765a3175c2efef2b304099b6e47a088"}
- id: conv/layers/n17-g16-c16to16-in1x1x3-k4x4x4-s4x4x4-p1x1x1to2x2x1-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [1,1,1,2,2,1], groups: 16}
  inputs:
    x: {shape: [17,16,1,1,3], formula: *f86, view: stepped}
    w: {shape: [16,1,4,4,4], formula: *f438, view: channels-last}
    bias: {shape: [16], formula: {seed: 306, low: -30, high: 30}}
  out: *o2
  expect: {shape: [17,16,1,1,1], digest: "865419a509790bfacf8f4e13ff9f88b79fdbd9f29bb3f414282a33a9c17ee4d2"}
- id: conv/layers/c64to1-in3x3x60-k1x1x4-d2x6x2-p0x0x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,0,3,0,0,3], dilations: [2,6,2]}
  inputs:
    x: {shape: [1,64,3,3,60], formula: *f458, view: channel-slice}
    w: {shape: [1,64,1,1,4], formula: *f459, view: channels-last}
  out: *o2
  expect: {shape: [1,1,3,3,60], digest: d73b36834f6ba0a2a6fde66999489a2bb798aa54f77b019a74765785096685cb}
- id: conv/layers/c29to4-in19x29-k3x3-p1x1-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,29,19,29], formula: *f145, view: channels-last}
    w: {shape: [4,29,3,3], formula: *f241, view: transposed}
  out: *o3
  expect: {shape: [1,4,19,29], digest: c085328bb8ea5291661e7d818489cdc0e9e0c995ba934c00c36f2b941146647f}
- id: conv/layers/n17-c64to1-in1x3x3-k3x9x9-s3x3x3-p1x4x4-bias
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [1,4,4,1,4,4]}
  inputs:
    x: {shape: [17,64,1,3,3], formula: *f166}
    w: {shape: [1,64,3,9,9], formula: *f167}
    bias: {shape: [1], data: "-22"}
  expect: {shape: [17,1,1,1,1], digest: "9fadc3a760bab9318bf8409321eaba31f242bb7a143014bfdc2a40b2a12229e4"}
- id: conv/layers/g2-c138to56-in8x39-k3x3-s3x3-d3x2-p3x2-w-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [3,2,3,2], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [1,138,8,39], formula: {seed: 140, low: -1, high: 1}}
    w: {shape: [56,69,3,3], formula: {seed: 141, low: -1, high: 1}, view: stepped}
  expect: {shape: [1,56,3,13], digest: fe18f02920be60a29d2d3aefda46d525cdea22d3ad36cc09812d8b9671d046a2}
- id: conv/layers/n3-g144-c144to288-in3x17-k1x9-s2x2-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [2,2], groups: 144}
  inputs:
    x: {shape: [3,144,3,17], formula: {seed: 597, low: -3, high: 3}, view: channels-last}
    w: {shape: [288,1,1,9], formula: *f260, view: channels-last}
  out: *o3
  expect: {shape: [3,288,2,1], digest: d153252ce393fd548e5ca5eabc95244a02a39666b18445eaa216ad1ab2989ba3}
- id: conv/layers/g8-c8to8-in20x29-k3x3-p1x1-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,20,29], formula: {seed: 51, low: -5, high: 5}, view: padded-rows}
    w: {shape: [8,1,3,3], formula: {seed: 52, low: -5, high: 5}, view: channels-last}
  out: *o3
  expect: {shape: [1,8,20,29], digest: fa9e788ae53a641bff271916e9b6f79c224dc0271f55005e8a68e5c06fb588fc}
- id: conv/layers/n17-g32-c1536to96-in1x1-k1x1-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {groups: 32}
  inputs:
    x: {shape: [17,1536,1,1], formula: *f448, view: channels-last}
    w: {shape: [96,48,1,1], formula: *f198}
  expect: {shape: [17,96,1,1], digest: dc346f70443d35ee8b53c5025e718044396b03ea5d7f1a6aa85437523776417b}
- id: conv/layers/n3-g2-c2to2-in34x17-k5x5-p2x2-w-channels-last-y-padded-rows
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [3,2,34,17], formula: *f428}
    w: {shape: [2,1,5,5], formula: *f429, view: channels-last}
  out: *o7
  expect: {shape: [3,2,34,17], digest: "11d2129ab1ba69603aa8ac05d69df213d1321ddf42b3633ae0a9da5185ef9657"}
- id: conv/layers/c32to32-in10x4x4-k1x1x4-p0x0x1to0x0x2-bias-w-channels-last-x-offset-y-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [0,0,1,0,0,2]}
  inputs:
    x: {shape: [1,32,10,4,4], formula: *f4, view: offset}
    w: {shape: [32,32,1,1,4], formula: {seed: 470, low: -2, high: 2}, view: channels-last}
    bias: {shape: [32], formula: *f1}
  out: *o13
  expect: {shape: [1,32,10,4,4], digest: add43e4ba823db97c146ce511e53b9b01e22741c3e95b508fbd29776fbf08768}
- id: conv/layers/n8-g16-c16to16-in66x2-k1x1-bias-w-channels-last-x-offset
  clauses: *c9
  dtypes: [float16]
  attrs: *a30
  inputs:
    x: {shape: [8,16,66,2], formula: {seed: 666, low: -9, high: 9}, view: offset}
    w: {shape: [16,1,1,1], data: 8 4 4 2 1 -9 -7 -1 -3 4 9 -1 5 2 2 5, view: channels-last}
    bias: {shape: [16], formula: {seed: 668, low: -30, high: 30}}
  out: *o1
  expect: {shape: [8,16,66,2], digest: "907db7ca58273aa0853d4977dc41a2b9642359f1e7e4e592825e16f0941c31d1"}
- id: conv/layers/c1to48-in24x14x14-k2x2x2-s2x2x2-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,1,24,14,14], formula: *f319}
    w: {shape: [48,1,2,2,2], formula: {seed: 860, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [48], formula: {seed: 861, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,48,12,7,7], digest: "3a28ea49d5c04a92009870773df3c7eb5003552235e83e3bc18fd42007182910"}
- id: conv/layers/n16-c3to1-in9x3-k1x1-s1x3-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a74
  inputs:
    x: {shape: [16,3,9,3], formula: {seed: 138, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [1,3,1,1], formula: {seed: 139, low: -3, high: 3}, view: stepped}
  out: *o3
  expect: {shape: [16,1,9,1], digest: b5f3ce0137401ebf07a657bd7ba79af13e5c248b81fedab022dca9f09ec92b49}
- id: conv/layers/c32to3-in32x32-k3x4-s2x2-d2x2-bias-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: *a68
  inputs:
    x: {shape: [1,32,32,32], formula: {seed: 981, low: -1, high: 1}, view: transposed}
    w: {shape: [3,32,3,4], formula: {seed: 982, low: -1, high: 1}}
    bias: {shape: [3], data: -26 2 -20}
  expect: {shape: [1,3,14,13], digest: "9337f997edff9c0a884247110e93b74445f9e04c55a86273c8d8a7a5be0371cf"}
- id: conv/layers/g2-c42to32-in36x16-k1x1-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,42,36,16], formula: {seed: 898, low: -8192, high: 8192}}
    w: {shape: [32,21,1,1], formula: *f158}
  expect: {shape: [1,32,36,16], digest: "73eb4dadd26424af6bc6344fd3a30f0b82a769698e62a1b9ebd72d6ae16f2a4f"}
- id: conv/layers/g8-c8to8-in28x28-k7x7-s2x2-p3x3-bias-w-offset-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a55
  inputs:
    x: {shape: [1,8,28,28], formula: {seed: 56, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [8,1,7,7], formula: *f336, view: offset}
    bias: {shape: [8], formula: *f290}
  expect: {shape: [1,8,14,14], digest: edb475ffeaa1d1d299c0b9b0debb2f4cace8daf98bb70cc5de705b4652439b4c}
- id: conv/layers/c32to1-in2x65-k6x6-d3x1-p7x2-w-offset
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [7,2,7,2], dilations: [3,1]}
  inputs:
    x: {shape: [1,32,2,65], formula: *f460}
    w: {shape: [1,32,6,6], formula: {seed: 821, low: -1, high: 1}, view: offset}
  expect: {shape: [1,1,1,64], digest: "076a27c79e5ace2a3d47f9dd2e83e4ff6ea8872b3c2218f66c92b89b55f36560"}
- id: conv/layers/n3-g9-c9to9-in70x8-k1x9-s2x2-d2x3-p0x12-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,12,0,12], dilations: [2,3], groups: 9}
  inputs:
    x: {shape: [3,9,70,8], formula: {seed: 839, low: -5, high: 5}}
    w: {shape: [9,1,1,9], formula: {seed: 840, low: -5, high: 5}}
  out: *o3
  expect: {shape: [3,9,35,4], digest: "73314ed9d545b7f501360a12c09b861ef901720e74835eb2d8b047969c9212a1"}
- id: conv/layers/n16-c3to48-in1x93-k9x1-s3x3-p4x0-w-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a76
  inputs:
    x: {shape: [16,3,1,93], formula: *f299}
    w: {shape: [48,3,9,1], formula: *f242, view: channel-slice}
  expect: {shape: [16,48,1,31], digest: "609f5e181bc30f30665412021b2f48d7bd3dc8e4d7957720173d97ed3bb0a982"}
- id: conv/layers/n16-g2-c42to128-in1x4-k1x4-s3x2-d2x2-p0x1to0x2-w-channels-last-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [0,1,0,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,42,1,4], formula: {seed: 488, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [128,21,1,4], formula: {seed: 489, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16,128,1,1], digest: "704c6b2211123bf45407a61d7279992bd8fb04cb9aa3d967a2aab2518bb6a27d"}
